// Reads and writes Linux desktops' settings, and lists the ways to make the desktop start Lull.
#include "app/desktop/linux/methods/methods.hpp"

#include "app/base/files.hpp"
#include "app/desktop/linux/bus.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/gio.hpp"
#include "app/desktop/linux/methods/autostart_entry.hpp"
#include "app/desktop/linux/methods/desktop_entry.hpp"
#include "app/desktop/linux/methods/plasma_settings.hpp"
#include "app/desktop/xscreensaver_file.hpp"
#include "app/os/system.hpp"

namespace lull::desktop {
namespace {

bool is_in_gsettings(const Entry& entry) {
  return entry.store == gsettings_store || entry.store == gsettings_list_store;
}

/// Takes out of the list what Lull has added, and puts back what it has taken out.
EntryValue list_without_lull(const Entry& entry, const std::string& now, const EntryValue& before,
                             const std::string& after) {
  using Items = std::vector<std::string>;
  const auto has = [](const Items& all, const std::string& item) {
    return std::ranges::count(all, item) > 0;
  };
  const Items old = texts_in(before ? before : gsettings_default_value(entry.key));
  const Items lulls = texts_in(after);
  Items items = texts_in(now);
  std::erase_if(items,
                [&](const std::string& item) { return has(lulls, item) && !has(old, item); });
  for (const std::string& item : old) {
    if (!has(lulls, item) && !has(items, item)) items.push_back(item);
  }
  return items == old ? before : gsettings_list_of(items);
}

Methods made_by(std::initializer_list<std::unique_ptr<Method> (*)()> makers) {
  forbid_starting_a_bus();
  Methods all;
  for (const auto make : makers) all.push_back(make());
  return all;
}

}  // namespace

Entry xscreensaver_file() {
  const auto home = os::home_folder();
  if (!home) throw std::runtime_error("XScreenSaver has no settings, because HOME is not set");
  return {file_store, *home / ".xscreensaver"};
}

EntryValue read_entry(const Entry& entry) {
  if (is_in_gsettings(entry)) return gsettings_user_value(entry.key);
  if (entry.store == kconfig_store) return plasma::config_value(entry.key);
  if (entry.store == plasma_wallpaper_store) return plasma::wallpaper_of(entry.key);
  if (entry.store == xfconf_store) return xfconf_value(entry.key);
  if (entry.store == xscreensaver_store)
    return xscreensaver::value_in(read_entry(xscreensaver_file()).value_or(""), entry.key);
  if (entry.store == link_store)
    return fs::is_symlink(entry.key) ? EntryValue(fs::read_symlink(entry.key)) : std::nullopt;
  return fs::exists(entry.key) ? EntryValue(read_file(entry.key, 1)) : std::nullopt;
}

void write_entry(const Entry& entry, const EntryValue& value) {
  if (is_in_gsettings(entry)) return set_gsettings_value(entry.key, value);
  if (entry.store == kconfig_store) return plasma::set_config_value(entry.key, value);
  if (entry.store == plasma_wallpaper_store) return plasma::set_wallpaper(entry.key, value);
  if (entry.store == xfconf_store) return set_xfconf_value(entry.key, value);
  if (entry.store == xscreensaver_store) {
    const Entry file = xscreensaver_file();
    return write_entry(file,
                       xscreensaver::with_value(read_entry(file).value_or(""), entry.key, value));
  }
  std::error_code error;
  if (entry.store == link_store) {
    if (fs::is_symlink(entry.key)) fs::remove(entry.key, error);
    if (value && !error) fs::create_symlink(*value, entry.key, error);
  } else if (value) {
    write_file(entry.key, *value);
  } else {
    fs::remove(link_target(entry.key), error);
  }
  if (error) throw std::system_error(error, "can't change " + shown(entry.key));
}

EntryValue without_lull(const Entry& entry, const EntryValue& before, const std::string& after) {
  EntryValue now = read_entry(entry);
  if (now && entry.store == file_store && autostart::is_lulls(*now))
    return autostart::without_lull(*now, before, after);
  if (entry.store == plasma_wallpaper_store) return now == plasma::plug_in_id ? before : now;
  if (now && now != after && entry.store == gsettings_list_store)
    return list_without_lull(entry, *now, before, after);
  const bool is_lulls = now == after || (now && entry.store == file_store &&
                                         desktop_entry::is_installed_by_lull(*now));
  return is_lulls ? before : now;
}

Methods saver_methods() {
  return made_by({xscreensaver_method, mate_method, xfce_method, watch_method});
}

// If no method can be used, the last one says why. So that one is the present desktop's.

Methods wallpaper_methods() {
  return desktop_is_one_of({"gnome"})
             ? made_by(
                   {plasma_wallpaper_method, autostart_wallpaper_method, gnome_wallpaper_method})
             : made_by(
                   {plasma_wallpaper_method, gnome_wallpaper_method, autostart_wallpaper_method});
}

Methods lock_screen_methods() {
  return desktop_is_one_of({"gnome"})
             ? made_by({plasma_lock_screen_method, gnome_lock_screen_method})
             : made_by({gnome_lock_screen_method, plasma_lock_screen_method});
}

}  // namespace lull::desktop
