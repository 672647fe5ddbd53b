-- A split-flap clock. The picture depends only on the time of day, so there is no tick.
local scene = {
  api = 1,
  title = "Flip",
  summary = "A calm split-flap clock",
  settings = {
    { key = "hours", default = "auto", choices = { "auto", "12", "24" },
      help = "A 12-hour or a 24-hour clock; auto follows your region." },
    { key = "seconds", default = false, help = "Add a card for the seconds. It uses more power." },
    { key = "date", default = true, help = "Show the day and the date under the cards." },
    { key = "size", default = 90, min = 30, max = 100, unit = "%", help = "How large it is." },
    { key = "color", label = "Colour", type = "color", default = "#e6e3dc",
      help = "The colour of the digits." },
  },
}

local FALL = 0.6 -- seconds
local BANDS = 12 -- of shading on a flap: one for each level of grey, so that none shows
local BOLD = { bold = true }
local cards, side, em, rim, twelve -- `side` is a card's, and `em` the size of its digits

function scene.start()
  local settings, count = lull.settings, lull.settings.seconds and 3 or 2
  local upright = lull.height > lull.width
  local long, short = math.max(lull.width, lull.height), math.min(lull.width, lull.height)
  side = 2 * math.ceil(math.min(0.83 * long / count, 0.74 * short) * settings.size / 200)
  em = side * 88 / lull.text("00", 100, BOLD).width
  rim = lull.rounded(side, 2 * (side // 14), side // 14) -- a flap's outer edge
  twelve = settings.hours == "12" or settings.hours == "auto" and lull.hour12
  cards = {}
  for i = 1, count do
    local along = (i - (count + 1) / 2) * side * 1.05 // 1
    cards[i] = { x = upright and 0 or along, y = upright and along or 0, period = 60 ^ (3 - i) }
  end
end

-- The halves of a card's nth number of the day. They are large, so a card keeps only two pairs.
local function face(card, n)
  local slot = n % 2
  if card[slot] and card[slot].n == n then return card[slot] end
  card[slot] = nil
  local words = ("%02d"):format(n % (card == cards[1] and 24 or 60))
  if card == cards[1] and twelve then words = ("%d"):format((n - 1) % 12 + 1) end
  local text = lull.text(words, em, BOLD)
  card[slot] = {
    n = n,
    upper = lull.crop(text, 0, 0.2 * em, text.width, 0.4 * em),
    lower = lull.crop(text, 0, 0.6 * em, text.width, 0.4 * em),
  }
  return card[slot]
end

-- Half a card, hinged at x, y. It stands up at an angle of 0 and hangs down at pi.
local function flap(g, x, y, angle, digits)
  local down, out, half = -math.cos(angle), math.sin(angle), side / 2
  local moving = angle > 0 and angle < math.pi

  -- The corners of a box on the flap, in perspective. `near` and `far` count from the hinge.
  local function corners(left, right, near, far)
    if down < 0 then near, far = far, near end
    local a, b = 1 / (1 - out * near / (6 * side)), 1 / (1 - out * far / (6 * side))
    local top, bottom = y + near * down * a, y + far * down * b
    return x + left * a, top, x + right * a, top, x + right * b, bottom, x + left * b, bottom
  end
  local function paint(sprite, across, along, color)
    if not moving then return g.sprite(sprite, x + across, y + along * down, color) end
    local w, h = sprite.width / 2, sprite.height / 2
    local x1, y1, x2, y2, x3, y3, x4, y4 = corners(across - w, across + w, along - h, along + h)
    g.stretch(sprite, x1, y1, x2, y2, x3, y3, x4, y4, color)
  end

  -- The light is above, so the front darkens as it tips over and the back comes down bright.
  local light = down < 0 and 1 - 0.5 * out ^ 2 or 1 + 0.7 * out
  local function grey(band)
    return 0x010101 * (light * (down < 0 and 24 + band or 34 - band) // 1)
  end
  paint(rim, 0, half - rim.height / 2, grey(BANDS))
  local step = (half - rim.height / 2) / BANDS
  for i = BANDS, 1, -1 do
    local near = math.max(0, i - 1.5) * step -- under the next, or there would be a seam
    local x1, y1, x2, y2, x3, y3, x4, y4 = corners(-half, half, near, i * step)
    g.quad(x1, y1, x2, y2, x3, y3, x4, y4, grey(i))
  end
  local ink = lull.mix(0, lull.settings.color, down < 0 and 0.93 * light or 1)
  paint(down < 0 and digits.upper or digits.lower, 0, 0.2 * em, ink)
  if digits.mark and down < 0 then
    paint(digits.mark, digits.mark.width / 2 - 0.43 * side, 0.41 * side, lull.mix(0, ink, 0.7))
  end
end

local function draw_card(g, card, x, y, clock)
  local n, t = clock // card.period, clock % card.period / FALL
  local new = face(card, n)
  -- A face keeps the half of the day in which it showed, so "AM" falls away with the eleven.
  if twelve and card == cards[1] then new.mark = lull.text(lull.date("%p"), side / 16, BOLD) end
  flap(g, x, y, 0, new)
  if t >= 1 or lull.reduced_motion then
    flap(g, x, y, math.pi, new)
  else
    -- It gathers speed as it falls, and rebounds once.
    local old, fall = face(card, n - 1), math.min(1, t / 0.75) ^ 2
    local angle = math.pi * fall - math.max(0, 14 * (t - 0.75) * (1 - t))
    flap(g, x, y, math.pi, fall < 1 and old or new)
    g.rect(x - side / 2, y, side, side / 2, 0, 0.7 * fall ^ 1.5) -- its shadow
    flap(g, x, y, angle, angle < math.pi / 2 and old or new)
  end
  local gap = side / 130
  g.rect(x - side / 2, y - math.ceil(gap) // 2, side, math.ceil(gap), 0)
  for edge = -1, 1, 2 do -- the hinges, each in its notch
    local middle = x + edge * (side / 2 - gap)
    g.rect(middle - 2 * gap, y - 6 * gap, 4 * gap, 12 * gap, 0)
    for row = math.ceil(-5 * gap), 5 * gap - 1 do
      local shine = 0.07 + 0.26 / (1 + (row / gap + 2) ^ 2 / 4)
      g.rect(middle - gap, y + row, 2 * gap, 1, 0xffffff, shine)
    end
  end
end

function scene.draw(g)
  local now, last = lull.now(), cards[#cards]
  local minute = 60 * now.hour + now.min
  local clock = 60 * minute + now.sec
  -- It wanders by a pixel or two each minute, so that no edge burns into the screen.
  local x = (lull.width / 2 + 0.025 * side * math.sin(minute * math.pi / 48)) // 1
  local y = (lull.height / 2 + 0.025 * side * math.sin(minute * math.pi / 80)) // 1
  if lull.settings.date then
    y = y - side // 20
    local date = lull.text(lull.date("%A   %x"), side / 20)
    g.sprite(date, x, y + last.y + 0.6 * side, lull.settings.color, 0.45)
  end
  for _, card in ipairs(cards) do
    draw_card(g, card, x + card.x, y + card.y, clock)
  end
  local age = clock % last.period
  if age >= FALL or lull.reduced_motion then lull.rest(last.period - age) end
end

function scene.report()
  return { cards = #cards, card_size = side }
end

return scene
