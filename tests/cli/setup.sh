# shellcheck shell=sh
# Puts the program named by $1 on the path, and enters a scratch folder that holds the art.
. "$(dirname "$0")/../rig/common.sh"
in_scratch "$1"
export LC_ALL=C
cp -R "$here/art" work
cd work
