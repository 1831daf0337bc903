#include "app/screens/plain_private.h"

#include <stdio.h>

#include "app/study/index.h"
#include "app/study/route.h"
#include "app/study/score.h"

enum { MOST_FOUND = 12 };

void plain_say(const Dialogue *dialogue, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strchomp(g_strdup_vprintf(format, arguments));
    va_end(arguments);
    g_autofree char *clean = text_printable(text, dialogue->tutor->ascii);
    if (*clean)
        puts(clean);
}

void plain_say_live(const Dialogue *dialogue, const char *lead, const Live *live,
                    const Scope *scope)
{
    g_autofree char *text = live_to_text(live, scope, dialogue->tutor->ascii);
    plain_say(dialogue, "%s%s", lead, text);
}

void plain_say_markdown(const Dialogue *dialogue, const char *lead, const char *markdown)
{
    g_autoptr(Prose) prose = prose_parse(markdown, "", 1, NULL);
    g_autofree char *text = prose ? prose_to_text(prose, NULL, dialogue->tutor->ascii) : NULL;
    plain_say(dialogue, "%s%s", lead, text ? text : markdown);
}

void plain_say_lab(const Dialogue *dialogue, Lab *lab)
{
    const bool ascii = dialogue->tutor->ascii;
    g_autofree char *controls = lab_describe_controls(lab, ascii);
    g_autofree char *views = lab_describe_views(lab, ascii);
    g_autofree char *challenge = lab_describe_challenge(lab, ascii);
    plain_say(dialogue, "%s%s%s", controls, views, challenge);
}

static void say_question(const Dialogue *dialogue, const Sitting *sitting)
{
    const Posed *posed = sitting->posed;
    plain_say_live(dialogue, "Question. ", sitting->question->prompt, posed->scope);
    for (guint i = 0; posed->options && i < posed->options->len; i++) {
        const char lead[] = {(char)('a' + i), ')', ' ', '\0'};
        plain_say_live(dialogue, lead, posed->options->pdata[i], posed->scope);
    }
    if (posed->lab) {
        plain_say_lab(dialogue, posed->lab);
        plain_say(dialogue, "Set the values with NAME = VALUE, and then type check.");
    } else {
        g_autofree char *instruction = posed_instruction(posed);
        plain_say_markdown(dialogue, "", instruction);
    }
    plain_say(dialogue, "Or type %sreveal, or press Enter to skip it.",
              sitting_can_hint(sitting) ? "hint or " : "");
}

void plain_say_part(const Dialogue *dialogue, const Part *part)
{
    const Page *page = dialogue->page;
    if (part->block->text) {
        plain_say_live(dialogue, "", part->block->text, page_scope(page));
    } else if (part->sitting) {
        say_question(dialogue, part->sitting);
    } else if (part->proof) {
        for (guint i = 0; i < proof_length(part->proof); i++) {
            g_autofree char *line = proof_describe_line(part->proof, i, dialogue->tutor->ascii);
            plain_say(dialogue, "%s", line);
        }
    } else {
        plain_say_lab(dialogue, page->lab);
    }
}

void plain_say_follow_up(const Dialogue *dialogue, const Sitting *sitting)
{
    const ExplainFollowUp *follow_up = sitting->mark->follow_up;
    plain_say_markdown(dialogue, "", follow_up->prompt);
    for (guint i = 0; i < follow_up->options->len; i++) {
        const char lead[] = {(char)('a' + i), ')', ' ', '\0'};
        plain_say_markdown(dialogue, lead,
                           ((const ExplainOption *)follow_up->options->pdata[i])->text);
    }
    plain_say(dialogue, "Answer with a letter, or explain again in other words.");
}

void plain_say_lessons(Dialogue *dialogue, const char *unused G_GNUC_UNUSED)
{
    const Study *study = dialogue->tutor->study;
    Course *course = study_course(study);
    for (guint i = 0; i < course_count(course); i++) {
        const Lesson *lesson = course_head(course, i);
        const Progress progress = study_progress(study, lesson->id);
        g_autofree char *title = live_to_text(lesson->title, NULL, dialogue->tutor->ascii);
        if (progress.steps)
            plain_say(dialogue, "%u. %s: %d of %d steps read, %d of %d questions done.", i + 1,
                      title, progress.steps_seen, progress.steps, progress.questions_done,
                      progress.questions);
        else
            plain_say(dialogue, "%u. %s: not started.", i + 1, title);
    }
    plain_say(dialogue, "Type lesson and a number to open one, or press Enter to resume.");
}

void plain_say_contents(Dialogue *dialogue, const char *unused G_GNUC_UNUSED)
{
    const Step *step = route_at(dialogue->page->step->lesson, 1);
    for (int number = 1; step; step = route_turn(step, 1), number++) {
        g_autofree char *lead = g_strdup_printf("%d. ", number);
        plain_say_live(dialogue, lead, step->title, NULL);
    }
    plain_say(dialogue, "Type go and a number to jump.");
}

void plain_say_symbols(Dialogue *dialogue, const char *unused G_GNUC_UNUSED)
{
    const GPtrArray *symbols = dialogue->page->step->lesson->symbols;
    for (guint i = 0; i < symbols->len; i++) {
        const Symbol *symbol = symbols->pdata[i];
        g_autofree char *name = tex_to_text(symbol->tex, NULL, dialogue->tutor->ascii);
        g_autofree char *lead = g_strconcat(name, ": ", NULL);
        plain_say_live(dialogue, lead, symbol->meaning, NULL);
    }
}

void plain_say_found(Dialogue *dialogue, const char *query)
{
    g_autoptr(Index) index = index_new(study_course(dialogue->tutor->study));
    while (!index_complete(index))
        index_grow(index);
    g_autoptr(GPtrArray) found = index_search(index, query);
    plain_say(dialogue, "Steps found: %u.", found->len);
    for (guint i = 0; i < MIN(found->len, MOST_FOUND); i++) {
        const Passage *passage = found->pdata[i];
        plain_say(dialogue, "go %s#%s: %s", passage->lesson, passage->step, passage->title);
    }
}

void plain_say_summary(const Dialogue *dialogue)
{
    g_autofree char *verdict =
        score_verdict(dialogue->tutor->study, dialogue->scores, dialogue->round->len);
    plain_say(dialogue, "%s", verdict);
    for (guint i = 0; i < dialogue->scores->len; i++) {
        const Score *score = &g_array_index(dialogue->scores, Score, i);
        g_autofree char *counts = score_describe(score);
        plain_say_live(dialogue, "",
                       score->objective ? score->objective->text : score->lesson->title, NULL);
        plain_say(dialogue, "  %s. To reread: go %s#%s", counts, score->lesson->id,
                  score->step->id);
    }
}
