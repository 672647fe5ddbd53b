-- Hard on the collector: it keeps many tables, and each frame drops 500 and makes new sprites.
local scene = { api = 1, settings = { { key = "tables", default = 1 } } }

local kept, frames = {}, 0

function scene.start()
  for i = 1, lull.settings.tables do
    kept[i] = { x = i, y = i }
  end
end

function scene.draw(g)
  frames = frames + 1
  for _ = 1, 500 do
    kept[math.random(#kept)] = { x = frames, y = frames }
  end
  g.sprite(lull.text(frames, 40), 100, 100)
  g.sprite(lull.glow(10 + frames % 20), 300, 100)
end

return scene
