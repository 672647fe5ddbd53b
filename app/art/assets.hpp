// The fonts, pictures and sound that scenes use through a `Toolbox`.
#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "app/art/library/library.hpp"
#include "app/art/speaker.hpp"
#include "app/art/text/typesetter.hpp"
#include "app/base/warnings.hpp"
#include "engine/draw/picture.hpp"
#include "engine/settings/setting.hpp"

namespace lull {

/// Caches the content of the last file that was read, so that a run survives the file's deletion.
/// Any thread may use it.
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

/// Draws text with the built-in font, the system's fonts and the user's font file.
class RealFonts final : public Fonts {
 public:
  explicit RealFonts(Warnings& warnings) : warnings_(warnings) {}

  /// Rereads the file, and caches it for the scene that will ask for it. Throws BadInput.
  std::shared_ptr<Face> load(const std::string& file) {
    return font_.keep(file, Typesetter::read_font(to_path(file)));
  }

  Glyph glyph(char32_t character, int px, Weight weight) override {
    return typesetter_.glyph(character, px, weight);
  }
  std::vector<Piece> pieces(std::string_view line, int px, Weight weight) override {
    return typesetter_.pieces(line, px, weight);
  }
  std::string drawable(std::string_view text, const std::string& font_file,
                       std::string_view advice) override;
  TextLayers text(std::string_view text, int px, Weight weight,
                  const std::string& font_file) override;

 private:
  /// Returns null, meaning the built-in font, if `file` is empty or the file can't be read.
  std::shared_ptr<Face> font(const std::string& file);

  Warnings& warnings_;
  Typesetter typesetter_;
  LastFile<Face> font_;
};

/// Loads Lull's own drawings and the user's picture files.
class RealPictures final : public Pictures {
 public:
  RealPictures(ImageReader& reader, Warnings& warnings) : reader_(reader), warnings_(warnings) {}

  /// Rereads the picture's first frame, and caches it for a scene to use. Throws BadInput.
  void load(const std::string& file) { read_image({file, false}); }

  Bitmap drawing(std::string_view name, int width_px) override;
  std::shared_ptr<const Picture> image(const PictureRequest& request) override;
  std::optional<Size> image_size(const PictureRequest& request) override;

 private:
  struct Image {
    /// Whether this cached picture is as good for `wanted` as rereading the file would be.
    bool serves(const PictureRequest& wanted) const;

    PictureRequest request;
    std::uint64_t stamp;
    Picture picture;
  };

  void warn_of_missing_image(const std::exception& error);
  std::shared_ptr<const Image> read_image(const PictureRequest& request);

  ImageReader& reader_;
  Warnings& warnings_;
  LastFile<const Image> image_;
};

struct Assets {
  explicit Assets(Warnings& warnings)
      : fonts(warnings), reader(warnings), pictures(reader, warnings), library(reader, warnings) {}

  /// The result points into this object, which must outlive every job of `background`.
  Toolbox tools(Background& background = inline_background());

  /// Rereads the file that a setting names, and caches it for the scene that will ask for it. If
  /// the file can't be used, this throws BadInput and the earlier file stays cached.
  void load(const Setting& setting, const std::string& value);

  /// Frees what has not been used for a while. Call it in each iteration of the loop.
  void tidy(Background& background);

  RealFonts fonts;
  ImageReader reader;
  RealPictures pictures;
  library::Library library;
  Speaker speaker;

 private:
  Nanos next_giving_back_{};
};

}  // namespace lull
