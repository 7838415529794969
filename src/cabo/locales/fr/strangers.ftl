strangers-title = Partie rapide
strangers-door-note = Avec qui cherche une partie
strangers-no-joining = On ne peut ni rejoindre une partie rapide, ni y revenir.
strangers-refused = Ce n’est pas possible en partie rapide.
strangers-really-leave = Partir, et perdre la partie ?
