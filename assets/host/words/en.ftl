## Shared with the games

pause = Pause
back = Back
cancel = Cancel
play = Play
continue = Continue
tooltip = { $hint }  [{ $key }]
keycap = { $key }
keycaps = { $first }–{ $last }
key-space = Space
key-left = Left
key-right = Right
key-up = Up
key-down = Down
about = { $subject }: { $cause }
two-facts = { $first } · { $second }
two-sentences = { $first }. { $second }
rewound-no-record = A rewound run sets no record
help = How to play
menu = Main menu
leave-game = Leave
choose-level = Choose a level
level-gone = That level's file is no longer there
no-such-level = no level or file "{ $wanted }"; the levels are 1 to { $count }: { $names }
keys-faster = Faster, slower
previous-page = Previous page
next-page = Next page
abandon-title = Start another game?
abandon-detail = You will leave the game that is under way. You can save it first, from the menu.
abandon-verb = Start afresh
speed-hint = { $speed ->
    [0] Stop time, to plan and build
    [1] Normal speed
    [2] Twice as fast
    *[other] { $speed } times as fast
    }

## Launcher

igroteka = Igroteka
quit = Quit
continue-hint = Load the latest save: { $slot }
play-anew = Start a new game
autosave = Autosave
watch-last-run = Watch the last run
not-played = Nothing to continue yet
milestones = { $reached } of { $total } { $total ->
    [one] level
    *[other] levels
    }
games-folder = To add a game, drop its library here or into { $path }
show-games = Games folder
show-games-hint = Open the folder for games and add-ons
show-levels = Levels folder
show-levels-hint = Open the folder for your own levels
folder-unshown = No file manager would open { $path }
installed = { $name } is now in the games folder
replace-library-title = Replace { $name }?
replace-library-detail = The games folder has a library of this name. Its saves are kept.
replace-library-verb = Replace
drop-unknown = this is not a library, a level (.toml) or a recording (.replay)
drop-no-game = no game can read this level. Start its game and drop it again to see why
about-igroteka = About
about-version = Version { $version }
about-licence = Igroteka and its games are free software, under the MIT licence on the next page.
about-font = The font is Nunito, under the SIL Open Font License, which follows that.
about-libraries = It is built with SDL, under the zlib licence, Symphonia, under the Mozilla Public License, and other open Rust libraries. The licences folder of each release has the terms of every one.
no-games = No games are installed yet
new-game-found = New game: { $title }
new-addon-found = New add-on: { $title }
more-refusals = { $count } more
bundled = bundled
bundled-game = bundled { $id }
refused-not-a-library = not a library, or only just begun to be copied
refused-incomplete = damaged, or only partly copied
refused-other-system = built for another operating system
refused-other-processor = built for another processor, { $name }
refused-not-a-plugin = a library, but not an Igroteka plugin
refused-other-boundary = built for another program or an incompatible SDK
refused-would-not-load = the system would not load it: { $cause }
refused-unconfined = not run, since this system cannot keep it from your files
refused-failed = while loading, { $cause }
refused-bad-id = its id "{ $id }" is not 1 to 32 of a-z, 0-9 and -, or is a device's name on Windows
refused-duplicate = a duplicate: { $file } has the same id, and is used instead
trust-title = Run { $name }?
trust-detail = This system cannot keep a game from your files or the network. Run it only if you trust its author.
trust-verb = Trust it

## Pause menu

resume = Resume
leave = Save and leave
restart = Restart
nothing-to-restart = Nothing has been started yet
controls = Controls
keys-of-host = In every game
keys-back-or-pause = Back, or pause
keys-quick-save = Quick save
keys-quick-load = Quick load
keys-rewind = Hold to rewind
keys-full-screen = Full screen
keys-screenshot = Screenshot
controls-note = Click a key to change it
gamepad = Gamepad
pad-left-stick = Left stick
pad-left-stick-does = Move the pointer. Press it for the next button
pad-right-stick = Right stick
pad-right-stick-does = The mouse wheel
pad-d-pad = D-pad
pad-d-pad-does = The arrow keys
pad-a = A
pad-a-does = Click, or press the chosen button
pad-b = B
pad-b-does = Back, or pause
pad-x = X
pad-x-does = The right mouse button
pad-y = Y
pad-y-does = The middle mouse button
pad-shoulders = Shoulder buttons
pad-shoulders-does = Slower and faster, or turn the page
pad-left-trigger = Left trigger
pad-left-trigger-does = Shift
pad-right-trigger = Right trigger
pad-right-trigger-does = Space
pad-start = Start
pad-start-does = Pause
pad-back = Back
pad-back-does = Hold to rewind
usual-keys = Reset the keys
rebind-detail = Press the key to use in place of { $key }. If it is in use, the two change places.
rebind-taken = { $key } is in use in every game. Press another key.
get-ready = Get ready, or press to play now
went-back = You have gone back in this run, so it sets no record

## Players

players = Players
players-note = Each player has their own saves and progress. Records are shared.
default-player = Player
select-player = Play as this player
new-player = New player
rename-player = Rename the player
create = Create
rename = Rename
delete = Delete
delete-player-title = Delete { $name }?
delete-player-detail = Their saves and progress in every game will be gone for good. Their records stay.
delete-player-verb = Delete
numbered-player = Player { $number }
numbered-replay = Replay { $number }
use-this-name = Use this name
name-empty = Type a name first
name-unfit = A name is one line of at most { $limit } characters
name-taken = Another player has this name
not-in-font = No font on this computer has that character
saved-for-player = { $name }’s game is saved

## Saves

saves = Saves
save = Save
load = Load
runs = Unfinished runs
runs-note = Each is saved by itself when you leave it, and kept until it is won or lost
runs-page = { $first }–{ $last } of { $count }, newest first
no-runs = A run appears here when you leave it unfinished
run-present = Playing now
run-numbered = Run { $number }
slots = Your saves
slots-note = { $save } makes the quick save, and { $load } loads it
slot-quick = Quick save
slot-numbered = Slot { $number }
slot-empty = Empty
slot-unreadable = This file is kept as it is. Delete it, or use another slot
saved = Saved: { $slot }
saving = Saving…
left-while-saving = the window was closed before the disk had taken the save; the next launch will try to rescue the game
nothing-saved = Nothing to load: { $slot } is empty
nothing-to-save = No play is under way, so the quick save is kept
saved-beside = { $problem }. It is left as it is, and the new save is beside it
save-has-changed = Another Igroteka has just changed or deleted this save
not-saved = The game was not saved. { $problem }
overwrite-title = Save over { $name }?
overwrite-detail = The game as it is now will take the place of this save.
overwrite-verb = Save over it
load-back-title = Go back to this save?
load-back-detail = What you have played since then will be undone, and the run will set no record.
load-back-verb = Go back
load-other-title = Load this save?
load-other-detail = The run that you are playing is saved first, among the unfinished runs.
load-other-verb = Load
delete-save-title = Delete { $name }?
delete-save-detail = This save will be gone for good.
delete-save-verb = Delete
delete-run-title = Delete this run?
delete-run-detail = “{ $name }” will be gone for good.
delete-run-verb = Delete
just-now = just now
minutes-ago = { $count } min ago
hours-ago = { $count ->
    [one] an hour ago
    *[other] { $count } hours ago
    }
days-ago = { $count ->
    [one] a day ago
    *[other] { $count } days ago
    }

## Settings

settings = Settings
volume = Effects
music-volume = Music
music-volume-hint = The music, and the sounds in the background
volume-hint = Drag it, or use the left and right arrows
sound = Sound
sound-on = On
sound-off = Muted
language = Language
display = Display
windowed = Window
full-screen = Full screen
full-screen-hint = { $key } or Alt+Enter does this at any time

## Errors

trouble = That did not work
unopened = The save would not open
unopened-advice = The file is left as it is. It has no good backup.
crash = The game has stopped
crash-advice = This is a fault in the game. No save is lost.
crash-recorded = This is a fault in the game, and no save is lost. Its author can see it again in { $path }
go-back = Go back a few seconds
to-launcher = Choose a game
later = Later
interrupted = Your last game was cut short
rescued = { $title } was rescued from a moment before Igroteka stopped.
rescued-advice = It is saved, so you can also continue it later from the launcher.
rescued-aside = An interrupted game of { $title } was rescued. You will find it under Saves
not-rescued = The interrupted game of { $title } could not be rescued: { $problem }
not-rescued-advice = Its recording is kept, and the rescue is tried again at the next launch.
try-again = Try again
discard = Discard it
discard-title = Discard the interrupted game?
discard-detail = What was played since its last save will be gone for good.
discard-verb = Discard
rescuing = Rescuing your game
rescuing-detail = { $title } was cut short. Igroteka is playing it back to where it stopped.
rescue-later-hint = Nothing is lost: the rescue starts again at the next launch
rescue-postponed = the rescue was put off
not-recorded = Play is no longer recorded: { $problem }
recorded-again = Play is being recorded again
unsaved-advice = Your earlier saves are whole. You can go back and try again.
leave-unsaved = Leave without saving
backup-advice = The file is left as it is. It has a backup, made { $age }.
load-backup = Load the backup
game-failed = The game { $game } failed: { $cause }
worker-not-started = its process would not start: { $cause }
worker-ended = it crashed ({ $status })
worker-overflowed = it overflowed its stack
worker-out-of-memory = it ran out of memory
worker-hung = it hangs: no answer for { $seconds } seconds
worker-stopped = it did not answer, and was stopped
worker-garbled = its answer makes no sense
worker-too-large = its answer is larger than the limit of { $limit } KiB
answer-too-many = its answer has more than the limit of { $limit } items
answer-too-deep = its words are nested too deeply
milestones-too-large = they take more than the limit of { $limit } KiB
answer-long-name = it gave a name longer than the limit of { $limit } bytes
layers-too-deep = it has layers more than { $limit } deep
picture-too-slow = its picture takes over { $seconds } seconds to draw
asset-failed = the process that decodes { $asset } failed: { $cause }
asset-sprite = the sprite { $name }
asset-sound = the sound { $name }
asset-message = the message { $name }
asset-picture = its picture
asset-any = its assets
stall-title = { $title } is not answering
stall-detail = You can wait for it, or stop it and go back a few seconds. No save is lost.
stall-waited = Waiting for { $seconds } s
stall-stop = Stop the game
host-failed = Igroteka met a fault of its own
file-missing = there is no such file
file-not-a-file = this is not an ordinary file
file-too-large = the file is larger than the limit of { $limit } MiB
file-too-many = only the first { $limit } files are read
file-not-text = this is not UTF-8 text
file-unrecognised = the file is damaged, or is not a save
file-damaged = the file is damaged
file-not-a-recording = the file is damaged, or is not a recording
file-nothing-recorded = no game was played while it was recorded
file-not-replaced = no game was played, so the earlier recording is kept
file-in-the-way-of-save = it is not a save, so it is not written over
file-in-the-way-of-recording = it is not a recording, so it is not written over
file-in-the-way-of-screenshot = it is not a PNG picture, so it is not written over
file-busy = another Igroteka is writing to it
file-protected = it is a save, a recording or a level, so it is not written over
file-is-input = the command reads it, so it is not written over
file-not-named = a game gets only the files that are named on its command line
file-rejected = the game cannot read the saved state: { $cause }
file-newer = the file is from a newer version
file-other-game = the save is of another game, { $game }
no-home = there is no data folder; name one with --home
addon-left-out = The add-on "{ $id }" is left out of this run: { $cause }
addon-mute = it does not speak this game's protocol
addon-garbled = its answer cannot be read: { $cause }
addon-missing = This save needs the add-on "{ $id }". Put its library back into the games folder.
exported = Written to { $path }
export-bad-name = the game asked to write a file named "{ $name }", which is not allowed
export-too-much = no more files are exported until Igroteka is started again
level-stored = The level is stored in { $path }
level-not-stored = The level was not stored: { $problem }
level-not-listed = The game could not take in the stored level: { $cause }
level-too-large = it is larger than the limit of { $limit } MiB
level-too-often = the game asks too often
level-too-much = no new levels are stored until Igroteka is started again
level-folder-full = the folder already has { $limit } levels, and a game lists no more
replace-level-title = Replace { $name }?
replace-level-detail = You already have a level of this name. A level that is replaced cannot be brought back.
replace-level-verb = Replace
keep-both = Keep both
no-such-command = there is no command "{ $name }"; the commands are: { $names }
no-such-game = there is no game "{ $id }"; the games are: { $ids }
no-game = no game is running
no-display = there is no display to open a window on; `play --script` needs none
no-audio = No audio device was found, so there is no sound
sdl-failed = SDL: { $cause }
script-unknown = unknown command "{ $verb }"; the commands are: { $verbs }
script-usage = expected `{ $usage }`, found `{ $line }`
script-no-key = SDL has no key named "{ $name }"
script-no-button = SDL has no gamepad button named "{ $name }"; some are: a, b, x, y, start, dpup
script-no-widget = there is no widget "{ $id }" on screen, only: { $ids }
script-long-line = the line is longer than { $limit } bytes
script-bare-return = lines must end in LF or CRLF, not in CR alone

## Mistakes in level files

must-be-smaller = a level is at most { $limit } KiB
not-toml = `{ $line }` is not valid TOML: { $cause }
toml-character = it has { $character }
toml-quotes = text goes between two straight quotes, as in "text"
toml-backslash = a backslash in quotes is written twice
toml-repeat = this key is given twice
toml-bracket = a bracket is not closed
toml-comma = a comma is missing here or just above, or there is one too many
toml-assignment = a line is written as key = value
toml-number = a number is written as 1200 or 0.5, with nothing after it
toml-flag = a switch is written as true or false
toml-too-much = the file has more than the limit of { $limit } keys, values and signs, or a bracket above is not closed
toml-other = { $detail }
character-plain = "{ $symbol }"
character-tab = a tab
character-return = a carriage return ({ $code }) with no line feed after it
character-no-break-space = a no-break space ({ $code }) in place of a plain one
character-curly-quote = the curly quote { $symbol } ({ $code }) in place of a straight one, "
character-dash = the dash { $symbol } ({ $code }) in place of a hyphen, -
character-cyrillic = the Cyrillic letter "{ $symbol }" ({ $code })
character-invisible = an invisible character ({ $code })
character-other = the character "{ $symbol }" ({ $code })
unknown-key = unknown key "{ $name }"; { $hint }
missing-key = `{ $key }` is missing
with-hint = { $cause }; { $hint }
hint-nearest = the nearest is "{ $nearest }"
hint-character = the nearest is "{ $nearest }", but this has { $character }
hint-all = the known ones are: { $names }
hint-top = that belongs above the first [table] of the file
hint-unquoted = write it without quotes
must-not-repeat = `{ $key }` is given twice, since letter case does not count
must-be-table = `{ $key }` must be a table
must-be-list = `{ $key }` must be a list
must-be-tables = `{ $key }` must be a list: write [[{ $key }]] above each
must-have-items = `{ $key }` needs a list of { $count } values here
must-be-text = `{ $key }` must be text in quotes
must-be-character = `{ $key }` must be one character in quotes
must-be-flag = `{ $key }` must be true or false
must-be-number = `{ $key }` must be a whole number from { $least } to { $most }
must-be-real = `{ $key }` must be a number from { $least } to { $most }
must-be-any-number = `{ $key }` needs a number here
must-be-one-of = `{ $key }` cannot be "{ $name }"; it is one of: { $names }
must-be-choice = `{ $key }` must be one of: { $names }
must-be-bare = `{ $key }` takes no value, and is written in quotes
must-be-key = "{ $name }" cannot be a key here; expected { $expected }
must-be = `{ $key }` must be { $expected }

## Rewind and hot reload

rewinding = Rewinding
rewind-no-further = No further back
rewind-hint = Hold { $key } to rewind
rewind-too-far = the game can go back by at most { $count ->
    [one] one tick
    *[other] { $count } ticks
    }
not-rewound = The game could not go back: { $problem }
reloaded = { $title } goes on in its new code
not-reloaded = The old code keeps running: { $problem }
state-unfit = it cannot go on from the present state: { $cause }
state-damaged = the state is damaged
state-misfit = the state does not fit the game: { $cause }
state-misfit-at = the state's field { $field } does not fit the game: { $cause }
state-unnamed = the state has no field names, and the game does not describe its layout
state-too-old = this game cannot read a state of version { $version }
state-too-new = a newer version of the game saved this

## Replays

replay-of = Replay · { $player }
replays = Kept replays
no-kept-replays = None yet. While you watch a replay, press { $key } to keep it.
keep-replay = Keep this replay
keep-replay-title = Name this replay
keep = Keep
replay-kept = Kept as “{ $name }”
replay-is-kept = This replay is kept already
delete-replay-title = Delete this replay?
delete-replay-detail = “{ $name }” will be gone for good.
delete-replay-verb = Delete
record-has-no-replay = This record has no replay
seek = Position
skip-back = Five seconds back
skip-on = Five seconds on
replay-speed = Speed
replay-partial = The recording breaks off, and plays as far as it is whole
replay-diverged = The game has changed since this was recorded, so the replay jumps now and then
jump-start = Here a game was started
jump-load = Here a save was loaded
jump-rewind = Here the game was rewound
jump-reload = Here the game's code was replaced
jump-level = Here a level was stored
jump-gap = Here some play went unrecorded
at-tick = tick { $tick }
replay-needs = it needs the plugin "{ $id }", which is not installed
replay-needs-level = It was recorded with the level { $path }, which this home does not have
replay-verified = it replays exactly to tick { $tick }, hash { $hash }; checkpoints passed: { $count }
replay-diverges = checkpoint { $number }, at tick { $tick }, diverges: the hash was { $recorded } and is now { $replayed }
replay-verified-by-keyframes = the game now stores its state in another form, so keyframes were compared in place of hashes; it plays to tick { $tick }; keyframes that match: { $count }
replay-keyframe-diverges = the keyframe at tick { $tick } diverges
replay-unverifiable = the game now stores its state in another form, and the recording has no later keyframe to compare with
replay-breaks-off = the file is damaged or cut short; it replays exactly up to there, tick { $tick }
replay-other-version = The version differs: it was recorded with { $id } { $then }, and { $now } is installed
replay-on-kept = It was played on the kept library of { $id } that made it; --installed tries the one that is installed now
replay-reloaded = A library was replaced while it was recorded

## Checking a plugin, and starting one

trial-passed = ok{"      "}{ $claim }
trial-failed = FAILED{"  "}{ $claim }
trial-loading = it loads and starts
trial-input = random input causes no fault
trial-repeating = the same input gives the same state
trial-saving = a save loads, and goes on identically
trial-damage = truncated and random states are refused
trial-acting = each of its rules acts in a level made for it
trial-assets = its assets parse, and those that it names exist
check-failed =
    { $cause }
    To mend it: { $remedy }
check-in-run = seed { $seed }, tick { $tick }
check-in-level = level { $level }, seed { $seed }, tick { $tick }
check-no-game = it extends the game "{ $id }", which is not installed
check-state-differs = the state is not what it was the first time
check-effects-differ = the sounds and other effects are not what they were the first time
check-sight-differs = the picture, summary or report is not what it was the first time
check-elsewhere = { $cause }, in another process
check-unloadable = it refuses its own save: { $cause }
check-after-load = { $cause }, after a load at tick { $tick }
check-takes-truncated = it accepts a truncated state
check-takes-noise = it accepts random bytes as a state
and-more = { $list }; and { $count } more
remedy-loading = give the library of a cdylib crate that is built with the SDK and has export_game!, export_objects!, export_power! or export_kinds!.
remedy-starting = correct that level's file, or the code that starts it. A game must start on each of its levels.
remedy-addon = correct what the game objects to in the add-on's figures, rules or deeds.
remedy-input = correct the code at that place. A player can click, drag and type anything, anywhere, at any time.
remedy-repeating = move whatever changes out of static variables and into the state, and read no clock, file or HashMap order. Take random numbers from the Rng that you are given.
remedy-saving = save every field that play or the picture depends on, and read it back as it was written. Look for #[serde(skip)], and at what `resume` rebuilds or refuses.
remedy-damage = let the state's Deserialize fail when it cannot read a value, and put no default in its place.
remedy-acting = correct what the game objects to. If a rule never acts, look at its conditions, and at the spelling of the kinds that it looks for.
remedy-assets = add each to the assets folder, correct its name, or do as it says.
remedy-hung = look for a loop that never ends, or a wait, in `tick`, `draw` or a rule.
remedy-crashed = look for abort or exit, endless recursion or unsafe code, and leave panic = "unwind" in Cargo.toml.
new-not-empty = something is there already; name a new or an empty folder
new-written =
    The project is in { $folder }. In that folder:
    {"  "}cargo build
    {"  "}igroteka play { $library }
    {"  "}igroteka check { $library }
    To install it, copy that library into { $games }
