---@meta
-- What a scene for Lull can call, described for the Lua language server. Lull never runs this file.
-- Lengths are logical pixels. Angles are radians, clockwise.

---@alias lull.Color integer 0xRRGGBB

---@class lull.Sprite
---@field width number
---@field height number

---@class lull.Box
---@field left number
---@field top number
---@field right number
---@field bottom number

---@class lull.Time
---@field year integer
---@field month integer 1 to 12
---@field day integer
---@field hour integer 0 to 23
---@field min integer
---@field sec number with its fraction

---@class lull.Setting
---@field key string
---@field default boolean|number|string
---@field type? "integer"|"number"|"switch"|"text"|"choice"|"color"|"image" without it, the default's decides
---@field min? number
---@field max? number
---@field choices? string[]
---@field label? string
---@field help? string
---@field unit? string

---The table that scene.lua returns. It must have `draw`.
---@class lull.Scene
---@field api integer 1
---@field title? string
---@field summary? string
---@field settings? lull.Setting[]
---@field start? fun() runs at the start
---@field adapt? fun() runs when the size or a setting has changed; without it, `start` runs again
---@field tick? fun(dt: number) runs 120 times a second
---@field draw? fun(g: lull.Graphics, lag: number) shows the moment `lag` seconds before the state
---@field report? fun(): table gives `state` in `lull inspect`

---@class lull
---@field width number of the view
---@field height number of the view
---@field time number seconds of ticks so far
---@field settings table<string, any> the settings' values, by key
---@field reduced_motion boolean the user wishes for calm
---@field hour12 boolean the user's locale has a 12-hour clock
lull = {}

---A picture in the scene's folder, or the value of an `image` setting.
---@param file string
---@param height? number without it, the picture has its own size
---@return lull.Sprite
function lull.image(file, height) end

---One white line, as wide as its advance and 1.2 × `size` high. Calling it in every frame is fine.
---@param words string|number
---@param size number
---@param style? {font?: string, bold?: boolean} `font` is a file in the scene's folder
---@return lull.Sprite
function lull.text(words, size, style) end

---A white disc with a smooth edge.
---@param radius number
---@return lull.Sprite
function lull.disc(radius) end

---White light that falls to nothing at the radius.
---@param radius number
---@return lull.Sprite
function lull.glow(radius) end

---A white rectangle with round corners.
---@param width number
---@param height number
---@param radius number
---@return lull.Sprite
function lull.rounded(width, height, radius) end

---A part of a sprite, from its top left corner.
---@param sprite lull.Sprite
---@param x number
---@param y number
---@param width number
---@param height number
---@return lull.Sprite
function lull.crop(sprite, x, y, width, height) end

---The local time. In `render` and `inspect` it is the launch time plus `lull.time`.
---@return lull.Time
function lull.now() end

---The same as text, by the rules of C's strftime, in the user's language. "%-d" has no padding.
---@param format string
---@return string
function lull.date(format) end

---Says that the picture won't change for that long, so Lull may sleep. The ticks still all run, later.
---@param seconds number
function lull.rest(seconds) end

---@param a lull.Color
---@param b lull.Color
---@param t number 0 gives `a`, and 1 gives `b`
---@return lull.Color
function lull.mix(a, b, t) end

---Each runs from 0 to 1, and the hue wraps round.
---@param h number
---@param s number
---@param v number
---@return lull.Color
function lull.hsv(h, s, v) end

---Touching counts.
---@param a lull.Box
---@param b lull.Box
---@return boolean
function lull.overlaps(a, b) end

---What `draw` is given. `color` defaults to white, and `alpha` to 1.
---@class lull.Graphics
local g = {}

---Behind everything. It is black if this is never called.
---@param color lull.Color
function g.background(color) end

---How what follows is mixed. Each frame starts with "over".
---@param mode "over"|"add"
function g.blend(mode) end

---Centred on x, y.
---@param sprite lull.Sprite
---@param x number
---@param y number
---@param color? lull.Color
---@param alpha? number
---@param scale? number
---@param angle? number
function g.sprite(sprite, x, y, color, alpha, scale, angle) end

---Onto a convex shape, clockwise from the sprite's top left corner.
---@param sprite lull.Sprite
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param x3 number
---@param y3 number
---@param x4 number
---@param y4 number
---@param color? lull.Color
---@param alpha? number
function g.stretch(sprite, x1, y1, x2, y2, x3, y3, x4, y4, color, alpha) end

---From its top left corner.
---@param x number
---@param y number
---@param width number
---@param height number
---@param color? lull.Color
---@param alpha? number
function g.rect(x, y, width, height, color, alpha) end

---With smooth edges and square ends.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param width number
---@param color? lull.Color
---@param alpha? number
function g.line(x1, y1, x2, y2, width, color, alpha) end

---A convex shape. Repeat a corner for a triangle.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param x3 number
---@param y3 number
---@param x4 number
---@param y4 number
---@param color? lull.Color
---@param alpha? number
function g.quad(x1, y1, x2, y2, x3, y3, x4, y4, color, alpha) end
