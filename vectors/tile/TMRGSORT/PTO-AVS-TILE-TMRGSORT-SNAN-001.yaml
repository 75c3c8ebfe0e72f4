id: PTO-AVS-TILE-TMRGSORT-SNAN-001
summary: "TMRGSORT: signalling NaNs"
instruction: TMRGSORT
origin: avs fill, with the model's results
rule: A NaN keeps its bits and comes last, and a signalling one is invalid
given: {flags: inexact}
run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
cases:
- name: snan in FP32 ascending
  given:
    tiles:
      T#1: {dtype: FP32, rows: [2 snan]}
      U#1: {dtype: FP32, rows: [1 inf]}
  expect:
    flags: invalid inexact
    tiles:
      M#1: {dtype: FP32, rows: [1 2 inf snan]}
- name: "-snan in FP16 descending"
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP16, rows: [2 0x7e01]}
      U#1: {dtype: FP16, rows: [3 1 0xfc01]}
  run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      M#1: {dtype: FP16, rows: [3 2 1 0x7e01 0xfc01]}
- name: "-nan in FP32 descending"
  given:
    a0: 1
    tiles:
      T#1: {dtype: FP32, rows: [2 0x7fc00001]}
      U#1: {dtype: FP32, rows: [3 1 0xffc00001]}
  expect:
    tiles:
      M#1: {dtype: FP32, rows: [3 2 1 0x7fc00001 0xffc00001]}
