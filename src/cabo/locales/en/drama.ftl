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
drama-emptied =
    { WHO($who) ->
        [you] You have no cards
       *[other] { $who } has no cards
    }

## While the hands turn over

drama-showdown = Cards on the table
drama-to-beat = { $total } to beat
drama-turns-last =
    { WHO($who) ->
        [you] Your cards come last
       *[other] { $who }’s cards come last
    }
# Screen readers say this as each hand is counted.
drama-counted =
    { WHO($who) ->
        [you] You have { $total }.
       *[other] { $who } has { $total }.
    }
drama-skip = Skip to the result
