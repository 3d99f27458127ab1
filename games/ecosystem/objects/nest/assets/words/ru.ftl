title = Гнездо
kind-nest = гнездо
event-build = { $who } вьёт { $other-whom }: −{ $amount }
event-fall = { $who } разваливается
setting-nesting = Самок вьёт гнёзда, %
