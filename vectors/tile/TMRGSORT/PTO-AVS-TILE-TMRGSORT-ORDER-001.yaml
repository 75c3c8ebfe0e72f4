id: PTO-AVS-TILE-TMRGSORT-ORDER-001
summary: "TMRGSORT: streams that are not sorted"
instruction: TMRGSORT
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP32, rows: [5 3 1]}
run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
cases:
- rule: Each stream is already sorted in the chosen direction
  breaks: stream-sorted
  expect: {fault: TileLegality}
  cases:
  - name: left rising in a descending merge
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP32, rows: [4 2 3]}
  - name: right rising in a descending merge
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP32, rows: [4 2]}
        U#1: {dtype: FP32, rows: [1 3 2]}
  - name: left falling in an ascending merge
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2 1]}
        U#1: {dtype: FP32, rows: [1 2]}
  - name: right falling in an ascending merge
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1 2]}
        U#1: {dtype: FP32, rows: [-1 -2]}
  - name: a NaN before a number
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP32, rows: [0x7fc00001 1]}
- rule: A sorted stream may repeat a value
  cases:
  - name: equal neighbours
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP32, rows: [4 4 2]}
        U#1: {dtype: FP32, rows: [3 3]}
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [4 4 3 3 2]}
