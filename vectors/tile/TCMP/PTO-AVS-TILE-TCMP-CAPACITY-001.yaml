id: PTO-AVS-TILE-TCMP-CAPACITY-001
summary: "TCMP: small destination, room"
instruction: TCMP
origin: avs fill, with the model's results
given: {tiles: {T#1: S16 | 25 -33 15 | 28 -40 -16, U#1: S16 | 59 56 2 | 32 39 -50}}
run: BSTART.VEC TCMP, S16; B.DATR Zero, LT; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileAllocation}
cases:
- rule: A result of another shape than its source still holds its valid region
  cases:
  - name: a destination too small
    breaks: destination-whole-rows
    given: {tiles: {T#1: U8 shape=2x1024 | 48 8 39 | 41 31 14, U#1: U8 shape=2x1024 | 5 42 56 | 55 6 15}}
    run: BSTART.VEC TCMP, U8; B.DATR Zero, LE; C.B.DIMI 3, 2; B.DIM zero, 0x400, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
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
    expect: {tiles: {M#1: PRED shape=16x4 pad=0 | 1 1 0 | 1 1 0}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
