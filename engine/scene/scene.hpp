// The contract of a scene. Its state depends only on its settings, seed, logical size, tick count
// and player input; its picture only on that state and the `Frame`.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/core/time.hpp"
#include "engine/draw/draw_list.hpp"
#include "engine/rules/quality.hpp"
#include "engine/scene/input.hpp"
#include "engine/scene/toolbox.hpp"
#include "engine/settings/settings.hpp"

namespace lull {

/// For a scene that is made anew for each turn, and should not show the same again.
struct Rounds {
  std::int64_t before = 0;
  Ticks turn_length = 0;
  Ticks start = 0;  ///< the tick of the whole run at which this scene's own ticks begin
  bool operator==(const Rounds&) const = default;
};

/// Where and how a scene runs. Any of it may change in mid-run.
struct SceneContext {
  View view{};
  Settings settings{};
  bool reduced_motion = false;
  bool unattended = false;    ///< may stay on screen for days, so nothing may keep one place
  bool shows_errors = false;  ///< a script's author may be watching; see `Scene::error`
  /// In seconds since 1970, for a run that is not live. Its clocks show this plus the run's ticks.
  std::optional<std::int64_t> launch_time_s{};
  Rounds rounds{};
  /// The further scales at which monitors show this same run. See `make_for_all_scales`.
  std::vector<double> other_scales{};
  /// By a `Frame::scale_index`.
  View view_at(std::size_t index) const {
    return {view.size, index == 0 ? view.scale : other_scales.at(index - 1)};
  }
  bool is_live() const { return !launch_time_s; }
  bool operator==(const SceneContext&) const = default;
};

/// How to draw one frame.
struct Frame {
  /// How many ticks before the state lies the moment to show. It is under 1, unless another monitor
  /// has just moved the same run on.
  double lag = 0;
  int quality = full_quality;
  int fps = usual_fps;  ///< as asked for
  double delivery = 1;  ///< the share of that which a live run reaches
  bool live = false;    ///< a scene that would keep the loop waiting gives its last picture again
  std::size_t scale_index = 0;   ///< 0 for the view's own scale, then those of `other_scales`
  std::int64_t wall_time_s = 0;  ///< in seconds since 1970; it goes on while a run is paused
};

/// One thing that a scene says of its state.
struct Fact {
  /// Says what the facts under this path are parts of, where their paths alone would not.
  enum class Group { record, list };
  using Value = std::variant<std::nullptr_t, bool, std::int64_t, double, std::string, Group>;

  /// How the overlay lists it.
  enum class Style { row, headline, detail };

  std::string path;  ///< in the JSON of `lull inspect`, such as "pressure/motion"
  Value value;
  std::string label{};  ///< for people; a row without one is not listed
  std::string unit{};
  Style style = Style::row;
  bool operator==(const Fact&) const = default;
};
using Facts = std::vector<Fact>;

/// How a game stands.
struct Outcome {
  std::int64_t score = 0;
  bool is_over = false;
};

/// It may be made, adapted and skipped on another thread, but is never used by two at once.
class Scene {
 public:
  /// More than the slowest frame rate asks for. A longer `skip` is made in the background.
  static constexpr Ticks most_ticks_in_the_loop = Ticks{2} * ticks_per_second;

  virtual ~Scene() = default;

  /// Follows a change of size or settings, keeping as much of the run as it can.
  virtual void adapt(const SceneContext& context) = 0;

  virtual void tick() = 0;

  /// The same state as after that many ticks, reached without a sound and as fast as possible.
  virtual void skip(Ticks ticks) = 0;

  /// For the copy of a scene at another scale, in place of `skip`: the `original` has just run that
  /// many ticks. A scene whose state depends on when its files are read takes the original's state.
  virtual void follow(const Scene& /*original*/, Ticks ticks) { skip(ticks); }

  /// Allocates nothing once the list has grown to fit.
  virtual void draw(DrawList& list, const Frame& frame) const = 0;

  virtual Facts describe(const Frame& frame) const = 0;

  /// Bends the picture so that it is the same again that many ticks from now, until the next
  /// `adapt`. The state runs on as ever. False if the scene can't do that.
  virtual bool loop(double /*ticks*/) { return false; }

  /// For how many seconds the picture that was last drawn will stay as it is.
  virtual double rest_s() const { return 0; }

  /// Where the context `shows_errors`, a script does not throw. It stops at its last good picture,
  /// and this says why.
  virtual std::string error() const { return {}; }

  // The rest is for a playable scene.

  /// A fresh one, for a person whose best so far is that.
  virtual void start_game(std::int64_t /*best_score*/) {}
  /// It is given the player's controls, or nothing while it should play itself.
  virtual void steer(const std::optional<Controls>& /*controls*/) {}
  virtual Outcome outcome() const { return {}; }
};

/// A line of the catalog.
struct SceneType {
  std::string title;
  std::string summary;
  Section settings;
  std::function<std::unique_ptr<Scene>(Seed seed, const SceneContext& context,
                                       const Toolbox& tools)>
      create;
  Settings thumbnail_settings{};  ///< what to change so that the scene can be made out when small
  bool playable = false;
  double headroom =
      0;  ///< the share of the height, at the top, that a clock must leave to its score

  std::string folder{};  ///< of a script that can't be found by its name alone
  std::string error{};   ///< why a script could not be read, so that its settings are unknown
  bool is_unread =
      false;  ///< a user's script that has not been needed yet; its settings are unknown

  std::string name() const { return std::string(scene_of_heading(settings.name())); }
  bool is_script() const { return settings.name().starts_with(script_heading); }
};

template <typename SceneClass>
std::unique_ptr<Scene> create_scene(Seed seed, const SceneContext& context, const Toolbox& tools) {
  return std::make_unique<SceneClass>(seed, context, tools);
}

}  // namespace lull
