title = Волк
kind-wolf = { $case ->
    [object] волка
    *[subject] волк
    }
setting-sight = Дальность зрения волка
