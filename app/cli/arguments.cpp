#include "app/cli/arguments.hpp"

#include <CLI/CLI.hpp>

#include "app/cli/commands.hpp"
#include "app/config/lineup.hpp"
#include "app/config/paths.hpp"
#include "app/config/presets.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/core/wording.hpp"
#include "scenes/built_in.hpp"

namespace lull {
namespace {

struct Words {
  std::vector<std::pair<const Setting*, std::string>> flags;
  std::vector<std::string> others;
};

std::vector<const Setting*> all_flags(const Schema& schema) {
  std::vector<const Setting*> flags(schema.settings().begin(), schema.settings().end());
  std::erase_if(flags, [](const Setting* setting) { return !setting->has_flag; });
  for (const Setting& flag : request_flags().rows()) flags.push_back(&flag);
  return flags;
}

CLI::Option* declare(CLI::App& parser, const Setting& setting) {
  std::string names = setting.flag();
  if (!setting.short_flag.empty()) names += "," + setting.short_flag;
  if (setting.kind != Kind::toggle) return parser.add_option(names)->take_last();
  if (!is_request(setting)) names += ",!" + setting.off_flag();
  return parser.add_flag(names)->take_last();
}

/// A marker added after the last argument; no real argument can equal it. If a flag receives this
/// marker as its value, the user left the value out.
const std::string end_of_words(1, '\0');

/// Reverses the words, as CLI11 expects, and rewrites two spellings that it does not know:
/// XScreenSaver's single dash, and "--flag=" for an empty value.
std::vector<std::string> for_cli11(std::span<const std::string> words) {
  std::vector<std::string> respelled;
  for (const std::string& word : words) {
    respelled.push_back(word == "-root" || word == "-window-id" ? "-" + word : word);
    if (word.starts_with("--") && word.find('=') == word.size() - 1) respelled.emplace_back();
  }
  respelled.push_back(end_of_words);
  return {respelled.rbegin(), respelled.rend()};
}

/// A parser that keeps unknown words instead of rejecting them, and has no --help of its own.
struct Parser : CLI::App {
  Parser() {
    set_help_flag();
    allow_extras();
    allow_windows_style_options(false);
  }
};

Words sort_words(const Schema& schema, std::span<const std::string> words) {
  Parser parser;
  std::vector<std::pair<const Setting*, const CLI::Option*>> options;
  for (const Setting* setting : all_flags(schema))
    options.emplace_back(setting, declare(parser, *setting));
  try {
    parser.parse(for_cli11(words));
  } catch (const CLI::ParseError& error) {
    throw BadInput("{}", printable(error.what()));
  }

  Words sorted{{}, parser.remaining()};
  std::erase_if(sorted.others,
                [](const std::string& word) { return word.empty() || word == end_of_words; });
  for (const auto& [setting, option] : options) {
    for (const std::string& text : option->results()) {
      // CLI11 would take a following flag as the value. Lull allows that only as "--flag=--other".
      const bool is_flag = text.starts_with('-') && parser.get_option_no_throw(text) != nullptr;
      if (text == end_of_words ||
          (is_flag && std::ranges::count(words, setting->flag() + "=" + text) == 0)) {
        throw BadInput("{} needs a value; use {}", setting->flag(), allowed_values(*setting));
      }
    }
    // The last of a repeated flag counts, but folders of photos add up.
    const std::span results = option->results();
    const bool takes_all = results.empty() || setting->kind == Kind::pictures;
    for (const std::string& text : takes_all ? results : results.last(1))
      sorted.flags.emplace_back(setting, text);
  }
  return sorted;
}

const Command* command_named(std::string_view name) {
  const auto found = std::ranges::find(commands(), name, &Command::name);
  return found == commands().end() ? nullptr : &*found;
}

bool is_flag_of_scene(std::string_view word, const std::string& scene) {
  return word.starts_with("--" + scene + "-") || word.starts_with("--no-" + scene + "-");
}

/// Drops the flags of each scene whose Lua script failed to load. The parser does not know those
/// flags, and the user should see the script's own error instead of "unknown flag".
std::vector<std::string> without_flags_of_broken_scenes(const Schema& schema,
                                                        const std::vector<std::string>& words) {
  std::vector<std::string> kept;
  bool may_be_a_value = false;
  for (const std::string& word : words) {
    const bool is_theirs =
        std::ranges::any_of(schema.catalog().types(), [&](const SceneType& type) {
          return !type.error.empty() && is_flag_of_scene(word, type.name());
        });
    const bool is_value =
        may_be_a_value && !word.starts_with("--") && command_named(word) == nullptr;
    if (!is_theirs && !is_value) kept.push_back(word);
    may_be_a_value = is_theirs && word.find('=') == std::string::npos;
  }
  return kept;
}

const Command& find_command(const Schema& schema, const std::vector<std::string>& words) {
  std::vector<std::string> names;
  for (const std::string& word : words) {
    if (!word.starts_with('-')) continue;
    for (const Setting* setting : all_flags(schema)) names.push_back(setting->flag());
    const std::string flag = word.substr(0, word.find('='));
    throw BadInput("unknown flag {}; did you mean {}? lull --help lists them all", printable(flag),
                   nearest(flag, names));
  }
  const Command* const chosen = command_named(words.empty() ? "" : words[0]);
  const std::size_t most_words = chosen != nullptr && chosen->takes_operand ? 2 : 1;
  if (words.size() > most_words) {
    throw BadInput(
        "unexpected word {}; a value needs a flag before it, and quotes if it has spaces",
        in_quotes(words[most_words]));
  }
  if (chosen != nullptr) return *chosen;
  for (const Command& command : commands().subspan(1)) names.emplace_back(command.name);
  const bool is_scene = schema.catalog().find(lower_case(words[0])) != nullptr ||
                        (is_utf8(words[0]) && script::folder_at(resolve(words[0])));
  throw BadInput("unknown command {}; use {}, or see lull --help", in_quotes(words[0]),
                 is_scene ? "--scene " + words[0] : either_of(names));
}

void check_belongs(const Setting& flag, const Command& chosen) {
  if (takes(chosen, flag)) return;
  if (is_own(commands().front(), flag))
    throw BadInput("{} can't be used with lull {}", flag.flag(), chosen.name);
  std::vector<std::string> owners;
  for (const Command& command : commands()) {
    if (takes(command, flag)) owners.push_back(formatted("lull {}", command.name));
  }
  throw BadInput("{} goes with {}", flag.flag(), either_of(owners));
}

void check_combination(const Request& request) {
  std::vector<std::string> modes;
  const auto note = [&](bool is_given, auto member) {
    if (is_given) modes.push_back(request_flags().row(member).flag());
  };
  note(request.fullscreen, &Request::fullscreen);
  note(request.settings && !request.fullscreen, &Request::settings);
  note(request.saver, &Request::saver);
  note(request.kiosk, &Request::kiosk);
  note(request.wallpaper, &Request::wallpaper);
  note(request.lock_screen, &Request::lock_screen);
  note(request.identify, &Request::identify);
  note(request.root, &Request::root);
  note(!request.window_id.empty() && !request.root, &Request::window_id);
  if (modes.size() > 1) throw BadInput("use only one of {} and {}", modes[0], modes[1]);
  if (!request.plug_in.empty() && !request.wallpaper && !request.lock_screen)
    throw BadInput("--plug-in goes with --wallpaper or --lock-screen");
  if (request.no_config && !request.config.empty())
    throw BadInput("use only one of --config and --no-config");
}

/// Makes the folders in --playlist absolute, since they are relative to the working folder.
std::string with_full_paths(const std::string& playlist) {
  const auto is_folder = [](const std::string& entry) {
    return find_preset(entry) == resolve(entry);
  };
  std::vector entries =
      !playlist.empty() && is_folder(playlist) ? std::vector{playlist} : items_of(playlist);
  for (std::string& entry : entries) {
    if (is_folder(entry) || to_path(entry).has_parent_path())
      entry = to_text(resolve(entry).lexically_normal());
  }
  return list_of(entries);
}

/// XScreenSaver tells savers apart by their program's name, so "lull-space" means --scene space.
Settings implied_by_name(const Schema& schema, std::string_view program) {
  const std::string name = to_text(to_path(program).stem());
  constexpr std::string_view prefix = "lull-";
  const std::string scene = name.starts_with(prefix) ? name.substr(prefix.size()) : "";
  if (schema.catalog().find(scene) == nullptr) return {};
  return with_scene(scene);
}

/// Returns the scene name for one item of --scene. If the item is a scene's folder, that scene is
/// added to the library. Throws for a path with no scene; other unknown items are returned as is.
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

/// Adds each folder that a value of --scene names to the library, and returns the value with the
/// scenes' names in place of the folders.
std::string with_scene_names(SceneLibrary& library, const std::string& value) {
  if (value.empty() || value.starts_with('-') || !is_utf8(value)) return value;
  if (script::folder_at(resolve(value)))
    return name_for(library, value);  // the path may hold a comma
  std::vector<std::string> names;
  for (const std::string_view word : split(value, ',')) names.push_back(name_for(library, word));
  return join(names, ",");
}

}  // namespace

FirstPass first_pass(std::span<const std::string> words) {
  FirstPass first;
  Request& request = first.request;
  Parser parser;
  parser.option_defaults()->take_last();
  parser.add_flag("--saver,--root", request.saver);
  parser.add_option("--window-id", request.window_id);
  parser.add_flag("--kiosk", request.kiosk);
  parser.add_flag("--wallpaper", request.wallpaper);
  parser.add_flag("--lock-screen", request.lock_screen);
  parser.add_option("--plug-in", request.plug_in);
  parser.add_option("--config", request.config);
  parser.add_option("--scene", first.scenes);
  try {
    parser.parse(for_cli11(words.subspan(1)));
  } catch (const CLI::ParseError&) {
    return first;  // parse_arguments will report the error
  }
  for (std::string* value : {&request.config, &first.scenes}) {
    if (*value == end_of_words) value->clear();
  }
  first.other_words = parser.remaining();
  return first;
}

Invocation parse_arguments(SceneLibrary& library, const FirstPass& first,
                           std::span<const std::string> words) {
  const std::string scenes = with_scene_names(library, first.scenes);
  const Schema& schema = library.schema();
  const Words sorted = sort_words(schema, words.subspan(1));
  const std::vector<std::string> others = without_flags_of_broken_scenes(schema, sorted.others);
  Invocation invocation{library,
                        &find_command(schema, others),
                        others.size() > 1 ? others[1] : "",
                        {},
                        {implied_by_name(schema, words[0]), {}, {}},
                        {words[0]}};
  Settings requested;

  for (const auto& [setting, text] : sorted.flags) {
    check_belongs(*setting, *invocation.command);
    std::string value;
    try {
      // `scenes` replaces the value only if `first_pass` saw the same one. That pass may have
      // stopped early, or mistaken another flag's value for --scene.
      const bool has_scene_names = setting->name() == scene_key && text == first.scenes;
      value = typed_value(*setting, has_scene_names ? scenes : text);
    } catch (const BadInput& error) {
      throw BadInput("{}: {}", setting->flag(), error.what());
    }
    if (setting->kind == Kind::presets) value = with_full_paths(text);
    std::string& kept =
        (is_request(*setting) ? requested : invocation.flags.settings)[setting->name()];
    if (setting->kind != Kind::pictures || value.empty()) kept.clear();
    kept += kept.empty() ? value : "," + value;
    invocation.flags.origins[setting->name()] = setting->flag();

    if (is_shared(*setting))
      invocation.shared_words.push_back(setting->flag() + "=" +
                                        schema.spelled_for_flag(*setting, value));
  }
  invocation.request = request_flags().read(requested);
  if (words.size() == 1) invocation.request.settings = true;  // as from the desktop's app menu
  check_combination(invocation.request);
  return invocation;
}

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

}  // namespace lull
