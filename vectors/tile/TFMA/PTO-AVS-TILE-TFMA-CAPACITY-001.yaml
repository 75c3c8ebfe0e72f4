id: PTO-AVS-TILE-TFMA-CAPACITY-001
summary: "TFMA: room, operand shapes"
instruction: TFMA
origin: avs fill, with the model's results
given: {tiles: {T#1: S16 | 5 46 19 | -12 13 49, U#1: S16 | 3 45 25 | -33 56 48, M#1: S16 | 14 -58 -54 | -13 12 -35}}
run: BSTART.VEC TFMA, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
expect: {fault: TileAllocation}
cases:
- rule: A result needs a free name in its hand, and room in the core's tile storage
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        N#1: U8 shape=16x8 | 1
        N#2: U8 shape=16x8 | 1
        N#3: U8 shape=16x8 | 1
        N#4: U8 shape=16x8 | 1
        N#5: U8 shape=16x8 | 1
        N#6: U8 shape=16x8 | 1
        N#7: U8 shape=16x8 | 1
        N#8: U8 shape=16x8 | 1
        N#9: U8 shape=16x8 | 1
        N#10: U8 shape=16x8 | 1
        N#11: U8 shape=16x8 | 1
        N#12: U8 shape=16x8 | 1
        N#13: U8 shape=16x8 | 1
        N#14: U8 shape=16x8 | 1
        N#15: U8 shape=16x8 | 1
        N#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [tile-capacity]
    given: {tile_capacity: 2048}
    expect: {tiles: {N#1: S16 | 29 2012 421 | 383 740 2317}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1920}
- rule: The operands have the types and the shapes that the header gives them
  cases:
  - name: the first destination of twice the size, in E5M2
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1: E5M2 shape=2x128 | -0.5 3.5 1.75 | 3 -0.75 1.25
        U#1: E5M2 shape=2x128 | -0.75 0.5 -3 | 3.5 1.75 -2
        M#1: E5M2 shape=2x128 | -0.75 -2.5 -3.5 | -2 -3 0.5
    run: BSTART.VEC TFMA, E5M2; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect: {fault: TileLegality}
