#include "budget/plot.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "app/file.h"
#include "budget/machine.h"

enum {
    LEFT = 70,
    TOP = 40,
    WIDTH = 900,
    HEIGHT = 300,
    GRID = 20000,              // T-states
    ROOM = 64 * WIDTH + 16384, // bytes: a point for each layer in each column, and the labels
};

static const struct {
    const char *name, *colour;
} layers[GROUPS] = {
    {"core", "#3b7dd8"}, {"MSX presenter", "#e8a33d"}, {"sound and the rest", "#6bb36b"}};

typedef struct {
    char text[ROOM];
    size_t size;
    double scale; // pixels to a T-state
} Plot;

__attribute__((format(printf, 2, 3))) static void put(Plot *plot, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(plot->text + plot->size, ROOM - plot->size, format, arguments);
    va_end(arguments);
    plot->size += strlen(plot->text + plot->size);
}

static int height_of(const Plot *plot, uint32_t cost) {
    return TOP + HEIGHT - (int)(cost * plot->scale + 0.5);
}

// A column of pixels shows the costliest of its ticks.
static const BudgetTick *tick_at(const Budget *budget, int column) {
    return budget_costliest(budget, column * budget->ticks.count / WIDTH,
                            (column + 1) * budget->ticks.count / WIDTH);
}

static void put_layer(Plot *plot, const Budget *budget, int layer) {
    put(plot, "<path fill='%s' d='M%d %d", layers[layer].colour, LEFT, TOP + HEIGHT);
    for (int column = 0; column < WIDTH; column++) {
        const BudgetTick *tick = tick_at(budget, column);
        uint32_t cost = 0;
        for (int group = 0; group <= layer; group++)
            cost += tick->groups[group];
        put(plot, "V%dh1", height_of(plot, cost));
    }
    put(plot, "V%dz'/>\n<rect x='%d' y='10' width='12' height='12' fill='%s'/>", TOP + HEIGHT,
        LEFT + 160 * layer, layers[layer].colour);
    put(plot, "<text x='%d' y='21'>%s</text>\n", LEFT + 160 * layer + 18, layers[layer].name);
}

static void put_axes(Plot *plot, const Budget *budget, uint32_t top) {
    uint32_t grid = GRID * (top / (10 * GRID) + 1);
    for (uint32_t cost = 0; cost <= top; cost += grid)
        put(plot, "<text x='%d' y='%d' text-anchor='end'>%u</text>\n", LEFT - 6,
            height_of(plot, cost) + 4, cost);
    for (int n = 0; n <= 10; n++)
        put(plot, "<text x='%d' y='%d' text-anchor='middle'>%d</text>\n", LEFT + n * WIDTH / 10,
            TOP + HEIGHT + 16, n * budget->ticks.count / 10);
    int limit = height_of(plot, MACHINE_TICK);
    put(plot, "<path stroke='#c22' d='M%d %dh%d'/>", LEFT, limit, WIDTH);
    put(plot, "<text x='%d' y='%d' text-anchor='end' fill='#c22'>two video frames</text>\n",
        LEFT + WIDTH, limit - 5);
    put(plot, "<text x='%d' y='%d' text-anchor='middle'>T-states in each tick</text>\n",
        LEFT + WIDTH / 2, TOP + HEIGHT + 34);
}

bool plot_write(const Budget *budget, const char *path, Report *report) {
    static Plot plot;
    uint32_t worst = budget_worst(budget, ~0U);
    uint32_t top = (worst > MACHINE_TICK ? worst : MACHINE_TICK) + GRID / 2;
    plot.size = 0;
    plot.scale = (double)HEIGHT / top;
    put(&plot,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' "
        "font-size='12'>\n<rect width='100%%' height='100%%' fill='white'/>\n",
        LEFT + WIDTH + 30, TOP + HEIGHT + 44);
    for (int layer = GROUPS; layer--;)
        put_layer(&plot, budget, layer);
    put_axes(&plot, budget, top);
    put(&plot, "</svg>\n");
    return file_write(path, plot.text, plot.size, report);
}
