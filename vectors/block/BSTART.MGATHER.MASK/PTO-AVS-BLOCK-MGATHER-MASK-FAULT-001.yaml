id: PTO-AVS-BLOCK-MGATHER-MASK-FAULT-001
summary: An MGATHER.MASK with one bad lane has no effect
instruction: BSTART.MGATHER.MASK
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: PRED, shape: [1, 4], rows: [1 1 1]}
run: |
  BSTART.MGATHER.MASK U32
  B.DATR Zero
  B.DIM zero, 3, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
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
      memory: {0x400: 11b3ffc1aacb6bc6 35f19aefac3ef64c 0000de1c8995e19d c391}
      tiles:
        T#1: {dtype: U32, rows: [18 0 8]}
  - name: the middle lane misaligned
    given:
      memory: {0x400: d7dec65c823f0e72 590fabf56529f690 000015f2d854e6e4 4d49}
      tiles:
        T#1: {dtype: U32, rows: [0 18 8]}
  - name: the last lane misaligned
    given:
      memory: {0x400: 18ea25ff84c86f2a d70fa6ac4976de54 0000bcc5f3594bfb 7226}
      tiles:
        T#1: {dtype: U32, rows: [0 8 18]}
- rule: Every lane is checked before any is transferred
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x400}
  expect: {fault: DataPage, address: 0x1000}
  cases:
  - name: the first lane past memory
    given:
      memory: {0x400: 35c387e1ece185f4 37b3801790b5a6c3}
      tiles:
        T#1: {dtype: U32, rows: [3072 0 8]}
  - name: the middle lane past memory
    given:
      memory: {0x400: a82fc0f16fa716d3 b9bf09a2dced9b6f}
      tiles:
        T#1: {dtype: U32, rows: [0 3072 8]}
  - name: the last lane past memory
    given:
      memory: {0x400: a909086a93c6ee4a b658ba2de6c32506}
      tiles:
        T#1: {dtype: U32, rows: [0 8 3072]}
- rule: Every lane is checked before any is transferred
  breaks: access-aligned
  given: {a0: 0x400}
  cases:
  - name: two lanes misaligned
    given:
      memory: {0x400: 20bf6fc100fc0d47 50c6975fa4}
      tiles:
        T#1: {dtype: U32, rows: [0 5 9]}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
    - {fault: DataAlignment, address: 0x405}
    - {fault: DataAlignment, address: 0x409}
    - {fault: DataAlignment, address: 0x409}
  - name: misaligned across the end
    given:
      memory: {0x400: 20dee80332e1d1ad}
      tiles:
        T#1: {dtype: U32, rows: [0 3070]}
        U#1: {dtype: PRED, shape: [1, 2], rows: [1 1]}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect: {fault: DataAlignment, address: 0xffe}
- rule: It is the sum that must be aligned
  cases:
  - name: an odd base and odd indices
    given:
      a0: 0x401
      memory: {0x404: d6f6a838542f9090 913152ac}
      tiles:
        T#1: {dtype: U32, rows: [7 3]}
        U#1: {dtype: PRED, shape: [1, 2], rows: [1 1]}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, rows: [0x90902f54 0x38a8f6d6], pad: 0}
- rule: A lane that is not active is not checked
  given: {a0: 0x400}
  run: |
    BSTART.MGATHER.MASK U32
    B.DATR Zero
    B.DIM zero, 4, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  cases:
  - name: bad inactive lanes
    given:
      memory: {0x400: 0a82914b96c2941e ceed507a0dbd3de0}
      tiles:
        T#1: {dtype: U32, rows: [0 3 0x80000000 8]}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 0 1]}
    expect:
      tiles:
        N#1: {dtype: U32, rows: [0x4b91820a 0 0 0x7a50edce], pad: 0}
  - name: a bad active lane after them
    breaks: access-aligned
    given:
      memory: {0x400: 011ca98482e17f96 e36758841716c4e3 ef}
      tiles:
        T#1: {dtype: U32, rows: [0x80000000 3 0 9]}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 0 1 1]}
    expect: {fault: DataAlignment, address: 0x409}
