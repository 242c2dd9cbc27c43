// Several numbers worked on at once, for the few loops that touch every sprite. Each lane rounds
// just as it would alone. These are GCC's and Clang's vector types, so any processor will do.
#ifndef DIO_BASE_LANES_H
#define DIO_BASE_LANES_H

#include <stdint.h>
#include <string.h>

#include "base/geometry.h"

// They lack a few operations that SSE2, which every x86-64 has, does in one instruction.
#if defined(__SSE2__) && !defined(DIO_PORTABLE_LANES)
#include <emmintrin.h>
#define DIO_LANES_USE_SSE 1
#else
#define DIO_LANES_USE_SSE 0
#endif

typedef float dio_floats __attribute__((vector_size(16)));
typedef double dio_doubles __attribute__((vector_size(16)));

// What comparing them gives: a lane is all ones where the comparison holds.
typedef int32_t dio_truths __attribute__((vector_size(16)));

enum { DIO_ALL_LANES = 15 };

// A bit for each lane that holds. A double's lane has two.
static inline unsigned dio_truths_bits(dio_truths truths)
{
#if DIO_LANES_USE_SSE
    return (unsigned)_mm_movemask_ps((dio_floats)truths);
#else
    truths &= (dio_truths){1, 2, 4, 8};
    return (unsigned)(truths[0] | truths[1] | truths[2] | truths[3]);
#endif
}

static inline dio_floats dio_floats_min(dio_floats a, dio_floats b)
{
#if DIO_LANES_USE_SSE
    return _mm_min_ps(a, b);
#else
    dio_truths is_a = a < b;
    return (dio_floats)((is_a & (dio_truths)a) | (~is_a & (dio_truths)b));
#endif
}

static inline dio_floats dio_floats_max(dio_floats a, dio_floats b)
{
#if DIO_LANES_USE_SSE
    return _mm_max_ps(a, b);
#else
    return -dio_floats_min(-a, -b);
#endif
}

// Rounds them to floats, in the first two lanes.
static inline dio_floats dio_doubles_narrow(dio_doubles lanes)
{
#if DIO_LANES_USE_SSE
    return _mm_cvtpd_ps(lanes);
#else
    return (dio_floats){(float)lanes[0], (float)lanes[1]};
#endif
}

// Each reads or writes neighbouring members of a struct, wherever they lie.
static inline dio_floats dio_floats_load(const void *first)
{
    dio_floats lanes;
    memcpy(&lanes, first, sizeof lanes);
    return lanes;
}

// The other two lanes are 0.
static inline dio_floats dio_floats_load_two(const void *first)
{
    double both;
    memcpy(&both, first, sizeof both);
    return (dio_floats)(dio_doubles){both, 0};
}

static inline dio_doubles dio_doubles_load(const void *first)
{
    dio_doubles lanes;
    memcpy(&lanes, first, sizeof lanes);
    return lanes;
}

static inline void dio_floats_store(void *first, dio_floats lanes)
{
    memcpy(first, &lanes, sizeof lanes);
}

// Writes past the cache, for what this processor will not read again. `first` is a multiple of 16.
static inline void dio_floats_send(void *first, dio_floats lanes)
{
#if DIO_LANES_USE_SSE
    _mm_stream_ps(first, lanes);
#else
    dio_floats_store(first, lanes);
#endif
}

// Call it before another thread or a device reads what was sent.
static inline void dio_floats_finish_sending(void)
{
#if DIO_LANES_USE_SSE
    _mm_sfence();
#endif
}

static inline void dio_doubles_store(void *first, dio_doubles lanes)
{
    memcpy(first, &lanes, sizeof lanes);
}

// A rectangle, laid out so that one comparison says whether another overlaps it.
typedef struct dio_probe {
    dio_floats limits;
} dio_probe;

static inline dio_probe dio_probe_of(dio_rect rect)
{
    return (dio_probe){{rect.right, rect.bottom, -rect.left, -rect.top}};
}

// All hold if a rectangle, as its left, top, right and bottom, overlaps the probe's.
static inline dio_truths dio_probe_test(dio_probe probe, dio_floats rect)
{
    return (dio_floats)((dio_truths)rect ^ (dio_truths){0, 0, INT32_MIN, INT32_MIN}) < probe.limits;
}

static inline bool dio_probe_overlaps(dio_probe probe, const dio_rect *rect)
{
    return dio_truths_bits(dio_probe_test(probe, dio_floats_load(rect))) == DIO_ALL_LANES;
}

#endif
