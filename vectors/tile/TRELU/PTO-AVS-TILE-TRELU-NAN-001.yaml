id: PTO-AVS-TILE-TRELU-NAN-001
summary: "TRELU: flags"
instruction: TRELU
origin: avs fill, with the model's results
rule: The valid elements raise their IEEE flags, and no flag is cleared
run: BSTART.VEC TRELU, FP16; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
cases:
- name: nan, in FP64
  given: {flags: divide-by-zero, tiles: {T#1: FP64 pad=snan | 0x7ff8000000000001}}
  run: BSTART.VEC TRELU, FP64; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 | nan}}
- name: snan, in TF32
  given: {flags: overflow, tiles: {T#1: TF32 pad=snan | snan}}
  run: BSTART.VEC TRELU, TF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid overflow, tiles: {U#1: TF32 | nan}}
- name: 0, in HF32
  given: {flags: overflow, tiles: {T#1: HF32 pad=snan | 0}}
  run: BSTART.VEC TRELU, HF32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | 0}}
- name: nan, in FP16, from clear flags
  given: {tiles: {T#1: FP16 | 0x7e01}}
  expect: {tiles: {U#1: FP16 | nan}}
- name: snan, in FP16, from clear flags
  given: {tiles: {T#1: FP16 | snan}}
  expect: {flags: invalid, tiles: {U#1: FP16 | nan}}
- name: a signalling NaN in the last of 72, in FP16
  given: {tiles: {T#1: FP16 (| 1*8)*8 | 1*7 snan}}
  run: BSTART.VEC TRELU, FP16; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: FP16 (| 1*8)*8 | 1*7 nan}}
- name: nan, in FP32, from clear flags
  given: {tiles: {T#1: FP32 | 0x7fc00001}}
  run: &run1 BSTART.VEC TRELU, FP32; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | nan}}
- name: snan, in FP32, from clear flags
  given: {tiles: {T#1: FP32 | snan}}
  run: *run1
  expect: {flags: invalid, tiles: {U#1: FP32 | nan}}
- name: a signalling NaN in the last of 72, in FP32
  given: {tiles: {T#1: FP32 (| 1*8)*8 | 1*7 snan}}
  run: BSTART.VEC TRELU, FP32; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: FP32 (| 1*8)*8 | 1*7 nan}}
