import pytest

from cabo.client import TableError
from cabo.client.links import parse_link


@pytest.mark.parametrize(
    "pasted",
    [
        "http://10.0.0.2:8000/t/ABCDE",
        "  10.0.0.2:8000/t/abcde/\r\n",
        "<HTTP://10.0.0.2:8000/T/ABCDE>.",
        '"http://10.0.0.2:8000/t/abc-de?from=chat"',
    ],
)
def test_a_link_is_read_as_people_paste_it(pasted):
    assert str(parse_link(pasted)) == "http://10.0.0.2:8000/t/ABCDE"


def test_a_private_link_keeps_its_token_and_its_prefix():
    link = parse_link("https://example.org/cabo/t/ABCDE#seat=aB-_9")
    assert (str(link.api), link.token) == ("https://example.org/cabo/api/tables/ABCDE", "aB-_9")


@pytest.mark.parametrize("pasted", ["", "ABCDE", "http://host", "ftp://h/t/AB", "http://h:x/t/AB"])
def test_anything_else_is_refused_with_an_example(pasted):
    with pytest.raises(TableError, match=r"not a table’s link.*such as"):
        parse_link(pasted)
