image: map.pgm
resolution: 0.05
origin: [0, 0, 0]
negate: 0
occupied_thresh: 0.65
free_thresh: 0.196
mode: scale
P2
# plain
3 1
1000
0 500 1000
