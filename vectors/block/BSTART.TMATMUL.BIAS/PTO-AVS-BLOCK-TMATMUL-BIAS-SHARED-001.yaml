id: PTO-AVS-BLOCK-TMATMUL-BIAS-SHARED-001
summary: "BSTART.TMATMUL.BIAS: shared inputs"
instruction: BSTART.TMATMUL.BIAS
origin: avs fill, with the model's results
rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
given:
  tiles:
    U#1:
      dtype: U8
      shape: [16, 8]
      layout: CUBE_M16
      rows: |
        50 26
        24 30
    S1: {dtype: U8, rows: [5], initialized: 1111, published: true}
run: |
  BSTART.TMATMUL.BIAS U8
  B.FPATR
  C.B.DIMI 2, ->LB0
  C.B.DIMI 4, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOS S1, mask=1111
  B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
  BSTOP
cases:
- name: any Shared registers
  given:
    tiles:
      U#1: {dtype: U32, rows: [59 44 10 24]}
      S60:
        dtype: U8
        initialized: 1111
        published: true
        rows: |
          36 30
          57 4
      S132:
        dtype: U8
        initialized: 1111
        published: true
        rows: |
          5 16 14 9
          15 10 12 20
      S1: none
  run: |
    BSTART.TMATMUL.BIAS U8
    B.FPATR
    C.B.DIMI 2, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOS S60, mask=1111
    B.IOS S132, mask=1111
    B.IOT U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          689 920 874 948
          404 996 856 617
- name: more valid rows than are read
  given:
    tiles:
      M#1: {dtype: U32, rows: [16 20 11 59]}
      S1:
        dtype: U8
        initialized: 1111
        published: true
        rows: |
          36 20 32 53
          41 50 55 31
          36 20 32 53
          41 50 55 31
  expect:
    tiles:
      N#1:
        dtype: U32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          2882 2320 3041 3515
          2110 2000 2429 2261
- name: three Shared inputs
  breaks: shared-input-count
  given:
    tiles:
      U#1: {dtype: U32, rows: [59 44 10 24]}
      S0:
        dtype: U8
        initialized: 1111
        published: true
        rows: |
          36 20 32 53
          41 50 55 31
      S1:
        dtype: U8
        initialized: 1111
        published: true
        rows: |
          36 30
          57 4
      S2:
        dtype: U8
        initialized: 1111
        published: true
        rows: |
          5 16 14 9
          15 10 12 20
  run: |
    BSTART.TMATMUL.BIAS U8
    B.FPATR
    C.B.DIMI 2, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOS S1, mask=1111
    B.IOS S2, mask=1111
    B.IOS S0, mask=1111
    B.IOT U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect: {fault: TileLegality}
- name: a Shared input unpublished
  breaks: shared-input-published
  given:
    tiles:
      M#1: {dtype: U32, rows: [16 20 11 59]}
      S1:
        dtype: U8
        initialized: 1111
        published: false
        rows: |
          36 20 32 53
          41 50 55 31
  expect: {fault: TileLegality}
- name: a Shared input of three PEs
  breaks: shared-input-published
  given:
    tiles:
      M#1: {dtype: U32, rows: [16 20 11 59]}
      S1:
        dtype: U8
        pe_mask: 1110
        initialized: 1110
        published: true
        rows: |
          36 20 32 53
          41 50 55 31
  expect: {fault: TileLegality}
- name: a Shared input of another type
  breaks: shared-source-type
  given:
    tiles:
      M#1: {dtype: U32, rows: [16 20 11 59]}
      S1:
        dtype: HiF8
        initialized: 1111
        published: true
        rows: |
          6 3 4 0.40625
          9 0.3125 0.46875 0.9375
  expect: {fault: TileLegality}
- name: a Shared input with a smaller valid region
  breaks: shared-source-region
  given:
    tiles:
      M#1: {dtype: U32, rows: [16 20 11 59]}
      S1: {dtype: U8, shape: [32, 4], rows: [36], initialized: 1111, published: true}
  expect: {fault: TileLegality}
- name: a Shared input by columns
  breaks: shared-source-layout
  given:
    tiles:
      M#1: {dtype: U32, rows: [16 20 11 59]}
      S1:
        dtype: U8
        layout: ColumnMajor
        initialized: 1111
        published: true
        rows: |
          36 20 32 53
          41 50 55 31
  expect: {fault: TileLegality}
- name: a narrower mask in B.IOS
  breaks: shared-input-mask
  given:
    tiles:
      M#1: {dtype: U32, rows: [16 20 11 59]}
      S1:
        dtype: U8
        initialized: 1111
        published: true
        rows: |
          36 20 32 53
          41 50 55 31
  run: |
    BSTART.TMATMUL.BIAS U8
    B.FPATR
    C.B.DIMI 2, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOS S1, mask=1100
    B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
    BSTOP
  expect: {fault: TileLegality}
- name: a wider mask in B.IOS
  breaks: shared-input-mask
  given:
    tiles:
      U#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_M16
        pe_mask: 1100
        rows: |
          50 26
          24 30
      M#1: {dtype: U32, pe_mask: 1100, rows: [16 20 11 59]}
      S1:
        dtype: U8
        initialized: 1111
        published: true
        rows: |
          36 20 32 53
          41 50 55 31
  run: |
    BSTART.TMATMUL.BIAS U8
    B.FPATR
    C.B.DIMI 2, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOS S1, mask=1111
    B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>
    BSTOP
  expect: {fault: TileLegality}
- name: TransA beside a Shared B
  breaks: transposed-left-shared
  given:
    tiles:
      M#1: {dtype: U32, rows: [16 20 11 59]}
      S1:
        dtype: U8
        initialized: 1111
        published: true
        rows: |
          36 20 32 53
          41 50 55 31
  run: |
    BSTART.TMATMUL.BIAS U8
    B.FPATR TransA
    C.B.DIMI 2, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOS S1, mask=1111
    B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
    BSTOP
  expect: {fault: TileLegality}
- name: S1 is wider
  breaks: shared-source-shape
  given:
    tiles:
      U#1: {dtype: U32, rows: [52]}
      S1: {dtype: U8, shape: [64, 2], rows: [5], initialized: 1111, published: true}
      S2: {dtype: U8, rows: [11], initialized: 1111, published: true}
  run: |
    BSTART.TMATMUL.BIAS U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOS S1, mask=1111
    B.IOS S2, mask=1111
    B.IOT U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: S1 is unallocated
  breaks: shared-input-allocated
  given:
    tiles:
      U#1: {dtype: U32, rows: [52]}
      S2: {dtype: U8, rows: [11], initialized: 1111, published: true}
      S1: none
  run: |
    BSTART.TMATMUL.BIAS U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOS S1, mask=1111
    B.IOS S2, mask=1111
    B.IOT U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: S1 is a destination
  breaks: no-shared-result
  given:
    tiles:
      U#1: {dtype: U32, rows: [52]}
      S2: {dtype: U8, rows: [11], initialized: 1111, published: true}
  run: |
    BSTART.TMATMUL.BIAS U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOS mask=1111, ->S1<128B>
    B.IOS S2, mask=1111
    B.IOT U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: S2 is wider
  breaks: shared-source-shape
  given:
    tiles:
      U#1: {dtype: U32, rows: [52]}
      S2: {dtype: U8, shape: [64, 2], rows: [11], initialized: 1111, published: true}
  run: |
    BSTART.TMATMUL.BIAS U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOS S1, mask=1111
    B.IOS S2, mask=1111
    B.IOT U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: S2 is unallocated
  breaks: shared-input-allocated
  given:
    tiles:
      U#1: {dtype: U32, rows: [52]}
  run: |
    BSTART.TMATMUL.BIAS U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOS S1, mask=1111
    B.IOS S2, mask=1111
    B.IOT U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: S2 is a destination
  breaks: no-shared-result
  given:
    tiles:
      U#1: {dtype: U32, rows: [52]}
      S2: {dtype: U8, rows: [11], initialized: 1111, published: true}
  run: |
    BSTART.TMATMUL.BIAS U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOS S1, mask=1111
    B.IOS mask=1111, ->S2<128B>
    B.IOT U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
