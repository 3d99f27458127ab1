power = Dye
power-help = Paints the balls on both sides in its own colour.
