// A talk's steps until it is open. Private to this folder.
#ifndef DIO_NET_OPENING_H
#define DIO_NET_OPENING_H

#include "net/talk.h"

void dio_opening_greet(dio_talk *talk);
void dio_opening_hear_greeting(dio_talk *talk, dio_reader *from);
void dio_opening_hear_proof(dio_talk *talk, dio_reader *from);

// In the clear, from a server that has no keys yet.
void dio_opening_refuse(dio_talk *talk, const char *reason);

#endif
