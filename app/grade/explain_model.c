/* Weighs an answer's features by how rare they are, finds the correct examples that it covers
 * best, and fits the labels. */
#include "app/grade/explain_model.h"

#include <math.h>

#define MAX_EXEMPLARS 256 /* correct examples to compare with, which keeps training linear */
#define TEXT_BLOCKS BLOCK_RUBRIC

/* The first columns are not features: the measures, then these. */
enum { COLUMN_COVER = MEASURES, COLUMN_CONSTANT, DENSE_COLUMNS };

/* What is believed before any example: each weight's mean and spread, and a usual value. */
typedef struct {
    double mean;
    double spread;
    double usual;
} Belief;

static const Belief beliefs[DENSE_COLUMNS] = {
    [MEASURE_ANSWER] = {0.5, 1.7, 0.45}, [MEASURE_NEWS] = {1, 1.7, 0.4},
    [MEASURE_PHRASES] = {1, 1.7, 0.2},   [MEASURE_LENGTH] = {0, 1.4, 1.1},
    [COLUMN_COVER] = {4, 1.4, 0.3},      [COLUMN_CONSTANT] = {-0.3, 1, 0},
};
#define TEXT_SPREAD 2.3   /* of the log-odds that each block of text gives */
#define RUBRIC_SPREAD 0.4 /* of the weight of each finding */

typedef struct {
    guint32 feature;
    float rarity;  /* until training, the number of examples that have it */
    guint32 first; /* its exemplars run from here in `postings`, up to the next column's */
} Column;

struct Classifier {
    GArray *columns; /* after training, with one more to end the last one's postings */
    guint32 *slots;  /* open addressing, by feature: a column, or 0 */
    guint32 mask;
    GArray *rows;   /* of FitRow, until training */
    GArray *cells;  /* of all the rows, in one block that can go back to the system whole */
    GArray *labels; /* of GradeVerdict, likewise */
    float unseen_rarity;
    guint exemplars;
    guint8 *postings;
    float exemplar_mass[MAX_EXEMPLARS][TEXT_BLOCKS];
    double centres[DENSE_COLUMNS];
    float *correct;
    float *partial;
};

#define COLUMN(model, i) (&g_array_index((model)->columns, Column, i))
#define ROW(model, i) (&g_array_index((model)->rows, FitRow, i))
#define LABEL(model, i) g_array_index((model)->labels, GradeVerdict, i)

static guint32 *find_slot(const Classifier *model, guint32 feature)
{
    for (guint32 at = feature >> FEATURE_BLOCK_BITS;; at++) {
        guint32 *slot = &model->slots[at & model->mask];
        if (!*slot || COLUMN(model, *slot)->feature == feature)
            return slot;
    }
}

/* Makes the slots afresh, for the first `count` columns and `more` to come. */
static void index_columns(Classifier *model, guint count, guint more)
{
    g_free(model->slots);
    model->mask = (1U << g_bit_storage((count + more) * 8UL / 7)) - 1;
    model->slots = g_new0(guint32, (gsize)model->mask + 1);
    for (guint32 i = DENSE_COLUMNS; i < count; i++)
        *find_slot(model, COLUMN(model, i)->feature) = i;
}

/* Its first cells hold the measures, and there is room for every feature. */
static FitRow row_new(const Sample *sample)
{
    FitRow row = {.cells = g_new(FitCell, DENSE_COLUMNS + sample->count), .count = DENSE_COLUMNS};
    for (guint32 i = 0; i < DENSE_COLUMNS; i++)
        row.cells[i] = (FitCell){i, i < MEASURES ? (float)sample->measures[i] : 1};
    return row;
}

Classifier *classifier_new(void)
{
    Classifier *model = g_new0(Classifier, 1);
    model->columns = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Column)), DENSE_COLUMNS);
    model->rows = g_array_new(FALSE, FALSE, sizeof(FitRow));
    model->cells = g_array_new(FALSE, FALSE, sizeof(FitCell));
    model->labels = g_array_new(FALSE, FALSE, sizeof(GradeVerdict));
    return model;
}

void classifier_add(Classifier *model, const Sample *sample, GradeVerdict label)
{
    if ((model->columns->len + sample->count) * 8UL / 7 > model->mask)
        index_columns(model, model->columns->len, sample->count);
    FitRow row = row_new(sample);
    for (guint i = 0; i < sample->count; i++) {
        Column fresh = {.feature = sample->features[i]};
        guint32 *slot = find_slot(model, fresh.feature);
        if (!*slot) {
            *slot = model->columns->len;
            g_array_append_val(model->columns, fresh);
        }
        COLUMN(model, *slot)->rarity++;
        row.cells[row.count++].column = *slot;
    }
    g_array_append_vals(model->cells, row.cells, row.count);
    g_clear_pointer(&row.cells, g_free);
    g_array_append_val(model->rows, row);
    g_array_append_val(model->labels, label);
}

/* Gives each block of text unit length, before its spread. */
static void weigh(const Classifier *model, FitRow *row, const guint *unseen)
{
    float scales[BLOCKS];
    for (int block = 0; block < BLOCKS; block++)
        scales[block] = (float)unseen[block] * model->unseen_rarity * model->unseen_rarity;
    for (guint i = DENSE_COLUMNS; i < row->count; i++) {
        const Column *column = COLUMN(model, row->cells[i].column);
        scales[FEATURE_BLOCK(column->feature)] += column->rarity * column->rarity;
    }
    for (int block = 0; block < TEXT_BLOCKS; block++)
        scales[block] = (float)TEXT_SPREAD / sqrtf(fmaxf(scales[block], 1));
    scales[BLOCK_RUBRIC] = (float)RUBRIC_SPREAD;
    for (guint i = DENSE_COLUMNS; i < row->count; i++) {
        const Column *column = COLUMN(model, row->cells[i].column);
        row->cells[i].value = column->rarity * scales[FEATURE_BLOCK(column->feature)];
    }
}

static bool is_exemplar(const Classifier *model, guint row, guint before)
{
    return LABEL(model, row) == GRADE_CORRECT && before < MAX_EXEMPLARS;
}

/* Lists, for each column, the exemplars that have it. Each list is filled from its end. */
static void index_exemplars(Classifier *model)
{
    const FitRow *exemplars[MAX_EXEMPLARS];
    guint count = 0;
    for (guint r = 0; r < model->rows->len; r++) {
        if (!is_exemplar(model, r, count))
            continue;
        const FitRow *row = exemplars[count++] = ROW(model, r);
        for (guint i = DENSE_COLUMNS; i < row->count; i++) {
            Column *column = COLUMN(model, row->cells[i].column);
            column->first += FEATURE_BLOCK(column->feature) < TEXT_BLOCKS;
        }
    }
    g_array_set_size(model->columns, model->columns->len + 1);
    guint32 total = 0;
    for (guint i = 0; i < model->columns->len; i++)
        COLUMN(model, i)->first = total += COLUMN(model, i)->first;
    model->postings = g_new(guint8, total + 1);
    for (guint e = 0; e < count; e++) {
        for (guint i = DENSE_COLUMNS; i < exemplars[e]->count; i++) {
            Column *column = COLUMN(model, exemplars[e]->cells[i].column);
            if (FEATURE_BLOCK(column->feature) >= TEXT_BLOCKS)
                continue;
            model->postings[--column->first] = (guint8)e;
            model->exemplar_mass[e][FEATURE_BLOCK(column->feature)] += column->rarity;
        }
    }
    model->exemplars = count;
}

/* How much of the two best-covered exemplars the row has. An exemplar does not count itself. */
static double cover(const Classifier *model, const FitRow *row, int itself)
{
    float shared[TEXT_BLOCKS][MAX_EXEMPLARS] = {0};
    for (guint i = DENSE_COLUMNS; i < row->count; i++) {
        const Column *column = COLUMN(model, row->cells[i].column);
        for (guint32 k = column->first; k < column[1].first; k++)
            shared[FEATURE_BLOCK(column->feature)][model->postings[k]] += column->rarity;
    }
    double best = 0;
    double second = 0;
    for (int e = 0; e < (int)model->exemplars; e++) {
        double share = 0;
        for (int block = 0; block < TEXT_BLOCKS && e != itself; block++)
            share += shared[block][e] / fmaxf(model->exemplar_mass[e][block], 1) / TEXT_BLOCKS;
        second = MAX(second, MIN(share, best));
        best = MAX(best, share);
    }
    return model->exemplars > 2 ? (best + second) / 2 : best;
}

static void apply_beliefs(const Classifier *model, FitRow *row)
{
    for (int i = 0; i < DENSE_COLUMNS; i++) {
        double value = row->cells[i].value - model->centres[i];
        row->offset += beliefs[i].mean * value;
        row->cells[i].value = (float)(beliefs[i].spread * value);
    }
}

static void find_centres(Classifier *model)
{
    const double pretended = 4; /* rows with the usual value */
    for (int i = 0; i < COLUMN_CONSTANT; i++) {
        double sum = pretended * beliefs[i].usual;
        for (guint r = 0; r < model->rows->len; r++)
            sum += ROW(model, r)->cells[i].value;
        model->centres[i] = sum / (model->rows->len + pretended);
    }
}

static void fit(Classifier *model)
{
    guint count = model->rows->len;
    for (guint r = 0; r < count; r++) {
        apply_beliefs(model, ROW(model, r));
        ROW(model, r)->sign = LABEL(model, r) == GRADE_CORRECT ? 1 : -1;
    }
    model->correct = fit_logistic(ROW(model, 0), count, model->columns->len);
    for (guint r = 0; r < count; r++) {
        GradeVerdict label = LABEL(model, r);
        ROW(model, r)->sign = (label == GRADE_PARTIAL) - (label == GRADE_WRONG);
        ROW(model, r)->offset = 0;
    }
    model->partial = fit_logistic(ROW(model, 0), count, model->columns->len);
}

void classifier_train(Classifier *model)
{
    g_clear_pointer(&model->slots, g_free); /* until the cells are gone, to lower the peak */
    for (guint r = 0, first = 0; r < model->rows->len; first += ROW(model, r++)->count)
        ROW(model, r)->cells = &g_array_index(model->cells, FitCell, first);
    float examples = (float)model->rows->len;
    model->unseen_rarity = 1 + logf((examples + 2) / 2);
    for (guint i = DENSE_COLUMNS; i < model->columns->len; i++) {
        Column *column = COLUMN(model, i);
        bool text = FEATURE_BLOCK(column->feature) < TEXT_BLOCKS;
        column->rarity = text ? 1 + logf((examples + 2) / (column->rarity + 1)) : 1;
    }
    index_exemplars(model);
    for (guint r = 0, exemplars = 0; r < model->rows->len; r++) {
        int itself = is_exemplar(model, r, exemplars) ? (int)exemplars++ : -1;
        weigh(model, ROW(model, r), (const guint[BLOCKS]){0});
        ROW(model, r)->cells[COLUMN_COVER].value = (float)cover(model, ROW(model, r), itself);
    }
    find_centres(model);
    fit(model);
    g_array_set_size(model->rows, 0);
    g_clear_pointer(&model->cells, g_array_unref);
    index_columns(model, model->columns->len - 1, 0);
}

ClassifierOdds classifier_predict(const Classifier *model, const Sample *sample)
{
    guint unseen[BLOCKS] = {0};
    FitRow row = row_new(sample);
    for (guint i = 0; i < sample->count; i++) {
        guint32 feature = sample->features[i];
        guint32 column = *find_slot(model, feature);
        if (column)
            row.cells[row.count++].column = column;
        else
            unseen[FEATURE_BLOCK(feature)]++;
    }
    weigh(model, &row, unseen);
    row.cells[COLUMN_COVER].value = (float)cover(model, &row, -1);
    apply_beliefs(model, &row);
    ClassifierOdds odds = {fit_log_odds(model->correct, &row),
                           fit_log_odds(model->partial, &row) - row.offset};
    g_free(row.cells);
    return odds;
}

void classifier_free(Classifier *model)
{
    if (!model)
        return;
    g_array_unref(model->columns);
    g_array_unref(model->rows);
    g_clear_pointer(&model->cells, g_array_unref);
    g_array_unref(model->labels);
    g_free(model->slots);
    g_free(model->postings);
    g_free(model->correct);
    g_free(model->partial);
    g_free(model);
}
