#include "net/network.h"

#include <SDL.h>

#include "net/station.h"
#include "platform/clock.h"

enum { KEEPER_MS = 50, MESSAGES_A_TICK = 8192 };

// The keeper shares the stations, the commons and `served_at`, under the lock.
struct dio_network {
    SDL_mutex *lock;
    SDL_sem *dismissed;
    SDL_Thread *keeper;
    dio_commons commons;
    DIO_ARRAY(dio_station *) stations;
    double served_at;
    dio_station *match; // Or NULL.
    int query_count;
    dio_peer reached; // The news of this poll has been told for all peers before this.
    dio_bulletin news;
};

static void serve(dio_network *network)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < network->stations.count; i++) {
        dio_station *station = network->stations.items[i];
        dio_station_serve(station);
        if (dio_station_is_spent(station)) {
            dio_station_destroy(station);
        } else {
            network->stations.items[kept++] = station;
        }
    }
    network->stations.count = kept;
}

static int keep_alive(void *argument)
{
    dio_network *network = argument;
    while (SDL_SemWaitTimeout(network->dismissed, KEEPER_MS) == SDL_MUTEX_TIMEDOUT) {
        SDL_LockMutex(network->lock);
        if (dio_clock_seconds() - network->served_at > KEEPER_MS / 1000.0) {
            serve(network);
        }
        SDL_UnlockMutex(network->lock);
    }
    return 0;
}

static bool is_saying_farewell(const dio_network *network, bool servers_only)
{
    bool found = false;
    for (uint32_t i = 0; i < network->stations.count; i++) {
        const dio_station *station = network->stations.items[i];
        found |= station->is_closed && (!servers_only || station->party.side == DIO_SERVING);
    }
    return found;
}

static void finish_farewells(dio_network *network, bool servers_only)
{
    while (is_saying_farewell(network, servers_only)) {
        dio_clock_sleep(0.001);
        serve(network);
    }
}

dio_network *dio_network_create(dio_weather weather)
{
    dio_network *network = dio_alloc(1, sizeof *network);
    const char *timeout = getenv("DIORAMA_NET_TIMEOUT");
    double seconds = timeout ? strtod(timeout, NULL) : 0;
    network->commons.silence_seconds = seconds > 0 ? fmin(seconds, 3600) : DIO_SILENCE_SECONDS;
    network->commons.weather = weather;
    network->lock = SDL_CreateMutex();
    network->dismissed = SDL_CreateSemaphore(0);
    if (sodium_init() >= 0 && enet_initialize() == 0 && network->lock && network->dismissed) {
        network->keeper = SDL_CreateThread(keep_alive, "network", network);
    }
    if (!network->keeper) {
        dio_out_of_memory();
    }
    return network;
}

void dio_network_destroy(dio_network *network)
{
    if (!network) {
        return;
    }
    SDL_SemPost(network->dismissed);
    SDL_WaitThread(network->keeper, NULL);
    dio_network_close(network, DIO_CAUSE_CLOSED, NULL);
    finish_farewells(network, false);
    for (uint32_t i = 0; i < network->stations.count; i++) {
        dio_station_destroy(network->stations.items[i]);
    }
    enet_deinitialize();
    SDL_DestroySemaphore(network->dismissed);
    SDL_DestroyMutex(network->lock);
    free(network->stations.items);
    free(network->news.message.items);
    free(network);
}

// Beginning and ending

bool dio_network_host(dio_network *network, const dio_party *party, dio_address *address,
                      dio_error *err)
{
    SDL_LockMutex(network->lock);
    finish_farewells(network, true); // The last match may still have this port.
    network->match = dio_station_listen(&network->commons, party, address, err);
    if (network->match) {
        DIO_PUSH(network->stations, network->match);
    }
    SDL_UnlockMutex(network->lock);
    return network->match != NULL;
}

static dio_peer call(dio_network *network, const dio_party *party, const dio_address *address)
{
    SDL_LockMutex(network->lock);
    if (network->stations.count > 2 * DIO_MOST_QUERIES) {
        finish_farewells(network, false); // A script may join and leave in a loop.
    }
    dio_station *station = dio_station_call(&network->commons, party, address);
    dio_peer peer = network->commons.last_id;
    DIO_PUSH(network->stations, station);
    network->match = party->side == DIO_JOINING ? station : network->match;
    SDL_UnlockMutex(network->lock);
    return peer;
}

dio_peer dio_network_join(dio_network *network, const dio_party *party, const dio_address *address)
{
    return call(network, party, address);
}

dio_peer dio_network_query(dio_network *network, const dio_address *address)
{
    if (network->query_count == DIO_MOST_QUERIES) {
        return 0;
    }
    network->query_count++;
    return call(network, &(dio_party){.side = DIO_ASKING}, address);
}

void dio_network_close(dio_network *network, dio_cause cause, const char *reason)
{
    if (network->match) {
        SDL_LockMutex(network->lock);
        dio_station_close(network->match, cause, reason ? reason : "the server has shut down");
        network->match = NULL;
        SDL_UnlockMutex(network->lock);
    }
}

void dio_network_revise(dio_network *network, dio_terms *borrowed, const dio_terms *next)
{
    SDL_LockMutex(network->lock);
    *borrowed = *next;
    SDL_UnlockMutex(network->lock);
}

bool dio_network_has_match(const dio_network *network)
{
    return network->match != NULL;
}

bool dio_network_is_hosting(const dio_network *network)
{
    return network->match && network->match->party.side == DIO_SERVING;
}

bool dio_network_is_active(const dio_network *network)
{
    return network->match || network->query_count > 0;
}

// News

void dio_network_poll(dio_network *network)
{
    SDL_LockMutex(network->lock);
    serve(network);
    network->served_at = dio_clock_seconds();
    network->reached = 0;
    for (uint32_t i = 0; network->match && i < network->match->connections.count; i++) {
        network->match->connections.items[i]->messages_due = MESSAGES_A_TICK;
    }
    SDL_UnlockMutex(network->lock);
}

// The place of the first connection with that id, or a later one.
static uint32_t place_of(const dio_station *station, dio_peer peer)
{
    uint32_t low = 0;
    for (uint32_t high = station->connections.count; low < high;) {
        uint32_t middle = (low + high) / 2;
        if (station->connections.items[middle]->id < peer) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// It is copied, since the keeper may move the inbox while a script reads this.
static bool tell_message(dio_connection *connection, dio_bulletin *news)
{
    dio_reader message = dio_talk_take(&connection->talk);
    if (message.failed) {
        return false;
    }
    connection->messages_due--;
    news->kind = DIO_BULLETIN_MESSAGE;
    news->message.count = (uint32_t)dio_reader_left(&message);
    DIO_RESERVE(news->message, news->message.count);
    dio_take_bytes(&message, news->message.items, news->message.count);
    return true;
}

static void tell_end(dio_network *network, dio_connection *connection)
{
    const dio_talk *talk = &connection->talk;
    dio_bulletin *news = &network->news;
    news->kind = talk->has_status ? DIO_BULLETIN_STATUS : DIO_BULLETIN_CLOSED;
    news->status = talk->status;
    news->cause = talk->cause;
    memcpy(news->reason, talk->reason, sizeof news->reason);
    connection->is_settled = true;
    network->query_count -= talk->party->side == DIO_ASKING;
    if (talk->party->side == DIO_JOINING) {
        network->match->is_closed = true;
        network->match = NULL;
    }
}

static bool tell(dio_network *network, dio_connection *connection)
{
    const dio_talk *talk = &connection->talk;
    dio_bulletin *news = &network->news;
    bool serves = talk->party->side == DIO_SERVING;
    news->peer = connection->id;
    if (connection->is_settled) {
        return false;
    }
    if (!connection->is_announced && (talk->has_opened || talk->stage == DIO_TALK_QUESTIONED)) {
        connection->is_announced = true;
        news->kind = talk->has_opened ? DIO_BULLETIN_OPENED : DIO_BULLETIN_QUESTION;
        sodium_bin2hex(news->identity, sizeof news->identity, talk->identity,
                       serves ? sizeof talk->identity : 0);
        return true;
    }
    if (talk->has_opened && connection->messages_due == 0) {
        return false;
    }
    if (tell_message(connection, news)) {
        return true;
    }
    if (talk->stage != DIO_TALK_OVER || (serves && !talk->has_opened)) {
        return false;
    }
    tell_end(network, connection);
    return true;
}

// Of all stations' connections, the first from `reached` on. NULL after the last.
static dio_connection *next_connection(const dio_network *network)
{
    dio_connection *first = NULL;
    for (uint32_t i = 0; i < network->stations.count; i++) {
        const dio_station *station = network->stations.items[i];
        uint32_t place = place_of(station, network->reached);
        if (place < station->connections.count &&
            (!first || station->connections.items[place]->id < first->id)) {
            first = station->connections.items[place];
        }
    }
    return first;
}

const dio_bulletin *dio_network_next(dio_network *network)
{
    SDL_LockMutex(network->lock);
    dio_connection *connection = next_connection(network);
    while (connection && !tell(network, connection)) {
        network->reached = connection->id + 1;
        connection = next_connection(network);
    }
    SDL_UnlockMutex(network->lock);
    return connection ? &network->news : NULL;
}

// Peers

// Takes the lock, whether or not it finds one.
static dio_connection *lock_peer(dio_network *network, dio_peer peer)
{
    SDL_LockMutex(network->lock);
    const dio_station *match = network->match;
    uint32_t place = match ? place_of(match, peer) : 0;
    bool is_there =
        match && place < match->connections.count && match->connections.items[place]->id == peer;
    return is_there ? match->connections.items[place] : NULL;
}

void dio_network_send(dio_network *network, dio_peer peer, dio_lane lane, const void *message,
                      size_t size)
{
    dio_connection *connection = lock_peer(network, peer);
    if (connection && connection->backlog > DIO_LARGEST_BACKLOG) {
        dio_talk_end(&connection->talk, DIO_CAUSE_DROPPED, "the connection fell too far behind");
    } else if (connection) {
        dio_talk_say(&connection->talk, lane, message, size);
    }
    SDL_UnlockMutex(network->lock);
}

void dio_network_flush(dio_network *network)
{
    SDL_LockMutex(network->lock);
    for (uint32_t i = 0; i < network->stations.count; i++) {
        dio_station_flush(network->stations.items[i]);
    }
    SDL_UnlockMutex(network->lock);
}

void dio_network_answer(dio_network *network, dio_peer peer, const dio_status *status)
{
    dio_connection *connection = lock_peer(network, peer);
    if (connection) {
        dio_talk_answer(&connection->talk, *status);
    }
    SDL_UnlockMutex(network->lock);
}

void dio_network_drop(dio_network *network, dio_peer peer, dio_cause cause, const char *reason)
{
    dio_connection *connection = lock_peer(network, peer);
    if (connection) {
        dio_talk_end(&connection->talk, cause, reason);
    }
    SDL_UnlockMutex(network->lock);
}

dio_line_state dio_network_measure(dio_network *network, dio_peer peer)
{
    const dio_connection *connection = lock_peer(network, peer);
    dio_line_state state = {0};
    if (connection && connection->line) {
        state.round_trip_seconds = connection->line->roundTripTime / 1000.0;
        state.backlog = connection->backlog + connection->talk.outbox[DIO_RELIABLE].count;
    }
    SDL_UnlockMutex(network->lock);
    return state;
}

dio_traffic dio_network_traffic(dio_network *network)
{
    SDL_LockMutex(network->lock);
    dio_traffic traffic = network->commons.traffic;
    SDL_UnlockMutex(network->lock);
    return traffic;
}
