include(FetchContent)

# Declares a header-only library: the copy under TSAM_PREFIX if there is one, else a pinned release.
function(add_header_library name header url sha256)
  find_path(${name}_include ${header} HINTS ${TSAM_PREFIX}/include ${TSAM_PREFIX}/Library/include
            PATH_SUFFIXES eigen3 NO_CMAKE_FIND_ROOT_PATH NO_DEFAULT_PATH)
  if(NOT ${name}_include)
    FetchContent_Declare(${name} URL ${url} URL_HASH SHA256=${sha256} SOURCE_SUBDIR headers-only)
    FetchContent_MakeAvailable(${name})
    set(${name}_include ${${name}_SOURCE_DIR})
  endif()
  add_library(${name} INTERFACE)
  target_include_directories(${name} SYSTEM INTERFACE ${${name}_include})
endfunction()

add_header_library(doctest doctest/doctest.h https://github.com/onqtam/doctest/archive/v2.5.2.zip
                   988fd276cd1c2786790776cd8d9715766d21b45718256bff123a30379a6352a7)
add_header_library(eigen Eigen/Core
                   https://gitlab.com/libeigen/eigen/-/archive/5.0.1/eigen-5.0.1.tar.gz
                   e9c326dc8c05cd1e044c71f30f1b2e34a6161a3b6ecf445d56b53ff1669e3dec)
add_header_library(boost boost/version.hpp
                   https://archives.boost.io/release/1.91.0/source/boost_1_91_0.tar.bz2
                   de5e6b0e4913395c6bdfa90537febd9028ea4c0735d2cdb0cd9b45d5f51264f5)
target_compile_definitions(boost INTERFACE BOOST_MATH_STANDALONE)
