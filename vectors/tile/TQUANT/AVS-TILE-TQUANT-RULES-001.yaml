id: AVS-TILE-TQUANT-RULES-001
summary: "TQUANT: large tiles; what it leaves alone"
instruction: TQUANT
origin: avs fill, with the model's results
given: {a0: 0x40800000, a1: 20}
cases:
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: FP32, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: -2 3 -0.75 1.25 0.5}
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 12 32 17 25 22}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP32, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -1.25 -3 -0.75 -0.5 -2}
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0010, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 15 8 17 18 12}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 1100
          rows: |
            3 -1.75 -1.5 2.5
            -2 3 -1.75 -1.5
            2.5 -2 3 -1.75
            -1.5 2.5 -2 3
            -1.75 -1.5 2.5 -2
            3 -1.75 -1.5 2.5
            -2 3 -1.75 -1.5
            2.5 -2 3 -1.75
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          pe_mask: 1100
          rows: |
            32 13 14 30
            12 32 13 14
            30 12 32 13
            14 30 12 32
            13 14 30 12
            32 13 14 30
            12 32 13 14
            30 12 32 13
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: FP32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: -2.5 1.5 3 2 1.25}
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=0001, <last>, ->U<16KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 10 26 32 28 25}
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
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
        T#1:
          dtype: FP32
          rows: |
            1.5 -3.5 -0.5
            -0.75 3 -1.75
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TQUANT, FP32
      B.DATR S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          pe_mask: 1110
          rows: |
            26 6 18
            17 32 13
