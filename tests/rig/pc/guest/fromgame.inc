; How a game's C calls its own assembler: far under Open Watcom, and near under bcc.
VIDEO           equ 0xA000

%ifidn __OUTPUT_FORMAT__, obj
    segment GAME_TEXT class=CODE
    %define ARGUMENT(n) [bp + 6 + 2 * n]
    %define RETURN retf
%else
    section .text
    %define ARGUMENT(n) [bp + 4 + 2 * n]
    %define RETURN ret
%endif

%macro routine 1
global %1
%1:
    push bp
    mov bp, sp
    push si
    push di
    push ds
%endmacro

; bcc wants ES back at its data, and Open Watcom doesn't mind.
%macro leave_routine 0
    pop ds
    %ifnidn __OUTPUT_FORMAT__, obj
        push ds
        pop es
    %endif
    pop di
    pop si
    pop bp
    RETURN
%endmacro
