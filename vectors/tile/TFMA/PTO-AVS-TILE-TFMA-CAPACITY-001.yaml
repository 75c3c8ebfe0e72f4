id: PTO-AVS-TILE-TFMA-CAPACITY-001
summary: "TFMA: the destination's size; a full hand or core"
instruction: TFMA
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -4 -12 -25
        -57 15 26
    U#1:
      dtype: S16
      rows: |
        -51 59 -57
        -3 -52 24
    M#1:
      dtype: S16
      rows: |
        34 -59 -57
        -49 51 -56
run: |
  BSTART.VEC TFMA, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111
  B.IOT M#1, mask=1111, <last>, ->N<128B>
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
            28 -36 -31
            24 35 -38
        U#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            -2 -46 -13
            -50 -43 14
        M#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            30 51 17
            -15 13 9
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: three physical columns
    breaks: destination-whole-rows
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            10 30 -4
            -6 -38 -48
        U#1:
          dtype: S16
          rows: |
            20 6 45
            -59 -57 -4
        M#1:
          dtype: S16
          rows: |
            44 -2 -21
            -55 8 41
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: fewer physical columns than valid
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            43 17 11
            -57 -38 13
        U#1:
          dtype: S16
          rows: |
            -38 14 -44
            -41 27 17
        M#1:
          dtype: S16
          rows: |
            52 55 16
            -30 40 -12
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
- rule: A destination needs a free register in its hand
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      tiles:
        N#1: {dtype: U8, rows: [1]}
        N#2: {dtype: U8, rows: [1]}
        N#3: {dtype: U8, rows: [1]}
        N#4: {dtype: U8, rows: [1]}
        N#5: {dtype: U8, rows: [1]}
        N#6: {dtype: U8, rows: [1]}
        N#7: {dtype: U8, rows: [1]}
        N#8: {dtype: U8, rows: [1]}
        N#9: {dtype: U8, rows: [1]}
        N#10: {dtype: U8, rows: [1]}
        N#11: {dtype: U8, rows: [1]}
        N#12: {dtype: U8, rows: [1]}
        N#13: {dtype: U8, rows: [1]}
        N#14: {dtype: U8, rows: [1]}
        N#15: {dtype: U8, rows: [1]}
        N#16: {dtype: U8, rows: [1]}
    expect: {fault: TileAllocation}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [tile-capacity]
  cases:
  - name: just enough storage
    given: {tile_capacity: 2048}
    expect:
      tiles:
        N#1:
          dtype: S16
          rows: |
            238 -767 1368
            122 -729 568
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1920}
    expect: {fault: TileAllocation}
