/* Risk certificates for a Gaussian over linear classifiers. The prior is N(w0, I), with w0 learnt
 * on the prior's rows; the posterior is N(w, width^2 I), fitted to the rows that certify. */
#ifndef ENGINE_LEARN_CERTIFICATE_H
#define ENGINE_LEARN_CERTIFICATE_H

#include "engine/learn/linear.h"

typedef struct {
    double bound; /* at most 1 */
    double empirical_risk, kl;
    double a;              /* the parameter of Catoni's bound, or 0 if the bound is Seeger's */
    size_t holdout_errors; /* of the prior's own classifier, on the rows that certify */
    Embedding embedding;
    double *prior, *posterior; /* w0 and w, each with embedding.used + 1 entries */
    double *learnt;            /* w0 before it is scaled */
} Certificate;

void certificate_clear(Certificate *certificate);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Certificate, certificate_clear)

typedef struct {
    double scale;  /* multiplies the learnt w0; 0 centres the prior on the origin */
    double width;  /* the posterior's standard deviation */
    double weight; /* of the sum of the losses against KL, in fitting w */
} Recipe;

/* Seeger's bound for a recipe. It is valid if the recipe was chosen without the rows that
 * certify, or if delta has been divided among the recipes that were tried. `certificate` is
 * zeroed, or holds another recipe's on the same split, whose learning is then not repeated. */
bool certificate_by_recipe(Certificate *certificate, const Split *split, Recipe recipe,
                           double delta, GError **error);

typedef enum { CERTIFY_CATONI, CERTIFY_SEEGER } CertifyBound;

/* Makes every choice itself, from the prior's rows and the number of the others, so that none
 * costs any of delta. The posterior minimises the bound. */
bool certificate_tuned(Certificate *certificate, const Split *split, CertifyBound bound,
                       double delta, Reporter reporter, GError **error);

#endif
