id: PTO-AVS-TILE-TESTTILECONVERSION-EXECUTION-001
summary: "TCVT: pairs"
instruction: TCVT
origin: avs fill, with the model's results
rule: RMode 0 rounds toward zero from floating to integer, and else to nearest even
tags: [numeric-profile]
cases:
- name: FP64 to FP64
  given:
    tiles:
      T#1: FP64
       | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
       | 0xfff8000000000001 snan 0xffefffffffffffff 0x7fefffffffffffff 1e-323 0x000fffffffffffff 0x0010000000000000 0x3fdfffffffffffff
       | 0.25 0x3fd0000000000001 -1e-323 0x800fffffffffffff 0x8010000000000000 0xbfdfffffffffffff -0.25 0xbfd0000000000001
  run: BSTART.VEC TCVT, FP64; B.DATR FP64, Null; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: FP64
       | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
       | nan nan 0xffefffffffffffff 0x7fefffffffffffff 1e-323 0x000fffffffffffff 0x0010000000000000 0x3fdfffffffffffff
       | 0.25 0x3fd0000000000001 -1e-323 0x800fffffffffffff 0x8010000000000000 0xbfdfffffffffffff -0.25 0xbfd0000000000001
- name: HF32 to U64
  given:
    tiles:
      T#1: HF32
       | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
       | 0xffc01000 snan 0xff7ff000 0x7f7ff000 0.4999 0.5 0.5002 2
       | 2.001 2.25 2.499 2.5 2.501 2.75 2.999 1
       | 1.0005 1.25 1.4995 1.5005 1.75 1.9995 0x5f800000 0x5f801000
       | -0.4999 -0.5 -0.5002 -1 -2.5 1.265 2.919 4.455
       | 9.867 0x41a44000 44.45 0x42adf000 0x433fb000 296.5 546.5 1073.5
       | 2390 5744 9272 17584 48112 75488 185024 270336
       | 643072 1099264 3073024 5994496 0x4b373000 2.429e7 0x4c000000 8.746e7
       | 0x4d21b000 3.536e8 6.475e8 0x4e863000 2.449e9 4.52e9 0x503de000 0x50bc5000
       | 4.1e10 7.51e10 0x521c2000 0x528c7000 0x533c1000 0x53928000 0x54341000 0x54969000
       | 0x553ab000 0x55a28000 4.34e13 0x56bc0000 0x57067000 0x57932000 6.03e14 0x58a12000
       | 3.09e15 0x59bb7000 0x5a0f3000 0x5aa66000 0x5b372000 0x5bb81000 0x5c13f000 0x5c9a5000
       | 0x5d2af000 0x5d89d000 0x5e1a3000 0x5e817000 0x5f03c000 2.625 2.5625 2.53125
       | 0x40210000 2.508 2.504 2.502 0 -0 6e-42 -6e-42
  run: BSTART.VEC TCVT, HF32; B.DATR U64, Null; C.B.DIMI 8, 14, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: U64
       | 0*4 1 0xffffffffffffffff*3
       | 0xffffffffffffffff*4 0 0 0 2
       | 2*7 1
       | 1*6 0xffffffffffffffff*2
       | 0 0 0 0xffffffffffffffff*2 1 2 4
       | 9 20 44 86 191 296 546 1073
       | 2390 5744 9272 17584 48112 75488 185024 270336
       | 643072 1099264 3073024 5994496 0x0000000000b73000 0x000000000172a000 0x0000000002000000 0x0000000005368000
       | 0x000000000a1b0000 0x0000000015140000 0x0000000026980000 0x0000000043180000 0x0000000092000000 0x000000010d600000 0x00000002f7800000 0x00000005e2800000
       | 0x000000098c000000 0x000000117c000000 0x0000002708000000 0x0000004638000000 0x000000bc10000000 0x0000012500000000 0x000002d040000000 0x000004b480000000
       | 0x00000bab00000000 0x0000145000000000 0x0000277800000000 0x00005e0000000000 0x0000867000000000 0x0001264000000000 0x0002248000000000 0x0005090000000000
       | 0x000afa0000000000 0x00176e0000000000 0x0023cc0000000000 0x0053300000000000 0x00b7200000000000 0x0170200000000000 0x024fc00000000000 0x04d2800000000000
       | 0x0aaf000000000000 0x113a000000000000 0x268c000000000000 0x40b8000000000000 0x83c0000000000000 2 2 2
       | 2*4 0*4
- name: E5M2 to TF32
  given:
    tiles:
      T#1: E5M2
       | 0 -0 2e-5 -2e-5 1.5 -1.5 inf -inf
       | 0xff snan -57344 57344 0.25 -0.25 0 -0
  run: BSTART.VEC TCVT, E5M2; B.DATR TF32, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: invalid
    tiles:
      U#1: TF32 shape=16x8
       | 0 -0 0x37800000 0xb7800000 1.5 -1.5 inf -inf
       | nan nan -57344 57344 0.25 -0.25 0 -0
- name: E1M2X2 to E2M3
  given: {tiles: {T#1: E1M2X2 valid=2x8 cycle | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75 1 -1}}
  run: BSTART.VEC TCVT, E1M2X2; B.DATR E2M3, Null; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E2M3 shape=32x8 valid=2x8 cycle | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75 1 -1}}
- name: S16 to E2M3
  given:
    tiles:
      T#1: S16 shape=16x8
       | 0 1 -1 -32768 32767 8 9 -8
       | -9 2 4 10 -21 35 64 136
       | 260 -605 -1192 -3015 5040 -8389 17799 0
  run: BSTART.VEC TCVT, S16; B.DATR E2M3, Null; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M3
       | 0 1 -1 -7.5 7.5 7.5 7.5 -7.5
       | -7.5 2 4 7.5 -7.5 7.5 7.5 7.5
       | 7.5 -7.5 -7.5 -7.5 7.5 -7.5 7.5 0
