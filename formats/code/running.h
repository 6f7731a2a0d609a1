/* Runs a routine for the 8086: to time it, or to draw it for the check. */
#ifndef SPRC_CODE_RUNNING_H
#define SPRC_CODE_RUNNING_H

#include "format.h"

uint32_t routine_cycles(const Payload *payload, bool planar);
void routine_emulate(const SprJob *job, bool planar);

#endif
