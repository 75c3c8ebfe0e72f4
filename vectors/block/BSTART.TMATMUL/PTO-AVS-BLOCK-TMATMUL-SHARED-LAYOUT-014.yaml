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
  - name: TMATMUL, E2M1X2 by E2M1X2, 16 by 1 by 128, AB Shared, AB transposed, mask 1110
    given:
      tiles:
        S1:
          dtype: E2M1X2
          shape: [128, 16]
          valid: [128, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.5 -0.5 1 -1 0.5
            -2 2 -1.5 0.5 -2
            -2 3 -2 1 -2
            -3 -1.5 -4 -1 -2
            -0.5 -1 -2 -2 4
            -1 3 2 -3 1
            2 1 1.5 -4 -2
        S2: {dtype: E2M1X2, valid: [1, 128], repeat: true, rows: [1.5 -0.5 4 -2 -1], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL E2M1X2
      B.FPATR TransA, TransB
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S1, mask=1110
      B.IOS S2, mask=1110
      B.IOT mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 1110
          rows: |
            -80.25
            58.25
            -35
            -63
            -38.5
            -80.25
            58.25
            -35
            -63
            -38.5
            -80.25
            58.25
            -35
            -63
            -38.5
            -80.25
  - name: TMATMUL, E2M1X2 by E3M2, 16 by 1 by 32, AB Shared, A transposed, mask 1111
    given:
      tiles:
        S1:
          dtype: E2M1X2
          shape: [32, 16]
          valid: [32, 16]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5 -4 -3 -1 1
            -4 0.5 3 3 1.5
            3 -2 -0.5 1.5 2
            2 -1 2 1.5 1
            1 2 1 4 2
            2 -2 -2 -1 4
            2 -0.5 -2 1 2
        S2:
          dtype: E3M2
          valid: [32, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.75
            -1.25
            -0.5
            -0.75
            -3.5
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR E3M2, Zero
      B.FPATR TransA
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            -41.375
            52
            3.625
            -65
            -93.625
            -41.375
            52
            3.625
            -65
            -93.625
            -41.375
            52
            3.625
            -65
            -93.625
            -41.375
  - name: TMATMUL, BF16 by FP32, 1 by 2 by 8, B Shared, mask 0010
    given:
      tiles:
        U#1: {dtype: BF16, shape: [16, 8], layout: CUBE_M16, pe_mask: 0010, rows: [0.87 0x3ff2 0xc006 3.875 0x403d 2.4375 0xbf02 0.87]}
        S1:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0xc0c48007 0xbf4bc042
            0x3ff75800 0xbfd5c67f
            0x3f68898a 0xbe91e622
            0x3eed4ec2 0x4082ca0a
            0xbfb93575 0x3ea60b88
            0xc0c48007 0xbf4bc042
            0x3ff75800 0xbfd5c67f
            0x3f68898a 0xbe91e622
    run: |
      BSTART.TMATMUL BF16
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S1, mask=0010
      B.IOT U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        M#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0010, rows: [0xc1a9dbc6 0x414337b6]}
