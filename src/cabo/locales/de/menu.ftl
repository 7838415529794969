menu-title = Menü

## For the host

menu-pause = Pause
menu-resume = Weiter
menu-to-lobby = Partie beenden
menu-really-to-lobby = Für alle beenden?

## This device

menu-device = Dieses Gerät
menu-sound = Ton und Vibration
menu-banter = Bots reden mit
menu-theme = Farben
menu-theme-auto = Automatisch
menu-theme-light = Hell
menu-theme-dark = Dunkel
menu-shortcuts = Kürzel für Tasten
menu-shortcuts-help = Auf jedem Knopf steht seine Taste. 1 bis 9 sind deine Karten, die Pfeile erreichen alle anderen, Esc bricht ab, L öffnet den Verlauf und H die Regeln.

## Your seat

menu-people = Am Tisch
menu-invite = Freunde einladen
menu-aid = Merkhilfe
menu-aid-help = Lässt die Karten, die du kennst, offen liegen. Alle sehen, dass du sie benutzt.
menu-rename = Namen ändern
menu-save-name = Diesen Namen nehmen
menu-other-seat = Ich hatte an diesem Tisch schon einen anderen Platz
menu-leave = Tisch verlassen
menu-really-leave = Platz aufgeben?
menu-key = Dein Schlüssel: anderes Gerät oder Sicherung

## Your data

menu-forget = Vergiss mich
menu-privacy = Datenschutz
menu-unmute-all = Alle wieder anzeigen ({ $n })
