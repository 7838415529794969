card-rank-A = as
    .index = A
    .gender = m
    .the = l’as
    .a = un as
    .of = de l’as
    .to = à l’as
    .plural = as
card-rank-J = valet
    .index = V
    .gender = m
    .the = le valet
    .a = un valet
    .of = du valet
    .to = au valet
    .plural = valets
card-rank-Q = dame
    .index = D
    .gender = f
    .the = la dame
    .a = une dame
    .of = de la dame
    .to = à la dame
    .plural = dames
card-rank-K = roi
    .index = R
    .gender = m
    .the = le roi
    .a = un roi
    .of = du roi
    .to = au roi
    .plural = rois
card-rank-JOKER = joker
    .index = JOKER
    .gender = m
    .the = le joker
    .a = un joker
    .of = du joker
    .to = au joker
    .plural = jokers
card-rank-number = { $n }
    .gender = m
    .the = le { $n }
    .a = un { $n }
    .of = du { $n }
    .to = au { $n }
    .plural = { $n }

card-suit-S = pique
card-suit-H = cœur
card-suit-D = carreau
card-suit-C = trèfle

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
           *[m]
                { INITIAL($rank) ->
                    [vowel] l’{ FORM($rank, "index") }{ $suit }
                   *[other] le { FORM($rank, "index") }{ $suit }
                }
        }
    .of =
        { FORM($rank, "gender") ->
            [f] de la { FORM($rank, "index") }{ $suit }
           *[m]
                { INITIAL($rank) ->
                    [vowel] de l’{ FORM($rank, "index") }{ $suit }
                   *[other] du { FORM($rank, "index") }{ $suit }
                }
        }
    .to =
        { FORM($rank, "gender") ->
            [f] à la { FORM($rank, "index") }{ $suit }
           *[m]
                { INITIAL($rank) ->
                    [vowel] à l’{ FORM($rank, "index") }{ $suit }
                   *[other] au { FORM($rank, "index") }{ $suit }
                }
        }

card-index = { FORM($rank, "index") }

card-joker-face = JOKER
card-sign-eye = Voir
card-sign-spy = Épier
card-sign-swap = Troc
card-equals = ={ $points }
card-worth =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
