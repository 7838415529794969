unplayable-table-size = Cabo spielt man mit { $fewest } bis { $most } Personen, nicht mit { $players }.
unplayable-too-few-packs = Für { $players } Personen reichen die Karten nicht. Nimm in den Hausregeln ein Kartenspiel dazu, oder spiel mit höchstens { $most }.

unplayable-no-points = Keine ausgeteilte Auslage kann mehr als 0 zählen, also erreicht die Partie ihr Punktelimit vielleicht nie. Erhöhe die Punkte der Karten, oder leg eine Rundenzahl fest.
unplayable-always-tied = Jede Auslage zählt gleich viel, also überschreitet die Partie ihr Punktelimit vielleicht nie. Gib den Karten verschiedene Punkte, oder leg eine Rundenzahl fest.

unplayable-too-many-looks = Von { $cards } Karten kann man nicht { $looks } ansehen. Lass höchstens { $cards } ansehen, oder teil mehr Karten aus.
unplayable-overruled-king = king bewirkt unter [{ $table }] nichts, weil auch black_king und red_king gesetzt sind. Lösche diese beiden Zeilen oder king.
