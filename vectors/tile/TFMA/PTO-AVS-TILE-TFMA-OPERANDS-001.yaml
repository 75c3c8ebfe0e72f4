id: PTO-AVS-TILE-TFMA-OPERANDS-001
summary: "TFMA: operand shapes, layouts, kinds"
instruction: TFMA
origin: avs fill, with the model's results
given: {tiles: {T#1: HF32 | 1.25 -1.75 -3 | -2 2.5 3.5, U#1: HF32 | 1.75 -0.75 2 | 0.5 -2.5 3.5, M#1: HF32 | 3 -3.5 0.75 | -2 1.5 0.5}}
run: BSTART.VEC TFMA, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-has-destination-region
  cases:
  - name: the first source with another valid row, in U64
    given: {tiles: {T#1: U64 | 28 43 34 | 45 20 53 | 45 20 53, U#1: U64 | 12 54 26 | 31 2 39, M#1: U64 | 34 39 40 | 26 4 57}}
    run: &run1 BSTART.VEC TFMA, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the second source with another valid row, in HF32
    given: {tiles: {U#1: HF32 | 1.75 -0.75 2 | 0.5 -2.5 3.5 | 0.5 -2.5 3.5}}
  - name: the third source with another valid row, in FP32
    given: {tiles: {T#1: FP32 | -3.5 -2.5 0.5 | 1.25 3 1.75, U#1: FP32 | -1.5 -2.5 3 | -1.25 -0.75 -3.5, M#1: FP32 | -1.5 -3.5 -1.75 | 2 -3 2.5 | 2 -3 2.5}}
    run: BSTART.VEC TFMA, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the first source with another valid column, in U8
    given: {tiles: {T#1: U8 | 25 32 44 44 | 15 9 13 13, U#1: U8 | 51 53 25 | 30 31 11, M#1: U8 | 56 44 8 | 54 33 41}}
    run: BSTART.VEC TFMA, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the second source with another valid column, in BF16
    given: {tiles: {T#1: BF16 | -1.25 3.5 1.5 | -2.5 2 -3, U#1: BF16 | -0.75 3.5 -1.5 -1.5 | 1.25 -1.75 2.5 2.5, M#1: BF16 | 3 2 -3.5 | -1.25 -0.75 -2.5}}
    run: &run2 BSTART.VEC TFMA, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the third source with another valid column, in S16
    given: {tiles: {T#1: S16 | -53 -35 10 | 26 -34 55, U#1: S16 | -48 -16 32 | -51 -50 19, M#1: S16 | -14 -38 -8 -8 | -49 -50 52 52}}
    run: &run3 BSTART.VEC TFMA, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the first source with a valid column fewer, in S32
    given: {tiles: {T#1: S32 shape=8x4 pad=1 | 2 -33 | 35 -44, U#1: S32 | -23 46 -55 | -53 43 26, M#1: S32 | -41 -15 -54 | 33 -40 -43}}
    run: BSTART.VEC TFMA, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the second source with a valid column fewer, in S8
    given: {tiles: {T#1: S8 | -58 56 -23 | 46 24 22, U#1: S8 shape=32x4 pad=1 | 3 20 | -13 -24, M#1: S8 | -30 -42 55 | -11 -52 -13}}
    run: &run4 BSTART.VEC TFMA, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the third source with a valid column fewer, in E4M3
    given: {tiles: {T#1: E4M3 | -1.75 -2.5 1.25 | -0.5 -0.75 -2, U#1: E4M3 | -0.75 -1.5 -3 | -1.25 -3.5 -2.5, M#1: E4M3 shape=32x4 pad=0x01 | 3.5 1.5 | 2 3}}
    run: BSTART.VEC TFMA, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the first source with more physical columns, in FP64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP64 shape=4x8 | -1.75 -2 -0.75 | 3.5 -1.25 3, U#1: FP64 | -2 -0.75 -3 | -0.5 -3.5 1.75, M#1: FP64 | 2 2.5 -3.5 | -0.75 1.75 3}}
    run: BSTART.VEC TFMA, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the second source with more physical columns, in TF32
    breaks: destination-keeps-shape
    given: {tiles: {T#1: TF32 | -3.5 -2 -1.5 | -1.25 -1.75 3, U#1: TF32 shape=8x8 | 0.5 -1.5 -1.25 | -3 1.75 -0.75, M#1: TF32 | 3.5 -1.25 2.5 | -2 -0.75 -1.75}}
    run: &run5 BSTART.VEC TFMA, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the third source with more physical columns, in E5M2
    breaks: destination-keeps-shape
    given: {tiles: {T#1: E5M2 | 3 0.5 0.75 | 3.5 1.25 2, U#1: E5M2 | 2.5 2 1.5 | -0.5 0.75 3.5, M#1: E5M2 shape=32x8 | -2.5 -2 -3.5 | -1.25 1.75 3}}
    run: BSTART.VEC TFMA, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the first source with more physical rows, in U16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: U16 shape=32x4 | 44 22 38 | 50 19 53, U#1: U16 | 55 11 46 | 12 57 4, M#1: U16 | 6 41 51 | 7 46 40}}
    run: &run6 BSTART.VEC TFMA, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the second source with more physical rows, in S64
    breaks: destination-keeps-shape
    given: {tiles: {T#1: S64 | 27 54 -18 | 13 17 23, U#1: S64 shape=8x4 | -19 -21 -29 | -55 44 14, M#1: S64 | 42 15 4 | 43 -21 -25}}
    run: &run7 BSTART.VEC TFMA, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the third source with more physical rows, in FP16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: FP16 | -3 -2.5 1.25 | -1.75 0.5 3.5, U#1: FP16 | -0.75 -3.5 -0.5 | -3 1.75 1.25, M#1: FP16 shape=32x4 | -2 1.75 2.5 | 3.5 1.5 -0.75}}
    run: BSTART.VEC TFMA, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | 1.25 -1.75 -3 | -2 2.5 0x3fa00800}}
  - name: the second source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: TF32 | -3.5 -2 -1.5 | -1.25 -1.75 3, U#1: TF32 | 0.5 -1.5 -1.25 | -3 1.75 0x3f001000, M#1: TF32 | 3.5 -1.25 2.5 | -2 -0.75 -1.75}}
    run: *run5
  - name: the third source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {M#1: HF32 | 3 -3.5 0.75 | -2 1.5 0x40400800}}
- rule: A source has a layout that the operation can read
  breaks: source-row-major
  cases:
  - name: the first source by columns, in BF16
    given: {tiles: {T#1: BF16 layout=ColumnMajor | -1.5 -2 3.5 | 0.5 -2.5 -1.25, U#1: BF16 | -3 -1.25 -3.5 | -0.5 1.75 -2.5, M#1: BF16 | 0.75 -3.5 -1.75 | 2.5 -3 1.25}}
    run: *run2
  - name: the second source by columns, in U32
    given: {tiles: {T#1: U32 | 39 10 16 | 42 26 25, U#1: U32 layout=ColumnMajor | 41 3 49 | 7 21 52, M#1: U32 | 44 14 31 | 13 23 38}}
    run: BSTART.VEC TFMA, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the third source by columns, in U64
    given: {tiles: {T#1: U64 | 42 51 13 | 31 54 5, U#1: U64 | 49 51 27 | 38 15 37, M#1: U64 layout=ColumnMajor | 49 21 41 | 54 28 43}}
    run: *run1
  - name: the first source in part of a fractal, in S16
    breaks: source-indexable
    given: {tiles: {T#1: S16 layout=NZ | 3 -40 -49 | 30 25 -6, U#1: S16 | -8 29 51 | 43 48 -13, M#1: S16 | 58 -14 36 | -37 27 -34}}
    run: *run3
  - name: the second source in part of a fractal, in S8
    breaks: source-indexable
    given: {tiles: {T#1: S8 | -13 15 -58 | 3 -48 50, U#1: S8 layout=NZ | -5 -47 4 | -50 6 38, M#1: S8 | -52 54 35 | -17 3 -20}}
    run: *run4
  - name: the third source in part of a fractal, in S64
    breaks: source-indexable
    given: {tiles: {T#1: S64 | 7 -2 -56 | -43 -10 26, U#1: S64 | -3 15 39 | -19 38 -32, M#1: S64 layout=NZ | -54 45 -28 | 48 19 17}}
    run: *run7
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: every source by columns
    breaks: source-row-major
    given:
      tiles:
        T#1: S16 layout=ColumnMajor | -43 -34 -30 | -18 59 -51
        U#1: S16 layout=ColumnMajor | -25 17 -19 | 53 36 -42
        M#1: S16 layout=ColumnMajor | 58 7 -4 | -11 -20 -55
    run: *run3
  - name: another BSTART
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -43 -34 -30 | -18 59 -51, U#1: S16 | -25 17 -19 | 53 36 -42, M#1: S16 | 58 7 -4 | -11 -20 -55}}
    run: *run6
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: S16 | -43 -34 -30 | -18 59 -51, U#1: S16 | -25 17 -19 | 53 36 -42, M#1: S16 | 58 7 -4 | -11 -20 -55}}
    run: BSTART.VEC TFMA, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
