## Beside a name

people-you = you
people-host = host
people-bot = { $level } bot
people-program = program
people-screen = screen
people-watching = watching
people-away = away
people-stand-in = bot playing
people-aid = memory aid
people-wins =
    { $n ->
        [one] { $n } win
       *[other] { $n } wins
    }

## Buttons

people-remove = Remove { $name }
people-really-remove = Remove?
people-call-stand-in = Let a bot play for { $name }
people-add-bot = Add a bot
people-bot-level = Level of the next bot
people-sit = Sit down
people-watch = Just watch
people-watch-next = Sit out next game
people-minding = minding the table
people-vouched = let in by a friend
people-confirm = Confirm
people-really-confirm = Really them?
people-founder-vouched = A friend let you back in, so you can mind this table but not manage it. For that, open your private link, or the link that Cabo printed for whoever runs it.

## Muting

# Stands for the name of a muted player. Keep it short.
people-muted-name = Muted { $n }
people-mute = Mute a player
people-mute-or-report = Mute or report a player
