# CIFAR-10 in ten minutes on two cores, after the speed records of Keller Jordan's airbench. Set data.source.
data: {valid: none}  # all 50,000 pictures train, and nothing is chosen during the run
augment:
  scheme: {translate: 2, alternating_flip: true}
model: {name: quick, widths: [32, 64, 96], preprocess: {feature_center: true, feature_scale: true}}
objectives:
  supervised: {label_smoothing: 0.2}
optimizer: {name: muon, lr: 0.12, momentum: 0.6, bias_factor: 100}
schedule: {name: linear}
train: {epochs: 12, batch_size: 256, precision: float32}
evaluate: {samples: null, measures: [accuracy]}
