. ./lib.sh
say moveForward; say moveForward 1.0   # what Python makes of 2 / 2
