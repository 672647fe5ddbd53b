#include "app/art/image/image.hpp"

#include "app/art/assets.hpp"
#include "app/art/image/png_encoder.hpp"
#include "engine/draw/resizing.hpp"
#include "tests/support/inputs.hpp"
#include "tests/support/schema.hpp"
#include "tests/support/scratch_folder.hpp"

namespace lull::test {
namespace {

Picture load(const fs::path& file, bool animated = true) {
  Warnings warnings(nullptr);
  return load_image({to_text(file), animated}, warnings);
}

Bitmap noise(Size size) {
  return generate(size, [](int x, int y) {
    const std::uint64_t bits = hash_of(x, y);
    return premultiplied(faded(rgb(static_cast<std::uint32_t>(bits)), 0.5 + to_unit(bits) / 2));
  });
}

TEST(Image, EveryGoodInputIsTheCard) {
  for (const char* name : {"plain.png", "plain.bmp", "16-bit.png", "really-a-png.JPG",
                           "8064-px.png", "card.tiff", "phone-rotated.jpg", "print-cmyk.jpg",
                           "transparent-margins.png", "animated.webp", "animated.gif"}) {
    const Picture picture = load(input_file(name));
    EXPECT_EQ(picture.size.width, 2 * picture.size.height) << name;
    const Bitmap& card = picture.frames.front().bitmap;
    const auto channels = [&](int x, int y) {
      const Pixel p = card.at(card.width() * x / 4, card.height() * y / 4);
      return std::string(p.r > 150 ? "r" : "") + (p.g > 150 ? "g" : "") + (p.b > 150 ? "b" : "") +
             (p.a == 255 ? " " : "? ");
    };
    EXPECT_EQ(channels(1, 1) + channels(3, 1) + channels(1, 3) + channels(3, 3), "r g b rgb ")
        << name;
  }
}

TEST(Image, AnAnimationHasItsFramesAndTheirTimes) {
  for (const auto& [name, ms] : {std::pair{"animated.webp", 200}, {"animated.gif", 500}}) {
    const Picture picture = load(input_file(name));
    ASSERT_EQ(picture.frames.size(), 2U);
    EXPECT_NE(picture.frames[0].bitmap, picture.frames[1].bitmap);
    EXPECT_THAT(picture.frames, testing::Each(testing::Field(&Picture::Frame::duration_ms, ms)));
    const Picture still = load(input_file(name), false);
    ASSERT_EQ(still.frames.size(), 1U);
    EXPECT_EQ(still.frames[0].bitmap, picture.frames[0].bitmap);
  }
}

TEST(Image, AGreyWithATransparentColourIsADisc) {
  const Bitmap disc = load(input_file("grey-keyed.png")).frames[0].bitmap;
  EXPECT_EQ(disc.at(disc.width() / 2, disc.height() / 2), premultiplied(rgb(0x999999)));
  EXPECT_EQ(disc.at(0, 0), Pixel{});
}

TEST(Image, AProfileIsFollowed) {
  const Pixel red = load(input_file("adobe-rgb.jpg")).frames[0].bitmap.at(1, 1);
  EXPECT_NEAR(red.r, 230, 4);
  EXPECT_NEAR(red.g, 30, 4);
  EXPECT_NEAR(red.b, 40, 4);
}

TEST(Image, EachRefusalNamesItsCause) {
  using namespace std::string_literals;
  const ScratchFolder folder;
  const std::vector<std::pair<fs::path, std::string>> cases{
      {input_file("really-an-svg.png"), "SVG; use a JPEG, PNG, HEIC, AVIF, WebP, TIFF, GIF or BMP"},
      {input_file("cut-short.jpg"), "incomplete"},
      {folder.write("wide.gif", "GIF89a\xff\xff\1\0\0\0\0;"s), "65500 px"},
      {folder.write("a.mp4", "\0\0\0\x1c"s + "ftypisom"), "video"},
      {folder.write("large.gif", "GIF89a\0\x30\0\x30\0\0\0;"s), "MB of memory"},
      {input_file("20000-px.png"), "350 megapixels"},
      {folder.write("page.png", "<!DOCTYPE html><html></html>"), "HTML"},
      {folder.write("none.png", ""), "empty"},
      {folder.write("clear.png", encode_png(Bitmap({4, 4}))), "transparent"},
      {folder.path, "folder"},
      {folder.path / "missing.png", "missing.png"}};
  for (const auto& refused : cases)
    EXPECT_THAT([&] { load(refused.first); }, is_refused_with(refused.second));
}

TEST(Image, AFileThatLacksPixelsIsIncomplete) {
  Warnings warnings(nullptr);
  for (const char* name :
       {"plain.png", "plain.bmp", "phone-rotated.jpg", "animated.webp", "animated.gif"}) {
    const std::string bytes = read_file(input_file(name), 1);
    const std::size_t end_marker = bytes.starts_with("\x89PNG") ? 12 : 2;
    for (std::size_t length = 12; length < bytes.size() - end_marker;
         length += 1 + bytes.size() / 60) {
      EXPECT_THAT(
          [&] {
            decode_image(bytes.substr(0, length), {"", false}, warnings);
          },
          is_refused_with("incomplete"))
          << name << " at " << length;
    }
  }
}

TEST(RowResizer, GivesWhatResizingTheWholeGives) {
  const Bitmap source = noise({150, 420});
  for (const Size size : {Size{150, 420}, {149, 419}, {50, 130}, {1, 1}, {75, 420}}) {
    Bitmap result(size);
    RowResizer resizer(source.size(), {{}, to_vec2(source.size())}, result);
    for (int y = 0; y < source.height(); ++y) resizer.add(source.row(y));
    EXPECT_EQ(result, resized(source, size));
  }
}

class ImageCache : public testing::Test {
 protected:
  ScratchFolder folder_;
  Warnings warnings_{nullptr};
  Assets assets_{warnings_};
};

TEST_F(ImageCache, KeepsItsImageAfterARefusalAndAfterTheFileHasGone) {
  const std::string file = to_text(folder_.write("мой logo.png", encode_png(noise({2500, 5}))));
  assets_.load(schema().named("bounce.image"), file);
  EXPECT_THROW(assets_.load(schema().named("bounce.image"), to_text(input_file("cut-short.jpg"))),
               BadInput);
  fs::remove(to_path(file));
  EXPECT_NE(assets_.pictures.image({file}), nullptr);
  EXPECT_NE(assets_.pictures.image({file, true, 2400}), nullptr);
  EXPECT_TRUE(warnings_.take().empty());
}

TEST_F(ImageCache, KeepsOnlyAsManyPixelsAsAreShown) {
  const std::string file = to_text(folder_.write("wide.png", encode_png(noise({5000, 10}))));
  for (const auto& [shown_px, kept] :
       {std::pair{300, 2000}, {2001, 3000}, {300, 3000}, {9000, 5000}}) {
    const auto picture = assets_.pictures.image({file, true, shown_px});
    EXPECT_EQ(picture->size, (Size{5000, 10}));
    EXPECT_EQ(picture->frames[0].bitmap.width(), kept);
  }
}

TEST_F(ImageCache, SaysSoIfOnlyTheFirstFrameCanBeHad) {
  const std::string file =
      to_text(folder_.write("a.gif", read_file(input_file("animated.gif"), 1)));
  assets_.load(schema().named("bounce.image"), file);
  fs::remove(to_path(file));
  EXPECT_EQ(assets_.pictures.image({file})->frames.size(), 1U);
  EXPECT_THAT(warnings_.take(), testing::ElementsAre(testing::HasSubstr("first frame")));
}

TEST_F(ImageCache, FollowsTheWishForAnAnimation) {
  for (const bool animated : {true, false, true})
    EXPECT_EQ(
        assets_.pictures.image({to_text(input_file("animated.gif")), animated})->frames.size(),
        animated ? 2U : 1U);
}

TEST(Image, AGifIsReadAsLooselyAsBrowsersReadIt) {
  using namespace std::string_literals;
  Warnings warnings(nullptr);
  const std::string clean = read_file(input_file("animated.gif"), 1);
  const Picture expected = decode_image(clean, {}, warnings);
  for (const std::string& loose : {clean.substr(0, clean.size() - 1) + "junk",
                                   std::string(clean).replace(6, 4, "\1\0\0\0"s)}) {
    const Picture picture = decode_image(loose, {}, warnings);
    ASSERT_EQ(picture.frames.size(), expected.frames.size());
    EXPECT_EQ(picture.frames.back().bitmap, expected.frames.back().bitmap);
  }
  EXPECT_THAT(
      [&] { decode_image("GIF89a\1\0\1\0\0\0\0;"s, {.file = "", .cropped = false}, warnings); },
      is_refused_with("no frames"));
}

}  // namespace
}  // namespace lull::test
