// Tools without fonts or files: every picture is a simple pattern, the same on every system.
#pragma once

#include <vector>

#include "engine/core/hash.hpp"
#include "engine/core/unicode.hpp"
#include "engine/scene/toolbox.hpp"
#include "tests/support/plain_album.hpp"

namespace lull::test {

class PlainTools : public Fonts, public Pictures, public PictureLibrary, public Sound {
 public:
  operator Toolbox() { return {this, this, this, this, background}; }

  Glyph glyph(char32_t character, int px, Weight /*weight*/) override {
    const int side = character == U' ' ? 0 : std::max(1, px * 3 / 4);
    return {generate({side, side},
                     [&](int x, int y) {
                       return white_pixel(
                           (hash_of(character, 3 * x / side, 3 * y / side) & 3) == 0 ? 0 : 1);
                     }),
            {0, -side},
            px};
  }
  std::vector<Piece> pieces(std::string_view line, int px, Weight weight) override {
    std::vector<Piece> pieces;
    for (std::string_view character : characters_of(line)) {
      Glyph drawn = glyph(take_code_point(character), px, weight);
      pieces.push_back({std::move(drawn), pieces.size(), {px}});
    }
    return pieces;
  }
  std::string drawable(std::string_view text, const std::string& /*font*/,
                       std::string_view /*advice*/) override {
    return std::string(text);
  }
  TextLayers text(std::string_view text, int px, Weight /*weight*/,
                  const std::string& /*font*/) override {
    return {block({px * static_cast<int>(text.size()) / 2, px}), {}, px};
  }
  Bitmap drawing(std::string_view /*name*/, int width_px) override {
    return block({std::max(1, width_px), std::max(1, width_px / 2)});
  }
  std::shared_ptr<const Picture> image(const PictureRequest& /*request*/) override {
    return std::make_shared<const Picture>(Picture{{30, 60}, {{block({30, 60}), 100}}});
  }
  std::shared_ptr<Album> open(const AlbumRequest& request, Background& /*background*/) override {
    album->request = request;
    return album;
  }
  std::optional<std::vector<PictureFile>> list(const std::string& /*folder*/,
                                               PictureOrder /*order*/) override {
    return folder;
  }
  void play(const Tone& /*tone*/) override { ++tones; }
  void follow(const std::shared_ptr<Soundtrack>& /*track*/, double seconds) override {
    sound_s = seconds;
  }

  int tones = 0;
  std::optional<double> sound_s;
  Background* background = &inline_background();
  std::optional<std::vector<PictureFile>> folder;
  std::shared_ptr<PlainAlbum> album = std::make_shared<PlainAlbum>();

 private:
  static Bitmap block(Size size) {
    Bitmap bitmap(size);
    std::ranges::fill(bitmap.cells(), white_pixel(1));
    return bitmap;
  }
};

}  // namespace lull::test
