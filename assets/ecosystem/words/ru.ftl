title = Экосистема
tagline = Озеро, луг и все, кто там живёт.
milestones = { $reached } из { $total } { $total ->
    [one] мира
    *[other] миров
    }

## Worlds and kinds

world-classic = Классический
world-balanced = Равновесный
world-foxes = Лисы
world-evolution = Эволюция
kind-fish = { $case ->
    [object] рыбу
    *[subject] рыба
    }
kind-duck = { $case ->
    [object] утку
    *[subject] утка
    }
kind-sparrow = { $case ->
    [object] воробья
    *[subject] воробей
    }
kind-turtle = { $case ->
    [object] черепаху
    *[subject] черепаха
    }
kind-rabbit = { $case ->
    [object] кролика
    *[subject] кролик
    }
kind-tree = дерево
kind-cabbage = { $case ->
    [object] капусту
    *[subject] капуста
    }
kind-algae = водоросль
kind-stone = камень
kind-grass = { $case ->
    [object] траву
    *[subject] трава
    }
kind-fox = { $case ->
    [object] лису
    *[subject] лиса
    }
who = { $kind } №{ $id }
fact-health = здоровье { $health }
fact-female = самка
fact-male = самец
fact-pregnant = { $turns ->
    [one] роды через { $turns } ход
    [few] роды через { $turns } хода
    *[many] роды через { $turns } ходов
    }
fact-held = не может двигаться
fact-attribute = { $name }: { $value }
fact-figure = { $name }: { $value }
fact-age = возраст { $age }
trait-health = здоровье при рождении
trait-swim = скорость плавания
trait-walk = скорость бега
trait-fly = скорость полёта
trait-gestation = срок беременности
trait-litter = выводок
trait-hunger = ходов на единицу голода
trait-bite = укус
trait-catch = шанс попасться
trait-sprout = доля среди семян
trait-max_health = предел здоровья
trait-lifespan = срок жизни
trait-effort = цена скорости
trait-dodge = увёртливость
trait-vitality = здоровье
trait-age = возраст
measure-mean = { $kind }: { $figure }

## Events

event-swim = { $who } плывёт из { $from } в { $to }
event-walk = { $who } идёт из { $from } в { $to }
event-fly = { $who } летит из { $from } в { $to }
event-swim-stopped = { $who } пытается плыть, но остаётся в { $from }
event-walk-stopped = { $who } пытается идти, но остаётся в { $from }
event-fly-stopped = { $who } пытается лететь, но остаётся в { $from }
event-eat = { $who } ест { $other-whom }: +{ $amount }
event-miss = { $who } упускает { $other-whom }
event-mate = { $who } и { $other } спариваются
event-birth = { $count ->
    [1] { $who } приносит детёныша №{ $first }
    [one] { $who } приносит { $count } детёныша (№{ $first }–{ $last })
    *[other] { $who } приносит { $count } детёнышей (№{ $first }–{ $last })
    }
event-nurse = { $who } выкармливает потомство: −{ $amount }
event-grow = { $who } растёт: +1
event-hunger = { $who } голодает: −1
event-sprout = { $who } прорастает в { $at }
event-die = { $who } погибает
event-die-old = { $who } умирает от старости
event-tire = { $who } устаёт: −{ $amount }
event-plain = { $who }: { $rule }
event-plain-pair = { $who } и { $other }: { $rule }

## The console

log-heading = Мир: { $world }, поле { $width } × { $height }, { $seeds }
log-seed = сид { $seed }
log-seeds = сиды с { $first } по { $last }
log-legend = На карте: ~ вода, . суша, { $letters }; цифра — несколько объектов, + — десять и больше
log-turn = { $turn ->
    [0] Ход 0: начало
    *[other] Ход { $turn }
    }
log-all-grow = растут на 1: { $kind } №{ $ids }
log-all-hunger = теряют 1 от голода: { $kind } №{ $ids }
log-objects = { $count ->
    [0] Объектов не осталось
    [one] { $count } объект: { $kinds }
    [few] { $count } объекта: { $kinds }
    *[many] { $count } объектов: { $kinds }
    }
log-object = { $who } в { $at }
column-seed = сид
column-turn = ход
seed-chosen = сид { $seed } (повторить этот запуск: --seed { $seed })
limit-reached = сид { $seed }: остановка, потому что на ходу { $turn } был бы превышен предел объектов ({ $limit }); его поднимает --limit
more-stopped = { $first }
    { $count ->
    [one] Раньше срока остановлен ещё { $count } запуск
    [few] Раньше срока остановлено ещё { $count } запуска
    *[many] Раньше срока остановлено ещё { $count } запусков
    }
call-map-in-csv = для --map нужен --format text или jsonl
call-no-such-addon = дополнения «{ $id }» нет; есть: { $ids }
call-no-such-world = нет такого файла или мира; есть миры: { $names }
call-no-such-kind = --until-extinct: вида «{ $name }» нет; есть: { $names }
call-too-many = --vary даёт больше сочетаний, чем позволено в одном запуске ({ $limit }); разделите их через --shard
call-varied-twice = ключ { $key } указан в --vary дважды
call-other-columns = значения --vary дают миры с разными видами или признаками, а таблица одна
call-shard-needs-seeds = для --shard нужен --seed или --seeds, чтобы все части делили одни и те же запуски
call-plot-keys = --plot рисует не больше двух меняющихся ключей; остальные задайте через --set
call-plot-is-log = --plot и --log указывают на один файл
time-left = осталось:
plot-over-time = Среднее по запускам; полоса — одно стандартное отклонение. { $options }
plot-by-key = На последнем ходу: среднее по запускам; полоса — одно стандартное отклонение. { $options }
plot-heat = На последнем ходу: среднее по запускам. { $options }
plot-lasted = ходов до вымирания ({ $kind }) или до конца
plot-runs-going = запусков ещё идёт
plot-ended-early = Закончились досрочно: { $early } из { $runs } (на пределе числа объектов: { $full }). Среднее обрывается точкой там, где закончился первый из запусков.
plot-full = Достигли предела числа объектов: { $full } из { $runs }. Там, где такие запуски есть, вместо среднего стоят × и их число.
plot-unstarted = Не смогли начаться и не учтены: { $count }.
plot-only-alive = только где вид жив: до { $fewest } из { $runs }
plot-no-png = эта версия Игротеки не рисует PNG; укажите .svg
trial-never-acted = правило «{ $rule }» ни разу не сработало (ходов: { $turns }) среди его видов, встроенных и охотника на них

## World files

world-no-map = у мира нет карты: задайте `map`, `[terrain]` или `base`
world-two-maps = задайте либо `map`, либо `[terrain]`, но не оба
world-over-limit = в мире с самого начала больше объектов, чем позволяет предел ({ $limit }); в консоли его поднимает --limit
world-base-crowded = население базового мира не помещается на эту карту, задайте своё в [population]: { $cause }
world-needs-addon = миру нужно дополнение «{ $id }»: положите его библиотеку в папку игр
world-no-such-file = в папке мира нет файла «{ $name }», а ссылаться можно только на файлы в ней или глубже
world-bases-too-deep = мир основан сам на себе, или основ под ним больше предела ({ $limit })
world-reread = Файл мира изменился и прочитан заново.
map-empty = в карте нет ни одной строки
map-bad-symbol = в карте есть { $character }, а допустимы «~» (вода), «.» (суша) и буквы растений и предметов
map-too-large = карта больше предела { $limit } × { $limit } клеток
map-ragged = карта неровная: длина этой строки { $cells }, а первой { $first }
map-animal = в карте есть { $character }, буква вида «{ $kind }», а на карте могут быть только растения и предметы
map-not-png = карта не читается как PNG: { $cause }
eats-own-kind = сородичей никто не ест
unknown-kind = неизвестный вид «{ $name }»; { $hint }. Виду из дополнения нужна его библиотека в папке игр
unknown-kind-or-new = неизвестный вид «{ $name }»; { $hint }. Новому виду нужен `class`, а виду из дополнения — его библиотека
must-be-share = `{ $key }` должен быть долей от 0 до 1, например 0.4
must-be-cell = `{ $key }` должен быть клеткой, например [3, 0]
must-be-colour = `{ $key }` должен быть цветом, например "#d9534f"
must-be-letter = `{ $key }` должен быть одной буквой
must-apply = `{ $key }` не относится к виду «{ $kind }»
letter-taken = эта буква уже занята видом «{ $kind }»
kind-keeps-class = класс вида «{ $name }» изменить нельзя
pregnant-male = самец не может быть беременным

## Refusals

no-off-the-map = клетка { $at } за краем карты { $width } × { $height } (отсчёт с нуля)
no-life-on-land = { $kind } не может быть на суше
no-life-in-water = { $kind } не может быть в воде
no-occupied = здесь уже есть { $kind }
no-room = для вида «{ $kind }» не хватает места; подходящих свободных клеток: { $cells }
no-full = мир превысил бы предел объектов ({ $limit })
no-not-alive = { $kind } — не живое существо
no-not-an-animal = { $kind } — не животное
no-such-object = такого объекта нет
no-such-kind = вида «{ $name }» нет
no-such-attribute = ни одно дополнение не объявляет свойство «{ $name }»
no-such-figure = у этого вида нет параметра «{ $name }»
no-bad-command = команда { $code } неизвестна или стоит не на месте
no-bad-name = «{ $name }» не годится в имена: до 32 строчных букв, цифр, - и _, первой идёт буква
no-name-taken = имя «{ $name }» занято
no-too-many-kinds = в мире может быть не больше { $limit } видов
no-unsound = у «{ $name }» число или порядок вне допустимых границ, либо это съедобный неживой объект
no-table = в нём нет объектов, понятных этой версии
no-panicked = сбой: { $message }
fault-in-rule = дополнение { $addon }: команда его правила «{ $rule }» отклонена: { $cause }
fault-in-declaration = дополнение { $addon } не подключено: { $cause }

## The menu

about-classic = Только основные правила. Голода нет, поэтому рано или поздно численность растёт лавиной. Чья на этот раз?
about-balanced = Голод и всходы держат пять видов в равновесии. Рыбу едят только утки, а самка спаривается, лишь если сыта и ей не тесно.
about-foxes = Кролики плодятся, лисы пируют, кроликов не остаётся, лисы голодают — и всё сначала. Петлю видно на фазовом графике.
about-evolution = Быстрые кролики чаще спасаются и передают скорость детям. Посмотрите, как она растёт, а потом уберите лис.
about-own = Ваш файл с этим именем вместо встроенного мира.
save-unsound = сохранённый мир повреждён
keys-run = Пуск или стоп
keys-step = Один ход
keys-zoom = Масштаб
keys-fit = Вся карта
keys-tabs = График, события, параметры
keys-menu = Главное меню
keys-look = Лупа
keys-ground = Вода, суша, ластик
keys-kind = Взять кисть вида
keys-cursor = Двигать курсор
keys-use = Посмотреть или нарисовать
keys-seed = Начать с другого сида
keys-export = Записать мир в файл

help-move-title = Все бродят
help-move = Каждый ход животное плывёт, идёт или летит на несколько клеток наугад. Берег, дерево или камень его останавливают.
help-eat-title = Едят, что встретят
help-eat = Животное ест то, что найдёт на своей клетке. Всплывающее «+4» — прибавка здоровья. Растения отрастают.
help-breed-title = Пары дают потомство
help-breed = Самец и самка на одной клетке спариваются. До родов самка отмечена розовым значком.
help-look-title = Приглядитесь
help-look = Щёлкните по существу, чтобы следить за ним. Карту можно тянуть, колесо меняет масштаб, { $stop } останавливает время.
help-paint-title = Меняйте мир
help-paint = Выберите кисть под картой и рисуйте; правая кнопка убирает кисть. С клавиатуры: { $up } { $left } { $down } { $right } — курсор, { $use } — рисовать.
help-tune-title = Ставьте опыты
help-tune = Двигайте ползунки и следите за графиком. Экспорт записывает мир в файл, который запускается в консоли.

## The window

turn = Ход { $turn }
menu = Выбрать мир
run = Пуск
stop = Стоп
step = Шаг
step-hint = Сыграть один ход
speed = Скорость
speed-hint = Скорость  [PgUp, PgDn]
pace = { $turns ->
    [one] { $turns } ход в секунду
    [few] { $turns } хода в секунду
    *[many] { $turns } ходов в секунду
    }
pace-slow = 1 ход за { $seconds } секунды
zoom-in = Приблизить
zoom-out = Отдалить
fit = Показать всю карту
zoom-closest = Ближе некуда
zoom-furthest = Карта видна целиком
export = Записать мир в файл
export-too-large = Этот мир не помещается в файл: предел — { $limit } МиБ. Сохранение его вместит.
restart = Начать заново или с другого сида
restart-title = Начать этот мир заново?
restart-detail = Ползунки останутся как есть, а этот мир будет в «Сохранениях».
restart-verb = Начать заново
seed = Сид
dice = Выбрать сид наугад
seed-unfit = Сид — целое число, не длиннее 19 цифр
died-out = Вид исчез: { $kind }
full-title = Больше всех — { $kind }: { NUMBER($count) }
full = Мир остановлен на пределе объектов ({ NUMBER($limit) }). Поднимите предел в «Параметрах», сотрите что-нибудь или начните заново: { $key }.
tool-look = Смотреть и следить
tool-water = Вода
tool-land = Суша
tool-erase = Стереть
advice-look = Щёлкните по существу, чтобы узнать, как оно поживает, и следить за ним.
advice-paint = Щёлкайте или ведите по карте. Правая кнопка убирает кисть.
advice-hurry = На большие перемены нужна сотня ходов. Ускорьте время ползунком над картой.
advice-watch-classic = Голода здесь нет, и один вид заполонит мир. Смотрите, чья линия пойдёт вверх.
advice-watch-balanced = Каждый вид растёт, пока хватает еды и места. Смотрите, как выравниваются линии.
advice-watch-foxes = Пик лис идёт за пиком кроликов. Вторая кнопка над графиком покажет это петлёй.
advice-watch-evolution = Быстрые кролики синие, медленные — песочные. Смотрите, кто уцелеет.
advice-try-classic = Остановите лавину: в «Параметрах» поставьте предел сородичей 6.
advice-try-balanced = Нарушьте равновесие: в «Параметрах» уберите семена. Кто продержится дольше?
advice-try-foxes = Выгодно ли лисам ловить лучше? В «Параметрах» поднимите кроликам шанс попасться.
advice-try-evolution = Нужна ли скорость без лис? Их убирает корзина на странице лисы в «Параметрах».
inspector-gone = больше нет
facts = { $first }, { $second }

## The panel

chart = График
axis-turn = ход { $turn }
thousands = { $count } тыс.
total = Всего объектов: { NUMBER($count) }
span-whole = Показать всю историю
span-recent = Показать последние ходы
line-show = Показать линию
line-hide = Скрыть линию
line-phase = Сопоставить с выбранным до этого
line-traits = Показать признаки
chart-time = Численность во времени
chart-phase = Одна численность против другой
chart-traits = Распределение признака
chart-empty = Для этого графика здесь слишком мало видов.
export-chart = Записать данные графика в CSV
trait-next = Следующий признак
traits-now = { $kind }: { $trait }
traits-mean = Среднее по ходам, сейчас { $mean }
events = События
events-routine = двигались: { $moved }, росли: { $grew }, голодали: { $hungered }
events-none = Больше ничего не случилось
figures = Параметры
figures-of-world = Весь мир
figures-of-kinds = Параметры видов
remove-all = Убрать всех с карты
remove-none = На карте их нет
remove-title = Убрать вид «{ $kind }»?
remove-verb = Убрать
remove-detail = Сейчас на карте: { NUMBER($count) }. Новых можно добавить кистью.
leave = Выйти
axis-powers = лог. шкала
limit = Предел объектов
setting-well_fed = Спариваются только сытые
setting-nursing = Детёныши истощают мать
setting-crowd = Предел сородичей рядом
setting-sprouts = Семян за ход
figure-health = Здоровье при рождении
figure-swim = Плывёт, клеток за ход
figure-walk = Идёт, клеток за ход
figure-fly = Летит, клеток за ход
figure-gestation = Беременность, ходов
figure-litter = Наибольший выводок
figure-hunger = Ходов на единицу голода
figure-bite = Здоровья за укус
figure-catch = Шанс попасться, %
figure-sprout = Доля среди семян
figure-max_health = Предел здоровья
figure-lifespan = Срок жизни, ходов
figure-effort = Цена скорости
figure-dodge = Побег за клетку скорости, %
starting-number = Сколько при новом старте
section-basics = Главное
section-more = Ещё
section-diet = Рацион
diet = Что ест
reading-off = нет
reading-never = нет
tune-refused = Так кто-то застрянет: { $cause }
limit-hint = На этом числе мир останавливается
starting-number-hint = Подействует, когда вы начнёте заново
rule-well_fed-hint = Самке нужно больше здоровья, чем при рождении
rule-nursing-hint = Мать теряет столько здоровья, сколько получают детёныши
rule-crowd-hint = Сородичей считают в квадрате 5×5 вокруг самки
rule-sprouts-hint = Семя, упавшее на свободную клетку, прорастает
figure-health-hint = При нулевом здоровье существо погибает
figure-swim-hint = Как далеко уплывает за ход
figure-walk-hint = Как далеко уходит по суше
figure-fly-hint = Полёту не мешают ни берега, ни препятствия
figure-gestation-hint = Чем она короче, тем быстрее растёт вид
figure-litter-hint = В выводке от одного детёныша до этого числа
figure-hunger-hint = Раз в столько ходов голод отнимает 1 здоровья
figure-bite-hint = Столько же получает тот, кто укусил
figure-catch-hint = Как часто удаётся попытка съесть
figure-sprout-hint = Как часто всходит по сравнению с другими растениями
figure-max_health-hint = Выше здоровье не поднимут ни еда, ни рост
figure-lifespan-hint = Через столько ходов умирает от старости
figure-effort-hint = Потеря здоровья за 100 ходов на каждую клетку скорости
figure-dodge-hint = Каждая клетка скорости даёт один такой шанс спастись
