## Muting and reporting

manners-mute-help = Wen du stummschaltest, dessen Chat, Reaktionen und Namen zeigt dieses Gerät nicht mehr. Die Person erfährt es nicht.
manners-mute = Stumm
manners-unmute = Anzeigen
manners-report = Melden
manners-why = Worum geht es?
manners-reason-name = Name
manners-reason-chat = Chat oder Reaktionen
manners-reason-stalling = Hält das Spiel auf
manners-reason-cheating = Schummelt
manners-report-help = Wer diesen Server betreibt, bekommt den Namen und die letzten Nachrichten. Die Person erfährt es nicht.
manners-send = Meldung senden
manners-reported = Gemeldet. Danke.

## Forget me

manners-forget-erases = Das löscht deine Namen und deinen Chat aus allen Tischen, Ergebnissen und Analysen auf diesem Server, dazu deine Wertung aus schnellen Spielen. Die Partien bleiben, mit „Anon“ an deiner Stelle.
manners-forget-loses = Das lässt sich nicht rückgängig machen. Du verlierst deine Plätze und alle Tische, die du leitest.
manners-forget-keeps = Fortschritt, frühere Partien, Punkteblöcke und Einstellungen bleiben in diesem Browser. Eine Sperre bleibt bis zu ihrem Ende, und eine Meldung über dich behält bis zu ihrem Ablauf den Fingerabdruck deines Schlüssels und deine Netzwerkadresse. Was andere geschrieben oder auf ihren Geräten haben, und Sicherungen des Servers ändern sich nicht. Reste des Textes können noch eine Weile auf dem Datenträger des Servers liegen, wo beim Spielen niemand an sie herankommt.
manners-forget = Vergiss mich
manners-really-forget = Endgültig löschen?
manners-forgetting = Wird gelöscht …
manners-forgotten-title = Du bist vergessen
manners-forgotten = Deine Namen und dein Chat sind von diesem Server gelöscht. Wenn du wieder spielst, fängst du als jemand Neues an.

## Privacy

manners-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
manners-no-account = Cabo hat keine Konten, Cookies, Werbung oder Tracker. Es kennt dich nur an einem zufälligen Schlüssel, den dein Browser erzeugt hat.
manners-on-server = Auf diesem Server
manners-tables = Ein Tisch speichert deinen Namen, dein Gesicht, deine Züge und deinen Chat, auch gelöschte Nachrichten, und einen Fingerabdruck deines Schlüssels. Er wird gelöscht, wenn er { $days } lang ruht, oder { $named }, wenn er einen Namen hat. Wer den Link einer Runde hat, sieht ihre Namen und Züge.
manners-quick = Schnelle Spiele speichern Namen und Gesicht, solange du wartest, und unter dem Fingerabdruck deines Schlüssels eine Wertung, bis du dich vergessen lässt. Die anderen in so einem Spiel bekommen einen Teil dieses Fingerabdrucks, damit eine Stummschaltung hält.
manners-reports = Eine Meldung speichert { $days } lang den Grund, den Tisch, die Fingerabdrücke beider Schlüssel sowie Namen, letzte Nachrichten und Netzwerkadresse der gemeldeten Person. Eine Sperre speichert einen Fingerabdruck oder eine Adresse bis zu ihrem Ende, höchstens { $ban }.
manners-addresses = Sonst hat Cabo deine Netzwerkadresse nur im Arbeitsspeicher, gegen Überlastung und Missbrauch. Wer den Server betreibt, kann Sicherungen oder eigene Protokolle haben.
manners-in-browser = In diesem Browser
manners-browser = Dein Schlüssel, Name, Einstellungen, Plätze, frühere Partien, Fortschritt und Punkteblöcke, und wen du stummgeschaltet hast. Das bleibt, bis du im Browser die Daten dieser Website löschst.
manners-operator = Wer diesen Server betreibt
manners-no-contact = Es ist kein Kontakt angegeben. Frag, wer dir den Link gegeben hat.
manners-no-server = Diese Website hat keine Konten, Cookies, Werbung oder Tracker und keinen Spielserver: Cabo läuft in deinem Browser. Wer ihre Dateien bereitstellt, sieht wie bei jeder Website deine Netzwerkadresse.
manners-browser-tables = Das gilt auch für die Tische, die du leitest, mit den Namen, Zügen und Nachrichten deiner Gäste.
manners-as-host = Wenn du Freunde einlädst
manners-as-guest = Wenn du bei Freunden mitspielst
manners-guest = Dein Name, deine Züge und dein Chat gehen über dieselben Server an den Browser, der den Tisch hält, und bleiben dort, bis er die Daten dieser Website löscht. Melden kannst du hier niemanden, aber alle stummschalten.

## Why a report is refused

manners-refused-no-seat = Nur wer an diesem Tisch ist, kann hier jemanden melden.
manners-refused-nobody = Das ist keine andere Person an diesem Tisch.
manners-refused-too-many = Zu viele Meldungen aus deinem Netzwerk. Versuch es in zehn Minuten wieder, und schalte die Person so lange stumm.
manners-refused-full = Dieser Server hat zu viele Meldungen, um noch eine anzunehmen. Du kannst die Person trotzdem stummschalten.
