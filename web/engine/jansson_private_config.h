/* Jansson wants this header. What it would hold is on the command line, in the Makefile beside it. */
