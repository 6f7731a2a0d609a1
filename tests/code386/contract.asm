; Routines for a box of 16 bytes. Each has a part of the fault that it must get, or "" for none.
bits 32

%macro case 2-*
        db planar, %1, 0, %%end - %%start
%%start:
%rep %0 - 1
%rotate 1
        %1
%endrep
%%end:
%endmacro

%define planar 0

case "", ret
case "", {mov dword [eax+12],1}, {mov word [eax],2}, {mov byte [dword eax+3],3}, ret
case "", {push edi}, {xchg eax,edi}, {xor eax,eax}, {mov ah,7}, stosd, stosw, stosb, {pop edi}, ret
case "", {push edi}, {xchg eax,edi}, {mov ecx,4}, {mov eax,ecx}, {rep stosd}, {pop edi}, ret
case "", {push esi}, {push edi}, {lea esi,[ecx+10]}, {xchg eax,edi}, movsd, {pop edi}, {pop esi}, \
    ret, {dd 0x01020304}
case "", {mov edx,300}, {lea eax,[eax+edx-100]}, {add eax,-199}, {dec eax}, {mov [eax],dh}, ret

case "undefined register", {mov [eax],ebx}, ret
case "undefined register", {mov [eax],dl}, ret
case "undefined register", {mov dx,1}, {mov [eax],edx}, ret
case "undefined register", {mov dh,1}, {mov [eax],dx}, ret
case "undefined carry", {adc eax,0}, ret
case "depends on where", {mov [eax],ecx}, ret
case "undefined register", {mov [eax],al}, ret
case "depends on where", {add eax,ecx}, ret
case "outside its box", {mov dword [eax+13],1}, ret
case "outside its box", {mov byte [eax-1],1}, ret
case "outside its box", {mov byte [ecx],1}, ret
case "undefined register", {mov al,0}, {mov byte [eax],1}, ret
case "outside its box", {xchg eax,edi}, {mov ecx,-1}, {mov eax,ecx}, {rep stosd}, ret
case "outside its own", {xchg eax,edi}, {lea esi,[ecx+3]}, movsd, ret
case "changes EBX", {mov bl,1}, ret
case "changes EBX", {push esi}, {push edi}, {pop esi}, {pop edi}, ret
case "moves the stack", {push eax}, ret
case "moves the stack", {pop eax}, ret
case "moves the stack", {times 5 push eax}, {times 5 pop eax}, ret
case "moves the stack", {mov esp,eax}, ret
case "past its end", {inc eax}
case "past its end", {db 0xB8, 1, 2}
case "no sprite uses", std, ret
case "no sprite uses", {jmp $}
case "no sprite uses", {mov edx,[eax]}, ret
case "no sprite uses", {mov byte [0xA0000],1}, ret
case "no sprite uses", {o16 ret}
case "not a string", {rep inc eax}, ret
case "port other", {mov dx,0x3C5}, {mov al,1}, {out dx,al}, ret

%define planar 1

case "", {xchg eax,ecx}, {mov al,dl}, {mov dx,0x3C5}, {rol al,1}, {adc ecx,0}, {out dx,al}, \
    {mov byte [ecx],5}, ret
case "before it sets", {mov byte [eax],1}, ret
case "port other", {mov dx,0x3C4}, {mov al,1}, {out dx,al}, ret
