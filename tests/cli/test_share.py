"""`cabo --share` as people run it, with a stand-in for each service and a real OpenSSH."""

import json
import os
import signal
from socket import create_server
from urllib.request import Request, urlopen

import pytest
from typer.testing import CliRunner

from benchmarks.harness import free_port
from cabo.cli import app
from cabo.share.providers import Cloudflare, LocalhostRun, choose_provider
from tests.support.tunnels import (
    OpenSsh,
    StandIn,
    family_of,
    hosting,
    install,
    is_alive,
    parent_of,
    quick_tunnel,
    wait_for,
)

PUBLIC = "https://some-four-random-words.trycloudflare.com"


def new_table(url, headers=None):
    request = Request(f"{url}/api/tables", b'{"name": "Ann"}', headers or {})
    with urlopen(request) as made, urlopen(f"{url}/api/tables/{json.load(made)['code']}") as table:
        return json.load(table)


def test_one_command_gives_a_public_link_and_leaves_no_child(tmp_path):
    port = free_port()
    with (
        StandIn(tmp_path, "cloudflared") as cloudflared,
        hosting(tmp_path, cloudflared.path, "serve", "--share", PORT=str(port)) as host,
    ):
        assert host.url == f"http://127.0.0.1:{port}"
        run = cloudflared.next_run()
        run.say(*quick_tunnel(PUBLIC))
        host.hears(f"can open {PUBLIC} or scan")
        host.hears("█")
        table = new_table(run.url, {"Origin": PUBLIC})
        assert (table["link"], table["reachable"]) == (f"{PUBLIC}/t/{table['code']}", True)
        assert "".join(host.printed).count("Cloudflare") == 1
        family = family_of(host.process.pid)
        host.process.terminate()
        assert host.process.wait(60) == 0
        assert run.pid in family and not any(map(is_alive, family))


@pytest.mark.parametrize("victims", ["server", "server and supervisor"])
def test_the_tunnel_ends_when_the_server_is_killed(tmp_path, victims):
    with (
        StandIn(tmp_path, "cloudflared") as cloudflared,
        hosting(tmp_path, cloudflared.path, "--share") as host,
    ):
        run = cloudflared.next_run()
        supervisor = parent_of(run.pid)
        if "supervisor" in victims:
            # Stopped first, so that neither can tidy up after the other.
            host.process.send_signal(signal.SIGSTOP)
            os.kill(supervisor, signal.SIGKILL)
        host.process.kill()
        wait_for(lambda: not is_alive(run.pid) and not is_alive(supervisor))


def test_a_wrapper_that_wont_stop_is_killed_with_all_that_it_started(tmp_path):
    with StandIn(tmp_path, "inner") as inner:
        install(inner.path, "cloudflared", 'trap "" TERM\ninner "$@"\nexit 1')
        with hosting(tmp_path, inner.path, "--share") as host:
            run = inner.next_run()
            host.process.kill()
            wait_for(lambda: not is_alive(run.pid))


def test_with_neither_program_the_host_is_told_how_to_get_one_and_can_still_play(tmp_path):
    with hosting(tmp_path, tmp_path, "--share") as host:
        host.hears("brew install cloudflared")
        assert not new_table(host.url)["reachable"]


def test_nothing_is_shared_unless_asked_for(tmp_path):
    install(tmp_path / "bin", "cloudflared", "read line")
    with hosting(tmp_path, tmp_path / "bin") as host:
        host.hears("Ctrl")
        assert new_table(host.url)["tunnel"] is None
        assert family_of(host.process.pid) == [host.process.pid]


@pytest.mark.parametrize(
    ("installed", "via", "chosen"),
    [
        (["cloudflared", "ssh"], None, Cloudflare),
        (["ssh"], None, LocalhostRun),
        (["cloudflared", "ssh"], "localhost.run", LocalhostRun),
        (["ssh"], "Cloudflare", Cloudflare),
    ],
)
def test_the_provider_is_the_one_asked_for_or_else_the_one_installed(
    tmp_path, monkeypatch, installed, via, chosen
):
    for name in installed:
        install(tmp_path, name, "exit 1")
    monkeypatch.setenv("PATH", str(tmp_path))
    assert type(choose_provider(via, 8000, None)) is chosen


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--share-via=-v"], "'-v' is not"),
        (["--share-via", "me@-v"], "is not cloudflare"),
        (["--share-via", "https://example.org"], "is not cloudflare"),
        (["--share", "--public-url", "https://example.org"], "service chooses the address"),
    ],
)
def test_a_mistake_is_explained(tmp_path, arguments, cause):
    env = {"PATH": str(tmp_path), "CABO_DB": str(tmp_path / "db")}
    result = CliRunner().invoke(app, ["serve", *arguments], env=env)
    assert result.exit_code == 1 and cause in result.output


def test_openssh_refusals_are_explained_and_the_tunnel_opens_once_they_are_mended(tmp_path):
    port, public = free_port(), "https://cabo.example.org"
    with OpenSsh(tmp_path) as sshd:
        via = "--share-via", sshd.destination, "--share-port", port
        (tmp_path / "user.pub").rename(tmp_path / "withheld")
        with hosting(tmp_path, sshd.path, *via, "--public-url", public, "--metrics") as host:
            host.hears("won’t open.*Permission denied")
            with create_server(("127.0.0.1", port)):
                (tmp_path / "withheld").rename(tmp_path / "user.pub")
                host.hears("won’t open.*forwarding failed")
            host.hears(f"can open {public} ")
            assert new_table(f"http://127.0.0.1:{port}")["link"].startswith(public)
            with pytest.raises(OSError, match="404"):
                urlopen(f"http://127.0.0.1:{port}/metrics")
