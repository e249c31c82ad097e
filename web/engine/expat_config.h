/* What Expat's own configure would find under WebAssembly. */
#define BYTEORDER 1234
#define XML_CONTEXT_BYTES 1024
#define XML_DTD 1 /* its default, which Debian's security updates do not compile without */
#define XML_GE 1
#define XML_POOR_ENTROPY 1
