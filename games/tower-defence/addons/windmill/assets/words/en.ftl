tower-windmill = Windmill
effect-windmill = Its gusts blow creatures back along the road, but not a boss.
unit-thief = Thief
ability-thief = Steals your gold as he walks. Killed while held, he drops a purse.
