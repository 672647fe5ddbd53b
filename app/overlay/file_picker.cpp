#include "app/overlay/file_picker.hpp"

#include <utility>

#include "app/base/picture_folder.hpp"
#include "app/config/presets.hpp"
#include "engine/core/unicode.hpp"

namespace lull {
namespace {

constexpr std::array<std::string_view, 3> font_extensions{"ttf", "otf", "ttc"};

desktop::FileRequest question_for(Kind kind, bool for_folder) {
  if (for_folder) return {"Choose a folder of pictures"};
  if (kind == Kind::font)
    return {"Choose a font", "Fonts", {font_extensions.begin(), font_extensions.end()}};
  return {"Choose a picture", "Pictures", {picture_extensions.begin(), picture_extensions.end()}};
}

}  // namespace

void FilePicker::open(const Setting& setting, bool for_folder) {
  setting_ = setting.name();
  desktop::FileRequest question = question_for(setting.kind, for_folder);
  question.start_folder = to_text(to_path(value_of(setting, editor_->values())).parent_path());
  answer_ =
      background_->run([dialog = host_->file_dialog(), question] { return dialog(question); });
}

bool FilePicker::update() {
  if (!answer_.is_done()) return false;
  try {
    const Setting* setting = editor_->schema().find(setting_);
    if (const auto path = answer_.take(); path && setting != nullptr) editor_->set(*setting, *path);
  } catch (const std::exception& error) {
    host_->tell(with_capital(error.what()));
  }
  return true;
}

void FilePicker::take_dropped(const std::string& path) {
  std::error_code unknown;
  const std::string extension = extension_of(to_path(path));
  if (extension == "toml" || fs::exists(to_path(path) / preset_file_name, unknown))
    return editor_->use_preset(path);

  const Kind kind = std::ranges::count(font_extensions, extension) > 0 ? Kind::font : Kind::image;
  const bool is_folder = fs::is_directory(to_path(path), unknown);
  const auto fits = [&](const Setting* setting) {
    return setting->kind == kind && (setting->takes_folder || !is_folder);
  };
  const Schema& schema = editor_->schema();
  const std::vector<const Setting*> own =
      schema.settings_in_use(std::vector{editor_->chooser().scene().name()});
  const auto found = std::ranges::find_if(own, fits);
  const Setting& setting =
      found != own.end() ? **found : **std::ranges::find_if(schema.settings(), fits);
  if (const auto* error = editor_->set(setting, path, with_scene(setting.scene())))
    host_->tell(error->reason);
}

}  // namespace lull
