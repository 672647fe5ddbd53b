// The flags that say what to do, such as --saver or --output. Unlike settings, they are not saved.
#pragma once

#include "app/config/part.hpp"

namespace lull {

struct Request {
  bool fullscreen = false;
  bool settings = false;
  bool saver = false;
  bool kiosk = false;
  bool wallpaper = false;
  bool lock_screen = false;
  std::string plug_in;
  bool identify = false;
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
  std::optional<double> near_s;
  std::optional<double> idle_s;
  bool if_enabled = false;
  std::optional<Place> place;
  std::string monitor;
  double at_s = 0;
  std::string preset;
  std::string config;
  bool no_config = false;
  bool help = false;
  bool version = false;
};

/// Returns the table of these flags. A row's label is its placeholder in the help, such as FILE.
const Table<Request>& request_flags();

inline bool is_request(const Setting& flag) { return request_flags().find(flag.key) == &flag; }

/// Whether every command takes the flag. That is true of settings and of the "Common" group.
inline bool is_shared(const Setting& flag) { return !is_request(flag) || flag.group == "Common"; }

}  // namespace lull
