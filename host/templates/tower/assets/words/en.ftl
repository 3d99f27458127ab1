tower-tollhouse = Tollhouse
effect-tollhouse = Each hit pays you a coin for each of its levels.
unit-imp = Imp
ability-imp = Jumps ahead every three seconds.
