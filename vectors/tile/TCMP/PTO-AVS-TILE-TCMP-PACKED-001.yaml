id: PTO-AVS-TILE-TCMP-PACKED-001
summary: "TCMP: the order of a predicate's bits"
instruction: TCMP
origin: avs fill, with the model's results
rule: A predicate's bit number is row * physical columns + column, lowest bit first
cases:
- name: 3 by 11 in 16 columns
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -28 -57 -14 53 -20 -18 -2 6 32 31 -21
          -8 55 -30 25 48 -22 39 10 -17 -13 -4
          9 -24 -51 -33 -54 7 45 23 59 5 -56
      U#1:
        dtype: S16
        rows: |
          -38 50 -23 54 51 5 -22 8 -52 -59 -53
          24 6 -34 3 -9 -10 -17 -33 -13 -15 37
          -27 -56 12 -35 31 44 -25 14 -49 57 11
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Zero, LT
    C.B.DIMI 11, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [4, 16]
        pad: 0
        rows: |
          0 1 0 1 1 1 0 1 0 0 0
          1 0*4 1 0 0 1 0 1
          0 0 1 0 1 1 0 0 0 1 1
- name: 5 by 3 in 4 columns
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          57 -55 9
          -5 -48 19
          21 42 -11
          -7 4 31
          40 59 -14
      U#1:
        dtype: S16
        rows: |
          14 3 29
          -16 -28 51
          -11 -43 -9
          -48 39 57
          -25 18 -30
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Zero, LT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [16, 4]
        pad: 0
        rows: |
          0 1 1
          0 1 1
          0 0 1
          0 1 1
          0 0 0
- name: 9 by 1 in 1 columns
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          24
          42
          11
          -59
          -44
          -57
          -23
          -16
          18
      U#1:
        dtype: S16
        rows: |
          -32
          -53
          39
          13
          -7
          31
          38
          -6
          15
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Zero, LT
    C.B.DIMI 1, ->LB0
    C.B.DIMI 9, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [64, 1]
        pad: 0
        rows: |
          0
          0
          1
          1
          1
          1
          1
          1
          0
- name: 2 by 5 in 32 columns
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [2, 32]
        rows: |
          38 -34 -27 -49 -13
          -43 32 -45 -24 -33
      U#1:
        dtype: S16
        shape: [2, 32]
        rows: |
          51 44 -10 -23 2
          33 -3 21 22 -41
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Zero, LT
    C.B.DIMI 5, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: PRED
        shape: [2, 32]
        pad: 0
        rows: |
          1*5
          1 0 1 1 0
