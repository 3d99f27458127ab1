title = Ecosystem
tagline = A lake, a meadow, and everyone who lives there.
milestones = { $reached } of { $total } { $total ->
    [one] world
    *[other] worlds
    }

## Worlds and kinds

world-classic = Classic
world-balanced = Balanced
world-foxes = Foxes
world-evolution = Evolution
kind-fish = fish
kind-duck = duck
kind-sparrow = sparrow
kind-turtle = turtle
kind-rabbit = rabbit
kind-tree = tree
kind-cabbage = cabbage
kind-algae = algae
kind-stone = stone
kind-fox = fox
kind-grass = grass
who = { $kind } #{ $id }
fact-health = health { $health }
fact-female = female
fact-male = male
fact-pregnant = { $turns ->
    [one] gives birth next turn
    *[other] gives birth in { $turns } turns
    }
fact-held = cannot move
fact-attribute = { $name }: { $value }
fact-figure = { $name }: { $value }
fact-age = age { $age }
trait-health = health at birth
trait-swim = swimming speed
trait-walk = walking speed
trait-fly = flying speed
trait-gestation = gestation
trait-litter = litter
trait-hunger = turns between pangs
trait-bite = bite
trait-catch = chance of being caught
trait-sprout = share of the seeds
trait-max_health = most health
trait-lifespan = lifespan
trait-effort = cost of speed
trait-dodge = dodge
trait-vitality = health
trait-age = age
measure-mean = { $kind }: { $figure }

## Events

event-swim = { $who } swims from { $from } to { $to }
event-walk = { $who } walks from { $from } to { $to }
event-fly = { $who } flies from { $from } to { $to }
event-swim-stopped = { $who } tries to swim, and stays at { $from }
event-walk-stopped = { $who } tries to walk, and stays at { $from }
event-fly-stopped = { $who } tries to fly, and stays at { $from }
event-eat = { $who } eats { $other-whom }: +{ $amount }
event-miss = { $who } fails to catch { $other-whom }
event-mate = { $who } and { $other } mate
event-birth = { $count ->
    [1] { $who } gives birth to #{ $first }
    [2] { $who } gives birth to #{ $first } and #{ $last }
    *[other] { $who } gives birth to { $count } young, #{ $first }–{ $last }
    }
event-nurse = { $who } nurses her young: −{ $amount }
event-grow = { $who } grows: +1
event-hunger = { $who } goes hungry: −1
event-sprout = { $who } sprouts at { $at }
event-die = { $who } dies
event-die-old = { $who } dies of old age
event-tire = { $who } tires: −{ $amount }
event-plain = { $who }: { $rule }
event-plain-pair = { $who } and { $other }: { $rule }

## The console

log-heading = World: { $world }, { $width } × { $height } cells, { $seeds }
log-seed = seed { $seed }
log-seeds = seeds { $first } to { $last }
log-legend = On the map: ~ water, . land, { $letters }; a digit for several objects, + for ten or more
log-turn = { $turn ->
    [0] Turn 0: the start
    *[other] Turn { $turn }
    }
log-all-grow = growth gives 1 to { $kind } #{ $ids }
log-all-hunger = hunger takes 1 from { $kind } #{ $ids }
log-objects = { $count ->
    [0] No objects are left
    [1] 1 object: { $kinds }
    *[other] { $count } objects: { $kinds }
    }
log-object = { $who } at { $at }
column-seed = seed
column-turn = turn
seed-chosen = seed { $seed } (--seed { $seed } repeats this run)
limit-reached = seed { $seed }: stopped, since turn { $turn } would pass the limit of { $limit } objects; --limit raises it
more-stopped = { $first }
    { $count ->
    [one] 1 more seed stopped early
    *[other] { $count } more seeds stopped early
    }
call-map-in-csv = --map needs --format text or jsonl
call-no-such-addon = there is no add-on "{ $id }"; the add-ons are: { $ids }
call-no-such-world = there is no such file or world; the worlds are: { $names }
call-no-such-kind = --until-extinct: there is no kind "{ $name }"; the kinds are: { $names }
call-too-many = --vary gives more than the limit of { $limit } combinations in one call; split them with --shard
call-varied-twice = --vary has the key { $key } twice
call-other-columns = the values of --vary give worlds with different kinds or traits, which one table cannot hold
call-shard-needs-seeds = --shard needs --seed or --seeds, so that all shards have the same runs to share
call-plot-keys = --plot draws at most two varied keys; fix the others with --set
call-plot-is-log = --plot and --log name the same file
time-left = time left:
plot-over-time = The mean over the runs, with a band of one standard deviation. { $options }
plot-by-key = At the last turn: the mean over the runs, with a band of one standard deviation. { $options }
plot-heat = At the last turn: the mean over the runs. { $options }
plot-lasted = turns until the last { $kind } died, or the end
plot-runs-going = runs still going
plot-ended-early = Runs that ended early: { $early } of { $runs } (at the limit of objects: { $full }). A mean stops at a dot, where the first of its runs ended.
plot-full = Runs that reached the limit of objects: { $full } of { $runs }. Where any did, there is no mean, and × gives their number.
plot-unstarted = Runs that could not start, and are left out: { $count }.
plot-only-alive = only runs with the kind alive: down to { $fewest } of { $runs }
plot-no-png = this Igroteka cannot draw a PNG; ask for an .svg
trial-never-acted = its rule "{ $rule }" did not act in { $turns } turns, among its own kinds, the built-in ones and a hunter of them all

## World files

world-no-map = the world has no map: give it `map`, `[terrain]` or `base`
world-two-maps = give either `map` or `[terrain]`, not both
world-over-limit = the world starts with more objects than the limit of { $limit }; on the console, --limit raises it
world-base-crowded = the base's population does not fit this map, so give a [population] of your own: { $cause }
world-needs-addon = the world needs the add-on "{ $id }": put its library into the games folder
world-no-such-file = there is no file "{ $name }" in the world's folder, and a world names only files there or below
world-bases-too-deep = the world is its own base, or has more than { $limit } bases under it
world-reread = The world's file has changed, and was read again.
map-empty = the map has no rows
map-bad-symbol = the map has { $character }; a cell is "~" (water), "." (land), or the letter of a plant or thing
map-too-large = the map is larger than the limit of { $limit } × { $limit } cells
map-ragged = the map is ragged: this row has a length of { $cells }, and the first of { $first }
map-animal = the map has { $character }, the letter of the kind { $kind }; it can hold only plants and things
map-not-png = the map is not a PNG that can be read: { $cause }
eats-own-kind = no animal eats its own kind
unknown-kind = unknown kind "{ $name }"; { $hint }. A kind from an add-on needs its library in the games folder
unknown-kind-or-new = unknown kind "{ $name }"; { $hint }. A new species needs a `class`, and one from an add-on its library
must-be-share = `{ $key }` must be a share from 0 to 1, such as 0.4
must-be-cell = `{ $key }` must be a cell, such as [3, 0]
must-be-colour = `{ $key }` must be a colour, such as "#d9534f"
must-be-letter = `{ $key }` must be one letter
must-apply = `{ $key }` does not apply to the kind { $kind }
letter-taken = the kind { $kind } has this letter already
kind-keeps-class = the class of "{ $name }" cannot be changed
pregnant-male = a male cannot be pregnant

## Refusals

no-off-the-map = { $at } is off the map, which is { $width } × { $height } and counts from 0
no-life-on-land = { $kind } cannot live on land
no-life-in-water = { $kind } cannot live in water
no-occupied = this cell already has its { $kind }
no-room = there is no room for that many of the kind { $kind }; free cells where it can live: { $cells }
no-full = the world would pass its limit of { $limit } objects
no-not-alive = { $kind } is not alive
no-not-an-animal = { $kind } is not an animal
no-such-object = there is no such object
no-such-kind = there is no kind "{ $name }"
no-such-attribute = no add-on declares an attribute "{ $name }"
no-such-figure = there is no figure "{ $name }" that applies to this kind
no-bad-command = command { $code } is unknown or out of place
no-bad-name = "{ $name }" is not a name: up to 32 lower-case letters, digits, - and _, beginning with a letter
no-name-taken = the name "{ $name }" is taken
no-too-many-kinds = a world can have at most { $limit } kinds
no-unsound = "{ $name }" has a figure or an order out of range, or is an edible thing
no-table = it offers no objects that this version can use
no-panicked = it failed: { $message }
fault-in-rule = the add-on { $addon }: a command of its rule "{ $rule }" was refused: { $cause }
fault-in-declaration = the add-on { $addon } is left out: { $cause }

## The menu

about-classic = The plain rules and no others. Nobody goes hungry, so sooner or later the numbers explode. Whose will it be this time?
about-balanced = Hunger and new growth keep five species alive. Only ducks eat fish, and a female mates only if she is well fed and has room.
about-foxes = Rabbits multiply, foxes feast, rabbits crash and foxes starve, round and round. The phase plot shows the loop.
about-evolution = Fast rabbits escape more often, and pass their speed on. Watch it climb, then take the foxes away.
about-own = Your own file of this name, in place of the built-in world.
save-unsound = the saved world is damaged
keys-run = Run, or stop
keys-step = Play one turn
keys-zoom = Zoom
keys-fit = See the whole map
keys-tabs = Chart, events, figures
keys-menu = Main menu
keys-look = Magnifying glass
keys-ground = Water, land, eraser
keys-kind = Take a kind to paint
keys-cursor = Move the cursor
keys-use = Look, or paint
keys-seed = Start from another seed
keys-export = Export the world

help-move-title = Everyone wanders
help-move = Each turn every animal swims, walks or flies a few cells at random. Shores, trees and stones stop those on the way.
help-eat-title = They eat what they meet
help-eat = An animal eats what it finds on its cell. The +4 that floats up is the health that it gains. Plants grow back.
help-breed-title = Pairs have young
help-breed = A male and a female on one cell mate. She wears a pink badge until the young are born.
help-look-title = Look closely
help-look = Click a creature to follow it. Drag to pan, and turn the wheel to zoom. { $stop } stops and starts time.
help-paint-title = Change the world
help-paint = Pick a brush under the map, and paint. A right click drops the brush. On the keyboard, { $up } { $left } { $down } { $right } move and { $use } paints.
help-tune-title = Experiment
help-tune = Move the sliders, and watch the chart answer. Export writes the world as a file that the console runs.

## The window

turn = Turn { $turn }
menu = Choose a world
run = Run
stop = Stop
step = Step
step-hint = Play one turn
speed = Speed
speed-hint = Speed  [PgUp, PgDn]
pace = { $turns ->
    [one] 1 turn a second
    *[other] { $turns } turns a second
    }
pace-slow = 1 turn in { $seconds } seconds
zoom-in = Zoom in
zoom-out = Zoom out
fit = Show the whole map
zoom-closest = This is as close as it goes
zoom-furthest = The whole map is in view
export = Export the world as a file
export-too-large = This world is too large for a file, whose limit is { $limit } MiB. A save holds it.
restart = Start again, or from another seed
restart-title = Start this world again?
restart-detail = Your sliders stay as they are, and this run is kept under Saves.
restart-verb = Start again
seed = Seed
dice = Pick a seed at random
seed-unfit = A seed is a whole number of up to 19 digits
died-out = The last { $kind } is gone
full-title = The { $kind } has taken over: { NUMBER($count) } in all
full = The world has stopped at its limit of { NUMBER($limit) } objects. Raise the limit under Figures, erase something, or start again with { $key }.
tool-look = Look and follow
tool-water = Water
tool-land = Land
tool-erase = Erase
advice-look = Click a creature to see how it is doing, and to follow it.
advice-paint = Click or drag on the map. A right click puts the brush down.
advice-hurry = Big changes take a hundred turns. Speed time up with the slider above the map.
advice-watch-classic = Nobody starves here, so one species will take over. Watch whose line climbs first.
advice-watch-balanced = Each species grows until it runs short of food or room. Watch the lines level off.
advice-watch-foxes = The foxes peak after the rabbits. The second button over the chart draws that as a loop.
advice-watch-evolution = Fast rabbits are blue, and slow ones sandy. Watch which of them the foxes leave alive.
advice-try-classic = Can you stop the explosion? Under Figures, forbid mating in a crowd over 6.
advice-try-balanced = Can you upset the balance? Under Figures, sow no seeds, and see who lasts longest.
advice-try-foxes = Do better hunters live better? Under Figures, make the rabbits easier to catch.
advice-try-evolution = Is speed any use with no foxes? The bin on the fox's page under Figures removes them.
inspector-gone = is no more
facts = { $first }, { $second }

## The panel

chart = Chart
axis-turn = turn { $turn }
thousands = { $count }k
total = Objects in all: { NUMBER($count) }
span-whole = Show the whole run
span-recent = Show the last turns
line-show = Show its line
line-hide = Hide its line
line-phase = Plot it against the last one picked
line-traits = Show its traits
chart-time = Numbers over time
chart-phase = One number against another
chart-traits = How a trait is spread
chart-empty = There are too few kinds here for this chart.
export-chart = Export the chart's data as CSV
trait-next = Show the next trait
traits-now = { $kind }: how many, by { $trait }
traits-mean = The mean by turn, now { $mean }
events = Events
events-routine = { $moved } moved, { $grew } grew, { $hungered } went hungry
events-none = Nothing else happened
figures = Figures
figures-of-world = The whole world
figures-of-kinds = Each kind's own figures
remove-all = Remove them all from the map
remove-none = There are none on the map
remove-title = Remove every { $kind }?
remove-verb = Remove
remove-detail = There { $count ->
    [one] is 1
    *[other] are { NUMBER($count) }
    } on the map. The brush can bring new ones.
leave = Leave
axis-powers = log scale
limit = Most objects
setting-well_fed = Only the well fed mate
setting-nursing = Young cost their mother
setting-crowd = No mating in a crowd over
setting-sprouts = Seeds sown each turn
figure-health = Health at birth
figure-swim = Swims, cells a turn
figure-walk = Walks, cells a turn
figure-fly = Flies, cells a turn
figure-gestation = Pregnancy, turns
figure-litter = Most young in a litter
figure-hunger = Turns between pangs of hunger
figure-bite = Health lost to a bite
figure-catch = Chance of being caught, %
figure-sprout = Share of the seeds
figure-max_health = Most health
figure-lifespan = Lifespan, turns
figure-effort = Cost of speed
figure-dodge = Escapes for each cell of speed, %
starting-number = How many at the next start
section-basics = Basics
section-more = More
section-diet = Diet
diet = What it eats
reading-off = off
reading-never = never
tune-refused = That would leave one stranded: { $cause }
limit-hint = The run stops when it has this many
starting-number-hint = It takes effect when you start again
rule-well_fed-hint = A female mates only with more health than at birth
rule-nursing-hint = A mother loses the health that her young are born with
rule-crowd-hint = Her own kind are counted in the 5×5 cells around a female
rule-sprouts-hint = A seed that falls on a free cell becomes a plant
figure-health-hint = A creature dies when its health reaches 0
figure-swim-hint = How far it goes in water
figure-walk-hint = How far it goes on land
figure-fly-hint = A flight passes over shores and obstacles
figure-gestation-hint = The shorter it is, the faster they multiply
figure-litter-hint = A litter has from 1 to this many young
figure-hunger-hint = Each pang takes 1 health, so fewer turns mean more hunger
figure-bite-hint = Whoever bites it gains as much
figure-catch-hint = How often an attempt to eat it succeeds
figure-sprout-hint = How often it sprouts, compared with other plants
figure-max_health-hint = No meal or growth takes its health higher
figure-lifespan-hint = It dies of old age after this many turns
figure-effort-hint = Health lost in 100 turns, for each cell of speed
figure-dodge-hint = Each cell of speed gives one such chance to get away
