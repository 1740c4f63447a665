# Barlow Twins on muscle spindles: the published recipe for convolutional networks. Set data.source.
augment: {scheme: spindle, views: 2}
model: {name: spatial_temporal}
objectives:
  barlow_twins: {}
optimizer: {name: adam, lr: 0.005}
train:
  epochs: 25
  batch_size: 512
  epoch_of: sources
  validate_every: 200
  validate_at_start: true
  valid_views: 2
best: {metric: valid_total}
plateau: {patience: 0.5 epochs, factor: 0.25, stages: 2, not_before: 20 epochs}
checkpoints: {untrained: true, at: [1000, 3000, 6000]}
evaluate:
  measures:
    pretext_loss: {sources: 256}
