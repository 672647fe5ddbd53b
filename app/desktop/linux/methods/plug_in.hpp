// What the methods for KDE's wallpaper plug-in and GNOME's extension share. A plug-in is a folder
// that the desktop loads. It starts the Lull that the link "lull" in that folder leads to.
#pragma once

#include "app/base/clock.hpp"
#include "app/base/embedded.hpp"
#include "app/desktop/desktop.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/processes.hpp"
#include "app/desktop/methods.hpp"
#include "app/os/posix/lock.hpp"

namespace lull::desktop {

class PlugInMethod : public Method {
 public:
  /// `folder` is the plug-in's path within a data folder, such as /usr/share, and within
  /// assets/linux.
  explicit PlugInMethod(std::string folder) : folder_(std::move(folder)) {}

  /// A package has put the plug-in in place. Any other Lull writes its own into the user's folder.
  std::vector<Change> plug_in_changes() const override {
    if (is_packaged()) return {};
    std::vector<Change> all{{{link_store, users_link()}, own_program()}};
    const std::string assets = "linux/" + folder_ + "/";
    for (const auto& [name, bytes] : embedded_files()) {
      if (!name.starts_with(assets)) continue;
      all.push_back({{file_store, users_link().parent_path() / name.substr(assets.size())},
                     std::string(bytes)});
    }
    return all;
  }

  fs::path program() const override {
    const fs::path link = found_link();
    return fs::is_symlink(link) ? (link.parent_path() / fs::read_symlink(link)).lexically_normal()
                                : link;
  }

  std::optional<double> idle_s() const override { return std::nullopt; }

 protected:
  /// Whether the desktop finds a plug-in outside the user's folder, which starts this very Lull.
  bool is_packaged() const {
    std::error_code has_gone;
    return found_link() != users_link() && fs::equivalent(found_link(), os::own_file(), has_gone);
  }

  /// The obstacle while the method's desktop does not run. `name` is its name in lower case.
  std::string desktop_is_absent(const std::string& title, std::string_view name) const {
    if (desktop_is_one_of({name})) return title + " is not running";
    if (is_chosen()) return "it is set up for " + title + ", which does not run here";
    return "this is for GNOME and KDE. Elsewhere, xsecurelock or swaylock-plugin can start Lull";
  }

  static bool wallpaper_runs() {
    return os::holder_note(lock_name(plug_in_wallpaper_job)).has_value();
  }
  static void wait_for_wallpaper() { wait_until(wallpaper_runs, std::chrono::seconds(10)); }
  /// The plug-in starts it again.
  static void end_wallpaper() { os::end_holder(lock_name(plug_in_wallpaper_job)); }
  static std::string wallpaper_error() {
    return wallpaper_runs() || display_name().empty()
               ? ""
               : "it is not running now. If that lasts, log out and in again";
  }

 private:
  fs::path users_link() const { return os::data_folder().value() / folder_ / "lull"; }

  /// The link in the plug-in that the desktop finds first.
  fs::path found_link() const {
    if (fs::is_symlink(users_link())) return users_link();
    const std::string_view named = variable("XDG_DATA_DIRS");
    for (const std::string_view data :
         split(named.empty() ? "/usr/local/share:/usr/share" : named, ':')) {
      std::error_code unreadable;
      if (fs::path link = fs::path(data) / folder_ / "lull"; fs::is_symlink(link, unreadable))
        return link;
    }
    return users_link();
  }

  std::string folder_;
};

}  // namespace lull::desktop
