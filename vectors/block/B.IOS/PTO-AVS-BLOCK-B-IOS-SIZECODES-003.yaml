id: PTO-AVS-BLOCK-B-IOS-SIZECODES-003
summary: Each of the twelve sizes of B.IOS gives its capacity
instruction: B.IOS
origin: avs fill, with the model's results
given: {a1: 24}
cases:
- rule: Size code n gives 64 << n bytes
  cases:
  - name: 128B
    given: {a0: 0x548, memory: {0x548: b746ceb8cb588ae2 6f03c726ded90e57}}
    run: |
      BSTART.TLOAD U64
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=1000, ->S37<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [4, 4], pe_mask: 1000, rows: [0xe28a58cbb8ce46b7], initialized: 1000, published: true}
  - name: 256B
    given: {a0: 0x448, memory: {0x448: 887a9493802d1adf fb484d662dd8dc6e}}
    run: |
      BSTART.TLOAD U64
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=1000, ->S37<256B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [8, 4], pe_mask: 1000, rows: [0xdf1a2d8093947a88], initialized: 1000, published: true}
  - name: 512B
    given: {a0: 0x568, memory: {0x568: 336ab1e2bed45b4a 04c4b9a23ff3b082}}
    run: |
      BSTART.TLOAD U64
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=1000, ->S37<512B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [16, 4], pe_mask: 1000, rows: [0x4a5bd4bee2b16a33], initialized: 1000, published: true}
  - name: 1KB
    given: {a0: 0x448, memory: {0x448: a11591ede562270c bbfd7181e9661faf}}
    run: |
      BSTART.TLOAD U64
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=1000, ->S37<1KB>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [32, 4], pe_mask: 1000, rows: [0x0c2762e5ed9115a1], initialized: 1000, published: true}
  - name: 2KB
    given: {a0: 0x5f8, memory: {0x5f8: d381d93b34d1b3a3 c087d4d90a187f02}}
    run: |
      BSTART.TLOAD U64
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=1000, ->S37<2KB>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [64, 4], pe_mask: 1000, rows: [0xa3b3d1343bd981d3], initialized: 1000, published: true}
  - name: 4KB
    given: {a0: 0x558, memory: {0x558: 04608f53c526ed00 6c221556911ecf87}}
    run: |
      BSTART.TLOAD U64
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=1000, ->S37<4KB>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [128, 4], pe_mask: 1000, rows: [0x00ed26c5538f6004], initialized: 1000, published: true}
  - name: 8KB
    given: {a0: 0x438, memory: {0x438: 8f104fc83fe763f6 00314a4744d567ef}}
    run: |
      BSTART.TLOAD U64
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=1000, ->S37<8KB>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [256, 4], pe_mask: 1000, rows: [0xf663e73fc84f108f], initialized: 1000, published: true}
  - name: 16KB
    given: {a0: 0x4c8, memory: {0x4c8: f58e220f91c19790 8724d18c269abf9c}}
    run: |
      BSTART.TLOAD U64
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=1000, ->S37<16KB>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [512, 4], pe_mask: 1000, rows: [0x9097c1910f228ef5], initialized: 1000, published: true}
- rule: Size code n gives 64 << n bytes
  tags: [tile-capacity]
  cases:
  - name: 32KB
    given: {a0: 0x488, memory: {0x488: c3854e4a345e718e 424c7292e1e6c3de}}
    run: |
      BSTART.TLOAD U64
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=1000, ->S37<32KB>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [1024, 4], pe_mask: 1000, rows: [0x8e715e344a4e85c3], initialized: 1000, published: true}
  - name: 64KB
    given: {a0: 0x4a8, memory: {0x4a8: 442bfd4eba1caa2b 17cb1287ee6fe286}}
    run: |
      BSTART.TLOAD U64
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=1000, ->S37<64KB>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [2048, 4], pe_mask: 1000, rows: [0x2baa1cba4efd2b44], initialized: 1000, published: true}
  - name: 128KB
    given: {a0: 0x4e8, memory: {0x4e8: 59d353fd7adecfcb e751d6dab1ad1eb8}}
    run: |
      BSTART.TLOAD U64
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=1000, ->S37<128KB>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [4096, 4], pe_mask: 1000, rows: [0xcbcfde7afd53d359], initialized: 1000, published: true}
  - name: 256KB
    given: {a0: 0x458, memory: {0x458: fe843d0c45082cc7 ac4eaaa8addea648}}
    run: |
      BSTART.TLOAD U64
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=1000, ->S37<256KB>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [8192, 4], pe_mask: 1000, rows: [0xc72c08450c3d84fe], initialized: 1000, published: true}
