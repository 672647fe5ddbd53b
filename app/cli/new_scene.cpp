// `lull new`.
#include <array>

#include "app/base/embedded.hpp"
#include "app/base/print.hpp"
#include "app/cli/commands.hpp"
#include "app/os/system.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"

namespace lull {

void run_new(const Invocation& invocation, Warnings& /*warnings*/) {
  if (invocation.operand.empty()) throw BadInput("new needs a folder, such as lull new fireflies");
  const script::Folder folder(resolve(invocation.operand));
  invocation.library.check_name(folder);
  std::error_code unknown;
  if (fs::exists(folder.path(), unknown) && !fs::is_directory(folder.path(), unknown))
    throw BadInput("{} is a file; name a new folder", shown(folder.path()));

  constexpr std::array<std::string_view, 2> files{script::main_file, "lull.d.lua"};
  for (const std::string_view file : files) {
    if (fs::exists(fs::symlink_status(folder.path() / file, unknown)))
      throw BadInput("{} is there already; name a new folder", shown(folder.path() / file));
  }
  make_folders(folder.path());
  for (const std::string_view file : files)
    write_file(folder.path() / file, embedded_file(formatted("lua/{}", file)));

  const fs::path given = to_path(invocation.operand);
  print(formatted("Wrote {}. Run it, and edit it while it runs:\n  lull --scene {}\n",
                  shown(given / script::main_file),
                  os::shell_word(to_text(given.has_parent_path() ? given : "." / given))));
}

}  // namespace lull
