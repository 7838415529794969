challenge-daily = Tagesrunde
challenge-daily-practice = Tagesrunde, zum Üben
challenge-ladder = Leiter
challenge-training = Training
challenge-progress = Dein Fortschritt
challenge-export-due = Exportiere deinen Fortschritt, sonst kann er verloren gehen
challenge-unfinished = Noch offen
challenge-streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
challenge-height =
    { $rungs ->
        [one] { $rungs } Sprosse geschafft
       *[other] { $rungs } Sprossen geschafft
    }
challenge-rung = Sprosse { $rung }
challenge-rung-open = Wer zuerst { $wins } Runden gewinnt, holt die Sprosse.
challenge-rung-cleared = Sprosse { $rung } gehört dir!
challenge-rung-lost = Sprosse { $rung } hält diesmal stand.
challenge-onward = Weiter nach oben
challenge-result = Dein Ergebnis
challenge-daily-brief = Heute bekommen alle diese Karten, und dein erster Versuch zählt. Der Coach bewertet jeden deiner Züge.
challenge-later = Später weiterspielen
challenge-somebody-elses = Hier spielt jemand allein, du kannst also nicht dazukommen. Du kannst aber selbst spielen.
challenge-drill = Übung: { $name }
