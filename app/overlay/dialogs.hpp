// The overlay's dialogs: cards that appear over everything else.
#pragma once

#include <functional>

#include "app/overlay/ui.hpp"

namespace lull {

/// Something that the overlay asks before it acts.
struct Question {
  struct Answer {
    std::string id;  ///< the id of its button
    std::string label;
    std::function<void()> act{};  ///< empty if the answer only closes the dialog, as Escape does
  };

  std::string title;
  std::string text;
  std::vector<Answer> answers;
  /// The index of the answer that is focused and highlighted at first. A stray Enter may choose it,
  /// so it must do no harm.
  std::size_t safe_answer = 0;
};

/// Darkens the window and draws a card. Returns the room under the title, which is `height` high.
Rect open_card(Ui& ui, Rect window, std::string_view title, int height);

/// Lists the keys. Returns true when the user closes it.
bool help_dialog(Ui& ui, Rect window);

/// Draws the question. Returns the answer that the user has just chosen, or null if there is none.
const Question::Answer* question_dialog(Ui& ui, Rect window, const Question& question);

}  // namespace lull
