/* The formats that are pictures. Their renderers are in src/draw/. */
#include "draw/render.h"
#include "output/formats.h"

enum { PNG_MOST_SHEET_CELLS = 1 << 24 };

const output_format svg_format = {
    .name = "svg",
    .ending = ".svg",
    .render = render_svg,
    .fit = extent_fit_svg,
    .most_sheet_cells = SVG_MOST_CELLS,
};

const output_format html_format = {
    .name = "html",
    .ending = ".html",
    .other_ending = ".htm",
    .render = render_html,
    .fit = extent_fit_svg,
    .most_sheet_cells = SVG_MOST_CELLS,
    .shows_lists = true,
};

const output_format png_format = {
    .name = "png",
    .ending = ".png",
    .render = render_png,
    .fit = extent_fit_png,
    .most_sheet_cells = PNG_MOST_SHEET_CELLS,
    .has_only_ascii = true,
};
