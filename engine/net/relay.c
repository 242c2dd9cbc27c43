#include "net/relay.h"

#include <SDL.h>
#include <errno.h>
#include <math.h>

#include "base/memory.h"
#include "base/random.h"
#include "platform/clock.h"

enum { MOST_CALLERS = 128, MOST_HELD = 8192, READS_AT_ONCE = 256, SOCKET_BUFFER = 256 << 10 };

// The target tells callers apart by their ports, so each has a socket.
typedef struct caller {
    ENetAddress address;
    ENetSocket socket;
    double heard_at;
} caller;

typedef struct datagram {
    double due;
    ENetSocket from;
    ENetAddress to;
    ENetBuffer bytes; // Owned.
} datagram;

struct dio_relay {
    ENetSocket front;
    ENetAddress target;
    dio_weather weather;
    dio_random random;
    caller callers[MOST_CALLERS];
    int caller_count;
    DIO_ARRAY(datagram) held;
    SDL_Thread *thread;
    SDL_atomic_t is_closing;
};

static ENetSocket open_socket(ENetAddress *address)
{
    ENetSocket made = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (made == ENET_SOCKET_NULL) {
        return made;
    }
    if (enet_socket_bind(made, address) != 0 || enet_socket_get_address(made, address) != 0) {
        int cause = errno;
        enet_socket_destroy(made);
        errno = cause;
        return ENET_SOCKET_NULL;
    }
    enet_socket_set_option(made, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(made, ENET_SOCKOPT_RCVBUF, SOCKET_BUFFER);
    return made;
}

static bool is_same(ENetAddress a, ENetAddress b)
{
    return a.host == b.host && a.port == b.port;
}

// When there are too many, the one that has been quiet longest gives up its socket.
static caller *caller_at(dio_relay *relay, ENetAddress address)
{
    caller *found = &relay->callers[0];
    for (int i = 0; i < relay->caller_count; i++) {
        if (is_same(relay->callers[i].address, address)) {
            return &relay->callers[i];
        }
        found = relay->callers[i].heard_at < found->heard_at ? &relay->callers[i] : found;
    }
    if (relay->caller_count < MOST_CALLERS) {
        bool is_local = ENET_NET_TO_HOST_32(relay->target.host) >> 24 == 127;
        ENetSocket made = open_socket(&(ENetAddress){is_local ? relay->target.host : 0, 0});
        if (made == ENET_SOCKET_NULL) {
            return NULL;
        }
        found = &relay->callers[relay->caller_count++];
        found->socket = made;
    }
    found->address = address;
    return found;
}

static void hold(dio_relay *relay, ENetSocket from, ENetAddress to, const char *data, int size)
{
    const dio_weather *weather = &relay->weather;
    if (dio_random_share(&relay->random) * 100 < weather->loss_percent ||
        relay->held.count == MOST_HELD) {
        return;
    }
    double wobble = weather->jitter_ms * (2 * dio_random_share(&relay->random) - 1);
    ENetBuffer bytes = {.data = dio_copy_text(data, (size_t)size), .dataLength = (size_t)size};
    double due = dio_clock_seconds() + (weather->delay_ms + wobble) / 2 / 1000;
    DIO_PUSH(relay->held, (datagram){due, from, to, bytes});
}

// `back` is NULL for the front socket.
static void read_socket(dio_relay *relay, const caller *back)
{
    char data[ENET_PROTOCOL_MAXIMUM_MTU];
    ENetBuffer buffer = {.data = data, .dataLength = sizeof data};
    for (int i = 0; i < READS_AT_ONCE; i++) {
        ENetAddress sender;
        int size = enet_socket_receive(back ? back->socket : relay->front, &sender, &buffer, 1);
        if (size <= 0) {
            return;
        }
        caller *calling = back ? NULL : caller_at(relay, sender);
        if (calling) {
            calling->heard_at = dio_clock_seconds();
            hold(relay, calling->socket, relay->target, data, size);
        } else if (back && is_same(sender, relay->target)) {
            hold(relay, relay->front, back->address, data, size);
        }
    }
}

static void pass_on(dio_relay *relay, double until)
{
    for (int i = -1; i < relay->caller_count; i++) {
        read_socket(relay, i < 0 ? NULL : &relay->callers[i]);
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < relay->held.count; i++) {
        datagram *one = &relay->held.items[i];
        if (one->due <= until) {
            enet_socket_send(one->from, &one->to, &one->bytes, 1);
            free(one->bytes.data);
        } else {
            relay->held.items[kept++] = *one;
        }
    }
    relay->held.count = kept;
}

static int run(void *argument)
{
    dio_relay *relay = argument;
    while (!SDL_AtomicGet(&relay->is_closing)) {
        pass_on(relay, dio_clock_seconds());
        SDL_Delay(1);
    }
    pass_on(relay, INFINITY);
    return 0;
}

dio_relay *dio_relay_open(ENetAddress *front, ENetAddress target, dio_weather weather)
{
    ENetSocket made = open_socket(front);
    if (made == ENET_SOCKET_NULL) {
        return NULL;
    }
    dio_relay *relay = dio_alloc(1, sizeof *relay);
    relay->front = made;
    relay->target = target;
    relay->weather = weather;
    relay->random = dio_random_seeded(weather.seed);
    relay->thread = SDL_CreateThread(run, "relay", relay);
    if (!relay->thread) {
        dio_out_of_memory();
    }
    return relay;
}

void dio_relay_close(dio_relay *relay)
{
    if (relay) {
        SDL_AtomicSet(&relay->is_closing, 1);
        SDL_WaitThread(relay->thread, NULL);
        for (int i = 0; i < relay->caller_count; i++) {
            enet_socket_destroy(relay->callers[i].socket);
        }
        enet_socket_destroy(relay->front);
        free(relay->held.items);
        free(relay);
    }
}
