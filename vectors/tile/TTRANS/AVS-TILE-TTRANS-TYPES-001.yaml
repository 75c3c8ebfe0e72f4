id: AVS-TILE-TTRANS-TYPES-001
summary: "TTRANS: types, raw bits"
instruction: TTRANS
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  cases:
  - name: ordinary FP64
    given: {tiles: {T#1: FP64 | 2.5 0.75}}
    run: BSTART.SFU TTRANS, FP64; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 2.5 | 0.75}}
  - name: ordinary FP32
    given: {tiles: {T#1: FP32 | 1.5 -3.5}}
    run: BSTART.SFU TTRANS, FP32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 1.5 | -3.5}}
  - name: ordinary TF32
    given: {tiles: {T#1: TF32 | -0.75 -1.25}}
    run: BSTART.SFU TTRANS, TF32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | -0.75 | -1.25}}
  - name: ordinary HF32
    given: {tiles: {T#1: HF32 | -1.75 -0.5}}
    run: BSTART.SFU TTRANS, HF32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | -1.75 | -0.5}}
  - name: ordinary FP16
    given: {tiles: {T#1: FP16 | -3 1.25}}
    run: BSTART.SFU TTRANS, FP16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | -3 | 1.25}}
  - name: ordinary BF16
    given: {tiles: {T#1: BF16 | 3 -2.5}}
    run: BSTART.SFU TTRANS, BF16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 3 | -2.5}}
  - name: ordinary HiF8
    given: {tiles: {T#1: HiF8 | 3.5 3}}
    run: BSTART.SFU TTRANS, HiF8; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 | 3.5 | 3}}
  - name: ordinary E4M3
    given: {tiles: {T#1: E4M3 | -3 1.25}}
    run: BSTART.SFU TTRANS, E4M3; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -3 | 1.25}}
  - name: ordinary E5M2
    given: {tiles: {T#1: E5M2 | -3.5 -2}}
    run: BSTART.SFU TTRANS, E5M2; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -3.5 | -2}}
  - name: ordinary E3M2
    given: {tiles: {T#1: E3M2 | 0.5 -3}}
    run: BSTART.SFU TTRANS, E3M2; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E3M2 | 0.5 | -3}}
  - name: ordinary E2M3
    given: {tiles: {T#1: E2M3 | -0.5 -3.5}}
    run: BSTART.SFU TTRANS, E2M3; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M3 | -0.5 | -3.5}}
  - name: ordinary E2M1X2
    given: {tiles: {T#1: E2M1X2 | -3 -2}}
    run: BSTART.SFU TTRANS, E2M1X2; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M1X2 | -3 | -2}}
  - name: ordinary E1M2X2
    given: {tiles: {T#1: E1M2X2 | 0.75 -1.75}}
    run: BSTART.SFU TTRANS, E1M2X2; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E1M2X2 | 0.75 | -1.75}}
  - name: ordinary E8M0
    given: {tiles: {T#1: E8M0 | 4 2}}
    run: BSTART.SFU TTRANS, E8M0; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E8M0 | 4 | 2}}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: HiF4X2 | -1.75 0.75}}
    run: BSTART.SFU TTRANS, HiF4X2; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given: {tiles: {T#1: S64 | -59 -11}}
    run: BSTART.SFU TTRANS, S64; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | -59 | -11}}
  - name: ordinary S32
    given: {tiles: {T#1: S32 | 7 3}}
    run: BSTART.SFU TTRANS, S32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 7 | 3}}
  - name: ordinary S16
    given: {tiles: {T#1: S16 | 11 27}}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 11 | 27}}
  - name: ordinary S8
    given: {tiles: {T#1: S8 | -29 21}}
    run: BSTART.SFU TTRANS, S8; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | -29 | 21}}
  - name: ordinary S4X2
    given: {tiles: {T#1: S4X2 | -5 -6}}
    run: BSTART.SFU TTRANS, S4X2; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | -5 | -6}}
  - name: ordinary U64
    given: {tiles: {T#1: U64 | 46 39}}
    run: BSTART.SFU TTRANS, U64; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 46 | 39}}
  - name: ordinary U32
    given: {tiles: {T#1: U32 | 48 4}}
    run: BSTART.SFU TTRANS, U32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 48 | 4}}
  - name: ordinary U16
    given: {tiles: {T#1: U16 | 20 53}}
    run: BSTART.SFU TTRANS, U16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 20 | 53}}
  - name: ordinary U8
    given: {tiles: {T#1: U8 | 47 5}}
    run: BSTART.SFU TTRANS, U8; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 47 | 5}}
  - name: ordinary U4X2
    given: {tiles: {T#1: U4X2 | 6 5}}
    run: BSTART.SFU TTRANS, U4X2; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 6 | 5}}
- rule: Bits are copied exactly, even those that are no valid number
  cases:
  - name: any bits of FP64
    given:
      tiles:
        T#1: FP64
         | 0x7b97b8450e370186 0x846847baf1c8fe79 0x87abfc09beca3556
         | 0x785403f64135caa9 0xb7ba07a4d37da083 0xfff0000000000001
    run: BSTART.SFU TTRANS, FP64; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP64
         | 0x7b97b8450e370186 0x785403f64135caa9
         | 0x846847baf1c8fe79 0xb7ba07a4d37da083
         | 0x87abfc09beca3556 0xfff0000000000001
  - name: any bits of FP32
    given:
      tiles:
        T#1: FP32
         | 0xd582ae1c 0x2a7d51e3 0x0529f547
         | 0xfad60ab8 0x0a7b3640 0xff800001
    run: BSTART.SFU TTRANS, FP32; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32
         | 0xd582ae1c 0xfad60ab8
         | 0x2a7d51e3 0x0a7b3640
         | 0x0529f547 0xff800001
  - name: any bits of TF32
    given:
      tiles:
        T#1: TF32
         | 0xbd7a3d08 0x4285c2f7 0x3565bde3
         | 0xca9a421c 0xd95ba358 0xff802000
    run: BSTART.SFU TTRANS, TF32; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: TF32
         | 0xbd7a3d08 0xca9a421c
         | 0x4285c2f7 0xd95ba358
         | 0x3565bde3 0xff802000
  - name: any bits of HF32
    given:
      tiles:
        T#1: HF32
         | 0xad0a478e 0x52f5b871 0xddfd350f
         | 0x2202caf0 0x311f9146 0xff801000
    run: BSTART.SFU TTRANS, HF32; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: HF32
         | 0xad0a478e 0x2202caf0
         | 0x52f5b871 0x311f9146
         | 0xddfd350f 0xff801000
  - name: any bits of FP16
    given: {tiles: {T#1: FP16 | 0.3425 0xca84 -172 | 0.02586 0.01178 0xfc01}}
    run: BSTART.SFU TTRANS, FP16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 0.3425 0.02586 | 0xca84 0.01178 | -172 0xfc01}}
  - name: any bits of BF16
    given: {tiles: {T#1: BF16 | 0x94fd 1.57e26 1.43e29 | -3e-29 0xf6e2 0xff81}}
    run: BSTART.SFU TTRANS, BF16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 0x94fd -3e-29 | 1.57e26 0xf6e2 | 1.43e29 0xff81}}
  - name: any bits of HiF8
    given: {tiles: {T#1: HiF8 | 56 -0.125 -3072 | 0.5 16 0xbf}}
    run: BSTART.SFU TTRANS, HiF8; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 | 56 0.5 | -0.125 16 | -3072 0xbf}}
  - name: any bits of E4M3
    given: {tiles: {T#1: E4M3 | 0x12 -104 -208 | 0x0a -12 0.34375}}
    run: BSTART.SFU TTRANS, E4M3; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 0x12 0x0a | -104 -12 | -208 0.34375}}
  - name: any bits of E5M2
    given: {tiles: {T#1: E5M2 | -0.75 5 0.375 | -10 0.0006 0xfd}}
    run: BSTART.SFU TTRANS, E5M2; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -0.75 -10 | 5 0.0006 | 0.375 0xfd}}
  - name: any bits of E3M2
    given: {tiles: {T#1: E3M2 | 0xae 0x51 0x4e | 0xb1 0x60 0x9f}}
    run: BSTART.SFU TTRANS, E3M2; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E3M2 | 0xae 0xb1 | 0x51 0x60 | 0x4e 0x9f}}
  - name: any bits of E2M3
    given: {tiles: {T#1: E2M3 | 0xf4 1.375 -2.75 | 0xcc 0x4c 0xb3}}
    run: BSTART.SFU TTRANS, E2M3; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M3 | 0xf4 0xcc | 1.375 0x4c | -2.75 0xb3}}
  - name: any bits of E2M1X2
    given: {tiles: {T#1: E2M1X2 | 2 -1.5 0 | -6 6 -0}}
    run: BSTART.SFU TTRANS, E2M1X2; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M1X2 | 2 -6 | -1.5 6 | 0 -0}}
  - name: any bits of E1M2X2
    given: {tiles: {T#1: E1M2X2 | -1.75 0 -0.75 | 1 0.25 -1.5}}
    run: BSTART.SFU TTRANS, E1M2X2; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E1M2X2 | -1.75 1 | 0 0.25 | -0.75 -1.5}}
  - name: any bits of E8M0
    given: {tiles: {T#1: E8M0 | 3e20 7e-21 2e21 | 8e-22 6e-30 3e29}}
    run: BSTART.SFU TTRANS, E8M0; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E8M0 | 3e20 8e-22 | 7e-21 6e-30 | 2e21 3e29}}
  - name: any bits of S64
    given:
      tiles:
        T#1: S64
         | 0x92e0b45ab8e4d2a9 0x6d1f4ba5471b2d56 0xc62b039dd9157ef5
         | 0x39d4fc6226ea810a 0x52cbb77a61963757 0xad3448859e69c8a8
    run: BSTART.SFU TTRANS, S64; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S64
         | 0x92e0b45ab8e4d2a9 0x39d4fc6226ea810a
         | 0x6d1f4ba5471b2d56 0x52cbb77a61963757
         | 0xc62b039dd9157ef5 0xad3448859e69c8a8
  - name: any bits of S32
    given:
      tiles:
        T#1: S32
         | 0x38a0f695 0xc75f096a 0x59772d14
         | 0xa688d2eb 0x0d003f8b 0xf2ffc074
    run: BSTART.SFU TTRANS, S32; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32
         | 0x38a0f695 0xa688d2eb
         | 0xc75f096a 0x0d003f8b
         | 0x59772d14 0xf2ffc074
  - name: any bits of S16
    given: {tiles: {T#1: S16 | 12796 -12797 28025 | -28026 25526 -25527}}
    run: BSTART.SFU TTRANS, S16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 12796 -28026 | -12797 25526 | 28025 -25527}}
  - name: any bits of S8
    given: {tiles: {T#1: S8 | -3 2 -4 | 3 -104 103}}
    run: BSTART.SFU TTRANS, S8; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | -3 3 | 2 -104 | -4 103}}
  - name: any bits of S4X2
    given: {tiles: {T#1: S4X2 | -4 3 -3 | 2 2 -3}}
    run: BSTART.SFU TTRANS, S4X2; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 | -4 2 | 3 2 | -3 -3}}
  - name: any bits of U64
    given:
      tiles:
        T#1: U64
         | 0xa79c986f192c68fe 0x58636790e6d39701 0xf7b20c67fba90840
         | 0x084df3980456f7bf 0x1209ef02760b9cce 0xedf610fd89f46331
    run: BSTART.SFU TTRANS, U64; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U64
         | 0xa79c986f192c68fe 0x084df3980456f7bf
         | 0x58636790e6d39701 0x1209ef02760b9cce
         | 0xf7b20c67fba90840 0xedf610fd89f46331
  - name: any bits of U32
    given:
      tiles:
        T#1: U32
         | 0x2e9354f8 0xd16cab07 0xf01dde2a
         | 0x0fe221d5 0xe01e7cbc 0x1fe18343
    run: BSTART.SFU TTRANS, U32; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32
         | 0x2e9354f8 0x0fe221d5
         | 0xd16cab07 0xe01e7cbc
         | 0xf01dde2a 0x1fe18343
  - name: any bits of U16
    given: {tiles: {T#1: U16 | 49637 15898 45461 | 20074 431 65104}}
    run: BSTART.SFU TTRANS, U16; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 49637 20074 | 15898 431 | 45461 65104}}
  - name: any bits of U8
    given: {tiles: {T#1: U8 | 72 183 233 | 22 105 150}}
    run: BSTART.SFU TTRANS, U8; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 72 22 | 183 105 | 233 150}}
  - name: any bits of U4X2
    given: {tiles: {T#1: U4X2 | 11 4 12 | 3 4 11}}
    run: BSTART.SFU TTRANS, U4X2; C.B.DIMI 2, 3, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 | 11 3 | 4 4 | 12 11}}
