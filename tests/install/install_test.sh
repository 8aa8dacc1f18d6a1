#!/usr/bin/env bash
# Installs the last commit in three ways, deletes the sources, and tries each copy. The Python package's tests run on
# the wheel with the newest NumPy and no torch, and on the copy from git with the system's NumPy and torch.
set -euo pipefail

checkout=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
python=${PYTHON:-python3}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/tmp"
# Where ccache is the compiler's launcher, these let it serve all three builds. pip would call c++ by another name.
CCACHE_DIR=$(ccache --get-config cache_dir 2>/dev/null || true)
export CCACHE_DIR CCACHE_BASEDIR=$work TMPDIR=$work/tmp CXX=${CXX:-c++}
export XDG_CACHE_HOME=$work/cache PIP_DISABLE_PIP_VERSION_CHECK=1 PYTHONDONTWRITEBYTECODE=1
unset PYTHONPATH LD_LIBRARY_PATH CMAKE_PREFIX_PATH

say() { printf -- '-- %s (at %d s)\n' "$1" "$SECONDS"; }
expect() { [[ $2 == "$1" ]] || { echo "expected '$1', but got '$2'" >&2 && false; }; }

install_all() {
  git clone --quiet "$checkout" "$work/source"
  cd "$work/source"

  say "cmake --install"
  cmake --preset release --log-level=WARNING
  cmake --build build >"$work/log" || { cat "$work/log" && false; }
  cmake --install build --prefix "$work/first place" >/dev/null
  mv "$work/first place" "$work/prefix"
  rm -r build

  say "A wheel"
  "$python" -m venv "$work/wheel"
  "$work/wheel/bin/pip" wheel --quiet --no-deps --config-settings=build-dir=build --wheel-dir "$work" .
  "$work/wheel/bin/pip" install --quiet "$work"/foothill-*.whl pytest

  say "pip install git+file"
  "$python" -m venv --system-site-packages "$work/git"
  "$work/git/bin/pip" install --quiet --config-settings=build-dir=build "git+file://$work/source" pytest \
    "numpy==$("$python" -c 'import numpy; print(numpy.__version__)')"

  cd "$work"
  mv source/docs source/examples source/ops source/tests .
  rm -rf source tmp/*
}

# configure_and_run LINE...: a CMake project whose file ends with these lines, and whose program is `demo`.
configure_and_run() {
  rm -rf project && mkdir project
  printf '%s\n' 'cmake_minimum_required(VERSION 3.16)' "$@" >project/CMakeLists.txt
  cmake -S project -B project/build -G Ninja -DCMAKE_CXX_COMPILER_LAUNCHER= >/dev/null
  cmake --build project/build >/dev/null
  project/build/demo
}

# try_copy PREFIX
try_copy() (
  PATH=$1/bin:$PATH
  mkdir "$1-trial" && cd "$1-trial"
  expect "1 10 100 1000" "$(foothill logspace 0 3 4)"
  foothill-cc ../examples/first_kernel.asc -o first -lopapi_math -lgraph
  expect "0 2 4 ... 510" "$(./first)"
  expect "0 2 4 ... 510" "$(configure_and_run 'find_package(ASC REQUIRED)' 'project(demo LANGUAGES ASC CXX)' \
    "add_executable(demo $work/examples/first_kernel.asc)")"
  expect "$work/examples/missing_wait.asc:22" "$(foothill check ../examples/missing_wait.asc 2>&1 | grep -om1 '^[^ ]*:22')"
  foothill op new scaled_add >/dev/null

  # shellcheck disable=SC1091 # It is part of what was installed.
  source "$(foothill home)/set_env.sh"
  bisheng --version >/dev/null
  echo '#include "all_ops.h"' | c++ -std=c++17 -fsyntax-only -x c++ - -I"$ASCEND_HOME_PATH/$(uname -m)-linux/include" \
    -I"$ASCEND_OPP_PATH/built-in/op_proto/inc"
  test -f "$ASCEND_HOME_PATH/lib64/libopapi.so" -a -f "$ASCEND_HOME_PATH/compiler/tikcpp/ascendc_kernel_cmake/ascendc.cmake"
  expect "" "$(find "$ASCEND_HOME_PATH" -xtype l)"
)

install_all
for copy in prefix wheel git; do
  say "Trying the copy in $copy"
  try_copy "$work/$copy"
done

say "An operator's package"
prefix/bin/foothill op package prefix-trial/scaled_add -o packages --soc ascend910b >/dev/null 2>&1
bash packages/*.run --quiet --install-path="$work/installed" >/dev/null
test -f installed/vendors/custom_math/op_api/lib/libcust_opapi.so

say "The Python package"
wheel/bin/pytest --quiet -p no:cacheprovider tests/python
wheel/bin/python -m doctest docs/python.md
git/bin/python -c 'import torch'
git/bin/pytest --quiet -p no:cacheprovider --foothill-check tests/python/test_{math,torch}.py -k 'not 64_mb'
git/bin/pytest --quiet -p no:cacheprovider tests/python/test_math.py -k 64_mb
