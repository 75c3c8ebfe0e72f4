id: PTO-AVS-TILE-TCMPS-PACKED-001
summary: "TCMPS: the order of a predicate's bits"
instruction: TCMPS
origin: avs fill, with the model's results
rule: A predicate's bit number is row * physical columns + column, lowest bit first
cases:
- name: 3 by 11 in 16 columns
  given:
    a0: 0xffcd
    tiles:
      T#1:
        dtype: S16
        rows: |
          -18 -22 43 4 -8 -36 -52 -5 49 -21 58
          48 37 -30 44 57 38 27 16 -59 55 11
          -56 -6 14 -29 23 15 -34 3 42 -31 32
  run: |
    BSTART.VEC TCMPS, S16
    B.DATR Zero, LT
    C.B.DIMI 11, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: PRED
        shape: [4, 16]
        pad: 0
        rows: |
          0*6 1 0*4
          0*8 1 0 0
          1 0*10
- name: 5 by 3 in 4 columns
  given:
    a0: 59
    tiles:
      T#1:
        dtype: S16
        rows: |
          51 -29 -49
          -27 37 -53
          -38 13 6
          8 -50 16
          21 -35 -10
  run: |
    BSTART.VEC TCMPS, S16
    B.DATR Zero, LT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: PRED
        shape: [16, 4]
        pad: 0
        rows: |
          1 1 1
          1 1 1
          1 1 1
          1 1 1
          1 1 1
- name: 9 by 1 in 1 columns
  given:
    a0: 32
    tiles:
      T#1:
        dtype: S16
        rows: |
          9
          -34
          56
          -58
          -44
          -21
          50
          -39
          35
  run: |
    BSTART.VEC TCMPS, S16
    B.DATR Zero, LT
    C.B.DIMI 1, ->LB0
    C.B.DIMI 9, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: PRED
        shape: [64, 1]
        pad: 0
        rows: |
          1
          1
          0
          1
          1
          1
          0
          1
          0
- name: 2 by 5 in 32 columns
  given:
    a0: 17
    tiles:
      T#1:
        dtype: S16
        shape: [2, 32]
        rows: |
          -21 -6 8 14 -40
          -28 -24 -12 -54 -19
  run: |
    BSTART.VEC TCMPS, S16
    B.DATR Zero, LT
    C.B.DIMI 5, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: PRED
        shape: [2, 32]
        pad: 0
        rows: |
          1*5
          1*5
