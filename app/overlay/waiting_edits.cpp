#include "app/overlay/waiting_edits.hpp"

namespace lull {

bool WaitingEdits::add(const Settings& edits, const Schema& schema) {
  for (Check& earlier : checks_)
    std::erase_if(earlier.edits, [&](const auto& edit) { return edits.contains(edit.first); });
  checks_.remove_if([](const Check& earlier) { return earlier.edits.empty(); });

  Settings files = edits;
  std::erase_if(files, [&](const auto& edit) {
    return !schema.named(edit.first).is_file() || edit.second.empty();
  });
  if (files.empty()) return false;
  auto check = background_->run([files, &schema, assets = assets_]() -> std::optional<Error> {
    for (const auto& [name, path] : files) {
      try {
        assets->load(schema.named(name), path);
      } catch (const std::exception& error) {
        return Error{name, error.what()};
      }
    }
    return std::nullopt;
  });
  checks_.push_back({edits, std::move(check)});
  return true;
}

std::optional<std::string> WaitingEdits::value_for(const std::string& name) const {
  for (const Check& check : checks_) {
    if (const auto edit = check.edits.find(name); edit != check.edits.end()) return edit->second;
  }
  return std::nullopt;
}

std::optional<WaitingEdits::Checked> WaitingEdits::take_checked() {
  const auto done =
      std::ranges::find_if(checks_, [](const Check& check) { return check.error.is_done(); });
  if (done == checks_.end()) return std::nullopt;
  Checked checked{std::move(done->edits), done->error.take()};
  checks_.erase(done);
  // Nobody wants that file any more.
  if (checked.error && !checked.edits.contains(checked.error->setting)) return Checked{};
  return checked;
}

}  // namespace lull
