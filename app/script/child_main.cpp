// The code of the child process that runs a user's script. It answers the requests of its parent,
// the main Lull process, and ends itself if the script is too slow.
#include <iostream>
#include <unordered_map>

#include "app/base/clock.hpp"
#include "app/base/work_pool.hpp"
#include "app/os/interruption.hpp"
#include "app/os/system.hpp"
#include "app/script/child_runner.hpp"
#include "app/script/program.hpp"
#include "engine/core/bad_input.hpp"

namespace lull::script {
namespace {

/// Sends a reply to the parent. Any thread may call it.
void send(const Reply& reply) {
  static std::mutex one_at_a_time;
  const std::lock_guard lock(one_at_a_time);
  // Exit if the parent has gone, since nothing else would ever stop the script.
  if (!write_message(std::cout, reply)) os::end_at_once(0);
}

/// Polls the script a few times a second from another thread. If the script is too slow, it sends
/// an error and ends the process. It measures processor time, so neither a busy machine nor a
/// suspend counts against the script.
class Watchdog {
 public:
  /// Must be constructed on the thread that runs the script, which is the thread it will interrupt.
  explicit Watchdog(std::shared_ptr<WatchedState> status)
      : status_(std::move(status)), start_counting_(os::interrupter_of_this_thread([this] {
          if (lua_State* script = status_->coroutine) Sandbox::start_counting(script);
        })) {}

  /// Must be called as each request begins, and again as it ends.
  void step() { ++steps_; }

  void poll() {
    constexpr double longest_delay_s = 3;
    const std::uint64_t steps = steps_;
    const double used_s = to_seconds(os::processor_time());
    const Ticks ticks = status_->ticks;
    // The delay is the processor time used, less half a tick's duration for each tick that was run.
    // Time spent in our code, such as reading pictures and making sprites, is counted at a third.
    delay_s_ +=
        (used_s - used_s_) / (status_->is_in_our_code ? 3 : 1) - to_seconds(ticks - ticks_) / 2;
    const bool is_on_same_request = steps % 2 == 1 && steps == seen_steps_;
    if (delay_s_ < 0 || !is_on_same_request) delay_s_ = 0;
    seen_steps_ = steps;
    used_s_ = used_s;
    ticks_ = ticks;
    if (!is_on_same_request) return;
    start_counting_();
    if (delay_s_ < longest_delay_s) return send(StillWorking());
    send(
        Failed{formatted("{}the scene is too slow, and fell behind by over the limit of {} seconds",
                         status_->place(), longest_delay_s)});
    os::end_at_once(0);  // the parent kills the child only at its next frame, maybe in hours
  }

 private:
  std::shared_ptr<WatchedState> status_;
  std::function<void()> start_counting_;
  std::atomic<std::uint64_t> steps_ = 0;  ///< odd during a request
  double delay_s_ = 0;
  // The values at the last poll.
  std::uint64_t seen_steps_ = 0;
  double used_s_ = 0;
  Ticks ticks_ = 0;
};

class Server {
 public:
  explicit Server(std::shared_ptr<WatchedState> status) : status_(std::move(status)) {}

  Reply operator()(const Opening& opening) {
    const auto print = [](const std::string& line) { send(Printed{line}); };
    const Script script{Folder(to_path(opening.folder)), opening.seed, print};
    return program_.emplace(script, opening.context, status_).manifest();
  }

  Reply operator()(const Task& task) {
    program_.value().carry_out(task, output_);
    Result result{.facts = std::move(output_.facts)};
    if (task.draw_at_lag) add_picture(result);
    return result;
  }

 private:
  void add_picture(Result& result) {
    const DrawList& picture = output_.picture;
    result.background = picture.background();
    result.items.assign(picture.items().begin(), picture.items().end());
    result.quads.assign(picture.quads().begin(), picture.quads().end());
    result.rest_until_s = output_.rest_until_s;
    for (const Sprite& sprite : picture.sprites()) {
      result.sprite_ids.push_back(sprite.id());
      if (!sent_.insert_or_assign(sprite.id(), sprite.lifetime()).second) continue;
      result.new_sprites[sprite.id()] = cropped(sprite.bordered(), rect_at({1, 1}, sprite.size()));
    }
    // Dropped sprites are reported only along with new ones, when the parent needs more memory.
    if (result.new_sprites.empty()) return;
    std::erase_if(sent_, [&](const auto& entry) {
      if (entry.second.expired()) result.dropped_sprite_ids.push_back(entry.first);
      return entry.second.expired();
    });
  }

  std::shared_ptr<WatchedState> status_;
  std::optional<Program> program_;
  Output output_;
  /// The sprites that the parent has, by id.
  std::unordered_map<std::uint64_t, std::weak_ptr<const void>> sent_;
};

}  // namespace

void serve_parent() {
  std::ios::sync_with_stdio(false);
  const auto status = std::make_shared<WatchedState>();
  Server server(status);
  Watchdog watchdog(status);
  WorkPool pool;
  const Job<void> watching = pool.run([&] {
    for (; !is_cancelled(); std::this_thread::sleep_for(std::chrono::milliseconds(250)))
      watchdog.poll();
  });
  for (Request request; read_message(std::cin, request);) {
    watchdog.step();
    try {
      send(std::visit(server, request));
    } catch (const std::exception& error) {
      send(Failed{error.what(), dynamic_cast<const BadInput*>(&error) != nullptr});
    }
    watchdog.step();
  }
}

}  // namespace lull::script
