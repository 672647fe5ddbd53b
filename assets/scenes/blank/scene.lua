-- Plain black, to go under the clock or a caption.
local scene = { api = 1, title = "Blank", summary = "Plain black, for use under the clock" }

function scene.draw()
  lull.rest(math.huge)
end

return scene
