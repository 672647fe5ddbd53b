// Scenes in Lua over a simulated week: their memory, and their slowest frame.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <fstream>

#include "app/os/system.hpp"
#include "app/script/program.hpp"

namespace lull {
namespace {

double resident_mb() {
  std::ifstream statistics("/proc/self/statm");
  double pages = 0;
  statistics >> pages >> pages;
  return pages / 256;
}

/// Every tick runs, and a second of frames in each ten minutes. A frame's time is the CPU's, so
/// that other programs don't count. The script runs in this process, so that it can be measured.
void script_week(benchmark::State& state, const script::Folder& folder,
                 const Settings& settings = {}) {
  constexpr Ticks ten_minutes = Ticks{600} * ticks_per_second;
  constexpr int steps_a_day = 144;
  const SceneContext context{.settings = settings, .launch_time_s = 0};
  script::Output output;
  while (state.KeepRunning()) {
    script::Program program({folder, 1}, context);
    program.carry_out({.context = context}, output);
    std::vector<double> frames_ms(std::size_t{7} * steps_a_day * usual_fps);
    for (int step = 0; step < 7 * steps_a_day; ++step) {
      for (int frame = 0; frame < usual_fps; ++frame) {
        const std::clock_t start = std::clock();
        program.carry_out({.ticks = 2, .draw_at_lag = 0, .live = true}, output);
        frames_ms[step * usual_fps + frame] =
            1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
      }
      program.carry_out({.ticks = ten_minutes - ticks_per_second}, output);
      double& most_mb = state.counters[step < steps_a_day ? "first_day_mb" : "later_mb"];
      most_mb = std::max(most_mb, resident_mb());
    }
    std::ranges::sort(frames_ms, std::greater());
    state.counters["slowest_ms"] = frames_ms[0];
    state.counters["tenth_slowest_ms"] = frames_ms[9];
    state.counters["median_ms"] = frames_ms[frames_ms.size() / 2];
  }
}

void built_in_script_week(benchmark::State& state, const char* name) {
  script_week(state, script::Folder::built_in(name));
}

void garbage_week(benchmark::State& state) {
  script_week(state, script::Folder(LULL_BENCHMARKS "/garbage"),
              {{"scenes.garbage.tables", std::to_string(state.range(0))}});
}

BENCHMARK_CAPTURE(built_in_script_week, flip, "flip")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(built_in_script_week, snow, "snow")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(built_in_script_week, ribbons, "ribbons")
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(built_in_script_week, warp, "warp")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(garbage_week)->Arg(10'000)->Arg(100'000)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace lull

int main(int argc, char** argv) {
  lull::os::start_process(argc, argv);  // which sets up the allocator
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
