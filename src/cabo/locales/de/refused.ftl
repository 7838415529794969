## What a table refuses

refused-stale = Das Spiel ist schon weiter.
refused-not-saved = Der Server konnte das nicht speichern, also hat sich nichts geändert. Versuch es noch einmal.
refused-screen = Ein Bildschirm schaut nur zu.
refused-not-in-next-round = Nur wer in der nächsten Runde mitspielt, kann sie anfordern.
refused-no-aid = Der Gastgeber hat die Merkhilfe nicht erlaubt.
refused-host-only = Das kann nur der Gastgeber.
refused-not-playing = { $name } spielt nicht mit.
refused-rules-in-lobby = Die Regeln lassen sich in der Lobby ändern.
refused-nothing-to-pause = Es läuft keine Partie, die sich pausieren ließe.
refused-already-left = Diese Person hat den Tisch schon verlassen.
refused-two-players = Cabo spielt man mindestens zu zweit: Warte auf jemanden oder hol einen Bot dazu.

## During a round

refused-watching = Bei dieser Partie schaust du zu.
refused-stand-in = Ein Bot spielt für dich: Übernimm zuerst wieder deinen Platz.
refused-paused = Das Spiel ist pausiert.
refused-not-ready = Es sind noch nicht alle bereit.
refused-choose-first = Wähle zuerst die Karten, die du sehen willst.
refused-too-late = Zu spät: keine Strafe.
refused-call-too-late = Zu spät zum Rufen. Nächstes Mal kannst du schon während deines Zugs rufen.
refused-call-made = Zu spät: Du hast schon gerufen.
refused-card-moved = Diese Karte wurde gerade bewegt: keine Strafe.
refused-follow-the-tip = Folge in dieser Lektion der Anleitung.
refused-top-changed = Die oberste Karte der Ablage hat sich geändert, also wähl noch einmal.

## At the door

refused-no-name = Gib bitte einen Namen an.
refused-long-name = Ein Name darf höchstens { $most } Zeichen haben.
refused-no-such-name = An diesem Tisch heißt niemand so.
refused-seats-taken = Alle { $seats } Plätze sind besetzt.
refused-locked = Der Gastgeber hat diesen Tisch gesperrt.
refused-watchers = An diesem Tisch schauen schon { $watchers } Leute zu.
refused-link-used = Dieser private Link wurde schon benutzt, oder seinen Platz gibt es nicht mehr.
refused-no-table = Es gibt keinen Tisch mit diesem Code.
refused-no-round = Zu diesem Link gibt es keine beendete Runde. Vielleicht ist er abgelaufen.
refused-no-tutorial = Für „{ $name }“ gibt es kein Tutorial.
refused-no-such-position = Diese Runde oder diesen Platz gibt es in der Aufzeichnung nicht.
refused-cannot-go-on = Von diesem Zug aus lässt sich nicht weiterspielen.
refused-already-over = An dieser Stelle ist die Runde schon vorbei.
refused-too-many =
    { $what ->
        [new-tables] Zu viele neue Tische aus deinem Netzwerk. Warte eine Minute und versuch es dann noch einmal.
        [joins] Zu viele Beitritte aus deinem Netzwerk. Warte eine Minute und versuch es dann noch einmal.
        [seat-requests] Zu viele Platzanfragen aus deinem Netzwerk. Warte eine Minute und versuch es dann noch einmal.
        [wrong-codes] Zu viele falsche Tischcodes aus deinem Netzwerk. Warte eine Minute und versuch es dann noch einmal.
        [forgets] Zu viele Löschanfragen aus deinem Netz. Warte eine Minute und versuch es dann noch einmal.
        [standings] Zu viele Abrufe der Rangliste aus deinem Netzwerk. Warte eine Minute und versuch es dann noch einmal.
        [hints] Zu viele Tipp-Anfragen aus deinem Netzwerk. Warte eine Minute und versuch es dann noch einmal.
        [puzzles] Zu viele Aufgaben aus deinem Netzwerk. Warte eine Minute und versuch es dann noch einmal.
        [searches] Zu viele in deinem Netzwerk suchen ein Spiel. Warte eine Minute und versuch es dann noch einmal.
       *[reviews] Zu viele Analysen aus deinem Netzwerk. Warte eine Minute und versuch es dann noch einmal.
    }

refused-unaided = Auf der Leiter und in der Tagesrunde gibt es weder Tipps noch die Merkhilfe.
refused-no-rung = Die Sprossen der Leiter gehen von 1 bis { $rungs }.
refused-members-only = Dieser Tisch ist gesperrt. Nur wer dazugehört, sieht die Rangliste.
refused-founder-only = Das kann nur, wer diesen Tisch eröffnet hat.
refused-waiting-room = An diesen Tisch muss dich der Gastgeber einlassen.
refused-many-requests = Zu viele bitten gerade um Einlass. Versuch es in ein paar Minuten noch einmal.
