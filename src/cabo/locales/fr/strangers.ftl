strangers-title = Partie rapide
strangers-door-note = Avec qui cherche une partie
strangers-no-joining = Cette table est réservée aux personnes que la partie rapide y a placées, et on n’y revient pas après l’avoir quittée.
strangers-refused = Ce n’est pas possible en partie rapide.
strangers-really-leave = Partir, et perdre la partie ?
