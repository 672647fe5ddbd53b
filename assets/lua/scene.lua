-- A scene for Lull. Save this file while it runs in a window, and the window follows.
-- lull.d.lua lists all that `lull` and `g` can do, and lets your editor complete it.
---@type lull.Scene
local scene = {
  api = 1,
  summary = "Fireflies drift and blink",
  -- Each setting gets a row in the settings panel, a flag, and a key in the settings file.
  settings = {
    { key = "count", default = 90, min = 1, max = 2000, help = "How many there are." },
    { key = "color", type = "color", default = "#c8ff5a", help = "The colour of their light." },
  },
}

local flies, halo, spark

-- At the start, and again when the window's size or a setting changes.
function scene.start()
  halo, spark = lull.glow(40), lull.glow(7)
  flies = {}
  for i = 1, lull.settings.count do
    flies[i] = {
      x = math.random() * lull.width,
      y = math.random() * lull.height,
      heading = math.random() * 2 * math.pi,
      phase = math.random() * 100,
    }
  end
end

-- 120 times a second. All movement belongs here.
function scene.tick(dt)
  for _, fly in ipairs(flies) do
    fly.heading = fly.heading + (math.random() - 0.5) * 20 * dt
    fly.x = (fly.x + math.cos(fly.heading) * 30 * dt) % lull.width
    fly.y = (fly.y + math.sin(fly.heading) * 30 * dt) % lull.height
  end
end

-- Once for each frame, from back to front.
function scene.draw(g)
  g.background(0x030906)
  g.blend("add")
  for _, fly in ipairs(flies) do
    local to_edge = math.min(fly.x, fly.y, lull.width - fly.x, lull.height - fly.y)
    local light = (0.55 + 0.45 * math.sin(lull.time + fly.phase)) ^ 2 * math.min(1, to_edge / 40)
    g.sprite(halo, fly.x, fly.y, lull.settings.color, 0.6 * light)
    g.sprite(spark, fly.x, fly.y, 0xffffff, light)
  end
end

return scene
