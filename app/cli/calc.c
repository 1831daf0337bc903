/* pactutor calc: one expression, a pipe of them, or a prompt. */
#include <stdio.h>
#include <string.h>

#include "app/canvas/text.h"
#include "app/cli/commands.h"
#include "app/cli/heap.h"
#include "app/study/calculator.h"
#include "app/term/prompt.h"

static const char LABEL[] = "> ";

/* Past this column, a caret under the line could be under a wrapped part of it. */
enum { LAST_CARET = 76 };

static int column_of(const char *line, size_t offset)
{
    g_autofree char *before = g_strndup(line, offset);
    return text_width(before, false) + 1;
}

static CliStatus run_once(const Cli *cli, Calculator *calculator)
{
    g_autofree char *line = g_strjoinv(" ", cli->args);
    g_auto(CalculatorReply) reply = calculator_run(calculator, line);
    if (reply.outcome == CALCULATOR_ERROR)
        return cli_fail("column %d: %s", column_of(line, reply.offset), reply.text);
    if (reply.outcome == CALCULATOR_NOTHING)
        return cli_fail("there is nothing to read");
    cli_print_line(cli, stdout, reply.text);
    return CLI_OK;
}

/* Exactly one line goes to standard output for each line read. */
static CliStatus run_piped(const Cli *cli, Calculator *calculator, Prompt *prompt)
{
    CliStatus status = CLI_OK;
    const char *line;
    for (size_t number = 1; (line = prompt_read(prompt, "")); number++) {
        g_auto(CalculatorReply) reply = calculator_run(calculator, line);
        if (prompt_overflowed(prompt))
            status = cli_fail("line %zu: too long: the limit is %d MiB", number,
                              PROMPT_LINE_LIMIT >> 20);
        else if (reply.outcome == CALCULATOR_ERROR)
            status = cli_fail("line %zu, column %d: %s", number, column_of(line, reply.offset),
                              reply.text);
        else if (reply.outcome == CALCULATOR_HELP)
            cli_print_line(cli, stderr, reply.text);
        cli_print_line(cli, stdout, reply.outcome == CALCULATOR_VALUE ? reply.text : "");
        if (fflush(stdout) != 0 || reply.outcome == CALCULATOR_QUIT)
            break;
    }
    return status;
}

static CliStatus run_prompt(const Cli *cli, Calculator *calculator, Prompt *prompt)
{
    puts("Type an expression, 'help' or 'quit'. Tab completes names.");
    const char *line;
    while ((line = prompt_read(prompt, LABEL))) {
        g_auto(CalculatorReply) reply = calculator_run(calculator, line);
        if (reply.outcome == CALCULATOR_QUIT)
            break;
        const int column = (int)strlen(LABEL) + column_of(line, reply.offset);
        if (reply.outcome == CALCULATOR_ERROR && column <= LAST_CARET && !cli->plain)
            fprintf(stderr, "%*s\n", column, "^");
        if (reply.outcome != CALCULATOR_NOTHING)
            cli_print_line(cli, reply.outcome == CALCULATOR_ERROR ? stderr : stdout, reply.text);
        fflush(stdout);
    }
    return CLI_OK;
}

static CliStatus run(Cli *cli)
{
    int digits = CALCULATOR_DIGITS;
    const GOptionEntry options[] = {
        {"digits", 0, 0, G_OPTION_ARG_INT, &digits, "Print N significant digits, up to 17", "N"},
        {0},
    };
    if (!cli_parse(cli, options))
        return CLI_BAD_USAGE;
    if (digits < 1 || digits > CALCULATOR_MAX_DIGITS)
        return cli_misuse(cli, "--digits must be from 1 to %d", CALCULATOR_MAX_DIGITS);

    heap_keep();
    g_autoptr(Calculator) calculator = calculator_new(NULL, digits);
    if (cli->args[0] && (cli->args[1] || strcmp(cli->args[0], "-") != 0))
        return run_once(cli, calculator);
    g_autofree char *history =
        g_build_filename(g_get_user_data_dir(), PACKAGE, "calc-history", NULL);
    g_autoptr(Prompt) prompt = prompt_new(history, calculator_names, calculator);
    return (prompt_is_interactive(prompt) ? run_prompt : run_piped)(cli, calculator, prompt);
}

const Command command_calc = {"calc", "[EXPR]", "Evaluate an expression, or open the calculator",
                              0,      G_MAXINT, run};
