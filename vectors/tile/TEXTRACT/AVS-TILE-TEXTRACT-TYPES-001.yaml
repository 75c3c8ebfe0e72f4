id: AVS-TILE-TEXTRACT-TYPES-001
summary: "TEXTRACT: types, raw bits"
instruction: TEXTRACT
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [version-specific]
  cases:
  - name: ordinary FP64
    given: {tiles: {T#1: FP64 | -3.5 1.5 1.25 | 2 2.5 0.75 | 3 0.5 -1.75}}
    run: BSTART.SFU TEXTRACT, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 0.5 -1.75}}
  - name: ordinary FP32
    given: {tiles: {T#1: FP32 | 1.25 -3.5 -0.75 | -3 -1.5 -2 | 2.5 -1.75 0.5}}
    run: BSTART.SFU TEXTRACT, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | -1.75 0.5}}
  - name: ordinary TF32
    given: {tiles: {T#1: TF32 | -1.25 1.75 0.75 | -0.5 2.5 -1.5 | -3 -3.5 -2}}
    run: BSTART.SFU TEXTRACT, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | -3.5 -2}}
  - name: ordinary HF32
    given: {tiles: {T#1: HF32 | 2.5 2 -1.25 | 1.75 3.5 0.75 | -0.5 -1.5 -3}}
    run: BSTART.SFU TEXTRACT, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | -1.5 -3}}
  - name: ordinary FP16
    given: {tiles: {T#1: FP16 | 2 -3.5 0.5 | -0.75 -1.5 -2.5 | 1.75 3 -1.25}}
    run: BSTART.SFU TEXTRACT, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 3 -1.25}}
  - name: ordinary BF16
    given: {tiles: {T#1: BF16 | 1.25 0.75 -2.5 | 1.75 3.5 -1.5 | 0.5 -3 -2}}
    run: BSTART.SFU TEXTRACT, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | -3 -2}}
  - name: ordinary HiF8
    given: {tiles: {T#1: HiF8 | -3.5 1.5 3 | -0.5 -1.75 -2.5 | -1.25 0.75 2}}
    run: BSTART.SFU TEXTRACT, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 | 0.75 2}}
  - name: ordinary E4M3
    given: {tiles: {T#1: E4M3 | -3.5 -1.5 -0.75 | -1.75 -3 -2.5 | 0.5 -1.25 2}}
    run: BSTART.SFU TEXTRACT, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -1.25 2}}
  - name: ordinary E5M2
    given: {tiles: {T#1: E5M2 | 3.5 -1.5 -1.75 | -2 -0.5 0.75 | -2.5 -3 -1.25}}
    run: BSTART.SFU TEXTRACT, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -3 -1.25}}
  - name: ordinary E3M2
    given: {tiles: {T#1: E3M2 | -0.75 0.5 3 | -3.5 2.5 2 | 1.5 -1.25 -1.75}}
    run: BSTART.SFU TEXTRACT, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E3M2 | -1.25 -1.75}}
  - name: ordinary E2M3
    given: {tiles: {T#1: E2M3 | 0.75 -0.5 -1.25 | -2 1.5 3.5 | -3 -2.5 -1.75}}
    run: BSTART.SFU TEXTRACT, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M3 | -2.5 -1.75}}
  - name: ordinary E2M1X2
    given: {tiles: {T#1: E2M1X2 | 2 2 1 | -1.5 -1 -3 | -4 -2 0.5}}
    run: BSTART.SFU TEXTRACT, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M1X2 | -2 0.5}}
  - name: ordinary E1M2X2
    given: {tiles: {T#1: E1M2X2 | -0.75 1.75 -1.25 | -1.75 -1.75 -1.5 | 1.75 -1.75 -0.5}}
    run: BSTART.SFU TEXTRACT, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E1M2X2 | -1.75 -0.5}}
  - name: ordinary E8M0
    given: {tiles: {T#1: E8M0 | 1 2 0.5 | 2 4 1 | 2 4 2}}
    run: BSTART.SFU TEXTRACT, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E8M0 | 4 2}}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: HiF4X2 | -1.75 -1.75 0.5 | 1.75 1.75 1.5 | 1.25 0.75 1.75}}
    run: BSTART.SFU TEXTRACT, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given: {tiles: {T#1: S64 | -20 -9 -56 | -11 -35 -22 | 51 38 -19}}
    run: BSTART.SFU TEXTRACT, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 38 -19}}
  - name: ordinary S32
    given: {tiles: {T#1: S32 | 19 47 17 | -10 -31 -28 | -35 9 -16}}
    run: BSTART.SFU TEXTRACT, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 9 -16}}
  - name: ordinary S16
    given: {tiles: {T#1: S16 | 10 32 46 | -24 35 36 | 57 43 15}}
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 43 15}}
  - name: ordinary S8
    given: {tiles: {T#1: S8 | 45 23 -30 | 38 -37 -24 | -46 -52 41}}
    run: BSTART.SFU TEXTRACT, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | -52 41}}
  - name: ordinary S4X2
    given: {tiles: {T#1: S4X2 | 6 2 -3 | 6 4 5 | 4 -2 5}}
    run: BSTART.SFU TEXTRACT, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | -2 5}}
  - name: ordinary U64
    given: {tiles: {T#1: U64 | 11 35 54 | 17 55 13 | 48 14 40}}
    run: BSTART.SFU TEXTRACT, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 14 40}}
  - name: ordinary U32
    given: {tiles: {T#1: U32 | 58 16 2 | 29 53 4 | 57 48 49}}
    run: BSTART.SFU TEXTRACT, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 48 49}}
  - name: ordinary U16
    given: {tiles: {T#1: U16 | 12 8 31 | 35 24 30 | 17 57 21}}
    run: BSTART.SFU TEXTRACT, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 57 21}}
  - name: ordinary U8
    given: {tiles: {T#1: U8 | 20 33 30 | 18 22 50 | 11 29 38}}
    run: BSTART.SFU TEXTRACT, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 29 38}}
  - name: ordinary U4X2
    given: {tiles: {T#1: U4X2 | 9 8 11 | 5 2 12 | 3 13 10}}
    run: BSTART.SFU TEXTRACT, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 13 10}}
- rule: Bits are copied exactly, even those that are no valid number
  tags: [version-specific]
  cases:
  - name: any bits of FP64
    given:
      tiles:
        T#1: FP64
         | 0xdd4f79a37f50610f 0x22b0865c80af9ef0 0xb47737f1210d6243 0x4b88c80edef29dbc 0x08e5e1e4e5be44fd
         | 0xf71a1e1b1a41bb02 0x0d32bb57ea59960e 0xf2cd44a815a669f1 0xe0a0c634a502e226 0x1f5f39cb5afd1dd9
         | 0xbd2910ec05253127 0x42d6ef13fadaced8 0xd231e0115ae197d5 0x2dce1feea51e682a 0x88a92e45027aee9e
         | 0x7756d1bafd851161 0x4e66009ea7b6155d 0xb199ff615849eaa2 0x7f3af32556d23adc 0x80c50cdaa92dc523
         | 0x6aa7fc0f7aac469a 0x955803f08553b965 0x9a85c75f04e2019b 0x657a38a0fb1dfe64 0xfff0000000000001
    run: BSTART.SFU TEXTRACT, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP64
         | 0xb199ff615849eaa2 0x7f3af32556d23adc 0x80c50cdaa92dc523
         | 0x9a85c75f04e2019b 0x657a38a0fb1dfe64 0xfff0000000000001
  - name: any bits of FP32
    given:
      tiles:
        T#1: FP32
         | 0x56d16e6b 0xa92e9194 0x4b2279ee 0xb4dd8611 0x342e56d1
         | 0xcbd1a92e 0x3200eb6f 0xcdff1490 0x4c3cd2e8 0xb3c32d17
         | 0xe49b4e44 0x1b64b1bb 0x2c673c61 0xd398c39e 0xc24e0b7f
         | 0x3db1f480 0xd952d89d 0x26ad2762 0x22a95456 0xdd56aba9
         | 5449806 0xb559af63 0xa0becd8b 0x5f413274 0xff800001
    run: BSTART.SFU TEXTRACT, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32
         | 0x26ad2762 0x22a95456 0xdd56aba9
         | 0xa0becd8b 0x5f413274 0xff800001
  - name: any bits of TF32
    given:
      tiles:
        T#1: TF32
         | 0xf8e9dea7 0x07162158 0xb748067a 0x48b7f985 0xd6650924
         | 0x299af6db 0xb30af6f5 0x4cf5090a 0x58e06ddf 0xa71f9220
         | 0x3da1a07a 0xc25e5f85 0x1ca6d39b 0xe3592c64 0xba83a2e8
         | 0x457c5d17 0x27ace809 0xd85317f6 0xe6887636 0x197789c9
         | 0x934c9465 0x6cb36b9a 0xd7f530c0 0x280acf3f 0xff802000
    run: BSTART.SFU TEXTRACT, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: TF32
         | 0xd85317f6 0xe6887636 0x197789c9
         | 0xd7f530c0 0x280acf3f 0xff802000
  - name: any bits of HF32
    given:
      tiles:
        T#1: HF32
         | 0x46d7e4b6 0xb9281b49 0x5cb65ef8 0xa349a107 0x2d0f14e9
         | 0xd2f0eb16 0xc67d028e 0x3982fd71 0xb724af33 0x48db50cc
         | 0xd0eb9952 0x2f1466ad 0xfeb77ee1 0x0148811e 0xb58eab2a
         | 0x4a7154d5 0x57d654c5 0xa829ab3a 0xe59de845 0x1a6217ba
         | 0x05972ec6 0xfa68d139 0x5fa6b439 0xa0594bc6 0xff801000
    run: BSTART.SFU TEXTRACT, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: HF32
         | 0xa829ab3a 0xe59de845 0x1a6217ba
         | 0x5fa6b439 0xa0594bc6 0xff801000
  - name: any bits of FP16
    given:
      tiles:
        T#1: FP16
         | 0xd439 0.06073 -2.06 1.96875 0x99d7
         | 1576 -4216 0x13e1 0x11c1 -6392
         | -1081 0x1bc6 20000 0x8b1d 0.01396
         | -310.25 0x9cf9 899 2.12 -1.939
         | 572 0x9f87 0.08026 -54.875 0xfc01
    run: BSTART.SFU TEXTRACT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 899 2.12 -1.939 | 0.08026 -54.875 0xfc01}}
  - name: any bits of BF16
    given:
      tiles:
        T#1: BF16
         | 0xeeca 0x1135 0x86e0 5.16e34 7.27e36
         | 0x8350 1.88e14 0xa8d4 0xef0c 9.6e-29
         | 0xf31d 0x0ce2 0xf014 0x0feb 0xb86a
         | 76288 2.15e30 0x8e26 2.46e-8 -1.8e8
         | 0xdcba 0x2345 0xedfa 4.2e-28 0xff81
    run: BSTART.SFU TEXTRACT, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 0x8e26 2.46e-8 -1.8e8 | 0xedfa 4.2e-28 0xff81}}
  - name: any bits of HiF8
    given:
      tiles:
        T#1: HiF8
         | -64 0.46875 0x5a -6.5 0.9375
         | -256 5e-7 -9e-5 -32 0x3b
         | 6.5 0xda -2 inf 15
         | -0.0625 0.09375 -13 1.75 0xf1
         | 0x5b -6 768 -0.75 -0.014
    run: BSTART.SFU TEXTRACT, HiF8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 | -13 1.75 0xf1 | 768 -0.75 -0.014}}
  - name: any bits of E4M3
    given:
      tiles:
        T#1: E4M3
         | 0x1a -52 0x02 -416 1.875
         | -2 0.6875 -6 -28 0x21
         | 0x9f 32 5.5 -0.75 0x01
         | -448 4 -0.9375 4.5 -0.875
         | 0xa5 20 1.5 -2.75 -6
    run: BSTART.SFU TEXTRACT, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -0.9375 4.5 -0.875 | 1.5 -2.75 -6}}
  - name: any bits of E5M2
    given:
      tiles:
        T#1: E5M2
         | -0.25 14 0x1e -640 -2e-5
         | nan -0.014 256 -16 0.21875
         | 0.21875 -16 -64 0x2b 12
         | -0.3125 40 0xae 0x89 24576
         | 0x2f -32 -57344 6e-5 0xfd
    run: BSTART.SFU TEXTRACT, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 0xae 0x89 24576 | -57344 6e-5 0xfd}}
  - name: any bits of E3M2
    given:
      tiles:
        T#1: E3M2
         | 0xbc 0x43 3.5 0xec 0x5b
         | 0xa4 0xf0 1.75 0.875 0xf4
         | 0xda -0.3125 0x99 0x66 0xac
         | 0x53 0x43 0xbc 10 0xe6
         | 0x9e 0x61 0xa9 0x56 -0.75
    run: BSTART.SFU TEXTRACT, E3M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E3M2 | 0xbc 10 0xe6 | 0xa9 0x56 -0.75}}
  - name: any bits of E2M3
    given:
      tiles:
        T#1: E2M3
         | 0xaf 0x50 0x6a 0x95 0xc4
         | -5.5 0x9b 0x64 0x6c 0x93
         | 0xc8 -3.75 0x94 0x6b -7.5
         | 0xc0 0xae 0x51 0x72 0x8d
         | 0xc8 -3.75 -3 0xcb 0xfd
    run: BSTART.SFU TEXTRACT, E2M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M3 | 0x51 0x72 0x8d | -3 0xcb 0xfd}}
  - name: any bits of E2M1X2
    given:
      tiles:
        T#1: E2M1X2
         | -1.5 2 -1 3 6
         | -0 1.5 -2 -3 1
         | -6 0 1 -3 -3
         | 1 -4 0.5 -1 3
         | 4 -0.5 -1.5 2 -0.5
    run: BSTART.SFU TEXTRACT, E2M1X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M1X2 | 0.5 -1 3 | -1.5 2 -0.5}}
  - name: any bits of E1M2X2
    given:
      tiles:
        T#1: E1M2X2
         | -0.75 1 -1.75 0 0.75
         | -1 -1.5 0.25 -1.5 0.25
         | -1.5 0.25 -1 0.75 -0
         | 1.75 1 -0.75 -0.25 1.5
         | 1.25 -0.5 0 -1.75 1.75
    run: BSTART.SFU TEXTRACT, E1M2X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E1M2X2 | -0.75 -0.25 1.5 | 0 -1.75 1.75}}
  - name: any bits of E8M0
    given:
      tiles:
        T#1: E8M0
         | 1e-38 1.7e38 0.03125 64 9e-13
         | 2e12 5e-29 4e28 3e29 6e-30
         | 5e27 4e-28 2e23 1e-23 1e15
         | 2e-15 1e-10 2e10 1e34 2e-34
         | 2e-5 131072 1e27 2e-27 0x78
    run: BSTART.SFU TEXTRACT, E8M0; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E8M0 | 2e10 1e34 2e-34 | 1e27 2e-27 0x78}}
  - name: any bits of S64
    given:
      tiles:
        T#1: S64
         | 0xce902c1806be5af4 0x316fd3e7f941a50b 0x51fb7a00b5d662b5 0xae0485ff4a299d4a 0xa350b9b902d5f218
         | 0x5caf4646fd2a0de7 0xfd59f3eeb23e9330 0x02a60c114dc16ccf 0x8b830386d2797148 0x747cfc792d868eb7
         | 0x2065daf1b6b3a3b5 0xdf9a250e494c5c4a 0x30844d01461e1c73 0xcf7bb2feb9e1e38c 0x1496d931b04ce6b3
         | 0xeb6926ce4fb3194c 0x4985f829574ef155 0xb67a07d6a8b10eaa 0x463b46a28189ee47 0xb9c4b95d7e7611b8
         | 0x5fe51c55218378d7 0xa01ae3aade7c8728 0x81fa5428828c1049 0x7e05abd77d73efb6 0x04ab57dcb940b6b7
    run: BSTART.SFU TEXTRACT, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S64
         | 0xb67a07d6a8b10eaa 0x463b46a28189ee47 0xb9c4b95d7e7611b8
         | 0x81fa5428828c1049 0x7e05abd77d73efb6 0x04ab57dcb940b6b7
  - name: any bits of S32
    given:
      tiles:
        T#1: S32
         | 0x6dbcf431 0x92430bce 0x188df11a 0xe7720ee5 0x2a9eb3fa
         | 0xd5614c05 0x07704f2e 0xf88fb0d1 0x852bdbfe 0x7ad42401
         | 0xf2b89a16 0x0d4765e9 0xcd71a923 0x328e56dc 0xe0f19712
         | 0x1f0e68ed 0xbb244854 0x44dbb7ab 0x1317a2d4 0xece85d2b
         | 0x7ecc1bb7 0x8133e448 0xc117abfc 0x3ee85403 0xee9a970e
    run: BSTART.SFU TEXTRACT, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32
         | 0x44dbb7ab 0x1317a2d4 0xece85d2b
         | 0xc117abfc 0x3ee85403 0xee9a970e
  - name: any bits of S16
    given:
      tiles:
        T#1: S16
         | 5976 -5977 -21889 21888 -8769
         | 8768 13960 -13961 4458 -4459
         | -27931 27930 15030 -15031 -19475
         | 19474 -3747 3746 -18756 18755
         | -22093 22092 -26241 26240 13298
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 3746 -18756 18755 | -26241 26240 13298}}
  - name: any bits of S8
    given:
      tiles:
        T#1: S8
         | 4 -5 110 -111 9
         | -10 120 -121 64 -65
         | 22 -23 36 -37 -13
         | 12 -5 4 -46 45
         | -45 44 72 -73 14
    run: BSTART.SFU TEXTRACT, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 4 -46 45 | 72 -73 14}}
  - name: any bits of S4X2
    given:
      tiles:
        T#1: S4X2
         | -5 4 -1 0 6
         | -7 2 -3 0 -1
         | 2 -3 -6 5 -8
         | 7 -1 0 3 -4
         | -5 4 5 -6 4
    run: BSTART.SFU TEXTRACT, S4X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | 0 3 -4 | 5 -6 4}}
  - name: any bits of U64
    given:
      tiles:
        T#1: U64
         | 0xcda1bca9206ee49c 0x325e4356df911b63 0xed986201fc0de1db 0x12679dfe03f21e24 0x054560b2708ebd1e
         | 0xfaba9f4d8f7142e1 0x5ad24c9873723d88 0xa52db3678c8dc277 0x7e13fcfc1a6ff962 0x81ec0303e590069d
         | 0x5a9c049d0cbd938c 0xa563fb62f3426c73 0x4996e264a91b8db5 0xb6691d9b56e4724a 0x2bea3a62b8b1a054
         | 0xd415c59d474e5fab 0x4b3c0d834535982f 0xb4c3f27cbaca67d0 0x01fc70a8547cfa45 0xfe038f57ab8305ba
         | 0x4305d17b9edd5f5f 0xbcfa2e846122a0a0 0x48c0c65677f17e74 0xb73f39a9880e818b 0x3d1a2ad6e53836bb
    run: BSTART.SFU TEXTRACT, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U64
         | 0xb4c3f27cbaca67d0 0x01fc70a8547cfa45 0xfe038f57ab8305ba
         | 0x48c0c65677f17e74 0xb73f39a9880e818b 0x3d1a2ad6e53836bb
  - name: any bits of U32
    given:
      tiles:
        T#1: U32
         | 0x9a1a0002 0x65e5fffd 0xe99c7223 0x16638ddc 0x4a1f465e
         | 0xb5e0b9a1 0x2255ce2c 0xddaa31d3 0x5dbf09cf 0xa240f630
         | 0x5a85858a 0xa57a7a75 0x427c3d31 0xbd83c2ce 0x2bc38ce3
         | 0xd43c731c 0x49af85a5 0xb6507a5a 0x05c292b1 0xfa3d6d4e
         | 0xa17970b6 0x5e868f49 0x40dabc1c 0xbf2543e3 0xfd3e4634
    run: BSTART.SFU TEXTRACT, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32
         | 0xb6507a5a 0x05c292b1 0xfa3d6d4e
         | 0x40dabc1c 0xbf2543e3 0xfd3e4634
  - name: any bits of U16
    given:
      tiles:
        T#1: U16
         | 17640 47895 24589 40946 8613
         | 56922 47470 18065 13840 51695
         | 8182 57353 63371 2164 22898
         | 42637 11687 53848 4510 61025
         | 62962 2573 27968 37567 46341
    run: BSTART.SFU TEXTRACT, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 53848 4510 61025 | 27968 37567 46341}}
  - name: any bits of U8
    given:
      tiles:
        T#1: U8
         | 185 70 196 59 89
         | 166 76 179 184 71
         | 202 53 211 44 145
         | 110 189 66 157 98
         | 66 189 151 104 227
    run: BSTART.SFU TEXTRACT, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 66 157 98 | 151 104 227}}
  - name: any bits of U4X2
    given:
      tiles:
        T#1: U4X2
         | 0 15 2 13 14
         | 1 15 0 0 15
         | 12 3 0 15 4
         | 11 1 14 6 9
         | 0 15 1 14 8
    run: BSTART.SFU TEXTRACT, U4X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 14 6 9 | 1 14 8}}
