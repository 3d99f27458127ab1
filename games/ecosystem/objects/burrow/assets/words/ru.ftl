title = Нора
kind-burrow = { $case ->
    [object] нору
    *[subject] нора
    }
event-dig = { $who } роет { $other-whom }: −{ $amount }
event-shelter = { $other } укрывает { $whom }: +{ $amount }
event-collapse = { $who } обваливается
setting-digging = Кроликов роет норы, %
attribute-guests = гостей
