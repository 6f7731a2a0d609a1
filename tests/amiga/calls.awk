# A step of script.s.
function call(routine, a, b, c, d) {
    printf "\tCALL\t%s,%s,%s,%s,%s\n", routine, a "" ? a : 0, b "" ? b : 0, c "" ? c : 0, d "" ? d : 0 >"script.s"
}
