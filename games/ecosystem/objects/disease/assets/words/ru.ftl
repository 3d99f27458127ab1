title = Болезнь
event-sicken = { $who } заболевает
event-inherit = { $who } рождается больным
setting-contagion = Шанс заразиться, %
attribute-sick = болезнь
