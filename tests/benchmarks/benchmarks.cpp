#include <benchmark/benchmark.h>

#include "app/art/assets.hpp"
#include "app/base/work_pool.hpp"
#include "app/paint/cpu_painter.hpp"
#include "scenes/bounce/flight.hpp"
#include "scenes/space/game/world.hpp"
#include "tests/support/built_in.hpp"
#include "tests/support/ticking.hpp"

namespace lull {
namespace {

/// A scene at 1920x1080 with its default settings, a few seconds in.
struct Subject {
  explicit Subject(const char* name)
      : scene(test::catalog().named(name).create(1, {}, assets.tools(pool))) {
    scene->skip(600);
  }

  void draw(int quality) {
    list.clear(View().pixels());
    scene->draw(list, {.quality = quality});
  }

  Warnings warnings;
  Assets assets{warnings};
  WorkPool pool;
  std::unique_ptr<Scene> scene;
  DrawList list;
};

void tick(benchmark::State& state, const char* name) {
  const Subject subject(name);
  while (state.KeepRunning()) subject.scene->tick();
}

void draw_list(benchmark::State& state, const char* name) {
  Subject subject(name);
  while (state.KeepRunning()) subject.draw(full_quality);
  state.counters["items"] = static_cast<double>(subject.list.items().size());
}

/// A whole frame at 60 fps and the given quality: two ticks, the list, and painting what changed.
void cpu_frame(benchmark::State& state, const char* name) {
  Subject subject(name);
  CpuPainter painter;
  Bitmap picture;
  while (state.KeepRunning()) {
    subject.scene->skip(2);
    subject.draw(static_cast<int>(state.range(0)));
    painter.paint(subject.list, picture);
  }
}

void bake(benchmark::State& state, const char* name) {
  Subject subject(name);
  while (state.KeepRunning())
    subject.scene = test::catalog().named(name).create(1, {}, subject.assets.tools(subject.pool));
}

/// A hundred turning quads of that size, with a sprite or plain.
void cpu_frame_of_quads(benchmark::State& state, Size size, bool has_sprite, double twist_px) {
  const Sprite sprite(rounded_rectangle(size, 8));
  CpuPainter painter;
  Bitmap picture;
  DrawList list;
  for (double degrees = 0; state.KeepRunning(); degrees += 1) {
    Random random(1);
    list.clear(View().pixels());
    for (int i = 0; i < 100; ++i) {
      const Vec2 centre{random.between(0, 1920), random.between(0, 1080)};
      Corners shape = rotated_rectangle(centre, to_vec2(size), degrees + i);
      shape[0].x += twist_px;
      has_sprite ? list.stretch(sprite, shape) : list.fill_quad(shape, white);
    }
    painter.paint(list, picture);
  }
}

Bitmap some_photo(Size size) {
  return generate(size, [](int x, int y) {
    return premultiplied(rgb(static_cast<std::uint32_t>(hash_of(x, y))));
  });
}

/// A photo that zooms by a tenth, on a screen of that height. The second argument is 1 if all cores
/// may paint.
void cpu_frame_of_photo(benchmark::State& state, double degrees) {
  const auto height = static_cast<int>(state.range(0));
  const Size canvas{height * 16 / 9, height};
  const Sprite photo(some_photo(round_to_size(to_vec2(canvas) * 1.1)));
  WorkPool pool;
  CpuPainter painter(state.range(1) == 1 ? pool : inline_background());
  Bitmap picture;
  DrawList list;
  for (int frame = 0; state.KeepRunning(); ++frame) {
    list.clear(canvas);
    const Vec2 size = to_vec2(canvas) * (1 + frame % 100 / 1000.0);
    list.stretch(photo, rotated_rectangle(to_vec2(canvas) / 2, size, degrees));
    painter.paint(list, picture);
  }
}

/// The first frame that shows a photo of 1920x1080 at half its size.
void shrinking_a_photo(benchmark::State& state) {
  const Sprite photo(some_photo({1920, 1080}));
  while (state.KeepRunning()) Levels().choose(photo, {960, 540});
}

/// A usual battle's 40 enemies and 4 lasers, times the argument, on a field as many times as wide.
void collisions(benchmark::State& state) {
  const auto times = static_cast<std::size_t>(state.range(0));
  Random random(1);
  const auto anywhere = [&] {
    return Vec2{random.between(0, 1365.0 * static_cast<double>(times)), random.between(0, 768)};
  };
  std::vector<space::Enemy> enemies;
  std::vector<space::Laser> lasers;
  while (enemies.size() < 40 * times) enemies.push_back({{{space::enemy_size, anywhere()}}});
  while (lasers.size() < 4 * times) lasers.push_back({{{space::laser_size, anywhere()}}});
  CollisionQueue<Collision<space::Enemy, space::Laser>> queue;
  while (state.KeepRunning()) {
    queue.detect(std::span(enemies), std::span(lasers));
    queue.dispatch([](Body enemy, const Body& /*laser*/) { benchmark::DoNotOptimize(enemy); });
  }
}

Bouncer usual_launch() { return bounce::launch(1, bounce::settings().read({}), {1632, 948}); }

void corners_of_30_days_by_forecast(benchmark::State& state) {
  while (state.KeepRunning()) {
    Bouncer bouncer = usual_launch();
    while (const auto corner = next_corner(bouncer, bounce::forecast_horizon)) bouncer = *corner;
    state.counters["corners"] = static_cast<double>(bouncer.corner_hits);
  }
}

void corners_of_30_days_by_ticking(benchmark::State& state) {
  while (state.KeepRunning()) {
    Bouncer bouncer = usual_launch();
    while (bouncer.ticks < bounce::forecast_horizon) test::tick(bouncer);
    state.counters["corners"] = static_cast<double>(bouncer.corner_hits);
  }
}

[[maybe_unused]] const bool registered = [] {
  for (const SceneType& type : test::catalog().types()) {
    if (!type.is_core) continue;  // the photos need files, and tests/tools/photo_costs.py has those
    const char* name = type.settings.name().c_str();
    const auto title = [&](const char* task) { return std::string(task) + "/" + name; };
    benchmark::RegisterBenchmark(title("bake").c_str(), bake, name)->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark(title("tick").c_str(), tick, name);
    benchmark::RegisterBenchmark(title("draw_list").c_str(), draw_list, name);
    benchmark::RegisterBenchmark(title("cpu_frame").c_str(), cpu_frame, name)
        ->Arg(full_quality)
        ->Arg(lowest_quality);
  }
  return true;
}();
BENCHMARK_CAPTURE(cpu_frame_of_quads, lines, Size{400, 2}, false, 0);
BENCHMARK_CAPTURE(cpu_frame_of_quads, turned, Size{96, 48}, true, 0);
BENCHMARK_CAPTURE(cpu_frame_of_quads, bent, Size{96, 48}, true, 10);
BENCHMARK_CAPTURE(cpu_frame_of_photo, upright, 0)
    ->ArgsProduct({{1080, 2160}, {0, 1}})
    ->UseRealTime();
BENCHMARK_CAPTURE(cpu_frame_of_photo, turned, 3)->ArgsProduct({{1080}, {0, 1}})->UseRealTime();
BENCHMARK(shrinking_a_photo)->Unit(benchmark::kMillisecond);
BENCHMARK(collisions)->Arg(1)->Arg(10);
BENCHMARK(corners_of_30_days_by_forecast)->Unit(benchmark::kMillisecond);
BENCHMARK(corners_of_30_days_by_ticking)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lull
