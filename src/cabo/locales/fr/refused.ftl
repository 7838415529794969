## What a table refuses

refused-stale = La partie a avancé entre-temps.
refused-not-saved = Le serveur n’a pas pu l’enregistrer, donc rien n’a changé. Réessaie.
refused-screen = Un écran ne fait que regarder.
refused-not-in-next-round = Il faut jouer la prochaine manche pour la demander.
refused-no-aid = L’hôte n’a pas autorisé l’aide-mémoire.
refused-host-only = Seul l’hôte peut faire ça.
refused-not-playing = { $name } ne joue pas.
refused-rules-in-lobby = Les règles se changent dans le salon.
refused-nothing-to-pause = Il n’y a pas de partie à mettre en pause.
refused-already-left = Cette personne a déjà quitté la table.
refused-two-players = Cabo se joue au moins à deux : attends quelqu’un ou ajoute un bot.

## During a round

refused-watching = Tu regardes cette partie.
refused-stand-in = Un bot joue pour toi : reprends d’abord ta place.
refused-paused = La partie est en pause.
refused-not-ready = Tout le monde n’est pas encore prêt.
refused-choose-first = Choisis d’abord les cartes que tu veux voir.
refused-too-late = Trop tard : pas de pénalité.
refused-call-too-late = Trop tard pour annoncer. La prochaine fois, tu peux le faire avant de finir ton coup.
refused-call-made = Trop tard : ton annonce est faite.
refused-card-moved = Cette carte vient de bouger : pas de pénalité.
refused-follow-the-tip = Pour cette leçon, suis la consigne.
refused-top-changed = La carte du dessus de la défausse a changé : choisis à nouveau.

## At the door

refused-no-name = Indique un nom.
refused-long-name = Un nom peut avoir { $most } caractères au plus.
refused-no-such-name = Personne ne porte ce nom à cette table.
refused-seats-taken = Les { $seats } places sont prises.
refused-locked = L’hôte a verrouillé cette table.
refused-watchers = Cette table a déjà { $watchers } spectateurs.
refused-link-used = Ce lien privé a déjà servi, ou sa place n’existe plus.
refused-no-table = Aucune table n’a ce code.
refused-no-round = Ce lien ne mène à aucune manche terminée. Il a peut-être expiré.
refused-no-tutorial = Il n’y a pas de tutoriel pour « { $name } ».
refused-no-such-position = L’enregistrement ne contient pas cette manche ou cette place.
refused-cannot-go-on = On ne peut pas reprendre à partir de ce coup.
refused-already-over = La manche est déjà finie à ce moment-là.
refused-too-many =
    { $what ->
        [new-tables] Trop de nouvelles tables depuis ton réseau. Attends une minute, puis réessaie.
        [joins] Trop d’arrivées depuis ton réseau. Attends une minute, puis réessaie.
        [seat-requests] Trop de demandes de place depuis ton réseau. Attends une minute, puis réessaie.
        [wrong-codes] Trop de codes de table erronés depuis ton réseau. Attends une minute, puis réessaie.
        [forgets] Trop de demandes d’effacement depuis ton réseau. Attends une minute, puis réessaie.
        [standings] Trop de consultations du classement depuis ton réseau. Attends une minute, puis réessaie.
        [hints] Trop de conseils demandés depuis ton réseau. Attends une minute, puis réessaie.
        [puzzles] Trop de problèmes demandés depuis ton réseau. Attends une minute, puis réessaie.
        [searches] Trop de monde cherche une partie depuis ton réseau. Attends une minute, puis réessaie.
       *[reviews] Trop d’analyses depuis ton réseau. Attends une minute, puis réessaie.
    }

refused-unaided = L’échelle et la donne du jour se jouent sans conseils ni aide-mémoire.
refused-no-rung = Les échelons vont de 1 à { $rungs }.
refused-members-only = Cette table est verrouillée : seuls ses membres voient le classement.
refused-founder-only = Seule la personne qui a créé cette table peut faire cela.
refused-waiting-room = À cette table, l’hôte doit te laisser entrer.
refused-many-requests = Trop de monde demande à entrer. Réessaie dans quelques minutes.
