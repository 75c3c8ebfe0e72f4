id: AVS-TILE-TROWEXPANDSUB-RULES-001
summary: "TROWEXPANDSUB: crowded core, flags, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TROWEXPANDSUB
origin: avs fill, with the model's results
run: |
  BSTART.SFU TROWEXPANDSUB, S16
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
          39 24 -53
          -25 35 -52
      U#1:
        dtype: S16
        rows: |
          -36
          -17
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            75 60 -17
            -8 52 -35
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3d5773b3d72ad08e, GLOBAL_PTR: 0x17ded460b2777c3f}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            75 60 -17
            -8 52 -35
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x4f17f195b3e26841, ETEMP_ACR0: 0xea4624d6c5402ac5, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            75 60 -17
            -8 52 -35
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
            75 60 -17
            -8 52 -35
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      U#1: {dtype: FP16, rows: [1.5]}
  run: |
    BSTART.SFU TROWEXPANDSUB, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: nan 1.5, in FP16
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP16, rows: [0x7e01], pad: snan}
        U#1: {dtype: FP16, rows: [1.5], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [nan]}
  - name: snan 1.5, in BF16
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: BF16, rows: [snan], pad: snan}
        U#1: {dtype: BF16, rows: [1.5], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDSUB, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        M#1: {dtype: BF16, rows: [nan]}
  - name: 1.5 nan, in E5M2
    given:
      flags: overflow
      tiles:
        T#1: {dtype: E5M2, rows: [1.5], pad: snan}
        U#1: {dtype: E5M2, rows: [0x7f], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDSUB, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [nan]}
  - name: 1.5 snan, in TF32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: TF32, rows: [1.5], pad: snan}
        U#1: {dtype: TF32, rows: [snan], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDSUB, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        M#1: {dtype: TF32, rows: [nan]}
  - name: 0 0, in HF32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: HF32, rows: [0], pad: snan}
        U#1: {dtype: HF32, rows: [0], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDSUB, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [0]}
  - name: 1.5 max, in FP16
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP16, rows: [1.5], pad: snan}
        U#1: {dtype: FP16, rows: [65504], pad: snan}
    expect:
      flags: overflow inexact
      tiles:
        M#1: {dtype: FP16, rows: [-65504]}
  - name: inf inf, in HF32
    given:
      flags: underflow
      tiles:
        T#1: {dtype: HF32, rows: [inf], pad: snan}
        U#1: {dtype: HF32, rows: [inf], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDSUB, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid underflow
      tiles:
        M#1: {dtype: HF32, rows: [nan]}
  - name: an even subnormal exactly, in FP16
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP16, rows: [8.7e-6], pad: snan}
        U#1: {dtype: FP16, rows: [0x8100], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [0x0192]}
  - name: even GRS 001, in E5M2
    given:
      flags: overflow
      tiles:
        T#1: {dtype: E5M2, rows: [1.75], pad: snan}
        U#1: {dtype: E5M2, rows: [0.21875], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDSUB, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        M#1: {dtype: E5M2, rows: [1.5]}
  - name: the greatest and under half, in TF32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: TF32, rows: [0x7f612000], pad: snan}
        U#1: {dtype: TF32, rows: [0xfdf62000], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDSUB, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: divide-by-zero inexact
      tiles:
        M#1: {dtype: TF32, rows: [0x7f7fe000]}
  - name: the greatest and half, in HF32
    given:
      flags: underflow
      tiles:
        T#1: {dtype: HF32, rows: [0x7a600000], pad: snan}
        U#1: {dtype: HF32, rows: [0xff7fc000], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDSUB, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1: {dtype: HF32, rows: [inf]}
  - name: nan 1.5, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0x7e01]}
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [nan]}
  - name: snan 1.5, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [snan]}
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP16, rows: [nan]}
  - name: 1.5 max, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [1.5]}
        U#1: {dtype: FP16, rows: [65504]}
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP16, rows: [-65504]}
  - name: the greatest and half, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [112]}
        U#1: {dtype: FP16, rows: [-65408]}
    expect:
      flags: overflow inexact
      tiles:
        M#1: {dtype: FP16, rows: [inf]}
  - name: a signalling NaN in the last of 72, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [128, 1]
          rows: |
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            snan
        U#1: {dtype: FP16, shape: [128, 1], valid: [72, 1], repeat: true, rows: [1]}
    run: |
      BSTART.SFU TROWEXPANDSUB, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 72, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: FP16
          shape: [128, 1]
          rows: |
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            nan
  - name: nan 1.5, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x7fc00001]}
        U#1: {dtype: FP32, rows: [1.5]}
    run: |
      BSTART.SFU TROWEXPANDSUB, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [nan]}
  - name: snan 1.5, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [snan]}
        U#1: {dtype: FP32, rows: [1.5]}
    run: |
      BSTART.SFU TROWEXPANDSUB, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP32, rows: [nan]}
  - name: 1.5 max, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.5]}
        U#1: {dtype: FP32, rows: [0x7f7fffff]}
    run: |
      BSTART.SFU TROWEXPANDSUB, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP32, rows: [0xff7fffff]}
  - name: the greatest and half, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x7ee47cdf]}
        U#1: {dtype: FP32, rows: [0xff0dc190]}
    run: |
      BSTART.SFU TROWEXPANDSUB, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        M#1: {dtype: FP32, rows: [inf]}
  - name: a signalling NaN in the last of 72, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [128, 1]
          rows: |
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            1
            snan
        U#1: {dtype: FP32, shape: [128, 1], valid: [72, 1], repeat: true, rows: [1]}
    run: |
      BSTART.SFU TROWEXPANDSUB, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 72, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: FP32
          shape: [128, 1]
          rows: |
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            0
            nan
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in U32
    given:
      tiles:
        U#1:
          dtype: U32
          rows: |
            30
            57
    run: |
      BSTART.SFU TROWEXPANDSUB, U32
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
            -1.75 -2 0.75
            -3 1.25 1.5
    run: |
      BSTART.SFU TROWEXPANDSUB, HF32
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
  - name: the first source partly undefined, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            56 18 39
            53 -40 _
        U#1:
          dtype: S64
          rows: |
            -33
            -52
    run: |
      BSTART.SFU TROWEXPANDSUB, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source partly undefined, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -1.25 3.5 -2
            1.5 1.75 -0.5
        U#1:
          dtype: FP32
          rows: |
            -3.5
            _
    run: |
      BSTART.SFU TROWEXPANDSUB, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source has a layout that the operation can read
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in S16
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -19 10 59
            -31 -57 -2
        U#1:
          dtype: S16
          rows: |
            21
            27
  - name: the second source by columns, in FP32
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -1.25 3.5 0.5
            1.75 2.5 -1.5
        U#1:
          dtype: FP32
          layout: ColumnMajor
          rows: |
            0.5
            -3.5
    run: |
      BSTART.SFU TROWEXPANDSUB, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source in part of a fractal, in E5M2
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: E5M2
          layout: NZ
          rows: |
            -3.5 1.25 -1.75
            0.75 2 -2.5
        U#1:
          dtype: E5M2
          rows: |
            -3
            0.75
    run: |
      BSTART.SFU TROWEXPANDSUB, E5M2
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
            26 11 2
            47 3 23
        U#1:
          dtype: U16
          layout: NZ
          rows: |
            23
            41
    run: |
      BSTART.SFU TROWEXPANDSUB, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          21 9 5
          32 46 22
      U#1:
        dtype: FP32
        rows: |
          -0.5
          2.5
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in FP32
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -0.5 -1.25 3.5
            1.5 -2 3
    run: |
      BSTART.SFU TROWEXPANDSUB, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source of another type, in U16
    breaks: source-type
    given:
      tiles:
        U#1:
          dtype: FP16
          rows: |
            2.15e-6
            5e-7
    run: |
      BSTART.SFU TROWEXPANDSUB, U16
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
            -2 22 45
            -48 -6 -52
            -48 -6 -52
        U#1:
          dtype: S32
          rows: |
            7
            -22
    run: |
      BSTART.SFU TROWEXPANDSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with another valid row, in FP64
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            2 -2.5 0.5
            0.75 -3 -1.25
        U#1:
          dtype: FP64
          rows: |
            1.25
            0.75
            0.75
    run: |
      BSTART.SFU TROWEXPANDSUB, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with another valid column, in E4M3
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.25 -2 1.75 1.75
            -1.5 0.5 -3.5 -3.5
        U#1:
          dtype: E4M3
          rows: |
            0.75
            -2.5
    run: |
      BSTART.SFU TROWEXPANDSUB, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with another valid column, in U64
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            7 54 57
            47 14 18
        U#1:
          dtype: U64
          rows: |
            2 2
            33 33
    run: |
      BSTART.SFU TROWEXPANDSUB, U64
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
            1.5 1.25
            -0.5 -3.5
        U#1:
          dtype: FP16
          rows: |
            1.5
            -2.5
    run: |
      BSTART.SFU TROWEXPANDSUB, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with a valid column fewer, in BF16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -3.5 0.5 -1.25
            -2.5 3 -1.5
        U#1: {dtype: BF16, valid: [2, 0], pad: 9e-41}
    run: |
      BSTART.SFU TROWEXPANDSUB, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical columns, in S8
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [32, 8]
          rows: |
            -9 19 56
            -52 4 -37
        U#1:
          dtype: S8
          rows: |
            39
            -30
    run: |
      BSTART.SFU TROWEXPANDSUB, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with more physical columns, in U8
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            26 9 3
            13 54 46
        U#1:
          dtype: U8
          shape: [128, 2]
          rows: |
            32
            17
    run: |
      BSTART.SFU TROWEXPANDSUB, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical rows, in U32
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 4]
          rows: |
            33 35 11
            55 14 25
        U#1:
          dtype: U32
          rows: |
            59
            29
    run: |
      BSTART.SFU TROWEXPANDSUB, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of zero, in TF32
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -0.75 -3 -2
            2.5 -1.5 -1.25
        U#1:
          dtype: TF32
          rows: |
            2.5
            1.25
    run: |
      BSTART.SFU TROWEXPANDSUB, TF32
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
            0.5 1.5 1.75
            2 1.25 -0.75
        U#1:
          dtype: HF32
          rows: |
            -3
            2.5
    run: |
      BSTART.SFU TROWEXPANDSUB, HF32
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
            2.5 1.5 0.75
            1.75 3 -0.5
        U#1:
          dtype: E5M2
          rows: |
            2
            3.5
    run: |
      BSTART.SFU TROWEXPANDSUB, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero, in FP32
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -0.5 -1.25 3.5
            1.5 -2 3
    run: |
      BSTART.SFU TROWEXPANDSUB, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of one more, in U16
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: U16
          rows: |
            36
            8
    run: |
      BSTART.SFU TROWEXPANDSUB, U16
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
            -2 22 45
            -48 -6 -52
        U#1:
          dtype: S32
          rows: |
            7
            -22
    run: |
      BSTART.SFU TROWEXPANDSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of half as much, in FP64
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            2 -2.5 0.5
            0.75 -3 -1.25
        U#1:
          dtype: FP64
          rows: |
            1.25
            0.75
    run: |
      BSTART.SFU TROWEXPANDSUB, FP64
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
            1.5 1.25 3
            -0.5 -3.5 0.75
        U#1:
          dtype: FP16
          rows: |
            1.5
            -2.5
    run: |
      BSTART.SFU TROWEXPANDSUB, FP16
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
            -0.75 -3 -2
            2.5 -1.5 0xbf401000
        U#1:
          dtype: TF32
          rows: |
            2.5
            1.25
    run: |
      BSTART.SFU TROWEXPANDSUB, TF32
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
            0.5 1.5 1.75
            2 1.25 -0.75
        U#1:
          dtype: HF32
          rows: |
            -3
            0xc0400800
    run: |
      BSTART.SFU TROWEXPANDSUB, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first destination of twice the size, in BF16
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [2, 128]
          rows: |
            1.25 -0.75 -0.5
            -1.5 -3 3.5
        U#1:
          dtype: BF16
          rows: |
            2.5
            -1.5
    run: |
      BSTART.SFU TROWEXPANDSUB, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB0, in HF32
    breaks: lb0-given
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0.75 -1.75 -2.5
            -3 0.5 2
        U#1:
          dtype: HF32
          rows: |
            -0.5
            -1.25
    run: |
      BSTART.SFU TROWEXPANDSUB, HF32
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB1, in U16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            38 5 21
            39 10 46
        U#1:
          dtype: U16
          rows: |
            19
            54
    run: |
      BSTART.SFU TROWEXPANDSUB, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given:
    tiles:
      T#1: {dtype: S64, rows: [-48 -49 22], pad: 0x7fffffffffffffff}
      U#1: {dtype: S64, rows: [-32], pad: 0x7fffffffffffffff}
  cases:
  - name: S64 padded with Zero
    run: |
      BSTART.SFU TROWEXPANDSUB, S64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [-16 -17 54], pad: 0}
  - name: S64 padded with Max
    run: |
      BSTART.SFU TROWEXPANDSUB, S64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [-16 -17 54], pad: 0x7fffffffffffffff}
  - name: S64 padded with Min
    run: |
      BSTART.SFU TROWEXPANDSUB, S64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [-16 -17 54], pad: 0x8000000000000000}
  - name: S64 padded with Null
    run: |
      BSTART.SFU TROWEXPANDSUB, S64
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [-16 -17 54]}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP16 padded with Max
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0.5 -1.75 -0.75], pad: 0}
        U#1: {dtype: FP16, rows: [-2.5], pad: 65504}
    run: |
      BSTART.SFU TROWEXPANDSUB, FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [3 0.75 1.75], pad: 65504}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U32 padded with Min
    given:
      tiles:
        T#1: {dtype: U32, rows: [43 21 23], pad: 0xffffffff}
        U#1: {dtype: U32, rows: [47], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDSUB, U32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [0xfffffffc 0xffffffe6 0xffffffe8], pad: 0}
  - name: U64 padded with Max
    given:
      tiles:
        T#1: {dtype: U64, rows: [54 41 46], pad: 0}
        U#1: {dtype: U64, rows: [21], pad: 0xffffffffffffffff}
    run: |
      BSTART.SFU TROWEXPANDSUB, U64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [33 20 25], pad: 0xffffffffffffffff}
  - name: S16 padded with Min
    given:
      tiles:
        T#1: {dtype: S16, rows: [-28 -9 -26], pad: 32767}
        U#1: {dtype: S16, rows: [-2], pad: 32767}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-26 -7 -24], pad: -32768}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP32 padded with Max
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-1.5 -3 3.5], pad: 0}
        U#1: {dtype: FP32, rows: [-2.5], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDSUB, FP32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [1 -0.5 6], pad: 0x7f7fffff}
  - name: FP64 padded with Min
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-1.75 -3 -0.5], pad: 0x7fefffffffffffff}
        U#1: {dtype: FP64, rows: [0.75], pad: 0x7fefffffffffffff}
    run: |
      BSTART.SFU TROWEXPANDSUB, FP64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [-2.5 -3.75 -1.25], pad: 0xffefffffffffffff}
  - name: TF32 padded with Max
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-3.5 -1.75 -1.5], pad: 0}
        U#1: {dtype: TF32, rows: [0.5], pad: 0x7f7fe000}
    run: |
      BSTART.SFU TROWEXPANDSUB, TF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [-4 -2.25 -2], pad: 0x7f7fe000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S32 padded with Min
    given:
      tiles:
        T#1: {dtype: S32, rows: [-43 4 -30], pad: 0x7fffffff}
        U#1: {dtype: S32, rows: [-38], pad: 0x7fffffff}
    run: |
      BSTART.SFU TROWEXPANDSUB, S32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-5 42 8], pad: 0x80000000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: E5M2 padded with Max
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-0.75 0.5 -1.75], pad: 0}
        U#1: {dtype: E5M2, rows: [-2], pad: 57344}
    run: |
      BSTART.SFU TROWEXPANDSUB, E5M2
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [1.25 2.5 0.25], pad: 57344}
  - name: BF16 padded with Min
    given:
      tiles:
        T#1: {dtype: BF16, rows: [3 2.5 -1.75], pad: 3.39e38}
        U#1: {dtype: BF16, rows: [0.75], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDSUB, BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [2.25 1.75 -2.5], pad: 0xff7f}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U16 padded with Max
    given:
      tiles:
        T#1: {dtype: U16, rows: [26 53 46], pad: 0}
        U#1: {dtype: U16, rows: [48], pad: 65535}
    run: |
      BSTART.SFU TROWEXPANDSUB, U16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [65514 5 65534], pad: 65535}
  - name: S8 padded with Min
    given:
      tiles:
        T#1: {dtype: S8, rows: [-34 12 48], pad: 127}
        U#1: {dtype: S8, rows: [-12], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDSUB, S8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-22 24 60], pad: -128}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: HF32 padded with Max
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-2.5 3 1.75], pad: 0x7f7ff000}
        U#1: {dtype: HF32, rows: [2.5], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDSUB, HF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [-5 0.5 -0.75], pad: 0x7f7ff000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U8 padded with Min
    given:
      tiles:
        T#1: {dtype: U8, rows: [4 9 15], pad: 255}
        U#1: {dtype: U8, rows: [25], pad: 255}
    run: |
      BSTART.SFU TROWEXPANDSUB, U8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [235 240 246], pad: 0}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: E4M3 padded with Max
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-2.5 1.5 -3.5], pad: 0}
        U#1: {dtype: E4M3, rows: [-3.5], pad: 448}
    run: |
      BSTART.SFU TROWEXPANDSUB, E4M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [1 5 0], pad: 448}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -4 28 31
            7 -24 23
        U#1:
          dtype: S16
          rows: |
            32
            33
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
            6 41 22
            -42 12 46
        U#1:
          dtype: S16
          rows: |
            -9
            -18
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
          6 41 22
          -42 12 46
      U#1:
        dtype: S16
        rows: |
          -9
          -18
  cases:
  - name: just enough storage
    given: {tile_capacity: 1536}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            15 50 31
            -24 30 64
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [-53 -54]}
        U#1: {dtype: S16, pe_mask: 1000, rows: [39]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        M#1: {dtype: S16, pe_mask: 1000, rows: [-92 -93]}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-53 -54]}
        U#1: {dtype: S16, shape: [256, 1], pe_mask: 1000, rows: [39]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-92 -93]}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-53 -54]}
        M#1: {dtype: S16, shape: [512, 1], pe_mask: 1000, rows: [39]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-92 -93]}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-53 -54]}
        N#1: {dtype: S16, shape: [2048, 1], pe_mask: 1000, rows: [39]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-92 -93]}
  - name: 8192 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [4096, 1], pe_mask: 1000, rows: [39]}
        N#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-53 -54]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-92 -93]}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-53 -54]}
        U#1: {dtype: S16, shape: [8192, 1], pe_mask: 1000, rows: [39]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-92 -93]}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-53 -54]}
        M#1: {dtype: S16, shape: [16384, 1], pe_mask: 1000, rows: [39]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-92 -93]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one element, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1000, rows: [-1.5]}
        U#1: {dtype: FP32, pe_mask: 1000, rows: [1.5]}
    run: |
      BSTART.SFU TROWEXPANDSUB, FP32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, pe_mask: 1000, rows: [-3], pad: 0x7f7fffff}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one row, in S32
    given:
      tiles:
        T#1: {dtype: S32, pe_mask: 1110, rows: [57 25 -18 49 36 -20]}
        U#1: {dtype: S32, pe_mask: 1110, rows: [4]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S32
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, pe_mask: 1110, rows: [53 21 -22 45 32 -24], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 16 columns, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [2, 32]
          valid: [2, 19]
          repeat: true
          rows: |
            -1.5 -3 -0.5 3 0.75 -2 1.5
            1.75 2.5 0.5 -2 1.25 3.5 -1.25
        U#1:
          dtype: TF32
          rows: |
            1.5
            0.5
    run: |
      BSTART.SFU TROWEXPANDSUB, TF32
      B.DATR Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          shape: [2, 32]
          valid: [2, 19]
          repeat: true
          pad: 0xff7fe000
          rows: |
            -3 -4.5 -2 1.5 -0.75 -3.5 0
            1.25 2 0 -2.5 0.75 3 -1.75
  - name: past 32 columns, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            0.5 3 -0.5 -2.5 1.5 2 -3
            0.75 -1.75 -2 -1.75 0.75 -1.5 -1.25
        U#1:
          dtype: HF32
          pe_mask: 0001
          rows: |
            -2.5
            3.5
    run: |
      BSTART.SFU TROWEXPANDSUB, HF32
      B.DATR Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            3 5.5 2 0 4 4.5 -0.5
            -2.75 -5.25 -5.5 -5.25 -2.75 -5 -4.75
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 columns, in U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [11 55 22 35 36 2 53]}
        U#1: {dtype: U32, pe_mask: 0100, rows: [29]}
    run: |
      BSTART.SFU TROWEXPANDSUB, U32
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [0xffffffee 26 0xfffffff9 6 7 0xffffffe5 24], pad: 0}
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
            17 33
            13 29
            21 53
            37 49
            10 11
        U#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            21
            55
            39
            8
            37
            21
            55
            39
            8
            37
            21
            55
            39
            8
            37
            21
            55
            39
            8
    run: |
      BSTART.SFU TROWEXPANDSUB, U32
      B.DATR Max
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
          pad: 0xffffffff
          rows: |
            0xfffffffc 12
            0xffffffd6 0xffffffe6
            0xffffffee 14
            29 41
            0xffffffe5 0xffffffe6
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            1.25
            -1.5
            1.75
            -2
            -3
        U#1:
          dtype: TF32
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            2.5
            0.75
            2
            0.5
            3.5
    run: |
      BSTART.SFU TROWEXPANDSUB, TF32
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            -1.25
            -2.25
            -0.25
            -2.5
            -6.5
  - name: no padding, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 0010
          rows: |
            -1.75 -2.5 2.5 0.5
            -3 3.5 2.5 -0.75
            1.75 1.25 0.5 -3.5
            1.5 -2 -1.25 3
            3 1.5 -0.5 0.75
            -1.75 -2.5 2.5 0.5
            -3 3.5 2.5 -0.75
            1.75 1.25 0.5 -3.5
        U#1:
          dtype: FP32
          pe_mask: 0010
          rows: |
            -1.5
            3
            0.75
            -2.5
            -2
            -1.5
            3
            0.75
    run: |
      BSTART.SFU TROWEXPANDSUB, FP32
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          pe_mask: 0010
          rows: |
            -0.25 -1 4 2
            -6 0.5 -0.5 -3.75
            1 0.5 -0.25 -4.25
            4 0.5 1.25 5.5
            5 3.5 1.5 2.75
            -0.25 -1 4 2
            -6 0.5 -0.5 -3.75
            1 0.5 -0.25 -4.25
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S8
    given:
      tiles:
        T#1: {dtype: S8, pe_mask: 0001, rows: [-28]}
        U#1: {dtype: S8, pe_mask: 0001, rows: [-31]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S8
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, pe_mask: 0001, rows: [3]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 8 columns, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          pe_mask: 0100
          rows: |
            -1.5 2.5 -1.75 2.5 -0.75 1.75 -3 -1.5 2.5
            -2 3 -0.5 0.75 1.25 2.5 -1.25 -2 3
            -0.75 -2 1.5 -2 -1.5 3 -1.75 -0.75 -2
        U#1:
          dtype: E5M2
          pe_mask: 0100
          rows: |
            3
            0.5
            1.5
    run: |
      BSTART.SFU TROWEXPANDSUB, E5M2
      B.DATR Min
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: E5M2
          pe_mask: 0100
          pad: -57344
          rows: |
            -4 -0.5 -5 -0.5 -4 -1.25 -6 -4 -0.5
            -2.5 2.5 -1 0.25 0.75 2 -1.75 -2.5 2.5
            -2 -3.5 0 -3.5 -3 1.5 -3 -2 -3.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 columns, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          pe_mask: 1100
          valid: [2, 19]
          repeat: true
          rows: |
            22 8 45 51 41 40 24
            57 14 33 20 19 26 32
        U#1:
          dtype: U8
          pe_mask: 1100
          rows: |
            38
            44
    run: |
      BSTART.SFU TROWEXPANDSUB, U8
      B.DATR Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          pe_mask: 1100
          valid: [2, 19]
          repeat: true
          pad: 0
          rows: |
            240 226 7 13 3 2 242
            13 226 245 232 231 238 244
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 32 columns, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          rows: |
            1.25 2.5 -1.75 0.75 -1.5 -0.5 2
            0.5 3.5 -2.5 -2 -1.75 3.5 -1.25
        U#1:
          dtype: E4M3
          pe_mask: 1110
          rows: |
            -3.5
            -1.75
    run: |
      BSTART.SFU TROWEXPANDSUB, E4M3
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: E4M3
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          pad: 448
          rows: |
            5 6 1.75 4 2 3 5.5
            2.25 5 -0.75 -0.25 0 5 0.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 columns, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            19 -10 31 22 4 2 11
            -28 48 27 8 39 -7 -6
        U#1:
          dtype: S8
          pe_mask: 1000
          rows: |
            -56
            -12
    run: |
      BSTART.SFU TROWEXPANDSUB, S8
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          pad: -128
          rows: |
            75 46 87 78 60 58 67
            -16 60 39 20 51 5 6
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 16 rows, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          valid: [19, 2]
          repeat: true
          rows: |
            0.75 1.5
            -2.5 0.75
            -2.5 -0.5
            -3 1.25
            0.5 -3
        U#1:
          dtype: E4M3
          rows: |
            -2.5
            1.25
            1.5
            0.5
            -2
            -2.5
            1.25
            1.5
            0.5
            -2
            -2.5
            1.25
            1.5
            0.5
            -2
            -2.5
            1.25
            1.5
            0.5
    run: |
      BSTART.SFU TROWEXPANDSUB, E4M3
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          valid: [19, 2]
          repeat: true
          rows: |
            3.25 4
            -3.75 -0.5
            -4 -2
            -3.5 0.75
            2.5 -1
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 rows, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            16 58
            42 28
            57 47
            2 10
            4 21
        U#1:
          dtype: U8
          shape: [256, 1]
          pe_mask: 0001
          valid: [131, 1]
          repeat: true
          rows: |
            15
            22
            21
            16
            8
    run: |
      BSTART.SFU TROWEXPANDSUB, U8
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          pad: 255
          rows: |
            1 43
            20 6
            36 26
            242 250
            252 13
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: no padding, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          pe_mask: 1000
          valid: [32, 4]
          repeat: true
          rows: |
            1.75 -0.75 -0.75 -1.25
            -3 3.5 0.5 2.5
            2 1.5 1.25 2.5
            -0.5 3 -3.5 -1.5
            0.75 -2.5 -1.25 -2
        U#1:
          dtype: E5M2
          pe_mask: 1000
          valid: [32, 1]
          repeat: true
          rows: |
            0.75
            -2.5
            3
            1.25
            1.75
    run: |
      BSTART.SFU TROWEXPANDSUB, E5M2
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: E5M2
          pe_mask: 1000
          valid: [32, 4]
          repeat: true
          rows: |
            1 -1.5 -1.5 -2
            -0.5 6 3 5
            -1 -1.5 -1.75 -0.5
            -1.75 1.75 -5 -3
            -1 -4 -3 -4
  - name: one column, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          pe_mask: 0010
          rows: |
            -3
            2
            1.75
            -0.75
            -3.5
            -3
        U#1:
          dtype: FP64
          pe_mask: 0010
          rows: |
            -0.5
            -2.5
            -1.75
            -1.5
            -2
            -0.5
    run: |
      BSTART.SFU TROWEXPANDSUB, FP64
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          pe_mask: 0010
          pad: 0x7fefffffffffffff
          rows: |
            -2.5
            4.5
            3.5
            0.75
            -1.5
            -2.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 8 columns, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 16]
          pe_mask: 1100
          rows: |
            -32 28 39 -12 -2 -52 -49 -32 28
            59 -41 25 42 -34 -47 5 59 -41
            54 57 56 -10 44 17 -21 54 57
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -8
            -36
            54
    run: |
      BSTART.SFU TROWEXPANDSUB, S64
      B.DATR Null
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [4, 16]
          pe_mask: 1100
          rows: |
            -24 36 47 -4 6 -44 -41 -24 36
            95 -5 61 78 2 -11 41 95 -5
            0 3 2 -64 -10 -37 -75 0 3
  - name: past 32 columns, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            23 17 22 33 36 16 11
            35 38 45 56 28 34 14
        U#1:
          dtype: U64
          rows: |
            57
            14
    run: |
      BSTART.SFU TROWEXPANDSUB, U64
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            0xffffffffffffffde 0xffffffffffffffd8 0xffffffffffffffdd 0xffffffffffffffe8 0xffffffffffffffeb 0xffffffffffffffd7 0xffffffffffffffd2
            21 24 31 42 14 20 0
  - name: past 64 columns, in S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [-4 -35 -27 9 51 -34 28]}
        U#1: {dtype: S64, pe_mask: 1110, rows: [-37]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S64
      B.DATR Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [33 2 10 46 88 3 65], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 columns, in FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [2 -2.5 -1.75 3 1.25 -0.75 -0.5]}
        U#1: {dtype: FP64, pe_mask: 1110, rows: [-1.75]}
    run: |
      BSTART.SFU TROWEXPANDSUB, FP64
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [3.75 -0.75 0 4.75 3 1 1.25]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 rows, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [256, 1]
          pe_mask: 0100
          valid: [131, 1]
          repeat: true
          rows: |
            6
            51
            36
            47
            24
        U#1:
          dtype: U64
          shape: [256, 1]
          pe_mask: 0100
          valid: [131, 1]
          repeat: true
          rows: |
            40
            30
            14
            9
            57
    run: |
      BSTART.SFU TROWEXPANDSUB, U64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [256, 1]
          pe_mask: 0100
          valid: [131, 1]
          repeat: true
          pad: 0
          rows: |
            0xffffffffffffffde
            21
            22
            38
            0xffffffffffffffdf
  - name: an odd shape in wide rows, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 32]
          pe_mask: 0001
          rows: |
            41 4 37 -30 -53
            -14 51 -24 -45 32
            -6 -59 2 21 -44
        U#1:
          dtype: S64
          pe_mask: 0001
          rows: |
            -31
            -40
            44
    run: |
      BSTART.SFU TROWEXPANDSUB, S64
      B.DATR Min
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [4, 32]
          pe_mask: 0001
          pad: 0x8000000000000000
          rows: |
            72 35 68 1 -22
            26 91 16 -5 72
            -50 -103 -42 -23 -88
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: no padding, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          pe_mask: 0100
          rows: |
            -1.25 -2.5 1.25 -0.75
            -0.75 2.5 3.5 -3
            -3 -2 -0.5 1.5
            2 -1.75 -1.75 -3.5
        U#1:
          dtype: FP64
          pe_mask: 0100
          rows: |
            2
            3
            0.5
            1.5
    run: |
      BSTART.SFU TROWEXPANDSUB, FP64
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          pe_mask: 0100
          rows: |
            -3.25 -4.5 -0.75 -2.75
            -3.75 -0.5 0.5 -6
            -3.5 -2.5 -1 1
            0.5 -3.25 -3.25 -5
  - name: one row, in FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0.75 1.5 -0.5 1.75 3 1.25]}
        U#1: {dtype: FP16, rows: [1.5]}
    run: |
      BSTART.SFU TROWEXPANDSUB, FP16
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-0.75 0 -2 0.25 1.5 -0.25], pad: 65504}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one column, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          pe_mask: 1000
          rows: |
            52
            29
            22
            3
            26
            52
        U#1:
          dtype: U16
          pe_mask: 1000
          rows: |
            23
            5
            51
            28
            46
            23
    run: |
      BSTART.SFU TROWEXPANDSUB, U16
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          pe_mask: 1000
          pad: 0
          rows: |
            29
            24
            65507
            65511
            65516
            29
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 32 columns, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            -2 0.5 -1.25 1.5 0.5 -3 1.75
            -0.75 3 -0.75 1.25 3.5 2.5 1.75
        U#1:
          dtype: BF16
          pe_mask: 1100
          rows: |
            2.5
            -3.5
    run: |
      BSTART.SFU TROWEXPANDSUB, BF16
      B.DATR Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            -4.5 -2 -3.75 -1 -2 -5.5 -0.75
            2.75 6.5 2.75 4.75 7 6 5.25
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 64 columns, in S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [1, 128], pe_mask: 0010, valid: [1, 67], repeat: true, rows: [3 52 36 -17 -48 45 19]}
        U#1: {dtype: S16, pe_mask: 0010, rows: [-57]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      B.DATR Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [1, 128], pe_mask: 0010, valid: [1, 67], repeat: true, rows: [60 109 93 40 9 102 76], pad: 32767}
  - name: past 128 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            32 52 45 25 59 2 47
            11 38 7 33 35 5 29
        U#1:
          dtype: U16
          pe_mask: 0010
          rows: |
            36
            53
    run: |
      BSTART.SFU TROWEXPANDSUB, U16
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          pad: 65535
          rows: |
            65532 16 9 65525 23 65502 11
            65494 65521 65490 65516 65518 65488 65512
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [256, 2]
          pe_mask: 1100
          valid: [131, 2]
          repeat: true
          rows: |
            2.5 3
            -0.75 1.5
            1.25 3.5
            3.5 1.75
            -1.5 2
        U#1:
          dtype: FP16
          shape: [256, 1]
          pe_mask: 1100
          valid: [131, 1]
          repeat: true
          rows: |
            -0.75
            1.5
            -3
            0.5
            2
    run: |
      BSTART.SFU TROWEXPANDSUB, FP16
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [256, 2]
          pe_mask: 1100
          valid: [131, 2]
          repeat: true
          pad: -65504
          rows: |
            3.25 3.75
            -2.25 0
            4.25 6.5
            3 1.25
            -3.5 0
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: an odd shape in wide rows, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [4, 32]
          rows: |
            -47 7 -25 -56 28
            20 45 4 -29 27
            -32 -19 -10 -41 -51
        U#1:
          dtype: S16
          rows: |
            -29
            43
            13
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      B.DATR Null
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [4, 32]
          rows: |
            -18 36 4 -27 57
            -23 2 -39 -72 -16
            -45 -32 -23 -54 -64
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: no padding, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          pe_mask: 1110
          valid: [16, 4]
          repeat: true
          rows: |
            -1.25 1.5 -2 0.5
            2.5 0.75 0.75 3.5
            3 3.5 -2.5 1.75
            3 -1.25 -3 2
            0.5 2 -3.5 2.5
        U#1:
          dtype: BF16
          pe_mask: 1110
          rows: |
            1.75
            1.25
            -2
            1.5
            0.5
            1.75
            1.25
            -2
            1.5
            0.5
            1.75
            1.25
            -2
            1.5
            0.5
            1.75
    run: |
      BSTART.SFU TROWEXPANDSUB, BF16
      B.DATR Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          pe_mask: 1110
          valid: [16, 4]
          repeat: true
          rows: |
            -3 -0.25 -3.75 -1.25
            1.25 -0.5 -0.5 2.25
            5 5.5 -0.5 3.75
            1.5 -2.75 -4.5 0.5
            0 1.5 -4 2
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
            2 38 9 44 24 32 33
            40 3 37 42 6 8 51
        U#1:
          dtype: U8
          rows: |
            46
            53
    run: |
      BSTART.SFU TROWEXPANDSUB, U8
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
            212 248 219 254 234 242 243
            243 206 240 245 209 211 254
  - name: a long column, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            26
            39
            48
            43
            23
        U#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            5
            59
            13
            19
            30
    run: |
      BSTART.SFU TROWEXPANDSUB, U16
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
            21
            65516
            35
            24
            65529
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -1.25 1.5 0.5 1.75 1.5 -1.75 3
            -3.5 1.75 -1.25 -2.5 0.75 2 -1.5
            0.75 -2 2 3 -1.5 2 -3
            0.5 -2.5 -3.5 3.5 1.25 -0.5 -0.5
            -2.5 0.75 -2.5 0.75 1.25 -3 -3.5
        U#1:
          dtype: FP16
          valid: [37, 1]
          repeat: true
          rows: |
            -0.5
            3.5
            0.75
            2.5
            1.5
    run: |
      BSTART.SFU TROWEXPANDSUB, FP16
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
            -0.75 2 1 2.25 2 -1.25 3.5
            -7 -1.75 -4.75 -6 -2.75 -1.5 -5
            0 -2.75 1.25 2.25 -2.25 1.25 -3.75
            -2 -5 -6 1 -1.25 -3 -3
            -4 -0.75 -4 -0.75 -0.25 -4.5 -5
  - name: a whole block, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -1.25 -2.5 -2.5 -1.75 -0.75 3.5 -2.5
            -3 -0.75 3.5 1.75 -0.5 -1.75 -1.25
            -3 -1.5 0.5 -1.25 0.75 -2.5 -1.25
            -2 0.5 -3.5 1.5 3 0.75 -3
            -1.5 2 2 3.5 -1.75 2 -0.5
        U#1:
          dtype: FP32
          rows: |
            -1.5
            -3.5
            -2
            -1.25
            0.75
            -1.5
            -3.5
            -2
            -1.25
            0.75
            -1.5
            -3.5
            -2
            -1.25
            0.75
            -1.5
    run: |
      BSTART.SFU TROWEXPANDSUB, FP32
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
            0.25 -1 -1 -0.25 0.75 5 -1
            0.5 2.75 7 5.25 3 1.75 2.25
            -1 0.5 2.5 0.75 2.75 -0.5 0.75
            -0.75 1.75 -2.25 2.75 4.25 2 -1.75
            -2.25 1.25 1.25 2.75 -2.5 1.25 -1.25
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0100
          valid: [127, 125]
          repeat: true
          rows: |
            -22 -42 -49 31 3 48 12
            27 39 -19 24 -59 -32 23
            56 -2 -6 43 36 -9 41
            38 35 -57 -11 14 -8 -52
            -16 18 28 34 25 -13 37
        U#1:
          dtype: S32
          shape: [128, 1]
          pe_mask: 0100
          valid: [127, 1]
          repeat: true
          rows: |
            -15
            39
            -58
            13
            -38
    run: |
      BSTART.SFU TROWEXPANDSUB, S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0100
          valid: [127, 125]
          repeat: true
          rows: |
            -7 -27 -34 46 18 63 27
            -12 0 -58 -15 -98 -71 -16
            114 56 52 101 94 49 99
            25 22 -70 -24 1 -21 -65
            22 56 66 72 63 25 75
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            34 -18 -46
            55 15 44
        U#1:
          dtype: S16
          rows: |
            14
            -29
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [18 -4 -17, 8 39 -40]}, U#1: {dtype: S16, rows: [28, 41]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-49 -34 -14, 36 -48 17]}, U#1: {dtype: S16, rows: [29, -50]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-5 16 44, -26 37 -39]}, U#1: {dtype: S16, rows: [-52, -44]}}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            20 -32 -60
            84 44 73
      pes:
        1: {tiles: {M#1: {dtype: S16, rows: [-10 -32 -45, -33 -2 -81]}}}
        2: {tiles: {M#1: {dtype: S16, rows: [-78 -63 -43, 86 2 67]}}}
        3: {tiles: {M#1: {dtype: S16, rows: [47 68 96, 18 81 5]}}}
  - name: one PE among four
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -35 -41 17
            -51 -42 -59
        U#1:
          dtype: S16
          rows: |
            26
            13
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-25 37 18, -20 -33 31]}, U#1: {dtype: S16, rows: [41, 10]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-19 -40 41, 6 34 -42]}, U#1: {dtype: S16, rows: [-53, 11]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [44 53 -57, -31 -2 -40]}, U#1: {dtype: S16, rows: [5, -41]}}}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0001
          rows: |
            39 48 -62
            10 39 1
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            41 10 16
            40 -11 -59
        T#2:
          dtype: S16
          rows: |
            -50
            -8
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
            91 60 66
            48 -3 -51
  - name: its own result
    breaks: source-allocated
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -50
            -8
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
        T#1: {dtype: S16, rows: [14]}
        U#1: {dtype: S16, rows: [-12]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [-53 -11 50 14]}
        U#1: {dtype: S16, rows: [-13]}
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-40 2 63 27]}
  - name: no dimensions
    breaks: lb0-given
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            54 21 43
            -56 -4 51
        U#1:
          dtype: S16
          rows: |
            -46
            47
    run: BSTART.SFU TROWEXPANDSUB, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, rows: [14]}
      U#1: {dtype: S16, rows: [-12]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero for one element
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero for one element
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero for one element
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
            -30 -40 20
            32 45 36
        U#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            16
            -11
  - name: another BSTART
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -30 -40 20
            32 45 36
        U#1:
          dtype: S16
          rows: |
            16
            -11
    run: |
      BSTART.SFU TROWEXPANDSUB, U16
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
            0 1 1
            1 1 0
        U#1:
          dtype: U8
          rows: |
            3
            41
    run: |
      BSTART.SFU TROWEXPANDSUB, U8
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
            12 3 55
            7 53 24
        U#1:
          dtype: PRED
          shape: [128, 1]
          rows: |
            1
            1
    run: |
      BSTART.SFU TROWEXPANDSUB, U8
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
            -30 -40 20
            32 45 36
        U#1:
          dtype: S16
          rows: |
            16
            -11
    run: |
      BSTART.SFU TROWEXPANDSUB, S16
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
          -85 11 -92
          4 51 -11
  cases:
  - name: the second source with more physical rows
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -44 52 -51
            -26 21 -41
        U#1:
          dtype: S16
          shape: [128, 1]
          rows: |
            41
            -30
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            -44 52 -51
            -26 21 -41
        U#1:
          dtype: S16
          pad: 1
          rows: |
            41
            -30
