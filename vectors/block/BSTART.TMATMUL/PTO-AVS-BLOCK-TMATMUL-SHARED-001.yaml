id: PTO-AVS-BLOCK-TMATMUL-SHARED-001
summary: "BSTART.TMATMUL: shared inputs"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
given:
  tiles:
    S1: {dtype: U8, rows: [32], initialized: 1111, published: true}
run: |
  BSTART.TMATMUL U8
  B.FPATR
  C.B.DIMI 2, ->LB0
  C.B.DIMI 4, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOS S1, mask=1111
  B.IOT U#1, mask=1111, <last>, ->M<256B>
  BSTOP
cases:
- name: any Shared registers
  given:
    tiles:
      S168:
        dtype: U8
        initialized: 1111
        published: true
        rows: |
          35 11
          43 40
      S215:
        dtype: U8
        initialized: 1111
        published: true
        rows: |
          6 59 40 22
          51 23 38 11
      S1: none
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 2, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOS S168, mask=1111
    B.IOS S215, mask=1111
    B.IOT mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          771 2318 1818 891
          2298 3457 3240 1386
- name: more valid rows than are read
  given:
    tiles:
      U#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          51 42
          49 5
      S1:
        dtype: U8
        initialized: 1111
        published: true
        rows: |
          36 34 29 43
          32 55 23 19
          36 34 29 43
          32 55 23 19
  expect:
    tiles:
      M#1:
        dtype: U32
        shape: [16, 4]
        layout: CUBE_M16
        rows: |
          3180 4044 2445 2991
          1924 1941 1536 2202
- name: three Shared inputs
  breaks: shared-input-count
  given:
    tiles:
      S0:
        dtype: U8
        initialized: 1111
        published: true
        rows: |
          36 34 29 43
          32 55 23 19
      S1:
        dtype: U8
        initialized: 1111
        published: true
        rows: |
          35 11
          43 40
      S2:
        dtype: U8
        initialized: 1111
        published: true
        rows: |
          6 59 40 22
          51 23 38 11
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 2, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOS S1, mask=1111
    B.IOS S2, mask=1111
    B.IOS S0, mask=1111
    B.IOT mask=1111, <last>, ->U<256B>
    BSTOP
  expect: {fault: TileLegality}
- name: a Shared input unpublished
  breaks: shared-input-published
  given:
    tiles:
      U#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          51 42
          49 5
      S1:
        dtype: U8
        initialized: 1111
        published: false
        rows: |
          36 34 29 43
          32 55 23 19
  expect: {fault: TileLegality}
- name: a Shared input of three PEs
  breaks: shared-input-published
  given:
    tiles:
      U#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          51 42
          49 5
      S1:
        dtype: U8
        pe_mask: 1110
        initialized: 1110
        published: true
        rows: |
          36 34 29 43
          32 55 23 19
  expect: {fault: TileLegality}
- name: a Shared input of another type
  breaks: shared-source-type
  given:
    tiles:
      U#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          51 42
          49 5
      S1:
        dtype: HiF8
        initialized: 1111
        published: true
        rows: |
          6 5 0.8125 11
          4 0.46875 3.75 2.75
  expect: {fault: TileLegality}
- name: a Shared input with a smaller valid region
  breaks: shared-source-region
  given:
    tiles:
      U#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          51 42
          49 5
      S1: {dtype: U8, shape: [32, 4], rows: [36], initialized: 1111, published: true}
  expect: {fault: TileLegality}
- name: a Shared input by columns
  breaks: shared-source-layout
  given:
    tiles:
      U#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          51 42
          49 5
      S1:
        dtype: U8
        layout: ColumnMajor
        initialized: 1111
        published: true
        rows: |
          36 34 29 43
          32 55 23 19
  expect: {fault: TileLegality}
- name: a narrower mask in B.IOS
  breaks: shared-input-mask
  given:
    tiles:
      U#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          51 42
          49 5
      S1:
        dtype: U8
        initialized: 1111
        published: true
        rows: |
          36 34 29 43
          32 55 23 19
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 2, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOS S1, mask=1100
    B.IOT U#1, mask=1111, <last>, ->M<256B>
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
          51 42
          49 5
      S1:
        dtype: U8
        initialized: 1111
        published: true
        rows: |
          36 34 29 43
          32 55 23 19
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 2, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOS S1, mask=1111
    B.IOT U#1, mask=1100, <last>, ->M<256B>
    BSTOP
  expect: {fault: TileLegality}
- name: TransA beside a Shared B
  breaks: transposed-left-shared
  given:
    tiles:
      U#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          51 42
          49 5
      S1:
        dtype: U8
        initialized: 1111
        published: true
        rows: |
          36 34 29 43
          32 55 23 19
  run: |
    BSTART.TMATMUL U8
    B.FPATR TransA
    C.B.DIMI 2, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOS S1, mask=1111
    B.IOT U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect: {fault: TileLegality}
- name: S1 is wider
  breaks: shared-source-shape
  given:
    tiles:
      S1: {dtype: U8, shape: [64, 2], rows: [32], initialized: 1111, published: true}
      S2: {dtype: U8, rows: [50], initialized: 1111, published: true}
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOS S1, mask=1111
    B.IOS S2, mask=1111
    B.IOT mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: S1 is unallocated
  breaks: shared-input-allocated
  given:
    tiles:
      S2: {dtype: U8, rows: [50], initialized: 1111, published: true}
      S1: none
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOS S1, mask=1111
    B.IOS S2, mask=1111
    B.IOT mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: S1 is a destination
  breaks: no-shared-result
  given:
    tiles:
      S2: {dtype: U8, rows: [50], initialized: 1111, published: true}
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOS mask=1111, ->S1<128B>
    B.IOS S2, mask=1111
    B.IOT mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: S2 is wider
  breaks: shared-source-shape
  given:
    tiles:
      S2: {dtype: U8, shape: [64, 2], rows: [50], initialized: 1111, published: true}
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOS S1, mask=1111
    B.IOS S2, mask=1111
    B.IOT mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: S2 is unallocated
  breaks: shared-input-allocated
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOS S1, mask=1111
    B.IOS S2, mask=1111
    B.IOT mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: S2 is a destination
  breaks: no-shared-result
  given:
    tiles:
      S2: {dtype: U8, rows: [50], initialized: 1111, published: true}
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOS S1, mask=1111
    B.IOS mask=1111, ->S2<128B>
    B.IOT mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
