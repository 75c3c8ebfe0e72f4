id: PTO-AVS-ARCH-TESTTILEREGISTERMAPPING-STATE-TRANSITION-001
summary: "B.IOT: source names"
instruction: B.IOT
origin: avs fill, with the model's results
rule: A source field names any of the 64 tile registers
cases:
- name: form 1, T#1 and M#16
  given:
    tiles:
      T#1: PRED shape=16x4 | 1 1 1 | 0 0 0
      M#1: U8 shape=16x8 | 32
      M#2: U8 shape=16x8 | 33
      M#3: U8 shape=16x8 | 34
      M#4: U8 shape=16x8 | 35
      M#5: U8 shape=16x8 | 36
      M#6: U8 shape=16x8 | 37
      M#7: U8 shape=16x8 | 38
      M#8: U8 shape=16x8 | 39
      M#9: U8 shape=16x8 | 40
      M#10: U8 shape=16x8 | 41
      M#11: U8 shape=16x8 | 42
      M#12: U8 shape=16x8 | 43
      M#13: U8 shape=16x8 | 44
      M#14: U8 shape=16x8 | 45
      M#15: U8 shape=16x8 | 46
      M#16: S16 | 19 46 5 | -16 -27 42
      N#1: S16 | 50 -25 10 | 18 8 -20
  run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, M#16, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 19 46 5 | 18 8 -20}}
- name: form 1, N#4 and U#13
  given:
    tiles:
      T#1: S16 | 15 18 -20 | -2 -8 59
      U#1: U8 shape=16x8 | 16
      U#2: U8 shape=16x8 | 17
      U#3: U8 shape=16x8 | 18
      U#4: U8 shape=16x8 | 19
      U#5: U8 shape=16x8 | 20
      U#6: U8 shape=16x8 | 21
      U#7: U8 shape=16x8 | 22
      U#8: U8 shape=16x8 | 23
      U#9: U8 shape=16x8 | 24
      U#10: U8 shape=16x8 | 25
      U#11: U8 shape=16x8 | 26
      U#12: U8 shape=16x8 | 27
      U#13: S16 | -54 13 48 | 20 40 26
      N#1: U8 shape=16x8 | 48
      N#2: U8 shape=16x8 | 49
      N#3: U8 shape=16x8 | 50
      N#4: PRED shape=16x4 | 0 1 0 | 1 1 0
  run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT N#4, U#13, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 15 13 -20 | 20 40 59}}
- name: form 2, M#7 and T#10
  given:
    tiles:
      T#1: U8 shape=16x8 | 0
      T#2: U8 shape=16x8 | 1
      T#3: U8 shape=16x8 | 2
      T#4: U8 shape=16x8 | 3
      T#5: U8 shape=16x8 | 4
      T#6: U8 shape=16x8 | 5
      T#7: U8 shape=16x8 | 6
      T#8: U8 shape=16x8 | 7
      T#9: U8 shape=16x8 | 8
      T#10: S16 | 9 45 20 | 23 -13 47
      M#1: U8 shape=16x8 | 32
      M#2: U8 shape=16x8 | 33
      M#3: U8 shape=16x8 | 34
      M#4: U8 shape=16x8 | 35
      M#5: U8 shape=16x8 | 36
      M#6: U8 shape=16x8 | 37
      M#7: S16 | 16 -11 -47 | 43 59 57
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT M#7, T#10, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 | 7 -56 -67 | 20 72 10}}
- name: form 3, U#10
  given:
    a0: 0x406
    a1: 8
    memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
    tiles:
      U#1: U8 shape=16x8 | 16
      U#2: U8 shape=16x8 | 17
      U#3: U8 shape=16x8 | 18
      U#4: U8 shape=16x8 | 19
      U#5: U8 shape=16x8 | 20
      U#6: U8 shape=16x8 | 21
      U#7: U8 shape=16x8 | 22
      U#8: U8 shape=16x8 | 23
      U#9: U8 shape=16x8 | 24
      U#10: S16 | 48 -46 -4 | -54 5 20
  run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT U#10, mask=1111, <last>; BSTOP
  expect: {memory: {0x406: 3000d2fffcffa5a5 caff05001400}}
- name: form 4, T#13
  given:
    tiles:
      T#1: U8 shape=16x8 | 0
      T#2: U8 shape=16x8 | 1
      T#3: U8 shape=16x8 | 2
      T#4: U8 shape=16x8 | 3
      T#5: U8 shape=16x8 | 4
      T#6: U8 shape=16x8 | 5
      T#7: U8 shape=16x8 | 6
      T#8: U8 shape=16x8 | 7
      T#9: U8 shape=16x8 | 8
      T#10: U8 shape=16x8 | 9
      T#11: U8 shape=16x8 | 10
      T#12: U8 shape=16x8 | 11
      T#13: S16 | 38 -49 -10 | -57 -22 -11
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#13, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -39 48 9 | 56 21 10}}
