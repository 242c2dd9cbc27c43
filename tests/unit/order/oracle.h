// The rule and its promises, read by brute force. It shares no code with the sorter.
#ifndef DIO_TESTS_ORDER_ORACLE_H
#define DIO_TESTS_ORDER_ORACLE_H

#include "order/sorter.h"

// How firmly one card belongs in front of another that it overlaps on its layer.
typedef enum claim { NO_CLAIM, BY_RULE, BY_FLOOR, BY_KEY } claim;

// Takes memory and time for every pair, so it suits a few thousand cards at most.
typedef struct oracle {
    dio_deck deck; // Borrowed.
    uint8_t *claims;
    // By claim and card: cards share a number if claims that firm, or firmer, lead both ways.
    uint32_t *knots[BY_KEY + 1];
} oracle;

typedef struct judgement {
    bool well_formed; // Each card once, and the layers in order.
    bool key_cycle_right;
    uint32_t pairs;
    uint32_t gave_way;           // Drawn the wrong way round, as the promises allow.
    uint32_t faults[BY_KEY + 1]; // By claim: the wrong way round, and on no cycle as firm.
} judgement;

oracle oracle_read(dio_deck deck);
void oracle_free(oracle *o);

claim oracle_claim(const oracle *o, uint32_t front, uint32_t back);
judgement oracle_judge(const oracle *o, dio_order order);

// By card, its place in the order, from 1. The caller frees it. NULL unless each card is there
// once.
uint32_t *places_in(const uint32_t *order, uint32_t count);

#endif
