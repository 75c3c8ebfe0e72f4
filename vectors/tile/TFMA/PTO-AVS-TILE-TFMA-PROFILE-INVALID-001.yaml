id: PTO-AVS-TILE-TFMA-PROFILE-INVALID-001
summary: "TFMA: invalid operations"
instruction: TFMA
origin: avs fill, with the model's results
rule: An invalid operation gives the canonical NaN, even if a quiet NaN is added
tags: [numeric-profile]
given: {tiles: {T#1: FP32 | 1, U#1: FP32 | inf, M#1: FP32 | 1}}
run: BSTART.VEC TFMA, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
expect: {flags: invalid, tiles: {N#1: FP32 | nan}}
cases:
- name: 0 inf -nan in FP32
  given: {tiles: {T#1: FP32 | 0, M#1: FP32 | 0xffc00001}}
- name: "-inf 0 nan in FP32"
  given: {tiles: {T#1: FP32 | -inf, U#1: FP32 | 0, M#1: FP32 | 0x7fc00001}}
- name: "-0 inf 2 in FP32"
  given: {tiles: {T#1: FP32 | -0, M#1: FP32 | 2}}
- name: inf -2 inf in FP32
  given: {tiles: {T#1: FP32 | inf, U#1: FP32 | -2, M#1: FP32 | inf}}
- name: "-snan 1 1 in FP32"
  given: {tiles: {T#1: FP32 | 0xff800001, U#1: FP32 | 1}}
- name: 1 snan 1 in FP32
  given: {tiles: {U#1: FP32 | snan}}
- name: 1 1 snan in FP32
  given: {tiles: {U#1: FP32 | 1, M#1: FP32 | snan}}
