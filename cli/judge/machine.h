/* The machine's clock and its cores. */
#ifndef CLI_JUDGE_MACHINE_H
#define CLI_JUDGE_MACHINE_H

/* Since some fixed moment. */
double wall_seconds(void);

/* Those that this process may use. */
unsigned core_count(void);

#endif
