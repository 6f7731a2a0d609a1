; A ROM that runs CPUS.COM, with as much of DOS as it needs, and leaves what it prints at OUTPUT.
; First it calls the blitter's test of the CPU, and prints "!" if that changes a flag.
;
; With -DIOPL=3 it does all that in virtual 8086 mode, as under EMM386. With -DIOPL=0, the monitor
; also emulates PUSHF and POPF, and drops the flags by which a 386 shows itself.
bits 16
cpu 8086

DONE            equ 3                   ; as in barepc.lua
OUTPUT          equ 600h                ; likewise
OUTPUT_END      equ MARK + 4
DOS             equ 21h
PROGRAM         equ 1000h
ROM_BYTES       equ 8000h
ROM             equ 0F800h

start:  cli
        cld
        xor ax, ax
        mov ds, ax
        mov word [DOS * 4], dos
        mov [DOS * 4 + 2], cs
        mov word [OUTPUT_END], OUTPUT
        mov ax, PROGRAM
        mov es, ax
        mov ss, ax
        mov sp, 0FFFEh
        push cs
        pop ds
        mov si, program
        mov di, 100h
        mov cx, program_end - program
        rep movsb
        mov word [es:0], 20CDh
        mov word [es:2], 2000h          ; the end of memory
        mov word [es:2Ch], 100h         ; an empty environment
        mov byte [es:80h], 0            ; and command line
%ifdef IOPL
        jmp enter_virtual_mode
%endif

%macro try_flags 1
        mov ax, %1
        push ax
        popf
        pushf
        push cs
        call test_cpu
        pushf
        pop ax
        pop bx
        cmp ax, bx
        jne changed
%endmacro

run:    try_flags 4CD5h                 ; all but those that let in interrupts and traps
        try_flags 0
        mov ax, PROGRAM
        mov ds, ax
        mov es, ax
        jmp PROGRAM:100h

changed:
        xor ax, ax
        mov ds, ax
        mov word [OUTPUT], "!"
        jmp short finish

dos:    cmp ah, 4Ch
        je finish
        cmp ah, 40h
        je write
        mov ax, 2                       ; the version, and success at anything else
        iret
finish: xor ax, ax
        mov ds, ax
        mov byte [MARK], DONE
        jmp $
write:  push si
        push di
        push es
        push cx
        xor ax, ax
        mov es, ax
        mov si, dx
        mov di, [es:OUTPUT_END]
        rep movsb
        mov [es:OUTPUT_END], di
        stosb                           ; ends the text
        pop ax
        pop es
        pop di
        pop si
        iret

test_cpu:
%include "cpu.asm"

%ifdef IOPL
cpu 386
CODE            equ code - segments
DATA            equ data - segments
TASK            equ task - segments
TABLES          equ 800h                ; in RAM, since the CPU writes to them
TASK_STATE      equ 900h
MONITOR_STACK   equ 0F00h
VIRTUAL         equ 20000h
PLAIN_FLAGS     equ 0CD5h
PROTECTION      equ 13

enter_virtual_mode:
        xor ax, ax
        mov es, ax
        mov si, segments
        mov di, TABLES
        mov cx, segments_end - segments
        rep movsb
        mov dword [es:TASK_STATE + 4], MONITOR_STACK
        mov word [es:TASK_STATE + 8], DATA
        lgdt [segment_table]
        lidt [gate_table]
        mov eax, cr0
        inc ax
        mov cr0, eax
        jmp CODE:.protected
.protected:
        mov ax, DATA
        mov ss, ax
        mov esp, MONITOR_STACK
        mov ax, TASK
        ltr ax
        push dword 0
        popfd
        times 5 push dword PROGRAM      ; GS, FS, DS, ES and SS
        push dword 0FFFEh
        push dword VIRTUAL | IOPL << 12 | 2
        push dword ROM
        push dword run
        iretd

; Every INT is a protection fault, since it has no gate.
%define GUEST_IP    bp + 16
%define GUEST_CS    bp + 20
%define GUEST_FLAGS bp + 24
%define GUEST_SP    bp + 28
%define GUEST_SS    bp + 32

%macro linear 3
        movzx %1, word [%2]
        shl %1, 4
        movzx eax, word [%3]
        add %1, eax
%endmacro

%macro guest_push 1
        sub word [GUEST_SP], 2
        linear ebx, GUEST_SS, GUEST_SP
        mov ax, [%1]
        mov [ebx], ax
%endmacro

%macro guest_pop 0
        linear ebx, GUEST_SS, GUEST_SP
        mov ax, [ebx]
        add word [GUEST_SP], 2
%endmacro

monitor:
        push eax
        push ebx
        push ebp
        mov bp, sp
        mov ax, DATA
        mov ds, ax
        linear ebx, GUEST_CS, GUEST_IP
        inc word [GUEST_IP]
        mov al, [ebx]
        cmp al, 9Ch
        je .pushf
        cmp al, 9Dh
        je .popf
        cmp al, 0CFh
        je .iret
        cmp word [ebx], DOS << 8 | 0CDh
        jne $                           ; anything else hangs
        inc word [GUEST_IP]
        guest_push GUEST_FLAGS
        guest_push GUEST_CS
        guest_push GUEST_IP
        mov word [GUEST_IP], dos
        mov word [GUEST_CS], ROM
        jmp .resume
.pushf: guest_push GUEST_FLAGS
        jmp .resume
.iret:  guest_pop
        mov [GUEST_IP], ax
        guest_pop
        mov [GUEST_CS], ax
.popf:  guest_pop
        and ax, PLAIN_FLAGS
        mov [GUEST_FLAGS], ax
.resume:
        pop ebp
        pop ebx
        pop eax
        add sp, 4                       ; the fault's code
        iretd

segments:
        dq 0
code:   dq 00009A000000FFFFh | ROM << 20
data:   dq 008F92000000FFFFh
task:   dq 0000890000000067h | TASK_STATE << 16
segments_end:
segment_table:
        dw segments_end - segments - 1
        dd TABLES
gates:  times PROTECTION dq 0
        dw monitor, CODE, 8E00h, 0
gate_table:
        dw $ - gates - 1
        dd ROM * 16 + (gates - $$)
%endif

program:
        incbin "CPUS.COM"
program_end:
        times ROM_BYTES - 16 - ($ - $$) db 0
        jmp ROM:start
        times ROM_BYTES - ($ - $$) db 0
