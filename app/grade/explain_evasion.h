/* The ways of not answering that show in the English alone, whatever the question. */
#ifndef APP_GRADE_EXPLAIN_EVASION_H
#define APP_GRADE_EXPLAIN_EVASION_H

#include "app/grade/words.h"

/* These are plain enough to count against an answer. */

bool evasion_is_empty(const Reading *reading);

/* Terms side by side or between commas, with no grammar to make a claim of them. */
bool evasion_is_list(const Reading *reading);

/* "Either this or that", "this, or maybe that", "This. Or that", "this or that, I can't tell". */
bool evasion_is_hedge(const Reading *reading);

/* "It is not true that ..." or "... is a myth", with no "but" after it; or a last sentence that is
 * "That is wrong." */
bool evasion_is_denial(const Reading *reading);

/* These are only signs, which right answers have too. */

/* The number of terms for each word or sign that joins them. It is about 1 in prose. */
double evasion_bareness(const Reading *reading);

/* Whether it has "or", "but also", ", unless" or "it could be" between claims. */
bool evasion_offers_choice(const Reading *reading);

/* If word `i` may deny or take back what is around it, a hash of how it does so; otherwise 0. */
guint32 evasion_denial_at(const Reading *reading, guint i);

#endif
