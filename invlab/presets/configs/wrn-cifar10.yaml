# The published WRN-28-10 baseline: 200 epochs on all of CIFAR-10, one view of each image. Needs a GPU.
data: {source: cifar10, valid: none}
augment: {scheme: heavier, views: 1}
model: {name: wrn, blocks_per_group: 4, widening_factor: 10}
optimizer: {name: sgd, lr: 0.1, momentum: 0.9, nesterov: true}
schedule: {name: step, epochs: [60, 120, 160], factor: 0.2}
train: {epochs: 200, batch_size: 128}
