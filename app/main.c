#include "app/cli/commands.h"
#include "app/cli/heap.h"

int main(int argc, char **argv)
{
    heap_give_back();
    return commands_run(argc, argv);
}
