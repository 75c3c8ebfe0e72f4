id: PTO-AVS-BLOCK-TLOAD-CUBE-DTYPE-005
summary: A CUBE load takes every type up to 32 bits but HiF4X2
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
cases:
- rule: The CUBE layouts hold this type
  cases:
  - name: FP32
    given: {a0: 0x4c4, a1: 16, memory: {0x4c4: 0100807f4d1a2e0b d1fed4aa}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2M32, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP32, shape: [32, 2], layout: CUBE_M32, rows: [snan 0x0b2e1a4d], pad: 0}
  - name: TF32
    given: {a0: 0x414, a1: 16, memory: {0x415: 20807f00a0c9a800 60787e}}
    run: |
      BSTART.TLOAD TF32
      B.DATR ND2N8, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: TF32, shape: [4, 8], layout: CUBE_N8, rows: [snan 0xa8c9a000], pad: 0}
  - name: HF32
    given: {a0: 0x464, a1: 16, memory: {0x465: 10807f0080ecd700 a01f20}}
    run: |
      BSTART.TLOAD HF32
      B.DATR ND2M16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: HF32, shape: [16, 2], layout: CUBE_M16, rows: [snan 0xd7ec8000], pad: 0}
  - name: FP16
    given: {a0: 0x40a, a1: 8, memory: {0x40a: 017cb8b80522}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M32, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: FP16, shape: [32, 2], layout: CUBE_M32, rows: [snan -0.59], pad: 0}
  - name: BF16
    given: {a0: 0x43a, a1: 8, memory: {0x43a: 817fd50ce3d4}}
    run: |
      BSTART.TLOAD BF16
      B.DATR ND2N8, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: BF16, shape: [8, 8], layout: CUBE_N8, rows: [snan 0x0cd5], pad: 0}
  - name: HiF8
    given: {a0: 0x439, a1: 4, memory: {0x439: ffafe6}}
    run: |
      BSTART.TLOAD HiF8
      B.DATR ND2M16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-5e-5 -15], pad: 0}
  - name: E4M3
    given: {a0: 0x407, a1: 4, memory: {0x407: 74bef8}}
    run: |
      BSTART.TLOAD E4M3
      B.DATR ND2M32, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: E4M3, shape: [32, 4], layout: CUBE_M32, rows: [192 -1.75], pad: 0}
  - name: E5M2
    given: {a0: 0x43b, a1: 4, memory: {0x43b: 7dc739}}
    run: |
      BSTART.TLOAD E5M2
      B.DATR ND2N8, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: E5M2, shape: [16, 8], layout: CUBE_N8, rows: [snan -7], pad: 0}
  - name: E3M2
    given: {a0: 0x42d, a1: 4, memory: {0x42d: 1a3625}}
    run: |
      BSTART.TLOAD E3M2
      B.DATR ND2M16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: E3M2, shape: [16, 8], layout: CUBE_M16, rows: [12 -6], pad: 0}
  - name: E2M3
    given: {a0: 0x425, a1: 4, memory: {0x425: 392004}}
    run: |
      BSTART.TLOAD E2M3
      B.DATR ND2M32, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: E2M3, shape: [32, 4], layout: CUBE_M32, rows: [-4.5 -0], pad: 0}
  - name: E2M1X2
    given: {a0: 0x42f, a1: 3, memory: {0x42f: 12da}}
    run: |
      BSTART.TLOAD E2M1X2
      B.DATR ND2N8, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: E2M1X2, shape: [32, 8], layout: CUBE_N8, rows: [1 0.5], pad: 0}
  - name: E1M2X2
    given: {a0: 0x423, a1: 3, memory: {0x423: 5afd}}
    run: |
      BSTART.TLOAD E1M2X2
      B.DATR ND2M16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: E1M2X2, shape: [16, 16], layout: CUBE_M16, rows: [-0.5 1.25], pad: 0}
  - name: E8M0
    given: {a0: 0x40b, a1: 4, memory: {0x40b: 51888c}}
    run: |
      BSTART.TLOAD E8M0
      B.DATR ND2M32, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: E8M0, shape: [32, 4], layout: CUBE_M32, rows: [1.4e-14 512], pad: 6e-39}
  - name: S32
    given: {a0: 0x45c, a1: 16, memory: {0x45c: facdb9ba1b6ce28a 7bdbd583}}
    run: |
      BSTART.TLOAD S32
      B.DATR ND2M32, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, shape: [32, 2], layout: CUBE_M32, rows: [0xbab9cdfa 0x8ae26c1b], pad: 0}
  - name: S16
    given: {a0: 0x422, a1: 8, memory: {0x422: 1543c9b8233d}}
    run: |
      BSTART.TLOAD S16
      B.DATR ND2N8, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [8, 8], layout: CUBE_N8, rows: [17173 -18231], pad: 0}
  - name: S8
    given: {a0: 0x411, a1: 4, memory: {0x411: 52f71f}}
    run: |
      BSTART.TLOAD S8
      B.DATR ND2M16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [82 -9], pad: 0}
  - name: S4X2
    given: {a0: 0x421, a1: 3, memory: {0x421: 3ae8}}
    run: |
      BSTART.TLOAD S4X2
      B.DATR ND2M32, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S4X2, shape: [32, 8], layout: CUBE_M32, rows: [-6 3], pad: 0}
  - name: U32
    given: {a0: 0x4bc, a1: 16, memory: {0x4bc: 04eb32538cfdfe38 ae5e6b37}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2M16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, rows: [0x5332eb04 0x38fefd8c], pad: 0}
  - name: U16
    given: {a0: 0x45a, a1: 8, memory: {0x45a: 3b0648f97f89}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M32, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, shape: [32, 2], layout: CUBE_M32, rows: [1595 63816], pad: 0}
  - name: U8
    given: {a0: 0x411, a1: 4, memory: {0x411: 4aca64}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2N8, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [74 202], pad: 0}
  - name: U4X2
    given: {a0: 0x419, a1: 3, memory: {0x419: 619a}}
    run: |
      BSTART.TLOAD U4X2
      B.DATR ND2M16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U4X2, shape: [16, 16], layout: CUBE_M16, rows: [1 6], pad: 0}
- rule: They hold neither HiF4X2 nor a 64-bit type
  breaks: cube-holds-type
  given: {a0: 0x400, a1: 3}
  expect: {fault: TileLegality}
  cases:
  - name: FP64
    given: {memory: {0x400: 6e0e}}
    run: |
      BSTART.TLOAD FP64
      B.DATR ND2M16, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: HiF4X2
    given: {memory: {0x400: 02ed}}
    run: |
      BSTART.TLOAD HiF4X2
      B.DATR ND2N8, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: S64
    given: {memory: {0x400: ce94}}
    run: |
      BSTART.TLOAD S64
      B.DATR ND2M16, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: U64
    given: {memory: {0x400: 3408}}
    run: |
      BSTART.TLOAD U64
      B.DATR ND2N8, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
