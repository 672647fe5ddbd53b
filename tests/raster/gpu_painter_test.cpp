#include "app/paint/gpu_painter.hpp"

#include <gtest/gtest.h>

namespace lull {
namespace {

/// Counts what it is asked to do, and notes the left edge of each rectangle that it draws.
struct NotingDevice final : GpuDevice {
  struct NotingTexture final : Texture {
    explicit NotingTexture(NotingDevice& owner) : device(&owner) { ++device->alive; }
    ~NotingTexture() override { --device->alive; }
    void upload(Point /*corner*/, const Bitmap& bitmap) override {
      device->uploads.push_back(bitmap.size());
    }
    void draw(std::span<const Vertex> vertices, std::span<const std::uint16_t> indices) override {
      for (std::size_t i = 0; i < indices.size(); i += 6)
        device->lefts.push_back(vertices[indices[i]].position[0]);
    }
    NotingDevice* device;
  };

  int longest_texture_side() const override { return 1024; }
  std::unique_ptr<Texture> make_texture(Size size) override {
    if (std::max(size.width, size.height) > longest_texture_side() || alive == room)
      throw std::runtime_error("no such texture");
    ++made;
    return std::make_unique<NotingTexture>(*this);
  }
  std::unique_ptr<Texture> make_target(Size size) override { return make_texture(size); }
  void draw_into(Texture* /*target*/, Size /*size*/) override {}
  void clear(Pixel /*background*/) override {}

  int room = 100;
  int made = 0;
  int alive = 0;
  std::vector<Size> uploads;
  std::vector<float> lefts;
};

/// Each `number` gives other pixels.
Bitmap numbered(Size size, int number) {
  Bitmap bitmap(size);
  bitmap.at(0, 0) = std::bit_cast<Pixel>(number);
  return bitmap;
}

class Textures : public testing::Test {
 protected:
  void paint(const std::vector<Sprite>& sprites) {
    list_.clear({2000, 1000});
    for (const Sprite& sprite : sprites) list_.draw(sprite, {});
    painter_.paint(list_);
  }

  NotingDevice device_;
  GpuPainter painter_{device_};
  DrawList list_;
  const Sprite glyph_{Bitmap({5, 5})};
};

TEST_F(Textures, AMovingPictureKeepsToOneTextureAndLeavesTheAtlasAlone) {
  for (int frame = 0; frame < 50; ++frame) paint({Sprite::alone(Bitmap({400, 300})), glyph_});
  EXPECT_EQ(device_.made, 2);
  EXPECT_EQ(std::ranges::count(device_.uploads, Size{402, 302}), 50);
  EXPECT_EQ(std::ranges::count(device_.uploads, Size{7, 7}), 1);
  for (int frame = 0; frame < 2; ++frame) paint({glyph_});
  EXPECT_EQ(device_.alive, 1);
}

TEST_F(Textures, SmallSpritesThatComeAndGoDoNotEvictTheOthers) {
  for (int frame = 0; frame < 100; ++frame) paint({glyph_, Sprite(numbered({400, 400}, frame))});
  EXPECT_LE(device_.alive, 4);
  EXPECT_EQ(std::ranges::count(device_.uploads, Size{7, 7}), 1);
}

TEST_F(Textures, ManyNewSpritesInEveryFrameTakeNoMoreAndMorePages) {
  for (int frame = 0; frame < 30; ++frame) {
    std::vector<Sprite> sprites;
    sprites.reserve(12);
    for (int i = 0; i < 12; ++i) sprites.emplace_back(numbered({400, 400}, 12 * frame + i));
    paint(sprites);
  }
  EXPECT_LE(device_.alive, 10);
}

TEST_F(Textures, OfASpriteTooLargeForOneOnlyThePiecesInViewAreUploaded) {
  const Sprite panorama(Bitmap({9000, 100}));
  for (int frame = 0; frame < 2; ++frame) paint({panorama});
  EXPECT_EQ(device_.uploads, std::vector(2, Size{1024, 102}));
}

TEST_F(Textures, ADeviceThatIsFullIsEmptiedAndOnlyThenGivenUp) {
  const Sprite first(Bitmap({600, 600}));
  const Sprite second(Bitmap({700, 700}));
  device_.room = 1;
  paint({first});
  paint({second});
  EXPECT_EQ(device_.made, 2);
  EXPECT_THROW(paint({first, second}), std::runtime_error);
}

TEST_F(Textures, WhatAPhotoHidesIsNotDrawn) {
  paint({glyph_, Sprite(generate({2000, 1000}, [](int, int) { return white_pixel(1); }))});
  EXPECT_EQ(std::ranges::count(device_.uploads, Size{7, 7}), 0);
}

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
