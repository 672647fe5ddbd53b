#include "app/overlay/rows.hpp"

#include <array>
#include <utility>

#include "app/overlay/field.hpp"
#include "app/overlay/stops.hpp"
#include "app/overlay/theme.hpp"
#include "app/overlay/widgets.hpp"
#include "engine/core/text.hpp"

namespace lull {
namespace {

constexpr std::size_t most_segments = 6;
constexpr std::array bright_swatches{"#38d6ff", "#ff6fae", "#ffc53d", "#a98bff",
                                     "#3ee89b", "#ff8a54", "#ff4d4d", "#ffffff"};
constexpr std::array dark_swatches{"#000000", "#15171c", "#06142e", "#1b0b2e",
                                   "#04211c", "#2b0b12", "#1233c4", "#f4f1ea"};

/// A list with commas, with the item added if it was not there and otherwise taken out. The last
/// item stays.
std::string with_toggled(const std::string& list, std::string_view item) {
  std::vector<std::string> items;
  for (const auto part : split(list, ',')) items.emplace_back(part);
  if (std::erase(items, item) == 0 || items.empty()) items.emplace_back(item);
  return join(items, ",");
}

bool has_item(const std::string& list, std::string_view item) {
  return std::ranges::count(split(list, ','), item) > 0;
}

class Row {
 public:
  Row(Form& form, const Setting& setting, const Setting* obstacle)
      : form_(form),
        ui_(form.ui),
        setting_(setting),
        obstacle_(obstacle),
        id_(setting.name()),
        value_(value_of(setting, form.editor.values())) {}

  void add() {
    ui_.brush.box(cut_top(form_.page, 1), 0, theme::control);
    cut_top(form_.page, theme::gap);
    add_title();
    add_controls();
    if (const auto* refusal = form_.editor.refusal(setting_)) {
      cut_top(form_.page, theme::gap);
      note(ui_, form_.page, capitalised(refusal->reason), theme::danger);
    }
    cut_top(form_.page, theme::gap + 2);
  }

 private:
  void set(std::string_view text) { form_.editor.set(setting_, text); }
  Rect next_line() { return cut_top(form_.page, theme::target); }

  bool has_slider() const {
    return (setting_.is_number() || setting_.kind == Kind::duration) && setting_.min > -unbounded &&
           setting_.max < unbounded;
  }

  /// The label and help, and at their right the switch and the way back to the default.
  void add_title() {
    const bool is_toggle = setting_.kind == Kind::toggle;
    const int words_width = form_.page.width - (is_toggle ? 2 : 1) * theme::target - theme::gap;
    const int height = 24 + ui_.brush.paragraph_height(setting_.help, small_text, words_width);
    Rect title = cut_top(form_.page, std::max(theme::target, height));
    Rect corner{title.x, title.y, title.width, theme::target};
    if (is_toggle && toggle(ui_, id_, cut_right(corner, theme::target), value_ == "true")) {
      set(value_ == "true" ? "false" : "true");
    }
    const bool changed = (value_ != setting_.fallback && setting_.kind != Kind::seed) ||
                         form_.editor.refusal(setting_) != nullptr;
    if (changed && button(ui_, cut_right(corner, theme::target),
                          {id_ + ":default", "", "undo", Emphasis::flat})) {
      set(setting_.fallback);
    }
    title.width = words_width;
    Rect label = cut_top(title, 24);
    ui_.brush.text(setting_.label,
                   cut_left(label, ui_.brush.width(setting_.label, body_text) + theme::gap),
                   body_text, theme::text);
    if (form_.editor.draft().is_pending(setting_)) {
      ui_.brush.box(square_around(centre_of(cut_left(label, 14)), 7), 4, theme::pending);
      ui_.brush.text("Waits for Apply", label, small_text, theme::pending);
    } else if (obstacle_ != nullptr) {
      ui_.brush.text("· depends on " + obstacle_->label, label, small_text, theme::text);
    }
    ui_.brush.paragraph(setting_.help, title, small_text, theme::quiet);
    if (!is_toggle) cut_top(form_.page, 6);
  }

  void add_controls() {
    if (has_slider()) return add_slider(next_line());

    switch (setting_.kind) {
      case Kind::toggle: return;
      case Kind::seed: return add_seed(next_line());
      case Kind::choice:
        return setting_.choices.size() <= most_segments ? add_choice(next_line()) : add_choices();
      case Kind::choices: return add_choices();
      case Kind::color:
      case Kind::palette: add_swatches(next_line()); [[fallthrough]];
      default: return add_field(id_, next_line());
    }
  }

  void add_slider(Rect line) {
    const Rect number = cut_right(line, setting_.unit.size() > 4 ? 124 : 104);
    cut_right(line, theme::margin);
    const Stops stops(setting_);
    if (const auto stop =
            slider(ui_, id_, line, stops.nearest(value_), stops.last(), value_ != setting_.unset))
      set(stops.text(*stop));
    add_field(id_ + ":typed", number);
  }

  void add_seed(Rect line) {
    const Rect copy = cut_right(line, 64);
    cut_right(line, theme::gap);
    const Rect shuffle = cut_right(line, 80);
    cut_right(line, theme::gap);
    add_field(id_, line);
    if (button(ui_, shuffle, {id_ + ":shuffle", "Shuffle"})) set(pick_seed());
    if (button(ui_, copy, {id_ + ":copy", "Copy"})) {
      form_.host.copy(value_);
      form_.host.tell("Copied the seed");
    }
  }

  void add_choice(Rect line) {
    const auto& choices = setting_.choices;
    const auto chosen = static_cast<int>(std::ranges::find(choices, value_) - choices.begin());
    if (const auto wanted = segments(ui_, id_, line, choices, chosen)) set(choices[*wanted]);
  }

  /// A button for each, four to a line.
  void add_choices() {
    const auto count = static_cast<int>(setting_.choices.size());
    const int columns = std::min(count, 4);
    Rect line;
    for (int i = 0; i < count; ++i) {
      if (i % columns == 0) {
        if (i > 0) cut_top(form_.page, theme::gap);
        line = next_line();
      }
      const std::string& choice = setting_.choices[i];
      if (button(ui_, column_of(line, i % columns, columns, theme::gap),
                 {id_ + ":" + choice, capitalised(choice), "",
                  has_item(value_, choice) ? Emphasis::strong : Emphasis::normal})) {
        set(setting_.kind == Kind::choices ? with_toggled(value_, choice) : choice);
      }
    }
  }

  void add_swatches(Rect line) {
    const bool is_dark = luminance(parse_color(setting_.fallback).value_or(white)) < 0.02;
    const auto& colors = is_dark ? dark_swatches : bright_swatches;
    const int count = std::min(static_cast<int>(colors.size()), line.width / theme::target);
    for (int i = 0; i < count; ++i) {
      if (swatch(ui_, id_ + ":" + colors[i], column_of(line, i, count),
                 parse_color(colors[i]).value_or(black), has_item(value_, colors[i]))) {
        const std::string single = value_ == colors[i] ? setting_.fallback : colors[i];
        set(setting_.kind == Kind::palette ? with_toggled(value_, colors[i]) : single);
      }
    }
    cut_top(form_.page, 4);
  }

  /// A setting that is unset has an empty field.
  std::string_view typed_value() const {
    return std::string_view(value_).substr(value_ == setting_.unset ? value_.size() : 0);
  }

  std::string_view placeholder() const {
    if (setting_.kind == Kind::seed) return "A new one each time";
    if (setting_.kind == Kind::color) return "Or a hex colour, such as #20c0ff";
    if (!setting_.unset.empty()) return setting_.unset;
    if (setting_.is_file()) return "Drop a file on the window, or type its path";
    return setting_.kind == Kind::lines ? "Shift+Enter starts a new line" : "None";
  }

  void add_field(const std::string& id, Rect area) {
    const auto* refusal = form_.editor.refusal(setting_);
    const auto text = field(ui_, form_.host, area,
                            {.id = id,
                             .text = refusal == nullptr ? typed_value() : refusal->text,
                             .placeholder = placeholder(),
                             .unit = setting_.unit,
                             .eager = setting_.is_text(),
                             .breaks = setting_.kind == Kind::lines,
                             .faulty = refusal != nullptr});
    if (text) set(*text);
  }

  Form& form_;
  Ui& ui_;
  const Setting& setting_;
  const Setting* obstacle_;
  std::string id_;
  std::string value_;
};

}  // namespace

void setting_row(Form& form, const Setting& setting, const Setting* obstacle) {
  const bool applies = obstacle == nullptr;
  const bool was_enabled = std::exchange(form.ui.enabled, form.ui.enabled && applies);
  const auto fading = form.ui.brush.fade(applies ? 1 : 0.4);
  Row(form, setting, obstacle).add();
  form.ui.enabled = was_enabled;
}

void section_rows(Form& form, const Section& section) {
  std::string_view group;
  for (const Setting& setting : section.rows()) {
    if (std::exchange(group, setting.group) != setting.group) heading(form.ui, form.page, group);
    if (setting.kind != Kind::seed)
      setting_row(form, setting, section.obstacle_to(setting, form.editor.values()));
  }
}

}  // namespace lull
