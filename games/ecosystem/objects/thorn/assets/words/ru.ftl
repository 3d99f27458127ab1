title = Колючка
kind-thorn = { $case ->
    [object] колючку
    *[subject] колючка
    }
event-damage = { $other } колет { $whom }: −{ $amount }
