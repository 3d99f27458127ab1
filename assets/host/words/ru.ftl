## Shared with the games

pause = Пауза
back = Назад
cancel = Отмена
play = Играть
continue = Продолжить
tooltip = { $hint }  [{ $key }]
about = { $subject }: { $cause }
two-facts = { $first } · { $second }
previous-page = Предыдущая страница
next-page = Следующая страница
no-more-pages = Больше страниц нет
abandon-title = Начать другую игру?
abandon-detail = Текущая игра будет прервана. Её можно сначала сохранить из меню.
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
games-folder = Чтобы добавить игру, положите её библиотеку в { $path }
no-games = Пока не установлено ни одной игры
new-game-found = Новая игра: { $title }
new-addon-found = Новое дополнение: { $title }
more-refusals = Ещё { $count }
bundled = в комплекте
bundled-game = { $id } из комплекта
refused-not-a-library = это не библиотека, или её только начали копировать
refused-incomplete = файл повреждён или скопирован не полностью
refused-other-system = собрана для другой операционной системы
refused-not-a-plugin = это библиотека, но не плагин Игротеки
refused-other-boundary = собрана для другой программы или несовместимого SDK
refused-would-not-load = система не смогла её загрузить: { $cause }
refused-crashed = падает при загрузке
refused-hung = зависает при загрузке
refused-bad-id = идентификатор «{ $id }» должен состоять из 1–32 знаков a-z, 0-9 и -
refused-duplicate = дубликат: вместо неё используется { $file } с тем же идентификатором

## Pause menu

resume = Продолжить
leave = Сохранить и выйти
quick-keys = F5 — быстро сохранить · F9 — загрузить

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
name-empty = Сначала введите имя
name-unfit = Имя — это одна строка не длиннее { $limit } знаков
name-taken = Это имя уже занято
not-in-font = В шрифте нет такого знака
saved-for-player = Игра сохранена для игрока { $name }

## Saves

saves = Сохранения
save = Сохранить
load = Загрузить
slot-auto = Авто
slot-earlier = Прошлая игра
slot-quick = Быстрое
slot-numbered = Ячейка { $number }
slot-empty = Пусто
autosave-only = Сюда игра сохраняется сама при выходе
earlier-only = Сюда переезжает автосохранение, когда вы начинаете заново
slot-unreadable = Этот файл останется как есть. Удалите его или выберите другую ячейку
saved = Записано сохранение «{ $slot }»
loaded = Загружено сохранение «{ $slot }»
nothing-saved = Сохранения «{ $slot }» ещё нет
nothing-to-save = Игра сейчас не идёт, поэтому быстрое сохранение осталось прежним
saved-to-backup = { $problem }. Он оставлен как есть, а новое сохранение записано в резервную копию
not-saved = Игра не сохранена. { $problem }
overwrite-title = Перезаписать сохранение «{ $name }»?
overwrite-detail = Текущая игра займёт место этого сохранения.
overwrite-verb = Перезаписать
load-over-title = Загрузить сохранение «{ $name }»?
load-over-detail = Всё, что сыграно после последнего сохранения, пропадёт.
load-over-verb = Загрузить
delete-save-title = Удалить сохранение «{ $name }»?
delete-save-detail = Это сохранение пропадёт навсегда.
delete-save-verb = Удалить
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
volume = Громкость
volume-hint = Тяните мышью или нажимайте стрелки влево и вправо
sound = Звук
sound-on = Включён
sound-off = Выключен
language = Язык
display = Экран
windowed = В окне
full-screen = Во весь экран
full-screen-hint = F11 делает это в любой момент

## Errors

trouble = Не получилось
unopened = Сохранение не открылось
unopened-advice = Файл оставлен как есть. Целой резервной копии у него нет.
crash = Игра остановилась
crash-advice = Это ошибка в самой игре. Ваши сохранения целы.
unsaved-advice = Прежние сохранения целы. Можно вернуться и попробовать ещё раз.
leave-unsaved = Выйти без сохранения
backup-advice = Файл оставлен как есть. Есть резервная копия, сделанная { $age }.
load-backup = Загрузить копию
game-failed = Сбой в игре { $game }: { $cause }
file-missing = такого файла нет
file-not-a-file = это не обычный файл
file-too-large = файл больше допустимых { $limit } МиБ
file-not-text = это не текст в UTF-8
file-unrecognised = файл повреждён, или это не сохранение
file-damaged = файл повреждён
file-rejected = игра не может прочитать сохранённое состояние: { $cause }
file-newer = файл записан более новой версией
file-other-game = это сохранение другой игры, { $game }
no-home = не найдена папка данных; укажите её в --home
addon-missing = Этому сохранению нужно дополнение «{ $id }». Верните его библиотеку в папку игр.
exported = Записано в { $path }
export-bad-name = игра попросила записать файл с недопустимым именем «{ $name }»
no-such-command = команды «{ $name }» нет; есть: { $names }
no-such-game = игры «{ $id }» нет; есть такие: { $ids }
no-game = игра не запущена
no-display = нет дисплея, чтобы открыть окно; для `play --script` он не нужен
no-audio = Звуковое устройство не найдено, игра будет без звука
sdl-failed = SDL: { $cause }
script-unknown = неизвестная команда «{ $verb }»; есть такие: { $verbs }
script-usage = ожидалось `{ $usage }`, а написано `{ $line }`
script-no-key = в SDL нет клавиши «{ $name }»
script-no-widget = на экране нет элемента «{ $id }», есть только: { $ids }
script-long-line = строка длиннее { $limit } байт
script-bare-return = строки должны кончаться на LF или CRLF, а не на один CR
