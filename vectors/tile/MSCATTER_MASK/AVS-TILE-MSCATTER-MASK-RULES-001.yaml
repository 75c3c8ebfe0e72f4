id: AVS-TILE-MSCATTER-MASK-RULES-001
summary: "MSCATTER_MASK: crowded core, bindings, attributes, unreadable sources, layouts, operand shapes, types, zero mask, shapes, real sizes, separate pes"
instruction: MSCATTER_MASK
origin: avs fill, with the model's results
run: |
  BSTART.MSCATTER.MASK S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, U#1, mask=1111
  B.IOT M#1, mask=1111, <last>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    a0: 0x43e
    memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      T#1:
        dtype: S16
        rows: |
          -26 36 22
          39 -2 -23
      U#1:
        dtype: U32
        rows: |
          12 2 0
          6 8 14
      M#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          1 1 1
          0 0 1
  expect: {memory: {0x43e: 16002400, 0x44a: e6ffe9ff}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x169a8da81162f543, GLOBAL_PTR: 0xad930d027340062b}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x87858b32560fba43, ETEMP_ACR0: 0x2c07d9a57c546afb, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.MSCATTER.MASK S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
- rule: The bundle binds just the operation's operands, in its own way
  given:
    tiles:
      M#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          0 1 1
          1 0 1
  cases:
  - name: a source too many, in TF32
    breaks: source-count
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -3.5 -1.75 2.5
            3 2 -1.25
        U#1:
          dtype: U32
          rows: |
            4 12 24
            0 16 8
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            1 0 1
    run: |
      BSTART.MSCATTER.MASK TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, T#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: a source too few, in HF32
    breaks: source-count
    given:
      a0: 0x42c
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.25 0.75 1.75
            3.5 0.5 3
        U#1:
          dtype: U32
          rows: |
            24 20 16
            28 12 4
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 0
            1 1 1
    run: |
      BSTART.MSCATTER.MASK HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source bound apart, in S32
    breaks: bindings-packed
    given:
      a0: 0x444
      memory: {0x444: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: S32
          rows: |
            56 31 -27
            -16 23 55
        U#1:
          dtype: U32
          rows: |
            4 8 20
            16 28 12
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 0 1
            1 1 1
    run: |
      BSTART.MSCATTER.MASK S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: a destination too many, in BF16
    breaks: destination-count
    given:
      a0: 0x41a
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -0.5 -2.5 -3.5
            -0.75 -2 -1.25
        U#1:
          dtype: U32
          rows: |
            0 8 12
            4 10 6
    run: |
      BSTART.MSCATTER.MASK BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: no last, in E2M3
    breaks: final-iot-last
    given:
      a0: 0x415
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            3.5 1.75 0.75
            -0.5 1.25 -1.5
        U#1:
          dtype: U32
          rows: |
            0 1 7
            4 2 5
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            0 1 1
    run: |
      BSTART.MSCATTER.MASK E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111
      BSTOP
    expect: {fault: TileLegality}
  - name: two masks, in E4M3
    breaks: iot-masks-agree
    given:
      a0: 0x40f
      memory: {0x40e: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.75 2.5 -0.75
            -1.5 0.5 -3.5
        U#1:
          dtype: U32
          rows: |
            4 5 0
            3 2 7
    run: |
      BSTART.MSCATTER.MASK E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality, retired: 6}
  - name: a Shared tile too many, in FP16
    breaks: no-shared-binding
    given:
      a0: 0x432
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -2.5 -1.75 3
            -2 3.5 -1.25
        U#1:
          dtype: U32
          rows: |
            8 10 0
            12 4 14
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOS S201, mask=1111
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in E5M2
    breaks: no-spare-gpr
    given:
      a0: 0x40b
      memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0.5 2 1.25
            -0.75 -1.75 -3.5
        U#1:
          dtype: U32
          rows: |
            3 0 6
            5 4 7
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 1
            0 0 1
    run: |
      BSTART.MSCATTER.MASK E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a7
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: a GPR destination, in U16
    breaks: no-gpr-destination
    given:
      a0: 0x402
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: U16
          rows: |
            59 53 57
            35 28 56
        U#1:
          dtype: U32
          rows: |
            10 2 14
            0 12 6
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            0 1 1
    run: |
      BSTART.MSCATTER.MASK U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, ->a7
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: no B.IOR, in FP32
    breaks: base-given
    given:
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -3 -0.75 1.25
            -1.5 -1.75 3.5
        U#1:
          dtype: U32
          rows: |
            28 24 16
            4 0 12
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            0 1 1
    run: |
      BSTART.MSCATTER.MASK FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given:
    tiles:
      M#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          1 0 1
          1 0 1
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in U32
    given:
      a0: 0x47c
      memory: {0x47c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            46 6 45
            42 40 13
        U#1:
          dtype: U32
          rows: |
            4 16 24
            20 28 8
    run: |
      BSTART.MSCATTER.MASK U32
      B.DATR U32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with a padding, in E5M2
    given:
      a0: 0x411
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0.5 0.75 -3
            -1.75 -3.5 2.5
        U#1:
          dtype: U32
          rows: |
            0 2 7
            4 3 1
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 0
            1 1 1
    run: |
      BSTART.MSCATTER.MASK E5M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with a comparison, in E3M2
    given:
      a0: 0x407
      memory: {0x406: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            0.75 -3 -2
            1.25 -1.75 -2.5
        U#1:
          dtype: U32
          rows: |
            2 1 7
            4 6 0
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            1 0 1
    run: |
      BSTART.MSCATTER.MASK E3M2
      B.DATR Zero, LE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with a rounding mode, in U8
    given:
      a0: 0x40b
      memory: {0x40b: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: U8
          rows: |
            42 32 13
            14 36 23
        U#1:
          dtype: U32
          rows: |
            4 7 5
            6 2 1
    run: |
      BSTART.MSCATTER.MASK U8
      B.DATR Zero, RTO
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with saturation, in FP64
    given:
      a0: 0x468
      memory: {0x460: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP64
          rows: |
            3 -1.25 -1.75
            -0.75 2.5 3.5
        U#1:
          dtype: U32
          rows: |
            24 0 32
            48 8 16
    run: |
      BSTART.MSCATTER.MASK FP64
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with canonical NaNs, in TF32
    given:
      a0: 0x40c
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -1.75 -2.5 0.5
            1.5 3 0.75
        U#1:
          dtype: U32
          rows: |
            28 12 24
            4 8 16
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 0 1
            1 1 1
    run: |
      BSTART.MSCATTER.MASK TF32
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in FP16
    given:
      a0: 0x42e
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        U#1:
          dtype: U32
          rows: |
            8 6 14
            2 12 0
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            1 0 1
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: the second source unallocated, in U32
    given:
      a0: 0x44c
      memory: {0x44c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            20 42 59
            30 19 34
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            1 0 1
    run: |
      BSTART.MSCATTER.MASK U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: the third source unallocated, in HF32
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: HF32
          rows: |
            2.5 -3.5 2
            -1.75 1.25 -3
        U#1:
          dtype: U32
          rows: |
            24 20 0
            16 12 4
    run: |
      BSTART.MSCATTER.MASK HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: the first source partly undefined, in BF16
    given:
      a0: 0x42e
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -1.25 0.5 1.5
            3 1.75 _
        U#1:
          dtype: U32
          rows: |
            12 0 14
            10 2 6
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            1 0 1
    run: |
      BSTART.MSCATTER.MASK BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: the second source partly undefined, in TF32
    given:
      a0: 0x47c
      memory: {0x47c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: TF32
          rows: |
            3.5 1.5 0.5
            -2.5 -1.25 -0.75
        U#1:
          dtype: U32
          rows: |
            4 8 16
            20 12 _
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            1 0 1
    run: |
      BSTART.MSCATTER.MASK TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: the third source partly undefined, in E4M3
    given:
      a0: 0x40b
      memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -0.75 2.5 -3
            -3.5 -1.25 1.5
        U#1:
          dtype: U32
          rows: |
            7 1 4
            0 3 6
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 0
            1 1 _
    run: |
      BSTART.MSCATTER.MASK E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-layout
  given:
    tiles:
      M#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          1 0 1
          1 0 1
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in E5M2
    given:
      a0: 0x419
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E5M2
          layout: ColumnMajor
          rows: |
            1.5 3 -1.75
            -2 2.5 3.5
        U#1:
          dtype: U32
          rows: |
            4 1 0
            5 6 7
    run: |
      BSTART.MSCATTER.MASK E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: the second source by columns, in U8
    given:
      a0: 0x403
      memory: {0x402: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: U8
          rows: |
            10 47 16
            3 43 22
        U#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            3 2 7
            1 4 0
    run: |
      BSTART.MSCATTER.MASK U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: the third source by columns, in HF32
    given:
      a0: 0x414
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -0.5 -2 -1.25
            -0.75 -2.5 -1.5
        U#1:
          dtype: U32
          rows: |
            12 0 24
            28 16 4
        M#1:
          dtype: PRED
          shape: [2, 4]
          layout: ColumnMajor
          rows: |
            1 0 1
            1 0 1
    run: |
      BSTART.MSCATTER.MASK HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  given:
    tiles:
      U#1:
        dtype: U32
        rows: |
          0 2 10
          6 14 8
      M#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          1 0 1
          1 0 1
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in U16
    breaks: values-type
    given:
      a0: 0x42e
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP16
          rows: |
            3.5e-6 2.4e-6 3.1e-6
            2.86e-6 7e-7 2.26e-6
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            1 0 1
    run: |
      BSTART.MSCATTER.MASK U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: the second source of another type, in FP64
    breaks: index-integer
    given:
      a0: 0x4f8
      memory: {0x4f0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -2 -3 -3.5
            2.5 -0.5 -1.75
        U#1:
          dtype: FP32
          rows: |
            1.1e-44 4.5e-44 3.4e-44
            2.2e-44 5.6e-44 0
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            0 1 1
    run: |
      BSTART.MSCATTER.MASK FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: the third source of another type, in E2M3
    breaks: mask-is-predicate
    given:
      a0: 0x409
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            -1.25 -1.5 -0.5
            -3.5 0.75 -1.75
        U#1:
          dtype: U32
          rows: |
            7 2 6
            0 4 5
        M#1:
          dtype: U8
          rows: |
            1 0 0
            1 1 1
    run: |
      BSTART.MSCATTER.MASK E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: the first source with another valid row, in E3M2
    breaks: source-region
    given:
      a0: 0x403
      memory: {0x402: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            -3 -2.5 1.5
            -0.75 -1.25 -0.5
            -0.75 -1.25 -0.5
        U#1:
          dtype: U32
          rows: |
            6 3 2
            5 1 0
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            1 0 1
    run: |
      BSTART.MSCATTER.MASK E3M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: the second source with another valid row, in BF16
    breaks: source-region
    given:
      a0: 0x406
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: BF16
          rows: |
            3.5 2 -1.75
            -1.5 -0.75 -1.25
        U#1:
          dtype: U32
          rows: |
            4 2 12
            0 14 8
            0 14 8
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            0 1 1
    run: |
      BSTART.MSCATTER.MASK BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: the first source with another valid column, in S16
    breaks: source-region
    given:
      a0: 0x42a
      memory: {0x42a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S16
          rows: |
            33 -19 44 44
            46 43 -30 -30
        U#1:
          dtype: U32
          rows: |
            8 2 4
            6 12 14
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 0
            1 1 1
  - name: the second source with another valid column, in E5M2
    breaks: source-region
    given:
      a0: 0x41b
      memory: {0x41a: a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1.5 0.5 -1.75
            -1.25 3.5 2.5
        U#1:
          dtype: U32
          rows: |
            1 0 5 5
            4 2 3 3
    run: |
      BSTART.MSCATTER.MASK E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: the third source with another valid column, in FP16
    breaks: source-region
    given:
      a0: 0x41a
      memory: {0x41a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0.75 -2.5 -1.75
            1.25 -2 -3.5
        U#1:
          dtype: U32
          rows: |
            8 4 10
            12 6 2
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1 1
            0 1 1 1
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: the first source with a valid column fewer, in S32
    breaks: source-region
    given:
      a0: 0x45c
      memory: {0x460: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S32
          shape: [8, 4]
          pad: 1
          rows: |
            12 -23
            33 -39
        U#1:
          dtype: U32
          rows: |
            12 28 24
            20 8 16
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 1
            0 0 1
    run: |
      BSTART.MSCATTER.MASK S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: the second source with a valid column fewer, in U64
    breaks: source-region
    given:
      a0: 0x4a8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          rows: |
            5 11 6
            47 12 51
        U#1:
          dtype: U32
          shape: [8, 4]
          pad: 1
          rows: |
            48 32
            24 56
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 1
            0 0 1
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: the third source with a valid column fewer, in U8
    breaks: source-region
    given:
      a0: 0x40d
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: U8
          rows: |
            24 36 54
            37 7 32
        U#1:
          dtype: U32
          rows: |
            3 1 5
            0 7 6
        M#1:
          dtype: PRED
          shape: [2, 4]
          pad: 1
          rows: |
            0 1
            1 1
    run: |
      BSTART.MSCATTER.MASK U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: the first source with more physical columns, in FP32
    breaks: values-columns
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            2.5 0.5 -0.75
            2 1.5 3.5
        U#1:
          dtype: U32
          rows: |
            24 12 0
            28 8 20
    run: |
      BSTART.MSCATTER.MASK FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: LB0 of zero, in U32
    breaks: dimensions-nonzero
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 28 26
            47 17 7
        U#1:
          dtype: U32
          rows: |
            16 28 0
            24 8 12
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 0
            1 1 1
    run: |
      BSTART.MSCATTER.MASK U32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: LB0 of one more, in E4M3
    breaks: source-region
    given:
      a0: 0x405
      memory: {0x404: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -0.5 -3.5 2.5
            2 -3 -1.75
        U#1:
          dtype: U32
          rows: |
            6 1 4
            3 0 2
    run: |
      BSTART.MSCATTER.MASK E4M3
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: LB0 of twice as much, in TF32
    breaks: columns-hold-region
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: TF32
          rows: |
            3 1.75 -0.5
            1.5 -2.5 -2
        U#1:
          dtype: U32
          rows: |
            24 12 4
            0 16 20
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 0
            1 1 1
    run: |
      BSTART.MSCATTER.MASK TF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: LB1 of zero, in HiF8
    breaks: dimensions-nonzero
    given:
      a0: 0x409
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            -1.75 -1.5 3.5
            -3 1.25 -0.5
        U#1:
          dtype: U32
          rows: |
            7 0 4
            5 3 1
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 0 1
            1 1 1
    run: |
      BSTART.MSCATTER.MASK HiF8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: LB1 of one more, in HF32
    breaks: source-region
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: HF32
          rows: |
            2 -1.75 1.5
            0.5 -2.5 -0.75
        U#1:
          dtype: U32
          rows: |
            12 0 24
            8 16 20
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            0 1 1
    run: |
      BSTART.MSCATTER.MASK HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: LB1 of twice as much, in S8
    breaks: source-region
    given:
      a0: 0x409
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S8
          rows: |
            -27 -9 33
            19 -44 -14
        U#1:
          dtype: U32
          rows: |
            0 7 3
            1 6 4
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            1 0 1
    run: |
      BSTART.MSCATTER.MASK S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: LB2 of zero, in S64
    breaks: dimensions-nonzero
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S64
          rows: |
            10 -37 -25
            41 43 -2
        U#1:
          dtype: U32
          rows: |
            0 16 8
            40 48 56
    run: |
      BSTART.MSCATTER.MASK S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: LB2 of one more, in E8M0
    breaks: columns-power-of-two
    given:
      a0: 0x40d
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            4 2 4
            1 2 0.5
        U#1:
          dtype: U32
          rows: |
            3 5 2
            1 0 6
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 0
            1 1 1
    run: |
      BSTART.MSCATTER.MASK E8M0
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: LB2 of twice as much, in U16
    breaks: values-columns
    given:
      a0: 0x42e
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: U16
          rows: |
            59 40 52
            48 12 38
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            1 0 1
    run: |
      BSTART.MSCATTER.MASK U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB0, in E8M0
    breaks: lb0-given
    given:
      a0: 0x40b
      memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            2 2 4
            0.5 2 2
        U#1:
          dtype: U32
          rows: |
            0 2 7
            4 6 3
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 0 1
            1 1 1
    run: |
      BSTART.MSCATTER.MASK E8M0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: no LB1, in S64
    breaks: source-region
    given:
      a0: 0x4b8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S64
          rows: |
            -16 28 -50
            -22 32 -5
        U#1:
          dtype: U32
          rows: |
            16 48 32
            56 0 40
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            0 1 1
    run: |
      BSTART.MSCATTER.MASK S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: no LB2, in E3M2
    breaks: columns-power-of-two
    given:
      a0: 0x41b
      memory: {0x41c: a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            0.5 2 -1.25
            -3.5 3 -0.75
        U#1:
          dtype: U32
          rows: |
            4 2 6
            7 3 5
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            1 0 1
    run: |
      BSTART.MSCATTER.MASK E3M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
- rule: The operation takes just its own types
  given:
    tiles:
      M#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          1 1 1
          0 0 1
  cases:
  - name: ordinary FP64
    given:
      a0: 0x488
      memory: {0x480: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP64
          rows: |
            1.75 0.5 2.5
            3 3.5 -1.25
        U#1:
          dtype: U32
          rows: |
            56 0 16
            48 40 24
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 0
            1 1 1
    run: |
      BSTART.MSCATTER.MASK FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x4a0: 000000000000f4bf, 0x4b0: 0000000000000c40 0000000000000840 000000000000fc3f}}
  - name: ordinary FP32
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -3.5 2 1.75
            -1.5 -0.75 0.5
        U#1:
          dtype: U32
          rows: |
            8 4 16
            12 24 0
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            0 1 1
    run: |
      BSTART.MSCATTER.MASK FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x46c: 0000003f00000040 000060c0, 0x484: 000040bf}}
  - name: ordinary TF32
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0.75 3.5 1.25
            -0.5 -1.5 2
        U#1:
          dtype: U32
          rows: |
            16 8 4
            0 28 12
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            0 1 1
    run: |
      BSTART.MSCATTER.MASK TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x470: 0000a03f00006040 00000040, 0x488: 0000c0bf}}
  - name: ordinary HF32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.25 -2 0.75
            3 -1.75 3.5
        U#1:
          dtype: U32
          rows: |
            16 4 12
            8 0 28
    run: |
      BSTART.MSCATTER.MASK HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x408: 000000c0a5a5a5a5 0000403f0000a03f, 0x420: 00006040}}
  - name: ordinary FP16
    given:
      a0: 0x40a
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.75 -2.5 -3.5
            -0.75 -3 1.25
        U#1:
          dtype: U32
          rows: |
            0 2 6
            14 4 10
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            1 0 1
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40a: 003fa5a5a5a500c3 a5a5003da5a500ba}}
  - name: ordinary BF16
    given:
      a0: 0x422
      memory: {0x422: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: BF16
          rows: |
            1.5 1.25 -1.75
            -0.5 2.5 0.75
        U#1:
          dtype: U32
          rows: |
            10 12 2
            8 14 4
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            1 0 1
    run: |
      BSTART.MSCATTER.MASK BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x424: e0bf403fa5a500bf c03f}}
  - name: ordinary HiF8
    given:
      a0: 0x413
      memory: {0x412: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            -3 -1.75 -3.5
            0.75 2 -0.5
        U#1:
          dtype: U32
          rows: |
            1 0 2
            4 5 7
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            1 0 1
    run: |
      BSTART.MSCATTER.MASK HiF8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x413: 8e94a5a51ca5a598}}
  - name: ordinary E4M3
    given:
      a0: 0x413
      memory: {0x412: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            3.5 -1.25 -1.75
            2.5 -0.5 -0.75
        U#1:
          dtype: U32
          rows: |
            0 7 5
            6 1 3
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            0 1 1
    run: |
      BSTART.MSCATTER.MASK E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x413: 46b0a5b4a5a5a5ba}}
  - name: ordinary E5M2
    given:
      a0: 0x405
      memory: {0x404: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            -1.5 2 0.5
            1.75 3.5 0.75
        U#1:
          dtype: U32
          rows: |
            1 4 3
            5 6 0
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            0 1 1
    run: |
      BSTART.MSCATTER.MASK E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x405: 3aa5a53840a543}}
  - name: ordinary E3M2
    given:
      a0: 0x40d
      memory: {0x40d: a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            3.5 2 0.5
            -0.75 -1.5 3
        U#1:
          dtype: U32
          rows: |
            2 1 6
            5 3 4
    run: |
      BSTART.MSCATTER.MASK E3M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40e: 1013a512a508}}
  - name: ordinary E2M3
    given:
      a0: 0x40d
      memory: {0x40d: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            2 -1.75 1.25
            -0.5 3.5 0.75
        U#1:
          dtype: U32
          rows: |
            7 3 5
            4 1 6
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 0 1
            1 1 1
    run: |
      BSTART.MSCATTER.MASK E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40e: 16a5a5240a06}}
  - name: E2M1X2 is refused
    breaks: type-accepted
    given:
      a0: 0x41b
      memory: {0x41b: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            -1 1 -2
            2 -1.5 -4
        U#1:
          dtype: U32
          rows: |
            1 4 6
            2 5 7
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            1 0 1
    run: |
      BSTART.MSCATTER.MASK E2M1X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: E1M2X2 is refused
    breaks: type-accepted
    given:
      a0: 0x40d
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E1M2X2
          rows: |
            -1.75 -0.75 1.5
            1.25 1.75 -1.75
        U#1:
          dtype: U32
          rows: |
            3 5 4
            2 0 6
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 0
            1 1 1
    run: |
      BSTART.MSCATTER.MASK E1M2X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary E8M0
    given:
      a0: 0x41d
      memory: {0x41c: a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            2 2 4
            4 1 2
        U#1:
          dtype: U32
          rows: |
            5 3 1
            2 4 0
    run: |
      BSTART.MSCATTER.MASK E8M0
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41d: 8081a580a580}}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x403
      memory: {0x402: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: HiF4X2
          rows: |
            1.75 1.75 -0.75
            -1.75 -0.5 -1.75
        U#1:
          dtype: U32
          rows: |
            4 2 6
            0 3 7
    run: |
      BSTART.MSCATTER.MASK HiF4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      a0: 0x478
      memory: {0x470: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S64
          rows: |
            51 -13 41
            31 -19 35
        U#1:
          dtype: U32
          rows: |
            32 16 48
            8 0 40
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            1 0 1
    run: |
      BSTART.MSCATTER.MASK S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x480: 1f00000000000000, 0x498: 3300000000000000 2300000000000000 2900000000000000}}
  - name: ordinary S32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: S32
          rows: |
            48 31 -36
            -58 -41 -26
        U#1:
          dtype: U32
          rows: |
            8 20 12
            24 0 4
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 0
            1 1 1
    run: |
      BSTART.MSCATTER.MASK S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x47c: d7ffffffe6ffffff 30000000, 0x494: c6ffffff}}
  - name: ordinary S16
    given:
      a0: 0x432
      memory: {0x432: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S16
          rows: |
            59 -25 -27
            54 6 -2
        U#1:
          dtype: U32
          rows: |
            6 2 14
            12 8 4
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            0 1 1
    expect: {memory: {0x434: e7fffeff3b000600}}
  - name: ordinary S8
    given:
      a0: 0x401
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S8
          rows: |
            -53 -35 7
            47 6 36
        U#1:
          dtype: U32
          rows: |
            1 3 6
            7 0 4
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            0 1 1
    run: |
      BSTART.MSCATTER.MASK S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x401: 06a5a5dd24a507}}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x417
      memory: {0x416: a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S4X2
          rows: |
            6 -2 -5
            -3 4 6
        U#1:
          dtype: U32
          rows: |
            4 1 0
            2 5 3
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            1 0 1
    run: |
      BSTART.MSCATTER.MASK S4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          rows: |
            21 19 9
            33 57 16
        U#1:
          dtype: U32
          rows: |
            8 32 16
            56 0 48
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 0
            1 1 1
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x458: 3900000000000000 1500000000000000, 0x488: 1000000000000000 2100000000000000}}
  - name: ordinary U32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            46 47 54
            3 25 14
        U#1:
          dtype: U32
          rows: |
            8 16 12
            24 20 0
    run: |
      BSTART.MSCATTER.MASK U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x404: 0e000000a5a5a5a5 2e00000036000000 2f000000}}
  - name: ordinary U16
    given:
      a0: 0x432
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: U16
          rows: |
            12 11 6
            43 30 58
        U#1:
          dtype: U32
          rows: |
            12 4 8
            14 2 0
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 0 1
            1 1 1
    run: |
      BSTART.MSCATTER.MASK U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x432: 3a001e00a5a5a5a5 0600a5a5a5a52b00}}
  - name: ordinary U8
    given:
      a0: 0x403
      memory: {0x403: a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U8
          rows: |
            52 14 42
            49 48 11
        U#1:
          dtype: U32
          rows: |
            3 2 4
            5 6 1
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            0 1 1
    run: |
      BSTART.MSCATTER.MASK U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x404: 0b0e34a5a530}}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x40b
      memory: {0x40a: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            4 14 9
            6 12 5
        U#1:
          dtype: U32
          rows: |
            0 3 5
            6 1 4
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            1 0 1
    run: |
      BSTART.MSCATTER.MASK U4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x41a, memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            41 5 -28
            -10 29 -7
        U#1:
          dtype: U32
          rows: |
            14 2 10
            4 12 0
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 0
            1 1 1
    run: |
      BSTART.MSCATTER.MASK S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0000
      B.IOT M#1, mask=0000, <last>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.MSCATTER.MASK S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, U#1, mask=0000
      B.IOT M#1, mask=0000, <last>
      BSTOP
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in E2M3
    given:
      a0: 0x407
      memory: {0x406: a5a5a5}
      tiles:
        T#1: {dtype: E2M3, pe_mask: 0001, rows: [-3]}
        U#1: {dtype: U32, pe_mask: 0001, rows: [0]}
        M#1: {dtype: PRED, shape: [1, 1], pe_mask: 0001, rows: [1]}
    run: |
      BSTART.MSCATTER.MASK E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x407: 34}}
  - name: one row, in E5M2
    given:
      a0: 0x40b
      memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: {dtype: E5M2, pe_mask: 0100, rows: [1.75 0.5 2 -1.25 3.5 3]}
        U#1: {dtype: U32, pe_mask: 0100, rows: [2 7 0 3 5 4]}
        M#1: {dtype: PRED, shape: [1, 8], pe_mask: 0100, rows: [0 1 1 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK E5M2
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x40b: 40a5a5a54243a538}}
  - name: one column, in HiF8
    given:
      a0: 0x413
      memory: {0x412: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: HiF8
          pe_mask: 1110
          rows: |
            1.75
            -1.25
            -2
            1.5
            0.75
            1.75
        U#1:
          dtype: U32
          pe_mask: 1110
          rows: |
            0
            2
            6
            5
            4
            3
        M#1:
          dtype: PRED
          shape: [6, 1]
          pe_mask: 1110
          rows: |
            1
            1
            1
            0
            0
            1
    run: |
      BSTART.MSCATTER.MASK HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x413: 0ea58a0ea5a590}}
  - name: past 8 columns, in S8
    given:
      a0: 0x403
      memory: {0x402: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S8
          rows: |
            -26 -30 7 3 50 17 -23 -26 -30
            52 -14 13 -43 -15 -35 32 52 -14
            -51 41 -27 54 47 -58 -28 -51 41
        U#1:
          dtype: U32
          shape: [4, 16]
          rows: |
            19 27 12 0 15 7 8 21 23
            2 6 10 22 28 5 4 24 3
            16 11 26 18 13 9 14 20 1
        M#1:
          dtype: PRED
          shape: [3, 16]
          rows: |
            1 0 1 1 1 0 0 1 0
            1 1 1 0 1*5
            1 1 0 1 0 1 0 1 1
    run: |
      BSTART.MSCATTER.MASK S8
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x403: 032934f220ddf2a5 a5c60d2907a5a532 cda536e6cde6a5a5 34a5a5a5f1}}
  - name: past 16 columns, in E8M0
    given:
      a0: 0x40b
      memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 1100
          rows: |
            1 2 2 4 2 4 2 1 2 2 4 2 4 2 1 2 2 4 2
            1 1 2 2 2 1 0.5 1 1 2 2 2 1 0.5 1 1 2 2 2
        U#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 1100
          rows: |
            1 27 34 23 36 0 15 29 20 32 22 39 5 7 26 31 13 21 30
            16 11 14 19 35 28 12 25 2 37 24 10 9 3 17 33 6 4 8
        M#1:
          dtype: PRED
          shape: [2, 32]
          pe_mask: 1100
          rows: |
            1 1 0 0 1 0 0 1 1 0 0 1 0 0 1 1 0 0 1
            0 1*6 0 1*6 0 1*4
    run: |
      BSTART.MSCATTER.MASK E8M0
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x40c: 7f7f7e80a580a580 7f807f7ea580a5a5 a5a58080a5a5a580 a57f807f7f8080a5 7fa5808080a580}}
  - name: past 32 columns, in U8
    given:
      a0: 0x41d
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: U8
          pe_mask: 0010
          rows: |
            56 35 37 45 8 53 11 56 35 37 45 8 53 11 56 35 37 45 8 53 11 56 35 37 45 8 53 11 56 35 37 45 8
            19 14 2 51 43 18 41 19 14 2 51 43 18 41 19 14 2 51 43 18 41 19 14 2 51 43 18 41 19 14 2 51 43
        U#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 0010
          rows: |
            65 64 63 62 61 60 59 58 57 56 55 54 53 52 51 50 49 48 47 46 45 44 43 42 41 40 39 38 37 36 35 34 33
            32 31 30 29 28 27 26 25 24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0
        M#1:
          dtype: PRED
          shape: [2, 64]
          pe_mask: 0010
          rows: |
            1 1 1 0 1*6 0 1*6 0 1*6 0 1*6 0 1
            0 1 0 0 1 1 0 0 1 0 0 1 1 0 0 1 0 0 1 1 0 0 1 0 0 1 1 0 0 1 0 0 1
    run: |
      BSTART.MSCATTER.MASK U8
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x41d: 2ba5a50ea5a5122b a5a50ea5a5122ba5 a50ea5a5122ba5a5 0ea5a5122ba5a50e a508a52523380b35 08a52523380b3508 a52523380b3508a5 2523380b3508a525 2338}}
  - name: past 64 columns, in E4M3
    given:
      a0: 0x417
      memory: {0x416: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: {dtype: E4M3, pe_mask: 1000, rows: [-3 1.5 0.5 0.75 -2 -2.5 3.5 -3 1.5 0.5 0.75 -2 -2.5 3.5 -3 1.5 0.5 0.75 -2 -2.5 3.5 -3 1.5 0.5 0.75 -2 -2.5 3.5 -3 1.5 0.5 0.75 -2 -2.5 3.5 -3 1.5 0.5 0.75 -2 -2.5 3.5 -3 1.5 0.5 0.75 -2 -2.5 3.5 -3 1.5 0.5 0.75 -2 -2.5 3.5 -3 1.5 0.5 0.75 -2 -2.5 3.5 -3 1.5 0.5 0.75]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 1000, rows: [66 65 64 63 62 61 60 59 58 57 56 55 54 53 52 51 50 49 48 47 46 45 44 43 42 41 40 39 38 37 36 35 34 33 32 31 30 29 28 27 26 25 24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0]}
        M#1: {dtype: PRED, shape: [1, 128], pe_mask: 1000, rows: [1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1]}
    run: |
      BSTART.MSCATTER.MASK E4M3
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x417: 34a53cc446a5c034 a53cc446a5c034a5 3cc446a5c034a53c c446a5c034a53cc4 46a5c034a53cc446 a5c034a53cc446a5 c034a53cc446a5c0 34a53cc446a5c034 a53cc4}}
  - name: past 128 columns, in E3M2
    given:
      a0: 0x40b
      memory: {0x40a: (a5)*264}
      tiles:
        T#1:
          dtype: E3M2
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            1.75 -3.5 1.5 3 -0.5 2 -3.5
            1.25 -2.5 3 2.5 -0.75 1.75 1.5
        U#1: {dtype: U32, shape: [2, 256], pe_mask: 0100, valid: [2, 131], cycle: 261, step: -1}
        M#1:
          dtype: PRED
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            1 1 1 0 0 1 1
            1 0 1 1 1 0 0
    run: |
      BSTART.MSCATTER.MASK E3M2
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x40b: 2a1112a50da5a52a 1112a50da5a52a11 12a50da5a52a1112 a50da5a52a1112a5 0da5a52a1112a50d a5a52a1112a50da5 a52a1112a50da5a5 2a1112a50da5a52a 1112a50da5a52a11 12a50da5a52a1112 a50da5a52a1112a5 0da5a52a1112a50d a5a52a1112a50da5 a52a1112a50da5a5 2a1112a50da5a52a 1112a50da5a52a11 12a50da5a50e330f 3310a5a50e330f33 10a5a50e330f3310 a5a50e330f3310a5 a50e330f3310a5a5 0e330f3310a5a50e 330f3310a5a50e33 0f3310a5a50e330f 3310a5a50e330f33 10a5a50e330f3310 a5a50e330f3310a5 a50e330f3310a5a5 0e330f3310a5a50e 330f3310a5a50e33 0f3310a5a50e330f 3310a5a50e330f33 10a5a50e330f}}
  - name: past 16 rows, in E2M3
    given:
      a0: 0x415
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E2M3
          pe_mask: 1000
          rows: |
            1.5 -3.5
            2 1.5
            -2.5 3
            -0.5 -2
            -1.75 -2.5
            1.5 -3.5
            2 1.5
            -2.5 3
            -0.5 -2
            -1.75 -2.5
            1.5 -3.5
            2 1.5
            -2.5 3
            -0.5 -2
            -1.75 -2.5
            1.5 -3.5
            2 1.5
        U#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 1000
          rows: |
            0 15
            20 8
            27 19
            7 4
            5 6
            24 22
            11 23
            29 12
            10 16
            30 2
            17 34
            28 13
            14 21
            1 35
            33 25
            26 3
            32 31
        M#1:
          dtype: PRED
          shape: [17, 2]
          pe_mask: 1000
          rows: |
            1 1
            1 1
            0 0
            0 1
            1 1
            1 1
            1 1
            0 0
            0 1
            1 1
            1 1
            1 1
            0 0
            0 1
            1 1
            1 1
            1 1
    run: |
      BSTART.MSCATTER.MASK E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x415: 0ca53236302e32a5 0ca5a510a50ca536 300ca5a510a5360c 0c320ca510a52e0c 102e3630}}
  - name: past 128 rows, in E5M2
    given:
      a0: 0x409
      memory: {0x408: (a5)*264}
      tiles:
        T#1:
          dtype: E5M2
          shape: [256, 2]
          pe_mask: 1100
          valid: [131, 2]
          repeat: true
          rows: |
            1.75 0.75
            -3.5 1.75
            1.5 2
            0.75 0.5
            3 1.5
        U#1: {dtype: U32, shape: [256, 2], pe_mask: 1100, valid: [131, 2], cycle: 261, step: -1}
        M#1:
          dtype: PRED
          shape: [131, 2]
          pe_mask: 1100
          valid: [131, 2]
          repeat: true
          rows: |
            0 1
            0 0
            1 1
            1 1
            1 1
    run: |
      BSTART.MSCATTER.MASK E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x409: 3aa53e42383a403e a5a53aa53e42383a 403ea5a53aa53e42 383a403ea5a53aa5 3e42383a403ea5a5 3aa53e42383a403e a5a53aa53e42383a 403ea5a53aa53e42 383a403ea5a53aa5 3e42383a403ea5a5 3aa53e42383a403e a5a53aa53e42383a 403ea5a53aa53e42 383a403ea5a53aa5 3e42383a403ea5a5 3aa53e42383a403e a5a53aa53e42383a 403ea5a53aa53e42 383a403ea5a53aa5 3e42383a403ea5a5 3aa53e42383a403e a5a53aa53e42383a 403ea5a53aa53e42 383a403ea5a53aa5 3e42383a403ea5a5 3aa53e42383a403e a5a53aa53e42383a 403ea5a53aa53e42 383a403ea5a53aa5 3e42383a403ea5a5 3aa53e42383a403e a5a53aa53e42383a 403ea5a53a}}
  - name: an odd shape in wide rows, in E3M2
    given:
      a0: 0x419
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5}
      tiles:
        T#1:
          dtype: E3M2
          shape: [4, 32]
          pe_mask: 1110
          rows: |
            0.75 -2 -2.5 3 -1.75
            3 -1.75 -1.25 -0.75 1.5
            -1.5 -2.5 2 -0.5 3.5
        U#1:
          dtype: U32
          pe_mask: 1110
          rows: |
            12 16 11 15 8
            10 7 0 4 1
            6 13 3 2 9
        M#1:
          dtype: PRED
          shape: [3, 8]
          pe_mask: 1110
          rows: |
            0 0 1 1 1
            1 0 1 0 1
            0 1*4
    run: |
      BSTART.MSCATTER.MASK E3M2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x419: 2d0e2810a5a5a5a5 2f131231a531a512}}
  - name: no padding, in U8
    given:
      a0: 0x411
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: U8
          rows: |
            40 32 19 43
            24 46 39 52
            17 15 30 25
            26 18 27 59
            20 8 47 10
            40 32 19 43
            24 46 39 52
            17 15 30 25
            26 18 27 59
            20 8 47 10
            40 32 19 43
            24 46 39 52
            17 15 30 25
            26 18 27 59
            20 8 47 10
            40 32 19 43
            24 46 39 52
            17 15 30 25
            26 18 27 59
            20 8 47 10
            40 32 19 43
            24 46 39 52
            17 15 30 25
            26 18 27 59
            20 8 47 10
            40 32 19 43
            24 46 39 52
            17 15 30 25
            26 18 27 59
            20 8 47 10
            40 32 19 43
            24 46 39 52
        U#1:
          dtype: U32
          shape: [32, 4]
          rows: |
            127 126 125 124
            123 122 121 120
            119 118 117 116
            115 114 113 112
            111 110 109 108
            107 106 105 104
            103 102 101 100
            99 98 97 96
            95 94 93 92
            91 90 89 88
            87 86 85 84
            83 82 81 80
            79 78 77 76
            75 74 73 72
            71 70 69 68
            67 66 65 64
            63 62 61 60
            59 58 57 56
            55 54 53 52
            51 50 49 48
            47 46 45 44
            43 42 41 40
            39 38 37 36
            35 34 33 32
            31 30 29 28
            27 26 25 24
            23 22 21 20
            19 18 17 16
            15 14 13 12
            11 10 9 8
            7 6 5 4
            3 2 1 0
        M#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            0*4
            1*4
            0 1 1 1
            1 1 1 0
            0 1 1 1
            0*4
            1*4
            0 1 1 1
            1 1 1 0
            0 1 1 1
            0*4
            1*4
            0 1 1 1
            1 1 1 0
            0 1 1 1
            0*4
            1*4
            0 1 1 1
            1 1 1 0
            0 1 1 1
            0*4
            1*4
            0 1 1 1
            1 1 1 0
            0 1 1 1
            0*4
            1*4
            0 1 1 1
            1 1 1 0
            0 1 1 1
            0*4
            1*4
    run: |
      BSTART.MSCATTER.MASK U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x411: 34272e18a5a5a5a5 0a2f08a5a51b121a 191e0fa534272e18 a5a5a5a50a2f08a5 a51b121a191e0fa5 34272e18a5a5a5a5 0a2f08a5a51b121a 191e0fa534272e18 a5a5a5a50a2f08a5 a51b121a191e0fa5 34272e18a5a5a5a5 0a2f08a5a51b121a 191e0fa534272e18 a5a5a5a50a2f08a5 a51b121a191e0fa5 34272e18}}
  - name: one element, in U16
    given:
      a0: 0x43e
      memory: {0x43e: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U16, pe_mask: 0010, rows: [18]}
        U#1: {dtype: U32, pe_mask: 0010, rows: [2]}
        M#1: {dtype: PRED, shape: [1, 1], pe_mask: 0010, rows: [1]}
    run: |
      BSTART.MSCATTER.MASK U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x440: 1200}}
  - name: one row, in BF16
    given:
      a0: 0x43a
      memory: {0x43a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: {dtype: BF16, pe_mask: 0001, rows: [-3.5 2.5 1.25 -1.75 -1.5 -0.75]}
        U#1: {dtype: U32, pe_mask: 0001, rows: [2 10 14 8 12 6]}
        M#1: {dtype: PRED, shape: [1, 8], pe_mask: 0001, rows: [1 1 0 1 0 1]}
    run: |
      BSTART.MSCATTER.MASK BF16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x43c: 60c0a5a540bfe0bf 2040}}
  - name: one column, in S16
    given:
      a0: 0x416
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0100
          rows: |
            36
            -26
            -54
            48
            37
            36
        U#1:
          dtype: U32
          pe_mask: 0100
          rows: |
            10
            2
            0
            4
            14
            12
        M#1:
          dtype: PRED
          shape: [6, 1]
          pe_mask: 0100
          rows: |
            1
            1
            1
            0
            0
            1
    run: |
      BSTART.MSCATTER.MASK S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x416: caffe6ffa5a5a5a5 a5a524002400}}
  - name: past 8 columns, in FP16
    given:
      a0: 0x422
      memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 1100
          rows: |
            3.5 1.5 -2.5 3 2 3.5 1.25 3.5 1.5
            2 1.75 -2 -1.75 0.5 0.75 0.75 2 1.75
            0.5 -3 1.25 1.5 -2.5 3.5 0.75 0.5 -3
        U#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 1100
          rows: |
            38 16 8 42 52 32 4 6 44
            28 54 40 26 0 10 14 30 56
            34 12 46 50 2 22 20 24 48
        M#1:
          dtype: PRED
          shape: [3, 16]
          pe_mask: 1100
          rows: |
            1 1 1 0 1 1 0 1 1
            0 0 0 1*4 0 0
            0 1*4 0 1 0 1
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x422: 003800c1a5a50043 00c1003a00c2003a 003ea5a5003aa5a5 a5a500bfa5a5a5a5 0043a5a5a5a50043 a5a5a5a5003e003d 00c2003e0040}}
  - name: past 16 columns, in BF16
    given:
      a0: 0x412
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: BF16
          pe_mask: 0010
          rows: |
            1.5 1.5 3 -0.75 3 1.75 -1.75 1.5 1.5 3 -0.75 3 1.75 -1.75 1.5 1.5 3 -0.75 3
            -2 -3.5 -1.25 -3.5 1.25 -2.5 2 -2 -3.5 -1.25 -3.5 1.25 -2.5 2 -2 -3.5 -1.25 -3.5 1.25
        U#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 0010
          rows: |
            38 16 78 72 60 40 62 22 6 0 30 12 56 20 4 24 54 66 18
            32 68 42 36 50 34 64 46 10 76 52 44 26 58 74 70 48 2 14
        M#1:
          dtype: PRED
          shape: [2, 32]
          pe_mask: 0010
          rows: |
            1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0
            1 1 0 0 1 1 0 1 1 0 0 1 1 0 1 1 0 0 1
    run: |
      BSTART.MSCATTER.MASK BF16
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x412: 4040a5a5c03fa5a5 a5a560c0a5a5a03f a5a5a5a5e0bfc03f a5a520c0a5a540bf 00c020c0a5a5c03f e03fa5a5a03f00c0 a5a5a03fa5a54040 e03fa5a5a5a5e0bf a5a540bf60c060c0 40bf00c0a5a54040}}
  - name: past 32 columns, in FP16
    given:
      a0: 0x43e
      memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 64]
          pe_mask: 1000
          rows: |
            0.5 3 2.5 -1.75 1.5 2.5 0.75 0.5 3 2.5 -1.75 1.5 2.5 0.75 0.5 3 2.5 -1.75 1.5 2.5 0.75 0.5 3 2.5 -1.75 1.5 2.5 0.75 0.5 3 2.5 -1.75 1.5
            2 -1.25 -3.5 -1.5 -0.5 1.25 -2 2 -1.25 -3.5 -1.5 -0.5 1.25 -2 2 -1.25 -3.5 -1.5 -0.5 1.25 -2 2 -1.25 -3.5 -1.5 -0.5 1.25 -2 2 -1.25 -3.5 -1.5 -0.5
        U#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 1000
          rows: |
            130 128 126 124 122 120 118 116 114 112 110 108 106 104 102 100 98 96 94 92 90 88 86 84 82 80 78 76 74 72 70 68 66
            64 62 60 58 56 54 52 50 48 46 44 42 40 38 36 34 32 30 28 26 24 22 20 18 16 14 12 10 8 6 4 2 0
        M#1:
          dtype: PRED
          shape: [2, 64]
          pe_mask: 1000
          rows: |
            1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1
            1 0 1 0 1 1 0 1 0 1 0 1 1 0 1 0 1 0 1 1 0 1 0 1 0 1 1 0 1 0 1 0 1
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x43e: 00b8a5a500c3a5a5 0040a5a5003d00b8 a5a500c3a5a50040 a5a5003d00b8a5a5 00c3a5a50040a5a5 003d00b8a5a500c3 a5a50040a5a5003d 00b8a5a500c3a5a5 0040003e00bfa5a5 00420038003aa5a5 003e00bfa5a50042 0038003aa5a5003e 00bfa5a500420038 003aa5a5003e00bf a5a500420038003a a5a5003e00bfa5a5 00420038}}
  - name: past 64 columns, in S16
    given:
      a0: 0x42e
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: {dtype: S16, shape: [1, 128], rows: [43 -16 -36 3 -11 28 -52 43 -16 -36 3 -11 28 -52 43 -16 -36 3 -11 28 -52 43 -16 -36 3 -11 28 -52 43 -16 -36 3 -11 28 -52 43 -16 -36 3 -11 28 -52 43 -16 -36 3 -11 28 -52 43 -16 -36 3 -11 28 -52 43 -16 -36 3 -11 28 -52 43 -16 -36 3]}
        U#1: {dtype: U32, shape: [1, 128], rows: [132 130 128 126 124 122 120 118 116 114 112 110 108 106 104 102 100 98 96 94 92 90 88 86 84 82 80 78 76 74 72 70 68 66 64 62 60 58 56 54 52 50 48 46 44 42 40 38 36 34 32 30 28 26 24 22 20 18 16 14 12 10 8 6 4 2 0]}
        M#1: {dtype: PRED, shape: [1, 128], rows: [1 1 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1]}
    run: |
      BSTART.MSCATTER.MASK S16
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x42e: 0300a5a5f0ff2b00 ccff1c00a5a50300 a5a5f0ff2b00ccff 1c00a5a50300a5a5 f0ff2b00ccff1c00 a5a50300a5a5f0ff 2b00ccff1c00a5a5 0300a5a5f0ff2b00 ccff1c00a5a50300 a5a5f0ff2b00ccff 1c00a5a50300a5a5 f0ff2b00ccff1c00 a5a50300a5a5f0ff 2b00ccff1c00a5a5 0300a5a5f0ff2b00 ccff1c00a5a50300 a5a5f0ff2b00}}
  - name: past 128 columns, in U16
    given:
      a0: 0x426
      memory: {0x424: (a5)*528}
      tiles:
        T#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 1110
          valid: [2, 131]
          repeat: true
          rows: |
            11 19 52 46 55 51 30
            6 54 49 27 23 9 22
        U#1: {dtype: U32, shape: [2, 256], pe_mask: 1110, valid: [2, 131], cycle: 522, step: -2}
        M#1:
          dtype: PRED
          shape: [2, 256]
          pe_mask: 1110
          valid: [2, 131]
          repeat: true
          rows: |
            0 0 1 1 0 1 1
            1 1 0 0 1 1 1
    run: |
      BSTART.MSCATTER.MASK U16
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x426: (1700a5a5a5a53600 060016000900)*18 1700a5a5a5a53600 0600a5a52e003400 (a5a5a5a51e003300 a5a52e003400)*18}}
  - name: past 16 rows, in U16
    given:
      a0: 0x422
      memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: U16
          pe_mask: 0001
          rows: |
            31 4
            18 7
            45 2
            5 10
            42 37
            31 4
            18 7
            45 2
            5 10
            42 37
            31 4
            18 7
            45 2
            5 10
            42 37
            31 4
            18 7
        U#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 0001
          rows: |
            22 54
            26 68
            36 10
            56 46
            20 64
            52 70
            50 12
            28 18
            0 14
            38 2
            8 16
            48 62
            4 24
            30 32
            42 44
            6 40
            66 60
        M#1:
          dtype: PRED
          shape: [17, 2]
          pe_mask: 0001
          rows: |
            0 0
            1 1
            0 1
            1 1
            1 1
            0 0
            1 1
            0 1
            1 1
            1 1
            0 0
            1 1
            0 1
            1 1
            1 1
            0 0
            1 1
    run: |
      BSTART.MSCATTER.MASK U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x422: 05002500a5a5a5a5 a5a5020007000a00 a5a502002a00a5a5 02001200a5a50500 0a00a5a5a5a52a00 a5a52a0025000a00 12001200a5a5a5a5 0500a5a507000700 250012000700}}
  - name: past 128 rows, in S16
    given:
      a0: 0x41e
      memory: {0x41c: (a5)*528}
      tiles:
        T#1:
          dtype: S16
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            -22 -16
            -5 -52
            59 -29
            38 37
            21 -28
        U#1: {dtype: U32, shape: [256, 2], pe_mask: 0001, valid: [131, 2], cycle: 522, step: -2}
        M#1:
          dtype: PRED
          shape: [131, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            1 1
            1 1
            1 0
            0 0
            1 1
    run: |
      BSTART.MSCATTER.MASK S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x41e: (f0ffeaffe4ff1500 a5a5a5a5a5a53b00 ccfffbff)*26 f0ffeaff}}
  - name: an odd shape in wide rows, in BF16
    given:
      a0: 0x43a
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: BF16
          shape: [4, 32]
          rows: |
            0.5 -1.25 0.75 -1.5 0.75
            2.5 1.75 3.5 3 1.5
            -0.5 1.25 -2 3.5 -2.5
        U#1:
          dtype: U32
          rows: |
            0 24 12 2 30
            10 28 26 32 16
            6 22 14 20 18
        M#1:
          dtype: PRED
          shape: [3, 8]
          rows: |
            1 1 1 0 0
            0 0 1 1 1
            1 1 1 0 1
    run: |
      BSTART.MSCATTER.MASK BF16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x43a: 003fa5a5a5a500bf a5a5a5a5403f00c0 c03f20c0a5a5a03f a0bf6040a5a5a5a5 4040}}
  - name: no padding, in FP16
    given:
      a0: 0x402
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 0100
          rows: |
            -2 1.25 3 -0.5
            -1.5 1.25 -2.5 3
            1.75 -1.5 -0.75 3.5
            -3.5 0.5 0.75 2
            1.5 -2 -1.75 -3.5
            -2 1.25 3 -0.5
            -1.5 1.25 -2.5 3
            1.75 -1.5 -0.75 3.5
            -3.5 0.5 0.75 2
            1.5 -2 -1.75 -3.5
            -2 1.25 3 -0.5
            -1.5 1.25 -2.5 3
            1.75 -1.5 -0.75 3.5
            -3.5 0.5 0.75 2
            1.5 -2 -1.75 -3.5
            -2 1.25 3 -0.5
        U#1:
          dtype: U32
          shape: [16, 4]
          pe_mask: 0100
          rows: |
            42 82 56 124
            88 16 12 86
            78 44 74 128
            116 58 38 52
            92 110 96 8
            66 4 106 20
            26 98 70 112
            72 24 36 64
            18 28 80 40
            46 108 120 118
            14 54 6 76
            50 30 68 60
            126 32 84 114
            22 2 10 122
            130 100 90 34
            94 0 104 62
        M#1:
          dtype: PRED
          shape: [16, 4]
          pe_mask: 0100
          rows: |
            1*4
            1 1 0 0
            1 1 0 0
            0 1 1 1
            1 1 0 0
            1*4
            1 1 0 0
            1 1 0 0
            0 1 1 1
            1 1 0 0
            1*4
            1 1 0 0
            1 1 0 0
            0 1 1 1
            1 1 0 0
            1*4
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x402: 003d0038003d0042 a5a5003aa5a500c0 003da5a500b8a5a5 00be00be0038003d 00bea5a5a5a5003a 004000c000be003e a5a500be0040003d 00420038a5a500b8 a5a500c0a5a5a5a5 003fa5a500b8003f 003a003da5a5a5a5 00bea5a5003e00c0 a5a5003d00c0a5a5 0042004200c000c0, 0x47c: 004000b8003fa5a5 003e}}
  - name: one element, in U32
    given:
      a0: 0x464
      memory: {0x464: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 1100, rows: [23]}
        U#1: {dtype: U32, pe_mask: 1100, rows: [4]}
        M#1: {dtype: PRED, shape: [1, 1], pe_mask: 1100, rows: [1]}
    run: |
      BSTART.MSCATTER.MASK U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x468: 17000000}}
  - name: one row, in TF32
    given:
      a0: 0x42c
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: TF32, pe_mask: 1110, rows: [0.75 2 -3 1.75 -0.5 -1.5]}
        U#1: {dtype: U32, pe_mask: 1110, rows: [12 24 8 16 28 4]}
        M#1: {dtype: PRED, shape: [1, 8], pe_mask: 1110, rows: [0 1 1 1 0 1]}
    run: |
      BSTART.MSCATTER.MASK TF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x430: 0000c0bf000040c0 a5a5a5a50000e03f a5a5a5a500000040}}
  - name: one column, in S32
    given:
      a0: 0x414
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: S32
          pe_mask: 1000
          rows: |
            -36
            39
            -58
            13
            12
            -36
        U#1:
          dtype: U32
          pe_mask: 1000
          rows: |
            24
            16
            8
            12
            28
            4
        M#1:
          dtype: PRED
          shape: [6, 1]
          pe_mask: 1000
          rows: |
            1
            0
            1
            1
            0
            1
    run: |
      BSTART.MSCATTER.MASK S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x418: dcffffffc6ffffff 0d000000, 0x42c: dcffffff}}
  - name: past 8 columns, in HF32
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: HF32
          shape: [4, 16]
          pe_mask: 0010
          rows: |
            -1.25 -2.5 -0.75 -1.25 -3 -3.5 0.75 -1.25 -2.5
            1.5 -2.5 -1.75 -2.5 -3 1.25 -3 1.5 -2.5
            0.5 1.75 -0.75 -1.5 -2 -2 -2 0.5 1.75
        U#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 0010
          rows: |
            0 92 68 48 52 80 4 100 8
            44 112 72 88 104 40 32 64 36
            108 96 84 56 28 20 16 60 24
        M#1:
          dtype: PRED
          shape: [3, 16]
          pe_mask: 0010
          rows: |
            0 1*5 0 0 1
            0 1 1 0 0 1 0 0 1
            0 1*6 0 1
    run: |
      BSTART.MSCATTER.MASK HF32
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x42c: 000020c0a5a5a5a5 000000c0000000c0 0000e03f000000c0 a5a5a5a5000020c0 0000a03fa5a5a5a5 0000a0bf000040c0 0000c0bf, 0x468: 000040bf0000e0bf a5a5a5a5000060c0 000040bfa5a5a5a5 000020c00000e03f, 0x494: 000020c0}}
  - name: past 16 columns, in FP32
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          shape: [2, 32]
          pe_mask: 0001
          rows: |
            -1.5 -3.5 0.5 -2.5 1.75 -1.25 -2 -1.5 -3.5 0.5 -2.5 1.75 -1.25 -2 -1.5 -3.5 0.5 -2.5 1.75
            1.75 3 -1.25 -3.5 -3 -0.5 2.5 1.75 3 -1.25 -3.5 -3 -0.5 2.5 1.75 3 -1.25 -3.5 -3
        U#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 0001
          rows: |
            56 12 20 116 144 72 108 48 124 136 100 152 64 28 128 104 120 156 76
            92 148 8 32 40 140 88 84 96 24 112 0 80 52 60 36 16 4 44
        M#1:
          dtype: PRED
          shape: [2, 32]
          pe_mask: 0001
          rows: |
            1 0 1 1 0 0 1 1 0 1 1 0 0 1 1 0 1 1 0
            1 0 1 0 1*4 0 1 0 1*4 0 1 0 1
    run: |
      BSTART.MSCATTER.MASK FP32
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x434: 000040c0a5a5a5a5 0000a0bfa5a5a5a5 0000a0bf0000003f 0000a0bf000000c0, 0x45c: 000040c0000040c0 0000c0bf00002040 0000c0bf0000e03f, 0x484: 000000bf0000e03f 000020400000e03f a5a5a5a5000020c0 a5a5a5a5000000c0 a5a5a5a5000020c0 0000003fa5a5a5a5 0000c0bfa5a5a5a5 0000003f000000bf, 0x4d0: 000020c0}}
  - name: past 32 columns, in FP32
    given:
      a0: 0x44c
      memory: {0x448: (a5)*272}
      tiles:
        T#1:
          dtype: FP32
          shape: [2, 64]
          pe_mask: 1110
          rows: |
            3 1.25 1.75 3.5 -3.5 2 1.25 3 1.25 1.75 3.5 -3.5 2 1.25 3 1.25 1.75 3.5 -3.5 2 1.25 3 1.25 1.75 3.5 -3.5 2 1.25 3 1.25 1.75 3.5 -3.5
            -0.5 0.5 -2.5 3 -0.75 -1.5 -2.5 -0.5 0.5 -2.5 3 -0.75 -1.5 -2.5 -0.5 0.5 -2.5 3 -0.75 -1.5 -2.5 -0.5 0.5 -2.5 3 -0.75 -1.5 -2.5 -0.5 0.5 -2.5 3 -0.75
        U#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 1110
          rows: |
            260 256 252 248 244 240 236 232 228 224 220 216 212 208 204 200 196 192 188 184 180 176 172 168 164 160 156 152 148 144 140 136 132
            128 124 120 116 112 108 104 100 96 92 88 84 80 76 72 68 64 60 56 52 48 44 40 36 32 28 24 20 16 12 8 4 0
        M#1:
          dtype: PRED
          shape: [2, 64]
          pe_mask: 1110
          rows: |
            0 1 0 0 1 0 1 0 1 0 0 1 0 1 0 1 0 0 1 0 1 0 1 0 0 1 0 1 0 1 0 0 1
            1*6 0 1*6 0 1*6 0 1*6 0 1*5
    run: |
      BSTART.MSCATTER.MASK FP32
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x44c: 000040bf00004040 000020c00000003f 000000bfa5a5a5a5 0000c0bf000040bf 00004040000020c0 0000003f000000bf a5a5a5a50000c0bf 000040bf00004040 000020c00000003f 000000bfa5a5a5a5 0000c0bf000040bf 00004040000020c0 0000003f000000bf a5a5a5a50000c0bf 000040bf00004040 000020c00000003f 000000bf000060c0, 0x4dc: 0000a03fa5a5a5a5 0000a03fa5a5a5a5 000060c0, 0x4f8: 0000a03fa5a5a5a5 0000a03fa5a5a5a5 000060c0, 0x514: 0000a03fa5a5a5a5 0000a03fa5a5a5a5 000060c0, 0x530: 0000a03fa5a5a5a5 0000a03fa5a5a5a5 000060c0, 0x54c: 0000a03f}}
  - name: past 64 columns, in TF32
    given:
      a0: 0x45c
      memory: {0x458: (a5)*276}
      tiles:
        T#1: {dtype: TF32, shape: [1, 128], pe_mask: 0100, rows: [1.25 2.5 -1.5 -3.5 -0.75 -2 -0.5 1.25 2.5 -1.5 -3.5 -0.75 -2 -0.5 1.25 2.5 -1.5 -3.5 -0.75 -2 -0.5 1.25 2.5 -1.5 -3.5 -0.75 -2 -0.5 1.25 2.5 -1.5 -3.5 -0.75 -2 -0.5 1.25 2.5 -1.5 -3.5 -0.75 -2 -0.5 1.25 2.5 -1.5 -3.5 -0.75 -2 -0.5 1.25 2.5 -1.5 -3.5 -0.75 -2 -0.5 1.25 2.5 -1.5 -3.5 -0.75 -2 -0.5 1.25 2.5 -1.5 -3.5]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 0100, rows: [264 260 256 252 248 244 240 236 232 228 224 220 216 212 208 204 200 196 192 188 184 180 176 172 168 164 160 156 152 148 144 140 136 132 128 124 120 116 112 108 104 100 96 92 88 84 80 76 72 68 64 60 56 52 48 44 40 36 32 28 24 20 16 12 8 4 0]}
        M#1: {dtype: PRED, shape: [1, 128], pe_mask: 0100, rows: [1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1]}
    run: |
      BSTART.MSCATTER.MASK TF32
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x45c: 000060c0a5a5a5a5 000020400000a03f a5a5a5a5000000c0 000040bf000060c0 a5a5a5a500002040 0000a03fa5a5a5a5 000000c0000040bf 000060c0a5a5a5a5 000020400000a03f a5a5a5a5000000c0 000040bf000060c0 a5a5a5a500002040 0000a03fa5a5a5a5 000000c0000040bf 000060c0a5a5a5a5 000020400000a03f a5a5a5a5000000c0 000040bf000060c0 a5a5a5a500002040 0000a03fa5a5a5a5 000000c0000040bf 000060c0a5a5a5a5 000020400000a03f a5a5a5a5000000c0 000040bf000060c0 a5a5a5a500002040 0000a03fa5a5a5a5 000000c0000040bf 000060c0a5a5a5a5 000020400000a03f a5a5a5a5000000c0 000040bf000060c0 a5a5a5a500002040 0000a03f}}
  - name: past 128 columns, in HF32
    given:
      a0: 0x45c
      memory: {0x458: (a5)*532}
      tiles:
        T#1: {dtype: HF32, shape: [1, 256], rows: [-1.5 -2.5 -0.5 1.75 -3 2 -1.25 -1.5 -2.5 -0.5 1.75 -3 2 -1.25 -1.5 -2.5 -0.5 1.75 -3 2 -1.25 -1.5 -2.5 -0.5 1.75 -3 2 -1.25 -1.5 -2.5 -0.5 1.75 -3 2 -1.25 -1.5 -2.5 -0.5 1.75 -3 2 -1.25 -1.5 -2.5 -0.5 1.75 -3 2 -1.25 -1.5 -2.5 -0.5 1.75 -3 2 -1.25 -1.5 -2.5 -0.5 1.75 -3 2 -1.25 -1.5 -2.5 -0.5 1.75 -3 2 -1.25 -1.5 -2.5 -0.5 1.75 -3 2 -1.25 -1.5 -2.5 -0.5 1.75 -3 2 -1.25 -1.5 -2.5 -0.5 1.75 -3 2 -1.25 -1.5 -2.5 -0.5 1.75 -3 2 -1.25 -1.5 -2.5 -0.5 1.75 -3 2 -1.25 -1.5 -2.5 -0.5 1.75 -3 2 -1.25 -1.5 -2.5 -0.5 1.75 -3 2 -1.25 -1.5 -2.5 -0.5 1.75 -3 2 -1.25 -1.5 -2.5 -0.5 1.75 -3]}
        U#1: {dtype: U32, shape: [1, 256], rows: [520 516 512 508 504 500 496 492 488 484 480 476 472 468 464 460 456 452 448 444 440 436 432 428 424 420 416 412 408 404 400 396 392 388 384 380 376 372 368 364 360 356 352 348 344 340 336 332 328 324 320 316 312 308 304 300 296 292 288 284 280 276 272 268 264 260 256 252 248 244 240 236 232 228 224 220 216 212 208 204 200 196 192 188 184 180 176 172 168 164 160 156 152 148 144 140 136 132 128 124 120 116 112 108 104 100 96 92 88 84 80 76 72 68 64 60 56 52 48 44 40 36 32 28 24 20 16 12 8 4 0]}
        M#1: {dtype: PRED, shape: [1, 256], rows: [1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK HF32
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x45c: (000040c00000e03f a5a5a5a5000020c0 0000c0bf0000a0bf a5a5a5a5)*18 000040c00000e03f a5a5a5a5000020c0 0000c0bf}}
  - name: past 16 rows, in U32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 0010
          rows: |
            46 35
            11 38
            24 44
            58 50
            34 47
            46 35
            11 38
            24 44
            58 50
            34 47
            46 35
            11 38
            24 44
            58 50
            34 47
            46 35
            11 38
        U#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 0010
          rows: |
            112 124
            80 60
            136 40
            56 92
            104 4
            64 52
            88 20
            72 84
            108 8
            140 132
            116 96
            36 128
            48 28
            120 0
            100 12
            68 16
            76 44
        M#1:
          dtype: PRED
          shape: [17, 2]
          pe_mask: 0010
          rows: |
            0 1
            0 1
            1 1
            1 1
            1 0
            0 1
            0 1
            1 1
            1 1
            1 0
            0 1
            0 1
            1 1
            1 1
            1 0
            0 1
            0 1
    run: |
      BSTART.MSCATTER.MASK U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x47c: 32000000a5a5a5a5 32000000a5a5a5a5 2300000026000000 a5a5a5a52c000000, 0x4a4: 2c00000026000000 1800000023000000 3a00000026000000, 0x4c4: 18000000, 0x4d0: 2c000000a5a5a5a5 3200000023000000 2200000022000000 3a000000, 0x4f4: 3a00000023000000 26000000a5a5a5a5 1800000022000000}}
  - name: past 128 rows, in S32
    given:
      a0: 0x424
      memory: {0x420: (a5)*532}
      tiles:
        T#1:
          dtype: S32
          shape: [256, 1]
          rows: |
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
            -5
            -21
            48
            13
            -23
        U#1:
          dtype: U32
          shape: [256, 1]
          rows: |
            520
            516
            512
            508
            504
            500
            496
            492
            488
            484
            480
            476
            472
            468
            464
            460
            456
            452
            448
            444
            440
            436
            432
            428
            424
            420
            416
            412
            408
            404
            400
            396
            392
            388
            384
            380
            376
            372
            368
            364
            360
            356
            352
            348
            344
            340
            336
            332
            328
            324
            320
            316
            312
            308
            304
            300
            296
            292
            288
            284
            280
            276
            272
            268
            264
            260
            256
            252
            248
            244
            240
            236
            232
            228
            224
            220
            216
            212
            208
            204
            200
            196
            192
            188
            184
            180
            176
            172
            168
            164
            160
            156
            152
            148
            144
            140
            136
            132
            128
            124
            120
            116
            112
            108
            104
            100
            96
            92
            88
            84
            80
            76
            72
            68
            64
            60
            56
            52
            48
            44
            40
            36
            32
            28
            24
            20
            16
            12
            8
            4
            0
        M#1:
          dtype: PRED
          shape: [131, 1]
          rows: |
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
    run: |
      BSTART.MSCATTER.MASK S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x424: (e9ffffff0d000000 a5a5a5a5ebffffff a5a5a5a5)*26 e9ffffff}}
  - name: an odd shape in wide rows, in TF32
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: TF32
          shape: [4, 32]
          pe_mask: 1000
          rows: |
            2.5 -1.75 -3.5 3.5 -1.25
            -1.5 -1.5 -1.25 0.5 2
            3 -0.75 2.5 1.75 2
        U#1:
          dtype: U32
          pe_mask: 1000
          rows: |
            20 16 48 60 0
            32 52 12 28 64
            4 44 24 8 56
        M#1:
          dtype: PRED
          shape: [3, 8]
          pe_mask: 1000
          rows: |
            1 1 1 0 0
            0 1 0 1 1
            1 0 1 1 1
    run: |
      BSTART.MSCATTER.MASK TF32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x478: 000040400000e03f a5a5a5a50000e0bf 0000204000002040 0000003f, 0x4a4: 000060c00000c0bf 00000040a5a5a5a5 00000040}}
  - name: no padding, in HF32
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: HF32
          pe_mask: 1100
          rows: |
            -2.5 -1.25 -2.5 2.5
            -1.5 -1.25 -1.75 -3.5
            -0.5 -0.75 -3.5 -3.5
            2 0.5 -0.75 2
            -2 3 1.5 -3
            -2.5 -1.25 -2.5 2.5
            -1.5 -1.25 -1.75 -3.5
            -0.5 -0.75 -3.5 -3.5
        U#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            4 56 52 92
            100 32 48 40
            0 44 72 128
            120 84 108 80
            132 36 60 96
            24 116 12 28
            88 16 124 68
            8 20 64 76
        M#1:
          dtype: PRED
          shape: [8, 4]
          pe_mask: 1100
          rows: |
            1 1 1 0
            1 0 1 1
            0 1 0 1
            1 1 1 0
            1 0 1 0
            1 1 1 0
            1 0 1 1
            0 1 0 1
    run: |
      BSTART.MSCATTER.MASK HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x438: 000020c0a5a5a5a5 000020c0a5a5a5a5 000040bf000020c0, 0x45c: 000060c0000040bf 0000e0bf000020c0 0000a0bf0000c03f a5a5a5a5000060c0 a5a5a5a5000060c0 a5a5a5a50000003f 0000c0bf, 0x498: 0000c0bfa5a5a5a5 000040bfa5a5a5a5 0000a0bf00000040 0000e0bf000060c0 000000c0}}
  - name: one element, in U64
    given:
      a0: 0x4f8
      memory: {0x4f8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U64, pe_mask: 1110, rows: [10]}
        U#1: {dtype: U32, pe_mask: 1110, rows: [8]}
        M#1: {dtype: PRED, shape: [1, 1], pe_mask: 1110, rows: [1]}
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x500: 0a00000000000000}}
  - name: one row, in FP64
    given:
      a0: 0x4e8
      memory: {0x4e0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP64, pe_mask: 1000, rows: [2.5 -0.5 1.5 -0.75 3 -1.75]}
        U#1: {dtype: U32, pe_mask: 1000, rows: [8 24 16 32 48 0]}
        M#1: {dtype: PRED, shape: [1, 8], pe_mask: 1000, rows: [1 1 0 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK FP64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x4e8: 000000000000fcbf 0000000000000440, 0x500: 000000000000e0bf, 0x518: 0000000000000840}}
  - name: one column, in S64
    given:
      a0: 0x4b8
      memory: {0x4b8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S64
          pe_mask: 0010
          rows: |
            23
            -33
            -32
            16
            -28
            23
        U#1:
          dtype: U32
          pe_mask: 0010
          rows: |
            56
            8
            40
            24
            48
            32
        M#1:
          dtype: PRED
          shape: [6, 1]
          pe_mask: 0010
          rows: |
            1
            0
            1
            1
            0
            1
    run: |
      BSTART.MSCATTER.MASK S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x4d0: 1000000000000000 1700000000000000 e0ffffffffffffff, 0x4f0: 1700000000000000}}
  - name: past 8 columns, in FP64
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 16]
          pe_mask: 0001
          rows: |
            -2 1.5 -1.25 -2.5 -0.75 2 1.25 -2 1.5
            3 1.5 -3 -0.5 0.75 -3.5 2.5 3 1.5
            -1.75 -2 1.75 3.5 -1.5 2.5 -1.25 -1.75 -2
        U#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 0001
          rows: |
            32 112 168 56 224 24 80 192 96
            16 160 48 144 216 120 136 176 64
            128 72 0 184 152 200 104 8 88
        M#1:
          dtype: PRED
          shape: [3, 16]
          pe_mask: 0001
          rows: |
            0*4 1 1 1 0 0
            0 1*6 0 1
            1*4 0 0 1 1 1
    run: |
      BSTART.MSCATTER.MASK FP64
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x4d8: 000000000000fc3f 000000000000fcbf, 0x4f0: 0000000000000040, 0x508: 00000000000008c0, 0x518: 000000000000f83f 00000000000000c0 000000000000f43f 00000000000000c0, 0x540: 000000000000f4bf, 0x550: 0000000000000cc0 000000000000fcbf 0000000000000440 000000000000e0bf, 0x578: 000000000000f83f, 0x590: 0000000000000c40, 0x5b0: 000000000000e83f 000000000000e8bf}}
  - name: past 16 columns, in S64
    given:
      a0: 0x498
      memory: {0x490: (a5)*336}
      tiles:
        T#1:
          dtype: S64
          shape: [2, 32]
          pe_mask: 0100
          rows: |
            -44 -59 -31 -32 22 19 39 -44 -59 -31 -32 22 19 39 -44 -59 -31 -32 22
            -18 9 35 -8 -12 46 -45 -18 9 35 -8 -12 46 -45 -18 9 35 -8 -12
        U#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 0100
          rows: |
            64 288 32 176 256 96 208 240 280 80 120 296 112 304 0 104 264 152 168
            184 8 312 224 136 40 128 72 272 16 160 192 24 248 232 200 216 88 56
        M#1:
          dtype: PRED
          shape: [2, 32]
          pe_mask: 0100
          rows: |
            0 1 1 1 0 1 0 0 1 1 1 0 1 0 0 1 1 1 0
            1 0 0 1*5 0 0 1*5 0 0 1 1
    run: |
      BSTART.MSCATTER.MASK S64
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x4b0: 2e00000000000000 e1ffffffffffffff 2e00000000000000, 0x4d0: f4ffffffffffffff, 0x4e0: eeffffffffffffff e1ffffffffffffff f8ffffffffffffff 1300000000000000 c5ffffffffffffff 1300000000000000 e0ffffffffffffff d3ffffffffffffff f4ffffffffffffff, 0x530: e0ffffffffffffff f8ffffffffffffff, 0x548: e0ffffffffffffff eeffffffffffffff f4ffffffffffffff, 0x578: f8ffffffffffffff eeffffffffffffff, 0x590: d3ffffffffffffff, 0x5a0: e1ffffffffffffff, 0x5b0: c5ffffffffffffff c5ffffffffffffff}}
  - name: past 32 columns, in U64
    given:
      a0: 0x4b8
      memory: {0x4b0: (a5)*544}
      tiles:
        T#1:
          dtype: U64
          shape: [2, 64]
          pe_mask: 1100
          rows: |
            8 45 42 37 32 2 35 8 45 42 37 32 2 35 8 45 42 37 32 2 35 8 45 42 37 32 2 35 8 45 42 37 32
            57 27 44 46 4 55 29 57 27 44 46 4 55 29 57 27 44 46 4 55 29 57 27 44 46 4 55 29 57 27 44 46 4
        U#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 1100
          rows: |
            520 512 504 496 488 480 472 464 456 448 440 432 424 416 408 400 392 384 376 368 360 352 344 336 328 320 312 304 296 288 280 272 264
            256 248 240 232 224 216 208 200 192 184 176 168 160 152 144 136 128 120 112 104 96 88 80 72 64 56 48 40 32 24 16 8 0
        M#1:
          dtype: PRED
          shape: [2, 64]
          pe_mask: 1100
          rows: |
            1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0
            0 1 0 1 1 1 0 0 1 0 1 1 1 0 0 1 0 1 1 1 0 0 1 0 1 1 1 0 0 1 0 1 1
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x4b8: (0400000000000000 2e00000000000000 a5a5a5a5a5a5a5a5 1b00000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 3700000000000000)*4 0400000000000000 2e00000000000000 a5a5a5a5a5a5a5a5 1b00000000000000 a5a5a5a5a5a5a5a5 (a5a5a5a5a5a5a5a5 2500000000000000 2a00000000000000 a5a5a5a5a5a5a5a5 0800000000000000 2300000000000000 0200000000000000)*4 a5a5a5a5a5a5a5a5 2500000000000000 2a00000000000000 a5a5a5a5a5a5a5a5 0800000000000000}}
  - name: past 64 columns, in S64
    given:
      a0: 0x438
      memory: {0x430: (a5)*552}
      tiles:
        T#1: {dtype: S64, shape: [1, 128], pe_mask: 1100, rows: [-5 35 -34 -53 -8 -4 23 -5 35 -34 -53 -8 -4 23 -5 35 -34 -53 -8 -4 23 -5 35 -34 -53 -8 -4 23 -5 35 -34 -53 -8 -4 23 -5 35 -34 -53 -8 -4 23 -5 35 -34 -53 -8 -4 23 -5 35 -34 -53 -8 -4 23 -5 35 -34 -53 -8 -4 23 -5 35 -34 -53]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 1100, rows: [528 520 512 504 496 488 480 472 464 456 448 440 432 424 416 408 400 392 384 376 368 360 352 344 336 328 320 312 304 296 288 280 272 264 256 248 240 232 224 216 208 200 192 184 176 168 160 152 144 136 128 120 112 104 96 88 80 72 64 56 48 40 32 24 16 8 0]}
        M#1: {dtype: PRED, shape: [1, 128], pe_mask: 1100, rows: [1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*4]}
    run: |
      BSTART.MSCATTER.MASK S64
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x438: (cbffffffffffffff deffffffffffffff 2300000000000000 fbffffffffffffff a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 f8ffffffffffffff)*9 cbffffffffffffff deffffffffffffff 2300000000000000 fbffffffffffffff}}
  - name: past 128 columns, in U64
    given:
      a0: 0x488
      memory: {0x480: (a5)*1064}
      tiles:
        T#1: {dtype: U64, shape: [1, 256], pe_mask: 1000, rows: [54 47 30 2 9 44 56 54 47 30 2 9 44 56 54 47 30 2 9 44 56 54 47 30 2 9 44 56 54 47 30 2 9 44 56 54 47 30 2 9 44 56 54 47 30 2 9 44 56 54 47 30 2 9 44 56 54 47 30 2 9 44 56 54 47 30 2 9 44 56 54 47 30 2 9 44 56 54 47 30 2 9 44 56 54 47 30 2 9 44 56 54 47 30 2 9 44 56 54 47 30 2 9 44 56 54 47 30 2 9 44 56 54 47 30 2 9 44 56 54 47 30 2 9 44 56 54 47 30 2 9]}
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 1000, rows: [1040 1032 1024 1016 1008 1000 992 984 976 968 960 952 944 936 928 920 912 904 896 888 880 872 864 856 848 840 832 824 816 808 800 792 784 776 768 760 752 744 736 728 720 712 704 696 688 680 672 664 656 648 640 632 624 616 608 600 592 584 576 568 560 552 544 536 528 520 512 504 496 488 480 472 464 456 448 440 432 424 416 408 400 392 384 376 368 360 352 344 336 328 320 312 304 296 288 280 272 264 256 248 240 232 224 216 208 200 192 184 176 168 160 152 144 136 128 120 112 104 96 88 80 72 64 56 48 40 32 24 16 8 0]}
        M#1: {dtype: PRED, shape: [1, 256], pe_mask: 1000, rows: [1 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x488: (0900000000000000 0200000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 3600000000000000 3800000000000000 2c00000000000000)*18 0900000000000000 0200000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 3600000000000000}}
  - name: past 16 rows, in FP64
    given:
      a0: 0x498
      memory: {0x490: (a5)*304}
      tiles:
        T#1:
          dtype: FP64
          shape: [32, 2]
          pe_mask: 0100
          rows: |
            1.5 -1.75
            -3.5 -2.5
            2.5 0.75
            -3 -1.25
            0.75 2
            1.5 -1.75
            -3.5 -2.5
            2.5 0.75
            -3 -1.25
            0.75 2
            1.5 -1.75
            -3.5 -2.5
            2.5 0.75
            -3 -1.25
            0.75 2
            1.5 -1.75
            -3.5 -2.5
        U#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 0100
          rows: |
            160 96
            256 120
            248 224
            280 264
            0 56
            64 40
            272 112
            16 144
            72 240
            192 216
            168 200
            208 176
            80 128
            88 32
            48 152
            184 104
            136 8
        M#1:
          dtype: PRED
          shape: [17, 2]
          pe_mask: 0100
          rows: |
            0 1
            0 1
            1 0
            1 1
            1 1
            0 1
            0 1
            1 0
            1 1
            1 1
            0 1
            0 1
            1 0
            1 1
            1 1
            0 1
            0 1
    run: |
      BSTART.MSCATTER.MASK FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x498: 000000000000e83f 00000000000004c0 0000000000000440, 0x4b8: 000000000000f4bf 000000000000fcbf 000000000000e83f 0000000000000040, 0x4e0: 00000000000008c0 0000000000000440 00000000000008c0 000000000000fcbf 000000000000fcbf 00000000000004c0 00000000000004c0, 0x530: 0000000000000040, 0x548: 00000000000004c0, 0x558: 000000000000e83f 000000000000fcbf, 0x570: 0000000000000040, 0x588: 000000000000f4bf 0000000000000440, 0x5a0: 000000000000f4bf, 0x5b0: 00000000000008c0}}
  - name: past 128 rows, in S64
    given:
      a0: 0x438
      memory: {0x430: (a5)*1064}
      tiles:
        T#1:
          dtype: S64
          shape: [256, 1]
          pe_mask: 1110
          rows: |
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
            -54
            -51
            7
            -53
            20
        U#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 1110
          rows: |
            1040
            1032
            1024
            1016
            1008
            1000
            992
            984
            976
            968
            960
            952
            944
            936
            928
            920
            912
            904
            896
            888
            880
            872
            864
            856
            848
            840
            832
            824
            816
            808
            800
            792
            784
            776
            768
            760
            752
            744
            736
            728
            720
            712
            704
            696
            688
            680
            672
            664
            656
            648
            640
            632
            624
            616
            608
            600
            592
            584
            576
            568
            560
            552
            544
            536
            528
            520
            512
            504
            496
            488
            480
            472
            464
            456
            448
            440
            432
            424
            416
            408
            400
            392
            384
            376
            368
            360
            352
            344
            336
            328
            320
            312
            304
            296
            288
            280
            272
            264
            256
            248
            240
            232
            224
            216
            208
            200
            192
            184
            176
            168
            160
            152
            144
            136
            128
            120
            112
            104
            96
            88
            80
            72
            64
            56
            48
            40
            32
            24
            16
            8
            0
        M#1:
          dtype: PRED
          shape: [131, 1]
          pe_mask: 1110
          rows: |
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
    run: |
      BSTART.MSCATTER.MASK S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x438: (1400000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 cdffffffffffffff caffffffffffffff)*26 1400000000000000}}
  - name: an odd shape in wide rows, in FP64
    given:
      a0: 0x4b8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 32]
          pe_mask: 0010
          rows: |
            3 -0.75 -3.5 -3 -1.5
            1.75 2 -1.25 -1.5 -0.5
            0.5 2.5 -2 3.5 -1.25
        U#1:
          dtype: U32
          pe_mask: 0010
          rows: |
            8 56 24 120 72
            16 0 80 96 112
            32 104 128 64 48
        M#1:
          dtype: PRED
          shape: [3, 8]
          pe_mask: 0010
          rows: |
            1 1 1 0 1
            1*4 0
            1 0 0 0 1
    run: |
      BSTART.MSCATTER.MASK FP64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x4b8: 0000000000000040 0000000000000840 000000000000fc3f 0000000000000cc0 000000000000e03f, 0x4e8: 000000000000f4bf 000000000000e8bf, 0x500: 000000000000f8bf 000000000000f4bf, 0x518: 000000000000f8bf}}
  - name: no padding, in U64
    given:
      a0: 0x4b8
      memory: {0x4b8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          pe_mask: 0001
          rows: |
            23 49 26 51
            4 58 33 34
            45 14 40 17
            37 16 11 48
        U#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            96 8 16 104
            32 136 88 24
            72 80 128 40
            112 120 64 56
        M#1:
          dtype: PRED
          shape: [4, 4]
          pe_mask: 0001
          rows: |
            0 1 1 0
            1 0 1 1
            1 1 1 0
            0 1 1 1
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x4c0: 3100000000000000 1a00000000000000 2200000000000000 0400000000000000, 0x4f0: 3000000000000000 0b00000000000000 2d00000000000000 0e00000000000000 2100000000000000, 0x530: 1000000000000000 2800000000000000}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      a0: 0x40f
      memory: {0x40e: (a5)*2064}
      tiles:
        T#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            15 28 29 57 12 42 14
            47 24 23 56 52 36 26
        U#1: {dtype: U32, shape: [2, 2048], valid: [2, 1031], cycle: 2061, step: -1}
        M#1:
          dtype: PRED
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            1 0 0 1 1 0 1
            1*4 0 0 1
    run: |
      BSTART.MSCATTER.MASK U8
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40f: (182f1aa5a53817)*147 182fa50f0ea50c39 (a5a50f0ea50c39)*146 a5a50f}}
  - name: a long column, in U16
    given:
      a0: 0x42e
      memory: {0x42c: (a5)*2066}
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            5
            27
            3
            55
            12
        U#1: {dtype: U32, shape: [2048, 1], valid: [1031, 1], cycle: 2060, step: -2}
        M#1:
          dtype: PRED
          shape: [1031, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            1
            1
            1
            0
            0
    run: |
      BSTART.MSCATTER.MASK U16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x42e: (0500a5a5a5a50300 1b00)*206 0500}}
  - name: a ragged block, in FP16
    given:
      a0: 0x412
      memory_size: 8192
      memory: {0x410: (a5)*3186}
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -1.25 -3 -3.5 -0.75 -0.5 -0.75 1.75
            2 -1.75 -1.5 -2 -0.75 -1.25 -0.5
            0.5 3.5 3.5 -1.5 2 2.5 -2.5
            -1.75 -0.75 -3 -2.5 -1.25 1.5 2
            3.5 -1.5 -3 3 -0.5 1.75 2.5
        U#1: {dtype: U32, shape: [64, 64], valid: [37, 43], cycle: 3180, step: -2}
        M#1:
          dtype: PRED
          shape: [37, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            0 1 1 0 0 1 1
            1 1 0 1 1 0 0
            1*7
            0 1*5 0
            1 0 0 1 0 0 1
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x412: ((0040a5a5a5a500ba 00c0a5a500bf)*6 0040a5a5003f00ba (a5a5a5a500c300c2 a5a5003f00ba)*5 a5a5a5a500c300c2 (a5a500430041a5a5 a5a50042a5a5)*6 a5a50043a5a5a5a5 (003e00bd00c100c2 00baa5a5a5a5)*5 003e00bd00c100c2 00baa5a5003800c1 (0041004000be0043 0043003800c1)*5 0041004000be0043 00430038)*7 (0040a5a5a5a500ba 00c0a5a500bf)*6 0040a5a5003f00ba (a5a5a5a500c300c2 a5a5003f00ba)*5 a5a5a5a500c300c2}}
  - name: a whole block, in FP32
    given:
      a0: 0x46c
      memory_size: 16384
      memory: {0x468: (a5)*8200}
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 64]
          valid: [32, 64]
          repeat: true
          rows: |
            0.75 3.5 -3 3 0.5 1.5 -0.75
            1.25 3.5 -1.75 -2.5 -1.25 -3 3.5
            -1.5 0.5 -2 -1.5 -1.75 -1.25 -2.5
            1.75 -0.5 3.5 -3 -2 2.5 -0.75
            -1.75 2 -2.5 0.75 1.5 -2 1.25
        U#1: {dtype: U32, shape: [32, 64], valid: [32, 64], cycle: 8188, step: -4}
        M#1:
          dtype: PRED
          shape: [32, 64]
          valid: [32, 64]
          repeat: true
          rows: |
            1 0 1 1 0 1 1
            1*7
            1 0 1 0 0 1 0
            1 1 1 0 0 1 1
            1 1 1 0*4
    run: |
      BSTART.MSCATTER.MASK FP32
      C.B.DIMI 64, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x46c: ((0000a03f00006040 000040c00000a0bf 000020c00000e0bf 00006040)*9 0000a03f0000403f (000040bf0000c03f a5a5a5a500004040 000040c0a5a5a5a5 0000403f)*9 (0000e0bfa5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5000020c0 00000040)*9 0000e0bf0000e03f (000040bf00002040 a5a5a5a5a5a5a5a5 00006040000000bf 0000e03f)*9 (0000c0bfa5a5a5a5 0000a0bfa5a5a5a5 a5a5a5a5000000c0 a5a5a5a5)*9 0000c0bf)*6 (0000a03f00006040 000040c00000a0bf 000020c00000e0bf 00006040)*9 0000a03f0000403f (000040bf0000c03f a5a5a5a500004040 000040c0a5a5a5a5 0000403f)*9}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      a0: 0x47c
      memory_size: 65536
      memory: {0x478: (a5)*63508}
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          valid: [127, 125]
          repeat: true
          rows: |
            43 36 -56 -13 45 -18 -22
            -6 9 2 -28 -37 20 -33
            -57 -44 3 -24 -8 47 54
            -34 23 48 -51 -38 -41 40
            52 16 19 -50 39 -10 -58
        U#1: {dtype: U32, shape: [128, 128], valid: [127, 125], cycle: 63496, step: -4}
        M#1:
          dtype: PRED
          shape: [127, 128]
          valid: [127, 125]
          repeat: true
          rows: |
            1 0 1 1 0 1 1
            1*4 0 1 1
            1 1 1 0 0 1 1
            1 0 0 1 0 0 0
            0 1 1 1 0 1 1
    run: |
      BSTART.MSCATTER.MASK S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x47c: ((14000000a5a5a5a5 e4ffffff02000000 09000000faffffff dfffffff)*17 14000000a5a5a5a5 e4ffffff02000000 09000000faffffff (eeffffffa5a5a5a5 f3ffffffc8ffffff a5a5a5a52b000000 eaffffff)*17 eeffffffa5a5a5a5 f3ffffffc8ffffff a5a5a5a52b000000 (f6ffffffa5a5a5a5 ceffffff13000000 10000000a5a5a5a5 c6ffffff)*17 f6ffffffa5a5a5a5 ceffffff13000000 10000000a5a5a5a5 (a5a5a5a5a5a5a5a5 cdffffffa5a5a5a5 a5a5a5a5deffffff a5a5a5a5)*17 a5a5a5a5a5a5a5a5 cdffffffa5a5a5a5 a5a5a5a5deffffff (2f000000a5a5a5a5 a5a5a5a503000000 d4ffffffc7ffffff 36000000)*17 2f000000a5a5a5a5 a5a5a5a503000000 d4ffffffc7ffffff)*25 (14000000a5a5a5a5 e4ffffff02000000 09000000faffffff dfffffff)*17 14000000a5a5a5a5 e4ffffff02000000 09000000faffffff (eeffffffa5a5a5a5 f3ffffffc8ffffff a5a5a5a52b000000 eaffffff)*17 eeffffffa5a5a5a5 f3ffffffc8ffffff a5a5a5a52b000000}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x41e
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S16
          rows: |
            -46 24 50
            -36 -4 -20
        U#1:
          dtype: U32
          rows: |
            6 2 12
            0 14 4
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            1 0 1
      pes:
        1: {a0: 0x432, tiles: {T#1: {dtype: S16, rows: [53 -59 -28, 31 -8 -14]}}}
        2: {a0: 0x446, tiles: {T#1: {dtype: S16, rows: [17 -42 39, -55 -14 24]}}}
        3: {a0: 0x45a, tiles: {T#1: {dtype: S16, rows: [57 -28 11, -51 25 55]}}}
    expect: {memory: {0x41e: dcff1800ecffa5a5 a5a5a5a53200a5a5 a5a5a5a51f00c5ff f2ffa5a5a5a5a5a5 e4ffa5a5a5a5a5a5 c9ffd6ff1800a5a5 a5a5a5a52700a5a5 a5a5a5a5cdffe4ff 3700a5a5a5a5a5a5 0b00}}
  - name: one PE among four
    given:
      a0: 0x412
      memory: {0x412: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a50000a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a50000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a50000a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S16
          rows: |
            2 42 43
            -10 3 26
        U#1:
          dtype: U32
          rows: |
            10 6 12
            8 2 14
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            1 0 1
      pes:
        1: {a0: 0x426, tiles: {T#1: {dtype: S16, rows: [27 25 -3, -15 -26 -29]}}}
        2: {a0: 0x43a, tiles: {T#1: {dtype: S16, rows: [-48 -2 15, 39 27 4]}}}
        3: {a0: 0x44e, tiles: {T#1: {dtype: S16, rows: [-59 -24 56, 12 -51 -45]}}}
    run: |
      BSTART.MSCATTER.MASK S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x456: 0c00c5ff3800d3ff}}
