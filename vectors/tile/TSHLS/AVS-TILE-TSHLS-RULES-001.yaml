id: AVS-TILE-TSHLS-RULES-001
summary: "TSHLS: the zero mask; what it leaves alone; awkward scalars; every bit of its operands; large tiles; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; the destination's size"
instruction: TSHLS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: 32767
      rows: |
        48 54 -35
        17 -51 -9
run: |
  BSTART.VEC TSHLS, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 26}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -9 58 -57
            18 -30 -10
    run: |
      BSTART.VEC TSHLS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    given:
      tiles:
        T#1: none
    run: |
      BSTART.VEC TSHLS, S16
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
      a0: 28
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
            -18 27 -52
            -19 -13 -42
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.VEC TSHLS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            -8192 -20480 -16384
            -12288 12288 24576
- rule: The left operand shifts left by the right, modulo the element's width
  cases:
  - name: S32 with a scalar of top+2
    given:
      a0: 0xc325002880000002
      tiles:
        T#1: {dtype: S32, rows: [0x832aa942 -8 65536 6]}
    run: |
      BSTART.VEC TSHLS, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0x0caaa508 -32 262144 24]}
  - name: S16 with a scalar of 0
    given:
      a0: 0x676ae54b3e1d0000
      tiles:
        T#1: {dtype: S16, rows: [19345 -32768 1 5]}
    run: |
      BSTART.VEC TSHLS, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [19345 -32768 1 5]}
- rule: Without B.IOR the scalar is zero
  cases:
  - name: no B.IOR
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            58 44 -38
            -24 33 50
    run: |
      BSTART.VEC TSHLS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            58 44 -38
            -24 33 50
- rule: Every bit of every operand counts
  given:
    tiles:
      T#1: {dtype: S64, rows: [0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0x8000000000000000 0x7fffffffffffffff]}
  run: |
    BSTART.VEC TSHLS, S64
    C.B.DIMI 6, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: alternate bits 1
    given: {a0: 0x5555555555555555}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0xaaaaaaaaaaa00000 0x5555555555400000 0 0xffffffffffe00000 0 0xffffffffffe00000]}
  - name: alternate bits 2
    given: {a0: 0xaaaaaaaaaaaaaaaa}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0x5555540000000000 0xaaaaa80000000000 0 0xfffffc0000000000 0 0xfffffc0000000000]}
  - name: alternate bits 3
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0x8000000000000000 0x7fffffffffffffff]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      a0: 56
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 45 29 31 16 56}
    run: |
      BSTART.VEC TSHLS, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 45 29 31 16 56}
  - name: many rows and columns
    given:
      a0: 33
      tiles:
        T#1: {dtype: U16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 51 7 26 19 33}
    run: |
      BSTART.VEC TSHLS, U16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 102 14 52 38 66}
  - name: no padding
    given:
      a0: -17
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            31 8 -52 44
            -17 31 8 -52
            44 -17 31 8
            -52 44 -17 31
    run: |
      BSTART.VEC TSHLS, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            0x000f800000000000 0x0004000000000000 0xffe6000000000000 0x0016000000000000
            0xfff7800000000000 0x000f800000000000 0x0004000000000000 0xffe6000000000000
            0x0016000000000000 0xfff7800000000000 0x000f800000000000 0x0004000000000000
            0xffe6000000000000 0x0016000000000000 0xfff7800000000000 0x000f800000000000
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      a0: 11
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 55 23 49 58 11}
    run: |
      BSTART.VEC TSHLS, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 112640 47104 100352 118784 22528}
- rule: B.DATR chooses what lies outside the valid region
  given: {a0: 0xffe9}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TSHLS, S16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 0
          rows: |
            24576 27648 -17920
            8704 -26112 -4608
  - name: S16 padded with Max
    run: |
      BSTART.VEC TSHLS, S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: 32767
          rows: |
            24576 27648 -17920
            8704 -26112 -4608
  - name: S16 padded with Min
    run: |
      BSTART.VEC TSHLS, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: -32768
          rows: |
            24576 27648 -17920
            8704 -26112 -4608
  - name: S16 padded with Null
    run: |
      BSTART.VEC TSHLS, S16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            24576 27648 -17920
            8704 -26112 -4608
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: U8 padded with Max
    given:
      a0: 47
      tiles:
        T#1: {dtype: U8, rows: [45]}
    run: |
      BSTART.VEC TSHLS, U8
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [128], pad: 255}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      a0: 30
      tiles:
        T#1:
          dtype: S16
          rows: |
            -34 -33 -21
            -12 44 8
    run: |
      BSTART.VEC TSHLS, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given:
    a0: 0xffcb
    tiles:
      T#1: {dtype: S16, rows: [16]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.VEC TSHLS, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.VEC TSHLS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.VEC TSHLS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0
    given:
      a0: 0xffcb
      tiles:
        T#1: {dtype: S16, rows: [16]}
    run: |
      BSTART.VEC TSHLS, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given:
      a0: 48
      tiles:
        T#1: {dtype: S16, rows: [-22 11 -35 25]}
    run: BSTART.VEC TSHLS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-22 11 -35 25]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    breaks: source-region
    given:
      a0: 0xffda
      tiles:
        T#1:
          dtype: S16
          rows: |
            38 -15 23
            -57 46 -56
    run: |
      BSTART.VEC TSHLS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      a0: 16
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [17 -10]}
    run: |
      BSTART.VEC TSHLS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  breaks: source-allocated
  cases:
  - name: first source unallocated
    given:
      a0: 11
      tiles:
        T#1: none
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: first source partly undefined
    given:
      a0: 11
      tiles:
        T#1:
          dtype: S16
          rows: |
            32 14 -23
            -29 15 _
    expect: {fault: TileLegality}
- rule: The sources are row-major
  breaks: source-row-major
  cases:
  - name: first source column-major
    given:
      a0: 5
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            47 -17 -35
            30 -56 33
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  given: {a0: 3}
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -18 55 49
            22 38 -41
            22 38 -41
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -18 55 49 49
            22 38 -41 -41
  - name: first source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        T#1: {dtype: S16, rows: [-18 55 49], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -18 55 49
            22 38 -41
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            65518 55 49
            22 38 65495
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    given:
      a0: 3
      tiles:
        T#1:
          dtype: S16
          rows: |
            -18 55 49
            22 38 -41
    run: |
      BSTART.VEC TSHLS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination has its source's physical rows
  breaks: destination-keeps-shape
  cases:
  - name: a larger destination
    given:
      a0: 3
      tiles:
        T#1:
          dtype: S16
          rows: |
            -18 55 49
            22 38 -41
    run: |
      BSTART.VEC TSHLS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination holds its valid region, in a power of two of columns
  breaks: destination-holds-region
  cases:
  - name: a destination too small
    given:
      a0: 3
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            26 17 -44
            -40 -8 9
    run: |
      BSTART.VEC TSHLS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
