#include "app/cli/arguments.hpp"

#include <CLI/CLI.hpp>

#include <charconv>

#include "app/cli/commands.hpp"
#include "app/config/schema.hpp"
#include "engine/core/bad_input.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

struct Given {
  const Setting* setting;
  std::string text;
};

struct Words {
  std::vector<Given> flags;
  std::vector<std::string> others;
};

std::vector<const Setting*> all_flags() {
  std::vector<const Setting*> flags(all_settings().begin(), all_settings().end());
  for (const Setting& flag : request_flags().rows()) flags.push_back(&flag);
  return flags;
}

CLI::Option* declare(CLI::App& parser, const Setting& setting) {
  const std::string names =
      setting.flag() +
      std::string(short_flag(setting).empty() ? "" : ",").append(short_flag(setting));
  if (setting.kind != Kind::toggle) return parser.add_option(names)->take_last();
  return parser.add_flag(is_request(setting) ? names : names + ",!--no-" + names.substr(2))
      ->take_last();
}

const Setting* flag_named(std::string_view word) {
  for (const Setting* setting : all_flags()) {
    if (word == setting->flag() || (!word.empty() && word == short_flag(*setting))) return setting;
    if (setting->kind == Kind::toggle && word == "--no-" + setting->flag().substr(2))
      return setting;
  }
  return nullptr;
}

/// CLI11 would take whatever comes next as the value of "--seed" or "--seed=", even another flag.
std::vector<std::string> made_plain(std::span<const std::string> words) {
  const auto takes_value = [](const Setting* flag) {
    return flag != nullptr && flag->kind != Kind::toggle;
  };
  std::vector<std::string> plain;
  for (auto next = words.begin(); next != words.end();) {
    std::string word = *next++;
    if (word == "-root" || word == "-window-id") word.insert(0, "-");  // XScreenSaver's spelling
    const Setting* flag = flag_named(word);
    if (takes_value(flag)) {
      if (next == words.end() || flag_named(*next) != nullptr) {
        throw BadInput("{} needs a value; use {}", flag->flag(), allowed_values(*flag));
      }
      plain.insert(plain.end(), {word, *next++});
    } else if (word.ends_with('=') && takes_value(flag_named(word.substr(0, word.size() - 1)))) {
      plain.insert(plain.end(), {word.substr(0, word.size() - 1), ""});
    } else {
      plain.push_back(word);
    }
  }
  return plain;
}

Words sort_words(std::span<const std::string> words) {
  CLI::App parser;
  parser.set_help_flag();
  parser.allow_extras();
  parser.allow_windows_style_options(false);
  std::vector<std::pair<const Setting*, const CLI::Option*>> options;
  for (const Setting* setting : all_flags())
    options.emplace_back(setting, declare(parser, *setting));

  std::vector<std::string> reversed = made_plain(words);
  std::ranges::reverse(reversed);
  try {
    parser.parse(reversed);
  } catch (const CLI::ParseError& error) {
    throw BadInput("{}", printable(error.what()));
  }
  Words sorted{{}, parser.remaining()};
  for (const auto& [setting, option] : options) {
    if (option->count() > 0) sorted.flags.push_back({setting, option->results().back()});
  }
  return sorted;
}

const Command& find_command(const std::vector<std::string>& words) {
  std::vector<std::string> names;
  for (const std::string& word : words) {
    if (!word.starts_with('-')) continue;
    for (const Setting* setting : all_flags()) names.push_back(setting->flag());
    const std::string flag = word.substr(0, word.find('='));
    throw BadInput("unknown flag {}; did you mean {}? lull --help lists them all", printable(flag),
                   nearest(flag, names));
  }
  if (words.size() > 1) {
    throw BadInput(
        "unexpected word {}; a value needs a flag before it, and quotes if it has spaces",
        in_quotes(words[1]));
  }
  for (const Command& command : commands()) {
    if (command.name == (words.empty() ? "" : words[0])) return command;
    if (!command.name.empty()) names.emplace_back(command.name);
  }
  const bool is_scene = find_section(lower_case(words[0])) != nullptr;
  throw BadInput("unknown command {}; use {}, or see lull --help", in_quotes(words[0]),
                 is_scene ? "--scene " + words[0] : either_of(names));
}

void check_belongs(const Setting& flag, const Command& chosen) {
  if (takes(chosen, flag)) return;
  const Command& owner =
      *std::ranges::find(commands().begin(), commands().end(), flag.group, &Command::flag_group);
  throw BadInput("{} goes with {}", flag.flag(),
                 owner.name.empty() ? "no command" : fmt::format("lull {}", owner.name));
}

void check_combination(const Request& request) {
  const std::array modes{request.fullscreen || request.settings, request.saver, request.kiosk,
                         request.root || !request.window_id.empty()};
  if (std::ranges::count(modes, true) > 1)
    throw BadInput(
        "use only one of --fullscreen or --settings, --saver, --kiosk, and --root or --window-id");
  if (request.no_config && !request.config.empty())
    throw BadInput("use only one of --config and --no-config");
}

/// XScreenSaver tells savers apart by their program's name, so "lull-space" means --scene space.
Settings implied_by_name(std::string_view program) {
  const std::string name = to_text(to_path(program).stem());
  constexpr std::string_view prefix = "lull-";
  const std::string scene = name.starts_with(prefix) ? name.substr(prefix.size()) : "";
  return scene.empty() || find_section(scene) == nullptr ? Settings{} : Settings{{"scene", scene}};
}

}  // namespace

Invocation parse_arguments(std::span<const std::string> words) {
  const Words sorted = sort_words(words.subspan(1));
  Invocation invocation{&find_command(sorted.others),
                        {},
                        {implied_by_name(words[0]), {}, {}},

                        {words[0]}};
  Settings requested;
  if (words.size() == 1) requested["settings"] = "true";  // as when started from a launcher
  for (const auto& [setting, text] : sorted.flags) {
    check_belongs(*setting, *invocation.command);
    std::string value;
    try {
      value = validate(*setting, text);
    } catch (const BadInput& refusal) {
      throw BadInput("{}: {}", setting->flag(), refusal.what());
    }
    if (setting->is_file() && !value.empty()) value = to_text(resolve(value));
    (is_request(*setting) ? requested : invocation.flags.settings)[setting->name()] = value;
    invocation.flags.places[setting->name()] = setting->flag();

    if (is_shared(*setting)) invocation.shared_words.push_back(setting->flag() + "=" + value);
  }
  invocation.request = request_flags().read(requested);
  check_combination(invocation.request);
  return invocation;
}

std::uint64_t parse_window_id(std::string_view text) {
  const std::string digits = lower_case(trim(text));
  const bool hex = digits.starts_with("0x");
  const char* const end = digits.data() + digits.size();
  std::uint64_t id = 0;
  if (std::from_chars(digits.data() + (hex ? 2 : 0), end, id, hex ? 16 : 10).ptr != end ||
      id == 0) {
    throw BadInput("--window-id: {} is not allowed; use a window's number, such as 0x1c00007",
                   in_quotes(text));
  }
  return id;
}

}  // namespace lull
