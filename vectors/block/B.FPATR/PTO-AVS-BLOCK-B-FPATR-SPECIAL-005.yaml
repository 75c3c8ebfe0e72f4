id: PTO-AVS-BLOCK-B-FPATR-SPECIAL-005
summary: "B.FPATR: special sums"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: NaNs and infinities have fixed results and flags, whatever the scale and offset
given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | nan 1, M#1: FP16 shape=16x4 layout=CUBE_M16 | -1, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0 0}}
cases:
- name: F322F16 of a NaN
  given: {tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR F322F16; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | nan 1}}
- name: F322F16 of a NaN, with Sat
  given: {tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR F322F16; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 0 1}}
- name: F322F16 of infinities
  given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | inf -inf 1}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR F322F16; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | inf -inf 1}}
- name: F322F16 of infinities, with Sat
  given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | inf -inf 1}}
  run: BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR F322F16; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 65504 -65504 1}}
- name: F322BF16 of a NaN
  given: {tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR F322BF16; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | nan 1}}
- name: F322BF16 of a NaN, with Sat
  given: {tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR F322BF16; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | 0 1}}
- name: F322BF16 of infinities
  given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | inf -inf 1}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR F322BF16; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | inf -inf 1}}
- name: F322BF16 of infinities, with Sat
  given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | inf -inf 1}}
  run: BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR F322BF16; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | 3.39e38 0xff7f 1}}
- name: QF322B8_PRE of a NaN
  given: {a0: 0x6040000000, tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322B8_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: invalid, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | -128 5}}
- name: QF322B8_PRE of a NaN, with Sat
  given: {a0: 0x6040000000, tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: invalid, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 0 5}}
- name: QF322B8_PRE of infinities
  given: {a0: 0x6040000000, tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | inf -inf 1}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322B8_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: invalid, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | -128 -128 5}}
- name: QF322B8_PRE of infinities, with Sat
  given: {a0: 0x6040000000, tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | inf -inf 1}}
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322B8_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 127 -128 5}}
- name: QF322HIF8_PRE of a NaN
  given: {a0: 0x40000000, tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322HIF8_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: HiF8 shape=16x8 layout=CUBE_M16 | nan 2}}
- name: QF322HIF8_PRE of a NaN, with Sat
  given: {a0: 0x40000000, tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322HIF8_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: HiF8 shape=16x8 layout=CUBE_M16 | 0 2}}
- name: QF322HIF8_PRE of infinities
  given: {a0: 0x40000000, tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | inf -inf 1}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322HIF8_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: HiF8 shape=16x8 layout=CUBE_M16 | inf -inf 2}}
- name: QF322HIF8_PRE of infinities, with Sat
  given: {a0: 0x40000000, tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | inf -inf 1}}
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322HIF8_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {T#1: HiF8 shape=16x8 layout=CUBE_M16 | 32768 -32768 2}}
- name: QF322FP8_PRE of a NaN
  given: {a0: 0x40000000, tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322FP8_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | nan 2}}
- name: QF322FP8_PRE of a NaN, with Sat
  given: {a0: 0x40000000, tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322FP8_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | 0 2}}
- name: QF322FP8_PRE of infinities
  given: {a0: 0x40000000, tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | inf -inf 1}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322FP8_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | nan nan 2}}
- name: QF322FP8_PRE of infinities, with Sat
  given: {a0: 0x40000000, tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | inf -inf 1}}
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322FP8_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | 448 -448 2}}
- name: QF322F32_PRE of a NaN
  given: {a0: 0x40000000, tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322F32_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | nan 2}}
- name: QF322F32_PRE of a NaN, with Sat
  given: {a0: 0x40000000, tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x2 layout=CUBE_M16 | 0 2}}
- name: QF322F32_PRE of infinities
  given: {a0: 0x40000000, tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | inf -inf 1}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322F32_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | inf -inf 2}}
- name: QF322F32_PRE of infinities, with Sat
  given: {a0: 0x40000000, tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | inf -inf 1}}
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F32_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {flags: overflow inexact, tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 0x7f7fffff 0xff7fffff 2}}
- name: QF322F16_PRE of a NaN
  given: {a0: 0x40000000, tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322F16_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | nan 2}}
- name: QF322F16_PRE of a NaN, with Sat
  given: {a0: 0x40000000, tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F16_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 0 2}}
- name: QF322F16_PRE of infinities
  given: {a0: 0x40000000, tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | inf -inf 1}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322F16_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | inf -inf 2}}
- name: QF322F16_PRE of infinities, with Sat
  given: {a0: 0x40000000, tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | inf -inf 1}}
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322F16_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 65504 -65504 2}}
- name: QF322BF16_PRE of a NaN
  given: {a0: 0x40000000, tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322BF16_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | nan 2}}
- name: QF322BF16_PRE of a NaN, with Sat
  given: {a0: 0x40000000, tiles: {N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0}}
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322BF16_PRE; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | 0 2}}
- name: QF322BF16_PRE of infinities
  given: {a0: 0x40000000, tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | inf -inf 1}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322BF16_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | inf -inf 2}}
- name: QF322BF16_PRE of infinities, with Sat
  given: {a0: 0x40000000, tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | inf -inf 1}}
  run: |
    BSTART.TMATMUL.ACC FP16; B.DATR FP16, Zero, sat; B.FPATR QF322BF16_PRE; C.B.DIMI 1, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | 3.39e38 0xff7f 2}}
- name: ReLU
  given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | -inf inf 1}}
  run: BSTART.TMATMUL.ACC FP16; B.FPATR ReLU; C.B.DIMI 1, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 0 inf 1}}
