id: PTO-AVS-BLOCK-B-IOS-SIZECODES-003
summary: "B.IOS: sizes"
instruction: B.IOS
origin: avs fill, with the model's results
given: {a1: 16}
cases:
- rule: Size code n gives 64 << n bytes
  cases:
  - name: 128B
    given: {a0: 0x438, memory: {0x430: a5a5a5a5a5a5a5a5 2000000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS mask=1000, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [4, 4], pe_mask: 1000, rows: [32], initialized: 1000, published: true}
  - name: 256B
    given: {a0: 0x4b8, memory: {0x4b0: a5a5a5a5a5a5a5a5 2200000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS mask=1000, ->S37<256B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [8, 4], pe_mask: 1000, rows: [34], initialized: 1000, published: true}
  - name: 512B
    given: {a0: 0x488, memory: {0x480: a5a5a5a5a5a5a5a5 0900000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS mask=1000, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [16, 4], pe_mask: 1000, rows: [9], initialized: 1000, published: true}
  - name: 1KB
    given: {a0: 0x458, memory: {0x450: a5a5a5a5a5a5a5a5 0900000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS mask=1000, ->S37<1KB>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [32, 4], pe_mask: 1000, rows: [9], initialized: 1000, published: true}
  - name: 2KB
    given: {a0: 0x468, memory: {0x460: a5a5a5a5a5a5a5a5 3500000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS mask=1000, ->S37<2KB>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [64, 4], pe_mask: 1000, rows: [53], initialized: 1000, published: true}
  - name: 4KB
    given: {a0: 0x468, memory: {0x460: a5a5a5a5a5a5a5a5 1d00000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS mask=1000, ->S37<4KB>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [128, 4], pe_mask: 1000, rows: [29], initialized: 1000, published: true}
  - name: 8KB
    given: {a0: 0x428, memory: {0x420: a5a5a5a5a5a5a5a5 0500000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS mask=1000, ->S37<8KB>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [256, 4], pe_mask: 1000, rows: [5], initialized: 1000, published: true}
  - name: 16KB
    given: {a0: 0x498, memory: {0x490: a5a5a5a5a5a5a5a5 3200000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS mask=1000, ->S37<16KB>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [512, 4], pe_mask: 1000, rows: [50], initialized: 1000, published: true}
- rule: Size code n gives 64 << n bytes
  tags: [tile-capacity]
  cases:
  - name: 32KB
    given: {a0: 0x4c8, memory: {0x4c0: a5a5a5a5a5a5a5a5 2f00000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS mask=1000, ->S37<32KB>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [1024, 4], pe_mask: 1000, rows: [47], initialized: 1000, published: true}
  - name: 64KB
    given: {a0: 0x458, memory: {0x450: a5a5a5a5a5a5a5a5 1900000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS mask=1000, ->S37<64KB>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [2048, 4], pe_mask: 1000, rows: [25], initialized: 1000, published: true}
  - name: 128KB
    given: {a0: 0x408, memory: {0x400: a5a5a5a5a5a5a5a5 0900000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS mask=1000, ->S37<128KB>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [4096, 4], pe_mask: 1000, rows: [9], initialized: 1000, published: true}
  - name: 256KB
    given: {a0: 0x448, memory: {0x440: a5a5a5a5a5a5a5a5 1b00000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS mask=1000, ->S37<256KB>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [8192, 4], pe_mask: 1000, rows: [27], initialized: 1000, published: true}
