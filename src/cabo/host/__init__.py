"""Hosts tables, given a store, a thinker and connections. It knows no HTTP and no JavaScript.

`cabo.server` runs it behind aiohttp, and `cabo.browser` runs it in a Web Worker.
"""
