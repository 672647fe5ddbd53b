-- Each ribbon is a loop pulled along by four points that bounce round the screen. Their places
-- are a formula of time, so the trail needs no memory: it is the same loop at earlier moments.
local scene = {
  api = 1,
  title = "Ribbons",
  summary = "Lines of light bounce and leave trails like silk",
  settings = {
    { key = "count", default = 2, min = 1, max = 4, help = "How many ribbons there are." },
    { key = "trail", default = 18, min = 1, max = 40, unit = "lines",
      help = "The length of each ribbon's trail." },
    { key = "speed", default = 1.0, min = 0.2, max = 3, help = "How fast they move." },
    { key = "palette", default = "dusk", choices = { "dusk", "aurora", "ember", "silver" },
      help = "The colours that they pass through." },
    { key = "curves", default = true, help = "Flowing curves; off gives straight sides." },
  },
}

local POINTS = 4
local SPACING = 0.085 -- seconds between the lines of a trail, at a speed of 1
local PALETTES = {
  dusk = { 0x22e0d0, 0x2a8cff, 0x8a4dff, 0xff3d9a, 0xff9440, 0xff4070, 0xa04dff, 0x3d7bff },
  aurora = { 0x30ff98, 0x18d8d8, 0x3080ff, 0xa850ff, 0x4070ff, 0x18d8b8 },
  ember = { 0xffc050, 0xff7020, 0xff3030, 0xe02878, 0xff4828, 0xff9028 },
  silver = { 0xf0f0f0, 0x90a8d0, 0x7080a0, 0xd8c8b0 },
}

local ribbons, xs, ys = {}, {}, {}
local offset, speed = 0, 0

local function clock(lag) return offset + speed * (lull.time - lag) end

-- One point's motion along one axis.
local function make_path(rate, phase)
  return { rate = rate, phase = phase, stray_rate = 0.04 + 0.08 * math.random(),
    stray_phase = 2 * math.pi * math.random() }
end

-- From 0 to 1 and back, with a soft turn at each wall. A ribbon's points share their rate, and
-- each only strays ahead or behind, so they never bunch up in a corner.
local function bounce(path, time)
  local stray = 1.2 * math.sin(path.stray_phase + path.stray_rate * time)
  return 0.5 + 0.5 * math.sin(path.phase + path.rate * time + stray)
end

function scene.start()
  -- A new speed goes on from the same place, and ribbons are only ever added, so nothing jumps.
  offset, speed = clock(0) - lull.settings.speed * lull.time, lull.settings.speed
  for i = #ribbons + 1, lull.settings.count do
    ribbons[i] = { shade = i == 1 and math.random() or ribbons[i - 1].shade + 0.29 }
    local x_rate, y_rate = 0.17 + 0.08 * math.random(), 0.27 + 0.1 * math.random()
    for p = 1, POINTS do
      ribbons[i][p] = { x = make_path(x_rate, 1.6 * p + i), y = make_path(y_rate, 2.4 * p - 2 * i) }
    end
  end
end

-- A shade from 0 to 1 goes once round the palette.
local function color_of(shade)
  local colors = PALETTES[lull.settings.palette]
  local index, share = math.modf(shade % 1 * #colors)
  return lull.mix(colors[index % #colors + 1], colors[(index + 1) % #colors + 1], share)
end

-- Round the points in `xs` and `ys`. A curve runs from the middle of one side to the middle of the
-- next in `steps` straight pieces, and bends towards the point between them.
local function draw_loop(g, steps, width, color, alpha)
  for p = 1, POINTS do
    local before, after = (p - 2) % POINTS + 1, p % POINTS + 1
    local px, py = xs[p], ys[p]
    if lull.settings.curves then
      local ax, ay = (xs[before] - px) / 2, (ys[before] - py) / 2
      local bx, by = (xs[after] - px) / 2, (ys[after] - py) / 2
      local x, y = px + ax, py + ay
      for step = 1, steps do
        local a, b = (1 - step / steps) ^ 2, (step / steps) ^ 2
        local next_x, next_y = px + a * ax + b * bx, py + a * ay + b * by
        g.line(x, y, next_x, next_y, width, color, alpha)
        x, y = next_x, next_y
      end
    else
      g.line(px, py, xs[after], ys[after], width, color, alpha)
    end
  end
end

function scene.draw(g, lag)
  local width = math.max(0.5, math.min(lull.width, lull.height) / 520)
  g.blend("add") -- so that the folds shine
  for i = 1, lull.settings.count do
    local ribbon = ribbons[i]
    for line = 0, lull.settings.trail - 1 do
      local time, age = clock(lag) - line * SPACING, line / lull.settings.trail
      for p, point in ipairs(ribbon) do
        xs[p], ys[p] = lull.width * bounce(point.x, time), lull.height * bounce(point.y, time)
      end
      -- A line starts white-hot and spreads like smoke. As it fades, fewer pieces will do.
      local color = color_of(ribbon.shade + time / 100 + 0.2 * age)
      local heat, spread, steps = 0.5 * 0.6 ^ line, 1 + 2.2 * age, math.ceil(22 - 14 * age ^ 0.7)
      draw_loop(g, steps, width * spread, lull.mix(color, 0xffffff, heat), (1 - age ^ 1.5) / spread)
    end
  end
end

function scene.report()
  return { ribbons = lull.settings.count, travelled = clock(0) }
end

return scene
