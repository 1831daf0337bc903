# What every rubric of the course shares. docs/rubrics.md describes the keys.

unstemmed: [divergence, divergences, equality, inequality, normaliser, normalizer, selection,
            generalisation, generalization, constants, integrand, negative, useless]

synonyms:
  rho: [posterior, rho_S, rho_Z, post, rhos, posterior distribution, posterior measure, ro]
  pi: [prior, pie, prior distribution, prior measure, reference measure, reference distribution,
       base measure]
  tilt: [Pi_g, pi sub g, P_g, tilted measure, tilted distribution, tilted prior, tilted posterior,
         tilted law, exponential tilt, exponentially tilted measure, exponentially tilted posterior,
         exponentially tilted distribution, exponentially tilted prior]
  d: [dee]
  d rho: [drho, dposterior]
  d pi: [dpi, dprior]
  d tilt: [dPi_g, dP_g]
  kl: [divergence, divergences, KL divergence, Kullback-Leibler, Kullback-Leibler divergence,
       relative entropy, D_KL, dkl, kay ell]
  lambda: [lam, lamda, lmbda]
  mean: [E, expectation, expected value, average, avg, EV]
  mean pi: [E_pi, E pi, Epi, E_(h~pi)]
  mean rho: [E_rho, E rho, Erho, E_(h~rho)]
  mean data: [E_S, ES]
  integral: [int]
  wrt: [with respect to, respect to, with respect, in respect to, relative to, with regard to,
        compared to, compared with, in relation to]
  rn: [Radon-Nikodym, Radon, R-N]
  mgf: [moment generating function, exponential moment, moment generating]
  log mgf: [logmgf, cgf, cumulant generating function, log partition function, log-sum-exp, lse]
  exp: [exponential, exponent, exponentiate]
  probability: [prob, probs, proba]
  normalise: [renormalise]
  normaliser: [normalizer, normalising constant, normalisation constant, normalising factor,
               partition function]
  ac: [absolutely continuous, absolute continuity, abs continuous, abs continuity, abs cont,
       abs. continuous, abs. continuity, abs. cont, absolutely cont]
  h: [hypothesis, hypotheses, predictor, classifier, hyp]
  n: [sample size, number of samples, number of observations, dataset size]
  data: [sample, S, ess, dataset, data set, training set, training data, training sample,
         observations, data points, training points, training examples, datapoints]
  rhat: [R hat, R hat_S, R_S hat, R hat_Z, Rhat_S, Rhat_Z, hat R, R_hat, R_emp, Remp, hatR, R^hat,
         empirical risk, empirical error, empirical loss, emp risk, emp_risk, training error, train err, resubstitution error, Lhat, L hat, L_hat, hat L,
         training loss, training risk, train error, train loss, train risk, sample risk,
         sample error, in-sample error, in-sample risk, in-sample loss, observed risk]
  risk: [R]
  true risk: [true err, population risk, population error, population loss, pop risk, true error, true loss,
              real risk, real error, actual risk, actual error, test risk, generalisation error,
              generalization error, out-of-sample error, out-of-sample risk]
  independent: [not depend, not depending, not a function, not vary, not varying, uncorrelated,
                unrelated, indep, not correlated, no correlation, not influenced, not affected,
                not tied to, not involve, not related]
  independent data: [data-free, sample-free, data-independent, sample-independent, free of S]
  depend: [not independent, no longer be independent]
  swap: [exchange, interchange, commute, switch, flip order, trade places, permute]
  choose: [chose, chosen, choice, choosed, pick, select, selection]
  less: [smaller, below, more small, more little, lesser, beneath]
  more: [larger, bigger, greater, higher, above, more big, more large]
  lln: [law of large numbers]
  hoeffding: [Hoeffding's lemma, Hoeffding's inequality, Hoeffding's bound, Hoeffdings lemma]
  jensen: [Jensen's inequality, Jensens inequality]
  fubini: [Tonelli, Fubini-Tonelli, Fubini's theorem, Tonelli's theorem]

opposites:
  - [prior, posterior]
  - [empirical risk, true risk]

terms:
  mass: 'mass | weight | probability | measure | chance'
  every: 'each | every | any | all'
  fail: ['fail | break | broke | broken | false | violate | invalid | untrue | wrong',
         'not .. (hold | true | valid | work | apply | survive)']
