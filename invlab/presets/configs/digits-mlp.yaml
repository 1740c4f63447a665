# A dense network on the built-in digits, undefended: the control of digits-critic.
data: {source: digits}
model: {name: mlp, widths: [128, 128, 128]}
optimizer: {name: adam, lr: 0.0005, betas: [0.5, 0.999]}
schedule: {name: step, epochs: [41, 81], factor: 0.5}
train: {epochs: 101, batch_size: 100, precision: float32}
