from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_the_image_declares_no_volume_and_compose_mounts_one_for_the_database():
    image = (ROOT / "Dockerfile").read_text()
    assert not any(line.upper().startswith("VOLUME") for line in image.splitlines())
    assert "CABO_DB=/data/" in image
    assert "- tables:/data\n" in (ROOT / "compose.yaml").read_text()
