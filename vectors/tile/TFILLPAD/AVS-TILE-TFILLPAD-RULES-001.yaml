id: AVS-TILE-TFILLPAD-RULES-001
summary: "TFILLPAD: the zero mask; what it leaves alone; large tiles; layouts; its sources and its destination"
instruction: TFILLPAD
origin: avs fill, with the model's results
run: |
  BSTART.SFU TFILLPAD, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xcd0609}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            40 5 31
            28 54 -22
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: 0x48586b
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
          shape: [8, 8]
          rows: |
            -37 -18 -39
            11 -51 -2
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [8, 8]
          pe_mask: 1110
          pad: 22635
          rows: |
            -37 -18 -39
            11 -51 -2
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      a0: 0xf5a0
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 37 3 5 12 57}
    run: |
      BSTART.SFU TFILLPAD, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 37 3 5 12 57, pad: 160}
  - name: many rows and columns
    given:
      a0: 0x6ed3f
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 2.5 -1.75 1.5 2 0.5}
    run: |
      BSTART.SFU TFILLPAD, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 2.5 -1.75 1.5 2 0.5, pad: -5372}
  - name: no padding
    given:
      a0: 0xe54a2b68ed
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            49 24 58 54
            11 49 24 58
            54 11 49 24
            58 54 11 49
            24 58 54 11
            49 24 58 54
            11 49 24 58
            54 11 49 24
    run: |
      BSTART.SFU TFILLPAD, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            49 24 58 54
            11 49 24 58
            54 11 49 24
            58 54 11 49
            24 58 54 11
            49 24 58 54
            11 49 24 58
            54 11 49 24
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      a0: 0xd1279a8c5e
      tiles:
        T#1: {dtype: U32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 45 37 54 59 29}
    run: |
      BSTART.SFU TFILLPAD, U32
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [512, 32], pe_mask: 0001, valid: [267, 3], cycle: 45 37 54 59 29, pad: 0x279a8c5e}
- rule: B.DATR gives the result's layout, and rows and columns mean the same in each
  cases:
  - name: ND2DN
    given:
      a0: 0x3f8d9a
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -42 8 56
            20 34 18
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          pad: -29286
          rows: |
            -42 8 56
            20 34 18
  - name: ND2ZN
    given:
      a0: 0xe8ecd2
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -42 6 25
            -43 12 47
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR ND2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          pad: -4910
          rows: |
            -42 6 25
            -43 12 47
  - name: DN2NZ
    given:
      a0: 0xc3bb47
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            -41 44 8
            -21 2 16
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR DN2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          pad: -17593
          rows: |
            -41 44 8
            -21 2 16
  - name: ZN2ND
    given:
      a0: 0xd3c6f1
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            -41 -22 -19
            52 -23 -34
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR ZN2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          pad: -14607
          rows: |
            -41 -22 -19
            52 -23 -34
  - name: NZ2DN
    given:
      a0: 0x893e13
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            -40 26 51
            30 -55 -32
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR NZ2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          pad: 15891
          rows: |
            -40 26 51
            30 -55 -32
- rule: A ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  expect: {fault: TileLegality}
  cases:
  - name: a result of part of a fractal
    breaks: destination-suits-layout
    given:
      a0: 0xa83a5e
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -59 -10 48
            27 22 -17
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: a source of part of a fractal
    breaks: source-indexable
    given:
      a0: 0xdcbce
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          layout: NZ
          rows: |
            41 -40 15
            -18 46 59
    run: |
      BSTART.SFU TFILLPAD, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  breaks: source-allocated
  cases:
  - name: first source unallocated
    given: {a0: 0x9ab648}
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: first source partly undefined
    given:
      a0: 0x9ab648
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -54 -6 -47
            18 -21 _
    expect: {fault: TileLegality}
- rule: The data has the bundle's type
  breaks: destination-keeps-type
  expect: {fault: TileLegality}
  cases:
  - name: first source of U16
    given:
      a0: 0x9ab648
      tiles:
        T#1:
          dtype: U16
          shape: [8, 8]
          rows: |
            65482 65530 65489
            18 65515 65528
  - name: a predicate for U8
    given:
      a0: 0xbf6
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 1 1
            1 1 1
    run: |
      BSTART.SFU TFILLPAD, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: No element is picked from outside a valid region
  cases:
  - name: sources with padding
    given:
      a0: 0x9ab648
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          pad: 1
          rows: |
            -54 -6 -47
            18 -21 -8
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [8, 8]
          pad: -18872
          rows: |
            -54 -6 -47
            18 -21 -8
- rule: The destination holds its valid region, in a power of two of columns
  given:
    tiles:
      T#1:
        dtype: S16
        shape: [8, 8]
        rows: |
          -54 -6 -47
          18 -21 -8
  expect: {fault: TileAllocation}
  cases:
  - name: a destination too small
    breaks: destination-whole-rows
    given:
      a0: 0xbcf375
      tiles:
        T#1:
          dtype: S16
          shape: [8, 128]
          rows: |
            -9 -48 -42
            39 -21 2
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: one physical column
    breaks: destination-holds-region
    given: {a0: 0x9ab648}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: six physical columns
    breaks: destination-whole-rows
    given: {a0: 0x9ab648}
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 6, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions]
  cases:
  - name: no LB2
    given:
      a0: 0x9ab648
      tiles:
        T#1:
          dtype: S16
          shape: [8, 8]
          rows: |
            -54 -6 -47
            18 -21 -8
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [8, 8]
          pad: -18872
          rows: |
            -54 -6 -47
            18 -21 -8
