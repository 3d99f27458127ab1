title = Tower Defence
tagline = Десять карт, шесть башен и пещера, полная бед.
milestones = { $reached } из { $total } { $total ->
    [one] карты
    *[other] карт
    }

## Menus

choose-map = Выбор карты
more-maps = Ваши карты
campaign = Поход
endless = Без конца
endless-record = Без конца: рекорд { $waves }
map-meadow = Мельничный луг
map-amberwood = Янтарный лес
map-frostpass = Морозный перевал
map-fords = Два брода
map-witchmire = Ведьмина топь
map-crossing = Перекрёсток
map-longbridge = Длинный мост
map-canyon = Красное ущелье
map-spiral = Пепельный виток
map-gate = Врата дракона
map-locked = Откроется после победы на карте «{ $map }»
map-broken = В файле этой карты ошибка
difficulty-easy = Легко
difficulty-normal = Средне
difficulty-hard = Трудно
about-easy = Существа слабее: можно освоиться
about-normal = Существа обычной силы
about-hard = Существа крепче; ещё три звезды за победу
about-endless = Волны без конца, игра на рекорд
save-unsound = битва в нём повреждена
summary = { $map }, волна { $wave } из { $waves }
summary-endless = { $map }, без конца, волна { $wave }
keys-ready = Вызвать волну
keys-spells = Метеор, Ускорение
keys-branches = Выбрать ветку
keys-upgrade = Улучшить
keys-sell = Продать
keys-tower = Выбрать башню
keys-aim = Сменить цель
keys-click = Строить, колдовать, открыть башню
keys-several = Строить подряд; показать улучшение
keys-cancel = Отмена (или правая кнопка)
keys-move = Двигать рамку
keys-buttons = К кнопкам и обратно
keys-speed = Скорость ×0, ×1, ×2, ×4
keys-menu = Главное меню

## How to play

help-basics = Основы
help-towers = Башни
help-creatures = Существа
help-bosses = Вожаки
help-keys = Клавиши
help-health = Здесь базовое здоровье. Оно зависит от карты и сложности и растёт с каждой волной.
help-none = В этой битве их нет
basics-defend = Держите дорогу
basics-defend-text = Существа идут от пещеры к замку, и каждое дошедшее отнимает жизнь. Отбейте последнюю волну с вожаком — и победа ваша.
basics-build = Стройте под врага
basics-build-text = За убитых дают золото. На каждое существо есть своя башня: смотрите, кто идёт следующим. Наведите на него, чтобы узнать больше.
basics-grow = Улучшайте башни
basics-grow-text = Щёлкните по башне, чтобы улучшить её. После третьего уровня есть две ветки. Пока башня не встретила врага, её продают без потерь.
basics-ready = Вызывайте волны
basics-ready-text = Волна ждёт кнопки «К бою». Когда она вышла из пещеры, следующую можно вызвать раньше и получить золото.
basics-spells = Колдуйте
basics-spells-text = Метеор бьёт по толпе, а Ускорение вдвое учащает стрельбу башен. Они бесплатны и возвращаются по ходу боя.
basics-stars = Собирайте звёзды
basics-stars-text = Победа даёт до трёх звёзд, а на них покупают улучшения. Дальние карты открываются по очереди. В бою без конца играют на рекорд.

## Lasting upgrades

perks = Улучшения
perks-stars = Свободных звёзд: { $left } из { $earned }. Их дают за победы в походе. Улучшения действуют со следующей битвы.
buy = Купить
reset-perks = Вернуть всё
perk-archer = Длинные луки
perk-archer-does = С каждым рангом лучники бьют на { $percent }% дальше.
perk-poison = Стойкий яд
perk-poison-does = С каждым рангом яд действует на { $percent }% дольше.
perk-paralysis = Глубокий сон
perk-paralysis-does = С каждым рангом паралич длится на { $percent }% дольше.
perk-ice = Северный ветер
perk-ice-does = С каждым рангом ледяные маги бьют на { $percent }% дальше.
perk-lightning = Грозовая туча
perk-lightning-does = С каждым рангом молния заряжается на { $percent }% быстрее.
perk-fire = Сухой трут
perk-fire-does = С каждым рангом огненные маги дешевеют на { $percent }%.
perk-spells = Медитация
perk-spells-does = С каждым рангом заклинания возвращаются на { $percent }% быстрее.
perk-masons = Цех каменщиков
perk-masons-does = С каждым рангом уровни и ветки дешевеют на { $percent }%.

## Towers

tower-archer = Лучник
tower-poison = Отравитель
tower-paralysis = Парализатор
tower-ice = Ледяной маг
tower-lightning = Маг молний
tower-fire = Огненный маг
tower-at-level = { $tower }, уровень { $level }
tower-in-branch = { $tower }: { $branch }
branch-archer-marksman = Снайпер
branch-archer-volley = Залп
branch-poison-plague = Чума
branch-poison-acid = Кислота
branch-paralysis-snare = Силок
branch-paralysis-gorgon = Горгона
branch-ice-blizzard = Буран
branch-ice-lance = Копьё
branch-lightning-tempest = Буря
branch-lightning-judgement = Кара
branch-fire-inferno = Пекло
branch-fire-phoenix = Феникс
effect-archer = Частые дешёвые стрелы. Летят без упреждения, и быстрый враг может уйти.
effect-poison = Тяжёлые стрелы без промаха.
effect-paralysis = Дротики без промаха дают соседям время на выстрел.
effect-ice = Сильный магический удар.
effect-lightning = Бьёт сразу всех существ на карте, но долго копит заряд.
effect-fire = Поток огненных шаров без промаха. Быстро сбивает щиты.
harm-arrow = Пускает стрелы.
harm-magic = Бьёт магией.
delivery-aimed = Целится без упреждения и может промахнуться.
delivery-homing = Не промахивается.
delivery-everywhere = Бьёт сразу всех существ на карте.
hit-slows = Замедляет на { $figure }% на { $lasts }.
hit-festers = Не даёт лечиться.
hit-holds = Держит цель на месте { $lasts }.
hit-freezes = Цель до конца пути еле ползёт.
hit-targets = Стреляет сразу в несколько целей: { $figure }.
hit-splash = Взрывается и задевает всех рядом.
hit-pierces = Пробивает { $figure }% брони, рун и панцирей.
hit-exposes = Цель получает на { $figure }% больше урона в течение { $lasts }.
hit-burns = Поджигает цель на { $lasts }: { $figure } урона в секунду.
hit-rends = Отнимает ещё и { $figure }% оставшегося здоровья.
hit-per-creature = Бьёт на { $figure }% сильнее за каждое существо на карте.
feat-hits = Удары
feat-damage = Урон
feat-kills = Убито
joined = { $first } { $second }
figure-damage = Урон
figure-rate = Зарядка
figure-range = Дальность
whole-map = Вся карта
seconds = { $whole } с
seconds-and-fraction = { $whole },{ $fraction } с
upgrade = Улучшить
more-towers = Ещё башни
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
unit-boar = Вепрь
unit-slime = Слизень
unit-witch = Ведьма
unit-armadillo = Броненосец
unit-drummer = Барабанщик
unit-mole = Крот
unit-cinder = Лавовый голем
unit-king = Король гоблинов
unit-werewolf = Оборотень
unit-yeti = Йети
unit-hydra = Гидра
unit-scarab = Великий скарабей
unit-warlock = Чернокнижник
unit-dragon = Дракон
weakness = Лучший ответ: { $tower }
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
ability-charge = Разгоняется, пока его не замедлят или не остановят.
ability-split = После гибели распадается на { $into } { $into ->
    [one] часть
    [few] части
    *[other] частей
    }.
ability-hex = Усыпляет ближайшую башню на { $lasts }, если не в параличе.
ability-roll = Панцирь гасит { $blunts }% любого урона, пока он не парализован.
ability-rally = Подгоняет соседей раз в { $every }.
ability-burrow = Зарывается и ненадолго выныривает. Под землёй его достаёт только молния.
ability-molten = Гасит { $blunts }% любого урона, пока не заморожен.
ability-summon = Зовёт подмогу раз в { $every }: { $unit } ×{ $count }.
ability-howl = Воет от ран, и вся волна пускается бегом.
ability-stomp = Топает, и башни рядом молчат { $lasts }.
ability-rebirth = Воскресает { $times } { $times ->
    [few] раза
    *[other] раз
    }.
ability-shift = Гасит { $blunts }% урона то от стрел, то от магии. Смена раз в { $every }.
ability-feast = Каждая смерть рядом лечит его на { $heals }%.
ability-adapt = Учится гасить { $blunts }% урона от самого опасного вида башен.

## The battle

ready = К бою
ready-hint = Вызвать следующую волну
ready-early = Раньше
ready-early-hint = Вызвать волну сейчас и получить { $gold } золота
spell-meteor = Метеор
spell-haste = Ускорение
spell-meteor-does = Метеор: { $damage } урона всем в круге
spell-haste-does = Ускорение: башни в круге { $lasts } стреляют вдвое чаще
wave = Волна { $wave }
wave-of = Волна { $wave } / { $waves }
wave-of-endless = Волна { $wave }
wave-cleared = Волна отбита!
final-wave = Последняя волна
boss-wave = Волна с вожаком
boss-came = { $unit }!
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
hint-spells = Заклинания бесплатны и возвращаются. Выберите метеор вверху и щёлкните по толпе.
hint-answer = Далее: { $unit }. Лучший ответ — { $tower }, а у вас такой башни нет.
idea-meadow = Башня внутри поворота достаёт до дороги дважды.
idea-amberwood = Шаманы лечат друг друга. Яд не даёт лечиться.
idea-frostpass = На длинных прямых вепри разгоняются. Сбейте их с шага.
idea-fords = Дорога раздваивается, и существа идут обоими бродами по очереди.
idea-witchmire = Сухой земли мало, а ведьмы усыпляют башни. Каждая на счету.
idea-crossing = Дорога пересекает сама себя. У башен там есть второй шанс.
idea-longbridge = У моста всего два островка. Остальное решают берега.
idea-canyon = Здесь две пещеры, а кроты идут мимо башен под землёй. Там их достаёт молния.
idea-spiral = Дорога вьётся вокруг замка. Из середины виден каждый виток.
idea-gate = Три пещеры и дракон, который учится отражать вашу лучшую башню.

## Victory and defeat

victory = Победа!
campaign-won = Королевство спасено!
defeat = Замок пал
defeat-advice = У каждого существа есть слабость. Смотрите, кто идёт следующим, и сочетайте башни.
defeat-answer = Прорвалась волна «{ $unit }». Лучший ответ на неё — { $tower }: постройте или улучшите их заранее.
stars-1 = Сохраните больше половины жизней, чтобы получить вторую звезду.
stars-2 = Сохраните все жизни, чтобы получить третью звезду.
stars-3 = Не прошёл ни один враг.
stars-to-spend = Звёзд на улучшения: { $stars }.
defeat-no-towers = Дорогу никто не охранял. Выберите башню под полем и постройте её у дороги, прежде чем нажать «К бою».
defeat-no-damage = Башни не нанесли урона. Стройте так, чтобы круг накрывал дорогу: одного паралича мало.
defeat-unspent = Осталось золота: { $gold }. Тратьте его на башни, даже во время волны.
outlasted = Отбито волн: { $waves }.
outlasted-is-record = Отбито волн: { $waves }. Это рекорд карты!
outlasted-and-record = Отбито волн: { $waves }. Рекорд: { $record }, { $holder }.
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
mistake-road-twice = дорогу задаёт `roads`, поэтому в `map` не должно быть #, S и C; один из них в столбце { $column }
mistake-road-short = дорога должна быть не короче одной клетки
mistake-count = в `{ $key }` должно быть от { $least } до { $most } элементов, а не { $count }
mistake-points = у каждой дороги в `{ $key }` должно быть от { $least } до { $most } точек, а не { $count }
mistake-kinds = в `{ $key }` может быть не больше { $most } видов; в карте считаются и виды самой игры
mistake-name = «{ $name }» не годится в имена вида: нужно до 24 латинских букв, цифр и дефисов
mistake-name-taken = имя `{ $name }` уже занято другим видом
mistake-new-kind = у «{ $name }» нет `looks_like`, а новому виду он нужен; { $hint }
mistake-no-such-kind = нет вида «{ $name }»; { $hint }
mistake-custom = `custom` бывает только у видов из дополнений
mistake-wave-size = в волне должно быть от { $least } до { $most } существ, а не { $count }
mistake-wave-mixed = только в последней волне может быть больше одного вида существ
mistake-wave-unmixed = в последней волне должно быть больше одного вида существ
mistake-too-slow = `speed` у `{ $kind }` должен быть больше, чем `minimum_speed` ({ $minimum })
mistake-range = у башни, которая бьёт всюду, не бывает `range`, а остальным он нужен на каждом уровне и в каждой ветке

## Refusals

refused-battle-over = Битва окончена
refused-off-the-map = Это за краем карты
refused-road = На дороге строить нельзя
refused-water = В воде строить нельзя
refused-lava = Башню нельзя поставить в лаву
refused-obstacle = Здесь препятствие
refused-occupied = Здесь уже стоит башня
refused-short = Не хватает { $gold } золота
refused-no-tower = Здесь нет башни
refused-top-level = Это высший уровень
refused-strikes-all = Она бьёт всех сразу
refused-wave-under-way = Эта волна ещё выходит из пещеры
refused-no-more-waves = Это последняя волна
refused-no-such-kind = Такой башни нет
refused-no-branch = Ветку выбирают только после третьего уровня
refused-no-wave = Колдовать можно только во время волны
refused-cooling = Вернётся через { $seconds } с боя
refused-no-tower-near = В круге нет ни одной башни
refused-stars = Не хватает звёзд: { $stars }
refused-no-perks = Вы ещё ничего не купили

## Add-ons

trial = Испытание
trial-never-acted = его `{ $kind }` помечен как `custom`, но за четыре боя ничего не сделал
deed-too-many = в его ответе больше { $most } действий
deed-no-creature = оно назвало существо { $id }, которого нет на поле
deed-no-tower = оно назвало башню { $id }, которой нет на поле
deed-no-kind = оно призвало «{ $name }», а такого вида существ нет
deed-out-of-range = значение `{ $figure }` в действии вне границ, которые указаны в описании `Deed`
