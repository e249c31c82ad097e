/* cmocka, with the headers that it expects before it. */
#ifndef SUPPORT_TESTING_H
#define SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "base/basics.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

/* Fails the test with a message. Unlike cmocka's assertions, the analyser knows that it does not return. */
#define EXPECT(holds, ...)                                                                                             \
    do {                                                                                                               \
        if (!(holds)) {                                                                                                \
            print_error(__VA_ARGS__);                                                                                  \
            print_error("\n");                                                                                         \
            _fail(__FILE__, __LINE__);                                                                                 \
            abort();                                                                                                   \
        }                                                                                                              \
    } while (0)

#define EXPECT_CONTAINS(text, part) EXPECT(strstr(text, part), "\"%s\" is not in \"%s\"", part, text)

/* `why` is the reason that the call fills in. */
#define EXPECT_STATUS(call, wanted, why)                                                                               \
    do {                                                                                                               \
        gw_status got_ = (call);                                                                                       \
        EXPECT(got_ == (wanted), "status %d, not %d: %s", (int)got_, (int)(wanted), got_ ? (why).message : "");        \
    } while (0)

#endif
