## What a chat app shows for a link

server-preview-invite = Viens jouer à Cabo !
server-preview-about = Cabo, le jeu de cartes et de mémoire. Joue entre amis ou contre des bots.

## When the server can't help

server-no-script = Cabo a besoin de JavaScript.
server-unreadable = Ce serveur ne peut pas lire cette table.
server-unreadable-table = Ce serveur ne peut pas lire la table { $code }. La personne qui le gère trouvera la raison dans son journal.
server-too-slow = Cela a pris trop de temps. Vérifie ta connexion, puis réessaie.
server-busy = Le serveur est trop occupé pour le moment. Réessaie dans une minute.
server-full = Le serveur est plein et ne peut pas ouvrir de nouvelle table pour le moment. Tu peux en rejoindre une, ou réessayer dans quelques minutes.
server-too-large = Cela dépasse { $size } Kio.
server-wrong-origin = Les pages d’autres sites ne peuvent pas utiliser ce serveur. Si cette page est bien la sienne, un proxy modifie l’en-tête Host. La personne qui gère le serveur doit faire transmettre cet en-tête par le proxy, ou lancer Cabo avec --public-url { $origin }
