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
      T#1:
        dtype: FP64
        rows: |
          -2 -3 -3.5
          2.5 -0.5 -1.75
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
  - name: LB0 of zero, in S8
    breaks: dimensions-nonzero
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
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: LB0 of one more, in S64
    breaks: source-region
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
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: LB0 of twice as much, in E8M0
    breaks: columns-hold-region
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
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: LB0 of half as much, in U16
    breaks: source-region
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
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: LB1 of zero, in FP64
    breaks: dimensions-nonzero
    given:
      a0: 0x4f8
      memory: {0x4f0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        U#1:
          dtype: U32
          rows: |
            8 32 24
            16 40 0
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            0 1 1
    run: |
      BSTART.MSCATTER.MASK FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: LB1 of one more, in E2M3
    breaks: source-region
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
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 0
            1 1 1
    run: |
      BSTART.MSCATTER.MASK E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: LB1 of twice as much, in E3M2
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
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: LB1 of half as much, in BF16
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
        M#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            0 1 1
    run: |
      BSTART.MSCATTER.MASK BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: LB2 of zero, in S16
    breaks: dimensions-nonzero
    given:
      a0: 0x42a
      memory: {0x42a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S16
          rows: |
            33 -19 44
            46 43 -30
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
    run: |
      BSTART.MSCATTER.MASK S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: LB2 of one more, in E5M2
    breaks: columns-power-of-two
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
            1 0 5
            4 2 3
    run: |
      BSTART.MSCATTER.MASK E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: LB2 of twice as much, in FP16
    breaks: values-columns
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
            1 0 1
            0 1 1
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
  - name: LB2 of half as much, in S32
    breaks: columns-hold-region
    given:
      a0: 0x45c
      memory: {0x460: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S32
          rows: |
            12 -23 -32
            33 -39 43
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
      C.B.DIMI 2, ->LB2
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
      U#1: {dtype: U32, rows: [2 1]}
      M#1: {dtype: PRED, shape: [1, 2], rows: [0 1]}
  cases:
  - name: ordinary FP64
    given:
      a0: 0x468
      memory: {0x460: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP64, rows: [-1.75 -0.5]}
        U#1: {dtype: U32, rows: [0 16]}
    run: |
      BSTART.MSCATTER.MASK FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x478: 000000000000e0bf}}
  - name: ordinary FP32
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP32, rows: [2 -3]}
        U#1: {dtype: U32, rows: [12 0]}
    run: |
      BSTART.MSCATTER.MASK FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x444: 000040c0}}
  - name: ordinary TF32
    given:
      a0: 0x46c
      memory: {0x46c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: TF32, rows: [0.5 -2]}
        U#1: {dtype: U32, rows: [4 12]}
    run: |
      BSTART.MSCATTER.MASK TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x478: 000000c0}}
  - name: ordinary HF32
    given:
      a0: 0x46c
      memory: {0x46c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: HF32, rows: [-1.5 0.5]}
        U#1: {dtype: U32, rows: [12 4]}
    run: |
      BSTART.MSCATTER.MASK HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x470: 0000003f}}
  - name: ordinary FP16
    given:
      a0: 0x436
      memory: {0x434: a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP16, rows: [1.25 -3.5]}
        U#1: {dtype: U32, rows: [0 2]}
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x438: 00c3}}
  - name: ordinary BF16
    given:
      a0: 0x422
      memory: {0x420: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: {dtype: BF16, rows: [0.75 -3.5]}
        U#1: {dtype: U32, rows: [0 4]}
    run: |
      BSTART.MSCATTER.MASK BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x426: 60c0}}
  - name: ordinary HiF8
    given:
      a0: 0x403
      memory: {0x403: a5a5a5a5}
      tiles:
        T#1: {dtype: HiF8, rows: [-3 -1.5]}
    run: |
      BSTART.MSCATTER.MASK HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x404: 8c}}
  - name: ordinary E4M3
    given:
      a0: 0x41d
      memory: {0x41d: a5a5a5a5a5}
      tiles:
        T#1: {dtype: E4M3, rows: [-0.5 1.25]}
        U#1: {dtype: U32, rows: [1 3]}
    run: |
      BSTART.MSCATTER.MASK E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x420: 3a}}
  - name: ordinary E5M2
    given:
      a0: 0x409
      memory: {0x409: a5a5a5a5}
      tiles:
        T#1: {dtype: E5M2, rows: [2.5 1.25]}
    run: |
      BSTART.MSCATTER.MASK E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40a: 3d}}
  - name: ordinary E3M2
    given:
      a0: 0x40d
      memory: {0x40d: a5a5a5a5a5}
      tiles:
        T#1: {dtype: E3M2, rows: [-1.75 -1.5]}
        U#1: {dtype: U32, rows: [3 1]}
    run: |
      BSTART.MSCATTER.MASK E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40e: 2e}}
  - name: ordinary E2M3
    given:
      a0: 0x403
      memory: {0x403: a5a5a5a5}
      tiles:
        T#1: {dtype: E2M3, rows: [-2 0.5]}
    run: |
      BSTART.MSCATTER.MASK E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x404: 04}}
  - name: E2M1X2 is refused
    breaks: type-accepted
    given:
      a0: 0x409
      memory: {0x408: a5a5a5a5}
      tiles:
        T#1: {dtype: E2M1X2, rows: [2 0.5]}
        U#1: {dtype: U32, rows: [0 1]}
    run: |
      BSTART.MSCATTER.MASK E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: E1M2X2 is refused
    breaks: type-accepted
    given:
      a0: 0x40d
      memory: {0x40c: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: E1M2X2, rows: [-1.75 1.75]}
        U#1: {dtype: U32, rows: [0 3]}
    run: |
      BSTART.MSCATTER.MASK E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary E8M0
    given:
      a0: 0x40f
      memory: {0x40f: a5a5a5a5a5}
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 2]}
        U#1: {dtype: U32, rows: [1 3]}
    run: |
      BSTART.MSCATTER.MASK E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x412: 80}}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x411
      memory: {0x412: a5a5a5a5}
      tiles:
        T#1: {dtype: HiF4X2, rows: [-1.75 -1.75]}
        U#1: {dtype: U32, rows: [2 3]}
    run: |
      BSTART.MSCATTER.MASK HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      a0: 0x428
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S64, rows: [-39 49]}
        U#1: {dtype: U32, rows: [16 24]}
    run: |
      BSTART.MSCATTER.MASK S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x440: 3100000000000000}}
  - name: ordinary S32
    given:
      a0: 0x454
      memory: {0x458: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S32, rows: [-49 58]}
        U#1: {dtype: U32, rows: [12 8]}
    run: |
      BSTART.MSCATTER.MASK S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x45c: 3a000000}}
  - name: ordinary S16
    given:
      a0: 0x41a
      memory: {0x41a: a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S16, rows: [-50 -55]}
        U#1: {dtype: U32, rows: [4 2]}
    run: |
      BSTART.MSCATTER.MASK S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41c: c9ff}}
  - name: ordinary S8
    given:
      a0: 0x40b
      memory: {0x40c: a5a5a5a5}
      tiles:
        T#1: {dtype: S8, rows: [31 -19]}
        U#1: {dtype: U32, rows: [2 3]}
    run: |
      BSTART.MSCATTER.MASK S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40e: ed}}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x413
      memory: {0x412: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S4X2, rows: [-2 -4]}
        U#1: {dtype: U32, rows: [0 3]}
    run: |
      BSTART.MSCATTER.MASK S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      a0: 0x498
      memory: {0x498: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U64, rows: [6 15]}
        U#1: {dtype: U32, rows: [24 8]}
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x4a0: 0f00000000000000}}
  - name: ordinary U32
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [14 35]}
        U#1: {dtype: U32, rows: [8 0]}
    run: |
      BSTART.MSCATTER.MASK U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41c: 23000000}}
  - name: ordinary U16
    given:
      a0: 0x43a
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: U16, rows: [12 4]}
        U#1: {dtype: U32, rows: [6 0]}
    run: |
      BSTART.MSCATTER.MASK U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x43a: 0400}}
  - name: ordinary U8
    given:
      a0: 0x409
      memory: {0x408: a5a5a5a5}
      tiles:
        T#1: {dtype: U8, rows: [30 51]}
        U#1: {dtype: U32, rows: [0 1]}
    run: |
      BSTART.MSCATTER.MASK U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40a: 33}}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x409
      memory: {0x408: a5a5a5a5a5}
      tiles:
        T#1: {dtype: U4X2, rows: [10 9]}
        U#1: {dtype: U32, rows: [2 0]}
    run: |
      BSTART.MSCATTER.MASK U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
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
  - name: one element, in TF32
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: TF32, pe_mask: 0001, rows: [-3]}
        U#1: {dtype: U32, pe_mask: 0001, rows: [0]}
        M#1: {dtype: PRED, shape: [1, 1], pe_mask: 0001, rows: [1]}
    run: |
      BSTART.MSCATTER.MASK TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x41c: 000040c0}}
  - name: one row, in HF32
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: HF32, pe_mask: 0100, rows: [-1.5 -2 2.5 -1.75 0.5 -1.25]}
        U#1: {dtype: U32, pe_mask: 0100, rows: [0 28 4 20 24 12]}
        M#1: {dtype: PRED, shape: [1, 8], pe_mask: 0100, rows: [1 1 1 0 0 1]}
    run: |
      BSTART.MSCATTER.MASK HF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x41c: 0000c0bf00002040 a5a5a5a50000a0bf, 0x438: 000000c0}}
  - name: past 16 columns, in S32
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S32
          shape: [2, 32]
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          rows: |
            4 -18 -46 48 39 -23 44
            28 29 59 19 -12 -52 -15
        U#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 0010
          rows: |
            136 44 60 108 148 76 96 132 16 104 120 8 92 68 156 28 88 52 4
            20 116 64 144 128 152 112 48 36 40 140 32 124 24 12 0 80 84 72
        M#1:
          dtype: PRED
          shape: [2, 32]
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          rows: |
            1*4 0 0 1
            0 0 1 0 1 1 1
    run: |
      BSTART.MSCATTER.MASK S32
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x47c: eeffffffa5a5a5a5 f1ffffffeeffffff f4ffffffa5a5a5a5 3b000000eeffffff a5a5a5a530000000 a5a5a5a5d2ffffff 3b0000002c000000 f4ffffffa5a5a5a5 3b000000a5a5a5a5 d2ffffffa5a5a5a5 2c000000a5a5a5a5 d2ffffff30000000 f1ffffffa5a5a5a5 30000000ccffffff f4ffffff04000000 04000000, 0x504: ccffffff04000000}}
  - name: past 32 columns, in U32
    given:
      a0: 0x43c
      memory: {0x438: (a5)*272}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            33 17 19 44 58 6 14
            22 18 54 52 51 10 15
        U#1: {dtype: U32, shape: [2, 64], pe_mask: 1000, valid: [2, 33], cycle: 260, step: -4}
        M#1:
          dtype: PRED
          shape: [2, 64]
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            0 0 1*4 0
            1 1 0 0 1 1 1
    run: |
      BSTART.MSCATTER.MASK U32
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x43c: 33000000, 0x448: 1200000016000000 0f0000000a000000 33000000, 0x464: 1200000016000000 0f0000000a000000 33000000, 0x480: 1200000016000000 0f0000000a000000 33000000, 0x49c: 1200000016000000 0f0000000a000000 33000000, 0x4b8: 1200000016000000 3a0000002c000000 13000000, 0x4d8: 060000003a000000 2c00000013000000, 0x4f4: 060000003a000000 2c00000013000000, 0x510: 060000003a000000 2c00000013000000, 0x52c: 060000003a000000 2c00000013000000}}
  - name: past 128 columns, in FP32
    given:
      a0: 0x47c
      memory: {0x478: (a5)*532}
      tiles:
        T#1: {dtype: FP32, shape: [1, 256], valid: [1, 131], repeat: true, rows: [1.25 -3 0.75 0.5 -2 3.5 2.5]}
        U#1: {dtype: U32, shape: [1, 256], valid: [1, 131], cycle: 520, step: -4}
        M#1: {dtype: PRED, shape: [1, 256], valid: [1, 131], repeat: true, rows: [1 1 1 0 1 1 0]}
    run: |
      BSTART.MSCATTER.MASK FP32
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x47c: (000000c0a5a5a5a5 0000403f000040c0 0000a03fa5a5a5a5 00006040)*18 000000c0a5a5a5a5 0000403f000040c0 0000a03f}}
  - name: past 16 rows, in TF32
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: TF32
          shape: [32, 2]
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            -1.25 -0.5
            3 -2.5
            -2 -3.5
            -3 1.25
            1.5 0.5
        U#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 1100
          rows: |
            108 12
            112 32
            8 124
            120 132
            60 0
            28 88
            128 4
            152 104
            24 72
            96 76
            52 40
            80 116
            68 136
            44 144
            100 92
            140 64
            84 48
            56 16
            148 36
        M#1:
          dtype: PRED
          shape: [19, 2]
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            1 1
            1 1
            1 1
            0 1
            0 0
    run: |
      BSTART.MSCATTER.MASK TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x468: 000020c0000000c0 000000bf000060c0, 0x480: 0000a0bf000020c0 0000a03f000000bf a5a5a5a5000020c0 0000a0bf000000c0 a5a5a5a5000000bf 000000c00000a03f a5a5a5a500004040 00004040000000bf, 0x4cc: 000060c00000a0bf 00004040000020c0 a5a5a5a5000060c0 000040400000a03f 000060c00000a0bf 0000a03fa5a5a5a5 000000c0}}
  - name: past 128 rows, in FP32
    given:
      a0: 0x474
      memory: {0x470: (a5)*532}
      tiles:
        T#1:
          dtype: FP32
          shape: [256, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          rows: |
            -1.5
            3
            -0.75
            -1.25
            -2.5
        U#1: {dtype: U32, shape: [256, 1], pe_mask: 1110, valid: [131, 1], cycle: 520, step: -4}
        M#1:
          dtype: PRED
          shape: [131, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          rows: |
            1
            0
            1
            1
            0
    run: |
      BSTART.MSCATTER.MASK FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x474: (0000c0bfa5a5a5a5 0000a0bf000040bf a5a5a5a5)*26 0000c0bf}}
  - name: no padding, in S32
    given:
      a0: 0x42c
      memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: S32
          pe_mask: 0100
          rows: |
            -9 20 48 -44
            32 -39 49 16
            4 10 -14 59
            5 -8 50 51
            -40 -37 13 -11
            -9 20 48 -44
            32 -39 49 16
            4 10 -14 59
        U#1:
          dtype: U32
          pe_mask: 0100
          rows: |
            84 56 52 112
            12 64 124 16
            76 4 32 88
            20 108 68 80
            116 128 44 120
            92 72 24 60
            100 8 40 96
            36 0 104 28
        M#1:
          dtype: PRED
          shape: [8, 4]
          pe_mask: 0100
          rows: |
            1 1 1 0
            0 0 0 1
            0 0 1 1
            1*4
            1 1 1 0
            1 1 1 0
            0 0 0 1
            0 0 1 1
    run: |
      BSTART.MSCATTER.MASK S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x43c: 1000000005000000 300000003b000000 f2ffffff, 0x458: 0d000000a5a5a5a5 3000000014000000, 0x470: 3200000014000000 a5a5a5a533000000 f7ffffff3b000000 f7ffffff10000000 a5a5a5a5f2ffffff f8ffffffa5a5a5a5 d8ffffff, 0x4ac: dbffffff}}
  - name: one element, in S64
    given:
      a0: 0x478
      memory: {0x478: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S64, pe_mask: 1000, rows: [-47]}
        U#1: {dtype: U32, pe_mask: 1000, rows: [8]}
        M#1: {dtype: PRED, shape: [1, 1], pe_mask: 1000, rows: [1]}
    run: |
      BSTART.MSCATTER.MASK S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x480: d1ffffffffffffff}}
  - name: past 8 columns, in U64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          shape: [4, 16]
          rows: |
            46 28 36 38 47 2 17 46 28
            22 10 29 40 53 11 13 22 10
            14 25 44 16 26 23 35 14 25
        U#1:
          dtype: U32
          shape: [4, 16]
          rows: |
            80 144 16 224 168 64 184 160 120
            208 8 72 96 0 152 48 40 216
            176 136 112 32 56 24 192 200 88
        M#1:
          dtype: PRED
          shape: [3, 16]
          rows: |
            1 1 0 0 1*5
            0 0 1 0 1 1 1 0 0
            1 1 1 0 1 1 0 1 1
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x408: 3500000000000000, 0x420: 1700000000000000, 0x438: 0d00000000000000 1a00000000000000 0200000000000000 1d00000000000000 2e00000000000000 1900000000000000, 0x478: 2c00000000000000 1c00000000000000, 0x490: 1900000000000000 1c00000000000000 0b00000000000000 2e00000000000000 2f00000000000000 0e00000000000000 1100000000000000, 0x4d0: 0e00000000000000}}
  - name: past 16 columns, in FP64
    given:
      a0: 0x448
      memory: {0x440: (a5)*336}
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 32]
          pe_mask: 0001
          valid: [2, 19]
          repeat: true
          rows: |
            -2.5 -0.75 -3.5 -3 1.25 -1.5 2
            3.5 -1.25 -0.5 -3 -1.75 1.75 -2
        U#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 0001
          rows: |
            168 120 312 200 232 96 240 16 192 296 8 40 304 112 88 72 248 160 184
            48 80 0 56 224 32 64 256 264 104 136 152 176 208 128 216 24 144 288
        M#1:
          dtype: PRED
          shape: [2, 32]
          pe_mask: 0001
          valid: [2, 19]
          repeat: true
          rows: |
            1 0 1 0 1 1 0
            1 1 0 0 1 1 1
    run: |
      BSTART.MSCATTER.MASK FP64
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x458: 00000000000004c0, 0x468: 000000000000fc3f 000000000000f43f 0000000000000c40, 0x488: 00000000000000c0, 0x498: 000000000000f4bf 00000000000004c0 000000000000f8bf, 0x4c8: 0000000000000c40, 0x4e0: 000000000000fcbf, 0x4f0: 00000000000004c0 000000000000fc3f 000000000000f43f, 0x518: 00000000000000c0 000000000000f4bf 000000000000fcbf 000000000000f43f, 0x540: 0000000000000cc0 0000000000000c40 000000000000f4bf, 0x568: 000000000000fcbf 0000000000000cc0 000000000000f8bf 0000000000000cc0}}
  - name: past 32 columns, in S64
    given:
      a0: 0x428
      memory: {0x420: (a5)*544}
      tiles:
        T#1:
          dtype: S64
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          rows: |
            30 20 36 43 14 12 -40
            32 19 56 24 46 39 17
        U#1: {dtype: U32, shape: [2, 64], pe_mask: 1110, valid: [2, 33], cycle: 520, step: -8}
        M#1:
          dtype: PRED
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          rows: |
            0 0 0 1 0 1 1
            1 1 0 1*4
    run: |
      BSTART.MSCATTER.MASK S64
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x428: (2e00000000000000 1800000000000000 a5a5a5a5a5a5a5a5 1300000000000000 2000000000000000 1100000000000000 2700000000000000)*4 2e00000000000000 1800000000000000 a5a5a5a5a5a5a5a5 1300000000000000 2000000000000000 (a5a5a5a5a5a5a5a5 2b00000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 d8ffffffffffffff 0c00000000000000)*4 a5a5a5a5a5a5a5a5 2b00000000000000}}
  - name: past 128 columns, in FP64
    given:
      a0: 0x468
      memory: {0x460: (a5)*1064}
      tiles:
        T#1: {dtype: FP64, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [-2.5 2 0.75 1.5 1.25 1.75 0.5]}
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 1100, valid: [1, 131], cycle: 1040, step: -8}
        M#1: {dtype: PRED, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [1 1 1 0 1 1 0]}
    run: |
      BSTART.MSCATTER.MASK FP64
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x468: (000000000000f43f a5a5a5a5a5a5a5a5 000000000000e83f 0000000000000040 00000000000004c0 a5a5a5a5a5a5a5a5 000000000000fc3f)*18 000000000000f43f a5a5a5a5a5a5a5a5 000000000000e83f 0000000000000040 00000000000004c0}}
  - name: past 16 rows, in U64
    given:
      a0: 0x448
      memory: {0x440: (a5)*336}
      tiles:
        T#1:
          dtype: U64
          shape: [32, 2]
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          rows: |
            44 38
            17 19
            32 29
            4 21
            52 13
        U#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 0010
          rows: |
            224 296
            256 40
            272 208
            248 128
            168 64
            216 312
            0 288
            136 96
            184 200
            280 160
            48 72
            176 80
            264 8
            88 192
            104 304
            32 112
            56 152
            16 232
            240 144
        M#1:
          dtype: PRED
          shape: [19, 2]
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          rows: |
            1 1
            1 0
            1 1
            0 1
            1 0
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x448: 1100000000000000 1d00000000000000 2000000000000000, 0x468: 2c00000000000000, 0x478: 2c00000000000000 1100000000000000, 0x490: 2600000000000000, 0x4a8: 1d00000000000000 3400000000000000 2600000000000000, 0x4c8: 1500000000000000 2000000000000000 1500000000000000, 0x4f0: 3400000000000000 1100000000000000, 0x508: 1500000000000000 1500000000000000 1d00000000000000 2c00000000000000 2c00000000000000 1d00000000000000, 0x548: 1100000000000000 2000000000000000 2000000000000000 3400000000000000, 0x570: 2600000000000000, 0x580: 2600000000000000}}
  - name: past 128 rows, in U64
    given:
      a0: 0x4f8
      memory: {0x4f0: (a5)*1064}
      tiles:
        T#1:
          dtype: U64
          shape: [256, 1]
          pe_mask: 1100
          valid: [131, 1]
          repeat: true
          rows: |
            29
            31
            11
            50
            43
        U#1: {dtype: U32, shape: [256, 1], pe_mask: 1100, valid: [131, 1], cycle: 1040, step: -8}
        M#1:
          dtype: PRED
          shape: [131, 1]
          pe_mask: 1100
          valid: [131, 1]
          repeat: true
          rows: |
            1
            1
            0
            0
            1
    run: |
      BSTART.MSCATTER.MASK U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x4f8: (1d00000000000000 2b00000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 1f00000000000000)*26 1d00000000000000}}
  - name: no padding, in FP64
    given:
      a0: 0x488
      memory: {0x480: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP64
          pe_mask: 1110
          rows: |
            -1.25 2 -0.75 1.5
            3.5 2.5 3 -0.75
            2.5 1.75 -3.5 3
            0.5 1.25 2 0.5
        U#1:
          dtype: U32
          pe_mask: 1110
          rows: |
            88 32 96 80
            136 56 24 16
            128 0 120 40
            104 8 48 64
        M#1:
          dtype: PRED
          shape: [4, 4]
          pe_mask: 1110
          rows: |
            1 1 0 0
            1 0 1 1
            1 1 0 1
            0 1 1 1
    run: |
      BSTART.MSCATTER.MASK FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x488: 000000000000fc3f 000000000000f43f 000000000000e8bf 0000000000000840 0000000000000040 0000000000000840 0000000000000040, 0x4c8: 000000000000e03f, 0x4e0: 000000000000f4bf, 0x508: 0000000000000440 0000000000000c40}}
  - name: one column, in E3M2
    given:
      a0: 0x413
      memory: {0x412: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E3M2
          pe_mask: 0100
          rows: |
            -1.5
            3.5
            -1.25
            -0.75
            -2.5
            -1.5
        U#1:
          dtype: U32
          pe_mask: 0100
          rows: |
            4
            3
            6
            5
            1
            0
        M#1:
          dtype: PRED
          shape: [6, 1]
          pe_mask: 0100
          rows: |
            1
            1
            0
            1
            0
            1
    run: |
      BSTART.MSCATTER.MASK E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x413: 2ea5a5132e2a}}
  - name: past 8 columns, in HiF8
    given:
      a0: 0x419
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: HiF8
          pe_mask: 0010
          rows: |
            1.5 0.5 -3 -2.5 3 1.75 -1.25 1.5 0.5
            1.5 -1.5 -0.75 -2 -3 -2.5 3.5 1.5 -1.5
            -1.75 0.5 -0.75 -1.75 2 -3.5 -1.25 -1.75 0.5
        U#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 0010
          rows: |
            25 10 15 4 8 12 23 0 22
            26 7 5 17 3 11 21 24 6
            28 20 19 9 18 16 1 27 13
        M#1:
          dtype: PRED
          shape: [3, 16]
          pe_mask: 0010
          rows: |
            1 0 1 1 0 1 1 1 0
            1 1 1 0 1 0 1 1 1
            0 1*4 0 0 0 1
    run: |
      BSTART.MSCATTER.MASK HiF8
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x419: 0ca5a594929c8c8c a58ea5a50e18a594 a5a5109c1816a58a 0c0c0c}}
  - name: past 32 columns, in U8
    given:
      a0: 0x40f
      memory: {0x40e: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: U8
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            50 36 31 53 2 13 43
            16 58 3 11 28 30 46
        U#1: {dtype: U32, shape: [2, 64], pe_mask: 0001, valid: [2, 33], cycle: 65, step: -1}
        M#1:
          dtype: PRED
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            1 1 0 1 1 1 0
            0 0 1*4 0
    run: |
      BSTART.MSCATTER.MASK U8
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x40f: 1c0b03a5a5a51e1c 0b03a5a5a51e1c0b 03a5a5a51e1c0b03 a5a5a51e1c0b03a5 a50235a52432a50d 0235a52432a50d02 35a52432a50d0235 a52432a50d0235a5 2432}}
  - name: past 64 columns, in E4M3
    given:
      a0: 0x413
      memory: {0x412: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: {dtype: E4M3, valid: [1, 67], repeat: true, rows: [-2 0.75 2.5 1.25 -1.75 3.5 -0.5]}
        U#1: {dtype: U32, shape: [1, 128], valid: [1, 67], cycle: 66, step: -1}
        M#1: {dtype: PRED, shape: [1, 128], valid: [1, 67], repeat: true, rows: [1 0 1 1 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK E4M3
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x413: 3a42a5c0b046a53a 42a5c0b046a53a42 a5c0b046a53a42a5 c0b046a53a42a5c0 b046a53a42a5c0b0 46a53a42a5c0b046 a53a42a5c0b046a5 3a42a5c0b046a53a 42a5c0}}
  - name: past 128 columns, in E8M0
    given:
      a0: 0x41f
      memory: {0x41e: (a5)*264}
      tiles:
        T#1:
          dtype: E8M0
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            0.5 1 2 1 4 1 2
            2 1 2 2 2 4 0.5
        U#1: {dtype: U32, shape: [2, 256], pe_mask: 1000, valid: [2, 131], cycle: 261, step: -1}
        M#1:
          dtype: PRED
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            1 0 1 1 0 1 1
            1 0 0 0 1 1 1
    run: |
      BSTART.MSCATTER.MASK E8M0
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x41f: 80a5a5a5807e8180 a5a5a5807e8180a5 a5a5807e8180a5a5 a5807e8180a5a5a5 807e8180a5a5a580 7e8180a5a5a5807e 8180a5a5a5807e81 80a5a5a5807e8180 a5a5a5807e8180a5 a5a5807e8180a5a5 a5807e8180a5a5a5 807e8180a5a5a580 7e8180a5a5a5807e 8180a5a5a5807e81 80a5a5a5807e8180 a5a5a5807e8180a5 a5a580a57f80a57e 807fa57f80a57e80 7fa57f80a57e807f a57f80a57e807fa5 7f80a57e807fa57f 80a57e807fa57f80 a57e807fa57f80a5 7e807fa57f80a57e 807fa57f80a57e80 7fa57f80a57e807f a57f80a57e807fa5 7f80a57e807fa57f 80a57e807fa57f80 a57e807fa57f80a5 7e807fa57f80a57e 807fa57f80a57e80 7fa57f80a57e}}
  - name: past 128 rows, in S8
    given:
      a0: 0x41f
      memory: {0x41e: (a5)*264}
      tiles:
        T#1:
          dtype: S8
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            19 -14
            22 55
            16 -26
            -15 -34
            -13 21
        U#1: {dtype: U32, shape: [256, 2], pe_mask: 0100, valid: [131, 2], cycle: 261, step: -1}
        M#1:
          dtype: PRED
          shape: [131, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            1 1
            1 1
            1 1
            0 1
            0 0
    run: |
      BSTART.MSCATTER.MASK S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x41f: f213a5a5dea5e610 3716f213a5a5dea5 e6103716f213a5a5 dea5e6103716f213 a5a5dea5e6103716 f213a5a5dea5e610 3716f213a5a5dea5 e6103716f213a5a5 dea5e6103716f213 a5a5dea5e6103716 f213a5a5dea5e610 3716f213a5a5dea5 e6103716f213a5a5 dea5e6103716f213 a5a5dea5e6103716 f213a5a5dea5e610 3716f213a5a5dea5 e6103716f213a5a5 dea5e6103716f213 a5a5dea5e6103716 f213a5a5dea5e610 3716f213a5a5dea5 e6103716f213a5a5 dea5e6103716f213 a5a5dea5e6103716 f213a5a5dea5e610 3716f213a5a5dea5 e6103716f213a5a5 dea5e6103716f213 a5a5dea5e6103716 f213a5a5dea5e610 3716f213a5a5dea5 e6103716f213}}
  - name: an odd shape in wide rows, in E2M3
    given:
      a0: 0x407
      memory: {0x406: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5}
      tiles:
        T#1:
          dtype: E2M3
          shape: [4, 32]
          pe_mask: 1000
          rows: |
            -1.75 -3 3 -0.75 -0.75
            1.5 -2 2.5 -3.5 -1.25
            -2 -1.75 -0.5 1.5 1.25
        U#1:
          dtype: U32
          pe_mask: 1000
          rows: |
            6 14 8 0 7
            2 3 11 1 4
            5 10 13 16 15
        M#1:
          dtype: PRED
          shape: [3, 8]
          pe_mask: 1000
          rows: |
            1 0 1 1 1
            1 0 0 1 0
            1 1 1 0 1
    run: |
      BSTART.MSCATTER.MASK E2M3
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x407: 26360ca5a5302e26 14a52ea5a524a50a}}
  - name: no padding, in E5M2
    given:
      a0: 0x40d
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E5M2
          pe_mask: 1100
          valid: [32, 4]
          repeat: true
          rows: |
            -2.5 1.5 -2 1.5
            -2.5 -1.25 3 -0.5
            1.25 1.25 -3 -1.75
            0.75 -2 0.75 2
            -0.5 -2.5 3.5 -0.5
        U#1: {dtype: U32, shape: [32, 4], pe_mask: 1100, valid: [32, 4], cycle: 127, step: -1}
        M#1:
          dtype: PRED
          shape: [32, 4]
          pe_mask: 1100
          valid: [32, 4]
          repeat: true
          rows: |
            1 1 0 1
            1 0 1 1
            0 0 1 1
            1 0 1 1
            1 1 0 0
    run: |
      BSTART.MSCATTER.MASK E5M2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x40d: b842a5c13ea53ec1 a5a5c1b8403aa53a bfc2a5a5b842a5c1 3ea53ec1a5a5c1b8 403aa53abfc2a5a5 b842a5c13ea53ec1 a5a5c1b8403aa53a bfc2a5a5b842a5c1 3ea53ec1a5a5c1b8 403aa53abfc2a5a5 b842a5c13ea53ec1 a5a5c1b8403aa53a bfc2a5a5b842a5c1 3ea53ec1a5a5c1b8 403aa53abfc2a5a5 b842a5c13ea53ec1}}
  - name: one row, in FP16
    given:
      a0: 0x402
      memory: {0x402: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: {dtype: FP16, pe_mask: 0001, rows: [1.5 1.75 -0.5 2 -0.75 3.5]}
        U#1: {dtype: U32, pe_mask: 0001, rows: [2 4 14 6 8 10]}
        M#1: {dtype: PRED, shape: [1, 8], pe_mask: 0001, rows: [0 1 0 1 1 1]}
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x406: 003f004000ba0043}}
  - name: one column, in S16
    given:
      a0: 0x432
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: S16
          rows: |
            -31
            46
            42
            -36
            -21
            -31
        U#1:
          dtype: U32
          rows: |
            12
            0
            2
            6
            4
            14
        M#1:
          dtype: PRED
          shape: [6, 1]
          rows: |
            1
            1
            0
            1
            0
            1
    run: |
      BSTART.MSCATTER.MASK S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x432: 2e00a5a5a5a5dcff a5a5a5a5e1ffe1ff}}
  - name: past 32 columns, in BF16
    given:
      a0: 0x43a
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: BF16
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          rows: |
            -1.75 1.75 3.5 1.25 -2.5 1.5 -3
            -0.75 2 -0.75 0.5 -3 1.25 0.5
        U#1: {dtype: U32, shape: [2, 64], pe_mask: 0010, valid: [2, 33], cycle: 130, step: -2}
        M#1:
          dtype: PRED
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          rows: |
            1 1 1 0 1 0 1
            0 1 0 0 1 1 1
    run: |
      BSTART.MSCATTER.MASK BF16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x43a: 40c0a5a5a5a50040 a5a5003fa03f40c0 a5a5a5a50040a5a5 003fa03f40c0a5a5 a5a50040a5a5003f a03f40c0a5a5a5a5 0040a5a5003fa03f 40c0a5a5a5a50040 a5a520c0a5a56040 e03fe0bf40c0a5a5 20c0a5a56040e03f e0bf40c0a5a520c0 a5a56040e03fe0bf 40c0a5a520c0a5a5 6040e03fe0bf40c0 a5a520c0a5a56040 e03fe0bf}}
  - name: past 64 columns, in U16
    given:
      a0: 0x43a
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: {dtype: U16, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [28 36 25 29 30 31 10]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 1110, valid: [1, 67], cycle: 132, step: -2}
        M#1: {dtype: PRED, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [0 1 1 1 0 1 1]}
    run: |
      BSTART.MSCATTER.MASK U16
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x43a: 1d0019002400a5a5 0a001f00a5a51d00 19002400a5a50a00 1f00a5a51d001900 2400a5a50a001f00 a5a51d0019002400 a5a50a001f00a5a5 1d0019002400a5a5 0a001f00a5a51d00 19002400a5a50a00 1f00a5a51d001900 2400a5a50a001f00 a5a51d0019002400 a5a50a001f00a5a5 1d0019002400a5a5 0a001f00a5a51d00 19002400}}
  - name: past 128 columns, in S16
    given:
      a0: 0x40a
      memory: {0x408: (a5)*528}
      tiles:
        T#1:
          dtype: S16
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            -56 59 4 7 -34 24 -50
            41 25 57 -55 -32 -37 -16
        U#1: {dtype: U32, shape: [2, 256], pe_mask: 0010, valid: [2, 131], cycle: 522, step: -2}
        M#1:
          dtype: PRED
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            1 0 0 0 1 1 1
            1 1 1 0 1 0 1
    run: |
      BSTART.MSCATTER.MASK S16
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x40a: (e0ffa5a539001900 2900f0ffa5a5)*18 e0ffa5a539001900 2900deffa5a5a5a5 (a5a5c8ffceff1800 deffa5a5a5a5)*18 a5a5c8ff}}
  - name: past 128 rows, in BF16
    given:
      a0: 0x42e
      memory: {0x42c: (a5)*528}
      tiles:
        T#1:
          dtype: BF16
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          rows: |
            -0.5 -3.5
            -1.25 -3
            -2 1.75
            2.5 -1.25
            3.5 -2
        U#1: {dtype: U32, shape: [256, 2], pe_mask: 1000, valid: [131, 2], cycle: 522, step: -2}
        M#1:
          dtype: PRED
          shape: [131, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          rows: |
            1 1
            0 0
            0 1
            1 1
            1 1
    run: |
      BSTART.MSCATTER.MASK BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x42e: (60c000bf00c06040 a0bf2040e03fa5a5 a5a5a5a5)*26 60c000bf}}
  - name: an odd shape in wide rows, in FP16
    given:
      a0: 0x42e
      memory: {0x42e: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP16
          shape: [4, 32]
          pe_mask: 1110
          rows: |
            -1.5 0.5 -3.5 -1.75 1.25
            2 -1.75 -3 -1.5 -3
            2.5 0.5 3.5 -1.25 0.75
        U#1:
          dtype: U32
          pe_mask: 1110
          rows: |
            28 32 24 20 8
            22 12 6 14 2
            30 16 18 10 4
        M#1:
          dtype: PRED
          shape: [3, 8]
          pe_mask: 1110
          rows: |
            1 1 1 0 0
            1*5
            0 0 1 0 1
    run: |
      BSTART.MSCATTER.MASK FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x430: 00c2003a00c2a5a5 a5a500bf00bea5a5 0043a5a5004000c3 a5a500bea5a50038}}
  - name: no padding, in U16
    given:
      a0: 0x41e
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U16
          pe_mask: 0001
          valid: [16, 4]
          repeat: true
          rows: |
            15 3 36 32
            44 45 21 9
            59 56 27 35
            34 52 55 23
            48 5 8 7
        U#1:
          dtype: U32
          shape: [16, 4]
          pe_mask: 0001
          rows: |
            8 54 100 44
            30 46 18 58
            68 116 16 76
            6 34 22 4
            112 126 128 10
            42 98 26 48
            110 122 64 84
            114 94 106 124
            38 62 72 108
            52 120 96 86
            104 56 118 90
            0 78 82 14
            20 12 70 130
            28 36 102 50
            88 40 32 80
            66 2 92 74
        M#1:
          dtype: PRED
          shape: [16, 4]
          pe_mask: 0001
          valid: [16, 4]
          repeat: true
          rows: |
            1 1 0
            0 1 1
            1 0 1
            1 1 0
            0 1 1
    run: |
      BSTART.MSCATTER.MASK U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x420: 0300170022000f00 a5a5a5a5a5a51b00 15003b00a5a5a5a5 a5a52200a5a50800 3400340022000500 0f0020002d002000 1700a5a503000300 a5a5a5a534001500 0f003b001b00a5a5 200023002d00a5a5 1500a5a5a5a5a5a5 2000a5a5a5a50800 0300a5a5a5a50f00 1b001700a5a5a5a5 3b00a5a5a5a50500 2d00230005000800 2300}}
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
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            0.75 3.5 -3 3 0.5 1.5 -0.75
            1.25 3.5 -1.75 -2.5 -1.25 -3 3.5
            -1.5 0.5 -2 -1.5 -1.75 -1.25 -2.5
            1.75 -0.5 3.5 -3 -2 2.5 -0.75
            -1.75 2 -2.5 0.75 1.5 -2 1.25
        U#1: {dtype: U32, shape: [16, 128], valid: [16, 128], cycle: 8188, step: -4}
        M#1:
          dtype: PRED
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            1*7
            0 1 0 1 0 0 1
            1*4 0 0 1
            0 1 1 1 0 0 0
            1 1 0 1 1 0 1
    run: |
      BSTART.MSCATTER.MASK FP32
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x46c: ((000060400000403f 000040bf0000c03f 0000003f00004040 000040c0)*18 000060400000403f (000000400000e0bf 0000a03fa5a5a5a5 0000c03f0000403f a5a5a5a5)*18 000000400000e0bf (000000bfa5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5000040c0 00006040)*18 000000bfa5a5a5a5 (0000003f0000c0bf 000020c0a5a5a5a5 a5a5a5a50000c0bf 000000c0)*18 0000003f0000c0bf (00006040a5a5a5a5 00006040a5a5a5a5 a5a5a5a5000020c0 a5a5a5a5)*18 00006040a5a5a5a5)*3 (000060400000403f 000040bf0000c03f 0000003f00004040 000040c0)*18 000060400000403f}}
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
