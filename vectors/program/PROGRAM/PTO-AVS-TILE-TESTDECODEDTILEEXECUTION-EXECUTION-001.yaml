id: PTO-AVS-TILE-TESTDECODEDTILEEXECUTION-EXECUTION-001
summary: "PROGRAM: operations"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each tile operation runs on a small tile
expect: {tiles: {U#1: U32 | 1 0 1}}
cases:
- name: VEC TCMP
  given: {tiles: {T#1: S16 | -14 51 18 | 36 -50 -26, U#1: S16 | -38 28 47 | 21 23 -29}}
  run: BSTART.VEC TCMP, S16; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: PRED shape=16x4 pad=0 | 1 1 0 | 1 0 1}}
- name: VEC TCMPS
  given: {a0: 0x579b5bc4aedffd6, tiles: {T#1: S16 | 55 -19 16 | -33 48 -59}}
  run: BSTART.VEC TCMPS, S16; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: PRED shape=16x4 pad=0 | 1 1 1 | 1 1 0}}
- name: VEC TCVT
  given: {tiles: {T#1: S16 shape=32x4 | -47 -16 7 | -35 50 24}}
  run: BSTART.VEC TCVT, S16; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 pad=0 | 209 240 7 | 221 50 24}}
- name: SFU TQUANT
  given: {a0: 0x40800000, a1: 20, tiles: {T#1: FP32 | 0.75 2.5 2 | 0.5 1.5 3.5}}
  run: BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 | 23 30 28 | 22 26 34}}
- name: SFU TDEQUANT
  given: {a0: 0x40800000, a1: 20, tiles: {T#1: S8 | -35 33 16 | 51 30 39}}
  run: BSTART.SFU TDEQUANT, S8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | -220 52 -16 | 124 40 76}}
- name: VEC TABS
  given: {tiles: {T#1: S16 | -23 -19 -49 | -33 27 12}}
  run: BSTART.VEC TABS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 23 19 49 | 33 27 12}}
- name: VEC TNOT
  given: {tiles: {T#1: S16 | -59 25 16 | 51 34 15}}
  run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 58 -26 -17 | -52 -35 -16}}
- name: VEC TNEG
  given: {tiles: {T#1: S16 | -21 -43 -35 | -52 36 54}}
  run: BSTART.VEC TNEG, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 21 43 35 | 52 -36 -54}}
- name: SFU TEXP
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | -1.75 2.5 1.25 | -0.5 -3.5 3}}
  run: BSTART.SFU TEXP, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 0.1738 12.18 3.49 | 0.6064 0.0302 20.08}}
- name: SFU TLOG
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 3 1.75 0.5 | 3.5 1.25 0.75}}
  run: BSTART.SFU TLOG, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 1.099 0.5596 -0.6934 | 1.253 0.2231 -0.2876}}
- name: SFU TRECIP
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | -3 -0.75 -1.75 | -1.25 -3.5 1.5}}
  run: BSTART.SFU TRECIP, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP16 | -0.3333 -1.333 -0.5713 | -0.8 -0.2856 0.6665}}
- name: SFU TSQRT
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 0.5 1.25 1.75 | 3.5 2.5 3}}
  run: BSTART.SFU TSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP16 | 0.707 1.118 1.323 | 1.871 1.581 1.732}}
- name: SFU TRSQRT
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 0.5 1.5 2.5 | 1.75 3.5 1.25}}
  run: BSTART.SFU TRSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP16 ulps=1 | 1.414 0.8164 0.6323 | 0.756 0.5347 0.8945}}
- name: VEC TRELU
  given: {tiles: {T#1: S16 | -49 -59 -29 | -13 2 12}}
  run: BSTART.VEC TRELU, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 0 0 0 | 0 2 12}}
- name: VEC TADD
  given: {tiles: {T#1: S16 | 46 -58 -27 | 32 -21 52, U#1: S16 | -38 41 23 | -42 7 -16}}
  run: BSTART.VEC TADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 8 -17 -4 | -10 -14 36}}
- name: VEC TSUB
  given: {tiles: {T#1: S16 | -29 -23 -58 | -57 35 -41, U#1: S16 | 59 -43 -32 | 14 46 36}}
  run: BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -88 20 -26 | -71 -11 -77}}
- name: VEC TMUL
  given: {tiles: {T#1: S16 | -8 -44 -9 | 27 57 25, U#1: S16 | -56 -8 13 | 41 -35 11}}
  run: BSTART.VEC TMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 448 352 -117 | 1107 -1995 275}}
- name: SFU TDIV
  given: {tiles: {T#1: S16 | 41 44 -27 | -5 14 34, U#1: S16 | 14 -25 27 | -52 -50 -39}}
  run: BSTART.SFU TDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 2 -1 -1 | 0 0 0}}
- name: SFU TREM
  given: {tiles: {T#1: S16 | -51 -36 43 | -34 29 7, U#1: S16 | 48 25 -42 | 3 34 59}}
  run: BSTART.SFU TREM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 45 14 -41 | 2 29 7}}
- name: VEC TAND
  given: {tiles: {T#1: S16 | 21 41 17 | -8 -57 -35, U#1: S16 | 34 47 3 | 36 -28 -6}}
  run: BSTART.VEC TAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 0 41 1 | 32 -60 -40}}
- name: VEC TOR
  given: {tiles: {T#1: S16 | 58 -54 -6 | 43 -14 -34, U#1: S16 | -34 56 -31 | -7 -16 6}}
  run: BSTART.VEC TOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -2 -6 -5 | -5 -14 -34}}
- name: VEC TXOR
  given: {tiles: {T#1: S16 | 35 -52 4 | 13 -11 19, U#1: S16 | -20 10 -52 | -39 7 -49}}
  run: BSTART.VEC TXOR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -49 -58 -56 | -44 -14 -36}}
- name: VEC TSHL
  given: {tiles: {T#1: S16 | 28 13 25 | -55 40 -41, U#1: S16 | 8 -3 -15 | 54 56 -18}}
  run: BSTART.VEC TSHL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 7168 -24576 50 | -3520 10240 -16384}}
- name: VEC TSHR
  given: {tiles: {T#1: S16 | -22 -23 45 | -49 -3 -9, U#1: S16 | 11 -47 7 | -12 52 51}}
  run: BSTART.VEC TSHR, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -1 -12 0 | -4 -1 -2}}
- name: VEC TMAX
  given: {tiles: {T#1: S16 | 33 40 -18 | -14 -36 -13, U#1: S16 | -31 -14 -11 | -45 47 -40}}
  run: BSTART.VEC TMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 33 40 -11 | -14 47 -13}}
- name: VEC TMIN
  given: {tiles: {T#1: S16 | 42 -11 -6 | -29 13 -10, U#1: S16 | 37 -57 -49 | -44 29 -36}}
  run: BSTART.VEC TMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 37 -57 -49 | -44 13 -36}}
- name: VEC TFMA
  given: {tiles: {T#1: S16 | 13 38 51 | -19 -2 25, U#1: S16 | 50 -18 52 | -15 58 -12, M#1: S16 | -48 32 44 | 29 -59 -15}}
  run: BSTART.VEC TFMA, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 | 602 -652 2696 | 314 -175 -315}}
- name: SFU TROWEXPAND
  given: {tiles: {T#1: S16 | -31 | 46}}
  run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -31 -31 -31 | 46 46 46}}
- name: SFU TCOLEXPAND
  given: {tiles: {T#1: S16 | -32 -45 -31}}
  run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -32 -45 -31 | -32 -45 -31}}
- name: SFU TROWEXPANDADD
  given: {tiles: {T#1: S16 | -3 -43 15 | 26 5 22, U#1: S16 | -30 | 12}}
  run: BSTART.SFU TROWEXPANDADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -33 -73 -15 | 38 17 34}}
- name: SFU TCOLEXPANDADD
  given: {tiles: {T#1: S16 | -8 58 46 | 59 -43 20, U#1: S16 | -21 -37 12}}
  run: BSTART.SFU TCOLEXPANDADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -29 21 58 | 38 -80 32}}
- name: SFU TROWEXPANDSUB
  given: {tiles: {T#1: S16 | -16 -29 -26 | -43 4 -22, U#1: S16 | -4 | 44}}
  run: BSTART.SFU TROWEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -12 -25 -22 | -87 -40 -66}}
- name: SFU TCOLEXPANDSUB
  given: {tiles: {T#1: S16 | 52 33 15 | -25 -45 28, U#1: S16 | -46 51 49}}
  run: BSTART.SFU TCOLEXPANDSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 98 -18 -34 | 21 -96 -21}}
- name: SFU TROWEXPANDMUL
  given: {tiles: {T#1: S16 | -38 -54 -33 | 19 -10 51, U#1: S16 | -39 | 11}}
  run: BSTART.SFU TROWEXPANDMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 1482 2106 1287 | 209 -110 561}}
- name: SFU TCOLEXPANDMUL
  given: {tiles: {T#1: S16 | 37 40 55 | 16 50 -12, U#1: S16 | 52 21 -37}}
  run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 1924 840 -2035 | 832 1050 444}}
- name: SFU TROWEXPANDDIV
  given: {tiles: {T#1: S16 | -39 -19 11 | -36 -18 57, U#1: S16 | -7 | 25}}
  run: BSTART.SFU TROWEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 5 2 -1 | -1 0 2}}
- name: SFU TCOLEXPANDDIV
  given: {tiles: {T#1: S16 | 24 -50 -42 | -20 -34 2, U#1: S16 | -38 -2 -32}}
  run: BSTART.SFU TCOLEXPANDDIV, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 0 25 1 | 0 17 0}}
- name: SFU TROWEXPANDMAX
  given: {tiles: {T#1: S16 | 45 24 43 | -54 -16 5, U#1: S16 | -13 | 15}}
  run: BSTART.SFU TROWEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 45 24 43 | 15 15 15}}
- name: SFU TCOLEXPANDMAX
  given: {tiles: {T#1: S16 | -36 -8 29 | -40 -24 10, U#1: S16 | 9 4 19}}
  run: BSTART.SFU TCOLEXPANDMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 9 4 29 | 9 4 19}}
- name: SFU TROWEXPANDMIN
  given: {tiles: {T#1: S16 | -10 -18 45 | -57 29 20, U#1: S16 | -11 | 56}}
  run: BSTART.SFU TROWEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -11 -18 -11 | -57 29 20}}
- name: SFU TCOLEXPANDMIN
  given: {tiles: {T#1: S16 | -50 51 -24 | -33 45 -30, U#1: S16 | 18 56 28}}
  run: BSTART.SFU TCOLEXPANDMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -50 51 -24 | -33 45 -30}}
- name: SFU TROWEXPANDEXPDIF
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | -2.5 1.75 -1.25 | -3.5 0.5 -0.75, U#1: FP16 | -3.5 | -0.5}}
  run: BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: FP16 ulps=1 | 2.71875 190.625 0x48be | 0.04977 2.71875 0.779}}
- name: SFU TCOLEXPANDEXPDIF
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 1.75 -0.5 -0.75 | -1.5 -2.5 1.25, U#1: FP16 | 3 0.5 -3.5}}
  run: BSTART.SFU TCOLEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: FP16 ulps=1 | 0.2866 0.368 15.64 | 0.01111 0.04977 0x5739}}
- name: TLSU MGATHER
  given: {a0: 0x41e, memory: {0x41c: a5a5c7ff0600a5a5 3a00dcffa5a52300 1f00a5a5}, tiles: {T#1: U32 | 12 14 6 | 8 2 0}}
  run: BSTART.MGATHER S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pad=0 | 35 31 58 | -36 6 -57}}
- name: TLSU MSCATTER
  given: {a0: 0x43e, memory: {0x43e: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | 23 -24 42 | -19 -41 -20, U#1: U32 | 8 12 2 | 14 10 6}}
  run: BSTART.MSCATTER S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x440: 2a00a5a5ecff1700 d7ffe8ffedff}}
- name: TLSU MGATHER_MASK
  given: {a0: 0x42e, memory: {0x42e: a5a5d9ff2900d5ff ebffa5a5dfffccff a5a5}, tiles: {T#1: U32 | 8 4 14 | 2 12 6, U#1: PRED shape=2x4 | 1 1 0 | 0 1 1}}
  run: BSTART.MGATHER.MASK S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pad=0 | -21 41 0 | 0 -33 -43}}
- name: TLSU MSCATTER_MASK
  given:
    a0: 0x402
    memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      T#1: S16 | -7 -25 36 | 56 58 -3
      U#1: U32 | 0 12 6 | 14 10 8
      M#1: PRED shape=2x4 | 1 1 0 | 1 0 1
  run: BSTART.MSCATTER.MASK S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x402: f9ffa5a5a5a5a5a5 fdffa5a5e7ff3800}}
- name: TLSU MGATHER_CAS
  given:
    a0: 0x40e
    memory: {0x40c: a5a50b000f00a5a5 a5a50c00e3fff8ff fbffa5a5}
    tiles:
      T#1: U32 pe_mask=0001 | 10 0 2 | 8 12 14
      U#1: S16 pe_mask=0001 | 32739 11 15 | -32756 -8 -5
      M#1: S16 pe_mask=0001 | 28 -12 -16 | -13 7 4
  run: BSTART.MGATHER.CAS S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x40e: f4fff0ff, 0x41a: 07000400}, tiles: {N#1: S16 pe_mask=0001 pad=0 | -29 11 15 | 12 -8 -5}}
- name: SFU TCI
  given: {a0: 0xc8fc4ec45ffb002a}
  run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | 42 43 44}}
- name: SFU TTRI
  given: {a0: 1, a1: 1}
  run: BSTART.SFU TTRI, S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | 0 1 1 | 0 0 1}}
- name: SFU THISTOGRAM
  given: {tiles: {T#1: U32 | 0x9354c521 0x9354e10d 0x9354623a, U#1: U8 | 147 | 84}}
  run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  expect: {tiles: {M#1: U32 | 0*98 1*99 2*28 3*31}}
- name: SFU TIMG2COL
  tags: [version-specific]
  given:
    tiles:
      T#1: {dtype: S16, rows: [-43 40 12 51, 11 35 -25 29], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 3963765818742189917}}
  run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -20643 -20643 -43 40 | -20643 -20643 11 35}}
- name: SFU TGATHER
  given: {tiles: {T#1: S16 | -7 10 32 | -47 42 27 | -9 -34 18, U#1: S32 | 2 1 1 | 0 2 0}}
  run: BSTART.SFU TGATHER, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -9 42 27 | -7 -34 32}}
- name: SFU TSCATTER
  given: {tiles: {T#1: S16 | 22 -16 -57 | -10 13 -14, U#1: S16 | 2 0 0 | 1 1 2}}
  run: BSTART.SFU TSCATTER, S16; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 pad=0 | 0 -16 -57 | -10 13 0 | 22 0 -14}}
- name: TLSU TMOV
  given: {tiles: {T#1: S16 | 41 -47 2 | 37 5 -55}}
  run: BSTART.TMOV S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 41 -47 2 | 37 5 -55}}
- name: TLSU GMOV
  given: {a0: 2, tiles: {T#1: S16 | 38 31 25 | -30 -10 37}}
  run: BSTART.GMOV S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 38 31 25 | -30 -10 37}}
- name: SFU TPARTADD
  given: {tiles: {T#1: S16 | -51 9 -22 | 35 59 -12, U#1: S16 | 49 -27 42 | 48 44 -2}}
  run: BSTART.SFU TPARTADD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -2 -18 20 | 83 103 -14}}
- name: SFU TPARTMUL
  given: {tiles: {T#1: S16 shape=16x4 | 38, U#1: S16 | -6 50 49 | -25 -17 29}}
  run: BSTART.SFU TPARTMUL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -228 50 49 | -25 -17 29}}
- name: SFU TPARTMAX
  given: {tiles: {T#1: S16 shape=16x4 | -18 | 46, U#1: S16 | 18 13 4 | -40 50 -44}}
  run: BSTART.SFU TPARTMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 18 13 4 | 46 50 -44}}
- name: SFU TPARTMIN
  given: {tiles: {T#1: S16 shape=16x4 | 51 | 30, U#1: S16 | 26 -38 19 | 29 -59 30}}
  run: BSTART.SFU TPARTMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 26 -38 19 | 29 -59 30}}
- name: CUBE TMATMUL
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 58 50 | 9 3, M#1: S16 shape=8x8 layout=CUBE_N8 | 10 36 45 | 16 52 31}}
  run: BSTART.TMATMUL S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 | 1380 4688 4160 | 138 480 498}}
- name: CUBE TMATMUL_BIAS
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 43 39 | 2 9, M#1: S16 shape=8x8 layout=CUBE_N8 | 48 46 2 | 22 42 34, N#1: S32 | 21 43 13}}
  run: BSTART.TMATMUL.BIAS S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 2943 3659 1425 | 315 513 323}}
- name: CUBE TMATMUL_ACC
  given:
    tiles:
      U#1: S32 shape=16x4 layout=CUBE_M16 | 55 7 50 | 4 16 18
      M#1: S16 shape=16x4 layout=CUBE_M16 | 19 50 | 9 42
      N#1: S16 shape=8x8 layout=CUBE_N8 | 48 42 13 | 5 37 11
  run: BSTART.TMATMUL.ACC S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 1217 2655 847 | 646 1948 597}}
- name: CUBE TMATMUL_MX
  tags: [numeric-profile]
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.25 2 | -0.75 -1.75, M#1: FP16 shape=8x8 layout=CUBE_N8 | 2.5 -1.5 2 | -3 -1.25 3.5}}
  run: BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | -9.125 -0.625 4.5 | 3.375 3.3125 -7.625}}
- name: CUBE TMATMUL_MX_BIAS
  tags: [numeric-profile]
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -1.5 -0.5 | -2 2.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | 1.75 3 1.5 | 0.75 3.5 -2, N#1: FP32 | 1.25 -3.5 -0.75}}
  run: BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -1.75 -9.75 -2 | -0.375 -0.75 -8.75}}
- name: CUBE TMATMUL_MX_ACC
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16 | 0.75 -0.5 3.5 | 1.25 -1.5 2.5
      M#1: FP16 shape=16x4 layout=CUBE_M16 | -2 -2.5 | -0.5 -3
      N#1: FP16 shape=8x8 layout=CUBE_N8 | -1.75 2.5 1.5 | -0.5 -2 -3
  run: BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 5.5 -0.5 8 | 3.625 3.25 10.75}}
- name: CUBE TGEMV
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 28 42, M#1: S16 shape=8x8 layout=CUBE_N8 | 41 11 50 | 9 40 37}}
  run: BSTART.TGEMV S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  expect: {tiles: {N#1: S32 shape=16x4 layout=CUBE_M16 | 1526 1988 2954}}
- name: CUBE TGEMV_BIAS
  given: {tiles: {U#1: S16 shape=16x4 layout=CUBE_M16 | 54 5, M#1: S16 shape=8x8 layout=CUBE_N8 | 51 23 8 | 17 36 50, N#1: S32 | 29 46 20}}
  run: BSTART.TGEMV.BIAS S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 2868 1468 702}}
- name: CUBE TGEMV_ACC
  given: {tiles: {U#1: S32 shape=16x4 layout=CUBE_M16 | 45 49 27, M#1: S16 shape=16x4 layout=CUBE_M16 | 5 55, N#1: S16 shape=8x8 layout=CUBE_N8 | 21 46 31 | 41 4 40}}
  run: BSTART.TGEMV.ACC S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: S32 shape=16x4 layout=CUBE_M16 | 2405 499 2382}}
- name: CUBE TGEMV_MX
  tags: [numeric-profile]
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | 1.25 2.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -1.5 1.25 -2 | 3 -0.5 -2.5}}
  run: BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  expect: {tiles: {N#1: FP32 shape=16x4 layout=CUBE_M16 | 5.625 0.3125 -8.75}}
- name: CUBE TGEMV_MX_BIAS
  tags: [numeric-profile]
  given: {tiles: {U#1: FP16 shape=16x4 layout=CUBE_M16 | -0.75 0.5, M#1: FP16 shape=8x8 layout=CUBE_N8 | -0.75 -1.5 -3 | 2 -3.5 2.5, N#1: FP32 | -1.75 1.5 3}}
  run: BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | -0.1875 0.875 6.5}}
- name: CUBE TGEMV_MX_ACC
  tags: [numeric-profile]
  given:
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16 | 3 1.75 -1.5
      M#1: FP16 shape=16x4 layout=CUBE_M16 | -3 0.75
      N#1: FP16 shape=8x8 layout=CUBE_N8 | -2.5 -1.25 0.5 | 3 1.5 -2
  run: BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: FP32 shape=16x4 layout=CUBE_M16 | 12.75 6.625 -4.5}}
- name: SFU TCONCAT
  given: {tiles: {T#1: S16 | -29 25 | 10 6, U#1: S16 | 50 | -9}}
  run: BSTART.SFU TCONCAT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -29 25 50 | 10 6 -9}}
- name: SFU TEXTRACT
  tags: [version-specific]
  given:
    tiles:
      T#1: S16
       | 47 -30 51 43 12
       | -8 -39 -14 -35 17
       | -29 2 6 -37 -22
       | -31 -32 49 41 -55
       | -59 -50 -45 -13 -34
  run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 49 41 -55 | -45 -13 -34}}
- name: SFU TINSERT
  tags: [version-specific]
  given: {tiles: {T#1: S16 | 35 23 29 | -41 33 -54, U#1: S16 | -42}}
  run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 35 23 -42 | -41 33 -54}}
- name: SFU TFILLPAD
  given: {a0: 0xd47b112808fb001c, tiles: {T#1: S16 | -22 43 -35 | 18 6 30}}
  run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pad=28 | -22 43 -35 | 18 6 30}}
- name: SFU TTRANS
  given: {tiles: {T#1: S16 | 11 -31 -56 | -21 -53 -23}}
  run: BSTART.SFU TTRANS, S16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 11 -21 | -31 -53 | -56 -23}}
- name: SFU TROWSUM
  given: {tiles: {T#1: S16 | 32 19 46 | -27 49 -14}}
  run: BSTART.SFU TROWSUM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 97 | 8}}
- name: SFU TROWMAX
  given: {tiles: {T#1: S16 | 47 -4 -3 | -35 -45 -56}}
  run: BSTART.SFU TROWMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 47 | -35}}
- name: SFU TROWMIN
  given: {tiles: {T#1: S16 | -50 40 -54 | 6 -22 17}}
  run: BSTART.SFU TROWMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -54 | -22}}
- name: SFU TROWPROD
  given: {tiles: {T#1: S16 | -11 -25 53 | -7 -57 -19}}
  run: BSTART.SFU TROWPROD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 14575 | -7581}}
- name: SFU TROWARGMAX
  given: {tiles: {T#1: S16 | 35 47 49 | 42 13 36}}
  run: BSTART.SFU TROWARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 2 | 0}}
- name: SFU TROWARGMIN
  given: {tiles: {T#1: S16 | 10 11 51 | 21 22 50}}
  run: BSTART.SFU TROWARGMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0 | 0}}
- name: SFU TCOLSUM
  given: {tiles: {T#1: S16 | -32 51 -5 | 38 -10 45}}
  run: BSTART.SFU TCOLSUM, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 6 41 40}}
- name: SFU TCOLMAX
  given: {tiles: {T#1: S16 | 48 47 3 | 4 -40 9}}
  run: BSTART.SFU TCOLMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 48 47 9}}
- name: SFU TCOLMIN
  given: {tiles: {T#1: S16 | 24 -19 -39 | 55 -51 -14}}
  run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 24 -51 -39}}
- name: SFU TCOLPROD
  given: {tiles: {T#1: S16 | 53 -53 -59 | -47 53 -13}}
  run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -2491 -2809 767}}
- name: SFU TCOLARGMAX
  given: {tiles: {T#1: S16 | 9 42 27 | 14 6 43}}
  run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: SFU TCOLARGMIN
  given: {tiles: {T#1: S16 | 23 16 47 | 20 45 25}}
  run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: TLSU TLOAD
  given: {a0: 0x422, a1: 8, memory: {0x420: a5a52c00e0ff2700 a5a5d8ff2a003800 a5a5}}
  run: BSTART.TLOAD S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | 44 -32 39 | -40 42 56}}
- name: TLSU TSTORE
  given: {a0: 0x426, a1: 8, memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: S16 | 39 -27 -9 | 29 -13 -53}}
  run: BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x426: 2700e5fff7ffa5a5 1d00f3ffcbff}}
- name: TLSU TPREFETCH
  given: {a0: 0x42a, a1: 4}
  run: BSTART.TPREFETCH S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
  expect: {}
- name: VEC TSEL
  given: {tiles: {T#1: PRED shape=16x4 | 1 0 0 | 0 1 1, U#1: S16 | -54 -33 18 | 29 41 -46, M#1: S16 | 56 -49 58 | 9 -39 44}}
  run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 | -54 -49 58 | 9 41 -46}}
- name: VEC TSELS
  given: {a0: 0x431c85c0c733ffcd, tiles: {T#1: PRED shape=16x4 | 0 1 0 | 1 1 0, U#1: S16 | -26 -43 -21 | -12 -38 18}}
  run: BSTART.VEC TSELS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | -51 -43 -51 | -12 -38 -51}}
- name: SFU TSORT
  given: {tiles: {T#1: FP16 | 1.25 3.5 -0.5 | -1.75 -0.75 -1.5}}
  run: BSTART.SFU TSORT, FP16; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<256B>; BSTOP
  expect: {tiles: {U#1: FP16 | 1.25 3.5 -0.5 | -1.75 -0.75 -1.5, M#1: U32 shape=16x4 | 0 1 0 | 0 1 0}}
- name: SFU TMRGSORT
  given: {a0: 1, tiles: {T#1: FP16 | 1.25 -2, U#1: FP16 | 3 2.5 1.25 0.75}}
  run: BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: FP16 | 3 2.5 1.25 1.25 0.75 -2}}
- name: VEC TADDS
  given: {a0: 0x6c5daa525083ffd5, tiles: {T#1: S16 | -14 -44 8 | -3 46 5}}
  run: BSTART.VEC TADDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -57 -87 -35 | -46 3 -38}}
- name: VEC TSUBS
  given: {a0: 0xa9e3aad707250010, tiles: {T#1: S16 | -25 44 32 | -15 -4 -2}}
  run: BSTART.VEC TSUBS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -41 28 16 | -31 -20 -18}}
- name: VEC TMULS
  given: {a0: 0x81f89d42735b0022, tiles: {T#1: S16 | -11 52 -27 | 31 -8 -20}}
  run: BSTART.VEC TMULS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -374 1768 -918 | 1054 -272 -680}}
- name: SFU TDIVS
  given: {a0: 0xac2a9ea12d330016, tiles: {T#1: S16 | 54 -49 43 | -47 44 -12}}
  run: BSTART.SFU TDIVS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 2 -2 1 | -2 2 0}}
- name: SFU TREMS
  given: {a0: 0xfb6db5694f39000a, tiles: {T#1: S16 | 45 51 5 | -42 -32 -59}}
  run: BSTART.SFU TREMS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 5 1 5 | 8 8 1}}
- name: VEC TANDS
  given: {a0: 0x70e8191d5fb7fffd, tiles: {T#1: S16 | 53 50 6 | 48 -3 -34}}
  run: BSTART.VEC TANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 53 48 4 | 48 -3 -36}}
- name: VEC TORS
  given: {a0: 0x78ee074f7e27fff0, tiles: {T#1: S16 | 9 53 17 | -55 21 58}}
  run: BSTART.VEC TORS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -7 -11 -15 | -7 -11 -6}}
- name: VEC TXORS
  given: {a0: 0xcba318e10aff0004, tiles: {T#1: S16 | -4 -45 8 | 34 -18 -5}}
  run: BSTART.VEC TXORS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -8 -41 12 | 38 -22 -1}}
- name: VEC TSHLS
  given: {a0: 0xc48800ff2dbd000f, tiles: {T#1: S16 | 43 -50 23 | 28 39 -26}}
  run: BSTART.VEC TSHLS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | -32768 0 -32768 | 0 -32768 0}}
- name: VEC TSHRS
  given: {a0: 0x6f9e47300641ffc5, tiles: {T#1: S16 | 58 3 47 | 33 48 27}}
  run: BSTART.VEC TSHRS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 1 0 1 | 1 1 0}}
- name: VEC TMAXS
  given: {a0: 0x3a7dd2ea0515ffc8, tiles: {T#1: S16 | 23 29 -28 | -32 24 26}}
  run: BSTART.VEC TMAXS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 23 29 -28 | -32 24 26}}
- name: VEC TMINS
  given: {a0: 0xd5c2e7c0385b001e, tiles: {T#1: S16 | 34 -37 -15 | 19 -41 -21}}
  run: BSTART.VEC TMINS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 | 30 -37 -15 | 19 -41 -21}}
- name: VEC TEXPANDS
  given: {a0: 0xc18f795620750032}
  run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | 50 50 50 | 50 50 50}}
