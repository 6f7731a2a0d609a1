#!/bin/sh
# On the console that Wine makes of a terminal: console.sh SPRC
# shellcheck source=tests/windows/setup.sh
. "$(dirname "$0")/setup.sh"
export TERM=xterm
unset NO_COLOR

# Escape shows as E.
on_console() { script -qc "stty cols 200 rows 50; $1" /dev/null </dev/null | tr '\033' E; }
shows() { on_console "$1" | grep -q "$2" || fail "$1: no $2 in: $(on_console "$1")"; }

cp soft.png sóftж.png
shows 'sprc build sóftж.png -o a.h' 'sóftж\.png'
shows 'sprc build sóftж.png -o a.h --json' 'sóftж\.png'
shows 'sprc init sóftж.png 2>/dev/null' 'sóftж\.png'
shows 'sprc build hero.png -o - --kind spr' 'binary'
shows 'sprc build soft.png -o a.h' '\[1;31merror'
for plain in 'NO_COLOR=1 sprc build soft.png -o a.h' 'sprc build soft.png -o a.h 2>&1 | cat'; do
    on_console "$plain" >shown
    grep -q error shown && ! grep '31m' shown || fail "$plain: $(cat shown)"
done
