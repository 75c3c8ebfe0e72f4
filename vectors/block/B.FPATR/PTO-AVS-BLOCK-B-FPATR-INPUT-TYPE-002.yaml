id: PTO-AVS-BLOCK-B-FPATR-INPUT-TYPE-002
summary: "B.FPATR: accumulator types"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: Each mode refuses the sums of the other types
breaks: conversion-takes-accumulator
given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 49, M#1: S8 shape=16x8 layout=CUBE_N8 | 39}}
expect: {fault: TileLegality}
cases:
- name: VREQ8 of FP16
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25, N#1: U64 | 0x000000003f800000}}
  run: BSTART.TMATMUL FP16; B.FPATR VREQ8; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: REQ8 of FP16
  given: {a0: 0x3f800000, tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25}}
  run: BSTART.TMATMUL FP16; B.FPATR REQ8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: VDEQF16 of FP16
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25, N#1: U64 | 0x000000003f800000}}
  run: BSTART.TMATMUL FP16; B.FPATR VDEQF16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: DEQF16 of FP16
  given: {a0: 0x3f800000, tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25}}
  run: BSTART.TMATMUL FP16; B.FPATR DEQF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: VSHIFTS322S16 of FP16
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25, N#1: U64 | 0}}
  run: BSTART.TMATMUL FP16; B.FPATR VSHIFTS322S16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: SHIFTS322S16 of FP16
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25}}
  run: BSTART.TMATMUL FP16; B.FPATR SHIFTS322S16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: REQ4 of FP16
  given: {a0: 0x3f800000, tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25}}
  run: BSTART.TMATMUL FP16; B.FPATR REQ4; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: VREQ4 of FP16
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25, N#1: U64 | 0x000000003f800000}}
  run: BSTART.TMATMUL FP16; B.FPATR VREQ4; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: DEQS16 of FP16
  given: {a0: 0x3f800000, tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25}}
  run: BSTART.TMATMUL FP16; B.FPATR DEQS16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: VDEQS16 of FP16
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25, N#1: U64 | 0x000000003f800000}}
  run: BSTART.TMATMUL FP16; B.FPATR VDEQS16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: QS322BF16_PRE of FP16
  given: {a0: 0x3f800000, tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25}}
  run: BSTART.TMATMUL FP16; B.FPATR QS322BF16_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: VQS322BF16_PRE of FP16
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.25, N#1: U64 | 0x000000003f800000}}
  run: BSTART.TMATMUL FP16; B.FPATR VQS322BF16_PRE; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: F322F16 of S8
  run: BSTART.TMATMUL S8; B.FPATR F322F16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: F322BF16 of S8
  run: BSTART.TMATMUL S8; B.FPATR F322BF16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: VQF322B8_PRE of S8
  given: {tiles: {N#1: U64 | 0x000000003f800000}}
  run: BSTART.TMATMUL S8; B.FPATR VQF322B8_PRE; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: QF322B8_PRE of S8
  given: {a0: 0x3f800000}
  run: BSTART.TMATMUL S8; B.FPATR QF322B8_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: QF322HIF8_PRE of S8
  given: {a0: 0x3f800000}
  run: BSTART.TMATMUL S8; B.FPATR QF322HIF8_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: QF322FP8_PRE of S8
  given: {a0: 0x3f800000}
  run: BSTART.TMATMUL S8; B.FPATR QF322FP8_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: QF322F32_PRE of S8
  given: {a0: 0x3f800000}
  run: BSTART.TMATMUL S8; B.FPATR QF322F32_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: VQF322HIF8_PRE of S8
  given: {tiles: {N#1: U64 | 0x000000003f800000}}
  run: BSTART.TMATMUL S8; B.FPATR VQF322HIF8_PRE; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: QF322F16_PRE of S8
  given: {a0: 0x3f800000}
  run: BSTART.TMATMUL S8; B.FPATR QF322F16_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: VQF322F16_PRE of S8
  given: {tiles: {N#1: U64 | 0x000000003f800000}}
  run: BSTART.TMATMUL S8; B.FPATR VQF322F16_PRE; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: QF322BF16_PRE of S8
  given: {a0: 0x3f800000}
  run: BSTART.TMATMUL S8; B.FPATR QF322BF16_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: VQF322BF16_PRE of S8
  given: {tiles: {N#1: U64 | 0x000000003f800000}}
  run: BSTART.TMATMUL S8; B.FPATR VQF322BF16_PRE; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: VQF322FP8_PRE of S8
  given: {tiles: {N#1: U64 | 0x000000003f800000}}
  run: BSTART.TMATMUL S8; B.FPATR VQF322FP8_PRE; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: VQF322F32_PRE of S8
  given: {tiles: {N#1: U64 | 0x000000003f800000}}
  run: BSTART.TMATMUL S8; B.FPATR VQF322F32_PRE; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: F322F16 of U8
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 27, M#1: U8 shape=16x8 layout=CUBE_N8 | 19}}
  run: BSTART.TMATMUL U8; B.FPATR F322F16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: VSHIFTS322S16 of U8
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 27, M#1: U8 shape=16x8 layout=CUBE_N8 | 19, N#1: U64 | 0}}
  run: BSTART.TMATMUL U8; B.FPATR VSHIFTS322S16; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: DEQS16 of U8
  given: {a0: 0x3f800000, tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 27, M#1: U8 shape=16x8 layout=CUBE_N8 | 19}}
  run: BSTART.TMATMUL U8; B.FPATR DEQS16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: QF322FP8_PRE of U8
  given: {a0: 0x3f800000, tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 27, M#1: U8 shape=16x8 layout=CUBE_N8 | 19}}
  run: BSTART.TMATMUL U8; B.FPATR QF322FP8_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: QF322BF16_PRE of U8
  given: {a0: 0x3f800000, tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 27, M#1: U8 shape=16x8 layout=CUBE_N8 | 19}}
  run: BSTART.TMATMUL U8; B.FPATR QF322BF16_PRE; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: VQS322BF16_PRE of U8
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 27, M#1: U8 shape=16x8 layout=CUBE_N8 | 19, N#1: U64 | 0x000000003f800000}}
  run: BSTART.TMATMUL U8; B.FPATR VQS322BF16_PRE; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
