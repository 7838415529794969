"""A rules file that isn't TOML is answered with its line, and with how to write that."""

import pytest

import cabo


def refusal(tmp_path, text):
    (tmp_path / "ours.toml").write_bytes(text.encode())
    with pytest.raises(cabo.RulesError) as raised:
        cabo.load_rules(tmp_path / "ours.toml")
    return str(raised.value)


@pytest.mark.parametrize("ending", ["", "\n", "\r\njokers = 2\r\n"])
@pytest.mark.parametrize(
    ("typed", "fix"),
    [
        ("take_discard = False", "take_discard = false"),
        ("lock_caller = yes", "lock_caller = true"),
        ("snapping = off", 'snapping = "off"'),
        ("call_limit = none", 'call_limit = "none"'),
        ("snapping = “off”", 'snapping = "off"'),
        ("snapping = « off »", 'snapping = "off"'),
        ('snapping = "off', 'snapping = "off"'),
        ("values.red_king = −1", "values.red_king = -1"),
        ("values.red_king = – 1", "values.red_king = -1"),
        ("hand size: 06,", "hand_size = 6"),
    ],
)
def test_the_fix_is_a_line_that_works(typed, fix, ending, tmp_path):
    said = refusal(tmp_path, f'base = "classic"\n\n{typed}{ending}')
    assert said.startswith("Line 3 ") and typed in said and said.endswith(f"Write it as: {fix}")
    (tmp_path / "ours.toml").write_text(fix)
    assert cabo.load_rules(tmp_path / "ours.toml") != cabo.make_rules()


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("jokers = 2\njokers = 4 # more", "already set"),
        ("[values]\n[values]", "already set"),
        ("jokers = 2\nOur rules", "one setting on each line"),
        ("jokers = 2\n\x1b[2J[values", "one setting on each line"),
        ("# ...\n" + "a." * 30_000 + "a = 1", "one setting on each line"),
    ],
    ids=lambda value: value[:20],
)
def test_other_mistakes_name_their_line(text, advice, tmp_path):
    said = refusal(tmp_path, text)
    assert said.startswith("Line 2 ") and advice in said
    assert said.isprintable() and len(said) < 300


def test_no_break_spaces_and_any_line_ending_are_read(tmp_path):
    (tmp_path / "ours.toml").write_bytes("jokers\xa0= 2\r\xa0kamikaze = true\r\n".encode())
    assert cabo.load_rules(tmp_path / "ours.toml") == cabo.make_rules(jokers=2, kamikaze=True)
