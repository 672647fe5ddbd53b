#include "app/cli/first_pass.hpp"

#include "app/config/settings_file.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/core/wording.hpp"
#include "scenes/built_in.hpp"

namespace lull {
namespace {

/// A word that is no folder's is left for the validator.
std::string name_for(SceneLibrary& library, std::string_view word) {
  const bool is_path = word.find_first_of("/\\") != std::string_view::npos;
  std::string name = lower_case(trim(word));
  if (name.empty() || name == all_choices || library.schema().catalog().find(name) != nullptr)
    return name;
  const auto folder = script::folder_at(resolve(word));
  if (!folder && is_path)
    throw BadInput("--scene: {} has no {}; lull new FOLDER makes one", in_quotes(word),
                   script::main_file);
  if (!folder)
    return library.schema().catalog().find(slug(word)) != nullptr ? slug(word) : std::string(word);
  library.check_name(*folder);
  library.put(script::read_scene(*folder));
  return folder->name();
}

}  // namespace

std::unique_ptr<SceneLibrary> open_library(const FirstPass& first, Warnings& warnings) {
  const std::string& file = first.request.config;
  const std::optional<fs::path> folder =
      !file.empty() && is_utf8(file) ? resolve(file).parent_path() : settings_folder();
  std::vector<std::string> flags;
  for (const Setting& flag : request_flags().rows()) flags.push_back(flag.flag());
  auto library = std::make_unique<SceneLibrary>(
      built_in_scenes(), warnings, folder ? std::optional(*folder / "scenes") : std::nullopt,
      flags);
  library->load();
  library->read([&](const std::string& name) {
    return std::ranges::any_of(
        first.other_words, [&](const std::string& word) { return is_flag_of_scene(word, name); });
  });
  return library;
}

std::string with_scene_names(SceneLibrary& library, const std::string& value) {
  if (value.empty() || value.starts_with('-') || !is_utf8(value)) return value;
  if (script::folder_at(resolve(value))) return name_for(library, value);  // it may hold a comma
  std::vector<std::string> names;
  for (const std::string_view word : split(value, ',')) names.push_back(name_for(library, word));
  return join(names, ",");
}

}  // namespace lull
