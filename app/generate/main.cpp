// A build tool that writes the man pages, the bash completion, the settings reference, and the
// files that add Lull to the screensaver lists of XScreenSaver, MATE and Xfce. All are made from
// the tables of settings and commands, so none can go stale.

#include "app/base/files.hpp"
#include "app/cli/commands.hpp"
#include "app/config/presets.hpp"
#include "app/overlay/keys.hpp"
#include "app/script/library.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "scenes/built_in.hpp"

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

std::string man_page(const Schema& schema) {
  std::string page = formatted(".TH LULL 6 \"\" \"Lull {}\"\n.SH NAME\nlull \\- {}\n.SH SYNOPSIS\n",
                               LULL_VERSION, lower_case(tagline));
  for (const Command& command : commands())
    page += roff_entry(command_usage(command), command.summary);
  page += formatted(
      ".SH DESCRIPTION\n"
      "Lull shows your photos, code rain, a bouncing badge, a space shooter that plays itself and "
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

/// Hosts such as XScreenSaver run each scene as a program, "lull-NAME", so each has a man page.
std::string scene_man_page(const SceneType& type) {
  std::string page = formatted(
      ".TH lull\\-{0} 6 \"\" \"Lull {1}\"\n.SH NAME\nlull\\-{0} \\- {2}\n.SH SYNOPSIS\n"
      "\\fB/usr/" LULL_SAVER_FOLDER
      "/lull\\-{0}\\fR [\\-\\-root] [FLAGS]\n.SH DESCRIPTION\n"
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
          row.default_value.empty()
              ? "none"
              : formatted("`{}`", replace_all(row.default_value, ",", "`, `"));
      page += formatted("| `{}` | `{}` | {} | {} | {}{} |\n", row.key, row.flag(), fallback,
                        allowed_values(row), row.help, row.personal ? " Not in presets." : "");
    }
  }
  page +=
      "\n## [[monitor]] and [[schedule]]\n\nAn entry has these keys besides those of a "
      "[look](places.md).\n\n| Key | Under | Values | Meaning |\n|---|---|---|---|\n";
  for (const Setting& row : entry_settings().rows())
    page +=
        formatted("| `{}` | {} | {} | {} |\n", row.key, row.group, allowed_values(row), row.help);
  return page;
}

std::string xml_text(std::string_view text) {
  return replace_all(replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;"), "\"", "&quot;");
}

/// Returns the XML for one setting's control. XScreenSaver passes no flag for a default value.
///
/// Xfce builds its dialog from the same file, using only the controls that have an id. Xfce shows
/// text and files as tick boxes, drops fractions and zeros, lets each slider's default override the
/// user's saved settings, and inverts `arg-unset`. So controls of those kinds get no id.
std::string dialog_control(const Setting& s) {
  const bool suits_xfce = s.kind == Kind::toggle && s.default_value != "true";
  const std::string start =
      formatted(R"(id="{}" _label="{}")", suits_xfce ? s.key : "", xml_text(s.label));
  if (s.kind == Kind::toggle) {
    return s.default_value == "true"
               ? formatted(R"(<boolean {} arg-unset="{}"/>)", start, s.off_flag())
               : formatted(R"(<boolean {} arg-set="{}"/>)", start, s.flag());
  }
  if (s.kind == Kind::choice || s.kind == Kind::position) {
    std::string options;
    for (const std::string& choice : s.choices) {
      options += formatted(
          R"(<option id="{0}" _label="{1}: {0}"{2}/>)", choice, xml_text(s.label),
          choice == s.default_value ? "" : formatted(R"( arg-set="{} {}")", s.flag(), choice));
    }
    return formatted(R"(<select id="{}">{}</select>)", s.key, options);
  }
  if (s.is_number() && s.unset.empty()) {
    // XScreenSaver allows fractions only if the limits are written with a decimal point.
    return formatted(R"(<number {0} type="slider" arg="{1} %" _low-label="{2}" _high-label="{3}" )"
                     R"(low="{2:.{5}f}" high="{3:.{5}f}" default="{4}"/>)",
                     start, s.flag(), s.min, s.max, s.default_value, s.step < 1 ? 2 : 0);
  }
  return formatted(R"(<{} {} arg="{} %"/>)", s.is_file() ? "file" : "string", start, s.flag());
}

constexpr std::string_view saved_look_summary = "The look that you saved in Lull";

/// Returns an entry for the list of savers in MATE and Xfce.
std::string desktop_entry(std::string_view title, std::string_view summary,
                          std::string_view program) {
  return formatted(
      "[Desktop Entry]\nType=Application\nName={}\nComment={}\nExec={} --root\n"
      "Categories=Screensaver;\nOnlyShowIn=MATE;XFCE;\n",
      title, summary, program);
}

/// Returns the XML from which XScreenSaver builds the scene's settings dialog.
std::string xscreensaver_dialog(const Schema& schema, const SceneType& type) {
  std::vector<const Setting*> rows;
  for (const Setting& row : type.settings.rows()) rows.push_back(&row);
  const Table<General>& general = schema.general();
  // A slider can't offer "auto". So it defaults to the usual rate, where no flag is passed.
  Setting fps = general.row(&General::fps);
  fps.default_value = std::to_string(usual_fps);
  fps.unset.clear();
  rows.insert(rows.end(), {&general.row(&General::clock), &general.row(&General::clock_position),
                           &general.row(&General::date), &general.row(&General::caption), &fps});

  std::string controls;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (i == (rows.size() + 1) / 2) controls += "    </vgroup>\n    <vgroup>\n";
    controls += "      " + dialog_control(*rows[i]) + "\n";
  }
  return formatted(R"(<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="lull-{}" _label="Lull {}">
  <command arg="--root"/>
  <command arg="--no-config"/>
  <hgroup>
    <vgroup>
{}    </vgroup>
  </hgroup>
  <_description>{}.</_description>
</screensaver>
)",
                   type.name(), xml_text(type.title), controls, xml_text(type.summary));
}

std::string saved_look_dialog() {
  return formatted(R"(<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="lull" _label="Lull">
  <command arg="--root"/>
  <_description>{}. Open Lull to change it.</_description>
</screensaver>
)",
                   saved_look_summary);
}

}  // namespace
}  // namespace lull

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
  write("share/applications/screensavers/lull.desktop",
        desktop_entry("Lull", saved_look_summary, "lull"));
  for (const SceneType& type : schema.catalog().types()) {
    write(formatted("share/man/man6/lull-{}.6", type.name()), scene_man_page(type));
    write(formatted("share/xscreensaver/config/lull-{}.xml", type.name()),
          xscreensaver_dialog(schema, type));
    write(formatted("share/applications/screensavers/lull-{}.desktop", type.name()),
          desktop_entry("Lull " + type.title, type.summary, "lull-" + type.name()));
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "lull_generate: %s\n", error.what());
  return 1;
}
