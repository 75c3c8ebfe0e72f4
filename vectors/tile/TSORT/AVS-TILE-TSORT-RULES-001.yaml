id: AVS-TILE-TSORT-RULES-001
summary: "TSORT: the zero mask; its source and direction"
instruction: TSORT
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 1}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [1 3 2, 5 4 6]}
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0000, ->U<128B>
      B.IOT mask=0000, <last>, ->M<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TSORT, FP32
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, mask=0000, ->U<128B>
      B.IOT mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Without B.IOR the order is ascending
  cases:
  - name: no B.IOR
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [1 3 2, 5 4 6]}
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [8, 4], rows: [1 2 3, 4 5 6]}
        M#1: {dtype: U32, shape: [8, 4], rows: [0 2 1, 1 0 2]}
- rule: The GPR is exactly 0 or 1
  given:
    tiles:
      T#1: {dtype: FP32, shape: [8, 4], rows: [1 3 2, 5 4 6]}
  run: |
    BSTART.SFU TSORT, FP32
    C.B.DIMI 4, ->LB0
    B.IOR a0
    B.IOT T#1, mask=1111, ->U<128B>
    B.IOT mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: a direction of 0x3
    given: {a0: 3}
  - name: a direction of 0x100000001
    given: {a0: 0x100000001}
- rule: A source is allocated
  cases:
  - name: first source unallocated
    given: {a0: 1}
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  cases:
  - name: first source partly undefined
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [1 3 2, 5 4 _]}
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The sources are row-major
  cases:
  - name: first source column-major
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], layout: ColumnMajor, rows: [1 3 2, 5 4 6]}
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source has elements, of the bundle's type
  given: {a0: 1}
  run: |
    BSTART.SFU TSORT, FP32
    C.B.DIMI 4, ->LB0
    B.IOR a0
    B.IOT T#1, mask=1111, ->U<128B>
    B.IOT mask=1111, <last>, ->M<128B>
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source of TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [1 3 2, 5 4 6]}
  - name: first source empty
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], valid: [1, 0]}
