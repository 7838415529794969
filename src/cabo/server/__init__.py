"""Runs the host behind aiohttp: HTTP, WebSockets, limits on connections, and worker processes."""
