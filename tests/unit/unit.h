// cmocka, with the headers that it needs before it.
#ifndef DIO_TESTS_UNIT_H
#define DIO_TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#endif
