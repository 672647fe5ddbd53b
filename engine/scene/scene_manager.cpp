#include "engine/scene/scene_manager.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "engine/core/formatted.hpp"
#include "engine/core/math.hpp"
#include "engine/core/wording.hpp"

namespace lull {
namespace {

/// Long enough for a slow machine, and short enough that two scenes seldom share the memory.
constexpr Ticks preparation_length = Ticks{10} * ticks_per_second;

class Black final : public Scene {
 public:
  Black(Seed /*seed*/, const SceneContext& /*context*/, Art& /*art*/) {}

  void adapt(const SceneContext& /*context*/) override {}
  void tick() override {}
  void skip(Ticks /*ticks*/) override {}
  void draw(DrawList& list, const Frame& /*frame*/) const override { list.add_background(black); }
  Facts describe(const Frame& /*frame*/) const override { return {}; }
  double rest_s() const override { return std::numeric_limits<double>::infinity(); }
};

}  // namespace

const SceneType& no_scene() {
  static const SceneType type{"Off", "", Section("off"), create_scene<Black>};
  return type;
}

template <typename Work>
void SceneManager::with(Slot& slot, Work work) {
  try {
    if (slot) work(*slot);
  } catch (const std::exception& fault) {
    if (!services_.warn) throw;
    put_aside(slot, fault);
  }
}

template <typename Work>
void SceneManager::with_each(Work work) {
  for (Slot* slot : {&fading_, &shown_, &awaited_, &next_}) with(*slot, work);
}

SceneManager::SceneManager(Playlist playlist, Seed seed, SceneContext context,
                           SceneServices services)
    : context_(std::move(context)), services_(std::move(services)) {
  restart(std::move(playlist), seed);
}

void SceneManager::restart(Playlist playlist, Seed seed) {
  playlist_ = std::move(playlist);
  seed_ = seed;
  ticks_ = 0;
  earlier_rounds_ = 0;
  next_.reset();
  faulty_.clear();
  begin_turn(0, false);
  show_awaited_scene();
  collect();
}

void SceneManager::adapt(const SceneContext& context) {
  if (context == context_) return;
  context_ = context;
  with_each([&](SceneSlot& slot) { slot.adapt(context_); });
  // The change may be what mends a scene.
  if (std::exchange(faulty_, {}).contains(look_of_turn(playlist_, seed_, turn_).type)) {
    awaited_ = make(turn_);
    turn_fades_ = false;
  }
}

void SceneManager::set_playlist(const Playlist& playlist) {
  if (playlist == playlist_) return;
  earlier_rounds_ += cycles() ? turn_ / std::ssize(playlist_.looks) + 1 : 0;
  playlist_ = playlist;
  fading_.reset();
  next_.reset();
  turn_ticks_ = 0;
  SceneSlot& current = *(awaited_ ? awaited_ : shown_);
  for (turn_ = 0; turn_ < std::ssize(playlist_.looks); ++turn_) {
    const Look& look = look_of_turn(playlist_, seed_, turn_);
    if (look.type == &current.type() && look.preset == current.look().preset)
      return current.adapt(context_, look);
  }
  begin_turn(0, false);
  collect();
}

void SceneManager::reload(const Catalog& catalog) {
  services_.catalog = catalog;
  for (Look& look : playlist_.looks) {
    if (look.type != &no_scene()) look.type = &catalog.named(look.type->name());
  }
  next_.reset();
  faulty_.clear();
  awaited_ = make(turn_);
  turn_fades_ = false;
  player_.hand_back();
}

void SceneManager::next() {
  begin_turn(turn_ + 1, false);
  collect();
}

void SceneManager::go_to(std::size_t index) {
  if (index >= playlist_.looks.size()) return;
  std::int64_t turn = turn_;
  while (&look_of_turn(playlist_, seed_, turn) != &playlist_.looks[index]) ++turn;
  if (turn != turn_) begin_turn(turn, false);
  collect();
}

void SceneManager::advance(Ticks ticks, bool audible) {
  with(shown_, [&](const SceneSlot& slot) {
    // While a scene only fills in, it plays itself.
    if (Scene* scene = slot.scene())
      awaited_ ? scene->steer(std::nullopt) : player_.control(*scene);
  });
  for (Ticks i = 0; i < ticks; ++i) {
    with(shown_, [&](SceneSlot& slot) { audible ? slot.tick() : slot.skip(1); });
    for (Slot* unheard : {&fading_, &awaited_})
      with(*unheard, [](SceneSlot& slot) { slot.skip(1); });
    count(1);
    if (awaited_) collect();
  }
  with(shown_, [&](const SceneSlot& slot) {
    if (slot.scene() == nullptr || !player_.is_in_a_game()) return;
    turn_ticks_ = 0;  // a whole turn follows a game, in which another can be started
    player_.follow(*slot.scene(), ticks);
  });
}

void SceneManager::skip(Ticks ticks) {
  catch_up();  // a change comes before the ticks that follow it
  if (cycles()) turn_ticks_ = std::min(turn_ticks_, playlist_.turn_length - 1);
  if (const Ticks passed = ticks_passed_over(ticks); passed > 0) {
    ticks_ += passed;
    ticks -= passed;
    begin_turn(turn_ + (turn_ticks_ + passed) / playlist_.turn_length, false);
  }
  for (show_awaited_scene(); ticks > 0; show_awaited_scene()) {
    const Ticks span = cycles() ? std::min(ticks, playlist_.turn_length - turn_ticks_) : ticks;
    with(shown_, [&](SceneSlot& slot) { slot.skip(span); });
    with(fading_, [&](SceneSlot& slot) { slot.skip(std::min(span, fade_length)); });
    count(span);
    ticks -= span;
  }
  catch_up();
}

/// Turns don't depend on each other, so a jump may start with the first that still shows at its
/// end.
Ticks SceneManager::ticks_passed_over(Ticks jump) const {
  if (!cycles()) return 0;
  const Ticks played = std::min(turn_ticks_, playlist_.turn_length - 1);
  const std::int64_t turns = (played + jump - fade_length) / playlist_.turn_length;
  return turns > 0 ? turns * playlist_.turn_length - played : 0;
}

bool SceneManager::loop(double ticks) {
  const bool turn_ends =
      cycles() && static_cast<double>(playlist_.turn_length - turn_ticks_) <= ticks;
  return !fading_ && !turn_ends && shown_->scene() != nullptr && shown_->scene()->loop(ticks);
}

bool SceneManager::collect() {
  with(awaited_, [](SceneSlot& slot) { slot.catch_up(); });
  with_each([](SceneSlot& slot) { slot.collect(); });
  const bool is_ready = awaited_ && awaited_->scene() != nullptr;
  if (is_ready && (mistake().empty() || type().name() != shown_type().name())) show_awaited_scene();
  return shown_->scene() != nullptr && (!fading_ || fading_->scene() != nullptr);
}

void SceneManager::catch_up() {
  put_aside_.clear();
  // A scene whose turn is over only fills in. Taking it away would stop the picture.
  const SceneSlot* filling_in = awaited_ ? shown_.get() : nullptr;
  with_each([&](SceneSlot& slot) {
    if (&slot != filling_in) slot.catch_up();
  });
}

void SceneManager::prepare_next() {
  if (!next_ && cycles() && playlist_.turn_length - turn_ticks_ <= preparation_length) {
    next_ = make(turn_ + 1, playlist_.turn_length - turn_ticks_);
  }
}

double SceneManager::fade(const Frame& frame) const {
  return fading_ ? smoothstep(0, fade_length, static_cast<double>(shown_ticks_) - frame.lag) : 1;
}

void SceneManager::draw(DrawList& list, const Frame& frame) {
  const double share = fade(frame);
  if (fading_) draw(fading_, list, frame, 1 - share);
  draw(shown_, list, frame, share);
}

void SceneManager::draw(Slot& slot, DrawList& list, const Frame& frame, double opacity) {
  const DrawList::Layer layer(list, opacity);
  const DrawList::Mark start = list.mark();
  bool drawn = false;
  with(slot, [&](const SceneSlot& here) {
    if (here.scene() != nullptr) here.scene()->draw(list, frame);
    drawn = here.scene() != nullptr;
  });
  if (drawn) return;
  list.rewind(start);
  list.add_background(black);
}

Facts SceneManager::describe(const Frame& frame) {
  Facts facts;
  with(shown_, [&](const SceneSlot& slot) {
    if (slot.scene() != nullptr) facts = slot.scene()->describe(frame);
  });
  return facts;
}

double SceneManager::rest_s() const {
  if (fading_ || awaited_ || shown_->scene() == nullptr) return 0;
  const double rest = shown_->scene()->rest_s();
  return cycles() ? std::min(rest, to_seconds(playlist_.turn_length - turn_ticks_)) : rest;
}

std::string SceneManager::mistake() const {
  const Scene* scene = (awaited_ ? awaited_ : shown_)->scene();
  return scene == nullptr ? std::string() : scene->mistake();
}

bool SceneManager::cycles() const {
  return !held_ && !player_.plays() && playlist_.turn_length > 0 && playlist_.looks.size() > 1;
}

SceneManager::Slot SceneManager::make(std::int64_t turn, Ticks ticks_until_start) {
  const std::int64_t round = turn / std::ssize(playlist_.looks);
  const Look look = working_look_of(turn);
  return std::make_unique<SceneSlot>(
      look, seed_ + static_cast<Seed>(round), context_,
      Rounds{earlier_rounds_ + round, playlist_.turn_length, ticks_ + ticks_until_start},
      services_.art, services_.background);
}

/// The turn's own, else another of the playlist, else any.
Look SceneManager::working_look_of(std::int64_t turn) const {
  if (const Look& own = look_of_turn(playlist_, seed_, turn); !faulty_.contains(own.type))
    return own;
  for (const Look& look : playlist_.looks) {
    if (!faulty_.contains(look.type)) return look;
  }
  for (const SceneType& type : catalog().types()) {
    if (!faulty_.contains(&type)) return {&type};
  }
  return {&no_scene()};
}

void SceneManager::begin_turn(std::int64_t turn, bool fades) {
  awaited_ = next_ && turn == turn_ + 1 ? std::move(next_) : make(turn);
  next_.reset();
  turn_ = turn;
  turn_ticks_ = 0;
  turn_fades_ = fades;
  player_.hand_back();
}

void SceneManager::show_awaited_scene() {
  if (!awaited_) return;
  fading_.reset();
  if (turn_fades_) fading_ = std::move(shown_);
  shown_ = std::move(awaited_);
  shown_ticks_ = 0;
}

void SceneManager::count(Ticks ticks) {
  ticks_ += ticks;
  turn_ticks_ += ticks;
  shown_ticks_ += ticks;
  if (shown_ticks_ >= fade_length) fading_.reset();
  if (cycles() && turn_ticks_ >= playlist_.turn_length) begin_turn(turn_ + 1, true);
}

void SceneManager::put_aside(Slot& slot, const std::exception& fault) {
  const SceneType& type = slot->type();
  faulty_.insert(&type);
  services_.warn(formatted("the {} scene failed: {}; carrying on without it", type.name(),
                           printable(fault.what())));
  put_aside_.push_back(std::move(slot));
  slot = &slot == &shown_ || &slot == &awaited_ ? make(turn_) : nullptr;
}

}  // namespace lull
