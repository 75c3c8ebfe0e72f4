id: PTO-AVS-TILE-TGATHER-STAGE2-DECODED-001
summary: "TGATHER: the types of its indices; indices past the valid rows"
instruction: TGATHER
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Indices are integers of 16 bits or more, whatever the values' type
  run: |
    BSTART.SFU TGATHER, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: S64 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-26 58, 20 25, 54 16]}
        U#1: {dtype: S64, shape: [8, 2], rows: [0 2, 1 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [-26 16, 20 25]}
  - name: S32 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-51 4, 40 -6, 29 -3]}
        U#1: {dtype: S32, shape: [16, 2], rows: [0 2, 2 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [-51 -3, 29 -6]}
  - name: S16 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-25 -30, -13 21, -57 19]}
        U#1: {dtype: S16, shape: [32, 2], rows: [1 2, 0 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [-13 19, -25 21]}
  - name: U64 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-40 33, 50 -26, 43 -28]}
        U#1: {dtype: U64, shape: [8, 2], rows: [0 2, 2 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [-40 -28, 43 -26]}
  - name: U32 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [51 39, -34 55, -9 13]}
        U#1: {dtype: U32, shape: [16, 2], rows: [1 2, 2 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [-34 13, -9 55]}
  - name: U16 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-23 -13, -22 -52, 24 -46]}
        U#1: {dtype: U16, shape: [32, 2], rows: [2 2, 0 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [24 -46, -23 -52]}
- rule: Indices have no other type
  run: |
    BSTART.SFU TGATHER, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: U8 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-47 46, -28 11, -7 -16]}
        U#1: {dtype: U8, shape: [64, 2], rows: [2 2, 1 1]}
  - name: S8 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-50 9, -31 -56, -44 54]}
        U#1: {dtype: S8, shape: [64, 2], rows: [2 2, 1 1]}
  - name: FP16 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-16 -43, 33 52, 35 -50]}
        U#1: {dtype: FP16, shape: [32, 2], rows: [1e-7 1e-7, 6e-8 6e-8]}
  - name: FP32 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-31 -11, -49 39, -41 -21]}
        U#1: {dtype: FP32, shape: [16, 2], rows: [0 3e-45, 3e-45 1e-45]}
- rule: An index, at its full width, is one of the valid rows
  run: |
    BSTART.SFU TGATHER, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: the first row past the valid ones
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [22 -23, 26 -54, -35 -38]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 2 3]}
  - name: row 1 in the low byte
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-17 -53, 42 25, -22 -47]}
        U#1: {dtype: S16, shape: [32, 2], rows: [0 2, 2 257]}
  - name: row 1 in the low 16 bits
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-17 28, -48 46, 7 14]}
        U#1: {dtype: U32, shape: [16, 2], rows: [0 2, 1 65537]}
  - name: row 1 in the low 32 bits
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [19 38, 2 -21, -32 17]}
        U#1: {dtype: U64, shape: [8, 2], rows: [0 2, 1 0x0000000100000001]}
