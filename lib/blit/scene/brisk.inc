; What the walks over a scene's objects share. sprbrisk.h has the other half.
%include "layout.inc"
%include "fromc.inc"
%include "ports.inc"

; The start of an SprDrawn: how to erase it with no look-up.
struc trace
    .offset     resw 1
    .step       resw 1
    .routine    resd 1                  ; with no segment if there is none
endstruc

; SprBrisk, which lies in the stack's segment.
struc walk
    .left       resw 1
    .top        resw 1
    .right      resw 1
    .bottom     resw 1
    .pixels     resd 1
    .pitch      resw 1
    .target     resw 1
    .count      resw 1
    .stride     resw 1
    .above      resw 1
    .dropped    resw 1
    .wide       resw 1                  ; 2 if an object's pointers are far
    .usable     resw 1
    .origin     resd 2
    .background resd 1
    .ms         resw 1
    .parts      resw 1
    .animator   resw 1                  ; the offset of its frame
    .unused     resw 1
    .steps      resb POINTER_BYTES      ; the first page of them
    .drawn      resb POINTER_BYTES
    .object     resb POINTER_BYTES
    .real_bank  resb POINTER_BYTES
    .bank       resb POINTER_BYTES
endstruc

%define WALK(field) [bp + walk.%+field]

%macro begin_walk 0
    enter_from_c
    mov bp, [bp + FIRST_ARGUMENT]
%endmacro

; Goes on at %1 with the object that follows DS:SI by the link at offset %2, or falls through.
%macro next_object 2
    %ifdef FAR_CALL
        mov ax, [%2 + si + 2]
    %endif
    mov si, [%2 + si]
    test si, si
    jnz %1
    %ifdef FAR_CALL
        mov [bp + walk.object + 2], ax  ; an offset of 0 need not be a null pointer
    %endif
%endmacro
