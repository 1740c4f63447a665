# The published WRN-28-10 with the invariance loss on 8 views. Needs a GPU.
data: {source: cifar10, valid: none}
augment: {scheme: heavier, views: 8}
model: {name: wrn, blocks_per_group: 4, widening_factor: 10}
objectives:
  supervised: {}
  invariance: {weight: 0.1, ramp: exponential, ratio: 10}
optimizer: {name: sgd, lr: 0.1, momentum: 0.9, nesterov: true}
schedule: {name: step, epochs: [60, 120, 160], factor: 0.2}
train: {epochs: 200, batch_size: 128}
