quick-about = One round with up to three strangers, who will see your name. There is a clock, and no chat.
quick-find = Find a game
quick-asking = Asking who is there…
quick-others =
    { $n ->
        [0] Nobody else is looking for this game yet.
        [one] { $n } other person is looking. You’ll start soon.
       *[other] { $n } other people are looking. You’ll start soon.
    }
quick-elsewhere =
    { $n ->
        [one] { $n } is waiting for { $rules }.
       *[other] { $n } are waiting for { $rules }.
    }
quick-rules = Rules
quick-bots = Start with bots
quick-bots-soon = Bots after { $s } s
quick-bots-offered = You can now start with bots, or wait on.
quick-stop = Stop looking
quick-not-public = This server doesn’t offer quick play.
quick-rating = Rating
quick-unrated = A game against bots alone isn’t rated.
quick-leavers =
    { $n ->
        [one] { $names } left the game to a bot, and comes last.
       *[other] { $names } left the game to bots, and come last.
    }
quick-new-players = New players
quick-go-private = Private table
quick-join-private = Join the private table
quick-gone-private =
    { $n ->
        [one] { $names } invites you to a private table.
       *[other] { $names } invite you to a private table.
    }
quick-refused-private = A private table can be made only after a quick game.
