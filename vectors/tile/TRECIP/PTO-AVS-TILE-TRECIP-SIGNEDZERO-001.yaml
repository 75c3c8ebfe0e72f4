id: PTO-AVS-TILE-TRECIP-SIGNEDZERO-001
summary: "TRECIP: special values"
instruction: TRECIP
origin: avs fill, with the model's results
rule: Zeros, infinities, NaNs and negative numbers give what IEEE 754 says; a type without infinity gives its NaN
run: BSTART.SFU TRECIP, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
cases:
- name: zeros of FP64
  given: {tiles: {T#1: FP64 | 0 -0}}
  expect: {flags: divide-by-zero, tiles: {U#1: FP64 | inf -inf}}
- name: infinities of FP64
  given: {tiles: {T#1: FP64 | inf -inf}}
  expect: {tiles: {U#1: FP64 | 0 -0}}
- name: NaNs of FP64
  given: {tiles: {T#1: FP64 | 0xfff8000000000001 snan}}
  expect: {flags: invalid, tiles: {U#1: FP64 | nan nan}}
- name: zeros of FP32
  given: {tiles: {T#1: FP32 | 0 -0}}
  run: &run1 BSTART.SFU TRECIP, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: divide-by-zero, tiles: {U#1: FP32 | inf -inf}}
- name: infinities of FP32
  given: {tiles: {T#1: FP32 | inf -inf}}
  run: *run1
  expect: {tiles: {U#1: FP32 | 0 -0}}
- name: NaNs of FP32
  given: {tiles: {T#1: FP32 | 0xffc00001 snan}}
  run: *run1
  expect: {flags: invalid, tiles: {U#1: FP32 | nan nan}}
- name: zeros of TF32
  given: {tiles: {T#1: TF32 | 0 -0}}
  run: &run2 BSTART.SFU TRECIP, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: divide-by-zero, tiles: {U#1: TF32 | inf -inf}}
- name: infinities of TF32
  given: {tiles: {T#1: TF32 | inf -inf}}
  run: *run2
  expect: {tiles: {U#1: TF32 | 0 -0}}
- name: NaNs of TF32
  given: {tiles: {T#1: TF32 | 0xffc02000 snan}}
  run: *run2
  expect: {flags: invalid, tiles: {U#1: TF32 | nan nan}}
- name: zeros of HF32
  given: {tiles: {T#1: HF32 | 0 -0}}
  run: &run3 BSTART.SFU TRECIP, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: divide-by-zero, tiles: {U#1: HF32 | inf -inf}}
- name: infinities of HF32
  given: {tiles: {T#1: HF32 | inf -inf}}
  run: *run3
  expect: {tiles: {U#1: HF32 | 0 -0}}
- name: NaNs of HF32
  given: {tiles: {T#1: HF32 | 0xffc01000 snan}}
  run: *run3
  expect: {flags: invalid, tiles: {U#1: HF32 | nan nan}}
- name: zeros of FP16
  given: {tiles: {T#1: FP16 | 0 -0}}
  run: &run4 BSTART.SFU TRECIP, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: divide-by-zero, tiles: {U#1: FP16 | inf -inf}}
- name: infinities of FP16
  given: {tiles: {T#1: FP16 | inf -inf}}
  run: *run4
  expect: {tiles: {U#1: FP16 | 0 -0}}
- name: NaNs of FP16
  given: {tiles: {T#1: FP16 | 0xfe01 snan}}
  run: *run4
  expect: {flags: invalid, tiles: {U#1: FP16 | nan nan}}
- name: zeros of BF16
  given: {tiles: {T#1: BF16 | 0 -0}}
  run: &run5 BSTART.SFU TRECIP, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: divide-by-zero, tiles: {U#1: BF16 | inf -inf}}
- name: infinities of BF16
  given: {tiles: {T#1: BF16 | inf -inf}}
  run: *run5
  expect: {tiles: {U#1: BF16 | 0 -0}}
- name: NaNs of BF16
  given: {tiles: {T#1: BF16 | 0xffc1 snan}}
  run: *run5
  expect: {flags: invalid, tiles: {U#1: BF16 | nan nan}}
- name: zeros of E4M3
  given: {tiles: {T#1: E4M3 | 0 -0}}
  run: &run6 BSTART.SFU TRECIP, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: divide-by-zero, tiles: {U#1: E4M3 | nan nan}}
- name: NaNs of E4M3
  given: {tiles: {T#1: E4M3 | 0xff nan}}
  run: *run6
  expect: {tiles: {U#1: E4M3 | nan nan}}
- name: zeros of E5M2
  given: {tiles: {T#1: E5M2 | 0 -0}}
  run: &run7 BSTART.SFU TRECIP, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: divide-by-zero, tiles: {U#1: E5M2 | inf -inf}}
- name: infinities of E5M2
  given: {tiles: {T#1: E5M2 | inf -inf}}
  run: *run7
  expect: {tiles: {U#1: E5M2 | 0 -0}}
- name: NaNs of E5M2
  given: {tiles: {T#1: E5M2 | 0xff snan}}
  run: *run7
  expect: {flags: invalid, tiles: {U#1: E5M2 | nan nan}}
