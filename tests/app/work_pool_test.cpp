#include "app/base/work_pool.hpp"

#include <gtest/gtest.h>

#include <atomic>

#include "app/base/clock.hpp"

namespace lull::test {
namespace {

constexpr std::chrono::hours for_ever(1);

void wait_to_be_cancelled() {
  wait_until([] { return false; }, for_ever);
}

/// Where there is no futex, as on Windows, GCC 12's `std::latch` can sleep through its release.
class Latch {
 public:
  explicit Latch(int count) : count_(count) {}

  void count_down() { --count_; }
  bool is_open() const { return count_ <= 0; }
  void wait() const {
    while (!is_open()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }

 private:
  std::atomic<int> count_;
};

TEST(WorkPool, GivesAResultOrWhatWasThrown) {
  WorkPool pool;
  EXPECT_EQ(pool.run([] { return 7; }).take(), 7);
  EXPECT_THROW(pool.run([] { throw std::range_error("no"); }).take(), std::range_error);
}

TEST(WorkPool, JobsThatWaitHoldUpNoOther) {
  constexpr int count = 20;
  Latch all_running(count);
  WorkPool pool;
  std::vector<Job<void>> jobs(count);
  for (Job<void>& job : jobs)
    job = pool.run([&] {
      all_running.count_down();
      all_running.wait();
    });
  for (Job<void>& job : jobs) job.take();
  EXPECT_TRUE(all_running.is_open());
}

TEST(WorkPool, DroppingAJobCancelsItAndItsEndIsAnnounced) {
  Latch started(1);
  Latch announced(1);
  std::weak_ptr<int> held_by_job;
  WorkPool pool;
  pool.set_listener([&] { announced.count_down(); });
  {
    auto value = std::make_shared<int>();
    held_by_job = value;
    const Job<void> job = pool.run([&, value = std::move(value)] {
      started.count_down();
      wait_to_be_cancelled();
    });
    started.wait();
  }
  announced.wait();
  EXPECT_TRUE(held_by_job.expired());
}

TEST(WorkPool, ItsEndCancelsJobsButFinishesThoseThatMustFinish) {
  Job<void> cancellable;
  bool saved = false;
  {
    WorkPool pool;
    cancellable = pool.run(wait_to_be_cancelled);
    pool.run_to_end([&] {
      wait_until([&] { return cancellable.is_done(); }, for_ever);
      saved = true;
    });
  }
  EXPECT_THROW(cancellable.take(), Cancelled);
  EXPECT_TRUE(saved);
}

TEST(WorkPool, SaysWhenAJobCannotBeCancelled) {
  Latch started(1);
  Latch disk_answers(1);
  WorkPool pool;
  const Job<void> job = pool.run([&] {
    started.count_down();
    disk_answers.wait();
  });
  started.wait();
  EXPECT_FALSE(pool.shut_down({}));
  disk_answers.count_down();
  EXPECT_TRUE(pool.shut_down(for_ever));
}

}  // namespace
}  // namespace lull::test
