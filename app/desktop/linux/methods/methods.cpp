// Reads and writes Linux desktops' settings, and lists the ways to make Lull the screensaver.
#include "app/desktop/linux/methods/methods.hpp"

#include "app/base/files.hpp"
#include "app/desktop/linux/bus.hpp"
#include "app/desktop/linux/gio.hpp"
#include "app/desktop/linux/methods/autostart_entry.hpp"
#include "app/desktop/linux/methods/desktop_entry.hpp"
#include "app/desktop/xscreensaver_file.hpp"
#include "app/os/system.hpp"

namespace lull::desktop {

Entry xscreensaver_file() {
  const auto home = os::home_folder();
  if (!home) throw std::runtime_error("XScreenSaver has no settings, because HOME is not set");
  return {file_store, *home / ".xscreensaver"};
}

EntryValue read_entry(const Entry& entry) {
  if (entry.store == gsettings_store) return gsettings_user_value(entry.key);
  if (entry.store == xfconf_store) return xfconf_value(entry.key);
  if (entry.store == xscreensaver_store)
    return xscreensaver::value_in(read_entry(xscreensaver_file()).value_or(""), entry.key);
  if (entry.store == link_store)
    return fs::is_symlink(entry.key) ? EntryValue(fs::read_symlink(entry.key)) : std::nullopt;
  return fs::exists(entry.key) ? EntryValue(read_file(entry.key, 1)) : std::nullopt;
}

void write_entry(const Entry& entry, const EntryValue& value) {
  if (entry.store == gsettings_store) return set_gsettings_value(entry.key, value);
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
  const bool is_lulls = now == after || (now && entry.store == file_store &&
                                         desktop_entry::is_installed_by_lull(*now));
  return is_lulls ? before : now;
}

Methods saver_methods() {
  forbid_starting_a_bus();
  Methods all;
  for (const auto make : {xscreensaver_method, mate_method, xfce_method, watch_method})
    all.push_back(make());
  return all;
}

}  // namespace lull::desktop
