id: PTO-AVS-TILE-TSTORE-DIRECT-001
summary: TSTORE writes a tile's valid region as strided rows
instruction: TSTORE
origin: avs fill, with the model's results
run: |
  BSTART.TSTORE U16
  B.DIM zero, 3, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, mask=1111, <last>
  B.IOR a0, a1
  BSTOP
cases:
- rule: The valid region is transferred, and nothing else
  cases:
  - name: one element
    given:
      a0: 0x474
      a1: 12
      memory: {0x474: 8ccd3ecfe63a18ae}
      tiles:
        T#1: {dtype: U32, rows: [0xbcba1c4f]}
    run: |
      BSTART.TSTORE U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x474: 4f1cbabc}}
  - name: a whole tile
    given:
      a0: 0x4fc
      a1: 40
      memory: {0x4fc: d593dcc9738aff43 dc6d3aa3af566ab6 70e9d134dde15655 07075695a428d695 e8a2766ac92c35b4 ecd0561bd325d6c6 44f5327aa51a8bbd 616dc1e808548859 3da02e84f52362fb 73b9bbc5f5d7cc23 dcefa8a9cf3241c7 caf2bd70abfa7790 9b958831c5465373 3b6fe4bce94ba25d fabb04f2ce50f955 fbff0299057f80fe 1cc93b9275114436 11b95b56a730841e 2e6a18df6134836a 3eab949d}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0xa46396b1 0x77e46043 0x959c66d3 0xf256ee99 0x30b09329 0x6b1c13d3 0x8d8a6f34 0x3873fb52
            0x0744220d 0xfc6293fa 0xf99e25d3 0x6cabb695 0x3566c584 0xff63ab55 0x24ff21ae 0x59021906
            0x58c36869 0xf0627a13 0xded99c2d 0x40efd18e 0x5e7463fb 0x66c24f3f 0x0a75915c 0xa97be374
            0x1bdae96f 0x5edeeadf 0x08bbe2df 0x802dde96 0x3b7debe0 0x71cdf793 0x2bfc5ef8 0x91a01d4c
    run: |
      BSTART.TSTORE U32
      B.DIM zero, 8, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x4fc: b19663a44360e477 d3669c9599ee56f2 2993b030d3131c6b 346f8a8d52fb7338, 0x524: 0d224407fa9362fc d3259ef995b6ab6c 84c5663555ab63ff ae21ff2406190259, 0x54c: 6968c358137a62f0 2d9cd9de8ed1ef40 fb63745e3f4fc266 5c91750a74e37ba9, 0x574: 6fe9da1bdfeade5e dfe2bb0896de2d80 e0eb7d3b93f7cd71 f85efc2b4c1da091}}
  - name: one column of a wide tile
    given:
      a0: 0x406
      a1: 6
      memory: {0x406: 28ed50e9365b93ba 1c49a9303b349729 3339a4815061}
      tiles:
        T#1:
          dtype: U16
          shape: [4, 16]
          rows: |
            29830
            18528
            19543
            13765
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 1, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x406: 867450e9365b6048 1c49a930574c9729 3339c535}}
  - name: one row of a high tile
    given:
      a0: 0x4e8
      a1: 32
      memory: {0x4e8: 94d145a4b39b276a 8ebf7374f236fcfe 30614ccabce5998d}
      tiles:
        T#1: {dtype: U64, shape: [32, 2], rows: [0x205a426ed1049eb0 0x729f73cef4cc2cbe]}
    run: |
      BSTART.TSTORE U64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x4e8: b09e04d16e425a20 be2cccf4ce739f72}}
  - name: every row of a 4 KiB tile
    given:
      a0: 0x40b
      a1: 5
      memory: {0x40b: (11868a7188c422)*45 11868a7188c4}
      tiles:
        T#1: {dtype: U8, shape: [64, 64], valid: [64, 5], cycle: 49 231 205 143 40 99 102}
    run: |
      BSTART.TSTORE U8
      B.DIM zero, 5, ->LB0
      B.DIM zero, 64, ->LB1
      B.DIM zero, 64, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x40b: (31e7cd8f286366)*45 31e7cd8f28}}
  - name: 300 rows
    given:
      a0: 0x40a
      a1: 2
      memory: {0x40a: (09fc3d929bb8c969 36d3542e7a99)*43}
      tiles:
        T#1:
          dtype: U16
          shape: [512, 1]
          valid: [300, 1]
          repeat: true
          rows: |
            11516
            61040
            53581
            50799
            7407
            53917
            320
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 1, ->LB0
      B.DIM zero, 0x12c, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x40a: (fc2c70ee4dd16fc6 ef1c9dd24001)*42 fc2c70ee4dd16fc6 ef1c9dd2}}
  - name: rows of 300 columns
    given:
      a0: 0x43f
      a1: 0x12c
      memory: {0x43f: (87d0f6b877bbbc)*85 87d0f6b877bb}
      tiles:
        T#1: {dtype: U8, shape: [2, 512], valid: [2, 300], cycle: 199 254 49 142 41 25 97}
    run: |
      BSTART.TSTORE U8
      B.DIM zero, 0x12c, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x43f: (c7fe318e291961)*85 c7fe318e29}}
- rule: A local tile may have 64 KiB
  tags: [tile-capacity]
  cases:
  - name: every row of the largest
    given:
      a0: 0x41f
      a1: 1
      memory: {0x41f: (be88e44e25111e)*36 be88e44e25}
      tiles:
        T#1:
          dtype: U8
          shape: [256, 256]
          pe_mask: 1000
          valid: [256, 1]
          repeat: true
          rows: |
            164
            227
            121
            183
            207
            81
            96
    run: |
      BSTART.TSTORE U8
      B.DIM zero, 1, ->LB0
      B.DIM zero, 0x100, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1000, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x41f: (a4e379b7cf5160)*36 a4e379b7}}
- rule: All of memory can be reached
  tags: [memory-bound]
  cases:
  - name: addresses above 4 KiB
    given:
      a0: 0xff02
      a1: 10
      memory_size: 65536
      memory: {0xff02: 57875f3fdc185cc0 df37e0cd73fc8d85 02a4}
      tiles:
        T#1:
          dtype: U16
          rows: |
            44634 50715 149
            57975 57807 33066
    expect: {memory: {0xff02: 5aae1bc695005cc0 df3777e2cfe12a81}}
- rule: A layout changes how a tile is held, and not where its elements are in memory
  given: {a1: 20}
  cases:
  - name: ColumnMajor
    given:
      a0: 0x48c
      memory: {0x48c: 0f12867bf3775fa3 258b8943cc988324 36f81fdf1a457b60 9e38d5a6862971bf 4ee747b0}
      tiles:
        T#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            0x846bc41a 0x3b64e867 0xbd05af6d
            0x7f0fc2a4 0x3a735831 0x95962db2
    run: |
      BSTART.TSTORE U32
      B.DATR DN2ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x48c: 1ac46b8467e8643b 6daf05bd, 0x4a0: a4c20f7f3158733a b22d9695}}
  - name: ZN
    given:
      a0: 0x484
      memory: {0x484: ef4cf785bf2f539a e6dea6d61cbcddc1 8882dffce5d953ed 475b2b4d285ac7c9 f4843c32}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            0xd934e547 0x72bba01e 0x30ffbf7e
            0x6491a102 0x5ee63934 0x0b6bd973
    run: |
      BSTART.TSTORE U32
      B.DATR ZN2ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x484: 47e534d91ea0bb72 7ebfff30, 0x498: 02a191643439e65e 73d96b0b}}
  - name: NZ
    given:
      a0: 0x40c
      memory: {0x40c: 0ed051bf0af7ca2f ef4b8acbd6acb125 848a605e7584db4c 9fbb87034bcc48c0 8a39b142}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          rows: |
            0xa57a905f 0x17bd0e17 0xb1acae78
            0x1c41068f 0x20c48603 0xc6c3e548
    run: |
      BSTART.TSTORE U32
      B.DATR NZ2ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x40c: 5f907aa5170ebd17 78aeacb1, 0x420: 8f06411c0386c420 48e5c3c6}}
- rule: Padding is not stored
  cases:
  - name: defined padding
    given:
      a0: 0x412
      a1: 10
      memory: {0x412: c4522977762403d1 ad7d1fae37d5f70b ca73}
      tiles:
        T#1:
          dtype: U16
          pad: 2989
          rows: |
            38079 60955 52578
            14847 20782 65128
    expect: {memory: {0x412: bf941bee62cd03d1 ad7dff392e5168fe}}
- rule: A predicate is refused, or stored as its packed bytes (E33)
  tags: [version-specific]
  cases:
  - name: a predicate
    given:
      a0: 0x403
      a1: 4
      memory: {0x403: c3367d}
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 8]
          valid: [1, 2]
          pad: 1
          rows: |
            1 0*4 1 0 0
            1 0 0 0 1*4
    run: |
      BSTART.TSTORE U8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect:
    - {memory: {0x403: 21f1}}
    - {fault: TileLegality}
- rule: The dimensions are the source's by default
  tags: [default-dimensions]
  cases:
  - name: no dimensions and no B.IOR
    given:
      a0: 0x400
      a1: 64
      memory: {0x0: cd31dbb764343e4f ddc9117c088611fa}
      tiles:
        T#1:
          dtype: U16
          rows: |
            38079 60955 52578
            14847 20782 65128
    run: BSTART.TSTORE U16; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x0: bf941bee62cd3e4f ff392e5168fe}}
