-- 2,000 moving glows of 16 px. main.lua is the same scene for LÖVE.
local scene = { api = 1 }

local glow, sparks

function scene.start()
  glow, sparks = lull.glow(8), {}
  for i = 1, 2000 do
    sparks[i] = {
      x = math.random() * lull.width,
      y = math.random() * lull.height,
      dx = math.random(-120, 120),
      dy = math.random(40, 120),
    }
  end
end

function scene.tick(dt)
  local width, height = lull.width, lull.height
  for i = 1, #sparks do
    local spark = sparks[i]
    spark.x = (spark.x + spark.dx * dt) % width
    spark.y = (spark.y + spark.dy * dt) % height
  end
end

function scene.draw(g, lag)
  g.background(0x050814)
  g.blend("add")
  for i = 1, #sparks do
    local spark = sparks[i]
    g.sprite(glow, spark.x - spark.dx * lag, spark.y - spark.dy * lag, 0xffc080)
  end
end

return scene
