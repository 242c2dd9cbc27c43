// Says in words which line of the rule ordered two cards.
#ifndef DIO_APP_EXPLAIN_H
#define DIO_APP_EXPLAIN_H

#include "app/views.h"

typedef struct dio_explanation {
    char text[1024];
} dio_explanation;

// `a` and `b` are different cards of one view.
dio_explanation dio_explain_order(const dio_game *game, const dio_sight *sight,
                                  const dio_order *order, uint32_t a, uint32_t b);

#endif
