#include "net/address.h"

#include <SDL.h>
#include <enet/enet.h>

#include "base/memory.h"

#define DIGITS "0123456789"
#define NAME_CHARACTERS DIGITS ".-_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum { HIGHEST_PORT = 65535, LOOPBACK_NETWORK = 127, MOST_THREADS = 128 };

static bool read_figures(const char *host, uint32_t *out)
{
    ENetAddress parsed = {0};
    bool is_figures = enet_address_set_host_ip(&parsed, host) == 0;
    *out = parsed.host;
    return is_figures;
}

static bool parse_port(const char *text, long least, uint16_t *port)
{
    long number = *text && !text[strspn(text, DIGITS)] ? strtol(text, NULL, 10) : -1;
    *port = (uint16_t)number;
    return number >= least && number <= HIGHEST_PORT;
}

bool dio_address_parse(const char *text, bool listens, dio_address *out, dio_error *err)
{
    const char *colon = strrchr(text, ':');
    size_t length = colon ? (size_t)(colon - text) : 0;
    if (memchr(text, ':', length)) {
        return dio_fail(err, "\"%s\" has more than one colon; an address is IPv4, or a name", text);
    }
    if ((length == 0 && !listens) || length >= sizeof out->host ||
        strspn(text, NAME_CHARACTERS) < length) {
        return dio_fail(err, "\"%s\" is not an address and a port, as in 192.168.1.20:7777", text);
    }
    if (!parse_port(colon ? colon + 1 : text, !listens, &out->port)) {
        return dio_fail(err, "\"%s\" does not end in a port, from %d to %d", text, !listens,
                        HIGHEST_PORT);
    }
    SDL_strlcpy(out->host, text, length + 1);
    if (length == 0 || SDL_strcasecmp(out->host, "localhost") == 0) {
        SDL_strlcpy(out->host, length ? "127.0.0.1" : "0.0.0.0", sizeof out->host);
    }
    uint32_t host = 0;
    return !listens || read_figures(out->host, &host) ||
           dio_fail(err, "\"%s\" is a name; host on one of this machine's addresses, in figures",
                    out->host);
}

bool dio_address_is_loopback(const dio_address *address)
{
    uint32_t host = 0;
    return read_figures(address->host, &host) &&
           ENET_NET_TO_HOST_32(host) >> 24 == LOOPBACK_NETWORK;
}

// A look-up cannot be interrupted, so whichever of the thread and its owner is last frees this.
struct dio_lookup {
    SDL_atomic_t holders, state;
    dio_address wanted;
    uint32_t host;
};

// They outlive their owners, so only the process can count them.
static SDL_atomic_t threads;

void dio_lookup_end(dio_lookup *lookup)
{
    if (lookup && SDL_AtomicDecRef(&lookup->holders)) {
        free(lookup);
    }
}

static int look_up(void *argument)
{
    dio_lookup *lookup = argument;
    ENetAddress found = {0};
    bool is_found = enet_address_set_host(&found, lookup->wanted.host) == 0;
    lookup->host = found.host;
    SDL_AtomicCAS(&lookup->state, DIO_LOOKUP_BUSY, is_found ? DIO_LOOKUP_FOUND : DIO_LOOKUP_FAILED);
    dio_lookup_end(lookup);
    SDL_AtomicAdd(&threads, -1);
    return 0;
}

dio_lookup *dio_lookup_begin(const dio_address *address)
{
    dio_lookup *lookup = dio_alloc(1, sizeof *lookup);
    lookup->wanted = *address;
    SDL_AtomicSet(&lookup->holders, 1);
    if (read_figures(address->host, &lookup->host)) {
        SDL_AtomicSet(&lookup->state, DIO_LOOKUP_FOUND);
    } else if (SDL_AtomicGet(&threads) >= MOST_THREADS) {
        SDL_AtomicSet(&lookup->state, DIO_LOOKUP_FAILED);
    } else {
        SDL_AtomicIncRef(&threads);
        SDL_AtomicIncRef(&lookup->holders);
        SDL_Thread *thread = SDL_CreateThread(look_up, "look-up", lookup);
        if (!thread) {
            dio_out_of_memory();
        }
        SDL_DetachThread(thread);
    }
    return lookup;
}

dio_lookup_state dio_lookup_poll(dio_lookup *lookup, uint32_t *host)
{
    dio_lookup_state state = (dio_lookup_state)SDL_AtomicGet(&lookup->state);
    *host = state == DIO_LOOKUP_FOUND ? lookup->host : 0;
    return state;
}
