## Muting and reporting

manners-mute-help = Muting hides a player’s chat, reactions and name on this device. They aren’t told.
manners-mute = Mute
manners-unmute = Unmute
manners-report = Report
manners-why = What is wrong?
manners-reason-name = Their name
manners-reason-chat = Chat or reactions
manners-reason-stalling = Holding up the game
manners-reason-cheating = Cheating
manners-report-help = Whoever runs this server gets their name and their latest chat. The player isn’t told.
manners-send = Send the report
manners-reported = Reported. Thank you.

## Forget me

manners-forget-erases = This erases your names and your chat from every table, result and review on this server, and any rating from quick play. The games stay, with “Anon” in your place.
manners-forget-loses = It can’t be undone. You lose your seats, and any tables that you host.
manners-forget-keeps = Your progress, past games, score pads and settings stay in this browser. A ban stays until it ends, and a report about you keeps your key’s fingerprint and your network address until it expires. What others wrote, what their devices hold and the operator’s backups aren’t changed. Scraps of the text may stay on the server’s disk for a while, where no player can reach them.
manners-forget = Forget me
manners-really-forget = Erase for good?
manners-forgetting = Erasing…
manners-forgotten-title = You are forgotten
manners-forgotten = Your names and chat are gone from this server. If you play again, you start as somebody new.

## Privacy

manners-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
manners-no-account = Cabo has no accounts, cookies, adverts or trackers. You are known only by a random key that your browser made.
manners-on-server = On this server
manners-tables = A table holds your name, face, moves and chat, even lines that a host deleted, and a fingerprint of your key. It is deleted once it has been idle for { $days }, or { $named } if its host named it. Anyone with a round’s link can see its names and moves.
manners-quick = Quick play holds your name and face while you wait, and stores a rating under your key’s fingerprint, until you ask to be forgotten. The others in a quick game get a part of that fingerprint, so that a mute lasts.
manners-reports = A report holds the reason, the table, the fingerprints of both keys, and the reported player’s recent names, latest chat and network address, for { $days }. A ban holds a fingerprint or an address until it ends, at most { $ban }.
manners-addresses = Otherwise Cabo has your network address only in memory, to stop floods and abuse. Whoever runs the server may keep backups, or logs of their own.
manners-in-browser = In this browser
manners-browser = Your key, name, settings, seats, past games, progress and score pads, and whom you have muted. They stay until you clear this site’s data in your browser.
manners-operator = Who runs this server
manners-no-contact = They haven’t said how to reach them. Ask whoever gave you the link.
manners-no-server = This site has no accounts, cookies, adverts or trackers, and no game server: Cabo runs in your browser. Whoever hosts its files sees your network address, as any website does.
manners-browser-tables = So do the tables that you host, with your guests’ names, moves and chat.
manners-as-host = When you invite friends
manners-as-guest = When you join a friend
manners-guest = Your name, moves and chat go to your host’s browser by the same servers, and stay there until the host clears this site’s data. There is no operator to report to, but you can mute anyone.

## Why a report is refused

manners-refused-no-seat = Only somebody at this table can report a player here.
manners-refused-nobody = That isn’t another player at this table.
manners-refused-too-many = Too many reports from your network. Try again in ten minutes, and mute the player meanwhile.
manners-refused-full = This server has too many reports to take another. You can still mute the player.
