; The screens that hold several pixels to a byte. Define CGA or EGA first.
%include "layout.inc"
%include "ports.inc"

%ifdef CGA
    PIXEL_SHIFT equ 2
    PITCH       equ 80
    ODD_ROWS    equ 0x2000              ; where they start; the even rows start at 0
%else
    PIXEL_SHIFT equ 3
    PITCH       equ 40
%endif
IN_BYTE         equ (1 << PIXEL_SHIFT) - 1

%macro to_bytes 1
    times PIXEL_SHIFT shr %1, 1
%endmacro

; Moves %1 to the CGA's next row.
%macro next_field 1
    xor %1, ODD_ROWS
    test %1, ODD_ROWS
    jnz %%odd
    add %1, PITCH
%%odd:
%endmacro

; Reads and writes the EGA's plane %1 from here on. Changes AX and DX.
%macro select_plane 1
    mov dx, SEQUENCER
    mov ax, 1 << %1 << 8 | MAP_MASK
    out dx, ax
    mov dl, GRAPHICS & 0xFF
    mov ax, %1 << 8 | READ_MAP
    out dx, ax
%endmacro

; Leaves the map mask as the BIOS expects it.
%macro all_planes 0
    mov dx, SEQUENCER
    mov ax, ALL_PLANES << 8 | MAP_MASK
    out dx, ax
%endmacro
