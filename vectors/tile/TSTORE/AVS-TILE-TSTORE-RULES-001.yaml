id: AVS-TILE-TSTORE-RULES-001
summary: "TSTORE: crowded core, bindings, attributes, unreadable sources, layouts, operand shapes, types, zero mask, shapes, real sizes, separate pes"
instruction: TSTORE
origin: avs fill, with the model's results
run: |
  BSTART.TSTORE S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0, a1
  B.IOT T#1, mask=1111, <last>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    a0: 0x41e
    a1: 8
    memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
    tiles:
      T#1:
        dtype: S16
        rows: |
          -52 -13 29
          -25 40 -15
  expect: {memory: {0x41e: ccfff3ff1d00a5a5 e7ff2800f1ff}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x84e97aed482a3862, GLOBAL_PTR: 0xacbd9a2c34f21575}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x166dfe486ef8d97f, ETEMP_ACR0: 0x34b6141301ec4fe4, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.TSTORE S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: a source too many, in S32
    breaks: source-count
    given:
      a0: 0x444
      a1: 16
      memory: {0x440: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: S32
          rows: |
            8 13 43
            -17 39 38
    run: |
      BSTART.TSTORE S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, T#1, mask=1111, <last>
      BSTOP
    expect: {fault: BundleControl}
  - name: a source too few, in FP32
    breaks: source-count
    given:
      a0: 0x47c
      a1: 16
      memory: {0x478: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          rows: |
            3.5 2 1.25
            -0.75 -0.5 2.5
    run: BSTART.TSTORE FP32; C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; BSTOP
    expect: {fault: BundleControl}
  - name: the first source bound apart, in E2M3
    breaks: final-iot-last
    given:
      a0: 0x401
      a1: 4
      memory: {0x400: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            -1.25 -3.5 -1.5
            -0.75 2 0.5
    run: |
      BSTART.TSTORE E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111
      BSTOP
    expect: {fault: BundleControl}
  - name: a destination too many, in S4X2
    breaks: destination-count
    given:
      a0: 0x411
      a1: 3
      memory: {0x410: a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S4X2
          rows: |
            3 6 -4
            -2 6 5
    run: |
      BSTART.TSTORE S4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: no last, in HF32
    breaks: final-iot-last
    given:
      a0: 0x43c
      a1: 16
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -3 -2 -1.75
            0.75 -2.5 1.5
    run: |
      BSTART.TSTORE HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111
      BSTOP
    expect: {fault: BundleControl}
  - name: a Shared tile too many, in U64
    breaks: shared-store-no-iot
    given:
      a0: 0x4f8
      a1: 32
      memory: {0x4f0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          rows: |
            19 58 43
            50 17 57
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS S201, mask=1111
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in E1M2X2
    breaks: no-spare-gpr
    given:
      a0: 0x403
      a1: 3
      memory: {0x402: a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E1M2X2
          rows: |
            1.75 1.75 -1.75
            1.5 0.5 -1.75
    run: |
      BSTART.TSTORE E1M2X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1, a7
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {fault: BundleControl}
  - name: a GPR destination, in E2M1X2
    breaks: no-gpr-destination
    given:
      a0: 0x41d
      a1: 3
      memory: {0x41c: a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            4 1.5 -0.5
            -3 -1 -2
    run: |
      BSTART.TSTORE E2M1X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1, ->a7
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {fault: BundleControl}
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in FP32
    given:
      a0: 0x414
      a1: 16
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -0.75 2 -1.25
            -3.5 -2.5 0.5
    run: |
      BSTART.TSTORE FP32
      B.DATR FP32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with a padding, in S16
    given:
      a0: 0x42e
      a1: 8
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S16
          rows: |
            38 -40 28
            53 41 6
    run: |
      BSTART.TSTORE S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with a comparison, in E8M0
    given:
      a0: 0x40f
      a1: 4
      memory: {0x40e: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            4 0.5 4
            1 2 1
    run: |
      BSTART.TSTORE E8M0
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with a rounding mode, in HF32
    given:
      a0: 0x404
      a1: 16
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0.75 1.5 1.75
            2 3 -0.5
    run: |
      BSTART.TSTORE HF32
      B.DATR Zero, RTO
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with saturation, in HiF8
    given:
      a0: 0x40f
      a1: 4
      memory: {0x40e: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            -2 1.25 1.75
            0.5 0.75 3
    run: |
      BSTART.TSTORE HiF8
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with canonical NaNs, in E2M1X2
    given:
      a0: 0x411
      a1: 3
      memory: {0x410: a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            3 -4 2
            -1 -1.5 1
    run: |
      BSTART.TSTORE E2M1X2
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in FP32
    given: {a0: 0x444, a1: 16, memory: {0x440: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}}
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the first source partly undefined, in S64
    given:
      a0: 0x478
      a1: 32
      memory: {0x470: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S64
          rows: |
            -29 -4 38
            36 -52 _
    run: |
      BSTART.TSTORE S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
- rule: The operation takes just its own types
  cases:
  - name: ordinary FP64
    given:
      a0: 0x498
      a1: 32
      memory: {0x490: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP64
          rows: |
            3 -1.25 2.5
            -2 1.5 -1.75
    run: |
      BSTART.TSTORE FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x498: 0000000000000840 000000000000f4bf 0000000000000440, 0x4b8: 00000000000000c0 000000000000f83f 000000000000fcbf}}
  - name: ordinary FP32
    given:
      a0: 0x444
      a1: 16
      memory: {0x440: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1.5 -2 0.75
            0.5 -3.5 1.75
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x444: 0000c03f000000c0 0000403fa5a5a5a5 0000003f000060c0 0000e03f}}
  - name: ordinary TF32
    given:
      a0: 0x40c
      a1: 16
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -3.5 -2 1.25
            2.5 -0.5 1.5
    run: |
      BSTART.TSTORE TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40c: 000060c0000000c0 0000a03fa5a5a5a5 00002040000000bf 0000c03f}}
  - name: ordinary HF32
    given:
      a0: 0x44c
      a1: 16
      memory: {0x448: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: HF32
          rows: |
            1.25 -3 -2
            3.5 -2.5 -0.75
    run: |
      BSTART.TSTORE HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x44c: 0000a03f000040c0 000000c0a5a5a5a5 00006040000020c0 000040bf}}
  - name: ordinary FP16
    given:
      a0: 0x42e
      a1: 8
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.25 -3 -1.5
            3.5 0.75 -2
    run: |
      BSTART.TSTORE FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x42e: 003d00c200bea5a5 0043003a00c0}}
  - name: ordinary BF16
    given:
      a0: 0x42a
      a1: 8
      memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -3.5 -1.75 0.75
            -2 -2.5 -3
    run: |
      BSTART.TSTORE BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x42a: 60c0e0bf403fa5a5 00c020c040c0}}
  - name: ordinary HiF8
    given:
      a0: 0x41f
      a1: 4
      memory: {0x41e: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            1.25 -1.75 -3.5
            -3 0.5 2
    run: |
      BSTART.TSTORE HiF8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41f: 0a8e96a5941810}}
  - name: ordinary E4M3
    given:
      a0: 0x40d
      a1: 4
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.5 3 3.5
            -1.25 -2 -2.5
    run: |
      BSTART.TSTORE E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40d: 3c4446a5bac0c2}}
  - name: ordinary E5M2
    given:
      a0: 0x41d
      a1: 4
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            2.5 -1.5 3.5
            -0.75 -1.75 -2
    run: |
      BSTART.TSTORE E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41d: 41be43a5babfc0}}
  - name: ordinary E3M2
    given:
      a0: 0x41f
      a1: 4
      memory: {0x41e: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            2 1.25 3
            0.5 -0.75 -1.5
    run: |
      BSTART.TSTORE E3M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41f: 100d12a5082a2e}}
  - name: ordinary E2M3
    given:
      a0: 0x413
      a1: 4
      memory: {0x412: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            -1.5 -1.75 0.75
            -0.5 -3 -2.5
    run: |
      BSTART.TSTORE E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x413: 2c2e06a5243432}}
  - name: ordinary E2M1X2
    given:
      a0: 0x41b
      a1: 3
      memory: {0x41a: a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            -1 -1 2
            4 -1.5 -2
    run: |
      BSTART.TSTORE E2M1X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41b: aaa4a5b6ac}}
  - name: ordinary E1M2X2
    given:
      a0: 0x40f
      a1: 3
      memory: {0x40e: a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E1M2X2
          rows: |
            1.75 1.75 -1.25
            1.75 0.5 -0.75
    run: |
      BSTART.TSTORE E1M2X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40f: 77ada527ab}}
  - name: ordinary E8M0
    given:
      a0: 0x415
      a1: 4
      memory: {0x414: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            2 2 1
            4 2 2
    run: |
      BSTART.TSTORE E8M0
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x415: 80807fa5818080}}
  - name: ordinary HiF4X2
    given:
      a0: 0x411
      a1: 3
      memory: {0x410: a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: HiF4X2
          rows: |
            -0.5 -1.75 1.25
            -1.75 0.75 -1.75
    run: |
      BSTART.TSTORE HiF4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x411: faa5a53faf}}
  - name: ordinary S64
    given:
      a0: 0x468
      a1: 32
      memory: {0x460: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S64
          rows: |
            -20 33 -52
            53 -6 59
    run: |
      BSTART.TSTORE S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x468: ecffffffffffffff 2100000000000000 ccffffffffffffff, 0x488: 3500000000000000 faffffffffffffff 3b00000000000000}}
  - name: ordinary S32
    given:
      a0: 0x47c
      a1: 16
      memory: {0x478: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: S32
          rows: |
            32 -48 21
            20 -7 -4
    run: |
      BSTART.TSTORE S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x47c: 20000000d0ffffff 15000000a5a5a5a5 14000000f9ffffff fcffffff}}
  - name: ordinary S16
    given:
      a0: 0x41e
      a1: 8
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S16
          rows: |
            12 27 57
            42 -46 44
    expect: {memory: {0x41e: 0c001b003900a5a5 2a00d2ff2c00}}
  - name: ordinary S8
    given:
      a0: 0x41b
      a1: 4
      memory: {0x41a: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: S8
          rows: |
            -11 55 53
            -43 16 -13
    run: |
      BSTART.TSTORE S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41b: f53735a5d510f3}}
  - name: ordinary S4X2
    given:
      a0: 0x41d
      a1: 3
      memory: {0x41c: a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S4X2
          rows: |
            3 5 5
            -6 -4 -3
    run: |
      BSTART.TSTORE S4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41d: 53a5a5caad}}
  - name: ordinary U64
    given:
      a0: 0x418
      a1: 32
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          rows: |
            37 36 52
            51 43 11
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x418: 2500000000000000 2400000000000000 3400000000000000, 0x438: 3300000000000000 2b00000000000000 0b00000000000000}}
  - name: ordinary U32
    given:
      a0: 0x42c
      a1: 16
      memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            43 30 5
            53 12 35
    run: |
      BSTART.TSTORE U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x42c: 2b0000001e000000 05000000a5a5a5a5 350000000c000000 23000000}}
  - name: ordinary U16
    given:
      a0: 0x416
      a1: 8
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: U16
          rows: |
            43 8 44
            59 17 55
    run: |
      BSTART.TSTORE U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x416: 2b0008002c00a5a5 3b0011003700}}
  - name: ordinary U8
    given:
      a0: 0x41d
      a1: 4
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: U8
          rows: |
            55 27 53
            43 41 57
    run: |
      BSTART.TSTORE U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41d: 371b35a52b2939}}
  - name: ordinary U4X2
    given:
      a0: 0x41d
      a1: 3
      memory: {0x41c: a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            9 8 7
            3 11 13
    run: |
      BSTART.TSTORE U4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41d: 89a7a5b3ad}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x436, a1: 8, memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            34 -33 59
            -3 44 -25
    run: |
      BSTART.TSTORE S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0000, <last>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.TSTORE S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0, a1
      B.IOT T#1, mask=0000, <last>
      BSTOP
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in E2M1X2
    given:
      a0: 0x411
      a1: 2
      memory: {0x410: a5a5a5}
      tiles:
        T#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0001, rows: [1]}
    run: |
      BSTART.TSTORE E2M1X2
      B.DATR M162ND, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x411: a2}}
  - name: one row, in U4X2
    given:
      a0: 0x415
      a1: 4
      memory: {0x414: a5a5a5a5a5}
      tiles:
        T#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_M32, rows: [4 3 12 2 6 13]}
    run: |
      BSTART.TSTORE U4X2
      B.DATR M322ND, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x415: 342cd6}}
  - name: one column, in S4X2
    given:
      a0: 0x419
      a1: 2
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S4X2
          layout: ColumnMajor
          pe_mask: 1100
          rows: |
            -3
            -4
            -2
            -5
            6
            -3
    run: |
      BSTART.TSTORE S4X2
      B.DATR DN2ND, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x419: ada5aca5aea5aba5 a6a5ad}}
  - name: past 8 columns, in HiF4X2
    given:
      a0: 0x40d
      a1: 6
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5}
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [16, 64]
          layout: ZN
          pe_mask: 0100
          rows: |
            -1.75 0.5 -1.75 -1.75 -1.75 1.75 1.75 -1.75 0.5
            1.5 1.25 1.25 -0.5 -0.75 -1.75 1.75 1.5 1.25
            0.75 -1.75*4 -1.5 -0.75 0.75 -1.75
    run: |
      BSTART.TSTORE HiF4X2
      B.DATR ZN2ND, Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x40d: 2fff7ff7a2a556a5 fb67a5a5f3ffef3b af}}
  - name: past 16 columns, in E1M2X2
    given:
      a0: 0x411
      a1: 11
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E1M2X2
          pe_mask: 1110
          rows: |
            0.75 -1.75 1.5 1.75 -1.25 1.75 -1.75 0.75 -1.75 1.5 1.75 -1.25 1.75 -1.75 0.75 -1.75 1.5 1.75 -1.25
            -1.75 0.5 -1.75 1.75 0.5 -0.75 1.75 -1.75 0.5 -1.75 1.75 0.5 -0.75 1.75 -1.75 0.5 -1.75 1.75 0.5
    run: |
      BSTART.TSTORE E1M2X2
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x411: f3767d3f6fd7f7f3 76ada52f7fb2f7f2 277b2f7fa2}}
  - name: past 32 columns, in E1M2X2
    given:
      a0: 0x403
      a1: 18
      memory: {0x402: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [32, 40]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            1.5 -1.75 -1.75 -1.75 1.75 -1.75 0.75 1.5 -1.75 -1.75 -1.75 1.75 -1.75 0.75 1.5 -1.75 -1.75 -1.75 1.75 -1.75 0.75 1.5 -1.75 -1.75 -1.75 1.75 -1.75 0.75 1.5 -1.75 -1.75 -1.75 1.75
            0.5 1.25 1.75 0.75 0.5 -1.25 -1.75 0.5 1.25 1.75 0.75 0.5 -1.25 -1.75 0.5 1.25 1.75 0.75 0.5 -1.25 -1.75 0.5 1.25 1.75 0.75 0.5 -1.25 -1.75 0.5 1.25 1.75 0.75 0.5
    run: |
      BSTART.TSTORE E1M2X2
      B.DATR N82ND, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x403: f6fff763ff7f3ff6 fff763ff7f3ff6ff a7a55237d22f7523 fd5237d22f7523fd 5237a2}}
  - name: past 64 columns, in E2M1X2
    given:
      a0: 0x409
      a1: 35
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: E2M1X2, shape: [16, 128], layout: NZ, pe_mask: 0010, rows: [-4 -1 1.5 2 2 -1 -3 -4 -1 1.5 2 2 -1 -3 -4 -1 1.5 2 2 -1 -3 -4 -1 1.5 2 2 -1 -3 -4 -1 1.5 2 2 -1 -3 -4 -1 1.5 2 2 -1 -3 -4 -1 1.5 2 2 -1 -3 -4 -1 1.5 2 2 -1 -3 -4 -1 1.5 2 2 -1 -3 -4 -1 1.5 2]}
    run: |
      BSTART.TSTORE E2M1X2
      B.DATR NZ2ND, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x409: ae43a4ed3a44daae 43a4ed3a44daae43 a4ed3a44daae43a4 ed3a44daae43a4ed 3aa4}}
  - name: past 128 columns, in U4X2
    given:
      a0: 0x419
      a1: 67
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U4X2
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            3 11 8 11 3 4 12
            9 10 14 14 5 9 8
    run: |
      BSTART.TSTORE U4X2
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x419: b3b8433c8b3bc4b3 b8433c8b3bc4b3b8 433c8b3bc4b3b843 3c8b3bc4b3b8433c 8b3bc4b3b8433c8b 3bc4b3b8433c8b3b c4b3b8433c8b3bc4 b3b8433c8b3bc4b3 b8a3a5a9ee9598ea 5e89a9ee9598ea5e 89a9ee9598ea5e89 a9ee9598ea5e89a9 ee9598ea5e89a9ee 9598ea5e89a9ee95 98ea5e89a9ee9598 ea5e89a9ee9598ea 5e89a9ee}}
  - name: past 16 rows, in HiF4X2
    given:
      a0: 0x403
      a1: 2
      memory: {0x402: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5}
      tiles:
        T#1:
          dtype: HiF4X2
          rows: |
            0.5 -1.75
            -1.75 -1.75
            1.75 0.75
            0.75 0.5
            -1.75 1.75
            0.5 -1.75
            -1.75 -1.75
            1.75 0.75
            0.75 0.5
            -1.75 1.75
            0.5 -1.75
            -1.75 -1.75
            1.75 0.75
            0.75 0.5
            -1.75 1.75
            0.5 -1.75
            -1.75 -1.75
    run: |
      BSTART.TSTORE HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x403: f2a5ffa537a523a5 7fa5f2a5ffa537a5 23a57fa5f2a5ffa5 37a523a57fa5f2a5 ff}}
  - name: past 128 rows, in S4X2
    given:
      a0: 0x417
      a1: 2
      memory: {0x416: (a5)*263}
      tiles:
        T#1:
          dtype: S4X2
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            -6 -3
            4 -6
            5 2
            5 4
            3 2
    run: |
      BSTART.TSTORE S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x417: daa5a4a525a545a5 23a5daa5a4a525a5 45a523a5daa5a4a5 25a545a523a5daa5 a4a525a545a523a5 daa5a4a525a545a5 23a5daa5a4a525a5 45a523a5daa5a4a5 25a545a523a5daa5 a4a525a545a523a5 daa5a4a525a545a5 23a5daa5a4a525a5 45a523a5daa5a4a5 25a545a523a5daa5 a4a525a545a523a5 daa5a4a525a545a5 23a5daa5a4a525a5 45a523a5daa5a4a5 25a545a523a5daa5 a4a525a545a523a5 daa5a4a525a545a5 23a5daa5a4a525a5 45a523a5daa5a4a5 25a545a523a5daa5 a4a525a545a523a5 daa5a4a525a545a5 23a5daa5a4a525a5 45a523a5daa5a4a5 25a545a523a5daa5 a4a525a545a523a5 daa5a4a525a545a5 23a5daa5a4a525a5 45a523a5da}}
  - name: an odd shape in wide rows, in E2M1X2
    given:
      a0: 0x405
      a1: 4
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            0.5 -2 -3 2 -1
            -4 -0.5 1.5 1 2
            1 -3 -2 -1.5 4
    run: |
      BSTART.TSTORE E2M1X2
      B.DATR N82ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x405: c14daaa59e23a4a5 d2bca6}}
  - name: no padding, in U4X2
    given:
      a0: 0x417
      a1: 5
      memory: {0x416: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: U4X2
          layout: ColumnMajor
          pe_mask: 0010
          valid: [32, 8]
          repeat: true
          rows: |
            6 8 2 5 13 6 3
            6 7 4 14 9 9 5
            11 13 5 12 8 10 14
            9 11 3 14 10 13 7
            12 2 2 8 4 12 3
    run: |
      BSTART.TSTORE U4X2
      B.DATR DN2ND, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x417: 86526d63a576e499 65a5dbc5a8bea5b9 e3da97a52c82c4c3 a586526d63a576e4 9965a5dbc5a8bea5 b9e3da97a52c82c4 c3a586526d63a576 e49965a5dbc5a8be a5b9e3da97a52c82 c4c3a586526d63a5 76e49965a5dbc5a8 bea5b9e3da97a52c 82c4c3a586526d63 a576e49965a5dbc5 a8bea5b9e3da97a5 2c82c4c3a586526d 63a576e49965a5db c5a8bea5b9e3da97 a52c82c4c3a58652 6d63a576e49965}}
  - name: one element, in E3M2
    given:
      a0: 0x40b
      a1: 2
      memory: {0x40a: a5a5a5}
      tiles:
        T#1: {dtype: E3M2, pe_mask: 1100, rows: [3.5]}
    run: |
      BSTART.TSTORE E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x40b: 13}}
  - name: one row, in E2M3
    given:
      a0: 0x40b
      a1: 7
      memory: {0x40a: a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: E2M3, shape: [16, 32], layout: NZ, pe_mask: 0001, rows: [2 3 1.75 1.5 1.25 2.5]}
    run: |
      BSTART.TSTORE E2M3
      B.DATR NZ2ND, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x40b: 10140e0c0a12}}
  - name: one column, in U8
    given:
      a0: 0x413
      a1: 2
      memory: {0x412: a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1000
          rows: |
            42
            16
            21
            59
            54
            42
    run: |
      BSTART.TSTORE U8
      B.DATR M162ND, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x413: 2aa510a515a53ba5 36a52a}}
  - name: past 8 columns, in E4M3
    given:
      a0: 0x401
      a1: 10
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E4M3
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            -3.5 -2.5 -3.5 -2.5 3 0.5 1.5 -3.5 -2.5
            1.25 0.5 -1.75 2 -1.25 0.5 1.5 1.25 0.5
            -1.75 0.75 -0.75 -0.75 1.25 2 2.5 -1.75 0.75
    run: |
      BSTART.TSTORE E4M3
      B.DATR DN2ND, Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x401: c6c2c6c244303cc6 c2a53a30be40ba30 3c3a30a5be34b4b4 3a4042be34}}
  - name: past 16 columns, in S8
    given:
      a0: 0x411
      a1: 20
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: S8
          shape: [16, 32]
          layout: ZN
          pe_mask: 0010
          rows: |
            54 31 -49 -42 24 13 11 54 31 -49 -42 24 13 11 54 31 -49 -42 24
            -4 -20 40 9 -51 33 48 -4 -20 40 9 -51 33 48 -4 -20 40 9 -51
    run: |
      BSTART.TSTORE S8
      B.DATR ZN2ND, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x411: 361fcfd6180d0b36 1fcfd6180d0b361f cfd618a5fcec2809 cd2130fcec2809cd 2130fcec2809cd}}
  - name: past 32 columns, in E5M2
    given:
      a0: 0x40d
      a1: 34
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E5M2
          pe_mask: 1110
          rows: |
            3 1.75 -2 -1.75 -2.5 3 3.5 3 1.75 -2 -1.75 -2.5 3 3.5 3 1.75 -2 -1.75 -2.5 3 3.5 3 1.75 -2 -1.75 -2.5 3 3.5 3 1.75 -2 -1.75 -2.5
            3.5 -1.25 1.5 0.5 -0.5 0.75 -1.25 3.5 -1.25 1.5 0.5 -0.5 0.75 -1.25 3.5 -1.25 1.5 0.5 -0.5 0.75 -1.25 3.5 -1.25 1.5 0.5 -0.5 0.75 -1.25 3.5 -1.25 1.5 0.5 -0.5
    run: |
      BSTART.TSTORE E5M2
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x40d: 423fc0bfc1424342 3fc0bfc14243423f c0bfc14243423fc0 bfc14243423fc0bf c1a543bd3e38b83a bd43bd3e38b83abd 43bd3e38b83abd43 bd3e38b83abd43bd 3e38b8}}
  - name: past 64 columns, in HiF8
    given:
      a0: 0x41b
      a1: 68
      memory: {0x41a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: {dtype: HiF8, pe_mask: 1100, rows: [3 1.75 -2 1.25 0.5 -3.5 -2.5 3 1.75 -2 1.25 0.5 -3.5 -2.5 3 1.75 -2 1.25 0.5 -3.5 -2.5 3 1.75 -2 1.25 0.5 -3.5 -2.5 3 1.75 -2 1.25 0.5 -3.5 -2.5 3 1.75 -2 1.25 0.5 -3.5 -2.5 3 1.75 -2 1.25 0.5 -3.5 -2.5 3 1.75 -2 1.25 0.5 -3.5 -2.5 3 1.75 -2 1.25 0.5 -3.5 -2.5 3 1.75 -2 1.25]}
    run: |
      BSTART.TSTORE HiF8
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x41b: 140e900a18969214 0e900a189692140e 900a189692140e90 0a189692140e900a 189692140e900a18 9692140e900a1896 92140e900a189692 140e900a18969214 0e900a}}
  - name: past 128 columns, in E8M0
    given:
      a0: 0x401
      a1: 0x84
      memory: {0x400: (a5)*265}
      tiles:
        T#1:
          dtype: E8M0
          shape: [2, 256]
          valid: [2, 131]
          repeat: true
          rows: |
            2 2 0.5 1 2 1 4
            2 0.5 4 4 2 1 2
    run: |
      BSTART.TSTORE E8M0
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x401: (80807e7f807f81)*18 80807e7f80a5807e (8181807f80807e)*18 818180}}
  - name: past 16 rows, in E4M3
    given:
      a0: 0x41d
      a1: 3
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: E4M3
          shape: [32, 32]
          layout: NZ
          pe_mask: 0100
          rows: |
            -3.5 2.5
            -1.5 3
            -1.25 -1.5
            1.25 -2
            -1.75 -0.75
            -3.5 2.5
            -1.5 3
            -1.25 -1.5
            1.25 -2
            -1.75 -0.75
            -3.5 2.5
            -1.5 3
            -1.25 -1.5
            1.25 -2
            -1.75 -0.75
            -3.5 2.5
            -1.5 3
    run: |
      BSTART.TSTORE E4M3
      B.DATR NZ2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x41d: c642a5bc44a5babc a53ac0a5beb4a5c6 42a5bc44a5babca5 3ac0a5beb4a5c642 a5bc44a5babca53a c0a5beb4a5c642a5 bc44}}
  - name: past 128 rows, in E2M3
    given:
      a0: 0x41f
      a1: 3
      memory: {0x41e: (a5)*394}
      tiles:
        T#1:
          dtype: E2M3
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          rows: |
            -0.75 -2
            1.75 -3.5
            3.5 3
            2.5 2.5
            3 -1.5
    run: |
      BSTART.TSTORE E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x41f: (2630a50e36a51614 a51212a5142ca5)*26 2630}}
  - name: an odd shape in wide rows, in S8
    given:
      a0: 0x411
      a1: 6
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5}
      tiles:
        T#1:
          dtype: S8
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            23 48 7 29 39
            -49 -55 37 -45 -8
            40 42 -10 18 -58
    run: |
      BSTART.TSTORE S8
      B.DATR DN2ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x411: 1730071d27a5cfc9 25d3f8a5282af612 c6}}
  - name: no padding, in U8
    given:
      a0: 0x41f
      a1: 5
      memory: {0x41e: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: U8
          shape: [32, 32]
          layout: ZN
          pe_mask: 1110
          rows: |
            35 46 21 49
            3 2 37 11
            10 31 50 4
            26 51 19 59
            32 34 12 9
            35 46 21 49
            3 2 37 11
            10 31 50 4
            26 51 19 59
            32 34 12 9
            35 46 21 49
            3 2 37 11
            10 31 50 4
            26 51 19 59
            32 34 12 9
            35 46 21 49
            3 2 37 11
            10 31 50 4
            26 51 19 59
            32 34 12 9
            35 46 21 49
            3 2 37 11
            10 31 50 4
            26 51 19 59
            32 34 12 9
            35 46 21 49
            3 2 37 11
            10 31 50 4
            26 51 19 59
            32 34 12 9
            35 46 21 49
            3 2 37 11
    run: |
      BSTART.TSTORE U8
      B.DATR ZN2ND, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x41f: 232e1531a5030225 0ba50a1f3204a51a 33133ba520220c09 a5232e1531a50302 250ba50a1f3204a5 1a33133ba520220c 09a5232e1531a503 02250ba50a1f3204 a51a33133ba52022 0c09a5232e1531a5 0302250ba50a1f32 04a51a33133ba520 220c09a5232e1531 a50302250ba50a1f 3204a51a33133ba5 20220c09a5232e15 31a50302250ba50a 1f3204a51a33133b a520220c09a5232e 1531a50302250b}}
  - name: one element, in U16
    given:
      a0: 0x42e
      a1: 4
      memory: {0x42c: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U16, shape: [16, 16], layout: NZ, rows: [23]}
    run: |
      BSTART.TSTORE U16
      B.DATR NZ2ND, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x42e: 1700}}
  - name: one row, in S16
    given:
      a0: 0x432
      a1: 14
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S16, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [-26 19 20 -35 -59 -22]}
    run: |
      BSTART.TSTORE S16
      B.DATR M162ND, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x432: e6ff13001400ddff c5ffeaff}}
  - name: one column, in FP16
    given:
      a0: 0x42a
      a1: 4
      memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 0010
          rows: |
            -1.75
            -3.5
            -3
            -2
            -1.5
            -1.75
    run: |
      BSTART.TSTORE FP16
      B.DATR M322ND, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x42a: 00bfa5a500c3a5a5 00c2a5a500c0a5a5 00bea5a500bf}}
  - name: past 8 columns, in BF16
    given:
      a0: 0x426
      a1: 20
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: BF16
          pe_mask: 1100
          rows: |
            2.5 2 -1.5 1.25 1.5 -1.25 1.75 2.5 2
            2 -1.75 3.5 3.5 2.5 -3 0.5 2 -1.75
            0.5 3 2.5 -0.5 -1.25 -0.75 -1.75 0.5 3
    run: |
      BSTART.TSTORE BF16
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x426: 20400040c0bfa03f c03fa0bfe03f2040 0040a5a50040e0bf 60406040204040c0 003f0040e0bfa5a5 003f4040204000bf a0bf40bfe0bf003f 4040}}
  - name: past 16 columns, in FP16
    given:
      a0: 0x416
      a1: 40
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: FP16
          layout: ColumnMajor
          pe_mask: 1000
          rows: |
            -0.5 -1.25 -3 1.25 -2.5 -1.5 2 -0.5 -1.25 -3 1.25 -2.5 -1.5 2 -0.5 -1.25 -3 1.25 -2.5
            2.5 1.75 -3.5 -3 -1.5 -2 -0.75 2.5 1.75 -3.5 -3 -1.5 -2 -0.75 2.5 1.75 -3.5 -3 -1.5
    run: |
      BSTART.TSTORE FP16
      B.DATR DN2ND, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x416: 00b800bd00c2003d 00c100be004000b8 00bd00c2003d00c1 00be004000b800bd 00c2003d00c1a5a5 0041003f00c300c2 00be00c000ba0041 003f00c300c200be 00c000ba0041003f 00c300c200be}}
  - name: past 32 columns, in S16
    given:
      a0: 0x406
      a1: 68
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          pe_mask: 1100
          rows: |
            56 -58 40 19 32 20 -52 56 -58 40 19 32 20 -52 56 -58 40 19 32 20 -52 56 -58 40 19 32 20 -52 56 -58 40 19 32
            13 -7 2 6 -38 59 -54 13 -7 2 6 -38 59 -54 13 -7 2 6 -38 59 -54 13 -7 2 6 -38 59 -54 13 -7 2 6 -38
    run: |
      BSTART.TSTORE S16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x406: 3800c6ff28001300 20001400ccff3800 c6ff280013002000 1400ccff3800c6ff 2800130020001400 ccff3800c6ff2800 130020001400ccff 3800c6ff28001300 2000a5a50d00f9ff 02000600daff3b00 caff0d00f9ff0200 0600daff3b00caff 0d00f9ff02000600 daff3b00caff0d00 f9ff02000600daff 3b00caff0d00f9ff 02000600daff}}
  - name: past 64 columns, in BF16
    given:
      a0: 0x43a
      a1: 0x88
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: {dtype: BF16, shape: [1, 128], pe_mask: 1110, rows: [-1.25 -2 -3 0.75 1.75 2.5 1.5 -1.25 -2 -3 0.75 1.75 2.5 1.5 -1.25 -2 -3 0.75 1.75 2.5 1.5 -1.25 -2 -3 0.75 1.75 2.5 1.5 -1.25 -2 -3 0.75 1.75 2.5 1.5 -1.25 -2 -3 0.75 1.75 2.5 1.5 -1.25 -2 -3 0.75 1.75 2.5 1.5 -1.25 -2 -3 0.75 1.75 2.5 1.5 -1.25 -2 -3 0.75 1.75 2.5 1.5 -1.25 -2 -3 0.75]}
    run: |
      BSTART.TSTORE BF16
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x43a: a0bf00c040c0403f e03f2040c03fa0bf 00c040c0403fe03f 2040c03fa0bf00c0 40c0403fe03f2040 c03fa0bf00c040c0 403fe03f2040c03f a0bf00c040c0403f e03f2040c03fa0bf 00c040c0403fe03f 2040c03fa0bf00c0 40c0403fe03f2040 c03fa0bf00c040c0 403fe03f2040c03f a0bf00c040c0403f e03f2040c03fa0bf 00c040c0403f}}
  - name: past 128 columns, in U16
    given:
      a0: 0x42a
      a1: 0x108
      memory: {0x428: (a5)*530}
      tiles:
        T#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            37 16 44 41 19 52 40
            31 42 27 13 11 48 5
    run: |
      BSTART.TSTORE U16
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x42a: (250010002c002900 130034002800)*18 250010002c002900 1300a5a51f002a00 (1b000d000b003000 05001f002a00)*18 1b000d000b00}}
  - name: past 16 rows, in BF16
    given:
      a0: 0x426
      a1: 6
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: BF16
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 0001
          rows: |
            1.5 -2.5
            -0.75 -3.5
            -1.25 3
            -1.5 -1.75
            -1.75 -2
            1.5 -2.5
            -0.75 -3.5
            -1.25 3
            -1.5 -1.75
            -1.75 -2
            1.5 -2.5
            -0.75 -3.5
            -1.25 3
            -1.5 -1.75
            -1.75 -2
            1.5 -2.5
            -0.75 -3.5
    run: |
      BSTART.TSTORE BF16
      B.DATR M322ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x426: c03f20c0a5a540bf 60c0a5a5a0bf4040 a5a5c0bfe0bfa5a5 e0bf00c0a5a5c03f 20c0a5a540bf60c0 a5a5a0bf4040a5a5 c0bfe0bfa5a5e0bf 00c0a5a5c03f20c0 a5a540bf60c0a5a5 a0bf4040a5a5c0bf e0bfa5a5e0bf00c0 a5a5c03f20c0a5a5 40bf60c0}}
  - name: past 128 rows, in FP16
    given:
      a0: 0x40a
      a1: 6
      memory: {0x408: (a5)*788}
      tiles:
        T#1:
          dtype: FP16
          shape: [256, 2]
          valid: [131, 2]
          repeat: true
          rows: |
            -0.75 -2
            -3 0.5
            -3.5 -1.5
            -1.25 3.5
            -0.75 1.5
    run: |
      BSTART.TSTORE FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40a: (00ba00c0a5a500c2 0038a5a500c300be a5a500bd0043a5a5 00ba003ea5a5)*26 00ba00c0}}
  - name: an odd shape in wide rows, in U16
    given:
      a0: 0x426
      a1: 12
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U16
          shape: [16, 32]
          layout: NZ
          pe_mask: 0100
          rows: |
            32 35 2 4 27
            18 53 10 13 19
            57 26 15 46 29
    run: |
      BSTART.TSTORE U16
      B.DATR NZ2ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x426: 2000230002000400 1b00a5a512003500 0a000d001300a5a5 39001a000f002e00 1d00}}
  - name: no padding, in S16
    given:
      a0: 0x406
      a1: 10
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            24 -25 28 35
            33 44 42 12
            -46 50 -32 -54
            9 -48 -47 -37
            -38 -53 -45 -26
            24 -25 28 35
            33 44 42 12
            -46 50 -32 -54
            9 -48 -47 -37
            -38 -53 -45 -26
            24 -25 28 35
            33 44 42 12
            -46 50 -32 -54
            9 -48 -47 -37
            -38 -53 -45 -26
            24 -25 28 35
    run: |
      BSTART.TSTORE S16
      B.DATR N82ND, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x406: 1800e7ff1c002300 a5a521002c002a00 0c00a5a5d2ff3200 e0ffcaffa5a50900 d0ffd1ffdbffa5a5 daffcbffd3ffe6ff a5a51800e7ff1c00 2300a5a521002c00 2a000c00a5a5d2ff 3200e0ffcaffa5a5 0900d0ffd1ffdbff a5a5daffcbffd3ff e6ffa5a51800e7ff 1c002300a5a52100 2c002a000c00a5a5 d2ff3200e0ffcaff a5a50900d0ffd1ff dbffa5a5daffcbff d3ffe6ffa5a51800 e7ff1c002300}}
  - name: one element, in FP32
    given:
      a0: 0x454
      a1: 8
      memory: {0x450: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: FP32, shape: [16, 8], layout: ZN, pe_mask: 1110, rows: [0.5]}
    run: |
      BSTART.TSTORE FP32
      B.DATR ZN2ND, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x454: 0000003f}}
  - name: one row, in U32
    given:
      a0: 0x43c
      a1: 28
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 1100, rows: [53 17 29 36 30 7]}
    run: |
      BSTART.TSTORE U32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x43c: 3500000011000000 1d00000024000000 1e00000007000000}}
  - name: one column, in HF32
    given:
      a0: 0x404
      a1: 8
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: HF32
          shape: [16, 8]
          layout: NZ
          rows: |
            -1.5
            0.75
            2.5
            -1.75
            -0.5
            -1.5
    run: |
      BSTART.TSTORE HF32
      B.DATR NZ2ND, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x404: 0000c0bfa5a5a5a5 0000403fa5a5a5a5 00002040a5a5a5a5 0000e0bfa5a5a5a5 000000bfa5a5a5a5 0000c0bf}}
  - name: past 8 columns, in TF32
    given:
      a0: 0x45c
      a1: 40
      memory: {0x458: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: TF32
          shape: [16, 10]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            0.75 -3.5 1.25 -2 -0.75 -1.25 -1.5 0.75 -3.5
            -0.5 -2 1.25 3 -2.5 2 0.5 -0.5 -2
            -1.75 1.5 1.5 0.75 -3.5 2.5 1.75 -1.75 1.5
    run: |
      BSTART.TSTORE TF32
      B.DATR M162ND, Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x45c: 0000403f000060c0 0000a03f000000c0 000040bf0000a0bf 0000c0bf0000403f 000060c0a5a5a5a5 000000bf000000c0 0000a03f00004040 000020c000000040 0000003f000000bf 000000c0a5a5a5a5 0000e0bf0000c03f 0000c03f0000403f 000060c000002040 0000e03f0000e0bf 0000c03f}}
  - name: past 16 columns, in S32
    given:
      a0: 0x434
      a1: 80
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: S32
          shape: [2, 32]
          pe_mask: 0100
          rows: |
            -11 -3 -36 -35 5 19 42 -11 -3 -36 -35 5 19 42 -11 -3 -36 -35 5
            -53 12 -4 52 -39 55 -37 -53 12 -4 52 -39 55 -37 -53 12 -4 52 -39
    run: |
      BSTART.TSTORE S32
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x434: f5fffffffdffffff dcffffffddffffff 0500000013000000 2a000000f5ffffff fdffffffdcffffff ddffffff05000000 130000002a000000 f5fffffffdffffff dcffffffddffffff 05000000a5a5a5a5 cbffffff0c000000 fcffffff34000000 d9ffffff37000000 dbffffffcbffffff 0c000000fcffffff 34000000d9ffffff 37000000dbffffff cbffffff0c000000 fcffffff34000000 d9ffffff}}
  - name: past 32 columns, in FP32
    given:
      a0: 0x464
      a1: 0x88
      memory: {0x460: (a5)*276}
      tiles:
        T#1:
          dtype: FP32
          shape: [2, 64]
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            -2.5 1.75 2.5 1.75 -2 1.25 1.25 -2.5 1.75 2.5 1.75 -2 1.25 1.25 -2.5 1.75 2.5 1.75 -2 1.25 1.25 -2.5 1.75 2.5 1.75 -2 1.25 1.25 -2.5 1.75 2.5 1.75 -2
            3.5 -3 1.5 1.5 -0.75 -3 0.75 3.5 -3 1.5 1.5 -0.75 -3 0.75 3.5 -3 1.5 1.5 -0.75 -3 0.75 3.5 -3 1.5 1.5 -0.75 -3 0.75 3.5 -3 1.5 1.5 -0.75
    run: |
      BSTART.TSTORE FP32
      B.DATR DN2ND, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x464: (000020c00000e03f 000020400000e03f 000000c00000a03f 0000a03f)*4 000020c00000e03f 000020400000e03f 000000c0a5a5a5a5 (00006040000040c0 0000c03f0000c03f 000040bf000040c0 0000403f)*4 00006040000040c0 0000c03f0000c03f 000040bf}}
  - name: past 64 columns, in U32
    given:
      a0: 0x474
      a1: 0x110
      memory: {0x470: (a5)*276}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0001, rows: [10 32 54 52 18 13 17 10 32 54 52 18 13 17 10 32 54 52 18 13 17 10 32 54 52 18 13 17 10 32 54 52 18 13 17 10 32 54 52 18 13 17 10 32 54 52 18 13 17 10 32 54 52 18 13 17 10 32 54 52 18 13 17 10 32 54 52]}
    run: |
      BSTART.TSTORE U32
      B.DATR DN2ND, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x474: (0a00000020000000 3600000034000000 120000000d000000 11000000)*9 0a00000020000000 3600000034000000}}
  - name: past 128 columns, in S32
    given:
      a0: 0x40c
      a1: 0x210
      memory: {0x408: (a5)*532}
      tiles:
        T#1: {dtype: S32, shape: [1, 256], pe_mask: 1100, rows: [-34 44 -38 36 -55 -58 -33 -34 44 -38 36 -55 -58 -33 -34 44 -38 36 -55 -58 -33 -34 44 -38 36 -55 -58 -33 -34 44 -38 36 -55 -58 -33 -34 44 -38 36 -55 -58 -33 -34 44 -38 36 -55 -58 -33 -34 44 -38 36 -55 -58 -33 -34 44 -38 36 -55 -58 -33 -34 44 -38 36 -55 -58 -33 -34 44 -38 36 -55 -58 -33 -34 44 -38 36 -55 -58 -33 -34 44 -38 36 -55 -58 -33 -34 44 -38 36 -55 -58 -33 -34 44 -38 36 -55 -58 -33 -34 44 -38 36 -55 -58 -33 -34 44 -38 36 -55 -58 -33 -34 44 -38 36 -55 -58 -33 -34 44 -38 36 -55]}
    run: |
      BSTART.TSTORE S32
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x40c: (deffffff2c000000 daffffff24000000 c9ffffffc6ffffff dfffffff)*18 deffffff2c000000 daffffff24000000 c9ffffff}}
  - name: past 16 rows, in TF32
    given:
      a0: 0x45c
      a1: 12
      memory: {0x458: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: TF32
          shape: [20, 8]
          layout: CUBE_N8
          pe_mask: 1000
          rows: |
            -3.5 -0.75
            -1.75 -3
            -3.5 -1.5
            -2 1.5
            1.75 0.75
            -3.5 -0.75
            -1.75 -3
            -3.5 -1.5
            -2 1.5
            1.75 0.75
            -3.5 -0.75
            -1.75 -3
            -3.5 -1.5
            -2 1.5
            1.75 0.75
            -3.5 -0.75
            -1.75 -3
    run: |
      BSTART.TSTORE TF32
      B.DATR N82ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x45c: 000060c0000040bf a5a5a5a50000e0bf 000040c0a5a5a5a5 000060c00000c0bf a5a5a5a5000000c0 0000c03fa5a5a5a5 0000e03f0000403f a5a5a5a5000060c0 000040bfa5a5a5a5 0000e0bf000040c0 a5a5a5a5000060c0 0000c0bfa5a5a5a5 000000c00000c03f a5a5a5a50000e03f 0000403fa5a5a5a5 000060c0000040bf a5a5a5a50000e0bf 000040c0a5a5a5a5 000060c00000c0bf a5a5a5a5000000c0 0000c03fa5a5a5a5 0000e03f0000403f a5a5a5a5000060c0 000040bfa5a5a5a5 0000e0bf000040c0}}
  - name: past 128 rows, in HF32
    given:
      a0: 0x474
      a1: 8
      memory: {0x470: (a5)*1052}
      tiles:
        T#1:
          dtype: HF32
          shape: [256, 1]
          pe_mask: 1110
          rows: |
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
            0.5
            -1.25
            2
            -3
            0.75
    run: |
      BSTART.TSTORE HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x474: (0000403fa5a5a5a5 0000003fa5a5a5a5 0000a0bfa5a5a5a5 00000040a5a5a5a5 000040c0a5a5a5a5)*26 0000403f}}
  - name: an odd shape in wide rows, in FP32
    given:
      a0: 0x474
      a1: 24
      memory: {0x470: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          pe_mask: 0010
          rows: |
            2 -3.5 -0.75 -1.75 3
            1.5 0.75 -2 3.5 -0.5
            1.25 0.5 -1.75 -1.25 2.5
    run: |
      BSTART.TSTORE FP32
      B.DATR M162ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x474: 00000040000060c0 000040bf0000e0bf 00004040a5a5a5a5 0000c03f0000403f 000000c000006040 000000bfa5a5a5a5 0000a03f0000003f 0000e0bf0000a0bf 00002040}}
  - name: no padding, in U32
    given:
      a0: 0x454
      a1: 20
      memory: {0x450: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            55 5 32 57
            18 54 36 29
            38 46 3 23
            4 27 2 14
            44 37 10 28
            55 5 32 57
            18 54 36 29
            38 46 3 23
    run: |
      BSTART.TSTORE U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x454: 3700000005000000 2000000039000000 a5a5a5a512000000 3600000024000000 1d000000a5a5a5a5 260000002e000000 0300000017000000 a5a5a5a504000000 1b00000002000000 0e000000a5a5a5a5 2c00000025000000 0a0000001c000000 a5a5a5a537000000 0500000020000000 39000000a5a5a5a5 1200000036000000 240000001d000000 a5a5a5a526000000 2e00000003000000 17000000}}
  - name: one element, in U64
    given:
      a0: 0x4f8
      a1: 16
      memory: {0x4f0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U64, pe_mask: 0100, rows: [47]}
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x4f8: 2f00000000000000}}
  - name: one row, in FP64
    given:
      a0: 0x478
      a1: 56
      memory: {0x470: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP64, shape: [16, 8], layout: ZN, pe_mask: 1000, rows: [-1.5 0.75 -1.75 -2.5 -3 -2]}
    run: |
      BSTART.TSTORE FP64
      B.DATR ZN2ND, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x478: 000000000000f8bf 000000000000e83f 000000000000fcbf 00000000000004c0 00000000000008c0 00000000000000c0}}
  - name: one column, in S64
    given:
      a0: 0x488
      a1: 16
      memory: {0x480: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S64
          pe_mask: 0100
          rows: |
            52
            33
            21
            24
            -36
            52
    run: |
      BSTART.TSTORE S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x488: 3400000000000000, 0x498: 2100000000000000, 0x4a8: 1500000000000000, 0x4b8: 1800000000000000, 0x4c8: dcffffffffffffff, 0x4d8: 3400000000000000}}
  - name: past 8 columns, in S64
    given:
      a0: 0x4a8
      a1: 80
      memory: {0x4a0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S64
          shape: [4, 16]
          rows: |
            -26 -47 -50 -32 -39 -41 -24 -26 -47
            -14 35 49 36 -37 -30 -11 -14 35
            20 -57 9 6 -40 -5 -2 20 -57
    run: |
      BSTART.TSTORE S64
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x4a8: e6ffffffffffffff d1ffffffffffffff ceffffffffffffff e0ffffffffffffff d9ffffffffffffff d7ffffffffffffff e8ffffffffffffff e6ffffffffffffff d1ffffffffffffff, 0x4f8: f2ffffffffffffff 2300000000000000 3100000000000000 2400000000000000 dbffffffffffffff e2ffffffffffffff f5ffffffffffffff f2ffffffffffffff 2300000000000000, 0x548: 1400000000000000 c7ffffffffffffff 0900000000000000 0600000000000000 d8ffffffffffffff fbffffffffffffff feffffffffffffff 1400000000000000 c7ffffffffffffff}}
  - name: past 16 columns, in FP64
    given:
      a0: 0x408
      a1: 0xa0
      memory: {0x400: (a5)*328}
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 32]
          pe_mask: 0001
          rows: |
            1.5 1.25 -1.75 -0.5 -1.25 -0.75 3 1.5 1.25 -1.75 -0.5 -1.25 -0.75 3 1.5 1.25 -1.75 -0.5 -1.25
            -3.5 2.5 2.5 -0.5 0.75 2 3 -3.5 2.5 2.5 -0.5 0.75 2 3 -3.5 2.5 2.5 -0.5 0.75
    run: |
      BSTART.TSTORE FP64
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x408: (000000000000f83f 000000000000f43f 000000000000fcbf 000000000000e0bf 000000000000f4bf 000000000000e8bf 0000000000000840)*2 000000000000f83f 000000000000f43f 000000000000fcbf 000000000000e0bf 000000000000f4bf a5a5a5a5a5a5a5a5 (0000000000000cc0 0000000000000440 0000000000000440 000000000000e0bf 000000000000e83f 0000000000000040 0000000000000840)*2 0000000000000cc0 0000000000000440 0000000000000440 000000000000e0bf 000000000000e83f}}
  - name: past 32 columns, in U64
    given:
      a0: 0x4f8
      a1: 0x110
      memory: {0x4f0: (a5)*552}
      tiles:
        T#1:
          dtype: U64
          shape: [2, 64]
          pe_mask: 0010
          rows: |
            4 39 15 29 54 23 40 4 39 15 29 54 23 40 4 39 15 29 54 23 40 4 39 15 29 54 23 40 4 39 15 29 54
            47 43 41 22 44 14 7 47 43 41 22 44 14 7 47 43 41 22 44 14 7 47 43 41 22 44 14 7 47 43 41 22 44
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x4f8: (0400000000000000 2700000000000000 0f00000000000000 1d00000000000000 3600000000000000 1700000000000000 2800000000000000)*4 0400000000000000 2700000000000000 0f00000000000000 1d00000000000000 3600000000000000 a5a5a5a5a5a5a5a5 (2f00000000000000 2b00000000000000 2900000000000000 1600000000000000 2c00000000000000 0e00000000000000 0700000000000000)*4 2f00000000000000 2b00000000000000 2900000000000000 1600000000000000 2c00000000000000}}
  - name: past 64 columns, in S64
    given:
      a0: 0x4d8
      a1: 0x220
      memory: {0x4d0: (a5)*552}
      tiles:
        T#1: {dtype: S64, shape: [1, 128], pe_mask: 1000, rows: [30 7 -40 55 -10 8 56 30 7 -40 55 -10 8 56 30 7 -40 55 -10 8 56 30 7 -40 55 -10 8 56 30 7 -40 55 -10 8 56 30 7 -40 55 -10 8 56 30 7 -40 55 -10 8 56 30 7 -40 55 -10 8 56 30 7 -40 55 -10 8 56 30 7 -40 55]}
    run: |
      BSTART.TSTORE S64
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x4d8: (1e00000000000000 0700000000000000 d8ffffffffffffff 3700000000000000 f6ffffffffffffff 0800000000000000 3800000000000000)*9 1e00000000000000 0700000000000000 d8ffffffffffffff 3700000000000000}}
  - name: past 128 columns, in FP64
    given:
      a0: 0x4a8
      a1: 0x420
      memory: {0x4a0: (a5)*1064}
      tiles:
        T#1: {dtype: FP64, shape: [1, 256], layout: ColumnMajor, pe_mask: 1110, rows: [1.5 -3 -0.75 -1.75 3.5 -2.5 -2 1.5 -3 -0.75 -1.75 3.5 -2.5 -2 1.5 -3 -0.75 -1.75 3.5 -2.5 -2 1.5 -3 -0.75 -1.75 3.5 -2.5 -2 1.5 -3 -0.75 -1.75 3.5 -2.5 -2 1.5 -3 -0.75 -1.75 3.5 -2.5 -2 1.5 -3 -0.75 -1.75 3.5 -2.5 -2 1.5 -3 -0.75 -1.75 3.5 -2.5 -2 1.5 -3 -0.75 -1.75 3.5 -2.5 -2 1.5 -3 -0.75 -1.75 3.5 -2.5 -2 1.5 -3 -0.75 -1.75 3.5 -2.5 -2 1.5 -3 -0.75 -1.75 3.5 -2.5 -2 1.5 -3 -0.75 -1.75 3.5 -2.5 -2 1.5 -3 -0.75 -1.75 3.5 -2.5 -2 1.5 -3 -0.75 -1.75 3.5 -2.5 -2 1.5 -3 -0.75 -1.75 3.5 -2.5 -2 1.5 -3 -0.75 -1.75 3.5 -2.5 -2 1.5 -3 -0.75 -1.75 3.5 -2.5 -2 1.5 -3 -0.75 -1.75 3.5]}
    run: |
      BSTART.TSTORE FP64
      B.DATR DN2ND, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x4a8: (000000000000f83f 00000000000008c0 000000000000e8bf 000000000000fcbf 0000000000000c40 00000000000004c0 00000000000000c0)*18 000000000000f83f 00000000000008c0 000000000000e8bf 000000000000fcbf 0000000000000c40}}
  - name: past 16 rows, in U64
    given:
      a0: 0x458
      a1: 24
      memory: {0x450: (a5)*416}
      tiles:
        T#1:
          dtype: U64
          shape: [32, 2]
          layout: ColumnMajor
          pe_mask: 1100
          rows: |
            11 38
            20 50
            34 23
            7 41
            45 48
            11 38
            20 50
            34 23
            7 41
            45 48
            11 38
            20 50
            34 23
            7 41
            45 48
            11 38
            20 50
    run: |
      BSTART.TSTORE U64
      B.DATR DN2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x458: (0b00000000000000 2600000000000000 a5a5a5a5a5a5a5a5 1400000000000000 3200000000000000 a5a5a5a5a5a5a5a5 2200000000000000 1700000000000000 a5a5a5a5a5a5a5a5 0700000000000000 2900000000000000 a5a5a5a5a5a5a5a5 2d00000000000000 3000000000000000 a5a5a5a5a5a5a5a5)*3 0b00000000000000 2600000000000000 a5a5a5a5a5a5a5a5 1400000000000000 3200000000000000}}
  - name: past 128 rows, in S64
    given:
      a0: 0x4b8
      a1: 16
      memory: {0x4b0: (a5)*2104}
      tiles:
        T#1:
          dtype: S64
          shape: [256, 1]
          pe_mask: 0001
          rows: |
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
            43
            -50
            -2
            40
            -56
    run: |
      BSTART.TSTORE S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x4b8: (c8ffffffffffffff a5a5a5a5a5a5a5a5 2b00000000000000 a5a5a5a5a5a5a5a5 ceffffffffffffff a5a5a5a5a5a5a5a5 feffffffffffffff a5a5a5a5a5a5a5a5 2800000000000000 a5a5a5a5a5a5a5a5)*26 c8ffffffffffffff}}
  - name: an odd shape in wide rows, in FP64
    given:
      a0: 0x418
      a1: 48
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 32]
          rows: |
            1.5 3 -2 0.5 -2
            1.25 1.75 -0.75 -1.5 -1.25
            -3 -3.5 -3.5 0.5 -2.5
    run: |
      BSTART.TSTORE FP64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x418: 000000000000f83f 0000000000000840 00000000000000c0 000000000000e03f 00000000000000c0, 0x448: 000000000000f43f 000000000000fc3f 000000000000e8bf 000000000000f8bf 000000000000f4bf, 0x478: 00000000000008c0 0000000000000cc0 0000000000000cc0 000000000000e03f 00000000000004c0}}
  - name: no padding, in U64
    given:
      a0: 0x488
      a1: 40
      memory: {0x480: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          pe_mask: 0001
          rows: |
            9 26 59 42
            24 10 25 39
            16 36 35 29
            5 47 7 41
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x488: 0900000000000000 1a00000000000000 3b00000000000000 2a00000000000000, 0x4b0: 1800000000000000 0a00000000000000 1900000000000000 2700000000000000, 0x4d8: 1000000000000000 2400000000000000 2300000000000000 1d00000000000000, 0x500: 0500000000000000 2f00000000000000 0700000000000000 2900000000000000}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      a0: 0x41f
      a1: 0x408
      memory: {0x41e: (a5)*2065}
      tiles:
        T#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            25 10 31 44 32 14 20
            34 22 43 53 42 58 18
    run: |
      BSTART.TSTORE U8
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41f: (190a1f2c200e14)*147 190aa522162b352a (3a1222162b352a)*146 3a122216}}
  - name: a long column, in U16
    given:
      a0: 0x436
      a1: 4
      memory_size: 8192
      memory: {0x434: (a5)*4126}
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            19
            15
            25
            47
            32
    run: |
      BSTART.TSTORE U16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x436: (1300a5a50f00a5a5 1900a5a52f00a5a5 2000a5a5)*206 1300}}
  - name: a ragged block, in FP16
    given:
      a0: 0x43e
      a1: 88
      memory_size: 8192
      memory: {0x43c: (a5)*3258}
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -1.75 0.5 1.25 -2.5 0.5 3.5 3
            -0.75 -1.75 1.25 0.75 -3 3.5 -1.75
            2 1.25 -1.5 -3 0.75 -1.25 2
            1.5 -3 -3.5 -2 2.5 0.75 1.5
            2.5 -1.75 0.5 2.5 -1.5 -2 -0.5
    run: |
      BSTART.TSTORE FP16
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x43e: ((00bf0038003d00c1 003800430042)*6 00bfa5a500ba00bf (003d003a00c20043 00bf00ba00bf)*5 003d003a00c20043 00bf00baa5a50040 (003d00be00c2003a 00bd00400040)*6 a5a5003e00c200c3 (00c00041003a003e 003e00c200c3)*5 00c00041003a003e 003ea5a5004100bf (0038004100be00c0 00b8004100bf)*5 0038004100be00c0 00b80041a5a5)*7 (00bf0038003d00c1 003800430042)*6 00bfa5a500ba00bf (003d003a00c20043 00bf00ba00bf)*5 003d003a00c20043 00bf00ba}}
  - name: a whole block, in FP32
    given:
      a0: 0x404
      a1: 0x104
      memory_size: 16384
      memory: {0x400: (a5)*8324}
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 64]
          valid: [32, 64]
          repeat: true
          rows: |
            -3.5 1.5 1.75 -1.25 -2 -3 0.5
            -0.75 -0.5 2 1.5 -0.5 0.75 2.5
            1.25 -3.5 -0.75 -2.5 1.25 -3 2
            -3 -0.5 3.5 -0.75 2 1.5 1.5
            3 -1.75 -3.5 2.5 1.25 -1.75 -1.75
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 64, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x404: ((000060c00000c03f 0000e03f0000a0bf 000000c0000040c0 0000003f)*9 000060c0a5a5a5a5 (000040bf000000bf 000000400000c03f 000000bf0000403f 00002040)*9 000040bfa5a5a5a5 (0000a03f000060c0 000040bf000020c0 0000a03f000040c0 00000040)*9 0000a03fa5a5a5a5 (000040c0000000bf 00006040000040bf 000000400000c03f 0000c03f)*9 000040c0a5a5a5a5 (000040400000e0bf 000060c000002040 0000a03f0000e0bf 0000e0bf)*9 00004040a5a5a5a5)*6 (000060c00000c03f 0000e03f0000a0bf 000000c0000040c0 0000003f)*9 000060c0a5a5a5a5 (000040bf000000bf 000000400000c03f 000000bf0000403f 00002040)*9 000040bf}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      a0: 0x404
      a1: 0x1f8
      memory_size: 65536
      memory: {0x400: (a5)*64012}
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          valid: [127, 125]
          repeat: true
          rows: |
            -58 -37 -11 18 -9 20 -52
            -39 47 -42 27 -30 31 54
            15 -57 14 12 -16 22 -2
            29 -19 33 -5 48 45 -24
            -59 35 25 3 44 46 6
    run: |
      BSTART.TSTORE S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x404: ((c6ffffffdbffffff f5ffffff12000000 f7ffffff14000000 ccffffff)*17 c6ffffffdbffffff f5ffffff12000000 f7ffffff14000000 a5a5a5a5d9ffffff (2f000000d6ffffff 1b000000e2ffffff 1f00000036000000 d9ffffff)*17 2f000000d6ffffff 1b000000e2ffffff 1f000000a5a5a5a5 (0f000000c7ffffff 0e0000000c000000 f0ffffff16000000 feffffff)*17 0f000000c7ffffff 0e0000000c000000 f0ffffff16000000 a5a5a5a51d000000 (edffffff21000000 fbffffff30000000 2d000000e8ffffff 1d000000)*17 edffffff21000000 fbffffff30000000 2d000000a5a5a5a5 (c5ffffff23000000 1900000003000000 2c0000002e000000 06000000)*17 c5ffffff23000000 1900000003000000 2c0000002e000000 a5a5a5a5)*25 (c6ffffffdbffffff f5ffffff12000000 f7ffffff14000000 ccffffff)*17 c6ffffffdbffffff f5ffffff12000000 f7ffffff14000000 a5a5a5a5d9ffffff (2f000000d6ffffff 1b000000e2ffffff 1f00000036000000 d9ffffff)*17 2f000000d6ffffff 1b000000e2ffffff 1f000000}}
- rule: Each PE works on its own tiles and GPRs
  given: {a1: 8}
  cases:
  - name: all four PEs
    given:
      a0: 0x426
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5, 0x442: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x460: a5a5a5a5a5a5a5a5 a5a50000a5a5a5a5 a5a5a5a5a5a5, 0x47e: a5a5a5a5a5a5a5a5 a5a500000000a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S16
          rows: |
            47 -2 58
            -45 15 18
      pes:
        1: {a0: 0x444, a1: 10, tiles: {T#1: {dtype: S16, rows: [-19 -39 -14, -21 33 -48]}}}
        2: {a0: 0x462, a1: 12, tiles: {T#1: {dtype: S16, rows: [-56 52 -19, -20 33 -55]}}}
        3: {a0: 0x480, a1: 14, tiles: {T#1: {dtype: S16, rows: [-13 53 -57, -47 22 31]}}}
    expect: {memory: {0x426: 2f00feff3a00a5a5 d3ff0f001200, 0x444: edffd9fff2ffa5a5 a5a5ebff2100d0ff, 0x462: c8ff3400edffa5a5 0000a5a5ecff2100 c9ff, 0x480: f3ff3500c7ff, 0x48e: d1ff16001f00}}
  - name: one PE among four
    given:
      a0: 0x41a
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5, 0x436: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x454: a5a5a5a5a5a5a5a5 a5a50000a5a5a5a5 a5a5a5a5a5a5, 0x472: a5a5a5a5a5a5a5a5 a5a500000000a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S16
          rows: |
            19 10 -6
            -2 -22 12
      pes:
        1: {a0: 0x438, a1: 10, tiles: {T#1: {dtype: S16, rows: [15 39 -32, 29 13 -56]}}}
        2: {a0: 0x456, a1: 12, tiles: {T#1: {dtype: S16, rows: [40 57 -9, 52 59 -6]}}}
        3: {a0: 0x474, a1: 14, tiles: {T#1: {dtype: S16, rows: [-32 -22 25, 43 48 -58]}}}
    run: |
      BSTART.TSTORE S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x438: 0f002700e0ffa5a5 a5a51d000d00c8ff}}
