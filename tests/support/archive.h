/* Zip archives, for the tests of workbooks. */
#ifndef SUPPORT_ARCHIVE_H
#define SUPPORT_ARCHIVE_H

#include "base/input.h"

/* The parts are stored, not compressed. Free the buffer. */
gw_buffer archive_of(const input *parts, size_t count);

#endif
