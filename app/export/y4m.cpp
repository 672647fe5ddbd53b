// YUV4MPEG2 on standard output: 4:4:4, in the BT.601 studio range that its readers assume.

#include "app/base/print.hpp"
#include "app/export/sink.hpp"
#include "engine/core/formatted.hpp"

namespace lull {
namespace {

class Y4m final : public Sink {
 public:
  explicit Y4m(const ClipFormat& format) {
    print(formatted("YUV4MPEG2 W{} H{} F{}:1 Ip A1:1 C444 XCOLORRANGE=LIMITED\n", format.size.width,
                    format.size.height, format.fps));
  }

  void write(const Bitmap& frame) override {
    const std::size_t count = frame.cells().size();
    planes_.resize(3 * count);
    char* out = planes_.data();
    for (const Pixel p : frame.cells()) {
      out[0] = static_cast<char>((66 * p.r + 129 * p.g + 25 * p.b + 0x1080) >> 8);
      out[count] = static_cast<char>((-38 * p.r - 74 * p.g + 112 * p.b + 0x8080) >> 8);
      out[2 * count] = static_cast<char>((112 * p.r - 94 * p.g - 18 * p.b + 0x8080) >> 8);
      ++out;
    }
    print("FRAME\n");
    print(planes_);
  }

  void finish() override {}

 private:
  std::string planes_;
};

}  // namespace

std::unique_ptr<Sink> open_y4m(const ClipFormat& format) { return std::make_unique<Y4m>(format); }

}  // namespace lull
