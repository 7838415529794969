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
door-no-approver = Gerade ist niemand am Tisch, der dich einlassen kann. Bitte den Gastgeber, ihn zu öffnen, oder sonst jemanden, wenn du selbst Gastgeber bist. Auch dein altes Gerät kann zustimmen.
door-cancel = Abbrechen
door-not-approved = Der Tisch hat nicht zugestimmt. Du kannst noch einmal fragen.
door-request-title = Platzanfrage
door-request = Jemand meldet sich auf einem neuen Gerät als { $name }. Es zeigt { $pin }.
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
door-ended-tabs = Dieser Tisch ist in zu vielen anderen Tabs geöffnet, deshalb wurde dieser hier getrennt.
door-by-removed = { $by } hat dich von diesem Tisch entfernt.
door-by-moved = { $by } hat deinen Platz einem anderen Gerät überlassen.
door-play-here = Hier spielen
door-come-back = Wieder beitreten
