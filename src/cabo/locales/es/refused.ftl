## What a table refuses

refused-stale = La partida ya ha avanzado.
refused-not-saved = El servidor no ha podido guardarlo, así que nada ha cambiado. Inténtalo de nuevo.
refused-screen = Una pantalla solo mira.
refused-not-in-next-round = Solo quien juega la próxima ronda puede pedirla.
refused-no-aid = El anfitrión no ha permitido la ayuda de memoria.
refused-host-only = Solo el anfitrión puede hacer eso.
refused-not-playing = { $name } no está jugando.
refused-rules-in-lobby = Las reglas se cambian en la sala.
refused-nothing-to-pause = No hay ninguna partida que pausar.
refused-already-left = Esa persona ya ha dejado la mesa.
refused-two-players = Para jugar a Cabo hacen falta dos: espera a alguien o añade un bot.

## During a round

refused-watching = Estás mirando esta partida.
refused-stand-in = Un bot juega por ti: recupera primero tu asiento.
refused-paused = La partida está en pausa.
refused-not-ready = Aún no está listo todo el mundo.
refused-choose-first = Elige primero las cartas que quieres ver.
refused-too-late = Demasiado tarde: sin castigo.
refused-call-too-late = Demasiado tarde para cantar. La próxima vez puedes hacerlo antes de acabar tu jugada.
refused-call-made = Demasiado tarde: ya has cantado.
refused-card-moved = Esa carta se acaba de mover: sin castigo.
refused-follow-the-tip = En esta lección, sigue la indicación.
refused-top-changed = La carta de arriba del descarte ha cambiado: elige de nuevo.

## At the door

refused-no-name = Escribe un nombre.
refused-long-name = Un nombre puede tener { $most } caracteres como máximo.
refused-no-such-name = Nadie se llama así en esta mesa.
refused-seats-taken = Los { $seats } asientos están ocupados.
refused-locked = El anfitrión ha bloqueado esta mesa.
refused-watchers = Ya hay { $watchers } personas mirando esta mesa.
refused-link-used = Ese enlace privado ya se ha usado, o su asiento ya no existe.
refused-no-table = No hay ninguna mesa con ese código.
refused-no-round = Ese enlace no lleva a ninguna ronda terminada. Puede que haya caducado.
refused-no-tutorial = No hay ningún tutorial de «{ $name }».
refused-no-such-position = El registro no tiene esa ronda o ese asiento.
refused-cannot-go-on = No se puede seguir desde esa jugada.
refused-already-over = En ese punto la ronda ya ha terminado.
refused-too-many =
    { $what ->
        [new-tables] Demasiadas mesas nuevas desde tu red. Espera un minuto y vuelve a intentarlo.
        [joins] Demasiadas entradas desde tu red. Espera un minuto y vuelve a intentarlo.
        [seat-requests] Demasiadas peticiones de asiento desde tu red. Espera un minuto y vuelve a intentarlo.
        [wrong-codes] Demasiados códigos de mesa erróneos desde tu red. Espera un minuto y vuelve a intentarlo.
        [forgets] Demasiadas peticiones de borrado desde tu red. Espera un minuto y vuelve a intentarlo.
        [standings] Demasiadas consultas de la clasificación desde tu red. Espera un minuto y vuelve a intentarlo.
        [hints] Demasiadas pistas desde tu red. Espera un minuto y vuelve a intentarlo.
        [puzzles] Demasiados problemas desde tu red. Espera un minuto y vuelve a intentarlo.
        [searches] Demasiada gente de tu red está buscando partida. Espera un minuto y vuelve a intentarlo.
       *[reviews] Demasiados análisis desde tu red. Espera un minuto y vuelve a intentarlo.
    }

refused-unaided = La escalera y el reparto del día se juegan sin pistas ni ayuda de memoria.
refused-no-rung = Los peldaños de la escalera van del 1 al { $rungs }.
refused-members-only = Esta mesa está bloqueada, así que solo sus miembros ven la clasificación.
refused-founder-only = Eso solo puede hacerlo quien creó esta mesa.
refused-waiting-room = En esta mesa, el anfitrión tiene que dejarte entrar.
refused-many-requests = Hay demasiada gente pidiendo entrar. Vuelve a intentarlo en unos minutos.
