id: PTO-AVS-BLOCK-MSCATTER-SCHEMA-001
summary: MSCATTER rejects a wrong base, dimension or source
instruction: BSTART.MSCATTER
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U32
      rows: |
        14 6 2
        4 12 8
    M#1:
      dtype: U16
      rows: |
        58857 65054 17754
        47568 46177 58953
run: |
  BSTART.MSCATTER U16
  B.DIM zero, 3, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT M#1, T#1, mask=1111, <last>
  B.IOR a0
  BSTOP
cases:
- rule: The bundle that the cases below break is legal
  cases:
  - name: unbroken
    given: {a0: 0x46a, memory: {0x46c: 0b77bb42123a006e 72b3c70ede72c815}}
    expect: {memory: {0x46c: 5a45d0b91efe49e6 72b361b4e9e5}}
- rule: A B.IOR gives the base
  breaks: base-given
  cases:
  - name: no B.IOR
    given: {a0: 0x46a, memory: {0x46c: 0b77bb42123a006e 72b3c70ede72c815}}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      BSTOP
    expect: {fault: TileLegality}
- rule: LB0 is given, no dimension is zero, and LB2 is a power of two that holds LB0
  breaks: dimensions-nonzero
  given: {a0: 0x46a, memory: {0x46c: 0b77bb42123a006e 72b3c70ede72c815}}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 zero
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 0, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: LB1 zero
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 0, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: LB2 zero
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 0, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
- rule: LB0 is given, no dimension is zero, and LB2 is a power of two that holds LB0
  tags: [default-dimensions]
  breaks: lb0-given
  cases:
  - name: no LB0
    given:
      a0: 0x400
      memory: {0x402: 5e051e65}
      tiles:
        T#1: {dtype: U32, rows: [2]}
        M#1: {dtype: U16, rows: [34109]}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {fault: TileLegality}
- rule: LB0 is given, no dimension is zero, and LB2 is a power of two that holds LB0
  given: {a0: 0x46a, memory: {0x46c: 0b77bb42123a006e 72b3c70ede72c815}}
  expect: {fault: TileLegality}
  cases:
  - name: LB2 2
    breaks: columns-hold-region
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
  - name: LB2 6
    breaks: columns-power-of-two
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 6, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
- rule: Each source has its type, the valid region, and the layout
  given: {a0: 0x46a, memory: {0x46c: 0b77bb42123a006e 72b3c70ede72c815}}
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
            22581 -19160 -13825
            26214 31328 -3408
  - name: a row of values more
    breaks: source-region
    given:
      tiles:
        M#1:
          dtype: U16
          rows: |
            4505 58517 17037
            21548 39811 62475
            16349 841 58601
  - name: column-major indices
    breaks: source-layout
    given:
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            14 6 2
            4 12 8
  - name: column-major values
    breaks: source-layout
    given:
      tiles:
        M#1:
          dtype: U16
          layout: ColumnMajor
          rows: |
            58857 65054 17754
            47568 46177 58953
  - name: values with other physical columns
    breaks: values-columns
    given:
      tiles:
        M#1:
          dtype: U16
          shape: [8, 8]
          rows: |
            40742 55200 34804
            62139 27367 7721
