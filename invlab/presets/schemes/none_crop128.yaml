# The central 128 pixels and nothing random, for ImageNet.
crop: {size: 128, random: false}
