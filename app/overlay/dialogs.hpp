// The cards that appear over everything else.
#pragma once

#include "app/overlay/question.hpp"
#include "app/overlay/ui.hpp"

namespace lull {

/// Darkens the window, and returns the room under the title, which has that height.
Rect open_card(Ui& ui, Rect window, std::string_view title, int height);

/// True when it is closed.
bool help_dialog(Ui& ui, Rect window);

/// The answer that is chosen in this pass, if any is.
const Question::Answer* question_dialog(Ui& ui, Rect window, const Question& question);

}  // namespace lull
