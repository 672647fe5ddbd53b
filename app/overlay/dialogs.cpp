#include "app/overlay/dialogs.hpp"

#include <algorithm>

#include "app/overlay/keys.hpp"
#include "app/overlay/theme.hpp"
#include "app/overlay/widgets.hpp"

namespace lull {
namespace {

constexpr int dialog_padding = 24;

int card_width(Rect window) { return std::min(460, window.width - theme::margin); }

}  // namespace

Rect open_card(Ui& ui, Rect window, std::string_view title, int height) {
  constexpr int title_height = 40;
  const Size size{card_width(window), height + title_height + 2 * dialog_padding};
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
  const int line_height = std::min(26, (window.height - 152) / lines);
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

const Question::Answer* question_dialog(Ui& ui, Rect window, const Question& question) {
  const int text_height =
      ui.brush.paragraph_height(question.text, body_text, card_width(window) - 2 * dialog_padding);
  Rect room = open_card(ui, window, question.title, text_height + dialog_padding + theme::target);
  const Rect line = cut_bottom(room, theme::target);
  ui.brush.paragraph(question.text, room, body_text, theme::quiet);
  const Question::Answer* chosen = nullptr;
  const auto count = static_cast<int>(question.answers.size());
  for (int i = 0; i < count; ++i) {
    const Question::Answer& answer = question.answers[i];
    const bool is_safe = &answer == &question.answers[question.safe_answer];
    if (button(ui, column_of(line, i, count, theme::gap),
               {answer.id, answer.label, "", is_safe ? Emphasis::strong : Emphasis::normal}))
      chosen = &answer;
  }
  return chosen;
}

}  // namespace lull
