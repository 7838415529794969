## A sentence picks a card's form, as in FORM($card, "the"). Each language has the forms it needs.

card-rank-A = ace
    .index = A
    .the = the ace
    .a = an ace
    .plural = aces
card-rank-J = jack
    .index = J
    .the = the jack
    .a = a jack
    .plural = jacks
card-rank-Q = queen
    .index = Q
    .the = the queen
    .a = a queen
    .plural = queens
card-rank-K = king
    .index = K
    .the = the king
    .a = a king
    .plural = kings
card-rank-JOKER = joker
    .index = JOKER
    .the = the joker
    .a = a joker
    .plural = jokers
card-rank-number = { $n }
    .the = the { $n }
    .a =
        { $n ->
            [8] an 8
            [11] an 11
           *[other] a { $n }
        }
    .plural = { $n }s

card-suit-S = spades
card-suit-H = hearts
card-suit-D = diamonds
card-suit-C = clubs

card-suited = { $rank } of { $suit }
    .the = { FORM($rank, "the") } of { $suit }
    .a = { FORM($rank, "a") } of { $suit }

# Q♠
card-short = { FORM($rank, "index") }{ $suit }
    .the = the { FORM($rank, "index") }{ $suit }

# The letter or number in the corner of a face.
card-index = { FORM($rank, "index") }

# The word down the side of a joker's face.
card-joker-face = JOKER

## On the band at the foot of a face, which has room for six letters

card-sign-eye = Look
card-sign-spy = Spy
card-sign-swap = Swap
card-equals = ={ $points }
card-worth =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
