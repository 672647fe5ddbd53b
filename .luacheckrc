std = "lua54"
max_line_length = 110
read_globals = { "lull" }

-- It only declares.
files["assets/lua/lull.d.lua"] = { globals = { "lull" }, unused = false }
files["tests/benchmarks/glows/main.lua"] = { std = "luajit+love" }
files["tests/benchmarks/glows/conf.lua"] = { std = "luajit+love" }
