title = Zuma 17
tagline = A frog, three balls, and a chain that will not stop.

## Menus

hall = Hall of fame
leave = Leave
main-menu = Main menu
censer-hint = Go in peace. Your round will wait for you
escape = Escape!
vacant = Nobody yet
watch-record = Watch the replay
more-levels = More levels
locked = Win level { $number } to open this one
adventure = Adventure
classic = Classic
endless = Endless
editor = Editor
edit = Edit
choose-endless = Endless: choose a track
choose-to-edit = Editor: start from…
about-endless = The chain never ends, and keeps getting faster. How long can you last?
    Every track that you open in Adventure or Classic appears here.
about-editor = Shape a track of your own, try it, and save it to play in Classic and Endless.
    You can start from any track that you have opened.
record = Record: { $holder }, { $points }

## Levels

numbered-level = { $number }. { $title }
level-meadow = Meadow
level-spiral = Snail Shell
level-serpentine = Serpentine
level-portal = Portal
level-tunnel = The Mine
level-crossing = Mill Bridge
level-butterfly = Butterfly
level-slalom = Slalom
level-volcano = Volcano

## Mistakes in a level's file

mistake-place = `{ $key }` must be on the screen, which is { $width } × { $height }
mistake-colours = `colours` must list one or more colours, each once
mistake-lead = `lead` must be from 0 to { $most }: the supply or the track has room for no more
mistake-lanes = `lanes` must list { $least } to { $most } lanes, not { $count }
mistake-corners = a lane must have { $least } to { $most } corners, not { $count }
mistake-corner = the corner { $at } is more than { $most } pixels off the screen
mistake-length = the track must be { $least } to { $most } pixels long, not { $count }
mistake-spans = a track may have at most { $most } tunnels and bridges
mistake-span = { $span } in `{ $key }` must run forwards, and stay within one lane
mistake-frog-on-track = the frog must stay at least 25 pixels from the middle of the track; move `frog`
mistake-seat-and-rail = a level has `seat` or `rail`, not both
mistake-stars = `stars` must give the lower score first

## A round

score = Score { $points }
points = { $points ->
    [one] { $points } point
    *[other] { $points } points
    }
supply = { $count } to come
hearts-left = King's hearts: { $count }
test-play = A test play. Esc returns to the editor
cycle = Cycle the balls
cycle-hint = Cycle the three balls: right button
replace = Replace the balls
replace-hint = Replace all three balls: wheel click
recharging = Recharging: { $seconds } s
combination = Combo ×{ $step }
first-hint = Click or press { $key }. Three of a colour burst!
hop = Hop
hop-hint = Hop to the other seat, or turn round on a rail
streak = Streak ×{ $shots }
gap-shot = Through the gap!
eruption = Eruption!
promoted = New rank: { $rank }
tip-cycle = Wrong colour? Right-click or press { $key } to cycle.
tip-replace = Click the wheel or press { $key } for new balls.
tip-seats = Click the other lily pad or press { $key } to hop.
tip-rail = The frog rides the rail, and shoots across it.
tip-twins = Two chains and two monsters. Watch both!
tip-ice = A ball in ice takes two bursts.
tip-eruptions = When the ground rumbles, the chain is about to leap.
tip-king = Open a gap, and hit the King once his bubble pops.
tip-snap = Matching ends snap shut and knock the chain back.
tip-coin = A coin! Open a gap, and shoot it before it goes.

## Its end

won = Victory!
won-last = The volcano is tamed!
new-record = A new record! Sign it:
record-stands = The record stands: { $holder }, { $points }
your-nickname = Your nickname:
nickname-hint = Your nickname, up to 16 characters
submit = To the hall
next = Next level
again = Play again
again-hint = Play again. A quicker win scores more
levels = Levels
lost = Swallowed!
lost-tip = Burst the front of the chain first, and open gaps: balls that nothing pushes roll back.
won-king = The King is beaten!
sum = { $first } + { $second }
part-balls = balls { $points }
part-skill = skill { $points }
part-coins = coins { $points }
part-time = quick win { $points }
part-track = track to spare { $points }
star-win = a win
submit-own = Sign
to-map = To the map
to-tracks = Tracks
to-editor = To the editor
to-finale = Onwards!
lost-tip-snap = Leave the same colour on both sides of a gap: the ends snap together and knock the chain back.
lost-tip-king = Each hit throws the chain forwards. Burst its front first, and strike when there is room.

## How to play

help-match = Three of a colour burst. Streaks and shots through gaps score more.
help-combination = Close a gap on three of a colour for a combo: points ×2, ×3…
help-end = Clear every ball before the first one reaches the monster.
help-left-title = Shoot
help-left = The ball under the frog's feet.
    Key: { $key }
help-right-title = Cycle
help-right = The three balls change places.
    Key: { $key }
help-wheel-title = Replace
help-wheel = Three new balls, once in 10 s.
    Key: { $key }
keys-aim = Aim, as the mouse does
help-aiming = Aim with the mouse, or with the left and right arrows. Esc pauses.
coin = Coin
coin-effect = Points, if you can reach it
keys-hop = Hop to the other seat

## Power-ups

power-bomb = Bomb
power-bomb-effect = Bursts every ball near it
power-bomb-help = Bomb: bursts every ball near it.
power-slow = Slow
power-slow-effect = The chain crawls for a while
power-slow-help = Slow: the chain crawls for a while.
power-reverse = Reverse
power-reverse-effect = The chain runs backwards
power-reverse-help = Reverse: the chain runs backwards.
power-accuracy = Accuracy
power-accuracy-effect = Fast shots that find their colour
power-accuracy-help = Accuracy: fast shots that find their colour.
power-blast = Colour blast
power-blast-effect = Bursts every ball of its colour
power-blast-help = Colour blast: bursts all of its colour.
power-id-taken = one of the game's own power-ups has that id
power-weight = its WEIGHT must be from 1 to { $most }
deed-too-many = an answer may have at most { $most } deeds
deed-no-ball = no ball on the field has the id { $id }
deed-push = a Push goes at most { $most } either way
deed-pace = a Pace is at most { $most } percent either way
deed-too-long = an effect lasts at most { $most } sixtieths of a second
deed-show = a Show needs a place near the screen, and a name of at most { $most } bytes
trial-never-acted = { $id } did nothing, from any ball of any chain that it was tried in

## The adventure

easy = Easy
normal = Normal
hard = Hard
difficulty-hint = The chain moves at { $percent }%
locked-stage = Win stage { $number } to open this one
save-unsound = its round is damaged
no-such-stage = the adventure's stages are adventure-1 to adventure-{ $last }
land-marsh = Lily Marsh
land-dunes = Singing Dunes
land-shore = Twin Shore
land-glacier = Blue Glacier
land-caves = Crystal Caves
land-crater = King's Crater
land-space = Outer Space
finale-title = The island is free!
finale-story = The Glutton King had only ever been hungry, and nobody had asked him to dinner. Now the chains stand still, the monsters doze in the sun, and the crown fits the frog rather well.
stage-lily = Lily Pad
stage-snail = Snail
stage-lodge = Beaver Lodge
stage-pike = Pike
stage-oasis = Oasis
stage-pyramid = Pyramid
stage-sidewinder = Sidewinder
stage-mirage = Mirage
stage-tide = Ebb and Flow
stage-octopus = Octopus
stage-scallop = Scallop
stage-whirlpool = Whirlpool
stage-snowflake = Snowflake
stage-icicles = Icicles
stage-skater = Figure Skater
stage-crevasse = Crevasse
stage-stalactite = Stalactite
stage-geode = Geode
stage-echo = Echo
stage-glowworms = Glow-worms
stage-vent = The Vent
stage-forge = The Forge
stage-salamanders = Salamanders
stage-throne = Throne of Fire

## Ranks in an endless round

rank-1 = Spawn
rank-2 = Tadpole
rank-3 = Froglet
rank-4 = Hopper
rank-5 = Flycatcher
rank-6 = Croaker
rank-7 = Bullfrog
rank-8 = Marksman
rank-9 = Pond Knight
rank-10 = Marsh Baron
rank-11 = Frog Prince
rank-12 = Legend
rank-beyond = { $rank } { $number }

## The editor

new-track = A new track
corner = Corners
tunnel = Tunnel
bridge = Bridge
portal = Portal
erase = Eraser
cursor = Edit with the keyboard
undo = Undo
redo = Redo
undo-nothing = There is nothing to undo
redo-nothing = There is nothing to redo
figures = Options
try = Try it
done = Done
advice-corner = Drag a corner or the frog. Click the track to bend it, or open ground to lengthen it. Right-click removes.
advice-tunnel = Drag along the track to roof it over.
advice-bridge = Drag along the track where it should pass over itself.
advice-portal = Click a corner: the chain leaps from there to the next one.
advice-erase = Click a corner, a portal, a tunnel or a bridge to remove it.
advice-cursor = Arrows move the cursor, and Tab jumps to the next corner. Space uses the tool, and Del removes. Esc ends.
advice-carrying = Move with the arrows, and press Space to let go.
editor-frog-on-track = The frog is on the track. Move one of them.
editor-needs-title = Give the level a title, and then save it.
editor-stored = Saved. It is in Classic, under More levels.
editor-off-track = Begin on the track.
editor-corners = Between portals, a track has 3 to 200 corners.
editor-length = A track is 300 to 30,000 pixels long.
editor-too-many-portals = A track has at most 7 portals.
editor-too-many-covers = A track has at most 16 tunnels and bridges.
editor-cover-in-portal = A tunnel or a bridge cannot run through a portal.
editor-portal-at-end = That is too near the end. Add a corner, or choose another.
editor-nothing-to-erase = There is nothing to remove here.
figure-title = Title
figure-land = Land: { $value }
figure-rules = Rules: { $value }
figure-stand = Frog: { $value }
figure-twin = Twin track: { $value }
figure-king = King: { $value }
figure-yes = yes
figure-no = no
stand-fixed = one seat
stand-seats = two seats
stand-rail = on a rail
figure-speed = Speed: { $value }
figure-supply = Balls in all: { $value }
figure-lead = Balls at the start: { $value }
figure-colours = Colours: { $value }
figure-repeat = Neighbours alike: { $value }%
figure-ice = Balls in ice: { $value }%
figure-eruptions = { $value ->
    [0] No eruptions
    *[other] An eruption every { $value } s
    }
