id: PTO-AVS-TILE-TMRGSORT-BUNDLE-001
summary: "TMRGSORT: the shape of its result"
instruction: TMRGSORT
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP32, rows: [4 2]}
    U#1: {dtype: FP32, rows: [5 3 1]}
run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
cases:
- rule: The result is one row of both streams, in the next power of two of columns
  cases:
  - name: 1 and 1
    given:
      tiles:
        T#1: {dtype: FP16, pe_mask: 1000, rows: [28]}
        U#1: {dtype: FP16, pe_mask: 1000, rows: [72]}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, pe_mask: 1000, rows: [28 72]}
  - name: 1 and 3
    given:
      tiles:
        T#1: {dtype: FP16, pe_mask: 0100, rows: [87]}
        U#1: {dtype: FP16, pe_mask: 0100, rows: [7 60 71]}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, pe_mask: 0100, rows: [7 60 71 87]}
  - name: 4 and 1
    given:
      tiles:
        T#1: {dtype: FP16, pe_mask: 0010, rows: [5 14 51 64]}
        U#1: {dtype: FP16, pe_mask: 0010, rows: [18]}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, pe_mask: 0010, rows: [5 14 18 51 64]}
  - name: 3 and 6
    given:
      tiles:
        T#1: {dtype: FP16, pe_mask: 0001, rows: [2 3 46]}
        U#1: {dtype: FP16, pe_mask: 0001, rows: [15 24 42 51 69 79]}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, pe_mask: 0001, rows: [2 3 15 24 42 46 51 69 79]}
  - name: 40 and 30
    given:
      tiles:
        T#1: {dtype: FP16, pe_mask: 1100, rows: [3 4 6 10 12 17 19 21 23 27 29 30 33 34 37 38 40 41 44 47 48 51 55 56 57 61 64 67 69 72 73 74 78 81 83 87 89 93 94 98]}
        U#1: {dtype: FP16, pe_mask: 1100, rows: [3 4 10 12 15 18 19 24 25 29 35 43 44 47 51 54 57 68 69 73 78 81 84 85 89 91 92 93 94 96]}
    run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [1, 128], pe_mask: 1100, rows: [3 3 4 4 6 10 10 12 12 15 17 18 19 19 21 23 24 25 27 29 29 30 33 34 35 37 38 40 41 43 44 44 47 47 48 51 51 54 55 56 57 57 61 64 67 68 69 69 72 73 73 74 78 78 81 81 83 84 85 87 89 89 91 92 93 93 94 94 96 98]}
  - name: 300 and 270
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP32, shape: [1, 512], pe_mask: 1110, rows: [5*290 2*10]}
        U#1: {dtype: FP32, shape: [1, 512], pe_mask: 1110, rows: [6*5 3*260 1*5]}
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [1, 1024], pe_mask: 1110, rows: [6*5 5*290 3*260 2*10 1*5]}
- rule: No dimension is given
  breaks: no-dimensions
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: LB0
    run: |
      BSTART.SFU TMRGSORT, FP32
      C.B.DIMI 5, ->LB0
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1
    run: |
      BSTART.SFU TMRGSORT, FP32
      C.B.DIMI 1, ->LB1
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2
    run: |
      BSTART.SFU TMRGSORT, FP32
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A stream is one row
  breaks: stream-one-row
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: first source of two rows
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            4 2
            4 2
  - name: second source of two rows
    given:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            5 3 1
            5 3 1
- rule: The destination holds the row
  breaks: destination-whole-rows
  cases:
  - name: a destination too small
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP32, rows: [1*17]}
        U#1: {dtype: FP32, rows: [2*16]}
    expect: {fault: TileAllocation}
