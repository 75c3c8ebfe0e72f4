id: AVS-TILE-TMULS-RULES-001
summary: "TMULS: the zero mask; what it leaves alone; awkward scalars; numeric flags; every bit of its operands; large tiles; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TMULS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: 32767
      rows: |
        4 11 28
        2 25 -19
run: |
  BSTART.VEC TMULS, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xffd4}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            33 20 29
            -6 4 24
    run: |
      BSTART.VEC TMULS, S16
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
      BSTART.VEC TMULS, S16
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
      a0: 59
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
            53 47 13
            34 -17 2
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.VEC TMULS, S16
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
            3127 2773 767
            2006 -1003 118
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  run: |
    BSTART.VEC TMULS, FP64
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: FP16 with a scalar of 1+ulp
    given:
      a0: 0xbe08e7647593c01
      tiles:
        T#1: {dtype: FP16, rows: [1.001 1.501 6.1e-5 inf]}
    run: |
      BSTART.VEC TMULS, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP16, rows: [1.002 1.503 0x0400 inf]}
  - name: FP64 with a scalar of inf
    given:
      a0: 0x7ff0000000000000
      tiles:
        T#1: {dtype: FP64, rows: [0 -5e-324 snan -inf]}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP64, rows: [nan -inf nan -inf]}
  - name: BF16 with a scalar of tiny
    given:
      a0: 0x5184683cc2d00001
      tiles:
        T#1: {dtype: BF16, rows: [3.39e38 -0.25 2 0]}
    run: |
      BSTART.VEC TMULS, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [0.0311 -0 2e-40 0]}
  - name: FP64 with a scalar of -0
    given:
      a0: 0x8000000000000000
      tiles:
        T#1: {dtype: FP64, rows: [2 -2 -0 inf]}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP64, rows: [-0 0 0 nan]}
  - name: FP16 with a scalar of 0.5
    given:
      a0: 0xf8d2ff64f0953800
      tiles:
        T#1: {dtype: FP16, rows: [6e-8 inf -inf -65504]}
    run: |
      BSTART.VEC TMULS, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [0 inf -inf -32752]}
  - name: FP64 with a scalar of -nan
    given:
      a0: 0xfff8000000000001
      tiles:
        T#1: {dtype: FP64, rows: [1 0 inf snan]}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP64, rows: [nan*4]}
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  cases:
  - name: S16 with a scalar of -1
    given:
      a0: 0x70ae486d04f9ffff
      tiles:
        T#1: {dtype: S16, rows: [-32768 32767 1 -1]}
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-32768 -32767 -1 1]}
  - name: S8 with a scalar of half+1
    given:
      a0: 0xcc63492870195f11
      tiles:
        T#1: {dtype: S8, rows: [15 16 22 3]}
    run: |
      BSTART.VEC TMULS, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [-1 16 118 51]}
  - name: S32 with a scalar of any
    given:
      a0: 0x63eae33876df4e86
      tiles:
        T#1: {dtype: S32, rows: [0xb199472f 0x5ac6d14b 0xb45f077e 0x73483ae2]}
    run: |
      BSTART.VEC TMULS, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0x55dc949a 0xfa2b6742 0xf8c84ff4 0xd09dae4c]}
- rule: Without B.IOR the scalar is zero
  cases:
  - name: no B.IOR
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -39 -43 -52
            -9 18 35
    run: |
      BSTART.VEC TMULS, S16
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
            0 0 0
            0 0 0
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.VEC TMULS, E5M2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: "no flag from 0.5: -max"
    given:
      a0: 0x21857a6ad4d19a38
      flags: overflow
      tiles:
        T#1: {dtype: E5M2, rows: [-57344], pad: snan}
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [-28672]}
  - name: "no flag from -nan: 0"
    given:
      a0: 0x54f3f0e2dde720ff
      flags: inexact
      tiles:
        T#1: {dtype: E5M2, rows: [0], pad: snan}
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [nan]}
  - name: "invalid from -0: inf"
    given:
      a0: 0x21611d77fd473280
      flags: inexact
      tiles:
        T#1: {dtype: E5M2, rows: [inf], pad: snan}
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: E5M2, rows: [nan]}
  - name: "invalid from -nan: snan"
    given:
      a0: 0x86a7e0ed47caa5ff
      flags: inexact
      tiles:
        T#1: {dtype: E5M2, rows: [snan], pad: snan}
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: E5M2, rows: [nan]}
  - name: "inexact from 1+ulp: 1+ulp"
    given:
      a0: 0x1308d19fe3886b3d
      flags: underflow
      tiles:
        T#1: {dtype: E5M2, rows: [1.25], pad: snan}
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: E5M2, rows: [1.5]}
  - name: "overflow and inexact from 1.5: max"
    given:
      a0: 0x6b68fc22113aac3e
      flags: divide-by-zero
      tiles:
        T#1: {dtype: E5M2, rows: [57344], pad: snan}
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        U#1: {dtype: E5M2, rows: [inf]}
  - name: "underflow and inexact from tiny: -0.25"
    given:
      a0: 0xcd59df3735d2e101
      flags: divide-by-zero
      tiles:
        T#1: {dtype: E5M2, rows: [-0.25], pad: snan}
    expect:
      flags: divide-by-zero underflow inexact
      tiles:
        U#1: {dtype: E5M2, rows: [-0]}
- rule: Every bit of every operand counts
  given:
    tiles:
      T#1: {dtype: S64, rows: [0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0x8000000000000000 0x7fffffffffffffff]}
  run: |
    BSTART.VEC TMULS, S64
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
        U#1: {dtype: S64, rows: [0x8e38e38e38e38e39 0x1c71c71c71c71c72 0 0xaaaaaaaaaaaaaaab 0x8000000000000000 0x2aaaaaaaaaaaaaab]}
  - name: alternate bits 2
    given: {a0: 0xaaaaaaaaaaaaaaaa}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0x1c71c71c71c71c72 0x38e38e38e38e38e4 0 0x5555555555555556 0 0x5555555555555556]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      a0: 8
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 10 6 3 44 8}
    run: |
      BSTART.VEC TMULS, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 80 48 24 96 64}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: many rows and columns
    given:
      a0: 0xc300
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: -0.75 -3 1.75 0.5 -3.5}
    run: |
      BSTART.VEC TMULS, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 2.625 10.5 -6.125 -1.75 12.25}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: no padding
    given:
      a0: 22
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -21 46 53 50
            22 -21 46 53
            50 22 -21 46
            53 50 22 -21
    run: |
      BSTART.VEC TMULS, S64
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
            -462 1012 1166 1100
            484 -462 1012 1166
            1100 484 -462 1012
            1166 1100 484 -462
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      a0: 56
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 55 4 6 40 56}
    run: |
      BSTART.VEC TMULS, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 3080 224 336 2240 3136}
- rule: B.DATR chooses what lies outside the valid region
  given: {a0: 50}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TMULS, S16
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
            200 550 1400
            100 1250 -950
  - name: S16 padded with Max
    run: |
      BSTART.VEC TMULS, S16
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
            200 550 1400
            100 1250 -950
  - name: S16 padded with Min
    run: |
      BSTART.VEC TMULS, S16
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
            200 550 1400
            100 1250 -950
  - name: S16 padded with Null
    run: |
      BSTART.VEC TMULS, S16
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
            200 550 1400
            100 1250 -950
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: BF16 padded with Max
    given:
      a0: 0xbfc0
      tiles:
        T#1: {dtype: BF16, rows: [2.5]}
    run: |
      BSTART.VEC TMULS, BF16
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [-3.75], pad: 3.39e38}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      a0: 0xffe2
      tiles:
        T#1:
          dtype: S16
          rows: |
            -5 -19 32
            24 13 30
    run: |
      BSTART.VEC TMULS, S16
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
    a0: 0xffde
    tiles:
      T#1: {dtype: S16, rows: [16]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.VEC TMULS, S16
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
      a0: 0xffde
      tiles:
        T#1: {dtype: S16, rows: [16]}
    run: |
      BSTART.VEC TMULS, S16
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
      a0: 0xffde
      tiles:
        T#1: {dtype: S16, rows: [-21 -40 18 27]}
    run: BSTART.VEC TMULS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [714 1360 -612 -918]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    breaks: source-region
    given:
      a0: 44
      tiles:
        T#1:
          dtype: S16
          rows: |
            -49 -43 54
            59 56 8
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      a0: 38
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-2 39]}
    run: |
      BSTART.VEC TMULS, S16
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
      a0: 0xfff6
      tiles:
        T#1: none
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: first source partly undefined
    given:
      a0: 0xfff6
      tiles:
        T#1:
          dtype: S16
          rows: |
            -5 33 14
            28 27 _
    expect: {fault: TileLegality}
- rule: The sources are row-major
  breaks: source-row-major
  cases:
  - name: first source column-major
    given:
      a0: 0xffe8
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -11 51 -13
            25 18 -34
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  given: {a0: 0xffd1}
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            51 -23 17
            12 50 59
            12 50 59
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            51 -23 17 17
            12 50 59 59
  - name: first source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        T#1: {dtype: S16, rows: [51 -23 17], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            51 -23 17
            12 50 59
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            51 65513 17
            12 50 59
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    given:
      a0: 0xffd1
      tiles:
        T#1:
          dtype: S16
          rows: |
            51 -23 17
            12 50 59
    run: |
      BSTART.VEC TMULS, S16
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
      a0: 0xffd1
      tiles:
        T#1:
          dtype: S16
          rows: |
            51 -23 17
            12 50 59
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The low bits of a HF32 number are zero
  run: |
    BSTART.VEC TMULS, HF32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source with a spare bit set
    breaks: source-encodings-valid
    given:
      a0: 0x3f400000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0.5 -2 -1.5
            -1.75 -3 0x3f800800
  - name: a scalar with a spare bit set
    breaks: scalar-encoding-valid
    given:
      a0: 0x3f800800
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0.5 -2 -1.5
            -1.75 -3 -1.25
- rule: The destination holds its valid region, in a power of two of columns
  breaks: destination-holds-region
  cases:
  - name: a destination too small
    given:
      a0: 31
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            -2 -5 -57
            -44 8 -31
    run: |
      BSTART.VEC TMULS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
