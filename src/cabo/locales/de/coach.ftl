coach-explained = { $did } Besser war es, { $move }. { $why }
coach-swing-draw =
    { WHO($who) ->
        [you] { $rose ->
                [yes] Du hast { FORM($card, "the-acc") } gezogen, und deine Chancen stiegen.
               *[no] Du hast { FORM($card, "the-acc") } gezogen, und deine Chancen fielen.
            }
       *[other] { $rose ->
                [yes] { $who } hat { FORM($card, "the-acc") } gezogen, und die Chancen stiegen.
               *[no] { $who } hat { FORM($card, "the-acc") } gezogen, und die Chancen fielen.
            }
    }
coach-swing =
    { WHO($who) ->
        [you] { $rose ->
                [yes] { $did } { $news }. Deine Chancen stiegen.
               *[no] { $did } { $news }. Deine Chancen fielen.
            }
       *[other] { $rose ->
                [yes] { $did } { $news }. Die Chancen für { $who } stiegen.
               *[no] { $did } { $news }. Die Chancen für { $who } fielen.
            }
    }
coach-ending =
    { $did } { $result ->
        [lucky] Die Chancen standen schlecht, und trotzdem
        [unlucky] Die Chancen standen gut, und doch
       *[expected] Wie zu erwarten
    } ging die Runde mit { $total } an { FORM($winners, "acc") }.
coach-advice = { FORM($move, "order") }.
coach-label = { CAP($move) }
coach-assumptions = Die Chance eines Zuges beruht nur auf dem, was die Person bis dahin gesehen hatte, und setzt voraus, dass alle so weiterspielen wie bisher, samt ihren Fehlern. Das Diagramm kennt alle Karten, deshalb ergeben seine Chancen zusammen 100 %. Jede Chance gilt für diese Runde: Der Punktestand der Partie zählt dabei nicht.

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
coach-called-blind =
    { WHO($who) ->
        [you] Du hast mit { $cards } Cabo gerufen.
       *[other] { $who } hat mit { $cards } Cabo gerufen.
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
coach-move-no-swap = nicht zu tauschen
    .order = Tausche nicht
coach-move-no-snap = nichts einzuwerfen
    .order = Wirf nichts ein
coach-move-no-call = nicht Cabo zu rufen
    .order = Ruf noch nicht Cabo
coach-move-choose = { $places } zu wählen
    .order = Alle Karten sind gleich gut, also wähle { $places }

## Warum ein Zug besser ist

coach-hand =
    { WHO($who) ->
        [you] deine Auslage
       *[other] die Auslage von { $who }
    }
coach-often =
    { $n ->
        [0] hin und wieder
        [1] in einem von 10 Fällen
        [10] fast immer
       *[other] in { $n } von 10 Fällen
    }
coach-price = { $why } Dafür lohnt es sich, { FORM($card, "the-acc") } herzugeben.
coach-why-set-wrong = Nur gleiche Karten lassen sich zusammen ersetzen, und diese sind es meist nicht.
coach-why-set-unequal = Nur gleiche Karten lassen sich zusammen ersetzen, und { FORM($card, "the") } passt nicht zu { FORM($twin, "the-dat") }.
coach-why-misuse = Das erlaubt die Aktion nicht, und ein falscher Einsatz wird bestraft.
coach-why-snap-guess = { CAP($place) } ist unbekannt und passt { $often } nicht zu { FORM($twin, "the-dat") }.
coach-why-snap-wrong = { CAP(FORM($card, "the")) } passt nicht zu { FORM($twin, "the-dat") }, der Einwurf scheitert also.
coach-why-snap-costly = { CAP(FORM($card, "the")) } zählt { $points }, ein Einwurf spart also nichts.
coach-why-call-over-seen = Die schon gesehenen Karten ergeben { $total }, und ein Ruf über { $limit } scheitert immer.
coach-why-call-over-limit = Ein Ruf über { $limit } scheitert immer, und samt dem Unbekannten liegt die Auslage { $often } darüber.
coach-why-call-behind = Der Ruf scheitert { $often } an einer Auslage, die schon mindestens so niedrig ist.
coach-why-call-overtaken = Nach dem Ruf haben alle noch einen Zug, und dabei geht die Führung { $often } verloren.
coach-why-call-robbed = Nach dem Ruf haben alle noch einen Zug, und { $often } scheitert er, weil jemand der Auslage eine Karte wegnimmt.
coach-why-ahead = Die Auslage ist { $often } die niedrigste am Tisch, und ohne Ruf holen die anderen mit jedem Zug auf.
coach-why-snap = { CAP(FORM($card, "the")) } passt zu { FORM($twin, "the-dat") } und lässt sich einwerfen, dann bleiben weniger Karten.
coach-why-set = { CAP(FORM($card, "the")) } kann zusammen mit { FORM($twin, "the-dat") } weg, dann bleiben weniger Karten.
coach-why-take = { CAP(FORM($card, "the-acc")) } zu nehmen senkt die Summe um etwa { $taken }, Ziehen im Schnitt um { $drawn }.
coach-why-take-nothing = { CAP(FORM($card, "the-acc")) } zu nehmen senkt die Summe nicht und kostet das Ziehen.
coach-why-draw-brings = Ziehen bringt { $often } eine Aktion oder einen Einwurf.
coach-why-low = { CAP(FORM($card, "the")) } zählt { $n } weniger als { FORM($twin, "the") }.
coach-why-low-blind = { CAP(FORM($card, "the-acc")) } für eine unbekannte Karte herzugeben erhöht die Summe im Schnitt um { $n }.
coach-why-blind = { CAP($place) } ist zwar unbekannt, doch sie herzugeben erhöht die Summe im Schnitt um { $n }.
coach-why-high = { CAP(FORM($card, "the")) } muss weg: Dann ist die Summe um etwa { $n } niedriger als sonst.
coach-why-unseen-high = { CAP($place) } ist unbekannt, und ohne sie ist die Summe im Schnitt um { $n } niedriger als sonst.
coach-why-better = { CAP(FORM($card, "the")) } gehört in die Auslage: Dann ist die Summe um etwa { $n } niedriger als sonst.
coach-why-better-unseen = { CAP($place) } ist wohl die bessere: Mit ihr ist die Summe im Schnitt um { $n } niedriger als sonst.
coach-why-taken = Liegt { FORM($card, "the") } auf der Ablage, greift { $often } jemand zu.
coach-why-fed = Liegt { FORM($card, "the") } auf der Ablage, wirft { $often } jemand anders ein.
coach-why-power = { CAP(FORM($card, "the-acc")) } abzulegen bringt eine Aktion.
coach-why-unseen =
    { $snaps ->
        [0] { CAP($place) } ist unbekannt, mit ihr lässt sich also nicht rechnen.
       *[1] { CAP($place) } ist unbekannt, lässt sich also weder einwerfen noch mitzählen.
    }
coach-why-unseen-first = { coach-why-unseen } { CAP(FORM($twin, "the")) } kann warten und ist am Ende { $often } weg.
coach-why-unseen-swap = Ein Tausch gegen { $place } bringt eine unbekannte Karte, mit der sich nicht rechnen lässt.
coach-why-look = { CAP($place) } ist unbekannt, ein Blick darauf zeigt also etwas Neues.
coach-why-rival = { CAP($hand) } kann um etwa { $n } höher ausfallen. Sonst liegt sie { $often } am Ende vorn.
coach-why-robbed = Liegt { FORM($card, "the") } in der Auslage, holt sich { $often } jemand diese Karte.
coach-why-pair = { CAP(FORM($card, "the")) } bildet mit { FORM($twin, "the-dat") } ein Paar und geht später { $often } mit einer gleichen Karte weg.
coach-why-live = { CAP(FORM($card, "the-acc")) } wird man später leichter los als { FORM($twin, "the-acc") }: { $often } mit einer gleichen Karte.
coach-why-live-blind = { CAP(FORM($card, "the-acc")) } wird man später leichter los als eine unbekannte Karte: { $often } mit einer gleichen.
coach-why-dead = { CAP(FORM($card, "the-acc")) } wird man später schwerer los als { FORM($twin, "the-acc") }: Die Karte liegt { $often } am Ende noch da.
coach-why-worse = { $move } ist schlechter. { $why }
coach-why-calls = Nach dem besseren Zug ist die Auslage { $often } bei nächster Gelegenheit reif für den Ruf.
coach-why-gamble = Es ist der letzte Zug, und etwa { $total } verliert meist. Ein Wagnis führt { $often } tiefer.
coach-why-close = Die Alternative läuft fast gleich. { $move } ginge auch.
coach-why-less-often = { $move } führt seltener zum Sieg.
coach-why-all-seen = Jede Karte, die die Aktion zeigen könnte, ist schon bekannt.
coach-why-no-match = Keine Karte, die du gesehen hast, lohnt hier einen Einwurf.

## Titel

coach-title-high_card_kept = Weg mit der hohen Karte
coach-title-low_card_lost = Die niedrigere Karte behalten
coach-title-blind_replace = Unbekannt heißt nicht schlecht
coach-title-unseen_card_kept = Erst die unbekannte Karte
coach-title-dead_card_kept = Behalten, was noch weg kann
coach-title-card_exposed = Vorsicht vor Dieben
coach-title-power_wasted = Mehr aus der Aktion machen
coach-title-poor_swap = Der Tausch muss sich lohnen
coach-title-discard_left = Auf der Ablage lag etwas Gutes
coach-title-poor_take = Ziehen bringt mehr
coach-title-early_call = Zu früh für Cabo
coach-title-late_call = Rufen, solange es reicht
coach-title-snap_missed = Hier gab es einen Einwurf
coach-title-snap_guessed = Nicht auf Verdacht einwerfen
coach-title-snap_wrong = Diese Karte passte nicht
coach-title-snap_costly = Nicht jeder Einwurf lohnt sich
coach-title-pair_missed = Gleiche Karten gehen zusammen
coach-title-set_wrong = Nur sicher Gleiches ersetzen
coach-title-gift = Nichts verschenken

## Wie die Runde verloren geht

coach-stuck-with = { $card } blieb
coach-loss-stuck = Karte blieb
coach-loss-blind = Karte unbekannt
coach-loss-robbed = bestohlen
coach-loss-over_limit = über der Grenze
coach-loss-behind = nicht aufgeholt
coach-loss-overtaken = überholt
coach-loss-taken = Ablage genommen
coach-loss-fed = fremder Einwurf
