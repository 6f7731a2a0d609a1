; unsigned segment(void): the program's one segment, for compilers that have no far pointers.
%include "layout.inc"
%include "fromc.inc"

    enter_from_c
    mov ax, ds
    return_to_c
