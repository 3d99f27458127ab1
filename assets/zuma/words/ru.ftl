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

mistake-frog = `frog` должен быть на экране, размер которого { $width } × { $height }
mistake-colours = в `colours` нужен хотя бы один цвет, и без повторов
mistake-lead = `lead` должен быть от 0 до { $most }: больше не позволяет запас шаров или длина дорожки
mistake-lanes = в `lanes` должно быть от { $least } до { $most } отрезков, а не { $count }
mistake-corners = у отрезка дорожки должно быть от { $least } до { $most } углов, а не { $count }
mistake-corner = угол { $at } выходит за край экрана больше чем на { $most } пикселей
mistake-length = длина дорожки должна быть от { $least } до { $most } пикселей, а не { $count }
mistake-spans = туннелей и мостов может быть не больше { $most }
mistake-span = { $span } в `{ $key }` должен идти вперёд и не выходить за один отрезок дорожки

## A round

score = Счёт { $points }
points = { $points ->
    [one] { $points } очко
    [few] { $points } очка
    *[many] { $points } очков
    }
supply = Ещё шаров: { $count }
cycle = Сменить шар
cycle-hint = Сменить шар по кругу: правая кнопка
replace = Новые шары
replace-hint = Заменить все три шара: нажатие колёсика
recharging = Перезарядка: { $seconds } с
combination = Комбо ×{ $step }
first-hint = Щёлкните, чтобы выстрелить. Три шара одного цвета лопаются!

## Its end

won = Победа!
won-last = Вулкан покорён!
score-parts = { $balls } за шары + { $bonus } за скорость
new-record = Новый рекорд! Впишите ник:
record-stands = Рекорд устоял: { $holder }, { $points }
nickname-hint = Ваш ник, не длиннее 16 знаков
nickname-refused = В зал славы попадают только рекорды
submit = В зал славы
next = Дальше
again = Ещё раз
levels = Уровни
lost = Чудище победило!
lost-tip = Сначала бейте по голове цепочки и делайте разрывы: шары, которые никто не толкает, катятся назад.

## How to play

help-match = Три шара одного цвета и более лопаются, по 10 очков за шар.
help-combination = Разрыв сомкнулся на трёх шарах одного цвета? Комбо: ×2, ×3…
help-end = Уберите все шары, пока первый не докатился до чудища.
help-left-title = Выстрел
help-left = Шаром из-под лапок лягушки.
    Клавиша: { $key }
help-right-title = Смена
help-right = Три шара меняются местами.
    Клавиша: { $key }
help-wheel-title = Новые шары
help-wheel = Все три сразу, раз в 10 секунд.
    Клавиша: { $key }
keys-aim = Прицел, как мышью
help-aiming = Целиться можно мышью или стрелками влево и вправо. Esc — пауза.
