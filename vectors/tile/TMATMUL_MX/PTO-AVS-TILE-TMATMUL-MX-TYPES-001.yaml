id: PTO-AVS-TILE-TMATMUL-MX-TYPES-001
summary: "TMATMUL_MX: the types that it takes and refuses"
instruction: TMATMUL_MX
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.25]}
    M#1: {dtype: E8M0, rows: [4]}
run: |
  BSTART.TMATMULMX S32
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.FPATR
  B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
  BSTOP
cases:
- rule: The inputs may be any two types of one class, and the sums have that class's type
  tags: [numeric-profile]
  cases:
  - name: FP16 by FP16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.7593 3.07]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.3464 0.618
            -0.976 -1.169
    run: |
      BSTART.TMATMULMX FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc02ef6c8 0xc081de4b]}
  - name: FP16 by BF16
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.4724 0.3018]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.305 0xbf2e
            0.31 0xbf6c
    run: |
      BSTART.TMATMULMX FP16
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3f35c680 0x3d2fc200]}
  - name: FP16 by E4M3
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.12 -0.3066]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -3.75 -7
            -7 0.625
        N#1: {dtype: E8M0, rows: [2 8]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x414b1a00 0x4274c600]}
  - name: FP16 by E5M2
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.38 2.875]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.875 1.5
            1 -0.75
        N#1: {dtype: E8M0, rows: [4 0.25]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E5M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [6.67041 0xbf873c00]}
  - name: FP16 by E2M1X2
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [2.092 0xb950]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1 1.5
            -1 -6
        N#1: {dtype: E8M0, rows: [0.25 2]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E2M1X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3f306000 0x4163e800]}
  - name: FP16 by E1M2X2
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-0.5366 0.3784]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1.75 -0.25
            1.5 0.25
        N#1: {dtype: E8M0, rows: [4 0.25]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E1M2X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x40c0dc00 0x3d6a4000]}
  - name: BF16 by FP16
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0.479 -5.375]}
        M#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.929 2.807
            -0.5464 -0.3796
    run: |
      BSTART.TMATMULMX BF16
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x4000e3e8 0x40588c90]}
  - name: BF16 by BF16
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [-1.29 0.385]}
        M#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.18 5.96875
            -1.375 0xc0d9
    run: |
      BSTART.TMATMULMX BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3f7ddc00 0xc124da40]}
  - name: BF16 by E4M3
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0.494 1.62]}
        M#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            5.5 -2
            -7 -1.125
        N#1: {dtype: E8M0, rows: [8 0.5]}
    run: |
      BSTART.TMATMULMX BF16
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc289a400 0xbfb3b000]}
  - name: BF16 by E5M2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0xc057 0.543]}
        M#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            7 -0.3125
            1 -0.4375
        N#1: {dtype: E8M0, rows: [0.5 4]}
    run: |
      BSTART.TMATMULMX BF16
      B.DATR E5M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc137c800 0x404ff000]}
  - name: BF16 by E2M1X2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0xc025 -0.63]}
        M#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 2
            3 2
        N#1: {dtype: E8M0, rows: [0.5 0.25]}
    run: |
      BSTART.TMATMULMX BF16
      B.DATR E2M1X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0616000 0xbfcd4000]}
  - name: BF16 by E1M2X2
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0.902 3.09375]}
        M#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -0.5 1.75
            -0.5 1.5
        N#1: {dtype: E8M0, rows: [4 2]}
    run: |
      BSTART.TMATMULMX BF16
      B.DATR E1M2X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc0ffc000 0x41470800]}
  - name: E4M3 by FP16
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [3.25 -0.625]}
        M#1: {dtype: E8M0, rows: [0.25]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.3694 1.089
            -6.074 0xc5dc
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3f262300 0x3fe66e00]}
  - name: E4M3 by BF16
    given:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-4.5 -3.5]}
        M#1: {dtype: E8M0, rows: [0.5]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0xc05b 0xbe84
            -4.4375 -6.4375
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x41777000 0x413d8800]}
  - name: E4M3 by E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.25 8]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-5.5 0.3125]}
        M#1: {dtype: E8M0, rows: [0.25]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.5 -0.6875
            -1.375 -0.875
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3e148000 0x40e08000]}
  - name: E4M3 by E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 4]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-0.875 -1.125]}
        M#1: {dtype: E8M0, rows: [0.5]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            3 -2
            2.5 1.25
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR E5M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-5.4375 0.6875]}
  - name: E4M3 by E2M1X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4 0.5]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [7 6]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            6 -1
            3 -1
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR E2M1X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [960 -26]}
  - name: E4M3 by E1M2X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4 0.25]}
        U#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2.5 0.9375]}
        M#1: {dtype: E8M0, rows: [0.5]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.25 -0.5
            -1 -1.25
    run: |
      BSTART.TMATMULMX E4M3
      B.DATR E1M2X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-8.125 0x3c200000]}
  - name: E5M2 by FP16
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [1.5 5]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -1.101 -1.307
            -0.2979 0xbf10
    run: |
      BSTART.TMATMULMX E5M2
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc148f800 0xc22c9c00]}
  - name: E5M2 by BF16
    given:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-1.25 1.75]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0.49 -0.598
            -0.299 0xc0db
    run: |
      BSTART.TMATMULMX E5M2
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1116000 0xc2b3ac00]}
  - name: E5M2 by E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1 8]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-3.5 0.25]}
        M#1: {dtype: E8M0, rows: [2]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.5625 -3.75
            0xad 4.5
    run: |
      BSTART.TMATMULMX E5M2
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x406f0000 228]}
  - name: E5M2 by E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.25 2]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-0.3125 0.5]}
        M#1: {dtype: E8M0, rows: [0.5]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -2 -3
            -0.375 2
    run: |
      BSTART.TMATMULMX E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x3d600000 1.9375]}
  - name: E5M2 by E2M1X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 1]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [-0.75 -0.75]}
        M#1: {dtype: E8M0, rows: [0.5]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.5 -1
            1.5 -0.5
    run: |
      BSTART.TMATMULMX E5M2
      B.DATR E2M1X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-2.25 0.5625]}
  - name: E5M2 by E1M2X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1 0.25]}
        U#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_M16, rows: [0.875 -0.4375]}
        M#1: {dtype: E8M0, rows: [2]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            0.5 1.75
            -0.25 1.25
    run: |
      BSTART.TMATMULMX E5M2
      B.DATR E1M2X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [1.09375 0x3efc0000]}
  - name: E2M1X2 by FP16
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [1.5 -1]}
        M#1: {dtype: E8M0, rows: [2]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -7.684 -7.176
            -3.648 0x468c
    run: |
      BSTART.TMATMULMX E2M1X2
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc17c1000 0xc20a7c00]}
  - name: E2M1X2 by BF16
    given:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-0.5 -1.5]}
        M#1: {dtype: E8M0, rows: [0.5]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.85 0xbe9c
            -0.334 7.09375
    run: |
      BSTART.TMATMULMX E2M1X2
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xbe598000 0xc0a7d000]}
  - name: E2M1X2 by E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4 1]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-1.5 2]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            0.28125 4.5
            0.25 0.625
    run: |
      BSTART.TMATMULMX E2M1X2
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [2.5 -44]}
  - name: E2M1X2 by E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [8 0.25]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [3 -1]}
        M#1: {dtype: E8M0, rows: [2]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -0.375 2.5
            -4 7
    run: |
      BSTART.TMATMULMX E2M1X2
      B.DATR E5M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [46 0.25]}
  - name: E2M1X2 by E2M1X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [8 4]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [6 -4]}
        M#1: {dtype: E8M0, rows: [0.25]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            1.5 -2
            6 -4
    run: |
      BSTART.TMATMULMX E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-30 4]}
  - name: E2M1X2 by E1M2X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.25 4]}
        U#1: {dtype: E2M1X2, shape: [16, 16], layout: CUBE_M16, rows: [-2 -1.5]}
        M#1: {dtype: E8M0, rows: [1]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -0.5 -1.5
            -1.25 -0.75
    run: |
      BSTART.TMATMULMX E2M1X2
      B.DATR E1M2X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0.71875 16.5]}
  - name: E1M2X2 by FP16
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.5 -1.75]}
        N#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            2.346 1.711
            1.313 -5.246
    run: |
      BSTART.TMATMULMX E1M2X2
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0x409c2800 0x423bf400]}
  - name: E1M2X2 by BF16
    given:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.75 -0.75]}
        N#1:
          dtype: BF16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            -0.416 0xc021
            2.8125 -7.6875
    run: |
      BSTART.TMATMULMX E1M2X2
      B.DATR BF16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [0xc1359800 0x40ae8000]}
  - name: E1M2X2 by E4M3
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1 2]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.5 -0.5]}
        M#1: {dtype: E8M0, rows: [2]}
        N#1:
          dtype: E4M3
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -1.125 -3
            0.8125 7
    run: |
      BSTART.TMATMULMX E1M2X2
      B.DATR E4M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-4.1875 -32]}
  - name: E1M2X2 by E5M2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4 1]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-0.5 -1]}
        N#1:
          dtype: E5M2
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            -7 0.875
            3 -1.25
    run: |
      BSTART.TMATMULMX E1M2X2
      B.DATR E5M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [8 3.25]}
  - name: E1M2X2 by E2M1X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.5 1]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-0.25 0.75]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1:
          dtype: E2M1X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            2 -2
            0.5 6
    run: |
      BSTART.TMATMULMX E1M2X2
      B.DATR E2M1X2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-0.5 40]}
  - name: E1M2X2 by E1M2X2
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 4]}
        U#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [1.5 -0.75]}
        M#1: {dtype: E8M0, rows: [2]}
        N#1:
          dtype: E1M2X2
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            -1.75 -1.5
            0.25 0.25
    run: |
      BSTART.TMATMULMX E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#2: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-11.25 -19.5]}
- rule: TMATMUL_MX takes no other type, and no pair of two classes
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP32 on the left
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, rows: [-1.75]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [3.5]}
    run: |
      BSTART.TMATMULMX FP32
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: FP32 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-3.5]}
        M#1: {dtype: FP32, shape: [4, 8], layout: CUBE_N8, rows: [0.75]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: TF32 on the left
    given:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], layout: CUBE_M16, rows: [-2.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-2.5]}
    run: |
      BSTART.TMATMULMX TF32
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: TF32 on the right
    given:
      tiles:
        M#1: {dtype: TF32, shape: [4, 8], layout: CUBE_N8, rows: [3.5]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR TF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: HF32 on the left
    given:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [-0.75]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-2]}
    run: |
      BSTART.TMATMULMX HF32
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: HF32 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2]}
        M#1: {dtype: HF32, shape: [4, 8], layout: CUBE_N8, rows: [-0.5]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR HF32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: HiF8 on the left
    given:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-1.25]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [1.75]}
    run: |
      BSTART.TMATMULMX HiF8
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: HiF8 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [3.5]}
        M#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_N8, rows: [-3.5]}
        N#1: {dtype: E8M0, rows: [0.25]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR HiF8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E3M2 on the left
    given:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [-3.5]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.5]}
    run: |
      BSTART.TMATMULMX E3M2
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E3M2 on the right
    given:
      tiles:
        M#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_N8, rows: [3.5]}
        N#1: {dtype: E8M0, rows: [0.25]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E3M2, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E2M3 on the left
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_M16, rows: [2.5]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [2]}
    run: |
      BSTART.TMATMULMX E2M3
      B.DATR FP16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E2M3 on the right
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-2]}
        M#1: {dtype: E2M3, shape: [16, 8], layout: CUBE_N8, rows: [-0.5]}
        N#1: {dtype: E8M0, rows: [1]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E2M3, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E8M0 on the left
    given:
      tiles:
        U#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_M16, rows: [8]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-1.25]}
    run: |
      BSTART.TMATMULMX E8M0
      B.DATR FP16, Zero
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
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.5]}
        M#1: {dtype: E8M0, shape: [16, 8], layout: CUBE_N8, rows: [8]}
        N#1: {dtype: E8M0, rows: [4]}
    run: |
      BSTART.TMATMULMX FP16
      B.DATR E8M0, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S32 on the left
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [59]}
        M#1: {dtype: S32, shape: [4, 8], layout: CUBE_N8, rows: [27]}
  - name: S32 on the right
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], layout: CUBE_M16, rows: [3]}
        M#1: {dtype: S32, shape: [4, 8], layout: CUBE_N8, rows: [7]}
  - name: S16 on the left
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [27]}
        M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [34]}
    run: |
      BSTART.TMATMULMX S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S16 on the right
    given:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [19]}
        M#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [9]}
    run: |
      BSTART.TMATMULMX S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: S8 on the left
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [14]}
        M#1: {dtype: E8M0, rows: [2]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [20]}
    run: |
      BSTART.TMATMULMX S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S8 on the right
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2]}
        U#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [47]}
        M#1: {dtype: E8M0, rows: [1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [47]}
    run: |
      BSTART.TMATMULMX S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 on the left
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2]}
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [4]}
        M#1: {dtype: E8M0, rows: [2]}
        N#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_N8, rows: [2]}
    run: |
      BSTART.TMATMULMX S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 on the right
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4]}
        U#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [3]}
        M#1: {dtype: E8M0, rows: [0.25]}
        N#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_N8, rows: [4]}
    run: |
      BSTART.TMATMULMX S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U32 on the left
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [12]}
        M#1: {dtype: U32, shape: [4, 8], layout: CUBE_N8, rows: [39]}
    run: |
      BSTART.TMATMULMX U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U32 on the right
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [14]}
        M#1: {dtype: U32, shape: [4, 8], layout: CUBE_N8, rows: [49]}
    run: |
      BSTART.TMATMULMX U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U16 on the left
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [42]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [35]}
    run: |
      BSTART.TMATMULMX U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U16 on the right
    given:
      tiles:
        U#1: {dtype: U16, shape: [16, 4], layout: CUBE_M16, rows: [18]}
        M#1: {dtype: U16, shape: [8, 8], layout: CUBE_N8, rows: [23]}
    run: |
      BSTART.TMATMULMX U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: U8 on the left
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [0.25]}
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [57]}
        M#1: {dtype: E8M0, rows: [8]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [25]}
    run: |
      BSTART.TMATMULMX U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U8 on the right
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2]}
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [47]}
        M#1: {dtype: E8M0, rows: [0.25]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [49]}
    run: |
      BSTART.TMATMULMX U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 on the left
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [1]}
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [8]}
        M#1: {dtype: E8M0, rows: [0.25]}
        N#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_N8, rows: [7]}
    run: |
      BSTART.TMATMULMX U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 on the right
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [4]}
        U#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [13]}
        M#1: {dtype: E8M0, rows: [0.25]}
        N#1: {dtype: U4X2, shape: [32, 8], layout: CUBE_N8, rows: [11]}
    run: |
      BSTART.TMATMULMX U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: BSTART of FP64
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.75]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-0.5]}
    run: |
      BSTART.TMATMULMX FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: BSTART of HiF4X2
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0.5]}
    run: |
      BSTART.TMATMULMX HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: BSTART of S64
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.75]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-2]}
    run: |
      BSTART.TMATMULMX S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: BSTART of U64
    given:
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.5]}
        M#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [-2]}
    run: |
      BSTART.TMATMULMX U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
