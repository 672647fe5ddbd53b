-- 100 sprites of 96x48 that turn, spread over the screen.
local scene = { api = 1 }

local card, places

function scene.start()
  card, places = lull.rounded(96, 48, 8), {}
  for i = 1, 100 do
    places[i] = {
      x = math.random() * lull.width,
      y = math.random() * lull.height,
      color = lull.hsv(i / 100, 0.6, 1),
    }
  end
end

function scene.draw(g, lag)
  for i, place in ipairs(places) do
    g.sprite(card, place.x, place.y, place.color, 1, 1, i + lull.time - lag)
  end
end

return scene
