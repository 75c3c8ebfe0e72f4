id: PTO-AVS-BLOCK-TSTORE-CUBE-002
summary: TSTORE writes the valid region of a CUBE tile
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U16
      shape: [16, 4]
      layout: CUBE_M16
      pad: 2989
      rows: |
        50830 18575 59990
        48533 40306 24463
cases:
- rule: A CUBE tile has the cells of 128 bytes that cover its valid region
  cases:
  - name: CUBE_M16, U32
    given:
      a0: 0x434
      a1: 20
      memory: {0x434: b7de57ab88228ef7 593f8347049be77d 167082734115fbf2 820491590f42cf77 d5235915}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            0x6e7b34c5 0x6549197c 0x3903c570
            0x6b833113 0x98042205 0x6e51e99b
    run: |
      BSTART.TSTORE U32
      B.DATR M162ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x434: c5347b6e7c194965 70c50339, 0x448: 1331836b05220498 9be9516e}}
  - name: CUBE_M16, U16
    given:
      a0: 0x41a
      a1: 14
      memory: {0x41a: cfa15d10758722dd 9434ed886b2b2c63 a2d43d93194b7984 f96f}
      tiles:
        T#1:
          dtype: U16
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            50810 49340 58690 44016 54864
            23268 43136 22787 18663 29004
    run: |
      BSTART.TSTORE U16
      B.DATR M162ND, Zero
      B.DIM zero, 5, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x41a: 7ac6bcc042e5f0ab 50d6ed886b2be45a 80a80359e7484c71}}
  - name: CUBE_M16, U8
    given:
      a0: 0x407
      a1: 11
      memory: {0x407: ccf9bfcd6bb967a3 625ed61dd8a73259 7cb3ec33dd}
      tiles:
        T#1:
          dtype: U8
          shape: [16, 16]
          layout: CUBE_M16
          rows: |
            244 255 194 175 10 65 109 77 152
            210 153 142 128 172 9 91 68 152
    run: |
      BSTART.TSTORE U8
      B.DATR M162ND, Zero
      B.DIM zero, 9, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x407: f4ffc2af0a416d4d 985ed6d2998e80ac 095b4498}}
  - name: CUBE_M16, U4X2
    given:
      a0: 0x421
      a1: 11
      memory: {0x421: 31d29684af35ed26 f4cb51e876bfac23 49fd1b8e92}
      tiles:
        T#1:
          dtype: U4X2
          shape: [16, 32]
          layout: CUBE_M16
          rows: |
            6 3 13 7 9 15 5 10 8 6 3 12 1 11 9 13 10
            4 8 7 14 3 5 15 9 1 13 12 11 2 14 8 7 6
    run: |
      BSTART.TSTORE U4X2
      B.DATR M162ND, Zero
      B.DIM zero, 17, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x421: 367df9a568c3b1d9 facb5184e7539fd1 bce27886}}
  - name: CUBE_M32, U32
    given:
      a0: 0x4c4
      a1: 16
      memory: {0x4c4: f6d1e7dde2c0edac bff9c8788697e81d 70afde84588a1af3 1eac9ed4}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          layout: CUBE_M32
          rows: |
            0x75a6bb4e 0x81a83eaa
            0xea078060 0xdade698b
    run: |
      BSTART.TSTORE U32
      B.DATR M322ND, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x4c4: 4ebba675aa3ea881, 0x4d4: 608007ea8b69deda}}
  - name: CUBE_M32, U16
    given:
      a0: 0x44a
      a1: 10
      memory: {0x44a: d8fdb20c129b7758 b52477e74a461113 2723}
      tiles:
        T#1:
          dtype: U16
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            13068 52239 60897
            36305 30079 40163
    run: |
      BSTART.TSTORE U16
      B.DATR M322ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x44a: 0c330fcce1ed7758 b524d18d7f75e39c}}
  - name: CUBE_M32, U8
    given:
      a0: 0x40b
      a1: 7
      memory: {0x40b: 94561df451611b36 a1ac2f6239}
      tiles:
        T#1:
          dtype: U8
          shape: [32, 8]
          layout: CUBE_M32
          rows: |
            76 91 18 165 89
            109 244 60 36 58
    run: |
      BSTART.TSTORE U8
      B.DATR M322ND, Zero
      B.DIM zero, 5, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x40b: 4c5b12a559611b6d f43c243a}}
  - name: CUBE_M32, U4X2
    given:
      a0: 0x42d
      a1: 7
      memory: {0x42d: 37acf81db9246e58 9d4cba3f51}
      tiles:
        T#1:
          dtype: U4X2
          shape: [32, 16]
          layout: CUBE_M32
          rows: |
            9 5 10 2 6 13 15 3 7
            4 14 1 12 11 10 5 13 7
    run: |
      BSTART.TSTORE U4X2
      B.DATR M322ND, Zero
      B.DIM zero, 9, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x42d: 592ad63fb7246ee4 c1abd537}}
  - name: CUBE_N8, U32
    given:
      a0: 0x444
      a1: 12
      memory: {0x444: fdc18cefce0c3e87 14df435d216834e4 cf57642ac43bb982 a468f17f26bb02a0 bd804a0f5ba6262e 77af06246445665e 4c3d5244a93eaf91}
      tiles:
        T#1:
          dtype: U32
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            0xc557ef0f
            0x54323748
            0xc066a565
            0xa67b4002
            0xd1af6fc5
    run: |
      BSTART.TSTORE U32
      B.DATR N82ND, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 5, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x444: 0fef57c5, 0x450: 48373254, 0x45c: 65a566c0, 0x468: 02407ba6, 0x474: c56fafd1}}
  - name: CUBE_N8, U16
    given:
      a0: 0x426
      a1: 6
      memory: {0x426: 8f859c3f10235578 1753f16e5c49fabe f8f13c920522a3fb 00d0a84e60076c99 053074ff603ea1a4 87a76361e9801d74 3206bbca}
      tiles:
        T#1:
          dtype: U16
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            44840
            19775
            62156
            34017
            41002
            27685
            34379
            44654
            59019
    run: |
      BSTART.TSTORE U16
      B.DATR N82ND, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 9, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x426: 28af9c3f10233f4d 1753f16eccf2fabe f8f1e1840522a3fb 2aa0a84e6007256c 053074ff4b86a1a4 87a76eaee9801d74 8be6}}
  - name: CUBE_N8, U8
    given:
      a0: 0x42d
      a1: 3
      memory: {0x42d: 386b2ff162ec0886 7b8cbdd8425bd27e e073ffcd334dfdb3 ef7bd526c99f093a 67a4b2be91fec4a1 597952e7654a9d42 cbd5}
      tiles:
        T#1:
          dtype: U8
          shape: [32, 8]
          layout: CUBE_N8
          rows: |
            199
            142
            243
            145
            176
            186
            124
            54
            73
            43
            136
            34
            96
            152
            97
            103
            59
    run: |
      BSTART.TSTORE U8
      B.DATR N82ND, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 17, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x42d: c76b2f8e62ecf386 7b91bdd8b05bd2ba e0737ccd3336fdb3 497bd52bc99f883a 6722b2be60fec498 597961e765679d42 3b}}
  - name: CUBE_N8, U4X2
    given:
      a0: 0x437
      a1: 3
      memory: {0x437: d1e59728afb6e17c 38df2915ba7cdf43 28b6e7d19acfb362 54ad39bf46721ce3 b529871f3d4659f7 d2c34a1b87ed9354 2c7a8de6f1324c98 6bea5fc7123d8e4b a627d5b9e86ac327 45bd897e1f5a4cbd 8679f21c6dae3952 b876fcd48e9a6235 dbef}
      tiles:
        T#1:
          dtype: U4X2
          shape: [64, 8]
          layout: CUBE_N8
          rows: |
            10
            5
            2
            13
            1
            4
            3
            6
            14
            8
            9
            2
            10
            12
            7
            11
            4
            15
            1
            6
            14
            13
            3
            9
            11
            12
            4
            10
            5
            1
            15
            6
            9
    run: |
      BSTART.TSTORE U4X2
      B.DATR N82ND, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 33, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x437: dae59725afb6e27c 38dd2915b17cdf44 28b6e3d19ac6b362 5ead39b8467219e3 b522871f3a4659fc d2c3471b87eb9354 247a8deff1324198 6be65fc71e3d8e4d a627d3b9e869c327 4bbd897c1f5a44bd 867af21c65ae3951 b876ffd48e966235 d9}}
  - name: CUBE_M16, a whole cell
    given:
      a0: 0x405
      a1: 8
      memory: {0x405: 71bae89cbbcbed2d 9872c6395587a093 5336ff764d02de61 a30348df5ef39b9d cb45e0925a7b6f84 8cce766bdf560e45 15d5258aef7f4939 46df42e6f06b04a6 03eb2361497259b5 85da4632472c9664 2188d0c1489d6606 e9763aec59e8cdb2 192abcd08ffdee25 17ed0e7d3ee16ad2 d4c83f06d895a2a0 b68660ff0af70419 11}
      tiles:
        T#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            72 230 166 125 73 254 245 251
            155 41 5 137 79 27 191 176
            116 120 170 143 158 149 117 54
            141 80 108 155 219 62 127 129
            97 202 95 139 101 138 150 206
            195 142 163 168 203 75 113 238
            255 132 141 5 231 145 99 69
            120 21 172 89 70 211 28 212
            130 37 73 244 219 190 95 136
            127 241 7 160 31 198 105 109
            13 146 106 88 112 77 216 120
            144 82 104 47 69 90 100 17
            225 255 7 189 14 33 236 112
            222 108 245 76 135 126 203 110
            65 68 12 102 84 167 7 70
            188 117 135 19 20 40 35 167
    run: |
      BSTART.TSTORE U8
      B.DATR M162ND, Zero
      B.DIM zero, 8, ->LB0
      B.DIM zero, 16, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x405: 48e6a67d49fef5fb 9b2905894f1bbfb0 7478aa8f9e957536 8d506c9bdb3e7f81 61ca5f8b658a96ce c38ea3a8cb4b71ee ff848d05e7916345 7815ac5946d31cd4 822549f4dbbe5f88 7ff107a01fc6696d 0d926a58704dd878 9052682f455a6411 e1ff07bd0e21ec70 de6cf54c877ecb6e 41440c6654a70746 bc758713142823a7}}
  - name: CUBE_M32, all its rows
    given:
      a0: 0x43f
      a1: 1
      memory: {0x43f: 8202fa8c2d106299 89197159b5dc1b2f 0efc4c995854efde d59aec3b37353c1f d7}
      tiles:
        T#1:
          dtype: U8
          shape: [32, 4]
          layout: CUBE_M32
          rows: |
            254
            96
            115
            187
            196
            99
            154
            30
            13
            2
            56
            135
            169
            98
            46
            159
            86
            132
            170
            87
            6
            183
            154
            42
            4
            234
            3
            201
            10
            27
            70
            177
    run: |
      BSTART.TSTORE U8
      B.DATR M322ND, Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 32, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x43f: fe6073bbc4639a1e 0d023887a9622e9f 5684aa5706b79a2a 04ea03c90a1b46b1}}
  - name: CUBE_N8, three cells across
    given:
      a0: 0x46e
      a1: 38
      memory: {0x46e: b7ef8d474fd35d74 74d2479814a7e80e 1bc9b1e6408b6cdd e1d4a00f8b74b98b 958a4dccb3018a95 6eb3c4396a9b9c90 f0a87b772f8ed308 90d9d1cfb5998437 cfd246ecffa4f359 4ecb}
      tiles:
        T#1:
          dtype: U16
          shape: [8, 24]
          layout: CUBE_N8
          rows: |
            2490 41040 49608 4571 48971 41860 34240 10607 54789 57846 58607 7764 44345 54476 47370 41606 26121
            9850 12632 43247 54427 49529 10583 35281 38722 674 57409 35336 21099 35432 62314 34363 26103 45555
    run: |
      BSTART.TSTORE U16
      B.DATR N82ND, Zero
      B.DIM zero, 17, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x46e: ba0950a0c8c1db11 4bbf84a3c0856f29 05d6f6e1efe4541e 39adccd40ab986a2 09664dccb3017a26 5831efa89bd479c1 5729d1894297a202 41e0088a6b52688a 6af33b86f765f3b1}}
- rule: Any pad value is allowed, and padding is never stored
  given: {a0: 0x45e, a1: 10, memory: {0x45e: d72bb2fe792c3362 3f28a4c38f502ec8 ffd4}}
  expect: {memory: {0x45e: 8ec68f4856ea3362 3f2895bd729d8f5f}}
  cases:
  - name: Max
    run: |
      BSTART.TSTORE U16
      B.DATR M162ND, Max
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: Min
    run: |
      BSTART.TSTORE U16
      B.DATR M162ND, Min
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: Null
    run: |
      BSTART.TSTORE U16
      B.DATR M162ND, Null
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
- rule: Without B.IOR the rows are dense in the valid columns
  cases:
  - name: no B.IOR
    given: {a0: 0x400, a1: 64, memory: {0x0: 30947cbc9b234ad0 be77a98dd459}}
    run: |
      BSTART.TSTORE U16
      B.DATR M162ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x0: 8ec68f4856ea95bd 729d8f5f}}
- rule: A CUBE transfer has LB0 and LB1, not zero, and no LB2
  tags: [default-dimensions]
  breaks: cube-transfer-dimensions
  cases:
  - name: no LB0
    given: {a0: 0x45e, a1: 10, memory: {0x45e: d72bb2fe792c3362 3f28a4c38f502ec8 ffd4}}
    run: |
      BSTART.TSTORE U16
      B.DATR M162ND, Zero
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {fault: TileLegality}
- rule: A CUBE transfer has LB0 and LB1, not zero, and no LB2
  given: {a0: 0x45e, a1: 10, memory: {0x45e: d72bb2fe792c3362 3f28a4c38f502ec8 ffd4}}
  expect: {fault: TileLegality}
  cases:
  - name: LB1 zero
    breaks: cube-transfer-dimensions
    run: |
      BSTART.TSTORE U16
      B.DATR M162ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 0, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: an LB2
    breaks: cube-transfer-no-lb2
    run: |
      BSTART.TSTORE U16
      B.DATR M162ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
- rule: Its B.DATR converts in its own direction, inherits the type, and sets no other field but the padding
  given: {a0: 0x45e, a1: 10, memory: {0x45e: d72bb2fe792c3362 3f28a4c38f502ec8 ffd4}}
  expect: {fault: TileLegality}
  cases:
  - name: ND2M16
    breaks: store-converts-from-source
    run: |
      BSTART.TSTORE U16
      B.DATR ND2M16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: M162ND, dtype=U16
    breaks: cube-transfer-attributes
    run: |
      BSTART.TSTORE U16
      B.DATR M162ND, U16, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: M162ND, dtype=FP64
    breaks: cube-transfer-attributes
    run: |
      BSTART.TSTORE U16
      B.DATR M162ND, FP64, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: M162ND, sat
    breaks: cube-transfer-attributes
    run: |
      BSTART.TSTORE U16
      B.DATR M162ND, Zero, sat
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: M162ND, RNE
    breaks: cube-transfer-attributes
    run: |
      BSTART.TSTORE U16
      B.DATR M162ND, Zero, RNE
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
- rule: It binds one local tile, a base and a stride
  given: {a0: 0x45e, a1: 10, memory: {0x45e: d72bb2fe792c3362 3f28a4c38f502ec8 ffd4}}
  expect: {fault: TileLegality}
  cases:
  - name: a Shared tile too
    breaks: cube-transfer-local
    run: |
      BSTART.TSTORE U16
      B.DATR M162ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOS S37, mask=1111
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
  - name: no B.IOT marked last
    breaks: final-iot-last
    run: |
      BSTART.TSTORE U16
      B.DATR M162ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111
      B.IOR a0, a1
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.TSTORE U16
      B.DATR M162ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1, a2
      BSTOP
