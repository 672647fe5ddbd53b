// The settings panel's Schedule page: the week, the hours that are selected, and the list of all.

#include "app/overlay/overriders.hpp"
#include "app/overlay/pages.hpp"
#include "app/overlay/theme.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

using Gesture = WeekPicture::Gesture;

class SchedulePage {
 public:
  SchedulePage(Form& form, std::vector<std::string> monitors)
      : form_(form),
        editor_(form.editor),
        parts_(editor_.draft().parts().shown()),
        where_(editor_.selection().where),
        selected_(find_part(parts_, editor_.selection().hours)),
        monitors_(std::move(monitors)) {
    for (const Part& part : parts_) {
      if (part.kind() == PartKind::hours && (may_apply(part, where_) || &part == selected_))
        entries_.push_back(&part);
    }
  }

  void add(WeekPicture& week) {
    follow(week.add(form_.ui, cut_top(form_.page, WeekPicture::height), entries_, selected_,
                    editor_.previewed_time()));
    cut_top(form_.page, theme::gap);
    if (selected_ != nullptr) add_selected();
    if (selected_ == nullptr) add_advice();
    if (entries_.size() > 1)
      heading(form_.ui, form_.page, "Where hours overlap, the upper ones show");
    for (std::size_t i = 0; i < entries_.size(); ++i) add_entry(i);
  }

 private:
  static const Setting& key(auto member) { return entry_settings().row(member); }
  Rect next_line() {
    const Rect line = cut_top(form_.page, theme::target);
    cut_top(form_.page, theme::gap);
    return line;
  }

  void follow(const Gesture& gesture) {
    const std::string time = format_time_of_day(gesture.time_s);
    switch (gesture.type) {
      case Gesture::Type::none: return;
      case Gesture::Type::draw_hours: return add_hours(gesture.days, gesture.time_s, gesture.end_s);
      case Gesture::Type::move_start: editor_.set(key(&Scope::from_s), time); return;
      case Gesture::Type::move_end: editor_.set(key(&Scope::to_s), time); return;
      case Gesture::Type::point_at: break;
    }
    editor_.preview_hour(gesture.day * seconds_a_day + gesture.time_s);
    const Part* const entry = entry_at(entries_, gesture.day, gesture.time_s);
    editor_.select(entry == nullptr ? Selection{where_} : selection_of(*entry, where_));
  }

  /// The new hours are only for the place and the monitor that are selected.
  void add_hours(Weekdays days, int from_s, int to_s) {
    Settings values{{key(&Scope::days).key, format_weekdays(days)},
                    {key(&Scope::from_s).key, format_time_of_day(from_s)},
                    {key(&Scope::to_s).key, format_time_of_day(to_s)}};
    if (where_.place) values[key(&Scope::places).key] = name_of(*where_.place);
    if (!where_.monitor.empty()) values[key(&Scope::monitors).key] = list_of({&where_.monitor, 1});
    std::string section;
    editor_.draft().edit_parts([&](PartDraft& parts) { section = parts.add_hours(values); });
    editor_.select({where_, section});
  }

  void add_advice() {
    note(form_.ui, form_.page,
         "Drag across the week to give some hours a look of their own. Click any hour to preview "
         "it.",
         theme::quiet);
    cut_top(form_.page, theme::gap);
    const Rect line = next_line();
    if (button(form_.ui, column_of(line, 0, 2, theme::gap),
               {"add-hours", "Add hours", "", Emphasis::strong})) {
      const int from_s = editor_.previewed_time().tm_hour * 3600;
      add_hours(Weekdays().set(), from_s, from_s + 3600);
    }
    if (button(form_.ui, column_of(line, 1, 2, theme::gap),
               {"preview-present", "Back to now", "", Emphasis::normal,
                editor_.previews_another_hour()}))
      editor_.preview_present();
  }

  void add_selected() {
    add_times();
    const Scope& scope = selected_->scope();
    const Rect days = next_line();
    for (int column = 0; column < 7; ++column) {
      const int day = (column + 1) % 7;
      const Weekdays flipped = Weekdays(scope.days).flip(day);
      if (choice(column_of(days, column, 7, 4), formatted("day:{}", weekday_name(day)),
                 as_label(weekday_name(day).substr(0, 3)), scope.days[day]) &&
          flipped.any())
        editor_.set(key(&Scope::days), format_weekdays(flipped));
    }
    add_what_shows();
    const std::vector<std::string> titles{"Screensaver", "Wallpaper", "Kiosk"};
    add_limit(key(&Scope::places), place_names(), titles, scope.places);
    if (monitors_.size() > 1)
      add_limit(key(&Scope::monitors), monitors_, monitors_, scope.monitors);
  }

  void add_times() {
    Rect line = cut_top(form_.page, theme::target);
    const Rect done = cut_right(line, 76);
    for (const int column : {0, 1}) {
      const Setting& time = key(column == 0 ? &Scope::from_s : &Scope::to_s);
      Rect room = column_of(line, column, 2);
      cut_right(room, theme::margin);
      form_.ui.brush.text(time.label, cut_left(room, column == 0 ? 48 : 30), body_text,
                          theme::text);
      setting_field(form_, time, room);
    }
    if (button(form_.ui, done, {"leave-hours", "Done"})) editor_.select({where_});
    for (const auto member : {&Scope::from_s, &Scope::to_s}) error_note(form_, key(member));
    cut_top(form_.page, theme::gap);
  }

  void add_what_shows() {
    const Setting& off = editor_.schema().named(off_key);
    const bool is_off = value_of(off, selected_->values()) == "true";
    const Rect line = next_line();
    int column = 0;
    for (const auto& [label, page] :
         {std::pair("Scene…", Page::scene), {"Caption…", Page::clock}}) {
      if (!button(form_.ui, column_of(line, column++, 3, 4),
                  {formatted("hours:{}", label), label, "", Emphasis::normal, !is_off}))
        continue;
      form_.next_page = page;
      if (page == Page::clock)
        form_.ui.focus(editor_.schema().general().row(&General::caption).name());
    }
    if (!choice(column_of(line, column, 3, 4), off.key, off.label, is_off)) return;
    if (is_off) editor_.inherit(off);
    if (!is_off) editor_.set(off, "true");
  }

  /// Adds a button for each item. No list at all stands for all of them, and one must stay on.
  void add_limit(const Setting& setting, const std::vector<std::string>& items,
                 const std::vector<std::string>& labels, const std::vector<std::string>& limit) {
    Rect line = next_line();
    form_.ui.brush.text(&setting == &key(&Scope::places) ? "In" : "On", cut_left(line, 32),
                        body_text, theme::text);
    const auto count = static_cast<int>(items.size());
    for (int i = 0; i < count; ++i) {
      std::vector<std::string> list = limit.empty() ? items : limit;
      const bool is_on = std::erase_if(list, [&](const auto& one) {
                           return lower_case(one) == lower_case(items[i]);
                         }) > 0;
      if (!is_on) list.push_back(items[i]);
      if (!choice(column_of(line, i, count, 4), formatted("{}:{}", setting.key, items[i]),
                  printable(labels[i]), is_on) ||
          list.empty())
        continue;
      if (list.size() == items.size()) editor_.inherit(setting);
      if (list.size() < items.size()) editor_.set(setting, list_of(list));
    }
  }

  bool choice(Rect area, const std::string& id, std::string_view label, bool is_on) {
    return button(form_.ui, area, {id, label, "", is_on ? Emphasis::strong : Emphasis::normal});
  }

  void add_entry(std::size_t index) {
    const Part& entry = *entries_[index];
    const std::string id = formatted("hours:{}", index);
    Rect line = next_line();
    Rect buttons = cut_right(line, 3 * theme::target);
    if (button(form_.ui, line,
               {id, "", "", &entry == selected_ ? Emphasis::normal : Emphasis::flat}))
      editor_.select(selection_of(entry, where_));
    Brush& brush = form_.ui.brush;
    const Rect dot = square_around(centre_of(cut_left(line, 32)), 14);
    brush.box(dot, 7, WeekPicture::color_of(&entry, entries_));
    brush.outline(dot, 7, 1, theme::track);
    std::vector<std::string> limits = entry.scope().places;
    limits.insert(limits.end(), entry.scope().monitors.begin(), entry.scope().monitors.end());
    if (!limits.empty())
      brush.text("Only: " + printable(join(limits, ", ")), cut_bottom(line, 20), small_text,
                 theme::quiet);
    brush.text(as_label(title_of(entry)), line, body_text, theme::text);

    for (const auto& [way, other] : {std::pair("up", index - 1), std::pair("down", index + 1)}) {
      if (!button(form_.ui, cut_left(buttons, theme::target),
                  {formatted("{}:{}", id, way), "", way, Emphasis::flat, other < entries_.size()}))
        continue;
      const std::string& neighbour = entries_[other]->section();
      editor_.draft().edit_parts([&](PartDraft& parts) { parts.swap(entry.section(), neighbour); });
    }
    if (!button(form_.ui, buttons, {id + ":remove", "", "close", Emphasis::flat})) return;
    editor_.draft().edit_parts([&](PartDraft& parts) { parts.remove(entry.section()); });
    form_.host.tell(with_undo_hint("Removed " + title_of(entry)));
  }

  Form& form_;
  Editor& editor_;
  Parts parts_;  ///< a copy, since a control may edit the draft's in the middle of the page
  Where where_;
  const Part* selected_;
  std::vector<std::string> monitors_;
  std::vector<const Part*> entries_;
};

}  // namespace

void schedule_page(Form& form, WeekPicture& week, std::vector<std::string> monitors) {
  SchedulePage(form, std::move(monitors)).add(week);
}

}  // namespace lull
