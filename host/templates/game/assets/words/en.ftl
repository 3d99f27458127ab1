tagline = Catch the star.
score = Stars: { $count }
