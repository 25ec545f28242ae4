cmake_minimum_required(VERSION 4.4)
project(tsam CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "GCC is version ${CMAKE_CXX_COMPILER_VERSION}; expected 16 or later")
endif()

set(TSAM_SANITIZERS "" CACHE STRING "The value of -fsanitize for a native build")
set(TSAM_PREFIX "" CACHE PATH "A prefix whose include directory has doctest, Eigen and Boost")

# Fused multiply-adds would make results depend on the processor.
add_compile_options(-Wall -Wextra -ffp-contract=off)
if(EMSCRIPTEN)
  # No -msse2: Eigen would then use x86 headers and assembly, which Emscripten cannot compile.
  add_compile_options(-msimd128 -fwasm-exceptions)
  add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB)
elseif(TSAM_SANITIZERS)
  add_compile_options(-O1 -g1 -fsanitize=${TSAM_SANITIZERS} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${TSAM_SANITIZERS})
endif()

include(web/tools/toolchain/libraries.cmake)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
add_library(core STATIC ${core_sources})
target_include_directories(core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(core PUBLIC eigen boost)

# The part of the core that runs on several threads.
set(sampler_sources ${core_sources})
list(FILTER sampler_sources INCLUDE REGEX "/core/(base/|mcmc/|models/tsam/|stats/assignment|corpus/corpus)")

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/core/*.cpp)
add_executable(core_tests EXCLUDE_FROM_ALL ${test_sources})
target_link_libraries(core_tests PRIVATE core doctest)

if(EMSCRIPTEN)
  add_subdirectory(wasm bindings)
  set_target_properties(core_tests PROPERTIES SUFFIX .cjs)
else()
  find_package(Threads REQUIRED)
  target_link_libraries(core PUBLIC Threads::Threads)

  list(FILTER test_sources INCLUDE REGEX "/tests/core/(main|support/|base/|models/tsam/chain)")
  add_executable(thread_tests EXCLUDE_FROM_ALL ${test_sources} ${sampler_sources})
  target_include_directories(thread_tests PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(thread_tests PRIVATE boost doctest Threads::Threads)
endif()
