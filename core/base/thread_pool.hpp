#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace tsam {

/// A fork-join pool that runs a fixed number of short tasks repeatedly. For cache affinity each
/// thread starts with the same tasks in every call, and then steals work from the others. A call
/// takes less time than waking a blocked thread, so idle threads spin before they block.
class ThreadPool {
 public:
  /// `thread_count` includes the calling thread, so a value of 1 starts no worker. It is clamped to
  /// [1, task_count].
  ThreadPool(size_t thread_count, size_t task_count);
  ~ThreadPool();
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;

  /// Calls task(0) … task(task_count − 1) and waits for all of them. The thread that owns
  /// `priority_task`, which should be the longest task, runs it first. Tasks must not throw.
  void run_tasks(size_t priority_task, const std::function<void(size_t)>& task);

 private:
  struct alignas(64) TaskState {
    std::atomic<bool> is_unclaimed = false;
  };

  void run_pending_tasks(size_t thread_index);
  void try_run_task(size_t task_index);
  template <class Predicate>
  void wait_until(Predicate predicate);
  void wake_all();

  size_t thread_count_;
  std::vector<TaskState> task_states_;
  const std::function<void(size_t)>* task_ = nullptr;
  std::atomic<size_t> priority_task_ = 0;
  std::atomic<size_t> generation_ = 0;  // the number of calls to run_tasks
  std::atomic<size_t> pending_count_ = 0;
  std::atomic<bool> is_stopping_ = false;
  std::mutex mutex_;
  std::condition_variable state_changed_;
  std::vector<std::thread> workers_;
};

}  // namespace tsam
