#include "lua/online.h"

#include "platform/clock.h"

enum { SECONDS_AFTER_A_PRESS = 5 };

void dio_online_destroy(dio_online *online)
{
    dio_network_destroy(online->network);
    dio_catalog_destroy(online->catalog);
    free(online);
}

// A stick drifts, and a wheel is turned in passing.
static bool is_press(const dio_event *event)
{
    const char *name = event->name.text;
    bool is_stick = event->pad > 0 && (strstr(name, "_x") || strstr(name, "_y"));
    return event->value > 0.5F && !is_stick && !strstr(name, "wheel");
}

void dio_online_notice(dio_online *online, const dio_event *event)
{
    if (event->kind == DIO_EVENT_CONTROL && is_press(event)) {
        online->asked_until = dio_clock_seconds() + SECONDS_AFTER_A_PRESS;
    }
}

bool dio_online_allows(const dio_online *online, const dio_address *address)
{
    return dio_address_is_loopback(address) || dio_clock_seconds() < online->asked_until;
}

void dio_online_review(dio_online *online, const dio_files *files)
{
    dio_catalog *old = online->catalog;
    dio_error ignored;
    dio_catalog *next = old ? dio_catalog_make(files, old->terms.game.name, &ignored) : NULL;
    if (next && dio_catalog_lists_alike(old, next)) {
        dio_network_revise(dio_online_network(online), &old->terms, &next->terms);
    }
    dio_catalog_destroy(next);
}

dio_network *dio_online_network(dio_online *online)
{
    if (!online->network) {
        online->network = dio_network_create(online->flags.weather);
    }
    return online->network;
}
