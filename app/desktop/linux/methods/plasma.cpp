// Chooses Lull's wallpaper plug-in for KDE Plasma's desktops, or for its lock screen.

#include "app/desktop/linux/methods/methods.hpp"
#include "app/desktop/linux/methods/plasma_settings.hpp"
#include "app/desktop/linux/methods/plug_in.hpp"
#include "engine/core/formatted.hpp"

namespace lull::desktop {
namespace {

/// Plasma does not need this part of Qt, so some systems leave it out.
bool qt_has_its_compositor() {
  std::vector<fs::path> folders{"/usr/lib/qt6/qml", "/usr/lib64/qt6/qml"};
  std::error_code unreadable;
  for (const auto& entry : fs::directory_iterator("/usr/lib", unreadable)) {
    if (entry.path().native().ends_with("-linux-gnu")) folders.push_back(entry.path() / "qt6/qml");
  }
  for (const char* name : {"QML_IMPORT_PATH", "QML2_IMPORT_PATH", "NIXPKGS_QT6_QML_IMPORT_PATH"})
    std::ranges::copy(split(variable(name), ':'), std::back_inserter(folders));
  return std::ranges::any_of(folders, [&](const fs::path& folder) {
    return fs::exists(folder / "QtWayland/Compositor/XdgShell", unreadable);
  });
}

class PlasmaMethod : public PlugInMethod {
 public:
  PlasmaMethod() : PlugInMethod(std::string("plasma/wallpapers/") + plasma::plug_in_id) {}

  std::string name() const override { return "plasma"; }

  std::string obstacle() const override {
    if (!plasma::shell_is_running()) return desktop_is_absent("KDE Plasma", "kde");
    if (variable("KDE_SESSION_VERSION") == "5") return "Lull's plug-in needs Plasma 6";
    if (qt_has_its_compositor()) return "";
    return formatted("Lull's plug-in for Plasma needs the package {}",
                     has_program("apt") ? "qml6-module-qtwayland-compositor"
                                        : "that has Qt 6's QtWayland.Compositor");
  }
};

class PlasmaWallpaper final : public PlasmaMethod {
 public:
  std::string obstacle() const override {
    std::string obstacle = PlasmaMethod::obstacle();
    if (!obstacle.empty() || plasma::shell_takes_changes()) return obstacle;
    return "Plasma lets no program change its wallpaper";
  }

  std::vector<Change> changes(std::optional<double> /*idle_s*/) const override {
    std::vector<Change> all;
    for (const std::string& number : plasma::desktops())
      all.push_back({{plasma_wallpaper_store, number}, plasma::plug_in_id});
    return all;
  }

  bool is_chosen() const override { return std::ranges::any_of(plasma::desktops(), has_lull); }
  void stop() const override { end_wallpaper(); }

  void take_effect() const override {
    if (is_chosen() && !display_name().empty()) wait_for_wallpaper();
  }

  Report report() const override {
    if (std::ranges::all_of(plasma::desktops(), has_lull)) return {wallpaper_error()};
    return {.advice =
                "Some monitor or activity has another wallpaper. To give it Lull, turn this "
                "off and on."};
  }

 private:
  static bool has_lull(const std::string& desktop) {
    return plasma::wallpaper_of(desktop) == plasma::plug_in_id;
  }
};

/// The lock screen reads this setting each time that it starts.
class PlasmaLockScreen final : public PlasmaMethod {
 public:
  std::vector<Change> changes(std::optional<double> /*idle_s*/) const override {
    return {{entry_, plasma::plug_in_id}};
  }

  bool is_chosen() const override { return read_entry(entry_) == plasma::plug_in_id; }

 private:
  Entry entry_{kconfig_store, "kscreenlockerrc Greeter WallpaperPlugin"};
};

}  // namespace

std::unique_ptr<Method> plasma_wallpaper_method() { return std::make_unique<PlasmaWallpaper>(); }
std::unique_ptr<Method> plasma_lock_screen_method() { return std::make_unique<PlasmaLockScreen>(); }

}  // namespace lull::desktop
