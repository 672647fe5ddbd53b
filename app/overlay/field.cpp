#include "app/overlay/field.hpp"

#include <utility>

#include "app/overlay/text_ruler.hpp"
#include "app/overlay/theme.hpp"
#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"

namespace lull {
namespace {

std::string on_one_line(std::string_view text) { return replace_all(text, "\n", "¶"); }

/// Folders go from the front of the path, one by one.
std::string end_that_fits(Ui& ui, std::string_view path, int width) {
  std::string text(path);
  for (std::size_t cut = 0; ui.brush.width(text, body_text) > width &&
                            (cut = path.find_first_of("/\\", cut + 1)) != std::string_view::npos;)
    text = "…" + std::string(path.substr(cut));
  return text;
}

TextRuler ruler_for(Ui& ui) {
  return TextRuler(ui.brush.extents(on_one_line(ui.typing.edit.text()), body_text));
}

/// An arrow key moves the cursor the way that it points, also in Arabic and Hebrew.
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

/// Uses up every key but those that move on. True for Enter.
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
  const TextRuler ruler = ruler_for(ui);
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

std::optional<std::string> field(Ui& ui, OverlayHost& host, Rect area, const Field& look) {
  Ui::Typing& typing = ui.typing;
  // Its value may change by other means while it has the keyboard, as when a file has been read.
  const bool is_stale =
      typing.id == look.id && !look.eager && !typing.changed && typing.first_text != look.text;
  if (ui.focused() == look.id && (typing.id.empty() || is_stale))
    typing = {look.id, TextEdit(look.text), std::string(look.text)};
  const Interaction interaction = ui.control(look.id, area);
  const bool open = typing.id == look.id;

  ui.brush.box(area, theme::radius, theme::panel);
  const Color rim = open ? theme::accent : interaction.hovered ? theme::quiet : theme::track;
  ui.brush.outline(area, theme::radius, open ? 2 : 1, look.faulty ? theme::danger : rim);
  Rect room = inset(area, 12, 0);
  ui.brush.text(look.unit, cut_right(room, ui.brush.width(look.unit, small_text)), small_text,
                theme::quiet);
  if (!open) {
    const std::string text =
        look.shows_end ? end_that_fits(ui, look.text, room.width) : on_one_line(look.text);
    ui.brush.text(look.text.empty() ? look.placeholder : text, room, body_text,
                  look.text.empty() ? theme::quiet : theme::text);
    return std::nullopt;
  }

  const std::string before = typing.edit.text();
  if (interaction.pressed || interaction.dragged) {
    typing.edit.move_to(ruler_for(ui).position_nearest(ui.pointer().x - room.x + typing.offset),
                        interaction.dragged);
  }
  const bool entered = interaction.focused && take_keys(ui, host, look.breaks);
  draw_typing(ui, room);

  std::string text = typing.edit.text();
  typing.changed = typing.changed || text != before;
  const bool reports =
      (look.eager || entered || !interaction.focused) && std::exchange(typing.changed, false);
  if (entered || !interaction.focused) typing = {};
  return reports ? std::optional(std::move(text)) : std::nullopt;
}

}  // namespace lull
