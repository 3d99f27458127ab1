title = Trap
kind-trap = trap
event-trap = { $other } snaps shut on { $whom }
