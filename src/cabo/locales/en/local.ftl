## The static site, which has no server

local-fetching = Fetching the game. This happens once.
local-share = { $percent }%
local-starting = Starting the game…
local-ready = Ready to play, even offline.
local-not-kept = Ready to play, but this browser won’t keep it for offline.
local-not-loaded = The game couldn’t be loaded. Check your connection, and that your browser is up to date.
local-too-old = This browser can’t run the game by itself. It needs Safari 16.4, Chrome 112 or Firefox 114 or newer, and not Lockdown Mode.
local-failed = Something went wrong in the game. Try again, and it will go on from where it was saved.
local-unreadable = This game is damaged, or was saved by a newer Cabo.
local-unsaved = This game isn’t being saved: the browser’s storage is full or blocked.
local-no-table = You have left that game, or it was played in another browser. Here, a game stays where it was played.
local-no-round = That round isn’t in this browser. To send a round to someone, use Share in its review.
local-link = The link holds the whole round, so it never expires.
local-set-up = Set up a table of bots
local-need-two = Add a bot to start.
local-needs-server = Playing with friends needs a server. Install Cabo on a computer, and run:
local-with-friends = Play with friends at { $server }
local-other-tab = This game is now open in another tab.
local-last-game = Back to your last game
local-rounds-stay = A round can be reviewed only where it was played. To take one along, use Share in its review.
