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

mistake-frog = `frog` must be on the screen, which is { $width } × { $height }
mistake-colours = `colours` must list one or more colours, each once
mistake-lead = `lead` must be from 0 to { $most }: the supply or the track has room for no more
mistake-lanes = `lanes` must list { $least } to { $most } lanes, not { $count }
mistake-corners = a lane must have { $least } to { $most } corners, not { $count }
mistake-corner = the corner { $at } is more than { $most } pixels off the screen
mistake-length = the track must be { $least } to { $most } pixels long, not { $count }
mistake-spans = a track may have at most { $most } tunnels and bridges
mistake-span = { $span } in `{ $key }` must run forwards, and stay within one lane

## A round

score = Score { $points }
points = { $points ->
    [one] { $points } point
    *[other] { $points } points
    }
supply = { $count } to come
cycle = Cycle the balls
cycle-hint = Cycle the three balls: right button
replace = Replace the balls
replace-hint = Replace all three balls: wheel click
recharging = Recharging: { $seconds } s
combination = Combo ×{ $step }
first-hint = Click to shoot. Three of a colour burst!

## Its end

won = Victory!
won-last = The volcano is tamed!
score-parts = { $balls } for the balls + { $bonus } for speed
new-record = A new record! Sign it:
record-stands = The record stands: { $holder }, { $points }
nickname-hint = Your nickname, up to 16 characters
nickname-refused = Only a record enters the hall
submit = To the hall
next = Next level
again = Play again
levels = Levels
lost = Swallowed!
lost-tip = Burst the front of the chain first, and open gaps: balls that nothing pushes roll back.

## How to play

help-match = Three or more of one colour burst, for 10 points a ball.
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
