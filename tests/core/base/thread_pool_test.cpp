#include "core/base/thread_pool.hpp"

#include <doctest/doctest.h>

#include <chrono>
#include <latch>
#include <set>
#include <thread>
#include <vector>

using namespace tsam;

TEST_CASE("thread pool: with thread_count 1 the caller runs every task, priority_task first") {
  ThreadPool pool(1, 4);
  const std::thread::id caller_id = std::this_thread::get_id();
  std::vector<size_t> order;
  pool.run_tasks(2, [&](size_t task) {
    CHECK(std::this_thread::get_id() == caller_id);
    order.push_back(task);
  });
  CHECK(order == std::vector<size_t>{2, 0, 1, 3});
}

#if !defined(__EMSCRIPTEN__) || defined(__EMSCRIPTEN_PTHREADS__)

// The tasks write to non-atomic memory, so ThreadSanitizer reports any missing synchronization.

TEST_CASE("thread pool: each call runs every task exactly once") {
  constexpr size_t task_count = 7;
  for (const size_t thread_count : {0, 2, 3, 7, 20}) {
    CAPTURE(thread_count);
    ThreadPool pool(thread_count, task_count);
    std::vector<size_t> run_counts(task_count);
    for (size_t call = 1; call <= 100; ++call) {
      pool.run_tasks(call % task_count, [&](size_t task) { ++run_counts[task]; });
      REQUIRE(run_counts == std::vector(task_count, call));
    }
  }
}

TEST_CASE("thread pool: tasks run concurrently, also after the workers have been idle") {
  constexpr size_t thread_count = 3;
  ThreadPool pool(thread_count, thread_count);
  for (const int idle_milliseconds : {0, 100}) {
    std::this_thread::sleep_for(std::chrono::milliseconds(idle_milliseconds));
    std::latch all_started(thread_count);
    std::vector<std::thread::id> thread_ids(thread_count);
    pool.run_tasks(0, [&](size_t task) {
      thread_ids[task] = std::this_thread::get_id();
      all_started.arrive_and_wait();
    });
    CHECK(std::set(thread_ids.begin(), thread_ids.end()).size() == thread_count);
  }
}

TEST_CASE("thread pool: run_tasks waits for a slow task on a worker") {
  ThreadPool pool(2, 2);
  const std::thread::id caller_id = std::this_thread::get_id();
  std::latch all_started(2);
  bool is_finished = false;
  pool.run_tasks(0, [&](size_t) {
    all_started.arrive_and_wait();
    if (std::this_thread::get_id() == caller_id) return;
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    is_finished = true;
  });
  CHECK(is_finished);
}

TEST_CASE("thread pool: the destructor joins workers that never ran a task") {
  for (int trial = 0; trial < 20; ++trial) CHECK_NOTHROW(ThreadPool(3, 3));
}

#endif
