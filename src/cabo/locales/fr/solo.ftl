solo-you = Toi
solo-daily-result =
    { $won ->
        [yes] Tu as gagné avec { $total }
       *[no] Tu as perdu avec { $total }
    }
solo-marks =
    { $turns ->
        [one] Bien joué : { $sound } tour sur { $turns }
       *[other] Tours bien joués : { $sound } sur { $turns }
    }
solo-mark =
    { $mark ->
        [good] Bien joué
        [inaccuracy] Imprécision
       *[blunder] Gaffe
    }
solo-marking = Le coach note tes tours…
solo-unmarked = Cette manche n’a pas de notes.
solo-costliest = Ton pire tour
solo-week = Les sept derniers jours
solo-next-deal = Avant la prochaine
solo-hours = { $hours } h
solo-streak = Jours de suite
solo-best-streak = Meilleure série
solo-share-challenge =
    { $won ->
        [yes] J’ai gagné ! Et toi ?
       *[no] Feras-tu mieux ?
    }
solo-share-invitation = Les mêmes cartes pour tous. À toi :
solo-practise = La rejouer
solo-todays = La donne du jour
solo-yesterdays-waits = La donne d’hier t’attend là où tu l’as laissée. Termine-la : elle comptera pour hier et pour ta série.
solo-finish-yesterdays = Terminer la donne d’hier
solo-begun-elsewhere = Tu as commencé cette donne dans un autre navigateur, ou tu as quitté ta place. Seul ce premier essai compte. Si tu le termines là-bas, exporte ta progression et importe-la ici.
solo-for-practice = La jouer pour s’exercer

solo-ladder-help = Gagne { $wins } manches en premier pour grimper. Trop facile ? Vise plus haut.
solo-skip = Gagne { $wins } manches en premier, et tu sautes tout droit à l’échelon { $rung }.
solo-step = Échelon { $rung } : { $names }
solo-race = { $who } : { $wins } sur { $all } victoires
solo-top = Tu as battu tout le monde. Chaque échelon t’attend pour une revanche, et ta cote peut encore monter.
solo-rung = Échelon { $rung } · cote { $rating }
solo-challenge = Affronter { $names }
solo-go-on = Reprendre contre { $names }
solo-beaten = Déjà battus
solo-again-with = Revanche contre { $names }
solo-habit = Dis-moi sa manie
solo-meet-koko = Koko vient de se réveiller, et se réjouit de te voir. Qui es-tu, déjà ?
solo-habit-koko = Koko oublie aussitôt chaque carte, et en défausse de bonnes. Prends-les, et annonce dès que tu as 5 ou moins.
solo-meet-tito = Tito ne s’est jamais pressé de sa vie, et ne compte pas commencer.
solo-habit-tito = Tito ne claque jamais, et garde donc quatre cartes. Toutes les courses sont pour toi : allège ta main, il ne suivra pas.
solo-meet-wim = Wim est petit, bruyant, et certain de savoir quelle était cette carte.
solo-habit-wim = Wim claque au hasard. Chaque erreur te montre une de ses cartes et lui en coûte une autre : prends ton temps.
solo-meet-dino = Dino a un bon pressentiment sur cette main. Comme sur toutes les autres.
solo-habit-dino = Dino annonce tôt, en espérant que ses cartes inconnues sont basses. Au-dessus de 5, l’annonce échoue : il se bat souvent tout seul. Débarrasse-toi vite de tes cartes hautes.
solo-meet-gigi = Gigi a les doigts collants, et les cartes des autres sont tellement plus jolies.
solo-habit-gigi = Gigi échange dès qu’elle le peut, au hasard. Regarde où va ta carte, et ne suppose pas que celle qu’elle te laisse est mauvaise.
solo-meet-otto = Otto joue franc jeu, et laisse les ruses aux autres.
solo-habit-otto = Otto n’utilise jamais de pouvoir. Tes cartes ne risquent rien, et il ne regardera pas celle que tu glisses dans sa main.
solo-meet-hugo = Hugo peut rester des heures immobile, à guetter le poisson parfait.
solo-habit-hugo = Hugo attend d’avoir 0 pour annoncer. Tu as du temps, mais sa main ne cesse de s’améliorer : annonce tant qu’il lui reste des cartes à perdre.
solo-meet-bea = Bea se souvient de tout, et elle a des principes.
solo-habit-bea = Bea ne prend jamais une carte défaussée. Tu peux remplacer une carte inconnue sans craindre de lui offrir un as.
solo-meet-lola = Lola est une experte, et elle aime jouer avec sa proie.
solo-habit-lola = Lola n’annonce jamais pendant ses quatre premiers tours. Profites-en pour découvrir tes cartes, ou frappe pendant qu’elle s’amuse.
solo-meet-rex = Trois experts se retrouvent à cette table depuis des années. Il reste une chaise.
solo-habit-rex = Ils mettent un point d’honneur à ne jamais échanger. Tes cartes restent à leur place, et rien ne t’empêche d’échanger les leurs.

solo-rating = Cote
solo-rungs = Échelons gravis
solo-out-of = { $some } sur { $all }
solo-chart = Ta cote au fil du temps
solo-unrated = Chaque problème et chaque manche sur l’échelle font bouger ta cote.
solo-solved = Problèmes résolus
solo-memory = Niveau de mémoire
solo-named = Cartes nommées
solo-days = Tes dernières donnes du jour
solo-improved = Ce qui s’est amélioré
solo-not-improved = Rien de net pour l’instant. Un progrès apparaît ici quand la chance ne suffit plus à l’expliquer.
solo-better-ladder = Tes { $count } dernières manches sur l’échelle étaient meilleures que les { $count } premières.
solo-better-puzzles = À difficulté égale, tes { $count } derniers problèmes sont mieux réussis que les { $count } premiers.
solo-better-turns = Tu as bien joué { $is } % de tes tours dans les { $count } dernières manches analysées, contre { $was } % avant.
solo-better-naming = Tu as nommé { $is } % de tes cartes dans les { $count } dernières manches, contre { $was } % avant.
solo-better-habit = { $habit } : évité dans { $is } % des { $count } dernières manches analysées, contre { $was } % avant.
solo-habits = Ce que disent tes analyses
solo-habits-from =
    { $rounds ->
        [one] Tes erreurs les plus fréquentes dans la manche analysée. Un exercice te ramène là où tu en as fait une.
       *[other] Tes erreurs les plus fréquentes dans les { $rounds } dernières manches analysées. Un exercice te ramène là où tu en as fait une.
    }
solo-no-habits = Rien pour l’instant. Ouvre l’analyse après une manche : les erreurs que trouve le coach sont comptées ici.
solo-times =
    { $times ->
        [one] Une fois
       *[other] { $times } fois
    }
solo-drill = S’exercer
solo-transfer = Un autre navigateur
solo-transfer-help = Ta progression reste dans ce navigateur. Exporte-la ici et importe-la là-bas : elle s’ajoute à ce qui s’y trouve déjà.
solo-storage-clearable = Ce navigateur peut effacer ta progression de lui-même, comme Safari après une semaine sans visite. Exporte-la de temps en temps, et avant une pause.
solo-storage-unsaved = Ce navigateur n’enregistre pas ta progression : son stockage est plein ou bloqué. Exporte-la avant de fermer la page.
solo-export = Exporter
solo-import = Importer
solo-imported = La progression du fichier a été ajoutée.
solo-import-not-progress = Ce fichier n’est pas une progression exportée de Cabo. Rien n’a changé.
solo-import-cut-short = Ce fichier est tronqué ou abîmé : exporte-le à nouveau. Rien n’a changé.
solo-import-damaged = Ce fichier est abîmé à « { $where } » : exporte-le à nouveau. Rien n’a changé.
solo-import-newer = Ce fichier vient d’un Cabo plus récent que celui-ci. Rien n’a changé.
solo-import-too-large = Ce fichier dépasse { $most } Mo : c’est trop pour une progression de Cabo. Rien n’a changé.
solo-import-not-saved = Le stockage de ce navigateur est plein ou bloqué. Rien n’a changé.

solo-reason-high_card_kept = Garder une carte haute
solo-tip-high_card_kept = Avant de placer une carte, pense à la plus haute que tu sais avoir.
solo-reason-low_card_lost = Perdre une carte basse
solo-tip-low_card_lost = Répète-toi à chaque tour où sont tes cartes basses, pour ne pas y toucher.
solo-reason-blind_replace = Remplacer trop vite une carte inconnue
solo-tip-blind_replace = Une carte inconnue vaut environ 6 ou 7. N’y mets une carte haute que si la connaître vaut ces points.
solo-reason-unseen_card_kept = Laisser une carte inconnue
solo-tip-unseen_card_kept = Une carte inconnue ne peut pas être claquée, et rend l’annonce risquée. Remplace-la tôt.
solo-reason-dead_card_kept = Attendre une carte déjà sortie
solo-tip-dead_card_kept = Compte les cartes de cette valeur dans la défausse. Si la plupart sont sorties, remplace la tienne.
solo-reason-card_exposed = Garder une carte vue par un adversaire
solo-tip-card_exposed = À valeur proche, sépare-toi de la carte que quelqu’un d’autre connaît.
solo-reason-power_wasted = Gâcher un pouvoir
solo-tip-power_wasted = Regarde les cartes que tu ne connais pas, et pense au pouvoir d’une carte avant de la garder.
solo-reason-poor_swap = Mal échanger
solo-tip-poor_swap = Donne ta pire carte, et prends-en une que son propriétaire a choisi de garder.
solo-reason-discard_left = Laisser une bonne carte dans la défausse
solo-tip-discard_left = Regarde la défausse avant de piocher. Une carte basse visible vaut mieux qu’un coup de chance.
solo-reason-poor_take = Prendre une carte médiocre
solo-tip-poor_take = Prendre te prive de la pioche et de son pouvoir : la carte doit te faire gagner plusieurs points.
solo-reason-early_call = Annoncer trop tôt
solo-tip-early_call = Compte 6 ou 7 par carte inconnue, et n’oublie pas que chacun rejoue une fois.
solo-reason-late_call = Annoncer trop tard
solo-tip-late_call = Quand ta main est basse, chaque tour de plus aide tes adversaires plus que toi.
solo-reason-snap_missed = Oublier de claquer
solo-tip-snap_missed = Compare chaque carte défaussée aux tiennes, y compris celles que tu défausses.
solo-reason-snap_guessed = Claquer au hasard
solo-tip-snap_guessed = Une carte que tu n’as pas vue correspond environ une fois sur treize.
solo-reason-snap_wrong = Claquer la mauvaise carte
solo-tip-snap_wrong = Après chaque remplacement ou échange, repasse tes cartes une à une.
solo-reason-snap_costly = Claquer une carte à garder
solo-tip-snap_costly = Une carte identique n’est pas toujours un gain. Demande-toi d’abord ce que deviennent les totaux.
solo-reason-pair_missed = Négliger une paire
solo-tip-pair_missed = Des cartes égales peuvent partir ensemble : cherche une jumelle avant de placer ta carte.
solo-reason-set_wrong = Remplacer une fausse série
solo-tip-set_wrong = Ne remplace des cartes ensemble que si tu les as toutes vues.
solo-reason-gift = Servir un adversaire
solo-tip-gift = Avant de défausser, demande-toi si quelqu’un peut prendre cette carte ou claquer dessus.
