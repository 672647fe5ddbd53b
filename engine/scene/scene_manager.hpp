// Runs a playlist of scenes: one at a time, each fading into the next.
//
// Turns follow the ticks alone. If a turn's scene is not made in time, the one before stays on show
// until it is. A scene that throws is put aside, and another stands in for it.
#pragma once

#include <map>
#include <set>

#include "engine/scene/catalog.hpp"
#include "engine/scene/player.hpp"
#include "engine/scene/playlist.hpp"
#include "engine/scene/scene_slot.hpp"

namespace lull {

/// What scenes are made with. Each part must outlive the background's work.
struct SceneServices {
  std::reference_wrapper<const Catalog> catalog;
  Art& art;
  Background& background;
  /// Is told of a scene that threw. Without it, the exception is passed on.
  std::function<void(const std::string&)> warn{};
};

/// Plain black, which no catalog lists: for hours that are off, and when every scene has thrown.
const SceneType& no_scene();

class SceneManager {
 public:
  static constexpr Ticks fade_length = Ticks{ticks_per_second} * 3 / 2;

  SceneManager(Playlist playlist, Seed seed, SceneContext context, SceneServices services);

  void restart(Playlist playlist, Seed seed);
  /// Takes effect with the next `catch_up`.
  void adapt(const SceneContext& context);
  /// The scene whose turn it is carries on if the new playlist has it from the same preset.
  void set_playlist(const Playlist& playlist);
  /// Makes this turn's scene anew, from a catalog that has every name of the last. The one on show
  /// stays until the new one is ready and has no mistake.
  void reload(const Catalog& catalog);
  /// Whether one has thrown, and is left out until the next `reload` or `adapt`.
  bool has_failed_scene() const { return !faulty_.empty(); }
  /// Ends this turn at once.
  void next();
  /// The same, for the next turn of a look, by its place in the playlist.
  void go_to(std::size_t index);
  /// While held, or played, a scene stays past its turn.
  void hold(bool held) { held_ = held; }

  /// They also lose the controls when the turn ends.
  Player& player() { return player_; }

  /// The ticks of one frame.
  void advance(Ticks ticks, bool audible);
  /// A jump, after which there may be nothing to draw until the background is done.
  void skip(Ticks ticks);
  /// How much of such a jump takes no work, as it passes over turns that will never be seen.
  Ticks ticks_passed_over(Ticks jump) const;

  /// As `Scene::loop`. It takes one scene that is alone on show for all that time.
  bool loop(double ticks);

  /// Takes in what the background has finished. True if there is a picture to draw.
  bool collect();
  /// Has the background bring the scenes up to date. Best just after a frame, as it takes them
  /// away.
  void catch_up();
  /// Has the background make the next scene, if its turn is near.
  void prepare_next();

  /// Plain black while there is no picture.
  void draw(DrawList& list, const Frame& frame);
  /// Of the scene on show; none while it is away.
  Facts describe(const Frame& frame);

  /// As `Scene::rest_s`, but never past a turn or within a fade.
  double rest_s() const;
  /// As `Scene::mistake`, of the scene whose turn it is.
  std::string mistake() const;

  const Catalog& catalog() const { return services_.catalog; }
  /// Whose turn it is.
  const SceneType& type() const { return (awaited_ ? awaited_ : shown_)->type(); }
  const SceneType& shown_type() const { return shown_->type(); }
  const Look& shown_look() const { return shown_->look(); }
  /// The one before, until the fade is over.
  const Look* fading_look() const { return fading_ ? &fading_->look() : nullptr; }
  /// How far the one on show has come in, from 0 to 1.
  double fade(const Frame& frame) const;
  const Playlist& playlist() const { return playlist_; }
  /// Since the start, over all turns.
  Ticks ticks() const { return ticks_; }

 private:
  using Slot = std::unique_ptr<SceneSlot>;

  bool cycles() const;
  Slot make(std::int64_t turn, Ticks ticks_until_start = 0);
  Look working_look_of(std::int64_t turn) const;
  void begin_turn(std::int64_t turn, bool fades);
  void show_awaited_scene();
  void count(Ticks ticks);
  void draw(Slot& slot, DrawList& list, const Frame& frame, double opacity);

  /// Calls `work` with the slot, if there is one, and contains what it throws.
  template <typename Work>
  void with(Slot& slot, Work work);
  template <typename Work>
  void with_each(Work work);
  void put_aside(Slot& slot, const std::exception& fault);

  Playlist playlist_;
  Seed seed_ = 0;
  SceneContext context_;
  SceneServices services_;

  Slot fading_;   ///< out, from the turn before
  Slot shown_;    ///< never none
  Slot awaited_;  ///< this turn's, until it can be shown
  Slot next_;     ///< the next turn's, made ahead
  /// Kept until `catch_up`, as a frame in the making may hold their sprites.
  std::vector<Slot> put_aside_;
  std::set<const SceneType*> faulty_;

  std::int64_t turn_ = 0;
  std::int64_t earlier_rounds_ = 0;  ///< of the playlists before this one
  Ticks ticks_ = 0;
  Ticks turn_ticks_ = 0;
  Ticks shown_ticks_ = 0;
  bool turn_fades_ = false;
  bool held_ = false;
  Player player_;
};

}  // namespace lull
