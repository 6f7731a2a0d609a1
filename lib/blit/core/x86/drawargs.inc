; spr_draw's arguments.
%define SURFACE     bp + FIRST_ARGUMENT
%define BANK        SURFACE + POINTER_BYTES
%define FRAME       BANK + POINTER_BYTES
%define X           FRAME + INT_BYTES
%define Y           X + INT_BYTES
%define FLIP        Y + INT_BYTES
