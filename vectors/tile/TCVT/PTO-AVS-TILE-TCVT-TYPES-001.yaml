id: PTO-AVS-TILE-TCVT-TYPES-001
summary: "TCVT: types, encodings"
instruction: TCVT
origin: avs fill, with the model's results
run: BSTART.VEC TCVT, TF32; B.DATR FP32, Null; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  expect: {flags: inexact, tiles: {U#1: S8 pad=0 | 1 0}}
  cases:
  - name: ordinary FP64
    tags: [numeric-profile]
    given: {tiles: {T#1: FP64 shape=64x2 | -1.75 2}}
    run: BSTART.VEC TCVT, FP64; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 pad=0 | -1 2}}
  - name: ordinary FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 | -0.75 -2}}
    run: BSTART.VEC TCVT, FP32; B.DATR S32, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S32 pad=0 | 0 -2}}
  - name: ordinary TF32
    tags: [numeric-profile]
    given: {tiles: {T#1: TF32 shape=32x2 | 1.75 -0.75}}
    run: BSTART.VEC TCVT, TF32; B.DATR BF16, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=0 | 1.75 -0.75}}
  - name: ordinary HF32
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 shape=32x2 | 3.5 -1.75}}
    run: BSTART.VEC TCVT, HF32; B.DATR BF16, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=0 | 3.5 -1.75}}
  - name: ordinary FP16
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 shape=64x2 | 3 2.5}}
    run: BSTART.VEC TCVT, FP16; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 pad=0 | 3 2}}
  - name: ordinary BF16
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 | 3.5 0.75}}
    run: BSTART.VEC TCVT, BF16; B.DATR FP16, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=0 | 3.5 0.75}}
  - name: ordinary HiF8
    tags: [numeric-profile]
    given: {tiles: {T#1: HiF8 | -3.5 -0.5}}
    run: BSTART.VEC TCVT, HiF8; B.DATR FP32, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 shape=64x2 pad=0 | -3.5 -0.5}}
  - name: ordinary E4M3
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 | 1.25 0.5}}
    run: BSTART.VEC TCVT, E4M3; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary E5M2
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 | 1.5 -0.75}}
    run: BSTART.VEC TCVT, E5M2; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary E3M2
    tags: [numeric-profile]
    given: {tiles: {T#1: E3M2 | -1.5 -1.75}}
    run: BSTART.VEC TCVT, E3M2; B.DATR FP16, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: FP16 shape=64x2 pad=0 | -1.5 -1.75}}
  - name: ordinary E2M3
    tags: [numeric-profile]
    given: {tiles: {T#1: E2M3 | -2.5 -3.5}}
    run: BSTART.VEC TCVT, E2M3; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S8 pad=0 | -2 -3}}
  - name: ordinary E2M1X2
    tags: [numeric-profile]
    given: {tiles: {T#1: E2M1X2 | -3 1.5}}
    run: BSTART.VEC TCVT, E2M1X2; B.DATR S32, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S32 shape=128x2 pad=0 | -3 1}}
  - name: ordinary E1M2X2
    tags: [numeric-profile]
    given: {tiles: {T#1: E1M2X2 | 1.5 -1.25}}
    run: BSTART.VEC TCVT, E1M2X2; B.DATR S32, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S32 shape=128x2 pad=0 | 1 -1}}
  - name: ordinary E8M0
    tags: [numeric-profile]
    given: {tiles: {T#1: E8M0 | 1 2}}
    run: BSTART.VEC TCVT, E8M0; B.DATR BF16, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: BF16 shape=64x2 pad=0 | 1 2}}
  - name: ordinary HiF4X2
    tags: [numeric-profile]
    given: {tiles: {T#1: HiF4X2 | -1.75 0.5}}
    run: BSTART.VEC TCVT, HiF4X2; B.DATR S32, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {flags: inexact, tiles: {U#1: S32 shape=128x2 pad=0 | -1 0}}
  - name: ordinary S64
    given: {tiles: {T#1: S64 shape=32x2 | -15 42}}
    run: BSTART.VEC TCVT, S64; B.DATR S16, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=0 | -15 42}}
  - name: ordinary S32
    given: {tiles: {T#1: S32 | 36 -31}}
    run: BSTART.VEC TCVT, S32; B.DATR U32, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 36 0xffffffe1}}
  - name: ordinary S16
    given: {tiles: {T#1: S16 shape=64x2 | -47 40}}
    run: BSTART.VEC TCVT, S16; B.DATR U8, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=0 | 209 40}}
  - name: ordinary S8
    given: {tiles: {T#1: S8 | -59 -2}}
    run: BSTART.VEC TCVT, S8; B.DATR S16, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=64x2 pad=0 | -59 -2}}
  - name: ordinary S4X2
    given: {tiles: {T#1: S4X2 | -3 5}}
    run: BSTART.VEC TCVT, S4X2; B.DATR U16, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U16 shape=128x2 pad=0 | 65533 5}}
  - name: ordinary U64
    given: {tiles: {T#1: U64 shape=32x2 | 56 32}}
    run: BSTART.VEC TCVT, U64; B.DATR U16, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=0 | 56 32}}
  - name: ordinary U32
    given: {tiles: {T#1: U32 shape=32x2 | 32 8}}
    run: BSTART.VEC TCVT, U32; B.DATR S16, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=0 | 32 8}}
  - name: ordinary U16
    given: {tiles: {T#1: U16 | 12 38}}
    run: BSTART.VEC TCVT, U16; B.DATR U32, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 shape=32x2 pad=0 | 12 38}}
  - name: ordinary U8
    given: {tiles: {T#1: U8 | 55 31}}
    run: BSTART.VEC TCVT, U8; B.DATR U16, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 shape=64x2 pad=0 | 55 31}}
  - name: ordinary U4X2
    given: {tiles: {T#1: U4X2 | 13 5}}
    run: BSTART.VEC TCVT, U4X2; B.DATR S8, Zero; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S8 shape=128x2 pad=0 | 13 5}}
- rule: Every value of a small type widens exactly, and no other pattern is read
  cases:
  - name: TF32 with 0x1 set
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | 0 0x00000001}}
  - name: TF32 with 0x1000 set
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | 0 0x00001000}}
  - name: HF32 with 0x1 set
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | 0 0x00000001}}
    run: &run1 BSTART.VEC TCVT, HF32; B.DATR FP32, Null; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: HF32 with 0x800 set
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | 0 0x00000800}}
    run: *run1
  - name: all of HiF8
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HiF8
         | 0 2e-7 5e-7 1e-6 2e-6 4e-6 8e-6 2e-5 1 1.125 1.25 1.375 1.5 1.625 1.75 1.875
         | 2 2.25 2.5 2.75 3 3.25 3.5 3.75 0.5 0.5625 0.625 0.6875 0.75 0.8125 0.875 0.9375
         | 4 4.5 5 5.5 6 6.5 7 7.5 8 9 10 11 12 13 14 15
         | 0.25 0.28125 0.3125 0.34375 0.375 0.40625 0.4375 0.46875 0.125 0x39 0.15625 0x3b 0.1875 0x3d 0.21875 0x3f
         | 16 20 24 28 32 40 48 56 64 80 96 112 128 160 192 224
         | 0.0625 0x51 0.09375 0x53 0.03125 0x55 0x56 0x57 0x58 0x59 0x5a 0x5b 0x5c 0x5d 0x5e 0.014
         | 256 384 512 768 1024 1536 2048 3072 4096 6144 8192 12288 16384 24576 32768 inf
         | 0x70 0x71 0x72 0.003 0x74 0.0015 0.0005 0.0007 0.00024 0.0004 0.00012 0.0002 6e-5 9e-5 3e-5 5e-5
         | nan -2e-7 -5e-7 -1e-6 -2e-6 -4e-6 -8e-6 -2e-5 -1 -1.125 -1.25 -1.375 -1.5 -1.625 -1.75 -1.875
         | -2 -2.25 -2.5 -2.75 -3 -3.25 -3.5 -3.75 -0.5 -0.5625 -0.625 -0.6875 -0.75 -0.8125 -0.875 -0.9375
         | -4 -4.5 -5 -5.5 -6 -6.5 -7 -7.5 -8 -9 -10 -11 -12 -13 -14 -15
         | -0.25 0xb1 -0.3125 0xb3 -0.375 0xb5 -0.4375 0xb7 -0.125 0xb9 0xba 0xbb -0.1875 0xbd 0xbe 0xbf
         | -16 -20 -24 -28 -32 -40 -48 -56 -64 -80 -96 -112 -128 -160 -192 -224
         | -0.0625 0xd1 0xd2 0xd3 0xd4 0xd5 0xd6 0xd7 0xd8 0xd9 0xda 0xdb 0xdc 0xdd 0xde -0.014
         | -256 -384 -512 -768 -1024 -1536 -2048 -3072 -4096 -6144 -8192 -12288 -16384 -24576 -32768 -inf
         | 0xf0 0xf1 0xf2 -0.003 0xf4 -0.0015 -0.0005 -0.0007 0xf8 -0.0004 0xfa -0.0002 -6e-5 -9e-5 -3e-5 -5e-5
    run: BSTART.VEC TCVT, HiF8; B.DATR FP32, Null; C.B.DIMI 16, 16, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP32
         | 0 0x34800000 0x35000000 0x35800000 0x36000000 0x36800000 0x37000000 0x37800000 1 1.125 1.25 1.375 1.5 1.625 1.75 1.875
         | 2 2.25 2.5 2.75 3 3.25 3.5 3.75 0.5 0.5625 0.625 0.6875 0.75 0.8125 0.875 0.9375
         | 4 4.5 5 5.5 6 6.5 7 7.5 8 9 10 11 12 13 14 15
         | 0.25 0.28125 0.3125 0.34375 0.375 0.40625 0.4375 0.46875 0.125 0x3e100000 0.15625 0x3e300000 0.1875 0x3e500000 0.21875 0x3e700000
         | 16 20 24 28 32 40 48 56 64 80 96 112 128 160 192 224
         | 0.0625 0x3da00000 0.09375 0x3de00000 0.03125 0x3d200000 0x3d400000 0x3d600000 0x3c800000 0x3ca00000 0x3cc00000 0x3ce00000 0x3c000000 0x3c200000 0x3c400000 0x3c600000
         | 256 384 512 768 1024 1536 2048 3072 4096 6144 8192 12288 16384 24576 32768 inf
         | 0x3b800000 0x3bc00000 0x3b000000 0x3b400000 0x3a800000 0x3ac00000 0x3a000000 0x3a400000 0x39800000 0x39c00000 0x39000000 0x39400000 0x38800000 0x38c00000 0x38000000 0x38400000
         | nan 0xb4800000 0xb5000000 0xb5800000 0xb6000000 0xb6800000 0xb7000000 0xb7800000 -1 -1.125 -1.25 -1.375 -1.5 -1.625 -1.75 -1.875
         | -2 -2.25 -2.5 -2.75 -3 -3.25 -3.5 -3.75 -0.5 -0.5625 -0.625 -0.6875 -0.75 -0.8125 -0.875 -0.9375
         | -4 -4.5 -5 -5.5 -6 -6.5 -7 -7.5 -8 -9 -10 -11 -12 -13 -14 -15
         | -0.25 0xbe900000 -0.3125 0xbeb00000 -0.375 0xbed00000 -0.4375 0xbef00000 -0.125 0xbe100000 0xbe200000 0xbe300000 -0.1875 0xbe500000 0xbe600000 0xbe700000
         | -16 -20 -24 -28 -32 -40 -48 -56 -64 -80 -96 -112 -128 -160 -192 -224
         | -0.0625 0xbda00000 0xbdc00000 0xbde00000 0xbd000000 0xbd200000 0xbd400000 0xbd600000 0xbc800000 0xbca00000 0xbcc00000 0xbce00000 0xbc000000 0xbc200000 0xbc400000 0xbc600000
         | -256 -384 -512 -768 -1024 -1536 -2048 -3072 -4096 -6144 -8192 -12288 -16384 -24576 -32768 -inf
         | 0xbb800000 0xbbc00000 0xbb000000 0xbb400000 0xba800000 0xbac00000 0xba000000 0xba400000 0xb9800000 0xb9c00000 0xb9000000 0xb9400000 0xb8800000 0xb8c00000 0xb8000000 0xb8400000
  - name: all of E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3
         | 0 0x01 0x02 0x03 0x04 0x05 0x06 0.014 0x08 0.018 0x0a 0.021 0x0c 0.025 0x0e 0.03
         | 0.03125 0x11 0x12 0x13 0x14 0x15 0x16 0x17 0.0625 0x19 0x1a 0x1b 0.09375 0x1d 0x1e 0x1f
         | 0.125 0x21 0.15625 0x23 0.1875 0x25 0.21875 0x27 0.25 0.28125 0.3125 0.34375 0.375 0.40625 0.4375 0.46875
         | 0.5 0.5625 0.625 0.6875 0.75 0.8125 0.875 0.9375 1 1.125 1.25 1.375 1.5 1.625 1.75 1.875
         | 2 2.25 2.5 2.75 3 3.25 3.5 3.75 4 4.5 5 5.5 6 6.5 7 7.5
         | 8 9 10 11 12 13 14 15 16 18 20 22 24 26 28 30
         | 32 36 40 44 48 52 56 60 64 72 80 88 96 104 112 120
         | 128 144 160 176 192 208 224 240 256 288 320 352 384 416 448 nan
         | -0 0x81 0x82 0x83 0x84 0x85 0x86 -0.014 0x88 -0.018 0x8a -0.021 0x8c -0.025 0x8e -0.03
         | 0x90 0x91 0x92 0x93 0x94 0x95 0x96 0x97 -0.0625 0x99 0x9a 0x9b 0x9c 0x9d 0x9e 0x9f
         | -0.125 0xa1 0xa2 0xa3 -0.1875 0xa5 0xa6 0xa7 -0.25 0xa9 -0.3125 0xab -0.375 0xad -0.4375 0xaf
         | -0.5 -0.5625 -0.625 -0.6875 -0.75 -0.8125 -0.875 -0.9375 -1 -1.125 -1.25 -1.375 -1.5 -1.625 -1.75 -1.875
         | -2 -2.25 -2.5 -2.75 -3 -3.25 -3.5 -3.75 -4 -4.5 -5 -5.5 -6 -6.5 -7 -7.5
         | -8 -9 -10 -11 -12 -13 -14 -15 -16 -18 -20 -22 -24 -26 -28 -30
         | -32 -36 -40 -44 -48 -52 -56 -60 -64 -72 -80 -88 -96 -104 -112 -120
         | -128 -144 -160 -176 -192 -208 -224 -240 -256 -288 -320 -352 -384 -416 -448 0xff
    run: BSTART.VEC TCVT, E4M3; B.DATR FP32, Null; C.B.DIMI 16, 16, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP32
         | 0 0x3b000000 0x3b800000 0x3bc00000 0x3c000000 0x3c200000 0x3c400000 0x3c600000 0x3c800000 0x3c900000 0x3ca00000 0x3cb00000 0x3cc00000 0x3cd00000 0x3ce00000 0x3cf00000
         | 0.03125 0x3d100000 0x3d200000 0x3d300000 0x3d400000 0x3d500000 0x3d600000 0x3d700000 0.0625 0x3d900000 0x3da00000 0x3db00000 0.09375 0x3dd00000 0x3de00000 0x3df00000
         | 0.125 0x3e100000 0.15625 0x3e300000 0.1875 0x3e500000 0.21875 0x3e700000 0.25 0.28125 0.3125 0.34375 0.375 0.40625 0.4375 0.46875
         | 0.5 0.5625 0.625 0.6875 0.75 0.8125 0.875 0.9375 1 1.125 1.25 1.375 1.5 1.625 1.75 1.875
         | 2 2.25 2.5 2.75 3 3.25 3.5 3.75 4 4.5 5 5.5 6 6.5 7 7.5
         | 8 9 10 11 12 13 14 15 16 18 20 22 24 26 28 30
         | 32 36 40 44 48 52 56 60 64 72 80 88 96 104 112 120
         | 128 144 160 176 192 208 224 240 256 288 320 352 384 416 448 nan
         | -0 0xbb000000 0xbb800000 0xbbc00000 0xbc000000 0xbc200000 0xbc400000 0xbc600000 0xbc800000 0xbc900000 0xbca00000 0xbcb00000 0xbcc00000 0xbcd00000 0xbce00000 0xbcf00000
         | 0xbd000000 0xbd100000 0xbd200000 0xbd300000 0xbd400000 0xbd500000 0xbd600000 0xbd700000 -0.0625 0xbd900000 0xbda00000 0xbdb00000 0xbdc00000 0xbdd00000 0xbde00000 0xbdf00000
         | -0.125 0xbe100000 0xbe200000 0xbe300000 -0.1875 0xbe500000 0xbe600000 0xbe700000 -0.25 0xbe900000 -0.3125 0xbeb00000 -0.375 0xbed00000 -0.4375 0xbef00000
         | -0.5 -0.5625 -0.625 -0.6875 -0.75 -0.8125 -0.875 -0.9375 -1 -1.125 -1.25 -1.375 -1.5 -1.625 -1.75 -1.875
         | -2 -2.25 -2.5 -2.75 -3 -3.25 -3.5 -3.75 -4 -4.5 -5 -5.5 -6 -6.5 -7 -7.5
         | -8 -9 -10 -11 -12 -13 -14 -15 -16 -18 -20 -22 -24 -26 -28 -30
         | -32 -36 -40 -44 -48 -52 -56 -60 -64 -72 -80 -88 -96 -104 -112 -120
         | -128 -144 -160 -176 -192 -208 -224 -240 -256 -288 -320 -352 -384 -416 -448 nan
  - name: all of E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2
         | 0 2e-5 3e-5 5e-5 6e-5 8e-5 9e-5 0.0001 0.00012 0.00015 0.00018 0.0002 0.00024 0.0003 0.00037 0.0004
         | 0.0005 0.0006 0.0007 0.0009 0x14 0.0012 0.0015 0.0017 0x18 0.0024 0.003 0.0034 0x1c 0.005 0x1e 0.007
         | 0x20 0x21 0x22 0.014 0x24 0x25 0x26 0x27 0.03125 0x29 0x2a 0x2b 0.0625 0x2d 0.09375 0x2f
         | 0.125 0.15625 0.1875 0.21875 0.25 0.3125 0.375 0.4375 0.5 0.625 0.75 0.875 1 1.25 1.5 1.75
         | 2 2.5 3 3.5 4 5 6 7 8 10 12 14 16 20 24 28
         | 32 40 48 56 64 80 96 112 128 160 192 224 256 320 384 448
         | 512 640 768 896 1024 1280 1536 1792 2048 2560 3072 3584 4096 5120 6144 7168
         | 8192 10240 12288 14336 16384 20480 24576 28672 32768 40960 49152 57344 inf snan nan 0x7f
         | -0 -2e-5 -3e-5 -5e-5 -6e-5 -8e-5 -9e-5 -0.0001 0x88 0x89 0x8a -0.0002 0x8c -0.0003 0x8e -0.0004
         | -0.0005 -0.0006 -0.0007 -0.0009 0x94 -0.0012 -0.0015 -0.0017 0x98 -0.0024 -0.003 -0.0034 0x9c -0.005 0x9e -0.007
         | 0xa0 0xa1 0xa2 -0.014 0xa4 0xa5 0xa6 0xa7 0xa8 0xa9 0xaa 0xab -0.0625 0xad 0xae 0xaf
         | -0.125 0xb1 -0.1875 0xb3 -0.25 -0.3125 -0.375 -0.4375 -0.5 -0.625 -0.75 -0.875 -1 -1.25 -1.5 -1.75
         | -2 -2.5 -3 -3.5 -4 -5 -6 -7 -8 -10 -12 -14 -16 -20 -24 -28
         | -32 -40 -48 -56 -64 -80 -96 -112 -128 -160 -192 -224 -256 -320 -384 -448
         | -512 -640 -768 -896 -1024 -1280 -1536 -1792 -2048 -2560 -3072 -3584 -4096 -5120 -6144 -7168
         | -8192 -10240 -12288 -14336 -16384 -20480 -24576 -28672 -32768 -40960 -49152 -57344 -inf 0xfd 0xfe 0xff
    run: BSTART.VEC TCVT, E5M2; B.DATR FP32, Null; C.B.DIMI 16, 16, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP32
         | 0 0x37800000 0x38000000 0x38400000 0x38800000 0x38a00000 0x38c00000 0x38e00000 0x39000000 0x39200000 0x39400000 0x39600000 0x39800000 0x39a00000 0x39c00000 0x39e00000
         | 0x3a000000 0x3a200000 0x3a400000 0x3a600000 0x3a800000 0x3aa00000 0x3ac00000 0x3ae00000 0x3b000000 0x3b200000 0x3b400000 0x3b600000 0x3b800000 0x3ba00000 0x3bc00000 0x3be00000
         | 0x3c000000 0x3c200000 0x3c400000 0x3c600000 0x3c800000 0x3ca00000 0x3cc00000 0x3ce00000 0.03125 0x3d200000 0x3d400000 0x3d600000 0.0625 0x3da00000 0.09375 0x3de00000
         | 0.125 0.15625 0.1875 0.21875 0.25 0.3125 0.375 0.4375 0.5 0.625 0.75 0.875 1 1.25 1.5 1.75
         | 2 2.5 3 3.5 4 5 6 7 8 10 12 14 16 20 24 28
         | 32 40 48 56 64 80 96 112 128 160 192 224 256 320 384 448
         | 512 640 768 896 1024 1280 1536 1792 2048 2560 3072 3584 4096 5120 6144 7168
         | 8192 10240 12288 14336 16384 20480 24576 28672 32768 40960 49152 57344 inf nan nan nan
         | -0 0xb7800000 0xb8000000 0xb8400000 0xb8800000 0xb8a00000 0xb8c00000 0xb8e00000 0xb9000000 0xb9200000 0xb9400000 0xb9600000 0xb9800000 0xb9a00000 0xb9c00000 0xb9e00000
         | 0xba000000 0xba200000 0xba400000 0xba600000 0xba800000 0xbaa00000 0xbac00000 0xbae00000 0xbb000000 0xbb200000 0xbb400000 0xbb600000 0xbb800000 0xbba00000 0xbbc00000 0xbbe00000
         | 0xbc000000 0xbc200000 0xbc400000 0xbc600000 0xbc800000 0xbca00000 0xbcc00000 0xbce00000 0xbd000000 0xbd200000 0xbd400000 0xbd600000 -0.0625 0xbda00000 0xbdc00000 0xbde00000
         | -0.125 0xbe200000 -0.1875 0xbe600000 -0.25 -0.3125 -0.375 -0.4375 -0.5 -0.625 -0.75 -0.875 -1 -1.25 -1.5 -1.75
         | -2 -2.5 -3 -3.5 -4 -5 -6 -7 -8 -10 -12 -14 -16 -20 -24 -28
         | -32 -40 -48 -56 -64 -80 -96 -112 -128 -160 -192 -224 -256 -320 -384 -448
         | -512 -640 -768 -896 -1024 -1280 -1536 -1792 -2048 -2560 -3072 -3584 -4096 -5120 -6144 -7168
         | -8192 -10240 -12288 -14336 -16384 -20480 -24576 -28672 -32768 -40960 -49152 -57344 -inf nan nan nan
  - name: all of E3M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E3M2
         | 0 0.0625 0.125 0.1875 0.25 0.3125 0.375 0.4375 0.5 0.625 0.75 0.875 1 1.25 1.5 1.75
         | 2 2.5 3 3.5 4 5 6 7 8 10 12 14 16 20 24 28
         | -0 -0.0625 -0.125 -0.1875 -0.25 -0.3125 -0.375 -0.4375 -0.5 -0.625 -0.75 -0.875 -1 -1.25 -1.5 -1.75
         | -2 -2.5 -3 -3.5 -4 -5 -6 -7 -8 -10 -12 -14 -16 -20 -24 -28
    run: BSTART.VEC TCVT, E3M2; B.DATR FP32, Null; C.B.DIMI 16, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=8x16
         | 0 0.0625 0.125 0.1875 0.25 0.3125 0.375 0.4375 0.5 0.625 0.75 0.875 1 1.25 1.5 1.75
         | 2 2.5 3 3.5 4 5 6 7 8 10 12 14 16 20 24 28
         | -0 -0.0625 -0.125 -0.1875 -0.25 -0.3125 -0.375 -0.4375 -0.5 -0.625 -0.75 -0.875 -1 -1.25 -1.5 -1.75
         | -2 -2.5 -3 -3.5 -4 -5 -6 -7 -8 -10 -12 -14 -16 -20 -24 -28
  - name: E3M2 with 0x40 set
    breaks: source-encodings-valid
    given: {tiles: {T#1: E3M2 | 0 0x40}}
    run: &run2 BSTART.VEC TCVT, E3M2; B.DATR FP32, Null; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: E3M2 with 0x80 set
    breaks: source-encodings-valid
    given: {tiles: {T#1: E3M2 | 0 0x80}}
    run: *run2
  - name: all of E2M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E2M3
         | 0 0.125 0.25 0.375 0.5 0.625 0.75 0.875 1 1.125 1.25 1.375 1.5 1.625 1.75 1.875
         | 2 2.25 2.5 2.75 3 3.25 3.5 3.75 4 4.5 5 5.5 6 6.5 7 7.5
         | -0 -0.125 -0.25 -0.375 -0.5 -0.625 -0.75 -0.875 -1 -1.125 -1.25 -1.375 -1.5 -1.625 -1.75 -1.875
         | -2 -2.25 -2.5 -2.75 -3 -3.25 -3.5 -3.75 -4 -4.5 -5 -5.5 -6 -6.5 -7 -7.5
    run: BSTART.VEC TCVT, E2M3; B.DATR FP32, Null; C.B.DIMI 16, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=8x16
         | 0 0.125 0.25 0.375 0.5 0.625 0.75 0.875 1 1.125 1.25 1.375 1.5 1.625 1.75 1.875
         | 2 2.25 2.5 2.75 3 3.25 3.5 3.75 4 4.5 5 5.5 6 6.5 7 7.5
         | -0 -0.125 -0.25 -0.375 -0.5 -0.625 -0.75 -0.875 -1 -1.125 -1.25 -1.375 -1.5 -1.625 -1.75 -1.875
         | -2 -2.25 -2.5 -2.75 -3 -3.25 -3.5 -3.75 -4 -4.5 -5 -5.5 -6 -6.5 -7 -7.5
  - name: E2M3 with 0x40 set
    breaks: source-encodings-valid
    given: {tiles: {T#1: E2M3 | 0 0x40}}
    run: &run3 BSTART.VEC TCVT, E2M3; B.DATR FP32, Null; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: E2M3 with 0x80 set
    breaks: source-encodings-valid
    given: {tiles: {T#1: E2M3 | 0 0x80}}
    run: *run3
  - name: all of E2M1X2
    tags: [numeric-profile]
    given: {tiles: {T#1: E2M1X2 | 0 0.5 1 1.5 2 3 4 6 -0 -0.5 -1 -1.5 -2 -3 -4 -6}}
    run: BSTART.VEC TCVT, E2M1X2; B.DATR FP32, Null; C.B.DIMI 16, 1, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP32 shape=16x16 | 0 0.5 1 1.5 2 3 4 6 -0 -0.5 -1 -1.5 -2 -3 -4 -6}}
  - name: all of E1M2X2
    tags: [numeric-profile]
    given: {tiles: {T#1: E1M2X2 | 0 0.25 0.5 0.75 1 1.25 1.5 1.75 -0 -0.25 -0.5 -0.75 -1 -1.25 -1.5 -1.75}}
    run: BSTART.VEC TCVT, E1M2X2; B.DATR FP32, Null; C.B.DIMI 16, 1, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: &tile4 FP32 shape=16x16 | 0 0.25 0.5 0.75 1 1.25 1.5 1.75 -0 -0.25 -0.5 -0.75 -1 -1.25 -1.5 -1.75}}
  - name: all of E8M0
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E8M0
         | 6e-39 1e-38 2e-38 5e-38 9e-38 2e-37 4e-37 8e-37 2e-36 3e-36 6e-36 1e-35 2e-35 5e-35 1e-34 2e-34
         | 4e-34 8e-34 2e-33 3e-33 6e-33 1e-32 2e-32 5e-32 1e-31 2e-31 4e-31 8e-31 2e-30 3e-30 6e-30 1e-29
         | 3e-29 5e-29 1e-28 2e-28 4e-28 8e-28 2e-27 3e-27 6e-27 1e-26 3e-26 5e-26 1e-25 2e-25 4e-25 8e-25
         | 2e-24 3e-24 7e-24 1e-23 3e-23 5e-23 1e-22 2e-22 4e-22 8e-22 2e-21 3e-21 7e-21 1e-20 3e-20 5e-20
         | 1e-19 2e-19 4e-19 9e-19 2e-18 3e-18 7e-18 1e-17 3e-17 6e-17 1e-16 2e-16 4e-16 9e-16 2e-15 4e-15
         | 7e-15 1.4e-14 3e-14 6e-14 1e-13 2e-13 5e-13 9e-13 2e-12 4e-12 7e-12 1.5e-11 3e-11 6e-11 1e-10 2e-10
         | 5e-10 9e-10 2e-9 4e-9 7e-9 1.5e-8 3e-8 6e-8 1e-7 2e-7 5e-7 1e-6 2e-6 4e-6 8e-6 2e-5
         | 3e-5 6e-5 0.0001 0.0002 0.0005 0x75 0x76 0x77 0x78 0x79 0.03125 0.0625 0.125 0.25 0.5 1
         | 2 4 8 16 32 64 128 256 512 1024 2048 4096 8192 16384 32768 65536
         | 131072 262144 524288 1048576 2097152 4194304 8388608 2e7 3e7 7e7 1e8 3e8 5e8 1e9 2e9 4e9
         | 9e9 2e10 3e10 7e10 1e11 3e11 5e11 1e12 2e12 4e12 9e12 2e13 4e13 7e13 1e14 3e14
         | 6e14 1e15 2e15 5e15 9e15 2e16 4e16 7e16 1.4e17 3e17 6e17 1e18 2e18 5e18 9e18 2e19
         | 4e19 7e19 1.5e20 3e20 6e20 1e21 2e21 5e21 9e21 2e22 4e22 8e22 2e23 3e23 6e23 1e24
         | 2e24 5e24 1e25 2e25 4e25 8e25 2e26 3e26 6e26 1e27 2e27 5e27 1e28 2e28 4e28 8e28
         | 2e29 3e29 6e29 1e30 3e30 5e30 1e31 2e31 4e31 8e31 2e32 3e32 6e32 1e33 3e33 5e33
         | 1e34 2e34 4e34 8e34 2e35 3e35 7e35 1e36 3e36 5e36 1e37 2e37 4e37 9e37 1.7e38 nan
    run: BSTART.VEC TCVT, E8M0; B.DATR FP32, Null; C.B.DIMI 16, 16, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP32
         | 0x00400000 0x00800000 0x01000000 0x01800000 0x02000000 0x02800000 0x03000000 0x03800000 0x04000000 0x04800000 0x05000000 0x05800000 0x06000000 0x06800000 0x07000000 0x07800000
         | 0x08000000 0x08800000 0x09000000 0x09800000 0x0a000000 0x0a800000 0x0b000000 0x0b800000 0x0c000000 0x0c800000 0x0d000000 0x0d800000 0x0e000000 0x0e800000 0x0f000000 0x0f800000
         | 0x10000000 0x10800000 0x11000000 0x11800000 0x12000000 0x12800000 0x13000000 0x13800000 0x14000000 0x14800000 0x15000000 0x15800000 0x16000000 0x16800000 0x17000000 0x17800000
         | 0x18000000 0x18800000 0x19000000 0x19800000 0x1a000000 0x1a800000 0x1b000000 0x1b800000 0x1c000000 0x1c800000 0x1d000000 0x1d800000 0x1e000000 0x1e800000 0x1f000000 0x1f800000
         | 0x20000000 0x20800000 0x21000000 0x21800000 0x22000000 0x22800000 0x23000000 0x23800000 0x24000000 0x24800000 0x25000000 0x25800000 0x26000000 0x26800000 0x27000000 0x27800000
         | 0x28000000 0x28800000 0x29000000 0x29800000 0x2a000000 0x2a800000 0x2b000000 0x2b800000 0x2c000000 0x2c800000 0x2d000000 0x2d800000 0x2e000000 0x2e800000 0x2f000000 0x2f800000
         | 0x30000000 0x30800000 0x31000000 0x31800000 0x32000000 0x32800000 0x33000000 0x33800000 0x34000000 0x34800000 0x35000000 0x35800000 0x36000000 0x36800000 0x37000000 0x37800000
         | 0x38000000 0x38800000 0x39000000 0x39800000 0x3a000000 0x3a800000 0x3b000000 0x3b800000 0x3c000000 0x3c800000 0.03125 0.0625 0.125 0.25 0.5 1
         | 2 4 8 16 32 64 128 256 512 1024 2048 4096 8192 16384 32768 65536
         | 131072 262144 524288 1048576 2097152 4194304 8388608 0x4b800000 0x4c000000 0x4c800000 0x4d000000 0x4d800000 0x4e000000 0x4e800000 0x4f000000 0x4f800000
         | 0x50000000 0x50800000 0x51000000 0x51800000 0x52000000 0x52800000 0x53000000 0x53800000 0x54000000 0x54800000 0x55000000 0x55800000 0x56000000 0x56800000 0x57000000 0x57800000
         | 0x58000000 0x58800000 0x59000000 0x59800000 0x5a000000 0x5a800000 0x5b000000 0x5b800000 0x5c000000 0x5c800000 0x5d000000 0x5d800000 0x5e000000 0x5e800000 0x5f000000 0x5f800000
         | 0x60000000 0x60800000 0x61000000 0x61800000 0x62000000 0x62800000 0x63000000 0x63800000 0x64000000 0x64800000 0x65000000 0x65800000 0x66000000 0x66800000 0x67000000 0x67800000
         | 0x68000000 0x68800000 0x69000000 0x69800000 0x6a000000 0x6a800000 0x6b000000 0x6b800000 0x6c000000 0x6c800000 0x6d000000 0x6d800000 0x6e000000 0x6e800000 0x6f000000 0x6f800000
         | 0x70000000 0x70800000 0x71000000 0x71800000 0x72000000 0x72800000 0x73000000 0x73800000 0x74000000 0x74800000 0x75000000 0x75800000 0x76000000 0x76800000 0x77000000 0x77800000
         | 0x78000000 0x78800000 0x79000000 0x79800000 0x7a000000 0x7a800000 0x7b000000 0x7b800000 0x7c000000 0x7c800000 0x7d000000 0x7d800000 0x7e000000 0x7e800000 0x7f000000 nan
  - name: all of HiF4X2
    tags: [numeric-profile]
    given: {tiles: {T#1: HiF4X2 | 0 0.25 0.5 0.75 1 1.25 1.5 1.75 -0 -0.25 -0.5 -0.75 -1 -1.25 -1.5 -1.75}}
    run: BSTART.VEC TCVT, HiF4X2; B.DATR FP32, Null; C.B.DIMI 16, 1, 16; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile4}}
