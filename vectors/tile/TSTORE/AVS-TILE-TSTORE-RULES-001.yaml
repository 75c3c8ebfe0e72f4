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
  - name: B.DATR with a type, in S16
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
      B.DATR S16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with a padding, in E8M0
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
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with a comparison, in HF32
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
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with a rounding mode, in HiF8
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
      B.DATR Zero, RTM
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with saturation, in E2M1X2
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
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with canonical NaNs, in E4M3
    given:
      a0: 0x405
      a1: 4
      memory: {0x404: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -0.75 -3.5 -2.5
            0.5 -2 -1.75
    run: |
      BSTART.TSTORE E4M3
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
      a0: 0x4e8
      a1: 24
      memory: {0x4e0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP64, rows: [-3 -1.25]}
    run: |
      BSTART.TSTORE FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x4e8: 00000000000008c0 000000000000f4bf}}
  - name: ordinary FP32
    given:
      a0: 0x47c
      a1: 12
      memory: {0x478: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP32, rows: [-3 2]}
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x47c: 000040c000000040}}
  - name: ordinary TF32
    given:
      a0: 0x454
      a1: 12
      memory: {0x450: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: TF32, rows: [-1.75 -1.5]}
    run: |
      BSTART.TSTORE TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x454: 0000e0bf0000c0bf}}
  - name: ordinary HF32
    given:
      a0: 0x46c
      a1: 12
      memory: {0x468: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: HF32, rows: [-1.25 0.75]}
    run: |
      BSTART.TSTORE HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x46c: 0000a0bf0000403f}}
  - name: ordinary FP16
    given:
      a0: 0x402
      a1: 6
      memory: {0x400: a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP16, rows: [2.5 -1.75]}
    run: |
      BSTART.TSTORE FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x402: 004100bf}}
  - name: ordinary BF16
    given:
      a0: 0x42e
      a1: 6
      memory: {0x42c: a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: BF16, rows: [-1.75 2]}
    run: |
      BSTART.TSTORE BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x42e: e0bf0040}}
  - name: ordinary HiF8
    given:
      a0: 0x409
      a1: 3
      memory: {0x408: a5a5a5a5}
      tiles:
        T#1: {dtype: HiF8, rows: [-0.5 -3]}
    run: |
      BSTART.TSTORE HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x409: 9894}}
  - name: ordinary E4M3
    given:
      a0: 0x409
      a1: 3
      memory: {0x408: a5a5a5a5}
      tiles:
        T#1: {dtype: E4M3, rows: [-1.75 2.5]}
    run: |
      BSTART.TSTORE E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x409: be42}}
  - name: ordinary E5M2
    given:
      a0: 0x40f
      a1: 3
      memory: {0x40e: a5a5a5a5}
      tiles:
        T#1: {dtype: E5M2, rows: [-3 1.75]}
    run: |
      BSTART.TSTORE E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40f: c23f}}
  - name: ordinary E3M2
    given:
      a0: 0x413
      a1: 3
      memory: {0x412: a5a5a5a5}
      tiles:
        T#1: {dtype: E3M2, rows: [-0.75 -3.5]}
    run: |
      BSTART.TSTORE E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x413: 2a33}}
  - name: ordinary E2M3
    given:
      a0: 0x415
      a1: 3
      memory: {0x414: a5a5a5a5}
      tiles:
        T#1: {dtype: E2M3, rows: [1.25 -3]}
    run: |
      BSTART.TSTORE E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x415: 0a34}}
  - name: ordinary E2M1X2
    given:
      a0: 0x409
      a1: 2
      memory: {0x408: a5a5a5}
      tiles:
        T#1: {dtype: E2M1X2, rows: [1.5 -2]}
    run: |
      BSTART.TSTORE E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x409: c3}}
  - name: ordinary E1M2X2
    given:
      a0: 0x411
      a1: 2
      memory: {0x410: a5a5a5}
      tiles:
        T#1: {dtype: E1M2X2, rows: [-1.25 -1.75]}
    run: |
      BSTART.TSTORE E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x411: fd}}
  - name: ordinary E8M0
    given:
      a0: 0x40b
      a1: 3
      memory: {0x40a: a5a5a5a5}
      tiles:
        T#1: {dtype: E8M0, rows: [1 4]}
    run: |
      BSTART.TSTORE E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40b: 7f81}}
  - name: ordinary HiF4X2
    given:
      a0: 0x415
      a1: 2
      memory: {0x414: a5a5a5}
      tiles:
        T#1: {dtype: HiF4X2, rows: [-1.75 -0.5]}
    run: |
      BSTART.TSTORE HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x415: af}}
  - name: ordinary S64
    given:
      a0: 0x488
      a1: 24
      memory: {0x480: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S64, rows: [-40 -13]}
    run: |
      BSTART.TSTORE S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x488: d8ffffffffffffff f3ffffffffffffff}}
  - name: ordinary S32
    given:
      a0: 0x414
      a1: 12
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S32, rows: [-24 -39]}
    run: |
      BSTART.TSTORE S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x414: e8ffffffd9ffffff}}
  - name: ordinary S16
    given:
      a0: 0x40e
      a1: 6
      memory: {0x40c: a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S16, rows: [-8 -22]}
    run: |
      BSTART.TSTORE S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40e: f8ffeaff}}
  - name: ordinary S8
    given:
      a0: 0x41f
      a1: 3
      memory: {0x41e: a5a5a5a5}
      tiles:
        T#1: {dtype: S8, rows: [6 32]}
    run: |
      BSTART.TSTORE S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41f: 0620}}
  - name: ordinary S4X2
    given:
      a0: 0x415
      a1: 2
      memory: {0x414: a5a5a5}
      tiles:
        T#1: {dtype: S4X2, rows: [4 6]}
    run: |
      BSTART.TSTORE S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x415: 64}}
  - name: ordinary U64
    given:
      a0: 0x468
      a1: 24
      memory: {0x460: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U64, rows: [32 41]}
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x468: 2000000000000000 2900000000000000}}
  - name: ordinary U32
    given:
      a0: 0x464
      a1: 12
      memory: {0x460: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [54 40]}
    run: |
      BSTART.TSTORE U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x464: 3600000028000000}}
  - name: ordinary U16
    given:
      a0: 0x412
      a1: 6
      memory: {0x410: a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U16, rows: [17 55]}
    run: |
      BSTART.TSTORE U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x412: 11003700}}
  - name: ordinary U8
    given:
      a0: 0x40d
      a1: 3
      memory: {0x40c: a5a5a5a5}
      tiles:
        T#1: {dtype: U8, rows: [41 10]}
    run: |
      BSTART.TSTORE U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40d: 290a}}
  - name: ordinary U4X2
    given:
      a0: 0x41d
      a1: 2
      memory: {0x41c: a5a5a5}
      tiles:
        T#1: {dtype: U4X2, rows: [11 2]}
    run: |
      BSTART.TSTORE U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41d: 2b}}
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
  - name: one element, in U4X2
    given:
      a0: 0x419
      a1: 2
      memory: {0x418: a5a5a5}
      tiles:
        T#1: {dtype: U4X2, pe_mask: 1000, rows: [7]}
    run: |
      BSTART.TSTORE U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x419: a7}}
  - name: one row, in E2M1X2
    given:
      a0: 0x419
      a1: 4
      memory: {0x418: a5a5a5a5a5}
      tiles:
        T#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, pe_mask: 0010, rows: [1 2 -2 0.5 -3 4]}
    run: |
      BSTART.TSTORE E2M1X2
      B.DATR M162ND, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x419: 421c6d}}
  - name: past 32 columns, in S4X2
    given:
      a0: 0x413
      a1: 18
      memory: {0x412: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S4X2
          shape: [32, 40]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            3 4 5 5 6 -3 -3
            -4 2 5 -2 -4 6 6
    run: |
      BSTART.TSTORE S4X2
      B.DATR M322ND, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x413: 4355d63d5465dd43 55d63d5465dd4355 a6a52ce56cc652ce 662ce56cc652ce66 2ce5ac}}
  - name: past 64 columns, in HiF4X2
    given:
      a0: 0x419
      a1: 35
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: HiF4X2, shape: [16, 128], layout: NZ, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [0.75 -1.75 -1.5 1.75 1.75 1.25 -1.75]}
    run: |
      BSTART.TSTORE HiF4X2
      B.DATR NZ2ND, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x419: f37e573fef77f5f3 7e573fef77f5f37e 573fef77f5f37e57 3fef77f5f37e573f efa7}}
  - name: past 128 columns, in E1M2X2
    given:
      a0: 0x409
      a1: 67
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [2, 256]
          valid: [2, 131]
          repeat: true
          rows: |
            1.75*4 -1.75 -0.5 0.5
            -1.25 -1.75 1.75 1.75 -1.75 -1.5 -1.5
    run: |
      BSTART.TSTORE E1M2X2
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x409: 7777af7277f72a77 77af7277f72a7777 af7277f72a7777af 7277f72a7777af72 77f72a7777af7277 f72a7777af7277f7 2a7777af7277f72a 7777af7277f72a77 77afa5fd77efde7f f7eefd77efde7ff7 eefd77efde7ff7ee fd77efde7ff7eefd 77efde7ff7eefd77 efde7ff7eefd77ef de7ff7eefd77efde 7ff7eefd77efde7f f7eefd77af}}
  - name: past 128 rows, in HiF4X2
    given:
      a0: 0x40b
      a1: 2
      memory: {0x40a: (a5)*263}
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [256, 2]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            -1.75 -1.75
            0.5 1.25
            0.75 -1.75
            -0.75 1.75
            -1.75 -1.75
    run: |
      BSTART.TSTORE HiF4X2
      B.DATR DN2ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x40b: ffa552a5f3a57ba5 ffa5ffa552a5f3a5 7ba5ffa5ffa552a5 f3a57ba5ffa5ffa5 52a5f3a57ba5ffa5 ffa552a5f3a57ba5 ffa5ffa552a5f3a5 7ba5ffa5ffa552a5 f3a57ba5ffa5ffa5 52a5f3a57ba5ffa5 ffa552a5f3a57ba5 ffa5ffa552a5f3a5 7ba5ffa5ffa552a5 f3a57ba5ffa5ffa5 52a5f3a57ba5ffa5 ffa552a5f3a57ba5 ffa5ffa552a5f3a5 7ba5ffa5ffa552a5 f3a57ba5ffa5ffa5 52a5f3a57ba5ffa5 ffa552a5f3a57ba5 ffa5ffa552a5f3a5 7ba5ffa5ffa552a5 f3a57ba5ffa5ffa5 52a5f3a57ba5ffa5 ffa552a5f3a57ba5 ffa5ffa552a5f3a5 7ba5ffa5ffa552a5 f3a57ba5ffa5ffa5 52a5f3a57ba5ffa5 ffa552a5f3a57ba5 ffa5ffa552a5f3a5 7ba5ffa5ff}}
  - name: an odd shape in wide rows, in E1M2X2
    given:
      a0: 0x405
      a1: 4
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          rows: |
            1.5 1.5 1.75 -1.75 1.75
            -0.75 -1.75 1.75 -1.75 1.75
            0.75 -1.75 -1.25 1.75 0.5
    run: |
      BSTART.TSTORE E1M2X2
      B.DATR N82ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x405: 66f7a7a5fbf7a7a5 f37da2}}
  - name: no padding, in S4X2
    given:
      a0: 0x413
      a1: 5
      memory: {0x412: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: S4X2
          pe_mask: 1110
          valid: [32, 8]
          repeat: true
          rows: |
            -6 -2 -3 5 2 4 3
            -5 6 4 -5 -2 -6 -5
            -3 4 3 -3 6 2 -3
            -5 2 -4 6 3 4 2
            -6 -2 -4 -6 -4 5 -5
    run: |
      BSTART.TSTORE S4X2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x413: ea5d42a3a56bb4ae bba54dd326dda52b 6c43b2a5eaac5cab a5ea5d42a3a56bb4 aebba54dd326dda5 2b6c43b2a5eaac5c aba5ea5d42a3a56b b4aebba54dd326dd a52b6c43b2a5eaac 5caba5ea5d42a3a5 6bb4aebba54dd326 dda52b6c43b2a5ea ac5caba5ea5d42a3 a56bb4aebba54dd3 26dda52b6c43b2a5 eaac5caba5ea5d42 a3a56bb4aebba54d d326dda52b6c43b2 a5eaac5caba5ea5d 42a3a56bb4aebb}}
  - name: one element, in S64
    given:
      a0: 0x4c8
      a1: 16
      memory: {0x4c0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S64, shape: [16, 4], layout: ZN, rows: [29]}
    run: |
      BSTART.TSTORE S64
      B.DATR ZN2ND, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x4c8: 1d00000000000000}}
  - name: past 16 columns, in FP64
    given:
      a0: 0x438
      a1: 0xa0
      memory: {0x430: (a5)*328}
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 32]
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          rows: |
            -1.75 -3.5 -1.25 2.5 -0.75 1.75 -2.5
            3 -0.75 1.5 2 -0.5 -0.5 -1.25
    run: |
      BSTART.TSTORE FP64
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x438: (000000000000fcbf 0000000000000cc0 000000000000f4bf 0000000000000440 000000000000e8bf 000000000000fc3f 00000000000004c0)*2 000000000000fcbf 0000000000000cc0 000000000000f4bf 0000000000000440 000000000000e8bf a5a5a5a5a5a5a5a5 (0000000000000840 000000000000e8bf 000000000000f83f 0000000000000040 000000000000e0bf 000000000000e0bf 000000000000f4bf)*2 0000000000000840 000000000000e8bf 000000000000f83f 0000000000000040 000000000000e0bf}}
  - name: past 32 columns, in U64
    given:
      a0: 0x448
      a1: 0x110
      memory: {0x440: (a5)*552}
      tiles:
        T#1:
          dtype: U64
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          rows: |
            13 48 50 6 29 32 38
            33 17 10 52 47 51 8
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x448: (0d00000000000000 3000000000000000 3200000000000000 0600000000000000 1d00000000000000 2000000000000000 2600000000000000)*4 0d00000000000000 3000000000000000 3200000000000000 0600000000000000 1d00000000000000 a5a5a5a5a5a5a5a5 (2100000000000000 1100000000000000 0a00000000000000 3400000000000000 2f00000000000000 3300000000000000 0800000000000000)*4 2100000000000000 1100000000000000 0a00000000000000 3400000000000000 2f00000000000000}}
  - name: past 128 columns, in S64
    given:
      a0: 0x478
      a1: 0x420
      memory: {0x470: (a5)*1064}
      tiles:
        T#1: {dtype: S64, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [24 -22 5 -45 -39 10 -43]}
    run: |
      BSTART.TSTORE S64
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x478: (1800000000000000 eaffffffffffffff 0500000000000000 d3ffffffffffffff d9ffffffffffffff 0a00000000000000 d5ffffffffffffff)*18 1800000000000000 eaffffffffffffff 0500000000000000 d3ffffffffffffff d9ffffffffffffff}}
  - name: past 128 rows, in U64
    given:
      a0: 0x408
      a1: 16
      memory: {0x400: (a5)*2104}
      tiles:
        T#1:
          dtype: U64
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          rows: |
            36
            39
            31
            13
            49
    run: |
      BSTART.TSTORE U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x408: (2400000000000000 a5a5a5a5a5a5a5a5 2700000000000000 a5a5a5a5a5a5a5a5 1f00000000000000 a5a5a5a5a5a5a5a5 0d00000000000000 a5a5a5a5a5a5a5a5 3100000000000000 a5a5a5a5a5a5a5a5)*26 2400000000000000}}
  - name: an odd shape in wide rows, in FP64
    given:
      a0: 0x468
      a1: 48
      memory: {0x460: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            -3 0.75 -0.5 -3.5 -3.5
            2.5 2 -2 -1.25 -0.75
            -1.75 -0.5 3 1.5 2.5
    run: |
      BSTART.TSTORE FP64
      B.DATR DN2ND, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x468: 00000000000008c0 000000000000e83f 000000000000e0bf 0000000000000cc0 0000000000000cc0, 0x498: 0000000000000440 0000000000000040 00000000000000c0 000000000000f4bf 000000000000e8bf, 0x4c8: 000000000000fcbf 000000000000e0bf 0000000000000840 000000000000f83f 0000000000000440}}
  - name: no padding, in U64
    given:
      a0: 0x408
      a1: 40
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          shape: [16, 4]
          layout: ZN
          rows: |
            58 31 54 32
            19 14 56 2
            26 51 21 40
            29 13 39 25
    run: |
      BSTART.TSTORE U64
      B.DATR ZN2ND, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x408: 3a00000000000000 1f00000000000000 3600000000000000 2000000000000000, 0x430: 1300000000000000 0e00000000000000 3800000000000000 0200000000000000, 0x458: 1a00000000000000 3300000000000000 1500000000000000 2800000000000000, 0x480: 1d00000000000000 0d00000000000000 2700000000000000 1900000000000000}}
  - name: past 8 columns, in U32
    given:
      a0: 0x46c
      a1: 40
      memory: {0x468: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 0001
          rows: |
            31 19 40 50 3 26 44 31 19
            27 32 56 13 55 43 52 27 32
            51 45 46 5 28 38 35 51 45
    run: |
      BSTART.TSTORE U32
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x46c: 1f00000013000000 2800000032000000 030000001a000000 2c0000001f000000 13000000a5a5a5a5 1b00000020000000 380000000d000000 370000002b000000 340000001b000000 20000000a5a5a5a5 330000002d000000 2e00000005000000 1c00000026000000 2300000033000000 2d000000}}
  - name: past 16 columns, in S32
    given:
      a0: 0x424
      a1: 80
      memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: S32
          shape: [2, 32]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          rows: |
            -3 -6 -40 49 29 8 -17
            24 10 14 31 19 -32 18
    run: |
      BSTART.TSTORE S32
      B.DATR DN2ND, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x424: fdfffffffaffffff d8ffffff31000000 1d00000008000000 effffffffdffffff faffffffd8ffffff 310000001d000000 08000000efffffff fdfffffffaffffff d8ffffff31000000 1d000000a5a5a5a5 180000000a000000 0e0000001f000000 13000000e0ffffff 1200000018000000 0a0000000e000000 1f00000013000000 e0ffffff12000000 180000000a000000 0e0000001f000000 13000000}}
  - name: past 32 columns, in FP32
    given:
      a0: 0x454
      a1: 0x88
      memory: {0x450: (a5)*276}
      tiles:
        T#1:
          dtype: FP32
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          rows: |
            -2 0.75 -2 -3.5 -2.5 3 1.75
            -1.5 2.5 0.5 -1.75 0.75 1.25 3.5
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x454: (000000c00000403f 000000c0000060c0 000020c000004040 0000e03f)*4 000000c00000403f 000000c0000060c0 000020c0a5a5a5a5 (0000c0bf00002040 0000003f0000e0bf 0000403f0000a03f 00006040)*4 0000c0bf00002040 0000003f0000e0bf 0000403f}}
  - name: past 128 columns, in HF32
    given:
      a0: 0x474
      a1: 0x210
      memory: {0x470: (a5)*532}
      tiles:
        T#1: {dtype: HF32, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [1.75 3.5 -0.5 -2.5 -0.75 1.5 1.25]}
    run: |
      BSTART.TSTORE HF32
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x474: (0000e03f00006040 000000bf000020c0 000040bf0000c03f 0000a03f)*18 0000e03f00006040 000000bf000020c0 000040bf}}
  - name: past 16 rows, in TF32
    given:
      a0: 0x47c
      a1: 12
      memory: {0x478: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: TF32
          shape: [32, 2]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            2 -2.5
            -0.5 0.75
            -2 -0.75
            3.5 1.75
            0.5 -3
    run: |
      BSTART.TSTORE TF32
      B.DATR M322ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x47c: 00000040000020c0 a5a5a5a5000000bf 0000403fa5a5a5a5 000000c0000040bf a5a5a5a500006040 0000e03fa5a5a5a5 0000003f000040c0 a5a5a5a500000040 000020c0a5a5a5a5 000000bf0000403f a5a5a5a5000000c0 000040bfa5a5a5a5 000060400000e03f a5a5a5a50000003f 000040c0a5a5a5a5 00000040000020c0 a5a5a5a5000000bf 0000403fa5a5a5a5 000000c0000040bf a5a5a5a500006040 0000e03fa5a5a5a5 0000003f000040c0 a5a5a5a500000040 000020c0a5a5a5a5 000000bf0000403f a5a5a5a5000000c0 000040bfa5a5a5a5 000060400000e03f}}
  - name: past 128 rows, in U32
    given:
      a0: 0x454
      a1: 8
      memory: {0x450: (a5)*1052}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 0100
          valid: [131, 1]
          repeat: true
          rows: |
            9
            26
            11
            51
            49
    run: |
      BSTART.TSTORE U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x454: (09000000a5a5a5a5 1a000000a5a5a5a5 0b000000a5a5a5a5 33000000a5a5a5a5 31000000a5a5a5a5)*26 09000000}}
  - name: no padding, in FP32
    given:
      a0: 0x47c
      a1: 20
      memory: {0x478: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            -0.5 2.5 1.75 -1.75
            -1.5 0.75 0.75 0.5
            3.5 3 -0.75 2.5
            3 -0.5 1.5 3.5
            -2 2.5 -2 1.25
            -0.5 2.5 1.75 -1.75
            -1.5 0.75 0.75 0.5
            3.5 3 -0.75 2.5
    run: |
      BSTART.TSTORE FP32
      B.DATR M162ND, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x47c: 000000bf00002040 0000e03f0000e0bf a5a5a5a50000c0bf 0000403f0000403f 0000003fa5a5a5a5 0000604000004040 000040bf00002040 a5a5a5a500004040 000000bf0000c03f 00006040a5a5a5a5 000000c000002040 000000c00000a03f a5a5a5a5000000bf 000020400000e03f 0000e0bfa5a5a5a5 0000c0bf0000403f 0000403f0000003f a5a5a5a500006040 00004040000040bf 00002040}}
  - name: one column, in E2M3
    given:
      a0: 0x407
      a1: 2
      memory: {0x406: a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E2M3
          pe_mask: 1100
          rows: |
            1.5
            0.75
            1.25
            -3.5
            2
            1.5
    run: |
      BSTART.TSTORE E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x407: 0ca506a50aa536a5 10a50c}}
  - name: past 8 columns, in E4M3
    given:
      a0: 0x41d
      a1: 10
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E4M3
          shape: [16, 32]
          layout: ZN
          pe_mask: 1000
          rows: |
            3 3 -3.5 -3.5 -0.75 1.75 -2 3 3
            -0.75 -0.5 1.75 1.75 -2 -1.5 1.5 -0.75 -0.5
            -0.5 2.5 -2.5 3.5 -1.5 3 1.25 -0.5 2.5
    run: |
      BSTART.TSTORE E4M3
      B.DATR ZN2ND, Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x41d: 4444c6c6b43ec044 44a5b4b03e3ec0bc 3cb4b0a5b042c246 bc443ab042}}
  - name: past 32 columns, in E3M2
    given:
      a0: 0x40b
      a1: 34
      memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E3M2
          shape: [16, 64]
          layout: NZ
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            -3.5 -1.5 -0.75 -0.5 -2.5 2 -3
            2 -0.5 3 1.75 -1.75 -1.25 3.5
    run: |
      BSTART.TSTORE E3M2
      B.DATR NZ2ND, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x40b: 332e2a2831103233 2e2a28311032332e 2a28311032332e2a 28311032332e2a28 31a51028120f2f2d 131028120f2f2d13 1028120f2f2d1310 28120f2f2d131028 120f2f}}
  - name: past 128 columns, in E5M2
    given:
      a0: 0x415
      a1: 0x84
      memory: {0x414: (a5)*265}
      tiles:
        T#1:
          dtype: E5M2
          shape: [2, 256]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            -1.5 -3 -1.75 2.5 -0.5 3.5 3
            1.25 -1.5 -2.5 -1.75 2 -0.75 -1.25
    run: |
      BSTART.TSTORE E5M2
      B.DATR DN2ND, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x415: (bec2bf41b84342)*18 bec2bf41b8a53dbe (c1bf40babd3dbe)*18 c1bf40}}
  - name: past 16 rows, in HiF8
    given:
      a0: 0x405
      a1: 3
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: HiF8
          shape: [32, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          rows: |
            -1.25 -1.75
            2 -1.25
            -1.75 3.5
            -1.5 -3
            1.5 3
    run: |
      BSTART.TSTORE HiF8
      B.DATR N82ND, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x405: 8a8ea5108aa58e16 a58c94a50c14a58a 8ea5108aa58e16a5 8c94a50c14a58a8e a5108aa58e16a58c 94a50c14a58a8ea5 108aa58e16a58c94}}
  - name: past 128 rows, in U8
    given:
      a0: 0x417
      a1: 3
      memory: {0x416: (a5)*394}
      tiles:
        T#1:
          dtype: U8
          shape: [256, 2]
          valid: [131, 2]
          repeat: true
          rows: |
            29 43
            49 40
            44 5
            32 3
            46 39
    run: |
      BSTART.TSTORE U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x417: (1d2ba53128a52c05 a52003a52e27a5)*26 1d2b}}
  - name: no padding, in E8M0
    given:
      a0: 0x41b
      a1: 5
      memory: {0x41a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E8M0
          shape: [32, 32]
          layout: NZ
          pe_mask: 1100
          valid: [32, 4]
          repeat: true
          rows: |
            4 2 1 2
            2 4 1 1
            0.5 1 4 2
            2 2 1 4
            2 0.5 1 2
    run: |
      BSTART.TSTORE E8M0
      B.DATR NZ2ND, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x41b: 81807f80a580817f 7fa57e7f8180a580 807f81a5807e7f80 a581807f80a58081 7f7fa57e7f8180a5 80807f81a5807e7f 80a581807f80a580 817f7fa57e7f8180 a580807f81a5807e 7f80a581807f80a5 80817f7fa57e7f81 80a580807f81a580 7e7f80a581807f80 a580817f7fa57e7f 8180a580807f81a5 807e7f80a581807f 80a580817f7fa57e 7f8180a580807f81 a5807e7f80a58180 7f80a580817f7f}}
  - name: one row, in FP16
    given:
      a0: 0x40a
      a1: 14
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP16, pe_mask: 1110, rows: [0.75 -0.5 2.5 -1.75 1.25 1.5]}
    run: |
      BSTART.TSTORE FP16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x40a: 003a00b8004100bf 003d003e}}
  - name: one column, in BF16
    given:
      a0: 0x422
      a1: 4
      memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 16]
          layout: ZN
          pe_mask: 0100
          rows: |
            -0.5
            -1.25
            0.75
            -2
            1.5
            -0.5
    run: |
      BSTART.TSTORE BF16
      B.DATR ZN2ND, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x422: 00bfa5a5a0bfa5a5 403fa5a500c0a5a5 c03fa5a500bf}}
  - name: past 32 columns, in U16
    given:
      a0: 0x40a
      a1: 68
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: U16
          shape: [2, 64]
          layout: ColumnMajor
          valid: [2, 33]
          repeat: true
          rows: |
            23 43 16 39 17 33 35
            52 28 55 19 4 56 30
    run: |
      BSTART.TSTORE U16
      B.DATR DN2ND, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40a: 17002b0010002700 1100210023001700 2b00100027001100 2100230017002b00 1000270011002100 230017002b001000 2700110021002300 17002b0010002700 1100a5a534001c00 3700130004003800 1e0034001c003700 1300040038001e00 34001c0037001300 040038001e003400 1c00370013000400 38001e0034001c00 370013000400}}
  - name: past 64 columns, in S16
    given:
      a0: 0x412
      a1: 0x88
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: {dtype: S16, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [-32 -37 16 -44 -41 19 52]}
    run: |
      BSTART.TSTORE S16
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x412: e0ffdbff1000d4ff d7ff13003400e0ff dbff1000d4ffd7ff 13003400e0ffdbff 1000d4ffd7ff1300 3400e0ffdbff1000 d4ffd7ff13003400 e0ffdbff1000d4ff d7ff13003400e0ff dbff1000d4ffd7ff 13003400e0ffdbff 1000d4ffd7ff1300 3400e0ffdbff1000 d4ffd7ff13003400 e0ffdbff1000d4ff d7ff13003400e0ff dbff1000d4ff}}
  - name: past 128 columns, in U16
    given:
      a0: 0x42e
      a1: 0x108
      memory: {0x42c: (a5)*530}
      tiles:
        T#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            17 49 47 32 43 42 54
            20 52 33 38 6 18 28
    run: |
      BSTART.TSTORE U16
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x42e: (110031002f002000 2b002a003600)*18 110031002f002000 2b00a5a514003400 (2100260006001200 1c0014003400)*18 210026000600}}
  - name: past 128 rows, in S16
    given:
      a0: 0x40a
      a1: 6
      memory: {0x408: (a5)*788}
      tiles:
        T#1:
          dtype: S16
          shape: [256, 2]
          pe_mask: 0010
          valid: [131, 2]
          repeat: true
          rows: |
            -46 -28
            19 -53
            43 13
            -51 -18
            24 -5
    run: |
      BSTART.TSTORE S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x40a: (d2ffe4ffa5a51300 cbffa5a52b000d00 a5a5cdffeeffa5a5 1800fbffa5a5)*26 d2ffe4ff}}
  - name: no padding, in BF16
    given:
      a0: 0x43a
      a1: 10
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: BF16
          shape: [32, 4]
          layout: CUBE_M32
          pe_mask: 0010
          valid: [16, 4]
          repeat: true
          rows: |
            -0.5 1.5 -2 -2.5
            1.5 -2.5 -1.75 -3.5
            0.5 -2 2 -0.5
            1.75 -3 -1.75 -0.75
            -2.5 1.5 -3.5 0.75
    run: |
      BSTART.TSTORE BF16
      B.DATR M322ND, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x43a: 00bfc03f00c020c0 a5a5c03f20c0e0bf 60c0a5a5003f00c0 004000bfa5a5e03f 40c0e0bf40bfa5a5 20c0c03f60c0403f a5a500bfc03f00c0 20c0a5a5c03f20c0 e0bf60c0a5a5003f 00c0004000bfa5a5 e03f40c0e0bf40bf a5a520c0c03f60c0 403fa5a500bfc03f 00c020c0a5a5c03f 20c0e0bf60c0a5a5 003f00c0004000bf a5a5e03f40c0e0bf 40bfa5a520c0c03f 60c0403fa5a500bf c03f00c020c0}}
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
      a1: 0x204
      memory_size: 16384
      memory: {0x400: (a5)*8260}
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -3.5 1.5 1.75 -1.25 -2 -3 0.5
            -0.75 -0.5 2 1.5 -0.5 0.75 2.5
            1.25 -3.5 -0.75 -2.5 1.25 -3 2
            -3 -0.5 3.5 -0.75 2 1.5 1.5
            3 -1.75 -3.5 2.5 1.25 -1.75 -1.75
    run: |
      BSTART.TSTORE FP32
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x404: ((000060c00000c03f 0000e03f0000a0bf 000000c0000040c0 0000003f)*18 000060c00000c03f a5a5a5a5000040bf (000000bf00000040 0000c03f000000bf 0000403f00002040 000040bf)*18 000000bfa5a5a5a5 (0000a03f000060c0 000040bf000020c0 0000a03f000040c0 00000040)*18 0000a03f000060c0 a5a5a5a5000040c0 (000000bf00006040 000040bf00000040 0000c03f0000c03f 000040c0)*18 000000bfa5a5a5a5 (000040400000e0bf 000060c000002040 0000a03f0000e0bf 0000e0bf)*18 000040400000e0bf a5a5a5a5)*3 (000060c00000c03f 0000e03f0000a0bf 000000c0000040c0 0000003f)*18 000060c00000c03f}}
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
