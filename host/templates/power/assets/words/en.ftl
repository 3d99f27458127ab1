power = Teeth
power-help = Bites off the front of the chain.
