# Ramps and weights of the loss against a control, on the validation split. Set data.source.
base: images-short
seeds: [0, 1, 2]
variants:
  control: {objectives.invariance: null}
grid:
  objectives.invariance.ramp: [uniform, linear, exponential]
  objectives.invariance.weight: [0.1, 0.2, 0.3, 0.5]
evaluate:
  split: valid
  measures:
    accuracy: {}
    stability: {samples: 1000, save: true}
    profile: {samples: 1000}
