id: AVS-TILE-TADD-RULES-001
summary: "TADD: crowded core, operand shapes, zero mask, room, shapes, real sizes, separate pes"
instruction: TADD
origin: avs fill, with the model's results
run: |
  BSTART.VEC TADD, S16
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
          -40 9 33
          4 54 -50
      U#1:
        dtype: S16
        rows: |
          -16 -27 35
          49 46 43
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -56 -18 68
            53 100 -7
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5c534fd75f07effb, GLOBAL_PTR: 0xde62da9f5fc5f09a}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -56 -18 68
            53 100 -7
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x92fac1528540c5ba, ETEMP_ACR0: 0x5e6c2f616839d4e1, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -56 -18 68
            53 100 -7
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.VEC TADD, S16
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
            -56 -18 68
            53 100 -7
- rule: The operands have the types and the shapes that the header gives them
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          20 26 42
          57 6 23
      U#1:
        dtype: E5M2
        rows: |
          -2 -1.5 -0.75
          1.25 0.5 3
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in E5M2
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            0x3d -24 0xbe
            0xba 20 -0.125
    run: |
      BSTART.VEC TADD, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source of another type, in U32
    breaks: destination-keeps-type
    given:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            8.1e-44 5.7e-44 7.1e-44
            7.7e-44 3e-45 7.4e-44
    run: |
      BSTART.VEC TADD, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with another valid row, in E4M3
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -1.75 1.25 2
            -1.5 -0.5 0.75
            -1.5 -0.5 0.75
        U#1:
          dtype: E4M3
          rows: |
            -2 -3 2.5
            -1.5 0.5 -0.75
    run: |
      BSTART.VEC TADD, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with another valid row, in S16
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -3 53 59
            26 47 -52
        U#1:
          dtype: S16
          rows: |
            -32 38 30
            27 50 -48
            27 50 -48
  - name: the first source with another valid column, in U16
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            47 45 30 30
            57 44 28 28
        U#1:
          dtype: U16
          rows: |
            33 31 9
            18 5 56
    run: |
      BSTART.VEC TADD, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with another valid column, in S32
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -59 55 -22
            28 7 56
        U#1:
          dtype: S32
          rows: |
            29 24 -14 -14
            -21 -26 58 58
    run: |
      BSTART.VEC TADD, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with a valid column fewer, in FP64
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 4]
          pad: 5e-324
          rows: |
            -3.5 -2
            -1.25 2.5
        U#1:
          dtype: FP64
          rows: |
            2 -3.5 0.75
            -2.5 -3 1.75
    run: |
      BSTART.VEC TADD, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with a valid column fewer, in TF32
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            1.25 2 1.75
            -0.75 -0.5 3.5
        U#1:
          dtype: TF32
          shape: [8, 4]
          pad: 0x00000001
          rows: |
            3.5 0.75
            1.75 -1.25
    run: |
      BSTART.VEC TADD, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical columns, in BF16
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 8]
          rows: |
            1.75 -0.5 -0.75
            -3 2.5 -2
        U#1:
          dtype: BF16
          rows: |
            3 1.75 -0.5
            2 2.5 3.5
    run: |
      BSTART.VEC TADD, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with more physical columns, in FP16
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0.75 -3 -2.5
            -1.5 -1.75 3.5
        U#1:
          dtype: FP16
          shape: [16, 8]
          rows: |
            3 -1.5 0.5
            2 0.75 -1.25
    run: |
      BSTART.VEC TADD, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source with more physical rows, in U8
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [64, 4]
          rows: |
            53 37 55
            23 46 48
        U#1:
          dtype: U8
          rows: |
            9 2 39
            49 18 52
    run: |
      BSTART.VEC TADD, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source with more physical rows, in FP32
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            3 -0.5 1.25
            2 -2.5 3.5
        U#1:
          dtype: FP32
          shape: [16, 4]
          rows: |
            -1.25 1.75 2
            -3 -0.5 -1.5
    run: |
      BSTART.VEC TADD, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of zero, in HF32
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -2.5 -3 -0.75
            -1.25 0.5 1.75
        U#1:
          dtype: HF32
          rows: |
            -2 -3 -0.5
            0.75 -2.5 1.5
    run: |
      BSTART.VEC TADD, HF32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB0 of one more, in S64
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            -39 30 -45
            -22 37 -49
        U#1:
          dtype: S64
          rows: |
            10 -15 44
            -17 -42 39
    run: |
      BSTART.VEC TADD, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero, in S8
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -24 -42 -44
            -23 -31 46
        U#1:
          dtype: S8
          rows: |
            -54 44 -42
            -17 -3 4
    run: |
      BSTART.VEC TADD, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of one more, in U64
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            59 53 7
            29 39 45
        U#1:
          dtype: U64
          rows: |
            24 22 54
            39 28 12
    run: |
      BSTART.VEC TADD, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of twice as much, in E5M2
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1.25 -3 -1.5
            -0.75 2.5 -0.5
    run: |
      BSTART.VEC TADD, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of twice as much, in U32
    breaks: destination-keeps-shape
    given:
      tiles:
        U#1:
          dtype: U32
          rows: |
            58 41 51
            55 2 53
    run: |
      BSTART.VEC TADD, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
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
            1.25 -2.5 -3
            1.5 -0.75 2
        U#1:
          dtype: FP64
          shape: [2, 128]
          rows: |
            0.5 1.5 -3.5
            -2.5 -3 -2
    run: |
      BSTART.VEC TADD, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB0, in E4M3
    breaks: lb0-given
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            2.5 -1.5 0.75
            1.25 -2 0.5
        U#1:
          dtype: E4M3
          rows: |
            3 -3.5 2
            -2.5 1.25 -1.75
    run: |
      BSTART.VEC TADD, E4M3
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no LB1, in U8
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            41 27 12
            7 6 10
        U#1:
          dtype: U8
          rows: |
            49 29 5
            9 28 3
    run: |
      BSTART.VEC TADD, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -7 -55 14
            9 -25 10
        U#1:
          dtype: S16
          rows: |
            -32 50 59
            7 -6 49
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TADD, S16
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
            50 38 35
            52 47 -42
        U#1:
          dtype: S16
          rows: |
            59 -18 -19
            -9 -25 -16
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
          50 38 35
          52 47 -42
      U#1:
        dtype: S16
        rows: |
          59 -18 -19
          -9 -25 -16
  cases:
  - name: just enough storage
    given: {tile_capacity: 1536}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            109 20 16
            43 22 -58
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
    expect: {fault: TileAllocation}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S8
    given:
      tiles:
        T#1: {dtype: S8, pe_mask: 1110, rows: [20]}
        U#1: {dtype: S8, pe_mask: 1110, rows: [-37]}
    run: |
      BSTART.VEC TADD, S8
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, pe_mask: 1110, rows: [-17], pad: 127}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one row, in E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, pe_mask: 0001, rows: [2.5 3.5 -1.5 3 -0.75 1.75]}
        U#1: {dtype: E4M3, pe_mask: 0001, rows: [2.5 -0.5 -1.75 -1.25 -3 1.5]}
    run: |
      BSTART.VEC TADD, E4M3
      B.DATR Null
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, pe_mask: 0001, rows: [5 3 -3.25 1.75 -3.75 3.25]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one column, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          pe_mask: 0100
          rows: |
            29
            46
            20
            26
            32
            29
        U#1:
          dtype: U8
          pe_mask: 0100
          rows: |
            8
            3
            40
            39
            17
            8
    run: |
      BSTART.VEC TADD, U8
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          pe_mask: 0100
          pad: 0
          rows: |
            37
            49
            60
            65
            49
            37
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 8 columns, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          pe_mask: 1000
          rows: |
            -0.75 -1.25 -2 0.5 1.25 3 2.5 -0.75 -1.25
            2.5 -1.5 2 -0.5 -2 3.5 3 2.5 -1.5
            3.5 -1.5 3 1.75 1.75 -2.5 0.75 3.5 -1.5
        U#1:
          dtype: E5M2
          pe_mask: 1000
          rows: |
            0.5 -2.5 0.5 -2.5 -3.5 -1.75 -0.5 0.5 -2.5
            -0.75 1.25 -2 -2.5 2 1.75 -0.75 -0.75 1.25
            -3 0.75 1.25 1.5 -1.75 -1.5 -3 -3 0.75
    run: |
      BSTART.VEC TADD, E5M2
      B.DATR Min
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: E5M2
          pe_mask: 1000
          pad: -57344
          rows: |
            -0.25 -4 -1.5 -2 -2 1.25 2 -0.25 -4
            1.75 -0.25 0 -3 0 5 2 1.75 -0.25
            0.5 -0.75 4 3 0 -4 -2 0.5 -0.75
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 columns, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          pe_mask: 1100
          rows: |
            24 -15 34 38 37 54 -36 24 -15 34 38 37 54 -36 24 -15 34 38 37
            55 -41 -40 58 57 -4 -20 55 -41 -40 58 57 -4 -20 55 -41 -40 58 57
        U#1:
          dtype: S8
          pe_mask: 1100
          rows: |
            -47 -36 51 19 7 4 -46 -47 -36 51 19 7 4 -46 -47 -36 51 19 7
            24 -16 41 18 26 28 -42 24 -16 41 18 26 28 -42 24 -16 41 18 26
    run: |
      BSTART.VEC TADD, S8
      B.DATR Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          pe_mask: 1100
          rows: |
            -23 -51 85 57 44 58 -82 -23 -51 85 57 44 58 -82 -23 -51 85 57 44
            79 -57 1 76 83 24 -62 79 -57 1 76 83 24 -62 79 -57 1 76 83
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 32 columns, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            3 1.75 -2.5 3 2.5 -1.5 -0.5 3 1.75 -2.5 3 2.5 -1.5 -0.5 3 1.75 -2.5 3 2.5 -1.5 -0.5 3 1.75 -2.5 3 2.5 -1.5 -0.5 3 1.75 -2.5 3 2.5
            -3.5 -3.5 -1.75 -1.5 -0.5 1.25 2 -3.5 -3.5 -1.75 -1.5 -0.5 1.25 2 -3.5 -3.5 -1.75 -1.5 -0.5 1.25 2 -3.5 -3.5 -1.75 -1.5 -0.5 1.25 2 -3.5 -3.5 -1.75 -1.5 -0.5
        U#1:
          dtype: E5M2
          rows: |
            -1.25 -1.75 3.5 -2 1.75 3 -0.75 -1.25 -1.75 3.5 -2 1.75 3 -0.75 -1.25 -1.75 3.5 -2 1.75 3 -0.75 -1.25 -1.75 3.5 -2 1.75 3 -0.75 -1.25 -1.75 3.5 -2 1.75
            -0.75 3 2.5 -1.5 2 -0.5 -0.5 -0.75 3 2.5 -1.5 2 -0.5 -0.5 -0.75 3 2.5 -1.5 2 -0.5 -0.5 -0.75 3 2.5 -1.5 2 -0.5 -0.5 -0.75 3 2.5 -1.5 2
    run: |
      BSTART.VEC TADD, E5M2
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: E5M2
          pad: 57344
          rows: |
            1.75 0 1 1 4 1.5 -1.25 1.75 0 1 1 4 1.5 -1.25 1.75 0 1 1 4 1.5 -1.25 1.75 0 1 1 4 1.5 -1.25 1.75 0 1 1 4
            -4 -0.5 0.75 -3 1.5 0.75 1.5 -4 -0.5 0.75 -3 1.5 0.75 1.5 -4 -0.5 0.75 -3 1.5 0.75 1.5 -4 -0.5 0.75 -3 1.5 0.75 1.5 -4 -0.5 0.75 -3 1.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 64 columns, in U8
    given:
      tiles:
        T#1: {dtype: U8, pe_mask: 0010, rows: [16 24 34 14 50 20 13 16 24 34 14 50 20 13 16 24 34 14 50 20 13 16 24 34 14 50 20 13 16 24 34 14 50 20 13 16 24 34 14 50 20 13 16 24 34 14 50 20 13 16 24 34 14 50 20 13 16 24 34 14 50 20 13 16 24 34 14]}
        U#1: {dtype: U8, pe_mask: 0010, rows: [35 34 36 47 21 23 59 35 34 36 47 21 23 59 35 34 36 47 21 23 59 35 34 36 47 21 23 59 35 34 36 47 21 23 59 35 34 36 47 21 23 59 35 34 36 47 21 23 59 35 34 36 47 21 23 59 35 34 36 47 21 23 59 35 34 36 47]}
    run: |
      BSTART.VEC TADD, U8
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, pe_mask: 0010, rows: [51 58 70 61 71 43 72 51 58 70 61 71 43 72 51 58 70 61 71 43 72 51 58 70 61 71 43 72 51 58 70 61 71 43 72 51 58 70 61 71 43 72 51 58 70 61 71 43 72 51 58 70 61 71 43 72 51 58 70 61 71 43 72 51 58 70 61], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 columns, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            -3.5 -2 3.5 -3 2 1.75 0.75
            -2.5 -0.5 1.25 0.75 -0.5 1.25 3
        U#1:
          dtype: E4M3
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            -0.5 1.75 -3.5 1.5 2 2 -1.25
            0.75 -3.5 2.5 2.5 -1.25 0.5 1.5
    run: |
      BSTART.VEC TADD, E4M3
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          pad: 0
          rows: |
            -4 -0.25 0 -1.5 4 3.75 -0.5
            -1.75 -4 3.75 3.25 -1.75 1.75 4.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 rows, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          pe_mask: 1110
          rows: |
            47 14
            33 20
            31 45
            28 44
            54 8
            47 14
            33 20
            31 45
            28 44
            54 8
            47 14
            33 20
            31 45
            28 44
            54 8
            47 14
            33 20
        U#1:
          dtype: U8
          pe_mask: 1110
          rows: |
            22 17
            45 11
            57 28
            55 6
            41 19
            22 17
            45 11
            57 28
            55 6
            41 19
            22 17
            45 11
            57 28
            55 6
            41 19
            22 17
            45 11
    run: |
      BSTART.VEC TADD, U8
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          pe_mask: 1110
          pad: 255
          rows: |
            69 31
            78 31
            88 73
            83 50
            95 27
            69 31
            78 31
            88 73
            83 50
            95 27
            69 31
            78 31
            88 73
            83 50
            95 27
            69 31
            78 31
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            -0.5 2.5
            0.75 -2
            3 1.5
            -2 -1.25
            -1.25 -0.75
        U#1:
          dtype: E5M2
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            1.75 -3
            -0.75 -0.5
            -1.5 -1.5
            1.25 3
            2.5 -1.25
    run: |
      BSTART.VEC TADD, E5M2
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            1.25 -0.5
            0 -2.5
            1.5 0
            -0.75 1.75
            1.25 -2
  - name: an odd shape in wide rows, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [4, 32]
          rows: |
            0.75 1.75 -1.5 0.5 0.75
            1.5 -3.5 -2 2.5 3.5
            -1.25 3 1.75 -2 2.5
        U#1:
          dtype: E4M3
          shape: [4, 32]
          rows: |
            -0.75 0.75 -1.75 -3.5 -0.5
            -2.5 -1.5 -0.5 -1.25 2
            -3 -1.75 -3.5 3 -1.5
    run: |
      BSTART.VEC TADD, E4M3
      B.DATR Min
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: E4M3
          shape: [4, 32]
          pad: -448
          rows: |
            0 2.5 -3.25 -3 0.25
            -1 -5 -2.5 1.25 5.5
            -4 1.25 -1.75 1 1
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          pe_mask: 0001
          rows: |
            -49 -53 -41 50
            38 6 -56 14
            -8 19 44 10
            34 42 -26 -47
            5 59 -54 -15
            -49 -53 -41 50
            38 6 -56 14
            -8 19 44 10
            34 42 -26 -47
            5 59 -54 -15
            -49 -53 -41 50
            38 6 -56 14
            -8 19 44 10
            34 42 -26 -47
            5 59 -54 -15
            -49 -53 -41 50
            38 6 -56 14
            -8 19 44 10
            34 42 -26 -47
            5 59 -54 -15
            -49 -53 -41 50
            38 6 -56 14
            -8 19 44 10
            34 42 -26 -47
            5 59 -54 -15
            -49 -53 -41 50
            38 6 -56 14
            -8 19 44 10
            34 42 -26 -47
            5 59 -54 -15
            -49 -53 -41 50
            38 6 -56 14
        U#1:
          dtype: S8
          pe_mask: 0001
          rows: |
            46 -44 24 -53
            -32 12 9 -20
            4 -17 -22 2
            -57 29 -18 -52
            -34 -23 26 -10
            46 -44 24 -53
            -32 12 9 -20
            4 -17 -22 2
            -57 29 -18 -52
            -34 -23 26 -10
            46 -44 24 -53
            -32 12 9 -20
            4 -17 -22 2
            -57 29 -18 -52
            -34 -23 26 -10
            46 -44 24 -53
            -32 12 9 -20
            4 -17 -22 2
            -57 29 -18 -52
            -34 -23 26 -10
            46 -44 24 -53
            -32 12 9 -20
            4 -17 -22 2
            -57 29 -18 -52
            -34 -23 26 -10
            46 -44 24 -53
            -32 12 9 -20
            4 -17 -22 2
            -57 29 -18 -52
            -34 -23 26 -10
            46 -44 24 -53
            -32 12 9 -20
    run: |
      BSTART.VEC TADD, S8
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          pe_mask: 0001
          rows: |
            -3 -97 -17 -3
            6 18 -47 -6
            -4 2 22 12
            -23 71 -44 -99
            -29 36 -28 -25
            -3 -97 -17 -3
            6 18 -47 -6
            -4 2 22 12
            -23 71 -44 -99
            -29 36 -28 -25
            -3 -97 -17 -3
            6 18 -47 -6
            -4 2 22 12
            -23 71 -44 -99
            -29 36 -28 -25
            -3 -97 -17 -3
            6 18 -47 -6
            -4 2 22 12
            -23 71 -44 -99
            -29 36 -28 -25
            -3 -97 -17 -3
            6 18 -47 -6
            -4 2 22 12
            -23 71 -44 -99
            -29 36 -28 -25
            -3 -97 -17 -3
            6 18 -47 -6
            -4 2 22 12
            -23 71 -44 -99
            -29 36 -28 -25
            -3 -97 -17 -3
            6 18 -47 -6
  - name: one element, in S16
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1100, rows: [-47]}
        U#1: {dtype: S16, pe_mask: 1100, rows: [-12]}
    run: |
      BSTART.VEC TADD, S16
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, pe_mask: 1100, rows: [-59]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one row, in BF16
    given:
      tiles:
        T#1: {dtype: BF16, pe_mask: 0010, rows: [2.5 3.5 3 1.25 -0.75 -1.5]}
        U#1: {dtype: BF16, pe_mask: 0010, rows: [-3.5 -3 0.5 2.5 -1.5 -2]}
    run: |
      BSTART.VEC TADD, BF16
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, pe_mask: 0010, rows: [-1 0.5 3.5 3.75 -2.25 -3.5], pad: 0}
  - name: one column, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 0001
          rows: |
            0.75
            -1.75
            1.25
            -0.5
            2.5
            0.75
        U#1:
          dtype: FP16
          pe_mask: 0001
          rows: |
            1.25
            -1.75
            0.75
            2
            -3
            1.25
    run: |
      BSTART.VEC TADD, FP16
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          pe_mask: 0001
          pad: 65504
          rows: |
            2
            -3.5
            2
            1.5
            -0.5
            2
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 8 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          pe_mask: 0010
          rows: |
            30 56 35 38 48 26 9 30 56
            25 34 4 40 44 23 45 25 34
            13 22 47 54 37 11 36 13 22
        U#1:
          dtype: U16
          pe_mask: 0010
          rows: |
            40 2 21 48 7 29 26 40 2
            9 34 42 38 55 23 19 9 34
            12 41 46 20 24 4 33 12 41
    run: |
      BSTART.VEC TADD, U16
      B.DATR Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          pe_mask: 0010
          pad: 0
          rows: |
            70 58 56 86 55 55 35 70 58
            34 68 46 78 99 46 64 34 68
            25 63 93 74 61 15 69 25 63
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 16 columns, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -2.5 -3.5 -3.5 -2 -1.5 0.5 -0.5 -2.5 -3.5 -3.5 -2 -1.5 0.5 -0.5 -2.5 -3.5 -3.5 -2 -1.5
            3 0.75 -1.25 -2.5 -3 1.25 1.75 3 0.75 -1.25 -2.5 -3 1.25 1.75 3 0.75 -1.25 -2.5 -3
        U#1:
          dtype: BF16
          rows: |
            -3.5 -1.25 -2.5 -1.75 2 2.5 1.25 -3.5 -1.25 -2.5 -1.75 2 2.5 1.25 -3.5 -1.25 -2.5 -1.75 2
            0.75 0.5 3 3 -3.5 -1.5 0.5 0.75 0.5 3 3 -3.5 -1.5 0.5 0.75 0.5 3 3 -3.5
    run: |
      BSTART.VEC TADD, BF16
      B.DATR Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          pad: 0xff7f
          rows: |
            -6 -4.75 -6 -3.75 0.5 3 0.75 -6 -4.75 -6 -3.75 0.5 3 0.75 -6 -4.75 -6 -3.75 0.5
            3.75 1.25 1.75 0.5 -6.5 -0.25 2.25 3.75 1.25 1.75 0.5 -6.5 -0.25 2.25 3.75 1.25 1.75 0.5 -6.5
  - name: past 32 columns, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 64]
          pe_mask: 0100
          rows: |
            1.25 1.5 -0.5 -3 -3.5 3.5 -0.5 1.25 1.5 -0.5 -3 -3.5 3.5 -0.5 1.25 1.5 -0.5 -3 -3.5 3.5 -0.5 1.25 1.5 -0.5 -3 -3.5 3.5 -0.5 1.25 1.5 -0.5 -3 -3.5
            3 -2 1.75 -0.75 1.5 -2.5 1.75 3 -2 1.75 -0.75 1.5 -2.5 1.75 3 -2 1.75 -0.75 1.5 -2.5 1.75 3 -2 1.75 -0.75 1.5 -2.5 1.75 3 -2 1.75 -0.75 1.5
        U#1:
          dtype: FP16
          shape: [2, 64]
          pe_mask: 0100
          rows: |
            1.75 -1.5 -1.5 1.75 -3.5 -0.5 -0.75 1.75 -1.5 -1.5 1.75 -3.5 -0.5 -0.75 1.75 -1.5 -1.5 1.75 -3.5 -0.5 -0.75 1.75 -1.5 -1.5 1.75 -3.5 -0.5 -0.75 1.75 -1.5 -1.5 1.75 -3.5
            1.25 0.5 3 2.5 2 1.25 -2 1.25 0.5 3 2.5 2 1.25 -2 1.25 0.5 3 2.5 2 1.25 -2 1.25 0.5 3 2.5 2 1.25 -2 1.25 0.5 3 2.5 2
    run: |
      BSTART.VEC TADD, FP16
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [2, 64]
          pe_mask: 0100
          pad: -65504
          rows: |
            3 0 -2 -1.25 -7 3 -1.25 3 0 -2 -1.25 -7 3 -1.25 3 0 -2 -1.25 -7 3 -1.25 3 0 -2 -1.25 -7 3 -1.25 3 0 -2 -1.25 -7
            4.25 -1.5 4.75 1.75 3.5 -1.25 -0.25 4.25 -1.5 4.75 1.75 3.5 -1.25 -0.25 4.25 -1.5 4.75 1.75 3.5 -1.25 -0.25 4.25 -1.5 4.75 1.75 3.5 -1.25 -0.25 4.25 -1.5 4.75 1.75 3.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 64 columns, in S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [1, 128], pe_mask: 1110, rows: [32 40 24 -22 26 57 11 32 40 24 -22 26 57 11 32 40 24 -22 26 57 11 32 40 24 -22 26 57 11 32 40 24 -22 26 57 11 32 40 24 -22 26 57 11 32 40 24 -22 26 57 11 32 40 24 -22 26 57 11 32 40 24 -22 26 57 11 32 40 24 -22]}
        U#1: {dtype: S16, shape: [1, 128], pe_mask: 1110, rows: [-21 -23 58 -17 26 50 39 -21 -23 58 -17 26 50 39 -21 -23 58 -17 26 50 39 -21 -23 58 -17 26 50 39 -21 -23 58 -17 26 50 39 -21 -23 58 -17 26 50 39 -21 -23 58 -17 26 50 39 -21 -23 58 -17 26 50 39 -21 -23 58 -17 26 50 39 -21 -23 58 -17]}
    run: |
      BSTART.VEC TADD, S16
      B.DATR Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [1, 128], pe_mask: 1110, rows: [11 17 82 -39 52 107 50 11 17 82 -39 52 107 50 11 17 82 -39 52 107 50 11 17 82 -39 52 107 50 11 17 82 -39 52 107 50 11 17 82 -39 52 107 50 11 17 82 -39 52 107 50 11 17 82 -39 52 107 50 11 17 82 -39 52 107 50 11 17 82 -39], pad: 32767}
  - name: past 128 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          rows: |
            5 10 32 37 48 22 52
            26 58 29 30 40 49 23
        U#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          rows: |
            49 38 18 24 53 41 37
            52 32 22 12 36 28 13
    run: |
      BSTART.VEC TADD, U16
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          rows: |
            54 48 50 61 101 63 89
            78 90 51 42 76 77 36
  - name: past 16 rows, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 1000
          rows: |
            19 -43
            59 48
            25 -28
            -10 50
            22 -47
            19 -43
            59 48
            25 -28
            -10 50
            22 -47
            19 -43
            59 48
            25 -28
            -10 50
            22 -47
            19 -43
            59 48
        U#1:
          dtype: S16
          pe_mask: 1000
          rows: |
            59 45
            -53 -54
            55 42
            36 -18
            47 12
            59 45
            -53 -54
            55 42
            36 -18
            47 12
            59 45
            -53 -54
            55 42
            36 -18
            47 12
            59 45
            -53 -54
    run: |
      BSTART.VEC TADD, S16
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 1000
          pad: -32768
          rows: |
            78 2
            6 -6
            80 14
            26 32
            69 -35
            78 2
            6 -6
            80 14
            26 32
            69 -35
            78 2
            6 -6
            80 14
            26 32
            69 -35
            78 2
            6 -6
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          rows: |
            -2 -0.5
            3.5 0.75
            3.5 1.25
            3 -2
            -1.75 1.5
        U#1:
          dtype: BF16
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          rows: |
            0.5 -1.5
            -1.25 1.75
            3.5 -0.5
            -2.5 -3.5
            2.5 2
    run: |
      BSTART.VEC TADD, BF16
      B.DATR Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          pad: 3.39e38
          rows: |
            -1.5 -2
            2.25 2.5
            7 0.75
            0.5 -5.5
            0.75 3.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: an odd shape in wide rows, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [4, 32]
          pe_mask: 1110
          rows: |
            37 32 5 42 31
            41 17 22 11 43
            26 24 58 40 28
        U#1:
          dtype: U16
          shape: [4, 32]
          pe_mask: 1110
          rows: |
            28 52 7 27 35
            5 26 9 53 30
            8 59 36 17 51
    run: |
      BSTART.VEC TADD, U16
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [4, 32]
          pe_mask: 1110
          pad: 65535
          rows: |
            65 84 12 69 66
            46 43 31 64 73
            34 83 94 57 79
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: no padding, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.75 1.25 2.5 1.25
            -0.75 -1.5 3.5 -2
            3.5 -0.5 -3.5 -3
            3 2 2 -2.5
            1.25 -1.75 1.5 -0.5
            1.75 1.25 2.5 1.25
            -0.75 -1.5 3.5 -2
            3.5 -0.5 -3.5 -3
            3 2 2 -2.5
            1.25 -1.75 1.5 -0.5
            1.75 1.25 2.5 1.25
            -0.75 -1.5 3.5 -2
            3.5 -0.5 -3.5 -3
            3 2 2 -2.5
            1.25 -1.75 1.5 -0.5
            1.75 1.25 2.5 1.25
        U#1:
          dtype: FP16
          rows: |
            -1.5 1.75 3.5 3
            2.5 -1.5 1.25 0.5
            1.25 3.5 3.5 -1.5
            2 -1.25 3 1.75
            1.75 3 0.75 0.75
            -1.5 1.75 3.5 3
            2.5 -1.5 1.25 0.5
            1.25 3.5 3.5 -1.5
            2 -1.25 3 1.75
            1.75 3 0.75 0.75
            -1.5 1.75 3.5 3
            2.5 -1.5 1.25 0.5
            1.25 3.5 3.5 -1.5
            2 -1.25 3 1.75
            1.75 3 0.75 0.75
            -1.5 1.75 3.5 3
    run: |
      BSTART.VEC TADD, FP16
      B.DATR Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            0.25 3 6 4.25
            1.75 -3 4.75 -1.5
            4.75 3 0 -4.5
            5 0.75 5 -0.75
            3 1.25 2.25 0.25
            0.25 3 6 4.25
            1.75 -3 4.75 -1.5
            4.75 3 0 -4.5
            5 0.75 5 -0.75
            3 1.25 2.25 0.25
            0.25 3 6 4.25
            1.75 -3 4.75 -1.5
            4.75 3 0 -4.5
            5 0.75 5 -0.75
            3 1.25 2.25 0.25
            0.25 3 6 4.25
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S32
    given:
      tiles:
        T#1: {dtype: S32, pe_mask: 0100, rows: [-25]}
        U#1: {dtype: S32, pe_mask: 0100, rows: [-46]}
    run: |
      BSTART.VEC TADD, S32
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, pe_mask: 0100, rows: [-71], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one row, in HF32
    given:
      tiles:
        T#1: {dtype: HF32, pe_mask: 1100, rows: [-0.75 2 3.5 2.5 -1.75 -1.5]}
        U#1: {dtype: HF32, pe_mask: 1100, rows: [-0.5 -3.5 0.75 2.5 1.5 3]}
    run: |
      BSTART.VEC TADD, HF32
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, pe_mask: 1100, rows: [-1.25 -1.5 4.25 5 -0.25 1.5], pad: 0xff7ff000}
  - name: one column, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          pe_mask: 0010
          rows: |
            0.75
            3
            1.25
            -2
            2.5
            0.75
        U#1:
          dtype: TF32
          pe_mask: 0010
          rows: |
            -3.5
            2.5
            2
            0.5
            1.5
            -3.5
    run: |
      BSTART.VEC TADD, TF32
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          pe_mask: 0010
          rows: |
            -2.75
            5.5
            3.25
            -1.5
            4
            -2.75
  - name: past 8 columns, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 16]
          pe_mask: 0001
          rows: |
            3 1.75 1.25 -3 0.75 3.5 2 3 1.75
            -1.5 -1.5 1.5 0.5 -0.5 -0.5 3.5 -1.5 -1.5
            1.25 -3.5 2.5 -3 -0.75 2.5 1.75 1.25 -3.5
        U#1:
          dtype: FP32
          shape: [4, 16]
          pe_mask: 0001
          rows: |
            -1.25 2.5 3 -3.5 -1.5 -3.5 2 -1.25 2.5
            1.75 -1.5 -0.5 -0.75 -1.5 3.5 -3 1.75 -1.5
            -2.5 -0.5 -1.25 1.75 -0.75 -1.75 1.25 -2.5 -0.5
    run: |
      BSTART.VEC TADD, FP32
      B.DATR Max
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [4, 16]
          pe_mask: 0001
          pad: 0x7f7fffff
          rows: |
            1.75 4.25 4.25 -6.5 -0.75 0 4 1.75 4.25
            0.25 -3 1 -0.25 -2 3 0.5 0.25 -3
            -1.25 -4 1.25 -1.25 -1.5 0.75 3 -1.25 -4
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 columns, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 0100
          rows: |
            58 59 53 30 14 24 44 58 59 53 30 14 24 44 58 59 53 30 14
            50 48 32 12 18 49 35 50 48 32 12 18 49 35 50 48 32 12 18
        U#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 0100
          rows: |
            42 6 8 12 46 4 13 42 6 8 12 46 4 13 42 6 8 12 46
            11 33 54 50 41 32 59 11 33 54 50 41 32 59 11 33 54 50 41
    run: |
      BSTART.VEC TADD, U32
      B.DATR Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [2, 32]
          pe_mask: 0100
          pad: 0
          rows: |
            100 65 61 42 60 28 57 100 65 61 42 60 28 57 100 65 61 42 60
            61 81 86 62 59 81 94 61 81 86 62 59 81 94 61 81 86 62 59
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 32 columns, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [2, 64]
          pe_mask: 1100
          rows: |
            -3 0.75 -2.5 1.25 1.25 2.5 0.75 -3 0.75 -2.5 1.25 1.25 2.5 0.75 -3 0.75 -2.5 1.25 1.25 2.5 0.75 -3 0.75 -2.5 1.25 1.25 2.5 0.75 -3 0.75 -2.5 1.25 1.25
            1.5 3 -1.5 1.75 2 3.5 0.5 1.5 3 -1.5 1.75 2 3.5 0.5 1.5 3 -1.5 1.75 2 3.5 0.5 1.5 3 -1.5 1.75 2 3.5 0.5 1.5 3 -1.5 1.75 2
        U#1:
          dtype: FP32
          shape: [2, 64]
          pe_mask: 1100
          rows: |
            1.25 0.75 3.5 -0.75 -1.75 -1.5 2 1.25 0.75 3.5 -0.75 -1.75 -1.5 2 1.25 0.75 3.5 -0.75 -1.75 -1.5 2 1.25 0.75 3.5 -0.75 -1.75 -1.5 2 1.25 0.75 3.5 -0.75 -1.75
            -2.5 -1.25 -2.5 -0.5 -2 -0.5 -3 -2.5 -1.25 -2.5 -0.5 -2 -0.5 -3 -2.5 -1.25 -2.5 -0.5 -2 -0.5 -3 -2.5 -1.25 -2.5 -0.5 -2 -0.5 -3 -2.5 -1.25 -2.5 -0.5 -2
    run: |
      BSTART.VEC TADD, FP32
      B.DATR Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [2, 64]
          pe_mask: 1100
          pad: 0
          rows: |
            -1.75 1.5 1 0.5 -0.5 1 2.75 -1.75 1.5 1 0.5 -0.5 1 2.75 -1.75 1.5 1 0.5 -0.5 1 2.75 -1.75 1.5 1 0.5 -0.5 1 2.75 -1.75 1.5 1 0.5 -0.5
            -1 1.75 -4 1.25 0 3 -2.5 -1 1.75 -4 1.25 0 3 -2.5 -1 1.75 -4 1.25 0 3 -2.5 -1 1.75 -4 1.25 0 3 -2.5 -1 1.75 -4 1.25 0
  - name: past 64 columns, in HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [1, 128], pe_mask: 0001, rows: [2.5 -3 3.5 1.75 -0.75 -1.25 -0.5 2.5 -3 3.5 1.75 -0.75 -1.25 -0.5 2.5 -3 3.5 1.75 -0.75 -1.25 -0.5 2.5 -3 3.5 1.75 -0.75 -1.25 -0.5 2.5 -3 3.5 1.75 -0.75 -1.25 -0.5 2.5 -3 3.5 1.75 -0.75 -1.25 -0.5 2.5 -3 3.5 1.75 -0.75 -1.25 -0.5 2.5 -3 3.5 1.75 -0.75 -1.25 -0.5 2.5 -3 3.5 1.75 -0.75 -1.25 -0.5 2.5 -3 3.5 1.75]}
        U#1: {dtype: HF32, shape: [1, 128], pe_mask: 0001, rows: [1.25 -3.5 -2.5 0.75 2 -1.5 -1.75 1.25 -3.5 -2.5 0.75 2 -1.5 -1.75 1.25 -3.5 -2.5 0.75 2 -1.5 -1.75 1.25 -3.5 -2.5 0.75 2 -1.5 -1.75 1.25 -3.5 -2.5 0.75 2 -1.5 -1.75 1.25 -3.5 -2.5 0.75 2 -1.5 -1.75 1.25 -3.5 -2.5 0.75 2 -1.5 -1.75 1.25 -3.5 -2.5 0.75 2 -1.5 -1.75 1.25 -3.5 -2.5 0.75 2 -1.5 -1.75 1.25 -3.5 -2.5 0.75]}
    run: |
      BSTART.VEC TADD, HF32
      B.DATR Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [1, 128], pe_mask: 0001, rows: [3.75 -6.5 1 2.5 1.25 -2.75 -2.25 3.75 -6.5 1 2.5 1.25 -2.75 -2.25 3.75 -6.5 1 2.5 1.25 -2.75 -2.25 3.75 -6.5 1 2.5 1.25 -2.75 -2.25 3.75 -6.5 1 2.5 1.25 -2.75 -2.25 3.75 -6.5 1 2.5 1.25 -2.75 -2.25 3.75 -6.5 1 2.5 1.25 -2.75 -2.25 3.75 -6.5 1 2.5 1.25 -2.75 -2.25 3.75 -6.5 1 2.5 1.25 -2.75 -2.25 3.75 -6.5 1 2.5]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 columns, in U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 1110, rows: [37 41 47 38 16 30 56 37 41 47 38 16 30 56 37 41 47 38 16 30 56 37 41 47 38 16 30 56 37 41 47 38 16 30 56 37 41 47 38 16 30 56 37 41 47 38 16 30 56 37 41 47 38 16 30 56 37 41 47 38 16 30 56 37 41 47 38 16 30 56 37 41 47 38 16 30 56 37 41 47 38 16 30 56 37 41 47 38 16 30 56 37 41 47 38 16 30 56 37 41 47 38 16 30 56 37 41 47 38 16 30 56 37 41 47 38 16 30 56 37 41 47 38 16 30 56 37 41 47 38 16]}
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 1110, rows: [53 46 2 6 3 27 54 53 46 2 6 3 27 54 53 46 2 6 3 27 54 53 46 2 6 3 27 54 53 46 2 6 3 27 54 53 46 2 6 3 27 54 53 46 2 6 3 27 54 53 46 2 6 3 27 54 53 46 2 6 3 27 54 53 46 2 6 3 27 54 53 46 2 6 3 27 54 53 46 2 6 3 27 54 53 46 2 6 3 27 54 53 46 2 6 3 27 54 53 46 2 6 3 27 54 53 46 2 6 3 27 54 53 46 2 6 3 27 54 53 46 2 6 3 27 54 53 46 2 6 3]}
    run: |
      BSTART.VEC TADD, U32
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [1, 256], pe_mask: 1110, rows: [90 87 49 44 19 57 110 90 87 49 44 19 57 110 90 87 49 44 19 57 110 90 87 49 44 19 57 110 90 87 49 44 19 57 110 90 87 49 44 19 57 110 90 87 49 44 19 57 110 90 87 49 44 19 57 110 90 87 49 44 19 57 110 90 87 49 44 19 57 110 90 87 49 44 19 57 110 90 87 49 44 19 57 110 90 87 49 44 19 57 110 90 87 49 44 19 57 110 90 87 49 44 19 57 110 90 87 49 44 19 57 110 90 87 49 44 19 57 110 90 87 49 44 19 57 110 90 87 49 44 19], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 16 rows, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [32, 2]
          rows: |
            1.75 1.5
            2.5 3
            1.25 3.5
            0.75 -1.5
            3.5 0.5
            1.75 1.5
            2.5 3
            1.25 3.5
            0.75 -1.5
            3.5 0.5
            1.75 1.5
            2.5 3
            1.25 3.5
            0.75 -1.5
            3.5 0.5
            1.75 1.5
            2.5 3
        U#1:
          dtype: TF32
          shape: [32, 2]
          rows: |
            0.5 -0.75
            -3 -0.75
            3 -1.5
            -2.5 3.5
            1.25 -1.5
            0.5 -0.75
            -3 -0.75
            3 -1.5
            -2.5 3.5
            1.25 -1.5
            0.5 -0.75
            -3 -0.75
            3 -1.5
            -2.5 3.5
            1.25 -1.5
            0.5 -0.75
            -3 -0.75
    run: |
      BSTART.VEC TADD, TF32
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          shape: [32, 2]
          pad: 0
          rows: |
            2.25 0.75
            -0.5 2.25
            4.25 2
            -1.75 2
            4.75 -1
            2.25 0.75
            -0.5 2.25
            4.25 2
            -1.75 2
            4.75 -1
            2.25 0.75
            -0.5 2.25
            4.25 2
            -1.75 2
            4.75 -1
            2.25 0.75
            -0.5 2.25
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 rows, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [256, 1]
          pe_mask: 0010
          rows: |
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
            -17
            55
            10
            50
            25
        U#1:
          dtype: S32
          shape: [256, 1]
          pe_mask: 0010
          rows: |
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
            8
            42
            59
            46
            -6
    run: |
      BSTART.VEC TADD, S32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [256, 1]
          pe_mask: 0010
          pad: 0x80000000
          rows: |
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
            -9
            97
            69
            96
            19
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: an odd shape in wide rows, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [4, 32]
          pe_mask: 1000
          rows: |
            -2.5 -2 3 3 1.25
            -2 1.75 -3.5 1.5 0.75
            -0.5 0.5 -1.75 1.25 -1.5
        U#1:
          dtype: TF32
          shape: [4, 32]
          pe_mask: 1000
          rows: |
            -3 -0.75 -1.75 -0.5 2.5
            0.5 -3.5 2 -1.5 -1.25
            -1.5 1.75 -1.25 -2.5 3.5
    run: |
      BSTART.VEC TADD, TF32
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          shape: [4, 32]
          pe_mask: 1000
          pad: 0x7f7fe000
          rows: |
            -5.5 -2.75 1.25 2.5 3.75
            -1.5 -1.75 -1.5 0 -0.5
            -2 2.25 -3 -1.25 2
  - name: no padding, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 1000
          rows: |
            -1.75 -3.5 3 -1.25
            0.75 1.75 -2.5 -1.25
            -1.5 0.5 -3.5 -1.5
            -2 2.5 3.5 1.5
            3 0.5 2 -1.25
            -1.75 -3.5 3 -1.25
            0.75 1.75 -2.5 -1.25
            -1.5 0.5 -3.5 -1.5
        U#1:
          dtype: FP32
          pe_mask: 1000
          rows: |
            0.5 -0.75 1.5 2
            -1.25 0.5 2 1.5
            -3.5 -1.75 1.25 -0.75
            0.5 -3.5 1.75 -1.5
            2.5 1.25 -2 2.5
            0.5 -0.75 1.5 2
            -1.25 0.5 2 1.5
            -3.5 -1.75 1.25 -0.75
    run: |
      BSTART.VEC TADD, FP32
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          pe_mask: 1000
          rows: |
            -1.25 -4.25 4.5 0.75
            -0.5 2.25 -0.5 0.25
            -5 -1.25 -2.25 -2.25
            -1.5 -1 5.25 0
            5.5 1.75 0 1.25
            -1.25 -4.25 4.5 0.75
            -0.5 2.25 -0.5 0.25
            -5 -1.25 -2.25 -2.25
  - name: one element, in FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [3.5]}
        U#1: {dtype: FP64, rows: [-0.5]}
    run: |
      BSTART.VEC TADD, FP64
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [3], pad: 0xffefffffffffffff}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one row, in U64
    given:
      tiles:
        T#1: {dtype: U64, pe_mask: 1110, rows: [5 2 53 29 17 59]}
        U#1: {dtype: U64, pe_mask: 1110, rows: [57 29 45 36 26 50]}
    run: |
      BSTART.VEC TADD, U64
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, pe_mask: 1110, rows: [62 31 98 65 43 109], pad: 0xffffffffffffffff}
  - name: one column, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -16
            23
            53
            -15
            33
            -16
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -27
            38
            11
            3
            -31
            -27
    run: |
      BSTART.VEC TADD, S64
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          pe_mask: 1100
          pad: 0x8000000000000000
          rows: |
            -43
            61
            64
            -12
            2
            -43
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 8 columns, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 16]
          pe_mask: 0100
          rows: |
            1.75 -3.5 1.25 -0.75 -0.5 1.75 1.5 1.75 -3.5
            -0.75 -2 3 1.75 -1.5 2 -0.75 -0.75 -2
            -1.25 -1.25 -3.5 0.5 2.5 1.5 -0.5 -1.25 -1.25
        U#1:
          dtype: FP64
          shape: [4, 16]
          pe_mask: 0100
          rows: |
            -1.25 1.5 -1.75 3 -0.75 -3 2.5 -1.25 1.5
            3.5 -2 -0.75 -3.5 -1.25 2.5 -1.75 3.5 -2
            1.5 -2 0.5 0.75 -0.5 -2.5 -3 1.5 -2
    run: |
      BSTART.VEC TADD, FP64
      B.DATR Null
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [4, 16]
          pe_mask: 0100
          rows: |
            0.5 -2 -0.5 2.25 -1.25 -1.25 4 0.5 -2
            2.75 -4 2.25 -1.75 -2.75 4.5 -2.5 2.75 -4
            0.25 -3.25 -3 1.25 2 -1 -3.5 0.25 -3.25
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 columns, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [2, 32]
          pe_mask: 0010
          rows: |
            -8 -58 30 -4 9 -26 40 -8 -58 30 -4 9 -26 40 -8 -58 30 -4 9
            24 49 -7 -54 -22 -38 -39 24 49 -7 -54 -22 -38 -39 24 49 -7 -54 -22
        U#1:
          dtype: S64
          shape: [2, 32]
          pe_mask: 0010
          rows: |
            -23 32 14 -21 -18 -53 5 -23 32 14 -21 -18 -53 5 -23 32 14 -21 -18
            -49 -19 -40 9 30 43 -26 -49 -19 -40 9 30 43 -26 -49 -19 -40 9 30
    run: |
      BSTART.VEC TADD, S64
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [2, 32]
          pe_mask: 0010
          pad: 0x7fffffffffffffff
          rows: |
            -31 -26 44 -25 -9 -79 45 -31 -26 44 -25 -9 -79 45 -31 -26 44 -25 -9
            -25 30 -47 -45 8 5 -65 -25 30 -47 -45 8 5 -65 -25 30 -47 -45 8
  - name: past 32 columns, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [2, 64]
          pe_mask: 0001
          rows: |
            18 5 22 35 17 10 56 18 5 22 35 17 10 56 18 5 22 35 17 10 56 18 5 22 35 17 10 56 18 5 22 35 17
            20 38 42 43 31 8 27 20 38 42 43 31 8 27 20 38 42 43 31 8 27 20 38 42 43 31 8 27 20 38 42 43 31
        U#1:
          dtype: U64
          shape: [2, 64]
          pe_mask: 0001
          rows: |
            12 28 22 49 50 46 6 12 28 22 49 50 46 6 12 28 22 49 50 46 6 12 28 22 49 50 46 6 12 28 22 49 50
            45 55 44 48 54 14 32 45 55 44 48 54 14 32 45 55 44 48 54 14 32 45 55 44 48 54 14 32 45 55 44 48 54
    run: |
      BSTART.VEC TADD, U64
      B.DATR Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [2, 64]
          pe_mask: 0001
          rows: |
            30 33 44 84 67 56 62 30 33 44 84 67 56 62 30 33 44 84 67 56 62 30 33 44 84 67 56 62 30 33 44 84 67
            65 93 86 91 85 22 59 65 93 86 91 85 22 59 65 93 86 91 85 22 59 65 93 86 91 85 22 59 65 93 86 91 85
  - name: past 64 columns, in U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 128], pe_mask: 1000, rows: [37 23 36 18 53 4 31 37 23 36 18 53 4 31 37 23 36 18 53 4 31 37 23 36 18 53 4 31 37 23 36 18 53 4 31 37 23 36 18 53 4 31 37 23 36 18 53 4 31 37 23 36 18 53 4 31 37 23 36 18 53 4 31 37 23 36 18]}
        U#1: {dtype: U64, shape: [1, 128], pe_mask: 1000, rows: [38 41 57 32 48 53 52 38 41 57 32 48 53 52 38 41 57 32 48 53 52 38 41 57 32 48 53 52 38 41 57 32 48 53 52 38 41 57 32 48 53 52 38 41 57 32 48 53 52 38 41 57 32 48 53 52 38 41 57 32 48 53 52 38 41 57 32]}
    run: |
      BSTART.VEC TADD, U64
      B.DATR Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [1, 128], pe_mask: 1000, rows: [75 64 93 50 101 57 83 75 64 93 50 101 57 83 75 64 93 50 101 57 83 75 64 93 50 101 57 83 75 64 93 50 101 57 83 75 64 93 50 101 57 83 75 64 93 50 101 57 83 75 64 93 50 101 57 83 75 64 93 50 101 57 83 75 64 93 50], pad: 0}
  - name: past 128 columns, in S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [1, 256], pe_mask: 0001, rows: [10 13 29 -46 -30 -51 27 10 13 29 -46 -30 -51 27 10 13 29 -46 -30 -51 27 10 13 29 -46 -30 -51 27 10 13 29 -46 -30 -51 27 10 13 29 -46 -30 -51 27 10 13 29 -46 -30 -51 27 10 13 29 -46 -30 -51 27 10 13 29 -46 -30 -51 27 10 13 29 -46 -30 -51 27 10 13 29 -46 -30 -51 27 10 13 29 -46 -30 -51 27 10 13 29 -46 -30 -51 27 10 13 29 -46 -30 -51 27 10 13 29 -46 -30 -51 27 10 13 29 -46 -30 -51 27 10 13 29 -46 -30 -51 27 10 13 29 -46 -30 -51 27 10 13 29 -46 -30]}
        U#1: {dtype: S64, shape: [1, 256], pe_mask: 0001, rows: [-21 47 -52 -27 -3 38 48 -21 47 -52 -27 -3 38 48 -21 47 -52 -27 -3 38 48 -21 47 -52 -27 -3 38 48 -21 47 -52 -27 -3 38 48 -21 47 -52 -27 -3 38 48 -21 47 -52 -27 -3 38 48 -21 47 -52 -27 -3 38 48 -21 47 -52 -27 -3 38 48 -21 47 -52 -27 -3 38 48 -21 47 -52 -27 -3 38 48 -21 47 -52 -27 -3 38 48 -21 47 -52 -27 -3 38 48 -21 47 -52 -27 -3 38 48 -21 47 -52 -27 -3 38 48 -21 47 -52 -27 -3 38 48 -21 47 -52 -27 -3 38 48 -21 47 -52 -27 -3 38 48 -21 47 -52 -27 -3]}
    run: |
      BSTART.VEC TADD, S64
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [1, 256], pe_mask: 0001, rows: [-11 60 -23 -73 -33 -13 75 -11 60 -23 -73 -33 -13 75 -11 60 -23 -73 -33 -13 75 -11 60 -23 -73 -33 -13 75 -11 60 -23 -73 -33 -13 75 -11 60 -23 -73 -33 -13 75 -11 60 -23 -73 -33 -13 75 -11 60 -23 -73 -33 -13 75 -11 60 -23 -73 -33 -13 75 -11 60 -23 -73 -33 -13 75 -11 60 -23 -73 -33 -13 75 -11 60 -23 -73 -33 -13 75 -11 60 -23 -73 -33 -13 75 -11 60 -23 -73 -33 -13 75 -11 60 -23 -73 -33 -13 75 -11 60 -23 -73 -33 -13 75 -11 60 -23 -73 -33 -13 75 -11 60 -23 -73 -33 -13 75 -11 60 -23 -73 -33], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 16 rows, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [32, 2]
          pe_mask: 1100
          rows: |
            -1.25 -2
            1.5 -0.5
            -3 -0.75
            1.5 3.5
            -1.75 0.75
            -1.25 -2
            1.5 -0.5
            -3 -0.75
            1.5 3.5
            -1.75 0.75
            -1.25 -2
            1.5 -0.5
            -3 -0.75
            1.5 3.5
            -1.75 0.75
            -1.25 -2
            1.5 -0.5
        U#1:
          dtype: FP64
          shape: [32, 2]
          pe_mask: 1100
          rows: |
            -2 -2
            0.75 -3
            2.5 3
            3.5 0.5
            -0.75 -1.75
            -2 -2
            0.75 -3
            2.5 3
            3.5 0.5
            -0.75 -1.75
            -2 -2
            0.75 -3
            2.5 3
            3.5 0.5
            -0.75 -1.75
            -2 -2
            0.75 -3
    run: |
      BSTART.VEC TADD, FP64
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [32, 2]
          pe_mask: 1100
          pad: 0
          rows: |
            -3.25 -4
            2.25 -3.5
            -0.5 2.25
            5 4
            -2.5 -1
            -3.25 -4
            2.25 -3.5
            -0.5 2.25
            5 4
            -2.5 -1
            -3.25 -4
            2.25 -3.5
            -0.5 2.25
            5 4
            -2.5 -1
            -3.25 -4
            2.25 -3.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 rows, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [256, 1]
          rows: |
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
            38
            58
            9
            3
            45
        U#1:
          dtype: U64
          shape: [256, 1]
          rows: |
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
            15
            33
            14
            57
            34
    run: |
      BSTART.VEC TADD, U64
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [256, 1]
          pad: 0
          rows: |
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
            53
            91
            23
            60
            79
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: an odd shape in wide rows, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 32]
          pe_mask: 0010
          rows: |
            1.5 -3 1.75 3 -3.5
            -1.5 -2.5 2 1.25 2
            1.75 -1.25 0.5 2.5 0.5
        U#1:
          dtype: FP64
          shape: [4, 32]
          pe_mask: 0010
          rows: |
            0.5 2 -3 1.25 1.75
            0.5 1.75 -3.5 0.75 2.5
            -0.75 -2 -2.5 -1.25 3.5
    run: |
      BSTART.VEC TADD, FP64
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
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
            2 -1 -1.25 4.25 -1.75
            -1 -0.75 -1.5 2 4.5
            1 -3.25 -2 1.25 4
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1110
          rows: |
            -49 -45 47 55
            -34 33 -46 -30
            43 -53 28 59
            -17 51 -18 -56
        U#1:
          dtype: S64
          pe_mask: 1110
          rows: |
            50 47 9 23
            31 -38 -54 29
            -13 21 5 -18
            44 -15 -57 26
    run: |
      BSTART.VEC TADD, S64
      B.DATR Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          pe_mask: 1110
          rows: |
            1 2 56 78
            -3 -5 -100 -1
            30 -32 33 41
            27 36 -75 -30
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
            47 54 28 4 43 56 40
            7 19 18 57 55 49 8
        U#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            20 31 30 5 23 36 4
            59 49 12 37 21 35 45
    run: |
      BSTART.VEC TADD, U8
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
            67 85 58 9 66 92 44
            66 68 30 94 76 84 53
  - name: a long column, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            5
            28
            57
            2
            49
        U#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            42
            30
            43
            51
            15
    run: |
      BSTART.VEC TADD, U16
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
            47
            58
            100
            53
            64
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -0.75 2 -1.5 -3.5 1.25 -2 -1.5
            2.5 3 3 1.75 -0.5 3 -1.5
            -2 -1.75 -0.75 1.75 1.5 -1.25 -0.75
            -3.5 -2 3.5 3 2.5 -2.5 1.75
            -3.5 -0.5 1.25 -0.5 0.75 -1.25 -2.5
        U#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            3 1.5 1.75 -0.75 -0.75 1.75 0.75
            0.5 -0.75 1.75 -3 -3.5 -2 2
            -0.5 1.25 -0.5 3 3 -2.5 2
            0.5 1.5 -2.5 3.5 -3.5 1.5 1.25
            1.75 -2 -1.25 -2.5 -2.5 -1.5 1.25
    run: |
      BSTART.VEC TADD, FP16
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
            2.25 3.5 0.25 -4.25 0.5 -0.25 -0.75
            3 2.25 4.75 -1.25 -4 1 0.5
            -2.5 -0.5 -1.25 4.75 4.5 -3.75 1.25
            -3 -0.5 1 6.5 -1 -1 3
            -1.75 -2.5 0 -3 -1.75 -2.75 -1.25
  - name: a whole block, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 64]
          valid: [32, 64]
          repeat: true
          rows: |
            1.5 -1.5 -1.25 3.5 -1.25 1.75 -1.5
            3 -1.75 3 -3 -2 0.75 1.75
            -2.5 0.5 2 0.75 -1.75 3.5 0.5
            -2 -2.5 -0.75 -3.5 -2 3.5 0.5
            -3 -1.5 1.25 -0.75 2.5 2.5 0.5
        U#1:
          dtype: FP32
          shape: [32, 64]
          valid: [32, 64]
          repeat: true
          rows: |
            -3.5 -0.5 2.5 -2 3 0.75 -2.5
            -1.5 -0.75 2 -2 1.75 -2.5 0.5
            -1.75 0.5 3.5 0.5 -1.25 3 1.25
            -3 -1.25 -3 -1.25 1.75 -1.5 -2
            -1.5 -1.5 -2.5 -0.75 1.75 0.75 -3.5
    run: |
      BSTART.VEC TADD, FP32
      C.B.DIMI 64, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 64, ->LB2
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
            -2 -2 1.25 1.5 1.75 2.5 -4
            1.5 -2.5 5 -5 -0.25 -1.75 2.25
            -4.25 1 5.5 1.25 -3 6.5 1.75
            -5 -3.75 -3.75 -4.75 -0.25 2 -1.5
            -4.5 -3 -1.25 -1.5 4.25 3.25 -3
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
            -44 -15 -32 53 43 -56 -59
            -38 -5 -7 -14 12 -57 -50
            -46 39 -16 -11 35 -19 -26
            3 18 55 -36 -52 34 13
            -48 -24 -51 21 49 54 -6
        U#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0001
          valid: [127, 125]
          repeat: true
          rows: |
            -6 44 -49 -16 38 -28 32
            -2 33 11 9 58 48 24
            57 50 15 8 -20 34 -18
            -13 22 -45 25 -19 4 29
            53 -54 -37 35 -5 -59 -47
    run: |
      BSTART.VEC TADD, S32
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
            -50 29 -81 37 81 -84 -27
            -40 28 4 -5 70 -9 -26
            11 89 -1 -3 15 15 -44
            -10 40 10 -11 -71 38 42
            5 -78 -88 56 44 -5 -53
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            12 25 16
            7 -36 14
        U#1:
          dtype: S16
          rows: |
            -32 -9 -36
            26 34 15
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [30 -18 -10, -57 28 -43]}, U#1: {dtype: S16, rows: [-57 -4 54, 17 -31 -33]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-23 45 39, 6 -42 -25]}, U#1: {dtype: S16, rows: [6 -38 58, 45 -27 30]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [4 38 19, -52 54 -14]}, U#1: {dtype: S16, rows: [3 56 -7, 59 -15 58]}}}
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -20 16 -20
            33 -2 29
      pes:
        1: {tiles: {M#1: {dtype: S16, rows: [-27 -22 44, -40 -3 -76]}}}
        2: {tiles: {M#1: {dtype: S16, rows: [-17 7 97, 51 -69 5]}}}
        3: {tiles: {M#1: {dtype: S16, rows: [7 94 12, 7 39 44]}}}
  - name: one PE among four
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -37 47 19
            41 -9 -34
        U#1:
          dtype: S16
          rows: |
            -15 38 -36
            -2 -55 20
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-6 9 22, -28 16 -29]}, U#1: {dtype: S16, rows: [-38 -40 -48, -12 28 -3]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-51 58 31, -53 -21 25]}, U#1: {dtype: S16, rows: [-57 13 -52, 37 16 31]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [4 -48 -38, -28 -18 -59]}, U#1: {dtype: S16, rows: [-28 -8 15, -20 51 -54]}}}
    run: |
      BSTART.VEC TADD, S16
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
            -24 -56 -23
            -48 33 -113
