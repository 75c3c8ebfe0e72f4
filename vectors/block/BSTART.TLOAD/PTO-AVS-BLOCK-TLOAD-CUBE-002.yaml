id: PTO-AVS-BLOCK-TLOAD-CUBE-002
summary: TLOAD makes a CUBE tile of whole cells, and pads them
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
cases:
- rule: A CUBE tile has the cells of 128 bytes that cover its valid region
  cases:
  - name: CUBE_M16, U32
    given: {a0: 0x484, a1: 20, memory: {0x484: 6398deefa330bb32 bef7649a09704d16 b3aab0ca50f1b3f8 6a5599acf10b86d2 17a6f7d2}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          pad: 0
          rows: |
            0xefde9863 0x32bb30a3 0x9a64f7be
            0xf8b3f150 0xac99556a 0xd2860bf1
  - name: CUBE_M16, U16
    given: {a0: 0x466, a1: 14, memory: {0x466: 5774379b23a2aa3f f3238afe064fafec fa5e8081b4ab6d4b 73a6}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      B.DIM zero, 5, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 8]
          layout: CUBE_M16
          pad: 0
          rows: |
            29783 39735 41507 16298 9203
            60591 24314 33152 43956 19309
  - name: CUBE_M16, U8
    given: {a0: 0x43d, a1: 11, memory: {0x43d: 6a969dfbbffa2ad9 3165713e168f4cae fcde5971d9}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2M16, Zero
      B.DIM zero, 9, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          shape: [16, 16]
          layout: CUBE_M16
          pad: 0
          rows: |
            106 150 157 251 191 250 42 217 49
            62 22 143 76 174 252 222 89 113
  - name: CUBE_M16, U4X2
    given: {a0: 0x431, a1: 11, memory: {0x431: ecbd194f78d235a9 4687b29ea1fc83d2 95b73ec8a2}}
    run: |
      BSTART.TLOAD U4X2
      B.DATR ND2M16, Zero
      B.DIM zero, 17, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U4X2
          shape: [16, 32]
          layout: CUBE_M16
          pad: 0
          rows: |
            12 14 13 11 9 1 15 4 8 7 2 13 5 3 9 10 6
            14 9 1 10 12 15 3 8 2 13 5 9 7 11 14 3 8
  - name: CUBE_M32, U32
    given: {a0: 0x464, a1: 16, memory: {0x464: 11a5430c0ae4c451 29d8c4434388e53f 8cf45996ef6d2853 c06ece4e}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2M32, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [32, 2]
          layout: CUBE_M32
          pad: 0
          rows: |
            0x0c43a511 0x51c4e40a
            0x9659f48c 0x53286def
  - name: CUBE_M32, U16
    given: {a0: 0x406, a1: 10, memory: {0x406: 47c70b92b1f5b6c6 ccd60bfbf7029027 a9e7}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M32, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [32, 4]
          layout: CUBE_M32
          pad: 0
          rows: |
            51015 37387 62897
            64267 759 10128
  - name: CUBE_M32, U8
    given: {a0: 0x43b, a1: 7, memory: {0x43b: 386aa6fb5fad76ff f96ea5e721}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2M32, Zero
      B.DIM zero, 5, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          shape: [32, 8]
          layout: CUBE_M32
          pad: 0
          rows: |
            56 106 166 251 95
            255 249 110 165 231
  - name: CUBE_M32, U4X2
    given: {a0: 0x433, a1: 7, memory: {0x433: f2b49c35e8fda45c 67be83c972}}
    run: |
      BSTART.TLOAD U4X2
      B.DATR ND2M32, Zero
      B.DIM zero, 9, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U4X2
          shape: [32, 16]
          layout: CUBE_M32
          pad: 0
          rows: |
            2 15 4 11 12 9 5 3 8
            12 5 7 6 14 11 3 8 9
  - name: CUBE_N8, U32
    given: {a0: 0x47c, a1: 12, memory: {0x47c: bc1d2b9613512e03 ce2e1283ccb0ac33 ed11bc2d1269c29b 4c988b846746bff9 b6c7ce97bd28ef60 eaf83c4590a15379 a967470385edc77d}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2N8, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 5, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [8, 8]
          layout: CUBE_N8
          pad: 0
          rows: |
            0x962b1dbc
            0x33acb0cc
            0x848b984c
            0x60ef28bd
            0x034767a9
  - name: CUBE_N8, U16
    given: {a0: 0x40e, a1: 6, memory: {0x40e: 7f1d20ce64f8be4a 533bdd6d75a25f2b 49da83205a10be79 533dd6893a51f5eb 6a85aa1a931a3423 7262ed576d14847e efbfd672}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2N8, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 9, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [16, 8]
          layout: CUBE_N8
          pad: 0
          rows: |
            7551
            19134
            41589
            8323
            15699
            60405
            6803
            22509
            49135
  - name: CUBE_N8, U8
    given: {a0: 0x437, a1: 3, memory: {0x437: 1e7dfbe2810a5756 e17a8bc785b246f7 4f3253a83b717b04 27036cce3d14647f 59d3dd376b793aa5 f56cc4f332586770 260e}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2N8, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 17, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          shape: [32, 8]
          layout: CUBE_N8
          pad: 0
          rows: |
            30
            226
            87
            122
            133
            247
            83
            113
            39
            206
            100
            211
            107
            165
            196
            88
            38
  - name: CUBE_N8, U4X2
    given: {a0: 0x403, a1: 3, memory: {0x403: 6ca84fe735c91d86 ba5743129e7f8a2b 53cdf1b62e873cd5 6feb9a5437c268ae 457bd91f8364cb2d 95ef38c7db562e3f c7bda4568f2eb1a4 69d5e7b39c4f81e7 a52d43f65c971e3b a48f2c953bea18c7 f9b5e2a37458b9e1 dac256b93f87c216 d453}}
    run: |
      BSTART.TLOAD U4X2
      B.DATR ND2N8, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 33, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U4X2
          shape: [64, 8]
          layout: CUBE_N8
          pad: 0
          rows: |
            12
            7
            13
            7
            14
            11
            1
            7
            15
            4
            8
            11
            3
            13
            8
            6
            7
            6
            1
            5
            12
            7
            3
            7
            4
            5
            8
            5
            4
            1
            6
            7
            4
  - name: CUBE_M16, a whole cell
    given: {a0: 0x43d, a1: 8, memory: {0x43d: 42d3861637e3c9ee 27ae8cdaea1b3a3d e8b35d8e66f648df 61b953c3bad3c0ac 1a1840c45c4e896f e16a3fc798611af8 599da7da97293cab ff2c0f72d5a67649 fc81abc7c3cea65c 41b3391e7711af97 8fd9338da0d852ce 88554ef60c9506fd b8a2d3ba6a4510c0 882bfff701333d8a a0c37c1d2c9e8102 8469e6cc95fc5503 15}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2M16, Zero
      B.DIM zero, 8, ->LB0
      B.DIM zero, 16, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            66 211 134 22 55 227 201 238
            39 174 140 218 234 27 58 61
            232 179 93 142 102 246 72 223
            97 185 83 195 186 211 192 172
            26 24 64 196 92 78 137 111
            225 106 63 199 152 97 26 248
            89 157 167 218 151 41 60 171
            255 44 15 114 213 166 118 73
            252 129 171 199 195 206 166 92
            65 179 57 30 119 17 175 151
            143 217 51 141 160 216 82 206
            136 85 78 246 12 149 6 253
            184 162 211 186 106 69 16 192
            136 43 255 247 1 51 61 138
            160 195 124 29 44 158 129 2
            132 105 230 204 149 252 85 3
  - name: CUBE_M32, all its rows
    given: {a0: 0x40f, a1: 1, memory: {0x40f: 09f464186c08cd93 a36dd3a543f2dd5e b5a116520ecea044 fc5578b8b336f02f 70}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2M32, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 32, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          shape: [32, 4]
          layout: CUBE_M32
          pad: 0
          rows: |
            9
            244
            100
            24
            108
            8
            205
            147
            163
            109
            211
            165
            67
            242
            221
            94
            181
            161
            22
            82
            14
            206
            160
            68
            252
            85
            120
            184
            179
            54
            240
            47
  - name: CUBE_N8, three cells across
    given: {a0: 0x40e, a1: 38, memory: {0x40e: 8ace1213c638b758 b5d227bcb7987f76 368ce09670992703 d09d9a58576349cd 7d6fa4711633ca01 b13d4b3d4dc63700 29808c2663194918 7b9fcb776ee564a0 6924737af9b2481b 7d8a}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2N8, Zero
      B.DIM zero, 17, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<512B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [8, 24]
          layout: CUBE_N8
          pad: 0
          rows: |
            52874 4882 14534 22711 53941 48167 39095 30335 35894 38624 39280 807 40400 22682 25431 52553 28541
            458 15793 15691 50765 55 32809 9868 6499 6217 40827 30667 58734 41060 9321 31347 45817 6984
- rule: The rest of the cells holds the pad value
  cases:
  - name: Max, FP16
    given: {a0: 0x46e, a1: 10, memory: {0x46e: 017c0d6408b8e26e 1bdee49ac6a74f9c cff0}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M16, Max
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          pad: 65504
          rows: |
            snan 1037 -0.504
            0x9ae4 0xa7c6 0x9c4f
  - name: Min, BF16
    given: {a0: 0x462, a1: 10, memory: {0x462: 817fbd3f08553e9c 41878299aabb5765 95e7}}
    run: |
      BSTART.TLOAD BF16
      B.DATR ND2M32, Min
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: BF16
          shape: [32, 4]
          layout: CUBE_M32
          pad: 0xff7f
          rows: |
            snan 1.48 9.35e12
            0x9982 -0.0052 6.35e22
  - name: Max, U8
    given: {a0: 0x425, a1: 5, memory: {0x425: fc881cb202afe17d 89}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2N8, Max
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          pad: 255
          rows: |
            252 136 28
            175 225 125
  - name: Min, S8
    given: {a0: 0x431, a1: 5, memory: {0x431: a2f82343eae4866a e7}}
    run: |
      BSTART.TLOAD S8
      B.DATR ND2M16, Min
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S8
          shape: [16, 8]
          layout: CUBE_M16
          pad: -128
          rows: |
            -94 -8 35
            -28 -122 106
  - name: Null, S16
    given: {a0: 0x446, a1: 10, memory: {0x446: 35c040b301e83a69 8b2aa50b50e1718d 6b41}}
    run: |
      BSTART.TLOAD S16
      B.DATR ND2M32, Null
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S16
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            -16331 -19648 -6143
            2981 -7856 -29327
- rule: A CUBE transfer has LB0 and LB1, not zero, and no LB2
  tags: [default-dimensions]
  breaks: cube-transfer-dimensions
  cases:
  - name: no LB0
    given: {a0: 0x422, a1: 10, memory: {0x422: afe766fafe417bb1 eaffe016d3d7916a 394f}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: TileLegality}
- rule: A CUBE transfer has LB0 and LB1, not zero, and no LB2
  given: {a0: 0x422, a1: 10, memory: {0x422: afe766fafe417bb1 eaffe016d3d7916a 394f}}
  expect: {fault: TileLegality}
  cases:
  - name: LB1 zero
    breaks: cube-transfer-dimensions
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 0, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: an LB2
    breaks: cube-transfer-no-lb2
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
- rule: Its B.DATR converts in its own direction, inherits the type, and sets no other field but the padding
  given: {a0: 0x422, a1: 10, memory: {0x422: afe766fafe417bb1 eaffe016d3d7916a 394f}}
  expect: {fault: TileLegality}
  cases:
  - name: M162ND
    breaks: load-converts-to-cube
    run: |
      BSTART.TLOAD U16
      B.DATR M162ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: ND2M16, dtype=U16
    breaks: cube-transfer-attributes
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, U16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: ND2M16, dtype=FP64
    breaks: cube-transfer-attributes
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, FP64, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: ND2M16, sat
    breaks: cube-transfer-attributes
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero, sat
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: ND2M16, RNE
    breaks: cube-transfer-attributes
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero, RNE
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
- rule: It binds one local tile, a base and a stride
  given: {a0: 0x422, a1: 10, memory: {0x422: afe766fafe417bb1 eaffe016d3d7916a 394f}}
  expect: {fault: TileLegality}
  cases:
  - name: a Shared tile too
    breaks: cube-transfer-local
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOS mask=1111, ->S37<128B>
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: no B.IOT marked last
    breaks: final-iot-last
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1, a2
      BSTOP
