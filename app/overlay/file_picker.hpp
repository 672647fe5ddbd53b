// Lets the user choose a setting's file, in the system's dialog or by dropping it on the window.
#pragma once

#include "app/base/picture_folder.hpp"
#include "app/config/presets.hpp"
#include "app/overlay/editor.hpp"
#include "engine/core/unicode.hpp"

namespace lull {

class FilePicker {
 public:
  explicit FilePicker(const Workbench& bench) : bench_(bench) {}

  /// Opens the system's file dialog. It replaces an earlier one, which may be hidden by the window.
  void open(const Setting& setting, bool for_folder) {
    setting_ = setting.name();
    desktop::FileRequest request{
        "Choose a picture", "Pictures", {picture_extensions.begin(), picture_extensions.end()}};
    if (setting.kind == Kind::font)
      request = {"Choose a font", "Fonts", {font_extensions.begin(), font_extensions.end()}};
    if (for_folder) request = {"Choose a folder of pictures"};
    request.start_folder =
        to_text(to_path(value_of(setting, bench_.editor.values())).parent_path());
    answer_ = bench_.background.run(
        [dialog = bench_.host.file_dialog(), request] { return dialog(request); });
  }

  /// Hands the chosen file to the editor. Returns true if the dialog has just closed.
  bool update() {
    if (!answer_.is_done()) return false;
    try {
      const Setting* setting = bench_.editor.schema().find(setting_);
      if (const auto path = answer_.take(); path && setting != nullptr)
        bench_.editor.set(*setting, *path);
    } catch (const std::exception& error) {
      bench_.host.tell(with_capital(error.what()));
    }
    return true;
  }

  /// Uses a dropped preset, font, image or folder of images.
  void take_dropped(const std::string& path) {
    std::error_code unknown;
    const std::string extension = extension_of(to_path(path));
    if (extension == "toml" || fs::exists(to_path(path) / preset_file_name, unknown))
      return bench_.editor.use_preset(path);

    const Kind kind = std::ranges::count(font_extensions, extension) > 0 ? Kind::font : Kind::image;
    const bool is_folder = fs::is_directory(to_path(path), unknown);
    const auto fits = [&](const Setting* setting) {
      return setting->kind == kind && (setting->takes_folder || !is_folder);
    };
    const Schema& schema = bench_.editor.schema();
    const std::vector<const Setting*> own =
        schema.settings_in_use(std::vector{bench_.editor.chooser().scene().name()});
    const auto found = std::ranges::find_if(own, fits);
    const Setting& setting =
        found != own.end() ? **found : **std::ranges::find_if(schema.settings(), fits);
    if (const auto* error = bench_.editor.set(setting, path, with_scene(setting.scene())))
      bench_.host.tell(error->reason);
  }

 private:
  static constexpr std::array<std::string_view, 3> font_extensions{"ttf", "otf", "ttc"};

  Workbench bench_;
  std::string setting_;
  Job<std::optional<std::string>> answer_;
};

}  // namespace lull
