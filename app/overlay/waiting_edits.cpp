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
  auto fault = background_->run([files, &schema, assets = assets_]() -> std::optional<Fault> {
    for (const auto& [name, path] : files) {
      try {
        assets->load(schema.named(name), path);
      } catch (const std::exception& refusal) {
        return Fault{name, refusal.what()};
      }
    }
    return std::nullopt;
  });
  checks_.push_back({edits, std::move(fault)});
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
      std::ranges::find_if(checks_, [](const Check& check) { return check.fault.is_done(); });
  if (done == checks_.end()) return std::nullopt;
  Checked checked{std::move(done->edits), done->fault.take()};
  checks_.erase(done);
  // Nobody wants that file any more.
  if (checked.fault && !checked.edits.contains(checked.fault->setting)) return Checked{};
  return checked;
}

}  // namespace lull
