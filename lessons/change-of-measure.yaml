# Rubrics for the explanations of "change-of-measure". docs/rubrics.md describes the keys.

change-of-measure.1:
  synonyms:
    pi: [reference]
    positive: [nonzero, not 0, not = 0, '> 0', more than 0, greater than 0]
    0 and positive rho: [0 < rho]
    0 and positive pi: [0 < Pi]
    infinity: [blow up, explode, diverge, without limit, without bound, arbitrarily large, endless,
               no ceiling, no finite, past any, beyond any, beyond all]
    impossible: [rule out, exclude, forbid, forbidden, cannot happen, can never happen]
    '0': [zero-mass, nil]
  terms:
    other: '!(rho | pi | positive | where | and | which | when | while | on | to | outside | that) @word'
    nil: ['0 | null | impossible | vanish | ignore | miss | negligible',
          'not (@break | @mass | see | allow | cover | charge | support | any | at all | produce | reach | to)']
    pi-null:
      - 'pi [@other] [@other] [@other] @nil | pi say not'
      - '(0 | null | impossible | not) [@mass | set | event] (under | for | by | wrt | in | to) pi'
      - '(0 | null | not) pi (@mass | set | event | @break)'
      - '(outside | beyond | out) [support | supp] pi | singular (part | component | piece | to pi | wrt pi) | part singular'
      - '(rho | positive | something | c | x) .. (/ | over) 0 | pi [@word] .. (eps | epsilon | delta | to 0 | toward 0)'
      - '(p | q) [@other] (0 | null) & positive'
      - 'pi ... (0 probability | probability 0 | impossible) & code | codeword | message'
    rho-null:
      - '~(/ | log | from) rho [@other] [@other] [@other] @nil'
      - '(0 | null | impossible) [@mass | set | event] (under | for | by) rho'
      - '(outside | beyond) [support] rho'
    rho-mass:
      - 'rho [@other] [@other] [@other] (@mass | positive | charge | use | visit | produce | allow | possible | can @break)'
      - 'rho .. (like | favour | want | believe | say | include | live | keep | occupy | care | land | emit | stick)'
      - 'rho (@break | [@word] / | [@word] log) | positive'
      - 'rho .. (where | on | outside | out) | under rho'
      - 'singular (part | component | piece | to pi | wrt pi) | part singular'
    no-density:
      - '~pi not [@word] [@word] (density | derivative | rn | f | d rho | pdf | such function)'
      - '(density | derivative | d pi | f) [@word] [@word] [@word] (not (exist | available | define | there) | undefined | unavailable | missing | nonexistent)'
      - '(absence | lack) .. (density | derivative) | not .. (write | express) rho | rn [theorem] fails'
      - '(density | derivative | pdf) ... (not (1 | any | exist) | (there | and) not @break) | (d pi | density) only exists'
      - '(need | require | assume | presuppose | only) ... (density | derivative | pdf) & not (1 | @break) | rest | otherwise'
    by-definition:
      - 'define | definition | convention | assign | declare | definitional | decree | stipulate | fallback'
      - 'set .. (to | as) infinity | set kl | (take | put | call) .. infinity | (other | second) (case | branch)'
    no-formula: '(formula | integral | expression) ... (not | inapplicable | unavailable | meaningless | undefined)'
    cost: ['log | ratio | cost | term | penalty | surprise | price | pay | contribute | contribution',
           'code | codeword | bits | integrand | summand | sup | supremum | partition | divide | /',
           'bin | merge | factor | weight | fee | entry | process | coarse']
    variational: 'g .. (t | m | large | high | big) | t .. (a | indicator) | donsker | variational | dv'
  ideas:
    what fails:
      says: 'what goes wrong when $\rho \not\ll \Pi$'
      match:
        - '@pi-null & @rho-mass'
        - '@no-density'
      ask: 'What does $\rho \not\ll \Pi$ tell you?'
      right: 'Some set has $\Pi(A) = 0$ but $\rho(A) > 0$, so $\rho$ has no density with respect to $\Pi$.'
      reply: 'Yes. The log-ratio is infinite on that set, and $\rho$ gives it weight.'
    why infinite:
      says: 'the step from there to an infinite divergence'
      match:
        - '@no-density & @by-definition | @no-formula & infinity'
        - '@no-density & by definition | convention | define (that | this) way'
        - '@pi-null & @cost & infinity | unbounded'
        - '@pi-null & @variational'
      ask: 'A set $A$ has $\Pi(A) = 0$ and $\rho(A) > 0$. Why is the divergence infinite?'
      right: 'The log-ratio is $+\infty$ on $A$, and $\rho$ gives $A$ positive weight.'
      reply: 'Yes. No density exists, and the definition assigns $+\infty$ to match.'
  misconceptions:
    null set the wrong way round:
      against: what fails
      match: ['@rho-null', 'd pi / d rho', 'pi not [rn] (density | derivative) | (density | derivative) pi wrt rho']
      unless: ['@pi-null & @rho-mass', '(every | whatever) [null set] pi', 'rho density & rho not @break']
      claim: 'Some set has $\rho(A) = 0$ but $\Pi(A) > 0$, so $\Pi$ has no density with respect to $\rho$.'
      why: 'A set that only the prior weights costs nothing, as $0 \log 0 = 0$. The trouble is a set that only the posterior weights.'
    disjoint supports:
      against: what fails
      match: 'disjoint | not overlap | share not | not (outcome | point | mass) in common | mutually singular'
      unless: 'need not | not (need | necessarily)'
      claim: 'The supports of $\rho$ and $\Pi$ are disjoint, so the two share no outcome at all.'
      why: 'They may overlap almost entirely. One set with posterior mass and no prior mass is enough.'
    continuity of a function:
      against: what fails
      match: 'jump | discontinuous | discontinuity | not (continuous | smooth | differentiable) | kink'
      unless: '@pi-null | @no-density'
      claim: 'The density of $\rho$ with respect to $\Pi$ has a jump, so it is not continuous there.'
      why: 'Absolute continuity compares the null sets of two measures. It has nothing to do with smoothness.'
    read as much smaller:
      against: what fails
      match: ['not much less | much (less | more) than | not small enough', 'means much less']
      claim: 'On some sets $\rho$ is not much smaller than $\Pi$, so their ratio is far from 0.'
      why: 'Both have total mass 1. Here $\ll$ says that every null set of $\Pi$ is null for $\rho$.'
    0 log 0 taken as infinite:
      against: why infinite
      match: '0 [*] log 0 ... infinity | 0 [*] log 0 ... undefined'
      unless: '0 [*] log 0 = 0'
      claim: 'The integrand contains $0 \log 0$, which is infinite.'
      why: 'By convention $0 \log 0 = 0$, which is also the limit of $x \log x$.'
    an unbounded density:
      against: why infinite
      match: ['(density | derivative | d pi | f) [@word] exists', '(density | derivative) .. (unbounded | heavy tail)']
      unless: '@no-density | @pi-null'
      claim: 'The density exists, but it is unbounded.'
      why: 'No density exists at all, and an unbounded density can have a finite divergence.'
    null sets ignored:
      against: why infinite
      match: ['kl [stay | remain] finite @break', '(null | 0) [set] not (affect | count | contribute | change)',
              'null set .. (irrelevant | ignore | thrown | discard)']
      claim: 'It is not: a null set never affects an integral.'
      why: 'The set is null for $\Pi$, but the log-ratio is averaged under $\rho$, which gives it weight.'
    the wrong sign:
      against: why infinite
      match: '(kl | ratio) [to] (- | minus | negative) infinity | @start (- | minus) infinity'
      why: 'The posterior is on top, so the log-ratio is $+\infty$ there. A divergence is never negative.'
    infinite mass:
      against: why infinite
      match: ['(total | rho) mass [@word] infinity', 'infinity (total | rho) mass | rho .. infinity mass',
              'rho not [@word] normalise | not (sum | integral) to 1']
      claim: 'The posterior has infinite total mass.'
      why: 'The posterior is a probability measure, with mass 1, whatever the prior is.'
  borderline:
    by definition:
      match: '@by-definition'
      at_most: 7
      unless: '@no-density | @pi-null | @rho-null | log | not'
      reply: 'True: the definition says so. There is a reason why it does.'
    no density:
      match: '@no-density'
      at_most: 8
      unless: '@by-definition | @no-formula | infinity | theorem | d pi / d rho'
      reply: 'True: there is no density. One more step leads to an infinite divergence.'

change-of-measure.2:
  synonyms:
    rho: [Q, first measure, first argument]
    pi: [P, second measure, second argument, reference]
    d rho: [dQ]
    d pi: [dP]
    '1': [100%]
  terms:
    index: 'i | h | x | theta | k | j | w | omega | d h | dh | dx | density | probability | mass'
    over: '/ | over | by | wrt | against | divided by | to'
    rho-over-pi:
      - 'd rho @over d pi'
      - '~(integral | mean | from) rho [@index] (/ | over | wrt | against | divided by) [d] pi'
      - '(ratio | derivative | density) [rho] rho (to | by | under | on | and) pi'
      - 'rho (density | derivative | rn [derivative] | differentiated) (@over | under) (pi | second) | rho in respect pi'
      - 'rho .. (top | numerator) | d rho = f [*] d pi | rho to pi (ratio | density | likelihood)'
      - 'pi density rho | rho wrt second | (reweight | convert | turn) pi [mass] (into | to) rho'
      - 'from pi .. to rho | to pi to (obtain | get) rho | under rho than under pi | rho .. (/ | over | divided by) [@word] [@word] pi'
      - 'rho a integral a f d pi | (target | rho) ... (proposal | pi) & importance'
    pi-over-rho:
      - 'd pi @over d rho'
      - '~(integral | mean | under | against | over | wrt | f | d | by) pi [@index] (/ | over | wrt | against | divided by) [d] rho'
      - '(ratio | derivative | density) pi (to | by | under | on) rho | pi [on] (top | numerator)'
    whole: 'whole | entire | full | all | everything | omega | x | h | theta | space | sure | total'
    rho-total:
      - 'rho [@word] [@word] (@whole | probability | distribution | normalise | unit mass | mass)'
      - '(@whole | mass) [@word] [@word] [@word] rho'
      - '(integral | sum) [i | over] [1] [d] rho [i | h] (1 | @break) | mean rho 1 | 1 (over | under | against | wrt) rho'
      - '(probability density | density probability) ... (integral | 1) & rho | (recover | produce | rebuild | rebuilt) rho'
      - 'mean rho [constant] 1 | rho mean [constant] 1 | (target | distribution) normalise | (whole | full | entire) space & rho'
      - 'probability density rho | rho (a | b) @break ... (everything | whole | omega) | total (mass | probability) & density'
      - 'rho .. (which | whose) .. (mass | distribution | probability)'
      - 'rho [@word] (sum | integral | add) [up] to 1'
  ideas:
    the derivative:
      says: 'which derivative it is'
      match: '@rho-over-pi'
      ask: 'Which function is integrated against $\Pi$ to give 1?'
      right: '$d\rho/d\Pi$, the density of the posterior with respect to the prior'
    the total mass:
      says: 'why its integral is 1'
      match: '@rho-total'
      ask: 'With $f = d\rho/d\Pi$, why is $\int f \, d\Pi = 1$?'
      right: 'The integral is the total mass of $\rho$, a probability measure.'
  misconceptions:
    derivative upside down:
      against: the derivative
      match: '@pi-over-rho'
      claim: '$d\Pi/d\rho$, the density of the prior with respect to the posterior'
      why: 'Integrating against $\Pi$ must give back $\rho$, so $\rho$ goes on top. The other derivative need not even exist.'
    the density of the tilt:
      against: the derivative
      match: 'exp g | tilt'
      unless: '@rho-over-pi & @rho-total'
      claim: '$e^g/Z$, the density of the tilt'
      why: 'That belongs to the change-of-measure proof. Nonnegativity involves no $g$.'
    the integrand for the derivative:
      against: the derivative
      match: ['@start [integral] (f log f | log (f | d rho | rho | likelihood | density | ratio))', 'derivative = (f log f | log f)',
              'integral (f log f | log (f | d rho)) [d pi] [d rho] [=] 1']
      claim: '$f \log f$'
      why: 'The integral of $f \log f$ is the divergence itself. It is $f$ that integrates to 1.'
    a Lebesgue density:
      against: the derivative
      match: 'd rho / (dx | d x | dh | dtheta | d theta) | (wrt | against) lebesgue | area under'
      unless: '@rho-over-pi'
      claim: 'The ordinary density of $\rho$ with respect to length'
      why: 'The space need have no length. The density is taken with respect to the prior.'
    a calculus derivative:
      against: the total mass
      match: ['fundamental theorem | slope', '(derivative | differentiate) [phi] [x] x log x | log x + 1 | 1 + log x']
      claim: 'Integrating undoes a derivative, by the fundamental theorem.'
      why: 'A Radon–Nikodym derivative is a ratio of masses and no slope.'
    Jensen as the reason:
      against: the total mass
      match: ['(because | by | from) (jensen | convex)', '(jensen | convex) .. (force | guarantee | make | ensure)']
      unless: '@rho-total'
      claim: 'Jensen''s inequality forces it, as $x \log x$ is a convex function.'
      why: 'Jensen''s inequality comes next, and uses the fact that the integral is 1.'
    a constant density:
      against: the total mass
      match: ['1 (everywhere | at every | at each | pointwise) | (identically | always) 1 @break',
              '(derivative | f) = constant | rho and pi = [same]']
      claim: 'Both measures have mass 1, and so $f = 1$ at every single point.'
      why: 'That holds only when $\rho = \Pi$. In general just the prior mean of $f$ is 1.'
  borderline:
    the mass of the prior:
      match: '@rho-over-pi & (because | as) pi (probability | distribution | normalise | [total] mass)'
      unless: '@rho-total | @pi-over-rho'
      verdict: partial
      reply: 'That is the right derivative, and $\Pi$ is a probability measure. But whose total mass does the integral give?'

change-of-measure.3:
  synonyms:
    rho: [Q]
    pi: [P, reference]
    d pi: [dP]
    d rho: [dQ]
    mean pi: [E_P]
    exp g: [exp(g(h)), exp(g(x)), exp(g_i), exp(g_j), exp(g_k), exp(g(i)), exp(g(j)), exp(g(k)), expg,
            exponential of g, exponent of g]
    tilt: [pi g, pig, Gibbs measure, Gibbs distribution, Gibbs posterior, Boltzmann distribution, tilted one]
    /: [over, divided by, divided with, divided on, divided for, divide by, divided through by]
  terms:
    weight: 'exp g | exp .. g'
    normaliser: ['z | m | normaliser | mgf | total | sum | integral | [pi] mean | constant | c | evidence | pi exp g']
    normalised:
      - '@weight [d pi | pi [h | i | dh]] [,] [and] [/ | normalise [by]] / @normaliser'
      - 'exp g .. / [@word] @normaliser | divide exp g by @normaliser | exp g / pi [1] exp g'
      - 'exp g & z ^ - 1 | (make | so that | so) .. (mean | integral | sum | total) .. 1 | bottom | denominator'
      - '@weight & (normalise | rescale | scale .. (1 | integral | sum) | / [@word] (total | sum | mean | mgf) | (c | 1) / (z | mean | integral | sum))'
      - 'g (- | minus) (log | logsumexp | psi | lambda) | log normaliser | g log (z | mean) | softmax'
    is: '= | coincide | agree | match | same | identical | equal | to | as | with | and'
    equality: 'equality | equal | tight | attain | achieve | reach | exact | sharp | saturate | not (slack | gap) | gap .. (0 | close | vanish) | match'
    this: '(this | that | these | same) !(0 | kl | pi @break) | them'
    at-tilt:
      - 'rho [@is] [@is] [@is] tilt'
      - 'rho .. (happen | choose) .. (tilt | exactly that) | tilt [1] (attain | achieve | maximise | saturate)'
      - 'tilt [@is] [@is] rho | tilt (as | for) rho | tilt (itself | attain | achieve | give equality)'
      - '(at | for | by | with | choose | take | plug in | when | iff) tilt @break & (equality | tight | attain | achieve | reach | exact | equal)'
      - 'kl rho tilt .. (0 | vanish) | kl .. rho .. tilt ... 0'
      - 'log (d rho / d pi | density | ratio | f) g [@word] [@word] (const | constant | c)'
      - 'log d rho / d pi - g ... constant | (only | unique) ... equality ... tilt'
      - 'rho [@is] [@is] (this | that | same) [@word] (density | distribution | measure | function | form | 1 | @break)'
      - '(rho | d rho / d pi) [@is] (proportional [to] [pi] | pi [*]) (exp g | density)'
      - 'rho [@is] (reweight | tilt) pi | (optimal | best | maximise) rho ... tilt'
      - 'd rho / d pi (this | that | exp g | same) | rho i tilt | rho and tilt (agree | coincide | same | equal | match)'
      - '@equality & rho [@is] [@is] @this | @this .. as rho | (for | by | at) @this @word @break'
      - 'rho .. not (slack | gap) = tilt'
      - '(when | iff | if) rho = @word & @equality & (update | reweight | transform | result | that)'
      - '@equality & tilt (@end | itself) | 0 kl .. (tilt | this) | rho not differ .. tilt'
    at-prior: ['(when | iff | if | at | for | case) rho [@is] [@is] pi !(* | exp | weight | reweight | tilt | times)',
               'kl [rho pi] [term] (0 | vanish) & (when | iff | if) kl !(rho tilt)']
  ideas:
    the density:
      says: 'the normalised density'
      match: '@normalised'
      ask: 'What is the density of the tilt $\Pi_g$ with respect to $\Pi$?'
      right: '$e^g / E_\Pi[e^g]$'
    the equality case:
      says: 'the posterior that gives equality'
      match: '@at-tilt'
      ask: 'When is the change-of-measure inequality an equality?'
      right: 'When $\rho = \Pi_g$.'
      reply: 'Yes. The slack is $\mathrm{KL}(\rho \| \Pi_g)$, which is zero only there.'
  misconceptions:
    the sign of g:
      against: the density
      match: 'exp - g'
      claim: '$e^{-g} / E_\Pi[e^{-g}]$'
      why: 'The tilt moves mass towards large $g$, so the exponent is $+g$.'
    density upside down:
      against: the density
      match: ['(z | mean [pi] exp g | normaliser) / exp g']
      claim: '$E_\Pi[e^g] / e^g$'
      why: 'That is $d\Pi/d\Pi_g$, the other way round.'
    the wrong normaliser:
      against: the density
      match: ['exp g / (log | exp (mean | integral) | kl | mean [pi] g)']
      claim: '$e^g / \log E_\Pi[e^g]$'
      why: 'A density must integrate to 1 under $\Pi$, so divide by $E_\Pi[e^g]$ itself.'
    no normaliser:
      against: the density
      match: '(density | d pi) exp g @break'
      unless: '@normalised | z'
      claim: '$e^g$'
      why: 'Its integral under $\Pi$ is $E_\Pi[e^g]$, and a density''s must be 1.'
    normalised under the posterior:
      against: the density
      match: ['/ (mean rho | rho mean | integral exp g d rho)', '(/ | by) .. (mean | integral) .. under rho | by rho mean']
      claim: '$e^g / E_\rho[e^g]$'
      why: 'The tilt is built from the prior and $g$ alone.'
    equality at the prior:
      against: the equality case
      match: '@at-prior'
      unless: '@at-tilt'
      claim: 'When $\rho = \Pi$.'
      why: 'The divergence is then zero, but Jensen''s gap between $E_\Pi[g]$ and the log-MGF remains.'
    equality at a point mass:
      against: the equality case
      match: 'point mass | dirac | delta | all [its] mass on | argmax'
      unless: '@at-tilt'
      claim: 'When $\rho$ is a point mass where $g$ is largest.'
      why: 'That makes the left side largest, but the divergence grows by more than it gains.'
    equality always or never:
      against: the equality case
      match: ['always [hold] equality | equality [@word] always | equality [hold] for @every rho',
              'equality not [@word] (hold | happen | attain | @break) | always strict']
      unless: '@at-tilt'
      claim: 'For every $\rho$ with a finite divergence.'
      why: 'The slack is $\mathrm{KL}(\rho \| \Pi_g)$, which is zero for exactly one posterior.'
  borderline:
    the density alone is right:
      match: 'exp g / (mean [pi] exp g | integral exp g d pi | z) & @at-prior | point mass | always | equality not'
      unless: '@at-tilt'
      verdict: partial
    the equality case alone is right:
      match: '(when | iff | if | at | for) rho = tilt'
      unless: 'exp g / (z | mean [pi] exp | integral) | normalise'
      verdict: partial

change-of-measure.4:
  synonyms:
    0.5 and 0.5: [fifty-fifty, 50-50, 50:50, half and half, half-half, fair coin]
    '0.5': [one in two]
  terms:
    half: '{1/2} | 0.5'
    pair: '[, | and]'
    total: '{3/2} | 1.5'
    result:
      - '@half @pair @half | uniform | even split | split evenly | equally likely | equiprobable'
      - '@half [probability] [for | on | to] (each | both | apiece | either) | (each | both) .. @half'
      - '@half & 0.75 & @total'
      - '@half @end & @total | / | 0.75'
      - '@half ... @half | @half & (other | second | same | likewise | each | both | every | i)'
    weights:
      - '({3/4} | 0.75) ... ({3/4} | 0.75)'
      - '0.75 & same | match | equal | tie | both'
      - '({3/4} | 0.75) [for] (each | both | apiece | twice | either) | (each | both) .. ({3/4} | 0.75)'
    tie: ['(weights | mass | logits | products) .. (equal | same | tie | identical | match | level)',
          '(equal | same | identical) [@word] (weights | mass | logits) | 3 [and | against | to] 3',
          'odds & 3 | 75 ... 75']
    swapped: '0.1 @pair 0.9 | 0.9 @pair 0.1 | {9/4} | 0.08333'
    prior-ignored: '~(pi | weights) 0.75 @pair 0.25'
  ideas:
    the working:
      says: 'the working with the weights'
      match: ['@weights', '@total & (0.75 | 0.6667 | 3)', '@tie & (3 | 0.75)', '(3 | triple) .. 0.25 | 0.25 .. 3 & 0.75']
      ask: 'With $\Pi = (1/4, 3/4)$ and $g = (\log 3, 0)$, what are the unnormalised weights $\Pi_i e^{g_i}$?'
      right: '$3/4$ and $3/4$'
      reply: 'Yes. They add up to $3/2$, so each outcome gets $1/2$.'
    the result:
      says: 'the two probabilities'
      match: '@result'
      ask: 'The unnormalised weights are $3/4$ and $3/4$. What are the probabilities?'
      right: '$(1/2, 1/2)$, after dividing by their total, $3/2$.'
  misconceptions:
    the prior ignored:
      against: the working
      match: '@prior-ignored'
      unless: '@result & @weights'
      claim: '$3$ and $1$'
      why: 'Those are the factors $e^g$. Each still has to be multiplied by its prior probability.'
    g swapped or negated:
      against: the working
      match: '@swapped'
      unless: '@result & @weights'
      claim: '$1/4$ and $9/4$'
      why: 'The factor 3 belongs to the first outcome, where $g = \log 3$, and it multiplies.'
    a weight of zero:
      against: the working
      match: ['exp 0 = 0', '~(exp | log | g | 3 | *) 1 @pair 0 @break']
      unless: '@result'
      claim: '$3/4$ and $0$'
      why: 'The factor is $e^g$, and $e^0 = 1$, so the second outcome keeps its weight.'
    added for multiplied:
      against: the working
      match: '{13/4} | {7/4} | 0.65 | 0.64'
      claim: '$13/4$ and $7/4$'
      why: 'Tilting multiplies each prior probability by $e^g$.'
    weights as probabilities:
      against: the result
      match: '(probability | tilt) [=] 0.75 (@pair 0.75 | each)'
      unless: '@half | unnormalised | raw'
      claim: '$(3/4, 3/4)$, as the weights need no further dividing.'
      why: 'They add up to $3/2$. Probabilities must add up to 1.'
    values on the wrong quantities:
      against: the result
      match: 'weights [=] 0.5 | (z | normaliser | total) = {3/4} @break | probability [come to] {3/2}'
      unless: 'normalise weights'
      why: 'The weights are $3/4$ each, their total is $3/2$, and the probabilities come last.'
    densities as probabilities:
      against: the result
      match: '{2} .. {2/3} | 2 , 0.6667'
      unless: '@half'
      claim: '$(2, 2/3)$, after dividing $e^g$ by its mean, $3/2$.'
      why: 'That is the density with respect to the prior. Multiply it by the prior to get probabilities.'
    normalising makes it uniform:
      against: the result
      match: ['normalise [@word] always | always [@word] [@word] [@word] (uniform | equal | 0.5)',
              '(whatever | regardless) .. (g | weights) | weights irrelevant',
              '2 outcomes [,] so (each | both | 0.5)']
      unless: '@weights'
      claim: '$(1/2, 1/2)$, because normalising always gives a uniform distribution.'
      why: 'Normalising keeps the ratio of the weights. It is uniform here only because they are equal.'

change-of-measure.5:
  synonyms:
    logmgf: [log mgf, log moment generating function, log exponential moment, log moment, log Z,
             logmgf, cgf, cumulant generating function, log partition function, log-sum-exp, log term,
             log E exp g, log E_Pi exp g, log E_Pi(exp g), log E(exp g), log(E(exp g)),
             log(E_Pi(exp g)), log(E_Pi exp g), log(E exp g), log E pi exp g, log average of exp,
             log expectation of exp g, log mean of exp, log expected exponential, soft max, softmax,
             soft maximum, log int exp g dPi]
    mean: [E_Pi g, E g, E pi g, Eg, prior mean, prior average, prior expectation, Pi-mean, mean of g,
           expectation of g, average of g, plain mean, plain average, ordinary average, ordinary mean]
    left: [E_rho g, E rho g, posterior mean, posterior expectation, lhs, left side, left hand side]
    bound: [rhs, right side, right hand side, upper bound, ceiling]
    less: ['<', '<=', lower than, at most, under, never more, never larger, never exceed, never bigger,
           never above, no larger, no bigger, no more than, lower bound, underestimate, undershoot]
    more: ['>', '>=', at least, exceed, dominate, never less, never smaller, never below, no smaller,
           no less, overshoot]
  terms:
    filler: '!(by | with | mean | logmgf | mgf | kl | left | + | and | bound | less | more | which | g) @word'
    mean-less:
      - '~(+ | plus | left) mean [@filler] [@filler] (less | lower | too small | too low)'
      - '(logmgf | mgf) [@filler] [@filler] [@filler] more'
      - 'mean [,] (which | =) (less | lower) | (convex | jensen) .. (less | lower) @break'
      - '~(logmgf [@filler]) (less | lower) [pi] mean @break | logmgf bound mean | more [than] [@filler] mean !(+ | plus) | mean exp g more exp'
      - 'logmgf mean (+ | plus)'
    mean-more:
      - '~(+ | plus | left | rho | if | over) mean [@filler] [@filler] more !(mgf | data mean) | mean bound logmgf'
      - '~(replace | substitute | swap) logmgf [@filler] [@filler] [@filler] (less | lower)'
    tails: ['(exp | mgf | logmgf) ... (large | big | high | huge | extreme | upper | rare) [value | tail | g]',
            'tail | spread | variance | peak | top heavy | premium | sigma | second order | outlier | spike | (large | big | high | huge | rare) value']
    shrinks: ['(less | lower | shrink | decrease | reduce | tighten | sharpen) [@word] (bound | term | inequality | quantity)',
              'bound [@word] (less | lower | shrink | tighter)',
              '(something | anything) (less | lower) | jensen gap']
    stronger: 'stronger | more strong | sharper | tighten | sharpen | tighter | too (low | small | strong | tight)'
    unproved: ['not .. (replace | expect | bound | say | prove | proven | shown | follow | imply | implies | guarantee | justify | support | give | conclude | establish | deliver | cover)',
               'unproved | unproven | unjustified | own proof | separate (proof | argument) | need [@word] (proof | argument | bound) | only .. (prove | proven) | lose guarantee | claim more | beaten | beat | stop hold | guarantee .. (go | gone | lost) | (opposite | other) (way | direction) | not (room | slack) | counterexample']
    scaling: '(scale | rescale | multiply | double | blow | stretch) [@word] g | cg | tg | (lambda | c | t) [*] g | change units | g .. (scale | multiply)'
    tight: '(tight | equality | attain | sup | supremum) & (tilt | sup | supremum | smallest | least)'
    example: '# ... # & (kl | + | left | shortcut | mean version) & (left | @fail | counterexample | but | while | yet)'
    overtakes: 'more [than] (mean + kl | kl + mean) | (mean + kl | kl + mean) .. less'
    safe: ['(always | still | remain | stay | automatically) [@word] (valid | true | hold | fine | safe | correct | follow)',
           'follow automatically | not [real] problem | not fail | perfectly (fine | valid)']
  ideas:
    how they differ:
      says: 'how the mean and the log-MGF compare'
      match: ['@mean-less | @tails | @shrinks', '@scaling & kl | absurd | @fail', '@tight', '@example', '@overtakes']
      ask: 'How do $E_\Pi[g]$ and $\log E_\Pi[e^g]$ compare?'
      right: 'The mean is smaller, unless $g$ is constant.'
      reply: 'Yes, by Jensen''s inequality. So putting the mean in lowers the bound.'
    the consequence:
      says: 'what the substitution would do to the bound'
      match: ['@fail | @stronger | @unproved', '@scaling & kl | absurd', '@example', '@overtakes', 'smallest | least & @tight']
      ask: 'The mean is at most the log-MGF. What follows for the bound with the mean in it?'
      right: 'It is a stronger claim than the one proved, and it can fail.'
      reply: 'Yes. The tilt breaks it for every $g$ that is not constant.'
  misconceptions:
    Jensen reversed:
      against: how they differ
      match: '@mean-more'
      unless: '@mean-less'
      claim: 'The mean is larger, unless $g$ is constant.'
      why: 'The exponential is convex, so $E_\Pi[e^g] \ge e^{E_\Pi[g]}$: the log-MGF is the larger.'
    log and exp cancel:
      against: how they differ
      match: 'log and exp cancel | exp and log cancel | log (cancel | undo) exp | logmgf = mean @break'
      unless: 'but | @mean-less'
      claim: 'They are equal, as the logarithm undoes the exponential.'
      why: 'The expectation stands between the two, so they do not cancel.'
    the log-MGF is positive:
      against: how they differ
      match: ['logmgf [always] (positive | nonnegative | not negative)', 'mean [@word] negative']
      claim: 'The log-MGF is always positive, and the mean need not be.'
      why: 'For $g = -1$ both are $-1$. The sign is not the issue.'
    an infinite mean:
      against: how they differ
      match: 'mean [@word] (infinity | diverge | undefined | not exist)'
      claim: 'The mean may be infinite.'
      why: 'Both are finite, as $g$ is bounded.'
    a smaller bound is safe:
      against: the consequence
      match: '@safe & @mean-less | @shrinks'
      unless: '@fail | @unproved | not .. (expect | replace | assume | lower)'
      claim: 'It still holds, and it is tighter than the one that was proved.'
      why: 'An upper bound may be raised freely, but lowering it needs a new proof.'
    only tightness is lost:
      against: the consequence
      match: '@safe | looser | weaker | too loose | less (tight | sharp) | lose [@word] (tight | equality)'
      unless: '@fail | @unproved | @stronger'
      claim: 'It still holds, but it is looser than the one that was proved.'
      why: 'The mean is the smaller term, so the new bound is tighter, and at the tilt it is false.'
    another issue:
      against: the consequence
      match: 'kl (rescale | scale) by | asymmetric | not symmetric | asymmetry | depend [on] data'
      claim: 'It fails only because the divergence is not symmetric.'
      why: 'Neither the order in the divergence nor any data plays a part. The two prior terms differ in size.'
  borderline:
    Jensen alone:
      match: '@mean-less'
      at_most: 12
      unless: '@fail | @stronger | @unproved | @shrinks | @safe | @mean-more | so | looser | weaker'
      reply: 'True: the mean is the smaller of the two. It remains to say what that does to the bound.'
