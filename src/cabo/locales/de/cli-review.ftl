cli-review-round = Runde { $n }. { $result }
cli-review-unfinished = Nicht beendet.
cli-review-no-seat = Es gibt keinen Platz { $seat }: Die Plätze dieser Partie gehen von 0 bis { $last }.
cli-review-worker-died = Die Analyse wurde abgebrochen, weil einer ihrer Prozesse beendet wurde. Vielleicht reicht der Arbeitsspeicher nicht.
cli-review-no-decision = Keine Entscheidung zu bewerten.
cli-review-won = Gewann { $played } % der gedachten Runden statt { $best } %.
cli-review-chart = { $name }: { $first } % { $chart } { $last } %
cli-review-also = Außerdem
cli-review-note =
    { $verdict ->
        [inaccuracy] { $label } (Ungenauigkeit): { $remark }
        [blunder] { $label } (Patzer): { $remark }
       *[good] { $label }: { $remark }
    }
