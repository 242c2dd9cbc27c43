#include "audio/ears.h"

#include <math.h>

static const double FULL_WITHIN = 0.2; // Of the range.
// At the edge of the view. Sound in one ear alone is tiring on headphones.
static const double WIDEST_PAN = 0.8;
static const double QUARTER_TURN = 1.57079632679489662;

static double gain_at(double share_of_range)
{
    double nearness = fmin(1, (1 - share_of_range) / (1 - FULL_WITHIN));
    return nearness * nearness;
}

void dio_ears_hear(const dio_ears *ears, dio_vec3 position, double range, float shares[2])
{
    double loudest = 0, total = 0, pan = 0;
    for (const dio_ear *ear = ears->items; ear < ears->items + ears->count; ear++) {
        double dx = position.x - ear->x, dy = position.y - position.z - ear->y;
        double reach_squared =
            range > 0 ? range * range : ear->width * ear->width + ear->height * ear->height;
        if (dx * dx + dy * dy < reach_squared) {
            double gain = gain_at(sqrt((dx * dx + dy * dy) / reach_squared));
            loudest = fmax(loudest, gain);
            // Weighted, so that a sound does not jump across when another listener becomes the
            // nearest.
            total += gain;
            pan += gain * fmax(-1, fmin(dx / (ear->width / 2), 1));
        }
    }
    double far_side = total > 0 ? cos(pan / total * WIDEST_PAN * QUARTER_TURN) : 0;
    shares[0] = (float)(loudest * (pan > 0 ? far_side : 1));
    shares[1] = (float)(loudest * (pan < 0 ? far_side : 1));
}
