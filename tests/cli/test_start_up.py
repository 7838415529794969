"""A command loads only what it uses."""

import subprocess
import sys

from typer.testing import CliRunner

from cabo.cli import COMMANDS, app

RUN = """
import sys
from cabo.cli import app
app(["rules", "--toml"], standalone_mode=False)
print(*sys.modules, file=sys.stderr)
"""


def test_a_command_imports_no_other():
    ran = subprocess.run([sys.executable, "-c", RUN], capture_output=True, text=True, check=True)
    loaded = ran.stderr.split()
    assert [name for name in COMMANDS if f"cabo.cli.{name}" in loaded] == ["rules"]
    assert {"asyncio", "multiprocessing", "segno"}.isdisjoint(loaded)


def test_a_mistyped_command_is_compared_with_them_all():
    assert "Did you mean 'arena'?" in CliRunner().invoke(app, ["areena"]).output
