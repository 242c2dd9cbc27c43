#include <stdio.h>

#include "app/commands.h"
#include "app/help.h"
#include "platform/interrupt.h"

int main(int count, char **arguments)
{
    dio_options options;
    dio_error err;
    if (!dio_options_parse(count, arguments, &options, &err)) {
        const char *name = DIO_COMMANDS[options.command].name;
        dio_log("diorama: %s\nTry diorama %s%s--help.", err.message, name ? name : "",
                name ? " " : "");
        return DIO_EXIT_WRONG_CALL;
    }
    if (options.help) {
        dio_help_print(options.command);
        return 0;
    }
    if (options.version) {
        puts("diorama " DIO_VERSION);
        return 0;
    }
    dio_interrupt_catch();
    return DIO_COMMANDS[options.command].run(&options);
}
