id: PTO-AVS-BLOCK-MGATHER-STAGE2-WIDTH-001
summary: MGATHER takes indices of every width
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
run: |
  BSTART.MGATHER U16
  B.DATR Zero
  B.DIM zero, 2, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 2, ->LB2
  B.IOT T#1, mask=1111, <last>, ->N<128B>
  B.IOR a0
  BSTOP
cases:
- rule: An index of any integer type is used at its full width
  cases:
  - name: U8
    given:
      a0: 0x341
      memory: {0x43d: 97b8000229}
      tiles:
        T#1: {dtype: U8, rows: [255 252]}
    run: |
      BSTART.MGATHER U8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, rows: [2 151], pad: 0}
  - name: U16
    given:
      a0: 0xffffffffffff0441
      memory: {0x43a: 893116ba000072da a674}
      tiles:
        T#1: {dtype: U16, rows: [65535 65529]}
    expect:
      tiles:
        N#1: {dtype: U16, rows: [55922 12681], pad: 0}
  - name: U32
    given:
      a0: 0xffffffff00000441
      memory: {0x434: 44e3940a07c61409 0000000069592e2a 3d13219e}
      tiles:
        T#1: {dtype: U32, rows: [0xffffffff 0xfffffff3]}
    run: |
      BSTART.MGATHER U32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, rows: [0x2a2e5969 0x0a94e344], pad: 0}
  - name: U64
    given:
      a0: 0x441
      memory: {0x428: 25a98bb67a128383 1c1d4c0e2cc70429, 0x440: abc1d57de6e556bc f98547afe9e87dd6}
      tiles:
        T#1: {dtype: U64, rows: [0xffffffffffffffff 0xffffffffffffffe7]}
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U64, rows: [0xbc56e5e67dd5c1ab 0x8383127ab68ba925], pad: 0}
  - name: S8
    given:
      a0: 0x3c1
      memory: {0x43d: 998f004e68}
      tiles:
        T#1: {dtype: S8, rows: [127 124]}
    run: |
      BSTART.MGATHER S8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S8, rows: [78 -103], pad: 0}
  - name: S16
    given:
      a0: 0xffffffffffff8441
      memory: {0x43a: 14b294920000f2a1 0019}
      tiles:
        T#1: {dtype: S16, rows: [32767 32761]}
    run: |
      BSTART.MGATHER S16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, rows: [-24078 -19948], pad: 0}
  - name: S32
    given:
      a0: 0xffffffff80000441
      memory: {0x434: f35cd25345ea1963 000000007bdff2b8 3ca92f34}
      tiles:
        T#1: {dtype: S32, rows: [0x7fffffff 0x7ffffff3]}
    run: |
      BSTART.MGATHER S32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, rows: [0xb8f2df7b 0x53d25cf3], pad: 0}
  - name: S64
    given:
      a0: 0x8000000000000441
      memory: {0x428: 91926d8c7aa5b052 bf0648cc7cbfc70f, 0x440: ce0bc590c835c80d 48460c22ef57fe81}
      tiles:
        T#1: {dtype: S64, rows: [0x7fffffffffffffff 0x7fffffffffffffe7]}
    run: |
      BSTART.MGATHER S64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S64, rows: [0x0dc835c890c50bce 0x52b0a57a8c6d9291], pad: 0}
  - name: a base with every bit set
    given:
      a0: -1
      memory: {0x400: 2e253653314e3bd8}
      tiles:
        T#1: {dtype: U16, rows: [1025 1029]}
    expect:
      tiles:
        N#1: {dtype: U16, rows: [9518 20017], pad: 0}
  - name: U64, above 32 bits
    given:
      a0: 0xffffff0000000400
      memory: {0x400: e8ac8bd43401eb48}
      tiles:
        T#1: {dtype: U64, rows: [0x0000010000000004 0x0000010000000000]}
    expect:
      tiles:
        N#1: {dtype: U16, rows: [308 44264], pad: 0}
- rule: An address has 64 bits
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: a displacement above 32 bits
    given:
      a0: 0x400
      memory: {0x400: 7de2a3d9}
      tiles:
        T#1: {dtype: U64, rows: [0 0x0000000100000002]}
    expect: {fault: DataPage, address: 0x100000402}
