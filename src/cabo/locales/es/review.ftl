## The replay

review-title = Análisis
review-percent = { $n } %
review-round = Ronda
review-round-number = Ronda { $n }
review-back = A la mesa
review-dealt = Las cartas están repartidas.
review-unfinished = El registro termina aquí.
review-transport = Repetición
review-previous = Jugada anterior
review-next = Jugada siguiente
review-play = Reproducir
review-pause = Pausar
review-position = Jugada
review-step = Jugada { $n } de { $all }
review-viewpoint = Punto de vista
review-all-cards = Ver todo
review-as-known =
    { WHO($who) ->
        [you] Lo que viste
       *[other] Según { $who }
    }
review-try = Jugar desde aquí
review-try-again = Intentarlo otra vez
review-try-again-as = Intentarlo como { $name }
review-try-as = Jugar desde aquí como { $name }
review-keys = ← y → cambian de jugada, Espacio reproduce, Inicio y Fin saltan, V cambia el punto de vista.

## Lessons

review-to-lesson = A la lección
review-whole-round = Toda la ronda
review-whose = De quién son las lecciones
review-lesson = Lección
review-lesson-of = { $n } de { $all }
review-drawn = Robada
review-taken = Tomada
review-worse-move = Jugada peor
review-better-move = Jugada mejor
review-wins = gana el { $share }
review-ends = , { $ending }: { $share }
review-endings = Cómo acaban las rondas imaginadas
review-made = jugada hecha
review-won = ganadas
review-lost = perdidas
review-lost-otherwise = otras derrotas
review-show-me = Muéstramelo
review-real-table = La mesa real
review-imagined = Imaginado.
review-imagined-note = Un desarrollo típico, con las cartas no vistas repartidas de nuevo.
review-which-move = Qué jugada se continúa
review-to-end = Ir al final
review-now-better = Ahora la mejor
review-seen = Listo
review-flawless = Ningún error costoso
review-flawless-note =
    { WHO($who) ->
        [you] { $n ->
                [one] El entrenador valoró tu única decisión y no encontró nada claramente mejor.
               *[other] El entrenador valoró tus { $n } decisiones y no encontró nada claramente mejor.
            }
       *[other] { $n ->
                [one] El entrenador valoró la única decisión de { $who } y no encontró nada claramente mejor.
               *[other] El entrenador valoró las { $n } decisiones de { $who } y no encontró nada claramente mejor.
            }
    }
review-no-decisions = Ninguna decisión que valorar

## The coach

review-coach = Entrenador
review-thinking = El entrenador valora cada jugada…
review-up-next =
    { $verdict ->
        [inaccuracy] A continuación, una imprecisión:
        [blunder] A continuación, un error grave:
       *[good] A continuación:
    }
review-chances = Posibilidades de ganar
review-chart = Las posibilidades de ganar de cada jugador, jugada a jugada. Recorre la ronda para conocer las cifras.
review-chart-key = Qué línea se destaca
review-no-mistakes = sin errores
review-verdict =
    { $verdict ->
        [inaccuracy] Imprecisión
       *[blunder] Error grave
    }
review-cause-memory = Fallo de memoria
review-cause-choice = Mala elección
review-cause-bad_luck = Mala suerte
review-cause-good_luck = Buena suerte
review-cause-sound = Bien jugado

## Sharing and opening

review-share = Compartir o descargar
review-link = Enlace a esta ronda
review-kept =
    Cualquiera que tenga el enlace puede ver esta ronda. No da asiento en la mesa, y caduca cuando la mesa lleva sin usarse { $days ->
        [one] { $days } día.
       *[other] { $days } días.
    }
review-download = Descargar el registro
review-open-help = Elige una partida descargada de un análisis para repasarla con el entrenador.
review-choose = Elegir un archivo

## Your games

review-games-wins = Rondas ganadas
review-games-calls = Cabos acertados
review-games-snaps = Acierto al lanzar
review-games-out-of = { $some } de { $all }
review-games-result =
    { $won ->
        [yes] Ganada
       *[no] Perdida
    }
review-games-score =
    { $won ->
        [yes] Ganada { $own } a { $best }
       *[no] Perdida { $own } a { $best }
    }
review-games-with =
    { $won ->
        [yes] Ganada con { $own }
       *[no] Perdida con { $own }
    }
review-games-why =
    { $reason ->
        [call_over_limit] { $result } (se cantó por encima del límite)
        [call_lost_tie] { $result } (quien canta pierde los empates)
        [call_won_tie] { $result } (quien canta gana los empates)
        [kamikaze] { $result } (mano kamikaze)
       *[shared] { $result } (empate)
    }
review-games-against = contra { $rivals }
review-games-others = { $n } más
review-games-practice = Práctica
review-games-review = Análisis
review-games-all = Mostrar las { $n }

## What can go wrong

review-bad-link = Ese no es el enlace de una ronda. Comprueba que se haya copiado entero.
review-not-a-record = Ese archivo no es el registro de una partida de Cabo. Elige uno descargado de un análisis: su nombre termina en .json.
review-damaged = No se puede leer ese registro. Puede estar dañado o incompleto, o ser de un Cabo más reciente. Prueba a descargarlo otra vez.
review-newer = Ese registro es de una versión más reciente de Cabo.
review-no-round = Ese registro no tiene ninguna ronda que mostrar.
review-illegal-move = La jugada { $n } de ese registro va contra las reglas, así que no se puede repetir la ronda.
review-too-long = Esa ronda tiene más de { $most } jugadas, demasiadas para mostrarla aquí. El comando «cabo review» puede leerla.
review-too-slow = Esta ronda le lleva demasiado tiempo al entrenador. Descárgala y usa el comando «cabo review».
review-busy = El entrenador está ocupado con otras rondas. Vuelve a intentarlo en un minuto.
review-failed = El entrenador no ha podido terminar. Vuelve a intentarlo.
review-hint-no-seat = Las pistas son para quien juega en esta mesa.
review-hint-bots-only = Solo hay pistas en las partidas contra bots.
review-hint-not-now = Ahora mismo no tienes nada que decidir.
