id: AVS-TILE-TGEMV-MX-BIAS-RULES-001
summary: "TGEMV_MX_BIAS: which sides have scales; operands of several cells, and both M layouts; large operands, and what it leaves alone; post-processing; what B.FPATR may not ask of it; the zero mask; the limits of its dimensions; its one row; what each source must be; what a bias must be; room for the result; no Shared input"
instruction: TGEMV_MX_BIAS
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: E8M0, rows: [2]}
    U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.75]}
    M#1: {dtype: E8M0, rows: [2]}
    N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [2.5]}
    U#2: {dtype: FP32, rows: [-0.75]}
run: |
  BSTART.TGEMVMX.BIAS E4M3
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
        T#1: {dtype: FP32, rows: [2 0.75 -1.25]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.25 0.75]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.25 0.75 1.75
            2.5 3 -2
        U#2: none
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [29.5 11.25 -30.75]}
  - name: scales on the right alone
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.75 -1.5 -0.75]}
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2.5 3]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            3 0.5 1.5
            -2 -1 2
        N#1: {dtype: E8M0, rows: [2 0.5 4]}
        U#2: none
    run: |
      BSTART.TGEMVMX.BIAS FP16
      B.DATR E2M1X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [4.75 -2.375 38.25]}
- rule: A side has scales just when its type is narrower than 16 bits
  breaks: source-count
  given:
    tiles:
      T#1: {dtype: FP32, rows: [2 0.5 -3]}
      U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [1.25 0.5]}
      U#2: none
  run: |
    BSTART.TGEMVMX.BIAS E5M2
    B.DATR E4M3, Zero
    C.B.DIMI 1, ->LB0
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
            -1.25 2.5 -3
            -2 -1.75 -1.5
        N#1: {dtype: E8M0, rows: [0.5 2 8]}
  - name: no B's scales
    given:
      tiles:
        M#1: {dtype: E8M0, rows: [4]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.25 2.5 -3
            -2 -1.75 -1.5
  - name: scales for BF16
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2 0.75 -1.25]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.25 0.75]}
        U#2: {dtype: E8M0, rows: [0.5 2 8]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.25 0.75 1.75
            2.5 3 -2
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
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
        U#1: {dtype: FP16, shape: [16, 12], layout: CUBE_M16, rows: [-3 0.5 2 -0.75 -1.75 2.5 1.25 1.5 -3.5]}
        M#1:
          dtype: FP16
          shape: [16, 16]
          layout: CUBE_N8
          rows: |
            2*6 1 1 1
            2*4 1 2 2 2 1
            1 1 2 1 2 1 1 2 2
            1 1 2 2 2 1*4
            1 1 2 2 2 1 1 2 1
            1 2 1 1 2 2 2 1 2
            1 1 2 1 2 2 1 2 2
            2 1 1 2 2 2 1 1 1
            1*5 2 1 2 1
        N#1: {dtype: FP32, rows: [1.5 -1.75 -3.5 -0.5 -1.25 3 -2 0.75 -2.5]}
        T#1: none
        U#2: none
    run: |
      BSTART.TGEMVMX.BIAS FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [-0.75 -3 -6.5 -5.25 -0.75 1 -0.25 -2 2]}
  - name: four-bit elements in M16
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4]}
        U#1: {dtype: E2M1X2, shape: [16, 32], layout: CUBE_M16, rows: [-1.5 2 -3 -2 -2 -2 -4 -1 -2 1.5 -1 0.5 -1 -3 1 4 -0.5 -2]}
        U#2: {dtype: FP32, rows: [3.5]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -2
            -1.5
            2
            -0.5
            -0.5
            1
            -2
            1
            -1
            4
            -1
            -2
            1.5
            -4
            3
            3
            2
            2
    run: |
      BSTART.TGEMVMX.BIAS E2M1X2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [947.5]}
  - name: M32
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.25]}
        U#1: {dtype: E4M3, shape: [32, 4], layout: CUBE_M32, rows: [2]}
        U#2: {dtype: FP32, rows: [-1.5]}
        M#1: {dtype: E8M0, rows: [0.5]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-0.75]}
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, rows: [-1.6875]}
  - name: defined padding, which is not read
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4 8 0.25], pad: 2e-19}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3.5 -2], pad: 2.25}
        U#2: {dtype: FP32, rows: [2 3.5 -0.75], pad: 9.1e-44}
        M#1: {dtype: E8M0, rows: [2], pad: 2e-19}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          pad: 2.25
          rows: |
            0.5 -2 -0.75
            -3.5 -3 1.75
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [44 211.5 -1.1875]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  given:
    tiles:
      T#1: none
      U#2: none
  cases:
  - name: 1 by 273 by 1 of E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [0.5 8 1 4 2]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1000, rows: [2.5]}
        U#2: {dtype: FP32, shape: [1, 512], pe_mask: 1000, valid: [1, 273], repeat: true, rows: [-3.5 1.75 -2 2.5 3]}
        M#1: {dtype: E8M0, pe_mask: 1000, rows: [1]}
        N#1: {dtype: E4M3, shape: [16, 280], layout: CUBE_N8, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [-0.5 -1.25 -3 0.75 -3.5]}
    run: |
      BSTART.TGEMVMX.BIAS E4M3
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
        M#2: {dtype: FP32, shape: [16, 274], layout: CUBE_M16, pe_mask: 1000, valid: [1, 273], repeat: true, rows: [-4.125 -23.25 -9.5 10 -14.5]}
  - name: 1 by 2 by 273 of E4M3
    given:
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 0010
          rows: |
            2 0.5
            0.25 8
            1 2
            0.5 0.25
            8 1
            2 0.5
            0.25 8
            1 2
            0.5 0.25
        U#1: {dtype: E4M3, shape: [16, 280], layout: CUBE_M16, pe_mask: 0010, valid: [1, 273], repeat: true, rows: [-1.5 -2.5 -0.5 0.75 -3]}
        U#2: {dtype: FP32, pe_mask: 0010, rows: [1.5 2]}
        M#1: {dtype: E8M0, pe_mask: 0010, rows: [8 4 0.5 2 1 8 4 0.5 2]}
        N#1: {dtype: E4M3, shape: [288, 8], layout: CUBE_N8, pe_mask: 0010, valid: [273, 2], cycle: -1.5 -3.5 0.5 1.25 0.75}
    run: |
      BSTART.TGEMVMX.BIAS E4M3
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [-1563.5 547.25]}
  - name: 1 by 1 by 273 of FP16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 276], layout: CUBE_M16, pe_mask: 0001, valid: [1, 273], repeat: true, rows: [0.5 2 1.75 1.5 3]}
        M#1:
          dtype: FP16
          shape: [280, 8]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [273, 1]
          repeat: true
          rows: |
            0.75
            -1.75
            0.5
            2.5
            1.25
        N#1: {dtype: FP32, pe_mask: 0001, rows: [-0.5]}
    run: |
      BSTART.TGEMVMX.BIAS FP16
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
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [280.75]}
  - name: 1 by 9 by 9 of BF16
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 12], layout: CUBE_M16, pe_mask: 1100, rows: [-2.5 -3 -0.5 -1.75 0.75 -2.5 -3 -0.5 -1.75]}
        M#1:
          dtype: BF16
          shape: [16, 16]
          layout: CUBE_N8
          pe_mask: 1100
          rows: |
            0.75 0.5 -3.5 2.5 -1.5 0.75 0.5 -3.5 2.5
            -1.5 0.75 0.5 -3.5 2.5 -1.5 0.75 0.5 -3.5
            2.5 -1.5 0.75 0.5 -3.5 2.5 -1.5 0.75 0.5
            -3.5 2.5 -1.5 0.75 0.5 -3.5 2.5 -1.5 0.75
            0.5 -3.5 2.5 -1.5 0.75 0.5 -3.5 2.5 -1.5
            0.75 0.5 -3.5 2.5 -1.5 0.75 0.5 -3.5 2.5
            -1.5 0.75 0.5 -3.5 2.5 -1.5 0.75 0.5 -3.5
            2.5 -1.5 0.75 0.5 -3.5 2.5 -1.5 0.75 0.5
            -3.5 2.5 -1.5 0.75 0.5 -3.5 2.5 -1.5 0.75
        N#1: {dtype: FP32, pe_mask: 1100, rows: [2 0.75 1.75 1.5 0.5 2 0.75 1.75 1.5]}
    run: |
      BSTART.TGEMVMX.BIAS BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1100
      B.IOT N#1, mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, pe_mask: 1100, rows: [17.375 -16.125 22.625 5.75 -4.6875 17.375 -16.125 22.625 5.75]}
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
        T#1: {dtype: E8M0, rows: [8 0.25 2]}
        T#2: {dtype: U8, rows: [1]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.25 -0.5]}
        U#2: {dtype: FP32, rows: [2.5 3.5 -1.75]}
        M#1: {dtype: E8M0, rows: [0.25]}
        M#2: {dtype: U8, rows: [33]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.25 -2 3
            2.5 -0.75 0.5
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1110
      B.IOT N#1, T#1, mask=1110
      B.IOT U#2, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#3: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1110, rows: [-3.125 0x40578000 0]}
- rule: B.FPATR's operands follow the operation's own
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [4 4 4]}
      U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3]}
      M#1: {dtype: E8M0, rows: [0.5]}
      N#2: {dtype: U64, rows: [0x000000003faaa000 0x0000000040554000 0x000000003faaa000]}
  cases:
  - name: maxima and a conversion with ReLU
    given:
      tiles:
        U#2: {dtype: FP32, rows: [0.5 -1.25 -2]}
        M#2: {dtype: FP32, rows: [0x55555555]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [3 7 -5]}
    run: |
      BSTART.TGEMVMX.BIAS E4M3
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
        T#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0x4e2a 135.75 0]}
        U#3: {dtype: FP32, rows: [0x55555555]}
        M#3: {dtype: FP32, rows: [40.75]}
  - name: maxima and a conversion of negative sums
    given:
      tiles:
        U#2: {dtype: FP32, rows: [-0.75 -2 -3]}
        M#2: {dtype: FP32, rows: [0xaaaaaaaa]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-112 -120 -96]}
    run: |
      BSTART.TGEMVMX.BIAS E4M3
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
        T#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-897 -2406 -772]}
        U#3: {dtype: FP32, rows: [0xaaaaaaaa]}
        M#3: {dtype: FP32, rows: [-579]}
- rule: B.FPATR asks only for what the operands allow
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [8]}
      U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3.5]}
      M#1: {dtype: E8M0, rows: [0.5]}
      N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-2.5]}
      U#2: {dtype: FP32, rows: [-3]}
  expect: {fault: TileLegality}
  cases:
  - name: TransA of a local input
    breaks: transposed-left-shared
    run: |
      BSTART.TGEMVMX.BIAS E4M3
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
      BSTART.TGEMVMX.BIAS E4M3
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
      BSTART.TGEMVMX.BIAS E4M3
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
        T#1: {dtype: E8M0, rows: [8]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.25]}
        U#2: {dtype: FP32, rows: [1.75]}
        M#1: {dtype: E8M0, rows: [0.5]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-2]}
    run: |
      BSTART.TGEMVMX.BIAS E4M3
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
        T#1: none
        U#1: none
        M#1: none
        N#1: none
        U#2: none
    run: |
      BSTART.TGEMVMX.BIAS E4M3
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
      T#1: {dtype: E8M0, rows: [0.5]}
      U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3.5]}
      M#1: {dtype: E8M0, rows: [0.5]}
      N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-0.75]}
      U#2: {dtype: FP32, rows: [-3.5]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.TGEMVMX.BIAS E4M3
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
      BSTART.TGEMVMX.BIAS E4M3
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
      BSTART.TGEMVMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: M is 1, and N and K are free
  tags: [numeric-profile]
  cases:
  - name: one row
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 1 4 8 2]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2 0.75 3]}
        U#2: {dtype: FP32, rows: [-1.5 1.75 -2 2.5 -1.25]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            1.75 -1.25 -1.5 2.5 0.5
            -1.5 -0.5 -1.75 1.25 2.5
            -2 -0.75 -3.5 -0.75 3
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 3, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#2: {dtype: FP32, shape: [16, 6], layout: CUBE_M16, rows: [-5.125 -8.5 -120.5 61.5 46.25]}
- rule: M is 1, and N and K are free
  breaks: vector-product-one-row
  cases:
  - name: two rows
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4]}
        U#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            1.25
            -0.5
        U#2: {dtype: FP32, rows: [-2]}
        M#1:
          dtype: E8M0
          rows: |
            0.25
            8
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-3.5]}
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  breaks: source-allocated
  cases:
  - name: A unallocated
    given:
      tiles:
        U#1: none
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: A partly undefined
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [_]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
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
        M#1: {dtype: E8M0, rows: [_]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  expect: {fault: TileLegality}
  cases:
  - name: A's scales of HiF8
    breaks: role-type
    given:
      tiles:
        M#1: {dtype: HiF8, rows: [nan]}
  - name: A's scales a row too high
    breaks: role-region
    given:
      tiles:
        M#1:
          dtype: E8M0
          rows: |
            2
            2
  - name: A's scales a column too wide
    breaks: role-region
    given:
      tiles:
        M#1: {dtype: E8M0, rows: [2 2]}
  - name: A's scales in ColumnMajor
    breaks: source-row-major
    given:
      tiles:
        M#1: {dtype: E8M0, layout: ColumnMajor, rows: [2]}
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
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [_]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  expect: {fault: TileLegality}
  cases:
  - name: B of HiF8
    breaks: role-type
    given:
      tiles:
        N#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [24]}
  - name: B a row too high
    breaks: role-region
    given:
      tiles:
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            2.5
            2.5
  - name: B a column too wide
    breaks: role-region
    given:
      tiles:
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [2.5 2.5]}
  - name: B in RowMajor
    breaks: cube-source-layout
    given:
      tiles:
        N#1: {dtype: E4M3, rows: [2.5]}
  - name: B in CUBE_M16
    breaks: right-input-layout
    given:
      tiles:
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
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
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  expect: {fault: TileLegality}
  cases:
  - name: B's scales of HiF8
    breaks: role-type
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [nan]}
  - name: B's scales a row too high
    breaks: role-region
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            2
            2
  - name: B's scales a column too wide
    breaks: role-region
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 2]}
  - name: B's scales in ColumnMajor
    breaks: source-row-major
    given:
      tiles:
        T#1: {dtype: E8M0, layout: ColumnMajor, rows: [2]}
  - name: the bias unallocated
    breaks: source-allocated
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.75]}
        M#1: {dtype: E8M0, rows: [4]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-3.5]}
        U#2: none
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the bias partly undefined
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.75]}
        U#2: {dtype: FP32, rows: [_]}
        M#1: {dtype: E8M0, rows: [4]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-3.5]}
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [0.5]}
      U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.75]}
      M#1: {dtype: E8M0, rows: [4]}
      N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-3.5]}
  expect: {fault: TileLegality}
  cases:
  - name: the bias of TF32
    breaks: role-type
    given:
      tiles:
        U#2: {dtype: TF32, rows: [1.75]}
  - name: the bias a row too high
    breaks: role-region
    given:
      tiles:
        U#2:
          dtype: FP32
          rows: |
            1.75
            1.75
  - name: the bias a column too wide
    breaks: role-region
    given:
      tiles:
        U#2: {dtype: FP32, rows: [1.75 1.75]}
  - name: the bias in ColumnMajor
    breaks: source-row-major
    given:
      tiles:
        U#2: {dtype: FP32, layout: ColumnMajor, rows: [1.75]}
- rule: A bias is one row-major row of N elements
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [1 0.25 2]}
      U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.5 -0.5]}
      M#1: {dtype: E8M0, rows: [0.5]}
      N#1:
        dtype: E4M3
        shape: [16, 8]
        layout: CUBE_N8
        rows: |
          -1.5 3 1.75
          -2.5 0.5 -0.75
  run: |
    BSTART.TGEMVMX.BIAS E4M3
    C.B.DIMI 1, ->LB0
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
        U#2: {dtype: FP32, rows: [1.75]}
  - name: a row in M16
    breaks: source-indexable
    given:
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [1.75 -3.5 0.5]}
- rule: The result's capacity holds its cells
  breaks: destination-whole-rows
  cases:
  - name: too small
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4 2 1]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.25]}
        U#2: {dtype: FP32, rows: [-2 0.5 3]}
        M#1: {dtype: E8M0, rows: [1]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.5 2.5 -2]}
    run: |
      BSTART.TGEMVMX.BIAS E4M3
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
        T#1: {dtype: E8M0, rows: [4 2 1]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.25]}
        U#2: {dtype: FP32, rows: [-2 0.5 3]}
        M#1: {dtype: E8M0, rows: [1]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.5 2.5 -2]}
    run: |
      BSTART.TGEMVMX.BIAS E4M3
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
        M#2: {dtype: FP32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [-9.5 6.75 0.5]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: just enough storage
    given:
      tile_capacity: 2048
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-2]}
        N#1: {dtype: FP32, rows: [3]}
        T#1: none
        U#2: none
    run: |
      BSTART.TGEMVMX.BIAS FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [9]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [tile-capacity]
  breaks: core-has-capacity
  cases:
  - name: too little storage
    given:
      tile_capacity: 1920
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-2]}
        N#1: {dtype: FP32, rows: [3]}
        T#1: none
        U#2: none
    run: |
      BSTART.TGEMVMX.BIAS FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: A matrix-vector product has local operands alone
  breaks: vector-product-local
  expect: {fault: TileLegality}
  cases:
  - name: B Shared
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3.5]}
        N#1: {dtype: FP32, rows: [1.75 -3]}
        S1: {dtype: E4M3, rows: [-1.25 0.75], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [8 4], initialized: 1111, published: true}
        T#1: none
        U#2: none
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: AB Shared
    given:
      tiles:
        U#1: {dtype: FP32, rows: [-2 1.75]}
        S1: {dtype: E4M3, rows: [1.5], initialized: 1111, published: true}
        S2: {dtype: E8M0, rows: [8], initialized: 1111, published: true}
        S3: {dtype: E4M3, rows: [3.5 1.5], initialized: 1111, published: true}
        S4: {dtype: E8M0, rows: [1 8], initialized: 1111, published: true}
        T#1: none
        M#1: none
        N#1: none
        U#2: none
    run: |
      BSTART.TGEMVMX.BIAS E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
