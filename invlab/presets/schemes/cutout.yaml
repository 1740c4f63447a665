# A grey rectangle of random size and place.
cutout: {}
