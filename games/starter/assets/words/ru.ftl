title = Кроты
tagline = Тридцать секунд, чтобы спасти морковку.
status = Кротов: { $score }   ·   Время: { $seconds }
summary = Кротов: { $score }
help = Бейте кротов мышью или клавишами от 1 до 9
record = Рекорд: { $score }, { $holder }
again = Ещё раз
