id: AVS-TILE-TFMA-RULES-001
summary: "TFMA: what it leaves alone; large tiles; a second type of code 0; default dimensions"
instruction: TFMA
origin: avs fill, with the model's results
cases:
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
            56 58 4
            -50 35 -28
        T#2: {dtype: U8, rows: [1]}
        U#1:
          dtype: S16
          rows: |
            36 -56 45
            50 27 51
        U#2: {dtype: U8, rows: [17]}
        M#1:
          dtype: S16
          rows: |
            35 55 -27
            9 -49 18
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1110
      B.IOT M#1, mask=1110, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            2051 -3193 153
            -2491 896 -1410
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 21 9 54 33 3}
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 3 21 9 54 33}
        M#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 33 3 21 9 54}
    run: |
      BSTART.VEC TFMA, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 96 192 251 255 153}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: many rows and columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 1.75 1.25 0.75 3 -2.5}
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -2.5 1.75 1.25 0.75 3}
        M#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 3 -2.5 1.75 1.25 0.75}
    run: |
      BSTART.VEC TFMA, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<8KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -1.375 -0.3125 2.6875 3.5 -6.75}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: no padding
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            51 -39 36 31
            4 51 -39 36
            31 4 51 -39
            36 31 4 51
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            4 51 -39 36
            31 4 51 -39
            36 31 4 51
            -39 36 31 4
        M#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            31 4 51 -39
            36 31 4 51
            -39 36 31 4
            51 -39 36 31
    run: |
      BSTART.VEC TFMA, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1100
      B.IOT M#1, mask=1100, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            235 -1985 -1353 1077
            160 235 -1985 -1353
            1077 160 235 -1985
            -1353 1077 160 235
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 45 13 51 55 38}
        U#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 38 45 13 51 55}
        M#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 55 38 45 13 51}
    run: |
      BSTART.VEC TFMA, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<64KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 1765 623 708 2818 2141}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            31 -56 14
            -46 -49 -51
        U#1:
          dtype: S16
          rows: |
            10 57 56
            -51 -5 -4
        M#1:
          dtype: S16
          rows: |
            26 -49 33
            28 7 -6
    run: |
      BSTART.VEC TFMA, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [33 -51 44 -19]}
        U#1: {dtype: S16, rows: [-14 -43 -13 -45]}
        M#1: {dtype: S16, rows: [-58 11 54 25]}
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 4, ->LB0
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, rows: [-520 2204 -518 880]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    breaks: source-has-destination-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            22 -21 14
            -11 -28 -55
        U#1:
          dtype: S16
          rows: |
            -25 -43 23
            -56 -52 -6
        M#1:
          dtype: S16
          rows: |
            53 -22 12
            56 -31 -15
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: destination-keeps-shape
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [13 8]}
        U#1: {dtype: S16, shape: [16, 4], rows: [-25 53]}
        M#1: {dtype: S16, shape: [16, 4], rows: [52 -24]}
    run: |
      BSTART.VEC TFMA, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
