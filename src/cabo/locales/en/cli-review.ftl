cli-review-round = Round { $n }. { $result }
cli-review-unfinished = Unfinished.
cli-review-no-seat = There is no seat { $seat }: this game’s seats go from 0 to { $last }.
cli-review-worker-died = The review stopped, because one of its processes was ended. The computer may be short of memory.
cli-review-no-decision = No decision to weigh.
cli-review-won = Won { $played }% of imagined rounds, against { $best }%.
cli-review-chart = { $name }: { $first }% { $chart } { $last }%
cli-review-also = Also
cli-review-note =
    { $verdict ->
        [inaccuracy] { $label } (inaccuracy): { $remark }
        [blunder] { $label } (blunder): { $remark }
       *[good] { $label }: { $remark }
    }
