cli-admin-no-tables = Il n’y a aucune table.
cli-admin-no-reports = Il n’y a aucun signalement.
cli-admin-no-bans = Personne n’est bloqué.
cli-admin-stage =
    { $stage ->
        [lobby] au salon
        [results] aux résultats
        [closed] fermée
        [unreadable] endommagée
       *[play] en pleine manche
    }
cli-admin-role =
    { $role ->
        [left] départ
        [bot] bot
        [program] programme
        [screen] écran
       *[person] personne
    }
cli-admin-reason =
    { $reason ->
        [name] nom offensant
        [chat] messages injurieux
        [stalling] fait traîner la partie
       *[cheating] triche
    }
cli-admin-seat = place { $seat }  clé { $key }
cli-admin-reported = Vise { $who }  adresse { $address }
cli-admin-reporter = Par { $who }
cli-admin-erased = (oublié depuis : nom et chat effacés)
cli-admin-reactions = Réactions envoyées : { $count }

cli-admin-will-close = Ceci ferme la table { $code } pour de bon et prévient ses joueurs. Ses manches terminées pourront encore être revues.
cli-admin-will-ban-key = Ceci exclut la clé { $key } de toutes les tables et de la partie rapide jusqu’au { $until }, même là où elle joue déjà.
cli-admin-will-ban-address = Ceci exclut quiconque utilise { $address } de toutes les tables et de la partie rapide jusqu’au { $until }, même là où il joue déjà.
cli-admin-may-be-proxy = Ce n’est pas une adresse publique. Si c’est celle d’un proxy que --trusted-proxy ne nomme pas, ceci bloque tous tes joueurs.
cli-admin-will-forget-key = Ceci efface les noms et les messages de la clé { $key } de toutes les tables et de tous les signalements, et supprime sa cote.
cli-admin-will-forget-seat = Ceci efface ces noms et leurs messages de la table { $code } et de ses signalements.
cli-admin-no-undo = C’est irréversible. Avec SQLite, le jeu attend pendant la réécriture du fichier.
cli-admin-ask = Continuer ? [o/N]
cli-admin-yes = o oui

cli-admin-closed = La table { $code } est fermée.
cli-admin-banned = Blocage visant { $who } jusqu’au { $until }.
cli-admin-unbanned = Le blocage visant { $who } est levé.
cli-admin-forgotten = Effacé. Tables modifiées : { $count }. Les sauvegardes antérieures contiennent encore le texte.
cli-admin-scrub-waits = Un autre programme lit le fichier, donc son journal contient encore le texte. Un serveur en marche le videra ensuite.
cli-admin-backed-up = La sauvegarde est dans { $path }. Elle contient des noms, des messages et des cartes cachées : garde-la pour toi.

cli-admin-declined = Rien n’a été modifié.
cli-admin-no-terminal = Rien n’a été modifié, faute de terminal où demander. Ajoute --yes pour continuer.
cli-admin-no-table = Il n’y a pas de table « { $typed } ». Vois cabo admin tables.
cli-admin-no-seat = La table { $code } n’a pas de place { $seat }. Vois cabo admin tables { $code }.
cli-admin-bad-key = « { $typed } » n’est pas une clé. Copies-en une depuis cabo admin tables ou reports.
cli-admin-which-seat = { $code } est une table. Indique avec --seat N qui y effacer, ou donne sa clé pour l’effacer partout. Voir cabo admin tables { $code }.
cli-admin-no-key = Personne ici n’a la clé { $typed }.
cli-admin-many-keys = Plusieurs clés commencent par { $typed }. Donnes-en plus : --json les affiche en entier.
cli-admin-bad-address = « { $typed } » n’est pas une adresse. Donne une seule adresse IPv4, ou une adresse IPv6 ou son /64.
cli-admin-bad-duration = « { $typed } » n’est pas une durée d’une minute à { $most } jours. Écris-la comme 30m, 12h, 7d ou 2w.
cli-admin-not-banned = Aucun blocage ne vise { $who }. Vois cabo admin bans.
cli-admin-backup-exists = { $path } existe déjà. Donne le nom d’un nouveau fichier.
cli-admin-backup-postgres = Cette commande ne copie que SQLite. Pour PostgreSQL, utilise pg_dump --format=custom --schema=cabo.
