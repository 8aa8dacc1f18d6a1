# shellcheck shell=bash disable=SC2154,SC2034 # build.sh sources this, and shares its variables.
# The options of build.sh that the ops-math repository's has too.

declare -A chip_of=([ascend910b]=Ascend910B3 [ascend910_93]=Ascend910_9372 [ascend950]=Ascend950PR_9599)

task=""
words=()
operators=()
soc=""
vendor=custom
filter='*'
execute=true

all_operators() {
  local list
  for list in "$root"/ops/*/CMakeLists.txt; do
    basename "$(dirname "$list")"
  done
}

refuse() {
  say "$@"
  exit 2
}

check_operator() {
  all_operators | grep -xF -- "$1" >/dev/null ||
    refuse "there is no operator '$1'; ops/ has $(all_operators | paste -sd ' ')"
}

parse_task_options() {
  local name
  while (($# > 0)); do
    case $1 in
      --pkg | --run_example | -u | --make_clean)
        [[ -z $task ]] || misuse "$task and $1 do not go together"
        task=$1
        ;;
      --ops= | --soc= | --vendor_name=) refuse "$1 needs a value" ;;
      --ops=all) operators=() ;;
      --ops=*) IFS=, read -r -a operators <<<"${1#*=}" ;;
      --soc=*) soc=${1#*=} && soc=${soc,,} ;;
      --vendor_name=*) vendor=${1#*=} ;;
      --gtest_filter=*) filter=${1#*=} ;;
      --noexec) execute=false ;;
      -j) jobs=${2-} && shift $(($# > 1)) ;;
      -j*) jobs=${1#-j} ;;
      # One program tests all of an operator's parts.
      --experimental | --ophost | --opapi | --opkernel | --opgraph) ;;
      -*) misuse "unknown option '$1'" ;;
      *) words+=("$1") ;;
    esac
    shift
  done
  [[ $task == --run_example || ${#words[@]} == 0 ]] || misuse "unknown option '${words[0]}'"
  [[ $jobs =~ ^[1-9][0-9]*$ ]] || refuse "-j needs a number above 0, but has '$jobs'"
  [[ -z $soc || -n ${chip_of[$soc]-} ]] ||
    refuse "there is no soc '$soc'; Foothill has $(printf '%s\n' "${!chip_of[@]}" | sort | paste -sd ' ')"
  for name in "${operators[@]}"; do
    check_operator "$name"
  done
}

make_package() {
  local chosen
  chosen=$(IFS=, && echo "${operators[*]}")
  tools+=(makeself:makeself)
  build_quietly
  exec "$build/bin/foothill" op package "$root/ops" -o "$root/build_out" --soc "${soc:-ascend910b}" \
    --vendor-name "$vendor" --auto-sync=off -j "$jobs" ${chosen:+--op "$chosen"}
}

run_examples() {
  local name=${words[0]-} mode=${words[1]-} source=${words[2]-} package prefix=aclnn sources file program flags
  [[ $mode =~ ^(eager|graph)$ && $source =~ ^(cust)?$ && ${#words[@]} -le 3 ]] ||
    misuse "--run_example takes an operator, then eager or graph, and then perhaps cust"
  check_operator "$name"
  [[ $mode == eager ]] || prefix=geir
  mapfile -t sources < <(find "$root/ops/$name/examples" -maxdepth 1 -name "test_${prefix}_*.cpp" | sort)
  ((${#sources[@]} > 0)) || refuse "$name has no $mode example"
  build_quietly
  # shellcheck disable=SC1091
  source "$build/set_env.sh"
  [[ -z $soc ]] || export FOOTHILL_SOC=${chip_of[$soc]}
  flags=(-I"$root/ops/$name/op_graph" -lopapi)
  if [[ $source == cust ]]; then
    package=$(tr : '\n' <<<"${ASCEND_CUSTOM_OPP_PATH-}" | grep -m1 "/${vendor}_math/*$") ||
      package=$ASCEND_OPP_PATH/vendors/${vendor}_math
    [[ -d $package/op_impl/ai_core/tbe/${vendor}_math_impl/ascendc/$name ]] ||
      refuse "no package with $name is installed at $package; source the set_env.bash of one that is elsewhere"
    # shellcheck disable=SC1091
    source "$package/bin/set_env.bash"
    flags=(-I"$package/op_api/include" -I"$package/op_proto/inc" -L"$package/op_api/lib" -lcust_opapi)
  fi
  mkdir -p "$build/run_example"
  for file in "${sources[@]}"; do
    program=$build/run_example/$(basename "$file" .cpp)
    $compiler -std=c++17 "$file" -o "$program" "${flags[@]}" -I"$build/include" \
      -I"$ASCEND_OPP_PATH/built-in/op_proto/inc" -L"$build/lib" -lgraph -lnnopbase -lascendcl
    if $execute; then "$program"; else say "built $program"; fi
  done
}

run_unit_tests() {
  local name
  ((${#operators[@]} > 0)) || mapfile -t operators < <(all_operators)
  libraries+=("${test_libraries[@]}")
  build_preset tests TRUE "${operators[@]/%/_test}"
  $execute || return 0
  for name in "${operators[@]}"; do
    RC_PARAMS=seed=1 "$build/tests/${name}_test" --gtest_filter="$filter"
  done
}

run_operator_task() {
  parse_task_options "$@"
  case $task in
    --pkg) make_package ;;
    --run_example) run_examples ;;
    -u) run_unit_tests ;;
    --make_clean) clean ;;
    *) misuse "'$1' goes with --pkg, --run_example or -u" ;;
  esac
}

clean() {
  [[ ! -d $build/opp/vendors ]] || [[ -z $(find "$build/opp/vendors" -mindepth 1 -maxdepth 1 -type d) ]] ||
    refuse "packages are installed in $build/opp/vendors; run their scripts/uninstall.sh, or remove build/ yourself"
  rm -rf -- "$build" "$root/build_out"
}
