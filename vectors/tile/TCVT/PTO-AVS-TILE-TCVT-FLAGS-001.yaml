id: PTO-AVS-TILE-TCVT-FLAGS-001
summary: "TCVT: flags"
instruction: TCVT
origin: avs fill, with the model's results
rule: The flags of the valid elements are added to those that are set
given: {tiles: {T#1: FP64 shape=16x2 | 0 0x3fd0000000000001}}
run: BSTART.VEC TCVT, FP64; B.DATR FP32, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {tiles: {U#1: FP32 | 1 inf nan}}
cases:
- name: odd GRS 000, to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x3fd0000020000000}}
  expect: {tiles: {U#1: FP32 | 0 0x3e800001}}
- name: out of range, to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x47f0000030000000}}
  expect: {flags: overflow inexact, tiles: {U#1: FP32 | 0 inf}}
- name: even GRS 001, to FP32
  tags: [numeric-profile]
  expect: {flags: inexact, tiles: {U#1: FP32 | 0 0.25}}
- name: zero and half, to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x3690000000000000}}
  expect: {flags: underflow inexact, tiles: {U#1: FP32 | 0 0}}
- name: the greatest subnormal and over half, to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x380fffffe0000001}}
  expect: {flags: underflow inexact, tiles: {U#1: FP32 | 0 0x00800000}}
- name: the greatest subnormal and nearly a step, to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x380fffffffffffff}}
  expect: {flags: inexact, tiles: {U#1: FP32 | 0 0x00800000}}
- name: the greatest and under half, to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x47efffffefffffff}}
  expect: {flags: inexact, tiles: {U#1: FP32 | 0 0x7f7fffff}}
- name: the greatest and half, to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x47effffff0000000}}
  expect: {flags: overflow inexact, tiles: {U#1: FP32 | 0 inf}}
- name: odd GRS 000, to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x3fd0040000000000}}
  run: &run1 BSTART.VEC TCVT, FP64; B.DATR TF32, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 | 0 0.2502}}
- name: out of range, to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x47f0060000000000}}
  run: *run1
  expect: {flags: overflow inexact, tiles: {U#1: TF32 | 0 inf}}
- name: even GRS 001, to TF32
  tags: [numeric-profile]
  run: *run1
  expect: {flags: inexact, tiles: {U#1: TF32 | 0 0.25}}
- name: zero and half, to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x3760000000000000}}
  run: *run1
  expect: {flags: underflow inexact, tiles: {U#1: TF32 | 0 0}}
- name: the greatest subnormal and over half, to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x380ffc0000000001}}
  run: *run1
  expect: {flags: underflow inexact, tiles: {U#1: TF32 | 0 0x00800000}}
- name: the greatest subnormal and nearly a step, to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x380fffffffffffff}}
  run: *run1
  expect: {flags: inexact, tiles: {U#1: TF32 | 0 0x00800000}}
- name: the greatest and under half, to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x47effdffffffffff}}
  run: *run1
  expect: {flags: inexact, tiles: {U#1: TF32 | 0 0x7f7fe000}}
- name: the greatest and half, to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x47effe0000000000}}
  run: *run1
  expect: {flags: overflow inexact, tiles: {U#1: TF32 | 0 inf}}
- name: odd GRS 000, to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x3fd0020000000000}}
  run: &run2 BSTART.VEC TCVT, FP64; B.DATR HF32, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | 0 0.2501}}
- name: out of range, to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x47f0030000000000}}
  run: *run2
  expect: {flags: overflow inexact, tiles: {U#1: HF32 | 0 inf}}
- name: even GRS 001, to HF32
  tags: [numeric-profile]
  run: *run2
  expect: {flags: inexact, tiles: {U#1: HF32 | 0 0.25}}
- name: zero and half, to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x3750000000000000}}
  run: *run2
  expect: {flags: underflow inexact, tiles: {U#1: HF32 | 0 0}}
- name: the greatest subnormal and over half, to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x380ffe0000000001}}
  run: *run2
  expect: {flags: underflow inexact, tiles: {U#1: HF32 | 0 0x00800000}}
- name: the greatest subnormal and nearly a step, to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x380fffffffffffff}}
  run: *run2
  expect: {flags: inexact, tiles: {U#1: HF32 | 0 0x00800000}}
- name: the greatest and under half, to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x47effeffffffffff}}
  run: *run2
  expect: {flags: inexact, tiles: {U#1: HF32 | 0 0x7f7ff000}}
- name: the greatest and half, to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x47efff0000000000}}
  run: *run2
  expect: {flags: overflow inexact, tiles: {U#1: HF32 | 0 inf}}
- name: odd GRS 000, to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 0x3e802000}}
  run: &run3 BSTART.VEC TCVT, FP32; B.DATR FP16, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | 0 0.2502}}
- name: out of range, to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 65632}}
  run: *run3
  expect: {flags: overflow inexact, tiles: {U#1: FP16 | 0 inf}}
- name: even GRS 001, to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 0x3e800001}}
  run: *run3
  expect: {flags: inexact, tiles: {U#1: FP16 | 0 0.25}}
- name: zero and half, to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 0x33000000}}
  run: *run3
  expect: {flags: underflow inexact, tiles: {U#1: FP16 | 0 0}}
- name: the greatest subnormal and over half, to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 0x387fe001}}
  run: *run3
  expect: {flags: underflow inexact, tiles: {U#1: FP16 | 0 0x0400}}
- name: the greatest subnormal and nearly a step, to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 0x387fffff}}
  run: *run3
  expect: {flags: inexact, tiles: {U#1: FP16 | 0 0x0400}}
- name: the greatest and under half, to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 0x477fefff}}
  run: *run3
  expect: {flags: inexact, tiles: {U#1: FP16 | 0 65504}}
- name: the greatest and half, to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 65520}}
  run: *run3
  expect: {flags: overflow inexact, tiles: {U#1: FP16 | 0 inf}}
- name: odd GRS 000, to BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 0x3e810000}}
  run: &run4 BSTART.VEC TCVT, FP32; B.DATR BF16, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 | 0 0.252}}
- name: even GRS 001, to BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 0x3e800001}}
  run: *run4
  expect: {flags: inexact, tiles: {U#1: BF16 | 0 0.25}}
- name: zero and half, to BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 0x00008000}}
  run: *run4
  expect: {flags: underflow inexact, tiles: {U#1: BF16 | 0 0}}
- name: the greatest subnormal and over half, to BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 0x007f8001}}
  run: *run4
  expect: {flags: underflow inexact, tiles: {U#1: BF16 | 0 0x0080}}
- name: the greatest subnormal and nearly a step, to BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 0x007fffff}}
  run: *run4
  expect: {flags: inexact, tiles: {U#1: BF16 | 0 0x0080}}
- name: the greatest and under half, to BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 0x7f7f7fff}}
  run: *run4
  expect: {flags: inexact, tiles: {U#1: BF16 | 0 3.39e38}}
- name: the greatest and half, to BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 0x7f7f8000}}
  run: *run4
  expect: {flags: overflow inexact, tiles: {U#1: BF16 | 0 inf}}
- name: odd GRS 000, to E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0.28125}}
  run: &run5 BSTART.VEC TCVT, FP32; B.DATR E4M3, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | 0 0.28125}}
- name: out of range, to E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 544}}
  run: *run5
  expect: {flags: overflow inexact, tiles: {U#1: E4M3 | 0 nan}}
- name: even GRS 001, to E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x3e800001}}
  run: *run5
  expect: {flags: inexact, tiles: {U#1: E4M3 | 0 0.25}}
- name: zero and half, to E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x3a800000}}
  run: *run5
  expect: {flags: underflow inexact, tiles: {U#1: E4M3 | 0 0}}
- name: the greatest subnormal and over half, to E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x3c700001}}
  run: *run5
  expect: {flags: underflow inexact, tiles: {U#1: E4M3 | 0 0x08}}
- name: the greatest subnormal and nearly a step, to E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x3c7fffff}}
  run: *run5
  expect: {flags: inexact, tiles: {U#1: E4M3 | 0 0x08}}
- name: odd GRS 000, to E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0.3125}}
  run: &run6 BSTART.VEC TCVT, FP32; B.DATR E5M2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | 0 0.3125}}
- name: out of range, to E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 90112}}
  run: *run6
  expect: {flags: overflow inexact, tiles: {U#1: E5M2 | 0 inf}}
- name: even GRS 001, to E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x3e800001}}
  run: *run6
  expect: {flags: inexact, tiles: {U#1: E5M2 | 0 0.25}}
- name: zero and half, to E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x37000000}}
  run: *run6
  expect: {flags: underflow inexact, tiles: {U#1: E5M2 | 0 0}}
- name: the greatest subnormal and over half, to E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x38600001}}
  run: *run6
  expect: {flags: underflow inexact, tiles: {U#1: E5M2 | 0 6e-5}}
- name: the greatest subnormal and nearly a step, to E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x387fffff}}
  run: *run6
  expect: {flags: inexact, tiles: {U#1: E5M2 | 0 6e-5}}
- name: the greatest and under half, to E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x476fffff}}
  run: *run6
  expect: {flags: inexact, tiles: {U#1: E5M2 | 0 57344}}
- name: the greatest and half, to E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 61440}}
  run: *run6
  expect: {flags: overflow inexact, tiles: {U#1: E5M2 | 0 inf}}
- name: odd GRS 000, to E3M2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0.3125}}
  run: &run7 BSTART.VEC TCVT, FP32; B.DATR E3M2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E3M2 | 0 0.3125}}
- name: out of range, to E3M2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 44}}
  run: *run7
  expect: {flags: overflow inexact, tiles: {U#1: E3M2 | 0 28}}
- name: even GRS 001, to E3M2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x3e800001}}
  run: *run7
  expect: {flags: inexact, tiles: {U#1: E3M2 | 0 0.25}}
- name: zero and half, to E3M2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0.03125}}
  run: *run7
  expect: {flags: underflow inexact, tiles: {U#1: E3M2 | 0 0}}
- name: the greatest subnormal and over half, to E3M2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x3e600001}}
  run: *run7
  expect: {flags: underflow inexact, tiles: {U#1: E3M2 | 0 0.25}}
- name: the greatest subnormal and nearly a step, to E3M2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x3e7fffff}}
  run: *run7
  expect: {flags: inexact, tiles: {U#1: E3M2 | 0 0.25}}
- name: the greatest and under half, to E3M2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x41efffff}}
  run: *run7
  expect: {flags: inexact, tiles: {U#1: E3M2 | 0 28}}
- name: the greatest and half, to E3M2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 30}}
  run: *run7
  expect: {flags: overflow inexact, tiles: {U#1: E3M2 | 0 28}}
- name: odd GRS 000, to E2M3
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 1.125}}
  run: &run8 BSTART.VEC TCVT, FP32; B.DATR E2M3, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E2M3 | 0 1.125}}
- name: out of range, to E2M3
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 9.5}}
  run: *run8
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 | 0 7.5}}
- name: even GRS 001, to E2M3
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x3f800001}}
  run: *run8
  expect: {flags: inexact, tiles: {U#1: E2M3 | 0 1}}
- name: zero and half, to E2M3
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0.0625}}
  run: *run8
  expect: {flags: underflow inexact, tiles: {U#1: E2M3 | 0 0}}
- name: the greatest subnormal and over half, to E2M3
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x3f700001}}
  run: *run8
  expect: {flags: underflow inexact, tiles: {U#1: E2M3 | 0 1}}
- name: the greatest subnormal and nearly a step, to E2M3
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x3f7fffff}}
  run: *run8
  expect: {flags: inexact, tiles: {U#1: E2M3 | 0 1}}
- name: the greatest and under half, to E2M3
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x40f7ffff}}
  run: *run8
  expect: {flags: inexact, tiles: {U#1: E2M3 | 0 7.5}}
- name: the greatest and half, to E2M3
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 7.75}}
  run: *run8
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 | 0 7.5}}
- name: out of range, to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 14}}
  run: &run9 BSTART.VEC TCVT, FP32; B.DATR E2M1X2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M1X2 | 0 6}}
- name: even GRS 001, to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 0x3f800001}}
  run: *run9
  expect: {flags: inexact, tiles: {U#1: E2M1X2 | 0 1}}
- name: zero and half, to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 0.25}}
  run: *run9
  expect: {flags: underflow inexact, tiles: {U#1: E2M1X2 | 0 0}}
- name: the greatest subnormal and over half, to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 0x3f400001}}
  run: *run9
  expect: {flags: underflow inexact, tiles: {U#1: E2M1X2 | 0 1}}
- name: the greatest subnormal and nearly a step, to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 0x3f7fffff}}
  run: *run9
  expect: {flags: inexact, tiles: {U#1: E2M1X2 | 0 1}}
- name: the greatest and under half, to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 0x40dfffff}}
  run: *run9
  expect: {flags: inexact, tiles: {U#1: E2M1X2 | 0 6}}
- name: the greatest and half, to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 7}}
  run: *run9
  expect: {flags: overflow inexact, tiles: {U#1: E2M1X2 | 0 6}}
- name: odd GRS 000, to E1M2X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 1.25}}
  run: &run10 BSTART.VEC TCVT, FP32; B.DATR E1M2X2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E1M2X2 | 0 1.25}}
- name: out of range, to E1M2X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 2.75}}
  run: *run10
  expect: {flags: overflow inexact, tiles: {U#1: E1M2X2 | 0 1.75}}
- name: even GRS 001, to E1M2X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 0x3f800001}}
  run: *run10
  expect: {flags: inexact, tiles: {U#1: E1M2X2 | 0 1}}
- name: zero and half, to E1M2X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 0.125}}
  run: *run10
  expect: {flags: underflow inexact, tiles: {U#1: E1M2X2 | 0 0}}
- name: the greatest subnormal and over half, to E1M2X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 0x3f600001}}
  run: *run10
  expect: {flags: underflow inexact, tiles: {U#1: E1M2X2 | 0 1}}
- name: the greatest subnormal and nearly a step, to E1M2X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 0x3f7fffff}}
  run: *run10
  expect: {flags: inexact, tiles: {U#1: E1M2X2 | 0 1}}
- name: the greatest and under half, to E1M2X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 0x3fefffff}}
  run: *run10
  expect: {flags: inexact, tiles: {U#1: E1M2X2 | 0 1.75}}
- name: the greatest and half, to E1M2X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 1.875}}
  run: *run10
  expect: {flags: overflow inexact, tiles: {U#1: E1M2X2 | 0 1.75}}
- name: odd GRS 000, to HiF4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 1.25}}
  run: &run11 BSTART.VEC TCVT, FP32; B.DATR HiF4X2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HiF4X2 | 0 1.25}}
- name: out of range, to HiF4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 2.75}}
  run: *run11
  expect: {flags: overflow inexact, tiles: {U#1: HiF4X2 | 0 1.75}}
- name: even GRS 001, to HiF4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 0x3f800001}}
  run: *run11
  expect: {flags: inexact, tiles: {U#1: HiF4X2 | 0 1}}
- name: zero and half, to HiF4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 0.125}}
  run: *run11
  expect: {flags: underflow inexact, tiles: {U#1: HiF4X2 | 0 0}}
- name: the greatest subnormal and over half, to HiF4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 0x3f600001}}
  run: *run11
  expect: {flags: underflow inexact, tiles: {U#1: HiF4X2 | 0 1}}
- name: the greatest subnormal and nearly a step, to HiF4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 0x3f7fffff}}
  run: *run11
  expect: {flags: inexact, tiles: {U#1: HiF4X2 | 0 1}}
- name: the greatest and under half, to HiF4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 0x3fefffff}}
  run: *run11
  expect: {flags: inexact, tiles: {U#1: HiF4X2 | 0 1.75}}
- name: the greatest and half, to HiF4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 1.875}}
  run: *run11
  expect: {flags: overflow inexact, tiles: {U#1: HiF4X2 | 0 1.75}}
- name: odd GRS 000, to S64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | 0 1}}
  run: &run12 BSTART.VEC TCVT, FP64; B.DATR S64, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 | 0 1}}
- name: even GRS 001, to S64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | 0 0x4000000000000001}}
  run: *run12
  expect: {flags: inexact, tiles: {U#1: S64 | 0 2}}
- name: out of range, to S64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | 0 0x43e0000000000001}}
  run: *run12
  expect: {flags: invalid, tiles: {U#1: S64 | 0 0x8000000000000000}}
- name: odd GRS 000, to S32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 1}}
  run: &run13 BSTART.VEC TCVT, FP64; B.DATR S32, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 | 0 1}}
- name: even GRS 001, to S32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x4000000000000001}}
  run: *run13
  expect: {flags: inexact, tiles: {U#1: S32 | 0 2}}
- name: out of range, to S32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x41e0000000300000}}
  run: *run13
  expect: {flags: invalid, tiles: {U#1: S32 | 0 0x80000000}}
- name: odd GRS 000, to S16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 1}}
  run: &run14 BSTART.VEC TCVT, FP32; B.DATR S16, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 0 1}}
- name: even GRS 001, to S16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 0x40000001}}
  run: *run14
  expect: {flags: inexact, tiles: {U#1: S16 | 0 2}}
- name: out of range, to S16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 32769.5}}
  run: *run14
  expect: {flags: invalid, tiles: {U#1: S16 | 0 -32768}}
- name: odd GRS 000, to S8
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 1}}
  run: &run15 BSTART.VEC TCVT, FP32; B.DATR S8, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 0 1}}
- name: even GRS 001, to S8
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x40000001}}
  run: *run15
  expect: {flags: inexact, tiles: {U#1: S8 | 0 2}}
- name: out of range, to S8
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 129.5}}
  run: *run15
  expect: {flags: invalid, tiles: {U#1: S8 | 0 -128}}
- name: odd GRS 000, to S4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 1}}
  run: &run16 BSTART.VEC TCVT, FP32; B.DATR S4X2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S4X2 | 0 1}}
- name: even GRS 001, to S4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 0x40000001}}
  run: *run16
  expect: {flags: inexact, tiles: {U#1: S4X2 | 0 2}}
- name: out of range, to S4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 9.5}}
  run: *run16
  expect: {flags: invalid, tiles: {U#1: S4X2 | 0 -8}}
- name: odd GRS 000, to U64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | 0 1}}
  run: &run17 BSTART.VEC TCVT, FP64; B.DATR U64, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 | 0 1}}
- name: even GRS 001, to U64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | 0 0x4000000000000001}}
  run: *run17
  expect: {flags: inexact, tiles: {U#1: U64 | 0 2}}
- name: out of range, to U64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | 0 0x43f0000000000001}}
  run: *run17
  expect: {flags: invalid, tiles: {U#1: U64 | 0 0xffffffffffffffff}}
- name: odd GRS 000, to U32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 1}}
  run: &run18 BSTART.VEC TCVT, FP64; B.DATR U32, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 1}}
- name: even GRS 001, to U32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x4000000000000001}}
  run: *run18
  expect: {flags: inexact, tiles: {U#1: U32 | 0 2}}
- name: out of range, to U32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 0 0x41f0000000180000}}
  run: *run18
  expect: {flags: invalid, tiles: {U#1: U32 | 0 0xffffffff}}
- name: odd GRS 000, to U16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 1}}
  run: &run19 BSTART.VEC TCVT, FP32; B.DATR U16, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 | 0 1}}
- name: even GRS 001, to U16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 0x40000001}}
  run: *run19
  expect: {flags: inexact, tiles: {U#1: U16 | 0 2}}
- name: out of range, to U16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | 0 65537.5}}
  run: *run19
  expect: {flags: invalid, tiles: {U#1: U16 | 0 65535}}
- name: odd GRS 000, to U8
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 1}}
  run: &run20 BSTART.VEC TCVT, FP32; B.DATR U8, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 | 0 1}}
- name: even GRS 001, to U8
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 0x40000001}}
  run: *run20
  expect: {flags: inexact, tiles: {U#1: U8 | 0 2}}
- name: out of range, to U8
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0 257.5}}
  run: *run20
  expect: {flags: invalid, tiles: {U#1: U8 | 0 255}}
- name: odd GRS 000, to U4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 1}}
  run: &run21 BSTART.VEC TCVT, FP32; B.DATR U4X2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U4X2 | 0 1}}
- name: even GRS 001, to U4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 0x40000001}}
  run: *run21
  expect: {flags: inexact, tiles: {U#1: U4X2 | 0 2}}
- name: out of range, to U4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=128x2 | 0 17.5}}
  run: *run21
  expect: {flags: invalid, tiles: {U#1: U4X2 | 0 15}}
- name: inf nan of FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=8x4 | 1 inf 0x7ff8000000000001}}
  run: BSTART.VEC TCVT, FP64; B.DATR FP32, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: snan of FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x2 | 1 snan}}
  run: BSTART.VEC TCVT, FP64; B.DATR FP32, Null; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: FP32 | 1 nan}}
- name: inf nan of FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 1 inf 0x7fc00001}}
  run: BSTART.VEC TCVT, FP32; B.DATR FP32, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: snan of FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 1 snan}}
  run: BSTART.VEC TCVT, FP32; B.DATR FP32, Null; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: FP32 | 1 nan}}
- name: inf nan of TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | 1 inf 0x7fc02000}}
  run: BSTART.VEC TCVT, TF32; B.DATR FP32, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: snan of TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | 1 snan}}
  run: BSTART.VEC TCVT, TF32; B.DATR FP32, Null; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: FP32 | 1 nan}}
- name: inf nan of HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | 1 inf 0x7fc01000}}
  run: BSTART.VEC TCVT, HF32; B.DATR FP32, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: snan of HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | 1 snan}}
  run: BSTART.VEC TCVT, HF32; B.DATR FP32, Null; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: FP32 | 1 nan}}
- name: inf nan of FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 1 inf 0x7e01}}
  run: BSTART.VEC TCVT, FP16; B.DATR FP32, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x4 | 1 inf nan}}
- name: snan of FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 1 snan}}
  run: BSTART.VEC TCVT, FP16; B.DATR FP32, Null; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: FP32 shape=32x2 | 1 nan}}
- name: inf nan of BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 1 inf 0x7fc1}}
  run: BSTART.VEC TCVT, BF16; B.DATR FP32, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x4 | 1 inf nan}}
- name: snan of BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 1 snan}}
  run: BSTART.VEC TCVT, BF16; B.DATR FP32, Null; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: FP32 shape=32x2 | 1 nan}}
- name: inf nan of E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 1 inf 0x7f}}
  run: BSTART.VEC TCVT, E5M2; B.DATR FP32, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=32x4 | 1 inf nan}}
- name: snan of E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 1 snan}}
  run: BSTART.VEC TCVT, E5M2; B.DATR FP32, Null; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: FP32 shape=64x2 | 1 nan}}
- name: from several elements
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x2 | snan 1 | 0x7f7fffff 1e-45}}
  run: &run22 BSTART.VEC TCVT, FP32; B.DATR BF16, Null; C.B.DIMI 2, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid overflow underflow inexact, tiles: {U#1: BF16 | nan 1 | inf 0}}
- name: none on 11111
  tags: [numeric-profile]
  given: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {T#1: FP32 shape=16x4 | 1 0x33800000 inf}}
  run: &run23 BSTART.VEC TCVT, FP32; B.DATR FP16, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | 1 6e-8 inf}}
- name: more on 00011
  tags: [numeric-profile]
  given: {flags: invalid divide-by-zero, tiles: {T#1: FP32 shape=32x2 | snan 1 | 0x7f7fffff 1e-45}}
  run: *run22
  expect: {flags: invalid divide-by-zero overflow underflow inexact, tiles: {U#1: BF16 | nan 1 | inf 0}}
- name: signalling NaNs in the padding
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=16x4 pad=snan | 1 0x33800000 inf}}
  run: *run23
  expect: {tiles: {U#1: FP16 | 1 6e-8 inf}}
- name: a refusal
  breaks: canonicalize-clear
  given: {tiles: {T#1: FP32 shape=32x2 | snan 1 | 0x7f7fffff 1e-45}}
  run: BSTART.VEC TCVT, FP32; B.DATR BF16, Null, canonicalize; C.B.DIMI 2, 2, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {fault: TileLegality}
