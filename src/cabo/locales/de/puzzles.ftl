## The screen

puzzles-title = Aufgaben
puzzles-your-rating = Wertung
puzzles-themes = Wähle ein Thema
puzzles-theme =
    { $theme ->
        [mistakes] Deine Fehler
        [call] Wann rufen
        [take] Ziehen oder nehmen
        [place] Wohin mit der Karte
        [snap] Einwürfe vorbereiten
        [swap] Tauschen
        [last_turn] Der letzte Zug
       *[all] Alle Themen
    }
puzzles-left = { $n } offen
puzzles-none-left = Die hast du alle schon versucht
puzzles-none-due = Heute steht kein Fehler an
puzzles-none-due-help = Was der Coach in deinen Runden findet, kommt hier im Abstand von Tagen wieder.

## What the player knows

puzzles-so-far = Die Runde bisher
puzzles-key = Karten, die du gesehen hast, liegen offen. Ein Auge in der Farbe eines anderen zeigt, dass er die Karte gesehen hat.
puzzles-eye = Wer kennt was
puzzles-seen-by = { $name } kennt: { $places }.
puzzles-latest-first = Züge, der letzte zuerst

## Questions

puzzles-own = Aus einer deiner Runden
puzzles-ask-turn =
    { $ways ->
        [draw_take_call] Ziehen, nehmen oder rufen?
        [draw_take] Ziehen oder nehmen?
        [draw_call] Ziehen oder rufen?
       *[other] Was ist dein bester Zug?
    }
puzzles-ask-place = Wohin legst du { FORM($card, "the-acc") }?
puzzles-how-place = Tippe auf eine deiner Karten, oder leg sie ab.
puzzles-ask-look = Was siehst du dir an?
puzzles-ask-swap = Was tauschst du?
puzzles-ask-swap-them = Tauschst du diese beiden?
puzzles-ask-give = Welche Karte gibst du ab?
puzzles-ask-call = Rufst du jetzt Cabo?
puzzles-ask-snap = Wirfst du ein?
puzzles-how-snap = Tippe auf die Karte, oder passe.
puzzles-confirm = Dabei bleibe ich

## The verdict

puzzles-right = Genau!
puzzles-wrong = Diesmal nicht
puzzles-rated = { $change } für eine Aufgabe mit Wertung { $rating }
puzzles-comes-back =
    { $days ->
        [1] Morgen kommt sie wieder
       *[other] In { $days } Tagen kommt sie wieder
    }
puzzles-learnt = Das sitzt jetzt
puzzles-best = Bester Zug: { $move }
puzzles-lit-cards = die hervorgehobenen Karten
puzzles-next = Weiter

## Refusals

puzzles-no-such-puzzle = Diese Aufgabe gibt es nicht.
puzzles-no-such-move = Dieser Zug ist in dieser Aufgabe nicht möglich.
