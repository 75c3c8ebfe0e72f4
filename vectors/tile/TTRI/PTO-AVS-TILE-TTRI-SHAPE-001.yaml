id: PTO-AVS-TILE-TTRI-SHAPE-001
summary: "TTRI: the shapes and types that it takes"
instruction: TTRI
origin: avs fill, with the model's results
cases:
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given: {a0: 2}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
- rule: LB0 is required
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0
    given: {a0: 2}
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones
  tags: [default-dimensions]
  cases:
  - name: LB0 alone
    given: {a0: 2}
    run: BSTART.SFU TTRI, S16; C.B.DIMI 4, ->LB0; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, rows: [1 1 1 0]}
- rule: LB2 is at least LB0
  breaks: columns-hold-region
  cases:
  - name: too few physical columns
    given: {a0: 1, a1: 1}
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination holds the valid rows
  breaks: destination-holds-region
  cases:
  - name: too few rows
    given: {a0: 1, a1: 1}
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The destination holds whole rows of a power of two of columns
  breaks: destination-whole-rows
  given: {a0: 1, a1: 1}
  expect: {fault: TileAllocation}
  cases:
  - name: 6 physical columns
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 6, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: 128 physical columns
    run: |
      BSTART.SFU TTRI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
- rule: Type code 0 in B.DATR is FP64, which is not accepted (E2)
  tags: [version-specific]
  breaks: type-accepted
  cases:
  - name: B.DATR FP64
    given: {a0: 1, a1: 1}
    run: |
      BSTART.SFU TTRI, S16
      B.DATR FP64, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: TTRI takes no other type
  breaks: type-accepted
  given: {a0: 1, a1: 1}
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    run: |
      BSTART.SFU TTRI, FP64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
  - name: TF32 is refused
    run: |
      BSTART.SFU TTRI, TF32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: HF32 is refused
    run: |
      BSTART.SFU TTRI, HF32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: BF16 is refused
    run: |
      BSTART.SFU TTRI, BF16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E4M3 is refused
    run: |
      BSTART.SFU TTRI, E4M3
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E5M2 is refused
    run: |
      BSTART.SFU TTRI, E5M2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S64 is refused
    run: |
      BSTART.SFU TTRI, S64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
  - name: S8 is refused
    run: |
      BSTART.SFU TTRI, S8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U64 is refused
    run: |
      BSTART.SFU TTRI, U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
  - name: U8 is refused
    run: |
      BSTART.SFU TTRI, U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E8M0 is refused
    run: |
      BSTART.SFU TTRI, E8M0
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E2M1X2 is refused
    run: |
      BSTART.SFU TTRI, E2M1X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U4X2 is refused
    run: |
      BSTART.SFU TTRI, U4X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
