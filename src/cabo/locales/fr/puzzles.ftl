## The screen

puzzles-title = Problèmes
puzzles-your-rating = Cote
puzzles-themes = Choisis un thème
puzzles-theme =
    { $theme ->
        [mistakes] Tes erreurs
        [call] Quand annoncer
        [take] Piocher ou prendre
        [place] Placer une carte
        [snap] Préparer un claquement
        [swap] Échanges
        [last_turn] Le dernier tour
       *[all] Tous les thèmes
    }
puzzles-left = { $n } à faire
puzzles-none-left = Tu les as tous essayés
puzzles-none-due = Aucune erreur à revoir aujourd’hui
puzzles-none-due-help = Celles que le coach trouve dans tes manches reviennent ici, à quelques jours d’écart.

## What the player knows

puzzles-so-far = La manche jusqu’ici
puzzles-key = Les cartes que tu as vues sont face visible. Un œil de la couleur d’un autre joueur indique qu’il a vu la carte.
puzzles-eye = Vue par un rival
puzzles-seen-by = { $name } a vu : { $places }.
puzzles-latest-first = Les coups, du dernier au premier

## Questions

puzzles-own = Tiré d’une de tes manches
puzzles-ask-turn =
    { $ways ->
        [draw_take_call] Piocher, prendre ou annoncer ?
        [draw_take] Piocher ou prendre ?
        [draw_call] Piocher ou annoncer ?
       *[other] Quel est ton meilleur coup ?
    }
puzzles-ask-place = Où va { FORM($card, "the") } ?
puzzles-how-place = Touche une de tes cartes, ou défausse-la.
puzzles-ask-look = Que regardes-tu ?
puzzles-ask-swap = Qu’échanges-tu ?
puzzles-ask-swap-them = Échanges-tu ces deux cartes ?
puzzles-ask-give = Quelle carte donnes-tu ?
puzzles-ask-call = Annonces-tu Cabo maintenant ?
puzzles-ask-snap = Claques-tu une carte ?
puzzles-how-snap = Touche la carte, ou passe.
puzzles-confirm = C’est ma réponse

## The verdict

puzzles-right = C’est ça !
puzzles-wrong = Pas cette fois
puzzles-rated = { $change } pour un problème coté { $rating }
puzzles-comes-back =
    { $days ->
        [1] Il revient demain
       *[other] Il revient dans { $days } jours
    }
puzzles-learnt = Celui-ci est acquis
puzzles-best = Meilleur coup : { $move }
puzzles-lit-cards = les cartes en surbrillance
puzzles-next = Suivant

## Refusals

puzzles-no-such-puzzle = Ce problème n’existe pas.
puzzles-no-such-move = Ce coup n’est pas possible dans ce problème.
