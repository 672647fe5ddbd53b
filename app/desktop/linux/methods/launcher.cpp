// Adds a copy of Lull that no package has installed to this user's launcher and commands.

#include <unistd.h>

#include "app/base/embedded.hpp"
#include "app/desktop/linux/environment.hpp"
#include "app/desktop/linux/methods/desktop_entry.hpp"
#include "app/desktop/linux/methods/methods.hpp"
#include "app/desktop/linux/processes.hpp"

namespace lull::desktop {
namespace {

class Launcher final : public Method {
 public:
  std::string name() const override { return "launcher"; }

  std::string obstacle() const override { return ""; }

  std::vector<Change> changes(std::optional<double> /*idle_s*/) const override {
    std::vector<Change> all{{{file_store, icon()}, std::string(embedded_file("art/icon.svg"))},
                            {entry(), entry_text()}};
    if (const fs::path command = os::home_folder().value() / ".local/bin/lull"; may_link(command))
      all.push_back({{link_store, command}, os::own_file()});
    return all;
  }

  bool is_chosen() const override { return desktop_entry::is_installed_by_lull(present_text()); }
  fs::path program() const override { return desktop_entry::program_in(present_text()); }
  std::optional<double> idle_s() const override { return std::nullopt; }

  Report report() const override {
    const std::vector<fs::path> commands = programs_named("lull");
    if (!commands.empty() && fs::equivalent(commands.front(), os::own_file()))
      return {.advice = "In a terminal, it is: lull"};
    return {.advice = "In a terminal, it is: " + os::shell_word(os::own_file().native())};
  }

 private:
  static fs::path icon() {
    return os::data_folder().value() / "icons/hicolor/scalable/apps/lull.svg";
  }

  static Entry entry() {
    return {file_store, os::data_folder().value() / formatted("applications/{}.desktop", app_id)};
  }

  static std::string present_text() { return read_entry(entry()).value_or(""); }

  /// A file of the user's own under that name is left alone, and so is a read-only folder.
  static bool may_link(const fs::path& command) {
    const fs::path folder = command.parent_path();
    return (fs::is_symlink(command) || !fs::exists(command)) &&
           (!fs::exists(folder) || access(folder.c_str(), W_OK) == 0);
  }

  /// The package's entry, with what an installed one needs besides. The icon is named by its path,
  /// since an icon theme's cache may not list a new file. TryExec hides the entry once Lull has
  /// gone.
  static std::string new_text() {
    return replace_all(
        embedded_file(formatted("linux/{}.desktop", app_id)), "\nIcon=lull",
        formatted("\nIcon={}\nTryExec=lull\n{}=true", desktop_entry::escaped_value(icon().native()),
                  desktop_entry::installed_key));
  }

  /// In the entry of an earlier copy only the paths change, so the user's edits stay.
  std::string entry_text() const {
    using desktop_entry::escaped_value;
    using desktop_entry::exec_program;
    std::string text = is_chosen() ? present_text() : new_text();
    const std::string old = desktop_entry::program_in(text);
    const std::string own = os::own_file();
    text = replace_all(text, "\nExec=" + exec_program(old), "\nExec=" + exec_program(own));
    return replace_all(text, "\nTryExec=" + escaped_value(old), "\nTryExec=" + escaped_value(own));
  }
};

}  // namespace

Methods launcher_methods() {
  Methods all;
  all.push_back(std::make_unique<Launcher>());
  return all;
}

}  // namespace lull::desktop
