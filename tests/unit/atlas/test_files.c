#define _XOPEN_SOURCE 700 // NOLINT(*-reserved-identifier,cert-dcl*): POSIX names it.

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "game_folder.h"

static void expect_found(const dio_files *files, const char *path, const char *expected)
{
    dio_error err = {""};
    dio_path found = {""};
    dio_files_find(files, path, &found, &err);
    assert_string_equal(err.message, "");
    assert_string_equal(found.text, expected);
}

static void expect_unread(const dio_files *files, const char *path, const char *message)
{
    dio_error err;
    dio_bytes bytes = {0};
    assert_false(dio_files_read(files, path, &bytes, &err));
    assert_null(bytes.data);
    assert_string_equal(err.message, message);
}

// Each path is followed by a space.
static void expect_listing(const dio_files *files, const char *folder, const char *expected)
{
    dio_error err;
    dio_listing listing = {0};
    assert_true(dio_files_list(files, folder, &listing, &err));
    char text[512] = "";
    for (uint32_t i = 0; i < listing.paths.count; i++) {
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s ", listing.paths.items[i]);
    }
    assert_string_equal(text, expected);
    dio_listing_free(&listing);
}

static void put_link(const char *path, const char *target)
{
    assert_int_equal(symlink(target, path), 0);
}

static void a_file_is_read_whole_with_a_zero_after_it(void **state)
{
    game *g = *state;
    put_bytes("关卡 1/%s.lua", "a\0b", 3);
    dio_bytes bytes;
    assert_true(dio_files_read(g->files, "关卡 1/%s.lua", &bytes, &g->err));
    assert_int_equal(bytes.size, 3);
    assert_memory_equal(bytes.data, "a\0b", 4);
    free(bytes.data);
}

static void other_spellings_find_the_file(void **state)
{
    game *g = *state;
    put_text("Art/Hero.png", "");
    put_text("Été/Мост.png", "");
    put_text("...", "");
    expect_found(g->files, "art\\HERO.PNG", "Art/Hero.png");
    expect_found(g->files, "./levels/..//Art/./Hero.png", "Art/Hero.png");
    expect_found(g->files, "éTÉ/мОСТ.png", "Été/Мост.png");
    expect_found(g->files, "...", "...");
}

static void names_that_differ_only_in_case_need_exact_spelling(void **state)
{
    game *g = *state;
    put_text("hero.png", "");
    put_text("Hero.png", "");
    expect_found(g->files, "Hero.png", "Hero.png");
    expect_unread(g->files, "HERO.png",
                  "HERO.png: could mean \"Hero.png\" or \"hero.png\", which differ only in letter "
                  "case; expected the exact spelling of one");
}

static void a_remembered_folder_is_read_again_when_it_changes(void **state)
{
    game *g = *state;
    put_text("art/a.png", "");
    sleep(2); // Only a folder that has been still for a while is remembered.
    dio_path found;
    assert_false(dio_files_has(g->files, "art/B.png", &found));
    expect_found(g->files, "art/A.png", "art/a.png");
    put_text("art/b.png", "");
    assert_true(dio_files_has(g->files, "art/B.png", &found));
    assert_string_equal(found.text, "art/b.png");
}

static void a_missing_file_names_the_nearest(void **state)
{
    game *g = *state;
    put_text("art/hero.png", "");
    expect_unread(g->files, "art/heor.png",
                  "art/heor.png: no such file; did you mean \"art/hero.png\"?");
    expect_unread(g->files, "arts/hero.png",
                  "arts/hero.png: no such file, nor a folder \"arts\"; did you mean \"art\"?");
    expect_unread(g->files, "art/hero.png/x",
                  "art/hero.png/x: no such file, since \"art/hero.png\" is not a folder");
}

static void no_path_leaves_the_game(void **state)
{
    game *g = *state;
    put_text("../secret", "");
    expect_unread(g->files, "a/..\\../secret",
                  "a/..\\../secret: leads outside the game, expected a path inside its folder");
    expect_unread(g->files, "/secret",
                  "/secret: is an absolute path, expected one relative to the game's folder");
    expect_unread(g->files, "C:\\secret",
                  "C:\\secret: is an absolute path, expected one relative to the game's folder");

    char endless[2 * DIO_PATH_SIZE] = "";
    memset(endless, 'a', sizeof endless - 1);
    assert_false(dio_files_find(g->files, endless, &(dio_path){""}, &g->err));
    assert_non_null(strstr(g->err.message, "is a path of 2047 bytes, expected at most 1023"));
}

static void links_are_followed_only_inside_the_game(void **state)
{
    game *g = *state;
    put_text("art/hero.png", "");
    put_text("../my 游戏 2/secret", "");
    put_link("pictures", "art");
    put_link("neighbour", "../my 游戏 2");
    put_link("loop", "loop");
    expect_found(g->files, "pictures/hero.png", "pictures/hero.png");
    expect_unread(g->files, "NEIGHBOUR/secret",
                  "NEIGHBOUR/secret: the link \"neighbour\" leads outside the game, expected one "
                  "that stays inside its folder");
    expect_unread(g->files, "loop",
                  "loop: the link \"loop\" leads nowhere or in a loop, expected a file");
    assert_false(dio_files_list(g->files, "neighbour", &(dio_listing){0}, &g->err));
}

static void only_plain_files_of_a_sane_size_are_read(void **state)
{
    game *g = *state;
    put_text("art/huge", "");
    assert_int_equal(truncate("art/huge", DIO_LARGEST_FILE + 1), 0);
    assert_int_equal(mkfifo("pipe", 0600), 0);
    expect_unread(g->files, "art/huge", "art/huge: has 268435457 bytes, expected at most 256 MiB");
    expect_unread(g->files, "pipe", "pipe: is a pipe, socket or device, expected a file");
    expect_unread(g->files, "art", "art: is a folder, expected a file");
    assert_null(dio_files_open("pipe", &g->err));
    assert_string_equal(g->err.message,
                        "pipe: cannot be opened: Not a directory; expected a folder or a zip");
}

static void listings_are_sorted_and_end_despite_loops(void **state)
{
    game *g = *state;
    put_text("a/z", "");
    put_text("a/b/c", "");
    put_text("a.lua", "");
    put_text(".git/config", "");
    put_link("a/b/up", "../..");
    put_link("twin", "a/b");
    expect_listing(g->files, "", "a.lua a/b/c a/z twin/c ");
    expect_listing(g->files, "A\\B\\", "a/b/c ");
    expect_listing(g->files, "missing", "");
}

static void a_bundle_behaves_like_a_folder(void **state)
{
    (void)state;
    const unsigned char *data = (const unsigned char *)"abc";
    const struct dio_bundle_file contents[] = {
        {"art.lua", data, 1}, {"art/a.png", data, 2}, {"art/b/c.png", data, 3}};
    const dio_bundle bundle = {DIO_COUNT(contents), contents};
    dio_files *files = dio_files_open_bundle(&bundle);
    expect_listing(files, "", "art.lua art/a.png art/b/c.png ");
    expect_found(files, "ART\\b\\C.png", "art/b/c.png");
    expect_unread(files, "art/aa.png", "art/aa.png: no such file; did you mean \"art/a.png\"?");
    dio_bytes bytes;
    assert_true(dio_files_read(files, "art/a.png", &bytes, &(dio_error){""}));
    assert_string_equal(bytes.data, "ab");
    free(bytes.data);
    dio_files_close(files);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_file_is_read_whole_with_a_zero_after_it),
        GAME_TEST(other_spellings_find_the_file),
        GAME_TEST(names_that_differ_only_in_case_need_exact_spelling),
        GAME_TEST(a_remembered_folder_is_read_again_when_it_changes),
        GAME_TEST(a_missing_file_names_the_nearest),
        GAME_TEST(no_path_leaves_the_game),
        GAME_TEST(links_are_followed_only_inside_the_game),
        GAME_TEST(only_plain_files_of_a_sane_size_are_read),
        GAME_TEST(listings_are_sorted_and_end_despite_loops),
        cmocka_unit_test(a_bundle_behaves_like_a_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
