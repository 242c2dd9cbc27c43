#include "app/dev/console.h"

#include <math.h>
#include <string.h>

#include "platform/window.h"

enum { SAYINGS_A_PAGE = 10, SPACES_A_TAB = 4 };

static const float SHARE_OF_WINDOW = 0.42F;

static struct dio_saying *unfinished(dio_console *console)
{
    return &console->sayings[console->said % DIO_SAYINGS_KEPT];
}

static uint32_t count_kept(const dio_console *console)
{
    return console->said < DIO_SAYINGS_KEPT ? (uint32_t)console->said : DIO_SAYINGS_KEPT - 1;
}

void dio_console_scroll(dio_console *console, int back)
{
    int64_t wanted = (int64_t)console->scrolled + back;
    int64_t most = (int64_t)count_kept(console) - 1;
    wanted = wanted < most ? wanted : most;
    console->scrolled = wanted > 0 ? (uint32_t)wanted : 0;
}

static void finish_saying(dio_console *console)
{
    unfinished(console)->text[unfinished(console)->length] = '\0';
    console->said++;
    unfinished(console)->length = 0;
    dio_console_scroll(console, console->scrolled > 0); // What is being read stays in sight.
}

static void add_byte(dio_console *console, dio_tone tone, char byte)
{
    bool starts_letter = ((unsigned char)byte & 0xc0) != 0x80;
    if (unfinished(console)->length >= DIO_LONGEST_SAYING + (starts_letter ? 0U : 3U)) {
        finish_saying(console);
    }
    struct dio_saying *saying = unfinished(console);
    saying->tone = tone;
    saying->text[saying->length++] = (char)((unsigned char)byte < ' ' ? ' ' : byte);
}

void dio_console_hear(void *context, dio_tone tone, const char *text, size_t length)
{
    dio_console *console = context;
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\n') {
            finish_saying(console);
            continue;
        }
        for (int copies = text[i] == '\t' ? SPACES_A_TAB : 1; copies > 0; copies--) {
            add_byte(console, tone, text[i]);
        }
    }
}

void dio_console_press(dio_console *console, const dio_event *key, dio_script *script,
                       dio_handle selected)
{
    dio_editor *editor = &console->editor;
    const char *name = key->name.text;
    if (strcmp(name, "tab") == 0 && script && !key->alt) {
        dio_typed_line begun = editor->line;
        begun.text[editor->caret] = '\0';
        dio_editor_type(editor, dio_script_complete(script, begun.text, selected).text);
    } else if (strcmp(name, "pageup") == 0 || strcmp(name, "pagedown") == 0) {
        dio_console_scroll(console, strcmp(name, "pageup") == 0 ? SAYINGS_A_PAGE : -SAYINGS_A_PAGE);
    } else if (key->control && strcmp(name, "l") == 0) {
        console->said = console->scrolled = console->sayings[0].length = 0;
    } else if (key->control && strcmp(name, "c") == 0) {
        dio_clipboard_write(editor->line.text);
    } else {
        dio_editor_press(editor, key);
    }
}

static dio_color color_of(dio_tone tone)
{
    const dio_color colors[] = {
        [DIO_TONE_PRINT] = DIO_INK_BRIGHT, [DIO_TONE_ENGINE] = DIO_INK_QUIET,
        [DIO_TONE_TYPED] = DIO_INK_ACCENT, [DIO_TONE_ANSWER] = DIO_INK_LINK,
        [DIO_TONE_ERROR] = DIO_INK_ALARM,
    };
    return colors[tone];
}

// From `bottom` upwards.
static void draw_sayings(const dio_console *console, dio_page page, float bottom)
{
    const dio_desk *desk = page.desk;
    float indent = 1.2F * desk->em;
    float width = dio_max(desk->em, page.width - indent);
    for (uint32_t back = console->scrolled; back < count_kept(console) && bottom > 0; back++) {
        const struct dio_saying *one =
            &console->sayings[(console->said - 1 - back) % DIO_SAYINGS_KEPT];
        float height = dio_panel_measure(desk->panel, one->text, desk->em, width);
        page.y = bottom -= dio_max(desk->row_height, ceilf(height));
        dio_panel_write(desk->panel, one->text, (dio_vec2){indent, page.y + 1}, desk->em, width,
                        color_of(one->tone));
        if (one->tone == DIO_TONE_TYPED && one->length > 0) {
            dio_page_left(&page, 0, DIO_INK_QUIET, ">");
        }
    }
}

// A long line slides left, to keep its caret in sight.
static void draw_line(const dio_editor *editor, const dio_page *page)
{
    const dio_desk *desk = page->desk;
    dio_typed_line begun = editor->line;
    // A space at a line's end has no width, so this measures up to a letter after it.
    size_t end = editor->caret < DIO_LONGEST_LINE ? editor->caret : DIO_LONGEST_LINE - 1;
    memcpy(begun.text + end, "|", 2);
    float caret = dio_desk_width(desk, begun.text) - dio_desk_width(desk, "|");
    float left = dio_min(1.2F * desk->em, page->width - desk->em - caret);

    dio_page_band(page, DIO_INK_BAND);
    dio_page_left(page, left - 1.2F * desk->em, DIO_INK_ACCENT, ">");
    dio_panel_write(desk->panel, editor->line.text, (dio_vec2){left, page->y + 1}, desk->em, 0,
                    DIO_INK_BRIGHT);
    if (!*editor->line.text) {
        dio_page_left(page, left + desk->em / 2, (dio_color){166, 160, 184, 150},
                      "Lua, with world, pawn and selected; or /command. Tab completes.");
    }
    dio_page_fill(
        page,
        (dio_rect){left + caret, page->y + 1, left + caret + 1, page->y + desk->row_height - 1},
        DIO_INK_ACCENT);
}

dio_rect dio_console_draw(const dio_console *console, dio_desk *desk)
{
    dio_rect box = desk->free;
    float rows = floorf(desk->panel->size.y * SHARE_OF_WINDOW / desk->row_height);
    desk->free.top = box.bottom = box.top + dio_desk_height(desk, rows);
    dio_page page = dio_page_open(desk, box);
    page.y = page.height - desk->row_height;
    draw_sayings(console, page, page.y - 3);
    draw_line(&console->editor, &page);
    if (console->scrolled > 0) {
        page.y -= desk->row_height + 3;
        dio_page_right(&page, page.width, DIO_INK_ACCENT, "↓ %u more", console->scrolled);
    }
    return box;
}
