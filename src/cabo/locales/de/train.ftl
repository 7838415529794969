train-rating = Deine Wertung aus Aufgaben und Leiter
train-puzzles = Aufgaben
train-puzzles-note = Eine Stellung, ein bester Zug
train-due =
    { $due ->
        [one] Mit einem deiner eigenen Fehler
       *[other] Mit { $due } deiner eigenen Fehler
    }
train-memory = Gedächtnis
train-memory-note = Verfolge die Karten und finde eine
train-memory-level = Stufe { $level } von { $levels }
train-watch = Verfolge die Karten
train-watch-note = Du siehst einige davon, und sie wandern. Sag dann, wo eine liegt.
train-seen = { CAP($at) } ist { FORM($card, "the") }.
train-drawn = Du hast { FORM($card, "the-acc") } gezogen.
train-where = Wo liegt { FORM($card, "the") }?
train-answered =
    { $right ->
        [yes] Richtig!
       *[no] Leider nicht.
    }
train-next-level =
    { $up ->
        [yes] Weiter mit Stufe { $level }.
       *[no] Zurück zu Stufe { $level }.
    }
train-stepwise = Zug um Zug
train-start = Los
train-next = Weiter
train-again = Noch mal
train-name-cards = Nenne deine Karten
train-name-cards-help = Vor dem Aufdecken, in Spielen gegen Bots
train-which = Was ist { $at }?
train-ranks = Karten zur Auswahl
train-unnamed = nicht genannt
train-unknown = Weiß ich nicht
train-skip = Überspringen
train-check = Prüfen
train-reveal = Alle aufdecken
train-named = Du wusstest { $right } von { $cards }.
