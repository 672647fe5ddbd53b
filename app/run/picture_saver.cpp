#include "app/run/picture_saver.hpp"

#include <mutex>

#include "app/art/image/png_encoder.hpp"
#include "app/base/files.hpp"
#include "app/desktop/desktop.hpp"

namespace lull {

void PictureSaver::save(Bitmap picture, const std::string& scene) {
  pending_.push_back(background_->run_to_end([picture = std::move(picture), scene] {
    try {
      static std::mutex naming;  // held until a name that was found free is taken
      const std::lock_guard lock(naming);
      const fs::path file =
          new_file_in(desktop::folder_for(desktop::Media::pictures), "lull-" + scene, "png");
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
    if (picture.is_done()) messages.push_back(picture.take());
  }
  std::erase_if(pending_, [](const auto& picture) { return !picture.is_active(); });
  return messages;
}

}  // namespace lull
