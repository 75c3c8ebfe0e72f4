id: AVS-TILE-TADD-RULES-001
summary: "TADD: crowded core, flags, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, kinds, spare room"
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
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.VEC TADD, FP32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  cases:
  - name: nan 1.5, in BF16
    given:
      flags: inexact
      tiles:
        T#1: {dtype: BF16, rows: [0x7fc1], pad: snan}
        U#1: {dtype: BF16, rows: [1.5], pad: snan}
    run: |
      BSTART.VEC TADD, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [nan]}
  - name: snan 1.5, in HF32
    given:
      flags: underflow
      tiles:
        T#1: {dtype: HF32, rows: [snan], pad: snan}
        U#1: {dtype: HF32, rows: [1.5], pad: snan}
    run: |
      BSTART.VEC TADD, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? underflow"
      tiles:
        M#1: {dtype: HF32, rows: [nan]}
  - name: 1.5 nan, in FP32
    given:
      flags: inexact
      tiles:
        T#1: {dtype: FP32, rows: [1.5], pad: snan}
        U#1: {dtype: FP32, rows: [0x7fc00001], pad: snan}
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [nan]}
  - name: 1.5 snan, in FP64
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP64, rows: [1.5], pad: snan}
        U#1: {dtype: FP64, rows: [snan], pad: snan}
    run: |
      BSTART.VEC TADD, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "invalid? divide-by-zero"
      tiles:
        M#1: {dtype: FP64, rows: [nan]}
  - name: 0 0, in E5M2
    given:
      flags: underflow
      tiles:
        T#1: {dtype: E5M2, rows: [0], pad: snan}
        U#1: {dtype: E5M2, rows: [0], pad: snan}
    run: |
      BSTART.VEC TADD, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [0]}
  - name: an even subnormal exactly, in BF16
    given:
      flags: underflow
      tiles:
        T#1: {dtype: BF16, rows: [5e-39], pad: snan}
        U#1: {dtype: BF16, rows: [2.8e-39], pad: snan}
    run: |
      BSTART.VEC TADD, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [7.7e-39]}
  - name: even GRS 001, in FP32
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP32, rows: [0x4063f3ed], pad: snan}
        U#1: {dtype: FP32, rows: [0xbeb6af07], pad: snan}
    expect:
      flags: "divide-by-zero inexact?"
      tiles:
        M#1: {dtype: FP32, rows: [0x404d1e0c]}
  - name: the greatest and under half, in FP64
    given:
      flags: overflow
      tiles:
        T#1: {dtype: FP64, rows: [0x7feffffffffffffb], pad: snan}
        U#1: {dtype: FP64, rows: [0x7cc1000000000000], pad: snan}
    run: |
      BSTART.VEC TADD, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "overflow inexact?"
      tiles:
        M#1: {dtype: FP64, rows: [0x7fefffffffffffff]}
  - name: the greatest and half, in E5M2
    given:
      flags: divide-by-zero
      tiles:
        T#1: {dtype: E5M2, rows: [28672], pad: snan}
        U#1: {dtype: E5M2, rows: [32768], pad: snan}
    run: |
      BSTART.VEC TADD, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "divide-by-zero overflow? inexact?"
      tiles:
        M#1: {dtype: E5M2, rows: [inf]}
  - name: nan 1.5, in FP16, from clear flags
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0x7e01]}
        U#1: {dtype: FP16, rows: [1.5]}
    run: |
      BSTART.VEC TADD, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [nan]}
  - name: a signalling NaN in the last of 72, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 8]
          rows: |
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 snan
        U#1: {dtype: FP16, shape: [16, 8], valid: [9, 8], repeat: true, rows: [1]}
    run: |
      BSTART.VEC TADD, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: "invalid?"
      tiles:
        M#1:
          dtype: FP16
          shape: [16, 8]
          rows: |
            2*8
            2*8
            2*8
            2*8
            2*8
            2*8
            2*8
            2*8
            2*7 nan
  - name: nan 1.5, in FP32, from clear flags
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0x7fc00001]}
        U#1: {dtype: FP32, rows: [1.5]}
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [nan]}
  - name: a signalling NaN in the last of 72, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*8
            1*7 snan
        U#1: {dtype: FP32, shape: [16, 8], valid: [9, 8], repeat: true, rows: [1]}
    run: |
      BSTART.VEC TADD, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: "invalid?"
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 8]
          rows: |
            2*8
            2*8
            2*8
            2*8
            2*8
            2*8
            2*8
            2*8
            2*7 nan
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
  - name: LB0 of half as much, in U64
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
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero, in E5M2
    breaks: dimensions-nonzero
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
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of one more, in U32
    breaks: source-has-destination-region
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
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of twice as much, in E4M3
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -1.75 1.25 2
            -1.5 -0.5 0.75
        U#1:
          dtype: E4M3
          rows: |
            -2 -3 2.5
            -1.5 0.5 -0.75
    run: |
      BSTART.VEC TADD, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of half as much, in S16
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
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of twice as much, in FP64
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -3.5 -2 -3
            -1.25 2.5 -0.75
        U#1:
          dtype: FP64
          rows: |
            2 -3.5 0.75
            -2.5 -3 1.75
    run: |
      BSTART.VEC TADD, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first destination of twice the size, in S16
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [2, 128]
          rows: |
            -15 -7 6
            -50 -46 -16
        U#1:
          dtype: S16
          shape: [2, 128]
          rows: |
            -4 30 10
            42 -25 -7
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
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
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [51 13]}
        U#1: {dtype: S16, pe_mask: 1000, rows: [30 -42]}
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        M#1: {dtype: S16, pe_mask: 1000, rows: [81 -29]}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [51 13]}
        U#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [30 -42]}
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [81 -29]}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [51 13]}
        M#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [30 -42]}
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [81 -29]}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [51 13]}
        N#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [30 -42]}
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [81 -29]}
  - name: 8192 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [30 -42]}
        N#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [51 13]}
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [81 -29]}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [51 13]}
        U#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [30 -42]}
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [81 -29]}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [51 13]}
        M#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [30 -42]}
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [81 -29]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U32
    given:
      tiles:
        T#1: {dtype: U32, pe_mask: 1000, rows: [54]}
        U#1: {dtype: U32, pe_mask: 1000, rows: [23]}
    run: |
      BSTART.VEC TADD, U32
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, pe_mask: 1000, rows: [77], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one row, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-1.5 3.5 0.75 -1.75 -0.5 2]}
        U#1: {dtype: FP32, rows: [0.5 3 0.75 -1.25 1.5 2.5]}
    run: |
      BSTART.VEC TADD, FP32
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [-1 6.5 1.5 -3 1 4.5], pad: 0xff7fffff}
  - name: past 16 columns, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [2, 32]
          pe_mask: 0001
          valid: [2, 19]
          repeat: true
          rows: |
            -2 0.5 3.5 0.75 -1.75 2 3.5
            -2.5 1.5 -1.5 -2.5 -1.25 -1.25 -0.5
        U#1:
          dtype: HF32
          shape: [2, 32]
          pe_mask: 0001
          valid: [2, 19]
          repeat: true
          rows: |
            -3 -2.5 -1.5 -1.25 -0.5 3 0.75
            2 3.5 1.75 -2.5 0.75 -1.5 -0.5
    run: |
      BSTART.VEC TADD, HF32
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          shape: [2, 32]
          pe_mask: 0001
          valid: [2, 19]
          repeat: true
          pad: 0x7f7ff000
          rows: |
            -5 -2 2 -0.5 -2.25 5 4.25
            -0.5 5 0.25 -5 -0.5 -2.75 -1
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 32 columns, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            -35 -30 -20 -44 -31 8 -7
            -58 33 9 -41 -12 42 27
        U#1:
          dtype: S32
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            -26 55 48 -41 4 -39 20
            -47 9 -2 51 28 50 -18
    run: |
      BSTART.VEC TADD, S32
      B.DATR Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            -61 25 28 -85 -27 -31 13
            -105 42 7 10 16 92 9
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 columns, in TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [0.75 -0.5 -2 -1.25 -3.5 -2.5 1.75]}
        U#1: {dtype: TF32, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [2 -2.5 1.25 -3 -0.75 3.5 -1.75]}
    run: |
      BSTART.VEC TADD, TF32
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, shape: [1, 256], pe_mask: 0100, valid: [1, 131], repeat: true, rows: [2.75 -3 -0.75 -4.25 -4.25 1 0]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 rows, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [32, 2]
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          rows: |
            31 28
            52 39
            35 -46
            21 27
            -38 -17
        U#1:
          dtype: S32
          shape: [32, 2]
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          rows: |
            -59 35
            40 -34
            38 21
            -3 24
            -44 29
    run: |
      BSTART.VEC TADD, S32
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [32, 2]
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          pad: 0x80000000
          rows: |
            -28 63
            92 5
            73 -25
            18 51
            -82 12
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            -2
            3
            1.5
            -2.5
            1.25
        U#1:
          dtype: TF32
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            1.5
            -2
            -1.75
            -0.75
            -1.25
    run: |
      BSTART.VEC TADD, TF32
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          pad: 0
          rows: |
            -0.5
            1
            -0.25
            -3.25
            0
  - name: no padding, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 1110
          rows: |
            -3.5 2.5 1.25 2.5
            1.5 1.75 -0.5 -1.75
            -1.5 1.25 -0.5 0.75
            1.5 -1.75 -3 -2
            2 -3 1.25 2
            -3.5 2.5 1.25 2.5
            1.5 1.75 -0.5 -1.75
            -1.5 1.25 -0.5 0.75
        U#1:
          dtype: FP32
          pe_mask: 1110
          rows: |
            -1.75 1.25 -0.75 -3.5
            -0.5 1.25 2.5 0.5
            1.75 0.5 3 2.5
            -2 3 2.5 3.5
            3.5 -1.5 -1.5 1.25
            -1.75 1.25 -0.75 -3.5
            -0.5 1.25 2.5 0.5
            1.75 0.5 3 2.5
    run: |
      BSTART.VEC TADD, FP32
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          pe_mask: 1110
          rows: |
            -5.25 3.75 0.5 -1
            1 3 2 -1.25
            0.25 1.75 2.5 3.25
            -0.5 1.25 -0.5 1.5
            5.5 -4.5 -0.25 3.25
            -5.25 3.75 0.5 -1
            1 3 2 -1.25
            0.25 1.75 2.5 3.25
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [48]}
        U#1: {dtype: U16, rows: [12]}
    run: |
      BSTART.VEC TADD, U16
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [60]}
  - name: past 8 columns, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 1000
          rows: |
            -22 -8 -55 -29 -58 46 18 -22 -8
            23 -54 50 41 56 -38 16 23 -54
            59 -4 -51 30 27 12 -7 59 -4
        U#1:
          dtype: S16
          pe_mask: 1000
          rows: |
            -30 3 32 -12 -45 9 55 -30 3
            50 -53 26 25 5 -28 -52 50 -53
            48 42 -14 35 4 -15 8 48 42
    run: |
      BSTART.VEC TADD, S16
      B.DATR Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 1000
          pad: 0
          rows: |
            -52 -5 -23 -41 -103 55 73 -52 -5
            73 -107 76 66 61 -66 -36 73 -107
            107 38 -65 65 31 -3 1 107 38
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 16 columns, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          rows: |
            -3 3.5 -1.25 -1.5 2.5 -3.5 0.5
            -2.5 -0.75 3 0.75 -1.5 1.75 -1.25
        U#1:
          dtype: FP16
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          rows: |
            0.75 3.5 -1.25 -1.75 -2 1.5 1.5
            0.75 -1.75 2.5 -2.5 0.5 0.5 3
    run: |
      BSTART.VEC TADD, FP16
      B.DATR Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          pad: -65504
          rows: |
            -2.25 7 -2.5 -3.25 0.5 -2 2
            -1.75 -2.5 5.5 -1.75 -1 2.25 1.75
  - name: past 32 columns, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            -3.5 0.5 -0.75 -2.5 -1.25 -1.75 3
            -2 -1.5 1.75 0.5 -2.5 2 3
        U#1:
          dtype: BF16
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            -1.75 -3.5 -2.5 -2.5 -0.5 1.5 -1.25
            -1.25 1.5 -2 -0.75 -3 -0.5 -3
    run: |
      BSTART.VEC TADD, BF16
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          pad: 3.39e38
          rows: |
            -5.25 -3 -3.25 -5 -1.75 -0.25 1.75
            -3.25 0 -0.25 -0.25 -5.5 1.5 0
  - name: past 128 columns, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            1.5 -3.5 -1.75 1.25 3 -2.5 -2.5
            2 1.25 3 -1.75 0.5 -2 -1.5
        U#1:
          dtype: FP16
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            -0.75 -2.5 1.25 1.5 2 3.5 -0.5
            1.75 0.5 -1.25 3.5 -3 1.75 0.75
    run: |
      BSTART.VEC TADD, FP16
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          pad: 65504
          rows: |
            0.75 -6 -0.5 2.75 5 1 -3
            3.75 1.75 1.75 1.75 -2.5 -0.25 -0.75
  - name: past 16 rows, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            -2.5 -3
            -2.5 3.5
            -2 3
            -0.75 -1.75
            1.5 -2
        U#1:
          dtype: BF16
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            -0.75 -0.75
            2 1.5
            -2.5 3
            1.75 2.5
            3.5 -1.25
    run: |
      BSTART.VEC TADD, BF16
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            -3.25 -3.75
            -0.5 5
            -4.5 6
            1 0.75
            5 -3.25
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 rows, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          rows: |
            58 32
            3 14
            8 44
            6 37
            24 13
        U#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          rows: |
            26 46
            40 24
            28 44
            59 33
            47 45
    run: |
      BSTART.VEC TADD, U16
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          pad: 0
          rows: |
            84 78
            43 38
            36 88
            65 70
            71 58
  - name: no padding, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 0001
          valid: [16, 4]
          repeat: true
          rows: |
            58 32 20 -23
            -29 48 -7 -40
            11 59 -18 -27
            6 -36 35 42
            14 -22 47 -33
        U#1:
          dtype: S16
          pe_mask: 0001
          valid: [16, 4]
          repeat: true
          rows: |
            -8 36 3 50
            49 -10 -23 -54
            25 -44 56 -59
            57 -31 58 -39
            15 53 -21 -14
    run: |
      BSTART.VEC TADD, S16
      B.DATR Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0001
          valid: [16, 4]
          repeat: true
          rows: |
            50 68 23 27
            20 38 -30 -94
            36 15 38 -86
            63 -67 93 3
            29 31 26 -47
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one column, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          pe_mask: 0010
          rows: |
            -1.75
            3.5
            -0.5
            2
            0.75
            -1.75
        U#1:
          dtype: E5M2
          pe_mask: 0010
          rows: |
            -3
            2.5
            -3.5
            1.25
            -2
            -3
    run: |
      BSTART.VEC TADD, E5M2
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: E5M2
          pe_mask: 0010
          pad: 0
          rows: |
            -5
            6
            -4
            3
            -1.25
            -5
  - name: past 8 columns, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -0.5 -0.5 0.75 -2.5 -3 -1.5 0.5 -0.5 -0.5
            1.25 -2 -1.75 -1.75 -1.5 -3 -1.5 1.25 -2
            -1.25 -0.75 -1.75 2.5 3.5 -2 3.5 -1.25 -0.75
        U#1:
          dtype: E4M3
          rows: |
            0.75 -1.75 -2.5 -3.5 0.75 -1.5 3 0.75 -1.75
            -1.75 2 -0.5 -1.75 -3.5 2 1.5 -1.75 2
            -0.5 -2.5 3 -2 1.25 2.5 -3.5 -0.5 -2.5
    run: |
      BSTART.VEC TADD, E4M3
      B.DATR Max
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: E4M3
          pad: 448
          rows: |
            0.25 -2.25 -1.75 -6 -2.25 -3 3.5 0.25 -2.25
            -0.5 0 -2.25 -3.5 -5 -1 0 -0.5 0
            -1.75 -3.25 1.25 0.5 5 0.5 0 -1.75 -3.25
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 32 columns, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            37 45 53 54 55 42 36
            18 47 12 28 11 43 3
        U#1:
          dtype: U8
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            5 15 42 14 7 24 59
            32 28 36 22 2 54 3
    run: |
      BSTART.VEC TADD, U8
      B.DATR Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            42 60 95 68 62 66 95
            50 75 48 50 13 97 6
  - name: past 64 columns, in S8
    given:
      tiles:
        T#1: {dtype: S8, pe_mask: 1100, valid: [1, 67], repeat: true, rows: [-37 -52 10 -9 33 -22 4]}
        U#1: {dtype: S8, pe_mask: 1100, valid: [1, 67], repeat: true, rows: [24 -18 -40 -5 -50 -28 -37]}
    run: |
      BSTART.VEC TADD, S8
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, pe_mask: 1100, valid: [1, 67], repeat: true, rows: [-13 -70 -30 -14 -17 -50 -33], pad: -128}
  - name: past 128 columns, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            2 59 39 58 38 41 48
            49 15 45 35 29 46 56
        U#1:
          dtype: U8
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          rows: |
            17 27 37 32 5 42 31
            41 59 22 11 43 26 24
    run: |
      BSTART.VEC TADD, U8
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [2, 256]
          pe_mask: 1000
          valid: [2, 131]
          repeat: true
          pad: 0
          rows: |
            19 86 76 90 43 83 79
            90 74 67 46 72 72 80
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            2.5 -1.25
            3.5 1.5
            -1.75 3
            3.5 -2.5
            -1.5 0.75
        U#1:
          dtype: E4M3
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            1.25 0.75
            -1.5 3.5
            3 1.75
            0.75 -2.5
            1.25 0.5
    run: |
      BSTART.VEC TADD, E4M3
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: E4M3
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            3.75 -0.5
            2 5
            1.25 5
            4 -5
            -0.25 1.25
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: an odd shape in wide rows, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [4, 32]
          pe_mask: 1110
          rows: |
            6 -39 24 41 -45
            9 54 43 48 -27
            57 11 28 12 18
        U#1:
          dtype: S8
          shape: [4, 32]
          pe_mask: 1110
          rows: |
            -52 28 -48 24 -16
            -26 8 -27 -32 -58
            33 -38 4 -3 -47
    run: |
      BSTART.VEC TADD, S8
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          shape: [4, 32]
          pe_mask: 1110
          pad: 127
          rows: |
            -46 -11 -24 65 -61
            -17 62 16 16 -85
            90 -27 32 9 -29
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: no padding, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          valid: [32, 4]
          repeat: true
          rows: |
            -3.5 -2 -0.75 -2.5
            1.25 -0.75 -1.5 1.75
            3 1.75 1.75 1.5
            -2 1.25 2.5 0.5
            0.75 1.25 3 -2.5
        U#1:
          dtype: E5M2
          valid: [32, 4]
          repeat: true
          rows: |
            3.5 3 -2.5 2
            -1.25 0.75 -1.75 2
            0.5 -1.5 0.75 0.5
            1.25 3 3.5 0.75
            -3 -2 -2.5 0.5
    run: |
      BSTART.VEC TADD, E5M2
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1:
          dtype: E5M2
          valid: [32, 4]
          repeat: true
          rows: |
            0 1 -3 -0.5
            0 0 -3 4
            3.5 0.25 2.5 2
            -0.75 4 6 1.25
            -2 -0.75 0.5 -2
  - name: one row, in FP64
    given:
      tiles:
        T#1: {dtype: FP64, pe_mask: 0010, rows: [-1.5 -2 -1.75 -3.5 -3 -0.5]}
        U#1: {dtype: FP64, pe_mask: 0010, rows: [-3.5 -0.75 -1.75 2 -0.5 3]}
    run: |
      BSTART.VEC TADD, FP64
      B.DATR Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, pe_mask: 0010, rows: [-5 -2.75 -3.5 -1.5 -3.5 2.5], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one column, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          pe_mask: 0100
          rows: |
            56
            37
            19
            22
            42
            56
        U#1:
          dtype: U64
          pe_mask: 0100
          rows: |
            50
            16
            18
            48
            44
            50
    run: |
      BSTART.VEC TADD, U64
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          pe_mask: 0100
          pad: 0xffffffffffffffff
          rows: |
            106
            53
            37
            70
            86
            106
  - name: past 32 columns, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [2, 64]
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            5 49 -10 -8 -50 -46 -28
            -53 42 43 14 -56 -47 -6
        U#1:
          dtype: S64
          shape: [2, 64]
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            -8 -41 -19 22 -27 20 5
            -9 -58 -38 -44 -10 48 17
    run: |
      BSTART.VEC TADD, S64
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [2, 64]
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          pad: 0x8000000000000000
          rows: |
            -3 8 -29 14 -77 -26 -23
            -62 -16 5 -30 -66 1 11
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 64 columns, in FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [-1.5 3 1.75 1.25 -3.5 -2 -0.5]}
        U#1: {dtype: FP64, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [2.5 -2 3 -1.5 0.75 0.5 1.75]}
    run: |
      BSTART.VEC TADD, FP64
      B.DATR Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [1 1 4.75 -0.25 -2.75 -1.5 1.25]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 columns, in S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [-26 -50 51 43 56 -6 -23]}
        U#1: {dtype: S64, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [7 34 8 29 -9 -43 -3]}
    run: |
      BSTART.VEC TADD, S64
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [-19 -16 59 72 47 -49 -26], pad: 0}
  - name: past 128 rows, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [256, 1]
          pe_mask: 1100
          valid: [131, 1]
          repeat: true
          rows: |
            31
            13
            10
            27
            57
        U#1:
          dtype: U64
          shape: [256, 1]
          pe_mask: 1100
          valid: [131, 1]
          repeat: true
          rows: |
            3
            29
            33
            57
            34
    run: |
      BSTART.VEC TADD, U64
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [256, 1]
          pe_mask: 1100
          valid: [131, 1]
          repeat: true
          rows: |
            34
            42
            43
            84
            91
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: an odd shape in wide rows, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 32]
          pe_mask: 1000
          rows: |
            -2.5 3 3.5 -1.5 -0.75
            1.25 1.25 -2.5 -2 -0.5
            1.5 -1.75 -3 3.5 0.75
        U#1:
          dtype: FP64
          shape: [4, 32]
          pe_mask: 1000
          rows: |
            3.5 3 -2 0.5 -1.5
            -1.25 -0.5 -0.75 1.75 2.5
            3.5 2 1.25 3 -1.5
    run: |
      BSTART.VEC TADD, FP64
      B.DATR Min
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [4, 32]
          pe_mask: 1000
          pad: 0xffefffffffffffff
          rows: |
            1 6 1.5 -1 -2.25
            0 0.75 -3.25 -0.25 2
            5 0.25 -1.75 6.5 -0.75
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 0010
          rows: |
            2 19 -41 -18
            -20 54 -3 -44
            5 51 -43 32
            14 8 -36 9
        U#1:
          dtype: S64
          pe_mask: 0010
          rows: |
            7 12 -6 48
            -5 18 -47 -56
            9 -17 15 28
            33 34 10 -32
    run: |
      BSTART.VEC TADD, S64
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          pe_mask: 0010
          rows: |
            9 31 -47 30
            -25 72 -50 -100
            14 34 -28 60
            47 42 -26 -23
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
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            1.5 -1.5 -1.25 3.5 -1.25 1.75 -1.5
            3 -1.75 3 -3 -2 0.75 1.75
            -2.5 0.5 2 0.75 -1.75 3.5 0.5
            -2 -2.5 -0.75 -3.5 -2 3.5 0.5
            -3 -1.5 1.25 -0.75 2.5 2.5 0.5
        U#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -3.5 -0.5 2.5 -2 3 0.75 -2.5
            -1.5 -0.75 2 -2 1.75 -2.5 0.5
            -1.75 0.5 3.5 0.5 -1.25 3 1.25
            -3 -1.25 -3 -1.25 1.75 -1.5 -2
            -1.5 -1.5 -2.5 -0.75 1.75 0.75 -3.5
    run: |
      BSTART.VEC TADD, FP32
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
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
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            17 31 -52
            -5 32 -23
        T#2:
          dtype: S16
          rows: |
            -48 -57 13
            24 40 -6
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, T#2, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#3:
          dtype: S16
          rows: |
            -31 -26 -39
            19 72 -29
  - name: its own result
    breaks: source-allocated
    given:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -48 -57 13
            24 40 -6
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the sources are tiles (0, 0)
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            17 31 -52
            -5 32 -23
        U#1:
          dtype: S16
          rows: |
            -48 -57 13
            24 40 -6
    run: |
      BSTART.VEC TADD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, T#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            34 62 -104
            -10 64 -46
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  expect: {fault: TileLegality}
  cases:
  - name: every source by columns
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -57 -50 15
            -19 -20 -26
        U#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            21 -6 -31
            5 -26 57
  - name: another BSTART
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -57 -50 15
            -19 -20 -26
        U#1:
          dtype: S16
          rows: |
            21 -6 -31
            5 -26 57
    run: |
      BSTART.VEC TADD, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the first source of the other kind
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            1 0 1
            1 0 0
        U#1:
          dtype: U8
          rows: |
            13 52 44
            53 56 9
    run: |
      BSTART.VEC TADD, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: the second source of the other kind
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            9 18 33
            51 32 34
        U#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            1 0 0
            1 0 1
    run: |
      BSTART.VEC TADD, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -57 -50 15
            -19 -20 -26
        U#1:
          dtype: S16
          rows: |
            21 -6 -31
            5 -26 57
    run: |
      BSTART.VEC TADD, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            34 -15 -12
            46 26 -53
        U#1:
          dtype: S16
          pad: 1
          rows: |
            12 -25 -17
            -20 -45 57
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            46 -40 -29
            26 -19 4
