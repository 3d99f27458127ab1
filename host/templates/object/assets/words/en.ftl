kind-spring = spring
event-drink = { $who } drinks at { $other-whom }: +{ $amount }
