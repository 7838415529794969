train-rating = Tu nivel, por los problemas y la escalera
train-puzzles = Problemas
train-puzzles-note = Una posición, una mejor jugada
train-due =
    { $due ->
        [one] Con uno de tus propios errores
       *[other] Con { $due } de tus propios errores
    }
train-memory = Memoria
train-memory-note = Sigue las cartas y encuentra una
train-memory-level = Etapa { $level } de { $levels }
train-watch = Sigue las cartas
train-watch-note = Verás algunas, y se moverán. Después, di dónde está una.
train-seen = { CAP($at) } es { FORM($card, "the") }.
train-drawn = Has robado { FORM($card, "the") }.
train-where = ¿Dónde está { FORM($card, "the") }?
train-answered =
    { $right ->
        [yes] ¡Correcto!
       *[no] No era esa.
    }
train-next-level =
    { $up ->
        [yes] Pasas a la etapa { $level }.
       *[no] Vuelves a la etapa { $level }.
    }
train-stepwise = Paso a paso
train-start = Empezar
train-next = Siguiente
train-again = Otra
train-name-cards = Di tus cartas
train-name-cards-help = Antes de descubrirlas, en partidas contra bots
train-which = ¿Cuál es { $at }?
train-ranks = Cartas para elegir
train-unnamed = sin nombrar
train-unknown = No lo sé
train-skip = Saltar
train-check = Comprobar
train-reveal = Ver todas las manos
train-named = Sabías { $right } de { $cards }.
