# digits-mlp with the adversary critic, in about a minute on one core.
data: {source: digits}
model: {name: mlp, widths: [128, 128, 128]}
objectives:
  supervised: {}
  critic: {widths: [128, 128]}
optimizer: {name: adam, lr: 0.0005, betas: [0.5, 0.999]}
schedule: {name: step, epochs: [41, 81], factor: 0.5}
train: {epochs: 101, batch_size: 100, precision: float32}
