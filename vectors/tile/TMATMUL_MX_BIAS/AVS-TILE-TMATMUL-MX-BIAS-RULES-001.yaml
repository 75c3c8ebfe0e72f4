id: AVS-TILE-TMATMUL-MX-BIAS-RULES-001
summary: "TMATMUL_MX_BIAS: which sides have scales; operands of several cells, and both M layouts; large operands, and what it leaves alone; post-processing; what B.FPATR may not ask of it; the zero mask; the limits of its dimensions; what each source must be; what a bias must be; room for the result; Shared inputs; what a Shared input must be"
instruction: TMATMUL_MX_BIAS
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.75]}
    M#1: {dtype: E8M0, rows: [0.25]}
    N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-2]}
run: |
  BSTART.TMATMULMX.BIAS E4M3
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111
  B.IOT N#1, T#1, mask=1111
  B.IOT U#2, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: A side has scales just when its type is narrower than 16 bits
  tags: [numeric-profile]
  cases:
  - name: scales on the left alone
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-0.75 2 1.75]}
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            1.75 0.5
            -1.25 2
        M#1:
          dtype: E8M0
          rows: |
            0.5
            4
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.75 -1.5 -3
            -1.25 -1.75 -2.5
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.DATR BF16, Zero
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
            0xbfdc0000 0.25 -1.5
            -7 -4.5 -3.25
  - name: scales on the right alone
    given:
      tiles:
        T#1: {dtype: FP32, rows: [3 2.5 0.75]}
        U#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            3.5 2.5
            -2 0.75
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 1.5 -2
            4 1 3
        N#1: {dtype: E8M0, rows: [2 0.25 8]}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.DATR E2M1X2, Zero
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
            37 4.4375 4.75
            1 1.9375 50.75
- rule: A side has scales just when its type is narrower than 16 bits
  breaks: source-count
  given:
    tiles:
      U#1:
        dtype: E5M2
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          3.5 -0.5
          -1.25 1.5
      T#1: {dtype: FP32, rows: [1.25 2.5 1.75]}
  run: |
    BSTART.TMATMULMX.BIAS E5M2
    B.DATR E4M3, Zero
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 2, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: no A's scales
    given:
      tiles:
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.75 -1.5 1.25
            3 2.5 3.5
        N#1: {dtype: E8M0, rows: [1 4 0.5]}
  - name: no B's scales
    given:
      tiles:
        M#1:
          dtype: E8M0
          rows: |
            8
            1
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.75 -1.5 1.25
            3 2.5 3.5
  - name: scales for BF16
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-0.75 2 1.75]}
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            1.75 0.5
            -1.25 2
        U#2: {dtype: E8M0, rows: [1 4 0.5]}
        M#1:
          dtype: E8M0
          rows: |
            0.5
            4
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.75 -1.5 -3
            -1.25 -1.75 -2.5
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.DATR BF16, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
- rule: Operands are read by row and column. The result has A's layout and undefined padding
  tags: [numeric-profile]
  cases:
  - name: several cells each way
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 12], layout: CUBE_M16, rows: [3.5 0.75 -2 1.25 2.5 3 1.5 0.5 -1.75]}
        M#1:
          dtype: FP16
          shape: [16, 16]
          layout: CUBE_N8
          rows: |
            1 2 1 2 1*4 2
            1 2 1 2*6
            2*6 1 1 1
            2 2 1 2 1 2 2 2 1
            1 2 1 1 2 2 1 1 1
            1 2 1 1 2 1*4
            2 2 2 1 1 1 2 1 2
            2 2 2 1 2 2 2 1 1
            2 2 1 2 2 2 1 1 1
        N#1: {dtype: FP32, rows: [-3.5 2 0.75 3 -1.25 2.5 0.5 -1.5 1.75]}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [5.25 20.5 10 14 11 13 13.75 9.75 16.75]}
  - name: four-bit elements in M16
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [8]}
        U#1: {dtype: E2M1X2, shape: [16, 32], layout: CUBE_M16, rows: [-1.5 -4 0.5 -2 -3 1 3 -2 1 -2 -2 2 -0.5 -1.5 -1 1 -4 -2]}
        U#2: {dtype: FP32, rows: [-3.5]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1
            2
            -2
            3
            -0.5
            1
            -4
            -2
            -2
            2
            1.5
            1
            -1.5
            -2
            0.5
            -3
            4
            -1
    run: |
      BSTART.TMATMULMX.BIAS E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 18, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-83]}
  - name: M32
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.25]}
        U#1:
          dtype: E4M3
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            1.5
            -3
            2
            0.75
            -2.5
            0.5
            -2
            1.75
            1.25
            0.5
            1.75
            1.25
            3.5
            -2.5
            3.5
            1.5
            -3
        U#2: {dtype: FP32, rows: [1.25]}
        M#1:
          dtype: E8M0
          rows: |
            0.5
            0.25
            1
            0.25
            4
            4
            2
            4
            0.5
            2
            1
            8
            0.25
            8
            8
            0.5
            2
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 17, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2:
          dtype: FP32
          shape: [32, 1]
          layout: CUBE_M32
          rows: |
            0.875
            1.625
            0.25
            1.15625
            6.25
            0.25
            3.25
            -2.25
            0.9375
            0.75
            0.375
            -3.75
            0.8125
            11.25
            -12.75
            0.875
            4.25
  - name: defined padding, which is not read
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 1 2], pad: 2e-19}
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          pad: 2.25
          rows: |
            -1.5 2
            3.5 -2.5
        U#2: {dtype: FP32, rows: [-2.5 0.75 3.5], pad: 9.1e-44}
        M#1:
          dtype: E8M0
          pad: 2e-19
          rows: |
            4
            0.5
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pad: 2.25
          rows: |
            0.75 -1.25 3
            -1.75 2.5 -1.5
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#2:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -11.75 28.25 -56.5
            -0.75 -4.5625 17.75
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: 1 by 273 by 1 of E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [1 8 4 0.25 0.5]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [-3]}
        U#2: {dtype: FP32, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [0.5 2 3.5 1.25 3]}
        M#1: {dtype: E8M0, pe_mask: 1000, rows: [8]}
        N#1: {dtype: E4M3, shape: [16, 280], layout: CUBE_N8, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [1.25 -0.5 1.75 -1.5 -2.5]}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x111, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1000
      B.IOT N#1, T#1, mask=1000
      B.IOT U#2, mask=1000, <last>, ->M<32KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 274], layout: CUBE_M16, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [-29.5 98 -164.5 10.25 33]}
  - name: 1 by 2 by 273 of E4M3
    given:
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 0010
          rows: |
            2 4
            0.5 0.25
            1 2
            4 0.5
            0.25 1
            2 4
            0.5 0.25
            1 2
            4 0.5
        U#1: {dtype: E4M3, shape: [16, 280], layout: CUBE_M16, pe_mask: 0010, valid: [1, 273], repeat: true, rows: [-3 -1.5 1.25 2.5 0.75]}
        U#2: {dtype: FP32, pe_mask: 0010, rows: [1.75 -1.25]}
        M#1: {dtype: E8M0, pe_mask: 0010, rows: [0.25 0.5 4 8 2 0.25 0.5 4 8]}
        N#1: {dtype: E4M3, shape: [288, 8], layout: CUBE_N8, pe_mask: 0010, valid: [273, 2], cycle: 2.5 0.5 3 -0.75 -2}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x111, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0010
      B.IOT N#1, T#1, mask=0010
      B.IOT U#2, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [0xc5a68e40 0x44ac1900]}
  - name: 1 by 1 by 273 of FP16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 276], layout: CUBE_M16, pe_mask: 0001, valid: [1, 273], repeat: true, rows: [-0.5 -1.5 0.75 2 -1.25]}
        M#1:
          dtype: FP16
          shape: [280, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [273, 1]
          repeat: true
          rows: |
            -2
            -1.5
            -1.25
            3
            3.5
        N#1: {dtype: FP32, pe_mask: 0001, rows: [3.5]}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x111, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0001
      B.IOT N#1, mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0x435a7000]}
  - name: 32 by 9 by 9 of BF16
    given:
      tiles:
        U#1: {dtype: BF16, shape: [32, 10], layout: CUBE_M32, pe_mask: 1100, valid: [32, 9], cycle: 0.5 2.5 0.75 1.5 -1.75}
        M#1:
          dtype: BF16
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            -2.5 -0.5 1.5 1.75 -0.75 -2.5 -0.5 1.5 1.75
            -0.75 -2.5 -0.5 1.5 1.75 -0.75 -2.5 -0.5 1.5
            1.75 -0.75 -2.5 -0.5 1.5 1.75 -0.75 -2.5 -0.5
            1.5 1.75 -0.75 -2.5 -0.5 1.5 1.75 -0.75 -2.5
            -0.5 1.5 1.75 -0.75 -2.5 -0.5 1.5 1.75 -0.75
            -2.5 -0.5 1.5 1.75 -0.75 -2.5 -0.5 1.5 1.75
            -0.75 -2.5 -0.5 1.5 1.75 -0.75 -2.5 -0.5 1.5
            1.75 -0.75 -2.5 -0.5 1.5 1.75 -0.75 -2.5 -0.5
            1.5 1.75 -0.75 -2.5 -0.5 1.5 1.75 -0.75 -2.5
        N#1: {dtype: FP32, pe_mask: 1100, rows: [-2 3.5 -1.5 1.75 -3 -2 3.5 -1.5 1.75]}
    run: |
      BSTART.TMATMULMX.BIAS BF16
      C.B.DIMI 32, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<2KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 9]
          layout: CUBE_M32
          pe_mask: 1100
          valid: [32, 9]
          repeat: true
          rows: |
            -0.25 -8 0xc1390000 4.0625 10.125
            16.25 3.875 -18.25 -10.25 4.375
            2 19.875 -0.1875 0xc13d0000 -14.25
            -13.875 3.375 11.625 6.25 -10.875
            -15.875 -10.375 1.25 19.625 0.875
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
        T#1: {dtype: E8M0, rows: [0.5 1 2]}
        T#2: {dtype: U8, rows: [1]}
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            0.5 -2.5
            0.75 1.5
        U#2: {dtype: FP32, rows: [-1.75 0.75 1.5]}
        M#1:
          dtype: E8M0
          rows: |
            1
            0.5
        M#2: {dtype: U8, rows: [33]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            3 1.25 0.75
            1.5 3.5 -2.5
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110
      B.IOT U#2, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#3:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            -2.875 -7.375 14.75
            -0.625 3.84375 -1.6875
- rule: B.FPATR's operands follow the operation's own
  tags: [numeric-profile]
  given:
    tiles:
      U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3]}
      M#1: {dtype: E8M0, rows: [0.5]}
      T#1: {dtype: E8M0, rows: [4 4 4]}
      N#2: {dtype: U64, rows: [0x000000003faaa000 0x0000000040554000 0x000000003faaa000]}
  cases:
  - name: maxima and a conversion with ReLU
    given:
      tiles:
        U#2: {dtype: FP32, rows: [-1.5 -3.5 -2.5]}
        M#2: {dtype: FP32, rows: [0x55555555]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [3 7 -5]}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322F16_PRE, ReLU, Group8, RowMax, GroupMax, RowMaxInit
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, M#2, mask=1111
      B.IOT N#2, mask=1111, ->T<128B>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [22 128.25 0]}
        U#3: {dtype: FP32, rows: [0x55555555]}
        M#3: {dtype: FP32, rows: [38.5]}
  - name: maxima and a conversion of negative sums
    given:
      tiles:
        U#2: {dtype: FP32, rows: [-1.75 3.5 -3]}
        M#2: {dtype: FP32, rows: [0xaaaaaaaa]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-112 -120 -96]}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322F16_PRE, Group8, RowMax, GroupMax, RowMaxInit
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, M#2, mask=1111
      B.IOT N#2, mask=1111, ->T<128B>
      B.IOT mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        T#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-898 -2388 -772]}
        U#3: {dtype: FP32, rows: [0xaaaaaaaa]}
        M#3: {dtype: FP32, rows: [-579]}
- rule: B.FPATR asks only for what the operands allow
  given:
    tiles:
      U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
      N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.25]}
      T#1: {dtype: E8M0, rows: [8]}
      U#2: {dtype: FP32, rows: [-1.5]}
  expect: {fault: TileLegality}
  cases:
  - name: TransA of a local input
    breaks: transposed-left-shared
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR TransA
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: TransB of a local input
    breaks: transposed-right-shared
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR TransB
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a conversion of other sums
    breaks: conversion-takes-accumulator
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQF16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0.5]}
        U#2: {dtype: FP32, rows: [1.5]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-0.75]}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0000
      B.IOT N#1, T#1, mask=0000
      B.IOT U#2, mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    given:
      tiles:
        U#1: none
        M#1: none
        N#1: none
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT U#1, M#1, mask=0000
      B.IOT N#1, T#1, mask=0000
      B.IOT U#2, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    tiles:
      U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.75]}
      M#1: {dtype: E8M0, rows: [0.5]}
      N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [0.5]}
      T#1: {dtype: E8M0, rows: [8]}
      U#2: {dtype: FP32, rows: [2]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: M16 holds sixteen rows
  tags: [numeric-profile]
  cases:
  - name: sixteen rows in M16
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4]}
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -1.25
            -0.5
            -3
            2.5
            -1.25
            3
            1.5
            -0.5
            1.75
            2
            -3.5
            2.5
            0.75
            1.5
            -2
            3.5
        U#2: {dtype: FP32, rows: [-2]}
        M#1:
          dtype: E8M0
          rows: |
            1
            0.25
            0.25
            8
            4
            4
            2
            1
            1
            0.5
            4
            2
            8
            0.5
            8
            0.25
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-3.5]}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#2:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            15.5
            -0.25
            8.5
            -282
            68
            -170
            -44
            5
            -26.5
            -16
            194
            -72
            -86
            -12.5
            222
            -14.25
- rule: Each source is defined, and has the type, valid region and layout of its role
  breaks: source-allocated
  cases:
  - name: A unallocated
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4]}
        U#2: {dtype: FP32, rows: [-3]}
        U#1: none
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: A partly undefined
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [_]}
        U#2: {dtype: FP32, rows: [-3]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [4]}
      U#2: {dtype: FP32, rows: [-3]}
  expect: {fault: TileLegality}
  cases:
  - name: A of HiF8
    breaks: role-type
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0xbe]}
  - name: A a row too high
    breaks: role-region
    given:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            -1.75
            -1.75
  - name: A a column too wide
    breaks: role-region
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.75 -1.75]}
  - name: A in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        U#1: {dtype: E4M3, rows: [-1.75]}
  - name: A in CUBE_N8
    breaks: result-layout
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.75]}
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
        T#1: {dtype: E8M0, rows: [4]}
        U#2: {dtype: FP32, rows: [-3]}
        M#1: {dtype: E8M0, rows: [_]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [4]}
      U#2: {dtype: FP32, rows: [-3]}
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
        T#1: {dtype: E8M0, rows: [4]}
        U#2: {dtype: FP32, rows: [-3]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [_]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [4]}
      U#2: {dtype: FP32, rows: [-3]}
  expect: {fault: TileLegality}
  cases:
  - name: B of HiF8
    breaks: role-type
    given:
      tiles:
        N#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [-16]}
  - name: B a row too high
    breaks: role-region
    given:
      tiles:
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -2
            -2
  - name: B a column too wide
    breaks: role-region
    given:
      tiles:
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-2 -2]}
  - name: B in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        N#1: {dtype: E4M3, rows: [-2]}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given:
      tiles:
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2]}
  - name: B's scales unallocated
    breaks: source-allocated
    given:
      tiles:
        T#1: none
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: B's scales partly undefined
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [_]}
        U#2: {dtype: FP32, rows: [-3]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  given:
    tiles:
      U#2: {dtype: FP32, rows: [-3]}
  expect: {fault: TileLegality}
  cases:
  - name: B's scales of HiF8
    breaks: role-type
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [-2e-7]}
  - name: B's scales a row too high
    breaks: role-region
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            4
            4
  - name: B's scales a column too wide
    breaks: role-region
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4 4]}
  - name: B's scales in ColumnMajor
    breaks: source-row-major
    given:
      tiles:
        T#1: {dtype: E8M0, layout: ColumnMajor, rows: [4]}
  - name: the bias unallocated
    breaks: source-allocated
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.25]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: E8M0, rows: [4]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.75]}
        U#2: none
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the bias partly undefined
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.25]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2]}
        U#2: {dtype: FP32, rows: [_]}
        M#1: {dtype: E8M0, rows: [4]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.75]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  given:
    tiles:
      U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2]}
      M#1: {dtype: E8M0, rows: [4]}
      N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.75]}
      T#1: {dtype: E8M0, rows: [0.25]}
  expect: {fault: TileLegality}
  cases:
  - name: the bias of TF32
    breaks: role-type
    given:
      tiles:
        U#2: {dtype: TF32, rows: [-3]}
  - name: the bias a row too high
    breaks: role-region
    given:
      tiles:
        U#2:
          dtype: FP32
          rows: |
            -3
            -3
  - name: the bias a column too wide
    breaks: role-region
    given:
      tiles:
        U#2: {dtype: FP32, rows: [-3 -3]}
  - name: the bias in ColumnMajor
    breaks: source-row-major
    given:
      tiles:
        U#2: {dtype: FP32, layout: ColumnMajor, rows: [-3]}
- rule: A bias is one row-major row of N elements
  given:
    tiles:
      U#1:
        dtype: E4M3
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          3.5 1.75
          2.5 1.25
      M#1:
        dtype: E8M0
        rows: |
          1
          4
      N#1:
        dtype: E4M3
        shape: [16, 8]
        layout: CUBE_N8
        rows: |
          -2.5 3.5 1.25
          -1.75 2 1.5
      T#1: {dtype: E8M0, rows: [1 0.5 0.25]}
  run: |
    BSTART.TMATMULMX.BIAS E4M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 2, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111
    B.IOT U#2, mask=1111, <last>, ->M<256B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: one element for all
    breaks: role-region
    given:
      tiles:
        U#2: {dtype: FP32, rows: [0.5]}
  - name: a row in M16
    breaks: source-indexable
    given:
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0.5 2.5 2]}
- rule: The result's capacity holds its cells
  breaks: destination-whole-rows
  cases:
  - name: too small
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 1 0.25]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2]}
        U#2: {dtype: FP32, rows: [-2 -3.5 -2.5]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.5 3 0.75]}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The result's capacity does not shape it
  tags: [numeric-profile]
  cases:
  - name: larger than needed
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 1 0.25]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2]}
        U#2: {dtype: FP32, rows: [-2 -3.5 -2.5]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.5 3 0.75]}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [-14 -51.5 -5.5]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: just enough storage
    given:
      tile_capacity: 2048
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.5]}
        N#1: {dtype: FP32, rows: [-1.75]}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.5]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [tile-capacity]
  breaks: core-has-capacity
  cases:
  - name: too little storage
    given:
      tile_capacity: 1920
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.5]}
        N#1: {dtype: FP32, rows: [-1.75]}
    run: |
      BSTART.TMATMULMX.BIAS FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: B.IOS binds B, or A and B, each with its scales. Everything else stays local
  tags: [numeric-profile]
  given:
    tiles:
      M#1: none
      N#1: none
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
            1.5 -2.5
            3.5 0.5
        M#1:
          dtype: E8M0
          pe_mask: 1100
          rows: |
            8
            0.5
        N#1: {dtype: FP32, pe_mask: 1100, rows: [1.25 2 -1.5 -1.75]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            0.75 -1.75 -3 -2
            -2.5 1.5 -3.5 1.25
        S2: {dtype: E8M0, rows: [0.25 2 0.5 1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            16 -100 15.5 -50.75
            0x3fb60000 -3.375 -4.5625 -4.9375
  - name: A and B Shared
    given:
      tiles:
        U#1: {dtype: FP32, rows: [-1.25 -0.75]}
        S81:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            4
            0.25
        S137:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            0.5 2 -1.5 -0.75
            -1.75 2.5 -3 -3.5
        S198:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            3.5 -2
            3 -1.75
            0.75 -2.5
            -1.25 -0.5
        S202: {dtype: E8M0, rows: [2 0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.FPATR
      B.IOS S137, mask=1111
      B.IOS S81, mask=1111
      B.IOS S198, mask=1111
      B.IOS S202, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            59.25 -1.5
            0.5 0x3e980000
  - name: both transposed
    given:
      tiles:
        U#1: {dtype: FP32, rows: [-2 1.25 2.5 3.5]}
        S1: {dtype: E4M3, rows: [3 3.5], initialized: 1111, published: true}
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            4
            8
        S3:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            1.75
            -1.25
            -2
            -0.5
        S4: {dtype: E8M0, rows: [2 0.5 1 8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR TransA, TransB
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            40 -6.25 -21.5 -44.5
            96 -16.25 -53.5 -108.5
  - name: two blocks of Shared scales
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 64], layout: CUBE_M16, rows: [1*64]}
        M#1: {dtype: FP32, rows: [0.75 -2.5]}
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
            4 1
            2 8
    run: |
      BSTART.TMATMULMX.BIAS FP16
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [192.75 285.5]}
- rule: A Shared input is published by all four PEs, row-major and just as wide as its role, in powers of two
  given:
    tiles:
      U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.5 3.5]}
      N#1: {dtype: FP32, rows: [1.5 1.25]}
      S1:
        dtype: E4M3
        initialized: 1111
        published: true
        rows: |
          2.5 -1.5
          1.75 -2
      S2: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
  run: |
    BSTART.TMATMULMX.BIAS E4M3
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 2, ->LB2
    B.FPATR
    B.IOS S1, mask=1111
    B.IOS S2, mask=1111
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, mask=1111, <last>, ->T<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: a Shared input unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        S2: none
  - name: a Shared input unpublished
    breaks: shared-input-published
    given:
      tiles:
        S2: {dtype: E8M0, rows: [0.5 1], initialized: 1111, published: false}
  - name: a Shared input of three PEs
    breaks: shared-input-published
    given:
      tiles:
        S2: {dtype: E8M0, pe_mask: 1110, rows: [0.5 1], initialized: 1110, published: true}
  - name: a Shared input of another type
    breaks: shared-source-type
    given:
      tiles:
        S2: {dtype: HiF8, rows: [3e-5 5e-5], initialized: 1111, published: true}
  - name: a Shared input with a smaller valid region
    breaks: shared-source-region
    given:
      tiles:
        S2: {dtype: E8M0, shape: [64, 2], rows: [0.5], initialized: 1111, published: true}
  - name: a Shared input column-major
    breaks: shared-source-layout
    given:
      tiles:
        S2: {dtype: E8M0, layout: ColumnMajor, rows: [0.5 1], initialized: 1111, published: true}
  - name: another mask in B.IOS
    breaks: shared-input-mask
    given:
      tiles:
        S2: {dtype: E8M0, rows: [0.5 1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a wider mask in B.IOS
    breaks: shared-input-mask
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [1.5 3.5]}
        M#1: {dtype: E8M0, pe_mask: 1100, rows: [0.25]}
        N#1: {dtype: FP32, pe_mask: 1100, rows: [1.5 1.25]}
        S2: {dtype: E8M0, rows: [0.5 1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<128B>
      BSTOP
  - name: a K of three
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.5 -3.5 2]}
        M#1: {dtype: E8M0, rows: [4]}
        N#1: {dtype: FP32, rows: [1.5]}
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            1.75
            -1.25
            -3.5
        S2: {dtype: E8M0, rows: [8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 3, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: an N of three
    breaks: shared-product-powers-of-two
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0.75]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1: {dtype: FP32, rows: [-1.25 3 0.75]}
        S1: {dtype: E4M3, rows: [-1.75 3.5 -2], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [4 8 0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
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
            -1.75
            0.5
            3
        M#1:
          dtype: E8M0
          rows: |
            4
            2
            0.25
        N#1: {dtype: FP32, rows: [1.75]}
        S1: {dtype: E4M3, rows: [-2.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: B without its scales
    breaks: shared-input-count
    given:
      tiles:
        S2: none
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S1 of both sides with more columns
    breaks: shared-source-shape
    given:
      tiles:
        U#1: {dtype: FP32, rows: [1.25]}
        S1: {dtype: E4M3, shape: [64, 2], rows: [0.75], initialized: 1111, published: true}
        S3: {dtype: E4M3, rows: [1.75], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
        M#1: none
        N#1: none
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S1 of both sides unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        U#1: {dtype: FP32, rows: [1.25]}
        S3: {dtype: E4M3, rows: [1.75], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
        M#1: none
        N#1: none
        S1: none
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S1 as a destination
    breaks: no-shared-result
    given:
      tiles:
        U#1: {dtype: FP32, rows: [1.25]}
        S1: {dtype: E4M3, rows: [0.75], initialized: 1111, published: true}
        S3: {dtype: E4M3, rows: [1.75], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
        M#1: none
        N#1: none
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS mask=1111, ->S1<128B>
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S2 of both sides with more columns
    breaks: shared-source-shape
    given:
      tiles:
        U#1: {dtype: FP32, rows: [1.25]}
        S1: {dtype: E4M3, rows: [0.75], initialized: 1111, published: true}
        S2: {dtype: E8M0, shape: [64, 2], rows: [1], initialized: 1111, published: true}
        S3: {dtype: E4M3, rows: [1.75], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
        M#1: none
        N#1: none
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S2 of both sides unallocated
    breaks: shared-input-allocated
    given:
      tiles:
        U#1: {dtype: FP32, rows: [1.25]}
        S1: {dtype: E4M3, rows: [0.75], initialized: 1111, published: true}
        S3: {dtype: E4M3, rows: [1.75], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
        M#1: none
        N#1: none
        S2: none
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S2 as a destination
    breaks: no-shared-result
    given:
      tiles:
        U#1: {dtype: FP32, rows: [1.25]}
        S1: {dtype: E4M3, rows: [0.75], initialized: 1111, published: true}
        S3: {dtype: E4M3, rows: [1.75], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [1], initialized: 1111, published: true}
        M#1: none
        N#1: none
    run: |
      BSTART.TMATMULMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS mask=1111, ->S2<128B>
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
