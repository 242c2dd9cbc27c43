// The profiler's pages: the last frames' lengths, the phases, and the classes that cost most.
#include "app/dev/overlays.h"

enum { GRAPH_ROWS = 3, MOST_HOOKS_LISTED = 20 };

static const float PHASES_EMS = 23, FIGURE_EMS = 3.5F;
static const float SHORTEST_NAME_EMS = 13, LONGEST_NAME_EMS = 28; // Of a class and its hook.
static const double LEAST_SECONDS_LISTED = 0.000005;
static const dio_color BAR = {120, 208, 255, 46};

// A tick's length is the line across it.
static void draw_graph(dio_page *page, const dio_profiler *profiler, float tick_seconds)
{
    float height = GRAPH_ROWS * page->desk->row_height - 4, bottom = page->y + height + 1;
    float highest = 1.25F * tick_seconds, step = page->width / DIO_FRAMES_REMEMBERED;
    for (uint32_t i = 0; i < DIO_FRAMES_REMEMBERED; i++) {
        highest = dio_max(highest, dio_min(profiler->frame_seconds[i], 4 * tick_seconds));
    }
    for (uint32_t i = 0; i < DIO_FRAMES_REMEMBERED; i++) {
        float seconds = profiler->frame_seconds[(profiler->frames + i) % DIO_FRAMES_REMEMBERED];
        dio_rect bar = {(float)i * step, bottom - height * dio_min(1, seconds / highest),
                        (float)(i + 1) * step, bottom};
        dio_page_fill(page, bar, seconds > 1.1F * tick_seconds ? DIO_INK_ALARM : DIO_INK_LINK);
    }
    float line = bottom - height * tick_seconds / highest;
    dio_page_fill(page, (dio_rect){0, line, page->width, line + 1}, DIO_INK_QUIET);
    page->y += GRAPH_ROWS * page->desk->row_height;
}

static float column(const dio_page *page, int from_right)
{
    return page->width - (float)from_right * FIGURE_EMS * page->desk->em;
}

static void list_heading(dio_page *page, const char *title, bool has_calls)
{
    const char *const names[] = {"KB", "worst", "ms", "calls"};
    dio_page_band(page, DIO_INK_BAND);
    dio_page_left(page, 0, DIO_INK_ACCENT, "%s", title);
    for (int i = 0; i < 3 + has_calls; i++) {
        dio_page_right(page, column(page, i), DIO_INK_QUIET, "%s", names[i]);
    }
    dio_page_next(page);
}

// To three figures, or two places. Five digits would fill the column.
static void put_figure(const dio_page *page, int from_right, dio_color color, double figure)
{
    const char *unit = figure >= 1e7 ? "M" : figure >= 1e4 ? "k" : "";
    figure /= *unit == 'M' ? 1e6 : *unit == 'k' ? 1e3 : 1;
    dio_page_right(page, column(page, from_right), color, "%.*f%s", (figure < 10) + (figure < 100),
                   figure, unit);
}

static float width_of_hook(const dio_desk *desk, const dio_timed_zone *zone)
{
    return dio_desk_width(desk, ":") + dio_desk_width(desk, zone->name);
}

// A name that is too long loses its start, which is its folder. Returns where it ends.
static float put_class(const dio_page *page, const dio_timed_zone *zone)
{
    const dio_desk *desk = page->desk;
    float room = column(page, 4) - width_of_hook(desk, zone);
    const char *rest = zone->owner, *mark = "";
    while (*rest && dio_desk_width(desk, mark) + dio_desk_width(desk, rest) > room) {
        mark = "…";
        while ((*++rest & 0xc0) == 0x80) {
        }
    }
    return dio_page_left(page, 0, DIO_INK_BRIGHT, "%s%s", mark, rest);
}

// The bar behind it is its share of `whole_seconds`.
static void list_zone(dio_page *page, const dio_timed_zone *zone, int depth, double whole_seconds)
{
    if (dio_page_rows_left(page) == 0) {
        return;
    }
    float share = whole_seconds > 0 ? (float)(zone->mean.seconds / whole_seconds) : 0;
    dio_page_fill(
        page, (dio_rect){0, page->y + 1, page->width * share, page->y + page->desk->row_height - 1},
        BAR);
    float x = *zone->owner ? put_class(page, zone) : (float)depth * page->desk->em;
    dio_page_left(page, x, *zone->owner || depth > 0 ? DIO_INK_QUIET : DIO_INK_BRIGHT, "%s%s",
                  *zone->owner ? ":" : "", zone->name);
    if (*zone->owner) {
        put_figure(page, 3, DIO_INK_QUIET, zone->mean.calls);
    }
    put_figure(page, 2, DIO_INK_BRIGHT, zone->mean.seconds * 1000);
    put_figure(page, 1, DIO_INK_QUIET, zone->worst_seconds * 1000);
    if (zone->mean.bytes > 0) {
        put_figure(page, 0, DIO_INK_ACCENT, zone->mean.bytes / 1024);
    }
    dio_page_next(page);
}

static bool is_listed_phase(const dio_timed_zone *zone)
{
    return !*zone->owner && zone->parent != DIO_NONE &&
           (zone->mean.seconds >= LEAST_SECONDS_LISTED || zone->mean.bytes > 0);
}

static void list_phases(dio_page *page, const dio_profiler *profiler, uint32_t parent, int depth)
{
    const dio_timed_zone *zones = profiler->zones.items;
    for (uint32_t i = parent + 1; i < profiler->zones.count; i++) {
        if (zones[i].parent == parent && is_listed_phase(&zones[i])) {
            list_zone(page, &zones[i], depth, zones[0].mean.seconds);
            list_phases(page, profiler, i, depth + 1);
        }
    }
}

static void list_frame(dio_desk *desk, const dio_profiler *profiler, const dio_game *game)
{
    uint32_t rows = 2 + GRAPH_ROWS;
    for (uint32_t i = 0; i < profiler->zones.count; i++) {
        rows += is_listed_phase(&profiler->zones.items[i]);
    }
    dio_page page = dio_desk_place(desk, PHASES_EMS, rows);
    const dio_timed_zone *frame = &profiler->zones.items[0];
    dio_page_left(&page, 0, DIO_INK_BRIGHT, "Frame %.1f ms, worst %.1f", frame->mean.seconds * 1000,
                  frame->worst_seconds * 1000);
    dio_page_right(&page, page.width, DIO_INK_QUIET, "Lua %.1f MB",
                   (double)game->state->heap_bytes / (1 << 20));
    dio_page_next(&page);
    draw_graph(&page, profiler, 1 / (float)game->state->settings.tick_rate);
    list_heading(&page, "By phase", false);
    list_phases(&page, profiler, 0, 0);
}

static void list_classes(dio_desk *desk, const dio_profiler *profiler)
{
    const dio_timed_zone *dearest[MOST_HOOKS_LISTED + 1];
    uint32_t count = 0;
    double all_seconds = 0;
    for (uint32_t i = 0; i < profiler->zones.count; i++) {
        const dio_timed_zone *zone = &profiler->zones.items[i];
        if (*zone->owner && zone->mean.calls > 0) {
            uint32_t at = count;
            for (; at > 0 && dearest[at - 1]->mean.seconds < zone->mean.seconds; at--) {
                dearest[at] = dearest[at - 1];
            }
            dearest[at] = zone;
            count += count < MOST_HOOKS_LISTED;
            all_seconds += zone->mean.seconds;
        }
    }
    float name_ems = SHORTEST_NAME_EMS;
    for (uint32_t i = 0; i < count; i++) {
        float width = dio_desk_width(desk, dearest[i]->owner) + width_of_hook(desk, dearest[i]);
        name_ems = dio_min(dio_max(name_ems, ceilf(width / desk->em)), LONGEST_NAME_EMS);
    }
    dio_page page = dio_desk_place(desk, name_ems + 4 * FIGURE_EMS + 1.5F, count + 1);
    list_heading(&page, "By class", true);
    for (uint32_t i = 0; i < count; i++) {
        list_zone(&page, dearest[i], 0, all_seconds);
    }
}

void dio_costs_list(dio_desk *desk, const dio_profiler *profiler, const dio_game *game)
{
    list_frame(desk, profiler, game);
    list_classes(desk, profiler);
}
