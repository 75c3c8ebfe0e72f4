id: AVS-TILE-TCVT-RULES-001
summary: "TCVT: the zero mask; large tiles; what it leaves alone"
instruction: TCVT
origin: avs fill, with the model's results
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -23 -7 -21
            42 46 -54
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<256B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TCVT, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, mask=0000, <last>, ->U<256B>
      BSTOP
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 27 11 7 55 18}
    run: |
      BSTART.VEC TCVT, U8
      B.DATR FP16, Null
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 27 11 7 55 18}
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -3.5 -2 3 -2.5 -1.75}
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR S32, Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<16KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -3 -2 3 -2 -1}
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            33 30 12 56
            26 33 30 12
            56 26 33 30
            12 56 26 33
    run: |
      BSTART.VEC TCVT, S64
      B.DATR FP64, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          pe_mask: 1100
          rows: |
            33 30 12 56
            26 33 30 12
            56 26 33 30
            12 56 26 33
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 53 42 25 49 12}
    run: |
      BSTART.VEC TCVT, U64
      B.DATR S16, Null
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<16KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 53 42 25 49 12}
- rule: Nothing changes but the results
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
        T#1:
          dtype: S16
          rows: |
            26 22 15
            -44 -28 40
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 4]
          pe_mask: 1110
          rows: |
            26 22 15
            -44 -28 40
