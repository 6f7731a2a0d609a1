; Adds CX words at DS:SI, at least one, to Fletcher's sums: AX, and the sum of sums, DX.
%include "layout.inc"

%macro add_word 0
    lodsw
    add bx, ax
    add dx, bx
%endmacro

    xchg ax, bx
odd_words:
    test cl, 7
    jz eights
    add_word
    loop odd_words
    jmp short done
eights:
    times 3 shr cx, 1
.next:
%rep 8
    add_word
%endrep
    loop .next
done:
    xchg ax, bx
    retf
