id: PTO-AVS-BLOCK-MSCATTER-MASK-PRED-001
summary: The mask of MSCATTER.MASK is a packed predicate
instruction: BSTART.MSCATTER.MASK
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U32
      rows: |
        4 10 6
        12 0 2
    M#1:
      dtype: U16
      rows: |
        61250 41539 43305
        17256 36728 25643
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
- rule: A packed predicate is a mask
  cases:
  - name: a predicate
    given:
      a0: 0x45e
      memory: {0x45e: 56fc68407b27bfe0 a04f9f84ef15bd21}
      tiles:
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1 0 1
            1 0 1
    expect: {memory: {0x460: 2b6442ef29a9a04f 9f846843}}
- rule: A mask is a packed predicate with the bundle's valid region and layout
  expect: {fault: TileLegality}
  cases:
  - name: U8 ones and zeros
    breaks: mask-is-predicate
    given:
      a0: 0x45e
      memory: {0x45e: 56fc68407b27bfe0 a04f9f84ef15bd21}
      tiles:
        U#1:
          dtype: U8
          rows: |
            1 0 1
            1 0 1
  - name: U16 ones and zeros
    breaks: mask-is-predicate
    given:
      a0: 0x45e
      memory: {0x45e: 56fc68407b27bfe0 a04f9f84ef15bd21}
      tiles:
        U#1:
          dtype: U16
          rows: |
            1 0 1
            1 0 1
  - name: U32 ones and zeros
    breaks: mask-is-predicate
    given:
      a0: 0x45e
      memory: {0x45e: 56fc68407b27bfe0 a04f9f84ef15bd21}
      tiles:
        U#1:
          dtype: U32
          rows: |
            1 0 1
            1 0 1
  - name: a predicate with a column more
    breaks: source-region
    given:
      a0: 0x45e
      memory: {0x45e: 56fc68407b27bfe0 a04f9f84ef15bd21}
      tiles:
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            1*4
            1*4
  - name: a predicate with a row more
    breaks: source-region
    given:
      a0: 0x45e
      memory: {0x45e: 56fc68407b27bfe0 a04f9f84ef15bd21}
      tiles:
        U#1:
          dtype: PRED
          shape: [3, 4]
          rows: |
            1 1 1
            1 1 1
            1 1 1
  - name: a column-major bundle
    breaks: source-layout
    given:
      a0: 0x45a
      memory: {0x45a: d20e0115601edfc0 253eef35434ad3b5 4d72}
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            2 14 8
            0 10 4
        U#1:
          dtype: PRED
          shape: [2, 4]
          rows: |
            0 1 0
            1 0 1
        M#1:
          dtype: U16
          layout: ColumnMajor
          rows: |
            62424 31682 46430
            13168 28955 18765
    run: |
      BSTART.MSCATTER.MASK U16
      B.DATR ND2DN, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
