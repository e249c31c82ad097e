#include "endings.h"

#include <string.h>
#include <strings.h>

#include "command.h"
#include "names.h"
#include "report.h"

typedef struct foreign_formats {
    const char *endings; /* with a space after each */
    const char *advice;
} foreign_formats;

/* A name with any other ending that we do not know, such as .out, gets text. */
static const foreign_formats foreign[] = {
    {"pdf ps eps xps ", "write .html, and print that to a file from a browser"},
    {"xlsx xlsm xlsb xls ods numbers tsv ", "write .csv, which any spreadsheet opens"},
    {"docx doc odt rtf pages pptx ppt odp epub md tex xhtml mhtml ", "write .html, or put a .png in the document"},
    {"jpg jpeg gif bmp tif tiff webp avif heic jxl ico ppm pgm pbm psd ", "write .png"},
    {"svgz odg ai emf wmf dxf dwg stl ", "write .svg"},
    {"xml yaml yml toml sql sqlite parquet ", "write .json or .csv"},
    {"zip gz tgz bz2 xz zst 7z tar rar ", "write the file plainly, and pack it afterwards"},
};

static bool is_among(const char *ending, const char *endings) {
    while (*endings) {
        size_t length = strcspn(endings, " ");
        if (length == strlen(ending) && strncasecmp(ending, endings, length) == 0)
            return true;
        endings += length + 1;
    }
    return false;
}

gw_status ending_to_format(const char *name, gw_format *format, gw_reason *why) {
    if (!*name)
        return REFUSE(why, "-o has an empty name; give a file's name, or - for standard output");

    *format = GW_TEXT;
    const char *dot = strrchr(name, '.');
    if (!dot || gw_format_named(dot + 1, format))
        return GW_OK;

    for (size_t i = 0; i < COUNT_OF(foreign); i++) {
        if (!is_among(dot + 1, foreign[i].endings))
            continue;

        name_list endings = format_endings();
        phrase known = name_list_as_choices(&endings);
        return REFUSE(why, "cannot write %.300s, as %s is not %.300s; %s", name, dot, known.text, foreign[i].advice);
    }
    return GW_OK;
}
