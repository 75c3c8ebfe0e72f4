id: AVS-TILE-TCOLEXPANDMUL-RULES-001
summary: "TCOLEXPANDMUL: crowded core, flags, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TCOLEXPANDMUL
origin: avs fill, with the model's results
run: |
  BSTART.SFU TCOLEXPANDMUL, S16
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
          -8 -30 57
          40 47 -42
      U#1: {dtype: S16, rows: [57 -32 -35]}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -456 960 -1995
            2280 -1504 1470
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfb1b196a966841f8, GLOBAL_PTR: 0xfbad658a6e7481c7}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -456 960 -1995
            2280 -1504 1470
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x48bb90cca36e166f, ETEMP_ACR0: 0x1f85e0146513cde9, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -456 960 -1995
            2280 -1504 1470
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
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
            -456 960 -1995
            2280 -1504 1470
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP16, rows: [1.5]}
      U#1: {dtype: FP16, rows: [1.5]}
  run: |
    BSTART.SFU TCOLEXPANDMUL, FP32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: nan 1.5, in BF16
    given:
      flags: underflow
      tiles:
        T#1: {dtype: BF16, rows: [0x7fc1], pad: snan}
        U#1: {dtype: BF16, rows: [1.5], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDMUL, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [nan]}
  - name: snan 1.5, in FP32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP32, rows: [snan], pad: snan}
        U#1: {dtype: FP32, rows: [1.5], pad: snan}
    expect:
      flags: invalid divide-by-zero
      tiles:
        M#1: {dtype: FP32, rows: [nan]}
  - name: 1.5 nan, in HF32
    given:
      flags: underflow
      tiles:
        T#1: {dtype: HF32, rows: [1.5], pad: snan}
        U#1: {dtype: HF32, rows: [0x7fc01000], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDMUL, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [nan]}
  - name: 1.5 snan, in FP16
    given:
      flags: inexact
      tiles:
        T#1: {dtype: FP16, rows: [1.5], pad: snan}
        U#1: {dtype: FP16, rows: [snan], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        M#1: {dtype: FP16, rows: [nan]}
  - name: 0 0, in TF32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: TF32, rows: [0], pad: snan}
        U#1: {dtype: TF32, rows: [0], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDMUL, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [0]}
  - name: 0 inf, in FP64
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP64, rows: [0], pad: snan}
        U#1: {dtype: FP64, rows: [inf], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        M#1: {dtype: FP64, rows: [nan]}
  - name: 1.5 max, in BF16
    given:
      flags: underflow
      tiles:
        T#1: {dtype: BF16, rows: [1.5], pad: snan}
        U#1: {dtype: BF16, rows: [3.39e38], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDMUL, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1: {dtype: BF16, rows: [inf]}
  - name: 1.5 tiny, in FP32
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP32, rows: [1.5], pad: snan}
        U#1: {dtype: FP32, rows: [1e-45], pad: snan}
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1: {dtype: FP32, rows: [3e-45]}
  - name: the greatest subnormal and half, in FP64
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP64, rows: [0x200fffffffffffff], pad: snan}
        U#1: {dtype: FP64, rows: [0x1ff0000000000000], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1: {dtype: FP64, rows: [0x0010000000000000]}
  - name: an even subnormal exactly, in BF16
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: BF16, rows: [0x9fd0], pad: snan}
        U#1: {dtype: BF16, rows: [0xa000], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDMUL, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [0x0068]}
  - name: zero and under half, in FP32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP32, rows: [0x99f2623d], pad: snan}
        U#1: {dtype: FP32, rows: [0x99d33c3c], pad: snan}
    expect:
      flags: divide-by-zero underflow inexact
      tiles:
        M#1: {dtype: FP32, rows: [0]}
  - name: even GRS 001, in HF32
    given:
      flags: underflow
      tiles:
        T#1: {dtype: HF32, rows: [-0.5603], pad: snan}
        U#1: {dtype: HF32, rows: [-0.9944], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDMUL, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        M#1: {dtype: HF32, rows: [0.5571]}
  - name: the greatest and under half, in FP16
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP16, rows: [-319.75], pad: snan}
        U#1: {dtype: FP16, rows: [0xda67], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        M#1: {dtype: FP16, rows: [65504]}
  - name: the greatest and half, in TF32
    given:
      flags: underflow
      tiles:
        T#1: {dtype: TF32, rows: [0xdf600000], pad: snan}
        U#1: {dtype: TF32, rows: [0xdf924000], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDMUL, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1: {dtype: TF32, rows: [inf]}
  - name: nan 1.5, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0x7e01]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [nan]}
  - name: snan 1.5, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [snan]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP16, rows: [nan]}
  - name: 1.5 max, in FP16, from clear flags
    given:
      tiles:
        U#1: {dtype: FP16, rows: [65504]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        M#1: {dtype: FP16, rows: [inf]}
  - name: 1.5 tiny, in FP16, from clear flags
    given:
      tiles:
        U#1: {dtype: FP16, rows: [6e-8]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        M#1: {dtype: FP16, rows: [1e-7]}
  - name: the greatest subnormal and half, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0x1c00]}
        U#1: {dtype: FP16, rows: [0.01562]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        M#1: {dtype: FP16, rows: [0x0400]}
  - name: even GRS 001, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0.946]}
        U#1: {dtype: FP16, rows: [0.756]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP16, rows: [0.715]}
  - name: a signalling NaN in the last of 72, in FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [1, 128], rows: [1*71 snan]}
        U#1: {dtype: FP16, shape: [1, 128], valid: [1, 72], repeat: true, rows: [1]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP16
      C.B.DIMI 72, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP16, shape: [1, 128], rows: [1*71 nan]}
  - name: nan 1.5, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x7fc00001]}
        U#1: {dtype: FP32, rows: [1.5]}
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [nan]}
  - name: snan 1.5, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [snan]}
        U#1: {dtype: FP32, rows: [1.5]}
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP32, rows: [nan]}
  - name: 1.5 max, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.5]}
        U#1: {dtype: FP32, rows: [0x7f7fffff]}
    expect:
      flags: overflow inexact
      tiles:
        M#1: {dtype: FP32, rows: [inf]}
  - name: 1.5 tiny, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.5]}
        U#1: {dtype: FP32, rows: [1e-45]}
    expect:
      flags: underflow inexact
      tiles:
        M#1: {dtype: FP32, rows: [3e-45]}
  - name: the greatest subnormal and half, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x9fd00000]}
        U#1: {dtype: FP32, rows: [0xa01d89d8]}
    expect:
      flags: underflow inexact
      tiles:
        M#1: {dtype: FP32, rows: [0x00800000]}
  - name: even GRS 001, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0xbf154e0f]}
        U#1: {dtype: FP32, rows: [0xbf6ed744]}
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP32, rows: [0x3f0b4c1e]}
  - name: a signalling NaN in the last of 72, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 128], rows: [1*71 snan]}
        U#1: {dtype: FP32, shape: [1, 128], valid: [1, 72], repeat: true, rows: [1]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP32
      C.B.DIMI 72, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP32, shape: [1, 128], rows: [1*71 nan]}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in E5M2
    given:
      tiles:
        U#1: {dtype: E5M2, rows: [1.75 1.25 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source unallocated, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            1.5 -1.25 -2
            -2.5 3.5 -0.5
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP64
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
  - name: the first source partly undefined, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            36 42 14
            31 29 _
        U#1: {dtype: U64, rows: [55 44 39]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source partly undefined, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.25 -1.75 -2.5
            0.75 3 -1.5
        U#1: {dtype: E4M3, rows: [-2 0.5 _]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E4M3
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
            -24 -55 -33
            -45 12 38
        U#1: {dtype: S16, rows: [-45 42 -7]}
  - name: the second source by columns, in U16
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            23 49 36
            58 48 10
        U#1: {dtype: U16, layout: ColumnMajor, rows: [29 56 19]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source in part of a fractal, in HF32
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: HF32
          layout: NZ
          rows: |
            -3.5 -1.25 1.5
            -2 -3 1.75
        U#1: {dtype: HF32, rows: [-3.5 2 -1.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, HF32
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
            -1.75 0.75 3
            -2.5 -0.5 -3.5
        U#1: {dtype: FP32, layout: NZ, rows: [-3.5 3 -0.75]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          -0.75 1.75 2.5
          -3 -3.5 -1.25
      U#1: {dtype: U8, rows: [8 25 21]}
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in U8
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            4.5 0.28125 6
            1 3 1.125
    run: |
      BSTART.SFU TCOLEXPANDMUL, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source of another type, in FP32
    breaks: source-type
    given:
      tiles:
        U#1: {dtype: TF32, rows: [-3 1.25 3.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with another valid row, in E4M3
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.75 -2 -3.5
            1.25 2.5 3
            1.25 2.5 3
        U#1: {dtype: E4M3, rows: [0.75 2 1.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with another valid row, in S8
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -43 41 -48
            -46 49 30
        U#1:
          dtype: S8
          rows: |
            -22 28 -37
            -22 28 -37
    run: |
      BSTART.SFU TCOLEXPANDMUL, S8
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
            9 -45 5 5
            -16 -54 -21 -21
        U#1: {dtype: S16, rows: [58 26 52]}
  - name: the second source with another valid column, in U64
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            24 4 45
            26 27 13
        U#1: {dtype: U64, rows: [22 58 39 39]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U64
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
            3.5 1.75
            -2.5 -0.5
        U#1: {dtype: FP16, rows: [0.75 -2.5 -1.75]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with a valid column fewer, in E5M2
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            2 -1.75 -2.5
            -1.5 1.25 -3.5
        U#1: {dtype: E5M2, shape: [32, 4], rows: [2 2.5], pad: 2e-5}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical columns, in FP64
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            -1.25 -3.5 -0.5
            1.5 1.75 0.75
        U#1: {dtype: FP64, rows: [0.5 3 2]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with more physical columns, in U16
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            17 38 30
            18 42 23
        U#1: {dtype: U16, shape: [16, 8], rows: [35 15 50]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical rows, in BF16
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [32, 4]
          rows: |
            0.75 -1.75 -1.25
            2 -3 -2.5
        U#1: {dtype: BF16, rows: [-1.5 -0.5 2]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of zero, in S32
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            44 -13 47
            -58 4 -23
        U#1: {dtype: S32, rows: [-58 39 56]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of one more, in TF32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0.75 -1.75 1.5
            -2 1.25 3
        U#1: {dtype: TF32, rows: [-1.25 3 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, TF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of half as much, in U32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            9 34 26
            39 59 4
        U#1: {dtype: U32, rows: [58 41 42]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero, in U8
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            33 49 36
            8 20 9
    run: |
      BSTART.SFU TCOLEXPANDMUL, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of one more, in FP32
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: FP32, rows: [-3 1.25 3.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of twice as much, in E4M3
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.75 -2 -3.5
            1.25 2.5 3
        U#1: {dtype: E4M3, rows: [0.75 2 1.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of half as much, in S8
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -43 41 -48
            -46 49 30
        U#1: {dtype: S8, rows: [-22 28 -37]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S8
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
            3.5 1.75 3
            -2.5 -0.5 2
        U#1: {dtype: FP16, rows: [0.75 -2.5 -1.75]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP16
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
            -3.5 -3 0.5
            -0.75 -1.25 0xc0600800
        U#1: {dtype: HF32, rows: [1.5 -3 2.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, HF32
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
            0.75 -1.75 1.5
            -2 1.25 3
        U#1: {dtype: TF32, rows: [-1.25 3 0xbfa01000]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first destination of twice the size, in HF32
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [2, 128]
          rows: |
            0.75 2 1.25
            -3.5 -1.5 -0.5
        U#1: {dtype: HF32, shape: [1, 128], rows: [2 2.5 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>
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
            52 -25 59
            -41 -56 -49
        U#1: {dtype: S32, rows: [-55 -3 -16]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S32
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB1, in S16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -11 -41 -16
            -34 33 -29
        U#1: {dtype: S16, rows: [-5 12 39]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: HF32, rows: [-2.5 1.25 -1.75], pad: 0}
      U#1: {dtype: HF32, rows: [-2 1.25 0.75], pad: 0}
  cases:
  - name: HF32 padded with Zero
    run: |
      BSTART.SFU TCOLEXPANDMUL, HF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [5 1.5625 -1.3125], pad: 0}
  - name: HF32 padded with Max
    run: |
      BSTART.SFU TCOLEXPANDMUL, HF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [5 1.5625 -1.3125], pad: 0x7f7ff000}
  - name: HF32 padded with Min
    run: |
      BSTART.SFU TCOLEXPANDMUL, HF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [5 1.5625 -1.3125], pad: 0xff7ff000}
  - name: HF32 padded with Null
    run: |
      BSTART.SFU TCOLEXPANDMUL, HF32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [5 1.5625 -1.3125]}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U32 padded with Min
    given:
      tiles:
        T#1: {dtype: U32, rows: [33 51 30], pad: 0}
        U#1: {dtype: U32, rows: [36 3 28], pad: 0xffffffff}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [1188 153 840], pad: 0}
  - name: U64 padded with Max
    given:
      tiles:
        T#1: {dtype: U64, rows: [42 35 33], pad: 0}
        U#1: {dtype: U64, rows: [44 49 58], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [1848 1715 1914], pad: 0xffffffffffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: E4M3 padded with Min
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-3.5 1.25 0.5], pad: 0}
        U#1: {dtype: E4M3, rows: [3 -3.5 2], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E4M3
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: E4M3, rows: [-10 -4.5 1], pad: -448}
  - name: FP64 padded with Max
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-1.25 1.5 1.75], pad: 0}
        U#1: {dtype: FP64, rows: [-2.5 2 -1.75], pad: 0x7fefffffffffffff}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [3.125 3 -3.0625], pad: 0x7fefffffffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S16 padded with Min
    given:
      tiles:
        T#1: {dtype: S16, rows: [36 -25 -17], pad: 0}
        U#1: {dtype: S16, rows: [13 39 -9], pad: 32767}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [468 -975 153], pad: -32768}
  - name: U8 padded with Max
    given:
      tiles:
        T#1: {dtype: U8, rows: [42 31 28], pad: 0}
        U#1: {dtype: U8, rows: [9 40 14], pad: 255}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [122 216 136], pad: 255}
  - name: U16 padded with Min
    given:
      tiles:
        T#1: {dtype: U16, rows: [47 39 43], pad: 0}
        U#1: {dtype: U16, rows: [44 38 18], pad: 65535}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [2068 1482 774], pad: 0}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: TF32 padded with Max
    given:
      tiles:
        T#1: {dtype: TF32, rows: [2 -3.5 -1.5], pad: 0}
        U#1: {dtype: TF32, rows: [3 -1.5 -2.5], pad: 0x7f7fe000}
    run: |
      BSTART.SFU TCOLEXPANDMUL, TF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [6 5.25 3.75], pad: 0x7f7fe000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S64 padded with Min
    given:
      tiles:
        T#1: {dtype: S64, rows: [-33 -8 23], pad: 0}
        U#1: {dtype: S64, rows: [46 -7 8], pad: 0x7fffffffffffffff}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [-1518 56 184], pad: 0x8000000000000000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP32 padded with Max
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.5 -3 0.75], pad: 0}
        U#1: {dtype: FP32, rows: [1.5 0.5 -2], pad: 0x7f7fffff}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [2.25 -1.5 -1.5], pad: 0x7f7fffff}
  - name: BF16 padded with Min
    given:
      tiles:
        T#1: {dtype: BF16, rows: [1.25 -0.5 -1.5], pad: 3.39e38}
        U#1: {dtype: BF16, rows: [-2 -0.75 -3], pad: 3.39e38}
    run: |
      BSTART.SFU TCOLEXPANDMUL, BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [-2.5 0.375 4.5], pad: 0xff7f}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S32 padded with Max
    given:
      tiles:
        T#1: {dtype: S32, rows: [-46 22 58], pad: 0}
        U#1: {dtype: S32, rows: [-11 -50 10], pad: 0x7fffffff}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [506 -1100 580], pad: 0x7fffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP16 padded with Min
    given:
      tiles:
        T#1: {dtype: FP16, rows: [2 -1.5 -3], pad: 65504}
        U#1: {dtype: FP16, rows: [0.5 1.75 -1.25], pad: 65504}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [1 -2.625 3.75], pad: -65504}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S8 padded with Max
    given:
      tiles:
        T#1: {dtype: S8, rows: [26 -50 16], pad: 127}
        U#1: {dtype: S8, rows: [-59 5 44], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [2 6 -64], pad: 127}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: E5M2 padded with Min
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [2 3.5 -1.75], pad: 0}
        U#1: {dtype: E5M2, rows: [0.75 1.25 -1.75], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E5M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: E5M2, rows: [1.5 4 3], pad: -57344}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -9 45 38
            35 42 3
        U#1: {dtype: S16, rows: [52 -24 -15]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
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
            -55 -22 -31
            -19 -51 56
        U#1: {dtype: S16, rows: [57 -31 -43]}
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
          -55 -22 -31
          -19 -51 56
      U#1: {dtype: S16, rows: [57 -31 -43]}
  cases:
  - name: just enough storage
    given: {tile_capacity: 1536}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -3135 682 1333
            -1083 1581 -2408
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [16 12]}
        U#1: {dtype: S16, pe_mask: 1000, rows: [35 32]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        M#1: {dtype: S16, pe_mask: 1000, rows: [560 384]}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [16 12]}
        U#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [35 32]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [560 384]}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [16 12]}
        M#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [35 32]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [560 384]}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [16 12]}
        N#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [35 32]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [560 384]}
  - name: 8192 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [35 32]}
        N#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [16 12]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [560 384]}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [16 12]}
        U#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [35 32]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [560 384]}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [16 12]}
        M#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [35 32]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [560 384]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S32
    given:
      tiles:
        T#1: {dtype: S32, pe_mask: 1000, rows: [6]}
        U#1: {dtype: S32, pe_mask: 1000, rows: [-19]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, pe_mask: 1000, rows: [-114], pad: 0x80000000}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one row, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0100, rows: [-1.5 -0.75 -1.25 -3 -3.5 2]}
        U#1: {dtype: FP32, pe_mask: 0100, rows: [1.5 -2 1.25 -2.5 3.5 -0.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP32
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, pe_mask: 0100, rows: [-2.25 1.5 -1.5625 7.5 -12.25 -1], pad: 0}
  - name: past 16 columns, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [2, 32]
          valid: [2, 19]
          repeat: true
          rows: |
            1.5 1.25 0.5 1.75 -0.75 -0.5 3.5
            3.5 -3 1.25 -1.75 2 2.5 -1.5
        U#1: {dtype: TF32, rows: [1.25 0.75 1.75 -3.5 -0.5 -2.5 3 1.25 0.75 1.75 -3.5 -0.5 -2.5 3 1.25 0.75 1.75 -3.5 -0.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, TF32
      B.DATR Max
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
          pad: 0x7f7fe000
          rows: |
            1.875 0.9375 0.875 -6.125 0.375 1.25 10.5
            4.375 -2.25 2.1875 6.125 -1 -6.25 -4.5
  - name: past 32 columns, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          rows: |
            2 -3 1.75 -3 0.75 -2.5 0.5
            2.5 -1.5 -0.75 0.5 3.5 -1.75 3.5
        U#1: {dtype: HF32, shape: [1, 64], pe_mask: 1110, valid: [1, 33], repeat: true, rows: [-2.5 3.5 2 -1.25 -1.5 -1.75 -0.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, HF32
      B.DATR Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          rows: |
            -5 -10.5 3.5 3.75 -1.125 4.375 -0.25
            -6.25 -5.25 -1.5 -0.625 -5.25 3.0625 -1.75
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 columns, in U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [30 49 29 22 45 34 37]}
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [42 19 26 33 55 29 41]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U32
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [1260 931 754 726 2475 986 1517]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 16 rows, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [32, 2]
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          rows: |
            0.75 2.5
            2 -3
            1.75 -1.25
            0.5 -0.75
            -1.25 3.5
        U#1: {dtype: HF32, pe_mask: 0010, rows: [0.5 -1.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, HF32
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          shape: [32, 2]
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          pad: 0xff7ff000
          rows: |
            0.375 -3.75
            1 4.5
            0.875 1.875
            0.25 1.125
            -0.625 -5.25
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
            45
            53
            56
            52
            29
        U#1: {dtype: U32, pe_mask: 0001, rows: [29]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U32
      B.DATR Zero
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
          pad: 0
          rows: |
            1305
            1537
            1624
            1508
            841
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: no padding, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          pe_mask: 0010
          rows: |
            3 3.5 0.75 -0.5
            -2 1.5 -1.5 0.5
            2.5 -2.5 2.5 -1.25
            -0.5 3.5 1.25 -1.75
            -0.75 1.75 -3 -2
            3 3.5 0.75 -0.5
            -2 1.5 -1.5 0.5
            2.5 -2.5 2.5 -1.25
        U#1: {dtype: TF32, pe_mask: 0010, rows: [2 -1.5 3 0.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, TF32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          pe_mask: 0010
          rows: |
            6 -5.25 2.25 -0.25
            -4 -2.25 -4.5 0.25
            5 3.75 7.5 -0.625
            -1 -5.25 3.75 -0.875
            -1.5 -2.625 -9 -1
            6 -5.25 2.25 -0.25
            -4 -2.25 -4.5 0.25
            5 3.75 7.5 -0.625
  - name: one element, in BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-2]}
        U#1: {dtype: BF16, rows: [-3.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, BF16
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [7], pad: 3.39e38}
  - name: past 8 columns, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 1000
          rows: |
            2.5 3 2.5 -1.75 -2 -0.75 3.5 2.5 3
            -3.5 1.25 0.75 -2 -1.5 0.5 -0.75 -3.5 1.25
            -2 -1.25 2.5 -1.75 3 1.5 -0.5 -2 -1.25
        U#1: {dtype: FP16, pe_mask: 1000, rows: [-1.5 3 -2 2.5 -1.75 -0.75 3.5 -1.5 3]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP16
      B.DATR Null
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          pe_mask: 1000
          rows: |
            -3.75 9 -5 -4.375 3.5 0.5625 12.25 -3.75 9
            5.25 3.75 -1.5 -5 2.625 -0.375 -2.625 5.25 3.75
            3 -3.75 -5 -4.375 -5.25 -1.125 -1.75 3 -3.75
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 columns, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          rows: |
            22 20 -33 52 29 28 -32
            -31 26 -7 48 35 30 12
        U#1: {dtype: S16, pe_mask: 0100, rows: [21 16 5 -54 24 39 -35 21 16 5 -54 24 39 -35 21 16 5 -54 24]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      B.DATR Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          pad: -32768
          rows: |
            462 320 -165 -2808 696 1092 1120
            -651 416 -35 -2592 840 1170 -420
  - name: past 32 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            45 32 55 51 35 3 39
            5 40 29 22 25 9 28
        U#1: {dtype: U16, pe_mask: 0001, valid: [1, 33], repeat: true, rows: [52 50 53 26 55 25 56]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U16
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          pad: 65535
          rows: |
            2340 1600 2915 1326 1925 75 2184
            260 2000 1537 572 1375 225 1568
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 columns, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 256]
          pe_mask: 1110
          valid: [2, 131]
          repeat: true
          rows: |
            0.75 -2 -1.25 -1.5 3.5 2.5 3
            -0.5 2 -1.75 3 -1.5 -1.75 -3.5
        U#1: {dtype: FP16, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [-1.25 1.75 2 -1.5 3.5 -2.5 3]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP16
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [2, 256]
          pe_mask: 1110
          valid: [2, 131]
          repeat: true
          pad: -65504
          rows: |
            -0.9375 -3.5 -2.5 2.25 12.25 -6.25 9
            0.625 3.5 -3.5 -4.5 -5.25 4.375 -10.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 rows, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            44 10
            36 14
            40 58
            46 39
            52 21
        U#1: {dtype: U16, pe_mask: 1100, rows: [29 30]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U16
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            1276 300
            1044 420
            1160 1740
            1334 1170
            1508 630
  - name: past 128 rows, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [256, 2]
          valid: [131, 2]
          repeat: true
          rows: |
            45 -49
            36 -27
            29 47
            -53 -20
            -44 31
        U#1: {dtype: S16, rows: [17 41]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [256, 2]
          valid: [131, 2]
          repeat: true
          pad: 32767
          rows: |
            765 -2009
            612 -1107
            493 1927
            -901 -820
            -748 1271
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: no padding, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          pe_mask: 0001
          valid: [16, 4]
          repeat: true
          rows: |
            -1.5 1.5 -2 1.75
            3 -1.25 1.75 -0.5
            2 0.75 -2 -2.5
            -3 0.5 -2.5 1.25
            0.5 3.5 -1.75 -3.5
        U#1: {dtype: BF16, pe_mask: 0001, rows: [3 -1.25 -1.5 3.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, BF16
      B.DATR Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          pe_mask: 0001
          valid: [16, 4]
          repeat: true
          rows: |
            -4.5 -1.875 3 6.125
            9 1.5625 -2.625 -1.75
            6 -0.9375 3 -8.75
            -9 -0.625 3.75 4.375
            1.5 -4.375 2.625 -12.25
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one column, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          pe_mask: 1000
          rows: |
            12
            29
            22
            32
            52
            12
        U#1: {dtype: U64, pe_mask: 1000, rows: [42]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          pe_mask: 1000
          pad: 0
          rows: |
            504
            1218
            924
            1344
            2184
            504
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 8 columns, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 16]
          pe_mask: 1100
          rows: |
            -3 1.25 -1.5 1.25 -1.75 2.5 3.5 -3 1.25
            -0.75 -3 -2 0.5 -1.5 -0.5 2.5 -0.75 -3
            -3 1.75 1.25 2.5 0.5 -0.75 3.5 -3 1.75
        U#1: {dtype: FP64, pe_mask: 1100, rows: [-1.5 0.75 1.25 2 3 0.5 3.5 -1.5 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP64
      B.DATR Min
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [4, 16]
          pe_mask: 1100
          pad: 0xffefffffffffffff
          rows: |
            4.5 0.9375 -1.875 2.5 -5.25 1.25 12.25 4.5 0.9375
            1.125 -2.25 -2.5 1 -4.5 -0.25 8.75 1.125 -2.25
            4.5 1.3125 1.5625 5 1.5 -0.375 12.25 4.5 1.3125
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 32 columns, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          rows: |
            -36 15 -55 34 -35 37 54
            11 18 7 -19 25 -28 32
        U#1: {dtype: S64, shape: [1, 64], pe_mask: 0010, valid: [1, 33], repeat: true, rows: [-49 -47 12 -31 -50 11 -15]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S64
      B.DATR Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            1764 -705 -660 -1054 1750 407 -810
            -539 -846 84 589 -1250 -308 -480
  - name: past 64 columns, in U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [59 54 18 53 57 27 43]}
        U#1: {dtype: U64, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [30 10 26 6 38 14 39]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U64
      B.DATR Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [1770 540 468 318 2166 378 1677], pad: 0xffffffffffffffff}
  - name: past 128 columns, in S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [6 48 13 -15 39 17 29]}
        U#1: {dtype: S64, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [-52 2 12 37 -55 38 47]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S64
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [-312 96 156 -555 -2145 646 1363], pad: 0x7fffffffffffffff}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            -1.75
            -2
            -2.5
            -0.75
            3
        U#1: {dtype: FP64, pe_mask: 0010, rows: [-0.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP64
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            0.875
            1
            1.25
            0.375
            -1.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: an odd shape in wide rows, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 32]
          rows: |
            -53 -4 34 -50 -47
            -57 51 -29 -18 59
            -54 -39 15 -55 41
        U#1: {dtype: S64, shape: [1, 32], rows: [41 -21 28 45 26]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S64
      B.DATR Min
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [4, 32]
          pad: 0x8000000000000000
          rows: |
            -2173 84 952 -2250 -1222
            -2337 -1071 -812 -810 1534
            -2214 819 420 -2475 1066
  - name: no padding, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          pe_mask: 0100
          rows: |
            41 23 52 24
            49 3 58 18
            27 46 33 42
            6 10 51 34
        U#1: {dtype: U64, pe_mask: 0100, rows: [24 57 8 53]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U64
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          pe_mask: 0100
          rows: |
            984 1311 416 1272
            1176 171 464 954
            648 2622 264 2226
            144 570 408 1802
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one row, in E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, pe_mask: 1100, rows: [-3.5 -1.25 0.75 2.5 2 -0.5]}
        U#1: {dtype: E5M2, pe_mask: 1100, rows: [-1.5 0.75 -3.5 2 -3 -0.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E5M2
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: E5M2, pe_mask: 1100, rows: [5 -1 -2.5 5 -6 0.25], pad: 57344}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one column, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          pe_mask: 0001
          rows: |
            47
            25
            39
            -36
            3
            47
        U#1: {dtype: S8, pe_mask: 0001, rows: [49]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S8
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          pe_mask: 0001
          rows: |
            -1
            -55
            119
            28
            -109
            -1
  - name: past 32 columns, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            24 15 33 30 37 55 44
            47 50 48 8 11 46 26
        U#1: {dtype: U8, pe_mask: 1000, valid: [1, 33], repeat: true, rows: [6 33 59 55 18 45 41]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U8
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            144 239 155 114 154 171 12
            26 114 16 184 198 22 42
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 64 columns, in E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [-2.5 3 3.5 1.75 -0.75 -1.5 -0.5]}
        U#1: {dtype: E4M3, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [-0.5 1.5 3 -2.5 -0.75 -1.75 -1.25]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E4M3
      B.DATR Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: E4M3, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [1.25 4.5 10 -4.5 0.5625 2.5 0.625], pad: 0}
  - name: past 128 columns, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            2.5 3 1.75 -0.5 1.25 2.5 1.75
            0.75 3.5 3.5 -0.5 3 -0.75 2
        U#1: {dtype: E5M2, shape: [1, 256], pe_mask: 0010, valid: [1, 131], repeat: true, rows: [-3 -2 -3.5 0.5 0.75 -2.5 1.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E5M2
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: E5M2
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          pad: 0
          rows: |
            -8 -6 -6 -0.25 1 -6 2.5
            -2 -7 -12 -0.25 2 2 3
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 rows, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          rows: |
            47 7
            -41 59
            33 44
            -6 54
            -25 17
        U#1: {dtype: S8, pe_mask: 1110, rows: [25 20]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S8
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          pad: -128
          rows: |
            -105 -116
            -1 -100
            57 112
            106 56
            -113 84
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: an odd shape in wide rows, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [4, 32]
          pe_mask: 1100
          rows: |
            1.75 -3.5 2 -1.5 -3
            -1.5 -1.25 -3 -1.25 2.5
            1.75 0.75 0.5 -2.5 -3.5
        U#1: {dtype: E4M3, shape: [4, 32], pe_mask: 1100, rows: [-3 2.5 -0.5 2 -1.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, E4M3
      B.DATR Null
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: E4M3
          shape: [4, 32]
          pe_mask: 1100
          rows: |
            -5 -9 -1 -3 4.5
            4.5 -3 1.5 -2.5 -3.75
            -5 1.875 -0.25 -5 5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          valid: [32, 4]
          repeat: true
          rows: |
            53 33 24 37
            30 15 52 6
            27 21 5 50
            54 51 47 11
            28 49 41 48
        U#1: {dtype: U8, rows: [35 15 3 2]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U8
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          valid: [32, 4]
          repeat: true
          rows: |
            63 239 72 74
            26 225 156 12
            177 59 15 100
            98 253 141 22
            212 223 123 96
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
            29 9 49 36 10 14 42
            56 6 33 13 58 8 4
        U#1: {dtype: U8, shape: [1, 2048], valid: [1, 1031], repeat: true, rows: [30 8 28 57 40 31 41]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U8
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
            102 72 92 4 144 178 186
            144 48 156 229 16 248 164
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
            29
            11
            53
            9
        U#1: {dtype: U16, rows: [10]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U16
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
            60
            290
            110
            530
            90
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
            2.5 1.5 3.5 -2 -0.5 -2.5 -2
            -2 0.5 -1.25 1.75 -3.5 -1.5 3.5
            3 1.75 -0.5 3.5 0.5 -1.5 0.75
            3 1.75 -2 -0.75 -1.75 -2.5 1.25
            3 2.5 -0.75 -1.25 -3 1.25 -0.75
        U#1: {dtype: FP16, valid: [1, 43], repeat: true, rows: [-3.5 -2.5 3 -2 -1.75 -1.25 -0.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP16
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
            -8.75 -3.75 10.5 4 0.875 3.125 1
            7 -1.25 -3.75 -3.5 6.125 1.875 -1.75
            -10.5 -4.375 -1.5 -7 -0.875 1.875 -0.375
            -10.5 -4.375 -6 1.5 3.0625 3.125 -0.625
            -10.5 -6.25 -2.25 2.5 5.25 -1.5625 0.375
  - name: a whole block, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -0.75 0.75 0.5 -3 0.5 -0.5 1.5
            1.25 -1.5 0.75 1.5 3 -2.5 -3.5
            1.75 -2 -0.5 2.5 -2 -1.25 -2.5
            -3.5 2 -3.5 0.75 1.75 -2.5 -3
            2 1.25 -1.75 1.25 -1.5 -3.5 -3
        U#1: {dtype: FP32, shape: [1, 128], valid: [1, 128], repeat: true, rows: [2 -2.5 -1.5 -1.75 -1.25 -0.5 -3.5]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, FP32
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
            -1.5 -1.875 -0.75 5.25 -0.625 0.25 -5.25
            2.5 3.75 -1.125 -2.625 -3.75 1.25 12.25
            3.5 5 0.75 -4.375 2.5 0.625 8.75
            -7 -5 5.25 -1.3125 -2.1875 1.25 10.5
            4 -3.125 2.625 -2.1875 1.875 1.75 10.5
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 1000
          valid: [127, 125]
          repeat: true
          rows: |
            12 -23 42 -11 -31 15 -55
            -39 -21 34 37 26 29 13
            44 18 36 -5 24 -25 51
            -7 33 -6 22 -56 47 -46
            -27 38 -45 -48 -57 -52 58
        U#1: {dtype: S32, shape: [1, 128], pe_mask: 1000, valid: [1, 125], repeat: true, rows: [-52 -16 -21 58 -5 -47 -39]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 1000
          valid: [127, 125]
          repeat: true
          rows: |
            -624 368 -882 -638 155 -705 2145
            2028 336 -714 2146 -130 -1363 -507
            -2288 -288 -756 -290 -120 1175 -1989
            364 -528 126 1276 280 -2209 1794
            1404 -608 945 -2784 285 2444 -2262
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            53 2 44
            46 -29 39
        U#1: {dtype: S16, rows: [-21 -18 50]}
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-10 36 41, 57 -23 -56]}, U#1: {dtype: S16, rows: [-36 -37 52]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-52 -29 50, 2 13 -57]}, U#1: {dtype: S16, rows: [48 31 -34]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-33 34 -43, 14 -25 -17]}, U#1: {dtype: S16, rows: [-46 41 -20]}}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -1113 -36 2200
            -966 522 1950
      pes:
        1: {tiles: {M#1: {dtype: S16, rows: [360 -1332 2132, -2052 851 -2912]}}}
        2: {tiles: {M#1: {dtype: S16, rows: [-2496 -899 -1700, 96 403 1938]}}}
        3: {tiles: {M#1: {dtype: S16, rows: [1518 1394 860, -644 -1025 340]}}}
  - name: one PE among four
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            12 4 -25
            -43 41 2
        U#1: {dtype: S16, rows: [-53 -54 21]}
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-14 9 -5, -10 -23 -17]}, U#1: {dtype: S16, rows: [35 -28 -5]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [27 -14 48, 4 3 29]}, U#1: {dtype: S16, rows: [-23 -44 -20]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [37 -40 -38, -32 13 -2]}, U#1: {dtype: S16, rows: [-59 51 -23]}}}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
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
            -490 -252 25
            -350 644 85
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            8 30 58
            48 10 2
        T#2: {dtype: S16, rows: [-24 10 38]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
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
            -192 300 2204
            -1152 100 76
  - name: its own result
    breaks: source-allocated
    given:
      tiles:
        U#1: {dtype: S16, rows: [-24 10 38]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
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
        T#1: {dtype: S16, rows: [-8]}
        U#1: {dtype: S16, rows: [-20]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [41 23 8 -18]}
        U#1: {dtype: S16, rows: [-5 -16 41 53]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-205 -368 328 -954]}
  - name: no dimensions
    breaks: lb0-given
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -23 -12 -9
            -34 -29 -42
        U#1: {dtype: S16, rows: [27 26 -17]}
    run: BSTART.SFU TCOLEXPANDMUL, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, rows: [-8]}
      U#1: {dtype: S16, rows: [-20]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero for one element
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero for one element
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero for one element
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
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
            -47 6 -45
            -30 -9 -16
        U#1: {dtype: S16, layout: ColumnMajor, rows: [-44 -39 20]}
  - name: another BSTART
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -47 6 -45
            -30 -9 -16
        U#1: {dtype: S16, rows: [-44 -39 20]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U16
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
            1 0 1
            1 0 0
        U#1: {dtype: U8, rows: [50 38 59]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U8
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
            57 38 13
            21 26 42
        U#1: {dtype: PRED, shape: [32, 4], rows: [0 0 1]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, U8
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
            -47 6 -45
            -30 -9 -16
        U#1: {dtype: S16, rows: [-44 -39 20]}
    run: |
      BSTART.SFU TCOLEXPANDMUL, S16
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
          960 48 1026
          -1480 294 1350
  cases:
  - name: the second source with more physical rows
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            24 8 -38
            -37 49 -50
        U#1: {dtype: S16, shape: [32, 4], rows: [40 6 -27]}
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            24 8 -38
            -37 49 -50
        U#1: {dtype: S16, rows: [40 6 -27], pad: 1}
