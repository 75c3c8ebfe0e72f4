id: AVS-TILE-TDIVS-RULES-001
summary: "TDIVS: the zero mask; awkward scalars; numeric flags; a large tile; padding; a second type of code 0; missing and zero dimensions; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TDIVS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xfffb}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-38 14 18, -54 7 -25]}
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TDIVS, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  tags: [numeric-profile]
  cases:
  - name: FP16 with a scalar of -2
    given:
      a0: 0xf27ef3d9befcc000
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [6e-8 2e-7 0 0xfe01]}
    run: |
      BSTART.SFU TDIVS, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], rows: [-0 -1e-7 -0 nan]}
  - name: FP16 with a scalar of tiny
    given:
      a0: 0xa993661916b90001
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [6e-8 65504 -inf 0]}
    run: |
      BSTART.SFU TDIVS, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1400000000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], rows: [1 inf -inf 0]}
  - name: FP16 with a scalar of -0
    given:
      a0: 0x3976174c51f78000
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1 -inf 0 snan]}
    run: |
      BSTART.SFU TDIVS, FP16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x300000000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], rows: [-inf inf nan nan]}
  - name: FP32 with a scalar of inf
    given:
      a0: 0x77787a6b7f800000
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [1 0xff7fffff inf 0x7fc00001]}
    run: |
      BSTART.SFU TDIVS, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP32, shape: [8, 4], rows: [0 -0 nan nan]}
  - name: BF16 with a scalar of -nan
    given:
      a0: 0xd46c3061cdcffc1
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [1 0 inf snan]}
    run: |
      BSTART.SFU TDIVS, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: BF16, shape: [16, 4], rows: [nan*4]}
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  cases:
  - name: S32 with a scalar of -3
    given:
      a0: 0x18ae7617fffffffd
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [8 -8 6 -2]}
    run: |
      BSTART.SFU TDIVS, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [8, 4], rows: [-2 2 -2 0]}
  - name: S8 with a scalar of -1
    given:
      a0: 0x71d6d7afd22cc9ff
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [-128 127 -1 0]}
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
        U#1: {dtype: S8, shape: [32, 4], rows: [-128 -127 1 0]}
  - name: S64 with a scalar of top
    given:
      a0: 0x8000000000000000
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0x8000000000000000 -1 0x7fffffffffffffff 0xd44169ba3594ab92]}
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
        U#1: {dtype: S64, shape: [4, 4], rows: [1 0 0 0]}
  - name: S32 with a scalar of half+1
    given:
      a0: 0x9f5164d800010001
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0x777063ed 0x7fffffff -1 65536]}
    run: |
      BSTART.SFU TDIVS, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [8, 4], rows: [30575 32767 0 0]}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TDIVS, E5M2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: "no flag from inf: 1"
    given:
      a0: 0x1f1481951d71d37c
      core_state: 0x800000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [1], pad: snan}
    expect:
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [0]}
  - name: "no flag from -nan: inf"
    given:
      a0: 0x9480c381c4d0d0ff
      core_state: 0x800000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [inf], pad: snan}
    expect:
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [nan]}
  - name: "invalid from -0: 0"
    given:
      a0: 0x611b79c6c216fa80
      core_state: 0x400000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [0], pad: snan}
    expect:
      core_state: 0x500000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [nan]}
  - name: "invalid from -nan: snan"
    given:
      a0: 0x615ecc028b417ff
      core_state: 0x800000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [snan], pad: snan}
    expect:
      core_state: 0x900000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [nan]}
  - name: "divide by zero from -0: 1"
    given:
      a0: 0x9d63b3fc52f8880
      core_state: 0x800000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [1], pad: snan}
    expect:
      core_state: 0xa00000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [-inf]}
  - name: "inexact from 3: -5"
    given:
      a0: 0xf5f8beb9f68ae442
      core_state: 0x800000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [-5], pad: snan}
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [-1.75]}
  - name: "overflow and inexact from tiny: max"
    given:
      a0: 0xc0a8c5df0d695801
      core_state: 0x800000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [57344], pad: snan}
    expect:
      core_state: 0x1c00000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [inf]}
  - name: "underflow and inexact from -2: tiny"
    given:
      a0: 0xec350289396e6ac0
      core_state: 0x400000000
      tiles:
        T#1: {dtype: E5M2, shape: [128, 1], rows: [2e-5], pad: snan}
    expect:
      core_state: 0x1c00000000
      tiles:
        U#1: {dtype: E5M2, shape: [128, 1], rows: [-0]}
- rule: Every valid element counts, however far from the first
  cases:
  - name: tiles of 4 KB
    given:
      a0: 25
      tiles:
        T#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 53 29 4 54}
    run: |
      BSTART.SFU TDIVS, S32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: 2 1 0 2}
- rule: B.DATR chooses what lies outside the valid region
  given:
    a0: 50
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [-22 14 -11, 24 19 -29], pad: 0}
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
        U#1: {dtype: S16, shape: [16, 4], rows: [0 0 0, 0 0 0], pad: 0}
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
        U#1: {dtype: S16, shape: [16, 4], rows: [0 0 0, 0 0 0], pad: 32767}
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
        U#1: {dtype: S16, shape: [16, 4], rows: [0 0 0, 0 0 0], pad: -32768}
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
        U#1: {dtype: S16, shape: [16, 4], rows: [0 0 0, 0 0 0]}
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: E4M3 padded with Min
    given:
      a0: 0xc6
      tiles:
        T#1: {dtype: E4M3, shape: [128, 1], rows: [0.75]}
    run: |
      BSTART.SFU TDIVS, E4M3
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: E4M3, shape: [128, 1], rows: [0xa6], pad: -448}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      a0: 11
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-27 -14 -58, 21 41 55]}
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
  given:
    a0: 22
    tiles:
      T#1: {dtype: S16, shape: [64, 1], rows: [-49]}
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
  cases:
  - name: no LB0
    given:
      a0: 22
      tiles:
        T#1: {dtype: S16, shape: [64, 1], rows: [-49]}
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
      a0: 0xffcf
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-24 17 -40 22]}
    run: BSTART.SFU TDIVS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 4], rows: [0*4]}
- rule: A dimension that is left out is not taken from a source
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB1 for two rows
    given:
      a0: 40
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [32 -25 -15, 54 37 -16]}
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB2 for spare columns
    given:
      a0: 0xfffc
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [20 28]}
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: A source is allocated
  cases:
  - name: first source unallocated
    given: {a0: 0x4000}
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
  cases:
  - name: first source partly undefined
    given:
      a0: 0x4000
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [0.75 -2 -1.25, 3.5 -1.5 _]}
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
  cases:
  - name: first source column-major
    given:
      a0: 12
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: ColumnMajor, rows: [-58 26 46, -49 -16 29]}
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
  given: {a0: 0xffe3}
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
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-11 46 12, 16 -31 -10, 16 -31 -10]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-11 46 12 12, 16 -31 -10 -10]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 8], rows: [-11 46 12, 16 -31 -10]}
  - name: first source of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65525 46 12, 16 65505 65526]}
- rule: LB2 is checked against the source before any destination is sought
  cases:
  - name: LB2 of three
    given:
      a0: 0xffe3
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-11 46 12, 16 -31 -10]}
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
  cases:
  - name: a larger destination
    given:
      a0: 0xffe3
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [-11 46 12, 16 -31 -10]}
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
    given:
      a0: 0xc0400000
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [3.5 -0.5 1.5, -2.5 -1.25 0x3f800800]}
  - name: a scalar with a spare bit set
    given:
      a0: 0x3f800800
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [3.5 -0.5 1.5, -2.5 -1.25 1.75]}
- rule: The destination holds its valid region, in a power of two of columns
  cases:
  - name: a destination too small
    given:
      a0: 0xffdb
      tiles:
        T#1: {dtype: S16, shape: [2, 64], rows: [-47 16 -14, 10 31 -18]}
    run: |
      BSTART.SFU TDIVS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
