id: PTO-AVS-TILE-TMRGSORT-STABLE-001
summary: "TMRGSORT: stability"
instruction: TMRGSORT
origin: avs fill, with the model's results
rule: The zeros are equal, as are NaNs, and of equals the left stream's come first
given: {tiles: {T#1: FP32 | 0 -0 0x7fc00001, U#1: FP32 | -0 0 0xffc00001}}
run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {tiles: {M#1: FP32 | 0 -0 -0 0 0x7fc00001 0xffc00001}}
cases:
- name: 0 -0 first, ascending
- name: "-0 -0 first, ascending"
  given: {tiles: {T#1: FP32 | -0 -0 0x7fc00001, U#1: FP32 | 0 0xffc00001}}
  expect: {tiles: {M#1: FP32 | -0 -0 0 0x7fc00001 0xffc00001}}
- name: 0 -0 first, descending
  given: {a0: 1}
- name: "-0 -0 first, descending"
  given: {a0: 1, tiles: {T#1: FP32 | -0 -0 0x7fc00001, U#1: FP32 | 0 0xffc00001}}
  expect: {tiles: {M#1: FP32 | -0 -0 0 0x7fc00001 0xffc00001}}
