title = Tower Defence
tagline = Дорога, шесть башен и пещера, полная бед.

## Menus

choose-map = Выбор карты
more-maps = Ещё карты
map-meadow = Мельничный луг
map-amberwood = Янтарный лес
map-frostpass = Морозный перевал
map-broken = В файле этой карты ошибка
difficulty-easy = Легко
difficulty-normal = Нормально
difficulty-hard = Трудно
save-unsound = битва в нём повреждена
summary = { $map }, волна { $wave } из { $waves }
help-aim = Существа идут от пещеры к замку, и каждое дошедшее отнимает жизнь. Стройте башни у дороги и вызывайте волну кнопкой «К бою». За убитых дают золото на башни и улучшения. Отбейте последнюю волну — и победа ваша.
keys-ready = К бою
keys-upgrade = Улучшить
keys-sell = Продать
keys-tower = Выбрать башню
keys-aim = Сменить цель
keys-click = Построить или открыть башню
keys-several = Строить подряд; показать улучшение
keys-cancel = Отмена (или правая кнопка)
keys-move = Двигать рамку
keys-speed = Скорость ×0, ×1, ×2, ×4
keys-menu = Главное меню

## Towers

tower-archer = Лучник
tower-poison = Отравитель
tower-paralysis = Парализатор
tower-ice = Ледяной маг
tower-lightning = Маг молний
tower-fire = Огненный маг
tower-at-level = { $tower }, уровень { $level }
effect-archer = Частые дешёвые стрелы. Летят без упреждения, и быстрый враг может уйти.
effect-poison = Тяжёлые стрелы без промаха. Цель идёт на { $slows }% медленнее в течение { $lasts }.
effect-paralysis = Не ранит, но держит цель на месте { $lasts }.
effect-ice = Сильный удар, после которого цель до конца пути еле ползёт.
effect-lightning = Бьёт сразу всех существ на карте, но долго копит заряд.
effect-fire = Поток огненных шаров без промаха. Быстро сбивает щиты.
figure-damage = Урон
figure-rate = Зарядка
figure-range = Дальность
whole-map = Вся карта
seconds = { $whole } с
seconds-and-fraction = { $whole },{ $fraction } с
upgrade = Улучшить за { $price }
top-level = Высший уровень
sell = Продать за { $refund }
sell-really = Точно продать за { $refund }?
aim-first = Цель: первый
aim-last = Цель: последний
aim-strongest = Цель: сильнейший
aim-nearest = Цель: ближайший
aim-all = Цель: все

## Creatures

unit-goblin = Гоблин
unit-wolf = Волк
unit-orc = Орк
unit-troll = Тролль
unit-shaman = Шаман
unit-knight = Чёрный рыцарь
unit-salamander = Саламандра
ability-dash = Делает рывок раз в { $every }.
ability-frenzy = Бежит быстрее, когда здоровья меньше { $below }%.
ability-armour = Броня гасит { $blunts }% урона от стрел. Магия её пробивает.
ability-regeneration = Восстанавливает { $heals }% здоровья раз в { $every }.
ability-healing = Лечит соседей на { $heals }% раз в { $every }.
ability-shield = Щит поглощает { $hits } { $hits ->
    [one] удар
    [few] удара
    *[other] ударов
    } любой силы.
ability-ward = Руны гасят { $blunts }% урона от магии. Стрелы их пробивают.

## The battle

ready = К бою
ready-hint = Вызвать следующую волну
wave = Волна { $wave }
wave-of = Волна { $wave } / { $waves }
wave-cleared = Волна отбита!
final-wave = Последняя волна
next-wave = Далее: { $unit } ×{ $count }
this-wave = Идёт: { $unit } ×{ $count }
choose-tower-first = Сначала выберите башню внизу
hint-choose = Существа пойдут от пещеры к вашему замку. Выберите башню внизу.
hint-place = Щёлкните по свободной клетке. У поворота башня стреляет дольше всего.
hint-more = Золота хватит ещё на башню. Постройте её или нажмите «К бою».
hint-ready = Нажмите «К бою», и придёт первая волна.
hint-gold = За каждого убитого дают золото. Строить можно и во время волны.
hint-upgrade = Щёлкните по башне, чтобы улучшить её. Внизу видно, кто придёт следующим.
hint-halted = Время стоит. { $key } запустит его снова.

## Victory and defeat

victory = Победа!
defeat = Замок пал
defeat-advice = У каждого существа есть слабость. Смотрите, кто идёт следующим, и сочетайте башни.
defeat-no-towers = Дорогу никто не охранял. Выберите башню под полем и постройте её у дороги, прежде чем нажать «К бою».
defeat-no-damage = Башни не нанесли урона. Стройте так, чтобы круг накрывал дорогу: одного паралича мало.
defeat-unspent = Осталось золота: { $gold }. Тратьте его на башни и улучшения, даже во время волны.
next-map = Дальше
again = Ещё раз
the-battle = Битва
damage-dealt = Нанесённый урон
tally-wave = Волна
tally-lives = Осталось жизней
tally-kills = Убито существ
tally-gold = Получено золота
tally-towers = Построено башен
tally-time = Время в бою

## Mistakes in a level's file

mistake-rows = в `map` должно быть { $wanted } строк, а не { $count }
mistake-cells = в строке `map` должно быть { $wanted } клеток, а не { $count }
mistake-letter = в `map` есть { $character }, а допустимы только . # S C T R H ~
mistake-no-spawn = в `map` нет пещеры, S
mistake-no-castle = в `map` нет замка, C
mistake-second-spawn = в столбце { $column } стоит вторая пещера, S
mistake-second-castle = в столбце { $column } стоит второй замок, C
mistake-road-ends = дорога обрывается в столбце { $column }, не дойдя до замка
mistake-road-forks = дорога раздваивается в столбце { $column }
mistake-road-stray = дорога в столбце { $column } не лежит на пути к замку
mistake-waves = в `waves` должно быть от { $least } до { $most } волн, а не { $count }
mistake-wave-size = в волне должно быть от { $least } до { $most } существ, а не { $count }
mistake-wave-mixed = только в последней волне может быть больше одного вида существ
mistake-wave-unmixed = в последней волне должно быть больше одного вида существ
mistake-too-slow = `speed` у `{ $kind }` должен быть больше, чем `minimum_speed` ({ $minimum })
mistake-range = у lightning не бывает `range`, а остальным башням он нужен на каждом уровне

## Refusals

refused-battle-over = Битва окончена
refused-off-the-map = Это за краем карты
refused-road = На дороге строить нельзя
refused-water = В воде строить нельзя
refused-obstacle = Здесь препятствие
refused-occupied = Здесь уже стоит башня
refused-short = Не хватает { $gold } золота
refused-no-tower = Здесь нет башни
refused-top-level = Это высший уровень
refused-strikes-all = Молния бьёт всех сразу
refused-wave-under-way = Волна уже идёт
