## Coming in

door-code = Table code
door-join = Join
door-title = Join table { $code }
door-seated = At the table: { $players }.
door-seated-count = At the table: { $n } players.
door-under-way = They are playing. You can watch, and sit down for the next game.
door-name = Your name
door-no-name = Type a name, so that the others know who you are.
door-screen-name = TV

## Getting a seat back

door-been-here = Already have a seat?
door-i-am = I am { $name }
door-namesake-title = { $name } is already here
door-namesake = Is that you, on another device? Then ask for your seat back. If you are another { $name }, you get a number.
door-someone-else = I am someone else
door-asking-title = Asking for { $name }’s seat
door-pin = The table sees this number too, so they can check that it is you.
door-waiting-for = Waiting for { OR($approvers) } to let you in.
door-no-approver = Nobody else at this table can let you in. If you saved your private link, open it. Otherwise, start a new game.
door-cancel = Cancel
door-not-approved = The table didn’t approve that. You can ask again.
door-request-title = Request for a seat
door-approve = Let them in
door-decline = Refuse

## A private link, in a browser that has another seat

door-two-seats-title = You already have a seat here
door-two-seats = This link is for another seat at the same table. A browser can hold only one, so taking it leaves yours empty.
door-keep-seat = Keep my seat
door-take-link = Take the link’s seat

## When the connection fails or ends

door-silent-title = No live connection
door-silent = The server answers, but its live connection won’t open. A proxy, VPN or firewall is probably blocking WebSockets. Try another network, or tell the host.
door-misread = The server didn’t understand this page. Reload it.
door-updated = Cabo has been updated. Reload this page.
door-table-gone = This table is gone. Tables are deleted when long unused.
door-gone-title = You are no longer at this table
door-elsewhere-title = Your seat is open elsewhere
door-ended-left = This device no longer has a seat here.
door-ended-removed = You have been removed from this table.
door-ended-moved = Your seat has moved to another device.
door-ended-closed = Whoever runs this server has closed this table.
door-ended-banned =
    Whoever runs this server has banned you, or your network. { $days ->
        [1] { $hours ->
            [1] The ban ends within an hour.
           *[other] The ban ends within { $hours } hours.
        }
       *[other] The ban ends within { $days } days.
    }
door-ended-tabs = This table is open in too many other tabs, so this one has stepped back.
door-by-removed = { $by } removed you from this table.
door-by-moved = { $by } let another device take your seat.
door-play-here = Play here
door-come-back = Join again
door-approvers-away = { OR($approvers) } could let you in, but must open the table first. Your private link needs nobody’s help.
door-vouched = A friend has said that it is you. You get the seat between rounds, once it has been empty for a minute.
door-key-first = Open your private link if you saved it. If you didn’t, ask the table:
door-other-sites-key = That key is for another address, so it won’t work here.
door-asking-in = Asking to be let in
door-request-seat = Someone says they are { $name }, on a new device.
door-request-new = { $name } asks to join.
door-request-removed = { $name }, who was removed, asks to come back.
door-request-check = Ask whether their screen shows { $pin }.
door-request-connected = { $name } is connected right now, and would lose the seat.
door-request-yours = That is your seat, and this device would lose it.
door-known-left = Welcome back, { $name }.
door-known-taken = Another device is playing as { $name }, but the seat was yours first.
door-known-removed = You were removed from this table, { $name }. Only the host can let you back in.
door-return-left = Join again
door-return-taken = Take my seat back
door-return-removed = Ask to join
door-waiting-room = Waiting room
door-waiting-room-help = The host lets each newcomer in. Removing somebody turns this on.
door-later = Later
door-seat-in-use = That seat is open on another device. Approve this request there.
