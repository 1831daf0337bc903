#include "app/cli/commands.h"

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

#include <gsl/gsl_errno.h>

#include "app/lesson/faults.h"

static const Command *const COMMANDS[] = {
#define COMMAND(name) &command_##name,
#include "app/cli/commands.def"
#undef COMMAND
    NULL,
};

static CliStatus print_help(void)
{
    puts("Learn PAC-Bayes in a terminal.\n\nUsage:");
    for (const Command *const *command = COMMANDS; *command; command++) {
        g_autofree char *usage = g_strjoin(" ", (*command)->name, (*command)->arguments, NULL);
        printf("  pactutor %-16s %s\n", usage, (*command)->summary);
    }
    puts("\nOptions everywhere:\n"
         "  --course DIR   use the course in DIR\n"
         "  --ascii        draw with ASCII only\n"
         "  --plain        a line-by-line dialogue, for screen readers and dumb terminals\n"
         "  --help         after a command, list its own options\n"
         "  --version      print the version");
    return CLI_OK;
}

/* The index of the word that names the command, or 0 if there is none. */
static int find_name(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--course") == 0)
            i++;
        else if (argv[i][0] != '-')
            return i;
    }
    return 0;
}

static CliStatus refuse_name(const Cli *cli, const char *name)
{
    const char *names[G_N_ELEMENTS(COMMANDS)] = {0};
    for (size_t i = 0; COMMANDS[i]; i++)
        names[i] = COMMANDS[i]->name;
    g_autofree char *suggestion = faults_suggest(name, names);
    return cli_misuse(cli, "unknown command '%s'%s", name, suggestion);
}

static CliStatus dispatch(Cli *cli, int argc, char **argv)
{
    char flag[] = "--help";
    char *asked[] = {argv[0], argc == 3 ? argv[2] : NULL, flag};
    if (argc == 3 && strcmp(argv[1], "help") == 0)
        argv = asked;
    const int at = find_name(argc, argv);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (int i = 0; i < argc; i++) {
        if (strcmp(argv[i], "--version") == 0) {
            puts(PACKAGE_STRING);
            return CLI_OK;
        }
        if (!at && (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0))
            return print_help();
        if (i == 0 || i != at)
            g_strv_builder_add(words, argv[i]);
    }
    cli->words = g_strv_builder_end(words);

    const char *name = at ? argv[at] : "";
    for (const Command *const *command = COMMANDS; *command; command++) {
        if (strcmp((*command)->name, name) == 0) {
            cli->command = *command;
            return cli->command->run(cli);
        }
    }
    return strcmp(name, "help") == 0 ? print_help() : refuse_name(cli, name);
}

int commands_run(int argc, char **argv)
{
    /* Text is UTF-8 inside the program whatever the locale, which decides only what is drawn.
     * Numbers keep the C locale's decimal point. */
    setlocale(LC_CTYPE, "");
    Cli cli = {.ascii = strcmp(nl_langinfo(CODESET), "UTF-8") != 0};
    if (cli.ascii)
        setlocale(LC_CTYPE, "C.UTF-8");
    gsl_set_error_handler_off();

    CliStatus status = dispatch(&cli, argc, argv);
    cli_clear(&cli);
    if (fflush(stdout) != 0 || ferror(stdout))
        status = cli_fail("cannot write the output: %s", g_strerror(errno));
    return (int)status;
}
