title = Disease
event-sicken = { $who } falls sick
event-inherit = { $who } is born sick
setting-contagion = Chance of infection, %
attribute-sick = sick
