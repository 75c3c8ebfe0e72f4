id: PTO-AVS-BLOCK-SORT-SCHEMA-001
summary: "PROGRAM: TSORT widths, TMRGSORT lengths"
instruction: PROGRAM
origin: avs fill, with the model's results
given:
  tiles:
    T#1: FP16 | 10 18 28 16 11 4 36 28 31 21 12 25 12 13 5 24 3 6 38 38 34 30 0 30 33 6 16 34 25 16 16 16 24 37 29 34 12 38 3 15 35 0 14 33 37 8 7 34 31 5 11 19 10 17 20 12 36 29 10 13 5 10 1 22 22 14 16 20 28 24
run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect:
  tiles:
    U#1: FP16 | 38 38 36 34 34 33 31 30 30 28 28 25 25 24 21 18 16*5 13 12 12 11 10 6 6 5 4 3 0 38 37 37 36 35 34 34 33 31 29 29 24 22 20 19 17 15 14 13 12 12 11 10 10 10 8 7 5 5 3 1 0 28 24 22 20 16 14
    M#1: U32 | 18 19 6 20 27 24 8 21 23 2 7 11 28 15 9 1 3 26 29 30 31 13 10 12 4 0 17 25 14 5 16 22 5 1 12 24 8 3 15 11 16 2 25 0 31 22 19 21 7 10 27 4 23 18 20 26 29 13 14 17 28 6 30 9 4 5 0 3 2 1
cases:
- rule: LB0 is the width of a group, which is 64 at most and 32 by default
  given: {a0: 1}
  cases:
  - name: TSORT, a width of 64
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 64, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        U#1: FP16 | 38 38 38 37 37 36 36 35 34*4 33 33 31 31 30 30 29 29 28 28 25 25 24 24 22 21 20 19 18 17 16*5 15 14 13 13 12*4 11 11 10*4 8 7 6 6 5 5 5 4 3 3 1 0 0 28 24 22 20 16 14
        M#1: U32 | 18 19 37 33 44 6 56 40 20 27 35 47 24 43 8 48 21 23 34 57 2 7 11 28 15 32 63 9 54 51 1 53 3 26 29 30 31 39 42 13 59 10 12 36 55 4 50 0 52 58 61 45 46 17 25 14 49 60 5 16 38 62 22 41 4 5 0 3 2 1
  - name: TSORT, no LB0
    tags: [default-dimensions]
    run: BSTART.SFU TSORT, FP16; B.IOR a0; B.IOT T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
  - name: TSORT, LB0 of zero
    tags: [default-dimensions]
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
  - name: TSORT, a width of 65
    breaks: sort-group-within-limit
    run: BSTART.SFU TSORT, FP16; C.B.DIMI 65, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<256B>; B.IOT mask=1111, <last>, ->M<512B>; BSTOP
    expect: {fault: TileLegality}
- rule: The result is one row of both streams, in the next power of two of columns
  cases:
  - name: TMRGSORT, 1 and 1
    given: {tiles: {T#1: FP16 | 73, U#1: FP16 | 21}}
    expect: {tiles: {M#1: FP16 | 21 73}}
  - name: TMRGSORT, 4 and 1
    given: {tiles: {T#1: FP16 | 5 24 70 96, U#1: FP16 | 14}}
    expect: {tiles: {M#1: FP16 | 5 14 24 70 96}}
  - name: TMRGSORT, 40 and 30
    given:
      tiles:
        T#1: FP16 | 1 5 9 14 15 17 18 19 20 21 25 26 27 30 32 34 35 38 41 44 47 50 51 53 58 63 66 67 68 71 72 73 74 77 81 82 84 85 90 98
        U#1: FP16 | 4 10 11 12 14 16 19 21 23 24 34 35 36 38 40 42 43 52 54 57 59 62 70 72 74 79 87 89 90 94
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP16 | 1 4 5 9 10 11 12 14 14 15 16 17 18 19 19 20 21 21 23 24 25 26 27 30 32 34 34 35 35 36 38 38 40 41 42 43 44 47 50 51 52 53 54 57 58 59 62 63 66 67 68 70 71 72 72 73 74 74 77 79 81 82 84 85 87 89 90 90 94 98
