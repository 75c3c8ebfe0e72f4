id: PTO-AVS-TILE-TSORT-BUNDLE-001
summary: "TSORT: the width of a group"
instruction: TSORT
origin: avs fill, with the model's results
given:
  a0: 1
  tiles:
    T#1: {dtype: FP16, shape: [1, 128], rows: [19 29 22 27 33 31 21 37 39 35 0 34 36 15 36 26 17 5 36 29 37 22 7 18 39 30 34 23 25 38 8 22 38 19 29 26 6 15 33 3 32 8 37 24 11 11 32 1 4 13 26 37 36 10 26 15 20 31 25 2 26 39 28 6 30 10 20 9 34 16]}
cases:
- rule: LB0 is the width of a group, and both results have the source's shape
  cases:
  - name: 64
    run: |
      BSTART.SFU TSORT, FP16
      C.B.DIMI 64, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<256B>
      B.IOT mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [1, 128], rows: [39 39 39 38 38 37*4 36*4 35 34 34 33 33 32 32 31 31 30 29 29 29 28 27 26*5 25 25 24 23 22 22 22 21 20 19 19 18 17 15 15 15 13 11 11 10 8 8 7 6 6 5 4 3 2 1 0 34 30 20 16 10 9]}
        M#1: {dtype: U32, shape: [1, 128], rows: [8 24 61 29 32 7 20 42 51 12 14 18 52 9 11 26 4 38 40 46 5 57 25 1 19 34 62 3 15 35 50 54 60 28 58 43 27 2 21 31 6 56 0 33 23 16 13 37 55 49 44 45 53 30 41 22 36 63 17 48 39 59 47 10 4 0 2 5 1 3]}
- rule: A width that is zero or left out is 32
  tags: [default-dimensions]
  expect:
    tiles:
      U#1: {dtype: FP16, shape: [1, 128], rows: [39 39 38 37 37 36 36 36 35 34 34 33 31 30 29 29 27 26 25 23 22 22 22 21 19 18 17 15 8 7 5 0 39 38 37 37 36 33 32 32 31 29 28 26*4 25 24 20 19 15 15 13 11 11 10 8 6 6 4 3 2 1 34 30 20 16 10 9]}
      M#1: {dtype: U32, shape: [1, 128], rows: [8 24 29 7 20 12 14 18 9 11 26 4 5 25 1 19 3 15 28 27 2 21 31 6 0 23 16 13 30 22 17 10 29 0 10 19 20 6 8 14 25 2 30 3 18 22 28 26 11 24 1 5 23 17 12 13 21 9 4 31 16 7 27 15 4 0 2 5 1 3]}
  cases:
  - name: no LB0
    run: |
      BSTART.SFU TSORT, FP16
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<256B>
      B.IOT mask=1111, <last>, ->M<512B>
      BSTOP
  - name: LB0 of zero
    run: |
      BSTART.SFU TSORT, FP16
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<256B>
      B.IOT mask=1111, <last>, ->M<512B>
      BSTOP
- rule: A group has 64 elements at most, and LB0 is the only dimension
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          1 3 2
          5 4 6
  expect: {fault: TileLegality}
  cases:
  - name: 65
    breaks: sort-group-within-limit
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 65, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1
    breaks: sort-only-lb0
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2
    breaks: sort-only-lb0
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
