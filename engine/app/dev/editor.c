#include "app/dev/editor.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define HISTORY_SLOT "history"

static void remember(dio_editor *editor, const char *text, size_t length)
{
    if (editor->history.count == DIO_LINES_REMEMBERED) {
        free(editor->history.items[0]);
        memmove((void *)editor->history.items, (void *)(editor->history.items + 1),
                --editor->history.count * sizeof *editor->history.items);
    }
    DIO_PUSH(editor->history, dio_copy_text(text, length));
}

void dio_editor_recall_from(dio_editor *editor, dio_stored_name game)
{
    if (editor->store.folder) {
        return;
    }
    editor->store = (dio_store){game, "console"};
    dio_bytes bytes = {0};
    dio_error err;
    if (!dio_store_read(&editor->store, HISTORY_SLOT, &bytes, &err)) {
        dio_log("diorama: warning: %s", err.message);
    }
    const char *text = bytes.data;
    for (size_t start = 0, at = 0; at < bytes.size; at++) {
        if (text[at] == '\n') {
            remember(editor, text + start, at - start);
            start = at + 1;
        }
    }
    free(bytes.data);
}

static void keep_history(const dio_editor *editor)
{
    DIO_ARRAY(char) all = {0};
    for (uint32_t i = 0; i < editor->history.count; i++) {
        for (const char *letter = editor->history.items[i]; *letter; letter++) {
            DIO_PUSH(all, *letter);
        }
        DIO_PUSH(all, '\n');
    }
    dio_error err;
    if (!dio_store_write(&editor->store, HISTORY_SLOT, all.items, all.count, &err)) {
        dio_log("diorama: warning: %s", err.message);
    }
    free(all.items);
}

static void show(dio_editor *editor, const char *text)
{
    snprintf(editor->line.text, sizeof editor->line.text, "%s", text);
    editor->caret = strlen(editor->line.text);
}

dio_typed_line dio_editor_enter(dio_editor *editor)
{
    dio_typed_line line = editor->line;
    uint32_t count = editor->history.count;
    if (*line.text && (count == 0 || strcmp(editor->history.items[count - 1], line.text) != 0)) {
        remember(editor, line.text, strlen(line.text));
        if (editor->store.folder) {
            keep_history(editor);
        }
    }
    show(editor, "");
    editor->recalled = 0;
    return line;
}

static void recall(dio_editor *editor, uint32_t back)
{
    if (back > editor->history.count) {
        return;
    }
    if (editor->recalled == 0) {
        editor->draft = editor->line;
    }
    editor->recalled = back;
    show(editor, back ? editor->history.items[editor->history.count - back] : editor->draft.text);
}

static bool is_inside_letter(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static bool is_in_word(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || (unsigned char)byte >= 0x80;
}

// The place a letter before the caret, or a word.
static size_t before(const dio_editor *editor, bool by_word)
{
    const char *text = editor->line.text;
    size_t at = editor->caret;
    while (by_word && at > 0 && !is_in_word(text[at - 1])) {
        at--;
    }
    at -= at > 0;
    while (at > 0 && (by_word ? is_in_word(text[at - 1]) : is_inside_letter(text[at]))) {
        at--;
    }
    return at;
}

static size_t after(const dio_editor *editor, bool by_word)
{
    const char *text = editor->line.text;
    size_t at = editor->caret;
    while (by_word && text[at] && !is_in_word(text[at])) {
        at++;
    }
    at += text[at] != '\0';
    while (by_word ? is_in_word(text[at]) : is_inside_letter(text[at])) {
        at++;
    }
    return at;
}

static void cut(dio_editor *editor, size_t from, size_t to)
{
    char *text = editor->line.text;
    memmove(text + from, text + to, strlen(text + to) + 1);
    editor->caret = from;
}

void dio_editor_type(dio_editor *editor, const char *text)
{
    size_t length = strlen(text);
    char *at = editor->line.text + editor->caret;
    if (strcmp(text, "\b") == 0) {
        cut(editor, before(editor, false), editor->caret);
    } else if (strlen(editor->line.text) + length <= DIO_LONGEST_LINE) {
        memmove(at + length, at, strlen(at) + 1);
        for (size_t i = 0; i < length; i++) {
            // Pasted lines are joined.
            at[i] = (char)((unsigned char)text[i] < ' ' ? ' ' : text[i]);
        }
        editor->caret += length;
    }
}

static bool is(const dio_event *key, const char *name, const char *with_control)
{
    return strcmp(key->name.text, name) == 0 ||
           (key->control && !key->alt && strcmp(key->name.text, with_control) == 0);
}

void dio_editor_press(dio_editor *editor, const dio_event *key)
{
    size_t length = strlen(editor->line.text);
    if (is(key, "left", "")) {
        editor->caret = before(editor, key->control);
    } else if (is(key, "right", "")) {
        editor->caret = after(editor, key->control);
    } else if (is(key, "home", "a")) {
        editor->caret = 0;
    } else if (is(key, "end", "e")) {
        editor->caret = length;
    } else if (is(key, "delete", "")) {
        cut(editor, editor->caret, after(editor, key->control));
    } else if (is(key, "", "w")) {
        cut(editor, before(editor, true), editor->caret);
    } else if (is(key, "", "u")) {
        cut(editor, 0, editor->caret);
    } else if (is(key, "", "k")) {
        cut(editor, editor->caret, length);
    } else if (is(key, "up", "")) {
        recall(editor, editor->recalled + 1);
    } else if (is(key, "down", "") && editor->recalled > 0) {
        recall(editor, editor->recalled - 1);
    }
}

void dio_editor_free(dio_editor *editor)
{
    for (uint32_t i = 0; i < editor->history.count; i++) {
        free(editor->history.items[i]);
    }
    free((void *)editor->history.items);
}
