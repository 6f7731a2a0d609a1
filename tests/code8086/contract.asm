; Routines for a box of 16 bytes. Each has a part of the fault that it must get, or "" for none.
bits 16

%macro case 2-*
        db real_386, is_shape, planes, %1, 0, %%end - %%start
%%start:
%rep %0 - 1
%rotate 1
        %1
%endrep
%%end:
%endmacro

%define real_386 0
%define is_shape 0
%define planes 1

case "", retf
case "", {mov ax,0x1234}, stosw, {mov [di+12],ax}, retf
case "", {mov al,9}, stosb, {xchg ax,bp}, {xchg ax,bp}, cbw, stosw, retf
case "", {mov cx,8}, {mov ax,cx}, {rep stosw}, retf
case "", {push cs}, {pop ds}, {add si,8}, movsw, movsb, retf, {db 1, 2, 3}
case "", {mov ax,[cs:si+6]}, stosw, retf, {dw 0x1234}
case "", {add di,14}, std, {mov ax,0x0102}, stosw, stosb, cld, retf
case "", {mov bx,-3}, {sub di,bx}, {mov al,1}, stosb, {sbb di,bx}, stosb, retf
case "", {add di,9}, {mov bx,-3}, {add di,bx}, {adc di,bx}, {mov [bx+di-1],bl}, retf
case "", {mov al,255}, {inc ax}, stosb, {dec ax}, stosb, retf
case "", {mov bp,4}, {mov byte [ds:bp+di+1],7}, retf

case "undefined register", stosb, retf
case "undefined register", {mov al,1}, stosw, retf
case "undefined register", {mov ah,1}, stosb, retf
case "undefined register", {mov al,1}, {inc ax}, stosw, retf
case "undefined register", {mov ah,1}, {inc ax}, {mov [di],ah}, retf
case "undefined register", {mov ax,1}, {xchg ax,dx}, stosb, retf
case "undefined register", {mov al,1}, {mov cl,2}, {rep stosb}, retf
case "undefined register", {add di,bx}, retf
case "undefined carry", {sbb di,-3}, retf
case "undefined carry", {sub di,-3}, {add di,1}, {sbb di,-3}, retf
case "undefined carry", {sub di,-8}, {sub di,2}, {sbb di,-3}, retf
case "undefined carry", {sub di,-16}, {sbb di,3}, retf
case "undefined carry", {add di,16}, {add di,-3}, {adc di,-3}, retf
case "undefined carry", {add di,2}, {add di,-3}, {adc di,3}, retf

case "depends on where", {mov [di],si}, retf
case "depends on where", {mov ax,di}, stosw, retf
case "depends on where", {mov [di],cs}, retf
case "reads outside", {push cs}, {pop ds}, {mov si,0}, movsb, retf
case "reads outside", {push cs}, {pop ds}, {add si,6}, movsw, retf
case "reads outside", movsb, retf
case "reads outside", {mov al,[di]}, retf

case "writes outside", {mov word [di+15],1}, retf
case "writes outside", {mov byte [di-1],1}, retf
case "writes outside", {mov byte [0],1}, retf
case "writes outside", {mov cx,9}, {mov ax,cx}, {rep stosw}, retf
case "writes outside", {push cs}, {pop ds}, {mov byte [di],1}, retf
case "writes outside", {mov byte [cs:si],1}, retf
case "writes outside", {mov bp,0}, {mov byte [bp+di],1}, retf

case "changes ES", {push cs}, {pop es}, retf
case "moves the stack", {push cs}, retf
case "moves the stack", {pop ax}, retf
case "moves the stack", {mov sp,0}, retf
case "moves the stack", {xchg ax,sp}, retf
case "moves the stack", {mov ss,ax}, retf
case "moves the stack", {retf 2}
case "moves the stack", {times 9 push ax}, {times 9 pop ax}, retf
case "direction flag", std, retf
case "two prefixes", {mov cx,1}, {cs rep movsb}, retf
case "not a string", {rep inc di}, retf

case "no sprite uses", cli, sti, retf
case "no sprite uses", {jmp $}
case "no sprite uses", ret
case "no sprite uses", {lea di,[di+1]}, retf
case "no sprite uses", {mov ax,1}, {mov cl,1}, {rol ax,cl}, retf
case "port other than", {mov dx,0x3C5}, {mov al,1}, {out dx,al}, retf
case "not an 8086", {mov eax,1}, retf
case "not an 8086", {shl di,4}, retf
case "past its end", {inc di}

%define planes 4

case "", {out dx,al}, stosb, {rol al,1}, {adc di,0}, {out dx,al}, stosb, retf
case "", {mov ax,0x34F5}, {out dx,al}, stosw, {rol ax,1}, {sbb di,-2}, {out dx,al}, stosw, retf
case "", {mov al,0}, {out dx,al}, stosb, retf

case "before it sets the map mask", stosb, retf
case "undefined register", {out dx,al}, stosw, retf
case "undefined register", {xchg ax,bx}, {out dx,al}, retf
case "undefined carry", {adc di,0}, retf
case "undefined carry", {rol al,1}, {adc di,0}, {adc di,0}, retf
case "writes outside", {out dx,al}, {mov [di+16],al}, retf
case "port other than", {dec dx}, {out dx,al}, retf
case "port other than", {mov ah,0}, {out dx,ax}, retf
case "port other than", {out 0x21,al}, retf

%define is_shape 1

case "", movsb, {add si,ax}, {add di,dx}, {dec ax}, {mov cx,20}, {rep movsb}, retf
case "no sprite uses", movsw, retf

%define planes 1

case "", movsw, retf
case "no sprite uses", {mov bx,1}, retf
case "no sprite uses", {mov ds,ax}, retf
case "no sprite uses", {cs movsb}, retf
case "no sprite uses", stosb, retf
case "no sprite uses", std, cld, retf
case "no sprite uses", {add si,[di]}, retf
case "undefined register", {rep movsb}, retf
case "outside its box", {mov di,si}, movsb, retf
case "past its end", movsb

%define real_386 1

case "", movsd, {lea si,[esi+eax+300]}, {lea di,[edi+edx-3]}, {mov cx,40}, {rep movsd}, retf
case "no sprite uses", {lea bx,[esi+eax]}, retf
case "no sprite uses", {lea esi,[esi+eax]}, retf
case "no sprite uses", {a32 movsd}, retf

%define planes 4

case "no sprite uses", movsd, retf

%define is_shape 0

case "", {out dx,al}, {mov dword [di],0x01020304}, {rol al,1}, {adc di,0}, {out dx,al}, retf
case "undefined register", {out dx,al}, {mov [di],edx}, retf

%define planes 1

case "", {mov dword [di+12],0x01020304}, retf
case "", {mov eax,0x01020304}, {mov ax,5}, stosd, {mov ah,6}, {mov ecx,eax}, {mov [di],ecx}, retf
case "writes outside", {mov dword [di+13],1}, retf
case "undefined register", {mov ax,1}, stosd, retf
case "undefined register", {mov ax,1}, {mov cx,1}, {rep stosb}, {mov [di],ecx}, retf
case "no sprite uses", {mov ebx,1}, retf
case "no sprite uses", {mov dh,1}, retf
case "no sprite uses", {mov bp,1}, retf
case "no sprite uses", {xchg ax,si}, retf
case "no sprite uses", {push cs}, {pop ds}, retf
case "no sprite uses", {mov al,[cs:si]}, retf
case "no sprite uses", {cs movsb}, retf
case "no sprite uses", {mov byte [edi],1}, retf
case "no sprite uses", {mov cx,1}, {mov al,1}, {a32 rep stosb}, retf
case "no sprite uses", {add edi,1}, retf
case "no sprite uses", {o32 retf}
