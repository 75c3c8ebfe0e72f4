id: PTO-AVS-BLOCK-TMATMUL-SHARED-MASK-015
summary: "BSTART.TMATMUL: shared inputs, TMATMUL type pairs"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
given:
  tiles:
    S1:
      dtype: U8
      initialized: 1111
      published: true
      rows: |
        4 30 5 29
        47 7 50 59
cases:
- rule: "B.IOS binds B, or A and B, with their scales: published by all PEs, row-major and just as wide"
  breaks: shared-input-mask
  expect: {fault: TileLegality}
  cases:
  - name: a narrower mask in B.IOS
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            18 28
            40 45
    run: |
      BSTART.TMATMUL U8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1100
      B.IOT U#1, mask=1111, <last>, ->M<256B>
      BSTOP
  - name: a wider mask in B.IOS
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1100
          rows: |
            18 28
            40 45
    run: |
      BSTART.TMATMUL U8
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1100, <last>, ->M<256B>
      BSTOP
- rule: The inputs may be any two types of one class, in any shape, layout and storage
  tags: [numeric-profile]
  cases:
  - name: TMATMUL, FP32 by FP32, 1 by 8 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0xbf0fb8d7
            0x3edfd5cb
        S2:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0x40ba58ad 0x40869817
            0xbecafb73 0xbffb0063
            0x4072f55c 0xc08e5716
            0x3f22ea39 0xbf161b5c
            0xbea0bee7 0x40b24373
            0xbeffd9ce 0xbecca03d
            0xbf320c1b 0x40dc5982
            0x40ba58ad 0x40869817
    run: |
      BSTART.TMATMUL FP32
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1: {dtype: FP32, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [0xbfb71a8d 0xbf227c72 0xc0826d9b 0xbf1d160f 0x40272577 0x3dd8b8a3 0x4059a752 0xbfb71a8d]}
  - name: TMATMUL, FP16 by E3M2, 1 by 16 by 2, AB Shared, AB transposed
    given:
      tiles:
        S1:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            1.75
            -1.5
        S2:
          dtype: E3M2
          valid: [16, 2]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.75 2.5
            1.5 1.75
            -1.25 1.75
            -1.5 2
            3.5 1.25
            0.75 3.5
            -2.5 -0.5
    run: |
      BSTART.TMATMUL FP16
      B.DATR E3M2, Zero
      B.FPATR TransA, TransB
      C.B.DIMI 1, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=1000
      B.IOS S2, mask=1000
      B.IOT mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: CUBE_M16, pe_mask: 1000, rows: [-2.4375 0 -4.8125 -5.625 4.25 -3.9375 -3.625 -2.4375 0 -4.8125 -5.625 4.25 -3.9375 -3.625 -2.4375 0]}
  - name: TMATMUL, E5M2 by FP32, 2 by 4 by 2, AB Shared
    given:
      tiles:
        S1:
          dtype: E5M2
          initialized: 1111
          published: true
          rows: |
            1.75 -4
            -2 -0.625
        S2:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            0x3f7c2525 0x3f52895c 0x3f2ae6fb 0xbf5d0060
            0x3edc8460 0xc059b3f1 0x40edbad1 0x3f828f9f
    run: |
      BSTART.TMATMUL E5M2
      B.DATR FP32, Zero
      B.FPATR
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0001
      B.IOS S2, mask=0001
      B.IOT mask=0001, <last>, ->U<256B>
      BSTOP
    expect:
      flags: "inexact?"
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          pe_mask: 0001
          rows: |
            0x3a610000 0x4170baf7 0xc1e4622f 0xc0b2e7b4
            0xc00f4cea 0x3ef65e45 0xc0bf4e81 0x3f8b669d
  - name: TMATMUL, E2M1X2 by HF32, 2 by 1 by 2, AB Shared, A transposed
    given:
      tiles:
        S1:
          dtype: E2M1X2
          initialized: 1111
          published: true
          rows: |
            -1.5 1
            2 6
        S2:
          dtype: HF32
          initialized: 1111
          published: true
          rows: |
            -3.972
            0xc0ae8000
    run: |
      BSTART.TMATMUL E2M1X2
      B.DATR HF32, Zero
      B.FPATR TransA
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOS S1, mask=0100
      B.IOS S2, mask=0100
      B.IOT mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          pe_mask: 0100
          rows: |
            0xc09e5c00
            0xc212c300
