id: PTO-AVS-BLOCK-B-IOS-CONSUMER-001
summary: "B.IOS: loaded sizes"
instruction: B.IOS
origin: avs fill, with the model's results
cases:
- rule: A load fills the rows that the size holds, and no more
  given: {a0: 0x47c, a1: 12, memory: {0x478: a5a5a5a516000000 2b000000a5a5a5a5 0a00000007000000 a5a5a5a538000000 06000000a5a5a5a5 290000002a000000 a5a5a5a5}}
  cases:
  - name: the last row of 128 bytes
    run: |
      BSTART.TLOAD U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U32
          shape: [4, 8]
          initialized: 1111
          published: true
          rows: |
            22 43
            10 7
            56 6
            41 42
  - name: a row past 128 bytes
    breaks: shared-destination-fits
    run: |
      BSTART.TLOAD U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A load fills the rows that the size holds, and no more
  tags: [tile-capacity]
  cases:
  - name: the last row of 256 KiB
    given: {a0: 0x438, a1: 16, memory: {0x430: a5a5a5a5a5a5a5a5 2300000000000000 a5a5a5a5a5a5a5a5 1c00000000000000 a5a5a5a5a5a5a5a5 2a00000000000000 a5a5a5a5a5a5a5a5 1000000000000000 a5a5a5a5a5a5a5a5 0c00000000000000 a5a5a5a5a5a5a5a5 2300000000000000 a5a5a5a5a5a5a5a5 1c00000000000000 a5a5a5a5a5a5a5a5 2a00000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 8, ->LB1
      B.DIM zero, 0x1000, ->LB2
      B.IOR a0, a1
      B.IOS mask=0001, ->S37<256KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U64
          shape: [8, 4096]
          pe_mask: 0001
          initialized: 0001
          published: true
          rows: |
            _
            _
            _
            _
            _
            _
            28
            42
- rule: A load fills the rows that the size holds, and no more
  breaks: shared-destination-fits
  cases:
  - name: a row past 256 KiB
    given: {a0: 0x438, a1: 16, memory: {0x430: a5a5a5a5a5a5a5a5 2300000000000000 a5a5a5a5a5a5a5a5 1c00000000000000 a5a5a5a5a5a5a5a5 2a00000000000000 a5a5a5a5a5a5a5a5 1000000000000000 a5a5a5a5a5a5a5a5 0c00000000000000 a5a5a5a5a5a5a5a5 2300000000000000 a5a5a5a5a5a5a5a5 1c00000000000000 a5a5a5a5a5a5a5a5 2a00000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      B.DIM zero, 0x1000, ->LB2
      B.IOR a0, a1
      B.IOS mask=0001, ->S37<256KB>
      BSTOP
    expect: {fault: TileLegality}
