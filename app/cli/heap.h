/* How the C library's heap treats large blocks. Outside glibc these do nothing. */
#ifndef APP_CLI_HEAP_H
#define APP_CLI_HEAP_H

/* For little memory: large blocks grow without a copy, and go back to the system when freed. */
void heap_give_back(void);

/* For long vectors: freed blocks are used again, as a fresh page costs more than its arithmetic. */
void heap_keep(void);

#endif
