coach-explained = { $did } { $move } valait mieux. { $why }
coach-swing-draw =
    { WHO($who) ->
        [you] { $rose ->
                [yes] Tu as pioché { FORM($card, "the") }, et tes chances sont montées.
               *[no] Tu as pioché { FORM($card, "the") }, et tes chances sont tombées.
            }
       *[other] { $rose ->
                [yes] { $who } a pioché { FORM($card, "the") }, et ses chances sont montées.
               *[no] { $who } a pioché { FORM($card, "the") }, et ses chances sont tombées.
            }
    }
coach-swing =
    { WHO($who) ->
        [you] { $rose ->
                [yes] { $did } { $news }. Tes chances sont montées.
               *[no] { $did } { $news }. Tes chances sont tombées.
            }
       *[other] { $rose ->
                [yes] { $did } { $news }. Pour { $who }, les chances sont montées.
               *[no] { $did } { $news }. Pour { $who }, les chances sont tombées.
            }
    }
coach-ending =
    { $did } { $result ->
        [lucky] C’était mal parti, et pourtant
        [unlucky] C’était bien parti, mais
       *[expected] Sans surprise,
    } { WHO($winners) ->
        [you] tu as gagné avec { $total }.
        [you-and-others] { $winners } avez gagné avec { $total }.
        [several] { $winners } ont gagné avec { $total }.
       *[other] { $winners } a gagné avec { $total }.
    }
coach-advice = { FORM($move, "order") }.
coach-label = { $move }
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
coach-called-blind =
    { WHO($who) ->
        [you] Tu as annoncé Cabo avec { $cards }.
       *[other] { $who } a annoncé Cabo avec { $cards }.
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
coach-move-no-swap = Ne pas échanger
    .order = N’échange pas
coach-move-no-snap = Ne pas claquer
    .order = Ne claque pas
coach-move-no-call = Ne pas annoncer Cabo
    .order = N’annonce pas encore Cabo
coach-move-choose = Choisir { $places }
    .order = Toutes les cartes se valent : choisis { $places }

## Pourquoi un coup vaut mieux

coach-hand =
    { WHO($who) ->
        [you] ta main
       *[other] la main { INITIAL($who) ->
                [vowel] d’{ $who }
               *[other] de { $who }
            }
    }
coach-often =
    { $n ->
        [0] de temps en temps
        [1] une fois sur 10
        [10] presque toujours
       *[other] { $n } fois sur 10
    }
coach-price = { $why } Cela vaut la peine de se séparer { FORM($card, "of") }.
coach-why-set-wrong = Seules des cartes égales peuvent partir ensemble, et celles-ci le sont rarement.
coach-why-set-unequal = Seules des cartes égales peuvent partir ensemble, et { FORM($card, "the") } ne va pas avec { FORM($twin, "the") }.
coach-why-misuse = Le pouvoir ne permet pas cela, et un mauvais usage est pénalisé.
coach-why-snap-guess = { CAP($place) } est inconnue et, { $often }, ne va pas avec { FORM($twin, "the") }.
coach-why-snap-wrong = { CAP(FORM($card, "the")) } ne va pas avec { FORM($twin, "the") } : claquer est donc une faute.
coach-why-snap-costly = { CAP(FORM($card, "the")) } compte { $points } : claquer n’allège donc pas la main.
coach-why-call-over-seen = Les cartes déjà vues font { $total }, et une annonce au-dessus de { $limit } échoue toujours.
coach-why-call-over-limit = Une annonce au-dessus de { $limit } échoue toujours, et avec sa part d’inconnu la main dépasse { $often }.
coach-why-call-behind = L’annonce échoue { $often } contre une main déjà aussi basse, ou plus.
coach-why-call-overtaken = Une annonce laisse à chacun un dernier tour, où l’avance se perd { $often }.
coach-why-call-robbed = Une annonce laisse à chacun un dernier tour et, { $often }, elle échoue après qu’un adversaire a pris une carte de la main.
coach-why-ahead = La main est la plus basse de la table { $often }, et chaque tour sans annonce laisse les autres revenir.
coach-why-snap = On peut claquer { FORM($card, "the") } sur { FORM($twin, "the") }, ce qui laisse moins de cartes.
coach-why-set = { CAP(FORM($card, "the")) } peut partir avec { FORM($twin, "the") }, ce qui laisse moins de cartes.
coach-why-take = Prendre { FORM($card, "the") } fait baisser la main d’environ { $taken }, et piocher de { $drawn } en moyenne.
coach-why-take-nothing = Prendre { FORM($card, "the") } ne fait pas baisser la main, et coûte la pioche.
coach-why-draw-brings = Piocher apporte un pouvoir ou une carte à claquer { $often }.
coach-why-low = { CAP(FORM($card, "the")) } vaut { $n } de moins que { FORM($twin, "the") }, qui prendrait sa place.
coach-why-low-blind = Se séparer { FORM($card, "of") } pour une carte inconnue fait monter la main de { $n } en moyenne.
coach-why-blind = { CAP($place) } est inconnue, mais s’en séparer fait monter la main de { $n } en moyenne.
coach-why-high = Mieux vaut se défaire { FORM($card, "of") } : la main est alors plus basse d’environ { $n } qu’après l’autre coup.
coach-why-unseen-high = { CAP($place) } est inconnue, et sans elle la main est plus basse de { $n } en moyenne qu’après l’autre coup.
coach-why-better = Mieux vaut avoir { FORM($card, "the") } : la main est alors plus basse d’environ { $n } qu’après l’autre coup.
coach-why-better-unseen = { CAP($place) } est sans doute la meilleure : avec elle, la main est plus basse de { $n } en moyenne qu’après l’autre coup.
coach-why-taken = Si { FORM($card, "the") } va à la défausse, un adversaire s’en empare { $often }.
coach-why-fed = Si { FORM($card, "the") } va à la défausse, un adversaire claque dessus { $often }.
coach-why-power = Jeter { FORM($card, "the") } donne son pouvoir.
coach-why-unseen =
    { $snaps ->
        [0] { CAP($place) } est inconnue : on ne peut pas la compter.
       *[1] { CAP($place) } est inconnue : on ne peut ni la claquer ni la compter.
    }
coach-why-unseen-first = { coach-why-unseen } { CAP(FORM($twin, "the")) } peut attendre, et part avant la fin { $often }.
coach-why-unseen-swap = Échanger contre { $place } fait entrer une carte inconnue, sur laquelle on ne peut pas compter.
coach-why-look = { CAP($place) } est inconnue : la regarder apprend donc quelque chose.
coach-why-rival = { CAP($hand) } peut rester plus haute d’environ { $n }. Sinon, elle finit devant { $often }.
coach-why-robbed = Si { FORM($card, "the") } est dans la main, un adversaire s’en empare { $often }.
coach-why-pair = { CAP(FORM($card, "the")) } fait une paire avec { FORM($twin, "the") }, et part plus tard avec une carte égale { $often }.
coach-why-live = Il est plus facile de se défaire plus tard { FORM($card, "of") } que { FORM($twin, "of") } : une carte égale l’emmène { $often }.
coach-why-live-blind = Il est plus facile de se défaire plus tard { FORM($card, "of") } que d’une carte inconnue : une carte égale l’emmène { $often }.
coach-why-dead = Il est plus dur de se défaire plus tard { FORM($card, "of") } que { FORM($twin, "of") } : cette carte est encore là à la fin { $often }.
coach-why-worse = { $move } vaut moins. { $why }
coach-why-calls = Après le meilleur coup, la main est prête pour annoncer à la prochaine occasion { $often }.
coach-why-gamble = C’est le dernier tour, et avec environ { $total } on perd le plus souvent. Un pari fait descendre plus bas { $often }.
coach-why-close = L’autre choix revient presque au même. { $move } ferait aussi l’affaire.
coach-why-less-often = { $move } gagne moins souvent.
coach-why-all-seen = Toutes les cartes que le pouvoir pourrait montrer ont déjà été vues.
coach-why-no-match = Aucune carte que tu as vue ne vaut d’être claquée sur celle-ci.

## Titres

coach-title-high_card_kept = Dehors, la carte haute
coach-title-low_card_lost = Garde la carte la plus basse
coach-title-blind_replace = Une carte inconnue peut être bonne
coach-title-unseen_card_kept = Occupe-toi de la carte inconnue
coach-title-dead_card_kept = Garde la carte qui peut partir
coach-title-card_exposed = Gare à ce qu’on peut te voler
coach-title-power_wasted = Tire mieux parti du pouvoir
coach-title-poor_swap = Un échange doit rapporter
coach-title-discard_left = La défausse offrait une bonne carte
coach-title-poor_take = Piocher rapporte plus
coach-title-early_call = Trop tôt pour annoncer
coach-title-late_call = Annonce tant que tu mènes
coach-title-snap_missed = Il y avait de quoi claquer
coach-title-snap_guessed = Ne claque pas au hasard
coach-title-snap_wrong = Cette carte n’allait pas
coach-title-snap_costly = Claquer ne paie pas toujours
coach-title-pair_missed = Les cartes égales partent ensemble
coach-title-set_wrong = Vérifie qu’elles sont égales
coach-title-gift = Pas de cadeau aux adversaires

## Comment la manche se perd

coach-stuck-with = { $card } en main
coach-loss-stuck = carte restée
coach-loss-blind = carte inconnue
coach-loss-robbed = carte volée
coach-loss-over_limit = hors limite
coach-loss-behind = retard gardé
coach-loss-overtaken = avance perdue
coach-loss-taken = défausse prise
coach-loss-fed = claque adverse
