// Turns on Lull's extension for GNOME Shell. A file for each of the two switches tells the
// extension whether to start Lull as the wallpaper, and on the lock screen.

#include <nlohmann/json.hpp>

#include "app/desktop/linux/gio.hpp"
#include "app/desktop/linux/methods/methods.hpp"
#include "app/desktop/linux/methods/plug_in.hpp"
#include "app/desktop/linux/services.hpp"
#include "app/desktop/session.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"

namespace lull::desktop {
namespace {

const std::string extension_id = "lull@lull.org";
const std::string extension_folder = "gnome-shell/extensions/" + extension_id;
const std::string enabled_key = "org.gnome.shell enabled-extensions";
const std::string disabled_key = "org.gnome.shell disabled-extensions";
constexpr BusObject shell_extensions{gnome_shell.service, gnome_shell.path,
                                     "org.gnome.Shell.Extensions"};
constexpr std::chrono::seconds shell_timeout(5);

bool lists_extension(const std::string& key) {
  return std::ranges::count(texts_in(gsettings_value(key)), extension_id) > 0;
}

bool extension_runs() { return Bus().call(gnome_extension, "Ping", {}, shell_timeout).has_value(); }

class GnomeMethod : public PlugInMethod {
 public:
  /// `use` is "wallpaper" or "lock-screen".
  explicit GnomeMethod(std::string use) : PlugInMethod(extension_folder), use_(std::move(use)) {}

  std::string name() const override { return "gnome"; }

  std::string obstacle() const override {
    const auto reply =
        Bus().call(gnome_shell, "Get", {gnome_shell.service, "ShellVersion"}, shell_timeout);
    if (!reply) return desktop_is_absent("GNOME Shell", "gnome");
    const std::string version(split(reply->texts().at(0), '.').front());
    const auto known =
        nlohmann::json::parse(embedded_file("linux/" + extension_folder + "/metadata.json"))
            .at("shell-version")
            .get<std::vector<std::string>>();
    if (std::ranges::count(known, version) == 0) {
      return formatted("Lull's extension is for GNOME {} to {}, and this is GNOME {}",
                       known.front(), known.back(), printable(version));
    }
    if (!is_wayland_session() && !display_name().empty())
      return "Lull's extension needs GNOME on Wayland, and this login is on X11";
    if (gsettings_value("org.gnome.shell disable-user-extensions") == "true")
      return "GNOME's extensions are all turned off, in its Extensions app";
    if (gsettings_value("org.gnome.shell allow-extension-installation") == "false" &&
        !is_packaged())
      return "GNOME is set to load only extensions from packages, so install Lull's package";
    return "";
  }

  std::vector<Change> plug_in_changes() const override {
    std::vector<Change> all = PlugInMethod::plug_in_changes();
    for (const std::string& key : {enabled_key, disabled_key}) {
      const bool belongs = key == enabled_key;
      if (lists_extension(key) == belongs) continue;
      std::vector<std::string> ids = texts_in(gsettings_value(key));
      std::erase(ids, extension_id);
      if (belongs) ids.push_back(extension_id);
      all.push_back({{gsettings_list_store, key}, gsettings_list_of(ids)});
    }
    return all;
  }

  std::vector<Change> changes(std::optional<double> /*idle_s*/) const override {
    return {{entry(),
             formatted("While this file exists, Lull's extension for GNOME starts lull --{}.\n",
                       use_)}};
  }

  bool is_chosen() const override { return read_entry(entry()).has_value(); }

  void take_effect() const override {
    // The extension is enabled already. This call only tells whether the shell has found it.
    const auto is_found =
        is_chosen() ? Bus().call(shell_extensions, "EnableExtension", {extension_id}, shell_timeout)
                    : std::nullopt;
    if (is_found && is_found->number() == 1) wait_until(extension_runs, shell_timeout);
    Bus().call(gnome_extension, "Refresh");
  }

  Report report() const override {
    if (extension_runs()) return {};
    if (!lists_extension(enabled_key) || lists_extension(disabled_key))
      return {"Lull's extension has been turned off. Turn this off and on"};
    const auto errors = Bus().call(shell_extensions, "GetExtensionErrors", {extension_id});
    if (errors && !errors->texts().empty())
      return {"Lull's extension has failed: " + printable(errors->texts().back())};
    return {"GNOME finds a new extension only at login. Log out and in again"};
  }

 private:
  Entry entry() const { return {file_store, os::config_folder().value() / ("lull/gnome-" + use_)}; }

  std::string use_;
};

class GnomeWallpaper final : public GnomeMethod {
 public:
  GnomeWallpaper() : GnomeMethod("wallpaper") {}

  void stop() const override { end_wallpaper(); }

  void take_effect() const override {
    GnomeMethod::take_effect();
    if (is_chosen() && !display_name().empty() && extension_runs()) wait_for_wallpaper();
  }

  Report report() const override {
    return extension_runs() ? Report{wallpaper_error()} : GnomeMethod::report();
  }
};

class GnomeLockScreen final : public GnomeMethod {
 public:
  GnomeLockScreen() : GnomeMethod("lock-screen") {}

  Report report() const override {
    return extension_runs() ? Report{open_session()->obstacle_to_locking()} : GnomeMethod::report();
  }
};

}  // namespace

std::unique_ptr<Method> gnome_wallpaper_method() { return std::make_unique<GnomeWallpaper>(); }
std::unique_ptr<Method> gnome_lock_screen_method() { return std::make_unique<GnomeLockScreen>(); }

}  // namespace lull::desktop
