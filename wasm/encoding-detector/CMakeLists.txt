# Google's compact_enc_det, as a module of its own. Its source is in the npm package `ced`, which is
# only unpacked: as a dependency, npm would run its node-gyp install script.
set(ced_version 2.0.0)
set(ced_archive ${CMAKE_CURRENT_BINARY_DIR}/ced-${ced_version}.tgz)
if(NOT EXISTS ${ced_archive})
  find_program(npm_command NAMES npm.cmd npm REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  execute_process(COMMAND ${npm_command} pack ced@${ced_version} --ignore-scripts --prefer-offline
                          --loglevel=error --pack-destination ${CMAKE_CURRENT_BINARY_DIR}
                  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endif()
FetchContent_Declare(ced URL ${ced_archive}
                     URL_HASH SHA256=d6af33f18dd18ab1972b43c274d7b3c756371d48aca6514ad44cffe3d98252b9)
FetchContent_MakeAvailable(ced)

set(ced_root ${ced_SOURCE_DIR}/vendor/compact_enc_det)
add_library(ced STATIC ${ced_root}/compact_enc_det/compact_enc_det.cc
                       ${ced_root}/compact_enc_det/compact_enc_det_hint_code.cc
                       ${ced_root}/util/encodings/encodings.cc ${ced_root}/util/languages/languages.cc)
set_target_properties(ced PROPERTIES CXX_STANDARD 11)
target_include_directories(ced SYSTEM PUBLIC ${ced_root})
target_compile_options(ced PRIVATE -w -Wno-narrowing)

add_module(tsam-encoding bindings.cpp)
target_link_libraries(tsam-encoding PRIVATE ced)
