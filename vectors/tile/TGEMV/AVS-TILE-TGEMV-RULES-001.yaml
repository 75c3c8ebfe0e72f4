id: AVS-TILE-TGEMV-RULES-001
summary: "TGEMV: crowded core, unreadable sources, layouts, operand shapes, zero mask, room, separate pes, source padding, matrix header, cube layouts, result capacity"
instruction: TGEMV
origin: avs fill, with the model's results
run: |
  BSTART.TGEMV S16
  B.FPATR
  C.B.DIMI 1, ->LB0
  C.B.DIMI 3, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    tiles:
      U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [29 9]}
      M#1:
        dtype: S16
        shape: [8, 8]
        layout: CUBE_N8
        rows: |
          7 47 3
          9 20 34
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [284 1543 393]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4941ed395a3e1c7, GLOBAL_PTR: 0x83c07eb676f4bbef}}
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [284 1543 393]}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb1c38b629140176e, ETEMP_ACR0: 0xb5c2e87c9eae07fc, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [284 1543 393]}
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.TGEMV S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [284 1543 393]}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in S16
    given:
      tiles:
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            24 20 54
            23 21 30
  - name: the second source unallocated, in HiF8
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [1.75 2]}
    run: |
      BSTART.TGEMV HiF8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: the first source partly undefined, in E5M2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [1.25 _]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.5 -0.75 -2.5
            1.25 -3.5 1.75
    run: |
      BSTART.TGEMV E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
  - name: the second source partly undefined, in E3M2
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [-3 -0.5]}
        M#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.25 -3 -0.5
            -1.5 3.5 _
    run: |
      BSTART.TGEMV E3M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
- rule: A source has a layout that the operation can read
  breaks: cube-source-layout
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in BF16
    given:
      tiles:
        U#1: {dtype: BF16, layout: ColumnMajor, rows: [2 -3.5]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0.75 3.5 -2
            -0.5 -1.75 -2.5
    run: |
      BSTART.TGEMV BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
  - name: the second source by columns, in S16
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [45 48]}
        M#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            21 18 12
            13 40 9
  - name: the first source in part of a fractal, in E1M2X2
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: NZ, rows: [1.75 -1.75]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            0.75 -1.75 0.5
            1.75 1.5 -1.75
    run: |
      BSTART.TGEMV E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
  - name: the second source in part of a fractal, in FP16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.5 2.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: NZ
          rows: |
            -3 1.5 -1.25
            3.5 2 2.5
    run: |
      BSTART.TGEMV FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  given:
    tiles:
      U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.25 1.75]}
      M#1:
        dtype: E2M1X2
        shape: [32, 8]
        layout: CUBE_N8
        rows: |
          -2 -0.5 2
          -2 -3 1
  cases:
  - name: the first source of another type, in E2M1X2
    breaks: role-type
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.5 0.5]}
    run: |
      BSTART.TGEMV E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the second source of another type, in FP32
    breaks: role-type
    given:
      tiles:
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            2.5 -2 0.75
            1.75 1.5 -0.5
    run: |
      BSTART.TGEMV FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with another valid row, in S16
    breaks: role-region
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            22 34
            22 34
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            5 17 4
            14 50 21
    expect: {fault: TileLegality}
  - name: the second source with another valid row, in HiF8
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-3 1.25]}
        M#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.75 3 0.5
            -3.5 -1.5 -1.75
            -3.5 -1.5 -1.75
    run: |
      BSTART.TGEMV HiF8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with another valid column, in BF16
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [3.5 -2.5 -2.5]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            3 3.5 1.75
            -1.25 0.75 1.5
    run: |
      BSTART.TGEMV BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the second source with another valid column, in E4M3
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.25 -3.5]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.75 -2.5 1.25 1.25
            3 1.75 2 2
    run: |
      BSTART.TGEMV E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with a valid column fewer, in BF16
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [3.5], pad: 9e-41}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            3 3.5 1.75
            -1.25 0.75 1.5
    run: |
      BSTART.TGEMV BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the second source with a valid column fewer, in FP16
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2.5 1.5]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pad: 6e-8
          rows: |
            -2 1.75
            1.5 -3.5
    run: |
      BSTART.TGEMV FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of zero, in E1M2X2
    breaks: dimensions-nonzero
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.75 -1.75]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.75 -1.75 1.5
            -0.75 -0.5 -1.25
    run: |
      BSTART.TGEMV E1M2X2
      B.FPATR
      C.B.DIMI 0, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of one more, in U8
    breaks: vector-product-one-row
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [45 42]}
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            31 34 17
            43 30 32
    run: |
      BSTART.TGEMV U8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of twice as much, in S8
    breaks: vector-product-one-row
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [47 24]}
        M#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2 50 7
            21 25 31
    run: |
      BSTART.TGEMV S8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of one more, in U16
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [26 21]}
        M#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            31 19 35
            59 46 11
    run: |
      BSTART.TGEMV U16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of half as much, in E5M2
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [1.25 -1.5]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            3.5 1.75 2.5
            -3 -0.75 1.5
    run: |
      BSTART.TGEMV E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of zero, in TF32
    breaks: dimensions-nonzero
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [2.5 0.75]}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            3 1.25 -2.5
            1.75 1.5 2
    run: |
      BSTART.TGEMV TF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of one more, in E2M1X2
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-4 1]}
    run: |
      BSTART.TGEMV E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of twice as much, in FP32
    breaks: role-region
    given:
      tiles:
        M#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            2.5 -2 0.75
            1.75 1.5 -0.5
    run: |
      BSTART.TGEMV FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of half as much, in S16
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [22 34]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            5 17 4
            14 50 21
    run: |
      BSTART.TGEMV S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first destination of half the size, in S16
    breaks: destination-whole-rows
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [53 43]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            57 29 48
            45 51 53
    run: |
      BSTART.TGEMV S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  breaks: role-region
  expect: {fault: TileLegality}
  cases:
  - name: no LB1, in E5M2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [2 2.5]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.75 1.5 2.5
            1.25 2 3
    run: |
      BSTART.TGEMV E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
  - name: no LB2, in U4X2
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [4 5]}
        M#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            6 13 5
            9 12 2
    run: |
      BSTART.TGEMV U4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [33 19]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            50 16 35
            24 34 37
    run: |
      BSTART.TGEMV S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0000, <last>, ->N<256B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.TGEMV S16
      B.DATR S16, Zero, sat, canonicalize
      B.FPATR
      C.B.DIMI 0, ->LB0
      B.IOT U#1, M#1, mask=0000, <last>, ->N<256B>
      BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [47 33]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            4 33 25
            13 27 8
        N#1: {dtype: U8, shape: [16, 8], rows: [1]}
        N#2: {dtype: U8, shape: [16, 8], rows: [1]}
        N#3: {dtype: U8, shape: [16, 8], rows: [1]}
        N#4: {dtype: U8, shape: [16, 8], rows: [1]}
        N#5: {dtype: U8, shape: [16, 8], rows: [1]}
        N#6: {dtype: U8, shape: [16, 8], rows: [1]}
        N#7: {dtype: U8, shape: [16, 8], rows: [1]}
        N#8: {dtype: U8, shape: [16, 8], rows: [1]}
        N#9: {dtype: U8, shape: [16, 8], rows: [1]}
        N#10: {dtype: U8, shape: [16, 8], rows: [1]}
        N#11: {dtype: U8, shape: [16, 8], rows: [1]}
        N#12: {dtype: U8, shape: [16, 8], rows: [1]}
        N#13: {dtype: U8, shape: [16, 8], rows: [1]}
        N#14: {dtype: U8, shape: [16, 8], rows: [1]}
        N#15: {dtype: U8, shape: [16, 8], rows: [1]}
        N#16: {dtype: U8, shape: [16, 8], rows: [1]}
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  given:
    tiles:
      U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [47 33]}
      M#1:
        dtype: S16
        shape: [8, 8]
        layout: CUBE_N8
        rows: |
          4 33 25
          13 27 8
  cases:
  - name: just enough storage
    given: {tile_capacity: 2048}
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [617 2442 1439]}
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1920}
    expect: {fault: TileAllocation}
- rule: Each PE works on its own tiles and GPRs
  tags: [numeric-profile]
  cases:
  - name: all four PEs
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-10 -51]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -13 39 -14
            -58 -10 16
      pes:
        1: {tiles: {U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [8 -38]}, M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [-22 -52 -30, -41 -38 -15]}}}
        2: {tiles: {U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [47 41]}, M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [53 47 55, 24 -17 -9]}}}
        3: {tiles: {U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-15 -49]}, M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [4 39 -35, -30 5 -18]}}}
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [3088 120 -676]}
      pes:
        1: {tiles: {N#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [1382 1028 330]}}}
        2: {tiles: {N#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [3475 1512 2216]}}}
        3: {tiles: {N#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [1410 -830 1407]}}}
  - name: one PE among four
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [18 -22]}
        M#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -11 50 -12
            25 38 -53
      pes:
        1: {tiles: {U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-53 -7]}, M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [-52 -15 36, 21 25 -58]}}}
        2: {tiles: {U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [37 46]}, M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [17 -8 -54, 2 -24 -51]}}}
        3: {tiles: {U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [44 32]}, M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [11 -24 44, 8 37 33]}}}
    run: |
      BSTART.TGEMV S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0010, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [721 -1400 -4344]}
- rule: The sources' padding is not read, and the result's is undefined
  tags: [numeric-profile]
  cases:
  - name: padded TF32
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 4], layout: CUBE_M16, rows: [3.5 0.75 1.5], pad: 0x00000005}
        M#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          pad: 0x00000005
          rows: |
            3 1.5 -0.75
            -2 -0.5 -1.75
            -3.5 -1.25 2.5
    run: |
      BSTART.TGEMV TF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [3.75 3 -0.1875]}
- rule: The sources' padding is not read, and the result's is undefined
  cases:
  - name: padded U4X2
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [14 8 6], pad: 5}
        M#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          pad: 5
          rows: |
            14 12 9
            10 4 5
            11 8 7
    run: |
      BSTART.TGEMV U4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [342 248 208]}
- rule: A matrix bundle has a B.FPATR, which asks only for what the operands allow
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [5]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [30]}
  cases:
  - name: no B.FPATR
    breaks: fpatr-given
    run: |
      BSTART.TGEMV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: no B.FPATR, for no PE
    run: |
      BSTART.TGEMV U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0000, <last>, ->N<128B>
      BSTOP
    expect: {}
  - name: TransA of a local A
    breaks: transposed-left-shared
    run: |
      BSTART.TGEMV U8
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: TransB of a local B
    breaks: transposed-right-shared
    run: |
      BSTART.TGEMV U8
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    run: |
      BSTART.TGEMV U8
      B.FPATR F322F16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: With a CUBE layout in B.DATR, the selector is taken for a memory operation's
  tags: [version-specific]
  breaks: cube-selector-assigned
  cases:
  - name: ND2M16
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [5]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [30]}
    run: |
      BSTART.TGEMV U8
      B.DATR ND2M16, U8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: IllegalInstruction}
- rule: A and C are in one M layout that holds M rows, and B is in N8
  given:
    tiles:
      U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [31]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [32]}
  run: |
    BSTART.TGEMV U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: A in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        U#1: {dtype: U8, rows: [31]}
  - name: A in CUBE_N8
    breaks: result-layout
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [31]}
  - name: B in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        M#1: {dtype: U8, rows: [32]}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [32]}
- rule: The result's capacity limits it, and does not shape it. Unconverted, it has C's
  cases:
  - name: larger than needed
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [7]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [48 43 33]}
    run: |
      BSTART.TGEMV U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [336 301 231]}
