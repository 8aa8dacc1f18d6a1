# shellcheck shell=bash
# Source this from bash or zsh. It makes bisheng, find_package(ASC) and ASCEND_HOME_PATH mean Foothill, in that shell.

# Puts a folder first in a colon-separated list, and nowhere else in it.
_foothill_prepend() {
  local list
  list=":$(printenv "$1" || true):"
  while [[ $list == *":$2:"* ]]; do
    list="${list%%":$2:"*}:${list#*":$2:"}"
  done
  list="${list#:}"
  list="${list%:}"
  export "$1=$2${list:+:$list}"
}

# A wheel can hold no links, so its toolkit gets them in a folder of the cache. Prints that folder.
_foothill_with_links() (
  set -e
  [[ ! -e $1/lib64 ]] || exec printf '%s\n' "$1"
  linked=${XDG_CACHE_HOME:-$HOME/.cache}/foothill/toolkits/$(stat -c '%n %z' "$1/set_env.sh" | cksum | cut -d ' ' -f 1)
  if [[ ! -e $linked ]]; then
    mkdir -p "${linked%/*}"
    scratch=$(mktemp -d "$linked.XXXXXX")
    cp -RsT "$1" "$scratch"
    while read -r target name; do
      mkdir -p "$(dirname "$scratch/$name")"
      ln -sfT "$target" "$scratch/$name"
    done <"$1/share/foothill/links"
    mv -T "$scratch" "$linked" 2>/dev/null || rm -rf "$scratch" # Another shell was quicker.
  fi
  realpath -- "$linked"
)

# In zsh, $0 is the file being sourced.
ASCEND_HOME_PATH="$(dirname -- "$(realpath -- "${BASH_SOURCE[0]:-$0}")")"
export ASCEND_OPP_PATH="$ASCEND_HOME_PATH/opp"
ASCEND_HOME_PATH="$(_foothill_with_links "$ASCEND_HOME_PATH")"
export ASCEND_HOME_PATH
export ASCEND_TOOLKIT_HOME="$ASCEND_HOME_PATH"
_foothill_prepend PATH "$ASCEND_HOME_PATH/bin"
_foothill_prepend LD_LIBRARY_PATH "$ASCEND_HOME_PATH/lib64"
_foothill_prepend CMAKE_PREFIX_PATH "$ASCEND_HOME_PATH"
unset -f _foothill_prepend _foothill_with_links
