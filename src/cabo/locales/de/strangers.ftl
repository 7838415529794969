strangers-title = Schnelles Spiel
strangers-door-note = Mit anderen, die gerade suchen
strangers-no-joining = In ein schnelles Spiel kann niemand dazukommen oder zurückkehren.
strangers-refused = Das geht im schnellen Spiel nicht.
strangers-really-leave = Gehen und damit verlieren?
