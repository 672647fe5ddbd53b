// Puts the user's home, settings and state in one folder while this lives, on every system.
#pragma once

#include <list>

#include "app/os/path.hpp"
#include "tests/support/own_variable.hpp"

namespace lull::test {

class OwnHome {
 public:
  explicit OwnHome(const fs::path& folder) {
    for (const char* name :
         {"HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"})
      variables_.emplace_back(name, to_text(folder));
  }

 private:
  std::list<OwnVariable> variables_;
};

}  // namespace lull::test
