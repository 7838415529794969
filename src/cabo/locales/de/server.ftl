## What a chat app shows for a link

server-preview-invite = Spiel mit uns Cabo!
server-preview-about = Cabo, das Kartenspiel fürs Gedächtnis. Spiel mit Freunden und Bots.

## When the server can't help

server-no-script = Cabo braucht JavaScript.
server-unreadable = Dieser Server kann den Tisch nicht lesen.
server-unreadable-table = Dieser Server kann den Tisch { $code } nicht lesen. Wer ihn betreibt, findet den Grund in seinem Protokoll.
server-too-slow = Das hat zu lange gedauert. Prüfe deine Verbindung und versuch es noch einmal.
server-busy = Der Server ist gerade ausgelastet. Versuch es in einer Minute noch einmal.
server-full = Der Server ist voll und kann gerade keinen neuen Tisch öffnen. Du kannst aber einem Tisch beitreten oder es in ein paar Minuten noch einmal versuchen.
server-too-large = Das sind mehr als { $size } KiB.
server-wrong-origin = Fremde Seiten dürfen diesen Server nicht nutzen. Wenn dies seine eigene Seite ist, ändert ein Proxy den Host-Header. Wer den Server betreibt, muss den Header vom Proxy weiterreichen lassen oder Cabo so starten: --public-url { $origin }
