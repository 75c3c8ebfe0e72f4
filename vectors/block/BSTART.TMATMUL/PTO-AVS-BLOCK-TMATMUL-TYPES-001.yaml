id: PTO-AVS-BLOCK-TMATMUL-TYPES-001
summary: "BSTART.TMATMUL: product types"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
rule: BSTART names one of the operation's types
expect: {fault: TileLegality}
cases:
- name: one element of FP32
  tags: [numeric-profile]
  given: {tiles: {U#1: FP32 shape=16x2 layout=CUBE_M16 | 2, M#1: FP32 shape=4x8 layout=CUBE_N8 | 3.5}}
  run: BSTART.TMATMUL FP32; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 7}}
- name: one element of TF32
  tags: [numeric-profile]
  given: {tiles: {U#1: TF32 shape=16x2 layout=CUBE_M16 | 1.75, M#1: TF32 shape=4x8 layout=CUBE_N8 | -0.75}}
  run: BSTART.TMATMUL TF32; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | -1.3125}}
- name: one element of HF32
  tags: [numeric-profile]
  given: {tiles: {U#1: HF32 shape=16x2 layout=CUBE_M16 | 2, M#1: HF32 shape=4x8 layout=CUBE_N8 | 1.5}}
  run: BSTART.TMATMUL HF32; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 3}}
- name: one element of FP16
  tags: [numeric-profile]
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 2, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.75}}
  run: BSTART.TMATMUL FP16; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | -3.5}}
- name: one element of BF16
  tags: [numeric-profile]
  given: {tiles: {U#1: BF16 shape=16x4 layout=CUBE_M16 | 1.25, M#1: BF16 shape=8x8 layout=CUBE_N8 | 0.5}}
  run: BSTART.TMATMUL BF16; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 0.625}}
- name: one element of HiF8
  tags: [numeric-profile]
  given: {tiles: {U#1: HiF8 shape=16x8 layout=CUBE_M16 | 3, M#1: HiF8 shape=16x8 layout=CUBE_N8 | -2.5}}
  run: BSTART.TMATMUL HiF8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | -7.5}}
- name: one element of E4M3
  tags: [numeric-profile]
  given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | -1.25, M#1: E4M3 shape=16x8 layout=CUBE_N8 | 1.25}}
  run: BSTART.TMATMUL E4M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | -1.5625}}
- name: one element of E5M2
  tags: [numeric-profile]
  given: {tiles: {U#1: E5M2 shape=16x8 layout=CUBE_M16 | 3, M#1: E5M2 shape=16x8 layout=CUBE_N8 | -2}}
  run: BSTART.TMATMUL E5M2; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | -6}}
- name: one element of E3M2
  tags: [numeric-profile]
  given: {tiles: {U#1: E3M2 shape=16x8 layout=CUBE_M16 | -1.5, M#1: E3M2 shape=16x8 layout=CUBE_N8 | -1.5}}
  run: BSTART.TMATMUL E3M2; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 2.25}}
- name: one element of E2M3
  tags: [numeric-profile]
  given: {tiles: {U#1: E2M3 shape=16x8 layout=CUBE_M16 | 0.75, M#1: E2M3 shape=16x8 layout=CUBE_N8 | 2}}
  run: BSTART.TMATMUL E2M3; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 1.5}}
- name: one element of E2M1X2
  tags: [numeric-profile]
  given: {tiles: {U#1: E2M1X2 shape=16x16 layout=CUBE_M16 | -3, M#1: E2M1X2 shape=32x8 layout=CUBE_N8 | -1.5}}
  run: BSTART.TMATMUL E2M1X2; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | 4.5}}
- name: one element of E1M2X2
  tags: [numeric-profile]
  given: {tiles: {U#1: E1M2X2 shape=16x16 layout=CUBE_M16 | 0.75, M#1: E1M2X2 shape=32x8 layout=CUBE_N8 | -0.75}}
  run: BSTART.TMATMUL E1M2X2; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: FP32 shape=16x2 layout=CUBE_M16 | -0.5625}}
- name: one element of E8M0
  breaks: type-accepted
  given: {tiles: {U#1: E8M0 shape=16x8 layout=CUBE_M16 | 2, M#1: E8M0 shape=16x8 layout=CUBE_N8 | 2}}
  run: BSTART.TMATMUL E8M0; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: one element of S32
  breaks: type-accepted
  given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | 27, M#1: S32 shape=4x8 layout=CUBE_N8 | 55}}
  run: BSTART.TMATMUL S32; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: one element of S16
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 18, M#1: S16 shape=8x8 layout=CUBE_N8 | 23}}
  run: BSTART.TMATMUL S16; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S32 shape=16x2 layout=CUBE_M16 | 414}}
- name: one element of S8
  given: {tiles: {U#1: S8 shape=16x8 layout=CUBE_M16 | 50, M#1: S8 shape=16x8 layout=CUBE_N8 | 4}}
  run: BSTART.TMATMUL S8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S32 shape=16x2 layout=CUBE_M16 | 200}}
- name: one element of S4X2
  given: {tiles: {U#1: S4X2 shape=16x16 layout=CUBE_M16 | 3, M#1: S4X2 shape=32x8 layout=CUBE_N8 | 4}}
  run: BSTART.TMATMUL S4X2; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S32 shape=16x2 layout=CUBE_M16 | 12}}
- name: one element of U32
  breaks: type-accepted
  given: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 12, M#1: U32 shape=4x8 layout=CUBE_N8 | 43}}
  run: BSTART.TMATMUL U32; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
- name: one element of U16
  given: {tiles: {U#1: U16 shape=16x4 layout=CUBE_M16 | 25, M#1: U16 shape=8x8 layout=CUBE_N8 | 38}}
  run: BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 | 950}}
- name: one element of U8
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 6, M#1: U8 shape=16x8 layout=CUBE_N8 | 44}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 | 264}}
- name: one element of U4X2
  given: {tiles: {U#1: U4X2 shape=16x16 layout=CUBE_M16 | 6, M#1: U4X2 shape=32x8 layout=CUBE_N8 | 13}}
  run: BSTART.TMATMUL U4X2; B.FPATR; C.B.DIMI 1, 1, 1; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: U32 shape=16x2 layout=CUBE_M16 | 78}}
