# The published DenseNet-BC baseline: 300 epochs on all of CIFAR-10, one view of each image. Needs a GPU.
# The rate, length and batch are those of Huang et al. (2017), and have not been checked against the invariance paper.
data: {source: cifar10, valid: none}
augment: {scheme: heavier, views: 1}
model: {name: densenet, blocks: [16, 16, 16], growth_rate: 12, compression: 0.5}
optimizer: {name: sgd, lr: 0.1, momentum: 0.9, nesterov: true}
schedule: {name: step, epochs: [150, 225], factor: 0.1}
train: {epochs: 300, batch_size: 64}
