## As the server starts

cli-serve-ready = Cabo est prêt sur { $url }
cli-serve-public = Les joueurs peuvent ouvrir { $url }
cli-serve-no-network = Cet ordinateur n’est relié à aucun réseau : aucun téléphone ne peut encore le rejoindre.
cli-serve-local = Seul cet ordinateur peut jouer. Ajoute --lan pour les amis qui sont sur ton réseau, ou --share pour ceux qui sont ailleurs.
cli-serve-lan = Les amis qui sont sur ton réseau peuvent ouvrir { $url } ou scanner ceci :
cli-serve-lan-others = Si ça ne s’ouvre pas, essaie { OR($urls) }
cli-serve-lan-too = Les amis qui sont sur ton réseau peuvent ouvrir { $url }
cli-serve-quick-play = La partie rapide est activée : quiconque peut ouvrir ce serveur peut jouer avec des inconnus.
cli-serve-stop = Appuie sur Ctrl+C pour arrêter.

## When it can't start

cli-serve-already-running = Un autre serveur Cabo, sur { $url } (processus { $process }), utilise la base de données { $path }. Sers-toi de celui-là, arrête-le, ou donne à celui-ci son propre fichier avec --db.
cli-serve-already-starting = Un autre serveur Cabo démarre ou s’arrête avec la base de données { $path }. Réessaie dans un instant, ou donne à celui-ci son propre fichier avec --db.
cli-serve-bad-database = La base de données ne s’ouvre pas. Vérifie --db, qui la désigne. Détail : { $cause }
cli-serve-no-volume = Aucun volume n’est monté sur { $folder }, et les tables disparaîtraient donc avec ce conteneur. Montes-en un à cet endroit, ou mets une URL PostgreSQL dans CABO_DB. Pour essayer Cabo sans rien garder, utilise CABO_DB=/tmp/tables.sqlite3
cli-serve-port-taken = Le port { $port } est déjà utilisé. Essaies-en un autre : cabo serve --port { $other }
cli-serve-cannot-listen = Impossible d’écouter sur { $host }, port { $port } : { $cause }.
cli-serve-bad-public-url = --public-url doit être l’adresse d’un site, sans chemin, comme https://cabo.example.org.
cli-serve-bad-proxy = --trusted-proxy : « { $typed } » n’est ni une adresse IP ni un réseau.
