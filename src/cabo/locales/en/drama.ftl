## One word, in large type, with the player’s name under it

drama-cry-snap = Snap!
drama-cry-miss = Wrong!
drama-cry-call = Cabo!
# Under “Cabo!”, on one short line.
drama-called =
    { WHO($who) ->
        [you] You called
       *[other] { $who } called
    }
