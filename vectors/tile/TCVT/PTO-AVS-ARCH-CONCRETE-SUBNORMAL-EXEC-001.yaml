id: PTO-AVS-ARCH-CONCRETE-SUBNORMAL-EXEC-001
summary: "TCVT: flags"
instruction: TCVT
origin: avs fill, with the model's results
rule: The flags of the valid elements are added to those that are set
tags: [numeric-profile]
cases:
- name: the greatest subnormal and over half, to FP32
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x380fffffe0000001}}
  run: BSTART.VEC TCVT, FP64; B.DATR FP32, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: underflow inexact, tiles: {U#1: FP32 | 0 0x00800000}}
- name: the greatest subnormal and over half, to HF32
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x380ffe0000000001}}
  run: BSTART.VEC TCVT, FP64; B.DATR HF32, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: underflow inexact, tiles: {U#1: HF32 | 0 0x00800000}}
- name: the greatest subnormal and over half, to BF16
  given: {tiles: {T#1: FP32 shape=32x2 | 0 0x007f8001}}
  run: BSTART.VEC TCVT, FP32; B.DATR BF16, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: underflow inexact, tiles: {U#1: BF16 | 0 0x0080}}
- name: the greatest subnormal and over half, to E5M2
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x38600001}}
  run: BSTART.VEC TCVT, FP32; B.DATR E5M2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: underflow inexact, tiles: {U#1: E5M2 | 0 6e-5}}
- name: the greatest subnormal and over half, to E2M3
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x3f700001}}
  run: BSTART.VEC TCVT, FP32; B.DATR E2M3, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: underflow inexact, tiles: {U#1: E2M3 | 0 1}}
- name: the greatest subnormal and over half, to E1M2X2
  given: {tiles: {T#1: FP32 shape=128x2 | 0 0x3f600001}}
  run: BSTART.VEC TCVT, FP32; B.DATR E1M2X2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: underflow inexact, tiles: {U#1: E1M2X2 | 0 1}}
