# Minutes on a CPU: augmentation alone, with a network, views and a length that suit the data. Set data.source.
recipe: augmented
