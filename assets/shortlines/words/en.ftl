title = Shortlines
tagline = Lay the track, and bring every train home.

## Menus

new-game = New game
practice = Practice
practice-note = Start at any level, with a fresh score.
more-levels = More levels
about-level-1 = Freight trains only
about-level-2 = Passenger trains too
about-level-3 = The track gets damaged
about-level-4 = Special trains run
about-level-5 = A lively junction
about-level-6 = Market days
about-level-7 = Harvest traffic
about-level-8 = The holiday season
about-level-9 = The main line
about-level-10 = Rush hour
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
help-send = A flag shows where a ready train is bound. Click the master or the flag to send it. From two minutes on, each minute of waiting costs a point.
help-steer-title = Set the way
help-steer = Click a switch to throw it, and a signal to change it. Point at a train or a master to see where the switches lead.
help-orders-title = Give orders
help-orders = Right-click a train for Forward, Stop and Back. It can turn back only when it stands, and be stopped on the line only in a damaged section.
help-repair-title = Mend the track
help-repair = Damage wrecks any train but the repair train. Right-click a station to call one, lead it to the damage, and then to any station.
help-points-title = Keep your points
help-points = A freight wagon earns 1 and a coach 2. The flashing special earns 3 a coach if it never stops. Wrecks cost dearly, and at 0 the game is over.
keys-dispatch = Dispatch
keys-build = Build
keys-demolish = Demolish
keys-undo = Undo
keys-right-click = Right click
keys-repair = Call the repair train
keys-click = Left click
keys-piece = Pick a piece, as the wheel does
keys-hand = Move the hand
keys-orders = Forward, stop, back
keys-speed = Speed ×0, ×1, ×2, ×4

## The strips

level = Level { $level }
endless-level = Level { $level }, difficulty { $difficulty }
year = Year { $year } of { $years }
mode-dispatch = Dispatch
mode-build = Build
mode-demolish = Demolish
undo = Undo
piece = Lay this piece with a click
advice-dispatch = Click a master to send a train, and a switch or a signal to change it. Right-click a train for orders.
advice-build = Drag to lay a line, or click to lay the chosen piece. A drag along a line makes a passing loop.
advice-demolish = Click a piece of track to take it up, or sweep over many.
advice-halted = Time stands still. You can build and give orders. { $key } lets it go on.
advice-connect = { $station } has no line yet. Choose Build, and drag from it to another station.
advice-damage = The track is damaged. Right-click a station to call a repair train.
advice-send-repair = The repair train is ready under the black flag. Set its way to the damage, and send it.
advice-steer-repair = Lead the repair train into the damaged section. It stops there by itself.
advice-repair-home = The track is repaired. Right-click the repair train, and take it to any station.
advice-special = A special train is under way! Bring it to its station without a stop.
advice-danger = A train is heading for damaged track! Press the red button, or { $key }.
caption-switch = A switch, set along the yellow stripe. Click to throw it.
caption-red-signal = A red signal. Click to turn it green.
caption-green-signal = A green signal. Click to turn it red.
caption-idle = { $station }: no train is ready.
caption-call = { $station }: no train is ready. Right-click to call a repair train.
way-right = the way is set
way-train = another train is in its way!
way-signal = a red signal is in its way
way-damage = its way leads to damage
way-wrong = the switches lead elsewhere: { $station }
way-switch = a switch is set wrong
way-dead-end = its way leads to a dead end
way-ring = its way goes round in a ring

## Hints

hint-build = Two stations, and no line between them. Choose Build.
hint-drag = Press on the end of one station's track, drag to the other's, and let go.
hint-dispatch = The line is laid. Now choose Dispatch.
hint-signal = New signals are red, and would stop the train. Click this one to turn it green.
hint-switch = This switch leads the wrong way. Click it.
hint-wait = The way is clear. A flag will go up when a train is ready.
hint-send = A train is ready, bound for the station of the flag's colour. Click the master to send it.
hint-watch = The train earns points when it arrives. Don't send another towards it!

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
order-forward-hint = Forward, the locomotive first
order-stop-hint = Stop, and wait for an order
order-back-hint = Back, the last wagon first
call-repair = Call a repair train: −{ $price }
waits-at-signal = Red signal
waits-at-switch = Switch set wrong
waits-at-dead-end = Dead end
waits-for-order = Awaits an order
waits-mending = Mending…
danger-ahead = Damage ahead
danger-stop = Stop the train!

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
tip-wreck = Wrecks cost the most. Point at a master before you send his train: the lit way warns of trains and damage.
tip-delay = Delays cost the most. Join each new station at once, and click its master before the flag's clock runs out.
tip-wrong-station = Wrong stations cost the most. Point at a train to see where the switches lead it.
tip-repair-call = Repair calls cost the most. One repair train can mend several places before it goes home.
brought = At the start
total = Points
next-level = Next level
again = Try again

## Refusals

refused-level-over = The level is over
refused-wood = Track cannot be laid in a wood
refused-pond = Track cannot be laid in the pond
refused-station-ground = This is the station's own ground
refused-reserved = This ground is kept for a future station
refused-outside = This is beyond the edge of the field
refused-stub = A station's own track cannot be changed
refused-damaged = Damaged track must be repaired first
refused-cell-full = A cell holds two pieces at most
refused-already-laid = That track is already there
refused-already-joined = These are joined already. For a second line, drag from the middle of a track
refused-no-way-through = No line can be laid between these two points
refused-no-track = There is no track here
refused-under-train = A train is on that track
refused-ahead-of-train = A train is about to run over that track
refused-nothing-to-undo = There is nothing to undo
refused-no-switch = There is no switch here
refused-switch-locked = The switch is locked under a train
refused-no-signal = There is no signal here
refused-no-station = There is no such station
refused-no-train-ready = No train is ready here
refused-stub-occupied = A train is on the station's own track
refused-cannot-afford = The call would take your last points
refused-no-train = That train is gone
refused-still-moving = The train must stop first
refused-no-damage-here = A moving train can be stopped only in a damaged section
refused-already-held = It already has the order to stop
refused-mending = It is mending the track
