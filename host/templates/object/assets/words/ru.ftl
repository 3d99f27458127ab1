kind-spring = родник
event-drink = { $other } поит { $whom }: +{ $amount }
