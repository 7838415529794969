card-rank-A = as
    .index = A
    .gender = m
    .the = el as
    .a = un as
    .of = del as
    .to = al as
    .plural = ases
card-rank-J = jota
    .index = J
    .gender = f
    .the = la jota
    .a = una jota
    .of = de la jota
    .to = a la jota
    .plural = jotas
card-rank-Q = reina
    .index = Q
    .gender = f
    .the = la reina
    .a = una reina
    .of = de la reina
    .to = a la reina
    .plural = reinas
card-rank-K = rey
    .index = K
    .gender = m
    .the = el rey
    .a = un rey
    .of = del rey
    .to = al rey
    .plural = reyes
card-rank-JOKER = comodín
    .index = JOKER
    .gender = m
    .the = el comodín
    .a = un comodín
    .of = del comodín
    .to = al comodín
    .plural = comodines
card-rank-number = { $n }
    .gender = m
    .the = el { $n }
    .a = un { $n }
    .of = del { $n }
    .to = al { $n }
    .plural = cartas de { $n }

card-suit-S = picas
card-suit-H = corazones
card-suit-D = diamantes
card-suit-C = tréboles

card-suited = { $rank } de { $suit }
    .gender = { FORM($rank, "gender") }
    .the = { FORM($rank, "the") } de { $suit }
    .a = { FORM($rank, "a") } de { $suit }
    .of = { FORM($rank, "of") } de { $suit }
    .to = { FORM($rank, "to") } de { $suit }

card-short = { FORM($rank, "index") }{ $suit }
    .gender = { FORM($rank, "gender") }
    .the =
        { FORM($rank, "gender") ->
            [f] la { FORM($rank, "index") }{ $suit }
           *[m] el { FORM($rank, "index") }{ $suit }
        }
    .of =
        { FORM($rank, "gender") ->
            [f] de la { FORM($rank, "index") }{ $suit }
           *[m] del { FORM($rank, "index") }{ $suit }
        }
    .to =
        { FORM($rank, "gender") ->
            [f] a la { FORM($rank, "index") }{ $suit }
           *[m] al { FORM($rank, "index") }{ $suit }
        }

card-index = { FORM($rank, "index") }

card-joker-face = JOKER
card-sign-eye = Mirar
card-sign-spy = Espiar
card-sign-swap = Trocar
card-equals = ={ $points }
card-worth =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
