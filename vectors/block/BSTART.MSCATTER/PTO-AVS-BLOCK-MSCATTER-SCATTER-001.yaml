id: PTO-AVS-BLOCK-MSCATTER-SCATTER-001
summary: MSCATTER gives each valid lane the address that its index names
instruction: BSTART.MSCATTER
origin: avs fill, with the model's results
cases:
- rule: Each lane of the valid region has its own address
  cases:
  - name: one lane
    given:
      a0: 0x400
      memory: {0x404: 1ff877279ee9a717}
      tiles:
        T#1: {dtype: U32, rows: [4]}
        M#1: {dtype: U32, rows: [0xb1a1a881]}
    run: |
      BSTART.MSCATTER U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x404: 81a8a1b1}}
  - name: a whole tile
    given:
      a0: 0x4d4
      memory: {0x4d4: a6afcede0b2076c1 0851ab1b29fff89c b09420cf346f1595 a89bcd1c69330c23 ee388ea30939f61a 47ec0d4d95601c40 718f9b377c2c4cb9 7cdb8762f6982eff 2aa7d238e3179458 9a7e9e73d13e0639 2f883283b5418aad eca0e4dd3c468906 d972c30196075518 3f74662f9e02515d 2309ecaf9fe55289 08cd90115ae04c28 b0bdea903ad17a41 0721cc11}
      tiles:
        T#1:
          dtype: U32
          rows: |
            80 32 8 96 64 24 88 0
            72 48 40 56 120 60 132 52
            124 44 128 84 20 76 36 116
            100 68 4 112 12 92 16 104
        M#1:
          dtype: U32
          rows: |
            0xdf1f43e5 0x5a1b0a43 0x05f52e1a 0xde6de349 0x7a9ac73d 0x6e8c2480 0xc1249415 0xbac9da79
            0x5520ae90 0x2078122b 0x32fbae26 0x331656b1 0x85fcda70 0x21f4896f 0x2dfa0b8a 0x6f4c9218
            0xebd450a8 0x0ebe7f12 0x7d5dc0ef 0x95126b35 0xf3b44fe0 0x32568868 0x26420734 0xdf4e62bc
            0xb53c2ae7 0x1a749c19 0xe793f416 0x495e9f46 0xf8da0d71 0x120f07d9 0xe1daf29c 0xa195ce7e
    run: |
      BSTART.MSCATTER U32
      B.DIM zero, 8, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x4d4: 79dac9ba16f493e7 1a2ef505710ddaf8 9cf2dae1e04fb4f3 80248c6e69330c23 430a1b5a34074226 26aefb32127fbe0e 2b12782018924c6f b15616336f89f421 3dc79a7a199c741a 90ae205568885632 e5431fdf356b1295 159424c1d9070f12 49e36ddee72a3cb5 7ece95a19e02515d 469f5e49bc624edf 70dafc85a850d4eb efc05d7d8a0bfa2d}}
  - name: every row of a 4 KiB tile
    given:
      a0: 0x43b
      memory: {0x43b: 8fd35ccad47c777b 1ab9bd81f305d646 27f4b20ae53519e7 45e0e80ea3c12ebb 17e6bd8e0a9f7f82 0c05aebca9ebc89e f636e80865dd5ee3 b48567567da2e2ba 94b80f}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 1]
          rows: |
            36
            8
            50
            62
            28
            19
            23
            33
            52
            13
            26
            65
            42
            43
            45
            22
            11
            7
            5
            64
            20
            35
            31
            37
            38
            17
            16
            6
            0
            9
            56
            54
            53
            41
            27
            32
            1
            29
            44
            30
            47
            10
            25
            12
            51
            61
            14
            24
            34
            18
            63
            39
            2
            60
            49
            55
            4
            59
            48
            46
            3
            57
            40
            15
        M#1:
          dtype: U8
          shape: [64, 64]
          rows: |
            137
            96
            28
            180
            208
            8
            26
            60
            183
            189
            243
            229
            240
            210
            77
            233
            159
            158
            209
            17
            165
            153
            97
            232
            94
            224
            68
            181
            92
            161
            106
            21
            246
            123
            231
            37
            7
            116
            255
            145
            167
            115
            1
            9
            25
            119
            172
            234
            127
            164
            239
            202
            169
            101
            89
            40
            115
            237
            5
            192
            201
            207
            142
            231
    run: |
      BSTART.MSCATTER U8
      B.DIM zero, 1, ->LB0
      B.DIM zero, 64, ->LB1
      B.DIM zero, 64, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43b: 5c07a9c973d1b59e 60a1739f09bdace7 44e0a408a535e91a ea01f3e7d0749161 253c7f9989e85eca 8e7bf0d2ff4dc0a7 05591c19b7f61528 6acf67ed6577b4ef 11e5}}
  - name: 259 columns
    given:
      a0: 0x41b
      memory: {0x41b: (dd7eae3e22ee19)*37 dd}
      tiles:
        T#1: {dtype: U16, shape: [1, 512], valid: [1, 259], cycle: 0, step: 1}
        M#1: {dtype: U8, shape: [1, 512], valid: [1, 259], repeat: true, rows: [137 206 4 162 93 29 85]}
    run: |
      BSTART.MSCATTER U8
      B.DIM zero, 0x103, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x41b: (89ce04a25d1d55)*37}}
  - name: 259 rows
    given:
      a0: 0x411
      memory: {0x411: (41273805d10e54)*37 41}
      tiles:
        T#1: {dtype: U16, shape: [512, 1], valid: [259, 1], cycle: 0, step: 1}
        M#1:
          dtype: U8
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            239
            232
            192
            127
            131
            20
            94
    run: |
      BSTART.MSCATTER U8
      B.DIM zero, 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x411: (efe8c07f83145e)*37}}
  - name: ColumnMajor
    given:
      a0: 0x4e4
      memory: {0x4e4: 8a3d2a0f7a1cc585 77af6ff437d10ae6 a8e5ae77e63fb394 8001b405b27ed98a 2c6bbd16}
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            16 0 20
            4 8 28
        M#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            0x856bb73a 0x84d061b4 0x8b754727
            0xa3182389 0xfa9ce912 0xea97ed07
    run: |
      BSTART.MSCATTER U32
      B.DATR ND2DN, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x4e4: b461d084892318a3 12e99cfa37d10ae6 3ab76b852747758b 8001b40507ed97ea}}
  - name: ZN
    given:
      a0: 0x474
      memory: {0x478: 8b1677fe4efed245 53d69bf36b9d0799 c3350242664d69b9 27254a8e65a78a37}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            8 4 20
            24 16 28
        M#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            0xbddad32c 0xc19f2e9c 0xc61dced2
            0x19d26fab 0x76523921 0x83a4cbc4
    run: |
      BSTART.MSCATTER U32
      B.DATR ND2ZN, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x478: 9c2e9fc12cd3dabd 53d69bf321395276 d2ce1dc6ab6fd219 c4cba483}}
  - name: NZ
    given:
      a0: 0x49c
      memory: {0x49c: 7c5480cc913ac1ac 00000000c32a4eca 9241eae56ed9f05a 9a222015f3896100 94431917}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          rows: |
            0 16 20
            24 28 12
        M#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          rows: |
            0xe6fd9826 0x2011ab3d 0x618290d2
            0xf9f08c25 0xb0c96210 0x8915bf7a
    run: |
      BSTART.MSCATTER U32
      B.DATR ND2NZ, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT M#1, T#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x49c: 2698fde6, 0x4a8: 7abf15893dab1120 d2908261258cf0f9 1062c9b0}}
- rule: LB1 is 1 by default, and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given:
      a0: 0x400
      memory: {0x400: 3eff1ded1d964997 3af3c89f0750}
      tiles:
        T#1: {dtype: U32, rows: [6 0 2 10]}
        M#1: {dtype: U16, rows: [62601 56357 54369 58559]}
    run: BSTART.MSCATTER U16; B.DIM zero, 4, ->LB0; B.IOT M#1, T#1, mask=1111, <last>; B.IOR a0; BSTOP
    expect: {memory: {0x400: 25dc61d41d9689f4 3af3bfe4}}
