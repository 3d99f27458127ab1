title = Ловушка
kind-trap = { $case ->
    [object] ловушку
    *[subject] ловушка
    }
event-trap = { $other } ловит { $whom }
