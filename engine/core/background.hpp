// Where slow work goes, so that the loop need not wait for it.
#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <type_traits>

namespace lull {

class Background {
 public:
  virtual ~Background() = default;

  /// The result, or what the work threw, arrives in the future. Dropping that abandons the work
  /// without stopping it, so it must own all that it uses, but for what outlives the background.
  template <typename Work>
  auto run(Work work) {
    return submit(std::move(work), false);
  }
  /// The same for work that the program waits for before it ends, such as writing a file.
  template <typename Work>
  auto run_to_end(Work work) {
    return submit(std::move(work), true);
  }

 private:
  template <typename Work>
  std::future<std::invoke_result_t<Work&>> submit(Work work, bool must_finish) {
    auto task =
        std::make_shared<std::packaged_task<std::invoke_result_t<Work&>()>>(std::move(work));
    auto result = task->get_future();
    start([task] { (*task)(); }, must_finish);
    return result;
  }

  virtual void start(std::function<void()> job, bool must_finish) = 0;
};

/// Does each job on the spot, for runs that have no loop to keep going.
class InlineBackground final : public Background {
  void start(std::function<void()> job, bool /*must_finish*/) override { job(); }
};

template <typename Future>
bool has_arrived(const Future& result) {
  return result.valid() && result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace lull
