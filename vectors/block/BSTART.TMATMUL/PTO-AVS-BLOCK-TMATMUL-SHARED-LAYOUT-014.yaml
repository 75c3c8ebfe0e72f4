id: PTO-AVS-BLOCK-TMATMUL-SHARED-LAYOUT-014
summary: "BSTART.TMATMUL: product sizes, TMATMUL type pairs"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
cases:
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  cases:
  - name: 16 rows in M16
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            13
            44
            21
            29
            14
            13
            44
            21
            29
            14
            13
            44
            21
            29
            14
            13
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [45]}
    run: |
      BSTART.TMATMUL U8
      B.FPATR
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            585
            1980
            945
            1305
            630
            585
            1980
            945
            1305
            630
            585
            1980
            945
            1305
            630
            585
  - name: 32 rows of a Shared A
    given:
      tiles:
        S1:
          dtype: U8
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            28
            22
            33
            56
            43
        S2: {dtype: U8, rows: [58], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL U8
      B.FPATR
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [32, 1]
          layout: CUBE_M32
          valid: [32, 1]
          repeat: true
          rows: |
            1624
            1276
            1914
            3248
            2494
  - name: 64 rows
    breaks: result-layout
    given:
      tiles:
        S1:
          dtype: U8
          valid: [64, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            47
            54
            51
            28
            16
        S2: {dtype: U8, rows: [20], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL U8
      B.FPATR
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: TMATMUL, FP32 by TF32, 16 by 8 by 16, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: FP32
          shape: [16, 16]
          valid: [16, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1.25 -1.75 -0.5 1.5 -0.75
            -1.75 3 -3 3 -0.5
            -2 -1.25 2 0.75 -0.5
            2 2.5 -2.5 -1.5 0.75
            -0.5 2 -3.5 -1.75 1.5
            1.25 1.5 -2.5 -1.25 -3.5
            1.75 -0.75 -3.5 3.5 -3
        S2:
          dtype: TF32
          shape: [16, 8]
          valid: [16, 8]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -2 -1.5 -1.75 -1.75 1.25 0.5 -3
            -0.5 3.5 1.75 2.5 -3.5 0.75 1.25
            -0.75 2.5 1.75 -2.5 -0.5 -2 -0.75
            0.5 2 1.25 -3 -1.25 -0.75 3
            -2 3.5 -1.5 2.5 1.5 -1.5 -3.5
    run: |
      BSTART.TMATMUL FP32
      B.DATR TF32, Zero
      B.FPATR TransA
      C.B.DIMI 16, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 8]
          layout: CUBE_M16
          valid: [16, 8]
          repeat: true
          rows: |
            -2.125 -5 -0.4375 0xc1838000 0.5625 0.375 1.125
            -7.125 9.25 3.0625 0xc1390000 -15 6.75 8.4375
            22.25 -49.75 -12.625 14.375 33.125 0 -6.25
            -5.125 28.25 12.5 -7.4375 0xc1a38000 -2.0625 13.1875
            10.6875 -17.5 -8.625 22.75 8.1875 7.6875 3.9375
  - name: TMATMUL, BF16 by E5M2, 1 by 2 by 2, AB Shared
    given:
      tiles:
        S1: {dtype: BF16, rows: [0xc0fd 0xc085], initialized: 1111, published: true}
        S2:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            -0.375 2.5
            -0.3125 1
    run: |
      BSTART.TMATMUL BF16
      B.DATR E5M2, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 1110, rows: [0x40887000 0xc1bf6000]}
  - name: TMATMUL, E2M3 by HF32, 1 by 2 by 2, B Shared
    given:
      tiles:
        U#1: {dtype: E2M3, shape: [32, 4], layout: CUBE_M32, pe_mask: 0100, rows: [6 -1.25]}
        S1:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            4.682 3.679
            -0.2646 0.6526
    run: |
      BSTART.TMATMUL E2M3
      B.DATR HF32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOT U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, pe_mask: 0100, rows: [0x41e35d80 0x41aa0d60]}
