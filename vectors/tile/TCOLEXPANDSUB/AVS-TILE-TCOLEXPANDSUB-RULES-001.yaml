id: AVS-TILE-TCOLEXPANDSUB-RULES-001
summary: "TCOLEXPANDSUB: crowded core, flags, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TCOLEXPANDSUB
origin: avs fill, with the model's results
run: |
  BSTART.SFU TCOLEXPANDSUB, S16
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
          -12 -2 25
          26 37 29
      U#1: {dtype: S16, rows: [-7 -21 47]}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -5 19 -22
            33 58 -18
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7d7c6e219d08832c, GLOBAL_PTR: 0x3f16daf0aeba979e}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -5 19 -22
            33 58 -18
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xe7336848d62699a6, ETEMP_ACR0: 0xa1d7614b2a34473e, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -5 19 -22
            33 58 -18
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
            -5 19 -22
            33 58 -18
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      U#1: {dtype: FP16, rows: [1.5]}
  run: |
    BSTART.SFU TCOLEXPANDSUB, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: nan 1.5, in E5M2
    given:
      flags: underflow
      tiles:
        T#1: {dtype: E5M2, rows: [0x7f], pad: snan}
        U#1: {dtype: E5M2, rows: [1.5], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [nan]}
  - name: snan 1.5, in FP64
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP64, rows: [snan], pad: snan}
        U#1: {dtype: FP64, rows: [1.5], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow
      tiles:
        M#1: {dtype: FP64, rows: [nan]}
  - name: 1.5 nan, in FP32
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP32, rows: [1.5], pad: snan}
        U#1: {dtype: FP32, rows: [0x7fc00001], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [nan]}
  - name: 1.5 snan, in TF32
    given:
      flags: inexact
      tiles:
        T#1: {dtype: TF32, rows: [1.5], pad: snan}
        U#1: {dtype: TF32, rows: [snan], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDSUB, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        M#1: {dtype: TF32, rows: [nan]}
  - name: 0 0, in FP16
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP16, rows: [0], pad: snan}
        U#1: {dtype: FP16, rows: [0], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [0]}
  - name: 1.5 max, in E5M2
    given:
      flags: overflow
      tiles:
        T#1: {dtype: E5M2, rows: [1.5], pad: snan}
        U#1: {dtype: E5M2, rows: [57344], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        M#1: {dtype: E5M2, rows: [-57344]}
  - name: inf inf, in FP16
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP16, rows: [inf], pad: snan}
        U#1: {dtype: FP16, rows: [inf], pad: snan}
    expect:
      flags: invalid underflow
      tiles:
        M#1: {dtype: FP16, rows: [nan]}
  - name: an even subnormal exactly, in E5M2
    given:
      flags: overflow
      tiles:
        T#1: {dtype: E5M2, rows: [2e-5], pad: snan}
        U#1: {dtype: E5M2, rows: [-2e-5], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [3e-5]}
  - name: even GRS 001, in FP32
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP32, rows: [0x4063f3ed], pad: snan}
        U#1: {dtype: FP32, rows: [0x3eb6af07], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        M#1: {dtype: FP32, rows: [0x404d1e0c]}
  - name: the greatest and under half, in TF32
    given:
      flags: overflow
      tiles:
        T#1: {dtype: TF32, rows: [0x7f612000], pad: snan}
        U#1: {dtype: TF32, rows: [0xfdf62000], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDSUB, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        M#1: {dtype: TF32, rows: [0x7f7fe000]}
  - name: the greatest and half, in FP16
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP16, rows: [112], pad: snan}
        U#1: {dtype: FP16, rows: [-65408], pad: snan}
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        M#1: {dtype: FP16, rows: [inf]}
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
        T#1: {dtype: FP16, shape: [1, 128], rows: [1*71 snan]}
        U#1: {dtype: FP16, shape: [1, 128], valid: [1, 72], repeat: true, rows: [1]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP16
      C.B.DIMI 72, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP16, shape: [1, 128], rows: [0*71 nan]}
  - name: nan 1.5, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x7fc00001]}
        U#1: {dtype: FP32, rows: [1.5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP32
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
      BSTART.SFU TCOLEXPANDSUB, FP32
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
      BSTART.SFU TCOLEXPANDSUB, FP32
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
      BSTART.SFU TCOLEXPANDSUB, FP32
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
        T#1: {dtype: FP32, shape: [1, 128], rows: [1*71 snan]}
        U#1: {dtype: FP32, shape: [1, 128], valid: [1, 72], repeat: true, rows: [1]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP32
      C.B.DIMI 72, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP32, shape: [1, 128], rows: [0*71 nan]}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in U32
    given:
      tiles:
        U#1: {dtype: U32, rows: [21 44 41]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source unallocated, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0.75 0.5 2
            3 -1.5 1.75
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP16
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
  - name: the first source partly undefined, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            6 51 44
            12 24 _
        U#1: {dtype: U8, rows: [3 35 18]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source partly undefined, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            2 1.5 -3
            1.75 0.75 -0.5
        U#1: {dtype: BF16, rows: [1.25 -1.75 _]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source has a layout that the operation can read
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in U32
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            15 58 14
            57 9 49
        U#1: {dtype: U32, rows: [38 29 24]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source by columns, in HF32
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.75 0.5 2.5
            -2 1.5 -3.5
        U#1: {dtype: HF32, layout: ColumnMajor, rows: [-0.75 1.5 2]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source in part of a fractal, in S8
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: S8
          layout: NZ
          rows: |
            -12 6 -49
            -25 -18 -51
        U#1: {dtype: S8, rows: [-37 36 -35]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source in part of a fractal, in FP32
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            3.5 -2.5 1.25
            2 -1.5 0.5
        U#1: {dtype: FP32, layout: NZ, rows: [3 2.5 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP32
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
          34 21 44
          28 50 11
      U#1: {dtype: U32, rows: [42 27 54]}
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in U32
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            8.3e-44 1.3e-44 6.6e-44
            1.4e-44 6.4e-44 4.6e-44
    run: |
      BSTART.SFU TCOLEXPANDSUB, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source of another type, in U16
    breaks: source-type
    given:
      tiles:
        U#1: {dtype: FP16, rows: [9.5e-7 1.8e-6 3.04e-6]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with another valid row, in S16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -52 22 -25
            27 -51 2
            27 -51 2
        U#1: {dtype: S16, rows: [-45 29 -20]}
  - name: the second source with another valid row, in HF32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -0.75 2.5 1.75
            3.5 -1.5 -2
        U#1:
          dtype: HF32
          rows: |
            0.75 2 0.5
            0.75 2 0.5
    run: |
      BSTART.SFU TCOLEXPANDSUB, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with another valid column, in U64
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            19 7 2 2
            17 47 56 56
        U#1: {dtype: U64, rows: [23 10 21]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with another valid column, in BF16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            2.5 -1.75 -0.75
            1.25 3 2
        U#1: {dtype: BF16, rows: [-2 0.75 1.75 1.75]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with a valid column fewer, in U8
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [32, 4]
          pad: 1
          rows: |
            30 15
            32 20
        U#1: {dtype: U8, rows: [22 5 8]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with a valid column fewer, in TF32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1.25 -1.75 -2
            1.5 0.75 -0.5
        U#1: {dtype: TF32, shape: [8, 4], rows: [1.75 0.5], pad: 0x00000001}
    run: |
      BSTART.SFU TCOLEXPANDSUB, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical columns, in S64
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 8]
          rows: |
            43 -56 24
            11 20 38
        U#1: {dtype: S64, rows: [-4 -23 -16]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with more physical columns, in FP64
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -0.75 -3.5 0.5
            3 -2 -1.25
        U#1: {dtype: FP64, shape: [4, 8], rows: [0.5 1.75 1.25]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical rows, in FP16
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 4]
          rows: |
            -1.5 -2.5 0.5
            0.75 -2 -3
        U#1: {dtype: FP16, rows: [0.75 1.5 -2]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of zero, in E4M3
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -2 1.25 -3.5
            -1.5 0.75 0.5
        U#1: {dtype: E4M3, rows: [-1.25 2 -3]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E4M3
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of one more, in E5M2
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            2.5 -3 0.5
            1.5 -1.25 -0.75
        U#1: {dtype: E5M2, rows: [1.5 1.25 -1.75]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of half as much, in S8
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            42 -44 -58
            30 26 -50
        U#1: {dtype: S8, rows: [25 -57 28]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero, in U32
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            59 9 47
            10 46 33
    run: |
      BSTART.SFU TCOLEXPANDSUB, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of one more, in U16
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: U16, rows: [16 30 51]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of twice as much, in S16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -52 22 -25
            27 -51 2
        U#1: {dtype: S16, rows: [-45 29 -20]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of half as much, in HF32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -0.75 2.5 1.75
            3.5 -1.5 -2
        U#1: {dtype: HF32, rows: [0.75 2 0.5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of twice as much, in U8
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            30 15 9
            32 20 14
        U#1: {dtype: U8, rows: [22 5 8]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U8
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
            -0.75 2.5 1.75
            3.5 -1.5 0xbf400800
        U#1: {dtype: HF32, rows: [0.75 2 0.5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, HF32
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
            1.25 -1.75 -2
            1.5 0.75 -0.5
        U#1: {dtype: TF32, rows: [1.75 0.5 0x3fe01000]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first destination of twice the size, in E4M3
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [2, 128]
          rows: |
            -1.25 2 -1.75
            -3.5 -0.5 2.5
        U#1: {dtype: E4M3, shape: [1, 128], rows: [2 1.75 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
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
            2.5 -1.75 1.25
            0.5 0.75 3.5
        U#1: {dtype: HF32, rows: [-2 -1.25 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, HF32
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
            -2 3.5 2.5
            1.25 0.5 1.5
        U#1: {dtype: FP16, rows: [0.75 -1.5 -0.5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP32, rows: [-1.75 -0.75 -1.5], pad: 0x7f7fffff}
      U#1: {dtype: FP32, rows: [1.25 -3.5 -3], pad: 0}
  cases:
  - name: FP32 padded with Zero
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-3 2.75 1.5], pad: 0}
  - name: FP32 padded with Max
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-3 2.75 1.5], pad: 0x7f7fffff}
  - name: FP32 padded with Min
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-3 2.75 1.5], pad: 0xff7fffff}
  - name: FP32 padded with Null
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-3 2.75 1.5]}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S16 padded with Min
    given:
      tiles:
        T#1: {dtype: S16, rows: [9 -20 -10], pad: 0}
        U#1: {dtype: S16, rows: [-4 15 -38], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [13 -35 28], pad: -32768}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: TF32 padded with Max
    given:
      tiles:
        T#1: {dtype: TF32, rows: [1.25 -0.75 -3.5], pad: 0x7f7fe000}
        U#1: {dtype: TF32, rows: [-3 -1.5 -3.5], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDSUB, TF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [4.25 0.75 0], pad: 0x7f7fe000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U64 padded with Min
    given:
      tiles:
        T#1: {dtype: U64, rows: [16 51 41], pad: 0}
        U#1: {dtype: U64, rows: [41 42 10], pad: 0xffffffffffffffff}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [0xffffffffffffffe7 9 31], pad: 0}
  - name: U32 padded with Max
    given:
      tiles:
        T#1: {dtype: U32, rows: [59 27 28], pad: 0xffffffff}
        U#1: {dtype: U32, rows: [51 2 23], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [8 25 5], pad: 0xffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP64 padded with Min
    given:
      tiles:
        T#1: {dtype: FP64, rows: [1.5 -1.75 2.5], pad: 0}
        U#1: {dtype: FP64, rows: [1.75 -0.5 2.5], pad: 0x7fefffffffffffff}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [-0.25 -1.25 0], pad: 0xffefffffffffffff}
  - name: BF16 padded with Max
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0.5 -3.5 -3], pad: 0}
        U#1: {dtype: BF16, rows: [0.75 -3 -3.5], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDSUB, BF16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [-0.25 -0.5 0.5], pad: 3.39e38}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U8 padded with Min
    given:
      tiles:
        T#1: {dtype: U8, rows: [13 22 21], pad: 255}
        U#1: {dtype: U8, rows: [49 15 32], pad: 255}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [220 7 245], pad: 0}
  - name: S64 padded with Max
    given:
      tiles:
        T#1: {dtype: S64, rows: [56 51 -31], pad: 0x7fffffffffffffff}
        U#1: {dtype: S64, rows: [26 -41 -3], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [30 92 -28], pad: 0x7fffffffffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: HF32 padded with Min
    given:
      tiles:
        T#1: {dtype: HF32, rows: [2 3.5 -0.5], pad: 0}
        U#1: {dtype: HF32, rows: [0.75 3 2.5], pad: 0x7f7ff000}
    run: |
      BSTART.SFU TCOLEXPANDSUB, HF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [1.25 0.5 -3], pad: 0xff7ff000}
  - name: FP16 padded with Max
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0.5 1.25 -3.5], pad: 0}
        U#1: {dtype: FP16, rows: [1.5 -1.25 2.5], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-1 2.5 -6], pad: 65504}
  - name: E5M2 padded with Min
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.75 3 2], pad: 0}
        U#1: {dtype: E5M2, rows: [-1.75 0.5 2.5], pad: 57344}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E5M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [3.5 2.5 -0.5], pad: -57344}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S32 padded with Max
    given:
      tiles:
        T#1: {dtype: S32, rows: [4 -15 -8], pad: 0x7fffffff}
        U#1: {dtype: S32, rows: [-20 35 -38], pad: 0x7fffffff}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [24 -50 30], pad: 0x7fffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: E4M3 padded with Min
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-1.5 3 -2], pad: 448}
        U#1: {dtype: E4M3, rows: [-3.5 3 -0.75], pad: 448}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E4M3
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [2 0 -1.25], pad: -448}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U16 padded with Max
    given:
      tiles:
        T#1: {dtype: U16, rows: [35 52 47], pad: 0}
        U#1: {dtype: U16, rows: [38 36 41], pad: 65535}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [65533 16 6], pad: 65535}
  - name: S8 padded with Min
    given:
      tiles:
        T#1: {dtype: S8, rows: [46 19 39], pad: 0}
        U#1: {dtype: S8, rows: [52 -9 55], pad: 127}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-6 28 -16], pad: -128}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            38 15 19
            -32 2 -51
        U#1: {dtype: S16, rows: [36 -49 31]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
            -26 -50 31
            -16 33 -25
        U#1: {dtype: S16, rows: [-43 -2 3]}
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
          -26 -50 31
          -16 33 -25
      U#1: {dtype: S16, rows: [-43 -2 3]}
  cases:
  - name: just enough storage
    given: {tile_capacity: 1536}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            17 -48 28
            27 35 -28
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [-36 58]}
        U#1: {dtype: S16, pe_mask: 1000, rows: [-8 -22]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        M#1: {dtype: S16, pe_mask: 1000, rows: [-28 80]}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-36 58]}
        U#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-8 -22]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-28 80]}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-36 58]}
        M#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-8 -22]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-28 80]}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-36 58]}
        N#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-8 -22]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-28 80]}
  - name: 8192 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-8 -22]}
        N#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-36 58]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-28 80]}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-36 58]}
        U#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-8 -22]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-28 80]}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-36 58]}
        M#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-8 -22]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-28 80]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S64
    given:
      tiles:
        T#1: {dtype: S64, rows: [55]}
        U#1: {dtype: S64, rows: [-16]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [71], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one row, in FP64
    given:
      tiles:
        T#1: {dtype: FP64, pe_mask: 1100, rows: [0.75 0.5 -1.75 2.5 -3.5 1.5]}
        U#1: {dtype: FP64, pe_mask: 1100, rows: [3 -2.5 1.5 -3.5 -0.5 -2]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP64
      B.DATR Null
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, pe_mask: 1100, rows: [-2.25 3 -3.25 6 -3 3.5]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 columns, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [2, 32]
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          rows: |
            8 51 13 35 10 29 38
            36 12 30 46 42 21 20
        U#1: {dtype: U64, shape: [1, 32], pe_mask: 0100, rows: [13 55 45 9 34 18 10 13 55 45 9 34 18 10 13 55 45 9 34]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U64
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [2, 32]
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          pad: 0xffffffffffffffff
          rows: |
            0xfffffffffffffffb 0xfffffffffffffffc 0xffffffffffffffe0 26 0xffffffffffffffe8 11 28
            23 0xffffffffffffffd5 0xfffffffffffffff1 37 8 3 10
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 32 columns, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            -3 -1.25 -1.25 3.5 2 2.5 -0.75
            1.75 -2.5 -3.5 1.5 0.75 -0.5 1.75
        U#1: {dtype: FP64, shape: [1, 64], pe_mask: 0001, valid: [1, 33], repeat: true, rows: [-3.5 2 -1.75 0.5 3 1.5 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP64
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          pad: 0xffefffffffffffff
          rows: |
            0.5 -3.25 0.5 3 -1 1 -1.5
            5.25 -4.5 -1.75 1 -2.25 -2 1
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 columns, in S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [2 -28 24 38 -58 56 12]}
        U#1: {dtype: S64, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [15 28 30 -24 -21 -53 19]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S64
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [-13 -56 -6 62 -37 109 -7], pad: 0x7fffffffffffffff}
  - name: past 16 rows, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [32, 2]
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          rows: |
            33 28
            22 39
            57 51
            18 38
            16 19
        U#1: {dtype: U64, pe_mask: 0010, rows: [49 54]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U64
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [32, 2]
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          rows: |
            0xfffffffffffffff0 0xffffffffffffffe6
            0xffffffffffffffe5 0xfffffffffffffff1
            8 0xfffffffffffffffd
            0xffffffffffffffe1 0xfffffffffffffff0
            0xffffffffffffffdf 0xffffffffffffffdd
  - name: past 128 rows, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          rows: |
            57
            -29
            4
            -58
            -52
        U#1: {dtype: S64, pe_mask: 1000, rows: [-59]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S64
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          pad: 0x8000000000000000
          rows: |
            116
            30
            63
            1
            7
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: no padding, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          pe_mask: 0010
          rows: |
            1.25 -1.5 -1.75 -3.5
            -1.5 0.5 -2 0.75
            -2 -0.5 -2.5 3.5
            -0.75 1.25 2.5 -3
        U#1: {dtype: FP64, pe_mask: 0010, rows: [0.75 -3.5 2 -2.5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP64
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          pe_mask: 0010
          rows: |
            0.5 2 -3.75 -1
            -2.25 4 -4 3.25
            -2.75 3 -4.5 6
            -1.5 4.75 0.5 -0.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S8
    given:
      tiles:
        T#1: {dtype: S8, pe_mask: 1100, rows: [3]}
        U#1: {dtype: S8, pe_mask: 1100, rows: [-47]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S8
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, pe_mask: 1100, rows: [50], pad: 127}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 8 columns, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          pe_mask: 0100
          rows: |
            -1.5 2.5 3.5 2 -1.25 -0.5 -2 -1.5 2.5
            1.75 3.5 -0.5 0.75 1.75 -1.5 -1.5 1.75 3.5
            -1.25 1.75 2 -3 -0.75 -0.75 -3 -1.25 1.75
        U#1: {dtype: E4M3, pe_mask: 0100, rows: [2 -0.75 -1.25 3 -2.5 -0.5 -1.5 2 -0.75]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E4M3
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
          dtype: E4M3
          pe_mask: 0100
          pad: -448
          rows: |
            -3.5 3.25 5 -1 1.25 0 -0.5 -3.5 3.25
            -0.25 4 0.75 -2.25 4 -1 0 -0.25 4
            -3.25 2.5 3.25 -6 1.75 -0.25 -1.5 -3.25 2.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 columns, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          pe_mask: 1110
          valid: [2, 19]
          repeat: true
          rows: |
            39 9 32 47 46 45 27
            20 11 51 28 29 58 41
        U#1: {dtype: U8, pe_mask: 1110, rows: [7 29 13 44 52 3 54 7 29 13 44 52 3 54 7 29 13 44 52]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U8
      B.DATR Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          pe_mask: 1110
          valid: [2, 19]
          repeat: true
          rows: |
            32 236 19 3 250 42 229
            13 238 38 240 233 55 243
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 32 columns, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          valid: [2, 33]
          repeat: true
          rows: |
            0.75 -3 2.5 0.5 1.5 -1.75 -3.5
            -1.5 1.75 -2 -1.25 2 2.5 0.75
        U#1: {dtype: E5M2, valid: [1, 33], repeat: true, rows: [-1.75 -1.25 -2.5 3 0.75 -0.5 -1.5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E5M2
      B.DATR Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: E5M2
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            2.5 -1.75 5 -2.5 0.75 -1.25 -2
            0.25 3 0.5 -4 1.25 3 2
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 columns, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            36 18 50 16 48 21 59
            58 14 39 34 7 45 8
        U#1: {dtype: U8, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [7 20 33 38 43 52 53]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U8
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          pad: 0
          rows: |
            29 254 17 234 5 225 6
            51 250 6 252 220 249 211
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 16 rows, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          pe_mask: 1000
          valid: [19, 2]
          repeat: true
          rows: |
            3 0.75
            3.5 -2.5
            -1.5 2
            0.5 -1.5
            -1.25 -0.75
        U#1: {dtype: E5M2, pe_mask: 1000, rows: [3 1.25]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E5M2
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: E5M2
          pe_mask: 1000
          valid: [19, 2]
          repeat: true
          pad: -57344
          rows: |
            0 -0.5
            0.5 -4
            -4 0.75
            -2.5 -3
            -4 -2
  - name: past 128 rows, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          rows: |
            2.5 1.5
            -3.5 -1.75
            3 2
            2.5 1.75
            -3.5 2
        U#1: {dtype: E4M3, pe_mask: 1110, rows: [1.5 0.5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E4M3
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          pad: 448
          rows: |
            1 1
            -5 -2.25
            1.5 1.5
            1 1.25
            -5 1.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          pe_mask: 0100
          valid: [32, 4]
          repeat: true
          rows: |
            -50 -8 25 -7
            47 56 -10 14
            21 31 11 46
            53 -15 -29 40
            22 -35 -44 -55
        U#1: {dtype: S8, pe_mask: 0100, rows: [-43 17 -58 -59]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S8
      B.DATR Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          pe_mask: 0100
          valid: [32, 4]
          repeat: true
          rows: |
            -7 -25 83 52
            90 39 48 73
            64 14 69 105
            96 -32 29 99
            65 -52 14 4
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one column, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          pe_mask: 1100
          rows: |
            3
            1.75
            2
            -0.75
            -1.25
            3
        U#1: {dtype: TF32, pe_mask: 1100, rows: [-1.25]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, TF32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          pe_mask: 1100
          pad: 0xff7fe000
          rows: |
            4.25
            3
            3.25
            0.5
            0
            4.25
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 8 columns, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [4, 16]
          pe_mask: 1000
          rows: |
            -14 -22 -26 45 -59 31 -37 -14 -22
            40 -29 -21 3 -55 -36 38 40 -29
            -18 4 -24 33 -43 51 -6 -18 4
        U#1: {dtype: S32, pe_mask: 1000, rows: [9 -32 54 -38 -24 -49 -51 9 -32]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S32
      B.DATR Max
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [4, 16]
          pe_mask: 1000
          pad: 0x7fffffff
          rows: |
            -23 10 -80 83 -35 80 14 -23 10
            31 3 -75 41 -31 13 89 31 3
            -27 36 -78 71 -19 100 45 -27 36
  - name: past 32 columns, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          rows: |
            37 11 55 30 8 17 13
            53 41 42 27 49 3 38
        U#1: {dtype: U32, shape: [1, 64], pe_mask: 0010, valid: [1, 33], repeat: true, rows: [14 29 39 12 20 8 27]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U32
      B.DATR Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          rows: |
            23 0xffffffee 16 18 0xfffffff4 9 0xfffffff2
            39 12 3 15 29 0xfffffffb 11
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 64 columns, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [3.5 0.75 3 -2 -1.75 -0.5 2.5]}
        U#1: {dtype: FP32, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [-0.5 1.25 -2 -1.5 -1.75 2.5 3.5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP32
      B.DATR Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [4 -0.5 5 -0.5 0 -3 -1], pad: 0}
  - name: past 128 columns, in HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [1, 256], valid: [1, 131], repeat: true, rows: [0.75 3.5 1.25 2 2.5 -3 1.75]}
        U#1: {dtype: HF32, shape: [1, 256], valid: [1, 131], repeat: true, rows: [-2.5 -1.75 3.5 3 -0.75 1.25 0.5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, HF32
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [1, 256], valid: [1, 131], repeat: true, rows: [3.25 5.25 -2.25 -1 3.25 -4.25 1.25], pad: 0xff7ff000}
  - name: past 128 rows, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            -3
            1.5
            -1.25
            2
            -0.75
        U#1: {dtype: HF32, pe_mask: 0010, rows: [-3]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, HF32
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            0
            4.5
            1.75
            5
            2.25
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: an odd shape in wide rows, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 0100
          rows: |
            35 15 49 59 29
            33 23 2 22 54
            50 34 28 57 18
        U#1: {dtype: U32, shape: [1, 32], pe_mask: 0100, rows: [6 52 20 28 51]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U32
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 0100
          pad: 0xffffffff
          rows: |
            29 0xffffffdb 29 31 0xffffffea
            27 0xffffffe3 0xffffffee 0xfffffffa 3
            44 0xffffffee 8 29 0xffffffdf
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: no padding, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          pe_mask: 1000
          rows: |
            3.5 1.5 -0.5 3.5
            3 -1.5 -2.5 -0.5
            3.5 2 1.75 0.5
            -3 0.75 0.75 -1.5
            -2.5 -1.25 -2.5 0.75
            3.5 1.5 -0.5 3.5
            3 -1.5 -2.5 -0.5
            3.5 2 1.75 0.5
        U#1: {dtype: TF32, pe_mask: 1000, rows: [-1.5 1.75 -3.5 2]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, TF32
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          pe_mask: 1000
          rows: |
            5 -0.25 3 1.5
            4.5 -3.25 1 -2.5
            5 0.25 5.25 -1.5
            -1.5 -1 4.25 -3.5
            -1 -3 1 -1.25
            5 -0.25 3 1.5
            4.5 -3.25 1 -2.5
            5 0.25 5.25 -1.5
  - name: one row, in BF16
    given:
      tiles:
        T#1: {dtype: BF16, pe_mask: 0001, rows: [-2.5 -2 -3 1.25 -3.5 0.5]}
        U#1: {dtype: BF16, pe_mask: 0001, rows: [0.5 -1.5 3 1.25 3.5 -1.75]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, BF16
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, pe_mask: 0001, rows: [-3 -0.5 -6 0 -7 2.25], pad: 0}
  - name: one column, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0.5
            0.75
            -2
            1.5
            1.75
            0.5
        U#1: {dtype: FP16, rows: [-3.5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP16
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            4
            4.25
            1.5
            5
            5.25
            4
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 32 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            20 14 33 25 58 21 48
            59 10 54 32 3 7 36
        U#1: {dtype: U16, pe_mask: 1100, valid: [1, 33], repeat: true, rows: [32 45 40 14 52 16 41]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U16
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          pad: 65535
          rows: |
            65524 65505 65529 11 6 5 7
            27 65501 14 18 65487 65527 65531
  - name: past 64 columns, in S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [-9 49 -35 -22 50 -5 26]}
        U#1: {dtype: S16, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [-12 -37 -11 24 33 -15 -22]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [3 86 -24 -46 17 10 48], pad: -32768}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 columns, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            -2 1.5 -3 -0.5 -1.75 -3.5 2.5
            0.75 3.5 -1.25 1.75 -1.5 -2.5 0.5
        U#1: {dtype: FP16, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [-1.75 -2.5 -2 0.75 1.5 -1.25 -0.5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP16
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          pad: 0
          rows: |
            -0.25 4 -1 -1.25 -3.25 -2.25 3
            2.5 6 0.75 1 -3 -1.25 1
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 rows, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            23 38
            2 45
            39 8
            9 12
            22 17
        U#1: {dtype: U16, pe_mask: 0100, rows: [19 45]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          pad: 0
          rows: |
            4 65529
            65519 0
            20 65499
            65526 65503
            3 65508
  - name: an odd shape in wide rows, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [4, 32]
          rows: |
            44 -55 53 -31 -47
            48 46 9 -50 11
            43 8 37 -36 -41
        U#1: {dtype: S16, shape: [2, 32], rows: [3 -4 -36 -27 2]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
            41 -51 89 -4 -49
            45 50 45 -23 9
            40 12 73 -9 -43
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
            -2 1.5 -3.5 0.5
            3.5 -1.5 -3 2
            2 0.75 -3.5 1.75
            1.25 0.75 1.25 -0.75
            2.5 2.5 -1.5 0.5
        U#1: {dtype: BF16, pe_mask: 1110, rows: [-1.75 3 0.75 -3.5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, BF16
      B.DATR Min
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
            -0.25 -1.5 -4.25 4
            5.25 -4.5 -3.75 5.5
            3.75 -2.25 -4.25 5.25
            3 -2.25 0.5 2.75
            4.25 -0.5 -2.25 4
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
            49 32 9 33 34 40 16
            15 28 42 45 58 3 25
        U#1: {dtype: U8, shape: [1, 2048], valid: [1, 1031], repeat: true, rows: [29 7 40 16 49 38 41]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U8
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
            20 25 225 17 241 2 231
            242 21 2 29 9 221 240
  - name: a long column, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            6
            49
            56
            41
            18
        U#1: {dtype: U16, rows: [22]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U16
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
            65520
            27
            34
            19
            65532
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
            1.75 2 -3.5 1.5 -1.5 1.25 0.5
            3 -0.75 2.5 -1.75 0.5 1.25 0.75
            -0.75 3 -0.5 3.5 -1.5 -2.5 0.75
            -2 3 -0.5 2.5 -3.5 -1.75 -3.5
            1.75 -1.25 -3 -2 -2 -1.25 1.5
        U#1: {dtype: FP16, valid: [1, 43], repeat: true, rows: [3.5 -2 1.75 0.5 -2.5 -1.25 -1.5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP16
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
            -1.75 4 -5.25 1 1 2.5 2
            -0.5 1.25 0.75 -2.25 3 2.5 2.25
            -4.25 5 -2.25 3 1 -1.25 2.25
            -5.5 5 -2.25 2 -1 -0.5 -2
            -1.75 0.75 -4.75 -2.5 0.5 0 3
  - name: a whole block, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -0.5 -3 0.75 0.75 2.5 2 1.75
            1.5 0.5 -2.5 -1.75 1.5 1.5 3
            -1.75 1.25 1.25 2 -3 1.75 -0.5
            -0.75 0.5 -1.25 3.5 2 3.5 -1.5
            2 -3.5 -1.25 0.75 2.5 -2.5 3
        U#1: {dtype: FP32, shape: [1, 128], valid: [1, 128], repeat: true, rows: [1.75 -1.5 2 -3.5 0.5 1.25 -3]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP32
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
            -2.25 -1.5 -1.25 4.25 2 0.75 4.75
            -0.25 2 -4.5 1.75 1 0.25 6
            -3.5 2.75 -0.75 5.5 -3.5 0.5 2.5
            -2.5 2 -3.25 7 1.5 2.25 1.5
            0.25 -2 -3.25 4.25 2 -3.75 6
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
            33 3 -50 31 7 -45 -55
            26 -40 27 12 49 -38 36
            20 32 -52 -59 -28 54 -17
            42 46 -2 -39 25 37 -4
            -13 -11 21 10 -23 -53 -14
        U#1: {dtype: S32, shape: [1, 128], pe_mask: 0100, valid: [1, 125], repeat: true, rows: [-56 42 29 33 22 44 20]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S32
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
            89 -39 -79 -2 -15 -89 -75
            82 -82 -2 -21 27 -82 16
            76 -10 -81 -92 -50 10 -37
            98 4 -31 -72 3 -7 -24
            43 -53 -8 -23 -45 -97 -34
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            29 26 2
            -54 40 39
        U#1: {dtype: S16, rows: [-19 -56 10]}
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-7 44 4, -55 30 -23]}, U#1: {dtype: S16, rows: [56 -22 17]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-49 -24 -45, -9 13 -6]}, U#1: {dtype: S16, rows: [-36 15 18]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-37 9 51, -48 2 -6]}, U#1: {dtype: S16, rows: [-49 14 -44]}}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            48 82 -8
            -35 96 29
      pes:
        1: {tiles: {M#1: {dtype: S16, rows: [-63 66 -13, -111 52 -40]}}}
        2: {tiles: {M#1: {dtype: S16, rows: [-13 -39 -63, 27 -2 -24]}}}
        3: {tiles: {M#1: {dtype: S16, rows: [12 -5 95, 1 -12 38]}}}
  - name: one PE among four
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            9 -23 22
            16 49 24
        U#1: {dtype: S16, rows: [-40 32 49]}
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-12 -33 41, 21 40 -11]}, U#1: {dtype: S16, rows: [-19 -39 46]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-38 24 12, -18 44 -20]}, U#1: {dtype: S16, rows: [-39 17 14]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [5 35 -41, -16 -4 47]}, U#1: {dtype: S16, rows: [-31 -39 29]}}}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            7 6 -5
            40 79 -57
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            15 21 -36
            38 33 9
        T#2: {dtype: S16, rows: [28 14 -25]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
            -13 7 -11
            10 19 34
  - name: its own result
    breaks: source-allocated
    given:
      tiles:
        U#1: {dtype: S16, rows: [28 14 -25]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
        T#1: {dtype: S16, rows: [4]}
        U#1: {dtype: S16, rows: [37]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [-23 7 12 -6]}
        U#1: {dtype: S16, rows: [-36 10 2 7]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [13 -3 10 -13]}
  - name: no dimensions
    breaks: lb0-given
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            3 29 31
            14 38 50
        U#1: {dtype: S16, rows: [-5 -57 -45]}
    run: BSTART.SFU TCOLEXPANDSUB, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, rows: [4]}
      U#1: {dtype: S16, rows: [37]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero for one element
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero for one element
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero for one element
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
            40 14 28
            -15 -4 -33
        U#1: {dtype: S16, layout: ColumnMajor, rows: [-23 -9 -14]}
  - name: another BSTART
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            40 14 28
            -15 -4 -33
        U#1: {dtype: S16, rows: [-23 -9 -14]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U16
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
            0 0 0
            1 1 0
        U#1: {dtype: U8, rows: [48 56 45]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U8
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
            32 38 42
            57 39 2
        U#1: {dtype: PRED, shape: [32, 4], rows: [0 0 1]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U8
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
            40 14 28
            -15 -4 -33
        U#1: {dtype: S16, rows: [-23 -9 -14]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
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
          -13 -37 -24
          15 15 -18
  cases:
  - name: the second source with more physical rows
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            21 -25 -29
            49 27 -23
        U#1: {dtype: S16, shape: [32, 4], rows: [34 12 -5]}
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            21 -25 -29
            49 27 -23
        U#1: {dtype: S16, rows: [34 12 -5], pad: 1}
