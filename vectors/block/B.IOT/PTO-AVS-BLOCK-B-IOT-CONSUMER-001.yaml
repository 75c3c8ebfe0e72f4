id: PTO-AVS-BLOCK-B-IOT-CONSUMER-001
summary: The smallest and the largest size, on a load
instruction: B.IOT
origin: avs fill, with the model's results
given: {a0: 0x400, a1: 10, memory: {0x400: bf17e7731a339e60 cac0c597ad649fc6}}
cases:
- rule: A load's destination has the size that B.IOT gives
  cases:
  - name: 128B
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          pe_mask: 0001
          rows: |
            6079 29671 13082
            38853 25773 50847
  - name: 64KB
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<64KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          shape: [8192, 4]
          pe_mask: 0001
          rows: |
            6079 29671 13082
            38853 25773 50847
- rule: A shape that the size cannot hold is not allocated
  expect: {fault: TileAllocation}
  cases:
  - name: a row too many for 128B
    breaks: destination-holds-region
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<128B>
      BSTOP
  - name: a row too wide for 64KB
    breaks: destination-whole-rows
    run: |
      BSTART.TLOAD U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x8000, ->LB2
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<64KB>
      BSTOP
