"""The first release's command lines still run, and print the same for programs."""

import pytest

from tests.first_release import command_lines
from tests.first_release.promises import broken, frozen


@pytest.mark.parametrize("line", command_lines.LINES)
def test_a_documented_command_line(line, tmp_path):
    command_lines.furnish(tmp_path)
    promised = frozen("commands")[line]
    if "toml" in promised:
        # Rules files are printed in the latest format.
        promised["toml"].remove('format = "cabo-rules/1"')
    assert broken(promised, command_lines.run(line, tmp_path)) == []
