id: PTO-AVS-BLOCK-TMATMUL-TYPES-001
summary: "BSTART.TMATMUL: the types that it takes and refuses"
instruction: BSTART.TMATMUL
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: FP32 by FP32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4077c929 0x3e9fa98d]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0xc0257081 0x3f2dbc6b, 0xbe9632c8 0x3f85b718]}
    run: |
      BSTART.TMATMUL FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1219840 0x403d02a2]}
  - name: FP32 by TF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbfcfe8d5 0x4084905d]}
        M#1: {dtype: TF32, shape: [4, 8], layout: CUBE_N8, rows: [0.9053 -3.072, -4.414 3.90625]}
    run: |
      BSTART.TMATMUL FP32
      B.DATR TF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc19e0cbf 0x41a96108]}
  - name: FP32 by HF32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0b2c4fc 0xc042bcd0]}
        M#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, rows: [1.5396 2.58, 0x409f8000 -0.3715]}
    run: |
      BSTART.TMATMUL FP32
      B.DATR HF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1be2305 0xc1548909]}
  - name: FP32 by FP16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc05c9675 0xbece3ad3]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-2.986 -0.8022, 0.5693 0.2593]}
    run: |
      BSTART.TMATMUL FP32
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x41210484 0x402a4824]}
  - name: FP32 by BF16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40f807a3 0x3faa113c]}
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [0.389 0x4057, -1.695 0.84375]}
    run: |
      BSTART.TMATMUL FP32
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3f429551 0x41d94653]}
  - name: FP32 by HiF8
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40cdc76c 0xbef33011]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [1.5 -0.875, -1.25 -1.375]}
    run: |
      BSTART.TMATMUL FP32
      B.DATR HiF8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4123d572 0xc09f285d]}
  - name: FP32 by E4M3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbe8cabaf 0x3f550b9b]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [0.8125 0xa9, -1.25 -1]}
    run: |
      BSTART.TMATMUL FP32
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbfa1ba20 0xbf414376]}
  - name: FP32 by E5M2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc000507c 0x40048d8d]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [0.25 -7, 1.25 -0.625]}
    run: |
      BSTART.TMATMUL FP32
      B.DATR E5M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40059cd1 0x414bd6bb]}
  - name: FP32 by E3M2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x408cefbe 0xbe8cf9c0]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [1.5 -0.3125, -3.5 6]}
    run: |
      BSTART.TMATMUL FP32
      B.DATR E3M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40f23e3f 0xc041d127]}
  - name: FP32 by E2M3
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0e98f7a 0xbee0d0bb]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [1.25 -1.375, 0.625 -4]}
    run: |
      BSTART.TMATMUL FP32
      B.DATR E2M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1165dc0 0x413cacbb]}
  - name: FP32 by E2M1X2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbf0a6883 0xbf61b040]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [-1 4, 3 1.5]}
    run: |
      BSTART.TMATMUL FP32
      B.DATR E2M1X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc006aa0f 0xc05f0a9b]}
  - name: FP32 by E1M2X2
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40b984d7 0x3f06d8d7]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [-0.75 -1.5, 1.5 -0.75]}
    run: |
      BSTART.TMATMUL FP32
      B.DATR E1M2X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc063b5f1 0xc11175cb]}
  - name: TF32 by FP32
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [3.666 -5.555]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0xc070ce94 0x3fddfc1b, 0x40440bcd 0xbfd5043f]}
    run: |
      BSTART.TMATMUL TF32
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1f678dc 0x4179a14a]}
  - name: TF32 by TF32
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [-2.191 -0.5044]}
        M#1: {dtype: TF32, shape: [4, 8], layout: CUBE_N8, rows: [0.804 0x40898000, -0.593 -1.354]}
    run: |
      BSTART.TMATMUL TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbfbb4e94 0xc10bbc63]}
  - name: TF32 by HF32
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [4.27 6.125]}
        M#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, rows: [0.3726 0.3698, 0.4053 -2.595]}
    run: |
      BSTART.TMATMUL TF32
      B.DATR HF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4082559c 0xc165064c]}
  - name: TF32 by FP16
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [2.488 1.967]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-3.18 5.26, 0.5557 1.41]}
    run: |
      BSTART.TMATMUL TF32
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0da35e4 0x417ddba8]}
  - name: TF32 by BF16
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [-0.79 -4.723]}
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [0.389 0xc019, 1.35 0xc04a]}
    run: |
      BSTART.TMATMUL TF32
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0d614bc 0x41865b48]}
  - name: TF32 by HiF8
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [-2.443 -3.195]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [-0.625 -1.125, -3.25 0.375]}
    run: |
      BSTART.TMATMUL TF32
      B.DATR HiF8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x413e9700 0x3fc67800]}
  - name: TF32 by E4M3
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [-1.073 -1.376]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1 -2.25, 0xa9 -6.5]}
    run: |
      BSTART.TMATMUL TF32
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbf2fae00 0x4135bd00]}
  - name: TF32 by E5M2
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [-2.396 2.492]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [4 -0.5, -0.25 -2]}
    run: |
      BSTART.TMATMUL TF32
      B.DATR E5M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1235800 0xc0725000]}
  - name: TF32 by E3M2
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [0.4656 -4.867]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [2 -0.3125, 1 1.25]}
    run: |
      BSTART.TMATMUL TF32
      B.DATR E3M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc07be800 0xc0c757e0]}
  - name: TF32 by E2M3
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [1.965 0.983]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-2 -3.75, -0.625 -7]}
    run: |
      BSTART.TMATMUL TF32
      B.DATR E2M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0916880 0xc163fa00]}
  - name: TF32 by E2M1X2
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [0.631 0x408d8000]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [1 -2, -2 3]}
    run: |
      BSTART.TMATMUL TF32
      B.DATR E2M1X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1036800 0x41401000]}
  - name: TF32 by E1M2X2
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [2.023 -3.996]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [0.25 -0.5, 0.75 0.25]}
    run: |
      BSTART.TMATMUL TF32
      B.DATR E1M2X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc01f7000 0xc000b000]}
  - name: HF32 by FP32
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [-0.642 -0.7068]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0xbf404e4a 0x3e9a944e, 0xbf0229a3 0xbfc071b1]}
    run: |
      BSTART.TMATMUL HF32
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3f577993 0x3f5e6839]}
  - name: HF32 by TF32
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [-0.4172 -0.4526]}
        M#1: {dtype: TF32, shape: [4, 8], layout: CUBE_N8, rows: [-3.523 -1.693, 1.535 1.377]}
    run: |
      BSTART.TMATMUL HF32
      B.DATR TF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3f467600 0x3daa8a40]}
  - name: HF32 by HF32
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [5.732 -0.7983]}
        M#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, rows: [0.4108 0.2778, -2.493 -1.1543]}
    run: |
      BSTART.TMATMUL HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x408b0ae4 0x4020e830]}
  - name: HF32 by FP16
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [-5.924 -0.4658]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.676 4.383, 0.5713 -3.346]}
    run: |
      BSTART.TMATMUL HF32
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x406f2c8c 0xc1c33c7b]}
  - name: HF32 by BF16
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [0xc03d0000 4.18]}
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [0xbf8a -5.6875, -1.15 -0.51]}
    run: |
      BSTART.TMATMUL HF32
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbfcee200 0x416a8360]}
  - name: HF32 by HiF8
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [-6.975 0.5906]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [7.5 -0.4375, -1 -1.875]}
    run: |
      BSTART.TMATMUL HF32
      B.DATR HiF8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc25399c0 0x3ff8d700]}
  - name: HF32 by E4M3
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [-1.259 6.654]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.125 -7.5, 2.75 -1.75]}
    run: |
      BSTART.TMATMUL HF32
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x418710c0 0xc00d1000]}
  - name: HF32 by E5M2
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [1.204 1.4614]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [-0.625 -0.375, 5 7]}
    run: |
      BSTART.TMATMUL HF32
      B.DATR E5M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40d1bf00 0x411c7480]}
  - name: HF32 by E3M2
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [-1.7163 0x40e78000]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [-1.5 3.5, -2 -2.5]}
    run: |
      BSTART.TMATMUL HF32
      B.DATR E3M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc13e4f00 0xc1c0be80]}
  - name: HF32 by E2M3
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [0.4901 0.3333]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [0.375 -0.375, 5.5 6]}
    run: |
      BSTART.TMATMUL HF32
      B.DATR E2M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40011140 0x3fe86980]}
  - name: HF32 by E2M1X2
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [2.855 0.5217]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [-1.5 -2, -6 -1]}
    run: |
      BSTART.TMATMUL HF32
      B.DATR E2M1X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0ed3c00 0xc0c77200]}
  - name: HF32 by E1M2X2
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [2.722 1.3604]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [1.25 1.75, -0.75 0.75]}
    run: |
      BSTART.TMATMUL HF32
      B.DATR E1M2X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40187000 0x40b91000]}
  - name: FP16 by FP32
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.3953 -0.4182]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0x3edbc0c2 0xc0228003, 0x4045d775 0x3ee2e795]}
    run: |
      BSTART.TMATMUL FP16
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbf8fc3c7 0xbf982f30]}
  - name: FP16 by TF32
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-7.207 1.338]}
        M#1: {dtype: TF32, shape: [4, 8], layout: CUBE_N8, rows: [0.4255 3.15625, 0xbfba0000 0.4666]}
    run: |
      BSTART.TMATMUL FP16
      B.DATR TF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0a059f6 0xc1b0fbe5]}
  - name: FP16 by HF32
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-5.41 -0.4226]}
        M#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, rows: [-1.232 -6.16, -0.3158 0.3065]}
    run: |
      BSTART.TMATMUL FP16
      B.DATR HF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40d98c95 0x4204ca9f]}
  - name: FP16 by FP16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [7.75 3.377]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.41 0.782, -5.496 -0.2825]}
    run: |
      BSTART.TMATMUL FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1ade51c 0x40a377bb]}
  - name: FP16 by BF16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.361 -3.436]}
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [0.4375 -0.902, 0xbfea 0x4037]}
    run: |
      BSTART.TMATMUL FP16
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40ce08e0 0xc12263b1]}
  - name: FP16 by HiF8
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.2756 -3.723]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [-0.875 1.375, -0.75 -1.75]}
    run: |
      BSTART.TMATMUL FP16
      B.DATR HiF8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40234080 0x40dc98c0]}
  - name: FP16 by E4M3
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.593 -1.701]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-5 5.5, 0.3125 2]}
    run: |
      BSTART.TMATMUL FP16
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40edd500 0xc1429a00]}
  - name: FP16 by E5M2
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3.654 3.592]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [7 -1.25, -7 -0.5]}
    run: |
      BSTART.TMATMUL FP16
      B.DATR E5M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc24ae400 0x40316800]}
  - name: FP16 by E3M2
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [6.94 2.24]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [-2.5 -0.25, 0.75 -5]}
    run: |
      BSTART.TMATMUL FP16
      B.DATR E3M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc17ac600 0xc14efc00]}
  - name: FP16 by E2M3
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-6.95 -7.637]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.625 -0.25, 0.875 1.125]}
    run: |
      BSTART.TMATMUL FP16
      B.DATR E2M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40938800 0xc0db5400]}
  - name: FP16 by E2M1X2
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.322 -0.513]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [-6 -6, 1.5 -1.5]}
    run: |
      BSTART.TMATMUL FP16
      B.DATR E2M1X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3f94c800 0x402cec00]}
  - name: FP16 by E1M2X2
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0x3540 3.248]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [-1.25 -0.5, 1.5 -0.5]}
    run: |
      BSTART.TMATMUL FP16
      B.DATR E1M2X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x408ec800 0xbfe4e000]}
  - name: BF16 by FP32
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0x4051 1.6875]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0x4032a842 0x40539654, 0xbfdb7aad 0x3f931b3d]}
    run: |
      BSTART.TMATMUL BF16
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40c71efb 0x414bc57a]}
  - name: BF16 by TF32
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [6.03125 0xbe84]}
        M#1: {dtype: TF32, shape: [4, 8], layout: CUBE_N8, rows: [0xc0b88000 5.49, -0.82 -3.38]}
    run: |
      BSTART.TMATMUL BF16
      B.DATR TF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc20a4011 0x4207e42c]}
  - name: BF16 by HF32
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0x4049 1.59375]}
        M#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, rows: [1.874 -0.623, 1.554 -3.134]}
    run: |
      BSTART.TMATMUL BF16
      B.DATR HF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [8.36261 0xc0de7080]}
  - name: BF16 by FP16
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [6.90625 0.566]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0xc3d8 0.3638, -0.802 0x4424]}
    run: |
      BSTART.TMATMUL BF16
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1dc510a 0x409b7120]}
  - name: BF16 by BF16
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0xc0d9 0x3f02]}
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [-3.8125 -2.875, 0x3fa2 0x4033]}
    run: |
      BSTART.TMATMUL BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x41d3f840 0x41a754c0]}
  - name: BF16 by HiF8
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0xc05f 0xc0e5]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [0xb1 -1.625, 3 -0.9375]}
    run: |
      BSTART.TMATMUL BF16
      B.DATR HiF8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1a3e900 0x4145f000]}
  - name: BF16 by E4M3
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0.37 -0.373]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.375 4.5, 3.5 2.5]}
    run: |
      BSTART.TMATMUL BF16
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbf4c5000 0x3f3a8000]}
  - name: BF16 by E5M2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0xbeb8 -0.482]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [-4 -0.375, -3 0.3125]}
    run: |
      BSTART.TMATMUL BF16
      B.DATR E5M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4038a000 0xbc830000]}
  - name: BF16 by E3M2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0xbf22 0.293]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [0.625 0.625, 0.625 -0.375]}
    run: |
      BSTART.TMATMUL BF16
      B.DATR E3M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbe598000 0xbf016000]}
  - name: BF16 by E2M3
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0xbe84 0.816]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [4.5 -3, 0.5 2.25]}
    run: |
      BSTART.TMATMUL BF16
      B.DATR E2M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbf408000 0x40271000]}
  - name: BF16 by E2M1X2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0x3f0e -0.848]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [3 -1, -1 2]}
    run: |
      BSTART.TMATMUL BF16
      B.DATR E2M1X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4020c000 -2.25]}
  - name: BF16 by E1M2X2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0.4375 0x4025]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [-0.75 -0.75, 0.5 -0.75]}
    run: |
      BSTART.TMATMUL BF16
      B.DATR E1M2X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3f760000 0xc010c000]}
  - name: HiF8 by FP32
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-0.375 -3.5]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0x40cf74c3 0xbed25f1b, 0xbe8b5b11 0xbfc6a6c8]}
    run: |
      BSTART.TMATMUL HiF8
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbfbd3f75 0x40b2c02a]}
  - name: HiF8 by TF32
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [1.375 -0.5625]}
        M#1: {dtype: TF32, shape: [4, 8], layout: CUBE_N8, rows: [-6.363 5.926, 1.787 1.821]}
    run: |
      BSTART.TMATMUL HiF8
      B.DATR TF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc11c1380 0x40e3f380]}
  - name: HiF8 by HF32
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [1.25 -0.6875]}
        M#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, rows: [0xc0520000 0.9028, -3.563 0.8506]}
    run: |
      BSTART.TMATMUL HiF8
      B.DATR HF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbfd36a00 0x3f0b3400]}
  - name: HiF8 by FP16
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [2.5 -0.375]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [4.332 7.145, 1.409 0.3474]}
    run: |
      BSTART.TMATMUL HiF8
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4124d380 0x418dd930]}
  - name: HiF8 by BF16
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-3.25 2]}
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [-2.6875 0.318, 0.47 0xc00e]}
    run: |
      BSTART.TMATMUL HiF8
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x411ad000 0xc0af1c00]}
  - name: HiF8 by HiF8
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0.75 0.9375]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [-6 -0.9375, 4.5 2.25]}
    run: |
      BSTART.TMATMUL HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbe900000 1.40625]}
  - name: HiF8 by E4M3
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-7.5 3.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [0xad -0.5, 1.5 0.28125]}
    run: |
      BSTART.TMATMUL HiF8
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4104c000 0x40978000]}
  - name: HiF8 by E5M2
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-3.5 -0.9375]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [0.3125 -0.75, 3 4]}
    run: |
      BSTART.TMATMUL HiF8
      B.DATR E5M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc07a0000 -1.125]}
  - name: HiF8 by E3M2
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [3.75 0xb3]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [-4 -0.75, 3.5 -4]}
    run: |
      BSTART.TMATMUL HiF8
      B.DATR E3M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc181a000 -1.4375]}
  - name: HiF8 by E2M3
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [0.40625 3]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-7 -1.25, -0.25 -6.5]}
    run: |
      BSTART.TMATMUL HiF8
      B.DATR E2M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0660000 0xc1a01000]}
  - name: HiF8 by E2M1X2
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-0.25 -1.375]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [1.5 -3, -3 1.5]}
    run: |
      BSTART.TMATMUL HiF8
      B.DATR E2M1X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.75 -1.3125]}
  - name: HiF8 by E1M2X2
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-3.75 -0.8125]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [-1.5 -1.5, 1.75 -1.5]}
    run: |
      BSTART.TMATMUL HiF8
      B.DATR E1M2X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40868000 6.84375]}
  - name: E4M3 by FP32
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-1 1.875]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0x3ebc6c5f 0xc0fa37f6, 0xc0ee5214 0xbf5ecb31]}
    run: |
      BSTART.TMATMUL E4M3
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1655056 0x40c60057]}
  - name: E4M3 by TF32
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5 -4]}
        M#1: {dtype: TF32, shape: [4, 8], layout: CUBE_N8, rows: [0.6987 1.5, -4.35 0.3772]}
    run: |
      BSTART.TMATMUL E4M3
      B.DATR TF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x41993980 0x400f7000]}
  - name: E4M3 by HF32
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3.5 -1]}
        M#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, rows: [-7.809 -5.186, 0.3052 -2.166]}
    run: |
      BSTART.TMATMUL E4M3
      B.DATR HF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x41d83300 0x41a28600]}
  - name: E4M3 by FP16
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3 7]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.7974 -0.433, -1.956 0.4185]}
    run: |
      BSTART.TMATMUL E4M3
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc134ce00 0x3fd0a000]}
  - name: E4M3 by BF16
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [7.5 0xa9]}
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [5.8125 0.303, 0.309 -7.625]}
    run: |
      BSTART.TMATMUL E4M3
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x422e0720 0x408d4800]}
  - name: E4M3 by HiF8
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.875 0.75]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [2 -1.875, 0.5 0.34375]}
    run: |
      BSTART.TMATMUL E4M3
      B.DATR HiF8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.375 0x3ff30000]}
  - name: E4M3 by E4M3
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [7.5 7.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.625 1, -7.5 -7.5]}
    run: |
      BSTART.TMATMUL E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc288e000 -48.75]}
  - name: E4M3 by E5M2
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.75 -0.9375]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [-3 0.875, 0.875 1]}
    run: |
      BSTART.TMATMUL E4M3
      B.DATR E5M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1112000 1.46875]}
  - name: E4M3 by E3M2
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0.40625 1.75]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [2.5 -1, -2.5 -1.25]}
    run: |
      BSTART.TMATMUL E4M3
      B.DATR E3M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0570000 0xc0260000]}
  - name: E4M3 by E2M3
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0.5 0.5]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [1 -6, 1.875 3.25]}
    run: |
      BSTART.TMATMUL E4M3
      B.DATR E2M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.4375 -1.375]}
  - name: E4M3 by E2M1X2
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [0.46875 -0.6875]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [0.5 -6, 2 -1]}
    run: |
      BSTART.TMATMUL E4M3
      B.DATR E2M1X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbf920000 -2.125]}
  - name: E4M3 by E1M2X2
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.3125 -2.25]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [-1.5 0.5, -1 1]}
    run: |
      BSTART.TMATMUL E4M3
      B.DATR E1M2X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.71875 0xc01a0000]}
  - name: E5M2 by FP32
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-4 -4]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0xbf266823 0xbff7388a, 0x3fc9212b 0x3f833f8f]}
    run: |
      BSTART.TMATMUL E5M2
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc06bda33 0x4067f1f6]}
  - name: E5M2 by TF32
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-0.3125 -3.5]}
        M#1: {dtype: TF32, shape: [4, 8], layout: CUBE_N8, rows: [-0.3552 -0.3071, 0.4417 0.8374]}
    run: |
      BSTART.TMATMUL E5M2
      B.DATR TF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbfb7a680 0xc0356f80]}
  - name: E5M2 by HF32
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-0.3125 -0.375]}
        M#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, rows: [-3.649 1.996, -2.955 0xc06f0000]}
    run: |
      BSTART.TMATMUL E5M2
      B.DATR HF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x400fe900 0x3f46d000]}
  - name: E5M2 by FP16
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [0.75 -0.75]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.8657 -2.637, -2 1.183]}
    run: |
      BSTART.TMATMUL E5M2
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3f59c800 0xc0375400]}
  - name: E5M2 by BF16
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [0.75 3.5]}
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [-0.463 0.46875, -0.416 1.78125]}
    run: |
      BSTART.TMATMUL E5M2
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbfe6d000 0x40d2c000]}
  - name: E5M2 by HiF8
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [5 -2]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [1.75 -0.3125, 0.4375 1.625]}
    run: |
      BSTART.TMATMUL E5M2
      B.DATR HiF8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [7.875 -4.8125]}
  - name: E5M2 by E4M3
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-0.5 -0.625]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [0.28125 -2.5, 3 -1]}
    run: |
      BSTART.TMATMUL E5M2
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0010000 1.875]}
  - name: E5M2 by E5M2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-4 0.5]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [0.875 5, 0.3125 -1.75]}
    run: |
      BSTART.TMATMUL E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0560000 -20.875]}
  - name: E5M2 by E3M2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [1 0.5]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [-1.5 0.875, 7 -5]}
    run: |
      BSTART.TMATMUL E5M2
      B.DATR E3M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2 -1.625]}
  - name: E5M2 by E2M3
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-0.25 2]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-1.875 -2, 0.25 -1.125]}
    run: |
      BSTART.TMATMUL E5M2
      B.DATR E2M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.96875 -1.75]}
  - name: E5M2 by E2M1X2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-1 -2]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [1.5 -3, 1.5 6]}
    run: |
      BSTART.TMATMUL E5M2
      B.DATR E2M1X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-4.5 -9]}
  - name: E5M2 by E1M2X2
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [6 7]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [-1.75 -1.25, -1.75 1]}
    run: |
      BSTART.TMATMUL E5M2
      B.DATR E1M2X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-22.75 -0.5]}
  - name: E3M2 by FP32
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [0.4375 -2.5]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0x3f65a9d3 0xbfc964e0, 0xbf4fc524 0x407ce3ff]}
    run: |
      BSTART.TMATMUL E3M2
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x401af9ca 0xc1291204]}
  - name: E3M2 by TF32
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [3.5 7]}
        M#1: {dtype: TF32, shape: [4, 8], layout: CUBE_N8, rows: [7.21875 -0.822, -0.61 -0.3542]}
    run: |
      BSTART.TMATMUL E3M2
      B.DATR TF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x41a7f900 0xc0ab6400]}
  - name: E3M2 by HF32
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [6 -1.75]}
        M#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, rows: [-0.3154 -0.9695, 6.71875 -0.3915]}
    run: |
      BSTART.TMATMUL E3M2
      B.DATR HF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc15a6800 0xc0a437c0]}
  - name: E3M2 by FP16
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [-1.75 -3]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [3.053 1.062, 3.361 -1.813]}
    run: |
      BSTART.TMATMUL E3M2
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc176d200 0x40654c00]}
  - name: E3M2 by BF16
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [6 3.5]}
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [0xbf06 0xbfc2, -2.8125 -0.88]}
    run: |
      BSTART.TMATMUL E3M2
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc14fc000 0xc142b800]}
  - name: E3M2 by HiF8
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [-0.5 -4]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [0.9375 -1.625, 3.75 -1.25]}
    run: |
      BSTART.TMATMUL E3M2
      B.DATR HiF8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1778000 5.8125]}
  - name: E3M2 by E4M3
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [-1.75 2]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [1.875 0xad, -6 -1]}
    run: |
      BSTART.TMATMUL E3M2
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1748000 0xbfa50000]}
  - name: E3M2 by E5M2
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [1.75 3.5]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [1.75 3, 1.25 1]}
    run: |
      BSTART.TMATMUL E3M2
      B.DATR E5M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [7.4375 8.75]}
  - name: E3M2 by E3M2
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [-0.25 0.25]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [5 -5, -2.5 -4]}
    run: |
      BSTART.TMATMUL E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.875 0.25]}
  - name: E3M2 by E2M3
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [1 -0.5]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [2.5 -3.5, -3.75 5]}
    run: |
      BSTART.TMATMUL E3M2
      B.DATR E2M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [4.375 -6]}
  - name: E3M2 by E2M1X2
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [-0.75 -0.25]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [-3 4, 1.5 4]}
    run: |
      BSTART.TMATMUL E3M2
      B.DATR E2M1X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.875 -4]}
  - name: E3M2 by E1M2X2
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [-1.25 -1.75]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [-1.25 -1.75, -1 1.75]}
    run: |
      BSTART.TMATMUL E3M2
      B.DATR E1M2X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.3125 -0.875]}
  - name: E2M3 by FP32
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [5.5 2.25]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0x3fc8e0ea 0x3f1d4f22, 0xbeecb320 0xbff485e1]}
    run: |
      BSTART.TMATMUL E2M3
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40f2ec12 0xbf6b2738]}
  - name: E2M3 by TF32
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-7.5 -5.5]}
        M#1: {dtype: TF32, shape: [4, 8], layout: CUBE_N8, rows: [-1.025 0.5273, 0.648 -1.435]}
    run: |
      BSTART.TMATMUL E2M3
      B.DATR TF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40840e00 0x407bd800]}
  - name: E2M3 by HF32
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.875 -0.5]}
        M#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, rows: [-0.3395 0.7073, 4.23 0.8044]}
    run: |
      BSTART.TMATMUL E2M3
      B.DATR HF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbfbd4680 0xbfdd3b00]}
  - name: E2M3 by FP16
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-1.375 3.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-3.889 -2.5, 1.012 -3.16]}
    run: |
      BSTART.TMATMUL E2M3
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x410e3500 0xc0f3f000]}
  - name: E2M3 by BF16
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [6 -7]}
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [0x3ecc 0.379, -0.404 1.21]}
    run: |
      BSTART.TMATMUL E2M3
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40a71000 0xc0c68000]}
  - name: E2M3 by HiF8
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.375 -2]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [0.375 0.875, 0.9375 -1]}
    run: |
      BSTART.TMATMUL E2M3
      B.DATR HiF8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0010000 0x3fd60000]}
  - name: E2M3 by E4M3
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [3.75 4.5]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [5 1.375, 1 0xa9]}
    run: |
      BSTART.TMATMUL E2M3
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [23.25 0x40790000]}
  - name: E2M3 by E5M2
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-2 1.125]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [-6 -4, -5 1.25]}
    run: |
      BSTART.TMATMUL E2M3
      B.DATR E5M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [6.375 9.40625]}
  - name: E2M3 by E3M2
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.375 -0.25]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [-4 0.4375, 5 -4]}
    run: |
      BSTART.TMATMUL E2M3
      B.DATR E3M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.25 0x3f560000]}
  - name: E2M3 by E2M3
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [0.25 -0.75]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [0.5 1.625, -1.875 -6]}
    run: |
      BSTART.TMATMUL E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.53125 4.90625]}
  - name: E2M3 by E2M1X2
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [0.625 1]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [-0.5 1.5, 4 4]}
    run: |
      BSTART.TMATMUL E2M3
      B.DATR E2M1X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.6875 4.9375]}
  - name: E2M3 by E1M2X2
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.25 1.25]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [0.5 1.5, -0.25 -1.5]}
    run: |
      BSTART.TMATMUL E2M3
      B.DATR E1M2X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.4375 -2.25]}
  - name: E2M1X2 by FP32
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [4 -6]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0x3e96e47a 0x40081c0d, 0xbf7de9e1 0x406fc8ea]}
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40e42887 0xc15f9152]}
  - name: E2M1X2 by TF32
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-3 2]}
        M#1: {dtype: TF32, shape: [4, 8], layout: CUBE_N8, rows: [-4.816 0.5264, -0.952 0x3edc0000]}
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR TF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4148b800 0xbf384000]}
  - name: E2M1X2 by HF32
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [1 -1]}
        M#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, rows: [2.598 0.3398, -1.048 3.598]}
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR HF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40695000 0xc0508000]}
  - name: E2M1X2 by FP16
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [1.5 2]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.7056 0x46b4, 2.742 -0.65]}
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x408da200 0x410c1400]}
  - name: E2M1X2 by BF16
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [2 4]}
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [0xc02b -0.41, -0.887 0xc099]}
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc10e4000 0xc19f9000]}
  - name: E2M1X2 by HiF8
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-1 6]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [3.75 2.5, 0xb7 0.8125]}
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR HiF8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-6.5625 2.375]}
  - name: E2M1X2 by E4M3
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [1 -4]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [7 -0.875, 1.25 -0.3125]}
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2 0.375]}
  - name: E2M1X2 by E5M2
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [0.5 2]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [4 0.75, 1.75 -0.625]}
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR E5M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [5.5 -0.875]}
  - name: E2M1X2 by E3M2
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [2 1.5]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [-5 -0.3125, 0.75 -6]}
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR E3M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-8.875 -9.625]}
  - name: E2M1X2 by E2M3
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [4 -1]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-1 -4, -1.875 -1.375]}
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR E2M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.125 -14.625]}
  - name: E2M1X2 by E2M1X2
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-1 1]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [-2 -2, 0.5 -2]}
    run: |
      BSTART.TMATMUL E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.5 0]}
  - name: E2M1X2 by E1M2X2
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [2 -1]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [0.75 -0.25, 1.25 1.5]}
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR E1M2X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.25 -2]}
  - name: E1M2X2 by FP32
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.5 -1.75]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0x3fea8a71 0xbf998bc3, 0xbf8bfad3 0x3f120c41]}
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbf55b172 0x3f4d0dd6]}
  - name: E1M2X2 by TF32
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [0.75 1.5]}
        M#1: {dtype: TF32, shape: [4, 8], layout: CUBE_N8, rows: [0.4155 0xc0928000, 0.622 1.628]}
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR TF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3f9f5400 0xbf7de000]}
  - name: E1M2X2 by HF32
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1 -1]}
        M#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, rows: [0.7585 1.3696, 0.3961 -5.559]}
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR HF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3eb99000 0x40ddb400]}
  - name: E1M2X2 by FP16
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [0.25 -0.75]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.744 -3.918, -3.193 0.9854]}
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3ffac000 0xbfdbf800]}
  - name: E1M2X2 by BF16
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.75 -1.5]}
        M#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [6.15625 -0.902, -1.57 0x401f]}
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc106b000 0xc0097000]}
  - name: E1M2X2 by HiF8
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.75 1.75]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [-0.5625 4, -7.5 -3.75]}
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR HiF8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1424000 0xc1590000]}
  - name: E1M2X2 by E4M3
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.25 -1.25]}
        M#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_N8, rows: [0.28125 0xad, 1.75 3.25]}
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbfeb0000 0xc0924000]}
  - name: E1M2X2 by E5M2
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.25 -0.75]}
        M#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [-4 -0.625, -3.5 0.375]}
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR E5M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [7.625 0.5]}
  - name: E1M2X2 by E3M2
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [0.5 -0.5]}
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [3 -4, -0.25 1.75]}
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR E3M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.625 -2.875]}
  - name: E1M2X2 by E2M3
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [0.75 1.5]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-5 6.5, -0.5 4]}
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR E2M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-4.5 10.875]}
  - name: E1M2X2 by E2M1X2
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.25 -1.75]}
        M#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [6 0.5, 0.5 6]}
    run: |
      BSTART.TMATMUL E1M2X2
      B.DATR E2M1X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [6.625 -9.875]}
  - name: E1M2X2 by E1M2X2
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1 0.25]}
        M#1: {dtype: E1M2X2, shape: [32, 8], layout: CUBE_N8, rows: [1.5 0.75, 0.75 1.75]}
    run: |
      BSTART.TMATMUL E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1000000000
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.6875 1.1875]}
  - name: S16 by S16
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [14686 -3893]}
        M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [1541 -15008, -18767 11971]}
    run: |
      BSTART.TMATMUL S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [0x05b42131 0xf015bde1]}
  - name: S16 by S8
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-29642 -14630]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [68 -107, -78 84]}
    run: |
      BSTART.TMATMUL S16
      B.DATR S8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-874516 1942774]}
  - name: S16 by S4X2
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-2355 9829]}
        M#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_N8, rows: [-3 4, -5 -2]}
    run: |
      BSTART.TMATMUL S16
      B.DATR S4X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-42080 -29078]}
  - name: S8 by S16
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [89 80]}
        M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [9786 8439, 12974 -898]}
    run: |
      BSTART.TMATMUL S8
      B.DATR S16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [1908874 679231]}
  - name: S8 by S8
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-109 48]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [10 127, -106 -76]}
    run: |
      BSTART.TMATMUL S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-6178 -17491]}
  - name: S8 by S4X2
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-9 -32]}
        M#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_N8, rows: [-3 4, 1 -6]}
    run: |
      BSTART.TMATMUL S8
      B.DATR S4X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-5 156]}
  - name: S4X2 by S16
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [-8 2]}
        M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [-29244 28920, -22753 -8494]}
    run: |
      BSTART.TMATMUL S4X2
      B.DATR S16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [188446 -248348]}
  - name: S4X2 by S8
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [-1 -7]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [-69 -18, 31 40]}
    run: |
      BSTART.TMATMUL S4X2
      B.DATR S8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-148 -262]}
  - name: S4X2 by S4X2
    given:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [-1 -8]}
        M#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_N8, rows: [-4 -7, 7 5]}
    run: |
      BSTART.TMATMUL S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [-52 -33]}
- rule: The inputs may be any two types of one class, and the sums have that class's type
  cases:
  - name: U16 by U16
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [4165 18634]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [53718 39711, 46735 31179]}
    run: |
      BSTART.TMATMUL U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [0x413e3384 0x2c7cf189]}
  - name: U16 by U8
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [18392 13068]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [56 221, 143 183]}
    run: |
      BSTART.TMATMUL U16
      B.DATR U8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2898676 6456076]}
  - name: U16 by U4X2
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [30921 14759]}
        M#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_N8, rows: [1 15, 12 12]}
    run: |
      BSTART.TMATMUL U16
      B.DATR U4X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [208029 640923]}
  - name: U8 by U16
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [35 201]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [60003 42203, 2543 52089]}
    run: |
      BSTART.TMATMUL U8
      B.DATR U16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2611248 0x00b64bf2]}
  - name: U8 by U8
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [139 124]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [149 44, 192 164]}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [44519 26452]}
  - name: U8 by U4X2
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [198 232]}
        M#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_N8, rows: [8 14, 3 9]}
    run: |
      BSTART.TMATMUL U8
      B.DATR U4X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [2280 4860]}
  - name: U4X2 by U16
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [7 10]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [50478 12573, 61610 12330]}
    run: |
      BSTART.TMATMUL U4X2
      B.DATR U16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [969446 211311]}
  - name: U4X2 by U8
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [2 1]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [134 233, 232 127]}
    run: |
      BSTART.TMATMUL U4X2
      B.DATR U8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [500 593]}
  - name: U4X2 by U4X2
    given:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [11 2]}
        M#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_N8, rows: [3 9, 15 12]}
    run: |
      BSTART.TMATMUL U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [63 123]}
- rule: TMATMUL takes no other type, and no pair of two classes
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 on the left
    given:
      tiles:
        U#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [0.5]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [-1.75]}
    run: |
      BSTART.TMATMUL E8M0
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: E8M0 on the right
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [3.5]}
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_N8, rows: [4]}
    run: |
      BSTART.TMATMUL FP32
      B.DATR E8M0, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S32 on the left
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [11]}
        M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [41]}
    run: |
      BSTART.TMATMUL S32
      B.DATR S16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S32 on the right
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [21]}
        M#1: {dtype: S32, shape: [4, 8], layout: CUBE_N8, rows: [20]}
    run: |
      BSTART.TMATMUL S16
      B.DATR S32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U32 on the left
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [22]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [36]}
    run: |
      BSTART.TMATMUL U32
      B.DATR U16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U32 on the right
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [16]}
        M#1: {dtype: U32, shape: [4, 8], layout: CUBE_N8, rows: [6]}
    run: |
      BSTART.TMATMUL U16
      B.DATR U32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S8 by U8
    given:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [35]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [21]}
    run: |
      BSTART.TMATMUL S8
      B.DATR U8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U16 by FP16
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [8]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.75]}
    run: |
      BSTART.TMATMUL U16
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: E4M3 by S8
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-3]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [44]}
    run: |
      BSTART.TMATMUL E4M3
      B.DATR S8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: BSTART of FP64
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-3.5]}
    run: |
      BSTART.TMATMUL FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: BSTART of HiF4X2
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.25]}
    run: |
      BSTART.TMATMUL HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: BSTART of S64
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-2]}
    run: |
      BSTART.TMATMUL S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: BSTART of U64
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.25]}
    run: |
      BSTART.TMATMUL U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
