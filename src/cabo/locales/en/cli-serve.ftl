## As the server starts

cli-serve-ready = Cabo is ready at { $url }
cli-serve-public = Players can open { $url }
cli-serve-no-network = This computer isn’t on a network, so no phone can join yet.
cli-serve-local = Only this computer can join. Add --lan for friends on your network, or --share for friends anywhere.
cli-serve-lan = Friends on your network can open { $url } or scan this:
cli-serve-lan-others = If that doesn’t open, try { OR($urls) }
cli-serve-lan-too = Friends on your network can open { $url }
cli-serve-quick-play = Quick play is on, so whoever can open this server can be seated with strangers.
cli-serve-stop = Press Ctrl+C to stop.

## When it can't start. A $cause comes from the system or a library, in English.

cli-serve-already-running = Another Cabo server, at { $url } (process { $process }), is using the database { $path }. Use that server, stop it, or give this one a file of its own with --db.
cli-serve-already-starting = Another Cabo server is starting or stopping with the database { $path }. Try again in a moment, or give this one a file of its own with --db.
cli-serve-bad-database = { $cause } Check --db, which names the database.
cli-serve-no-volume = No volume is mounted at { $folder }, so the tables would be lost with this container. Mount one there, or set CABO_DB to a PostgreSQL URL. To try Cabo and keep nothing, set CABO_DB=/tmp/tables.sqlite3
cli-serve-port-taken = Port { $port } is already in use. Try another: cabo serve --port { $other }
cli-serve-cannot-listen = Can’t listen on { $host }, port { $port }: { $cause }.
cli-serve-bad-public-url = --public-url must be a site’s address with no path, like https://cabo.example.org.
cli-serve-bad-proxy = --trusted-proxy: '{ $typed }' is not an IP address or a network.
