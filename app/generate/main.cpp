// A build tool: writes the generated documents into the folder that it is given.

#include "app/base/files.hpp"
#include "app/generate/documents.hpp"
#include "app/script/library.hpp"
#include "engine/core/formatted.hpp"
#include "scenes/built_in.hpp"

int main(int argc, char** argv) try {
  using namespace lull;
  if (argc != 2) throw std::runtime_error("name one folder");
  const auto write = [folder = fs::path(argv[1])](const std::string& name,
                                                  const std::string& text) {
    make_folders((folder / name).parent_path());
    write_file(folder / name, text);
  };
  Warnings warnings;
  SceneLibrary library(built_in_scenes(), warnings);
  library.load();
  const Schema& schema = library.schema();
  write("settings.md", settings_reference(schema));
  write("share/man/man6/lull.6", man_page(schema));
  write("share/bash-completion/completions/lull", bash_completion(schema));
  write("share/xscreensaver/config/lull.xml", saved_look_dialog());
  write("share/applications/screensavers/lull.desktop", saved_look_desktop_entry());
  for (const SceneType& type : schema.catalog().types()) {
    write(formatted("share/man/man6/lull-{}.6", type.name()), scene_man_page(type));
    write(formatted("share/xscreensaver/config/lull-{}.xml", type.name()),
          xscreensaver_dialog(schema, type));
    write(formatted("share/applications/screensavers/lull-{}.desktop", type.name()),
          saver_desktop_entry(type));
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "lull_generate: %s\n", error.what());
  return 1;
}
