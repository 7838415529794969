## What a chat app shows for a link

server-preview-invite = Come and play Cabo!
server-preview-about = Cabo, the memory card game. Play with friends and bots.

## When the server can't help

server-no-script = Cabo needs JavaScript.
server-unreadable = This server can’t read that table.
server-unreadable-table = This server can’t read table { $code }. Whoever runs it will find the reason in its log.
server-too-slow = That took too long. Check your connection, then try again.
server-busy = The server is too busy just now. Try again in a minute.
server-full = The server is full, so it can’t open a new table just now. You can still join one, or try again in a few minutes.
server-too-large = That is over { $size } KiB.
# Only someone behind a proxy can read this. It ends with the address, so that it can be copied.
server-wrong-origin = Pages from other sites can’t use this server. If this is its own page, a proxy is changing the Host header. Whoever runs the server should have the proxy pass that header on, or start Cabo with --public-url { $origin }
