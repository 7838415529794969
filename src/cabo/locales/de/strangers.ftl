strangers-title = Schnelles Spiel
strangers-door-note = Mit anderen, die gerade suchen
strangers-no-joining = Dieser Tisch ist nur für die, die das schnelle Spiel hierher gesetzt hat. Wer gegangen ist, kann nicht zurück.
strangers-refused = Das geht im schnellen Spiel nicht.
strangers-really-leave = Gehen und damit verlieren?
