id: PTO-AVS-TILE-TFMA-OPERANDS-001
summary: "TFMA: operand shapes, layouts, kinds"
instruction: TFMA
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: HF32
      rows: |
        1.25 -1.75 -3
        -2 2.5 3.5
    U#1:
      dtype: HF32
      rows: |
        1.75 -0.75 2
        0.5 -2.5 3.5
    M#1:
      dtype: HF32
      rows: |
        3 -3.5 0.75
        -2 1.5 0.5
run: |
  BSTART.VEC TFMA, HF32
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111
  B.IOT M#1, mask=1111, <last>, ->N<128B>
  BSTOP
cases:
- rule: The operands have the types and the shapes that the header gives them
  expect: {fault: TileLegality}
  cases:
  - name: the first source with another valid row, in U64
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            28 43 34
            45 20 53
            45 20 53
        U#1:
          dtype: U64
          rows: |
            12 54 26
            31 2 39
        M#1:
          dtype: U64
          rows: |
            34 39 40
            26 4 57
    run: |
      BSTART.VEC TFMA, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the second source with another valid row, in HF32
    breaks: source-has-destination-region
    given:
      tiles:
        U#1:
          dtype: HF32
          rows: |
            1.75 -0.75 2
            0.5 -2.5 3.5
            0.5 -2.5 3.5
  - name: the third source with another valid row, in FP32
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -3.5 -2.5 0.5
            1.25 3 1.75
        U#1:
          dtype: FP32
          rows: |
            -1.5 -2.5 3
            -1.25 -0.75 -3.5
        M#1:
          dtype: FP32
          rows: |
            -1.5 -3.5 -1.75
            2 -3 2.5
            2 -3 2.5
    run: |
      BSTART.VEC TFMA, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the first source with another valid column, in U8
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            25 32 44 44
            15 9 13 13
        U#1:
          dtype: U8
          rows: |
            51 53 25
            30 31 11
        M#1:
          dtype: U8
          rows: |
            56 44 8
            54 33 41
    run: |
      BSTART.VEC TFMA, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the second source with another valid column, in BF16
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -1.25 3.5 1.5
            -2.5 2 -3
        U#1:
          dtype: BF16
          rows: |
            -0.75 3.5 -1.5 -1.5
            1.25 -1.75 2.5 2.5
        M#1:
          dtype: BF16
          rows: |
            3 2 -3.5
            -1.25 -0.75 -2.5
    run: |
      BSTART.VEC TFMA, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the third source with another valid column, in S16
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -53 -35 10
            26 -34 55
        U#1:
          dtype: S16
          rows: |
            -48 -16 32
            -51 -50 19
        M#1:
          dtype: S16
          rows: |
            -14 -38 -8 -8
            -49 -50 52 52
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the first source with a valid column fewer, in S32
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [8, 4]
          pad: 1
          rows: |
            2 -33
            35 -44
        U#1:
          dtype: S32
          rows: |
            -23 46 -55
            -53 43 26
        M#1:
          dtype: S32
          rows: |
            -41 -15 -54
            33 -40 -43
    run: |
      BSTART.VEC TFMA, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the second source with a valid column fewer, in S8
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -58 56 -23
            46 24 22
        U#1:
          dtype: S8
          shape: [32, 4]
          pad: 1
          rows: |
            3 20
            -13 -24
        M#1:
          dtype: S8
          rows: |
            -30 -42 55
            -11 -52 -13
    run: |
      BSTART.VEC TFMA, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the third source with a valid column fewer, in E4M3
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -1.75 -2.5 1.25
            -0.5 -0.75 -2
        U#1:
          dtype: E4M3
          rows: |
            -0.75 -1.5 -3
            -1.25 -3.5 -2.5
        M#1:
          dtype: E4M3
          shape: [32, 4]
          pad: 0x01
          rows: |
            3.5 1.5
            2 3
    run: |
      BSTART.VEC TFMA, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the first source with more physical columns, in FP64
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            -1.75 -2 -0.75
            3.5 -1.25 3
        U#1:
          dtype: FP64
          rows: |
            -2 -0.75 -3
            -0.5 -3.5 1.75
        M#1:
          dtype: FP64
          rows: |
            2 2.5 -3.5
            -0.75 1.75 3
    run: |
      BSTART.VEC TFMA, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the second source with more physical columns, in TF32
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -3.5 -2 -1.5
            -1.25 -1.75 3
        U#1:
          dtype: TF32
          shape: [8, 8]
          rows: |
            0.5 -1.5 -1.25
            -3 1.75 -0.75
        M#1:
          dtype: TF32
          rows: |
            3.5 -1.25 2.5
            -2 -0.75 -1.75
    run: |
      BSTART.VEC TFMA, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the third source with more physical columns, in E5M2
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            3 0.5 0.75
            3.5 1.25 2
        U#1:
          dtype: E5M2
          rows: |
            2.5 2 1.5
            -0.5 0.75 3.5
        M#1:
          dtype: E5M2
          shape: [32, 8]
          rows: |
            -2.5 -2 -3.5
            -1.25 1.75 3
    run: |
      BSTART.VEC TFMA, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the first source with more physical rows, in U16
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [32, 4]
          rows: |
            44 22 38
            50 19 53
        U#1:
          dtype: U16
          rows: |
            55 11 46
            12 57 4
        M#1:
          dtype: U16
          rows: |
            6 41 51
            7 46 40
    run: |
      BSTART.VEC TFMA, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the second source with more physical rows, in S64
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            27 54 -18
            13 17 23
        U#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            -19 -21 -29
            -55 44 14
        M#1:
          dtype: S64
          rows: |
            42 15 4
            43 -21 -25
    run: |
      BSTART.VEC TFMA, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the third source with more physical rows, in FP16
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -3 -2.5 1.25
            -1.75 0.5 3.5
        U#1:
          dtype: FP16
          rows: |
            -0.75 -3.5 -0.5
            -3 1.75 1.25
        M#1:
          dtype: FP16
          shape: [32, 4]
          rows: |
            -2 1.75 2.5
            3.5 1.5 -0.75
    run: |
      BSTART.VEC TFMA, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.25 -1.75 -3
            -2 2.5 0x3fa00800
  - name: the second source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -3.5 -2 -1.5
            -1.25 -1.75 3
        U#1:
          dtype: TF32
          rows: |
            0.5 -1.5 -1.25
            -3 1.75 0x3f001000
        M#1:
          dtype: TF32
          rows: |
            3.5 -1.25 2.5
            -2 -0.75 -1.75
    run: |
      BSTART.VEC TFMA, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the third source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given:
      tiles:
        M#1:
          dtype: HF32
          rows: |
            3 -3.5 0.75
            -2 1.5 0x40400800
- rule: A source has a layout that the operation can read
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in BF16
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: BF16
          layout: ColumnMajor
          rows: |
            -1.5 -2 3.5
            0.5 -2.5 -1.25
        U#1:
          dtype: BF16
          rows: |
            -3 -1.25 -3.5
            -0.5 1.75 -2.5
        M#1:
          dtype: BF16
          rows: |
            0.75 -3.5 -1.75
            2.5 -3 1.25
    run: |
      BSTART.VEC TFMA, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the second source by columns, in U32
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            39 10 16
            42 26 25
        U#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            41 3 49
            7 21 52
        M#1:
          dtype: U32
          rows: |
            44 14 31
            13 23 38
    run: |
      BSTART.VEC TFMA, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the third source by columns, in U64
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            42 51 13
            31 54 5
        U#1:
          dtype: U64
          rows: |
            49 51 27
            38 15 37
        M#1:
          dtype: U64
          layout: ColumnMajor
          rows: |
            49 21 41
            54 28 43
    run: |
      BSTART.VEC TFMA, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the first source in part of a fractal, in S16
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: S16
          layout: NZ
          rows: |
            3 -40 -49
            30 25 -6
        U#1:
          dtype: S16
          rows: |
            -8 29 51
            43 48 -13
        M#1:
          dtype: S16
          rows: |
            58 -14 36
            -37 27 -34
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the second source in part of a fractal, in S8
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -13 15 -58
            3 -48 50
        U#1:
          dtype: S8
          layout: NZ
          rows: |
            -5 -47 4
            -50 6 38
        M#1:
          dtype: S8
          rows: |
            -52 54 35
            -17 3 -20
    run: |
      BSTART.VEC TFMA, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: the third source in part of a fractal, in S64
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            7 -2 -56
            -43 -10 26
        U#1:
          dtype: S64
          rows: |
            -3 15 39
            -19 38 -32
        M#1:
          dtype: S64
          layout: NZ
          rows: |
            -54 45 -28
            48 19 17
    run: |
      BSTART.VEC TFMA, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  expect: {fault: TileLegality}
  cases:
  - name: every source by columns
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -43 -34 -30
            -18 59 -51
        U#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -25 17 -19
            53 36 -42
        M#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            58 7 -4
            -11 -20 -55
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: another BSTART
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -43 -34 -30
            -18 59 -51
        U#1:
          dtype: S16
          rows: |
            -25 17 -19
            53 36 -42
        M#1:
          dtype: S16
          rows: |
            58 7 -4
            -11 -20 -55
    run: |
      BSTART.VEC TFMA, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -43 -34 -30
            -18 59 -51
        U#1:
          dtype: S16
          rows: |
            -25 17 -19
            53 36 -42
        M#1:
          dtype: S16
          rows: |
            58 7 -4
            -11 -20 -55
    run: |
      BSTART.VEC TFMA, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect: {fault: TileLegality}
