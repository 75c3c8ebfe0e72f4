id: PTO-AVS-TILE-TNOT-CAPACITY-001
summary: "TNOT: room, operand shapes"
instruction: TNOT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        7 12 -18
        -19 -29 34
run: |
  BSTART.VEC TNOT, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#3: {dtype: U8, shape: [16, 8], rows: [1]}
        U#4: {dtype: U8, shape: [16, 8], rows: [1]}
        U#5: {dtype: U8, shape: [16, 8], rows: [1]}
        U#6: {dtype: U8, shape: [16, 8], rows: [1]}
        U#7: {dtype: U8, shape: [16, 8], rows: [1]}
        U#8: {dtype: U8, shape: [16, 8], rows: [1]}
        U#9: {dtype: U8, shape: [16, 8], rows: [1]}
        U#10: {dtype: U8, shape: [16, 8], rows: [1]}
        U#11: {dtype: U8, shape: [16, 8], rows: [1]}
        U#12: {dtype: U8, shape: [16, 8], rows: [1]}
        U#13: {dtype: U8, shape: [16, 8], rows: [1]}
        U#14: {dtype: U8, shape: [16, 8], rows: [1]}
        U#15: {dtype: U8, shape: [16, 8], rows: [1]}
        U#16: {dtype: U8, shape: [16, 8], rows: [1]}
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  cases:
  - name: just enough storage
    given: {tile_capacity: 1024}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -8 -13 17
            18 28 -35
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 896}
    expect: {fault: TileAllocation}
- rule: The operands have the types and the shapes that the header gives them
  breaks: destination-keeps-shape
  cases:
  - name: the first destination of twice the size, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [2, 128]
          rows: |
            32 23 38
            17 11 2
    run: |
      BSTART.VEC TNOT, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect: {fault: TileLegality}
