id: AVS-TILE-TCOLEXPANDADD-RULES-001
summary: "TCOLEXPANDADD: crowded core, flags, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TCOLEXPANDADD
origin: avs fill, with the model's results
run: |
  BSTART.SFU TCOLEXPANDADD, S16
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
          -48 -54 -19
          55 -42 21
      U#1: {dtype: S16, rows: [-34 -31 24]}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -82 -85 5
            21 -73 45
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb1f07e4ff896ac81, GLOBAL_PTR: 0x32f5c92c208260af}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -82 -85 5
            21 -73 45
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3426543a76a8b26b, ETEMP_ACR0: 0x5c109f3113af799a, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -82 -85 5
            21 -73 45
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
            -82 -85 5
            21 -73 45
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      U#1: {dtype: FP16, rows: [1.5]}
  run: |
    BSTART.SFU TCOLEXPANDADD, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: nan 1.5, in E5M2
    given:
      flags: inexact
      tiles:
        T#1: {dtype: E5M2, rows: [0x7f], pad: snan}
        U#1: {dtype: E5M2, rows: [1.5], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDADD, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [nan]}
  - name: snan 1.5, in TF32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: TF32, rows: [snan], pad: snan}
        U#1: {dtype: TF32, rows: [1.5], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDADD, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        M#1: {dtype: TF32, rows: [nan]}
  - name: 1.5 nan, in BF16
    given:
      flags: overflow
      tiles:
        T#1: {dtype: BF16, rows: [1.5], pad: snan}
        U#1: {dtype: BF16, rows: [0x7fc1], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDADD, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [nan]}
  - name: 1.5 snan, in FP16
    given:
      flags: inexact
      tiles:
        T#1: {dtype: FP16, rows: [1.5], pad: snan}
        U#1: {dtype: FP16, rows: [snan], pad: snan}
    expect:
      flags: invalid inexact
      tiles:
        M#1: {dtype: FP16, rows: [nan]}
  - name: 0 0, in HF32
    given:
      flags: inexact
      tiles:
        T#1: {dtype: HF32, rows: [0], pad: snan}
        U#1: {dtype: HF32, rows: [0], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDADD, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [0]}
  - name: 1.5 max, in E5M2
    given:
      flags: underflow
      tiles:
        T#1: {dtype: E5M2, rows: [1.5], pad: snan}
        U#1: {dtype: E5M2, rows: [57344], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDADD, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        M#1: {dtype: E5M2, rows: [57344]}
  - name: inf -inf, in FP32
    given:
      flags: inexact
      tiles:
        T#1: {dtype: FP32, rows: [inf], pad: snan}
        U#1: {dtype: FP32, rows: [-inf], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        M#1: {dtype: FP32, rows: [nan]}
  - name: max max, in HF32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: HF32, rows: [0x7f7ff000], pad: snan}
        U#1: {dtype: HF32, rows: [0x7f7ff000], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDADD, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        M#1: {dtype: HF32, rows: [inf]}
  - name: an even subnormal exactly, in E5M2
    given:
      flags: inexact
      tiles:
        T#1: {dtype: E5M2, rows: [2e-5], pad: snan}
        U#1: {dtype: E5M2, rows: [2e-5], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDADD, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [3e-5]}
  - name: even GRS 001, in BF16
    given:
      flags: overflow
      tiles:
        T#1: {dtype: BF16, rows: [0.754], pad: snan}
        U#1: {dtype: BF16, rows: [0.0125], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDADD, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        M#1: {dtype: BF16, rows: [0x3f44]}
  - name: the greatest and under half, in FP16
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP16, rows: [65376], pad: snan}
        U#1: {dtype: FP16, rows: [134], pad: snan}
    expect:
      flags: divide-by-zero inexact
      tiles:
        M#1: {dtype: FP16, rows: [65504]}
  - name: the greatest and half, in HF32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: HF32, rows: [0x7a600000], pad: snan}
        U#1: {dtype: HF32, rows: [0x7f7fc000], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDADD, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: divide-by-zero overflow inexact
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
        M#1: {dtype: FP16, rows: [65504]}
  - name: max max, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [65504]}
        U#1: {dtype: FP16, rows: [65504]}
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
      BSTART.SFU TCOLEXPANDADD, FP16
      C.B.DIMI 72, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP16, shape: [1, 128], rows: [2*71 nan]}
  - name: nan 1.5, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x7fc00001]}
        U#1: {dtype: FP32, rows: [1.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP32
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
      BSTART.SFU TCOLEXPANDADD, FP32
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
      BSTART.SFU TCOLEXPANDADD, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP32, rows: [0x7f7fffff]}
  - name: max max, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x7f7fffff]}
        U#1: {dtype: FP32, rows: [0x7f7fffff]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP32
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
      BSTART.SFU TCOLEXPANDADD, FP32
      C.B.DIMI 72, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP32, shape: [1, 128], rows: [2*71 nan]}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in U8
    given:
      tiles:
        U#1: {dtype: U8, rows: [6 53 54]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source unallocated, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -49 47 50
            33 54 -48
    run: |
      BSTART.SFU TCOLEXPANDADD, S8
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
  - name: the first source partly undefined, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            -2 3 -0.75
            -2.5 -0.5 _
        U#1: {dtype: E5M2, rows: [-0.5 -1.75 2]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source partly undefined, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -0.75 1.25 -1.5
            1.75 -2 0.5
        U#1: {dtype: FP16, rows: [0.5 3 _]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source has a layout that the operation can read
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in TF32
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: TF32
          layout: ColumnMajor
          rows: |
            -2.5 -1.25 2
            -0.75 0.5 -1.75
        U#1: {dtype: TF32, rows: [-2 0.5 2.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source by columns, in S8
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -9 24 -28
            27 44 56
        U#1: {dtype: S8, layout: ColumnMajor, rows: [-59 -31 39]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source in part of a fractal, in U8
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: U8
          layout: NZ
          rows: |
            36 19 50
            6 57 9
        U#1: {dtype: U8, rows: [20 46 51]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source in part of a fractal, in FP64
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            3.5 -1.25 -1.75
            -2.5 -3 -0.75
        U#1: {dtype: FP64, layout: NZ, rows: [-1.75 3 2.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP64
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
          15 55 28
          16 45 7
      U#1: {dtype: S8, rows: [-42 -23 -8]}
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in S8
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            7 1.75 0.40625
            0.28125 -inf -12288
    run: |
      BSTART.SFU TCOLEXPANDADD, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source of another type, in U16
    breaks: source-type
    given:
      tiles:
        U#1: {dtype: FP16, rows: [2.5e-6 1.4e-6 3.6e-7]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with another valid row, in E5M2
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            -3.5 -1.5 3
            -0.5 -2 2.5
            -0.5 -2 2.5
        U#1: {dtype: E5M2, rows: [-1.5 -1.25 -3]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with another valid row, in S32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -6 27 52
            26 36 -9
        U#1:
          dtype: S32
          rows: |
            -39 57 -18
            -39 57 -18
    run: |
      BSTART.SFU TCOLEXPANDADD, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with another valid column, in S16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            25 -20 -14 -14
            -42 37 -57 -57
        U#1: {dtype: S16, rows: [-38 -48 42]}
  - name: the second source with another valid column, in E4M3
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0.5 -3 -0.75
            1.75 1.5 1.25
        U#1: {dtype: E4M3, rows: [0.5 1.25 -3 -3]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with a valid column fewer, in U64
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 4]
          pad: 1
          rows: |
            18 4
            21 39
        U#1: {dtype: U64, rows: [27 6 26]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U64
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
            7 14 46
            17 26 34
        U#1: {dtype: U8, shape: [32, 4], rows: [39 37], pad: 1}
    run: |
      BSTART.SFU TCOLEXPANDADD, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical columns, in U32
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [8, 8]
          rows: |
            22 48 21
            56 34 57
        U#1: {dtype: U32, rows: [3 24 53]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with more physical columns, in FP16
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0.5 2 -1.25
            0.75 1.5 -3.5
        U#1: {dtype: FP16, shape: [16, 8], rows: [-1.5 3 1.75]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical rows, in HF32
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [16, 4]
          rows: |
            1.25 -2 -2.5
            -1.75 -0.75 -0.5
        U#1: {dtype: HF32, rows: [-2 3.5 -1.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of zero, in FP32
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -1.75 1.5 0.75
            2 -1.25 3
        U#1: {dtype: FP32, rows: [3.5 0.75 0.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of one more, in BF16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -1.75 3 -0.75
            0.5 -2 -2.5
        U#1: {dtype: BF16, rows: [-3 3.5 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDADD, BF16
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
            -1.75 -2.5 -3.5
            0.5 1.5 3
        U#1: {dtype: FP64, rows: [-3.5 -2 -2.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero, in S8
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            38 14 53
            49 -17 -21
    run: |
      BSTART.SFU TCOLEXPANDADD, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of one more, in U16
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: U16, rows: [42 23 6]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of twice as much, in E5M2
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            -3.5 -1.5 3
            -0.5 -2 2.5
        U#1: {dtype: E5M2, rows: [-1.5 -1.25 -3]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of half as much, in S32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -6 27 52
            26 36 -9
        U#1: {dtype: S32, rows: [-39 57 -18]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of twice as much, in U64
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            18 4 40
            21 39 43
        U#1: {dtype: U64, rows: [27 6 26]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U64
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
            1.25 -2 -2.5
            -1.75 -0.75 0x3fa00800
        U#1: {dtype: HF32, rows: [-2 3.5 -1.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, HF32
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
            -2 2.5 -1.25
            1.5 -0.5 3
        U#1: {dtype: TF32, rows: [2 -1.5 0x40001000]}
    run: |
      BSTART.SFU TCOLEXPANDADD, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first destination of twice the size, in U64
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [2, 128]
          rows: |
            59 24 32
            30 11 40
        U#1: {dtype: U64, shape: [1, 128], rows: [22 41 37]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB0, in S64
    breaks: lb0-given
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            15 27 40
            -5 10 22
        U#1: {dtype: S64, rows: [36 34 23]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S64
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB1, in TF32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1.25 -2 -1.75
            -2.5 1.5 3.5
        U#1: {dtype: TF32, rows: [-0.75 3.5 -3]}
    run: |
      BSTART.SFU TCOLEXPANDADD, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: BF16, rows: [3 0.75 1.25], pad: 0}
      U#1: {dtype: BF16, rows: [-2 -1.25 -1.75], pad: 3.39e38}
  cases:
  - name: BF16 padded with Zero
    run: |
      BSTART.SFU TCOLEXPANDADD, BF16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [1 -0.5 -0.5], pad: 0}
  - name: BF16 padded with Max
    run: |
      BSTART.SFU TCOLEXPANDADD, BF16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [1 -0.5 -0.5], pad: 3.39e38}
  - name: BF16 padded with Min
    run: |
      BSTART.SFU TCOLEXPANDADD, BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [1 -0.5 -0.5], pad: 0xff7f}
  - name: BF16 padded with Null
    run: |
      BSTART.SFU TCOLEXPANDADD, BF16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [1 -0.5 -0.5]}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S64 padded with Max
    given:
      tiles:
        T#1: {dtype: S64, rows: [26 -42 -40], pad: 0}
        U#1: {dtype: S64, rows: [25 -59 29], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDADD, S64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [51 -101 -11], pad: 0x7fffffffffffffff}
  - name: U64 padded with Min
    given:
      tiles:
        T#1: {dtype: U64, rows: [41 7 59], pad: 0xffffffffffffffff}
        U#1: {dtype: U64, rows: [28 2 15], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDADD, U64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [69 9 74], pad: 0}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP32 padded with Max
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-3.5 -2.5 -0.75], pad: 0}
        U#1: {dtype: FP32, rows: [0.75 3 -1.75], pad: 0x7f7fffff}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-2.75 0.5 -2.5], pad: 0x7f7fffff}
  - name: E4M3 padded with Min
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-1.5 1.75 3.5], pad: 448}
        U#1: {dtype: E4M3, rows: [3 -3.5 -1.25], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDADD, E4M3
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [1.5 -1.75 2.25], pad: -448}
  - name: TF32 padded with Max
    given:
      tiles:
        T#1: {dtype: TF32, rows: [3.5 -0.75 2.5], pad: 0x7f7fe000}
        U#1: {dtype: TF32, rows: [3.5 2.5 -0.75], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDADD, TF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [7 1.75 1.75], pad: 0x7f7fe000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S32 padded with Min
    given:
      tiles:
        T#1: {dtype: S32, rows: [20 -53 -21], pad: 0}
        U#1: {dtype: S32, rows: [-4 -51 48], pad: 0x7fffffff}
    run: |
      BSTART.SFU TCOLEXPANDADD, S32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [16 -104 27], pad: 0x80000000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP64 padded with Max
    given:
      tiles:
        T#1: {dtype: FP64, rows: [0.75 -1.75 2], pad: 0}
        U#1: {dtype: FP64, rows: [0.75 -3.5 2], pad: 0x7fefffffffffffff}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [1.5 -5.25 4], pad: 0x7fefffffffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U16 padded with Min
    given:
      tiles:
        T#1: {dtype: U16, rows: [32 9 28], pad: 65535}
        U#1: {dtype: U16, rows: [48 36 25], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDADD, U16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [80 45 53], pad: 0}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: HF32 padded with Max
    given:
      tiles:
        T#1: {dtype: HF32, rows: [1.5 -3 0.5], pad: 0}
        U#1: {dtype: HF32, rows: [-2 -0.5 3], pad: 0x7f7ff000}
    run: |
      BSTART.SFU TCOLEXPANDADD, HF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [-0.5 -3.5 3.5], pad: 0x7f7ff000}
  - name: E5M2 padded with Min
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.25 -3.5 -0.75], pad: 0}
        U#1: {dtype: E5M2, rows: [-0.75 -2 -2.5], pad: 57344}
    run: |
      BSTART.SFU TCOLEXPANDADD, E5M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: E5M2, rows: [0.5 -6 -3], pad: -57344}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S16 padded with Max
    given:
      tiles:
        T#1: {dtype: S16, rows: [23 -2 -56], pad: 0}
        U#1: {dtype: S16, rows: [22 15 -18], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [45 13 -74], pad: 32767}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP16 padded with Min
    given:
      tiles:
        T#1: {dtype: FP16, rows: [2 -1.5 1.75], pad: 0}
        U#1: {dtype: FP16, rows: [-1.75 0.5 -0.75], pad: 65504}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [0.25 -1 1], pad: -65504}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U32 padded with Max
    given:
      tiles:
        T#1: {dtype: U32, rows: [58 56 31], pad: 0}
        U#1: {dtype: U32, rows: [4 42 29], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDADD, U32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [62 98 60], pad: 0xffffffff}
  - name: S8 padded with Min
    given:
      tiles:
        T#1: {dtype: S8, rows: [-26 -2 -7], pad: 0}
        U#1: {dtype: S8, rows: [40 24 7], pad: 127}
    run: |
      BSTART.SFU TCOLEXPANDADD, S8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [14 22 0], pad: -128}
  - name: U8 padded with Max
    given:
      tiles:
        T#1: {dtype: U8, rows: [39 17 58], pad: 0}
        U#1: {dtype: U8, rows: [8 28 25], pad: 255}
    run: |
      BSTART.SFU TCOLEXPANDADD, U8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [47 45 83], pad: 255}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            7 -28 -35
            57 -16 4
        U#1: {dtype: S16, rows: [41 -12 -2]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
            -4 19 -5
            -9 18 46
        U#1: {dtype: S16, rows: [-9 7 54]}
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
          -4 19 -5
          -9 18 46
      U#1: {dtype: S16, rows: [-9 7 54]}
  cases:
  - name: just enough storage
    given: {tile_capacity: 1536}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -13 26 49
            -18 25 100
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [58 -34]}
        U#1: {dtype: S16, pe_mask: 1000, rows: [-28 -32]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        M#1: {dtype: S16, pe_mask: 1000, rows: [30 -66]}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [58 -34]}
        U#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-28 -32]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [30 -66]}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [58 -34]}
        M#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-28 -32]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [30 -66]}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [58 -34]}
        N#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-28 -32]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [30 -66]}
  - name: 8192 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-28 -32]}
        N#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [58 -34]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [30 -66]}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [58 -34]}
        U#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-28 -32]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [30 -66]}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [58 -34]}
        M#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-28 -32]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [30 -66]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one element, in E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, pe_mask: 0001, rows: [0.75]}
        U#1: {dtype: E4M3, pe_mask: 0001, rows: [1.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E4M3
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, pe_mask: 0001, rows: [2.25], pad: -448}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one row, in U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [13 11 3 49 50 31]}
        U#1: {dtype: U8, rows: [21 6 11 37 36 9]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U8
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [34 17 14 86 86 40], pad: 255}
  - name: past 16 columns, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          rows: |
            45 -49 -39 23 17 -36 34
            52 6 -2 -48 35 7 -56
        U#1: {dtype: S8, pe_mask: 0100, rows: [-12 -38 -16 7 43 30 -20 -12 -38 -16 7 43 30 -20 -12 -38 -16 7 43]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S8
      B.DATR Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          pad: 0
          rows: |
            33 -87 -55 30 60 -6 14
            40 -32 -18 -41 78 37 -76
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 32 columns, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          rows: |
            2 -1.5 3 -3 1.25 2.5 -1.75
            -3.5 -0.75 0.75 2.5 -3.5 0.5 1.25
        U#1: {dtype: E5M2, pe_mask: 1110, valid: [1, 33], repeat: true, rows: [-1.75 2 3.5 0.75 0.5 -2.5 -3]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E5M2
      B.DATR Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: E5M2
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          rows: |
            0.25 0.5 6 -2 1.75 0 -5
            -5 1.25 4 3 -3 -2 -1.75
  - name: past 128 columns, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            2 -1.75 1.5 3.5 0.75 0.75 3.5
            -2.5 -0.5 -1.25 2.5 -1.25 2 -3
        U#1: {dtype: E4M3, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [-2.5 0.5 -1.5 -2 3 -3.5 -1.75]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E4M3
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: E4M3
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          pad: 448
          rows: |
            -0.5 -1.25 0 1.5 3.75 -2.75 1.75
            -5 0 -2.75 0.5 1.75 -1.5 -5
  - name: past 16 rows, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          rows: |
            1.75 2
            0.5 -0.75
            1.75 -1.25
            -3.5 -2.5
            0.5 -1.25
        U#1: {dtype: E5M2, pe_mask: 0010, rows: [-0.75 -0.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, E5M2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: E5M2
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          pad: 0
          rows: |
            1 1.5
            -0.25 -1.25
            1 -1.75
            -4 -3
            -0.25 -1.75
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 rows, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [256, 2]
          pe_mask: 1100
          valid: [131, 2]
          repeat: true
          rows: |
            6 2
            27 40
            36 53
            50 7
            23 10
        U#1: {dtype: U8, pe_mask: 1100, rows: [34 7]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U8
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [256, 2]
          pe_mask: 1100
          valid: [131, 2]
          repeat: true
          rows: |
            40 9
            61 47
            70 60
            84 14
            57 17
  - name: no padding, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          pe_mask: 1110
          valid: [32, 4]
          repeat: true
          rows: |
            16 48 -2 -46
            -14 -37 34 -20
            -12 53 35 -31
            -4 -27 -44 59
            39 50 -40 19
        U#1: {dtype: S8, pe_mask: 1110, rows: [55 36 -16 -29]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S8
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          pe_mask: 1110
          valid: [32, 4]
          repeat: true
          rows: |
            71 84 -18 -75
            41 -1 18 -49
            43 89 19 -60
            51 9 -60 30
            94 86 -56 -10
  - name: one element, in U64
    given:
      tiles:
        T#1: {dtype: U64, pe_mask: 1100, rows: [44]}
        U#1: {dtype: U64, pe_mask: 1100, rows: [8]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, pe_mask: 1100, rows: [52], pad: 0}
  - name: past 8 columns, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 16]
          pe_mask: 0010
          rows: |
            46 32 -56 9 18 -52 -7 46 32
            4 -12 -31 8 -57 23 14 4 -12
            51 6 -42 -41 13 49 -27 51 6
        U#1: {dtype: S64, pe_mask: 0010, rows: [41 -30 52 32 56 21 4 41 -30]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S64
      B.DATR Max
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [4, 16]
          pe_mask: 0010
          pad: 0x7fffffffffffffff
          rows: |
            87 2 -4 41 74 -31 -3 87 2
            45 -42 21 40 -1 44 18 45 -42
            92 -24 10 -9 69 70 -23 92 -24
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 16 columns, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 32]
          valid: [2, 19]
          repeat: true
          rows: |
            0.5 1.75 -0.75 -2 -3.5 -1.25 -0.75
            1.25 -2 1.75 2.5 3 -1.5 2.5
        U#1: {dtype: FP64, shape: [1, 32], rows: [2.5 3.5 2 -1.25 -0.75 1.5 -0.5 2.5 3.5 2 -1.25 -0.75 1.5 -0.5 2.5 3.5 2 -1.25 -0.75]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP64
      B.DATR Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [2, 32]
          valid: [2, 19]
          repeat: true
          rows: |
            3 5.25 1.25 -3.25 -4.25 0.25 -1.25
            3.75 1.5 3.75 1.25 2.25 0 2
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 32 columns, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [2, 64]
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            29 14 44 7 -56 -41 -4
            5 -36 -21 -2 9 22 -57
        U#1: {dtype: S64, shape: [1, 64], pe_mask: 1000, valid: [1, 33], repeat: true, rows: [12 8 -27 -45 -32 -15 -49]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S64
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [2, 64]
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          pad: 0x8000000000000000
          rows: |
            41 22 17 -38 -88 -56 -53
            17 -28 -48 -47 -23 7 -106
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 columns, in FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [0.5 0.75 2.5 -2 -1.5 1.75 -1.25]}
        U#1: {dtype: FP64, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [-0.5 3 3.5 -1.25 -1.5 1.75 -2.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP64
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [0 3.75 6 -3.25 -3 3.5 -3.75], pad: 0xffefffffffffffff}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 rows, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [32, 2]
          pe_mask: 0001
          valid: [19, 2]
          repeat: true
          rows: |
            37 20
            10 44
            6 24
            17 35
            57 31
        U#1: {dtype: U64, pe_mask: 0001, rows: [9 48]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U64
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [32, 2]
          pe_mask: 0001
          valid: [19, 2]
          repeat: true
          rows: |
            46 68
            19 92
            15 72
            26 83
            66 79
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          rows: |
            -0.5
            3
            -1.25
            -1.75
            -0.75
        U#1: {dtype: FP64, pe_mask: 1000, rows: [-0.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          pad: 0
          rows: |
            -1
            2.5
            -1.75
            -2.25
            -1.25
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 0001
          rows: |
            -4 -45 33 54
            -15 -51 -23 46
            -16 56 -6 -26
            -41 -7 -35 22
        U#1: {dtype: S64, pe_mask: 0001, rows: [14 8 -48 34]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S64
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          pe_mask: 0001
          rows: |
            10 -37 -15 88
            -1 -43 -71 80
            -2 64 -54 8
            -27 1 -83 56
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one column, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          pe_mask: 1110
          rows: |
            1.5
            -1.75
            -2.5
            0.5
            3
            1.5
        U#1: {dtype: TF32, pe_mask: 1110, rows: [3.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, TF32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          pe_mask: 1110
          pad: 0x7f7fe000
          rows: |
            5
            1.75
            1
            4
            6.5
            5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 8 columns, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 0100
          rows: |
            41 35 56 31 16 3 4 41 35
            33 26 53 21 45 37 2 33 26
            42 36 48 38 39 15 55 42 36
        U#1: {dtype: U32, pe_mask: 0100, rows: [4 9 59 43 7 58 11 4 9]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U32
      B.DATR Min
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 0100
          pad: 0
          rows: |
            45 44 115 74 23 61 15 45 44
            37 35 112 64 52 95 13 37 35
            46 45 107 81 46 73 66 46 45
  - name: past 32 columns, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          rows: |
            48 49 25 -38 -57 58 22
            20 -46 -39 12 -52 -30 16
        U#1: {dtype: S32, shape: [1, 64], pe_mask: 0010, valid: [1, 33], repeat: true, rows: [19 -44 16 22 39 -58 -53]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S32
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          pad: 0x7fffffff
          rows: |
            67 5 41 -16 -18 0 -31
            39 -90 -23 34 -13 -88 -37
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 64 columns, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [-2.5 -3.5 -0.75 1.5 3 1.75 -1.25]}
        U#1: {dtype: FP32, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [1.5 3.5 -0.5 3 -1.75 2 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP32
      B.DATR Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [-1 0 -1.25 4.5 1.25 3.75 -0.5]}
  - name: past 128 columns, in HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [1, 256], valid: [1, 131], repeat: true, rows: [-3 3.5 -1.75 -0.75 2 -2.5 -1.25]}
        U#1: {dtype: HF32, shape: [1, 256], valid: [1, 131], repeat: true, rows: [-1.25 2.5 -0.75 -1.75 1.5 0.5 -2]}
    run: |
      BSTART.SFU TCOLEXPANDADD, HF32
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [1, 256], valid: [1, 131], repeat: true, rows: [-4.25 6 -2.5 -2.5 3.5 -2 -3.25]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 rows, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 0001
          valid: [131, 1]
          repeat: true
          rows: |
            7
            55
            58
            57
            50
        U#1: {dtype: U32, pe_mask: 0001, rows: [42]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 0001
          valid: [131, 1]
          repeat: true
          pad: 0xffffffff
          rows: |
            49
            97
            100
            99
            92
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: an odd shape in wide rows, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 32]
          pe_mask: 1110
          rows: |
            -3 -1.75 1.25 -1.75 -1.25
            1.5 -2.5 1.5 0.5 -2
            -3.5 -2.5 -0.75 2 -0.5
        U#1: {dtype: FP32, shape: [1, 32], pe_mask: 1110, rows: [-0.75 1.75 2.5 -1.25 3.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP32
      B.DATR Min
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [4, 32]
          pe_mask: 1110
          pad: 0xff7fffff
          rows: |
            -3.75 0 3.75 -3 2.25
            0.75 -0.75 4 -0.75 1.5
            -4.25 -0.75 1.75 0.75 3
  - name: no padding, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -2 1.75 -3 -2
            -2.5 -0.5 -0.5 -2
            1.75 1.25 -1.5 3.5
            -1.5 -2.5 -2.5 -1.25
            3 1.75 3.5 -3.5
            -2 1.75 -3 -2
            -2.5 -0.5 -0.5 -2
            1.75 1.25 -1.5 3.5
        U#1: {dtype: TF32, rows: [0.5 -1.5 3 2.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, TF32
      B.DATR Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          rows: |
            -1.5 0.25 0 0.5
            -2 -2 2.5 0.5
            2.25 -0.25 1.5 6
            -1 -4 0.5 1.25
            3.5 0.25 6.5 -1
            -1.5 0.25 0 0.5
            -2 -2 2.5 0.5
            2.25 -0.25 1.5 6
  - name: one row, in FP16
    given:
      tiles:
        T#1: {dtype: FP16, pe_mask: 0010, rows: [-2.5 -0.75 3.5 -3 1.5 -1.25]}
        U#1: {dtype: FP16, pe_mask: 0010, rows: [-3 0.75 -1.5 2 -3.5 -1.75]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP16
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, pe_mask: 0010, rows: [-5.5 0 2 -1 -2 -3], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one column, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            49
            15
            -34
            23
            12
            49
        U#1: {dtype: S16, pe_mask: 0100, rows: [-22]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0100
          pad: -32768
          rows: |
            27
            -7
            -56
            1
            -10
            27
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
            -0.5 3.5 -2 0.75 -1.75 3 -2.5
            -2.5 0.75 1.5 -0.5 1.25 1.5 3
        U#1: {dtype: BF16, pe_mask: 1100, valid: [1, 33], repeat: true, rows: [0.5 2.5 -1.5 1.25 2 -3 3.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, BF16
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
            0 6 -3.5 2 0.25 0 1
            -2 3.25 0 0.75 3.25 -1.5 6.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 64 columns, in U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [45 4 46 8 23 33 43]}
        U#1: {dtype: U16, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [54 11 49 18 31 38 59]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U16
      B.DATR Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [99 15 95 26 54 71 102], pad: 65535}
  - name: past 128 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 1110
          valid: [2, 131]
          repeat: true
          rows: |
            23 26 58 32 52 43 4
            44 47 35 31 49 48 59
        U#1: {dtype: U16, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [50 11 17 15 58 34 55]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U16
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 1110
          valid: [2, 131]
          repeat: true
          pad: 0
          rows: |
            73 37 75 47 110 77 59
            94 58 52 46 107 82 114
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [256, 2]
          valid: [131, 2]
          repeat: true
          rows: |
            0.5 -2
            -3.5 0.75
            0.5 -2.5
            -3.5 1.5
            1.75 -3
        U#1: {dtype: FP16, rows: [-0.75 1.5]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP16
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [256, 2]
          valid: [131, 2]
          repeat: true
          pad: -65504
          rows: |
            -0.25 -0.5
            -4.25 2.25
            -0.25 -1
            -4.25 3
            1 -1.5
  - name: an odd shape in wide rows, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [4, 32]
          pe_mask: 0001
          rows: |
            -2.5 0.5 1.5 -1.75 3
            -3 0.5 -2.5 -1.25 1.5
            -1.75 -3.5 3.5 -0.75 -0.75
        U#1: {dtype: BF16, shape: [2, 32], pe_mask: 0001, rows: [2 -3 -2.5 -3.5 1.25]}
    run: |
      BSTART.SFU TCOLEXPANDADD, BF16
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [4, 32]
          pe_mask: 0001
          pad: 3.39e38
          rows: |
            -0.5 -2.5 -1 -5.25 4.25
            -1 -2.5 -5 -4.75 2.75
            0.25 -6.5 1 -4.25 0.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0010
          valid: [16, 4]
          repeat: true
          rows: |
            4 -47 15 9
            -16 -42 -32 50
            46 -11 -48 -57
            31 -17 2 19
            35 27 13 -22
        U#1: {dtype: S16, pe_mask: 0010, rows: [9 -2 7 24]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0010
          valid: [16, 4]
          repeat: true
          rows: |
            13 -49 22 33
            -7 -44 -25 74
            55 -13 -41 -33
            40 -19 9 43
            44 25 20 2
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
            15 29 23 36 56 3 47
            33 45 50 12 37 55 20
        U#1: {dtype: U8, shape: [1, 2048], valid: [1, 1031], repeat: true, rows: [12 30 18 39 54 57 32]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U8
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
            27 59 41 75 110 60 79
            45 75 68 51 91 112 52
  - name: a long column, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            32
            4
            10
            49
            18
        U#1: {dtype: U16, rows: [16]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U16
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
            48
            20
            26
            65
            34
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
            -0.5 -1.25 1.75 -2 -2.5 -0.75 -3.5
            -0.75 -1.5 3.5 1.25 -1.75 -3 0.5
            1.25 -2 -1.5 3 3 -1.75 2.5
            -1.25 -2.5 2 0.75 2 -3.5 1.5
            2.5 1.5 0.5 -3 3.5 0.5 -0.75
        U#1: {dtype: FP16, valid: [1, 43], repeat: true, rows: [1.5 -2.5 1.25 2 -1.75 -3 -0.75]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP16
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
            1 -3.75 3 0 -4.25 -3.75 -4.25
            0.75 -4 4.75 3.25 -3.5 -6 -0.25
            2.75 -4.5 -0.25 5 1.25 -4.75 1.75
            0.25 -5 3.25 2.75 0.25 -6.5 0.75
            4 -1 1.75 -1 1.75 -2.5 -1.5
  - name: a whole block, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -3.5 1.25 1.25 -1.5 2.5 3.5 1.5
            1.5 1.25 -2.5 2 -3.5 -1.75 0.75
            -0.75 0.5 -2 -1.75 1.25 -0.75 0.75
            0.5 0.5 2.5 2 -3 3 2.5
            2 1.5 3 1.75 -3.5 -3 1.75
        U#1: {dtype: FP32, shape: [1, 128], valid: [1, 128], repeat: true, rows: [1.25 -3.5 2 2.5 -0.75 1.5 1.75]}
    run: |
      BSTART.SFU TCOLEXPANDADD, FP32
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
            -2.25 -2.25 3.25 1 1.75 5 3.25
            2.75 -2.25 -0.5 4.5 -4.25 -0.25 2.5
            0.5 -3 0 0.75 0.5 0.75 2.5
            1.75 -3 4.5 4.5 -3.75 4.5 4.25
            3.25 -2 5 4.25 -4.25 -1.5 3.5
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
            4 11 26 -47 -54 53 -7
            39 34 -22 -5 -58 -24 6
            57 25 56 30 32 -48 20
            38 44 -2 46 59 -55 -35
            27 -9 19 -36 -8 -13 51
        U#1: {dtype: S32, shape: [1, 128], pe_mask: 0100, valid: [1, 125], repeat: true, rows: [41 52 23 17 -55 30 16]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S32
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
            45 63 49 -30 -109 83 9
            80 86 1 12 -113 6 22
            98 77 79 47 -23 -18 36
            79 96 21 63 4 -25 -19
            68 43 42 -19 -63 17 67
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -34 -19 6
            10 9 -13
        U#1: {dtype: S16, rows: [-26 -44 -47]}
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [52 -46 30, -26 -53 57]}, U#1: {dtype: S16, rows: [28 -49 -15]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [41 -58 10, -6 -31 -2]}, U#1: {dtype: S16, rows: [-39 14 26]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [20 53 40, 28 -25 -36]}, U#1: {dtype: S16, rows: [-39 57 47]}}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -60 -63 -41
            -16 -35 -60
      pes:
        1: {tiles: {M#1: {dtype: S16, rows: [80 -95 15, 2 -102 42]}}}
        2: {tiles: {M#1: {dtype: S16, rows: [2 -44 36, -45 -17 24]}}}
        3: {tiles: {M#1: {dtype: S16, rows: [-19 110 87, -11 32 11]}}}
  - name: one PE among four
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            40 -23 -14
            -21 16 15
        U#1: {dtype: S16, rows: [21 34 -59]}
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [4 38 48, -10 54 19]}, U#1: {dtype: S16, rows: [-8 22 -11]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [46 -9 -21, 31 -6 -26]}, U#1: {dtype: S16, rows: [50 -21 9]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [37 -5 -25, -35 -44 -29]}, U#1: {dtype: S16, rows: [38 35 -42]}}}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
            75 30 -67
            3 -9 -71
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -8 -32 27
            -19 41 47
        T#2: {dtype: S16, rows: [-23 -33 58]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
            -31 -65 85
            -42 8 105
  - name: its own result
    breaks: source-allocated
    given:
      tiles:
        U#1: {dtype: S16, rows: [-23 -33 58]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
        T#1: {dtype: S16, rows: [24]}
        U#1: {dtype: S16, rows: [20]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [29 17 7 -31]}
        U#1: {dtype: S16, rows: [-50 18 -57 -11]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-21 35 -50 -42]}
  - name: no dimensions
    breaks: lb0-given
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -8 25 33
            -37 54 -39
        U#1: {dtype: S16, rows: [-49 24 -53]}
    run: BSTART.SFU TCOLEXPANDADD, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, rows: [24]}
      U#1: {dtype: S16, rows: [20]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero for one element
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero for one element
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero for one element
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
            -16 -59 -43
            -4 32 9
        U#1: {dtype: S16, layout: ColumnMajor, rows: [-16 -35 -3]}
  - name: another BSTART
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -16 -59 -43
            -4 32 9
        U#1: {dtype: S16, rows: [-16 -35 -3]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U16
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
            1 1 0
            1 1 0
        U#1: {dtype: U8, rows: [50 51 55]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U8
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
            31 37 32
            35 7 4
        U#1: {dtype: PRED, shape: [32, 4], rows: [0 1 1]}
    run: |
      BSTART.SFU TCOLEXPANDADD, U8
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
            -16 -59 -43
            -4 32 9
        U#1: {dtype: S16, rows: [-16 -35 -3]}
    run: |
      BSTART.SFU TCOLEXPANDADD, S16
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
          40 -75 -18
          -58 -54 16
  cases:
  - name: the second source with more physical rows
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            44 -24 -51
            -54 -3 -17
        U#1: {dtype: S16, shape: [32, 4], rows: [-4 -51 33]}
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            44 -24 -51
            -54 -3 -17
        U#1: {dtype: S16, rows: [-4 -51 33], pad: 1}
