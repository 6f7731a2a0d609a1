; Expands the LZ4 block from DS:SI up to DS:DX to ES:DI, which is below it in the same segment.
; Returns in AX how many bytes it made, or 0 if the block is damaged. sprlz4.c gives the layout.
;
; Most sequences have lengths that fit the token. Those are copied first and judged after, since
; they can't reach past SPR_LZ4_SLACK. Each then costs one taken jump and four that are not.
;
;   BP  where the output starts      BL  the token      CH  0
%include "layout.inc"

GOES_ON equ 15
SHORTEST_MATCH equ 4

; A match starts with SI below DX, and DI no higher. It reads a distance, and writes this many.
assume SPR_LZ4_SLACK >= 1 + GOES_ON - 1 + SHORTEST_MATCH

; Reads a distance, and leaves in AX where the match starts.
%macro find_match 0
    lodsw
    neg ax
    add ax, di
    jnc damaged                         ; it is 0, or leads out of the segment
    cmp ax, bp
    jb damaged
%endmacro

; Adds the further bytes of a length to CX.
%macro add_more 0
    xor ah, ah
%%next:
    cmp si, dx
    jae damaged
    lodsb
    add cx, ax
    jc damaged
    inc al
    jz %%next
%endmacro

%macro copy_words 0
    shr cx, 1
    rep movsw
    adc cl, cl
    rep movsb
%endmacro

    mov bp, di
    xor cx, cx
    jmp short sequence

long_literals:
    add_more
    mov ax, dx
    sub ax, si
    cmp ax, cx
    jb damaged
    copy_words
    jmp short after_literals

at_end:
    jne damaged
    sub di, bp
    xchg ax, di
    retf

short_match:
    cmp si, dx
    jae at_end
    find_match
    xchg ax, si
    times SHORTEST_MATCH movsb
    rep movsb
    xchg ax, si
    cmp si, di
    jb damaged
sequence:
    lodsb
    mov cl, al
    cmp al, GOES_ON
    jb short_match
    xchg ax, bx
    mov ax, 4
    xchg ax, cx
    shr ax, cl
    xchg ax, cx
    cmp cl, GOES_ON
    je long_literals
    rep movsb
after_literals:
    mov cl, GOES_ON
    and cl, bl
    cmp cl, GOES_ON
    jb short_match

    cmp si, dx
    jae at_end
    find_match
    xchg ax, bx
    mov cl, GOES_ON + SHORTEST_MATCH
    add_more
    mov ax, si
    sub ax, di
    cmp ax, cx
    jb damaged
    xchg si, bx
    lea ax, [si + 1]
    cmp ax, di
    je one_byte_over_again
    copy_words
    mov si, bx
    jmp short sequence

damaged:
    xor ax, ax
    retf

; A word would be read before its second byte was written.
one_byte_over_again:
    lodsb
    mov ah, al
    shr cx, 1
    rep stosw
    adc cl, cl
    rep stosb
    mov si, bx
    jmp short sequence
