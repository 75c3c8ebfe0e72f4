id: PTO-AVS-TILE-TMRGSORT-ORDER-001
summary: "TMRGSORT: sorted streams"
instruction: TMRGSORT
origin: avs fill, with the model's results
rule: Each stream is one row, already sorted in the chosen direction
given:
  tiles:
    T#1: {dtype: FP32, rows: [4 4 2]}
    U#1: {dtype: FP32, rows: [2]}
run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
cases:
- name: left rising in a descending merge
  breaks: stream-sorted
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP32, rows: [4 2 3]}
      U#1: {dtype: FP32, rows: [5 1]}
  expect: {fault: TileLegality}
- name: right rising in a descending merge
  breaks: stream-sorted
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP32, rows: [4 2]}
      U#1: {dtype: FP32, rows: [1 3 2]}
  expect: {fault: TileLegality}
- name: left falling in an ascending merge
  breaks: stream-sorted
  given:
    tiles:
      T#1: {dtype: FP32, rows: [2 1]}
      U#1: {dtype: FP32, rows: [1 2]}
  expect: {fault: TileLegality}
- name: right falling in an ascending merge
  breaks: stream-sorted
  given:
    tiles:
      T#1: {dtype: FP32, rows: [1 2]}
      U#1: {dtype: FP32, rows: [-1 -2]}
  expect: {fault: TileLegality}
- name: a NaN before a number
  breaks: stream-sorted
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP32, rows: [0x7fc00001 1]}
  expect: {fault: TileLegality}
- name: out of order only at its end
  breaks: stream-sorted
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP32, shape: [1, 64], rows: [5*40 6]}
  run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect: {fault: TileLegality}
- name: equal neighbours
  given:
    a0: 1
    tiles:
      U#1: {dtype: FP32, rows: [3 3]}
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [4 4 3 3 2]}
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
  expect: {fault: TileLegality}
- name: the second source of two rows
  breaks: stream-one-row
  given:
    a0: 1
    tiles:
      U#1:
        dtype: FP32
        rows: |
          3 3
          3 3
  expect: {fault: TileLegality}
