# Lists a ca65 object, which it reads as decimal bytes. A value is a base and a number, where the base
# is @SEGMENT, an imported name, or - for none.
#
#     need NAME
#     size SEGMENT - N
#     field SEGMENT byte|word|low|high BASE N
#     export NAME BASE N
function fail(message) { print "ca65.awk: " message >"/dev/stderr"; exit 1 }
function byte() { return bytes[at++] }

function long(   n, scale) {
    for (scale = 1; scale < 2 ^ 32; scale *= 256)
        n += byte() * scale
    return n < 2 ^ 31 ? n : n - 2 ^ 32
}

function varying(   n, scale) {
    for (scale = 1; bytes[at] >= 128; scale *= 128)
        n += (byte() - 128) * scale
    return n + byte() * scale
}

# Goes to one of the object's lists, and gives its length.
function enter(list) {
    at = 8 + 8 * list
    at = long()
    return varying()
}

function skip_lines(   count) {
    for (count = varying(); count > 0; count--)
        varying()
}

# Adds an expression to `times` and `number`. Only at the top can it take a byte of its value.
function add(sign, is_top,   operator) {
    operator = byte()
    if (operator == LITERAL)
        number += sign * long()
    else if (operator == IMPORT)
        times[imports[varying()]] += sign
    else if (operator == SEGMENT)
        times["@" segments[varying()]] += sign
    else if (operator == PLUS || operator == MINUS) {
        add(sign)
        add(operator == PLUS ? sign : -sign)
    } else if (is_top && (operator == LOW || operator == HIGH)) {
        kind = operator == LOW ? "low" : "high"
        add(sign)
        byte() # it has no second operand
    } else
        fail("an address goes through the operator " operator ": keep to sums, < and >")
}

function expression(   name, base) {
    split("", times)
    number = 0
    base = "-"
    add(1, 1)
    for (name in times)
        if (times[name] == 1 && base == "-")
            base = name
        else if (times[name])
            fail("an expression adds several addresses, such as " name)
    sub(/^option_/, "", base)
    return base " " number
}

function list_fragment(segment,   type, count, value) {
    type = byte()
    if (type == BYTES) {
        for (count = varying(); count > 0; count--)
            print "field", segment, "byte - " byte()
    } else if (type == SPACE) {
        for (count = varying(); count > 0 && segment ~ /CODE|DATA/; count--)
            print "field", segment, "byte - 0"
    } else if (type == ONE_BYTE || type == TWO_BYTES) {
        kind = type == ONE_BYTE ? "byte" : "word"
        value = expression()
        if (type == TWO_BYTES && kind != "word")
            fail("a word holds one byte of an address")
        print "field", segment, kind, value
    } else
        fail("a fragment has the type " type ", as a branch to another module does")
    skip_lines()
}

# With `is_listed` 0 it only learns their names, which expressions need.
function read_segments(is_listed,   count, s, end, size, fragments) {
    count = enter(SEGMENTS)
    for (s = 0; s < count; s++) {
        end = long()
        end += at
        segments[s] = strings[varying()]
        varying() # flags
        size = varying()
        varying() # alignment
        byte() # the size of an address
        if (is_listed && split(segments[s], words, /build_every_bank_with_|__or_define/) == 3)
            print "need", words[2]
        if (is_listed && size)
            print "size", segments[s], "-", size
        for (fragments = varying(); is_listed && fragments > 0; fragments--)
            list_fragment(segments[s])
        at = end
    }
}

{ for (i = 1; i <= NF; i++) bytes[total++] = $i + 0 }

END {
    SEGMENTS = 2; IMPORTS = 3; EXPORTS = 4; STRINGS = 7
    BYTES = 0; ONE_BYTE = 9; TWO_BYTES = 10; SPACE = 32
    PLUS = 1; MINUS = 2; LOW = 72; HIGH = 73; LITERAL = 129; IMPORT = 130; SEGMENT = 131
    HAS_SIZE = 8; IS_EXPRESSION = 16
    if (bytes[4] != 17)
        fail("this ca65 writes version " bytes[4] " of its objects, not 17")
    count = enter(STRINGS)
    for (i = 0; i < count; i++)
        for (letters = varying(); letters > 0; letters--)
            strings[i] = strings[i] sprintf("%c", byte())
    count = enter(IMPORTS)
    for (i = 0; i < count; i++) {
        byte() # the size of an address
        imports[i] = strings[varying()]
        skip_lines()
        skip_lines()
    }
    read_segments(0)
    read_segments(1)
    for (count = enter(EXPORTS); count > 0; count--) {
        flags = varying()
        byte()
        name = strings[varying()]
        print "export", name, int(flags / IS_EXPRESSION) % 2 ? expression() : "- " long()
        if (int(flags / HAS_SIZE) % 2)
            varying()
        skip_lines()
        skip_lines()
    }
}
