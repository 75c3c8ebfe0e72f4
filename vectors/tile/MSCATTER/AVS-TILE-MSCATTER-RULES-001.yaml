id: AVS-TILE-MSCATTER-RULES-001
summary: "MSCATTER: crowded core, bindings, attributes, unreadable sources, layouts, operand shapes, types, zero mask, shapes, real sizes, separate pes"
instruction: MSCATTER
origin: avs fill, with the model's results
run: |
  BSTART.MSCATTER S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, U#1, mask=1111, <last>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    a0: 0x42a
    memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      T#1:
        dtype: S16
        rows: |
          19 7 58
          32 -14 57
      U#1:
        dtype: U32
        rows: |
          12 14 8
          2 10 0
  expect: {memory: {0x42a: 39002000a5a5a5a5 3a00f2ff13000700}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x46942055ccd3af93, GLOBAL_PTR: 0x6c0807b9ea4d5746}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6772be911b2293d7, ETEMP_ACR0: 0x13c7452cb445a74b, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.MSCATTER S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
- rule: The bundle binds just the operation's operands, in its own way
  expect: {fault: TileLegality}
  cases:
  - name: a source too few, in S64
    breaks: source-count
    given:
      a0: 0x498
      memory: {0x490: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S64
          rows: |
            -43 26 24
            -49 19 53
        U#1:
          dtype: U32
          rows: |
            56 48 32
            0 8 24
    run: |
      BSTART.MSCATTER S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: the first source bound apart, in HiF8
    breaks: bindings-packed
    given:
      a0: 0x419
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            -0.75 -1.5 -3
            -0.5 -2.5 -2
        U#1:
          dtype: U32
          rows: |
            7 4 0
            2 3 6
    run: |
      BSTART.MSCATTER HiF8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      BSTOP
  - name: a destination too many, in S8
    breaks: destination-count
    given:
      a0: 0x41b
      memory: {0x41a: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S8
          rows: |
            -8 30 -29
            -58 -25 54
        U#1:
          dtype: U32
          rows: |
            4 7 1
            6 0 3
    run: |
      BSTART.MSCATTER S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no last, in FP16
    breaks: final-iot-last
    given:
      a0: 0x42a
      memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -2 1.5 -1.75
            -1.25 0.5 3
        U#1:
          dtype: U32
          rows: |
            10 6 12
            4 2 0
    run: |
      BSTART.MSCATTER FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      BSTOP
  - name: a Shared tile too many, in E2M3
    breaks: no-shared-binding
    given:
      a0: 0x417
      memory: {0x416: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            0.75 -3.5 1.25
            -1.5 -1.75 -2.5
        U#1:
          dtype: U32
          rows: |
            1 0 3
            7 6 2
    run: |
      BSTART.MSCATTER E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOS S201, mask=1111
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: a GPR too many, in E4M3
    breaks: no-spare-gpr
    given:
      a0: 0x409
      memory: {0x409: a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -2.5 -1.75 0.75
            3.5 1.5 -2
        U#1:
          dtype: U32
          rows: |
            2 5 4
            3 1 6
    run: |
      BSTART.MSCATTER E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a7
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: a GPR destination, in E3M2
    breaks: no-gpr-destination
    given:
      a0: 0x41b
      memory: {0x41a: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            -1.75 -0.5 2
            -1.5 -3 -0.75
        U#1:
          dtype: U32
          rows: |
            1 6 0
            7 5 3
    run: |
      BSTART.MSCATTER E3M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, ->a7
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: no B.IOR, in E8M0
    breaks: base-given
    given:
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            2 2 1
            0.5 1 4
        U#1:
          dtype: U32
          rows: |
            5 2 7
            3 0 1
    run: |
      BSTART.MSCATTER E8M0
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR with a type, in E3M2
    given:
      a0: 0x40d
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            3.5 -3 -1.5
            -0.75 2 1.25
        U#1:
          dtype: U32
          rows: |
            4 3 2
            6 0 7
    run: |
      BSTART.MSCATTER E3M2
      B.DATR E3M2, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with a padding, in U8
    given:
      a0: 0x411
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: U8
          rows: |
            40 19 31
            7 57 33
        U#1:
          dtype: U32
          rows: |
            5 1 3
            2 7 0
    run: |
      BSTART.MSCATTER U8
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with a comparison, in U64
    given:
      a0: 0x428
      memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          rows: |
            43 32 49
            31 57 45
        U#1:
          dtype: U32
          rows: |
            48 40 0
            16 32 8
    run: |
      BSTART.MSCATTER U64
      B.DATR Zero, GT
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with a rounding mode, in E4M3
    given:
      a0: 0x417
      memory: {0x416: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -0.75 -1.25 2
            -0.5 1.5 3.5
        U#1:
          dtype: U32
          rows: |
            4 5 1
            7 2 0
    run: |
      BSTART.MSCATTER E4M3
      B.DATR Zero, RTO
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with saturation, in E2M3
    given:
      a0: 0x40b
      memory: {0x40a: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            -0.75 3 2
            -0.5 1.5 -1.75
        U#1:
          dtype: U32
          rows: |
            2 4 0
            6 5 3
    run: |
      BSTART.MSCATTER E2M3
      B.DATR Zero, sat
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: B.DATR with canonical NaNs, in BF16
    given:
      a0: 0x42a
      memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -1.25 -3.5 2.5
            -3 -0.5 -1.5
        U#1:
          dtype: U32
          rows: |
            0 8 12
            14 2 10
    run: |
      BSTART.MSCATTER BF16
      B.DATR Zero, canonicalize
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in E3M2
    given:
      a0: 0x41b
      memory: {0x41b: a5a5a5a5a5a5a5a5}
      tiles:
        U#1:
          dtype: U32
          rows: |
            1 6 5
            3 4 2
    run: |
      BSTART.MSCATTER E3M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: the second source unallocated, in U16
    given:
      a0: 0x402
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U16
          rows: |
            15 18 51
            4 22 31
    run: |
      BSTART.MSCATTER U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: the first source partly undefined, in E4M3
    given:
      a0: 0x407
      memory: {0x407: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.75 1.5 2.5
            -3.5 -0.5 _
        U#1:
          dtype: U32
          rows: |
            3 1 5
            2 7 4
    run: |
      BSTART.MSCATTER E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: the second source partly undefined, in S16
    given:
      a0: 0x426
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S16
          rows: |
            -24 50 -8
            -46 -59 -26
        U#1:
          dtype: U32
          rows: |
            12 0 6
            8 2 _
- rule: A source has a layout that the operation can read
  breaks: source-layout
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in S16
    given:
      a0: 0x42a
      memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            5 -42 4
            17 55 54
        U#1:
          dtype: U32
          rows: |
            4 14 12
            10 0 2
  - name: the second source by columns, in U16
    given:
      a0: 0x416
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: U16
          rows: |
            26 28 43
            16 39 20
        U#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            8 12 0
            2 14 4
    run: |
      BSTART.MSCATTER U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  given:
    tiles:
      T#1:
        dtype: BF16
        rows: |
          1.75 1.25 -0.75
          3.5 -3 2.5
      U#1:
        dtype: U32
        rows: |
          24 8 16
          28 0 4
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in HF32
    breaks: values-type
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -3.5 2 0.75
            -0.5 -1.75 -2.5
    run: |
      BSTART.MSCATTER HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: the second source of another type, in BF16
    breaks: index-integer
    given:
      a0: 0x42e
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        U#1:
          dtype: FP32
          rows: |
            1.7e-44 8e-45 3e-45
            1.4e-44 0 2e-44
    run: |
      BSTART.MSCATTER BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: the first source with another valid row, in U8
    breaks: source-region
    given:
      a0: 0x41d
      memory: {0x41d: a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U8
          rows: |
            35 3 34
            33 14 23
            33 14 23
        U#1:
          dtype: U32
          rows: |
            2 1 5
            6 3 4
    run: |
      BSTART.MSCATTER U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: the second source with another valid row, in S16
    breaks: source-region
    given:
      a0: 0x42e
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S16
          rows: |
            45 15 -53
            32 -28 -26
        U#1:
          dtype: U32
          rows: |
            4 0 12
            6 2 10
            6 2 10
  - name: the first source with another valid column, in U16
    breaks: source-region
    given:
      a0: 0x406
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U16
          rows: |
            5 45 26 26
            34 27 59 59
        U#1:
          dtype: U32
          rows: |
            10 6 8
            2 4 0
    run: |
      BSTART.MSCATTER U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: the second source with another valid column, in E4M3
    breaks: source-region
    given:
      a0: 0x41f
      memory: {0x41e: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.75 -0.5 3
            -2.5 -3.5 1.25
        U#1:
          dtype: U32
          rows: |
            0 1 4 4
            2 7 6 6
    run: |
      BSTART.MSCATTER E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: the first source with a valid column fewer, in U64
    breaks: source-region
    given:
      a0: 0x438
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          shape: [4, 4]
          pad: 1
          rows: |
            43 58
            25 2
        U#1:
          dtype: U32
          rows: |
            32 0 56
            8 16 24
    run: |
      BSTART.MSCATTER U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: the second source with a valid column fewer, in E5M2
    breaks: source-region
    given:
      a0: 0x415
      memory: {0x415: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            -2.5 -3 -0.5
            1.5 -3.5 -1.75
        U#1:
          dtype: U32
          shape: [8, 4]
          pad: 1
          rows: |
            1 7
            2 5
    run: |
      BSTART.MSCATTER E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: the first source with more physical columns, in S8
    breaks: values-columns
    given:
      a0: 0x419
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S8
          shape: [32, 8]
          rows: |
            49 -46 -5
            36 12 -28
        U#1:
          dtype: U32
          rows: |
            4 2 0
            6 3 7
    run: |
      BSTART.MSCATTER S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: LB0 of zero, in U32
    breaks: dimensions-nonzero
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            18 46 42
            2 50 13
        U#1:
          dtype: U32
          rows: |
            12 16 4
            20 28 0
    run: |
      BSTART.MSCATTER U32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: LB0 of one more, in E8M0
    breaks: source-region
    given:
      a0: 0x41d
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            2 4 1
            4 0.5 1
        U#1:
          dtype: U32
          rows: |
            6 5 1
            4 0 3
    run: |
      BSTART.MSCATTER E8M0
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: LB0 of twice as much, in FP32
    breaks: columns-hold-region
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -0.75 -0.5 -2.5
            -1.5 -3 3.5
        U#1:
          dtype: U32
          rows: |
            4 0 20
            12 16 28
    run: |
      BSTART.MSCATTER FP32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: LB0 of half as much, in FP64
    breaks: source-region
    given:
      a0: 0x4c8
      memory: {0x4c0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -2.5 -3 -1.5
            0.75 1.75 -3.5
        U#1:
          dtype: U32
          rows: |
            16 56 48
            0 24 8
    run: |
      BSTART.MSCATTER FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: LB1 of zero, in E2M3
    breaks: dimensions-nonzero
    given:
      a0: 0x405
      memory: {0x406: a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            -3.5 2.5 -1.75
            0.5 3 2
        U#1:
          dtype: U32
          rows: |
            2 5 4
            6 3 7
    run: |
      BSTART.MSCATTER E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: LB1 of one more, in E3M2
    breaks: source-region
    given:
      a0: 0x41d
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            -0.75 1.25 0.5
            -2.5 -2 -3
        U#1:
          dtype: U32
          rows: |
            4 2 0
            1 6 5
    run: |
      BSTART.MSCATTER E3M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: LB1 of twice as much, in HiF8
    breaks: source-region
    given:
      a0: 0x40d
      memory: {0x40e: a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            -2 2.5 -0.75
            1.25 -3.5 0.5
        U#1:
          dtype: U32
          rows: |
            3 5 7
            4 2 6
    run: |
      BSTART.MSCATTER HiF8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: LB1 of half as much, in S32
    breaks: source-region
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: S32
          rows: |
            -10 19 58
            -53 44 -59
        U#1:
          dtype: U32
          rows: |
            4 16 24
            8 20 0
    run: |
      BSTART.MSCATTER S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: LB2 of zero, in HF32
    breaks: dimensions-nonzero
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -3.5 2 0.75
            -0.5 -1.75 -2.5
    run: |
      BSTART.MSCATTER HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: LB2 of one more, in BF16
    breaks: columns-power-of-two
    given:
      a0: 0x42e
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        U#1:
          dtype: U32
          rows: |
            12 6 2
            10 0 14
    run: |
      BSTART.MSCATTER BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: LB2 of twice as much, in U8
    breaks: values-columns
    given:
      a0: 0x41d
      memory: {0x41d: a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U8
          rows: |
            35 3 34
            33 14 23
        U#1:
          dtype: U32
          rows: |
            2 1 5
            6 3 4
    run: |
      BSTART.MSCATTER U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: LB2 of half as much, in S16
    breaks: columns-hold-region
    given:
      a0: 0x42e
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S16
          rows: |
            45 15 -53
            32 -28 -26
        U#1:
          dtype: U32
          rows: |
            4 0 12
            6 2 10
    run: |
      BSTART.MSCATTER S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB0, in FP64
    breaks: lb0-given
    given:
      a0: 0x4c8
      memory: {0x4c0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -0.75 3.5 -1.75
            2.5 -2 0.5
        U#1:
          dtype: U32
          rows: |
            56 24 32
            40 48 0
    run: |
      BSTART.MSCATTER FP64
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: no LB1, in U64
    breaks: source-region
    given:
      a0: 0x418
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          rows: |
            46 8 38
            23 37 17
        U#1:
          dtype: U32
          rows: |
            8 32 56
            0 40 24
    run: |
      BSTART.MSCATTER U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: no LB2, in HF32
    breaks: columns-power-of-two
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0.75 -1.5 -1.25
            0.5 -3.5 -1.75
        U#1:
          dtype: U32
          rows: |
            24 8 12
            0 16 4
    run: |
      BSTART.MSCATTER HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
- rule: The operation takes just its own types
  given:
    tiles:
      U#1: {dtype: U32, rows: [0 2]}
  cases:
  - name: ordinary FP64
    given:
      a0: 0x4f8
      memory: {0x4f0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP64, rows: [-2.5 1.25]}
        U#1: {dtype: U32, rows: [16 0]}
    run: |
      BSTART.MSCATTER FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x4f8: 000000000000f43f, 0x508: 00000000000004c0}}
  - name: ordinary FP32
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP32, rows: [-0.75 2]}
        U#1: {dtype: U32, rows: [0 4]}
    run: |
      BSTART.MSCATTER FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x474: 000040bf00000040}}
  - name: ordinary TF32
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: TF32, rows: [-1.25 2]}
        U#1: {dtype: U32, rows: [8 0]}
    run: |
      BSTART.MSCATTER TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x46c: 00000040a5a5a5a5 0000a0bf}}
  - name: ordinary HF32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: HF32, rows: [-1.5 3.5]}
        U#1: {dtype: U32, rows: [0 12]}
    run: |
      BSTART.MSCATTER HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x404: 0000c0bf, 0x410: 00006040}}
  - name: ordinary FP16
    given:
      a0: 0x41a
      memory: {0x41a: a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP16, rows: [2.5 0.5]}
        U#1: {dtype: U32, rows: [2 4]}
    run: |
      BSTART.MSCATTER FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41c: 00410038}}
  - name: ordinary BF16
    given:
      a0: 0x43e
      memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: BF16, rows: [-0.5 -2]}
        U#1: {dtype: U32, rows: [6 0]}
    run: |
      BSTART.MSCATTER BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x43e: 00c0a5a5a5a500bf}}
  - name: ordinary HiF8
    given:
      a0: 0x417
      memory: {0x418: a5a5a5a5}
      tiles:
        T#1: {dtype: HiF8, rows: [-2.5 1.5]}
        U#1: {dtype: U32, rows: [3 2]}
    run: |
      BSTART.MSCATTER HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x419: 0c92}}
  - name: ordinary E4M3
    given:
      a0: 0x41b
      memory: {0x41a: a5a5a5a5a5}
      tiles:
        T#1: {dtype: E4M3, rows: [-1.25 2.5]}
    run: |
      BSTART.MSCATTER E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41b: baa542}}
  - name: ordinary E5M2
    given:
      a0: 0x409
      memory: {0x40a: a5a5a5a5}
      tiles:
        T#1: {dtype: E5M2, rows: [0.5 -0.75]}
        U#1: {dtype: U32, rows: [2 3]}
    run: |
      BSTART.MSCATTER E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40b: 38ba}}
  - name: ordinary E3M2
    given:
      a0: 0x40d
      memory: {0x40c: a5a5a5a5a5}
      tiles:
        T#1: {dtype: E3M2, rows: [-2.5 -0.5]}
    run: |
      BSTART.MSCATTER E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40d: 31a528}}
  - name: ordinary E2M3
    given:
      a0: 0x403
      memory: {0x402: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: E2M3, rows: [1.25 -0.5]}
        U#1: {dtype: U32, rows: [3 0]}
    run: |
      BSTART.MSCATTER E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x403: 24a5a50a}}
  - name: E2M1X2 is refused
    breaks: type-accepted
    given:
      a0: 0x417
      memory: {0x417: a5a5a5a5a5}
      tiles:
        T#1: {dtype: E2M1X2, rows: [1.5 -2]}
        U#1: {dtype: U32, rows: [1 3]}
    run: |
      BSTART.MSCATTER E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: E1M2X2 is refused
    breaks: type-accepted
    given:
      a0: 0x413
      memory: {0x412: a5a5a5a5}
      tiles:
        T#1: {dtype: E1M2X2, rows: [1.75 -1.75]}
        U#1: {dtype: U32, rows: [0 1]}
    run: |
      BSTART.MSCATTER E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary E8M0
    given:
      a0: 0x405
      memory: {0x405: a5a5a5a5}
      tiles:
        T#1: {dtype: E8M0, rows: [4 1]}
        U#1: {dtype: U32, rows: [2 1]}
    run: |
      BSTART.MSCATTER E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x406: 7f81}}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x41b
      memory: {0x41a: a5a5a5a5a5}
      tiles:
        T#1: {dtype: HiF4X2, rows: [0.75 0.5]}
        U#1: {dtype: U32, rows: [2 0]}
    run: |
      BSTART.MSCATTER HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      a0: 0x448
      memory: {0x448: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S64, rows: [-28 -37]}
        U#1: {dtype: U32, rows: [24 8]}
    run: |
      BSTART.MSCATTER S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x450: dbffffffffffffff, 0x460: e4ffffffffffffff}}
  - name: ordinary S32
    given:
      a0: 0x46c
      memory: {0x470: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S32, rows: [47 12]}
        U#1: {dtype: U32, rows: [8 12]}
    run: |
      BSTART.MSCATTER S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x474: 2f0000000c000000}}
  - name: ordinary S16
    given:
      a0: 0x412
      memory: {0x414: a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S16, rows: [-58 36]}
        U#1: {dtype: U32, rows: [4 6]}
    run: |
      BSTART.MSCATTER S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x416: c6ff2400}}
  - name: ordinary S8
    given:
      a0: 0x415
      memory: {0x414: a5a5a5a5a5}
      tiles:
        T#1: {dtype: S8, rows: [55 50]}
    run: |
      BSTART.MSCATTER S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x415: 37a532}}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x41d
      memory: {0x41d: a5a5a5a5a5}
      tiles:
        T#1: {dtype: S4X2, rows: [-5 3]}
        U#1: {dtype: U32, rows: [1 3]}
    run: |
      BSTART.MSCATTER S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      a0: 0x408
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U64, rows: [43 38]}
        U#1: {dtype: U32, rows: [8 16]}
    run: |
      BSTART.MSCATTER U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x410: 2b00000000000000 2600000000000000}}
  - name: ordinary U32
    given:
      a0: 0x42c
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [22 13]}
        U#1: {dtype: U32, rows: [8 4]}
    run: |
      BSTART.MSCATTER U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x430: 0d00000016000000}}
  - name: ordinary U16
    given:
      a0: 0x422
      memory: {0x420: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: {dtype: U16, rows: [46 7]}
        U#1: {dtype: U32, rows: [4 0]}
    run: |
      BSTART.MSCATTER U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x422: 0700a5a52e00}}
  - name: ordinary U8
    given:
      a0: 0x40b
      memory: {0x40a: a5a5a5a5}
      tiles:
        T#1: {dtype: U8, rows: [5 49]}
        U#1: {dtype: U32, rows: [0 1]}
    run: |
      BSTART.MSCATTER U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40b: 0531}}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x41f
      memory: {0x41e: a5a5a5a5a5}
      tiles:
        T#1: {dtype: U4X2, rows: [7 8]}
        U#1: {dtype: U32, rows: [2 0]}
    run: |
      BSTART.MSCATTER U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0x43a, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -45 25 -24
            14 54 53
        U#1:
          dtype: U32
          rows: |
            0 2 4
            8 10 14
    run: |
      BSTART.MSCATTER S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0000, <last>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.MSCATTER S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, U#1, mask=0000, <last>
      BSTOP
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in BF16
    given:
      a0: 0x41e
      memory: {0x41e: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: BF16, shape: [16, 16], layout: NZ, pe_mask: 1110, rows: [3]}
        U#1: {dtype: U32, shape: [16, 8], layout: NZ, pe_mask: 1110, rows: [2]}
    run: |
      BSTART.MSCATTER BF16
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x420: 4040}}
  - name: one row, in S16
    given:
      a0: 0x432
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: S16, layout: ColumnMajor, pe_mask: 1100, rows: [26 -35 -53 16 -49 52]}
        U#1: {dtype: U32, layout: ColumnMajor, pe_mask: 1100, rows: [8 4 0 10 14 2]}
    run: |
      BSTART.MSCATTER S16
      B.DATR ND2DN, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x432: cbff3400ddffa5a5 1a001000a5a5cfff}}
  - name: past 16 columns, in FP16
    given:
      a0: 0x40a
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP16
          valid: [2, 19]
          repeat: true
          rows: |
            1.75 1.5 0.5 3.5 -1.75 3 -2.5
            -3 1.25 0.75 1.25 3.5 -0.75 0.5
        U#1:
          dtype: U32
          shape: [2, 32]
          rows: |
            20 46 32 56 0 62 8 66 40 38 74 50 34 64 6 44 18 10 12
            22 54 78 36 60 76 58 52 48 30 24 70 14 28 72 16 4 42 2
    run: |
      BSTART.MSCATTER FP16
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40a: 00bf0043003a003f 00c1004300bf00ba 003d0038003f00c2 003da5a50038003a 00380042003d0038 003e003d003e003e 003d00bf00c2003d 0043003800430042 00c1003fa5a50043 00c2004300ba003a}}
  - name: past 32 columns, in U16
    given:
      a0: 0x43a
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            59 16 25 35 51 17 39
            31 50 30 37 3 5 33
        U#1: {dtype: U32, shape: [2, 64], pe_mask: 0100, valid: [2, 33], cycle: 130, step: -2}
    run: |
      BSTART.MSCATTER U16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x43a: 030025001e003200 1f00210005000300 25001e0032001f00 2100050003002500 1e0032001f002100 0500030025001e00 32001f0021000500 030025001e003200 1f00330023001900 10003b0027001100 3300230019001000 3b00270011003300 2300190010003b00 2700110033002300 190010003b002700 1100330023001900 10003b00}}
  - name: past 128 columns, in U16
    given:
      a0: 0x416
      memory: {0x414: (a5)*528}
      tiles:
        T#1:
          dtype: U16
          shape: [2, 256]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            29 59 28 42 9 40 34
            52 17 18 56 20 43 16
        U#1: {dtype: U32, shape: [2, 256], layout: ColumnMajor, pe_mask: 0010, valid: [2, 131], cycle: 522, step: -2}
    run: |
      BSTART.MSCATTER U16
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x416: (1400380012001100 340010002b00)*18 1400380012001100 340009002a001c00 (3b001d0022002800 09002a001c00)*18 3b001d00}}
  - name: past 16 rows, in FP16
    given:
      a0: 0x40e
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 0001
          valid: [19, 2]
          repeat: true
          rows: |
            1.5 -2
            0.75 -1.25
            2 -3
            -0.75 -3
            1.5 -0.5
        U#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 0001
          rows: |
            30 66
            20 54
            58 34
            32 6
            22 62
            8 44
            78 64
            10 2
            0 46
            24 50
            56 40
            36 16
            28 68
            12 42
            38 14
            52 76
            26 74
            18 72
            4 70
    run: |
      BSTART.MSCATTER FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x40e: 00ba00c200ba00c2 003e004000ba00b8 00bd0040003a003e 003e003a0040003e 00ba00c2003a003e 00c000c200c000c2 a5a500b8003e00bd 003e0040a5a500b8 00bd00c000c200c2 00c200bd00c0003a}}
  - name: past 128 rows, in BF16
    given:
      a0: 0x402
      memory: {0x400: (a5)*528}
      tiles:
        T#1:
          dtype: BF16
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          rows: |
            -1.75 3.5
            2 0.5
            -2 -3
            -0.75 -1.25
            0.75 -1.5
        U#1: {dtype: U32, shape: [256, 2], pe_mask: 1000, valid: [131, 2], cycle: 522, step: -2}
    run: |
      BSTART.MSCATTER BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x402: (6040e0bfc0bf403f a0bf40bf40c000c0 003f0040)*26 6040e0bf}}
  - name: no padding, in S16
    given:
      a0: 0x43a
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          valid: [16, 4]
          repeat: true
          rows: |
            11 -3 6 -13
            31 42 4 -20
            17 5 -12 -19
            36 57 -7 27
            -2 29 -55 -9
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          rows: |
            38 112 66 6
            76 94 8 50
            88 58 98 92
            52 102 84 64
            36 110 124 44
            48 72 24 56
            70 60 108 20
            46 40 62 28
            34 80 26 90
            68 86 74 2
            14 128 118 122
            0 18 54 114
            30 78 82 12
            106 116 120 100
            130 42 104 10
            4 32 96 22
    run: |
      BSTART.MSCATTER S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x43a: 1f00f7ff0b00f3ff 0400f7ffedff0b00 a5a52a00ecfff3ff 0600f9ffedff1100 fdff2400feff0b00 05001d00f7ff1100 0b00ecff24000400 f3ff05002a00f4ff 1b000600feff1f00 fdffc9ff1f000500 3900f4fff9ff1d00 11001b00edff2a00 0600f4ff1b003900 c9ff240004001d00 fdffecff39000600 f9fff3ffc9ffa5a5 fdfffeff}}
  - name: one element, in U64
    given:
      a0: 0x4a8
      memory: {0x4a8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U64, layout: ColumnMajor, pe_mask: 0001, rows: [27]}
        U#1: {dtype: U32, layout: ColumnMajor, pe_mask: 0001, rows: [8]}
    run: |
      BSTART.MSCATTER U64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x4b0: 1b00000000000000}}
  - name: past 8 columns, in FP64
    given:
      a0: 0x428
      memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 16]
          pe_mask: 1100
          rows: |
            -2 0.75 1.5 3.5 -0.5 1.75 0.75 -2 0.75
            1.25 -1.25 -2.5 -1.75 -1.25 1.5 -3.5 1.25 -1.25
            1.75 -3 -3 -0.5 2.5 -2.5 2 1.75 -3
        U#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 1100
          rows: |
            160 168 80 64 224 96 176 112 128
            56 32 192 72 216 40 136 184 104
            48 120 88 8 144 200 16 24 152
    run: |
      BSTART.MSCATTER FP64
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x430: 000000000000e0bf 0000000000000040 000000000000fc3f 000000000000f4bf 000000000000f83f 000000000000fc3f 000000000000f43f 0000000000000c40 000000000000fcbf 000000000000f83f 00000000000008c0 000000000000fc3f 000000000000f4bf 00000000000000c0 00000000000008c0 000000000000e83f 0000000000000cc0 0000000000000440 00000000000008c0 00000000000000c0 000000000000e83f 000000000000e83f 000000000000f43f 00000000000004c0 00000000000004c0, 0x500: 000000000000f4bf 000000000000e0bf}}
  - name: past 16 columns, in S64
    given:
      a0: 0x4b8
      memory: {0x4b0: (a5)*336}
      tiles:
        T#1:
          dtype: S64
          shape: [2, 32]
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          rows: |
            -38 -51 13 -43 49 -5 18
            -27 12 -4 46 37 -40 50
        U#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 0100
          rows: |
            160 40 248 56 168 200 80 144 48 32 136 240 184 280 256 224 104 272 72
            0 120 264 208 24 312 192 232 128 8 304 288 112 152 96 296 16 64 176
    run: |
      BSTART.MSCATTER S64
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x4b8: e5ffffffffffffff fcffffffffffffff fcffffffffffffff 2500000000000000 0d00000000000000 cdffffffffffffff cdffffffffffffff d5ffffffffffffff 2e00000000000000 3100000000000000 1200000000000000 a5a5a5a5a5a5a5a5 e5ffffffffffffff 0d00000000000000 d8ffffffffffffff 0c00000000000000 0c00000000000000 d5ffffffffffffff daffffffffffffff 3200000000000000 daffffffffffffff 3100000000000000 2500000000000000 fbffffffffffffff 3200000000000000 fbffffffffffffff 2e00000000000000 a5a5a5a5a5a5a5a5 cdffffffffffffff e5ffffffffffffff 3100000000000000 0d00000000000000 daffffffffffffff fcffffffffffffff d5ffffffffffffff 1200000000000000 2500000000000000 0c00000000000000 2e00000000000000 d8ffffffffffffff}}
  - name: past 32 columns, in FP64
    given:
      a0: 0x438
      memory: {0x430: (a5)*544}
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 64]
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            -3.5 -1.5 -3 0.5 2.5 2.5 1.75
            0.75 -3.5 3 1.75 -0.5 0.75 2
        U#1: {dtype: U32, shape: [2, 64], pe_mask: 1000, valid: [2, 33], cycle: 520, step: -8}
    run: |
      BSTART.MSCATTER FP64
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x438: (000000000000e0bf 000000000000fc3f 0000000000000840 0000000000000cc0 000000000000e83f 0000000000000040 000000000000e83f)*4 000000000000e0bf 000000000000fc3f 0000000000000840 0000000000000cc0 000000000000e83f (0000000000000440 000000000000e03f 00000000000008c0 000000000000f8bf 0000000000000cc0 000000000000fc3f 0000000000000440)*4 0000000000000440 000000000000e03f 00000000000008c0 000000000000f8bf 0000000000000cc0}}
  - name: past 128 columns, in U64
    given:
      a0: 0x4c8
      memory: {0x4c0: (a5)*1064}
      tiles:
        T#1: {dtype: U64, shape: [1, 256], pe_mask: 1110, valid: [1, 131], repeat: true, rows: [48 33 58 47 5 56 44]}
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 1110, valid: [1, 131], cycle: 1040, step: -8}
    run: |
      BSTART.MSCATTER U64
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x4c8: (0500000000000000 2f00000000000000 3a00000000000000 2100000000000000 3000000000000000 2c00000000000000 3800000000000000)*18 0500000000000000 2f00000000000000 3a00000000000000 2100000000000000 3000000000000000}}
  - name: past 16 rows, in S64
    given:
      a0: 0x408
      memory: {0x400: (a5)*336}
      tiles:
        T#1:
          dtype: S64
          shape: [32, 2]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [19, 2]
          repeat: true
          rows: |
            52 -41
            -15 31
            16 3
            -26 -44
            -38 23
        U#1:
          dtype: U32
          shape: [32, 2]
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            136 64
            312 272
            112 144
            176 216
            56 88
            208 16
            184 8
            304 248
            256 280
            264 48
            24 296
            104 288
            192 0
            32 160
            120 80
            168 40
            224 152
            232 96
            200 72
    run: |
      BSTART.MSCATTER S64
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x408: 0300000000000000 1f00000000000000 d7ffffffffffffff 3400000000000000 e6ffffffffffffff d7ffffffffffffff 1700000000000000 daffffffffffffff d7ffffffffffffff d4ffffffffffffff 1700000000000000 1700000000000000 0300000000000000 f1ffffffffffffff 1000000000000000 daffffffffffffff a5a5a5a5a5a5a5a5 3400000000000000 0300000000000000 1f00000000000000 d4ffffffffffffff 3400000000000000 e6ffffffffffffff f1ffffffffffffff 1000000000000000 e6ffffffffffffff 3400000000000000 d4ffffffffffffff f1ffffffffffffff 1000000000000000 a5a5a5a5a5a5a5a5 0300000000000000 e6ffffffffffffff daffffffffffffff 1f00000000000000 d4ffffffffffffff 1f00000000000000 d7ffffffffffffff 1000000000000000 f1ffffffffffffff}}
  - name: past 128 rows, in FP64
    given:
      a0: 0x468
      memory: {0x460: (a5)*1064}
      tiles:
        T#1:
          dtype: FP64
          shape: [256, 1]
          pe_mask: 0100
          valid: [131, 1]
          repeat: true
          rows: |
            2.5
            -3
            -1.5
            3.5
            -0.5
        U#1: {dtype: U32, shape: [256, 1], pe_mask: 0100, valid: [131, 1], cycle: 1040, step: -8}
    run: |
      BSTART.MSCATTER FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x468: (0000000000000440 000000000000e0bf 0000000000000c40 000000000000f8bf 00000000000008c0)*26 0000000000000440}}
  - name: no padding, in U64
    given:
      a0: 0x4b8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          shape: [16, 4]
          layout: ZN
          pe_mask: 1000
          rows: |
            36 50 45 28
            48 34 3 49
            59 8 30 24
            2 15 5 42
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          pe_mask: 1000
          rows: |
            80 48 128 96
            24 8 88 0
            64 56 40 16
            72 120 32 136
    run: |
      BSTART.MSCATTER U64
      B.DATR ND2ZN, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x4b8: 3100000000000000 2200000000000000 1800000000000000 3000000000000000 0500000000000000 1e00000000000000 3200000000000000 0800000000000000 3b00000000000000 0200000000000000 2400000000000000 0300000000000000 1c00000000000000, 0x530: 0f00000000000000 2d00000000000000 2a00000000000000}}
  - name: one column, in E8M0
    given:
      a0: 0x415
      memory: {0x414: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E8M0
          shape: [16, 32]
          layout: NZ
          rows: |
            0.5
            1
            2
            1
            2
            0.5
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          rows: |
            0
            4
            6
            3
            5
            1
    run: |
      BSTART.MSCATTER E8M0
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x415: 7e7ea57f7f8080}}
  - name: past 8 columns, in E4M3
    given:
      a0: 0x41b
      memory: {0x41a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E4M3
          shape: [16, 32]
          layout: ZN
          pe_mask: 0001
          rows: |
            -1.5 -1.25 1.75 -1.75 3 0.5 0.75 -1.5 -1.25
            -3 -0.75 1.75 3.5 -1.5 2 3.5 -3 -0.75
            0.5 2.5 -1.5 2 -2 -2.5 3.5 0.5 2.5
        U#1:
          dtype: U32
          shape: [16, 16]
          layout: ZN
          pe_mask: 0001
          rows: |
            11 16 4 15 28 14 1 12 19
            26 6 0 20 27 7 21 10 17
            9 23 3 5 18 13 25 22 2
    run: |
      BSTART.MSCATTER E4M3
      B.DATR ND2ZN, Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x41b: 3e3442bc3e40b440 a530c4bcbcc230be bab4c0ba46463042 a546c4bc44}}
  - name: past 32 columns, in E3M2
    given:
      a0: 0x417
      memory: {0x416: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: E3M2
          layout: ColumnMajor
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            0.75 -3 1.5 -1.25 2 0.5 1.25
            -2.5 0.5 3.5 3 1.5 2.5 -1.75
        U#1: {dtype: U32, shape: [2, 64], layout: ColumnMajor, pe_mask: 1100, valid: [2, 33], cycle: 65, step: -1}
    run: |
      BSTART.MSCATTER E3M2
      B.DATR ND2DN, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x417: 0e121308312f110e 121308312f110e12 1308312f110e1213 08312f110e121308 31102d0e320a0d08 102d0e320a0d0810 2d0e320a0d08102d 0e320a0d08102d0e 320a}}
  - name: past 64 columns, in E5M2
    given:
      a0: 0x41f
      memory: {0x41e: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: {dtype: E5M2, pe_mask: 1110, valid: [1, 67], repeat: true, rows: [2 -3 1.25 -3.5 -1.5 0.75 -1.75]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 1110, valid: [1, 67], cycle: 66, step: -1}
    run: |
      BSTART.MSCATTER E5M2
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x41f: c33dc240bf3abec3 3dc240bf3abec33d c240bf3abec33dc2 40bf3abec33dc240 bf3abec33dc240bf 3abec33dc240bf3a bec33dc240bf3abe c33dc240bf3abec3 3dc240}}
  - name: past 128 columns, in S8
    given:
      a0: 0x409
      memory: {0x408: (a5)*264}
      tiles:
        T#1:
          dtype: S8
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            -37 -33 -3 -32 -52 -6 -9
            -39 -30 38 -50 36 49 -57
        U#1: {dtype: U32, shape: [2, 256], pe_mask: 0001, valid: [2, 131], cycle: 261, step: -1}
    run: |
      BSTART.MSCATTER S8
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x409: (24ce26e2d9c731)*18 24ce26e2d9cce0fd (dfdbf7facce0fd)*18 dfdb}}
  - name: past 128 rows, in U8
    given:
      a0: 0x41b
      memory: {0x41a: (a5)*264}
      tiles:
        T#1:
          dtype: U8
          shape: [256, 2]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [131, 2]
          repeat: true
          rows: |
            32 34
            46 14
            35 45
            7 52
            31 19
        U#1: {dtype: U32, shape: [256, 2], layout: ColumnMajor, pe_mask: 0010, valid: [131, 2], cycle: 261, step: -1}
    run: |
      BSTART.MSCATTER U8
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x41b: (2220131f34072d23 0e2e)*26 2220}}
  - name: an odd shape in wide rows, in HiF8
    given:
      a0: 0x41d
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5}
      tiles:
        T#1:
          dtype: HiF8
          shape: [16, 32]
          layout: NZ
          pe_mask: 0100
          rows: |
            -0.75 -1.25 3 -1.25 1.5
            2 -2.5 1.75 -0.5 -3.5
            -1.75 -2 -1.5 -2.5 0.75
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          pe_mask: 0100
          rows: |
            3 12 14 5 11
            4 6 13 7 9
            0 16 8 1 2
    run: |
      BSTART.MSCATTER HiF8
      B.DATR ND2NZ, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x41d: 8e921c9c108a9298 8c96a50c8a0e14a5 90}}
  - name: no padding, in E2M3
    given:
      a0: 0x403
      memory: {0x402: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E2M3
          pe_mask: 0010
          valid: [32, 4]
          repeat: true
          rows: |
            -2.5 -0.75 0.5 2.5
            1.5 -3 -1.75 1.25
            1.75 3 2.5 2
            -2 -1.5 1.25 3.5
            3.5 -3 -1.25 -1.75
        U#1: {dtype: U32, shape: [32, 4], pe_mask: 0010, valid: [32, 4], cycle: 127, step: -1}
    run: |
      BSTART.MSCATTER E2M3
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x403: 0a2e340c12042632 2e2a3416160a2c30 1012140e0a2e340c 120426322e2a3416 160a2c301012140e 0a2e340c12042632 2e2a3416160a2c30 1012140e0a2e340c 120426322e2a3416 160a2c301012140e 0a2e340c12042632 2e2a3416160a2c30 1012140e0a2e340c 120426322e2a3416 160a2c301012140e 0a2e340c12042632}}
  - name: one row, in TF32
    given:
      a0: 0x40c
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: TF32, rows: [-2 -1.25 -1.5 3.5 -0.75 3]}
        U#1: {dtype: U32, rows: [24 8 4 20 28 16]}
    run: |
      BSTART.MSCATTER TF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x410: 0000c0bf0000a0bf a5a5a5a500004040 00006040000000c0 000040bf}}
  - name: one column, in S32
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S32
          layout: ColumnMajor
          pe_mask: 1100
          rows: |
            2
            43
            18
            -7
            38
            2
        U#1:
          dtype: U32
          layout: ColumnMajor
          pe_mask: 1100
          rows: |
            24
            20
            28
            8
            4
            0
    run: |
      BSTART.MSCATTER S32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x434: 0200000026000000 f9ffffff, 0x448: 2b00000002000000 12000000}}
  - name: past 32 columns, in U32
    given:
      a0: 0x47c
      memory: {0x478: (a5)*272}
      tiles:
        T#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          rows: |
            39 6 20 43 26 54 15
            53 40 35 52 17 59 36
        U#1: {dtype: U32, shape: [2, 64], pe_mask: 1110, valid: [2, 33], cycle: 260, step: -4}
    run: |
      BSTART.MSCATTER U32
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x47c: (1100000034000000 2300000028000000 3500000024000000 3b000000)*4 1100000034000000 2300000028000000 350000001a000000 (2b00000014000000 0600000027000000 0f00000036000000 1a000000)*4 2b00000014000000 0600000027000000}}
  - name: past 64 columns, in HF32
    given:
      a0: 0x42c
      memory: {0x428: (a5)*276}
      tiles:
        T#1: {dtype: HF32, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [1.5 3.5 2.5 1.75 3 -0.5 -1.25]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 1000, valid: [1, 67], cycle: 264, step: -4}
    run: |
      BSTART.MSCATTER HF32
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x42c: (0000e03f00002040 000060400000c03f 0000a0bf000000bf 00004040)*9 0000e03f00002040 000060400000c03f}}
  - name: past 128 columns, in FP32
    given:
      a0: 0x45c
      memory: {0x458: (a5)*532}
      tiles:
        T#1: {dtype: FP32, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [0.75 1.75 -3.5 -2.5 -2 -1.25 -3]}
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 1100, valid: [1, 131], cycle: 520, step: -4}
    run: |
      BSTART.MSCATTER FP32
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x45c: (000000c0000020c0 000060c00000e03f 0000403f000040c0 0000a0bf)*18 000000c0000020c0 000060c00000e03f 0000403f}}
  - name: past 128 rows, in S32
    given:
      a0: 0x47c
      memory: {0x478: (a5)*532}
      tiles:
        T#1:
          dtype: S32
          shape: [256, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          rows: |
            13
            -19
            22
            -42
            4
        U#1: {dtype: U32, shape: [256, 1], pe_mask: 1110, valid: [131, 1], cycle: 520, step: -4}
    run: |
      BSTART.MSCATTER S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x47c: (0d00000004000000 d6ffffff16000000 edffffff)*26 0d000000}}
  - name: an odd shape in wide rows, in U32
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          rows: |
            6 3 21 39 42
            49 32 43 33 7
            37 29 59 5 14
        U#1:
          dtype: U32
          rows: |
            20 52 8 60 24
            4 44 64 32 0
            40 36 28 12 48
    run: |
      BSTART.MSCATTER U32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x454: 0700000031000000 1500000005000000 a5a5a5a506000000 2a0000003b000000 210000001d000000 2500000020000000 0e00000003000000 a5a5a5a527000000 2b000000}}
  - name: no padding, in HF32
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: HF32
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            -3.5 3 -1.25 -0.75
            2.5 2 0.5 -2.5
            1.75 0.75 -3 -3.5
            -0.5 -0.5 -1.25 -1.5
            -1.75 -3.5 -1.5 -2
            -3.5 3 -1.25 -0.75
            2.5 2 0.5 -2.5
            1.75 0.75 -3 -3.5
        U#1:
          dtype: U32
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            40 108 12 92
            28 120 80 0
            52 8 32 104
            16 124 48 132
            76 68 64 72
            24 20 112 44
            60 56 84 100
            4 116 96 88
    run: |
      BSTART.MSCATTER HF32
      B.DATR ND2DN, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x444: 000020c00000e03f 0000403f0000a0bf 000000bf00004040 000060c000002040 000040c0a5a5a5a5 000060c0000040bf 0000a0bf0000e03f 0000004000002040 0000c0bf000060c0 000000c00000e0bf 0000003f0000003f 000060c0000040bf 000040c0000020c0 000060c000004040 0000a0bf0000403f 00000040000000bf a5a5a5a50000c0bf}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      a0: 0x419
      memory: {0x418: (a5)*2064}
      tiles:
        T#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            17 15 51 18 50 33 27
            36 9 26 21 54 49 34
        U#1: {dtype: U32, shape: [2, 2048], valid: [2, 1031], cycle: 2061, step: -1}
    run: |
      BSTART.MSCATTER U8
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x419: (0924223136151a)*147 09240f111b213212 (330f111b213212)*146 330f11}}
  - name: a long column, in U16
    given:
      a0: 0x42a
      memory: {0x428: (a5)*2066}
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            7
            34
            21
            37
            42
        U#1: {dtype: U32, shape: [2048, 1], valid: [1031, 1], cycle: 2060, step: -2}
    run: |
      BSTART.MSCATTER U16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x42a: (07002a0025001500 2200)*206 0700}}
  - name: a ragged block, in FP16
    given:
      a0: 0x40e
      memory_size: 8192
      memory: {0x40c: (a5)*3186}
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -3 0.75 -3 -2.5 3 3.5 -1.75
            0.5 0.75 -3.5 2 -1.25 -1.5 2.5
            0.75 -0.5 -1.25 1.25 -2.5 -2 0.75
            1.5 -3 1.25 -1.75 2 1.5 -1.5
            0.5 -1.75 2 -0.5 -3.5 3.5 2.5
        U#1: {dtype: U32, shape: [64, 64], valid: [37, 43], cycle: 3180, step: -2}
    run: |
      BSTART.MSCATTER FP16
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40e: ((0038004100be00bd 004000c3003a)*6 003800c200bf0043 (004200c100c2003a 00c200bf0043)*5 004200c100c2003a 00c2003800410043 (00c300b8004000bf 003800410043)*5 00c300b8004000bf 0038003e00be003e (004000bf003d00c2 003e00be003e)*5 004000bf003d00c2 003e003a003a00c0 (00c1003d00bd00b8 003a003a00c0)*5 00c1003d00bd00b8 003a)*7 (0038004100be00bd 004000c3003a)*6 003800c200bf0043 (004200c100c2003a 00c200bf0043)*5 004200c100c2003a 00c2}}
  - name: a whole block, in FP32
    given:
      a0: 0x424
      memory_size: 16384
      memory: {0x420: (a5)*8200}
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -2.5 1.25 0.75 -2 2 -1.25 1.25
            -1.25 -1.75 -0.5 -1.5 -2.5 0.75 0.75
            -0.75 0.5 -1.5 -2.5 1.75 3.5 3.5
            -2.5 2 -3.5 -1.75 1.5 -1.75 0.5
            3*4 -1.5 3.5 -2
        U#1: {dtype: U32, shape: [16, 128], valid: [16, 128], cycle: 8188, step: -4}
    run: |
      BSTART.MSCATTER FP32
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x424: ((0000a03f000020c0 0000a03f0000a0bf 00000040000000c0 0000403f)*18 0000a03f000020c0 (0000404000004040 000000c000006040 0000c0bf00004040 00004040)*18 0000404000004040 (00000040000020c0 0000003f0000e0bf 0000c03f0000e0bf 000060c0)*18 00000040000020c0 (0000003f000040bf 0000604000006040 0000e03f000020c0 0000c0bf)*18 0000003f000040bf (0000e0bf0000a0bf 0000403f0000403f 000020c00000c0bf 000000bf)*18 0000e0bf0000a0bf)*3 (0000a03f000020c0 0000a03f0000a0bf 00000040000000c0 0000403f)*18 0000a03f000020c0}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      a0: 0x42c
      memory_size: 65536
      memory: {0x428: (a5)*63508}
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          valid: [127, 125]
          repeat: true
          rows: |
            11 -35 53 25 -42 -20 -27
            -41 36 -22 -30 -34 28 15
            6 4 -31 -9 -47 59 -48
            -23 -45 51 13 14 -32 -56
            26 -57 40 49 -33 19 -10
        U#1: {dtype: U32, shape: [128, 128], valid: [127, 125], cycle: 63496, step: -4}
    run: |
      BSTART.MSCATTER S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x42c: ((1c000000deffffff e2ffffffeaffffff 24000000d7ffffff 0f000000)*17 1c000000deffffff e2ffffffeaffffff 24000000d7ffffff (ecffffffd6ffffff 1900000035000000 ddffffff0b000000 e5ffffff)*17 ecffffffd6ffffff 1900000035000000 ddffffff0b000000 (13000000dfffffff 3100000028000000 c7ffffff1a000000 f6ffffff)*17 13000000dfffffff 3100000028000000 c7ffffff1a000000 (e0ffffff0e000000 0d00000033000000 d3ffffffe9ffffff c8ffffff)*17 e0ffffff0e000000 0d00000033000000 d3ffffffe9ffffff (3b000000d1ffffff f7ffffffe1ffffff 0400000006000000 d0ffffff)*17 3b000000d1ffffff f7ffffffe1ffffff 0400000006000000)*25 (1c000000deffffff e2ffffffeaffffff 24000000d7ffffff 0f000000)*17 1c000000deffffff e2ffffffeaffffff 24000000d7ffffff (ecffffffd6ffffff 1900000035000000 ddffffff0b000000 e5ffffff)*17 ecffffffd6ffffff 1900000035000000 ddffffff0b000000}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x422
      memory: {0x420: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S16
          rows: |
            55 31 35
            -41 -34 29
        U#1:
          dtype: U32
          rows: |
            2 8 6
            14 4 0
      pes:
        1: {a0: 0x436, tiles: {T#1: {dtype: S16, rows: [-43 8 -36, -40 -12 -16]}}}
        2: {a0: 0x44a, tiles: {T#1: {dtype: S16, rows: [4 -40 -14, -17 -24 58]}}}
        3: {a0: 0x45e, tiles: {T#1: {dtype: S16, rows: [-42 57 36, -40 11 -22]}}}
    expect: {memory: {0x422: 1d003700deff2300 1f00a5a5a5a5d7ff a5a5a5a5f0ffd5ff f4ffdcff0800a5a5 a5a5d8ffa5a5a5a5 3a000400e8fff2ff d8ffa5a5a5a5efff a5a5a5a5eaffd6ff 0b0024003900a5a5 a5a5d8ff}}
  - name: one PE among four
    given:
      a0: 0x43e
      memory: {0x43e: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 0000a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a50000a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a50000a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S16
          rows: |
            -47 26 -50
            -57 -39 58
        U#1:
          dtype: U32
          rows: |
            6 2 4
            8 10 12
      pes:
        1: {a0: 0x450, tiles: {T#1: {dtype: S16, rows: [4 -55 34, -56 14 -25]}}}
        2: {a0: 0x462, tiles: {T#1: {dtype: S16, rows: [43 41 58, -44 3 -17]}}}
        3: {a0: 0x474, tiles: {T#1: {dtype: S16, rows: [9 45 -3, 15 -21 37]}}}
    run: |
      BSTART.MSCATTER S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x452: c9ff22000400c8ff 0e00e7ff}}
