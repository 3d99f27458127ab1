title = Thorn
kind-thorn = thorn
event-damage = { $other } pricks { $whom }: −{ $amount }
