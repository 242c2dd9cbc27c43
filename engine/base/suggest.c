#include "base/suggest.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

// Insertions, deletions, changes and swaps of neighbours. Letter case is free.
static int edit_distance(const char *a, const char *b)
{
    int rows[3][DIO_SUGGEST_LONGEST + 1] = {0};
    int a_length = 0;
    int b_length = (int)strlen(b);
    while (a_length < DIO_SUGGEST_LONGEST && a[a_length]) {
        a_length++;
    }
    for (int j = 0; j <= b_length; j++) {
        rows[0][j] = j;
    }
    for (int i = 1; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            int changed = above[j - 1] + !same_letter(a[i - 1], b[j - 1]);
            row[j] = least(changed, least(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1])) {
                row[j] = least(row[j], rows[(i + 1) % 3][j - 2] + 1);
            }
        }
    }
    return rows[a_length % 3][b_length];
}

static int most_slips(const char *wrong)
{
    size_t length = strlen(wrong);
    return (length >= 3) + (length >= 8);
}

// As "esc" is of "escape", and "shift" of "left_shift".
static bool starts_a_word(const char *part, const char *whole)
{
    for (const char *at = strstr(whole, part); at; at = strstr(at + 1, part)) {
        if (at == whole || !isalnum((unsigned char)at[-1])) {
            return true;
        }
    }
    return false;
}

// Two for each edit. A name of which only a part was given comes just after the typos.
static int distance_between(const char *wrong, const char *candidate)
{
    int distance = 2 * edit_distance(wrong, candidate);
    bool is_part = strlen(wrong) >= 3 && starts_a_word(wrong, candidate);
    return is_part ? least(distance, 2 * most_slips(wrong) + 1) : distance;
}

void dio_suggest_offer(dio_suggest *suggest, const char *candidate)
{
    size_t length = strlen(candidate);
    if (length > DIO_SUGGEST_LONGEST) {
        return;
    }
    int distance = distance_between(suggest->wrong, candidate);
    int at = 0;
    for (; at < suggest->count; at++) {
        int by_name = strcmp(candidate, suggest->nearest[at].name);
        int by_distance = distance - suggest->nearest[at].distance;
        if (by_name == 0) {
            return;
        }
        if (by_distance < 0 || (by_distance == 0 && by_name < 0)) {
            break;
        }
    }
    if (at == DIO_SUGGEST_MOST) {
        return;
    }
    suggest->count = least(suggest->count + 1, DIO_SUGGEST_MOST);
    for (int i = suggest->count - 1; i > at; i--) {
        suggest->nearest[i] = suggest->nearest[i - 1];
    }
    memcpy(suggest->nearest[at].name, candidate, length + 1);
    suggest->nearest[at].distance = distance;
}

static int count_typos(const dio_suggest *suggest)
{
    int allowed = 2 * most_slips(suggest->wrong);
    int count = 0;
    while (count < suggest->count && suggest->nearest[count].distance <= allowed) {
        count++;
    }
    return count;
}

bool dio_suggest_is_typo(const dio_suggest *suggest)
{
    return count_typos(suggest) > 0;
}

const char *dio_suggest_text(dio_suggest *suggest)
{
    int typos = count_typos(suggest);
    int shown = typos > 0 ? typos : suggest->count;
    const char *opening = shown == 1 ? "; the nearest is " : "; the nearest are ";
    const char *last_joint = typos > 0 ? " or " : " and ";
    size_t used = 0;
    suggest->text[0] = '\0';
    for (int i = 0; i < shown; i++) {
        const char *joint = i == shown - 1 ? last_joint : ", ";
        if (i == 0) {
            joint = typos > 0 ? "; did you mean " : opening;
        }
        used += (size_t)snprintf(suggest->text + used, sizeof suggest->text - used, "%s\"%s\"%s",
                                 joint, suggest->nearest[i].name, i == typos - 1 ? "?" : "");
    }
    return suggest->text;
}
