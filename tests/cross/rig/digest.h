/* One number for all the answers of a cross-check, which tests/run.py compares with tests/cross/digests.txt.
 *
 * An oracle allows any right answer, so it cannot see a search that has become worse, or that goes another way under
 * another compiler. The digest sees both. It says only that something changed, and not that it is wrong. */
#ifndef CROSS_RIG_DIGEST_H
#define CROSS_RIG_DIGEST_H

#include "cross/rig/driver.h"

/* A hash of the text, after all that `before` is the hash of. */
uint64_t digest_of(const char *text, uint64_t before);

void digest_add(const driver *answered, const reply *replied);
void digest_print(void);

#endif
