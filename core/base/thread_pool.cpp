#include "core/base/thread_pool.hpp"

#include <algorithm>

namespace tsam {
namespace {

// About 0.2 ms. A longer wait means that another process occupies a core, and further spinning
// would keep the awaited thread from being scheduled on this one.
constexpr int max_spin_count = 400'000;

}  // namespace

ThreadPool::ThreadPool(size_t thread_count, size_t task_count)
    : thread_count_(std::clamp<size_t>(thread_count, 1, task_count)), task_states_(task_count) {
  for (size_t thread_index = 1; thread_index < thread_count_; ++thread_index) {
    workers_.emplace_back([this, thread_index] {
      for (size_t last_generation = 0; !is_stopping_;) {
        wait_until([&] { return generation_ != last_generation || is_stopping_; });
        last_generation = generation_;
        run_pending_tasks(thread_index);
      }
    });
  }
}

ThreadPool::~ThreadPool() {
  is_stopping_ = true;
  wake_all();
  for (std::thread& worker : workers_) worker.join();
}

void ThreadPool::run_tasks(size_t priority_task, const std::function<void(size_t)>& task) {
  task_ = &task;
  priority_task_ = priority_task;
  pending_count_ = task_states_.size();
  for (TaskState& state : task_states_) state.is_unclaimed = true;
  ++generation_;
  wake_all();
  run_pending_tasks(0);
  wait_until([this] { return pending_count_ == 0; });
}

void ThreadPool::run_pending_tasks(size_t thread_index) {
  const size_t task_count = task_states_.size();
  const size_t begin = thread_index * task_count / thread_count_;
  const size_t end = (thread_index + 1) * task_count / thread_count_;
  if (const size_t i = priority_task_; i >= begin && i < end) try_run_task(i);
  for (size_t i = begin; i < end; ++i) try_run_task(i);
  // Work stealing runs in reverse order, to claim the tasks that their owners would reach last.
  for (size_t i = begin + task_count; i > end; --i) try_run_task((i - 1) % task_count);
}

void ThreadPool::try_run_task(size_t task_index) {
  std::atomic<bool>& is_unclaimed = task_states_[task_index].is_unclaimed;
  if (!is_unclaimed || !is_unclaimed.exchange(false)) return;
  (*task_)(task_index);
  if (--pending_count_ == 0) wake_all();
}

template <class Predicate>
void ThreadPool::wait_until(Predicate predicate) {
  for (int spin = 0; spin < max_spin_count; ++spin) {
    if (predicate()) return;
  }
  std::unique_lock lock(mutex_);
  state_changed_.wait(lock, predicate);
}

void ThreadPool::wake_all() {
  // The lock prevents a lost wakeup: no thread is between testing its predicate and blocking.
  const std::scoped_lock lock(mutex_);
  state_changed_.notify_all();
}

}  // namespace tsam
