id: PTO-AVS-TILE-TMRGSORT-LEGALITY-001
summary: "TMRGSORT: kinds, sorted streams"
instruction: TMRGSORT
origin: avs fill, with the model's results
given: {tiles: {T#1: FP16 | 2.5 -3.5, U#1: FP16 | 3 -0.5 -0.75 -1.75}}
run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-not-empty
  given: {a0: 1}
  run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: FP16 layout=ColumnMajor | 2.5 -3.5, U#1: FP16 layout=ColumnMajor | 3 -0.5 -0.75 -1.75}}
  - name: another BSTART
    breaks: type-accepted
    run: BSTART.SFU TMRGSORT, BF16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source empty
    given: {tiles: {T#1: FP16 shape=32x2 valid=1x0}}
  - name: the second source empty
    given: {tiles: {U#1: FP16 shape=16x4 valid=1x0}}
- rule: Each stream is one row, already sorted in the chosen direction
  breaks: stream-one-row
  cases:
  - name: the first source of two rows
    given: {a0: 1, tiles: {T#1: FP32 shape=8x4 | 4 4 | 4 4, U#1: FP32 | 3 3}}
  - name: the second source of two rows
    given: {a0: 1, tiles: {T#1: FP32 | 4 4 2, U#1: FP32 | 3 3 | 3 3}}
  - name: left falling in an ascending merge
    breaks: stream-sorted
    given: {tiles: {T#1: FP32 | 2 1, U#1: FP32 | 1 2}}
  - name: right falling in an ascending merge
    breaks: stream-sorted
    given: {tiles: {T#1: FP32 | 1 2, U#1: FP32 | -1 -2}}
