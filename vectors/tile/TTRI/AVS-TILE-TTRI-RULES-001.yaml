id: AVS-TILE-TTRI-RULES-001
summary: "TTRI: the zero mask; what it leaves alone; large tiles"
instruction: TTRI
origin: avs fill, with the model's results
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 1, a1: 1}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=0000, <last>, ->T<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TTRI, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0, a1
      B.IOT mask=0000, <last>, ->T<128B>
      BSTOP
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: 1
      a1: 1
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
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            0 1*4
            0 0 1 1 1
            0 0 0 1 1
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given: {a0: 0x10f, a1: 1}
    run: |
      BSTART.SFU TTRI, U16
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT mask=1000, <last>, ->T<2KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          shape: [2, 512]
          pe_mask: 1000
          rows: |
            0*271 1 1
            0*272 1
  - name: many rows and columns
    given: {a0: -4, a1: 1}
    run: |
      BSTART.SFU TTRI, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          pe_mask: 0010
          rows: |
            1*33
            1*33
            1*33
            1*33
            1*33
            0 1*32
            0 0 1*31
            0 0 0 1*30
            0*4 1*29
            0*5 1*28
            0*6 1*27
            0*7 1*26
            0*8 1*25
            0*9 1*24
            0*10 1*23
            0*11 1*22
            0*12 1*21
            0*13 1*20
            0*14 1*19
            0*15 1*18
            0*16 1*17
            0*17 1*16
            0*18 1*15
            0*19 1*14
            0*20 1*13
            0*21 1*12
            0*22 1*11
            0*23 1*10
            0*24 1*9
            0*25 1*8
            0*26 1*7
            0*27 1*6
            0*28 1*5
            0*29 1*4
            0*30 1 1 1
            0*31 1 1
            0*32 1
  - name: no padding
    given: {a0: -4}
    run: |
      BSTART.SFU TTRI, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            0*4
            0*4
            0*4
            0*4
            1 0 0 0
            1 1 0 0
            1 1 1 0
            1*4
