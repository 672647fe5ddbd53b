-- The scene of scene.lua for LÖVE, as its manual advises: one batch, and one update for each frame.
local batch, sparks, width, height

local function glow_image()
  local pixels = love.image.newImageData(16, 16)
  pixels:mapPixel(function(x, y)
    local r2 = ((x - 7.5) ^ 2 + (y - 7.5) ^ 2) / 64
    return 1, 1, 1, math.max(0, 1 - r2) ^ 2 / (1 + 9 * r2)
  end)
  return love.graphics.newImage(pixels)
end

function love.load()
  love.window.setMode(0, 0, { fullscreen = true })
  width, height = love.graphics.getDimensions()
  batch, sparks = love.graphics.newSpriteBatch(glow_image(), 2000, "stream"), {}
  for i = 1, 2000 do
    sparks[i] = {
      x = math.random() * width,
      y = math.random() * height,
      dx = math.random(-120, 120),
      dy = math.random(40, 120),
    }
  end
  love.graphics.setBackgroundColor(5 / 255, 8 / 255, 20 / 255)
end

local next_frame = 0

function love.update(dt)
  -- A virtual display has no refresh to wait for.
  love.timer.sleep(next_frame - love.timer.getTime())
  next_frame = math.max(next_frame + 1 / 60, love.timer.getTime())
  for i = 1, #sparks do
    local spark = sparks[i]
    spark.x = (spark.x + spark.dx * dt) % width
    spark.y = (spark.y + spark.dy * dt) % height
  end
end

function love.draw()
  batch:clear()
  for i = 1, #sparks do
    batch:add(sparks[i].x - 8, sparks[i].y - 8)
  end
  love.graphics.setBlendMode("add")
  love.graphics.setColor(1, 192 / 255, 128 / 255)
  love.graphics.draw(batch)
end
