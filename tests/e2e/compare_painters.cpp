// Paints frames of every preset, and some of quads and fades, with both painters and prints, a line
// for each, the largest difference in any channel and the GPU's draw calls. With --time it adds the
// GPU's milliseconds at full and lowest quality. Before the compared frame the textures are
// dropped, as when a device is lost.

#include <climits>

#include "app/art/assets.hpp"
#include "app/backend/sdl/gpu_device.hpp"
#include "app/base/print.hpp"
#include "app/cli/helpers.hpp"
#include "app/composition/composition.hpp"
#include "app/config/presets.hpp"
#include "app/paint/cpu_painter.hpp"
#include "app/paint/gpu_painter.hpp"
#include "engine/core/formatted.hpp"
#include "engine/draw/resizing.hpp"
#include "tests/support/difference.hpp"
#include "tests/support/noise.hpp"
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

/// The same device, as if its textures could not be large.
class LimitedDevice final : public GpuDevice {
 public:
  LimitedDevice(SDL_Renderer& renderer, int longest) : device_(renderer), longest_(longest) {}

  int longest_texture_side() const override {
    return std::min(longest_, device_.longest_texture_side());
  }
  std::unique_ptr<Texture> make_texture(Size size) override { return device_.make_texture(size); }
  std::unique_ptr<Texture> make_target(Size size) override { return device_.make_target(size); }
  void draw_into(Texture* target, Size size) override { device_.draw_into(target, size); }
  void clear(Pixel background) override { device_.clear(background); }

 private:
  SdlGpuDevice device_;
  int longest_;
};

using Draw = std::function<void(DrawList&, int quality)>;

void compare(const std::string& name, SDL_Renderer& renderer, const Draw& draw,
             int longest_texture_side = INT_MAX) {
  LimitedDevice device(renderer, longest_texture_side);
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
  OfflineRun run(test::offline(
      {.view = view_of(canvas, 1),
       .settings = layered({{"seed", "painters"}, {"photos.from", LULL_PHOTO}}, settings),
       .launch_time_s = 0},
      tools));
  run.seek_to(700);
  compare(name, renderer, [&](DrawList& list, int quality) {
    run.composition().draw(list, {0.3, quality}, 0);
  });
}

void compare_shapes(SDL_Renderer& renderer) {
  const Sprite card = test::chequered_card();
  compare("quads", renderer,
          [&](DrawList& list, int /*quality*/) { test::draw_quad_sampler(list, card); });

  Random random(1);
  const Sprite photo(resized(test::any_pixels({350, 200}, random, true), {700, 400}));
  compare("shrunk", renderer, [&](DrawList& list, int /*quality*/) {
    list.set_background(black);
    list.stretch(photo, rotated_rectangle({300, 300}, {490, 280}, 0));
    list.stretch(photo, rotated_rectangle({900, 300}, {140, 300}, 30));
  });
  const auto in_two_pieces = [&](DrawList& list, int /*quality*/) {
    list.set_background(black);
    list.glide(photo, {-20.3, -30.6});
    list.stretch(photo, rotated_rectangle({800, 400}, {900, 500}, 20));
  };
  compare("pieces", renderer, in_two_pieces, 512);

  compare("mixes", renderer, [&](DrawList& list, int /*quality*/) {
    test::draw_quad_sampler(list, card);
    {
      const DrawList::Mix mix(list, 0.6);
      list.set_background(rgb(0x803010));
      list.draw(photo, {100, 50});
      const DrawList::Mix inner(list, 0.3);
      list.set_background(rgb(0x1030f0));
      list.draw(card, {200, 100});
    }
    list.draw(card, {300, 100});
  });
  const auto larger_than_any_texture = [&](DrawList& list, int /*quality*/) {
    list.set_background(black);
    const DrawList::Mix mix(list, 0.5);
    list.set_background(rgb(0x803010));
    list.stretch(Sprite(soft_light({200, 200})), rotated_rectangle({900, 500}, {400, 400}, 0));
  };
  compare("wide-mix", renderer, larger_than_any_texture, 512);
}

}  // namespace
}  // namespace lull

int main(int argc, char** argv) try {
  using namespace lull;
  if (serve_if_helper(os::start_process(argc, argv))) return 0;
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
  compare("photos", {{"scene", "photos"}, {"photos.fit", "whole"}}, *renderer, assets.tools());
  compare_shapes(*renderer);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
