-- `love rival N` draws a background and N moving sprites in one batch, and prints the median
-- frame in milliseconds. With no N it only clears the window to white, until it is ended.

local WARM_UP, FRAMES = 20, 200
local SIDE = 32

local function picture(width, height, alpha)
    local pixels = love.image.newImageData(width, height)
    pixels:mapPixel(function(x, y)
        return x / width, y / height, 0.5, alpha(x, y)
    end)
    return love.graphics.newImage(pixels)
end

local function measure(count)
    local background = picture(1280, 720, function() return 1 end)
    local ball = picture(SIDE, SIDE, function(x, y)
        return (x - SIDE / 2) ^ 2 + (y - SIDE / 2) ^ 2 < (SIDE / 2) ^ 2 and 1 or 0
    end)
    local batch = love.graphics.newSpriteBatch(ball, count, "stream")
    local times = {}
    for frame = 1 - WARM_UP, FRAMES do
        local start = love.timer.getTime()
        love.event.pump()
        batch:clear()
        for index = 1, count do
            batch:add((index * 97 + frame) % (1280 - SIDE), index * 61 % (720 - SIDE))
        end
        love.graphics.draw(background)
        love.graphics.draw(batch)
        love.graphics.present()
        if frame > 0 then
            times[frame] = love.timer.getTime() - start
        end
    end
    table.sort(times)
    print(1000 * times[FRAMES / 2])
end

function love.load(arguments)
    love.graphics.setBackgroundColor(1, 1, 1)
    if arguments[1] then
        measure(tonumber(arguments[1]))
        love.event.quit()
    end
end
