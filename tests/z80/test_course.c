// What the depth shot costs a Z80.
#include <stdio.h>

#include "cli/symbols.h"
#include "support/play.h"
#include "z80/machine.h"

// Of the seven steps, with both axes going from `from` to `to`.
static int cost_of_flight(Machine *machine, uint8_t from, uint8_t to) {
    static const uint8_t schedule[FLIGHT_STEPS] = {4, 4, 3, 2, 1, 1, 1};
    Course *flown = (Course *)&machine->ram[symbols_value("_course") - STATE_ADDRESS];
    flown->x.at = flown->y.at = from;
    machine_call(machine, "_course_split", 4);
    machine_call_with_two(machine, "_course_aim", to, to);
    uint64_t began = machine->time;
    for (int step = 0; step < FLIGHT_STEPS; step++)
        machine_call(machine, "_course_advance", schedule[step]);
    ck_assert(flown->x.at == to && flown->y.at == to);
    return (int)(machine->time - began);
}

// It depends on the remainder alone, which is the distance's last four bits.
START_TEST(the_cost_does_not_grow_with_the_distance) {
    play_level(&(PlayLevel){0});
    Machine *machine = machine_open(&play_stage);
    int costs[16], least = INT32_MAX, most = 0;
    for (uint8_t to = 0; to < 16; to++) {
        costs[to] = cost_of_flight(machine, 0, to);
        least = costs[to] < least ? costs[to] : least;
        most = costs[to] > most ? costs[to] : most;
    }
    for (int distance = 0; distance < 256; distance++) {
        ck_assert_int_eq(cost_of_flight(machine, 0, (uint8_t)distance), costs[distance & 15]);
        ck_assert_int_eq(cost_of_flight(machine, (uint8_t)distance, 0), costs[-distance & 15]);
    }
    printf("A flight's seven steps cost %d to %d T at every distance\n", least, most);
    machine_close(machine);
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_test(tests, the_cost_does_not_grow_with_the_distance);
}
