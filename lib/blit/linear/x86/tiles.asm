; void tiles(SprTiling *, const SprRect *, count): paints rectangles from a map's tiles. It goes down
; one column of tiles at a time, whose pieces have one width, and so share a loop unrolled for it.
; It is called from C as fromc.inc says. bcc puts it in its code segment, as _spr_copy_tiles.
%include "layout.inc"
%include "fromc.inc"
%include "ports.inc"

struc work, SprTiling.work
    .rect       resd 1                  ; the next one
    .count      resw 1
    .loops      resw 1                  ; where that for no bytes would be
    .widest     resw 1                  ; of the unrolled ones
    .wide_loop  resw 1
    .row_bytes  resw 1                  ; of the map, where a cell is more than a byte
    ; Of the rectangle:
    .rows       resw 1
    .top_rows   resw 1                  ; of the top tile, from the rectangle's top to its own end
    .top_skip   resw 1                  ; the sheet's offset, plus that tile's rows above the top
    .top_cells  resw 1                  ; the first of that row of the map
    ; Of the column:
    .to         resw 1
    .bytes_left resw 1
    .column     resw 1                  ; in bytes of the map
    .width      resw 1                  ; only for a wide loop
    .loop       resw 1
    .rows_left  resw 1
    .top_from   resd 1                  ; where the top piece would start, if its tile were the first
    .from       resd 1                  ; the same for the others
    .end:
endstruc
assume work.end == SprTiling_size

%ifdef NEAR16_CALL
    %define TILING bp + FIRST_ARGUMENT - 2 ; its return address stays near
%else
    %define TILING bp + FIRST_ARGUMENT
%endif

%ifdef DIRECT
    %define CELL_BYTES SprDirectCell_size
    %define ROW_BYTES [bp + work.row_bytes]
    %define FIRST_TILE 0
%else
    %define CELL_BYTES 1
    %define ROW_BYTES [bp + SprTiling.columns]
    %define FIRST_TILE [bp + SprTiling.sheet]
%endif

LOOP_BYTES      equ 16
LATCHED_WIDTHS  equ 4                   ; a latch holds one byte, so those loops have no MOVSW
PLAIN_WIDTHS    equ 16

; %1 to AX = a rectangle's span at DS:SI + %2, cut down to 0 to %3.
%macro cut_span 3
    mov %1, [si + %2]
    mov ax, [si + %2 + 2 * INT_BYTES]
    add ax, %1
    cmp ax, %3
    jl %%ends_inside
    mov ax, %3
%%ends_inside:
    test %1, %1
    jns %%starts_inside
    xor %1, %1
%%starts_inside:
    cmp ax, %1
    jle next_rect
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

; Turns a count of cells in %1 into bytes. It may change %2.
%macro cell_bytes 2
    %ifdef DIRECT
        assume CELL_BYTES == 6
        add %1, %1
        mov %2, %1
        add %1, %1
        add %1, %2
    %endif
%endmacro

; Copies %2 rows of the tile in cell BX, from %1, or goes on at `last_piece`. CH must be 0.
%macro copy_piece 2
    mov ds, [bp + SprTiling.cells + 2]
    %ifdef DIRECT
        lds si, [bx + SprDirectCell.tile]
        add si, %1
    %else
        mov cl, [bx]
        lds si, [bp + SprTiling.places]
        add si, cx
        add si, cx
        mov cx, [si]
        lds si, %1
        add si, cx
    %endif
    mov cx, %2
    sub [bp + work.rows_left], cx
    jbe last_piece
    call [bp + work.loop]
%endmacro

    save_registers
    load_pointer ds, si, [TILING + POINTER_BYTES]
    mov cx, [TILING + 2 * POINTER_BYTES]
    mov bp, [TILING]
    mov [bp + work.rect + 2], ds
    mov [bp + work.count], cx
    %ifdef DIRECT
        mov ax, [bp + SprTiling.columns]
        cell_bytes ax, dx
        mov ROW_BYTES, ax
    %else
        mov ax, [bp + SprTiling.sheet + 2]
        mov [bp + work.top_from + 2], ax
        mov [bp + work.from + 2], ax
    %endif
    mov es, [bp + SprTiling.pixels + 2]
    call here                           ; the routine can lie at any offset
here:
    pop bx
    mov word [bp + work.widest], PLAIN_WIDTHS
    lea di, [bx + wide_plain - here]
    add bx, word_loops - LOOP_BYTES - here
    mov cx, bx
    cmp byte [bp + SprTiling.dwords], 0
    je .have_unit
    add bx, dword_loops - word_loops
.have_unit:
    mov ah, [bp + SprTiling.planes]
    test ah, ah
    jz .have_loops
    mov dx, SEQUENCER
    mov al, MAP_MASK
    out dx, ax
    mov dl, GRAPHICS & 0xFF
    mov ah, [bp + SprTiling.source]
    mov al, READ_MAP
    cmp ah, SPR_TILE_LATCHES
    jne .have_source
    mov word [bp + work.widest], LATCHED_WIDTHS
    add di, wide_latched - wide_plain
    mov bx, latched_loops - word_loops
    add bx, cx
    mov ax, WRITE_LATCHES << 8 | GRAPHICS_MODE
.have_source:
    out dx, ax
.have_loops:
    mov [bp + work.loops], bx
    mov [bp + work.wide_loop], di
    mov [bp + work.rect], si
    jmp short rect

done:
    cmp byte [bp + SprTiling.source], SPR_TILE_LATCHES
    jne .plain
    latches_off
.plain:
    return_to_c ret

next_rect:
    dec word [bp + work.count]
    jz done
    add word [bp + work.rect], 4 * INT_BYTES
    lds si, [bp + work.rect]
rect:
    cut_span di, INT_BYTES, [bp + SprTiling.height]
    sub ax, di
    mov [bp + work.rows], ax
    cut_span bx, 0, [bp + SprTiling.width]
    cmp byte [bp + SprTiling.planes], 0
    je .have_bytes
    add ax, 3
    times 2 shr ax, 1
    times 2 shr bx, 1
.have_bytes:
    sub ax, bx
    mov [bp + work.bytes_left], ax
    mov ax, [bp + SprTiling.pitch]
    mul di
    add ax, [bp + SprTiling.pixels]
    add ax, bx
    mov [bp + work.to], ax

    xchg ax, di
    add ax, [bp + SprTiling.skip_y]
    find_tile [bp + SprTiling.row], [bp + SprTiling.tile_rows], [bp + SprTiling.rows]
    mov cx, dx
    mul word ROW_BYTES
    add ax, [bp + SprTiling.cells]
    mov [bp + work.top_cells], ax
    mov ax, [bp + SprTiling.tile_rows]
    sub ax, cx
    mov [bp + work.top_rows], ax
    mov ax, [bp + SprTiling.sheet_pitch]
    mul cx
    mov [bp + work.top_skip], ax

    xchg ax, bx
    add ax, [bp + SprTiling.skip_x]
    find_tile [bp + SprTiling.column], [bp + SprTiling.tile_bytes], [bp + SprTiling.columns]
    cell_bytes ax, bx
    xchg ax, bx
    mov cx, [bp + SprTiling.tile_bytes]
    sub cx, dx
    add dx, FIRST_TILE

    ; BX is the map's column. Its tiles have CX bytes from DX of the sheet, if they are the first.
column:
    mov [bp + work.column], bx
    add bx, [bp + work.top_cells]
    mov [bp + work.from], dx
    add dx, [bp + work.top_skip]
    mov [bp + work.top_from], dx
    sub [bp + work.bytes_left], cx
    jae .have_width
    add cx, [bp + work.bytes_left]
.have_width:
    mov di, [bp + work.to]
    add [bp + work.to], cx
    cmp cx, [bp + work.widest]
    ja wide_column
    mov ax, cx
    times 4 shl ax, 1
    add ax, [bp + work.loops]
have_loop:
    mov [bp + work.loop], ax
    mov ax, [bp + work.rows]
    mov [bp + work.rows_left], ax
    mov ax, [bp + SprTiling.sheet_pitch]
    sub ax, cx
    mov dx, [bp + SprTiling.pitch]
    sub dx, cx
    xor cx, cx
    copy_piece [bp + work.top_from], [bp + work.top_rows]
next_piece:
    cmp bx, [bp + SprTiling.last_row]
    jae first_row
    add bx, ROW_BYTES
have_cell:
    copy_piece [bp + work.from], [bp + SprTiling.tile_rows]
    jmp next_piece

wide_column:
    mov [bp + work.width], cx
    mov ax, [bp + work.wide_loop]
    jmp have_loop

first_row:
    mov bx, [bp + work.column]
    add bx, [bp + SprTiling.cells]
    jmp have_cell

last_piece:
    add cx, [bp + work.rows_left]
    call [bp + work.loop]
    cmp [bp + work.bytes_left], cx
    jg .next_column
    jmp next_rect
.next_column:
    mov cx, [bp + SprTiling.tile_bytes]
    mov dx, FIRST_TILE
    mov bx, [bp + work.column]
    %if CELL_BYTES == 1
        inc bx
    %else
        add bx, CELL_BYTES
    %endif
    cmp bx, ROW_BYTES
    jb .in_map
    xor bx, bx
.in_map:
    jmp column

; ---- The loops, LOOP_BYTES apart. Each copies CX rows, clears CX, and keeps AX, BX and DX. ----

; For rows of %1 bytes, in moves of up to %2.
%macro unrolled 2
%%row:
    %assign left %1
    %if %2 == 4
        cpu 386
        times left / 4 movsd
        cpu 8086
        %assign left left % 4
    %endif
    %if %2 >= 2
        times left / 2 movsw
        %assign left left % 2
    %endif
    times left movsb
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

%macro each_width 2
    %assign width 1
    %rep %1
        unrolled width, %2
        %assign width width + 1
    %endrep
%endmacro

word_loops:
    each_width PLAIN_WIDTHS, 2
dword_loops:
    each_width PLAIN_WIDTHS, 4
latched_loops:
    each_width LATCHED_WIDTHS, 1

wide_plain:
    repeated copy_bytes
wide_latched:
    repeated rep movsb
