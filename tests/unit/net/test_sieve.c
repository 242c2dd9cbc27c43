// Which datagrams reach ENet.
#include <string.h>

#include "net/sieve.h"
#include "unit.h"

static int is_discarded(ENetHost *host, const void *command, size_t size, int times)
{
    uint8_t datagram[1024] = {0};
    for (int i = 0; i < times; i++) {
        memcpy(datagram + 2 + (size_t)i * size, command, size);
    }
    host->receivedData = datagram;
    host->receivedDataLength = 2 + (size_t)times * size;
    int verdict = dio_sieve_for_server(host, NULL);
    host->receivedData = NULL;
    return verdict;
}

static void fragments_must_suit_their_packet(void **state)
{
    (void)state;
    ENetHost host = {0};
    ENetProtocolSendFragment fragment = {.header.command = ENET_PROTOCOL_COMMAND_SEND_FRAGMENT,
                                         .totalLength = ENET_HOST_TO_NET_32(16000),
                                         .fragmentCount = ENET_HOST_TO_NET_32(30)};
    assert_false(is_discarded(&host, &fragment, sizeof fragment, 1));
    assert_true(is_discarded(&host, &fragment, sizeof fragment - 1, 1));
    fragment.fragmentCount = ENET_HOST_TO_NET_32(1 << 20);
    assert_true(is_discarded(&host, &fragment, sizeof fragment, 1));
}

static void commands_and_what_waits_are_limited(void **state)
{
    (void)state;
    ENetChannel channel = {0};
    ENetPeer peer = {.channels = &channel, .channelCount = 1};
    ENetHost host = {.peers = &peer, .peerCount = 1};
    enet_list_clear(&channel.incomingReliableCommands);
    enet_list_clear(&channel.incomingUnreliableCommands);
    ENetProtocolPing ping = {.header.command = ENET_PROTOCOL_COMMAND_PING};
    assert_false(is_discarded(&host, &ping, sizeof ping, ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS));
    assert_true(is_discarded(&host, &ping, sizeof ping, ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS + 1));
    static ENetListNode waiting[1025];
    for (size_t i = 0; i < sizeof waiting / sizeof *waiting; i++) {
        assert_false(is_discarded(&host, &ping, sizeof ping, 1));
        enet_list_insert(enet_list_end(&channel.incomingReliableCommands), &waiting[i]);
    }
    assert_true(is_discarded(&host, &ping, sizeof ping, 1));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fragments_must_suit_their_packet),
        cmocka_unit_test(commands_and_what_waits_are_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
