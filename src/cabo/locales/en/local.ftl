## The static site, which has no server

local-fetching = Fetching the game. This happens once.
local-starting = Starting the game…
local-ready = Ready to play, even offline.
local-not-kept = Ready to play, but this browser won’t keep it for offline.
local-not-loaded = The game couldn’t be loaded. Check your connection, and that your browser is up to date.
local-failed = Something went wrong in the game. Try again, and it will go on from where it was saved.
local-unreadable = This game is damaged, or was saved by a newer Cabo.
local-unsaved = This game isn’t being saved: the browser’s storage is full or blocked.
local-no-table = That game isn’t in this browser. Here, a game stays on the device that played it.
local-no-round = That round isn’t in this browser. To send a round to someone, use Share in its review.
local-link = The link holds the whole round, so it never expires.
local-set-up = Set up a table of bots
local-need-two = Add a bot to start.
local-needs-server = Playing with friends needs a server. Install Cabo on a computer, and run:
local-with-friends = Play with friends at { $server }
