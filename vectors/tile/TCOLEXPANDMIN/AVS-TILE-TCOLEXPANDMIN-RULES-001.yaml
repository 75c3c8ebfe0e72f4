id: AVS-TILE-TCOLEXPANDMIN-RULES-001
summary: "TCOLEXPANDMIN: crowded core, flags, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TCOLEXPANDMIN
origin: avs fill, with the model's results
run: |
  BSTART.SFU TCOLEXPANDMIN, S16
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
          -53 -49 -31
          -41 -24 -38
      U#1: {dtype: S16, rows: [-6 -29 20]}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -53 -49 -31
            -41 -29 -38
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x87db24ac124896a8, GLOBAL_PTR: 0xa84c318987857339}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -53 -49 -31
            -41 -29 -38
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa676b2775dc6e5f5, ETEMP_ACR0: 0x5b908f0d52472f3f, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -53 -49 -31
            -41 -29 -38
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            -53 -49 -31
            -41 -29 -38
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  given:
    tiles:
      U#1: {dtype: FP16, rows: [1.5]}
  run: |
    BSTART.SFU TCOLEXPANDMIN, FP32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: nan 1.5, in BF16
    given:
      flags: inexact
      tiles:
        T#1: {dtype: BF16, rows: [0x7fc1], pad: snan}
        U#1: {dtype: BF16, rows: [1.5], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDMIN, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [1.5]}
  - name: snan 1.5, in FP32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP32, rows: [snan], pad: snan}
        U#1: {dtype: FP32, rows: [1.5], pad: snan}
    expect:
      flags: invalid divide-by-zero
      tiles:
        M#1: {dtype: FP32, rows: [1.5]}
  - name: 1.5 nan, in TF32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: TF32, rows: [1.5], pad: snan}
        U#1: {dtype: TF32, rows: [0x7fc02000], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDMIN, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [1.5]}
  - name: 1.5 snan, in HF32
    given:
      flags: overflow
      tiles:
        T#1: {dtype: HF32, rows: [1.5], pad: snan}
        U#1: {dtype: HF32, rows: [snan], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDMIN, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow
      tiles:
        M#1: {dtype: HF32, rows: [1.5]}
  - name: 0 0, in E5M2
    given:
      flags: underflow
      tiles:
        T#1: {dtype: E5M2, rows: [0], pad: snan}
        U#1: {dtype: E5M2, rows: [0], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDMIN, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [0]}
  - name: nan 1.5, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0x7e01]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [1.5]}
  - name: snan 1.5, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [snan]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP16, rows: [1.5]}
  - name: a signalling NaN in the last of 72, in FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [1, 128], rows: [1*71 snan]}
        U#1: {dtype: FP16, shape: [1, 128], valid: [1, 72], repeat: true, rows: [1]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP16
      C.B.DIMI 72, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP16, shape: [1, 128], valid: [1, 72], repeat: true, rows: [1]}
  - name: nan 1.5, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x7fc00001]}
        U#1: {dtype: FP32, rows: [1.5]}
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [1.5]}
  - name: snan 1.5, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [snan]}
        U#1: {dtype: FP32, rows: [1.5]}
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP32, rows: [1.5]}
  - name: a signalling NaN in the last of 72, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 128], rows: [1*71 snan]}
        U#1: {dtype: FP32, shape: [1, 128], valid: [1, 72], repeat: true, rows: [1]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP32
      C.B.DIMI 72, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP32, shape: [1, 128], valid: [1, 72], repeat: true, rows: [1]}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in S64
    given:
      tiles:
        U#1: {dtype: S64, rows: [-44 39 -26]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source unallocated, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            23 18 22
            40 33 57
    run: |
      BSTART.SFU TCOLEXPANDMIN, U64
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
  - name: the first source partly undefined, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -3 -1.25 -0.5
            -1.5 2.5 _
        U#1: {dtype: E4M3, rows: [1.5 -2 1.75]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source partly undefined, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 23 25
            44 18 50
        U#1: {dtype: U32, rows: [29 8 _]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source has a layout that the operation can read
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in E4M3
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: E4M3
          layout: ColumnMajor
          rows: |
            1.5 -2 0.5
            3 -3.5 -2.5
        U#1: {dtype: E4M3, rows: [3.5 -0.75 -2.5]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source by columns, in FP32
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0.5 1.5 -2
            1.75 -3.5 2.5
        U#1: {dtype: FP32, layout: ColumnMajor, rows: [3 -3.5 -1.5]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source in part of a fractal, in BF16
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: BF16
          layout: NZ
          rows: |
            2 1.75 -0.75
            1.25 -3 2.5
        U#1: {dtype: BF16, rows: [2.5 0.5 -3.5]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source in part of a fractal, in U64
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            50 52 3
            2 12 37
        U#1: {dtype: U64, layout: NZ, rows: [23 17 3]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          48 12 15
          38 10 31
      U#1: {dtype: S32, rows: [48 35 21]}
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in S32
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0xffffffcc 0xffffffef 6e-45
            0xffffffdb 0xfffffff3 7e-45
    run: |
      BSTART.SFU TCOLEXPANDMIN, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source of another type, in U32
    breaks: source-type
    given:
      tiles:
        U#1: {dtype: FP32, rows: [4e-45 3.2e-44 6.2e-44]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with another valid row, in BF16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -0.5 1.75 3
            0.75 -1.5 -1.25
            0.75 -1.5 -1.25
        U#1: {dtype: BF16, rows: [1.5 1.75 -2]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with another valid row, in S16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            37 -31 -52
            -53 4 14
        U#1:
          dtype: S16
          rows: |
            25 31 -14
            25 31 -14
  - name: the first source with another valid column, in FP64
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            3.5 2.5 2 2
            1.75 -1.5 1.25 1.25
        U#1: {dtype: FP64, rows: [2.5 1.25 1.5]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with another valid column, in FP32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            2 2.5 1.25
            -0.5 0.75 1.5
        U#1: {dtype: FP32, rows: [1.75 3 1.5 1.5]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with a valid column fewer, in FP16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 4]
          pad: 6e-8
          rows: |
            3 0.75
            -3.5 -1.5
        U#1: {dtype: FP16, rows: [1.75 -1.25 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with a valid column fewer, in U8
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            13 22 28
            58 25 6
        U#1: {dtype: U8, shape: [32, 4], rows: [14 5], pad: 1}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical columns, in E4M3
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [32, 8]
          rows: |
            -3 -1.5 -2.5
            3.5 -1.75 -1.25
        U#1: {dtype: E4M3, rows: [2.5 -0.75 -1.5]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with more physical columns, in U64
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            52 22 36
            58 11 4
        U#1: {dtype: U64, shape: [4, 8], rows: [24 33 26]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical rows, in U16
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [32, 4]
          rows: |
            41 28 49
            45 56 25
        U#1: {dtype: U16, rows: [51 3 10]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of zero, in S64
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            -53 -20 15
            -30 18 -23
        U#1: {dtype: S64, rows: [22 8 13]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of one more, in HF32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -0.5 -1.5 2
            -2.5 0.75 3
        U#1: {dtype: HF32, rows: [1.75 1.25 1.5]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of half as much, in E5M2
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            -1.25 -2 -1.75
            3.5 0.5 -1.5
        U#1: {dtype: E5M2, rows: [2 -1.5 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero, in S32
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -52 -17 4
            -37 -13 5
    run: |
      BSTART.SFU TCOLEXPANDMIN, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of one more, in U32
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: U32, rows: [3 23 44]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of twice as much, in BF16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -0.5 1.75 3
            0.75 -1.5 -1.25
        U#1: {dtype: BF16, rows: [1.5 1.75 -2]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of half as much, in S16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            37 -31 -52
            -53 4 14
        U#1: {dtype: S16, rows: [25 31 -14]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of twice as much, in FP16
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            3 0.75 -1.25
            -3.5 -1.5 -2
        U#1: {dtype: FP16, rows: [1.75 -1.25 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -0.5 -1.5 2
            -2.5 0.75 0xbf000800
        U#1: {dtype: HF32, rows: [1.75 1.25 1.5]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            3.5 -2.5 2
            1.75 3 0.75
        U#1: {dtype: TF32, rows: [-1.75 3 0xbfe01000]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first destination of twice the size, in S8
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [2, 128]
          rows: |
            11 17 -41
            -29 -25 59
        U#1: {dtype: S8, shape: [1, 128], rows: [-22 34 -26]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB0, in S32
    breaks: lb0-given
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -31 55 -15
            44 7 5
        U#1: {dtype: S32, rows: [-49 -51 -58]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S32
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB1, in FP16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -0.5 -0.75 2
            3 -1.75 -3.5
        U#1: {dtype: FP16, rows: [2.5 -2 -0.75]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given:
    tiles:
      T#1: {dtype: U32, rows: [4 22 16], pad: 0xffffffff}
      U#1: {dtype: U32, rows: [6 21 47], pad: 0xffffffff}
  cases:
  - name: U32 padded with Zero
    run: |
      BSTART.SFU TCOLEXPANDMIN, U32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [4 21 16], pad: 0}
  - name: U32 padded with Max
    run: |
      BSTART.SFU TCOLEXPANDMIN, U32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [4 21 16], pad: 0xffffffff}
  - name: U32 padded with Min
    run: |
      BSTART.SFU TCOLEXPANDMIN, U32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [4 21 16], pad: 0}
  - name: U32 padded with Null
    run: |
      BSTART.SFU TCOLEXPANDMIN, U32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [4 21 16]}
  - name: E5M2 padded with Max
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-1.75 0.75 -1.5], pad: 0}
        U#1: {dtype: E5M2, rows: [0.5 0.75 -1.25], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDMIN, E5M2
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [-1.75 0.75 -1.5], pad: 57344}
  - name: U16 padded with Min
    given:
      tiles:
        T#1: {dtype: U16, rows: [48 17 26], pad: 0}
        U#1: {dtype: U16, rows: [16 12 55], pad: 65535}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [16 12 26], pad: 0}
  - name: FP32 padded with Max
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-1.75 -1.25 2.5], pad: 0}
        U#1: {dtype: FP32, rows: [-2.5 -1.25 2], pad: 0x7f7fffff}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-2.5 -1.25 2], pad: 0x7f7fffff}
  - name: TF32 padded with Min
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-1.25 -1.75 0.75], pad: 0}
        U#1: {dtype: TF32, rows: [-3 -1.25 -2], pad: 0x7f7fe000}
    run: |
      BSTART.SFU TCOLEXPANDMIN, TF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [-3 -1.75 -2], pad: 0xff7fe000}
  - name: FP64 padded with Max
    given:
      tiles:
        T#1: {dtype: FP64, rows: [3.5 1.5 -0.5], pad: 0x7fefffffffffffff}
        U#1: {dtype: FP64, rows: [-2 -2.5 -1.5], pad: 0x7fefffffffffffff}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [-2 -2.5 -1.5], pad: 0x7fefffffffffffff}
  - name: U64 padded with Min
    given:
      tiles:
        T#1: {dtype: U64, rows: [53 6 36], pad: 0}
        U#1: {dtype: U64, rows: [33 39 17], pad: 0xffffffffffffffff}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [33 6 17], pad: 0}
  - name: FP16 padded with Max
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-1.25 2 1.75], pad: 0}
        U#1: {dtype: FP16, rows: [-0.5 -1.75 2], pad: 65504}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-1.25 -1.75 1.75], pad: 65504}
  - name: BF16 padded with Min
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-0.5 -1.75 -3], pad: 3.39e38}
        U#1: {dtype: BF16, rows: [-3 -1.25 -2], pad: 3.39e38}
    run: |
      BSTART.SFU TCOLEXPANDMIN, BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [-3 -1.75 -3], pad: 0xff7f}
  - name: S32 padded with Max
    given:
      tiles:
        T#1: {dtype: S32, rows: [18 41 -44], pad: 0x7fffffff}
        U#1: {dtype: S32, rows: [-29 46 31], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-29 41 -44], pad: 0x7fffffff}
  - name: HF32 padded with Min
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0.5 -2 -2.5], pad: 0x7f7ff000}
        U#1: {dtype: HF32, rows: [-0.5 -3 -1.75], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDMIN, HF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [-0.5 -3 -2.5], pad: 0xff7ff000}
  - name: E4M3 padded with Max
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-1.75 -2 -3.5], pad: 448}
        U#1: {dtype: E4M3, rows: [-2.5 -1.75 -0.5], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDMIN, E4M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [-2.5 -2 -3.5], pad: 448}
  - name: S64 padded with Min
    given:
      tiles:
        T#1: {dtype: S64, rows: [11 -40 -26], pad: 0}
        U#1: {dtype: S64, rows: [47 25 39], pad: 0x7fffffffffffffff}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [11 -40 -26], pad: 0x8000000000000000}
  - name: U8 padded with Max
    given:
      tiles:
        T#1: {dtype: U8, rows: [44 57 3], pad: 0}
        U#1: {dtype: U8, rows: [13 39 29], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [13 39 3], pad: 255}
  - name: S8 padded with Min
    given:
      tiles:
        T#1: {dtype: S8, rows: [-22 2 -31], pad: 127}
        U#1: {dtype: S8, rows: [-50 46 23], pad: 127}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-50 2 -31], pad: -128}
  - name: S16 padded with Max
    given:
      tiles:
        T#1: {dtype: S16, rows: [25 12 -43], pad: 0}
        U#1: {dtype: S16, rows: [52 47 15], pad: 32767}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [25 12 -43], pad: 32767}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -28 -46 44
            -38 14 -11
        U#1: {dtype: S16, rows: [47 3 4]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            35 40 -11
            -12 -17 34
        U#1: {dtype: S16, rows: [4 -25 -49]}
        M#1: {dtype: U8, shape: [16, 8], rows: [1]}
        M#2: {dtype: U8, shape: [16, 8], rows: [1]}
        M#3: {dtype: U8, shape: [16, 8], rows: [1]}
        M#4: {dtype: U8, shape: [16, 8], rows: [1]}
        M#5: {dtype: U8, shape: [16, 8], rows: [1]}
        M#6: {dtype: U8, shape: [16, 8], rows: [1]}
        M#7: {dtype: U8, shape: [16, 8], rows: [1]}
        M#8: {dtype: U8, shape: [16, 8], rows: [1]}
        M#9: {dtype: U8, shape: [16, 8], rows: [1]}
        M#10: {dtype: U8, shape: [16, 8], rows: [1]}
        M#11: {dtype: U8, shape: [16, 8], rows: [1]}
        M#12: {dtype: U8, shape: [16, 8], rows: [1]}
        M#13: {dtype: U8, shape: [16, 8], rows: [1]}
        M#14: {dtype: U8, shape: [16, 8], rows: [1]}
        M#15: {dtype: U8, shape: [16, 8], rows: [1]}
        M#16: {dtype: U8, shape: [16, 8], rows: [1]}
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          35 40 -11
          -12 -17 34
      U#1: {dtype: S16, rows: [4 -25 -49]}
  cases:
  - name: just enough storage
    given: {tile_capacity: 1536}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            4 -25 -49
            -12 -25 -49
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [-35 -38]}
        U#1: {dtype: S16, pe_mask: 1000, rows: [-25 2]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        M#1: {dtype: S16, pe_mask: 1000, rows: [-35 -38]}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-35 -38]}
        U#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-25 2]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-35 -38]}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-35 -38]}
        M#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-25 2]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-35 -38]}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-35 -38]}
        N#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-25 2]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-35 -38]}
  - name: 8192 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-25 2]}
        N#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-35 -38]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-35 -38]}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-35 -38]}
        U#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-25 2]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-35 -38]}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-35 -38]}
        M#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-25 2]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-35 -38]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U64
    given:
      tiles:
        T#1: {dtype: U64, pe_mask: 0001, rows: [21]}
        U#1: {dtype: U64, pe_mask: 0001, rows: [39]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U64
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, pe_mask: 0001, rows: [21]}
  - name: one row, in FP64
    given:
      tiles:
        T#1: {dtype: FP64, pe_mask: 0010, rows: [-0.75 1.5 3.5 1.75 -0.5 3]}
        U#1: {dtype: FP64, pe_mask: 0010, rows: [-3 -1.75 2.5 -0.75 -2 -3.5]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP64
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, pe_mask: 0010, rows: [-3 -1.75 2.5 -0.75 -2 -3.5], pad: 0xffefffffffffffff}
  - name: past 16 columns, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [2, 32]
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          rows: |
            -55 45 21 18 -25 -49 -56
            -44 -16 48 47 54 32 40
        U#1: {dtype: S64, shape: [1, 32], pe_mask: 0100, rows: [-29 15 20 41 10 -27 -51 -29 15 20 41 10 -27 -51 -29 15 20 41 10]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S64
      B.DATR Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [2, 32]
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          pad: 0
          rows: |
            -55 15 20 18 -25 -49 -56
            -44 -16 20 41 10 -27 -51
  - name: past 32 columns, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            -16 34 -10 -23 -15 36 -51
            -54 18 27 -59 -39 -31 -9
        U#1: {dtype: S64, shape: [1, 64], pe_mask: 1100, valid: [1, 33], repeat: true, rows: [-22 -55 56 -34 45 46 -16]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S64
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          pad: 0x7fffffffffffffff
          rows: |
            -22 -55 -10 -34 -15 36 -51
            -54 -55 27 -59 -39 -31 -16
  - name: past 128 columns, in FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [1.75 -1.25 -3 0.75 -0.5 2.5 2]}
        U#1: {dtype: FP64, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [-2 1.5 -2.5 -0.5 -1.75 1.25 3]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP64
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [-2 -1.25 -3 -0.5 -1.75 1.25 2], pad: 0x7fefffffffffffff}
  - name: past 16 rows, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [32, 2]
          pe_mask: 1000
          valid: [19, 2]
          repeat: true
          rows: |
            5 35
            8 55
            51 47
            37 49
            39 13
        U#1: {dtype: U64, pe_mask: 1000, rows: [59 41]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U64
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [32, 2]
          pe_mask: 1000
          valid: [19, 2]
          repeat: true
          pad: 0
          rows: |
            5 35
            8 41
            51 41
            37 41
            39 13
  - name: past 128 rows, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [256, 1]
          valid: [131, 1]
          repeat: true
          rows: |
            2.5
            1.25
            -0.75
            -0.5
            3.5
        U#1: {dtype: FP64, rows: [0.75]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [256, 1]
          valid: [131, 1]
          repeat: true
          pad: 0
          rows: |
            0.75
            0.75
            -0.75
            -0.5
            0.75
  - name: no padding, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            -3 43 20 31
            -16 -30 -24 -5
            -42 -17 15 -18
            -32 13 33 54
        U#1: {dtype: S64, rows: [-28 -11 -7 10]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S64
      B.DATR Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          rows: |
            -28 -11 -7 10
            -28 -30 -24 -5
            -42 -17 -7 -18
            -32 -11 -7 10
  - name: one element, in U32
    given:
      tiles:
        T#1: {dtype: U32, pe_mask: 1110, rows: [4]}
        U#1: {dtype: U32, pe_mask: 1110, rows: [32]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U32
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, pe_mask: 1110, rows: [4], pad: 0}
  - name: past 8 columns, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [4, 16]
          pe_mask: 0001
          rows: |
            -9 -23 -22 12 -4 -36 25 -9 -23
            46 5 35 -10 33 42 41 46 5
            28 20 -44 38 -19 52 11 28 20
        U#1: {dtype: S32, pe_mask: 0001, rows: [9 -43 3 15 -18 -49 45 9 -43]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S32
      B.DATR Max
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [4, 16]
          pe_mask: 0001
          pad: 0x7fffffff
          rows: |
            -9 -43 -22 12 -18 -49 25 -9 -43
            9 -43 3 -10 -18 -49 41 9 -43
            9 -43 -44 15 -19 -49 11 9 -43
  - name: past 16 columns, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [2, 32]
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          rows: |
            1.25 -0.75 1.5 2.5 3 1.25 3.5
            -1.5 0.5 -0.75 3 2 -1.75 -3.5
        U#1: {dtype: TF32, pe_mask: 0010, rows: [0.75 -3.5 1.5 1.75 -1.25 -3 -0.5 0.75 -3.5 1.5 1.75 -1.25 -3 -0.5 0.75 -3.5 1.5 1.75 -1.25]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, TF32
      B.DATR Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          shape: [2, 32]
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          pad: 0xff7fe000
          rows: |
            0.75 -3.5 1.5 1.75 -1.25 -3 -0.5
            -1.5 -3.5 -0.75 1.75 -1.25 -3 -3.5
  - name: past 32 columns, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [2, 64]
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            -3 1.25 -3 -3.5 -0.5 0.75 -1.5
            1.5 -0.5 -1.75 0.75 1.75 2.5 2
        U#1: {dtype: FP32, shape: [1, 64], pe_mask: 1000, valid: [1, 33], repeat: true, rows: [0.75 0.5 -2 -1.5 2.5 -1.75 3.5]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP32
      B.DATR Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [2, 64]
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            -3 0.5 -3 -3.5 -0.5 -1.75 -1.5
            0.75 -0.5 -2 -1.5 1.75 -1.75 2
  - name: past 128 columns, in HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [1.25 0.5 -2 -3.5 -1.75 -0.75 -2.5]}
        U#1: {dtype: HF32, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [1.75 -2 0.5 3.5 -1.5 0.75 2.5]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, HF32
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [1.25 -2 -2 -3.5 -1.75 -0.75 -2.5], pad: 0}
  - name: past 16 rows, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            40 21
            51 11
            10 6
            28 45
            38 53
        U#1: {dtype: U32, pe_mask: 1100, rows: [37 53]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U32
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            37 21
            37 11
            10 6
            28 45
            37 53
  - name: past 128 rows, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          rows: |
            -5
            -25
            31
            16
            59
        U#1: {dtype: S32, pe_mask: 1000, rows: [-26]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [256, 1], pe_mask: 1000, valid: [131, 1], repeat: true, rows: [-26], pad: 0x80000000}
  - name: no padding, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 0001
          rows: |
            3.5 3.5 -0.5 3.5
            -1.5 -3 1.25 -0.5
            2.5 -1.75 0.75 1.75
            1.25 1.5 -2 -3
            -2 -3 -1.25 0.75
            3.5 3.5 -0.5 3.5
            -1.5 -3 1.25 -0.5
            2.5 -1.75 0.75 1.75
        U#1: {dtype: FP32, pe_mask: 0001, rows: [1.25 0.5 -2 1.75]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP32
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          pe_mask: 0001
          rows: |
            1.25 0.5 -2 1.75
            -1.5 -3 -2 -0.5
            1.25 -1.75 -2 1.75
            1.25 0.5 -2 -3
            -2 -3 -2 0.75
            1.25 0.5 -2 1.75
            -1.5 -3 -2 -0.5
            1.25 -1.75 -2 1.75
  - name: one column, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 0010
          rows: |
            -0.5
            1.75
            -2
            3
            -1.25
            -0.5
        U#1: {dtype: FP16, pe_mask: 0010, rows: [2.5]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP16
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          pe_mask: 0010
          pad: -65504
          rows: |
            -0.5
            1.75
            -2
            2.5
            -1.25
            -0.5
  - name: past 8 columns, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            21 38 13 -7 -43 -44 39 21 38
            5 19 45 -51 -57 -29 49 5 19
            46 58 18 22 33 4 2 46 58
        U#1: {dtype: S16, pe_mask: 1110, rows: [-47 2 38 58 -40 30 -14 -47 2]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      B.DATR Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 1110
          pad: 0
          rows: |
            -47 2 13 -7 -43 -44 -14 -47 2
            -47 2 38 -51 -57 -29 -14 -47 2
            -47 2 18 22 -40 4 -14 -47 2
  - name: past 32 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            27 30 56 41 6 9 28
            57 44 14 7 32 4 21
        U#1: {dtype: U16, pe_mask: 0100, valid: [1, 33], repeat: true, rows: [29 12 15 16 38 43 56]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U16
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            27 12 15 16 6 9 28
            29 12 14 7 32 4 21
  - name: past 64 columns, in BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [1, 128], valid: [1, 67], repeat: true, rows: [1.75 -2 -3 2.5 -3.5 -0.5 -0.75]}
        U#1: {dtype: BF16, shape: [1, 128], valid: [1, 67], repeat: true, rows: [-2.5 -0.5 1.5 -1.75 1.25 0.75 -2]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, BF16
      B.DATR Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [1, 128], valid: [1, 67], repeat: true, rows: [-2.5 -2 -3 -1.75 -3.5 -0.5 -2], pad: 3.39e38}
  - name: past 128 columns, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          rows: |
            3.5 -0.75 1.75 1.5 0.75 -1.25 -3
            3 0.5 1.25 -2 2 1.5 -0.5
        U#1: {dtype: BF16, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [3 1.25 1.5 0.5 1.75 -2.5 -3.5]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, BF16
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          rows: |
            3 -0.75 1.5 0.5 0.75 -2.5 -3.5
            3 0.5 1.25 -2 1.75 -2.5 -3.5
  - name: past 128 rows, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          rows: |
            3 -0.5
            -1.25 3
            -0.75 -2.5
            1.75 -2
            -2.5 -1.5
        U#1: {dtype: FP16, pe_mask: 1110, rows: [0.75 -1.75]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP16
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          pad: 65504
          rows: |
            0.75 -1.75
            -1.25 -1.75
            -0.75 -2.5
            0.75 -2
            -2.5 -1.75
  - name: an odd shape in wide rows, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [4, 32]
          pe_mask: 0100
          rows: |
            19 -27 -54 -31 36
            28 -30 52 22 -56
            57 29 7 33 3
        U#1: {dtype: S16, shape: [2, 32], pe_mask: 0100, rows: [17 55 43 52 -8]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      B.DATR Null
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [4, 32]
          pe_mask: 0100
          rows: |
            17 -27 -54 -31 -8
            17 -30 43 22 -56
            17 29 7 33 -8
  - name: no padding, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          pe_mask: 1100
          valid: [16, 4]
          repeat: true
          rows: |
            57 4 59 44
            14 8 13 15
            50 6 51 20
            41 52 45 12
            39 2 11 25
        U#1: {dtype: U16, pe_mask: 1100, rows: [12 26 2 47]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          pe_mask: 1100
          valid: [16, 4]
          repeat: true
          rows: |
            12 4 2 44
            12 8 2 15
            12 6 2 20
            12 26 2 12
            12 2 2 25
  - name: one row, in E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, pe_mask: 0001, rows: [1.75 -3.5 -2.5 -1.5 -3 2]}
        U#1: {dtype: E4M3, pe_mask: 0001, rows: [-3.5 -1.75 -0.5 3 1.5 -2.5]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, E4M3
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, pe_mask: 0001, rows: [-3.5 -3.5 -2.5 -1.5 -3 -2.5], pad: 448}
  - name: one column, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          pe_mask: 1000
          rows: |
            29
            39
            3
            -25
            -33
            29
        U#1: {dtype: S8, pe_mask: 1000, rows: [37]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S8
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          pe_mask: 1000
          pad: 0
          rows: |
            29
            37
            3
            -25
            -33
            29
  - name: past 32 columns, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          valid: [2, 33]
          repeat: true
          rows: |
            1.25 0.5 0.5 2 0.75 -3 -2.5
            1.75 -1.25 1.5 0.75 3 -1.5 -3.5
        U#1: {dtype: E5M2, valid: [1, 33], repeat: true, rows: [-0.75 1.75 -1.5 -3 2 1.25 2.5]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, E5M2
      B.DATR Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            -0.75 0.5 -1.5 -3 0.75 -3 -2.5
            -0.75 -1.25 -1.5 -3 2 -1.5 -3.5
  - name: past 64 columns, in U8
    given:
      tiles:
        T#1: {dtype: U8, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [32 43 44 20 16 54 40]}
        U#1: {dtype: U8, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [20 38 6 29 7 8 10]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U8
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [20 38 6 20 7 8 10], pad: 0}
  - name: past 128 columns, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [2, 256]
          valid: [2, 131]
          repeat: true
          rows: |
            29 53 46 40 48 52 41
            56 6 35 43 17 5 58
        U#1: {dtype: U8, shape: [1, 256], valid: [1, 131], repeat: true, rows: [29 46 7 41 13 24 33]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U8
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [2, 256]
          valid: [2, 131]
          repeat: true
          rows: |
            29 46 7 40 13 24 33
            29 6 7 41 13 5 33
  - name: past 128 rows, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            -4 33
            43 18
            -6 -23
            -47 -50
            -30 29
        U#1: {dtype: S8, pe_mask: 0100, rows: [-51 -21]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S8
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            -51 -21
            -51 -21
            -51 -23
            -51 -50
            -51 -21
  - name: an odd shape in wide rows, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [4, 32]
          pe_mask: 1100
          rows: |
            3.5 2.5 1.75 -2.5 -2
            -0.5 -0.75 1.75 1.25 3
            3 2 -0.75 -0.5 -3.5
        U#1: {dtype: E4M3, shape: [4, 32], pe_mask: 1100, rows: [2.5 0.75 1.25 -3.5 -1.75]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, E4M3
      B.DATR Min
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          shape: [4, 32]
          pe_mask: 1100
          pad: -448
          rows: |
            2.5 0.75 1.25 -3.5 -2
            -0.5 -0.75 1.25 -3.5 -1.75
            2.5 0.75 -0.75 -3.5 -3.5
  - name: no padding, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          pe_mask: 1000
          valid: [32, 4]
          repeat: true
          rows: |
            -3.5 1.5 -1.75 -0.75
            3.5 2.5 -1.25 -0.5
            -3 -3 -1.5 -1.5
            -1.25 -2 1.75 -2.5
            -2 -2.5 1.25 3
        U#1: {dtype: E5M2, pe_mask: 1000, rows: [-1.75 -0.75 -1.25 -0.5]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, E5M2
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          pe_mask: 1000
          valid: [32, 4]
          repeat: true
          rows: |
            -3.5 -0.75 -1.75 -0.75
            -1.75 -0.75 -1.25 -0.5
            -3 -3 -1.5 -1.5
            -1.75 -2 -1.25 -2.5
            -2 -2.5 -1.25 -0.5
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
            44 28 19 4 13 22 51
            27 20 35 31 25 49 29
        U#1: {dtype: U8, shape: [1, 2048], valid: [1, 1031], repeat: true, rows: [15 53 30 40 23 46 12]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U8
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            15 28 19 4 13 22 12
            15 20 30 31 23 46 12
  - name: a long column, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            7
            55
            19
            46
            41
        U#1: {dtype: U16, rows: [43]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            7
            43
            19
            43
            41
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -1.5 1.75 0.75 -2 -3.5 -1.75 -3
            0.75 -1.5 1.25 0.5 -1.5 1.75 1.25
            3 0.5 -2.5 1.25 -3.5 3 3.5
            2.5 2 -1.5 -0.75 2.5 -0.5 0.75
            2.5 -1.75 0.5 3.5 2 -1.25 -3
        U#1: {dtype: FP16, valid: [1, 43], repeat: true, rows: [-1.5 3 0.75 2 -1.25 0.5 3.5]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP16
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -1.5 1.75 0.75 -2 -3.5 -1.75 -3
            -1.5 -1.5 0.75 0.5 -1.5 0.5 1.25
            -1.5 0.5 -2.5 1.25 -3.5 0.5 3.5
            -1.5 2 -1.5 -0.75 -1.25 -0.5 0.75
            -1.5 -1.75 0.5 2 -1.25 -1.25 -3
  - name: a whole block, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -3.5 -3 -0.5 -2.5 -3 2 -3.5
            1.75 2 0.5 -3 1.5 -0.75 -1.75
            -1.25 2 -3 -1.5 1.25 1.5 2.5
            0.75 -1.75 1.25 -0.75 2.5 1.75 -3.5
            2.5 -3.5 -0.5 0.5 1.5 2 -0.75
        U#1: {dtype: FP32, shape: [1, 128], valid: [1, 128], repeat: true, rows: [-2 0.75 -0.5 3.5 -1.5 1.25 -2.5]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP32
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -3.5 -3 -0.5 -2.5 -3 1.25 -3.5
            -2 0.75 -0.5 -3 -1.5 -0.75 -2.5
            -2 0.75 -3 -1.5 -1.5 1.25 -2.5
            -2 -1.75 -0.5 -0.75 -1.5 1.25 -3.5
            -2 -3.5 -0.5 0.5 -1.5 1.25 -2.5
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
            -57 -7 -6 51 -43 -26 -34
            8 -21 -15 9 16 52 24
            50 -59 -40 10 -42 -54 56
            11 -36 -31 -3 -49 53 25
            -22 -5 27 37 -20 -23 55
        U#1: {dtype: S32, shape: [1, 128], pe_mask: 0001, valid: [1, 125], repeat: true, rows: [51 18 -39 -35 46 -23 26]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0001
          valid: [127, 125]
          repeat: true
          rows: |
            -57 -7 -39 -35 -43 -26 -34
            8 -21 -39 -35 16 -23 24
            50 -59 -40 -35 -42 -54 26
            11 -36 -39 -35 -49 -23 25
            -22 -5 -39 -35 -20 -23 26
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            56 -28 29
            42 37 -23
        U#1: {dtype: S16, rows: [54 -43 20]}
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [30 21 -46, -19 -7 -11]}, U#1: {dtype: S16, rows: [50 -49 -36]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-30 -43 -40, -38 23 -37]}, U#1: {dtype: S16, rows: [-3 52 -53]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [40 45 -42, -50 -2 -32]}, U#1: {dtype: S16, rows: [5 20 -48]}}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            54 -43 20
            42 -43 -23
      pes:
        1: {tiles: {M#1: {dtype: S16, rows: [30 -49 -46, -19 -49 -36]}}}
        2: {tiles: {M#1: {dtype: S16, rows: [-30 -43 -53, -38 23 -53]}}}
        3: {tiles: {M#1: {dtype: S16, rows: [5 20 -48, -50 -2 -48]}}}
  - name: one PE among four
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -31 -21 -34
            -3 59 36
        U#1: {dtype: S16, rows: [38 -58 -15]}
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-4 18 -46, 25 -44 56]}, U#1: {dtype: S16, rows: [26 -32 49]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [5 47 24, -43 -26 -30]}, U#1: {dtype: S16, rows: [-42 -35 13]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [5 15 10, 42 -13 24]}, U#1: {dtype: S16, rows: [13 41 -38]}}}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0010
          rows: |
            -42 -35 13
            -43 -35 -30
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -3 59 -22
            48 -52 -43
        T#2: {dtype: S16, rows: [17 18 -15]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#3:
          dtype: S16
          rows: |
            -3 18 -22
            17 -52 -43
  - name: its own result
    breaks: source-allocated
    given:
      tiles:
        U#1: {dtype: S16, rows: [17 18 -15]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    breaks: lb0-given
    given:
      tiles:
        T#1: {dtype: S16, rows: [58]}
        U#1: {dtype: S16, rows: [-26]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [-2 -49 29 20]}
        U#1: {dtype: S16, rows: [-6 -5 -59 44]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-6 -49 -59 20]}
  - name: no dimensions
    breaks: lb0-given
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            12 -43 30
            -26 20 10
        U#1: {dtype: S16, rows: [51 47 33]}
    run: BSTART.SFU TCOLEXPANDMIN, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, rows: [58]}
      U#1: {dtype: S16, rows: [-26]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero for one element
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero for one element
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero for one element
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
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
            -54 -43 49
            52 -28 15
        U#1: {dtype: S16, layout: ColumnMajor, rows: [-50 -8 15]}
  - name: another BSTART
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -54 -43 49
            52 -28 15
        U#1: {dtype: S16, rows: [-50 -8 15]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U16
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
            1 1 1
            1 1 1
        U#1: {dtype: U8, rows: [44 5 24]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source of the other kind
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            39 49 13
            9 37 43
        U#1: {dtype: PRED, shape: [32, 4], rows: [0 1 0]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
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
            -54 -43 49
            52 -28 15
        U#1: {dtype: S16, rows: [-50 -8 15]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          -20 -25 -35
          -28 -25 -35
  cases:
  - name: the second source with more physical rows
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -2 45 -4
            -28 37 19
        U#1: {dtype: S16, shape: [32, 4], rows: [-20 -25 -35]}
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            -2 45 -4
            -28 37 19
        U#1: {dtype: S16, rows: [-20 -25 -35], pad: 1}
