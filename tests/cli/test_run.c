// The ./run script, on a pretend machine whose PATH has only stand-ins for its tools.
#include <stdlib.h>
#include <string.h>

#include "cli/program.h"

// A library is there unless "lacks" names it. A package manager installs all but SDCC.
static const char tool[] =
    "#!/bin/sh\n"
    "PATH=$REAL_PATH name=${0##*/}\n"
    "case $name in\n"
    "id) echo \"$USER_ID\" ;;\n"
    "pkg-config) ! grep -qx \"$2\" \"$SCRATCH/lacks\" ;;\n"
    "meson) echo chatter; if [ $1 = setup ]; then\n"
    "    mkdir -p \"$2\" && : >\"$2/build.ninja\" && ln -sf /bin/echo \"$2/fifthsprite\"; fi ;;\n"
    "ninja | cc) echo chatter ;;\n"
    "sudo) printf 'sudo ' >>\"$SCRATCH/log\"; PATH=$SCRATCH/bin \"$@\" ;;\n"
    "*) echo chatter; echo $name \"$@\" >>\"$SCRATCH/log\"\n"
    "    case $* in *sdcc*) exit 100 ;; update) ;; *) : >\"$SCRATCH/lacks\" ;; esac ;;\n"
    "esac\n";

static void make_machine(const char *manager, const char *lacks) {
    setenv("RUN", SOURCE_DIR "/run", 1);
    scratch_write("tool", tool);
    scratch_write("lacks", lacks);
    Run run = program_shell(
        "chmod +x tool && mkdir bin 'my game' && cp \"$RUN\" 'my game' && : >log && "
        "for t in id pkg-config meson ninja cc sudo %s; do ln -s ../tool bin/$t; done && "
        "for t in bash dirname env rm uname; do ln -s \"$(command -v $t)\" bin; done",
        manager);
    ck_assert_int_eq(run.status, 0);
}

static Run start(int user, const char *arguments) {
    return program_shell("unset CC; export REAL_PATH=\"$PATH\" USER_ID=%d; "
                         "PATH=$SCRATCH/bin 'my game/run' %s",
                         user, arguments);
}

static const struct {
    const char *manager;
    int user;
    const char *command;
} machines[] = {
    {"apt-get", 0, "\napt-get install -y --no-install-recommends libsdl2-dev libcjson-dev\n"},
    {"apt-get", 1000, "\nsudo apt-get install -y --no-install-recommends libsdl2-dev libcjson-dev"},
    {"dnf", 1000, "sudo dnf install -y SDL2-devel cjson-devel\n"},
    {"pacman", 1000, "sudo pacman -S --needed --noconfirm sdl2 cjson\n"},
    {"brew", 1000, "brew install sdl2 cjson\nbrew install sdcc\n"},
};

START_TEST(it_installs_once_and_plays_without_sdcc) {
    make_machine(machines[_i].manager, "sdl2\nlibcjson\n");
    Run run = start(machines[_i].user, "sim 'two  spaces'");
    ck_assert_msg(run.status == 0, "%s", run.err);
    ck_assert_str_eq(run.out, "sim two  spaces\n");
    ck_assert_ptr_nonnull(strstr(run.err, "missing: sdl2 libcjson\n"));
    ck_assert_ptr_nonnull(strstr(run.err, "does without: sdcc\n"));
    ck_assert_ptr_nonnull(strstr(program_shell("cat log; : >log").out, machines[_i].command));

    ck_assert_str_eq(start(machines[_i].user, "again").out, "again\n");
    ck_assert_str_eq(program_shell("cat log").out, "");
}
END_TEST

START_TEST(with_no_package_manager_it_lists_what_is_needed) {
    make_machine("", "physfs\n");
    Run run = start(0, "");
    ck_assert_int_eq(run.status, 1);
    ck_assert_ptr_nonnull(strstr(run.err, "try again: physfs\n"));
}
END_TEST

START_TEST(the_tests_do_not_go_on_without_sdcc) {
    make_machine("apt-get", "");
    Run run = start(0, "test");
    ck_assert_int_eq(run.status, 1);
    ck_assert_ptr_nonnull(strstr(run.err, "try again: sdcc"));
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_loop_test(tests, it_installs_once_and_plays_without_sdcc, 0, COUNT_OF(machines));
    tcase_add_test(tests, with_no_package_manager_it_lists_what_is_needed);
    tcase_add_test(tests, the_tests_do_not_go_on_without_sdcc);
}
