# Augmentation alone against the recommended recipe and the layer loss, on CIFAR-10, in equal time. Set data.source.
base: augmented
settings:
  data.valid: none  # the settings were chosen beforehand, on a part of the training split
  augment.scheme:
    affine: {rotation: 22.5, shift: 0.1, shear: 8.59, zoom: 0.15}
    alternating_flip: true
    brightness: 0.25
    contrast: [0.5, 1.5]
variants:
  augmented: {}
  recommended: {recipe: recommended}
  layer_loss: {augment.views: 2, objectives.invariance: {weight: 0.1, schedule: {fade_in: 1}}, train.steps: 750}
evaluate:
  scheme: heavier
  measures:
    stability: {draws: 5, samples: 5000}
    noise: {measure: worst_case, transformations: {noise: [0.04]}, samples: 2000}
    blur: {measure: worst_case, transformations: {blur: [0.02]}, samples: 2000}
    jpeg: {measure: worst_case, transformations: {jpeg: [50]}, samples: 2000}
