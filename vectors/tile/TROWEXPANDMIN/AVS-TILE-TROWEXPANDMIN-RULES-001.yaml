id: AVS-TILE-TROWEXPANDMIN-RULES-001
summary: "TROWEXPANDMIN: crowded core, flags, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TROWEXPANDMIN
origin: avs fill, with the model's results
run: |
  BSTART.SFU TROWEXPANDMIN, S16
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
          -49 -32 12
          10 46 9
      U#1:
        dtype: S16
        rows: |
          -54
          -29
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -54 -54 -54
            -29 -29 -29
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xeab89b4a38db0e6f, GLOBAL_PTR: 0xc4d80a8bbaab28c9}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -54 -54 -54
            -29 -29 -29
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa9bcd79906e483ae, ETEMP_ACR0: 0x3c2ad1e77249f307, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -54 -54 -54
            -29 -29 -29
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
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
            -54 -54 -54
            -29 -29 -29
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  given:
    tiles:
      U#1: {dtype: FP16, rows: [1.5]}
  run: |
    BSTART.SFU TROWEXPANDMIN, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: nan 1.5, in TF32
    given:
      flags: underflow
      tiles:
        T#1: {dtype: TF32, rows: [0x7fc02000], pad: snan}
        U#1: {dtype: TF32, rows: [1.5], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDMIN, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [1.5]}
  - name: snan 1.5, in FP16
    given:
      flags: underflow
      tiles:
        T#1: {dtype: FP16, rows: [snan], pad: snan}
        U#1: {dtype: FP16, rows: [1.5], pad: snan}
    expect:
      flags: invalid underflow
      tiles:
        M#1: {dtype: FP16, rows: [1.5]}
  - name: 1.5 nan, in FP64
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP64, rows: [1.5], pad: snan}
        U#1: {dtype: FP64, rows: [0x7ff8000000000001], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDMIN, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [1.5]}
  - name: 1.5 snan, in HF32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: HF32, rows: [1.5], pad: snan}
        U#1: {dtype: HF32, rows: [snan], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDMIN, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid divide-by-zero
      tiles:
        M#1: {dtype: HF32, rows: [1.5]}
  - name: 0 0, in BF16
    given:
      flags: inexact
      tiles:
        T#1: {dtype: BF16, rows: [0], pad: snan}
        U#1: {dtype: BF16, rows: [0], pad: snan}
    run: |
      BSTART.SFU TROWEXPANDMIN, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [0]}
  - name: nan 1.5, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0x7e01]}
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [1.5]}
  - name: snan 1.5, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [snan]}
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP16, rows: [1.5]}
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
      BSTART.SFU TROWEXPANDMIN, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 72, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP16, shape: [128, 1], valid: [72, 1], repeat: true, rows: [1]}
  - name: nan 1.5, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x7fc00001]}
        U#1: {dtype: FP32, rows: [1.5]}
    run: |
      BSTART.SFU TROWEXPANDMIN, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [1.5]}
  - name: snan 1.5, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [snan]}
        U#1: {dtype: FP32, rows: [1.5]}
    run: |
      BSTART.SFU TROWEXPANDMIN, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP32, rows: [1.5]}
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
      BSTART.SFU TROWEXPANDMIN, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 72, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1: {dtype: FP32, shape: [128, 1], valid: [72, 1], repeat: true, rows: [1]}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in E5M2
    given:
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            2.5
            -1.25
    run: |
      BSTART.SFU TROWEXPANDMIN, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source unallocated, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            3.5 -0.5 1.25
            -1.75 -3 1.5
    run: |
      BSTART.SFU TROWEXPANDMIN, TF32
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
            3 2.5 -0.75
            -3.5 1.75 _
        U#1:
          dtype: FP16
          rows: |
            -0.75
            3.5
    run: |
      BSTART.SFU TROWEXPANDMIN, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source partly undefined, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            47 11 23
            22 32 54
        U#1:
          dtype: U16
          rows: |
            20
            _
    run: |
      BSTART.SFU TROWEXPANDMIN, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source has a layout that the operation can read
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in E5M2
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: E5M2
          layout: ColumnMajor
          rows: |
            -1.5 1.25 -2
            1.75 -2.5 -0.5
        U#1:
          dtype: E5M2
          rows: |
            3
            0.75
    run: |
      BSTART.SFU TROWEXPANDMIN, E5M2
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
            0.5 -0.75 -1.75
            1.25 2 -1.5
        U#1:
          dtype: FP16
          layout: ColumnMajor
          rows: |
            0.5
            1.25
    run: |
      BSTART.SFU TROWEXPANDMIN, FP16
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
            1.5 3 3.5
            1.25 -2 -1.75
        U#1:
          dtype: HF32
          rows: |
            3.5
            -1.5
    run: |
      BSTART.SFU TROWEXPANDMIN, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source in part of a fractal, in E4M3
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.75 -3 1.5
            1.25 -3.5 2
        U#1:
          dtype: E4M3
          layout: NZ
          rows: |
            1.5
            -0.75
    run: |
      BSTART.SFU TROWEXPANDMIN, E4M3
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
          25 54 43
          55 14 46
      U#1:
        dtype: FP32
        rows: |
          -2
          -1.25
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in FP32
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0.5 1.25 2.5
            2 -0.75 1.5
    run: |
      BSTART.SFU TROWEXPANDMIN, FP32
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
            1.4e-44
            6.4e-44
    run: |
      BSTART.SFU TROWEXPANDMIN, U32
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
            1.75 3 -1.25
            0.75 -2.5 -1.5
            0.75 -2.5 -1.5
        U#1:
          dtype: E4M3
          rows: |
            0.5
            -1.25
    run: |
      BSTART.SFU TROWEXPANDMIN, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with another valid row, in FP16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.5 3 3.5
            -2.5 -0.75 1.75
        U#1:
          dtype: FP16
          rows: |
            2.5
            0.5
            0.5
    run: |
      BSTART.SFU TROWEXPANDMIN, FP16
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
            -3 -3.5 -1.75 -1.75
            -1.5 2 -0.5 -0.5
        U#1:
          dtype: TF32
          rows: |
            1.25
            0.75
    run: |
      BSTART.SFU TROWEXPANDMIN, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with another valid column, in U8
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            44 26 25
            24 28 15
        U#1:
          dtype: U8
          rows: |
            9 9
            43 43
    run: |
      BSTART.SFU TROWEXPANDMIN, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with a valid column fewer, in BF16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 4]
          pad: 9e-41
          rows: |
            -0.75 -2
            -3.5 -0.5
        U#1:
          dtype: BF16
          rows: |
            -3.5
            -1.5
    run: |
      BSTART.SFU TROWEXPANDMIN, BF16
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
            -3 1.5 -0.5
            -3.5 1.25 -2
        U#1: {dtype: HF32, valid: [2, 0], pad: 0x00000001}
    run: |
      BSTART.SFU TROWEXPANDMIN, HF32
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
            35 49 42
            55 14 15
        U#1:
          dtype: U16
          rows: |
            15
            45
    run: |
      BSTART.SFU TROWEXPANDMIN, U16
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
            28 12 40
            21 48 15
        U#1:
          dtype: U64
          shape: [16, 2]
          rows: |
            48
            32
    run: |
      BSTART.SFU TROWEXPANDMIN, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical rows, in S16
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            -13 -15 17
            -57 21 -48
        U#1:
          dtype: S16
          rows: |
            -40
            56
  - name: LB0 of zero, in S64
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            55 -3 48
            -50 10 31
        U#1:
          dtype: S64
          rows: |
            55
            -4
    run: |
      BSTART.SFU TROWEXPANDMIN, S64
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
            1.25 -0.5 -2.5
            -1.5 1.75 -0.75
        U#1:
          dtype: E5M2
          rows: |
            -1.75
            2.5
    run: |
      BSTART.SFU TROWEXPANDMIN, E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of half as much, in S32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -12 -7 -45
            -51 40 19
        U#1:
          dtype: S32
          rows: |
            -46
            -40
    run: |
      BSTART.SFU TROWEXPANDMIN, S32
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
            0.5 1.25 2.5
            2 -0.75 1.5
    run: |
      BSTART.SFU TROWEXPANDMIN, FP32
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
            10
            46
    run: |
      BSTART.SFU TROWEXPANDMIN, U32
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
            1.75 3 -1.25
            0.75 -2.5 -1.5
        U#1:
          dtype: E4M3
          rows: |
            0.5
            -1.25
    run: |
      BSTART.SFU TROWEXPANDMIN, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of half as much, in FP16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.5 3 3.5
            -2.5 -0.75 1.75
        U#1:
          dtype: FP16
          rows: |
            2.5
            0.5
    run: |
      BSTART.SFU TROWEXPANDMIN, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of twice as much, in BF16
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -0.75 -2 -1.5
            -3.5 -0.5 -1.75
        U#1:
          dtype: BF16
          rows: |
            -3.5
            -1.5
    run: |
      BSTART.SFU TROWEXPANDMIN, BF16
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
            -3 -3.5 -1.75
            -1.5 2 0xc0401000
        U#1:
          dtype: TF32
          rows: |
            1.25
            0.75
    run: |
      BSTART.SFU TROWEXPANDMIN, TF32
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
            -3 1.5 -0.5
            -3.5 1.25 -2
        U#1:
          dtype: HF32
          rows: |
            0.5
            0x3f000800
    run: |
      BSTART.SFU TROWEXPANDMIN, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first destination of twice the size, in FP64
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 128]
          rows: |
            -2.5 1.25 -3
            -3.5 -0.75 1.5
        U#1:
          dtype: FP64
          rows: |
            -3.5
            1.75
    run: |
      BSTART.SFU TROWEXPANDMIN, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>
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
            -36 50 9
            -8 -54 14
        U#1:
          dtype: S32
          rows: |
            -29
            -56
    run: |
      BSTART.SFU TROWEXPANDMIN, S32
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
            38 41 -35
            -30 7 54
        U#1:
          dtype: S16
          rows: |
            13
            8
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given:
    tiles:
      T#1: {dtype: S16, rows: [26 -38 -12], pad: 32767}
      U#1: {dtype: S16, rows: [45], pad: 0}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [26 -38 -12], pad: 0}
  - name: S16 padded with Max
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [26 -38 -12], pad: 32767}
  - name: S16 padded with Min
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [26 -38 -12], pad: -32768}
  - name: S16 padded with Null
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [26 -38 -12]}
  - name: HF32 padded with Max
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-3 -2 0.75], pad: 0}
        U#1: {dtype: HF32, rows: [3.5], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDMIN, HF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [-3 -2 0.75], pad: 0x7f7ff000}
  - name: U32 padded with Min
    given:
      tiles:
        T#1: {dtype: U32, rows: [8 9 43], pad: 0}
        U#1: {dtype: U32, rows: [21], pad: 0xffffffff}
    run: |
      BSTART.SFU TROWEXPANDMIN, U32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [8 9 21], pad: 0}
  - name: FP32 padded with Max
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-0.75 -3 -1.25], pad: 0x7f7fffff}
        U#1: {dtype: FP32, rows: [-0.75], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDMIN, FP32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-0.75 -3 -1.25], pad: 0x7f7fffff}
  - name: TF32 padded with Min
    given:
      tiles:
        T#1: {dtype: TF32, rows: [3 -0.5 -1.75], pad: 0}
        U#1: {dtype: TF32, rows: [2], pad: 0x7f7fe000}
    run: |
      BSTART.SFU TROWEXPANDMIN, TF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [2 -0.5 -1.75], pad: 0xff7fe000}
  - name: E5M2 padded with Max
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-2.5 0.5 1.25], pad: 57344}
        U#1: {dtype: E5M2, rows: [2.5], pad: 57344}
    run: |
      BSTART.SFU TROWEXPANDMIN, E5M2
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [-2.5 0.5 1.25], pad: 57344}
  - name: S64 padded with Min
    given:
      tiles:
        T#1: {dtype: S64, rows: [-48 -44 -30], pad: 0}
        U#1: {dtype: S64, rows: [-13], pad: 0x7fffffffffffffff}
    run: |
      BSTART.SFU TROWEXPANDMIN, S64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [-48 -44 -30], pad: 0x8000000000000000}
  - name: FP16 padded with Max
    given:
      tiles:
        T#1: {dtype: FP16, rows: [2.5 1.75 -3.5], pad: 0}
        U#1: {dtype: FP16, rows: [-2.5], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDMIN, FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-2.5 -2.5 -3.5], pad: 65504}
  - name: E4M3 padded with Min
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-0.75 -2.5 -2], pad: 448}
        U#1: {dtype: E4M3, rows: [3], pad: 448}
    run: |
      BSTART.SFU TROWEXPANDMIN, E4M3
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [-0.75 -2.5 -2], pad: -448}
  - name: S32 padded with Max
    given:
      tiles:
        T#1: {dtype: S32, rows: [-3 19 21], pad: 0}
        U#1: {dtype: S32, rows: [-26], pad: 0x7fffffff}
    run: |
      BSTART.SFU TROWEXPANDMIN, S32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-26 -26 -26], pad: 0x7fffffff}
  - name: U64 padded with Min
    given:
      tiles:
        T#1: {dtype: U64, rows: [18 47 25], pad: 0xffffffffffffffff}
        U#1: {dtype: U64, rows: [2], pad: 0xffffffffffffffff}
    run: |
      BSTART.SFU TROWEXPANDMIN, U64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [2 2 2], pad: 0}
  - name: FP64 padded with Max
    given:
      tiles:
        T#1: {dtype: FP64, rows: [1.25 -1.75 1.5], pad: 0}
        U#1: {dtype: FP64, rows: [3.5], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDMIN, FP64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [1.25 -1.75 1.5], pad: 0x7fefffffffffffff}
  - name: S8 padded with Min
    given:
      tiles:
        T#1: {dtype: S8, rows: [-36 12 17], pad: 0}
        U#1: {dtype: S8, rows: [-6], pad: 127}
    run: |
      BSTART.SFU TROWEXPANDMIN, S8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-36 -6 -6], pad: -128}
  - name: U16 padded with Max
    given:
      tiles:
        T#1: {dtype: U16, rows: [54 49 12], pad: 0}
        U#1: {dtype: U16, rows: [27], pad: 65535}
    run: |
      BSTART.SFU TROWEXPANDMIN, U16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [27 27 12], pad: 65535}
  - name: U8 padded with Min
    given:
      tiles:
        T#1: {dtype: U8, rows: [39 6 20], pad: 255}
        U#1: {dtype: U8, rows: [42], pad: 255}
    run: |
      BSTART.SFU TROWEXPANDMIN, U8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [39 6 20], pad: 0}
  - name: BF16 padded with Max
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-0.5 -1.5 -2], pad: 3.39e38}
        U#1: {dtype: BF16, rows: [-2.5], pad: 0}
    run: |
      BSTART.SFU TROWEXPANDMIN, BF16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [-2.5 -2.5 -2.5], pad: 3.39e38}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            39 -18 8
            -33 9 54
        U#1:
          dtype: S16
          rows: |
            -41
            -35
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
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
            -53 33 -34
            37 -41 10
        U#1:
          dtype: S16
          rows: |
            13
            53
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
          -53 33 -34
          37 -41 10
      U#1:
        dtype: S16
        rows: |
          13
          53
  cases:
  - name: just enough storage
    given: {tile_capacity: 1536}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -53 13 -34
            37 -41 10
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [-18 -28]}
        U#1: {dtype: S16, pe_mask: 1000, rows: [-9]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        M#1: {dtype: S16, pe_mask: 1000, rows: [-18 -28]}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-18 -28]}
        U#1: {dtype: S16, shape: [256, 1], pe_mask: 1000, rows: [-9]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-18 -28]}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-18 -28]}
        M#1: {dtype: S16, shape: [512, 1], pe_mask: 1000, rows: [-9]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-18 -28]}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-18 -28]}
        N#1: {dtype: S16, shape: [2048, 1], pe_mask: 1000, rows: [-9]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-18 -28]}
  - name: 8192 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [4096, 1], pe_mask: 1000, rows: [-9]}
        N#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-18 -28]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-18 -28]}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-18 -28]}
        U#1: {dtype: S16, shape: [8192, 1], pe_mask: 1000, rows: [-9]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-18 -28]}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-18 -28]}
        M#1: {dtype: S16, shape: [16384, 1], pe_mask: 1000, rows: [-9]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-18 -28]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U64
    given:
      tiles:
        T#1: {dtype: U64, pe_mask: 1110, rows: [6]}
        U#1: {dtype: U64, pe_mask: 1110, rows: [57]}
    run: |
      BSTART.SFU TROWEXPANDMIN, U64
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, pe_mask: 1110, rows: [6]}
  - name: one row, in S64
    given:
      tiles:
        T#1: {dtype: S64, pe_mask: 0010, rows: [46 -28 24 -48 -36 -53]}
        U#1: {dtype: S64, pe_mask: 0010, rows: [-40]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S64
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, pe_mask: 0010, rows: [-40 -40 -40 -48 -40 -53], pad: 0}
  - name: past 16 columns, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 32]
          pe_mask: 1000
          valid: [2, 19]
          repeat: true
          rows: |
            3.5 2.5 2 3 1.25 -1.75 0.75
            -1.75 1.5 2 -3 -0.75 3.5 -1.25
        U#1:
          dtype: FP64
          pe_mask: 1000
          rows: |
            0.75
            -1.5
    run: |
      BSTART.SFU TROWEXPANDMIN, FP64
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [2, 32]
          pe_mask: 1000
          valid: [2, 19]
          repeat: true
          pad: 0x7fefffffffffffff
          rows: |
            0.75*5 -1.75 0.75
            -1.75 -1.5 -1.5 -3 -1.5 -1.5 -1.5
  - name: past 32 columns, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            3.5 3 1.75 -2.5 -0.5 -1.75 3.5
            0.5 0.75 2 1.25 0.75 2.5 -1.5
        U#1:
          dtype: FP64
          pe_mask: 0100
          rows: |
            1.75
            -1.25
    run: |
      BSTART.SFU TROWEXPANDMIN, FP64
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          pad: 0xffefffffffffffff
          rows: |
            1.75 1.75 1.75 -2.5 -0.5 -1.75 1.75
            -1.25*6 -1.5
  - name: past 128 columns, in S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [-5 2 -39 33 -18 4 26]}
        U#1: {dtype: S64, pe_mask: 0001, rows: [2]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S64
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [-5 2 -39 2 -18 2 2], pad: 0x8000000000000000}
  - name: past 16 rows, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [32, 2]
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            15 42
            55 6
            8 49
            10 32
            22 35
        U#1:
          dtype: U64
          shape: [32, 1]
          pe_mask: 1100
          rows: |
            40
            15
            6
            37
            45
            40
            15
            6
            37
            45
            40
            15
            6
            37
            45
            40
            15
            6
            37
    run: |
      BSTART.SFU TROWEXPANDMIN, U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [32, 2]
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          pad: 0
          rows: |
            15 40
            15 6
            6 6
            10 32
            22 35
  - name: past 128 rows, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [256, 1]
          valid: [131, 1]
          repeat: true
          rows: |
            1.25
            -2.5
            -1.5
            0.75
            0.5
        U#1:
          dtype: FP64
          shape: [256, 1]
          valid: [131, 1]
          repeat: true
          rows: |
            1.5
            1.75
            -1.25
            -0.5
            -2.5
    run: |
      BSTART.SFU TROWEXPANDMIN, FP64
      B.DATR Null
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
          rows: |
            1.25
            -2.5
            -1.5
            -0.5
            -2.5
  - name: no padding, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -32 16 -2 -41
            43 9 -25 39
            35 -19 -28 -46
            40 58 55 31
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            37
            -47
            -30
            -25
    run: |
      BSTART.SFU TROWEXPANDMIN, S64
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -32 16 -2 -41
            -47*4
            -30 -30 -30 -46
            -25*4
  - name: one element, in HF32
    given:
      tiles:
        T#1: {dtype: HF32, pe_mask: 1000, rows: [-0.75]}
        U#1: {dtype: HF32, pe_mask: 1000, rows: [0.5]}
    run: |
      BSTART.SFU TROWEXPANDMIN, HF32
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, pe_mask: 1000, rows: [-0.75], pad: 0}
  - name: past 8 columns, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 0100
          rows: |
            6 59 38 58 35 36 27 6 59
            7 33 4 20 29 11 39 7 33
            40 30 44 23 50 16 37 40 30
        U#1:
          dtype: U32
          pe_mask: 0100
          rows: |
            29
            7
            2
    run: |
      BSTART.SFU TROWEXPANDMIN, U32
      B.DATR Max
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
          pad: 0xffffffff
          rows: |
            6 29*5 27 6 29
            7 7 4 7*6
            2*9
  - name: past 16 columns, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [2, 32]
          pe_mask: 1110
          valid: [2, 19]
          repeat: true
          rows: |
            0.5 -1.25 -2.5 3 1.75 -1.75 -1.5
            0.5 -2.5 -3.5 -3 -2 1.25 0.75
        U#1:
          dtype: TF32
          pe_mask: 1110
          rows: |
            2
            1.25
    run: |
      BSTART.SFU TROWEXPANDMIN, TF32
      B.DATR Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          shape: [2, 32]
          pe_mask: 1110
          valid: [2, 19]
          repeat: true
          rows: |
            0.5 -1.25 -2.5 2 1.75 -1.75 -1.5
            0.5 -2.5 -3.5 -3 -2 1.25 0.75
  - name: past 32 columns, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            -4 -34 15 29 49 -21 -22
            -14 -57 40 10 26 -47 45
        U#1:
          dtype: S32
          pe_mask: 0001
          rows: |
            -6
            16
    run: |
      BSTART.SFU TROWEXPANDMIN, S32
      B.DATR Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            -6 -34 -6 -6 -6 -21 -22
            -14 -57 16 10 16 -47 16
  - name: past 128 columns, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 256], pe_mask: 0010, valid: [1, 131], repeat: true, rows: [-1.5 -2.5 1.25 2 -0.75 -1.75 -3.5]}
        U#1: {dtype: FP32, pe_mask: 0010, rows: [-1.5]}
    run: |
      BSTART.SFU TROWEXPANDMIN, FP32
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [1, 256], pe_mask: 0010, valid: [1, 131], repeat: true, rows: [-1.5 -2.5 -1.5 -1.5 -1.5 -1.75 -3.5], pad: 0x7f7fffff}
  - name: past 16 rows, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [32, 2]
          valid: [19, 2]
          repeat: true
          rows: |
            -2 -2.5
            2 1.25
            -1.75 -3.5
            -0.5 0.5
            -1.75 0.75
        U#1:
          dtype: HF32
          rows: |
            3
            0.75
            -3.5
            -1.75
            -0.5
            3
            0.75
            -3.5
            -1.75
            -0.5
            3
            0.75
            -3.5
            -1.75
            -0.5
            3
            0.75
            -3.5
            -1.75
    run: |
      BSTART.SFU TROWEXPANDMIN, HF32
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          shape: [32, 2]
          valid: [19, 2]
          repeat: true
          pad: 0xff7ff000
          rows: |
            -2 -2.5
            0.75 0.75
            -3.5 -3.5
            -1.75 -1.75
            -1.75 -0.5
  - name: past 128 rows, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [256, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          rows: |
            2.5
            1.75
            -0.75
            -2
            0.5
        U#1:
          dtype: FP32
          shape: [256, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          rows: |
            -1.25
            -2.5
            -0.75
            -1.5
            3.5
    run: |
      BSTART.SFU TROWEXPANDMIN, FP32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [256, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          pad: 0xff7fffff
          rows: |
            -1.25
            -2.5
            -0.75
            -2
            0.5
  - name: no padding, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          pe_mask: 0001
          rows: |
            1.5 -0.5 -0.75 -3.5
            1.75 0.75 -1.5 -1.5
            1.25 0.75 2.5 3
            3.5 2 1.75 -2
            3 2.5 -1.25 -3
            1.5 -0.5 -0.75 -3.5
            1.75 0.75 -1.5 -1.5
            1.25 0.75 2.5 3
        U#1:
          dtype: TF32
          pe_mask: 0001
          rows: |
            2.5
            0.5
            1.25
            -1.75
            -3
            2.5
            0.5
            1.25
    run: |
      BSTART.SFU TROWEXPANDMIN, TF32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          pe_mask: 0001
          rows: |
            1.5 -0.5 -0.75 -3.5
            0.5 0.5 -1.5 -1.5
            1.25 0.75 1.25 1.25
            -1.75 -1.75 -1.75 -2
            -3*4
            1.5 -0.5 -0.75 -3.5
            0.5 0.5 -1.5 -1.5
            1.25 0.75 1.25 1.25
  - name: one column, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          pe_mask: 1000
          rows: |
            -26
            -5
            35
            -53
            -12
            -26
        U#1:
          dtype: S8
          pe_mask: 1000
          rows: |
            -36
            -3
            45
            -55
            11
            -36
    run: |
      BSTART.SFU TROWEXPANDMIN, S8
      B.DATR Null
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
          rows: |
            -36
            -5
            35
            -55
            -12
            -36
  - name: past 8 columns, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.75 0.5 2 -3.5 3.5 1.25 0.5 1.75 0.5
            3 -2 1.25 -0.75 2.5 3.5 -2.5 3 -2
            -2 0.75 1.5 0.75 -1.5 3 2.5 -2 0.75
        U#1:
          dtype: E4M3
          rows: |
            1.25
            -2.5
            -0.5
    run: |
      BSTART.SFU TROWEXPANDMIN, E4M3
      B.DATR Null
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            1.25 0.5 1.25 -3.5 1.25 1.25 0.5 1.25 0.5
            -2.5*9
            -2 -0.5 -0.5 -0.5 -1.5 -0.5 -0.5 -2 -0.5
  - name: past 32 columns, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          rows: |
            -0.75 2 -3.5 1.75 -1.25 -3 -1.25
            -0.5 1.75 -3 3.5 0.5 -0.75 -2
        U#1:
          dtype: E5M2
          pe_mask: 0010
          rows: |
            0.75
            0.5
    run: |
      BSTART.SFU TROWEXPANDMIN, E5M2
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          pad: 57344
          rows: |
            -0.75 0.75 -3.5 0.75 -1.25 -3 -1.25
            -0.5 0.5 -3 0.5 0.5 -0.75 -2
  - name: past 64 columns, in U8
    given:
      tiles:
        T#1: {dtype: U8, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [13 11 7 3 6 40 49]}
        U#1: {dtype: U8, pe_mask: 0100, rows: [53]}
    run: |
      BSTART.SFU TROWEXPANDMIN, U8
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [13 11 7 3 6 40 49], pad: 0}
  - name: past 128 columns, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          rows: |
            1.75 1.25 1.25 3 1.5 -3.5 2
            2 1.5 0.75 -0.75 3 2.5 2.5
        U#1:
          dtype: E5M2
          pe_mask: 1100
          rows: |
            -1.75
            0.5
    run: |
      BSTART.SFU TROWEXPANDMIN, E5M2
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          rows: |
            -1.75*5 -3.5 -1.75
            0.5 0.5 0.5 -0.75 0.5 0.5 0.5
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
            7 59
            35 57
            32 6
            44 17
            15 52
        U#1:
          dtype: U8
          shape: [256, 1]
          pe_mask: 1100
          valid: [131, 1]
          repeat: true
          rows: |
            36
            30
            31
            54
            16
    run: |
      BSTART.SFU TROWEXPANDMIN, U8
      B.DATR Zero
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
          pad: 0
          rows: |
            7 36
            30 30
            31 6
            44 17
            15 16
  - name: an odd shape in wide rows, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [4, 32]
          pe_mask: 0010
          rows: |
            0.75 0.75 -1.25 3 2
            1.75 1.5 -2.5 1.5 0.5
            3.5 2 -1.25 -2.5 -3
        U#1:
          dtype: E4M3
          pe_mask: 0010
          rows: |
            -0.75
            2
            2.5
    run: |
      BSTART.SFU TROWEXPANDMIN, E4M3
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          shape: [4, 32]
          pe_mask: 0010
          pad: 448
          rows: |
            -0.75 -0.75 -1.25 -0.75 -0.75
            1.75 1.5 -2.5 1.5 0.5
            2.5 2 -1.25 -2.5 -3
  - name: no padding, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          pe_mask: 0100
          valid: [32, 4]
          repeat: true
          rows: |
            -27 -22 36 -43
            2 59 17 -13
            -33 28 40 -19
            -18 -46 7 -10
            -48 14 -44 -54
        U#1:
          dtype: S8
          pe_mask: 0100
          valid: [32, 1]
          repeat: true
          rows: |
            -18
            46
            49
            -31
            51
    run: |
      BSTART.SFU TROWEXPANDMIN, S8
      B.DATR Min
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
            -27 -22 -18 -43
            2 46 17 -13
            -33 28 40 -19
            -31 -46 -31 -31
            -48 14 -44 -54
  - name: one row, in FP16
    given:
      tiles:
        T#1: {dtype: FP16, pe_mask: 0001, rows: [0.5 -3 -1.25 -1.75 0.75 2]}
        U#1: {dtype: FP16, pe_mask: 0001, rows: [1.5]}
    run: |
      BSTART.SFU TROWEXPANDMIN, FP16
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, pe_mask: 0001, rows: [0.5 -3 -1.25 -1.75 0.75 1.5], pad: 65504}
  - name: one column, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            27
            42
            -55
            48
            18
            27
        U#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            -46
            -52
            14
            19
            -47
            -46
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 1110
          pad: 0
          rows: |
            -46
            -52
            -55
            19
            -47
            -46
  - name: past 32 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            30 45 16 47 49 4 12
            55 26 53 9 23 10 57
        U#1:
          dtype: U16
          rows: |
            11
            25
    run: |
      BSTART.SFU TROWEXPANDMIN, U16
      B.DATR Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            11*5 4 11
            25 25 25 9 23 10 25
  - name: past 64 columns, in BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [-3.5 -3 2.5 -0.5 2 -0.75 1.25]}
        U#1: {dtype: BF16, pe_mask: 1000, rows: [1.75]}
    run: |
      BSTART.SFU TROWEXPANDMIN, BF16
      B.DATR Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [-3.5 -3 1.75 -0.5 1.75 -0.75 1.25], pad: 0}
  - name: past 128 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            31 56 15 2 27 55 48
            23 37 28 16 18 22 4
        U#1:
          dtype: U16
          pe_mask: 1000
          rows: |
            21
            13
    run: |
      BSTART.SFU TROWEXPANDMIN, U16
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          pad: 0
          rows: |
            21 21 15 2 21 21 21
            13*6 4
  - name: past 128 rows, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            1.5 3.5
            1.25 -1.75
            2.5 1.75
            1.5 -3
            -0.5 2
        U#1:
          dtype: BF16
          shape: [256, 1]
          pe_mask: 0001
          valid: [131, 1]
          repeat: true
          rows: |
            3.5
            1.5
            1.25
            -3
            1.75
    run: |
      BSTART.SFU TROWEXPANDMIN, BF16
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          pad: 3.39e38
          rows: |
            1.5 3.5
            1.25 -1.75
            1.25 1.25
            -3 -3
            -0.5 1.75
  - name: an odd shape in wide rows, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [4, 32]
          pe_mask: 1100
          rows: |
            2.5 -3 -1.75 0.75 0.75
            -3.5 -2.5 -2 -1.5 3
            -3.5 1.25 0.5 -0.5 1.25
        U#1:
          dtype: FP16
          pe_mask: 1100
          rows: |
            -1.75
            1.25
            3.5
    run: |
      BSTART.SFU TROWEXPANDMIN, FP16
      B.DATR Min
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [4, 32]
          pe_mask: 1100
          pad: -65504
          rows: |
            -1.75 -3 -1.75 -1.75 -1.75
            -3.5 -2.5 -2 -1.5 1.25
            -3.5 1.25 0.5 -0.5 1.25
  - name: no padding, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          valid: [16, 4]
          repeat: true
          rows: |
            33 2 -6 -52
            37 -49 -54 16
            -28 -34 -51 53
            -48 45 32 4
            56 -22 -8 5
        U#1:
          dtype: S16
          rows: |
            -13
            19
            -48
            -44
            47
            -13
            19
            -48
            -44
            47
            -13
            19
            -48
            -44
            47
            -13
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      B.DATR Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          valid: [16, 4]
          repeat: true
          rows: |
            -13 -13 -13 -52
            19 -49 -54 16
            -48 -48 -51 -48
            -48 -44 -44 -44
            47 -22 -8 5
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
            58 56 53 10 39 34 2
            28 21 16 4 22 41 36
        U#1:
          dtype: U8
          rows: |
            20
            2
    run: |
      BSTART.SFU TROWEXPANDMIN, U8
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
            20 20 20 10 20 20 2
            2*7
  - name: a long column, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            47
            43
            14
            31
            5
        U#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            7
            6
            14
            37
            47
    run: |
      BSTART.SFU TROWEXPANDMIN, U16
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
            6
            14
            31
            5
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -1.75 -0.5 1.5 -0.5 -3 -1.25 -1.25
            -2 0.5 -3 -1.5 1.25 3 3.5
            3.5 2.5 -2 1.75 -2.5 -2.5 -1.75
            0.75 -1.5 -3.5 3.5 -2 -1.75 -0.5
            2 3 1.5 0.75 -2.5 0.75 1.25
        U#1:
          dtype: FP16
          valid: [37, 1]
          repeat: true
          rows: |
            2.5
            -1.5
            -0.75
            1.25
            2
    run: |
      BSTART.SFU TROWEXPANDMIN, FP16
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
            -1.75 -0.5 1.5 -0.5 -3 -1.25 -1.25
            -2 -1.5 -3 -1.5*4
            -0.75 -0.75 -2 -0.75 -2.5 -2.5 -1.75
            0.75 -1.5 -3.5 1.25 -2 -1.75 -0.5
            2 2 1.5 0.75 -2.5 0.75 1.25
  - name: a whole block, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -1.5 -1.75 -3.5 -1.25 2.5 -0.5 1.5
            -3.5 1.75 -3 1.5 -3 -0.75 3
            1.5 1.75 -2.5 3 2.5 -1.75 -2.5
            -0.75 -1.25 0.5 0.75 -3.5 0.5 -2
            2 -2 0.5 2 3.5 -0.75 -1.25
        U#1:
          dtype: FP32
          rows: |
            2.5
            3.5
            1.75
            1.5
            2
            2.5
            3.5
            1.75
            1.5
            2
            2.5
            3.5
            1.75
            1.5
            2
            2.5
    run: |
      BSTART.SFU TROWEXPANDMIN, FP32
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
            -1.5 -1.75 -3.5 -1.25 2.5 -0.5 1.5
            -3.5 1.75 -3 1.5 -3 -0.75 3
            1.5 1.75 -2.5 1.75 1.75 -1.75 -2.5
            -0.75 -1.25 0.5 0.75 -3.5 0.5 -2
            2 -2 0.5 2 2 -0.75 -1.25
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
            -50 -12 53 -13 -5 -29 -26
            54 -46 -40 -20 14 24 48
            34 -23 36 3 27 16 -25
            6 56 -37 -28 -22 43 11
            -31 58 2 15 -45 4 18
        U#1:
          dtype: S32
          shape: [128, 1]
          pe_mask: 0001
          valid: [127, 1]
          repeat: true
          rows: |
            -35
            -3
            10
            -44
            -12
    run: |
      BSTART.SFU TROWEXPANDMIN, S32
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
            -50 -35*6
            -3 -46 -40 -20 -3 -3 -3
            10 -23 10 3 10 10 -25
            -44*7
            -31 -12 -12 -12 -45 -12 -12
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            49 -16 4
            -30 -33 54
        U#1:
          dtype: S16
          rows: |
            10
            51
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [57 59 -58, 36 -41 -7]}, U#1: {dtype: S16, rows: [-20, -44]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-58 -36 15, -18 24 19]}, U#1: {dtype: S16, rows: [54, 23]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-10 6 -55, -14 -25 -49]}, U#1: {dtype: S16, rows: [41, 29]}}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            10 -16 4
            -30 -33 51
      pes:
        1: {tiles: {M#1: {dtype: S16, rows: [-20 -20 -58, -44 -44 -44]}}}
        2: {tiles: {M#1: {dtype: S16, rows: [-58 -36 15, -18 23 19]}}}
        3: {tiles: {M#1: {dtype: S16, rows: [-10 6 -55, -14 -25 -49]}}}
  - name: one PE among four
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            38 18 21
            15 31 19
        U#1:
          dtype: S16
          rows: |
            -38
            -53
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-58 6 -26, 57 -20 49]}, U#1: {dtype: S16, rows: [-18, -23]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [59 21 -30, -11 27 -57]}, U#1: {dtype: S16, rows: [10, -20]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [24 46 18, 41 -44 -49]}, U#1: {dtype: S16, rows: [-38, -19]}}}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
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
            -38 -38 -38
            -19 -44 -49
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -26 -59 -45
            43 -41 -53
        T#2:
          dtype: S16
          rows: |
            13
            -8
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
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
            -26 -59 -45
            -8 -41 -53
  - name: its own result
    breaks: source-allocated
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            13
            -8
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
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
        T#1: {dtype: S16, rows: [11]}
        U#1: {dtype: S16, rows: [28]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [45 50 8 31]}
        U#1: {dtype: S16, rows: [-25]}
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-25*4]}
  - name: no dimensions
    breaks: lb0-given
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            20 30 -55
            56 6 -40
        U#1:
          dtype: S16
          rows: |
            -33
            -40
    run: BSTART.SFU TROWEXPANDMIN, S16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, rows: [11]}
      U#1: {dtype: S16, rows: [28]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero for one element
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero for one element
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero for one element
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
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
            33 52 -7
            9 -12 50
        U#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            17
            35
  - name: another BSTART
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            33 52 -7
            9 -12 50
        U#1:
          dtype: S16
          rows: |
            17
            35
    run: |
      BSTART.SFU TROWEXPANDMIN, U16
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
            1 0 0
        U#1:
          dtype: U8
          rows: |
            3
            59
    run: |
      BSTART.SFU TROWEXPANDMIN, U8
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
            43 19 45
            51 10 52
        U#1:
          dtype: PRED
          shape: [128, 1]
          rows: |
            1
            1
    run: |
      BSTART.SFU TROWEXPANDMIN, U8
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
            33 52 -7
            9 -12 50
        U#1:
          dtype: S16
          rows: |
            17
            35
    run: |
      BSTART.SFU TROWEXPANDMIN, S16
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
          -47 35 -36
          4 14 -19
  cases:
  - name: the second source with more physical rows
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -47 48 -36
            4 14 -19
        U#1:
          dtype: S16
          shape: [128, 1]
          rows: |
            35
            16
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            -47 48 -36
            4 14 -19
        U#1:
          dtype: S16
          pad: 1
          rows: |
            35
            16
