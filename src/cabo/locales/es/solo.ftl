solo-you = Tú
solo-daily-result =
    { $won ->
        [yes] Has ganado con { $total }
       *[no] Has perdido con { $total }
    }
solo-marks =
    { $turns ->
        [one] Bien jugado: { $sound } de { $turns } turno
       *[other] Bien jugados: { $sound } de { $turns } turnos
    }
solo-mark =
    { $mark ->
        [good] Bien jugado
        [inaccuracy] Imprecisión
       *[blunder] Error grave
    }
solo-marking = El entrenador califica tus turnos…
solo-unmarked = Esta ronda no tiene calificación.
solo-costliest = Tu peor turno
solo-week = Los últimos siete días
solo-next-deal = Para el próximo
solo-hours = { $hours } h
solo-streak = Días seguidos
solo-best-streak = Mejor racha
solo-share-challenge =
    { $won ->
        [yes] ¡He ganado! ¿Y tú?
       *[no] ¿Puedes superarme?
    }
solo-share-invitation = Las mismas cartas para todos. Te toca:
solo-practise = Jugarlo otra vez
solo-todays = El reparto de hoy
solo-yesterdays-waits = El reparto de ayer sigue donde lo dejaste. Si lo terminas, cuenta para ayer y para tu racha.
solo-finish-yesterdays = Terminar el reparto de ayer
solo-begun-elsewhere = Empezaste este reparto en otro navegador, o dejaste tu asiento. Solo cuenta ese primer intento. Si lo terminas allí, exporta tu progreso e impórtalo aquí.
solo-for-practice = Jugarlo para practicar

solo-ladder-help = Gana antes { $wins } rondas y subirás. ¿Muy fácil? Elige un peldaño más alto.
solo-skip = Gana antes { $wins } rondas y saltarás directamente al peldaño { $rung }.
solo-step = Peldaño { $rung }: { $names }
solo-race = { $who }: { $wins } de { $all } victorias
solo-top = Has vencido a todos. Cada peldaño admite revancha, y tu nivel aún puede subir.
solo-rung = Peldaño { $rung } · nivel { $rating }
solo-challenge = Jugar contra { $names }
solo-go-on = Seguir contra { $names }
solo-beaten = Vencidos
solo-again-with = Revancha contra { $names }
solo-habit = Dime su manía
solo-meet-koko = Koko se acaba de despertar y se alegra de verte. ¿Quién eras?
solo-habit-koko = Koko olvida cada carta al instante y descarta las buenas. Tómalas y canta en cuanto tengas 5 o menos.
solo-meet-tito = Tito no ha tenido prisa en su vida, y no piensa empezar ahora.
solo-habit-tito = Tito nunca lanza, así que siempre tiene cuatro cartas. Todas las carreras son tuyas: quítate cartas y no podrá seguirte.
solo-meet-wim = Wim es pequeño, ruidoso y está seguro de saber qué carta era esa.
solo-habit-wim = Wim lanza a ciegas. Cada fallo te enseña una carta suya y le cuesta otra, así que tómate tu tiempo.
solo-meet-dino = Dino tiene un buen presentimiento con esta mano. Lo tiene con todas.
solo-habit-dino = Dino canta pronto, confiando en que sus cartas sin ver sean bajas. Con más de 5 el Cabo falla, así que a menudo se gana solo. Quítate pronto las cartas altas.
solo-meet-gigi = Gigi tiene los dedos pegajosos, y las cartas ajenas son mucho más bonitas.
solo-habit-gigi = Gigi intercambia siempre que puede, al azar. Fíjate adónde va tu carta y no des por mala la que te deja.
solo-meet-otto = Otto juega limpio y deja los trucos para los demás.
solo-habit-otto = Otto nunca usa un poder. Tus cartas están a salvo, y no mirará la que le cueles en un intercambio.
solo-meet-hugo = Hugo puede pasar horas quieto, esperando el pez perfecto.
solo-habit-hugo = Hugo espera a tener 0 para cantar. Tienes tiempo, pero su mano no deja de mejorar: canta mientras aún le sobren cartas.
solo-meet-bea = Bea lo recuerda todo, y tiene sus principios.
solo-habit-bea = Bea nunca toma una carta descartada. Puedes sustituir una carta sin ver sin miedo a regalarle un as.
solo-meet-lola = Lola es una experta, y le gusta jugar con su presa.
solo-habit-lola = Lola nunca canta en sus cuatro primeros turnos. Aprovéchalos para conocer tus cartas, o ataca mientras ella se entretiene.
solo-meet-rex = Tres expertos se reúnen en esta mesa desde hace años. Queda una silla libre.
solo-habit-rex = Para ellos es cuestión de honor no intercambiar nunca. Tus cartas se quedan en su sitio, y nada te impide intercambiar las suyas.

solo-rating = Nivel
solo-rungs = Peldaños subidos
solo-out-of = { $some } de { $all }
solo-chart = Tu nivel con el tiempo
solo-unrated = Cada problema y cada ronda en la escalera cambian tu nivel.
solo-solved = Problemas resueltos
solo-memory = Etapa de memoria
solo-named = Cartas acertadas
solo-days = Tus últimos repartos del día
solo-improved = Lo que ha mejorado
solo-not-improved = Aún no hay nada claro. Aquí aparece un cambio cuando la suerte no basta para explicarlo.
solo-better-ladder = Tus últimas { $count } rondas en la escalera fueron mejores que las { $count } primeras.
solo-better-puzzles = Para su dificultad, tus últimos { $count } problemas salieron mejor que los { $count } primeros.
solo-better-turns = Jugaste bien el { $is } % de tus turnos en las últimas { $count } rondas analizadas; antes, el { $was } %.
solo-better-naming = Acertaste el { $is } % de tus cartas en las últimas { $count } rondas; antes, el { $was } %.
solo-better-habit = { $habit }: evitado en el { $is } % de las últimas { $count } rondas analizadas; antes, en el { $was } %.
solo-habits = Lo que dicen tus análisis
solo-habits-from =
    { $rounds ->
        [one] Tus errores más frecuentes en la ronda analizada. Un ejercicio te devuelve a donde cometiste uno.
       *[other] Tus errores más frecuentes en las últimas { $rounds } rondas analizadas. Un ejercicio te devuelve a donde cometiste uno.
    }
solo-no-habits = Aún no hay nada. Abre el análisis tras una ronda y aquí se contarán los errores que encuentre el entrenador.
solo-times =
    { $times ->
        [one] Una vez
       *[other] { $times } veces
    }
solo-drill = Practicar
solo-transfer = Otro navegador
solo-transfer-help = Tu progreso se queda en este navegador. Expórtalo aquí e impórtalo allí: se suma a lo que ya haya.
solo-storage-clearable = Este navegador puede borrar tu progreso por su cuenta, como hace Safari tras una semana sin visitas. Expórtalo de vez en cuando, y antes de una pausa.
solo-storage-unsaved = Este navegador no está guardando tu progreso: su almacenamiento está lleno o bloqueado. Expórtalo antes de cerrar la página.
solo-export = Exportar
solo-import = Importar
solo-imported = Se ha añadido el progreso del archivo.
solo-import-not-progress = Ese archivo no es un progreso exportado de Cabo. No ha cambiado nada.
solo-import-cut-short = Ese archivo está cortado o dañado: vuelve a exportarlo. No ha cambiado nada.
solo-import-damaged = Ese archivo está dañado en «{ $where }»: vuelve a exportarlo. No ha cambiado nada.
solo-import-newer = Ese archivo es de un Cabo más reciente que este. No ha cambiado nada.
solo-import-too-large = Ese archivo supera los { $most } MB, demasiado para un progreso de Cabo. No ha cambiado nada.
solo-import-not-saved = El almacenamiento de este navegador está lleno o bloqueado. No ha cambiado nada.

solo-reason-high_card_kept = Quedarte una carta alta
solo-tip-high_card_kept = Antes de colocar una carta, piensa en la más alta que sabes que tienes.
solo-reason-low_card_lost = Perder una carta baja
solo-tip-low_card_lost = Repítete en cada turno dónde están tus cartas bajas, para no tocarlas.
solo-reason-blind_replace = Sustituir a la ligera una carta sin ver
solo-tip-blind_replace = Una carta sin ver vale unos 6 o 7. Pon ahí una alta solo si conocerla compensa los puntos.
solo-reason-unseen_card_kept = Dejar una carta sin ver
solo-tip-unseen_card_kept = Una carta que no conoces no se puede lanzar, y hace arriesgado cantar. Sustitúyela pronto.
solo-reason-dead_card_kept = Esperar una carta que ya salió
solo-tip-dead_card_kept = Cuenta las cartas de ese valor en el descarte. Si ya salieron casi todas, sustituye la tuya.
solo-reason-card_exposed = Quedarte una carta que un rival ha visto
solo-tip-card_exposed = Si valen parecido, deshazte de la carta que otro conoce.
solo-reason-power_wasted = Desperdiciar un poder
solo-tip-power_wasted = Mira las cartas que aún no conoces y piensa en el poder de una carta antes de quedártela.
solo-reason-poor_swap = Intercambiar mal
solo-tip-poor_swap = Da tu peor carta y llévate una que su dueño decidió quedarse.
solo-reason-discard_left = Dejar un buen descarte
solo-tip-discard_left = Mira el descarte antes de robar. Una carta baja a la vista vale más que la suerte.
solo-reason-poor_take = Tomar un mal descarte
solo-tip-poor_take = Tomar te cuesta el robo y su poder, así que la carta debe ahorrarte varios puntos.
solo-reason-early_call = Cantar demasiado pronto
solo-tip-early_call = Cuenta 6 o 7 por cada carta sin ver y recuerda que todos juegan un turno más.
solo-reason-late_call = Cantar demasiado tarde
solo-tip-late_call = Con la mano baja, cada turno de más ayuda a tus rivales más que a ti.
solo-reason-snap_missed = No lanzar cuando podías
solo-tip-snap_missed = Compara cada descarte con tus cartas, también los tuyos.
solo-reason-snap_guessed = Lanzar a ciegas
solo-tip-snap_guessed = Una carta que no has visto coincide más o menos una de cada trece veces.
solo-reason-snap_wrong = Lanzar la carta equivocada
solo-tip-snap_wrong = Tras cada sustitución o intercambio, repasa tus cartas una a una.
solo-reason-snap_costly = Lanzar una carta que convenía guardar
solo-tip-snap_costly = Que coincida no siempre es ganancia. Piensa antes cómo quedan los totales.
solo-reason-pair_missed = Pasar por alto una pareja
solo-tip-pair_missed = Las cartas iguales pueden salir juntas: busca una gemela antes de colocar la tuya.
solo-reason-set_wrong = Sustituir un grupo que no lo era
solo-tip-set_wrong = Sustituye varias cartas a la vez solo si las has visto todas.
solo-reason-gift = Hacerle un regalo a un rival
solo-tip-gift = Antes de descartar, piensa si alguien puede tomar esa carta o lanzar sobre ella.
