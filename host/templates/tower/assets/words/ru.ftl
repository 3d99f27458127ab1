tower-tollhouse = Застава
effect-tollhouse = Каждое попадание приносит по монете за уровень башни.
unit-imp = Бесёнок
ability-imp = Прыгает вперёд раз в три секунды.
