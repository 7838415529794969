quick-about = Une manche avec jusqu’à trois inconnus, qui verront ton nom. Il y a une pendule, et pas de discussion.
quick-find = Trouver une partie
quick-asking = On regarde qui est là…
quick-others =
    { $n ->
        [0] Personne d’autre ne cherche encore ce jeu.
        [one] { $n } autre personne cherche. Ça commence bientôt.
       *[other] { $n } autres personnes cherchent. Ça commence bientôt.
    }
quick-elsewhere =
    { $n ->
        [one] { $n } personne attend pour { $rules }.
       *[other] { $n } personnes attendent pour { $rules }.
    }
quick-rules = Règles
quick-bots = Commencer avec des bots
quick-bots-soon = Des bots après { $s } s
quick-bots-offered = Tu peux commencer avec des bots, ou attendre encore.
quick-stop = Arrêter de chercher
quick-not-public = Ce serveur ne propose pas de partie rapide.
quick-rating = Cote
quick-unrated = Une partie contre des bots seuls ne compte pas.
quick-leavers =
    { $n ->
        [one] { $names } a laissé un bot jouer, et finit à la dernière place.
       *[other] { $names } ont laissé des bots jouer, et finissent à la dernière place.
    }
quick-new-players = Autres adversaires
quick-go-private = Table privée
quick-join-private = Rejoindre la table privée
quick-gone-private =
    { $n ->
        [one] { $names } t’invite à une table privée.
       *[other] { $names } t’invitent à une table privée.
    }
quick-refused-private = On ne passe à une table privée qu’après une partie rapide.
