id: PTO-AVS-TILE-TPREFETCH-REQUESTS-001
summary: TPREFETCH checks typed elements and changes nothing
instruction: TPREFETCH
origin: avs fill, with the model's results
run: |
  BSTART.TPREFETCH U8
  B.DIM zero, 3, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOR a0, a1
  BSTOP
cases:
- rule: A row is prefetched element by element, up to its valid columns
  tags: [memory-bound]
  cases:
  - name: U8, at the end of memory
    given: {a0: 0xffd}
    expect: {}
  - name: FP16, at the end of memory
    given: {a0: 0xffa}
    run: |
      BSTART.TPREFETCH FP16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {}
  - name: FP32, at the end of memory
    given: {a0: 0xff4}
    run: |
      BSTART.TPREFETCH FP32
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {}
  - name: U8, one further
    breaks: access-in-memory
    given: {a0: 0xffe}
    expect: {fault: DataPage, address: 0x1000}
  - name: FP16, one further
    breaks: access-in-memory
    given: {a0: 0xffc}
    run: |
      BSTART.TPREFETCH FP16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0x1000}
  - name: FP32, one further
    breaks: access-in-memory
    given: {a0: 0xff8}
    run: |
      BSTART.TPREFETCH FP32
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataPage, address: 0x1000}
- rule: A prefetch changes no tile and no memory
  given:
    a0: 0x43e
    a1: 10
    memory: {0x43e: 34b6735694f190bd 1cededc511e74145 7106}
    tiles:
      T#1:
        dtype: U16
        rows: |
          15558 55322 38921
          24517 57027 50374
  expect: {}
  cases:
  - name: plain
    run: |
      BSTART.TPREFETCH U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
  - name: ND2NZ
    run: |
      BSTART.TPREFETCH U16
      B.DATR ND2NZ, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOR a0, a1
      BSTOP
