id: PTO-AVS-BLOCK-TMRGSORT-END-TO-END-EXECUTION-001
summary: "B.IOR: merges"
instruction: B.IOR
origin: avs fill, with the model's results
rule: B.IOR gives a merge its direction, which the streams follow; a tie goes to the first stream
given:
  tiles:
    T#1: {dtype: FP32, rows: [1 3]}
    U#1: {dtype: FP32, rows: [2 5]}
run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
cases:
- name: ascending
  given:
    tiles:
      T#1: {dtype: FP32, rows: [1 3 8]}
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [1 2 3 5 8]}
- name: descending
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP32, rows: [8 3 1]}
      U#1: {dtype: FP32, rows: [5 2]}
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [8 5 3 2 1]}
- name: ascending without B.IOR
  run: BSTART.SFU TMRGSORT, FP32; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [1 2 3 5]}
- name: a tie, ascending
  given:
    tiles:
      T#1: {dtype: FP32, rows: [0 1]}
      U#1: {dtype: FP32, rows: [-0 2]}
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [0 -0 1 2]}
- name: a tie, descending
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP32, rows: [1 -0]}
      U#1: {dtype: FP32, rows: [2 0]}
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [2 1 -0 0]}
- name: streams in the other direction
  breaks: stream-sorted
  given: {a0: 1}
  expect: {fault: TileLegality}
- name: direction 2
  breaks: direction-boolean
  given:
    a0: 2
    tiles:
      T#1: {dtype: FP32, rows: [1]}
      U#1: {dtype: FP32, rows: [2]}
  expect: {fault: TileLegality}
