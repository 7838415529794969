## As the server starts

cli-serve-ready = Cabo ist bereit unter { $url }
cli-serve-public = Wer mitspielen will, öffnet { $url }
cli-serve-no-network = Dieser Computer ist in keinem Netzwerk, deshalb kann noch kein Handy beitreten.
cli-serve-local = Nur dieser Computer kann beitreten. Mit --lan lässt du Freunde aus deinem Netzwerk herein, mit --share auch von anderswo.
cli-serve-lan = Freunde in deinem Netzwerk können { $url } öffnen oder diesen Code scannen:
cli-serve-lan-others = Falls sich das nicht öffnet, versuch { OR($urls) }
cli-serve-lan-too = Freunde in deinem Netzwerk können { $url } öffnen.
cli-serve-quick-play = Das schnelle Spiel ist an: Wer diesen Server öffnen kann, kann mit Fremden an einen Tisch kommen.
cli-serve-stop = Drück Strg+C zum Beenden.

## When it can't start

cli-serve-already-running = Ein anderer Cabo-Server unter { $url } (Prozess { $process }) benutzt die Datenbank { $path }. Nutze jenen Server, beende ihn oder gib diesem mit --db eine eigene Datei.
cli-serve-already-starting = Ein anderer Cabo-Server mit der Datenbank { $path } startet oder stoppt gerade. Versuch es gleich noch einmal oder gib diesem mit --db eine eigene Datei.
cli-serve-bad-database = Die Datenbank lässt sich nicht öffnen. Prüfe, was bei --db steht. Meldung: { $cause }
cli-serve-no-volume = Unter { $folder } ist kein Volume eingebunden, die Tische gingen also mit diesem Container verloren. Binde dort eines ein oder setze CABO_DB auf eine PostgreSQL-URL. Um Cabo auszuprobieren und nichts zu behalten, setze CABO_DB=/tmp/tables.sqlite3
cli-serve-port-taken = Port { $port } ist schon belegt. Versuch einen anderen: cabo serve --port { $other }
cli-serve-cannot-listen = Port { $port } auf { $host } lässt sich nicht öffnen: { $cause }.
cli-serve-bad-public-url = --public-url muss die Adresse einer Website ohne Pfad sein, etwa https://cabo.example.org.
cli-serve-bad-proxy = --trusted-proxy: „{ $typed }“ ist weder eine IP-Adresse noch ein Netz.
