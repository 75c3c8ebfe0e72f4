id: AVS-TILE-TCMP-RULES-001
summary: "TCMP: crowded core, unreadable sources, layouts, operand shapes, zero mask, destinations, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TCMP
origin: avs fill, with the model's results
run: |
  BSTART.VEC TCMP, S16
  B.DATR Zero, LE
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          46 52 -11
          -33 -41 34
      U#1:
        dtype: S16
        rows: |
          19 -14 -17
          -57 21 -45
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0 0 0
            0 1 0
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xaffb37129e76b624, GLOBAL_PTR: 0xc2a529ca6a86e4b0}}
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0 0 0
            0 1 0
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x329fa7ac706ecd17, ETEMP_ACR0: 0xdea9e2b07877c843, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0 0 0
            0 1 0
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pe_mask: 1110
          pad: 0
          rows: |
            0 0 0
            0 1 0
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in U64
    given:
      tiles:
        U#1:
          dtype: U64
          rows: |
            20 22 19
            25 51 18
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source unallocated, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.75 -1.5 -2.5
            3.5 -2 0.75
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: the first source partly undefined, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -37 -40 58
            13 24 _
        U#1:
          dtype: S16
          rows: |
            14 -18 21
            -39 19 8
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source partly undefined, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -23 10 29
            51 33 -22
        U#1:
          dtype: S32
          rows: |
            26 40 -58
            -3 -17 _
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source has a layout that the operation can read
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in FP16
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: FP16
          layout: ColumnMajor
          rows: |
            3 1.25 0.75
            -2 -0.5 3.5
        U#1:
          dtype: FP16
          rows: |
            1.25 -0.5 -0.75
            2 -3 -1.5
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source by columns, in S64
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            -53 -41 59
            -26 38 35
        U#1:
          dtype: S64
          layout: ColumnMajor
          rows: |
            45 -43 10
            -54 52 38
    run: |
      BSTART.VEC TCMP, S64
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source in part of a fractal, in TF32
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: TF32
          layout: NZ
          rows: |
            -2.5 0.75 1.75
            3 2 -1.5
        U#1:
          dtype: TF32
          rows: |
            -2.5 0.5 -3.5
            1.75 -2 3
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source in part of a fractal, in U16
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            17 52 35
            16 20 27
        U#1:
          dtype: U16
          layout: NZ
          rows: |
            59 3 35
            36 55 54
    run: |
      BSTART.VEC TCMP, U16
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          -25 -10 28
          4 -3 -23
      U#1:
        dtype: TF32
        rows: |
          1.5 -0.5 -2
          -1.25 3 2.5
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in FP16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            32 3.05e-5 0.125
            -128 2 0xba00
        U#1:
          dtype: FP16
          rows: |
            -1.75 -0.5 -2
            2.5 -1.5 1.25
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source of another type, in S8
    breaks: source-type
    given:
      tiles:
        U#1:
          dtype: HiF8
          rows: |
            1.75 1.25 10
            -112 -0.003 3
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with another valid row, in S32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -10 -56 -33
            -54 -21 -27
            -54 -21 -27
        U#1:
          dtype: S32
          rows: |
            21 32 29
            -53 -15 13
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with another valid row, in U32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            12 26 49
            21 31 43
        U#1:
          dtype: U32
          rows: |
            33 30 24
            10 13 45
            10 13 45
    run: |
      BSTART.VEC TCMP, U32
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with another valid column, in TF32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1.25 1.5 3.5 3.5
            -3 -2.5 -2 -2
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with another valid column, in U16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            14 12 9
            28 56 8
        U#1:
          dtype: U16
          rows: |
            53 46 36 36
            47 33 38 38
    run: |
      BSTART.VEC TCMP, U16
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with a valid column fewer, in E4M3
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [32, 4]
          pad: 0x01
          rows: |
            -1.5 -0.75
            -2 3
        U#1:
          dtype: E4M3
          rows: |
            -2.5 -0.75 -1.25
            1.75 3 0.5
    run: |
      BSTART.VEC TCMP, E4M3
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with a valid column fewer, in HF32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0.75 1.25 -3
            2 -1.5 -0.5
        U#1:
          dtype: HF32
          shape: [8, 4]
          pad: 0x00000001
          rows: |
            0.5 -1.25
            2 3
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical columns, in S16
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -54 -55 -9
            -4 35 -40
        U#1:
          dtype: S16
          rows: |
            28 -19 52
            6 56 -22
  - name: the second source with more physical columns, in U8
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            54 46 56
            16 43 27
        U#1:
          dtype: U8
          shape: [32, 8]
          rows: |
            6 34 35
            51 22 58
    run: |
      BSTART.VEC TCMP, U8
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical rows, in BF16
    breaks: source-rows-agree
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [32, 4]
          rows: |
            1.25 -0.5 3.5
            2 -1.5 -3
        U#1:
          dtype: BF16
          rows: |
            -1.75 -0.5 -3
            0.75 -2 -3.5
    run: |
      BSTART.VEC TCMP, BF16
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with more physical rows, in E5M2
    breaks: source-rows-agree
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            -3 1.25 2.5
            -2 1.5 -1.75
        U#1:
          dtype: E5M2
          shape: [64, 4]
          rows: |
            3 -3.5 0.75
            -1.25 0.5 2.5
    run: |
      BSTART.VEC TCMP, E5M2
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of zero, in U64
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            23 12 24
            17 58 42
        U#1:
          dtype: U64
          rows: |
            32 33 48
            53 46 13
    run: |
      BSTART.VEC TCMP, U64
      B.DATR Zero, GT
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of one more, in FP32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0.5 1.25 -0.75
            -2.5 3 -2
        U#1:
          dtype: FP32
          rows: |
            -3 3.5 -1.5
            -2 0.5 1.75
    run: |
      BSTART.VEC TCMP, FP32
      B.DATR Zero, GT
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of half as much, in FP64
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            0.75 -0.5 3.5
            -1.25 -2.5 -1.75
        U#1:
          dtype: FP64
          rows: |
            0.5 3.5 1.5
            -1.75 -2 0.75
    run: |
      BSTART.VEC TCMP, FP64
      B.DATR Zero, GT
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero, in FP16
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            3 0.5 1.5
            -3.5 2 -0.75
        U#1:
          dtype: FP16
          rows: |
            -1.75 -0.5 -2
            2.5 -1.5 1.25
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of one more, in S8
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: S8
          rows: |
            14 10 42
            -53 -13 20
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of twice as much, in S32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -10 -56 -33
            -54 -21 -27
        U#1:
          dtype: S32
          rows: |
            21 32 29
            -53 -15 13
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of half as much, in U32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            12 26 49
            21 31 43
        U#1:
          dtype: U32
          rows: |
            33 30 24
            10 13 45
    run: |
      BSTART.VEC TCMP, U32
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero, in TF32
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1.25 1.5 3.5
            -3 -2.5 -2
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of one more, in U16
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            14 12 9
            28 56 8
        U#1:
          dtype: U16
          rows: |
            53 46 36
            47 33 38
    run: |
      BSTART.VEC TCMP, U16
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of twice as much, in E4M3
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -1.5 -0.75 -3.5
            -2 3 -0.5
        U#1:
          dtype: E4M3
          rows: |
            -2.5 -0.75 -1.25
            1.75 3 0.5
    run: |
      BSTART.VEC TCMP, E4M3
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1.25 1.5 3.5
            -3 -2.5 0x3fa01000
    run: |
      BSTART.VEC TCMP, TF32
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0.75 1.25 -3
            2 -1.5 -0.5
        U#1:
          dtype: HF32
          rows: |
            0.5 -1.25 1.5
            2 3 0x3f000800
    run: |
      BSTART.VEC TCMP, HF32
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB0, in BF16
    breaks: lb0-given
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -1.75 -2.5 0.75
            -1.25 3.5 1.5
        U#1:
          dtype: BF16
          rows: |
            3 2 1.75
            0.5 3.5 -0.75
    run: |
      BSTART.VEC TCMP, BF16
      B.DATR Zero, GE
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB1, in S8
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -26 -46 17
            -50 -16 20
        U#1:
          dtype: S8
          rows: |
            4 -21 -56
            27 51 12
    run: |
      BSTART.VEC TCMP, S8
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB2, in U8
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            38 46 12
            20 56 59
        U#1:
          dtype: U8
          rows: |
            25 19 28
            39 17 12
    run: |
      BSTART.VEC TCMP, U8
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            10 -7 49
            2 -27 45
        U#1:
          dtype: S16
          rows: |
            -21 54 -14
            -52 9 27
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, GT, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [-56 -53]}
        U#1: {dtype: S16, pe_mask: 1000, rows: [-40 38]}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 2], pe_mask: 1000, rows: [1 1], pad: 0}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [-56 -53]}
        U#1: {dtype: S16, pe_mask: 1000, rows: [-40 38]}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 2], capacity: 512, pe_mask: 1000, rows: [1 1], pad: 0}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [-56 -53]}
        M#1: {dtype: S16, pe_mask: 1000, rows: [-40 38]}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: PRED, shape: [32, 2], capacity: 1024, pe_mask: 1000, rows: [1 1], pad: 0}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, pe_mask: 1000, rows: [-56 -53]}
        N#1: {dtype: S16, pe_mask: 1000, rows: [-40 38]}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: PRED, shape: [32, 2], capacity: 4096, pe_mask: 1000, rows: [1 1], pad: 0}
  - name: 8192 bytes
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [-40 38]}
        N#1: {dtype: S16, pe_mask: 1000, rows: [-56 -53]}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: PRED, shape: [32, 2], capacity: 8192, pe_mask: 1000, rows: [1 1], pad: 0}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [-56 -53]}
        U#1: {dtype: S16, pe_mask: 1000, rows: [-40 38]}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [32, 2], capacity: 16384, pe_mask: 1000, rows: [1 1], pad: 0}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [-56 -53]}
        M#1: {dtype: S16, pe_mask: 1000, rows: [-40 38]}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LE
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: PRED, shape: [32, 2], capacity: 32768, pe_mask: 1000, rows: [1 1], pad: 0}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            40 46 23 21 5 19 22
            53 43 4 15 13 12 11
        U#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            30 53 6 12 58 54 11
            57 9 25 37 46 32 45
    run: |
      BSTART.VEC TCMP, U8
      B.DATR Zero, LE
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          pad: 0
          rows: |
            0 1 0 0 1 1 0
            1 0 1*5
  - name: a long column, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            35
            5
            13
            15
            12
        U#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            32
            19
            4
            28
            37
    run: |
      BSTART.VEC TCMP, U16
      B.DATR Zero, GE
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          pad: 0
          rows: |
            1
            0
            1
            0
            0
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            1.75 -1.75 -0.75 -0.5 -2 -2.5 0.5
            2.5 -3.5 3 0.5 -0.75 -2.5 1.25
            -1.25 1.25 0.75 2 -1.25 1.75 3.5
            0.75 1.5 1.5 3 3 0.5 1.5
            -2 -3.5 2 -1.75 2.5 -1.5 3.5
        U#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            0.5 -1.5 3.5 -3 2 0.75 2
            1.25 -1.75 -2 3.5 3 -1.5 -1.75
            -0.5 0.5 3 3 -0.75 1.75 1.5
            -3.5 -3.5 2.5 0.5 2.5 2.5 -1.25
            -2.5 -0.75 2 1.25 -0.75 -1.25 1.75
    run: |
      BSTART.VEC TCMP, FP16
      B.DATR Zero, GE
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          pad: 0
          rows: |
            1 0 0 1 0 0 0
            1 0 1 0 0 0 1
            0 1 0 0 0 1 1
            1 1 0 1 1 0 1
            1 0 1 0 1 0 1
  - name: a whole block, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -2 -2 0.5 -0.5 2.5 1.5 3.5
            1.25 -3.5 -2 -1.75 2.5 2 -3
            -1.75 -0.75 -1.5 3.5 0.5 0.75 1.25
            -1.25 -3 -2.5 -0.75 -1.75 3 1.5
            -0.5 1.5 3.5 -1.75 -0.75 3 -2.5
        U#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            0.5 2 1.75 -3 -0.75 -0.75 3.5
            0.5 1.5 -1.5 1.75 2.5 0.5 2
            -2 1.25 -1.25 -3.5 -3.5 2 1.75
            1.75 -2.5 2.5 -1.25 0.5 3.5 -0.75
            -0.75 1.5 -1.5 -3 3 2.5 -3
    run: |
      BSTART.VEC TCMP, FP32
      B.DATR Zero, GT
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            0 0 0 1 1 1 0
            1 0*4 1 0
            1 0 0 1 1 0 0
            0 0 0 1 0 0 1
            1 0 1 1 0 1 1
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0001
          valid: [127, 125]
          repeat: true
          rows: |
            10 -53 -19 34 -48 -49 28
            47 -44 31 -33 26 11 -51
            25 2 15 -23 18 14 -32
            -21 56 22 -50 39 -52 -59
            -54 -46 41 -37 -42 17 -9
        U#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0001
          valid: [127, 125]
          repeat: true
          rows: |
            -24 -4 6 54 48 45 -59
            -13 -10 23 5 19 33 18
            -26 53 51 58 52 -55 -11
            -35 -28 -47 -42 -21 -44 38
            37 -41 -27 -34 25 43 30
    run: |
      BSTART.VEC TCMP, S32
      B.DATR Zero, GT
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<16KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [128, 128]
          pe_mask: 0001
          valid: [127, 125]
          repeat: true
          pad: 0
          rows: |
            1 0*5 1
            1 0 1 0 1 0 0
            1 0*4 1 0
            1 1 1 0 1 0 0
            0 0 1 0*4
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -22 -24 41
            -35 52 56
        U#1:
          dtype: S16
          rows: |
            51 -36 24
            -34 -59 57
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-53 -47 46, -27 38 -35]}, U#1: {dtype: S16, rows: [17 -47 -15, 43 -10 44]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-14 44 20, 22 -46 -50]}, U#1: {dtype: S16, rows: [-8 -18 -34, -35 12 17]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [36 -15 26, 28 -17 -35]}, U#1: {dtype: S16, rows: [-5 58 45, -51 -50 39]}}}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0 1 1
            0 1 0
      pes:
        1: {tiles: {M#1: {dtype: PRED, shape: [16, 4], rows: [0 0 1, 0 1 0], pad: 0}}}
        2: {tiles: {M#1: {dtype: PRED, shape: [16, 4], rows: [0 1 1, 1 0 0], pad: 0}}}
        3: {tiles: {M#1: {dtype: PRED, shape: [16, 4], rows: [1 0 0, 1 1 0], pad: 0}}}
  - name: one PE among four
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -49 38 -21
            13 45 57
        U#1:
          dtype: S16
          rows: |
            -12 -54 29
            -11 -37 -24
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-35 36 6, 54 -56 57]}, U#1: {dtype: S16, rows: [35 -59 43, -58 50 -10]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-37 19 58, 38 -13 -21]}, U#1: {dtype: S16, rows: [10 -32 -9, 52 -11 38]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [24 58 17, -19 26 15]}, U#1: {dtype: S16, rows: [52 14 -13, -5 -6 -45]}}}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pe_mask: 0100
          pad: 0
          rows: |
            0 1 0
            1 0 1
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            8 46 25
            54 33 -2
        T#2:
          dtype: S16
          rows: |
            -44 52 4
            34 -15 -21
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#3:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            0 1 0
            0 0 0
  - name: its own result
    breaks: source-allocated
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -44 52 4
            34 -15 -21
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the sources are tiles (0, 0)
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            8 46 25
            54 33 -2
        U#1:
          dtype: S16
          rows: |
            -44 52 4
            34 -15 -21
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1 1 1
            1 1 1
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    breaks: lb0-given
    given:
      tiles:
        T#1: {dtype: S16, rows: [-15]}
        U#1: {dtype: S16, rows: [42]}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [56 -59 38 -8]}
        U#1: {dtype: S16, rows: [4 25 38 -7]}
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LE
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: PRED, shape: [16, 4], rows: [0 1 1 1], pad: 0}
  - name: no dimensions
    breaks: lb0-given
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -11 -56 41
            59 -19 -44
        U#1:
          dtype: S16
          rows: |
            26 -16 -43
            -11 46 10
    run: BSTART.VEC TCMP, S16; B.DATR Zero, LT; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, rows: [-15]}
      U#1: {dtype: S16, rows: [42]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero for one element
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero for one element
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero for one element
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, LT
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  run: |
    BSTART.VEC TCMP, U8
    B.DATR Zero, LT
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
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
            40 -23 53
            -47 46 19
        U#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -26 -6 -21
            -16 -10 -19
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: another BSTART
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            40 -23 53
            -47 46 19
        U#1:
          dtype: S16
          rows: |
            -26 -6 -21
            -16 -10 -19
    run: |
      BSTART.VEC TCMP, U16
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source of the other kind
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            1 0 0
            1 0 0
        U#1:
          dtype: U8
          rows: |
            34 29 25
            27 13 46
  - name: the second source of the other kind
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            9 50 54
            27 18 10
        U#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            0 1 1
            1 1 0
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: the first destination of twice the size
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            54 -43 -45
            -47 -44 12
        U#1:
          dtype: S16
          rows: |
            43 3 -33
            18 -21 -9
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          capacity: 256
          pad: 0
          rows: |
            1 0 0
            0 0 1
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            54 -43 -45
            -47 -44 12
        U#1:
          dtype: S16
          pad: 1
          rows: |
            43 3 -33
            18 -21 -9
    run: |
      BSTART.VEC TCMP, S16
      B.DATR Zero, GE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: PRED
          shape: [16, 4]
          pad: 0
          rows: |
            1 0 0
            0 0 1
