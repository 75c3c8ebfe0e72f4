id: PTO-AVS-TILE-TCMP-CAPACITY-001
summary: "TCMP: small destination, room"
instruction: TCMP
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        25 -33 15
        28 -40 -16
    U#1:
      dtype: S16
      rows: |
        59 56 2
        32 39 -50
run: |
  BSTART.VEC TCMP, S16
  B.DATR Zero, LT
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: A result of another shape than its source still holds its valid region
  breaks: destination-whole-rows
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [2, 1024]
          rows: |
            48 8 39
            41 31 14
        U#1:
          dtype: U8
          shape: [2, 1024]
          rows: |
            5 42 56
            55 6 15
    run: |
      BSTART.VEC TCMP, U8
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x400, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], rows: [1]}
        M#2: {dtype: U8, shape: [16, 8], rows: [1]}
        M#3: {dtype: U8, shape: [16, 8], rows: [1]}
        M#4: {dtype: U8, shape: [16, 8], rows: [1]}
        M#5: {dtype: U8, shape: [16, 8], rows: [1]}
        M#6: {dtype: U8, shape: [16, 8], rows: [1]}
        M#7: {dtype: U8, shape: [16, 8], rows: [1]}
        M#8: {dtype: U8, shape: [16, 8], rows: [1]}
        M#9: {dtype: U8, shape: [16, 8], rows: [1]}
        M#10: {dtype: U8, shape: [16, 8], rows: [1]}
        M#11: {dtype: U8, shape: [16, 8], rows: [1]}
        M#12: {dtype: U8, shape: [16, 8], rows: [1]}
        M#13: {dtype: U8, shape: [16, 8], rows: [1]}
        M#14: {dtype: U8, shape: [16, 8], rows: [1]}
        M#15: {dtype: U8, shape: [16, 8], rows: [1]}
        M#16: {dtype: U8, shape: [16, 8], rows: [1]}
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  cases:
  - name: just enough storage
    given: {tile_capacity: 1536}
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1 1 0
            1 1 0
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
    expect: {fault: TileAllocation}
