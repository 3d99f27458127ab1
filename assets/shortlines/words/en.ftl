title = Shortlines
tagline = Lay the track, and bring every train home.

## Menus

new-game = New game
practice = Practice
practice-note = Start at any level, with a fresh score.
more-levels = More levels
scenarios = Lessons and puzzles
lessons-invitation = New here? Five short lessons teach the game.
lessons-note = Lessons show one skill each, step by step.
puzzles-note = Puzzles: bring every train home in time, with no wreck.
about-level-1 = The meadow: freight only
about-level-2 = The river: passengers too
about-level-3 = The pass: track gets damaged
about-level-4 = The lakes: special trains
about-level-5 = The canyon: two bridges
about-level-6 = The market town
about-level-7 = The harvest
about-level-8 = The coast
about-level-9 = The winter line
about-level-10 = The capital
about-level-11 = Without end, at a random difficulty
save-unsound = its railway is damaged
summary = { $level }, year { $year }, { $points ->
    [one] 1 point
    *[other] { $points } points
    }

## How to play

help-build-title = Lay a line
help-build = Choose Build, and drag from one station to another: switches appear where tracks meet. A drag along a line makes a passing loop.
help-send-title = Send the trains
help-send = A flag shows where a train is bound, its length, and its minute to leave in. Click the master or the flag to send it. Each further minute costs a point.
help-steer-title = Set the way
help-steer = Click a switch to throw it, and a signal to change it. Place more with Signals. Point at a train or a master to see its way: red means a wreck.
help-orders-title = Give orders
help-orders = Right-click a train for Forward, Stop and Back. It can turn back only when it stands, and be stopped on the line only in a damaged section.
help-repair-title = Mend the track
help-repair = Damage wrecks any train but the repair train. Right-click a station to call one, lead it to the damage, and then to any station.
help-points-title = Earn points and stars
help-points = A freight wagon earns 1, a coach 2, and a special's 3 if it never stops. At 0 the game is over. Each of a level's three goals earns a star.
keys-dispatch = Dispatch
keys-build = Build
keys-demolish = Demolish
keys-signal = Place signals
keys-undo = Undo
keys-right-click = Right click
keys-repair = Call the repair train
keys-click = Left click
keys-piece = Pick a piece, as the wheel does
keys-hand = Move the hand
keys-orders = Forward, stop, back
keys-speed = Speed ×0, ×1, ×2, ×4
keys-boards = Goals, timetable
keys-skip = Skip to the next event
keys-slow-down = Slow down in danger

## The strips

level = Level { $level }
endless-level = Level { $level }, difficulty { $difficulty }
year = Year { $year } of { $years }
time-left = { $time } left
mode-dispatch = Dispatch
mode-build = Build
mode-demolish = Demolish
mode-signal = Signals
goals = The level's goals
goals-close = Any click closes this, and the stars above open it again
timetable = Timetable
timetable-empty = The timetable is empty: no train is waiting.
skip = Skip to the next event
skip-danger = A train is on course for a wreck
skip-special = A special train is under way
slow-down = Slow down in danger
slow-down-on = In danger the game drops to ×1. Turn that off
slow-down-off = In danger the game keeps its speed. Make it drop to ×1
slowed-down = Slowed to ×1
avert = Prevent the wreck!
lay-missing = Lay the missing line
pieces-needed = Pieces: { $needed } of { $left }
undo = Undo
piece = Lay this piece with a click
advice-dispatch = Click a master to send a train, and a switch or a signal to change it. Right-click a train for orders.
advice-build = Drag to lay a line, or click to lay the chosen piece. A drag along a line makes a passing loop.
advice-build-few = Drag to lay a line. Pieces left: { $left }. Track that you take up can be laid again.
advice-demolish = Click a piece of track or a signal of your own to take it up, or sweep over many pieces.
advice-signal = Click the track to place a signal, which stops trains both ways. Right-click one to take it away. Signals left: { $left }.
advice-halted = Time stands still. You can build and give orders. { $key } lets it go on.
advice-plan = Once time runs, the red course ends in a wreck. Set the switches and signals first.
advice-connect = { $station } has no line yet. Choose Build, and drag from it to another station.
advice-no-route = A train waits, and no track leads its way: { $from } → { $to }.
advice-standoff = Two trains stand nose to nose. Right-click one to take it back, or build a way round.
advice-damage = The track is damaged. Right-click a station to call a repair train. The nearest: { $station }.
advice-damage-cut-off = No track leads to the damage. Lay a line to it for the repair train, or one round it.
advice-spare-repair = The repair train is not needed now, but its wait is fined. Send it to any station.
advice-send-repair = The repair train is ready under the black flag. Set its way to the damage, and send it.
advice-steer-repair = Lead the repair train into the damaged section. It stops there by itself.
advice-repair-home = The track is repaired. Right-click the repair train, and take it to any station.
advice-special = A special train is under way! Bring it to its station without a stop.
advice-danger = A train is heading for damaged track! Press the red button, or { $key }.
advice-collision = Trains are going to collide! Change a signal or a switch, or press { $key }.
advice-no-rescue = A train is on course for a wreck, and no signal is left to stop it. Try a switch, or new track.
caption-switch = A switch, set along the yellow stripe. Click to throw it.
caption-red-signal = A red signal. Click to turn it green.
caption-green-signal = A green signal. Click to turn it red.
caption-own-signal = Your own signal. Click to take it away.
caption-idle = { $station }: no train is ready.
caption-call = { $station }: no train is ready. Right-click to call a repair train.
way-right = the way is set
way-train = another train stands in its way
way-head-on = another train is coming the other way!
way-offer = no route; { $key } lays the line that is shown
way-no-route = no route, under any setting of the switches
way-no-route-ahead = no route this way leads to its station
way-signal = a red signal is in its way
way-damage = its way leads to damage
way-wrong = the switches lead elsewhere: { $station }
way-switch = a switch is set wrong
way-dead-end = its way leads to a dead end
way-ring = its way goes round in a ring

## Hints

hint-build = Two stations need a line between them. Choose Build ({ $key }).
hint-drag = Press on the end of one station's track, drag to the other's, and let go.
hint-drag-keys = Move the yellow hand to one ring and press { $key }. Then do the same at the other.
hint-dispatch = Now choose Dispatch ({ $key }), to work the switches, the signals and the trains.
hint-signal = Long lines and crossings get signals, which start red. Click this one to turn it green.
hint-switch = This switch leads the wrong way. Click it.
hint-wait = The way is clear. A flag will go up when a train is ready.
hint-send = A train is ready, bound for the station of the flag's colour. Click the master to send it.
hint-watch = The train earns points when it arrives. Don't send another towards it!
hint-start = Time stands still. Let it run ({ $key }) when you are ready.
hint-build-loop = Two trains will leave towards each other. Choose Build ({ $key }), to make them a passing loop.
hint-drag-loop = Press on the line at one ring, drag to the other and let go. A second track appears beside it.
hint-part = Both trains would take the same track. Throw one switch, to give each its own.
hint-pass = Each train takes its own track of the loop. It can go on once the other is in.
hint-back = This train's way is behind it. Right-click it, and choose Back.
hint-forward = Its way is ahead of the locomotive. Right-click it, and choose Forward.
hint-call = Damage would wreck a train. Right-click this station, and call the repair train.
hint-send-repair = Click the black flag. The repair train stops at the damage by itself.

## On the field

station-red = Red station
station-blue = Blue station
station-green = Green station
station-orange = Orange station
station-brown = Brown station
station-light-blue = Light blue station
future-station = Future station
new-station = { $station } has opened
special-leaves = { $station } sends a special train!
train-freight = Freight train
train-passenger = Passenger train
train-special = Special train
train-special-stopped = Special train that has stopped
train-repair = Repair train
consist = { $kind }, { $wagons ->
    [one] 1 wagon
    *[other] { $wagons } wagons
    }, for { $to }
order-forward = F
order-stop = S
order-back = B
# What follows each letter on its button, to make the whole word.
order-forward-rest = orward
order-stop-rest = top
order-back-rest = ack
order-forward-key = {""}
order-stop-key = {""}
order-back-key = {""}
tooltip = { $hint }  [{ $key }]
order-forward-hint = Forward, the locomotive first
order-stop-hint = Stop, and wait for an order
order-back-hint = Back, the last wagon first
call-repair = Call a repair train: −{ $price }
call-on-credit = Call a repair train, and pay { $price } later
waits-at-signal = Red signal
waits-at-switch = Switch set wrong
waits-at-dead-end = Dead end
waits-for-order = Awaits an order
waits-mending = Mending…
danger-ahead = Damage ahead
danger-stop = Stop the train!
danger-collision = Collision ahead!
warning-head-on = Head-on! A train is coming the other way
warning-collision = { $act } would make trains collide
warning-damage = { $act } would send a train at damage
act-signal = Changing this signal
act-switch = Throwing this switch
act-send = This departure
act-order = This order

## Points

cause-delivery = Delivery
cause-forfeit = Special was stopped
cause-delay = Delay
cause-wrong-station = Wrong station
cause-repair-call = Repair train
cause-wreck = Wreck
cause-level-passed = Level passed
passed-title = Level passed!
lost-title = No points are left
solved-title = Every train is home!
wrecked-title = A train was wrecked
time-up-title = Time is up
finale-title = The railway is complete!
tip-wreck = Wrecks cost the most. Point at a master before you send his train: the lit way warns of trains and damage.
tip-delay = Delays cost the most. Join each new station at once, and click its master before the flag's clock runs out.
tip-wrong-station = Wrong stations cost the most. Point at a train to see where the switches lead it.
tip-repair-call = Repair calls cost the most. One repair train can mend several places before it goes home.
tip-scenario = It is the same every time. Plan while time stands still: the timetable shows every train to come but the specials.
verdict-0 = The railway is still running, but no goal was met. Each goal earns a star.
verdict-1 = One star. Passing loops let several trains run at once, and keep the flags green.
verdict-2 = Two stars. One goal is left for another try.
verdict-3 = All three stars. It could not be run better.
solved-verdict = Solved. Each goal earns a star, and all three need a neater way.
ahead-level-2 = Next: the river. It has only three bridges, and passenger trains begin to run.
ahead-level-3 = Next: the mountains, with one pass and one tunnel. Track begins to get damaged.
ahead-level-4 = Next: the lakes. Special trains leave without warning, and must not stop.
ahead-level-5 = Next: the canyon. All traffic shares two bridges, so it needs loops to wait in.
ahead-level-6 = Next: the market town, and the first diesels. On market days everyone is bound for one station.
ahead-level-7 = Next: the harvest. Track must keep to the lanes between the fields, and grain goes in convoys.
ahead-level-8 = Next: the coast in the holiday season, with a long viaduct over the bay.
ahead-level-9 = Next: the winter line, now electric. Every train must pass both a tunnel and a bridge.
ahead-level-10 = Next: the capital, where one rush hour follows another.
career = Your career: { $levels ->
    [one] 1 level
    *[other] { $levels } levels
    }
career-stars = stars
career-trains = trains
career-wagons = wagons
career-on-time = on time
career-specials = specials
career-wrecks = trains wrecked
brought = At the start
total = Points
next-level = Next level
next-scenario = Next
go-endless = On, without end
start-afresh = Start afresh
back-to-plan = Back to your plan
new-field = A new field
retry-year = Year { $year } again ({ $points ->
    [one] 1 point
    *[other] { $points } points
    })

## Refusals

refused-level-over = The level is over
refused-wood = Track cannot be laid in a wood
refused-pond = Track cannot be laid in the pond
refused-water = Track crosses water only by a bridge
refused-rock = Track goes through rock only by a tunnel
refused-houses = People live here. Track must keep to the streets
refused-crops = Track must keep to the lanes between the fields
refused-only-straight = A bridge or a tunnel takes one straight track
refused-no-pieces-left = Too few pieces are left. Take some track up first
refused-station-ground = This is the station's own ground
refused-reserved = This ground is kept for a future station
refused-outside = This is beyond the edge of the field
refused-stub = A station's own track cannot be changed
refused-damaged = Damaged track must be repaired first
refused-cell-full = A cell holds two pieces at most
refused-already-laid = That track is already there
refused-already-joined = These are joined already. For a second line, drag from the middle of a track
refused-no-way-through = No line can be laid between these two points. Taking some track up may make room
refused-no-track = There is no track here
refused-under-train = A train is on that track
refused-ahead-of-train = A train is about to run over that track
refused-nothing-to-undo = There is nothing to undo
refused-no-switch = There is no switch here
refused-switch-locked = The switch is locked under a train
refused-no-signal = There is no signal here
refused-no-signals-left = You have no signal to spare
refused-signal-there = There is a signal here already
refused-signal-in-tunnel = A signal cannot stand in a tunnel
refused-not-own-signal = Only a signal that you placed can be taken away
refused-no-station = There is no such station
refused-no-train-ready = No train is ready here
refused-stub-occupied = A train is on the station's own track
refused-cannot-afford = The call would take your last points. Credit needs a way to damage, and no repair train waiting here
refused-no-train = That train is gone
refused-still-moving = The train must stop first
refused-no-damage-here = A moving train can be stopped only in a damaged section
refused-already-held = It already has the order to stop
refused-mending = It is mending the track
refused-no-danger = That train is in no danger
refused-cannot-avert = No signal can stop this. Try a switch

## Lands and their traffic

land-meadow = The meadow
land-river = The river
land-pass = The pass
land-lakes = The lakes
land-canyon = The canyon
land-market = The market town
land-harvest = The harvest
land-coast = The coast
land-winter = The winter line
land-city = The capital
rush-hour = Rush hour
convoy = Convoy
fair-meadow = Village fair
fair-river = Boat race
fair-pass = Cheese fair
fair-lakes = Fishing contest
fair-canyon = Gold rush
fair-market = Market day
fair-harvest = Harvest festival
fair-coast = Regatta
fair-winter = Ski race
fair-city = Cup final
rush-soon = { $name } in { $time }
more-trains = { $trains ->
    [one] 1 train
    *[other] { $trains } trains
    }
rush-from-to = { $when }: { $trains }, { $from } → { $to }
rush-to = { $when }: { $trains } → { $to }
rush-anywhere = { $when }: { $trains }

## Goals

goal-met = A star! { $goal }: { $target }
goal-trains = Trains delivered
goal-wagons = Wagons delivered
goal-on-time = Trains sent on time
goal-passengers = Passenger trains sent on time
goal-rush = Rush, convoy and fair trains on time
goal-non-stop = Trains that never stopped on the way
goal-specials = Special trains without a stop
goal-streak = Deliveries in a row, no fine or wreck
goal-best-year = Trains delivered in one year
goal-repairs = Repairs made
goal-seconds-left = Seconds to spare at the end

## Mistakes in a level's file

goals-must-be-three = [goals] must have exactly three goals
goal-needs-scenario = "{ $key }" is a goal only in a [scenario]
map-rows = the map must have { $wanted } rows, and has { $found }
map-row = this row of the map must have { $wanted } signs, and has { $found }
map-sign = { $sign } is no sign of the map; those are . t o ~ ^ # w \ / ( )
scenario-long-brief = the brief may have at most { $most } characters
scenario-train-count = a scenario must have from 1 to { $most } trains
scenario-no-station = no station of this colour is listed under "stations"
scenario-station-twice = another station has this colour or this place
scenario-bad-stub = a stub must be two or three cells of open ground, each further from the edge
scenario-no-room = this line cannot be laid in column { $column }, row { $row }
scenario-bad-move = { $sign } is no move; those are -, L and R
scenario-bad-cell = "{ $key }" must be [column, row], both even or both odd
scenario-bad-journey = a train must go between two different stations that have appeared by its time
scenario-stands-later = a train that "stands" is there from the start, and takes no "at" or "leaves"
scenario-trains-overlap = this train would stand on a piece of track that another stands on
scenario-bad-damage = damage must be in a cell of open ground with exactly one piece of track

## Lessons and puzzles

hint-halt = Two trains will leave towards each other. Stop time ({ $key }) while you build.
hint-short-loop = Neither train fits in this loop. Undo it ({ $key }), and drag further.
hint-drag-branch = Drag from one station to the other. Where the new line meets the old, a switch appears.
hint-running = The way is set. While you wait, you can speed time up.
hint-astray = This train has missed its way. Stop it (right-click), and take it back past the switch.
hint-next = The next train is coming soon. While you wait, you can speed time up.
hint-to-buffer = The train will stop by itself at the dead end. Only a standing train can reverse.
hint-stop = There is damage ahead of this train. Press the red button to stop it.
hint-mending = The repair train is mending the track. Then it will wait for an order.
hint-send-spare = Nothing needs mending. Click the black flag, to send the repair train away.
hint-repair-back = The repair train can go to any station. Right-click it, and choose Back.
hint-repair-forward = The way ahead of the repair train is free. Right-click it, and choose Forward.

lesson-1-title = The third station
lesson-1-brief = Join Red to Blue, and send the first train. Green will open soon: its lines can branch from the track that you already have. Follow the hand.
lesson-2-title = Switches
lesson-2-brief = The track is laid, and two switches decide where a train goes. Set them before it leaves. A train that meets a switch from behind waits until it is set its way.
lesson-3-title = The passing loop
lesson-3-brief = These trains leave by themselves, in pairs, towards each other. Each line needs a passing loop, long enough to hold them. Build while time stands still.
lesson-4-title = Reversing
lesson-4-brief = There is no room in the mountains for a curve from Red to Green, and no spare track. A train runs into a dead end, stops, and backs out over the other branch.
lesson-5-title = Repair
lesson-5-brief = A storm has broken the track in two places, and a train is about to leave Red. Stop it with the red button as soon as that appears. Then call the repair train.
puzzle-1-title = Eighteen rails
puzzle-1-brief = Snow has held up the delivery of rails. You have eighteen pieces, and Blue is twenty-five away. But how much track does a train need at any one moment?
puzzle-2-title = One bridge
puzzle-2-brief = Red sends trains to Blue, and Green to Orange. They leave by themselves from both banks at once, some close behind others, and two are specials. There is one bridge, and no signal to spare. Is the shortest line the best?
puzzle-3-title = The short loop
puzzle-3-brief = A long train has met two short ones in the canyon, and the loop holds only one of them. Someone will have to give up ground. Here a wrong station ends the game.
puzzle-4-title = After the flood
puzzle-4-brief = The causeway is broken in two places, and at each a train blocks the way from its station. The line from Green is unfinished, and you have no rails. Is all the track in use?
puzzle-5-title = Clear the line
puzzle-5-brief = A special leaves Red for Blue 26 seconds after the start. By then three slow freight trains will have set out by themselves, and there is only one loop. Where can they all hide?
puzzle-6-title = The sorting yard
puzzle-6-brief = Every train stands in another's way, and all three lines meet in one dead end. What goes in first comes out last. Here a wrong station ends the game.
puzzle-7-title = Rush hour
puzzle-7-brief = Each of six stations has a train for the one opposite, and all should leave within half a minute. The ring round the lake is a single track. Must any two trains ever meet?
