id: PTO-AVS-TILE-TMRGSORT-STABLE-001
summary: "TMRGSORT: equal elements"
instruction: TMRGSORT
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The zeros are equal, as are NaNs, and of equals the left stream's come first
run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
cases:
- name: 0 -0 first, ascending
  given:
    tiles:
      T#1: {dtype: FP32, shape: [8, 4], rows: [0 -0 0x7fc00001]}
      U#1: {dtype: FP32, shape: [8, 4], rows: [-0 0 0xffc00001]}
  expect:
    tiles:
      M#1: {dtype: FP32, shape: [4, 8], rows: [0 -0 -0 0 0x7fc00001 0xffc00001]}
- name: "-0 -0 first, ascending"
  given:
    tiles:
      T#1: {dtype: FP32, shape: [8, 4], rows: [-0 -0 0x7fc00001]}
      U#1: {dtype: FP32, shape: [16, 2], rows: [0 0xffc00001]}
  expect:
    tiles:
      M#1: {dtype: FP32, shape: [4, 8], rows: [-0 -0 0 0x7fc00001 0xffc00001]}
- name: 0 -0 first, descending
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP32, shape: [8, 4], rows: [0 -0 0x7fc00001]}
      U#1: {dtype: FP32, shape: [8, 4], rows: [-0 0 0xffc00001]}
  expect:
    tiles:
      M#1: {dtype: FP32, shape: [4, 8], rows: [0 -0 -0 0 0x7fc00001 0xffc00001]}
- name: "-0 -0 first, descending"
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP32, shape: [8, 4], rows: [-0 -0 0x7fc00001]}
      U#1: {dtype: FP32, shape: [16, 2], rows: [0 0xffc00001]}
  expect:
    tiles:
      M#1: {dtype: FP32, shape: [4, 8], rows: [-0 -0 0 0x7fc00001 0xffc00001]}
