id: PTO-AVS-TILE-TMRGSORT-SNAN-001
summary: "TMRGSORT: signalling NaNs"
instruction: TMRGSORT
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {core_state: 0x1000000000}
rule: A NaN keeps its bits and comes last, and a signalling one is invalid
cases:
- name: snan in FP32 ascending
  given:
    tiles:
      T#1: {dtype: FP32, shape: [16, 2], rows: [2 snan]}
      U#1: {dtype: FP32, shape: [16, 2], rows: [1 inf]}
  run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    core_state: 0x1100000000
    tiles:
      M#1: {dtype: FP32, shape: [8, 4], rows: [1 2 inf snan]}
- name: "-snan in FP16 descending"
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP16, shape: [32, 2], rows: [2 0x7e01]}
      U#1: {dtype: FP16, shape: [16, 4], rows: [3 1 0xfc01]}
  run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    core_state: 0x1100000000
    tiles:
      M#1: {dtype: FP16, shape: [8, 8], rows: [3 2 1 0x7e01 0xfc01]}
- name: "-nan in FP32 descending"
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP32, shape: [16, 2], rows: [2 0x7fc00001]}
      U#1: {dtype: FP32, shape: [8, 4], rows: [3 1 0xffc00001]}
  run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: {dtype: FP32, shape: [4, 8], rows: [3 2 1 0x7fc00001 0xffc00001]}
