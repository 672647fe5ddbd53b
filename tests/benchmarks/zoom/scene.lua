-- A photo that fills the screen and zooms. `./dev peers` puts photo.jpg beside a copy of this file.
local scene = { api = 1 }

local photo

function scene.start()
  photo = lull.image("photo.jpg", 1.1 * lull.height)
end

function scene.draw(g, lag)
  local scale = 1.06 - 0.15 * math.cos(0.5 * (lull.time - lag))
  g.sprite(photo, lull.width / 2, lull.height / 2, 0xffffff, 1, scale)
end

return scene
