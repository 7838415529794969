import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_pages_types_match_the_protocol():
    made = subprocess.check_output([sys.executable, ROOT / "scripts/types", "--print"], text=True)
    kept = (ROOT / "web/src/protocol.ts").read_text()
    assert kept == made, "web/src/protocol.ts is stale: run scripts/types"
