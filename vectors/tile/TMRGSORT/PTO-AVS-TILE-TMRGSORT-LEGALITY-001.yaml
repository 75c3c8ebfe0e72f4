id: PTO-AVS-TILE-TMRGSORT-LEGALITY-001
summary: "TMRGSORT: kinds, sorted streams"
instruction: TMRGSORT
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: FP16, rows: [2.5 -3.5]}
    U#1: {dtype: FP16, rows: [3 -0.5 -0.75 -1.75]}
run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
cases:
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  given: {a0: 1}
  run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: every source by columns
    breaks: source-row-major
    given:
      tiles:
        T#1: {dtype: FP16, layout: ColumnMajor, rows: [2.5 -3.5]}
        U#1: {dtype: FP16, layout: ColumnMajor, rows: [3 -0.5 -0.75 -1.75]}
  - name: another BSTART
    breaks: type-accepted
    run: BSTART.SFU TMRGSORT, BF16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source empty
    breaks: source-not-empty
    given:
      tiles:
        T#1: {dtype: FP16, shape: [32, 2], valid: [1, 0]}
  - name: the second source empty
    breaks: source-not-empty
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], valid: [1, 0]}
- rule: Each stream is one row, already sorted in the chosen direction
  expect: {fault: TileLegality}
  cases:
  - name: the first source of two rows
    breaks: stream-one-row
    given:
      a0: 1
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            4 4
            4 4
        U#1: {dtype: FP32, rows: [3 3]}
  - name: the second source of two rows
    breaks: stream-one-row
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP32, rows: [4 4 2]}
        U#1:
          dtype: FP32
          rows: |
            3 3
            3 3
  - name: left falling in an ascending merge
    breaks: stream-sorted
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2 1]}
        U#1: {dtype: FP32, rows: [1 2]}
  - name: right falling in an ascending merge
    breaks: stream-sorted
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1 2]}
        U#1: {dtype: FP32, rows: [-1 -2]}
