id: PTO-AVS-BLOCK-MGATHER-STAGE2-WIDTH-001
summary: MGATHER takes indices of every width
instruction: BSTART.MGATHER
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: An index of any integer type is used at its full width
  cases:
  - name: U8
    given:
      a0: 0x342
      memory: {0x43a: b09798b89b029329 8931}
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [254 248 252]}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [16, 4], rows: [10643 38832 667], pad: 0}
  - name: U16
    given:
      a0: 0xffffffffffff0442
      memory: {0x43a: 16ba72daa674940a 1409}
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65534 65528 65532]}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [16, 4], rows: [2708 47638 29862], pad: 0}
  - name: U32
    given:
      a0: 0xffffffff00000442
      memory: {0x43a: 2e2a219e8bb68383 4c0e}
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0xfffffffe 0xfffffff8 0xfffffffc]}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [16, 4], rows: [33667 10798 46731], pad: 0}
  - name: U64
    given:
      a0: 0x442
      memory: {0x43a: 0429d57d56bc47af 7dd6}
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0xfffffffffffffffe 0xfffffffffffffff8 0xfffffffffffffffc]}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [16, 4], rows: [44871 10500 48214], pad: 0}
  - name: S8
    given:
      a0: 0x3c2
      memory: {0x43a: 8299f18f6e4e4568 14b2}
      tiles:
        T#1: {dtype: S8, shape: [32, 4], rows: [126 120 124]}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [16, 4], rows: [26693 39298 20078], pad: 0}
  - name: S16
    given:
      a0: 0xffffffffffff8442
      memory: {0x43a: 9492f2a10019d253 1963}
      tiles:
        T#1: {dtype: S16, shape: [16, 4], rows: [32766 32760 32764]}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [16, 4], rows: [21458 37524 6400], pad: 0}
  - name: S32
    given:
      a0: 0xffffffff80000442
      memory: {0x43a: f2b82f346d8cb052 48cc}
      tiles:
        T#1: {dtype: S32, shape: [8, 4], rows: [0x7ffffffe 0x7ffffff8 0x7ffffffc]}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [16, 4], rows: [21168 47346 35949], pad: 0}
  - name: S64
    given:
      a0: 0x8000000000000442
      memory: {0x43a: c70fc590c80d0c22 fe81}
      tiles:
        T#1: {dtype: S64, shape: [4, 4], rows: [0x7ffffffffffffffe 0x7ffffffffffffff8 0x7ffffffffffffffc]}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [16, 4], rows: [8716 4039 3528], pad: 0}
  - name: U64, above 32 bits
    given:
      a0: 0xffffff0000000400
      memory: {0x400: 2e253653314e3bd8}
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [0x0000010000000004 0x0000010000000000]}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [32, 2], rows: [20017 9518], pad: 0}
- rule: An address has 64 bits
  tags: [memory-bound]
  cases:
  - name: a displacement above 32 bits
    given:
      a0: 0x400
      memory: {0x400: e8ac8bd4}
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [0 0x0000000100000002]}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect: {fault: DataPage, address: 0x100000402}
