id: PTO-AVS-BLOCK-TMATMUL-DIM-001
summary: "BSTART.TMATMUL: product sizes"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
cases:
- name: a K of zero
  breaks: dimensions-nonzero
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [23]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [37]}
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 0, ->LB2
    B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: M of three, with B Shared
  breaks: shared-product-powers-of-two
  given:
    tiles:
      U#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          25
          52
          18
      S1: {dtype: U8, rows: [27], initialized: 1111, published: true}
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 3, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOS S1, mask=1111
    B.IOT U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: N of three, with B Shared
  breaks: shared-product-powers-of-two
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [8]}
      S1: {dtype: U8, rows: [31 14 2], initialized: 1111, published: true}
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOS S1, mask=1111
    B.IOT U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect: {fault: TileLegality}
- name: K of three, with B Shared
  breaks: shared-product-powers-of-two
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [16 7 49]}
      S1:
        dtype: U8
        initialized: 1111
        published: true
        rows: |
          12
          47
          24
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 3, ->LB2
    B.IOS S1, mask=1111
    B.IOT U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: 16 rows in M16
  given:
    tiles:
      U#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          51
          34
          17
          37
          35
          51
          34
          17
          37
          35
          51
          34
          17
          37
          35
          51
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [52]}
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 16, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: U32
        shape: [16, 2]
        layout: CUBE_M16
        rows: |
          2652
          1768
          884
          1924
          1820
          2652
          1768
          884
          1924
          1820
          2652
          1768
          884
          1924
          1820
          2652
- name: 32 rows of a Shared A
  given:
    tiles:
      S1:
        dtype: U8
        valid: [32, 1]
        repeat: true
        initialized: 1111
        published: true
        rows: |
          33
          45
          8
          11
          12
      S2: {dtype: U8, rows: [25], initialized: 1111, published: true}
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 32, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOS S1, mask=1111
    B.IOS S2, mask=1111
    B.IOT mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        shape: [32, 1]
        layout: CUBE_M32
        valid: [32, 1]
        repeat: true
        rows: |
          825
          1125
          200
          275
          300
- name: 64 rows
  breaks: result-layout
  given:
    tiles:
      S1:
        dtype: U8
        valid: [64, 1]
        repeat: true
        initialized: 1111
        published: true
        rows: |
          42
          8
          7
          41
          30
      S2: {dtype: U8, rows: [3], initialized: 1111, published: true}
  run: |
    BSTART.TMATMUL U8
    B.FPATR
    C.B.DIMI 64, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOS S1, mask=1111
    B.IOS S2, mask=1111
    B.IOT mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
