title = Shortlines
tagline = Стройте пути и ведите поезда на станции.

## Menus

new-game = Новая игра
practice = Тренировка
practice-note = Начните с любого уровня, с начальным запасом очков.
more-levels = Ещё уровни
about-level-1 = Только грузовые поезда
about-level-2 = Появляются пассажирские
about-level-3 = Путь начинает ломаться
about-level-4 = Идут литерные
about-level-5 = Оживлённый узел
about-level-6 = Базарные дни
about-level-7 = Вывоз урожая
about-level-8 = Пора отпусков
about-level-9 = Магистраль
about-level-10 = Час пик
about-level-11 = Без конца, сложность случайная
save-unsound = железная дорога в нём повреждена
summary = { $level }, год { $year }, { $points } { $points ->
    [one] очко
    [few] очка
    *[other] очков
    }

## How to play

help-build-title = Проложите линию
help-build = Выберите «Стройка» и протяните путь от станции к станции: стрелки появятся сами. Протяните вдоль линии — выйдет разъезд.
help-send-title = Отправляйте поезда
help-send = Флажок показывает, куда идёт поезд. Щёлкните по дежурному или флажку. Каждая минута простоя, кроме первой, стоит очко.
help-steer-title = Готовьте маршрут
help-steer = Щелчок переводит стрелку и меняет сигнал. Наведите указатель на поезд или дежурного, чтобы увидеть, куда ведут стрелки.
help-orders-title = Отдавайте приказы
help-orders = Правая кнопка по поезду: вперёд, стоп, назад. Назад идёт только стоящий поезд, а остановить идущий можно лишь на повреждённом участке.
help-repair-title = Чините путь
help-repair = На повреждении гибнет любой поезд, кроме ремонтного. Вызовите его правой кнопкой по станции, а после работы уведите на любую.
help-points-title = Берегите очки
help-points = Грузовой вагон даёт 1 очко, пассажирский 2, а в мигающем литерном 3, если он шёл без остановок. Кончатся очки — кончится игра.
keys-dispatch = Движение
keys-build = Стройка
keys-demolish = Снос
keys-undo = Отменить
keys-right-click = Правая кнопка мыши
keys-repair = Вызвать ремонтный
keys-click = Левая кнопка мыши
keys-piece = Элемент пути (или колесо)
keys-hand = Двигать руку
keys-orders = Вперёд, стоп, назад
keys-speed = Скорость ×0, ×1, ×2, ×4

## The strips

level = Уровень { $level }
endless-level = Уровень { $level }, сложность { $difficulty }
year = Год { $year } из { $years }
mode-dispatch = Движение
mode-build = Стройка
mode-demolish = Снос
undo = Отменить
piece = Класть щелчком этот элемент
advice-dispatch = Щелчок по дежурному отправляет поезд, по стрелке или светофору — переключает. Правая кнопка по поезду — приказы.
advice-build = Тяните, чтобы проложить линию, а вдоль линии — разъезд. Щелчок кладёт выбранный элемент.
advice-demolish = Щёлкните по элементу пути, чтобы снять его, или проведите по нескольким.
advice-halted = Время стоит. Можно строить и отдавать приказы. { $key } запустит его снова.
advice-connect = { $station } ещё без линии. Выберите «Стройка» и протяните путь от неё к другой станции.
advice-damage = Путь повреждён. Щёлкните правой кнопкой по станции, чтобы вызвать ремонтный поезд.
advice-send-repair = Ремонтный поезд ждёт под чёрным флажком. Приготовьте маршрут к повреждению и отправьте его.
advice-steer-repair = Выведите ремонтный поезд на повреждённый участок. Там он остановится сам.
advice-repair-home = Путь исправен. Щёлкните по ремонтному поезду правой кнопкой и уведите его на любую станцию.
advice-special = Идёт литерный! Доведите его до станции без остановок.
advice-danger = Поезд идёт на повреждённый путь! Нажмите красную кнопку или { $key }.
caption-switch = Стрелка ведёт по жёлтой полосе. Щёлкните, чтобы перевести.
caption-red-signal = Красный сигнал. Щёлкните, чтобы открыть.
caption-green-signal = Зелёный сигнал. Щёлкните, чтобы закрыть.
caption-idle = { $station }: готовых поездов нет.
caption-call = { $station }: готовых поездов нет. Правая кнопка вызывает ремонтный.
way-right = маршрут готов
way-train = на пути другой поезд!
way-signal = на пути красный сигнал
way-damage = путь ведёт к повреждению
way-wrong = стрелки ведут не туда: { $station }
way-switch = стрелка стоит не по ходу
way-dead-end = путь ведёт в тупик
way-ring = путь идёт по кругу

## Hints

hint-build = Две станции, а линии между ними нет. Выберите «Стройка».
hint-drag = Нажмите на конец пути у одной станции, протяните к другой и отпустите.
hint-dispatch = Линия готова. Теперь выберите «Движение».
hint-signal = Новые светофоры горят красным и остановят поезд. Щёлкните по этому.
hint-switch = Эта стрелка ведёт не туда. Щёлкните по ней.
hint-wait = Путь свободен. Когда поезд будет готов, поднимется флажок.
hint-send = Готов поезд на станцию цвета флажка. Щёлкните по дежурному, чтобы отправить его.
hint-watch = Прибыв, поезд принесёт очки. Не отправляйте другой ему навстречу!

## On the field

station-red = Красная станция
station-blue = Синяя станция
station-green = Зелёная станция
station-orange = Оранжевая станция
station-brown = Коричневая станция
station-light-blue = Голубая станция
future-station = Будущая станция
new-station = { $station } открыта
special-leaves = { $station } отправляет литерный!
train-freight = Грузовой
train-passenger = Пассажирский
train-special = Литерный
train-special-stopped = Литерный после остановки
train-repair = Ремонтный поезд
consist = { $kind }, { $wagons } { $wagons ->
    [one] вагон
    [few] вагона
    *[other] вагонов
    }, назначение: { $to }
order-forward = В
order-stop = С
order-back = Н
# Продолжение слова после буквы на кнопке.
order-forward-rest = перёд
order-stop-rest = топ
order-back-rest = азад
order-forward-hint = Вперёд, локомотив в голове
order-stop-hint = Стоп, и ждать приказа
order-back-hint = Назад, вагонами вперёд
call-repair = Вызвать ремонтный поезд: −{ $price }
waits-at-signal = Красный сигнал
waits-at-switch = Стрелка не по ходу
waits-at-dead-end = Тупик
waits-for-order = Ждёт приказа
waits-mending = Ремонт…
danger-ahead = Впереди повреждение
danger-stop = Остановите поезд!

## Points

cause-delivery = Доставка
cause-forfeit = Литерный стоял
cause-delay = Задержка
cause-wrong-station = Не та станция
cause-repair-call = Ремонтный поезд
cause-wreck = Крушение
cause-level-passed = Уровень пройден
passed-title = Уровень пройден!
lost-title = Очки кончились
tip-wreck = Главная потеря — крушения. Перед отправкой наведите указатель на дежурного: видно, свободен ли путь.
tip-delay = Главная потеря — задержки. Сразу ведите путь к новой станции и отправляйте поезд, пока идут часы у флажка.
tip-wrong-station = Главная потеря — не те станции. Наведите на поезд, и будет видно, куда его ведут стрелки.
tip-repair-call = Главная потеря — вызовы ремонтного. Один поезд может починить несколько мест за выезд.
brought = В начале
total = Очки
next-level = Дальше
again = Ещё раз

## Refusals

refused-level-over = Уровень окончен
refused-wood = В лесу строить нельзя
refused-pond = В пруду строить нельзя
refused-station-ground = Это земля станции
refused-reserved = Эта земля отведена под будущую станцию
refused-outside = Это за краем поля
refused-stub = Станционный путь менять нельзя
refused-damaged = Повреждённый путь сначала нужно починить
refused-cell-full = В клетке помещается не больше двух элементов
refused-already-laid = Такой путь здесь уже есть
refused-already-joined = Они уже соединены. Вторую линию тяните с середины пути
refused-no-way-through = Между этими точками линию не проложить
refused-no-track = Здесь нет пути
refused-under-train = На этом пути поезд
refused-ahead-of-train = По этому пути сейчас пройдёт поезд
refused-nothing-to-undo = Отменять нечего
refused-no-switch = Здесь нет стрелки
refused-switch-locked = Стрелка заперта: на ней поезд
refused-no-signal = Здесь нет светофора
refused-no-station = Такой станции нет
refused-no-train-ready = Готовых поездов здесь нет
refused-stub-occupied = Станционный путь занят поездом
refused-cannot-afford = Вызов отнял бы последние очки
refused-no-train = Этого поезда уже нет
refused-still-moving = Сначала поезд должен остановиться
refused-no-damage-here = Идущий поезд можно остановить только на повреждённом участке
refused-already-held = Приказ остановиться уже отдан
refused-mending = Он чинит путь
