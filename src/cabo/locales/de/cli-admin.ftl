cli-admin-no-tables = Es gibt keine Tische.
cli-admin-no-reports = Es gibt keine Meldungen.
cli-admin-no-bans = Niemand ist gesperrt.
cli-admin-stage =
    { $stage ->
        [lobby] in der Lobby
        [results] beim Ergebnis
        [closed] geschlossen
        [unreadable] beschädigt
       *[play] in einer Runde
    }
cli-admin-role =
    { $role ->
        [left] gegangen
        [bot] Bot
        [program] Programm
        [screen] Anzeige
       *[person] Person
    }
cli-admin-reason =
    { $reason ->
        [name] anstößiger Name
        [chat] beleidigender Chat
        [stalling] Verzögern
       *[cheating] Schummeln
    }
cli-admin-seat = Platz { $seat }  Schlüssel { $key }
cli-admin-reported = Über { $who }  Adresse { $address }
cli-admin-reporter = Von { $who }
cli-admin-erased = (inzwischen vergessen: Name und Chat gelöscht)
cli-admin-reactions = Gesendete Reaktionen: { $count }

cli-admin-will-close = Das beendet Tisch { $code } endgültig und sagt es allen dort. Fertige Runden lassen sich weiter analysieren.
cli-admin-will-ban-key = Das sperrt den Schlüssel { $key } bis { $until } für alle Tische und das schnelle Spiel, auch dort, wo er gerade sitzt.
cli-admin-will-ban-address = Das sperrt alle unter { $address } bis { $until } für alle Tische und das schnelle Spiel, auch dort, wo sie gerade sitzen.
cli-admin-may-be-proxy = Das ist keine öffentliche Adresse. Gehört sie einem Proxy, den --trusted-proxy nicht nennt, sperrt das alle deine Spieler.
cli-admin-will-forget-key = Das löscht Namen und Chat des Schlüssels { $key } aus allen Tischen und Meldungen, dazu seine Wertung.
cli-admin-will-forget-seat = Das löscht diese Namen und ihren Chat aus Tisch { $code } und seinen Meldungen.
cli-admin-no-undo = Das lässt sich nicht rückgängig machen. Mit SQLite ruht das Spiel, solange die Datei neu geschrieben wird.
cli-admin-ask = Fortfahren? [j/N]
cli-admin-yes = j ja

cli-admin-closed = Tisch { $code } ist geschlossen.
cli-admin-banned = { $who } ist bis { $until } gesperrt.
cli-admin-unbanned = { $who } ist nicht mehr gesperrt.
cli-admin-forgotten = Gelöscht. Geänderte Tische: { $count }. Ältere Sicherungen enthalten den Text noch.
cli-admin-scrub-waits = Ein anderes Programm liest die Datei, daher enthält ihr Journal den Text noch. Ein laufender Server leert es danach.
cli-admin-backed-up = Die Sicherung liegt in { $path }. Sie enthält Namen, Chat und verdeckte Karten, also gib sie nicht weiter.

cli-admin-declined = Es wurde nichts geändert.
cli-admin-no-terminal = Es wurde nichts geändert, da kein Terminal zum Nachfragen da ist. Mit --yes geht es weiter.
cli-admin-no-table = Es gibt keinen Tisch „{ $typed }“. Siehe cabo admin tables.
cli-admin-no-seat = Tisch { $code } hat keinen Platz { $seat }. Siehe cabo admin tables { $code }.
cli-admin-bad-key = „{ $typed }“ ist kein Schlüssel. Kopiere einen aus cabo admin tables oder reports.
cli-admin-which-seat = { $code } ist ein Tisch. Gib mit --seat N an, wer dort gelöscht wird, oder nenne den Schlüssel, um die Person überall zu löschen. Siehe cabo admin tables { $code }.
cli-admin-no-key = Niemand hier hat den Schlüssel { $typed }.
cli-admin-many-keys = Mehrere Schlüssel beginnen mit { $typed }. Gib mehr davon an: --json zeigt sie ganz.
cli-admin-bad-address = „{ $typed }“ ist keine Adresse. Gib eine einzelne IPv4-Adresse an, oder eine IPv6-Adresse oder ihr /64.
cli-admin-bad-duration = „{ $typed }“ ist keine Dauer von einer Minute bis { $most } Tage. Schreib sie wie 30m, 12h, 7d oder 2w.
cli-admin-not-banned = { $who } ist nicht gesperrt. Siehe cabo admin bans.
cli-admin-backup-exists = { $path } gibt es schon. Gib den Namen einer neuen Datei an.
cli-admin-backup-postgres = Dieser Befehl kopiert nur SQLite. Für PostgreSQL nimm pg_dump --format=custom --schema=cabo.
