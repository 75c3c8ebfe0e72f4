id: AVS-TILE-TFILLPAD-TYPES-001
summary: "TFILLPAD: types, raw bits"
instruction: TFILLPAD
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given: {a0: 0x3ffc000000000000, tiles: {T#1: FP64 | -2.5 0.75}}
    run: BSTART.SFU TFILLPAD, FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary FP32
    given: {a0: 0xf861e1a340000000, tiles: {T#1: FP32 | -2.5 1.75}}
    run: BSTART.SFU TFILLPAD, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=2 | -2.5 1.75}}
  - name: ordinary TF32
    given: {a0: 0x87d83dff40400000, tiles: {T#1: TF32 | -1.5 2}}
    run: BSTART.SFU TFILLPAD, TF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=3 | -1.5 2}}
  - name: ordinary HF32
    given: {a0: 0xacdee0973fa00000, tiles: {T#1: HF32 | -1.5 0.5}}
    run: BSTART.SFU TFILLPAD, HF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pad=1.25 | -1.5 0.5}}
  - name: ordinary FP16
    given: {a0: 0x2c09b38a2ddfc000, tiles: {T#1: FP16 | 2 0.75}}
    run: BSTART.SFU TFILLPAD, FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=-2 | 2 0.75}}
  - name: ordinary BF16
    given: {a0: 0xc5aab25bad8f4060, tiles: {T#1: BF16 | 3 3.5}}
    run: BSTART.SFU TFILLPAD, BF16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=3.5 | 3 3.5}}
  - name: ordinary HiF8
    given: {a0: 0x64ebfd4b1ddf98, tiles: {T#1: HiF8 | 2.5 3.5}}
    run: BSTART.SFU TFILLPAD, HiF8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 pad=-0.5 | 2.5 3.5}}
  - name: ordinary E4M3
    given: {a0: 0x7c437146f8eb0fc6, tiles: {T#1: E4M3 | 0.5 0.75}}
    run: BSTART.SFU TFILLPAD, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=-3.5 | 0.5 0.75}}
  - name: ordinary E5M2
    given: {a0: 0xdfc98b43ce63a341, tiles: {T#1: E5M2 | -2.5 -1.25}}
    run: BSTART.SFU TFILLPAD, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=2.5 | -2.5 -1.25}}
  - name: ordinary E3M2
    given: {a0: 0x8407161f6a875d0d, tiles: {T#1: E3M2 | 0.75 1.25}}
    run: BSTART.SFU TFILLPAD, E3M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E3M2 pad=1.25 | 0.75 1.25}}
  - name: ordinary E2M3
    given: {a0: 0xe313398f9611cf26, tiles: {T#1: E2M3 | 1.5 -1.25}}
    run: BSTART.SFU TFILLPAD, E2M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M3 pad=-0.75 | 1.5 -1.25}}
  - name: E2M1X2 is refused
    breaks: type-accepted
    given: {a0: 0x6f45424e6fdc083c, tiles: {T#1: E2M1X2 | 2 1}}
    run: BSTART.SFU TFILLPAD, E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E1M2X2 is refused
    breaks: type-accepted
    given: {a0: 0x826920c153481a77, tiles: {T#1: E1M2X2 | 1.75 -1.75}}
    run: BSTART.SFU TFILLPAD, E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary E8M0
    given: {a0: 0x7089ae702a577d80, tiles: {T#1: E8M0 | 2 2}}
    run: BSTART.SFU TFILLPAD, E8M0; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E8M0 pad=2 | 2 2}}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given: {a0: 0xe56eee06188737f7, tiles: {T#1: HiF4X2 | 0.5 -1.5}}
    run: BSTART.SFU TFILLPAD, HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given: {a0: -18, tiles: {T#1: S64 | -18 22}}
    run: BSTART.SFU TFILLPAD, S64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary S32
    given: {a0: 0xee0a909f00000018, tiles: {T#1: S32 | 5 -21}}
    run: BSTART.SFU TFILLPAD, S32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=24 | 5 -21}}
  - name: ordinary S16
    given: {a0: 0xf8057032ace90030, tiles: {T#1: S16 | -24 -58}}
    run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=48 | -24 -58}}
  - name: ordinary S8
    given: {a0: 0xc63d29332ae12d0b, tiles: {T#1: S8 | 7 32}}
    run: BSTART.SFU TFILLPAD, S8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=11 | 7 32}}
  - name: S4X2 is refused
    breaks: type-accepted
    given: {a0: 0xe443cfd47e630c53, tiles: {T#1: S4X2 | -5 3}}
    run: BSTART.SFU TFILLPAD, S4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 is refused
    breaks: type-accepted
    given: {a0: 46, tiles: {T#1: U64 | 28 51}}
    run: BSTART.SFU TFILLPAD, U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary U32
    given: {a0: 0xce38abff00000009, tiles: {T#1: U32 | 20 10}}
    run: BSTART.SFU TFILLPAD, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=9 | 20 10}}
  - name: ordinary U16
    given: {a0: 0xcb8148d924930026, tiles: {T#1: U16 | 23 22}}
    run: BSTART.SFU TFILLPAD, U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=38 | 23 22}}
  - name: ordinary U8
    given: {a0: 0xbc9917d413df230b, tiles: {T#1: U8 | 6 34}}
    run: BSTART.SFU TFILLPAD, U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=11 | 6 34}}
  - name: U4X2 is refused
    breaks: type-accepted
    given: {a0: 0x7eb911df1f30d158, tiles: {T#1: U4X2 | 8 14}}
    run: BSTART.SFU TFILLPAD, U4X2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Bits are copied exactly, even those that are no valid number
  cases:
  - name: any bits of FP32
    given:
      a0: 0xaf7364d960dbfb92
      tiles:
        T#1: FP32
         | 0x5b977717 0xa46888e8 0xafdaa114
         | 0x50255eeb 0xffcffe87 0xff800001
    run: BSTART.SFU TFILLPAD, FP32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32 pad=0x60dbfb92
         | 0x5b977717 0xa46888e8 0xafdaa114
         | 0x50255eeb 0xffcffe87 0xff800001
  - name: any bits of TF32
    given:
      a0: 0xe9dbeea933203cd4
      tiles:
        T#1: TF32
         | 0x2e6a97be 0xd1956841 0x29878fa5
         | 0xd678705a 0x51786b7d 0xff802000
    run: BSTART.SFU TFILLPAD, TF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: TF32 pad=0x33203cd4
         | 0x2e6a97be 0xd1956841 0x29878fa5
         | 0xd678705a 0x51786b7d 0xff802000
  - name: any bits of HF32
    given:
      a0: 0x73658c35aafe2f90
      tiles:
        T#1: HF32
         | 0x6a60582a 0x959fa7d5 0x9ec8da0a
         | 0x613725f5 0xab3bac67 0xff801000
    run: BSTART.SFU TFILLPAD, HF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: HF32 pad=0xaafe2f90
         | 0x6a60582a 0x959fa7d5 0x9ec8da0a
         | 0x613725f5 0xab3bac67 0xff801000
  - name: any bits of FP16
    given: {a0: 0xdeb6a1cc71d700eb, tiles: {T#1: FP16 | 0xa075 482.5 -11472 | 0x0e65 0xa98d 0xfc01}}
    run: BSTART.SFU TFILLPAD, FP16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=1.4e-5 | 0xa075 482.5 -11472 | 0x0e65 0xa98d 0xfc01}}
  - name: any bits of BF16
    given: {a0: 0x9349ba7d5d31695f, tiles: {T#1: BF16 | 0x82d2 1.44e37 2.56e-5 | -172032 0xab59 0xff81}}
    run: BSTART.SFU TFILLPAD, BF16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=0x695f | 0x82d2 1.44e37 2.56e-5 | -172032 0xab59 0xff81}}
  - name: any bits of HiF8
    given: {a0: 0xf2326640be0a2f49, tiles: {T#1: HiF8 | 256 -0.9375 0xb7 | 64 0xdd 5}}
    run: BSTART.SFU TFILLPAD, HiF8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 pad=80 | 256 -0.9375 0xb7 | 64 0xdd 5}}
  - name: any bits of E4M3
    given: {a0: 0x3cabca28a06ce9cb, tiles: {T#1: E4M3 | 0x9a 52 0x01 | -448 -96 0x13}}
    run: BSTART.SFU TFILLPAD, E4M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=-5.5 | 0x9a 52 0x01 | -448 -96 0x13}}
  - name: any bits of E5M2
    given: {a0: 0x65e6ffbb1f81f38d, tiles: {T#1: E5M2 | 0x98 1792 0x26 | -160 -0.007 0xfd}}
    run: BSTART.SFU TFILLPAD, E5M2; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=-0.0003 | 0x98 1792 0x26 | -160 -0.007 0xfd}}
  - name: any bits of E3M2
    given: {a0: 0x8c3ae5aff9269127, tiles: {T#1: E3M2 | 6 0xe9 0xda | -0.3125 -3 0xcd}}
    run: BSTART.SFU TFILLPAD, E3M2; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E3M2 pad=-0.4375 | 6 0xe9 0xda | -0.3125 -3 0xcd}}
  - name: any bits of E2M3
    given: {a0: 0xd70ae45c6c87d50d, tiles: {T#1: E2M3 | 0xb6 0x49 -0.125 | 0xde 0x77 0x88}}
    run: BSTART.SFU TFILLPAD, E2M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M3 pad=1.625 | 0xb6 0x49 -0.125 | 0xde 0x77 0x88}}
  - name: any bits of E8M0
    given: {a0: 0x4a872bf1a9cb4dd6, tiles: {T#1: E8M0 | 2e-37 1e37 3e23 | 7e-24 1e-28 2e28}}
    run: BSTART.SFU TFILLPAD, E8M0; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E8M0 pad=2e26 | 2e-37 1e37 3e23 | 7e-24 1e-28 2e28}}
  - name: any bits of S32
    given:
      a0: 0x204509f78fc1a016
      tiles:
        T#1: S32
         | 0xa26ce6bc 0x5d931943 0xecd8aa5d
         | 0x132755a2 0x9c83c25a 0x637c3da5
    run: BSTART.SFU TFILLPAD, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32 pad=0x8fc1a016
         | 0xa26ce6bc 0x5d931943 0xecd8aa5d
         | 0x132755a2 0x9c83c25a 0x637c3da5
  - name: any bits of S16
    given: {a0: 0x2fdc10f802a59ccc, tiles: {T#1: S16 | 10443 -10444 -7228 | 7227 -29325 29324}}
    run: BSTART.SFU TFILLPAD, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=-25396 | 10443 -10444 -7228 | 7227 -29325 29324}}
  - name: any bits of S8
    given: {a0: 0xf5524a7224c4e178, tiles: {T#1: S8 | 39 -40 -47 | 46 53 -54}}
    run: BSTART.SFU TFILLPAD, S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=120 | 39 -40 -47 | 46 53 -54}}
  - name: any bits of U32
    given:
      a0: 0xb879de2f4b3bdb0f
      tiles:
        T#1: U32
         | 0x56c5dc59 0xa93a23a6 0xad6914da
         | 0x5296eb25 0x9604da34 0x69fb25cb
    run: BSTART.SFU TFILLPAD, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 pad=0x4b3bdb0f
         | 0x56c5dc59 0xa93a23a6 0xad6914da
         | 0x5296eb25 0x9604da34 0x69fb25cb
  - name: any bits of U16
    given: {a0: 0xd3cdca3c7b1b7c52, tiles: {T#1: U16 | 49083 16452 16056 | 49479 18879 46656}}
    run: BSTART.SFU TFILLPAD, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=31826 | 49083 16452 16056 | 49479 18879 46656}}
  - name: any bits of U8
    given: {a0: 0x32fcd49fb614e3b8, tiles: {T#1: U8 | 79 176 97 | 158 55 200}}
    run: BSTART.SFU TFILLPAD, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=184 | 79 176 97 | 158 55 200}}
