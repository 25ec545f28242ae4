function(add_module name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE embind)
  # No eval, so that the page runs under a strict content security policy.
  target_link_options(${name} PRIVATE -sMODULARIZE -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
                      -sEXPORT_EXCEPTION_HANDLING_HELPERS -sFILESYSTEM=0 "SHELL:--emit-tsd ${name}.d.ts")
endfunction()

file(GLOB binding_sources CONFIGURE_DEPENDS *.cpp)
add_module(tsam ${binding_sources})
target_link_libraries(tsam PRIVATE core)

# The sampler alone, once more, on shared memory. It is loaded only for a large fit.
add_module(tsam-threads corpus.cpp sampling.cpp ${sampler_sources})
target_include_directories(tsam-threads PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(tsam-threads PRIVATE boost)
target_compile_options(tsam-threads PRIVATE -pthread)
target_link_options(tsam-threads PRIVATE -pthread -sPTHREAD_POOL_SIZE=Module.poolSize
                    -sEXPORTED_RUNTIME_METHODS=PThread
                    --js-library=${PROJECT_SOURCE_DIR}/web/tools/toolchain/no-wait-async.js
                    -sDEFAULT_PTHREAD_STACK_SIZE=256KB -Wno-pthreads-mem-growth)

add_subdirectory(encoding-detector)
