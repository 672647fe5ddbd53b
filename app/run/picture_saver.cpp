#include "app/run/picture_saver.hpp"

#include <fmt/chrono.h>

#include "app/art/image/png_encoder.hpp"
#include "app/base/files.hpp"
#include "app/os/system.hpp"

namespace lull {
namespace {

fs::path new_picture_file(const std::string& stem) {
  std::error_code unknown;
  fs::path folder = os::home_folder().value_or(fs::current_path());
  if (fs::is_directory(folder / "Pictures", unknown)) folder /= "Pictures";
  fs::path file = folder / to_path(stem + ".png");
  for (int copy = 2; fs::exists(file, unknown); ++copy)
    file = folder / to_path(fmt::format("{}-{}.png", stem, copy));
  return file;
}

}  // namespace

PictureSaver::~PictureSaver() {
  for (const auto& picture : pending_) picture.wait();
}

void PictureSaver::save(Bitmap picture, const std::string& scene) {
  const std::string stem =
      fmt::format("lull-{}-{:%Y%m%d-%H%M%S}", scene, os::local_time(std::time(nullptr)));
  pending_.push_back(background_->run([this, picture = std::move(picture), stem] {
    try {
      const std::lock_guard lock(naming_);
      const fs::path file = new_picture_file(stem);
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
