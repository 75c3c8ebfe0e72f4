id: PTO-AVS-TILE-TCVT-E8M0-SPECIAL-004
summary: "TCVT: special scales"
instruction: TCVT
origin: avs fill, with the model's results
rule: What is not positive is no scale; the range is checked before rounding, and Sat clamps it
given: {tiles: {T#1: FP32 shape=64x2 | 1 0}}
run: BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {flags: invalid, tiles: {U#1: E8M0 | 1 nan}}
cases:
- name: 0 of FP32
- name: 0 of FP32 with Sat
  run: &run1 BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: "-0 of FP32"
  given: {tiles: {T#1: FP32 shape=64x2 | 1 -0}}
- name: "-0 of FP32 with Sat"
  given: {tiles: {T#1: FP32 shape=64x2 | 1 -0}}
  run: *run1
- name: "-2 of FP32"
  given: {tiles: {T#1: FP32 shape=64x2 | 1 -2}}
- name: "-2 of FP32 with Sat"
  given: {tiles: {T#1: FP32 shape=64x2 | 1 -2}}
  run: *run1
- name: "-inf of FP32"
  given: {tiles: {T#1: FP32 shape=64x2 | 1 -inf}}
- name: "-inf of FP32 with Sat"
  given: {tiles: {T#1: FP32 shape=64x2 | 1 -inf}}
  run: *run1
- name: nan of FP32
  given: {tiles: {T#1: FP32 shape=64x2 | 1 0x7fc00001}}
- name: nan of FP32 with Sat
  given: {tiles: {T#1: FP32 shape=64x2 | 1 0x7fc00001}}
  run: *run1
- name: snan of FP32
  given: {tiles: {T#1: FP32 shape=64x2 | 1 snan}}
- name: snan of FP32 with Sat
  given: {tiles: {T#1: FP32 shape=64x2 | 1 snan}}
  run: *run1
- name: inf of FP32
  given: {tiles: {T#1: FP32 shape=64x2 | 1 inf}}
  expect: {flags: overflow inexact, tiles: {U#1: E8M0 | 1 nan}}
- name: inf of FP32 with Sat
  given: {tiles: {T#1: FP32 shape=64x2 | 1 inf}}
  run: *run1
  expect: {flags: overflow inexact, tiles: {U#1: E8M0 | 1 1.7e38}}
- name: 2^-128 of FP32
  given: {tiles: {T#1: FP32 shape=64x2 | 1 0x00200000}}
  expect: {flags: underflow inexact, tiles: {U#1: E8M0 | 1 nan}}
- name: 2^-128 of FP32 with Sat
  given: {tiles: {T#1: FP32 shape=64x2 | 1 0x00200000}}
  run: *run1
  expect: {flags: underflow inexact, tiles: {U#1: E8M0 | 1 6e-39}}
- name: 2^127+ulp of FP32
  given: {tiles: {T#1: FP32 shape=64x2 | 1 0x7f000001}}
  run: BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E8M0 | 1 nan}}
- name: 2^127+ulp of FP32 with Sat
  given: {tiles: {T#1: FP32 shape=64x2 | 1 0x7f000001}}
  run: BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E8M0 | 1 1.7e38}}
- name: 2^-127-ulp of FP32
  given: {tiles: {T#1: FP32 shape=64x2 | 1 0x003fffff}}
  run: BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: underflow inexact, tiles: {U#1: E8M0 | 1 nan}}
- name: 2^-127-ulp of FP32 with Sat
  given: {tiles: {T#1: FP32 shape=64x2 | 1 0x003fffff}}
  run: BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: underflow inexact, tiles: {U#1: E8M0 | 1 6e-39}}
- name: 0 of FP16
  given: {tiles: {T#1: FP16 shape=64x2 | 1 0}}
  run: &run2 BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: 0 of FP16 with Sat
  given: {tiles: {T#1: FP16 shape=64x2 | 1 0}}
  run: &run3 BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: "-0 of FP16"
  given: {tiles: {T#1: FP16 shape=64x2 | 1 -0}}
  run: *run2
- name: "-0 of FP16 with Sat"
  given: {tiles: {T#1: FP16 shape=64x2 | 1 -0}}
  run: *run3
- name: "-2 of FP16"
  given: {tiles: {T#1: FP16 shape=64x2 | 1 -2}}
  run: *run2
- name: "-2 of FP16 with Sat"
  given: {tiles: {T#1: FP16 shape=64x2 | 1 -2}}
  run: *run3
- name: "-inf of FP16"
  given: {tiles: {T#1: FP16 shape=64x2 | 1 -inf}}
  run: *run2
- name: "-inf of FP16 with Sat"
  given: {tiles: {T#1: FP16 shape=64x2 | 1 -inf}}
  run: *run3
- name: nan of FP16
  given: {tiles: {T#1: FP16 shape=64x2 | 1 0x7e01}}
  run: *run2
- name: nan of FP16 with Sat
  given: {tiles: {T#1: FP16 shape=64x2 | 1 0x7e01}}
  run: *run3
- name: snan of FP16
  given: {tiles: {T#1: FP16 shape=64x2 | 1 snan}}
  run: *run2
- name: snan of FP16 with Sat
  given: {tiles: {T#1: FP16 shape=64x2 | 1 snan}}
  run: *run3
- name: inf of FP16
  given: {tiles: {T#1: FP16 shape=64x2 | 1 inf}}
  run: *run2
  expect: {flags: overflow inexact, tiles: {U#1: E8M0 | 1 nan}}
- name: inf of FP16 with Sat
  given: {tiles: {T#1: FP16 shape=64x2 | 1 inf}}
  run: *run3
  expect: {flags: overflow inexact, tiles: {U#1: E8M0 | 1 1.7e38}}
- name: 0 of BF16
  given: {tiles: {T#1: BF16 shape=64x2 | 1 0}}
  run: &run4 BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: 0 of BF16 with Sat
  given: {tiles: {T#1: BF16 shape=64x2 | 1 0}}
  run: &run5 BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: "-0 of BF16"
  given: {tiles: {T#1: BF16 shape=64x2 | 1 -0}}
  run: *run4
- name: "-0 of BF16 with Sat"
  given: {tiles: {T#1: BF16 shape=64x2 | 1 -0}}
  run: *run5
- name: "-2 of BF16"
  given: {tiles: {T#1: BF16 shape=64x2 | 1 -2}}
  run: *run4
- name: "-2 of BF16 with Sat"
  given: {tiles: {T#1: BF16 shape=64x2 | 1 -2}}
  run: *run5
- name: "-inf of BF16"
  given: {tiles: {T#1: BF16 shape=64x2 | 1 -inf}}
  run: *run4
- name: "-inf of BF16 with Sat"
  given: {tiles: {T#1: BF16 shape=64x2 | 1 -inf}}
  run: *run5
- name: nan of BF16
  given: {tiles: {T#1: BF16 shape=64x2 | 1 0x7fc1}}
  run: *run4
- name: nan of BF16 with Sat
  given: {tiles: {T#1: BF16 shape=64x2 | 1 0x7fc1}}
  run: *run5
- name: snan of BF16
  given: {tiles: {T#1: BF16 shape=64x2 | 1 snan}}
  run: *run4
- name: snan of BF16 with Sat
  given: {tiles: {T#1: BF16 shape=64x2 | 1 snan}}
  run: *run5
- name: inf of BF16
  given: {tiles: {T#1: BF16 shape=64x2 | 1 inf}}
  run: *run4
  expect: {flags: overflow inexact, tiles: {U#1: E8M0 | 1 nan}}
- name: inf of BF16 with Sat
  given: {tiles: {T#1: BF16 shape=64x2 | 1 inf}}
  run: *run5
  expect: {flags: overflow inexact, tiles: {U#1: E8M0 | 1 1.7e38}}
- name: 2^-128 of BF16
  given: {tiles: {T#1: BF16 shape=64x2 | 1 2.9e-39}}
  run: *run4
  expect: {flags: underflow inexact, tiles: {U#1: E8M0 | 1 nan}}
- name: 2^-128 of BF16 with Sat
  given: {tiles: {T#1: BF16 shape=64x2 | 1 2.9e-39}}
  run: *run5
  expect: {flags: underflow inexact, tiles: {U#1: E8M0 | 1 6e-39}}
- name: 2^127+ulp of BF16
  given: {tiles: {T#1: BF16 shape=64x2 | 1 1.71e38}}
  run: BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E8M0 | 1 nan}}
- name: 2^127+ulp of BF16 with Sat
  given: {tiles: {T#1: BF16 shape=64x2 | 1 1.71e38}}
  run: BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E8M0 | 1 1.7e38}}
- name: 2^-127-ulp of BF16
  given: {tiles: {T#1: BF16 shape=64x2 | 1 5.8e-39}}
  run: BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: underflow inexact, tiles: {U#1: E8M0 | 1 nan}}
- name: 2^-127-ulp of BF16 with Sat
  given: {tiles: {T#1: BF16 shape=64x2 | 1 5.8e-39}}
  run: BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: underflow inexact, tiles: {U#1: E8M0 | 1 6e-39}}
