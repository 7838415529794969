card-rank-A = Ass
    .index = A
    .gender = n
    .the = das Ass
    .the-acc = das Ass
    .the-dat = dem Ass
    .a = ein Ass
    .a-acc = ein Ass
    .a-dat = einem Ass
    .plural = Asse
card-rank-J = Bube
    .index = B
    .gender = m
    .oblique = Buben
    .the = der Bube
    .the-acc = den Buben
    .the-dat = dem Buben
    .a = ein Bube
    .a-acc = einen Buben
    .a-dat = einem Buben
    .plural = Buben
card-rank-Q = Dame
    .index = D
    .gender = f
    .the = die Dame
    .the-acc = die Dame
    .the-dat = der Dame
    .a = eine Dame
    .a-acc = eine Dame
    .a-dat = einer Dame
    .plural = Damen
card-rank-K = König
    .index = K
    .gender = m
    .the = der König
    .the-acc = den König
    .the-dat = dem König
    .a = ein König
    .a-acc = einen König
    .a-dat = einem König
    .plural = Könige
card-rank-JOKER = Joker
    .index = JOKER
    .gender = m
    .the = der Joker
    .the-acc = den Joker
    .the-dat = dem Joker
    .a = ein Joker
    .a-acc = einen Joker
    .a-dat = einem Joker
    .plural = Joker
card-rank-number = { $n }
    .gender = f
    .the = die { $n }
    .the-acc = die { $n }
    .the-dat = der { $n }
    .a = eine { $n }
    .a-acc = eine { $n }
    .a-dat = einer { $n }
    .plural = { $n }er

card-suit-S = Pik
card-suit-H = Herz
card-suit-D = Karo
card-suit-C = Kreuz

card-suited = { $suit }-{ $rank }
    .gender = { FORM($rank, "gender") }
    .the =
        { FORM($rank, "gender") ->
            [f] die { $suit }-{ $rank }
            [n] das { $suit }-{ $rank }
           *[m] der { $suit }-{ $rank }
        }
    .the-acc =
        { FORM($rank, "gender") ->
            [f] die { $suit }-{ FORM($rank, "oblique") }
            [n] das { $suit }-{ FORM($rank, "oblique") }
           *[m] den { $suit }-{ FORM($rank, "oblique") }
        }
    .the-dat =
        { FORM($rank, "gender") ->
            [f] der { $suit }-{ FORM($rank, "oblique") }
            [n] dem { $suit }-{ FORM($rank, "oblique") }
           *[m] dem { $suit }-{ FORM($rank, "oblique") }
        }

card-short = { FORM($rank, "index") }{ $suit }
    .gender = { FORM($rank, "gender") }
    .the =
        { FORM($rank, "gender") ->
            [f] die { FORM($rank, "index") }{ $suit }
            [n] das { FORM($rank, "index") }{ $suit }
           *[m] der { FORM($rank, "index") }{ $suit }
        }
    .the-acc =
        { FORM($rank, "gender") ->
            [f] die { FORM($rank, "index") }{ $suit }
            [n] das { FORM($rank, "index") }{ $suit }
           *[m] den { FORM($rank, "index") }{ $suit }
        }
    .the-dat =
        { FORM($rank, "gender") ->
            [f] der { FORM($rank, "index") }{ $suit }
            [n] dem { FORM($rank, "index") }{ $suit }
           *[m] dem { FORM($rank, "index") }{ $suit }
        }

card-index = { FORM($rank, "index") }

card-joker-face = JOKER
card-sign-eye = Blick
card-sign-spy = Spion
card-sign-swap = Tausch
card-equals = ={ $points }
card-worth =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
