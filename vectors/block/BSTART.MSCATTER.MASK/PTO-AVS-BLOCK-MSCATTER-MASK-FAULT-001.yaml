id: PTO-AVS-BLOCK-MSCATTER-MASK-FAULT-001
summary: An MSCATTER.MASK with one bad lane has no effect
instruction: BSTART.MSCATTER.MASK
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: PRED, shape: [1, 4], rows: [1 1 1]}
run: |
  BSTART.MSCATTER.MASK U32
  B.DIM zero, 3, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT M#1, T#1, mask=1111
  B.IOT U#1, mask=1111, <last>
  B.IOR a0
  BSTOP
cases:
- rule: Every lane is checked before any is transferred
  breaks: access-aligned
  given: {a0: 0x400}
  expect: {fault: DataAlignment, address: 0x412}
  cases:
  - name: the first lane misaligned
    given:
      memory: {0x400: e6f56b60c8c55a03 1d065ffc8e32bc9b 0000b203294b4ff0 29d2}
      tiles:
        T#1: {dtype: U32, rows: [18 0 8]}
        M#1: {dtype: U32, rows: [0x6002effe 0x52dbabb4 0xa7f75923]}
  - name: the middle lane misaligned
    given:
      memory: {0x400: 149030bef34b5334 8022b3ba01a08cdd 0000d3f5ba77bf2c d7f4}
      tiles:
        T#1: {dtype: U32, rows: [0 18 8]}
        M#1: {dtype: U32, rows: [0x4a5bde4e 0xe5c82d2a 0xb356402c]}
  - name: the last lane misaligned
    given:
      memory: {0x400: 446866ae0f188afd 12b2ea1c0ff139a6 000081f2ff7ee346 358b}
      tiles:
        T#1: {dtype: U32, rows: [0 8 18]}
        M#1: {dtype: U32, rows: [0xe2cc52ba 0x3f54b463 0x7885c0d1]}
- rule: Every lane is checked before any is transferred
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x400}
  expect: {fault: DataPage, address: 0x1000}
  cases:
  - name: the first lane past memory
    given:
      memory: {0x400: 345b46b948aa954c 30e54c2f14d36517}
      tiles:
        T#1: {dtype: U32, rows: [3072 0 8]}
        M#1: {dtype: U32, rows: [0x38497ae2 0x21cc5585 0x2672a407]}
  - name: the middle lane past memory
    given:
      memory: {0x400: 82a24042f6c1668e 3c7909627e8a0fd1}
      tiles:
        T#1: {dtype: U32, rows: [0 3072 8]}
        M#1: {dtype: U32, rows: [0x14c25d2e 0x597cce7b 0x0ee3fe34]}
  - name: the last lane past memory
    given:
      memory: {0x400: c79e13ba30f937ab 0c3ab484cec93a53}
      tiles:
        T#1: {dtype: U32, rows: [0 8 3072]}
        M#1: {dtype: U32, rows: [0xb47a2476 0x01d7be1e 0x8c991323]}
- rule: Every lane is checked before any is transferred
  breaks: access-aligned
  given: {a0: 0x400}
  cases:
  - name: two lanes misaligned
    given:
      memory: {0x400: 39b4b1be00b59729 1681a0861f}
      tiles:
        T#1: {dtype: U32, rows: [0 5 9]}
        M#1: {dtype: U16, rows: [7398 63527 7520]}
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect:
    - {fault: DataAlignment, address: 0x405}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x409}
  - name: misaligned across the end
    given:
      memory: {0x400: 4dbd3cdf4340cc28}
      tiles:
        T#1: {dtype: U32, rows: [0 3070]}
        U#1: {dtype: PRED, shape: [1, 2], rows: [1 1]}
        M#1: {dtype: U32, rows: [0x3c790ae8 0xdbf41e66]}
    run: |
      BSTART.MSCATTER.MASK U32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {fault: DataAlignment, address: 0xffe}
- rule: It is the sum that must be aligned
  cases:
  - name: an odd base and odd indices
    given:
      a0: 0x401
      memory: {0x404: d769b36f870b0cd4 41558eff}
      tiles:
        T#1: {dtype: U32, rows: [7 3]}
        U#1: {dtype: PRED, shape: [1, 2], rows: [1 1]}
        M#1: {dtype: U32, rows: [0xba20b263 0x920c9ee0]}
    run: |
      BSTART.MSCATTER.MASK U32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x404: e09e0c9263b220ba}}
- rule: A lane that is not active is not checked
  given: {a0: 0x400}
  run: |
    BSTART.MSCATTER.MASK U32
    B.DIM zero, 4, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  cases:
  - name: bad inactive lanes
    given:
      memory: {0x400: f54cbb17ede93998 5349ae3c6bdcce74}
      tiles:
        T#1: {dtype: U32, rows: [0 3 0x80000000 8]}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 0 1]}
        M#1: {dtype: U32, rows: [0xa18407e5 0x042c2415 0x49d4856e 0x6e5ad17e]}
    expect: {memory: {0x400: e50784a1ede93998 7ed15a6e}}
  - name: a bad active lane after them
    breaks: access-aligned
    given:
      memory: {0x400: 7924ef661768f4bf 63903a8bcbd50913 54}
      tiles:
        T#1: {dtype: U32, rows: [0x80000000 3 0 9]}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 0 1 1]}
        M#1: {dtype: U32, rows: [0xad03cf7f 0x5ede1228 0xb7cb4fe6 0xf5c44f58]}
    expect: {fault: DataAlignment, address: 0x409}
