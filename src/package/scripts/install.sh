#!/usr/bin/env bash
# Installs the vendor folder around this script as ROOT/vendors/NAME, in place of an earlier one.
# shellcheck disable=SC2154 # common.sh defines manifest.
set -euo pipefail

package=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
vendor=$(basename "$package")
# shellcheck source=SCRIPTDIR/common.sh disable=SC1091
source "$package/scripts/common.sh"
# makeself runs this in a temporary folder.
cd "${USER_PWD:-.}"

quiet=false
by_default=false
root=""
for argument; do
  case $argument in
    --quiet) quiet=true ;;
    --install-path=?*) root=${argument#*=} ;;
    --install-path=) fail "--install-path needs a folder" ;;
    *) fail "unknown option '$argument'; the options are --quiet and --install-path=DIR" ;;
  esac
done

choose_root() {
  if [[ -n $root ]]; then
    root=${root/#\~\//$HOME/}
  elif [[ -n ${ASCEND_CUSTOM_OPP_PATH-} ]]; then
    root=${ASCEND_CUSTOM_OPP_PATH%:}
    [[ $root != *:* ]] || fail "ASCEND_CUSTOM_OPP_PATH names several folders; choose one with --install-path=DIR"
    # After set_env.bash it names a vendor's folder rather than a root.
    [[ $(basename "$(dirname "$root")") != vendors ]] || root=$(dirname "$(dirname "$root")")
  elif [[ -n ${ASCEND_OPP_PATH-} ]]; then
    root=$ASCEND_OPP_PATH
    by_default=true
  else
    fail "there is nowhere to install: give --install-path=DIR, or source the toolkit's set_env.sh"
  fi
  root=$(realpath -ms -- "$root")
  [[ $root != *:* ]] || fail "$root has a colon, so it could not be part of ASCEND_CUSTOM_OPP_PATH"
  if ! cause=$(mkdir -p -- "$root/vendors" 2>&1) || [[ ! -w $root/vendors ]]; then
    cause=${cause##*: }
    fail "cannot install into $root/vendors: ${cause:-it is not writable}"
  fi
}

operators_in() { sed -n 's/^operators=//p' "$1/version.info" 2>/dev/null | tr ',' '\n' | sort; }

# carry_over OLD NEW: copies the files that someone added, and sets `lost` to what only OLD will have.
carry_over() {
  local file files
  mapfile -t lost < <(comm -23 <(operators_in "$1") <(operators_in "$2"))
  files_that_are added "$1"
  for file in "${files[@]}"; do
    if [[ -e $2/$file || -L $2/$file ]]; then
      lost+=("$file")
    else
      mkdir -p -- "$(dirname "$2/$file")"
      cp -a -- "$1/$file" "$2/$file"
    fi
  done
}

clean_up() {
  if [[ -e $stage/old && ! -e $target ]]; then
    mv -T -- "$stage/old" "$target" || return
  fi
  rm -rf -- "$stage"
}

choose_root
if command -v flock >/dev/null; then
  exec 9<"$root/vendors"
  flock 9
fi
target=$(realpath -m -- "$root/vendors/$vendor")
[[ ! -e $target || -d $target ]] || fail "$target is in the way, and is not a folder"

# The new folder is finished beside the old one, and then they change places.
stage=$(mktemp -d "$(dirname "$target")/.$vendor.XXXXXX")
trap clean_up EXIT
cp -RP -- "$package" "$stage/new"
listing "$stage/new" >"$stage/new/$manifest"
lost=()
if [[ -d $target ]]; then
  carry_over "$target" "$stage/new"
  old=$stage/old
  if ((${#lost[@]} > 0)); then
    # Not under vendors/, all of whose folders some build scripts take for packages.
    old=$(mktemp -d "$root/$vendor.replaced.XXXXXX")
    echo "warning: the earlier $vendor is kept as $old, since this package lacks or replaces: ${lost[*]}" >&2
  fi
  mv -T -- "$target" "$old"
fi
mv -T -- "$stage/new" "$target"
if $by_default; then
  set_priority "$root/vendors/config.ini" "$vendor" first || fail "cannot update $root/vendors/config.ini"
fi

if ! $quiet; then
  cat "$target/README.txt"
  printf '\nInstalled. To use it: source %q\n' "$root/vendors/$vendor/bin/set_env.bash"
fi
echo SUCCESS
