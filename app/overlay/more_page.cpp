// The settings panel's More page: system settings, options of the panel itself, and statistics.

#include "app/composition/report.hpp"
#include "app/overlay/pages.hpp"
#include "app/overlay/theme.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

struct Spell {
  std::string operator()(std::nullptr_t) const { return "–"; }
  std::string operator()(Fact::Group /*group*/) const { return {}; }
  std::string operator()(bool value) const { return value ? "Yes" : "No"; }
  std::string operator()(std::int64_t value) const { return std::to_string(value); }
  std::string operator()(double value) const {
    return formatted("{:.{}f}", value, value < 10 && value > -10 ? 2 : 1);
  }
  std::string operator()(const std::string& value) const { return as_label(value); }
};

void add_fact(Form& form, const Fact& fact) {
  Brush& brush = form.ui.brush;
  const std::string value = std::visit(Spell(), fact.value);
  if (fact.style == Fact::Style::headline) {
    cut_top(form.page, theme::gap);
    brush.paragraph(value,
                    cut_top(form.page, brush.paragraph_height(value, body_text, form.page.width)),
                    body_text, theme::text);
  }
  if (fact.style == Fact::Style::detail) note(form.ui, form.page, value, theme::quiet);
  if (fact.label.empty()) return;

  Rect line = cut_top(form.page, 28);
  brush.text(fact.label, cut_left(line, 128), body_text, theme::quiet);
  const double* share = fact.unit == "%" ? std::get_if<double>(&fact.value) : nullptr;
  if (share == nullptr) {
    brush.text(trim(formatted("{} {}", value, fact.unit)), line, body_text, theme::text,
               Align::right);
    return;
  }
  brush.text(formatted("{:.0f}%", *share), cut_right(line, 56), body_text, theme::text,
             Align::right);
  Rect bar = inset(line, 0, 10);
  brush.box(bar, 4, theme::control);
  brush.box(cut_left(bar, round_to_int(bar.width * *share / 100)), 4, theme::accent);
}

void add_tiles(Form& form, const Facts& facts) {
  const Rect row = cut_top(form.page, 68);
  const auto count = static_cast<int>(facts.size());
  for (int i = 0; i < count; ++i) {
    const Rect card = column_of(row, i, count, theme::gap);
    form.ui.brush.box(card, theme::radius, theme::card);
    Rect words = inset(card, 0, 10);
    form.ui.brush.text(std::visit(Spell(), facts[i].value) + facts[i].unit, cut_top(words, 28),
                       title_text, theme::text, Align::centre);
    form.ui.brush.text(facts[i].label, words, small_text, theme::quiet, Align::centre);
  }
}

void add_copying(Form& form, const Frame& frame, const Facts& live) {
  Composition& composition = form.host.composition();
  const Rect line = cut_top(form.page, theme::target);
  if (button(form.ui, column_of(line, 0, 2, theme::gap), {"copy-json", "Copy as JSON"})) {
    Facts facts = inspection(composition, form.host.view(), frame);
    facts.insert(facts.end(), live.begin(), live.end());
    form.host.copy(to_json(facts));
    form.host.tell("Copied as JSON");
  }
  if (button(form.ui, column_of(line, 1, 2, theme::gap), {"copy-command", "Copy command line"})) {
    RunSettings run = composition.settings();
    run.context.view = form.host.view();
    form.host.copy(command_line(form.editor.schema(), run));
    form.host.tell("Copied the command that shows this run again");
  }
}

void add_statistics(Form& form) {
  Composition& composition = form.host.composition();
  const Status status = form.host.status();
  const Facts live{
      {"live/fps", std::int64_t{status.paused ? 0 : round_to_int(status.measured_fps)}, "Frames/s"},
      {"live/delivery", std::int64_t{round_to_int(100 * status.frame.delivery)}, "Of the target",
       "%"},
      {"live/quality", std::int64_t{status.frame.quality}, "Quality", "%"},
      {"live/painter", std::string(status.uses_gpu ? "gpu" : "cpu"), "Drawn with"}};
  cut_top(form.page, theme::gap);
  add_tiles(form, live);
  cut_top(form.page, theme::gap);
  add_copying(form, status.frame, live);

  heading(form.ui, form.page, "Run");
  const View view = form.host.view();
  add_fact(form, {"", formatted("{:.0f} × {:.0f}", view.size.x, view.size.y), "View", "px"});
  add_fact(form, {"", formatted("{:.3g}", view.scale), "Zoom"});
  add_fact(form, {"", clock_time(to_seconds(composition.scenes().ticks())), "Elapsed"});

  heading(form.ui, form.page, composition.scenes().shown_look().type->title);
  std::string group;
  for (const Fact& fact : composition.scenes().describe(status.frame)) {
    const auto path = split(fact.path, '/');
    if (path.size() > 1 && group != path[0]) {
      group = path[0];
      heading(form.ui, form.page, as_label(group));
    }
    add_fact(form, fact);
  }
}

}  // namespace

void more_page(Form& form) {
  grouped_rows(form, form.editor.schema().general(), Topic::system);
  if (fold(form.ui, form.page, "This panel")) {
    Draft& draft = form.editor.draft();
    Rect line = cut_top(form.page, theme::target);
    if (toggle(form.ui, "live", cut_right(line, theme::target), draft.live()))
      draft.set_live(!draft.live());
    form.ui.brush.text("Show changes at once", cut_top(line, 24), body_text, theme::text);
    form.ui.brush.text("Otherwise they wait until you press Apply.", line, small_text,
                       theme::quiet);
    cut_top(form.page, theme::gap);
  }
  if (fold(form.ui, form.page, "Statistics")) add_statistics(form);
}

}  // namespace lull
