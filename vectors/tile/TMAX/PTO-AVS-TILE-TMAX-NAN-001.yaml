id: PTO-AVS-TILE-TMAX-NAN-001
summary: "TMAX: flags"
instruction: TMAX
origin: avs fill, with the model's results
rule: The valid elements raise their IEEE flags, and no flag is cleared
run: BSTART.VEC TMAX, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
expect: {tiles: {M#1: FP16 | 1.5}}
cases:
- name: nan 1.5, in TF32
  given: {flags: inexact, tiles: {T#1: TF32 pad=snan | 0x7fc02000, U#1: TF32 pad=snan | 1.5}}
  run: BSTART.VEC TMAX, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: TF32 | 1.5}}
- name: snan 1.5, in HF32
  given: {flags: underflow, tiles: {T#1: HF32 pad=snan | snan, U#1: HF32 pad=snan | 1.5}}
  run: BSTART.VEC TMAX, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "invalid? underflow", tiles: {M#1: HF32 | 1.5}}
- name: 1.5 nan, in FP16
  given: {flags: underflow, tiles: {T#1: FP16 pad=snan | 1.5, U#1: FP16 pad=snan | 0x7e01}}
- name: 1.5 snan, in FP64
  given: {flags: inexact, tiles: {T#1: FP64 pad=snan | 1.5, U#1: FP64 pad=snan | snan}}
  run: BSTART.VEC TMAX, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: "invalid? inexact", tiles: {M#1: FP64 | 1.5}}
- name: 0 0, in E5M2
  given: {flags: underflow, tiles: {T#1: E5M2 pad=snan | 0, U#1: E5M2 pad=snan | 0}}
  run: BSTART.VEC TMAX, E5M2; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: E5M2 | 0}}
- name: nan 1.5, in FP16, from clear flags
  given: {tiles: {T#1: FP16 | 0x7e01, U#1: FP16 | 1.5}}
- name: a signalling NaN in the last of 72, in FP16
  given: {tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan, U#1: FP16 valid=9x8 repeat | 1}}
  run: BSTART.VEC TMAX, FP16; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect: {flags: "invalid?", tiles: {M#1: FP16 valid=9x8 repeat | 1}}
- name: nan 1.5, in FP32, from clear flags
  given: {tiles: {T#1: FP32 | 0x7fc00001, U#1: FP32 | 1.5}}
  run: BSTART.VEC TMAX, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP32 | 1.5}}
- name: a signalling NaN in the last of 72, in FP32
  given: {tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan, U#1: FP32 valid=9x8 repeat | 1}}
  run: BSTART.VEC TMAX, FP32; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  expect: {flags: "invalid?", tiles: {M#1: FP32 valid=9x8 repeat | 1}}
