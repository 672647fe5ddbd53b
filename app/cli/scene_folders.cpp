#include "app/cli/scene_folders.hpp"

#include "app/cli/request.hpp"
#include "app/config/settings_file.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/core/wording.hpp"
#include "scenes/built_in.hpp"

namespace lull {
namespace {

struct ValuePlace {
  std::size_t word;
  std::size_t offset;
};

/// Of the flag's last value.
std::optional<ValuePlace> find_value(std::span<const std::string> words, const Setting& setting) {
  const std::string flag = setting.flag();
  std::optional<ValuePlace> place;
  for (std::size_t i = 1; i < words.size(); ++i) {
    if (words[i] == flag && i + 1 < words.size()) place = {i + 1, 0};
    if (words[i].starts_with(flag + "=")) place = {i, flag.size() + 1};
  }
  return place;
}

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

std::unique_ptr<SceneLibrary> open_library(std::span<const std::string> words, Warnings& warnings) {
  std::optional<fs::path> folder = settings_folder();
  if (const auto place = find_value(words, request_flags().row(&Request::config))) {
    const std::string file = words[place->word].substr(place->offset);
    if (!file.empty() && is_utf8(file)) folder = resolve(file).parent_path();
  }
  std::vector<std::string> flags;
  for (const Setting& flag : request_flags().rows()) flags.push_back(flag.flag());
  auto library = std::make_unique<SceneLibrary>(
      built_in_scenes(), warnings, folder ? std::optional(*folder / "scenes") : std::nullopt,
      flags);
  library->load();
  return library;
}

std::vector<std::string> with_scene_names(SceneLibrary& library,
                                          std::span<const std::string> words) {
  std::vector<std::string> respelled(words.begin(), words.end());
  const auto place = find_value(words, library.schema().general().row(&General::scenes));
  if (!place) return respelled;
  const std::string value = words[place->word].substr(place->offset);
  if (value.empty() || value.starts_with('-') || !is_utf8(value)) return respelled;
  // A folder may have a comma in its name.
  std::vector<std::string> names;
  for (const std::string_view word :
       script::folder_at(resolve(value)) ? std::vector<std::string_view>{value} : split(value, ','))
    names.push_back(name_for(library, word));
  respelled[place->word].replace(place->offset, std::string::npos, join(names, ","));
  return respelled;
}

}  // namespace lull
