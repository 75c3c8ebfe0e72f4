id: PTO-AVS-TILE-TESTTILECAPACITYLEGALITY-BOUNDARY-001
summary: "TADD: room"
instruction: TADD
origin: avs fill, with the model's results
rule: A result needs a free name in its hand, and room in the core's tile storage
given: {tiles: {T#1: S16 | -34 46 38 | 58 -41 25, U#1: S16 | 3 52 -50 | 7 -54 -51}}
run: BSTART.VEC TADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileAllocation}
cases:
- name: a full hand
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  given:
    tiles:
      M#1: U8 shape=16x8 | 1
      M#2: U8 shape=16x8 | 1
      M#3: U8 shape=16x8 | 1
      M#4: U8 shape=16x8 | 1
      M#5: U8 shape=16x8 | 1
      M#6: U8 shape=16x8 | 1
      M#7: U8 shape=16x8 | 1
      M#8: U8 shape=16x8 | 1
      M#9: U8 shape=16x8 | 1
      M#10: U8 shape=16x8 | 1
      M#11: U8 shape=16x8 | 1
      M#12: U8 shape=16x8 | 1
      M#13: U8 shape=16x8 | 1
      M#14: U8 shape=16x8 | 1
      M#15: U8 shape=16x8 | 1
      M#16: U8 shape=16x8 | 1
- name: just enough storage
  tags: [tile-capacity]
  given: {tile_capacity: 1536}
  expect: {tiles: {M#1: S16 | -31 98 -12 | 65 -95 -26}}
- name: too little storage
  tags: [tile-capacity]
  breaks: core-has-capacity
  given: {tile_capacity: 1408}
