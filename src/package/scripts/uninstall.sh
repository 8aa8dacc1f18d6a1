#!/usr/bin/env bash
# Removes the package around this script. Files that someone has added or changed stay.
# shellcheck disable=SC2154 # common.sh defines manifest.
set -euo pipefail

folder=$(realpath -s "$(dirname "${BASH_SOURCE[0]}")/..")
# shellcheck source=SCRIPTDIR/common.sh disable=SC1091
source "$folder/scripts/common.sh"

(($# == 0)) || [[ $* == --quiet ]] || fail "unknown option '$1'"
[[ -f $folder/$manifest ]] || fail "$folder is not an installed package: it has no $manifest"

files=()
files_that_are added "$folder"
((${#files[@]} == 0)) || echo "warning: keeping what was added or changed in $folder: ${files[*]}" >&2
files_that_are installed "$folder"
(cd "$folder" && rm -f -- "${files[@]}" "$manifest")
find "$(realpath "$folder")" -depth -type d -empty -delete

config=$(dirname "$folder")/config.ini
[[ ! -f $config ]] || set_priority "$config" "$(basename "$folder")" none || fail "cannot update $config"
echo SUCCESS
