title = Zuma 17
tagline = Лягушка, три шара и цепочка, которая не ждёт.

## Menus

hall = Зал славы
help = Как играть
leave = Выйти
main-menu = Главное меню
censer-hint = Ступайте с миром. Партия вас дождётся
escape = Сбежать!
vacant = Пока никого
choose-level = Выберите уровень
more-levels = Ещё уровни
locked = Откроется после победы на уровне { $number }
abandon-title = Начать новую партию?
abandon-detail = Начатая партия пропадёт.
abandon-verb = Начать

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
replace = Сбросить шары
replace-hint = Сбросить все три шара: нажатие колёсика
recharging = Перезарядка: { $seconds } с
combination = Комбо ×{ $step }
first-hint = Щёлкните, чтобы выстрелить. Три шара одного цвета лопаются!

## Its end

won = Победа!
won-last = Вулкан покорён!
score-parts = { $balls } за шары + { $bonus } за скорость
new-record = Новый рекорд! Подпишитесь:
record-stands = Рекорд устоял: { $holder }, { $points }
nickname-hint = Ваш ник, не длиннее 16 знаков
submit = В зал славы
next = Дальше
again = Ещё раз
levels = Уровни
lost = Проглочено!
lost-tip = Сначала бейте по голове цепочки и делайте разрывы: шары, которые никто не толкает, катятся назад.

## How to play

help-match = Стреляйте в цепочку. Три и больше шаров одного цвета лопаются, по 10 очков за шар.
help-combination = Если разрыв сомкнулся на трёх шарах одного цвета, это комбо: очки ×2, затем ×3…
help-end = Уберите все шары, пока первый не докатился до чудища.
help-left-title = Выстрел
help-left = Шаром, который у лягушки под лапками. Или клавиша Пробел.
help-right-title = Смена
help-right = Три шара меняются местами. Или клавиша C.
help-wheel-title = Сброс
help-wheel = Три новых шара, раз в 10 секунд. Или клавиша R.
help-aiming = Целиться можно мышью или стрелками влево и вправо. Esc — пауза.
