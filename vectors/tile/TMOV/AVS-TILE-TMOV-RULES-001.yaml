id: AVS-TILE-TMOV-RULES-001
summary: "TMOV: crowded core, bindings, attributes, unreadable sources, layouts, operand shapes, types, zero mask, room, shapes, real sizes, separate pes"
instruction: TMOV
origin: avs fill, with the model's results
run: |
  BSTART.TMOV S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -40 55 48
          24 30 -21
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -40 55 48
            24 30 -21
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd1b84f3dd3c202d4, GLOBAL_PTR: 0x82104350a2c3d35f}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -40 55 48
            24 30 -21
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3b57069eb91bf0a5, ETEMP_ACR0: 0x4d16626cbec045a2, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -40 55 48
            24 30 -21
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.TMOV S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            -40 55 48
            24 30 -21
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: a source too many, in S64
    breaks: source-count
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            -52 -41 -22
            25 -55 -10
    run: |
      BSTART.TMOV S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a source too few, in BF16
    breaks: source-count
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            2 -2.5 1.5
            -1.75 3.5 0.75
    run: |
      BSTART.TMOV BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a destination too many, in E2M1X2
    breaks: destination-count
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            -3 1 -1.5
            -2 0.5 -4
    run: |
      BSTART.TMOV E2M1X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a destination too few, in E5M2
    breaks: destination-count
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            -0.5 -1.25 -3.5
            1.5 2.5 2
    run: |
      BSTART.TMOV E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {fault: BundleControl}
  - name: no last, in U4X2
    breaks: final-iot-last
    given:
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            13 9 8
            14 6 5
    run: |
      BSTART.TMOV U4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, ->U<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a Shared tile too many, in HiF4X2
    breaks: local-move-not-shared
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          rows: |
            1.5 1.75 0.75
            1.75 -1.75 0.5
    run: |
      BSTART.TMOV HiF4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S201, mask=1111
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in HiF8
    breaks: no-spare-gpr
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            1.75 -2 -0.75
            -0.5 1.25 -2.5
    run: |
      BSTART.TMOV HiF8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a7
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: a GPR destination, in TF32
    breaks: no-gpr-destination
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            3.5 1.5 1.75
            3 -0.75 1.25
    run: |
      BSTART.TMOV TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR ->a7
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: BundleControl}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            31 7 37
            42 40 48
    run: |
      BSTART.TMOV U64
      B.DATR U64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR with a padding, in E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            -4 -2 1.5
            1 2 -0.5
    run: |
      BSTART.TMOV E2M1X2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR with a comparison, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -39 -14 -58
            30 -52 -59
    run: |
      BSTART.TMOV S32
      B.DATR Zero, NE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR with a rounding mode, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.75 -0.5 1.5
            -3.5 1.25 2
    run: |
      BSTART.TMOV HF32
      B.DATR Zero, RTP
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR with saturation, in HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            0.5 -3 -2
            3.5 2.5 1.5
    run: |
      BSTART.TMOV HiF8
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: B.DATR with canonical NaNs, in E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          rows: |
            1.75 -1.75 -1.5
            -0.75 1.75 0.5
    run: |
      BSTART.TMOV E1M2X2
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in E2M3
    run: |
      BSTART.TMOV E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the first source partly undefined, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            28 35 15
            26 38 _
    run: |
      BSTART.TMOV U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source has a layout that the operation can read
  breaks: move-keeps-layout
  cases:
  - name: the first source by columns, in E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          layout: ColumnMajor
          rows: |
            -0.5 1.75 1.75
            -1.5 1.75 -0.75
    run: |
      BSTART.TMOV E1M2X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The operands have the types and the shapes that the header gives them
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in E1M2X2
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            -3 -1 6
            -6 6 -6
    run: |
      BSTART.TMOV E1M2X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with another valid row, in E5M2
    breaks: move-keeps-region
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            -1.5 -3.5 -0.75
            1.75 -3 2
            1.75 -3 2
    run: |
      BSTART.TMOV E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with another valid column, in HF32
    breaks: move-keeps-region
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            3 0.5 -2.5 -2.5
            -1.25 -0.75 2 2
    run: |
      BSTART.TMOV HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with a valid column fewer, in E3M2
    breaks: move-keeps-region
    given:
      tiles:
        T#1:
          dtype: E3M2
          shape: [32, 4]
          pad: 0.0625
          rows: |
            -3.5 0.75
            1.25 2
    run: |
      BSTART.TMOV E3M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with more physical columns, in U64
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            57 56 43
            51 44 14
    run: |
      BSTART.TMOV U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source with more physical rows, in HiF4X2
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [128, 4]
          rows: |
            1.25 -1.75 0.75
            -1.75 -0.5 1.75
    run: |
      BSTART.TMOV HiF4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB0 of one more, in U4X2
    breaks: move-keeps-region
    given:
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            6 4 12
            14 10 7
    run: |
      BSTART.TMOV U4X2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB0 of half as much, in S64
    breaks: move-keeps-region
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            -26 3 34
            -40 -47 -23
    run: |
      BSTART.TMOV S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of one more, in U16
    breaks: move-keeps-region
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            57 28 35
            15 41 48
    run: |
      BSTART.TMOV U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of twice as much, in E2M1X2
    breaks: move-keeps-region
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            1 1.5 -2
            2 -4 3
    run: |
      BSTART.TMOV E2M1X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of half as much, in E4M3
    breaks: move-keeps-region
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0.5 -2.5 1.5
            3.5 -1.75 -1.25
    run: |
      BSTART.TMOV E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of twice as much, in E2M3
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            0.75 -3.5 1.25
            3 -2.5 2
    run: |
      BSTART.TMOV E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first destination of twice the size, in HiF4X2
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [2, 128]
          rows: |
            -1.75 0.75 1.75
            1.5 1.25 -0.5
    run: |
      BSTART.TMOV HiF4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
- rule: The operation takes just its own types
  cases:
  - name: ordinary FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-3 -0.75]}
    run: |
      BSTART.TMOV FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [-3 -0.75]}
  - name: ordinary FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-0.5 2.5]}
    run: |
      BSTART.TMOV FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [-0.5 2.5]}
  - name: ordinary TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [1.25 -1.5]}
    run: |
      BSTART.TMOV TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [1.25 -1.5]}
  - name: ordinary HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-1.5 -3]}
    run: |
      BSTART.TMOV HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [-1.5 -3]}
  - name: ordinary FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [1.5 2]}
    run: |
      BSTART.TMOV FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [1.5 2]}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [3.5 -2.5]}
    run: |
      BSTART.TMOV BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [3.5 -2.5]}
  - name: ordinary HiF8
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [-1.75 0.5]}
    run: |
      BSTART.TMOV HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, rows: [-1.75 0.5]}
  - name: ordinary E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [3 1.75]}
    run: |
      BSTART.TMOV E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [3 1.75]}
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-1.75 -0.75]}
    run: |
      BSTART.TMOV E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [-1.75 -0.75]}
  - name: ordinary E3M2
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [1.5 2.5]}
    run: |
      BSTART.TMOV E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E3M2, rows: [1.5 2.5]}
  - name: ordinary E2M3
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [-1.5 2.5]}
    run: |
      BSTART.TMOV E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M3, rows: [-1.5 2.5]}
  - name: ordinary E2M1X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [1.5 2]}
    run: |
      BSTART.TMOV E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M1X2, rows: [1.5 2]}
  - name: ordinary E1M2X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [-1.75 1.75]}
    run: |
      BSTART.TMOV E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E1M2X2, rows: [-1.75 1.75]}
  - name: ordinary E8M0
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4 2]}
    run: |
      BSTART.TMOV E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E8M0, rows: [4 2]}
  - name: ordinary HiF4X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [-1.75 -1.75]}
    run: |
      BSTART.TMOV HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF4X2, rows: [-1.75 -1.75]}
  - name: ordinary S64
    given:
      tiles:
        T#1: {dtype: S64, rows: [7 38]}
    run: |
      BSTART.TMOV S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [7 38]}
  - name: ordinary S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [-14 -49]}
    run: |
      BSTART.TMOV S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [-14 -49]}
  - name: ordinary S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [-57 -28]}
    run: |
      BSTART.TMOV S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-57 -28]}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [40 9]}
    run: |
      BSTART.TMOV S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [40 9]}
  - name: ordinary S4X2
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [-4 -3]}
    run: |
      BSTART.TMOV S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S4X2, rows: [-4 -3]}
  - name: ordinary U64
    given:
      tiles:
        T#1: {dtype: U64, rows: [21 24]}
    run: |
      BSTART.TMOV U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [21 24]}
  - name: ordinary U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [30 17]}
    run: |
      BSTART.TMOV U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [30 17]}
  - name: ordinary U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [21 8]}
    run: |
      BSTART.TMOV U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [21 8]}
  - name: ordinary U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [15 37]}
    run: |
      BSTART.TMOV U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [15 37]}
  - name: ordinary U4X2
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [10 13]}
    run: |
      BSTART.TMOV U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U4X2, rows: [10 13]}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -38 31 23
            48 8 27
    run: |
      BSTART.TMOV S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.TMOV S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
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
            -26 -34 54
            -45 -36 -8
        U#1: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#3: {dtype: U8, shape: [16, 8], rows: [1]}
        U#4: {dtype: U8, shape: [16, 8], rows: [1]}
        U#5: {dtype: U8, shape: [16, 8], rows: [1]}
        U#6: {dtype: U8, shape: [16, 8], rows: [1]}
        U#7: {dtype: U8, shape: [16, 8], rows: [1]}
        U#8: {dtype: U8, shape: [16, 8], rows: [1]}
        U#9: {dtype: U8, shape: [16, 8], rows: [1]}
        U#10: {dtype: U8, shape: [16, 8], rows: [1]}
        U#11: {dtype: U8, shape: [16, 8], rows: [1]}
        U#12: {dtype: U8, shape: [16, 8], rows: [1]}
        U#13: {dtype: U8, shape: [16, 8], rows: [1]}
        U#14: {dtype: U8, shape: [16, 8], rows: [1]}
        U#15: {dtype: U8, shape: [16, 8], rows: [1]}
        U#16: {dtype: U8, shape: [16, 8], rows: [1]}
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -26 -34 54
          -45 -36 -8
  cases:
  - name: just enough storage
    given: {tile_capacity: 1024}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -26 -34 54
            -45 -36 -8
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 896}
    expect: {fault: TileAllocation}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [16, 4], layout: NZ, pe_mask: 0100, rows: [28]}
    run: |
      BSTART.TMOV U64
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [16, 4], layout: NZ, pe_mask: 0100, rows: [28]}
  - name: one row, in S64
    given:
      tiles:
        T#1: {dtype: S64, layout: ColumnMajor, pe_mask: 1100, rows: [-16 50 -29 20 43 -35]}
    run: |
      BSTART.TMOV S64
      B.DATR ND2DN, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, layout: ColumnMajor, pe_mask: 1100, rows: [-16 50 -29 20 43 -35]}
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
            1.25 0.75 -0.75 0.5 0.5 -3.5 1.25
            -2 1.75 -2 -3 -1.75 -1.5 -3.5
    run: |
      BSTART.TMOV FP64
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            1.25 0.75 -0.75 0.5 0.5 -3.5 1.25
            -2 1.75 -2 -3 -1.75 -1.5 -3.5
  - name: past 64 columns, in FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [0.5 1.75 -1.5 0.75 2 3.5 -1.25]}
    run: |
      BSTART.TMOV FP64
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [0.5 1.75 -1.5 0.75 2 3.5 -1.25]}
  - name: past 128 columns, in U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 256], layout: ColumnMajor, valid: [1, 131], repeat: true, rows: [36 9 42 27 23 24 18]}
    run: |
      BSTART.TMOV U64
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [1, 256], layout: ColumnMajor, valid: [1, 131], repeat: true, rows: [36 9 42 27 23 24 18]}
  - name: past 128 rows, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            32
            -44
            29
            16
            57
    run: |
      BSTART.TMOV S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            32
            -44
            29
            16
            57
  - name: an odd shape in wide rows, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 32]
          pe_mask: 1000
          rows: |
            0.75 -2.5 -1.25 -0.5 -3
            1.5 0.75 -3 -3.5 2
            -0.5 1.5 2 -3.5 1.75
    run: |
      BSTART.TMOV FP64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [4, 32]
          pe_mask: 1000
          rows: |
            0.75 -2.5 -1.25 -0.5 -3
            1.5 0.75 -3 -3.5 2
            -0.5 1.5 2 -3.5 1.75
  - name: no padding, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          pe_mask: 0001
          rows: |
            52 2 43 44
            25 47 15 42
            12 37 22 41
            4 11 56 46
    run: |
      BSTART.TMOV U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          pe_mask: 0001
          rows: |
            52 2 43 44
            25 47 15 42
            12 37 22 41
            4 11 56 46
  - name: one element, in HiF4X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, layout: ColumnMajor, rows: [1.5]}
    run: |
      BSTART.TMOV HiF4X2
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF4X2, layout: ColumnMajor, rows: [1.5]}
  - name: past 16 columns, in U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          shape: [16, 64]
          layout: NZ
          pe_mask: 1000
          valid: [2, 19]
          repeat: true
          rows: |
            11 2 14 6 13 9 2
            10 7 5 4 5 13 10
    run: |
      BSTART.TMOV U4X2
      B.DATR ND2NZ, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          shape: [16, 64]
          layout: NZ
          pe_mask: 1000
          valid: [2, 19]
          repeat: true
          rows: |
            11 2 14 6 13 9 2
            10 7 5 4 5 13 10
  - name: past 32 columns, in S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          rows: |
            3 -3 4 -4 3 2 -4
            -5 6 -2 6 -2 -6 5
    run: |
      BSTART.TMOV S4X2
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S4X2
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          rows: |
            3 -3 4 -4 3 2 -4
            -5 6 -2 6 -2 -6 5
  - name: past 128 columns, in E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          rows: |
            -0.5 -0.5 -3 1 1.5 -2 2
            2 2 -1.5 -1 -1 2 4
    run: |
      BSTART.TMOV E2M1X2
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          rows: |
            -0.5 -0.5 -3 1 1.5 -2 2
            2 2 -1.5 -1 -1 2 4
  - name: past 128 rows, in E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            -1.25 1.75
            -1.75 1.75
            -1.75 -1.75
            -0.5 1.75
            0.5 -1.75
    run: |
      BSTART.TMOV E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            -1.25 1.75
            -1.75 1.75
            -1.75 -1.75
            -0.5 1.75
            0.5 -1.75
  - name: an odd shape in wide rows, in E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [8, 32]
          layout: ColumnMajor
          pe_mask: 1110
          rows: |
            1 -1 -2 -1.5 2
            -2 1 -4 3 -1
            -2 2 0.5 -2 -4
    run: |
      BSTART.TMOV E2M1X2
      B.DATR ND2DN, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [8, 32]
          layout: ColumnMajor
          pe_mask: 1110
          rows: |
            1 -1 -2 -1.5 2
            -2 1 -4 3 -1
            -2 2 0.5 -2 -4
  - name: no padding, in HiF4X2
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [32, 64]
          layout: NZ
          pe_mask: 1110
          valid: [32, 8]
          repeat: true
          rows: |
            1.5 -1.75 0.5 -1.75 -1.75 -1.25 1.5
            -0.75 -0.5 -1.75 -1.75 0.75 1.5 0.5
            -1.75 -1.75 1.75 1.25 0.5 -0.75 1.25
            -1.75 1.75 -1.75 1.75 -1.75 1.5 1.25
            -1.75 1.75 -1.75 -1.75 1.75 -0.75 -1.75
    run: |
      BSTART.TMOV HiF4X2
      B.DATR ND2NZ, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF4X2
          shape: [32, 64]
          layout: NZ
          pe_mask: 1110
          valid: [32, 8]
          repeat: true
          rows: |
            1.5 -1.75 0.5 -1.75 -1.75 -1.25 1.5
            -0.75 -0.5 -1.75 -1.75 0.75 1.5 0.5
            -1.75 -1.75 1.75 1.25 0.5 -0.75 1.25
            -1.75 1.75 -1.75 1.75 -1.75 1.5 1.25
            -1.75 1.75 -1.75 -1.75 1.75 -0.75 -1.75
  - name: past 8 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 16]
          layout: ZN
          pe_mask: 0010
          rows: |
            4 18 27 41 43 25 57 4 18
            13 28 3 54 12 46 29 13 28
            38 19 34 6 56 45 59 38 19
    run: |
      BSTART.TMOV U16
      B.DATR ND2ZN, Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [16, 16]
          layout: ZN
          pe_mask: 0010
          rows: |
            4 18 27 41 43 25 57 4 18
            13 28 3 54 12 46 29 13 28
            38 19 34 6 56 45 59 38 19
  - name: past 16 columns, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          pe_mask: 1100
          valid: [2, 19]
          repeat: true
          rows: |
            -3.5 1.75 -1.5 1.5 -3 3.5 2
            -1.25 1.25 1.75 2 -2.5 -3 -0.5
    run: |
      BSTART.TMOV BF16
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          pe_mask: 1100
          valid: [2, 19]
          repeat: true
          rows: |
            -3.5 1.75 -1.5 1.5 -3 3.5 2
            -1.25 1.25 1.75 2 -2.5 -3 -0.5
  - name: past 32 columns, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          layout: ColumnMajor
          valid: [2, 33]
          repeat: true
          rows: |
            -58 -9 -19 -26 17 -18 56
            -29 40 37 -5 45 -41 -57
    run: |
      BSTART.TMOV S16
      B.DATR ND2DN, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [2, 64]
          layout: ColumnMajor
          valid: [2, 33]
          repeat: true
          rows: |
            -58 -9 -19 -26 17 -18 56
            -29 40 37 -5 45 -41 -57
  - name: past 128 columns, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            1.75 1.75 -1.5 -1.5 2 -3.5 1.25
            0.75 -3 -3.5 2.5 -0.75 -0.5 -1.25
    run: |
      BSTART.TMOV FP16
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            1.75 1.75 -1.5 -1.5 2 -3.5 1.25
            0.75 -3 -3.5 2.5 -0.75 -0.5 -1.25
  - name: past 16 rows, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [32, 16]
          layout: ZN
          pe_mask: 1000
          valid: [19, 2]
          repeat: true
          rows: |
            2 1.75
            0.75 1.5
            0.5 0.75
            -3.5 1.25
            -2.5 -2.5
    run: |
      BSTART.TMOV BF16
      B.DATR ND2ZN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [32, 16]
          layout: ZN
          pe_mask: 1000
          valid: [19, 2]
          repeat: true
          rows: |
            2 1.75
            0.75 1.5
            0.5 0.75
            -3.5 1.25
            -2.5 -2.5
  - name: past 128 rows, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            -1.5 -3.5
            2.5 -3
            -0.5 1.75
            3 -1.75
            -3.5 -1.25
    run: |
      BSTART.TMOV FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            -1.5 -3.5
            2.5 -3
            -0.5 1.75
            3 -1.75
            -3.5 -1.25
  - name: no padding, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          pe_mask: 0010
          valid: [16, 4]
          repeat: true
          rows: |
            36 22 -33 20
            -4 -5 -2 57
            32 40 51 -19
            11 -16 28 -48
            -21 -17 14 45
    run: |
      BSTART.TMOV S16
      B.DATR ND2DN, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          layout: ColumnMajor
          pe_mask: 0010
          valid: [16, 4]
          repeat: true
          rows: |
            36 22 -33 20
            -4 -5 -2 57
            32 40 51 -19
            11 -16 28 -48
            -21 -17 14 45
  - name: one column, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          pe_mask: 1110
          rows: |
            41
            55
            35
            40
            38
            41
    run: |
      BSTART.TMOV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          pe_mask: 1110
          rows: |
            41
            55
            35
            40
            38
            41
  - name: past 8 columns, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            -0.5 1.5 -3 -2 1.5 -3.5 -2 -0.5 1.5
            -1.5 -1.25 2.5 -0.75 -3 -1.75 -1.75 -1.5 -1.25
            1.25 3 -2.5 -3.5 1.25 2.5 1.75 1.25 3
    run: |
      BSTART.TMOV E4M3
      B.DATR ND2DN, Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            -0.5 1.5 -3 -2 1.5 -3.5 -2 -0.5 1.5
            -1.5 -1.25 2.5 -0.75 -3 -1.75 -1.75 -1.5 -1.25
            1.25 3 -2.5 -3.5 1.25 2.5 1.75 1.25 3
  - name: past 32 columns, in E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [16, 64]
          layout: NZ
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            2 1 1 4 1 0.5 2
            2 0.5 2*5
    run: |
      BSTART.TMOV E8M0
      B.DATR ND2NZ, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          shape: [16, 64]
          layout: NZ
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            2 1 1 4 1 0.5 2
            2 0.5 2*5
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
            -32 -3 6 55 10 42 40
            -28 -59 33 -4 57 34 -22
    run: |
      BSTART.TMOV S8
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            -32 -3 6 55 10 42 40
            -28 -59 33 -4 57 34 -22
  - name: past 16 rows, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          layout: ColumnMajor
          valid: [19, 2]
          repeat: true
          rows: |
            -0.5 0.75
            0.5 3.5
            1.25 -2.5
            1.75 -3.5
            0.75 3
    run: |
      BSTART.TMOV E5M2
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          layout: ColumnMajor
          valid: [19, 2]
          repeat: true
          rows: |
            -0.5 0.75
            0.5 3.5
            1.25 -2.5
            1.75 -3.5
            0.75 3
  - name: past 128 rows, in E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [256, 2]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [131, 2]
          repeat: true
          rows: |
            -2 1.5
            -3.5 -0.75
            -0.75 -1.25
            1.75 -1.75
            1.5 3
    run: |
      BSTART.TMOV E2M3
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          shape: [256, 2]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [131, 2]
          repeat: true
          rows: |
            -2 1.5
            -3.5 -0.75
            -0.75 -1.25
            1.75 -1.75
            1.5 3
  - name: no padding, in HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [32, 32]
          layout: ZN
          valid: [32, 4]
          repeat: true
          rows: |
            -0.5 -1.5 -3.5 -0.75
            -1.75 1.25 -0.5 -2.5
            3 1.75 1.25 -3
            0.75 -2.5 -1.75 3.5
            3 2.5 -2 -3.5
    run: |
      BSTART.TMOV HiF8
      B.DATR ND2ZN, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF8
          shape: [32, 32]
          layout: ZN
          valid: [32, 4]
          repeat: true
          rows: |
            -0.5 -1.5 -3.5 -0.75
            -1.75 1.25 -0.5 -2.5
            3 1.75 1.25 -3
            0.75 -2.5 -1.75 3.5
            3 2.5 -2 -3.5
  - name: one row, in TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [16, 8], layout: ZN, pe_mask: 0001, rows: [1.5 2.5 -1.25 -3 -0.75 -2]}
    run: |
      BSTART.TMOV TF32
      B.DATR ND2ZN, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [16, 8], layout: ZN, pe_mask: 0001, rows: [1.5 2.5 -1.25 -3 -0.75 -2]}
  - name: one column, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 8]
          layout: NZ
          pe_mask: 0100
          rows: |
            50
            -2
            -19
            37
            12
            50
    run: |
      BSTART.TMOV S32
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 8]
          layout: NZ
          pe_mask: 0100
          rows: |
            50
            -2
            -19
            37
            12
            50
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
            2.5 -2 -1.5 3.5 -1.75 -1.75 -1.25
            0.75 3 -2 0.5 -3.5 3 -1.25
    run: |
      BSTART.TMOV FP32
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [2, 64]
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            2.5 -2 -1.5 3.5 -1.75 -1.75 -1.25
            0.75 3 -2 0.5 -3.5 3 -1.25
  - name: past 64 columns, in HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [1.5 -3 -1.25 -1.75 -2.5 -0.5 -0.75]}
    run: |
      BSTART.TMOV HF32
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [1.5 -3 -1.25 -1.75 -2.5 -0.5 -0.75]}
  - name: past 128 columns, in U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [38 27 54 40 44 39 31]}
    run: |
      BSTART.TMOV U32
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [38 27 54 40 44 39 31]}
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
            0.75
            1.75
            -3.5
            3
            1.5
    run: |
      BSTART.TMOV FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [256, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          rows: |
            0.75
            1.75
            -3.5
            3
            1.5
  - name: no padding, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 8]
          layout: NZ
          pe_mask: 1100
          rows: |
            -20 8 2 -7
            -54 -21 18 41
            48 59 42 -27
            12 58 37 -43
            55 52 -28 9
            -20 8 2 -7
            -54 -21 18 41
            48 59 42 -27
    run: |
      BSTART.TMOV S32
      B.DATR ND2NZ, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 8]
          layout: NZ
          pe_mask: 1100
          rows: |
            -20 8 2 -7
            -54 -21 18 41
            48 59 42 -27
            12 58 37 -43
            55 52 -28 9
            -20 8 2 -7
            -54 -21 18 41
            48 59 42 -27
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
            5 9 29 44 3 13 8
            36 52 25 15 57 53 41
    run: |
      BSTART.TMOV U8
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            5 9 29 44 3 13 8
            36 52 25 15 57 53 41
  - name: a long column, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            12
            36
            18
            35
            40
    run: |
      BSTART.TMOV U16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            12
            36
            18
            35
            40
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -3 -3 -2.5 1.5 2.5 -1.75 1.25
            1.75 -2 1.25 1.5 3.5 0.5 0.75
            -0.75 0.75 -2 2.5 -3.5 -3 0.75
            2 -2.5 1.5 -0.5 0.5 -1.5 1.75
            1.25 1.25 3.5 1.75 2 -3.5 0.5
    run: |
      BSTART.TMOV FP16
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -3 -3 -2.5 1.5 2.5 -1.75 1.25
            1.75 -2 1.25 1.5 3.5 0.5 0.75
            -0.75 0.75 -2 2.5 -3.5 -3 0.75
            2 -2.5 1.5 -0.5 0.5 -1.5 1.75
            1.25 1.25 3.5 1.75 2 -3.5 0.5
  - name: a whole block, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            1.75 2.5 -3.5 2 -3.5 -1.5 -1.25
            -3.5 -0.75 -0.5 -1.75 0.5 -3 -1.25
            -1.5 1.25 0.75 3 2 -0.75 2.5
            -2.5 -0.5 -3.5 -3 -0.5 -1.5 -2
            -0.75 2 -1.5 -1.25 3 -1.75 2.5
    run: |
      BSTART.TMOV FP32
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            1.75 2.5 -3.5 2 -3.5 -1.5 -1.25
            -3.5 -0.75 -0.5 -1.75 0.5 -3 -1.25
            -1.5 1.25 0.75 3 2 -0.75 2.5
            -2.5 -0.5 -3.5 -3 -0.5 -1.5 -2
            -0.75 2 -1.5 -1.25 3 -1.75 2.5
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
            7 -19 -17 10 50 54 -32
            -26 18 -21 46 45 -30 47
            -56 36 -22 -31 -24 27 -58
            37 25 49 23 35 9 -51
            -44 11 -39 -15 20 14 -2
    run: |
      BSTART.TMOV S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0010
          valid: [127, 125]
          repeat: true
          rows: |
            7 -19 -17 10 50 54 -32
            -26 18 -21 46 45 -30 47
            -56 36 -22 -31 -24 27 -58
            37 25 49 23 35 9 -51
            -44 11 -39 -15 20 14 -2
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            45 -21 -30
            3 42 -44
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [26 52 33, -23 -58 35]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [9 15 58, -12 -37 47]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-4 -14 -25, 52 -46 -40]}}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            45 -21 -30
            3 42 -44
      pes:
        1: {tiles: {U#1: {dtype: S16, rows: [26 52 33, -23 -58 35]}}}
        2: {tiles: {U#1: {dtype: S16, rows: [9 15 58, -12 -37 47]}}}
        3: {tiles: {U#1: {dtype: S16, rows: [-4 -14 -25, 52 -46 -40]}}}
  - name: one PE among four
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -4 -57 35
            28 -26 23
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [36 59 -50, -7 21 18]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-22 34 -18, 13 49 47]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-24 -45 54, 57 -21 -10]}}}
    run: |
      BSTART.TMOV S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0001
          rows: |
            -24 -45 54
            57 -21 -10
