id: PTO-AVS-BLOCK-MGATHER-CAS-EXEC-001
summary: MGATHER.CAS gives each valid lane the address that its index names
instruction: BSTART.MGATHER.CAS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U32
      rows: |
        2 4 14
        10 8 12
    U#1:
      dtype: U16
      rows: |
        23494 24900 31753
        22738 31609 37595
    M#1:
      dtype: U16
      rows: |
        55476 61191 32674
        42164 48310 26941
run: |
  BSTART.MGATHER.CAS U16
  B.DATR Zero
  B.DIM zero, 2, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 2, ->LB2
  B.IOT T#1, U#1, mask=1000
  B.IOT M#1, mask=1000, <last>, ->N<128B>
  B.IOR a0
  BSTOP
cases:
- rule: Each lane of the valid region has its own address
  cases:
  - name: one lane
    given:
      a0: 0x400
      memory: {0x404: b808c07f64c1e5e8}
      tiles:
        T#1: {dtype: U32, rows: [4]}
        U#1: {dtype: U32, rows: [0x7fc008b8]}
        M#1: {dtype: U32, rows: [0x78c8dd23]}
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x404: 23ddc878}
      tiles:
        N#1: {dtype: U32, pe_mask: 1000, rows: [0x7fc008b8], pad: 0}
  - name: a whole tile
    given:
      a0: 0x494
      memory: {0x494: e1dbe4471fb65338 69b030ec8f0915c4 a5c54e8b051fcbd8 0e2f642845dca396 5cd0b463ab3ba20e 222f3757586f86cc 1b5de57c42e8844b 16a84ffb89e7f651 640ee40dd3a6489d e1bfddf338016b21 01c61c540003c33d efa1e3a15292071a eb6486bf4d9f655f 0478b543a101c991 209b811e99384cc3 448981654f6f1281 0fa24cfe65c7b01b 4cc1c545}
      tiles:
        T#1:
          dtype: U32
          rows: |
            48 120 76 100 52 60 16 132
            56 28 124 0 20 72 92 128
            64 44 80 40 68 32 84 88
            104 12 4 116 108 36 24 112
        U#1:
          dtype: U32
          rows: |
            0x7ce55d1b 0x65818945 0x216b0138 0xdf659f4d 0x4b84e842 0x51f6e788 0x8b4ec5a5 0x9bb0c765
            0xfb4fa816 0x96a3dc44 0x81126f4f 0xc7e4dbe1 0xd8cb1f05 0xf3ddbfe0 0x1a079252 0x7e4ca20f
            0x0de40e64 0xcc866f59 0x541cc601 0xd7372f22 0x9d48a6d3 0x63b4d05d 0x3dc30300 0x21e3a1ef
            0x43b57804 0xc415098e 0x3853b61f 0x434c3899 0x91c901a1 0x0ea23baa 0x28642f0e 0x9e819b20
        M#1:
          dtype: U32
          rows: |
            0xbaaf6c03 0xffd3353b 0x112d8120 0x7f04a473 0x1f270e68 0x6bf36aef 0xefbe6d11 0x3390b1f7
            0xc64eea6f 0x7d4b4260 0x7f6428b1 0xaa2fe0aa 0x3202d5a2 0x6d8a46a0 0x3572b165 0x35a96c73
            0x6ff60f34 0x6846fb7d 0x8477d2c8 0x50d42563 0x814265f7 0x7f3b09c6 0xa354e124 0x19f1b0b6
            0x342bac83 0x77fe4758 0xa02efefc 0x9b213648 0xa1443481 0x953a2ea7 0xdcf255a7 0x24851c06
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Zero
      B.DIM zero, 8, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x498: fcfe2ea0, 0x4a4: 116dbeefa2d50232 a755f2dc, 0x4c4: 036cafba680e271f 6fea4ec689e7f651 340ff66ff7654281 e1bfddf320812d11 c8d2778424e154a3 efa1e3a165b17235, 0x4fc: 83ac2b34813444a1, 0x510: b128647f}
      tiles:
        N#1:
          dtype: U32
          pe_mask: 1000
          rows: |
            0x7ce55d1b 0x65818944 0x216b0138 0x5f659f4d 0x4b84e842 0x51f6e789 0x8b4ec5a5 0x1bb0c765
            0xfb4fa816 0x96a3dc45 0x81126f4f 0x47e4dbe1 0xd8cb1f05 0xf3ddbfe1 0x1a079252 0xfe4ca20f
            0x0de40e64 0xcc866f58 0x541cc601 0x57372f22 0x9d48a6d3 0x63b4d05c 0x3dc30300 0xa1e3a1ef
            0x43b57804 0xc415098f 0x3853b61f 0xc34c3899 0x91c901a1 0x0ea23bab 0x28642f0e 0x1e819b20
  - name: every row of a 4 KiB tile
    given:
      a0: 0x43b
      memory: {0x43b: 72b55e375cf523da 1822d574086a028a daf03c200fe7e6db 7457727ba635d2a0 58900bf620f1c03e f51023046b11f84f 7f4ed0cd927c18fb b37b23f0eac1be5a 0f2c9d}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 1]
          rows: |
            49
            17
            21
            62
            0
            14
            3
            40
            13
            44
            65
            48
            15
            60
            39
            10
            19
            25
            27
            41
            35
            31
            33
            34
            46
            23
            38
            55
            24
            6
            4
            22
            58
            63
            61
            37
            54
            57
            12
            5
            51
            18
            28
            8
            30
            7
            64
            32
            52
            47
            1
            45
            50
            9
            20
            11
            42
            43
            53
            29
            59
            2
            56
            16
        U#1:
          dtype: U8
          shape: [64, 64]
          rows: |
            78
            241
            231
            62
            114
            3
            55
            117
            106
            106
            44
            255
            138
            235
            62
            85
            32
            86
            123
            144
            246
            161
            144
            139
            248
            218
            192
            123
            116
            34
            92
            102
            35
            91
            193
            113
            24
            122
            8
            117
            205
            61
            166
            152
            210
            219
            15
            216
            146
            78
            181
            145
            208
            35
            15
            244
            35
            5
            124
            181
            240
            95
            179
            90
        M#1:
          dtype: U8
          shape: [64, 64]
          rows: |
            146
            22
            17
            9
            71
            119
            144
            163
            169
            132
            70
            65
            234
            60
            147
            207
            163
            201
            96
            12
            135
            7
            172
            164
            80
            85
            132
            6
            28
            131
            87
            240
            86
            125
            181
            209
            84
            184
            196
            197
            126
            155
            160
            21
            195
            59
            220
            31
            107
            138
            124
            77
            131
            239
            202
            207
            157
            34
            165
            114
            145
            83
            89
            151
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 64, ->LB1
      B.DIM zero, 64, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<4KB>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x43b: 477c5e9057f523da 1822d574c4a902ea daf03ca3ca11e6db 1c577260a035c3a0 58ac0b8720f18493 f5109d046b11504f 7f92837e6ba554fb 597b5691eab5be5a dc46}
      tiles:
        N#1:
          dtype: U8
          shape: [64, 64]
          pe_mask: 1000
          pad: 0
          rows: |
            78
            240
            231
            190
            114
            2
            55
            245
            106
            107
            44
            127
            138
            234
            62
            213
            32
            87
            123
            16
            246
            160
            144
            11
            248
            219
            192
            251
            116
            35
            92
            230
            35
            90
            193
            241
            24
            123
            8
            245
            205
            60
            166
            24
            210
            218
            15
            88
            146
            79
            181
            17
            208
            34
            15
            116
            35
            4
            124
            53
            240
            94
            179
            218
  - name: 259 columns
    given:
      a0: 0x435
      memory: {0x435: (9e7c6637503136)*37 9e}
      tiles:
        T#1: {dtype: U16, shape: [1, 512], valid: [1, 259], cycle: 0, step: 1}
        U#1: {dtype: U8, shape: [1, 512], valid: [1, 259], repeat: true, rows: [158 125 102 183 80 48 54 30 124 103 55 208 49 55 158 252 102 54 80 177 54 159 124 230 55 81 49 182]}
        M#1: {dtype: U8, shape: [1, 512], valid: [1, 259], repeat: true, rows: [33 137 127 47 104 221 81]}
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR Zero
      B.DIM zero, 0x103, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<512B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x435: 217c7f376831519e 89662f50dd36217c 7f376831519e8966 2f50dd36217c7f37 6831519e89662f50 dd36217c7f376831 519e89662f50dd36 217c7f376831519e 89662f50dd36217c 7f376831519e8966 2f50dd36217c7f37 6831519e89662f50 dd36217c7f376831 519e89662f50dd36 217c7f376831519e 89662f50dd36217c 7f376831519e8966 2f50dd36217c7f37 6831519e89662f50 dd36217c7f376831 519e89662f50dd36 217c7f376831519e 89662f50dd36217c 7f376831519e8966 2f50dd36217c7f37 6831519e89662f50 dd36217c7f376831 519e89662f50dd36 217c7f376831519e 89662f50dd36217c 7f376831519e8966 2f50dd36217c7f37 683151}
      tiles:
        N#1: {dtype: U8, shape: [1, 512], pe_mask: 1000, valid: [1, 259], repeat: true, rows: [158 124 102 55 80 49 54], pad: 0}
  - name: 259 rows
    given:
      a0: 0x42d
      memory: {0x42d: (69838dd7747c16)*37 69}
      tiles:
        T#1: {dtype: U16, shape: [512, 1], valid: [259, 1], cycle: 0, step: 1}
        U#1:
          dtype: U8
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            105
            130
            141
            87
            116
            125
            22
            233
            131
            140
            215
            244
            124
            23
            105
            3
            141
            214
            116
            252
            22
            104
            131
            13
            215
            117
            124
            150
        M#1:
          dtype: U8
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            29
            32
            234
            99
            88
            14
            193
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<512B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x42d: 1d83ead7587cc169 208d63740e161d83 ead7587cc169208d 63740e161d83ead7 587cc169208d6374 0e161d83ead7587c c169208d63740e16 1d83ead7587cc169 208d63740e161d83 ead7587cc169208d 63740e161d83ead7 587cc169208d6374 0e161d83ead7587c c169208d63740e16 1d83ead7587cc169 208d63740e161d83 ead7587cc169208d 63740e161d83ead7 587cc169208d6374 0e161d83ead7587c c169208d63740e16 1d83ead7587cc169 208d63740e161d83 ead7587cc169208d 63740e161d83ead7 587cc169208d6374 0e161d83ead7587c c169208d63740e16 1d83ead7587cc169 208d63740e161d83 ead7587cc169208d 63740e161d83ead7 587cc1}
      tiles:
        N#1:
          dtype: U8
          shape: [512, 1]
          pe_mask: 1000
          valid: [259, 1]
          repeat: true
          pad: 0
          rows: |
            105
            131
            141
            215
            116
            124
            22
  - name: ColumnMajor
    given:
      a0: 0x4dc
      memory: {0x4e4: 4aa644d7889fc5e4 d15d7078fc99b968 ad08e57eaa0e66d9 ec13cd44}
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            20 24 28
            16 8 12
        U#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            0x68b999fc 0x7ee508ac 0xd9660eaa
            0xf8705dd1 0xd744a64a 0xe4c59f89
        M#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            0x183f33ce 0x1c2d1e76 0x8122648f
            0x8975d0fa 0x3328ca59 0x07c81be3
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR ND2DN, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x4e4: 59ca2833, 0x4f0: ce333f18ad08e57e 8f642281}
      tiles:
        N#1:
          dtype: U32
          layout: ColumnMajor
          pe_mask: 1000
          pad: 0
          rows: |
            0x68b999fc 0x7ee508ad 0xd9660eaa
            0x78705dd1 0xd744a64a 0xe4c59f88
  - name: ZN
    given:
      a0: 0x484
      memory: {0x488: 133229161461ff64 e6bbe1dee7466a0b 49170503c296b490 6fe0782b}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            12 16 4
            24 20 8
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            0xdee1bbe6 0x0b6a46e6 0x16293213
            0x10b496c2 0x03051749 0x64ff6115
        M#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            0xf458ddc2 0xf6604fa1 0xb1c6c519
            0x6d35fa70 0xd135d133 0xe81914fc
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR ND2ZN, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<512B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x488: 19c5c6b11461ff64 c2dd58f4e7466a0b 33d135d1}
      tiles:
        N#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          pe_mask: 1000
          pad: 0
          rows: |
            0xdee1bbe6 0x0b6a46e7 0x16293213
            0x90b496c2 0x03051749 0x64ff6114
  - name: NZ
    given:
      a0: 0x424
      memory: {0x428: f82bb70be12b1672 6dce98259ad4c738 5a64ab9a049da542 3440538e0d26ec4c}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          rows: |
            16 12 8
            28 4 20
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          rows: |
            0x38c7d49a 0x2598ce6c 0x72162be1
            0x0e534034 0x0bb72bf8 0x9aab645b
        M#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          rows: |
            0xf10c5b20 0x7dca245f 0xbcb999ad
            0x8786d7e4 0x17833efe 0x864bfc7e
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR ND2NZ, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<512B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x428: fe3e8317ad99b9bc 6dce9825205b0cf1}
      tiles:
        N#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          pe_mask: 1000
          pad: 0
          rows: |
            0x38c7d49a 0x2598ce6d 0x72162be1
            0x8e534034 0x0bb72bf8 0x9aab645a
- rule: LB1 is 1 by default, and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given:
      a0: 0x400
      memory: {0x400: 52d0e72545b01a4a c1eb15f41202}
      tiles:
        T#1: {dtype: U32, rows: [6 0 2 10]}
        U#1: {dtype: U16, rows: [18970 53331 9703 29717]}
        M#1: {dtype: U16, rows: [29002 59294 56462 58432]}
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 4, ->LB0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x402: 8edc45b04a71}
      tiles:
        N#1: {dtype: U16, pe_mask: 1000, rows: [18970 53330 9703 62485], pad: 0}
- rule: Every element that is not loaded is defined, and holds the pad value
  cases:
  - name: Max, FP16
    given:
      a0: 0x45e
      memory: {0x462: 017c1c04cacb0091 9291c389e5e1}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 12 14
            10 8 6
        U#1:
          dtype: FP16
          rows: |
            snan 0x9193 0x89c3
            0x1100 -15.58 0x041d
        M#1:
          dtype: FP16
          rows: |
            snan 0.076 0x9cae
            -52096 7.152 0x8e19
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR Max
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x466: 274700919291ae9c}
      tiles:
        N#1:
          dtype: FP16
          pe_mask: 1000
          pad: 65504
          rows: |
            snan 0x9192 0x89c3
            0x9100 -15.58 6.27e-5
  - name: Min, BF16
    given:
      a0: 0x45a
      memory: {0x45c: 817f99217ac91c6f ec97cd5851402a09}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 2 14
            12 4 8
        U#1:
          dtype: BF16
          rows: |
            0xc97a inf 0x4051
            -1.8e15 0x2199 4.86e28
        M#1:
          dtype: BF16
          rows: |
            snan 4.93e7 9.46e17
            0x859f 0xfa80 0xf00f
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR Min
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x45e: 80fa817f1c6fec97 cd58525d}
      tiles:
        N#1:
          dtype: BF16
          pe_mask: 1000
          pad: 0xff7f
          rows: |
            0xc97a snan 0x4051
            1.8e15 0x2199 4.83e28
  - name: Max, S8
    given:
      a0: 0x42d
      memory: {0x42d: 527a5bc300eb0ee0 a7}
      tiles:
        T#1:
          dtype: U32
          rows: |
            7 6 2
            5 0 1
        U#1:
          dtype: S8
          rows: |
            -32 15 91
            107 82 123
        M#1:
          dtype: S8
          rows: |
            5 -17 16
            14 119 -12
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR Max
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x42d: 777a10c300eb0e05}
      tiles:
        N#1:
          dtype: S8
          pe_mask: 1000
          pad: 127
          rows: |
            -32 14 91
            -21 82 122
  - name: Min, S16
    given:
      a0: 0x40e
      memory: {0x40e: 1345fb27d5a391a2 53ebf408249273f1 2d24}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 10 14
            6 12 0
        U#1:
          dtype: S16
          rows: |
            10235 2293 -3725
            8849 -28124 17682
        M#1:
          dtype: S16
          rows: |
            -1314 4632 -11802
            23194 10279 20633
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Min
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x410: defa, 0x41a: 2728e6d1}
      tiles:
        N#1:
          dtype: S16
          pe_mask: 1000
          pad: -32768
          rows: |
            10235 2292 -3725
            -23919 -28124 17683
  - name: Max, U16
    given:
      a0: 0x462
      memory: {0x464: 3885d6949efce131 405e153b9e6d7b97}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 14 2
            4 10 12
        U#1:
          dtype: U16
          rows: |
            64670 28063 34104
            5334 24128 15124
        M#1:
          dtype: U16
          rows: |
            40124 1796 50567
            11862 4238 5744
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Max
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x464: 87c5d694bc9ce131 8e10}
      tiles:
        N#1:
          dtype: U16
          pe_mask: 1000
          pad: 65535
          rows: |
            64670 28062 34104
            38102 24128 15125
  - name: Null
    given: {a0: 0x462, memory: {0x464: c65b4561796e797b d2d8da92097ca2cb}}
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Null
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x464: b4d84561796eb6bc d2d8da92a27f}
      tiles:
        N#1:
          dtype: U16
          pe_mask: 1000
          pad: any
          rows: |
            23494 24901 31753
            55506 31609 37594
  - name: no B.DATR
    given: {a0: 0x462, memory: {0x464: c65b4561796e797b d2d8da92097ca2cb}}
    run: |
      BSTART.MGATHER.CAS U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x464: b4d84561796eb6bc d2d8da92a27f}
      tiles:
        N#1:
          dtype: U16
          pe_mask: 1000
          pad: any
          rows: |
            23494 24901 31753
            55506 31609 37594
- rule: An index of any integer type is used at its full width
  cases:
  - name: U8
    given:
      a0: 0x341
      memory: {0x43d: f5e1008390}
      tiles:
        T#1: {dtype: U8, rows: [255 252]}
        U#1: {dtype: U8, rows: [131 244]}
        M#1: {dtype: U8, rows: [225 146]}
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x440: e1}
      tiles:
        N#1: {dtype: U8, pe_mask: 1000, rows: [131 245], pad: 0}
  - name: U16
    given:
      a0: 0xffffffffffff0441
      memory: {0x43a: 7f3a714100000269 57db}
      tiles:
        T#1: {dtype: U16, rows: [65535 65529]}
        U#1: {dtype: U16, rows: [26882 14974]}
        M#1: {dtype: U16, rows: [23283 40358]}
    expect:
      memory: {0x440: f35a}
      tiles:
        N#1: {dtype: U16, pe_mask: 1000, rows: [26882 14975], pad: 0}
  - name: U32
    given:
      a0: 0xffffffff00000441
      memory: {0x434: 4a1f4bb96b988978 00000000528488c3 2f5da60d}
      tiles:
        T#1: {dtype: U32, rows: [0xffffffff 0xfffffff3]}
        U#1: {dtype: U32, rows: [0xc3888452 0xb94b1f4b]}
        M#1: {dtype: U32, rows: [0x767b7657 0x73a2d6bf]}
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x440: 57767b76}
      tiles:
        N#1: {dtype: U32, pe_mask: 1000, rows: [0xc3888452 0xb94b1f4a], pad: 0}
  - name: U64
    given:
      a0: 0x441
      memory: {0x428: c470d5264a8c928f 538d865536b58ad4, 0x440: bbbde5ba6753de17 edb9f0049b16c8a2}
      tiles:
        T#1: {dtype: U64, rows: [0xffffffffffffffff 0xffffffffffffffe7]}
        U#1: {dtype: U64, rows: [0x17de5367bae5bdbb 0x8f928c4a26d570c5]}
        M#1: {dtype: U64, rows: [0xa67587d964fda29f 0xca8327968cc0367f]}
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x440: 9fa2fd64d98775a6}
      tiles:
        N#1: {dtype: U64, pe_mask: 1000, rows: [0x17de5367bae5bdbb 0x8f928c4a26d570c4], pad: 0}
  - name: S8
    given:
      a0: 0x3c1
      memory: {0x43d: 421f0066aa}
      tiles:
        T#1: {dtype: S8, rows: [127 124]}
        U#1: {dtype: S8, rows: [102 67]}
        M#1: {dtype: S8, rows: [70 -86]}
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x440: 46}
      tiles:
        N#1: {dtype: S8, pe_mask: 1000, rows: [102 66], pad: 0}
  - name: S16
    given:
      a0: 0xffffffffffff8441
      memory: {0x43a: c101f17800001a9e 41b2}
      tiles:
        T#1: {dtype: S16, rows: [32767 32761]}
        U#1: {dtype: S16, rows: [-25062 448]}
        M#1: {dtype: S16, rows: [-24641 -24818]}
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x440: bf9f}
      tiles:
        N#1: {dtype: S16, pe_mask: 1000, rows: [-25062 449], pad: 0}
  - name: S32
    given:
      a0: 0xffffffff80000441
      memory: {0x435: d57dc7463f93aa00 000000ead67ce759 01e384}
      tiles:
        T#1: {dtype: S32, rows: [0x7fffffff 0x7ffffff3]}
        U#1: {dtype: S32, rows: [0xe77cd6ea 0xc77dd501]}
        M#1: {dtype: S32, rows: [0xbf5599c9 0x0a8b9bee]}
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x440: c99955bf}
      tiles:
        N#1: {dtype: S32, pe_mask: 1000, rows: [0xe77cd6ea 0xc77dd500], pad: 0}
  - name: S64
    given:
      a0: 0x8000000000000441
      memory: {0x428: c577ab75f03feec9 efdb373e7fd8d492, 0x440: 494dc889536fe473 62686bbd08e3c547}
      tiles:
        T#1: {dtype: S64, rows: [0x7fffffffffffffff 0x7fffffffffffffe7]}
        U#1: {dtype: S64, rows: [0x73e46f5389c84d49 0xc9ee3ff075ab77c4]}
        M#1: {dtype: S64, rows: [0x7091cbf6b11f6b05 0x6e75465259e1c560]}
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x440: 056b1fb1f6cb9170}
      tiles:
        N#1: {dtype: S64, pe_mask: 1000, rows: [0x73e46f5389c84d49 0xc9ee3ff075ab77c5], pad: 0}
  - name: a base with every bit set
    given:
      a0: -1
      memory: {0x400: a21e9577688428ec}
      tiles:
        T#1: {dtype: U16, rows: [1025 1029]}
        U#1: {dtype: U16, rows: [7842 33897]}
        M#1: {dtype: U16, rows: [51528 57577]}
    expect:
      memory: {0x400: 48c9}
      tiles:
        N#1: {dtype: U16, pe_mask: 1000, rows: [7842 33896], pad: 0}
  - name: U64, above 32 bits
    given:
      a0: 0xffffff0000000400
      memory: {0x400: c181435fa6fe2cad}
      tiles:
        T#1: {dtype: U64, rows: [0x0000010000000004 0x0000010000000000]}
        U#1: {dtype: U16, rows: [65190 33216]}
        M#1: {dtype: U16, rows: [34055 27316]}
    expect:
      memory: {0x404: 0785}
      tiles:
        N#1: {dtype: U16, pe_mask: 1000, rows: [65190 33217], pad: 0}
- rule: An address has 64 bits
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: a displacement above 32 bits
    given:
      a0: 0x400
      memory: {0x400: cefcfd0a}
      tiles:
        T#1: {dtype: U64, rows: [0 0x0000000100000002]}
        U#1: {dtype: U16, rows: [64718 1]}
        M#1: {dtype: U16, rows: [21789 64507]}
    expect: {fault: DataPage, address: 0x100000402}
- rule: A signed index is sign-extended
  given: {a0: 0x410}
  cases:
  - name: S8 on both sides of the base
    given:
      memory: {0x408: f817, 0x418: 3664}
      tiles:
        T#1: {dtype: S8, rows: [-8 8]}
        U#1: {dtype: S8, rows: [-8 55]}
        M#1: {dtype: S8, rows: [-127 11]}
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x408: 81}
      tiles:
        N#1: {dtype: S8, pe_mask: 1000, rows: [-8 54], pad: 0}
  - name: S16 on both sides of the base
    given:
      memory: {0x408: 6e1d0b74, 0x418: 6736b119}
      tiles:
        T#1: {dtype: S16, rows: [-8 8]}
        U#1: {dtype: S16, rows: [7534 13926]}
        M#1: {dtype: S16, rows: [30522 -6011]}
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x408: 3a77}
      tiles:
        N#1: {dtype: S16, pe_mask: 1000, rows: [7534 13927], pad: 0}
  - name: S32 on both sides of the base
    given:
      memory: {0x408: f9e61c45dab919e1, 0x418: 2113825757b2ba20}
      tiles:
        T#1: {dtype: S32, rows: [-8 8]}
        U#1: {dtype: S32, rows: [0x451ce6f9 0x57821320]}
        M#1: {dtype: S32, rows: [0x2a00073e 0x66bab398]}
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x408: 3e07002a}
      tiles:
        N#1: {dtype: S32, pe_mask: 1000, rows: [0x451ce6f9 0x57821321], pad: 0}
  - name: S64 on both sides of the base
    given:
      memory: {0x408: 03a00a633ac7c735 8676fa72d7f5c97e c6bb94fb5f0a01ad 5eee001f297069c7}
      tiles:
        T#1: {dtype: S64, rows: [-8 8]}
        U#1: {dtype: S64, rows: [0x35c7c73a630aa003 0xad010a5ffb94bbc7]}
        M#1: {dtype: S64, rows: [0xfeaf615bc28a6a5c 0x72c470981eec6774]}
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x408: 5c6a8ac25b61affe}
      tiles:
        N#1: {dtype: S64, pe_mask: 1000, rows: [0x35c7c73a630aa003 0xad010a5ffb94bbc6], pad: 0}
