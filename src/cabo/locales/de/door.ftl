## Coming in

door-code = Tischcode
door-join = Beitreten
door-title = Tisch { $code } beitreten
door-seated = Am Tisch: { $players }.
door-seated-count = Am Tisch: { $n } Leute.
door-under-way = Das Spiel läuft schon. Du kannst zuschauen und dich für die nächste Partie dazusetzen.
door-name = Dein Name
door-no-name = Gib einen Namen ein, damit die anderen wissen, wer du bist.
door-screen-name = Fernseher

## Getting a seat back

door-been-here = Hast du schon einen Platz?
door-i-am = Ich bin { $name }
door-namesake-title = { $name } ist schon da
door-namesake = Bist du das, auf einem anderen Gerät? Dann hol dir deinen Platz zurück. Wenn du auch { $name } heißt, bekommst du eine Nummer.
door-someone-else = Ich bin jemand anderes
door-asking-title = Anfrage für den Platz von { $name }
door-pin = Der Tisch sieht diese Zahl auch und kann so prüfen, dass du es bist.
door-waiting-for = { OR($approvers) } kann dich hereinlassen.
door-no-approver = An diesem Tisch kann dich sonst niemand einlassen. Wenn du deinen privaten Link aufbewahrt hast, öffne ihn. Sonst beginne ein neues Spiel.
door-cancel = Abbrechen
door-not-approved = Der Tisch hat nicht zugestimmt. Du kannst noch einmal fragen.
door-request-title = Platzanfrage
door-approve = Hereinlassen
door-decline = Ablehnen

## A private link, in a browser that has another seat

door-two-seats-title = Du hast hier schon einen Platz
door-two-seats = Dieser Link gehört zu einem anderen Platz am selben Tisch. Ein Browser kann nur einen halten: Wenn du ihn nimmst, bleibt deiner leer.
door-keep-seat = Meinen Platz behalten
door-take-link = Den Platz aus dem Link nehmen

## When the connection fails or ends

door-silent-title = Keine Live-Verbindung
door-silent = Der Server antwortet, aber die Live-Verbindung kommt nicht zustande. Wahrscheinlich blockiert ein Proxy, ein VPN oder eine Firewall WebSockets. Probier ein anderes Netz oder sag dem Gastgeber Bescheid.
door-misread = Der Server hat diese Seite nicht verstanden. Lade sie neu.
door-updated = Cabo wurde aktualisiert. Lade diese Seite neu.
door-table-gone = Diesen Tisch gibt es nicht mehr. Lange ungenutzte Tische werden gelöscht.
door-gone-title = Du bist nicht mehr an diesem Tisch
door-elsewhere-title = Dein Platz ist woanders geöffnet
door-ended-left = Dieses Gerät hat hier keinen Platz mehr.
door-ended-removed = Du wurdest von diesem Tisch entfernt.
door-ended-moved = Dein Platz ist auf ein anderes Gerät umgezogen.
door-ended-closed = Wer diesen Server betreibt, hat diesen Tisch geschlossen.
door-ended-banned =
    Wer diesen Server betreibt, hat dich oder dein Netz gesperrt. { $days ->
        [1] { $hours ->
            [1] Die Sperre endet spätestens in einer Stunde.
           *[other] Die Sperre endet spätestens in { $hours } Stunden.
        }
       *[other] Die Sperre endet spätestens in { $days } Tagen.
    }
door-ended-tabs = Dieser Tisch ist in zu vielen anderen Tabs geöffnet, deshalb wurde dieser hier getrennt.
door-by-removed = { $by } hat dich von diesem Tisch entfernt.
door-by-moved = { $by } hat deinen Platz einem anderen Gerät überlassen.
door-play-here = Hier spielen
door-come-back = Wieder beitreten
door-approvers-away = { OR($approvers) } könnte dich einlassen, muss dafür aber den Tisch öffnen. Mit deinem privaten Link brauchst du keine Hilfe.
door-vouched = Jemand am Tisch hat bestätigt, dass du es bist. Du bekommst den Platz zwischen zwei Runden, sobald er eine Minute leer war.
door-key-first = Öffne deinen privaten Link, wenn du ihn aufbewahrt hast. Sonst frag den Tisch:
door-other-sites-key = Dieser Schlüssel gehört zu einer anderen Adresse und gilt hier nicht.
door-asking-in = Du bittest um Einlass
door-request-seat = Jemand sagt, { $name } zu sein, auf einem neuen Gerät.
door-request-new = { $name } möchte mitspielen.
door-request-removed = { $name } wurde entfernt und möchte zurückkommen.
door-request-check = Frag nach, ob das Gerät { $pin } zeigt.
door-request-connected = { $name } ist gerade verbunden und würde den Platz verlieren.
door-request-yours = Das ist dein Platz, und dieses Gerät würde ihn verlieren.
door-known-left = Willkommen zurück, { $name }.
door-known-taken = Ein anderes Gerät spielt als { $name }, aber der Platz gehörte zuerst dir.
door-known-removed = Du wurdest von diesem Tisch entfernt, { $name }. Nur der Gastgeber kann dich wieder einlassen.
door-return-left = Wieder mitspielen
door-return-taken = Meinen Platz zurückholen
door-return-removed = Um Einlass bitten
door-waiting-room = Warteraum
door-waiting-room-help = Der Gastgeber lässt alle Neuen einzeln ein. Wird jemand entfernt, schaltet sich das ein.
door-later = Später
door-seat-in-use = Dieser Platz ist auf einem anderen Gerät geöffnet. Stimme der Anfrage dort zu.
