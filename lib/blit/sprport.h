/* What differs between compilers: far pointers, and keywords that old ones lack. */
#ifndef SPRPORT_H
#define SPRPORT_H

#if defined(__BCC__) && !defined(const)
#define const
#endif

/* SPR_FAR_DATA is set where a bank can lie outside the program's own data segment. */
#if (defined(__WATCOMC__) && defined(__I86__)) || (defined(__ia16__) && defined(__FAR))
#define SPR_FAR __far
#define SPR_FAR_DATA
#elif defined(__TURBOC__) && defined(__MSDOS__)
#define SPR_FAR far
#define SPR_FAR_DATA
#else
#define SPR_FAR
#endif

/*
 * SPR_REAL_MODE is set where assembler does the drawing, with the way in which C calls it (see
 * x86/fromc.inc). gcc -m16 has no macro of its own: compile with -DSPR_GCC16.
 */
#if defined(SPR_FAR_DATA)
#define SPR_CALL_FAR
#define SPR_REAL_MODE
#elif defined(__BCC__)
#define SPR_CALL_NEAR16
#define SPR_REAL_MODE
#elif defined(SPR_GCC16)
#define SPR_CALL_NEAR32
#define SPR_REAL_MODE
#endif

/* Declares a pointer to such a routine. Unless it is volatile, Watcom may make a near call. */
#if !defined(SPR_FAR_DATA)
#define SPR_ROUTINE(name) (*(name))
#elif defined(__WATCOMC__)
#define SPR_ROUTINE(name) (__cdecl __far *volatile name)
#elif defined(__TURBOC__)
#define SPR_ROUTINE(name) cdecl(far *name)
#else
#define SPR_ROUTINE(name) __attribute__((cdecl, no_assume_ds_data)) __far(*name)
#endif

#if defined(SPR_REAL_MODE) || defined(__DJGPP__) || (defined(__WATCOMC__) && defined(__DOS__))
#define SPR_DOS
#endif

/*
 * SPR_RUNS_386 is set where 32-bit compiled sprites run. Outside DOS, data is seldom executable: an
 * i386 program that has made its banks so can compile with -DSPR_RUNS_386.
 */
#if defined(SPR_DOS) && !defined(SPR_REAL_MODE) && !defined(SPR_RUNS_386)
#define SPR_RUNS_386
#endif

typedef unsigned char SprByte;

/* Read-only bytes, anywhere in memory. */
typedef const SprByte SPR_FAR *SprData;

#endif
