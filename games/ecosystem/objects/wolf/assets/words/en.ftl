title = Wolf
kind-wolf = wolf
setting-sight = How far a wolf sees
