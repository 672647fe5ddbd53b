local scene = { api = 1 }
function scene.draw() end
return scene
