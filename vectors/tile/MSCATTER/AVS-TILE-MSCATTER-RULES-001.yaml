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
  - name: a source too few, in FP64
    breaks: source-count
    given:
      a0: 0x4c8
      memory: {0x4c0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP64
          rows: |
            1.25 1.75 0.75
            0.5 3 -2
        U#1:
          dtype: U32
          rows: |
            24 32 56
            8 48 0
    run: |
      BSTART.MSCATTER FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>
      BSTOP
  - name: the first source bound apart, in S64
    breaks: bindings-packed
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
      B.IOT T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      BSTOP
  - name: a destination too many, in HiF8
    breaks: destination-count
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
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no last, in S8
    breaks: final-iot-last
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
      B.IOT T#1, U#1, mask=1111
      BSTOP
  - name: a Shared tile too many, in FP16
    breaks: no-shared-binding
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
      B.IOS S201, mask=1111
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: a GPR too many, in E2M3
    breaks: no-spare-gpr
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
      B.IOR a0, a7
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: a GPR destination, in E4M3
    breaks: no-gpr-destination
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
      B.IOR a0, ->a7
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: no B.IOR, in E3M2
    breaks: base-given
    given:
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
        U#1:
          dtype: U32
          rows: |
            24 8 16
            28 0 4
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
        T#1:
          dtype: BF16
          rows: |
            1.75 1.25 -0.75
            3.5 -3 2.5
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
  - name: LB0 of zero, in TF32
    breaks: dimensions-nonzero
    given:
      a0: 0x40c
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0.5 2 -1.5
            -3.5 1.75 -2.5
        U#1:
          dtype: U32
          rows: |
            8 20 12
            16 24 4
    run: |
      BSTART.MSCATTER TF32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: LB0 of one more, in S64
    breaks: source-region
    given:
      a0: 0x468
      memory: {0x468: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S64
          rows: |
            -47 -54 -58
            -45 -23 10
        U#1:
          dtype: U32
          rows: |
            8 24 32
            40 16 56
    run: |
      BSTART.MSCATTER S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: LB0 of twice as much, in FP16
    breaks: columns-hold-region
    given:
      a0: 0x432
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.5 2.5 -3.5
            -1.25 -0.75 2
        U#1:
          dtype: U32
          rows: |
            8 14 0
            10 12 2
    run: |
      BSTART.MSCATTER FP16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: LB1 of zero, in U32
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
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: LB1 of one more, in E8M0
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
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: LB1 of twice as much, in FP32
    breaks: source-region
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
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: LB2 of zero, in FP64
    breaks: dimensions-nonzero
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
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: LB2 of one more, in E2M3
    breaks: columns-power-of-two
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
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: LB2 of twice as much, in E3M2
    breaks: values-columns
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
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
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
  cases:
  - name: ordinary FP64
    given:
      a0: 0x448
      memory: {0x440: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -2.5 1.25 -3.5
            1.5 3 -0.5
        U#1:
          dtype: U32
          rows: |
            8 16 24
            0 40 32
    run: |
      BSTART.MSCATTER FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x448: 000000000000f83f 00000000000004c0 000000000000f43f 0000000000000cc0 000000000000e0bf 0000000000000840}}
  - name: ordinary FP32
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -1.75 -3 -1.5
            -0.75 2 3.5
        U#1:
          dtype: U32
          rows: |
            8 4 0
            12 20 16
    run: |
      BSTART.MSCATTER FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x434: 0000c0bf000040c0 0000e0bf000040bf 0000604000000040}}
  - name: ordinary TF32
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0.5 -2 3
            -2.5 1.75 1.5
        U#1:
          dtype: U32
          rows: |
            24 4 0
            12 28 8
    run: |
      BSTART.MSCATTER TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x454: 00004040000000c0 0000c03f000020c0, 0x46c: 0000003f0000e03f}}
  - name: ordinary HF32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -0.75 -3.5 -2.5
            -0.5 -1.5 2
        U#1:
          dtype: U32
          rows: |
            20 28 8
            12 24 0
    run: |
      BSTART.MSCATTER HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x44c: 00000040a5a5a5a5 000020c0000000bf a5a5a5a5000040bf 0000c0bf000060c0}}
  - name: ordinary FP16
    given:
      a0: 0x426
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -1.5 -1.25 -0.5
            -2.5 -3.5 0.75
        U#1:
          dtype: U32
          rows: |
            0 10 14
            2 4 12
    run: |
      BSTART.MSCATTER FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x426: 00be00c100c3a5a5 a5a500bd003a00b8}}
  - name: ordinary BF16
    given:
      a0: 0x436
      memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -3 -0.5 1.25
            3.5 2 2.5
        U#1:
          dtype: U32
          rows: |
            4 2 0
            10 8 12
    run: |
      BSTART.MSCATTER BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x436: a03f00bf40c0a5a5 004060402040}}
  - name: ordinary HiF8
    given:
      a0: 0x411
      memory: {0x410: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            -2.5 3.5 1.25
            3 -2 0.75
        U#1:
          dtype: U32
          rows: |
            6 0 3
            4 5 2
    run: |
      BSTART.MSCATTER HiF8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x411: 16a51c0a149092}}
  - name: ordinary E4M3
    given:
      a0: 0x41d
      memory: {0x41d: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0.75 -0.5 2
            -1.75 3.5 1.25
        U#1:
          dtype: U32
          rows: |
            5 3 6
            7 1 2
    run: |
      BSTART.MSCATTER E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41e: 463ab0a53440be}}
  - name: ordinary E5M2
    given:
      a0: 0x40b
      memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            2 0.75 -3
            -3.5 -0.5 -1.25
        U#1:
          dtype: U32
          rows: |
            1 2 0
            5 3 7
    run: |
      BSTART.MSCATTER E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40b: c2403ab8a5c3a5bd}}
  - name: ordinary E3M2
    given:
      a0: 0x405
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            -1.25 0.75 -1.5
            -2 3 0.5
        U#1:
          dtype: U32
          rows: |
            0 1 5
            2 6 7
    run: |
      BSTART.MSCATTER E3M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x405: 2d0a30a5a52e1208}}
  - name: ordinary E2M3
    given:
      a0: 0x415
      memory: {0x414: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            1.75 -0.5 3
            0.75 1.5 -2.5
        U#1:
          dtype: U32
          rows: |
            5 3 0
            4 2 6
    run: |
      BSTART.MSCATTER E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x415: 14a50c24060e32}}
  - name: E2M1X2 is refused
    breaks: type-accepted
    given:
      a0: 0x407
      memory: {0x406: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            1 -3 2
            4 0.5 2
        U#1:
          dtype: U32
          rows: |
            2 4 0
            6 7 1
    run: |
      BSTART.MSCATTER E2M1X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: E1M2X2 is refused
    breaks: type-accepted
    given:
      a0: 0x40d
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E1M2X2
          rows: |
            1.75 1.75 -1.75
            -1.75 0.75 1.25
        U#1:
          dtype: U32
          rows: |
            4 2 6
            1 7 0
    run: |
      BSTART.MSCATTER E1M2X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary E8M0
    given:
      a0: 0x417
      memory: {0x416: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            2 0.5 1
            4 4 2
        U#1:
          dtype: U32
          rows: |
            4 1 5
            0 6 7
    run: |
      BSTART.MSCATTER E8M0
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x417: 817ea5a5807f8180}}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x417
      memory: {0x416: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: HiF4X2
          rows: |
            1.75 1.75 -1.75
            -1.75 1.5 0.5
        U#1:
          dtype: U32
          rows: |
            4 5 2
            0 6 7
    run: |
      BSTART.MSCATTER HiF4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      a0: 0x4c8
      memory: {0x4c8: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S64
          rows: |
            -2 44 51
            -10 -54 14
        U#1:
          dtype: U32
          rows: |
            56 16 48
            24 8 32
    run: |
      BSTART.MSCATTER S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x4d0: caffffffffffffff 2c00000000000000 f6ffffffffffffff 0e00000000000000, 0x4f8: 3300000000000000 feffffffffffffff}}
  - name: ordinary S32
    given:
      a0: 0x464
      memory: {0x464: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: S32
          rows: |
            43 13 23
            59 -14 -16
        U#1:
          dtype: U32
          rows: |
            20 24 8
            12 4 28
    run: |
      BSTART.MSCATTER S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x468: f2ffffff17000000 3b000000a5a5a5a5 2b0000000d000000 f0ffffff}}
  - name: ordinary S16
    given:
      a0: 0x436
      memory: {0x434: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: S16
          rows: |
            -51 53 -25
            10 42 16
        U#1:
          dtype: U32
          rows: |
            2 14 6
            12 0 4
    expect: {memory: {0x436: 2a00cdff1000e7ff a5a5a5a50a003500}}
  - name: ordinary S8
    given:
      a0: 0x40f
      memory: {0x40e: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: S8
          rows: |
            -5 57 12
            56 -47 38
        U#1:
          dtype: U32
          rows: |
            0 2 5
            1 3 6
    run: |
      BSTART.MSCATTER S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40f: fb3839d1a50c26}}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x409
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S4X2
          rows: |
            5 -6 4
            -3 4 -3
        U#1:
          dtype: U32
          rows: |
            5 7 3
            4 1 0
    run: |
      BSTART.MSCATTER S4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      a0: 0x418
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          rows: |
            39 28 46
            29 18 20
        U#1:
          dtype: U32
          rows: |
            32 24 48
            40 0 8
    run: |
      BSTART.MSCATTER U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x418: 1200000000000000 1400000000000000, 0x430: 1c00000000000000 2700000000000000 1d00000000000000 2e00000000000000}}
  - name: ordinary U32
    given:
      a0: 0x444
      memory: {0x444: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            14 50 34
            7 45 59
        U#1:
          dtype: U32
          rows: |
            28 24 8
            12 4 16
    run: |
      BSTART.MSCATTER U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x448: 2d00000022000000 070000003b000000 a5a5a5a532000000 0e000000}}
  - name: ordinary U16
    given:
      a0: 0x41e
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: U16
          rows: |
            30 54 25
            20 48 35
        U#1:
          dtype: U32
          rows: |
            8 0 10
            6 4 12
    run: |
      BSTART.MSCATTER U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41e: 3600a5a530001400 1e0019002300}}
  - name: ordinary U8
    given:
      a0: 0x407
      memory: {0x406: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: U8
          rows: |
            39 40 9
            30 15 12
        U#1:
          dtype: U32
          rows: |
            5 0 4
            6 1 2
    run: |
      BSTART.MSCATTER U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x407: 280f0ca509271e}}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x41f
      memory: {0x41e: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            12 4 3
            6 5 13
        U#1:
          dtype: U32
          rows: |
            5 0 1
            4 7 3
    run: |
      BSTART.MSCATTER U4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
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
  - name: one element, in E3M2
    given:
      a0: 0x40f
      memory: {0x40f: a5a5a5}
      tiles:
        T#1: {dtype: E3M2, shape: [16, 32], layout: NZ, pe_mask: 1110, rows: [3]}
        U#1: {dtype: U32, shape: [16, 8], layout: NZ, pe_mask: 1110, rows: [1]}
    run: |
      BSTART.MSCATTER E3M2
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x410: 12}}
  - name: one row, in E8M0
    given:
      a0: 0x401
      memory: {0x400: a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1: {dtype: E8M0, pe_mask: 0001, rows: [4 2 1 2 0.5 2]}
        U#1: {dtype: U32, pe_mask: 0001, rows: [0 3 2 1 6 4]}
    run: |
      BSTART.MSCATTER E8M0
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x401: 81807f8080a57e}}
  - name: one column, in U8
    given:
      a0: 0x403
      memory: {0x402: a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: U8
          layout: ColumnMajor
          pe_mask: 1000
          rows: |
            16
            10
            6
            57
            35
            16
        U#1:
          dtype: U32
          layout: ColumnMajor
          pe_mask: 1000
          rows: |
            0
            4
            3
            2
            7
            5
    run: |
      BSTART.MSCATTER U8
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x403: 10a539060a10a523}}
  - name: past 8 columns, in HiF8
    given:
      a0: 0x41d
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: HiF8
          shape: [16, 32]
          layout: ZN
          pe_mask: 1100
          rows: |
            -3.5 -0.75 -1.5 -0.75 -2 1.75 -0.5 -3.5 -0.75
            1.25 1.25 -0.5 0.5 2.5 -2 -2 1.25 1.25
            2.5 -3.5 1.75 3 -1.75 -0.75 3 2.5 -3.5
        U#1:
          dtype: U32
          shape: [16, 16]
          layout: ZN
          pe_mask: 1100
          rows: |
            22 23 4 3 25 0 12 24 19
            13 11 8 20 7 2 26 9 17
            6 14 1 27 28 10 18 16 21
    run: |
      BSTART.MSCATTER HiF8
      B.DATR ND2ZN, Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x41d: 0e0e909c8ca51212 980a9c0a980a96a5 120a149c1896969c 969090148e}}
  - name: past 16 columns, in E2M3
    given:
      a0: 0x419
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E2M3
          layout: ColumnMajor
          rows: |
            1.25 -1.75 1.5 -2.5 -0.5 -0.75 -2 1.25 -1.75 1.5 -2.5 -0.5 -0.75 -2 1.25 -1.75 1.5 -2.5 -0.5
            -0.75 3.5 1.5 -2.5 -3.5 3 -2 -0.75 3.5 1.5 -2.5 -3.5 3 -2 -0.75 3.5 1.5 -2.5 -3.5
        U#1:
          dtype: U32
          shape: [2, 32]
          layout: ColumnMajor
          rows: |
            14 15 29 1 33 20 22 36 2 21 12 38 18 24 32 7 5 34 6
            26 4 10 23 39 0 31 13 27 35 3 9 37 17 11 30 19 8 16
    run: |
      BSTART.MSCATTER E2M3
      B.DATR ND2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x419: 14322e32160c242e 32360c2632260a2e 3630260c260c3032 30a52616a50c1630 0a24320c0a142436}}
  - name: past 32 columns, in E4M3
    given:
      a0: 0x41b
      memory: {0x41a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: E4M3
          pe_mask: 0010
          rows: |
            2 3 3.5 1.25 2.5 3 -1.75 2 3 3.5 1.25 2.5 3 -1.75 2 3 3.5 1.25 2.5 3 -1.75 2 3 3.5 1.25 2.5 3 -1.75 2 3 3.5 1.25 2.5
            -2 -0.5 1.25 -2.5 0.75 -1.5 1.5 -2 -0.5 1.25 -2.5 0.75 -1.5 1.5 -2 -0.5 1.25 -2.5 0.75 -1.5 1.5 -2 -0.5 1.25 -2.5 0.75 -1.5 1.5 -2 -0.5 1.25 -2.5 0.75
        U#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 0010
          rows: |
            65 64 63 62 61 60 59 58 57 56 55 54 53 52 51 50 49 48 47 46 45 44 43 42 41 40 39 38 37 36 35 34 33
            32 31 30 29 28 27 26 25 24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0
    run: |
      BSTART.MSCATTER E4M3
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x41b: 34c23ab0c03cbc34 c23ab0c03cbc34c2 3ab0c03cbc34c23a b0c03cbc34c23ab0 c0423a464440be44 423a464440be4442 3a464440be44423a 464440be44423a46 4440}}
  - name: past 64 columns, in S8
    given:
      a0: 0x41b
      memory: {0x41a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: {dtype: S8, pe_mask: 0100, rows: [-59 -39 -53 -15 20 12 52 -59 -39 -53 -15 20 12 52 -59 -39 -53 -15 20 12 52 -59 -39 -53 -15 20 12 52 -59 -39 -53 -15 20 12 52 -59 -39 -53 -15 20 12 52 -59 -39 -53 -15 20 12 52 -59 -39 -53 -15 20 12 52 -59 -39 -53 -15 20 12 52 -59 -39 -53 -15]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 0100, rows: [66 65 64 63 62 61 60 59 58 57 56 55 54 53 52 51 50 49 48 47 46 45 44 43 42 41 40 39 38 37 36 35 34 33 32 31 30 29 28 27 26 25 24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0]}
    run: |
      BSTART.MSCATTER S8
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x41b: f1cbd9c5340c14f1 cbd9c5340c14f1cb d9c5340c14f1cbd9 c5340c14f1cbd9c5 340c14f1cbd9c534 0c14f1cbd9c5340c 14f1cbd9c5340c14 f1cbd9c5340c14f1 cbd9c5}}
  - name: past 128 columns, in E5M2
    given:
      a0: 0x419
      memory: {0x418: (a5)*264}
      tiles:
        T#1:
          dtype: E5M2
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          rows: |
            1.25 -1.5 -0.5 3 2.5 -3 0.75
            -1.75 0.5 -0.75 -1.25 -1.5 3.5 -2
        U#1: {dtype: U32, shape: [2, 256], pe_mask: 1100, valid: [2, 131], cycle: 261, step: -1}
    run: |
      BSTART.MSCATTER E5M2
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x419: (bebdba38bfc043)*18 bebdba38bf4142b8 (be3d3ac24142b8)*18 be3d}}
  - name: past 16 rows, in E8M0
    given:
      a0: 0x417
      memory: {0x416: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 1000
          rows: |
            1 0.5
            0.5 1
            2 2
            4 2
            4 2
            1 0.5
            0.5 1
            2 2
            4 2
            4 2
            1 0.5
            0.5 1
            2 2
            4 2
            4 2
            1 0.5
            0.5 1
        U#1:
          dtype: U32
          shape: [32, 2]
          pe_mask: 1000
          rows: |
            26 7
            28 12
            35 22
            9 1
            14 30
            8 11
            25 19
            27 16
            18 0
            5 6
            17 2
            32 4
            34 10
            20 31
            24 15
            23 3
            21 13
    run: |
      BSTART.MSCATTER E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x417: 80807e7e7f81807e 7f81807e7f7f8180 807f817f817e807f 817e7f807ea58080 7ea58080}}
  - name: past 128 rows, in S8
    given:
      a0: 0x413
      memory: {0x412: (a5)*264}
      tiles:
        T#1:
          dtype: S8
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            59 17
            -7 -36
            52 38
            14 40
            -41 8
        U#1: {dtype: U32, shape: [256, 2], pe_mask: 0001, valid: [131, 2], cycle: 261, step: -1}
    run: |
      BSTART.MSCATTER S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x413: (113b08d7280e2634 dcf9)*26 113b}}
  - name: an odd shape in wide rows, in U8
    given:
      a0: 0x40b
      memory: {0x40b: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: U8
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            31 5 9 26 36
            45 58 35 15 21
            38 47 6 37 59
        U#1:
          dtype: U32
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            4 3 5 1 6
            7 13 9 10 11
            15 2 14 16 8
    run: |
      BSTART.MSCATTER U8
      B.DATR ND2DN, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x40c: 1a2f051f09242d3b 230f15a53a062625}}
  - name: no padding, in E5M2
    given:
      a0: 0x40b
      memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: E5M2
          shape: [32, 32]
          layout: ZN
          pe_mask: 0010
          rows: |
            2 0.75 0.5 -0.75
            -1.75 1.25 -1.5 -1.5
            3.5 -1.25 -1.5 3.5
            2.5 2 -1.75 -0.5
            -0.75 3 -2.5 3.5
            2 0.75 0.5 -0.75
            -1.75 1.25 -1.5 -1.5
            3.5 -1.25 -1.5 3.5
            2.5 2 -1.75 -0.5
            -0.75 3 -2.5 3.5
            2 0.75 0.5 -0.75
            -1.75 1.25 -1.5 -1.5
            3.5 -1.25 -1.5 3.5
            2.5 2 -1.75 -0.5
            -0.75 3 -2.5 3.5
            2 0.75 0.5 -0.75
            -1.75 1.25 -1.5 -1.5
            3.5 -1.25 -1.5 3.5
            2.5 2 -1.75 -0.5
            -0.75 3 -2.5 3.5
            2 0.75 0.5 -0.75
            -1.75 1.25 -1.5 -1.5
            3.5 -1.25 -1.5 3.5
            2.5 2 -1.75 -0.5
            -0.75 3 -2.5 3.5
            2 0.75 0.5 -0.75
            -1.75 1.25 -1.5 -1.5
            3.5 -1.25 -1.5 3.5
            2.5 2 -1.75 -0.5
            -0.75 3 -2.5 3.5
            2 0.75 0.5 -0.75
            -1.75 1.25 -1.5 -1.5
        U#1:
          dtype: U32
          shape: [32, 8]
          layout: ZN
          pe_mask: 0010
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
    run: |
      BSTART.MSCATTER E5M2
      B.DATR ND2ZN, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x40b: bebe3dbfba383a40 43c142bab8bf4041 43bebd43bebe3dbf ba383a4043c142ba b8bf404143bebd43 bebe3dbfba383a40 43c142bab8bf4041 43bebd43bebe3dbf ba383a4043c142ba b8bf404143bebd43 bebe3dbfba383a40 43c142bab8bf4041 43bebd43bebe3dbf ba383a4043c142ba b8bf404143bebd43 bebe3dbfba383a40}}
  - name: one element, in U16
    given:
      a0: 0x43e
      memory: {0x43c: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U16, rows: [12]}
        U#1: {dtype: U32, rows: [0]}
    run: |
      BSTART.MSCATTER U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x43e: 0c00}}
  - name: one row, in FP16
    given:
      a0: 0x40e
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP16, shape: [16, 16], layout: ZN, pe_mask: 1110, rows: [0.75 2.5 -1.5 -3 2 -1.25]}
        U#1: {dtype: U32, shape: [16, 8], layout: ZN, pe_mask: 1110, rows: [2 0 4 6 10 8]}
    run: |
      BSTART.MSCATTER FP16
      B.DATR ND2ZN, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x40e: 0041003a00be00c2 00bd0040}}
  - name: one column, in BF16
    given:
      a0: 0x40e
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 16]
          layout: NZ
          pe_mask: 0100
          rows: |
            3.5
            -0.5
            1.75
            -1.25
            2.5
            3.5
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          pe_mask: 0100
          rows: |
            14
            2
            0
            4
            10
            12
    run: |
      BSTART.MSCATTER BF16
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x40e: e03f00bfa0bfa5a5 a5a5204060406040}}
  - name: past 8 columns, in S16
    given:
      a0: 0x40e
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          pe_mask: 1000
          rows: |
            53 25 -57 30 55 48 20 53 25
            5 32 -26 21 59 35 36 5 32
            40 42 7 -41 9 -54 52 40 42
        U#1:
          dtype: U32
          shape: [4, 16]
          layout: ColumnMajor
          pe_mask: 1000
          rows: |
            0 10 54 42 20 34 36 40 6
            14 2 28 26 46 48 22 16 50
            18 30 8 38 44 52 56 24 32
    run: |
      BSTART.MSCATTER S16
      B.DATR ND2DN, Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x40e: 35002000a5a51900 07001900a5a50500 0500280037002400 28001500e6ff2a00 2a0030001400d7ff 35001e0009003b00 23002000caffc7ff 3400}}
  - name: past 16 columns, in BF16
    given:
      a0: 0x42a
      memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: BF16
          pe_mask: 0010
          rows: |
            -2 3.5 2.5 0.75 3.5 0.75 -2.5 -2 3.5 2.5 0.75 3.5 0.75 -2.5 -2 3.5 2.5 0.75 3.5
            1.75 -1.25 -1.5 -0.5 1.25 -1.5 2 1.75 -1.25 -1.5 -0.5 1.25 -1.5 2 1.75 -1.25 -1.5 -0.5 1.25
        U#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 0010
          rows: |
            72 42 56 2 14 0 54 64 44 40 68 58 8 16 78 12 26 46 28
            6 50 70 52 74 66 36 18 62 22 20 24 48 76 60 34 32 10 4
    run: |
      BSTART.MSCATTER BF16
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x42a: 403f403fa03fe03f 403f00bf60406040 20c0e03f00bfc0bf a03f20406040a5a5 c0bfa0bf0040a5a5 204060406040403f c0bfa0bf00bf20c0 20406040e03fa0bf 00c0c0bf403fc0bf 00c0a03f004000c0}}
  - name: past 32 columns, in FP16
    given:
      a0: 0x43a
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 64]
          rows: |
            3 2.5 -1.75 -1.5 -2.5 2 3.5 3 2.5 -1.75 -1.5 -2.5 2 3.5 3 2.5 -1.75 -1.5 -2.5 2 3.5 3 2.5 -1.75 -1.5 -2.5 2 3.5 3 2.5 -1.75 -1.5 -2.5
            -3 -1.5 1.75 2 0.75 0.5 -3.5 -3 -1.5 1.75 2 0.75 0.5 -3.5 -3 -1.5 1.75 2 0.75 0.5 -3.5 -3 -1.5 1.75 2 0.75 0.5 -3.5 -3 -1.5 1.75 2 0.75
        U#1:
          dtype: U32
          shape: [2, 64]
          rows: |
            130 128 126 124 122 120 118 116 114 112 110 108 106 104 102 100 98 96 94 92 90 88 86 84 82 80 78 76 74 72 70 68 66
            64 62 60 58 56 54 52 50 48 46 44 42 40 38 36 34 32 30 28 26 24 22 20 18 16 14 12 10 8 6 4 2 0
    run: |
      BSTART.MSCATTER FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x43a: 003a0040003f00be 00c200c30038003a 0040003f00be00c2 00c30038003a0040 003f00be00c200c3 0038003a0040003f 00be00c200c30038 003a0040003f00be 00c200c100be00bf 0041004200430040 00c100be00bf0041 00420043004000c1 00be00bf00410042 0043004000c100be 00bf004100420043 004000c100be00bf 00410042}}
  - name: past 64 columns, in U16
    given:
      a0: 0x426
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: {dtype: U16, shape: [1, 128], layout: ColumnMajor, pe_mask: 1100, rows: [16 33 53 36 35 31 7 16 33 53 36 35 31 7 16 33 53 36 35 31 7 16 33 53 36 35 31 7 16 33 53 36 35 31 7 16 33 53 36 35 31 7 16 33 53 36 35 31 7 16 33 53 36 35 31 7 16 33 53 36 35 31 7 16 33 53 36]}
        U#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 1100, rows: [132 130 128 126 124 122 120 118 116 114 112 110 108 106 104 102 100 98 96 94 92 90 88 86 84 82 80 78 76 74 72 70 68 66 64 62 60 58 56 54 52 50 48 46 44 42 40 38 36 34 32 30 28 26 24 22 20 18 16 14 12 10 8 6 4 2 0]}
    run: |
      BSTART.MSCATTER U16
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x426: 2400350021001000 07001f0023002400 3500210010000700 1f00230024003500 2100100007001f00 2300240035002100 100007001f002300 2400350021001000 07001f0023002400 3500210010000700 1f00230024003500 2100100007001f00 2300240035002100 100007001f002300 2400350021001000 07001f0023002400 350021001000}}
  - name: past 128 columns, in S16
    given:
      a0: 0x412
      memory: {0x410: (a5)*528}
      tiles:
        T#1:
          dtype: S16
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            25 34 -38 -57 15 22 -43
            23 44 28 17 -41 54 -24
        U#1: {dtype: U32, shape: [2, 256], pe_mask: 0001, valid: [2, 131], cycle: 522, step: -2}
    run: |
      BSTART.MSCATTER S16
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x412: (d7ff11001c002c00 1700e8ff3600)*18 d7ff11001c002c00 17000f00c7ffdaff (22001900d5ff1600 0f00c7ffdaff)*18 22001900}}
  - name: past 16 rows, in FP16
    given:
      a0: 0x42e
      memory: {0x42c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 16]
          layout: ZN
          pe_mask: 0001
          rows: |
            1.25 -1.5
            2 -1.5
            1.25 2
            3.5 2.5
            -3.5 -0.5
            1.25 -1.5
            2 -1.5
            1.25 2
            3.5 2.5
            -3.5 -0.5
            1.25 -1.5
            2 -1.5
            1.25 2
            3.5 2.5
            -3.5 -0.5
            1.25 -1.5
            2 -1.5
        U#1:
          dtype: U32
          shape: [32, 8]
          layout: ZN
          pe_mask: 0001
          rows: |
            46 32
            66 2
            18 12
            54 60
            6 28
            16 52
            64 22
            48 70
            42 58
            20 26
            0 4
            30 38
            10 44
            62 50
            14 36
            8 56
            68 24
    run: |
      BSTART.MSCATTER FP16
      B.DATR ND2ZN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x42e: 003d00be00be00c3 003d003d004000c3 003d003d00c300be 00be00b800b80040 00bea5a500b800be a5a500430040003d 003d004100be0043 00be004100410043 0040004000400040}}
  - name: past 128 rows, in U16
    given:
      a0: 0x42e
      memory: {0x42c: (a5)*528}
      tiles:
        T#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          rows: |
            7 53
            6 30
            15 3
            44 27
            47 23
        U#1: {dtype: U32, shape: [256, 2], pe_mask: 1110, valid: [131, 2], cycle: 522, step: -2}
    run: |
      BSTART.MSCATTER U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x42e: (3500070017002f00 1b002c0003000f00 1e000600)*26 35000700}}
  - name: an odd shape in wide rows, in S16
    given:
      a0: 0x43e
      memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S16
          shape: [16, 32]
          layout: NZ
          pe_mask: 1100
          rows: |
            32 -52 6 9 -39
            30 -38 -53 36 -58
            -3 -50 55 37 -42
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          pe_mask: 1100
          rows: |
            26 18 24 6 14
            12 10 0 28 4
            32 16 22 2 20
    run: |
      BSTART.MSCATTER S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x43e: cbff2500c6ff0900 a5a5daff1e00d9ff ceffccffd6ff3700 060020002400a5a5 fdff}}
  - name: no padding, in BF16
    given:
      a0: 0x40a
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: BF16
          layout: ColumnMajor
          pe_mask: 1000
          rows: |
            -1.75 1.25 -1.25 -1.5
            2.5 -1.5 0.75 -0.75
            -3.5 -0.5 2 2
            -3 1.75 -0.5 -3
            1.75 2.5 -0.5 -2.5
            -1.75 1.25 -1.25 -1.5
            2.5 -1.5 0.75 -0.75
            -3.5 -0.5 2 2
            -3 1.75 -0.5 -3
            1.75 2.5 -0.5 -2.5
            -1.75 1.25 -1.25 -1.5
            2.5 -1.5 0.75 -0.75
            -3.5 -0.5 2 2
            -3 1.75 -0.5 -3
            1.75 2.5 -0.5 -2.5
            -1.75 1.25 -1.25 -1.5
        U#1:
          dtype: U32
          shape: [16, 4]
          layout: ColumnMajor
          pe_mask: 1000
          rows: |
            16 2 102 88
            70 52 66 44
            94 106 42 4
            126 78 86 82
            46 80 28 20
            92 62 90 128
            12 38 48 104
            122 96 98 10
            110 72 24 120
            6 50 124 22
            74 18 26 112
            114 36 64 116
            108 54 32 58
            76 56 100 84
            118 30 14 60
            34 130 8 0
    run: |
      BSTART.MSCATTER BF16
      B.DATR ND2DN, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x40a: c0bfa03f0040e03f a0bf0040204000bf e0bfa03f20c020c0 00bfa0bf00bf2040 0040e0bfc0bfc0bf a5a5004040bfe03f 403f2040c0bf00bf e03f004020c0a03f 403f403fa5a52040 e03fe0bf40c0e03f 204040c040c000bf c0bfa0bfe0bf60c0 00bf004000bfa0bf 40bf00bf60c040c0 c0bf204040bfe03f 40c060c000bf40c0 c0bfa03f}}
  - name: one element, in HF32
    given:
      a0: 0x414
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: HF32, shape: [16, 8], layout: ZN, pe_mask: 0100, rows: [-1.25]}
        U#1: {dtype: U32, shape: [16, 8], layout: ZN, pe_mask: 0100, rows: [4]}
    run: |
      BSTART.MSCATTER HF32
      B.DATR ND2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x418: 0000a0bf}}
  - name: one row, in U32
    given:
      a0: 0x40c
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, layout: ColumnMajor, pe_mask: 0010, rows: [41 3 22 9 33 30]}
        U#1: {dtype: U32, layout: ColumnMajor, pe_mask: 0010, rows: [16 20 8 12 24 28]}
    run: |
      BSTART.MSCATTER U32
      B.DATR ND2DN, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x414: 1600000009000000 2900000003000000 210000001e000000}}
  - name: one column, in TF32
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: TF32
          rows: |
            2
            -1.25
            -1.5
            -3.5
            0.75
            2
        U#1:
          dtype: U32
          rows: |
            12
            20
            28
            8
            4
            0
    run: |
      BSTART.MSCATTER TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x464: 000000400000403f 000060c000000040 a5a5a5a50000a0bf a5a5a5a50000c0bf}}
  - name: past 8 columns, in S32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: S32
          shape: [16, 16]
          layout: NZ
          pe_mask: 1110
          rows: |
            48 50 33 2 43 -18 -7 48 50
            38 5 -3 -54 42 8 45 38 5
            -35 -29 -59 24 -16 -51 -20 -35 -29
        U#1:
          dtype: U32
          shape: [16, 16]
          layout: NZ
          pe_mask: 1110
          rows: |
            72 64 96 52 44 24 28 32 80
            68 12 40 20 108 76 92 0 4
            8 56 104 88 100 16 112 36 84
    run: |
      BSTART.MSCATTER S32
      B.DATR ND2NZ, Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x43c: 2600000005000000 ddffffff05000000 cdffffffcaffffff eefffffff9ffffff 30000000ddffffff fdffffff2b000000 a5a5a5a502000000 e3ffffffa5a5a5a5 3200000026000000 3000000008000000 32000000e3ffffff 180000002d000000 21000000f0ffffff c5ffffff2a000000 ecffffff}}
  - name: past 16 columns, in FP32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          shape: [2, 32]
          pe_mask: 1100
          rows: |
            -3.5 -1.25 -3.5 -1.25 -0.75 0.75 -1.75 -3.5 -1.25 -3.5 -1.25 -0.75 0.75 -1.75 -3.5 -1.25 -3.5 -1.25 -0.75
            1.5 -3 -1.75 2 -2.5 0.5 -1.5 1.5 -3 -1.75 2 -2.5 0.5 -1.5 1.5 -3 -1.75 2 -2.5
        U#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 1100
          rows: |
            68 24 92 140 64 96 56 76 112 8 132 84 104 108 128 148 12 144 48
            136 156 124 16 32 120 80 40 20 152 72 52 36 100 116 28 0 4 88
    run: |
      BSTART.MSCATTER FP32
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x47c: 0000e0bf00000040 000060c0000060c0 00000040000040c0 0000a0bf000040c0 000020c00000003f 0000c03fa5a5a5a5 000040bf000020c0 0000e0bfa5a5a5a5 000040bf000060c0 00000040000060c0 0000c0bf000040bf 000020c0000060c0 0000403f0000c0bf 0000403f0000e0bf 0000a0bf0000c03f 0000003f0000e0bf 000060c00000a0bf 0000c03f0000a0bf 0000a0bf0000a0bf 0000e0bf000040c0}}
  - name: past 32 columns, in S32
    given:
      a0: 0x43c
      memory: {0x438: (a5)*272}
      tiles:
        T#1:
          dtype: S32
          shape: [2, 64]
          pe_mask: 0100
          rows: |
            44 -56 -58 11 -7 -39 -20 44 -56 -58 11 -7 -39 -20 44 -56 -58 11 -7 -39 -20 44 -56 -58 11 -7 -39 -20 44 -56 -58 11 -7
            6 3 -21 54 42 32 43 6 3 -21 54 42 32 43 6 3 -21 54 42 32 43 6 3 -21 54 42 32 43 6 3 -21 54 42
        U#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 0100
          rows: |
            260 256 252 248 244 240 236 232 228 224 220 216 212 208 204 200 196 192 188 184 180 176 172 168 164 160 156 152 148 144 140 136 132
            128 124 120 116 112 108 104 100 96 92 88 84 80 76 72 68 64 60 56 52 48 44 40 36 32 28 24 20 16 12 8 4 0
    run: |
      BSTART.MSCATTER S32
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x43c: (2a00000036000000 ebffffff03000000 060000002b000000 20000000)*4 2a00000036000000 ebffffff03000000 06000000f9ffffff (0b000000c6ffffff c8ffffff2c000000 ecffffffd9ffffff f9ffffff)*4 0b000000c6ffffff c8ffffff2c000000}}
  - name: past 64 columns, in HF32
    given:
      a0: 0x454
      memory: {0x450: (a5)*276}
      tiles:
        T#1: {dtype: HF32, shape: [1, 128], pe_mask: 0010, rows: [-1.75 -3 -0.75 3.5 1.5 -2.5 -2 -1.75 -3 -0.75 3.5 1.5 -2.5 -2 -1.75 -3 -0.75 3.5 1.5 -2.5 -2 -1.75 -3 -0.75 3.5 1.5 -2.5 -2 -1.75 -3 -0.75 3.5 1.5 -2.5 -2 -1.75 -3 -0.75 3.5 1.5 -2.5 -2 -1.75 -3 -0.75 3.5 1.5 -2.5 -2 -1.75 -3 -0.75 3.5 1.5 -2.5 -2 -1.75 -3 -0.75 3.5 1.5 -2.5 -2 -1.75 -3 -0.75 3.5]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 0010, rows: [264 260 256 252 248 244 240 236 232 228 224 220 216 212 208 204 200 196 192 188 184 180 176 172 168 164 160 156 152 148 144 140 136 132 128 124 120 116 112 108 104 100 96 92 88 84 80 76 72 68 64 60 56 52 48 44 40 36 32 28 24 20 16 12 8 4 0]}
    run: |
      BSTART.MSCATTER HF32
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x454: (00006040000040bf 000040c00000e0bf 000000c0000020c0 0000c03f)*9 00006040000040bf 000040c00000e0bf}}
  - name: past 128 columns, in TF32
    given:
      a0: 0x464
      memory: {0x460: (a5)*532}
      tiles:
        T#1: {dtype: TF32, shape: [1, 256], layout: ColumnMajor, pe_mask: 1110, rows: [3.5 -1.25 -2.5 1.75 -1.5 0.5 3 3.5 -1.25 -2.5 1.75 -1.5 0.5 3 3.5 -1.25 -2.5 1.75 -1.5 0.5 3 3.5 -1.25 -2.5 1.75 -1.5 0.5 3 3.5 -1.25 -2.5 1.75 -1.5 0.5 3 3.5 -1.25 -2.5 1.75 -1.5 0.5 3 3.5 -1.25 -2.5 1.75 -1.5 0.5 3 3.5 -1.25 -2.5 1.75 -1.5 0.5 3 3.5 -1.25 -2.5 1.75 -1.5 0.5 3 3.5 -1.25 -2.5 1.75 -1.5 0.5 3 3.5 -1.25 -2.5 1.75 -1.5 0.5 3 3.5 -1.25 -2.5 1.75 -1.5 0.5 3 3.5 -1.25 -2.5 1.75 -1.5 0.5 3 3.5 -1.25 -2.5 1.75 -1.5 0.5 3 3.5 -1.25 -2.5 1.75 -1.5 0.5 3 3.5 -1.25 -2.5 1.75 -1.5 0.5 3 3.5 -1.25 -2.5 1.75 -1.5 0.5 3 3.5 -1.25 -2.5 1.75 -1.5 0.5 3 3.5 -1.25 -2.5 1.75 -1.5]}
        U#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 1110, rows: [520 516 512 508 504 500 496 492 488 484 480 476 472 468 464 460 456 452 448 444 440 436 432 428 424 420 416 412 408 404 400 396 392 388 384 380 376 372 368 364 360 356 352 348 344 340 336 332 328 324 320 316 312 308 304 300 296 292 288 284 280 276 272 268 264 260 256 252 248 244 240 236 232 228 224 220 216 212 208 204 200 196 192 188 184 180 176 172 168 164 160 156 152 148 144 140 136 132 128 124 120 116 112 108 104 100 96 92 88 84 80 76 72 68 64 60 56 52 48 44 40 36 32 28 24 20 16 12 8 4 0]}
    run: |
      BSTART.MSCATTER TF32
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x464: (0000c0bf0000e03f 000020c00000a0bf 0000604000004040 0000003f)*18 0000c0bf0000e03f 000020c00000a0bf 00006040}}
  - name: past 16 rows, in FP32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          layout: NZ
          rows: |
            -1.75 -1.5
            1.25 -0.5
            -2 0.75
            -1.5 0.75
            -1.25 -1.75
            -1.75 -1.5
            1.25 -0.5
            -2 0.75
            -1.5 0.75
            -1.25 -1.75
            -1.75 -1.5
            1.25 -0.5
            -2 0.75
            -1.5 0.75
            -1.25 -1.75
            -1.75 -1.5
            1.25 -0.5
        U#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          rows: |
            72 84
            120 100
            92 12
            16 108
            64 112
            96 104
            124 48
            20 8
            88 0
            44 76
            32 140
            136 40
            60 132
            36 24
            28 116
            4 56
            128 52
    run: |
      BSTART.MSCATTER FP32
      B.DATR ND2NZ, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x45c: 0000403f0000e0bf 0000403f0000403f 0000c0bf000000c0 0000403f0000a0bf 0000e0bf0000c0bf 000000bf0000a0bf 000000bf000000bf 0000c0bf000000c0 0000a0bfa5a5a5a5 0000e0bf0000e0bf a5a5a5a50000c0bf 0000c0bf000000c0 0000e0bf000000bf 0000c0bf0000403f 0000e0bf0000e0bf 0000a03f0000a03f 0000a03f0000403f 0000a03f0000c0bf}}
  - name: past 128 rows, in U32
    given:
      a0: 0x474
      memory: {0x470: (a5)*532}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 1000
          rows: |
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
            38
            6
            34
            30
            23
        U#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 1000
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
    run: |
      BSTART.MSCATTER U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x474: (170000001e000000 2200000006000000 26000000)*26 17000000}}
  - name: an odd shape in wide rows, in TF32
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: TF32
          shape: [4, 32]
          pe_mask: 0001
          rows: |
            -0.75 3 3.5 -2 2
            1.25 -0.5 1.5 -2.5 2.5
            -1.75 0.5 -1.25 -1.5 1.75
        U#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            48 28 64 32 0
            40 20 12 24 4
            56 8 60 44 16
    run: |
      BSTART.MSCATTER TF32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x474: 0000004000002040 0000003f0000c03f 0000e03f000000bf 000020c000004040 000000c0a5a5a5a5 0000a03f0000c0bf 000040bfa5a5a5a5 0000e0bf0000a0bf 00006040}}
  - name: no padding, in U32
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            55 31 8 18
            44 29 3 35
            49 14 24 13
            53 26 28 59
            48 40 6 56
            55 31 8 18
            44 29 3 35
            49 14 24 13
        U#1:
          dtype: U32
          pe_mask: 0001
          rows: |
            28 20 40 84
            132 72 8 4
            112 124 60 100
            24 32 92 128
            76 88 120 52
            116 44 16 48
            36 12 68 104
            64 80 0 56
    run: |
      BSTART.MSCATTER U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x41c: 1800000023000000 030000001d000000 080000001f000000 3500000037000000 1a0000002c000000 080000001f000000 1200000038000000 0d00000018000000 3100000003000000 1d00000030000000 0e00000012000000 280000001c000000 a5a5a5a50d000000 23000000a5a5a5a5 3100000037000000 060000000e000000 3b0000002c000000}}
  - name: one element, in FP64
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP64, layout: ColumnMajor, pe_mask: 1100, rows: [3.5]}
        U#1: {dtype: U32, layout: ColumnMajor, pe_mask: 1100, rows: [0]}
    run: |
      BSTART.MSCATTER FP64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x458: 0000000000000c40}}
  - name: one row, in U64
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U64, shape: [16, 8], layout: NZ, pe_mask: 0100, rows: [30 12 34 42 5 35]}
        U#1: {dtype: U32, shape: [16, 8], layout: NZ, pe_mask: 0100, rows: [40 16 24 0 48 32]}
    run: |
      BSTART.MSCATTER U64
      B.DATR ND2NZ, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x458: 2a00000000000000, 0x468: 0c00000000000000 2200000000000000 2300000000000000 1e00000000000000 0500000000000000}}
  - name: one column, in S64
    given:
      a0: 0x488
      memory: {0x488: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S64
          shape: [16, 4]
          layout: ZN
          pe_mask: 1110
          rows: |
            -21
            57
            41
            8
            17
            -21
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          pe_mask: 1110
          rows: |
            56
            8
            32
            16
            24
            40
    run: |
      BSTART.MSCATTER S64
      B.DATR ND2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x490: 3900000000000000 0800000000000000 1100000000000000 2900000000000000 ebffffffffffffff, 0x4c0: ebffffffffffffff}}
  - name: past 8 columns, in S64
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S64
          shape: [4, 16]
          pe_mask: 0010
          rows: |
            -51 13 4 54 -37 -55 59 -51 13
            -42 -21 -10 -39 -2 -58 26 -42 -21
            41 56 -57 -27 32 -30 22 41 56
        U#1:
          dtype: U32
          shape: [4, 16]
          pe_mask: 0010
          rows: |
            152 112 160 72 40 24 80 32 224
            0 128 208 8 104 120 216 168 176
            136 144 64 184 16 48 88 192 96
    run: |
      BSTART.MSCATTER S64
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x4d8: d6ffffffffffffff d9ffffffffffffff 2000000000000000 c9ffffffffffffff cdffffffffffffff dbffffffffffffff e2ffffffffffffff, 0x518: c7ffffffffffffff 3600000000000000 3b00000000000000 1600000000000000 3800000000000000 feffffffffffffff 0d00000000000000 c6ffffffffffffff ebffffffffffffff 2900000000000000 3800000000000000 cdffffffffffffff 0400000000000000 d6ffffffffffffff ebffffffffffffff e5ffffffffffffff 2900000000000000, 0x5a8: f6ffffffffffffff 1a00000000000000 0d00000000000000}}
  - name: past 16 columns, in FP64
    given:
      a0: 0x4c8
      memory: {0x4c0: (a5)*336}
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 32]
          pe_mask: 1000
          rows: |
            -1.5 -0.5 0.75 3.5 0.5 -3 1.5 -1.5 -0.5 0.75 3.5 0.5 -3 1.5 -1.5 -0.5 0.75 3.5 0.5
            -3 -2 0.75 3.5 1.75 2.5 1.25 -3 -2 0.75 3.5 1.75 2.5 1.25 -3 -2 0.75 3.5 1.75
        U#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 1000
          rows: |
            176 240 88 136 216 144 288 272 112 256 192 224 264 232 248 128 56 120 0
            80 24 280 48 200 64 208 184 160 96 104 296 152 304 32 168 8 40 312
    run: |
      BSTART.MSCATTER FP64
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x4c8: 000000000000e03f 000000000000e83f a5a5a5a5a5a5a5a5 00000000000000c0 00000000000008c0 0000000000000c40 0000000000000c40 000000000000e83f 0000000000000440 a5a5a5a5a5a5a5a5 00000000000008c0 000000000000e83f 000000000000e83f 0000000000000c40 000000000000e0bf 0000000000000c40 000000000000e0bf 0000000000000c40 00000000000008c0 0000000000000440 00000000000000c0 00000000000000c0 000000000000f8bf 00000000000008c0 0000000000000c40 000000000000fc3f 000000000000f43f 000000000000e03f 000000000000e03f 000000000000f83f 000000000000e0bf 000000000000f8bf 000000000000e83f 00000000000008c0 000000000000f8bf 000000000000e83f 000000000000f83f 000000000000fc3f 000000000000f43f 000000000000fc3f}}
  - name: past 32 columns, in U64
    given:
      a0: 0x428
      memory: {0x420: (a5)*544}
      tiles:
        T#1:
          dtype: U64
          shape: [2, 64]
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            15 4 30 52 54 26 45 15 4 30 52 54 26 45 15 4 30 52 54 26 45 15 4 30 52 54 26 45 15 4 30 52 54
            5 29 11 57 43 2 7 5 29 11 57 43 2 7 5 29 11 57 43 2 7 5 29 11 57 43 2 7 5 29 11 57 43
        U#1:
          dtype: U32
          shape: [2, 64]
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            520 512 504 496 488 480 472 464 456 448 440 432 424 416 408 400 392 384 376 368 360 352 344 336 328 320 312 304 296 288 280 272 264
            256 248 240 232 224 216 208 200 192 184 176 168 160 152 144 136 128 120 112 104 96 88 80 72 64 56 48 40 32 24 16 8 0
    run: |
      BSTART.MSCATTER U64
      B.DATR ND2DN, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x428: (2b00000000000000 3900000000000000 0b00000000000000 1d00000000000000 0500000000000000 0700000000000000 0200000000000000)*4 2b00000000000000 3900000000000000 0b00000000000000 1d00000000000000 0500000000000000 (3600000000000000 3400000000000000 1e00000000000000 0400000000000000 0f00000000000000 2d00000000000000 1a00000000000000)*4 3600000000000000 3400000000000000 1e00000000000000 0400000000000000 0f00000000000000}}
  - name: past 64 columns, in FP64
    given:
      a0: 0x478
      memory: {0x470: (a5)*552}
      tiles:
        T#1: {dtype: FP64, shape: [1, 128], rows: [1.5 -1.75 -2 0.75 -1.25 -0.5 -2.5 1.5 -1.75 -2 0.75 -1.25 -0.5 -2.5 1.5 -1.75 -2 0.75 -1.25 -0.5 -2.5 1.5 -1.75 -2 0.75 -1.25 -0.5 -2.5 1.5 -1.75 -2 0.75 -1.25 -0.5 -2.5 1.5 -1.75 -2 0.75 -1.25 -0.5 -2.5 1.5 -1.75 -2 0.75 -1.25 -0.5 -2.5 1.5 -1.75 -2 0.75 -1.25 -0.5 -2.5 1.5 -1.75 -2 0.75 -1.25 -0.5 -2.5 1.5 -1.75 -2 0.75]}
        U#1: {dtype: U32, shape: [1, 128], rows: [528 520 512 504 496 488 480 472 464 456 448 440 432 424 416 408 400 392 384 376 368 360 352 344 336 328 320 312 304 296 288 280 272 264 256 248 240 232 224 216 208 200 192 184 176 168 160 152 144 136 128 120 112 104 96 88 80 72 64 56 48 40 32 24 16 8 0]}
    run: |
      BSTART.MSCATTER FP64
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x478: (000000000000e83f 00000000000000c0 000000000000fcbf 000000000000f83f 00000000000004c0 000000000000e0bf 000000000000f4bf)*9 000000000000e83f 00000000000000c0 000000000000fcbf 000000000000f83f}}
  - name: past 128 columns, in U64
    given:
      a0: 0x448
      memory: {0x440: (a5)*1064}
      tiles:
        T#1: {dtype: U64, shape: [1, 256], rows: [13 59 48 42 27 26 45 13 59 48 42 27 26 45 13 59 48 42 27 26 45 13 59 48 42 27 26 45 13 59 48 42 27 26 45 13 59 48 42 27 26 45 13 59 48 42 27 26 45 13 59 48 42 27 26 45 13 59 48 42 27 26 45 13 59 48 42 27 26 45 13 59 48 42 27 26 45 13 59 48 42 27 26 45 13 59 48 42 27 26 45 13 59 48 42 27 26 45 13 59 48 42 27 26 45 13 59 48 42 27 26 45 13 59 48 42 27 26 45 13 59 48 42 27 26 45 13 59 48 42 27]}
        U#1: {dtype: U32, shape: [1, 256], rows: [1040 1032 1024 1016 1008 1000 992 984 976 968 960 952 944 936 928 920 912 904 896 888 880 872 864 856 848 840 832 824 816 808 800 792 784 776 768 760 752 744 736 728 720 712 704 696 688 680 672 664 656 648 640 632 624 616 608 600 592 584 576 568 560 552 544 536 528 520 512 504 496 488 480 472 464 456 448 440 432 424 416 408 400 392 384 376 368 360 352 344 336 328 320 312 304 296 288 280 272 264 256 248 240 232 224 216 208 200 192 184 176 168 160 152 144 136 128 120 112 104 96 88 80 72 64 56 48 40 32 24 16 8 0]}
    run: |
      BSTART.MSCATTER U64
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x448: (1b00000000000000 2a00000000000000 3000000000000000 3b00000000000000 0d00000000000000 2d00000000000000 1a00000000000000)*18 1b00000000000000 2a00000000000000 3000000000000000 3b00000000000000 0d00000000000000}}
  - name: past 16 rows, in S64
    given:
      a0: 0x488
      memory: {0x488: (a5)*296}
      tiles:
        T#1:
          dtype: S64
          shape: [32, 2]
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            4 -13
            43 39
            15 -6
            30 -23
            3 56
            4 -13
            43 39
            15 -6
            30 -23
            3 56
            4 -13
            43 39
            15 -6
            30 -23
            3 56
            4 -13
            43 39
        U#1:
          dtype: U32
          shape: [32, 2]
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            56 96
            184 64
            80 160
            208 280
            40 216
            104 152
            120 32
            168 248
            24 256
            112 88
            224 176
            264 48
            16 200
            272 128
            8 240
            72 232
            192 144
    run: |
      BSTART.MSCATTER S64
      B.DATR ND2DN, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x490: 0300000000000000 0f00000000000000 1e00000000000000 2700000000000000 0300000000000000 2700000000000000 0400000000000000 2700000000000000 0400000000000000 0f00000000000000 3800000000000000 f3ffffffffffffff 0400000000000000 0300000000000000 2b00000000000000 e9ffffffffffffff a5a5a5a5a5a5a5a5 2700000000000000 f3ffffffffffffff faffffffffffffff 0f00000000000000 f3ffffffffffffff 2b00000000000000 2b00000000000000 faffffffffffffff 1e00000000000000 3800000000000000 0400000000000000 f3ffffffffffffff 3800000000000000 faffffffffffffff e9ffffffffffffff 2b00000000000000 1e00000000000000 e9ffffffffffffff}}
  - name: past 128 rows, in FP64
    given:
      a0: 0x4d8
      memory: {0x4d0: (a5)*1064}
      tiles:
        T#1:
          dtype: FP64
          shape: [256, 1]
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
            1.75
            1.25
            -1.5
            -0.5
            3.5
        U#1:
          dtype: U32
          shape: [256, 1]
          layout: ColumnMajor
          pe_mask: 0010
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
    run: |
      BSTART.MSCATTER FP64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x4d8: (0000000000000c40 000000000000e0bf 000000000000f8bf 000000000000f43f 000000000000fc3f)*26 0000000000000c40}}
  - name: an odd shape in wide rows, in S64
    given:
      a0: 0x498
      memory: {0x490: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S64
          shape: [4, 32]
          pe_mask: 1000
          rows: |
            37 11 43 36 27
            19 28 -53 -50 -49
            22 -26 -45 -7 -52
        U#1:
          dtype: U32
          pe_mask: 1000
          rows: |
            112 80 120 40 56
            24 48 16 72 0
            96 104 128 88 8
    run: |
      BSTART.MSCATTER S64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x498: cfffffffffffffff ccffffffffffffff cbffffffffffffff 1300000000000000, 0x4c0: 2400000000000000 1c00000000000000 1b00000000000000, 0x4e0: ceffffffffffffff 0b00000000000000 f9ffffffffffffff 1600000000000000 e6ffffffffffffff 2500000000000000 2b00000000000000 d3ffffffffffffff}}
  - name: no padding, in U64
    given:
      a0: 0x4c8
      memory: {0x4c0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U64
          shape: [16, 4]
          layout: NZ
          pe_mask: 1110
          rows: |
            9 4 15 29
            37 25 28 20
            13 16 36 57
            40 53 58 45
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          pe_mask: 1110
          rows: |
            112 120 136 104
            80 8 64 40
            0 88 48 128
            16 24 96 72
    run: |
      BSTART.MSCATTER U64
      B.DATR ND2NZ, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x4c8: 0d00000000000000 1900000000000000 2800000000000000 3500000000000000, 0x4f0: 1400000000000000 2400000000000000, 0x508: 1c00000000000000 2d00000000000000 2500000000000000 1000000000000000 3a00000000000000 1d00000000000000 0900000000000000 0400000000000000 3900000000000000 0f00000000000000}}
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
          shape: [32, 64]
          valid: [32, 64]
          repeat: true
          rows: |
            -2.5 1.25 0.75 -2 2 -1.25 1.25
            -1.25 -1.75 -0.5 -1.5 -2.5 0.75 0.75
            -0.75 0.5 -1.5 -2.5 1.75 3.5 3.5
            -2.5 2 -3.5 -1.75 1.5 -1.75 0.5
            3*4 -1.5 3.5 -2
        U#1: {dtype: U32, shape: [32, 64], valid: [32, 64], cycle: 8188, step: -4}
    run: |
      BSTART.MSCATTER FP32
      C.B.DIMI 64, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x424: ((0000a0bf0000403f 0000403f000020c0 0000c0bf000000bf 0000e0bf)*9 0000a0bf000020c0 (0000a03f0000a0bf 00000040000000c0 0000403f0000a03f 000020c0)*9 (00004040000000c0 000060400000c0bf 0000404000004040 00004040)*9 00004040000020c0 (0000003f0000e0bf 0000c03f0000e0bf 000060c000000040 000020c0)*9 (000040bf00006040 000060400000e03f 000020c00000c0bf 0000003f)*9 000040bf)*6 (0000a0bf0000403f 0000403f000020c0 0000c0bf000000bf 0000e0bf)*9 0000a0bf000020c0 (0000a03f0000a0bf 00000040000000c0 0000403f0000a03f 000020c0)*9}}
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
