# shellcheck shell=sh disable=SC2154 # makeself sources this, and defines archname.
# Writes makeself's own header with one step in front, which lets the installer's options go without a `--` before them.

tools=$(dirname "$(readlink -f "$0")")
for stock in "$tools" "$tools/../share/makeself" "$tools/../libexec" "$tools/../libexec/makeself" ""; do
  [ ! -f "$stock/makeself-header.sh" ] || break
done
# shellcheck disable=SC1091
. "$stock/makeself-header.sh"

sed -i '1r /dev/stdin' "$archname" <<'TEXT'
path_option= quiet_option= pending=
for argument; do
    shift
    case $pending$argument in
        --install-path) pending=--install-path= path_option=--install-path= ;;
        --install-path=*) path_option=$pending$argument pending= ;;
        --extract=*) set -- "$@" --target "${argument#*=}" ;;
        -q | --quiet) quiet_option=--quiet; set -- "$@" --quiet ;;
        --) ;;
        *) set -- "$@" "$argument" ;;
    esac
done
set -- --noprogress "$@" -- $quiet_option ${path_option:+"$path_option"}
TEXT
