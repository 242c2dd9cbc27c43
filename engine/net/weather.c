#include "net/weather.h"

#include <string.h>

#include "base/memory.h"

static const struct setting {
    const char *start;
    size_t offset;
    double most;
} SETTINGS[] = {
    {"delay=", offsetof(dio_weather, delay_ms), 2000},
    {"jitter=", offsetof(dio_weather, jitter_ms), 2000},
    {"loss=", offsetof(dio_weather, loss_percent), 100},
};

static bool parse_one(const char *text, size_t length, dio_weather *out, dio_error *err)
{
    for (size_t i = 0; i < DIO_COUNT(SETTINGS); i++) {
        const struct setting *setting = &SETTINGS[i];
        size_t start = strlen(setting->start);
        if (strncmp(text, setting->start, start) == 0) {
            char *end = NULL;
            double value = strtod(text + start, &end);
            memcpy((char *)out + setting->offset, &value, sizeof value);
            return (length > start && end == text + length && value >= 0 &&
                    value <= setting->most) ||
                   dio_fail(err, "\"%.*s\" needs a number from 0 to %g", (int)length, text,
                            setting->most);
        }
    }
    return dio_fail(err, "\"%.*s\" is not one of delay=MS, jitter=MS and loss=PERCENT", (int)length,
                    text);
}

bool dio_weather_parse(const char *text, dio_weather *out, dio_error *err)
{
    *out = (dio_weather){0};
    for (;; text++) {
        size_t length = strcspn(text, ",");
        if (!parse_one(text, length, out, err)) {
            return false;
        }
        text += length;
        if (!*text) {
            return true;
        }
    }
}
