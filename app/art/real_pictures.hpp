// Loads Lull's own drawings and the user's picture files.
#pragma once

#include "app/art/last_file.hpp"
#include "app/base/warnings.hpp"
#include "engine/draw/picture.hpp"

namespace lull {

class RealPictures final : public Pictures {
 public:
  explicit RealPictures(Warnings& warnings) : warnings_(warnings) {}

  /// Rereads the first frame, and caches it for the scene that will ask for it. Throws BadInput.
  void load(const std::string& file) { read_image({file, false}); }

  Bitmap drawing(std::string_view name, int width_px) override;
  std::shared_ptr<const Picture> image(const PictureRequest& request) override;
  std::optional<Size> image_size(const PictureRequest& request) override;

 private:
  struct Image {
    /// Whether reading the file again would give nothing better.
    bool serves(const PictureRequest& wanted) const;

    PictureRequest request;
    std::uint64_t stamp;
    Picture picture;
  };

  void warn_of_missing_image(const std::exception& error);
  std::shared_ptr<const Image> read_image(const PictureRequest& request);

  Warnings& warnings_;
  LastFile<const Image> image_;
};

}  // namespace lull
