## The replay

review-title = Analyse
review-percent = { $n } %
review-round = Runde
review-round-number = Runde { $n }
review-back = Zum Tisch
review-dealt = Die Karten sind ausgeteilt.
review-unfinished = Hier endet die Aufzeichnung.
review-transport = Wiedergabe
review-previous = Voriger Zug
review-next = Nächster Zug
review-play = Abspielen
review-pause = Pause
review-position = Zug
review-step = Zug { $n } von { $all }
review-viewpoint = Sicht
review-all-cards = Alle Karten
review-as-known =
    { WHO($who) ->
        [you] Deine Sicht
       *[other] Sicht: { $who }
    }
review-try = Ab hier spielen
review-try-again = Noch mal versuchen
review-try-again-as = Als { $name } versuchen
review-try-as = Ab hier als { $name } spielen
review-keys = ← und → gehen einen Zug zurück oder vor, die Leertaste spielt ab, Pos1 und Ende springen, V wechselt die Sicht.

## Lessons

review-to-lesson = Zur Lektion
review-whole-round = Die ganze Runde
review-whose = Wessen Lektionen
review-lesson = Lektion
review-lesson-of = { $n } von { $all }
review-drawn = Gezogen
review-taken = Genommen
review-worse-move = Schlechterer Zug
review-better-move = Besserer Zug
review-wins = gewinnt { $share }
review-ends = , { $ending }: { $share }
review-endings = So enden gedachte Runden nach jedem Zug
review-made = gespielt
review-won = gewonnen
review-lost = verloren
review-lost-otherwise = anders verloren
review-show-me = Zeig es mir
review-real-table = Der echte Tisch
review-imagined = Nur gedacht.
review-imagined-note = Ein typischer Verlauf, mit neu verteilten ungesehenen Karten.
review-which-move = Welcher Zug weitergespielt wird
review-to-end = Zum Ende
review-now-better = Jetzt der bessere
review-seen = Fertig
review-flawless = Keine teuren Fehler
review-flawless-note =
    { WHO($who) ->
        [you] { $n ->
                [one] Der Coach hat deine einzige Entscheidung geprüft und nichts klar Besseres gefunden.
               *[other] Der Coach hat deine { $n } Entscheidungen geprüft und nichts klar Besseres gefunden.
            }
       *[other] { $n ->
                [one] Der Coach hat die einzige Entscheidung von { $who } geprüft und nichts klar Besseres gefunden.
               *[other] Der Coach hat die { $n } Entscheidungen von { $who } geprüft und nichts klar Besseres gefunden.
            }
    }
review-no-decisions = Keine Entscheidung zu bewerten

## The coach

review-coach = Coach
review-thinking = Der Coach prüft jeden Zug…
review-up-next =
    { $verdict ->
        [inaccuracy] Es folgt eine Ungenauigkeit:
        [blunder] Es folgt ein Patzer:
       *[good] Als Nächstes:
    }
review-chances = Gewinnchancen
review-chart = Die Gewinnchancen aller Spieler, Zug um Zug. Geh die Runde durch, um die Zahlen zu erfahren.
review-chart-key = Wessen Linie hervorgehoben ist
review-no-mistakes = keine Fehler
review-verdict =
    { $verdict ->
        [inaccuracy] Ungenauigkeit
       *[blunder] Patzer
    }
review-cause-memory = Gedächtnislücke
review-cause-choice = Schlechte Wahl
review-cause-bad_luck = Pech
review-cause-good_luck = Glück
review-cause-sound = Gut gespielt

## Sharing and opening

review-share = Teilen oder herunterladen
review-link = Link zu dieser Runde
review-kept =
    Wer den Link hat, kann diese Runde ansehen. Er gibt keinen Platz am Tisch und verfällt, wenn der Tisch so lange ungenutzt war: { $days ->
        [one] { $days } Tag.
       *[other] { $days } Tage.
    }
review-download = Aufzeichnung herunterladen
review-open-help = Wähle eine Partie, die aus einer Analyse heruntergeladen wurde, und geh sie mit dem Coach durch.
review-choose = Datei auswählen

## Your games

review-games-wins = Runden gewonnen
review-games-calls = Cabo-Rufe geglückt
review-games-snaps = Richtige Einwürfe
review-games-out-of = { $some } von { $all }
review-games-result =
    { $won ->
        [yes] Gewonnen
       *[no] Verloren
    }
review-games-score =
    { $won ->
        [yes] { $own } zu { $best } gewonnen
       *[no] { $own } zu { $best } verloren
    }
review-games-with =
    { $won ->
        [yes] Mit { $own } gewonnen
       *[no] Mit { $own } verloren
    }
review-games-why =
    { $reason ->
        [call_over_limit] { $result } (Ruf über der Grenze)
        [call_lost_tie] { $result } (wer ruft, verliert bei Gleichstand)
        [call_won_tie] { $result } (wer ruft, gewinnt bei Gleichstand)
        [kamikaze] { $result } (Kamikaze)
       *[shared] { $result } (Gleichstand)
    }
review-games-against = gegen { $rivals }
review-games-others = { $n } weitere
review-games-practice = Übung
review-games-review = Analyse
review-games-all = Alle { $n } zeigen

## What can go wrong

review-bad-link = Das ist kein Link zu einer Runde. Prüfe, ob er ganz kopiert wurde.
review-not-a-record = Diese Datei ist keine Aufzeichnung einer Cabo-Partie. Wähle eine, die aus einer Analyse heruntergeladen wurde: Ihr Name endet auf .json.
review-damaged = Diese Aufzeichnung lässt sich nicht lesen. Vielleicht ist sie beschädigt, unvollständig oder aus einem neueren Cabo. Lade sie noch einmal herunter.
review-newer = Diese Aufzeichnung stammt aus einer neueren Version von Cabo.
review-no-round = Diese Aufzeichnung enthält keine passende Runde.
review-illegal-move = Zug { $n } dieser Aufzeichnung verstößt gegen die Regeln. Die Runde lässt sich daher nicht abspielen.
review-too-long = Diese Runde hat über { $most } Züge, zu viele für diese Seite. Der Befehl „cabo review“ kann sie lesen.
review-too-slow = Für diese Runde braucht der Coach zu lange. Lade sie herunter und nutze den Befehl „cabo review“.
review-busy = Der Coach ist mit anderen Runden beschäftigt. Versuch es in einer Minute noch mal.
review-failed = Der Coach ist nicht fertig geworden. Versuch es noch mal.
review-hint-no-seat = Tipps gibt es nur, wenn du an diesem Tisch mitspielst.
review-hint-bots-only = Tipps gibt es nur in Partien gegen Bots.
review-hint-not-now = Du hast gerade nichts zu entscheiden.
