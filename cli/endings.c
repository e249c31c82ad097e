#include "endings.h"

#include <string.h>
#include <strings.h>

#include "report.h"

typedef struct foreign_formats {
    const char *endings; /* with a space after each */
    const char *advice;
} foreign_formats;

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
    for (size_t length; *endings; endings += length + 1) {
        length = strcspn(endings, " ");
        if (length == strlen(ending) && strncasecmp(ending, endings, length) == 0)
            return true;
    }
    return false;
}

gw_status ending_to_format(const char *name, gw_format *format, gw_reason *why) {
    const char *dot = strrchr(name, '.');
    *format = GW_TEXT;
    if (!*name)
        return REFUSE(why, "-o has an empty name; give a file's name, or - for standard output");
    if (!dot || gw_format_named(dot + 1, format))
        return GW_OK;

    for (size_t i = 0; i < sizeof foreign / sizeof *foreign; i++)
        if (is_among(dot + 1, foreign[i].endings))
            return REFUSE(why, "cannot write %.300s, as %s is not one of .txt, .csv, .json, .svg, .html and .png; %s",
                          name, dot, foreign[i].advice);
    return GW_OK;
}
