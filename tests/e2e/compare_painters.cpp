// Paints frames of every preset, and one of quads, with both painters and prints, a line for each,
// the largest difference in any channel and the GPU's draw calls. With --time it adds the GPU's
// milliseconds at full and lowest quality. Before the compared frame the textures are dropped, as
// when a device is lost.

#include "app/art/assets.hpp"
#include "app/backend/sdl/gpu_device.hpp"
#include "app/base/print.hpp"
#include "app/composition/composition.hpp"
#include "app/config/presets.hpp"
#include "app/paint/cpu_painter.hpp"
#include "app/paint/gpu_painter.hpp"
#include "engine/core/formatted.hpp"
#include "tests/support/difference.hpp"
#include "tests/support/quad_sampler.hpp"
#include "tests/support/schema.hpp"

namespace lull {
namespace {

constexpr Size canvas{1280, 720};
bool is_timed = false;

Bitmap read_back(SDL_Renderer& renderer, Size size) {
  Bitmap picture(size);
  const SDL_Rect area = sdl::rect(rect_at({}, size));
  sdl::check(SDL_RenderReadPixels(&renderer, &area, sdl::pixel_format, picture.cells().data(),
                                  4 * size.width),
             "read back");
  return picture;
}

using Draw = std::function<void(DrawList&, int quality)>;

void compare(const std::string& name, SDL_Renderer& renderer, const Draw& draw) {
  SdlGpuDevice device(renderer);
  GpuPainter painter(device);
  DrawList list;
  const auto milliseconds_at = [&](int quality) {
    constexpr int frames = 20;
    list.clear(canvas);
    draw(list, quality);
    painter.paint(list);
    read_back(renderer, {1, 1});
    const auto start = std::chrono::steady_clock::now();
    for (int frame = 0; frame < frames; ++frame) painter.paint(list);
    read_back(renderer, {1, 1});
    return 1000 * to_seconds(std::chrono::steady_clock::now() - start) / frames;
  };
  const std::string times = is_timed ? formatted(" {:.2f} {:.2f}", milliseconds_at(full_quality),
                                                 milliseconds_at(lowest_quality))
                                     : "";
  list.clear(canvas);
  draw(list, full_quality);
  painter.paint(list);
  painter.forget();
  const int calls = painter.paint(list);
  print(formatted("{} {} {}{}\n", name,
                  test::largest_difference(read_back(renderer, canvas), paint_whole(list)), calls,
                  times));
}

void compare(const std::string& name, const Settings& settings, SDL_Renderer& renderer,
             const Toolbox& tools) {
  OfflineRun run(test::offline({.view = view_of(canvas, 1),
                                .settings = layered({{"seed", "painters"}}, settings),
                                .launch_time_s = 0},
                               tools));
  run.seek_to(700);
  compare(name, renderer, [&](DrawList& list, int quality) {
    run.composition().draw(list, {0.3, quality}, 0);
  });
}

}  // namespace
}  // namespace lull

int main(int argc, char** argv) try {
  using namespace lull;
  is_timed = argc > 1 && argv[1] == std::string_view("--time");
  const sdl::Subsystem video(SDL_INIT_VIDEO);
  const sdl::Window window(
      sdl::check(SDL_CreateWindow("Lull", 0, 0, canvas.width, canvas.height, 0), "open a window"));
  const sdl::Renderer renderer(
      sdl::check(SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_ACCELERATED), "start the GPU"));
  Warnings warnings;
  Assets assets(warnings);
  compare("default", {}, *renderer, assets.tools());
  for (const PresetInfo& preset : list_presets(test::schema()))
    compare(preset.name, load_preset(test::schema(), preset.name).settings, *renderer,
            assets.tools());
  for (const SceneType& type : test::schema().catalog().types()) {
    if (type.is_script()) compare(type.name(), {{"scene", type.name()}}, *renderer, assets.tools());
  }
  const Sprite card = test::chequered_card();
  compare("quads", *renderer,
          [&](DrawList& list, int /*quality*/) { test::draw_quad_sampler(list, card); });
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
