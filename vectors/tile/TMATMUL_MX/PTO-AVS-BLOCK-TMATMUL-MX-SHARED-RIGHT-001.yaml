id: PTO-AVS-BLOCK-TMATMUL-MX-SHARED-RIGHT-001
summary: "TMATMUL_MX: type pairs"
instruction: TMATMUL_MX
origin: avs fill, with the model's results
rule: The inputs may be any two types of one class, in any shape, layout and storage
tags: [numeric-profile]
cases:
- name: FP16 by E4M3, 32 by 8 by 16, B Shared, B transposed
  given:
    tiles:
      U#1:
        dtype: FP16
        shape: [32, 16]
        layout: CUBE_M32
        pe_mask: 0100
        valid: [32, 16]
        repeat: true
        rows: |
          0.75 3 -3.5 -1.5 1.25 0.5 3
          -2 1.75 2 0.5 -1.5 -1.25 -1.75
          3.5 2.5 0.75 -3 0.75 -1.5 -1.5
          -3.5 -1.25 2.5 0.5 -2.5 -3.5 -2.5
          -3 2 0.75 -1.25 0.5 2 1.75
      S1:
        dtype: E4M3
        valid: [8, 16]
        repeat: true
        initialized: 1111
        published: true
        rows: |
          -1.5 1.25 2 2.5 2
          -2.5 -3 0.5 0.5 -0.5
          3.5 -1.5 1.5 0.75 3.5
          -3 3.5 -2.5 -1.25 -3
          -1.5 3.5 -0.5 0.75 2.5
          1.75 1.75 -1.25 -1.75 -1.75
          2 3 0.75 0.75 -1.25
      S2: {dtype: E8M0, rows: [1 16 0.125 8 4 0.25 0.5 1], initialized: 1111, published: true}
  run: |
    BSTART.TMATMULMX FP16
    B.DATR E4M3, Zero
    B.FPATR TransB
    C.B.DIMI 32, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOS S1, mask=0100
    B.IOS S2, mask=0100
    B.IOT U#1, mask=0100, <last>, ->M<1KB>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: FP32
        shape: [32, 8]
        layout: CUBE_M32
        pe_mask: 0100
        valid: [32, 8]
        repeat: true
        rows: |
          8.6875 -428 -0.8125 173 88 0x40710000 0x41768000
          -4.625 118 -1 38 -26 0xbe880000 0xc0260000
          10.4375 -178 2.84375 -142 54 -0.75 1.28125
          0xc1a28000 576 0xc09cc000 217.5 -76.75 0xbfe20000 0xc18ec000
          7.9375 -162 0xbfbe0000 147 51.5 1.5 8.0625
- name: FP16 by E2M1X2, 8 by 16 by 32, B Shared, B transposed
  given:
    tiles:
      U#1:
        dtype: FP16
        shape: [16, 32]
        layout: CUBE_M16
        pe_mask: 1100
        valid: [8, 32]
        repeat: true
        rows: |
          -1.75 0.5 -3.5 1.5 -1.25 -2.5 1.25
          -0.75 2 -1.25 3.5 -3 0.5 0.75
          -3 -2 3 3 -2.5 0.5 -0.75
          2 3.5 2 -0.5 -1.5 1.5 1.5
          -1.75 -2.5 -1.25 0.75 -1.75 1.75 -3.5
      S1:
        dtype: E2M1X2
        shape: [16, 32]
        valid: [16, 32]
        repeat: true
        initialized: 1111
        published: true
        rows: |
          -1 -1.5 -2 -0.5 -0.5
          1.5 -1 3 -4 -1.5
          -4 1 -1 -0.5 2
          -1 2 2 -2 2
          -2 3 -3 -4 -1
          2 2 1 1 -2
          1.5 3 -2 -2 -0.5
      S2: {dtype: E8M0, rows: [0.125 8 0.25 2 1 4 16 0.125 8 0.25 2 1 4 16 0.125 8], initialized: 1111, published: true}
  run: |
    BSTART.TMATMULMX FP16
    B.DATR E2M1X2, Zero
    B.FPATR TransB
    C.B.DIMI 8, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOS S1, mask=1100
    B.IOS S2, mask=1100
    B.IOT U#1, mask=1100, <last>, ->M<1KB>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: FP32
        shape: [16, 16]
        layout: CUBE_M16
        pe_mask: 1100
        valid: [8, 16]
        repeat: true
        rows: |
          3.5625 57 2.34375 -44.5 27.75 -67 -110
          -1.875 69 0xc00a0000 21.5 -18.5 44 -74
          0.5625 95 0.90625 4.5 6 -26 -70
          0xc0c10000 -34 -6.25 57 -56.5 148 12
          5.125 188 6.6875 -21.5 56 -160 -28
- name: BF16 by E2M1X2, 1 by 4 by 2, B Shared, B transposed
  given:
    tiles:
      U#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [-0.52 4.75]}
      S1:
        dtype: E2M1X2
        initialized: 1111
        published: true
        rows: |
          -0.5 6
          -4 -3
          -1.5 3
          -0.5 -0.5
      S2: {dtype: E8M0, rows: [16 0.5 1 4], initialized: 1111, published: true}
  run: |
    BSTART.TMATMULMX BF16
    B.DATR E2M1X2, Zero
    B.FPATR TransB
    C.B.DIMI 1, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOS S1, mask=1100
    B.IOS S2, mask=1100
    B.IOT U#1, mask=1100, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, pe_mask: 1100, rows: [0x43e61400 0xc0c2c000 0x41707800 0xc1076000]}
- name: E5M2 by E5M2, 1 by 1 by 64, B Shared
  given:
    tiles:
      U#1: {dtype: E5M2, shape: [16, 64], layout: CUBE_M16, pe_mask: 0001, valid: [1, 64], repeat: true, rows: [5 -1.25 1.25 -0.5 3 -2 -0.75]}
      M#1: {dtype: E8M0, pe_mask: 0001, rows: [2 0.5]}
      S1:
        dtype: E5M2
        valid: [64, 1]
        repeat: true
        initialized: 1111
        published: true
        rows: |
          3.5
          -1.25
          -0.625
          -0.375
          0.3125
      S2:
        dtype: E8M0
        initialized: 1111
        published: true
        rows: |
          4
          0.25
  run: |
    BSTART.TMATMULMX E5M2
    B.FPATR
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 64, ->LB2
    B.IOS S1, mask=0001
    B.IOS S2, mask=0001
    B.IOT U#1, M#1, mask=0001, <last>, ->N<128B>
    BSTOP
  expect:
    tiles:
      N#1: {dtype: FP32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [0x428d3400]}
