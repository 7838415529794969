prose-aim = El objetivo
prose-aim-lowest = Termina la ronda con la mano más baja.
prose-aim-deal = Recibes cuatro cartas boca abajo y miras las dos de abajo, una sola vez. Recuérdalas.
prose-number =
    { $n ->
        [1] una
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
       *[12] doce
    }
prose-deal-grid = Recibes { $cards } cartas boca abajo.
prose-deal-row = Recibes { $cards } cartas boca abajo, en fila.
prose-looks-none = Al principio no miras ninguna.
prose-looks-all = Las miras todas, una sola vez. Recuérdalas.
prose-looks-chosen =
    { $n ->
        [1] Eliges una y la miras una sola vez. Recuérdala.
       *[other] Eliges { $looks } y las miras una sola vez. Recuérdalas.
    }
prose-looks-grid =
    { $n ->
        [1] Miras la más cercana de la izquierda, una sola vez. Recuérdala.
       *[other] Miras las { $looks } más cercanas, empezando por la izquierda, una sola vez. Recuérdalas.
    }
prose-looks-row =
    { $n ->
        [1] Miras la del extremo izquierdo, una sola vez. Recuérdala.
       *[other] Miras las { $looks } de los extremos, una sola vez. Recuérdalas.
    }
prose-packs =
    { $packs ->
        [auto] Se usa una baraja de { $contents } por cada { $players } jugadores.
        [1] Se usa una baraja de { $contents }.
        [2] Se usan dos barajas de { $contents }.
        [3] Se usan tres barajas de { $contents }.
       *[4] Se usan cuatro barajas de { $contents }.
    }
prose-packs-turned = { prose-packs } Se descubre una carta para empezar el descarte.
prose-pack-numbered = 52 cartas numeradas del 0 al 13
prose-pack-standard =
    { $jokers ->
        [0] 52 cartas
        [1] 52 cartas y un comodín
        [2] 52 cartas y dos comodines
        [3] 52 cartas y tres comodines
       *[4] 52 cartas y cuatro comodines
    }

prose-points = Los puntos
prose-points-numbers = Del { $lowest } al { $highest }: su número
prose-points-other-numbers = Los demás números: su número
prose-points-cards = { CAP(COMMAS($cards)) }: { $points }

prose-turn = Tu turno
prose-turn-draw = Roba una carta. Ponla en lugar de una de las tuyas, que va al descarte, o descártala.
prose-turn-take = O toma la carta superior del descarte, que tiene que sustituir a una de las tuyas.
prose-turn-sets = Puedes sustituir a la vez varias cartas del mismo valor. Si son distintas, se muestran y se quedan, y la carta nueva se descarta sin poder.
prose-turn-call-after = Después de tu jugada, puedes cantar Cabo.
prose-turn-call = O canta Cabo.

prose-powers = Los poderes
prose-powers-none = Ninguna carta tiene poder.
prose-powers-drawn = Una carta que robas y descartas en el acto te da su poder. Puedes renunciar a él.
prose-powers-every-discard =
    { $snapping ->
        [yes] Toda carta que descartas te da su poder, ya sea robada, sustituida o lanzada. Los poderes actúan por orden. Puedes renunciar al tuyo.
       *[no] Toda carta que descartas te da su poder, ya sea robada o sustituida. Los poderes actúan por orden. Puedes renunciar al tuyo.
    }
prose-powers-turn-discards =
    { $snapping ->
        [yes] Una carta que descartas en tu turno te da su poder, ya sea robada o sustituida. Una carta lanzada no tiene poder. Puedes renunciar a un poder.
       *[no] Una carta que descartas en tu turno te da su poder, ya sea robada o sustituida. Puedes renunciar a un poder.
    }
prose-powers-cards = { CAP(COMMAS($cards)) }: { $power }.
prose-powers-misuse = En una mesa estricta, un poder mal usado se pierde y cuesta una carta de castigo.

prose-power-look_own = mirar una de tus cartas
prose-power-look_other = mirar una carta ajena
prose-power-swap_own = intercambiar una de tus cartas por una ajena, sin verlas
prose-power-swap_any = intercambiar dos cartas cualesquiera de la mesa, sin verlas
prose-power-look_own_swap = mirar una de tus cartas y luego intercambiarla obligatoriamente por una ajena
prose-power-look_other_swap = mirar una carta ajena y luego, si quieres, intercambiarla por una tuya
prose-power-look_two_swap = mirar dos cartas cualesquiera y luego, si quieres, intercambiarlas
prose-power-look_any_swap = mirar una carta cualquiera y luego, si quieres, intercambiar dos cartas cualesquiera

prose-snapping = El descarte rápido
prose-snapping-off = Se juega sin descarte rápido.
prose-snapping-how = Aunque no sea tu turno, puedes lanzar una carta tuya sobre un descarte del mismo valor.
prose-snapping-first = Solo cuenta el primer acierto.
prose-snapping-everyone = Todos pueden lanzar sobre el mismo descarte, tantas cartas como quieran.
prose-snapping-chain = Quien acierta primero puede seguir lanzando sobre ese descarte, carta a carta. Los demás ya no.
prose-snapping-anyone = También puedes lanzar la carta de otra persona, y luego le das una de las tuyas.
prose-wrong-returns = Una carta equivocada se muestra y vuelve a su sitio. { prose-penalty }
prose-wrong-replaced = Una carta equivocada se muestra y se cambia por una desconocida. { prose-penalty }
prose-penalty =
    { $cards ->
        [0] No recibes carta de castigo, pero no puedes volver a intentarlo.
        [1] Recibes una carta de castigo y no puedes volver a intentarlo.
        [2] Recibes dos cartas de castigo y no puedes volver a intentarlo.
        [3] Recibes tres cartas de castigo y no puedes volver a intentarlo.
       *[4] Recibes cuatro cartas de castigo y no puedes volver a intentarlo.
    }

prose-calling = Cantar Cabo
prose-calling-how = Canta Cabo en vez de jugar tu turno. Los demás juegan una vez más y luego se descubren todas las cartas.
prose-calling-after = Canta Cabo después de tu jugada y de su poder, antes de que empiece el siguiente turno. Los demás juegan una vez más y luego se descubren todas las cartas.
prose-calling-lowest = Gana la mano más baja.
prose-calling-limit = Quien canta gana con la mano más baja, si valía { $limit } o menos al cantar. Si no, gana la más baja de las demás.
prose-tie-loses = Si quien canta empata, pierde. En los demás empates se comparte la victoria.
prose-tie-shares = Si quien canta empata, comparte la victoria, igual que en los demás empates.
prose-tie-wins = Si quien canta empata, gana en solitario. En los demás empates se comparte la victoria.
prose-caller-locked = Las cartas de quien canta quedan protegidas: nadie puede mirarlas, intercambiarlas ni lanzarlas.
prose-caller-seen-and-swapped = Las cartas de quien canta todavía se pueden mirar e intercambiar.
prose-caller-seen = Las cartas de quien canta todavía se pueden mirar.
prose-caller-swapped = Las cartas de quien canta todavía se pueden intercambiar.
prose-kamikaze-standard = Kamikaze: una mano de solo dos reinas y dos reyes gana la ronda, y los demás suman { $points } puntos.
prose-kamikaze-numbered = Kamikaze: una mano de solo 12, 12, 13, 13 gana la ronda, y los demás suman { $points } puntos.

prose-running-out = Si se acaban las cartas
prose-empty-deck-reshuffle = Cuando se acaba el mazo, se baraja el descarte para formar otro.
prose-empty-deck-end = Cuando se acaba el mazo, no empieza ningún turno más y se descubren las cartas.
prose-empty-hand-call = Quien se queda sin cartas canta Cabo automáticamente.
prose-empty-hand-play_on = Quien se queda sin cartas tiene 0 puntos y ya no juega. Los demás siguen hasta que alguien canta, nadie tiene cartas o se acaba el mazo.
prose-empty-hand-end = Cuando alguien se queda sin cartas, no empieza ningún turno más y se descubren las cartas.

prose-match = La partida
prose-match-rounds =
    { $rounds ->
        [1] Una partida dura una ronda.
       *[other] Se juegan { $rounds } rondas. Gana la puntuación más baja.
    }
prose-match-limit = Se juega hasta que alguien pasa de { $limit } puntos. Gana la puntuación más baja.
prose-match-bounds = También termina cuando todas las puntuaciones bajan de −{ $limit }, o tras { $rounds } rondas.
prose-scores-nobody = En cada ronda sumas lo que vale tu mano.
prose-scores-winning_caller = En cada ronda sumas lo que vale tu mano, pero quien canta y gana suma 0.
prose-scores-winner = En cada ronda sumas lo que vale tu mano, pero quien gana la ronda suma 0.
prose-match-failed-call =
    { $points ->
        [1] Quien canta y no gana suma 1 punto más.
       *[other] Quien canta y no gana suma { $points } puntos más.
    }
prose-starter-winner = Quien gana una ronda empieza la siguiente.
prose-starter-loser = Quien pierde una ronda con más puntos empieza la siguiente.
prose-match-halved = Una puntuación de { $limit } exactos baja a { $half }.
