id: PTO-AVS-TILE-TCMP-PACKED-001
summary: "TCMP: packed bits"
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
          -55 -16 -54 -28 -3 -45 -14 -55 -16 -54 -28
          57 -35 -7 -27 4 38 20 57 -35 -7 -27
          -52 -37 -2 10 43 34 -47 -52 -37 -2 10
      U#1:
        dtype: S16
        rows: |
          -27 6 23 7 30 -49 -22 -27 6 23 7
          59 44 20 56 25 46 41 59 44 20 56
          33 18 48 -14 -15 11 -35 33 18 48 -14
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Zero, LE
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
          1*5 0 0 1*4
          1*11
          1 1 1 0 0 0 1*4 0
- name: 5 by 3 in 4 columns
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -45 -41 -21
          -6 -56 24
          34 -54 2
          44 55 -29
          59 57 20
      U#1:
        dtype: S16
        rows: |
          24 -33 -8
          -58 -49 -31
          -27 10 39
          -12 15 -2
          35 30 16
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Zero, GT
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
          0 0 0
          1 0 1
          1 0 0
          1 1 0
          1 1 1
- name: 9 by 1 in 1 columns
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -8
          -51
          -27
          -38
          -15
          -8
          -51
          -27
          -38
      U#1:
        dtype: S16
        rows: |
          -12
          -21
          -10
          -50
          17
          -12
          -21
          -10
          -50
  run: |
    BSTART.VEC TCMP, S16
    B.DATR Zero, GT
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
          1
          0
          0
          1
          0
          1
          0
          0
          1
- name: 2 by 5 in 32 columns
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [2, 32]
        rows: |
          29 -54 27 41 52
          -50 20 -44 12 -8
      U#1:
        dtype: S16
        shape: [2, 32]
        rows: |
          45 26 37 21 -33
          11 -2 -14 -15 -9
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
          1 1 1 0 0
          1 0 1 0 0
