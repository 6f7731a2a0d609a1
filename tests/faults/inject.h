/* Makes one of the program's calls to the C library go wrong. */
#ifndef TESTS_FAULTS_INJECT_H
#define TESTS_FAULTS_INJECT_H

#include <stdbool.h>

typedef enum Fault {
    FAULT_MEMORY, /* an allocation fails, in any library */
    FAULT_DISK,   /* writing or closing an output finds the disk full */
    FAULT_FOLDER, /* an output can't be made; permissions would not stop root */
    FAULT_SIZE,   /* the real limit on a file's size is reached */
    FAULT_RENAME,
    FAULT_SIGNAL, /* one comes just before a call that concerns a file */
    FAULT_KILL,   /* likewise, but it can't be held back */
    FAULT_STOP,   /* likewise, and another run comes and goes before this one continues */
    FAULT_COUNT
} Fault;

/* The fault strikes at its `nth` chance from now, counted from 1. */
void inject_arm(Fault fault, long nth);

/* Returns whether the fault has struck. */
bool inject_disarm(void);

#endif
