id: PTO-AVS-BLOCK-B-IOS-DECODE-001
summary: Each field of B.IOS sits where it should, and its other bits are fixed
instruction: B.IOS
origin: avs fill, with the model's results
cases:
- rule: The register is in bits 27:20, the size in 18:15 and the PE mode in 11:9
  cases:
  - name: S1
    given: {a0: 0x423, a1: 4, memory: {0x423: b5cdec}}
    run: |
      BSTART.TLOAD U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOS mask=1111, ->S1<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S1: {dtype: U8, rows: [181 205], initialized: 1111, published: true}
  - name: S2
    given: {a0: 0x423, a1: 4, memory: {0x423: b5cdec}}
    run: |
      BSTART.TLOAD U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOS mask=1111, ->S2<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S2: {dtype: U8, rows: [181 205], initialized: 1111, published: true}
  - name: S4
    given: {a0: 0x423, a1: 4, memory: {0x423: b5cdec}}
    run: |
      BSTART.TLOAD U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOS mask=1111, ->S4<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S4: {dtype: U8, rows: [181 205], initialized: 1111, published: true}
  - name: S8
    given: {a0: 0x423, a1: 4, memory: {0x423: b5cdec}}
    run: |
      BSTART.TLOAD U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOS mask=1111, ->S8<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S8: {dtype: U8, rows: [181 205], initialized: 1111, published: true}
  - name: S16
    given: {a0: 0x423, a1: 4, memory: {0x423: b5cdec}}
    run: |
      BSTART.TLOAD U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOS mask=1111, ->S16<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S16: {dtype: U8, rows: [181 205], initialized: 1111, published: true}
  - name: S32
    given: {a0: 0x423, a1: 4, memory: {0x423: b5cdec}}
    run: |
      BSTART.TLOAD U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOS mask=1111, ->S32<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S32: {dtype: U8, rows: [181 205], initialized: 1111, published: true}
  - name: S64
    given: {a0: 0x423, a1: 4, memory: {0x423: b5cdec}}
    run: |
      BSTART.TLOAD U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOS mask=1111, ->S64<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S64: {dtype: U8, rows: [181 205], initialized: 1111, published: true}
  - name: S128
    given: {a0: 0x423, a1: 4, memory: {0x423: b5cdec}}
    run: |
      BSTART.TLOAD U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOS mask=1111, ->S128<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S128: {dtype: U8, rows: [181 205], initialized: 1111, published: true}
  - name: size code 2
    given: {a0: 0x4b8, a1: 24, memory: {0x4b8: f2a8f644733e0477 032ed0f3df4bcd12}}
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
        S37: {dtype: U64, shape: [8, 4], pe_mask: 1000, rows: [0x77043e7344f6a8f2], initialized: 1000, published: true}
  - name: size code 4
    given: {a0: 0x498, a1: 24, memory: {0x498: 44efcbcef2beada0 51a9e75817b38f47}}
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
        S37: {dtype: U64, shape: [32, 4], pe_mask: 1000, rows: [0xa0adbef2cecbef44], initialized: 1000, published: true}
  - name: size code 8
    given: {a0: 0x448, a1: 24, memory: {0x448: 6f1867eaf6515fe9 5dfacfe0e305c405}}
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
        S37: {dtype: U64, shape: [512, 4], pe_mask: 1000, rows: [0xe95f51f6ea67186f], initialized: 1000, published: true}
  - name: mode 1
    given: {a0: 0x423, a1: 4, memory: {0x423: b5cdec}}
    run: |
      BSTART.TLOAD U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOS mask=1000, ->S37<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37: {dtype: U8, pe_mask: 1000, rows: [181 205], initialized: 1000, published: true}
  - name: mode 2
    given: {a0: 0x423, a1: 4, memory: {0x423: b5cdec}}
    run: |
      BSTART.TLOAD U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOS mask=0100, ->S37<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37: {dtype: U8, pe_mask: 0100, rows: [_ _], initialized: 0100, published: true}
  - name: mode 4
    given: {a0: 0x423, a1: 4, memory: {0x423: b5cdec}}
    run: |
      BSTART.TLOAD U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOS mask=0001, ->S37<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37: {dtype: U8, pe_mask: 0001, rows: [_ _], initialized: 0001, published: true}
- rule: The bits outside the fields are fixed
  breaks: word-decodes
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 7 set
    run: BSTART.TLOAD U8; 0x00109e93
  - name: bit 8 set
    run: BSTART.TLOAD U8; 0x00109f13
  - name: bit 19 set
    run: BSTART.TLOAD U8; 0x00189e13
  - name: bit 28 set
    run: BSTART.TLOAD U8; 0x10109e13
  - name: bit 29 set
    run: BSTART.TLOAD U8; 0x20109e13
  - name: bit 30 set
    run: BSTART.TLOAD U8; 0x40109e13
  - name: bit 31 set
    run: BSTART.TLOAD U8; 0x80109e13
