# The published DenseNet-BC with the invariance loss on 8 views. Needs a GPU.
# The rate, length and batch are those of Huang et al. (2017), and have not been checked against the invariance paper.
data: {source: cifar10, valid: none}
augment: {scheme: heavier, views: 8}
model: {name: densenet, blocks: [16, 16, 16], growth_rate: 12, compression: 0.5}
objectives:
  supervised: {}
  invariance: {weight: 0.1, ramp: exponential, ratio: 10}
optimizer: {name: sgd, lr: 0.1, momentum: 0.9, nesterov: true}
schedule: {name: step, epochs: [150, 225], factor: 0.1}
train: {epochs: 300, batch_size: 64}
