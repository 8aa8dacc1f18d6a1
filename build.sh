#!/usr/bin/env bash
# Builds Foothill into build/, and can then run it or its tests.
set -euo pipefail

root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
build=$root/build
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
compiler=${CXX:-c++}

# Each entry is what to look for, then the Debian package that has it.
tools=("${compiler%% *}:g++" cmake:cmake ninja:ninja-build objcopy:binutils)
libraries=(
  fmt/core.h:libfmt-dev
  CLI/CLI.hpp:libcli11-dev
  elfutils/libdwfl.h:libdw-dev
  hwy/highway.h:libhwy-dev
  nlohmann/json.hpp:nlohmann-json3-dev
  libboost_context.so:libboost-context-dev
)
test_libraries=(gmock/gmock.h:libgmock-dev mpfr.h:libmpfr-dev rapidcheck.h:librapidcheck-dev)

usage() {
  cat <<'TEXT'
Usage: ./build.sh                  Build the product into build/
       ./build.sh --run ARGS...    Build, then run `foothill ARGS...`
       ./build.sh --test [ARGS...] Build the tests too, then run `ctest ARGS...`

As in the ops-math repository:
       ./build.sh --pkg            Write an operator package into build_out/
       ./build.sh --run_example OP eager|graph [cust]
                                   Run an operator's examples; with cust, against the installed package
       ./build.sh -u               Build and run the operators' unit tests
       ./build.sh --make_clean     Remove build/ and build_out/
  --ops=A,B               Folders in ops/, for --pkg and -u (default: all)
  --soc=SOC               ascend910b (the default), ascend910_93 or ascend950, for --pkg and --run_example
  --vendor_name=NAME      The package installs as vendors/NAME_math (default: custom)
  --gtest_filter=PATTERN  The unit tests to run
  --noexec                Build the examples or unit tests, but do not run them
  --experimental          Changes nothing, since all operators are in ops/
  -jN                     The number of jobs

Missing prerequisites are installed with apt where that is possible, and named otherwise.
CXX chooses the compiler of a first build, and CMAKE_BUILD_PARALLEL_LEVEL the number of jobs.

Example: ./build.sh --run logspace 0 3 4
TEXT
}

say() { echo "build.sh: $*" >&2; }

have_tool() { command -v "$1" >/dev/null; }

# shellcheck disable=SC2086 # CXX may hold several words.
have_library() {
  case $1 in
    *.so) [[ $($compiler -print-file-name="$1") == /* ]] ;;
    *) printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | $compiler -E -x c++ - &>/dev/null ;;
  esac
}

# missing CHECK ENTRY...: prints the packages of the entries that fail the check.
missing() {
  local entry
  for entry in "${@:2}"; do
    "$1" "${entry%:*}" || echo "${entry##*:}"
  done
}

apt_install() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120) package
  have_tool apt-get || return 1
  if ((EUID != 0)); then
    have_tool sudo && { [[ -t 2 ]] || sudo -n true 2>/dev/null; } || return 1
    apt=(sudo "${apt[@]}")
  fi
  say "installing $*"
  "${apt[@]}" update || say "could not update the package lists; trying with the old ones"
  "${apt[@]}" install -y --no-install-recommends "$@" && return
  # One package that this release lacks must not hold back the others.
  for package; do
    "${apt[@]}" install -y --no-install-recommends "$package" || true
  done
}

# provide CHECK ENTRY...: installs what is missing if it can, and prints what is then still missing.
provide() {
  local packages
  mapfile -t packages < <(missing "$@")
  ((${#packages[@]} > 0)) || return 0
  apt_install "${packages[@]}" >&2 || true
  missing "$@" | paste -sd ' '
}

ensure_prerequisites() {
  local absent
  absent=$(provide have_tool "${tools[@]}")
  if [[ -n $absent ]]; then
    say "these are missing, and could not be installed (Debian's names): $absent"
    exit 1
  fi
  # A build folder that has fetched its libraries has no use for the system's.
  [[ ! -d $build/_deps || $1 == tests ]] || return 0
  absent=$(provide have_library "${libraries[@]}")
  if [[ -n $absent ]]; then
    say "these are missing, so CMake will fetch them with git, except for libdw and MPFR (Debian's names): $absent"
  fi
}

cached() { grep -sqxF "$1" "$build/CMakeCache.txt"; }

# configure PRESET TRUE|FALSE: the second argument is what the preset makes of FOOTHILL_TESTS.
configure() {
  if ! cached "CMAKE_HOME_DIRECTORY:INTERNAL=$root" || ! cached "CMAKE_GENERATOR:INTERNAL=Ninja"; then
    rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles" # CMake refuses a folder that was moved or is not Ninja's.
  fi
  if [[ ! -f $build/build.ninja ]] || ! cached "FOOTHILL_TESTS:BOOL=$2" || ! cached "FOOTHILL_BENCHMARKS:BOOL=FALSE"; then
    cmake --preset "$1"
  fi
}

# build_preset PRESET TRUE|FALSE [TARGET...]
# A subshell, so that the caller keeps its directory and its standard input.
build_preset() (
  cd "$root"
  exec </dev/null
  mkdir -p "$build"
  if have_tool flock; then
    exec 9>"$build/.lock"
    flock 9
  fi
  ensure_prerequisites "$1"
  configure "$@"
  cmake --build "$build" --parallel "$jobs" ${3:+--target "${@:3}"}
)

misuse() {
  say "$@"
  usage >&2
  exit 2
}

# Standard output is left to what runs next.
build_quietly() {
  build_preset release FALSE | sed -u -e '/^ninja: no work to do/d' -e '/Re-checking globbed directories/d' >&2
}

case ${1-} in
  "")
    build_preset release FALSE
    ;;
  --run)
    build_quietly
    exec "$build/bin/foothill" "${@:2}"
    ;;
  --test)
    tools+=(makeself:makeself)
    libraries+=("${test_libraries[@]}")
    build_preset tests TRUE
    cd "$root"
    exec ctest --preset tests --parallel "$jobs" "${@:2}"
    ;;
  -h | --help)
    usage
    ;;
  *)
    # shellcheck source=ops/tasks.sh disable=SC1091
    source "$root/ops/tasks.sh"
    run_operator_task "$@"
    ;;
esac
