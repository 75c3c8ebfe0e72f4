id: PTO-AVS-TILE-TMRGSORT-ORDER-001
summary: "TMRGSORT: sorted streams"
instruction: TMRGSORT
origin: avs fill, with the model's results
rule: Each stream is one row, already sorted in the chosen direction
given: {tiles: {T#1: FP32 | 4 4 2, U#1: FP32 | 2}}
run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- name: left rising in a descending merge
  breaks: stream-sorted
  given: {a0: 1, tiles: {T#1: FP32 | 4 2 3, U#1: FP32 | 5 1}}
- name: right rising in a descending merge
  breaks: stream-sorted
  given: {a0: 1, tiles: {T#1: FP32 | 4 2, U#1: FP32 | 1 3 2}}
- name: left falling in an ascending merge
  breaks: stream-sorted
  given: {tiles: {T#1: FP32 | 2 1, U#1: FP32 | 1 2}}
- name: right falling in an ascending merge
  breaks: stream-sorted
  given: {tiles: {T#1: FP32 | 1 2, U#1: FP32 | -1 -2}}
- name: a NaN before a number
  breaks: stream-sorted
  given: {a0: 1, tiles: {T#1: FP32 | 0x7fc00001 1}}
- name: out of order only at its end
  breaks: stream-sorted
  given: {a0: 1, tiles: {T#1: FP32 | 5*40 6}}
  run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
- name: equal neighbours
  given: {a0: 1, tiles: {U#1: FP32 | 3 3}}
  expect: {tiles: {M#1: FP32 | 4 4 3 3 2}}
- name: the first source of two rows
  breaks: stream-one-row
  given: {a0: 1, tiles: {T#1: FP32 shape=8x4 | 4 4 | 4 4, U#1: FP32 | 3 3}}
- name: the second source of two rows
  breaks: stream-one-row
  given: {a0: 1, tiles: {U#1: FP32 | 3 3 | 3 3}}
