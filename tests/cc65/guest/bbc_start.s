; The least start that a C program needs on the sample's disc: a screen, and a stack.
        .importzp sp
        .import _main
        .export main, __STARTUP__: absolute = 1

OSWRCH  = $FFEE
STACK   = $5800

main:   lda #22
        jsr OSWRCH
        lda #MODE
        jsr OSWRCH
        lda #<STACK
        sta sp
        lda #>STACK
        sta sp+1
        jmp _main
