; One instruction each: the cycles that it executes for, the bytes of data that it moves, and
; whether the queue is emptied; given a repeat or shift count, or 1 for a jump that is taken.
bits 16
cpu 8086

%macro case 5+
        db %1, %2, %3, %4, %%end - %%start
%%start: %5
%%end:
%endmacro

;    cycles bytes jumps count
case   2, 0, 0, 0, mov ax,bx
case   2, 0, 0, 0, mov ds,ax
case   4, 0, 0, 0, mov ah,1
case   4, 0, 0, 0, mov bp,0x1234
case   3, 0, 0, 0, xchg ax,bx
case   4, 0, 0, 0, xchg al,ah
case   2, 0, 0, 0, inc di
case   3, 0, 0, 0, inc al
case   3, 0, 0, 0, sbb di,bx
case   4, 0, 0, 0, add di,3
case   4, 0, 0, 0, add di,300
case   4, 0, 0, 0, test bl,1
case   2, 0, 0, 0, cbw
case   5, 0, 0, 0, cwd
case  13, 0, 0, 0, lea di,[bp+di+4]

case  13, 1, 0, 0, mov al,[si]
case  18, 2, 0, 0, mov [di],ax
case  20, 2, 0, 0, mov [es:di],ax
case  20, 2, 0, 0, mov cx,[bx+di]
case  21, 2, 0, 0, mov cx,[bp]
case  18, 2, 0, 0, mov cx,[0x1234]
case  23, 2, 0, 0, mov word [di+300],1
case  14, 1, 0, 0, and al,[si]
case  15, 1, 0, 0, cmp byte [si],1
case  29, 4, 0, 0, xor [di],ax
case  34, 4, 0, 0, add word [bp-2],1
case  33, 4, 0, 0, les di,[bp+4]
case  11, 1, 0, 0, xlatb
case  15, 2, 0, 0, push ax
case  12, 2, 0, 0, pop ds
case  33, 4, 0, 0, push word [bp+4]
case   8, 1, 0, 0, out dx,al
case  12, 2, 0, 0, out dx,ax
case  10, 1, 0, 0, in al,0x40

case  11, 1, 0, 0, stosb
case  15, 2, 0, 0, stosw
case  16, 2, 0, 0, lodsw
case  26, 4, 0, 0, movsw
case   9, 0, 0, 0, rep movsw
case  84, 12, 0, 3, rep movsw
case  79, 10, 0, 5, rep stosw
case  53, 4, 0, 2, repe cmpsb

case   2, 0, 0, 9, shr cx,1
case  24, 0, 0, 4, shl ax,cl
case  49, 4, 0, 4, sar word [bx],cl
case  74, 0, 0, 0, mul bl
case 126, 0, 0, 0, mul bx
case 194, 2, 0, 0, idiv word [bp+4]

case   4, 0, 0, 0, jz $
case  16, 0, 1, 1, jz $
case   5, 0, 0, 0, loop $
case  17, 0, 1, 1, loop $
case  18, 0, 1, 1, jcxz $
case  15, 0, 1, 0, jmp short $
case  11, 0, 1, 0, jmp bx
case  23, 2, 1, 0, call $
case  34, 4, 1, 0, call [bx]
case  36, 4, 1, 0, call 1:2
case  62, 8, 1, 0, call far [bp+4]
case  20, 2, 1, 0, ret
case  34, 4, 1, 0, retf
case  71, 10, 1, 0, int 0x10
