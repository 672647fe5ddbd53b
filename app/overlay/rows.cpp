#include "app/overlay/rows.hpp"

#include <array>

#include "app/overlay/overriders.hpp"
#include "app/overlay/stops.hpp"
#include "app/overlay/theme.hpp"
#include "app/overlay/widgets.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/settings/color_text.hpp"

namespace lull {
namespace {

constexpr std::size_t most_segments = 6;
constexpr std::array bright_swatches{"#38d6ff", "#ff6fae", "#ffc53d", "#a98bff",
                                     "#3ee89b", "#ff8a54", "#ff4d4d", "#ffffff"};
constexpr std::array dark_swatches{"#000000", "#15171c", "#06142e", "#1b0b2e",
                                   "#04211c", "#2b0b12", "#1233c4", "#f4f1ea"};

/// Adds the item to a comma-separated list, or removes it if it is there and is not the only one.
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
  Row(Form& form, const Setting& setting)
      : form_(form),
        ui_(form.ui),
        setting_(setting),
        overrider_(form.editor.schema()
                       .find_section(setting.section)
                       ->overrider_of(setting, form.editor.values())),
        id_(setting.name()),
        value_(form.editor.waiting()
                   .value_for(setting.name())
                   .value_or(value_of(setting, form.editor.values()))),
        is_in_part_(form.editor.draft().home_of(setting).kind()),
        is_own_(!is_of_entry() && form.editor.draft().has_own(setting)) {}

  void add() {
    divider(ui_, form_.page);
    cut_top(form_.page, theme::gap);
    Rect corner{form_.page.x, form_.page.y, form_.page.width, theme::target};
    corner = cut_right(corner, theme::target);
    add_title();
    // What overrides the setting at this moment is named before the user edits it in vain.
    const auto overriders =
        is_of_entry() ? std::vector<Overrider>() : overriders_of(form_, setting_);
    const bool is_overridden_now = !overriders.empty() && overriders[0].is_on_show;
    if (is_overridden_now) overrider_note(form_, setting_);
    if (setting_.kind != Kind::toggle) {
      add_controls();
      add_reset_button(corner);
    } else {
      if (toggle(ui_, id_, corner, value_ == "true")) set(value_ == "true" ? "false" : "true");
      corner.x -= theme::target + 4;
      if (is_own_) add_reset_button(corner);
    }
    error_note(form_, setting_);
    if (!is_overridden_now && form_.editor.edited().contains(id_)) overrider_note(form_, setting_);
    cut_top(form_.page, theme::gap + 2);
  }

  void add_field(Rect area) { add_field(id_, area); }

 private:
  const Editor::Error* last_error() const {
    const auto found = form_.editor.errors().find(setting_.name());
    return found == form_.editor.errors().end() ? nullptr : &found->second;
  }
  bool is_of_entry() const { return entry_settings().find(id_) != nullptr; }
  void set(std::string_view text) { form_.editor.set(setting_, text); }
  Rect next_line() { return cut_top(form_.page, theme::target); }

  bool has_slider() const {
    return (setting_.is_number() || setting_.kind == Kind::duration) && setting_.min > -unbounded &&
           setting_.max < unbounded;
  }

  /// Adds the label and the help, and leaves the top right corner free for a toggle or a button.
  void add_title() {
    // A toggle in a part may get a reset button beside it.
    const int buttons = setting_.kind == Kind::toggle && is_in_part_ && !is_of_entry() ? 2 : 1;
    const int words_width = form_.page.width - buttons * theme::target - theme::gap;
    const int height = 24 + ui_.brush.paragraph_height(setting_.help, small_text, words_width);
    Rect title = cut_top(form_.page, std::max(theme::target, height));
    title.width = words_width;
    Rect label = cut_top(title, 24);
    ui_.brush.text(setting_.label,
                   cut_left(label, ui_.brush.width(setting_.label, body_text) + theme::gap),
                   body_text, theme::text);
    if (form_.editor.draft().is_pending(setting_)) {
      ui_.brush.box(square_around(centre_of(cut_left(label, 14)), 7), 4, theme::pending);
      ui_.brush.text("Waits for Apply", label, small_text, theme::pending);
    } else if (overrider_ != nullptr && setting_.kind != Kind::choice) {
      ui_.brush.text("· not in use", label, small_text, theme::quiet);
    } else if (is_own_) {
      ui_.brush.text("· only here", label, small_text, theme::accent);
    } else if (!is_in_part_ && form_.editor.selection().kind()) {
      ui_.brush.text("· everywhere", label, small_text, theme::quiet);
    }
    ui_.brush.paragraph(setting_.help, title, small_text, theme::quiet);
    if (setting_.kind != Kind::toggle) cut_top(form_.page, 6);
  }

  void add_reset_button(Rect corner) {
    const bool has_changed = is_in_part_ ? is_own_
                                         : value_ != setting_.default_value &&
                                               setting_.kind != Kind::seed && overrider_ == nullptr;
    if ((!has_changed && last_error() == nullptr) ||
        !button(ui_, corner, {id_ + ":default", "", "undo", Emphasis::flat}))
      return;
    is_in_part_ ? form_.editor.inherit(setting_) : set(setting_.default_value);
    if (ui_.focus_is_shown()) ui_.focus(id_);
  }

  void add_controls() {
    if (has_slider()) return add_slider(next_line());

    switch (setting_.kind) {
      case Kind::seed: return add_seed(next_line());
      case Kind::choice: return add_choices();
      case Kind::position: return add_position();
      case Kind::image:
      case Kind::pictures:
      case Kind::font: return add_file();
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

  /// The index of the chosen value, or one past the end if the setting is unset or overridden.
  int chosen() const {
    const auto& choices = setting_.choices;
    return static_cast<int>(
        (overrider_ == nullptr ? std::ranges::find(choices, value_) : choices.end()) -
        choices.begin());
  }

  void add_position() {
    Rect area = cut_top(form_.page, position_grid_height);
    if (const auto wanted = position_grid(ui_, id_, cut_left(area, area.height * 16 / 9), chosen()))
      set(setting_.choices[*wanted]);
    const std::string name = value_ == setting_.unset
                                 ? "With the " + value_
                                 : replace_all(replace_all(value_, "-", " "), "center", "centre");
    ui_.brush.text(as_label(name), inset(area, theme::margin, 0), body_text, theme::quiet);
  }

  void add_file() {
    const Rect line = next_line();
    const bool takes_file = setting_.kind != Kind::pictures;
    const bool takes_folder = setting_.takes_folder || !takes_file;
    const int count = takes_file && takes_folder ? 2 : 1;
    if (takes_file && button(ui_, column_of(line, 0, count, theme::gap),
                             {id_ + ":choose", setting_.kind == Kind::font ? "Choose a font…"
                                                                           : "Choose a picture…"}))
      form_.picker.open(setting_, false);
    if (takes_folder && button(ui_, column_of(line, count - 1, count, theme::gap),
                               {id_ + ":folder", "Choose a folder…"}))
      form_.picker.open(setting_, true);
    cut_top(form_.page, theme::gap);
    add_field(id_, next_line());
  }

  /// A few choices are shown as one segmented control. More get a button each, four to a line.
  void add_choices() {
    if (setting_.choices.size() <= most_segments) {
      if (const auto wanted = segments(ui_, id_, next_line(), setting_.choices, chosen()))
        set(setting_.choices[*wanted]);
      return;
    }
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
                 {id_ + ":" + choice, as_label(choice), "",
                  i == chosen() ? Emphasis::strong : Emphasis::normal})) {
        set(choice);
      }
    }
  }

  void add_swatches(Rect line) {
    const bool is_dark = luminance(parse_color(setting_.default_value).value_or(white)) < 0.02;
    const auto& colors = is_dark ? dark_swatches : bright_swatches;
    const int count = std::min(static_cast<int>(colors.size()), line.width / theme::target);
    for (int i = 0; i < count; ++i) {
      if (swatch(ui_, id_ + ":" + colors[i], column_of(line, i, count),
                 parse_color(colors[i]).value_or(black), has_item(value_, colors[i]))) {
        const std::string single = value_ == colors[i] ? setting_.default_value : colors[i];
        set(setting_.kind == Kind::palette ? with_toggled(value_, colors[i]) : single);
      }
    }
    cut_top(form_.page, 4);
  }

  std::string_view placeholder() const {
    if (setting_.kind == Kind::seed) return "A new one each time";
    if (setting_.kind == Kind::color) return "Or a colour such as #20c0ff or teal";
    if (setting_.kind == Kind::deadline) return "Such as 17:00, 2027-03-05 18:00 or 5m";
    if (!setting_.unset.empty()) return setting_.unset;
    if (setting_.is_file()) return "Or drop it on the window, or type its path";
    return setting_.kind == Kind::lines ? "Type here; Shift+Enter starts a new line" : "None";
  }

  void add_field(const std::string& id, Rect area) {
    const auto* error = last_error();
    const std::string shown_value = value_ == setting_.unset ? "" : value_;
    const auto text = field(ui_, form_.host, area,
                            {.id = id,
                             .text = error == nullptr ? shown_value : error->text,
                             .placeholder = placeholder(),
                             .unit = setting_.unit,
                             .shows_end = setting_.is_file(),
                             .eager = setting_.is_text(),
                             .breaks = setting_.kind == Kind::lines,
                             .has_error = error != nullptr});
    if (text) set(*text);
  }

  Form& form_;
  Ui& ui_;
  const Setting& setting_;
  const Setting* overrider_;
  std::string id_;
  std::string value_;
  bool is_in_part_;  ///< its edits go to a part of the file, and not to the top
  bool is_own_;      ///< that part has a value for it
};

}  // namespace

void setting_row(Form& form, const Setting& setting) { Row(form, setting).add(); }

void setting_field(Form& form, const Setting& setting, Rect area) {
  Row(form, setting).add_field(area);
}

void error_note(Form& form, const Setting& setting) {
  const auto error = form.editor.errors().find(setting.name());
  if (error == form.editor.errors().end()) return;
  cut_top(form.page, theme::gap);
  note(form.ui, form.page, as_label(error->second.reason), theme::danger);
}

void overrider_note(Form& form, const Setting& setting) {
  const std::vector<Overrider> all = overriders_of(form, setting);
  if (all.empty()) return;
  const std::string others = formatted(". That is one of {} that differ", all.size());
  const std::string words = all[0].who_has + (setting.name() == scene_key ? " scene" : "") +
                            (all.size() > 1 ? others : "") + ".";
  cut_top(form.page, 4);
  const bool goes_there = note_with_button(form.ui, form.page, words, theme::pending,
                                           {setting.name() + ":overrider", "Go there"});
  cut_top(form.page, 4);
  if (!goes_there) return;
  if (all[0].selection) form.editor.select(*all[0].selection);
  if (!all[0].selection) form.next_page = Page::playlist;
}

void grouped_rows(Form& form, const Section& section, Topic topic) {
  std::string_view group;
  bool is_open = true;
  for (const Setting& setting : section.rows()) {
    if (setting.topic != topic || section.holds(setting.unless, form.editor.values()) ||
        setting.kind == Kind::pictures)  // `scene_page` has added that
      continue;
    if (!group.empty() && group != setting.group) is_open = fold(form.ui, form.page, setting.group);
    group = setting.group;
    if (is_open) setting_row(form, setting);
  }
}

}  // namespace lull
