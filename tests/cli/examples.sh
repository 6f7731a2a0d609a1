#!/bin/sh
# Runs the examples of sprc(5) in a copy of samples/art, and holds them to what they print.
#
# An example is a display of "$ " commands, each followed by its output. "$ cat FILE" makes that
# file out of the lines that follow. In any other output, "..." stands for any text, and the ways
# in which lines are folded and spaced don't count. Every section must have an example.
# shellcheck source=tests/cli/setup.sh
. "$(dirname "$0")/setup.sh"
root=$here/../..

cp -R "$root/samples" "$scratch/samples"
mkdir "$scratch/page"

# Writes N.command and N.output for each command, numbered by its line in the page.
awk -v folder="$scratch/page" '
    function end_section() {
        if (section !~ /^(NAME|GLOSSARY|SEE ALSO|)$/ && !builds) {
            print "sprc.5: " section " has no example"
            failed = 1
        }
    }
    /^\.S[hs] / { end_section(); section = substr($0, 5); builds = 0 }
    /^\.Ed/ { inside = 0 }
    inside && /^\$ / {
        close(output)
        name = sprintf("%s/%05d", folder, NR)
        output = name ".output"
        print substr($0, 3) >(name ".command")
        close(name ".command")
        printf "" >output
        builds += /^\$ sprc build /
        next
    }
    inside { sub(/^\\&/, ""); print >output }
    /^\.Bd/ { inside = 1; output = "/dev/null" }
    END { end_section(); exit failed }
' "$root/man/sprc.5" >&2

one_line() {
    tr -s '\r\n ' '   ' | sed 's/^ //; s/ $//'
}

cd "$scratch/samples/art"
for file in "$scratch"/page/*.command; do
    command=$(cat "$file")
    output=${file%.command}.output
    place="sprc.5:$(basename "$file" .command | sed 's/^0*//'): $command"
    case $command in "cat "*)
        cp "$output" "${command#cat }"
        continue
        ;;
    esac
    status=0 wanted=0
    sh -c "$command" </dev/null >"$scratch/said" 2>&1 || status=$?
    if grep -q ': error: ' "$output"; then wanted=1; fi
    [ $status = $wanted ] || fail "$place: exit status $status: $(cat "$scratch/said")"
    pattern=$(one_line <"$output" | sed 's/[][\\*?]/\\&/g; s/ \{0,1\}\.\.\. \{0,1\}/*/g')
    # shellcheck disable=SC2254 # it is meant as a pattern
    case $(one_line <"$scratch/said") in
    $pattern) ;;
    *) fail "$place: it prints: $(cat "$scratch/said")" ;;
    esac
done
