id: AVS-TILE-TMATMUL-MX-ACC-RULES-001
summary: "TMATMUL_MX_ACC: which sides have scales; operands of several cells, and both M layouts; post-processing; what B.FPATR may not ask of it; the zero mask; the limits of its dimensions; what each source must be; room for the result; Shared inputs; what a Shared input must be"
instruction: TMATMUL_MX_ACC
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A side has scales just when its type is narrower than 16 bits
  tags: [absolute-tiles, numeric-profile]
  cases:
  - name: scales on the left alone
    given:
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [3.5 -2 -1.75, 1.25 1.5 3]}
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [1.25 -3.5 2, 1.75 2.5 1.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2 0.75, -1.75 -1.5]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [8, 0.5]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-47.25 37.5 48, -2.25 3.125 0.78125]}
  - name: scales on the right alone
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [32, 4], rows: [8 1 0.25]}
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-0.5 -1.5 -1.25, 3.5 1.75 -0.75]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3.5 -1.5, -0.75 2.5]}
        N#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [2 -2 -1.5, -2 1 1]}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [79.5 -10 -2.9375, -48.5 5.75 0.15625]}
- rule: A side has scales just when its type is narrower than 16 bits
  given:
    tiles:
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-3 2.5 1.25, -2 -0.5 -0.75]}
      M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [0.5 -1.5, -2 1.25]}
  run: |
    BSTART.TMATMULMX.ACC E5M2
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
        T#1: {dtype: E8M0, shape: [32, 4], rows: [1 2 0.25]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-0.5 -2.5 1.25, 0.75 3 -1.75]}
  - name: no B's scales
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-0.5 -2.5 1.25, 0.75 3 -1.75]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [0.25, 8]}
- rule: A side has scales just when its type is narrower than 16 bits
  tags: [absolute-tiles]
  cases:
  - name: scales for BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [3.5 -2 -1.75, 1.25 1.5 3]}
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [1.25 -3.5 2, 1.75 2.5 1.5]}
        U#2: {dtype: E8M0, shape: [32, 4], rows: [1 2 0.25]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2 0.75, -1.75 -1.5]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [8, 0.5]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      B.DATR BF16, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Operands are read by row and column. The result has A's layout and undefined padding
  tags: [numeric-profile]
  cases:
  - name: several cells each way
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [-1.25 -0.5 -0.75 1.75 -1.5 3.5 2 3 -2.5]}
        M#1: {dtype: FP16, shape: [16, 12], layout: CUBE_M16, rows: [-1.5 3 -2 2.5 -0.5 -1.75 -1.25 -0.75 3.5]}
        N#1: {dtype: FP16, shape: [16, 16], layout: CUBE_N8, rows: [2 2 1*4 2 2 2, 2 1 1 1 2 2 2 1 2, 2 1 1 1 2 2 1 1 1, 2 1 2 1 2 1*4, 2 1 2*4 1 1 2, 2 1*4 2 2 2 1, 1 1 2 2 1 2*4, 2 1*6 2 2, 1 1 2 2 2 1 2 2 1]}
    run: |
      BSTART.TMATMULMX.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 10], layout: CUBE_M16, rows: [-1 -0.75 4.75 4.75 6.25 2.25 5.25 2.5 -2.25]}
- rule: Operands are read by row and column. The result has A's layout and undefined padding
  tags: [absolute-tiles, numeric-profile]
  cases:
  - name: four-bit elements in M16
    given:
      tiles:
        T#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [0.5, -1, 3, -4, -4, 2, -2, -0.5, 1, 2, -1, -2, 3, 2, 1.5, -1, -1.5, -2]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.5]}
        U#2: {dtype: E8M0, shape: [128, 1], rows: [0.5]}
        M#1: {dtype: E2M1X2, shape: [16, 32], layout: CUBE_M16, rows: [2 1 1 -2 1.5 -2 -0.5 -0.5 -1 -1 -1.5 2 -2 4 4 3 -3 2]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [0.5]}
    run: |
      BSTART.TMATMULMX.ACC E2M1X2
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.9375]}
  - name: M32
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.5]}
        U#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, rows: [-1.5, 2, -3.5, 3.5, -3, -2.5, 0.75, -2.5, 3, 1.5, -1.25, 0.5, -1.25, -1.75, 2, 0.5, 1.75]}
        U#2: {dtype: E8M0, shape: [128, 1], rows: [1]}
        M#1: {dtype: E4M3, shape: [32, 4], layout: CUBE_M32, rows: [0.5, -0.75, 3, 1.75, -0.75, -2, -2.5, 2, 1.75, -3.5, -2.5, 0.5, -1.25, 1.5, 1.5, -3.5, -3]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [4, 1, 0.25, 0.25, 8, 1, 1, 2, 8, 2, 0.25, 0.5, 4, 8, 4, 0.5, 0.5]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
        M#2: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, rows: [-4.5, 3.125, -4.625, 2.84375, 6, 0.5, 4.5, -8.5, -18, 12, -0.3125, 0.125, 6.25, -19.75, -7, 3.125, 4]}
  - name: defined padding, which is not read
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-0.75 1.5 0.5, 3 -1.75 -3.5], pad: 2.25}
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0.5 3.5 1.25, 2.5 -0.75 -1.5], pad: 9.1e-44}
        U#2: {dtype: E8M0, shape: [32, 4], rows: [0.25 4 1], pad: 2e-19}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3 -3.5, -0.5 -2.5], pad: 2.25}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [4, 8], pad: 2e-19}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
        M#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-7.75 29.5 44.25, -11.75 115.25 66.5]}
- rule: B.FPATR's operands follow the operation's own
  tags: [absolute-tiles, numeric-profile]
  given:
    tiles:
      U#2: {dtype: E8M0, shape: [32, 4], rows: [4 4 4]}
      M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3]}
      N#1: {dtype: E8M0, shape: [128, 1], rows: [0.5]}
      N#2: {dtype: U64, shape: [4, 4], rows: [0x000000003faaa000 0x0000000040554000 0x000000003faaa000]}
  cases:
  - name: maxima and a conversion with ReLU
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [3 7 -5]}
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-2 3 -2.5]}
        M#2: {dtype: FP32, shape: [32, 1], rows: [0x55555555]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
      core_state: 0x1000000000
      tiles:
        T#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [21.33 150 0]}
        U#3: {dtype: FP32, shape: [32, 1], rows: [0x55555555]}
        M#3: {dtype: FP32, shape: [32, 1], rows: [45]}
  - name: maxima and a conversion of negative sums
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-112 -120 -96]}
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.75 -1.5 -2]}
        M#2: {dtype: FP32, shape: [32, 1], rows: [0xaaaaaaaa]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
      core_state: 0x1000000000
      tiles:
        T#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-898 -2404 -770.5]}
        U#3: {dtype: FP32, shape: [32, 1], rows: [0xaaaaaaaa]}
        M#3: {dtype: FP32, shape: [32, 1], rows: [-578]}
- rule: B.FPATR asks only for what the operands allow
  tags: [absolute-tiles]
  given:
    tiles:
      T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [3]}
      U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.5]}
      U#2: {dtype: E8M0, shape: [128, 1], rows: [2]}
      M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.5]}
      N#1: {dtype: E8M0, shape: [128, 1], rows: [0.25]}
  expect: {fault: TileLegality}
  cases:
  - name: TransA of a local input
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR TransA
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: TransB of a local input
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR TransB
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a conversion of other sums
    given: {a0: 0x3f800000}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
  tags: [absolute-tiles]
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [2]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3]}
        U#2: {dtype: E8M0, shape: [128, 1], rows: [0.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3.5]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [0.25]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=0000
      B.IOT N#1, T#1, mask=0000
      B.IOT U#2, mask=0000, <last>, ->M<128B>
      BSTOP
    expect: {}
- rule: With a mask of 0000 nothing is checked, allocated or written
  cases:
  - name: an illegal bundle for no PE
    run: |
      BSTART.TMATMULMX.ACC E4M3
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT U#1, M#1, mask=0000
      B.IOT N#1, T#1, mask=0000
      B.IOT U#2, mask=0000, <last>, ->M<128B>
      BSTOP
    expect: {}
- rule: A dimension that is given is not zero
  tags: [absolute-tiles]
  given:
    tiles:
      T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [2.5]}
      U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.25]}
      U#2: {dtype: E8M0, shape: [128, 1], rows: [0.5]}
      M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3.5]}
      N#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
      BSTART.TMATMULMX.ACC E4M3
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
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: M16 holds sixteen rows
  tags: [absolute-tiles, numeric-profile]
  cases:
  - name: sixteen rows in M16
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-0.75]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.75, -2.5, -0.75, -0.5, -2, 3, 2, -3, 1.25, 1.25, -1.5, -2.5, -1.75, 1.5, -3.5, -0.5]}
        U#2: {dtype: E8M0, shape: [128, 1], rows: [0.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3.5, -3.5, -2, -1.25, 2.5, -3, -1.25, 0.75, -0.5, 3, -1.5, 1.75, 1.75, 2, 0.75, -2.5]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [2, 4, 0.5, 2, 0.5, 8, 0.25, 1, 1, 8, 0.25, 1, 0.5, 2, 4, 4]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
        M#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.375, 2.75, -0.375, 0.4375, 0xc01e0000, 12, 0x40078000, 0xc0520000, 1.4375, -7.75, 0xbfae0000, 0xc04a0000, 0xc0050000, 0, -4.625, 3.25]}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [absolute-tiles]
  cases:
  - name: C unallocated
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.5]}
        U#2: {dtype: E8M0, shape: [128, 1], rows: [1]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [absolute-tiles, undefined-elements]
  cases:
  - name: C partly undefined
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.5]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [_]}
        U#2: {dtype: E8M0, shape: [128, 1], rows: [1]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [absolute-tiles]
  given:
    tiles:
      T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.5]}
      U#2: {dtype: E8M0, shape: [128, 1], rows: [1]}
      N#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
  run: |
    BSTART.TMATMULMX.ACC E4M3
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111
    B.IOT U#2, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: C of TF32
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [3.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
  - name: C a row too high
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5, 3.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
  - name: C a column too wide
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5 3.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
  - name: C in RowMajor
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 1], rows: [3.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
  - name: C in CUBE_M32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [32, 1], layout: CUBE_M32, rows: [3.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
  - name: A unallocated
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5]}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [absolute-tiles, undefined-elements]
  cases:
  - name: A partly undefined
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.5]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5]}
        U#2: {dtype: E8M0, shape: [128, 1], rows: [1]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [_]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [absolute-tiles]
  given:
    tiles:
      T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.5]}
      U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5]}
      U#2: {dtype: E8M0, shape: [128, 1], rows: [1]}
  run: |
    BSTART.TMATMULMX.ACC E4M3
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111
    B.IOT U#2, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: A of HiF8
    given:
      tiles:
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [24]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
  - name: A a row too high
    given:
      tiles:
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5, 2.5]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
  - name: A a column too wide
    given:
      tiles:
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5 2.5]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
  - name: A in RowMajor
    given:
      tiles:
        M#1: {dtype: E4M3, shape: [128, 1], rows: [2.5]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
  - name: A in CUBE_N8
    given:
      tiles:
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [2.5]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
  - name: A's scales unallocated
    given:
      tiles:
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [absolute-tiles, undefined-elements]
  cases:
  - name: A's scales partly undefined
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.5]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5]}
        U#2: {dtype: E8M0, shape: [128, 1], rows: [1]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [_]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [absolute-tiles]
  given:
    tiles:
      U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5]}
      U#2: {dtype: E8M0, shape: [128, 1], rows: [1]}
      M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
  run: |
    BSTART.TMATMULMX.ACC E4M3
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111
    B.IOT U#2, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: A's scales of HiF8
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.5]}
        N#1: {dtype: HiF8, shape: [128, 1], rows: [nan]}
  - name: A's scales a row too high
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.5]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [2, 2]}
  - name: A's scales a column too wide
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.5]}
        N#1: {dtype: E8M0, shape: [64, 2], rows: [2 2]}
  - name: A's scales in ColumnMajor
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.5]}
        N#1: {dtype: E8M0, shape: [128, 1], layout: ColumnMajor, rows: [2]}
  - name: B unallocated
    given:
      tiles:
        N#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [absolute-tiles, undefined-elements]
  cases:
  - name: B partly undefined
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [_]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5]}
        U#2: {dtype: E8M0, shape: [128, 1], rows: [1]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [absolute-tiles]
  given:
    tiles:
      U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5]}
      U#2: {dtype: E8M0, shape: [128, 1], rows: [1]}
      M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
      N#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
  run: |
    BSTART.TMATMULMX.ACC E4M3
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111
    B.IOT U#2, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: B of HiF8
    given:
      tiles:
        T#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [0.1875]}
  - name: B a row too high
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.5, 1.5]}
  - name: B a column too wide
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.5 1.5]}
  - name: B in RowMajor
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [128, 1], rows: [1.5]}
  - name: B in CUBE_M16
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [1.5]}
- rule: Each source is defined, and has the type, valid region and layout of its role
  cases:
  - name: B's scales unallocated
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.5]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [absolute-tiles, undefined-elements]
  cases:
  - name: B's scales partly undefined
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.5]}
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5]}
        U#2: {dtype: E8M0, shape: [128, 1], rows: [_]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Each source is defined, and has the type, valid region and layout of its role
  tags: [absolute-tiles]
  given:
    tiles:
      T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.5]}
      U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5]}
      M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
      N#1: {dtype: E8M0, shape: [128, 1], rows: [2]}
  run: |
    BSTART.TMATMULMX.ACC E4M3
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.FPATR
    B.IOT U#1, M#1, mask=1111
    B.IOT N#1, T#1, mask=1111
    B.IOT U#2, mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: B's scales of HiF8
    given:
      tiles:
        U#2: {dtype: HiF8, shape: [128, 1], rows: [5e-5]}
  - name: B's scales a row too high
    given:
      tiles:
        U#2: {dtype: E8M0, shape: [128, 1], rows: [1, 1]}
  - name: B's scales a column too wide
    given:
      tiles:
        U#2: {dtype: E8M0, shape: [64, 2], rows: [1 1]}
  - name: B's scales in ColumnMajor
    given:
      tiles:
        U#2: {dtype: E8M0, shape: [128, 1], layout: ColumnMajor, rows: [1]}
- rule: An unconverted result has C's capacity
  tags: [absolute-tiles]
  given:
    tiles:
      T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.5 1.75 -2]}
      U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [3 3.5 -1.5]}
      U#2: {dtype: E8M0, shape: [32, 4], rows: [0.25 2 1]}
      M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2]}
      N#1: {dtype: E8M0, shape: [128, 1], rows: [0.5]}
  expect: {fault: TileLegality}
  cases:
  - name: larger than C
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<1KB>
      BSTOP
  - name: smaller
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111
      B.IOT U#2, mask=1111, <last>, ->M<128B>
      BSTOP
- rule: The result's capacity does not shape it
  tags: [absolute-tiles, numeric-profile]
  cases:
  - name: larger than needed
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.5 1.75 -2]}
        U#1: {dtype: FP32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [3 3.5 -1.5]}
        U#2: {dtype: E8M0, shape: [32, 4], rows: [0.25 2 1]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [0.5]}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
        M#2: {dtype: FP32, shape: [16, 4], capacity: 1024, layout: CUBE_M16, rows: [2.625 7 -3.5]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: just enough storage
    given:
      tile_capacity: 2048
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.75]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.25]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [3]}
    run: |
      BSTART.TMATMULMX.ACC FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2]}
- rule: The tiles of all PEs together must fit the core's tile capacity
  tags: [tile-capacity]
  cases:
  - name: too little storage
    given:
      tile_capacity: 1920
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.75]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.25]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [3]}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
  cases:
  - name: B Shared
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [1.5 1.75 -2.5 -0.75, 0.5 -2 -1.25 3]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, pe_mask: 1100, rows: [0.75 -1.25, 2 -1.5]}
        N#1: {dtype: E8M0, shape: [128, 1], pe_mask: 1100, rows: [0.5, 4]}
        S1: {dtype: E4M3, shape: [32, 4], rows: [3 -2.5 2 1.25, -0.75 1.5 0.5 1.75], initialized: 1111, published: true}
        S2: {dtype: E8M0, shape: [32, 4], rows: [4 8 2 0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [7.875 -13.25 -1.625 0xbf680000, 114.5 -234 24.75 2.875]}
  - name: A and B Shared
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.5 -1.25, -2 -1.75]}
        S22: {dtype: E8M0, shape: [64, 2], rows: [8 2], initialized: 1111, published: true}
        S101: {dtype: E4M3, shape: [32, 4], rows: [3.5 1.75 1.5 -0.5, -1.25 2 0.75 -2.5], initialized: 1111, published: true}
        S109: {dtype: E8M0, shape: [128, 1], rows: [0.5, 1], initialized: 1111, published: true}
        S246: {dtype: E4M3, shape: [64, 2], rows: [-2 -3.5, 0.5 -1.5, 0.75 1.75, 2.5 -1.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.FPATR
      B.IOS S101, mask=1111
      B.IOS S109, mask=1111
      B.IOS S246, mask=1111
      B.IOS S22, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-26.5 -12.875, -19.5 9.875]}
  - name: both transposed
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [2 -3.5 -1.75 -2.5, 1.5 -0.5 -3 -1.25]}
        S1: {dtype: E4M3, shape: [64, 2], rows: [0.75 -3], initialized: 1111, published: true}
        S2: {dtype: E8M0, shape: [128, 1], rows: [0.25, 8], initialized: 1111, published: true}
        S3: {dtype: E4M3, shape: [128, 1], rows: [-0.5, 2.5, -1.75, 1.25], initialized: 1111, published: true}
        S4: {dtype: E8M0, shape: [32, 4], rows: [1 0.5 4 8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
        M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [1.90625 0xc0510000 -3.0625 -0.625, 13.5 -30.5 165 -241.25]}
  - name: two blocks of Shared scales
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.25 0.5]}
        M#1: {dtype: FP16, shape: [16, 64], layout: CUBE_M16, rows: [1*64]}
        S1: {dtype: E4M3, shape: [64, 2], rows: [1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1, 1 1], initialized: 1111, published: true}
        S2: {dtype: E8M0, shape: [64, 2], rows: [4 0.25, 2 8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC FP16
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
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [193.25 264.5]}
- rule: A Shared input is published by all four PEs, row-major and just as wide as its role, in powers of two
  expect: {fault: TileLegality}
  cases:
  - name: a Shared input unallocated
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5 -1.25]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3 -1.75]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
        S1: {dtype: E4M3, shape: [64, 2], rows: [-0.5 -1.75, 1.5 -3], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a Shared input unpublished
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5 -1.25]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3 -1.75]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
        S1: {dtype: E4M3, shape: [64, 2], rows: [-0.5 -1.75, 1.5 -3], initialized: 1111, published: true}
        S2: {dtype: E8M0, shape: [64, 2], rows: [0.5 8], initialized: 1111, published: false}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a Shared input of three PEs
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5 -1.25]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3 -1.75]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
        S1: {dtype: E4M3, shape: [64, 2], rows: [-0.5 -1.75, 1.5 -3], initialized: 1111, published: true}
        S2: {dtype: E8M0, shape: [64, 2], pe_mask: 1110, rows: [0.5 8], initialized: 1110, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a Shared input of another type
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5 -1.25]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3 -1.75]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
        S1: {dtype: E4M3, shape: [64, 2], rows: [-0.5 -1.75, 1.5 -3], initialized: 1111, published: true}
        S2: {dtype: HiF8, shape: [64, 2], rows: [3e-5 -5e-7], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a Shared input with a smaller valid region
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5 -1.25]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3 -1.75]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
        S1: {dtype: E4M3, shape: [64, 2], rows: [-0.5 -1.75, 1.5 -3], initialized: 1111, published: true}
        S2: {dtype: E8M0, shape: [64, 2], rows: [0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: a Shared input column-major
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5 -1.25]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3 -1.75]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
        S1: {dtype: E4M3, shape: [64, 2], rows: [-0.5 -1.75, 1.5 -3], initialized: 1111, published: true}
        S2: {dtype: E8M0, shape: [64, 2], layout: ColumnMajor, rows: [0.5 8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: another mask in B.IOS
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5 -1.25]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3 -1.75]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
        S1: {dtype: E4M3, shape: [64, 2], rows: [-0.5 -1.75, 1.5 -3], initialized: 1111, published: true}
        S2: {dtype: E8M0, shape: [64, 2], rows: [0.5 8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1100
      B.IOS S2, mask=1100
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: an N of three
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [-1.25 3 3.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.25]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [0.25]}
        S1: {dtype: E4M3, shape: [32, 4], rows: [1.5 -0.75 0.5], initialized: 1111, published: true}
        S2: {dtype: E8M0, shape: [32, 4], rows: [4 2 8], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.25, 1.75, -2.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.5, 1.25, -1.75]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [1, 0.25, 0.5]}
        S1: {dtype: E4M3, shape: [128, 1], rows: [-3], initialized: 1111, published: true}
        S2: {dtype: E8M0, shape: [128, 1], rows: [0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5 -1.25]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3 -1.75]}
        N#1: {dtype: E8M0, shape: [128, 1], rows: [4]}
        S1: {dtype: E4M3, shape: [64, 2], rows: [-0.5 -1.75, 1.5 -3], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S1 of both sides with more columns
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.25]}
        S1: {dtype: E4M3, shape: [64, 2], rows: [1.75], initialized: 1111, published: true}
        S2: {dtype: E8M0, shape: [128, 1], rows: [0.25], initialized: 1111, published: true}
        S3: {dtype: E4M3, shape: [128, 1], rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, shape: [128, 1], rows: [0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.25]}
        S2: {dtype: E8M0, shape: [128, 1], rows: [0.25], initialized: 1111, published: true}
        S3: {dtype: E4M3, shape: [128, 1], rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, shape: [128, 1], rows: [0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.25]}
        S1: {dtype: E4M3, shape: [128, 1], rows: [1.75], initialized: 1111, published: true}
        S2: {dtype: E8M0, shape: [128, 1], rows: [0.25], initialized: 1111, published: true}
        S3: {dtype: E4M3, shape: [128, 1], rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, shape: [128, 1], rows: [0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.25]}
        S1: {dtype: E4M3, shape: [128, 1], rows: [1.75], initialized: 1111, published: true}
        S2: {dtype: E8M0, shape: [64, 2], rows: [0.25], initialized: 1111, published: true}
        S3: {dtype: E4M3, shape: [128, 1], rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, shape: [128, 1], rows: [0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.25]}
        S1: {dtype: E4M3, shape: [128, 1], rows: [1.75], initialized: 1111, published: true}
        S3: {dtype: E4M3, shape: [128, 1], rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, shape: [128, 1], rows: [0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.25]}
        S1: {dtype: E4M3, shape: [128, 1], rows: [1.75], initialized: 1111, published: true}
        S2: {dtype: E8M0, shape: [128, 1], rows: [0.25], initialized: 1111, published: true}
        S3: {dtype: E4M3, shape: [128, 1], rows: [-3], initialized: 1111, published: true}
        S4: {dtype: E8M0, shape: [128, 1], rows: [0.25], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX.ACC E4M3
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
