// What screensaver hosts read.

#include "app/config/schema.hpp"
#include "app/generate/documents.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

std::string xml_text(std::string_view text) {
  return replace_all(replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;"), "\"", "&quot;");
}

/// The dialog leaves out of the command whatever has its default.
///
/// Xfce makes a dialog from the same file, of the controls whose id is not empty. It takes any
/// text or file for a tick box, cuts a number's fraction off, drops a zero, passes every slider's
/// default over the saved look, and ticks `arg-unset` the wrong way round. So those have no id.
std::string dialog_control(const Setting& s) {
  const bool suits_xfce = s.kind == Kind::toggle && s.fallback != "true";
  const std::string start =
      formatted(R"(id="{}" _label="{}")", suits_xfce ? s.key : "", xml_text(s.label));
  if (s.kind == Kind::toggle) {
    return s.fallback == "true" ? formatted(R"(<boolean {} arg-unset="{}"/>)", start, s.off_flag())
                                : formatted(R"(<boolean {} arg-set="{}"/>)", start, s.flag());
  }
  if (s.kind == Kind::choice || s.kind == Kind::position) {
    std::string options;
    for (const std::string& choice : s.choices) {
      options +=
          formatted(R"(<option id="{0}" _label="{1}: {0}"{2}/>)", choice, xml_text(s.label),
                    choice == s.fallback ? "" : formatted(R"( arg-set="{} {}")", s.flag(), choice));
    }
    return formatted(R"(<select id="{}">{}</select>)", s.key, options);
  }
  if (s.is_number() && s.unset.empty()) {
    // A decimal point is what tells it that the number need not be whole.
    return formatted(R"(<number {0} type="slider" arg="{1} %" _low-label="{2}" _high-label="{3}" )"
                     R"(low="{2:.{5}f}" high="{3:.{5}f}" default="{4}"/>)",
                     start, s.flag(), s.min, s.max, s.fallback, s.step < 1 ? 2 : 0);
  }
  return formatted(R"(<{} {} arg="{} %"/>)", s.is_file() ? "file" : "string", start, s.flag());
}

constexpr std::string_view saved_look_summary = "The look that you saved in Lull";

std::string desktop_entry(std::string_view title, std::string_view summary,
                          std::string_view program) {
  return formatted(
      "[Desktop Entry]\nType=Application\nName={}\nComment={}\nExec={} --root\n"
      "Categories=Screensaver;\nOnlyShowIn=MATE;XFCE;\n",
      title, summary, program);
}

}  // namespace

std::string xscreensaver_dialog(const Schema& schema, const SceneType& type) {
  std::vector<const Setting*> rows;
  for (const Setting& row : type.settings.rows()) rows.push_back(&row);
  const Table<General>& general = schema.general();
  // A slider can't say "auto". Left at the usual rate it passes no flag, which means the same.
  Setting fps = general.row(&General::fps);
  fps.fallback = std::to_string(usual_fps);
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

std::string saver_desktop_entry(const SceneType& type) {
  return desktop_entry("Lull " + type.title, type.summary, "lull-" + type.name());
}

std::string saved_look_desktop_entry() { return desktop_entry("Lull", saved_look_summary, "lull"); }

}  // namespace lull
