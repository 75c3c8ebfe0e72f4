id: PTO-AVS-BLOCK-MSCATTER-STAGE2-WIDTH-001
summary: MSCATTER takes indices of every width
instruction: BSTART.MSCATTER
origin: avs fill, with the model's results
run: |
  BSTART.MSCATTER U16
  B.DIM zero, 2, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 2, ->LB2
  B.IOT M#1, T#1, mask=1111, <last>
  B.IOR a0
  BSTOP
cases:
- rule: An index of any integer type is used at its full width
  cases:
  - name: U8
    given:
      a0: 0x341
      memory: {0x43d: 8f1e00b246}
      tiles:
        T#1: {dtype: U8, rows: [255 252]}
        M#1: {dtype: U8, rows: [228 217]}
    run: |
      BSTART.MSCATTER U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43d: d91e00e4}}
  - name: U16
    given:
      a0: 0xffffffffffff0441
      memory: {0x43a: 74d901940000521b e2b4}
      tiles:
        T#1: {dtype: U16, rows: [65535 65529]}
        M#1: {dtype: U16, rows: [32629 11200]}
    expect: {memory: {0x43a: c02b01940000757f}}
  - name: U32
    given:
      a0: 0xffffffff00000441
      memory: {0x434: 3e2f0c352fc835c1 00000000c11b4efe 620da486}
      tiles:
        T#1: {dtype: U32, rows: [0xffffffff 0xfffffff3]}
        M#1: {dtype: U32, rows: [0x23ba9c9d 0x8d511f2c]}
    run: |
      BSTART.MSCATTER U32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x434: 2c1f518d, 0x440: 9d9cba23}}
  - name: U64
    given:
      a0: 0x441
      memory: {0x428: 817bbb85aad6c1c7 35e766c37b220d0d, 0x440: e1fa61d7c4ffba5e daf58c1102eb6b01}
      tiles:
        T#1: {dtype: U64, rows: [0xffffffffffffffff 0xffffffffffffffe7]}
        M#1: {dtype: U64, rows: [0xefb5068373c9d67d 0xbbb7e9801f54e78e]}
    run: |
      BSTART.MSCATTER U64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x428: 8ee7541f80e9b7bb, 0x440: 7dd6c9738306b5ef}}
  - name: S8
    given:
      a0: 0x3c1
      memory: {0x43d: 70f400c40c}
      tiles:
        T#1: {dtype: S8, rows: [127 124]}
        M#1: {dtype: S8, rows: [118 89]}
    run: |
      BSTART.MSCATTER S8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43d: 59f40076}}
  - name: S16
    given:
      a0: 0xffffffffffff8441
      memory: {0x43a: 53c825f100006cf2 8a62}
      tiles:
        T#1: {dtype: S16, rows: [32767 32761]}
        M#1: {dtype: S16, rows: [-2197 8381]}
    run: |
      BSTART.MSCATTER S16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43a: bd2025f100006bf7}}
  - name: S32
    given:
      a0: 0xffffffff80000441
      memory: {0x434: 91ce51fcc12803c9 000000005a4622bb ddaa79e1}
      tiles:
        T#1: {dtype: S32, rows: [0x7fffffff 0x7ffffff3]}
        M#1: {dtype: S32, rows: [0x76ff8fe6 0x9ba6eda4]}
    run: |
      BSTART.MSCATTER S32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x434: a4eda69b, 0x440: e68fff76}}
  - name: S64
    given:
      a0: 0x8000000000000441
      memory: {0x428: 2c436566798d3eb6 50cf57e78519d4f1, 0x440: 287119e7b109ec44 1f2dc03c12a6fa3d}
      tiles:
        T#1: {dtype: S64, rows: [0x7fffffffffffffff 0x7fffffffffffffe7]}
        M#1: {dtype: S64, rows: [0x2f822bd1f540375e 0xa0f0dba4dd68d67f]}
    run: |
      BSTART.MSCATTER S64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x428: 7fd668dda4dbf0a0, 0x440: 5e3740f5d12b822f}}
  - name: a base with every bit set
    given:
      a0: -1
      memory: {0x400: 6f93666fa876542b}
      tiles:
        T#1: {dtype: U16, rows: [1025 1029]}
        M#1: {dtype: U16, rows: [54054 48674]}
    expect: {memory: {0x400: 26d3666f22be}}
  - name: U64, above 32 bits
    given:
      a0: 0xffffff0000000400
      memory: {0x400: 97dfc0c60e357307}
      tiles:
        T#1: {dtype: U64, rows: [0x0000010000000004 0x0000010000000000]}
        M#1: {dtype: U16, rows: [51054 64883]}
    expect: {memory: {0x400: 73fdc0c66ec7}}
- rule: An address has 64 bits
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: a displacement above 32 bits
    given:
      a0: 0x400
      memory: {0x400: ff8d678d}
      tiles:
        T#1: {dtype: U64, rows: [0 0x0000000100000002]}
        M#1: {dtype: U16, rows: [63881 56813]}
    expect: {fault: DataPage, address: 0x100000402}
- rule: A signed index is sign-extended
  given: {a0: 0x410}
  cases:
  - name: S8 on both sides of the base
    given:
      memory: {0x408: 9e7a, 0x418: 488c}
      tiles:
        T#1: {dtype: S8, rows: [-8 8]}
        M#1: {dtype: S8, rows: [-2 -53]}
    run: |
      BSTART.MSCATTER S8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x408: fe, 0x418: cb}}
  - name: S16 on both sides of the base
    given:
      memory: {0x408: 98c2f4c8, 0x418: 6ce55fa8}
      tiles:
        T#1: {dtype: S16, rows: [-8 8]}
        M#1: {dtype: S16, rows: [-10259 32061]}
    run: |
      BSTART.MSCATTER S16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x408: edd7, 0x418: 3d7d}}
  - name: S32 on both sides of the base
    given:
      memory: {0x408: 8c726e1af35c1bb4, 0x418: 8e49bc916ba99f8e}
      tiles:
        T#1: {dtype: S32, rows: [-8 8]}
        M#1: {dtype: S32, rows: [0x1a4fa85b 0xa8df5e2e]}
    run: |
      BSTART.MSCATTER S32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x408: 5ba84f, 0x418: 2e5edfa8}}
  - name: S64 on both sides of the base
    given:
      memory: {0x408: b5910cf5fd1d82aa 5feb726cd679b2c6 5d5e03b0a91b11fd b2e90102a70f9fba}
      tiles:
        T#1: {dtype: S64, rows: [-8 8]}
        M#1: {dtype: S64, rows: [0xf3ea670dbe7b4d91 0xfd598b8430178e4f]}
    run: |
      BSTART.MSCATTER S64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x408: 914d7bbe0d67eaf3, 0x418: 4f8e1730848b59}}
- rule: A S4X2 index is sign-extended from four bits
  given: {a0: 0x410}
  run: |
    BSTART.MSCATTER U8
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
    B.IOR a0
    BSTOP
  cases:
  - name: index -8
    given:
      memory: {0x408: 9940}
      tiles:
        T#1: {dtype: S4X2, rows: [-8]}
        M#1: {dtype: U8, rows: [210]}
    expect: {memory: {0x408: d2}}
  - name: index -3
    given:
      memory: {0x40d: d588}
      tiles:
        T#1: {dtype: S4X2, rows: [-3]}
        M#1: {dtype: U8, rows: [75]}
    expect: {memory: {0x40d: 4b}}
  - name: index 2
    given:
      memory: {0x412: 1394}
      tiles:
        T#1: {dtype: S4X2, rows: [2]}
        M#1: {dtype: U8, rows: [177]}
    expect: {memory: {0x412: b1}}
  - name: index 7
    given:
      memory: {0x417: 2805}
      tiles:
        T#1: {dtype: S4X2, rows: [7]}
        M#1: {dtype: U8, rows: [76]}
    expect: {memory: {0x417: 4c}}
  - name: four lanes in two bytes
    given:
      memory: {0x40a: bf7f0000004c0dce 73000000001178}
      tiles:
        T#1:
          dtype: S4X2
          shape: [16, 16]
          valid: [1, 4]
          rows: |
            1 -6 7 -1
            -6 _ _ _
            7 _ _ _
            -1 _ _ _
        M#1: {dtype: U8, rows: [89 97 54 164]}
    run: |
      BSTART.MSCATTER U8
      B.DIM zero, 4, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x40a: 617f000000a40d59 730000000036}}
