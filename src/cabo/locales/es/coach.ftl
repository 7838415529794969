coach-explained = { $did } { $move } era mejor. { $why }
coach-swing-draw =
    { WHO($who) ->
        [you] { $rose ->
                [yes] Has robado { FORM($card, "the") }, y tus posibilidades han subido.
               *[no] Has robado { FORM($card, "the") }, y tus posibilidades han bajado.
            }
       *[other] { $rose ->
                [yes] { $who } ha robado { FORM($card, "the") }, y sus posibilidades han subido.
               *[no] { $who } ha robado { FORM($card, "the") }, y sus posibilidades han bajado.
            }
    }
coach-swing =
    { WHO($who) ->
        [you] { $rose ->
                [yes] { $did } { $news }. Tus posibilidades han subido.
               *[no] { $did } { $news }. Tus posibilidades han bajado.
            }
       *[other] { $rose ->
                [yes] { $did } { $news }. Las posibilidades de { $who } han subido.
               *[no] { $did } { $news }. Las posibilidades de { $who } han bajado.
            }
    }
coach-ending =
    { $did } { $result ->
        [lucky] Era difícil, y aun así
        [unlucky] Pintaba bien, pero
       *[expected] Como era de esperar,
    } la ronda ha sido para { FORM($winners, "prep") }, con { $total }.
coach-advice = { FORM($move, "order") }.
coach-label = { $move }
coach-assumptions = Las posibilidades de una jugada usan solo lo que esa persona había visto hasta entonces, y suponen que todos siguen jugando con el estilo que han mostrado, despistes incluidos. El gráfico ve todas las manos, así que sus posibilidades suman el 100 %. Todas las posibilidades son de esta ronda: la puntuación de la partida no cuenta.

## Lo que se jugó

coach-by-timeout = El reloj, jugando por { FORM($who, "prep") },
coach-by-stand_in = Un suplente, jugando por { FORM($who, "prep") },
coach-did-draw =
    { WHO($who) ->
        [you] Has robado.
       *[other] { $who } ha robado.
    }
coach-did-take =
    { WHO($who) ->
        [you] Has tomado { FORM($card, "the") } del descarte.
       *[other] { $who } ha tomado { FORM($card, "the") } del descarte.
    }
coach-did-discard =
    { WHO($who) ->
        [you] Has descartado { FORM($card, "the") }.
       *[other] { $who } ha descartado { FORM($card, "the") }.
    }
coach-did-replace =
    { WHO($who) ->
        [you] Has sustituido { $places } por { FORM($card, "the") }.
       *[other] { $who } ha sustituido { $places } por { FORM($card, "the") }.
    }
coach-did-look =
    { WHO($who) ->
        [you] Has mirado { $places }.
       *[other] { $who } ha mirado { $places }.
    }
coach-did-swap =
    { WHO($who) ->
        [you] Has intercambiado { $places }.
       *[other] { $who } ha intercambiado { $places }.
    }
coach-did-skip =
    { WHO($who) ->
        [you] Has renunciado al poder.
       *[other] { $who } ha renunciado al poder.
    }
coach-did-snap =
    { WHO($who) ->
        [you] Has lanzado { $places } sobre { FORM($card, "the") }.
       *[other] { $who } ha lanzado { $places } sobre { FORM($card, "the") }.
    }
coach-did-give =
    { WHO($who) ->
        [you] Has dado { $places }.
       *[other] { $who } ha dado { $places }.
    }
coach-did-not-snap =
    { WHO($who) ->
        [you] Has dejado pasar { FORM($card, "the") } sin lanzar.
       *[other] { $who } ha dejado pasar { FORM($card, "the") } sin lanzar.
    }
coach-did-not-call =
    { WHO($who) ->
        [you] No has cantado Cabo.
       *[other] { $who } no ha cantado Cabo.
    }
coach-did-choose =
    { WHO($who) ->
        [you] Has elegido mirar { $places }.
       *[other] { $who } ha elegido mirar { $places }.
    }
coach-called =
    { WHO($who) ->
        [you] Has cantado Cabo con { $total }.
       *[other] { $who } ha cantado Cabo con { $total }.
    }
coach-called-blind =
    { WHO($who) ->
        [you] Has cantado Cabo con { $cards }.
       *[other] { $who } ha cantado Cabo con { $cards }.
    }
coach-unseen-cards =
    { $n ->
        [1] una carta sin ver
       *[other] { $n } cartas sin ver
    }
coach-place-seen = { $place } ({ $card })
coach-place-unseen = { $place } (sin ver)

## Lo que pasó después

coach-news-swap =
    { WHO($who) ->
        [you] Después { $rival } ha intercambiado una de tus cartas
       *[other] { WHO($rival) ->
                [you] Después has intercambiado una carta de { $who }
               *[other] Después { $rival } ha intercambiado una carta de { $who }
            }
    }
coach-news-call =
    { WHO($rival) ->
        [you] Después has cantado Cabo
       *[other] Después { $rival } ha cantado Cabo
    }
coach-news-snap =
    { WHO($rival) ->
        [you] Después has lanzado una carta
       *[other] Después { $rival } ha lanzado una carta
    }
coach-news-penalty =
    { WHO($rival) ->
        [you] Después has recibido un castigo
       *[other] Después { $rival } ha recibido un castigo
    }
coach-news-look = El vistazo ha revelado { FORM($cards, "the") }
coach-news-none = El juego ha seguido

## Una jugada mejor

coach-move-draw = Robar
    .order = Roba
coach-move-take = Tomar { FORM($card, "the") } del descarte
    .order = Toma { FORM($card, "the") } del descarte
coach-move-call = Cantar Cabo
    .order = Canta Cabo
coach-move-discard = Descartar { FORM($card, "the") }
    .order = Descarta { FORM($card, "the") }
coach-move-replace = Sustituir { $places } por { FORM($card, "the") }
    .order = Sustituye { $places } por { FORM($card, "the") }
coach-move-look = Mirar { $places }
    .order = Mira { $places }
coach-move-swap = Intercambiar { $places }
    .order = Intercambia { $places }
coach-move-skip = Renunciar al poder
    .order = Renuncia al poder
coach-move-snap = Lanzar { $places }
    .order = Lanza { $places }
coach-move-give = Dar { $places }
    .order = Da { $places }
coach-move-no-swap = No cambiar
    .order = No cambies
coach-move-no-snap = No lanzar
    .order = No lances
coach-move-no-call = No cantar Cabo
    .order = No cantes Cabo todavía
coach-move-choose = Elegir { $places }
    .order = Cualquier carta vale, así que elige { $places }

## Por qué una jugada es mejor

coach-hand =
    { WHO($who) ->
        [you] tu mano
       *[other] la mano de { $who }
    }
coach-often =
    { $n ->
        [0] de vez en cuando
        [1] una de cada 10 veces
        [10] casi siempre
       *[other] { $n } de cada 10 veces
    }
coach-price = { $why } Por eso compensa desprenderse { FORM($card, "of") }.
coach-why-set-wrong = Solo las cartas iguales pueden salir juntas, y estas no suelen serlo.
coach-why-set-unequal = Solo las cartas iguales pueden salir juntas, y { FORM($card, "the") } no coincide con { FORM($twin, "the") }.
coach-why-misuse = El poder no permite eso, y usarlo mal se castiga.
coach-why-snap-guess = { CAP($place) } no se ha visto, y { $often } no coincide con { FORM($twin, "the") }.
coach-why-snap-wrong = { CAP(FORM($card, "the")) } no coincide con { FORM($twin, "the") }, así que el lanzamiento falla.
coach-why-snap-costly = { CAP(FORM($card, "the")) } cuenta { $points }, así que lanzar no baja la mano.
coach-why-call-over-seen = Las cartas ya vistas suman { $total }, y cantar con más de { $limit } siempre falla.
coach-why-call-over-limit = Cantar con más de { $limit } siempre falla, y contando lo que no se ha visto la mano se pasa { $often }.
coach-why-call-behind = Quien canta pierde { $often } ante una mano que ya es igual de baja, o más.
coach-why-call-overtaken = Cantar deja a todos un turno más, y { $often } la ventaja se pierde en esa vuelta.
coach-why-call-robbed = Cantar deja a todos un turno más, y { $often } se pierde después de que un rival se lleve una carta de la mano.
coach-why-ahead = La mano es la más baja de la mesa { $often }, y cada vuelta sin cantar deja que los demás se acerquen.
coach-why-snap = Se puede lanzar { FORM($card, "the") } sobre { FORM($twin, "the") }, y quedan menos cartas.
coach-why-set = { CAP(FORM($card, "the")) } puede salir junto con { FORM($twin, "the") }, y quedan menos cartas.
coach-why-take = Tomar { FORM($card, "the") } baja la mano en cerca de { $taken }, y robar, en { $drawn } de media.
coach-why-take-nothing = Tomar { FORM($card, "the") } no baja la mano, y se pierde el robo.
coach-why-draw-brings = Robar da un poder o un lanzamiento { $often }.
coach-why-low = { CAP(FORM($card, "the")) } vale { $n } menos que { FORM($twin, "the") }, que ocuparía su sitio.
coach-why-low-blind = Desprenderse { FORM($card, "of") } por una carta sin ver sube la mano en { $n } de media.
coach-why-blind = { CAP($place) } no se ha visto, pero perderla sube la mano en { $n } de media.
coach-why-high = Conviene librarse { FORM($card, "of") }: la mano queda cerca de { $n } más baja que con la otra jugada.
coach-why-unseen-high = { CAP($place) } no se ha visto, y sin ella la mano queda de media { $n } más baja que con la otra jugada.
coach-why-better = Conviene tener { FORM($card, "the") }: la mano queda cerca de { $n } más baja que con la otra jugada.
coach-why-better-unseen = { CAP($place) } es probablemente la mejor: con ella la mano queda de media { $n } más baja que con la otra jugada.
coach-why-taken = Si { FORM($card, "the") } va al descarte, un rival lo aprovecha { $often }.
coach-why-fed = Si { FORM($card, "the") } va al descarte, un rival lanza encima { $often }.
coach-why-power = Tirar { FORM($card, "the") } da su poder.
coach-why-unseen =
    { $snaps ->
        [0] { CAP($place) } no se ha visto, así que no se puede contar.
       *[1] { CAP($place) } no se ha visto, así que no se puede lanzar ni contar.
    }
coach-why-unseen-first = { coach-why-unseen } { CAP(FORM($twin, "the")) } puede esperar: { $often } sale antes del final.
coach-why-unseen-swap = Intercambiar por { $place } trae una carta desconocida, con la que no se puede contar.
coach-why-look = { CAP($place) } no se ha visto, así que mirarla enseña algo nuevo.
coach-why-rival = { CAP($hand) } puede quedar cerca de { $n } más alta. Si no, acaba por delante { $often }.
coach-why-robbed = Si { FORM($card, "the") } está en la mano, un rival se lleva esa carta { $often }.
coach-why-pair = { CAP(FORM($card, "the")) } hace pareja con { FORM($twin, "the") }, y { $often } sale después con una carta igual.
coach-why-live = Es más fácil librarse después { FORM($card, "of") } que { FORM($twin, "of") }: sale con una carta igual { $often }.
coach-why-live-blind = Es más fácil librarse después { FORM($card, "of") } que de una carta sin ver: sale con una carta igual { $often }.
coach-why-dead = Es más difícil librarse después { FORM($card, "of") } que { FORM($twin, "of") }: sigue ahí al final { $often }.
coach-why-worse = { $move } es peor. { $why }
coach-why-calls = Con la mejor jugada, la mano queda lista para cantar a la siguiente ocasión { $often }.
coach-why-gamble = Es el último turno, y con cerca de { $total } se suele perder. Arriesgar baja más { $often }.
coach-why-close = La alternativa es muy parecida. { $move } también valdría.
coach-why-less-often = { $move } gana menos veces.
coach-why-all-seen = Ya se han visto todas las cartas que el poder podría enseñar.
coach-why-no-match = Ninguna carta que hayas visto merece lanzarse sobre esta.

## Títulos

coach-title-high_card_kept = Fuera la carta alta
coach-title-low_card_lost = Guarda la carta más baja
coach-title-blind_replace = Una carta sin ver puede ser buena
coach-title-unseen_card_kept = Ocúpate de la carta sin ver
coach-title-dead_card_kept = Guarda la carta que puede salir
coach-title-card_exposed = Cuidado con lo que te pueden quitar
coach-title-power_wasted = Saca más partido al poder
coach-title-poor_swap = Que el intercambio compense
coach-title-discard_left = Había una buena carta en el descarte
coach-title-poor_take = Robar da más
coach-title-early_call = Pronto para cantar
coach-title-late_call = Canta mientras vas delante
coach-title-snap_missed = Había algo que lanzar
coach-title-snap_guessed = No lances a ciegas
coach-title-snap_wrong = Esa carta no coincidía
coach-title-snap_costly = No todo lanzamiento compensa
coach-title-pair_missed = Las cartas iguales salen juntas
coach-title-set_wrong = Asegúrate de que son iguales
coach-title-gift = No le hagas regalos a un rival

## Cómo se pierde la ronda

coach-stuck-with = sin soltar { $card }
coach-loss-stuck = carta sin soltar
coach-loss-blind = carta sin ver
coach-loss-robbed = carta quitada
coach-loss-over_limit = sobre el límite
coach-loss-behind = sin remontar
coach-loss-overtaken = ventaja perdida
coach-loss-taken = descarte tomado
coach-loss-fed = un rival lanzó
