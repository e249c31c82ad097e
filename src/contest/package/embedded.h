/* The project's own files that go into problem packages. The build makes the table, from the list in embedded.cmake. */
#ifndef CONTEST_PACKAGE_EMBEDDED_H
#define CONTEST_PACKAGE_EMBEDDED_H

typedef struct embedded_file {
    const char *path; /* from the top of the repository; NULL after the last */
    const char *text;
} embedded_file;

extern const embedded_file embedded_files[];

#endif
