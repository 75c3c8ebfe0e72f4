id: PTO-AVS-BLOCK-B-FPATR-ALL-MODES-007
summary: "B.FPATR: all modes"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: Each mode has its own accumulator type, parameter and result type
given: {tiles: {M#1: FP16 shape=16x4 layout=CUBE_M16 | -1 | -1, N#1: FP16 shape=8x8 layout=CUBE_N8 | 0 0 0}}
cases:
- name: NoQuant of FP32
  given:
    tiles:
      U#1: &tile1 FP32 shape=16x4 layout=CUBE_M16
       | 0xbeb2873b 0xc051aa79 0x3f44308f
       | 0xbfa81fe4 0x3f14c658 0x40b90f1d
  run: BSTART.TMATMUL.ACC FP16; B.FPATR; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: *tile1
- name: NoQuant of S32
  given:
    tiles:
      U#1: &tile2 S32 shape=16x4 layout=CUBE_M16
       | 0x70e89743 0xbe680ce8 0xe71df5fb
       | 0x984c83e3 0x82670fb4 0x5234d030
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0
  run: BSTART.TMATMUL.ACC S8; B.FPATR; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: *tile2
- name: NoQuant of U32
  given:
    tiles:
      U#1: &tile3 U32 shape=16x4 layout=CUBE_M16
       | 0x425f1e09 0x5f12a356 0x4c7ba0a8
       | 0x88b8e400 0xff874bdd 0x70583f6e
      M#1: U8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: U8 shape=16x8 layout=CUBE_N8 | 0 0 0
  run: BSTART.TMATMUL.ACC U8; B.FPATR; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: *tile3
- name: F322F16
  given:
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16
       | 0xc095db27 0xc0594ad6 0xc0ab0bb3
       | 0xc054e646 0x40aa1c71 0x3f98ec7a
  run: BSTART.TMATMUL.ACC FP16; B.FPATR F322F16; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: inexact, tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | -4.684 -3.395 0xc558 | -3.326 5.316 1.194}}
- name: VREQ8
  given:
    tiles:
      T#1: U64 | 0x000002403fa4a000 0x000000603fa52000 0x00003c803fb4e000
      U#1: S32 shape=16x4 layout=CUBE_M16 | 93 -61 97 | -118 76 -60
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0
  run: BSTART.TMATMUL.ACC S8; B.FPATR VREQ8; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | -118 -76 109 | 122 101 -113}}
- name: REQ8
  given:
    a0: 0x3fc03face000
    tiles:
      U#1: S32 shape=16x4 layout=CUBE_M16 | 70 -92 77 | -52 115 -118
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0
  run: BSTART.TMATMUL.ACC S8; B.FPATR REQ8; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 93 -126 102 | -72 -103 95}}
- name: VDEQF16
  given:
    tiles:
      T#1: U64 | 0x000000003f3c4000 0x000000003f7e0000 0x000000003f80c000
      U#1: S32 shape=16x4 layout=CUBE_M16 | 15532 -9766 18510 | -16670 8629 -13190
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0
  run: BSTART.TMATMUL.ACC S8; B.FPATR VDEQF16; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#2: FP16 shape=16x4 layout=CUBE_M16 | 11424 -9688 18624 | -12256 8560 -13264}}
- name: DEQF16
  given:
    a0: 0x3f748000
    tiles:
      U#1: S32 shape=16x4 layout=CUBE_M16 | 30699 -21776 8932 | -21451 17961 -26836
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0
  run: BSTART.TMATMUL.ACC S8; B.FPATR DEQF16; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: inexact, tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | 29312 -20800 8528 | -20480 17152 -25632}}
- name: VSHIFTS322S16
  given:
    tiles:
      T#1: U64 | 0x0000000900000000 0x0000000500000000 0x0000000200000000
      U#1: S32 shape=16x4 layout=CUBE_M16 | 32208 -15205 22196 | -24352 18295 -16636
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0
  run: BSTART.TMATMUL.ACC S8; B.FPATR VSHIFTS322S16; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#2: S16 shape=16x4 layout=CUBE_M16 | 31 -238 2774 | -24 285 -2080}}
- name: SHIFTS322S16
  given:
    a0: 0x900000000
    tiles:
      U#1: S32 shape=16x4 layout=CUBE_M16 | 29331 -10504 30554 | -19586 16836 -12006
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0
  run: BSTART.TMATMUL.ACC S8; B.FPATR SHIFTS322S16; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 28 -11 29 | -20 16 -12}}
- name: F322BF16
  given:
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16
       | 0x4083a2cf 0x3fbe194c 0x3f8a20f8
       | 0xc0742a6a 0xbf1b44f1 0x40fbceaa
  run: BSTART.TMATMUL.ACC FP16; B.FPATR F322BF16; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: inexact, tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | 4.125 0x3fbe 0x3f8a | -3.8125 -0.605 7.875}}
- name: REQ4
  given:
    a0: 0x3f7f8000
    tiles:
      U#1: S32 shape=16x4 layout=CUBE_M16 | 2 -3 3 | -5 5 -4
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0
  run: BSTART.TMATMUL.ACC S8; B.FPATR REQ4; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: inexact, tiles: {T#1: S4X2 shape=16x16 layout=CUBE_M16 | 2 -3 3 | -5 5 -4}}
- name: VREQ4
  given:
    tiles:
      T#1: U64 | 0x000003c03f2e4000 0x000000003fb68000 0x000003c03f408000
      U#1: S32 shape=16x4 layout=CUBE_M16 | 3 -7 5 | -2 5 -7
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0
  run: BSTART.TMATMUL.ACC S8; B.FPATR VREQ4; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#2: S4X2 shape=16x16 layout=CUBE_M16 | 0 6 2 | -3 7 -7}}
- name: DEQS16
  given:
    a0: 0x2f3a03fa2c000
    tiles:
      U#1: S32 shape=16x4 layout=CUBE_M16 | 10859 -9252 12051 | -10646 18185 -17905
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0
  run: BSTART.TMATMUL.ACC S8; B.FPATR DEQS16; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: inexact, tiles: {T#1: S16 shape=16x4 layout=CUBE_M16 | 19852 -5719 21368 | -7491 29167 -16721}}
- name: VDEQS16
  given:
    tiles:
      T#1: U64 | 0x0002b3603f2c8000 0x003fd2003fb46000 0x003fd9803f56c000
      U#1: S32 shape=16x4 layout=CUBE_M16 | 21029 -10990 25180 | -10448 17961 -32721
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0
  run: BSTART.TMATMUL.ACC S8; B.FPATR VDEQS16; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#2: S16 shape=16x4 layout=CUBE_M16 | 19701 -15855 20815 | -1509 24942 -27757}}
- name: VQF322B8_PRE
  given:
    tiles:
      T#1: U64 | 0x000000a03fac6000 0x000000603f228000 0x000003a03f8f2000
      U#1: FP32 shape=16x4 layout=CUBE_M16
       | 0xbf5518c3 0x3fe1bc2b 0x3fdade1f
       | 0xbf811328 0x3ffc9c04 0xc0f3e9a4
  run: BSTART.TMATMUL.ACC FP16; B.FPATR VQF322B8_PRE; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | 4 4 31 | 4 4 20}}
- name: QF322B8_PRE
  given:
    a0: 0x3c03f834000
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16
       | 0x3eacd8f7 0x3f9bbb73 0x3f180d93
       | 0xbeecfc86 0x3faa91fe 0xbec2331a
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322B8_PRE; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: inexact, tiles: {T#1: S8 shape=16x8 layout=CUBE_M16 | 30 31 31 | 30 31 30}}
- name: QF322HIF8_PRE
  given:
    a0: 0x3f1fc000
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16
       | 0x3efd2b75 0xbf10d969 0x408ad71c
       | 0x4029d192 0xc0f5aa43 0xc0b09493
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322HIF8_PRE; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: inexact, tiles: {T#1: HiF8 shape=16x8 layout=CUBE_M16 | 0.3125 0xb3 2.75 | 1.625 -5 -3.5}}
- name: QF322FP8_PRE
  given:
    a0: 0x3f72c000
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16
       | 0xc0bf7af1 0xc076f5a7 0x3f41b533
       | 0x40ef99c8 0xc09667f8 0xbe8e6bb7
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322FP8_PRE; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: inexact, tiles: {T#1: E4M3 shape=16x8 layout=CUBE_M16 | -5.5 -3.75 0.6875 | 7 -4.5 -0.25}}
- name: QF322F32_PRE
  given:
    a0: 0x3f8ca000
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16
       | 0xc07cbed3 0xbf8ca71f 0xc08cb6f1
       | 0xc089baa8 0xbf866fb6 0xc0f47cd0
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322F32_PRE; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      T#1: FP32 shape=16x4 layout=CUBE_M16
       | 0xc08ad653 0xbf9a869b 0xc09a97fc
       | 0xc0975051 0xbf93b23b 0xc1064d10
- name: VQF322HIF8_PRE
  given:
    tiles:
      T#1: U64 | 0x000000003f684000 0x000000003f49c000 0x000000003fb86000
      U#1: FP32 shape=16x4 layout=CUBE_M16
       | 0x40f673ed 0xc01a5539 0xc0b9cabf
       | 0xbfcec972 0x3eee1dde 0x40a98263
  run: BSTART.TMATMUL.ACC FP16; B.FPATR VQF322HIF8_PRE; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#2: HiF8 shape=16x8 layout=CUBE_M16 | 7 -1.875 -8 | -1.5 0.375 7.5}}
- name: QF322F16_PRE
  given:
    a0: 0x3f264000
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16
       | 0xbe8d6987 0xbfb506ac 0xc0700179
       | 0x4051ffa7 0xbecd90fc 0xbf003cc6
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322F16_PRE; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: inexact, tiles: {T#1: FP16 shape=16x4 layout=CUBE_M16 | -0.1793 -0.9185 -2.436 | 2.13 -0.2607 -0.3252}}
- name: VQF322F16_PRE
  given:
    tiles:
      T#1: U64 | 0x000000003f6b8000 0x000000003f5dc000 0x000000003f7ac000
      U#1: FP32 shape=16x4 layout=CUBE_M16
       | 0xbecdebb1 0x3eb2cffa 0xc07b0a4d
       | 0x40cf02be 0xc0620395 0x40591e6c
  run: BSTART.TMATMUL.ACC FP16; B.FPATR VQF322F16_PRE; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#2: FP16 shape=16x4 layout=CUBE_M16 | -0.3699 0.3025 -3.842 | 5.95 -3.059 3.322}}
- name: QF322BF16_PRE
  given:
    a0: 0x3f878000
    tiles:
      U#1: FP32 shape=16x4 layout=CUBE_M16
       | 0x3e8ee169 0xbef945b2 0x3f24bfd8
       | 0x3ec8e1b0 0x402cb554 0x3f3776c3
  run: BSTART.TMATMUL.ACC FP16; B.FPATR QF322BF16_PRE; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: inexact, tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | 0.295 0xbf04 0x3f2e | 0.416 0x4037 0x3f42}}
- name: QS322BF16_PRE
  given:
    a0: 0x3fb9c000
    tiles:
      U#1: S32 shape=16x4 layout=CUBE_M16 | 28862 -30810 11414 | -18149 23610 -29336
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0
  run: BSTART.TMATMUL.ACC S8; B.FPATR QS322BF16_PRE; C.B.DIMI 2, 3, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {flags: inexact, tiles: {T#1: BF16 shape=16x4 layout=CUBE_M16 | 41984 -44800 16512 | -26368 34304 -42496}}
- name: VQF322BF16_PRE
  given:
    tiles:
      T#1: U64 | 0x000000003f61c000 0x000000003f95c000 0x000000003f6f0000
      U#1: FP32 shape=16x4 layout=CUBE_M16
       | 0x3ec4d1c1 0xbf25f5f2 0x406feb3c
       | 0x40e95eed 0xbfaa09d1 0x4097ffa3
  run: BSTART.TMATMUL.ACC FP16; B.FPATR VQF322BF16_PRE; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#2: BF16 shape=16x4 layout=CUBE_M16 | 0.34 0xbf42 3.5 | 6.4375 -1.555 4.4375}}
- name: VQF322FP8_PRE
  given:
    tiles:
      T#1: U64 | 0x000000003faf6000 0x000000003f8f6000 0x000000003fb66000
      U#1: FP32 shape=16x4 layout=CUBE_M16
       | 0x40085371 0x3f588f45 0xbf4e0c14
       | 0xc0adf212 0xc017dade 0x405cae8e
  run: BSTART.TMATMUL.ACC FP16; B.FPATR VQF322FP8_PRE; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#2: E4M3 shape=16x8 layout=CUBE_M16 | 3 0.9375 -1.125 | -7.5 -2.75 5}}
- name: VQF322F32_PRE
  given:
    tiles:
      T#1: U64 | 0x000000003fb30000 0x000000003faa8000 0x000000003f89c000
      U#1: FP32 shape=16x4 layout=CUBE_M16
       | 0x40872257 0xbedc3e4d 0x3f360ee5
       | 0x3ed545c7 0xc0c1ffd8 0xc068d0ef
  run: BSTART.TMATMUL.ACC FP16; B.FPATR VQF322F32_PRE; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#2: FP32 shape=16x4 layout=CUBE_M16
       | 0x40bcfa06 0xbf12af7e 0x3f43ed07
       | 0x3f151fca 0xc10134e5 0xc07a8cd9
- name: VQS322BF16_PRE
  given:
    tiles:
      T#1: U64 | 0x000000003faac000 0x000000003fa98000 0x000000003f950000
      U#1: S32 shape=16x4 layout=CUBE_M16 | 18254 -30860 27732 | -10485 13457 -29576
      M#1: S8 shape=16x8 layout=CUBE_M16 | 1 | 1
      N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0 0
  run: BSTART.TMATMUL.ACC S8; B.FPATR VQS322BF16_PRE; C.B.DIMI 2, 3, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#2: BF16 shape=16x4 layout=CUBE_M16 | 24320 -40960 32256 | -14016 17792 -34304}}
