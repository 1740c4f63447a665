# Barlow Twins on pen trajectories (3, 205), in about a minute on one core. Set data.source.
data: {valid: 0.15, test: 0.25}
augment:
  scheme: {time_warp: 1, time_shift: 0.1, time_crop: [0.7, 1], scaling: 0.5, time: true}
  views: 2
model:
  name: spatial_temporal
  spatial: [16]
  spatial_kernel: 3
  spatial_stride: 3
  temporal: [32, 32, 64]
objectives:
  barlow_twins: {}
optimizer: {name: adam, lr: 0.005}
schedule: {name: cosine}
train: {steps: 600, batch_size: 256, epoch_of: sources, validate_every: 200, valid_views: 2, precision: float32}
