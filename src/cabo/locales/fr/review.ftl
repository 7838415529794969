## The replay

review-title = Analyse
review-percent = { $n } %
review-round = Manche
review-round-number = Manche { $n }
review-back = À la table
review-dealt = Les cartes sont distribuées.
review-unfinished = L’enregistrement s’arrête ici.
review-transport = Relecture
review-previous = Coup précédent
review-next = Coup suivant
review-play = Lecture
review-pause = Pause
review-position = Coup
review-step = Coup { $n } sur { $all }
review-viewpoint = Point de vue
review-all-cards = Tout voir
review-as-known =
    { WHO($who) ->
        [you] Vu par toi
       *[other] Vu par { $who }
    }
review-try = Rejouer d’ici
review-try-again = Réessayer
review-try-again-as = Réessayer pour { $name }
review-try-as = Rejouer d’ici pour { $name }
review-keys = ← et → changent de coup, Espace lance la lecture, Début et Fin vont aux extrémités, V change de point de vue.

## Lessons

review-to-lesson = À la leçon
review-whole-round = Toute la manche
review-whose = Les leçons de qui
review-lesson = Leçon
review-lesson-of = { $n } sur { $all }
review-drawn = Piochée
review-taken = Prise
review-worse-move = Moins bon coup
review-better-move = Meilleur coup
review-wins = gagne à { $share }
review-ends = , { $ending } : { $share }
review-endings = L’issue des manches imaginées
review-made = joué
review-won = gagnées
review-lost = perdues
review-lost-otherwise = autres défaites
review-show-me = Montre-moi
review-real-table = La vraie table
review-imagined = Imaginé.
review-imagined-note = Une suite typique, où les cartes non vues sont redistribuées.
review-which-move = Coup dont on voit la suite
review-to-end = Aller à la fin
review-now-better = Voir le meilleur
review-seen = Terminé
review-flawless = Aucune erreur coûteuse
review-flawless-note =
    { WHO($who) ->
        [you] { $n ->
                [one] Le coach a pesé ta seule décision, sans rien trouver de nettement mieux.
               *[other] Le coach a pesé tes { $n } décisions, sans rien trouver de nettement mieux.
            }
       *[other] { $n ->
                [one] { $who } a pris une seule décision, et le coach n’a rien trouvé de nettement mieux.
               *[other] { $who } a pris { $n } décisions, et le coach n’a rien trouvé de nettement mieux.
            }
    }
review-no-decisions = Aucune décision à juger

## The coach

review-coach = Coach
review-thinking = Le coach pèse chaque coup…
review-up-next =
    { $verdict ->
        [inaccuracy] À suivre, une imprécision :
        [blunder] À suivre, une gaffe :
       *[good] À suivre :
    }
review-chances = Chances de gagner
review-chart = Les chances de gagner de chacun, coup par coup. Parcours la manche pour avoir les chiffres.
review-chart-key = Courbe mise en avant
review-no-mistakes = aucune erreur
review-verdict =
    { $verdict ->
        [inaccuracy] Imprécision
       *[blunder] Gaffe
    }
review-cause-memory = Trou de mémoire
review-cause-choice = Mauvais choix
review-cause-bad_luck = Malchance
review-cause-good_luck = Coup de chance
review-cause-sound = Bien joué

## Sharing and opening

review-share = Partager ou télécharger
review-link = Lien vers cette manche
review-kept =
    Avec ce lien, tout le monde peut revoir cette manche. Il ne donne pas de place à la table, et expire quand la table est restée inactive pendant { $days ->
        [one] { $days } jour.
       *[other] { $days } jours.
    }
review-download = Télécharger l’enregistrement
review-open-help = Choisis une partie téléchargée depuis une analyse, pour la revoir avec le coach.
review-choose = Choisir un fichier

## Your games

review-games-wins = Manches gagnées
review-games-calls = Annonces réussies
review-games-snaps = Cartes bien claquées
review-games-out-of = { $some } sur { $all }
review-games-result =
    { $won ->
        [yes] Gagnée
       *[no] Perdue
    }
review-games-score =
    { $won ->
        [yes] Gagnée { $own } à { $best }
       *[no] Perdue { $own } à { $best }
    }
review-games-with =
    { $won ->
        [yes] Gagnée avec { $own }
       *[no] Perdue avec { $own }
    }
review-games-why =
    { $reason ->
        [call_over_limit] { $result } (annonce au-dessus de la limite)
        [call_lost_tie] { $result } (à égalité, l’annonce échoue)
        [call_won_tie] { $result } (à égalité, l’annonce l’emporte)
        [kamikaze] { $result } (main kamikaze)
       *[shared] { $result } (égalité)
    }
review-games-against = contre { $rivals }
review-games-others = { $n } autres
review-games-practice = Entraînement
review-games-review = Analyse
review-games-all = Afficher les { $n }

## What can go wrong

review-bad-link = Ce n’est pas le lien d’une manche. Vérifie qu’il a été copié en entier.
review-not-a-record = Ce fichier n’est pas l’enregistrement d’une partie de Cabo. Choisis-en un téléchargé depuis une analyse : son nom finit par .json.
review-damaged = Cet enregistrement est illisible. Il est peut-être abîmé, incomplet ou issu d’un Cabo plus récent. Essaie de le télécharger à nouveau.
review-newer = Cet enregistrement vient d’une version plus récente de Cabo.
review-no-round = Cet enregistrement n’a pas de manche à montrer.
review-illegal-move = Le coup { $n } de cet enregistrement est contraire aux règles : la manche ne peut pas être rejouée.
review-too-long = Cette manche a plus de { $most } coups, c’est trop pour l’afficher ici. La commande « cabo review » peut la lire.
review-too-slow = Cette manche prend trop de temps au coach. Télécharge-la et utilise la commande « cabo review ».
review-busy = Le coach s’occupe d’autres manches. Réessaie dans une minute.
review-failed = Le coach n’a pas pu terminer. Réessaie.
review-hint-no-seat = Les conseils sont réservés à qui joue à cette table.
review-hint-bots-only = Les conseils sont réservés aux parties contre des bots.
review-hint-not-now = Tu n’as rien à décider pour l’instant.
