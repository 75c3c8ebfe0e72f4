id: AVS-TILE-TADD-RULES-001
summary: "TADD: crowded core, operand shapes, zero mask, room"
instruction: TADD
origin: avs fill, with the model's results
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
run: |
  BSTART.VEC TADD, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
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
    given:
      tiles:
        T#1: none
        U#1: none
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
