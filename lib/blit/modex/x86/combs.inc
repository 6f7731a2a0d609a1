; Draws a Mode X payload by calling `draw`, a kernel of mode 13h, for each comb. See xdraw.asm.
%include "ports.inc"

%define WHOLE_WIDTH 4                   ; from SP at a kernel's entry

%define PAYLOAD_SEGMENT bp
%define OUTER           bp + 2          ; the caller's `window`
%define BANK_ENTRY      bp - 4
%define SURFACE_PITCH   bp - 6
%define VISIBLE_ROWS    bp - 8
%define FIRST_BYTE      bp - 10
%define VISIBLE_COLUMNS bp - 12
%define PAYLOAD_HEIGHT  bp - 14
%define HIDDEN_ROWS     bp - 16

; Any part of any payload. %1 is set if the kernel reads the screen, and %2 if there is padding.
%macro draw_combs 2
    push bp
    mov bp, sp
    push ds
    push bx
    push dx
    push ax
    push di
    jc %%cut
    mov di, [OUTER + WHOLE_WIDTH]
    xor bx, bx
    push di
    push ax
    push bx
    jmp short %%have_window
%%cut:
    push word [OUTER + window.columns]
    push word [OUTER + window.height]
    push word [OUTER + window.skip_y]
    mov bx, [OUTER + window.skip_x]
    mov di, [OUTER + window.width]
%%have_window:
    index_map_mask
    %if %2
        mov ds, [PAYLOAD_SEGMENT]
        lodsw
        add ah, al
        mov dl, ah
        xor dh, dh
        add di, dx
        cbw
        add bx, ax
    %endif
    mov dx, di
    and cl, 3
    add cl, 3
    mov ch, 4
    cmp dx, 4
    jae %%have_count
    mov ch, dl
%%have_count:
    add bx, 3
    add dx, 3

    ; A quarter of BX is what this comb has cut off its left, and a quarter of DX is its width.
%%comb:
    mov ds, [PAYLOAD_SEGMENT]
    lodsw
    add ax, si
    push ax
    push bx
    push cx
    push dx
    push bp
    times 2 shr dx, 1
    push dx
    push word [PAYLOAD_HEIGHT]
    mov ax, bx
    times 2 shr ax, 1
    push ax
    and bx, 3
    sub cl, bl                          ; its first visible pixel, from the start of FIRST_BYTE
    add bx, [VISIBLE_COLUMNS]
    times 2 shr bx, 1
    push bx
    push word [HIDDEN_ROWS]
    jz %%hidden
    mov di, [FIRST_BYTE]
    cmp cl, 4
    sbb di, -1
    mask_of_column
    mov dx, SEQUENCER + 1
    out dx, al
    %if %1
        mov ah, cl
        mov al, READ_MAP
        mov dl, GRAPHICS & 0xFF
        out dx, ax
    %endif
    xchg ax, bx
    mov cx, [VISIBLE_ROWS]
    mov dx, [SURFACE_PITCH]
    lds bx, [BANK_ENTRY]
    mov bp, [PAYLOAD_SEGMENT]
    stc
    push cs
    call draw
%%hidden:
    add sp, window_size - window.skip_y
    pop bp
    pop dx
    pop cx
    pop bx
    pop si
    dec bx
    dec dx
    dec ch
    jnz %%comb
    lea sp, [bp + 2]
    retf
%endmacro

; Starts on a payload for each_comb: DS:SI at it, BH the first map mask, and CX the rows.
%macro begin_whole 0
    mov ds, bp
    mov bp, dx
    push ax
    index_map_mask
    mask_of_column
    mov bh, al
    pop cx
    mov dx, bp
%endmacro

; Writes BH to the map mask. Changes AL and BP.
%macro select_plane 0
    mov bp, dx
    mov dx, SEQUENCER + 1
    mov al, bh
    out dx, al
    mov dx, bp
%endmacro

; Runs macro %1 for each comb of a payload AX pixels wide, with its plane selected and DI at its
; first byte, and falls through. The macro keeps BH and DX; COMB_PUSHED bytes are on the stack.
%macro each_comb 1
    cmp ax, 4
    jae %%left_4
    cmp al, 2
    jb %%only_1
    je %%only_2
    jmp %%left_3
%%only_2:
    jmp %%left_2
%%only_1:
    jmp %%left_1
%%left_4:
    %assign COMB_PUSHED 4
    comb_and_step %1
%%left_3:
    comb_and_step %1
%%left_2:
    comb_and_step %1
%%left_1:
    %assign COMB_PUSHED 0
    select_plane
    %1
%endmacro

%macro comb_and_step 1
    push di
    push cx
    select_plane
    %1
    pop cx
    pop di
    rol bh, 1
    adc di, 0
%endmacro

; Calls the chains of chains.inc for the CX rows at SI.
%macro call_chains 0
    mov bp, di
    xor ax, ax
    lodsb
    add di, ax
    lodsb
    add al, bl
    push cs
    call ax
%endmacro

; BL = the chains' offset, and AX = the word %1 bytes up the stack.
%macro begin_chains 1
    mov bl, [bx + SprRealBank.kernels]
    sub bl, (ENTRY - origin) & 0xFF
    begin_whole
    mov bp, sp
    mov ax, [bp + %1]
%endmacro
