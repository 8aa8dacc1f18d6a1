#!/usr/bin/env bash
# shellcheck disable=SC1091,SC2016,SC2317
# Packages, from `foothill op package` to a client of what they install. The argument names a test_ function.
set -euo pipefail
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR
set -o errtrace

repository=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
name=cann-ops-math-custom_linux-$(uname -m).run
both=$WORK/both/$name
starter_only=$WORK/starter/$name
unset FOOTHILL_SOC ASCEND_CUSTOM_OPP_PATH SLOGDET_CUSTOM_OPP
export XDG_CACHE_HOME=$WORK/cache
source "$TOOLKIT/set_env.sh"

package() { "$TOOLKIT/bin/foothill-op" package "$WORK/my_operator" "$repository/ops/slogdet" "$@"; }

install_into() { bash "${2:-$both}" --quiet --install-path="$1"; }

# says TEXT COMMAND...: the command succeeds, and prints the text.
says() {
  local output
  output=$("${@:2}" 2>&1) && [[ $output == *"$1"* ]] && return
  echo "expected success and '$1' from ${*:2}, but got: $output" >&2
  return 1
}

# refuses TEXT COMMAND...: the command fails, and prints the text.
refuses() {
  local output
  ! output=$("${@:2}" 2>&1) && [[ $output == *"$1"* ]] && return
  echo "expected failure and '$1' from ${*:2}, but got: $output" >&2
  return 1
}

# json FILE KEY...: prints a member.
json() {
  echo "file(READ [[$1]] text)
        string(JSON value GET \"\${text}\" ${*:2})
        message(\"\${value}\")" >query.cmake
  "$CMAKE" -P query.cmake 2>&1
}

test_is_made() {
  rm -rf "$WORK/both" "$WORK/starter" "$WORK/my_operator"
  cp -R "$repository/examples/my_operator" "$WORK"
  # More kinds of attribute, for the generated prototype.
  sed -i '/Attr("scale")/r /dev/stdin' "$WORK/my_operator/op_host/my_operator_def.cpp" <<'TEXT'
Attr("text").AttrType(OPTIONAL).String("a \"b\"");
Attr("limits").AttrType(OPTIONAL).ListFloat({1e-5F, -__builtin_inff()});
Attr("flags").AttrType(OPTIONAL).ListBool({false, true});
Attr("axes").AttrType(OPTIONAL).ListInt({0});
TEXT
  says "Package: $both" package --soc ascend910b,ascend910_93 -o "$WORK/both"
  package --soc ascend910b --op my_operator -o "$WORK/starter"
  [[ $(ls -A "$WORK/both") == "$name" ]]
  says "do not run on a chip" bash "$both" --help
}

test_refuses_what_it_cannot_make() {
  mkdir out
  echo earlier >"out/$name"
  refuses "no operator nothing" package -o out --op nothing
  refuses "no chip ascend310p" package -o out --soc ascend310p
  refuses "'../up' is not" package -o out --vendor-name ../up
  refuses 'Slogdet has no AddConfig("ascend950")' package -o out --op slogdet --soc ascend950
  refuses "cannot write into" package -o "out/$name/below"
  [[ $(ls -A out) == "$name" && $(cat "out/$name") == earlier ]]

  refuses "no operator 'nothing'; ops/ has arange log" "$repository/build.sh" --pkg --experimental --ops=log,nothing
  refuses "no soc 'ascend310p'" "$repository/build.sh" --soc=ascend310p --pkg
  refuses "unknown option '--pgk'" "$repository/build.sh" --pgk
  refuses "eager or graph" "$repository/build.sh" --run_example slogdet lazy
}

test_installs_the_layout() {
  says SUCCESS install_into "a root"
  local vendor="$PWD/a root/vendors/custom_math" tbe file
  tbe=$vendor/op_impl/ai_core/tbe
  [[ $(ls -A "a root") == vendors && $(ls -A "a root/vendors") == custom_math ]]
  for file in "$vendor/op_proto/lib/linux/$(uname -m)/libcust_opsproto_rt2.0.so" "$tbe/op_tiling/liboptiling.so" \
    "$tbe/op_tiling/lib/linux/$(uname -m)/libcust_opmaster_rt2.0.so" \
    "$tbe/kernel/$(json "$tbe/kernel/config/ascend910b/binary_info_config.json" Slogdet binaryList 0 binPath)"; do
    cmp "$file" "$vendor/op_api/lib/libcust_opapi.so"
  done
  diff -r "$repository/ops/slogdet/op_kernel" "$tbe/custom_math_impl/ascendc/slogdet"
  cmp "$repository/ops/slogdet/op_kernel/slogdet.cpp" "$tbe/custom_math_impl/dynamic/slogdet/slogdet.cpp"
  cmp "$repository/ops/slogdet/op_graph/slogdet_proto.h" "$vendor/op_proto/inc/slogdet_proto.h"
  grep -q "software Ascend device" "$vendor/README.txt"
  [[ -d $tbe/config/ascend910b && ! -d $tbe/config/ascend950 ]]

  file=$tbe/config/ascend910_93/aic-ascend910_93-ops-info.json
  [[ $(json "$file" Slogdet output1 name) == logOut && $(json "$file" Slogdet opFile value) == slogdet ]]
  [[ $(json "$file" MyOperator output0 dtype) == float32,float16 ]]
  [[ $(json "$file" MyOperator attr list) == scale,text,limits,flags,axes ]]
  [[ $(json "$file" MyOperator attr_flags defaultValue) == "[false,true]" ]]

  export ASCEND_CUSTOM_OPP_PATH=/other
  source "$vendor/bin/set_env.bash"
  source "$vendor/bin/set_env.bash"
  [[ $ASCEND_CUSTOM_OPP_PATH == "$vendor:/other" && $LD_LIBRARY_PATH == "$vendor/op_api/lib:$ASCEND_HOME_PATH/lib64"* ]]
}

test_runs_the_slogdet_examples() {
  cp -R "$repository/ops/slogdet/examples" .
  install_into "a root" "$starter_only"
  export SLOGDET_CUSTOM_OPP="a root/vendors/custom_math"
  refuses "no package with Slogdet" bash examples/run.sh
  install_into "a root"
  says PASS bash examples/run.sh --eager
  says "a root/vendors/custom_math/op_api/lib/libcust_opapi.so" \
    env LD_LIBRARY_PATH="$SLOGDET_CUSTOM_OPP/op_api/lib:$LD_LIBRARY_PATH" ldd examples/build-eager/test_aclnn_slogdet
  says PASS bash examples/run.sh --graph
  bash examples/run.sh --clean
  [[ -z $(find examples -name 'build-*') ]]
}

test_gives_graphs_a_generated_prototype() {
  export ASCEND_OPP_PATH=$PWD/opp
  bash "$starter_only" --quiet
  cat >client.cpp <<'TEXT'
#include <cstdio>
#include "array_ops.h"
#include "ge_api.h"
#include "my_operator_proto.h"
int main() {
    const float values[] = {1, 2};
    const ge::Tensor tensor(ge::TensorDesc(ge::Shape({2})), reinterpret_cast<const uint8_t*>(values), sizeof(values));
    const ge::op::Data x;
    const auto once = ge::op::MyOperator().set_input_x(x).set_input_y(x);
    const auto twice = ge::op::MyOperator().set_input_x(x).set_input_y(once).set_attr_scale(10);
    ge::GEInitialize({});
    ge::Session session(std::map<ge::AscendString, ge::AscendString>{});
    std::vector<ge::Tensor> outputs;
    if (session.AddGraph(0, ge::Graph().SetOutputs({twice})) != 0 || session.RunGraph(0, {tensor}, outputs) != 0) {
        return ge::GEFinalize() + 1;
    }
    const auto* results = reinterpret_cast<const float*>(outputs[0].GetData());
    std::printf("%g %g\n", results[0], results[1]);
    return once.get_attr_text() != "a \"b\"" || once.get_attr_limits() != std::vector{1e-5F, -__builtin_inff()} ||
           !once.get_attr_flags().at(1) || once.get_attr_axes().size() != 1;
}
TEXT
  # shellcheck disable=SC2086
  "$CXX" -std=c++17 $CXXFLAGS client.cpp -o client -I"$TOOLKIT"/{include,include/ge,opp/built-in/op_proto/inc} \
    -Iopp/vendors/custom_math/op_proto/inc -L"$TOOLKIT/lib64" -lgraph -lge_runner -lgraph_base -lge_compiler
  says "12 24" ./client
  says "12 24" env ASCEND_OPP_PATH=/nowhere ASCEND_CUSTOM_OPP_PATH=/nowhere:opp/vendors/custom_math ./client
  refuses "(MyOperator) is of an unknown type" env -u ASCEND_OPP_PATH ./client
}

test_chooses_a_root_and_a_priority() {
  export ASCEND_OPP_PATH=$PWD/opp
  mkdir -p opp/vendors
  printf '# kept\nload_priority=first, custom_math,last\n' >opp/vendors/config.ini
  says "do not run on a chip" bash "$starter_only"
  [[ $(cat opp/vendors/config.ini) == $'load_priority=custom_math,first,last\n# kept' ]]
  bash opp/vendors/custom_math/scripts/uninstall.sh
  [[ $(cat opp/vendors/config.ini) == $'load_priority=first,last\n# kept' && $(ls opp/vendors) == config.ini ]]

  ASCEND_CUSTOM_OPP_PATH=$PWD/custom bash "$starter_only" --quiet
  ASCEND_CUSTOM_OPP_PATH=$PWD/custom/vendors/custom_math bash "$starter_only" --quiet
  [[ $(find custom -name version.info -o -name config.ini) == custom/vendors/custom_math/version.info ]]
  sh "$starter_only" --install-path given --quiet
  [[ -f given/vendors/custom_math/version.info ]]

  refuses "names several folders" env ASCEND_CUSTOM_OPP_PATH=a:b bash "$starter_only"
  refuses "nowhere to install" env -u ASCEND_OPP_PATH bash "$starter_only"
  refuses "needs a folder" install_into ""
  refuses "has a colon" install_into a:b
  refuses "cannot install into" install_into opp/vendors/config.ini/below
}

test_loses_nothing_when_reinstalled() {
  local vendor=root/vendors/custom_math
  install_into root "$starter_only"
  echo mine >"$vendor/op_api/my notes"
  install_into root
  install_into root
  [[ $(ls -A root) == vendors && $(cat "$vendor/op_api/my notes") == mine && -f $vendor/op_proto/inc/slogdet_proto.h ]]

  echo changed >>"$vendor/README.txt"
  says "lacks or replaces: Slogdet README.txt" install_into root "$starter_only"
  [[ ! -e $vendor/op_proto/inc/slogdet_proto.h && $(ls -A root/vendors) == custom_math ]]
  grep -q changed root/custom_math.replaced.*/README.txt

  says "keeping" bash "$vendor/scripts/uninstall.sh"
  [[ $(find root/vendors -type f) == "$vendor/op_api/my notes" ]]
}

mkdir -p "$WORK"
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
"test_$1"
