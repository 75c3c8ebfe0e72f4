id: PTO-AVS-TILE-TNEG-CAPACITY-001
summary: "TNEG: room, operand shapes"
instruction: TNEG
origin: avs fill, with the model's results
given: {tiles: {T#1: S16 | -17 51 -25 | -58 -50 55}}
run: BSTART.VEC TNEG, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileAllocation}
cases:
- rule: A result needs a free name in its hand, and room in the core's tile storage
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        U#1: U8 shape=16x8 | 1
        U#2: U8 shape=16x8 | 1
        U#3: U8 shape=16x8 | 1
        U#4: U8 shape=16x8 | 1
        U#5: U8 shape=16x8 | 1
        U#6: U8 shape=16x8 | 1
        U#7: U8 shape=16x8 | 1
        U#8: U8 shape=16x8 | 1
        U#9: U8 shape=16x8 | 1
        U#10: U8 shape=16x8 | 1
        U#11: U8 shape=16x8 | 1
        U#12: U8 shape=16x8 | 1
        U#13: U8 shape=16x8 | 1
        U#14: U8 shape=16x8 | 1
        U#15: U8 shape=16x8 | 1
        U#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [tile-capacity]
    given: {tile_capacity: 1024}
    expect: {tiles: {U#1: S16 | 17 -51 25 | 58 50 -55}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: The operands have the types and the shapes that the header gives them
  cases:
  - name: the first destination of twice the size, in FP64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP64 shape=2x128 | 1.25 2 0.5 | 3.5 -0.75 -1.5}}
    run: BSTART.VEC TNEG, FP64; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {fault: TileLegality}
