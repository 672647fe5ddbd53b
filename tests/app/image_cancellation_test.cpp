#include "app/art/image/decoder.hpp"
#include "app/art/image/image.hpp"
#include "app/base/files.hpp"
#include "engine/core/cancellation.hpp"
#include "tests/support/inputs.hpp"

namespace lull::test {
namespace {

TEST(CancelledImage, IsNeitherLoadedNorMeasured) {
  const std::atomic<bool> cancelled = true;
  const CancellationScope scope(cancelled);
  Warnings warnings(nullptr);
  for (const char* name : {"plain.png", "plain.bmp", "transparent-margins.png", "print-cmyk.jpg",
                           "animated.webp", "animated.gif"}) {
    const PictureRequest request{to_text(input_file(name))};
    EXPECT_THROW(load_image(request, warnings), Cancelled) << name;
    EXPECT_THROW(measure_image(map_image(request.file)->bytes(), request, warnings), Cancelled)
        << name;
  }
}

TEST(CancelledImage, StopsAtTheNextRow) {
  for (const char* name :
       {"plain.png", "plain.bmp", "print-cmyk.jpg", "animated.webp", "animated.gif"}) {
    const std::string bytes = read_file(input_file(name), 1);
    std::atomic<bool> cancelled = false;
    const CancellationScope scope(cancelled);
    int rows = 0;
    const auto cancel_at_third_row = [&](std::span<Color> /*row*/) { cancelled = ++rows == 3; };
    EXPECT_THROW(open_image(bytes)->read_frame(cancel_at_third_row), Cancelled) << name;
    EXPECT_EQ(rows, 3) << name;
  }
}

}  // namespace
}  // namespace lull::test
