menu-title = Menu

## For the host

menu-pause = Pause
menu-resume = Resume
menu-to-lobby = End the game
menu-really-to-lobby = End it for everyone?

## This device

menu-device = This device
menu-sound = Sound and vibration
menu-banter = Bots talk
menu-theme = Theme
menu-theme-auto = Automatic
menu-theme-light = Light
menu-theme-dark = Dark
menu-shortcuts = Keyboard shortcuts
menu-shortcuts-help = Each button shows its key. 1 to 9 are your cards, the arrows reach anyone’s, Esc cancels, L opens the log and H the rules.

## Your seat

menu-people = At the table
menu-invite = Invite friends
menu-aid = Memory aid
menu-aid-help = Keeps the cards that you know face up. Everyone sees that you use it.
menu-rename = Change your name
menu-save-name = Use this name
menu-other-seat = I already had another seat at this table
menu-leave = Leave the table
menu-really-leave = Give up your seat?
menu-key = Your key: another device, or a backup

## Your data

menu-forget = Forget me
menu-privacy = Privacy
menu-unmute-all = Unmute everyone ({ $n })
