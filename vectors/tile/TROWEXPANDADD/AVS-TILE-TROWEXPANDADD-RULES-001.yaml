id: AVS-TILE-TROWEXPANDADD-RULES-001
summary: "TROWEXPANDADD: crowded core, flags, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TROWEXPANDADD
origin: avs fill, with the model's results
run: |
  BSTART.SFU TROWEXPANDADD, S16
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
          16 -20 -59
          27 23 9
      U#1:
        dtype: S16
        rows: |
          18
          -15
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            34 -2 -41
            12 8 -6
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x27f8bcf4e9ae7db4, GLOBAL_PTR: 0xbcce49bcbc37aa7f}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            34 -2 -41
            12 8 -6
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5f87a9e6d378c844, ETEMP_ACR0: 0x2462d83a20fcc3a2, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            34 -2 -41
            12 8 -6
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
            34 -2 -41
            12 8 -6
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      U#1: {dtype: FP16, rows: [1.5]}
  run: |
    BSTART.SFU TROWEXPANDADD, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: nan 1.5, in E5M2
    given:
      flags: overflow
      tiles:
        T#1: {dtype: E5M2, rows: [0x7f], pad: snan}
        U#1: {dtype: E5M2, rows: [1.5], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDADD, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [nan]}
  - name: snan 1.5, in BF16
    given:
      flags: overflow
      tiles:
        T#1: {dtype: BF16, rows: [snan], pad: snan}
        U#1: {dtype: BF16, rows: [1.5], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDADD, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow
      tiles:
        M#1: {dtype: BF16, rows: [nan]}
  - name: 1.5 nan, in FP32
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP32, rows: [1.5], pad: snan}
        U#1: {dtype: FP32, rows: [0x7fc00001], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDADD, FP32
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
      BSTART.SFU TROWEXPANDADD, TF32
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
      flags: underflow
      tiles:
        T#1: {dtype: FP16, rows: [0], pad: snan}
        U#1: {dtype: FP16, rows: [0], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [0]}
  - name: 1.5 max, in E5M2
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: E5M2, rows: [1.5], pad: snan}
        U#1: {dtype: E5M2, rows: [57344], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDADD, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: divide-by-zero inexact
      tiles:
        M#1: {dtype: E5M2, rows: [57344]}
  - name: inf -inf, in HF32
    given:
      flags: overflow
      tiles:
        T#1: {dtype: HF32, rows: [inf], pad: snan}
        U#1: {dtype: HF32, rows: [-inf], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDADD, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow
      tiles:
        M#1: {dtype: HF32, rows: [nan]}
  - name: max max, in FP16
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP16, rows: [65504], pad: snan}
        U#1: {dtype: FP16, rows: [65504], pad: snan}
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        M#1: {dtype: FP16, rows: [inf]}
  - name: an even subnormal exactly, in E5M2
    given:
      flags: overflow
      tiles:
        T#1: {dtype: E5M2, rows: [2e-5], pad: snan}
        U#1: {dtype: E5M2, rows: [2e-5], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDADD, E5M2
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
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP32, rows: [0x4063f3ed], pad: snan}
        U#1: {dtype: FP32, rows: [0xbeb6af07], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDADD, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: divide-by-zero inexact
      tiles:
        M#1: {dtype: FP32, rows: [0x404d1e0c]}
  - name: the greatest and under half, in TF32
    given:
      flags: underflow
      tiles:
        T#1: {dtype: TF32, rows: [0x7f612000], pad: snan}
        U#1: {dtype: TF32, rows: [4.09e37], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDADD, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        M#1: {dtype: TF32, rows: [0x7f7fe000]}
  - name: the greatest and half, in FP16
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP16, rows: [112], pad: snan}
        U#1: {dtype: FP16, rows: [65408], pad: snan}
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
      BSTART.SFU TROWEXPANDADD, FP16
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
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            nan
  - name: nan 1.5, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x7fc00001]}
        U#1: {dtype: FP32, rows: [1.5]}
    run: |
      BSTART.SFU TROWEXPANDADD, FP32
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
      BSTART.SFU TROWEXPANDADD, FP32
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
      BSTART.SFU TROWEXPANDADD, FP32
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
      BSTART.SFU TROWEXPANDADD, FP32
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
      BSTART.SFU TROWEXPANDADD, FP32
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
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            2
            nan
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in E4M3
    given:
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            2.5
            3
    run: |
      BSTART.SFU TROWEXPANDADD, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source unallocated, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            22 31 40
            3 5 37
    run: |
      BSTART.SFU TROWEXPANDADD, U16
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
            23 35 8
            46 26 _
        U#1:
          dtype: U64
          rows: |
            58
            33
    run: |
      BSTART.SFU TROWEXPANDADD, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source partly undefined, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -1.25 0.5 3
            2 -0.75 2.5
        U#1:
          dtype: FP64
          rows: |
            2
            _
    run: |
      BSTART.SFU TROWEXPANDADD, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source has a layout that the operation can read
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in S32
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: S32
          layout: ColumnMajor
          rows: |
            -45 2 -42
            16 -39 8
        U#1:
          dtype: S32
          rows: |
            50
            57
    run: |
      BSTART.SFU TROWEXPANDADD, S32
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
            1.75 2 1.5
            -3.5 -3 2.5
        U#1:
          dtype: HF32
          layout: ColumnMajor
          rows: |
            -3.5
            0.75
    run: |
      BSTART.SFU TROWEXPANDADD, HF32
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
            28 57 58
            18 30 14
        U#1:
          dtype: U8
          rows: |
            23
            48
    run: |
      BSTART.SFU TROWEXPANDADD, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source in part of a fractal, in TF32
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1.5 -1.25 -0.75
            -0.5 3.5 3
        U#1:
          dtype: TF32
          layout: NZ
          rows: |
            1.25
            -0.5
    run: |
      BSTART.SFU TROWEXPANDADD, TF32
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
          17 12 5
          50 18 29
      U#1:
        dtype: E4M3
        rows: |
          -0.75
          0.5
  run: |
    BSTART.SFU TROWEXPANDADD, TF32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in E4M3
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            -0.1875 -48 -24
            -0.25 0.15625 32
    run: |
      BSTART.SFU TROWEXPANDADD, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source of another type, in U32
    breaks: source-type
    given:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            3.6e-44
            7e-45
    run: |
      BSTART.SFU TROWEXPANDADD, U32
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
            0.5 -3 -1.5
            -2 2.5 -3.5
            -2 2.5 -3.5
        U#1:
          dtype: E5M2
          rows: |
            3.5
            0.75
    run: |
      BSTART.SFU TROWEXPANDADD, E5M2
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
            -20 -54 -36
            -23 2 -35
        U#1:
          dtype: S8
          rows: |
            -46
            -5
            -5
    run: |
      BSTART.SFU TROWEXPANDADD, S8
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
            3.5 1.5 0.75 0.75
            2 1.25 2.5 2.5
        U#1:
          dtype: FP16
          rows: |
            -3
            1.75
    run: |
      BSTART.SFU TROWEXPANDADD, FP16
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
            12 25 17
            47 39 33
        U#1:
          dtype: U64
          rows: |
            11 11
            5 5
    run: |
      BSTART.SFU TROWEXPANDADD, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with a valid column fewer, in S32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [8, 4]
          pad: 1
          rows: |
            -14 -58
            36 2
        U#1:
          dtype: S32
          rows: |
            37
            -4
    run: |
      BSTART.SFU TROWEXPANDADD, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with a valid column fewer, in FP64
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -3 -1.25 -0.5
            1.75 -2.5 -2
        U#1: {dtype: FP64, valid: [2, 0], pad: 5e-324}
    run: |
      BSTART.SFU TROWEXPANDADD, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical columns, in U16
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 8]
          rows: |
            28 12 47
            42 32 59
        U#1:
          dtype: U16
          rows: |
            2
            57
    run: |
      BSTART.SFU TROWEXPANDADD, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with more physical columns, in BF16
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0.5 1.75 3.5
            -1.25 -3 -1.5
        U#1:
          dtype: BF16
          shape: [64, 2]
          rows: |
            -0.75
            1.5
    run: |
      BSTART.SFU TROWEXPANDADD, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical rows, in TF32
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [16, 4]
          rows: |
            -1.5 -0.75 2.5
            3.5 2 0.5
        U#1:
          dtype: TF32
          rows: |
            -0.75
            3.5
  - name: LB0 of zero, in U8
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            9 28 30
            5 18 36
        U#1:
          dtype: U8
          rows: |
            4
            14
    run: |
      BSTART.SFU TROWEXPANDADD, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of one more, in S16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            22 7 32
            -18 6 31
        U#1:
          dtype: S16
          rows: |
            47
            -12
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
            -2 0.5 -2.5
            1.75 -3 -3.5
        U#1:
          dtype: FP32
          rows: |
            -2.5
            -1.25
    run: |
      BSTART.SFU TROWEXPANDADD, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero, in E4M3
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -1.5 -3.5 -2.5
            -0.5 1.25 3
    run: |
      BSTART.SFU TROWEXPANDADD, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of one more, in U32
    breaks: source-region
    given:
      tiles:
        U#1:
          dtype: U32
          rows: |
            26
            5
    run: |
      BSTART.SFU TROWEXPANDADD, U32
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
            0.5 -3 -1.5
            -2 2.5 -3.5
        U#1:
          dtype: E5M2
          rows: |
            3.5
            0.75
    run: |
      BSTART.SFU TROWEXPANDADD, E5M2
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
            -20 -54 -36
            -23 2 -35
        U#1:
          dtype: S8
          rows: |
            -46
            -5
    run: |
      BSTART.SFU TROWEXPANDADD, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of twice as much, in S32
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -14 -58 -9
            36 2 38
        U#1:
          dtype: S32
          rows: |
            37
            -4
    run: |
      BSTART.SFU TROWEXPANDADD, S32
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
            -1.5 -0.75 2.5
            3.5 2 0xbfc01000
        U#1:
          dtype: TF32
          rows: |
            -0.75
            3.5
  - name: the second source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -2.5 -2 1.5
            -0.5 -3.5 -0.75
        U#1:
          dtype: HF32
          rows: |
            -1.75
            0xbfe00800
    run: |
      BSTART.SFU TROWEXPANDADD, HF32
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
            5 38 47
            24 35 57
        U#1:
          dtype: U64
          rows: |
            24
            22
    run: |
      BSTART.SFU TROWEXPANDADD, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>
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
            1.25 3 -0.5
            -1.5 -1.75 3.5
        U#1:
          dtype: HF32
          rows: |
            -3
            -0.75
    run: |
      BSTART.SFU TROWEXPANDADD, HF32
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB1, in U8
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            26 50 5
            8 52 57
        U#1:
          dtype: U8
          rows: |
            5
            23
    run: |
      BSTART.SFU TROWEXPANDADD, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given:
    tiles:
      T#1: {dtype: S16, rows: [59 -34 -5], pad: 32767}
      U#1: {dtype: S16, rows: [-3], pad: 32767}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [56 -37 -8], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [56 -37 -8], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [56 -37 -8], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [56 -37 -8]}
  - name: S32 padded with Max
    given:
      tiles:
        T#1: {dtype: S32, rows: [9 -32 38], pad: 0}
        U#1: {dtype: S32, rows: [-42], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDADD, S32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-33 -74 -4], pad: 0x7fffffff}
  - name: U64 padded with Min
    given:
      tiles:
        T#1: {dtype: U64, rows: [50 18 6], pad: 0}
        U#1: {dtype: U64, rows: [52], pad: 0xffffffffffffffff}
    run: |
      BSTART.SFU TROWEXPANDADD, U64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [102 70 58], pad: 0}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: E4M3 padded with Max
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-1.25 -3.5 -0.75], pad: 448}
        U#1: {dtype: E4M3, rows: [2], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDADD, E4M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [0.75 -1.5 1.25], pad: 448}
  - name: FP64 padded with Min
    given:
      tiles:
        T#1: {dtype: FP64, rows: [1.5 -2 -1.75], pad: 0}
        U#1: {dtype: FP64, rows: [0.75], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDADD, FP64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [2.25 -1.25 -1], pad: 0xffefffffffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S64 padded with Max
    given:
      tiles:
        T#1: {dtype: S64, rows: [-5 -41 -29], pad: 0x7fffffffffffffff}
        U#1: {dtype: S64, rows: [34], pad: 0x7fffffffffffffff}
    run: |
      BSTART.SFU TROWEXPANDADD, S64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [29 -7 5], pad: 0x7fffffffffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: BF16 padded with Min
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0.5 0.75 -1.25], pad: 3.39e38}
        U#1: {dtype: BF16, rows: [3], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDADD, BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [3.5 3.75 1.75], pad: 0xff7f}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U8 padded with Max
    given:
      tiles:
        T#1: {dtype: U8, rows: [24 26 45], pad: 255}
        U#1: {dtype: U8, rows: [41], pad: 255}
    run: |
      BSTART.SFU TROWEXPANDADD, U8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [65 67 86], pad: 255}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP32 padded with Min
    given:
      tiles:
        T#1: {dtype: FP32, rows: [3 -2 -0.75], pad: 0}
        U#1: {dtype: FP32, rows: [-1.5], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDADD, FP32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [1.5 -3.5 -2.25], pad: 0xff7fffff}
  - name: TF32 padded with Max
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-1.5 0.75 -1.25], pad: 0x7f7fe000}
        U#1: {dtype: TF32, rows: [1.5], pad: 0x7f7fe000}
    run: |
      BSTART.SFU TROWEXPANDADD, TF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [0 2.25 0.25], pad: 0x7f7fe000}
  - name: FP16 padded with Min
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-0.5 2.5 -3.5], pad: 0}
        U#1: {dtype: FP16, rows: [1.75], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDADD, FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [1.25 4.25 -1.75], pad: -65504}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U16 padded with Max
    given:
      tiles:
        T#1: {dtype: U16, rows: [25 17 5], pad: 0}
        U#1: {dtype: U16, rows: [58], pad: 65535}
    run: |
      BSTART.SFU TROWEXPANDADD, U16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [83 75 63], pad: 65535}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: E5M2 padded with Min
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [2.5 -1.5 -2], pad: 57344}
        U#1: {dtype: E5M2, rows: [1.25], pad: 57344}
    run: |
      BSTART.SFU TROWEXPANDADD, E5M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: E5M2, rows: [4 -0.25 -0.75], pad: -57344}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U32 padded with Max
    given:
      tiles:
        T#1: {dtype: U32, rows: [57 38 30], pad: 0xffffffff}
        U#1: {dtype: U32, rows: [17], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDADD, U32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [74 55 47], pad: 0xffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: HF32 padded with Min
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-1.75 -0.75 0.5], pad: 0}
        U#1: {dtype: HF32, rows: [-1.75], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDADD, HF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [-3.5 -2.5 -1.25], pad: 0xff7ff000}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S8 padded with Max
    given:
      tiles:
        T#1: {dtype: S8, rows: [-36 43 -23], pad: 0}
        U#1: {dtype: S8, rows: [-49], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDADD, S8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-85 -6 -72], pad: 127}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            14 3 12
            53 16 -27
        U#1:
          dtype: S16
          rows: |
            -43
            -40
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
            52 -31 -14
            -34 -42 51
        U#1:
          dtype: S16
          rows: |
            -8
            -5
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
          52 -31 -14
          -34 -42 51
      U#1:
        dtype: S16
        rows: |
          -8
          -5
  cases:
  - name: just enough storage
    given: {tile_capacity: 1536}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            44 -39 -22
            -39 -47 46
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [-21 19]}
        U#1: {dtype: S16, pe_mask: 1000, rows: [-35]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        M#1: {dtype: S16, pe_mask: 1000, rows: [-56 -16]}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-21 19]}
        U#1: {dtype: S16, shape: [256, 1], pe_mask: 1000, rows: [-35]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-56 -16]}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-21 19]}
        M#1: {dtype: S16, shape: [512, 1], pe_mask: 1000, rows: [-35]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-56 -16]}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-21 19]}
        N#1: {dtype: S16, shape: [2048, 1], pe_mask: 1000, rows: [-35]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-56 -16]}
  - name: 8192 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [4096, 1], pe_mask: 1000, rows: [-35]}
        N#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-21 19]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-56 -16]}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-21 19]}
        U#1: {dtype: S16, shape: [8192, 1], pe_mask: 1000, rows: [-35]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-56 -16]}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-21 19]}
        M#1: {dtype: S16, shape: [16384, 1], pe_mask: 1000, rows: [-35]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-56 -16]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one element, in E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, pe_mask: 0001, rows: [1.25]}
        U#1: {dtype: E4M3, pe_mask: 0001, rows: [3]}
    run: |
      BSTART.SFU TROWEXPANDADD, E4M3
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1: {dtype: E4M3, pe_mask: 0001, rows: [4], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one row, in S8
    given:
      tiles:
        T#1: {dtype: S8, pe_mask: 1100, rows: [45 -18 38 -52 -46 -26]}
        U#1: {dtype: S8, pe_mask: 1100, rows: [32]}
    run: |
      BSTART.SFU TROWEXPANDADD, S8
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, pe_mask: 1100, rows: [77 14 70 -20 -14 6], pad: 127}
  - name: past 16 columns, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          rows: |
            27 59 29 11 57 40 7
            4 26 12 52 15 24 46
        U#1:
          dtype: U8
          pe_mask: 0010
          rows: |
            17
            22
    run: |
      BSTART.SFU TROWEXPANDADD, U8
      B.DATR Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          pad: 0
          rows: |
            44 76 46 28 74 57 24
            26 48 34 74 37 46 68
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 32 columns, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            -3 1.25 3.5 -1.5 -0.75 -0.5 2
            -1.75 1.75 2.5 1.25 -1.5 -0.75 0.5
        U#1:
          dtype: E5M2
          pe_mask: 1000
          rows: |
            1.75
            2.5
    run: |
      BSTART.SFU TROWEXPANDADD, E5M2
      B.DATR Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: E5M2
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            -1.25 3 5 0.25 1 1.25 4
            0.75 4 5 4 1 1.75 3
  - name: past 128 columns, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [2, 256]
          pe_mask: 1110
          valid: [2, 131]
          repeat: true
          rows: |
            2.5 -0.75 -2 3.5 -2.5 -1.5 -1.75
            2 -3 -3.5 1.75 -1.5 0.75 1.25
        U#1:
          dtype: E4M3
          pe_mask: 1110
          rows: |
            1.75
            -2
    run: |
      BSTART.SFU TROWEXPANDADD, E4M3
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: E4M3
          shape: [2, 256]
          pe_mask: 1110
          valid: [2, 131]
          repeat: true
          rows: |
            4 1 -0.25 5 -0.75 0.25 0
            0 -5 -5.5 -0.25 -3.5 -1.25 -0.75
  - name: past 16 rows, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          valid: [19, 2]
          repeat: true
          rows: |
            1.5 -0.5
            -3 -1.25
            1.25 -2
            3.5 3.5
            -0.5 -2.5
        U#1:
          dtype: E5M2
          rows: |
            1.25
            0.75
            1.75
            -2
            1.5
            1.25
            0.75
            1.75
            -2
            1.5
            1.25
            0.75
            1.75
            -2
            1.5
            1.25
            0.75
            1.75
            -2
    run: |
      BSTART.SFU TROWEXPANDADD, E5M2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        M#1:
          dtype: E5M2
          valid: [19, 2]
          repeat: true
          pad: 0
          rows: |
            3 0.75
            -2 -0.5
            3 -0.25
            1.5 1.5
            1 -1
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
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
            -38 53
            -57 23
            45 35
            25 -27
            -21 9
        U#1:
          dtype: S8
          shape: [256, 1]
          pe_mask: 0100
          valid: [131, 1]
          repeat: true
          rows: |
            -7
            -44
            -20
            30
            -17
    run: |
      BSTART.SFU TROWEXPANDADD, S8
      B.DATR Min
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
          pad: -128
          rows: |
            -45 46
            -101 -21
            25 15
            55 3
            -38 -8
  - name: no padding, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          pe_mask: 1110
          valid: [32, 4]
          repeat: true
          rows: |
            30 37 44 27
            20 55 32 11
            26 28 21 57
            48 46 10 18
            56 19 13 42
        U#1:
          dtype: U8
          pe_mask: 1110
          valid: [32, 1]
          repeat: true
          rows: |
            58
            57
            47
            52
            11
    run: |
      BSTART.SFU TROWEXPANDADD, U8
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          pe_mask: 1110
          valid: [32, 4]
          repeat: true
          rows: |
            88 95 102 85
            77 112 89 68
            73 75 68 104
            100 98 62 70
            67 30 24 53
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one element, in HF32
    given:
      tiles:
        T#1: {dtype: HF32, pe_mask: 1100, rows: [3]}
        U#1: {dtype: HF32, pe_mask: 1100, rows: [-2.5]}
    run: |
      BSTART.SFU TROWEXPANDADD, HF32
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, pe_mask: 1100, rows: [0.5]}
  - name: past 8 columns, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [4, 16]
          pe_mask: 1000
          rows: |
            -3 -3.5 2.5 2 1.25 2.5 -1.75 -3 -3.5
            -0.75 -0.75 -0.5 2 -3.5 -3 0.5 -0.75 -0.75
            1.5 1.25 -2.5 1.5 -0.75 2 1.75 1.5 1.25
        U#1:
          dtype: TF32
          pe_mask: 1000
          rows: |
            1.75
            0.5
            -0.75
    run: |
      BSTART.SFU TROWEXPANDADD, TF32
      B.DATR Max
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          shape: [4, 16]
          pe_mask: 1000
          pad: 0x7f7fe000
          rows: |
            -1.25 -1.75 4.25 3.75 3 4.25 0 -1.25 -1.75
            -0.25 -0.25 0 2.5 -3 -2.5 1 -0.25 -0.25
            0.75 0.5 -3.25 0.75 -1.5 1.25 1 0.75 0.5
  - name: past 16 columns, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [2, 32]
          pe_mask: 0001
          valid: [2, 19]
          repeat: true
          rows: |
            -3 -0.75 2 0.5 1.5 3.5 0.75
            1.75 1.75 -1.5 -3 1.25 3.5 -0.5
        U#1:
          dtype: FP32
          pe_mask: 0001
          rows: |
            -3.5
            -1.5
    run: |
      BSTART.SFU TROWEXPANDADD, FP32
      B.DATR Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [2, 32]
          pe_mask: 0001
          valid: [2, 19]
          repeat: true
          pad: 0
          rows: |
            -6.5 -4.25 -1.5 -3 -2 0 -2.75
            0.25 0.25 -3 -4.5 -0.25 2 -2
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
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
            -40 35 -11 47 38 -53 -45
            29 26 46 -54 14 30 -36
        U#1:
          dtype: S32
          pe_mask: 0010
          rows: |
            44
            49
    run: |
      BSTART.SFU TROWEXPANDADD, S32
      B.DATR Min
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
          pad: 0x80000000
          rows: |
            4 79 33 91 82 -9 -1
            78 75 95 -5 63 79 13
  - name: past 128 columns, in U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [1, 256], valid: [1, 131], repeat: true, rows: [50 22 28 33 3 9 24]}
        U#1: {dtype: U32, rows: [20]}
    run: |
      BSTART.SFU TROWEXPANDADD, U32
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [1, 256], valid: [1, 131], repeat: true, rows: [70 42 48 53 23 29 44], pad: 0}
  - name: past 16 rows, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 0100
          valid: [19, 2]
          repeat: true
          rows: |
            24 7
            56 13
            27 2
            48 37
            40 50
        U#1:
          dtype: U32
          pe_mask: 0100
          rows: |
            38
            47
            27
            16
            4
            38
            47
            27
            16
            4
            38
            47
            27
            16
            4
            38
            47
            27
            16
    run: |
      BSTART.SFU TROWEXPANDADD, U32
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 0100
          valid: [19, 2]
          repeat: true
          pad: 0xffffffff
          rows: |
            62 45
            103 60
            54 29
            64 53
            44 54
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
            56
            -21
            48
            49
            16
        U#1:
          dtype: S32
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          rows: |
            -38
            9
            -14
            -39
            -50
    run: |
      BSTART.SFU TROWEXPANDADD, S32
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          rows: |
            18
            -12
            34
            10
            -34
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: no padding, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 0010
          rows: |
            3 1.75 0.75 1.75
            3 1.75 2 2
            1.25 -0.5 0.5 -1.25
            -3 1.5 -0.75 1.5
            1.25 -2.5 -3.5 1.5
            3 1.75 0.75 1.75
            3 1.75 2 2
            1.25 -0.5 0.5 -1.25
        U#1:
          dtype: FP32
          pe_mask: 0010
          rows: |
            -3
            -1.75
            -1.5
            1.25
            -2
            -3
            -1.75
            -1.5
    run: |
      BSTART.SFU TROWEXPANDADD, FP32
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
            0 -1.25 -2.25 -1.25
            1.25 0 0.25 0.25
            -0.25 -2 -1 -2.75
            -1.75 2.75 0.5 2.75
            -0.75 -4.5 -5.5 -0.5
            0 -1.25 -2.25 -1.25
            1.25 0 0.25 0.25
            -0.25 -2 -1 -2.75
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one column, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          pe_mask: 1100
          rows: |
            50
            43
            57
            7
            36
            50
        U#1:
          dtype: U64
          pe_mask: 1100
          rows: |
            42
            58
            52
            44
            57
            42
    run: |
      BSTART.SFU TROWEXPANDADD, U64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          pe_mask: 1100
          pad: 0
          rows: |
            92
            101
            109
            51
            93
            92
  - name: past 8 columns, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 16]
          pe_mask: 1110
          rows: |
            49 -36 -31 -14 -50 -58 -37 49 -36
            -26 -21 -52 44 -8 19 -24 -26 -21
            11 -48 -27 -33 -47 -38 56 11 -48
        U#1:
          dtype: S64
          pe_mask: 1110
          rows: |
            57
            42
            -43
    run: |
      BSTART.SFU TROWEXPANDADD, S64
      B.DATR Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [4, 16]
          pe_mask: 1110
          pad: 0
          rows: |
            106 21 26 43 7 -1 20 106 21
            16 21 -10 86 34 61 18 16 21
            -32 -91 -70 -76 -90 -81 13 -32 -91
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 32 columns, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            -0.75 2 -1.75 -0.5 -3.5 -1.75 -3
            0.5 1.5 -1.5 -2.5 2.5 -2 -1.25
        U#1:
          dtype: FP64
          rows: |
            -1.75
            -1.25
    run: |
      BSTART.SFU TROWEXPANDADD, FP64
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          pad: 0x7fefffffffffffff
          rows: |
            -2.5 0.25 -3.5 -2.25 -5.25 -3.5 -4.75
            -0.75 0.25 -2.75 -3.75 1.25 -3.25 -2.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 64 columns, in S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [-9 8 35 39 -50 -46 37]}
        U#1: {dtype: S64, pe_mask: 0100, rows: [36]}
    run: |
      BSTART.SFU TROWEXPANDADD, S64
      B.DATR Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [27 44 71 75 -14 -10 73]}
  - name: past 128 columns, in U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [14 21 19 39 51 38 40]}
        U#1: {dtype: U64, pe_mask: 0001, rows: [45]}
    run: |
      BSTART.SFU TROWEXPANDADD, U64
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [59 66 64 84 96 83 85], pad: 0xffffffffffffffff}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [256, 1]
          pe_mask: 1100
          valid: [131, 1]
          repeat: true
          rows: |
            2
            1.5
            1.25
            1.75
            2.5
        U#1:
          dtype: FP64
          shape: [256, 1]
          pe_mask: 1100
          valid: [131, 1]
          repeat: true
          rows: |
            -3
            0.75
            -0.5
            1.5
            -1.25
    run: |
      BSTART.SFU TROWEXPANDADD, FP64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [256, 1]
          pe_mask: 1100
          valid: [131, 1]
          repeat: true
          pad: 0
          rows: |
            -1
            2.25
            0.75
            3.25
            1.25
  - name: an odd shape in wide rows, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 32]
          pe_mask: 0010
          rows: |
            3.5 0.75 3.5 -0.5 1.25
            -1.5 2 2.5 1.5 1.75
            2 0.75 -1.75 3 2.5
        U#1:
          dtype: FP64
          pe_mask: 0010
          rows: |
            -1.5
            -3
            2
    run: |
      BSTART.SFU TROWEXPANDADD, FP64
      B.DATR Null
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [4, 32]
          pe_mask: 0010
          rows: |
            2 -0.75 2 -2 -0.25
            -4.5 -1 -0.5 -1.5 -1.25
            4 2.75 0.25 5 4.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            17 13 16 57
            29 37 22 54
            10 52 7 38
            40 48 33 2
        U#1:
          dtype: U64
          rows: |
            53
            34
            46
            50
    run: |
      BSTART.SFU TROWEXPANDADD, U64
      B.DATR Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          rows: |
            70 66 69 110
            63 71 56 88
            56 98 53 84
            90 98 83 52
  - name: one row, in S16
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 0001, rows: [-26 -10 13 27 -46 40]}
        U#1: {dtype: S16, pe_mask: 0001, rows: [-14]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, pe_mask: 0001, rows: [-40 -24 -1 13 -60 26], pad: -32768}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one column, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          pe_mask: 1000
          rows: |
            -0.5
            3
            1.5
            -2.5
            2
            -0.5
        U#1:
          dtype: BF16
          pe_mask: 1000
          rows: |
            -0.75
            -1.75
            -3
            -2.5
            -0.5
            -0.75
    run: |
      BSTART.SFU TROWEXPANDADD, BF16
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          pe_mask: 1000
          pad: 3.39e38
          rows: |
            -1.25
            1.25
            -1.5
            -5
            1.5
            -1.25
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 32 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          rows: |
            5 35 50 52 37 45 18
            12 53 21 25 20 41 16
        U#1:
          dtype: U16
          pe_mask: 1110
          rows: |
            15
            2
    run: |
      BSTART.SFU TROWEXPANDADD, U16
      B.DATR Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            20 50 65 67 52 60 33
            14 55 23 27 22 43 18
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 64 columns, in FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0.75 2.5 -3 -3.5 0.5 1.25 2]}
        U#1: {dtype: FP16, pe_mask: 0001, rows: [-0.5]}
    run: |
      BSTART.SFU TROWEXPANDADD, FP16
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0.25 2 -3.5 -4 0 0.75 1.5], pad: -65504}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            55 19 58 16 9 18 28
            10 7 52 3 6 38 56
        U#1:
          dtype: U16
          pe_mask: 0100
          rows: |
            11
            42
    run: |
      BSTART.SFU TROWEXPANDADD, U16
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          pad: 65535
          rows: |
            66 30 69 27 20 29 39
            52 49 94 45 48 80 98
  - name: past 128 rows, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          rows: |
            -43 59
            57 51
            27 -26
            -46 10
            -3 -58
        U#1:
          dtype: S16
          shape: [256, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          rows: |
            -35
            -25
            47
            49
            -14
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          pad: 32767
          rows: |
            -78 24
            32 26
            74 21
            3 59
            -17 -72
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: an odd shape in wide rows, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [4, 32]
          pe_mask: 1100
          rows: |
            2.5 -0.5 0.5 2 2
            1.5 1.25 0.75 -3 1.75
            2.5 3.5 1.5 0.75 -1.75
        U#1:
          dtype: BF16
          pe_mask: 1100
          rows: |
            -2.5
            1.75
            3.5
    run: |
      BSTART.SFU TROWEXPANDADD, BF16
      B.DATR Min
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [4, 32]
          pe_mask: 1100
          pad: 0xff7f
          rows: |
            0 -3 -2 -0.5 -0.5
            3.25 3 2.5 -1.25 3.5
            6 7 5 4.25 1.75
  - name: no padding, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 1000
          valid: [16, 4]
          repeat: true
          rows: |
            2 2.5 -2.5 0.5
            0.5 -3 -0.5 3
            -1.5 3.5 2 1.25
            1.25 -1.5 0.75 -3
            -1.75 -2.5 -3.5 -3.5
        U#1:
          dtype: FP16
          pe_mask: 1000
          rows: |
            1.75
            1.25
            2
            -3.5
            2.5
            1.75
            1.25
            2
            -3.5
            2.5
            1.75
            1.25
            2
            -3.5
            2.5
            1.75
    run: |
      BSTART.SFU TROWEXPANDADD, FP16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          pe_mask: 1000
          valid: [16, 4]
          repeat: true
          rows: |
            3.75 4.25 -0.75 2.25
            1.75 -1.75 0.75 4.25
            0.5 5.5 4 3.25
            -2.25 -5 -2.75 -6.5
            0.75 0 -1 -1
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
            2 27 47 34 29 23 59
            25 45 33 16 51 37 15
        U#1:
          dtype: U8
          rows: |
            35
            30
    run: |
      BSTART.SFU TROWEXPANDADD, U8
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
            37 62 82 69 64 58 94
            55 75 63 46 81 67 45
  - name: a long column, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            33
            53
            43
            19
            52
        U#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            19
            50
            3
            28
            26
    run: |
      BSTART.SFU TROWEXPANDADD, U16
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
            52
            103
            46
            47
            78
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
            3.5 2.5 -3 -3.5 -0.75 -0.5 -3
            3 -3.5 -1.25 -3.5 -0.5 2 -1.75
            -1.5 1.25 -3 -2.5 2 -1.5 0.75
            -0.5 0.75 -1.5 -1.75 -0.75 2.5 1.5
            2 1.75 2 -2.5 1.25 1.75 -1.25
        U#1:
          dtype: FP16
          valid: [37, 1]
          repeat: true
          rows: |
            -3.5
            -3
            1.75
            2.5
            -2
    run: |
      BSTART.SFU TROWEXPANDADD, FP16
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
            0 -1 -6.5 -7 -4.25 -4 -6.5
            0 -6.5 -4.25 -6.5 -3.5 -1 -4.75
            0.25 3 -1.25 -0.75 3.75 0.25 2.5
            2 3.25 1 0.75 1.75 5 4
            0 -0.25 0 -4.5 -0.75 -0.25 -3.25
  - name: a whole block, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -2 -3 -1.25 1.75 -2 2.5 2.5
            -1.75 -1.75 2 3 0.5 -0.5 -3.5
            2.5 -1.25 -2.5 -1.75 1.5 0.75 -2
            -1.5 3.5 0.75 -1.5 -3.5 0.5 0.75
            -1.25 0.75 3 3 1.25 -0.5 3.5
        U#1:
          dtype: FP32
          rows: |
            2
            -3
            -3.5
            -2.5
            1.25
            2
            -3
            -3.5
            -2.5
            1.25
            2
            -3
            -3.5
            -2.5
            1.25
            2
    run: |
      BSTART.SFU TROWEXPANDADD, FP32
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
            0 -1 0.75 3.75 0 4.5 4.5
            -4.75 -4.75 -1 0 -2.5 -3.5 -6.5
            -1 -4.75 -6 -5.25 -2 -2.75 -5.5
            -4 1 -1.75 -4 -6 -2 -1.75
            0 2 4.25 4.25 2.5 0.75 4.75
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0010
          valid: [127, 125]
          repeat: true
          rows: |
            14 -2 -30 -3 40 10 -51
            21 48 57 -13 59 39 8
            9 -45 49 -16 36 38 42
            -50 -18 -12 52 7 -31 -4
            46 -29 -15 47 -34 -41 27
        U#1:
          dtype: S32
          shape: [128, 1]
          pe_mask: 0010
          valid: [127, 1]
          repeat: true
          rows: |
            7
            -14
            55
            24
            20
    run: |
      BSTART.SFU TROWEXPANDADD, S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0010
          valid: [127, 125]
          repeat: true
          rows: |
            21 5 -23 4 47 17 -44
            7 34 43 -27 45 25 -6
            64 10 104 39 91 93 97
            -26 6 12 76 31 -7 20
            66 -9 5 67 -14 -21 47
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            40 -43 -33
            -19 -34 59
        U#1:
          dtype: S16
          rows: |
            6
            20
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-3 -19 26, -57 -40 5]}, U#1: {dtype: S16, rows: [49, -59]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-23 -21 -27, -38 28 -25]}, U#1: {dtype: S16, rows: [48, -55]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-37 -36 -25, 38 16 31]}, U#1: {dtype: S16, rows: [-44, -41]}}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            46 -37 -27
            1 -14 79
      pes:
        1: {tiles: {M#1: {dtype: S16, rows: [46 30 75, -116 -99 -54]}}}
        2: {tiles: {M#1: {dtype: S16, rows: [25 27 21, -93 -27 -80]}}}
        3: {tiles: {M#1: {dtype: S16, rows: [-81 -80 -69, -3 -25 -10]}}}
  - name: one PE among four
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -16 30 -31
            4 -18 11
        U#1:
          dtype: S16
          rows: |
            -35
            36
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [17 8 14, -50 22 -34]}, U#1: {dtype: S16, rows: [30, 58]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [20 48 -31, 3 17 -58]}, U#1: {dtype: S16, rows: [-16, -53]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-52 30 -50, 21 57 -18]}, U#1: {dtype: S16, rows: [-32, 12]}}}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
            -84 -2 -82
            33 69 -6
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -58 40 -22
            -7 -24 -26
        T#2:
          dtype: S16
          rows: |
            35
            40
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
            -23 75 13
            33 16 14
  - name: its own result
    breaks: source-allocated
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            35
            40
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
        T#1: {dtype: S16, rows: [-43]}
        U#1: {dtype: S16, rows: [19]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [-28 -59 5 -24]}
        U#1: {dtype: S16, rows: [-39]}
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-67 -98 -34 -63]}
  - name: no dimensions
    breaks: lb0-given
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            20 -31 -43
            -56 -8 59
        U#1:
          dtype: S16
          rows: |
            10
            -9
    run: BSTART.SFU TROWEXPANDADD, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, rows: [-43]}
      U#1: {dtype: S16, rows: [19]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero for one element
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero for one element
    run: |
      BSTART.SFU TROWEXPANDADD, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero for one element
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
            -5 -59 -20
            -57 -31 -44
        U#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            8
            -37
  - name: another BSTART
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -5 -59 -20
            -57 -31 -44
        U#1:
          dtype: S16
          rows: |
            8
            -37
    run: |
      BSTART.SFU TROWEXPANDADD, U16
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
            1 1 1
        U#1:
          dtype: U8
          rows: |
            28
            31
    run: |
      BSTART.SFU TROWEXPANDADD, U8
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
            55 20 22
            19 3 21
        U#1:
          dtype: PRED
          shape: [128, 1]
          rows: |
            0
            1
    run: |
      BSTART.SFU TROWEXPANDADD, U8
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
            -5 -59 -20
            -57 -31 -44
        U#1:
          dtype: S16
          rows: |
            8
            -37
    run: |
      BSTART.SFU TROWEXPANDADD, S16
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
          -25 40 7
          -89 -91 -8
  cases:
  - name: the second source with more physical rows
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -53 12 -21
            -40 -42 41
        U#1:
          dtype: S16
          shape: [128, 1]
          rows: |
            28
            -49
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            -53 12 -21
            -40 -42 41
        U#1:
          dtype: S16
          pad: 1
          rows: |
            28
            -49
