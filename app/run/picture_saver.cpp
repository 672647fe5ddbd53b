#include "app/run/picture_saver.hpp"

#include "app/art/image/png_encoder.hpp"
#include "app/base/files.hpp"

namespace lull {

PictureSaver::~PictureSaver() {
  for (const auto& picture : pending_) picture.wait();
}

void PictureSaver::save(Bitmap picture, const std::string& scene) {
  pending_.push_back(background_->run([this, picture = std::move(picture), scene] {
    try {
      const std::lock_guard lock(naming_);
      const fs::path file = new_file_in(users_folder("Pictures"), "lull-" + scene, "png");
      write_file(file, encode_png(picture));
      return "Saved " + shown(file);
    } catch (const std::exception& error) {
      return std::string("No picture saved: ") + error.what();
    }
  }));
}

std::vector<std::string> PictureSaver::take_messages() {
  std::vector<std::string> messages;
  for (auto& picture : pending_) {
    if (has_arrived(picture)) messages.push_back(picture.get());
  }
  std::erase_if(pending_, [](const auto& picture) { return !picture.valid(); });
  return messages;
}

}  // namespace lull
