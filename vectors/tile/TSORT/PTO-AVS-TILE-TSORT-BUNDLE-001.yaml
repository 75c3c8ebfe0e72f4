id: PTO-AVS-TILE-TSORT-BUNDLE-001
summary: "TSORT: widths"
instruction: TSORT
origin: avs fill, with the model's results
rule: LB0 is the width of a group, which is 64 at most and 32 by default
given:
  a0: 1
  tiles:
    T#1: FP16 | 15 0 21 18 28 19 0 39 38 3 10 27 35 26 17 12 36 9 5 32 22 22 23 35 2 2 1 20 20 36 38 3 27 35 17 23 5 8 32 3 35 20 4 4 1 16 7 39 15 18 39 6 11 11 10 33 20 23 21 13 11 1 26 6 14 11 8 29 38 4
expect:
  tiles:
    U#1: FP16 | 39 38 38 36 36 35 35 32 28 27 26 23 22 22 21 20 20 19 18 17 15 12 10 9 5 3 3 2 2 1 0 0 39 39 35 35 33 32 27 26 23 23 21 20 20 18 17 16 15 13 11 11 11 10 8 7 6 6 5 4 4 3 1 1 38 29 14 11 8 4
    M#1: U32 | 7 8 30 16 29 12 23 19 4 11 13 22 20 21 2 27 28 5 3 14 0 15 10 17 18 9 31 24 25 26 1 6 15 18 1 8 23 6 0 30 3 25 26 9 24 17 2 13 16 27 20 21 28 22 5 14 19 31 4 10 11 7 12 29 4 3 0 1 2 5
cases:
- name: a width of 64
  run: BSTART.SFU TSORT, FP16; C.B.DIMI 64, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
  expect:
    tiles:
      U#1: FP16 | 39 39 39 38 38 36 36 35*4 33 32 32 28 27 27 26 26 23 23 23 22 22 21 21 20*4 19 18 18 17 17 16 15 15 13 12 11 11 11 10 10 9 8 7 6 6 5 5 4 4 3 3 3 2 2 1 1 1 0 0 38 29 14 11 8 4
      M#1: U32 | 7 47 50 8 30 16 29 12 23 33 40 55 19 38 4 11 32 13 62 22 35 57 20 21 2 58 27 28 41 56 5 3 49 14 34 45 0 48 59 15 52 53 60 10 54 17 37 46 51 63 18 36 42 43 9 31 39 24 25 26 44 61 1 6 4 3 0 1 2 5
- name: no LB0
  tags: [default-dimensions]
  run: BSTART.SFU TSORT, FP16; B.IOR a0; B.IOT T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
- name: LB0 of zero
  tags: [default-dimensions]
  run: BSTART.SFU TSORT, FP16; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
- name: a width of 65
  breaks: sort-group-within-limit
  run: BSTART.SFU TSORT, FP16; C.B.DIMI 65, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
  expect: {fault: TileLegality}
