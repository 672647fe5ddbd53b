// The real `Art`: fonts, images, drawings and sound.
#pragma once

#include <memory>
#include <string>

#include "app/base/warnings.hpp"
#include "engine/draw/art.hpp"
#include "engine/settings/setting.hpp"

namespace lull {

class Font;
class Speaker;

class AssetCache final : public Art {
 public:
  explicit AssetCache(Warnings& warnings);
  ~AssetCache() override;

  /// Reads the file that a setting names, afresh, and keeps it for the scene that will ask.
  /// Throws BadInput if it is refused, and then keeps what it had.
  void admit(const Setting& setting, const std::string& value);

  /// Silence closes the audio device, which would otherwise keep the processor awake.
  void set_audible(bool audible);

  Glyph glyph(char32_t character, int px, Weight weight) override;
  std::string drawable(std::string_view text, const std::string& font_file,
                       std::string_view advice) override;
  Bitmap text(std::string_view text, int px, const std::string& font_file) override;
  Bitmap drawing(std::string_view name, int width_px) override;
  std::shared_ptr<const Bitmap> image(const std::string& file) override;
  void play(const Tone& tone) override;

 private:
  /// The last file of its kind, kept so that a run survives the file's deletion.
  template <typename Content>
  struct Loaded {
    std::string file;
    std::shared_ptr<Content> content;
  };

  Font& built_in(Weight weight);
  Font& font(const std::string& file);
  void load(Kind kind, const std::string& file);

  Warnings& warnings_;
  std::unique_ptr<Font> regular_;
  std::unique_ptr<Font> bold_;
  Loaded<Font> font_;
  Loaded<const Bitmap> image_;
  bool audible_ = false;
  std::unique_ptr<Speaker> speaker_;
};

}  // namespace lull
