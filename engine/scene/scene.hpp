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

/// Where a scene's turn lies in the run, so that a slideshow need not repeat its earlier pictures.
struct Rounds {
  std::int64_t before = 0;  ///< how many rounds of the playlist came before this turn
  Ticks turn_length = 0;
  Ticks start = 0;  ///< the tick of the whole run at which this scene's own ticks begin
  bool operator==(const Rounds&) const = default;
};

/// Where and how a scene runs. Any of it may change in mid-run.
struct SceneContext {
  View view{};
  Settings settings{};
  bool reduced_motion = false;
  bool unattended = false;    ///< may be on screen for days, so avoid burn-in
  bool shows_errors = false;  ///< a script's author may be watching; see `Scene::error`
  /// For a run that is not live: the time that clocks show at tick 0, in seconds since 1970.
  std::optional<std::int64_t> launch_time_s{};
  Rounds rounds{};
  /// The further scales at which monitors show this same run. See `make_for_all_scales`.
  std::vector<double> other_scales{};
  /// Returns the view for a `Frame::scale_index`.
  View view_at(std::size_t index) const {
    return {view.size, index == 0 ? view.scale : other_scales.at(index - 1)};
  }
  bool is_live() const { return !launch_time_s; }
  bool operator==(const SceneContext&) const = default;
};

/// How to draw one frame.
struct Frame {
  /// How many ticks before the scene's current state the picture should be. It is under 1, unless
  /// another monitor has just advanced the same run.
  double lag = 0;
  int quality = full_quality;
  int fps = usual_fps;  ///< the frame rate that was asked for
  double delivery = 1;  ///< the share of `fps` that a live run reaches
  bool live = false;    ///< if true, a slow scene repeats its last picture instead of blocking
  std::size_t scale_index = 0;   ///< 0 for the view's own scale, then those of `other_scales`
  std::int64_t wall_time_s = 0;  ///< in seconds since 1970; it goes on while a run is paused
};

/// One value that a scene reports about its state, for the overlay and `lull inspect`.
struct Fact {
  /// Marks a path as a JSON object or array, where the paths under it would leave that unclear.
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

/// The score of a game, and whether it has ended.
struct Outcome {
  std::int64_t score = 0;
  bool is_over = false;
};

/// A scene may be made, adapted and skipped on any thread, but never by two threads at once.
class Scene {
 public:
  /// A longer `skip` goes to the background. Even the slowest frame rate needs fewer ticks.
  static constexpr Ticks most_ticks_in_the_loop = Ticks{2} * ticks_per_second;

  virtual ~Scene() = default;

  /// Follows a change of size or settings, keeping as much of the run as it can.
  virtual void adapt(const SceneContext& context) = 0;

  virtual void tick() = 0;

  /// Reaches the same state as that many calls of `tick`, but silently and as fast as possible.
  virtual void skip(Ticks ticks) = 0;

  /// Replaces `skip` in a copy at another scale, after the `original` has advanced by `ticks`. A
  /// scene whose state depends on when its files are read must copy the original's state here.
  virtual void follow(const Scene& /*original*/, Ticks ticks) { skip(ticks); }

  /// Allocates nothing once the list has grown to fit.
  virtual void draw(DrawList& list, const Frame& frame) const = 0;

  virtual Facts describe(const Frame& frame) const = 0;

  /// Adjusts the drawing so that the picture repeats after that many ticks, until the next `adapt`.
  /// The state is not affected. Returns false if the scene can't loop.
  virtual bool loop(double /*ticks*/) { return false; }

  /// For how many seconds the picture that was last drawn will stay as it is.
  virtual double rest_s() const { return 0; }

  /// If the context has `shows_errors`, a failing script does not throw. It keeps its last good
  /// picture, and this returns the error message.
  virtual std::string error() const { return {}; }

  // The rest is for a playable scene.

  /// Starts a new game for a person, whose best score so far is given.
  virtual void start_game(std::int64_t /*best_score*/) {}
  /// Gives the scene the player's controls, or nothing while it should play itself.
  virtual void steer(const std::optional<Controls>& /*controls*/) {}
  virtual Outcome outcome() const { return {}; }
};

/// One entry of the catalog: a scene's name, its settings and how to make it.
struct SceneType {
  std::string title;
  std::string summary;
  Section settings;
  std::function<std::unique_ptr<Scene>(Seed seed, const SceneContext& context,
                                       const Toolbox& tools)>
      create;
  Settings thumbnail_settings{};  ///< overrides that keep a small picture readable
  bool playable = false;
  double headroom = 0;  ///< the share of the height, at the top, that a clock must leave free

  std::string folder{};    ///< a script's folder, if its name is not enough to find it
  std::string error{};     ///< why a script could not be read, so that its settings are unknown
  bool is_unread = false;  ///< a user's script that has not been needed, and so not read, yet

  std::string name() const { return std::string(scene_of_heading(settings.name())); }
  bool is_script() const { return settings.name().starts_with(script_heading); }
};

template <typename SceneClass>
std::unique_ptr<Scene> create_scene(Seed seed, const SceneContext& context, const Toolbox& tools) {
  return std::make_unique<SceneClass>(seed, context, tools);
}

}  // namespace lull
