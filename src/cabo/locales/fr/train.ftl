train-rating = Ta cote, d’après les problèmes et l’échelle
train-puzzles = Problèmes
train-puzzles-note = Une position, un meilleur coup
train-due =
    { $due ->
        [one] Avec une de tes propres erreurs
       *[other] Avec { $due } de tes propres erreurs
    }
train-memory = Mémoire
train-memory-note = Suis les cartes, puis retrouves-en une
train-memory-level = Niveau { $level } sur { $levels }
train-watch = Suis les cartes
train-watch-note = Tu en verras quelques-unes, et elles bougeront. Dis ensuite où est l’une d’elles.
train-seen = { CAP($at) } est { FORM($card, "the") }.
train-drawn = Tu as pioché { FORM($card, "the") }.
train-where = Où est { FORM($card, "the") } ?
train-answered =
    { $right ->
        [yes] Exact !
       *[no] Raté.
    }
train-next-level =
    { $up ->
        [yes] Tu passes au niveau { $level }.
       *[no] Retour au niveau { $level }.
    }
train-stepwise = Pas à pas
train-start = Commencer
train-next = Suivant
train-again = Encore
train-name-cards = Nomme tes cartes
train-name-cards-help = Avant de les retourner, contre les bots
train-which = Quelle est { $at } ?
train-ranks = Cartes au choix
train-unnamed = pas nommée
train-unknown = Je ne sais pas
train-skip = Passer
train-check = Vérifier
train-reveal = Voir toutes les mains
train-named = Tu en connaissais { $right } sur { $cards }.
