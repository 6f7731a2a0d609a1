; Start-up for gcc -m32: as little of a DOS extender as lets the blitter's DJGPP branch run. The
; program is a .COM file in protected mode, whose segments start at its own and reach 4 GB, as
; DJGPP's do with near pointers. INT 10h and INT 21h go on to real mode with the same registers.
        section .start progbits alloc exec
        extern main, bss_start, heap_start
        global _start, __djgpp_nearptr_enable, __djgpp_base_address, _crt0_startup_flags

VIDEO           equ 10h
DOS             equ 21h
PROTECTED       equ 1                   ; in CR0
INTERRUPT_GATE  equ 8E00h
CODE32          equ code32 - segments
DATA32          equ data32 - segments
CODE16          equ code16 - segments
DATA16          equ data16 - segments

%macro load_segments 1
        mov bp, %1
        mov ds, bp
        mov es, bp
        mov ss, bp
%endmacro

; Both of these change EBP and the flags.
%macro to_protected_mode 0
        cli
        lgdt [cs:segment_table]
        lidt [cs:gate_table]
        mov ebp, cr0
        or ebp, PROTECTED
        mov cr0, ebp
        jmp CODE32:%%protected
        bits 32
%%protected:
        load_segments DATA32
        movzx esp, sp
%endmacro

%macro to_real_mode 0
        jmp CODE16:%%narrow
        bits 16
%%narrow:
        load_segments DATA16
        mov ebp, cr0
        and ebp, ~PROTECTED
        mov cr0, ebp
        push word [own_segment]
        push word %%real
        retf
%%real: load_segments cs
        lidt [vector_table]
%endmacro

        bits 16
_start: cld
        push cs                         ; the stack of a .COM file, if this is an .EXE
        pop ss
        mov sp, 0FFFEh
        mov di, bss_start
        mov cx, heap_start
        sub cx, di
        xor al, al
        rep stosb
        mov [own_segment], cs
        movzx eax, word [own_segment]
        shl eax, 4
        mov [__djgpp_base_address], eax
        add [segment_table + 2], eax
        add [gate_table + 2], eax
%assign selector 8
%rep 4
        or [segments + selector + 2], eax
%assign selector selector + 8
%endrep
        to_protected_mode
        call main
        mov ah, 4Ch                     ; exit, with main's result
        int DOS

%macro pass_on 1
        push ebp
        to_real_mode
        int %1
        mov bp, sp
        setc [bp + 12]                  ; the low byte of the flags that IRET restores
        to_protected_mode
        pop ebp
        iret
%endmacro
video:  pass_on VIDEO
dos:    pass_on DOS

__djgpp_nearptr_enable:
        mov eax, 1
        ret

        section .data
__djgpp_base_address:   dd 0
_crt0_startup_flags:    dd 0
own_segment:            dw 0

segments:
        dq 0
code32: dq 00CF9A000000FFFFh
data32: dq 00CF92000000FFFFh
code16: dq 00009A000000FFFFh
data16: dq 000092000000FFFFh
segment_table:
        dw $ - segments - 1
        dd segments

gates:  times VIDEO dq 0
        dw video, CODE32, INTERRUPT_GATE, 0
        times DOS - VIDEO - 1 dq 0
        dw dos, CODE32, INTERRUPT_GATE, 0
gate_table:
        dw $ - gates - 1
        dd gates
vector_table:
        dw 3FFh
        dd 0
