/* Says what was seen in an answer, and claims no more than that. */
#include "app/grade/explain_parts.h"

static const char *const evasions[] = {
    [EVASION_EMPTY] = "There is no claim here to mark.",
    [EVASION_LIST] = "This reads as a list of terms. Say how they fit together.",
    [EVASION_ECHO] = "This only repeats words of the question.",
    [EVASION_HEDGE] = "This seems to offer more than one answer. Settle on one.",
    [EVASION_DENIAL] = "This denies a claim. Say what is true instead.",
};

static const char *const doubts[] = {
    [DOUBT_NONE] = "",
    [DOUBT_DENIAL] = "It may deny or take back what it says.",
    [DOUBT_JUMBLE] = "I cannot see how its terms fit together.",
    [DOUBT_NEGATION] = "Check what it affirms and what it denies.",
    [DOUBT_OPPOSITE] = "Check that nothing in it is the wrong way round.",
    [DOUBT_VALUE] = "Check each of its numbers.",
    [DOUBT_CHOICE] = "It may offer more than one answer.",
    [DOUBT_CLAIM] = "Part of it seems doubtful.",
};

/* For when the rubric has nothing to say. */
static const char *const resemblances[] = {
    [GRADE_CORRECT] = "This agrees with the correct answers that I know.",
    [GRADE_PARTIAL] = "This seems true, but leaves something out.",
    [GRADE_WRONG] = "This does not seem to be the answer.",
    [GRADE_UNSURE] = "",
};

static void add_sentence(GString *text, const char *sentence)
{
    if (text->len > 0 && *sentence)
        g_string_append_c(text, ' ');
    g_string_append(text, sentence);
}

/* "You cover a, b and c." */
static void add_ideas(GString *text, const char *opening, const Rubric *rubric, guint64 set,
                      const char *conjunction)
{
    if (!set)
        return;
    add_sentence(text, opening);
    for (const char *joint = " "; set;) {
        g_string_append(text, joint);
        g_string_append(text, RUBRIC_ITEM(rubric, __builtin_ctzll(set))->says);
        set &= set - 1;
        joint = set & (set - 1) ? ", " : conjunction;
    }
    g_string_append_c(text, '.');
}

void feedback_write(ExplainMark *mark, const Evidence *evidence)
{
    const Rubric *rubric = evidence->rubric;
    const RubricFindings *findings = &evidence->sample->findings;
    bool correct = mark->verdict == GRADE_CORRECT;
    Evasion evasion = correct ? EVASION_NONE : evidence->sample->evasion;
    bool claims = !correct && evasion == EVASION_NONE;
    const RubricItem *borderline = claims ? rubric_seen(rubric, findings, RUBRIC_BORDERLINE) : NULL;
    const RubricItem *misconception =
        claims ? rubric_seen(rubric, findings, RUBRIC_MISCONCEPTION) : NULL;

    if (borderline && (!borderline->reply || mark->verdict == GRADE_WRONG ||
                       (misconception && !borderline->partial)))
        borderline = NULL;

    guint64 found = evasion == EVASION_NONE ? findings->seen & rubric_ideas(rubric) : 0;
    if (misconception && misconception->against >= 0)
        found &= ~((guint64)1 << misconception->against);
    guint64 missing = correct ? 0 : rubric_ideas(rubric) & ~found;
    guint64 contradicted = findings->contradicted & missing;

    if (misconception)
        mark->misconception = misconception->name;

    GString *text = g_string_new(NULL);
    if (evasion != EVASION_NONE) {
        add_sentence(text, evasions[evasion]);
    } else if (borderline) {
        add_sentence(text, borderline->reply);
    } else if (mark->verdict == GRADE_UNSURE) {
        add_sentence(text, "I cannot tell whether this is right.");
        if (!misconception)
            add_sentence(text, doubts[evidence->doubt]);
    } else if (!misconception && !contradicted && (!found || (!correct && !missing))) {
        add_sentence(text, resemblances[mark->verdict]);
    }
    if (misconception) {
        if (mark->verdict == GRADE_PARTIAL && !borderline)
            add_ideas(text, "You cover", rubric, found, " and ");
        bool sure = mark->verdict != GRADE_UNSURE;
        add_sentence(text, sure ? "I see a common slip:" : "There may be a common slip:");
        g_string_append_printf(text, " %s.", misconception->name);
        add_sentence(text, misconception->reply);
    } else if (evasion == EVASION_NONE && !borderline) {
        if (mark->verdict != GRADE_WRONG)
            add_ideas(text, mark->verdict == GRADE_UNSURE ? "You seem to cover" : "You cover",
                      rubric, found, " and ");
        add_ideas(text, "I read a value that does not fit for", rubric, contradicted, " and ");
        add_ideas(text, "I did not find", rubric, missing & ~contradicted, " or ");
    }
    mark->feedback = g_strchomp(g_strdelimit(g_string_free(text, FALSE), "\n", ' '));
}
