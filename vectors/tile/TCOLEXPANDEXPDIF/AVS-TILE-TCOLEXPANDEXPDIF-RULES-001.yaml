id: AVS-TILE-TCOLEXPANDEXPDIF-RULES-001
summary: "TCOLEXPANDEXPDIF: crowded core, flags, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TCOLEXPANDEXPDIF
origin: avs fill, with the model's results
run: |
  BSTART.SFU TCOLEXPANDEXPDIF, FP16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  tags: [numeric-profile]
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          0.75 2 -3
          1.5 -1.75 1.25
      U#1: {dtype: FP16, rows: [-2.5 -0.5 -0.75]}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        M#1:
          dtype: FP16
          ulps: 1
          rows: |
            25.8 12.18 0.1054
            0x52d3 0.2866 0x4764
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf4a4267412c7f7db, GLOBAL_PTR: 0x6b0cd08c781080e}}
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          ulps: 1
          rows: |
            25.8 12.18 0.1054
            0x52d3 0.2866 0x4764
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc292cda1c0051d0d, ETEMP_ACR0: 0x98f74403d79ca769, EBARG_TPC_ACR0: 0}}
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          ulps: 1
          rows: |
            25.8 12.18 0.1054
            0x52d3 0.2866 0x4764
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          pe_mask: 1110
          ulps: 1
          rows: |
            25.8 12.18 0.1054
            0x52d3 0.2866 0x4764
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP16, rows: [0], pad: snan}
      U#1: {dtype: FP16, rows: [1.5]}
  run: |
    BSTART.SFU TCOLEXPANDEXPDIF, FP32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: nan 1.5, in FP32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP32, rows: [0x7fc00001], pad: snan}
        U#1: {dtype: FP32, rows: [1.5], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [nan]}
  - name: snan 1.5, in BF16
    given:
      flags: overflow
      tiles:
        T#1: {dtype: BF16, rows: [snan], pad: snan}
        U#1: {dtype: BF16, rows: [1.5], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow
      tiles:
        M#1: {dtype: BF16, rows: [nan]}
  - name: 1.5 nan, in FP16
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP16, rows: [1.5], pad: snan}
        U#1: {dtype: FP16, rows: [0x7e01], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [nan]}
  - name: 1.5 snan, in FP32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP32, rows: [1.5], pad: snan}
        U#1: {dtype: FP32, rows: [snan], pad: snan}
    expect:
      flags: invalid divide-by-zero
      tiles:
        M#1: {dtype: FP32, rows: [nan]}
  - name: 0 0, in BF16
    given:
      flags: inexact
      tiles:
        T#1: {dtype: BF16, rows: [0], pad: snan}
        U#1: {dtype: BF16, rows: [0], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [1]}
  - name: 0 1.5, in FP16
    given:
      flags: overflow
      tiles:
        U#1: {dtype: FP16, rows: [1.5], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        M#1: {dtype: FP16, rows: [0.2231], ulps: 1}
  - name: 0 max, in FP16
    given:
      flags: overflow
      tiles:
        U#1: {dtype: FP16, rows: [65504], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1: {dtype: FP16, rows: [0], ulps: 1}
  - name: inf inf, in FP32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP32, rows: [inf], pad: snan}
        U#1: {dtype: FP32, rows: [inf], pad: snan}
    expect:
      flags: invalid divide-by-zero
      tiles:
        M#1: {dtype: FP32, rows: [nan]}
  - name: max 0, in BF16
    given:
      flags: underflow
      tiles:
        T#1: {dtype: BF16, rows: [3.39e38], pad: snan}
        U#1: {dtype: BF16, rows: [0], pad: snan}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1: {dtype: BF16, rows: [inf], ulps: 1}
  - name: nan 1.5, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0x7e01]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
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
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP16, rows: [nan]}
  - name: 0 1.5, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP16, rows: [0.2231], ulps: 1}
  - name: 0 max, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0]}
        U#1: {dtype: FP16, rows: [65504]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        M#1: {dtype: FP16, rows: [0], ulps: 1}
  - name: max 0, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [65504]}
        U#1: {dtype: FP16, rows: [0]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        M#1: {dtype: FP16, rows: [inf], ulps: 1}
  - name: a signalling NaN in the last of 72, in FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [1, 128], rows: [1*71 snan]}
        U#1: {dtype: FP16, shape: [1, 128], valid: [1, 72], repeat: true, rows: [1]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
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
  - name: 0 1.5, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0]}
        U#1: {dtype: FP32, rows: [1.5]}
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP32, rows: [0x3e647c3c], ulps: 1}
  - name: 0 max, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0]}
        U#1: {dtype: FP32, rows: [0x7f7fffff]}
    expect:
      flags: underflow inexact
      tiles:
        M#1: {dtype: FP32, rows: [0], ulps: 1}
  - name: max 0, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x7f7fffff]}
        U#1: {dtype: FP32, rows: [0]}
    expect:
      flags: overflow inexact
      tiles:
        M#1: {dtype: FP32, rows: [inf], ulps: 1}
  - name: a signalling NaN in the last of 72, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 128], rows: [1*71 snan]}
        U#1: {dtype: FP32, shape: [1, 128], valid: [1, 72], repeat: true, rows: [1]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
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
  - name: the first source unallocated, in FP32
    given:
      tiles:
        U#1: {dtype: FP32, rows: [2 3.5 -2.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source unallocated, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -3.5 1.5 -2
            -1.75 -0.75 0.5
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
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
  - name: the first source partly undefined, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -0.5 -0.75 -1.25
            -3.5 2 _
        U#1: {dtype: FP16, rows: [-0.5 -2 3.5]}
  - name: the second source partly undefined, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1.25 0.75 1.75
            -3.5 2.5 -3
        U#1: {dtype: FP32, rows: [2 3.5 _]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source has a layout that the operation can read
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in FP32
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: FP32
          layout: ColumnMajor
          rows: |
            -1.5 1.75 -2
            3.5 0.75 -3
        U#1: {dtype: FP32, rows: [-2.5 0.5 1.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source by columns, in FP16
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -0.5 -2 -2.5
            -0.75 -1.25 3.5
        U#1: {dtype: FP16, layout: ColumnMajor, rows: [-1.25 3.5 2]}
  - name: the first source in part of a fractal, in BF16
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: BF16
          layout: NZ
          rows: |
            -3 2 -3.5
            1.75 0.75 -0.5
        U#1: {dtype: BF16, rows: [1.75 1.5 -1.25]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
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
            -1.5 1.75 -2
            3.5 0.75 -3
        U#1: {dtype: FP32, layout: NZ, rows: [-2.5 0.5 1.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          -1.25 -1.75 -2
          -3.5 3 -2.5
      U#1: {dtype: FP16, rows: [1.25 0.5 -1.75]}
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in FP32
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -3 1.5 1.25
            -0.5 3.5 -1.75
        U#1: {dtype: FP32, rows: [-1.25 3 -0.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source of another type, in FP16
    breaks: source-type
    given:
      tiles:
        U#1: {dtype: BF16, rows: [0.03125 3.05e-5 -0.5]}
  - name: the first source with another valid row, in BF16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -2.5 -1.75 -3
            1.5 -0.75 1.25
            1.5 -0.75 1.25
        U#1: {dtype: BF16, rows: [1.75 -2.5 -1.25]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with another valid row, in FP32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -3 1.5 1.25
            -0.5 3.5 -1.75
        U#1:
          dtype: FP32
          rows: |
            -1.25 3 -0.5
            -1.25 3 -0.5
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with another valid column, in FP16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -1.25 -1.75 -2 -2
            -3.5 3 -2.5 -2.5
  - name: the second source with another valid column, in BF16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -2.5 -1.75 -3
            1.5 -0.75 1.25
        U#1: {dtype: BF16, rows: [1.75 -2.5 -1.25 -1.25]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with a valid column fewer, in FP32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 4]
          pad: 1e-45
          rows: |
            -3 1.5
            -0.5 3.5
        U#1: {dtype: FP32, rows: [-1.25 3 -0.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with a valid column fewer, in FP16
    breaks: source-region
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], rows: [1.25 0.5], pad: 6e-8}
  - name: the first source with more physical columns, in BF16
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 8]
          rows: |
            -2.5 -1.75 -3
            1.5 -0.75 1.25
        U#1: {dtype: BF16, rows: [1.75 -2.5 -1.25]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with more physical columns, in FP32
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -3 1.5 1.25
            -0.5 3.5 -1.75
        U#1: {dtype: FP32, shape: [8, 8], rows: [-1.25 3 -0.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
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
            -1.25 -1.75 -2
            -3.5 3 -2.5
  - name: LB0 of zero, in FP32
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -3 1.5 1.25
            -0.5 3.5 -1.75
        U#1: {dtype: FP32, rows: [-1.25 3 -0.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of one more, in FP16
    breaks: source-region
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of half as much, in FP32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -3 1.5 1.25
            -0.5 3.5 -1.75
        U#1: {dtype: FP32, rows: [-1.25 3 -0.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero, in FP16
    breaks: dimensions-nonzero
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of one more, in BF16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -2.5 -1.75 -3
            1.5 -0.75 1.25
        U#1: {dtype: BF16, rows: [1.75 -2.5 -1.25]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of twice as much, in FP32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -3 1.5 1.25
            -0.5 3.5 -1.75
        U#1: {dtype: FP32, rows: [-1.25 3 -0.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of half as much, in FP16
    breaks: source-region
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of twice as much, in FP16
    breaks: source-columns
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first destination of twice the size, in FP16
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 128]
          rows: |
            0.5 1.75 1.5
            1.25 -3.5 2
        U#1: {dtype: FP16, shape: [1, 128], rows: [-1.75 -2.5 3.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB0, in FP16
    breaks: lb0-given
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.5 -0.75 -2.5
            -3.5 3 0.5
        U#1: {dtype: FP16, rows: [-1.25 3.5 2]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB1, in FP32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            2.5 -0.75 -1.5
            -1.75 -1.25 -3
        U#1: {dtype: FP32, rows: [1.75 -1.25 1.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP32, rows: [-0.75 -1.75 -2.5], pad: 0}
      U#1: {dtype: FP32, rows: [1.25 -2 -2.5], pad: 0x7f7fffff}
  cases:
  - name: FP32 padded with Zero
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP32, rows: [0x3e0a9555 0x3fa45af2 1], pad: 0, ulps: 1}
  - name: FP32 padded with Max
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP32, rows: [0x3e0a9555 0x3fa45af2 1], pad: 0x7f7fffff, ulps: 1}
  - name: FP32 padded with Min
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP32, rows: [0x3e0a9555 0x3fa45af2 1], pad: 0xff7fffff, ulps: 1}
  - name: FP32 padded with Null
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP32, rows: [0x3e0a9555 0x3fa45af2 1], ulps: 1}
  - name: BF16 padded with Min
    given:
      tiles:
        T#1: {dtype: BF16, rows: [3.5 -0.5 2.5], pad: 3.39e38}
        U#1: {dtype: BF16, rows: [3 3.5 -1.75], pad: 0}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: BF16, rows: [1.65 0.0183 70], pad: 0xff7f, ulps: 1}
  - name: FP16 padded with Max
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-3 -2.5 3.5], pad: 65504}
        U#1: {dtype: FP16, rows: [1.75 1.25 0.5], pad: 65504}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP16, rows: [0.00865 0.02351 20.08], pad: 65504, ulps: 1}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            3 -1.5 -2
            -1.25 -0.75 -1.75
        U#1: {dtype: FP16, rows: [-2 3 2.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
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
          dtype: FP16
          rows: |
            0.5 1.25 2.5
            0.75 1.5 3
        U#1: {dtype: FP16, rows: [1.25 3.5 -0.75]}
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
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: just enough storage
    given:
      tile_capacity: 1536
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0.5 1.25 2.5
            0.75 1.5 3
        U#1: {dtype: FP16, rows: [1.25 3.5 -0.75]}
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          ulps: 1
          rows: |
            0.4724 0.1054 25.8
            0.6064 0.1354 0x5151
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  breaks: core-has-capacity
  cases:
  - name: too little storage
    given:
      tile_capacity: 1408
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0.5 1.25 2.5
            0.75 1.5 3
        U#1: {dtype: FP16, rows: [1.25 3.5 -0.75]}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  tags: [numeric-profile]
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: FP16, pe_mask: 1000, rows: [-3.5 -3]}
        U#1: {dtype: FP16, pe_mask: 1000, rows: [-2 -1.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      C.BSTART.STD FALL
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP16, pe_mask: 1000, rows: [0.2231 0.2231], ulps: 1}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: FP16, shape: [128, 2], pe_mask: 1000, rows: [-3.5 -3]}
        U#1: {dtype: FP16, shape: [128, 2], pe_mask: 1000, rows: [-2 -1.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP16, shape: [128, 2], pe_mask: 1000, rows: [0.2231 0.2231], ulps: 1}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: FP16, shape: [256, 2], pe_mask: 1000, rows: [-3.5 -3]}
        M#1: {dtype: FP16, shape: [256, 2], pe_mask: 1000, rows: [-2 -1.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        N#1: {dtype: FP16, shape: [256, 2], pe_mask: 1000, rows: [0.2231 0.2231], ulps: 1}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: FP16, shape: [1024, 2], pe_mask: 1000, rows: [-3.5 -3]}
        N#1: {dtype: FP16, shape: [1024, 2], pe_mask: 1000, rows: [-2 -1.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: {dtype: FP16, shape: [1024, 2], pe_mask: 1000, rows: [0.2231 0.2231], ulps: 1}
  - name: 8192 bytes
    given:
      tiles:
        T#1: {dtype: FP16, shape: [2048, 2], pe_mask: 1000, rows: [-2 -1.5]}
        N#1: {dtype: FP16, shape: [2048, 2], pe_mask: 1000, rows: [-3.5 -3]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP16, shape: [2048, 2], pe_mask: 1000, rows: [0.2231 0.2231], ulps: 1}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: FP16, shape: [4096, 2], pe_mask: 1000, rows: [-3.5 -3]}
        U#1: {dtype: FP16, shape: [4096, 2], pe_mask: 1000, rows: [-2 -1.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP16, shape: [4096, 2], pe_mask: 1000, rows: [0.2231 0.2231], ulps: 1}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: FP16, shape: [8192, 2], pe_mask: 1000, rows: [-3.5 -3]}
        M#1: {dtype: FP16, shape: [8192, 2], pe_mask: 1000, rows: [-2 -1.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        N#1: {dtype: FP16, shape: [8192, 2], pe_mask: 1000, rows: [0.2231 0.2231], ulps: 1}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one element, in BF16
    given:
      tiles:
        T#1: {dtype: BF16, pe_mask: 0001, rows: [3.5]}
        U#1: {dtype: BF16, pe_mask: 0001, rows: [1.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: BF16, pe_mask: 0001, rows: [5.75], pad: 0xff7f, ulps: 1}
  - name: one row, in FP16
    given:
      tiles:
        T#1: {dtype: FP16, pe_mask: 1000, rows: [-3 -0.75 -2 3.5 1.5 0.5]}
        U#1: {dtype: FP16, pe_mask: 1000, rows: [3.5 2 0.5 -1.75 3 1.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP16, pe_mask: 1000, rows: [0x1628 0.0639 0.0821 190.625 0.2231 0.368], pad: 65504, ulps: 1}
  - name: one column, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          pe_mask: 1110
          rows: |
            2.5
            -3
            1.5
            0.75
            -1.25
            2.5
        U#1: {dtype: BF16, pe_mask: 1110, rows: [-1.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: BF16
          pe_mask: 1110
          ulps: 1
          rows: |
            70
            0.287
            25.75
            12.1875
            1.65
            70
  - name: past 8 columns, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 0010
          rows: |
            0.75 -1.5 3 -2 -3.5 1.25 1.75 0.75 -1.5
            -1.75 0.75 -1.5 2.5 1.5 0.5 -2 -1.75 0.75
            0.75 3 1.25 3.5 -3.5 2.5 -1.75 0.75 3
        U#1: {dtype: FP16, pe_mask: 0010, rows: [3 2 0.5 2.5 -1.5 1.75 1.25 3 2]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          pe_mask: 0010
          pad: 0
          ulps: 1
          rows: |
            0.1054 0.0302 12.18 0.01111 0.1354 0.6064 1.648 0.1054 0.0302
            0.00865 0.2866 0.1354 1 20.08 0.2866 0.0388 0.00865 0.2866
            0.1054 2.71875 2.117 2.71875 0.1354 2.117 0.04977 0.1054 2.71875
  - name: past 16 columns, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          valid: [2, 19]
          repeat: true
          rows: |
            3.5 1.5 -1.25 -2.5 1.5 -0.5 -0.75
            2 2.5 0.75 3.5 2 1.75 -1.75
        U#1: {dtype: BF16, rows: [-2 -3.5 -1.5 0.75 -2.5 3 -1.25 -2 -3.5 -1.5 0.75 -2.5 3 -1.25 -2 -3.5 -1.5 0.75 -2.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: BF16
          valid: [2, 19]
          repeat: true
          pad: 3.39e38
          ulps: 1
          rows: |
            245 148 1.28125 0.0388 54.5 0.0302 1.65
            54.5 404 9.5 15.625 90 0.287 0.605
  - name: past 32 columns, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            1.5 0.75 -1.75 3 -0.5 -0.5 -1.25
            1.5 -0.75 2.5 2.5 -3.5 3 1.25
        U#1: {dtype: FP16, pe_mask: 0100, valid: [1, 33], repeat: true, rows: [-1.75 -2.5 1.5 -3.5 2 1.25 -3]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          ulps: 1
          rows: |
            25.8 25.8 0.0388 665 0.0821 0.1738 5.754
            25.8 5.754 2.71875 403.5 0x1c2f 5.754 70.125
  - name: past 64 columns, in BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [1.25 2.5 0.75 -1.75 -2 3 -1.5]}
        U#1: {dtype: BF16, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [1.5 -2.5 3.5 2 1.75 -0.5 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      B.DATR Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: BF16, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [0.777 148 0.064 0.0236 0.0236 33 0.1055], pad: 0, ulps: 1}
  - name: past 128 columns, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            -2.5 3.5 -3.5 2.5 -1.25 1.75 0.75
            1.75 2 0.5 -1.25 3 0.75 -0.5
        U#1: {dtype: FP16, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [-1.5 -0.75 2 0.5 -2.5 3.5 -1.25]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          pad: -65504
          ulps: 1
          rows: |
            0.368 70.125 0x1c2f 0x4764 3.49 0.1738 0x4764
            25.8 15.64 0.2231 0.1738 244.75 0.0639 2.117
  - name: past 16 rows, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          rows: |
            -3 -0.75
            -2.5 1.5
            3.5 -1.75
            -1.25 1.25
            -2 -3
        U#1: {dtype: BF16, pe_mask: 0010, rows: [3.5 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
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
          dtype: BF16
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          pad: 0
          ulps: 1
          rows: |
            0.0015 0.223
            0.00247 0x4007
            1 0x3da8
            0.00867 1.65
            0.0041 0.0236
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
            0.5 -3.5
            -1.75 2
            1.75 -2.5
            -3 -0.75
            -1.5 2.5
        U#1: {dtype: FP16, pe_mask: 1100, rows: [2 1.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          shape: [256, 2]
          pe_mask: 1100
          valid: [131, 2]
          repeat: true
          pad: -65504
          ulps: 1
          rows: |
            0.2231 0.00525
            0.02351 1.284
            0.779 0.01427
            0x1ee6 0.0821
            0.0302 2.117
  - name: an odd shape in wide rows, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [4, 32]
          rows: |
            1.5 0.75 2.5 2.5 3.5
            -1.75 1.5 -3 3 -1.25
            -0.5 1.75 -0.75 -3.5 -2
        U#1: {dtype: FP16, shape: [2, 32], rows: [-1.75 -0.75 -3.5 1.5 2]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          shape: [4, 32]
          pad: 65504
          ulps: 1
          rows: |
            25.8 4.48 403.5 2.71875 4.48
            1 0x48be 1.648 4.48 0.0388
            3.49 12.18 15.64 0x1ee6 0.01831
  - name: no padding, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          pe_mask: 1000
          valid: [16, 4]
          repeat: true
          rows: |
            2 -1.5 0.5 -1.75
            -3 2.5 -0.75 2.5
            2.5 -1.75 1.25 -1.25
            1.5 -1.75 3 3.5
            3 -1.5 3.5 -0.5
        U#1: {dtype: BF16, pe_mask: 1000, rows: [-2.5 -2 1.75 1.25]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      B.DATR Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: BF16
          pe_mask: 1000
          valid: [16, 4]
          repeat: true
          ulps: 1
          rows: |
            90 1.65 0.287 0.0498
            0.605 90 0x3da8 0x405f
            148 1.28125 0.605 0x3da8
            54.5 1.28125 0x405f 9.5
            245 1.65 5.75 0.174
  - name: one element, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 0100, rows: [1.5]}
        U#1: {dtype: FP32, pe_mask: 0100, rows: [1.25]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP32, pe_mask: 0100, rows: [0x3fa45af2], pad: 0, ulps: 1}
  - name: one row, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1110, rows: [-1.5 -2 -0.75 -3 -0.5 1.75]}
        U#1: {dtype: FP32, pe_mask: 1110, rows: [2.5 -3.5 1.75 2 3 -1.25]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP32, pe_mask: 1110, rows: [0x3c960aae 0x408f69ff 0x3da81c2e 0x3bdcc9ff 0x3cf76081 0x41a0af2e], pad: 0xff7fffff, ulps: 1}
  - name: one column, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1.25
            3.5
            2
            -2.5
            1.5
            1.25
        U#1: {dtype: FP32, rows: [1.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP32
          pad: 0x7f7fffff
          ulps: 1
          rows: |
            0x3f1b4598
            0x40b825b5
            0x3fa45af2
            0x3c69b489
            0x3f475f7d
            0x3f1b4598
  - name: past 8 columns, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 16]
          pe_mask: 1100
          rows: |
            1.5 -0.5 -1.25 -1.25 -3 0.5 -0.75 1.5 -0.5
            3.5 -1.75 0.5 -1.25 1.5 0.75 2.5 3.5 -1.75
            3 3.5 3 -1.75 0.75 1.75 -1.5 3 3.5
        U#1: {dtype: FP32, pe_mask: 1100, rows: [-1.75 -0.75 3 -1.25 0.5 3.5 1.5 -1.75 -0.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      B.DATR Null
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP32
          shape: [4, 16]
          pe_mask: 1100
          ulps: 1
          rows: |
            0x41ce529e 0x3fa45af2 0x3c69b489 1 0x3cf76081 0x3d4bed86 0x3dd7db8c 0x41ce529e 0x3fa45af2
            0x433e90f7 0x3ebc5ab2 0x3da81c2e 1 0x402df854 0x3d82ec9c 0x402df854 0x433e90f7 0x3ebc5ab2
            0x42e72b27 0x428c35f9 1 0x3f1b4598 0x3fa45af2 0x3e31f1cc 0x3d4bed86 0x42e72b27 0x428c35f9
  - name: past 16 columns, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [2, 32]
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          rows: |
            3 -1.5 0.75 -1.25 3.5 -2.5 -0.5
            -1.75 1.75 -3 2 -2.5 -1.5 3.5
        U#1: {dtype: FP32, pe_mask: 0010, rows: [-2 3 -1.25 0.75 -1.75 -3.5 2.5 -2 3 -1.25 0.75 -1.75 -3.5 2.5 -2 3 -1.25 0.75 -1.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      B.DATR Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP32
          shape: [2, 32]
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          pad: 0
          ulps: 1
          rows: |
            0x431469c5 0x3c360282 0x40ec7326 0x3e0a9555 0x433e90f7 0x402df854 0x3d4bed86
            0x3fa45af2 0x3e92b0c2 0x3e31f1cc 0x405f61c7 0x3ef1da07 0x40ec7326 0x402df854
  - name: past 32 columns, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            -0.75 1.75 0.75 -1.5 -2.5 -1.25 -1.75
            -2.5 -3.5 -0.5 -3.5 -2 3 -3
        U#1: {dtype: FP32, shape: [1, 64], pe_mask: 0001, valid: [1, 33], repeat: true, rows: [2 3 0.5 -0.75 -1.5 1.25 -3.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP32
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          pad: 0xff7fffff
          ulps: 1
          rows: |
            0x3d82ec9c 0x3e92b0c2 0x3fa45af2 0x3ef1da07 0x3ebc5ab2 0x3da81c2e 0x40b825b5
            0x3c360282 0x3ac50f0c 0x3ebc5ab2 0x3d82ec9c 0x3f1b4598 0x40b825b5 0x3fd3094c
  - name: past 64 columns, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [1.75 -2 -1.25 0.75 -3 3.5 -1.5]}
        U#1: {dtype: FP32, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [0.5 2.5 3.5 -0.75 -3 -1.5 1.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      B.DATR Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP32, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [0x405f61c7 0x3c360282 0x3c0dbfd7 0x408f69ff 1 0x431469c5 0x3d1ed1b4], pad: 0x7f7fffff, ulps: 1}
  - name: past 128 columns, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [-1.75 -0.5 3.5 -2 -0.75 -3 -1.5]}
        U#1: {dtype: FP32, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [-1.25 -2 0.75 -1.75 -0.5 -1.5 -3]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP32, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [0x3f1b4598 0x408f69ff 0x417a4838 0x3f475f7d 0x3f475f7d 0x3e647c3c 0x408f69ff], ulps: 1}
  - name: past 16 rows, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 2]
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          rows: |
            1.5 -1.25
            -3.5 0.5
            1.75 -1.25
            -2.5 3
            -0.75 1.5
        U#1: {dtype: FP32, pe_mask: 1110, rows: [-3.5 -3]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 2]
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          pad: 0xff7fffff
          ulps: 1
          rows: |
            0x431469c5 0x40b825b5
            1 0x42047639
            0x433e90f7 0x40b825b5
            0x402df854 0x43c9b6e3
            0x417a4838 0x42b408c5
  - name: past 128 rows, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          rows: |
            -3.5
            -1.75
            -2
            0.5
            -1.25
        U#1: {dtype: FP32, pe_mask: 1000, rows: [-1.25]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP32
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          ulps: 1
          rows: |
            0x3dd7db8c
            0x3f1b4598
            0x3ef1da07
            0x40b825b5
            1
  - name: an odd shape in wide rows, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 32]
          pe_mask: 0010
          rows: |
            -1.75 -1.5 -3 -1.25 0.5
            -3.5 -0.75 2.5 2.5 -0.5
            -2 1.25 -1.75 -2 0.75
        U#1: {dtype: FP32, shape: [1, 32], pe_mask: 0010, rows: [1.5 -3.5 -1.75 0.75 2.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      B.DATR Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP32
          shape: [4, 32]
          pe_mask: 0010
          pad: 0
          ulps: 1
          rows: |
            0x3d1ed1b4 0x40ec7326 0x3e92b0c2 0x3e0a9555 0x3e0a9555
            0x3bdcc9ff 0x417a4838 0x428c35f9 0x40b825b5 0x3d4bed86
            0x3cf76081 0x42e72b27 1 0x3d82ec9c 0x3e31f1cc
  - name: no padding, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 0001
          rows: |
            2 0.75 -1.75 -2.5
            -2.5 -1.25 -0.75 1.5
            2.5 -1.25 3 1.5
            0.5 0.5 -3.5 -1.5
            -3.5 0.5 -3.5 -2
            2 0.75 -1.75 -2.5
            -2.5 -1.25 -0.75 1.5
            2.5 -1.25 3 1.5
        U#1: {dtype: FP32, pe_mask: 0001, rows: [-1.5 -1.75 3.5 -1.25]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP32
          pe_mask: 0001
          ulps: 1
          rows: |
            0x42047639 0x4142eb7f 0x3babf360 0x3e92b0c2
            0x3ebc5ab2 0x3fd3094c 0x3c69b489 0x417a4838
            0x425a6481 0x3fd3094c 0x3f1b4598 0x417a4838
            0x40ec7326 0x4117cdc4 0x3a6f0b5d 0x3f475f7d
            0x3e0a9555 0x4117cdc4 0x3a6f0b5d 0x3ef1da07
            0x42047639 0x4142eb7f 0x3babf360 0x3e92b0c2
            0x3ebc5ab2 0x3fd3094c 0x3c69b489 0x417a4838
            0x425a6481 0x3fd3094c 0x3f1b4598 0x417a4838
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: a long row, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            0.75 0.5 -2 3.5 3 -1.5 -1.75
            -1.5 0.5 -2.5 2.5 2 -1.75 3.5
        U#1: {dtype: FP16, shape: [1, 2048], valid: [1, 1031], repeat: true, rows: [-0.75 3 -2 2.5 0.5 -1.5 -1.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          ulps: 1
          rows: |
            4.48 0.0821 1 2.71875 12.18 1 1
            0.4724 0.0821 0.6064 1 4.48 0.779 190.625
  - name: a long column, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            2.5
            -1.25
            3.5
            -1.75
            3
        U#1: {dtype: FP16, rows: [0.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          ulps: 1
          rows: |
            5.754
            0.1354
            15.64
            0.0821
            0x48be
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            3 -2 -3.5 1.25 3.5 1.5 1.5
            -1.5 2.5 2 1.5 2.5 -3 2
            1.75 -3.5 -0.5 1.25 -0.75 -2.5 3
            -3.5 -3 1.25 -1.25 1.75 -0.5 0.75
            -1.75 -2 1.75 0.5 0.75 0.75 0.5
        U#1: {dtype: FP16, valid: [1, 43], repeat: true, rows: [0.5 -3 1.25 -1.75 -2.5 -1.5 0.75]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          ulps: 1
          rows: |
            12.18 2.71875 0.00865 20.08 403.5 20.08 2.117
            0.1354 244.75 2.117 25.8 148.375 0.2231 3.49
            3.49 0.6064 0.1738 20.08 5.754 0.368 0x48be
            0.01831 1 1 1.648 70.125 2.71875 1
            0.1054 2.71875 1.648 0x48be 25.8 0x48be 0.779
  - name: a whole block, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -0.75 1.5 -3 3.5 -1.75 1.5 0.75
            1.5 2.5 -1.5 -2.5 2.5 1.75 2
            1.25 3.5 -2 0.75 -0.5 2 -1.25
            -0.5 3.5 3 -1.25 0.75 3.5 -1.75
            -0.5 -3 1.25 1.75 2.5 -0.5 -3
        U#1: {dtype: FP32, shape: [1, 128], valid: [1, 128], repeat: true, rows: [1.75 -2 -1.25 -1.5 0.5 -0.75 -3.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          ulps: 1
          rows: |
            0x3da81c2e 0x42047639 0x3e31f1cc 0x431469c5 0x3dd7db8c 0x4117cdc4 0x428c35f9
            0x3f475f7d 0x42b408c5 0x3f475f7d 0x3ebc5ab2 0x40ec7326 0x4142eb7f 0x4374b122
            0x3f1b4598 0x4374b122 0x3ef1da07 0x4117cdc4 0x3ebc5ab2 0x417a4838 0x4117cdc4
            0x3dd7db8c 0x4374b122 0x428c35f9 0x3fa45af2 0x3fa45af2 0x428c35f9 0x40b825b5
            0x3dd7db8c 0x3ebc5ab2 0x4142eb7f 0x41ce529e 0x40ec7326 0x3fa45af2 0x3fd3094c
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: the largest tile, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [128, 128]
          pe_mask: 0100
          valid: [127, 125]
          repeat: true
          rows: |
            0.75 3 2 1.5 -0.75 -2 -2.5
            1.5 -3.5 0.5 1.25 -2 2.5 -2.5
            -3.5 -3.5 -1.75 1.5 -1.25 0.75 -0.5
            0.75 1.75 1.25 -3 1.5 2 2.5
            -1.75 -0.5 -0.5 -3.5 -3 -1.25 1.75
        U#1: {dtype: FP32, shape: [1, 128], pe_mask: 0100, valid: [1, 125], repeat: true, rows: [-3.5 -2 -3 1.75 2.5 -0.5 1.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<64KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP32
          shape: [128, 128]
          pe_mask: 0100
          valid: [127, 125]
          repeat: true
          ulps: 1
          rows: |
            0x428c35f9 0x431469c5 0x431469c5 0x3f475f7d 0x3d1ed1b4 0x3e647c3c 0x3c960aae
            0x431469c5 0x3e647c3c 0x42047639 0x3f1b4598 0x3c360282 0x41a0af2e 0x3c960aae
            1 0x3e647c3c 0x405f61c7 0x3f475f7d 0x3cc0a84a 0x405f61c7 0x3e0a9555
            0x428c35f9 0x422a1597 0x428c35f9 0x3c0dbfd7 0x3ebc5ab2 0x4142eb7f 0x402df854
            0x40b825b5 0x408f69ff 0x4142eb7f 0x3babf360 0x3b85ea53 0x3ef1da07 0x3fa45af2
- rule: Each PE works on its own tiles and GPRs
  tags: [numeric-profile]
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -1.25 3 1.5
            2 1.75 0.5
        U#1: {dtype: FP16, rows: [-0.75 -0.5 -2]}
      pes:
        1: {tiles: {T#1: {dtype: FP16, rows: [1.5 3.5 -1.75, 0.5 -1.25 2.5]}, U#1: {dtype: FP16, rows: [-3 -0.5 2]}}}
        2: {tiles: {T#1: {dtype: FP16, rows: [0.75 3 1.5, 2.5 -0.5 3.5]}, U#1: {dtype: FP16, rows: [-0.75 1.75 -1.25]}}}
        3: {tiles: {T#1: {dtype: FP16, rows: [2.5 -2 1.25, -0.5 -0.75 -3.5]}, U#1: {dtype: FP16, rows: [1.75 -3.5 -2.5]}}}
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          ulps: 1
          rows: |
            0.6064 33.125 33.125
            15.64 0x48be 12.18
      pes:
        1: {tiles: {M#1: {dtype: FP16, rows: [90 0x52d3 0.02351, 33.125 0.4724 1.648]}}}
        2: {tiles: {M#1: {dtype: FP16, rows: [4.48 3.49 15.64, 25.8 0.1054 0x5739]}}}
        3: {tiles: {M#1: {dtype: FP16, rows: [2.117 4.48 0x5151, 0.1054 15.64 0.368]}}}
  - name: one PE among four
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.25 3.5 -1.5
            -2 0.75 -2.5
        U#1: {dtype: FP16, rows: [-1.5 -1.25 2.5]}
      pes:
        1: {tiles: {T#1: {dtype: FP16, rows: [-2.5 0.75 2, -3 -1.5 1.75]}, U#1: {dtype: FP16, rows: [2 3.5 -1.75]}}}
        2: {tiles: {T#1: {dtype: FP16, rows: [-0.75 -2 1.25, -1.75 1.5 -0.5]}, U#1: {dtype: FP16, rows: [2.5 3.5 1.75]}}}
        3: {tiles: {T#1: {dtype: FP16, rows: [0.75 -0.5 -1.5, 1.75 2 2.5]}, U#1: {dtype: FP16, rows: [-3 0.75 -0.5]}}}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: FP16
          pe_mask: 0100
          ulps: 1
          rows: |
            0.01111 0.0639 0x5151
            0x1ee6 0x1ee6 33.125
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  tags: [numeric-profile]
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -1.25 2 -3
            1.5 -0.75 -3.5
        T#2: {dtype: FP16, rows: [-2.5 2 1.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#3:
          dtype: FP16
          ulps: 1
          rows: |
            3.49 1 0.01111
            0x52d3 0.0639 0x1ee6
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  breaks: source-allocated
  cases:
  - name: its own result
    given:
      tiles:
        U#1: {dtype: FP16, rows: [-2.5 2 1.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0 for one element
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-2.5]}
        U#1: {dtype: FP16, rows: [-0.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions, numeric-profile]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: FP16, rows: [3 -1.75 3.5 2]}
        U#1: {dtype: FP16, rows: [2 0.75 3.5 -0.5]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: FP16, rows: [2.71875 0.0821 1 12.18], ulps: 1}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no dimensions
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            2.5 -3 2
            3.5 -1.25 0.5
        U#1: {dtype: FP16, rows: [-1.75 3.5 3]}
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: FP16, rows: [-2.5]}
      U#1: {dtype: FP16, rows: [-0.5]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero for one element
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero for one element
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero for one element
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16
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
          dtype: FP16
          layout: ColumnMajor
          rows: |
            2.5 -0.5 -3.5
            -1.75 -2 -3
        U#1: {dtype: FP16, layout: ColumnMajor, rows: [-2.5 -2 3]}
  - name: another BSTART
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            2.5 -0.5 -3.5
            -1.75 -2 -3
        U#1: {dtype: FP16, rows: [-2.5 -2 3]}
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  tags: [numeric-profile]
  expect:
    flags: inexact
    tiles:
      M#1:
        dtype: FP16
        ulps: 1
        rows: |
          1.648 2.71875 33.125
          3.49 0x48be 1.284
  cases:
  - name: the second source with more physical rows
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -1.25 -2 1.5
            -0.5 -0.75 -1.75
        U#1: {dtype: FP16, shape: [32, 4], rows: [-1.75 -3 -2]}
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: FP16
          pad: 6e-8
          rows: |
            -1.25 -2 1.5
            -0.5 -0.75 -1.75
        U#1: {dtype: FP16, rows: [-1.75 -3 -2], pad: 6e-8}
