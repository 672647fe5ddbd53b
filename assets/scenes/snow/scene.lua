-- Snow over a forest at night. Only the air has a state, and each flake's place follows from it.
local scene = {
  api = 1,
  title = "Snow",
  summary = "Snow drifts over a forest at night",
  settings = {
    { key = "flakes", default = 1100, min = 50, max = 6000, help = "How many fall at once." },
    { key = "speed", default = 1.0, min = 0.2, max = 3, help = "How fast they fall." },
    { key = "wind", default = 30, min = -100, max = 100,
      help = "How hard it blows to the right; below 0, to the left." },
    { key = "forest", default = true, help = "Show fir trees in the mist." },
    { key = "sky", type = "color", default = "#38537a", help = "The colour of the mist and sky." },
  },
}

local LAYERS, NIGHT = 16, 0x03060e
local RIDGES = { -- of the forest, from far to near
  { size = 0.10, rise = 0.16, dark = 0.52, density = 2.4, hills = 0.3, tiers = 4 },
  { size = 0.16, rise = 0.04, dark = 0.68, density = 2.3, hills = -0.2, tiers = 6 },
  { size = 0.20, rise = -0.03, dark = 0.95, density = 1.9, hills = 0.45, tiers = 10 },
}
local flakes, layers = {}, {}
local unit -- all is measured in this length, so that every screen shows the same weather
local fallen, blown = 0, 0 -- in heights and widths of the screen, so that a resize shuffles nothing
local fall_rate, wind_rate -- how much those two grow in a second
local gust, next_gust, gust_left = 1, 1, 0 -- `gust` multiplies the wind

-- A flake has a crisp core, and from a certain nearness a soft halo, which then takes over.
local function make_layer(depth)
  local near = 0.25 * 10 ^ depth -- the parallax, which scales size and speed alike
  local blur = math.max(1, near) ^ 1.2 -- the nearest are out of focus: large, soft and faint
  local size = unit * 0.0033 * near * blur
  local radius = math.max(0.6, size) -- a smaller flake is drawn fainter instead
  return {
    near = near,
    margin = 3 * radius,
    core = lull.disc(radius),
    halo = near > 0.65 and lull.glow(2.6 * radius),
    core_alpha = math.min(0.25 + 0.7 * near, 0.5 / near ^ 4) * size / radius,
    halo_alpha = 1 / blur,
  }
end

function scene.start()
  unit = 0.75 * math.sqrt(lull.width * lull.height)
  fall_rate = 0.11 * lull.settings.speed * unit / lull.height
  wind_rate = 0.003 * lull.settings.wind * unit / lull.width
  for i = 1, LAYERS do layers[i] = make_layer((i - 1) / (LAYERS - 1)) end
  -- Flakes are only ever added, so a new size or setting leaves the others where they are.
  for i = #flakes + 1, lull.settings.flakes do
    local depth = -math.log(1 - 0.985 * math.random()) / 4.2 -- from 0 to 1, and mostly far away
    flakes[i] = {
      x = math.random(),
      y = math.random(),
      phase = math.random() * 2 * math.pi,
      weight = 0.75 + 0.5 * math.random(),
      layer = 1 + math.floor(depth * LAYERS),
    }
  end
end

-- Every few seconds there is a new gust, and the wind eases towards it.
function scene.tick(dt)
  gust_left = gust_left - dt
  if gust_left < 0 then next_gust, gust_left = 2.4 * math.random() - 0.3, math.random(3, 9) end
  gust = gust + (next_gust - gust) * dt / 2.5
  blown = blown + wind_rate * gust * dt
  fallen = fallen + fall_rate * dt
end

-- The sky, clear at `top` and solid from `bottom` down. Painted over trees, it is mist.
local function draw_sky(g, top, bottom)
  local step = math.max(2, lull.height // 135)
  for y = math.max(0, top) // step * step, lull.height, step do
    local color = lull.mix(NIGHT, lull.settings.sky, 0.06 + 0.94 * (y / lull.height) ^ 1.5)
    g.rect(0, y, lull.width, step, color, (y - top) / (bottom - top))
  end
end

-- From -1 to 1. It looks random, but is the same in every frame.
local function scatter(n) return math.sin(7.3 * n * n) end

local function draw_fir(g, x, ground, height, tiers, color)
  local step, top, neck = height / tiers, ground - height, 0
  for tier = 1, tiers do
    local base, whim = ground - height + tier * step, scatter(tier + height / unit)
    local reach, tilt = 0.23 * tier * step * (1 + 0.12 * whim), 0.1 * step * whim
    g.quad(x - neck, top, x + neck, top, x + reach, base + tilt, x - reach, base - tilt, color)
    top, neck = base - 0.15 * step - 0.5, math.max(0.4 * reach, reach - 0.55 * step)
  end
end

local function draw_ridge(g, ridge)
  local scale = math.min(unit, lull.height)
  local size, ground = scale * ridge.size, lull.height - scale * ridge.rise
  local color = lull.mix(lull.settings.sky, NIGHT, ridge.dark)
  local count = math.min(100, ridge.density * lull.width // size + 1)
  for i = 0, count do
    local x = lull.width * (i + 0.4 * scatter(i + ridge.rise)) / count
    local hill = ridge.hills * math.cos(6 * i / count + 20 * ridge.rise)
    draw_fir(g, x, ground, size * (1.1 + hill + 0.2 * scatter(i / 3)), ridge.tiers, color)
  end
  if ridge.rise > 0 then draw_sky(g, ground - size, ground - 0.05 * size) end
end

function scene.draw(g, lag)
  draw_sky(g, -1, 0)
  if lull.settings.forest then
    for _, ridge in ipairs(RIDGES) do draw_ridge(g, ridge) end
  end
  local width, height, time = lull.width, lull.height, lull.time - lag
  local drop, drift = fallen - fall_rate * lag, blown - wind_rate * gust * lag
  for i = 1, lull.settings.flakes do
    local flake = flakes[i]
    local layer = layers[flake.layer]
    local near, margin = layer.near, layer.margin -- it wraps round in the margin, out of sight
    local sway = 0.018 * unit / width * math.sin(time * flake.weight + flake.phase)
    local x = (flake.x + near * (drift / flake.weight + sway)) % 1 * (width + 2 * margin) - margin
    local y = (flake.y + near * drop * flake.weight) % 1 * (height + 2 * margin) - margin
    if layer.halo then g.sprite(layer.halo, x, y, 0xeef4ff, layer.halo_alpha) end
    g.sprite(layer.core, x, y, 0xeef4ff, layer.core_alpha)
  end
end

function scene.report()
  return { flakes = lull.settings.flakes, gust = gust, blown = blown }
end

return scene
