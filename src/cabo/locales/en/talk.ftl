talk-title = Log and chat
talk-unread = Log and chat, { $n } unread

## The log

talk-log = Moves
talk-no-moves = Nothing has happened yet.
talk-hand-total = { $name }: { $total }

## The chat

talk-chat = Chat
talk-say = Say something
talk-send = Send
talk-off = Chat is off at this table.
talk-reacted = { $name }: { $emoji } { $meaning }
talk-reaction-clap = Well played
talk-reaction-laugh = Ha!
talk-reaction-wow = Wow
talk-reaction-think = Hmm
talk-reaction-oops = Oops
talk-reaction-fire = On fire
talk-delete = Delete this line by { $name }
talk-really-delete = Delete?
talk-no-chat = No chat
talk-no-chat-help = Nobody can write. Reactions still work.
