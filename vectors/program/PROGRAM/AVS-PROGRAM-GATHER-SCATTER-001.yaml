id: AVS-PROGRAM-GATHER-SCATTER-001
summary: Gather from a table, compute, and scatter back
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Loaded indices steer a gather and a scatter
given: {a0: 0x400, a1: 0x480, a2: 0x500, a3: 16, a4: 120, a5: 39, memory: {0x404: 2c00000004000000 1800000024000000 1400000010000000 0c, 0x480: 2b00000023000000 3b00000027000000 0c0000000f000000 1a00000033000000 3400000028000000 200000001f}}
cases:
- name: add to some entries of a table
  run: |
    BSTART.TLOAD U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT mask=1111, <last>, ->T<128B>
    B.IOR a0, a3
    BSTOP
    BSTART.MGATHER U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.DATR Zero
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    B.IOR a1
    BSTOP
    BSTART.VEC TADDS, U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT U#1, mask=1111, <last>, ->M<128B>
    B.IOR a4
    BSTOP
    BSTART.MSCATTER U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT M#1, T#1, mask=1111, <last>
    B.IOR a1
    BSTOP
  expect:
    memory: {0x480: a30000009b000000 3b0000009f000000 8400000087000000 92, 0x4a4: a000000020000000 97}
    tiles:
      T#1:
        dtype: U32
        rows: |
          0 44 4 24
          36 20 16 12
      U#1:
        dtype: U32
        pad: 0
        rows: |
          43 31 35 26
          40 15 12 39
      M#1:
        dtype: U32
        rows: |
          163 151 155 146
          160 135 132 159
- name: add to the large ones alone
  run: |
    BSTART.TLOAD U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT mask=1111, <last>, ->T<128B>
    B.IOR a0, a3
    BSTART.MGATHER U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.DATR Zero
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    B.IOR a1
    BSTART.VEC TADDS, U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT U#1, mask=1111, <last>, ->M<128B>
    B.IOR a4
    BSTART.VEC TCMPS, U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.DATR Zero, GE
    B.IOT U#1, mask=1111, <last>, ->N<128B>
    B.IOR a5
    BSTART.MSCATTER.MASK U32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT N#1, mask=1111, <last>
    B.IOR a1
    BSTOP
  expect:
    memory: {0x480: a3, 0x48c: 9f, 0x4a4: a0}
    tiles:
      T#1:
        dtype: U32
        rows: |
          0 44 4 24
          36 20 16 12
      U#1:
        dtype: U32
        pad: 0
        rows: |
          43 31 35 26
          40 15 12 39
      M#1:
        dtype: U32
        rows: |
          163 151 155 146
          160 135 132 159
      N#1:
        dtype: PRED
        shape: [8, 4]
        pad: 0
        rows: |
          1 0 0 0
          1 0 0 1
