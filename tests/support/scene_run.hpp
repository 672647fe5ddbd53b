// A scene with all that it needs to run.
#pragma once

#include "app/paint/cpu_painter.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/facts.hpp"
#include "tests/support/plain_tools.hpp"

namespace lull::test {

class SceneRun {
 public:
  /// The start of a minute in July 2023.
  static constexpr std::int64_t launch_time_s = 1'690'000'020;

  explicit SceneRun(std::string_view name, Settings settings = {}, Size size = {640, 360},
                    Seed seed = 7)
      : SceneRun(every_scene().named(name),
                 {.view = view_of(size, 1),
                  .settings = std::move(settings),
                  .launch_time_s = launch_time_s},
                 seed) {}
  SceneRun(const SceneType& type, SceneContext start, Seed seed = 7)
      : context(std::move(start)), scene(type.create(seed, context, tools)) {}

  void adapt() { scene->adapt(context); }
  void tick(Ticks ticks) const {
    for (Ticks i = 0; i < ticks; ++i) scene->tick();
  }

  const DrawList& draw(const Frame& frame = {}) {
    list.clear(context.view.pixels());
    scene->draw(list, frame);
    return list;
  }
  Bitmap picture() { return paint_whole(draw()); }

  Facts facts() const { return scene->describe({}); }
  template <typename T>
  T fact(std::string_view path) const {
    return std::get<T>(fact_in(facts(), path).value);
  }
  double number(std::string_view path) const { return fact<double>(path); }
  std::int64_t count(std::string_view path) const { return fact<std::int64_t>(path); }
  std::string word(std::string_view path) const { return fact<std::string>(path); }

  PlainTools tools;
  SceneContext context;
  std::unique_ptr<Scene> scene;
  DrawList list;
};

inline constexpr Ticks second = ticks_per_second;
inline constexpr Ticks day = 86400 * second;

}  // namespace lull::test
