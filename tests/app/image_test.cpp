#include "app/art/image.hpp"

#include "app/art/asset_cache.hpp"
#include "app/art/font.hpp"
#include "tests/support/schema.hpp"
#include "tests/support/scratch_folder.hpp"

namespace lull::test {
namespace {

TEST(Image, EveryGoodInputIsTheCard) {
  for (const char* name : {"plain.png", "16-bit.png", "really-a-png.JPG", "phone-rotated.jpg",
                           "print-cmyk.jpg", "transparent-margins.png", "animated.webp"}) {
    const Bitmap card = load_image(input_file(name));
    EXPECT_EQ(card.width(), 2 * card.height()) << name;
    const auto channels = [&](int x, int y) {
      const Pixel p = card.at(card.width() * x / 4, card.height() * y / 4);
      return std::string(p.r > 150 ? "r" : "") + (p.g > 150 ? "g" : "") + (p.b > 150 ? "b" : "") +
             (p.a == 255 ? " " : "? ");
    };
    EXPECT_EQ(channels(1, 1) + channels(3, 1) + channels(1, 3) + channels(3, 3), "r g b rgb ")
        << name;
  }
}

TEST(Image, EachRefusalNamesItsCause) {
  const ScratchFolder folder;
  const std::string png = read_file(input_file("plain.png"), 1);
  const std::vector<std::pair<fs::path, std::string>> cases{
      {input_file("really-an-svg.png"), "SVG"},
      {input_file("really-an-svg.png"), "PNG, JPEG or WebP"},
      {input_file("cut-short.jpg"), "incomplete"},
      {input_file("8000-px.png"), "4096"},
      {folder.write("half.png", png.substr(0, png.size() / 2)), "incomplete"},
      {folder.write("page.png", "<!DOCTYPE html><html></html>"), "HTML"},
      {folder.write("old.png", "GIF89a and so on"), "GIF"},
      {folder.write("none.png", ""), "empty"},
      {folder.write("large.png", png + std::string(6 << 20, 'x')), "5 MB"},
      {folder.path, "folder"},
      {folder.path / "missing.png", "missing.png"}};
  for (const auto& refused : cases)
    EXPECT_THAT([&] { load_image(refused.first); }, is_refused_with(refused.second));
}

TEST(AssetCache, KeepsItsImageAfterARefusalAndAfterTheFileHasGone) {
  const ScratchFolder folder;
  const std::string file =
      to_text(folder.write("мой logo.png", read_file(input_file("plain.png"), 1)));
  Warnings warnings(nullptr);
  AssetCache assets(warnings);
  assets.admit(schema().named("bounce.image"), file);
  EXPECT_THROW(assets.admit(schema().named("bounce.image"), to_text(input_file("cut-short.jpg"))),
               BadInput);
  fs::remove(to_path(file));
  EXPECT_NE(assets.image(file), nullptr);
  EXPECT_TRUE(warnings.take().empty());
}

TEST(AssetCache, NamesTheCharactersThatTheFontLacks) {
  Warnings warnings(nullptr);
  AssetCache assets(warnings);
  EXPECT_EQ(assets.drawable("100%s ア😀", "", "choose a font"), "100%s ア");
  EXPECT_THAT(warnings.take(),
              testing::ElementsAre(testing::HasSubstr("😀 (U+1F600); choose a font")));
}

#ifdef __linux__
TEST(Font, AVariableFontOpensAtTheWeightAskedFor) {
  const auto ink = [](std::string_view style) {
    const Bitmap text = Font(LULL_VARIABLE_FONT, style).text("Lull", 60);
    return std::ranges::count(text.cells(), 255, &Pixel::a);
  };
  EXPECT_GT(ink("Bold"), ink("Medium"));
  EXPECT_GT(ink("Medium"), ink("Regular"));
  EXPECT_GT(ink("Regular"), ink("Thin"));
  EXPECT_EQ(ink("No such style"), ink("Regular"));
}
#endif

}  // namespace
}  // namespace lull::test
