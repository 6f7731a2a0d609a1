; Wraps sprc's NASM include as an object that C can link, under each compiler's naming.
%ifidn __OUTPUT_FORMAT__, obj
  %ifdef FLAT
        segment _DATA public use32 class=DATA
  %else
        segment ART_DATA private align=16 class=FAR_DATA
  %endif
%else
        section .data
%endif

        global linked_blob, _linked_blob
linked_blob:
_linked_blob:
%include "art.asm"

%if art_blob - linked_blob
  %error art_blob is not the first byte
%endif
