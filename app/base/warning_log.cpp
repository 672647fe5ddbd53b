#include "app/base/warning_log.hpp"

#include <fstream>

#include "app/base/state_files.hpp"
#include "app/os/locale.hpp"
#include "app/os/system.hpp"
#include "engine/core/formatted.hpp"
#include "engine/core/wording.hpp"

namespace lull {

WarningLog::WarningLog(std::string_view mode) : file_(state_file(formatted("{}.log", mode))) {}

void WarningLog::clear() const {
  std::error_code ignored;
  fs::remove(file_, ignored);
}

void WarningLog::add(std::string_view message) const {
  constexpr std::size_t most_entries = 20;
  if (file_.empty()) return;
  std::vector<Entry> all = entries();
  std::erase_if(all, [&](const Entry& entry) { return entry.message == printable(message); });
  all.push_back({os::format_time("%Y-%m-%d %H:%M:%S", os::local_time(std::time(nullptr))),
                 printable(message)});
  if (all.size() > most_entries) all.erase(all.begin());

  make_folder_for_state(file_);
  std::ofstream log(file_);
  for (const Entry& entry : all) log << entry.time << '\t' << entry.message << '\n';
  const std::ofstream mark(unseen_mark());
}

std::vector<WarningLog::Entry> WarningLog::entries() const {
  std::vector<Entry> all;
  std::ifstream log(file_);
  for (Entry entry; std::getline(log, entry.time, '\t') && std::getline(log, entry.message);)
    all.push_back({printable(entry.time), printable(entry.message)});
  return all;
}

std::vector<WarningLog::Entry> WarningLog::take_unseen() const {
  std::error_code ignored;
  return !file_.empty() && fs::remove(unseen_mark(), ignored) ? entries() : std::vector<Entry>();
}

}  // namespace lull
