// What people read: the man page and the settings reference. And what their shell reads.

#include "app/cli/help.hpp"
#include "app/config/presets.hpp"
#include "app/config/schema.hpp"
#include "app/generate/documents.hpp"
#include "app/overlay/keys.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

std::string roff(std::string_view text) {
  return "\\&" + replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
}

std::string roff_entry(std::string_view term, std::string_view meaning) {
  return formatted(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(meaning));
}

std::string completion_of(const Schema& schema, const Setting& flag) {
  if (flag.is_file() || flag.completion == Completion::files) return "kind=(-f)";
  std::vector<std::string> words = flag.choices;
  if (!flag.unset.empty()) words.emplace_back(flag.unset);
  if (flag.kind == Kind::choices) words.emplace_back(all_choices);
  if (flag.completion == Completion::none) return formatted("kind=(-W '{}')", join(words, " "));
  for (const PresetInfo& preset : list_presets(schema)) {
    if (preset.built_in && flag.completion == Completion::presets) words.push_back(preset.name);
  }
  return formatted("kind=(-d -W '{}')", join(words, " "));
}

}  // namespace

std::string man_page(const Schema& schema) {
  std::string page = formatted(".TH LULL 6 \"\" \"Lull {}\"\n.SH NAME\nlull \\- {}\n.SH SYNOPSIS\n",
                               LULL_VERSION, lower_case(tagline));
  for (const Command& command : commands())
    page += roff_entry(command_usage(command), command.summary);
  page += formatted(
      ".SH DESCRIPTION\n"
      "Lull shows code rain, a bouncing badge, a space shooter that plays itself and "
      "scenes in Lua: in a window, as a screensaver, as a kiosk or as a live wallpaper.\n"
      ".PP\nIn a window: {}.\n"
      ".PP\nSIGTERM and SIGINT end it with status 0. "
      "SIGHUP makes a kiosk or a wallpaper read its settings again.\n"
      ".SH OPTIONS\n{}\n",
      roff(key_summary()), time_rule);
  for (const FlagGroup& group : flag_groups(schema)) {
    page += ".SS " + group.title + "\n";
    for (const Setting* flag : group.flags)
      page += roff_entry(flag_usage(*flag), flag_description(*flag));
  }
  page += ".SH EXAMPLES\n";
  for (const Example& example : examples()) page += roff_entry(example.command, example.effect);
  page += ".SH FILES\n" +
          roff_entry("$XDG_CONFIG_HOME/lull/lull.toml",
                     "Settings. --bounce-speed 300 is speed = 300 under [bounce].") +
          roff_entry("$XDG_CONFIG_HOME/lull/presets", "Your presets, a folder for each.") +
          roff_entry("$XDG_CONFIG_HOME/lull/scenes", "Your scenes in Lua, a folder for each.") +
          roff_entry("/usr/share/doc/lull", "The manual.");
  return page + ".SH EXIT STATUS\n0 done, 1 could not run, 2 bad input.\n";
}

std::string scene_man_page(const SceneType& type) {
  std::string page = formatted(
      ".TH lull\\-{0} 6 \"\" \"Lull {1}\"\n.SH NAME\nlull\\-{0} \\- {2}\n.SH SYNOPSIS\n"
      "\\fB/usr/libexec/xscreensaver/lull\\-{0}\\fR [\\-\\-root] [FLAGS]\n.SH DESCRIPTION\n"
      "The same as \\fBlull \\-\\-scene {0}\\fR, under a name that screensaver hosts can "
      "list.\n",
      type.name(), LULL_VERSION, roff(type.summary));
  if (!type.settings.rows().empty()) page += ".SH OPTIONS\n";
  for (const Setting& flag : type.settings.rows())
    page += roff_entry(flag_usage(flag), flag_description(flag));
  return page + ".SH SEE ALSO\n\\fBlull\\fR(6), for the flags that all scenes take.\n";
}

std::string bash_completion(const Schema& schema) {
  std::string cases;
  std::vector<std::string> words;
  for (const Command& command : commands().subspan(1)) words.emplace_back(command.name);
  for (const FlagGroup& group : flag_groups(schema)) {
    for (const Setting* flag : group.flags) {
      words.push_back(flag->flag());
      if (flag->kind != Kind::toggle) {
        const std::string_view brief = flag->short_flag;
        cases += formatted("    {}{}{}) {} ;;\n", flag->flag(), brief.empty() ? "" : " | ", brief,
                           completion_of(schema, *flag));
      } else if (!is_request(*flag)) {
        words.push_back(flag->off_flag());
      }
    }
  }
  return formatted(R"(# shellcheck shell=bash
_lull() {{
  local kind=(-W '{}')
  case $3 in
{}  esac
  mapfile -t COMPREPLY < <(compgen "${{kind[@]}}" -- "$2")
}}
complete -o filenames -F _lull lull
)",
                   join(words, " "), cases);
}

std::string settings_reference(const Schema& schema) {
  std::string page =
      "# Settings reference\n\n"
      "`./dev docs` writes this page from the settings tables. [Settings files](files.md) says "
      "where the keys go.\nA flag that is true or false has a `--no-` form too.\n";
  for (const Section* section : schema.sections()) {
    if (section->rows().empty()) continue;
    page += section->name().empty() ? "\n## General\n" : formatted("\n## [{}]\n", section->name());
    page += "\n| Key | Flag | Default | Values | Meaning |\n|---|---|---|---|---|\n";
    for (const Setting& row : section->rows()) {
      const std::string fallback =
          row.fallback.empty() ? "none" : formatted("`{}`", replace_all(row.fallback, ",", "`, `"));
      page += formatted("| `{}` | `{}` | {} | {} | {}{} |\n", row.key, row.flag(), fallback,
                        allowed_values(row), row.help, row.personal ? " Not in presets." : "");
    }
  }
  return page;
}

}  // namespace lull
