coach-sound =
    { WHO($who) ->
        [you] { $did } Damit lagst du bei etwa { $chance } %.
       *[other] { $did } Damit lag { $who } bei etwa { $chance } %.
    }
coach-mistake = { $did } { $better }
coach-lapse =
    { WHO($who) ->
        [you] { $did } Du hattest { FORM($cards, "the-acc") } schon gesehen. { $better }
       *[other] { $did } { $who } hatte { FORM($cards, "the-acc") } schon gesehen. { $better }
    }
coach-better = { CAP($move) } hätte { FORM($who, "dat") } etwa { $best } % statt { $chance } % gebracht.
coach-swing-draw =
    { WHO($who) ->
        [you] { $rose ->
                [yes] Du hast { FORM($card, "the-acc") } gezogen, und deine Chancen stiegen von { $before } % auf { $after } %.
               *[no] Du hast { FORM($card, "the-acc") } gezogen, und deine Chancen fielen von { $before } % auf { $after } %.
            }
       *[other] { $rose ->
                [yes] { $who } hat { FORM($card, "the-acc") } gezogen, und die Chancen stiegen von { $before } % auf { $after } %.
               *[no] { $who } hat { FORM($card, "the-acc") } gezogen, und die Chancen fielen von { $before } % auf { $after } %.
            }
    }
coach-swing =
    { WHO($who) ->
        [you] { $rose ->
                [yes] { $did } { $news }. Deine Chancen stiegen von { $before } % auf { $after } %.
               *[no] { $did } { $news }. Deine Chancen fielen von { $before } % auf { $after } %.
            }
       *[other] { $rose ->
                [yes] { $did } { $news }. Die Chancen für { $who } stiegen von { $before } % auf { $after } %.
               *[no] { $did } { $news }. Die Chancen für { $who } fielen von { $before } % auf { $after } %.
            }
    }
coach-ending =
    { $did } { WHO($who) ->
        [you] Damit lagst du bei etwa { $chance } %,
       *[other] Damit lag { $who } bei etwa { $chance } %,
    } { $result ->
        [lucky] und trotzdem ging die Runde mit { $total } an { FORM($winners, "acc") }.
        [unlucky] aber die Runde ging mit { $total } an { FORM($winners, "acc") }.
       *[expected] und die Runde ging mit { $total } an { FORM($winners, "acc") }.
    }
coach-advice = { FORM($move, "order") }. Deine Gewinnchance liegt dann bei etwa { $chance } %.
coach-assumptions = Die Chance eines Zuges beruht nur auf dem, was die Person bis dahin gesehen hatte, und setzt voraus, dass sie gut weiterspielt und die anderen ab und zu Fehler machen. Das Diagramm kennt alle Karten, deshalb ergeben seine Chancen zusammen 100 %.

## Was gespielt wurde

coach-by-timeout = Die Uhr, die für { FORM($who, "acc") } spielte,
coach-by-stand_in = Die Vertretung für { FORM($who, "acc") }
coach-did-draw =
    { WHO($who) ->
        [you] Du hast gezogen.
       *[other] { $who } hat gezogen.
    }
coach-did-take =
    { WHO($who) ->
        [you] Du hast { FORM($card, "the-acc") } von der Ablage genommen.
       *[other] { $who } hat { FORM($card, "the-acc") } von der Ablage genommen.
    }
coach-did-discard =
    { WHO($who) ->
        [you] Du hast { FORM($card, "the-acc") } abgelegt.
       *[other] { $who } hat { FORM($card, "the-acc") } abgelegt.
    }
coach-did-replace =
    { WHO($who) ->
        [you] Du hast { $places } durch { FORM($card, "the-acc") } ersetzt.
       *[other] { $who } hat { $places } durch { FORM($card, "the-acc") } ersetzt.
    }
coach-did-look =
    { WHO($who) ->
        [you] Du hast { $places } angesehen.
       *[other] { $who } hat { $places } angesehen.
    }
coach-did-swap =
    { WHO($who) ->
        [you] Du hast { $places } getauscht.
       *[other] { $who } hat { $places } getauscht.
    }
coach-did-skip =
    { WHO($who) ->
        [you] Du hast auf die Aktion verzichtet.
       *[other] { $who } hat auf die Aktion verzichtet.
    }
coach-did-snap =
    { WHO($who) ->
        [you] Du hast { $places } auf { FORM($card, "the-acc") } eingeworfen.
       *[other] { $who } hat { $places } auf { FORM($card, "the-acc") } eingeworfen.
    }
coach-did-give =
    { WHO($who) ->
        [you] Du hast { $places } abgegeben.
       *[other] { $who } hat { $places } abgegeben.
    }
coach-did-not-snap =
    { WHO($who) ->
        [you] Du hast auf { FORM($card, "the-acc") } nichts eingeworfen.
       *[other] { $who } hat auf { FORM($card, "the-acc") } nichts eingeworfen.
    }
coach-did-not-call =
    { WHO($who) ->
        [you] Du hast nicht Cabo gerufen.
       *[other] { $who } hat nicht Cabo gerufen.
    }
coach-did-choose =
    { WHO($who) ->
        [you] Du hast zum Ansehen { $places } gewählt.
       *[other] { $who } hat zum Ansehen { $places } gewählt.
    }
coach-called =
    { WHO($who) ->
        [you] Du hast mit { $total } Cabo gerufen.
       *[other] { $who } hat mit { $total } Cabo gerufen.
    }
coach-called-over =
    { WHO($who) ->
        [you] Du hast mit { $total } Cabo gerufen, über der Grenze von { $limit }.
       *[other] { $who } hat mit { $total } Cabo gerufen, über der Grenze von { $limit }.
    }
coach-called-blind =
    { WHO($who) ->
        [you] Du hast mit { $cards } Cabo gerufen.
       *[other] { $who } hat mit { $cards } Cabo gerufen.
    }
coach-called-hopeless =
    { WHO($who) ->
        [you] Du hast mit { $cards } Cabo gerufen: so gut wie keine Chance auf { $limit } oder weniger.
       *[other] { $who } hat mit { $cards } Cabo gerufen: so gut wie keine Chance auf { $limit } oder weniger.
    }
coach-called-gamble =
    { WHO($who) ->
        [you] Du hast mit { $cards } Cabo gerufen: etwa { $chance } % Chance auf { $limit } oder weniger.
       *[other] { $who } hat mit { $cards } Cabo gerufen: etwa { $chance } % Chance auf { $limit } oder weniger.
    }
coach-unseen-cards =
    { $n ->
        [1] einer unbekannten Karte
       *[other] { $n } unbekannten Karten
    }
coach-place-seen = { $place } ({ $card })
coach-place-unseen = { $place } (unbekannt)

## Was dann geschah

coach-news-swap =
    { WHO($who) ->
        [you] Dann hat { $rival } eine deiner Karten getauscht
       *[other] { WHO($rival) ->
                [you] Dann hast du eine Karte von { $who } getauscht
               *[other] Dann hat { $rival } eine Karte von { $who } getauscht
            }
    }
coach-news-call =
    { WHO($rival) ->
        [you] Dann hast du Cabo gerufen
       *[other] Dann hat { $rival } Cabo gerufen
    }
coach-news-snap =
    { WHO($rival) ->
        [you] Dann hast du eingeworfen
       *[other] Dann hat { $rival } eingeworfen
    }
coach-news-penalty =
    { WHO($rival) ->
        [you] Dann hast du eine Strafkarte bekommen
       *[other] Dann hat { $rival } eine Strafkarte bekommen
    }
coach-news-look = Der Blick zeigte { FORM($cards, "the-acc") }
coach-news-none = Das Spiel ging weiter

## Ein besserer Zug

coach-move-draw = zu ziehen
    .order = Zieh eine Karte
coach-move-take = { FORM($card, "the-acc") } von der Ablage zu nehmen
    .order = Nimm { FORM($card, "the-acc") } von der Ablage
coach-move-call = Cabo zu rufen
    .order = Ruf Cabo
coach-move-discard = { FORM($card, "the-acc") } abzulegen
    .order = Leg { FORM($card, "the-acc") } ab
coach-move-replace = { $places } durch { FORM($card, "the-acc") } zu ersetzen
    .order = Ersetze { $places } durch { FORM($card, "the-acc") }
coach-move-look = { $places } anzusehen
    .order = Sieh dir { $places } an
coach-move-swap = { $places } zu tauschen
    .order = Tausche { $places }
coach-move-skip = auf die Aktion zu verzichten
    .order = Verzichte auf die Aktion
coach-move-snap = { $places } einzuwerfen
    .order = Wirf { $places } ein
coach-move-give = { $places } abzugeben
    .order = Gib { $places } ab
coach-move-no-snap = nichts einzuwerfen
    .order = Wirf nichts ein
coach-move-no-call = nicht Cabo zu rufen
    .order = Ruf noch nicht Cabo
coach-move-choose = { $places } zu wählen
    .order = Alle Karten sind gleich gut, also wähle { $places }
coach-move-then-snap = { $move } und dann { FORM($card, "the-acc") } einzuwerfen
    .order = { FORM($move, "order") } und wirf dann { FORM($card, "the-acc") } ein
