cli-review-round = Ronda { $n }. { $result }
cli-review-unfinished = Sin terminar.
cli-review-no-seat = No existe el asiento { $seat }: los asientos de esta partida van del 0 al { $last }.
cli-review-worker-died = El análisis se ha detenido porque se cerró uno de sus procesos. Puede que falte memoria.
cli-review-no-decision = Ninguna decisión que valorar.
cli-review-won = Ganó el { $played } % de las rondas imaginadas, frente al { $best } %.
cli-review-chart = { $name }: { $first } % { $chart } { $last } %
cli-review-also = Además
cli-review-note =
    { $verdict ->
        [inaccuracy] { $label } (imprecisión): { $remark }
        [blunder] { $label } (error grave): { $remark }
       *[good] { $label }: { $remark }
    }
