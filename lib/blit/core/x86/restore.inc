; spr_restore: void restore(SprSaves *, count). It is the start of save.asm, with which it shares
; copy_cut_routines.

%define SAVES bp + FIRST_ARGUMENT
%define COUNT SAVES + POINTER_BYTES

    enter_from_c
%if INT_BYTES == 4
    narrow COUNT, 0xFFFF
%endif
    load_pointer es, di, [SAVES]
    mov ax, [es:di + SprSaves.screen]
    push ax
    cmp al, SPR_SCREEN_PLANAR
    je restore_planar
first_record:
    cmp word [COUNT], 0
    je restored
pop_record:
    lds si, [es:di + SprSaves.top]
    cmp si, [es:di + SprSaves.first]
    je restored
    sub si, SprSaved_size
    mov [es:di + SprSaves.top], si
    lodsw
    mov [es:di + SprSaves.room], ax
    xchg ax, bx
    lodsw
    xchg ax, cx                         ; CX:BX is what was saved
    lodsw
    cmp al, BY_RUNS
    ja next_record
    lodsw
    xchg ax, dx
    les di, [si]
    je by_runs
    push cs
    call enter_routine
next_record:
    dec word [COUNT]
    jnz another
    ways_out restored, leave_restore
another:
    load_pointer es, di, [SAVES]
    jmp pop_record

enter_routine:
    push word [si + SprSaved.cut + 2 - SprSaved.screen]
    push word [si + SprSaved.cut - SprSaved.screen]
    mov ds, cx
    mov si, bx
    xor ax, ax
    retf

restore_planar:
    latches_on
    jmp first_record

%macro drop_cut 0
    add sp, cut_size
    jmp next_record
%endmacro

by_runs:
    %assign field cut_size
    %rep cut_size / 2
        %assign field field - 2
        push word [si + SprSaved.cut + field - SprSaved.screen]
    %endrep
    xchg ax, cx
    mov si, bx
    mov cx, [CUT + cut.columns]
    copy_cut SAVES, SprSaves.copy_runs, .by_kernel, drop_cut
.by_kernel:
    call far [bx + SprSaves.copy_runs]
    drop_cut
