id: PTO-AVS-TILE-VEC-SFU-INDEX-CORNERS-BOUND-004
summary: "PROGRAM: TGATHER index range, TSORT widths, TEXTRACT window"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {tiles: {T#1: U8 | 30}}
run: BSTART.SFU TGATHER, U8; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: An index, at its full width, is one of the valid rows
  breaks: index-in-range
  cases:
  - name: TGATHER, the first row past the valid ones, in S64
    given: {tiles: {T#1: U8 | 3 19 | 24 13 | 30 48, U#1: S64 | 2 0 | 1 3}}
    run: BSTART.SFU TGATHER, U8; C.B.DIMI 2, 2, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: TGATHER, bit 13
    given: {tiles: {U#1: U64 | 8192}}
  - name: TGATHER, bit 38
    given: {tiles: {U#1: U64 | 0x0000004000000000}}
- rule: LB0 is the width of a group, which is 64 at most and 32 by default
  given:
    a0: 1
    tiles:
      T#1: FP16 | 23 12 17 29 5 34 14 6 30 6 14 29 20 6 14 10 25 25 8 33 3 1 33 20 7 10 13 7 21 25 25 14 30 28 24 1 24 29 37 1 21 2 32 23 19 38 1 2 17 38 35 6 23 23 6 32 7 10 26 5 21 12 39 2 35 16 36 9 22 31
  cases:
  - name: TSORT, a width of 64
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 64, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        U#1: FP16 | 39 38 38 37 35 34 33 33 32 32 30 30 29 29 29 28 26 25*4 24 24 23*4 21 21 21 20 20 19 17 17 14*4 13 12 12 10 10 10 8 7 7 7 6*5 5 5 3 2 2 2 1*4 36 35 31 22 16 9
        M#1: U32 | 62 45 49 38 50 5 19 22 42 55 8 32 3 11 37 33 58 16 17 29 30 34 36 0 43 52 53 28 40 60 12 23 44 2 48 6 10 14 31 26 1 61 15 25 57 18 24 27 56 7 9 13 51 54 4 59 20 41 47 63 21 35 39 46 2 0 5 4 1 3
  - name: TSORT, LB0 of zero
    tags: [default-dimensions]
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        U#1: FP16 | 34 33 33 30 29 29 25*4 23 21 20 20 17 14*4 13 12 10 10 8 7 7 6 6 6 5 3 1 39 38 38 37 35 32 32 30 29 28 26 24 24 23 23 23 21 21 19 17 12 10 7 6 6 5 2 2 2 1 1 1 36 35 31 22 16 9
        M#1: U32 | 5 19 22 8 3 11 16 17 29 30 0 28 12 23 2 6 10 14 31 26 1 15 25 18 24 27 7 9 13 4 20 21 30 13 17 6 18 10 23 0 5 1 26 2 4 11 20 21 8 28 12 16 29 25 24 19 22 27 9 15 31 3 7 14 2 0 5 4 1 3
- rule: LB0 is the first row and the number of columns, and LB1 the reverse
  tags: [version-specific]
  cases:
  - name: TEXTRACT, at the far corner
    given:
      tiles:
        T#1: U8
         | 22 27 52 58 48
         | 33 16 3 18 34
         | 49 15 44 38 51
         | 30 53 55 59 56
         | 39 41 29 14 42
    run: BSTART.SFU TEXTRACT, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 55 59 56 | 29 14 42}}
