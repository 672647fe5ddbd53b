#include "engine/scene/scene_manager.hpp"

#include <utility>

namespace lull {

template <typename Work>
void SceneManager::for_each_slot(Work work) {
  for (Slot* slot : {&crossfade_.fading, &crossfade_.shown, &loading_, &next_}) {
    if (*slot) work(**slot);
    if (!*slot || !(*slot)->failure()) continue;
    failed_.add((*slot)->type(), (*slot)->failure());
    *slot = slot == &crossfade_.shown || slot == &loading_ ? make(turns_.current()) : nullptr;
  }
}

void SceneManager::replace_failed_scenes() {
  for_each_slot([](SceneSlot& /*slot*/) {});
}

SceneManager::SceneManager(Playlist playlist, Seed seed, SceneContext context,
                           SceneServices services)
    : context_(std::move(context)),
      services_(std::move(services)),
      turns_(playlist, seed),
      failed_(services_.warn) {
  restart(std::move(playlist), seed);
}

void SceneManager::restart(Playlist playlist, Seed seed) {
  turns_ = {std::move(playlist), seed};
  ticks_ = 0;
  next_.reset();
  failed_.clear();
  begin_turn(0, false);
  show_loading_scene();
  collect();
}

void SceneManager::adapt(const SceneContext& context) {
  if (context == context_) return;
  context_ = context;
  for_each_slot([&](SceneSlot& slot) { slot.adapt(context_); });
  // The change may fix a scene that failed, so each gets another try.
  const bool current_has_failed = failed_.contains(*turns_.look_of(turns_.current()).type);
  failed_.clear();
  if (current_has_failed) start(make(turns_.current()), false);
}

void SceneManager::set_playlist(const Playlist& playlist) {
  if (turns_.take_if_unchanged(playlist)) return;
  crossfade_.fading.reset();
  next_.reset();
  if (!turns_.change_playlist(playlist, current().look())) return go_to_turn(0);
  current().adapt(context_, turns_.look_of(turns_.current()));
}

void SceneManager::reload(const Catalog& catalog) {
  services_.catalog = catalog;
  turns_.use_types_of(catalog);
  next_.reset();
  failed_.clear();
  start(make(turns_.current()), false);
}

void SceneManager::go_to(std::size_t index) {
  const std::vector<Look>& looks = turns_.playlist().looks;
  if (index >= looks.size()) return;
  std::int64_t turn = turns_.current();
  while (&turns_.look_of(turn) != &looks[index]) ++turn;
  if (turn != turns_.current()) go_to_turn(turn);
}

void SceneManager::advance(Ticks ticks, bool audible) {
  for (Ticks i = 0; i < ticks; ++i) {
    for_each_slot([&](SceneSlot& slot) {
      if (&slot == next_.get()) return;
      const bool is_heard = audible && &slot == crossfade_.shown.get();
      is_heard ? slot.tick() : slot.skip(1);
    });
    add_ticks(1);
    if (loading_) collect();
  }
}

void SceneManager::skip(Ticks ticks) {
  catch_up();  // apply any pending change before the ticks that follow it
  if (const Ticks passed = ticks_passed_over(ticks); passed > 0) {
    ticks_ += passed;
    ticks -= passed;
    const Ticks whole_turns = (passed - turns_.ticks_left()) / turns_.playlist().turn_length;
    begin_turn(turns_.current() + 1 + whole_turns, false);
  }
  for (show_loading_scene(); ticks > 0; show_loading_scene()) {
    const Ticks span = std::min(ticks, turns_.ticks_left());
    crossfade_.shown->skip(span);
    if (crossfade_.fading) crossfade_.fading->skip(std::min(span, Crossfade::length));
    replace_failed_scenes();
    add_ticks(span);
    ticks -= span;
  }
  catch_up();
}

/// Turns don't depend on each other, so a jump can begin with the first turn that is still visible
/// when the jump ends.
Ticks SceneManager::ticks_passed_over(Ticks jump) const {
  const Ticks unseen = jump - Crossfade::length;
  if (unseen < turns_.ticks_left()) return 0;
  return unseen - (unseen - turns_.ticks_left()) % turns_.playlist().turn_length;
}

bool SceneManager::loop(double ticks) {
  bool loops = false;
  if (!crossfade_.fading && static_cast<double>(turns_.ticks_left()) > ticks)
    use_shown_scene([&](Scene& scene) { loops = scene.loop(ticks); });
  return loops;
}

bool SceneManager::collect() {
  if (loading_) loading_->catch_up();
  for_each_slot([](SceneSlot& slot) { slot.collect(); });
  const bool is_loaded = loading_ && loading_->scene() != nullptr;
  if (is_loaded && (error().empty() || !type().is_same_scene_as(*shown_look().type)))
    show_loading_scene();
  use_shown_scene([&](Scene& scene) { shows_stand_in_ = !scene.collect(); });
  return crossfade_.shown->scene() != nullptr &&
         (!crossfade_.fading || crossfade_.fading->scene() != nullptr);
}

void SceneManager::catch_up() {
  for_each_slot([&](SceneSlot& slot) {
    // While the next scene loads, leave the old one alone. It is about to be replaced, and sending
    // it to the background would freeze the picture.
    if (!loading_ || &slot != crossfade_.shown.get()) slot.catch_up();
  });
}

void SceneManager::prepare_next() {
  // Long enough for a slow machine to load a scene, but short, so that two are seldom in memory.
  constexpr Ticks lead_time = Ticks{10} * ticks_per_second;
  if (!next_ && turns_.ticks_left() <= lead_time)
    next_ = make(turns_.current() + 1, turns_.ticks_left());
}

void SceneManager::draw(DrawList& list, const Frame& frame) {
  crossfade_.draw(list, frame);
  replace_failed_scenes();
}

void SceneManager::use_shown_scene(const std::function<void(Scene&)>& work) {
  crossfade_.shown->use(work);
  replace_failed_scenes();
}

Facts SceneManager::describe(const Frame& frame) {
  Facts facts;
  use_shown_scene([&](const Scene& scene) { facts = scene.describe(frame); });
  return facts;
}

double SceneManager::rest_s() const {
  const Scene* scene = crossfade_.shown->scene();
  if (crossfade_.fading || loading_ || scene == nullptr) return 0;
  return std::min(scene->rest_s(), to_seconds(turns_.ticks_left()));
}

std::string SceneManager::error() const {
  return current().scene() == nullptr ? std::string() : current().scene()->error();
}

SceneManager::Slot SceneManager::make(std::int64_t turn, Ticks ticks_until_start) {
  const Playlist& playlist = turns_.playlist();
  const Ticks turn_length = playlist.looks.size() > 1 ? playlist.turn_length : 0;
  return std::make_unique<SceneSlot>(
      failed_.working_look(turns_.look_of(turn), playlist, services_.catalog), turns_.seed_of(turn),
      context_, Rounds{turns_.rounds_before(turn), turn_length, ticks_ + ticks_until_start},
      services_.tools, services_.background);
}

void SceneManager::start(Slot slot, bool fades) {
  loading_ = std::move(slot);
  loading_scene_fades_ = fades;
  ++scenes_started_;
}

void SceneManager::begin_turn(std::int64_t turn, bool fades) {
  start(next_ && turn == turns_.current() + 1 ? std::move(next_) : make(turn), fades);
  next_.reset();
  turns_.begin(turn);
}

void SceneManager::go_to_turn(std::int64_t turn) {
  begin_turn(turn, false);
  collect();
}

void SceneManager::show_loading_scene() {
  if (loading_) crossfade_.show(std::move(loading_), loading_scene_fades_);
}

void SceneManager::add_ticks(Ticks ticks) {
  ticks_ += ticks;
  crossfade_.add_ticks(ticks);
  if (turns_.add_ticks(ticks)) begin_turn(turns_.current() + 1, true);
}

}  // namespace lull
