; The VGA's registers. A port takes an index, and the next port that register's value.
ATTRIBUTE       equ 0x3C0               ; takes the index and the value in turn
PIXEL_PANNING   equ 0x33                ; with the bit that keeps the picture on
SEQUENCER       equ 0x3C4
MAP_MASK        equ 2
ALL_PLANES      equ 0xF
DAC_WRITE_INDEX equ 0x3C8
DAC_DATA        equ 0x3C9
GRAPHICS        equ 0x3CE
READ_MAP        equ 4
GRAPHICS_MODE   equ 5
WRITE_BYTES     equ 0x40
WRITE_LATCHES   equ 0x41
CRTC            equ 0x3D4
START_HIGH      equ 0x0C
START_LOW       equ 0x0D
INPUT_STATUS    equ 0x3DA
BLANKED         equ 1
IN_RETRACE      equ 8

; Waits until status bit %1 makes jump %2 fall through. DX is INPUT_STATUS.
%macro poll 2
%%again:
    in al, dx
    test al, %1
    %2 %%again
%endmacro

%macro wait_for_retrace 0
    mov dx, INPUT_STATUS
    poll IN_RETRACE, jnz
    poll IN_RETRACE, jz
%endmacro

; Leaves DX at the port that takes the map mask. Changes AL.
%macro index_map_mask 0
    mov dx, SEQUENCER
    mov al, MAP_MASK
    out dx, al
    inc dx
%endmacro

; AL = the map mask for column CL, in both halves, so that ROL steps it on and carries after plane 3.
%macro mask_of_column 0
    and cl, 3
    mov al, 0x11
    shl al, cl
%endmacro

; From here on, a write stores the four latches that the last read filled.
%macro latches_on 0
    mov dx, SEQUENCER
    mov ax, ALL_PLANES << 8 | MAP_MASK
    out dx, ax
    mov dl, GRAPHICS & 0xFF
    mov ax, WRITE_LATCHES << 8 | GRAPHICS_MODE
    out dx, ax
%endmacro

%macro latches_off 0
    mov dx, GRAPHICS
    mov ax, WRITE_BYTES << 8 | GRAPHICS_MODE
    out dx, ax
%endmacro
