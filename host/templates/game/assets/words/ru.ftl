tagline = Поймайте звезду.
score = Звёзды: { $count }
