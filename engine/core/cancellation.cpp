#include "engine/core/cancellation.hpp"

namespace lull {
namespace {

thread_local const std::atomic<bool>* cancellation_flag = nullptr;

}  // namespace

bool is_cancelled() { return cancellation_flag != nullptr && *cancellation_flag; }

CancellationScope::CancellationScope(const std::atomic<bool>& flag) : outer_(cancellation_flag) {
  cancellation_flag = &flag;
}

CancellationScope::~CancellationScope() { cancellation_flag = outer_; }

}  // namespace lull
