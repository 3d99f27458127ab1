title = Tower Defence
tagline = Ten maps, six towers, and a cave full of trouble.
milestones = { $reached } of { $total } { $total ->
    [one] map
    *[other] maps
    }

## Menus

choose-map = Choose a map
more-maps = Your maps
campaign = Campaign
endless = Endless
endless-record = Endless: best { $waves }
map-meadow = Millbrook Meadow
map-amberwood = Amberwood
map-frostpass = Frost Pass
map-fords = The Two Fords
map-witchmire = Witchmire
map-crossing = Dune Crossing
map-longbridge = Long Bridge
map-canyon = Red Canyon
map-spiral = The Ashen Coil
map-gate = Dragon's Gate
map-locked = Win { $map } to open this map
map-broken = This map's file has a mistake
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
about-easy = Weaker creatures, for learning a map
about-normal = Creatures at their usual strength
about-hard = Tougher creatures, and three more stars to win
about-endless = Waves without end, for the record
save-unsound = its battle is damaged
summary = { $map }, wave { $wave } of { $waves }
summary-endless = { $map }, endless, wave { $wave }
keys-ready = Call the next wave
keys-spells = Meteor, Haste
keys-branches = Take a branch
keys-upgrade = Upgrade
keys-sell = Sell
keys-tower = Choose a tower
keys-aim = Change the target
keys-click = Build, cast, or select a tower
keys-several = Build several; preview an upgrade
keys-cancel = Cancel, as a right click does
keys-move = Move the frame
keys-buttons = Go to the buttons, and back
keys-speed = Speed ×0, ×1, ×2, ×4
keys-menu = Main menu

## How to play

help-basics = Basics
help-towers = Towers
help-creatures = Creatures
help-bosses = Bosses
help-keys = Keys
help-health = Health here is the base. The map and the difficulty scale it, and it grows with each wave.
help-none = This battle has none
basics-defend = Hold the road
basics-defend-text = Creatures walk from the cave to your castle. Each that arrives takes a life. Outlast the final wave and its boss to win.
basics-build = Build to match
basics-build-text = Kills pay for towers. Every creature has a tower that answers it, so read who comes next. Point at one to learn more.
basics-grow = Upgrade and branch
basics-grow-text = Click a tower to upgrade it. After level 3 it takes one of two branches. It sells for its full price until a creature comes into its range.
basics-ready = Call the waves
basics-ready-text = A wave waits for Ready. Once it has left the cave, you can call the next one early, for gold.
basics-spells = Cast spells
basics-spells-text = Meteor hurts a crowd, and Haste doubles the fire of nearby towers. They cost nothing, and come back as you fight.
basics-stars = Earn stars
basics-stars-text = A win earns up to three stars, which buy lasting upgrades. Later maps open one by one. In Endless, play for the record.

## Lasting upgrades

perks = Upgrades
perks-stars = Stars to spend: { $left } of { $earned }. Win the campaign's maps to earn more. Upgrades count from your next battle.
buy = Buy
reset-perks = Take all back
perk-archer = Longbows
perk-archer-does = Archers reach { $percent }% further with each rank.
perk-poison = Lingering venom
perk-poison-does = Poison lasts { $percent }% longer with each rank.
perk-paralysis = Deep sleep
perk-paralysis-does = Paralysis lasts { $percent }% longer with each rank.
perk-ice = North wind
perk-ice-does = Ice mages reach { $percent }% further with each rank.
perk-lightning = Gathering storm
perk-lightning-does = Lightning reloads { $percent }% sooner with each rank.
perk-fire = Dry tinder
perk-fire-does = Fire mages cost { $percent }% less with each rank.
perk-spells = Meditation
perk-spells-does = Spells come back { $percent }% sooner with each rank.
perk-masons = Masons' guild
perk-masons-does = Levels and branches cost { $percent }% less with each rank.

## Towers

tower-archer = Archer
tower-poison = Poisoner
tower-paralysis = Paralyser
tower-ice = Ice mage
tower-lightning = Lightning mage
tower-fire = Fire mage
tower-at-level = { $tower }, level { $level }
tower-in-branch = { $tower }: { $branch }
branch-archer-marksman = Marksman
branch-archer-volley = Volley
branch-poison-plague = Plague
branch-poison-acid = Acid
branch-paralysis-snare = Snare
branch-paralysis-gorgon = Gorgon
branch-ice-blizzard = Blizzard
branch-ice-lance = Ice lance
branch-lightning-tempest = Tempest
branch-lightning-judgement = Judgement
branch-fire-inferno = Inferno
branch-fire-phoenix = Phoenix
effect-archer = Quick, cheap arrows. They fly to where the target was, and can miss a fast one.
effect-poison = Heavy homing arrows.
effect-paralysis = Homing darts, which give its neighbours time to shoot.
effect-ice = A hard magic blow.
effect-lightning = Strikes every creature on the map at once, but reloads slowly.
effect-fire = A stream of small homing fireballs, which wears shields down.
harm-arrow = Shoots arrows.
harm-magic = Uses magic.
delivery-aimed = Aims where the target was, and can miss.
delivery-homing = Never misses.
delivery-everywhere = Strikes every creature on the map at once.
hit-slows = Slows by { $figure }% for { $lasts }.
hit-festers = Stops healing.
hit-holds = Holds the target still for { $lasts }.
hit-freezes = Slows the target to a crawl for good.
hit-targets = Shoots at { $figure } creatures at once.
hit-splash = Bursts, and hits all who are near.
hit-pierces = Ignores { $figure }% of armour, runes and shells.
hit-exposes = The target takes { $figure }% more damage for { $lasts }.
hit-burns = Sets the target alight: { $figure } damage a second for { $lasts }.
hit-rends = Also takes { $figure }% of the health that each creature has left.
hit-per-creature = Hits { $figure }% harder for each creature on the map.
feat-hits = Hits
feat-damage = Dealt
feat-kills = Kills
joined = { $first } { $second }
figure-damage = Damage
figure-rate = Reload
figure-range = Range
whole-map = Whole map
seconds = { $whole } s
seconds-and-fraction = { $whole }.{ $fraction } s
upgrade = Upgrade
more-towers = More towers
top-level = Fully upgraded
sell = Sell for { $refund }
sell-really = Really sell for { $refund }?
aim-first = Target: first
aim-last = Target: last
aim-strongest = Target: strongest
aim-nearest = Target: nearest
aim-all = Target: everyone

## Creatures

unit-goblin = Goblin
unit-wolf = Wolf
unit-orc = Orc
unit-troll = Troll
unit-shaman = Shaman
unit-knight = Black knight
unit-salamander = Salamander
unit-boar = Boar
unit-slime = Slime
unit-witch = Witch
unit-armadillo = Armadillo
unit-drummer = Drummer
unit-mole = Mole
unit-cinder = Cinder golem
unit-king = Goblin king
unit-werewolf = Werewolf
unit-yeti = Yeti
unit-hydra = Hydra
unit-scarab = Great scarab
unit-warlock = Warlock
unit-dragon = Dragon
weakness = Best answer: { $tower }
ability-dash = Dashes ahead every { $every }.
ability-frenzy = Runs faster once its health is below { $below }%.
ability-armour = Armour blocks { $blunts }% of arrow damage. Magic gets through.
ability-regeneration = Regains { $heals }% of its health every { $every }.
ability-healing = Heals its neighbours by { $heals }% every { $every }.
ability-shield = A shield absorbs the first { $hits } hits, however hard.
ability-ward = Runes block { $blunts }% of magic damage. Arrows get through.
ability-charge = Gains speed until it is slowed or stopped.
ability-split = Splits into { $into } when it is killed.
ability-hex = Silences the nearest tower for { $lasts }, unless held.
ability-roll = Its shell blocks { $blunts }% of all damage, unless it is held.
ability-rally = Hurries its neighbours every { $every }.
ability-burrow = Burrows, and comes up for air. Underground, only lightning can reach it.
ability-molten = Blocks { $blunts }% of all damage until it is frozen.
ability-summon = Calls for help every { $every }: { $unit } ×{ $count }.
ability-howl = Howls as it is wounded, and the whole wave runs.
ability-stomp = Stomps, and silences the towers near it for { $lasts }.
ability-rebirth = Rises from the dead { $times ->
    [one] once
    [2] twice
    *[other] { $times } times
    }.
ability-shift = Blocks { $blunts }% of arrows, then of magic, changing every { $every }.
ability-feast = Regains { $heals }% of its health from each death near it.
ability-adapt = Learns to block { $blunts }% from the kind of tower that hurts it most.

## The battle

ready = Ready
ready-hint = Let the next wave come
ready-early = Early
ready-early-hint = Call the next wave now, for { $gold } gold
spell-meteor = Meteor
spell-haste = Haste
spell-meteor-does = Meteor: { $damage } damage to all in the ring
spell-haste-does = Haste: towers in the ring fire twice as fast for { $lasts }
wave = Wave { $wave }
wave-of = Wave { $wave } / { $waves }
wave-of-endless = Wave { $wave }
wave-cleared = Wave cleared!
final-wave = Final wave
boss-wave = Boss wave
boss-came = { $unit }!
next-wave = Next: { $unit } ×{ $count }
this-wave = Now: { $unit } ×{ $count }
choose-tower-first = Choose a tower below first
hint-choose = Creatures will walk from the cave to your castle. Choose a tower below.
hint-place = Click a free cell. Towers at a bend cover more road.
hint-more = Your gold buys another tower. Build it, or press Ready.
hint-ready = Press Ready, and the first wave comes.
hint-gold = Each kill pays gold. You can build during a wave too.
hint-upgrade = Click a tower to upgrade it, and see below who comes next.
hint-halted = Time stands still. { $key } lets it go on.
hint-spells = Spells are free, and come back. Choose Meteor above, and click a crowd.
hint-answer = Next: { $unit }. Its best answer is the { $tower }, and you have none.
idea-meadow = A tower inside a bend reaches the road twice.
idea-amberwood = Shamans heal each other. Poison stops all healing.
idea-frostpass = Boars gain speed on the long straights. Break their run.
idea-fords = The road forks, and the creatures take both fords in turn.
idea-witchmire = Dry ground is scarce, and witches silence towers. Make each one count.
idea-crossing = The road crosses itself. Towers there get a second chance.
idea-longbridge = Two islets overlook the bridge. The banks must do the rest.
idea-canyon = Two caves, and moles that tunnel past your towers. Lightning reaches them there.
idea-spiral = The road coils round the castle. The middle sees every turn.
idea-gate = Three caves, and a dragon that learns to resist your best tower.

## Victory and defeat

victory = Victory!
campaign-won = The realm is saved!
defeat = The castle has fallen
defeat-advice = Each creature has a weakness. Read who comes next, and mix your towers to match.
defeat-answer = This wave broke through: { $unit }. Its best answer is the { $tower }, so have more of those, or stronger, before it comes.
stars-1 = Keep over half of your lives for a second star.
stars-2 = Keep every life for the third star.
stars-3 = Not one creature got through.
stars-to-spend = Stars to spend on upgrades: { $stars }.
defeat-no-towers = No tower guarded the road. Choose one below the field, and build it beside the road before you press Ready.
defeat-no-damage = Your towers did no harm. Build them so that the ring covers the road, and give a paralyser a neighbour that shoots.
defeat-unspent = You had { $gold } gold left. Spend it on towers and upgrades, even during a wave.
outlasted = Waves outlasted: { $waves }.
outlasted-is-record = Waves outlasted: { $waves }. That is this map's record!
outlasted-and-record = Waves outlasted: { $waves }. The record is { $record }, by { $holder }.
next-map = Next map
again = Play again
the-battle = The battle
damage-dealt = Damage dealt
tally-wave = Wave
tally-lives = Lives left
tally-kills = Creatures killed
tally-gold = Gold earned
tally-towers = Towers built
tally-time = Time in battle

## Mistakes in a level's file

mistake-rows = `map` must have { $wanted } rows, not { $count }
mistake-cells = a row of `map` must have { $wanted } cells, not { $count }
mistake-letter = `map` has { $character }; a cell is one of . # S C T R H ~
mistake-no-spawn = `map` has no spawn, S
mistake-no-castle = `map` has no castle, C
mistake-second-spawn = there is a second spawn, S, in column { $column }
mistake-second-castle = there is a second castle, C, in column { $column }
mistake-road-ends = the road breaks off before the castle, in column { $column }
mistake-road-forks = the road forks, in column { $column }
mistake-road-stray = this road is not on the way to the castle, in column { $column }
mistake-road-twice = `roads` lays the road, so `map` must have no #, S or C; there is one in column { $column }
mistake-road-short = a road must be at least one cell long
mistake-count = `{ $key }` must list { $least } to { $most } items, not { $count }
mistake-points = each of the `{ $key }` must have { $least } to { $most } points, not { $count }
mistake-kinds = `{ $key }` may have at most { $most } kinds; in a map, the game's own count too
mistake-name = "{ $name }" cannot be a kind's name, which is up to 24 Latin letters, digits and hyphens
mistake-name-taken = the name `{ $name }` belongs to another kind
mistake-new-kind = "{ $name }" has no `looks_like`, which a new kind needs; { $hint }
mistake-no-such-kind = there is no kind "{ $name }"; { $hint }
mistake-custom = only an add-on's kind can be `custom`
mistake-wave-size = a wave must have { $least } to { $most } creatures, not { $count }
mistake-wave-mixed = only the final wave may have more than one kind of creature
mistake-wave-unmixed = the final wave must have more than one kind of creature
mistake-too-slow = the `speed` of `{ $kind }` must be above `minimum_speed`, which is { $minimum }
mistake-range = a tower that strikes everywhere takes no `range`, and every other needs one at each level and branch

## Refusals

refused-battle-over = The battle is over
refused-off-the-map = This is off the map
refused-road = A tower cannot stand on the road
refused-water = A tower cannot stand in water
refused-lava = A tower cannot stand in lava
refused-obstacle = Something is in the way here
refused-occupied = A tower stands here already
refused-short = You need { $gold } more gold
refused-no-tower = There is no tower here
refused-top-level = This is its highest level
refused-strikes-all = It strikes every creature
refused-wave-under-way = This wave is still leaving the cave
refused-no-more-waves = This is the final wave
refused-no-such-kind = There is no such tower
refused-no-branch = Only a tower of the third level takes a branch
refused-no-wave = Spells work only during a wave
refused-cooling = It is back after { $seconds } s of battle
refused-no-tower-near = There is no tower in the ring
refused-stars = You need { $stars } more { $stars ->
    [one] star
    *[other] stars
    }
refused-no-perks = You have bought nothing yet

## Add-ons

trial = Trial
trial-never-acted = its `{ $kind }` is `custom`, but did nothing in four battles
deed-too-many = it answered with more than { $most } deeds
deed-no-creature = it named the creature { $id }, which is not on the field
deed-no-tower = it named the tower { $id }, which is not on the field
deed-no-kind = it summoned "{ $name }", which is no kind of creature
deed-out-of-range = the `{ $figure }` of a deed is outside the range that `Deed` documents
