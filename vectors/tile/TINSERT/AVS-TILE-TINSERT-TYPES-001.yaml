id: AVS-TILE-TINSERT-TYPES-001
summary: "TINSERT: types, raw bits"
instruction: TINSERT
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [version-specific]
  cases:
  - name: ordinary FP64
    given: {tiles: {T#1: FP64 | -0.75 1.25, U#1: FP64 | -2.5}}
    run: BSTART.SFU TINSERT, FP64; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 | -0.75 -2.5}}
  - name: ordinary FP32
    given: {tiles: {T#1: FP32 | -2.5 0.5, U#1: FP32 | 3.5}}
    run: BSTART.SFU TINSERT, FP32; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | -2.5 3.5}}
  - name: ordinary TF32
    given: {tiles: {T#1: TF32 | -0.5 -3, U#1: TF32 | 3.5}}
    run: BSTART.SFU TINSERT, TF32; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 | -0.5 3.5}}
  - name: ordinary HF32
    given: {tiles: {T#1: HF32 | -2.5 0.5, U#1: HF32 | -2.5}}
    run: BSTART.SFU TINSERT, HF32; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 | -2.5 -2.5}}
  - name: ordinary FP16
    given: {tiles: {T#1: FP16 | 2 -1.5, U#1: FP16 | 2.5}}
    run: BSTART.SFU TINSERT, FP16; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | 2 2.5}}
  - name: ordinary BF16
    given: {tiles: {T#1: BF16 | -1.25 -1.5, U#1: BF16 | 1.75}}
    run: BSTART.SFU TINSERT, BF16; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | -1.25 1.75}}
  - name: ordinary HiF8
    given: {tiles: {T#1: HiF8 | 2 3, U#1: HiF8 | 0.75}}
    run: BSTART.SFU TINSERT, HiF8; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HiF8 | 2 0.75}}
  - name: ordinary E4M3
    given: {tiles: {T#1: E4M3 | -1.5 -1.25, U#1: E4M3 | -1.5}}
    run: BSTART.SFU TINSERT, E4M3; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 | -1.5 -1.5}}
  - name: ordinary E5M2
    given: {tiles: {T#1: E5M2 | 0.75 -2, U#1: E5M2 | -1.75}}
    run: BSTART.SFU TINSERT, E5M2; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 | 0.75 -1.75}}
  - name: ordinary E3M2
    given: {tiles: {T#1: E3M2 | 3.5 1.75, U#1: E3M2 | 1.5}}
    run: BSTART.SFU TINSERT, E3M2; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E3M2 | 3.5 1.5}}
  - name: ordinary E2M3
    given: {tiles: {T#1: E2M3 | -2.5 1.25, U#1: E2M3 | -1.25}}
    run: BSTART.SFU TINSERT, E2M3; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M3 | -2.5 -1.25}}
  - name: ordinary E2M1X2
    given: {tiles: {T#1: E2M1X2 | 1 -3, U#1: E2M1X2 | -1}}
    run: BSTART.SFU TINSERT, E2M1X2; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M1X2 | 1 -1}}
  - name: ordinary E1M2X2
    given: {tiles: {T#1: E1M2X2 | 0.5 -1.75, U#1: E1M2X2 | 1.25}}
    run: BSTART.SFU TINSERT, E1M2X2; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E1M2X2 | 0.5 1.25}}
  - name: ordinary E8M0
    given: {tiles: {T#1: E8M0 | 4 2, U#1: E8M0 | 2}}
    run: BSTART.SFU TINSERT, E8M0; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E8M0 | 4 2}}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: HiF4X2 | -1.75 -1.75, U#1: HiF4X2 | 1.5}}
    run: BSTART.SFU TINSERT, HiF4X2; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given: {tiles: {T#1: S64 | 5 29, U#1: S64 | 3}}
    run: BSTART.SFU TINSERT, S64; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 | 5 3}}
  - name: ordinary S32
    given: {tiles: {T#1: S32 | -26 55, U#1: S32 | -58}}
    run: BSTART.SFU TINSERT, S32; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 | -26 -58}}
  - name: ordinary S16
    given: {tiles: {T#1: S16 | -52 38, U#1: S16 | -29}}
    run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -52 -29}}
  - name: ordinary S8
    given: {tiles: {T#1: S8 | 29 -32, U#1: S8 | 43}}
    run: BSTART.SFU TINSERT, S8; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 | 29 43}}
  - name: ordinary S4X2
    given: {tiles: {T#1: S4X2 | -6 3, U#1: S4X2 | -5}}
    run: BSTART.SFU TINSERT, S4X2; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S4X2 | -6 -5}}
  - name: ordinary U64
    given: {tiles: {T#1: U64 | 50 6, U#1: U64 | 22}}
    run: BSTART.SFU TINSERT, U64; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 | 50 22}}
  - name: ordinary U32
    given: {tiles: {T#1: U32 | 34 28, U#1: U32 | 26}}
    run: BSTART.SFU TINSERT, U32; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 | 34 26}}
  - name: ordinary U16
    given: {tiles: {T#1: U16 | 52 36, U#1: U16 | 18}}
    run: BSTART.SFU TINSERT, U16; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 | 52 18}}
  - name: ordinary U8
    given: {tiles: {T#1: U8 | 27 50, U#1: U8 | 10}}
    run: BSTART.SFU TINSERT, U8; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 | 27 10}}
  - name: ordinary U4X2
    given: {tiles: {T#1: U4X2 | 10 9, U#1: U4X2 | 4}}
    run: BSTART.SFU TINSERT, U4X2; C.B.DIMI 0, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U4X2 | 10 4}}
- rule: Bits are copied exactly, even those that are no valid number
  tags: [version-specific]
  cases:
  - name: any bits of FP64
    given:
      tiles:
        T#1: FP64
         | 0x2d445e8ab085f483 0xd2bba1754f7a0b7c 0xead1df911cf6e0b2
         | 0x152e206ee3091f4d 0x2fa7d1ea3e98180c 0xfff0000000000001
        U#1: FP64 | 0xd4fbba6ea053d261 | 0x2b0445915fac2d9e
    run: BSTART.SFU TINSERT, FP64; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP64
         | 0x2d445e8ab085f483 0xd2bba1754f7a0b7c 0xd4fbba6ea053d261
         | 0x152e206ee3091f4d 0x2fa7d1ea3e98180c 0x2b0445915fac2d9e
  - name: any bits of FP32
    given:
      tiles:
        T#1: FP32
         | 0xcd5f14ad 0x32a0eb52 0x544ad503
         | 0xabb52afc 0x658ff3ad 0xff800001
        U#1: FP32 | 0x29cc0368 | 0xd633fc97
    run: BSTART.SFU TINSERT, FP32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32
         | 0xcd5f14ad 0x32a0eb52 0x29cc0368
         | 0xabb52afc 0x658ff3ad 0xd633fc97
  - name: any bits of TF32
    given:
      tiles:
        T#1: TF32
         | 0x4b1ae8c8 0xb4e51737 0x8e774ac1
         | 0x7188b53e 0x244c3b4f 0xff802000
        U#1: TF32 | 0xb31fbecc | 0x4ce04133
    run: BSTART.SFU TINSERT, TF32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: TF32
         | 0x4b1ae8c8 0xb4e51737 0xb31fbecc
         | 0x7188b53e 0x244c3b4f 0x4ce04133
  - name: any bits of HF32
    given:
      tiles:
        T#1: HF32
         | 0x29f19ccf 0xd60e6330 0x2240f704
         | 0xddbf08fb 0xc89fe2fd 0xff801000
        U#1: HF32 | 0x9404c5b6
    run: BSTART.SFU TINSERT, HF32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: HF32
         | 0x29f19ccf 0xd60e6330 0x9404c5b6
         | 0xddbf08fb 0xc89fe2fd 0xff801000
  - name: any bits of FP16
    given: {tiles: {T#1: FP16 | 0x9087 7648 0x971a | 2506 -0.4463 0xfc01, U#1: FP16 | 3.7 | -1.149}}
    run: BSTART.SFU TINSERT, FP16; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | 0x9087 7648 3.7 | 2506 -0.4463 -1.149}}
  - name: any bits of BF16
    given: {tiles: {T#1: BF16 | -516096 7.8e-6 0x2de2 | 0xd21d 0xb941 0xff81, U#1: BF16 | 2.25e23}}
    run: BSTART.SFU TINSERT, BF16; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | -516096 7.8e-6 2.25e23 | 0xd21d 0xb941 0xff81}}
  - name: any bits of HiF8
    given: {tiles: {T#1: HiF8 | 0.4375 -80 -13 | 0.09375 -0.1875 28, U#1: HiF8 | -5e-7 | 9e-5}}
    run: BSTART.SFU TINSERT, HiF8; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HiF8 | 0.4375 -80 -5e-7 | 0.09375 -0.1875 9e-5}}
  - name: any bits of E4M3
    given: {tiles: {T#1: E4M3 | 7 -0.5625 0x1a | -52 0x05 -320, U#1: E4M3 | 0.21875}}
    run: BSTART.SFU TINSERT, E4M3; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 | 7 -0.5625 0.21875 | -52 0x05 -320}}
  - name: any bits of E5M2
    given: {tiles: {T#1: E5M2 | -49152 8e-5 7 | -0.5 -10240 0xfd, U#1: E5M2 | -28672}}
    run: BSTART.SFU TINSERT, E5M2; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 | -49152 8e-5 -28672 | -0.5 -10240 0xfd}}
  - name: any bits of E3M2
    given: {tiles: {T#1: E3M2 | 0x63 0x9c 0x67 | 0x98 0x73 0x8c, U#1: E3M2 | 0x90 | 0x6f}}
    run: BSTART.SFU TINSERT, E3M2; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E3M2 | 0x63 0x9c 0x90 | 0x98 0x73 0x6f}}
  - name: any bits of E2M3
    given: {tiles: {T#1: E2M3 | 0x82 0x7d 0.5 | 0xfb 0x8e 0x71, U#1: E2M3 | 0x9e | 0x61}}
    run: BSTART.SFU TINSERT, E2M3; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M3 | 0x82 0x7d 0x9e | 0xfb 0x8e 0x61}}
  - name: any bits of E2M1X2
    given: {tiles: {T#1: E2M1X2 | -0 6 -4 | 0.5 -3 1, U#1: E2M1X2 | 6 | -0}}
    run: BSTART.SFU TINSERT, E2M1X2; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M1X2 | -0 6 6 | 0.5 -3 -0}}
  - name: any bits of E1M2X2
    given: {tiles: {T#1: E1M2X2 | 0 -1.75 -1.5 | 0.25 0.5 -1.25, U#1: E1M2X2 | -1.75}}
    run: BSTART.SFU TINSERT, E1M2X2; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E1M2X2 | 0 -1.75 -1.75 | 0.25 0.5 -1.25}}
  - name: any bits of E8M0
    given: {tiles: {T#1: E8M0 | 1e27 2e-27 1e34 | 2e-34 2e-19 9e18, U#1: E8M0 | 1e-38 | 1.7e38}}
    run: BSTART.SFU TINSERT, E8M0; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E8M0 | 1e27 2e-27 1e-38 | 2e-34 2e-19 1.7e38}}
  - name: any bits of S64
    given:
      tiles:
        T#1: S64
         | 0xaf1b5a7ecd8c573b 0x50e4a5813273a8c4 0xcfbb5235327c5675
         | 0x3044adcacd83a98a 0xd8b1bb28f8922490 0x274e44d7076ddb6f
        U#1: S64 | 0x0fca5b8e02acd9d8 | 0xf035a471fd532627
    run: BSTART.SFU TINSERT, S64; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S64
         | 0xaf1b5a7ecd8c573b 0x50e4a5813273a8c4 0x0fca5b8e02acd9d8
         | 0x3044adcacd83a98a 0xd8b1bb28f8922490 0xf035a471fd532627
  - name: any bits of S32
    given:
      tiles:
        T#1: S32
         | 0x05977ec6 0xfa688139 0xb24e5351
         | 0x4db1acae 0x579b1ec6 0xa864e139
        U#1: S32 | 0x0f16882f | 0xf0e977d0
    run: BSTART.SFU TINSERT, S32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S32
         | 0x05977ec6 0xfa688139 0x0f16882f
         | 0x4db1acae 0x579b1ec6 0xf0e977d0
  - name: any bits of S16
    given: {tiles: {T#1: S16 | 2106 -2107 -10786 | 10785 24428 -24429, U#1: S16 | -24522 | 24521}}
    run: BSTART.SFU TINSERT, S16; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 2106 -2107 -24522 | 10785 24428 24521}}
  - name: any bits of S8
    given: {tiles: {T#1: S8 | 28 -29 39 | -40 105 -106, U#1: S8 | -35 | 34}}
    run: BSTART.SFU TINSERT, S8; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 | 28 -29 -35 | -40 105 34}}
  - name: any bits of S4X2
    given: {tiles: {T#1: S4X2 | 7 -8 3 | -4 -4 3, U#1: S4X2 | -2 | 1}}
    run: BSTART.SFU TINSERT, S4X2; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S4X2 | 7 -8 -2 | -4 -4 1}}
  - name: any bits of U64
    given:
      tiles:
        T#1: U64
         | 0x47153aa813d90b4b 0xb8eac557ec26f4b4 0xd96678364ebf4d81
         | 0x269987c9b140b27e 0x11878fb7ec2a4175 0xee78704813d5be8a
        U#1: U64 | 0xf7b61e94d99ce476 | 0x0849e16b26631b89
    run: BSTART.SFU TINSERT, U64; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U64
         | 0x47153aa813d90b4b 0xb8eac557ec26f4b4 0xf7b61e94d99ce476
         | 0x269987c9b140b27e 0x11878fb7ec2a4175 0x0849e16b26631b89
  - name: any bits of U32
    given:
      tiles:
        T#1: U32
         | 0x17da28e6 0xe825d719 0xe0afa27f
         | 0x1f505d80 0xa964ca66 0x569b3599
        U#1: U32 | 0xb523eaa1 | 0x4adc155e
    run: BSTART.SFU TINSERT, U32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U32
         | 0x17da28e6 0xe825d719 0xb523eaa1
         | 0x1f505d80 0xa964ca66 0x4adc155e
  - name: any bits of U16
    given: {tiles: {T#1: U16 | 22313 43222 39482 | 26053 44049 21486, U#1: U16 | 60778}}
    run: BSTART.SFU TINSERT, U16; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 | 22313 43222 60778 | 26053 44049 21486}}
  - name: any bits of U8
    given: {tiles: {T#1: U8 | 28 227 176 | 79 46 209, U#1: U8 | 15 | 240}}
    run: BSTART.SFU TINSERT, U8; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 | 28 227 15 | 79 46 240}}
  - name: any bits of U4X2
    given: {tiles: {T#1: U4X2 | 6 9 9 | 6 3 12, U#1: U4X2 | 3}}
    run: BSTART.SFU TINSERT, U4X2; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U4X2 | 6 9 3 | 6 3 12}}
