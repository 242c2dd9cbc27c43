// Logs in the forms of drivers that the other tests never meet.
#include "render/driver_log.h"
#include "unit.h"

// For a file of 20 lines, which follows 100 of the engine's.
static void expect(const char *log, const char *message)
{
    dio_error err;
    dio_driver_log_explain(log, "a%s.glsl", 100, 20, &err);
    assert_string_equal(err.message, message);
}

static void each_form_gives_the_line_and_cause(void **state)
{
    (void)state;
    expect("0:107(12): error: `x' undeclared\n0:109(1): error: more\n",
           "a%s.glsl:7: `x' undeclared");
    expect("0:107(1): preprocessor error: #error 100%n\n", "a%s.glsl:7: #error 100%n");
    expect("0(107) : error C1008: undefined variable\n", "a%s.glsl:7: C1008: undefined variable");
    expect("Failed to compile:\r\nERROR: 0:107: 'x' : undeclared\r\n",
           "a%s.glsl:7: 'x' : undeclared");
    expect("0:107: L0002: Undeclared variable", "a%s.glsl:7: L0002: Undeclared variable");
}

static void warnings_are_passed_over(void **state)
{
    (void)state;
    expect("0:102(3): warning: unset\n0:107(1): error: bad\n", "a%s.glsl:7: bad");
    expect("0(102) : warning C7050: unset\n0(107) : error C1: bad\n", "a%s.glsl:7: C1: bad");
    expect("WARNING: 0:102: unset\nERROR: 0:107: bad\n", "a%s.glsl:7: bad");
}

static void no_line_outside_the_file_is_named(void **state)
{
    (void)state;
    expect("0:121(1): error: unexpected end\n", "a%s.glsl:20: unexpected end");
    expect("(0) : error C0000: unexpected $end\n", "a%s.glsl:20: C0000: unexpected $end");
    expect("0:50(1): error: bad\n", "a%s.glsl: bad");
    expect("error: unresolved reference\n", "a%s.glsl: unresolved reference");
    expect("0:", "a%s.glsl: 0:");
    expect("", "a%s.glsl: the graphics driver refused it");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_gives_the_line_and_cause),
        cmocka_unit_test(warnings_are_passed_over),
        cmocka_unit_test(no_line_outside_the_file_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
