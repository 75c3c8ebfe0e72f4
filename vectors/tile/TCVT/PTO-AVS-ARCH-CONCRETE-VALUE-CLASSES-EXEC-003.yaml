id: PTO-AVS-ARCH-CONCRETE-VALUE-CLASSES-EXEC-003
summary: "TCVT: flags"
instruction: TCVT
origin: avs fill, with the model's results
rule: The flags of the valid elements are added to those that are set
tags: [numeric-profile]
expect: {tiles: {U#1: FP32 | 1 inf nan}}
cases:
- name: inf nan of FP64
  given: {tiles: {T#1: FP64 shape=8x4 | 1 inf 0x7ff8000000000001}}
  run: BSTART.VEC TCVT, FP64; B.DATR FP32, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: inf nan of FP32
  given: {tiles: {T#1: FP32 | 1 inf 0x7fc00001}}
  run: BSTART.VEC TCVT, FP32; B.DATR FP32, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: inf nan of TF32
  given: {tiles: {T#1: TF32 | 1 inf 0x7fc02000}}
  run: BSTART.VEC TCVT, TF32; B.DATR FP32, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: inf nan of HF32
  given: {tiles: {T#1: HF32 | 1 inf 0x7fc01000}}
  run: BSTART.VEC TCVT, HF32; B.DATR FP32, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: inf nan of FP16
  given: {tiles: {T#1: FP16 | 1 inf 0x7e01}}
  run: BSTART.VEC TCVT, FP16; B.DATR FP32, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x4 | 1 inf nan}}
- name: inf nan of BF16
  given: {tiles: {T#1: BF16 | 1 inf 0x7fc1}}
  run: BSTART.VEC TCVT, BF16; B.DATR FP32, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x4 | 1 inf nan}}
- name: inf nan of E5M2
  given: {tiles: {T#1: E5M2 | 1 inf 0x7f}}
  run: BSTART.VEC TCVT, E5M2; B.DATR FP32, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=32x4 | 1 inf nan}}
