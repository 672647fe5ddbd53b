// Something that the overlay asks before it acts.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace lull {

struct Question {
  struct Answer {
    std::string id;  ///< of its button
    std::string label;
    std::function<void()> act{};  ///< none if it only closes the question, as Escape does
  };

  std::string title;
  std::string text;
  std::vector<Answer> answers;
  /// The one that has the keyboard at first, and stands out. A stray Enter may choose it, so it
  /// must do no harm.
  std::size_t safe_answer = 0;
};

}  // namespace lull
