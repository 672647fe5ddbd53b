// Lets the user choose a setting's file, in the system's dialog or by dropping it on the window.
#pragma once

#include "app/art/library/names.hpp"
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
        "Choose a picture",
        "Pictures",
        {library::picture_extensions.begin(), library::picture_extensions.end()}};
    if (setting.kind == Kind::pictures) {
      request = {"Choose a picture or a video", "Pictures and videos", request.extensions};
      for (const std::string_view extension : library::clip_extensions)
        request.extensions.emplace_back(extension);
    }
    if (setting.kind == Kind::font)
      request = {"Choose a font", "Fonts", {font_extensions.begin(), font_extensions.end()}};
    if (for_folder) request = {"Choose a folder of pictures"};
    for (const std::string& path : paths_in(setting, value_of(setting, bench_.editor.values())))
      request.start_folder = to_text(to_path(path).parent_path());
    answer_ = bench_.background.run(
        [dialog = bench_.host.file_dialog(), request] { return dialog(request); });
  }

  /// Hands the chosen file to the editor. Returns true if the dialog has just closed.
  bool update() {
    if (!answer_.is_done()) return false;
    try {
      const Setting* setting = bench_.editor.schema().find(setting_);
      if (const auto path = answer_.take(); path && setting != nullptr)
        bench_.editor.set(*setting, as_value(*setting, *path));
    } catch (const std::exception& error) {
      bench_.host.tell(with_capital(error.what()));
    }
    return true;
  }

  /// Uses a dropped preset, font, image, clip or folder of images.
  void take_dropped(const std::string& path) {
    std::error_code unknown;
    const std::string extension = extension_of(to_path(path));
    if (extension == "toml" || fs::exists(to_path(path) / preset_file_name, unknown))
      return bench_.editor.use_preset(path);

    const Kind kind = std::ranges::count(font_extensions, extension) > 0 ? Kind::font : Kind::image;
    const bool is_folder = fs::is_directory(to_path(path), unknown);
    const bool is_clip = library::has_clip_extension(path);
    const auto fits = [&](const Setting* setting) {
      if (setting->kind == Kind::pictures) return kind == Kind::image;
      return setting->kind == kind && !is_clip && (setting->takes_folder || !is_folder);
    };
    // The scene on show has first call. Otherwise a folder is for the photos, and a picture for
    // the badge.
    const Schema& schema = bench_.editor.schema();
    std::vector<const Setting*> candidates =
        schema.settings_in_use(std::vector{bench_.editor.chooser().scene().name()});
    const auto is_for_photos = [&](const Setting* setting) {
      return is_folder && setting->kind == Kind::pictures;
    };
    std::ranges::copy_if(schema.settings(), std::back_inserter(candidates), is_for_photos);
    std::ranges::copy(schema.settings(), std::back_inserter(candidates));
    const Setting& setting = **std::ranges::find_if(candidates, fits);
    if (const auto* error =
            bench_.editor.set(setting, as_value(setting, path), with_scene(setting.scene())))
      bench_.host.tell(error->reason);
  }

 private:
  static constexpr std::array<std::string_view, 3> font_extensions{"ttf", "otf", "ttc"};

  static std::string as_value(const Setting& setting, const std::string& path) {
    return setting.kind == Kind::pictures ? list_of(std::vector{path}) : path;
  }

  Workbench bench_;
  std::string setting_;
  Job<std::optional<std::string>> answer_;
};

}  // namespace lull
