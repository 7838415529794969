prose-aim = Le but
prose-aim-lowest = Termine la manche avec la main la plus basse.
prose-aim-deal = Tu reçois quatre cartes face cachée et tu regardes les deux du bas, une seule fois. Retiens-les.
prose-number =
    { $n ->
        [1] une
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
       *[12] douze
    }
prose-deal-grid = Tu reçois { $cards } cartes face cachée.
prose-deal-row = Tu reçois { $cards } cartes face cachée, en ligne.
prose-looks-none = Tu n’en regardes aucune au début.
prose-looks-all = Tu les regardes toutes, une seule fois. Retiens-les.
prose-looks-chosen =
    { $n ->
        [1] Tu en regardes une de ton choix, une seule fois. Retiens-la.
       *[other] Tu en regardes { $looks } de ton choix, une seule fois. Retiens-les.
    }
prose-looks-grid =
    { $n ->
        [1] Tu regardes la plus proche à gauche, une seule fois. Retiens-la.
       *[other] Tu regardes les { $looks } plus proches de toi, en partant de la gauche, une seule fois. Retiens-les.
    }
prose-looks-row =
    { $n ->
        [1] Tu regardes celle tout à gauche, une seule fois. Retiens-la.
       *[other] Tu regardes les { $looks } des extrémités, une seule fois. Retiens-les.
    }
prose-packs =
    { $packs ->
        [auto] On utilise un jeu de { $contents } par tranche de { $players } joueurs.
        [1] On utilise un jeu de { $contents }.
        [2] On utilise deux jeux de { $contents }.
        [3] On utilise trois jeux de { $contents }.
       *[4] On utilise quatre jeux de { $contents }.
    }
prose-packs-turned = { prose-packs } Une carte est retournée pour commencer la défausse.
prose-pack-numbered = 52 cartes numérotées de 0 à 13
prose-pack-standard =
    { $jokers ->
        [0] 52 cartes
        [1] 52 cartes et un joker
        [2] 52 cartes et deux jokers
        [3] 52 cartes et trois jokers
       *[4] 52 cartes et quatre jokers
    }

prose-points = Les points
prose-points-numbers = De { $lowest } à { $highest } : le nombre indiqué
prose-points-other-numbers = Autres nombres : le nombre indiqué
prose-points-cards = { CAP(COMMAS($cards)) } : { $points }

prose-turn = À ton tour
prose-turn-draw = Pioche une carte. Mets-la à la place d’une des tiennes, qui part à la défausse, ou défausse-la.
prose-turn-take = Ou prends la carte du dessus de la défausse : elle doit remplacer une des tiennes.
prose-turn-sets = Tu peux remplacer d’un coup plusieurs cartes de même valeur. Si elles sont différentes, elles sont montrées et restent en place, et la nouvelle carte est défaussée sans pouvoir.
prose-turn-call-after = Après ton coup, tu peux annoncer Cabo.
prose-turn-call = Ou annonce Cabo.

prose-powers = Les pouvoirs
prose-powers-none = Aucune carte n’a de pouvoir.
prose-powers-drawn = Une carte que tu pioches et défausses aussitôt te donne son pouvoir. Tu peux y renoncer.
prose-powers-every-discard =
    { $snapping ->
        [yes] Toute carte que tu défausses te donne son pouvoir, qu’elle soit piochée, remplacée ou claquée. Les pouvoirs agissent dans l’ordre. Tu peux y renoncer.
       *[no] Toute carte que tu défausses te donne son pouvoir, qu’elle soit piochée ou remplacée. Les pouvoirs agissent dans l’ordre. Tu peux y renoncer.
    }
prose-powers-turn-discards =
    { $snapping ->
        [yes] Une carte que tu défausses à ton tour te donne son pouvoir, qu’elle soit piochée ou remplacée. Une carte claquée n’en a pas. Tu peux renoncer à un pouvoir.
       *[no] Une carte que tu défausses à ton tour te donne son pouvoir, qu’elle soit piochée ou remplacée. Tu peux renoncer à un pouvoir.
    }
prose-powers-cards = { CAP(COMMAS($cards)) } : { $power }.
prose-powers-misuse = À une table stricte, un pouvoir mal utilisé est perdu et coûte une carte de pénalité.

prose-power-look_own = regarder une de tes cartes
prose-power-look_other = regarder une carte adverse
prose-power-swap_own = échanger une de tes cartes contre une carte adverse, sans les voir
prose-power-swap_any = échanger deux cartes de ton choix sur la table, sans les voir
prose-power-look_own_swap = regarder une de tes cartes, puis l’échanger obligatoirement contre une carte adverse
prose-power-look_other_swap = regarder une carte adverse, puis, si tu veux, l’échanger contre une des tiennes
prose-power-look_two_swap = regarder deux cartes de ton choix, puis, si tu veux, les échanger
prose-power-look_any_swap = regarder une carte de ton choix, puis, si tu veux, échanger deux cartes de ton choix

prose-snapping = La défausse rapide
prose-snapping-off = On joue sans défausse rapide.
prose-snapping-how = Même hors de ton tour, tu peux claquer une de tes cartes sur une carte défaussée de même valeur.
prose-snapping-first = Seule la première bonne carte claquée compte.
prose-snapping-everyone = Tout le monde peut claquer sur la même carte, autant de cartes que chacun le souhaite.
prose-snapping-chain = Qui claque en premier une bonne carte peut en claquer d’autres, une à une. Les autres ne peuvent plus.
prose-snapping-anyone = Tu peux aussi claquer la carte de quelqu’un d’autre, puis lui donner une des tiennes.
prose-wrong-returns = Une mauvaise carte est montrée, puis reprend sa place. { prose-penalty }
prose-wrong-replaced = Une mauvaise carte est montrée, puis remplacée par une carte inconnue. { prose-penalty }
prose-penalty =
    { $cards ->
        [0] Tu ne prends pas de carte de pénalité, mais tu ne peux pas réessayer.
        [1] Tu prends une carte de pénalité et tu ne peux pas réessayer.
        [2] Tu prends deux cartes de pénalité et tu ne peux pas réessayer.
        [3] Tu prends trois cartes de pénalité et tu ne peux pas réessayer.
       *[4] Tu prends quatre cartes de pénalité et tu ne peux pas réessayer.
    }

prose-calling = Annoncer Cabo
prose-calling-how = Annonce Cabo au lieu de jouer ton tour. Les autres jouent encore une fois, puis on retourne toutes les cartes.
prose-calling-after = Annonce Cabo après ton coup et son pouvoir, avant le début du tour suivant. Les autres jouent encore une fois, puis on retourne toutes les cartes.
prose-calling-lowest = La main la plus basse gagne.
prose-calling-limit = Qui annonce gagne avec la main la plus basse, si elle valait { $limit } ou moins au moment de l’annonce. Sinon, la plus basse des autres mains gagne.
prose-tie-loses = En cas d’égalité, qui a annoncé perd. Les autres ex æquo partagent la victoire.
prose-tie-shares = En cas d’égalité, qui a annoncé partage la victoire, comme tous les ex æquo.
prose-tie-wins = En cas d’égalité, qui a annoncé l’emporte. Sans cela, les ex æquo partagent la victoire.
prose-caller-locked = Les cartes de qui a annoncé sont protégées : personne ne peut les regarder, les échanger ni les claquer.
prose-caller-seen-and-swapped = On peut encore regarder et échanger les cartes de qui a annoncé.
prose-caller-seen = On peut encore regarder les cartes de qui a annoncé.
prose-caller-swapped = On peut encore échanger les cartes de qui a annoncé.
prose-kamikaze-standard = Kamikaze : une main d’exactement deux dames et deux rois gagne la manche, et les autres marquent { $points } points.
prose-kamikaze-numbered = Kamikaze : une main d’exactement 12, 12, 13, 13 gagne la manche, et les autres marquent { $points } points.

prose-running-out = Plus de cartes
prose-empty-deck-reshuffle = Quand la pioche est vide, on mélange la défausse pour en refaire une.
prose-empty-deck-end = Quand la pioche est vide, plus aucun tour ne commence et on retourne les cartes.
prose-empty-hand-call = Qui n’a plus de cartes annonce Cabo d’office.
prose-empty-hand-play_on = Qui n’a plus de cartes a 0 point et ne joue plus. Les autres continuent jusqu’à ce que quelqu’un annonce, que plus personne n’ait de cartes ou que la pioche soit vide.
prose-empty-hand-end = Quand quelqu’un n’a plus de cartes, plus aucun tour ne commence et on retourne les cartes.

prose-match = La partie
prose-match-rounds =
    { $rounds ->
        [1] Une partie se joue en une manche.
       *[other] On joue { $rounds } manches. Le score le plus bas gagne.
    }
prose-match-limit = On joue jusqu’à ce que quelqu’un dépasse { $limit } points. Le score le plus bas gagne.
prose-match-bounds = La partie s’arrête aussi quand tous les scores passent sous −{ $limit }, ou après { $rounds } manches.
prose-scores-nobody = À chaque manche, tu marques les points de ta main.
prose-scores-winning_caller = À chaque manche, tu marques les points de ta main, mais 0 si tu annonces et gagnes.
prose-scores-winner = À chaque manche, tu marques les points de ta main, mais 0 si tu gagnes la manche.
prose-match-failed-call =
    { $points ->
        [1] Qui annonce sans gagner marque 1 point de plus.
       *[other] Qui annonce sans gagner marque { $points } points de plus.
    }
prose-starter-winner = Qui gagne une manche commence la suivante.
prose-starter-loser = Qui perd une manche avec le plus de points commence la suivante.
prose-match-halved = Un score de { $limit } pile retombe à { $half }.
