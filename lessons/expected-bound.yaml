# Rubrics for the explanations of "expected-bound". docs/rubrics.md describes the keys.

expected-bound.1:
  synonyms:
    com: [change of measure, change measure, Donsker-Varadhan, DV, changing measure, variational formula]
  terms:
    average: 'mean | integral | sum | integration'
    swap:
      - '(swap | flip | reverse | reorder) ... (@average | order) | @average ... (swap | flip | reverse)'
      - 'fubini | order .. @average | (either | other) order | swap (step | @break)'
      - '(move | pull | push | take | put | bring | pass | go | slide | slip | enter) ... (inside | outside | through | past | into | out | under) .. (pi | @average)'
      - 'reorder | (over | wrt) data first | data @average first | product (law | measure | distribution) | joint law'
      - 'mean [data] integral ... integral mean | (p | pi) mean (d | data) | mean pi mean'
      - '@average .. (inside | outside | through | past) .. (pi | @average)'
      - 'mean data (integral | mean pi | sum) ... (integral | mean pi | sum) [h] [pi] [h] mean'
      - 'mean sum ... sum .. mean | mean data pi @average ... pi @average mean data'
    lemma: 'hoeffding | lemma | concentration | mgf | moment | exp | lambda .. 8 n'
    fixed-h: '(fixed | single | per | each | every | 1 | individual) h | pointwise | h .. fixed'
    over-prior:
      - '(@average | mix | mixture | weight | combine) ... (over | under | against | wrt | with | by | across | using) [h] pi'
      - 'pi (@average | mixture | mgf | weight) | d pi | mean pi'
    drawn: '(h | draw | drawn | data) .. (from | under) pi | h [drawn] pi'
  ideas:
    the step:
      says: 'the step of the proof that uses the assumption'
      match:
        - '@swap'
        - '@lemma | @fixed-h & @over-prior | @drawn'
      unless: '@average [move] (inside | into | through | with | and) log | swap (rho integral | role) | (swap | fubini) .. (work for any | always valid | valid for any) | (swap | fubini) not (need | require)'
      ask: 'Which step of the proof needs a prior that does not depend on the sample?'
      right: 'Swapping $E_S$ with the integral over $\pi$, to use Hoeffding''s lemma for each fixed $h$.'
      reply: 'Yes. If $\pi$ moved with the sample, it could not be taken outside $E_S$.'
  misconceptions:
    change of measure needs it:
      match: '@start [in] [when] [apply | use] com !(not | hold for | work for) | com [step | inequality] (need | require | only)'
      unless: '@swap | after com | for @every (pi | data)'
      claim: 'The change-of-measure inequality, which trades the posterior for $\pi$ plus a divergence.'
      why: 'That inequality holds for each sample and any two distributions, however they were chosen.'
    Jensen needs it:
      match: '@start [in] [when] [apply | use] jensen | jensen [step] (need | require | only) | mean log x <= log mean'
      unless: 'pi (integral | mean) | fubini | hoeffding'
      claim: 'Jensen''s inequality, which moves $E_S$ inside the logarithm once $\rho$ has been removed.'
      why: 'Jensen''s inequality holds for any positive random variable.'
    tuning needs it:
      match: '(optimise | tune | choose | best | optimal | minimise) [over] (lambda | temperature)'
      unless: '@swap | hoeffding'
      claim: 'Choosing the best $\lambda$, to balance the divergence against the term $\lambda/(8n)$.'
      why: 'That is calculus on a bound that is already proved.'
    the divergence needs it:
      match: ['kl .. (only | not) [even] [well] defined | kl .. undefined', 'kl .. (nonnegative | negative | >= 0)']
      unless: '@swap'
      claim: 'Defining the divergence of $\rho$ from $\pi$, and showing that it is never negative.'
      why: 'The divergence is defined, and not negative, for any two distributions.'
    the posterior must be independent:
      match: ['rho [@word] [@word] independent', '(integral | mean [fixed h] hoeffding) (over | against) rho']
      unless: 'rho (need not | not)'
      why: 'The posterior may depend on the sample in any way. Only the prior may not.'
    independent observations:
      match: '(z i | z | data | loss) [@word] [@word] (iid | independent each other) | iid (assumption | data) | factorise'
      unless: '@swap | @over-prior | @drawn'
      why: 'The observations are independent of one another whatever the prior is. That is a separate assumption.'
    dependence the wrong way round:
      match: '(need | require) pi [to] depend'
      why: 'The swap needs a prior that does not depend on the sample.'
    never needed:
      match: '@start not (of it | part | step | where) | nowhere | not (used | needed | required) (@end | at all | anywhere) | tradition'
      why: 'Without it one could take $\pi = \rho_S$, and the bound would deny all overfitting.'
  borderline:
    the divergence term:
      match: '@start [in] (kl | complexity | penalty) [term | part | penalty] @end'
      reply: 'The prior does appear in the divergence. But one step of the proof would fail if it depended on the sample.'
    the Hoeffding step:
      match: 'hoeffding | concentration step'
      at_most: 4
      unless: '@swap | @over-prior'
      reply: 'That is the right place. It remains to say how the prior comes into it.'

expected-bound.2:
  synonyms:
    fixed: [nonrandom, not random, deterministic, constant, constants, frozen, preset, predetermined,
            hard-coded, in advance, beforehand, up front, ahead of time]
    unbiased: [not bias, not biased, without bias]
  terms:
    loss: 'rhat | loss | l | error | term | estimate'
    unbiased:
      - 'unbiased'
      - 'mean [data] [@word] @loss ... (risk | true) | mean [@word] [@word] = [true] risk'
      - '@loss ... (mean | centre | center) .. risk | @loss ... risk [as] mean | mean [to] 0 | 0 mean | right (on mean | mean)'
      - '(data mean | rhat) ... (population mean | mean risk) | (give | has) [in] mean [true] risk'
      - '(each | every) [@word] (give | =) [own] [true] risk | on mean .. risk'
    rho-fixed:
      - 'independent | (rho | weight) .. (stay | plain number | constant) | not .. (see | saw | look at) data'
      - '(rho | weight | mixture) [@word] [@word] fixed | fixed [@word] (rho | weight | mixture | measure | function | loss)'
      - '(rho | weight) [@word] [@word] not .. (data | change | move | react | see | look)'
      - '(rho | weight) .. (ignore | same) | before .. data | not (choose | train | fit | built | know | see | saw) | same .. (for @every | whatever) data | before .. (drawn | seen)'
      - 'fixed ... (rho | weight | coefficient) | coefficient .. fixed | (decide | settle | choose) .. (fixed | before | first)'
    swap:
      - 'swap | iterate | combination | fubini | linear | linearity | order | tower | condition | given h | term by term'
      - '(inside | outside | through | out) .. (mean | integral | sum) | mean .. (inside | through | pass)'
      - '(mean | integral | sum) .. (over | against) (rho | h) | mixture | weighted | rho mean | mean rho'
    chain: ['(integral | sum | mean rho) [@word] [@word] [@word] [@word] mean ... (integral | sum | mean rho) [@word] [@word] [@word] risk']
    grounds: 'h | @every | unbiased | loss | l | z | integral | sum | @swap | independent | test | point'
    test-set: '(test | validation | holdout | held out | fresh) (set | data)'
  ideas:
    unbiased for each hypothesis:
      says: 'what holds for each single hypothesis'
      match: ['@unbiased & @grounds', '@chain']
      ask: 'What is true of one hypothesis $h$, fixed in advance?'
      right: 'Each observed loss has mean $R(h)$, so $E_S[\hat R_S(h)] = R(h)$.'
    the averages commute:
      says: 'what a fixed posterior lets you do'
      match: ['@rho-fixed & (@swap | @unbiased | @test-set)', '@chain']
      ask: 'Each $h$ has $E_S[\hat R_S(h)] = R(h)$. Why does that carry over to a fixed $\rho$?'
      right: 'Its weights do not vary with $S$, so averaging over $\rho$ commutes with $E_S$.'
  misconceptions:
    the law of large numbers:
      against: unbiased for each hypothesis
      match: ['lln | converge | asymptotic | central limit | clt', 'n .. (infinity | large | big | grow) | (large | big) n | enough data']
      unless: '(for @every n | exact) & @unbiased'
      claim: 'The losses average out, so $\hat R_S(h)$ reaches $R(h)$ for large $n$.'
      why: 'The equality is exact for every $n$, even $n = 1$. It is about a mean, not a limit.'
    equal on every sample:
      against: unbiased for each hypothesis
      match: '(rhat | risk) .. (risk | equal) [rho] (on | for) @every data | @start (on | for) @every data | whatever data you draw | @start (each | every) loss = risk'
      claim: 'Each observed loss equals $R(h)$, so $\hat R_S(h) = R(h)$ on every sample.'
      why: 'The empirical risk still varies with the sample. Only its mean is $R(h)$.'
    still biased:
      against: unbiased for each hypothesis
      match: 'rhat [@word] (biased | optimistic | lower | less) | @start not equal'
      unless: '@unbiased'
      claim: 'The observed losses are optimistic, so $E_S[\hat R_S(h)] < R(h)$.'
      why: 'Optimism comes from choosing with the sample. A fixed choice has none.'
    an inequality gives it:
      against: the averages commute
      match: 'hoeffding | jensen'
      claim: 'Hoeffding''s lemma applies to the mixture, and makes its expected gap zero.'
      why: 'Hoeffding and Jensen give inequalities. This equality needs only linearity.'
    fixed means no divergence:
      against: the averages commute
      match: 'kl [term] (0 | vanish) | 0 kl | rho = pi | point mass | dirac'
      unless: '@swap & @unbiased | @chain'
      claim: 'A fixed posterior has no divergence from the prior, so the penalty vanishes.'
      why: 'Fixed means chosen without the sample. It can be any distribution, far from the prior or not.'
    the prior is what matters:
      against: the averages commute
      match: 'pi [@word] (independent | fixed | choose before)'
      unless: '@swap & rho [@word] (independent | fixed)'
      claim: 'The prior does not depend on the sample, and both risks inherit that.'
      why: 'Neither risk involves the prior. It is the posterior that must not depend on the sample here.'
  borderline:
    linearity:
      match: 'linear | linearity'
      at_most: 6
      unless: '@unbiased | risk'
      reply: 'True: linearity of expectation does it. It needs two facts to work on.'
    unbiased:
      match: 'unbiased'
      at_most: 4
      unless: 'h | @rho-fixed'
      reply: 'True: it is unbiased. It remains to say why, for a whole posterior.'

expected-bound.3:
  vars: {kappa: [0.1, 20], k: [0.1, 20], n: [10, 1000]}
  synonyms:
    3 times: [threefold, 3-fold, 3x, thrice]
    / 3: [thirded]
    9 times: [ninefold, 9-fold, 9x]
    /: [divided by, divide by, divides it by, divided in, divided with, divided on, divided for]
    down: [shrink, shrunk, shrank, decrease, drop, fall, fell, reduce, reduction, decline, cut, lose,
           diminish, lower, smaller, less, more small, more little, suppress, disappear, tighter, improve, decay]
    up: [grow, increase, rise, larger, bigger, greater, higher, more big]
  terms:
    third: '{1/3} | 0.3333'
    by-a-third: 'down [@word] by @third | @third down'
    to-a-third:
      - '~((down | up) [@word] by | lose | old [penalty] | (rhat | kl | lambda) [down] [to]) @third !down | {*1/3}'
      - '~(lambda | rhat | kl | old new) / ({3} | 3) | new .. old 1 3 | (old | before) .. (new | after) 3 1 | {3} .. (denominator | downstairs)'
      - '{3} [times] down | down [@word] [@word] [by] [factor] {3} | factor {3} down'
      - 'down [!to @word] [by] {2/3} | {2/3} [penalty] down'
      - 'old [@word] (triple | 3 times) | {sqrt(kappa/(18n))} | {sqrt(k/(18n))}'
  ideas:
    the factor:
      says: 'the factor by which the penalty changes'
      match: '@to-a-third'
      ask: 'The optimised penalty is $\sqrt{\kappa/(2n)}$. What does it become with $9n$ in place of $n$?'
      right: 'One third of what it was.'
      reply: 'Yes, as $\sqrt{9} = 3$.'
  misconceptions:
    divided by nine:
      match: ['~(sqrt | lambda | kappa | n) / {9} !n | {1/9} | {sqrt(kappa/(2n))/9} | 9 times down | down [@word] by [factor] {9} | {8/9}']
      unless: '@to-a-third & sqrt | square | than [factor] 9'
      claim: 'One ninth of what it was.'
      why: 'The sample size is under a square root, and $\sqrt{9} = 3$.'
    by a third, for to a third:
      match: ['@by-a-third & 0.6667 | {*2/3}', '(to | leave | multiply by) {2/3} | {2/3} [@word] [@word] (left | remain)']
      unless: '@to-a-third'
      claim: 'Two thirds of what it was.'
      why: 'It falls *to* a third, which is a fall of two thirds.'
    the penalty grows:
      match: ['(@start | penalty | so) (triple | [by] [factor] 3 times up | up [by] [factor] {3} | 9 times up !(data | n))',
              'penalty sqrt 8 n | penalty [go] up | (@start | penalty) multiply by {3}']
      unless: '@to-a-third'
      claim: 'Three times what it was.'
      why: 'It is the best $\lambda$, $\sqrt{8n\kappa}$, that triples. The penalty has $n$ in its denominator.'
    another factor:
      match: 'subtract | {81} | {1/81} | halve | {sqrt(18)} | {sqrt(3)} | {log(9)} | / {2} @break | to {1/2}'
      unless: '@to-a-third'
      why: 'Only $n$ changes, so the penalty is divided by $\sqrt{9}$ and nothing else.'
    no change:
      match: '(@start | penalty) [stay | remain] (same | unchanged | not change)'
      unless: '@to-a-third'
      claim: 'The same as before.'
      why: 'The divergence is fixed, but the penalty also depends on $n$.'
    the divergence shrinks:
      match: '~(/ | sqrt | with | fixed | same) (kl | kappa) (down | / 3)'
      why: 'The divergence is held fixed. It is the $n$ beneath it that changes.'
  borderline:
    by a third:
      match: 'down by [factor] 0.3333'
      at_most: 6
      unless: '0.6667 | to'
      reply: 'That can be read in two ways: a third is lost, or a third is left.'
    a factor of three:
      match: 'factor 3'
      at_most: 4
      unless: 'down | up | /'
      reply: 'A factor of 3, yes, but in which direction?'

expected-bound.4:
  synonyms:
    log 2: [one bit, a single bit, log_2 2]
    '0.5': [one in two, fifty-fifty, 50-50, chance level]
    '0': [null, vanishes]
    0 rhat: [no training loss, no training error, no training mistakes, no loss, no observed loss, no empirical risk, no empirical error,
             no empirical loss]
    rhat: [R_S, R_Z]
    0 kl: [no divergence, no KL]
    '= 0': [averages to nothing]
    population: [out-of-sample, pop, popn]
  quantities:
    empirical: 'rhat [rho | h] | (empirical | emp | train | observed) [!# 1 | risk | loss] | [risk | loss | error] (on | in) data | data loss | seen data | l data'
    population: ['true risk [rho | h] | risk !(# (and | ,) # | # (empirical | emp | train | on data)) | (true | test | population | real) [!# 1 | risk | loss | error]',
                 '[risk | loss | error] [on] (population | distribution | (new | fresh | unseen | next) [data | draw | flip])']
    divergence: 'kl [rho | delta] [h] [pi | uniform] | kappa | d | complexity | cost | pay | nats | [away] from pi'
    other: 'accuracy | entropy | bound | penalty | gap | n | z | pi | rho | probability'
  ideas:
    empirical risk:
      says: 'the expected empirical risk'
      values: {empirical: 0}
      ask: 'The learner picks the hypothesis that fits the one observation. What is its expected empirical risk?'
      right: '$0$'
    population risk:
      says: 'the population risk'
      values: {population: 1/2}
      ask: 'The data are fair coin flips. What is the population risk of the chosen hypothesis?'
      right: '$1/2$'
    divergence:
      says: 'the divergence'
      values: {divergence: log 2}
      ask: 'What is the divergence of a point mass from the uniform prior on two hypotheses?'
      right: '$\log 2$'
  misconceptions:
    the rule read the other way:
      against: empirical risk
      values: {empirical: 1}
      claim: '$1$'
      why: 'An empirical risk of 1 comes from picking $h_1$ when $Z = 0$ and $h_0$ when $Z = 1$, as one printed version of this example does by mistake. That rule picks the hypothesis with loss 1. The intended rule picks the one that fits the observation, whose loss is 0.'
    the risks swapped:
      against: empirical risk
      values: {empirical: 1/2, population: 0}
      why: 'The hypothesis is chosen to fit the sample, so it is the empirical risk that is 0.'
    no optimism:
      against: empirical risk
      values: {empirical: 1/2, population: 1/2}
      match: 'both risk [@word] [@word] {1/2} | risk both {1/2}'
      claim: '$1/2$'
      why: 'That holds for a hypothesis fixed in advance. This one is chosen to fit the observation.'
    a perfect fit generalises:
      against: population risk
      values: {population: 0}
      match: 'both risk [@word] {0} | risk both {0} | all 3 {0}'
      claim: '$0$'
      why: 'Fitting one flip says nothing about the next. Either hypothesis is wrong half the time.'
    the bound for the risk:
      against: population risk
      values: [{population: sqrt(log(2)/2)}, {empirical: sqrt(log(2)/2)}]
      claim: '$\sqrt{(\log 2)/2}$'
      why: 'That is the bound. The risk itself is smaller.'
    no divergence:
      against: divergence
      values: {divergence: 0}
      claim: '$0$'
      why: 'On each sample the posterior is a point mass, which is not the prior. The divergence is taken before averaging.'
    a negative divergence:
      against: divergence
      values: {divergence: -log 2}
      claim: '$\log(1/2)$'
      why: 'A divergence is never negative. The ratio is posterior over prior, $1/(1/2)$.'
    an infinite divergence:
      against: divergence
      values: {divergence: inf}
      claim: '$+\infty$'
      why: 'The prior gives each hypothesis mass $1/2$, so a point mass has a density.'
    another example:
      match: '{0.18} | {0.24} | {0.193794} | {0.262}'
      why: 'Those numbers belong to an example with a fixed posterior.'
  borderline:
    two of the three:
      values: [{empirical: 0, population: 1/2}, {empirical: 0, divergence: log 2}, {population: 1/2, divergence: log 2}]
      verdict: partial

expected-bound.5:
  synonyms:
    h: [model, candidate]
    hhat: [h hat, hat h, h_hat, h_S, h(S), h*]
    choose: [learned, learnt, trained, tuned, fitted, returned, output]
    advance: [in advance, beforehand, ahead of time, a priori, up front, pre-specified, prespecified,
              pre-registered, predetermined]
  terms:
    depends:
      - '(depend | function | vary | change | move | tied | correlate | couple | based | influence) [@word] [@word] data'
      - '(built | made | come | derive) from [@word] data | (adapt | fit) to data | (h | learner) .. (seen | saw | look at) data'
      - 'data [both] (choose | steer) | choose .. (well | best) on | depend on [@word] (d | z) | correlate with'
      - 'data (depend | based | driven | choose) | same [@word] (data | flips) | hhat data'
      - 'choose [@word] [@word] (using | use | from | on | with | by | after | to fit | to suit) [@word] [@word] data'
      - '(use | look | see | saw | seen | peek | search | exploit) [at] [@word] data ... choose'
      - '(choose | algorithm | learner) .. (use | look | see | saw | seen | peek) [at] data'
      - 'data .. (steer | decide | determine | influence | guide) | (influence | affect) .. choose | choose .. (on | from) it'
      - 'not (see | seen | saw) data | choose because | choose h [=] not @break | (search | memorise) .. data | choose .. suit'
      - 'h .. (depend | not fixed) | choose after | data snooping'
    assumes:
      - '(assume | assumption | presuppose | guarantee | need | want | require | only | prove | premise | valid | cover | establish | for | treat | hold) ... (independent | advance | fixed | before | constant | not (see | seen | saw | look))'
      - '(bound | hoeffding | lemma | concentration | proof) [@word] (need | assume | require) | not .. (treat | regard) .. (fixed | constant)'
      - '(break | violate | broken | lose | destroy) .. (independent | assumption | premise) | (assumption | premise | independent) .. (@fail | gone)'
      - '(loss | z i | term | factor) ... (depend | couple | not [@word] (iid | unbiased)) | not [@word] (iid | unbiased)'
    luck:
      - 'luck | lucky | luckiest | by chance | accident | accidentally | happen | fluke | noise | fluctuation | quirk | flatter'
      - 'optimistic | biased | bias | underestimate | understate | undershoot | too (good | low) | curse'
      - 'regress | rosy | survivorship | double dip | cherry | (max | maximum | min | minimum | best) .. (many | deviation) | (drag | push | pull) rhat down'
      - 'look (good | best | better) | (multiple | many) (comparison | test) | p hacking'
    uniform: ['uniform | simultaneous | at once | pointwise | sup | supremum | separately | for all h | 1 h at time', '(bad | exceptional | unlucky) (set | data) | failure probability']
    example: '(rhat | loss | error) .. 0 | 0 (rhat | loss | error) | memorise | gap 0.5'
    applies: ['(same | still) [@word] [@word] (apply | hold | valid | work)', '@start does justify | not problem | not go wrong',
              'so .. (hold | true | apply | valid) (for | to) [@word] choose | apply (unchanged | as usual)']
  ideas:
    dependence:
      says: 'how the selected hypothesis is related to the sample'
      match: ['@depends', '@luck | @uniform | @example & choose | algorithm | erm | minimum | winner']
      ask: 'What sets a selected hypothesis apart from a fixed one?'
      right: 'It depends on the very sample that its empirical risk is measured on.'
    why it matters:
      says: 'why that defeats the bound'
      match: ['@assumes | @luck | @uniform | @example']
      ask: 'The selected hypothesis depends on the sample. Why does that defeat the fixed-hypothesis bound?'
      right: 'The bound assumes a choice made without the sample, and selection favours lucky ones.'
  misconceptions:
    true for each, so for the chosen:
      against: why it matters
      match: '@applies & @every h'
      claim: 'It does not: a bound that holds for every single $h$ must hold for the chosen one as well.'
      why: 'Each $h$ has its own unlucky samples. A learner can pick an $h$ for which this sample is one of them.'
    fixed after training:
      against: dependence
      match: '(after | once) (training | choose | algorithm) ... (fixed | frozen | freeze) & @applies | so .. apply'
      claim: 'Nothing: once training has ended, it is just as fixed as any other.'
      why: 'Fixed means chosen without the sample. Another sample would have given another hypothesis.'
    bias the other way:
      against: why it matters
      match: ['pessimistic | rhat [@word] (too high | overestimate | overstate | more [than] true | biased (up | upward | high) | high by)',
              'true risk [@word] overestimate']
      claim: 'Selection pushes the empirical risk above the population risk, so the gap changes sign.'
      why: 'A learner prefers low empirical risk, so the estimate errs low.'
    too few observations:
      against: why it matters
      match: '(data | n) too small | too few | not enough data | with (more | large) n'
      claim: 'The sample is too small for concentration, and a larger one would restore the bound.'
      why: 'With enough hypotheses to choose from, selection misleads at any sample size.'
    unbounded loss:
      against: why it matters
      match: 'unbounded | loss .. (leave | outside)'
      claim: 'After selection the loss may be unbounded, which Hoeffding''s lemma does not allow.'
      why: 'Every hypothesis has its loss in $[0, 1]$, the selected one too.'
    distribution shift:
      against: dependence
      match: 'distribution (shift | change) | (different | change) distribution'
      unless: 'condition'
      claim: 'It is tested on data from a different distribution than it was trained on.'
      why: 'All the data come from one distribution here, and the bound still fails.'
    optimisation error:
      against: dependence
      match: 'local (minimum | optimum) | not find .. (best | minimiser | optimum)'
      claim: 'The algorithm may stop at a local minimum, and miss the best one.'
      why: 'An exact minimiser has the same problem, and often more of it.'
    expectation for probability:
      match: 'only in mean | mean ... high probability'
      unless: '@depends | @uniform'
      why: 'Selection defeats both forms of the bound, in expectation and with high probability.'
    dependence the wrong way round:
      against: dependence
      match: '(need | assume | require) h [to] depend | (@start | and | because) choose h = independent'
      why: 'It is the other way round: the bound needs independence, and selection removes it.'
    prior and posterior swapped:
      match: 'pi [@word] [@word] depend | rho [@word] [@word] (fixed | independent)'
      why: 'The posterior may depend on the sample. It is the prior that may not.'
