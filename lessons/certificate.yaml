# Rubrics for the explanations of "certificate". docs/rubrics.md describes the keys.

certificate.1:
  synonyms:
    row: [rows, examples, points, cases, patients]
    heldout: [held-out, held out, hold-out, holdout, held back, kept back, unseen, untouched]
  terms:
    rows: 'row | data | part | set | split | portion | subset | ones | third | half'
    bound: 'bound | certificate | certify | certification | rhat | risk | theorem | seeger | guarantee | evaluate | measure .. error | n'
    other:
      - '(other | remaining | leftover | different | separate | disjoint | fresh | second | independent) .. (@rows | 2 / 3 | {2/3} | 379)'
      - 'rest | remainder | heldout | 379 | {2/3} | 2 third'
    certifying: '(certify | certification | evaluation) @rows | @rows .. (certify | @bound)'
    blind: 'independent | not .. (see | saw | seen | touch | train | use | look | overlap | intersect | expose | leak | leakage | share | do with) | not influence | exclusive | disjoint | separate'
    dropped: 'exclude | discard | (leave | left | throw | thrown) .. (out | away) | not .. (count | reuse | use | enter | include) | remove'
  ideas:
    other rows certify:
      says: 'how the prior''s rows relate to those in the bound'
      match:
        - '@bound & @other'
        - '@certifying & @blind'
        - '@dropped ... @bound | @bound ... @dropped'
        - 'pi ... (@blind | fixed) ... @other | @other ... pi .. (fixed | @blind)'
        - 'pi & @bound & (different @end | (on | with | use) (another | other) @end)'
        - '@bound ... data pi not | not .. @certifying ... pi | not [on] (data | row) in @bound | @blind .. @other'
        - 'pi not (see | saw | use | touch) @certifying'
      ask: 'The prior was trained on some rows. What keeps the certificate valid?'
      right: 'Only the other rows count in $r$ and $n$, and the prior never saw them.'
  misconceptions:
    a small share is harmless:
      match: 'negligible | (small | little | tiny) (enough | part | fraction | share | amount | dependence | leak) | (only | just) [use] ({1/3} | third) .. (so | which) .. (small | little | ok | fine) | less than half'
      unless: '@other | independent'
      claim: 'A third of the rows is too small a share for the prior to overfit on them.'
      why: 'The size is not the point. Any share is valid if those rows are kept out of the bound.'
    the divergence pays:
      match: 'kl [term] .. (pay | account | correct | compensate | cover | absorb | charge)'
      unless: '@other'
      claim: 'The KL term pays for whatever the prior has learnt from its rows.'
      why: 'KL pays for the posterior''s move. What the prior has seen is not charged at all.'
    any prior will do:
      match: '(hold | valid | work | true) for @every pi | pi (can | may) depend [on] (anything | data @end)'
      unless: '@other | independent'
      claim: 'The bound holds for every prior at once, however it was chosen.'
      why: 'It holds for every posterior at once, but for one prior, fixed without the rows that certify.'
    all the rows certify:
      match:
        - '(@bound | compute) .. (on | use | over | with) (all | whole | entire | full | same) [569] (row | data | third)'
        - '(@bound | compute) .. (on | use | over) (all 569 | @every row | third pi saw)'
        - 'also on pi (third | row)'
      unless: '(@bound | compute) .. (on | use | over | with) [only] @other | only use @other | if | rho .. (all | whole | entire | full)'
      claim: 'All the rows count in $r$ and $n$, so none of the evidence is left out.'
      why: 'The prior''s rows must be left out of $r$ and $n$.'
    the prior sees the rest:
      match:
        - 'pi (also | too) (see | saw | use | train) | pi .. (train | see | use) ... (too | as well) | train pi too | (bound | kl) .. correct for'
        - 'pi (train | tune | fit | depend) on (certify row | remaining row | other row .. to (minimise | optimise))'
        - '@other depend pi'
      claim: 'The prior sees the other rows too, and the bound corrects for that.'
      why: 'Nothing in the bound corrects for it. The prior must not see the rows that certify.'
    the posterior is blind:
      match: 'rho (independent | not (see | saw | use))'
      claim: 'The posterior never sees the rows that certify.'
      why: 'It does see them, and may. It is the prior that must not.'
    no prior may be learnt:
      match: '(@start | certificate) (invalid | not valid)'
      why: 'It is valid. A prior may be learnt from any rows that the bound does not use.'
    a correction in the bound:
      match: 'pay log | union bound | delta / 3 | log .. term .. correct'
      unless: '@other | not (pay | union)'
      why: 'Nothing is paid but the rows themselves, which are left out of $r$ and $n$.'
  borderline:
    the split:
      match: 'split | independent | independence | heldout | separate | disjoint'
      at_most: 5
      unless: '@bound | pay | not | rho'
      reply: 'The split is the key. It remains to say which rows the bound is computed on.'

certificate.2:
  synonyms:
    union: [union bound, Bonferroni, Bonferroni correction, Boole]
    cherrypick: [cherry-pick, cherry pick, cherry-picking, cherry picking, cherrypicking, p-hacking, p hacking,
                 multiple testing, multiple comparisons, data snooping, seed hacking, winner's curse,
                 data dredging, fishing, seed shopping, family-wise, post-hoc, best of many]
  terms:
    run: 'split | seed | run | try | certificate | bound | one | 1'
  ideas:
    many chances to fail:
      says: 'what goes wrong when the least is kept'
      match:
        - 'cherrypick | luck | lucky | luckiest | fluke | optimistic | bias | biased | overfit | snoop | choose .. (on | with | using) data'
        - '(pay | price | correct | account) .. (try | search | look | @run) | 20 (test | try | attempt)'
        - '(chance | probability | failure | delta | risk | error) ... (add | accumulate | sum | pile | compound | stack | inflate | grow)'
        - '(inflate | raise | increase | multiply) .. (failure | chance | probability)'
        - '(20 | many | more | multiple | several) [delta] (chance | bet | shot | opportunity)'
        - '(each | every | any | some | at least 1 | 1 of) ... (@fail | failure)'
        - '(choose | best | least | minimum | min | lowest) ... (after | depend .. data | use .. data | likely .. @fail)'
        - 'not .. (simultaneous | simultaneously | at once | jointly | together) | (only | just) .. (single | 1 | each) [fixed] @run'
        - 'each [@run] (alone | individually | separately | on own) | each ... (separate | own) .. (chance | risk)'
        - '(@fail | failure) ... (more | up to) .. (0.05 | delta | 20) | confidence .. (less | lower)'
        - '(20 | different) pi | (each | every) ... (new | own | further | another) .. (event | opportunity | chance | bet) | 0.95 ^ 20'
        - 'more @run ... (likely | likelier) | probability .. more .. 0.05 | (choose | take) .. (favourable | favorable | afterwards) | 0.05 20 times'
        - 'split .. data depend | optimise over (seed | split)'
      ask: 'Each of the 20 certificates holds at 95%. Why may the least of them not?'
      right: 'Each is another chance to fail, and the least is the likeliest to have done so.'
    the repair:
      says: 'how to put it right'
      match:
        - 'delta / (20 | g) | {0.0025} | {0.9975} | (0.05 | alpha) / 20 | union'
        - '(divide | share | split) .. (delta | 0.05) | delta (divide | over) .. (20 | number) | log 20'
        - '(1 | single) (seed | split) ... (advance | before | beforehand | first | front)'
        - '(fix | choose | commit | decide | stick | use) .. (seed | split | 1) .. (advance | before | beforehand | first | front | ahead)'
        - 'delta .. (20 times less | factor 20) | twentieth | (correct | adjust) delta .. (20 | number) | budget .. (divide | share | split)'
        - 'preregister | (recompute | certify | evaluate) .. on (fresh | new) data'
      ask: 'How can the least of 20 certificates be made to hold at 95%?'
      right: 'Certify each of them at $\delta/20$.'
  misconceptions:
    searching is free:
      against: many chances to fail
      match: '@start (not wrong | fine) | not problem | split free | confidence .. more | (hold | valid) for @every (rho | split | pi) at once'
      unless: 'union | delta / 20 | {0.0025}'
      claim: 'It does hold: the bound covers every posterior at once, and so every run too.'
      why: 'That covers posteriors under one prior. Each split has a prior and a sample of its own.'
    the splits overlap:
      against: many chances to fail
      match: 'split .. (overlap | ~data depend @break | correlated)'
      unless: 'union | delta / 20 | log 20 | {0.0025}'
      claim: 'The splits share rows, and the theorem needs the 20 runs to be independent.'
      why: 'Independent runs would be no safer. The fault is in choosing after looking.'
    a larger delta:
      against: the repair
      match: '(multiply | increase | raise) delta | (use | at | with | set) (20 [*] delta | delta * 20 | 20 times delta)'
      unless: 'delta / 20 | {0.0025}'
      claim: 'Certify each of them at $20\delta$.'
      why: 'The chances of failure add up, so each must be smaller.'
    another share:
      against: the repair
      match: 'delta / (2 | 5 | 10 | n | sqrt) | (larger | more | largest) delta | use delta (0.1 | 0.5) | keep 0.05 .. each'
      why: 'Twenty chances must total $\delta$, so each gets a twentieth.'
    averaging:
      against: the repair
      match: '(report | take | use) (mean | median) | mean (them | 20 | certificate)'
      unless: 'union | delta / 20 | {0.0025}'
      claim: 'Report the mean of the 20 for the best classifier.'
      why: 'Each figure is about its own classifier, and no theorem of ours covers their mean.'
    more runs:
      against: the repair
      match: '(use | try | run | need) more (split | seed | data | run)'
      claim: 'Try many more splits, so that the least is reliable.'
      why: 'More tries are more chances to be lucky.'
    another correction:
      match: 'subtract log | divide (n | certificate | bound) by'
      why: 'It is $\delta$ that is divided by 20, which adds $\log 20$ to KL.'
    the bias reversed:
      match: '(least | minimum | min | best) too (conservative | pessimistic)'
      why: 'The least of many is the likeliest to be too low.'

certificate.3:
  synonyms:
    randomised: [randomized, stochastic, random, noisy, Gibbs, probabilistic]
  terms:
    claim: 'bound | certificate | certify | guarantee | theorem | 0.11 | cover | apply | result'
    draw: 'draw | drawn | drawing | sampled | sampling | resample | data'
    cloud:
      - 'randomised [linear] (h | one | 1 | version | weight | draw | rule | model | prediction) | cloud'
      - '@draw .. (weight | w | h | from rho | from gaussian) | (weight | h) .. @draw'
      - '(mean | averaged | expected) ... (over | under | across) .. (rho | gaussian | weight | draw | h)'
      - '(@claim | certified) .. randomised !(data | row | split) | randomise .. weight'
      - '(add | with | plus) .. noise | mean rho | risk [of] rho | (whole | entire) (rho | distribution | gaussian)'
      - 'distribution (over | on) (h | weight) | ensemble | mixture | integrate over rho | rho as whole | perturb'
      - '(@claim | certified) (for | on | about | to) (rho | q) | randomised risk | (choose | draw) (new | fresh) .. (h | weight) | randomness'
      - 'flip coin'
      - '(w | centre | center) not randomised'
  ideas:
    the randomised classifier:
      says: 'which classifier the certificate is about'
      match: '@cloud'
      ask: 'Whose error rate does the certificate bound?'
      right: 'That of a classifier drawn afresh from the posterior each time.'
  misconceptions:
    only the confidence:
      match: '0.95 | 0.05 | delta | with (high | some) probability'
      unless: '@cloud | centre | center | deterministic'
      claim: 'That of the trained weights $w$, though only with probability $1 - \delta$.'
      why: 'Even when the certificate is true, it is not about $w$ itself.'
    the training error:
      match: '(0.11 | certificate) [only | just] [bound | for | about] rhat | overfit'
      claim: 'That of the trained weights $w$, though only on the training rows.'
      why: 'A certificate bounds a true risk, on new rows. The question is whose.'
    the centre is never worse:
      match:
        - '(w | centre | center | mean) always (better | less | at least as good)'
        - 'noise [can] only (hurt | add | increase)'
        - '@cloud always (worse | more)'
        - '@start it [does] follow'
        - '(claim | he | colleague) (fine | right | correct) | so [it] follow | w ... at most half'
      claim: 'That of every classifier in the posterior''s cloud, and so of $w$ too.'
      why: 'It bounds a mean over the cloud. The centre can be worse, by up to a factor of 2.'
    the wrong way round:
      match:
        - '@claim [only] (for | about | cover | to) (deterministic | fixed | centre | center | pi | w (@break | itself))'
        - '(colleague | he | she) (use | predict) [with] @cloud'
      unless: '@claim [only] (for | about | cover | to) @cloud | twice | 0.22 | double'
      claim: 'That of one fixed classifier, the centre of the prior.'
      why: 'The bound is on the posterior''s mean risk, not on any one classifier.'
    another source:
      match: 'distribution shift | (different | new | another) (hospital | source | distribution) | iid'
      unless: '@cloud'
      why: 'That would be a problem too, but the claim fails even on the same source.'
    every draw is covered:
      match: '(@claim | hold) .. (for | to) (every | each | all) (h | draw | weight)'
      unless: 'not .. (every | each | all) | mean'
      why: 'It bounds the mean risk of a draw. Any one classifier may be worse.'
    the bound as a value:
      match: '(exactly | at least) (0.11 | 0.22) | lower bound'
      why: 'A certificate is only a ceiling: the true risk may be far below it.'
    the cloud is never worse:
      match: '@cloud always better'
      why: 'Either may be the better. The certificate speaks only of the cloud.'
    the same classifier:
      match: '@cloud [,] [which] same as w'
      why: 'A draw can disagree with $w$ on any row, so their error rates differ.'
  borderline:
    the factor of two:
      match: '0.22 | twice | double | factor .. 2 | deterministic | kl .. infinite | infinite kl'
      unless: '@cloud'
      reply: 'The centre is fixed, and for it we can claim only 0.22. It remains to say which classifier the 0.11 is for.'
