# Which setting buys the most invariance for the least accuracy in a short run; two hours of one core. Set data.source.
base: cifar10-short
settings: {train.steps: 2000, train.batch_size: 64}
seeds: [0]
variants:
  sgd: {objectives.invariance: null}
  sgd, 0.3 on all layers: {}
  sgd, 0.08:
    objectives.invariance: &late {weight: 0.08, layers: "conv[5-8]relu", ramp: uniform}
  sgd, 0.2 fading in:
    objectives.invariance: &fading {<<: *late, weight: 0.2, schedule: {fade_in: 1.0}}
  sgd, 0.25 fading in:
    objectives.invariance: {<<: *fading, weight: 0.25}
  sgd, 0.3 fading in:
    objectives.invariance: {<<: *fading, weight: 0.3}
  sgd, 0.3 from step 1200:
    objectives.invariance: {<<: *late, weight: 0.003, schedule: {at: [0.6], factors: [100]}}
  sgd, 0.15 fading in on layers 5-6:
    objectives.invariance: {<<: *fading, weight: 0.15, layers: "conv[56]relu"}
  sgd, 0.35 fading in on layers 5-6:
    objectives.invariance: {<<: *fading, weight: 0.35, layers: "conv[56]relu"}
  sgd with 4 views: {augment.views: 4, objectives.invariance: null}
  sgd with 4 views, 0.3 fading in:
    augment.views: 4
    objectives.invariance: {<<: *fading, weight: 0.3}
  sgd at 0.2: {optimizer.lr: 0.2, objectives.invariance: null}
  sgd at 0.2, 0.25 fading in:
    optimizer.lr: 0.2
    objectives.invariance: {<<: *fading, weight: 0.25}
  adamw at 0.005: {optimizer: &slow {name: adamw, lr: 0.005}, objectives.invariance: null}
  adamw at 0.005, 0.15:
    optimizer: *slow
    objectives.invariance: {<<: *late, weight: 0.15}
  adamw at 0.005, 0.3 fading in until step 1600:
    optimizer: *slow
    objectives.invariance: {<<: *late, weight: 0.3, schedule: {fade_in: 0.8}}
  adamw at 0.03: {optimizer: &fast {name: adamw, lr: 0.03}, objectives.invariance: null}
  adamw at 0.03, 0.07:
    optimizer: *fast
    objectives.invariance: {<<: *late, weight: 0.07}
late: conv[5-8]relu
evaluate:
  split: valid
  scheme: half_heavier_extremes
  measures:
    accuracy: {}
    stability: {samples: 500}
    profile: {samples: 500}
