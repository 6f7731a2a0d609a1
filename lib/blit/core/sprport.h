/* What differs between compilers: far pointers, and keywords that old ones lack. */
#ifndef SPRPORT_H
#define SPRPORT_H

#if defined(__BCC__) && !defined(const)
#define const
#endif

/* gcc-ia16's programs for ELKS and for its DOS extenders have selectors in place of segments. */
#if defined(__ia16__) && !defined(__IA16_FEATURE_PROTECTED_MODE)
#ifndef __IA16_FEATURE_FAR_STATIC_STORAGE
#define SPR_IA16_TINY
#elif defined(__FAR)
#define SPR_IA16_FAR
#else
#error sprblit needs __far in this memory model: compile as GNU C (-std=gnu89) or with -mcmodel=tiny
#endif
#endif

/* SPR_FAR_DATA is set where a bank can lie outside the program's own data segment. */
#if (defined(__WATCOMC__) && defined(__I86__)) || defined(SPR_IA16_FAR)
#define SPR_FAR __far
#define SPR_FAR_DATA
#elif defined(__TURBOC__) && defined(__MSDOS__)
#define SPR_FAR far
#define SPR_FAR_DATA
#else
#define SPR_FAR
#endif

/*
 * There are three kinds of program. In 16-bit DOS, assembler draws: SPR_REAL_MODE is set, with the
 * way in which C calls it. In 32-bit DOS, C draws on the card: SPR_DOS32 is set. Both set SPR_DOS.
 * Anywhere else, C draws on a model in memory. gcc -m16 has no macro of its own: pass -DSPR_GCC16.
 */
#if defined(SPR_FAR_DATA)
#define SPR_CALL_FAR
#elif defined(__BCC__) || defined(SPR_IA16_TINY)
#define SPR_CALL_NEAR16
#elif defined(SPR_GCC16)
#define SPR_CALL_NEAR32
#elif defined(__DJGPP__) || (defined(__WATCOMC__) && defined(__DOS__))
#define SPR_DOS32
#define SPR_DOS
#endif

#if defined(SPR_CALL_FAR) || defined(SPR_CALL_NEAR16) || defined(SPR_CALL_NEAR32)
#define SPR_REAL_MODE
#define SPR_DOS
#endif

/* Declares a pointer to an assembler routine. Unless it is volatile, Watcom may make a near call.
 */
#if defined(SPR_IA16_TINY)
#define SPR_ROUTINE(name) (__attribute__((cdecl)) * name)
#elif !defined(SPR_FAR_DATA)
#define SPR_ROUTINE(name) (*(name))
#elif defined(__WATCOMC__)
#define SPR_ROUTINE(name) (__cdecl __far *volatile name)
#elif defined(__TURBOC__)
#define SPR_ROUTINE(name) cdecl(far *name)
#else
#define SPR_ROUTINE(name) __attribute__((cdecl, no_assume_ds_data)) __far(*name)
#endif

/* Any other compiler gets a screen in memory, which is no use to a game that is meant for DOS. */
#ifndef SPR_DOS
#ifdef __INT_MAX__
#define SPR_INT_MAX __INT_MAX__
#else
#include <limits.h>
#define SPR_INT_MAX INT_MAX
#endif
#if SPR_INT_MAX == 32767
#define SPR_SMALL_INT
#endif
#if defined(SPR_SMALL_INT) || defined(MSDOS) || defined(_MSDOS) || defined(__MSDOS) || \
    defined(__MSDOS__) || defined(_DOS) || defined(__DOS__) || defined(DOS386) ||      \
    defined(__DPMI32__) || defined(M_I86) || defined(_M_I86) || defined(__I86__) ||    \
    defined(__PACIFIC__) || defined(__POWERC)
#ifndef SPR_IN_MEMORY
#error Unknown DOS or 16-bit compiler: use one in sprblit(3), or -DSPR_IN_MEMORY for no real screen
#endif
#endif
#endif

/*
 * SPR_RUNS_386 is set where 32-bit compiled sprites run. Outside DOS, data is seldom executable: an
 * i386 program that has made its banks so can compile with -DSPR_RUNS_386.
 */
#if defined(SPR_DOS32) && !defined(SPR_RUNS_386)
#define SPR_RUNS_386
#endif

/*
 * Under -za, Watcom refuses a file that defines nothing, as those for other kinds of program do.
 * This is never run. It names itself so that it does not count as unused.
 */
#if defined(__WATCOMC__) && defined(_NO_EXT_KEYS)
static void spr_not_empty(void)
{
    spr_not_empty();
}
#endif

typedef unsigned char SprByte;
typedef unsigned short SprWord;

/* Bytes, at any address, that a 386 takes together. */
#if defined(SPR_DOS32) && defined(__GNUC__)
typedef unsigned short __attribute__((__may_alias__, __aligned__(1))) SprAnyWord;
typedef unsigned long __attribute__((__may_alias__, __aligned__(1))) SprAnyDword;
#elif defined(SPR_DOS32)
typedef unsigned short SprAnyWord;
typedef unsigned long SprAnyDword;
#endif

/* Read-only bytes, anywhere in memory. */
typedef const SprByte SPR_FAR *SprData;

#endif
