id: PTO-AVS-BLOCK-MSCATTER-MASK-SCHEMA-001
summary: MSCATTER.MASK rejects a wrong base, dimension or source
instruction: BSTART.MSCATTER.MASK
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U32
      rows: |
        4 0 2
        6 8 14
    U#1:
      dtype: PRED
      shape: [2, 4]
      rows: |
        0 1 0
        1 0 1
    M#1:
      dtype: U16
      rows: |
        21958 12594 28352
        15376 48851 41866
run: |
  BSTART.MSCATTER.MASK U16
  B.DIM zero, 3, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT M#1, T#1, mask=1111
  B.IOT U#1, mask=1111, <last>
  B.IOR a0
  BSTOP
cases:
- rule: The bundle that the cases below break is legal
  cases:
  - name: unbroken
    given: {a0: 0x46e, memory: {0x46e: 1ed25aa83dbf15bb a331a8d300004b35 a580}}
    expect: {memory: {0x46e: 32315aa83dbf103c a331a8d300008aa3}}
- rule: A B.IOR gives the base
  breaks: base-given
  cases:
  - name: no B.IOR
    given: {a0: 0x46e, memory: {0x46e: 1ed25aa83dbf15bb a331a8d300004b35 a580}}
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
- rule: LB0 is given, no dimension is zero, and LB2 is a power of two that holds LB0
  breaks: dimensions-nonzero
  given: {a0: 0x46e, memory: {0x46e: 1ed25aa83dbf15bb a331a8d300004b35 a580}}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 zero
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 0, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: LB1 zero
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 0, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: LB2 zero
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 0, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
- rule: LB0 is given, no dimension is zero, and LB2 is a power of two that holds LB0
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0
    given:
      a0: 0x400
      memory: {0x402: ec3900a2}
      tiles:
        T#1: {dtype: U32, rows: [2]}
        U#1: {dtype: PRED, shape: [1, 1], rows: [1]}
        M#1: {dtype: U16, rows: [40701]}
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {fault: TileLegality}
- rule: LB0 is given, no dimension is zero, and LB2 is a power of two that holds LB0
  given: {a0: 0x46e, memory: {0x46e: 1ed25aa83dbf15bb a331a8d300004b35 a580}}
  expect: {fault: TileLegality}
  cases:
  - name: LB2 2
    breaks: columns-hold-region
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: LB2 6
    breaks: columns-power-of-two
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 6, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
- rule: Each source has its type, the valid region, and the layout
  given: {a0: 0x46e, memory: {0x46e: 1ed25aa83dbf15bb a331a8d300004b35 a580}}
  expect: {fault: TileLegality}
  cases:
  - name: floating indices
    breaks: index-integer
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0 3e-45 6e-45
            8e-45 1.1e-44 1.4e-44
  - name: a column of indices more
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 2 4 6
            8 10 12 14
  - name: a row of indices more
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 2 4
            6 8 10
            12 14 16
  - name: values of another type
    breaks: values-type
    given:
      tiles:
        M#1:
          dtype: S16
          rows: |
            5165 -23613 -5928
            -19299 -5810 544
  - name: a row of values more
    breaks: source-region
    given:
      tiles:
        M#1:
          dtype: U16
          rows: |
            65085 61128 47360
            28513 20965 13973
            39124 29267 48394
  - name: column-major indices
    breaks: source-layout
    given:
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            4 0 2
            6 8 14
  - name: column-major values
    breaks: source-layout
    given:
      tiles:
        M#1:
          dtype: U16
          layout: ColumnMajor
          rows: |
            21958 12594 28352
            15376 48851 41866
  - name: values with other physical columns
    breaks: values-columns
    given:
      tiles:
        M#1:
          dtype: U16
          shape: [8, 8]
          rows: |
            62686 65261 57988
            40637 33437 60433
