coach-sound =
    { WHO($who) ->
        [you] { $did } Cela te laissait environ { $chance } % de chances.
       *[other] { $did } Cela laissait environ { $chance } % de chances à { $who }.
    }
coach-mistake = { $did } { $better }
coach-lapse =
    { WHO($who) ->
        [you] { $did } Tu avais déjà vu { FORM($cards, "the") }. { $better }
       *[other] { $did } { $who } avait déjà vu { FORM($cards, "the") }. { $better }
    }
coach-better =
    { WHO($who) ->
        [you] { $move } t’aurait laissé environ { $best } % de chances, au lieu de { $chance } %.
       *[other] { $move } aurait laissé à { $who } environ { $best } % de chances, au lieu de { $chance } %.
    }
coach-swing-draw =
    { WHO($who) ->
        [you] { $rose ->
                [yes] Tu as pioché { FORM($card, "the") }, et tes chances sont montées de { $before } % à { $after } %.
               *[no] Tu as pioché { FORM($card, "the") }, et tes chances sont tombées de { $before } % à { $after } %.
            }
       *[other] { $rose ->
                [yes] { $who } a pioché { FORM($card, "the") }, et ses chances sont montées de { $before } % à { $after } %.
               *[no] { $who } a pioché { FORM($card, "the") }, et ses chances sont tombées de { $before } % à { $after } %.
            }
    }
coach-swing =
    { WHO($who) ->
        [you] { $rose ->
                [yes] { $did } { $news }. Tes chances sont montées de { $before } % à { $after } %.
               *[no] { $did } { $news }. Tes chances sont tombées de { $before } % à { $after } %.
            }
       *[other] { $rose ->
                [yes] { $did } { $news }. Pour { $who }, les chances sont montées de { $before } % à { $after } %.
               *[no] { $did } { $news }. Pour { $who }, les chances sont tombées de { $before } % à { $after } %.
            }
    }
coach-ending =
    { $did } { WHO($who) ->
        [you] Cela te laissait environ { $chance } % de chances,
       *[other] Cela laissait environ { $chance } % de chances à { $who },
    } { $result ->
        [lucky] et pourtant
        [unlucky] mais
       *[expected] et
    } { WHO($winners) ->
        [you] tu as gagné avec { $total }.
        [you-and-others] { $winners } avez gagné avec { $total }.
        [several] { $winners } ont gagné avec { $total }.
       *[other] { $winners } a gagné avec { $total }.
    }
coach-advice = { FORM($move, "order") }. Tu auras alors environ { $chance } % de chances de gagner.
coach-assumptions = Les chances d’un coup ne reposent que sur ce que le joueur avait vu jusque-là, et supposent qu’il continue à bien jouer contre des adversaires qui se trompent parfois. Le graphique voit toutes les mains : la somme de ses chances fait donc 100 %.

## Ce qui a été joué

coach-by-timeout = Le chrono, jouant pour { $who },
coach-by-stand_in = Un remplaçant, jouant pour { $who },
coach-did-draw =
    { WHO($who) ->
        [you] Tu as pioché.
       *[other] { $who } a pioché.
    }
coach-did-take =
    { WHO($who) ->
        [you] Tu as pris { FORM($card, "the") } sur la défausse.
       *[other] { $who } a pris { FORM($card, "the") } sur la défausse.
    }
coach-did-discard =
    { WHO($who) ->
        [you] Tu as défaussé { FORM($card, "the") }.
       *[other] { $who } a défaussé { FORM($card, "the") }.
    }
coach-did-replace =
    { WHO($who) ->
        [you] Tu as remplacé { $places } par { FORM($card, "the") }.
       *[other] { $who } a remplacé { $places } par { FORM($card, "the") }.
    }
coach-did-look =
    { WHO($who) ->
        [you] Tu as regardé { $places }.
       *[other] { $who } a regardé { $places }.
    }
coach-did-swap =
    { WHO($who) ->
        [you] Tu as échangé { $places }.
       *[other] { $who } a échangé { $places }.
    }
coach-did-skip =
    { WHO($who) ->
        [you] Tu as renoncé au pouvoir.
       *[other] { $who } a renoncé au pouvoir.
    }
coach-did-snap =
    { WHO($who) ->
        [you] Tu as claqué { $places } sur { FORM($card, "the") }.
       *[other] { $who } a claqué { $places } sur { FORM($card, "the") }.
    }
coach-did-give =
    { WHO($who) ->
        [you] Tu as donné { $places }.
       *[other] { $who } a donné { $places }.
    }
coach-did-not-snap =
    { WHO($who) ->
        [you] Tu as laissé passer { FORM($card, "the") } sans claquer.
       *[other] { $who } a laissé passer { FORM($card, "the") } sans claquer.
    }
coach-did-not-call =
    { WHO($who) ->
        [you] Tu n’as pas annoncé Cabo.
       *[other] { $who } n’a pas annoncé Cabo.
    }
coach-did-choose =
    { WHO($who) ->
        [you] Tu as choisi de regarder { $places }.
       *[other] { $who } a choisi de regarder { $places }.
    }
coach-called =
    { WHO($who) ->
        [you] Tu as annoncé Cabo à { $total }.
       *[other] { $who } a annoncé Cabo à { $total }.
    }
coach-called-over =
    { WHO($who) ->
        [you] Tu as annoncé Cabo à { $total }, au-dessus de la limite de { $limit }.
       *[other] { $who } a annoncé Cabo à { $total }, au-dessus de la limite de { $limit }.
    }
coach-called-blind =
    { WHO($who) ->
        [you] Tu as annoncé Cabo avec { $cards }.
       *[other] { $who } a annoncé Cabo avec { $cards }.
    }
coach-called-hopeless =
    { WHO($who) ->
        [you] Tu as annoncé Cabo avec { $cards } : presque aucune chance d’avoir { $limit } ou moins.
       *[other] { $who } a annoncé Cabo avec { $cards } : presque aucune chance d’avoir { $limit } ou moins.
    }
coach-called-gamble =
    { WHO($who) ->
        [you] Tu as annoncé Cabo avec { $cards } : environ { $chance } % de chances d’avoir { $limit } ou moins.
       *[other] { $who } a annoncé Cabo avec { $cards } : environ { $chance } % de chances d’avoir { $limit } ou moins.
    }
coach-unseen-cards =
    { $n ->
        [1] une carte inconnue
       *[other] { $n } cartes inconnues
    }
coach-place-seen = { $place } ({ $card })
coach-place-unseen = { $place } (inconnue)

## La suite

coach-news-swap =
    { WHO($who) ->
        [you] Ensuite, { $rival } a échangé une de tes cartes
       *[other] { WHO($rival) ->
                [you] Ensuite, tu as échangé une carte avec { $who }
               *[other] Ensuite, { $rival } a échangé une carte appartenant à { $who }
            }
    }
coach-news-call =
    { WHO($rival) ->
        [you] Ensuite, tu as annoncé Cabo
       *[other] Ensuite, { $rival } a annoncé Cabo
    }
coach-news-snap =
    { WHO($rival) ->
        [you] Ensuite, tu as claqué une carte
       *[other] Ensuite, { $rival } a claqué une carte
    }
coach-news-penalty =
    { WHO($rival) ->
        [you] Ensuite, tu as pris une pénalité
       *[other] Ensuite, { $rival } a pris une pénalité
    }
coach-news-look = Ce coup d’œil a révélé { FORM($cards, "the") }
coach-news-none = Le jeu a continué

## Un meilleur coup

coach-move-draw = Piocher
    .order = Pioche
coach-move-take = Prendre { FORM($card, "the") } sur la défausse
    .order = Prends { FORM($card, "the") } sur la défausse
coach-move-call = Annoncer Cabo
    .order = Annonce Cabo
coach-move-discard = Défausser { FORM($card, "the") }
    .order = Défausse { FORM($card, "the") }
coach-move-replace = Remplacer { $places } par { FORM($card, "the") }
    .order = Remplace { $places } par { FORM($card, "the") }
coach-move-look = Regarder { $places }
    .order = Regarde { $places }
coach-move-swap = Échanger { $places }
    .order = Échange { $places }
coach-move-skip = Renoncer au pouvoir
    .order = Renonce au pouvoir
coach-move-snap = Claquer { $places }
    .order = Claque { $places }
coach-move-give = Donner { $places }
    .order = Donne { $places }
coach-move-no-snap = Ne pas claquer
    .order = Ne claque pas
coach-move-no-call = Ne pas annoncer Cabo
    .order = N’annonce pas encore Cabo
coach-move-choose = Choisir { $places }
    .order = Toutes les cartes se valent : choisis { $places }
coach-move-then-snap = { $move } puis claquer { FORM($card, "the") }
    .order = { FORM($move, "order") }, puis claque { FORM($card, "the") }
