title = Tower Defence
tagline = One road, six towers, and a cave full of trouble.

## Menus

choose-map = Choose a map
more-maps = More maps
map-meadow = Millbrook Meadow
map-amberwood = Amberwood
map-frostpass = Frost Pass
map-broken = This map's file has a mistake
difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
save-unsound = its battle is damaged
summary = { $map }, wave { $wave } of { $waves }
help-aim = Creatures walk from the cave to your castle, and each that arrives takes a life. Build towers beside the road, and press Ready for a wave. Kills pay for more towers and for upgrades. Outlast the final wave to win.
keys-ready = Ready
keys-upgrade = Upgrade
keys-sell = Sell
keys-tower = Choose a tower
keys-aim = Change the target
keys-click = Build, or select a tower
keys-several = Build several; preview an upgrade
keys-cancel = Cancel, as a right click does
keys-move = Move the frame
keys-speed = Speed ×0, ×1, ×2, ×4
keys-menu = Main menu

## Towers

tower-archer = Archer
tower-poison = Poisoner
tower-paralysis = Paralyser
tower-ice = Ice mage
tower-lightning = Lightning mage
tower-fire = Fire mage
tower-at-level = { $tower }, level { $level }
effect-archer = Quick, cheap arrows. They fly to where the target was, and can miss a fast one.
effect-poison = Heavy homing arrows, which slow the target by { $slows }% for { $lasts }.
effect-paralysis = Does no harm, but holds the target still for { $lasts }.
effect-ice = A hard blow, which slows the target to a crawl for good.
effect-lightning = Strikes every creature on the map at once, but reloads slowly.
effect-fire = A stream of small homing fireballs, which wears shields down.
figure-damage = Damage
figure-rate = Reload
figure-range = Range
whole-map = Whole map
seconds = { $whole } s
seconds-and-fraction = { $whole }.{ $fraction } s
upgrade = Upgrade for { $price }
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
ability-dash = Dashes ahead every { $every }.
ability-frenzy = Runs faster once its health is below { $below }%.
ability-armour = Armour blocks { $blunts }% of arrow damage, but no magic.
ability-regeneration = Regains { $heals }% of its health every { $every }.
ability-healing = Heals its neighbours by { $heals }% every { $every }.
ability-shield = A shield absorbs the first { $hits } hits, however hard.
ability-ward = Runes block { $blunts }% of magic damage, but no arrows.

## The battle

ready = Ready
ready-hint = Let the next wave come
wave = Wave { $wave }
wave-of = Wave { $wave } / { $waves }
wave-cleared = Wave cleared!
final-wave = Final wave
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

## Victory and defeat

victory = Victory!
defeat = The castle has fallen
defeat-advice = Each creature has a weakness. Read who comes next, and mix your towers to match.
defeat-no-towers = No tower guarded the road. Choose one below the field, and build it beside the road before you press Ready.
defeat-no-damage = Your towers did no harm. Build them so that the ring covers the road, and give a paralyser a neighbour that shoots.
defeat-unspent = You had { $gold } gold left. Spend it on towers and upgrades, even during a wave.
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
mistake-waves = `waves` must list { $least } to { $most } waves, not { $count }
mistake-wave-size = a wave must have { $least } to { $most } creatures, not { $count }
mistake-wave-mixed = only the final wave may have more than one kind of creature
mistake-wave-unmixed = the final wave must have more than one kind of creature
mistake-too-slow = the `speed` of `{ $kind }` must be above `minimum_speed`, which is { $minimum }
mistake-range = lightning takes no `range`, and every other tower needs one at each level

## Refusals

refused-battle-over = The battle is over
refused-off-the-map = This is off the map
refused-road = A tower cannot stand on the road
refused-water = A tower cannot stand in water
refused-obstacle = Something is in the way here
refused-occupied = A tower stands here already
refused-short = You need { $gold } more gold
refused-no-tower = There is no tower here
refused-top-level = This is its highest level
refused-strikes-all = Lightning strikes every creature
refused-wave-under-way = A wave is under way
