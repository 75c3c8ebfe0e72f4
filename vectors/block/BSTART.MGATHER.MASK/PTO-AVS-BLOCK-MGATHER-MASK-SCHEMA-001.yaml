id: PTO-AVS-BLOCK-MGATHER-MASK-SCHEMA-001
summary: MGATHER.MASK rejects a wrong base, dimension or source
instruction: BSTART.MGATHER.MASK
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U32
      rows: |
        6 14 12
        10 8 2
    U#1:
      dtype: PRED
      shape: [2, 4]
      rows: |
        0 1 0
        1 0 1
run: |
  BSTART.MGATHER.MASK U16
  B.DATR Zero
  B.DIM zero, 3, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
  B.IOR a0
  BSTOP
cases:
- rule: The bundle that the cases below break is legal
  cases:
  - name: unbroken
    given: {a0: 0x416, memory: {0x418: e115bc02c75aa8aa cbbff78a48ac720f}}
    expect:
      tiles:
        N#1:
          dtype: U16
          pad: 0
          rows: |
            0 44104 0
            49099 0 5601
- rule: A B.IOR gives the base
  breaks: base-given
  cases:
  - name: no B.IOR
    given: {a0: 0x416, memory: {0x418: e115bc02c75aa8aa cbbff78a48ac720f}}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: LB0 is given, no dimension is zero, and LB2 is a power of two that holds LB0
  breaks: dimensions-nonzero
  given: {a0: 0x416, memory: {0x418: e115bc02c75aa8aa cbbff78a48ac720f}}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 zero
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 0, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: LB1 zero
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 0, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: LB2 zero
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 0, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
- rule: LB0 is given, no dimension is zero, and LB2 is a power of two that holds LB0
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0
    given:
      a0: 0x400
      memory: {0x402: a6823fc9}
      tiles:
        T#1: {dtype: U32, rows: [2]}
        U#1: {dtype: PRED, shape: [1, 1], rows: [1]}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect: {fault: TileLegality}
- rule: LB0 is given, no dimension is zero, and LB2 is a power of two that holds LB0
  given: {a0: 0x416, memory: {0x418: e115bc02c75aa8aa cbbff78a48ac720f}}
  expect: {fault: TileLegality}
  cases:
  - name: LB2 2
    breaks: columns-hold-region
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: LB2 6
    breaks: columns-power-of-two
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 6, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
- rule: Each source has its type, the valid region, and the layout
  given: {a0: 0x416, memory: {0x418: e115bc02c75aa8aa cbbff78a48ac720f}}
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
  - name: column-major indices
    breaks: source-layout
    given:
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            6 14 12
            10 8 2
- rule: The destination holds the valid region, in whole fractals if it has them
  breaks: destination-holds-region
  cases:
  - name: a row too many for the size
    given: {a0: 0x416, memory: {0x418: e115bc02c75aa8aa cbbff78a48ac720f}}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect: {fault: TileAllocation}
