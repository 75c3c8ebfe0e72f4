id: PTO-AVS-TILE-TESTTILECAPACITYLEGALITY-BOUNDARY-001
summary: "TADD: room"
instruction: TADD
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -34 46 38
        58 -41 25
    U#1:
      dtype: S16
      rows: |
        3 52 -50
        7 -54 -51
run: |
  BSTART.VEC TADD, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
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
          dtype: S16
          rows: |
            -31 98 -12
            65 -95 -26
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
    expect: {fault: TileAllocation}
