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
  - name: a destination too few, in TF32
    breaks: destination-count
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
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: no last, in S32
    breaks: final-iot-last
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
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      BSTOP
  - name: a Shared tile too many, in HF32
    breaks: no-shared-binding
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
      B.IOR a0
      B.IOS S201, mask=1111
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a GPR too many, in U16
    breaks: no-spare-gpr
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
      B.IOR a0, a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a GPR destination, in S8
    breaks: no-gpr-destination
    given:
      a0: 0x413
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
      B.IOR a0, ->a7
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no B.IOR, in FP16
    breaks: base-given
    given:
      memory: {0x410: a5a5003fa5a50043 a5a500be003800c0 00bda5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            14 0 8
            10 4 12
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 1
            0 0 1
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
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
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            1 0 1
    run: |
      BSTART.MGATHER.MASK HiF8
      B.DATR HiF8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a comparison, in FP64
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
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with a rounding mode, in U8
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
      B.DATR Zero, RNA
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with saturation, in BF16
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
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: B.DATR with canonical NaNs, in S16
    given:
      a0: 0x432
      memory: {0x430: a5a5e6fffbff1d00 a5a529000a002100 a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 2 4
            10 8 12
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 0
            0 1 1
    run: |
      BSTART.MGATHER.MASK S16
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
          1 0 0
          1 1 1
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
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            1 0 1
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
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            1 0 1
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
  - name: LB0 of zero, in U16
    breaks: dimensions-nonzero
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
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of one more, in TF32
    breaks: source-region
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a50000403f 0000a03f0000c03f a5a5a5a5000000c0 000020400000e03f a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            16 24 8
            20 4 0
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of half as much, in S64
    breaks: source-region
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 3a00000000000000 a5a5a5a5a5a5a5a5 2000000000000000 a5a5a5a5a5a5a5a5 2b00000000000000 3300000000000000 1f00000000000000 ccffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 40 32
            16 56 48
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 1
            0 0 1
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of zero, in E3M2
    breaks: dimensions-nonzero
    given:
      a0: 0x413
      memory: {0x412: a50d0a2fa50e3211 a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 1 6
            0 2 5
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 1 1
            0 0 1
    run: |
      BSTART.MGATHER.MASK E3M2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of one more, in E5M2
    breaks: source-region
    given:
      a0: 0x41f
      memory: {0x41e: a53d40a5bfbe4238 a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            3 1 5
            6 4 0
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 0 1
            1 1 1
    run: |
      BSTART.MGATHER.MASK E5M2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of twice as much, in HiF8
    breaks: source-region
    given:
      a0: 0x413
      memory: {0x413: a5921890a50e8a14 a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            5 3 6
            2 1 7
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 1
            0 1 1
    run: |
      BSTART.MGATHER.MASK HiF8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of half as much, in U64
    breaks: source-region
    given:
      a0: 0x488
      memory: {0x480: a5a5a5a5a5a5a5a5 1600000000000000 0400000000000000 3900000000000000 a5a5a5a5a5a5a5a5 1300000000000000 3200000000000000 a5a5a5a5a5a5a5a5 3600000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            40 16 56
            0 8 32
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 0 1
            1 1 1
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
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
      T#1: {dtype: U32, rows: [2 3]}
      U#1: {dtype: PRED, shape: [1, 2], rows: [0 1]}
  cases:
  - name: ordinary FP64
    given:
      a0: 0x478
      memory: {0x470: a5a5a5a5a5a5a5a5 000000000000e0bf 000000000000f4bf a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [8 0]}
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [0 -0.5], pad: 0}
  - name: ordinary FP32
    given:
      a0: 0x45c
      memory: {0x45c: a5a5a5a50000003f 0000e0bfa5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 8]}
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [0 -1.75], pad: 0}
  - name: ordinary TF32
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a50000003f a5a5a5a5000000c0 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 8]}
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [0 -2], pad: 0}
  - name: ordinary HF32
    given:
      a0: 0x474
      memory: {0x474: a5a5a5a50000403f 000060c0a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 8]}
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [0 -3.5], pad: 0}
  - name: ordinary FP16
    given:
      a0: 0x402
      memory: {0x402: a5a500c2a5a500c3 a5a5}
      tiles:
        T#1: {dtype: U32, rows: [6 2]}
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [0 -3], pad: 0}
  - name: ordinary BF16
    given:
      a0: 0x402
      memory: {0x400: a5a5e03fa5a5c03f a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 0]}
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [0 1.75], pad: 0}
  - name: ordinary HiF8
    given: {a0: 0x40f, memory: {0x410: a50e12a5}}
    run: |
      BSTART.MGATHER.MASK HiF8
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HiF8, rows: [0 2.5], pad: 0}
  - name: ordinary E4M3
    given:
      a0: 0x411
      memory: {0x410: a534a5a5bea5}
      tiles:
        T#1: {dtype: U32, rows: [0 3]}
    run: |
      BSTART.MGATHER.MASK E4M3
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [0 -1.75], pad: 0}
  - name: ordinary E5M2
    given:
      a0: 0x401
      memory: {0x400: a53ea5a53aa5}
      tiles:
        T#1: {dtype: U32, rows: [0 3]}
    run: |
      BSTART.MGATHER.MASK E5M2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [0 0.75], pad: 0}
  - name: ordinary E3M2
    given:
      a0: 0x41b
      memory: {0x41a: a50da5a52ea5}
      tiles:
        T#1: {dtype: U32, rows: [3 0]}
    run: |
      BSTART.MGATHER.MASK E3M2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E3M2, rows: [0 1.25], pad: 0}
  - name: ordinary E2M3
    given:
      a0: 0x40d
      memory: {0x40d: a52e24a5}
      tiles:
        T#1: {dtype: U32, rows: [2 1]}
    run: |
      BSTART.MGATHER.MASK E2M3
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E2M3, rows: [0 -1.75], pad: 0}
  - name: E2M1X2 is refused
    breaks: type-accepted
    given:
      a0: 0x40b
      memory: {0x40b: a503a50ca5}
      tiles:
        T#1: {dtype: U32, rows: [1 3]}
    run: |
      BSTART.MGATHER.MASK E2M1X2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E1M2X2 is refused
    breaks: type-accepted
    given:
      a0: 0x417
      memory: {0x418: a50f0da5}
      tiles:
        T#1: {dtype: U32, rows: [3 2]}
    run: |
      BSTART.MGATHER.MASK E1M2X2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary E8M0
    given: {a0: 0x41b, memory: {0x41c: a57f7fa5}}
    run: |
      BSTART.MGATHER.MASK E8M0
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E8M0, rows: [6e-39 1], pad: 6e-39}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given: {a0: 0x403, memory: {0x404: a5030fa5}}
    run: |
      BSTART.MGATHER.MASK HiF4X2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 2b00000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 e8ffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [24 0]}
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [0 43], pad: 0}
  - name: ordinary S32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a512000000 a5a5a5a5c6ffffff a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [8 0]}
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [0 18], pad: 0}
  - name: ordinary S16
    given:
      a0: 0x432
      memory: {0x430: a5a517003600a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 2]}
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [0 54], pad: 0}
  - name: ordinary S8
    given:
      a0: 0x419
      memory: {0x41a: a5df04a5}
      tiles:
        T#1: {dtype: U32, rows: [3 2]}
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [0 -33], pad: 0}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x40b
      memory: {0x40c: a5020aa5}
      tiles:
        T#1: {dtype: U32, rows: [3 2]}
    run: |
      BSTART.MGATHER.MASK S4X2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      a0: 0x4e8
      memory: {0x4e0: a5a5a5a5a5a5a5a5 1800000000000000 a5a5a5a5a5a5a5a5 2900000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 16]}
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [0 41], pad: 0}
  - name: ordinary U32
    given:
      a0: 0x42c
      memory: {0x430: a5a5a5a515000000 23000000a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [12 8]}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [0 21], pad: 0}
  - name: ordinary U16
    given:
      a0: 0x426
      memory: {0x424: a5a533002900a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 2]}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [0 41], pad: 0}
  - name: ordinary U8
    given:
      a0: 0x413
      memory: {0x413: a50238a5}
      tiles:
        T#1: {dtype: U32, rows: [2 1]}
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [0 2], pad: 0}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x407
      memory: {0x406: a50702a5}
      tiles:
        T#1: {dtype: U32, rows: [0 1]}
    run: |
      BSTART.MGATHER.MASK U4X2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given:
    tiles:
      T#1: {dtype: U32, rows: [24 32 16], pad: 0xffffffff}
      U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 0}
  cases:
  - name: U64 padded with Zero
    given: {a0: 0x458, memory: {0x460: a5a5a5a5a5a5a5a5 1c00000000000000 3000000000000000 3600000000000000 a5a5a5a5a5a5a5a5}}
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
        M#1: {dtype: U64, rows: [48 0 28], pad: 0}
  - name: U64 padded with Max
    given: {a0: 0x458, memory: {0x460: a5a5a5a5a5a5a5a5 1c00000000000000 3000000000000000 3600000000000000 a5a5a5a5a5a5a5a5}}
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
        M#1: {dtype: U64, rows: [48 0xffffffffffffffff 28], pad: 0xffffffffffffffff}
  - name: U64 padded with Min
    given: {a0: 0x458, memory: {0x460: a5a5a5a5a5a5a5a5 1c00000000000000 3000000000000000 3600000000000000 a5a5a5a5a5a5a5a5}}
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
        M#1: {dtype: U64, rows: [48 0 28], pad: 0}
  - name: U64 padded with Null
    given: {a0: 0x458, memory: {0x460: a5a5a5a5a5a5a5a5 1c00000000000000 3000000000000000 3600000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [48 any 28], pad: any}
  - name: BF16 padded with Max
    given:
      a0: 0x41a
      memory: {0x418: a5a500c0403f00bf a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 4 2], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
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
        M#1: {dtype: BF16, rows: [3.39e38 -0.5 0.75], pad: 3.39e38}
  - name: S32 padded with Min
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a5caffffff e6ffffffa5a5a5a5 d9ffffffa5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [12 0 4], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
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
        M#1: {dtype: S32, rows: [0x80000000 -54 -26], pad: 0x80000000}
  - name: U16 padded with Max
    given:
      a0: 0x43a
      memory: {0x438: a5a53400a5a51100 1400a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 6 0], pad: 0}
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
        M#1: {dtype: U16, rows: [65535 20 52], pad: 65535}
  - name: E4M3 padded with Min
    given:
      a0: 0x41d
      memory: {0x41d: a53040b4a5}
      tiles:
        T#1: {dtype: U32, rows: [2 1 3], pad: 0xffffffff}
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
        M#1: {dtype: E4M3, rows: [2 -448 -0.75], pad: -448}
  - name: U32 padded with Max
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a532000000 36000000a5a5a5a5 a5a5a5a519000000 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 0 16], pad: 0}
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
        M#1: {dtype: U32, rows: [0xffffffff 50 25], pad: 0xffffffff}
  - name: FP16 padded with Min
    given:
      a0: 0x426
      memory: {0x424: a5a500bea5a500b8 0042a5a5}
      tiles:
        T#1: {dtype: U32, rows: [6 0 4], pad: 0xffffffff}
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
        M#1: {dtype: FP16, rows: [3 -65504 -0.5], pad: -65504}
  - name: E5M2 padded with Max
    given:
      a0: 0x40f
      memory: {0x40f: a5c13aa538a5}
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
        M#1: {dtype: E5M2, rows: [0.5 57344 0.75], pad: 57344}
  - name: S16 padded with Min
    given:
      a0: 0x426
      memory: {0x424: a5a5edffeeffa5a5 a5a5f0ffa5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 8 2], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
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
        M#1: {dtype: S16, rows: [-19 -32768 -18], pad: -32768}
  - name: HF32 padded with Max
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a5000000bf 0000a0bf00000040 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 4 8], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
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
        M#1: {dtype: HF32, rows: [-0.5 0x7f7ff000 2], pad: 0x7f7ff000}
  - name: TF32 padded with Min
    given:
      a0: 0x414
      memory: {0x414: a5a5a5a50000a0bf 000000400000e0bf a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 8 12], pad: 0}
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
        M#1: {dtype: TF32, rows: [-1.25 0xff7fe000 -1.75], pad: 0xff7fe000}
  - name: S64 padded with Max
    given:
      a0: 0x438
      memory: {0x430: a5a5a5a5a5a5a5a5 0800000000000000 a5a5a5a5a5a5a5a5 d1ffffffffffffff a5a5a5a5a5a5a5a5 f9ffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [16 32 0], pad: 0xffffffff}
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
        M#1: {dtype: S64, rows: [0x7fffffffffffffff -7 8], pad: 0x7fffffffffffffff}
  - name: E2M3 padded with Min
    given:
      a0: 0x419
      memory: {0x419: a5320a14a5}
      tiles:
        T#1: {dtype: U32, rows: [3 1 2], pad: 0xffffffff}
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
        M#1: {dtype: E2M3, rows: [3 0 1.25], pad: 0}
  - name: FP64 padded with Max
    given:
      a0: 0x438
      memory: {0x430: a5a5a5a5a5a5a5a5 00000000000008c0 00000000000000c0 a5a5a5a5a5a5a5a5 0000000000000c40 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [8 0 24], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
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
        M#1: {dtype: FP64, rows: [0x7fefffffffffffff -3 3.5], pad: 0x7fefffffffffffff}
  - name: E8M0 padded with Min
    given:
      a0: 0x413
      memory: {0x412: a58180a57ea5}
      tiles:
        T#1: {dtype: U32, rows: [0 1 3], pad: 0}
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
        M#1: {dtype: E8M0, rows: [4 6e-39 0.5], pad: 6e-39}
  - name: E3M2 padded with Max
    given:
      a0: 0x405
      memory: {0x405: a50fa5320da5}
      tiles:
        T#1: {dtype: U32, rows: [3 4 1], pad: 0xffffffff}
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
        M#1: {dtype: E3M2, rows: [-3 0xff 1.75], pad: 0xff}
  - name: HiF8 padded with Min
    given:
      a0: 0x41d
      memory: {0x41c: a58a96a5a512a5}
      tiles:
        T#1: {dtype: U32, rows: [1 4 0], pad: 0xffffffff}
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
        M#1: {dtype: HiF8, rows: [0 2.5 -1.25], pad: 0}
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
  - name: FP32 padded with Min
    given:
      a0: 0x414
      memory: {0x418: a5a5a5a50000c0bf 0000a03f00002040 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [16 12 8], pad: 0xffffffff}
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
        M#1: {dtype: FP32, rows: [2.5 0xff7fffff -1.5], pad: 0xff7fffff}
  - name: S8 padded with Max
    given:
      a0: 0x417
      memory: {0x417: a5ce0fa53ba5}
      tiles:
        T#1: {dtype: U32, rows: [4 2 1], pad: 0}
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
        M#1: {dtype: S8, rows: [59 127 -50], pad: 127}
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
  - name: one element, in HF32
    given:
      a0: 0x454
      memory: {0x458: a5a5a5a50000e0bf a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0100, rows: [8]}
        U#1: {dtype: PRED, shape: [1, 1], pe_mask: 0100, rows: [1]}
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, pe_mask: 0100, rows: [-1.75], pad: 0xff7ff000}
  - name: one row, in TF32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a500004040 0000c03f0000003f a5a5a5a50000a0bf 0000e0bfa5a5a5a5 000000c0a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [20 0 8 16 4 28]}
        U#1: {dtype: PRED, shape: [1, 8], rows: [0 0 1*4]}
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [0 0 0.5 -1.25 1.5 -2], pad: 0}
  - name: past 16 columns, in U32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a51e000000 0500000005000000 030000000b000000 1100000011000000 1c000000a5a5a5a5 3a00000015000000 3500000003000000 1c00000007000000 070000003a000000 0600000011000000 0600000002000000 3a0000000a000000 a5a5a5a515000000 0b00000002000000 380000001c000000 380000001e000000 0700000005000000 350000000a000000 0b00000003000000 0a0000001e000000 35000000a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 0010
          rows: |
            120 12 156 60 52 68 116 0 144 44 124 112 76 108 152 48 132 56 28
            128 20 136 100 36 80 40 4 72 88 16 84 104 96 8 24 148 140 64
        U#1:
          dtype: PRED
          shape: [2, 32]
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          rows: |
            1*4 0 0 1
            1 0 1 0 1 0 1
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          pad: 0xffffffff
          rows: |
            30 3 53 7 0xffffffff 0xffffffff 56
            5 0xffffffff 10 0xffffffff 58 0xffffffff 21
  - name: past 32 columns, in S32
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a510000000 c8ffffff02000000 1a00000016000000 0b000000deffffff a5a5a5a513000000 3700000017000000 ccffffffa5a5a5a5 0a000000eeffffff 27000000a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            52 44 4 56 40 0 16
            32 12 8 36 20 24 60
        U#1:
          dtype: PRED
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            1 0 0 1 0 1 0
            0 1*6
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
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
          pad: any
          rows: |
            10 any any -18 any 16 any
            any 26 2 55 11 -34 39
  - name: past 128 columns, in FP32
    given:
      a0: 0x42c
      memory: {0x428: a5a5a5a50000a03f 00000040a5a5a5a5 a5a5a5a50000403f 000020c00000e0bf 0000c0bf0000003f a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [28 4 0 24 32 16 20]}
        U#1: {dtype: PRED, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [0 1 1 0 1 1 1]}
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [0xff7fffff 2 1.25 0xff7fffff 0.5 0.75 -2.5], pad: 0xff7fffff}
  - name: past 16 rows, in HF32
    given:
      a0: 0x414
      memory: {0x410: a5a5a5a50000003f 000040400000003f 0000003f000000c0 00006040000020c0 a5a5a5a5000040bf 0000e03f00004040 000020c0000000c0 0000003f0000003f 00006040000040bf 000040bf000020c0 0000404000006040 000040bfa5a5a5a5 00006040000040bf 000040bf0000e03f 000000c00000003f 000040bf000020c0 0000e03f000000c0 0000e03f0000003f 000040bf0000e03f 000040400000003f 0000e03fa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 1100
          rows: |
            84 48
            0 152
            4 116
            72 60
            144 36
            100 128
            136 52
            76 140
            24 80
            104 156
            68 108
            8 12
            148 32
            120 92
            124 132
            96 16
            56 112
            40 64
            44 20
        U#1:
          dtype: PRED
          shape: [19, 2]
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            0 0
            1 1
            1 0
            1 1
            1 1
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          shape: [32, 2]
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          pad: any
          rows: |
            any any
            0.5 0.5
            3 any
            -2.5 3.5
            1.75 1.75
  - name: past 128 rows, in U32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a539000000 a5a5a5a50f000000 2c000000a5a5a5a5 340000001b000000 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          rows: |
            20
            8
            12
            0
            24
        U#1:
          dtype: PRED
          shape: [131, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          rows: |
            1
            1
            0
            1
            0
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          pad: 0
          rows: |
            52
            15
            0
            57
            0
  - name: no padding, in FP32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a50000c0bf 00004040000040bf 0000a03f00004040 000000c000006040 000000c0000040bf 000040bf00006040 0000004000000040 00004040000040bf 0000a03f000000bf 0000003f0000c03f 0000a03f000000bf 00002040000000bf 0000e03f0000e0bf 0000a03f00002040 0000e0bf0000c0bf 000040bfa5a5a5a5 000040bf0000e0bf a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1000
          rows: |
            96 8 64 112
            36 116 76 52
            48 100 24 20
            72 104 68 84
            108 92 16 80
            128 124 88 0
            56 32 60 4
            44 12 40 28
        U#1:
          dtype: PRED
          shape: [8, 4]
          pe_mask: 1000
          rows: |
            1 0 1 1
            1 0 1 0
            0 0 1 1
            1*4
            1 1 0 0
            1 0 1 1
            1 0 1 0
            0 0 1 1
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          pe_mask: 1000
          rows: |
            -1.75 0x7f7fffff -0.5 -1.5
            -0.75 0x7f7fffff 1.25 0x7f7fffff
            0x7f7fffff 0x7f7fffff 3.5 -2
            1.5 2.5 0.5 2.5
            -1.75 1.75 0x7f7fffff 0x7f7fffff
            -1.75 0x7f7fffff -0.5 -1.5
            -0.75 0x7f7fffff 1.25 0x7f7fffff
            0x7f7fffff 0x7f7fffff 3.5 -2
  - name: one element, in E3M2
    given:
      a0: 0x409
      memory: {0x408: a512a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [0]}
        U#1: {dtype: PRED, shape: [1, 1], pe_mask: 0001, rows: [1]}
    run: |
      BSTART.MGATHER.MASK E3M2
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E3M2, pe_mask: 0001, rows: [3], pad: 0xff}
  - name: past 8 columns, in E8M0
    given:
      a0: 0x41d
      memory: {0x41c: a57f808181818080 807f817f817e7f80 81a57e80a5808080 7f8180817e80a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 1100
          rows: |
            9 24 14 10 17 28 20 3 11
            4 1 22 26 0 18 27 15 5
            25 13 8 12 7 2 21 6 23
        U#1:
          dtype: PRED
          shape: [3, 16]
          pe_mask: 1100
          rows: |
            0 1 1 0 1 1 1 0 1
            0 0 1*5 0 0
            0 1 0 1 1 0 1 0 1
    run: |
      BSTART.MGATHER.MASK E8M0
      B.DATR Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E8M0
          pe_mask: 1100
          pad: 6e-39
          rows: |
            6e-39 4 2 6e-39 0.5 2 2 6e-39 4
            6e-39 6e-39 2 4 1 2 0.5 6e-39 6e-39
            6e-39 1 6e-39 0.5 2 6e-39 2 6e-39 1
  - name: past 16 columns, in U8
    given:
      a0: 0x419
      memory: {0x418: a5241a2e25112539 3102381f1f252e38 181f121102183524 021a38a539211824 353111211212a531 1aa5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          rows: |
            32 35 30 8 12 31 2 7 36 0 23 3 21 13 38 17 22 19 5
            25 39 11 33 20 27 28 14 24 16 18 29 6 34 9 1 10 4 15
        U#1:
          dtype: PRED
          shape: [2, 32]
          valid: [2, 19]
          repeat: true
          rows: |
            1 0 1 0 0 1 1
            1 1 1 0 1 1 0
    run: |
      BSTART.MGATHER.MASK U8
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
          dtype: U8
          valid: [2, 19]
          repeat: true
          pad: any
          rows: |
            49 any 36 any any 53 46
            56 26 31 any 24 57 any
  - name: past 32 columns, in E5M2
    given:
      a0: 0x41f
      memory: {0x41e: a538c2bf3ac0a5a5 bd423e43c1bfba38 c0a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            0 10 15 8 7 14 1
            3 4 9 11 13 12 2
        U#1:
          dtype: PRED
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            1*4 0 0 0
            0 1*5 0
    run: |
      BSTART.MGATHER.MASK E5M2
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          pad: -57344
          rows: |
            0.5 3.5 -2 3 -57344 -57344 -57344
            -57344 -2 1.5 -2.5 -0.75 -1.75 -57344
  - name: past 128 columns, in S8
    given:
      a0: 0x40b
      memory: {0x40a: a5f3a5d2cdcb1929 0532d4a5e83b16e6 d1a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            4 13 7 11 6 2 0
            14 8 5 3 9 15 12
        U#1:
          dtype: PRED
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            1 0 1 0 0 1 0
            1 1 0 1*4
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          pad: 0
          rows: |
            -53 0 5 0 0 -46 0
            -26 50 0 -51 -44 -47 59
  - name: past 16 rows, in E4M3
    given:
      a0: 0x40d
      memory: {0x40c: a542ba44c0a53eba beb0c4c63ec4c444 ba42bac0c6ba42be c444c044b0bebea5 c0b0baba423e3ec6 baa5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 1110
          rows: |
            28 26
            17 23
            39 35
            37 3
            19 8
            29 24
            1 12
            33 16
            36 25
            38 27
            7 2
            34 13
            15 21
            11 31
            10 32
            22 14
            6 9
            20 0
            5 18
        U#1:
          dtype: PRED
          shape: [19, 2]
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          rows: |
            1 1
            1 0
            1 0
            0 1
            1 1
    run: |
      BSTART.MGATHER.MASK E4M3
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          pad: -448
          rows: |
            -1.75 3
            -1.25 -448
            -1.25 -448
            -448 -2
            -3.5 -0.5
  - name: past 128 rows, in E2M3
    given:
      a0: 0x407
      memory: {0x407: a536142a1034322e 2a0c04a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 2]
          valid: [131, 2]
          repeat: true
          rows: |
            6 1
            7 9
            8 10
            4 3
            2 5
        U#1:
          dtype: PRED
          shape: [131, 2]
          valid: [131, 2]
          repeat: true
          rows: |
            0 1
            1 1
            1 1
            0 1
            0 1
    run: |
      BSTART.MGATHER.MASK E2M3
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M3
          shape: [256, 2]
          valid: [131, 2]
          repeat: true
          pad: 0xff
          rows: |
            0xff -3.5
            -1.75 1.5
            -1.25 0.5
            0xff -1.25
            0xff -3
  - name: no padding, in HiF8
    given:
      a0: 0x41d
      memory: {0x41c: a59414961c0a8e8a 18a510969214a51c 8a980c1c921810a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 4]
          pe_mask: 0100
          valid: [32, 4]
          repeat: true
          rows: |
            7 5 3 14
            18 17 6 16
            10 21 20 11
            0 15 19 12
            4 2 1 9
        U#1:
          dtype: PRED
          shape: [32, 4]
          pe_mask: 0100
          valid: [32, 4]
          repeat: true
          rows: |
            0 1 1 1
            0 1 1 1
            1 1 1 0
            1 1 0 0
            0 1 1 0
    run: |
      BSTART.MGATHER.MASK HiF8
      B.DATR Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          pe_mask: 0100
          valid: [32, 4]
          repeat: true
          rows: |
            any -1.75 0.75 0.75
            any 1.5 -1.25 -0.5
            -3.5 2 0.5 any
            -3 -1.25 any any
            any -3.5 3 any
  - name: one column, in FP64
    given:
      a0: 0x4f8
      memory: {0x4f0: a5a5a5a5a5a5a5a5 000000000000f43f 000000000000e83f 0000000000000040 0000000000000840 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 0000000000000c40 000000000000e83f a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0010
          rows: |
            8
            0
            24
            16
            48
            56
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
      BSTART.MGATHER.MASK FP64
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
          dtype: FP64
          pe_mask: 0010
          pad: any
          rows: |
            0.75
            1.25
            any
            any
            3.5
            0.75
  - name: past 8 columns, in S64
    given:
      a0: 0x4f8
      memory: {0x4f0: a5a5a5a5a5a5a5a5 dbffffffffffffff 2700000000000000 0c00000000000000 1200000000000000 0600000000000000 cbffffffffffffff 2c00000000000000 c6ffffffffffffff e4ffffffffffffff 2f00000000000000 2c00000000000000 1200000000000000 e4ffffffffffffff 0c00000000000000 f3ffffffffffffff daffffffffffffff e0ffffffffffffff 1a00000000000000 daffffffffffffff d5ffffffffffffff 3b00000000000000 f9ffffffffffffff 2400000000000000 a5a5a5a5a5a5a5a5 c6ffffffffffffff 3200000000000000 2800000000000000 3000000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 1000
          rows: |
            16 64 40 176 72 8 112 104 96
            80 56 208 0 128 160 32 48 192
            120 24 200 168 216 152 136 144 88
        U#1:
          dtype: PRED
          shape: [3, 16]
          pe_mask: 1000
          rows: |
            1 0 0 1*5 0
            0 1 0 1 1 1 0 0 1
            1 1 0 1 1 0 1 1 1
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Min
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [4, 16]
          pe_mask: 1000
          pad: 0x8000000000000000
          rows: |
            12 0x8000000000000000 0x8000000000000000 36 47 39 -13 12 0x8000000000000000
            0x8000000000000000 -58 0x8000000000000000 -37 -32 59 0x8000000000000000 0x8000000000000000 -58
            -38 18 0x8000000000000000 -7 48 0x8000000000000000 26 -38 18
  - name: past 32 columns, in U64
    given:
      a0: 0x478
      memory: {0x470: a5a5a5a5a5a5a5a5 1200000000000000 0b00000000000000 2300000000000000 3600000000000000 1500000000000000 a5a5a5a5a5a5a5a5 3900000000000000 0900000000000000 3100000000000000 3a00000000000000 3400000000000000 2f00000000000000 2600000000000000 a5a5a5a5a5a5a5a5 2700000000000000 1e00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            80 0 112 24 64 8 56
            72 32 16 88 96 48 120
        U#1:
          dtype: PRED
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            1 1 0 0 1 0 1
            0 1 1 0 1 1 1
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          pad: 0xffffffffffffffff
          rows: |
            52 18 0xffffffffffffffff 0xffffffffffffffff 49 0xffffffffffffffff 9
            0xffffffffffffffff 21 35 0xffffffffffffffff 38 57 30
  - name: past 64 columns, in FP64
    given:
      a0: 0x498
      memory: {0x498: a5a5a5a5a5a5a5a5 000000000000f83f 000000000000e83f 000000000000fcbf 000000000000e0bf 0000000000000cc0 00000000000008c0 a5a5a5a5a5a5a5a5 00000000000004c0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [40 64 48 16 24 8 32]}
        U#1: {dtype: PRED, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0 1*4 0 1]}
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0 -2.5 -3 0.75 -1.75 0 -0.5], pad: 0}
  - name: past 128 columns, in S64
    given:
      a0: 0x418
      memory: {0x410: a5a5a5a5a5a5a5a5 eeffffffffffffff e9ffffffffffffff 1e00000000000000 1300000000000000 ccffffffffffffff caffffffffffffff d5ffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [16 24 40 0 32 48 8]}
        U#1: {dtype: PRED, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [1 1 0 1 1 1 0]}
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [30 19 any -18 -52 -43 any], pad: any}
  - name: past 128 rows, in U64
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 2400000000000000 a5a5a5a5a5a5a5a5 2300000000000000 2200000000000000 0500000000000000 1400000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          rows: |
            16
            40
            0
            32
            24
        U#1:
          dtype: PRED
          shape: [131, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          rows: |
            1
            0
            0
            1
            1
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [256, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          pad: 0
          rows: |
            35
            0
            0
            5
            34
  - name: an odd shape in wide rows, in FP64
    given:
      a0: 0x4f8
      memory: {0x4f0: a5a5a5a5a5a5a5a5 000000000000f4bf 00000000000004c0 000000000000fcbf a5a5a5a5a5a5a5a5 000000000000fc3f 000000000000e8bf 00000000000000c0 0000000000000c40 000000000000e83f 000000000000f43f 00000000000008c0 a5a5a5a5a5a5a5a5 000000000000e0bf 0000000000000c40 00000000000008c0 000000000000e0bf 0000000000000040 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0100
          rows: |
            128 16 72 104 64
            48 56 96 8 80
            0 112 32 40 120
        U#1:
          dtype: PRED
          shape: [3, 8]
          pe_mask: 0100
          rows: |
            1 0 1 1 1
            0 1 1 1 0
            0 1 1 0 1
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [4, 32]
          pe_mask: 0100
          pad: 0x7fefffffffffffff
          rows: |
            2 0x7fefffffffffffff 1.25 3.5 0.75
            0x7fefffffffffffff 3.5 -0.5 -2.5 0x7fefffffffffffff
            0x7fefffffffffffff -3 1.75 0x7fefffffffffffff -0.5
  - name: no padding, in S64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 1c00000000000000 eeffffffffffffff faffffffffffffff a5a5a5a5a5a5a5a5 3300000000000000 c7ffffffffffffff f0ffffffffffffff 0200000000000000 e0ffffffffffffff d6ffffffffffffff 0300000000000000 d9ffffffffffffff ccffffffffffffff a5a5a5a5a5a5a5a5 1900000000000000 f6ffffffffffffff 0e00000000000000 3600000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1110
          rows: |
            16 96 72 120
            32 64 128 0
            136 48 112 80
            40 8 88 56
        U#1:
          dtype: PRED
          shape: [4, 4]
          pe_mask: 1110
          rows: |
            1*4
            1 1 1 0
            0 1 1 1
            0 0 0 1
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          pe_mask: 1110
          rows: |
            -6 -52 -42 -10
            51 -32 14 0
            0 -16 25 3
            0 0 0 2
  - name: one row, in U16
    given:
      a0: 0x42e
      memory: {0x42c: a5a50700a5a51c00 26003000a5a53900 1200a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 1100, rows: [0 14 8 12 6 4]}
        U#1: {dtype: PRED, shape: [1, 8], pe_mask: 1100, rows: [0 0 1*4]}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, pe_mask: 1100, rows: [65535 65535 48 57 38 28], pad: 65535}
  - name: one column, in BF16
    given:
      a0: 0x436
      memory: {0x434: a5a5e03f6040a5a5 c0bfa5a500406040 40bfa5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1000
          rows: |
            12
            10
            14
            0
            6
            2
        U#1:
          dtype: PRED
          shape: [6, 1]
          pe_mask: 1000
          rows: |
            1
            1
            1
            0
            0
            1
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          pe_mask: 1000
          pad: 0xff7f
          rows: |
            3.5
            2
            -0.75
            0xff7f
            0xff7f
            3.5
  - name: past 32 columns, in FP16
    given:
      a0: 0x41e
      memory: {0x41c: a5a500bf00c300c1 0043a5a50040003d 00be00c2003e00bd 00b8a5a500ba003f 00c2a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            4 2 30 26 0 28 10
            14 22 16 12 6 20 18
        U#1:
          dtype: PRED
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            1*4 0 1 1
            0*4 1 1 1
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            -2.5 -3.5 -3 -0.75 0 1.75 2
            0*4 3.5 -1.25 1.5
  - name: past 64 columns, in S16
    given:
      a0: 0x42e
      memory: {0x42c: a5a5d4ffddff3900 d2ffa5a5ceffdcff 2900a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0010, valid: [1, 67], repeat: true, rows: [0 2 6 4 12 14 10]}
        U#1: {dtype: PRED, shape: [1, 128], pe_mask: 0010, valid: [1, 67], repeat: true, rows: [1 0 1 1 1 0 1]}
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [1, 128], pe_mask: 0010, valid: [1, 67], repeat: true, rows: [-44 any -46 57 -36 any -50], pad: any}
  - name: past 128 columns, in BF16
    given:
      a0: 0x42a
      memory: {0x428: a5a56040a5a5c0bf a0bfa5a5e0bfa0bf 2040003f00c000c0 2040c0bf403f4040 6040a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 256]
          valid: [2, 131]
          repeat: true
          rows: |
            18 24 6 26 10 4 30
            0 22 28 14 20 16 12
        U#1:
          dtype: PRED
          shape: [2, 256]
          valid: [2, 131]
          repeat: true
          rows: |
            1 0 1 0 0 1 1
            1 1 0 0 1 1 1
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [2, 256]
          valid: [2, 131]
          repeat: true
          pad: 3.39e38
          rows: |
            -2 3.39e38 -1.25 3.39e38 3.39e38 -1.5 3.5
            3.5 2.5 3.39e38 3.39e38 -2 0.5 -1.25
  - name: past 128 rows, in S16
    given:
      a0: 0x406
      memory: {0x404: a5a50e002500d2ff 3700e1fff9ff1b00 f3ffe6ffa5a5e8ff a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            4 16
            14 2
            20 12
            10 8
            0 6
        U#1:
          dtype: PRED
          shape: [131, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            0 1
            1 1
            1 1
            1 1
            0 0
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          pad: -32768
          rows: |
            -32768 -26
            -13 37
            -24 27
            -7 -31
            -32768 -32768
  - name: an odd shape in wide rows, in FP16
    given:
      a0: 0x41a
      memory: {0x418: a5a5004200c3a5a5 003a0040a5a500bd 003f00be00380038 003f003a00430041 00c0003da5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0010
          rows: |
            20 14 18 22 2
            30 32 12 6 26
            28 24 16 8 0
        U#1:
          dtype: PRED
          shape: [3, 8]
          pe_mask: 0010
          rows: |
            1 1 0 0 1
            1 1 0 0 1
            1 0 1 1 1
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Null
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [4, 32]
          pe_mask: 0010
          pad: any
          rows: |
            0.5 1.75 any any -3.5
            -2 1.25 any any 3.5
            2.5 any -1.5 2 3
  - name: no padding, in U16
    given:
      a0: 0x402
      memory: {0x400: a5a502001d000200 0c00050039000f00 0300a5a520003700 2500080020003100 3a0025001d001100 080011003a001800 2700200011001000 0b0026001d000300 3a00100037000700 1800080010003900 2700310007000b00 39000f0027002500 0500070037000200 31000700a5a50c00 08000f0026000200 0500180026000300 10000b000c00a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 4]
          pe_mask: 0001
          rows: |
            68 126 0 38
            56 32 88 54
            2 124 28 70
            40 90 76 30
            130 98 8 26
            82 74 100 110
            122 22 12 84
            58 60 80 120
            50 78 10 62
            108 66 118 18
            96 64 4 24
            114 92 112 128
            34 14 102 44
            36 46 86 42
            6 20 94 48
            104 52 116 72
        U#1:
          dtype: PRED
          shape: [16, 4]
          pe_mask: 0001
          valid: [16, 4]
          repeat: true
          rows: |
            0 0 0 1
            0 1 1 1
            1*4
            1 1 0 0
            1 1 1 0
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          pe_mask: 0001
          valid: [16, 4]
          repeat: true
          rows: |
            0 0 0 8
            0 37 15 11
            29 3 49 24
            17 39 0 0
            12 55 5 0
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
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            28 68 32 96 44 4 100
            36 140 8 20 12 16 136
            108 120 132 104 128 0 144
            88 60 76 112 116 64 84
            56 72 48 40 24 52 124
        U#1:
          dtype: PRED
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            0 1 0 1 1 0 0
            1*4 0 0 1
            0 1*6
            1*4 0 1 0
            0 1 1 0 0 1 1
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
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
            0 3 0 0.5 3 0 0
            -0.75 -0.5 -0.75 2 0 0 -2.5
            0 -1.25 -1.5 0.5 1.5 2.5 3.5
            -1.25 -1.5 1.75 3 0 -2.5 0
            0 0.75 -2 0 0 3.5 -1.75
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
