power = Зубы
power-help = Откусывает голову цепочки.
