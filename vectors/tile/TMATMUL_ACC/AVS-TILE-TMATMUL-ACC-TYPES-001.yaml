id: AVS-TILE-TMATMUL-ACC-TYPES-001
summary: "TMATMUL_ACC: the types that it takes and refuses"
instruction: TMATMUL_ACC
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: FP32 by TF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.25 -1.75]}
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3e854299 0x3f492191]}
        N#1: {dtype: TF32, shape: [4, 8], layout: CUBE_N8, rows: [-2.896 1.207, 2.973 -1.029]}
    run: |
      BSTART.TMATMUL.ACC FP32
      B.DATR TF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x403539a5 0xc00fa657]}
  - name: TF32 by HF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.5 1.5]}
        M#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [-0.8975 -1.726]}
        N#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, rows: [0xbfda0000 -1.7144, -0.5757 1.819]}
    run: |
      BSTART.TMATMUL.ACC TF32
      B.DATR HF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4041667a 0xbdccd280]}
  - name: HF32 by FP16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5 1.5]}
        M#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [2.15 5.658]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-6.863 0.3062, -0.6475 -0.489]}
    run: |
      BSTART.TMATMUL.ACC HF32
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1af60ab 0xbf1bcca8]}
  - name: FP16 by BF16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2 3]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3.49 -3.182]}
        N#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [5.1875 -7.6875, 0x3f6c 1.4375]}
    run: |
      BSTART.TMATMUL.ACC FP16
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1984f30 0x41ca0f80]}
  - name: BF16 by HiF8
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.5 -0.5]}
        M#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0xbf5c 0x3fba]}
        N#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [-7 6.5, 3.75 -1]}
    run: |
      BSTART.TMATMUL.ACC BF16
      B.DATR HiF8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x414f7000 0xc0f14000]}
  - name: HiF8 by E4M3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.5 2]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-2 1.625]}
        N#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-0.625 -0.6875, -1.375 0.3125]}
    run: |
      BSTART.TMATMUL.ACC HiF8
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbef80000 0x40788000]}
  - name: E4M3 by E5M2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.5 3]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-4.5 1.125]}
        N#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [-0.5 3, -6 0.375]}
    run: |
      BSTART.TMATMUL.ACC E4M3
      B.DATR E5M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-4 0xc1214000]}
  - name: E5M2 by E3M2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.5 3.5]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-1.25 -0.75]}
        N#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [0.4375 2, -0.3125 0.625]}
    run: |
      BSTART.TMATMUL.ACC E5M2
      B.DATR E3M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.1875 0.53125]}
  - name: E3M2 by E2M3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-3.5 -0.5]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [6 2]}
        N#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [1.875 1.375, -1.25 1.125]}
    run: |
      BSTART.TMATMUL.ACC E3M2
      B.DATR E2M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [5.25 10]}
  - name: E2M3 by E2M1X2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.5 1.25]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.75 1.125]}
        N#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [-2 0.5, 0.5 -1]}
    run: |
      BSTART.TMATMUL.ACC E2M3
      B.DATR E2M1X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5625 -0.25]}
  - name: E2M1X2 by E1M2X2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.25 3.5]}
        M#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-1 1.5]}
        N#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [1.25 1.5, -1.75 -1]}
    run: |
      BSTART.TMATMUL.ACC E2M1X2
      B.DATR E1M2X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.625 0.5]}
  - name: E1M2X2 by FP32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.75 1.25]}
        M#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-0.75 1.25]}
        N#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0x40bc2b8e 0xbf6da53a, 0xc0bd9cf7 0xc0fe29e8]}
    run: |
      BSTART.TMATMUL.ACC E1M2X2
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1211270 0xc0ff6ce4]}
  - name: S16 by S8
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [20 30]}
        M#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-30052 24308]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-92 -29, 28 70]}
    run: |
      BSTART.TMATMUL.ACC S16
      B.DATR S8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [3445428 2573098]}
  - name: S8 by S4X2
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [39 11]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-23 122]}
        N#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_N8, rows: [-2 5, 1 -5]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR S4X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [207 -714]}
  - name: S4X2 by S16
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [7 15]}
        M#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [5 -8]}
        N#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [-11582 -28366, 9043 -20908]}
    run: |
      BSTART.TMATMUL.ACC S4X2
      B.DATR S16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-130247 25449]}
- rule: The inputs may be any two types of one class, and the sums have that class's type
  cases:
  - name: U16 by U8
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [53 56]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [54050 13124]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [232 167, 250 38]}
    run: |
      BSTART.TMATMUL.ACC U16
      B.DATR U8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [0x00f1676d 9525118]}
  - name: U8 by U4X2
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [10 20]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [65 85]}
        N#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_N8, rows: [13 12, 15 2]}
    run: |
      BSTART.TMATMUL.ACC U8
      B.DATR U4X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2130 970]}
  - name: U4X2 by U16
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [23 57]}
        M#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [2 5]}
        N#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [39002 44337, 36525 60610]}
    run: |
      BSTART.TMATMUL.ACC U4X2
      B.DATR U16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [260652 391781]}
- rule: TMATMUL_ACC takes no other type, and no pair of two classes
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 on the left
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.5]}
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [2]}
        N#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0.75]}
    run: |
      BSTART.TMATMUL.ACC E8M0
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E8M0 on the right
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.75]}
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.75]}
        N#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_N8, rows: [0.5]}
    run: |
      BSTART.TMATMUL.ACC FP32
      B.DATR E8M0, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S8 by U8
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [32]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [45]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [18]}
    run: |
      BSTART.TMATMUL.ACC S8
      B.DATR U8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U16 by FP16
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [49]}
        M#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [18]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.25]}
    run: |
      BSTART.TMATMUL.ACC U16
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E4M3 by S8
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2.5]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [55]}
    run: |
      BSTART.TMATMUL.ACC E4M3
      B.DATR S8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
