#include "draw/terminal_colours.h"

/* After 16 colours that each terminal chooses for itself, there is a cube with six levels each of red, green and
 * blue, and then a scale of greys. */
enum { FIRST_OF_CUBE = 16, CUBE_SIDE = 6 };
enum { FIRST_GREY = 232, GREY_COUNT = 24, DARKEST_GREY = 8, GREY_STEP = 10 };

static const unsigned cube_levels[CUBE_SIDE] = {0, 95, 135, 175, 215, 255};

static unsigned nearest_cube_step(unsigned level) {
    unsigned step = 0;
    while (step + 1 < CUBE_SIDE && 2 * level >= cube_levels[step] + cube_levels[step + 1])
        step++;
    return step;
}

static unsigned nearest_grey_step(unsigned level) {
    unsigned above_darkest = MAX(level, DARKEST_GREY) - DARKEST_GREY;
    unsigned step = (above_darkest + GREY_STEP / 2) / GREY_STEP;
    return MIN(step, GREY_COUNT - 1);
}

unsigned terminal_code_of(rgb colour) {
    unsigned red = nearest_cube_step(rgb_red(colour));
    unsigned green = nearest_cube_step(rgb_green(colour));
    unsigned blue = nearest_cube_step(rgb_blue(colour));
    rgb in_cube = rgb_from(cube_levels[red], cube_levels[green], cube_levels[blue]);

    unsigned mean_level = (rgb_red(colour) + rgb_green(colour) + rgb_blue(colour)) / 3;
    unsigned grey_step = nearest_grey_step(mean_level);
    unsigned grey_level = DARKEST_GREY + GREY_STEP * grey_step;
    rgb grey = rgb_from(grey_level, grey_level, grey_level);

    if (palette_distance(colour, grey) < palette_distance(colour, in_cube))
        return FIRST_GREY + grey_step;
    return FIRST_OF_CUBE + (red * CUBE_SIDE + green) * CUBE_SIDE + blue;
}
