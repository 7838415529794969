challenge-daily = Donne du jour
challenge-daily-practice = Donne du jour, pour s’exercer
challenge-ladder = Échelle
challenge-training = Exercices
challenge-progress = Ta progression
challenge-export-due = Exporte ta progression, ou ce navigateur risque de la perdre
challenge-unfinished = À terminer
challenge-streak =
    { $days ->
        [one] { $days } jour de suite
       *[other] { $days } jours de suite
    }
challenge-height =
    { $rungs ->
        [one] { $rungs } échelon gravi
       *[other] { $rungs } échelons gravis
    }
challenge-rung = Échelon { $rung }
challenge-rung-open = Il faut { $wins } manches gagnées pour prendre l’échelon.
challenge-rung-cleared = L’échelon { $rung } est à toi !
challenge-rung-lost = L’échelon { $rung } résiste, pour cette fois.
challenge-onward = Continuer à grimper
challenge-result = Ton résultat
challenge-daily-brief = Aujourd’hui, tout le monde a ces cartes, et ton premier essai compte. Le coach note chacun de tes tours.
challenge-later = Reprendre plus tard
challenge-somebody-elses = C’est la partie de quelqu’un d’autre : tu ne peux pas la rejoindre. Tu peux jouer la tienne.
challenge-drill = Exercice : { $name }
