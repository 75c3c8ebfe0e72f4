id: AVS-TILE-TMATMUL-MX-RULES-001
summary: "TMATMUL_MX: operands of several cells, and both M layouts; large operands, and what it leaves alone; post-processing; what B.FPATR may not ask of it; the zero mask; the limits of its dimensions; what each source must be; room for the result; Shared inputs; what a Shared input must be"
instruction: TMATMUL_MX
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3.5]}
    M#1: {dtype: E8M0, rows: [0.25]}
run: |
  BSTART.TMATMULMX E4M3
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: Operands are read by row and column. The result has A's layout and undefined padding
  tags: [numeric-profile]
  cases:
  - name: several cells each way
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 12], layout: CUBE_M16, rows: [-1.75 -0.5 0.75 1.5 3.5 -1.25 -2 -2.5 3]}
        M#1:
          dtype: FP16
          shape: [16, 16]
          layout: CUBE_N8
          rows: |
            2 1*5 2 2 1
            1*4 2 1 2 2 1
            1 2*4 1 1 2 2
            2 1 1 2 2 1 1 2 2
            2*6 1 1 2
            2 1 1 2 2 1 2 1 2
            1 2 1 1 2 1 2 2 2
            1 2 1 1 2 1 2 2 1
            1 2 1 2 2 2 1 2 1
    run: |
      BSTART.TMATMULMX FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [2.75 3.5 5 8.25 3.25 7.25 -7.25 -0.75 3.25]}
  - name: four-bit elements in M16
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4]}
        U#1: {dtype: E2M1X2, shape: [16, 32], layout: CUBE_M16, rows: [2 -4 -1 -4 3 2 2 -1.5 2 3 -1 -0.5 1 2 -1.5 -1 -0.5 2]}
        M#1: {dtype: E8M0, rows: [2]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1
            -2
            -1
            4
            -1
            -2
            -3
            -0.5
            -2
            2
            -3
            -1.5
            -0.5
            -1
            4
            2
            -2
            1.5
    run: |
      BSTART.TMATMULMX E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 18, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-144]}
  - name: M32
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5]}
        U#1:
          dtype: E4M3
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            0.5
            -3.5
            2.5
            -3
            -1.25
            0.5
            2.5
            -1.75
            0.75
            2
            -1.5
            -0.75
            2
            -3.5
            -1.5
            1.25
            -1.75
        M#1:
          dtype: E8M0
          rows: |
            2
            8
            2
            0.25
            4
            8
            1
            2
            0.25
            0.5
            4
            1
            0.5
            0.25
            1
            0.5
            4
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.75]}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 17, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          rows: |
            0.875
            -24.5
            4.375
            0xbf280000
            -4.375
            3.5
            2.1875
            -3.0625
            0x3e280000
            0.875
            -5.25
            0xbf280000
            0.875
            0xbf440000
            -1.3125
            0x3f0c0000
            -6.125
  - name: defined padding, which is not read
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1 0.25 8], pad: 2e-19}
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          pad: 2.25
          rows: |
            -1.25 -2
            1.5 -3.5
        M#1:
          dtype: E8M0
          pad: 2e-19
          rows: |
            4
            8
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pad: 2.25
          rows: |
            -3.5 2 1.75
            1.25 3 -0.75
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            7.5 -8.5 -22
            -77 -15 336
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: 1 by 273 by 1 of E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [2 0.5 0.25 4 1]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [-2.5]}
        M#1: {dtype: E8M0, pe_mask: 1000, rows: [2]}
        N#1: {dtype: E4M3, shape: [16, 280], layout: CUBE_N8, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [0.5 -2 0.75 2.5 3.5]}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x111, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000, <last>, ->U<32KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 274], layout: CUBE_M16, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [-5 5 -0.9375 -50 -17.5]}
  - name: 1 by 2 by 273 of E4M3
    given:
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 0010
          rows: |
            0.25 4
            2 8
            1 0.25
            4 2
            8 1
            0.25 4
            2 8
            1 0.25
            4 2
        U#1: {dtype: E4M3, shape: [16, 280], layout: CUBE_M16, pe_mask: 0010, valid: [1, 273], repeat: true, rows: [1.5 3 1.75 -2.5 -0.5]}
        M#1: {dtype: E8M0, pe_mask: 0010, rows: [4 0.25 2 1 0.5 4 0.25 2 1]}
        N#1: {dtype: E4M3, shape: [288, 8], layout: CUBE_N8, pe_mask: 0010, valid: [273, 2], cycle: -0.75 -2 1.25 -3 -3.5}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x111, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [318.625 -4014]}
  - name: 1 by 1 by 273 of FP16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 276], layout: CUBE_M16, pe_mask: 0001, valid: [1, 273], repeat: true, rows: [3 -2 3.5 -1.75 2.5]}
        M#1:
          dtype: FP16
          shape: [280, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [273, 1]
          repeat: true
          rows: |
            -3
            2
            1.25
            -2.5
            1.75
    run: |
      BSTART.TMATMULMX FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x111, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [-1.875]}
  - name: 32 by 9 by 9 of BF16
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 10], layout: CUBE_M32, pe_mask: 1100, valid: [32, 9], cycle: -2.5 3.5 -0.75 -2 1.5}
        M#1:
          dtype: BF16
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            1.75 2.5 -0.5 2 -1.5 1.75 2.5 -0.5 2
            -1.5 1.75 2.5 -0.5 2 -1.5 1.75 2.5 -0.5
            2 -1.5 1.75 2.5 -0.5 2 -1.5 1.75 2.5
            -0.5 2 -1.5 1.75 2.5 -0.5 2 -1.5 1.75
            2.5 -0.5 2 -1.5 1.75 2.5 -0.5 2 -1.5
            1.75 2.5 -0.5 2 -1.5 1.75 2.5 -0.5 2
            -1.5 1.75 2.5 -0.5 2 -1.5 1.75 2.5 -0.5
            2 -1.5 1.75 2.5 -0.5 2 -1.5 1.75 2.5
            -0.5 2 -1.5 1.75 2.5 -0.5 2 -1.5 1.75
    run: |
      BSTART.TMATMULMX BF16
      C.B.DIMI 32, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1100, <last>, ->N<2KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 9]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [32, 9]
          repeat: true
          rows: |
            -16.5 -6.75 26.375 -26.5 14.875
            22.5 -13.75 -3.5 26.375 -25.25
            -26.875 17.125 -11.25 -8.625 30.6875
            20.625 -27 10.5 -7.5 -13.625
            -1.25 28.125 -23.75 13.75 -8.375
- rule: Nothing changes but the results
  tags: [numeric-profile]
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: -2
      a1: -3
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a}
      tiles:
        T#1: {dtype: E8M0, rows: [1 2 0.5]}
        T#2: {dtype: U8, rows: [1]}
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -1.75 -3.5
            1.25 2
        U#2: {dtype: U8, rows: [17]}
        M#1:
          dtype: E8M0
          rows: |
            1
            0.25
        M#2: {dtype: U8, rows: [33]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2.5 -0.75 -1.25
            -1.75 3.5 2
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#3:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            1.75 -21.875 0xc01a0000
            0xbdc00000 3.03125 0x3e9c0000
- rule: B.FPATR's operands follow the operation's own
  tags: [numeric-profile]
  given:
    tiles:
      U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3]}
      M#1: {dtype: E8M0, rows: [0.5]}
      T#1: {dtype: E8M0, rows: [4 4 4]}
      M#2: {dtype: U64, rows: [0x000000003faaa000 0x0000000040554000 0x000000003faaa000]}
  cases:
  - name: maxima and a conversion with ReLU
    given:
      tiles:
        U#2: {dtype: FP32, rows: [0x55555555]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [3 7 -5]}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322F16_PRE, ReLU, Group8, RowMax, GroupMax, RowMaxInit
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, M#2, mask=1111, ->N<128B>
      B.IOT mask=1111, ->T<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#2: {dtype: FP32, rows: [0x55555555]}
        U#3: {dtype: FP32, rows: [42]}
        N#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [24 140 0]}
  - name: maxima and a conversion of negative sums
    given:
      tiles:
        U#2: {dtype: FP32, rows: [0xaaaaaaaa]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-112 -120 -96]}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322F16_PRE, Group8, RowMax, GroupMax, RowMaxInit
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, M#2, mask=1111, ->N<128B>
      B.IOT mask=1111, ->T<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#2: {dtype: FP32, rows: [0xaaaaaaaa]}
        U#3: {dtype: FP32, rows: [-576]}
        N#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-896 -2400 -768]}
- rule: B.FPATR asks only for what the operands allow
  given:
    tiles:
      U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3]}
      T#1: {dtype: E8M0, rows: [0.25]}
      N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.75]}
  expect: {fault: TileLegality}
  cases:
  - name: TransA of a local input
    breaks: transposed-left-shared
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR TransA
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: TransB of a local input
    breaks: transposed-right-shared
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR TransB
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQF16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [8]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.75]}
        M#1: {dtype: E8M0, rows: [0.5]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.75]}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0000
      B.IOT N#1, T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    given:
      tiles:
        U#1: none
        M#1: none
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT U#1, M#1, mask=0000
      B.IOT N#1, T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.5]}
      T#1: {dtype: E8M0, rows: [1]}
      N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.5]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: M16 holds sixteen rows
  tags: [numeric-profile]
  cases:
  - name: sixteen rows in M16
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2]}
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -0.5
            -1.25
            2
            -1.5
            3.5
            1.75
            2.5
            -3
            0.75
            0.5
            3.5
            -0.75
            -1.5
            -1.75
            -2
            1.25
        M#1:
          dtype: E8M0
          rows: |
            4
            2
            1
            0.25
            4
            8
            0.5
            1
            0.25
            0.5
            0.25
            1
            2
            8
            8
            0.5
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-0.75]}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            3
            3.75
            -3
            0.5625
            -21
            -21
            -1.875
            4.5
            0xbe900000
            -0.375
            -1.3125
            1.125
            4.5
            21
            24
            -0.9375
- rule: Each source is defined, and has the type, valid region and layout of its role
  breaks: source-allocated
  cases:
  - name: A unallocated
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.25]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [2]}
        U#1: none
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: A partly undefined
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.25]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [_]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [2]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [0.25]}
      N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [2]}
  expect: {fault: TileLegality}
  cases:
  - name: A of HiF8
    breaks: role-type
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [48]}
  - name: A a row too high
    breaks: role-region
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            3.5
            3.5
  - name: A a column too wide
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3.5 3.5]}
  - name: A in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        U#1: {dtype: E4M3, rows: [3.5]}
  - name: A in CUBE_N8
    breaks: result-layout
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [3.5]}
  - name: A's scales unallocated
    breaks: source-allocated
    given:
      tiles:
        M#1: none
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: A's scales partly undefined
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.25]}
        M#1: {dtype: E8M0, rows: [_]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [2]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [0.25]}
      N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [2]}
  expect: {fault: TileLegality}
  cases:
  - name: A's scales of HiF8
    breaks: role-type
    given:
      tiles:
        M#1: {dtype: HiF8, rows: [9e-5]}
  - name: A's scales a row too high
    breaks: role-region
    given:
      tiles:
        M#1:
          dtype: E8M0
          rows: |
            0.25
            0.25
  - name: A's scales a column too wide
    breaks: role-region
    given:
      tiles:
        M#1: {dtype: E8M0, rows: [0.25 0.25]}
  - name: A's scales in ColumnMajor
    breaks: source-row-major
    given:
      tiles:
        M#1: {dtype: E8M0, layout: ColumnMajor, rows: [0.25]}
  - name: B unallocated
    breaks: source-allocated
    given:
      tiles:
        N#1: none
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: B partly undefined
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.25]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [_]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [0.25]}
  expect: {fault: TileLegality}
  cases:
  - name: B of HiF8
    breaks: role-type
    given:
      tiles:
        N#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [16]}
  - name: B a row too high
    breaks: role-region
    given:
      tiles:
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2
            2
  - name: B a column too wide
    breaks: role-region
    given:
      tiles:
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [2 2]}
  - name: B in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        N#1: {dtype: E4M3, rows: [2]}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given:
      tiles:
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2]}
  - name: B's scales unallocated
    breaks: source-allocated
    given:
      tiles:
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [2]}
        T#1: none
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: B's scales partly undefined
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [_]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [2]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  given:
    tiles:
      N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [2]}
  expect: {fault: TileLegality}
  cases:
  - name: B's scales of HiF8
    breaks: role-type
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [9e-5]}
  - name: B's scales a row too high
    breaks: role-region
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            0.25
            0.25
  - name: B's scales a column too wide
    breaks: role-region
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.25 0.25]}
  - name: B's scales in ColumnMajor
    breaks: source-row-major
    given:
      tiles:
        T#1: {dtype: E8M0, layout: ColumnMajor, rows: [0.25]}
- rule: The result's capacity holds its cells
  breaks: destination-whole-rows
  cases:
  - name: too small
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 0.25 8]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0.75]}
        M#1: {dtype: E8M0, rows: [1]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-2 0.75 3.5]}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The result's capacity does not shape it
  tags: [numeric-profile]
  cases:
  - name: larger than needed
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 0.25 8]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0.75]}
        M#1: {dtype: E8M0, rows: [1]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-2 0.75 3.5]}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [-0.75 0x3e100000 21]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: just enough storage
    given:
      tile_capacity: 1536
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.75]}
    run: |
      BSTART.TMATMULMX FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.25]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [tile-capacity]
  breaks: core-has-capacity
  cases:
  - name: too little storage
    given:
      tile_capacity: 1408
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.75]}
    run: |
      BSTART.TMATMULMX FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: B.IOS binds B, or A and B, each with its scales. Everything else stays local
  tags: [numeric-profile]
  given:
    tiles:
      U#1: none
      M#1: none
  cases:
  - name: B Shared
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            1.5 3.5
            3 -2
        M#1:
          dtype: E8M0
          pe_mask: 1100
          rows: |
            0.25
            8
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -0.75 1.75 -0.5 -2.5
            -3.5 -2 -1.5 3
        S2: {dtype: E8M0, rows: [0.25 4 2 0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, M#1, mask=1100, <last>, ->N<256B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            0xbf560000 -4.375 -3 0.84375
            9.5 296 24 -54
  - name: A and B Shared
    given:
      tiles:
        S26: {dtype: E8M0, rows: [1 2], initialized: 1111, published: true}
        S113:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -1.5 3
            -1.75 -2
            -2.5 -0.5
            1.25 3.5
        S130:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            -2 1.25 -2.5 -0.5
            -1.5 3 -1.75 -0.75
        S131:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            0.5
            8
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.FPATR
      B.IOS S130, mask=1111
      B.IOS S131, mask=1111
      B.IOS S113, mask=1111
      B.IOS S26, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            3.21875 -9
            3.5 -196
  - name: both transposed
    given:
      tiles:
        S1: {dtype: E4M3, rows: [-1.75 -3.5], initialized: 1111, published: true}
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            2
            0.25
        S3:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            1.75
            3
            -3.5
            1.25
        S4: {dtype: E8M0, rows: [1 2 0.25 0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR TransA, TransB
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -6.125 -21 3.0625 -2.1875
            0xbfc40000 -5.25 0x3f440000 0xbf0c0000
  - name: two blocks of Shared scales
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 64], layout: CUBE_M16, rows: [1*64]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
            1 1
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            4 8
            0.5 1
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [144 288]}
- rule: A Shared input is published by all four PEs, row-major and just as wide as its role, in powers of two
  given:
    tiles:
      S1: {dtype: E4M3, rows: [-3], initialized: 1111, published: true}
      S2: {dtype: E8M0, rows: [8], initialized: 1111, published: true}
      U#1: none
      M#1: none
  run: |
    BSTART.TMATMULMX E4M3
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR
    B.IOS S1, mask=1111
    B.IOS S2, mask=1111
    B.IOS S3, mask=1111
    B.IOS S4, mask=1111
    B.IOT mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: a Shared input unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2 -0.75]}
        M#1: {dtype: E8M0, rows: [8]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            3.5 1.75
            2.5 1.25
        S2: none
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a Shared input unpublished
    breaks: shared-input-published
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2 -0.75]}
        M#1: {dtype: E8M0, rows: [8]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            3.5 1.75
            2.5 1.25
        S2: {dtype: E8M0, rows: [0.25 2], initialized: 1111, published: false}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a Shared input of three PEs
    breaks: shared-input-published
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2 -0.75]}
        M#1: {dtype: E8M0, rows: [8]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            3.5 1.75
            2.5 1.25
        S2: {dtype: E8M0, pe_mask: 1110, rows: [0.25 2], initialized: 1110, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a Shared input of another type
    breaks: shared-source-type
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2 -0.75]}
        M#1: {dtype: E8M0, rows: [8]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            3.5 1.75
            2.5 1.25
        S2: {dtype: HiF8, rows: [9e-5 nan], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a Shared input with a smaller valid region
    breaks: shared-source-region
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2 -0.75]}
        M#1: {dtype: E8M0, rows: [8]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            3.5 1.75
            2.5 1.25
        S2: {dtype: E8M0, shape: [64, 2], rows: [0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a Shared input column-major
    breaks: shared-source-layout
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2 -0.75]}
        M#1: {dtype: E8M0, rows: [8]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            3.5 1.75
            2.5 1.25
        S2: {dtype: E8M0, layout: ColumnMajor, rows: [0.25 2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: another mask in B.IOS
    breaks: shared-input-mask
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2 -0.75]}
        M#1: {dtype: E8M0, rows: [8]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            3.5 1.75
            2.5 1.25
        S2: {dtype: E8M0, rows: [0.25 2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: a wider mask in B.IOS
    breaks: shared-input-mask
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [-2 -0.75]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [8]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            3.5 1.75
            2.5 1.25
        S2: {dtype: E8M0, rows: [0.25 2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1100, <last>, ->N<128B>
      BSTOP
  - name: a K of three
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.75 0.5 2.5]}
        M#1: {dtype: E8M0, rows: [2]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            1.25
            0.5
            0.75
        S2: {dtype: E8M0, rows: [2], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 3, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: an N of three
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.5]}
        M#1: {dtype: E8M0, rows: [0.5]}
        S1: {dtype: E4M3, rows: [-1.75 -0.75 2], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [2 0.25 1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>
      BSTOP
  - name: an M of three
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            1.25
            0.75
            -3.5
        M#1:
          dtype: E8M0
          rows: |
            8
            0.5
            1
        S1: {dtype: E4M3, rows: [1.25], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: B without its scales
    breaks: shared-input-count
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2 -0.75]}
        M#1: {dtype: E8M0, rows: [8]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            3.5 1.75
            2.5 1.25
        S2: none
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S1 of both sides with more columns
    breaks: shared-source-shape
    given:
      tiles:
        S1: {dtype: E4M3, shape: [64, 2], rows: [-3], initialized: 1111, published: true}
        S3: {dtype: E4M3, rows: [-0.5], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
  - name: S1 of both sides unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-0.5], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
        S1: none
  - name: S1 as a destination
    breaks: no-shared-result
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-0.5], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS mask=1111, ->S1<128B>
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S2 of both sides with more columns
    breaks: shared-source-shape
    given:
      tiles:
        S2: {dtype: E8M0, shape: [64, 2], rows: [8], initialized: 1111, published: true}
        S3: {dtype: E4M3, rows: [-0.5], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
  - name: S2 of both sides unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-0.5], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
        S2: none
  - name: S2 as a destination
    breaks: no-shared-result
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-0.5], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS mask=1111, ->S2<128B>
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S3 of both sides with more columns
    breaks: shared-source-shape
    given:
      tiles:
        S3: {dtype: E4M3, shape: [64, 2], rows: [-0.5], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
  - name: S3 of both sides unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        S4: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
  - name: S3 as a destination
    breaks: no-shared-result
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-0.5], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS mask=1111, ->S3<128B>
      B.IOS S4, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4 of both sides with more columns
    breaks: shared-source-shape
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-0.5], initialized: 1111, published: true}
        S4: {dtype: E8M0, shape: [64, 2], rows: [1], initialized: 1111, published: true}
  - name: S4 of both sides unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-0.5], initialized: 1111, published: true}
  - name: S4 as a destination
    breaks: no-shared-result
    given:
      tiles:
        S3: {dtype: E4M3, rows: [-0.5], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS mask=1111, ->S4<128B>
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
