/* Search: the words of a course's steps, of their labs and proofs, and of their questions' prompts.
 * It is built in pieces that each fit between two keys. The caller owns the Index, which owns its
 * passages; the Course must outlive it. */
#ifndef APP_STUDY_INDEX_H
#define APP_STUDY_INDEX_H

#include "app/lesson/course.h"

typedef struct {
    char *lesson, *step; /* ids */
    bool aside;
    bool blank; /* it has live numbers, each shown as … until index_fill */
    char *title;
    char *text;  /* its words, on one line */
    char *plain; /* its title and words in lower-case ASCII, without live numbers */
} Passage;

typedef struct Index Index;

Index *index_new(const Course *course);
void index_free(Index *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Index, index_free)

/* Adds the next lesson's steps, if it can be read. */
void index_grow(Index *index);
bool index_empty(const Index *index);
bool index_complete(const Index *index);

/* The passages that have all the query's words, titles first. The caller unrefs the array. */
GPtrArray *index_search(const Index *index, const char *query);

/* Puts in the numbers with which the step opens. Those of a long experiment stay as …, as do those
 * of a remark that is not shown at first. */
void index_fill(Index *index, Passage *passage);

/* The passage's text from a little before the query's first word. The caller frees it. */
char *passage_excerpt(const Passage *passage, const char *query);

#endif
