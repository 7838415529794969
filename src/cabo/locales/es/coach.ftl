coach-sound =
    { WHO($who) ->
        [you] { $did } Eso te deja cerca del { $chance } %.
       *[other] { $did } Eso deja a { $who } cerca del { $chance } %.
    }
coach-mistake = { $did } { $better }
coach-lapse =
    { WHO($who) ->
        [you] { $did } Ya habías visto { FORM($cards, "the") }. { $better }
       *[other] { $did } { $who } ya había visto { FORM($cards, "the") }. { $better }
    }
coach-better =
    { WHO($who) ->
        [you] { $move } te habría dejado cerca del { $best } %, y no del { $chance } %.
       *[other] { $move } habría dejado a { $who } cerca del { $best } %, y no del { $chance } %.
    }
coach-swing-draw =
    { WHO($who) ->
        [you] { $rose ->
                [yes] Has robado { FORM($card, "the") }, y tus posibilidades han subido del { $before } % al { $after } %.
               *[no] Has robado { FORM($card, "the") }, y tus posibilidades han bajado del { $before } % al { $after } %.
            }
       *[other] { $rose ->
                [yes] { $who } ha robado { FORM($card, "the") }, y sus posibilidades han subido del { $before } % al { $after } %.
               *[no] { $who } ha robado { FORM($card, "the") }, y sus posibilidades han bajado del { $before } % al { $after } %.
            }
    }
coach-swing =
    { WHO($who) ->
        [you] { $rose ->
                [yes] { $did } { $news }. Tus posibilidades han subido del { $before } % al { $after } %.
               *[no] { $did } { $news }. Tus posibilidades han bajado del { $before } % al { $after } %.
            }
       *[other] { $rose ->
                [yes] { $did } { $news }. Las posibilidades de { $who } han subido del { $before } % al { $after } %.
               *[no] { $did } { $news }. Las posibilidades de { $who } han bajado del { $before } % al { $after } %.
            }
    }
coach-ending =
    { $did } { WHO($who) ->
        [you] Eso te dejaba cerca del { $chance } %,
       *[other] Eso dejaba a { $who } cerca del { $chance } %,
    } { $result ->
        [lucky] y aun así la ronda ha sido para { FORM($winners, "prep") }, con { $total }.
        [unlucky] pero la ronda ha sido para { FORM($winners, "prep") }, con { $total }.
       *[expected] y la ronda ha sido para { FORM($winners, "prep") }, con { $total }.
    }
coach-advice = { FORM($move, "order") }. Tendrás cerca de un { $chance } % de posibilidades de ganar.
coach-assumptions = Las posibilidades de una jugada usan solo lo que esa persona había visto hasta entonces, y suponen que sigue jugando bien contra rivales que a veces se despistan. El gráfico ve todas las manos, así que sus posibilidades suman el 100 %.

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
coach-called-over =
    { WHO($who) ->
        [you] Has cantado Cabo con { $total }, por encima del límite de { $limit }.
       *[other] { $who } ha cantado Cabo con { $total }, por encima del límite de { $limit }.
    }
coach-called-blind =
    { WHO($who) ->
        [you] Has cantado Cabo con { $cards }.
       *[other] { $who } ha cantado Cabo con { $cards }.
    }
coach-called-hopeless =
    { WHO($who) ->
        [you] Has cantado Cabo con { $cards }: casi ninguna posibilidad de tener { $limit } o menos.
       *[other] { $who } ha cantado Cabo con { $cards }: casi ninguna posibilidad de tener { $limit } o menos.
    }
coach-called-gamble =
    { WHO($who) ->
        [you] Has cantado Cabo con { $cards }: cerca de un { $chance } % de posibilidades de tener { $limit } o menos.
       *[other] { $who } ha cantado Cabo con { $cards }: cerca de un { $chance } % de posibilidades de tener { $limit } o menos.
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
coach-move-no-snap = No lanzar
    .order = No lances
coach-move-no-call = No cantar Cabo
    .order = No cantes Cabo todavía
coach-move-choose = Elegir { $places }
    .order = Cualquier carta vale, así que elige { $places }
coach-move-then-snap = { $move } y luego lanzar { FORM($card, "the") }
    .order = { FORM($move, "order") } y luego lanza { FORM($card, "the") }
