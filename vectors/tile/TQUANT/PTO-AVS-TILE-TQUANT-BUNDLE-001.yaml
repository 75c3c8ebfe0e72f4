id: PTO-AVS-TILE-TQUANT-BUNDLE-001
summary: "TQUANT: the destination's descriptor"
instruction: TQUANT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: FP32
      rows: |
        1.75 0.75 -3.5
        3 1.25 2.5
run: |
  BSTART.SFU TQUANT, FP32
  B.DATR S8, Zero
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0, a1
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: The destination's rows follow from its own capacity; without B.IOR values are kept
  cases:
  - name: no B.IOR
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          rows: |
            2 1 -4
            3 1 2
  - name: U8 and no B.IOR
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -1.25 -0.75 -2 -3 1.25
            -0.5 0.5 -3.5 2.5 2.5
            -3.5 -3 1.5 1.5 -1.75
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR U8, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: U8
          rows: |
            255 255 254 253 1
            0 0 252 2 2
            252 253 2 2 254
  - name: a roomy destination
    given: {a0: 0x40800000, a1: 20}
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [256, 4]
          rows: |
            27 23 6
            32 25 30
- rule: The source has the shape that the dimensions give
  given: {a0: 0x40800000, a1: 20}
  expect: {fault: TileLegality}
  cases:
  - name: fewer valid columns
    breaks: source-region
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: fewer valid rows
    breaks: source-region
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: more columns
    breaks: source-columns
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The destination holds the valid region
  breaks: destination-holds-region
  cases:
  - name: a small destination
    given:
      a0: 0x40800000
      a1: 20
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 32]
          rows: |
            -0.75
            -0.5
            3.5
            -1.75
            3
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: A destination needs a free register in its hand
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      a0: 0x40800000
      a1: 20
      tiles:
        U#1: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [1]}
        U#3: {dtype: U8, rows: [1]}
        U#4: {dtype: U8, rows: [1]}
        U#5: {dtype: U8, rows: [1]}
        U#6: {dtype: U8, rows: [1]}
        U#7: {dtype: U8, rows: [1]}
        U#8: {dtype: U8, rows: [1]}
        U#9: {dtype: U8, rows: [1]}
        U#10: {dtype: U8, rows: [1]}
        U#11: {dtype: U8, rows: [1]}
        U#12: {dtype: U8, rows: [1]}
        U#13: {dtype: U8, rows: [1]}
        U#14: {dtype: U8, rows: [1]}
        U#15: {dtype: U8, rows: [1]}
        U#16: {dtype: U8, rows: [1]}
    expect: {fault: TileAllocation}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [tile-capacity]
  given: {a0: 0x40800000, a1: 20}
  cases:
  - name: just enough storage
    given: {tile_capacity: 1024}
    expect:
      tiles:
        U#1:
          dtype: S8
          rows: |
            27 23 6
            32 25 30
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 896}
    expect: {fault: TileAllocation}
- rule: "A destination is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: the destination in a source's hand
    given: {a0: 0x40800000, a1: 20}
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#2:
          dtype: S8
          rows: |
            27 23 6
            32 25 30
- rule: A source cannot be the tile that the bundle is about to make
  breaks: source-allocated
  cases:
  - name: its own result
    given:
      a0: 0x40800000
      a1: 20
      tiles:
        T#1: none
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
