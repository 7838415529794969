coach-sound =
    { WHO($who) ->
        [you] { $did } Cela te laissait environ { $chance } % de chances.
       *[other] { $did } Cela laissait environ { $chance } % de chances à { $who }.
    }
coach-mistake = { $did } { $better }
coach-explained = { $did } { $why } { $better }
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
coach-assumptions = Les chances d’un coup ne reposent que sur ce que le joueur avait vu jusque-là, et supposent que chacun continue dans le style qu’il a montré, erreurs comprises. Le graphique voit toutes les mains : la somme de ses chances fait donc 100 %. Toutes les chances valent pour cette manche : les scores de la partie n’entrent pas en compte.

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

coach-hand =
    { WHO($who) ->
        [you] ta main
       *[other] la main { INITIAL($who) ->
                [vowel] d’{ $who }
               *[other] de { $who }
            }
    }
coach-why-high =
    { WHO($who) ->
        [you] Tu savais que { $place } était { FORM($card, "the") } : c’était la place { FORM($held, "of") }.
       *[other] { $who } savait que { $place } était { FORM($card, "the") } : c’était la place { FORM($held, "of") }.
    }
coach-why-low =
    { WHO($who) ->
        [you] Tu avais vu { FORM($card, "the") } à cette place, qui valait moins que { FORM($held, "the") }.
       *[other] { $who } avait vu { FORM($card, "the") } à cette place, qui valait moins que { FORM($held, "the") }.
    }
coach-why-give =
    { WHO($who) ->
        [you] Tu savais que { $place } était { FORM($card, "the") }, et c’était l’occasion de t’en défaire.
       *[other] { $who } savait que { $place } était { FORM($card, "the") }, et c’était l’occasion de s’en défaire.
    }
coach-why-blind = La carte inconnue valait sans doute autour de { $likely } : { FORM($card, "the") } n’apportait donc rien.
coach-why-good-bet = { CAP($place) } valait sans doute autour de { $n } : y mettre { FORM($card, "the") } était un bon pari.
coach-why-likely-worse = { CAP($place) } était sans doute la pire des deux, autour de { $n }.
coach-why-unseen-first =
    { $use ->
        [snap] { CAP(FORM($card, "the")) } pouvait attendre, sa place étant connue. Une carte inconnue ne peut être ni comptée ni claquée : elle doit partir d’abord.
       *[count] { CAP(FORM($card, "the")) } pouvait attendre, sa place étant connue. Une carte inconnue ne peut pas être comptée : elle doit partir d’abord.
    }
coach-why-unseen-learn =
    { $use ->
        [snap] Une carte inconnue ne peut être ni comptée ni claquée : mieux vaut encore { FORM($card, "the") }, dont on sait la place.
       *[count] Une carte inconnue ne peut pas être comptée : mieux vaut encore { FORM($card, "the") }, dont on sait la place.
    }
coach-why-last-gamble =
    { $hope ->
        [snap] C’était le dernier tour, et jeter une carte inconnue aurait pu permettre de claquer.
       *[power] C’était le dernier tour, et jeter une carte inconnue aurait pu donner un pouvoir.
    }
coach-why-set = { CAP(FORM($card, "the")) } avait son double dans la même main. Des cartes égales peuvent partir ensemble, ce qui en laisse une de moins.
coach-why-set-wrong = Seules des cartes égales peuvent partir ensemble, et rien ne disait que celles-ci l’étaient.
coach-why-pair = { CAP(FORM($card, "the")) } aurait fait une paire avec { FORM($twin, "the") }, et une paire peut partir en un seul tour.
coach-why-sets-up = { CAP(FORM($card, "the")) } allait avec { FORM($twin, "the") } : un seul tour pouvait faire partir les deux.
coach-why-sets-up-rival = { CAP($place) } était { FORM($twin, "the") } : jeter { FORM($card, "the") } aurait permis de la claquer et de refiler une mauvaise carte.
coach-why-feeds = On savait que { $place } était { FORM($twin, "the") }, une carte prête à être claquée sur { FORM($card, "the") }.
coach-why-gift = { CAP(FORM($card, "the")) } était un cadeau pour la personne suivante, qui n’avait qu’à se servir.
coach-why-power-lost = Jeter { FORM($card, "the") } aurait donné son pouvoir.
coach-why-over-limit =
    { WHO($who) ->
        [you] Les cartes que tu avais vues faisaient { $total }, et une annonce au-dessus de { $limit } échoue toujours.
       *[other] Les cartes vues par { $who } faisaient { $total }, et une annonce au-dessus de { $limit } échoue toujours.
    }
coach-why-likely-over = Avec la part d’inconnu, la main valait sans doute autour de { $total }, et une annonce au-dessus de { $limit } échoue toujours.
coach-why-unsafe = { CAP($hand) } valait sans doute autour de { $theirs }, avec encore un tour à jouer : { $total } ne mettait donc pas à l’abri.
coach-why-unsafe-blind = { CAP($hand) } valait sans doute autour de { $theirs }, avec encore un tour à jouer : une main d’environ { $total } ne mettait donc pas à l’abri.
coach-why-call-unseen = { CAP($place) } restait inconnue, et une seule carte haute peut couler une annonce.
coach-why-call-exposed = Une annonce laisse à chacun un dernier tour, où un échange peut encore gâcher la main annoncée.
coach-why-call-hurried = La menace la plus proche était { $hand }, autour de { $theirs } : il restait du temps pour descendre encore.
coach-why-ahead = Un total de { $total } était en tête : la menace la plus proche était { $hand }, autour de { $theirs }, et chaque tour lui laissait le temps de revenir.
coach-why-ahead-blind = Une main d’environ { $total } était en tête : la menace la plus proche était { $hand }, autour de { $theirs }, et chaque tour lui laissait le temps de revenir.
coach-why-left-sure = { CAP(FORM($card, "the")) } sur la défausse était un gain sûr à la place { FORM($worst, "of") }.
coach-why-left-likely = { CAP(FORM($card, "the")) } sur la défausse était un bon pari contre { $place }, qui valait sans doute autour de { $likely }.
coach-why-take-nothing = { CAP(FORM($card, "the")) } ne valait mieux qu’aucune des cartes à remplacer.
coach-why-take-little =
    { $n ->
        [one] { CAP(FORM($card, "the")) } faisait gagner environ { $n } point, et piocher pouvait rapporter plus.
       *[other] { CAP(FORM($card, "the")) } faisait gagner environ { $n } points, et piocher pouvait rapporter plus.
    }
coach-why-take-public = Tout le monde voit où va { FORM($card, "the") }, et peut donc venir chercher cette carte. Une carte piochée reste secrète.
coach-why-misuse = Le pouvoir ne permet pas cela, et un mauvais usage est pénalisé.
coach-why-look-again =
    { WHO($who) ->
        [you] Tu avais déjà vu { FORM($card, "the") } : ce regard ne t’a rien appris.
       *[other] { $who } avait déjà vu { FORM($card, "the") } : ce regard ne lui a rien appris.
    }
coach-why-look-free = Le pouvoir offrait un regard, et { $place } restait inconnue.
coach-why-look-own = Une carte inconnue dans sa propre main compte avant tout, et { $place } en était une.
coach-why-look-to-swap = Le regard s’accompagnait d’un échange : c’était l’occasion de se défaire { FORM($card, "of") }.
coach-why-swap-cost =
    { $n ->
        [one] Cet échange allait sans doute ajouter environ { $n } point à la main.
       *[other] Cet échange allait sans doute ajouter environ { $n } points à la main.
    }
coach-why-swap-saves =
    { $n ->
        [one] Un échange pouvait ôter environ { $n } point à la main.
       *[other] Un échange pouvait ôter environ { $n } points à la main.
    }
coach-why-swap-saves-more = En points, cet échange faisait sans doute gagner environ { $made }, et un autre environ { $n }.
coach-why-swap-blinds = C’était troquer une carte connue contre une inconnue, sur laquelle on ne peut pas compter.
coach-why-beat = { CAP($hand) } était celle à battre, autour de { $theirs }.
coach-why-beat-caller = { CAP($hand) } était celle de l’annonce, donc celle à viser.
coach-why-snap-known =
    { WHO($who) ->
        [you] Tu savais que { $place } était { FORM($card, "the") }, de même valeur.
       *[other] { $who } savait que { $place } était { FORM($card, "the") }, de même valeur.
    }
coach-why-snap-better = { CAP($place) } convenait aussi, et la claquer rapportait plus.
coach-why-snap-guess = { CAP($place) } était inconnue, avec environ { $chance } % de chances de convenir.
coach-why-snap-wrong =
    { WHO($who) ->
        [you] Tu avais vu que { $place } était { FORM($card, "the") }, d’une autre valeur.
       *[other] { $who } avait vu que { $place } était { FORM($card, "the") }, d’une autre valeur.
    }
coach-why-snap-costly = { CAP(FORM($card, "the")) } comptait { $points }, et ne gênait donc pas dans la main.
coach-why-left-set = { CAP(FORM($card, "the")) } sur la défausse pouvait remplacer d’un coup { FORM($twin, "the") } et son double.
coach-why-take-snap = { CAP(FORM($card, "the")) } allait avec { FORM($twin, "the") }, qu’on pouvait claquer dessus sans y passer son tour.
coach-why-take-short = Au dernier tour, { FORM($card, "the") } laissait encore environ { $total }, quand { $hand } valait environ { $theirs }. Seule une pioche heureuse pouvait faire mieux.
coach-why-pair-broken = { CAP(FORM($card, "the")) } faisait partie d’une paire, et une paire peut partir en un seul tour.
coach-why-dead = { CAP(FORM($card, "the")) } était plus difficile à claquer : il lui restait { $n } de même valeur, contre { $more } pour { FORM($other, "the") }.
coach-why-exposed = Quelqu’un d’autre avait vu { $place }, et pouvait la claquer avant et refiler une mauvaise carte.
coach-why-swap-to-snap = { CAP(FORM($card, "the")) } avait la valeur de la défausse : après l’échange, il n’y avait plus qu’à claquer.
coach-why-swap-learns = Un échange donnait une carte connue, sur laquelle compter, contre une inconnue.
