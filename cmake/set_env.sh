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

# In zsh, $0 is the file being sourced.
ASCEND_HOME_PATH="$(dirname -- "$(realpath -- "${BASH_SOURCE[0]:-$0}")")"
export ASCEND_HOME_PATH
export ASCEND_TOOLKIT_HOME="$ASCEND_HOME_PATH"
export ASCEND_OPP_PATH="$ASCEND_HOME_PATH/opp"
_foothill_prepend PATH "$ASCEND_HOME_PATH/bin"
_foothill_prepend LD_LIBRARY_PATH "$ASCEND_HOME_PATH/lib64"
_foothill_prepend CMAKE_PREFIX_PATH "$ASCEND_HOME_PATH"
unset -f _foothill_prepend
