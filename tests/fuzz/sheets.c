// A sheet's JSON; or "grid" and then the numbers of a dio_grid, which cuts a picture.
#include <math.h>
#include <string.h>

#include "atlas/atlas.h"
#include "fixture.h"
#include "target.h"

#define GRID "grid"

static dio_grid read_grid(const char *data, size_t size)
{
    char *text = dio_copy_text(data, size);
    char *rest = text + strlen(GRID);
    int n[10];
    for (size_t i = 0; i < DIO_COUNT(n); i++) {
        n[i] = (int)strtol(rest, &rest, 10);
    }
    free(text);
    return (dio_grid){
        .cell_width = n[0],
        .cell_height = n[1],
        .margin = n[2],
        .spacing = n[3],
        .loose = n[4] != 0,
        .keyed = n[5] != 0,
        .part = {n[6], n[7], n[8], n[9]},
    };
}

static void check_frame(const dio_frame *frame, dio_layout layout)
{
    REQUIRE(frame->size.x > 0 && frame->size.y > 0 && frame->duration_seconds > 0);
    REQUIRE(isfinite(frame->pivot.x) && isfinite(frame->pivot.y));
    REQUIRE(frame->region < layout.region_count);
    dio_region region = layout.regions[frame->region];
    REQUIRE(region.x + region.width <= DIO_PAGE_SIDE && region.y + region.height <= DIO_PAGE_SIDE);
    for (uint32_t i = 0; i < frame->event_count; i++) {
        REQUIRE(strlen(frame->events[i]) > 0);
    }
}

static void check_animation(const dio_sheet *sheet, const dio_animation *animation)
{
    REQUIRE(animation->lap_length > 0 && animation->lap_seconds > 0);
    for (uint32_t i = 0; i < animation->lap_length; i++) {
        REQUIRE(animation->lap[i] < sheet->frame_count);
    }
    uint32_t found = 0;
    dio_error err;
    REQUIRE(dio_sheet_find_animation(sheet, animation->name, &found, &err));
    REQUIRE(strcmp(sheet->animations[found].name, animation->name) == 0);
}

bool fuzz_one(const char *data, size_t size, dio_error *err)
{
    bool is_grid = size >= strlen(GRID) && memcmp(data, GRID, strlen(GRID)) == 0;
    const char *path = is_grid ? "art/tiles.png" : "art/hero.json";
    dio_files *files = fixture_with("art/hero.json", data, size);
    dio_atlas *atlas = dio_atlas_create(files);
    const dio_sheet *sheet =
        dio_atlas_acquire(atlas, path, is_grid ? read_grid(data, size) : (dio_grid){0}, err);
    REQUIRE(sheet ? sheet->frame_count > 0 : strstr(err->message, "art/") != NULL);
    for (uint32_t i = 0; sheet && i < sheet->frame_count; i++) {
        check_frame(&sheet->frames[i], dio_atlas_layout(atlas));
    }
    for (uint32_t i = 0; sheet && i < sheet->animation_count; i++) {
        check_animation(sheet, &sheet->animations[i]);
    }
    dio_atlas_destroy(atlas);
    dio_files_close(files);
    return sheet != NULL;
}
