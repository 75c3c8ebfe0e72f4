id: PTO-AVS-TILE-TSELS-PACKED-001
summary: "TSELS: the order of a predicate's bits"
instruction: TSELS
origin: avs fill, with the model's results
rule: A predicate's bit number is row * physical columns + column, lowest bit first
cases:
- name: 3 by 11 in 16 columns
  given:
    a0: 0xfff1
    tiles:
      T#1:
        dtype: PRED
        shape: [4, 16]
        rows: |
          0 1*4 0 1 1 1 0 0
          0 1 0*4 1 0 0 0 1
          0 1 1 0 1 1 0 1 1 1 0
      U#1:
        dtype: S16
        rows: |
          -24 -23 51 54 -11 59 -48 29 -27 -18 -8
          38 -21 13 -53 36 49 -46 -25 45 -26 -2
          52 -55 -35 17 19 12 10 14 -39 3 56
  run: |
    BSTART.VEC TSELS, S16
    C.B.DIMI 11, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          -15 -23 51 54 -11 -15 -48 29 -27 -15 -15
          -15 -21 -15*4 -46 -15 -15 -15 -2
          -15 -55 -35 -15 19 12 -15 14 -39 3 -15
- name: 5 by 3 in 4 columns
  given:
    a0: 0xffdb
    tiles:
      T#1:
        dtype: PRED
        shape: [16, 4]
        rows: |
          0 0 0
          1 1 0
          0 0 1
          1 1 0
          0 1 1
      U#1:
        dtype: S16
        rows: |
          -18 -14 -58
          -7 -38 52
          27 30 -49
          -57 -34 -51
          8 33 24
  run: |
    BSTART.VEC TSELS, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          -37 -37 -37
          -7 -38 -37
          -37 -37 -49
          -57 -34 -37
          -37 33 24
- name: 9 by 1 in 1 columns
  given:
    a0: 0xffc7
    tiles:
      T#1:
        dtype: PRED
        shape: [64, 1]
        rows: |
          1
          1
          0
          1
          0
          0
          1
          1
          0
      U#1:
        dtype: S16
        rows: |
          8
          -54
          -6
          -24
          -33
          17
          59
          -21
          -43
  run: |
    BSTART.VEC TSELS, S16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 9, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          8
          -54
          -57
          -24
          -57
          -57
          59
          -21
          -57
- name: 2 by 5 in 32 columns
  given:
    a0: 0xffe3
    tiles:
      T#1:
        dtype: PRED
        shape: [2, 32]
        rows: |
          1 0 0 1 0
          1 1 1 0 0
      U#1:
        dtype: S16
        shape: [2, 32]
        rows: |
          -32 -34 7 -35 18
          -28 -22 12 13 37
  run: |
    BSTART.VEC TSELS, S16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOR a0
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        shape: [2, 32]
        rows: |
          -32 -29 -29 -35 -29
          -28 -22 12 -29 -29
