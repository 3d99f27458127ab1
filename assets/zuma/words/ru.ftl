title = Zuma 17
tagline = Лягушка, три шара и цепочка, которая не ждёт.

## Menus

hall = Зал славы
leave = Выйти
main-menu = Главное меню
censer-hint = Ступайте с миром. Партия вас дождётся
escape = Сбежать!
vacant = Пока никого
watch-record = Посмотреть запись
more-levels = Ещё уровни
locked = Откроется после победы на уровне { $number }
adventure = Приключение
classic = Классика
endless = Без конца
editor = Редактор
edit = Изменить
choose-endless = Без конца: выбор дорожки
choose-to-edit = Редактор: с чего начать?
about-endless = Цепочка не кончается и ползёт всё быстрее. Сколько вы продержитесь?
    Здесь появится каждая дорожка, открытая в «Приключении» или «Классике».
about-editor = Проложите свою дорожку, опробуйте её и сохраните, чтобы играть на ней.
    За основу можно взять любую открытую дорожку.
record = Рекорд: { $holder }, { $points }

## Levels

numbered-level = { $number }. { $title }
level-meadow = Лужайка
level-spiral = Ракушка
level-serpentine = Серпантин
level-portal = Портал
level-tunnel = Шахта
level-crossing = У мельницы
level-butterfly = Бабочка
level-slalom = Слалом
level-volcano = Вулкан

## Mistakes in a level's file

mistake-place = `{ $key }` должен быть на экране, размер которого { $width } × { $height }
mistake-colours = в `colours` нужен хотя бы один цвет, и без повторов
mistake-lead = `lead` должен быть от 0 до { $most }: больше не позволяет запас шаров или длина дорожки
mistake-lanes = в `lanes` должно быть от { $least } до { $most } отрезков, а не { $count }
mistake-corners = у отрезка дорожки должно быть от { $least } до { $most } углов, а не { $count }
mistake-corner = угол { $at } выходит за край экрана больше чем на { $most } пикселей
mistake-length = длина дорожки должна быть от { $least } до { $most } пикселей, а не { $count }
mistake-spans = туннелей и мостов может быть не больше { $most }
mistake-span = { $span } в `{ $key }` должен идти вперёд и не выходить за один отрезок дорожки
mistake-frog-on-track = лягушка должна быть не ближе 25 пикселей к середине дорожки; передвиньте `frog`
mistake-seat-and-rail = в уровне может быть `seat` или `rail`, но не оба сразу
mistake-stars = в `stars` меньший счёт должен стоять первым

## A round

score = Счёт { $points }
points = { $points ->
    [one] { $points } очко
    [few] { $points } очка
    *[many] { $points } очков
    }
supply = Ещё шаров: { $count }
hearts-left = Сердец у Короля: { $count }
test-play = Проба. Esc вернёт в редактор
cycle = Сменить шар
cycle-hint = Сменить шар по кругу: правая кнопка
replace = Новые шары
replace-hint = Заменить все три шара: нажатие колёсика
recharging = Перезарядка: { $seconds } с
combination = Комбо ×{ $step }
first-hint = Щелчок или { $key } — выстрел. Соберите три в ряд!
hop = Прыжок
hop-hint = Прыгнуть на другой лист или развернуться на рельсах
streak = Серия ×{ $shots }
gap-shot = Сквозь разрыв!
eruption = Извержение!
promoted = Новое звание: { $rank }
tip-cycle = Не тот цвет? Правая кнопка или { $key } сменит шар.
tip-replace = Нажмите колёсико или { $key }: будут новые шары.
tip-seats = Щелчок по другому листу или { $key } — прыжок.
tip-rail = Лягушка ездит по рельсам и стреляет поперёк них.
tip-twins = Две цепочки и два чудища. Следите за обеими!
tip-ice = Шар во льду лопается со второго раза.
tip-eruptions = Земля загудела? Цепочка сейчас рванёт вперёд.
tip-king = Бейте Короля сквозь разрыв, пока он без пузыря.
tip-snap = Концы одного цвета смыкаются: цепочка отскочит.
tip-coin = Монета! Попадите в неё, пока она не исчезла.

## Its end

won = Победа!
won-last = Вулкан покорён!
new-record = Новый рекорд! Впишите ник:
record-stands = Рекорд устоял: { $holder }, { $points }
your-nickname = Ваш ник:
nickname-hint = Ваш ник, не длиннее 16 знаков
submit = В зал славы
next = Дальше
again = Ещё раз
again-hint = Ещё раз. Чем быстрее победа, тем больше очков
levels = Уровни
lost = Чудище победило!
lost-tip = Сначала бейте по голове цепочки и делайте разрывы: шары, которые никто не толкает, катятся назад.
won-king = Король повержен!
sum = { $first } + { $second }
part-balls = шары { $points }
part-skill = ловкость { $points }
part-coins = монеты { $points }
part-time = быстрота { $points }
part-track = запас пути { $points }
star-win = победа
submit-own = Подписать
to-map = К карте
to-tracks = Дорожки
to-editor = В редактор
to-finale = Вперёд!
lost-tip-snap = Оставляйте один цвет по обе стороны разрыва: концы сомкнутся и отбросят цепочку.
lost-tip-king = Каждое попадание бросает цепочку вперёд. Сначала отбейте её голову, а потом целитесь в Короля.

## How to play

help-match = Три в ряд лопаются. Серии и выстрелы в разрыв ценнее.
help-combination = Разрыв сомкнулся на трёх шарах одного цвета? Комбо: ×2, ×3…
help-end = Уберите все шары, пока первый не докатился до чудища.
help-left-title = Выстрел
help-left = Летит шар, на котором сидит лягушка.
    Клавиша: { $key }
help-right-title = Смена
help-right = Три шара меняются местами.
    Клавиша: { $key }
help-wheel-title = Новые шары
help-wheel = Все три сразу, раз в 10 секунд.
    Клавиша: { $key }
keys-aim = Прицел, как мышью
help-aiming = Целиться можно мышью или стрелками влево и вправо. Esc — пауза.
coin = Монета
coin-effect = Очки, если до неё достанете
keys-hop = Прыжок на другой лист

## Power-ups

power-bomb = Бомба
power-bomb-effect = Взрывает все шары рядом
power-bomb-help = Бомба: взрывает все шары рядом.
power-slow = Замедление
power-slow-effect = Цепочка ползёт еле-еле
power-slow-help = Замедление: цепочка еле ползёт.
power-reverse = Задний ход
power-reverse-effect = Цепочка катится назад
power-reverse-help = Задний ход: цепочка катится назад.
power-accuracy = Меткость
power-accuracy-effect = Шар сам находит свой цвет
power-accuracy-help = Меткость: шар сам находит свой цвет.
power-blast = Цветной залп
power-blast-effect = Лопаются все шары его цвета
power-blast-help = Цветной залп: лопается весь его цвет.
power-id-taken = такой id уже есть у одного из бонусов самой игры
power-weight = WEIGHT должен быть от 1 до { $most }
deed-too-many = в ответе может быть не больше { $most } действий
deed-no-ball = на поле нет шара с id { $id }
deed-push = Push сдвигает не больше чем на { $most } в любую сторону
deed-pace = Pace задаёт не больше { $most } процентов в любую сторону
deed-too-long = эффект длится не больше { $most } шестидесятых секунды
deed-show = для Show нужны место около экрана и имя не длиннее { $most } байт
trial-never-acted = { $id } ничего не сделал ни с одного шара ни в одной из пробных цепочек

## The adventure

easy = Легко
normal = Обычно
hard = Трудно
difficulty-hint = Скорость цепочки: { $percent }%
locked-stage = Откроется после победы на этапе { $number }
save-unsound = партия в нём повреждена
no-such-stage = этапы приключения: от adventure-1 до adventure-{ $last }
land-marsh = Кувшинковое болото
land-dunes = Поющие дюны
land-shore = Берег близнецов
land-glacier = Синий ледник
land-caves = Хрустальные пещеры
land-crater = Кратер Короля
land-space = Космос
finale-title = Остров свободен!
finale-story = Король Обжора был просто голоден, а к обеду его никто не звал. Теперь цепочки стоят, чудища дремлют на солнце, а корона пришлась лягушке впору.
stage-lily = Кувшинка
stage-snail = Улитка
stage-lodge = Бобровая хатка
stage-pike = Щука
stage-oasis = Оазис
stage-pyramid = Пирамида
stage-sidewinder = Гремучая змея
stage-mirage = Мираж
stage-tide = Прилив и отлив
stage-octopus = Осьминог
stage-scallop = Гребешок
stage-whirlpool = Водоворот
stage-snowflake = Снежинка
stage-icicles = Сосульки
stage-skater = Фигурист
stage-crevasse = Расселина
stage-stalactite = Сталактит
stage-geode = Жеода
stage-echo = Эхо
stage-glowworms = Светлячки
stage-vent = Жерло
stage-forge = Кузница
stage-salamanders = Саламандры
stage-throne = Огненный трон

## Ranks in an endless round

rank-1 = Икринка
rank-2 = Головастик
rank-3 = Лягушонок
rank-4 = Попрыгун
rank-5 = Мухолов
rank-6 = Квакун
rank-7 = Лягушка-бык
rank-8 = Снайпер
rank-9 = Рыцарь пруда
rank-10 = Барон болот
rank-11 = Царевич
rank-12 = Легенда
rank-beyond = { $rank } { $number }

## The editor

new-track = Новая дорожка
corner = Углы
tunnel = Туннель
bridge = Мост
portal = Портал
erase = Ластик
cursor = Править с клавиатуры
undo = Отменить
redo = Вернуть
undo-nothing = Отменять нечего
redo-nothing = Возвращать нечего
figures = Параметры
try = Проба
done = Готово
advice-corner = Тяните угол или лягушку. Щелчок по дорожке добавляет угол, по земле — продлевает её. Правый убирает.
advice-tunnel = Проведите вдоль дорожки, чтобы накрыть её туннелем.
advice-bridge = Проведите вдоль дорожки там, где она должна пройти поверх себя.
advice-portal = Щёлкните по углу: цепочка перескочит с него на следующий.
advice-erase = Щёлкните по углу, порталу, туннелю или мосту, чтобы убрать его.
advice-cursor = Стрелки двигают курсор, Tab ведёт к следующему углу. Пробел — как щелчок, Del убирает, Esc — выход.
advice-carrying = Двигайте стрелками и нажмите пробел, чтобы отпустить.
editor-frog-on-track = Лягушка сидит на дорожке. Передвиньте одну из них.
editor-needs-title = Дайте уровню название, а потом сохраните его.
editor-stored = Сохранено. Уровень ждёт в «Классике», на странице «Ещё уровни».
editor-off-track = Начните на дорожке.
editor-corners = Между порталами у дорожки от 3 до 200 углов.
editor-length = Длина дорожки — от 300 до 30 000 пикселей.
editor-too-many-portals = Порталов на дорожке не больше 7.
editor-too-many-covers = Туннелей и мостов на дорожке не больше 16.
editor-cover-in-portal = Туннель или мост не может проходить через портал.
editor-portal-at-end = Слишком близко к концу. Добавьте угол или выберите другой.
editor-nothing-to-erase = Здесь нечего убирать.
figure-title = Название
figure-land = Край: { $value }
figure-rules = Правила: { $value }
figure-stand = Лягушка: { $value }
figure-twin = Вторая дорожка: { $value }
figure-king = Король: { $value }
figure-yes = есть
figure-no = нет
stand-fixed = один лист
stand-seats = два листа
stand-rail = на рельсах
figure-speed = Скорость: { $value }
figure-supply = Всего шаров: { $value }
figure-lead = Шаров в начале: { $value }
figure-colours = Цветов: { $value }
figure-repeat = Одинаковых соседей: { $value }%
figure-ice = Шаров во льду: { $value }%
figure-eruptions = { $value ->
    [0] Без извержений
    *[other] Извержение раз в { $value } с
    }
