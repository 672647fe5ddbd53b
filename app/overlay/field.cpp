// The text box that widgets.hpp declares. It has one line, on which a line break shows as "¶".

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "app/overlay/theme.hpp"
#include "app/overlay/widgets.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"

namespace lull {
namespace {

std::string on_one_line(std::string_view text) { return replace_all(text, "\n", "¶"); }

/// Shortens a path to that width, by dropping folders from its front.
std::string end_that_fits(Ui& ui, std::string_view path, int width) {
  std::string text(path);
  for (std::size_t cut = 0; ui.brush.width(text, body_text) > width &&
                            (cut = path.find_first_of("/\\", cut + 1)) != std::string_view::npos;)
    text = "…" + std::string(path.substr(cut));
  return text;
}

/// Finds where the characters of the text that is being typed lie on its line. In text of mixed
/// directions, neighbouring characters can be far apart.
class TextRuler {
 public:
  explicit TextRuler(Ui& ui)
      : extents_(ui.brush.extents(on_one_line(ui.typing.edit.text()), body_text)) {}

  /// The x of the cursor in front of that character, which is where the character before it ends.
  int x_of(std::size_t position) const {
    if (extents_.empty()) return 0;
    return position == 0 ? extents_[0].start
                         : extents_[std::min(position, extents_.size()) - 1].end;
  }

  std::size_t position_nearest(int x) const {
    std::size_t best = 0;
    for (std::size_t position = 1; position <= extents_.size(); ++position) {
      if (std::abs(x_of(position) - x) < std::abs(x_of(best) - x)) best = position;
    }
    return best;
  }

  /// The spans of x that those characters cover, left to right. Spans that touch are joined.
  std::vector<Extent> covered(std::size_t begin, std::size_t end) const {
    std::vector<Extent> spans;
    for (std::size_t i = begin; i < std::min(end, extents_.size()); ++i) {
      const auto [left, right] = std::minmax(extents_[i].start, extents_[i].end);
      spans.push_back({left, right});
    }
    std::ranges::sort(spans, {}, &Extent::start);
    std::vector<Extent> joined;
    for (const Extent span : spans) {
      if (joined.empty() || joined.back().end < span.start) joined.push_back(span);
      joined.back().end = std::max(joined.back().end, span.end);
    }
    return joined;
  }

 private:
  std::vector<Extent> extents_;
};

/// Swaps Left and Right in right-to-left text, so that the cursor moves the way the arrow points.
Input in_reading_order(Input press, std::string_view text) {
  if (reads_leftwards(text) && (press.key == Key::left || press.key == Key::right))
    press.key = press.key == Key::left ? Key::right : Key::left;
  return press;
}

void use_clipboard(TextEdit& edit, OverlayHost& host, Key key, bool breaks) {
  if ((key == letter('c') || key == letter('x')) && !edit.selection().empty()) {
    host.copy(edit.selection());
    if (key == letter('x')) edit.insert("");
  } else if (key == letter('v')) {
    // What is copied from a terminal or a list often ends in a line break.
    std::string text = replace_all(host.paste(), "\r", "");
    while (text.ends_with('\n')) text.pop_back();
    edit.insert(replace_all(text, "\n", breaks ? "\n" : " "));
  }
}

/// Handles all keys except those that leave the field or scroll. Returns true for Enter.
bool take_keys(Ui& ui, OverlayHost& host, bool breaks) {
  TextEdit& edit = ui.typing.edit;
  if (const Input* typed = ui.input(Input::Type::text_typed)) {
    edit.insert(typed->text);
    ui.use_input();
  }
  const Input* press = ui.input(Input::Type::key_pressed);
  constexpr std::array passed_on{Key::tab,     Key::up,        Key::down,
                                 Key::page_up, Key::page_down, Key::escape};
  if (press == nullptr || std::ranges::count(passed_on, press->key) > 0) return false;
  ui.use_input();
  if (press->key == Key::enter) {
    if (!breaks || !press->shift) return true;
    edit.insert("\n");
  } else if (!edit.press(in_reading_order(*press, edit.text())) && press->control && !press->alt) {
    use_clipboard(edit, host, press->key, breaks);
  }
  return false;
}

void draw_typing(Ui& ui, Rect room) {
  const TextEdit& edit = ui.typing.edit;
  const TextRuler ruler(ui);
  const std::string text = on_one_line(edit.text());
  const int cursor = ruler.x_of(edit.cursor());
  const int whole = ui.brush.width(text, body_text);
  int& offset = ui.typing.offset;
  offset =
      std::max(0, std::min({std::max(offset, cursor - room.width), cursor, whole - room.width}));

  const auto clipping = ui.brush.clip(inset(room, -2, 0));
  const Rect line{room.x - offset, centre_of(room).y - 11, whole, 22};
  for (const auto [left, right] : ruler.covered(edit.selection_begin(), edit.selection_end()))
    ui.brush.box({line.x + left, line.y, right - left, line.height}, 2, faded(theme::accent, 0.3));
  ui.brush.text(text, line, body_text, theme::text);
  ui.brush.box({line.x + cursor - 1, line.y, 2, line.height}, 0, theme::accent);
}

}  // namespace

std::optional<std::string> field(Ui& ui, OverlayHost& host, Rect area, const Field& spec) {
  Ui::Typing& typing = ui.typing;
  // The value can change from outside while the field has the focus, as after reading a file.
  const bool is_stale =
      typing.id == spec.id && !spec.eager && !typing.changed && typing.first_text != spec.text;
  if (ui.focused() == spec.id && (typing.id.empty() || is_stale))
    typing = {spec.id, TextEdit(spec.text), std::string(spec.text)};
  const Interaction interaction = ui.control(spec.id, area);
  const bool open = typing.id == spec.id;
  if (interaction.clicked && ui.controls().back().scrolls) ui.reveal(inset(area, 0, -theme::gap));

  ui.brush.box(area, theme::radius, theme::panel);
  const Color rim = open ? theme::accent : interaction.hovered ? theme::quiet : theme::track;
  ui.brush.outline(area, theme::radius, open ? 2 : 1, spec.has_error ? theme::danger : rim);
  Rect room = inset(area, 12, 0);
  ui.brush.text(spec.unit, cut_right(room, ui.brush.width(spec.unit, small_text)), small_text,
                theme::quiet);
  if (!open) {
    const std::string text =
        spec.shows_end ? end_that_fits(ui, spec.text, room.width) : on_one_line(spec.text);
    ui.brush.text(spec.text.empty() ? spec.placeholder : text, room, body_text,
                  spec.text.empty() ? theme::quiet : theme::text);
    return std::nullopt;
  }

  const std::string before = typing.edit.text();
  if (interaction.pressed || interaction.dragged) {
    typing.edit.move_to(TextRuler(ui).position_nearest(ui.pointer().x - room.x + typing.offset),
                        interaction.dragged);
  }
  const bool entered = interaction.focused && take_keys(ui, host, spec.breaks);
  draw_typing(ui, room);

  std::string text = typing.edit.text();
  const bool has_changed = typing.changed || text != before;
  const bool reports = has_changed && (spec.eager || entered || !interaction.focused);
  typing.changed = has_changed && !reports;
  if (entered || !interaction.focused) typing = {};
  return reports ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace lull
