# Takes a listing of ca65.awk, and then the same again after each line `raised OPTION FROM`. Prints the
# first, with each number as a sum of the options that moved it.
function fail() { print "fit.awk: " option " changes more than numbers" >"/dev/stderr"; failed = 1; exit 1 }

NR == FNR { count++; number[count] = constant[count] = $NF; $NF = ""; start[count] = $0; next }

$1 == "raised" { if (option && line != count) fail(); option = $2; from = $3; line = 0; next }

{
    step = $NF - number[++line]
    $NF = ""
    if ($0 != start[line])
        fail()
    if (step && $1 == "field" && $4 == "-")
        is_low[line] = 1 # ca65 worked this byte out, so only the low bits of its step are known
    if (step) {
        constant[line] -= step * from
        terms[line] = terms[line] (step < 0 ? "" : "+") step "*" option
    }
}

END {
    if (failed || (option && line != count))
        fail()
    for (line = 1; line <= count; line++) {
        if (is_low[line])
            sub(/ byte /, " low ", start[line])
        print start[line] constant[line] terms[line]
    }
}
