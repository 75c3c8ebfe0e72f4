id: PTO-AVS-TILE-TSCATTER-STAGE2-DECODED-001
summary: "TSCATTER: the types of its indices; indices past the valid rows"
instruction: TSCATTER
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Indices are integers of 16 bits or more, whatever the values' type
  run: |
    BSTART.SFU TSCATTER, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: S64 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [19 -32, -46 -47]}
        U#1: {dtype: S64, shape: [8, 2], rows: [0 2, 1 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [19 0, -46 -47, 0 -32], pad: 0}
  - name: S32 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [12 -9, -34 -8]}
        U#1: {dtype: S32, shape: [16, 2], rows: [0 2, 2 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [12 0, 0 -8, -34 -9], pad: 0}
  - name: S16 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-23 24, -59 25]}
        U#1: {dtype: S16, shape: [32, 2], rows: [1 2, 2 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [0 0, -23 25, -59 24], pad: 0}
  - name: U64 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-26 6, -33 12]}
        U#1: {dtype: U64, shape: [8, 2], rows: [1 2, 2 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [0 0, -26 12, -33 6], pad: 0}
  - name: U32 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [22 17, -55 45]}
        U#1: {dtype: U32, shape: [16, 2], rows: [2 2, 1 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [0 0, -55 45, 22 17], pad: 0}
  - name: U16 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-38 -46, 54 -43]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 2 1]}
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [-38 0, 0 -43, 54 -46], pad: 0}
- rule: Indices have no other type
  run: |
    BSTART.SFU TSCATTER, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: U8 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [21 56, -32 33]}
        U#1: {dtype: U8, shape: [64, 2], rows: [1 2, 2 1]}
  - name: S8 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [43 -16, 44 -39]}
        U#1: {dtype: S8, shape: [64, 2], rows: [1 2, 0 1]}
  - name: FP16 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [33 -5, -11 28]}
        U#1: {dtype: FP16, shape: [32, 2], rows: [6e-8 1e-7, 1e-7 6e-8]}
  - name: FP32 indices
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-47 -46, -39 -57]}
        U#1: {dtype: FP32, shape: [16, 2], rows: [0 3e-45, 1e-45 1e-45]}
- rule: An index, at its full width, is one of the valid rows
  run: |
    BSTART.SFU TSCATTER, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: the first row past the valid ones
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [4 11, -18 58]}
        U#1: {dtype: U16, shape: [32, 2], rows: [0 2, 1 3]}
  - name: row 1 in the low byte
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [8 -42, 26 20]}
        U#1: {dtype: S16, shape: [32, 2], rows: [2 2, 1 257]}
  - name: row 1 in the low 16 bits
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-35 -9, -32 -7]}
        U#1: {dtype: U32, shape: [16, 2], rows: [1 2, 0 65537]}
  - name: row 1 in the low 32 bits
    given:
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [51 19, -5 31]}
        U#1: {dtype: U64, shape: [8, 2], rows: [1 2, 2 0x0000000100000001]}
