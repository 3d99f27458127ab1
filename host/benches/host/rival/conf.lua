-- A window like the host's, with no wait for the display and no module that the host has no match for.
function love.conf(settings)
    settings.window.width = 1280
    settings.window.height = 720
    settings.window.vsync = 0
    settings.modules.joystick = false
    settings.modules.physics = false
    settings.modules.video = false
end
