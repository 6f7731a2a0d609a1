; void tiles(SprTiling *, const SprRect *): paints a rectangle from a map's tiles. It goes down one
; column of them at a time, whose pieces have one width, and so share a loop that is unrolled for it.
; It is called from C as fromc.inc says.
%include "layout.inc"
%include "fromc.inc"
%include "ports.inc"

struc work, SprTiling.work
    .to         resw 1                  ; the top of the next column of pieces
    .bytes_left resw 1
    .rows       resw 1                  ; of the rectangle
    .first_rows resw 1                  ; of the top tile, from the rectangle's top to its own end
    .first_from resw 1                  ; the sheet's offset, plus that tile's rows above the top
    .first_cell resw 1                  ; of the top tile's row of the map
    .column     resw 1
    .skip       resw 1                  ; the tile's bytes that lie left of the piece
    .width      resw 1
    .loop       resw 1
    .from       resw 1
    .rows_left  resw 1
    .end:
endstruc
assume work.end == SprTiling_size

LOOP_BYTES      equ 16
LATCHED_WIDTHS  equ 8                   ; a latch holds one byte, so those loops have no MOVSW
PLAIN_WIDTHS    equ 16

%macro next_int 0
    lodsw
    %if INT_BYTES == 4
        lodsw
        mov ax, [si - 4]
    %endif
%endmacro

; Cuts the span from %1 to AX down to 0 to %2.
%macro cut_span 2
    cmp ax, %2
    jl %%ends_inside
    mov ax, %2
%%ends_inside:
    test %1, %1
    jns %%starts_inside
    xor %1, %1
%%starts_inside:
    cmp ax, %1
    jle nothing
%endmacro

; AX = the tile, of %3 that repeat, and DX = the place in it, for AX past the start of tile %1.
%macro find_tile 3
    xor dx, dx
    div word %2
    add ax, %1
%%wrap:
    sub ax, %3
    jae %%wrap
    add ax, %3
%endmacro

    enter_from_c
    load_pointer ds, si, [bp + FIRST_ARGUMENT + POINTER_BYTES]
    mov bp, [bp + FIRST_ARGUMENT]
    next_int
    xchg ax, bx
    next_int
    xchg ax, di
    next_int
    add ax, bx
    cut_span bx, [bp + SprTiling.width]
    xchg ax, cx
    next_int
    add ax, di
    cut_span di, [bp + SprTiling.height]
    sub ax, di
    mov [bp + work.rows], ax
    mov ah, [bp + SprTiling.planes]
    test ah, ah
    jnz planar
    jmp short have_bytes
nothing:
    return_to_c

planar:
    mov dx, SEQUENCER
    mov al, MAP_MASK
    out dx, ax
    mov dl, GRAPHICS & 0xFF
    mov ax, WRITE_LATCHES << 8 | GRAPHICS_MODE
    cmp byte [bp + SprTiling.source], SPR_TILE_LATCHES
    je .have_source
    mov ah, [bp + SprTiling.source]
    mov al, READ_MAP
.have_source:
    out dx, ax
    add cx, 3
    times 2 shr cx, 1
    times 2 shr bx, 1

    ; BX to CX are the bytes of each row, and DI is the first row.
have_bytes:
    sub cx, bx
    mov [bp + work.bytes_left], cx
    mov ax, [bp + SprTiling.pitch]
    mul di
    les si, [bp + SprTiling.pixels]
    add ax, si
    add ax, bx
    mov [bp + work.to], ax

    xchg ax, di
    add ax, [bp + SprTiling.skip_y]
    find_tile [bp + SprTiling.row], [bp + SprTiling.tile_rows], [bp + SprTiling.rows]
    mov cx, dx
    mul word [bp + SprTiling.columns]
    add ax, [bp + SprTiling.cells]
    mov [bp + work.first_cell], ax
    mov ax, [bp + SprTiling.tile_rows]
    sub ax, cx
    mov [bp + work.first_rows], ax
    mov ax, [bp + SprTiling.sheet_pitch]
    mul cx
    add ax, [bp + SprTiling.sheet]
    mov [bp + work.first_from], ax

    xchg ax, bx
    add ax, [bp + SprTiling.skip_x]
    find_tile [bp + SprTiling.column], [bp + SprTiling.tile_bytes], [bp + SprTiling.columns]
    xchg ax, bx

    ; BX is the map's column, and DX the bytes to skip in its tiles.
column:
    mov [bp + work.column], bx
    add bx, [bp + work.first_cell]
    mov [bp + work.skip], dx
    mov cx, [bp + SprTiling.tile_bytes]
    sub cx, dx
    sub [bp + work.bytes_left], cx
    jae .have_width
    add cx, [bp + work.bytes_left]
.have_width:
    mov di, [bp + work.to]
    add [bp + work.to], cx
    mov ax, cx
    cmp byte [bp + SprTiling.source], SPR_TILE_LATCHES
    je .latched
    cmp ax, PLAIN_WIDTHS
    jbe .have_loop
    mov [bp + work.width], ax
    mov ax, (wide_plain - loops) / LOOP_BYTES + 1
    jmp short .have_loop
.wide_latched:
    mov [bp + work.width], ax
    mov ax, LATCHED_WIDTHS + 1
    jmp short .add_plain
.latched:
    cmp ax, LATCHED_WIDTHS
    ja .wide_latched
.add_plain:
    add al, PLAIN_WIDTHS
.have_loop:
    times 4 shl ax, 1
    call .here                          ; the routine can lie at any offset
.here:
    pop si
    add ax, si
    add ax, loops - LOOP_BYTES - .here
    mov [bp + work.loop], ax
    mov ax, [bp + work.rows]
    mov [bp + work.rows_left], ax
    add dx, [bp + work.first_from]
    mov [bp + work.from], dx
    mov ax, [bp + SprTiling.sheet_pitch]
    sub ax, cx
    mov dx, [bp + SprTiling.pitch]
    sub dx, cx
    mov cx, [bp + work.first_rows]

    ; BX is the cell, and CX its rows that are left. AX and DX step from row to row.
piece:
    mov ds, [bp + SprTiling.cells + 2]
    mov si, cx
    mov cl, [bx]
    xor ch, ch
    xchg si, cx
    shl si, 1
    add si, [bp + SprTiling.places]
    mov ds, [bp + SprTiling.places + 2]
    mov si, [si]
    add si, [bp + work.from]
    mov ds, [bp + SprTiling.sheet + 2]
    sub [bp + work.rows_left], cx
    jbe .last
    call [bp + work.loop]
    mov cx, [bp + work.skip]
    add cx, [bp + SprTiling.sheet]
    mov [bp + work.from], cx
    mov cx, [bp + SprTiling.tile_rows]
    cmp bx, [bp + SprTiling.last_row]
    jae .wraps
    add bx, [bp + SprTiling.columns]
    jmp piece
.wraps:
    mov bx, [bp + work.column]
    add bx, [bp + SprTiling.cells]
    jmp piece
.last:
    add cx, [bp + work.rows_left]
    call [bp + work.loop]

    xor dx, dx
    cmp [bp + work.bytes_left], dx
    jle done
    mov bx, [bp + work.column]
    inc bx
    cmp bx, [bp + SprTiling.columns]
    jb .next_column
    xor bx, bx
.next_column:
    jmp column

done:
    cmp byte [bp + SprTiling.source], SPR_TILE_LATCHES
    jne .plain
    latches_off
.plain:
    return_to_c

; ---- The loops, LOOP_BYTES apart. Each copies CX rows, and keeps AX, BX and DX. ----

%macro unrolled 2
%%row:
    times %1 movsw
    times %2 movsb
    add si, ax
    add di, dx
    loop %%row
    ret
    times LOOP_BYTES - ($ - %%row) db 0
%endmacro

%macro repeated 1+
    push bx
    mov bx, cx
%%row:
    mov cx, [bp + work.width]
    %1
    add si, ax
    add di, dx
    dec bx
    jnz %%row
    pop bx
    ret
%endmacro

loops:
%assign width 1
%rep PLAIN_WIDTHS
    unrolled width / 2, width & 1
    %assign width width + 1
%endrep
%assign width 1
%rep LATCHED_WIDTHS
    unrolled 0, width
    %assign width width + 1
%endrep
    repeated rep movsb
    times (loops - $) & (LOOP_BYTES - 1) db 0
wide_plain:
    repeated copy_bytes
