## The ladder and the daily deal, on the home page and at the table

challenge-daily = Daily deal
challenge-daily-practice = Daily deal, for practice
challenge-ladder = Ladder
challenge-training = Training
challenge-progress = Your progress
challenge-export-due = Export your progress, or this browser may lose it
challenge-unfinished = Unfinished
challenge-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
challenge-height =
    { $rungs ->
        [one] { $rungs } rung climbed
       *[other] { $rungs } rungs climbed
    }
challenge-rung = Rung { $rung }
challenge-rung-open = The first to win { $wins } rounds takes the rung.
challenge-rung-cleared = Rung { $rung } is yours!
challenge-rung-lost = Rung { $rung } holds, this time.
challenge-onward = Climb on
challenge-result = Your result
challenge-daily-brief = Everyone gets these cards today, and your first try counts. The coach marks each of your turns.
challenge-later = Go on later
challenge-somebody-elses = This is somebody’s own game, so you can’t join it. You can play your own.
challenge-drill = Drill: { $name }
