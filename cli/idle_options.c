#include "idle_options.h"

#include "command.h"
#include "report.h"

static const char *const for_pictures[] = {"title", "bare"};
static const char *const without_picture[] = {"count", "export", "list-pieces"};

gw_status idle_options_refuse(const arguments *given, gw_reason *why) {
    for (size_t i = 0; i < COUNT_OF(for_pictures); i++)
        for (size_t j = 0; j < COUNT_OF(without_picture); j++)
            if (arguments_has(given, for_pictures[i]) && arguments_has(given, without_picture[j]))
                return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                            "--%s and --%s do not go together, as there is then no picture; drop one", for_pictures[i],
                            without_picture[j]);
    return GW_OK;
}

static void warn_if_given(const arguments *given, const char *name, const char *cause) {
    if (arguments_has(given, name))
        fprintf(stderr, "warning: --%s does nothing, as %s.\n", name, cause);
}

void idle_options_warn(const arguments *given, size_t input_count, const destination_list *outputs,
                       const gw_result *result) {
    if (input_count == 0)
        warn_if_given(given, "encoding", "no file is read");
    if (arguments_has(given, "size"))
        warn_if_given(given, "free", "no map is read");

    bool has_html = false;
    bool has_other_picture = false;
    for (const destination *to = outputs->items; to < outputs->items + outputs->count; to++) {
        if (to->format == GW_HTML)
            has_html = true;
        else if (gw_format_is_picture(to->format) || destination_gets_coloured_view(to, result))
            has_other_picture = true;
    }

    if (!has_html)
        warn_if_given(given, "print", "no output is HTML; add -o FILE.html");
    if (has_other_picture)
        return;

    if (!has_html) {
        for (size_t i = 0; i < COUNT_OF(for_pictures); i++)
            warn_if_given(given, for_pictures[i], "no output is a picture; add -o FILE.svg");
    } else if (arguments_has(given, "people")) {
        warn_if_given(given, "bare", "the HTML of a seating plan always says who sits where; add -o FILE.svg");
    }
}
