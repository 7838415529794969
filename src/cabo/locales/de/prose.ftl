prose-aim = Das Ziel
prose-aim-lowest = Beende die Runde mit den wenigsten Punkten.
prose-aim-deal = Du bekommst vier verdeckte Karten und siehst dir die unteren beiden ein einziges Mal an. Merk sie dir.
prose-number =
    { $n ->
        [1] eine
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
       *[12] zwölf
    }
prose-deal-grid = Du bekommst { $cards } verdeckte Karten.
prose-deal-row = Du bekommst { $cards } verdeckte Karten in einer Reihe.
prose-looks-none = Zu Beginn siehst du keine davon.
prose-looks-all = Du siehst sie dir alle ein einziges Mal an. Merk sie dir.
prose-looks-chosen =
    { $n ->
        [1] Du wählst eine davon und siehst sie dir ein einziges Mal an. Merk sie dir.
       *[other] Du wählst { $looks } davon und siehst sie dir ein einziges Mal an. Merk sie dir.
    }
prose-looks-grid =
    { $n ->
        [1] Du siehst dir die vorderste links ein einziges Mal an. Merk sie dir.
       *[other] Du siehst dir die vorderen { $looks }, von links gezählt, ein einziges Mal an. Merk sie dir.
    }
prose-looks-row =
    { $n ->
        [1] Du siehst dir die Karte ganz links ein einziges Mal an. Merk sie dir.
       *[other] Du siehst dir die äußeren { $looks } ein einziges Mal an. Merk sie dir.
    }
prose-packs =
    { $packs ->
        [auto] Für je { $players } Personen gibt es ein Kartenspiel mit { $contents }.
        [1] Es gibt ein Kartenspiel mit { $contents }.
        [2] Es gibt zwei Kartenspiele mit je { $contents }.
        [3] Es gibt drei Kartenspiele mit je { $contents }.
       *[4] Es gibt vier Kartenspiele mit je { $contents }.
    }
prose-packs-turned = { prose-packs } Eine Karte wird aufgedeckt und beginnt den Ablagestapel.
prose-pack-numbered = 52 Karten von 0 bis 13
prose-pack-standard =
    { $jokers ->
        [0] 52 Karten
        [1] 52 Karten und einem Joker
        [2] 52 Karten und zwei Jokern
        [3] 52 Karten und drei Jokern
       *[4] 52 Karten und vier Jokern
    }

prose-points = Punkte
prose-points-numbers = { $lowest } bis { $highest }: der aufgedruckte Wert
prose-points-other-numbers = Übrige Zahlen: der aufgedruckte Wert
prose-points-cards = { CAP(COMMAS($cards)) }: { $points }

prose-turn = Dein Zug
prose-turn-draw = Zieh eine Karte. Ersetze damit eine deiner Karten, die du dann ablegst, oder leg sie gleich ab.
prose-turn-take = Oder nimm die oberste Karte der Ablage. Sie muss eine deiner Karten ersetzen.
prose-turn-sets = Du darfst mehrere gleiche Karten auf einmal ersetzen. Sind sie verschieden, werden sie gezeigt und bleiben liegen, und die neue Karte wird ohne Aktion abgelegt.
prose-turn-call-after = Nach deinem Zug darfst du Cabo rufen.
prose-turn-call = Oder ruf Cabo.

prose-powers = Aktionen
prose-powers-none = Keine Karte hat eine Aktion.
prose-powers-drawn = Ziehst du eine Karte und legst sie sofort ab, bekommst du ihre Aktion. Du darfst darauf verzichten.
prose-powers-every-discard =
    { $snapping ->
        [yes] Jede Karte, die du ablegst, bringt dir ihre Aktion, ob gezogen, ersetzt oder eingeworfen. Aktionen kommen der Reihe nach dran. Du darfst darauf verzichten.
       *[no] Jede Karte, die du ablegst, bringt dir ihre Aktion, ob gezogen oder ersetzt. Aktionen kommen der Reihe nach dran. Du darfst darauf verzichten.
    }
prose-powers-turn-discards =
    { $snapping ->
        [yes] Eine Karte, die du in deinem Zug ablegst, bringt dir ihre Aktion, ob gezogen oder ersetzt. Eine eingeworfene Karte hat keine. Du darfst auf eine Aktion verzichten.
       *[no] Eine Karte, die du in deinem Zug ablegst, bringt dir ihre Aktion, ob gezogen oder ersetzt. Du darfst auf eine Aktion verzichten.
    }
prose-powers-cards = { CAP(COMMAS($cards)) }: { $power }.
prose-powers-misuse = An einem strengen Tisch verfällt eine falsch eingesetzte Aktion und kostet eine Strafkarte.

prose-power-look_own = eine eigene Karte ansehen
prose-power-look_other = eine fremde Karte ansehen
prose-power-swap_own = eine eigene Karte unbesehen gegen eine fremde tauschen
prose-power-swap_any = zwei beliebige Karten auf dem Tisch unbesehen tauschen
prose-power-look_own_swap = eine eigene Karte ansehen und sie dann auf jeden Fall gegen eine fremde tauschen
prose-power-look_other_swap = eine fremde Karte ansehen und sie dann, wenn du willst, gegen eine eigene tauschen
prose-power-look_two_swap = zwei beliebige Karten ansehen und sie dann, wenn du willst, tauschen
prose-power-look_any_swap = eine beliebige Karte ansehen und dann, wenn du willst, zwei beliebige Karten tauschen

prose-snapping = Einwerfen
prose-snapping-off = Es wird ohne Einwerfen gespielt.
prose-snapping-how = Egal, wer am Zug ist: Auf eine abgelegte Karte darfst du eine eigene mit demselben Wert werfen.
prose-snapping-first = Nur der erste richtige Einwurf zählt.
prose-snapping-everyone = Alle dürfen auf dieselbe Karte einwerfen, mit so vielen Karten, wie sie wollen.
prose-snapping-chain = Wer zuerst richtig einwirft, darf Karte für Karte weiter einwerfen. Alle anderen nicht mehr.
prose-snapping-anyone = Du darfst auch eine fremde Karte einwerfen und gibst dafür eine eigene ab.
prose-wrong-returns = Eine falsche Karte wird gezeigt und kommt zurück an ihren Platz. { prose-penalty }
prose-wrong-replaced = Eine falsche Karte wird gezeigt und durch eine unbekannte ersetzt. { prose-penalty }
prose-penalty =
    { $cards ->
        [0] Du bekommst keine Strafkarte, darfst es aber nicht noch einmal versuchen.
        [1] Du bekommst eine Strafkarte und darfst es nicht noch einmal versuchen.
        [2] Du bekommst zwei Strafkarten und darfst es nicht noch einmal versuchen.
        [3] Du bekommst drei Strafkarten und darfst es nicht noch einmal versuchen.
       *[4] Du bekommst vier Strafkarten und darfst es nicht noch einmal versuchen.
    }

prose-calling = Cabo rufen
prose-calling-how = Ruf Cabo, statt deinen Zug zu machen. Alle anderen sind noch einmal dran, dann wird aufgedeckt.
prose-calling-after = Ruf Cabo nach deinem Zug und seiner Aktion, bevor der nächste Zug beginnt. Alle anderen sind noch einmal dran, dann wird aufgedeckt.
prose-calling-lowest = Wer die wenigsten Punkte hat, gewinnt.
prose-calling-limit = Wer ruft, gewinnt mit den wenigsten Punkten, wenn es beim Ruf höchstens { $limit } waren. Sonst gewinnt, wer von den anderen die wenigsten hat.
prose-tie-loses = Bei Gleichstand verliert, wer gerufen hat. Andere teilen sich bei Gleichstand den Sieg.
prose-tie-shares = Bei Gleichstand wird der Sieg geteilt, auch mit der Person, die gerufen hat.
prose-tie-wins = Bei Gleichstand gewinnt allein, wer gerufen hat. Andere teilen sich bei Gleichstand den Sieg.
prose-caller-locked = Wer gerufen hat, ist geschützt: Niemand darf diese Karten ansehen, tauschen oder einwerfen.
prose-caller-seen-and-swapped = Wer gerufen hat, ist nicht geschützt: Die Karten dürfen weiter angesehen und getauscht werden.
prose-caller-seen = Wer gerufen hat, ist nicht geschützt: Die Karten dürfen weiter angesehen werden.
prose-caller-swapped = Wer gerufen hat, ist nicht geschützt: Die Karten dürfen weiter getauscht werden.
prose-kamikaze-standard = Kamikaze: Wer genau zwei Damen und zwei Könige hat, gewinnt die Runde, und die anderen bekommen { $points } Punkte.
prose-kamikaze-numbered = Kamikaze: Wer genau 12, 12, 13, 13 hat, gewinnt die Runde, und die anderen bekommen { $points } Punkte.

prose-running-out = Wenn die Karten ausgehen
prose-empty-deck-reshuffle = Ist der Nachziehstapel leer, wird die Ablage zu einem neuen gemischt.
prose-empty-deck-end = Ist der Nachziehstapel leer, beginnt kein neuer Zug mehr, und es wird aufgedeckt.
prose-empty-hand-call = Wer keine Karten mehr hat, ruft damit automatisch Cabo.
prose-empty-hand-play_on = Wer keine Karten mehr hat, hat 0 Punkte und wird übersprungen. Die anderen spielen weiter, bis jemand ruft, niemand mehr Karten hat oder der Nachziehstapel leer ist.
prose-empty-hand-end = Hat jemand keine Karten mehr, beginnt kein neuer Zug mehr, und es wird aufgedeckt.

prose-match = Die Partie
prose-match-rounds =
    { $rounds ->
        [1] Eine Partie dauert eine Runde.
       *[other] Ihr spielt { $rounds } Runden. Der niedrigste Punktestand gewinnt.
    }
prose-match-limit = Ihr spielt, bis jemand mehr als { $limit } Punkte hat. Der niedrigste Punktestand gewinnt.
prose-match-bounds = Die Partie endet auch, wenn alle unter −{ $limit } liegen, spätestens aber nach { $rounds } Runden.
prose-scores-nobody = In jeder Runde bekommst du die Punkte deiner Karten.
prose-scores-winning_caller = In jeder Runde bekommst du die Punkte deiner Karten. Wer ruft und gewinnt, bekommt aber 0.
prose-scores-winner = In jeder Runde bekommst du die Punkte deiner Karten. Wer die Runde gewinnt, bekommt aber 0.
prose-match-failed-call =
    { $points ->
        [1] Wer ruft und nicht gewinnt, bekommt 1 Punkt dazu.
       *[other] Wer ruft und nicht gewinnt, bekommt { $points } Punkte dazu.
    }
prose-starter-winner = Wer eine Runde gewinnt, beginnt die nächste.
prose-starter-loser = Wer eine Runde mit den meisten Punkten verliert, beginnt die nächste.
prose-match-halved = Wer genau { $limit } Punkte erreicht, fällt auf { $half } zurück.
