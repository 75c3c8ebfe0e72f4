id: PTO-AVS-TILE-TCI-SHAPE-001
summary: "TCI: the shapes and types that it takes"
instruction: TCI
origin: avs fill, with the model's results
cases:
- rule: A dimension that is given is not zero
  breaks: dimensions-nonzero
  given: {a0: 2}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero
    run: |
      BSTART.SFU TCI, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: LB1 of zero
    run: |
      BSTART.SFU TCI, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: LB2 of zero
    run: |
      BSTART.SFU TCI, S16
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
      BSTART.SFU TCI, S16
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
    run: BSTART.SFU TCI, S16; C.B.DIMI 4, ->LB0; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, rows: [2 3 4 5]}
- rule: LB2 is at least LB0
  breaks: columns-hold-region
  cases:
  - name: too few physical columns
    given: {a0: 7, a1: 1}
    run: |
      BSTART.SFU TCI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sequence is one row
  breaks: sequence-one-row
  cases:
  - name: two rows
    given: {a0: 7, a1: 1}
    run: |
      BSTART.SFU TCI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The destination holds whole rows of a power of two of columns
  breaks: destination-whole-rows
  given: {a0: 7, a1: 1}
  expect: {fault: TileAllocation}
  cases:
  - name: 6 physical columns
    run: |
      BSTART.SFU TCI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 6, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: 128 physical columns
    run: |
      BSTART.SFU TCI, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
- rule: Type code 0 in B.DATR is FP64, which is not accepted (E2)
  tags: [version-specific]
  breaks: type-accepted
  cases:
  - name: B.DATR FP64
    given: {a0: 7, a1: 1}
    run: |
      BSTART.SFU TCI, S16
      B.DATR FP64, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: TCI takes no other type
  breaks: type-accepted
  given: {a0: 7, a1: 1}
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    run: |
      BSTART.SFU TCI, FP64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: FP32 is refused
    run: |
      BSTART.SFU TCI, FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: TF32 is refused
    run: |
      BSTART.SFU TCI, TF32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: HF32 is refused
    run: |
      BSTART.SFU TCI, HF32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: FP16 is refused
    run: |
      BSTART.SFU TCI, FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: BF16 is refused
    run: |
      BSTART.SFU TCI, BF16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E4M3 is refused
    run: |
      BSTART.SFU TCI, E4M3
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E5M2 is refused
    run: |
      BSTART.SFU TCI, E5M2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S64 is refused
    run: |
      BSTART.SFU TCI, S64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: S8 is refused
    run: |
      BSTART.SFU TCI, S8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U64 is refused
    run: |
      BSTART.SFU TCI, U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U8 is refused
    run: |
      BSTART.SFU TCI, U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E3M2 is refused
    run: |
      BSTART.SFU TCI, E3M2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: E2M1X2 is refused
    run: |
      BSTART.SFU TCI, E2M1X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
  - name: U4X2 is refused
    run: |
      BSTART.SFU TCI, U4X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
