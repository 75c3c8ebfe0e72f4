id: PTO-AVS-TILE-INDEXED-TYPES-001
summary: "PROGRAM: TGATHER index types, TSCATTER types"
instruction: PROGRAM
origin: avs fill, with the model's results
run: |
  BSTART.SFU TGATHER, U8
  C.B.DIMI 2, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: Indices are integers of 16 bits or more, whatever the values' type
  breaks: row-index-type
  expect: {fault: TileLegality}
  cases:
  - name: TGATHER, FP64 indices
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            27 45
            4 34
            46 14
        U#1:
          dtype: FP64
          rows: |
            1e-323 0
            5e-324 1e-323
  - name: TGATHER, HiF8 indices
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            14 56
            19 22
            59 6
        U#1:
          dtype: HiF8
          rows: |
            5e-7 0
            2e-7 5e-7
  - name: TGATHER, E8M0 indices
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            55 15
            58 13
            17 7
        U#1:
          dtype: E8M0
          rows: |
            2e-38 6e-39
            1e-38 2e-38
  - name: TGATHER, S8 indices
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            2 53
            20 13
            15 9
        U#1:
          dtype: S8
          rows: |
            2 0
            1 2
- rule: The operation takes just its own types
  cases:
  - name: TSCATTER, ordinary FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [3.5 -3]}
        U#1: {dtype: S32, rows: [0 1]}
    run: |
      BSTART.SFU TSCATTER, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          pad: 0
          rows: |
            3.5 0
            0 -3
  - name: TSCATTER, ordinary HiF8
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [-3.5 -2]}
        U#1: {dtype: S16, rows: [0 0]}
    run: |
      BSTART.SFU TSCATTER, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          pad: 0
          rows: |
            -3.5 -2
            0 0
  - name: TSCATTER, E1M2X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [-1.5 -0.75]}
        U#1: {dtype: S64, rows: [0 0]}
    run: |
      BSTART.SFU TSCATTER, E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: TSCATTER, ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [23 -8]}
        U#1: {dtype: S32, rows: [0 0]}
    run: |
      BSTART.SFU TSCATTER, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          pad: 0
          rows: |
            23 -8
            0 0
