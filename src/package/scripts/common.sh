# shellcheck shell=bash
# What installing and uninstalling share.

export LC_ALL=C

# The listing of a vendor's folder as it was installed.
manifest=scripts/manifest

fail() {
  echo "error: $*" >&2
  exit 1
}

# listing FOLDER: "CHECKSUM  ./FILE" for each file, or a link's target for the checksum. Each ends with a null character.
listing() (
  cd "$1" || exit
  find . ! -path "./$manifest" \( -type f -exec sha256sum -z {} + -o ! -type d -printf '%l  %p\0' \) | sort -z
)

# files_that_are added|installed FOLDER: sets `files`. One that someone has changed counts as added.
files_that_are() {
  local columns=-23 installed=$2/$manifest current
  [[ $1 == added ]] || columns=-12
  [[ -f $installed ]] || installed=/dev/null
  current=$(mktemp)
  listing "$2" >"$current" || { rm -f "$current" && fail "cannot read all of $2, so it stays as it is"; }
  mapfile -d '' -t files < <(comm -z "$columns" "$current" "$installed")
  files=("${files[@]#*  ./}")
  rm -f "$current"
}

# set_priority CONFIG VENDOR first|none: moves a vendor within load_priority, and keeps all else in the file.
set_priority() {
  local config=$1 lines="" others vendors=()
  [[ ! -e $config ]] || lines=$(cat -- "$config") || return
  [[ $3 == none ]] || vendors=("$2")
  others=$(sed -n 's/^[[:space:]]*load_priority[[:space:]]*=//p' <<<"$lines" | tr ',' '\n' | tr -d '[:blank:]\r')
  mapfile -t -O "${#vendors[@]}" vendors < <(grep -vxF -e "$2" -e '' <<<"$others")
  {
    (IFS=, && echo "load_priority=${vendors[*]}")
    [[ -z $lines ]] || sed '/^[[:space:]]*load_priority[[:space:]]*=/d' <<<"$lines"
  } >"$config.$$" && mv -f -- "$config.$$" "$config"
}
