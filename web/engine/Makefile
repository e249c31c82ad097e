# The library as WebAssembly. Run from the top of the repository, by `make web`, once the sources are in $(WORK)/sources.
WORK ?= build/web-work
FROM = $(WORK)/sources
export NODE_PATH := /usr/share/nodejs

# emcc takes longer to start than most of these files take to compile. So its clang is called directly, with its flags.
CLANG := $(shell em-config LLVM_ROOT)/clang-$(shell em-config CLANG_ADD_VERSION) $(shell emcc --cflags)

EXPAT = $(FROM)/expat/expat/lib/
OURS := $(filter-out src/draw/png.c src/job/package% src/contest/package/%,$(shell find src -name '*.c' -o -name '*.cpp')) \
	$(wildcard web/engine/*.c)
CADICAL := $(filter-out %/cadical.cpp %/mobical.cpp,$(wildcard $(FROM)/cadical/src/*.cpp))
OTHERS := $(wildcard $(FROM)/libtommath/bn_*.c $(FROM)/libtommath/mp_*.c $(FROM)/libtommath/s_mp_*.c $(FROM)/jansson/src/*.c) \
	$(FROM)/libcsv/libcsv.c $(FROM)/utf8proc/utf8proc.c $(addprefix $(EXPAT),xmlparse.c xmlrole.c xmltok.c) \
	$(addprefix $(FROM)/zlib/,adler32.c crc32.c inffast.c inflate.c inftrees.c zutil.c contrib/minizip/unzip.c contrib/minizip/ioapi.c)

OUR_OBJECTS = $(OURS:%=$(WORK)/objects/%.o)
CADICAL_OBJECTS = $(CADICAL:$(FROM)/%=$(WORK)/objects/%.o)
OTHER_OBJECTS = $(OTHERS:$(FROM)/%=$(WORK)/objects/%.o)

INCLUDES = -Iweb/engine -I$(WORK) -I$(EXPAT) $(addprefix -I$(FROM)/,libtommath jansson/src libcsv utf8proc zlib zlib/contrib)
OUR_FLAGS = -O3 -Wall -Wextra -ffp-contract=off -DNDEBUG -D_GNU_SOURCE -Iinclude -Isrc $(INCLUDES) -idirafter $(FROM)/cadical/src
CADICAL_FLAGS = -O2 -w -DNDEBUG -DNBUILD -DQUIET -DNUNLOCKED
OTHER_FLAGS = -O2 -w -DNDEBUG -DHAVE_STDINT_H -DHAVE_UNISTD_H -DNOUNCRYPT -DUSE_FILE32API -DMP_NO_FILE -Dfopen64=fopen $(INCLUDES)

# The script that loads it is written beside it.
$(WORK)/engine.wasm: $(OUR_OBJECTS) $(CADICAL_OBJECTS) $(OTHER_OBJECTS)
	@em++ -O2 $^ -o $(WORK)/engine.js -sMODULARIZE -sEXPORT_NAME=makeEngine -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH \
		-sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB -sEXPORTED_FUNCTIONS=_malloc,_free \
		-sDYNAMIC_EXECUTION=0

$(OUR_OBJECTS): $(WORK)/objects/%.o: % $(WORK)/jansson_config.h
	@mkdir -p $(@D)
	@$(CLANG) $(OUR_FLAGS) -MMD -MP -c $< -o $@

$(CADICAL_OBJECTS): $(WORK)/objects/%.o: $(FROM)/% $(WORK)/cadical.pch
	@mkdir -p $(@D)
	@$(CLANG) $(CADICAL_FLAGS) -include-pch $(WORK)/cadical.pch -c $< -o $@

$(OTHER_OBJECTS): $(WORK)/objects/%.o: $(FROM)/% $(WORK)/jansson_config.h
	@mkdir -p $(@D)
	@$(CLANG) $(OTHER_FLAGS) -c $< -o $@

# Nearly every file of CaDiCaL includes this header, and would spend most of its time on reading it.
$(WORK)/cadical.pch: $(FROM)/cadical/src/internal.hpp
	@$(CLANG) $(CADICAL_FLAGS) -fpch-instantiate-templates -x c++-header $< -o $@

# It says nothing of the processor, so the system's own serves.
$(WORK)/jansson_config.h:
	cp /usr/include/jansson_config.h $@

-include $(OUR_OBJECTS:.o=.d)
