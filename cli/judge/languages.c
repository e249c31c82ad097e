#include "judge/languages.h"

#include <string.h>
#include <strings.h>

#include "command.h"

/* The text of JavaBuilder.java, which the build puts here. */
extern const char java_builder_source[];

/* Warnings are off, since a report shows only the start of what a compiler says. */
#define COMPILE_C(compiler) "exec " compiler " -O2 -w -DONLINE_JUDGE $4 -o \"$3\" \"$1\" -lm"

/* Less optimising keeps each fault on its own line. A fortified libc would stop some first, and name no line; and the
 * check of objects' sizes finds what the address sanitizer tells more plainly. */
#define SANITIZERS                                                                                                     \
    "-O1 -g -fsanitize=address,undefined -fno-sanitize=object-size -fno-sanitize-recover=all -U_FORTIFY_SOURCE"

static const char check_python[] = "exec python3 -c 'import sys; sys.tracebacklimit = 0; "
                                   "compile(open(sys.argv[1], \"rb\").read(), sys.argv[1], \"exec\")' \"$1\"";

static const char compile_java[] =
    "cat >\"$2/JavaBuilder.java\" && javac -J-XX:TieredStopAtLevel=1 \"$2/JavaBuilder.java\" && "
    "exec java -XX:TieredStopAtLevel=1 -cp \"$2\" JavaBuilder \"$1\" \"$3\" <\"$1\"";

static const char compile_rust[] =
    "exec rustc -O -A warnings --cfg online_judge --crate-name solution --crate-type bin $4 -o \"$3\" \"$1\"";

/* Go will not build a file whose name marks it as hidden or as a test, or ends in capitals; nor build at all without a
 * cache. A go.mod nearby must not make it fetch anything. */
static const char compile_go[] =
    "source=$1\n"
    "case ${1##*/} in _* | .* | *_test.go | *.G? | *.gO) source=$2/main.go && cp \"$1\" \"$source\" ;; esac\n"
    "export GO111MODULE=off GOTOOLCHAIN=local\n"
    "[ \"$(go env GOCACHE)\" != off ] || export GOCACHE=\"$2/cache\"\n"
    "exec go build -buildmode=exe -o \"$3\" \"$source\"";

/* Most of Java's start-up is the loading of the classes that read, format and join text. */
static const char idle_java[] = "class Idle {\n"
                                "    public static void main(String[] arguments) {\n"
                                "        java.util.Scanner in = new java.util.Scanner(System.in);\n"
                                "        System.out.printf(\"%s%n\", \"numbers: \" + in.hasNextInt());\n"
                                "    }\n"
                                "}\n";

static const language languages[] = {
    {
        .name = "C",
        .endings = {".c"},
        .script = COMPILE_C("${CC:-cc}"),
        .dialects = {"", "-std=gnu11", "-std=gnu89"},
        .sanitizer_flags = SANITIZERS,
        .idle_source = "#include <stdio.h>\nint main(void) { return 0; }\n",
        .tool = "a C compiler",
        .package = "build-essential",
    },
    {
        .name = "C++",
        .endings = {".cpp", ".cc", ".cxx", ".c++", ".C"},
        .script = COMPILE_C("${CXX:-c++} -x c++"),
        .dialects = {"", "-std=gnu++2b", "-std=gnu++11"},
        .sanitizer_flags = SANITIZERS " -D_GLIBCXX_ASSERTIONS",
        .idle_source = "#include <cstdio>\nint main() {}\n",
        .tool = "a C++ compiler",
        .package = "g++",
    },
    {
        .name = "Python",
        .endings = {".py"},
        .script = check_python,
        .dialects = {""},
        .launched_by = LAUNCH_PYTHON,
        .idle_source = "import sys\n",
        .tool = "python3",
        .package = "python3",
    },
    {
        .name = "Java",
        .endings = {".java"},
        .script = compile_java,
        .script_input = java_builder_source,
        .dialects = {""},
        .launched_by = LAUNCH_JAVA,
        .idle_source = idle_java,
        .tool = "javac and java",
        .package = "default-jdk-headless",
    },
    {
        .name = "Rust",
        .endings = {".rs"},
        .script = compile_rust,
        .dialects = {"--edition=2021", "--edition=2024", "--edition=2015"},
        .idle_source = "fn main() {}\n",
        .tool = "rustc",
        .package = "rustc",
    },
    {
        .name = "Go",
        .endings = {".go"},
        .script = compile_go,
        .dialects = {""},
        .idle_source = "package main\n\nfunc main() {}\n",
        .tool = "go",
        .package = "golang-go",
    },
};

static const language *find_by_ending(const char *ending, int (*compare)(const char *, const char *)) {
    for (size_t i = 0; i < COUNT_OF(languages); i++)
        for (size_t k = 0; k < MOST_ENDINGS && languages[i].endings[k]; k++)
            if (compare(languages[i].endings[k], ending) == 0)
                return &languages[i];
    return NULL;
}

/* Letter case matters only between .c and .C. */
const language *language_of(const char *path) {
    const char *ending = strrchr(path, '.');
    if (!ending)
        return NULL;

    const language *exact = find_by_ending(ending, strcmp);
    return exact ? exact : find_by_ending(ending, strcasecmp);
}
