# shellcheck shell=bash
# Source this from bash or zsh. It puts this package before all others, in that shell.

_vendor_folder="$(dirname -- "$(dirname -- "$(realpath -s -- "${BASH_SOURCE[0]:-$0}")")")"
for _vendor_entry in "ASCEND_CUSTOM_OPP_PATH=$_vendor_folder" "LD_LIBRARY_PATH=$_vendor_folder/op_api/lib"; do
  _vendor_others="$(printenv "${_vendor_entry%%=*}" | tr : '\n' | grep -vxF -e "${_vendor_entry#*=}" -e '' | paste -sd :)" || true
  export "$_vendor_entry${_vendor_others:+:$_vendor_others}"
done
unset _vendor_folder _vendor_entry _vendor_others
