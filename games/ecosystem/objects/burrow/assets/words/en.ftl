title = Burrow
kind-burrow = burrow
event-dig = { $who } digs { $other-whom }: −{ $amount }
event-shelter = { $other } shelters { $whom }: +{ $amount }
event-collapse = { $who } caves in
setting-digging = Rabbits that dig, %
attribute-guests = guests
