title = Nest
kind-nest = nest
event-build = { $who } builds { $other-whom }: −{ $amount }
event-fall = { $who } falls apart
setting-nesting = Hens that build a nest, %
