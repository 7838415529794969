## Beside a name

people-you = toi
people-host = hôte
people-bot = bot : { $level }
people-program = programme
people-screen = écran
people-watching = regarde
people-away = hors ligne
people-stand-in = un bot joue
people-aid = aide-mémoire
people-wins =
    { $n ->
        [one] { $n } victoire
       *[other] { $n } victoires
    }

## Buttons

people-remove = Retirer { $name }
people-really-remove = Retirer ?
people-call-stand-in = Faire jouer un bot pour { $name }
people-add-bot = Ajouter un bot
people-bot-level = Niveau du prochain bot
people-sit = M’asseoir
people-watch = Juste regarder
people-watch-next = Passer la prochaine
people-minding = garde la table
people-vouched = de retour grâce à un ami
people-confirm = Confirmer
people-really-confirm = C’est sûr ?
people-founder-vouched = Un ami t’a fait entrer : tu peux garder cette table, mais pas la gérer. Pour cela, ouvre ton lien privé, ou celui que Cabo a affiché là où il tourne.

## Muting

people-muted-name = Masqué { $n }
people-mute = Masquer quelqu’un
people-mute-or-report = Masquer ou signaler quelqu’un
