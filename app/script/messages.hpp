// The messages between Lull and the child process that runs a user's script.
//
// Lull sends a `Request`, and reads replies until one is its answer or an error.
#pragma once

#include <iosfwd>
#include <variant>

#include "app/base/helper.hpp"
#include "app/script/manifest.hpp"
#include "app/script/runner.hpp"

namespace lull::script {

inline constexpr HelperKind script_helper{"lull-script", "--run-script"};

/// Loads a script, in place of any earlier one. The answer is its `Manifest`.
struct Opening {
  std::string folder;
  Seed seed = 0;
  SceneContext context{};
};

/// The answer to a `Task` is a `Result`.
using Request = std::variant<Opening, Task>;

/// An `Output` (runner.hpp) with ids in place of its sprites. A sprite's pixels are sent only once.
struct Result {
  Facts facts{};
  double rest_until_s = 0;
  Pixel background{};
  std::vector<DrawItem> items{};
  std::vector<Quad> quads{};
  std::vector<std::uint64_t> sprite_ids{};
  std::map<std::uint64_t, Bitmap> new_sprites{};
  std::vector<std::uint64_t> dropped_sprite_ids{};
};

struct Printed {
  std::string line;
};
struct Failed {
  std::string message;
  bool is_bad_input = true;
};
/// Sent now and then during a long task, so that each end notices if the other has given up.
struct StillWorking {};

using Reply = std::variant<StillWorking, Printed, Failed, Manifest, Result>;

/// Both return false if the other end has gone.
template <typename Message>
bool write_message(std::ostream& stream, const Message& message);
template <typename Message>
bool read_message(std::istream& stream, Message& message);

}  // namespace lull::script
