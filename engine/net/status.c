#include "net/status.h"

#include "net/words.h"

void dio_status_write(const dio_status *status, dio_writer *to)
{
    dio_put_words(to, status->game);
    dio_put_words(to, status->version);
    dio_put_words(to, status->level);
    dio_put_words(to, status->mode);
    dio_put_count(to, status->players);
    dio_put_count(to, status->max_players);
    dio_put_count(to, status->spectators);
    dio_put_byte(to, status->has_password);
}

void dio_status_read(dio_status *status, dio_reader *from)
{
    dio_take_words(from, status->game, sizeof status->game);
    dio_take_words(from, status->version, sizeof status->version);
    dio_take_words(from, status->level, sizeof status->level);
    dio_take_words(from, status->mode, sizeof status->mode);
    status->players = (uint32_t)dio_take_count(from);
    status->max_players = (uint32_t)dio_take_count(from);
    status->spectators = (uint32_t)dio_take_count(from);
    status->has_password = dio_take_byte(from) != 0;
}
