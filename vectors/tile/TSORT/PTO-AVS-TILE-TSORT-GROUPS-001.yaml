id: PTO-AVS-TILE-TSORT-GROUPS-001
summary: "TSORT: groups"
instruction: TSORT
origin: avs fill, with the model's results
rule: Each group of each row is sorted alone, and an index counts from its group's start
cases:
- name: a group of three and a trailing one
  given: {tiles: {T#1: FP32 | 3 1 2 5 4}}
  run: BSTART.SFU TSORT, FP32; C.B.DIMI 3, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | 1 2 3 4 5, M#1: U32 | 1 2 0 1 0}}
- name: groups of 1
  given: {tiles: {T#1: FP32 | 29 11 22 8 | 4 35 30 19}}
  run: BSTART.SFU TSORT, FP32; C.B.DIMI 1, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | 29 11 22 8 | 4 35 30 19, M#1: U32 valid=2x4 repeat | 0}}
- name: groups of 2
  given: {a0: 1, tiles: {T#1: FP32 | 18 5 14 0 18 | 39 24 10 24 10}}
  run: BSTART.SFU TSORT, FP32; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | 18 5 14 0 18 | 39 24 24 10 10, M#1: U32 | 0 1 0 1 0 | 0 1 1 0 0}}
- name: groups of 3
  given: {tiles: {T#1: FP16 | 6 28 34 15 3 20 | 12 23 19 21 6 15}}
  run: BSTART.SFU TSORT, FP16; C.B.DIMI 3, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  expect: {tiles: {U#1: FP16 | 6 28 34 3 15 20 | 12 19 23 6 15 21, M#1: U32 shape=8x8 | 0 1 2 1 0 2 | 0 2 1 1 2 0}}
- name: groups of 4
  given: {a0: 1, tiles: {T#1: FP16 | 30 33 7 25 4 9 17 | 11 28 0 21 24 3 38}}
  run: BSTART.SFU TSORT, FP16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  expect: {tiles: {U#1: FP16 | 33 30 25 7 17 9 4 | 28 21 11 0 38 24 3, M#1: U32 shape=8x8 | 1 0 3 2 2 1 0 | 1 3 0 2 2 0 1}}
- name: groups of 5
  given: {tiles: {T#1: FP32 | 17 37 4 24 29 33 33 35 | 24 0 22 6 32 13 18 24}}
  run: BSTART.SFU TSORT, FP32; C.B.DIMI 5, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | 4 17 24 29 37 33 33 35 | 0 6 22 24 32 13 18 24, M#1: U32 | 2 0 3 4 1 0 1 2 | 1 3 2 0 4 0 1 2}}
- name: groups of 8
  given:
    a0: 1
    tiles:
      T#1: FP32
       | 24 38 13 26 33 19 35 33 26 35 21
       | 3 15 25 15 31 36 10 0 23 28 22
  run: BSTART.SFU TSORT, FP32; C.B.DIMI 8, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      U#1: FP32
       | 38 35 33 33 26 24 19 13 35 26 21
       | 36 31 25 15 15 10 3 0 28 23 22
      M#1: U32 | 1 6 4 7 3 0 5 2 1 0 2 | 5 4 2 1 3 6 0 7 1 0 2
- name: groups of 16
  given:
    tiles:
      T#1: FP16
       | 39 11 18 14 1 26 19 34 28 0 24 3 18 36 26 25 37 26 35
       | 7 33 4 20 38 13 19 26 26 14 19 37 3 7 32 24 27 29 15
  run: BSTART.SFU TSORT, FP16; C.B.DIMI 16, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  expect:
    tiles:
      U#1: FP16
       | 0 1 3 11 14 18 18 19 24 25 26 26 28 34 36 39 26 35 37
       | 3 4 7 7 13 14 19 19 20 24 26 26 32 33 37 38 15 27 29
      M#1: U32
       | 9 4 11 1 3 2 12 6 10 15 5 14 8 7 13 0 1 2 0
       | 12 2 0 13 5 9 6 10 3 15 7 8 14 1 11 4 2 0 1
- name: groups of 17
  given:
    a0: 1
    tiles:
      T#1: FP16
       | 15 6 5 24 8 21 38 8 26 26 18 39 14 4 25 17 14 26 24 20
       | 5 2 13 18 12 11 10 4 9 15 6 20 30 28 7 10 39 26 6 38
  run: BSTART.SFU TSORT, FP16; C.B.DIMI 17, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  expect:
    tiles:
      U#1: FP16
       | 39 38 26 26 25 24 21 18 17 15 14 14 8 8 6 5 4 26 24 20
       | 39 30 28 20 18 15 13 12 11 10 10 9 7 6 5 4 2 38 26 6
      M#1: U32
       | 11 6 8 9 14 3 5 10 15 0 12 16 4 7 1 2 13 0 1 2
       | 16 12 13 11 3 9 2 4 5 6 15 8 14 10 0 7 1 2 0 1
- name: groups of 32
  given:
    tiles:
      T#1: FP32
       | 18 7 8 2 26 28 7 14 14 19 20 33 6 18 4 1 1 37 13 12 3 13 2 12 16 3 37 38 16 31 36 3 24 33 17
       | 31 33 5 33 4 21 17 5 28 27 25 6 9 19 32 35 17 36 30 0 27 6 26 16 9 8 33 20 9 2 31 6 9 27 11
  run: BSTART.SFU TSORT, FP32; C.B.DIMI 32, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<512B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
  expect:
    tiles:
      U#1: FP32
       | 1 1 2 2 3 3 3 4 6 7 7 8 12 12 13 13 14 14 16 16 18 18 19 20 26 28 31 33 36 37 37 38 17 24 33
       | 0 2 4 5 5 6 6 6 8 9 9 9 16 17 17 19 20 21 25 26 27 27 28 30 31 31 32 33 33 33 35 36 9 11 27
      M#1: U32
       | 15 16 3 22 20 25 31 14 12 1 6 2 19 23 18 21 7 8 24 28 0 13 9 10 4 5 29 11 30 17 26 27 2 0 1
       | 19 29 4 2 7 11 21 31 25 12 24 28 23 6 16 13 27 5 10 22 9 20 8 18 0 30 14 1 3 26 15 17 0 2 1
- name: groups of 33
  given:
    a0: 1
    tiles:
      T#1: FP32
       | 19 9 10 34 10 19 32 20 29 8 14 25 26 34 32 37 9 13 0 20 8 5 10 32 23 36 38 27 20 38 23 25 18 38 26 4
       | 39 29 19 15 27 1 23 10 5 11 36 12 23 38 36 5 35 1 6 28 5 31 0 12 12 23 25 25 8 12 23 16 4 15 39 7
  run: BSTART.SFU TSORT, FP32; C.B.DIMI 33, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<512B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
  expect:
    tiles:
      U#1: FP32
       | 38 38 37 36 34 34 32 32 32 29 27 26 25 25 23 23 20 20 20 19 19 18 14 13 10 10 10 9 9 8 8 5 0 38 26 4
       | 39 38 36 36 35 31 29 28 27 25 25 23*4 19 16 15 12*4 11 10 8 6 5 5 5 4 1 1 0 39 15 7
      M#1: U32
       | 26 29 15 25 3 13 6 14 23 8 27 12 11 31 24 30 7 19 28 0 5 32 10 17 2 4 22 1 16 9 20 21 18 0 1 2
       | 0 13 10 14 16 21 1 19 4 26 27 6 12 25 30 2 31 3 11 23 24 29 9 7 28 18 8 15 20 32 5 17 22 1 0 2
- name: groups of 63
  given:
    tiles:
      T#1: FP16
       | 16 38 38 17 33 16 34 33 0 30 34 35 23 16 30 37 10 32 3 9 6 14 1 27 7 8 38 9 0 6 31 34 20 35 14 28 6 16 3 38 24 20 0 28 35 21 24 10 34 32 31 2 30 1 9 39 24 2 7 1 16 3 33 30 4 36
       | 25 37 38 16 23 37 34 14 21 28 17 23 29 23 5 22 36 12 36 22 7 21 1 24 5 21 39 11 27 12 38 25 11 37 7 29 0 11 7 0 13 0 23 32 9 25 18 3 28 36 9 8 6 37 10 13 28 24 37 35 12 22 35 2 21 30
  run: BSTART.SFU TSORT, FP16; C.B.DIMI 63, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<512B>; B.IOT mask=1111, <last>, ->M<1KB>; BSTOP
  expect:
    tiles:
      U#1: FP16
       | 0 0 0 1 1 1 2 2 3 3 3 6 6 6 7 7 8 9 9 9 10 10 14 14 16*5 17 20 20 21 23 24 24 24 27 28 28 30 30 30 31 31 32 32 33 33 33 34*4 35 35 35 37 38*4 39 4 30 36
       | 0 0 0 1 3 5 5 6 7 7 7 8 9 9 10 11 11 11 12 12 12 13 13 14 16 17 18 21 21 21 22 22 22 23*4 24 24 25 25 25 27 28 28 28 29 29 32 34 35 35 36 36 36 37*5 38 38 39 2 21 30
      M#1: U32
       | 8 28 42 22 53 59 51 57 18 38 61 20 29 36 24 58 25 19 27 54 16 47 21 34 0 5 13 37 60 3 32 41 45 12 40 46 56 23 35 43 9 14 52 30 50 17 49 4 7 62 6 10 31 48 11 33 44 15 1 2 26 39 55 1 0 2
       | 36 39 41 22 47 14 24 52 20 34 38 51 44 50 54 27 32 37 17 29 60 40 55 7 3 10 46 8 21 25 15 19 61 4 11 13 42 23 57 0 31 45 28 9 48 56 12 35 43 6 59 62 16 18 49 1 5 33 53 58 2 30 26 0 1 2
