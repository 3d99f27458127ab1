title = Мост
kind-bridge = мост
