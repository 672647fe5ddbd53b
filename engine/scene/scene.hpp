// The interface that every scene (one animation) implements. A scene's state may depend only on its
// settings, seed, logical size, player input and count of ticks (steps of 1/120 s). Its picture may
// depend only on that state and the `Frame`.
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

/// Says how far the playlist had got when a scene's turn began, so that a slideshow need not repeat
/// its earlier pictures. A round is one pass through the playlist.
struct Rounds {
  std::int64_t before = 0;  ///< how many rounds of the playlist came before this turn
  Ticks turn_length = 0;    ///< 0 if the turn has no end
  Ticks start = 0;          ///< the tick of the whole run at which this scene's own ticks begin
  bool operator==(const Rounds&) const = default;
};

/// Where and how a scene runs. Any of it may change in mid-run.
struct SceneContext {
  View view{};
  Settings settings{};
  bool reduced_motion = false;
  bool unattended = false;    ///< may be on screen for days, so avoid burn-in
  bool shows_errors = false;  ///< a script's author may be watching; see `Scene::error`
  /// The time that clocks show at tick 0, in seconds since 1970. It is set for an export or other
  /// offline run, and empty for a "live" run, which is one that is shown in real time.
  std::optional<std::int64_t> launch_time_s{};
  Rounds rounds{};
  /// The seed of the whole run, if that must be repeatable: the user gave it, or the run is not
  /// live.
  std::optional<Seed> fixed_seed{};
  int monitor = 0;  ///< counts the monitors that each have a scene of their own
  /// The scales of any other monitors that show this same scene. See scaled_copies.hpp.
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
  /// Draw the scene as it was this many ticks ago, for smooth motion between ticks. The value is
  /// under 1, unless the scene has just been advanced for another monitor.
  double lag = 0;
  int quality = full_quality;
  int fps = usual_fps;  ///< the frame rate that was asked for
  double delivery = 1;  ///< the share of `fps` that a live run reaches
  bool live = false;    ///< if true, a slow scene repeats its last picture instead of blocking
  std::size_t scale_index = 0;   ///< 0 for the view's own scale, then those of `other_scales`
  std::int64_t wall_time_s = 0;  ///< in seconds since 1970; it goes on while a run is paused
  bool has_counters = true;      ///< if false, `draw` leaves out what `draw_counters` draws
};

/// One value that a scene reports about its state, for the settings panel and `lull inspect`.
struct Fact {
  /// A value that declares `path` a JSON object or array, if the paths under it leave that unclear.
  enum class Group { record, list };
  using Value = std::variant<std::nullptr_t, bool, std::int64_t, double, std::string, Group>;

  /// How the settings panel shows the fact: as a labelled row, a heading or a small note.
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

/// What the keys of a window can do with a scene that shows photos.
class Browser {
 public:
  virtual ~Browser() = default;

  /// The photos on screen, from the left or the top.
  virtual std::vector<Photo> showing() const = 0;
  /// Whether the two photos of a pair are one above the other.
  virtual bool is_stacked() const = 0;
  /// Goes on to the next photo, or with -1 goes back.
  virtual void step(int way) = 0;
  /// While `is_held`, the photos on screen stay, as when the user is asked about them.
  virtual void hold(bool is_held) = 0;
  /// Takes a photo off the screen, or shows one again that was taken off.
  virtual void set_hidden(const std::string& path, bool is_hidden) = 0;
};

/// A scene may be made, adapted and skipped on any thread, but never by two threads at once.
class Scene {
 public:
  /// The longest `skip` done on the main thread. It exceeds the gap between frames at any rate.
  static constexpr Ticks most_ticks_in_the_loop = Ticks{2} * ticks_per_second;

  virtual ~Scene() = default;

  /// Applies a change of size or settings, keeping as much of the scene's state as possible.
  virtual void adapt(const SceneContext& context) = 0;

  virtual void tick() = 0;

  /// Reaches the same state as that many calls of `tick`, but silently and as fast as possible.
  virtual void skip(Ticks ticks) = 0;

  /// Called instead of `skip` on a scene's copy for another scale, after `original` has advanced by
  /// `ticks`. If the state depends on when files are read, copy the original's state here.
  virtual void follow(const Scene& /*original*/, Ticks ticks) { skip(ticks); }

  /// Takes in what the scene's own jobs have made. It is called even while the run is paused.
  /// Returns false while the picture is only a stand-in, such as one made for another size.
  virtual bool collect() { return true; }

  /// Adds the scene's picture to the list. It must allocate nothing once the list has grown to fit.
  virtual void draw(DrawList& list, const Frame& frame) const = 0;

  /// Draws only the scene's counters or score, if it has any.
  virtual void draw_counters(DrawList& /*list*/) const {}

  virtual Facts describe(const Frame& frame) const = 0;

  /// Adjusts the drawing so that the picture repeats after that many ticks, until the next `adapt`.
  /// The state is not affected. Returns false if the scene can't loop.
  virtual bool loop(double /*ticks*/) { return false; }

  /// For how many seconds the picture that was last drawn will stay as it is.
  virtual double rest_s() const { return 0; }

  /// If the context has `shows_errors`, a failing script does not throw. It keeps its last good
  /// picture, and this returns the error message.
  virtual std::string error() const { return {}; }

  /// Null unless the scene shows photos.
  virtual Browser* browser() { return nullptr; }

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
  double headroom = 0;        ///< the share of the height, at the top, that a clock must leave free
  bool calms_itself = false;  ///< with reduced motion it holds still, and need not be paused
  bool draws_all_scales = false;  ///< it heeds `Frame::scale_index`, and needs no copies
  /// The core scenes are those of `all_choices`. A user's script may take the name of any other.
  bool is_core = false;

  std::string folder{};    ///< a script's folder, if its name is not enough to find it
  std::string error{};     ///< why a script could not be read, so that its settings are unknown
  bool is_unread = false;  ///< a user's script that will be read when it is first needed

  std::string name() const { return std::string(scene_of_heading(settings.name())); }
  bool is_script() const { return settings.name().starts_with(script_heading); }
  /// Compares types of different catalogs. Names won't do: a script may be named like `no_scene`.
  bool is_same_scene_as(const SceneType& other) const {
    return settings.name() == other.settings.name();
  }
};

template <typename SceneClass>
std::unique_ptr<Scene> create_scene(Seed seed, const SceneContext& context, const Toolbox& tools) {
  return std::make_unique<SceneClass>(seed, context, tools);
}

}  // namespace lull
