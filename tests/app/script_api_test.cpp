// What a script can call, and what Lull calls in it. tests/e2e/test_script_limits.py has what it
// can't.
#include <set>

#include "app/base/embedded.hpp"
#include "app/composition/report.hpp"
#include "app/os/system.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/math.hpp"
#include "engine/core/text.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/scene_run.hpp"
#include "tests/support/script_folder.hpp"

namespace lull::test {
namespace {

class ScriptApi : public testing::Test {
 protected:
  SceneRun& start(std::string_view body, double scale = 1, Seed seed = 7) {
    const SceneContext context{.view = {{100, 60}, scale},
                               .launch_time_s = SceneRun::launch_time_s};
    return run_.emplace(read_scene(write_scene(scene_, body)).type, context, seed);
  }
  Bitmap picture_of(std::string_view drawing, double scale = 1) {
    return start(formatted("function scene.draw(g) {} end", drawing), scale).picture();
  }
  /// As Lua prints them, with spaces between.
  std::string values_of(std::string_view expressions) {
    return start(formatted(R"(function scene.report()
                                  local values = table.pack({})
                                  for i = 1, values.n do values[i] = tostring(values[i]) end
                                  return {{ text = table.concat(values, " ") }}
                                end)",
                           expressions))
        .word("text");
  }
  void add_picture(const char* name) const {
    make_folders(scene_);
    fs::copy_file(input_file(name), scene_ / name);
  }

  ScratchFolder folder_;
  fs::path scene_ = folder_.path / "trial";
  std::optional<SceneRun> run_;
};

int color_at(const Bitmap& picture, int x, int y) {
  const Pixel pixel = picture.at(x, y);
  return pixel.r << 16 | pixel.g << 8 | pixel.b;
}

Rect lit_box(const Bitmap& picture) {
  return visible_box(generate(
      picture.size(), [&](int x, int y) { return white_pixel(picture.at(x, y).r > 127 ? 1 : 0); }));
}

TEST_F(ScriptApi, TicksComeBeforeTheDrawingAndTheLagIsInSeconds) {
  SceneRun& run = start(R"(local sum, seen = 0
    function scene.tick(dt) sum = sum + dt end
    function scene.draw(g, lag) seen = lag end
    function scene.report() return { sum = sum, time = lull.time, lag = seen } end)");
  run.tick(90);
  run.draw({0.5});
  EXPECT_NEAR(run.number("sum"), 0.75, 1e-9);
  EXPECT_EQ(run.number("time"), 0.75);
  EXPECT_EQ(run.number("lag"), 0.5 / 120);
}

TEST_F(ScriptApi, AChangeOfItsOwnCallsAdaptOrElseStart) {
  for (const bool adapts : {false, true}) {
    SceneRun& run = start(formatted(R"(local calls = ""
      scene.settings = {{ {{ key = "n", default = 1, min = 0, max = 9 }} }}
      function scene.start() calls = calls .. "s" .. lull.width .. lull.settings.n end
      if {} then function scene.adapt() calls = calls .. "a" .. lull.width .. lull.settings.n end end
      function scene.report() return {{ calls = calls }} end)",
                                    adapts));
    run.context.settings["bounce.speed"] = "99";
    run.context.view.scale = 2;
    run.adapt();
    run.context.view.size.x = 50;
    run.adapt();
    run.context.settings["scenes.trial.n"] = "2";
    run.adapt();
    EXPECT_EQ(run.word("calls"), adapts ? "s1001a501a502" : "s1001s501s502");
  }
}

TEST_F(ScriptApi, RandomNumbersInDrawAndReportLeaveTheRunAlone) {
  const auto after = [&](int frames, Seed seed) {
    SceneRun& run = start(R"(local last
      function scene.tick() last = math.random() end
      function scene.draw() math.random() end
      function scene.report() math.random() return { last = last } end)",
                          1, seed);
    for (int frame = 0; frame < frames; ++frame) {
      run.tick(12 / frames);
      run.draw();
      run.facts();
    }
    return run.number("last");
  };
  EXPECT_EQ(after(1, 7), after(12, 7));
  EXPECT_NE(after(1, 7), after(1, 8));
}

TEST_F(ScriptApi, ColoursBoxesAndSines) {
  EXPECT_EQ(values_of("lull.mix(0x000000, 0xff8040, 0.5), lull.mix(1, 2, 9)"),
            formatted("{} 2", 0x804020));
  EXPECT_EQ(
      values_of(
          "lull.hsv(0, 1, 1), lull.hsv(4 / 3, 1, 1), lull.hsv(0.5, 0.5, 1), lull.hsv(0.3, 0, 0.2)"),
      formatted("{} {} {} {}", 0xff0000, 0x00ff00, 0x80ffff, 0x333333));
  const auto meets = [&](double left) {
    return values_of(
        formatted("lull.overlaps({{left = 0, top = 0, right = 5, bottom = 5}}, "
                  "{{left = {}, top = 1, right = 9, bottom = 2}})",
                  left));
  };
  EXPECT_EQ(meets(5) + meets(5.1), "truefalse");
  EXPECT_EQ(values_of("math.sin(math.pi), math.cos(0), math.sin(-math.pi / 2)"), "0.0 1.0 -1.0");
}

TEST_F(ScriptApi, SortingKeepsTiesInOrderAtEveryLength) {
  EXPECT_EQ(values_of(R"((function()
      for count = 0, 70 do
        local rows, plain = {}, {}
        for i = 1, count do rows[i] = { math.random(9), i } plain[i] = rows[i][1] end
        table.sort(rows, function(a, b) return a[1] < b[1] end)
        table.sort(plain)
        for i = 2, count do
          local a, b = rows[i - 1], rows[i]
          if b[1] ~= plain[i] or a[1] > b[1] or a[1] == b[1] and a[2] >= b[2] then return count end
        end
      end
      return "sorted" end)())"),
            "sorted");
  EXPECT_THAT([&] { values_of("table.sort { 1, 'a' }"); }, is_refused_with("attempt to compare"));
}

TEST_F(ScriptApi, TheClockIsTheLaunchTimePlusTheTicks) {
  SceneRun& run = start(R"(function scene.report()
    local now = lull.now()
    return { now = now, text = lull.date("%Y-%m-%d %H:%M:%S|%-m|100%%|é") } end)");
  run.scene->skip(day + 90 * second + 30);
  const std::tm time = os::local_time(SceneRun::launch_time_s + 86400 + 90);
  EXPECT_EQ(run.number("now/sec"), 30.25);
  EXPECT_EQ(run.word("text"), formatted("2023-07-{} {:02}:{:02}:30|7|100%|é", time.tm_mday,
                                        time.tm_hour, time.tm_min));
  EXPECT_EQ(std::tuple(run.count("now/year"), run.count("now/month"), run.count("now/day"),
                       run.count("now/hour"), run.count("now/min")),
            std::tuple(2023, 7, time.tm_mday, time.tm_hour, time.tm_min));
}

TEST_F(ScriptApi, EveryConversionOfCWorksAndNoOther) {
  for (const char letter : std::string_view("aAbBcCdDeFgGhHIjmMnrRStTuUVwWxXyYz"))
    EXPECT_NE(values_of(formatted("#lull.date('%{}')", letter)), "0") << letter;
  EXPECT_THAT([&] { values_of("lull.date('%Q')"); }, is_refused_with("\"%Q\" is no conversion"));
  EXPECT_THAT([&] { values_of("lull.date('100%')"); }, is_refused_with("no conversion"));
}

TEST_F(ScriptApi, ShapesLandWhereTheyAreToldAtAnyScale) {
  const std::vector<std::string> ways{
      "g.rect(10, 20, 30, 8)",
      "g.line(10, 24, 40, 24, 8)",
      "g.quad(10, 20, 40, 20, 40, 28, 10, 28)",
      "g.sprite(lull.rounded(30, 8, 2), 25, 24)",
      "g.sprite(lull.rounded(8, 30, 2), 25, 24, nil, nil, nil, math.pi / 2)",
      "g.sprite(lull.rounded(240, 64, 2), 25, 24, nil, nil, 1 / 8)",
      "g.sprite(lull.crop(lull.crop(lull.disc(50), 20, 20, 60, 60), 5, 9, 30, 8), 25, 24)",
      "g.stretch(lull.rounded(9, 9, 0), 10, 20, 40, 20, 40, 28, 10, 28)"};
  for (const std::string& way : ways) {
    for (const int scale : {1, 3})
      EXPECT_EQ(lit_box(picture_of(way, scale)),
                (Rect{10 * scale, 20 * scale, 30 * scale, 8 * scale}))
          << way;
  }
}

TEST_F(ScriptApi, AnglesTurnClockwise) {
  const Bitmap picture =
      picture_of("g.sprite(lull.rounded(40, 4, 0), 50, 30, 0xffffff, 1, 1, math.pi / 4)");
  EXPECT_EQ(color_at(picture, 60, 40), 0xffffff);
  EXPECT_EQ(color_at(picture, 60, 20), 0);
}

TEST_F(ScriptApi, EachFrameStartsBlackAndOver) {
  SceneRun& run = start(R"(function scene.draw(g)
    g.rect(0, 0, 9, 9, 0x400000) g.rect(0, 0, 9, 9, 0x004000)
    if lull.time == 0 then g.background(0x000040) end
    g.blend("add") g.rect(5, 0, 9, 9, 0x800000, 0.5) end)");
  const Bitmap first = run.picture();
  EXPECT_EQ(std::tuple(color_at(first, 0, 0), color_at(first, 5, 0), color_at(first, 50, 0)),
            std::tuple(0x004000, 0x404000, 0x40));
  run.tick(1);
  EXPECT_EQ(color_at(run.picture(), 0, 0) + color_at(run.picture(), 50, 0), 0x004000);
}

TEST_F(ScriptApi, SpritesAreBakedAgainForANewScale) {
  const std::string body = R"(local words, dot = lull.text("Ag", 20), lull.disc(9)
    function scene.draw(g) g.sprite(words, 30, 30) g.sprite(dot, 70, 30) end)";
  const Bitmap sharp = start(body, 3).picture();
  SceneRun& run = start(body);
  run.picture();
  run.context.view.scale = 3;
  run.adapt();
  EXPECT_TRUE(run.picture() == sharp);
}

TEST_F(ScriptApi, TextIsAsWideAsItsAdvanceAndAsHighAsItsLine) {
  EXPECT_EQ(
      values_of("lull.text('11', 50).width == lull.text(80, 50).width, lull.text('.', 50).height, "
                "lull.text('a ', 50).width > lull.text('a', 50).width, lull.text('', 50).width"),
      "true 60.0 true 0.0");
  const Rect digit = lit_box(picture_of("g.sprite(lull.text('8', 40), 50, 30)"));
  EXPECT_NEAR(digit.x + digit.width / 2.0, 50, 1);
  EXPECT_NEAR(digit.y + digit.height / 2.0, 30, 1);
  EXPECT_GT(lit_box(picture_of("g.sprite(lull.text('l', 40, { bold = true }), 50, 30)", 4)).width,
            lit_box(picture_of("g.sprite(lull.text('l', 40), 50, 30)", 4)).width);
}

TEST_F(ScriptApi, APictureKeepsItsMarginsAndTakesAHeight) {
  add_picture("transparent-margins.png");
  const std::string header = read_file(input_file("transparent-margins.png"), 1);
  const auto side = [&](int at) { return (header[at] & 255) << 8 | (header[at + 1] & 255); };
  EXPECT_EQ(values_of("lull.image('transparent-margins.png').width, "
                      "lull.image('transparent-margins.png', 9).height"),
            formatted("{}.0 9.0", side(18)));
}

TEST_F(ScriptApi, WhatIsNoNumberIsLeftOut) {
  const Bitmap picture = picture_of(R"(for _, n in ipairs { 0 / 0, 1 / 0, -1 / 0, 1e300 } do
    local dot = lull.disc(3)
    g.sprite(dot, n, 9) g.sprite(dot, 9, 9, nil, 1, n) g.sprite(dot, 9, n, nil, 1, 1, n) g.rect(9, n, 9, 9)
    g.line(n, n, 1, n, 2) g.quad(n, 0, n, 5, n, 9, n, 0) g.stretch(dot, 0, n, 1, n, 2, n, 3, n)
    g.rect(0, 0, 9, 9, lull.hsv(n, n, 0) + lull.mix(0, 0, n), n) lull.rest(n) end)");
  EXPECT_TRUE(lit_box(picture).empty());
}

TEST_F(ScriptApi, SpritesThatNothingRefersToAreFreed) {
  SceneRun& run = start(R"(function scene.draw(g)
    g.sprite(lull.text(lull.time, 200), 0, 0)
    for _ = 1, 9 do lull.glow(1000) end end)");
  for (int frame = 0; frame < 300; ++frame) {
    run.tick(1);
    ASSERT_EQ(run.draw().items().size(), 1U);
  }
}

TEST_F(ScriptApi, AReportBecomesTheSameJson) {
  const Facts facts = start(R"(function scene.report()
    return { list = { 1.5, { "a" }, false }, none = {}, ["a/~b"] = 0 / 0, [7] = { ["0"] = 1, ["-"] = 2 } } end)")
                          .facts();
  EXPECT_EQ(replace_all(replace_all(to_json(facts), "\n", ""), " ", ""),
            R"({"7":{"-":2,"0":1},"a/~b":null,"list":[1.5,["a"],false],"none":[]})");
}

TEST_F(ScriptApi, AFileAsAnEditorSavesItRunsLikeACleanOne) {
  make_folders(scene_ / "parts");
  write_file(scene_ / "parts/size.lua",
             "\xef\xbb\xbf-- caf\xe9\r\nruns = (runs or 0) + 1\r\nreturn 7\r\n");
  EXPECT_EQ(values_of("require('parts.size'), require('parts.size'), runs"), "7 7 1");
  write_file(scene_ / "wide.lua", std::string("\xff\xfer\0", 4));
  EXPECT_THAT([&] { values_of("require('wide')"); },
              is_refused_with("trial/wide.lua:1: this is UTF-16"));
}

TEST_F(ScriptApi, AWrongCallNamesItsLineAndItsArgument) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"g.sprite(nil, 1, 2)", "bad argument #1 to 'sprite' (sprite expected, got nil)"},
      {"g.rect(1, 2, 3, 4, '#fff')",
       "bad argument #5 to 'rect' (a colour such as 0x20c0ff expected, got string)"},
      {"g:background(0)", "call 'background' with a dot, not a colon"},
      {"g.blend('screen')", R"(bad argument #1 to 'blend' ("over" or "add" expected))"},
      {"lull.disc(-1)", "bad argument #1 to 'disc' (a length from 0"},
      {"lull.crop(lull.disc(1), 0, 0, 3, 1)", "the part to crop reaches outside"},
      {"lull.image('none.png')", "there is no file trial/none.png"}};
  for (const auto& wrong : cases)
    EXPECT_THAT([&] { picture_of(wrong.first); },
                is_refused_with("trial/scene.lua:2: " + wrong.second));
}

TEST_F(ScriptApi, TheDefinitionsFileHasExactlyTheApi) {
  const Facts facts = start(R"(local names = {}
    function scene.draw(g)
      for name in pairs(g) do names["g." .. name] = true end
      for name in pairs(lull) do names["lull." .. name] = true end
    end
    function scene.report() return names end)")
                          .facts();
  std::set<std::string> real;
  for (const Fact& fact : facts) real.insert(fact.path);
  std::set<std::string> defined;
  std::string_view owner;
  for (const std::string_view line : split(embedded_file("lua/lull.d.lua"), '\n')) {
    const auto words = split(line, ' ');
    if (words[0] == "---@class") owner = words[1];
    if (words[0] == "---@field" && owner == "lull") defined.insert(formatted("lull.{}", words[1]));
    if (words[0] == "function") defined.emplace(words[1].substr(0, words[1].find('(')));
  }
  EXPECT_EQ(real, defined);
}

TEST_F(ScriptApi, EnduranceOfAWeekOfGarbage) {
  SceneRun& run = start(R"(local recent, most = {}, 0
    function scene.draw(g)
      for i = 1, 50 do recent[i] = { lull.now(), lull.glow(i) } end
      g.sprite(lull.text(lull.date("%a %H:%M"), 30), 50, 30)
      most = math.max(most, collectgarbage("count"))
    end
    function scene.report() local kb = most most = 0 return { kb = kb } end)");
  std::vector<double> peaks;
  for (int days = 0; days < 7; ++days) {
    for (int minute = 0; minute < 24 * 60; ++minute) {
      run.scene->skip(60 * second);
      run.draw();
    }
    peaks.push_back(run.number("kb"));
  }
  EXPECT_THAT(peaks, testing::Each(testing::DoubleNear(peaks[0], peaks[0] / 4)));
}

TEST_F(ScriptApi, RandomseedTakesTwoNumbersAndReturnsThem) {
  const auto first_after = [&](const char* seed) {
    return values_of(formatted("math.randomseed({}) and math.random()", seed));
  };
  EXPECT_EQ(first_after("3"), first_after("3, 0"));
  EXPECT_NE(first_after("3, 1"), first_after("3, 2"));
  EXPECT_EQ(values_of("math.randomseed(3, 4)"), "3.0 4.0");
}

TEST_F(ScriptApi, TheOlderMathFunctionsAreThereOnEverySystem) {
  EXPECT_EQ(values_of("math.pow(2, 3), math.atan2(0, 1)"), "8.0 0.0");
}

TEST_F(ScriptApi, GarbageDoesNotCountAgainstTheMemoryLimit) {
  EXPECT_EQ(values_of(R"((function()
    local kept, word, length = {}, ("w"):rep(3000), 0
    for i = 1, 50 do kept[i] = ("k"):rep(1000):rep(1000) end
    for i = 1, 30000 do length = length + #table.concat({ word, word }) end
    return length
  end)())"),
            "180000000");
}

}  // namespace
}  // namespace lull::test
