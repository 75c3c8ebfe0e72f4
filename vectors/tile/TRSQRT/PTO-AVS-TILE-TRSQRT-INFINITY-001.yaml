id: PTO-AVS-TILE-TRSQRT-INFINITY-001
summary: "TRSQRT: special values"
instruction: TRSQRT
origin: avs fill, with the model's results
rule: Zeros, infinities, NaNs and negative numbers give what IEEE 754 says; a type without infinity gives its NaN
run: BSTART.SFU TRSQRT, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
cases:
- name: zeros of FP64
  given: {tiles: {T#1: FP64 | 0 -0}}
  run: &run1 BSTART.SFU TRSQRT, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: divide-by-zero, tiles: {U#1: FP64 | inf -inf}}
- name: infinity of FP64
  given: {tiles: {T#1: FP64 | inf}}
  run: BSTART.SFU TRSQRT, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 | 0}}
- name: negatives of FP64
  given: {tiles: {T#1: FP64 | -inf -5e-324 -4}}
  run: BSTART.SFU TRSQRT, FP64; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: FP64 | nan nan nan}}
- name: NaNs of FP64
  given: {tiles: {T#1: FP64 | 0xfff8000000000001 snan}}
  run: *run1
  expect: {flags: invalid, tiles: {U#1: FP64 | nan nan}}
- name: zeros of FP32
  given: {tiles: {T#1: FP32 | 0 -0}}
  run: &run2 BSTART.SFU TRSQRT, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: divide-by-zero, tiles: {U#1: FP32 | inf -inf}}
- name: infinity of FP32
  given: {tiles: {T#1: FP32 | inf}}
  run: BSTART.SFU TRSQRT, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | 0}}
- name: negatives of FP32
  given: {tiles: {T#1: FP32 | -inf -1e-45 -4}}
  run: BSTART.SFU TRSQRT, FP32; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: FP32 | nan nan nan}}
- name: NaNs of FP32
  given: {tiles: {T#1: FP32 | 0xffc00001 snan}}
  run: *run2
  expect: {flags: invalid, tiles: {U#1: FP32 | nan nan}}
- name: zeros of TF32
  given: {tiles: {T#1: TF32 | 0 -0}}
  run: &run3 BSTART.SFU TRSQRT, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: divide-by-zero, tiles: {U#1: TF32 | inf -inf}}
- name: infinity of TF32
  given: {tiles: {T#1: TF32 | inf}}
  run: BSTART.SFU TRSQRT, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 | 0}}
- name: negatives of TF32
  given: {tiles: {T#1: TF32 | -inf -1e-41 -4}}
  run: BSTART.SFU TRSQRT, TF32; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: TF32 | nan nan nan}}
- name: NaNs of TF32
  given: {tiles: {T#1: TF32 | 0xffc02000 snan}}
  run: *run3
  expect: {flags: invalid, tiles: {U#1: TF32 | nan nan}}
- name: zeros of HF32
  given: {tiles: {T#1: HF32 | 0 -0}}
  run: &run4 BSTART.SFU TRSQRT, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: divide-by-zero, tiles: {U#1: HF32 | inf -inf}}
- name: infinity of HF32
  given: {tiles: {T#1: HF32 | inf}}
  run: BSTART.SFU TRSQRT, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | 0}}
- name: negatives of HF32
  given: {tiles: {T#1: HF32 | -inf -6e-42 -4}}
  run: BSTART.SFU TRSQRT, HF32; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: HF32 | nan nan nan}}
- name: NaNs of HF32
  given: {tiles: {T#1: HF32 | 0xffc01000 snan}}
  run: *run4
  expect: {flags: invalid, tiles: {U#1: HF32 | nan nan}}
- name: zeros of FP16
  given: {tiles: {T#1: FP16 | 0 -0}}
  run: &run5 BSTART.SFU TRSQRT, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: divide-by-zero, tiles: {U#1: FP16 | inf -inf}}
- name: infinity of FP16
  given: {tiles: {T#1: FP16 | inf}}
  run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | 0}}
- name: negatives of FP16
  given: {tiles: {T#1: FP16 | -inf -6e-8 -4}}
  run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: FP16 | nan nan nan}}
- name: NaNs of FP16
  given: {tiles: {T#1: FP16 | 0xfe01 snan}}
  run: *run5
  expect: {flags: invalid, tiles: {U#1: FP16 | nan nan}}
- name: zeros of BF16
  given: {tiles: {T#1: BF16 | 0 -0}}
  run: &run6 BSTART.SFU TRSQRT, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: divide-by-zero, tiles: {U#1: BF16 | inf -inf}}
- name: infinity of BF16
  given: {tiles: {T#1: BF16 | inf}}
  run: BSTART.SFU TRSQRT, BF16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 | 0}}
- name: negatives of BF16
  given: {tiles: {T#1: BF16 | -inf -9e-41 -4}}
  run: BSTART.SFU TRSQRT, BF16; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: BF16 | nan nan nan}}
- name: NaNs of BF16
  given: {tiles: {T#1: BF16 | 0xffc1 snan}}
  run: *run6
  expect: {flags: invalid, tiles: {U#1: BF16 | nan nan}}
- name: zeros of E4M3
  given: {tiles: {T#1: E4M3 | 0 -0}}
  expect: {flags: divide-by-zero, tiles: {U#1: E4M3 | nan nan}}
- name: negatives of E4M3
  given: {tiles: {T#1: E4M3 | 0x81 -4}}
  expect: {flags: invalid, tiles: {U#1: E4M3 | nan nan}}
- name: NaNs of E4M3
  given: {tiles: {T#1: E4M3 | 0xff nan}}
  expect: {tiles: {U#1: E4M3 | nan nan}}
- name: zeros of E5M2
  given: {tiles: {T#1: E5M2 | 0 -0}}
  run: &run7 BSTART.SFU TRSQRT, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: divide-by-zero, tiles: {U#1: E5M2 | inf -inf}}
- name: infinity of E5M2
  given: {tiles: {T#1: E5M2 | inf}}
  run: BSTART.SFU TRSQRT, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | 0}}
- name: negatives of E5M2
  given: {tiles: {T#1: E5M2 | -inf -2e-5 -4}}
  run: BSTART.SFU TRSQRT, E5M2; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: E5M2 | nan nan nan}}
- name: NaNs of E5M2
  given: {tiles: {T#1: E5M2 | 0xff snan}}
  run: *run7
  expect: {flags: invalid, tiles: {U#1: E5M2 | nan nan}}
