id: PTO-AVS-ARCH-TESTTILEREGISTERMAPPING-STATE-TRANSITION-001
summary: "B.IOT: source names"
instruction: B.IOT
origin: avs fill, with the model's results
rule: A source field names any of the 64 tile registers
cases:
- name: form 1, T#1 and M#16
  given:
    tiles:
      T#1:
        dtype: PRED
        shape: [16, 4]
        rows: |
          1 1 1
          0 0 0
      M#1: {dtype: U8, shape: [16, 8], rows: [32]}
      M#2: {dtype: U8, shape: [16, 8], rows: [33]}
      M#3: {dtype: U8, shape: [16, 8], rows: [34]}
      M#4: {dtype: U8, shape: [16, 8], rows: [35]}
      M#5: {dtype: U8, shape: [16, 8], rows: [36]}
      M#6: {dtype: U8, shape: [16, 8], rows: [37]}
      M#7: {dtype: U8, shape: [16, 8], rows: [38]}
      M#8: {dtype: U8, shape: [16, 8], rows: [39]}
      M#9: {dtype: U8, shape: [16, 8], rows: [40]}
      M#10: {dtype: U8, shape: [16, 8], rows: [41]}
      M#11: {dtype: U8, shape: [16, 8], rows: [42]}
      M#12: {dtype: U8, shape: [16, 8], rows: [43]}
      M#13: {dtype: U8, shape: [16, 8], rows: [44]}
      M#14: {dtype: U8, shape: [16, 8], rows: [45]}
      M#15: {dtype: U8, shape: [16, 8], rows: [46]}
      M#16:
        dtype: S16
        rows: |
          19 46 5
          -16 -27 42
      N#1:
        dtype: S16
        rows: |
          50 -25 10
          18 8 -20
  run: |
    BSTART.VEC TSEL, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, M#16, mask=1111
    B.IOT N#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          19 46 5
          18 8 -20
- name: form 1, N#4 and U#13
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          15 18 -20
          -2 -8 59
      U#1: {dtype: U8, shape: [16, 8], rows: [16]}
      U#2: {dtype: U8, shape: [16, 8], rows: [17]}
      U#3: {dtype: U8, shape: [16, 8], rows: [18]}
      U#4: {dtype: U8, shape: [16, 8], rows: [19]}
      U#5: {dtype: U8, shape: [16, 8], rows: [20]}
      U#6: {dtype: U8, shape: [16, 8], rows: [21]}
      U#7: {dtype: U8, shape: [16, 8], rows: [22]}
      U#8: {dtype: U8, shape: [16, 8], rows: [23]}
      U#9: {dtype: U8, shape: [16, 8], rows: [24]}
      U#10: {dtype: U8, shape: [16, 8], rows: [25]}
      U#11: {dtype: U8, shape: [16, 8], rows: [26]}
      U#12: {dtype: U8, shape: [16, 8], rows: [27]}
      U#13:
        dtype: S16
        rows: |
          -54 13 48
          20 40 26
      N#1: {dtype: U8, shape: [16, 8], rows: [48]}
      N#2: {dtype: U8, shape: [16, 8], rows: [49]}
      N#3: {dtype: U8, shape: [16, 8], rows: [50]}
      N#4:
        dtype: PRED
        shape: [16, 4]
        rows: |
          0 1 0
          1 1 0
  run: |
    BSTART.VEC TSEL, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT N#4, U#13, mask=1111
    B.IOT T#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          15 13 -20
          20 40 59
- name: form 2, M#7 and T#10
  given:
    tiles:
      T#1: {dtype: U8, shape: [16, 8], rows: [0]}
      T#2: {dtype: U8, shape: [16, 8], rows: [1]}
      T#3: {dtype: U8, shape: [16, 8], rows: [2]}
      T#4: {dtype: U8, shape: [16, 8], rows: [3]}
      T#5: {dtype: U8, shape: [16, 8], rows: [4]}
      T#6: {dtype: U8, shape: [16, 8], rows: [5]}
      T#7: {dtype: U8, shape: [16, 8], rows: [6]}
      T#8: {dtype: U8, shape: [16, 8], rows: [7]}
      T#9: {dtype: U8, shape: [16, 8], rows: [8]}
      T#10:
        dtype: S16
        rows: |
          9 45 20
          23 -13 47
      M#1: {dtype: U8, shape: [16, 8], rows: [32]}
      M#2: {dtype: U8, shape: [16, 8], rows: [33]}
      M#3: {dtype: U8, shape: [16, 8], rows: [34]}
      M#4: {dtype: U8, shape: [16, 8], rows: [35]}
      M#5: {dtype: U8, shape: [16, 8], rows: [36]}
      M#6: {dtype: U8, shape: [16, 8], rows: [37]}
      M#7:
        dtype: S16
        rows: |
          16 -11 -47
          43 59 57
  run: |
    BSTART.VEC TSUB, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT M#7, T#10, mask=1111, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: S16
        rows: |
          7 -56 -67
          20 72 10
- name: form 3, U#10
  given:
    a0: 0x406
    a1: 8
    memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
    tiles:
      U#1: {dtype: U8, shape: [16, 8], rows: [16]}
      U#2: {dtype: U8, shape: [16, 8], rows: [17]}
      U#3: {dtype: U8, shape: [16, 8], rows: [18]}
      U#4: {dtype: U8, shape: [16, 8], rows: [19]}
      U#5: {dtype: U8, shape: [16, 8], rows: [20]}
      U#6: {dtype: U8, shape: [16, 8], rows: [21]}
      U#7: {dtype: U8, shape: [16, 8], rows: [22]}
      U#8: {dtype: U8, shape: [16, 8], rows: [23]}
      U#9: {dtype: U8, shape: [16, 8], rows: [24]}
      U#10:
        dtype: S16
        rows: |
          48 -46 -4
          -54 5 20
  run: |
    BSTART.TSTORE S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0, a1
    B.IOT U#10, mask=1111, <last>
    BSTOP
  expect: {memory: {0x406: 3000d2fffcffa5a5 caff05001400}}
- name: form 4, T#13
  given:
    tiles:
      T#1: {dtype: U8, shape: [16, 8], rows: [0]}
      T#2: {dtype: U8, shape: [16, 8], rows: [1]}
      T#3: {dtype: U8, shape: [16, 8], rows: [2]}
      T#4: {dtype: U8, shape: [16, 8], rows: [3]}
      T#5: {dtype: U8, shape: [16, 8], rows: [4]}
      T#6: {dtype: U8, shape: [16, 8], rows: [5]}
      T#7: {dtype: U8, shape: [16, 8], rows: [6]}
      T#8: {dtype: U8, shape: [16, 8], rows: [7]}
      T#9: {dtype: U8, shape: [16, 8], rows: [8]}
      T#10: {dtype: U8, shape: [16, 8], rows: [9]}
      T#11: {dtype: U8, shape: [16, 8], rows: [10]}
      T#12: {dtype: U8, shape: [16, 8], rows: [11]}
      T#13:
        dtype: S16
        rows: |
          38 -49 -10
          -57 -22 -11
  run: |
    BSTART.VEC TNOT, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#13, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          -39 48 9
          56 21 10
