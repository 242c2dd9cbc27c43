#include "app/netplay.h"

#include <stdio.h>
#include <string.h>

#include "platform/clock.h"

static const double MOST_CATCH_UP_SECONDS = 0.1;

static const char *password_of(const dio_options *options)
{
    return options->password ? options->password : getenv("DIORAMA_PASSWORD");
}

bool dio_netplay_check(const dio_options *options, dio_error *err)
{
    dio_address address;
    dio_weather weather;
    if (options->host && options->join) {
        return dio_fail(err, "a run can have --host or --join, but not both");
    }
    if (options->host && !dio_address_parse(options->host, true, &address, err)) {
        return dio_fail(err, "--host: %s", err->message);
    }
    if (options->join && !dio_address_parse(options->join, false, &address, err)) {
        return dio_fail(err, "--join: %s", err->message);
    }
    if (options->simulate && !dio_weather_parse(options->simulate, &weather, err)) {
        return dio_fail(err, "--simulate: %s", err->message);
    }
    // An unset variable in a script would otherwise leave a server open to all.
    if (options->password && !*options->password) {
        return dio_fail(err, "--password is empty; leave it out to have none");
    }
    return !password_of(options) || strlen(password_of(options)) <= DIO_LONGEST_PASSWORD ||
           dio_fail(err, "a password may have at most %d bytes", DIO_LONGEST_PASSWORD);
}

void dio_netplay_allow(dio_game *game, const dio_options *options)
{
    dio_net_flags *flags = &dio_script_online(game->script)->flags;
    *flags = (dio_net_flags){
        .host = options->host, .join = options->join, .password = password_of(options)};
    dio_error ignored;
    if (options->simulate) {
        dio_weather_parse(options->simulate, &flags->weather, &ignored);
        flags->weather.seed = (uint64_t)options->seed.value;
    }
}

void dio_netplay_pace(dio_game *game, double *due)
{
    if (dio_online_is_active(dio_script_online(game->script))) {
        double now = dio_clock_seconds();
        *due = *due > 0 ? fmax(*due, now - MOST_CATCH_UP_SECONDS) : now;
        *due += dio_script_tick_seconds(game->state);
        dio_clock_sleep(*due - now);
    }
}

void dio_netplay_report(dio_game *game, dio_frame_report *report)
{
    dio_network *network = dio_script_online(game->script)->network;
    dio_traffic traffic = network ? dio_network_traffic(network) : (dio_traffic){0};
    report->bytes_sent = traffic.sent;
    report->bytes_received = traffic.received;
}

void dio_netplay_explain(dio_game *game)
{
    const dio_network *network = dio_script_online(game->script)->network;
    bool is_client = network && dio_network_has_match(network) && !dio_network_is_hosting(network);
    if (is_client && strstr(game->state->error, "a nil value")) {
        char message[4096];
        snprintf(message, sizeof message,
                 "%.3800s\n\nThis machine is a client: world.mode is nil here, and a field that "
                 "the server sets arrives only if its class lists it in `replicated`.",
                 game->state->error);
        dio_script_fail(game->script, message);
    }
}

void dio_netplay_abandon(dio_game *game)
{
    dio_network *network = dio_script_online(game->script)->network;
    if (network) {
        dio_network_close(network, DIO_CAUSE_DROPPED, "the server has stopped with an error");
    }
}
