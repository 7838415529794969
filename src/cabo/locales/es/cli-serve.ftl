## As the server starts

cli-serve-ready = Cabo está listo en { $url }
cli-serve-public = Los jugadores pueden abrir { $url }
cli-serve-no-network = Este equipo no está en ninguna red, así que aún no puede unirse ningún teléfono.
cli-serve-local = Solo este equipo puede unirse. Añade --lan para los amigos que estén en tu red, o --share para los que estén en otra parte.
cli-serve-lan = Los amigos que estén en tu red pueden abrir { $url } o escanear esto:
cli-serve-lan-others = Si no se abre, prueba con { OR($urls) }
cli-serve-lan-too = Los amigos que estén en tu red pueden abrir { $url }
cli-serve-quick-play = La partida rápida está activada: quien pueda abrir este servidor podrá sentarse con desconocidos.
cli-serve-stop = Pulsa Ctrl+C para detenerlo.

## When it can't start

cli-serve-already-running = Otro servidor de Cabo, en { $url } (proceso { $process }), está usando la base de datos { $path }. Usa ese servidor, detenlo, o dale a este su propio archivo con --db.
cli-serve-already-starting = Otro servidor de Cabo se está iniciando o deteniendo con la base de datos { $path }. Inténtalo de nuevo en un momento, o dale a este su propio archivo con --db.
cli-serve-bad-database = No se puede abrir la base de datos. Revisa --db, que indica cuál es. Detalle: { $cause }
cli-serve-no-volume = No hay ningún volumen montado en { $folder }, así que las mesas se perderían con este contenedor. Monta uno ahí o pon una URL de PostgreSQL en CABO_DB. Para probar Cabo sin guardar nada, usa CABO_DB=/tmp/tables.sqlite3
cli-serve-port-taken = El puerto { $port } ya está en uso. Prueba con otro: cabo serve --port { $other }
cli-serve-cannot-listen = No se puede escuchar en { $host }, puerto { $port }: { $cause }.
cli-serve-bad-public-url = --public-url debe ser la dirección de un sitio, sin ruta, como https://cabo.example.org.
cli-serve-bad-proxy = --trusted-proxy: «{ $typed }» no es una dirección IP ni una red.
