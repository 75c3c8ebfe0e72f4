id: PTO-AVS-TILE-TABS-CAPACITY-001
summary: "TABS: the destination's size; a full hand or core"
instruction: TABS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -43 27 35
        38 47 -57
run: |
  BSTART.VEC TABS, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: The destination holds its valid region, in a power of two of columns
  expect: {fault: TileAllocation}
  cases:
  - name: a destination too small
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            -36 11 18
            -56 42 16
    run: |
      BSTART.VEC TABS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: three physical columns
    breaks: destination-whole-rows
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -41 12 43
            -38 -18 13
    run: |
      BSTART.VEC TABS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: fewer physical columns than valid
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -2 58 5
            53 49 -59
    run: |
      BSTART.VEC TABS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A destination needs a free register in its hand
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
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
  cases:
  - name: just enough storage
    given: {tile_capacity: 1024}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            43 27 35
            38 47 57
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 896}
    expect: {fault: TileAllocation}
