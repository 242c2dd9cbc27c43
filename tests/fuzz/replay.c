// Runs a target on each file in SEEDS, as a test of its own. The engine must refuse those whose
// names start with "refused", and accept the others: a seed that fails early would lead nowhere.
#include <string.h>

#include "files/files.h"
#include "target.h"
#include "unit.h"

static dio_files *seeds;

static void replay(void **state)
{
    const char *name = *state;
    dio_bytes seed = {0};
    dio_error err = {"it was accepted"};
    assert_true(dio_files_read(seeds, name, &seed, &err));
    bool accepted = fuzz_one(seed.data, seed.size, &err);
    free(seed.data);
    if (accepted == (strncmp(name, "refused", strlen("refused")) == 0)) {
        fail_msg("%s: %s", name, accepted ? "it was accepted" : err.message);
    }
}

int main(void)
{
    dio_error err;
    dio_listing names = {0};
    seeds = dio_files_open(SEEDS, &err);
    REQUIRE(seeds && dio_files_list(seeds, "", &names, &err));
    struct CMUnitTest *tests = dio_alloc(names.paths.count, sizeof *tests);
    for (uint32_t i = 0; i < names.paths.count; i++) {
        char *name = names.paths.items[i];
        tests[i] = (struct CMUnitTest){.name = name, .test_func = replay, .initial_state = name};
    }
    int failed = _cmocka_run_group_tests(SEEDS, tests, names.paths.count, NULL, NULL);
    free(tests);
    dio_listing_free(&names);
    dio_files_close(seeds);
    return failed;
}
