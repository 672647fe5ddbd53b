// The flags that say what to do, as opposed to settings. They are never saved.
#pragma once

#include "engine/settings/settings.hpp"

namespace lull {

struct Request {
  bool fullscreen = false;
  bool settings = false;
  bool saver = false;
  bool kiosk = false;
  bool wallpaper = false;
  bool root = false;
  std::string window_id;
  std::string output;
  std::optional<double> duration_s;
  bool transparent = false;
  bool loop = false;
  bool json = false;
  int count = 0;
  bool find_seed = false;
  double within_s = 0;
  std::optional<double> idle_s;
  bool if_enabled = false;
  double at_s = 0;
  std::string preset;
  std::string config;
  bool no_config = false;
  bool help = false;
  bool version = false;
};

/// A row's label is the word that stands for its value in the help.
const Table<Request>& request_flags();

inline bool is_request(const Setting& flag) { return request_flags().find(flag.key) == &flag; }

/// Settings, and the request flags that are no one command's own.
inline bool is_shared(const Setting& flag) { return !is_request(flag) || flag.group == "Common"; }

}  // namespace lull
