id: AVS-TILE-TMAXS-RULES-001
summary: "TMAXS: the zero mask; what it leaves alone; awkward scalars; numeric flags; every bit of its operands; large tiles; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TMAXS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: 32767
      rows: |
        -52 -50 -53
        34 -32 8
run: |
  BSTART.VEC TMAXS, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xffe2}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            40 -7 -50
            -20 31 44
    run: |
      BSTART.VEC TMAXS, S16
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
      BSTART.VEC TMAXS, S16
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
      a0: 0xffdf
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
            26 2 41
            -36 38 -43
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.VEC TMAXS, S16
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
            26 2 41
            -33 38 -33
- rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
  run: |
    BSTART.VEC TMAXS, BF16
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: FP64 with a scalar of 0
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-0 0 inf snan]}
    run: |
      BSTART.VEC TMAXS, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP64, rows: [0 0 inf 0]}
  - name: FP16 with a scalar of nan
    given:
      a0: 0x29301706a8b47e01
      tiles:
        T#1: {dtype: FP16, rows: [1 0xfe01 -inf 0x7e01]}
    run: |
      BSTART.VEC TMAXS, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [1 nan -inf nan]}
  - name: BF16 with a scalar of snan
    given:
      a0: 0xdf29d53fb6207f81
      tiles:
        T#1: {dtype: BF16, rows: [-1 3.39e38 inf 0x7fc1]}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: BF16, rows: [-1 3.39e38 inf nan]}
  - name: BF16 with a scalar of tiny
    given:
      a0: 0x8b6f708ff8a0001
      tiles:
        T#1: {dtype: BF16, rows: [0 1 2e-40 0xff7f]}
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [9e-41 1 2e-40 9e-41]}
  - name: BF16 with a scalar of inf
    given:
      a0: 0xd11bc006003d7f80
      tiles:
        T#1: {dtype: BF16, rows: [3.39e38 inf -inf 0x7fc1]}
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [inf*4]}
  - name: S32 with a scalar of half
    given:
      a0: 0xc9e551c600010000
      tiles:
        T#1: {dtype: S32, rows: [65535 65537 1 -65536]}
    run: |
      BSTART.VEC TMAXS, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [65536 65537 65536 65536]}
  - name: S32 with a scalar of top-2
    given:
      a0: 0xe8e0dd047ffffffe
      tiles:
        T#1: {dtype: S32, rows: [0x7fffffff 0x7ffffffd 0xc1007893 -1]}
    run: |
      BSTART.VEC TMAXS, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0x7fffffff 0x7ffffffe 0x7ffffffe 0x7ffffffe]}
- rule: Without B.IOR the scalar is zero
  cases:
  - name: no B.IOR
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -42 -9 59
            35 -6 -16
    run: |
      BSTART.VEC TMAXS, S16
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
            0 0 59
            35 0 0
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: |
    BSTART.VEC TMAXS, FP64
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: "no flag from tiny: -max"
    given:
      a0: 1
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP64, rows: [0xffefffffffffffff], pad: snan}
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [5e-324]}
  - name: "no flag from nan: -inf"
    given:
      a0: 0x7ff8000000000001
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP64, rows: [-inf], pad: snan}
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [-inf]}
  - name: "invalid from -(1+ulp): -snan"
    given:
      a0: 0xbff0000000000001
      flags: divide-by-zero
      tiles:
        T#1: {dtype: FP64, rows: [0xfff0000000000001], pad: snan}
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: FP64, rows: [0xbff0000000000001]}
  - name: "invalid from snan: inf"
    given:
      a0: 0x7ff0000000000001
      flags: underflow
      tiles:
        T#1: {dtype: FP64, rows: [inf], pad: snan}
    expect:
      flags: invalid underflow
      tiles:
        U#1: {dtype: FP64, rows: [inf]}
- rule: Every bit of every operand counts
  given:
    tiles:
      T#1: {dtype: S64, rows: [0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0x8000000000000000 0x7fffffffffffffff]}
  run: |
    BSTART.VEC TMAXS, S64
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
        U#1: {dtype: S64, rows: [0x5555555555555555*5 0x7fffffffffffffff]}
  - name: alternate bits 2
    given: {a0: 0xaaaaaaaaaaaaaaaa}
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0x5555555555555555 0xaaaaaaaaaaaaaaaa 0 -1 0xaaaaaaaaaaaaaaaa 0x7fffffffffffffff]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      a0: 20
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 38 21 4 46 20}
    run: |
      BSTART.VEC TMAXS, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 38 21 20 46 20}
  - name: many rows and columns
    given:
      a0: 0x4000
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 1.75 -2.5 -1.5 3.5 2}
    run: |
      BSTART.VEC TMAXS, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 2 2 2 3.5 2}
  - name: no padding
    given:
      a0: 48
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            -31 19 -26 25
            48 -31 19 -26
            25 48 -31 19
            -26 25 48 -31
    run: |
      BSTART.VEC TMAXS, S64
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
            48*4
            48*4
            48*4
            48*4
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      a0: 23
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 48 53 45 51 23}
    run: |
      BSTART.VEC TMAXS, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 48 53 45 51 23}
- rule: B.DATR chooses what lies outside the valid region
  given: {a0: 0xfffe}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.VEC TMAXS, S16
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
            -2 -2 -2
            34 -2 8
  - name: S16 padded with Max
    run: |
      BSTART.VEC TMAXS, S16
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
            -2 -2 -2
            34 -2 8
  - name: S16 padded with Min
    run: |
      BSTART.VEC TMAXS, S16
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
            -2 -2 -2
            34 -2 8
  - name: S16 padded with Null
    run: |
      BSTART.VEC TMAXS, S16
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
            -2 -2 -2
            34 -2 8
- rule: Max and Min are the finite limits of the result's type
  cases:
  - name: HF32 padded with Max
    given:
      a0: 0x3f400000
      tiles:
        T#1: {dtype: HF32, rows: [-2]}
    run: |
      BSTART.VEC TMAXS, HF32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [0.75], pad: 0x7f7ff000}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      a0: 51
      tiles:
        T#1:
          dtype: S16
          rows: |
            -17 8 39
            -28 -7 46
    run: |
      BSTART.VEC TMAXS, S16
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
    a0: 0xffd3
    tiles:
      T#1: {dtype: S16, rows: [-10]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.VEC TMAXS, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.VEC TMAXS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.VEC TMAXS, S16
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
      a0: 0xffd3
      tiles:
        T#1: {dtype: S16, rows: [-10]}
    run: |
      BSTART.VEC TMAXS, S16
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
      a0: 0xffe6
      tiles:
        T#1: {dtype: S16, rows: [33 38 7 54]}
    run: BSTART.VEC TMAXS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [33 38 7 54]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    breaks: source-region
    given:
      a0: 0xffd8
      tiles:
        T#1:
          dtype: S16
          rows: |
            3 39 -49
            -34 10 -56
    run: |
      BSTART.VEC TMAXS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      a0: 0xffd6
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-31 -55]}
    run: |
      BSTART.VEC TMAXS, S16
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
      a0: 22
      tiles:
        T#1: none
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: first source partly undefined
    given:
      a0: 22
      tiles:
        T#1:
          dtype: S16
          rows: |
            41 30 31
            38 -56 _
    expect: {fault: TileLegality}
- rule: The sources are row-major
  breaks: source-row-major
  cases:
  - name: first source column-major
    given:
      a0: 10
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -32 -6 49
            57 17 -16
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  given: {a0: 0xfff0}
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            19 36 32
            -14 -21 -54
            -14 -21 -54
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            19 36 32 32
            -14 -21 -54 -54
  - name: first source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        T#1: {dtype: S16, rows: [19 36 32], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            19 36 32
            -14 -21 -54
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            19 36 32
            65522 65515 65482
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    given:
      a0: 0xfff0
      tiles:
        T#1:
          dtype: S16
          rows: |
            19 36 32
            -14 -21 -54
    run: |
      BSTART.VEC TMAXS, S16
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
      a0: 0xfff0
      tiles:
        T#1:
          dtype: S16
          rows: |
            19 36 32
            -14 -21 -54
    run: |
      BSTART.VEC TMAXS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The low bits of a TF32 number are zero
  run: |
    BSTART.VEC TMAXS, TF32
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
      a0: 0x3fa00000
      tiles:
        T#1:
          dtype: TF32
          rows: |
            3.5 2.5 -1.25
            -2 1.75 0x3f800001
  - name: a scalar with a spare bit set
    breaks: scalar-encoding-valid
    given:
      a0: 0x3f800001
      tiles:
        T#1:
          dtype: TF32
          rows: |
            3.5 2.5 -1.25
            -2 1.75 1.5
- rule: The destination holds its valid region, in a power of two of columns
  breaks: destination-holds-region
  cases:
  - name: a destination too small
    given:
      a0: 0xffcb
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            -17 -6 -3
            -52 24 -37
    run: |
      BSTART.VEC TMAXS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
