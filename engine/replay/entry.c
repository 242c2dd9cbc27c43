#include "replay/entry.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

enum { LONGEST_QUOTE = 400 };

static const float LONGEST_WINDOW = 1 << 20;

// An entry is its letter and then its parts. These letters are the format: never change one.
typedef struct layout {
    char letter;
    dio_tape_kind kind;
    dio_event_kind event;
    const char *parts; // Name, integer, data; an event's pad, control or text, value and x and y.
} layout;

static const layout LAYOUTS[] = {
    {'t', DIO_TAPE_TICK, 0, ""},
    {'h', DIO_TAPE_HASHES, 0, "d"},
    {'n', DIO_TAPE_NOTE, 0, "nd"},
    {'a', DIO_TAPE_ANSWER, 0, "nid"},
    {'f', DIO_TAPE_FACT, 0, "nid"},
    {'l', DIO_TAPE_LOAD, 0, ""},
    {'s', DIO_TAPE_START, 0, ""},
    {'c', DIO_TAPE_CONSOLE, 0, "id"},
    {'q', DIO_TAPE_STOP, 0, ""},
    {'w', DIO_TAPE_MEDDLING, 0, ""},
    {'e', DIO_TAPE_ERROR, 0, "d"},
    {'d', DIO_TAPE_MISHAP, 0, "d"},
    {'z', DIO_TAPE_END, 0, "d"},
    {'C', DIO_TAPE_EVENT, DIO_EVENT_CONTROL, "pcv"},
    {'P', DIO_TAPE_EVENT, DIO_EVENT_POINTER, "xy"},
    {'T', DIO_TAPE_EVENT, DIO_EVENT_TEXT, "c"},
    {'G', DIO_TAPE_EVENT, DIO_EVENT_PAD, "pv"},
    {'R', DIO_TAPE_EVENT, DIO_EVENT_RESIZE, "xy"},
    {'F', DIO_TAPE_EVENT, DIO_EVENT_FULLSCREEN, "v"},
    {'B', DIO_TAPE_EVENT, DIO_EVENT_FOCUS_LOST, ""},
};

void dio_tape_put_word(char *at, uint64_t word, int size)
{
    for (int i = 0; i < size; i++) {
        at[i] = (char)(word >> 8 * i);
    }
}

uint64_t dio_tape_word_at(const char *at, int size)
{
    uint64_t word = 0;
    for (int i = 0; i < size; i++) {
        word |= (uint64_t)(unsigned char)at[i] << 8 * i;
    }
    return word;
}

static float *float_in(dio_event *event, char part)
{
    return part == 'v' ? &event->value : part == 'x' ? &event->point.x : &event->point.y;
}

// Writing

static void put_bytes(dio_tape_bytes *out, const char *data, size_t size)
{
    if (size > 0) {
        DIO_RESERVE(*out, out->count + size);
        memcpy(out->items + out->count, data, size);
        out->count += (uint32_t)size;
    }
}

// Seven bits a byte, least significant first. The top bit says that more follow.
static void put_count(dio_tape_bytes *out, uint64_t count)
{
    do {
        DIO_PUSH(*out, (char)((count & 127) | (count > 127 ? 128 : 0)));
        count >>= 7;
    } while (count > 0);
}

static void put_float(dio_tape_bytes *out, float number)
{
    uint32_t bits = 0;
    char bytes[sizeof bits];
    memcpy(&bits, &number, sizeof bits);
    dio_tape_put_word(bytes, bits, sizeof bytes);
    put_bytes(out, bytes, sizeof bytes);
}

static void put_part(dio_tape_bytes *out, dio_tape_entry entry, char part)
{
    if (part == 'n' || part == 'c') {
        const char *name = part == 'n' ? entry.name : entry.event.name.text;
        put_bytes(out, name, strlen(name) + 1);
    } else if (part == 'i') {
        put_count(out, (uint64_t)entry.number << 1 ^ (entry.number < 0 ? UINT64_MAX : 0));
    } else if (part == 'd') {
        put_count(out, entry.size);
        put_bytes(out, entry.data, entry.size);
        DIO_PUSH(*out, '\0');
    } else if (part == 'p') {
        put_count(out, (uint64_t)entry.event.pad);
    } else {
        put_float(out, *float_in(&entry.event, part));
    }
}

void dio_tape_encode(const dio_tape_entry *entry, dio_tape_bytes *out)
{
    const layout *form = LAYOUTS;
    while (form->kind != entry->kind ||
           (form->kind == DIO_TAPE_EVENT && form->event != entry->event.kind)) {
        form++;
        assert(form < LAYOUTS + DIO_COUNT(LAYOUTS));
    }
    DIO_PUSH(*out, form->letter);
    for (const char *part = form->parts; *part; part++) {
        put_part(out, *entry, *part);
    }
}

// Reading

typedef struct cursor {
    const char *at, *end;
} cursor;

static bool take_count(cursor *from, uint64_t *count)
{
    *count = 0;
    for (int shift = 0; shift < 64 && from->at < from->end; shift += 7) {
        unsigned char byte = (unsigned char)*from->at++;
        *count |= (uint64_t)(byte & 127) << shift;
        if (byte < 128) {
            return true;
        }
    }
    return false;
}

static bool take_name(cursor *from, const char **name)
{
    const char *zero = memchr(from->at, '\0', (size_t)(from->end - from->at));
    *name = from->at;
    from->at = zero ? zero + 1 : from->end;
    return zero != NULL;
}

static bool take_data(cursor *from, dio_tape_entry *out)
{
    uint64_t size = 0;
    if (!take_count(from, &size) || size >= (uint64_t)(from->end - from->at)) {
        return false;
    }
    out->data = from->at;
    out->size = size;
    from->at += size;
    return *from->at++ == '\0';
}

static bool take_float(cursor *from, float *number)
{
    if (from->end - from->at < 4) {
        return false;
    }
    uint32_t bits = (uint32_t)dio_tape_word_at(from->at, sizeof bits);
    from->at += sizeof bits;
    memcpy(number, &bits, sizeof bits);
    return isfinite(*number);
}

static bool take_part(cursor *from, dio_tape_entry *out, char part)
{
    uint64_t count = 0;
    const char *text = NULL;
    dio_control_name *name = &out->event.name;
    switch (part) {
    case 'n':
        return take_name(from, &out->name);
    case 'c':
        return take_name(from, &text) &&
               snprintf(name->text, sizeof name->text, "%s", text) < (int)sizeof name->text;
    case 'd':
        return take_data(from, out);
    case 'i':
    case 'p':
        if (!take_count(from, &count) || (part == 'p' && count > DIO_MOST_PADS)) {
            return false;
        }
        if (part == 'p') {
            out->event.pad = (int)count;
        } else {
            out->number = (int64_t)(count >> 1 ^ (count & 1 ? UINT64_MAX : 0));
        }
        return true;
    default:
        return take_float(from, float_in(&out->event, part));
    }
}

static bool is_possible(const dio_event *event)
{
    switch (event->kind) {
    case DIO_EVENT_CONTROL:
        return fabsf(event->value) <= 1 && *event->name.text;
    case DIO_EVENT_PAD:
        return event->pad > 0;
    case DIO_EVENT_RESIZE:
        return fabsf(event->point.x) <= LONGEST_WINDOW && fabsf(event->point.y) <= LONGEST_WINDOW;
    default:
        return true;
    }
}

bool dio_tape_decode(const char **at, const char *end, dio_tape_entry *out, dio_error *err)
{
    const layout *form = LAYOUTS;
    while (form->letter != **at) {
        if (++form == LAYOUTS + DIO_COUNT(LAYOUTS)) {
            return dio_fail(err, "an entry is of the unknown kind %d", (unsigned char)**at);
        }
    }
    *out = (dio_tape_entry){.kind = form->kind, .name = "", .data = "", .event.kind = form->event};
    cursor from = {*at + 1, end};
    bool is_whole = true;
    for (const char *part = form->parts; is_whole && *part; part++) {
        is_whole = take_part(&from, out, *part);
    }
    *at = from.at;
    return (is_whole && (form->kind != DIO_TAPE_EVENT || is_possible(&out->event))) ||
           dio_fail(err, "an entry of the kind '%c' makes no sense", form->letter);
}

dio_error dio_tape_quote(const char *text)
{
    dio_error quote = {""};
    const char *end = text + strcspn(text, "\n");
    for (size_t length = 0; text < end && length < LONGEST_QUOTE;) {
        const char *start = text;
        uint32_t character = dio_utf8_next(&text, end);
        bool is_plain = character >= ' ' && (character < 0x7f || character > 0x9f) &&
                        character != DIO_REPLACEMENT_CHARACTER;
        size_t size = is_plain ? (size_t)(text - start) : 1;
        memcpy(quote.message + length, is_plain ? start : "?", size);
        length += size;
    }
    return quote;
}
