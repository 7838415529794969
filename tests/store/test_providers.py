"""PostgreSQL as its providers hand it out: their URLs, and roles with few rights."""

import errno
import secrets
import ssl
import subprocess

import pytest
from yarl import URL

from benchmarks.cluster import Cluster
from cabo.store import open_store, postgres_link, postgres_start
from cabo.store.base import StoreError
from cabo.store.postgres_url import read_url
from tests.support.postgres import cable_to, sql
from tests.support.stores import opened, write


@pytest.mark.parametrize(
    ("scheme", "query"),
    [
        ("postgres", "connect_timeout=10&channel_binding=prefer&gssencmode=disable&"),
        ("postgresql", "sslmode=prefer&pgbouncer=true"),
        ("postgresql", "keepalives=1&keepalives_idle=30&tcp_user_timeout=9000&connect_timeout=0"),
        ("postgresql+asyncpg", "ssl=disable&schema=public&connection_limit=5&supa=base-pooler.x"),
        ("jdbc:postgresql", "ssl=false&options=-c%20search_path%3Dpublic"),
    ],
)
async def test_parameters_for_other_drivers_do_no_harm(postgres, scheme, query):
    async with opened(f"{postgres.replace('postgresql', scheme, 1)}?{query}") as store:
        await write(store, "A", "C.")
        assert len(await store.load("A")) == 2


@pytest.mark.parametrize(
    ("query", "why"),
    [
        # This server has no TLS, and none of these may do without.
        ("ssl=true", "rejected SSL"),
        ("sslmode=no-verify", "rejected SSL"),
        ("sslmode=require&channel_binding=require", "rejected SSL"),
        ("sslrootcert=system", "rejected SSL"),
        ("sslmode=verify-full", "Add sslrootcert=system"),
        ("gssencmode=require", "GSSAPI"),
        ("channel_binding=require", "rejected SSL"),
        ("ssl=true&sslrootcert=missing.crt", "file that the URL names is missing"),
        ("connect_timeout=soon", "Can’t read the PostgreSQL URL"),
        ("sslmod=require", 'parameter "sslmod"'),
    ],
)
async def test_what_cannot_be_done_is_refused_and_explained(
    cluster, monkeypatch, tmp_path, query, why
):
    monkeypatch.setenv("HOME", str(tmp_path))
    with pytest.raises(StoreError, match=why) as refused:
        await open_store(f"{cluster.url()}?{query}")
    assert cluster.password not in str(refused.value)


def test_every_host_gets_the_timeout_and_is_checked_against_the_systems_authorities():
    query = "connect_timeout=15&sslrootcert=system&channel_binding=require"
    hosts = read_url(f"postgresql://ann:secret@one,two:6543/cabo?{query}").each_host()
    assert [URL(each.url).host for each in hosts] == ["one", "two"]
    for each in hosts:
        assert each.connect_within == 15
        assert each.tls.check_hostname and each.tls.verify_mode == ssl.CERT_REQUIRED


@pytest.fixture(scope="module")
def secured():
    """A server whose certificate, for 127.0.0.1, is signed by itself alone."""
    with Cluster("fsync=off") as cluster:
        make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
        make += " -subj /CN=db -addext subjectAltName=IP:127.0.0.1"
        make += " -keyout data/server.key -out data/server.crt"
        subprocess.run(make.split(), check=True, capture_output=True, **cluster._as_owner)
        cluster.certificate = cluster._folder / "data" / "server.crt"
        cluster.crash()
        cluster._settings += ("ssl=on",)
        cluster.start()
        yield cluster


@pytest.mark.parametrize(
    "query", ["ssl=true", "sslmode=require&channel_binding=require", "sslrootcert=system"]
)
async def test_a_url_that_wants_to_be_sure_of_the_server_checks_it(secured, monkeypatch, query):
    url = f"jdbc:{secured.url()}?{query}"
    with pytest.raises(StoreError, match=r"certificate isn’t trusted \(self.signed.*sslrootcert="):
        await open_store(url)
    trusting = f"{url}&sslmode=verify-full" if "system" in query else url
    async with opened(f"{trusting}&sslrootcert={secured.certificate}") as store:
        assert await store.load("A") == []
    monkeypatch.setenv("SSL_CERT_FILE", str(secured.certificate))
    async with opened(url) as store:
        assert await store.load("A") == []
    with pytest.raises(StoreError, match=r"certificate isn’t trusted \(Hostname mismatch"):
        await open_store(url.replace("127.0.0.1", "localhost"))


@pytest.mark.parametrize("query", ["sslmode=no-verify", "ssl=true&sslmode=require", "ssl=require"])
async def test_a_url_that_asks_only_for_encryption_gets_it(secured, query):
    async with opened(f"{secured.url()}?{query}") as store:
        encrypted = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
        assert await store.nodes.link.fetch(encrypted) == [(True,)]


async def test_a_pooler_that_loses_notifications_is_refused(postgres, monkeypatch):
    monkeypatch.setattr(postgres_start, "HEAR_WITHIN", 0.2)
    async with cable_to(postgres) as cable:
        cable.deaf = True
        with pytest.raises(StoreError, match=r"transaction mode.*session mode"):
            await open_store(f"{cable.url}?sslmode=disable")


async def test_a_host_with_no_route_is_told_of_the_session_pooler(monkeypatch):
    async def unreachable(**arguments):
        raise OSError(errno.ENETUNREACH, "Network is unreachable")

    monkeypatch.setattr(postgres_link.asyncpg, "connect", unreachable)
    with pytest.raises(StoreError, match=r"unreachable.*IPv6.*session mode"):
        await open_store("postgresql://ann:secret@db.invalid/cabo")


async def test_a_role_that_cannot_make_a_schema_is_told_what_to_ask_for_and_that_works(postgres):
    role = f"guest_{secrets.token_hex(4)}"
    await sql(postgres, f"CREATE ROLE {role} LOGIN PASSWORD 'guest'")
    url = str(URL(postgres).with_user(role).with_password("guest"))
    remedy = f"CREATE SCHEMA cabo AUTHORIZATION {role}"
    with pytest.raises(StoreError, match=remedy):
        await open_store(url)
    await sql(postgres, remedy)
    for code in ("A", "B"):
        async with opened(url) as store:
            await write(store, code, "C.")
            assert len(await store.load("A")) == 2
