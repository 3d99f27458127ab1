title = Moles
tagline = Thirty seconds to save the carrots.
status = Moles: { $score }   ·   Time: { $seconds }
summary = Moles: { $score }
help = Click the moles, or press 1 to 9
record = Record: { $score }, by { $holder }
again = Play again
