# The preset cifar10-short-late against the same run without the loss, on the test split and new seeds. Set data.source.
base: cifar10-short-late
seeds: [1, 2, 3]
variants:
  control: {objectives.invariance: null}
  invariance: {}
late: conv[5-8]relu
evaluate:
  split: test
  scheme: half_heavier_extremes
  measures:
    accuracy: {}
    stability: {}
    profile: {}
    knn: {layers: "conv[5-8]relu", pool: mean}
