id: AVS-TILE-TGEMV-ACC-RULES-001
summary: "TGEMV_ACC: crowded core, unreadable sources, layouts, operand shapes, zero mask, room, separate pes, source padding, matrix header, cube layouts, result capacity, accumulator register"
instruction: TGEMV_ACC
origin: avs fill, with the model's results
run: |
  BSTART.TGEMV.ACC S16
  B.FPATR
  C.B.DIMI 1, ->LB0
  C.B.DIMI 3, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, mask=1111, <last>, ->T<256B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    tiles:
      U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [53 57 56]}
      M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [6 22]}
      N#1:
        dtype: S16
        shape: [8, 8]
        layout: CUBE_N8
        rows: |
          39 55 44
          31 51 14
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [969 1509 628]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x981aef600b6ca060, GLOBAL_PTR: 0x56c7e487629427a8}}
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [969 1509 628]}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8111f737bf011f73, ETEMP_ACR0: 0x96666d80c6b38c70, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [969 1509 628]}
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.TGEMV.ACC S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [969 1509 628]}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  expect: {fault: TileLegality}
  cases:
  - name: the first source unallocated, in HF32
    given:
      tiles:
        M#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [0.75 3.5]}
        N#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -1.25 -2.5 -0.5
            -1.75 -3.5 3
    run: |
      BSTART.TGEMV.ACC HF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the second source unallocated, in S8
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [2 24 30]}
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            19 28 42
            51 46 8
    run: |
      BSTART.TGEMV.ACC S8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the third source unallocated, in E5M2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-2 2.5 -3.5]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [2.5 1.5]}
    run: |
      BSTART.TGEMV.ACC E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  expect: {fault: TileLegality}
  cases:
  - name: the first source partly undefined, in S4X2
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [6 57 _]}
        M#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [6 5]}
        N#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            4 5 6
            2 3 6
    run: |
      BSTART.TGEMV.ACC S4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the second source partly undefined, in U8
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [34 29 18]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [22 _]}
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            17 44 21
            27 43 22
    run: |
      BSTART.TGEMV.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the third source partly undefined, in E3M2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-3 -0.75 -3.5]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [-1.75 -0.75]}
        N#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.5 -2 -0.5
            -2.5 -1.75 _
    run: |
      BSTART.TGEMV.ACC E3M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
- rule: A source has a layout that the operation can read
  breaks: cube-source-layout
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in TF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: ColumnMajor, rows: [2.5 -0.75 1.25]}
        M#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [3 -3.5]}
        N#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -2.5 0.75 -3.5
            1.75 -1.5 -0.5
    run: |
      BSTART.TGEMV.ACC TF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the second source by columns, in E5M2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-0.75 3 2]}
        M#1: {dtype: E5M2, layout: ColumnMajor, rows: [3.5 3]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.75 -1.5 3
            0.5 -0.75 -2.5
    run: |
      BSTART.TGEMV.ACC E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the third source by columns, in FP32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [2.5 -2 -1.5]}
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 -3]}
        N#1:
          dtype: FP32
          layout: ColumnMajor
          rows: |
            3.5 -1.25 -0.75
            -3 -1.5 1.75
    run: |
      BSTART.TGEMV.ACC FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the first source in part of a fractal, in E2M1X2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: NZ, rows: [-1.5 -0.5 -3.5]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [2 -2]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 1 -2
            4 -0.5 1
    run: |
      BSTART.TGEMV.ACC E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the second source in part of a fractal, in HF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-2 1.75 -1.25]}
        M#1: {dtype: HF32, layout: NZ, rows: [-0.75 -2]}
        N#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -1.25 1.5 -2
            -3 2.5 -0.5
    run: |
      BSTART.TGEMV.ACC HF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the third source in part of a fractal, in S4X2
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [21 52 31]}
        M#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [3 2]}
        N#1:
          dtype: S4X2
          shape: [32, 8]
          layout: NZ
          rows: |
            3 5 2
            3 4 6
    run: |
      BSTART.TGEMV.ACC S4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  given:
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.75 -3.5 0.75]}
      M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [1 -1]}
      N#1:
        dtype: FP16
        shape: [8, 8]
        layout: CUBE_N8
        rows: |
          3 1.75 2.5
          0.75 2 3.5
  expect: {fault: TileLegality}
  cases:
  - name: the first source of another type, in U16
    breaks: role-type
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [5.3e-44 6e-45 5.7e-44]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [9 55]}
        N#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            54 45 50
            48 41 21
    run: |
      BSTART.TGEMV.ACC U16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the second source of another type, in FP16
    breaks: role-type
    given:
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [128 0.03125]}
    run: |
      BSTART.TGEMV.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the third source of another type, in S8
    breaks: role-type
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [28 15 21]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [28 33]}
        N#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            3.25 1.25 12
            3.5 15 0.625
    run: |
      BSTART.TGEMV.ACC S8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the first source with another valid row, in E2M1X2
    breaks: role-region
    given:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -3.5 2 -0.5
            -3.5 2 -0.5
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 -3 -2
            1 1.5 -4
    run: |
      BSTART.TGEMV.ACC E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the second source with another valid row, in S16
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [7 51 29]}
        M#1:
          dtype: S16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            21 16
            21 16
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            7 25 57
            55 38 36
  - name: the third source with another valid row, in S4X2
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [56 20 5]}
        M#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [5 3]}
        N#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            3 2 5
            5 6 6
            5 6 6
    run: |
      BSTART.TGEMV.ACC S4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the first source with another valid column, in E1M2X2
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.5 -3 -0.5 -0.5]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.25 -1.75]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1.75 1.75 1.25
            1.75 -0.5 1.5
    run: |
      BSTART.TGEMV.ACC E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the second source with another valid column, in E5M2
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.5 1.25 -0.75]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-1.25 0.75 0.75]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.25 -3 0.5
            2.5 0.75 -1.5
    run: |
      BSTART.TGEMV.ACC E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the third source with another valid column, in BF16
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.75 -3.5 2.5]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-2 3.5]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0.75 2.5 -1.75 -1.75
            2 3 -0.5 -0.5
    run: |
      BSTART.TGEMV.ACC BF16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the first source with a valid column fewer, in U8
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], capacity: 256, layout: CUBE_M16, rows: [46 29], pad: 1}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [28 40]}
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            3 55 38
            43 58 2
    run: |
      BSTART.TGEMV.ACC U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the second source with a valid column fewer, in E4M3
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.25 3 1.75]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.25], pad: 0x01}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -3 1.25 -1.75
            0.5 -2.5 2
    run: |
      BSTART.TGEMV.ACC E4M3
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the third source with a valid column fewer, in TF32
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.25 -3 -3.5]}
        M#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75 0.5]}
        N#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          pad: 0x00000001
          rows: |
            2.5 3.5
            -3 -1.5
    run: |
      BSTART.TGEMV.ACC TF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the first source with more physical columns, in FP32
    breaks: result-has-accumulator-capacity
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], capacity: 512, layout: CUBE_M16, rows: [-0.5 1.25 -2]}
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 -2]}
        N#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            1.25 3.5 -0.75
            1.5 -3 -0.5
    run: |
      BSTART.TGEMV.ACC FP32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: LB0 of zero, in E2M3
    breaks: dimensions-nonzero
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0.75 1.75 -3.5]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [2 -2.5]}
        N#1:
          dtype: E2M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -3.5 2.5 2
            3 -0.75 1.75
    run: |
      BSTART.TGEMV.ACC E2M3
      B.FPATR
      C.B.DIMI 0, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: LB0 of one more, in E3M2
    breaks: vector-product-one-row
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.25 -3.5 3]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [-2.5 -1.25]}
        N#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2.5 1.25 3
            2 -0.5 3.5
    run: |
      BSTART.TGEMV.ACC E3M2
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: LB0 of twice as much, in HF32
    breaks: vector-product-one-row
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-0.5 -0.75 -2]}
        M#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [3 -2.5]}
        N#1:
          dtype: HF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            -1.25 1.75 2
            -0.5 -1.5 3.5
    run: |
      BSTART.TGEMV.ACC HF32
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: LB1 of one more, in FP16
    breaks: role-region
    given:
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3.5 1.25]}
    run: |
      BSTART.TGEMV.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: LB1 of half as much, in E2M1X2
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-3.5 2 -0.5]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 -3 -2
            1 1.5 -4
    run: |
      BSTART.TGEMV.ACC E2M1X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: LB2 of zero, in S16
    breaks: dimensions-nonzero
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [7 51 29]}
        M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [21 16]}
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            7 25 57
            55 38 36
    run: |
      BSTART.TGEMV.ACC S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: LB2 of one more, in S4X2
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [56 20 5]}
        M#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [5 3]}
        N#1:
          dtype: S4X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            3 2 5
            5 6 6
    run: |
      BSTART.TGEMV.ACC S4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: LB2 of twice as much, in E1M2X2
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.5 -3 -0.5]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.25 -1.75]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1.75 1.75 1.25
            1.75 -0.5 1.5
    run: |
      BSTART.TGEMV.ACC E1M2X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: LB2 of half as much, in E5M2
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.5 1.25 -0.75]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-1.25 0.75]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.25 -3 0.5
            2.5 0.75 -1.5
    run: |
      BSTART.TGEMV.ACC E5M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: the first destination of twice the size, in TF32
    breaks: result-has-accumulator-capacity
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-0.5 -3 1.25]}
        M#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [3.5 -0.75]}
        N#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          rows: |
            2.5 0.75 1.5
            -0.5 3 1.75
    run: |
      BSTART.TGEMV.ACC TF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<512B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  breaks: role-region
  expect: {fault: TileLegality}
  cases:
  - name: no LB1, in E3M2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0.5 -0.75 1.75]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [3.5 -1.75]}
        N#1:
          dtype: E3M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.75 3.5 2
            -1.5 0.75 -1.25
    run: |
      BSTART.TGEMV.ACC E3M2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
  - name: no LB2, in S8
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [39 59 54]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [14 37]}
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            18 57 11
            26 14 55
    run: |
      BSTART.TGEMV.ACC S8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [41 59 39]}
        M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [16 33]}
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            19 16 58
            56 59 53
    run: |
      BSTART.TGEMV.ACC S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0000
      B.IOT N#1, mask=0000, <last>, ->T<256B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.TGEMV.ACC S16
      B.DATR S16, Zero, sat, canonicalize
      B.FPATR
      C.B.DIMI 0, ->LB0
      B.IOT U#1, M#1, mask=0000
      B.IOT N#1, mask=0000, <last>, ->T<256B>
      BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [1]}
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        T#3: {dtype: U8, shape: [16, 8], rows: [1]}
        T#4: {dtype: U8, shape: [16, 8], rows: [1]}
        T#5: {dtype: U8, shape: [16, 8], rows: [1]}
        T#6: {dtype: U8, shape: [16, 8], rows: [1]}
        T#7: {dtype: U8, shape: [16, 8], rows: [1]}
        T#8: {dtype: U8, shape: [16, 8], rows: [1]}
        T#9: {dtype: U8, shape: [16, 8], rows: [1]}
        T#10: {dtype: U8, shape: [16, 8], rows: [1]}
        T#11: {dtype: U8, shape: [16, 8], rows: [1]}
        T#12: {dtype: U8, shape: [16, 8], rows: [1]}
        T#13: {dtype: U8, shape: [16, 8], rows: [1]}
        T#14: {dtype: U8, shape: [16, 8], rows: [1]}
        T#15: {dtype: U8, shape: [16, 8], rows: [1]}
        T#16: {dtype: U8, shape: [16, 8], rows: [1]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [19 22 40]}
        M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [14 55]}
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            27 3 54
            31 33 17
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  given:
    tiles:
      U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [19 22 40]}
      M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [14 55]}
      N#1:
        dtype: S16
        shape: [8, 8]
        layout: CUBE_N8
        rows: |
          27 3 54
          31 33 17
  cases:
  - name: just enough storage
    given: {tile_capacity: 3072}
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [2102 1879 1731]}
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 2944}
    expect: {fault: TileAllocation}
- rule: Each PE works on its own tiles and GPRs
  tags: [numeric-profile]
  cases:
  - name: all four PEs
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [50 23 51]}
        M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-4 39]}
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -2 10 27
            12 -7 58
      pes:
        1: {tiles: {U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [39 -43 15]}, M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-54 22]}, N#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [54 -59 -28, 5 25 -12]}}}
        2: {tiles: {U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-26 14 41]}, M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [59 -41]}, N#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [24 7 48, 17 -38 -43]}}}
        3: {tiles: {U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [42 30 14]}, M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-43 39]}, N#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [-22 38 -15, 58 46 -17]}}}
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [526 -290 2205]}
      pes:
        1: {tiles: {T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-2767 3693 1263]}}}
        2: {tiles: {T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [693 1985 4636]}}}
        3: {tiles: {T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [3250 190 -4]}}}
  - name: one PE among four
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-56 -40 -43]}
        M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [4 7]}
        N#1:
          dtype: S16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            21 -11 35
            -44 -8 18
      pes:
        1: {tiles: {U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [58 55 11]}, M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [8 -42]}, N#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [40 45 -41, 13 58 -29]}}}
        2: {tiles: {U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [-33 -8 32]}, M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [51 33]}, N#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [-59 15 17, 11 -50 -40]}}}
        3: {tiles: {U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [18 33 -56]}, M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [44 45]}, N#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [3 58 -26, -16 -41 -51]}}}
    run: |
      BSTART.TGEMV.ACC S16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, mask=0010, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, pe_mask: 0010, rows: [-2679 -893 -421]}
- rule: The sources' padding is not read, and the result's is undefined
  tags: [numeric-profile]
  cases:
  - name: padded TF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-3.5 -1.75 -1.5], pad: 7e-45}
        M#1: {dtype: TF32, shape: [16, 4], layout: CUBE_M16, rows: [-1.75 -3 0.75], pad: 0x00000005}
        N#1:
          dtype: TF32
          shape: [4, 8]
          layout: CUBE_N8
          pad: 0x00000005
          rows: |
            -2 -1.5 -2.5
            1.25 3.5 -0.5
            -0.75 -3 1.75
    run: |
      BSTART.TGEMV.ACC TF32
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-4.3125 -11.875 5.6875]}
- rule: The sources' padding is not read, and the result's is undefined
  cases:
  - name: padded U4X2
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [11 26 34], pad: 5}
        M#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [7 4 6], pad: 5}
        N#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          pad: 5
          rows: |
            6 2 7
            13 4 3
            5 10 12
    run: |
      BSTART.TGEMV.ACC U4X2
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [135 116 167]}
- rule: A matrix bundle has a B.FPATR, which asks only for what the operands allow
  given:
    tiles:
      U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [51]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [55]}
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [48]}
  cases:
  - name: no B.FPATR
    breaks: fpatr-given
    run: |
      BSTART.TGEMV.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: no B.FPATR, for no PE
    run: |
      BSTART.TGEMV.ACC U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0000
      B.IOT N#1, mask=0000, <last>, ->T<128B>
      BSTOP
    expect: {}
  - name: TransA of a local A
    breaks: transposed-left-shared
    run: |
      BSTART.TGEMV.ACC U8
      B.FPATR TransA
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: TransB of a local B
    breaks: transposed-right-shared
    run: |
      BSTART.TGEMV.ACC U8
      B.FPATR TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    run: |
      BSTART.TGEMV.ACC U8
      B.FPATR F322F16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: With a CUBE layout in B.DATR, the selector is taken for a memory operation's
  tags: [version-specific]
  breaks: cube-selector-assigned
  cases:
  - name: ND2M16
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [51]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [55]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [48]}
    run: |
      BSTART.TGEMV.ACC U8
      B.DATR ND2M16, U8, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: IllegalInstruction}
- rule: A and C are in one M layout that holds M rows, and B is in N8
  given:
    tiles:
      U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [15]}
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [42]}
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [28]}
  run: |
    BSTART.TGEMV.ACC U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: C in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        U#1: {dtype: U32, rows: [15]}
  - name: C in CUBE_M32
    breaks: accumulator-layout
    given:
      tiles:
        U#1: {dtype: U32, shape: [32, 1], layout: CUBE_M32, rows: [15]}
  - name: A in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        M#1: {dtype: U8, rows: [42]}
  - name: A in CUBE_N8
    breaks: accumulator-layout
    given:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [42]}
  - name: B in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        N#1: {dtype: U8, rows: [28]}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [28]}
- rule: The result's capacity limits it, and does not shape it. Unconverted, it has C's
  given:
    tiles:
      M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [9]}
      N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [6 54 15]}
  run: |
    BSTART.TGEMV.ACC U8
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<1KB>
    BSTOP
  cases:
  - name: larger than C
    breaks: result-has-accumulator-capacity
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [13 52 53]}
    expect: {fault: TileLegality}
  - name: larger than needed
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [13 52 53]}
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [67 538 188]}
- rule: C is read, and its register's number may not equal the code of the result's hand
  tags: [numeric-profile]
  cases:
  - name: the result in C's hand
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [1.25 -0.75 -2.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.75]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.5 3.5 -2.5]}
    run: |
      BSTART.TGEMV.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [2.375 -3.375 -0.625]}
- rule: C is read, and its register's number may not equal the code of the result's hand
  breaks: source-allocated
  cases:
  - name: C is the result to be
    given:
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.75]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.5 3.5 -2.5]}
    run: |
      BSTART.TGEMV.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: C is read, and its register's number may not equal the code of the result's hand
  tags: [numeric-profile]
  cases:
  - name: T#1 to hand U
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [1.25 -0.75 -2.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.75]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.5 3.5 -2.5]}
    run: |
      BSTART.TGEMV.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [2.375 -3.375 -0.625]}
- rule: C is read, and its register's number may not equal the code of the result's hand
  tags: [absolute-tiles, version-specific]
  breaks: accumulator-not-result-hand
  cases:
  - name: T#1 to hand T
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [1.25 -0.75 -2.5]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.75]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.5 3.5 -2.5]}
    run: |
      BSTART.TGEMV.ACC FP16
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
