talk-title = Journal et discussion
talk-unread =
    { $n ->
        [one] Journal et discussion, { $n } message non lu
       *[other] Journal et discussion, { $n } messages non lus
    }

talk-log = Coups
talk-no-moves = Il ne s’est encore rien passé.
talk-hand-total = { $name } : { $total }

talk-chat = Discussion
talk-say = Message
talk-send = Envoyer
talk-off = Le chat est désactivé à cette table.
talk-reacted = { $name } : { $emoji } { $meaning }
talk-reaction-clap = Bien joué
talk-reaction-laugh = Ha ha !
talk-reaction-wow = Waouh
talk-reaction-think = Hum
talk-reaction-oops = Oups
talk-reaction-fire = En feu
talk-delete =
    { INITIAL($name) ->
        [vowel] Supprimer ce message d’{ $name }
       *[other] Supprimer ce message de { $name }
    }
talk-really-delete = Supprimer ?
talk-no-chat = Sans discussion
talk-no-chat-help = Personne ne peut écrire. Les réactions restent possibles.
