-- A flight through the stars. Each star's place is a formula of the distance flown, so there is
-- no tick, and a jump to any moment costs nothing.
local scene = {
  api = 1,
  title = "Warp",
  summary = "A flight through the stars",
  settings = {
    { key = "stars", default = 800, min = 100, max = 2500, help = "How many lie ahead at once." },
    { key = "speed", default = 1.0, min = 0.1, max = 4, help = "How fast the ship flies." },
    { key = "streaks", default = 50, min = 0, max = 100,
      help = "How far the stars smear as they pass; 0 leaves points." },
    { key = "roll", default = true, help = "Let the ship roll gently as it flies." },
    { key = "color", label = "Colour", type = "color", default = "#4f80ff",
      help = "The colour of the streaks, and of the haze ahead." },
  },
}

local SIZES, GROWTH = 16, 1.18 -- a glow of each size is far cheaper than scaling one
local TINTS = { 0xffffff, 0xffffff, 0xd4e4ff, 0xa9c8ff, 0xa9c8ff, 0xffe6c0, 0xffb890 }
local stars, glows = {}, {}
local reach, dot, haze -- `reach` is from the middle to a corner, and `dot` a far star's radius
local offset, speed, tilt, rolls = 0, 0, 0, false

local function clock(lag) return offset + speed * (lull.time - lag) end

-- In depths of the field. The ship surges and eases off, about once a minute.
local function flown(time) return 0.12 * time + 0.7 * math.sin(time / 9) end

local function rolled(time) return rolls and time / 90 + 0.7 * math.sin(time / 31) or 0 end

function scene.start()
  -- New settings go on from the same place, and stars are only ever added, so nothing jumps.
  local roll = tilt + rolled(clock(0))
  rolls = lull.settings.roll
  tilt = roll - rolled(clock(0))
  offset, speed = clock(0) - lull.settings.speed * lull.time, lull.settings.speed
  for i = #stars + 1, lull.settings.stars do
    stars[i] = {
      depth = math.random(),
      radius = 0.02 + 0.38 * math.random() ^ 0.7, -- from the ship's path
      angle = math.random() * 2 * math.pi,
      turn = math.random() * 2 * math.pi, -- for each lap, so that the sky never repeats
      size = 1 + 1.8 * math.random() ^ 5,
      tint = TINTS[math.random(#TINTS)],
    }
  end
  for _, star in ipairs(stars) do star.streak = lull.mix(lull.settings.color, star.tint, 0.35) end
  reach = math.sqrt(lull.width ^ 2 + lull.height ^ 2) / 2
  dot = 0.42 * (reach / 1100) ^ 0.75
  for i = 1, SIZES do glows[i] = lull.glow(6 * dot * GROWTH ^ i) end
  haze = lull.glow(math.min(1500, 0.5 * reach))
end

function scene.draw(g, lag)
  local time, settings = clock(lag), lull.settings
  local distance = flown(time)
  local smear = math.min(0.3, distance - flown(time - speed * settings.streaks / 110))
  local roll = tilt + rolled(time)
  local middle_x, middle_y = lull.width / 2, lull.height / 2
  g.background(0x010208)
  g.blend("add")
  g.sprite(haze, middle_x, middle_y, settings.color, 0.2) -- it stays put, so it costs little
  for i = 1, settings.stars do
    local star = stars[i]
    local lap, passed = (distance + star.depth) // 1, (distance + star.depth) % 1
    local z = 1.02 - passed
    local head, tail = reach * star.radius / z, reach * star.radius / (z + smear)
    if tail < reach then
      local angle = star.angle + star.turn * lap + roll
      local dx, dy = math.cos(angle), math.sin(angle)
      local x, y = middle_x + dx * head, middle_y + dy * head
      local tail_x, tail_y = middle_x + dx * tail, middle_y + dy * tail
      local light = math.min(1, 3 * passed, 10 * (1 - passed)) -- it fades at both ends of a lap
      local size = star.size / (z + 0.1)
      local across_x, across_y = -dy * size * dot, dx * size * dot
      g.quad(x + across_x, y + across_y, x - across_x, y - across_y, tail_x, tail_y, tail_x, tail_y,
        star.streak, light * (0.15 + 0.7 * passed))
      local glow = glows[math.min(SIZES, math.log(size, GROWTH) // 1 + 2)]
      g.sprite(glow, x, y, star.tint, light)
    end
  end
end

function scene.report()
  return { stars = lull.settings.stars, flown = flown(clock(0)) }
end

return scene
