id: AVS-TILE-MGATHER-MASK-RULES-001
summary: "MGATHER_MASK: crowded core, bindings, attributes, unreadable sources, layouts, operand shapes, types, padding, zero mask, room, shapes, real sizes, separate pes"
instruction: MGATHER_MASK
origin: avs fill, with the model's results
run: |
  BSTART.MGATHER.MASK S16
  B.DATR Zero
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    a0: 0x422
    memory: {0x422: a5a529002a000900 a5a5e1ff1b003400 a5a5}
    tiles:
      T#1:
        dtype: U32
        rows: |
          6 2 14
          4 10 12
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          1 1 1
          0 0 1
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: 0
          rows: |
            9 41 52
            0 0 27
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x96d108dde9614422, GLOBAL_PTR: 0x4b6f0e8e03635667}}
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: 0
          rows: |
            9 41 52
            0 0 27
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x113efe8f92f66b12, ETEMP_ACR0: 0x3e58ed174dad1b18, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: 0
          rows: |
            9 41 52
            0 0 27
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 1110
          pad: 0
          rows: |
            9 41 52
            0 0 27
- rule: The bundle binds just the operation's operands, in its own way
  given:
    tiles:
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          0 1 0
          1 1 1
  expect: {fault: TileLegality}
  cases:
  - name: a source too many, in BF16
    breaks: source-count
    given:
      a0: 0x432
      memory: {0x430: a5a500bf6040c0bf 20c0a03fa5a5a5a5 e0bfa5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 8 14
            2 6 4
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a source too few, in S16
    breaks: source-count
    given:
      a0: 0x40a
      memory: {0x408: a5a5f0ffd5ff3400 a5a5a5a5fbffe7ff 3600a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            12 0 10
            2 14 4
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            1 0 1
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source bound apart, in E4M3
    breaks: bindings-packed
    given:
      a0: 0x41f
      memory: {0x41e: a53034a5ba42a5be 46a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 1 0
            7 4 3
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 1
            0 0 1
    run: |
      BSTART.MGATHER.MASK E4M3
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a destination too few, in E2M3
    breaks: destination-count
    given:
      a0: 0x401
      memory: {0x400: a516a532a52c2604 10a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 2 0
            7 6 5
    run: |
      BSTART.MGATHER.MASK E2M3
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: no last, in TF32
    breaks: final-iot-last
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a5000020c0 a5a5a5a50000a0bf a5a5a5a5000000bf 0000c03f000040c0 00006040a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            16 20 0
            8 24 28
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            1 0 1
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      BSTOP
  - name: a Shared tile too many, in S32
    breaks: no-shared-binding
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a5eaffffff fbffffffceffffff d8ffffffa5a5a5a5 effffffff2ffffff a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            20 4 24
            12 0 8
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOS S201, mask=1111
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a GPR too many, in HF32
    breaks: no-spare-gpr
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a5000000c0 000040bf0000a03f 000060c0a5a5a5a5 a5a5a5a5000040c0 0000003fa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 8 24
            0 28 12
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            0 1 1
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a GPR destination, in U16
    breaks: no-gpr-destination
    given:
      a0: 0x41a
      memory: {0x41a: a5a536000f000400 2100a5a539002600 a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            14 4 8
            12 6 2
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, ->a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no B.IOR, in S8
    breaks: base-given
    given:
      memory: {0x413: a5c9a51b161e13e0 a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 3 1
            6 5 7
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 0 1
            1 1 1
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  given:
    tiles:
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          0 1 1
          1 0 1
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in HiF8
    given:
      a0: 0x417
      memory: {0x416: a5948ea50a981ca5 16a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            5 7 0
            1 3 4
    run: |
      BSTART.MGATHER.MASK HiF8
      B.DATR HiF8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a comparison, in U64
    given:
      a0: 0x4a8
      memory: {0x4a0: a5a5a5a5a5a5a5a5 0f00000000000000 a5a5a5a5a5a5a5a5 3700000000000000 a5a5a5a5a5a5a5a5 0300000000000000 2700000000000000 1100000000000000 2500000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            32 0 40
            16 56 48
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Zero, LT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a rounding mode, in FP64
    given:
      a0: 0x488
      memory: {0x488: a5a5a5a5a5a5a5a5 00000000000000c0 000000000000f8bf 0000000000000840 000000000000fc3f 0000000000000440 a5a5a5a5a5a5a5a5 000000000000e8bf a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            32 24 40
            16 8 56
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            0 1 1
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Zero, RNE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with saturation, in U8
    given:
      a0: 0x407
      memory: {0x406: a50a2da52ba50b1c 23a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            3 7 6
            1 5 0
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 0 1
            1 1 1
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with canonical NaNs, in BF16
    given:
      a0: 0x402
      memory: {0x400: a5a5c0bf003f60c0 a5a520c0e03f4040 a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 8 0
            4 12 10
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 0
            1 1 1
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in E3M2
    given:
      a0: 0x40d
      memory: {0x40c: a528a511a5323013 0ea5}
      tiles:
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 0
            1 1 1
    run: |
      BSTART.MGATHER.MASK E3M2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source unallocated, in U64
    given:
      a0: 0x498
      memory: {0x490: a5a5a5a5a5a5a5a5 3500000000000000 0200000000000000 3a00000000000000 3400000000000000 0300000000000000 0400000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            24 32 0
            8 16 40
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: the first source partly undefined, in S64
    given:
      a0: 0x4b8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 3700000000000000 0900000000000000 a5a5a5a5a5a5a5a5 e2ffffffffffffff d1ffffffffffffff 0400000000000000 e4ffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 32 24
            0 48 _
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            1 0 1
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source partly undefined, in TF32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a50000003f a5a5a5a5000040c0 0000a0bfa5a5a5a5 00002040000040bf 0000e0bfa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 12 20
            24 28 8
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 1
            0 0 _
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-layout
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in U8
    given:
      a0: 0x407
      memory: {0x406: a539a50e18050fa5 09a5}
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            5 7 0
            3 2 4
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 0
            1 1 1
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source by columns, in S32
    given:
      a0: 0x474
      memory: {0x478: a5a5a5a5e1ffffff 20000000f7ffffff efffffffd7ffffff f4ffffffa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            20 24 28
            12 16 8
        U#1:
          dtype: PRED
          shape: [2, 4]
          layout: ColumnMajor
          rows: |
            0 1 0
            1 1 1
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  given:
    tiles:
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          1 0 1
          1 0 1
  cases:
  - name: the first source of another type, in U8
    breaks: index-integer
    given:
      a0: 0x401
      memory: {0x400: a51729381b35a514 a5}
      tiles:
        T#1:
          dtype: FP32
          rows: |
            3e-45 6e-45 0
            1e-45 8e-45 4e-45
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the second source of another type, in BF16
    breaks: mask-is-predicate
    given:
      a0: 0x41e
      memory: {0x41c: a5a5403fa0bfa5a5 2040a5a5003fe0bf 00c0a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 0 6
            14 12 2
        U#1:
          dtype: U8
          rows: |
            0 1 1
            0 1 1
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with another valid row, in FP64
    breaks: source-region
    given:
      a0: 0x448
      memory: {0x448: a5a5a5a5a5a5a5a5 000000000000f8bf a5a5a5a5a5a5a5a5 000000000000f43f 000000000000e83f 0000000000000cc0 000000000000fc3f 00000000000004c0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            40 8 48
            24 56 32
            24 56 32
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            1 0 1
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with another valid column, in FP16
    breaks: source-region
    given:
      a0: 0x432
      memory: {0x430: a5a500b800bfa5a5 0042a5a5003d003a 0043a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 6 12 12
            2 14 10 10
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 0
            1 1 1
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the second source with another valid column, in E2M3
    breaks: source-region
    given:
      a0: 0x403
      memory: {0x402: a52c0a34a52ea530 16a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            7 1 6
            0 2 4
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1 1
            1 0 1 1
    run: |
      BSTART.MGATHER.MASK E2M3
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with a valid column fewer, in HF32
    breaks: source-region
    given:
      a0: 0x424
      memory: {0x424: a5a5a5a50000a0bf 000000bf0000e03f 000040bf000000c0 0000c0bfa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [8, 4]
          pad: 1
          rows: |
            24 8
            20 4
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the second source with a valid column fewer, in FP32
    breaks: source-region
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a50000403f 00002040a5a5a5a5 0000a0bf0000c03f 0000e0bf000000bf a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            24 12 16
            4 0 20
        U#1:
          dtype: PRED
          shape: [2, 4]
          pad: 1
          rows: |
            0 1
            1 0
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of zero, in S8
    breaks: dimensions-nonzero
    given:
      a0: 0x40b
      memory: {0x40a: a525fd26ddd4c8a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            3 4 5
            0 1 2
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            1 0 1
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of one more, in E4M3
    breaks: source-region
    given:
      a0: 0x41b
      memory: {0x41b: a53ec430c0c23aa5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            3 4 2
            1 5 6
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            1 0 1
    run: |
      BSTART.MGATHER.MASK E4M3
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of zero, in U32
    breaks: dimensions-nonzero
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a50d000000 2a000000a5a5a5a5 a5a5a5a519000000 2f00000009000000 0c000000a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 24 16
            20 4 28
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            1 0 1
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of one more, in S32
    breaks: source-region
    given:
      a0: 0x414
      memory: {0x410: a5a5a5a5f9ffffff ceffffffa5a5a5a5 02000000f5ffffff a5a5a5a5ebffffff 27000000a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            12 4 16
            28 0 24
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of twice as much, in U16
    breaks: source-region
    given:
      a0: 0x43e
      memory: {0x43e: a5a535001a000800 29001e00a5a51300 a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            14 4 6
            2 8 10
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            1 0 1
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first destination of half the size, in U64
    breaks: destination-holds-region
    given:
      a0: 0x498
      memory: {0x490: a5a5a5a5a5a5a5a5 2c00000000000000 3900000000000000 a5a5a5a5a5a5a5a5 1900000000000000 3300000000000000 2b00000000000000 a5a5a5a5a5a5a5a5 2600000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            56 8 0
            40 24 32
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 0
            1 1 1
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB0, in U8
    breaks: lb0-given
    given:
      a0: 0x41d
      memory: {0x41c: a510a536a5133305 28a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            7 2 6
            4 0 5
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 0 1
            1 1 1
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Zero
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB1, in E2M3
    breaks: source-region
    given:
      a0: 0x41b
      memory: {0x41a: a52c2e10a5320614 a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            1 0 2
            4 6 5
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            1 0 1
    run: |
      BSTART.MGATHER.MASK E2M3
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The operation takes just its own types
  given:
    tiles:
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          1 0 0
          1 1 1
  cases:
  - name: ordinary FP64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 00000000000008c0 000000000000e0bf a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 000000000000f43f 0000000000000040 000000000000e83f 000000000000fcbf a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            32 8 56
            48 0 40
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          pad: 0
          rows: |
            1.25 0 0
            0.75 -3 2
  - name: ordinary FP32
    given:
      a0: 0x42c
      memory: {0x430: a5a5a5a5000040c0 0000c0bf000040bf 0000003f000060c0 0000e03fa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            28 16 20
            12 8 24
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            1 0 1
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          pad: 0
          rows: |
            1.75 -0.75 0
            -1.5 0 -3.5
  - name: ordinary TF32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a500000040 000020400000e0bf a5a5a5a5a5a5a5a5 000000bf0000a03f 000060c0a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 8 20
            28 24 0
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          pad: 0
          rows: |
            2.5 0 0
            -3.5 1.25 2
  - name: ordinary HF32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a5000060c0 0000403f000000bf a5a5a5a5a5a5a5a5 0000e03f00000040 00004040a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 20 0
            24 28 8
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            0 1 1
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          pad: 0
          rows: |
            0.75 1.75 0
            0 3 -0.5
  - name: ordinary FP16
    given:
      a0: 0x426
      memory: {0x426: a5a500bf003d0041 00c0a5a500b80043 a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 12 2
            4 14 8
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            1 0 1
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          pad: 0
          rows: |
            2.5 -0.5 0
            1.25 0 -2
  - name: ordinary BF16
    given:
      a0: 0x41e
      memory: {0x41c: a5a540c0403fc03f 003fa03fa5a5a5a5 2040a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            14 0 4
            8 2 6
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          pad: 0
          rows: |
            2.5 0 0
            1.25 0.75 0.5
  - name: ordinary HiF8
    given:
      a0: 0x419
      memory: {0x418: a5149c8ca5a58a0e 16a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            5 6 0
            2 7 1
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 1
            0 0 1
    run: |
      BSTART.MGATHER.MASK HiF8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          pad: 0
          rows: |
            -1.25 1.75 3
            0 0 -0.75
  - name: ordinary E4M3
    given:
      a0: 0x41d
      memory: {0x41c: a5c43eb0a53c42c6 a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 1 2
            4 0 5
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 1
            0 0 1
    run: |
      BSTART.MGATHER.MASK E4M3
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          pad: 0
          rows: |
            -3.5 1.75 -0.5
            0 0 2.5
  - name: ordinary E5M2
    given:
      a0: 0x419
      memory: {0x418: a5c1bebda5bfa542 b8a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 2 0
            4 7 1
    run: |
      BSTART.MGATHER.MASK E5M2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          pad: 0
          rows: |
            3 0 0
            -1.75 -0.5 -1.5
  - name: ordinary E3M2
    given:
      a0: 0x405
      memory: {0x404: a50ea532102da511 08a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 6 7
            3 0 4
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            0 1 1
    run: |
      BSTART.MGATHER.MASK E3M2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E3M2
          pad: 0
          rows: |
            0 2.5 0.5
            0 1.5 -1.25
  - name: ordinary E2M3
    given:
      a0: 0x417
      memory: {0x416: a51424260a160ca5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 4 0
            1 3 5
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 0
            1 1 1
    run: |
      BSTART.MGATHER.MASK E2M3
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M3
          pad: 0
          rows: |
            0 3.5 0
            -0.5 1.25 1.5
  - name: E2M1X2 is refused
    breaks: type-accepted
    given:
      a0: 0x403
      memory: {0x402: a50c0d0e020301a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 2 1
            4 5 3
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            0 1 1
    run: |
      BSTART.MGATHER.MASK E2M1X2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E1M2X2 is refused
    breaks: type-accepted
    given:
      a0: 0x417
      memory: {0x416: a50f03a50707060f a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 5 1
            6 0 3
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 1
            0 0 1
    run: |
      BSTART.MGATHER.MASK E1M2X2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary E8M0
    given:
      a0: 0x40d
      memory: {0x40d: a5807f81a5818080 a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 1 5
            7 3 6
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            1 0 1
    run: |
      BSTART.MGATHER.MASK E8M0
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E8M0
          pad: 6e-39
          rows: |
            1 6e-39 4
            2 6e-39 2
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x415
      memory: {0x415: a50e07020d07a507 a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            5 2 4
            7 3 1
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            1 0 1
    run: |
      BSTART.MGATHER.MASK HiF4X2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      a0: 0x4b8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 0d00000000000000 2a00000000000000 e7ffffffffffffff a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 d4ffffffffffffff 3b00000000000000 faffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            48 40 56
            16 0 8
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            0 1 1
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          pad: 0
          rows: |
            0 -44 -6
            0 13 42
  - name: ordinary S32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a5f3ffffff 29000000a5a5a5a5 f5ffffff1d000000 a5a5a5a503000000 eaffffffa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 12 28
            24 16 0
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 1
            0 0 1
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          pad: 0
          rows: |
            41 -11 -22
            0 0 -13
  - name: ordinary S16
    given:
      a0: 0x40e
      memory: {0x40c: a5a5effff5ffd6ff a5a51a00feffd4ff a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 4 2
            8 0 12
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            1 0 1
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: 0
          rows: |
            -2 -42 0
            26 0 -44
  - name: ordinary S8
    given:
      a0: 0x41f
      memory: {0x41e: a5d1a5a5f03906e0 cba5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 3 0
            5 7 4
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            1 0 1
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          pad: 0
          rows: |
            -32 0 -47
            6 0 57
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x413
      memory: {0x412: a505a506a5020c0a 03a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 2 6
            4 7 5
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            1 0 1
    run: |
      BSTART.MGATHER.MASK S4X2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      a0: 0x418
      memory: {0x410: a5a5a5a5a5a5a5a5 1700000000000000 3000000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 2400000000000000 1c00000000000000 2300000000000000 3600000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 56 40
            48 8 32
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            1 0 1
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          pad: 0
          rows: |
            0 54 28
            35 0 36
  - name: ordinary U32
    given:
      a0: 0x424
      memory: {0x424: a5a5a5a522000000 170000002c000000 020000001b000000 07000000a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            20 12 16
            8 24 4
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 1
            0 0 1
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          pad: 0
          rows: |
            27 44 2
            0 0 34
  - name: ordinary U16
    given:
      a0: 0x406
      memory: {0x404: a5a51c003500a5a5 0800a5a539000700 3300a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 14 10
            12 6 0
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            1 0 1
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          pad: 0
          rows: |
            53 51 0
            7 0 28
  - name: ordinary U8
    given:
      a0: 0x417
      memory: {0x416: a5352633a5313a2a a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 0 5
            6 1 4
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          pad: 0
          rows: |
            51 0 0
            42 38 49
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x409
      memory: {0x408: a50a0da5a5020805 0ca5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 6 5
            0 7 1
    run: |
      BSTART.MGATHER.MASK U4X2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given:
    tiles:
      T#1: {dtype: U32, rows: [24 8 0], pad: 0}
      U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 0}
  cases:
  - name: FP64 padded with Max
    given: {a0: 0x448, memory: {0x440: a5a5a5a5a5a5a5a5 000000000000fcbf 000000000000f8bf a5a5a5a5a5a5a5a5 000000000000f43f a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [1.25 0x7fefffffffffffff -1.75], pad: 0x7fefffffffffffff}
  - name: FP64 padded with Min
    given: {a0: 0x448, memory: {0x440: a5a5a5a5a5a5a5a5 000000000000fcbf 000000000000f8bf a5a5a5a5a5a5a5a5 000000000000f43f a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [1.25 0xffefffffffffffff -1.75], pad: 0xffefffffffffffff}
  - name: FP64 padded with Zero
    given: {a0: 0x448, memory: {0x440: a5a5a5a5a5a5a5a5 000000000000fcbf 000000000000f8bf a5a5a5a5a5a5a5a5 000000000000f43f a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [1.25 0 -1.75], pad: 0}
  - name: FP32 padded with Max
    given:
      a0: 0x42c
      memory: {0x42c: a5a5a5a5000000c0 a5a5a5a5000040bf 00006040a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 12 16], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-2 0x7f7fffff 3.5], pad: 0x7f7fffff}
  - name: FP32 padded with Min
    given:
      a0: 0x42c
      memory: {0x42c: a5a5a5a5000000c0 a5a5a5a5000040bf 00006040a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 12 16], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-2 0xff7fffff 3.5], pad: 0xff7fffff}
  - name: FP32 padded with Null
    given:
      a0: 0x42c
      memory: {0x42c: a5a5a5a5000000c0 a5a5a5a5000040bf 00006040a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 12 16], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-2 any 3.5], pad: any}
  - name: TF32 padded with Max
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a50000c03f 000000bfa5a5a5a5 a5a5a5a5000000c0 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 16 4], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [1.5 0x7f7fe000 -0.5], pad: 0x7f7fe000}
  - name: TF32 padded with Min
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a50000c03f 000000bfa5a5a5a5 a5a5a5a5000000c0 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 16 4], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [1.5 0xff7fe000 -0.5], pad: 0xff7fe000}
  - name: TF32 padded with Zero
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a50000c03f 000000bfa5a5a5a5 a5a5a5a5000000c0 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 16 4], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [1.5 0 -0.5], pad: 0}
  - name: HF32 padded with Max
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a5000020c0 000040c0a5a5a5a5 0000c0bfa5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [12 0 4], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [0x7f7ff000 -2.5 -3], pad: 0x7f7ff000}
  - name: HF32 padded with Min
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a5000020c0 000040c0a5a5a5a5 0000c0bfa5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [12 0 4], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [0xff7ff000 -2.5 -3], pad: 0xff7ff000}
  - name: HF32 padded with Null
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a5000020c0 000040c0a5a5a5a5 0000c0bfa5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [12 0 4], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [any -2.5 -3], pad: any}
  - name: FP16 padded with Max
    given:
      a0: 0x43a
      memory: {0x43a: a5a500bf00c1003e a5a5}
      tiles:
        T#1: {dtype: U32, rows: [6 2 4], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [65504 -1.75 -2.5], pad: 65504}
  - name: FP16 padded with Min
    given:
      a0: 0x43a
      memory: {0x43a: a5a500bf00c1003e a5a5}
      tiles:
        T#1: {dtype: U32, rows: [6 2 4], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-65504 -1.75 -2.5], pad: -65504}
  - name: FP16 padded with Zero
    given:
      a0: 0x43a
      memory: {0x43a: a5a500bf00c1003e a5a5}
      tiles:
        T#1: {dtype: U32, rows: [6 2 4], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [0 -1.75 -2.5], pad: 0}
  - name: BF16 padded with Max
    given:
      a0: 0x43a
      memory: {0x43a: a5a5003f004040bf a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 2 6], pad: 0xffffffff}
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [2 3.39e38 -0.75], pad: 3.39e38}
  - name: BF16 padded with Min
    given:
      a0: 0x43a
      memory: {0x43a: a5a5003f004040bf a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 2 6], pad: 0xffffffff}
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [2 0xff7f -0.75], pad: 0xff7f}
  - name: BF16 padded with Null
    given:
      a0: 0x43a
      memory: {0x43a: a5a5003f004040bf a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 2 6], pad: 0xffffffff}
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [2 any -0.75], pad: any}
  - name: HiF8 padded with Max
    given:
      a0: 0x41f
      memory: {0x41e: a50ea58c90a5}
      tiles:
        T#1: {dtype: U32, rows: [3 2 0], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK HiF8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HiF8, rows: [-5e-5 -1.5 1.75], pad: -5e-5}
  - name: HiF8 padded with Min
    given:
      a0: 0x41f
      memory: {0x41e: a50ea58c90a5}
      tiles:
        T#1: {dtype: U32, rows: [3 2 0], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK HiF8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HiF8, rows: [0 -1.5 1.75], pad: 0}
  - name: HiF8 padded with Zero
    given:
      a0: 0x41f
      memory: {0x41e: a50ea58c90a5}
      tiles:
        T#1: {dtype: U32, rows: [3 2 0], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK HiF8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HiF8, rows: [0 -1.5 1.75], pad: 0}
  - name: E4M3 padded with Max
    given:
      a0: 0x415
      memory: {0x414: a5b4c2a530a5}
      tiles:
        T#1: {dtype: U32, rows: [0 3 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK E4M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [-0.75 448 -2.5], pad: 448}
  - name: E4M3 padded with Min
    given:
      a0: 0x415
      memory: {0x414: a5b4c2a530a5}
      tiles:
        T#1: {dtype: U32, rows: [0 3 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK E4M3
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [-0.75 -448 -2.5], pad: -448}
  - name: E4M3 padded with Null
    given:
      a0: 0x415
      memory: {0x414: a5b4c2a530a5}
      tiles:
        T#1: {dtype: U32, rows: [0 3 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK E4M3
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [-0.75 any -2.5], pad: any}
  - name: E5M2 padded with Max
    given:
      a0: 0x40f
      memory: {0x40f: a53dbea5c1a5}
      tiles:
        T#1: {dtype: U32, rows: [4 1 2], pad: 0}
    run: |
      BSTART.MGATHER.MASK E5M2
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [-2.5 57344 -1.5], pad: 57344}
  - name: E5M2 padded with Min
    given:
      a0: 0x40f
      memory: {0x40f: a53dbea5c1a5}
      tiles:
        T#1: {dtype: U32, rows: [4 1 2], pad: 0}
    run: |
      BSTART.MGATHER.MASK E5M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [-2.5 -57344 -1.5], pad: -57344}
  - name: E5M2 padded with Zero
    given:
      a0: 0x40f
      memory: {0x40f: a53dbea5c1a5}
      tiles:
        T#1: {dtype: U32, rows: [4 1 2], pad: 0}
    run: |
      BSTART.MGATHER.MASK E5M2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [-2.5 0 -1.5], pad: 0}
  - name: E3M2 padded with Max
    given:
      a0: 0x413
      memory: {0x412: a52f2da5a52ea5}
      tiles:
        T#1: {dtype: U32, rows: [0 4 1], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK E3M2
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E3M2, rows: [-1.75 0xff -1.25], pad: 0xff}
  - name: E3M2 padded with Min
    given:
      a0: 0x413
      memory: {0x412: a52f2da5a52ea5}
      tiles:
        T#1: {dtype: U32, rows: [0 4 1], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK E3M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E3M2, rows: [-1.75 0 -1.25], pad: 0}
  - name: E3M2 padded with Null
    given:
      a0: 0x413
      memory: {0x412: a52f2da5a52ea5}
      tiles:
        T#1: {dtype: U32, rows: [0 4 1], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK E3M2
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E3M2, rows: [-1.75 any -1.25], pad: any}
  - name: E2M3 padded with Max
    given:
      a0: 0x41f
      memory: {0x41e: a5242a10a5}
      tiles:
        T#1: {dtype: U32, rows: [0 1 2], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK E2M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E2M3, rows: [-0.5 0xff 2], pad: 0xff}
  - name: E2M3 padded with Min
    given:
      a0: 0x41f
      memory: {0x41e: a5242a10a5}
      tiles:
        T#1: {dtype: U32, rows: [0 1 2], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK E2M3
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E2M3, rows: [-0.5 0 2], pad: 0}
  - name: E2M3 padded with Zero
    given:
      a0: 0x41f
      memory: {0x41e: a5242a10a5}
      tiles:
        T#1: {dtype: U32, rows: [0 1 2], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK E2M3
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E2M3, rows: [-0.5 0 2], pad: 0}
  - name: E8M0 padded with Max
    given:
      a0: 0x403
      memory: {0x404: a580807fa5}
      tiles:
        T#1: {dtype: U32, rows: [4 2 3], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK E8M0
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E8M0, rows: [nan 2 2], pad: nan}
  - name: E8M0 padded with Min
    given:
      a0: 0x403
      memory: {0x404: a580807fa5}
      tiles:
        T#1: {dtype: U32, rows: [4 2 3], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK E8M0
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E8M0, rows: [6e-39 2 2], pad: 6e-39}
  - name: E8M0 padded with Null
    given:
      a0: 0x403
      memory: {0x404: a580807fa5}
      tiles:
        T#1: {dtype: U32, rows: [4 2 3], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK E8M0
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E8M0, rows: [any 2 2], pad: any}
  - name: S64 padded with Max
    given:
      a0: 0x4a8
      memory: {0x4a0: a5a5a5a5a5a5a5a5 0f00000000000000 a5a5a5a5a5a5a5a5 1800000000000000 d1ffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 16 24], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [0x7fffffffffffffff 24 -47], pad: 0x7fffffffffffffff}
  - name: S64 padded with Min
    given:
      a0: 0x4a8
      memory: {0x4a0: a5a5a5a5a5a5a5a5 0f00000000000000 a5a5a5a5a5a5a5a5 1800000000000000 d1ffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 16 24], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [0x8000000000000000 24 -47], pad: 0x8000000000000000}
  - name: S64 padded with Zero
    given:
      a0: 0x4a8
      memory: {0x4a0: a5a5a5a5a5a5a5a5 0f00000000000000 a5a5a5a5a5a5a5a5 1800000000000000 d1ffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 16 24], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [0 24 -47], pad: 0}
  - name: S32 padded with Max
    given:
      a0: 0x424
      memory: {0x424: a5a5a5a5d0ffffff a5a5a5a5e9ffffff 28000000a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [12 16 4], pad: 0}
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-23 0x7fffffff -48], pad: 0x7fffffff}
  - name: S32 padded with Min
    given:
      a0: 0x424
      memory: {0x424: a5a5a5a5d0ffffff a5a5a5a5e9ffffff 28000000a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [12 16 4], pad: 0}
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-23 0x80000000 -48], pad: 0x80000000}
  - name: S32 padded with Null
    given:
      a0: 0x424
      memory: {0x424: a5a5a5a5d0ffffff a5a5a5a5e9ffffff 28000000a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [12 16 4], pad: 0}
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-23 any -48], pad: any}
  - name: S16 padded with Max
    given:
      a0: 0x41e
      memory: {0x41e: a5a5fcffa5a5d4ff deffa5a5}
      tiles:
        T#1: {dtype: U32, rows: [6 8 2], pad: 0}
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-44 32767 -4], pad: 32767}
  - name: S16 padded with Min
    given:
      a0: 0x41e
      memory: {0x41e: a5a5fcffa5a5d4ff deffa5a5}
      tiles:
        T#1: {dtype: U32, rows: [6 8 2], pad: 0}
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-44 -32768 -4], pad: -32768}
  - name: S16 padded with Zero
    given:
      a0: 0x41e
      memory: {0x41e: a5a5fcffa5a5d4ff deffa5a5}
      tiles:
        T#1: {dtype: U32, rows: [6 8 2], pad: 0}
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-44 0 -4], pad: 0}
  - name: S8 padded with Max
    given:
      a0: 0x401
      memory: {0x400: a5e5a50cd4a5}
      tiles:
        T#1: {dtype: U32, rows: [3 0 2], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [127 -27 12], pad: 127}
  - name: S8 padded with Min
    given:
      a0: 0x401
      memory: {0x400: a5e5a50cd4a5}
      tiles:
        T#1: {dtype: U32, rows: [3 0 2], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-128 -27 12], pad: -128}
  - name: S8 padded with Null
    given:
      a0: 0x401
      memory: {0x400: a5e5a50cd4a5}
      tiles:
        T#1: {dtype: U32, rows: [3 0 2], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [any -27 12], pad: any}
  - name: U64 padded with Max
    given:
      a0: 0x448
      memory: {0x448: a5a5a5a5a5a5a5a5 1900000000000000 3100000000000000 1f00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [8 16 24], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [25 0xffffffffffffffff 31], pad: 0xffffffffffffffff}
  - name: U64 padded with Min
    given:
      a0: 0x448
      memory: {0x448: a5a5a5a5a5a5a5a5 1900000000000000 3100000000000000 1f00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [8 16 24], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [25 0 31], pad: 0}
  - name: U64 padded with Zero
    given:
      a0: 0x448
      memory: {0x448: a5a5a5a5a5a5a5a5 1900000000000000 3100000000000000 1f00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [8 16 24], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [25 0 31], pad: 0}
  - name: U32 padded with Max
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a52b000000 a5a5a5a5a5a5a5a5 1f0000001a000000 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [12 0 16], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [0xffffffff 43 26], pad: 0xffffffff}
  - name: U32 padded with Min
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a52b000000 a5a5a5a5a5a5a5a5 1f0000001a000000 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [12 0 16], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [0 43 26], pad: 0}
  - name: U32 padded with Null
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a52b000000 a5a5a5a5a5a5a5a5 1f0000001a000000 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [12 0 16], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [any 43 26], pad: any}
  - name: U16 padded with Max
    given:
      a0: 0x43a
      memory: {0x438: a5a53600a5a50c00 a5a51100a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 8 4], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [65535 17 12], pad: 65535}
  - name: U16 padded with Min
    given:
      a0: 0x43a
      memory: {0x438: a5a53600a5a50c00 a5a51100a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 8 4], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [0 17 12], pad: 0}
  - name: U16 padded with Zero
    given:
      a0: 0x43a
      memory: {0x438: a5a53600a5a50c00 a5a51100a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 8 4], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [0 17 12], pad: 0}
  - name: U8 padded with Max
    given:
      a0: 0x401
      memory: {0x400: a51507a5a539a5}
      tiles:
        T#1: {dtype: U32, rows: [4 1 0], pad: 0xffffffff}
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [57 255 21], pad: 255}
  - name: U8 padded with Min
    given:
      a0: 0x401
      memory: {0x400: a51507a5a539a5}
      tiles:
        T#1: {dtype: U32, rows: [4 1 0], pad: 0xffffffff}
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [57 0 21], pad: 0}
  - name: U8 padded with Null
    given:
      a0: 0x401
      memory: {0x400: a51507a5a539a5}
      tiles:
        T#1: {dtype: U32, rows: [4 1 0], pad: 0xffffffff}
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [57 any 21], pad: any}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x40a, memory: {0x408: a5a5f1ffd3ff0600 1200a5a5a5a51b00 fbffa5a5}}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 2 14
            4 12 6
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            1 0 1
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      a0: 0x42a
      memory: {0x428: a5a5d0ffa5a5c8ff a5a52b00dbffeeff 1a00a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 4 14
            0 12 8
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            0 1 1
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
    a0: 0x42a
    memory: {0x428: a5a5d0ffa5a5c8ff a5a52b00dbffeeff 1a00a5a5}
    tiles:
      T#1:
        dtype: U32
        rows: |
          10 4 14
          0 12 8
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          1 0 1
          0 1 1
  cases:
  - name: just enough storage
    given: {tile_capacity: 1536}
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: 0
          rows: |
            -37 0 26
            0 -18 43
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
    expect: {fault: TileAllocation}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in E2M3
    given:
      a0: 0x419
      memory: {0x41a: a530a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 1100, rows: [2]}
        U#1: {dtype: PRED, shape: [1, 1], pe_mask: 1100, rows: [1]}
    run: |
      BSTART.MGATHER.MASK E2M3
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E2M3, pe_mask: 1100, rows: [-2], pad: 0}
  - name: one row, in E4M3
    given:
      a0: 0x40f
      memory: {0x40e: a5443c30a5babea5 c0a5}
      tiles:
        T#1: {dtype: U32, rows: [5 0 2 4 1 7]}
        U#1: {dtype: PRED, shape: [1, 8], rows: [0 0 1*4]}
    run: |
      BSTART.MGATHER.MASK E4M3
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [0 0 0.5 -1.25 1.5 -2], pad: 0}
  - name: one column, in HiF8
    given:
      a0: 0x401
      memory: {0x400: a592a59694a51892 1ca5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0100
          rows: |
            0
            7
            5
            2
            3
            6
        U#1:
          dtype: PRED
          shape: [6, 1]
          pe_mask: 0100
          rows: |
            1
            0
            1
            0
            1
            1
    run: |
      BSTART.MGATHER.MASK HiF8
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          pe_mask: 0100
          pad: -5e-5
          rows: |
            -2.5
            -5e-5
            0.5
            -5e-5
            -3
            -2.5
  - name: past 8 columns, in S8
    given:
      a0: 0x409
      memory: {0x408: a51da5cf331f331f 261ddee20ade060f e8d00502f0cccf0f dbd92ba5f8eaa5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 1000
          rows: |
            9 14 28 15 25 24 11 12 22
            4 8 10 7 17 27 19 6 0
            5 2 18 13 23 16 20 3 21
        U#1:
          dtype: PRED
          shape: [3, 16]
          pe_mask: 1000
          rows: |
            1 1 1 0 1 0 1 1 1
            0 1 1 1 0 1 0 0 1
            0 1*5 0 0 1
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Null
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          pe_mask: 1000
          pad: any
          rows: |
            -34 15 -22 any 43 any 10 -34 15
            any 29 -30 38 any -8 any any 29
            any -49 2 6 -37 -48 any any -49
  - name: past 16 columns, in E3M2
    given:
      a0: 0x40b
      memory: {0x40a: a50f0e0e11101332 31a532a532132f2a 131331280d100f13 280e2a0f0d321131 320d32282a2f1011 28a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 0010
          rows: |
            35 5 6 3 9 39 13 14 22 11 38 28 18 36 25 12 31 29 33
            21 19 7 24 4 34 16 26 32 17 2 37 23 15 0 27 30 1 20
        U#1:
          dtype: PRED
          shape: [2, 32]
          pe_mask: 0010
          rows: |
            0 1 1 1 0 1 0 0 1 1 1 0 1 0 0 1 1 1 0
            1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1
    run: |
      BSTART.MGATHER.MASK E3M2
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E3M2
          pe_mask: 0010
          pad: 0xff
          rows: |
            0xff 3.5 -3 2.5 0xff -0.5 0xff 0xff 3.5 -3 2.5 0xff -0.5 0xff 0xff 3.5 -3 2.5 0xff
            1.75 1.25 0xff 1.5 2 -0.5 0xff 1.75 1.25 0xff 1.5 2 -0.5 0xff 1.75 1.25 0xff 1.5 2
  - name: past 32 columns, in U8
    given:
      a0: 0x419
      memory: {0x418: a5230902a512303a 13261d1c2fa5160d 1ba5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 1110
          rows: |
            0 8 15 9 14 5 1 0 8 15 9 14 5 1 0 8 15 9 14 5 1 0 8 15 9 14 5 1 0 8 15 9 14
            11 4 6 7 2 13 10 11 4 6 7 2 13 10 11 4 6 7 2 13 10 11 4 6 7 2 13 10 11 4 6 7 2
        U#1:
          dtype: PRED
          shape: [2, 64]
          pe_mask: 1110
          rows: |
            0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1 1 1
            1 1 0 0 1 0 1 1 1 0 0 1 0 1 1 1 0 0 1 0 1 1 1 0 0 1 0 1 1 1 0 0 1
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          pe_mask: 1110
          pad: any
          rows: |
            any any 27 29 13 48 9 any any 27 29 13 48 9 any any 27 29 13 48 9 any any 27 29 13 48 9 any any 27 29 13
            47 18 any any 2 any 28 47 18 any any 2 any 28 47 18 any any 2 any 28 47 18 any any 2 any 28 47 18 any any 2
  - name: past 64 columns, in E5M2
    given:
      a0: 0x40f
      memory: {0x40e: a541a5c23fb83ebd c0a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0001, rows: [5 6 2 3 7 0 4 5 6 2 3 7 0 4 5 6 2 3 7 0 4 5 6 2 3 7 0 4 5 6 2 3 7 0 4 5 6 2 3 7 0 4 5 6 2 3 7 0 4 5 6 2 3 7 0 4 5 6 2 3 7 0 4 5 6 2 3]}
        U#1: {dtype: PRED, shape: [1, 128], pe_mask: 0001, rows: [1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1]}
    run: |
      BSTART.MGATHER.MASK E5M2
      B.DATR Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, pe_mask: 0001, rows: [1.5 -1.25 0 1.75 -2 2.5 0 1.5 -1.25 0 1.75 -2 2.5 0 1.5 -1.25 0 1.75 -2 2.5 0 1.5 -1.25 0 1.75 -2 2.5 0 1.5 -1.25 0 1.75 -2 2.5 0 1.5 -1.25 0 1.75 -2 2.5 0 1.5 -1.25 0 1.75 -2 2.5 0 1.5 -1.25 0 1.75 -2 2.5 0 1.5 -1.25 0 1.75 -2 2.5 0 1.5 -1.25 0 1.75], pad: 0}
  - name: past 128 columns, in E8M0
    given:
      a0: 0x41b
      memory: {0x41a: a5807f818080807f 80a5817fa57f7e80 80a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          rows: |
            6 2 13 14 15 5 0
            12 4 1 10 3 9 7
        U#1:
          dtype: PRED
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          rows: |
            0 1*5 0
            1 1 0 0 1 1 0
    run: |
      BSTART.MGATHER.MASK E8M0
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E8M0
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          pad: 6e-39
          rows: |
            6e-39 4 0.5 2 2 2 6e-39
            1 2 6e-39 6e-39 2 4 6e-39
  - name: past 16 rows, in S8
    given:
      a0: 0x403
      memory: {0x402: a5e5c735c722efa5 e5221ac735a5ef22 f5353333eef5ee22 d3eec7d333f5efe5 eff51ad31aa5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 1110
          rows: |
            20 8
            10 31
            19 0
            27 35
            2 26
            32 4
            25 5
            24 30
            18 33
            11 23
            15 14
            3 13
            21 7
            17 9
            16 34
            28 22
            1 29
        U#1:
          dtype: PRED
          shape: [17, 2]
          pe_mask: 1110
          rows: |
            1 1
            1 1
            1 0
            0 0
            1 1
            1 1
            1 1
            1 0
            0 0
            1 1
            1 1
            1 1
            1 0
            0 0
            1 1
            1 1
            1 1
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          pe_mask: 1110
          pad: -128
          rows: |
            -11 34
            -57 -17
            -18 -128
            -128 -128
            53 -45
            -11 34
            -57 -17
            -18 -128
            -128 -128
            53 -45
            -11 34
            -57 -17
            -18 -128
            -128 -128
            53 -45
            -11 34
            -57 -17
  - name: past 128 rows, in U8
    given:
      a0: 0x41d
      memory: {0x41c: a537a533a52f1c30 171108321ea5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            2 7
            5 9
            4 6
            10 8
            11 0
        U#1:
          dtype: PRED
          shape: [131, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            1 1
            0 0
            1 1
            1 0
            1 1
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          pad: 0
          rows: |
            51 23
            0 0
            47 48
            50 0
            30 55
  - name: an odd shape in wide rows, in E3M2
    given:
      a0: 0x41d
      memory: {0x41d: a51213322e133030 0aa52d0e082a2f08 31a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0100
          rows: |
            5 12 3 16 1
            11 6 2 14 8
            15 10 13 7 4
        U#1:
          dtype: PRED
          shape: [3, 8]
          pe_mask: 0100
          rows: |
            1 1 0 1 0
            0 1 1 0 1
            0 1*4
    run: |
      BSTART.MGATHER.MASK E3M2
      B.DATR Null
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E3M2
          shape: [4, 32]
          pe_mask: 0100
          pad: any
          rows: |
            3.5 0.5 any -2.5 any
            any -2 3.5 any 0.75
            any -1.25 -0.75 -2 -1.5
  - name: no padding, in E8M0
    given:
      a0: 0x40d
      memory: {0x40c: a5808080a5a57f81 7f8080807f7e817e 807e80807f8181a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 4]
          rows: |
            8 18 14 10
            20 7 9 19
            16 21 17 0
            11 12 13 5
            15 1 2 6
            8 18 14 10
            20 7 9 19
            16 21 17 0
            11 12 13 5
            15 1 2 6
            8 18 14 10
            20 7 9 19
            16 21 17 0
            11 12 13 5
            15 1 2 6
            8 18 14 10
            20 7 9 19
            16 21 17 0
            11 12 13 5
            15 1 2 6
            8 18 14 10
            20 7 9 19
            16 21 17 0
            11 12 13 5
            15 1 2 6
            8 18 14 10
            20 7 9 19
            16 21 17 0
            11 12 13 5
            15 1 2 6
            8 18 14 10
            20 7 9 19
        U#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            0 1 0 1
            1 1 0 1
            1 0 1 1
            0 1 1 1
            0 1 1 0
            0 1 0 1
            1 1 0 1
            1 0 1 1
            0 1 1 1
            0 1 1 0
            0 1 0 1
            1 1 0 1
            1 0 1 1
            0 1 1 1
            0 1 1 0
            0 1 0 1
            1 1 0 1
            1 0 1 1
            0 1 1 1
            0 1 1 0
            0 1 0 1
            1 1 0 1
            1 0 1 1
            0 1 1 1
            0 1 1 0
            0 1 0 1
            1 1 0 1
            1 0 1 1
            0 1 1 1
            0 1 1 0
            0 1 0 1
            1 1 0 1
    run: |
      BSTART.MGATHER.MASK E8M0
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E8M0
          rows: |
            nan 2 nan 2
            4 1 nan 1
            0.5 nan 2 2
            nan 0.5 4 1
            nan 2 2 nan
            nan 2 nan 2
            4 1 nan 1
            0.5 nan 2 2
            nan 0.5 4 1
            nan 2 2 nan
            nan 2 nan 2
            4 1 nan 1
            0.5 nan 2 2
            nan 0.5 4 1
            nan 2 2 nan
            nan 2 nan 2
            4 1 nan 1
            0.5 nan 2 2
            nan 0.5 4 1
            nan 2 2 nan
            nan 2 nan 2
            4 1 nan 1
            0.5 nan 2 2
            nan 0.5 4 1
            nan 2 2 nan
            nan 2 nan 2
            4 1 nan 1
            0.5 nan 2 2
            nan 0.5 4 1
            nan 2 2 nan
            nan 2 nan 2
            4 1 nan 1
  - name: one element, in S16
    given:
      a0: 0x432
      memory: {0x434: a5a5e8ffa5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0010, rows: [4]}
        U#1: {dtype: PRED, shape: [1, 1], pe_mask: 0010, rows: [1]}
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, pe_mask: 0010, rows: [-24], pad: 0}
  - name: one row, in BF16
    given:
      a0: 0x436
      memory: {0x434: a5a5e0bf00bfa5a5 4040c03fa5a500c0 6040a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 1000, rows: [6 14 12 8 2 0]}
        U#1: {dtype: PRED, shape: [1, 8], pe_mask: 1000, rows: [1 1 0 0 1 1]}
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, pe_mask: 1000, rows: [3 3.5 0xff7f 0xff7f -0.5 -1.75], pad: 0xff7f}
  - name: one column, in U16
    given:
      a0: 0x422
      memory: {0x420: a5a50a0011000a00 1900a5a53600a5a5 1f00a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0010
          rows: |
            4
            10
            2
            6
            14
            0
        U#1:
          dtype: PRED
          shape: [6, 1]
          pe_mask: 0010
          rows: |
            1
            1
            0
            0
            1
            1
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          pe_mask: 0010
          pad: any
          rows: |
            10
            54
            any
            any
            31
            10
  - name: past 8 columns, in FP16
    given:
      a0: 0x426
      memory: {0x428: a5a50038003d00c1 00be003f003a00c3 004000bf003a0040 003d00c3003a0041 003a00c100c300c2 00be00c1003e003f 003d00c200c0003d a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 1100
          rows: |
            42 44 52 24 46 54 18 10 36
            50 28 40 22 8 6 20 26 38
            34 12 4 56 16 14 32 30 48
        U#1:
          dtype: PRED
          shape: [3, 16]
          pe_mask: 1100
          rows: |
            1 1 0 1*6
            1 0 1 0 1 1 0 1 0
            0 1 1 1 0 0 1 0 1
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Max
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          pe_mask: 1100
          pad: 65504
          rows: |
            -1.5 -2.5 65504 2 1.5 -2 2 -1.5 -2.5
            1.25 65504 -3 65504 -2.5 1.25 65504 1.25 65504
            65504 1.75 0.5 1.25 65504 65504 2.5 65504 1.75
  - name: past 16 columns, in S16
    given:
      a0: 0x426
      memory: {0x424: a5a51a001400feff e9ffe9ffe1ffd4ff 2d00a5a5c9ff0b00 14000b00e1ffeaff c9ffd4ff1a00ebff 2d00280028000b00 ebff2d00feffeaff e7fffeffe9ffa5a5 2800e7ffeaff1a00 0400ebff04000400 e1ffa5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          rows: |
            4 78 38 46 6 18 2 56 10 48 36 58 30 22 50 26 14 72 8
            44 62 70 28 34 32 64 20 40 74 52 0 12 54 24 42 76 66 68
        U#1:
          dtype: PRED
          shape: [2, 32]
          rows: |
            0 1 0 0 0 1 0 0 1 0 0 0 1 0 0 1 0 0 0
            1*19
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: any
          rows: |
            any -31 any any any -55 any any -31 any any any -55 any any -31 any any any
            11 40 4 -22 26 -44 -25 11 40 4 -22 26 -44 -25 11 40 4 -22 26
  - name: past 32 columns, in U16
    given:
      a0: 0x402
      memory: {0x400: a5a530000c00a5a5 2a001a0035001000 0e00140017000a00 a5a51f0007000b00 0800a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 0100
          rows: |
            26 10 12 16 20 2 0 26 10 12 16 20 2 0 26 10 12 16 20 2 0 26 10 12 16 20 2 0 26 10 12 16 20
            30 28 18 6 14 24 8 30 28 18 6 14 24 8 30 28 18 6 14 24 8 30 28 18 6 14 24 8 30 28 18 6 14
        U#1:
          dtype: PRED
          shape: [2, 64]
          pe_mask: 0100
          rows: |
            0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1
            0 1 1 0 1 1 0 0 1 1 0 1 1 0 0 1 1 0 1 1 0 0 1 1 0 1 1 0 0 1 1 0 1
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 0100
          pad: 0
          rows: |
            0 53 16 0 10 12 48 0 53 16 0 10 12 48 0 53 16 0 10 12 48 0 53 16 0 10 12 48 0 53 16 0 10
            0 11 23 0 14 31 0 0 11 23 0 14 31 0 0 11 23 0 14 31 0 0 11 23 0 14 31 0 0 11 23 0 14
  - name: past 64 columns, in FP16
    given:
      a0: 0x42a
      memory: {0x428: a5a500bd0043003f 0042a5a5a5a500b8 00c100c0a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 1110, rows: [14 6 16 4 12 0 2 14 6 16 4 12 0 2 14 6 16 4 12 0 2 14 6 16 4 12 0 2 14 6 16 4 12 0 2 14 6 16 4 12 0 2 14 6 16 4 12 0 2 14 6 16 4 12 0 2 14 6 16 4 12 0 2 14 6 16 4]}
        U#1: {dtype: PRED, shape: [1, 128], pe_mask: 1110, rows: [0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1]}
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [1, 128], pe_mask: 1110, rows: [any 3 any 1.75 -0.5 -1.25 3.5 any 3 any 1.75 -0.5 -1.25 3.5 any 3 any 1.75 -0.5 -1.25 3.5 any 3 any 1.75 -0.5 -1.25 3.5 any 3 any 1.75 -0.5 -1.25 3.5 any 3 any 1.75 -0.5 -1.25 3.5 any 3 any 1.75 -0.5 -1.25 3.5 any 3 any 1.75 -0.5 -1.25 3.5 any 3 any 1.75 -0.5 -1.25 3.5 any 3 any 1.75], pad: any}
  - name: past 128 columns, in BF16
    given:
      a0: 0x422
      memory: {0x420: a5a560c02040a03f a0bf20c000c0a5a5 40c0c0bfc03f6040 e0bf40bf003fe0bf a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            6 0 18 16 20 14 2
            24 8 26 28 10 22 4
        U#1:
          dtype: PRED
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            0 1 1 0 1 1 0
            1 1 0 0 1 1 1
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          pad: 3.39e38
          rows: |
            3.39e38 -3.5 1.5 3.39e38 3.5 -3 3.39e38
            -0.75 -2.5 3.39e38 3.39e38 -2 -1.75 1.25
  - name: past 16 rows, in U16
    given:
      a0: 0x41a
      memory: {0x418: a5a51a001a003b00 2a002a001200a5a5 26003b0028002200 2200280034000c00 2800a5a534002600 2a0022002a002600 27001a0012002700 3400280034001200 27000c0022000c00 3b00a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 1000
          rows: |
            30 38
            40 54
            36 4
            10 48
            46 28
            18 6
            20 26
            14 70
            50 0
            52 68
            56 42
            22 34
            44 16
            60 2
            62 64
            24 8
            66 58
        U#1:
          dtype: PRED
          shape: [17, 2]
          pe_mask: 1000
          rows: |
            0 1
            0 1
            1 1
            1 1
            0 1
            0 1
            0 1
            1 1
            1 1
            0 1
            0 1
            0 1
            1 1
            1 1
            0 1
            0 1
            0 1
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          pe_mask: 1000
          pad: 0
          rows: |
            0 42
            0 52
            38 59
            18 26
            0 12
            0 42
            0 52
            38 59
            18 26
            0 12
            0 42
            0 52
            38 59
            18 26
            0 12
            0 42
            0 52
  - name: past 128 rows, in FP16
    given:
      a0: 0x42a
      memory: {0x428: a5a500ba00c20043 00be004000bd0042 003fa5a500c30040 a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 2]
          pe_mask: 0010
          valid: [131, 2]
          repeat: true
          rows: |
            20 18
            4 6
            0 10
            12 8
            14 2
        U#1:
          dtype: PRED
          shape: [131, 2]
          pe_mask: 0010
          valid: [131, 2]
          repeat: true
          rows: |
            1 1
            1 1
            0 1
            0 1
            0 1
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [256, 2]
          pe_mask: 0010
          valid: [131, 2]
          repeat: true
          pad: -65504
          rows: |
            2 -3.5
            3.5 -1.5
            -65504 -1.25
            -65504 2
            -65504 -3
  - name: an odd shape in wide rows, in S16
    given:
      a0: 0x43e
      memory: {0x43c: a5a53000a5a51300 f6fff0ff1700ccff faffe4ff2200e8ff e7fffeffa5a50500 e3ffcaffa5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            18 22 0 14 28
            8 4 12 10 16
            24 20 30 32 6
        U#1:
          dtype: PRED
          shape: [3, 8]
          pe_mask: 1100
          rows: |
            1 1 1 0 1
            0 0 1 0 0
            1*5
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [4, 32]
          pe_mask: 1100
          pad: 32767
          rows: |
            34 -25 48 32767 5
            32767 32767 -52 32767 32767
            -2 -24 -29 -54 -10
  - name: no padding, in BF16
    given:
      a0: 0x416
      memory: {0x414: a5a5403f00c0e03f 003f40c0e0bfe03f 40bf40c0604020c0 e03f20c040bfc03f 2040c03f003f20c0 a5a540bf003f40c0 0040c03f00c000c0 0040a0bfc03fe03f e0bf003f003fa0bf 204000c000c0e03f e03fa5a5e0bfc03f 40bfc03f003f40bf 40c0403f40c0a0bf c03f40bf403f6040 40c0004000c0c03f 403f20406040c03f 003fa0bf0040a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 4]
          pe_mask: 1110
          rows: |
            66 0 54 100
            36 2 6 98
            44 4 104 92
            32 10 76 124
            48 70 122 74
            34 96 130 128
            20 52 64 16
            110 22 14 86
            102 62 78 84
            88 120 108 72
            126 118 112 56
            24 50 90 94
            8 60 40 26
            28 82 12 58
            116 30 18 114
            42 106 46 68
        U#1:
          dtype: PRED
          shape: [16, 4]
          pe_mask: 1110
          rows: |
            1 1 0 1
            0 1 1 0
            1*4
            0 0 1 0
            1 0 1 1
            1 1 0 1
            0 1 1 0
            1*4
            0 0 1 0
            1 0 1 1
            1 1 0 1
            0 1 1 0
            1*4
            0 0 1 0
            1 0 1 1
            1 1 0 1
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          pe_mask: 1110
          rows: |
            0.5 0.75 0 -1.25
            0 -2 0.5 0
            -3 1.75 -0.75 -0.75
            0 0 1.75 0
            1.5 0 3.5 -2
            0.5 0.75 0 -1.25
            0 -2 0.5 0
            -3 1.75 -0.75 -0.75
            0 0 1.75 0
            1.5 0 3.5 -2
            0.5 0.75 0 -1.25
            0 -2 0.5 0
            -3 1.75 -0.75 -0.75
            0 0 1.75 0
            1.5 0 3.5 -2
            0.5 0.75 0 -1.25
  - name: one element, in TF32
    given:
      a0: 0x42c
      memory: {0x42c: a5a5a5a500006040 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4]}
        U#1: {dtype: PRED, shape: [1, 1], pe_mask: 0001, rows: [1]}
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, pe_mask: 0001, rows: [3.5], pad: any}
  - name: one row, in S32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a5eaffffff d9ffffffa5a5a5a5 a5a5a5a524000000 caffffff1c000000 04000000a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0100, rows: [0 16 20 28 4 24]}
        U#1: {dtype: PRED, shape: [1, 8], pe_mask: 0100, rows: [0 1 0 1 1 1]}
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, pe_mask: 0100, rows: [0x7fffffff 36 0x7fffffff 4 -39 28], pad: 0x7fffffff}
  - name: one column, in U32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a504000000 2a000000a5a5a5a5 20000000a5a5a5a5 0400000019000000 08000000a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0
            28
            24
            12
            4
            20
        U#1:
          dtype: PRED
          shape: [6, 1]
          rows: |
            1
            0
            1
            1
            0
            1
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          pad: 0
          rows: |
            4
            0
            25
            32
            0
            4
  - name: past 8 columns, in FP32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a50000403f 000020400000c03f 0000403f000040c0 000040c00000403f 0000a0bf000060c0 00000040000000bf 0000c0bf0000a0bf 000040c00000e0bf 0000a0bf00006040 000040c0000000c0 000000c0a5a5a5a5 000040bfa5a5a5a5 00002040000000bf 0000e0bf00000040 000060c000006040 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 16]
          rows: |
            28 56 24 40 44 20 112 48 100
            0 108 92 84 8 4 16 12 32
            68 104 64 60 72 76 96 52 36
        U#1:
          dtype: PRED
          shape: [3, 16]
          rows: |
            1 0 1*6 0
            0 1 0 0 1 0 1 0 1
            0 1 1 0 1 1 1 0 1
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Min
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [4, 16]
          pad: 0xff7fffff
          rows: |
            -1.25 0xff7fffff 0.75 -0.5 -1.5 -3 3.5 -1.25 0xff7fffff
            0xff7fffff -3.5 0xff7fffff 0xff7fffff 1.5 0xff7fffff -3 0xff7fffff -3.5
            0xff7fffff 2 3.5 0xff7fffff -2 -2 -0.5 0xff7fffff 2
  - name: past 16 columns, in HF32
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a500004040 000040bf00000040 000000c000004040 0000604000006040 000040bf000040bf 0000204000002040 0000003f00000040 000060c0000000c0 0000003f0000a0bf a5a5a5a5000040bf 000040bf0000e03f 0000003f0000c0bf 00002040000040bf 000060c000000040 a5a5a5a500004040 0000a0bf00004040 0000c03f00006040 0000e03f000060c0 0000c0bf0000c03f 0000a0bf0000c03f 00004040a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 1000
          rows: |
            4 156 48 148 44 132 120 28 16 104 116 84 80 112 76 0 8 64 60
            20 96 136 36 152 12 88 24 32 100 92 144 56 140 128 72 52 40 124
        U#1:
          dtype: PRED
          shape: [2, 32]
          pe_mask: 1000
          rows: |
            1*5 0 0 1*5 0 0 1*5
            1 0 0 1 1 1 0 1 0 0 1 1 1 0 1 0 0 1 1
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          shape: [2, 32]
          pe_mask: 1000
          pad: 0xff7ff000
          rows: |
            -0.75 3 2 -1.25 0.5 0xff7ff000 0xff7ff000 -0.75 3 2 -1.25 0.5 0xff7ff000 0xff7ff000 -0.75 3 2 -1.25 0.5
            3.5 0xff7ff000 0xff7ff000 2.5 1.5 -2 0xff7ff000 3.5 0xff7ff000 0xff7ff000 2.5 1.5 -2 0xff7ff000 3.5 0xff7ff000 0xff7ff000 2.5 1.5
  - name: past 32 columns, in TF32
    given:
      a0: 0x42c
      memory: {0x428: a5a5a5a50000e0bf 000000c000002040 0000003f00000040 000000bf0000e0bf 0000a0bfa5a5a5a5 000040bf00006040 000060c00000c0bf 0000403f00004040 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 0010
          rows: |
            36 8 24 0 56 12 44 36 8 24 0 56 12 44 36 8 24 0 56 12 44 36 8 24 0 56 12 44 36 8 24 0 56
            4 48 52 16 40 20 28 4 48 52 16 40 20 28 4 48 52 16 40 20 28 4 48 52 16 40 20 28 4 48 52 16 40
        U#1:
          dtype: PRED
          shape: [2, 64]
          pe_mask: 0010
          rows: |
            1 1 1 0 0 1 0 1 1 1 0 0 1 0 1 1 1 0 0 1 0 1 1 1 0 0 1 0 1 1 1 0 0
            1 1 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          shape: [2, 64]
          pe_mask: 0010
          pad: 0x7f7fe000
          rows: |
            -0.75 2.5 -1.75 0x7f7fe000 0x7f7fe000 0.5 0x7f7fe000 -0.75 2.5 -1.75 0x7f7fe000 0x7f7fe000 0.5 0x7f7fe000 -0.75 2.5 -1.75 0x7f7fe000 0x7f7fe000 0.5 0x7f7fe000 -0.75 2.5 -1.75 0x7f7fe000 0x7f7fe000 0.5 0x7f7fe000 -0.75 2.5 -1.75 0x7f7fe000 0x7f7fe000
            -2 -1.5 0x7f7fe000 0x7f7fe000 3.5 -0.5 -1.25 -2 -1.5 0x7f7fe000 0x7f7fe000 3.5 -0.5 -1.25 -2 -1.5 0x7f7fe000 0x7f7fe000 3.5 -0.5 -1.25 -2 -1.5 0x7f7fe000 0x7f7fe000 3.5 -0.5 -1.25 -2 -1.5 0x7f7fe000 0x7f7fe000 3.5
  - name: past 64 columns, in HF32
    given:
      a0: 0x41c
      memory: {0x41c: a5a5a5a500006040 000000c000004040 0000003f000040bf 0000c03fa5a5a5a5 0000a0bfa5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0100, rows: [16 12 32 8 24 4 20 16 12 32 8 24 4 20 16 12 32 8 24 4 20 16 12 32 8 24 4 20 16 12 32 8 24 4 20 16 12 32 8 24 4 20 16 12 32 8 24 4 20 16 12 32 8 24 4 20 16 12 32 8 24 4 20 16 12 32 8]}
        U#1: {dtype: PRED, shape: [1, 128], pe_mask: 0100, rows: [1 1 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1]}
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [1, 128], pe_mask: 0100, rows: [0.5 3 0x7f7ff000 -2 0x7f7ff000 3.5 -0.75 0.5 3 0x7f7ff000 -2 0x7f7ff000 3.5 -0.75 0.5 3 0x7f7ff000 -2 0x7f7ff000 3.5 -0.75 0.5 3 0x7f7ff000 -2 0x7f7ff000 3.5 -0.75 0.5 3 0x7f7ff000 -2 0x7f7ff000 3.5 -0.75 0.5 3 0x7f7ff000 -2 0x7f7ff000 3.5 -0.75 0.5 3 0x7f7ff000 -2 0x7f7ff000 3.5 -0.75 0.5 3 0x7f7ff000 -2 0x7f7ff000 3.5 -0.75 0.5 3 0x7f7ff000 -2 0x7f7ff000 3.5 -0.75 0.5 3 0x7f7ff000 -2], pad: 0x7f7ff000}
  - name: past 128 columns, in U32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a51d000000 2800000010000000 a5a5a5a5a5a5a5a5 250000002c000000 0500000002000000 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 1110, rows: [28 0 4 24 32 20 8 28 0 4 24 32 20 8 28 0 4 24 32 20 8 28 0 4 24 32 20 8 28 0 4 24 32 20 8 28 0 4 24 32 20 8 28 0 4 24 32 20 8 28 0 4 24 32 20 8 28 0 4 24 32 20 8 28 0 4 24 32 20 8 28 0 4 24 32 20 8 28 0 4 24 32 20 8 28 0 4 24 32 20 8 28 0 4 24 32 20 8 28 0 4 24 32 20 8 28 0 4 24 32 20 8 28 0 4 24 32 20 8 28 0 4 24 32 20 8 28 0 4 24 32]}
        U#1: {dtype: PRED, shape: [1, 256], pe_mask: 1110, rows: [1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1 1 1]}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [1, 256], pe_mask: 1110, rows: [5 any 40 44 2 37 any 5 any 40 44 2 37 any 5 any 40 44 2 37 any 5 any 40 44 2 37 any 5 any 40 44 2 37 any 5 any 40 44 2 37 any 5 any 40 44 2 37 any 5 any 40 44 2 37 any 5 any 40 44 2 37 any 5 any 40 44 2 37 any 5 any 40 44 2 37 any 5 any 40 44 2 37 any 5 any 40 44 2 37 any 5 any 40 44 2 37 any 5 any 40 44 2 37 any 5 any 40 44 2 37 any 5 any 40 44 2 37 any 5 any 40 44 2 37 any 5 any 40 44 2], pad: any}
  - name: past 16 rows, in FP32
    given:
      a0: 0x414
      memory: {0x410: a5a5a5a50000a03f 000000bf000020c0 00002040000020c0 000060c000000040 0000004000000040 0000c0bf00006040 000020400000e0bf 000020c00000c03f 000000bf000060c0 0000c03f0000e0bf 0000a03f00002040 0000a03f0000c03f a5a5a5a50000c0bf 000000bf00002040 0000c0bf00006040 0000c0bf0000e0bf 000060c0000060c0 0000604000000040 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 1100
          rows: |
            24 116
            124 80
            88 0
            100 40
            16 48
            136 96
            64 44
            56 84
            60 112
            8 72
            28 36
            128 104
            68 76
            4 132
            52 120
            32 108
            20 12
        U#1:
          dtype: PRED
          shape: [17, 2]
          pe_mask: 1100
          rows: |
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
            0 0
            0 1
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 2]
          pe_mask: 1100
          pad: any
          rows: |
            any any
            any 2.5
            1.5 1.25
            -0.5 3.5
            -2.5 -1.75
            any any
            any 2.5
            1.5 1.25
            -0.5 3.5
            -2.5 -1.75
            any any
            any 2.5
            1.5 1.25
            -0.5 3.5
            -2.5 -1.75
            any any
            any 2.5
  - name: past 128 rows, in S32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a52f000000 edffffffccffffff efffffffa5a5a5a5 a5a5a5a50e000000 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 1000
          rows: |
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
            4
            12
            8
            0
            24
        U#1:
          dtype: PRED
          shape: [131, 1]
          pe_mask: 1000
          rows: |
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
            0
            1
            0
            1
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [256, 1]
          pe_mask: 1000
          pad: any
          rows: |
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
            -19
            any
            -52
            any
            14
  - name: an odd shape in wide rows, in FP32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a5000000c0 0000e03f000000c0 a5a5a5a5000060c0 0000c0bf000040bf 0000003f0000a0bf 00004040a5a5a5a5 000020c0000040bf 0000003f0000c0bf 0000e03f00006040 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            60 52 28 20 64
            44 0 56 48 16
            32 4 36 24 8
        U#1:
          dtype: PRED
          shape: [3, 8]
          pe_mask: 0001
          rows: |
            1 0 1 1 0
            0 1*4
            0 1 0 1 1
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [4, 32]
          pe_mask: 0001
          pad: 0
          rows: |
            1.75 0 0.5 -1.5 0
            0 -2 -1.5 -0.75 -3.5
            0 1.75 0 -0.75 -2
  - name: no padding, in TF32
    given:
      a0: 0x42c
      memory: {0x428: a5a5a5a50000e0bf 000000bf000040bf 000020c00000a0bf 0000e03f0000003f 00000040a5a5a5a5 0000e0bf0000a03f 00006040000040bf 000020400000c0bf 0000a0bf000020c0 a5a5a5a500006040 000000bf000020c0 0000c0bf0000a0bf 000060c00000403f 0000003f0000c03f 0000c0bf00002040 000040bf0000c03f 0000003f000040bf 000060c0a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0100
          rows: |
            60 4 12 116
            0 132 84 72
            128 52 104 24
            56 20 96 40
            64 28 16 124
            88 76 80 8
            36 92 108 44
            48 112 120 100
        U#1:
          dtype: PRED
          shape: [8, 4]
          pe_mask: 0100
          rows: |
            0 1 1 1
            1 0 0 1
            0 0 1 1
            1 0 1 1
            1 1 1 0
            0 1 1 1
            1 0 0 1
            0 0 1 1
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          pe_mask: 0100
          rows: |
            0xff7fe000 -0.5 -2.5 -0.75
            -1.75 0xff7fe000 0xff7fe000 3.5
            0xff7fe000 0xff7fe000 1.5 0.5
            -1.5 0xff7fe000 0.75 1.25
            -2.5 2 -1.25 0xff7fe000
            0xff7fe000 -0.5 -2.5 -0.75
            -1.75 0xff7fe000 0xff7fe000 3.5
            0xff7fe000 0xff7fe000 1.5 0.5
  - name: one element, in U64
    given:
      a0: 0x4f8
      memory: {0x500: a5a5a5a5a5a5a5a5 1900000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [16]}
        U#1: {dtype: PRED, shape: [1, 1], rows: [1]}
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [25], pad: 0xffffffffffffffff}
  - name: one row, in FP64
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 0000000000000cc0 0000000000000440 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 000000000000f4bf 000000000000fcbf 00000000000000c0 000000000000e03f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 1110, rows: [8 48 0 32 56 40]}
        U#1: {dtype: PRED, shape: [1, 8], pe_mask: 1110, rows: [1 1 0 0 1 1]}
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Null
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, pe_mask: 1110, rows: [2.5 -2 any any 0.5 -1.75], pad: any}
  - name: one column, in S64
    given:
      a0: 0x4b8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 ddffffffffffffff 0600000000000000 edffffffffffffff dcffffffffffffff f8ffffffffffffff edffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            16
            0
            24
            8
            32
            40
        U#1:
          dtype: PRED
          shape: [6, 1]
          pe_mask: 0001
          rows: |
            1
            0
            1
            0
            1
            1
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          pe_mask: 0001
          pad: 0x8000000000000000
          rows: |
            -19
            0x8000000000000000
            -36
            0x8000000000000000
            -8
            -19
  - name: past 8 columns, in S64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 cdffffffffffffff 1300000000000000 0800000000000000 fdffffffffffffff e9ffffffffffffff a5a5a5a5a5a5a5a5 2b00000000000000 f6ffffffffffffff 1300000000000000 2300000000000000 0900000000000000 d7ffffffffffffff 2a00000000000000 d1ffffffffffffff fdffffffffffffff dfffffffffffffff 2300000000000000 2500000000000000 eeffffffffffffff f2ffffffffffffff e0ffffffffffffff a5a5a5a5a5a5a5a5 d0ffffffffffffff e6ffffffffffffff d0ffffffffffffff 3b00000000000000 2d00000000000000 cdffffffffffffff 3b00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 0010
          rows: |
            24 128 184 152 104 208 160 112 72
            0 192 136 144 96 16 88 216 176
            200 64 120 48 32 80 56 224 8
        U#1:
          dtype: PRED
          shape: [3, 16]
          pe_mask: 0010
          rows: |
            0 1 1 1 0 0 1 0 1
            1 1 0 1 0 1*4
            1 1 1 0 1 1 0 1 1
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [4, 16]
          pe_mask: 0010
          pad: 0
          rows: |
            0 35 -26 -14 0 0 -32 0 35
            -51 -48 0 -18 0 8 -41 -51 -48
            59 19 -33 0 -23 9 0 59 19
  - name: past 16 columns, in FP64
    given:
      a0: 0x4e8
      memory: {0x4e0: a5a5a5a5a5a5a5a5 000000000000fc3f 000000000000fc3f a5a5a5a5a5a5a5a5 000000000000f83f 0000000000000040 0000000000000c40 000000000000f83f 000000000000e83f 000000000000f43f 000000000000e03f 000000000000f43f 00000000000004c0 a5a5a5a5a5a5a5a5 00000000000008c0 0000000000000c40 00000000000008c0 000000000000f4bf 0000000000000040 00000000000008c0 000000000000f83f 000000000000e03f 000000000000e8bf 000000000000f4bf 0000000000000040 000000000000e03f 000000000000e03f 000000000000e8bf 000000000000e83f 00000000000004c0 000000000000e8bf 000000000000e83f 0000000000000040 0000000000000040 000000000000f43f 000000000000f83f 00000000000004c0 000000000000e03f 0000000000000c40 000000000000f83f 000000000000e03f a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 1100
          rows: |
            208 80 88 56 288 176 8 232 264 280 216 192 128 0 168 64 224 240 72
            160 304 112 184 104 48 32 200 272 296 248 120 24 256 312 152 40 136 144
        U#1:
          dtype: PRED
          shape: [2, 32]
          pe_mask: 1100
          rows: |
            1 1 0 1 0 1*4 0 1 0 1*4 0 1 0
            0 1 0 0 1 1 1 0 1 0 0 1 1 1 0 1 0 0 1
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [2, 32]
          pe_mask: 1100
          pad: 0
          rows: |
            -0.75 1.25 0 0.75 0 -1.25 1.75 -0.75 1.25 0 0.75 0 -1.25 1.75 -0.75 1.25 0 0.75 0
            0 1.5 0 0 -3 1.5 2 0 1.5 0 0 -3 1.5 2 0 1.5 0 0 -3
  - name: past 32 columns, in U64
    given:
      a0: 0x4a8
      memory: {0x4a0: a5a5a5a5a5a5a5a5 2000000000000000 3800000000000000 0700000000000000 1900000000000000 2d00000000000000 1c00000000000000 1600000000000000 3400000000000000 3000000000000000 2b00000000000000 a5a5a5a5a5a5a5a5 1400000000000000 a5a5a5a5a5a5a5a5 2200000000000000 1100000000000000 2700000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 1000
          rows: |
            72 48 104 112 64 88 40 72 48 104 112 64 88 40 72 48 104 112 64 88 40 72 48 104 112 64 88 40 72 48 104 112 64
            32 8 120 56 16 24 0 32 8 120 56 16 24 0 32 8 120 56 16 24 0 32 8 120 56 16 24 0 32 8 120 56 16
        U#1:
          dtype: PRED
          shape: [2, 64]
          pe_mask: 1000
          rows: |
            0 0 1*5 0 0 1*5 0 0 1*5 0 0 1*5 0 0 1 1 1
            0 1 1 0 1 0 1 0 1 1 0 1 0 1 0 1 1 0 1 0 1 0 1 1 0 1 0 1 0 1 1 0 1
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [2, 64]
          pe_mask: 1000
          pad: 0
          rows: |
            0 0 34 17 48 20 28 0 0 34 17 48 20 28 0 0 34 17 48 20 28 0 0 34 17 48 20 28 0 0 34 17 48
            0 56 39 0 7 0 32 0 56 39 0 7 0 32 0 56 39 0 7 0 32 0 56 39 0 7 0 32 0 56 39 0 7
  - name: past 64 columns, in FP64
    given:
      a0: 0x4b8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 0000000000000040 00000000000004c0 00000000000008c0 a5a5a5a5a5a5a5a5 000000000000e03f 000000000000e83f 0000000000000cc0 a5a5a5a5a5a5a5a5 000000000000fcbf a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], rows: [8 0 16 40 64 32 48 8 0 16 40 64 32 48 8 0 16 40 64 32 48 8 0 16 40 64 32 48 8 0 16 40 64 32 48 8 0 16 40 64 32 48 8 0 16 40 64 32 48 8 0 16 40 64 32 48 8 0 16 40 64 32 48 8 0 16 40]}
        U#1: {dtype: PRED, shape: [1, 128], rows: [1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4 0 1 0 1*4]}
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [1, 128], rows: [-2.5 2 -3 0.75 0xffefffffffffffff 0.5 0xffefffffffffffff -2.5 2 -3 0.75 0xffefffffffffffff 0.5 0xffefffffffffffff -2.5 2 -3 0.75 0xffefffffffffffff 0.5 0xffefffffffffffff -2.5 2 -3 0.75 0xffefffffffffffff 0.5 0xffefffffffffffff -2.5 2 -3 0.75 0xffefffffffffffff 0.5 0xffefffffffffffff -2.5 2 -3 0.75 0xffefffffffffffff 0.5 0xffefffffffffffff -2.5 2 -3 0.75 0xffefffffffffffff 0.5 0xffefffffffffffff -2.5 2 -3 0.75 0xffefffffffffffff 0.5 0xffefffffffffffff -2.5 2 -3 0.75 0xffefffffffffffff 0.5 0xffefffffffffffff -2.5 2 -3 0.75], pad: 0xffefffffffffffff}
  - name: past 128 columns, in S64
    given:
      a0: 0x4b8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 2a00000000000000 2100000000000000 3a00000000000000 1700000000000000 a5a5a5a5a5a5a5a5 1900000000000000 a5a5a5a5a5a5a5a5 0e00000000000000 c7ffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 1000, rows: [40 64 56 8 24 16 0 40 64 56 8 24 16 0 40 64 56 8 24 16 0 40 64 56 8 24 16 0 40 64 56 8 24 16 0 40 64 56 8 24 16 0 40 64 56 8 24 16 0 40 64 56 8 24 16 0 40 64 56 8 24 16 0 40 64 56 8 24 16 0 40 64 56 8 24 16 0 40 64 56 8 24 16 0 40 64 56 8 24 16 0 40 64 56 8 24 16 0 40 64 56 8 24 16 0 40 64 56 8 24 16 0 40 64 56 8 24 16 0 40 64 56 8 24 16 0 40 64 56 8 24]}
        U#1: {dtype: PRED, shape: [1, 256], pe_mask: 1000, rows: [1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1 0 1 1 0 1 1 1]}
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [1, 256], pe_mask: 1000, rows: [25 0x7fffffffffffffff 14 33 23 0x7fffffffffffffff 42 25 0x7fffffffffffffff 14 33 23 0x7fffffffffffffff 42 25 0x7fffffffffffffff 14 33 23 0x7fffffffffffffff 42 25 0x7fffffffffffffff 14 33 23 0x7fffffffffffffff 42 25 0x7fffffffffffffff 14 33 23 0x7fffffffffffffff 42 25 0x7fffffffffffffff 14 33 23 0x7fffffffffffffff 42 25 0x7fffffffffffffff 14 33 23 0x7fffffffffffffff 42 25 0x7fffffffffffffff 14 33 23 0x7fffffffffffffff 42 25 0x7fffffffffffffff 14 33 23 0x7fffffffffffffff 42 25 0x7fffffffffffffff 14 33 23 0x7fffffffffffffff 42 25 0x7fffffffffffffff 14 33 23 0x7fffffffffffffff 42 25 0x7fffffffffffffff 14 33 23 0x7fffffffffffffff 42 25 0x7fffffffffffffff 14 33 23 0x7fffffffffffffff 42 25 0x7fffffffffffffff 14 33 23 0x7fffffffffffffff 42 25 0x7fffffffffffffff 14 33 23 0x7fffffffffffffff 42 25 0x7fffffffffffffff 14 33 23 0x7fffffffffffffff 42 25 0x7fffffffffffffff 14 33 23 0x7fffffffffffffff 42 25 0x7fffffffffffffff 14 33 23 0x7fffffffffffffff 42 25 0x7fffffffffffffff 14 33 23], pad: 0x7fffffffffffffff}
  - name: past 16 rows, in U64
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 3000000000000000 2800000000000000 0800000000000000 a5a5a5a5a5a5a5a5 2c00000000000000 0400000000000000 3000000000000000 1900000000000000 1100000000000000 0e00000000000000 0800000000000000 2700000000000000 1100000000000000 2800000000000000 1900000000000000 2c00000000000000 0400000000000000 2700000000000000 a5a5a5a5a5a5a5a5 3000000000000000 1100000000000000 0800000000000000 2800000000000000 1900000000000000 0e00000000000000 2700000000000000 2a00000000000000 2a00000000000000 0e00000000000000 2c00000000000000 0400000000000000 0800000000000000 1100000000000000 2700000000000000 2c00000000000000 2a00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 0100
          rows: |
            232 160
            200 80
            208 184
            240 48
            176 72
            120 96
            88 168
            216 56
            40 0
            8 224
            272 64
            264 16
            280 112
            128 152
            104 192
            32 256
            136 248
        U#1:
          dtype: PRED
          shape: [17, 2]
          pe_mask: 0100
          rows: |
            1 1
            1 1
            0 1
            0 1
            0 1
            1 1
            1 1
            0 1
            0 1
            0 1
            1 1
            1 1
            0 1
            0 1
            0 1
            1 1
            1 1
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [32, 2]
          pe_mask: 0100
          pad: any
          rows: |
            44 17
            39 8
            any 25
            any 48
            any 14
            44 17
            39 8
            any 25
            any 48
            any 14
            44 17
            39 8
            any 25
            any 48
            any 14
            44 17
            39 8
  - name: past 128 rows, in S64
    given:
      a0: 0x4e8
      memory: {0x4e8: a5a5a5a5a5a5a5a5 2000000000000000 1400000000000000 3200000000000000 3900000000000000 2500000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 1110
          rows: |
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
            24
            40
            32
            8
            16
        U#1:
          dtype: PRED
          shape: [131, 1]
          pe_mask: 1110
          rows: |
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
            1
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [256, 1]
          pe_mask: 1110
          pad: any
          rows: |
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
            50
            any
            any
            32
            20
  - name: an odd shape in wide rows, in FP64
    given:
      a0: 0x448
      memory: {0x440: a5a5a5a5a5a5a5a5 000000000000e03f a5a5a5a5a5a5a5a5 000000000000f43f 000000000000e83f 000000000000f83f 000000000000e0bf 00000000000000c0 0000000000000c40 0000000000000440 0000000000000440 000000000000fcbf a5a5a5a5a5a5a5a5 000000000000fcbf 000000000000f8bf 000000000000f4bf 0000000000000840 00000000000000c0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0010
          rows: |
            96 56 80 16 40
            48 32 112 24 72
            120 0 64 104 128
        U#1:
          dtype: PRED
          shape: [3, 8]
          pe_mask: 0010
          rows: |
            1 0 1 1 1
            0 1 0 1 1
            1 0 1 0 1
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [4, 32]
          pe_mask: 0010
          pad: 0x7fefffffffffffff
          rows: |
            -1.75 0x7fefffffffffffff -1.75 1.25 -0.5
            0x7fefffffffffffff 1.5 0x7fefffffffffffff 0.75 2.5
            3 0x7fefffffffffffff 2.5 0x7fefffffffffffff -2
  - name: no padding, in U64
    given:
      a0: 0x438
      memory: {0x430: a5a5a5a5a5a5a5a5 1600000000000000 1f00000000000000 2300000000000000 2900000000000000 2700000000000000 3a00000000000000 a5a5a5a5a5a5a5a5 3600000000000000 0700000000000000 3900000000000000 3b00000000000000 a5a5a5a5a5a5a5a5 2200000000000000 2b00000000000000 1a00000000000000 3800000000000000 3500000000000000 3100000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            120 128 64 80
            8 72 56 0
            24 104 136 40
            96 16 32 112
        U#1:
          dtype: PRED
          shape: [4, 4]
          pe_mask: 0001
          rows: |
            0 1 0 1
            1 1 1 0
            1*4
            1 0 0 1
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          pe_mask: 0001
          rows: |
            0 53 0 59
            31 57 54 0
            41 43 49 58
            34 0 0 26
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      a0: 0x409
      memory: {0x408: a514180d08a50436 0932390e0705a530 22a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            9 6 5 3 14 10 12
            2 15 1 8 0 11 7
        U#1:
          dtype: PRED
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            1 0 0 1 1 1 0
            0 1*5 0
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Zero
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          pad: 0
          rows: |
            57 0 0 8 48 14 0
            0 34 24 50 20 7 0
  - name: a long column, in U16
    given:
      a0: 0x41e
      memory: {0x41c: a5a52000a5a52100 a5a5390032002400 a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            4
            12
            8
            0
            10
        U#1:
          dtype: PRED
          shape: [1031, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            1
            0
            1
            0
            1
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          pad: 0
          rows: |
            33
            0
            57
            0
            50
  - name: a ragged block, in FP16
    given:
      a0: 0x412
      memory: {0x410: a5a500b800ba00c1 00b80041003e003f 0041003a00bf00b8 00be004300c00040 00c000430042003f 003d0038003d003e 00c100ba004300c2 003aa5a5003fa5a5 00420043003e00c0 003d00c2a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            50 6 46 48 64 34 8
            30 12 16 26 36 0 40
            62 10 52 58 68 14 18
            42 70 28 4 24 38 32
            44 72 54 2 22 20 66
        U#1:
          dtype: PRED
          shape: [37, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            1*6 0
            1 1 0 1 0 0 1
            1 1 0 1 0 0 1
            0 1 0 1 0 1 0
            1 1 1 0 1 1 1
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Zero
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          pad: 0
          rows: |
            3.5 -0.5 -2.5 -0.75 3.5 3 0
            -2 1.75 0 -2 0 0 0.5
            3 1.5 0 1.75 0 0 -1.75
            0 1.25 0 -2.5 0 1.25 0
            1.5 -3 0.75 0 -1.5 -0.5 1.5
  - name: a whole block, in FP32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a500002040 0000003f000040bf 000000c00000e03f 000000400000a0bf 000000c00000403f 000040bf0000a0bf 00004040000000c0 0000604000006040 0000c0bf000020c0 000040400000403f 0000e03fa5a5a5a5 000060c00000a0bf a5a5a5a50000003f 0000e03f0000003f 0000204000004040 0000c03f0000a0bf 0000e0bf0000c03f 0000c0bf000020c0 000000bf00006040 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 64]
          valid: [32, 64]
          repeat: true
          rows: |
            28 68 32 96 44 4 100
            36 140 8 20 12 16 136
            108 120 132 104 128 0 144
            88 60 76 112 116 64 84
            56 72 48 40 24 52 124
        U#1:
          dtype: PRED
          shape: [32, 64]
          valid: [32, 64]
          repeat: true
          rows: |
            1 1 0 0 1 1 0
            1 0 1 1 0 0 0
            1 1 1 0 0 1 1
            1*6 0
            1 1 1 0 1 0 1
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 64]
          valid: [32, 64]
          repeat: true
          rows: |
            -2 3 0 0 3 0.5 0
            -0.75 0 -0.75 2 0 0 0
            2.5 -1.25 -1.5 0 0 2.5 3.5
            -1.25 -1.5 1.75 3 1.5 -2.5 0
            3.5 0.75 -2 0 -1.25 0 -1.75
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a508000000 a5a5a5a536000000 0d000000f2ffffff 28000000c6ffffff 3900000015000000 a5a5a5a5f1ffffff ccfffffff9ffffff 04000000cfffffff 060000002a000000 11000000c5ffffff 1800000033000000 020000002d000000 2e0000002c000000 35000000f4ffffff 3700000027000000 09000000e0ffffff eeffffff10000000 1e00000023000000 1f000000fbffffff a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 128]
          pe_mask: 0100
          valid: [127, 125]
          repeat: true
          rows: |
            84 16 64 136 144 116 48
            124 56 28 132 32 12 72
            88 92 24 68 0 80 52
            96 20 120 140 112 44 100
            8 60 104 40 76 108 128
        U#1:
          dtype: PRED
          shape: [127, 128]
          pe_mask: 0100
          valid: [127, 125]
          repeat: true
          rows: |
            1*7
            1*4 0 1 0
            1 1 1 0 1 0 0
            0 0 0 1 1 0 1
            0 1 0 0 1 1 1
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Zero
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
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
          pad: 0
          rows: |
            2 -14 42 35 -5 9 -7
            -18 -49 57 30 0 13 0
            45 46 -58 0 8 0 0
            0 0 0 31 39 0 53
            0 6 0 0 24 55 16
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x426
      memory: {0x424: a5a5dbffa5a5d1ff efff26002300a5a5 e5ffa5a5a5a5e1ff a5a5cdffe3ff1400 2600a5a52f00a5a5 a5a5c6ffa5a5ceff 14002b002700a5a5 c9ffa5a5a5a5c8ff a5a50b00d0fff1ff 2600a5a52800a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 0 14
            8 6 4
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            0 1 1
      pes:
        1: {a0: 0x43a}
        2: {a0: 0x44e}
        3: {a0: 0x462}
    expect:
      tiles:
        M#1:
          dtype: S16
          pad: 0
          rows: |
            35 0 -27
            0 -17 -47
      pes:
        1: {tiles: {M#1: {dtype: S16, rows: [38 0 47, 0 -29 -51], pad: 0}}}
        2: {tiles: {M#1: {dtype: S16, rows: [39 0 -55, 0 20 -50], pad: 0}}}
        3: {tiles: {M#1: {dtype: S16, rows: [38 0 40, 0 -48 11], pad: 0}}}
  - name: one PE among four
    given:
      a0: 0x406
      memory: {0x404: a5a52000a5a5c7ff dbffa5a5d4fff9ff 3a00a5a5a5a5f6ff a5a5efffdcffa5a5 dfffdeffccffa5a5 a5a51a00a5a52600 e9ffa5a5e5ff3700 d9ffa5a5a5a53600 a5a5faffc8ffa5a5 25002600fbffa5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 6 10
            4 12 14
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 0 1
            1 1 1
      pes:
        1: {a0: 0x41a}
        2: {a0: 0x42e}
        3: {a0: 0x442}
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0001
          pad: 0
          rows: |
            0 0 37
            -6 38 -5
