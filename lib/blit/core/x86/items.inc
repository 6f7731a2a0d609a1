; What the two list calls share. Each has a `list` structure at BP, which starts with this one, and
; defines ITEMS as the place of that argument.
struc walk
    .end        resw 1
    .result     resw 1
endstruc

; An item is four ints, whose size differs between conventions.
ITEM_BYTES  equ 4 * INT_BYTES
ITEM_FRAME  equ 0
ITEM_X      equ INT_BYTES
ITEM_Y      equ 2 * INT_BYTES
ITEM_FLIP   equ 3 * INT_BYTES

; Pushes a `walk`, for the items at pointer %1 and their count after it. That argument then serves as
; a far pointer to the item after the one in hand.
%macro push_walk 1
    xor ax, ax
    push ax
    mov ax, [%1 + POINTER_BYTES]
    times INT_BYTES / 2 + 2 shl ax, 1
    add ax, [%1]
    push ax
    %ifndef FAR_CALL
        mov [%1 + 2], ss
    %endif
%endmacro

; DS:SI = the next item; or goes to %1 if there is none.
%macro find_item 1
    lds si, [ITEMS]
    cmp si, [bp + walk.end]
    je %1
%endmacro

; For test_edges, with SURFACE_FIELD at the surface.
%macro surface_edge 3
    cmp ax, [SURFACE_FIELD + SprRealSurface.%1]
    %2 %3
%endmacro

; AX = the item's next int. Keeps the flags.
%macro read_int 0
    lodsw
    %if INT_BYTES == 4
        lea si, [si + 2]
    %endif
%endmacro

; Goes to %2 if any int of the item at %1 needs more than its low word, as a negative one does.
%macro unless_narrow 2
    %if INT_BYTES == 4
        mov ax, [%1 + ITEM_FRAME + 2]
        or ax, [%1 + ITEM_X + 2]
        or ax, [%1 + ITEM_Y + 2]
        or ax, [%1 + ITEM_FLIP + 2]
        jnz %2
    %endif
%endmacro

; Pushes the item in hand, as the last four arguments of a call.
%macro push_item 0
    lds si, [ITEMS]
    %assign word_offset 0
    %rep ITEM_BYTES / 2
        %assign word_offset word_offset - 2
        push word [si + word_offset]
    %endrep
    %ifndef FAR_CALL
        push ss
        pop ds
    %endif
%endmacro

%macro push_pointer 1
    %if POINTER_BYTES == 4
        push word [%1 + 2]
    %endif
    push word [%1]
%endmacro

; Calls a routine of this same code as C would.
%macro call_as_c 1
    %ifdef FAR_CALL
        push cs
        call %1
    %elifdef NEAR16_CALL
        call %1
    %else
        cpu 386
        call dword %1
        cpu 8086
    %endif
%endmacro

; Keeps AX as the list's result, unless an earlier item has failed.
%macro keep_first_error 0
    cmp word [bp + walk.result], 0
    jne %%kept
    mov [bp + walk.result], ax
%%kept:
%endmacro
