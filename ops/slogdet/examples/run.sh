#!/usr/bin/env bash
# Builds one of Slogdet's examples against an installed operator package, and runs it.
set -euo pipefail

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")

usage() {
  cat <<'TEXT'
Usage: run.sh [--eager | --graph | --clean]
  --eager    Call aclnnSlogdet (the default)
  --graph    Run a graph of Data and Slogdet
  --clean    Remove what these two have built

Both check their results against an LU decomposition on the host. Source the toolkit's set_env.sh first.
The package is SLOGDET_CUSTOM_OPP, such as DIR/vendors/custom_math, or else the first with Slogdet in
ASCEND_CUSTOM_OPP_PATH or under ASCEND_OPP_PATH/vendors.
TEXT
}

fail() {
  echo "run.sh: $*" >&2
  exit 1
}

find_package() {
  local folder folders=("${SLOGDET_CUSTOM_OPP-}")
  if [[ -z ${folders[0]} ]]; then
    IFS=: read -r -a folders <<<"${ASCEND_CUSTOM_OPP_PATH-}"
    folders+=("$opp"/vendors/*)
  fi
  for folder in "${folders[@]}"; do
    if [[ -f $folder/op_api/include/aclnn_slogdet.h ]]; then
      realpath -s -- "$folder"
      return
    fi
  done
  fail "no package with Slogdet is installed${SLOGDET_CUSTOM_OPP:+ at $SLOGDET_CUSTOM_OPP}." \
    "Make one with ./build.sh --pkg --ops=slogdet, install it, and name its folder in SLOGDET_CUSTOM_OPP."
}

mode=eager
for argument; do
  case $argument in
    --eager | --graph) [[ $mode == clean ]] || mode=${argument#--} ;;
    --clean) mode=clean ;;
    -h | --help) usage && exit ;;
    *) echo "run.sh: unknown option '$argument'" >&2 && usage >&2 && exit 2 ;;
  esac
done
if [[ $mode == clean ]]; then
  exec rm -rf -- "$here/build-eager" "$here/build-graph"
fi

toolkit=${ASCEND_HOME_PATH:-$here/../../../build}
[[ -f $toolkit/include/acl/acl.h ]] || fail "there is no toolkit at $toolkit; source its set_env.sh first"
opp=${ASCEND_OPP_PATH:-$toolkit/opp}
package=$(find_package)
echo "Using $package"

if [[ $mode == eager ]]; then
  program=test_aclnn_slogdet
  flags=(-I"$package/op_api/include" -L"$package/op_api/lib" -lcust_opapi -lnnopbase -lascendcl)
else
  program=test_geir_slogdet
  flags=(-I"$package/op_proto/inc" -I"$opp/built-in/op_proto/inc" -lgraph -lge_runner -lgraph_base -lge_compiler)
fi
export ASCEND_CUSTOM_OPP_PATH=$package${ASCEND_CUSTOM_OPP_PATH:+:$ASCEND_CUSTOM_OPP_PATH}
export LD_LIBRARY_PATH=$package/op_api/lib:$toolkit/lib64${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}

mkdir -p "$here/build-$mode"
# shellcheck disable=SC2086 # CXX and CXXFLAGS may hold several words.
${CXX:-c++} -std=c++17 ${CXXFLAGS-} "$here/$program.cpp" -o "$here/build-$mode/$program" \
  "${flags[@]}" -I"$toolkit/include" -L"$toolkit/lib64"
exec "$here/build-$mode/$program"
