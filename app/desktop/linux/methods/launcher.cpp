// Adds a copy of Lull that no package has installed to this user's launcher and commands.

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
    // The entry names the icon by its path, since an icon theme's cache may not list a new file.
    const fs::path icon = os::data_folder().value() / "icons/hicolor/scalable/apps/lull.svg";
    std::vector<Change> all{{{file_store, icon}, std::string(embedded_file("art/icon.svg"))},
                            {entry(), entry_text(os::own_file(), icon)}};
    // A file of the user's own under that name is left alone.
    const fs::path command = os::home_folder().value() / ".local/bin/lull";
    if (fs::is_symlink(command) || !fs::exists(command))
      all.push_back({{link_store, command}, os::own_file()});
    return all;
  }

  bool is_chosen() const override {
    return desktop_entry::value_in(read_entry(entry()).value_or(""), marker_key).has_value();
  }

  fs::path program() const override {
    return desktop_entry::program_in(read_entry(entry()).value_or(""));
  }

  std::optional<double> idle_s() const override { return std::nullopt; }

 private:
  /// This key tells Lull's entry from a menu editor's copy of the package's entry.
  static constexpr std::string_view marker_key = "X-Lull-Installed";

  static Entry entry() {
    return {file_store, os::data_folder().value() / formatted("applications/{}.desktop", app_id)};
  }

  /// The package's entry, with full paths. The launcher hides it if the program has gone.
  static std::string entry_text(const fs::path& program, const fs::path& icon) {
    const std::string text =
        replace_all(embedded_file(formatted("linux/{}.desktop", app_id)), "\nExec=lull",
                    "\nExec=" + desktop_entry::exec_program(program));
    return replace_all(
        text, "\nIcon=lull",
        formatted("\nIcon={}\nTryExec={}\n{}=true", desktop_entry::escaped_value(icon.native()),
                  desktop_entry::escaped_value(program.native()), marker_key));
  }
};

}  // namespace

Methods launcher_methods() {
  Methods all;
  all.push_back(std::make_unique<Launcher>());
  return all;
}

}  // namespace lull::desktop
