# The library as WebAssembly. Run from the top of the repository, by `make web`, once the sources are in $(WORK)/sources.
WORK ?= build/web-work
FROM = $(WORK)/sources
export NODE_PATH := /usr/share/nodejs

EXPAT = $(FROM)/expat/expat/lib/
OURS := $(filter-out src/draw/png.c src/job/package% src/contest/package/%,$(shell find src -name '*.c' -o -name '*.cpp')) $(wildcard web/engine/*.c)
THEIRS := $(filter-out %/cadical.cpp %/mobical.cpp,$(wildcard $(FROM)/cadical/src/*.cpp)) \
	$(wildcard $(FROM)/libtommath/bn_*.c $(FROM)/libtommath/mp_*.c $(FROM)/libtommath/s_mp_*.c $(FROM)/jansson/src/*.c) \
	$(FROM)/libcsv/libcsv.c $(FROM)/utf8proc/utf8proc.c $(addprefix $(EXPAT),xmlparse.c xmlrole.c xmltok.c) \
	$(addprefix $(FROM)/zlib/,adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c contrib/minizip/unzip.c contrib/minizip/ioapi.c)
INCLUDES = -Iweb/engine -I$(WORK) -I$(EXPAT) $(addprefix -I$(FROM)/,libtommath jansson/src libcsv utf8proc zlib zlib/contrib)
OUR_OBJECTS = $(OURS:%=$(WORK)/objects/%.o)
THEIR_OBJECTS = $(THEIRS:$(FROM)/%=$(WORK)/objects/%.o)

# The script that loads it is written beside it.
$(WORK)/engine.wasm: $(OUR_OBJECTS) $(THEIR_OBJECTS)
	@em++ -O2 $^ -o $(WORK)/engine.js -sMODULARIZE -sEXPORT_NAME=makeEngine -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH \
		-sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB -sEXPORTED_FUNCTIONS=_malloc,_free \
		-sDYNAMIC_EXECUTION=0

$(OUR_OBJECTS): $(WORK)/objects/%.o: % $(WORK)/jansson_config.h $(shell find include src web/engine -name '*.h')
	@mkdir -p $(@D)
	@emcc -O3 -Wall -Wextra -ffp-contract=off -DNDEBUG -D_GNU_SOURCE -Iinclude -Isrc $(INCLUDES) \
		-idirafter $(FROM)/cadical/src -c $< -o $@

$(THEIR_OBJECTS): $(WORK)/objects/%.o: $(FROM)/% $(WORK)/jansson_config.h
	@mkdir -p $(@D)
	@emcc -O2 -w -DNBUILD -DNDEBUG -DQUIET -DNUNLOCKED -DHAVE_STDINT_H -DHAVE_UNISTD_H -DNOUNCRYPT -DUSE_FILE32API \
		-DMP_NO_FILE -Dfopen64=fopen $(INCLUDES) -c $< -o $@

# It says nothing of the processor, so the system's own serves.
$(WORK)/jansson_config.h:
	cp /usr/include/jansson_config.h $@
