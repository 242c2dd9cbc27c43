#include "app/status.h"

#include <jansson.h>

#include "net/network.h"
#include "platform/clock.h"
#include "platform/interrupt.h"

static void print_status(const dio_status *status)
{
    json_t *object =
        json_pack("{ss ss ss ss sI sI sI sb}", "game", status->game, "version", status->version,
                  "level", status->level, "mode", status->mode, "players",
                  (json_int_t)status->players, "max_players", (json_int_t)status->max_players,
                  "spectators", (json_int_t)status->spectators, "password", status->has_password);
    json_dumpf(object, stdout, 0);
    putchar('\n');
    json_decref(object);
}

// NULL if the user gave up first.
static const dio_bulletin *await_news(dio_network *network)
{
    const dio_bulletin *news = NULL;
    while (!news && !dio_interrupt_was_requested()) {
        dio_clock_sleep(0.002);
        dio_network_poll(network);
        news = dio_network_next(network);
    }
    return news;
}

int dio_status_run(const dio_options *options)
{
    dio_address address;
    dio_error err;
    if (!dio_address_parse(options->game, false, &address, &err)) {
        dio_log("diorama: %s", err.message);
        return DIO_EXIT_WRONG_CALL;
    }
    dio_network *network = dio_network_create((dio_weather){0});
    dio_network_query(network, &address);
    const dio_bulletin *news = await_news(network);
    bool is_answered = news && news->kind == DIO_BULLETIN_STATUS;
    if (is_answered) {
        print_status(&news->status);
    } else if (news) {
        dio_log("diorama: %s", news->reason);
    }
    dio_network_destroy(network);
    return is_answered ? 0 : DIO_EXIT_FAULT;
}
