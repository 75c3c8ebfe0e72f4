id: AVS-TILE-TRECIP-RULES-001
summary: "TRECIP: the zero mask; numeric flags; a large tile; padding; a second type of code 0; default dimensions; unreadable sources; source layouts; operand shapes and types; invalid encodings; the destination's size"
instruction: TRECIP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [3 0.5 1.75, -3.5 1.5 -2.5]}
    run: |
      BSTART.SFU TRECIP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TRECIP, FP16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TRECIP, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: no flag from -inf
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [-inf], pad: snan}
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [64, 1], rows: [-0]}
  - name: no flag from -nan
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [0xfe01], pad: snan}
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [64, 1], rows: [nan]}
  - name: invalid from snan
    given:
      core_state: 0x200000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [snan], pad: snan}
    expect:
      core_state: 0x300000000
      tiles:
        U#1: {dtype: FP16, shape: [64, 1], rows: [nan]}
  - name: divide by zero from -0
    given:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [-0], pad: snan}
    expect:
      core_state: 0x1200000000
      tiles:
        U#1: {dtype: FP16, shape: [64, 1], rows: [-inf]}
  - name: inexact from 3
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [3], pad: snan}
    expect:
      core_state: 0x1800000000
      tiles:
        U#1: {dtype: FP16, shape: [64, 1], rows: [0.3333]}
  - name: overflow and inexact from -tiny
    given:
      core_state: 0x800000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [-6e-8], pad: snan}
    expect:
      core_state: 0x1c00000000
      tiles:
        U#1: {dtype: FP16, shape: [64, 1], rows: [-inf]}
  - name: underflow and inexact from max
    given:
      core_state: 0x400000000
      tiles:
        T#1: {dtype: FP16, shape: [64, 1], rows: [65504], pad: snan}
    expect:
      core_state: 0x1c00000000
      tiles:
        U#1: {dtype: FP16, shape: [64, 1], rows: [0x0100]}
- rule: Every valid element counts, however far from the first
  tags: [numeric-profile]
  cases:
  - name: tiles of 4 KB
    given:
      tiles:
        T#1: {dtype: FP32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -2.5 -0.75 0.5 3}
    run: |
      BSTART.SFU TRECIP, FP32
      C.B.DIMI 30, ->LB0
      C.B.DIMI 31, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<4KB>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP32, shape: [32, 32], pe_mask: 0100, valid: [31, 30], cycle: -0.4 0xbfaaaaab 2 0x3eaaaaab}
- rule: B.DATR chooses what lies outside the valid region
  tags: [numeric-profile]
  given:
    tiles:
      T#1: {dtype: FP16, shape: [16, 4], rows: [-2 1.5 -0.75, 3.5 2.5 1.25], pad: 65504}
  cases:
  - name: FP16 padded with Zero
    run: |
      BSTART.SFU TRECIP, FP16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], rows: [-0.5 0.6665 -1.333, 0.2856 0.4 0.8], pad: 0}
  - name: FP16 padded with Max
    run: |
      BSTART.SFU TRECIP, FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], rows: [-0.5 0.6665 -1.333, 0.2856 0.4 0.8], pad: 65504}
  - name: FP16 padded with Min
    run: |
      BSTART.SFU TRECIP, FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], rows: [-0.5 0.6665 -1.333, 0.2856 0.4 0.8], pad: -65504}
  - name: FP16 padded with Null
    run: |
      BSTART.SFU TRECIP, FP16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], rows: [-0.5 0.6665 -1.333, 0.2856 0.4 0.8]}
- rule: Max and Min are the finite limits of the result's type
  tags: [numeric-profile]
  cases:
  - name: TF32 padded with Max
    given:
      tiles:
        T#1: {dtype: TF32, shape: [32, 1], rows: [-3.5]}
    run: |
      BSTART.SFU TRECIP, TF32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: TF32, shape: [32, 1], rows: [-0.2856], pad: 0x7f7fe000}
- rule: Type code 0 in B.DATR is FP64, which the sources are not (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-3.5 2 0.75, 1.75 -3 -1.5]}
    run: |
      BSTART.SFU TRECIP, FP16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions, numeric-profile]
  cases:
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [3.5 -2 -0.5 1.25]}
    run: BSTART.SFU TRECIP, FP16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], rows: [0.2856 -0.5 -2 0.8]}
- rule: A dimension that is left out is the first source's
  tags: [default-dimensions, numeric-profile]
  cases:
  - name: no dimensions
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-1.25 -3 1.5, 2.5 -0.5 0.75]}
    run: BSTART.SFU TRECIP, FP16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP16, shape: [16, 4], rows: [-0.8 -0.3333 0.6665, 0.4 -2 1.333]}
- rule: A source is allocated
  cases:
  - name: first source unallocated
    run: |
      BSTART.SFU TRECIP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [1.75 3 -2, 1.25 -0.75 _]}
    run: |
      BSTART.SFU TRECIP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources are row-major
  cases:
  - name: first source column-major
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], layout: ColumnMajor, rows: [1.5 -0.75 3.5, -2.5 -3 -1.75]}
    run: |
      BSTART.SFU TRECIP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources have the bundle's type, and the shapes that its dimensions give
  run: |
    BSTART.SFU TRECIP, FP16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source with another valid row
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-1.5 3.5 -2.5, 1.75 1.25 2, 1.75 1.25 2]}
  - name: first source with another valid column
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-1.5 3.5 -2.5 -2.5, 1.75 1.25 2 2]}
  - name: first source with more physical columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 8], rows: [-1.5 3.5 -2.5, 1.75 1.25 2]}
  - name: first source of BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [-0.125 128 -8, 0.5 0.03125 2]}
- rule: The destination has its source's physical rows
  cases:
  - name: a larger destination
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-1.5 3.5 -2.5, 1.75 1.25 2]}
    run: |
      BSTART.SFU TRECIP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The low bits of a HF32 number are zero
  cases:
  - name: first source with a spare bit set
    given:
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [1.25 -1.75 0.75, -2.5 -1.5 0x3f800001]}
    run: |
      BSTART.SFU TRECIP, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination holds its valid region, in a power of two of columns
  expect: {fault: TileAllocation}
  cases:
  - name: a destination too small
    given:
      tiles:
        T#1: {dtype: FP16, shape: [2, 64], rows: [1.25 -0.5 1.5, -2 -2.5 1.75]}
    run: |
      BSTART.SFU TRECIP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: three physical columns
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [-2.5 -3 -1.25, -0.5 -1.5 1.75]}
    run: |
      BSTART.SFU TRECIP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 3, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: fewer physical columns than valid
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [2.5 0.5 3, 2 1.75 0.75]}
    run: |
      BSTART.SFU TRECIP, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
