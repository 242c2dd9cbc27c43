// Finds the valid names nearest to a wrong one, for an error message.
#ifndef DIO_BASE_SUGGEST_H
#define DIO_BASE_SUGGEST_H

#include <stdbool.h>

enum { DIO_SUGGEST_MOST = 3, DIO_SUGGEST_LONGEST = 127 };

// Start with `{.wrong = name}`, which is borrowed until the last call. Candidates are copied.
typedef struct dio_suggest {
    const char *wrong;
    int count;
    struct {
        char name[DIO_SUGGEST_LONGEST + 1];
        int distance;
    } nearest[DIO_SUGGEST_MOST];
    char text[DIO_SUGGEST_MOST * (DIO_SUGGEST_LONGEST + 8) + 32];
} dio_suggest;

// The result does not depend on the order in which candidates are offered.
void dio_suggest_offer(dio_suggest *suggest, const char *candidate);

// Ends a message: `; did you mean "walk"?` when some are close, `; nearest are "idle" and "run"`
// when none is, and nothing without candidates. Borrowed from `suggest`.
const char *dio_suggest_text(dio_suggest *suggest);

// Whether the nearest candidate is close enough for the wrong name to be a slip of the hand.
bool dio_suggest_is_typo(const dio_suggest *suggest);

#endif
