/* How a test asks for one method or shortcut by name, and learns which of them ran. No public call sets this, so for
 * users every choice goes as usual.
 *
 *     if (board_is_dominoes(board) && steer_to(limits, "determinant", board->width > 10)) {
 *         steer_note(limits, "determinant");
 *         ...
 *
 * What a method needs in order to be right stays outside the call. Only whether it pays may be overruled. Both calls
 * are for the thread that asked for the work. */
#ifndef BASE_STEERING_H
#define BASE_STEERING_H

#include "base/budget.h"
#include "base/cpu.h"

typedef struct steering {
    bool (*choose)(struct steering *self, const char *name, bool as_usual);
    void (*note)(struct steering *self, const char *name);
} steering;

/* Is this method or shortcut to be used? */
static inline bool steer_to(const budget *limits, const char *name, bool as_usual) {
    steering *test = limits->limits.steering;
    if (!test)
        return as_usual;
    return test->choose(test, name, as_usual);
}

/* Says that a method decided the job, or that a shortcut was in force. */
static inline void steer_note(const budget *limits, const char *name) {
    steering *test = limits->limits.steering;
    if (test)
        test->note(test, name);
}

/* Both at once, for a shortcut that is in force as soon as it is chosen. */
static inline bool steer_into(const budget *limits, const char *name, bool as_usual) {
    bool is_chosen = steer_to(limits, name, as_usual);
    if (is_chosen)
        steer_note(limits, name);
    return is_chosen;
}

static inline cpu_path steer_cpu_path(const budget *limits) {
    if (!steer_into(limits, "vectors", true))
        return CPU_PORTABLE;
    return cpu_best_path();
}

#endif
