id: PTO-AVS-TILE-TCMP-BUNDLE-001
summary: "TCMP: shapes"
instruction: TCMP
origin: avs fill, with the model's results
rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
cases:
- name: one element, in TF32
  given:
    tiles:
      T#1: {dtype: TF32, pe_mask: 0100, rows: [2.5]}
      U#1: {dtype: TF32, pe_mask: 0100, rows: [1.75]}
  run: |
    BSTART.VEC TCMP, TF32
    B.DATR Max, GT
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [32, 1], pe_mask: 0100, rows: [1], pad: 1}
- name: one row, in S32
  given:
    tiles:
      T#1: {dtype: S32, rows: [49 3 -26 -42 34 -17]}
      U#1: {dtype: S32, rows: [-40 29 39 -58 -27 22]}
  run: |
    BSTART.VEC TCMP, S32
    B.DATR Min, GT
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [4, 8], rows: [1 0 0 1 1 0], pad: 0}
- name: past 16 columns, in HF32
  given:
    tiles:
      T#1:
        dtype: HF32
        shape: [2, 32]
        pe_mask: 0010
        valid: [2, 19]
        repeat: true
        rows: |
          3 -0.75 2.5 -1.5 0.5 1.25 -2
          3 -0.75 1.5 -2 -1.25 -0.5 1.75
      U#1:
        dtype: HF32
        shape: [2, 32]
        pe_mask: 0010
        valid: [2, 19]
        repeat: true
        rows: |
          3 -1.5 -1.25 2 -2.5 -0.5 2.5
          -3 -1.5 1.75 3.5 1.75 3.5 0.75
  run: |
    BSTART.VEC TCMP, HF32
    B.DATR Null, LE
    C.B.DIMI 19, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [2, 32]
        pe_mask: 0010
        valid: [2, 19]
        repeat: true
        rows: |
          1 0 0 1 0 0 1
          0 0 1*4 0
- name: past 32 columns, in FP32
  given:
    tiles:
      T#1:
        dtype: FP32
        shape: [2, 64]
        pe_mask: 1100
        valid: [2, 33]
        repeat: true
        rows: |
          -1.75 1.25 0.5 1.25 3.5 -0.75 0.75
          3 -0.5 -1.5 -1.75 2 -1.5 -3.5
      U#1:
        dtype: FP32
        shape: [2, 64]
        pe_mask: 1100
        valid: [2, 33]
        repeat: true
        rows: |
          1.5 -1.75 -2.5 -2 3 -3.5 -3.5
          -3 2.5 0.75 -0.75 1.25 1.25 -1.75
  run: |
    BSTART.VEC TCMP, FP32
    B.DATR Zero, GE
    C.B.DIMI 33, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 64, ->LB2
    B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [2, 64]
        pe_mask: 1100
        valid: [2, 33]
        repeat: true
        pad: 0
        rows: |
          0 1*6
          1 0 0 0 1 0 0
- name: past 128 columns, in U32
  given:
    tiles:
      T#1: {dtype: U32, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [35 23 44 16 18 43 8]}
      U#1: {dtype: U32, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [17 45 56 18 24 3 44]}
  run: |
    BSTART.VEC TCMP, U32
    B.DATR Min, GE
    C.B.DIMI 131, ->LB0
    C.B.DIMI 1, ->LB1
    B.DIM zero, 0x100, ->LB2
    B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [1 0*4 1 0], pad: 0}
- name: past 16 rows, in TF32
  given:
    tiles:
      T#1:
        dtype: TF32
        shape: [32, 2]
        pe_mask: 0001
        valid: [19, 2]
        repeat: true
        rows: |
          0.75 2
          -2 -1.25
          -2.5 -3.5
          -1.25 1.75
          -0.5 1.5
      U#1:
        dtype: TF32
        shape: [32, 2]
        pe_mask: 0001
        valid: [19, 2]
        repeat: true
        rows: |
          1.5 -3
          2 2
          -2.5 -0.75
          0.75 -1.75
          0.5 3.5
  run: |
    BSTART.VEC TCMP, TF32
    B.DATR Zero, GT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 19, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [32, 2]
        pe_mask: 0001
        valid: [19, 2]
        repeat: true
        pad: 0
        rows: |
          0 1
          0 0
          0 0
          0 1
          0 0
- name: past 128 rows, in U32
  given:
    tiles:
      T#1:
        dtype: U32
        shape: [256, 1]
        pe_mask: 1000
        valid: [131, 1]
        repeat: true
        rows: |
          36
          16
          35
          58
          45
      U#1:
        dtype: U32
        shape: [256, 1]
        pe_mask: 1000
        valid: [131, 1]
        repeat: true
        rows: |
          58
          37
          23
          51
          49
  run: |
    BSTART.VEC TCMP, U32
    B.DATR Null, LE
    C.B.DIMI 1, ->LB0
    C.B.DIMI 131, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [256, 1]
        pe_mask: 1000
        valid: [131, 1]
        repeat: true
        rows: |
          1
          1
          0
          0
          1
- name: no padding, in FP32
  given:
    tiles:
      T#1:
        dtype: FP32
        pe_mask: 1110
        rows: |
          -1.75 -3.5 -1.5 1.75
          -0.5 0.75 -1.25 3.5
          1.25 -0.5 -0.75 2.5
          2 -1.5 -3 2.5
          -3 -2 3 2
          -1.75 -3.5 -1.5 1.75
          -0.5 0.75 -1.25 3.5
          1.25 -0.5 -0.75 2.5
      U#1:
        dtype: FP32
        pe_mask: 1110
        rows: |
          0.5 3.5 -1.5 -1.5
          -3 -2.5 -0.5 3
          0.5 -1.75 -0.75 1.25
          2 -2.5 3 -1.75
          -3.5 1.25 -1.5 1.25
          0.5 3.5 -1.5 -1.5
          -3 -2.5 -0.5 3
          0.5 -1.75 -0.75 1.25
  run: |
    BSTART.VEC TCMP, FP32
    B.DATR Max, GT
    C.B.DIMI 4, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [8, 4]
        pe_mask: 1110
        rows: |
          0 0 0 1
          1 1 0 1
          1 1 0 1
          0 1 0 1
          1 0 1 1
          0 0 0 1
          1 1 0 1
          1 1 0 1
- name: one element, in FP64
  given:
    tiles:
      T#1: {dtype: FP64, pe_mask: 0010, rows: [-3.5]}
      U#1: {dtype: FP64, pe_mask: 0010, rows: [-0.75]}
  run: |
    BSTART.VEC TCMP, FP64
    B.DATR Min, GT
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [16, 1], pe_mask: 0010, rows: [0], pad: 0}
- name: past 8 columns, in U64
  given:
    tiles:
      T#1:
        dtype: U64
        shape: [4, 16]
        pe_mask: 1100
        rows: |
          27 30 53 48 19 36 58 27 30
          16 35 34 52 3 28 23 16 35
          13 20 37 29 10 45 7 13 20
      U#1:
        dtype: U64
        shape: [4, 16]
        pe_mask: 1100
        rows: |
          21 40 26 44 5 41 56 21 40
          20 54 34 9 49 22 7 20 54
          13 17 35 28 55 14 57 13 17
  run: |
    BSTART.VEC TCMP, U64
    B.DATR Max, LT
    C.B.DIMI 9, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [4, 16]
        pe_mask: 1100
        pad: 1
        rows: |
          0 1 0 0 0 1 0 0 1
          1 1 0 0 1 0 0 1 1
          0*4 1 0 1 0 0
- name: past 16 columns, in S64
  given:
    tiles:
      T#1:
        dtype: S64
        shape: [2, 32]
        pe_mask: 0001
        valid: [2, 19]
        repeat: true
        rows: |
          6 55 18 21 -13 -31 2
          32 48 -33 -46 -25 16 59
      U#1:
        dtype: S64
        shape: [2, 32]
        pe_mask: 0001
        valid: [2, 19]
        repeat: true
        rows: |
          -59 16 6 12 42 32 5
          18 51 27 -4 -9 -37 22
  run: |
    BSTART.VEC TCMP, S64
    B.DATR Zero, GE
    C.B.DIMI 19, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [2, 32]
        pe_mask: 0001
        valid: [2, 19]
        repeat: true
        pad: 0
        rows: |
          1*4 0 0 0
          1 0*4 1 1
- name: past 32 columns, in FP64
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [2, 64]
        pe_mask: 1000
        valid: [2, 33]
        repeat: true
        rows: |
          -1.75 1.25 -3.5 -1.5 1.5 -3.5 3
          -1.25 -2 -2.5 1.75 -3 -2 -0.5
      U#1:
        dtype: FP64
        shape: [2, 64]
        pe_mask: 1000
        valid: [2, 33]
        repeat: true
        rows: |
          -1.5 -1.75 -2.5 -3.5 2.5 1.5 0.5
          2 3 -2 1.25 1.75 -0.75 0.5
  run: |
    BSTART.VEC TCMP, FP64
    B.DATR Null, GE
    C.B.DIMI 33, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 64, ->LB2
    B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [2, 64]
        pe_mask: 1000
        valid: [2, 33]
        repeat: true
        rows: |
          0 1 0 1 0 0 1
          0 0 0 1 0 0 0
- name: past 128 columns, in S64
  given:
    tiles:
      T#1: {dtype: S64, shape: [1, 256], valid: [1, 131], repeat: true, rows: [2 18 23 -5 39 -54 -56]}
      U#1: {dtype: S64, shape: [1, 256], valid: [1, 131], repeat: true, rows: [-19 -18 50 -27 -13 54 -40]}
  run: |
    BSTART.VEC TCMP, S64
    B.DATR Null, GT
    C.B.DIMI 131, ->LB0
    C.B.DIMI 1, ->LB1
    B.DIM zero, 0x100, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [1, 256], valid: [1, 131], repeat: true, rows: [1 1 0 1 1 0 0]}
- name: past 16 rows, in U64
  given:
    tiles:
      T#1:
        dtype: U64
        shape: [32, 2]
        pe_mask: 0100
        valid: [19, 2]
        repeat: true
        rows: |
          56 11
          37 53
          13 30
          19 25
          10 29
      U#1:
        dtype: U64
        shape: [32, 2]
        pe_mask: 0100
        valid: [19, 2]
        repeat: true
        rows: |
          52 14
          13 59
          44 15
          32 23
          19 2
  run: |
    BSTART.VEC TCMP, U64
    B.DATR Min, LT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 19, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [32, 2]
        pe_mask: 0100
        valid: [19, 2]
        repeat: true
        pad: 0
        rows: |
          0 1
          0 1
          1 0
          1 0
          1 0
- name: past 128 rows, in FP64
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [256, 1]
        pe_mask: 1100
        valid: [131, 1]
        repeat: true
        rows: |
          -1.5
          -2
          1.75
          1.25
          -0.5
      U#1:
        dtype: FP64
        shape: [256, 1]
        pe_mask: 1100
        valid: [131, 1]
        repeat: true
        rows: |
          2.5
          -2
          -1.5
          -1.25
          3
  run: |
    BSTART.VEC TCMP, FP64
    B.DATR Zero, GT
    C.B.DIMI 1, ->LB0
    C.B.DIMI 131, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [256, 1]
        pe_mask: 1100
        valid: [131, 1]
        repeat: true
        pad: 0
        rows: |
          0
          0
          1
          1
          0
- name: no padding, in U64
  given:
    tiles:
      T#1:
        dtype: U64
        pe_mask: 0010
        rows: |
          8 34 45 41
          59 20 39 52
          51 18 46 5
          35 49 43 14
      U#1:
        dtype: U64
        pe_mask: 0010
        rows: |
          10 59 50 14
          46 15 7 18
          31 35 49 24
          58 26 33 16
  run: |
    BSTART.VEC TCMP, U64
    B.DATR Zero, GT
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [4, 4]
        pe_mask: 0010
        rows: |
          0 0 0 1
          1*4
          1 0 0 0
          0 1 1 0
- name: one column, in S8
  given:
    tiles:
      T#1:
        dtype: S8
        pe_mask: 1110
        rows: |
          -6
          16
          3
          -22
          -43
          -6
      U#1:
        dtype: S8
        pe_mask: 1110
        rows: |
          16
          49
          17
          10
          -54
          16
  run: |
    BSTART.VEC TCMP, S8
    B.DATR Max, GT
    C.B.DIMI 1, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [128, 1]
        pe_mask: 1110
        pad: 1
        rows: |
          0
          0
          0
          0
          1
          0
- name: past 8 columns, in E5M2
  given:
    tiles:
      T#1:
        dtype: E5M2
        pe_mask: 0100
        rows: |
          -2.5 -0.5 -1.25 -0.75 -1.75 2 1.25 -2.5 -0.5
          1.25 3.5 -3.5 -1.75 0.75 -0.5 0.5 1.25 3.5
          -1.75 3 3.5 1.5 2.5 -2 -1.5 -1.75 3
      U#1:
        dtype: E5M2
        pe_mask: 0100
        rows: |
          -3 -1.75 -1.5 -0.5 -0.75 3.5 2 -3 -1.75
          -3.5 -3 -0.5 1.75 -0.75 -2.5 2 -3.5 -3
          -3.5 1.25 0.75 1.25 0.5 -1.75 -2.5 -3.5 1.25
  run: |
    BSTART.VEC TCMP, E5M2
    B.DATR Null, LE
    C.B.DIMI 9, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [8, 16]
        pe_mask: 0100
        rows: |
          0 0 0 1*4 0 0
          0 0 1 1 0 0 1 0 0
          0*5 1 0 0 0
- name: past 32 columns, in E4M3
  given:
    tiles:
      T#1:
        dtype: E4M3
        valid: [2, 33]
        repeat: true
        rows: |
          1.75 1.25 -2.5 0.75 -2 -3 1.5
          -1.75 2.5 3.5 1.5 -3 3.5 -2
      U#1:
        dtype: E4M3
        valid: [2, 33]
        repeat: true
        rows: |
          -1.5 -3.5 -0.5 2 2 3.5 3
          -0.5 0.75 1.75 -1.75 -0.75 2.5 -3
  run: |
    BSTART.VEC TCMP, E4M3
    B.DATR Max, GT
    C.B.DIMI 33, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 64, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [2, 64]
        valid: [2, 33]
        repeat: true
        pad: 1
        rows: |
          1 1 0*5
          0 1 1 1 0 1 1
- name: past 64 columns, in U8
  given:
    tiles:
      T#1: {dtype: U8, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [31 33 55 13 32 46 6]}
      U#1: {dtype: U8, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [39 52 44 45 50 54 58]}
  run: |
    BSTART.VEC TCMP, U8
    B.DATR Min, LE
    C.B.DIMI 67, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 128, ->LB2
    B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [1 1 0 1*4], pad: 0}
- name: past 128 columns, in S8
  given:
    tiles:
      T#1:
        dtype: S8
        shape: [2, 256]
        pe_mask: 1000
        valid: [2, 131]
        repeat: true
        rows: |
          -8 -44 31 32 37 -17 -48
          20 26 -52 -13 50 49 33
      U#1:
        dtype: S8
        shape: [2, 256]
        pe_mask: 1000
        valid: [2, 131]
        repeat: true
        rows: |
          21 57 -29 -42 5 -34 58
          -50 12 23 17 -48 32 -10
  run: |
    BSTART.VEC TCMP, S8
    B.DATR Zero, LE
    C.B.DIMI 131, ->LB0
    C.B.DIMI 2, ->LB1
    B.DIM zero, 0x100, ->LB2
    B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [2, 256]
        pe_mask: 1000
        valid: [2, 131]
        repeat: true
        pad: 0
        rows: |
          1 1 0*4 1
          0 0 1 1 0 0 0
- name: past 128 rows, in U8
  given:
    tiles:
      T#1:
        dtype: U8
        shape: [256, 2]
        pe_mask: 0100
        valid: [131, 2]
        repeat: true
        rows: |
          26 45
          11 58
          15 47
          56 57
          16 37
      U#1:
        dtype: U8
        shape: [256, 2]
        pe_mask: 0100
        valid: [131, 2]
        repeat: true
        rows: |
          9 23
          11 15
          30 5
          21 25
          34 51
  run: |
    BSTART.VEC TCMP, U8
    B.DATR Max, LT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 131, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [256, 2]
        pe_mask: 0100
        valid: [131, 2]
        repeat: true
        pad: 1
        rows: |
          0 0
          0 0
          1 0
          0 0
          1 1
- name: an odd shape in wide rows, in E5M2
  given:
    tiles:
      T#1:
        dtype: E5M2
        shape: [4, 32]
        pe_mask: 1000
        rows: |
          -3 1.5 0.5 -0.75 -2
          1.75 1.25 -3.5 0.5 2.5
          -0.75 -3.5 -1.75 -3 2
      U#1:
        dtype: E5M2
        shape: [4, 32]
        pe_mask: 1000
        rows: |
          0.5 -3.5 -2.5 -1.25 2
          3 0.75 -0.5 3 -2
          -1.5 2.5 -1.75 -0.75 1.75
  run: |
    BSTART.VEC TCMP, E5M2
    B.DATR Min, GT
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [4, 32]
        pe_mask: 1000
        pad: 0
        rows: |
          0 1 1 1 0
          0 1 0 0 1
          1 0 0 0 1
- name: no padding, in E4M3
  given:
    tiles:
      T#1:
        dtype: E4M3
        pe_mask: 1100
        valid: [32, 4]
        repeat: true
        rows: |
          0.5 2 1.25 -0.5
          -2 3.5 -0.5 -1.75
          2 -0.75 -2.5 1.75
          -1.75 -1.25 3 -1.5
          1.5 0.75 -2.5 1.25
      U#1:
        dtype: E4M3
        pe_mask: 1100
        valid: [32, 4]
        repeat: true
        rows: |
          -3 1.75 2.5 -2
          2 -0.5 -3.5 1.75
          3 -1.25 -2.5 2
          -3.5 -1.75 1.25 0.5
          1.5 -1.25 -0.5 -2.5
  run: |
    BSTART.VEC TCMP, E4M3
    B.DATR Null, GT
    C.B.DIMI 4, ->LB0
    C.B.DIMI 32, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [32, 4]
        pe_mask: 1100
        valid: [32, 4]
        repeat: true
        rows: |
          1 1 0 1
          0 1 1 0
          0 1 0 0
          1 1 1 0
          0 1 0 1
- name: one row, in BF16
  given:
    tiles:
      T#1: {dtype: BF16, pe_mask: 0010, rows: [2 -3.5 2.5 -0.5 -1.25 0.75]}
      U#1: {dtype: BF16, pe_mask: 0010, rows: [-2 3.5 3 0.75 -2.5 -0.5]}
  run: |
    BSTART.VEC TCMP, BF16
    B.DATR Zero, GT
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [8, 8], pe_mask: 0010, rows: [1 0 0 0 1 1], pad: 0}
- name: one column, in U16
  given:
    tiles:
      T#1:
        dtype: U16
        pe_mask: 0001
        rows: |
          18
          38
          44
          2
          11
          18
      U#1:
        dtype: U16
        pe_mask: 0001
        rows: |
          53
          54
          59
          56
          48
          53
  run: |
    BSTART.VEC TCMP, U16
    B.DATR Min, LT
    C.B.DIMI 1, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [64, 1]
        pe_mask: 0001
        pad: 0
        rows: |
          1
          1
          1
          1
          1
          1
- name: past 32 columns, in FP16
  given:
    tiles:
      T#1:
        dtype: FP16
        shape: [2, 64]
        pe_mask: 1110
        valid: [2, 33]
        repeat: true
        rows: |
          -0.75 -1.5 2.5 1.25 -0.75 1.75 -1.25
          2 2.5 1.5 -3.5 2 -0.5 1.75
      U#1:
        dtype: FP16
        shape: [2, 64]
        pe_mask: 1110
        valid: [2, 33]
        repeat: true
        rows: |
          -3.5 -3 2 -2 0.5 1.75 -0.75
          -1.5 -0.75 0.5 -3 1.5 -1.25 -2.5
  run: |
    BSTART.VEC TCMP, FP16
    B.DATR Min, LT
    C.B.DIMI 33, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 64, ->LB2
    B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [2, 64]
        pe_mask: 1110
        valid: [2, 33]
        repeat: true
        pad: 0
        rows: |
          0*4 1 0 1
          0 0 0 1 0 0 0
- name: past 64 columns, in S16
  given:
    tiles:
      T#1: {dtype: S16, shape: [1, 128], valid: [1, 67], repeat: true, rows: [35 47 -7 -30 -55 32 3]}
      U#1: {dtype: S16, shape: [1, 128], valid: [1, 67], repeat: true, rows: [8 33 5 -30 20 19 13]}
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Max, LT
    C.B.DIMI 67, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 128, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: PRED, shape: [1, 128], valid: [1, 67], repeat: true, rows: [0 0 1 0 1 0 1], pad: 1}
- name: past 128 columns, in U16
  given:
    tiles:
      T#1:
        dtype: U16
        shape: [2, 256]
        pe_mask: 1100
        valid: [2, 131]
        repeat: true
        rows: |
          37 29 50 55 58 11 39
          30 33 41 57 53 27 5
      U#1:
        dtype: U16
        shape: [2, 256]
        pe_mask: 1100
        valid: [2, 131]
        repeat: true
        rows: |
          37 17 27 50 35 19 40
          38 58 49 34 47 23 45
  run: |
    BSTART.VEC TCMP, U16
    B.DATR Max, GE
    C.B.DIMI 131, ->LB0
    C.B.DIMI 2, ->LB1
    B.DIM zero, 0x100, ->LB2
    B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [2, 256]
        pe_mask: 1100
        valid: [2, 131]
        repeat: true
        pad: 1
        rows: |
          1*5 0 0
          0 0 0 1 1 1 0
- name: past 128 rows, in FP16
  given:
    tiles:
      T#1:
        dtype: FP16
        shape: [256, 2]
        pe_mask: 0001
        valid: [131, 2]
        repeat: true
        rows: |
          1.5 -2.5
          1.75 -0.75
          -1.25 2
          2.5 2
          -3 3.5
      U#1:
        dtype: FP16
        shape: [256, 2]
        pe_mask: 0001
        valid: [131, 2]
        repeat: true
        rows: |
          3.5 -0.5
          -1.25 -0.75
          1.5 -0.75
          -1.5 -1.75
          3 3
  run: |
    BSTART.VEC TCMP, FP16
    B.DATR Null, GT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 131, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [256, 2]
        pe_mask: 0001
        valid: [131, 2]
        repeat: true
        rows: |
          0 0
          1 0
          0 1
          1 1
          0 1
- name: an odd shape in wide rows, in BF16
  given:
    tiles:
      T#1:
        dtype: BF16
        shape: [4, 32]
        pe_mask: 1110
        rows: |
          1.5 1.75 1.25 0.75 1.75
          -0.5 -3 0.5 1.25 -2
          3.5 2.5 2 -2.5 -1.5
      U#1:
        dtype: BF16
        shape: [4, 32]
        pe_mask: 1110
        rows: |
          -3 0.75 -0.75 1.5 0.5
          3.5 -1.5 1.75 1.75 3
          2 -2.5 -3.5 0.5 -2
  run: |
    BSTART.VEC TCMP, BF16
    B.DATR Null, LT
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [4, 32]
        pe_mask: 1110
        rows: |
          0 0 0 1 0
          1*5
          0 0 0 1 0
- name: no padding, in S16
  given:
    tiles:
      T#1:
        dtype: S16
        pe_mask: 1000
        valid: [16, 4]
        repeat: true
        rows: |
          15 13 -42 -5
          -48 -20 -24 50
          -8 -52 40 51
          23 -10 -27 45
          7 -32 -17 6
      U#1:
        dtype: S16
        pe_mask: 1000
        valid: [16, 4]
        repeat: true
        rows: |
          3 42 12 -32
          -25 14 18 9
          48 -19 -43 38
          20 -52 -21 -40
          2 -6 -50 4
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Min, GT
    C.B.DIMI 4, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [16, 4]
        pe_mask: 1000
        valid: [16, 4]
        repeat: true
        rows: |
          1 0 0 1
          0 0 0 1
          0 0 1 1
          1 1 0 1
          1 0 1 1
