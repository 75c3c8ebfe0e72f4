id: PTO-AVS-TILE-TDEQUANT-BUNDLE-001
summary: "TDEQUANT: the destination's descriptor"
instruction: TDEQUANT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S8
      rows: |
        2 14 -12
        44 20 33
run: |
  BSTART.SFU TDEQUANT, S8
  B.DATR FP32, Zero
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
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            2 14 -12
            44 20 33
  - name: U8 and no B.IOR
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            34 50 36 25 43
            55 9 28 23 6
            12 26 30 11 44
    run: |
      BSTART.SFU TDEQUANT, U8
      B.DATR FP32, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            34 50 36 25 43
            55 9 28 23 6
            12 26 30 11 44
  - name: a roomy destination
    given: {a0: 0x40800000, a1: 20}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [64, 4]
          rows: |
            -72 -24 -128
            96 0 52
- rule: The source has the shape that the dimensions give
  given: {a0: 0x40800000, a1: 20}
  expect: {fault: TileLegality}
  cases:
  - name: fewer valid columns
    breaks: source-region
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: fewer valid rows
    breaks: source-region
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: more columns
    breaks: source-columns
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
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
          dtype: S8
          shape: [32, 32]
          rows: |
            -23
            12
            52
            24
            13
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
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
          dtype: FP32
          rows: |
            -72 -24 -128
            96 0 52
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 896}
    expect: {fault: TileAllocation}
- rule: "A destination is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: the destination in a source's hand
    given: {a0: 0x40800000, a1: 20}
    run: |
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#2:
          dtype: FP32
          rows: |
            -72 -24 -128
            96 0 52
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
      BSTART.SFU TDEQUANT, S8
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
