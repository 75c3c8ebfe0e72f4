id: AVS-TILE-TDIVS-RULES-001
summary: "TDIVS: the zero mask; what it leaves alone; awkward scalars; numeric flags; large tiles; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TDIVS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      pad: 0
      rows: |
        35 56 28
        52 4 -38
run: |
  BSTART.SFU TDIVS, BF16
  C.B.DIMI 1, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 1, ->LB2
  B.IOR a0
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xfffb}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -38 14 18
            -54 7 -25
    run: |
      BSTART.SFU TDIVS, S16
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
      BSTART.SFU TDIVS, S16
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
      a0: 0xffe6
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
            19 51 34
            -59 -27 44
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    run: |
      BSTART.SFU TDIVS, S16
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
            0 -1 -1
            2 1 -1
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  tags: [numeric-profile]
  run: |
    BSTART.SFU TDIVS, FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: FP64 with a scalar of tiny
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP64, rows: [5e-324 0x7fefffffffffffff -inf 0]}
    run: |
      BSTART.SFU TDIVS, FP64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: FP64, rows: [1 inf -inf 0]}
  - name: FP32 with a scalar of -0
    given:
      a0: 0xd44169ba80000000
      tiles:
        T#1: {dtype: FP32, rows: [1 -inf 0 snan]}
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: FP32, rows: [-inf inf nan nan]}
  - name: FP32 with a scalar of inf
    given:
      a0: 0x777063ed7f800000
      tiles:
        T#1: {dtype: FP32, rows: [1 0xff7fffff inf 0x7fc00001]}
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, rows: [0 -0 nan nan]}
  - name: FP32 with a scalar of 1+ulp
    given:
      a0: 0x980836f03f800001
      tiles:
        T#1: {dtype: FP32, rows: [-0 1 inf 1.5]}
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, rows: [-0 0x3f7ffffe inf 0x3fbfffff]}
  - name: BF16 with a scalar of -nan
    given:
      a0: 0x9f7f538a5559ffc1
      tiles:
        T#1: {dtype: BF16, rows: [1 0 inf snan]}
    run: |
      BSTART.SFU TDIVS, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: BF16, rows: [nan*4]}
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  run: |
    BSTART.SFU TDIVS, S32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: S32 with a scalar of -1
    given:
      a0: 0x39f7b257ffffffff
      tiles:
        T#1: {dtype: S32, rows: [0x80000000 0x7fffffff -1 0]}
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0x80000000 0x80000001 1 0]}
  - name: S8 with a scalar of top
    given:
      a0: 0xc6b4606cd36f9480
      tiles:
        T#1: {dtype: S8, rows: [-128 -1 127 -87]}
    run: |
      BSTART.SFU TDIVS, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [1 0 0 0]}
  - name: S64 with a scalar of half+1
    given:
      a0: 0x100000001
      tiles:
        T#1: {dtype: S64, rows: [0x804dde48213f7d6f 0x7fffffffffffffff -1 0x0000000100000000]}
    run: |
      BSTART.SFU TDIVS, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0xffffffff804dde49 0x000000007fffffff 0 0]}
  - name: S32 with a scalar of 1
    given:
      a0: 0xbc0fbef200000001
      tiles:
        T#1: {dtype: S32, rows: [0x80000000 0x7fffffff -1 0x1f5c6e87]}
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0x80000000 0x7fffffff -1 0x1f5c6e87]}
  - name: S32 with a scalar of top-3
    given:
      a0: 0xcc9553ef7ffffffd
      tiles:
        T#1: {dtype: S32, rows: [0x7ffffffc 0x7ffffffd 0x7ffffffe -1]}
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0 1 1 0]}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: BF16, rows: [1], pad: snan}
  cases:
  - name: "no flag from 1+ulp: -0"
    given:
      a0: 0xc0a8df0d69583f81
      flags: inexact
      tiles:
        T#1: {dtype: BF16, rows: [-0], pad: snan}
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [-0]}
  - name: "no flag from -nan: inf"
    given:
      a0: 0x649558ff39c6ffc1
      flags: inexact
      tiles:
        T#1: {dtype: BF16, rows: [inf], pad: snan}
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [nan]}
  - name: "invalid from -0: 0"
    given:
      a0: 0xa77447eee9028000
      flags: inexact
      tiles:
        T#1: {dtype: BF16, rows: [0], pad: snan}
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: BF16, rows: [nan]}
  - name: "invalid from -nan: snan"
    given:
      a0: 0xa0f0af4103fcffc1
      flags: divide-by-zero
      tiles:
        T#1: {dtype: BF16, rows: [snan], pad: snan}
    expect:
      flags: invalid divide-by-zero
      tiles:
        U#1: {dtype: BF16, rows: [nan]}
  - name: "divide by zero from -0: 1"
    given: {a0: 0x6c1dcf1d7aca8000, flags: inexact}
    expect:
      flags: divide-by-zero inexact
      tiles:
        U#1: {dtype: BF16, rows: [-inf]}
  - name: "inexact from 1+ulp: 1"
    given: {a0: 0x8830fd2e27c73f81, flags: underflow}
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [0x3f7e]}
  - name: "overflow and inexact from tiny: max"
    given:
      a0: 0x48c5ee8372230001
      flags: divide-by-zero
      tiles:
        T#1: {dtype: BF16, rows: [3.39e38], pad: snan}
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [inf]}
  - name: "underflow and inexact from -2: tiny+2ulp"
    given:
      a0: 0x8fc891a3a88ac000
      flags: overflow
      tiles:
        T#1: {dtype: BF16, rows: [3e-40], pad: snan}
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: {dtype: BF16, rows: [-2e-40]}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: wide rows
    given:
      a0: 3
      tiles:
        T#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 51 44 19 11 3}
    run: |
      BSTART.SFU TDIVS, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 17 14 6 3 1}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: many rows and columns
    given:
      a0: 0x4300
      tiles:
        T#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 3 0.5 0.75 -1.5 3.5}
    run: |
      BSTART.SFU TDIVS, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP16, shape: [64, 64], pe_mask: 0010, valid: [37, 33], cycle: 0.857 0.1428 0.2142 -0.4285 1}
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  cases:
  - name: no padding
    given:
      a0: -30
      tiles:
        T#1:
          dtype: S64
          pe_mask: 1100
          rows: |
            47 -58 -39 -21
            -30 47 -58 -39
            -21 -30 47 -58
            -39 -21 -30 47
    run: |
      BSTART.SFU TDIVS, S64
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
            -1 1 1 0
            1 -1 1 1
            0 1 -1 1
            1 0 1 -1
- rule: Every valid element counts, however far from the first, and the result is in just the bundle's PEs
  tags: [tile-capacity]
  cases:
  - name: the largest tiles
    given:
      a0: 18
      tiles:
        T#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 22 2 7 58 18}
    run: |
      BSTART.SFU TDIVS, U64
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x10b, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [512, 16], pe_mask: 0001, valid: [267, 3], cycle: 1 0 0 3 1}
- rule: B.DATR chooses what lies outside the valid region
  given: {a0: 15}
  cases:
  - name: S16 padded with Zero
    run: |
      BSTART.SFU TDIVS, S16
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
            2 3 1
            3 0 -2
  - name: S16 padded with Max
    run: |
      BSTART.SFU TDIVS, S16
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
            2 3 1
            3 0 -2
  - name: S16 padded with Min
    run: |
      BSTART.SFU TDIVS, S16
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
            2 3 1
            3 0 -2
  - name: S16 padded with Null
    run: |
      BSTART.SFU TDIVS, S16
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
            2 3 1
            3 0 -2
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: FP16 padded with Min
    given:
      a0: 0xc300
      tiles:
        T#1: {dtype: FP16, rows: [1.25]}
    run: |
      BSTART.SFU TDIVS, FP16
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP16, rows: [-0.3572], pad: -65504}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      a0: 0xffe0
      tiles:
        T#1:
          dtype: S16
          rows: |
            -4 -52 28
            29 -6 -18
    run: |
      BSTART.SFU TDIVS, S16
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
    a0: 14
    tiles:
      T#1: {dtype: S16, rows: [45]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TDIVS, S16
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
      a0: 14
      tiles:
        T#1: {dtype: S16, rows: [45]}
    run: |
      BSTART.SFU TDIVS, S16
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
      a0: 24
      tiles:
        T#1: {dtype: S16, rows: [-57 -11 33 44]}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-2 0 1 1]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    breaks: source-region
    given:
      a0: 24
      tiles:
        T#1:
          dtype: S16
          rows: |
            -22 -57 -16
            17 35 -37
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    breaks: source-columns
    given:
      a0: 0xffc8
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [45 44]}
    run: |
      BSTART.SFU TDIVS, S16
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
      a0: 0x4100
      tiles:
        T#1: none
    run: |
      BSTART.SFU TDIVS, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: first source partly undefined
    given:
      a0: 0x4100
      tiles:
        T#1:
          dtype: FP16
          rows: |
            1.75 1.25 3
            -1.5 2.5 _
    run: |
      BSTART.SFU TDIVS, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources are row-major
  breaks: source-row-major
  cases:
  - name: first source column-major
    given:
      a0: 0xffcf
      tiles:
        T#1:
          dtype: S16
          layout: ColumnMajor
          rows: |
            -10 58 -41
            54 -43 20
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  given: {a0: 16}
  run: |
    BSTART.SFU TDIVS, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            29 36 6
            18 -55 -40
            18 -55 -40
  - name: first source with another valid column
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            29 36 6 6
            18 -55 -40 -40
  - name: first source with a smaller valid region
    breaks: source-region
    given:
      tiles:
        T#1: {dtype: S16, rows: [29 36 6], pad: 1}
  - name: first source with more physical columns
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            29 36 6
            18 -55 -40
  - name: first source of U16
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            29 36 6
            18 65481 65496
- rule: LB2 is checked against the source before any destination is sought
  breaks: source-columns
  cases:
  - name: LB2 of three
    given:
      a0: 16
      tiles:
        T#1:
          dtype: S16
          rows: |
            29 36 6
            18 -55 -40
    run: |
      BSTART.SFU TDIVS, S16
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
      a0: 16
      tiles:
        T#1:
          dtype: S16
          rows: |
            29 36 6
            18 -55 -40
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The low bits of a HF32 number are zero
  run: |
    BSTART.SFU TDIVS, HF32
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
      a0: 0x40000000
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -0.75 -1.5 0.5
            -3.5 2.5 0x3f800800
  - name: a scalar with a spare bit set
    breaks: scalar-encoding-valid
    given:
      a0: 0x3f800800
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -0.75 -1.5 0.5
            -3.5 2.5 3
- rule: The destination holds its valid region, in a power of two of columns
  breaks: destination-holds-region
  cases:
  - name: a destination too small
    given:
      a0: 19
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          rows: |
            37 -49 10
            55 36 12
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
