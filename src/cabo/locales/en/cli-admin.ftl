## Lists

cli-admin-no-tables = There are no tables.
cli-admin-no-reports = There are no reports.
cli-admin-no-bans = Nobody is banned.
cli-admin-stage =
    { $stage ->
        [lobby] in the lobby
        [results] at the results
        [closed] closed
        [unreadable] damaged
       *[play] in a round
    }
cli-admin-role =
    { $role ->
        [left] gone
        [bot] bot
        [program] program
        [screen] screen
       *[person] person
    }
cli-admin-reason =
    { $reason ->
        [name] offensive name
        [chat] abusive chat
        [stalling] stalling
       *[cheating] cheating
    }
cli-admin-seat = seat { $seat }  key { $key }
cli-admin-reported = About { $who }  address { $address }
cli-admin-reporter = From { $who }
cli-admin-erased = (since forgotten: name and chat erased)
cli-admin-reactions = Reactions sent: { $count }

## What a command will do

cli-admin-will-close = This ends table { $code } for good, and tells its players. Its finished rounds can still be reviewed.
cli-admin-will-ban-key = This keeps key { $key } from every table and from quick play until { $until }. That includes any game under way.
cli-admin-will-ban-address = This keeps everyone at { $address } from every table and from quick play until { $until }. That includes any game under way.
cli-admin-may-be-proxy = That isn’t a public address. If it is a proxy’s, and --trusted-proxy doesn’t name it, this bans all your players.
cli-admin-will-forget-key = This erases the names and chat of key { $key } from every table and report, and deletes its rating.
cli-admin-will-forget-seat = This erases those names, and their chat, from table { $code } and its reports.
cli-admin-no-undo = It can’t be undone. With SQLite, play waits while the file is rewritten.
cli-admin-ask = Go ahead? [y/N]
# The answers that mean yes.
cli-admin-yes = y yes

## What it did

cli-admin-closed = Table { $code } is closed.
cli-admin-banned = { $who } is banned until { $until }.
cli-admin-unbanned = { $who } is no longer banned.
cli-admin-forgotten = Erased. Tables changed: { $count }. Earlier backups still hold the text.
cli-admin-scrub-waits = Another program is reading the file, so its journal still holds the text. A running server clears it once that ends.
cli-admin-backed-up = The backup is { $path }. It holds names, chat and hidden cards, so keep it private.

## Why it changed nothing

cli-admin-declined = Nothing was changed.
cli-admin-no-terminal = Nothing was changed, since there is no terminal to ask at. Add --yes to go ahead.
cli-admin-no-table = There is no table “{ $typed }”. See cabo admin tables.
cli-admin-no-seat = Table { $code } has no seat { $seat }. See cabo admin tables { $code }.
cli-admin-bad-key = “{ $typed }” isn’t a key. Copy one from cabo admin tables or reports.
cli-admin-which-seat = { $code } is a table. Say whom to erase there with --seat N, or give their key to erase them everywhere. See cabo admin tables { $code }.
cli-admin-no-key = Nobody here has the key { $typed }.
cli-admin-many-keys = Several keys begin with { $typed }. Give more of it: --json shows keys whole.
cli-admin-bad-address = “{ $typed }” isn’t an address. Give one IPv4 address, or an IPv6 address or its /64.
cli-admin-bad-duration = “{ $typed }” isn’t a time from a minute to { $most } days. Write it like 30m, 12h, 7d or 2w.
cli-admin-not-banned = { $who } isn’t banned. See cabo admin bans.
cli-admin-backup-exists = { $path } exists already. Give the name of a new file.
cli-admin-backup-postgres = This command copies SQLite only. For PostgreSQL, use pg_dump --format=custom --schema=cabo.
