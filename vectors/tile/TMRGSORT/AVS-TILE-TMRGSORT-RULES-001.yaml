id: AVS-TILE-TMRGSORT-RULES-001
summary: "TMRGSORT: the zero mask; its sources and direction"
instruction: TMRGSORT
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 1}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], rows: [4 2]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [5 3 1]}
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TMRGSORT, FP32
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOR a0
      B.IOT T#1, U#1, mask=0000, <last>, ->M<128B>
      BSTOP
- rule: Without B.IOR the order is ascending
  cases:
  - name: no B.IOR
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], rows: [2 4]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [1 3 5]}
    run: BSTART.SFU TMRGSORT, FP32; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [4, 8], rows: [1 2 3 4 5]}
- rule: The GPR is exactly 0 or 1
  given:
    tiles:
      T#1: {dtype: FP32, shape: [16, 2], rows: [4 2]}
      U#1: {dtype: FP32, shape: [8, 4], rows: [5 3 1]}
  run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: a direction of 0x3
    given: {a0: 3}
  - name: a direction of 0x100000001
    given: {a0: 0x100000001}
- rule: A source is allocated
  given: {a0: 1}
  run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source unallocated
    given:
      tiles:
        U#1: {dtype: FP32, shape: [8, 4], rows: [5 3 1]}
  - name: second source unallocated
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], rows: [4 2]}
- rule: Every valid element of a source is defined
  tags: [undefined-elements]
  given: {a0: 1}
  run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source partly undefined
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], rows: [4 _]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [5 3 1]}
  - name: second source partly undefined
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], rows: [4 2]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [5 3 _]}
- rule: The sources are row-major
  given: {a0: 1}
  run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source column-major
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: ColumnMajor, rows: [4 2]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [5 3 1]}
  - name: second source column-major
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], rows: [4 2]}
        U#1: {dtype: FP32, shape: [8, 4], layout: ColumnMajor, rows: [5 3 1]}
  - name: every source column-major
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], layout: ColumnMajor, rows: [4 2]}
        U#1: {dtype: FP32, shape: [8, 4], layout: ColumnMajor, rows: [5 3 1]}
- rule: A source has elements, of the bundle's type
  given: {a0: 1}
  run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: first source of TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [16, 2], rows: [4 2]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [5 3 1]}
  - name: second source of TF32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], rows: [4 2]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [5 3 1]}
  - name: first source empty
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], valid: [1, 0]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [5 3 1]}
  - name: second source empty
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], rows: [4 2]}
        U#1: {dtype: FP32, shape: [8, 4], valid: [1, 0]}
