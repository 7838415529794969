## Beside a name

people-you = du
people-host = Gastgeber
people-bot = Bot: { $level }
people-program = Programm
people-screen = Bildschirm
people-watching = schaut zu
people-away = abwesend
people-stand-in = Bot spielt
people-aid = Merkhilfe
people-wins =
    { $n ->
        [one] { $n } Sieg
       *[other] { $n } Siege
    }

## Buttons

people-remove = { $name } entfernen
people-really-remove = Entfernen?
people-call-stand-in = Einen Bot für { $name } spielen lassen
people-add-bot = Bot dazu
people-bot-level = Stufe des nächsten Bots
people-sit = Mitspielen
people-watch = Nur zuschauen
people-watch-next = Nächste aussetzen
people-minding = vertritt den Gastgeber
people-vouched = von Mitspielenden eingelassen
people-confirm = Bestätigen
people-really-confirm = Wirklich?
people-founder-vouched = Jemand am Tisch hat dich eingelassen. Du kannst daher das Spiel leiten, aber den Tisch nicht verwalten. Öffne dafür deinen privaten Link oder den Link, den Cabo dort ausgegeben hat, wo es läuft.

## Muting

people-muted-name = Stumm { $n }
people-mute = Jemanden stummschalten
people-mute-or-report = Jemanden stummschalten oder melden
