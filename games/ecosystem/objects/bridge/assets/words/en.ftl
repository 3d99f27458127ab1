title = Bridge
kind-bridge = bridge
