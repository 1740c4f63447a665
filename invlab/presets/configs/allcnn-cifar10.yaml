# The published All-CNN baseline: 350 epochs on all of CIFAR-10, one view of each image. Needs a GPU.
data: {source: cifar10, valid: none}
augment: {scheme: heavier, views: 1}
model: {name: allcnn, width: 96}
optimizer: {name: sgd, lr: 0.01, momentum: 0.9, nesterov: true}
schedule: {name: step, epochs: [200, 250, 300], factor: 0.1}
train: {epochs: 350, batch_size: 128}
