challenge-daily = Reparto del día
challenge-daily-practice = Reparto del día, de práctica
challenge-ladder = Escalera
challenge-training = Entrenar
challenge-progress = Tu progreso
challenge-export-due = Exporta tu progreso, o este navegador puede perderlo
challenge-unfinished = Sin terminar
challenge-streak =
    { $days ->
        [one] { $days } día seguido
       *[other] { $days } días seguidos
    }
challenge-height =
    { $rungs ->
        [one] { $rungs } peldaño subido
       *[other] { $rungs } peldaños subidos
    }
challenge-rung = Peldaño { $rung }
challenge-rung-open = Quien gane antes { $wins } rondas se lleva el peldaño.
challenge-rung-cleared = ¡El peldaño { $rung } es tuyo!
challenge-rung-lost = El peldaño { $rung } resiste, por esta vez.
challenge-onward = Seguir subiendo
challenge-result = Tu resultado
challenge-daily-brief = Hoy todos reciben estas cartas y cuenta tu primer intento. El entrenador califica cada turno tuyo.
challenge-later = Seguir más tarde
challenge-somebody-elses = Esta es la partida de otra persona y no puedes unirte. Puedes jugar la tuya.
challenge-drill = Ejercicio: { $name }
