/* Ctrl-C and its like must wait until the solution's processes are ended and its files removed. */
#ifndef CLI_JUDGE_INTERRUPTS_H
#define CLI_JUDGE_INTERRUPTS_H

#include <stdbool.h>

/* From here on such a signal is only noted, and makes runs return GW_CANCELLED.
 * A child's end also cuts short a wait. */
void interrupts_defer(void);
bool interrupt_is_pending(void);

/* If a signal was noted, this ends the process by it. */
void interrupt_obey(void);

#endif
