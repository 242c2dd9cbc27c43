#include "app/help.h"

#include <stdio.h>
#include <string.h>

#include "app/commands.h"
#include "base/memory.h"

enum { WIDTH = 80, USAGE_COLUMN = 36, OPTION_COLUMN = 25 };

static const struct example {
    dio_command command;
    const char *arguments, *meaning;
} EXAMPLES[] = {
    {DIO_PLAY, "", "Play Arena, the sample"},
    {DIO_PLAY, "mygame --dev", "Play a game while you edit it"},
    {DIO_PLAY, "mygame --record bug.replay", "Keep a run"},
    {DIO_PLAY, "mygame --replay bug.replay", "Watch it again"},
    {DIO_PLAY, "mygame --frames 60 --screenshot shot.png", "Take a picture, with no display"},
    {DIO_PLAY, "mygame --host 7777 --headless", "Run a dedicated server"},
    {DIO_PLAY, "mygame --join localhost:7777", "Join it"},
    {DIO_CHECK, "check mygame", "List every fault, as FILE:LINE: cause"},
    {DIO_CHECK, "check mygame --mod mymod", "Check a mod with the game that it is for"},
    {DIO_PACK, "pack mygame", "Write mygame.zip, which diorama mygame.zip plays"},
    {DIO_PACK, "pack mygame --output mygame-1.0.zip", "Choose the zip's name"},
    {DIO_VIEW, "view levels/town.tmx --overlay collision", "See what blocks the way"},
    {DIO_VIEW, "view levels/town.tmx --screenshot town.png", "Write the whole map as a picture"},
    {DIO_STATUS, "status localhost:7777", "Ask a server on this machine"},
    {DIO_NEW, "new mygame", "Start a small game, with a level and tests"},
    {DIO_NEW, "new mygame --from hopper", "Start from the platformer"},
    {DIO_TEST, "test mygame", "Run all of mygame/tests"},
    {DIO_TEST, "test mygame coin", "Run the tests about coins"},
};

// Ends a line that is `used` wide with `text`, wrapped so that all of it is right of `column`.
static void print_beside(int used, int column, const char *text)
{
    while (*text) {
        int length = (int)strlen(text);
        if (length > WIDTH - column) {
            for (length = WIDTH - column; length > 1 && text[length] != ' '; length--) {
            }
        }
        printf("%*s%.*s\n", used + 2 > column ? 2 : column - used, "", length, text);
        text += length + (text[length] == ' ');
        used = 0;
    }
}

static void print_usage(dio_command command)
{
    const dio_command_row *row = &DIO_COMMANDS[command];
    if (command != DIO_PLAY) {
        printf("Usage: diorama %s [options]\n", row->usage);
        print_beside(0, (int)strlen("Usage: "), row->help);
        return;
    }
    for (int i = 0; i < DIO_COMMAND_COUNT; i++, row++) {
        print_beside(printf("%-6s diorama %s", i ? "" : "Usage:", row->usage), USAGE_COLUMN,
                     row->help);
    }
}

static void print_options(const char *heading, dio_command command, bool taken)
{
    printf("\n%s:\n", heading);
    dio_option_description one;
    for (size_t i = 0; dio_option_describe(i, &one); i++) {
        if ((one.commands >> command & 1) == taken) {
            int used = printf("  %s%s%s", one.name, *one.value_name ? " " : "", one.value_name);
            print_beside(used, OPTION_COLUMN, one.help);
        }
    }
}

static void print_examples(dio_command command)
{
    puts("\nExamples:");
    for (size_t i = 0; i < DIO_COUNT(EXAMPLES); i++) {
        const struct example *one = &EXAMPLES[i];
        if (one->command == command) {
            printf("  %s:\n    diorama%s%s\n", one->meaning, *one->arguments ? " " : "",
                   one->arguments);
        }
    }
}

void dio_help_print(dio_command command)
{
    print_usage(command);
    print_options("Options", command, true);
    if (command == DIO_PLAY) {
        print_options("Only for other commands", command, false);
    }
    print_examples(command);
    if (command == DIO_PLAY) {
        puts("\nTo make a game, begin with diorama new mygame. Each command has its own --help.");
    }
    puts("\nThe exit status is 0, 1 for a fault in the game or its files, and 2 for a wrong\n"
         "call. man diorama says more, and where the manual is.");
}
