id: PTO-AVS-TILE-TCVT-ALIAS-001
summary: "TCVT: padding"
instruction: TCVT
origin: avs fill, with the model's results
rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
given: {tiles: {T#1: HiF8 pad=32768 | -0.75 2.5 -1.75}}
cases:
- name: HiF8 padded with Zero
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, HiF8; B.DATR FP32, Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=32x4 pad=0 | -0.75 2.5 -1.75}}
- name: HiF8 padded with Max
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, HiF8; B.DATR FP32, Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=32x4 pad=0x7f7fffff | -0.75 2.5 -1.75}}
- name: HiF8 padded with Min
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, HiF8; B.DATR FP32, Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=32x4 pad=0xff7fffff | -0.75 2.5 -1.75}}
- name: HiF8 padded with Null
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, HiF8; B.DATR FP32, Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=32x4 | -0.75 2.5 -1.75}}
- name: BF16 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 pad=0 | -2.5 1.25 2}}
  run: BSTART.VEC TCVT, BF16; B.DATR FP32, Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x4 pad=0x7f7fffff | -2.5 1.25 2}}
- name: E2M3 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 pad=0 | -2.5 -1.25 -1.75}}
  run: BSTART.VEC TCVT, E2M3; B.DATR BF16, Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=32x4 pad=0xff7f | -2.5 -1.25 -1.75}}
- name: S8 padded with Max
  given: {tiles: {T#1: S8 pad=127 | -5 42 54}}
  run: BSTART.VEC TCVT, S8; B.DATR U8, Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 pad=255 | 251 42 54}}
- name: S64 padded with Min
  given: {tiles: {T#1: S64 shape=32x4 pad=0 | 8 -12 32}}
  run: BSTART.VEC TCVT, S64; B.DATR U8, Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 pad=0 | 8 244 32}}
- name: FP64 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=8x4 pad=0 | 0.5 -0.75 3.5}}
  run: BSTART.VEC TCVT, FP64; B.DATR S32, Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S32 pad=0x7fffffff | 0 0 3}}
- name: U16 padded with Min
  given: {tiles: {T#1: U16 shape=32x4 pad=65535 | 28 7 45}}
  run: BSTART.VEC TCVT, U16; B.DATR U8, Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 pad=0 | 28 7 45}}
- name: E8M0 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 pad=6e-39 | 0.5 4 2}}
  run: BSTART.VEC TCVT, E8M0; B.DATR FP16, Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=32x4 pad=65504 | 0.5 4 2}}
- name: E1M2X2 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: E1M2X2 pad=1.75 | -1.75 1.75 1.75}}
  run: BSTART.VEC TCVT, E1M2X2; B.DATR BF16, Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=64x4 pad=0xff7f | -1.75 1.75 1.75}}
- name: FP16 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 shape=32x4 pad=65504 | -1.25 -3 -0.5}}
  run: BSTART.VEC TCVT, FP16; B.DATR S8, Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S8 pad=127 | -1 -3 0}}
- name: S16 padded with Min
  given: {tiles: {T#1: S16 pad=0 | 2 -37 47}}
  run: BSTART.VEC TCVT, S16; B.DATR S32, Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: S32 shape=16x4 pad=0x80000000 | 2 -37 47}}
- name: U8 padded with Max
  given: {tiles: {T#1: U8 pad=255 | 45 14 42}}
  run: BSTART.VEC TCVT, U8; B.DATR S32, Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: S32 shape=32x4 pad=0x7fffffff | 45 14 42}}
- name: E4M3 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 pad=448 | -2 -3 -2.5}}
  run: BSTART.VEC TCVT, E4M3; B.DATR BF16, Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=32x4 pad=0xff7f | -2 -3 -2.5}}
- name: U64 padded with Max
  given: {tiles: {T#1: U64 shape=32x4 pad=0xffffffffffffffff | 59 2 26}}
  run: BSTART.VEC TCVT, U64; B.DATR U8, Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 pad=255 | 59 2 26}}
- name: S32 padded with Min
  given: {tiles: {T#1: S32 shape=32x4 pad=0x7fffffff | 43 -6 59}}
  run: BSTART.VEC TCVT, S32; B.DATR U8, Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 pad=0 | 43 250 59}}
- name: HF32 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 shape=32x4 pad=0x7f7ff000 | 2 -1.25 -1.5}}
  run: BSTART.VEC TCVT, HF32; B.DATR S8, Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S8 pad=127 | 2 -1 -1}}
- name: E3M2 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 pad=0 | -1.5 3.5 1.75}}
  run: BSTART.VEC TCVT, E3M2; B.DATR S8, Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S8 pad=-128 | -1 3 1}}
- name: E2M1X2 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M1X2 pad=0 | -2 -3 -1}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR FP32, Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=64x4 pad=0x7f7fffff | -2 -3 -1}}
- name: U32 padded with Min
  given: {tiles: {T#1: U32 shape=16x4 pad=0 | 9 8 3}}
  run: BSTART.VEC TCVT, U32; B.DATR U16, Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 pad=0 | 9 8 3}}
- name: TF32 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 shape=16x4 pad=0 | -3.5 0.75 2}}
  run: BSTART.VEC TCVT, TF32; B.DATR FP16, Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 pad=65504 | -3.5 0.75 2}}
- name: S4X2 padded with Min
  given: {tiles: {T#1: S4X2 pad=7 | 3 -2 -4}}
  run: BSTART.VEC TCVT, S4X2; B.DATR U8, Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: U8 shape=64x4 pad=0 | 3 254 252}}
- name: U4X2 padded with Max
  given: {tiles: {T#1: U4X2 pad=0 | 5 2 8}}
  run: BSTART.VEC TCVT, U4X2; B.DATR S16, Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: S16 shape=64x4 pad=32767 | 5 2 8}}
- name: HiF4X2 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 pad=0 | -1.25 1.75 1.5}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR S32, Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {flags: inexact, tiles: {U#1: S32 shape=64x4 pad=0x80000000 | -1 1 1}}
- name: E5M2 padded with Max
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 pad=57344 | -3.5 1.25 0.75}}
  run: BSTART.VEC TCVT, E5M2; B.DATR FP16, Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=32x4 pad=65504 | -3.5 1.25 0.75}}
- name: FP32 padded with Min
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=16x4 pad=0 | 1.75 -2 1.25}}
  run: BSTART.VEC TCVT, FP32; B.DATR FP16, Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 pad=-65504 | 1.75 -2 1.25}}
