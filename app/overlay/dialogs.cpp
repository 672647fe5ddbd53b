#include "app/overlay/dialogs.hpp"

#include <algorithm>

#include "app/overlay/keys.hpp"
#include "app/overlay/theme.hpp"
#include "app/overlay/widgets.hpp"

namespace lull {

Rect open_card(Ui& ui, Rect window, std::string_view title, int height) {
  constexpr int dialog_padding = 24;
  constexpr int title_height = 40;
  const Size size{std::min(460, window.width - theme::margin),
                  height + title_height + 2 * dialog_padding};
  const Rect card = rect_at(centre_of(window) - Point{size.width / 2, size.height / 2}, size);
  ui.brush.box(window, 0, faded(black, 0.6));
  ui.brush.box(card, 16, theme::card);
  ui.brush.outline(card, 16, 1, theme::hovered);
  Rect room = inset(card, dialog_padding, dialog_padding);
  ui.brush.text(title, cut_top(room, title_height), title_text, theme::text);
  return room;
}

bool help_dialog(Ui& ui, Rect window) {
  const auto is_listed = [](const KeyBinding& binding) { return !binding.effect.empty(); };
  const auto lines = static_cast<int>(std::ranges::count_if(key_bindings(), is_listed));
  constexpr int line_height = 26;
  Rect room = open_card(ui, window, "Keys", line_height * lines + theme::margin + theme::target);
  for (const KeyBinding& binding : key_bindings()) {
    if (!is_listed(binding)) continue;
    Rect line = cut_top(room, line_height);
    const Rect cap = inset(cut_left(line, 64), 0, 2);
    ui.brush.box(cap, 6, theme::control);
    ui.brush.text(binding.label, cap, strong_text, theme::text, Align::centre);
    cut_left(line, theme::margin);
    ui.brush.text(binding.effect, line, body_text, theme::text);
  }
  return button(ui, cut_bottom(room, theme::target), {"close-help", "Close"});
}

QuitAnswer quit_dialog(Ui& ui, Rect window) {
  Rect room = open_card(ui, window, "Save your changes?", 44 + theme::target);
  const Rect line = cut_bottom(room, theme::target);
  ui.brush.paragraph("Otherwise Lull starts without them next time.", room, body_text,
                     theme::quiet);
  QuitAnswer answer = QuitAnswer::none;
  const auto place = [&](int index) { return column_of(line, index, 3, theme::gap); };
  if (button(ui, place(0), {"quit:cancel", "Cancel"})) answer = QuitAnswer::cancel;
  if (button(ui, place(1), {"quit:discard", "Don't save"})) answer = QuitAnswer::discard;
  if (button(ui, place(2), {"quit:save", "Save and quit", "", Emphasis::strong}))
    answer = QuitAnswer::save;
  return answer;
}

}  // namespace lull
