## Shared with the games

pause = Пауза
back = Назад
cancel = Отмена
play = Играть
continue = Продолжить
tooltip = { $hint }  [{ $key }]
keycap = { $key }
keycaps = { $first }–{ $last }
key-space = Пробел
key-left = Влево
key-right = Вправо
key-up = Вверх
key-down = Вниз
about = { $subject }: { $cause }
two-facts = { $first } · { $second }
two-sentences = { $first }. { $second }
rewound-no-record = После перемотки рекорд не засчитывается
help = Как играть
menu = Главное меню
leave-game = Выйти
choose-level = Выберите уровень
level-gone = Файла этого уровня больше нет
no-such-level = нет уровня или файла «{ $wanted }»; уровни — от 1 до { $count }: { $names }
keys-faster = Быстрее, медленнее
previous-page = Предыдущая страница
next-page = Следующая страница
abandon-title = Начать другую игру?
abandon-detail = Вы покинете текущую игру. Её можно сначала сохранить из меню.
abandon-verb = Начать заново
speed-hint = { $speed ->
    [0] Остановить время, чтобы подумать и строить
    [1] Обычная скорость
    *[other] В { $speed } раза быстрее
    }

## Launcher

igroteka = Игротека
quit = Выйти
continue-hint = Загрузить последнее сохранение: { $slot }
play-anew = Начать новую игру
autosave = Автосохранение
watch-last-run = Посмотреть последнюю игру
not-played = Пока нечего продолжать
milestones = { $reached } из { $total } { $total ->
    [one] уровня
    *[other] уровней
    }
games-folder = Чтобы добавить игру, перетащите её библиотеку сюда или в { $path }
show-games = Папка игр
show-games-hint = Открыть папку для игр и дополнений
show-levels = Папка уровней
show-levels-hint = Открыть папку для своих уровней
folder-unshown = Файловый менеджер не открыл { $path }
installed = Файл { $name } теперь в папке игр
replace-library-title = Заменить { $name }?
replace-library-detail = В папке игр уже есть библиотека с таким именем. Сохранения останутся.
replace-library-verb = Заменить
drop-unknown = это не библиотека, не уровень (.toml) и не запись (.replay)
drop-no-game = ни одна игра не читает этот уровень. Чтобы узнать причину, запустите его игру и перетащите файл снова
about-igroteka = О программе
about-version = Версия { $version }
about-licence = Игротека и её игры свободно распространяются по лицензии MIT. Её текст на следующей странице.
about-font = Шрифт Nunito распространяется по лицензии SIL Open Font License. Она приведена следом.
about-libraries = Использованы SDL (лицензия zlib), Symphonia (лицензия MPL) и другие открытые библиотеки на Rust. Условия каждой лежат в папке licences любого выпуска.
no-games = Пока не установлено ни одной игры
new-game-found = Новая игра: { $title }
new-addon-found = Новое дополнение: { $title }
more-refusals = Ещё { $count }
bundled = в комплекте
bundled-game = { $id } из комплекта
refused-not-a-library = это не библиотека, или её только начали копировать
refused-incomplete = файл повреждён или скопирован не полностью
refused-other-system = собрана для другой операционной системы
refused-other-processor = собрана для другого процессора, { $name }
refused-not-a-plugin = это библиотека, но не плагин Игротеки
refused-other-boundary = собрана для другой программы или несовместимого SDK
refused-would-not-load = система не смогла её загрузить: { $cause }
refused-unconfined = не запущена: эта система не может закрыть от неё ваши файлы
refused-failed = при загрузке { $cause }
refused-bad-id = идентификатор «{ $id }» должен состоять из 1–32 знаков a-z, 0-9 и - и не быть именем устройства в Windows
refused-duplicate = дубликат: вместо неё используется { $file } с тем же идентификатором
trust-title = Запустить { $name }?
trust-detail = Эта система не может закрыть от игры ваши файлы и сеть. Запускайте, только если доверяете автору.
trust-verb = Доверяю

## Pause menu

resume = Продолжить
leave = Сохранить и выйти
restart = Начать заново
nothing-to-restart = Игра ещё не начата
controls = Управление
keys-of-host = В любой игре
keys-back-or-pause = Назад или пауза
keys-quick-save = Быстрое сохранение
keys-quick-load = Быстрая загрузка
keys-rewind = Перемотка (держать)
keys-full-screen = Во весь экран
keys-screenshot = Снимок экрана
controls-note = Щёлкните по клавише, чтобы сменить её
gamepad = Геймпад
pad-left-stick = Левый стик
pad-left-stick-does = Указатель. Нажатие — следующая кнопка
pad-right-stick = Правый стик
pad-right-stick-does = Колесо мыши
pad-d-pad = Крестовина
pad-d-pad-does = Стрелки
pad-a = A
pad-a-does = Щелчок или нажатие выбранной кнопки
pad-b = B
pad-b-does = Назад или пауза
pad-x = X
pad-x-does = Правая кнопка мыши
pad-y = Y
pad-y-does = Средняя кнопка мыши
pad-shoulders = Бамперы
pad-shoulders-does = Медленнее и быстрее, листать страницы
pad-left-trigger = Левый курок
pad-left-trigger-does = Shift
pad-right-trigger = Правый курок
pad-right-trigger-does = Пробел
pad-start = Start
pad-start-does = Пауза
pad-back = Back
pad-back-does = Перемотка (держать)
usual-keys = Сбросить клавиши
rebind-detail = Нажмите клавишу взамен { $key }. Если она занята, они поменяются местами.
rebind-taken = { $key } занята во всех играх. Нажмите другую клавишу.
get-ready = Приготовьтесь или нажмите любую кнопку
went-back = В этой игре вы возвращались назад, поэтому рекорд не засчитывается

## Players

players = Игроки
players-note = У каждого игрока свои сохранения и прогресс. Рекорды общие.
default-player = Игрок
select-player = Играть за этого игрока
new-player = Новый игрок
rename-player = Переименовать игрока
create = Создать
rename = Переименовать
delete = Удалить
delete-player-title = Удалить игрока { $name }?
delete-player-detail = Сохранения и прогресс во всех играх пропадут навсегда. Рекорды останутся.
delete-player-verb = Удалить
numbered-player = Игрок { $number }
numbered-replay = Запись { $number }
use-this-name = Взять это имя
name-empty = Сначала введите имя
name-unfit = Имя — это одна строка не длиннее { $limit } знаков
name-taken = Это имя уже занято
not-in-font = Этого знака нет ни в одном шрифте на компьютере
saved-for-player = Игра сохранена для игрока { $name }

## Saves

saves = Сохранения
save = Сохранить
load = Загрузить
runs = Незаконченные игры
runs-note = Каждая сохраняется сама при выходе и хранится до победы или поражения
runs-page = { $first }–{ $last } из { $count }, сначала новые
no-runs = Здесь появится игра, из которой вы выйдете, не закончив её
run-present = Идёт сейчас
run-numbered = Игра { $number }
slots = Ваши сохранения
slots-note = { $save } делает быстрое сохранение, { $load } загружает его
slot-quick = Быстрое
slot-numbered = Ячейка { $number }
slot-empty = Пусто
slot-unreadable = Этот файл останется как есть. Удалите его или выберите другую ячейку
saved = Записано сохранение «{ $slot }»
saving = Идёт сохранение…
left-while-saving = окно закрыто раньше, чем диск записал сохранение; при следующем запуске Игротека попробует спасти игру
nothing-saved = Сохранения «{ $slot }» ещё нет
nothing-to-save = Игра сейчас не идёт, поэтому быстрое сохранение осталось прежним
saved-beside = { $problem }. Он оставлен как есть, а новое сохранение записано рядом
save-has-changed = Другая Игротека только что изменила или удалила это сохранение
not-saved = Игра не сохранена. { $problem }
overwrite-title = Перезаписать сохранение «{ $name }»?
overwrite-detail = Текущая игра займёт место этого сохранения.
overwrite-verb = Перезаписать
load-back-title = Вернуться к этому сохранению?
load-back-detail = Всё сыгранное с тех пор отменится, а рекорд в этой игре не будет засчитан.
load-back-verb = Вернуться
load-other-title = Загрузить это сохранение?
load-other-detail = Текущая игра сначала сохранится среди незаконченных.
load-other-verb = Загрузить
delete-save-title = Удалить сохранение «{ $name }»?
delete-save-detail = Это сохранение пропадёт навсегда.
delete-save-verb = Удалить
delete-run-title = Удалить эту игру?
delete-run-detail = «{ $name }» пропадёт навсегда.
delete-run-verb = Удалить
just-now = только что
minutes-ago = { $count } мин назад
hours-ago = { $count ->
    [one] { $count } час назад
    [few] { $count } часа назад
    *[many] { $count } часов назад
    }
days-ago = { $count ->
    [one] { $count } день назад
    [few] { $count } дня назад
    *[many] { $count } дней назад
    }

## Settings

settings = Настройки
volume = Эффекты
music-volume = Музыка
music-volume-hint = Музыка и фоновые звуки
volume-hint = Тяните мышью или нажимайте стрелки влево и вправо
sound = Звук
sound-on = Включён
sound-off = Выключен
language = Язык
display = Экран
windowed = В окне
full-screen = Во весь экран
full-screen-hint = { $key } или Alt+Enter делает это в любой момент

## Errors

trouble = Не получилось
unopened = Сохранение не открылось
unopened-advice = Файл оставлен как есть. Целой резервной копии у него нет.
crash = Игра остановилась
crash-advice = Это ошибка в самой игре. Ваши сохранения целы.
crash-recorded = Это ошибка в самой игре, ваши сохранения целы. Её автор сможет повторить сбой по записи { $path }
go-back = Отмотать немного назад
to-launcher = К списку игр
later = Позже
interrupted = Прошлая игра оборвалась
rescued = Игра «{ $title }» спасена за мгновение до того, как Игротека остановилась.
rescued-advice = Она сохранена, так что продолжить можно и позже, из списка игр.
rescued-aside = Оборванная игра «{ $title }» спасена и ждёт в «Сохранениях»
not-rescued = Оборванную игру «{ $title }» спасти не удалось: { $problem }
not-rescued-advice = Её запись цела, и при следующем запуске будет новая попытка.
try-again = Ещё раз
discard = Удалить её
discard-title = Удалить оборванную игру?
discard-detail = Всё, что сыграно после её последнего сохранения, пропадёт навсегда.
discard-verb = Удалить
rescuing = Спасаем вашу игру
rescuing-detail = Игра «{ $title }» оборвалась. Игротека проигрывает её запись до места остановки.
rescue-later-hint = Ничего не пропадёт: спасение начнётся снова при следующем запуске
rescue-postponed = спасение отложено
not-recorded = Игра больше не записывается: { $problem }
recorded-again = Игра снова записывается
unsaved-advice = Прежние сохранения целы. Можно вернуться и попробовать ещё раз.
leave-unsaved = Выйти без сохранения
backup-advice = Файл оставлен как есть. Есть резервная копия, сделанная { $age }.
load-backup = Загрузить копию
game-failed = Сбой в игре { $game }: { $cause }
worker-not-started = её процесс не запустился: { $cause }
worker-ended = она аварийно завершилась ({ $status })
worker-overflowed = она переполнила стек
worker-out-of-memory = ей не хватило памяти
worker-hung = она зависла: нет ответа { $seconds } с
worker-stopped = она не отвечала и была остановлена
worker-garbled = её ответ не удалось разобрать
worker-too-large = её ответ больше предела в { $limit } КиБ
answer-too-many = в её ответе больше { $limit } элементов
answer-too-deep = её сообщения вложены слишком глубоко
milestones-too-large = они занимают больше допустимых { $limit } КиБ
answer-long-name = она передала имя длиннее { $limit } байт
layers-too-deep = слои вложены глубже { $limit }
picture-too-slow = её кадр рисуется дольше { $seconds } с
asset-failed = сбой программы, которая разбирает { $asset }: { $cause }
asset-sprite = спрайт { $name }
asset-sound = звук { $name }
asset-message = сообщение { $name }
asset-picture = её кадр
asset-any = её ресурсы
stall-title = { $title } не отвечает
stall-detail = Можно подождать или остановить игру и вернуться на несколько секунд назад. Сохранения не пострадают.
stall-waited = Ждём { $seconds } с
stall-stop = Остановить игру
host-failed = В самой Игротеке произошёл сбой
file-missing = такого файла нет
file-not-a-file = это не обычный файл
file-too-large = файл больше допустимых { $limit } МиБ
file-too-many = читаются только первые { $limit } файлов
file-not-text = это не текст в UTF-8
file-unrecognised = файл повреждён, или это не сохранение
file-damaged = файл повреждён
file-not-a-recording = файл повреждён, или это не запись игры
file-nothing-recorded = за время записи ни одна игра не запускалась
file-not-replaced = игры не было, поэтому прежняя запись оставлена
file-in-the-way-of-save = это не сохранение, поэтому файл не будет перезаписан
file-in-the-way-of-recording = это не запись игры, поэтому файл не будет перезаписан
file-in-the-way-of-screenshot = это не картинка PNG, поэтому файл не будет перезаписан
file-busy = туда сейчас пишет другая Игротека
file-protected = это сохранение, запись игры или уровень, поэтому файл не будет перезаписан
file-is-input = команда читает этот файл, поэтому он не перезаписан
file-not-named = игра получает только файлы, названные в её командной строке
file-rejected = игра не может прочитать сохранённое состояние: { $cause }
file-newer = файл записан более новой версией
file-other-game = это сохранение другой игры, { $game }
no-home = не найдена папка данных; укажите её в --home
addon-left-out = Дополнение «{ $id }» отключено в этой партии: { $cause }
addon-mute = оно не знает протокола этой игры
addon-garbled = его ответ не читается: { $cause }
addon-missing = Этому сохранению нужно дополнение «{ $id }». Верните его библиотеку в папку игр.
exported = Записано в { $path }
export-bad-name = игра попросила записать файл с недопустимым именем «{ $name }»
export-too-much = новые файлы не будут записаны до следующего запуска Игротеки
level-stored = Уровень сохранён в { $path }
level-not-stored = Уровень не сохранён: { $problem }
level-not-listed = Игра не смогла принять сохранённый уровень: { $cause }
level-too-large = он больше допустимых { $limit } МиБ
level-too-often = игра просит об этом слишком часто
level-too-much = новые уровни не будут записаны до следующего запуска Игротеки
level-folder-full = в папке уже { $limit } уровней, а больше игра не показывает
replace-level-title = Заменить { $name }?
replace-level-detail = У вас уже есть уровень с таким именем. Заменённый уровень нельзя будет вернуть.
replace-level-verb = Заменить
keep-both = Оставить оба
no-such-command = команды «{ $name }» нет; есть: { $names }
no-such-game = игры «{ $id }» нет; есть такие: { $ids }
no-game = игра не запущена
no-display = нет дисплея, чтобы открыть окно; для `play --script` он не нужен
no-audio = Звуковое устройство не найдено, игра будет без звука
sdl-failed = SDL: { $cause }
script-unknown = неизвестная команда «{ $verb }»; есть такие: { $verbs }
script-usage = ожидалось `{ $usage }`, а написано `{ $line }`
script-no-key = в SDL нет клавиши «{ $name }»
script-no-button = в SDL нет кнопки геймпада «{ $name }»; есть, например: a, b, x, y, start, dpup
script-no-widget = на экране нет элемента «{ $id }», есть только: { $ids }
script-long-line = строка длиннее { $limit } байт
script-bare-return = строки должны кончаться на LF или CRLF, а не на один CR

## Mistakes in level files

must-be-smaller = файл уровня должен быть не больше { $limit } КиБ
not-toml = ошибка в записи `{ $line }`: { $cause }
toml-character = в ней есть { $character }
toml-quotes = текст пишется между двумя прямыми кавычками: "текст"
toml-backslash = обратная косая черта в кавычках пишется дважды
toml-repeat = этот ключ задан дважды
toml-bracket = не закрыта скобка
toml-comma = здесь или чуть выше не хватает запятой, либо есть лишняя
toml-assignment = строка пишется так: ключ = значение
toml-number = число пишется как 1200 или 0.5, и после него ничего не ставится
toml-flag = переключатель пишется как true или false
toml-too-much = в файле больше ключей, значений и знаков, чем позволяет предел ({ $limit }), или выше не закрыта скобка
toml-other = проверьте кавычки, скобки и запятые
character-plain = «{ $symbol }»
character-tab = знак табуляции
character-return = возврат каретки ({ $code }) без перевода строки
character-no-break-space = неразрывный пробел ({ $code }) вместо обычного
character-curly-quote = фигурная кавычка { $symbol } ({ $code }) вместо прямой, "
character-dash = тире { $symbol } ({ $code }) вместо дефиса, -
character-cyrillic = русская буква «{ $symbol }» ({ $code })
character-invisible = невидимый знак ({ $code })
character-other = знак «{ $symbol }» ({ $code })
unknown-key = неизвестный ключ «{ $name }»; { $hint }
missing-key = не хватает `{ $key }`
with-hint = { $cause }; { $hint }
hint-nearest = ближе всего «{ $nearest }»
hint-character = ближе всего «{ $nearest }», но здесь есть { $character }
hint-all = известны: { $names }
hint-top = его место — выше первой [таблицы] файла
hint-unquoted = пишите без кавычек
must-not-repeat = `{ $key }` задан дважды: регистр букв не учитывается
must-be-table = `{ $key }` должен быть таблицей
must-be-list = `{ $key }` должен быть списком
must-be-tables = `{ $key }` должен быть списком: пишите [[{ $key }]] над каждым
must-have-items = в `{ $key }` здесь нужен список; число значений в нём: { $count }
must-be-text = `{ $key }` должен быть текстом в кавычках
must-be-character = `{ $key }` должен быть одним знаком в кавычках
must-be-flag = `{ $key }` должен быть true или false
must-be-number = `{ $key }` должен быть целым числом от { $least } до { $most }
must-be-real = `{ $key }` должен быть числом от { $least } до { $most }
must-be-any-number = в `{ $key }` здесь нужно число
must-be-one-of = `{ $key }` не может быть «{ $name }»; допустимы: { $names }
must-be-choice = `{ $key }` должен быть одним из: { $names }
must-be-bare = у `{ $key }` не бывает значения, он пишется в кавычках
must-be-key = «{ $name }» здесь не может быть ключом; ожидается: { $expected }
must-be = `{ $key }` не подходит; ожидается: { $expected }

## Rewind and hot reload

rewinding = Перемотка
rewind-no-further = Дальше некуда
rewind-hint = Чтобы отмотать время, держите { $key }
rewind-too-far = игру можно отмотать не больше чем на { $count } { $count ->
    [one] такт
    [few] такта
    *[many] тактов
    }
not-rewound = Отмотать игру не удалось: { $problem }
reloaded = { $title }: игра идёт дальше в новом коде
not-reloaded = Работает прежний код: { $problem }
state-unfit = она не может продолжить с текущего состояния: { $cause }
state-damaged = состояние повреждено
state-misfit = состояние не подходит игре: { $cause }
state-misfit-at = поле состояния { $field } не подходит игре: { $cause }
state-unnamed = в состоянии нет имён полей, а игра не описывает его устройство
state-too-old = игра не умеет читать состояние версии { $version }
state-too-new = это сохранила более новая версия игры

## Replays

replay-of = Запись · { $player }
replays = Сохранённые записи
no-kept-replays = Пока ни одной. Во время просмотра нажмите { $key }, чтобы сохранить запись.
keep-replay = Сохранить эту запись
keep-replay-title = Назовите запись
keep = Сохранить
replay-kept = Запись сохранена: «{ $name }»
replay-is-kept = Эта запись уже сохранена
delete-replay-title = Удалить запись?
delete-replay-detail = Запись «{ $name }» исчезнет навсегда.
delete-replay-verb = Удалить
record-has-no-replay = У этого рекорда нет записи
seek = Место в записи
skip-back = На пять секунд назад
skip-on = На пять секунд вперёд
replay-speed = Скорость
replay-partial = Запись обрывается: будет показана её целая часть
replay-diverged = С тех пор игра изменилась, поэтому запись местами скачет
jump-start = Здесь игру запустили
jump-load = Здесь загрузили сохранение
jump-rewind = Здесь игру отмотали назад
jump-reload = Здесь заменили код игры
jump-level = Здесь сохранили уровень
jump-gap = Здесь часть игры не попала в запись
at-tick = такт { $tick }
replay-needs = нужен плагин «{ $id }», а он не установлен
replay-needs-level = Запись сделана с уровнем { $path }, которого в этой домашней папке нет
replay-verified = запись повторяется точно до такта { $tick }, хеш { $hash }; пройдено контрольных точек: { $count }
replay-diverges = контрольная точка { $number }, такт { $tick }, не сходится: хеш был { $recorded }, а стал { $replayed }
replay-verified-by-keyframes = игра теперь хранит состояние иначе, поэтому вместо хешей сверены ключевые кадры; запись идёт до такта { $tick }; совпало кадров: { $count }
replay-keyframe-diverges = ключевой кадр на такте { $tick } не сходится
replay-unverifiable = игра теперь хранит состояние иначе, а в записи нет более позднего ключевого кадра для сверки
replay-breaks-off = файл повреждён или оборван; до этого места, такта { $tick }, запись повторяется точно
replay-other-version = Версия другая: запись сделана с { $id } { $then }, а установлена { $now }
replay-on-kept = Она проиграна на сохранённой библиотеке { $id }, которой сделана; --installed проверит установленную
replay-reloaded = Во время записи заменяли библиотеку

## Checking a plugin, and starting one

trial-passed = да{"    "}{ $claim }
trial-failed = СБОЙ{"  "}{ $claim }
trial-loading = загружается и запускается
trial-input = случайный ввод не вызывает сбоев
trial-repeating = тот же ввод даёт то же состояние
trial-saving = сохранение загружается и продолжается так же
trial-damage = обрезанные и случайные состояния отвергаются
trial-acting = каждое правило срабатывает на созданном для него уровне
trial-assets = ресурсы читаются, и все названные есть
check-failed =
    { $cause }
    Как исправить: { $remedy }
check-in-run = зерно { $seed }, такт { $tick }
check-in-level = уровень { $level }, зерно { $seed }, такт { $tick }
check-no-game = это дополнение к игре «{ $id }», а она не установлена
check-state-differs = состояние не то, что в первый раз
check-effects-differ = звуки и другие эффекты не те, что в первый раз
check-sight-differs = картинка, подпись или отчёт не те, что в первый раз
check-elsewhere = { $cause } — в другом процессе
check-unloadable = отвергает собственное сохранение: { $cause }
check-after-load = { $cause }, после загрузки на такте { $tick }
check-takes-truncated = принимает обрезанное состояние
check-takes-noise = принимает случайные байты за состояние
and-more = { $list }; и ещё { $count }
remedy-loading = укажите библиотеку cdylib, собранную с SDK, с export_game!, export_objects!, export_power! или export_kinds!.
remedy-starting = поправьте файл этого уровня или код, который его запускает. Игра должна запускаться на каждом своём уровне.
remedy-addon = поправьте в параметрах, правилах или действиях дополнения то, на что жалуется игра.
remedy-input = поправьте код в этом месте. Игрок может щёлкать, тянуть и печатать что угодно, где угодно и когда угодно.
remedy-repeating = перенесите всё изменяемое из статических переменных в состояние и не читайте часы, файлы и порядок HashMap. Случайные числа берите из выданного Rng.
remedy-saving = сохраняйте каждое поле, от которого зависит игра или картинка, и читайте его так же, как записали. Поищите #[serde(skip)] и проверьте, что восстанавливает или отвергает `resume`.
remedy-damage = пусть Deserialize состояния возвращает ошибку, когда не может прочитать значение, а не подставляет значение по умолчанию.
remedy-acting = поправьте то, на что жалуется игра. Если правило не срабатывает, проверьте его условия и написание видов, которые оно ищет.
remedy-assets = добавьте каждый в папку ресурсов, исправьте его имя или сделайте, как сказано.
remedy-hung = поищите бесконечный цикл или ожидание в `tick`, `draw` или правиле.
remedy-crashed = поищите abort или exit, бесконечную рекурсию или небезопасный код и оставьте panic = "unwind" в Cargo.toml.
new-not-empty = там уже что-то есть; укажите новую или пустую папку
new-written =
    Проект лежит в { $folder }. В этой папке:
    {"  "}cargo build
    {"  "}igroteka play { $library }
    {"  "}igroteka check { $library }
    Для установки скопируйте эту библиотеку в { $games }
