#include "app/paint/gpu_painter.hpp"

#include <gtest/gtest.h>

namespace lull {
namespace {

/// Notes the left edge of each rectangle that it draws.
struct NotingDevice final : GpuDevice {
  struct NotingTexture final : Texture {
    explicit NotingTexture(std::vector<float>& all) : lefts(&all) {}
    void upload(Point /*corner*/, const Bitmap& /*bitmap*/) override {}
    void draw(std::span<const Vertex> vertices, std::span<const std::uint16_t> indices) override {
      for (std::size_t i = 0; i < indices.size(); i += 6)
        lefts->push_back(vertices[indices[i]].position[0]);
    }
    std::vector<float>* lefts;
  };

  std::unique_ptr<Texture> make_texture(Size /*size*/) override {
    return std::make_unique<NotingTexture>(lefts);
  }
  void clear(Size /*canvas*/, Pixel /*background*/) override {}

  std::vector<float> lefts;
};

TEST(GpuPainter, DrawsMoreItemsThanOneCallCanIndex) {
  DrawList list;
  list.clear({1000, 10});
  std::vector<float> lefts;
  for (int item = 0; item < 40'000; ++item) {
    list.fill({item % 997, 0, 1, 1}, white);
    lefts.push_back(static_cast<float>(item % 997));
  }
  NotingDevice device;
  GpuPainter(device).paint(list);
  EXPECT_EQ(device.lefts, lefts);
}

}  // namespace
}  // namespace lull
