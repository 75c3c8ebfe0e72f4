id: PTO-AVS-TILE-TSTORE-DIRECT-001
summary: TSTORE writes a tile's valid region as strided rows
instruction: TSTORE
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The valid region is transferred, and nothing else
  cases:
  - name: one element
    given:
      a0: 0x474
      a1: 12
      memory: {0x474: 8ccd3ecfe63a18ae}
      tiles:
        T#1: {dtype: U32, shape: [32, 1], rows: [0xbcba1c4f]}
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
        T#1: {dtype: U32, shape: [4, 8], rows: [0xa46396b1 0x77e46043 0x959c66d3 0xf256ee99 0x30b09329 0x6b1c13d3 0x8d8a6f34 0x3873fb52, 0x0744220d 0xfc6293fa 0xf99e25d3 0x6cabb695 0x3566c584 0xff63ab55 0x24ff21ae 0x59021906, 0x58c36869 0xf0627a13 0xded99c2d 0x40efd18e 0x5e7463fb 0x66c24f3f 0x0a75915c 0xa97be374, 0x1bdae96f 0x5edeeadf 0x08bbe2df 0x802dde96 0x3b7debe0 0x71cdf793 0x2bfc5ef8 0x91a01d4c]}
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
        T#1: {dtype: U16, shape: [4, 16], rows: [29830, 18528, 19543, 13765]}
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
      memory: {0x40b: 11868a7188c42211 868a7188c4221186 8a7188c42211868a 7188c42211868a71 88c42211868a7188 c42211868a7188c4 2211868a7188c422 11868a7188c42211 868a7188c4221186 8a7188c42211868a 7188c42211868a71 88c42211868a7188 c42211868a7188c4 2211868a7188c422 11868a7188c42211 868a7188c4221186 8a7188c42211868a 7188c42211868a71 88c42211868a7188 c42211868a7188c4 2211868a7188c422 11868a7188c42211 868a7188c4221186 8a7188c42211868a 7188c42211868a71 88c42211868a7188 c42211868a7188c4 2211868a7188c422 11868a7188c42211 868a7188c4221186 8a7188c42211868a 7188c42211868a71 88c42211868a7188 c42211868a7188c4 2211868a7188c422 11868a7188c42211 868a7188c4221186 8a7188c42211868a 7188c42211868a71 88c42211868a7188 c4}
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
    expect: {memory: {0x40b: 31e7cd8f28636631 e7cd8f28636631e7 cd8f28636631e7cd 8f28636631e7cd8f 28636631e7cd8f28 636631e7cd8f2863 6631e7cd8f286366 31e7cd8f28636631 e7cd8f28636631e7 cd8f28636631e7cd 8f28636631e7cd8f 28636631e7cd8f28 636631e7cd8f2863 6631e7cd8f286366 31e7cd8f28636631 e7cd8f28636631e7 cd8f28636631e7cd 8f28636631e7cd8f 28636631e7cd8f28 636631e7cd8f2863 6631e7cd8f286366 31e7cd8f28636631 e7cd8f28636631e7 cd8f28636631e7cd 8f28636631e7cd8f 28636631e7cd8f28 636631e7cd8f2863 6631e7cd8f286366 31e7cd8f28636631 e7cd8f28636631e7 cd8f28636631e7cd 8f28636631e7cd8f 28636631e7cd8f28 636631e7cd8f2863 6631e7cd8f286366 31e7cd8f28636631 e7cd8f28636631e7 cd8f28636631e7cd 8f28636631e7cd8f 28636631e7cd8f28}}
  - name: rows of 300 columns
    given:
      a0: 0x405
      a1: 0x12c
      memory: {0x405: fc92b869d32e99fc 92b869d32e99fc92 b869d32e99fc92b8 69d32e99fc92b869 d32e99fc92b869d3 2e99fc92b869d32e 99fc92b869d32e99 fc92b869d32e99fc 92b869d32e99fc92 b869d32e99fc92b8 69d32e99fc92b869 d32e99fc92b869d3 2e99fc92b869d32e 99fc92b869d32e99 fc92b869d32e99fc 92b869d32e99fc92 b869d32e99fc92b8 69d32e99fc92b869 d32e99fc92b869d3 2e99fc92b869d32e 99fc92b869d32e99 fc92b869d32e99fc 92b869d32e99fc92 b869d32e99fc92b8 69d32e99fc92b869 d32e99fc92b869d3 2e99fc92b869d32e 99fc92b869d32e99 fc92b869d32e99fc 92b869d32e99fc92 b869d32e99fc92b8 69d32e99fc92b869 d32e99fc92b869d3 2e99fc92b869d32e 99fc92b869d32e99 fc92b869d32e99fc 92b869d32e99fc92 b869d32e99fc92b8 69d32e99fc92b869 d32e99fc92b869d3 2e99fc92b869d32e 99fc92b869d32e99 fc92b869d32e99fc 92b869d32e99fc92 b869d32e99fc92b8 69d32e99fc92b869 d32e99fc92b869d3 2e99fc92b869d32e 99fc92b869d32e99 fc92b869d32e99fc 92b869d32e99fc92 b869d32e99fc92b8 69d32e99fc92b869 d32e99fc92b869d3 2e99fc92b869d32e 99fc92b869d32e99 fc92b869d32e99fc 92b869d32e99fc92 b869d32e99fc92b8 69d32e99fc92b869 d32e99fc92b869d3 2e99fc92b869d32e 99fc92b869d32e99 fc92b869d32e99fc 92b869d32e99fc92 b869d32e99fc92b8 69d32e99fc92b869 d32e99fc92b869d3 2e99fc92b869d32e 99fc92b869d32e99 fc92b869d32e99fc 92b869d32e99fc92 b869d32e99fc92b8 69d32e99fc92b869 d32e99fc92b869d3 2e}
      tiles:
        T#1: {dtype: U8, shape: [2, 512], valid: [2, 300], cycle: 44 238 209 198 28 210 1}
    run: |
      BSTART.TSTORE U8
      B.DIM zero, 0x12c, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x405: 2ceed1c61cd2012c eed1c61cd2012cee d1c61cd2012ceed1 c61cd2012ceed1c6 1cd2012ceed1c61c d2012ceed1c61cd2 012ceed1c61cd201 2ceed1c61cd2012c eed1c61cd2012cee d1c61cd2012ceed1 c61cd2012ceed1c6 1cd2012ceed1c61c d2012ceed1c61cd2 012ceed1c61cd201 2ceed1c61cd2012c eed1c61cd2012cee d1c61cd2012ceed1 c61cd2012ceed1c6 1cd2012ceed1c61c d2012ceed1c61cd2 012ceed1c61cd201 2ceed1c61cd2012c eed1c61cd2012cee d1c61cd2012ceed1 c61cd2012ceed1c6 1cd2012ceed1c61c d2012ceed1c61cd2 012ceed1c61cd201 2ceed1c61cd2012c eed1c61cd2012cee d1c61cd2012ceed1 c61cd2012ceed1c6 1cd2012ceed1c61c d2012ceed1c61cd2 012ceed1c61cd201 2ceed1c61cd2012c eed1c61cd2012cee d1c61cd2012ceed1 c61cd2012ceed1c6 1cd2012ceed1c61c d2012ceed1c61cd2 012ceed1c61cd201 2ceed1c61cd2012c eed1c61cd2012cee d1c61cd2012ceed1 c61cd2012ceed1c6 1cd2012ceed1c61c d2012ceed1c61cd2 012ceed1c61cd201 2ceed1c61cd2012c eed1c61cd2012cee d1c61cd2012ceed1 c61cd2012ceed1c6 1cd2012ceed1c61c d2012ceed1c61cd2 012ceed1c61cd201 2ceed1c61cd2012c eed1c61cd2012cee d1c61cd2012ceed1 c61cd2012ceed1c6 1cd2012ceed1c61c d2012ceed1c61cd2 012ceed1c61cd201 2ceed1c61cd2012c eed1c61cd2012cee d1c61cd2012ceed1 c61cd2012ceed1c6 1cd2012ceed1c61c d2012ceed1c61cd2 012ceed1c61cd201 2ceed1c61cd2012c eed1c61cd2012cee d1c61cd2012ceed1 c61cd2012ceed1c6 1cd2012ceed1c61c}}
- rule: A local tile may have 64 KiB
  tags: [tile-capacity]
  cases:
  - name: every row of the largest
    given:
      a0: 0x43f
      a1: 1
      memory: {0x43f: 87d0f6b877bbbc87 d0f6b877bbbc87d0 f6b877bbbc87d0f6 b877bbbc87d0f6b8 77bbbc87d0f6b877 bbbc87d0f6b877bb bc87d0f6b877bbbc 87d0f6b877bbbc87 d0f6b877bbbc87d0 f6b877bbbc87d0f6 b877bbbc87d0f6b8 77bbbc87d0f6b877 bbbc87d0f6b877bb bc87d0f6b877bbbc 87d0f6b877bbbc87 d0f6b877bbbc87d0 f6b877bbbc87d0f6 b877bbbc87d0f6b8 77bbbc87d0f6b877 bbbc87d0f6b877bb bc87d0f6b877bbbc 87d0f6b877bbbc87 d0f6b877bbbc87d0 f6b877bbbc87d0f6 b877bbbc87d0f6b8 77bbbc87d0f6b877 bbbc87d0f6b877bb bc87d0f6b877bbbc 87d0f6b877bbbc87 d0f6b877bbbc87d0 f6b877bbbc87d0f6 b877bbbc87d0f6b8 77}
      tiles:
        T#1: {dtype: U8, shape: [256, 256], pe_mask: 1000, valid: [256, 1], cycle: 199 254 49 142 41 25 97}
    run: |
      BSTART.TSTORE U8
      B.DIM zero, 1, ->LB0
      B.DIM zero, 0x100, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1000, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x43f: c7fe318e291961c7 fe318e291961c7fe 318e291961c7fe31 8e291961c7fe318e 291961c7fe318e29 1961c7fe318e2919 61c7fe318e291961 c7fe318e291961c7 fe318e291961c7fe 318e291961c7fe31 8e291961c7fe318e 291961c7fe318e29 1961c7fe318e2919 61c7fe318e291961 c7fe318e291961c7 fe318e291961c7fe 318e291961c7fe31 8e291961c7fe318e 291961c7fe318e29 1961c7fe318e2919 61c7fe318e291961 c7fe318e291961c7 fe318e291961c7fe 318e291961c7fe31 8e291961c7fe318e 291961c7fe318e29 1961c7fe318e2919 61c7fe318e291961 c7fe318e291961c7 fe318e291961c7fe 318e291961c7fe31 8e291961c7fe318e}}
- rule: All of memory can be reached
  tags: [memory-bound]
  cases:
  - name: addresses above 4 KiB
    given:
      a0: 0xff02
      a1: 10
      memory_size: 65536
      memory: {0xff02: ea11381e5aae1bc6 950077e2cfe12a81 18fb}
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [42239 58346 31090, 47011 53060 20897]}
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0xff02: ffa4eae372791bc6 9500a3b744cfa151}}
- rule: A layout changes how a tile is held, and not where its elements are in memory
  given: {a1: 20}
  cases:
  - name: ColumnMajor
    given:
      a0: 0x45c
      memory: {0x45c: ce9b520bf20b3240 916356f4a7845787 82ed5f3fe728dc18 1c6d5cc03c9adf37 3292e0cd}
      tiles:
        T#1: {dtype: U32, shape: [8, 4], layout: ColumnMajor, rows: [0x6b40c09d 0xbbd1ec15 0x6cb693a1, 0xcd9d744d 0x83c1fc18 0xd453d055]}
    run: |
      BSTART.TSTORE U32
      B.DATR DN2ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x45c: 9dc0406b15ecd1bb a193b66c, 0x470: 4d749dcd18fcc183 55d053d4}}
  - name: ZN
    given:
      a0: 0x4fc
      memory: {0x4fc: 3158733ab22d9695 08f587460f12867b f3775fa3258b8943 cc98832436f81fdf 1a457b60}
      tiles:
        T#1: {dtype: U32, shape: [16, 8], layout: ZN, rows: [0xfc738949 0x858d8b0a 0xa40228f5, 0x846bc41a 0x3b64e867 0xbd05af6d]}
    run: |
      BSTART.TSTORE U32
      B.DATR ZN2ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x4fc: 498973fc0a8b8d85 f52802a4, 0x510: 1ac46b8467e8643b 6daf05bd}}
  - name: NZ
    given:
      a0: 0x4cc
      memory: {0x4cc: 3439e65e73d96b0b cc161289174fc241 ef4cf785bf2f539a e6dea6d61cbcddc1 8882dffc}
      tiles:
        T#1: {dtype: U32, shape: [16, 8], layout: NZ, rows: [0xa6d5389e 0xbf712986 0xb047e74e, 0xd934e547 0x72bba01e 0x30ffbf7e]}
    run: |
      BSTART.TSTORE U32
      B.DATR NZ2ND, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x4cc: 9e38d5a6862971bf 4ee747b0, 0x4e0: 47e534d91ea0bb72 7ebfff30}}
- rule: Padding is not stored
  cases:
  - name: defined padding
    given:
      a0: 0x41e
      a1: 10
      memory: {0x41e: c420c3c690dc03f6 7c0651bfca2f8acb b125}
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [60755 19755 51655, 12860 42362 6077], pad: 2989}
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1111, <last>
      B.IOR a0, a1
      BSTOP
    expect: {memory: {0x41e: 53ed2b4dc7c903f6 7c063c327aa5bd17}}
- rule: Any PEs may store a local tile
  given:
    a0: 0x41e
    a1: 10
    memory: {0x41e: c420c3c690dc03f6 7c0651bfca2f8acb b125}
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [60755 19755 51655, 12860 42362 6077]}
  expect: {memory: {0x41e: 53ed2b4dc7c903f6 7c063c327aa5bd17}}
  cases:
  - name: mask 1000
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1000, <last>
      B.IOR a0, a1
      BSTOP
  - name: mask 0001
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=0001, <last>
      B.IOR a0, a1
      BSTOP
  - name: mask 1110
    run: |
      BSTART.TSTORE U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1110, <last>
      B.IOR a0, a1
      BSTOP
- rule: The dimensions are the source's by default
  tags: [default-dimensions]
  cases:
  - name: no dimensions and no B.IOR
    given:
      a0: 0x400
      a1: 64
      memory: {0x0: 605edb4c870348c0 b142bf941bee62cd}
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [60755 19755 51655, 12860 42362 6077]}
    run: BSTART.TSTORE U16; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x0: 53ed2b4dc7c948c0 3c327aa5bd17}}
