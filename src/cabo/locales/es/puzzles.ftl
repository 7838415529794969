## The screen

puzzles-title = Problemas
puzzles-your-rating = Nivel
puzzles-themes = Elige un tema
puzzles-theme =
    { $theme ->
        [mistakes] Tus errores
        [call] Cuándo cantar
        [take] Robar o tomar
        [place] Colocar la carta
        [snap] Preparar un lanzamiento
        [swap] Cambios
        [last_turn] El último turno
       *[all] Todos los temas
    }
puzzles-left = { $n } por hacer
puzzles-none-left = Ya los has intentado todos
puzzles-none-due = Hoy no toca repasar errores
puzzles-none-due-help = Los que el entrenador encuentra en tus rondas vuelven aquí, con días de por medio.

## What the player knows

puzzles-so-far = La ronda hasta ahora
puzzles-key = Las cartas que has visto están boca arriba. Un ojo del color de otro jugador indica que ha visto esa carta.
puzzles-eye = Vista por un rival
puzzles-seen-by = { $name } ha visto: { $places }.
puzzles-latest-first = Jugadas, de la última a la primera

## Questions

puzzles-own = De una de tus rondas
puzzles-ask-turn =
    { $ways ->
        [draw_take_call] ¿Robar, tomar o cantar?
        [draw_take] ¿Robar o tomar?
        [draw_call] ¿Robar o cantar?
       *[other] ¿Cuál es tu mejor jugada?
    }
puzzles-ask-place = ¿Dónde va { FORM($card, "the") }?
puzzles-how-place = Toca una de tus cartas, o descártala.
puzzles-ask-look = ¿Qué miras?
puzzles-ask-swap = ¿Qué intercambias?
puzzles-ask-swap-them = ¿Cambias estas dos?
puzzles-ask-give = ¿Qué carta das?
puzzles-ask-call = ¿Cantas Cabo ahora?
puzzles-ask-snap = ¿Lanzas una carta?
puzzles-how-snap = Toca la carta, o pasa.
puzzles-confirm = Es mi respuesta

## The verdict

puzzles-right = ¡Eso es!
puzzles-wrong = Esta vez no
puzzles-rated = { $change } por un problema de nivel { $rating }
puzzles-comes-back =
    { $days ->
        [1] Vuelve mañana
       *[other] Vuelve dentro de { $days } días
    }
puzzles-learnt = Este ya lo dominas
puzzles-best = Mejor jugada: { $move }
puzzles-lit-cards = las cartas resaltadas
puzzles-next = Siguiente

## Refusals

puzzles-no-such-puzzle = Ese problema no existe.
puzzles-no-such-move = Esa jugada no es posible en este problema.
