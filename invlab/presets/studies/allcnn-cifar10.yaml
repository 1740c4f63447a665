# The published All-CNN table: 350 epochs on all 50,000 images, with and without the loss. Needs a GPU.
base: allcnn-cifar10
seeds: [0, 1, 2]
variants:
  baseline: {}
  invariance:
    augment.views: 8
    objectives.invariance: {weight: 0.1, ramp: exponential, ratio: 10}
    schedule.epochs: [300, 325]
late: conv[5-8]relu
evaluate:
  split: test
  scheme: half_heavier_extremes
  measures:
    accuracy: {}
    stability: {}
    profile: {draws: 5}
