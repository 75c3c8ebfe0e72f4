id: PTO-AVS-TILE-TCVT-BUNDLE-001
summary: "TCVT: descriptors, operand shapes"
instruction: TCVT
origin: avs fill, with the model's results
given: {tiles: {T#1: S16 | -34 29 44 | 22 3 -50}}
expect: {fault: TileLegality}
cases:
- rule: The destination has the source's shape, with its own type, layout and capacity
  cases:
  - name: a wider type
    run: BSTART.VEC TCVT, S16; B.DATR S32, Null; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S32 shape=16x4 | -34 29 44 | 22 3 -50}}
  - name: every attribute at once
    given: {tiles: {T#1: S16 shape=32x4 | 300 -300 7}}
    run: BSTART.VEC TCVT, S16; B.DATR ND2DN, S8, Min, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 layout=ColumnMajor pad=-128 | 127 -128 7}}
  - name: twice the rows
    breaks: destination-keeps-shape
    run: BSTART.VEC TCVT, S16; B.DATR S32, Null; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: half the rows
    breaks: destination-keeps-shape
    run: BSTART.VEC TCVT, S16; B.DATR S32, Null; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: more columns, and as many rows
    breaks: destination-keeps-shape
    run: BSTART.VEC TCVT, S16; B.DATR S32, Null; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: For a type without arithmetic, Max is all ones and Min all zeros
  tags: [numeric-profile, version-specific]
  given: {tiles: {T#1: FP16 shape=32x4 | 1 2 4}}
  cases:
  - name: S4X2 padded with Max
    given: {tiles: {T#1: FP16 shape=64x4 | 1 2 4}}
    run: BSTART.VEC TCVT, FP16; B.DATR S4X2, Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 pad=-1 | 1 2 4}}
  - name: S4X2 padded with Min
    given: {tiles: {T#1: FP16 shape=64x4 | 1 2 4}}
    run: BSTART.VEC TCVT, FP16; B.DATR S4X2, Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S4X2 pad=0 | 1 2 4}}
  - name: HiF8 padded with Max
    run: BSTART.VEC TCVT, FP16; B.DATR HiF8, Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 pad=-5e-5 | 1 2 4}}
  - name: HiF8 padded with Min
    run: BSTART.VEC TCVT, FP16; B.DATR HiF8, Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 pad=0 | 1 2 4}}
  - name: E3M2 padded with Max
    run: BSTART.VEC TCVT, FP16; B.DATR E3M2, Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E3M2 pad=0xff | 1 2 4}}
  - name: E3M2 padded with Min
    run: BSTART.VEC TCVT, FP16; B.DATR E3M2, Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E3M2 pad=0 | 1 2 4}}
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  cases:
  - name: the first source of another type, in S8
    breaks: source-type
    given: {tiles: {T#1: HiF8 | 8e-6 1e-6 0xf1 | -112 -2048 14}}
    run: BSTART.VEC TCVT, S8; B.DATR U16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: the first source with another valid row, in E4M3
    given: {tiles: {T#1: E4M3 | -1.25 -2.5 0.75 | 3 -1.5 3.5 | 3 -1.5 3.5}}
    run: BSTART.VEC TCVT, E4M3; B.DATR S32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: the first source with another valid column, in S32
    given: {tiles: {T#1: S32 | -15 -13 -57 -57 | 33 -16 23 23}}
    run: BSTART.VEC TCVT, S32; B.DATR U32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in FP16
    given: {tiles: {T#1: FP16 shape=16x4 pad=6e-8 | -1.75 3 | 3.5 1.5}}
    run: BSTART.VEC TCVT, FP16; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: the first source with more physical columns, in U16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U16 shape=32x8 | 8 47 53 | 51 40 36}}
    run: BSTART.VEC TCVT, U16; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical rows, in U8
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U8 shape=64x4 | 32 49 10 | 7 36 51}}
    run: BSTART.VEC TCVT, U8; B.DATR S32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: LB0 of zero, in U64
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U64 shape=8x4 | 41 54 49 | 40 44 47}}
    run: BSTART.VEC TCVT, U64; B.DATR S32, Zero; C.B.DIMI 0, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in E2M1X2
    given: {tiles: {T#1: E2M1X2 | 4 2 3 | 1.5 -1 -0.5}}
    run: BSTART.VEC TCVT, E2M1X2; B.DATR S32, Zero; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  - name: LB0 of half as much, in E3M2
    given: {tiles: {T#1: E3M2 | -2.5 -1.75 -3 | 0.75 -1.25 2}}
    run: BSTART.VEC TCVT, E3M2; B.DATR S8, Zero; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in S64
    breaks: dimensions-nonzero
    given: {tiles: {T#1: S64 shape=8x4 | 30 -19 17 | 54 -38 -55}}
    run: BSTART.VEC TCVT, S64; B.DATR U32, Zero; C.B.DIMI 3, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in S4X2
    given: {tiles: {T#1: S4X2 | -4 -3 -5 | -6 3 4}}
    run: BSTART.VEC TCVT, S4X2; B.DATR U8, Zero; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: LB1 of twice as much, in TF32
    given: {tiles: {T#1: TF32 | 3 -1.75 -1.5 | 0.75 3.5 -2}}
    run: BSTART.VEC TCVT, TF32; B.DATR S32, Zero; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in E2M3
    given: {tiles: {T#1: E2M3 | -2 -3.5 -1.25 | 0.75 -3 2.5}}
    run: BSTART.VEC TCVT, E2M3; B.DATR S32, Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: LB2 of twice as much, in FP32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP32 shape=32x4 | 2 0.5 -1.25 | -1.5 -3.5 2.5}}
    run: BSTART.VEC TCVT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | 3 -1.75 -1.5 | 0.75 3.5 0x40401000}}
    run: BSTART.VEC TCVT, TF32; B.DATR S32, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first destination of twice the size, in E2M1X2
    breaks: destination-keeps-shape
    given: {tiles: {T#1: E2M1X2 shape=2x128 | -0.5 1 -2 | 1.5 -2 -1}}
    run: BSTART.VEC TCVT, E2M1X2; B.DATR E2M1X2, Zero; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: no LB0, in BF16
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: BF16 | 3.5 2 1.25 | 0.5 3 0.75}}
    run: BSTART.VEC TCVT, BF16; B.DATR S32, Zero; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  - name: no LB1, in U8
    tags: [default-dimensions]
    given: {tiles: {T#1: U8 | 10 6 13 | 46 32 4}}
    run: BSTART.VEC TCVT, U8; B.DATR U16, Zero; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
