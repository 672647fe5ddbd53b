// Writes a clip to standard output as YUV4MPEG2: 4:4:4, in the limited range of BT.601.

#include <algorithm>

#include "app/base/print.hpp"
#include "app/export/sink.hpp"
#include "engine/core/formatted.hpp"

namespace lull {
namespace {

/// The weights and the offset are in 256ths. Converting one plane at a time, in 16 bits, lets the
/// compiler use vector instructions.
void print_plane(const Bitmap& frame, int red, int green, int blue, int offset) {
  std::string plane(frame.cells().size(), '\0');
  std::ranges::transform(frame.cells(), plane.begin(), [=](Pixel p) {
    const auto sum = static_cast<std::uint16_t>(red * p.r + green * p.g + blue * p.b + offset);
    return static_cast<char>(sum >> 8);
  });
  print(plane);
}

class Y4m final : public Sink {
 public:
  explicit Y4m(const ClipFormat& format) {
    print(formatted("YUV4MPEG2 W{} H{} F{}:1 Ip A1:1 C444 XCOLORRANGE=LIMITED\n", format.size.width,
                    format.size.height, format.fps));
  }

  void write(const Bitmap& frame) override {
    print("FRAME\n");
    print_plane(frame, 66, 129, 25, 0x1080);
    print_plane(frame, -38, -74, 112, 0x8080);
    print_plane(frame, 112, -94, -18, 0x8080);
  }

  void finish() override {}
};

}  // namespace

std::unique_ptr<Sink> open_y4m(const ClipFormat& format) { return std::make_unique<Y4m>(format); }

}  // namespace lull
