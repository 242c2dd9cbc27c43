#include "audio/resampler.h"

#include <math.h>

enum { PHASES = 64, LANES = 4, NARROWEST = 16, WIDEST = 2 * DIO_RESAMPLER_REACH };

// A filter serves steps up to its width over the narrowest. Each is a multiple of LANES.
static const int WIDTHS[] = {NARROWEST, 20, 24, 32, 40, 48, 64, 96, WIDEST};

static const double PI = 3.14159265358979323846;
static const double CUTOFF = 0.85; // As a share of the highest frequency that fits.

struct dio_resampler {
    const float
        *filters[DIO_COUNT(WIDTHS)]; // Each has a row of weights for every phase, and one more.
    float weights[];
};

static void fill_row(float *row, int width, double phase)
{
    double sum = 0;
    for (int tap = 0; tap < width; tap++) {
        double distance = tap + 1 - width / 2.0 - phase;
        double angle = PI * distance * CUTOFF * NARROWEST / width;
        double turn = 2 * PI * distance / width;
        double blackman = 0.42 + 0.5 * cos(turn) + 0.08 * cos(2 * turn);
        row[tap] = (float)(blackman * (angle == 0 ? 1 : sin(angle) / angle));
        sum += row[tap];
    }
    for (int tap = 0; tap < width; tap++) {
        row[tap] = (float)(row[tap] / sum);
    }
}

dio_resampler *dio_resampler_create(void)
{
    size_t weights = 0;
    for (size_t i = 0; i < DIO_COUNT(WIDTHS); i++) {
        weights += (size_t)WIDTHS[i] * (PHASES + 1);
    }
    dio_resampler *resampler = dio_alloc(1, sizeof *resampler + weights * sizeof(float));
    float *row = resampler->weights;
    for (size_t i = 0; i < DIO_COUNT(WIDTHS); i++) {
        resampler->filters[i] = row;
        for (int phase = 0; phase <= PHASES; phase++, row += WIDTHS[i]) {
            fill_row(row, WIDTHS[i], (double)phase / PHASES);
        }
    }
    return resampler;
}

// `width` frames from `first`: where they lie, or gathered into `spare` if they cross an end.
static const float *frames_at(const dio_reading *reading, int channel, int64_t first, int width,
                              float *spare)
{
    const float *plane = reading->samples->planes[channel];
    int64_t frames = reading->samples->frames;
    if (first >= 0 && first + width <= frames) {
        return plane + first;
    }
    int64_t at = reading->loops ? (first % frames + frames) % frames : first;
    for (int i = 0; i < width; i++) {
        spare[i] = at >= 0 && at < frames ? plane[at] : 0;
        at = at + 1 == frames && reading->loops ? 0 : at + 1;
    }
    return spare;
}

// Sums in lanes, since a compiler may not reorder one long sum to vectorize it.
static float weigh(const float *frames, const float *row, int width, float toward_next_row)
{
    float sums[LANES] = {0};
    for (const float *end = row + width; row < end; row += LANES, frames += LANES) {
        const float *next = row + width;
        for (int lane = 0; lane < LANES; lane++) {
            sums[lane] += frames[lane] * (row[lane] + (next[lane] - row[lane]) * toward_next_row);
        }
    }
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

void dio_resample(const dio_resampler *resampler, dio_reading reading, int channel, float *out,
                  int count)
{
    size_t filter = 0;
    while (WIDTHS[filter] < WIDEST && WIDTHS[filter] < reading.step * NARROWEST) {
        filter++;
    }
    int width = WIDTHS[filter];
    double start =
        fmod(reading.position, reading.loops ? (double)reading.samples->frames : INFINITY);
    float spare[WIDEST] = {0};
    for (int i = 0; i < count; i++) {
        double phases = (start + i * reading.step) * PHASES;
        int64_t whole = (int64_t)phases;
        const float *frames =
            frames_at(&reading, channel, whole / PHASES + 1 - width / 2, width, spare);
        out[i] = weigh(frames, resampler->filters[filter] + whole % PHASES * width, width,
                       (float)(phases - (double)whole));
    }
}
