/* Choosing colours, and comparing them. */
#include "draw/palette.h"

#include <stdlib.h>

enum { WHITE = 0xFFFFFF, BLACK = 0x000000 };

/* How much of a colour's brightness comes from each channel, in percent. */
enum { RED_WEIGHT = 21, GREEN_WEIGHT = 72, BLUE_WEIGHT = 7 };
enum { MIDDLE_GREY = 0x808080 };
enum { EDGE_DARKENING_PERCENT = 12 };

/* Makes a colour lighter or darker, by mixing in some white or black. */
typedef struct tint {
    rgb added;
    unsigned percent;
} tint;

static unsigned mix_channel(unsigned level, unsigned added_level, unsigned percent) {
    return (level * (100 - percent) + added_level * percent) / 100;
}

static rgb tinted(rgb colour, tint by) {
    unsigned red = mix_channel(rgb_red(colour), rgb_red(by.added), by.percent);
    unsigned green = mix_channel(rgb_green(colour), rgb_green(by.added), by.percent);
    unsigned blue = mix_channel(rgb_blue(colour), rgb_blue(by.added), by.percent);
    return rgb_from(red, green, blue);
}

/* Okabe and Ito's seven, then some of Paul Tol's muted ones. */
static const rgb distinct[] = {0x56B4E9, 0xE69F00, 0x009E73, 0xF0E442, 0x0072B2, 0xD55E00, 0xCC79A7,
                               0x332288, 0xDDDDDD, 0x882255, 0x999933, 0x44AA99, 0x555555};

/* After those, the same made lighter and darker. */
rgb palette_distinct(size_t index) {
    static const tint tints[] = {{WHITE, 0}, {WHITE, 50}, {BLACK, 35}, {WHITE, 75}};

    size_t round = index / COUNT_OF(distinct);
    return tinted(distinct[index % COUNT_OF(distinct)], tints[round % COUNT_OF(tints)]);
}

/* Each further colour is about as far as can be, in Oklab, from white, from the red of a fault and from all before it,
 * without being garish or nearly black. After those, the same made lighter and darker. */
rgb palette_varied(size_t index) {
    static const rgb further[] = {0x66F0CC, 0x006600, 0x8855BB, 0xFFAAFF, 0x662200, 0xAA99FF, 0xFFAA99,
                                  0x88DD77, 0x776600, 0x888899, 0xAABB99, 0x004433, 0x995555, 0x007777,
                                  0xBB8866, 0xCCAACC, 0x77DDEE, 0x551166, 0x6688DD, 0x558800, 0xCCEEAA,
                                  0x004477, 0xAA4488, 0x664477, 0x554400, 0xBBBB22, 0xEE7777, 0xFFCC77,
                                  0x5544AA, 0x00CC99, 0x0099BB, 0xBBCCFF, 0xFF88BB, 0xAA77CC, 0xAA7700};
    static const tint tints[] = {{WHITE, 0}, {WHITE, 40}, {BLACK, 30}, {WHITE, 70}};

    size_t count = COUNT_OF(distinct) + COUNT_OF(further);
    size_t round = index / count;
    size_t place = index % count;
    rgb base = place < COUNT_OF(distinct) ? distinct[place] : further[place - COUNT_OF(distinct)];
    return tinted(base, tints[round % COUNT_OF(tints)]);
}

/* Paul Tol's light scheme, made a little lighter; after those, the same made lighter still. */
rgb palette_pale(size_t index) {
    static const rgb base[] = {0x99DDFF, 0xEEDD88, 0xEE8866, 0x44BB99, 0xFFAABB, 0x77AADD, 0xBBCC33, 0xDDDDDD};
    static const tint tints[] = {{WHITE, 15}, {WHITE, 55}};

    size_t round = index / COUNT_OF(base);
    return tinted(base[index % COUNT_OF(base)], tints[round % COUNT_OF(tints)]);
}

/* The light that a screen gives is roughly the square of a channel's level. */
static unsigned brightness(rgb colour) {
    unsigned red = rgb_red(colour);
    unsigned green = rgb_green(colour);
    unsigned blue = rgb_blue(colour);
    return RED_WEIGHT * red * red + GREEN_WEIGHT * green * green + BLUE_WEIGHT * blue * blue;
}

rgb palette_ink_on(rgb fill) {
    return brightness(fill) > brightness(MIDDLE_GREY) ? RGB_INK : RGB_PAPER;
}

rgb palette_edge_of(rgb fill) {
    return tinted(fill, (tint){BLACK, EDGE_DARKENING_PERCENT});
}

static unsigned difference(unsigned one, unsigned other) {
    return (unsigned)abs((int)one - (int)other);
}

unsigned palette_distance(rgb one, rgb other) {
    unsigned red = difference(rgb_red(one), rgb_red(other));
    unsigned green = difference(rgb_green(one), rgb_green(other));
    unsigned blue = difference(rgb_blue(one), rgb_blue(other));
    return red + green + blue;
}
