id: PTO-AVS-BLOCK-MGATHER-GATHER-001
summary: MGATHER gives each valid lane the address that its index names
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U32
      rows: |
        12 2 10
        0 6 4
cases:
- rule: Each lane of the valid region has its own address
  cases:
  - name: one lane
    given:
      a0: 0x400
      memory: {0x404: 52926679982892ed}
      tiles:
        T#1: {dtype: U32, rows: [4]}
    run: |
      BSTART.MGATHER U32
      B.DATR Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, rows: [0x79669252], pad: 0}
  - name: a whole tile
    given:
      a0: 0x494
      memory: {0x494: 74ff66290197f97b 34dc2f5f005a3606 1ee1c9793d3d73eb d14934b235d5f670 a0c03ee2ebb80583 991a6f7c4dea75a4 2c4d30f2a85a9c5d aeaba05d121e5981 ef546f8547768622 2be3e3423e0985a1 5eeea0787bd5b142 13b5878dadf56e0f 53031f4927034bf2 0c2dda236f2e3362 fdf03e74ddd5318c e3b575f4746426b6 e5fb3e2f398b9589 4efcf444}
      tiles:
        T#1:
          dtype: U32
          rows: |
            20 8 40 132 96 124 56 116
            80 0 72 48 64 100 52 92
            28 16 24 84 112 88 108 120
            12 60 76 36 32 4 104 44
    run: |
      BSTART.MGATHER U32
      B.DATR Zero
      B.DIM zero, 8, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          rows: |
            0xeb733d3d 0x5f2fdc34 0x7c6f1a99 0x89958b39 0x491f0353 0xb6266474 0x5da0abae 0x8c31d5dd
            0x78a0ee5e 0x2966ff74 0x42e3e32b 0xf2304d2c 0x856f54ef 0xf24b0327 0x5d9c5aa8 0x0f6ef5ad
            0x70f6d535 0x79c9e11e 0xb23449d1 0x42b1d57b 0x743ef0fd 0x8d87b513 0x62332e6f 0xf475b5e3
            0x06365a00 0x81591e12 0xa185093e 0x8305b8eb 0xe23ec0a0 0x7bf99701 0x23da2d0c 0xa475ea4d
  - name: every row of a 4 KiB tile
    given:
      a0: 0x419
      memory: {0x419: 81cf000000000000 8343000000000000 0d23000000000000 dc92000000000000 38d8000000000000 c43f000000000000 fe0f000000000000 c6b6000000000000 546f000000000000 75d8000000000000 a5b2000000000000 6dcf000000000000 a694000000000000 79f8000000000000 289c000000000000 dca9000000000000 7802000000000000 1de7000000000000 bd4f000000000000 f14e000000000000 134b000000000000 0f05000000000000 1ac9000000000000 4617000000000000 2923000000000000 75ed000000000000 cff9000000000000 419d000000000000 59ec000000000000 8e0c000000000000 c4d3000000000000 34b5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 4]
          valid: [64, 4]
          repeat: true
          rows: |
            0 8 16 24
            32 40 48 56
            64 72 80 88
            96 104 112 120
            128 136 144 152
            160 168 176 184
            192 200 208 216
            224 232 240 248
    run: |
      BSTART.MGATHER U8
      B.DATR Zero
      B.DIM zero, 4, ->LB0
      B.DIM zero, 64, ->LB1
      B.DIM zero, 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<4KB>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          shape: [64, 64]
          valid: [64, 4]
          repeat: true
          pad: 0
          rows: |
            129 131 13 220
            56 196 254 198
            84 117 165 109
            166 121 40 220
            120 29 189 241
            19 15 26 70
            41 117 207 65
            89 142 196 52
  - name: 259 columns
    given:
      a0: 0x43b
      memory: {0x43b: f5991946ff24}
      tiles:
        T#1: {dtype: U16, shape: [1, 512], valid: [1, 259], repeat: true, rows: [3 0 4 1 2]}
    run: |
      BSTART.MGATHER U8
      B.DATR Zero
      B.DIM zero, 0x103, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<512B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, shape: [1, 512], valid: [1, 259], repeat: true, rows: [70 245 255 153 25], pad: 0}
  - name: 259 rows
    given:
      a0: 0x413
      memory: {0x413: ce609ff01b87}
      tiles:
        T#1:
          dtype: U16
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            3
            0
            4
            1
            2
    run: |
      BSTART.MGATHER U8
      B.DATR Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<512B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: 0
          rows: |
            240
            206
            27
            96
            159
  - name: ColumnMajor
    given:
      a0: 0x404
      memory: {0x404: 494fcd9cde5842ac 23d42b1136f04018 9dd561f8cdc87f44 7831b768e49e72cd a7660a6b}
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            20 8 28
            0 16 4
    run: |
      BSTART.MGATHER U32
      B.DATR ND2DN, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          layout: ColumnMajor
          pad: 0
          rows: |
            0x447fc8cd 0x112bd423 0xcd729ee4
            0x9ccd4f49 0xf861d59d 0xac4258de
  - name: ZN
    given:
      a0: 0x404
      memory: {0x404: 11b279a59cc09b15 877e790e56e01a4b 32857f41cdf872ba 95108238f9adc501}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            16 20 24
            4 0 8
    run: |
      BSTART.MGATHER U32
      B.DATR ND2ZN, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<512B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          pad: 0
          rows: |
            0x417f8532 0xba72f8cd 0x38821095
            0x159bc09c 0xa579b211 0x0e797e87
  - name: NZ
    given:
      a0: 0x4ec
      memory: {0x4ec: 1c1daf9ad1186337 00000000e84e7bd7 663558808425e08b 7e66f2a2ec54e6da 275a3693}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          rows: |
            24 0 16
            20 12 28
    run: |
      BSTART.MGATHER U32
      B.DATR ND2NZ, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<512B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          pad: 0
          rows: |
            0xa2f2667e 0x9aaf1d1c 0x80583566
            0x8be02584 0xd77b4ee8 0xdae654ec
- rule: LB1 is 1 by default, and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given:
      a0: 0x400
      memory: {0x400: 026a785063e61f77 9fb9984ca56f}
      tiles:
        T#1: {dtype: U32, rows: [6 0 2 10]}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      B.DIM zero, 4, ->LB0
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, rows: [30495 27138 20600 19608], pad: 0}
- rule: Every element that is not loaded is defined, and holds the pad value
  cases:
  - name: Max, FP16
    given:
      a0: 0x412
      memory: {0x412: 017c39e4ad47462d bf417f50d4c73843}
      tiles:
        T#1:
          dtype: U32
          rows: |
            12 0 4
            10 6 8
    run: |
      BSTART.MGATHER FP16
      B.DATR Max
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          pad: 65504
          rows: |
            0xc7d4 snan 7.676
            0x507f 0.0824 2.873
  - name: Min, BF16
    given:
      a0: 0x466
      memory: {0x466: 817fad91c358000b 5a0192ecb071f3d4}
      tiles:
        T#1:
          dtype: U32
          rows: |
            12 8 2
            0 6 4
    run: |
      BSTART.MGATHER BF16
      B.DATR Min
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: BF16
          pad: 0xff7f
          rows: |
            1.74e30 4e-38 0x91ad
            snan 0x0b00 0x58c3
  - name: Max, S8
    given:
      a0: 0x413
      memory: {0x413: 2b293affd5e90043 67}
      tiles:
        T#1:
          dtype: U32
          rows: |
            7 4 2
            1 0 3
    run: |
      BSTART.MGATHER S8
      B.DATR Max
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S8
          pad: 127
          rows: |
            67 -43 58
            41 43 -1
  - name: Min, S16
    given:
      a0: 0x402
      memory: {0x404: d4d1c9fa88b2306d 4affa89e0b4b2d04}
      tiles:
        T#1:
          dtype: U32
          rows: |
            14 12 10
            4 8 2
    run: |
      BSTART.MGATHER S16
      B.DATR Min
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S16
          pad: -32768
          rows: |
            19211 -24920 -182
            -1335 27952 -11820
  - name: Max, U16
    given:
      a0: 0x472
      memory: {0x474: d497f8e786c13c7b 9ac911aa6f77}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 10 12
            4 6 8
    run: |
      BSTART.MGATHER U16
      B.DATR Max
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          pad: 65535
          rows: |
            38868 51610 43537
            59384 49542 31548
  - name: Null
    given: {a0: 0x452, memory: {0x452: b405694d36ce0a6c 8641e59849264def}}
    run: |
      BSTART.MGATHER U16
      B.DATR Null
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          pad: any
          rows: |
            9801 19817 39141
            1460 27658 52790
  - name: no B.DATR
    given: {a0: 0x452, memory: {0x452: b405694d36ce0a6c 8641e59849264def}}
    run: |
      BSTART.MGATHER U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          pad: any
          rows: |
            9801 19817 39141
            1460 27658 52790
