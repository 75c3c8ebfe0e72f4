id: PTO-AVS-TILE-TSELS-BUNDLE-001
summary: "TSELS: shapes, bindings"
instruction: TSELS
origin: avs fill, with the model's results
expect:
- {fault: BundleControl}
- {fault: TileLegality}
cases:
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in FP64
    given: {a0: 0xbff8000000000000, tiles: {T#1: PRED shape=16x1 pe_mask=1110 | 1, U#1: FP64 pe_mask=1110 | -0.5}}
    run: BSTART.VEC TSELS, FP64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=1110 pad=0 | -0.5}}
  - name: one row, in S64
    given: {a0: -33, tiles: {T#1: PRED shape=2x8 | 0 1 0 1 1 0, U#1: S64 | 38 -58 44 52 7 12}}
    run: BSTART.VEC TSELS, S64; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 | -33 -58 -33 52 7 -33}}
  - name: past 16 columns, in U64
    given:
      a0: 4
      tiles:
        T#1: PRED shape=2x32 pe_mask=1000 valid=2x19 repeat | 0 1 0 1 0 1 0 | 1 0 0 1 1 1 0
        U#1: U64 pe_mask=1000 valid=2x19 repeat | 47 38 27 54 53 31 28 | 34 9 45 21 46 33 7
    run: BSTART.VEC TSELS, U64; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=1000 valid=2x19 repeat pad=0xffffffffffffffff | 4 38 4 54 4 31 4 | 34 4 4 21 46 33 4}}
  - name: past 32 columns, in FP64
    given:
      a0: 0xc00c000000000000
      tiles:
        T#1: PRED shape=2x64 pe_mask=0010 valid=2x33 repeat | 1 1 0 1 0 0 0 | 0 1 1 0 0 1 1
        U#1: FP64 pe_mask=0010 valid=2x33 repeat | -1.25 1.25 2 3 -2 -3 0.75 | 0.5 0.5 1.75 1.75 3.5 1.5 3.5
    run: BSTART.VEC TSELS, FP64; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=0010 valid=2x33 repeat pad=0xffefffffffffffff
         | -1.25 1.25 -3.5 3 -3.5 -3.5 -3.5
         | -3.5 0.5 1.75 -3.5 -3.5 1.5 3.5
  - name: past 128 columns, in S64
    given: {a0: 12, tiles: {T#1: PRED shape=1x256 pe_mask=1100 valid=1x131 repeat | 0 1 1 1 0 0 1, U#1: S64 pe_mask=1100 valid=1x131 repeat | 29 56 -38 -21 -10 -33 2}}
    run: BSTART.VEC TSELS, S64; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: S64 pe_mask=1100 valid=1x131 repeat pad=0 | 12 56 -38 -21 12 12 2}}
  - name: past 16 rows, in U64
    given:
      a0: 37
      tiles:
        T#1: PRED shape=32x2 pe_mask=0001 valid=19x2 repeat | 0 0 | 1 1 | 1 1 | 0 0 | 1 0
        U#1: U64 pe_mask=0001 valid=19x2 repeat | 2 50 | 8 20 | 24 40 | 56 32 | 16 43
    run: BSTART.VEC TSELS, U64; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0001 valid=19x2 repeat | 37 37 | 8 20 | 24 40 | 37 37 | 16 37}}
  - name: past 128 rows, in U64
    given: {a0: 42, tiles: {T#1: PRED shape=256x1 pe_mask=0100 valid=131x1 repeat | 0 | 1 | 0 | 1 | 0, U#1: U64 pe_mask=0100 valid=131x1 repeat | 28 | 35 | 37 | 55 | 3}}
    run: BSTART.VEC TSELS, U64; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0100 valid=131x1 repeat pad=0 | 42 | 35 | 42 | 55 | 42}}
  - name: no padding, in FP64
    given:
      a0: 0x3ff8000000000000
      tiles:
        T#1: PRED shape=4x4 pe_mask=1000 | 1 1 1 0 | 0 1 0 1 | 0*4 | 0 1 1 1
        U#1: FP64 pe_mask=1000
         | 3.5 0.75 2.5 1.5
         | 1.25 3 -1.5 0.75
         | -0.5 -1.75 1.75 0.5
         | -2 -2 -3.5 -2.5
    run: BSTART.VEC TSELS, FP64; B.DATR Max; C.B.DIMI 4, 4, 4; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=1000
         | 3.5 0.75 2.5 1.5
         | 1.5 3 1.5 0.75
         | 1.5*4
         | 1.5 -2 -3.5 -2.5
  - name: one element, in U8
    given: {a0: 0xb023c468b59ab10c, tiles: {T#1: PRED shape=128x1 | 1, U#1: U8 | 18}}
    run: BSTART.VEC TSELS, U8; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=255 | 18}}
  - name: past 8 columns, in S8
    given:
      a0: 0x9ea846aaa824791e
      tiles:
        T#1: PRED shape=8x16 pe_mask=0010 valid=3x9 repeat | 0 1 1 1 0 0 1 | 0 1 0 0 0 1 1 | 1 1 0*4 1
        U#1: S8 pe_mask=0010 valid=3x9 repeat
         | 53 2 -42 30 -31 -57 -3
         | -24 8 51 -21 -34 18 14
         | -56 13 9 41 -54 -15 32
    run: BSTART.VEC TSELS, S8; B.DATR Zero; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S8 pe_mask=0010 valid=3x9 repeat pad=0
         | 30 2 -42 30 30 30 -3
         | 30 8 30 30 30 18 14
         | -56 13 30*4 32
  - name: past 16 columns, in E5M2
    given:
      a0: 0x331107dfba5969c0
      tiles:
        T#1: PRED shape=4x32 pe_mask=1110 valid=2x19 repeat | 1 0 0 1 0 0 1 | 1 1 0 1 0 0 1
        U#1: E5M2 pe_mask=1110 valid=2x19 repeat
         | 3 -1.5 -0.75 -2.5 2 3.5 -0.5
         | 2.5 0.5 -1.5 1.25 -1.75 2 3.5
    run: BSTART.VEC TSELS, E5M2; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pe_mask=1110 valid=2x19 repeat pad=-57344 | 3 -2 -2 -2.5 -2 -2 -0.5 | 2.5 0.5 -2 1.25 -2 -2 3.5}}
  - name: past 32 columns, in E4M3
    given:
      a0: 0xa12358881e59a13c
      tiles:
        T#1: PRED shape=2x64 pe_mask=0001 valid=2x33 repeat | 1 0*4 1 1 | 1 0 0 1 1 0 1
        U#1: E4M3 pe_mask=0001 valid=2x33 repeat
         | 2 0.75 2.5 0.5 1.5 1.5 -3.5
         | 3 0.5 -1.25 1.25 3.5 1.75 -0.75
    run: BSTART.VEC TSELS, E4M3; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pe_mask=0001 valid=2x33 repeat | 2 1.5*5 -3.5 | 3 1.5 1.5 1.25 3.5 1.5 -0.75}}
  - name: past 128 columns, in E4M3
    given:
      a0: 0xb263b2733cf2b130
      tiles:
        T#1: PRED shape=2x256 pe_mask=0100 valid=2x131 repeat | 1 1 0 0 0 1 0 | 1 1 1 0 1 0 0
        U#1: E4M3 pe_mask=0100 valid=2x131 repeat
         | 0.5 -3.5 -1.75 3.5 -1.75 0.5 2
         | 2.5 -1.5 -2 -1.5 -1.25 -1.25 -0.75
    run: BSTART.VEC TSELS, E4M3; B.DATR Max; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: E4M3 pe_mask=0100 valid=2x131 repeat pad=448 | 0.5 -3.5 0.5*5 | 2.5 -1.5 -2 0.5 -1.25 0.5 0.5}}
  - name: past 16 rows, in E5M2
    given:
      a0: 0x3d48d7d2a6ce1c3
      tiles:
        T#1: PRED shape=64x2 pe_mask=1100 valid=19x2 repeat | 0 1 | 0 1 | 0 0 | 1 0 | 1 1
        U#1: E5M2 pe_mask=1100 valid=19x2 repeat | -1.25 1.5 | -1.75 1.25 | 3.5 3 | 2 -3 | -2.5 0.75
    run: BSTART.VEC TSELS, E5M2; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pe_mask=1100 valid=19x2 repeat pad=0 | -3.5 1.5 | -3.5 1.25 | -3.5 -3.5 | 2 -3.5 | -2.5 0.75}}
  - name: past 128 rows, in U8
    given:
      a0: 0x9b0bcc27da2cab37
      tiles:
        T#1: PRED shape=256x2 pe_mask=0001 valid=131x2 repeat | 1 1 | 0 1 | 0 0 | 0 1 | 0 1
        U#1: U8 pe_mask=0001 valid=131x2 repeat | 44 49 | 45 5 | 18 23 | 2 42 | 50 31
    run: BSTART.VEC TSELS, U8; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U8 pe_mask=0001 valid=131x2 repeat | 44 49 | 55 5 | 55 55 | 55 42 | 55 31}}
  - name: no padding, in S8
    given:
      a0: 0x8aa68361b03c4f38
      tiles:
        T#1: PRED shape=32x4 pe_mask=1110 valid=32x4 repeat | 0 0 1 0 | 1 0 0 0 | 1*4 | 0 0 1 0 | 1 1 1 0
        U#1: S8 pe_mask=1110 valid=32x4 repeat
         | -5 -41 20 -46
         | -25 -37 -30 -23
         | -6 -4 -40 38
         | 51 -44 -39 -31
         | 36 34 -12 -35
    run: BSTART.VEC TSELS, S8; B.DATR Min; C.B.DIMI 4, 32, 4; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S8 pe_mask=1110 valid=32x4 repeat
         | 56 56 20 56
         | -25 56 56 56
         | -6 -4 -40 38
         | 56 56 -39 56
         | 36 34 -12 56
  - name: one column, in FP16
    given: {a0: 0xa3715d4a1d733e00, tiles: {T#1: PRED shape=64x1 | 1 | 0 | 1 | 1 | 0 | 1, U#1: FP16 | 2 | -1.5 | 0.75 | 1.75 | -3 | 2}}
    run: BSTART.VEC TSELS, FP16; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=0 | 2 | 1.5 | 0.75 | 1.75 | 1.5 | 2}}
  - name: past 8 columns, in BF16
    given:
      a0: 0x8bf08fcb6f9f3f40
      tiles:
        T#1: PRED shape=4x16 pe_mask=0100 valid=3x9 repeat | 0 1 1 1 0 0 0 | 0*4 1 1 1 | 1 1 0 1 0 1 0
        U#1: BF16 pe_mask=0100 valid=3x9 repeat
         | 3.5 -0.5 0.5 1.75 0.75 -1.5 -1.25
         | 2 3 -1.25 -2.5 -2 -0.75 -0.5
         | 0.75 2.5 -2.5 3 -1.75 3.5 -2
    run: BSTART.VEC TSELS, BF16; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=0100 valid=3x9 repeat pad=3.39e38
         | 0.75 -0.5 0.5 1.75 0.75 0.75 0.75
         | 0.75*4 -2 -0.75 -0.5
         | 0.75 2.5 0.75 3 0.75 3.5 0.75
  - name: past 32 columns, in U16
    given:
      a0: 0x9aec8f5f226f0016
      tiles:
        T#1: PRED shape=2x64 pe_mask=1100 valid=2x33 repeat | 0 0 1 0 1 1 1 | 0 1 0 0 0 1 1
        U#1: U16 pe_mask=1100 valid=2x33 repeat | 31 4 23 41 3 15 48 | 29 39 34 12 26 36 45
    run: BSTART.VEC TSELS, U16; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1100 valid=2x33 repeat pad=65535 | 22 22 23 22 3 15 48 | 22 39 22 22 22 36 45}}
  - name: past 64 columns, in S16
    given:
      a0: 0x75c3bbacdd31ffcd
      tiles:
        T#1: PRED shape=1x128 pe_mask=1000 valid=1x67 repeat | 1 0 1 1 0 0 1
        U#1: S16 pe_mask=1000 valid=1x67 repeat | -53 46 32 10 -23 -42 -49
    run: BSTART.VEC TSELS, S16; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=1000 valid=1x67 repeat | -53 -51 32 10 -51 -51 -49}}
  - name: past 128 columns, in FP16
    given:
      a0: 0x8092c0f6e3693800
      tiles:
        T#1: PRED shape=2x256 pe_mask=0010 valid=2x131 repeat | 0 1 0*5 | 1*4 0 1 1
        U#1: FP16 pe_mask=0010 valid=2x131 repeat
         | 1.5 2.5 3.5 0.75 -1.75 -3 1.75
         | -3 -0.5 -1.25 -1.25 1.5 -2 3.5
    run: BSTART.VEC TSELS, FP16; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0010 valid=2x131 repeat pad=-65504 | 0.5 2.5 0.5*5 | -3 -0.5 -1.25 -1.25 0.5 -2 3.5}}
  - name: past 128 rows, in U16
    given:
      a0: 0xd895a9306171001a
      tiles:
        T#1: PRED shape=256x2 pe_mask=0010 valid=131x2 repeat | 1 0 | 1 1 | 1 0 | 1 0 | 0 0
        U#1: U16 pe_mask=0010 valid=131x2 repeat | 29 14 | 34 25 | 45 3 | 9 26 | 54 50
    run: BSTART.VEC TSELS, U16; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=0010 valid=131x2 repeat pad=0 | 29 26 | 34 25 | 45 26 | 9 26 | 26 26}}
  - name: an odd shape in wide rows, in BF16
    given:
      a0: 0x270bc63ac32dbf40
      tiles:
        T#1: PRED shape=4x32 pe_mask=1110 | 0 0 1 0 0 | 1 0 1 0 1 | 1 1 0 1 0
        U#1: BF16 shape=4x32 pe_mask=1110
         | 0.75 -3.5 1.25 2 -1.5
         | 1.25 -2.5 3 -2 1.75
         | -0.75 -1.5 -0.5 3 -2.5
    run: BSTART.VEC TSELS, BF16; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: BF16 shape=4x32 pe_mask=1110 pad=0xff7f
         | -0.75 -0.75 1.25 -0.75 -0.75
         | 1.25 -0.75 3 -0.75 1.75
         | -0.75 -1.5 -0.75 3 -0.75
  - name: no padding, in S16
    given:
      a0: 0xca73667f05b50024
      tiles:
        T#1: PRED shape=16x4 pe_mask=0001 valid=16x4 repeat | 1 0 0 1 | 1 0 1 1 | 1 0 1 1 | 0*4 | 0 0 1 1
        U#1: S16 pe_mask=0001 valid=16x4 repeat
         | 36 42 26 10
         | -58 -31 -56 23
         | -45 54 -21 9
         | 43 -13 -40 -7
         | -48 -39 -25 3
    run: BSTART.VEC TSELS, S16; B.DATR Zero; C.B.DIMI 4, 16, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S16 pe_mask=0001 valid=16x4 repeat
         | 36 36 36 10
         | -58 36 -56 23
         | -45 36 -21 9
         | 36*4
         | 36 36 -25 3
  - name: one row, in FP32
    given: {a0: 0x7ea3d7b1c0400000, tiles: {T#1: PRED shape=4x8 pe_mask=0100 | 0 1 0 1 0 1, U#1: FP32 pe_mask=0100 | -0.5 -0.75 3 -3.5 1.75 1.25}}
    run: BSTART.VEC TSELS, FP32; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=0100 pad=0xff7fffff | -3 -0.75 -3 -3.5 -3 1.25}}
  - name: one column, in TF32
    tags: [version-specific]
    given: {a0: 0x7877bd19c0200000, tiles: {T#1: PRED shape=32x1 pe_mask=1000 | 0 | 1 | 1 | 1 | 0 | 0, U#1: TF32 pe_mask=1000 | 2.5 | -3 | 0.5 | -3.5 | 2 | 2.5}}
    run: BSTART.VEC TSELS, TF32; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=1000 | -2.5 | -3 | 0.5 | -3.5 | -2.5 | -2.5}}
  - name: past 32 columns, in U32
    given:
      a0: 0x9d10ed0f0000001c
      tiles:
        T#1: PRED shape=2x64 valid=2x33 repeat | 0 0 1 0 1 1 0 | 1 1 0 0 0 1 1
        U#1: U32 valid=2x33 repeat | 35 54 52 32 59 53 37 | 27 36 41 39 48 19 18
    run: BSTART.VEC TSELS, U32; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 valid=2x33 repeat pad=0 | 28 28 52 28 59 53 28 | 27 36 28 28 28 19 18}}
  - name: past 64 columns, in S32
    given:
      a0: 0xbbd80fb50000002e
      tiles:
        T#1: PRED shape=1x128 pe_mask=1100 valid=1x67 repeat | 0 0 1 0 1 1 0
        U#1: S32 pe_mask=1100 valid=1x67 repeat | -35 -26 52 -20 42 -13 16
    run: BSTART.VEC TSELS, S32; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1100 valid=1x67 repeat pad=0x7fffffff | 46 46 52 46 42 -13 46}}
  - name: past 128 columns, in HF32
    tags: [version-specific]
    given:
      a0: 0x46b0bfdfc0400000
      tiles:
        T#1: PRED shape=1x256 pe_mask=0001 valid=1x131 repeat | 1 1 0 1 0 1 0
        U#1: HF32 pe_mask=0001 valid=1x131 repeat | -3.5 -1.5 -0.75 -3 2.5 -1.75 1.25
    run: BSTART.VEC TSELS, HF32; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: HF32 pe_mask=0001 valid=1x131 repeat | -3.5 -1.5 -3 -3 -3 -1.75 -3}}
  - name: past 128 rows, in FP32
    given:
      a0: 0xdfbc6cb13f400000
      tiles:
        T#1: PRED shape=256x1 pe_mask=1000 valid=131x1 repeat | 0 | 1 | 1 | 0 | 1
        U#1: FP32 pe_mask=1000 valid=131x1 repeat | -1.5 | 2.5 | 3 | 0.75 | 3.5
    run: BSTART.VEC TSELS, FP32; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1000 valid=131x1 repeat pad=0x7f7fffff | 0.75 | 2.5 | 3 | 0.75 | 3.5}}
  - name: an odd shape in wide rows, in TF32
    tags: [version-specific]
    given:
      a0: 0x305b537dc0600000
      tiles:
        T#1: PRED shape=4x32 pe_mask=0100 | 0 1*4 | 0 1 1 0 0 | 0 1 0 0 1
        U#1: TF32 shape=4x32 pe_mask=0100
         | 3 -0.75 -0.5 1.5 2.5
         | 3.5 1.25 -2.5 1.75 3
         | 0.75 -1.5 1.25 0.5 3.5
    run: BSTART.VEC TSELS, TF32; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: TF32 shape=4x32 pe_mask=0100 pad=0x7f7fe000
         | -3.5 -0.75 -0.5 1.5 2.5
         | -3.5 1.25 -2.5 -3.5 -3.5
         | -3.5 -1.5 -3.5 -3.5 3.5
  - name: no padding, in S32
    given:
      a0: 0x49bdf7adffffffdc
      tiles:
        T#1: PRED shape=8x4 pe_mask=0010 valid=8x4 repeat | 1*4 | 1 0 0 1 | 0*4 | 1 1 0 0 | 0 1 0 1
        U#1: S32 pe_mask=0010 valid=8x4 repeat
         | -2 48 52 54
         | 43 -12 59 -55
         | -7 -15 -49 25
         | 53 47 -21 -8
         | -17 29 20 23
    run: BSTART.VEC TSELS, S32; B.DATR Null; C.B.DIMI 4, 8, 4; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=0010 valid=8x4 repeat
         | -2 48 52 54
         | 43 -36 -36 -55
         | -36*4
         | 53 47 -36 -36
         | -36 29 -36 23
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in TF32
    tags: [version-specific]
    given: {a0: 0x2a992e23c0200000, tiles: {T#1: PRED shape=8x4 | 1 0 0 | 1 0 1, U#1: TF32 | 1.75 3 1.25 | 0.5 2.5 3.5}}
    run: BSTART.VEC TSELS, TF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: a source too few, in S64
    given: {a0: 24, tiles: {T#1: PRED shape=4x4 | 1 1 0 | 0 1 0, U#1: S64 | 24 -6 -28 | 57 -55 12}}
    run: BSTART.VEC TSELS, S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: the first source bound apart, in U8
    breaks: bindings-packed
    given: {a0: 0x9e99bf6091f28b15, tiles: {T#1: PRED shape=32x4 | 0 1 0 | 0 1 1, U#1: U8 | 42 5 48 | 22 50 18}}
    run: BSTART.VEC TSELS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: no last, in U16
    breaks: final-iot-last
    given: {a0: 0xc6d0fecdccb10010, tiles: {T#1: PRED shape=16x4 | 1 1 0 | 0 1 0, U#1: U16 | 39 12 40 | 42 2 25}}
    run: BSTART.VEC TSELS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, ->M<128B>; BSTOP
