cli-review-round = Manche { $n }. { $result }
cli-review-unfinished = Inachevée.
cli-review-no-seat = Il n’y a pas de place { $seat } : les places de cette partie vont de 0 à { $last }.
cli-review-worker-died = L’analyse s’est arrêtée, car un de ses processus a été interrompu. La mémoire manque peut-être.
cli-review-no-decision = Aucune décision à juger.
cli-review-won = Gagne { $played } % des manches imaginées, contre { $best } %.
cli-review-chart = { $name } : { $first } % { $chart } { $last } %
cli-review-also = Aussi
cli-review-note =
    { $verdict ->
        [inaccuracy] { $label } (imprécision) : { $remark }
        [blunder] { $label } (gaffe) : { $remark }
       *[good] { $label } : { $remark }
    }
