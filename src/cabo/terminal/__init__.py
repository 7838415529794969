"""The table in a terminal. Only `app` and `pages` need Textual."""
