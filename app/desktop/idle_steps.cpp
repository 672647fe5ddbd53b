#include "app/desktop/idle_steps.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "engine/core/formatted.hpp"
#include "engine/core/text.hpp"
#include "engine/core/wording.hpp"

namespace lull::desktop {
namespace {

const IdleStep* first_step(const IdleSteps& steps) {
  const IdleStep* first = nullptr;
  for (const IdleStep& step : steps) {
    if (step.after_s > 0 && (first == nullptr || step.after_s < first->after_s)) first = &step;
  }
  return first;
}

struct StepWords {
  std::string full;
  std::string brief;
};

StepWords words_for(const IdleStep& step) {
  switch (step.action) {
    case IdleStep::Action::blanks: return {step.who + " blanks the screen", step.who + " blanks"};
    case IdleStep::Action::locks: return {step.who + " locks the screen", step.who + " locks"};
    case IdleStep::Action::turns_off: return {step.who + " turns the display off", "display off"};
    case IdleStep::Action::starts_saver: break;
  }
  return {step.who + " starts its own screensaver", step.who + "'s own saver"};
}

std::pair<double, std::string_view> amount_and_unit(double seconds) {
  if (std::fmod(seconds, 3600) == 0) return {seconds / 3600, " h"};
  if (seconds == 60 || seconds >= 120) return {std::round(seconds / 6) / 10, " min"};
  return {seconds, " s"};
}

}  // namespace

double automatic_idle_s(const IdleSteps& steps) {
  const IdleStep* const first = first_step(steps);
  if (first == nullptr) return usual_idle_s;
  return std::clamp(std::floor(first->after_s * 3 / 5), 1.0, usual_idle_s);
}

std::string earlier_step_message(const IdleSteps& steps, double idle_s) {
  const IdleStep* const first = first_step(steps);
  if (first == nullptr || first->after_s > idle_s) return {};
  return formatted("{} after {}, so you won't see Lull. Start Lull sooner, or change that time",
                   words_for(*first).full, spoken_time(first->after_s));
}

std::string timeline(const IdleSteps& steps, double idle_s, std::optional<double> lock_after_s) {
  std::multimap<double, std::string> events{{idle_s, "Lull"}};
  for (const IdleStep& step : steps) {
    if (step.after_s > 0) events.emplace(step.after_s, words_for(step).brief);
  }
  const double password_s = idle_s + lock_after_s.value_or(0);
  const auto locks_first = [&](const IdleStep& step) {
    return step.action == IdleStep::Action::locks && step.after_s > 0 && step.after_s <= password_s;
  };
  if (lock_after_s && std::ranges::none_of(steps, locks_first))
    events.emplace(password_s, "password");

  std::vector<std::string> parts;
  std::set<std::string> listed;
  std::string_view last_unit;
  for (const auto& [seconds, what] : events) {
    const auto [amount, unit] = amount_and_unit(seconds);
    // Several programs may turn the display off, and only the first matters.
    if (!listed.insert(what).second) continue;
    parts.push_back(formatted("{} after {:g}{}", what, amount, unit == last_unit ? "" : unit));
    last_unit = unit;
  }
  return join(parts, ", ");
}

}  // namespace lull::desktop
