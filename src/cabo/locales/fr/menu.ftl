menu-title = Menu

## For the host

menu-pause = Pause
menu-resume = Reprendre
menu-to-lobby = Arrêter la partie
menu-really-to-lobby = Arrêter pour tout le monde ?

## This device

menu-device = Cet appareil
menu-sound = Son et vibrations
menu-banter = Les bots parlent
menu-theme = Thème
menu-theme-auto = Automatique
menu-theme-light = Clair
menu-theme-dark = Sombre
menu-shortcuts = Raccourcis clavier
menu-shortcuts-help = Chaque bouton indique sa touche. De 1 à 9, ce sont tes cartes ; les flèches vont sur celles des autres. Échap annule, L ouvre le journal et H les règles.

## Your seat

menu-people = À la table
menu-invite = Inviter des amis
menu-aid = Aide-mémoire
menu-aid-help = Laisse visibles les cartes que tu connais. Tout le monde voit que tu t’en sers.
menu-rename = Changer de nom
menu-save-name = Prendre ce nom
menu-other-seat = J’avais déjà une autre place à cette table
menu-leave = Quitter la table
menu-really-leave = Abandonner ta place ?
menu-key = Ta clé : autre appareil ou sauvegarde

## Your data

menu-forget = Oublie-moi
menu-privacy = Confidentialité
menu-unmute-all = Ne plus masquer personne ({ $n })
