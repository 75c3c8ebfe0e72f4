id: PTO-AVS-BLOCK-BSTART-SFU-DECODE-001
summary: "BSTART.SFU: operations"
instruction: BSTART.SFU
origin: avs fill, with the model's results
rule: It is BSTART.TEPL's encoding, with Mode and Function as the selector
cases:
- name: TDIV
  given: {tiles: {T#1: S16 | -57 14 4 | 9 44 -11, U#1: S16 | 40 37 25 | 42 30 47}}
  run: BSTART.SFU TDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -1 0 0 | 0 1 0}}
- name: TLOG
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 0.75 2.5 1.5 | 1.25 3.5 3}}
  run: BSTART.SFU TLOG, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | -0.2876 0.9165 0.4055 | 0.2231 1.253 1.099}}
- name: TRSQRT
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 1.75 3 2 | 1.25 3.5 0.75}}
  run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 0.756 0.577 0.707 | 0.8945 0.5347 1.154}}
- name: TROWSUM
  given: {tiles: {T#1: S16 | -35 -25 -27 | -34 -53 41}}
  run: BSTART.SFU TROWSUM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -87 | -46}}
- name: TROWPROD
  given: {tiles: {T#1: S16 | 53 33 -27 | 5 17 7}}
  run: BSTART.SFU TROWPROD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 18313 | 595}}
- name: TROWEXPANDSUB
  given: {tiles: {T#1: S16 | -49 38 26 | -20 16 51, U#1: S16 | 52 | -12}}
  run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -101 -14 -26 | -8 28 63}}
- name: TROWEXPANDMAX
  given: {tiles: {T#1: S16 | 12 56 -38 | 39 -3 47, U#1: S16 | -19 | 7}}
  run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 12 56 -19 | 39 7 47}}
- name: TROWARGMAX
  given: {tiles: {T#1: S16 | 3 38 9 | 46 59 5}}
  run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 1 | 1}}
- name: TCOLMAX
  given: {tiles: {T#1: S16 | -34 49 -8 | 50 -15 -23}}
  run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 50 49 -8}}
- name: TCOLEXPAND
  given: {tiles: {T#1: S16 | 31 -15 12}}
  run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 31 -15 12 | 31 -15 12}}
- name: TCOLEXPANDMUL
  given: {tiles: {T#1: S16 | 17 -37 9 | -53 48 -57, U#1: S16 | 42 44 -41}}
  run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 714 -1628 -369 | -2226 2112 2337}}
- name: TCOLEXPANDMIN
  given: {tiles: {T#1: S16 | 46 -40 -37 | 23 57 58, U#1: S16 | 56 -42 -33}}
  run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 46 -42 -37 | 23 -42 -33}}
- name: TCOLARGMIN
  given: {tiles: {T#1: S16 | 34 14 5 | 10 53 21}}
  run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 1 0 0}}
- name: TINSERT
  run: BSTART.SFU TINSERT, FP64; B.IOT T#1, mask=0000; lsrget 0, ->s0; BSTOP
  expect: {s0: 0x100}
- name: TCI
  given: {a0: 0x57bef8e08e79fffc, a1: 1}
  run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | -4 -5 -6}}
- name: TQUANT
  given: {a0: 0x40800000, a1: 20, tiles: {T#1: FP32 | -0.75 -1.75 -2.5 | -0.5 -3.5 -3}}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 17 13 10 | 18 6 8}}
- name: TMRGSORT
  given: {tiles: {T#1: FP16 | 1.25 2.5, U#1: FP16 | -3 1.75 2 2.5}}
  run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | -3 1.25 1.75 2 2.5 2.5}}
- name: TSCATTER
  given: {tiles: {T#1: S16 | 2 3 -41 | -34 42 4, U#1: U64 | 0 2 1 | 2 0 0}}
  run: BSTART.SFU TSCATTER, S16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pad=0 | 2 42 4 | 0 0 -41 | -34 3 0}}
- name: TPARTMAX
  given: {tiles: {T#1: S16 | -32 -33 -9 | 39 46 24, U#1: S16 shape=16x4 | 42 -32}}
  run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 42 -32 -9 | 39 46 24}}
