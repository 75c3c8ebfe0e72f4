id: AVS-TILE-TCONCAT-TYPES-001
summary: "TCONCAT: types, raw bits"
instruction: TCONCAT
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  cases:
  - name: ordinary FP64
    given: {tiles: {T#1: FP64 | 3.5, U#1: FP64 | -0.5}}
    run: BSTART.SFU TCONCAT, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 | 3.5 -0.5}}
  - name: ordinary FP32
    given: {tiles: {T#1: FP32 | 1.25, U#1: FP32 | 2.5}}
    run: BSTART.SFU TCONCAT, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | 1.25 2.5}}
  - name: ordinary TF32
    given: {tiles: {T#1: TF32 | 1.75, U#1: TF32 | 2}}
    run: BSTART.SFU TCONCAT, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 | 1.75 2}}
  - name: ordinary HF32
    given: {tiles: {T#1: HF32 | 2, U#1: HF32 | -1.5}}
    run: BSTART.SFU TCONCAT, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 | 2 -1.5}}
  - name: ordinary FP16
    given: {tiles: {T#1: FP16 | -2, U#1: FP16 | -0.75}}
    run: BSTART.SFU TCONCAT, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | -2 -0.75}}
  - name: ordinary BF16
    given: {tiles: {T#1: BF16 | 2.5, U#1: BF16 | -0.75}}
    run: BSTART.SFU TCONCAT, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | 2.5 -0.75}}
  - name: ordinary HiF8
    given: {tiles: {T#1: HiF8 | -3.5, U#1: HiF8 | -1.25}}
    run: BSTART.SFU TCONCAT, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HiF8 | -3.5 -1.25}}
  - name: ordinary E4M3
    given: {tiles: {T#1: E4M3 | -0.5, U#1: E4M3 | 2.5}}
    run: BSTART.SFU TCONCAT, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 | -0.5 2.5}}
  - name: ordinary E5M2
    given: {tiles: {T#1: E5M2 | 2.5, U#1: E5M2 | 2}}
    run: BSTART.SFU TCONCAT, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 | 2.5 2}}
  - name: ordinary E3M2
    given: {tiles: {T#1: E3M2 | 1.5, U#1: E3M2 | 0.5}}
    run: BSTART.SFU TCONCAT, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E3M2 | 1.5 0.5}}
  - name: ordinary E2M3
    given: {tiles: {T#1: E2M3 | -1.25, U#1: E2M3 | -2.5}}
    run: BSTART.SFU TCONCAT, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M3 | -1.25 -2.5}}
  - name: ordinary E2M1X2
    given: {tiles: {T#1: E2M1X2 | 0.5, U#1: E2M1X2 | -2}}
    run: BSTART.SFU TCONCAT, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M1X2 | 0.5 -2}}
  - name: ordinary E1M2X2
    given: {tiles: {T#1: E1M2X2 | -1.75, U#1: E1M2X2 | 1.5}}
    run: BSTART.SFU TCONCAT, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E1M2X2 | -1.75 1.5}}
  - name: ordinary E8M0
    given: {tiles: {T#1: E8M0 | 0.5, U#1: E8M0 | 2}}
    run: BSTART.SFU TCONCAT, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E8M0 | 0.5 2}}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: HiF4X2 | 1.5, U#1: HiF4X2 | 1.75}}
    run: BSTART.SFU TCONCAT, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given: {tiles: {T#1: S64 | -40, U#1: S64 | -34}}
    run: BSTART.SFU TCONCAT, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 | -40 -34}}
  - name: ordinary S32
    given: {tiles: {T#1: S32 | 20, U#1: S32 | 39}}
    run: BSTART.SFU TCONCAT, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 | 20 39}}
  - name: ordinary S16
    given: {tiles: {T#1: S16 | -44, U#1: S16 | -15}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | -44 -15}}
  - name: ordinary S8
    given: {tiles: {T#1: S8 | 32, U#1: S8 | 20}}
    run: BSTART.SFU TCONCAT, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 | 32 20}}
  - name: ordinary S4X2
    given: {tiles: {T#1: S4X2 | -5, U#1: S4X2 | -4}}
    run: BSTART.SFU TCONCAT, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S4X2 | -5 -4}}
  - name: ordinary U64
    given: {tiles: {T#1: U64 | 51, U#1: U64 | 9}}
    run: BSTART.SFU TCONCAT, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 | 51 9}}
  - name: ordinary U32
    given: {tiles: {T#1: U32 | 16, U#1: U32 | 41}}
    run: BSTART.SFU TCONCAT, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 | 16 41}}
  - name: ordinary U16
    given: {tiles: {T#1: U16 | 30, U#1: U16 | 46}}
    run: BSTART.SFU TCONCAT, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 | 30 46}}
  - name: ordinary U8
    given: {tiles: {T#1: U8 | 9, U#1: U8 | 58}}
    run: BSTART.SFU TCONCAT, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 | 9 58}}
  - name: ordinary U4X2
    given: {tiles: {T#1: U4X2 | 9, U#1: U4X2 | 8}}
    run: BSTART.SFU TCONCAT, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U4X2 | 9 8}}
- rule: Bits are copied exactly, even those that are no valid number
  cases:
  - name: any bits of FP64
    given:
      tiles:
        T#1: FP64
         | 0x49aaa447500d021b 0xb6555bb8aff2fde4
         | 0x752ce9891a20f87e 0x3a530a1c2da8230e
        U#1: FP64 | 0x8ad31676e5df0781 | 0xfff0000000000001
    run: BSTART.SFU TCONCAT, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP64
         | 0x49aaa447500d021b 0xb6555bb8aff2fde4 0x8ad31676e5df0781
         | 0x752ce9891a20f87e 0x3a530a1c2da8230e 0xfff0000000000001
  - name: any bits of FP32
    given: {tiles: {T#1: FP32 | 0x5ab0f187 | 0x1ca23ed2, U#1: FP32 | 0xa54f0e78 0xe35dc12d | 0xa543534c 0xff800001}}
    run: BSTART.SFU TCONCAT, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32
         | 0x5ab0f187 0xa54f0e78 0xe35dc12d
         | 0x1ca23ed2 0xa543534c 0xff800001
  - name: any bits of TF32
    given: {tiles: {T#1: TF32 | 0x479b357f | 0xae112c09, U#1: TF32 | 0xb864ca80 0x51eed3f6 | 0x138cabff 0xff802000}}
    run: BSTART.SFU TCONCAT, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: TF32
         | 0x479b357f 0xb864ca80 0x51eed3f6
         | 0xae112c09 0x138cabff 0xff802000
  - name: any bits of HF32
    given: {tiles: {T#1: HF32 | 0xe9f123f7 | 0x01c28291, U#1: HF32 | 0x160edc08 0xfe3d7d6e | 0x88529fa3 0xff801000}}
    run: BSTART.SFU TCONCAT, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: HF32
         | 0xe9f123f7 0x160edc08 0xfe3d7d6e
         | 0x01c28291 0x88529fa3 0xff801000
  - name: any bits of FP16
    given: {tiles: {T#1: FP16 | 53504 | 5.35e-5, U#1: FP16 | 0x8577 0xfc7d | 0xa01f 0xfc01}}
    run: BSTART.SFU TCONCAT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | 53504 0x8577 0xfc7d | 5.35e-5 0xa01f 0xfc01}}
  - name: any bits of BF16
    given: {tiles: {T#1: BF16 | 0xf413 | 0x0813, U#1: BF16 | 9.1e-32 0xf7ec | 2.8e-30 0xff81}}
    run: BSTART.SFU TCONCAT, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | 0xf413 9.1e-32 0xf7ec | 0x0813 2.8e-30 0xff81}}
  - name: any bits of HiF8
    given: {tiles: {T#1: HiF8 | -160 0.3125 | 11 1.875, U#1: HiF8 | 0xd4 | 0xf0}}
    run: BSTART.SFU TCONCAT, HiF8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HiF8 | -160 0.3125 0xd4 | 11 1.875 0xf0}}
  - name: any bits of E4M3
    given: {tiles: {T#1: E4M3 | 0x04 -352 | -0.375 -11, U#1: E4M3 | 11 | 0.375}}
    run: BSTART.SFU TCONCAT, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 | 0x04 -352 11 | -0.375 -11 0.375}}
  - name: any bits of E5M2
    given: {tiles: {T#1: E5M2 | 0.0003 -12288 | 0.0024 0x8e, U#1: E5M2 | -1536 | 0xfd}}
    run: BSTART.SFU TCONCAT, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 | 0.0003 -12288 -1536 | 0.0024 0x8e 0xfd}}
  - name: any bits of E3M2
    given: {tiles: {T#1: E3M2 | 0xc8 | -14, U#1: E3M2 | -7 0xc4 | 0.1875 0xfc}}
    run: BSTART.SFU TCONCAT, E3M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E3M2 | 0xc8 -7 0xc4 | -14 0.1875 0xfc}}
  - name: any bits of E2M3
    given: {tiles: {T#1: E2M3 | 0xf9 0.75 | 0xe0 0x79, U#1: E2M3 | 7.5 | 0x86}}
    run: BSTART.SFU TCONCAT, E2M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M3 | 0xf9 0.75 7.5 | 0xe0 0x79 0x86}}
  - name: any bits of E2M1X2
    given: {tiles: {T#1: E2M1X2 | 4 | 4, U#1: E2M1X2 | -0.5 -0.5 | -0 6}}
    run: BSTART.SFU TCONCAT, E2M1X2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M1X2 | 4 -0.5 -0.5 | 4 -0 6}}
  - name: any bits of E1M2X2
    given: {tiles: {T#1: E1M2X2 | 1.5 | 0.75, U#1: E1M2X2 | -0.25 -1 | 0 -1.75}}
    run: BSTART.SFU TCONCAT, E1M2X2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E1M2X2 | 1.5 -0.25 -1 | 0.75 0 -1.75}}
  - name: any bits of E8M0
    given: {tiles: {T#1: E8M0 | 1 | 2e27, U#1: E8M0 | 2 8e-28 | 0.0001 16384}}
    run: BSTART.SFU TCONCAT, E8M0; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E8M0 | 1 2 8e-28 | 2e27 0.0001 16384}}
  - name: any bits of S64
    given:
      tiles:
        T#1: S64
         | 0x2b2ec8556ef70e59 0xd4d137aa9108f1a6
         | 0xe662de691d50e9e6 0xc2f89433e968dcf4
        U#1: S64 | 0x199d2196e2af1619 | 0x3d076bcc1697230b
    run: BSTART.SFU TCONCAT, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S64
         | 0x2b2ec8556ef70e59 0xd4d137aa9108f1a6 0x199d2196e2af1619
         | 0xe662de691d50e9e6 0xc2f89433e968dcf4 0x3d076bcc1697230b
  - name: any bits of S32
    given: {tiles: {T#1: S32 | 0x72bb42d2 | 0xfdb6520a, U#1: S32 | 0x8d44bd2d 0x0249adf5 | 0x96e9e79f 0x69161860}}
    run: BSTART.SFU TCONCAT, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S32
         | 0x72bb42d2 0x8d44bd2d 0x0249adf5
         | 0xfdb6520a 0x96e9e79f 0x69161860
  - name: any bits of S16
    given: {tiles: {T#1: S16 | 15269 | 5545, U#1: S16 | -15270 -5546 | -3728 3727}}
    run: BSTART.SFU TCONCAT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 15269 -15270 -5546 | 5545 -3728 3727}}
  - name: any bits of S8
    given: {tiles: {T#1: S8 | 31 -32 | 22 78, U#1: S8 | -23 | -79}}
    run: BSTART.SFU TCONCAT, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 | 31 -32 -23 | 22 78 -79}}
  - name: any bits of S4X2
    given: {tiles: {T#1: S4X2 | -1 0 | 7 4, U#1: S4X2 | -8 | -5}}
    run: BSTART.SFU TCONCAT, S4X2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S4X2 | -1 0 -8 | 7 4 -5}}
  - name: any bits of U64
    given:
      tiles:
        T#1: U64
         | 0x6f6c8454e8092d6a 0x90937bab17f6d295
         | 0xcc5236ca6ecd76d4 0x10027762cb298203
        U#1: U64 | 0x33adc9359132892b | 0xeffd889d34d67dfc
    run: BSTART.SFU TCONCAT, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U64
         | 0x6f6c8454e8092d6a 0x90937bab17f6d295 0x33adc9359132892b
         | 0xcc5236ca6ecd76d4 0x10027762cb298203 0xeffd889d34d67dfc
  - name: any bits of U32
    given: {tiles: {T#1: U32 | 0x511015de | 0x119d0fc6, U#1: U32 | 0xaeefea21 0xee62f039 | 0x1081eced 0xef7e1312}}
    run: BSTART.SFU TCONCAT, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: U32
         | 0x511015de 0xaeefea21 0xee62f039
         | 0x119d0fc6 0x1081eced 0xef7e1312
  - name: any bits of U16
    given: {tiles: {T#1: U16 | 42123 | 24721, U#1: U16 | 23412 40814 | 11676 53859}}
    run: BSTART.SFU TCONCAT, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 | 42123 23412 40814 | 24721 11676 53859}}
  - name: any bits of U8
    given: {tiles: {T#1: U8 | 77 | 101, U#1: U8 | 178 154 | 112 143}}
    run: BSTART.SFU TCONCAT, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 | 77 178 154 | 101 112 143}}
  - name: any bits of U4X2
    given: {tiles: {T#1: U4X2 | 5 | 15, U#1: U4X2 | 10 0 | 14 1}}
    run: BSTART.SFU TCONCAT, U4X2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U4X2 | 5 10 0 | 15 14 1}}
