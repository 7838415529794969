"""The little HTML that the server writes itself, for readers that run no script."""

import re
from html import escape
from typing import Final

from aiohttp import web
from yarl import URL

from cabo.protocol.http import Problem
from cabo.words import ENGLISH, msg, render
from cabo.words.languages import first_language

PICTURE: Final = "preview.jpg"
_WEIGHT: Final = re.compile(r";\s*q=([01](?:\.\d*)?)", re.IGNORECASE)


def language_of(request: web.Request) -> str:
    """The best language in the request's Accept-Language. A weight of 0 rules one out."""
    asked = request.headers.get("Accept-Language", "").split(",")
    ranked = sorted(filter(_weight, asked), key=_weight, reverse=True)
    return first_language(each.partition(";")[0] for each in ranked)


def _weight(asked: str) -> float:
    found = _WEIGHT.search(asked)
    return float(found[1]) if found else 1


def with_preview(html: str, site: URL, language: str, *, invite: bool) -> str:
    """Adds what a chat app shows for the link. It is the same for every table, real or not."""
    about = render(msg("server-preview-about"), language)
    properties = {
        "type": "website",
        "site_name": "Cabo",
        "title": render(msg("server-preview-invite"), language) if invite else "Cabo",
        "description": about,
        "image": str(site / PICTURE),
        "image:width": "1200",
        "image:height": "630",
    }
    tags = [
        f'<meta name="description" content="{escape(about)}" />',
        '<meta name="twitter:card" content="summary_large_image" />',
        *(f'<meta property="og:{key}" content="{escape(v)}" />' for key, v in properties.items()),
    ]
    no_script = escape(render(msg("server-no-script"), language))
    html = html.replace("<body>", f'<body><noscript lang="{language}">{no_script}</noscript>')
    return html.replace("</head>", "\n".join([*tags, "</head>"]))


def error_page(problem: Problem, language: str) -> str:
    """A bare page that states the error, for when the real page can't be shown."""
    if problem.says:
        return bare_page(render(problem.says, language), language)
    return bare_page(problem.message, ENGLISH)


def bare_page(text: str, language: str) -> str:
    return (
        f'<!doctype html><html lang="{language}"><title>Cabo</title><link rel="icon" href="data:,">'
        '<meta name="viewport" content="width=device-width">'
        f'<h1><a href="/">Cabo</a></h1><p>{escape(text)}</p></html>'
    )


def html_reply(html: str, status: int) -> web.Response:
    headers = {"Cache-Control": "no-cache", "Vary": "Accept-Language"}
    return web.Response(text=html, status=status, content_type="text/html", headers=headers)
