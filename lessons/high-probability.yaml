# Rubrics for the explanations of "high-probability". docs/rubrics.md describes the keys.

high-probability.1:
  synonyms:
    union: [union bound, Bonferroni, Bonferroni correction, Boole's inequality]
    luck: [lucky, luckiest, fluke, by chance, by pure chance, by accident, fortunate]
    split: [share, divide, spread, distribute, allocate]
  terms:
    chosen:
      - '(choose | found | find | depend | function) ... (data | rhat) | data .. (choose | depend | decide | determine)'
      - 'luck | flatter | cherry | optimistic | overfit | curse | snoop | biased | choose bias'
      - '(only | need | assume | require | for) ... (fixed | in advance | beforehand | before .. data)'
      - 'not .. (fixed | in advance | beforehand) | (choose | best) .. after'
      - 'multiple (comparison | test) | (100 | many) (chance | tries | probability | shot | opportunity | attempt)'
      - 'peek | (look | see | saw) .. data | (correlated | depend) .. data | (use | reuse) .. data .. (twice | both) | same data'
      - 'favourable | underestimate | understate | misleading | violator | fit .. noise | choose (effect | bias | problem)'
      - 'selection | assume ... not .. (look | see | use) | (among | out) (100 | many) ... (1 | some)'
      - '(at least 1 | some | any | 1 of) ... (@fail | deviate | look good) | (failure | probability) .. (add | accumulate | pile)'
      - '(max | maximum | min | minimum) .. (100 | many | m) | (exploit | because | fit) .. (noise | fluctuation)'
      - 'pointwise | prespecified | per h | not simultaneous | look elsewhere | condition .. (smallest | least | best | lowest)'
      - 'if .. independent data | lottery'
    smaller-delta: '(delta | 0.05) (/ | over | by) (100 | m) | 0.0005 | 0.9995 | hundredth .. delta | (delta | each) .. 100 times less | split .. (delta | 0.05) | delta .. split'
    repair:
      - 'union | @smaller-delta | log (m | 100 | 2000) | (100 | m) / delta'
      - 'pac bayes | kl (term | penalty) | seeger | mcallester'
      - '(fresh | new | separate | independent | held out | holdout | hold out | validation | test) (set | data)'
      - 'uniform convergence | finite class | log h'
      - '(hold | held) out .. data'
  ideas:
    chosen with the sample:
      says: 'what sets the winner apart from the other predictors'
      match: '@chosen'
      ask: 'Why does Hoeffding''s bound not cover the winner?'
      right: 'It was chosen with the sample, which favours a lucky one.'
    the repair:
      says: 'a repair that covers the winner'
      match: '@repair'
      unless: 'union .. (not | useless | unnecessary) (help | work | need | @end) | union fail'
      ask: 'How do you get a bound that holds for the winner at 95%?'
      right: 'Bound all 100 predictors at once, each at $\delta/100$.'
  misconceptions:
    more data cures it:
      against: the repair
      match: '(get | collect | use | need | take | with | add | gather) more (data | n) | (increase | raise) n | (n | data) .. too small'
      unless: '@repair'
      claim: 'Collect 100 times the data, and use the same bound.'
      why: 'Luck and the penalty both shrink like $1/\sqrt n$, so the failure rate stays high.'
    a larger delta:
      against: the repair
      match: 'multiply (delta | 0.05) | delta (times | * | x) (100 | m) | (use | with) 100 delta | (increase | raise | more | looser) delta | use delta (0.1 | 0.5)'
      claim: 'Bound all 100 predictors at once, each at $100\delta$.'
      why: 'Each predictor must be allowed less failure, so that the total is $\delta$.'
    correlated predictors:
      against: chosen with the sample
      match: 'h [@word] (correlated | depend [on] (each other | 1 another)) | make [@word] independent @end'
      unless: 'correlated .. data'
      claim: 'The 100 predictors are correlated with one another.'
      why: 'It happens with independent coins too. What matters is that the choice depends on the sample.'
    a more complex winner:
      against: chosen with the sample
      match: '(winner | best [h]) [@word] (too complex | more complex | too many parameter) | loss .. (unbounded | not bounded)'
      claim: 'It is more complex than the others, so it needs more data.'
      why: 'All 100 may be fair coins, with losses in $[0, 1]$. Only the act of choosing sets one apart.'
    the wrong distribution:
      match: '(need | assume | require) .. (gaussian | normal) | asymptotic | central limit'
      why: 'Hoeffding''s bound holds at every $n$, for any loss in $[0, 1]$. It needs only that $h$ is fixed.'
    it still holds:
      against: chosen with the sample
      match: 'not (repair | correction) (needed | necessary) | nothing (need | to) (repair | fixing) !h | still (hold | valid) .. (winner | best)'
      unless: '@repair'
      claim: 'It does cover it, since it holds for each of the 100.'
      why: 'Each bound holds on its own 95% of samples. The learner seeks out the one that fails.'
    the bias reversed:
      match: 'rhat [too] (pessimistic | overestimate | overstate) | winner unlucky'
      why: 'Choosing the least training error favours errors that are too low.'
    an independent winner:
      match: '(winner | best [h]) independent data'
      unless: '(need | assume | require | if) ... independent'
      why: 'Which predictor wins is decided by the sample.'
    another correction:
      match:
        - '(subtract | remove | drop) log | split n by | delta / (2 | 10) @break'
      unless: '@smaller-delta'
      why: 'A hundred chances must total $\delta$, which adds $\log 100$ to $\log(1/\delta)$.'
    beyond repair:
      match: 'not (repair | fix) it @end | not way .. (repair | fix)'
      unless: '@repair'
      why: 'A bound that covers all 100 at once also covers the winner.'
    the full delta for each:
      match: '(give | use) (each | every) [h] delta @break | same delta for @every'
      unless: '@smaller-delta'
      why: 'Then the chances of failure may add up to $100\delta$. Each must get $\delta/100$.'

high-probability.2:
  synonyms:
    union: [union bound, Bonferroni, Bonferroni correction]
    split: [share, divide, spread, distribute, allocate]
    markov: [Markov's inequality, Markovs inequality]
  terms:
    event: 'event | (bad | good | failure | exceptional | unlucky) (set | data) | data bad | failure | threshold'
    own-event:
      - '@event ... (depend | involve | contain | differ | different | change | vary | specific | define) ... lambda'
      - '(@every | different | another) [@word] (lambda | value) ... (own | different | separate | another) ... (@event | delta | probability | @fail | 0.05)'
      - 'lambda ... (define | part | appear | inside | determine | change | enter) ... @event'
      - '(markov | hoeffding | proof | moment | mgf | swap) ... (fixed | constant | not random | nonrandom | independent | single)'
      - '(hold | valid | prove | guarantee) ... (1 | single | fixed) lambda | (1 | @every) lambda .. (at time | separately)'
      - 'not ... (@every lambda | uniform | simultaneous) | (failure | delta | probability) .. (add | accumulate | pile)'
      - 'multiple (comparison | test) | (100 | best) .. coin | best .. many | (many | several) (statement | bound | event | chance)'
      - '(fix | constant | independent | independent data | random) ... (markov | hoeffding | moment | mgf | swap | concentration)'
      - '(probability | statement | hold | valid) ... (particular | given | specific | 1 | single) lambda'
      - '(fail | @event) ... (different | differ) .. @every lambda | lambda .. (in | inside) .. (@event | moment | mgf)'
      - '(define | determine) (bad | good) (data | set | event) | quantifier | cherry | (need | require) ... @every lambda (simultaneous | at once)'
      - '(multiply | inflate) .. (failure | delta) probability | (cover | at | for) (1 | specific | given) lambda'
      - '@every own .. event | (markov | hoeffding) .. (need | require) lambda'
    paid: 'union | delta (/ | over | by) (g | # | m | k | n | number | size) | split .. delta | delta .. split | log (g | size | number) | g / delta | (scale | correct | shrink) delta .. number'
    remedy:
      - '@paid'
      - '(use | take | swap | try | go) ... (seeger | thiemann | mcallester | kl bound)'
      - '(choose | tune) ... (held out | holdout | separate | validation | independent) (set | data | split)'
      - '(instead | so | should | just) ... (guess | from n) | (fix | set | choose) ... (guess | sqrt n | from n | n (alone | only))'
      - 'from n ... guess'
  ideas:
    an event for each value:
      says: 'what goes wrong in the proof'
      match: '@own-event'
      ask: 'What goes wrong if the sample picks $\lambda$?'
      right: 'Each $\lambda$ has its own bad samples, and together they may weigh more than $\delta$.'
    the remedy:
      says: 'an alternative that keeps the guarantee'
      match: '@remedy'
      ask: 'How can you adapt $\lambda$ to the data and keep the guarantee?'
      right: 'Declare $G$ values beforehand, use $\delta/G$ for each, and keep the best.'
  misconceptions:
    a grid is free:
      against: the remedy
      match: 'grid ... (free | not cost | not extra | same delta | full delta | cost nothing) | (keep | same | full) delta .. @every | with delta each'
      unless: '(almost | nearly) free | not free'
      claim: 'Declare $G$ values beforehand, use $\delta$ for each, and keep the best.'
      why: 'There are $G$ bad sets, so the total failure rate could reach $G\delta$.'
    a larger delta:
      against: the remedy
      match: 'multiply delta | delta (times | * | x) g | (use | with) g delta'
      claim: 'Declare $G$ values beforehand, use $G\delta$ for each, and keep the best.'
      why: 'Each value must be allowed less failure, so that the total is $\delta$.'
    it holds for all values at once:
      against: an event for each value
      match: '@start (choose | tune) (lambda | afterwards | after) | @start ... lambda = free'
      unless: 'not | @paid'
      claim: 'Nothing: the bound holds for all values of $\lambda$ at once, as it does for all $\rho$.'
      why: 'The event has no $\rho$ in it, but it does have $\lambda$.'
    one event for all values:
      against: an event for each value
      match: '@event [@word] same | same @event .. @every lambda | @event independent lambda | @event ... not on lambda'
      why: 'The moment and its threshold both contain $\lambda$, so the event changes with it.'
    merely looser:
      against: an event for each value
      match: 'bound [@word] [@word] (looser | loose | vacuous | too large) | too (slow | expensive | hard) | not closed form | make kl more'
      unless: '@own-event'
      claim: 'The bound stays proved, but it becomes looser than with the best fixed $\lambda$.'
      why: 'Tuning makes the number smaller. It is the guarantee that is lost.'
    change of measure needs it:
      against: an event for each value
      match: 'change measure [inequality] (need | require | only | @fail) | kl .. (infinite | negative | undefined)'
      claim: 'The change-of-measure inequality no longer holds, as it needs a constant.'
      why: 'That holds on every sample, for any $\lambda$. It is the probability step that needs a fixed one.'
    tuning on the same sample:
      match:
        - '(use | plug | take) [in] (optimal | best) lambda ... (from | observed) .. (data | kl | k) | use lambda * ... from data'
        - '(choose | build) grid after | cross validate .. same data'
      unless: '@paid'
      why: 'That still lets the sample pick its own event. The candidates must be listed first, and share $\delta$.'
  borderline:
    the theorem says so:
      match: '(lambda | it) [must | need] [to] (fixed | choose) .. (in advance | before | beforehand | first) | lambda [to] fixed | (@start | would) (overfit | cheat)'
      at_most: 10
      unless: '@own-event | @paid | rho | pi'
      reply: 'It must indeed be fixed beforehand. It remains to say why, and what to do about it.'

high-probability.3:
  synonyms:
    not: [dosent, dosnt]
    com: [change of measure, change measure, change-of-measure inequality, change of measure inequality,
          Donsker-Varadhan, DV, variational formula, variational inequality]
    markov: [Markov's inequality, Markovs inequality]
    involve: [contain, mention, include, refer to, feature]
  terms:
    event: 'event | markov | bad | good | z | m | mgf | moment | probability | probabilistic | random | chance | delta | concentration | hoeffding | quantity | mean pi'
    no-posterior:
      - '@event ... (not [@word] [@word] rho | independent [@word] rho | without [@word] rho | rho free | free rho | nothing .. rho)'
      - '@event ... (only | just | alone) .. pi | @event ... pi .. (only | alone) | only pi ... @event'
      - '(markov | event) ... (under | over | wrt | about | on | to) .. pi | markov ... mean pi'
      - 'rho .. not ... @event | not rho .. @event | (same | 1 | single) [good] event'
      - '@event ... (not involve | not depend | not have | not see | not) rho | @event ... (for | see | concern) pi | pi (mean | moment | mgf | log mgf)'
      - 'rho ... after .. markov | @event [@word] same .. @every rho | (moment | mgf) (under | over | wrt) pi'
      - '@event .. independent .. rho | rho ... not (role | part) | rho [@word] not .. (markov | event)'
      - '@event ... before .. rho | rho ... (after | later) .. @event'
      - 'rho absent | (regardless | irrespective) .. (rho | learner) | irrelevant with rho | @event ... only ... from pi'
      - 'pi fixed ... markov | (not | without) .. (learner | algorithm) & @event'
      - 'rho independent event'
    for-all:
      - 'com ... (@every | whatever | whichever | deterministic | simultaneous | uniform | always | pointwise)'
      - '(@every | whatever | whichever | deterministic | simultaneous | uniform) ... com'
      - 'com ... (them all | anything)'
      - 'always (true | hold) | (sup | supremum) .. rho'
      - '(@every | whatever | whichever | arbitrary) rho | deterministic | com .. (bring | introduce | transfer | carry) | rho ... (through | via | by | in) com'
      - 'com .. not (probability | chance | randomness) | deterministically'
  ideas:
    an event without the posterior:
      says: 'what the random event depends on'
      match: '@no-posterior'
      ask: 'To what is Markov''s inequality applied?'
      right: 'To a moment under the prior, in which $\rho$ does not appear.'
    every posterior on that event:
      says: 'how the posterior then comes in'
      match: '@for-all'
      ask: 'Given a good sample, how does the proof reach the chosen $\rho$?'
      right: 'By change of measure, which involves no chance and holds for every $\rho$.'
  misconceptions:
    a union over posteriors:
      against: every posterior on that event
      match: 'union [bound] .. (over | across | on) .. (rho | h) | (split | divide | share) delta | delta .. (split | divide) | union [bound] cover'
      unless: '(not | without | instead) .. (union | split) | if ... union'
      claim: 'By a union bound over posteriors, which gives each $\rho$ its own share of $\delta$.'
      why: 'There are infinitely many posteriors, and none gets a share. One event serves them all.'
    the posterior is fixed:
      against: every posterior on that event
      match: 'rho [@word] [@word] (independent data | fixed (before | in advance | beforehand))'
      unless: '@event .. rho | (not | without) .. rho'
      claim: 'By treating $\rho$ as independent of the sample, once it has been chosen.'
      why: 'The posterior may depend on the sample in any way. Only the prior may not.'
    Markov for each posterior:
      against: an event without the posterior
      match:
        - '(markov | hoeffding) [@word] (apply | use) .. (@every | choose) rho | apply (markov | hoeffding) [to] [@every | choose] rho | markov (hold | work) .. @every rho'
        - '@every rho [@word] own .. event | apply [it] to choose rho | markov apply (under | to .. under) rho'
        - 'com ... @every rho with probability'
      claim: 'To the gap of each posterior in turn.'
      why: 'Then each $\rho$ would have its own bad samples, and choosing among them would not be free.'
    prior and posterior swapped:
      match:
        - '@event [@word] [only] (involve | depend | apply) [only] [on | to] rho | (hold | true | valid) for @every pi'
        - 'event not involve pi | event independent pi'
      unless: '@no-posterior & @every rho'
      why: 'It is the other way round: the event involves one fixed prior, and covers every posterior.'
    the prior sees the data:
      against: an event without the posterior
      match: 'pi [,] [@word] (choose | fit | learn | tune) .. (after | from | on) .. data | kl [@word] 0'
      claim: 'To a moment under a prior that is fitted to the sample.'
      why: 'The prior must be fixed before the data, and $K$ is what the posterior pays for leaving it.'
    only some posteriors:
      match: 'com (only (hold | work) | not (hold | work))'
      why: 'Change of measure holds for every posterior, on every sample.'
  borderline:
    it holds for all:
      match: '(hold | true | valid) .. @every rho | com | uniform | kl .. pay'
      at_most: 10
      unless: '@no-posterior | not | only | with probability | lln'
      reply: 'The bound does cover every posterior, by change of measure. It remains to say why one event is enough.'

high-probability.4:
  synonyms:
    pinsker: [Pinsker's inequality, Pinskers inequality, Pinsker's, Pinskers]
    seeger: [Seeger's bound, Seeger's, Seegers, Seeger bound, kl bound]
    mcallester: [McAllester's bound, McAllester's, McAllesters, McAllester bound, McA]
    relax: [relaxation, weaken, loosen, corollary, consequence, weaker version, looser version, simplification]
    small: [low, tiny, little]
  terms:
    emp: 'rhat | risk | error | loss'
    relaxed:
      - 'pinsker | parabola | lower bound (on | for) (it | kl) | quadratic .. (lower | under | less) | (lower bound | less) .. quadratic'
      - 'mcallester ... (relax | follow | derive | obtain | come | get) ... seeger | seeger (imply | implies) | relax .. seeger'
      - 'kl ... (>= | at least | dominate | exceed | more) (2 | twice | square) | 2 ... <= kl'
      - 'mcallester ... (deduce | imply | weaker form) .. (from | by | seeger) | seeger .. stronger (statement | result | theorem)'
      - 'kl ... (at least | more | faster) .. quadratic | kl <= c ... 2 .. <= c | (replace | swap) kl .. (less | square | quadratic)'
      - 'kl bounded less'
    low-risk:
      - '@emp [@word] [@word] (small | 0) | (small | 0) [@word] @emp | (near | close [to] | around | toward | about) 0'
      - '(few | not | hardly) [@word] (rhat | error | mistake) | (far | away) [from] 0.5 | realisable | interpolate | (accurate | perfect | good) h | small (1 | value)'
      - '@emp (<< | ac) (1 | 0.5) | extreme | (near | around | about | like) (0.01 | 0.02 | 0.05)'
      - 'lower @emp | (near | at | toward) (end | edge | boundary) | separable'
      - 'few % | accuracy .. (high | 1)'
  ideas:
    a relaxation:
      says: 'how the two bounds are related'
      match: '@relaxed'
      ask: 'How are the two bounds related?'
      right: 'McAllester''s follows from Seeger''s, since $2(R - r)^2 \le \mathrm{kl}(r\|R)$.'
    small empirical risk:
      says: 'where the difference is large'
      match: '@low-risk'
      ask: 'For which $r$ is Seeger''s bound far below McAllester''s?'
      right: 'Near 0, where kl rises much faster than the parabola.'
  misconceptions:
    best near a half:
      against: small empirical risk
      match: '(better | tighter | win | best | gain | advantage | biggest | largest) [@word] [@word] [@word] [@word] (0.5 | intermediate | moderate | middle)'
      unless: '@low-risk'
      claim: 'Near 1/2, where the variance is greatest.'
      why: 'There the parabola fits kl closely, and the two bounds almost agree.'
    the winner reversed:
      match:
        - 'mcallester [@word] [@word] (better | tighter | win)'
        - 'seeger [much] (worse | looser)'
        - 'seeger upper bound on mcallester'
      unless: 'not .. (better | tighter | win)'
      why: 'McAllester''s bound follows from Seeger''s, so it is never the lower one.'
    no gain near zero:
      against: small empirical risk
      match:
        - '(vanish | disappear | agree | coincide | same | similar | not (difference | gain)) [@word] [@word] [@word] (0 | small)'
        - '(near | at) [risk] 0 (coincide | agree | same) | (gain | win) not .. 0'
      unless: '0.5'
      why: 'Near 0 they are far apart: Seeger''s is about $C$, and McAllester''s $\sqrt{C/2}$.'
    always the same:
      against: a relaxation
      match:
        - '(they | both | bound | 2) [always] (equal | identical | equivalent) | show .. (equal | identical | equivalent)'
        - 'pinsker [,] [which] equality'
      unless: '0.5'
      claim: 'They are the same bound, written in two ways.'
      why: 'Pinsker''s inequality has slack, and a great deal of it near $r = 0$.'
    best for large risks:
      against: small empirical risk
      match: '(better | tighter | win) [@word] [@word] [@word] (high | large | big) (@emp | @end | @break) | (better | tighter | win) .. @emp (high | large | big)'
      unless: '@low-risk'
      claim: 'Around 0.4, since a larger risk leaves more to gain.'
      why: 'The two bounds draw together as $r$ grows from 0, and almost agree near 1/2.'
    derived the other way:
      against: a relaxation
      match: 'seeger [@word] (relax | follow | derive | obtain | come) [from] mcallester | mcallester (imply | implies) seeger'
      claim: 'Seeger''s follows from McAllester''s, by inverting the root.'
      why: 'A weaker bound cannot give a stronger one. Seeger''s comes first.'
    Pinsker reversed:
      against: a relaxation
      match: 'kl [lie | sit] less parabola | kl [risk risk] (<= | at most | less [than] | bounded by) [twice] (2 | square | quadratic) | parabola [@word] (more | upper bound) kl | kl [@word] less parabola'
      claim: 'McAllester''s follows from Seeger''s, since $\mathrm{kl}(r\|R) \le 2(R - r)^2$.'
      why: 'The parabola lies below kl. That is why it reaches the budget later.'
    different budgets:
      against: a relaxation
      match: '(less | more | different) (delta | confidence | budget | pi) | mcallester .. (pay | need | use) .. (union | grid)'
      unless: '@relaxed'
      claim: 'Seeger''s has a smaller budget $C$, as it pays for no grid.'
      why: 'Both use the same event and the same $C$. They differ only in how they measure the gap.'
    another inequality:
      match: 'jensen | markov | cauchy'
      unless: '@relaxed'
      why: 'The step between the two is Pinsker''s inequality, $2(R - r)^2 \le \mathrm{kl}(r\|R)$.'
  borderline:
    the other end:
      match: '(near | close [to] | toward) 1 @break'
      unless: '@low-risk'
      reply: 'The two are far apart near 1 as well, but such a classifier is of no use. It remains to name the case that matters.'
