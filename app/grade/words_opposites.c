/* The opposites of everyday English. A course adds its own in its vocabulary. */
#include "app/grade/words_stages.h"

const EnglishOpposites english_opposites[] = {
    {"more|high|higher|highest|large|larger|largest|big|bigger|biggest|great|greater|greatest|huge|"
     "most|maximum|max|maximise|maximal|upper|up|upward|above|top|grow|increase|rise|raise|exceed|"
     "overestimate|overstate|>|>=",
     "less|low|lower|lowest|small|smaller|smallest|tiny|fewer|least|minimum|min|minimise|minimal|"
     "down|downward|below|bottom|shrink|decrease|fall|drop|reduce|underestimate|understate|<|<="},
    {"before|beforehand|earlier|in advance", "after|afterwards|later"},
    {"inside|within", "outside|beyond"},
    {"positive", "negative"},
    {"0", "1"},
    {"finite", "infinite|unbounded|unlimited"},
    {"depend|correlated|function of|vary|influence|affect|involve|related to|tied to",
     "independent|uncorrelated"},
    {"random|randomised|stochastic", "fixed|deterministic|constant"},
    {"biased", "unbiased"},
    {"know|known", "unknown"},
    {"see|saw|seen", "unseen"},
    {"possible", "impossible"},
    {"defined", "undefined"},
    {"convex", "concave"},
    {"strong|stronger|tight|tighter|tighten|sharper|stricter",
     "weak|weaker|weaken|loose|looser|loosen"},
    {"true|hold|valid", "false|fail|invalid"},
    {"same|identical", "different"},
    {"better|best|improve", "worse|worst|worsen"},
    {"near|close|closer|towards", "far|further|away"},
    {"fast|faster", "slow|slower"},
    {"cheap|cheaper", "expensive"},
    {"include", "exclude"},
    {"multiply", "divide"},
    {"numerator", "denominator"},
    {"optimistic", "pessimistic"},
    {NULL, NULL},
};
