# Rubrics for the explanations of "gibbs-posterior". docs/rubrics.md describes the keys.

gibbs-posterior.1:
  synonyms:
    grow: [increase, rise, rose, go up, goes up, going up, climb, blow up, shoot up, explode, balloon,
           inflate, raise, swell, drive up, push up, creep up]
    fall: [decrease, drop, shrink, go down, goes down, decline, reduce]
  terms:
    price: 'kl | d rho pi | information | nats | second term | complexity | penalty | regulariser | regularizer | (distance | price | cost) .. (pi | move | moving)'
    up: 'grow | more | large | big | high | huge | enormous | massive | excess | lot | worse | expensive | extra | maximal | maximum | outweigh | dominate | exceed | eat | cancel | offset | overtake | swamp'
    away: '(away | far | further | farther | stray | depart | deviate | drift | leave | long way | different) .. pi'
    pay: 'pay | paid | charge | cost | spend | penalise | penalize | punish | price | bill | expensive | not free'
  ideas:
    the divergence grows:
      says: 'what happens to the rest of the bound'
      match:
        - '@price ... (grow | outweigh | dominate | exceed | eat | cancel | offset | overtake | swamp)'
        - '@price ... (get | become | make | be | =) [too | much | very | so] @up | @price [term] [too] @up | @up .. @price'
        - '(closeness | close | near) .. pi & (balance | trade | tradeoff | give up | lose)'
        - '@pay ... (kl | @away) | @away & (@price | @pay)'
        - 'kl ... log (1 / pi | m)'
        - '@price .. (take over | win) | @price ... it @up | @price ... @pay .. (concentrated | peaked | sharp | @price)'
        - '(near | close) .. pi ... (sacrifice | give up | lose)'
        - 'overpay .. @price | @price [term] (deteriorate | worsen)'
      ask: 'As $\beta$ grows, the empirical risk falls. What else changes in the bound?'
      right: 'KL grows as the posterior leaves the prior, and in the end costs more than is saved.'
  misconceptions:
    a falling divergence:
      match: 'kl [term | penalty] [also] [get | become | go] (fall | less | vanish | to 0 | negative)'
      unless: 'kl [term] grow'
      claim: 'KL falls to 0 as the posterior settles on one predictor, and the bound falls with it.'
      why: 'KL is measured from the prior. It is 0 at $\beta = 0$, and rises from there.'
    a constant divergence:
      match: 'kl [term] [will] (stay | remain) (same | constant | fixed | unchanged) | kl [term] (constant | fixed | unchanged | independent)'
      claim: 'No other term changes, but the variance of the risk grows until it swamps the gain.'
      why: 'KL does change. It rises from 0 as the posterior leaves the prior.'
    the last term grows:
      match: '(lambda | beta) (/ | over) 8 n .. (grow | more | large | big) | hoeffding term .. (grow | more | large)'
      unless: 'fixed | constant | same | unchanged'
      claim: 'The term $\lambda/(8n)$ grows along with $\beta$, and in the end it is the largest of the three.'
      why: '$\lambda$ is fixed. Only the learner''s $\beta$ is changing.'
    the empirical risk turns round:
      match: 'rhat [also | start | begin] [to] grow | both rhat and kl grow'
      claim: 'Past the best $\beta$ the empirical risk turns round, and starts to rise once more.'
      why: 'The empirical risk of the Gibbs posterior never rises with $\beta$.'
    the bound stops holding:
      match: '(bound | theorem | inequality) (not [longer] (hold | valid | apply) | [become] invalid | only (hold | valid))'
      claim: 'The bound holds only for a small $\beta$, so beyond that its value means nothing.'
      why: 'It holds for every learner. It is merely larger for this one.'
    back to the prior:
      match:
        - 'rho [go | get | move] (back | return | closer | flatten | become uniform | become pi)'
        - '(make | keep) rho (uniform | flat | close | near) | rho [too] (spread | flat | diffuse) | high temperature | rho ignore data'
      unless: '(small | less | low | lower) beta'
      claim: 'The posterior flattens out and returns to the prior, which undoes what was gained.'
      why: 'That is a small $\beta$. A large one piles the weight on the least empirical risk.'
    the best bound at an extreme:
      match:
        - '(large | big | infinity) beta [still | always] [give] best | @start it give best'
        - '(best | optimal | optimum) [bound] [at] beta 0'
      why: 'The cost is least at $\beta = \lambda$, and higher on both sides.'
    the divergence helps:
      match: 'kl ... (tighten | lower | improve) bound | kl [term] subtract'
      unless: '(small | less | low) kl'
      why: 'KL is added to the bound, so more of it is worse.'
    a moving prior:
      match: 'pi (move | shift | adapt)'
      why: 'The prior is fixed. It is the posterior that moves.'
  borderline:
    overfitting:
      match: 'overfit | overfitting'
      at_most: 8
      unless: '@price'
      reply: 'That is the danger. It remains to say how the bound notices it.'
    the theorem:
      match: 'beta = lambda | trade off | tradeoff | (@start | because) kl [term] @end'
      at_most: 7
      unless: '@up | @pay | not | variance'
      reply: 'There is a balance to strike. It remains to say what goes wrong as $\beta$ grows.'

gibbs-posterior.2:
  synonyms:
    logloss: [log-loss, log loss, logarithmic loss, negative log-likelihood, negative log likelihood, nll,
              cross-entropy, cross entropy, minus log-likelihood, surprisal, log score, neg log likelihood,
              negative log probability, negative loglikelihood, log-lik, self-information,
              log scoring rule]
    unbounded: [not bounded, no upper bound, no ceiling, no upper limit, without limit, without bound,
                no maximum, no cap, not capped, arbitrarily large, arbitrarily big, any size,
                not finite, arbitrarily high]
  terms:
    loss: 'logloss | (- | minus | negative) log | log likelihood | loss .. log'
    count: 'n | number [of] (points | examples | data | samples) | (size | amount) [of] data | how many (points | examples | data)'
    range: '0 [and | to] 1 | unit interval'
  ideas:
    the loss:
      says: 'which loss it is'
      match: '@loss'
      ask: 'Which loss makes $e^{-\beta r}$ a likelihood?'
      right: 'The log-loss, $-\log p_h(z)$.'
    the temperature:
      says: 'the value of $\beta$'
      match: 'beta .. @count | @count [for | as] beta | (temperature | lambda) .. n | exp - n | @loss [and | with | at | , | .] n | @start n and'
      ask: 'The risk $r$ is the mean of $n$ log-losses. Which $\beta$ gives Bayes'' rule?'
      right: '$\beta = n$, which turns the mean back into a sum.'
    the broken assumption:
      says: 'which assumption of the bound fails'
      match:
        - 'unbounded | infinite | infinity | blow up | boundedness | as (large | big) as | not limit | not .. (work | apply | hold) .. unbounded'
        - '(need | require | assume | only | want | for | prove | rely | relied) ... (bounded (loss | @end | @break) | loss .. bounded | @range)'
        - '(not | outside | leave | beyond | escape) .. @range | (exceed | more [than] | over | past) 1'
        - '(violate | break | restricted | limited) .. (bounded | @range) | (bounded [loss] | @range) assumption'
        - '(need | require | assume | use) ... loss (at most | <=) 1 | not stay .. 1 | (enormous | huge) loss'
      ask: 'Why does our bound not cover Bayes'' rule?'
      right: 'It needs a loss in $[0, 1]$, and the log-loss has no ceiling.'
  misconceptions:
    a beta of one:
      against: the temperature
      match: 'beta 1 !/'
      unless: 'sum | total | beta n'
      claim: '$\beta = 1$, so that the likelihood is not changed.'
      why: 'As $r$ is a mean, $\beta = 1$ gives the $n$th root of the likelihood.'
    another beta:
      against: the temperature
      match: 'beta [to] (sqrt | root | 1 / n | infinity | 0 | 2 n | n / 2 | n ^ 2 | log n | - n)'
      claim: '$\beta = \sqrt n$, the order that suits the bound.'
      why: 'Only $\beta = n$ turns $e^{-\beta r}$ into the product of $n$ probabilities.'
    the likelihood as the loss:
      against: the loss
      claim: 'The likelihood, $p_h(z)$.'
      why: 'A loss is small where the fit is good, and $e^{-\beta r}$ turns a sum of losses into a product.'
    another loss:
      against: the loss
      match: '(0 - 1 | 0 1 | 0 / 1 | hinge | squared | absolute) (loss | error)'
      unless: '@loss'
      claim: 'The 0–1 loss, which counts mistakes.'
      why: 'The exponential has to undo a logarithm to leave a likelihood.'
    the prior is at fault:
      against: the broken assumption
      match: 'pi .. (depend | see | use) .. data | pi (subjective | unbounded | improper)'
      claim: 'It needs a fixed prior, and a Bayesian one depends on the sample.'
      why: 'A Bayesian prior is fixed before the data, like ours.'
    the posterior is at fault:
      against: the broken assumption
      match: 'rho .. depend .. data | kl .. (infinite | unbounded)'
      claim: 'It needs a fixed posterior, and Bayes'' depends on the sample.'
      why: 'The bound allows any posterior. The trouble is with the loss.'
    a bounded log-loss:
      against: the broken assumption
      match:
        - '(logloss | it) [always] bounded | (logloss | loss) [can] [be | go] negative @end'
      unless: 'unbounded | (need | require | assume | if) .. (logloss | it) bounded'
      why: 'The log-loss grows without limit as the probability given to a point falls to 0.'
    the bound covers it:
      match: '(bound | theorem) [still] cover (it | this | that | bayes) [fine | too] @end'
      why: 'It does not. Hoeffding''s lemma needs a bounded loss.'
    the temperature is at fault:
      match: 'beta (must | need | have) [to] (less | at most | <) | beta depend [on] data | because (n | beta) (unbounded | too (large | big))'
      why: 'The bound holds for every learner, at any $\beta$. The trouble is with the loss.'
    the assumption reversed:
      match: '(need | require | only (work | hold) for) unbounded'
      why: 'It is the bound that needs a bounded loss, and the log-loss that is not.'

gibbs-posterior.3:
  synonyms:
    rhobar: [rho bar, bar rho, rho_bar]
    source: [data distribution, distribution of the data, distribution of data, true distribution,
             data-generating distribution, data generating process, underlying distribution, population,
             distribution of S, distribution of the sample, distribution of samples, distribution of the samples, sampling distribution,
             law of the data, law of S, distribution over samples, distribution D, data source]
  terms:
    average:
      - 'rhobar | (mean | expected | marginal | mixture | mix | blend) .. rho | mean rho'
      - 'rho .. (mean | averaged | averaging) | marginal .. (w | h | output)'
      - '(mean | averaged) .. (learner | output)'
      - '(barycentre | barycenter | centroid | typical) .. rho | unconditional .. (w | h) | output on mean'
      - '(integral | sum) .. rho ... (p | d) data | (integral | sum) data p data rho'
    unknown: 'unknown | not .. (know | known | access | have | available | observe | given | see) | dunno | lack | mystery | hidden | unavailable | inaccessible | nobody (know | tell)'
  ideas:
    the average posterior:
      says: 'which prior it is'
      match: '@average'
      ask: 'Which prior has the least mean KL from the learner''s posteriors?'
      right: 'The posterior averaged over all samples, $E_S[\rho_S]$.'
    the unknown source:
      says: 'what stops us from using it'
      match:
        - '(source | distribution | law | d) & (@unknown | need | require | depend | knowing)'
        - 'not .. (compute | computable | calculate) ... without .. source | (know | knowing) how .. data'
        - 'not .. know .. (source | distribution)'
        - '@unknown .. (d | p) | (d | p) .. unknown | data .. not .. (observe | see | have)'
        - '(only | just) .. (1 | single) data | (1 | single) data only | (have | got | see) [only | just] (1 | single) @break'
        - '(need | require | take | @unknown) ... (@every | other | infinitely many) [possible] data'
        - '(dunno | know) (p | d | how .. data | where .. data | probability) | probability .. data ... dunno'
        - '(see | have | get) (1 | single) data | not .. (draw | data | get | generate) (new | fresh | more | other) data'
        - 'only [have] (1 | single) data'
        - 'not (source | distribution) @end'
      ask: 'Why can we not use the average posterior as our prior?'
      right: 'To compute it we would need the distribution of the data.'
  misconceptions:
    the posterior itself:
      against: the average posterior
      match: '@start rho @break | pi [should] same as rho | pi = rho | rho itself | @start [use | take] rho (@break | because) | pi [equal] to rho'
      unless: '@average'
      claim: 'The posterior $\rho_S$ itself, which makes KL zero.'
      why: 'That is a different distribution for each sample. A prior is one for them all.'
    the uniform prior:
      against: the average posterior
      match: 'uniform | flat pi | (maximum | highest) entropy'
      unless: '@average'
      claim: 'The uniform prior, which favours nothing.'
      why: 'It pays $\mathrm{KL}(\bar\rho\|\pi)$ extra, unless the learner is uniform on average.'
    the best predictor:
      against: the average posterior
      match: 'point mass | dirac | @every .. on .. best h'
      unless: '@average'
      claim: 'A point mass on the truly best predictor.'
      why: 'Any posterior with weight elsewhere would then have an infinite KL.'
    the average peeks:
      against: the unknown source
      match: '(it | that | this | which | rhobar) (depend [on] | peek [at] | look at | use | seen) [our] data | data dependent'
      unless: 'source | @unknown | @every [possible] data'
      claim: 'It depends on the sample, so the theorem forbids it.'
      why: 'The sample has been averaged out. This prior is allowed; we just cannot compute it.'
    an infinite divergence:
      against: the unknown source
      match: '(kl | information) .. infinite | not .. probability (distribution | measure)'
      claim: 'It makes the divergence infinite.'
      why: 'It is a distribution like any other, and no prior has a smaller mean divergence.'
    another average:
      match: 'geometric mean | (median | mode) rho | rho [of | on] mean data @break'
      unless: 'not geometric'
      why: 'The mean KL is least at the plain average of the posteriors.'
    resampling will do:
      match:
        - '(just | by) bootstrap | (mean | rho) .. over (bootstrap | resample)'
      unless: '(bootstrap | resample) ... (not | cheat | invalid | depend)'
      why: 'Resamples are made from our sample, so their average still depends on it.'
    the source is forbidden:
      match: 'not (allowed | permitted) .. depend .. source'
      why: 'A prior may depend on the source. Only the sample drawn is out of bounds.'
    the source is known:
      match: '(source | distribution) known | @start know (source | distribution)'
      unless: 'if | @unknown'
      why: 'We see one sample, and never the distribution that it came from.'
  borderline:
    cannot compute it:
      match: '@average & (not .. (compute | calculate) | intractable | unknown | uncomputable)'
      unless: 'source | distribution | d | data'
      reply: 'That is the prior, and we cannot compute it. It remains to say what we would need to know.'
