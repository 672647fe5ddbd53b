// The real `Art`: fonts, images, drawings and sound.
#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "app/art/text/typesetter.hpp"
#include "app/base/warnings.hpp"
#include "engine/draw/art.hpp"
#include "engine/settings/setting.hpp"

namespace lull {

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
  std::vector<Piece> pieces(std::string_view line, int px, Weight weight) override;
  std::string drawable(std::string_view text, const std::string& font_file,
                       std::string_view advice) override;
  TextLayers text(std::string_view text, int px, Weight weight,
                  const std::string& font_file) override;
  Bitmap drawing(std::string_view name, int width_px) override;
  std::shared_ptr<const Picture> image(const PictureRequest& request) override;
  std::optional<Size> image_size(const PictureRequest& request) override;
  std::optional<std::vector<PictureFile>> pictures_in(const std::string& folder) override;
  void play(const Tone& tone) override;

 private:
  /// The last file of its kind, kept so that a run survives the file's deletion.
  template <typename Content>
  class LastFile {
   public:
    std::shared_ptr<Content> find(const std::string& file) const {
      const std::lock_guard lock(mutex_);
      return file == file_ ? content_ : nullptr;
    }
    std::shared_ptr<Content> keep(const std::string& file, std::shared_ptr<Content> content) {
      const std::lock_guard lock(mutex_);
      file_ = file;
      return content_ = std::move(content);
    }

   private:
    mutable std::mutex mutex_;
    std::string file_;
    std::shared_ptr<Content> content_;
  };

  struct Image {
    /// Whether reading the file again would give nothing better.
    bool serves(const PictureRequest& wanted) const;

    PictureRequest request;
    std::uint64_t stamp;
    Picture picture;
  };

  /// Nothing for the built-in font.
  std::shared_ptr<Face> font(const std::string& file);
  void admit_folder(const std::string& folder, std::span<const PictureFile> files);
  void warn_of_missing_image(const std::exception& error);
  std::shared_ptr<Face> read_font(const std::string& file);
  std::shared_ptr<const Image> read_image(const PictureRequest& request);

  Warnings& warnings_;
  Typesetter typesetter_;
  LastFile<Face> font_;
  LastFile<const Image> image_;
  std::unique_ptr<Speaker> speaker_;
};

}  // namespace lull
