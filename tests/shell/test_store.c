// The player's files, and what can befall them. Their folder's name is not ASCII.
#include <linux/capability.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "shell/rig.h"

long syscall(long number, ...); // NOLINT(readability-redundant-declaration): POSIX leaves it out

#define SCORES RIG_SAVES "scores.json"

static Records records;
static Settings settings;
static Report report;

static void add(const char *game, int points) {
    records_add_score(&records, game, NORMAL, (HighScore){"ZOE", points, 1, 0}, &report);
}

static ScoreTable table_of(const char *game) {
    return records_scores(&records, game, NORMAL);
}

static void reopen(void) {
    records_close(&records);
    report_free(&report);
    records_open(&records, &report);
}

static void begin(void) {
    rig_move_home();
    records_open(&records, &report);
    add("Game", 500);
    ck_assert_msg(!report.count, "%s", report.text);
}

static void end(void) {
    records_close(&records);
    settings_close(&settings);
    report_free(&report);
}

static void expect_said(const char *words) {
    ck_assert_msg(report.text && strstr(report.text, words), "%s", report.text);
}

static void expect_file(const char *name, const char *text) {
    char *found = program_read(name, NULL);
    ck_assert_str_eq(found, text);
    free(found);
}

START_TEST(the_ten_best_are_kept_in_order) {
    for (int n = 1; n <= 14; n++)
        add("ゲーム \"2\"", n * 37 % 15);
    reopen();
    ScoreTable table = table_of("ゲーム \"2\"");
    ck_assert_int_eq(table.count, SCORE_PLACES);
    for (int place = 0; place < SCORE_PLACES; place++)
        ck_assert_int_eq(table.places[place].points, 14 - place);
    ck_assert_int_eq(table_of("Game").count, 1);
}
END_TEST

static const struct {
    const char *name, *text;
} damaged[] = {
    {"scores.json", ""},
    {"scores.json", "{\"version\": 1, \"games\": {\"Game\": {\"nor"},
    {"scores.json", "{\"version\": 1} {}"},
    {"scores.json",
     "{\"version\": 1, \"games\": {\"Game\": {\"easy\": [{\"name\": \"TOOLONGBYFAR\"}]}}}"},
    {"progress.json", "[1]"},
    {"progress.json",
     "{\"version\": 1, \"games\": {\"Game\": {\"reached\": 2, \"run\": {\"stage\": -1}}}}"},
    {"settings.json", "{\"display\": \"pc98\"}"},
    {"settings.json", "{\"version\": 1, \"speed\": 0}"},
    {"settings.json", "{\"version\": 1, \"keys\": {\"fire\": 9999}}"},
    {"settings.json", "{\"version\": 1, \"keys\": {\"fire\": 27}}"},   // swap's
    {"settings.json", "{\"version\": 1, \"buttons\": {\"fire\": 6}}"}, // Start
};

START_TEST(a_damaged_file_is_set_aside_each_time) {
    char name[128];
    for (int time = 1; time <= 2; time++) {
        snprintf(name, sizeof name, RIG_SAVES "%s", damaged[_i].name);
        scratch_write(name, damaged[_i].text);
        reopen();
        settings_close(&settings);
        settings_open(&settings, &report);
        expect_said("is damaged, and has been set aside");
        add("Game", 1);
        snprintf(name, sizeof name, RIG_SAVES "%s.damaged-%d", damaged[_i].name, time);
        expect_file(name, damaged[_i].text);
    }
    ck_assert_mem_eq(settings.now.codes, controls_at_first.codes, sizeof settings.now.codes);
}
END_TEST

START_TEST(settings_may_be_typed_by_hand) {
    scratch_write(RIG_SAVES "settings.json",
                  "\xEF\xBB\xBF{\"version\": 1,\r\n \"Display\": \"MSX2\", "
                  "\"speed\": 70, \"shake\": false, \"note\": \"mine\"}\r\n");
    settings_open(&settings, &report);
    ck_assert_msg(!report.count, "%s", report.text);
    ck_assert(displays[settings.now.values[SETTING_DISPLAY]] == &display_msx2);
    ck_assert(settings_speed(&settings) == 70 && !settings.now.values[SETTING_SHAKE]);
    settings.now.values[SETTING_MUSIC] = 3;
    settings_save(&settings, &report);
    ck_assert_int_eq(program_shell("grep -q mine '" RIG_SAVES "settings.json'").status, 0);
    for (int n = 0; n < DISPLAY_COUNT; n++)
        ck_assert_str_eq(settings_table[SETTING_DISPLAY].words[n], displays[n]->name);
}
END_TEST

START_TEST(a_newer_file_is_left_alone_even_if_it_comes_later) {
    const char *newer = "{\"version\": 2, \"games\": 7}";
    scratch_write(SCORES, newer);
    if (_i)
        reopen();
    add("Game", 900);
    expect_said("from a newer game");
    expect_file(SCORES, newer);
    ck_assert_int_eq(table_of("Game").places[0].points, 900);
}
END_TEST

static void limit_files(rlim_t bytes) {
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = SDL_min(bytes, limit.rlim_max);
    setrlimit(RLIMIT_FSIZE, &limit);
}

static void die(int number) {
    (void)number;
    raise(SIGKILL);
}

// The limit on a file's size makes the signal come with just so many bytes written.
START_TEST(a_kill_during_a_write_loses_nothing_that_was_saved) {
    for (rlim_t bytes = 0; bytes < 200; bytes += 40) {
        pid_t child = fork();
        if (!child) {
            signal(SIGXFSZ, die);
            limit_files(bytes);
            add("Game", 900);
            _exit(0);
        }
        int status;
        waitpid(child, &status, 0);
        ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        reopen();
        ck_assert(!report.count && table_of("Game").count == 1);
    }
    add("Game", 900);
    ck_assert_int_eq(report.count, 0);
}
END_TEST

static void expect_kept_only_in_memory(void) {
    expect_said("cannot write");
    ck_assert_int_eq(table_of("Game").count, 2);
    reopen();
    ck_assert(!report.count && table_of("Game").count == 1);
}

START_TEST(a_failed_write_is_told_and_leaves_the_old_file) {
    signal(SIGXFSZ, SIG_IGN);
    limit_files(50);
    add("Game", 900);
    limit_files(RLIM_INFINITY);
    expect_kept_only_in_memory();
    ck_assert_str_eq(program_shell("ls '" RIG_SAVES "'").out, "lock\nscores.json\n");
}
END_TEST

START_TEST(a_read_only_folder_is_still_read) {
    // Root, as in CI, ignores permissions until this process gives that up.
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct none[2] = {0};
    ck_assert_int_eq(syscall(SYS_capset, &header, none), 0);
    chmod(scratch_path(RIG_SAVES "lock"), 0400);
    chmod(scratch_path(RIG_SAVES), 0500);
    reopen();
    add("Game", 900);
    expect_kept_only_in_memory();
    chmod(scratch_path(RIG_SAVES), 0700);
}
END_TEST

START_TEST(two_copies_lose_none_of_each_others_changes) {
    enum { GAMES = 12 };
    char game[16];
    settings_open(&settings, &report);
    pid_t child = fork();
    for (int n = 0; n < GAMES; n++) {
        snprintf(game, sizeof game, "%d", n);
        add(game, child ? 1 : 2);
    }
    settings.now.values[child ? SETTING_MUSIC : SETTING_EFFECTS] = 4;
    settings_save(&settings, &report);
    if (!child)
        _exit(0);
    waitpid(child, NULL, 0);
    reopen();
    for (int n = 0; n < GAMES; n++) {
        snprintf(game, sizeof game, "%d", n);
        ck_assert_int_eq(table_of(game).count, 2);
    }
    settings_close(&settings);
    settings_open(&settings, &report);
    ck_assert(settings.now.values[SETTING_MUSIC] == 4 && settings.now.values[SETTING_EFFECTS] == 4);
}
END_TEST

START_TEST(the_window_tells_of_damage_and_no_other_command_looks) {
    scratch_write(RIG_SAVES "settings.json", "{");
    cJSON_Delete(program_sim("--ticks 5 --display pc98"));
    ck_assert_int_eq(program_shell("fifthsprite check brief").status, 0);
    expect_file(RIG_SAVES "settings.json", "{");
    rig_open(DEVICE_KEYS, (Setup){0});
    ck_assert_ptr_nonnull(strstr(FLOW.notice.news, "settings.json.damaged-1"));
    rig_close();
}
END_TEST

void suite_add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, begin, end);
    tcase_add_test(tests, the_ten_best_are_kept_in_order);
    tcase_add_loop_test(tests, a_damaged_file_is_set_aside_each_time, 0, COUNT_OF(damaged));
    tcase_add_test(tests, settings_may_be_typed_by_hand);
    tcase_add_loop_test(tests, a_newer_file_is_left_alone_even_if_it_comes_later, 0, 2);
    tcase_add_test(tests, a_kill_during_a_write_loses_nothing_that_was_saved);
    tcase_add_test(tests, a_failed_write_is_told_and_leaves_the_old_file);
    tcase_add_test(tests, a_read_only_folder_is_still_read);
    tcase_add_test(tests, two_copies_lose_none_of_each_others_changes);
    tcase_add_test(tests, the_window_tells_of_damage_and_no_other_command_looks);
}
