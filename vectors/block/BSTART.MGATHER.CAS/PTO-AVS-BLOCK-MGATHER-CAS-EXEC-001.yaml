id: PTO-AVS-BLOCK-MGATHER-CAS-EXEC-001
summary: "BSTART.MGATHER.CAS: crossings, padding, default dimensions"
instruction: BSTART.MGATHER.CAS
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: U32, pe_mask: 0001, rows: [0 24 32], pad: 0}
    U#1: {dtype: U64, pe_mask: 0001, rows: [44 0x8000000000000012 13], pad: 0xffffffffffffffff}
    M#1: {dtype: U64, pe_mask: 0001, rows: [0xffffffffffffffd3 0xffffffffffffffed 0xfffffffffffffff2], pad: 0xffffffffffffffff}
cases:
- rule: Every valid element is transferred, whatever its tile's type, shape, size, layout and storage
  given:
    tiles:
      T#1: {dtype: U32, shape: [128, 1], pe_mask: 0001, valid: [67, 1], cycle: 66, step: -1}
  cases:
  - name: local, 259 by 32 of S32
    given:
      a0: 0x42c
      memory_size: 65536
      memory: {0x428: a5a5a5a552bbeca0 ((f739f1600fd3ec6c 7407b102b2363e8a 72603f49a29531d4 52bbeca0)*4 f739f1600fd3ec6c 7407b1027cfcd1c2 (2f265bc47eb2bc69 6fc2600c33461594 53fb8df98cf08564 7cfcd1c2)*4 2f265bc47eb2bc69 6fc2600cc7e7ee06 (cd66a85655bd0dcf 7b1b9766ef195f5e ddd7475fdc0eb16b c7e7ee06)*4 cd66a85655bd0dcf 7b1b97663b19fa22 (49d2eb50ff356f79 0258076304f40298 1e41ba2e642b3813 3b19fa22)*4 49d2eb50ff356f79 02580763a45def17 (1c0ceb48c0a6e514 af81a2f52c6d41b8 3fda3a397142b5a7 a45def17)*4 1c0ceb48c0a6e514 af81a2f552bbeca0)*51 (f739f1600fd3ec6c 7407b102b2363e8a 72603f49a29531d4 52bbeca0)*4 f739f1600fd3ec6c 7407b1027cfcd1c2 (2f265bc47eb2bc69 6fc2600c33461594 53fb8df98cf08564 7cfcd1c2)*4 2f265bc47eb2bc69 6fc2600cc7e7ee06 (cd66a85655bd0dcf 7b1b9766ef195f5e ddd7475fdc0eb16b c7e7ee06)*4 cd66a85655bd0dcf 7b1b97663b19fa22 (49d2eb50ff356f79 0258076304f40298 1e41ba2e642b3813 3b19fa22)*4 49d2eb50ff356f79 02580763a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [512, 32], layout: ColumnMajor, pe_mask: 1000, valid: [259, 32], cycle: 33148, step: -4}
        U#1:
          dtype: S32
          shape: [512, 32]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [259, 32]
          repeat: true
          rows: |
            0x63075802 0x796f35ff 0xd0ebd249 0xa2fa193b 0x13382b64 0x2eba411e 0x1802f404
            0xe6971b7b 0xcf0dbd55 0x56a866cd 0x06eee7c7 0x6bb10edc 0xdf47d7dd 0x5e5f19ef
            0x0c60c26f 0x69bcb27e 0xc45b262f 0xc2d1fc7c 0x6485f08c 0xf98dfb53 0x94154633
            0x82b10774 0xececd30f 0xe0f139f7 0xa0ecbb52 0x543195a2 0xc93f6072 0x0a3e36b2
            0xf5a281af 0x14e5a6c0 0x48eb0c1c 0x17ef5da4 0x27b54271 0x393ada3f 0xb8416d2c
        M#1:
          dtype: S32
          shape: [512, 32]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [259, 32]
          repeat: true
          rows: |
            0x9cf8a7fd 0x8690ca00 0xaf142db6 0xdd05e6c4 0xecc7d49b 0xd145bee1 0x67fd0bfb
            0x9968e484 0x30f242aa 0xa9579932 0xf9111838 0x944ef123 0xa0b82822 0xa1a0e610
            0xf39f3d90 0x96434d81 0x3ba4d9d0 0x3d2e0383 0x9b7a0f73 0x067204ac 0x6beab9cc
            0xfd4ef88b 0x93132cf0 0x9f0ec608 0x5f1344ad 0x2bce6a5d 0xb6c09f8d 0x75c1c94d
            0x0a5d7e50 0xeb1a593f 0xb714f3e3 0xe810a25b 0x584abd8e 0xc6c525c0 0x47be92d3
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR ND2DN, Max
      C.B.DIMI 32, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<64KB>
      BSTOP
    expect:
      memory: {0x42c: ((ad44135ff739f160 0fd3ec6c7407b102 b2363e8a72603f49 a29531d4)*4 ad44135ff739f160 0fd3ec6c7407b102 (83032e3dd0d9a43b 814d4396903d9ff3 ccb9ea6bac047206 730f7a9b)*4 83032e3dd0d9a43b 814d4396903d9ff3 (381811f9329957a9 aa42f2307b1b9766 10e6a0a1ddd7475f 23f14e94)*4 381811f9329957a9 aa42f2307b1b9766 (3b19fa2249d2eb50 00ca9086fda7f89c 04f40298e1be45d1 9bd4c7ec)*4 3b19fa2249d2eb50 00ca9086fda7f89c (5ba210e8e3f314b7 3f591aeb507e5d0a d392be47c025c5c6 7142b5a7)*4 5ba210e8e3f314b7 3f591aeb507e5d0a)*51 (ad44135ff739f160 0fd3ec6c7407b102 b2363e8a72603f49 a29531d4)*4 ad44135ff739f160 0fd3ec6c7407b102 (83032e3dd0d9a43b 814d4396903d9ff3 ccb9ea6bac047206 730f7a9b)*4 83032e3dd0d9a43b 814d4396903d9ff3 (381811f9329957a9 aa42f2307b1b9766 10e6a0a1ddd7475f 23f14e94)*4 381811f9329957a9 aa42f2307b1b9766 (3b19fa2249d2eb50 00ca9086fda7f89c 04f40298e1be45d1 9bd4c7ec)*4 3b19fa2249d2eb50 00ca9086fda7f89c}
      tiles:
        N#1:
          dtype: S32
          shape: [512, 32]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [259, 32]
          repeat: true
          pad: 0x7fffffff
          rows: |
            0x63075802 0x796f35ff 0x50ebd249 0x22fa193b 0x13382b64 0x2eba411e 0x9802f404
            0x66971b7b 0xcf0dbd55 0x56a866cd 0x06eee7c7 0x6bb10edc 0x5f47d7dd 0x5e5f19ef
            0x0c60c26f 0x69bcb27e 0xc45b262f 0xc2d1fc7c 0x6485f08c 0xf98dfb53 0x94154633
            0x02b10774 0x6cecd30f 0x60f139f7 0xa0ecbb52 0xd43195a2 0x493f6072 0x8a3e36b2
            0xf5a281af 0x14e5a6c0 0x48eb0c1c 0x17ef5da4 0xa7b54271 0x393ada3f 0xb8416d2c
  - name: local, 61 by 512 of BF16
    given:
      a0: 0x436
      memory_size: 65536
      memory: {0x434: a5a5817ff74791e2 ((dde73382fe5750c4 817ff74791e2)*72 dde73382fe5750c4 817f3694903be190 (e36f6845c05a8750 3694903be190)*72 e36f6845c05a8750 3694df87a9179e71 (0aa8cf63082a93e6 df87a9179e71)*72 0aa8cf63082a93e6 df871b7fb24372d3 (0152847fb5101b59 1b7fb24372d3)*72 0152847fb5101b59 1b7fbfae397b9880 (43561ea6f415762b bfae397b9880)*72 43561ea6f415762b bfae817ff74791e2)*12 (dde73382fe5750c4 817ff74791e2)*72 dde73382fe5750c4 817fa5a5}
      tiles:
        T#1: {dtype: U16, shape: [64, 512], layout: ZN, pe_mask: 0010, valid: [61, 512], cycle: 62462, step: -2}
        U#1:
          dtype: BF16
          shape: [64, 512]
          layout: ZN
          pe_mask: 0010
          valid: [61, 512]
          repeat: true
          rows: |
            snan -832 0xd7fe 0x0233 2.09e24 0xe291 -126464
            0xaebf 0x2b76 0x15f4 0x261e 5.36e13 0x8098 9.6e35
            0xff1b 0xd91b 0x10b5 0xff84 1.39e11 0xd372 356
            0x07df 0xe693 0x2a08 7.64e21 0x280a 1.56e30 0x97a9
            0x9436 1.81e10 2.7e16 3712 0x6fe3 0x90e1 -0.0044
        M#1:
          dtype: BF16
          shape: [64, 512]
          layout: ZN
          pe_mask: 0010
          valid: [61, 512]
          repeat: true
          rows: |
            0x807e 0.00534 0xa801 3.39e37 2.1e-24 0x1d6e 0xb808
            5.15e10 -4.7e12 -4.2e25 7.9e15 0xa9bc 3.07e38 0x84c6
            0x80e4 0xa6e4 0xef4a 0x807b 0xadfe 4e-12 -0.0125
            1.3e34 0x196c -3.4e13 0x9c30 5.39e14 0x8e61 0xe856
            4.86e26 0xaf78 0xa53f 0xba97 0x901c 4.9e28 -956
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR ND2ZN, Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 61, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<64KB>
      BSTOP
    expect:
      memory: {0x436: ((7e80f7476e1ddde7 3382fe57af3b)*73 7e80c96b903b1e6f (1c9097ba3fa578af c96b903b1e6f)*72 1c9097ba3fa578af c96bdf87a917618e (0aa8309cf7d56c19 df87a917618e)*72 0aa8309cf7d56c19 df871b7f4dbc8d2c (fead847f4aef1b59 1b7f4dbc8d2c)*72 fead847f4aef1b59 1b7f4051c684677f (bca91ea60bea89d4 4051c684677f)*72 bca91ea60bea89d4 4051)*12 (7e80f7476e1ddde7 3382fe57af3b)*73 7e80}
      tiles:
        N#1:
          dtype: BF16
          shape: [64, 512]
          layout: ZN
          pe_mask: 0010
          valid: [61, 512]
          repeat: true
          pad: 0xff7f
          rows: |
            snan -832 5.59e14 0x8233 0xe7dd 0xe291 126464
            0xaebf 0x2b76 0x15f4 0xa61e 5.36e13 0x8098 9.6e35
            2.06e38 2.73e15 0x10b5 0x7f84 1.39e11 0xd372 356
            0x87df 0xe693 0x2a08 7.64e21 0xa80a 1.56e30 0x17a9
            0x9436 1.81e10 2.7e16 3712 0x6fe3 0x90e1 0.0044
  - name: local, 67 by 256 of FP16
    given:
      a0: 0x402
      memory_size: 65536
      memory: {0x400: a5a502021602f2ca ((e2d598b4d91c465e 02021602f2ca)*36 e2d58b07a194b6a6 (017c31736a1e17ae 8b07a194b6a6)*36 017ca3ffcc4d804e (b4eac9d2c9974cf3 a3ffcc4d804e)*36 b4eaa948e41fd9c5 (76e36f3dc47b0ed3 a948e41fd9c5)*36 76e3931f23453043 (9717468fde484ba5 931f23453043)*36 971702021602f2ca)*13 (e2d598b4d91c465e 02021602f2ca)*36 e2d58b07a194b6a6 (017c31736a1e17ae 8b07a194b6a6)*36 017ca5a5}
      tiles:
        T#1: {dtype: U16, shape: [128, 256], layout: NZ, pe_mask: 0001, valid: [67, 256], cycle: 34302, step: -2}
        U#1:
          dtype: FP16
          shape: [128, 256]
          layout: NZ
          pe_mask: 0001
          valid: [67, 256]
          repeat: true
          rows: |
            0xfc01 0.02621 0x94a1 0x078b 0xae17 0x1e6a 14728
            94.125 13.89 0x8216 0x0202 401.5 0x9cd9 -0.287
            0x1797 0xc330 5.137 0x1f93 0xa54b 0x48de 0x0f46
            -955 -5.848 0x1fe4 -9.32 0xd30e 63616 -1.358
            -3432 -26 23.1875 0x7fa3 -14944 0x97c9 0xd2c9
        M#1:
          dtype: FP16
          shape: [128, 256]
          layout: NZ
          pe_mask: 0001
          valid: [67, 256]
          repeat: true
          rows: |
            0x83fe 169.125 3772 -36480 47.25 -714.5 0x8cce
            0.04776 0.3157 0xfde9 0xfdfd 0xa1b9 -915 14.805
            -2256 -1.202 -0.8574 -566 214.5 -0.4456 9672
            0.00443 0.7686 -525.5 -0.4585 0.0772 0x843b 0xc290
            0x154b -0.1718 -0.1937 5.5e-6 0x0cb3 2156 0.0814
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR ND2NZ, Null
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 67, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<64KB>
      BSTOP
    expect:
      memory: {0x402: ((fdfd1602f2cae2d5 674bd91cb9a1)*36 fdfd1602f2cae2d5 (74f85e6bb6a6017c ce8c95e1e851)*36 74f85e6bb6a6017c (a3ff33b2804e4b15 362d3668b30c)*36 a3ff33b2804e4b15 (a9481be0263a891c 6f3d3b84f12c)*36 a9481be0263a891c (6ce0dcba304368e8 468f21b7b45a)*36 6ce0dcba304368e8)*13 (fdfd1602f2cae2d5 674bd91cb9a1)*36 fdfd1602f2cae2d5 (74f85e6bb6a6017c ce8c95e1e851)*36 74f85e6b}
      tiles:
        N#1:
          dtype: FP16
          shape: [128, 256]
          layout: NZ
          pe_mask: 0001
          valid: [67, 256]
          repeat: true
          pad: any
          rows: |
            snan 0xa6b6 0x94a1 0x078b 0xae17 0x1e6a 14728
            -94.125 -13.89 3.18e-5 0x0202 401.5 0x1cd9 -0.287
            0x1797 3.59375 5.137 0x1f93 0xa54b 0x48de 0x8f46
            -955 -5.848 0x1fe4 9.32 0xd30e 63616 1.358
            -3432 26 23.1875 0xffa3 -14944 0x97c9 0xd2c9
  - name: local, 259 by 64 of S16
    given:
      a0: 0x412
      memory_size: 65536
      memory: {0x410: a5a5d74d21f49fdf ((84f601afa62ef679 d74d21f49fdf)*8 84f601afa62ef679 d74d81b4811b04f4 (0afc0b21edc4feeb 81b4811b04f4)*8 0afc0b21edc4feeb 81b4c7e6f098917d (5caba76a9a40af03 c7e6f098917d)*8 5caba76a9a40af03 c7e68d01ea9c3d5d (1eeaf25340697415 8d01ea9c3d5d)*8 1eeaf25340697415 8d0108e090f0e756 (8439157cb2e82346 08e090f0e756)*8 8439157cb2e82346 08e0d74d21f49fdf)*51 (84f601afa62ef679 d74d21f49fdf)*8 84f601afa62ef679 d74d81b4811b04f4 (0afc0b21edc4feeb 81b4811b04f4)*8 0afc0b21edc4feeb 81b4c7e6f098917d (5caba76a9a40af03 c7e6f098917d)*8 5caba76a9a40af03 c7e68d01ea9c3d5d (1eeaf25340697415 8d01ea9c3d5d)*8 1eeaf25340697415 8d01a5a5}
      tiles:
        T#1: {dtype: U16, shape: [512, 64], pe_mask: 0010, valid: [259, 64], cycle: 33150, step: -2}
        U#1:
          dtype: S16
          shape: [512, 64]
          pe_mask: 0010
          valid: [259, 64]
          repeat: true
          rows: |
            -32371 5492 26944 21490 27166 23869 -25366
            26311 -31825 16538 -5465 -21668 32145 -26384
            -19327 -5122 -15123 -24309 31754 -3068 -25727
            19927 31222 -20826 -20735 30340 -8289 -3039
            -8184 17955 -5966 -1003 14724 -10521 -3952
        M#1:
          dtype: S16
          shape: [512, 64]
          pe_mask: 0010
          valid: [259, 64]
          repeat: true
          rows: |
            -398 -5493 -26945 -21491 5601 -23870 25365
            6456 -944 -16539 -27304 21667 -32146 26383
            19326 5121 15122 -8460 1013 3067 -7042
            -19928 -31223 -11943 20734 2427 8288 3038
            8183 -17956 5965 -31766 -14725 -22248 3951
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Zero
      C.B.DIMI 64, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<64KB>
      BSTOP
    expect:
      memory: {0x412: ((28b2de0b602084f6 fe50a62e0986)*9 28b27e4b811bfb0b (0afc0b21123b0114 7e4b811bfb0b)*8 0afc0b21123b0114 7e4bc7e60f676e82 (a354a76a65bfaf03 c7e60f676e82)*8 a354a76a65bfaf03 c7e68d011563c2a2 (1eea0dacbf968bea 8d011563c2a2)*8 1eea0dacbf968bea 8d01f71f6f0fe756 (7bc6157c4d17dcb9 f71f6f0fe756)*8 7bc6157c4d17dcb9 f71f)*51 (28b2de0b602084f6 fe50a62e0986)*9 28b27e4b811bfb0b (0afc0b21123b0114 7e4b811bfb0b)*8 0afc0b21123b0114 7e4bc7e60f676e82 (a354a76a65bfaf03 c7e60f676e82)*8 a354a76a65bfaf03 c7e68d011563c2a2 (1eea0dacbf968bea 8d011563c2a2)*8 1eea0dacbf968bea}
      tiles:
        N#1:
          dtype: S16
          shape: [512, 64]
          pe_mask: 0010
          valid: [259, 64]
          repeat: true
          pad: 0
          rows: |
            397 5492 26944 21490 -5602 23869 -25366
            -6457 943 16538 27303 -21668 32145 -26384
            -19327 -5122 -15123 8459 -1014 -3068 7041
            19927 31222 11942 -20735 -2428 -8289 -3039
            -8184 17955 -5966 31765 14724 22247 -3952
  - name: local, 13 by 512 of S64
    given:
      a0: 0x488
      memory_size: 65536
      memory: {0x480: a5a5a5a5a5a5a5a5 ((dfaaea271690eaad 7516b722096886b5 2c9f75e62c67ac7f cd577dc8602bb9fe 62a3a3df7fd4cf07 cfe2a6a06366d863 5db20bd96bccf5ff)*73 dfaaea271690eaad (b19bbf7e02ade08b 2051e56fc593f485 4e23d19dba22c9e6 d0d167ad123212a2 277caa0f81e46d0e da1eea46b142cffe 659864d03a77e341)*73 b19bbf7e02ade08b (8588113e1f591907 155e3cb737fcdd5c d56601b7ac6ed117 77b4b0eaaf941760 34305ccd0ae1094b 4e123e8a670a44d4 0e0ab90f61d00380)*73 8588113e1f591907 (3771904d8fd0ea10 7e8e6b66855fa552 df7083755c695d0f 1724ed77c98567ae a8e1a0bab01bb47b bb0a8320b15c275c 20013d15544f49ae)*73 3771904d8fd0ea10 (032c24515811b855 eccc28447b4d8d52 cc1ce6553efbcbe8 a650847b8c49f945 45f4b4dce6043b3a 60a3026aefac0734 b1a81aef3d13af1d)*73 032c24515811b855)*2 (dfaaea271690eaad 7516b722096886b5 2c9f75e62c67ac7f cd577dc8602bb9fe 62a3a3df7fd4cf07 cfe2a6a06366d863 5db20bd96bccf5ff)*73 dfaaea271690eaad (b19bbf7e02ade08b 2051e56fc593f485 4e23d19dba22c9e6 d0d167ad123212a2 277caa0f81e46d0e da1eea46b142cffe 659864d03a77e341)*73 b19bbf7e02ade08b (8588113e1f591907 155e3cb737fcdd5c d56601b7ac6ed117 77b4b0eaaf941760 34305ccd0ae1094b 4e123e8a670a44d4 0e0ab90f61d00380)*73 8588113e1f591907 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 512], layout: NZ, pe_mask: 0001, valid: [13, 512], cycle: 53240, step: -8}
        U#1:
          dtype: S64
          shape: [16, 512]
          layout: NZ
          pe_mask: 0001
          valid: [13, 512]
          repeat: true
          rows: |
            0x0719591f3e118885 0x8003d0610fb90a0e 0x54440a678a3e124e 0x4b09e10acd5c3034 0x601794afeab0b477 0x97d16eacb70166d5 0x5cddfc37b73c5e15
            0x8be0ad027ebf9bb1 0xc1e3773ad0649865 0x7ecf42b146ea1eda 0x8e6de4810faa7c27 0x22123212ad67d1d0 0xe6c922ba9dd1234e 0x05f493c56fe55120
            0xadea901627eaaadf 0x7ff5cc6bd90bb25d 0x63d86663a0a6e2cf 0x07cfd47fdfa3a362 0xfeb92b60c87d57cd 0x7fac672ce6759f2c 0xb586680922b71675
            0xd5b8115851242c03 0x1daf133def1aa8b1 0x3407acef6a02a360 0xba3b04e6dcb4f445 0x45f9498c7b8450a6 0xe8cbfb3e55e61ccc 0x528d4d7b4428ccec
            0x10ead08f4d907137 0x2e494f54153d0120 0x5c275cb120830abb 0x7bb41bb0baa0e1a8 0xae6785c977ed2417 0x8f5d695c758370df 0x52a55f85666b8e7e
        M#1:
          dtype: S64
          shape: [16, 512]
          layout: NZ
          pe_mask: 0001
          valid: [13, 512]
          repeat: true
          rows: |
            0xf8e6a6e0c1ee777a 0x7ffc2f9ef046f5f1 0x2bbbf59875c1edb1 0xb4f61ef532a3cfcb 0x9fe86b50154f4b88 0xe82e915348fe992a 0xa32203c848c3a1ea
            0x741f52fd8140644e 0xbe1c88c52f9b679a 0x0130bd4eb915e125 0xf1921b7ef05583d8 0x5dedcded52982e2f 0x1936dd45622edcb1 0x7a0b6c3a901aaedf
            0x52156fe9d8155520 0x000a339426f44da2 0x9c27999c5f591d30 0xf8302b80205c5c9d 0x0146d49f3782a832 0x805398d3198a60d3 0x4a7997f6dd48e98a
            0xaa47eea7aedbd3fc 0xe250ecc210e5574e 0xcbf8531095fd5c9f 0xc5c4fb19234b0bba 0xba06b673847baf59 0x173404c1aa19e333 0xad72b284bbd73313
            0xef152f70b26f8ec8 0x51b6b0abeac2fedf 0xa3d8a34edf7cf544 0x844be44f455f1e57 0x51987a368812dbe8 0xf0a296a38a7c8f20 0xad5aa07a99947181
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR ND2NZ, Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<64KB>
      BSTOP
    expect:
      memory: {0x488: ((205515d8e96f1552 8ae948ddf697794a d3608a19d3985380 32a882379fd44601 9d5c5c20802b30f8 301d595f9c99279c 5db20bd96bccf5ff)*73 205515d8e96f1552 (4e644081fd521f74 2051e56fc593f485 b1dc2e6245dd3619 d0d167ad123212a2 277caa0f81e46d0e da1eea46b142cffe 659864d03a77e341)*73 4e644081fd521f74 (7a77eec1e0a6e6f8 eaa1c348c80322a3 d56601b7ac6ed117 884b4f15506be89f cbcfa332f51ef6b4 4e123e8a670a44d4 f1f546f09e2ffc7f)*73 7a77eec1e0a6e6f8 (c88e6fb2702f15ef 817194997aa05aad df7083755c695d0f e8db1288367a9851 571e5f454fe44b84 44f57cdf4ea3d8a3 20013d15544f49ae)*73 c88e6fb2702f15ef (032c24515811b855 1333d7bb84b272ad 33e319aac1043417 59af7b8473b606ba 45f4b4dce6043b3a 9f5cfd951053f8cb 4e57e510c2ec50e2)*73 032c24515811b855)*2 (205515d8e96f1552 8ae948ddf697794a d3608a19d3985380 32a882379fd44601 9d5c5c20802b30f8 301d595f9c99279c 5db20bd96bccf5ff)*73 205515d8e96f1552 (4e644081fd521f74 2051e56fc593f485 b1dc2e6245dd3619 d0d167ad123212a2 277caa0f81e46d0e da1eea46b142cffe 659864d03a77e341)*73 4e644081fd521f74 (7a77eec1e0a6e6f8 eaa1c348c80322a3 d56601b7ac6ed117 884b4f15506be89f cbcfa332f51ef6b4 4e123e8a670a44d4 f1f546f09e2ffc7f)*73 7a77eec1e0a6e6f8}
      tiles:
        N#1:
          dtype: S64
          shape: [16, 512]
          layout: NZ
          pe_mask: 0001
          valid: [13, 512]
          repeat: true
          pad: 0x8000000000000000
          rows: |
            0x0719591f3e118885 0x8003d0610fb90a0e 0xd4440a678a3e124e 0x4b09e10acd5c3034 0x601794afeab0b477 0x17d16eacb70166d5 0x5cddfc37b73c5e15
            0x8be0ad027ebf9bb1 0x41e3773ad0649865 0xfecf42b146ea1eda 0x0e6de4810faa7c27 0xa2123212ad67d1d0 0xe6c922ba9dd1234e 0x85f493c56fe55120
            0xadea901627eaaadf 0xfff5cc6bd90bb25d 0x63d86663a0a6e2cf 0x07cfd47fdfa3a362 0xfeb92b60c87d57cd 0x7fac672ce6759f2c 0xb586680922b71675
            0x55b8115851242c03 0x1daf133def1aa8b1 0x3407acef6a02a360 0x3a3b04e6dcb4f445 0x45f9498c7b8450a6 0xe8cbfb3e55e61ccc 0x528d4d7b4428ccec
            0x10ead08f4d907137 0xae494f54153d0120 0x5c275cb120830abb 0x7bb41bb0baa0e1a8 0xae6785c977ed2417 0x0f5d695c758370df 0x52a55f85666b8e7e
  - name: local, 67 by 128 of TF32
    given:
      a0: 0x434
      memory_size: 65536
      memory: {0x430: a5a5a5a500003485 ((00601b0d0080c3e7 006037cc0040abeb 00e025550040f2ca 00003485)*18 00601b0d0040ce84 (0020807f00e041f5 0060933b00c065d9 00a05db000004829 0040ce84)*18 0020807f0040eb6f (00201e030020b91c 0000a97c0080bb52 00c085c600407b44 0040eb6f)*18 00201e0300607c62 (00000fbd0060cfbb 00403e6100a093c7 0060a0600000213b 00607c62)*18 00000fbd00a08908 (00c0a20500c0af5a 00002649002033ff 008061f90080aabf 00a08908)*18 00c0a20500003485)*13 (00601b0d0080c3e7 006037cc0040abeb 00e025550040f2ca 00003485)*18 00601b0d0040ce84 (0020807f00e041f5 0060933b00c065d9 00a05db000004829 0040ce84)*18 0020807fa5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [128, 128], pe_mask: 0010, valid: [67, 128], cycle: 34300, step: -4}
        U#1:
          dtype: TF32
          shape: [128, 128]
          pe_mask: 0010
          valid: [67, 128]
          repeat: true
          rows: |
            snan 0x84ce4000 0x29480000 0xb05da000 0x5965c000 0x3b936000 0xf541e000
            0x8d1b6000 0x85340000 0xcaf24000 1.14e13 0xebab4000 0xcc376000 0xe7c38000
            0x85a2c000 0x8889a000 -1.332 0x79618000 0x7f332000 -679936 0xdaafc000
            -0.0349 0x627c6000 0xbb210000 0x60a06000 -75584 0xe13e4000 0xbbcf6000
            0x031e2000 0x6feb4000 1005 17120 0x52bb8000 7.02e36 0x9cb92000
        M#1:
          dtype: TF32
          shape: [128, 128]
          pe_mask: 0010
          valid: [67, 128]
          repeat: true
          rows: |
            0x807fc000 9.22e35 0xd6b7e000 5.444e9 0x269a2000 -946 0x0abe0000
            0xf2e48000 0x7acbe000 0x350da000 0xaada0000 0x1454a000 0x33c88000 0x183c6000
            0xfa5d2000 0xf7764000 3.334 0x069e6000 0x00ccc000 0xb6d9e000 0xa5502000
            0x42f0e000 0x9d838000 -1783 0x9f5f8000 0x386c4000 0x9ec1a000 706
            0xfce1c000 0x9014a000 0xbb84a000 0x397a2000 0xad446000 0x8356e000 0xe346c000
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR Min
      C.B.DIMI 128, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<64KB>
      BSTOP
    expect:
      memory: {0x435: ((e0cb7a00601b0d00 603c180080c83300 a054140000daaa00 a00d3500)*18 e0cb7a00601b0d00 (a0317b00c07f8000 00be0a00806cc400 c065d90040a24f00 e0b7d600)*18 a0317b00c07f8000 (a0149000c0e1fc00 20b91c00e0568300 6044ad00c085c600 a084bb00)*18 a0149000c0e1fc00 (80839d00e0f04200 80304400403e6100 406c3800805f9f00 00213b00)*18 80839d00e0f04200 (a0890800c0a20500 c0af5a0000264900 2033ff008061f900 60554000)*18 a0890800c0a20500)*13 (e0cb7a00601b0d00 603c180080c83300 a054140000daaa00 a00d3500)*18 e0cb7a00601b0d00 (a0317b00c07f8000 00be0a00806cc400 c065d90040a24f00 e0b7d600)*18 a0317b00c07f80}
      tiles:
        N#1:
          dtype: TF32
          shape: [128, 128]
          pe_mask: 0010
          valid: [67, 128]
          repeat: true
          pad: 0xff7fe000
          rows: |
            snan 0x84ce4000 0x29480000 0xb05da000 0xd965c000 0x3b936000 0xf541e000
            0x0d1b6000 0x85340000 0xcaf24000 1.14e13 0xebab4000 0xcc376000 0xe7c38000
            0x05a2c000 0x0889a000 -1.332 0xf9618000 0xff332000 679936 0x5aafc000
            -0.0349 0x627c6000 0x3b210000 0x60a06000 -75584 0x613e4000 0xbbcf6000
            0x031e2000 0x6feb4000 1005 -17120 0x52bb8000 7.02e36 0x1cb92000
  - name: local, 1021 by 8 of FP64
    given:
      a0: 0x478
      memory_size: 131072
      memory: {0x470: a5a5a5a5a5a5a5a5 (010000000000f07f c3fb1a8b32f8b200 3b142e38a93c6e12 b83bbab4d5d8b0cb 6820876a5bd9110a b263f355bce206bd 11d7247c43a38325 010000000000f07f 687dd78430f24031 a9741cca6fe75570 f0f77add97512662 6bbecc4542c7082e 813f69f067ea888b a41d65924438d381 5e538ea65ebff5df 687dd78430f24031 05dd6fd13022e846 05582b53a8169b60 a341d8997e0f4968 a1617394a804cea5 ff5e47934e5cbf9a 618023d7c5f13674 f0c6d7219f701cc3 05dd6fd13022e846 d0ba2481a65ce37e 5ead7ebb0dfd3189 1be3d172f0371bfe 2de617bd09015514 e308424ae2f1c913 3e6e16a6c10a20ce 44eb1b3d70741c8a d0ba2481a65ce37e e217623f9a1f124d 9aa6f10187daf6c7 e1e8218daf889618 07ab55503f84fa1b 4a452e0a4c36305c fb81e3cf1e94ba9f 9f8e90c0e25232d7 e217623f9a1f124d)*204 010000000000f07f c3fb1a8b32f8b200 3b142e38a93c6e12 b83bbab4d5d8b0cb 6820876a5bd9110a b263f355bce206bd 11d7247c43a38325 010000000000f07f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1024, 8], layout: ZN, pe_mask: 0001, valid: [1021, 8], cycle: 65336, step: -8}
        U#1:
          dtype: FP64
          shape: [1024, 8]
          layout: ZN
          pe_mask: 0001
          valid: [1021, 8]
          repeat: true
          rows: |
            snan 0x2583a3437c24d711 0xbd06e2bc55f363b2 0x8a11d95b6a872068 0x4bb0d8d5b4ba3bb8 0x926e3ca9382e143b 0x80b2f8328b1afbc3
            0xcd121f9a3f6217e2 0xd73252e2c0908e9f 0x9fba941ecfe381fb 0x5c30364c0a2e454a 0x1bfa843f5055ab07 0x189688af8d21e8e1 0xc7f6da8701f1a69a
            0x7ee35ca68124bad0 0x0a1c74703d1beb44 0xce200ac1a6166e3e 0x13c9f1e24a4208e3 0x14550109bd17e62d 0x7e1b37f072d1e31b 0x8931fd0dbb7ead5e
            0x46e82230d16fdd05 0x431c709f21d7c6f0 0xf436f1c5d7238061 0x1abf5c4e93475eff 0xa5ce04a8947361a1 0x68490f7e99d841a3 0x609b16a8532b5805
            0x3140f23084d77d68 0xdff5bf5ea68e535e 0x81d3384492651da4 0x0b88ea67f0693f81 0x2e08c74245ccbe6b 0x62265197dd7af7f0 0xf055e76fca1c74a9
        M#1:
          dtype: FP64
          shape: [1024, 8]
          layout: ZN
          pe_mask: 0001
          valid: [1021, 8]
          repeat: true
          rows: |
            0x800ffffffffffffe 0xda7c5cbc83db28ee 0x42f91d43aa0c9c4d 0xf5ee26a49578df97 0x344f272a4b45c447 0xed91c356c7d1ebc4 0xff4d07cd74e5043c
            0xb2ede065c09de81d 0x28cdad1d3f6f7160 0x60456be1301c7e04 0xa3cfc9b3f5d1bab5 0xe4057bc0afaa54f8 0xe769775072de171e 0x38092578fe0e5965
            0x811ca3597edb452f 0x75e38b8fc2e414bb 0x31dff53e59e991c1 0xec360e1db5bdf71c 0xebaafef642e819d2 0x01e4c80f8d2e1ce4 0x76ce02f2448152a1
            0xb917ddcf2e9022fa 0x3ce38f60de28390f 0x8bc90e3a28dc7f9e 0x6540a3b16cb8a100 0x5a31fb576b8c9e5e 0x97b6f0816627be5c 0x9f64e957acd4a7fa
            0xcebf0dcf7b288297 0x200a40a15971aca1 0x7e2cc7bb6d9ae25b 0x747715980f96c07e 0xd1f738bdba334194 0x9dd9ae682285080f 0x8faa189035e38b56
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR ND2ZN, Max
      C.B.DIMI 8, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<64KB>
      BSTOP
    expect:
      memory: {0x478: (feffffffffff0f80 c3fb1a8b32f8b200 3b142e38a93c6e12 b83bbab4d5d8b0cb 6820876a5bd9110a 4d9c0caa431df942 ee28db83bc5c7cda feffffffffff0f80 9782287bcf0dbfce a9741cca6fe75570 0f08852268aed99d 944133babd38f7d1 813f69f067ea888b 5be29a6dbbc72c7e a1ac7159a1400a20 9782287bcf0dbfce fa22902ecfdd17b9 faa7d4ac57e9649f 5cbe276681f0b697 5e9e8c6b57fb315a ff5e47934e5cbf9a 618023d7c5f13674 f0c6d7219f701cc3 fa22902ecfdd17b9 2f45db7e59a31c81 a1528144f202ce76 1be3d172f0371bfe d219e842f6feaaeb 1cf7bdb51d0e36ec c191e9593ef5df31 44eb1b3d70741c8a 2f45db7e59a31c81 e217623f9a1f124d 65590efe78250938 1e17de72507769e7 f854aaafc07b05e4 b5bad1f5b3c9cfa3 047e1c30e16b4560 60716f3f1dadcd28 e217623f9a1f124d)*204 feffffffffff0f80 c3fb1a8b32f8b200 3b142e38a93c6e12 b83bbab4d5d8b0cb 6820876a5bd9110a 4d9c0caa431df942 ee28db83bc5c7cda feffffffffff0f80}
      tiles:
        N#1:
          dtype: FP64
          shape: [1024, 8]
          layout: ZN
          pe_mask: 0001
          valid: [1021, 8]
          repeat: true
          pad: 0x7fefffffffffffff
          rows: |
            snan 0x2583a3437c24d711 0xbd06e2bc55f363b2 0x0a11d95b6a872068 0xcbb0d8d5b4ba3bb8 0x126e3ca9382e143b 0x00b2f8328b1afbc3
            0x4d121f9a3f6217e2 0xd73252e2c0908e9f 0x9fba941ecfe381fb 0x5c30364c0a2e454a 0x1bfa843f5055ab07 0x189688af8d21e8e1 0xc7f6da8701f1a69a
            0x7ee35ca68124bad0 0x8a1c74703d1beb44 0xce200ac1a6166e3e 0x13c9f1e24a4208e3 0x14550109bd17e62d 0xfe1b37f072d1e31b 0x8931fd0dbb7ead5e
            0x46e82230d16fdd05 0xc31c709f21d7c6f0 0x7436f1c5d7238061 0x9abf5c4e93475eff 0xa5ce04a8947361a1 0x68490f7e99d841a3 0x609b16a8532b5805
            0x3140f23084d77d68 0xdff5bf5ea68e535e 0x81d3384492651da4 0x8b88ea67f0693f81 0x2e08c74245ccbe6b 0x62265197dd7af7f0 0x7055e76fca1c74a9
  - name: local, 1021 by 19 of BF16
    given:
      a0: 0x426
      memory_size: 65536
      memory: {0x424: a5a5b3d0d02c3b6a (5fba817f2f13026a b3d0d02c3b6a5fba 817f2f13026ab3d0 d02c3b6a5fba817f 8184000c6bb9390a 46af808bf59d8184 000c6bb9390a46af 808bf59d8184000c 6bb9390a46af180b 1aadcfbd5ca13fb9 db14b91b180b1aad cfbd5ca13fb9db14 b91b180b1aadcfbd 5ca13fb9714a2aa3 8991de1d6595ea39 58ef714a2aa38991 de1d6595ea3958ef 714a2aa38991de1d 659509b88b4fe57a 42a88758671be5e1 09b88b4fe57a42a8 8758671be5e109b8 8b4fe57a42a88758 b3d0d02c3b6a)*204 5fba817f2f13026a b3d0d02c3b6a5fba 817f2f13026ab3d0 d02c3b6a5fba817f a5a5}
      tiles:
        T#1: {dtype: U16, shape: [1024, 32], layout: NZ, pe_mask: 0100, valid: [1021, 19], cycle: 38796, step: -2}
        U#1:
          dtype: BF16
          shape: [1024, 32]
          layout: NZ
          pe_mask: 0100
          valid: [1021, 19]
          repeat: true
          rows: |
            0xff81 0.00085 5.65e25 0xacd0 -2.4e10 3.93e25 0x932f
            1.19e15 0xa842 5.95e35 4.66e9 3.27e-5 0xe1e5 0x1b67
            0x1565 0x9dde 0x9189 0xa32a 3948544 -6.7e28 0x39ea
            0xb93f 0xa15c 0.101 0xad1a 0x0b18 0x1bb9 0x94db
            0xaf46 8.9e-33 0xb96b 0x8c00 0x0481 0x1df5 0x8b80
        M#1:
          dtype: BF16
          shape: [1024, 32]
          layout: NZ
          pe_mask: 0100
          valid: [1021, 19]
          repeat: true
          rows: |
            0x807e 5120 0x95c4 -7.5e11 0x2f4c 0x95fd 0xecd0
            0xa778 4.16e14 0x851a 0xb074 125952 0x1e1a 0xe498
            9.3e25 0xe221 1.9e28 4.8e17 0xb58e 6.6e-29 -9536
            24576 5.87e18 44 4.92e11 0xf4e7 0xe446 0xeb24
            2.48e10 0xf5c6 18944 0xf3ff 1.32e36 6.36e20 8.08e31
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR ND2NZ, Max
      C.B.DIMI 19, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<64KB>
      BSTOP
    expect:
      memory: {0x426: (4c2fd02cc4955fba 817f2f13fd954c2f d02cc4955fba817f 2f13fd954c2fd02c c4955fba817f8184 000c9446c6f5b950 7f74f59d8184000c 9446c6f5b9507f74 f59d8184000c9446 c6f5b950e7f4e552 cfbda35ec046db14 46e4e7f4e552cfbd a35ec046db1446e4 e7f4e552cfbda35e c0468eb5d55c766e de1d659515c6a710 8eb5d55c766ede1d 659515c6a7108eb5 d55c766ede1d6595 09b874b01a85bd57 78a798e41a1e09b8 74b01a85bd5778a7 98e41a1e09b874b0 1a85bd5778a7)*204 4c2fd02cc4955fba 817f2f13fd954c2f d02cc4955fba817f 2f13fd954c2fd02c c495}
      tiles:
        N#1:
          dtype: BF16
          shape: [1024, 32]
          layout: NZ
          pe_mask: 0100
          valid: [1021, 19]
          repeat: true
          pad: 3.39e38
          rows: |
            snan 0xba5f 5.65e25 5.9e-12 -2.4e10 3.93e25 0x132f
            1.19e15 0xa842 5.95e35 4.66e9 0xb809 0xe1e5 0x1b67
            0x9565 0x1dde 0x9189 0xa32a 3948544 -6.7e28 0x39ea
            0xb93f 0xa15c -0.101 0xad1a 0x0b18 0x1bb9 0x14db
            0xaf46 8.9e-33 0xb96b 0x0c00 0x8481 0x9df5 0x8b80
  - name: local, 67 by 64 of U8
    given:
      a0: 0x415
      memory_size: 8192
      memory: {0x414: a5979c4dfcd123a9 (979c4dfcd123a997 9c4dfcd123a9979c 4dfcd123a9979c4d fcd123a9979c4dfc d123a9979c4dfcd1 23a9979c4dfcd123 a9979c4dfcd123a9 97fbb3a53aff0ab5 fbb3a53aff0ab5fb b3a53aff0ab5fbb3 a53aff0ab5fbb3a5 3aff0ab5fbb3a53a ff0ab5fbb3a53aff 0ab5fbb3a53aff0a b5fbb3a53aff0ab5 fb831a8a76beb759 831a8a76beb75983 1a8a76beb759831a 8a76beb759831a8a 76beb759831a8a76 beb759831a8a76be b759831a8a76beb7 59831a8a76beb759 83677d2ed723a449 677d2ed723a44967 7d2ed723a449677d 2ed723a449677d2e d723a449677d2ed7 23a449677d2ed723 a449677d2ed723a4 49677d2ed723a449 672e294027dd90c1 2e294027dd90c12e 294027dd90c12e29 4027dd90c12e2940 27dd90c12e294027 dd90c12e294027dd 90c12e294027dd90 c12e294027dd90c1 2e979c4dfcd123a9)*13 979c4dfcd123a997 9c4dfcd123a9979c 4dfcd123a9979c4d fcd123a9979c4dfc d123a9979c4dfcd1 23a9979c4dfcd123 a9979c4dfcd123a9 97fbb3a53aff0ab5 fbb3a53aff0ab5fb b3a53aff0ab5fbb3 a53aff0ab5fbb3a5 3aff0ab5fbb3a53a ff0ab5fbb3a53aff 0ab5fbb3a53aff0a b5fbb3a53aff0ab5 fba5}
      tiles:
        T#1: {dtype: U32, shape: [128, 64], layout: ZN, pe_mask: 0001, valid: [67, 64], cycle: 4287, step: -1}
        U#1:
          dtype: U8
          shape: [128, 64]
          layout: ZN
          pe_mask: 0001
          valid: [67, 64]
          repeat: true
          rows: |
            251 181 138 127 58 165 51
            151 169 35 209 252 205 156
            174 193 144 93 39 192 41
            103 73 164 163 215 174 125
            131 217 183 62 118 10 26
        M#1:
          dtype: U8
          shape: [128, 64]
          layout: ZN
          pe_mask: 0001
          valid: [67, 64]
          repeat: true
          rows: |
            4 74 245 0 197 90 76
            104 86 220 46 3 178 99
            209 62 111 34 216 191 214
            152 182 91 220 40 209 130
            124 166 72 65 137 117 229
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR ND2ZN, Null
      C.B.DIMI 64, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<8KB>
      BSTOP
    expect:
      memory: {0x415: (68634d032edc5668 634d032edc566863 4d032edc5668634d 032edc5668634d03 2edc5668634d032e dc5668634d032edc 5668634d032edc56 68634d032edc5668 04b35ac5ff0a4a04 b35ac5ff0a4a04b3 5ac5ff0a4a04b35a c5ff0a4a04b35ac5 ff0a4a04b35ac5ff 0a4a04b35ac5ff0a 4a04b35ac5ff0a4a 04b35ac5ff0a4a04 7ce58a89be48597c e58a89be48597ce5 8a89be48597ce58a 89be48597ce58a89 be48597ce58a89be 48597ce58a89be48 597ce58a89be4859 7ce58a89be48597c 98822e28235bb698 822e28235bb69882 2e28235bb698822e 28235bb698822e28 235bb698822e2823 5bb698822e28235b b698822e28235bb6 98822e28235bb698 2ed640d8dd6f3e2e d640d8dd6f3e2ed6 40d8dd6f3e2ed640 d8dd6f3e2ed640d8 dd6f3e2ed640d8dd 6f3e2ed640d8dd6f 3e2ed640d8dd6f3e 2ed640d8dd6f3e2e)*13 68634d032edc5668 634d032edc566863 4d032edc5668634d 032edc5668634d03 2edc5668634d032e dc5668634d032edc 5668634d032edc56 68634d032edc5668 04b35ac5ff0a4a04 b35ac5ff0a4a04b3 5ac5ff0a4a04b35a c5ff0a4a04b35ac5 ff0a4a04b35ac5ff 0a4a04b35ac5ff0a 4a04b35ac5ff0a4a 04b35ac5ff0a4a04}
      tiles:
        N#1:
          dtype: U8
          shape: [128, 64]
          layout: ZN
          pe_mask: 0001
          valid: [67, 64]
          repeat: true
          pad: any
          rows: |
            251 181 10 255 58 165 179
            151 169 35 209 252 77 156
            46 193 144 221 39 64 41
            103 73 164 35 215 46 125
            131 89 183 190 118 138 26
  - name: local, 1 by 512 of U32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a5d3a26e2d (f7915ac9df2ede8e 835fb7b98666444e 30066e923c322e13 d3a26e2d)*73 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 0001, valid: [1, 512], cycle: 2044, step: -4}
        U#1: {dtype: U32, shape: [1, 512], pe_mask: 0001, valid: [1, 512], repeat: true, rows: [0x2d6ea2d3 0x132e323c 0x926e0630 0xce446686 0x39b75f83 0x8ede2edf 0xc95a91f7]}
        M#1: {dtype: U32, shape: [1, 512], pe_mask: 0001, valid: [1, 512], repeat: true, rows: [0xd2915d2c 0xecd1cdc3 0x6d91f9cf 0xb1bb9979 0x4648a07c 0x7121d120 0x36a56e08]}
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Max
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<2KB>
      BSTOP
    expect:
      memory: {0x43c: (2c5d91d2086ea536 20d12171835fb7b9 8666444ecff9916d c3cdd1ec)*73 2c5d91d2}
      tiles:
        N#1: {dtype: U32, shape: [1, 512], pe_mask: 0001, valid: [1, 512], repeat: true, rows: [0x2d6ea2d3 0x132e323c 0x926e0630 0x4e446686 0xb9b75f83 0x8ede2edf 0xc95a91f7]}
  - name: local, 61 by 35 of E2M3
    given:
      a0: 0x401
      memory: {0x400: a51632213f20312c (1632213f20312c16 32213f20312c1632 213f20312c163221 3f20312c373e260e 18221e373e260e18 221e373e260e1822 1e373e260e18221e 373e260e18221e3b 3223053a352f3b32 23053a352f3b3223 053a352f3b322305 3a352f3b3223053a 352f211b3b070133 1a211b3b0701331a 211b3b0701331a21 1b3b0701331a211b 3b0701331a26232f 3d133a3026232f3d 133a3026232f3d13 3a3026232f3d133a 3026232f3d133a30 1632213f20312c)*12 1632213f20312c16 32213f20312c1632 213f20312c163221 3f20312ca5}
      tiles:
        T#1: {dtype: U32, shape: [64, 64], layout: ColumnMajor, pe_mask: 0001, valid: [61, 35], cycle: 2134, step: -1}
        U#1:
          dtype: E2M3
          shape: [64, 64]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [61, 35]
          repeat: true
          rows: |
            -1.5 2.25 0 7.5 -0.125 2.5 3.5
            -2 -5 2.75 -6.5 1.875 -0.375 0.75
            5 -2.75 0.125 0.875 -5.5 -5.5 -0.125
            -1.875 3.25 5 0.625 -0.375 2.5 -5.5
            -7 -0.25 4 1.75 0.75 -7 -3.75
        M#1:
          dtype: E2M3
          shape: [64, 64]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [61, 35]
          repeat: true
          rows: |
            2.75 1.75 7.5 0 7 1.625 -1.125
            1.875 0.625 -1.5 0.25 2 6 4.5
            -0.625 1.5 -7 -4 0.5 -0.5 7
            2 1.25 0.625 -5 6 1.625 0.5
            -0.125 6.5 -0.875 -2.25 4.5 0.125 1
    run: |
      BSTART.MGATHER.CAS E2M3
      B.DATR ND2DN, Min
      C.B.DIMI 35, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<4KB>
      BSTOP
    expect:
      memory: {0x401: (29321e3f20311329 321e3f2031132932 1e3f20311329321e 3f20311329321e3f 2031130801263127 1d1e08012631271d 1e08012631271d1e 08012631271d1e08 012631271d1e0432 1c3a3a351004321c 3a3a351004321c3a 3a351004321c3a3a 351004321c3a3a35 101e1b04383e0c25 1e1b04383e0c251e 1b04383e0c251e1b 04383e0c251e1b04 383e0c25261c2f02 2c050f261c2f022c 050f261c2f022c05 0f261c2f022c050f 261c2f022c050f)*12 29321e3f20311329 321e3f2031132932 1e3f20311329321e 3f20311329321e3f 203113}
      tiles:
        N#1:
          dtype: E2M3
          shape: [64, 64]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [61, 35]
          repeat: true
          pad: 0
          rows: |
            -1.5 -2.25 -0 -7.5 -0.125 -2.5 3.5
            -2 -5 2.75 -6.5 -1.875 -0.375 -0.75
            5 -2.75 0.125 0.875 -5.5 5.5 -0.125
            -1.875 -3.25 -5 0.625 -0.375 -2.5 -5.5
            7 -0.25 4 1.75 -0.75 -7 -3.75
  - name: local, 61 by 19 of S32
    given:
      a0: 0x40c
      memory_size: 8192
      memory: {0x408: a5a5a5a5a2009ea8 (e357937358145117 2ce1aa2c6c410434 5f6f3838ad7b548a a2009ea8e3579373 581451172ce1aa2c 6c4104345f6f3838 ad7b548aa2009ea8 e357937358145117 2ce1aa2c6c410434 f65ef6be97241ef0 f717850049cb8cf8 1e325dedbe330a81 1216e8b4f65ef6be 97241ef0f7178500 49cb8cf81e325ded be330a811216e8b4 f65ef6be97241ef0 f717850049cb8cf8 1e325ded95dc6e66 8d88080fb93e0c1f a59703efea115b81 faefd63af2d93ed5 95dc6e668d88080f b93e0c1fa59703ef ea115b81faefd63a f2d93ed595dc6e66 8d88080fb93e0c1f a59703efea115b81 ed1694891c90c657 c60bb62684bd8ede fb2f467309c61e2f 083ba675ed169489 1c90c657c60bb626 84bd8edefb2f4673 09c61e2f083ba675 ed1694891c90c657 c60bb62684bd8ede fb2f4673c79a2af7 28f5bdffb0d3e781 4ae826779367c9af e819fc9d52d6a835 c79a2af728f5bdff b0d3e7814ae82677 9367c9afe819fc9d 52d6a835c79a2af7 28f5bdffb0d3e781 4ae826779367c9af a2009ea8)*12 e357937358145117 2ce1aa2c6c410434 5f6f3838ad7b548a a2009ea8e3579373 581451172ce1aa2c 6c4104345f6f3838 ad7b548aa2009ea8 e357937358145117 2ce1aa2c6c410434 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [64, 32], pe_mask: 0001, valid: [61, 19], cycle: 4632, step: -4}
        U#1:
          dtype: S32
          shape: [64, 32]
          pe_mask: 0001
          valid: [61, 19]
          repeat: true
          rows: |
            0xb404416c 0x2caae12c 0x97511458 0xf39357e3 0xa89e00a2 0x0a547bad 0x38386f5f
            0x2fc96793 0x7726e84a 0x81e7d3b0 0xffbdf528 0xf72a9ac7 0x35a8d652 0x9dfc19e8
            0x73462ffb 0x5e8ebd84 0xa6b60bc6 0xd7c6901c 0x899416ed 0xf5a63b08 0xaf1ec609
            0x815b11ea 0x6f0397a5 0x1f0c3eb9 0x0f08888d 0x666edc95 0xd53ed9f2 0x3ad6effa
            0xed5d321e 0xf88ccb49 8722423 0xf01e2497 0x3ef65ef6 0xb4e81612 0x810a33be
        M#1:
          dtype: S32
          shape: [64, 32]
          pe_mask: 0001
          valid: [61, 19]
          repeat: true
          rows: |
            0xcbfbbe93 0xd3551ed3 0xe8aeeba7 0x8c6ca81c 0x5761ff5d 0x75ab8452 0xc7c790a0
            0x5036986c 0x88d917b5 0x7e182c4f 4328151 0x08d56538 0xca5729ad 0x6203e617
            0x8cb9d004 0x2171427b 0xd949f439 0xa8396fe3 0x766be912 0x8a59c4f7 0xd0e139f6
            0x7ea4ee15 0x10fc685a 0xe0f3c146 0xf0f77772 0x9991236a 0x2ac1260d 0xc5291005
            0x12a2cde1 0x077334b6 0xff7ae808 0x0fe1db68 0x4109a109 0x4b17e9ed 0x7ef5cc41
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<8KB>
      BSTOP
    expect:
      memory: {0x40c: (5dff6157e3579373 58145117d31e55d3 6c410434a090c7c7 ad7b548a5dff6157 e357937358145117 d31e55d36c410434 a090c7c7ad7b548a 5dff6157e3579373 58145117d31e55d3 6c410434f65ef6be 68dbe10f08e87aff b6347307e1cda212 41ccf57eede9174b f65ef6be68dbe10f 08e87affb6347307 e1cda21241ccf57e ede9174bf65ef6be 68dbe10f08e87aff b6347307e1cda212 6a2391997277f7f0 46c1f3e0a59703ef 15eea47e051029c5 0d26c12a6a239199 7277f7f046c1f3e0 a59703ef15eea47e 051029c50d26c12a 6a2391997277f7f0 46c1f3e0a59703ef 15eea47e12e96b76 1c90c657c60bb626 84bd8ede04d0b98c 09c61e2f083ba675 12e96b761c90c657 c60bb62684bd8ede 04d0b98c09c61e2f 083ba67512e96b76 1c90c657c60bb626 84bd8ede04d0b98c 3865d508d70a4200 4f2c187eb517d988 9367c9af17e60362 ad2957ca3865d508 d70a42004f2c187e b517d9889367c9af 17e60362ad2957ca 3865d508d70a4200 4f2c187eb517d988 9367c9af)*12 5dff6157e3579373 58145117d31e55d3 6c410434a090c7c7 ad7b548a5dff6157 e357937358145117 d31e55d36c410434 a090c7c7ad7b548a 5dff6157e3579373 58145117d31e55d3}
      tiles:
        N#1:
          dtype: S32
          shape: [64, 32]
          pe_mask: 0001
          valid: [61, 19]
          repeat: true
          pad: 0
          rows: |
            0x3404416c 0x2caae12c 0x17511458 0x739357e3 0xa89e00a2 0x8a547bad 0x38386f5f
            0xafc96793 0x7726e84a 0x81e7d3b0 0xffbdf528 0xf72a9ac7 0x35a8d652 0x9dfc19e8
            0x73462ffb 0xde8ebd84 0x26b60bc6 0x57c6901c 0x899416ed 0x75a63b08 0x2f1ec609
            0x815b11ea 0xef0397a5 0x1f0c3eb9 0x0f08888d 0x666edc95 0xd53ed9f2 0x3ad6effa
            0xed5d321e 0xf88ccb49 8722423 0xf01e2497 0xbef65ef6 0xb4e81612 0x810a33be
  - name: local, 131 by 19 of E3M2
    given:
      a0: 0x413
      memory: {0x412: a52d170239302e12 (2d170239302e122d 1702393020340930 210a382034093021 0a3820340930212c 3118282e0f3e2c31 18282e0f3e2c3118 282e263235091d38 25263235091d3825 263235091d1b0e0a 280d3d1a1b0e0a28 0d3d1a1b0e0a280d 2d170239302e12)*26 2d170239302e122d 17023930a5}
      tiles:
        T#1: {dtype: U32, shape: [256, 32], layout: ZN, pe_mask: 0100, valid: [131, 19], cycle: 2488, step: -1}
        U#1:
          dtype: E3M2
          shape: [256, 32]
          layout: ZN
          pe_mask: 0100
          valid: [131, 19]
          repeat: true
          rows: |
            -2 10 -0.125 7 -1.25 3 -1.5
            1.25 -0.5 0.75 1.5 -14 -12 -20
            20 0.625 5 3 0.375 -0.3125 -8
            -1.5 -0.5 8 2.5 -1 24 1.75
            0.0625 2 0.625 -4 0 -8 0.75
        M#1:
          dtype: E3M2
          shape: [256, 32]
          layout: ZN
          pe_mask: 0100
          valid: [131, 19]
          repeat: true
          rows: |
            1.75 0.375 -20 -0.5 3 -1.25 2.5
            -3 7 -5 -2.5 -0.25 -0.3125 0.125
            -0.125 -6 0.75 1.25 10 12 0.4375
            2.5 7 -0.4375 1.5 3.5 0.0625 -2
            24 1.75 -6 0.875 28 0.4375 -5
    run: |
      BSTART.MGATHER.CAS E3M2
      B.DATR ND2ZN, Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<8KB>
      BSTOP
    expect:
      memory: {0x413: (122802390f112d12 2802390f112d1228 02390f200b363021 3507200b36302135 07200b3630211331 271711303e133127 1711303e13312717 112632353622071a 2632353622071a26 323536221b313517 32021a1b31351732 021a1b31351732)*26 122802390f112d12 2802390f112d1228 02390f}
      tiles:
        N#1:
          dtype: E3M2
          shape: [256, 32]
          layout: ZN
          pe_mask: 0100
          valid: [131, 19]
          repeat: true
          pad: any
          rows: |
            -2 -10 0.125 7 -1.25 3 -1.5
            1.25 -0.5 0.75 1.5 14 12 -20
            20 0.625 -5 -3 -0.375 -0.3125 -8
            -1.5 -0.5 8 -2.5 -1 -24 1.75
            -0.0625 -2 0.625 -4 -0 -8 0.75
  - name: local, 259 by 1 of FP32
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a5d4dd76b6 (532f47658969cc26 0100807fd80f7e1c d4dd76b6)*51 532f47658969cc26 0100807fa5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [512, 1], pe_mask: 0100, valid: [259, 1], cycle: 1032, step: -4}
        U#1:
          dtype: FP32
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            0x26cc6989
            0xe5472f53
            0xb676ddd4
            0x9c7e0fd8
        M#1:
          dtype: FP32
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            0x807ffffe
            0xd9339676
            0x9ab8d0ac
            0x4989222b
            0xe381f027
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<2KB>
      BSTOP
    expect:
      memory: {0x444: (2b228949532f4765 769633d9feff7f80 d80f7e1c)*51 2b228949532f4765 769633d9feff7f80}
      tiles:
        N#1:
          dtype: FP32
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          pad: any
          rows: |
            snan
            0x26cc6989
            0x65472f53
            0xb676ddd4
            0x1c7e0fd8
  - name: local, 3 by 131 of U64
    given:
      a0: 0x448
      memory_size: 8192
      memory: {0x440: a5a5a5a5a5a5a5a5 (c991d6d902d3379a a90d5262137d68d0 f5951be793377bb8 7dad3fe8f7780c2b d792ed1e21d45480 4280e81c3ec1cc94 d9691631812095d7)*18 c991d6d902d3379a a90d5262137d68d0 f5951be793377bb8 7dad3fe8f7780c2b d792ed1e21d45480 (a3516f250b8d35ac d445b16b01c3eaf2 c47ae179d29b13ee 5a0e9ffd86c6a29d ae296c738a805fb5 955839107737e4a4 3b21da6ef026e26c)*18 a3516f250b8d35ac d445b16b01c3eaf2 c47ae179d29b13ee 5a0e9ffd86c6a29d ae296c738a805fb5 (dd0b03247df22128 8038da71b849d2fa 8a351651c64e4bf9 3987b238fa9ce25a f73cd7706dc16559 6d940c02f44beca9 8a86b39926a3e978)*18 dd0b03247df22128 8038da71b849d2fa 8a351651c64e4bf9 3987b238fa9ce25a f73cd7706dc16559 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [4, 256], pe_mask: 0010, valid: [3, 131], cycle: 3136, step: -8}
        U#1:
          dtype: U64
          shape: [4, 256]
          pe_mask: 0010
          valid: [3, 131]
          repeat: true
          rows: |
            0x5965c16d70d73cf7 0xdae29cfa38b28739 0xf94b4ec65116358a 0xfad249b871da3880 0xa821f27d24030bdd 0x78e9a32699b3868a 0x29ec4bf4020c946d
            0xb55f808a736c29ae 0x1da2c686fd9f0e5a 0xee139bd279e17ac4 0x72eac3016bb145d4 0x2c358d0b256f51a3 0x6ce226f06eda213b 0x24e4377710395895
            0x8054d4211eed92d7 0x2b0c78f7e83fad7d 0xb87b3793e71b95f5 0xd0687d1362520da9 0x9a37d302d9d691c9 0xd7952081311669d9 0x94ccc13e1ce88042
        M#1:
          dtype: U64
          shape: [4, 256]
          pe_mask: 0010
          valid: [3, 131]
          repeat: true
          rows: |
            0xa69a3e928f28c308 0xa51d6305c74d78c6 0x06b4b139aee9ca75 0x052db6478e25c77f 0xd7de0d82dbfcf422 0x87165cd9664c7975 0x5613b40bfdf36b92
            0x4aa07f758c93d651 0x625d39790260f1a5 0x11ec642d861e853b 0x0d153cfe944eba2b 0x53ca72f4da90ae5c 0x931dd90f9125dec4 0x5b1bc888efc6a76a
            0x7fab2bdee1126d28 0xd4f3870817c05282 0x4784c86c18e46a0a 0x2f9782ec9dadf256 0x65c82cfd26296e36 0x286adf7ecee99626 0x6b333ec1e3177fbd
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<8KB>
      BSTOP
    expect:
      memory: {0x448: (366e2926fd2cc865 56f2ad9dec82972f 0a6ae4186cc88447 8252c0170887f3d4 286d12e1de2bab7f bd7f17e3c13e336b 2696e9ce7edf6a28)*18 366e2926fd2cc865 56f2ad9dec82972f 0a6ae4186cc88447 8252c0170887f3d4 286d12e1de2bab7f (a3516f250b8d35ac d445b16b01c3eaf2 3b851e862d64ec11 5a0e9ffd86c6a29d 51d6938c757fa04a 955839107737e4a4 c4de25910fd91d93)*18 a3516f250b8d35ac d445b16b01c3eaf2 3b851e862d64ec11 5a0e9ffd86c6a29d 51d6938c757fa04a (dd0b03247df22128 7fc7258e47b62d05 75cae9ae39b1b406 3987b238fa9ce25a 08c3288f923e9aa6 6d940c02f44beca9 75794c66d95c1687)*18 dd0b03247df22128 7fc7258e47b62d05 75cae9ae39b1b406 3987b238fa9ce25a 08c3288f923e9aa6}
      tiles:
        N#1:
          dtype: U64
          shape: [4, 256]
          pe_mask: 0010
          valid: [3, 131]
          repeat: true
          pad: 0
          rows: |
            0x5965c16d70d73cf7 0x5ae29cfa38b28739 0xf94b4ec65116358a 0xfad249b871da3880 0x2821f27d24030bdd 0x78e9a32699b3868a 0xa9ec4bf4020c946d
            0xb55f808a736c29ae 0x9da2c686fd9f0e5a 0xee139bd279e17ac4 0xf2eac3016bb145d4 0xac358d0b256f51a3 0x6ce226f06eda213b 0xa4e4377710395895
            0x8054d4211eed92d7 0x2b0c78f7e83fad7d 0xb87b3793e71b95f5 0xd0687d1362520da9 0x9a37d302d9d691c9 0xd7952081311669d9 0x94ccc13e1ce88042
  - name: local, 19 by 67 of U8
    given:
      a0: 0x417
      memory: {0x416: a528c888f720a42e (28c888f720a42e28 c888f720a42e28c8 88f720a42e28c888 f720a42e28c888f7 20a42e28c888f720 a42e28c888f720a4 2e28c888f720a42e 28c888f7aa718520 0ce0c2aa7185200c e0c2aa7185200ce0 c2aa7185200ce0c2 aa7185200ce0c2aa 7185200ce0c2aa71 85200ce0c2aa7185 200ce0c2aa718520 0ce0c2aa718520cd 53cf085c4169cd53 cf085c4169cd53cf 085c4169cd53cf08 5c4169cd53cf085c 4169cd53cf085c41 69cd53cf085c4169 cd53cf085c4169cd 53cf085c4169cd53 cf088b4220b2d40e 408b4220b2d40e40 8b4220b2d40e408b 4220b2d40e408b42 20b2d40e408b4220 b2d40e408b4220b2 d40e408b4220b2d4 0e408b4220b2d40e 408b4220b2fda17b 659a70c1fda17b65 9a70c1fda17b659a 70c1fda17b659a70 c1fda17b659a70c1 fda17b659a70c1fd a17b659a70c1fda1 7b659a70c1fda17b 659a70c1fda17b65 28c888f720a42e)*3 28c888f720a42e28 c888f720a42e28c8 88f720a42e28c888 f720a42e28c888f7 20a42e28c888f720 a42e28c888f720a4 2e28c888f720a42e 28c888f7aa718520 0ce0c2aa7185200c e0c2aa7185200ce0 c2aa7185200ce0c2 aa7185200ce0c2aa 7185200ce0c2aa71 85200ce0c2aa7185 200ce0c2aa718520 0ce0c2aa718520cd 53cf085c4169cd53 cf085c4169cd53cf 085c4169cd53cf08 5c4169cd53cf085c 4169cd53cf085c41 69cd53cf085c4169 cd53cf085c4169cd 53cf085c4169cd53 cf088b4220b2d40e 408b4220b2d40e40 8b4220b2d40e408b 4220b2d40e408b42 20b2d40e408b4220 b2d40e408b4220b2 d40e408b4220b2d4 0e408b4220b2d40e 408b4220b2a5}
      tiles:
        T#1: {dtype: U32, shape: [32, 128], layout: NZ, pe_mask: 1000, valid: [19, 67], cycle: 1272, step: -1}
        U#1:
          dtype: U8
          shape: [32, 128]
          layout: NZ
          pe_mask: 1000
          valid: [19, 67]
          repeat: true
          rows: |
            178 160 66 11 192 14 212
            8 207 83 205 233 193 92
            32 5 113 170 194 224 140
            119 136 200 40 46 36 32
            229 123 161 253 193 240 26
        M#1:
          dtype: U8
          shape: [32, 128]
          layout: NZ
          pe_mask: 1000
          valid: [19, 67]
          repeat: true
          rows: |
            77 223 189 116 191 241 43
            247 48 172 50 150 190 163
            223 122 142 85 61 31 243
            8 119 55 215 209 91 223
            154 132 94 2 62 143 101
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR ND2NZ, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<4KB>
      BSTOP
    expect:
      memory: {0x417: (d73777f7dfa4d1d7 3777f7dfa4d1d737 77f7dfa4d1d73777 f7dfa4d1d73777f7 dfa4d1d73777f7df a4d1d73777f7dfa4 d1d73777f7dfa4d1 d73777f7dfa4d1d7 3777f7558e85df0c 1f3d558e85df0c1f 3d558e85df0c1f3d 558e85df0c1f3d55 8e85df0c1f3d558e 85df0c1f3d558e85 df0c1f3d558e85df 0c1f3d558e85df0c 1f3d558e85df32ac 30f7a3416932ac30 f7a3416932ac30f7 a3416932ac30f7a3 416932ac30f7a341 6932ac30f7a34169 32ac30f7a3416932 ac30f7a3416932ac 30f7a3416932ac30 f78bbd204d2bf140 8bbd204d2bf1408b bd204d2bf1408bbd 204d2bf1408bbd20 4d2bf1408bbd204d 2bf1408bbd204d2b f1408bbd204d2bf1 408bbd204d2bf140 8bbd204d025e8465 9a703e025e84659a 703e025e84659a70 3e025e84659a703e 025e84659a703e02 5e84659a703e025e 84659a703e025e84 659a703e025e8465 9a703e025e8465)*3 d73777f7dfa4d1d7 3777f7dfa4d1d737 77f7dfa4d1d73777 f7dfa4d1d73777f7 dfa4d1d73777f7df a4d1d73777f7dfa4 d1d73777f7dfa4d1 d73777f7dfa4d1d7 3777f7558e85df0c 1f3d558e85df0c1f 3d558e85df0c1f3d 558e85df0c1f3d55 8e85df0c1f3d558e 85df0c1f3d558e85 df0c1f3d558e85df 0c1f3d558e85df0c 1f3d558e85df32ac 30f7a3416932ac30 f7a3416932ac30f7 a3416932ac30f7a3 416932ac30f7a341 6932ac30f7a34169 32ac30f7a3416932 ac30f7a3416932ac 30f7a3416932ac30 f78bbd204d2bf140 8bbd204d2bf1408b bd204d2bf1408bbd 204d2bf1408bbd20 4d2bf1408bbd204d 2bf1408bbd204d2b f1408bbd204d2bf1 408bbd204d2bf140 8bbd204d}
      tiles:
        N#1:
          dtype: U8
          shape: [32, 128]
          layout: NZ
          pe_mask: 1000
          valid: [19, 67]
          repeat: true
          pad: 0
          rows: |
            178 32 66 139 64 14 212
            8 207 83 205 105 65 92
            32 133 113 170 194 224 12
            247 136 200 40 46 164 32
            101 123 161 253 193 112 154
  - name: local, 1021 by 1 of U64
    given:
      a0: 0x4d8
      memory_size: 16384
      memory: {0x4d0: a5a5a5a5a5a5a5a5 (8f952acaab3dca22 5db35f0b84162d74 8036759ed6e508ad 6559d45b6c78171e 02503592d9cea394)*204 8f952acaab3dca22 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1024, 1], layout: ColumnMajor, pe_mask: 0100, valid: [1021, 1], cycle: 8160, step: -8}
        U#1:
          dtype: U64
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [1021, 1]
          repeat: true
          rows: |
            0x22ca3dabca2a958f
            0x94a3ced992355002
            0x1e17786c5bd45965
            0x2d08e5d69e753680
            0xf42d16840b5fb35d
        M#1:
          dtype: U64
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [1021, 1]
          repeat: true
          rows: |
            0xdd35c25435d56a70
            0x6b5c31266dcaaffd
            0xe1e88793a42ba69a
            0x52f71a29618ac97f
            0x8bd2e97bf4a04ca2
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR ND2DN, Min
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<8KB>
      BSTOP
    expect:
      memory: {0x4d8: (706ad53554c235dd 5db35f0b84162d74 8036759ed6e508ad 9aa62ba49387e8e1 fdafca6d26315c6b)*204 706ad53554c235dd}
      tiles:
        N#1:
          dtype: U64
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [1021, 1]
          repeat: true
          pad: 0
          rows: |
            0x22ca3dabca2a958f
            0x94a3ced992355002
            0x1e17786c5bd45965
            0xad08e5d69e753680
            0x742d16840b5fb35d
  - name: local, 13 by 256 of U16
    given:
      a0: 0x402
      memory_size: 8192
      memory: {0x400: a5a5700566363126 ((f08fe82cd86988b4 700566363126)*36 f08f1fdf4270455c (f85a70080850fe71 1fdf4270455c)*36 f85aa3af90466d99 (cf1122af1031b26e a3af90466d99)*36 cf110c675500b35b (6a28f112a90acdef 0c675500b35b)*36 6a28a51257727fbd (829c90e8fa3a7d72 a51257727fbd)*36 829c700566363126)*2 (f08fe82cd86988b4 700566363126)*36 f08f1fdf4270455c (f85a70080850fe71 1fdf4270455c)*36 f85aa3af90466d99 (cf1122af1031b26e a3af90466d99)*36 cf11a5a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 256], layout: ColumnMajor, pe_mask: 0010, valid: [13, 256], cycle: 6654, step: -2}
        U#1:
          dtype: U16
          shape: [16, 256]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [13, 256]
          repeat: true
          rows: |
            4559 39277 50832 44963 28338 12560 44834
            56056 23621 61506 57119 61950 20488 34928
            36848 42545 46694 1392 46216 27096 44264
            7298 15743 29271 37541 29309 47866 59536
            10346 23475 85 26380 61389 2729 4849
        M#1:
          dtype: U16
          shape: [16, 256]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [13, 256]
          repeat: true
          rows: |
            60976 26258 47471 20572 37197 52975 20701
            42247 41914 36797 8416 36353 45047 63375
            28687 55758 51609 64143 19319 38439 54039
            25469 17024 36264 60762 36226 50437 5999
            55189 42060 65450 39155 4146 62806 60686
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR ND2DN, Max
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<8KB>
      BSTOP
    expect:
      memory: {0x402: ((8ffa663631260f70 e82c2796774b)*36 8ffa663631260f70 (e0204270baa3f85a 7008f7affe71)*36 e0204270baa3f85a (5c509046926630ee dd50efce4d91)*36 5c509046926630ee (f398aaff4ca495d7 0eed56f53210)*36 f398aaff4ca495d7 (a512a88d7fbd829c 6f17fa3a828d)*36 a512a88d7fbd829c)*2 (8ffa663631260f70 e82c2796774b)*36 8ffa663631260f70 (e0204270baa3f85a 7008f7affe71)*36 e0204270baa3f85a (5c509046926630ee dd50efce4d91)*36 5c509046926630ee}
      tiles:
        N#1:
          dtype: U16
          shape: [16, 256]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [13, 256]
          repeat: true
          pad: 65535
          rows: |
            4559 39277 18064 44963 28338 12560 44834
            23288 23621 28738 57119 29182 20488 2160
            36848 9777 13926 1392 46216 27096 11496
            40066 48511 29271 4773 29309 15098 59536
            10346 23475 85 26380 61389 2729 4849
  - name: local, 1 by 512 of S64
    given:
      a0: 0x488
      memory_size: 8192
      memory: {0x480: a5a5a5a5a5a5a5a5 (6946a9be3f3d088e 346399523606b371 1cfa16798b20b890 799da83edb353e9f 2afc7335e6d322f9 2ef49dae955cd1d5 84af25707a1a6d28)*73 6946a9be3f3d088e a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 0010, valid: [1, 512], cycle: 4088, step: -8}
        U#1: {dtype: S64, shape: [1, 512], layout: ColumnMajor, pe_mask: 0010, valid: [1, 512], repeat: true, rows: [0x8e083d3fbea94669 0xa86d1a7a7025af84 0xd5d15c95ae9df42e 0xf922d3e63573fc2a 0x9f3e35db3ea89d79 0x90b8208b7916fa1c 0xf1b3063652996334]}
        M#1: {dtype: S64, shape: [1, 512], layout: ColumnMajor, pe_mask: 0010, valid: [1, 512], repeat: true, rows: [0x71f7c2c04156b996 0xd792e5858fda507b 0x2a2ea36a51620bd1 0x06dd2c19ca8c03d5 0x60c1ca24c1576286 0x6f47df7486e905e3 0x8e4cf9c9ad669ccb]}
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR ND2DN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<4KB>
      BSTOP
    expect:
      memory: {0x488: (96b95641c0c2f771 346399523606b371 e305e98674df476f 866257c124cac160 d5038cca192cdd06 d10b62516aa32e2a 84af25707a1a6d28)*73 96b95641c0c2f771}
      tiles:
        N#1: {dtype: S64, shape: [1, 512], layout: ColumnMajor, pe_mask: 0010, valid: [1, 512], repeat: true, rows: [0x8e083d3fbea94669 0x286d1a7a7025af84 0xd5d15c95ae9df42e 0xf922d3e63573fc2a 0x9f3e35db3ea89d79 0x90b8208b7916fa1c 0x71b3063652996334]}
  - name: local, 1 by 259 of HF32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a500c0d205 (0020833e00f0966b 00e009a400608720 0060ee050010807f 00c0d205)*36 0020833e00f0966b 00e009a400608720 0060ee050010807f a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 0010, valid: [1, 259], cycle: 1032, step: -4}
        U#1: {dtype: HF32, shape: [1, 512], layout: ColumnMajor, pe_mask: 0010, valid: [1, 259], repeat: true, rows: [snan 0x05ee6000 0x20876000 0xa409e000 0xeb96f000 -0.2561 0x05d2c000]}
        M#1: {dtype: HF32, shape: [1, 512], layout: ColumnMajor, pe_mask: 0010, valid: [1, 259], repeat: true, rows: [0x807fe000 0xfa119000 0xdf789000 0x5bf61000 0x94690000 -15.8 0xfa2d3000]}
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR ND2DN, Null
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<2KB>
      BSTOP
    expect:
      memory: {0x43d: (302dfa0020833e00 f0966b0010f65b00 9078df009011fa00 e07f8000)*36 302dfa0020833e00 f0966b0010f65b00 9078df009011fa00 e07f80}
      tiles:
        N#1: {dtype: HF32, shape: [1, 512], layout: ColumnMajor, pe_mask: 0010, valid: [1, 259], repeat: true, rows: [snan 0x05ee6000 0x20876000 0xa409e000 3.65e26 0.2561 0x05d2c000], pad: any}
  - name: local, 1021 by 1 of TF32
    given:
      a0: 0x40c
      memory_size: 8192
      memory: {0x408: a5a5a5a50020807f (00403b2f00e0b167 00c0e44d00c06288 0020807f)*204 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1024, 1], layout: ColumnMajor, pe_mask: 1000, valid: [1021, 1], cycle: 4080, step: -4}
        U#1:
          dtype: TF32
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [1021, 1]
          repeat: true
          rows: |
            snan
            0x8862c000
            0xcde4c000
            0xe7b1e000
            0x2f3b4000
        M#1:
          dtype: TF32
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [1021, 1]
          repeat: true
          rows: |
            0x807fc000
            0x779d2000
            0xb21b2000
            0x984e0000
            0xd0c4a000
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<4KB>
      BSTOP
    expect:
      memory: {0x40d: (c07f8000a0c4d000 e0b16700c0e44d00 209d7700)*204 c07f80}
      tiles:
        N#1:
          dtype: TF32
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [1021, 1]
          repeat: true
          pad: 0
          rows: |
            snan
            0x8862c000
            4.797e8
            1.68e24
            0x2f3b4000
  - name: local, 1 by 512 of FP64
    given:
      a0: 0x498
      memory_size: 8192
      memory: {0x490: a5a5a5a5a5a5a5a5 (010000000000f07f ac918c6f3e469cf9 6c22d48a75bcbbb6 04a18af68da7ac05 c88e044d59921c51 6641d8507c7dd6d8 747f886958ebd30c)*73 010000000000f07f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 0010, valid: [1, 512], cycle: 4088, step: -8}
        U#1: {dtype: FP64, shape: [1, 512], layout: ColumnMajor, pe_mask: 0010, valid: [1, 512], repeat: true, rows: [snan 0x0cd3eb5869887f74 0x58d67d7c50d84166 0x511c92594d048ec8 0x85aca78df68aa104 0xb6bbbc758ad4226c 0xf99c463e6f8c91ac]}
        M#1: {dtype: FP64, shape: [1, 512], layout: ColumnMajor, pe_mask: 0010, valid: [1, 512], repeat: true, rows: [0x800ffffffffffffe 0xf32c14a79677808b 0x27298283af27be99 0xaee36da6b2fb7137 0xfa53587209755efb 0x4944438a752bdd93 0x0663b9c190736e53]}
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR ND2DN, Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<4KB>
      BSTOP
    expect:
      memory: {0x498: (feffffffffff0f80 536e7390c1b96306 93dd2b758a434449 04a18af68da7ac05 3771fbb2a66de3ae 6641d8507c7dd6d8 8b807796a7142cf3)*73 feffffffffff0f80}
      tiles:
        N#1: {dtype: FP64, shape: [1, 512], layout: ColumnMajor, pe_mask: 0010, valid: [1, 512], repeat: true, rows: [snan 0x0cd3eb5869887f74 0xd8d67d7c50d84166 0x511c92594d048ec8 0x05aca78df68aa104 0xb6bbbc758ad4226c 0xf99c463e6f8c91ac]}
  - name: local, 19 by 131 of E8M0
    given:
      a0: 0x41b
      memory: {0x41a: a54e56705c167780 ((4e56705c167780)*17 4e56705c168e15bd (c3a2f8e68e15bd)*18 c3a251ba2e603f4f (1651ba2e603f4f)*17 1651ba2e603f7139 (192b2cac247139)*18 192b2c873f7bb41a (7552873f7bb41a)*18 4e56705c167780)*3 (4e56705c167780)*17 4e56705c168e15bd (c3a2f8e68e15bd)*18 c3a251ba2e603f4f (1651ba2e603f4f)*17 1651ba2e603f7139 (192b2cac247139)*18 192b2ca5}
      tiles:
        T#1: {dtype: U32, shape: [32, 256], layout: ZN, pe_mask: 0100, valid: [19, 131], cycle: 2488, step: -1}
        U#1:
          dtype: E8M0
          shape: [32, 256]
          layout: ZN
          pe_mask: 0100
          valid: [19, 131]
          repeat: true
          rows: |
            4e13 5e-26 2e-31 8e-22 6e-5 1e11 4e13
            5e-20 5e-10 4e-25 2e-21 1.4e-14 2e-32 4e-15
            1e-28 3e20 5e18 1e-32 32768 1e31 0x78
            2e-32 3e-11 3e-5 2e26 2e-15 6e-39 1e36
            1e8 3e-23 2e37 5e-20 256 1e25 0x75
        M#1:
          dtype: E8M0
          shape: [32, 256]
          layout: ZN
          pe_mask: 0100
          valid: [19, 131]
          repeat: true
          rows: |
            2e25 4e25 1e31 2e21 32768 5e27 6e-14
            4e19 4e9 5e24 3e-18 1e14 8e31 6e14
            6e-11 7e-21 4e-19 2e32 6e-5 2e-31 8e-37
            8e31 7e10 65536 4e12 1e15 1 512
            5e30 2e-16 32 4e19 0x78 7e13 2048
    run: |
      BSTART.MGATHER.CAS E8M0
      B.DATR ND2ZN, Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 19, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<8KB>
      BSTOP
    expect:
      memory: {0x41b: ((b1568fa3e97780)*18 b1568fa3e971ea42 (3ca2f81971ea42)*18 3ca2aebad19fc0b0 (e9aebad19fc0b0)*17 e9aebad19fc08ec6 (e6d42c53248ec6)*18 e6d42c78c07bb41a (8a5278c07bb41a)*18)*3 (b1568fa3e97780)*18 b1568fa3e971ea42 (3ca2f81971ea42)*18 3ca2aebad19fc0b0 (e9aebad19fc0b0)*17 e9aebad19fc08ec6 (e6d42c53248ec6)*18 e6d4}
      tiles:
        N#1:
          dtype: E8M0
          shape: [32, 256]
          layout: ZN
          pe_mask: 0100
          valid: [19, 131]
          repeat: true
          pad: any
          rows: |
            1e-25 5e-26 2e-31 8e-22 6e-5 4e-28 4e13
            5e-20 5e-10 4e-25 6e17 1.4e-14 2e-32 4e-15
            3e10 3e20 5e18 1e-32 32768 1e31 3e36
            2e-32 3e-11 3e-5 5e-13 2e-15 2 0x77
            4e-31 9e15 0.0625 5e-20 256 3e-14 0x75
  - name: local, 259 by 3 of S32
    given:
      a0: 0x47c
      memory_size: 8192
      memory: {0x478: a5a5a5a598f05131 (49db568cd7d10af4 41225d55af72899e 81f63dbfdd7de8c6 9618de81ef3b4a7d 694d0b4777f51fa2 b472d653f2c62bb3 312ff4b5d74d00f3 98f05131)*51 49db568cd7d10af4 41225d55af72899e 81f63dbfdd7de8c6 9618de81ef3b4a7d 694d0b4777f51fa2 b472d653a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [512, 4], layout: ColumnMajor, pe_mask: 0001, valid: [259, 3], cycle: 3104, step: -4}
        U#1:
          dtype: S32
          shape: [512, 4]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [259, 3]
          repeat: true
          rows: |
            0x53d672b4 0xa21ff577 0x470b4d69
            0xfd4a3bef 0x81de1896 0x46e87ddd
            0x3f3df681 0x9e8972af 0x555d2241
            0x740ad1d7 0x8c56db49 0x3151f098
            0xf3004dd7 0xb5f42f31 0x332bc6f2
        M#1:
          dtype: S32
          shape: [512, 4]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [259, 3]
          repeat: true
          rows: |
            0xac298d4b 0x5de00a88 0xb8f4b296
            0x82b5c410 0x7e21e769 0x39178222
            0x40c2097e 0x61768d50 0xaaa2ddbe
            0x0bf52e28 0x73a924b6 0xceae0f67
            0x0cffb228 0x4a0bd0ce 0x4cd4390d
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR ND2DN, Max
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<8KB>
      BSTOP
    expect:
      memory: {0x47c: (670faeceb624a973 d7d10af4bedda2aa 508d766181f63dbf dd7de8c669e7217e ef3b4a7d96b2f4b8 880ae05d4b8d29ac f2c62bb3ced00b4a 28b2ff0c)*51 670faeceb624a973 d7d10af4bedda2aa 508d766181f63dbf dd7de8c669e7217e ef3b4a7d96b2f4b8 880ae05d4b8d29ac}
      tiles:
        N#1:
          dtype: S32
          shape: [512, 4]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [259, 3]
          repeat: true
          pad: 0x7fffffff
          rows: |
            0x53d672b4 0xa21ff577 0x470b4d69
            0x7d4a3bef 0x81de1896 0xc6e87ddd
            0xbf3df681 0x9e8972af 0x555d2241
            0xf40ad1d7 0x8c56db49 0x3151f098
            0xf3004dd7 0xb5f42f31 0xb32bc6f2
  - name: local, 13 by 259 of HiF8
    given:
      a0: 0x40f
      memory_size: 8192
      memory: {0x40e: a53eba41b0aee52e ((3eba41b0aee52e)*36 (bb444a6ba7b25c)*37 (7a4718c0f59199)*37 (0da486d2fe1932)*37 (96c86214e4d269)*37 3eba41b0aee52e)*2 (3eba41b0aee52e)*36 (bb444a6ba7b25c)*37 (7a4718c0f59199)*37 a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 512], layout: ZN, pe_mask: 0001, valid: [13, 259], cycle: 3366, step: -1}
        U#1:
          dtype: HiF8
          shape: [16, 512]
          layout: ZN
          pe_mask: 0001
          valid: [13, 259]
          repeat: true
          rows: |
            0.5625 -2.25 -0.0015 16 0.5 56 0.00012
            0x5c -0.3125 -7.5 12288 96 32 0xbb
            14 -1536 14 0.25 20 0.15625 0.21875
            -6144 0xd2 1024 -3 -512 -64 -3.5
            0.3125 -0.5625 -3e-5 0xd2 8e-6 -6 -1.625
        M#1:
          dtype: HiF8
          shape: [16, 512]
          layout: ZN
          pe_mask: 0001
          valid: [13, 259]
          repeat: true
          rows: |
            2048 32768 1.25 0x3f -3072 -0.125 -4e-6
            -5.5 160 0x58 -3 0xb5 0xbb 32
            0xd1 0.625 0x51 224 0xbe 40 -20
            -3.5 13 0.6875 -12288 -0.8125 0.46875 6144
            -160 -2048 2e-7 13 0.0004 0x5b 0xf2
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR ND2ZN, Null
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<8KB>
      BSTOP
    expect:
      memory: {0x40f: ((c1babeb0ae1ad1)*37 (44bbb594584da3)*37 (85b8e7c00a6e99)*37 (0d5b862d0119cd)*37 (69376214e42d69)*37)*2 (c1babeb0ae1ad1)*37 (44bbb594584da3)*37 (85b8e7c00a6e99)*36 85b8e7c00a6e}
      tiles:
        N#1:
          dtype: HiF8
          shape: [16, 512]
          layout: ZN
          pe_mask: 0001
          valid: [13, 259]
          repeat: true
          pad: any
          rows: |
            -0.5625 -2.25 -0.0015 -16 0.5 56 0.00012
            0x5c -0.3125 -7.5 12288 96 32 0xbb
            14 -1536 -14 -0.25 20 0xba 0.21875
            6144 0xd2 -1024 3 512 -64 -3.5
            0.3125 0.5625 -3e-5 0xd2 -8e-6 -6 1.625
  - name: local, 3 by 512 of E5M2
    given:
      a0: 0x415
      memory: {0x414: a58cfa8f57e30286 (8cfa8f57e30286)*72 8c41d007a9c62915 (41d007a9c62915)*72 417d3e81e75e22b2 (7d3e81e75e22b2)*72 7da5}
      tiles:
        T#1: {dtype: U32, shape: [16, 512], layout: ZN, pe_mask: 0010, valid: [3, 512], cycle: 1535, step: -1}
        U#1:
          dtype: E5M2
          shape: [16, 512]
          layout: ZN
          pe_mask: 0010
          valid: [3, 512]
          repeat: true
          rows: |
            0xfd -0.1875 0x22 384 1792 -2e-5 -1.5
            2.5 0.0012 0xa9 -6 0xa9 0.0001 32
            0x8c 9e-5 3e-5 896 112 -0.0004 -49152
        M#1:
          dtype: E5M2
          shape: [16, 512]
          layout: ZN
          pe_mask: 0010
          valid: [3, 512]
          repeat: true
          rows: |
            -3e-5 20 -320 0xa1 0x18 nan -2.5
            -1.5 -3072 -96 0.625 96 -32768 0x2f
            14336 40960 0xfd 0x1c 0xa8 8192 8e-5
    run: |
      BSTART.MGATHER.CAS E5M2
      B.DATR ND2ZN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<8KB>
      BSTOP
    expect:
      memory: {0x415: (730570a8e3fd86)*73 73bed0f8563929ea (bed0f8563929ea)*72 be7d3e7ee7a1dd4d (7d3e7ee7a1dd4d)*72}
      tiles:
        N#1:
          dtype: E5M2
          shape: [16, 512]
          layout: ZN
          pe_mask: 0010
          valid: [3, 512]
          repeat: true
          pad: 0
          rows: |
            snan -0.1875 0x22 384 -1792 -2e-5 1.5
            2.5 0.0012 0x29 -6 0xa9 0.0001 -32
            0x8c -9e-5 3e-5 -896 112 -0.0004 -49152
  - name: local, 61 by 128 of S8
    given:
      a0: 0x41b
      memory_size: 16384
      memory: {0x41a: a59d8051404eb2c0 ((9d8051404eb2c0)*17 9d80dc2c98e67289 (f0dc2c98e67289)*17 f0dc2c601fa47e9d (d9dd601fa47e9d)*17 d9dd601f87b51d8b (8cb0a487b51d8b)*17 8cb0a487b56be133 (64296f346be133)*17 64296f346be19d80 51404eb2c0)*12 (9d8051404eb2c0)*17 9d80a5}
      tiles:
        T#1: {dtype: U32, shape: [64, 128], layout: ColumnMajor, pe_mask: 0001, valid: [61, 128], cycle: 7807, step: -1}
        U#1:
          dtype: S8
          shape: [64, 128]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [61, 128]
          repeat: true
          rows: |
            0 -99 64 50 78 64 81
            97 -21 52 111 41 100 51
            53 -121 36 -80 12 11 -99
            -97 -32 -35 -39 -99 126 -92
            44 -36 -16 -119 114 -26 -104
        M#1:
          dtype: S8
          shape: [64, 128]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [61, 128]
          repeat: true
          rows: |
            127 98 63 77 -79 -65 -82
            30 -108 -53 -112 -42 -101 -52
            74 120 91 79 115 116 -30
            -32 -97 34 38 98 -127 91
            -45 35 15 118 -115 25 103
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR ND2DN, Max
      C.B.DIMI 128, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<8KB>
      BSTOP
    expect:
      memory: {0x41b: ((6280aebfb1b2c0)*18 628023d367198d76 (0f23d367198d76)*17 0f23d3601f5b8162 (2622601f5b8162)*17 2622601f78b51d8b (8c4fa478b51d8b)*17 8c4fa478b56be1cc (9bd690cb6be1cc)*17 9bd690cb6be1)*12 (6280aebfb1b2c0)*18 62}
      tiles:
        N#1:
          dtype: S8
          shape: [64, 128]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [61, 128]
          repeat: true
          pad: 127
          rows: |
            -128 -99 -64 -78 78 64 81
            -31 107 52 111 41 100 51
            -75 -121 -92 -80 -116 -117 29
            31 96 -35 -39 -99 126 -92
            44 -36 -16 -119 114 -26 -104
  - name: local, 131 by 8 of U16
    given:
      a0: 0x436
      memory: {0x434: a5a598985f744a64 (3e5cdcd20acc9ef9 9898c801bfc26619 1ae7c3da6ff50f57 c801b3f50990c4ae c8dca35fe07204b1 b3f5d2797b29f76b e4a30f1c33d2ee1d d2796475e82fb310 7ffc7bb6bc867b80 647598985f744a64)*26 3e5cdcd20acc9ef9 9898a5a5}
      tiles:
        T#1: {dtype: U32, shape: [256, 8], layout: ColumnMajor, pe_mask: 0001, valid: [131, 8], cycle: 2094, step: -2}
        U#1:
          dtype: U16
          shape: [256, 8]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [131, 8]
          repeat: true
          rows: |
            39064 63902 52234 53980 56382 25674 62559
            62820 123 34492 46715 64639 4275 45032
            31186 7662 53811 7183 9188 27639 43387
            62899 45316 62176 24483 56520 11972 36873
            456 55055 62831 56003 59162 39270 17087
        M#1:
          dtype: U16
          shape: [256, 8]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [131, 8]
          repeat: true
          rows: |
            26471 1633 13301 11555 41921 39861 35744
            35483 32644 31043 18820 896 61260 53271
            34349 57873 11724 58352 23579 37896 54916
            2636 20219 36127 41052 9015 20795 28662
            65079 43248 2704 9532 6373 59033 15680
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR ND2DN, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<4KB>
      BSTOP
    expect:
      memory: {0x436: (67675f74b59b3e5c 232df53361066767 37febfc26619e518 3c25900a0f5737fe 4c0af66fc4ae3723 5ca0e072fb4e4c0a 2d867b290894e4a3 f0e3cc2d11e22d86 6475e82f4cef8003 844943797b806475)*26 67675f74b59b3e5c 232df53361066767}
      tiles:
        N#1:
          dtype: U16
          shape: [256, 8]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [131, 8]
          repeat: true
          pad: 0
          rows: |
            39064 63902 52234 53980 23614 25674 29791
            30052 32891 34492 46715 64639 4275 12264
            31186 7662 53811 7183 41956 27639 10619
            62899 45316 29408 24483 56520 44740 36873
            456 22287 62831 56003 59162 6502 49855
  - name: local, 3 by 512 of E4M3
    given:
      a0: 0x40f
      memory: {0x40e: a5fba55b29ff53cf (fba55b29ff53cf)*72 fb7f9502cd45071f (7f9502cd45071f)*72 7fb753a55de794ec (b753a55de794ec)*72 b7a5}
      tiles:
        T#1: {dtype: U32, shape: [4, 512], pe_mask: 0001, valid: [3, 512], cycle: 1535, step: -1}
        U#1:
          dtype: E4M3
          shape: [4, 512]
          pe_mask: 0001
          valid: [3, 512]
          repeat: true
          rows: |
            -0.9375 96 0x94 -60 -26 0xa5 11
            nan 0x1f 0.014 3.25 -6.5 0x82 0x15
            -352 -7.5 11 nan 0xa9 -22 0xa5
        M#1:
          dtype: E4M3
          shape: [4, 512]
          pe_mask: 0001
          valid: [3, 512]
          repeat: true
          rows: |
            4 0x13 88 0.0625 0xa2 20 -0.375
            -0 -32 -256 -1.25 0.625 -416 80
            0x04 0.5 -0.375 0 -14 -0.1875 20
    run: |
      BSTART.MGATHER.CAS E4M3
      B.DATR Null
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<2KB>
      BSTOP
    expect:
      memory: {0x40f: (045a5b29ffac30)*73 0480950232baf8e0 (80950232baf8e0)*72 8048ac5a5d186bec (48ac5a5d186bec)*72 48}
      tiles:
        N#1:
          dtype: E4M3
          shape: [4, 512]
          pe_mask: 0001
          valid: [3, 512]
          repeat: true
          pad: any
          rows: |
            -0.9375 -96 0x94 -60 26 0xa5 11
            nan 0x1f 0.014 3.25 -6.5 0x02 0x95
            -352 -7.5 11 0xff 0.28125 22 0xa5
  - name: local, 13 by 64 of S16
    given:
      a0: 0x432
      memory: {0x430: a5a5803499b34c6c ((3fc61180a6385050 803499b34c6c)*8 3fc61180a6385050 80342f789626f33f (cdb2ee59f9b6ec7d 2f789626f33f)*8 cdb2ee59f9b6ec7d 2f7828000cb2e1b1 (50a631a6c4923491 28000cb2e1b1)*8 50a631a6c4923491 28002a3154158b73 (51c270f5b5c1b497 2a3154158b73)*8 51c270f5b5c1b497 2a31230d7a97928c (8c6ef6c50cb8b202 230d7a97928c)*8 8c6ef6c50cb8b202 230d803499b34c6c)*2 (3fc61180a6385050 803499b34c6c)*8 3fc61180a6385050 80342f789626f33f (cdb2ee59f9b6ec7d 2f789626f33f)*8 cdb2ee59f9b6ec7d 2f7828000cb2e1b1 (50a631a6c4923491 28000cb2e1b1)*8 50a631a6c4923491 2800a5a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 64], layout: NZ, pe_mask: 0100, valid: [13, 64], cycle: 1662, step: -2}
        U#1:
          dtype: S16
          shape: [16, 64]
          layout: NZ
          pe_mask: 0100
          valid: [13, 64]
          repeat: true
          rows: |
            40 4404 -27964 -22991 -22960 -19999 12812
            30767 32236 14073 23022 -19763 16371 -22890
            13440 -12208 14502 17 -14785 27724 -19559
            -29405 -32078 -18420 17910 28300 -29550 6010
            12586 -26700 16821 -2704 16977 29579 5460
        M#1:
          dtype: S16
          shape: [16, 64]
          layout: NZ
          pe_mask: 0100
          valid: [13, 64]
          repeat: true
          rows: |
            -41 28363 27963 22990 22959 19998 19955
            -30768 -32237 18694 -23023 19762 -16372 -9879
            -13441 -20561 -14503 32750 14784 -27725 19558
            -3364 -691 18419 14857 -28301 29549 26757
            -12587 26699 15946 2703 15790 -29580 -5461
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR ND2NZ, Max
      C.B.DIMI 64, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<2KB>
      BSTOP
    expect:
      memory: {0x432: ((7fcb664cb393c039 118059c75050)*9 7fcbd08796260cc0 (324d11a6f9b61382 d08796260cc0)*8 324d11a6f9b61382 d087d7ff0cb21e4e (af59ce593b6d3491 d7ff0cb21e4e)*8 af59ce593b6d3491 d7ffd5ceabea748c (51c28f0ab5c14b68 d5ceabea748c)*8 51c28f0ab5c14b68 d5ce230d7a976d73 (7391f6c5f347b202 230d7a976d73)*8 7391f6c5f347b202 230d)*2 (7fcb664cb393c039 118059c75050)*9 7fcbd08796260cc0 (324d11a6f9b61382 d08796260cc0)*8 324d11a6f9b61382 d087d7ff0cb21e4e (af59ce593b6d3491 d7ff0cb21e4e)*8 af59ce593b6d3491 d7ff}
      tiles:
        N#1:
          dtype: S16
          shape: [16, 64]
          layout: NZ
          pe_mask: 0100
          valid: [13, 64]
          repeat: true
          pad: 32767
          rows: |
            40 -28364 -27964 -22991 -22960 -19999 -19956
            30767 32236 -18695 23022 -19763 16371 9878
            13440 20560 14502 -32751 -14785 27724 -19559
            3363 690 -18420 -14858 28300 -29550 -26758
            12586 -26700 -15947 -2704 -15791 29579 5460
  - name: local, 13 by 512 of E4M3
    given:
      a0: 0x41b
      memory_size: 8192
      memory: {0x41a: a56fbeaa2e56c4ba ((6fbeaa2e56c4ba)*72 6f68609420df521e (68609420df521e)*72 68b736dd76ab9282 (b736dd76ab9282)*72 b7aee3bd9f4c65ee (aee3bd9f4c65ee)*72 ae3e76ceef7ec180 (3e76ceef7ec180)*72 3e6fbeaa2e56c4ba)*2 (6fbeaa2e56c4ba)*72 6f68609420df521e (68609420df521e)*72 68b736dd76ab9282 (b736dd76ab9282)*72 b7a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 512], layout: NZ, pe_mask: 0010, valid: [13, 512], cycle: 6655, step: -1}
        U#1:
          dtype: E4M3
          shape: [16, 512]
          layout: NZ
          pe_mask: 0010
          valid: [13, 512]
          repeat: true
          rows: |
            -0.9375 0x02 0x92 0xab 224 26 0.875
            64 0x1e 10 30 0.125 0x94 -32
            120 1.25 -3 14 0.4375 0.3125 1.75
            1.75 -0 2.25 448 120 -7 224
            0.4375 -112 52 -6 0x9f -1.625 44
        M#1:
          dtype: E4M3
          shape: [16, 512]
          layout: NZ
          pe_mask: 0010
          valid: [13, 512]
          repeat: true
          rows: |
            4 416 104 12 -0.018 0.15625 -4.5
            0x97 -36 0xad 0.125 -30 88 0x9f
            0x90 3.25 1.375 0xa9 -9 13 2.25
            -2.25 nan 1.75 0x81 0.03125 0.5625 -0.018
            9 0x11 0x9a -0.6875 32 2.5 0.09375
    run: |
      BSTART.MGATHER.CAS E4M3
      B.DATR ND2NZ, Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<8KB>
      BSTOP
    expect:
      memory: {0x41b: ((90beaad1a93bba)*73 9097606bdfdfade1 (97606bdfdfade1)*72 9748c9dd89546d82 (48c9dd89546d82)*72 48aee342604c9a11 (aee342604c9a11)*72 aec18931ef81c17f (c18931ef81c17f)*72 c1)*2 (90beaad1a93bba)*73 9097606bdfdfade1 (97606bdfdfade1)*72 9748c9dd89546d82 (48c9dd89546d82)*72 48}
      tiles:
        N#1:
          dtype: E4M3
          shape: [16, 512]
          layout: NZ
          pe_mask: 0010
          valid: [13, 512]
          repeat: true
          pad: -448
          rows: |
            -0.9375 0x82 0x92 0xab 224 -26 0.875
            64 0x1e 10 -30 0.125 0x94 32
            120 -1.25 -3 14 0.4375 -0.3125 -1.75
            1.75 -0 -2.25 448 -120 -7 224
            -0.4375 -112 52 6 0x9f -1.625 -44
  - name: local, 13 by 131 of FP16
    given:
      a0: 0x432
      memory_size: 8192
      memory: {0x430: a5a596c117a81e6e ((16f8439c5ee3abec 96c117a81e6e)*18 16f8439c6c8b2878 (e5569b76ef7f6ae4 798f6c8b2878)*18 e5569b76ef7f5af5 (bcabd703241f017c 1f41a4c45af5)*18 bcabd703241f017c (bb4bc6b1ef81b2dc eb7e9cf4b68d)*18 bb4bc6b1ef81b2dc eb7e22fd882f5f3d (16c6f381a74f788a 22fd882f5f3d)*18 16c6f38196c117a8 1e6e)*2 (16f8439c5ee3abec 96c117a81e6e)*18 16f8439c6c8b2878 (e5569b76ef7f6ae4 798f6c8b2878)*18 e5569b76ef7f5af5 (bcabd703241f017c 1f41a4c45af5)*18 bcabd703241f017c a5a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 256], layout: ZN, pe_mask: 0001, valid: [13, 131], cycle: 3404, step: -2}
        U#1:
          dtype: FP16
          shape: [16, 256]
          layout: ZN
          pe_mask: 0001
          valid: [13, 131]
          repeat: true
          rows: |
            snan 0x1f24 0x83d7 0.06042 -21920 0xc4a4 2.56
            0x7fef 27056 0x56e5 34048 0x8b6c 0x8f79 1130
            0.00416 -33472 -6264 0xa817 -2.793 -4780 943
            0x81f3 6.086 -1.343 -0.1177 0xfd22 0x8a78 -30.61
            0xfeeb -300.5 0x81ef 0.1804 15.46 0x8db6 -18880
        M#1:
          dtype: FP16
          shape: [16, 256]
          layout: ZN
          pe_mask: 0001
          valid: [13, 131]
          repeat: true
          rows: |
            0x83fe -621.5 0xfc28 68.1875 0x0aa5 0.9194 0xbee0
            -9.5e-7 0x8964 0xa91a 0x87d7 18736 9264 0x1b95
            990 0x07e9 0x91e1 126.5 1.603 0x1354 0.00452
            0x7e0c 0.739 -3.3125 0xd077 4.37e-5 22640 -0.1357
            0x8114 0.01426 0x7e10 24.89 -0.2666 12872 0x0b63
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR ND2ZN, Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<8KB>
      BSTOP
    expect:
      memory: {0x432: ((693ee8571e6ee907 439c5ee35413)*18 693ee8571e6ee907 439c9374d7871aa9 (648910806ae48670 9374d7871aa9)*18 64891080a50abcab (d703dbe0fe83e0be 5b3ba50abcab)*18 d703dbe0fe8344b4 (c6b1107e4d23eb7e 630b497244b4)*18 c6b1107e4d23eb7e (dd02882f5f3d16c6 0c7ea74f8775)*18 dd02882f5f3d16c6 0c7e)*2 (693ee8571e6ee907 439c5ee35413)*18 693ee8571e6ee907 439c9374d7871aa9 (648910806ae48670 9374d7871aa9)*18 64891080a50abcab (d703dbe0fe83e0be 5b3ba50abcab)*18 d703dbe0fe83}
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 256]
          layout: ZN
          pe_mask: 0001
          valid: [13, 131]
          repeat: true
          pad: -65504
          rows: |
            snan 0x1f24 5.86e-5 0xabbc -21920 0xc4a4 2.56
            0x7fef 27056 0x56e5 34048 0x8b6c 0x8f79 -1130
            0x9c43 -33472 6264 0xa817 -2.793 -4780 -943
            0x81f3 -6.086 1.343 0.1177 0xfd22 0x8a78 30.61
            0x7eeb -300.5 0x81ef -0.1804 15.46 0x8db6 -18880
  - name: local, 3 by 512 of BF16
    given:
      a0: 0x406
      memory_size: 8192
      memory: {0x404: a5a5d83535ad3a46 (103c352493270ea5 d83535ad3a46)*72 103c352493270ea5 d835a15704e74bf4 (bdeeb40013de5f5d a15704e74bf4)*72 bdeeb40013de5f5d a157817f1011421a (afecedcc3566f19a 817f1011421a)*72 afecedcc3566f19a 817fa5a5}
      tiles:
        T#1: {dtype: U32, shape: [4, 512], pe_mask: 0001, valid: [3, 512], cycle: 3070, step: -2}
        U#1:
          dtype: BF16
          shape: [4, 512]
          pe_mask: 0001
          valid: [3, 512]
          repeat: true
          rows: |
            snan 0x1af1 0xe635 1.24e8 0xecaf 0x1a42 0x1110
            3.54e14 0xdd5f 0xde13 0x80b4 0xeebd 0xf44b 0xe704
            1.61e-6 0xa50e 0x2793 0x2435 0.0088 -11904 0x2d35
        M#1:
          dtype: BF16
          shape: [4, 512]
          pe_mask: 0001
          valid: [3, 512]
          repeat: true
          rows: |
            0x807e 4.2e22 0x99ca 3.4e-8 0x1350 0xe5bd -3.7e28
            0xa85e 0xa2a0 1.6e-18 -2.7e38 0x1142 0x0bb4 6.5e-24
            0xca27 3.39e16 0xd86c 0xdbca -478 0xb9c5 4.34e11
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR Max
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<4KB>
      BSTOP
    expect:
      memory: {0x406: (27ca35ad3a46efc3 cadb6cd8f15a)*73 27ca5ea8fb18b40b (4211b400ec215f5d 5ea8fb18b40b)*72 4211b400ec215f5d 5ea87e80efeebde5 (5013edcc3566f19a 7e80efeebde5)*72 5013edcc3566f19a 7e80}
      tiles:
        N#1:
          dtype: BF16
          shape: [4, 512]
          pe_mask: 0001
          valid: [3, 512]
          repeat: true
          pad: 3.39e38
          rows: |
            snan 0x9af1 2.14e23 -1.24e8 0xecaf 0x1a42 0x1110
            3.54e14 0x5d5f 0xde13 0x00b4 0xeebd 0xf44b 0xe704
            1.61e-6 0xa50e 0x2793 0x2435 0.0088 11904 0xad35
  - name: local, 1021 by 1 of U32
    given:
      a0: 0x47c
      memory_size: 8192
      memory: {0x478: a5a5a5a5f0571db6 (3218f79df8b6111f 903f3b80ae406dc8 f0571db6)*204 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1024, 1], layout: ColumnMajor, pe_mask: 0100, valid: [1021, 1], cycle: 4080, step: -4}
        U#1:
          dtype: U32
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [1021, 1]
          repeat: true
          rows: |
            0xb61d57f0
            0xc86d40ae
            3882896
            0x9f11b6f8
            0x9df71832
        M#1:
          dtype: U32
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [1021, 1]
          repeat: true
          rows: |
            0x49e2a80f
            0x3792bf51
            0x7fc4c06f
            0xe0ee4907
            0x6208e7cd
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<4KB>
      BSTOP
    expect:
      memory: {0x47c: (0fa8e249cde70862 f8b6111f903f3b80 51bf9237)*204 0fa8e249}
      tiles:
        N#1:
          dtype: U32
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [1021, 1]
          repeat: true
          pad: 0
          rows: |
            0xb61d57f0
            0xc86d40ae
            0x803b3f90
            0x1f11b6f8
            0x9df71832
  - name: local, 259 by 1 of S64
    given:
      a0: 0x478
      memory: {0x470: a5a5a5a5a5a5a5a5 (3056098700098adf c391535bf8608934 721cf64bc465ee24 5188524d6126d372 3c821456295586af)*51 3056098700098adf c391535bf8608934 721cf64bc465ee24 5188524d6126d372 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [512, 1], pe_mask: 0100, valid: [259, 1], cycle: 2064, step: -8}
        U#1:
          dtype: S64
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            0x72d326614d528851
            0xa4ee65c44bf61c72
            0xb48960f85b5391c3
            0xdf8a090087095630
            0xaf8655295614823c
        M#1:
          dtype: S64
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            0x8d2cd99eb2ad77ae
            0xdb119a3bb409e38d
            0xcb769f07a4ac6e3c
            0x2075f6ff78f6a9cf
            0x5079aad6a9eb7dc3
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<4KB>
      BSTOP
    expect:
      memory: {0x478: (cfa9f678fff67520 c391535bf8608934 721cf64bc465ee24 ae77adb29ed92c8d c37deba9d6aa7950)*51 cfa9f678fff67520 c391535bf8608934 721cf64bc465ee24 ae77adb29ed92c8d}
      tiles:
        N#1:
          dtype: S64
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          pad: any
          rows: |
            0x72d326614d528851
            0x24ee65c44bf61c72
            0x348960f85b5391c3
            0xdf8a090087095630
            0xaf8655295614823c
  - name: local, 19 by 67 of S8
    given:
      a0: 0x401
      memory: {0x400: a51ab9c4e9a92ab6 (1ab9c4e9a92ab61a b9c4e9a92ab61ab9 c4e9a92ab61ab9c4 e9a92ab61ab9c4e9 a92ab61ab9c4e9a9 2ab61ab9c4e9a92a b61ab9c4e9a92ab6 1ab9c4e908b1a730 fd59e808b1a730fd 59e808b1a730fd59 e808b1a730fd59e8 08b1a730fd59e808 b1a730fd59e808b1 a730fd59e808b1a7 30fd59e808b1a730 fd59e808b1a730eb d54b85442515ebd5 4b85442515ebd54b 85442515ebd54b85 442515ebd54b8544 2515ebd54b854425 15ebd54b85442515 ebd54b85442515eb d54b85442515ebd5 4b85c71691489970 4ec716914899704e c716914899704ec7 16914899704ec716 914899704ec71691 4899704ec7169148 99704ec716914899 704ec71691489970 4ec71691482804e3 9de82b202804e39d e82b202804e39de8 2b202804e39de82b 202804e39de82b20 2804e39de82b2028 04e39de82b202804 e39de82b202804e3 9de82b202804e39d 1ab9c4e9a92ab6)*3 1ab9c4e9a92ab61a b9c4e9a92ab61ab9 c4e9a92ab61ab9c4 e9a92ab61ab9c4e9 a92ab61ab9c4e9a9 2ab61ab9c4e9a92a b61ab9c4e9a92ab6 1ab9c4e908b1a730 fd59e808b1a730fd 59e808b1a730fd59 e808b1a730fd59e8 08b1a730fd59e808 b1a730fd59e808b1 a730fd59e808b1a7 30fd59e808b1a730 fd59e808b1a730eb d54b85442515ebd5 4b85442515ebd54b 85442515ebd54b85 442515ebd54b8544 2515ebd54b854425 15ebd54b85442515 ebd54b85442515eb d54b85442515ebd5 4b85c71691489970 4ec716914899704e c716914899704ec7 16914899704ec716 914899704ec71691 4899704ec7169148 99704ec716914899 704ec71691489970 4ec7169148a5}
      tiles:
        T#1: {dtype: U32, shape: [32, 128], layout: ZN, pe_mask: 0001, valid: [19, 67], cycle: 1272, step: -1}
        U#1:
          dtype: S8
          shape: [32, 128]
          layout: ZN
          pe_mask: 0001
          valid: [19, 67]
          repeat: true
          rows: |
            -56 17 22 -57 -50 112 -103
            5 75 85 -21 -107 -91 -60
            48 -89 49 8 -24 89 125
            -23 -60 -71 26 -74 42 -87
            -99 -29 -124 40 -96 43 -24
        M#1:
          dtype: S8
          shape: [32, 128]
          layout: ZN
          pe_mask: 0001
          valid: [19, 67]
          repeat: true
          rows: |
            -73 110 -23 56 -79 -113 102
            122 -76 42 20 -22 -38 -69
            -49 88 78 -9 23 -90 2
            22 59 70 -27 73 -43 86
            98 28 -5 -41 -33 -44 23
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR ND2ZN, Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<4KB>
      BSTOP
    expect:
      memory: {0x401: (e5463b1656d549e5 463b1656d549e546 3b1656d549e5463b 1656d549e5463b16 56d549e5463b1656 d549e5463b1656d5 49e5463b1656d549 e5463b1656d549e5 463b16f7b158cffd a617f7b158cffda6 17f7b158cffda617 f7b158cffda617f7 b158cffda617f7b1 58cffda617f7b158 cffda617f7b158cf fda617f7b158cffd a617f7b158cf14d5 b48544251514d5b4 8544251514d5b485 44251514d5b48544 251514d5b4854425 1514d5b485442515 14d5b48544251514 d5b48544251514d5 b48544251514d5b4 8538e99148668f4e 38e99148668f4e38 e99148668f4e38e9 9148668f4e38e991 48668f4e38e99148 668f4e38e9914866 8f4e38e99148668f 4e38e99148668f4e 38e99148d7041c62 17d420d7041c6217 d420d7041c6217d4 20d7041c6217d420 d7041c6217d420d7 041c6217d420d704 1c6217d420d7041c 6217d420d7041c62 17d420d7041c62)*3 e5463b1656d549e5 463b1656d549e546 3b1656d549e5463b 1656d549e5463b16 56d549e5463b1656 d549e5463b1656d5 49e5463b1656d549 e5463b1656d549e5 463b16f7b158cffd a617f7b158cffda6 17f7b158cffda617 f7b158cffda617f7 b158cffda617f7b1 58cffda617f7b158 cffda617f7b158cf fda617f7b158cffd a617f7b158cf14d5 b48544251514d5b4 8544251514d5b485 44251514d5b48544 251514d5b4854425 1514d5b485442515 14d5b48544251514 d5b48544251514d5 b48544251514d5b4 8538e99148668f4e 38e99148668f4e38 e99148668f4e38e9 9148668f4e38e991 48668f4e38e99148 668f4e38e9914866 8f4e38e99148668f 4e38e99148668f4e 38e9}
      tiles:
        N#1:
          dtype: S8
          shape: [32, 128]
          layout: ZN
          pe_mask: 0001
          valid: [19, 67]
          repeat: true
          pad: any
          rows: |
            72 -111 22 -57 78 112 -103
            -123 75 -43 -21 21 37 68
            48 -89 -79 8 -24 89 -3
            -23 -60 -71 26 -74 42 -87
            -99 -29 4 40 32 43 -24
  - name: local, 1021 by 1 of HF32
    given:
      a0: 0x404
      memory_size: 8192
      memory: {0x400: a5a5a5a50010807f (00c071d80070dafc 0030ccc700a0d33a 0010807f)*204 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1024, 1], pe_mask: 0001, valid: [1021, 1], cycle: 4080, step: -4}
        U#1:
          dtype: HF32
          shape: [1024, 1]
          pe_mask: 0001
          valid: [1021, 1]
          repeat: true
          rows: |
            snan
            0x3ad3a000
            -104544
            0x7cda7000
            0x5871c000
        M#1:
          dtype: HF32
          shape: [1024, 1]
          pe_mask: 0001
          valid: [1021, 1]
          repeat: true
          rows: |
            0x807fe000
            -2757
            0x3833c000
            0x03258000
            0x278e3000
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<4KB>
      BSTOP
    expect:
      memory: {0x405: (e07f8000c071d800 70dafc00c0333800 502cc500)*204 e07f80}
      tiles:
        N#1:
          dtype: HF32
          shape: [1024, 1]
          pe_mask: 0001
          valid: [1021, 1]
          repeat: true
          pad: 0xff7ff000
          rows: |
            snan
            0x3ad3a000
            -104544
            0xfcda7000
            0xd871c000
  - name: local, 259 by 1 of U64
    given:
      a0: 0x488
      memory: {0x480: a5a5a5a5a5a5a5a5 (c33c9ef99200208e 1a44078fd496d44d 06f4a348a8f0f3c2 e5b8d2551a42ef53 5355c8241f90b1e0)*51 c33c9ef99200208e 1a44078fd496d44d 06f4a348a8f0f3c2 e5b8d2551a42ef53 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [512, 1], layout: ColumnMajor, pe_mask: 0001, valid: [259, 1], cycle: 2064, step: -8}
        U#1:
          dtype: U64
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          rows: |
            0x53ef421a55d2b8e5
            0xc2f3f0a848a3f406
            0xcdd496d48f07441a
            0x8e200092f99e3cc3
            0x60b1901f24c85553
        M#1:
          dtype: U64
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          rows: |
            0xac10bde5aa2d471a
            0x3d0c0f57b75c0bf9
            0xb22b692b70f8bbe5
            0x71dfff6d0661c33c
            0x1f4e6fe0db37aaac
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR ND2DN, Min
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<4KB>
      BSTOP
    expect:
      memory: {0x488: (3cc361066dffdf71 1a44078fd496d44d f90b5cb7570f0c3d 1a472daae5bd10ac 5355c8241f90b1e0)*51 3cc361066dffdf71 1a44078fd496d44d f90b5cb7570f0c3d 1a472daae5bd10ac}
      tiles:
        N#1:
          dtype: U64
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          pad: 0
          rows: |
            0x53ef421a55d2b8e5
            0xc2f3f0a848a3f406
            0x4dd496d48f07441a
            0x8e200092f99e3cc3
            0xe0b1901f24c85553
  - name: local, 3 by 259 of FP32
    given:
      a0: 0x434
      memory_size: 8192
      memory: {0x430: a5a5a5a52687b4e7 (b97cb2d438bf6162 799966297585b12d 89adee25dc023bcb 2687b4e7)*36 b97cb2d438bf6162 799966297585b12d 89adee25dc023bcb (f02e5276ba3f1ee3 602077f7f46ef467 7e9d5c4a2281fade 31b7fc27)*37 (95b51bc3b16bdc6d 5c35630a77ce475f d8d9e9ed49db0110 0100807f)*37 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [4, 512], layout: ColumnMajor, pe_mask: 0001, valid: [3, 259], cycle: 3104, step: -4}
        U#1:
          dtype: FP32
          shape: [4, 512]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 259]
          repeat: true
          rows: |
            snan 0x1001db49 0xede9d9d8 0x5f47ce77 0x0a63355c 0x6ddc6bb1 0x431bb595
            0xa7fcb731 0xdefa8122 0x4a5c9d7e 0x67f46ef4 0xf7772060 0x631e3fba 0x76522ef0
            0x4b3b02dc 0xa5eead89 0x2db18575 0xa9669979 0x6261bf38 0x54b27cb9 0xe7b48726
        M#1:
          dtype: FP32
          shape: [4, 512]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 259]
          repeat: true
          rows: |
            0x807ffffe 0xeffe24b6 0x12162627 0xa0b83188 0xf59ccaa3 0x9223944e 0x3ce44a6a
            0xd80348ce 0x21057edd 0xb5a36281 0x980b910b 0x0888df9f 0x1ce1c045 0x89add10f
            0x34c4fd23 0xda115276 0xd24e7a8a 0xd6996686 0x9d9e40c7 0x2b4d8346 0x184b78d9
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR ND2DN, Min
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<8KB>
      BSTOP
    expect:
      memory: {0x434: (d9784b18b97cb2d4 c7409e9d79996629 8a7a4ed289adee25 dc023bcb)*37 (0fd1ad89ba3f1ee3 9fdf88080b910b98 8162a3b5dd7e0521 31b7fc27)*37 (95b51bc34e942392 a3ca9cf58831b8a0 27261612b624feef feff7f80)*37}
      tiles:
        N#1:
          dtype: FP32
          shape: [4, 512]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 259]
          repeat: true
          pad: 0xff7fffff
          rows: |
            snan 0x1001db49 0xede9d9d8 0x5f47ce77 0x0a63355c 0x6ddc6bb1 0xc31bb595
            0x27fcb731 0xdefa8122 0x4a5c9d7e 0x67f46ef4 0xf7772060 0xe31e3fba 0x76522ef0
            0xcb3b02dc 0x25eead89 0x2db18575 0x29669979 0x6261bf38 0xd4b27cb9 0xe7b48726
  - name: local, 3 by 259 of TF32
    given:
      a0: 0x46c
      memory_size: 8192
      memory: {0x468: a5a5a5a500e071e9 (0080cb4a00801e22 0060a82100a0fa03 0080900f00c0f51e 00e071e9)*36 0080cb4a00801e22 0060a82100a0fa03 0080900f00c0f51e (006011780040b90c 00c03d5700e01e8a 00a00b3b00409d37 000086e4)*37 (004006c40020910a 008029110080d4c7 00c0757200401a40 0020807f)*37 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [4, 512], pe_mask: 0001, valid: [3, 259], cycle: 3104, step: -4}
        U#1:
          dtype: TF32
          shape: [4, 512]
          pe_mask: 0001
          valid: [3, 259]
          repeat: true
          rows: |
            0xff802000 -2.41 0x7275c000 -108800 0x11298000 0x8a912000 -537
            0xe4860000 0x379d4000 0.00213 0x0a1ee000 0xd73dc000 0x0cb94000 0x78116000
            0x1ef5c000 0x8f908000 0x03faa000 0xa1a86000 0x221e8000 6668288 0xe971e000
        M#1:
          dtype: TF32
          shape: [4, 512]
          pe_mask: 0001
          valid: [3, 259]
          repeat: true
          rows: |
            0x807fc000 -1.794 0x8d8a2000 0x382b6000 0xeed66000 0xf56ec000 0x3bf9a000
            0x1b79e000 -232064 -1954 0x75e10000 0xa8c22000 0xf346a000 0x87ee8000
            0xe10a2000 0xf06f6000 0xfc054000 0xde578000 0xdde16000 0xb5346000 0x168e0000
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR Max
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<8KB>
      BSTOP
    expect:
      memory: {0x46d: (008e16006034b500 60e1dd0060a82100 4005fc0080900f00 200ae100)*37 (80ee8700a046f300 c03d5700e01e8a00 40f4c400a062c800 e0791b00)*37 (a0f93b0020910a00 60d6ee00602b3800 208a8d00401a4000 20807f00)*36 a0f93b0020910a00 60d6ee00602b3800 208a8d}
      tiles:
        N#1:
          dtype: TF32
          shape: [4, 512]
          pe_mask: 0001
          valid: [3, 259]
          repeat: true
          pad: 0x7f7fe000
          rows: |
            snan 2.41 0x7275c000 -108800 0x11298000 0x0a912000 -537
            0xe4860000 0x379d4000 0.00213 0x8a1ee000 0x573dc000 0x0cb94000 0x78116000
            0x1ef5c000 0x0f908000 0x03faa000 0x21a86000 0x221e8000 6668288 0xe971e000
  - name: local, 1 by 259 of U64
    given:
      a0: 0x448
      memory: {0x440: a5a5a5a5a5a5a5a5 (39d91f06524a3678 be8d489b44e5c409 e7da9208434bf83c b9fa3507412042b9 db1173454828a951 7eda87943e0411f9 a5902abbaa8bf4ca)*37 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 0001, valid: [1, 259], cycle: 2064, step: -8}
        U#1: {dtype: U64, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [0x4af48baabb2a90a5 0xf911043e9487da7e 0xd1a92848457311db 0xb94220410735fab9 0x3cf84b430892dae7 0x09c4e5449b488dbe 0x78364a52061fd939]}
        M#1: {dtype: U64, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [0x350b745544d56f5a 0x06eefbc16b782581 0xae56d7b7ba8cee24 0x46bddfbef8ca0546 0xc307b4bcf76d2518 0xf63b1abb64b77241 0x87c9b5adf9e026c6]}
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Null
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<4KB>
      BSTOP
    expect:
      memory: {0x448: (c626e0f9adb5c987 4172b764bb1a3bf6 18256df7bcb407c3 4605caf8bedfbd46 db1173454828a951 8125786bc1fbee06 a5902abbaa8bf4ca)*36 c626e0f9adb5c987 4172b764bb1a3bf6 18256df7bcb407c3 4605caf8bedfbd46 db1173454828a951 8125786bc1fbee06}
      tiles:
        N#1: {dtype: U64, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [0xcaf48baabb2a90a5 0xf911043e9487da7e 0x51a92848457311db 0xb94220410735fab9 0x3cf84b430892dae7 0x09c4e5449b488dbe 0x78364a52061fd939], pad: any}
  - name: local, 3 by 131 of S64
    given:
      a0: 0x438
      memory_size: 8192
      memory: {0x430: a5a5a5a5a5a5a5a5 (067a347b01bbe3ae da548ccf13b4805e 205beddab3991651 d823c0d6dcc6b388 b6e90e2d08dbf994 4e93f5fe9e525651 a01a7b34cf937a7c)*18 067a347b01bbe3ae da548ccf13b4805e 205beddab3991651 d823c0d6dcc6b388 b6e90e2d08dbf994 (d49556e23df4be7d b2a4fe09443322ab 33116ddb116a3e95 295cff2c9ad2cbe1 3f736f9d092583af 2d2a36eee0549f5c fc2a826de0205663)*18 d49556e23df4be7d b2a4fe09443322ab 33116ddb116a3e95 295cff2c9ad2cbe1 3f736f9d092583af (1d278b0015b413c1 1e808a4f4df0176e acc6c20894516e29 80594c1f10905410 21e6dcd5d52e0976 8b166c3af902874d 68ffc1017eeb0197)*18 1d278b0015b413c1 1e808a4f4df0176e acc6c20894516e29 80594c1f10905410 21e6dcd5d52e0976 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [4, 256], pe_mask: 0001, valid: [3, 131], cycle: 3136, step: -8}
        U#1:
          dtype: S64
          shape: [4, 256]
          pe_mask: 0001
          valid: [3, 131]
          repeat: true
          rows: |
            0x76092ed5d5dce621 0x105490101f4c5980 0x296e519408c2c6ac 0x6e17f04d4f8a801e 0xc113b415008b271d 0x1701eb7e01c1ff68 0xcd8702f93a6c168b
            0x2f8325099d6f733f 0xe1cbd29a2cff5c29 0x953e6a11db6d1133 0x2b22334409fea4b2 0x7dbef43de25695d4 0x635620e06d822afc 0x5c9f54e0ee362a2d
            0x14f9db082d0ee9b6 0x08b3c6dcd6c023d8 0x511699b3daed5b20 0xde80b413cf8c54da 0xaee3bb017b347a06 0x7c7a93cf347b1aa0 0x5156529efef5934e
        M#1:
          dtype: S64
          shape: [4, 256]
          pe_mask: 0001
          valid: [3, 131]
          repeat: true
          rows: |
            0x89f6d12a2a2319de 0xefab6fefe0b3a67f 0xd691ae6bf73d3953 0x91e80fb2b0757fe1 0x3eec4beaff74d8e2 0x68fe1481fe3e0097 0xb278fd06c593e974
            0x507cdaf662908cc0 0x1e342d65d300a3d6 0x6ac195ee2492eecc 0x54ddccbbf6015b4d 0x82410bc21da96a2b 0x9ca9df1f927dd503 0xa360ab1f11c9d5d2
            0x6b0624f7d2f11649 0x774c3923293fdc27 0xaee9664c2512a4df 0xa17f4bec3073ab25 0x511c44fe84cb85f9 0x83856c30cb84e55f 0xaea9ad61010a6cb1
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<8KB>
      BSTOP
    expect:
      memory: {0x438: (f985cb84fe441c51 da548ccf13b4805e dfa412254c66e9ae d823c0d6dcc6b388 b6e90e2d08dbf994 b16c0a0161ada9ae 5fe584cb306c8583)*18 f985cb84fe441c51 da548ccf13b4805e dfa412254c66e9ae d823c0d6dcc6b388 b6e90e2d08dbf994 (2b6aa91dc20b4182 b2a4fe09443322ab ccee9224ee95c16a d6a300d3652d341e 3f736f9d092583af d2d5c9111fab60a3 03d57d921fdfa99c)*18 2b6aa91dc20b4182 b2a4fe09443322ab ccee9224ee95c16a d6a300d3652d341e 3f736f9d092583af (e2d874ffea4bec3e e17f75b0b20fe891 53393df76bae91d6 7fa6b3e0ef6fabef de19232a2ad1f689 8b166c3af902874d 68ffc1017eeb0197)*18 e2d874ffea4bec3e e17f75b0b20fe891 53393df76bae91d6 7fa6b3e0ef6fabef de19232a2ad1f689}
      tiles:
        N#1:
          dtype: S64
          shape: [4, 256]
          pe_mask: 0001
          valid: [3, 131]
          repeat: true
          pad: 0x8000000000000000
          rows: |
            0x76092ed5d5dce621 0x105490101f4c5980 0x296e519408c2c6ac 0x6e17f04d4f8a801e 0xc113b415008b271d 0x9701eb7e01c1ff68 0x4d8702f93a6c168b
            0xaf8325099d6f733f 0xe1cbd29a2cff5c29 0x953e6a11db6d1133 0xab22334409fea4b2 0x7dbef43de25695d4 0x635620e06d822afc 0x5c9f54e0ee362a2d
            0x94f9db082d0ee9b6 0x88b3c6dcd6c023d8 0x511699b3daed5b20 0x5e80b413cf8c54da 0xaee3bb017b347a06 0x7c7a93cf347b1aa0 0x5156529efef5934e
  - name: local, 1 by 259 of S32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a5522a9c5a (ff5afa9d37cc14e6 47630d3ad1571606 ffd7b0528e1585b5 522a9c5a)*36 ff5afa9d37cc14e6 47630d3ad1571606 ffd7b0528e1585b5 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 0100, valid: [1, 259], cycle: 1032, step: -4}
        U#1: {dtype: S32, shape: [1, 512], pe_mask: 0100, valid: [1, 259], repeat: true, rows: [0xb585158e 0x52b0d7ff 0x061657d1 0x3a0d6347 0x6614cc37 0x1dfa5aff 0x5a9c2a52]}
        M#1: {dtype: S32, shape: [1, 512], pe_mask: 0100, valid: [1, 259], repeat: true, rows: [0x4a7aea71 0xad4f2800 0xf9e9a82e 0xc5f29cb8 0x19eb33c8 0x6205a500 0xa563d5ad]}
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<2KB>
      BSTOP
    expect:
      memory: {0x40c: (add563a5ff5afa9d 37cc14e6b89cf2c5 2ea8e9f900284fad 71ea7a4a)*37}
      tiles:
        N#1: {dtype: S32, shape: [1, 512], pe_mask: 0100, valid: [1, 259], repeat: true, rows: [0xb585158e 0x52b0d7ff 0x061657d1 0x3a0d6347 0xe614cc37 0x9dfa5aff 0x5a9c2a52], pad: 0}
  - name: local, 259 by 1 of FP64
    given:
      a0: 0x468
      memory: {0x460: a5a5a5a5a5a5a5a5 (e27e0f603757e37a 8c2a575d74839f73 4af63d7cf8311669 010000000000f07f 52414c38c6a9c86a)*51 e27e0f603757e37a 8c2a575d74839f73 4af63d7cf8311669 010000000000f07f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [512, 1], pe_mask: 0100, valid: [259, 1], cycle: 2064, step: -8}
        U#1:
          dtype: FP64
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            0xfff0000000000001
            0x691631f87c3df64a
            0xf39f83745d572a8c
            0x7ae35737600f7ee2
            0x6ac8a9c6384c4152
        M#1:
          dtype: FP64
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            0x800ffffffffffffe
            0x96e9ce0783c209b5
            0x8c607c8ba2a8d573
            0x851ca8c89ff0811d
            0x95375639c7b3bead
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<4KB>
      BSTOP
    expect:
      memory: {0x468: (1d81f09fc8a81c85 8c2a575d74839f73 b509c28307cee996 010000000000f07f adbeb3c739563795)*51 1d81f09fc8a81c85 8c2a575d74839f73 b509c28307cee996}
      tiles:
        N#1:
          dtype: FP64
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          pad: any
          rows: |
            snan
            0x691631f87c3df64a
            0x739f83745d572a8c
            0x7ae35737600f7ee2
            0x6ac8a9c6384c4152
  - name: local, 1 by 256 of FP64
    given:
      a0: 0x4e8
      memory: {0x4e0: a5a5a5a5a5a5a5a5 (50f544feade64c67 da54745b6f3f554e df5e225d70a2bad9 010000000000f07f 94142543133880cd 5c06b9ade33a1fed 1118acea54b20aff)*36 50f544feade64c67 da54745b6f3f554e df5e225d70a2bad9 010000000000f07f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 0001, valid: [1, 256], cycle: 2040, step: -8}
        U#1: {dtype: FP64, shape: [1, 256], layout: ColumnMajor, pe_mask: 0001, valid: [1, 256], repeat: true, rows: [snan 0xd9baa2705d225edf 0xce553f6f5b7454da 0x674ce6adfe44f550 0xff0ab254eaac1811 0x6d1f3ae3adb9065c 0xcd80381343251494]}
        M#1: {dtype: FP64, shape: [1, 256], layout: ColumnMajor, pe_mask: 0001, valid: [1, 256], repeat: true, rows: [0x800ffffffffffffe 0x26455d8fa2dda120 0xb1aac090a48bab25 0x98b3195201bb0aaf 0x00f54dab1553e7ee 0x12e0c51c5246f9a3 0x327fc7ecbcdaeb6b]}
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<2KB>
      BSTOP
    expect:
      memory: {0x4e8: (af0abb015219b398 da54745b6f3f554e 20a1dda28f5d4526 feffffffffff0f80 6bebdabcecc77f32 5c06b9ade33a1fed eee75315ab4df500)*36 af0abb015219b398 da54745b6f3f554e 20a1dda28f5d4526 feffffffffff0f80}
      tiles:
        N#1: {dtype: FP64, shape: [1, 256], layout: ColumnMajor, pe_mask: 0001, valid: [1, 256], repeat: true, rows: [snan 0xd9baa2705d225edf 0x4e553f6f5b7454da 0x674ce6adfe44f550 0xff0ab254eaac1811 0xed1f3ae3adb9065c 0xcd80381343251494]}
  - name: local, 259 by 1 of U8
    given:
      a0: 0x403
      memory: {0x402: a5881636256a8816 (36256a8816)*50 3625a5}
      tiles:
        T#1: {dtype: U32, shape: [512, 1], pe_mask: 0100, valid: [259, 1], cycle: 258, step: -1}
        U#1:
          dtype: U8
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            37
            54
            150
            136
            234
        M#1:
          dtype: U8
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            218
            201
            233
            119
            149
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR Max
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x403: 7716c9da6a7716c9 da6a7716c9da6a77 16c9da6a7716c9da 6a7716c9da6a7716 c9da6a7716c9da6a 7716c9da6a7716c9 da6a7716c9da6a77 16c9da6a7716c9da 6a7716c9da6a7716 c9da6a7716c9da6a 7716c9da6a7716c9 da6a7716c9da6a77 16c9da6a7716c9da 6a7716c9da6a7716 c9da6a7716c9da6a 7716c9da6a7716c9 da6a7716c9da6a77 16c9da6a7716c9da 6a7716c9da6a7716 c9da6a7716c9da6a 7716c9da6a7716c9 da6a7716c9da6a77 16c9da6a7716c9da 6a7716c9da6a7716 c9da6a7716c9da6a 7716c9da6a7716c9 da6a7716c9da6a77 16c9da6a7716c9da 6a7716c9da6a7716 c9da6a7716c9da6a 7716c9da6a7716c9 da6a7716c9da6a77 16c9da}
      tiles:
        N#1:
          dtype: U8
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          pad: 255
          rows: |
            37
            54
            22
            136
            106
  - name: local, 19 by 3 of E4M3
    given:
      a0: 0x415
      memory: {0x414: a57a2aedb238a52a 09b286a1ec1486a3 14eda3fb06a1a137 2b2bed8637a32b38 14b2ec09fb3709a3 387aa5862a2aa17a 06ec380609b2fb7a ec2bed37a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          pe_mask: 0001
          rows: |
            32 9 4
            34 2 22
            20 44 28
            11 29 0
            19 12 53
            3 42 49
            51 16 58
            21 6 14
            48 24 46
            50 15 35
            8 26 39
            37 57 27
            45 1 17
            55 23 40
            47 31 18
            52 13 30
            7 25 36
            10 43 38
            33 56 54
        U#1:
          dtype: E4M3
          shape: [32, 32]
          layout: NZ
          pe_mask: 0001
          valid: [19, 3]
          repeat: true
          rows: |
            0.625 0x86 -1
            0.018 -104 0.9375
            0x21 0.3125 0xa3
            -96 0.34375 320
            0x06 0x94 352
        M#1:
          dtype: E4M3
          shape: [32, 32]
          layout: NZ
          pe_mask: 0001
          valid: [19, 3]
          repeat: true
          rows: |
            6.5 288 -3.75
            -224 0x12 -4
            28 -13 24
            0x13 -12 0x85
            -288 -88 0x04
    run: |
      BSTART.MGATHER.CAS E4M3
      B.DATR ND2NZ, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x415: 85d512b238a5d5f6 b279a11314795c14 125cfbf9a1a1c8d4 d41279c85cd43814 b213f6fbc8f65c38 85a579d5d5a185f9 1338f9f6b2fb8513 d412c8}
      tiles:
        N#1:
          dtype: E4M3
          shape: [32, 32]
          layout: NZ
          pe_mask: 0001
          valid: [19, 3]
          repeat: true
          pad: -448
          rows: |
            -0.625 0x86 1
            0.018 -104 0.9375
            0xa1 0.3125 0xa3
            -96 0.34375 320
            0x06 0x14 -352
  - name: local, 1 by 35 of U16
    given:
      a0: 0x416
      memory: {0x414: a5a5aa90cf16cf16 cf1658dcfea3228a fea361186118fea3 fea3cf166118228a 89c258dccf16228a 89c2a5a558dc89c2 58dc6118aa90a5a5 228a89c2228a6118 89c258dcfea3aa90 aa90aa90a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], pe_mask: 0010, rows: [46 26 10 36 50 2 62 8 48 66 28 68 4 56 64 60 22 12 70 34 30 42 16 14 54 72 6 38 32 18 20 58 0 24 44]}
        U#1: {dtype: U16, pe_mask: 0010, valid: [1, 35], repeat: true, rows: [23640 6241 41982 35362 4266 5839 49801]}
        M#1: {dtype: U16, pe_mask: 0010, valid: [1, 35], repeat: true, rows: [9127 59294 23553 30173 28501 59696 15734]}
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Null
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x418: 30e930e930e958dc 015cdd75015c9ee7 9ee7015c015c30e9 9ee7dd75763d58dc 30e9dd75763da5a5 58dc763d58dc9ee7 aa90a5a5dd75763d dd759ee7763d58dc 015c}
      tiles:
        N#1: {dtype: U16, pe_mask: 0010, valid: [1, 35], repeat: true, rows: [56408 6241 41982 35362 37034 5839 49801], pad: any}
  - name: local, 3 by 128 of E3M2
    given:
      a0: 0x405
      memory: {0x404: a5140634083a1a39 (140634083a1a39)*17 140626323f1c3801 (0826323f1c3801)*17 08263214222f1635 (202e14222f1635)*17 202e1422a5}
      tiles:
        T#1: {dtype: U32, shape: [4, 128], layout: ColumnMajor, pe_mask: 0010, valid: [3, 128], cycle: 383, step: -1}
        U#1:
          dtype: E3M2
          shape: [4, 128]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [3, 128]
          repeat: true
          rows: |
            -0.125 4 -1.5 0 -5 -6 -1.75
            -3 -0.375 0.5 -0.0625 -8 -16 -28
            -0.375 4 10 -12 -12 0.5 -4
        M#1:
          dtype: E3M2
          shape: [4, 128]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [3, 128]
          repeat: true
          rows: |
            20 -0.875 2.5 28 0.75 -0.625 2
            1.25 10 -7 -24 0.4375 -0.1875 0
            -10 -0.875 0.375 -0.3125 0.3125 -7 0.875
    run: |
      BSTART.MGATHER.CAS E3M2
      B.DATR ND2DN, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x405: (2b060b37051a39)*18 2b06190d001c0701 (37190d001c0701)*17 37190d2b1d10160a (20112b1d10160a)*17 20112b1d}
      tiles:
        N#1:
          dtype: E3M2
          shape: [4, 128]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [3, 128]
          repeat: true
          pad: 0
          rows: |
            -0.125 4 -1.5 -0 -5 6 -1.75
            -3 -0.375 0.5 0.0625 -8 16 -28
            0.375 4 -10 12 -12 0.5 -4
  - name: local, 13 by 32 of HiF8
    given:
      a0: 0x405
      memory: {0x404: a5d97150cf49121e (d97150cf49121ed9 7150cf49121ed971 50cf49121ed97150 cfa7ca91f1570ab1 a7ca91f1570ab1a7 ca91f1570ab1a7ca 91f1570ab1a7ca91 f1d595adfe2d9b78 d595adfe2d9b78d5 95adfe2d9b78d595 adfe2d9b78d595ad fe47949abbd06bda 47949abbd06bda47 949abbd06bda4794 9abbd06bda47949a bb8d46c9f94c09ed 8d46c9f94c09ed8d 46c9f94c09ed8d46 c9f94c09ed8d46c9 f9d97150cf49121e)*2 d97150cf49121ed9 7150cf49121ed971 50cf49121ed97150 cfa7ca91f1570ab1 a7ca91f1570ab1a7 ca91f1570ab1a7ca 91f1570ab1a7ca91 f1d595adfe2d9b78 d595adfe2d9b78d5 95adfe2d9b78d595 adfe2d9b78d595ad fea5}
      tiles:
        T#1: {dtype: U32, shape: [16, 32], layout: ColumnMajor, pe_mask: 0100, valid: [13, 32], cycle: 415, step: -1}
        U#1:
          dtype: HiF8
          shape: [16, 32]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [13, 32]
          repeat: true
          rows: |
            -3e-5 -13 -3.25 0x55 0.00024 -0.6875 13
            0x71 -2.25 -96 -7.5 0xb1 1.25 0x57
            -224 -0.0625 0xf1 0xd9 0.875 2.5 -80
            -0.0004 -80 48 1.625 24576 -1.125 128
            0x3b -0.625 -3 56 0x5a -12288 0.0625
        M#1:
          dtype: HiF8
          shape: [16, 32]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [13, 32]
          repeat: true
          rows: |
            2e-7 0.09375 8192 10 -2e-5 1024 0xd2
            1.75 32768 0.40625 0x58 192 -0.0015 -8
            0.25 -15 -1.75 7 -384 -24576 -0.4375
            8e-6 0.4375 0xb9 0x72 2.5 -0.0005 0xb3
            32 1536 12288 -0.125 6.5 -3 15
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR ND2DN, Min
      C.B.DIMI 32, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x405: (2671503049ede126 71503049ede12671 503049ede1267150 3049ede126715030 58356ef1a8f54e58 356ef1a8f54e5835 6ef1a8f54e58356e f1a8f54e58356ef1 d56a5201d26487d5 6a5201d26487d56a 5201d26487d56a52 01d26487d56a5201 b86b65bbd06bdab8 6b65bbd06bdab86b 65bbd06bdab86b65 bbd06bdab86b65bb 8db93606b309ed8d b93606b309ed8db9 3606b309ed8db936 06b309ed8db93606)*2 2671503049ede126 71503049ede12671 503049ede1267150 3049ede126715030 58356ef1a8f54e58 356ef1a8f54e5835 6ef1a8f54e58356e f1a8f54e58356ef1 d56a5201d26487d5 6a5201d26487d56a 5201d26487d56a52 01d26487d56a5201}
      tiles:
        N#1:
          dtype: HiF8
          shape: [16, 32]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [13, 32]
          repeat: true
          pad: 0
          rows: |
            -3e-5 -13 -3.25 0xd5 0.00024 -0.6875 13
            0xf1 -2.25 -96 -7.5 0xb1 1.25 0x57
            -224 0.0625 0x71 0xd9 0.875 2.5 80
            -0.0004 -80 48 -1.625 -24576 1.125 128
            0xbb -0.625 -3 56 0xda 12288 -0.0625
  - name: local, 1 by 8 of E2M3
    given:
      a0: 0x405
      memory: {0x404: a531252f2b100f31 12a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 8], layout: ZN, pe_mask: 0010, rows: [0 4 5 1 3 2 7 6]}
        U#1: {dtype: E2M3, shape: [16, 32], layout: ZN, pe_mask: 0010, rows: [-2.25 2 -1.875 -0.625 -1.375 1.875 2.5 -2.25]}
        M#1: {dtype: E2M3, shape: [16, 32], layout: ZN, pe_mask: 0010, rows: [1.75 -1.875 -2 5 3 2 -1.625 1.75]}
    run: |
      BSTART.MGATHER.CAS E2M3
      B.DATR ND2ZN, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x405: 0e1a2f142f0f0e2d}
      tiles:
        N#1: {dtype: E2M3, shape: [16, 32], layout: ZN, pe_mask: 0010, rows: [-2.25 2 1.875 -0.625 -1.375 -1.875 2.5 -2.25], pad: 0}
  - name: local, 67 by 8 of S8
    given:
      a0: 0x409
      memory: {0x408: a5e312dbe418d9d6 (e37c89d7b6ead4c3 7cedd3ee4c7d35ac edb39ec6734d237b b3c6499863388517 c6e312dbe418d9d6)*13 e37c89d7b6ead4c3 7ca5}
      tiles:
        T#1: {dtype: U32, shape: [128, 8], pe_mask: 0001, valid: [67, 8], cycle: 535, step: -1}
        U#1:
          dtype: S8
          shape: [128, 8]
          pe_mask: 0001
          valid: [67, 8]
          repeat: true
          rows: |
            124 -61 -44 -22 -74 -41 9
            -29 -42 -39 24 -28 -37 -110
            70 -105 -123 -72 99 24 73
            51 123 35 77 115 70 -98
            109 44 53 125 -52 -18 83
        M#1:
          dtype: S8
          shape: [128, 8]
          pe_mask: 0001
          valid: [67, 8]
          repeat: true
          rows: |
            -125 60 43 21 73 40 118
            28 41 38 -25 27 36 -19
            57 -24 122 -57 -100 103 -74
            76 -124 -36 -78 -116 57 97
            18 83 -54 -126 -77 17 44
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x409: (1c12241be726291c 83892849152b3c83 edd3114c82caaced b361c68cb2dc84b3 c6b6989c387a17c6)*13 1c12241be726291c 83892849152b3c83}
      tiles:
        N#1:
          dtype: S8
          shape: [128, 8]
          pe_mask: 0001
          valid: [67, 8]
          repeat: true
          pad: 127
          rows: |
            124 -61 -44 -22 -74 -41 -119
            -29 -42 -39 24 -28 -37 18
            -58 23 -123 56 99 -104 73
            -77 123 35 77 115 -58 -98
            -19 -84 53 125 76 -18 -45
  - name: local, 1 by 19 of S16
    given:
      a0: 0x43e
      memory: {0x43c: a5a577580bd3b709 0bd33156f9e6a5a5 d3aab709b7093156 0bd304a1d3aad3aa a5a5775877583156 f9e604a1a5a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 32], layout: ZN, pe_mask: 0010, rows: [4 22 26 8 0 10 24 18 2 28 36 32 38 40 16 6 14 20 34]}
        U#1: {dtype: S16, shape: [16, 32], layout: ZN, pe_mask: 0010, rows: [2487 -11509 -21805 -10703 22647 26361 -24316 2487 -11509 -21805 -10703 22647 26361 -24316 2487 -11509 -21805 -10703 22647]}
        M#1: {dtype: S16, shape: [16, 32], layout: ZN, pe_mask: 0010, rows: [-2488 11508 21804 -22066 -22648 6406 24315 -2488 11508 21804 -22066 -22648 6406 24315 -2488 11508 21804 -22066 -22648]}
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR ND2ZN, Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x43e: 88a7f42c48f6f42c 3156f9e6a5a52c55 48f648f63156f42c fb5e2c552c55a5a5 88a788a73156f9e6 fb5e}
      tiles:
        N#1: {dtype: S16, shape: [16, 32], layout: ZN, pe_mask: 0010, rows: [2487 -11509 -21805 22065 22647 -6407 -24316 2487 -11509 -21805 22065 22647 -6407 -24316 2487 -11509 -21805 22065 22647], pad: -32768}
  - name: local, 3 by 8 of E8M0
    given:
      a0: 0x413
      memory: {0x412: a5fea1c3b78df6b7 cc46c8ff887e0abb e46f46c630a5d9a5 fe0f57a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          pe_mask: 0100
          rows: |
            17 4 16 10 9 1 18 8
            6 12 2 24 14 19 5 3
            23 15 21 11 13 25 7 0
        U#1:
          dtype: E8M0
          shape: [16, 32]
          layout: NZ
          pe_mask: 0100
          rows: |
            2e21 16384 5e33 nan 3e-17 2e10 2e21 2e21
            7e16 0.5 3e20 65536 1e18 2e-24 7e35 7e16
            1.7e38 7e-9 4e-12 512 6e-36 9e-13 4e-16 1.7e38
        M#1:
          dtype: E8M0
          shape: [16, 32]
          layout: NZ
          pe_mask: 0100
          rows: |
            3e17 0.0001 131072 6e-39 2e-22 1e-10 8e-22 3e17
            3e-17 4 7e-21 1e34 2e-18 1e24 3e-36 3e-17
            1e-38 8e-31 2e-27 0x77 3e35 2e12 1e-23 1e-38
    run: |
      BSTART.MGATHER.CAS E8M0
      B.DATR ND2NZ, Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x413: 015e3c48720948cc 46c8007781f544e4 6f4639cfa5d9a501 0fa8}
      tiles:
        N#1:
          dtype: E8M0
          shape: [16, 32]
          layout: NZ
          pe_mask: 0100
          pad: 6e-39
          rows: |
            7e-18 16384 2e-5 nan 9e21 2e10 2e21 7e-18
            7e16 0.5 3e20 2e-34 1e18 2e-24 7e35 7e16
            1.7e38 3e30 1e27 512 6e-36 9e-13 2e23 1.7e38
  - name: local, 1 by 512 of FP16
    given:
      a0: 0x42a
      memory: {0x428: a5a5017cb5a05dde (ec5ef69ed9dab9de 017cb5a05dde)*72 ec5ef69ed9dab9de 017ca5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 0010, valid: [1, 512], cycle: 1022, step: -2}
        U#1: {dtype: FP16, shape: [1, 512], pe_mask: 0010, valid: [1, 512], repeat: true, rows: [snan -430.25 219.125 0x9ef6 443 407.25 0xa0b5]}
        M#1: {dtype: FP16, shape: [1, 512], pe_mask: 0010, valid: [1, 512], repeat: true, rows: [0x83fe 0.0103 0.02011 644.5 0xa113 0.011 466.5]}
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR Null
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x42a: (fe834a5f5dde13a1 0961d9da4621)*73 fe83}
      tiles:
        N#1: {dtype: FP16, shape: [1, 512], pe_mask: 0010, valid: [1, 512], repeat: true, rows: [snan -430.25 0xdad9 0x9ef6 443 -407.25 0xa0b5]}
  - name: local, 1 by 67 of BF16
    given:
      a0: 0x43a
      memory: {0x438: a5a532097b59c8cc 817f33dd7f8d1328 32097b59c8cc817f 33dd7f8d13283209 7b59c8cc817f33dd 7f8d132832097b59 c8cc817f33dd7f8d 132832097b59c8cc 817f33dd7f8d1328 32097b59c8cc817f 33dd7f8d13283209 7b59c8cc817f33dd 7f8d132832097b59 c8cc817f33dd7f8d 132832097b59c8cc 817f33dd7f8d1328 32097b59c8cc817f a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0100, valid: [1, 67], cycle: 132, step: -2}
        U#1: {dtype: BF16, shape: [1, 128], layout: ColumnMajor, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [snan 1.05e8 0xd97b 0x0932 0x2813 0x8d7f 0xdd33]}
        M#1: {dtype: BF16, shape: [1, 128], layout: ColumnMajor, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [0x807e 4.26e-8 0xa684 0xf6cd -5.2e14 5.07e30 0x22cc]}
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR ND2DN, Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x43a: cdf67b59c8cc7e80 cc228072ecd7cdf6 7b59c8cc7e80cc22 8072ecd7cdf67b59 c8cc7e80cc228072 ecd7cdf67b59c8cc 7e80cc228072ecd7 cdf67b59c8cc7e80 cc228072ecd7cdf6 7b59c8cc7e80cc22 8072ecd7cdf67b59 c8cc7e80cc228072 ecd7cdf67b59c8cc 7e80cc228072ecd7 cdf67b59c8cc7e80 cc228072ecd7cdf6 7b59c8cc7e80}
      tiles:
        N#1: {dtype: BF16, shape: [1, 128], layout: ColumnMajor, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [snan -1.05e8 4.42e15 0x0932 0x2813 0x8d7f 0xdd33], pad: 0xff7f}
  - name: local, 1 by 256 of FP32
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a54cc56f1e (ed00253df4cb984d 0100807f245de819 12eb02b8331dbe45 4cc56f1e)*36 ed00253df4cb984d 0100807fa5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 0010, valid: [1, 256], cycle: 1020, step: -4}
        U#1: {dtype: FP32, shape: [1, 256], layout: ColumnMajor, pe_mask: 0010, valid: [1, 256], repeat: true, rows: [snan 0x4d98cbf4 0xbd2500ed 0x1e6fc54c 6083.65 0xb802eb12 0x99e85d24]}
        M#1: {dtype: FP32, shape: [1, 256], layout: ColumnMajor, pe_mask: 0010, valid: [1, 256], repeat: true, rows: [0x807ffffe 0xb267340b 0xc2daff12 0xe1903ab3 0xba41e2cc 0x47fd14ed 0xe617a2db]}
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x46c: (b33a90e1ed00253d 0b3467b2feff7f80 245de819ed14fd47 cce241ba)*36 b33a90e1ed00253d 0b3467b2feff7f80}
      tiles:
        N#1: {dtype: FP32, shape: [1, 256], layout: ColumnMajor, pe_mask: 0010, valid: [1, 256], repeat: true, rows: [snan 0x4d98cbf4 0x3d2500ed 0x1e6fc54c 6083.65 0xb802eb12 0x19e85d24]}
  - name: local, 19 by 19 of E5M2
    given:
      a0: 0x411
      memory: {0x410: a59f96d5b732013e (9f96d5b732013e9f 96d5b732b56c0a79 d0b8c8b56c0a79d0 b8c8b56c0a79d07e 865255c5afbb7e86 5255c5afbb7e8652 55c50c03479f7d35 c10c03479f7d35c1 0c03479f7d454162 ab072d87454162ab 072d87454162ab07 9f96d5b732013e)*3 9f96d5b732013e9f 96d5b732b56c0a79 d0b8c8b56c0a79d0 b8c8b56c0a79d07e 865255c5afbb7e86 5255c5afbb7e8652 55c50c03479f7d35 c10c03479f7d35c1 0c03479f7da5}
      tiles:
        T#1: {dtype: U32, shape: [32, 32], pe_mask: 0001, valid: [19, 19], cycle: 360, step: -1}
        U#1:
          dtype: E5M2
          shape: [32, 32]
          pe_mask: 0001
          valid: [19, 19]
          repeat: true
          rows: |
            snan 0.007 -7 5e-5 0x8c 2.5 0.3125
            -5 80 -48 -9e-5 0xfe -0.875 0x2f
            -32 -40960 0.00018 4096 -0.3125 8 -0.5
            -0.1875 -0.4375 80 -0.0015 -0.007 1.5 2e-5
            -0.0001 0xab 768 2.5 5 -0.0001 0x2d
        M#1:
          dtype: E5M2
          shape: [32, 32]
          pe_mask: 0001
          valid: [19, 19]
          repeat: true
          rows: |
            -3e-5 512 -0.5 -inf -14336 1.5 -12
            0.75 0xaa 0xad 40960 -2e-5 4 32
            0x2f -9e-5 -20480 -0.0009 12 0.4375 7
            -20 8 0x2a 2560 512 -2.5 0xfe
            -32768 64 -0.005 -1.5 -0.75 32768 -48
    run: |
      BSTART.MGATHER.CAS E5M2
      B.DATR Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x411: 6069d54832fec160 69d54832fec16069 d548324a93f5792f 47c84a93f5792f47 c84a93f5792f7e79 52aa3aaf447e7952 aa3aaf447e7952aa 3a0cfc479f82cac1 0cfc479f82cac10c fc479f82babe9d54 07d278babe9d5407 d278babe9d540760 69d54832fec16069 d54832fec16069d5 48324a93f5792f47 c84a93f5792f47c8 4a93f5792f7e7952 aa3aaf447e7952aa 3aaf447e7952aa3a 0cfc479f82cac10c fc479f82cac10cfc 479f82babe9d5407 d278babe9d5407d2 78babe9d54076069 d54832fec16069d5 4832fec16069d548 324a93f5792f47c8 4a93f5792f47c84a 93f5792f7e7952aa 3aaf447e7952aa3a af447e7952aa3a0c fc479f82cac10cfc 479f82cac10cfc47 9f82babe9d5407d2 78babe9d5407d278 babe9d54076069d5 4832fec16069d548 32fec16069d54832 4a93f5792f47c84a 93f5792f47c84a93 f5792f7e7952aa3a af447e7952aa3aaf 447e7952aa3a0cfc 479f82cac10cfc47 9f82cac10cfc479f 82}
      tiles:
        N#1:
          dtype: E5M2
          shape: [32, 32]
          pe_mask: 0001
          valid: [19, 19]
          repeat: true
          pad: -57344
          rows: |
            snan -0.007 7 5e-5 0.00024 -2.5 0.3125
            -5 80 48 -9e-5 nan -0.875 0xaf
            -32 40960 0.00018 4096 -0.3125 -8 -0.5
            0.1875 -0.4375 -80 -0.0015 -0.007 1.5 2e-5
            0.0001 0xab 768 2.5 5 -0.0001 0x2d
  - name: local, 3 by 19 of FP64
    given:
      a0: 0x4a8
      memory: {0x4a0: a5a5a5a5a5a5a5a5 9611a7a1c15a9644 010000000000f07f f1efe0d0ad2f43ef 292bdc3d12093360 fbad1b79b08badb5 42d0a760c2279641 e658201d009e9291 a532dee29aabb867 e07f81692ca3f38f 6cce39df365ad63e a532dee29aabb867 b85d1e6292efac1b e658201d009e9291 ab695948f9553197 fee86b05b335d555 b85d1e6292efac1b 292bdc3d12093360 a532dee29aabb867 0e28efe69774b0c4 6cce39df365ad63e c5cd0ba8597e35e7 e7976e881a5746f1 c5cd0ba8597e35e7 87e39a80b29c27ff 292bdc3d12093360 f1efe0d0ad2f43ef a5a5a5a5a5a5a5a5 625b53bdae3ca18e 2d14a037c38cfaaa c5cd0ba8597e35e7 e07f81692ca3f38f 87e39a80b29c27ff be679134eba27422 9611a7a1c15a9644 fee86b05b335d555 2d14a037c38cfaaa 42d0a760c2279641 be679134eba27422 e658201d009e9291 a5a5a5a5a5a5a5a5 fbad1b79b08badb5 e07f81692ca3f38f 0e28efe69774b0c4 ab695948f9553197 010000000000f07f 42d0a760c2279641 9611a7a1c15a9644 625b53bdae3ca18e 010000000000f07f 2d14a037c38cfaaa e7976e881a5746f1 4c10496492e2cdfa 6cce39df365ad63e 4c10496492e2cdfa be679134eba27422 87e39a80b29c27ff 4c10496492e2cdfa fee86b05b335d555 f1efe0d0ad2f43ef a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            352 408 16 416 192 376 104 8 448 464 152 24 216 344 384 424 200 72 128
            0 456 256 328 224 168 32 264 272 296 64 392 400 320 368 112 432 240 280
            96 360 136 160 184 144 120 304 288 80 232 248 336 88 48 40 56 176 440
        U#1:
          dtype: FP64
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [3, 19]
          repeat: true
          rows: |
            snan 0xfacde2926449104c 0xef432fadd0e0eff1 0xbed65a36df39ce6c 0x603309123ddc2b29 0x8ea13caebd535b62 0x973155f9485969ab
            0xc4965ac1a1a71196 0x55d535b3056be8fe 0x2274a2eb349167be 0x0ff3a32c69817fe0 0xaafa8cc337a0142d 0x7146571a886e97e7 0x35ad8bb0791badfb
            0x11929e001d2058e6 0x419627c260a7d042 0x67b8ab9ae2de32a5 0x67357e59a80bcdc5 0xff279cb2809ae387 0xc4b07497e6ef280e 0x1bacef92621e5db8
        M#1:
          dtype: FP64
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [3, 19]
          repeat: true
          rows: |
            0x800ffffffffffffe 0x05321d6d9bb6efb3 0x10bcd0522f1f100e 0xc129a5c920c63193 0x9fccf6edc223d4d6 0x715ec35142aca49d 0x68ceaa06b7a69654
            0xbb69a53e5e58ee69 0xaa2aca4cfa941701 0xdd8b5d14cb6e9841 0x700c5cd3967e801f 0x5505733cc85febd2 0x0eb9a8e577916818 0x4a52744f86e45204
            0x6e6d61ffe2dfa719 0xbe69d83d9f582fbd 0x984754651d21cd5a 0x18ca81a657f4323a 0x00d8634d7f651c78 0x3b4f8b681910d7f1 0xe453106d9de1a247
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR ND2DN, Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x4b0: feffffffffff0f80 0e101f2f52d0bc10 d6d423c2edf6cc9f fbad1b79b08badb5 bd2f589f3dd869be e658201d009e9291 5acd211d65544798 e07f81692ca3f38f 6cce39df365ad63e 5acd211d65544798 47a2e19d6d1053e4 e658201d009e9291 5496a6b706aace68 011794fa4cca2aaa 47a2e19d6d1053e4 d6d423c2edf6cc9f 5acd211d65544798 f1d71019688b4f3b 6cce39df365ad63e c5cd0ba8597e35e7 e7976e881a5746f1 c5cd0ba8597e35e7 781c657f4d63d800 d6d423c2edf6cc9f 0e101f2f52d0bc10 a5a5a5a5a5a5a5a5 9da4ac4251c35e71 d2eb5fc83c730555 c5cd0ba8597e35e7 e07f81692ca3f38f 781c657f4d63d800 41986ecb145d8bdd 9611a7a1c15a9644 011794fa4cca2aaa d2eb5fc83c730555 bd2f589f3dd869be 41986ecb145d8bdd e658201d009e9291 a5a5a5a5a5a5a5a5 fbad1b79b08badb5 e07f81692ca3f38f f1d71019688b4f3b 5496a6b706aace68 feffffffffff0f80 bd2f589f3dd869be 9611a7a1c15a9644 9da4ac4251c35e71 feffffffffff0f80 d2eb5fc83c730555 e7976e881a5746f1 b3efb69b6d1d3205 6cce39df365ad63e b3efb69b6d1d3205 41986ecb145d8bdd 781c657f4d63d800 b3efb69b6d1d3205 011794fa4cca2aaa 0e101f2f52d0bc10}
      tiles:
        N#1:
          dtype: FP64
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [3, 19]
          repeat: true
          pad: 0x7fefffffffffffff
          rows: |
            snan 0xfacde2926449104c 0xef432fadd0e0eff1 0x3ed65a36df39ce6c 0x603309123ddc2b29 0x8ea13caebd535b62 0x973155f9485969ab
            0x44965ac1a1a71196 0x55d535b3056be8fe 0x2274a2eb349167be 0x8ff3a32c69817fe0 0xaafa8cc337a0142d 0xf146571a886e97e7 0xb5ad8bb0791badfb
            0x91929e001d2058e6 0x419627c260a7d042 0x67b8ab9ae2de32a5 0xe7357e59a80bcdc5 0xff279cb2809ae387 0xc4b07497e6ef280e 0x1bacef92621e5db8
  - name: local, 3 by 19 of U32
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a541158384 73e939963ce56716 7c2f9674c7fd5f49 f5185fd1ad4ab758 7c2f9674b196b51e 4c0aa84308818778 d3ac358e86c71681 3ce5671646bc2537 fc7f5280ad4ab758 86c71681c7fd5f49 c7fd5f494386a131 f5185fd197296076 97296076112b01ff 86c7168146bc2537 8a21caee41158384 4c0aa84341158384 4c0aa84308818778 fc7f5280a5a5a5a5 4386a131d3ac358e a5a5a5a5d3ac358e 3ce56716f5185fd1 8aa35febacedecd5 8a21caee73e93996 da237402b196b51e 112b01ff73e93996 112b01ff8a21caee ad4ab758acedecd5 8aa35feb08818778 972960768aa35feb 4386a131da237402 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            72 48 8 224 124 56 232 16 68 52 212 116 104 180 76 100 156 164 36
            220 152 192 96 40 12 168 92 144 4 196 128 28 208 88 44 176 188 216
            204 200 84 228 0 32 60 64 172 160 80 120 184 132 24 108 20 140 112
        U#1:
          dtype: U32
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [3, 19]
          repeat: true
          rows: |
            0xc95ffdc7 0x0116c786 0x1667e53c 0xeb5fa38a 0x43a80a4c 0x3725bc46 0x027423da
            0x76602997 0x8e35acd3 0x9639e973 0xff012b11 0xf8878108 0xf4962f7c 0xd5ecedac
            0x58b74aad 0x6eca218a 0xd15f18f5 0xb1a18643 0x84831541 0x1eb596b1 5406716
        M#1:
          dtype: U32
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [3, 19]
          repeat: true
          rows: |
            0xb6a00238 0x7ee93879 0xe9981ac3 0x14a05c75 0xbc57f5b3 0xc8da43b9 0xfd8bdc25
            0x899fd668 0x71ca532c 0x69c6168c 0x00fed4ee 0x87787ef7 0x8b69d083 0x2a131253
            0xa748b552 0x1135de75 0x2ea0e70a 0xce5e79bc 0x7b7ceabe 0xe14a694e 0x7fad8003
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR ND2DN, Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x444: beea7c7b8c16c669 c31a98e9, 0x458: 0ae7a02e52b548a7 7c2f96744e694ae1 b3f557bc08818778 2c53ca7186c71681 c31a98e9b943dac8 fc7f528052b548a7, 0x498: 0ae7a02e68d69f89 68d69f89eed4fe00 86c71681b943dac8 8a21caeebeea7c7b b3f557bcbeea7c7b b3f557bc, 0x4d4: 2c53ca71a5a5a5a5 2c53ca71c31a98e9 0ae7a02e755ca014 5312132a8a21caee 8c16c66925dc8bfd 4e694ae1eed4fe00 8c16c669eed4fe00 8a21caee52b548a7 5312132a755ca014 0881877868d69f89 755ca0144386a131 25dc8bfd}
      tiles:
        N#1:
          dtype: U32
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [3, 19]
          repeat: true
          pad: any
          rows: |
            0x495ffdc7 0x8116c786 0x1667e53c 0xeb5fa38a 0x43a80a4c 0x3725bc46 0x027423da
            0x76602997 0x8e35acd3 0x9639e973 0xff012b11 0x78878108 0x74962f7c 0xd5ecedac
            0x58b74aad 0xeeca218a 0xd15f18f5 0x31a18643 0x84831541 0x1eb596b1 0x80527ffc
  - name: local, 1 by 64 of TF32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a500e0717f 00e0717f0060a465 0020807f00e0717f 00a0930a00a0930a 0020807f0020807f 00a0809900a09f1d 0060a4650060a465 00a09f1d00a08099 00a09f1d0060a465 0060a4650020807f 00a080990020807f 00a09f1d0060a465 00a09f1d00a0930a 0080a14000a08099 00a0809900e0717f 00a0809900a09f1d 00a0930a00e0717f 00a09f1d0020807f 0080a14000a0930a 0020807f0080a140 0080a14000a08099 00a080990060a465 00a0930aa5a5a5a5 00a0930a0020807f 0080a14000e0717f 00a0930a00e0717f 0080a14000e0717f 00e0717f0060a465 00a0930aa5a5a5a5 00a09f1d0060a465 0080a1400080a140 00a09f1d0020807f 00a080990020807f 0080a140a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0100, rows: [256 188 216 60 104 200 144 248 156 44 40 160 112 96 32 204 168 120 164 4 24 80 100 48 244 116 208 196 184 236 88 92 36 212 124 12 140 68 84 252 192 220 28 152 64 132 108 0 172 136 260 8 228 76 16 20 148 240 232 52 56 128 180 72]}
        U#1: {dtype: TF32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0100, valid: [1, 64], repeat: true, rows: [snan 0x40a18000 9.7e22 0x9d9fa000 0x9980a000 0xff71e000 0x0a93a000]}
        M#1: {dtype: TF32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0100, valid: [1, 64], repeat: true, rows: [0x807fc000 -0.8687 0x9a5b8000 0xe2604000 0x667f4000 0x808e0000 0xf56c4000]}
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR ND2DN, Null
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x465: 805b9a00c07f8000 e0717f00406cf500 406cf500c07f8000 c07f8000407f6600 a09f1d00805b9a00 805b9a00a09f1d00 407f6600a09f1d00 805b9a00805b9a00 c07f8000407f6600 c07f8000a09f1d00 805b9a00a09f1d00 406cf500605ebf00 407f6600407f6600 e0717f00407f6600 a09f1d00406cf5, 0x4e5: c07f8000605ebf00 406cf500c07f8000 605ebf00605ebf00 407f6600407f6600 805b9a00406cf5a5 a5a5a500406cf500 c07f8000605ebf00 e0717f00406cf500 e0717f00605ebf, 0x535: 805b9a00406cf5, 0x545: 805b9a00605ebf00 605ebf00a09f1d00 c07f8000407f6600 c07f8000605ebf}
      tiles:
        N#1: {dtype: TF32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0100, valid: [1, 64], repeat: true, rows: [snan 0x40a18000 9.7e22 0x1d9fa000 0x9980a000 0x7f71e000 0x0a93a000]}
  - name: local, 13 by 1 of S32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a5406b20be 39fc9af31fd75ef8 b79910661fd75ef8 e5bc83731fd75ef8 e5bc8373b7991066 406b20beb7991066 a5a5a5a5a5a5a5a5 39fc9af3e5bc8373 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          pe_mask: 0100
          rows: |
            56
            8
            12
            52
            36
            20
            16
            40
            4
            0
            28
            24
            32
        U#1:
          dtype: S32
          shape: [16, 8]
          layout: ZN
          pe_mask: 0100
          rows: |
            0x7383bce5
            0xf85ed71f
            0x661099b7
            0x739afc39
            0x3e206b40
            0x7383bce5
            0xf85ed71f
            0x661099b7
            0x739afc39
            0x3e206b40
            0x7383bce5
            0xf85ed71f
            0x661099b7
        M#1:
          dtype: S32
          shape: [16, 8]
          layout: ZN
          pe_mask: 0100
          rows: |
            0x8c7c431a
            0x07a128e0
            0x99ef6648
            0x0c6503c6
            0x41df94bf
            0x8c7c431a
            0x07a128e0
            0x99ef6648
            0x0c6503c6
            0x41df94bf
            0x8c7c431a
            0x07a128e0
            0x99ef6648
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR ND2ZN, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x444: e028a1074866ef99 e028a1071a437c8c e028a1071a437c8c 4866ef99406b20be 4866ef99, 0x474: 1a437c8c}
      tiles:
        N#1:
          dtype: S32
          shape: [16, 8]
          layout: ZN
          pe_mask: 0100
          pad: any
          rows: |
            0x7383bce5
            0xf85ed71f
            0x661099b7
            0xf39afc39
            0xbe206b40
            0x7383bce5
            0xf85ed71f
            0x661099b7
            0xf39afc39
            0xbe206b40
            0x7383bce5
            0xf85ed71f
            0x661099b7
  - name: local, 3 by 19 of HF32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a500c04e5b 0040af8c00b04191 0040af8c00106d73 000042760060e7b1 000042760070bb3b 0000869600106d73 0010f81000008696 000086960010a685 00a05bd800803c48 00b0419100a05bd8 00b0a3b700909e96 00909e9600901674 0010f81000e0dc71 0070c14c00803c48 0010f810009094f0 0010807f00c04e5b 0010807f0040af8c 0010807f00e0dc71 00d077ef0070bb3b 004064d100b04191 0060e7b1a5a5a5a5 0010a6850060e7b1 00b0a3b700c04e5b 00106d730070c14c 009094f000901674 0000427600d077ef 00e0dc7100803c48 004064d1009094f0 0070bb3b00a05bd8 a5a5a5a500d077ef a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 0010
          rows: |
            116 64 232 44 216 80 212 132 104 200 108 112 84 148 124 208 140 92 188
            176 96 32 20 224 100 88 0 136 220 28 60 184 192 120 204 144 196 72
            12 40 48 168 68 172 56 128 16 52 156 152 76 164 4 180 36 24 8
        U#1:
          dtype: HF32
          shape: [4, 32]
          pe_mask: 0010
          valid: [3, 19]
          repeat: true
          rows: |
            snan 193024 7.67e28 0x10f81000 0xf0949000 0x969e9000 0xd1644000
            0xdb4ec000 0x71dce000 0.00572 0x76420000 0xd85ba000 0x4cc17000 0xf4169000
            0x8caf4000 0xf36d1000 0x16860000 0x31e76000 0x9141b000 0x37a3b000 0x85a61000
        M#1:
          dtype: HF32
          shape: [4, 32]
          pe_mask: 0010
          valid: [3, 19]
          repeat: true
          rows: |
            0x807fe000 0xb7c37000 0x10882000 0xef07e000 0x0f6b6000 0x69616000 0x2e9bb000
            0xa4b13000 0x8e231000 -786 0x89bdf000 0x27a45000 0xb33e8000 0x8be96000
            0x7350b000 0x8c92e000 0x6979f000 6.4e8 0x6ebe4000 225536 0x7a59e000
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x411: b050730040be6e00 b0507300106d7300 f0bd890060e7b100 f0bd89008044c4, 0x439: e007ef, 0x445: e0597a0050a42700 70c3b70040be6e00 50a42700b0a3b700 6061690060616900 90167400e007ef00 10238e00803eb300 70c3b700e007ef00 606b0f00e07f8000 c04e5b00e07f8000 b0507300e07f8000 10238e00d077ef00 8044c400b09b2e00 40be6e, 0x4b1: e0597a, 0x4c5: 803eb300606b0f00 90167400f0bd8900 d077ef0010238e00 70c3b700b09b2e00 606b0f008044c400 50a427}
      tiles:
        N#1:
          dtype: HF32
          shape: [4, 32]
          pe_mask: 0010
          valid: [3, 19]
          repeat: true
          pad: 0
          rows: |
            snan 193024 0xef77d000 0x10f81000 0xf0949000 0x969e9000 0xd1644000
            5.82e16 0x71dce000 0.00572 0x76420000 0xd85ba000 0x4cc17000 0x74169000
            0x8caf4000 0x736d1000 0x96860000 0xb1e76000 0x9141b000 0xb7a3b000 0x85a61000
  - name: local, 67 by 1 of BF16
    given:
      a0: 0x40e
      memory: {0x40c: a5a52a05817fb905 1151ee582a05817f b9051151ee582a05 817fb9051151ee58 2a05817fb9051151 ee582a05817fb905 1151ee582a05817f b9051151ee582a05 817fb9051151ee58 2a05817fb9051151 ee582a05817fb905 1151ee582a05817f b9051151ee582a05 817fb9051151ee58 2a05817fb9051151 ee582a05817fb905 1151ee582a05817f a5a5}
      tiles:
        T#1: {dtype: U32, shape: [128, 1], pe_mask: 0100, valid: [67, 1], cycle: 132, step: -2}
        U#1:
          dtype: BF16
          shape: [128, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            0xff81
            8e-36
            2.09e15
            -3.9e10
            0x05b9
        M#1:
          dtype: BF16
          shape: [128, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            0x807e
            0xfad5
            0xa711
            0xaeee
            0xfa46
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x40e: d5fa817f46fa1151 11a7d5fa817f46fa 115111a7d5fa817f 46fa115111a7d5fa 817f46fa115111a7 d5fa817f46fa1151 11a7d5fa817f46fa 115111a7d5fa817f 46fa115111a7d5fa 817f46fa115111a7 d5fa817f46fa1151 11a7d5fa817f46fa 115111a7d5fa817f 46fa115111a7d5fa 817f46fa115111a7 d5fa817f46fa1151 11a7d5fa}
      tiles:
        N#1:
          dtype: BF16
          shape: [128, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          pad: 0
          rows: |
            snan
            8e-36
            2.09e15
            3.9e10
            0x05b9
  - name: local, 19 by 1 of FP16
    given:
      a0: 0x426
      memory: {0x424: a5a54cc387b611f5 a5a56566656687b6 017c87b687b64cc3 017c11f565664cc3 017c017ca5a54cc3 656611f5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          pe_mask: 0001
          rows: |
            32
            26
            18
            20
            4
            30
            8
            16
            0
            40
            22
            38
            12
            28
            24
            14
            10
            2
            36
        U#1:
          dtype: FP16
          shape: [32, 16]
          layout: NZ
          pe_mask: 0001
          rows: |
            0xfc01
            1637
            0.408
            -3.648
            -20752
            0xfc01
            1637
            0.408
            -3.648
            -20752
            0xfc01
            1637
            0.408
            -3.648
            -20752
            0xfc01
            1637
            0.408
            -3.648
        M#1:
          dtype: FP16
          shape: [32, 16]
          layout: NZ
          pe_mask: 0001
          rows: |
            0x83fe
            0x999a
            10.9375
            1.175
            0x0aee
            0x83fe
            0x999a
            10.9375
            1.175
            0x0aee
            0x83fe
            0x999a
            10.9375
            1.175
            0x0aee
            0x83fe
            0x999a
            10.9375
            1.175
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x426: b33c87b6ee0aa5a5 9a999a99, 0x43a: b33c017cee0a9a99 b33c017c017ca5a5 b33c9a99ee0a}
      tiles:
        N#1:
          dtype: FP16
          shape: [32, 16]
          layout: NZ
          pe_mask: 0001
          pad: 0
          rows: |
            snan
            1637
            -0.408
            -3.648
            -20752
            snan
            1637
            -0.408
            -3.648
            -20752
            snan
            1637
            -0.408
            -3.648
            -20752
            snan
            1637
            -0.408
            -3.648
  - name: local, 1021 by 1 of E3M2
    given:
      a0: 0x413
      memory: {0x412: a510080c331e1008 (0c331e1008)*202 0c331e10a5}
      tiles:
        T#1: {dtype: U32, shape: [1024, 1], pe_mask: 0001, valid: [1021, 1], cycle: 1020, step: -1}
        U#1:
          dtype: E3M2
          shape: [1024, 1]
          pe_mask: 0001
          valid: [1021, 1]
          repeat: true
          rows: |
            2
            -24
            -3.5
            -1
            0.5
        M#1:
          dtype: E3M2
          shape: [1024, 1]
          pe_mask: 0001
          valid: [1021, 1]
          repeat: true
          rows: |
            -1.75
            -0.0625
            1
            -3.5
            -7
    run: |
      BSTART.MGATHER.CAS E3M2
      B.DATR Max
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x413: (2f370c0c1e)*204 2f}
      tiles:
        N#1:
          dtype: E3M2
          shape: [1024, 1]
          pe_mask: 0001
          valid: [1021, 1]
          repeat: true
          pad: 0xff
          rows: |
            2
            24
            -3.5
            1
            0.5
  - name: local, 67 by 8 of HiF8
    given:
      a0: 0x41d
      memory: {0x41c: a501bec88ec758d0 (0103e672f790895a 03c1c0426b4f9cfb c1ca0a24e895ab49 ca252da375e3dfa4 2501bec88ec758d0)*13 0103e672f790895a 03a5}
      tiles:
        T#1: {dtype: U32, shape: [128, 8], pe_mask: 0010, valid: [67, 8], cycle: 535, step: -1}
        U#1:
          dtype: HiF8
          shape: [128, 8]
          pe_mask: 0010
          valid: [67, 8]
          repeat: true
          rows: |
            1e-6 0x5a -1.125 -2 -0.0007 0xf2 2048
            2e-7 -0.0625 0x58 -56 -1.75 -64 0.21875
            6.5 -6 -0.014 -768 -0.0015 -5.5 -13
            -96 80 11 3.25 -4096 -6 -1.25
            -20 0.0002 0.75 224 -12288 24 -16
        M#1:
          dtype: HiF8
          shape: [128, 8]
          pe_mask: 0010
          valid: [67, 8]
          repeat: true
          rows: |
            -6e-5 -6.5 0.0005 inf 1 -1.625 0.5625
            -3e-5 15 -7.5 0.125 0x71 0.46875 20
            0xda 0x5b 4 0.75 -1.25 0x5c 0xd2
            0.40625 -0.4375 0.03125 8192 3.75 0xdb -0.0015
            0.21875 2e-6 768 -0.25 -3 0xbd 0x3f
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x41d: (febe377138a72ffe fce672086f76a5fc 3e3fbd6bb09cfb3e 350a241795abb635 da2d5c751c205bda)*13 febe377138a72ffe fce672086f76a5fc}
      tiles:
        N#1:
          dtype: HiF8
          shape: [128, 8]
          pe_mask: 0010
          valid: [67, 8]
          repeat: true
          pad: -5e-5
          rows: |
            1e-6 0x5a -1.125 -2 -0.0007 0x72 -2048
            2e-7 -0.0625 0x58 -56 -1.75 -64 0xbe
            6.5 -6 -0.014 -768 0.0015 -5.5 13
            -96 80 -11 -3.25 -4096 6 1.25
            -20 -0.0002 -0.75 224 12288 24 -16
  - name: local, 3 by 128 of U16
    given:
      a0: 0x40e
      memory: {0x40c: a5a5d84d0931c3b7 (6c25f160be915ab7 d84d0931c3b7)*17 6c25f160be915ab7 d84d093190b2a269 (f9b3273519dac583 7c5d90b2a269)*18 (9d85a287c6e747e4 510139814b15)*18 9d85a287a5a5}
      tiles:
        T#1: {dtype: U32, shape: [4, 128], layout: ColumnMajor, pe_mask: 0001, valid: [3, 128], cycle: 766, step: -2}
        U#1:
          dtype: U16
          shape: [4, 128]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 128]
          repeat: true
          rows: |
            1954 34205 5451 33081 337 25671 59334
            27042 45712 56700 965 55833 13607 46073
            12553 19928 14170 4542 24817 42348 47043
        M#1:
          dtype: U16
          shape: [4, 128]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 128]
          repeat: true
          rows: |
            30813 31330 60084 32454 65198 7096 6201
            38493 19823 41603 31802 9702 51928 19462
            52982 45607 18597 28225 40718 55955 18492
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR ND2DN, Min
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x40e: (27b2f6ce3c486c25 0e9fbe915ab7)*18 27b2f6ce6f4d5d96 (064cd8cae625c583 7c5d6f4d5d96)*18 (627aa287391847e4 aefec67eb4ea)*18 627a}
      tiles:
        N#1:
          dtype: U16
          shape: [4, 128]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 128]
          repeat: true
          pad: 0
          rows: |
            34722 34205 5451 33081 337 58439 59334
            27042 45712 23932 33733 55833 13607 46073
            12553 19928 46938 37310 24817 9580 47043
  - name: local, 1 by 32 of S8
    given:
      a0: 0x407
      memory: {0x406: a512ea0a3dea1212 3636b2c0120a12c0 b2360a0a3db23d36 c0b2c0eab2ea3d3d a5a5c0a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 32], layout: NZ, pe_mask: 0010, rows: [6 10 29 9 18 7 28 11 23 3 24 17 16 26 5 25 30 27 2 8 1 0 33 21 20 12 22 4 13 14 19 15]}
        U#1: {dtype: S8, shape: [16, 32], layout: NZ, pe_mask: 0010, valid: [1, 32], repeat: true, rows: [18 64 -67 -78 10 54 -22]}
        M#1: {dtype: S8, shape: [16, 32], layout: NZ, pe_mask: 0010, valid: [1, 32], repeat: true, rows: [-19 63 -62 77 -11 -55 21]}
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR ND2NZ, Min
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x407: ed15f53d15ededc9 c94dc0edf5edc04d c9f5f53d4d3dc9c0 4dc0154d15}
      tiles:
        N#1: {dtype: S8, shape: [16, 32], layout: NZ, pe_mask: 0010, valid: [1, 32], repeat: true, rows: [18 -64 61 -78 10 54 -22], pad: -128}
  - name: local, 3 by 131 of S8
    given:
      a0: 0x415
      memory: {0x414: a5d289e4a539d042 (d289e4a539d042)*17 d289e4a5397aeb2a (3b9efb927aeb2a)*18 3b9ebb20541e8f05 (eabb20541e8f05)*17 eabb20541e8fa5}
      tiles:
        T#1: {dtype: U32, shape: [4, 256], layout: ColumnMajor, pe_mask: 0001, valid: [3, 131], cycle: 392, step: -1}
        U#1:
          dtype: S8
          shape: [4, 256]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 131]
          repeat: true
          rows: |
            -113 30 84 32 59 106 5
            -98 -69 42 -21 -6 -110 -5
            57 -91 -28 9 -46 -62 80
        M#1:
          dtype: S8
          shape: [4, 256]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 131]
          repeat: true
          rows: |
            112 -31 -85 -33 68 21 -6
            97 -60 -43 20 -123 109 4
            -58 90 27 118 45 -67 47
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x415: (2d891b5ac6d042)*18 2d891b5ac67a14d5 (3b61046d7a14d5)*18 3b61bbdfabe170fa (eabbdfabe170fa)*17 eabbdfabe170}
      tiles:
        N#1:
          dtype: S8
          shape: [4, 256]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 131]
          repeat: true
          pad: 0
          rows: |
            -113 30 84 32 -69 -22 5
            -98 59 42 -21 122 -110 -5
            57 -91 -28 -119 -46 66 -48
  - name: local, 3 by 19 of U64
    given:
      a0: 0x438
      memory: {0x430: a5a5a5a5a5a5a5a5 8a7294d6d7438694 193a50c0aae3249e 6d0ab5209944e0ed ba2770266ffbd8c4 a6345f1046451c1d b772ebfc47f4a428 c1888db28aa35af8 018aa2f4ff0d5a9a f0f97b601a48dbf7 8540949841a68710 c1c2167d7ce04aff 07ea98b007ae945b 854014ab3b43a83e ba2770266ffbd8c4 07d3fa1b15b5ac9f ca341a55f9719fae 07d3fa1b15b5ac9f 8a7294d6d7438694 8524fb34a60a1256 78261ea44eef9b9f becf0e721d508bac 78c4909b30e8f54b 018aa2f4ff0d5a9a ca341a55f9719fae 78261ea44eef9b9f c1c2167d7ce04aff 78261ea44eef9b9f a5a5a5a5a5a5a5a5 193a50c0aae3249e 432a781f934c232b ba2770266ffbd8c4 854014ab3b43a83e 07ea98b007ae945b a6345f1046451c1d 432a781f934c232b f0f97b601a48dbf7 018aa2f4ff0d5a9a 432a781f934c232b b772ebfc47f4a428 1895a7b4bb0beaa8 854014ab3b43a83e 8524fb34a60a1256 6d0ab5209944e0ed 8a7294d6d7438694 07d3fa1b15b5ac9f becf0e721d508bac 193a50c0aae3249e f0f97b601a48dbf7 78c4909b30e8f54b 78c4909b30e8f54b 1895a7b4bb0beaa8 a5a5a5a5a5a5a5a5 8540949841a68710 1895a7b4bb0beaa8 c1888db28aa35af8 b772ebfc47f4a428 c1888db28aa35af8 a6345f1046451c1d 6d0ab5209944e0ed a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 0010
          rows: |
            24 288 336 168 352 72 328 104 176 464 392 128 416 144 240 56 16 384 112
            448 376 320 208 32 88 80 48 64 248 192 264 256 200 432 280 96 152 456
            0 224 400 272 40 160 120 344 368 424 296 440 360 184 136 8 312 232 304
        U#1:
          dtype: U64
          shape: [4, 32]
          pe_mask: 0010
          valid: [3, 19]
          repeat: true
          rows: |
            0xc4d8fb6f267027ba 0x9a5a0dfff4a28a01 0xede0449920b50a6d 0xcbf5e8309b90c478 0x9facb5151bfad307 0x1087a64198944085 0xd6120aa634fb2485
            0xf85aa38ab28d88c1 0x77db481a607bf9f0 0x3ea8433bab144085 0x1f9bef4ea41e2678 0x9d1c4546105f34a6 0xdb94ae07b098ea07 0xff4ae07c7d16c2c1
            0x948643d7d694728a 0x9e24e3aac0503a19 0xa8ea0bbbb4a79518 0xab234c931f782a43 0x28a4f447fceb72b7 0xac8b501d720ecfbe 0xae9f71f9551a34ca
        M#1:
          dtype: U64
          shape: [4, 32]
          pe_mask: 0010
          valid: [3, 19]
          repeat: true
          rows: |
            0x3b270490d98fd845 0x65a5f2000b5d75fe 0x121fbb66df4af592 0xb40a17cf646f3b87 0x60534aeae4052cf8 0xef7859be676bbf7a 0xa9edf559cb04db7a
            0x07a55c754d72773e 0x0824b7e59f84060f 0xc157bcc454ebbf7a 0x606410b15be1d987 0xe2e3bab9efa0cb59 0xa46b51f84f6715f8 0x00b51f8382e93d3e
            0x6b79bc28296b8d75 0x61db1c553fafc5e6 0x5715f4444b586ae7 0xd4dcb36ce087d5bc 0xd75b0bb803148d48 0x5374afe28df13041 0x51608e06aae5cb35
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x438: 758d6b2928bc796b e6c5af3f551cdb61 92f54adf66bb1f12 45d88fd99004273b a6345f1046451c1d 488d1403b80b5bd7 3e77724d755ca507 fe755d0b00f2a565 f0f97b601a48dbf7 7abf6b67be5978ef 3e3de982831fb500 07ea98b007ae945b 7abfeb54c4bc57c1 45d88fd99004273b f82c05e4ea4a5360 35cbe5aa068e6051 f82c05e4ea4a5360 758d6b2928bc796b 8524fb34a60a1256 78261ea44eef9b9f 4130f18de2af7453 78c4909b30e8f54b fe755d0b00f2a565 35cbe5aa068e6051 78261ea44eef9b9f 3e3de982831fb500 78261ea44eef9b9f a5a5a5a5a5a5a5a5 e6c5af3f551cdb61 432a781f934c232b 45d88fd99004273b 7abfeb54c4bc57c1 07ea98b007ae945b a6345f1046451c1d 432a781f934c232b f0f97b601a48dbf7 fe755d0b00f2a565 432a781f934c232b 488d1403b80b5bd7 e76a584b44f41557 7abfeb54c4bc57c1 8524fb34a60a1256 92f54adf66bb1f12 758d6b2928bc796b f82c05e4ea4a5360 4130f18de2af7453 e6c5af3f551cdb61 f0f97b601a48dbf7 78c4909b30e8f54b 78c4909b30e8f54b e76a584b44f41557 a5a5a5a5a5a5a5a5 7abf6b67be5978ef e76a584b44f41557 3e77724d755ca507 488d1403b80b5bd7 3e77724d755ca507 a6345f1046451c1d 92f54adf66bb1f12}
      tiles:
        N#1:
          dtype: U64
          shape: [4, 32]
          pe_mask: 0010
          valid: [3, 19]
          repeat: true
          pad: 0xffffffffffffffff
          rows: |
            0xc4d8fb6f267027ba 0x9a5a0dfff4a28a01 0xede0449920b50a6d 0x4bf5e8309b90c478 0x9facb5151bfad307 0x1087a64198944085 0x56120aa634fb2485
            0xf85aa38ab28d88c1 0xf7db481a607bf9f0 0x3ea8433bab144085 0x9f9bef4ea41e2678 0x1d1c4546105f34a6 0x5b94ae07b098ea07 0xff4ae07c7d16c2c1
            0x948643d7d694728a 0x9e24e3aac0503a19 0xa8ea0bbbb4a79518 0x2b234c931f782a43 0x28a4f447fceb72b7 0xac8b501d720ecfbe 0xae9f71f9551a34ca
  - name: local, 1 by 64 of E8M0
    given:
      a0: 0x41f
      memory: {0x41e: a5e2f75f295eeb29 ebf7a554f7f7f7eb 54e2e2295e5ee2eb 5feb295f29ebe25e 5ef729e2e2eb5e29 5f545ff75fe25e5f 54e254f75fa52954 5ef75e54545ff7eb eb2954a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0001, rows: [12 51 36 45 16 58 27 11 2 28 55 44 15 38 1 23 7 57 29 40 6 8 60 14 37 34 49 53 50 46 62 4 17 65 33 32 26 5 30 0 10 3 56 41 63 20 35 59 64 61 43 24 19 48 47 25 13 39 22 31 21 54 18 42]}
        U#1: {dtype: E8M0, layout: ColumnMajor, pe_mask: 0001, valid: [1, 64], repeat: true, rows: [1e36 2e-10 1e-6 1e-10 6e29 1e-13 4e12]}
        M#1: {dtype: E8M0, layout: ColumnMajor, pe_mask: 0001, valid: [1, 64], repeat: true, rows: [2e-36 9e9 6e-33 2e10 3e-30 2e13 2e26]}
    run: |
      BSTART.MGATHER.CAS E8M0
      B.DATR ND2DN, Max
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41f: 1d08a029a1eb29eb 08a5ab080808ebab 1d1d29a1a11deba0 eb29a029eb1da1a1 08291d1deba129a0 aba008a01da1a0ab 1dab08a0a529aba1 08a1ababa008ebeb 29ab}
      tiles:
        N#1: {dtype: E8M0, layout: ColumnMajor, pe_mask: 0001, valid: [1, 64], repeat: true, rows: [1e36 2e-10 3e32 1e-10 6e29 1e-13 1e-26], pad: nan}
  - name: local, 1 by 19 of S64
    given:
      a0: 0x4f8
      memory: {0x4f0: a5a5a5a5a5a5a5a5 e3a88c2db26afb39 e3a88c2db26afb39 7692b709e46031be e3a88c2db26afb39 a5a5a5a5a5a5a5a5 624f71dd5b279efc 94f72a15e48bd444 624f71dd5b279efc f6f5bfd09c2d579d 935dce5b4c5ce48d 7692b709e46031be 624f71dd5b279efc 5071a67efa6bc18d 5071a67efa6bc18d 5071a67efa6bc18d 94f72a15e48bd444 935dce5b4c5ce48d 935dce5b4c5ce48d a5a5a5a5a5a5a5a5 f6f5bfd09c2d579d 94f72a15e48bd444 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0010, rows: [24 72 48 56 96 80 152 0 136 120 40 104 16 64 8 128 160 88 112]}
        U#1: {dtype: S64, shape: [1, 32], pe_mask: 0010, rows: [0xb9fb6ab22d8ca8e3 0x8de45c4c5bce5d93 0xc4d48be4152af794 0xfc9e275bdd714f62 0x8dc16bfa7ea67150 0xbe3160e409b79276 0x9d572d9cd0bff5f6 0xb9fb6ab22d8ca8e3 0x8de45c4c5bce5d93 0xc4d48be4152af794 0xfc9e275bdd714f62 0x8dc16bfa7ea67150 0xbe3160e409b79276 0x9d572d9cd0bff5f6 0xb9fb6ab22d8ca8e3 0x8de45c4c5bce5d93 0xc4d48be4152af794 0xfc9e275bdd714f62 0x8dc16bfa7ea67150]}
        M#1: {dtype: S64, shape: [1, 32], pe_mask: 0010, rows: [0xc604954dd273571c 0x721ba3b3a431a26c 0xbb2b741bead5086b 0x0361d8a4228eb09d 0x723e940581598eaf 0x41ce9f1bf6486d89 0x62a8d2632f400a09 0xc604954dd273571c 0x721ba3b3a431a26c 0xbb2b741bead5086b 0x0361d8a4228eb09d 0x723e940581598eaf 0x41ce9f1bf6486d89 0x62a8d2632f400a09 0xc604954dd273571c 0x721ba3b3a431a26c 0xbb2b741bead5086b 0x0361d8a4228eb09d 0x723e940581598eaf]}
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x508: 896d48f61b9fce41, 0x520: 9db08e22a4d86103, 0x530: 9db08e22a4d86103 090a402f63d2a862 6ca231a4b3a31b72 896d48f61b9fce41 9db08e22a4d86103 af8e598105943e72 af8e598105943e72 af8e598105943e72, 0x578: 6ca231a4b3a31b72 6ca231a4b3a31b72, 0x590: 090a402f63d2a862}
      tiles:
        N#1: {dtype: S64, shape: [1, 32], pe_mask: 0010, rows: [0x39fb6ab22d8ca8e3 0x8de45c4c5bce5d93 0x44d48be4152af794 0xfc9e275bdd714f62 0x8dc16bfa7ea67150 0xbe3160e409b79276 0x9d572d9cd0bff5f6 0x39fb6ab22d8ca8e3 0x8de45c4c5bce5d93 0x44d48be4152af794 0xfc9e275bdd714f62 0x8dc16bfa7ea67150 0xbe3160e409b79276 0x9d572d9cd0bff5f6 0x39fb6ab22d8ca8e3 0x8de45c4c5bce5d93 0x44d48be4152af794 0xfc9e275bdd714f62 0x8dc16bfa7ea67150], pad: 0x7fffffffffffffff}
  - name: local, 259 by 1 of E5M2
    given:
      a0: 0x405
      memory: {0x404: a54031d07d6e4031 (d07d6e4031)*50 d07da5}
      tiles:
        T#1: {dtype: U32, shape: [512, 1], layout: ColumnMajor, pe_mask: 0100, valid: [259, 1], cycle: 258, step: -1}
        U#1:
          dtype: E5M2
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            32
            0xb1
            2
            6144
        M#1:
          dtype: E5M2
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            -3e-5
            0x2f
            -24
            -1.75
            -0.0006
    run: |
      BSTART.MGATHER.CAS E5M2
      B.DATR ND2DN, Max
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x405: bf31d08291bf31d0 8291bf31d08291bf 31d08291bf31d082 91bf31d08291bf31 d08291bf31d08291 bf31d08291bf31d0 8291bf31d08291bf 31d08291bf31d082 91bf31d08291bf31 d08291bf31d08291 bf31d08291bf31d0 8291bf31d08291bf 31d08291bf31d082 91bf31d08291bf31 d08291bf31d08291 bf31d08291bf31d0 8291bf31d08291bf 31d08291bf31d082 91bf31d08291bf31 d08291bf31d08291 bf31d08291bf31d0 8291bf31d08291bf 31d08291bf31d082 91bf31d08291bf31 d08291bf31d08291 bf31d08291bf31d0 8291bf31d08291bf 31d08291bf31d082 91bf31d08291bf31 d08291bf31d08291 bf31d08291bf31d0 8291bf31d08291bf 31d082}
      tiles:
        N#1:
          dtype: E5M2
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          pad: 57344
          rows: |
            snan
            -32
            0.15625
            2
            6144
  - name: local, 1 by 35 of HiF8
    given:
      a0: 0x401
      memory: {0x400: a539a56e8da5a56e 2a6e2adb3939a5ca cadb8dca8d2aa5a5 396e39cadb2adb8d 6edb2acaa58da5}
      tiles:
        T#1: {dtype: U32, shape: [16, 64], layout: NZ, pe_mask: 0010, rows: [13 27 12 3 18 31 33 22 32 23 36 34 6 20 4 29 0 30 26 8 7 5 10 25 19 15 24 28 1 16 11 17 14 2 9]}
        U#1: {dtype: HiF8, shape: [16, 64], layout: NZ, pe_mask: 0010, valid: [1, 35], repeat: true, rows: [-6.5 0xdb 0x39 1.625 96 32768 10]}
        M#1: {dtype: HiF8, shape: [16, 64], layout: NZ, pe_mask: 0010, valid: [1, 35], repeat: true, rows: [0x5a 6 -48 0x72 0.40625 -2.25 0xd5]}
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR ND2NZ, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x401: c65a918d5a5a91d5 91d524c6c65acaca 248dca8dd5a55ac6 91c6ca24d5248d91 24d5}
      tiles:
        N#1: {dtype: HiF8, shape: [16, 64], layout: NZ, pe_mask: 0010, valid: [1, 35], repeat: true, rows: [-6.5 0xdb 0x39 -1.625 -96 32768 10], pad: 0}
  - name: local, 1 by 256 of E5M2
    given:
      a0: 0x40b
      memory: {0x40a: a50a59797df776e3 (0a59797df776e3)*35 0a59797da5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 0010, valid: [1, 256], cycle: 255, step: -1}
        U#1: {dtype: E5M2, shape: [1, 256], pe_mask: 0010, valid: [1, 256], repeat: true, rows: [snan 40960 -160 0.00018 -896 -24576 -28672]}
        M#1: {dtype: E5M2, shape: [1, 256], pe_mask: 0010, valid: [1, 256], repeat: true, rows: [-3e-5 -9e-5 0xa6 -20480 0x1c 0x89 0.00012]}
    run: |
      BSTART.MGATHER.CAS E5M2
      B.DATR Null
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x40b: f559868208761cf5 59868208761cf559 868208761cf55986 8208761cf5598682 08761cf559868208 761cf55986820876 1cf559868208761c f559868208761cf5 59868208761cf559 868208761cf55986 8208761cf5598682 08761cf559868208 761cf55986820876 1cf559868208761c f559868208761cf5 59868208761cf559 868208761cf55986 8208761cf5598682 08761cf559868208 761cf55986820876 1cf559868208761c f559868208761cf5 59868208761cf559 868208761cf55986 8208761cf5598682 08761cf559868208 761cf55986820876 1cf559868208761c f559868208761cf5 59868208761cf559 868208761cf55986 8208761cf5598682}
      tiles:
        N#1: {dtype: E5M2, shape: [1, 256], pe_mask: 0010, valid: [1, 256], repeat: true, rows: [snan 40960 160 0.00018 -896 24576 -28672]}
  - name: local, 3 by 131 of E2M3
    given:
      a0: 0x409
      memory: {0x408: a50f06022a040c20 (0f06022a040c20)*17 0f06022a041b1827 (1a3a14051b1827)*18 1a3a283b0426162d (1c283b0426162d)*17 1c283b042616a5}
      tiles:
        T#1: {dtype: U32, shape: [4, 256], pe_mask: 0100, valid: [3, 131], cycle: 392, step: -1}
        U#1:
          dtype: E2M3
          shape: [4, 256]
          pe_mask: 0100
          valid: [3, 131]
          repeat: true
          rows: |
            -3.5 -0.75 0.5 -5.5 -1 6 -1.625
            -5 -5 0.875 4 -5.5 0.625 3
            0.5 1.25 0.25 -0.75 1.875 0 1.5
        M#1:
          dtype: E2M3
          shape: [4, 256]
          pe_mask: 0100
          valid: [3, 131]
          repeat: true
          rows: |
            -1.125 4.5 -5.5 0.5 3.75 -0.375 2.5
            0.625 -0.625 4 -0.875 -0.5 -5 -1.375
            -5.5 3.25 -6.5 -4.5 -2 7.5 -2.75
    run: |
      BSTART.MGATHER.CAS E2M3
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x409: (30063d2a3b3320)*18 30063d2a3b1b2727 (1a052b3a1b2727)*18 1a0517043b191612 (2317043b191612)*17 2317043b19}
      tiles:
        N#1:
          dtype: E2M3
          shape: [4, 256]
          pe_mask: 0100
          valid: [3, 131]
          repeat: true
          pad: 0xff
          rows: |
            3.5 -0.75 0.5 -5.5 -1 6 -1.625
            -5 5 -0.875 4 5.5 0.625 3
            0.5 -1.25 0.25 0.75 1.875 -0 1.5
  - name: local, 13 by 32 of U8
    given:
      a0: 0x401
      memory: {0x400: a5305f97786e0bfd (305f97786e0bfd30 5f97786e0bfd305f 97786e0bfd305f97 78119b27d8061934 119b27d806193411 9b27d8061934119b 27d8061934119b27 d8e5469986056c0a e5469986056c0ae5 469986056c0ae546 9986056c0ae54699 86a07913ef98700a a07913ef98700aa0 7913ef98700aa079 13ef98700aa07913 ef2874af4795e061 2874af4795e06128 74af4795e0612874 af4795e0612874af 47305f97786e0bfd)*2 305f97786e0bfd30 5f97786e0bfd305f 97786e0bfd305f97 78119b27d8061934 119b27d806193411 9b27d8061934119b 27d8061934119b27 d8e5469986056c0a e5469986056c0ae5 469986056c0ae546 9986056c0ae54699 86a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 32], layout: ColumnMajor, pe_mask: 0001, valid: [13, 32], cycle: 415, step: -1}
        U#1:
          dtype: U8
          shape: [16, 32]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [13, 32]
          repeat: true
          rows: |
            6 25 198 229 10 108 5
            216 39 155 17 180 25 134
            120 151 223 48 253 11 238
            71 47 116 40 97 96 149
            239 19 249 160 10 240 24
        M#1:
          dtype: U8
          shape: [16, 32]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [13, 32]
          repeat: true
          rows: |
            121 102 185 26 245 147 250
            39 216 100 238 203 230 249
            135 104 160 207 2 244 145
            184 80 139 215 158 31 106
            16 236 134 95 245 143 103
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR ND2DN, Null
      C.B.DIMI 32, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x401: (cf5f68876ef402cf 5f68876ef402cf5f 68876ef402cf5f68 876ef402cf5f6887 ee64d82706e634ee 64d82706e634ee64 d82706e634ee64d8 2706e634ee64d827 1a469986fa93f51a 469986fa93f51a46 9986fa93f51a4699 86fa93f51a469986 5f79ec109870f55f 79ec109870f55f79 ec109870f55f79ec 109870f55f79ec10 d78bafb86ae09ed7 8bafb86ae09ed78b afb86ae09ed78baf b86ae09ed78bafb8)*2 cf5f68876ef402cf 5f68876ef402cf5f 68876ef402cf5f68 876ef402cf5f6887 ee64d82706e634ee 64d82706e634ee64 d82706e634ee64d8 2706e634ee64d827 1a469986fa93f51a 469986fa93f51a46 9986fa93f51a4699 86fa93f51a}
      tiles:
        N#1:
          dtype: U8
          shape: [16, 32]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [13, 32]
          repeat: true
          pad: any
          rows: |
            134 153 70 229 10 108 5
            216 39 155 17 52 25 6
            120 151 95 48 253 11 110
            71 175 116 40 97 224 149
            239 19 121 160 10 112 152
  - name: local, 1 by 512 of U8
    given:
      a0: 0x405
      memory: {0x404: a58ece60ab62c622 (8ece60ab62c622)*72 8ea5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 0001, valid: [1, 512], cycle: 511, step: -1}
        U#1: {dtype: U8, shape: [1, 512], layout: ColumnMajor, pe_mask: 0001, valid: [1, 512], repeat: true, rows: [142 34 198 226 43 96 206]}
        M#1: {dtype: U8, shape: [1, 512], layout: ColumnMajor, pe_mask: 0001, valid: [1, 512], repeat: true, rows: [113 221 57 157 84 159 49]}
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR ND2DN, Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x405: (71319fab6239dd)*73 71}
      tiles:
        N#1: {dtype: U8, shape: [1, 512], layout: ColumnMajor, pe_mask: 0001, valid: [1, 512], repeat: true, rows: [142 34 198 98 171 96 206]}
  - name: local, 1 by 64 of E4M3
    given:
      a0: 0x403
      memory: {0x402: a523c323c8c9c8c9 c8235f23a2c3405f 40402340a2c9c8a2 c94040a223c9c3c9 a523c3c8a2c9c340 a25f5f405fa2c340 235fc8c8c3c8c340 a2c95fc85fa2a5c9 5f23c3a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 64], layout: ZN, pe_mask: 0100, rows: [46 12 43 36 44 17 50 54 65 41 23 35 27 52 42 51 59 4 19 64 7 24 33 57 6 22 10 21 25 53 40 56 26 32 49 38 45 48 30 55 2 58 16 29 63 28 60 8 5 15 1 9 62 11 47 3 13 37 14 20 39 0 34 18]}
        U#1: {dtype: E4M3, shape: [16, 64], layout: ZN, pe_mask: 0100, valid: [1, 64], repeat: true, rows: [2 -2.75 30 -4.5 0xa2 0xa3 4]}
        M#1: {dtype: E4M3, shape: [16, 64], layout: ZN, pe_mask: 0100, valid: [1, 64], repeat: true, rows: [-1.875 1.5 -0.125 0.875 26 -24 0.9375]}
    run: |
      BSTART.MGATHER.CAS E4M3
      B.DATR ND2ZN, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x404: 3c23c836c836c823 a0235d3cbfa0bfbf 23bf5d36c85d36bf bf5d23363c36a523 3cc85d363cbf5da0 a0bfa05d3cbf23a0 c8c83cc83cbf5d36 a0c8a05da536a023 3c}
      tiles:
        N#1: {dtype: E4M3, shape: [16, 64], layout: ZN, pe_mask: 0100, valid: [1, 64], repeat: true, rows: [2 -2.75 30 -4.5 0xa2 0x23 -4], pad: 0}
  - name: local, 61 by 8 of S16
    given:
      a0: 0x41e
      memory: {0x41c: a5a59e0f3cb93d00 (a2da7253b3c86ab2 9e0f253ff85fe16a a3652be289680da7 253f40113544a2f3 233a6e1c58966e66 40119890b3f8e198 797eabfc76f8809e 9890a7326d5cd35a 709d3e6f77993f5d a7329e0f3cb93d00)*12 a2da7253b3c86ab2 9e0fa5a5}
      tiles:
        T#1: {dtype: U32, shape: [64, 8], pe_mask: 0001, valid: [61, 8], cycle: 974, step: -2}
        U#1:
          dtype: S16
          shape: [64, 8]
          pe_mask: 0001
          valid: [61, 8]
          repeat: true
          rows: |
            3998 -19862 -14157 -11406 -9566 61 14652
            -19801 -8897 -26249 -4290 -25232 23251 23661
            -28520 -24960 -1930 -853 32377 6369 -1869
            -28352 26222 -27048 -25490 -17885 -3166 17461
            16165 9997 26761 25131 26019 27361 -8200
        M#1:
          dtype: S16
          shape: [64, 8]
          pe_mask: 0001
          valid: [61, 8]
          repeat: true
          rows: |
            -3999 19861 14156 -21363 9565 -62 18115
            -12968 -23872 26248 -28479 25231 -23252 -23662
            28519 24959 1929 852 -32378 26398 1868
            -4417 -26223 27047 -7279 -14884 3165 -17462
            -16166 22770 -26762 7636 -26020 -27362 -24569
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x41e: (61f03cb9c2ff5d25 72534c37954d61f0 dac0f85f1e955c9a 2be276970da7dac0 4011cabb5d0c233a 6e1ca76991994011 676f4c07e1988681 540389077f61676f a73292a32ca58f62 3e6f88663f5da732)*12 61f03cb9c2ff5d25 72534c37954d61f0}
      tiles:
        N#1:
          dtype: S16
          shape: [64, 8]
          pe_mask: 0001
          valid: [61, 8]
          repeat: true
          pad: 0
          rows: |
            3998 -19862 -14157 21362 -9566 61 -18116
            12967 23871 -26249 28478 -25232 23251 23661
            -28520 -24960 -1930 -853 32377 -26399 -1869
            4416 26222 -27048 7278 14883 -3166 17461
            16165 -22771 26761 -7637 26019 27361 24568
  - name: local, 1 by 512 of E3M2
    given:
      a0: 0x41b
      memory: {0x41a: a531242f1434042a (31242f1434042a)*72 31a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 0001, valid: [1, 512], cycle: 511, step: -1}
        U#1: {dtype: E3M2, shape: [1, 512], layout: ColumnMajor, pe_mask: 0001, valid: [1, 512], repeat: true, rows: [-2.5 -0.75 0.25 4 4 1.75 -0.25]}
        M#1: {dtype: E3M2, shape: [1, 512], layout: ColumnMajor, pe_mask: 0001, valid: [1, 512], repeat: true, rows: [1.5 5 -14 0.875 -0.875 2 14]}
    run: |
      BSTART.MGATHER.CAS E3M2
      B.DATR ND2DN, Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x41b: (0e1b2f2b343b15)*73 0e}
      tiles:
        N#1: {dtype: E3M2, shape: [1, 512], layout: ColumnMajor, pe_mask: 0001, valid: [1, 512], repeat: true, rows: [-2.5 -0.75 0.25 -4 4 -1.75 -0.25]}
  - name: local, 13 by 32 of BF16
    given:
      a0: 0x42a
      memory: {0x428: a5a5306920225225 (599a7e7cc44ffae9 306920225225599a 7e7cc44ffae93069 20225225599a7e7c c44ffae930692022 5225599a7e7cc44f fae9306920225225 599aa215c25b6202 b7c9753e6bdb167e a215c25b6202b7c9 753e6bdb167ea215 c25b6202b7c9753e 6bdb167ea215c25b 6202b7c9753e6bdb 167ea215c25b6202 b7c9489eb2550d48 817fccd3eaf05189 489eb2550d48817f ccd3eaf05189489e b2550d48817fccd3 eaf05189489eb255 0d48817fccd3eaf0 5189489eb2550d48 817fb981e5770a60 0c7734e6f3c358e1 b981e5770a600c77 34e6f3c358e1b981 e5770a600c7734e6 f3c358e1b981e577 0a600c7734e6f3c3 58e1b981e5770a60 0c77e90596dd74b4 52d9c9a6ac869311 e90596dd74b452d9 c9a6ac869311e905 96dd74b452d9c9a6 ac869311e90596dd 74b452d9c9a6ac86 9311e90596dd74b4 52d9306920225225)*2 599a7e7cc44ffae9 306920225225599a 7e7cc44ffae93069 20225225599a7e7c c44ffae930692022 5225599a7e7cc44f fae9306920225225 599aa215c25b6202 b7c9753e6bdb167e a215c25b6202b7c9 753e6bdb167ea215 c25b6202b7c9753e 6bdb167ea215c25b 6202b7c9753e6bdb 167ea215c25b6202 b7c9489eb2550d48 817fccd3eaf05189 489eb2550d48817f ccd3eaf05189489e b2550d48817fccd3 eaf05189489eb255 0d48817fccd3eaf0 5189489eb2550d48 817fa5a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 32], layout: ZN, pe_mask: 0100, valid: [13, 32], cycle: 830, step: -2}
        U#1:
          dtype: BF16
          shape: [16, 32]
          layout: ZN
          pe_mask: 0100
          valid: [13, 32]
          repeat: true
          rows: |
            snan -144384 0xd5b2 0x9e48 0x8951 5.8e29 0xd3cc
            0xc9b7 0x8262 1.09e17 0x15a2 5e37 0xdb6b 0.239
            0x9a59 0xa552 0xa220 1.33e25 3.78e25 -6.58e9 5.28e36
            3.7e15 0xb474 1.35e18 0x05e9 0x1193 0x86ac 0xa6c9
            2.84e33 3.98e19 9.3e33 6.8e-38 2.49e20 -486 0xe634
        M#1:
          dtype: BF16
          shape: [16, 32]
          layout: ZN
          pe_mask: 0100
          valid: [13, 32]
          repeat: true
          rows: |
            0x807e 0xb7f2 0xaa4d 4.22e20 1.76e33 0x0f15 0x2c33
            2.98e-6 0xfd9d 0xa43d 0xea5d 0x81e9 6.4e-17 -17.25
            9.8e22 0xdaad 0xdddf 0x96cf 0x1605 0xb03b 0x8381
            1.2e-15 1.82e7 0x2269 0xfa16 0xee6c 6.85e34 3.2e15
            0x88f3 0x9ff5 0x881a 6.58e37 0x1ea7 0.00854 2.1e-23
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR ND2ZN, Null
      C.B.DIMI 32, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x42a: (cf9620225225a665 8183c44ffae9cf96 20225225a6658183 c44ffae9cf962022 5225a6658183c44f fae9cf9620225225 a6658183c44ffae9 cf9620225225a665 5dea3da462024836 8ac19424e9815dea 3da4620248368ac1 9424e9815dea3da4 620248368ac19424 e9815dea3da46202 48368ac19424e981 5dea3da462024836 b761b2550d487e80 332ceaf0ae76b761 b2550d487e80332c eaf0ae76b761b255 0d487e80332ceaf0 ae76b761b2550d48 7e80332ceaf0ae76 b761b2550d487e80 b9811a88f59ff388 cb190c3c58e1b981 1a88f59ff388cb19 0c3c58e1b9811a88 f59ff388cb190c3c 58e1b9811a88f59f f388cb190c3c58e1 b9811a88f59ff388 16fa96dd8b4b52d9 365953796cee16fa 96dd8b4b52d93659 53796cee16fa96dd 8b4b52d936595379 6cee16fa96dd8b4b 52d9365953796cee 16fa96dd8b4b52d9)*2 cf9620225225a665 8183c44ffae9cf96 20225225a6658183 c44ffae9cf962022 5225a6658183c44f fae9cf9620225225 a6658183c44ffae9 cf9620225225a665 5dea3da462024836 8ac19424e9815dea 3da4620248368ac1 9424e9815dea3da4 620248368ac19424 e9815dea3da46202 48368ac19424e981 5dea3da462024836 b761b2550d487e80 332ceaf0ae76b761 b2550d487e80332c eaf0ae76b761b255 0d487e80332ceaf0 ae76b761b2550d48 7e80332ceaf0ae76 b761b2550d487e80}
      tiles:
        N#1:
          dtype: BF16
          shape: [16, 32]
          layout: ZN
          pe_mask: 0100
          valid: [13, 32]
          repeat: true
          pad: any
          rows: |
            snan 144384 2.45e13 0x9e48 0x8951 -5.8e29 0xd3cc
            0xc9b7 0x0262 1.09e17 0x15a2 5e37 0xdb6b 0.239
            0x9a59 0x2552 0x2220 1.33e25 0xe9fa 6.58e9 5.28e36
            -3.7e15 0xb474 0xdd96 0x05e9 0x1193 0x86ac 0xa6c9
            2.84e33 3.98e19 9.3e33 0x81b9 0xe158 -486 0xe634
  - name: local, 19 by 1 of TF32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a500209539 00c0536b00e0526c 0020807f0020807f a5a5a5a500c0536b 00e0526c000012b7 00c0536b00209539 000012b70020807f 000012b70020807f 00e0526c00c0536b 00209539a5a5a5a5 00e0526c000012b7 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: ZN
          pe_mask: 0001
          rows: |
            16
            60
            36
            52
            68
            12
            8
            4
            44
            40
            56
            76
            24
            80
            0
            48
            28
            64
            32
        U#1:
          dtype: TF32
          shape: [32, 8]
          layout: ZN
          pe_mask: 0001
          rows: |
            0xff802000
            0xec52e000
            2.56e26
            -8.7e-6
            0x39952000
            0xff802000
            0xec52e000
            2.56e26
            -8.7e-6
            0x39952000
            0xff802000
            0xec52e000
            2.56e26
            -8.7e-6
            0x39952000
            0xff802000
            0xec52e000
            2.56e26
            -8.7e-6
        M#1:
          dtype: TF32
          shape: [32, 8]
          layout: ZN
          pe_mask: 0001
          rows: |
            0x807fc000
            0x93ad0000
            0x94ac2000
            487168
            -15024
            0x807fc000
            0x93ad0000
            0x94ac2000
            487168
            -15024
            0x807fc000
            0x93ad0000
            0x94ac2000
            487168
            -15024
            0x807fc000
            0x93ad0000
            0x94ac2000
            487168
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR ND2ZN, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x44d: c06ac60020ac94, 0x465: 20ac9400e0526c00 e0ed480020ac9400 c06ac600e0ed4800 20807f00e0ed48, 0x48d: 20ac9400c06ac6, 0x49d: e0ed48}
      tiles:
        N#1:
          dtype: TF32
          shape: [32, 8]
          layout: ZN
          pe_mask: 0001
          pad: 0xff7fe000
          rows: |
            snan
            1.02e27
            2.56e26
            -8.7e-6
            0x39952000
            snan
            1.02e27
            2.56e26
            -8.7e-6
            0x39952000
            snan
            1.02e27
            2.56e26
            -8.7e-6
            0x39952000
            snan
            1.02e27
            2.56e26
            -8.7e-6
  - name: local, 1 by 32 of E2M3
    given:
      a0: 0x407
      memory: {0x406: a5141430153e1407 15a5070716163014 033e303e07151603 a53e033e15301630 140307a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 32], layout: NZ, pe_mask: 0100, rows: [4 6 5 17 12 32 27 16 10 14 28 11 15 3 18 19 31 30 21 25 7 26 9 1 2 29 22 20 24 33 0 13]}
        U#1: {dtype: E2M3, shape: [16, 32], layout: NZ, pe_mask: 0100, valid: [1, 32], repeat: true, rows: [-7 -0.875 -3 -2 3.5 0.375 3.25]}
        M#1: {dtype: E2M3, shape: [16, 32], layout: NZ, pe_mask: 0100, valid: [1, 32], repeat: true, rows: [0.125 -4 -1.375 1.875 -1.125 -6 -1.25]}
    run: |
      BSTART.MGATHER.CAS E2M3
      B.DATR ND2NZ, Null
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x409: 0f2a0114072aa507 0729290f143c010f 01072a293ca5013c 012a0f290f143c}
      tiles:
        N#1: {dtype: E2M3, shape: [16, 32], layout: NZ, pe_mask: 0100, valid: [1, 32], repeat: true, rows: [-7 0.875 3 -2 3.5 0.375 3.25], pad: any}
  - name: local, 1 by 67 of HF32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a500a0e8d9 00f076dd0060cf95 0010807f00b0e774 0030df4f0040c4a4 00a0e8d900f076dd 0060cf950010807f 00b0e7740030df4f 0040c4a400a0e8d9 00f076dd0060cf95 0010807f00b0e774 0030df4f0040c4a4 00a0e8d900f076dd 0060cf950010807f 00b0e7740030df4f 0040c4a400a0e8d9 00f076dd0060cf95 0010807f00b0e774 0030df4f0040c4a4 00a0e8d900f076dd 0060cf950010807f 00b0e7740030df4f 0040c4a400a0e8d9 00f076dd0060cf95 0010807f00b0e774 0030df4f0040c4a4 00a0e8d900f076dd 0060cf950010807f 00b0e7740030df4f 0040c4a400a0e8d9 00f076dd0060cf95 0010807f00b0e774 0030df4f0040c4a4 00a0e8d900f076dd 0060cf950010807f a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0001, valid: [1, 67], cycle: 264, step: -4}
        U#1: {dtype: HF32, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0xff801000 0x95cf6000 0xdd76f000 0xd9e8a000 0xa4c44000 0xcfdf3000 0x74e7b000]}
        M#1: {dtype: HF32, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0x807fe000 0x6a309000 0x22890000 0x26175000 0x5b3bb000 0xb020c000 0x8b184000]}
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x45d: 5017260000892200 90306a0010807f00 40188b0030df4f00 b03b5b0050172600 0089220090306a00 10807f0040188b00 30df4f00b03b5b00 5017260000892200 90306a0010807f00 40188b0030df4f00 b03b5b0050172600 0089220090306a00 10807f0040188b00 30df4f00b03b5b00 5017260000892200 90306a0010807f00 40188b0030df4f00 b03b5b0050172600 0089220090306a00 10807f0040188b00 30df4f00b03b5b00 5017260000892200 90306a0010807f00 40188b0030df4f00 b03b5b0050172600 0089220090306a00 10807f0040188b00 30df4f00b03b5b00 5017260000892200 90306a0010807f00 40188b0030df4f00 b03b5b0050172600 0089220090306a}
      tiles:
        N#1: {dtype: HF32, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [snan 0x95cf6000 0xdd76f000 0xd9e8a000 0xa4c44000 7.489e9 0x74e7b000], pad: 0x7f7ff000}
  - name: local, 13 by 35 of E5M2
    given:
      a0: 0x40b
      memory: {0x40a: a5391be05ba21078 (391be05ba2107839 1be05ba21078391b e05ba21078391be0 5ba21078adb2071a a78522adb2071aa7 8522adb2071aa785 22adb2071aa78522 adb2071aa7852242 7c2ed503867d427c 2ed503867d427c2e d503867d427c2ed5 03867d427c2ed503 867d7a9829555041 757a982955504175 7a9829555041757a 9829555041757a98 2955504175706c94 09cad561706c9409 cad561706c9409ca d561706c9409cad5 61706c9409cad561 391be05ba21078)*2 391be05ba2107839 1be05ba21078391b e05ba21078391be0 5ba21078adb2071a a78522adb2071aa7 8522adb2071aa785 22adb2071aa78522 adb2071aa7852242 7c2ed503867d427c 2ed503867d427c2e d503867d427c2ed5 03867d427c2ed503 867da5}
      tiles:
        T#1: {dtype: U32, shape: [16, 64], layout: NZ, pe_mask: 0001, valid: [13, 35], cycle: 454, step: -1}
        U#1:
          dtype: E5M2
          shape: [16, 64]
          layout: NZ
          pe_mask: 0001
          valid: [13, 35]
          repeat: true
          rows: |
            snan 9e-5 5e-5 -80 0.09375 inf 3
            0x22 -8e-5 0xa7 0.003 0.0001 -0.1875 0x2d
            32768 -0.0005 0xa2 -224 512 -0.0034 0.625
            -640 -80 -12 0x89 0x14 4096 -8192
            -20480 2.5 32 -80 0x29 0x98 49152
        M#1:
          dtype: E5M2
          shape: [16, 64]
          layout: NZ
          pe_mask: 0001
          valid: [13, 35]
          repeat: true
          rows: |
            -3e-5 40960 -inf 0x2a -40 -5e-5 -1.25
            -320 49152 128 -1280 -32768 20 48
            -0.0001 -7168 320 0xa4 0.007 -1024 -6
            0x9e 0x2a 0.3125 -24576 3584 -0.0009 -0.0004
            0x8a -1.5 0xaf 0xaa -96 1792 -8e-5
    run: |
      BSTART.MGATHER.CAS E5M2
      B.DATR ND2NZ, Min
      C.B.DIMI 35, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x40b: (c61be05b5d1087c6 1be05b5d1087c61b e05b5d1087c61be0 5b5d1087c61be05b 5d1087ad4df8e558 7addad4df8e5587a ddad4df8e5587add ad4df8e5587addad 4df8e5587addbd83 d12afc8682bd83d1 2afc8682bd83d12a fc8682bd83d12afc 8682bd83d12afc86 828567d655afbe75 8567d655afbe7585 67d655afbe758567 d655afbe758567d6 55afbe7570939409 352a617093940935 2a6170939409352a 6170939409352a61 70939409352a61)*2 c61be05b5d1087c6 1be05b5d1087c61b e05b5d1087c61be0 5b5d1087c61be05b 5d1087ad4df8e558 7addad4df8e5587a ddad4df8e5587add ad4df8e5587addad 4df8e5587addbd83 d12afc8682bd83d1 2afc8682bd83d12a fc8682bd83d12afc 8682bd83d12afc86 82}
      tiles:
        N#1:
          dtype: E5M2
          shape: [16, 64]
          layout: NZ
          pe_mask: 0001
          valid: [13, 35]
          repeat: true
          pad: -57344
          rows: |
            snan -9e-5 5e-5 -80 0.09375 inf 3
            0x22 -8e-5 0xa7 0.003 0.0001 -0.1875 0xad
            32768 0.0005 0xa2 224 -512 0.0034 0.625
            640 -80 -12 0.00015 0x94 4096 8192
            20480 2.5 32 80 0x29 0x98 49152
  - name: local, 1 by 64 of FP32
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a50100807f 6f54e9680100807f 6f54e968d4c68e57 6f54e9680100807f 43f945904cc70855 4cc7085567dba36e 67dba36e797aeba3 d4c68e576f54e968 67dba36e6f54e968 d4c68e5743f94590 d4c68e570100807f 6f54e96867dba36e 67dba36e43f94590 d4c68e570100807f 43f9459067dba36e 43f94590d4c68e57 4cc708554cc70855 4cc7085543f94590 4cc70855797aeba3 6f54e968d4c68e57 797aeba34cc70855 797aeba3797aeba3 0100807fd4c68e57 797aeba367dba36e 0100807f67dba36e 4cc70855797aeba3 43f945906f54e968 0100807f4cc70855 43f945900100807f a5a5a5a5797aeba3 6f54e968a5a5a5a5 0100807fd4c68e57 43f94590797aeba3 67dba36ea5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], pe_mask: 0100, rows: [172 116 184 256 12 120 124 80 72 44 144 208 76 128 212 220 60 156 4 52 36 244 136 92 168 56 100 160 104 28 88 200 236 248 140 188 96 260 232 64 68 32 24 252 112 180 20 152 216 224 108 192 164 84 176 132 0 204 40 48 148 16 196 8]}
        U#1: {dtype: FP32, shape: [1, 64], pe_mask: 0100, valid: [1, 64], repeat: true, rows: [snan 0x1045f943 0x6ea3db67 0xa3eb7a79 0x68e9546f 0x578ec6d4 0xd508c74c]}
        M#1: {dtype: FP32, shape: [1, 64], pe_mask: 0100, valid: [1, 64], repeat: true, rows: [0x807ffffe 0x6fba06bc 0x915c2498 0x5c148586 0x9716ab90 0xa871392b 0xaaf738b3]}
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR Max
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x474: feff7f8090ab1697 feff7f8090ab1697 2b3971a890ab1697 feff7f80, 0x49c: 98245c9198245c91 8685145c2b3971a8 90ab169798245c91 90ab16972b3971a8 43f945902b3971a8 feff7f8090ab1697 98245c9198245c91 43f945902b3971a8 feff7f8043f94590 98245c9143f94590 2b3971a8, 0x504: 8685145c90ab1697 2b3971a88685145c 4cc708558685145c 8685145cfeff7f80 2b3971a88685145c 98245c91feff7f80 98245c914cc70855 8685145c43f94590 90ab1697feff7f80, 0x554: feff7f80a5a5a5a5 8685145c90ab1697 a5a5a5a5feff7f80 2b3971a843f94590 8685145c98245c91}
      tiles:
        N#1: {dtype: FP32, shape: [1, 64], pe_mask: 0100, valid: [1, 64], repeat: true, rows: [snan 0x9045f943 0x6ea3db67 0xa3eb7a79 0x68e9546f 0x578ec6d4 0x5508c74c]}
  - name: local, 1 by 256 of U16
    given:
      a0: 0x412
      memory: {0x410: a5a516ee6b93ecd8 (1913f0ce7967218e 16ee6b93ecd8)*36 1913a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 0010, valid: [1, 256], cycle: 510, step: -2}
        U#1: {dtype: U16, shape: [1, 256], layout: ColumnMajor, pe_mask: 0010, valid: [1, 256], repeat: true, rows: [4889 55532 4971 60950 36385 26489 20208]}
        M#1: {dtype: U16, shape: [1, 256], layout: ColumnMajor, pe_mask: 0010, valid: [1, 256], repeat: true, rows: [60646 10003 27796 4585 29150 39046 12559]}
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR ND2DN, Max
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x412: (e9116b931327e6ec f0ce8698de71)*36 e9116b931327e6ec}
      tiles:
        N#1: {dtype: U16, shape: [1, 256], layout: ColumnMajor, pe_mask: 0010, valid: [1, 256], repeat: true, rows: [4889 55532 37739 60950 36385 26489 52976]}
  - name: local, 19 by 3 of BF16
    given:
      a0: 0x402
      memory: {0x400: a5a5c59a3126de4d a5a5a996c8cff1e2 a5a5c59aae1ea996 10cd21692169f7e7 f7e7cd10ed1ef1e2 c8cfed1eae1eed1e 2e8a614d614d2e8a f7e7614d10cdde4d 817f817ff7e72169 2e8af1e23126cd10 ae1e21693126ae1e cd10ed1e10cdcd10 de4d614dc8cf817f c8cf2e8a3126817f 10cdc59ade4da996 a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          pe_mask: 0100
          rows: |
            108 114 22
            78 24 48
            74 98 86
            44 70 66
            0 12 116
            100 94 110
            42 68 50
            2 10 32
            34 104 54
            16 36 20
            62 60 90
            84 26 56
            106 38 92
            40 46 28
            112 72 8
            64 4 58
            18 80 96
            82 102 76
            88 52 30
        U#1:
          dtype: BF16
          shape: [32, 16]
          layout: NZ
          pe_mask: 0100
          valid: [19, 3]
          repeat: true
          rows: |
            snan -4.66e8 -1.51e8
            0x1eae 0xe921 -2.36e8
            0x2631 -6.7e9 8.1e-29
            0x1eed 8.4e-33 0xe7f7
            0x9ac5 2.22e21 0x96a9
        M#1:
          dtype: BF16
          shape: [32, 16]
          layout: NZ
          pe_mask: 0100
          valid: [19, 3]
          repeat: true
          rows: |
            0x807e -9.4e-9 2.78e-8
            0xe151 0x96de 0xb29e
            0xd9ce 0x3037 -5.5e28
            0xe112 5.3e32 0x1808
            5.5e22 0x1d0e 1.62e25
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x402: 3a65ced9de4da5a5 56693730f1e2a5a5 3a6551e15669ef32 2169216908180818 32ef12e1f1e23730 12e151e112e1, 0x438: 0818614def32de4d 7e807e8008182169 2e8af1e2ced932ef 51e12169ced951e1 32ef12e1ef3232ef de4d614d37307e80 37302e8aced97e80 ef323a65de4d5669}
      tiles:
        N#1:
          dtype: BF16
          shape: [32, 16]
          layout: NZ
          pe_mask: 0100
          valid: [19, 3]
          repeat: true
          pad: 0
          rows: |
            snan 4.66e8 -1.51e8
            0x1eae 1.22e25 2.36e8
            0x2631 -6.7e9 8.1e-29
            0x1eed 0x8a2e 0xe7f7
            0x9ac5 0xe2f1 0x96a9
  - name: local, 3 by 128 of E8M0
    given:
      a0: 0x417
      memory: {0x416: a5db2ef8a16f3164 (db2ef8a16f3164)*17 db2e57d40f06c440 (8957d40f06c440)*17 8957d4328c944f77 (7c9b328c944f77)*17 7c9b328ca5}
      tiles:
        T#1: {dtype: U32, shape: [4, 128], pe_mask: 1000, valid: [3, 128], cycle: 383, step: -1}
        U#1:
          dtype: E8M0
          shape: [4, 128]
          pe_mask: 1000
          valid: [3, 128]
          repeat: true
          rows: |
            8192 2e15 3e8 0.125 0x77 4e-15 2097152
            4e25 3e26 1024 1e-19 2e-18 128 2e-34
            1e14 5e27 3e30 3e-24 5e33 2e10 3e36
        M#1:
          dtype: E8M0
          shape: [4, 128]
          pe_mask: 1000
          valid: [3, 128]
          repeat: true
          rows: |
            0.0002 3e23 7e-9 16 512 6e14 1e-6
            5e-26 2e12 0x76 2e19 3e-21 5e36 1e34
            5e24 4e-28 3e8 6e23 131072 1e-10 8e-37
    run: |
      BSTART.MGATHER.CAS E8M0
      B.DATR Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x417: 242e075e6fce6424 2e075e6fce64242e 075e6fce64242e07 5e6fce64242e075e 6fce64242e075e6f ce64242e075e6fce 64242e075e6fce64 242e075e6fce6424 2e075e6fce64242e 075e6fce64242e07 5e6fce64242e075e 6fce64242e075e6f ce64242e075e6fce 64242e075e6fce64 242e075e6fce6424 2e075e6fce64242e 572bf006c4bf7657 2bf006c4bf76572b f006c4bf76572bf0 06c4bf76572bf006 c4bf76572bf006c4 bf76572bf006c4bf 76572bf006c4bf76 572bf006c4bf7657 2bf006c4bf76572b f006c4bf76572bf0 06c4bf76572bf006 c4bf76572bf006c4 bf76572bf006c4bf 76572bf006c4bf76 572bf006c4bf7657 2bf006c4bf76572b 32736bb088836432 736bb08883643273 6bb088836432736b b088836432736bb0 88836432736bb088 836432736bb08883 6432736bb0888364 32736bb088836432 736bb08883643273 6bb088836432736b b088836432736bb0 88836432736bb088 836432736bb08883 6432736bb0888364 32736bb088836432 736bb08883643273}
      tiles:
        N#1:
          dtype: E8M0
          shape: [4, 128]
          pe_mask: 1000
          valid: [3, 128]
          repeat: true
          pad: 6e-39
          rows: |
            8192 7e-24 3e8 0.125 0x77 4e-15 2097152
            4e25 9e-13 1024 1e-19 6e20 4e-37 2e-34
            4e-25 5e27 7e-9 3e-24 2e-5 2e10 3e36
  - name: local, 19 by 32 of E8M0
    given:
      a0: 0x40d
      memory: {0x40c: a5ed9833af2effc8 (ed9833af2effc8ed 9833af2effc8ed98 33af2effc8ed9833 af3b4a289ddf6ae2 3b4a289ddf6ae23b 4a289ddf6ae23b4a 289ddf6ae23b4a28 9d416d11e479ac60 416d11e479ac6041 6d11e479ac60416d 11e479ac60416d11 e42b738fe6a9d4cf 2b738fe6a9d4cf2b 738fe6a9d4cf2b73 8fe6a9d4cf2b738f e68bd9c60b8d5579 8bd9c60b8d55798b d9c60b8d55798bd9 c60b8d55798bd9c6 0bed9833af2effc8)*3 ed9833af2effc8ed 9833af2effc8ed98 33af2effc8ed9833 af3b4a289ddf6ae2 3b4a289ddf6ae23b 4a289ddf6ae23b4a 289ddf6ae23b4a28 9d416d11e479ac60 416d11e479ac6041 6d11e479ac60416d 11e479ac60416d11 e42b738fe6a9d4cf 2b738fe6a9d4cf2b 738fe6a9d4cf2b73 8fe6a9d4cf2b738f e6a5}
      tiles:
        T#1: {dtype: U32, shape: [32, 32], layout: ZN, pe_mask: 0010, valid: [19, 32], cycle: 607, step: -1}
        U#1:
          dtype: E8M0
          shape: [32, 32]
          layout: ZN
          pe_mask: 0010
          valid: [19, 32]
          repeat: true
          rows: |
            1e31 65536 0.0002 5e-26 1e24 4e25 4e12
            3e30 8e-34 4e-6 2e-19 2e29 1e-25 5e36
            3e-30 2e12 1e-16 3e-21 6e29 5e-7 2e-10
            8e-25 5e15 1e-31 1e33 9e21 nan 4e-25
            1e-35 7e-18 1e27 4096 5e36 8e25 16384
        M#1:
          dtype: E8M0
          shape: [32, 32]
          layout: ZN
          pe_mask: 0010
          valid: [19, 32]
          repeat: true
          rows: |
            2e-31 3e-5 8192 4e25 2e-24 5e-26 5e-13
            8e-31 3e33 524288 9e18 4e9 6e-14 128
            2e-9 3e26 2e16 6e20 3e-30 4194304 3e-29
            7e-15 2e23 6e-8 2e-33 2e-22 6e-39 5e24
            2e35 8e-22 2e-27 0.0005 128 9e12 0.0001
    run: |
      BSTART.MGATHER.CAS E8M0
      B.DATR ND2ZN, Max
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x40d: (129833afd1003712 9833afd100371298 33afd10037129833 afd10037129833af c4b5289ddf951dc4 b5289ddf951dc4b5 289ddf951dc4b528 9ddf951dc4b5289d be92ee1b79ac60be 92ee1b79ac60be92 ee1b79ac60be92ee 1b79ac60be92ee1b d48c7019562b30d4 8c7019562b30d48c 7019562b30d48c70 19562b30d48c7019 7426c6f472557974 26c6f47255797426 c6f47255797426c6 f47255797426c6f4)*3 129833afd1003712 9833afd100371298 33afd10037129833 afd10037129833af c4b5289ddf951dc4 b5289ddf951dc4b5 289ddf951dc4b528 9ddf951dc4b5289d be92ee1b79ac60be 92ee1b79ac60be92 ee1b79ac60be92ee 1b79ac60be92ee1b d48c7019562b30d4 8c7019562b30d48c 7019562b30d48c70 19562b30d48c7019}
      tiles:
        N#1:
          dtype: E8M0
          shape: [32, 32]
          layout: ZN
          pe_mask: 0010
          valid: [19, 32]
          repeat: true
          pad: nan
          rows: |
            1e31 65536 0.0002 5e-26 1e24 4e25 4e12
            3e30 8e-34 4e-6 2e-19 5e-10 4e13 0x79
            1e9 6e-27 1e-16 3e-21 6e29 5e-7 8e28
            3e14 1e-23 3e7 1e33 9e21 nan 4e-25
            1e-35 2e21 1e27 4096 0x79 2e-13 16384
  - name: local, 1 by 259 of S16
    given:
      a0: 0x416
      memory: {0x414: a5a5f2dcc7a2c03e (dad9400eb04cd1f6 f2dcc7a2c03e)*36 dad9400eb04cd1f6 a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 0001, valid: [1, 259], cycle: 516, step: -2}
        U#1: {dtype: S16, shape: [1, 512], layout: ColumnMajor, pe_mask: 0001, valid: [1, 259], repeat: true, rows: [30417 19632 3648 -9766 -16704 -23865 -8974]}
        M#1: {dtype: S16, shape: [1, 512], layout: ColumnMajor, pe_mask: 0001, valid: [1, 259], repeat: true, rows: [2350 -19633 -3649 9765 -16065 23864 8973]}
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR ND2DN, Null
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x416: (0d23385dc03e2526 bff14fb3d1f6)*36 0d23385dc03e2526 bff14fb3}
      tiles:
        N#1: {dtype: S16, shape: [1, 512], layout: ColumnMajor, pe_mask: 0001, valid: [1, 259], repeat: true, rows: [-2351 19632 3648 -9766 16064 -23865 -8974], pad: any}
  - name: local, 1 by 512 of U16
    given:
      a0: 0x416
      memory: {0x414: a5a5bac918c9838e (b9c4ff9441ce8e92 bac918c9838e)*72 b9c4ff9441ce8e92 bac9a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 0100, valid: [1, 512], cycle: 1022, step: -2}
        U#1: {dtype: U16, shape: [1, 512], layout: ColumnMajor, pe_mask: 0100, valid: [1, 512], repeat: true, rows: [51642 37518 52801 38143 50361 3715 18712]}
        M#1: {dtype: U16, shape: [1, 512], layout: ColumnMajor, pe_mask: 0100, valid: [1, 512], repeat: true, rows: [13893 28017 12734 27392 15174 29052 14055]}
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR ND2DN, Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x416: (453618c9838e463b 006bbe31716d)*73 4536}
      tiles:
        N#1: {dtype: U16, shape: [1, 512], layout: ColumnMajor, pe_mask: 0100, valid: [1, 512], repeat: true, rows: [51642 37518 52801 38143 50361 36483 51480]}
  - name: local, 1021 by 1 of S8
    given:
      a0: 0x409
      memory: {0x408: a5253ef556e6253e (f556e6253e)*202 f556e625a5}
      tiles:
        T#1: {dtype: U32, shape: [1024, 1], layout: ColumnMajor, pe_mask: 1000, valid: [1021, 1], cycle: 1020, step: -1}
        U#1:
          dtype: S8
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [1021, 1]
          repeat: true
          rows: |
            37
            -26
            -42
            -11
            -66
        M#1:
          dtype: S8
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [1021, 1]
          repeat: true
          rows: |
            -38
            25
            -87
            10
            -63
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x409: (da3e0a5619)*204 da}
      tiles:
        N#1:
          dtype: S8
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [1021, 1]
          repeat: true
          pad: 0
          rows: |
            37
            -26
            86
            -11
            62
  - name: local, 3 by 131 of E3M2
    given:
      a0: 0x41b
      memory: {0x41a: a50b3a2f0e122011 (0b3a2f0e122011)*17 0b3a2f0e12192d17 (070a2c13192d17)*18 070a203a1c0d1b35 (03203a1c0d1b35)*17 03203a1c0d1ba5}
      tiles:
        T#1: {dtype: U32, shape: [4, 256], pe_mask: 0001, valid: [3, 131], cycle: 392, step: -1}
        U#1:
          dtype: E3M2
          shape: [4, 256]
          pe_mask: 0001
          valid: [3, 131]
          repeat: true
          rows: |
            -14 1.25 -16 12 0 0.1875 -5
            0.75 0.4375 7 -1.25 -10 3.5 -1
            3 1.5 1.75 12 0.875 2.5 -0
        M#1:
          dtype: E3M2
          shape: [4, 256]
          pe_mask: 0001
          valid: [3, 131]
          repeat: true
          rows: |
            -0.25 -3 -0.1875 0.3125 28 -16 0.75
            -5 -8 -0.5 3 -0.375 -1 3.5
            -1.25 -2.5 2 0.3125 -4 -1.5 28
    run: |
      BSTART.MGATHER.CAS E3M2
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x41b: (343a2f312d1f2e)*18 343a2f312d191228 (3835132c191228)*18 3835203a1c321b0a (3c203a1c321b0a)*17 3c203a1c32}
      tiles:
        N#1:
          dtype: E3M2
          shape: [4, 256]
          pe_mask: 0001
          valid: [3, 131]
          repeat: true
          pad: 0
          rows: |
            14 1.25 16 -12 -0 0.1875 -5
            0.75 0.4375 7 -1.25 10 3.5 -1
            3 1.5 -1.75 -12 0.875 2.5 -0
  - name: local, 67 by 1 of E2M3
    given:
      a0: 0x40f
      memory: {0x40e: a52b16110a332b16 110a332b16110a33 2b16110a332b1611 0a332b16110a332b 16110a332b16110a 332b16110a332b16 110a332b16110a33 2b16110a332b1611 0a332b16a5}
      tiles:
        U#1:
          dtype: E2M3
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          rows: |
            -3.5
            -1.375
            2.75
            1.25
            2.25
        M#1:
          dtype: E2M3
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          rows: |
            -1.125
            3
            1.5
            -3.25
            -1.75
    run: |
      BSTART.MGATHER.CAS E2M3
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x40f: 14162e353314162e 353314162e353314 162e353314162e35 3314162e35331416 2e353314162e3533 14162e353314162e 353314162e353314 162e353314162e35 3314}
      tiles:
        N#1:
          dtype: E2M3
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          pad: any
          rows: |
            3.5
            -1.375
            -2.75
            1.25
            2.25
  - name: local, 1 by 32 of TF32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a500404d59 0020807f0080b958 0080c0f90020807f 0040923600409236 0080c0f900a0d699 00e03ae50080b958 0080c0f900409236 0080b95800a0d699 0040923600e03ae5 0020807f0020807f 00e03ae50080b958 00404d5900a0d699 00e03ae500409236 0080c0f9a5a5a5a5 0020807f00e03ae5 0080b95800a0d699 00404d59a5a5a5a5 00404d59a5a5a5a5}
      tiles:
        T#1: {dtype: U32, layout: ColumnMajor, pe_mask: 0100, rows: [16 96 80 92 84 120 28 4 60 116 64 132 32 44 72 20 40 112 0 88 100 68 48 8 36 124 56 12 108 24 52 76]}
        U#1: {dtype: TF32, layout: ColumnMajor, pe_mask: 0100, valid: [1, 32], repeat: true, rows: [snan 4.36e-6 0xd8b98000 0xe53ae000 0xd94d4000 0x99d6a000 0xf9c08000]}
        M#1: {dtype: TF32, layout: ColumnMajor, pe_mask: 0100, valid: [1, 32], repeat: true, rows: [0x807fc000 -973312 0xa7466000 0x1ac50000 0xa6b2a000 0x66294000 3.6e-35]}
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR ND2DN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x441: c07f800080b95800 603f0600c07f8000 a06dc900a06dc900 603f060040296600 00c51a0080b95800 603f0600a06dc900 80b9580040296600 a06dc90000c51a00 c07f8000c07f8000 00c51a, 0x495: 4029660000c51a00 a06dc900603f06a5 a5a5a500c07f8000 00c51a0080b95800 402966}
      tiles:
        N#1: {dtype: TF32, layout: ColumnMajor, pe_mask: 0100, valid: [1, 32], repeat: true, rows: [snan 4.36e-6 0x58b98000 0xe53ae000 3.61e15 0x99d6a000 0xf9c08000]}
  - name: local, 61 by 1 of HF32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a50010a40e 0010807f0010807f 0020341e00503f04 0020341e0020341e 00503f040010a40e 00503f040010807f 0010a40e0030ebc5 00503f040010a40e 0030ebc500503f04 0030ebc50030ebc5 0030ebc50020341e 0010807f00503f04 0010a40ea5a5a5a5 00503f040020341e 0030ebc50010807f 0010a40e0030ebc5 0010a40e0010807f 0030ebc50030ebc5 0010807f0010807f 0030ebc50010a40e 0020341e0010807f 0010a40e0020341e 0020341e0020341e 00503f04a5a5a5a5 0010a40e0010807f 0020341e0030ebc5 0010807f00503f04 0010a40e0010807f 0020341e00503f04 00503f040030ebc5 00503f040010a40e 0010807f0020341e a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            84
            60
            124
            196
            16
            40
            232
            116
            20
            100
            204
            108
            240
            24
            180
            112
            72
            92
            12
            88
            244
            148
            164
            80
            28
            128
            76
            188
            104
            228
            4
            120
            32
            168
            36
            192
            136
            0
            220
            208
            160
            200
            56
            248
            64
            216
            48
            212
            156
            236
            8
            132
            44
            172
            52
            144
            68
            152
            176
            224
            140
        U#1:
          dtype: HF32
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [61, 1]
          repeat: true
          rows: |
            snan
            7526
            0x0ea41000
            0x9e342000
            0x043f5000
        M#1:
          dtype: HF32
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [61, 1]
          repeat: true
          rows: |
            0x807fe000
            0x3a14c000
            0xf15be000
            -4.7e20
            0xfbc0a000
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR ND2DN, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x405: e05bf100e07f8000 e07f800020341e00 a0c0fb, 0x421: a0c0fb00e05bf100 a0c0fb00e07f8000 e05bf10030ebc500 a0c0fb00e05bf100 30ebc500a0c0fb, 0x459: e07f8000a0c0fb00 e05bf1a5a5a5a500 a0c0fb, 0x475: e07f8000e05bf100 30ebc500e05bf100 e07f80, 0x491: e07f8000e07f8000 30ebc500e05bf100 20341e00e07f8000 e05bf1, 0x4b9: a0c0fba5a5a5a500 e05bf100e07f80, 0x4d1: e07f8000a0c0fb00 e05bf100e07f8000 20341e00a0c0fb00 a0c0fb0030ebc500 a0c0fb00e05bf100 e07f80}
      tiles:
        N#1:
          dtype: HF32
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [61, 1]
          repeat: true
          pad: 0x7f7ff000
          rows: |
            snan
            -7526
            0x0ea41000
            0x1e342000
            0x043f5000
  - name: local, 1 by 259 of E2M3
    given:
      a0: 0x415
      memory: {0x414: a5370705041c1431 (370705041c1431)*36 a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 0001, valid: [1, 259], cycle: 258, step: -1}
        U#1: {dtype: E2M3, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [-2.25 3 -6 0.5 0.625 -0.875 -3.75]}
        M#1: {dtype: E2M3, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [1.75 -1.375 -0.375 -5.5 -5 -4 1]}
    run: |
      BSTART.MGATHER.CAS E2M3
      B.DATR Max
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x415: 08073a3b1c2b0e08 073a3b1c2b0e0807 3a3b1c2b0e08073a 3b1c2b0e08073a3b 1c2b0e08073a3b1c 2b0e08073a3b1c2b 0e08073a3b1c2b0e 08073a3b1c2b0e08 073a3b1c2b0e0807 3a3b1c2b0e08073a 3b1c2b0e08073a3b 1c2b0e08073a3b1c 2b0e08073a3b1c2b 0e08073a3b1c2b0e 08073a3b1c2b0e08 073a3b1c2b0e0807 3a3b1c2b0e08073a 3b1c2b0e08073a3b 1c2b0e08073a3b1c 2b0e08073a3b1c2b 0e08073a3b1c2b0e 08073a3b1c2b0e08 073a3b1c2b0e0807 3a3b1c2b0e08073a 3b1c2b0e08073a3b 1c2b0e08073a3b1c 2b0e08073a3b1c2b 0e08073a3b1c2b0e 08073a3b1c2b0e08 073a3b1c2b0e0807 3a3b1c2b0e08073a 3b1c2b0e08073a3b 1c2b0e}
      tiles:
        N#1: {dtype: E2M3, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [-2.25 3 6 0.5 0.625 0.875 -3.75], pad: 0xff}
  - name: local, 1 by 256 of TF32
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a5006033ce (008001700080920f 0020807f00801fe3 00006759008077dc 006033ce)*36 008001700080920f 0020807fa5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 0001, valid: [1, 256], cycle: 1020, step: -4}
        U#1: {dtype: TF32, shape: [1, 256], pe_mask: 0001, valid: [1, 256], repeat: true, rows: [0xff802000 0x0f928000 0x70018000 0xce336000 0xdc778000 0xd9670000 0xe31f8000]}
        M#1: {dtype: TF32, shape: [1, 256], pe_mask: 0001, valid: [1, 256], repeat: true, rows: [0x807fc000 0xf06d6000 0x8ffe6000 5.95e-9 0x23886000 0xa698e000 0x1ce06000]}
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR Min
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x445: (80cc310060fe8f00 606df00020807f00 60e01c0000675900 60882300)*36 80cc310060fe8f00 606df0}
      tiles:
        N#1: {dtype: TF32, shape: [1, 256], pe_mask: 0001, valid: [1, 256], repeat: true, rows: [snan 0x0f928000 0x70018000 0xce336000 0xdc778000 0x59670000 0xe31f8000]}
  - name: local, 1 by 35 of S32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a5c6b1584b 91bfa44b6d7d52f7 91bfa44bd1a5251c d1a5251c989a04e6 a5a5a5a56d7d52f7 989a04e63100ddcd 05593f91d1a5251c 05593f91d1a5251c 3100ddcd989a04e6 989a04e6a5a5a5a5 91bfa44b05593f91 c6b1584b05593f91 c6b1584b3100ddcd 91bfa44b3100ddcd 6d7d52f73100ddcd 6d7d52f791bfa44b 05593f91d1a5251c 989a04e6c6b1584b c6b1584b6d7d52f7 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0001, rows: [128 88 96 116 136 4 24 56 44 60 32 92 100 36 20 124 112 8 0 12 132 48 80 40 108 84 76 68 16 52 104 144 140 120 64]}
        U#1: {dtype: S32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0001, valid: [1, 35], repeat: true, rows: [0x9c25a5d1 0x113f5905 0xcddd0031 0xf7527d6d 0x4b58b1c6 0x4ba4bf91 0xe6049a98]}
        M#1: {dtype: S32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0001, valid: [1, 35], repeat: true, rows: [0xe3da5a2e 0x6ec0a6fa 0x3222ffce 0x08ad8292 0xb4a74e39 0xb45b406e 0x19fb6567]}
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR ND2DN, Min
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x43c: 394ea7b46e405bb4 9282ad086e405bb4, 0x454: 6765fb19a5a5a5a5 9282ad086765fb19 ceff2232, 0x478: ceff22326765fb19 6765fb19a5a5a5a5 6e405bb405593f91 394ea7b405593f91 394ea7b4ceff2232 6e405bb4ceff2232 9282ad08ceff2232 9282ad086e405bb4, 0x4c0: 6765fb19394ea7b4 394ea7b49282ad08}
      tiles:
        N#1: {dtype: S32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0001, valid: [1, 35], repeat: true, rows: [0x1c25a5d1 0x913f5905 0xcddd0031 0xf7527d6d 0x4b58b1c6 0x4ba4bf91 0xe6049a98], pad: 0x80000000}
  - name: local, 19 by 32 of E4M3
    given:
      a0: 0x40b
      memory: {0x40a: a5e3cf30ef2dbde6 (e3cf30ef2dbde6e3 cf30ef2dbde6e3cf 30ef2dbde6e3cf30 ef1deb8847cb0bc2 1deb8847cb0bc21d eb8847cb0bc21deb 8847cb0bc21deb88 474a6ee6f0de2f65 4a6ee6f0de2f654a 6ee6f0de2f654a6e e6f0de2f654a6ee6 f07c3da9d5310cce 7c3da9d5310cce7c 3da9d5310cce7c3d a9d5310cce7c3da9 d5d8d636949ad165 d8d636949ad165d8 d636949ad165d8d6 36949ad165d8d636 94e3cf30ef2dbde6)*3 e3cf30ef2dbde6e3 cf30ef2dbde6e3cf 30ef2dbde6e3cf30 ef1deb8847cb0bc2 1deb8847cb0bc21d eb8847cb0bc21deb 8847cb0bc21deb88 474a6ee6f0de2f65 4a6ee6f0de2f654a 6ee6f0de2f654a6e e6f0de2f654a6ee6 f07c3da9d5310cce 7c3da9d5310cce7c 3da9d5310cce7c3d a9d5310cce7c3da9 d5a5}
      tiles:
        T#1: {dtype: U32, shape: [32, 32], layout: ColumnMajor, pe_mask: 0001, valid: [19, 32], cycle: 607, step: -1}
        U#1:
          dtype: E4M3
          shape: [32, 32]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [19, 32]
          repeat: true
          rows: |
            13 0xa9 1.625 384 -7 0x8c -0.5625
            -128 -56 -112 5 -52 0.46875 -28
            3.75 0x08 -88 0x9d -2.5 0.021 -5.5
            -120 0.5 7.5 -44 56 -1.625 0.40625
            0x14 0.875 14 -16 -52 -9 0x9a
        M#1:
          dtype: E4M3
          shape: [32, 32]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [19, 32]
          repeat: true
          rows: |
            0.3125 14 -2.5 0x83 0.5625 -176 -7
            0.03 0x19 0x91 -0.8125 0x9a -8 0x21
            -1 240 0x14 -40 1.625 -192 0.75
            0.03125 -7.5 0.5 0.09375 0x19 2.5 -10
            88 -4.5 0.28125 0x27 0x9a 0.4375 52
    run: |
      BSTART.MGATHER.CAS E4M3
      B.DATR ND2DN, Max
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x40b: (1ccfcf10d242e61c cfcf10d242e61ccf cf10d242e61ccfcf 10d242e61ccfcf10 1d1488b834f43d1d 1488b834f43d1d14 88b834f43d1d1488 b834f43d1d1488b8 b56e190f21d065b5 6e190f21d065b56e 190f21d065b56e19 0f21d065b56e190f 83c256d5310c3183 c256d5310c3183c2 56d5310c3183c256 d5310c3183c256d5 27d6c994652e6527 d6c994652e6527d6 c994652e6527d6c9 94652e6527d6c994)*3 1ccfcf10d242e61c cfcf10d242e61ccf cf10d242e61ccfcf 10d242e61ccfcf10 1d1488b834f43d1d 1488b834f43d1d14 88b834f43d1d1488 b834f43d1d1488b8 b56e190f21d065b5 6e190f21d065b56e 190f21d065b56e19 0f21d065b56e190f 83c256d5310c3183 c256d5310c3183c2 56d5310c3183c256 d5310c3183c256}
      tiles:
        N#1:
          dtype: E4M3
          shape: [32, 32]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [19, 32]
          repeat: true
          pad: 448
          rows: |
            -13 0xa9 1.625 384 -7 0x0c 0.5625
            -128 -56 112 5 52 0.46875 -28
            3.75 0x88 -88 0x1d -2.5 0.021 -5.5
            -120 0.5 -7.5 -44 -56 -1.625 0.40625
            0x94 0.875 -14 -16 52 -9 0x9a
  - name: local, 19 by 32 of HiF8
    given:
      a0: 0x407
      memory: {0x406: a56705350a6abacf (6705350a6abacf67 05350a6abacf6705 350a6abacf670535 0a7e9f8c1e73c5fe 7e9f8c1e73c5fe7e 9f8c1e73c5fe7e9f 8c1e73c5fe7e9f8c 1ec3df31cec26855 c3df31cec26855c3 df31cec26855c3df 31cec26855c3df31 ceaeeb9833b113ed aeeb9833b113edae eb9833b113edaeeb 9833b113edaeeb98 339a917db48e9f69 9a917db48e9f699a 917db48e9f699a91 7db48e9f699a917d b46705350a6abacf)*3 6705350a6abacf67 05350a6abacf6705 350a6abacf670535 0a7e9f8c1e73c5fe 7e9f8c1e73c5fe7e 9f8c1e73c5fe7e9f 8c1e73c5fe7e9f8c 1ec3df31cec26855 c3df31cec26855c3 df31cec26855c3df 31cec26855c3df31 ceaeeb9833b113ed aeeb9833b113edae eb9833b113edaeeb 9833b113edaeeb98 33a5}
      tiles:
        T#1: {dtype: U32, shape: [32, 32], pe_mask: 0001, valid: [19, 32], cycle: 607, step: -1}
        U#1:
          dtype: HiF8
          shape: [32, 32]
          pe_mask: 0001
          valid: [19, 32]
          repeat: true
          rows: |
            0.34375 -0.5 12288 -14 -24576 2.75 0.28125
            -192 0xb1 0.014 -28 0x55 -4096 24
            -0.875 -1.5 -0.9375 -3e-5 3e-5 -40 0.003
            1.25 0.40625 -4e-6 3072 224 0xba 8192
            -0.375 -9e-5 -2.25 -0.625 6144 -0.9375 -1.75
        M#1:
          dtype: HiF8
          shape: [32, 32]
          pe_mask: 0001
          valid: [19, 32]
          repeat: true
          rows: |
            -128 3072 3 0x51 2.5 -16384 192
            0.28125 -192 4 0.1875 -10 -3.75 0x3d
            -384 0.003 256 -2e-7 2e-7 0.15625 -1.5
            -0.0015 -96 0xfa -0.5 0.25 40 -3.25
            112 -5e-7 32768 1536 -3.5 256 0x71
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x407: (9805caf59545cf98 05caf59545cf9805 caf59545cf9805ca f59545cf9805caf5 7e60731e8c3afe7e 60731e8c3afe7e60 731e8c3afe7e6073 1e8c3afe7e60731e 3cdf3131c268aa3c df3131c268aa3cdf 3131c268aa3cdf31 31c268aa3cdf3131 51eb67ccb1ec1251 eb67ccb1ec1251eb 67ccb1ec1251eb67 ccb1ec1251eb67cc 656e7d4b71609665 6e7d4b716096656e 7d4b716096656e7d 4b716096656e7d4b)*3 9805caf59545cf98 05caf59545cf9805 caf59545cf9805ca f59545cf9805caf5 7e60731e8c3afe7e 60731e8c3afe7e60 731e8c3afe7e6073 1e8c3afe7e60731e 3cdf3131c268aa3c df3131c268aa3cdf 3131c268aa3cdf31 31c268aa3cdf3131 51eb67ccb1ec1251 eb67ccb1ec1251eb 67ccb1ec1251eb67 ccb1ec1251eb67cc}
      tiles:
        N#1:
          dtype: HiF8
          shape: [32, 32]
          pe_mask: 0001
          valid: [19, 32]
          repeat: true
          pad: 0
          rows: |
            0.34375 -0.5 -12288 -14 -24576 2.75 0xb1
            -192 0.28125 -0.014 -28 0x55 4096 -24
            0.875 -1.5 -0.9375 3e-5 -3e-5 -40 0.003
            1.25 0.40625 4e-6 3072 -224 0xba 8192
            -0.375 9e-5 -2.25 -0.625 6144 -0.9375 -1.75
  - name: local, 13 by 64 of S8
    given:
      a0: 0x411
      memory: {0x410: a5b631b0a67110bd (b631b0a67110bdb6 31b0a67110bdb631 b0a67110bdb631b0 a67110bdb631b0a6 7110bdb631b0a671 10bdb631b0a67110 bdb631b0a67110bd b66ee8b8016b980a 6ee8b8016b980a6e e8b8016b980a6ee8 b8016b980a6ee8b8 016b980a6ee8b801 6b980a6ee8b8016b 980a6ee8b8016b98 0a6ee8b8016b980a 6e2cd64c5c65d547 2cd64c5c65d5472c d64c5c65d5472cd6 4c5c65d5472cd64c 5c65d5472cd64c5c 65d5472cd64c5c65 d5472cd64c5c65d5 472cd64c5c65d547 2caf7007774225d8 af7007774225d8af 7007774225d8af70 07774225d8af7007 774225d8af700777 4225d8af70077742 25d8af7007774225 d8af7007774225d8 af920aa8908b4558 920aa8908b455892 0aa8908b4558920a a8908b4558920aa8 908b4558920aa890 8b4558920aa8908b 4558920aa8908b45 58920aa8908b4558 92b631b0a67110bd)*2 b631b0a67110bdb6 31b0a67110bdb631 b0a67110bdb631b0 a67110bdb631b0a6 7110bdb631b0a671 10bdb631b0a67110 bdb631b0a67110bd b66ee8b8016b980a 6ee8b8016b980a6e e8b8016b980a6ee8 b8016b980a6ee8b8 016b980a6ee8b801 6b980a6ee8b8016b 980a6ee8b8016b98 0a6ee8b8016b980a 6e2cd64c5c65d547 2cd64c5c65d5472c d64c5c65d5472cd6 4c5c65d5472cd64c 5c65d5472cd64c5c 65d5472cd64c5c65 d5472cd64c5c65d5 472cd64c5c65d547 2ca5}
      tiles:
        T#1: {dtype: U32, shape: [16, 64], layout: ColumnMajor, pe_mask: 1000, valid: [13, 64], cycle: 831, step: -1}
        U#1:
          dtype: S8
          shape: [16, 64]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [13, 64]
          repeat: true
          rows: |
            -84 71 -43 101 -36 76 86
            110 10 -104 107 1 -72 -24
            -74 -67 16 -15 38 -80 -79
            18 -40 69 11 16 -88 -118
            -81 88 37 66 119 7 112
        M#1:
          dtype: S8
          shape: [16, 64]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [13, 64]
          repeat: true
          rows: |
            -45 -72 42 -102 -93 -77 41
            -111 -11 103 -108 -2 71 23
            73 66 -17 -114 89 79 -50
            109 -89 -70 116 111 87 -11
            80 39 -38 -67 -120 -8 -113
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR ND2DN, Min
      C.B.DIMI 64, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x411: (49314fa671ef4249 314fa671ef424931 4fa671ef4249314f a671ef4249314fa6 71ef4249314fa671 ef4249314fa671ef 4249314fa671ef42 49314fa671ef4249 911747fe9467f591 1747fe9467f59117 47fe9467f5911747 fe9467f5911747fe 9467f5911747fe94 67f5911747fe9467 f5911747fe9467f5 911747fe9467f591 2cd6b35c9a2ab82c d6b35c9a2ab82cd6 b35c9a2ab82cd6b3 5c9a2ab82cd6b35c 9a2ab82cd6b35c9a 2ab82cd6b35c9a2a b82cd6b35c9a2ab8 2cd6b35c9a2ab82c 508ff888bddad850 8ff888bddad8508f f888bddad8508ff8 88bddad8508ff888 bddad8508ff888bd dad8508ff888bdda d8508ff888bddad8 508ff888bddad850 920a57908bba5892 0a57908bba58920a 57908bba58920a57 908bba58920a5790 8bba58920a57908b ba58920a57908bba 58920a57908bba58 920a57908bba5892)*2 49314fa671ef4249 314fa671ef424931 4fa671ef4249314f a671ef4249314fa6 71ef4249314fa671 ef4249314fa671ef 4249314fa671ef42 49314fa671ef4249 911747fe9467f591 1747fe9467f59117 47fe9467f5911747 fe9467f5911747fe 9467f5911747fe94 67f5911747fe9467 f5911747fe9467f5 911747fe9467f591 2cd6b35c9a2ab82c d6b35c9a2ab82cd6 b35c9a2ab82cd6b3 5c9a2ab82cd6b35c 9a2ab82cd6b35c9a 2ab82cd6b35c9a2a b82cd6b35c9a2ab8 2cd6b35c9a2ab8}
      tiles:
        N#1:
          dtype: S8
          shape: [16, 64]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [13, 64]
          repeat: true
          pad: -128
          rows: |
            44 71 -43 101 92 76 -42
            110 10 -104 107 1 -72 -24
            -74 -67 16 113 -90 -80 49
            -110 88 69 -117 -112 -88 10
            -81 -40 37 66 119 7 112
  - name: local, 19 by 1 of U16
    given:
      a0: 0x416
      memory: {0x414: a5a5036619411597 a5a5036615971941 c9a003661597c9a0 c9a01597b28bb28b 19411941c9a00366 b28ba5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          pe_mask: 0010
          rows: |
            36
            12
            18
            34
            26
            16
            2
            24
            14
            28
            0
            32
            10
            20
            38
            8
            30
            4
            22
        U#1:
          dtype: U16
          shape: [32, 16]
          layout: NZ
          pe_mask: 0010
          rows: |
            26115
            49433
            38677
            41161
            2994
            26115
            49433
            38677
            41161
            2994
            26115
            49433
            38677
            41161
            2994
            26115
            49433
            38677
            41161
        M#1:
          dtype: U16
          shape: [32, 16]
          layout: NZ
          pe_mask: 0010
          rows: |
            39420
            48870
            26858
            24374
            29773
            39420
            48870
            26858
            24374
            29773
            39420
            48870
            26858
            24374
            29773
            39420
            48870
            26858
            24374
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR ND2NZ, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x416: fc991941ea68a5a5 fc99ea681941365f fc99ea68365f365f ea68, 0x438: 365ffc99}
      tiles:
        N#1:
          dtype: U16
          shape: [32, 16]
          layout: NZ
          pe_mask: 0010
          pad: 0
          rows: |
            26115
            16665
            38677
            41161
            35762
            26115
            16665
            38677
            41161
            35762
            26115
            16665
            38677
            41161
            35762
            26115
            16665
            38677
            41161
  - name: local, 67 by 1 of E4M3
    given:
      a0: 0x41d
      memory: {0x41c: a5aaac4351c3aaac 4351c3aaac4351c3 aaac4351c3aaac43 51c3aaac4351c3aa ac4351c3aaac4351 c3aaac4351c3aaac 4351c3aaac4351c3 aaac4351c3aaac43 51c3aaaca5}
      tiles:
        U#1:
          dtype: E4M3
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          rows: |
            0.375
            -0.3125
            -2.75
            -9
            2.75
        M#1:
          dtype: E4M3
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          rows: |
            11
            13
            1.5
            -0.4375
            -1.5
    run: |
      BSTART.MGATHER.CAS E4M3
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41d: 55acbc513c55acbc 513c55acbc513c55 acbc513c55acbc51 3c55acbc513c55ac bc513c55acbc513c 55acbc513c55acbc 513c55acbc513c55 acbc513c55acbc51 3c55}
      tiles:
        N#1:
          dtype: E4M3
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          pad: any
          rows: |
            -0.375
            -0.3125
            -2.75
            9
            2.75
  - name: local, 3 by 256 of HiF8
    given:
      a0: 0x41d
      memory: {0x41c: a5c0518a9793f7af (c0518a9793f7af)*35 c0518a970a6e5b19 (e6d3f30a6e5b19)*36 (4074d8ea496230)*36 4074d8eaa5}
      tiles:
        T#1: {dtype: U32, shape: [4, 256], pe_mask: 0010, valid: [3, 256], cycle: 767, step: -1}
        U#1:
          dtype: HiF8
          shape: [4, 256]
          pe_mask: 0010
          valid: [3, 256]
          repeat: true
          rows: |
            -8192 0xd8 0x74 -16 -0.25 512 -80
            0.5625 0x5b 32768 1.25 -0.003 0x53 2048
            -3.75 1.25 0x51 -16 -15 -0.0007 2.75
        M#1:
          dtype: HiF8
          shape: [4, 256]
          pe_mask: 0010
          valid: [3, 256]
          repeat: true
          rows: |
            3.25 7.5 -1.375 0xbf -224 -0.8125 -0.4375
            -2048 -6 -2.25 -0.0015 1.5 12 0.5625
            4096 0.0015 -14 0x3f 0.0625 1 16384
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR Min
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x41d: (3fae8a68930850)*36 3fae8a68f591a4e6 (e6d30cf591a4e6)*36 (408b2715499d30)*36 408b2715}
      tiles:
        N#1:
          dtype: HiF8
          shape: [4, 256]
          pe_mask: 0010
          valid: [3, 256]
          repeat: true
          pad: 0
          rows: |
            -8192 0xd8 0x74 16 0.25 512 80
            0.5625 0x5b 32768 1.25 -0.003 0xd3 -2048
            -3.75 -1.25 0x51 -16 -15 -0.0007 -2.75
  - name: local, 19 by 3 of U64
    given:
      a0: 0x438
      memory: {0x430: a5a5a5a5a5a5a5a5 123c94fd24b09788 3e829d3d18649bc3 0c744cfec008d5fb 0c744cfec008d5fb 3e829d3d18649bc3 3427c88986c7a183 662b414e729feb2e 13968b8738efc0e8 b7fd9b2946625918 fcecf2e0ef91707c 7e9c4c2ae2bdb33a 3427c88986c7a183 ee7595954284ca49 3a437a33e8c0a620 9972a99bc33d2c14 9972a99bc33d2c14 123c94fd24b09788 4ac90c8c4312815e 13968b8738efc0e8 4ac90c8c4312815e 7e9c4c2ae2bdb33a fcecf2e0ef91707c 3e829d3d18649bc3 662b414e729feb2e 9972a99bc33d2c14 0c744cfec008d5fb ee7595954284ca49 3427c88986c7a183 8f9cbedf09c0fa12 fcecf2e0ef91707c a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 fcecf2e0ef91707c 3e829d3d18649bc3 123c94fd24b09788 8520da2400a17321 b7fd9b2946625918 9972a99bc33d2c14 8f9cbedf09c0fa12 8520da2400a17321 3a437a33e8c0a620 ee7595954284ca49 4ac90c8c4312815e 8520da2400a17321 13968b8738efc0e8 4ac90c8c4312815e 3a437a33e8c0a620 3a437a33e8c0a620 b7fd9b2946625918 123c94fd24b09788 b7fd9b2946625918 662b414e729feb2e 13968b8738efc0e8 8f9cbedf09c0fa12 662b414e729feb2e 7e9c4c2ae2bdb33a 7e9c4c2ae2bdb33a ee7595954284ca49 8520da2400a17321 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: ZN
          pe_mask: 0010
          rows: |
            232 320 416
            8 360 48
            112 456 384
            312 448 0
            16 424 40
            72 104 144
            176 336 408
            120 328 288
            464 80 272
            24 224 88
            256 376 352
            264 136 432
            296 208 64
            344 160 392
            200 304 216
            168 368 56
            32 152 184
            192 96 400
            280 440 128
        U#1:
          dtype: U64
          shape: [32, 4]
          layout: ZN
          pe_mask: 0010
          valid: [19, 3]
          repeat: true
          rows: |
            0x7c7091efe0f2ecfc 0xa0a6c0e8337a433a 0xe8c0ef38878b9613
            0xc39b64183d9d823e 0x5e8112438c0cc94a 0x2eeb9f724e412b66
            0x942c3dc39ba97299 0x49ca8442959575ee 0x18596246299bfdb7
            0xa173a10024da2085 0xbab3bde22a4c9c7e 0x8897b024fd943c12
            0xfbd508c0fe4c740c 0x12fac009dfbe9c8f 0x03a1c78689c82734
        M#1:
          dtype: U64
          shape: [32, 4]
          layout: ZN
          pe_mask: 0010
          valid: [19, 3]
          repeat: true
          rows: |
            0x838f6e101f0d1303 0xdf593f17cc85bcc5 0x173f10c7787469ec
            0x3c649be7c2627dc1 0xa17eedbc73f336b5 0xd114608db1bed499
            0xebd3c23c64568d66 0xb6357bbd6a6a8a11 0xe7a69db9d6640248
            0xde8c5effdb25df7a 0xc54c421dd5b36381 0x77684fdb026bc3ed
            0x042af73f01b38bf3 0xed053ff620416370 0x7c5e38797637d8cb
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR ND2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x438: edc36b02db4f6877 c17d62c2e79b643c f38bb3013ff72a04 f38bb3013ff72a04 c17d62c2e79b643c 3427c88986c7a183 99d4beb18d6014d1 ec697478c7103f17 480264d6b99da6e7 03130d1f106e8f83 7e9c4c2ae2bdb33a 3427c88986c7a183 118a6a6abd7b35b6 3a437a33e8c0a620 9972a99bc33d2c14 9972a99bc33d2c14 edc36b02db4f6877 b536f373bced7ea1 ec697478c7103f17 b536f373bced7ea1 7e9c4c2ae2bdb33a 03130d1f106e8f83 c17d62c2e79b643c 99d4beb18d6014d1 9972a99bc33d2c14 f38bb3013ff72a04 118a6a6abd7b35b6 3427c88986c7a183 70634120f63f05ed 03130d1f106e8f83 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 03130d1f106e8f83 c17d62c2e79b643c edc36b02db4f6877 8520da2400a17321 480264d6b99da6e7 9972a99bc33d2c14 70634120f63f05ed 8520da2400a17321 3a437a33e8c0a620 118a6a6abd7b35b6 b536f373bced7ea1 8520da2400a17321 ec697478c7103f17 b536f373bced7ea1 3a437a33e8c0a620 3a437a33e8c0a620 480264d6b99da6e7 edc36b02db4f6877 480264d6b99da6e7 99d4beb18d6014d1 ec697478c7103f17 70634120f63f05ed 99d4beb18d6014d1 7e9c4c2ae2bdb33a 7e9c4c2ae2bdb33a 118a6a6abd7b35b6}
      tiles:
        N#1:
          dtype: U64
          shape: [32, 4]
          layout: ZN
          pe_mask: 0010
          valid: [19, 3]
          repeat: true
          pad: 0
          rows: |
            0x7c7091efe0f2ecfc 0x20a6c0e8337a433a 0xe8c0ef38878b9613
            0xc39b64183d9d823e 0x5e8112438c0cc94a 0x2eeb9f724e412b66
            0x142c3dc39ba97299 0x49ca8442959575ee 0x18596246299bfdb7
            0x2173a10024da2085 0x3ab3bde22a4c9c7e 0x8897b024fd943c12
            0xfbd508c0fe4c740c 0x12fac009dfbe9c8f 0x83a1c78689c82734
  - name: local, 1 by 64 of S64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 e511a06a568d74b2 19063c53f0ccfefa eb3e0cca973ee1a1 e214c6cac27edb8a f85bfd69c6524a26 eb3e0cca973ee1a1 eb3e0cca973ee1a1 e214c6cac27edb8a 172dc242aabd2d6c 172dc242aabd2d6c f85bfd69c6524a26 19063c53f0ccfefa f85bfd69c6524a26 f85bfd69c6524a26 e511a06a568d74b2 f85bfd69c6524a26 eb3e0cca973ee1a1 19063c53f0ccfefa 19063c53f0ccfefa e214c6cac27edb8a eb3e0cca973ee1a1 19063c53f0ccfefa 172dc242aabd2d6c f85bfd69c6524a26 2d40d73025d338ea 2d40d73025d338ea eb3e0cca973ee1a1 172dc242aabd2d6c e214c6cac27edb8a eb3e0cca973ee1a1 2d40d73025d338ea 2d40d73025d338ea 172dc242aabd2d6c 172dc242aabd2d6c 19063c53f0ccfefa e511a06a568d74b2 e214c6cac27edb8a e511a06a568d74b2 f85bfd69c6524a26 19063c53f0ccfefa f85bfd69c6524a26 eb3e0cca973ee1a1 e511a06a568d74b2 a5a5a5a5a5a5a5a5 e511a06a568d74b2 2d40d73025d338ea e511a06a568d74b2 172dc242aabd2d6c 19063c53f0ccfefa e511a06a568d74b2 2d40d73025d338ea e511a06a568d74b2 2d40d73025d338ea 172dc242aabd2d6c 19063c53f0ccfefa f85bfd69c6524a26 172dc242aabd2d6c eb3e0cca973ee1a1 2d40d73025d338ea e214c6cac27edb8a e511a06a568d74b2 e214c6cac27edb8a a5a5a5a5a5a5a5a5 e214c6cac27edb8a e214c6cac27edb8a 2d40d73025d338ea a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], pe_mask: 0001, rows: [112 224 192 256 208 144 184 480 488 200 264 328 432 440 280 56 520 72 16 272 32 336 288 416 216 232 168 80 368 472 464 448 456 312 104 296 504 400 64 48 88 320 352 152 248 424 128 8 96 408 512 240 176 160 136 120 0 24 360 376 40 384 304 392]}
        U#1: {dtype: S64, shape: [1, 64], pe_mask: 0001, valid: [1, 64], repeat: true, rows: [0xb2748d566aa011e5 0x8adb7ec2cac614e2 0xea38d32530d7402d 0x6c2dbdaa42c22d17 0x21e13e97ca0c3eeb 0xfafeccf0533c0619 0xa64a52c669fd5bf8]}
        M#1: {dtype: S64, shape: [1, 64], pe_mask: 0001, valid: [1, 64], repeat: true, rows: [0x4d8b72a9955fee1a 0x7524813d3539eb1d 0x15c72cdacf28bfd2 0x93d24255bd3dd2e8 0x5e1ec16835f3c114 0x0501330facc3f9e6 0xd9b5ad399602a407]}
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Max
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x408: 1aee5f95a9728b4d e6f9c3ac0f330105 eb3e0cca973ee1a1 1deb39353d812475 f85bfd69c6524a26 eb3e0cca973ee1a1 eb3e0cca973ee1a1 1deb39353d812475 e8d23dbd5542d293 e8d23dbd5542d293 f85bfd69c6524a26 e6f9c3ac0f330105 f85bfd69c6524a26 f85bfd69c6524a26 1aee5f95a9728b4d f85bfd69c6524a26 eb3e0cca973ee1a1 e6f9c3ac0f330105 e6f9c3ac0f330105 1deb39353d812475 eb3e0cca973ee1a1 e6f9c3ac0f330105 e8d23dbd5542d293 f85bfd69c6524a26 d2bf28cfda2cc715 d2bf28cfda2cc715 eb3e0cca973ee1a1 e8d23dbd5542d293 1deb39353d812475 eb3e0cca973ee1a1 d2bf28cfda2cc715 d2bf28cfda2cc715 e8d23dbd5542d293 e8d23dbd5542d293 e6f9c3ac0f330105 1aee5f95a9728b4d 1deb39353d812475 1aee5f95a9728b4d f85bfd69c6524a26 e6f9c3ac0f330105 f85bfd69c6524a26 eb3e0cca973ee1a1 1aee5f95a9728b4d a5a5a5a5a5a5a5a5 1aee5f95a9728b4d d2bf28cfda2cc715 1aee5f95a9728b4d e8d23dbd5542d293 e6f9c3ac0f330105 1aee5f95a9728b4d d2bf28cfda2cc715 1aee5f95a9728b4d d2bf28cfda2cc715 e8d23dbd5542d293 e6f9c3ac0f330105 f85bfd69c6524a26 e8d23dbd5542d293 eb3e0cca973ee1a1 d2bf28cfda2cc715 1deb39353d812475 1aee5f95a9728b4d 1deb39353d812475 a5a5a5a5a5a5a5a5 1deb39353d812475 1deb39353d812475 d2bf28cfda2cc715}
      tiles:
        N#1: {dtype: S64, shape: [1, 64], pe_mask: 0001, valid: [1, 64], repeat: true, rows: [0xb2748d566aa011e5 0x8adb7ec2cac614e2 0xea38d32530d7402d 0x6c2dbdaa42c22d17 0xa1e13e97ca0c3eeb 0xfafeccf0533c0619 0x264a52c669fd5bf8]}
  - name: local, 19 by 1 of S32
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a53dbe8463 922aa4af2d5a3741 08f7b58c8a15a49c 3dbe84632d5a3741 8a15a49ca5a5a5a5 08f7b58c2d5a3741 3dbe84633dbe8463 8a15a49c08f7b58c 922aa4afa5a5a5a5 08f7b58c922aa4af 2d5a3741922aa4af a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          pe_mask: 0001
          rows: |
            76
            0
            56
            4
            16
            24
            20
            12
            72
            52
            8
            44
            36
            60
            28
            40
            48
            68
            80
        U#1:
          dtype: S32
          shape: [32, 8]
          layout: NZ
          pe_mask: 0001
          rows: |
            0xc1375a2d
            0x6384be3d
            0x0cb5f708
            0xafa42a92
            0x9ca4158a
            0xc1375a2d
            0x6384be3d
            0x0cb5f708
            0xafa42a92
            0x9ca4158a
            0xc1375a2d
            0x6384be3d
            0x0cb5f708
            0xafa42a92
            0x9ca4158a
            0xc1375a2d
            0x6384be3d
            0x0cb5f708
            0xafa42a92
        M#1:
          dtype: S32
          shape: [32, 8]
          layout: NZ
          pe_mask: 0001
          rows: |
            0xbec8a5d2
            0x9c7b41c2
            0x734a08f7
            0x505bd56d
            0x635bea75
            0xbec8a5d2
            0x9c7b41c2
            0x734a08f7
            0x505bd56d
            0x635bea75
            0xbec8a5d2
            0x9c7b41c2
            0x734a08f7
            0x505bd56d
            0x635bea75
            0xbec8a5d2
            0x9c7b41c2
            0x734a08f7
            0x505bd56d
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR ND2NZ, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x474: c2417b9c6dd55b50, 0x484: 75ea5b63c2417b9c 2d5a374175ea5b63, 0x4a0: c2417b9cc2417b9c 75ea5b6308f7b58c 6dd55b50, 0x4bc: 6dd55b502d5a3741 6dd55b50}
      tiles:
        N#1:
          dtype: S32
          shape: [32, 8]
          layout: NZ
          pe_mask: 0001
          pad: 0x7fffffff
          rows: |
            0x41375a2d
            0x6384be3d
            0x8cb5f708
            0xafa42a92
            0x9ca4158a
            0x41375a2d
            0x6384be3d
            0x8cb5f708
            0xafa42a92
            0x9ca4158a
            0x41375a2d
            0x6384be3d
            0x8cb5f708
            0xafa42a92
            0x9ca4158a
            0x41375a2d
            0x6384be3d
            0x8cb5f708
            0xafa42a92
  - name: local, 1 by 67 of S32
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a5df1c5462 (2da6a028e94b0fcb c71b7e36bdbdb15f ec7d6a9f7e9bddc5 df1c5462)*9 2da6a028e94b0fcb c71b7e36a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0010, valid: [1, 67], cycle: 264, step: -4}
        U#1: {dtype: S32, shape: [1, 128], pe_mask: 0010, valid: [1, 67], repeat: true, rows: [0xb67e1bc7 0x4b0f4be9 0x28a0a62d 0x62541cdf 0xc5dd9b7e 0x9f6a7dec 0x5fb1bdbd]}
        M#1: {dtype: S32, shape: [1, 128], pe_mask: 0010, valid: [1, 67], repeat: true, rows: [0xc981e438 0x34f0b416 0xd75f59d2 0x9dabe320 0x3a226481 0x60958213 0xa04e4242]}
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x424: 20e3ab9dd2595fd7, 0x434: 42424ea013829560 8164223a20e3ab9d d2595fd7, 0x450: 42424ea013829560 8164223a20e3ab9d d2595fd7, 0x46c: 42424ea013829560 8164223a20e3ab9d d2595fd7, 0x488: 42424ea013829560 8164223a20e3ab9d d2595fd7, 0x4a4: 42424ea013829560 8164223a20e3ab9d d2595fd7, 0x4c0: 42424ea013829560 8164223a20e3ab9d d2595fd7, 0x4dc: 42424ea013829560 8164223a20e3ab9d d2595fd7, 0x4f8: 42424ea013829560 8164223a20e3ab9d d2595fd7, 0x514: 42424ea013829560 8164223a20e3ab9d d2595fd7}
      tiles:
        N#1: {dtype: S32, shape: [1, 128], pe_mask: 0010, valid: [1, 67], repeat: true, rows: [0x367e1bc7 0xcb0f4be9 0x28a0a62d 0x62541cdf 0xc5dd9b7e 0x9f6a7dec 0x5fb1bdbd], pad: 0}
  - name: local, 67 by 1 of FP64
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 (bfd56f8d7f6f9053 010000000000f07f 5198ca26efc1b643 be9294b200994fc2 0c8225c5dab7de16)*13 bfd56f8d7f6f9053 010000000000f07f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [128, 1], layout: ColumnMajor, pe_mask: 0100, valid: [67, 1], cycle: 528, step: -8}
        U#1:
          dtype: FP64
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            0xfff0000000000001
            0x53906f7f8d6fd5bf
            0x16deb7dac525820c
            0xc24f9900b29492be
            0xc3b6c1ef26ca9851
        M#1:
          dtype: FP64
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            0x800ffffffffffffe
            0xac6f908072902a40
            0xe92148253ada7df3
            0x3db066ff4d6b6d41
            0xbc493e10d93567ae
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x458: (402a907280906fac 010000000000f07f 5198ca26efc1b643 416d6b4dff66b03d f37dda3a254821e9)*13 402a907280906fac}
      tiles:
        N#1:
          dtype: FP64
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          pad: 0
          rows: |
            snan
            0x53906f7f8d6fd5bf
            0x16deb7dac525820c
            0xc24f9900b29492be
            0x43b6c1ef26ca9851
  - name: local, 3 by 131 of U8
    given:
      a0: 0x40b
      memory: {0x40a: a51570fc3a6cbe22 (1570fc3a6cbe22)*17 1570fc3a6c08e72b (0d526edf08e72b)*18 0d5280ef1017d92e (f480ef1017d92e)*17 f480ef1017d9a5}
      tiles:
        T#1: {dtype: U32, shape: [4, 256], pe_mask: 0001, valid: [3, 131], cycle: 392, step: -1}
        U#1:
          dtype: U8
          shape: [4, 256]
          pe_mask: 0001
          valid: [3, 131]
          repeat: true
          rows: |
            89 23 144 239 0 244 46
            210 141 43 231 8 223 238
            108 58 252 112 21 162 190
        M#1:
          dtype: U8
          shape: [4, 256]
          pe_mask: 0001
          valid: [3, 131]
          repeat: true
          rows: |
            38 232 239 16 127 11 209
            173 242 212 24 247 32 145
            147 197 3 143 234 221 65
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x40b: (ea8f03c5934122)*18 ea8f03c593f718d4 (0d526e20f718d4)*18 0d52801010e8d9d1 (0b801010e8d9d1)*17 0b801010e8}
      tiles:
        N#1:
          dtype: U8
          shape: [4, 256]
          pe_mask: 0001
          valid: [3, 131]
          repeat: true
          pad: 0
          rows: |
            217 23 16 239 128 244 46
            82 13 43 231 8 223 110
            108 58 252 112 21 34 190
  - name: local, 1 by 64 of U64
    given:
      a0: 0x4a8
      memory: {0x4a0: a5a5a5a5a5a5a5a5 64a188a989592517 44e20ab78571702d 3790edcd6a6a620c 6b1371f6066aee72 2edd71572cb8355f c41eae6f430f997c 267f68abd6e0e712 64a188a989592517 c41eae6f430f997c c41eae6f430f997c 64a188a989592517 64a188a989592517 267f68abd6e0e712 2edd71572cb8355f 6b1371f6066aee72 267f68abd6e0e712 44e20ab78571702d 267f68abd6e0e712 6b1371f6066aee72 44e20ab78571702d 3790edcd6a6a620c 64a188a989592517 3790edcd6a6a620c 64a188a989592517 267f68abd6e0e712 c41eae6f430f997c 44e20ab78571702d 64a188a989592517 44e20ab78571702d 3790edcd6a6a620c 3790edcd6a6a620c c41eae6f430f997c 3790edcd6a6a620c 3790edcd6a6a620c c41eae6f430f997c 64a188a989592517 3790edcd6a6a620c 2edd71572cb8355f 3790edcd6a6a620c c41eae6f430f997c 6b1371f6066aee72 6b1371f6066aee72 44e20ab78571702d 6b1371f6066aee72 2edd71572cb8355f 267f68abd6e0e712 267f68abd6e0e712 6b1371f6066aee72 2edd71572cb8355f 64a188a989592517 2edd71572cb8355f 2edd71572cb8355f 44e20ab78571702d 2edd71572cb8355f 6b1371f6066aee72 a5a5a5a5a5a5a5a5 44e20ab78571702d c41eae6f430f997c a5a5a5a5a5a5a5a5 44e20ab78571702d 6b1371f6066aee72 267f68abd6e0e712 c41eae6f430f997c 267f68abd6e0e712 2edd71572cb8355f 44e20ab78571702d a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, pe_mask: 1000, rows: [472 424 24 264 192 216 248 520 512 344 16 360 0 496 224 352 328 304 504 88 272 128 32 480 288 488 280 312 152 408 112 240 120 168 72 448 104 376 160 96 184 64 8 384 432 232 136 80 200 416 400 320 256 48 392 40 208 296 144 176 368 56 456 336]}
        U#1: {dtype: U64, shape: [1, 64], layout: ColumnMajor, pe_mask: 1000, valid: [1, 64], repeat: true, rows: [0x2d707185b70ae244 0x5f35b82c5771dd2e 0xf2ee6a06f671136b 0x0c626a6acded9037 0x12e7e0d6ab687f26 0x17255989a988a164 0xfc990f436fae1ec4]}
        M#1: {dtype: U64, shape: [1, 64], layout: ColumnMajor, pe_mask: 1000, valid: [1, 64], repeat: true, rows: [0xd28f8e7a48f51dbb 0xa0ca47d3a88e22d1 0x8d1195f9098eec94 0xf39d959532126fc8 0xed181f29549780d9 0xe8daa67656775e9b 0x8366f0bc9051e13b]}
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR ND2DN, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x4a8: 9b5e775676a6dae8 bb1df5487a8e8fd2 c86f123295959df3 6b1371f6066aee72 d1228ea8d347caa0 c41eae6f430f997c d9809754291f18ed 9b5e775676a6dae8 c41eae6f430f997c c41eae6f430f997c 9b5e775676a6dae8 9b5e775676a6dae8 d9809754291f18ed d1228ea8d347caa0 6b1371f6066aee72 d9809754291f18ed bb1df5487a8e8fd2 d9809754291f18ed 6b1371f6066aee72 bb1df5487a8e8fd2 c86f123295959df3 9b5e775676a6dae8 c86f123295959df3 9b5e775676a6dae8 d9809754291f18ed c41eae6f430f997c bb1df5487a8e8fd2 9b5e775676a6dae8 bb1df5487a8e8fd2 c86f123295959df3 c86f123295959df3 c41eae6f430f997c c86f123295959df3 c86f123295959df3 c41eae6f430f997c 9b5e775676a6dae8 c86f123295959df3 d1228ea8d347caa0 c86f123295959df3 c41eae6f430f997c 6b1371f6066aee72 6b1371f6066aee72 bb1df5487a8e8fd2 6b1371f6066aee72 d1228ea8d347caa0 d9809754291f18ed d9809754291f18ed 6b1371f6066aee72 d1228ea8d347caa0 9b5e775676a6dae8 d1228ea8d347caa0 d1228ea8d347caa0 bb1df5487a8e8fd2 d1228ea8d347caa0 6b1371f6066aee72 a5a5a5a5a5a5a5a5 bb1df5487a8e8fd2 c41eae6f430f997c a5a5a5a5a5a5a5a5 bb1df5487a8e8fd2 6b1371f6066aee72 d9809754291f18ed c41eae6f430f997c d9809754291f18ed d1228ea8d347caa0 bb1df5487a8e8fd2}
      tiles:
        N#1: {dtype: U64, shape: [1, 64], layout: ColumnMajor, pe_mask: 1000, valid: [1, 64], repeat: true, rows: [0x2d707185b70ae244 0x5f35b82c5771dd2e 0x72ee6a06f671136b 0x0c626a6acded9037 0x12e7e0d6ab687f26 0x17255989a988a164 0x7c990f436fae1ec4]}
  - name: local, 3 by 128 of E2M3
    given:
      a0: 0x401
      memory: {0x400: a5283d1f2e25101c (283d1f2e25101c)*17 283d36153a180639 (0836153a180639)*17 0836150e2930121d (3d1a0e2930121d)*17 3d1a0e29a5}
      tiles:
        T#1: {dtype: U32, shape: [4, 128], layout: ColumnMajor, pe_mask: 0001, valid: [3, 128], cycle: 383, step: -1}
        U#1:
          dtype: E2M3
          shape: [4, 128]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 128]
          repeat: true
          rows: |
            -1.125 1.75 5 -6.5 -6.5 2.5 -2
            -3.25 -3.5 1 4.5 0.75 4 5
            6.5 -1 -6 2 0.625 -1.75 7.5
        M#1:
          dtype: E2M3
          shape: [4, 128]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 128]
          repeat: true
          rows: |
            3.5 -2.25 -0.625 0.25 -0.25 -1.625 1.875
            -1.25 1.125 -3.75 0.75 -4.5 -0.875 0.625
            0.25 3.75 -0.375 -1.875 5 2.25 -0
    run: |
      BSTART.MGATHER.CAS E2M3
      B.DATR ND2DN, Min
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x401: (173d2011252f1c)*18 173d09153a273939 (3709153a273939)*17 37091531160f2d1d (022531160f2d1d)*17 02253116}
      tiles:
        N#1:
          dtype: E2M3
          shape: [4, 128]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 128]
          repeat: true
          pad: 0
          rows: |
            -1.125 1.75 5 -6.5 6.5 2.5 -2
            3.25 -3.5 1 -4.5 0.75 4 -5
            -6.5 -1 6 2 -0.625 -1.75 7.5
  - name: local, 1 by 19 of U16
    given:
      a0: 0x416
      memory: {0x414: a5a51ad24eafa5a5 1e93729ca5a5ecbe f0cb1ad21e934eaf 1e933416f0cb729c 3416ecbe1ad2f0cb 4eaf3416a5a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 32], layout: ZN, pe_mask: 0001, rows: [20 6 14 30 16 28 12 38 18 26 24 0 8 32 2 22 36 40 34]}
        U#1: {dtype: U16, shape: [16, 32], layout: ZN, pe_mask: 0001, rows: [44878 4894 52208 38452 53786 40050 48876 44878 4894 52208 38452 53786 40050 48876 44878 4894 52208 38452 53786]}
        M#1: {dtype: U16, shape: [16, 32], layout: ZN, pe_mask: 0001, rows: [20657 27873 13327 59851 11749 25485 16659 20657 27873 13327 59851 11749 25485 16659 20657 27873 13327 59851 11749]}
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR ND2ZN, Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x416: e52db150a5a51e93 8d63a5a513410f34 e52d1e93b1501e93 34160f348d633416 1341e52d0f34b150}
      tiles:
        N#1: {dtype: U16, shape: [16, 32], layout: ZN, pe_mask: 0001, rows: [44878 37662 52208 5684 53786 40050 48876 44878 37662 52208 5684 53786 40050 48876 44878 37662 52208 5684 53786], pad: 0}
  - name: local, 1 by 19 of S32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a58eea69b6 93d7632229e41f0c 055a862d93d76322 8d2104328eea69b6 4f5927728eea69b6 a5a5a5a58d210432 4f59277293d76322 8d21043284e3531e 84e3531e84e3531e 055a862d29e41f0c a5a5a5a5055a862d a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0100, rows: [40 16 12 60 32 72 28 52 4 68 64 24 8 44 20 48 80 56 0]}
        U#1: {dtype: S32, pe_mask: 0100, rows: [0x3204218d 0x2263d793 0xad865a05 0x1e53e384 0xb669ea8e 0x8c1fe429 0x7227594f 0x3204218d 0x2263d793 0xad865a05 0x1e53e384 0xb669ea8e 0x8c1fe429 0x7227594f 0x3204218d 0x2263d793 0xad865a05 0x1e53e384 0xb669ea8e]}
        M#1: {dtype: S32, pe_mask: 0100, rows: [0xcdfbde72 0xdd9c286c 0xd279a5fa 0xe1ac1c7b 0x49961571 0xf3e01bd6 0x8dd8a6b0 0xcdfbde72 0xdd9c286c 0xd279a5fa 0xe1ac1c7b 0x49961571 0xf3e01bd6 0x8dd8a6b0 0xcdfbde72 0xdd9c286c 0xd279a5fa 0xe1ac1c7b 0x49961571]}
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x47c: 711596496c289cdd, 0x48c: 6c289cdd72defbcd 71159649b0a6d88d 71159649a5a5a5a5 72defbcdb0a6d88d 6c289cdd72defbcd 7b1cace17b1cace1 7b1cace1}
      tiles:
        N#1: {dtype: S32, pe_mask: 0100, rows: [0x3204218d 0x2263d793 0x2d865a05 0x1e53e384 0xb669ea8e 0x0c1fe429 0x7227594f 0x3204218d 0x2263d793 0x2d865a05 0x1e53e384 0xb669ea8e 0x0c1fe429 0x7227594f 0x3204218d 0x2263d793 0x2d865a05 0x1e53e384 0xb669ea8e], pad: any}
  - name: local, 1 by 64 of U32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a57305c2ea b0f76a77a12a46d8 a12a46d8b0f76a77 43b42340260fd763 260fd76343b42340 26ec7b18a12a46d8 b0f76a777305c2ea 7305c2ea260fd763 43b4234026ec7b18 a35405ca26ec7b18 a12a46d826ec7b18 b0f76a77260fd763 a12a46d87305c2ea 43b42340260fd763 260fd763a5a5a5a5 a12a46d826ec7b18 a35405caa35405ca a5a5a5a5b0f76a77 a35405ca7305c2ea 43b4234026ec7b18 260fd76326ec7b18 7305c2ea43b42340 b0f76a77b0f76a77 7305c2eaa12a46d8 a12a46d8a35405ca a35405ca7305c2ea a35405ca7305c2ea 43b4234043b42340 a35405ca43b42340 26ec7b18a35405ca 26ec7b18a35405ca a12a46d8260fd763 b0f76a77b0f76a77 260fd763a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0001, rows: [240 176 76 100 96 88 36 140 256 12 148 48 260 160 220 44 184 168 0 24 152 124 4 188 20 200 248 64 68 252 116 216 208 156 228 196 16 92 224 180 28 72 204 172 8 60 52 108 120 232 84 40 32 144 56 80 128 136 244 212 164 104 236 192]}
        U#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0001, valid: [1, 64], repeat: true, rows: [0xca0554a3 0x776af7b0 0x58462aa1 0xc023b443 0xeac20573 0x63d70f26 0x187bec26]}
        M#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0001, valid: [1, 64], repeat: true, rows: [0x35faab5c 0x8895084f 0x27b9d55e 0xbfdc4bbc 0x153dfa8c 0x9c28f0d9 0xe78413d9]}
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR ND2DN, Min
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x404: 8cfa3d154f089588, 0x414: 4f08958843b42340 d9f0289cd9f0289c 43b42340d91384e7 a12a46d84f089588 8cfa3d158cfa3d15 d9f0289c43b42340 d91384e75cabfa35 d91384e7a12a46d8 d91384e74f089588 d9f0289ca12a46d8 8cfa3d1543b42340 d9f0289cd9f0289c, 0x47c: d91384e75cabfa35 5cabfa35a5a5a5a5 4f0895885cabfa35 8cfa3d1543b42340 d91384e7d9f0289c d91384e78cfa3d15 43b423404f089588 4f0895888cfa3d15, 0x4c4: 5cabfa355cabfa35 8cfa3d155cabfa35 8cfa3d15, 0x4e0: 5cabfa3543b42340 d91384e75cabfa35 d91384e75cabfa35 a12a46d8d9f0289c 4f0895884f089588 d9f0289c}
      tiles:
        N#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0001, valid: [1, 64], repeat: true, rows: [0xca0554a3 0x776af7b0 0xd8462aa1 0x4023b443 0xeac20573 0x63d70f26 0x187bec26]}
  - name: local, 67 by 1 of S64
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 (2fde986a3dfd852e 2c88b270ca6d9dd2 5dadcd82e3c8bfd3 ddbcc47fb7b61a77 02bffad79fcbe95c)*13 2fde986a3dfd852e 2c88b270ca6d9dd2 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [128, 1], layout: ColumnMajor, pe_mask: 0001, valid: [67, 1], cycle: 528, step: -8}
        U#1:
          dtype: S64
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          rows: |
            0x529d6dca70b2882c
            0x2e85fd3d6a98de2f
            0xdce9cb9fd7fabf02
            0x771ab6b77fc4bcdd
            0xd3bfc8e382cdad5d
        M#1:
          dtype: S64
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          rows: |
            0x2d6292358f4d77d3
            0xd17a02c2956721d0
            0xa3163460280540fd
            0x88e54948803b4322
            0x2c40371c7d3252a2
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR ND2DN, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x4d8: (d0216795c2027ad1 2c88b270ca6d9dd2 a252327d1c37402c 22433b804849e588 02bffad79fcbe95c)*13 d0216795c2027ad1}
      tiles:
        N#1:
          dtype: S64
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          pad: any
          rows: |
            0xd29d6dca70b2882c
            0x2e85fd3d6a98de2f
            0x5ce9cb9fd7fabf02
            0x771ab6b77fc4bcdd
            0xd3bfc8e382cdad5d
  - name: local, 1 by 67 of U32
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a5d8d1b2f8 (d5345af0041c2764 8ff193ad6918a994 cdcbb925fc139f97 d8d1b2f8)*9 d5345af0041c2764 8ff193ada5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0010, valid: [1, 67], cycle: 264, step: -4}
        U#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [0xad93f18f 0x64271c04 0xf05a34d5 0xf8b2d1d8 0x179f13fc 0x25b9cbcd 0x14a91869]}
        M#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [0x526c0e70 0x9bd8e3fb 0x0fa5cb2a 0x074d2e27 0x6860ec03 0xda463432 0x6b56e796]}
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR ND2DN, Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x424: 272e4d072acba50f fbe3d89b700e6c52 6918a994323446da fc139f97272e4d07 2acba50ffbe3d89b 700e6c526918a994 323446dafc139f97 272e4d072acba50f fbe3d89b700e6c52 6918a994323446da fc139f97272e4d07 2acba50ffbe3d89b 700e6c526918a994 323446dafc139f97 272e4d072acba50f fbe3d89b700e6c52 6918a994323446da fc139f97272e4d07 2acba50ffbe3d89b 700e6c526918a994 323446dafc139f97 272e4d072acba50f fbe3d89b700e6c52 6918a994323446da fc139f97272e4d07 2acba50ffbe3d89b 700e6c526918a994 323446dafc139f97 272e4d072acba50f fbe3d89b700e6c52 6918a994323446da fc139f97272e4d07 2acba50ffbe3d89b 700e6c52}
      tiles:
        N#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [0xad93f18f 0x64271c04 0xf05a34d5 0xf8b2d1d8 0x979f13fc 0x25b9cbcd 0x94a91869], pad: 0}
  - name: local, 61 by 1 of FP32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a559320e95 59320e95e466579b 59320e9516160e83 0fbba8c8e466579b 16160e8359320e95 0fbba8c859320e95 0100807f0fbba8c8 0fbba8c8e466579b 16160e8316160e83 59320e9559320e95 16160e8316160e83 59320e950fbba8c8 a5a5a5a516160e83 59320e950fbba8c8 e466579b0100807f 0100807f0fbba8c8 0100807fe466579b 0100807f0fbba8c8 16160e830100807f a5a5a5a5e466579b e466579be466579b 16160e83e466579b e466579b0100807f 59320e950100807f 0fbba8c80fbba8c8 e466579b59320e95 0fbba8c816160e83 0100807f16160e83 0fbba8c80100807f 59320e95e466579b 0100807f0100807f 16160e830100807f a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            176
            0
            196
            76
            192
            240
            180
            172
            164
            136
            212
            4
            24
            244
            120
            248
            40
            8
            216
            104
            132
            84
            232
            80
            188
            144
            200
            156
            64
            204
            112
            100
            168
            96
            20
            116
            12
            160
            60
            48
            224
            68
            56
            28
            220
            124
            32
            152
            140
            88
            236
            228
            128
            208
            36
            44
            72
            108
            16
            52
            184
        U#1:
          dtype: FP32
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [61, 1]
          repeat: true
          rows: |
            snan
            0x950e3259
            0x9b5766e4
            0x030e1616
            0x48a8bb0f
        M#1:
          dtype: FP32
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [61, 1]
          repeat: true
          rows: |
            0x807ffffe
            0x6af1cda6
            0x64a8991b
            0x7cf1e9e9
            0x375744f0
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR ND2DN, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x44c: a6cdf16aa6cdf16a 1b99a864a6cdf16a, 0x464: 1b99a86416160e83 a6cdf16a0fbba8c8 a6cdf16afeff7f80, 0x484: 1b99a864, 0x490: a6cdf16aa6cdf16a, 0x4a0: a6cdf16a, 0x4b0: a6cdf16a0fbba8c8 1b99a864feff7f80 feff7f800fbba8c8 feff7f801b99a864 feff7f80, 0x4dc: feff7f80a5a5a5a5 1b99a8641b99a864 1b99a86416160e83 1b99a8641b99a864 feff7f80a6cdf16a feff7f80, 0x510: 1b99a864a6cdf16a, 0x520: feff7f80, 0x52c: feff7f80a6cdf16a 1b99a864feff7f80 feff7f8016160e83 feff7f80}
      tiles:
        N#1:
          dtype: FP32
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [61, 1]
          repeat: true
          pad: 0xff7fffff
          rows: |
            snan
            0x950e3259
            0x9b5766e4
            0x830e1616
            0xc8a8bb0f
  - name: local, 1 by 19 of FP32
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a50100807f f3880ae610e3ec9d 10e3ec9da5a5a5a5 f3880ae6d48e560f d48e560f0100807f 38062ce738062ce7 63f732e6a5a5a5a5 63f732e6f3880ae6 0100807fd48e560f 10e3ec9d3a708391 63f732e63a708391 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0100, rows: [0 44 64 20 12 80 40 60 52 28 56 68 72 36 32 76 24 4 8]}
        U#1: {dtype: FP32, pe_mask: 0100, rows: [snan 0xe632f763 0x8f568ed4 0x660a88f3 0x9dece310 0x9183703a 0xe72c0638 snan 0xe632f763 0x8f568ed4 0x660a88f3 0x9dece310 0x9183703a 0xe72c0638 snan 0xe632f763 0x8f568ed4 0x660a88f3 0x9dece310]}
        M#1: {dtype: FP32, pe_mask: 0100, rows: [0x807ffffe 0x19cd089c 0xf0a9712b 0x19f5770c 0x62131cef 0x6e7c8fc5 0x18d3f9c7 0x807ffffe 0x19cd089c 0xf0a9712b 0x19f5770c 0x62131cef 0x6e7c8fc5 0x18d3f9c7 0x807ffffe 0x19cd089c 0xf0a9712b 0x19f5770c 0x62131cef]}
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x454: feff7f80f3880ae6 ef1c1362ef1c1362, 0x474: feff7f80c7f9d318 c7f9d3189c08cd19 a5a5a5a59c08cd19 f3880ae6feff7f80 d48e560fef1c1362 c58f7c6e9c08cd19 c58f7c6e}
      tiles:
        N#1: {dtype: FP32, pe_mask: 0100, rows: [snan 0xe632f763 0x0f568ed4 0xe60a88f3 0x9dece310 0x9183703a 0xe72c0638 snan 0xe632f763 0x0f568ed4 0xe60a88f3 0x9dece310 0x9183703a 0xe72c0638 snan 0xe632f763 0x0f568ed4 0xe60a88f3 0x9dece310], pad: 0xff7fffff}
  - name: local, 1021 by 1 of HiF8
    given:
      a0: 0x405
      memory: {0x404: a52a654118682a65 (4118682a65)*202 4118682aa5}
      tiles:
        T#1: {dtype: U32, shape: [1024, 1], pe_mask: 0100, valid: [1021, 1], cycle: 1020, step: -1}
        U#1:
          dtype: HiF8
          shape: [1024, 1]
          pe_mask: 0100
          valid: [1021, 1]
          repeat: true
          rows: |
            10
            -4096
            0.5
            20
            -1536
        M#1:
          dtype: HiF8
          shape: [1024, 1]
          pe_mask: 0100
          valid: [1021, 1]
          repeat: true
          rows: |
            0xd5
            -3.75
            -3072
            0xbe
            -0.625
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR Min
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x405: (d565bee768)*204 d5}
      tiles:
        N#1:
          dtype: HiF8
          shape: [1024, 1]
          pe_mask: 0100
          valid: [1021, 1]
          repeat: true
          pad: 0
          rows: |
            10
            4096
            0.5
            20
            1536
  - name: local, 3 by 256 of E4M3
    given:
      a0: 0x403
      memory: {0x402: a5eb270d373c0f75 (eb270d373c0f75)*35 eb270d3789beee13 (b49df189beee13)*36 (78aea8e24e1fb1)*36 78aea8e2a5}
      tiles:
        T#1: {dtype: U32, shape: [4, 256], pe_mask: 0100, valid: [3, 256], cycle: 767, step: -1}
        U#1:
          dtype: E4M3
          shape: [4, 256]
          pe_mask: 0100
          valid: [3, 256]
          repeat: true
          rows: |
            40 -0.25 -0.4375 256 0.5625 0x1f 7
            0x13 112 -1.75 -0.018 -144 0x1d 0.75
            -0.9375 0.025 0x27 -88 -208 0.03 1.5
        M#1:
          dtype: E4M3
          shape: [4, 256]
          pe_mask: 0100
          valid: [3, 256]
          repeat: true
          rows: |
            0x1d 15 9 -0.014 7 -32 -0.5625
            -96 0x11 2.25 224 0x0e 40 5.5
            -4 -160 -16 0x14 0x8a -128 -2.75
    run: |
      BSTART.MGATHER.CAS E4M3
      B.DATR Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x403: (14d8f237c3f075)*36 14d8f2377641eeec (b49d0e7641eeec)*36 (875157e2b1e0b1)*36 875157}
      tiles:
        N#1:
          dtype: E4M3
          shape: [4, 256]
          pe_mask: 0100
          valid: [3, 256]
          repeat: true
          pad: 0
          rows: |
            -40 -0.25 -0.4375 256 -0.5625 0x1f 7
            0x13 -112 -1.75 -0.018 -144 0x9d -0.75
            0.9375 0.025 0x27 -88 208 0.03 1.5
  - name: local, 1 by 67 of E4M3
    given:
      a0: 0x409
      memory: {0x408: a5fa26a58cbe3780 fa26a58cbe3780fa 26a58cbe3780fa26 a58cbe3780fa26a5 8cbe3780fa26a58c be3780fa26a58cbe 3780fa26a58cbe37 80fa26a58cbe3780 fa26a58ca5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0001, valid: [1, 67], cycle: 66, step: -1}
        U#1: {dtype: E4M3, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0x0c 0xa5 0.21875 -320 -0 -0.9375 -1.75]}
        M#1: {dtype: E4M3, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [176 20 -18 0x05 nan -4 2.25]}
    run: |
      BSTART.MGATHER.CAS E4M3
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x409: 05d95a8c41377f05 d95a8c41377f05d9 5a8c41377f05d95a 8c41377f05d95a8c 41377f05d95a8c41 377f05d95a8c4137 7f05d95a8c41377f 05d95a8c41377f05 d95a}
      tiles:
        N#1: {dtype: E4M3, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0x8c 0xa5 0.21875 -320 -0 0.9375 -1.75], pad: -448}
  - name: local, 67 by 1 of FP16
    given:
      a0: 0x42e
      memory: {0x42c: a5a52114017cc323 eb5c84542114017c c323eb5c84542114 017cc323eb5c8454 2114017cc323eb5c 84542114017cc323 eb5c84542114017c c323eb5c84542114 017cc323eb5c8454 2114017cc323eb5c 84542114017cc323 eb5c84542114017c c323eb5c84542114 017cc323eb5c8454 2114017cc323eb5c 84542114017cc323 eb5c84542114017c a5a5}
      tiles:
        T#1: {dtype: U32, shape: [128, 1], layout: ColumnMajor, pe_mask: 0010, valid: [67, 1], cycle: 132, step: -2}
        U#1:
          dtype: FP16
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0x1421
            -72.25
            314.75
            0xa3c3
        M#1:
          dtype: FP16
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [67, 1]
          repeat: true
          rows: |
            0x83fe
            -4028
            0xab7b
            0xa314
            -271
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR ND2DN, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x42e: deebfe83c32314a3 8454deebfe83c323 14a38454deebfe83 c32314a38454deeb fe83c32314a38454 deebfe83c32314a3 8454deebfe83c323 14a38454deebfe83 c32314a38454deeb fe83c32314a38454 deebfe83c32314a3 8454deebfe83c323 14a38454deebfe83 c32314a38454deeb fe83c32314a38454 deebfe83c32314a3 8454deebfe83}
      tiles:
        N#1:
          dtype: FP16
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [67, 1]
          repeat: true
          pad: 65504
          rows: |
            snan
            0x1421
            72.25
            314.75
            0.01516
  - name: local, 13 by 64 of U8
    given:
      a0: 0x405
      memory: {0x404: a5118a671ee925ee (118a671ee925ee11 8a671ee925ee118a 671ee925ee118a67 1ee925ee118a671e e925ee118a671ee9 25ee118a671ee925 ee118a671ee925ee 11e482d25fd024c0 e482d25fd024c0e4 82d25fd024c0e482 d25fd024c0e482d2 5fd024c0e482d25f d024c0e482d25fd0 24c0e482d25fd024 c0e482d25fd024c0 e4c9edeccbfe7a99 c9edeccbfe7a99c9 edeccbfe7a99c9ed eccbfe7a99c9edec cbfe7a99c9edeccb fe7a99c9edeccbfe 7a99c9edeccbfe7a 99c9edeccbfe7a99 c987b1e50eb027a6 87b1e50eb027a687 b1e50eb027a687b1 e50eb027a687b1e5 0eb027a687b1e50e b027a687b1e50eb0 27a687b1e50eb027 a687b1e50eb027a6 87ce83f82b0b2369 ce83f82b0b2369ce 83f82b0b2369ce83 f82b0b2369ce83f8 2b0b2369ce83f82b 0b2369ce83f82b0b 2369ce83f82b0b23 69ce83f82b0b2369 ce118a671ee925ee)*2 118a671ee925ee11 8a671ee925ee118a 671ee925ee118a67 1ee925ee118a671e e925ee118a671ee9 25ee118a671ee925 ee118a671ee925ee 11e482d25fd024c0 e482d25fd024c0e4 82d25fd024c0e482 d25fd024c0e482d2 5fd024c0e482d25f d024c0e482d25fd0 24c0e482d25fd024 c0e482d25fd024c0 e4c9edeccbfe7a99 c9edeccbfe7a99c9 edeccbfe7a99c9ed eccbfe7a99c9edec cbfe7a99c9edeccb fe7a99c9edeccbfe 7a99c9edeccbfe7a 99c9edeccbfe7a99 c9a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 64], layout: ZN, pe_mask: 0001, valid: [13, 64], cycle: 831, step: -1}
        U#1:
          dtype: U8
          shape: [16, 64]
          layout: ZN
          pe_mask: 0001
          valid: [13, 64]
          repeat: true
          rows: |
            201 153 122 254 203 236 237
            228 192 164 80 223 82 2
            17 238 37 233 30 103 10
            206 105 163 11 171 120 131
            135 166 167 48 142 229 177
        M#1:
          dtype: U8
          shape: [16, 64]
          layout: ZN
          pe_mask: 0001
          valid: [13, 64]
          repeat: true
          rows: |
            54 102 133 1 52 19 18
            27 63 219 47 160 45 125
            238 17 218 22 225 152 117
            49 150 220 244 212 7 124
            120 89 216 79 241 26 78
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR ND2ZN, Min
      C.B.DIMI 64, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x405: (ee8a98e116da11ee 8a98e116da11ee8a 98e116da11ee8a98 e116da11ee8a98e1 16da11ee8a98e116 da11ee8a98e116da 11ee8a98e116da11 ee8a98e116da11ee 1b82d25fd0243f1b 82d25fd0243f1b82 d25fd0243f1b82d2 5fd0243f1b82d25f d0243f1b82d25fd0 243f1b82d25fd024 3f1b82d25fd0243f 1b82d25fd0243f1b 3612133401856636 1213340185663612 1334018566361213 3401856636121334 0185663612133401 8566361213340185 6636121334018566 3612133401856636 784e1a0eb0275978 4e1a0eb02759784e 1a0eb02759784e1a 0eb02759784e1a0e b02759784e1a0eb0 2759784e1a0eb027 59784e1a0eb02759 784e1a0eb0275978 317cf82bf4239631 7cf82bf42396317c f82bf42396317cf8 2bf42396317cf82b f42396317cf82bf4 2396317cf82bf423 96317cf82bf42396 317cf82bf4239631)*2 ee8a98e116da11ee 8a98e116da11ee8a 98e116da11ee8a98 e116da11ee8a98e1 16da11ee8a98e116 da11ee8a98e116da 11ee8a98e116da11 ee8a98e116da11ee 1b82d25fd0243f1b 82d25fd0243f1b82 d25fd0243f1b82d2 5fd0243f1b82d25f d0243f1b82d25fd0 243f1b82d25fd024 3f1b82d25fd0243f 1b82d25fd0243f1b 3612133401856636 1213340185663612 1334018566361213 3401856636121334 0185663612133401 8566361213340185 6636121334018566 3612133401856636}
      tiles:
        N#1:
          dtype: U8
          shape: [16, 64]
          layout: ZN
          pe_mask: 0001
          valid: [13, 64]
          repeat: true
          pad: 0
          rows: |
            201 153 122 254 203 236 237
            228 192 36 208 95 210 130
            17 238 37 233 30 103 138
            206 105 35 11 43 248 131
            135 166 39 176 14 229 177
  - name: local, 1021 by 1 of E4M3
    given:
      a0: 0x401
      memory: {0x400: a5e4a7559ca9e4a7 (559ca9e4a7)*202 559ca9e4a5}
      tiles:
        T#1: {dtype: U32, shape: [1024, 1], layout: ColumnMajor, pe_mask: 0010, valid: [1021, 1], cycle: 1020, step: -1}
        U#1:
          dtype: E4M3
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [1021, 1]
          repeat: true
          rows: |
            -48
            0.28125
            0x9c
            13
            0x27
        M#1:
          dtype: E4M3
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [1021, 1]
          repeat: true
          rows: |
            0x1b
            14
            44
            -0.3125
            16
    run: |
      BSTART.MGATHER.CAS E4M3
      B.DATR ND2DN, Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x401: (1ba7aa63a9)*204 1b}
      tiles:
        N#1:
          dtype: E4M3
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [1021, 1]
          repeat: true
          pad: any
          rows: |
            -48
            0xa9
            0x9c
            13
            0xa7
  - name: local, 1 by 67 of FP64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 (07954adec6d500b5 6677f26136e32226 6d3a87bc75c2f2c9 010000000000f07f 788bed3661a6b010 5bd5ad62b8355473 a0b961167c691c2d)*9 07954adec6d500b5 6677f26136e32226 6d3a87bc75c2f2c9 010000000000f07f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0100, valid: [1, 67], cycle: 528, step: -8}
        U#1: {dtype: FP64, shape: [1, 128], layout: ColumnMajor, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [snan 0xc9f2c275bc873a6d 0x2622e33661f27766 0xb500d5c6de4a9507 0xad1c697c1661b9a0 0xf35435b862add55b 0x10b0a66136ed8b78]}
        M#1: {dtype: FP64, shape: [1, 128], layout: ColumnMajor, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [0x800ffffffffffffe 0x360d3d8a4378c592 0xd9dd1cc99e0d8899 0x4aff2a3921b56af8 0xd2e39683e99e465f 0x8cabca479d522aa4 0xef4f599ec9127487]}
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x408: (f86ab521392aff4a 99880d9ec91cddd9 92c578438a3d0d36 feffffffffff0f80 877412c99e594fef 5bd5ad62b8355473 a0b961167c691c2d)*9 f86ab521392aff4a 99880d9ec91cddd9 92c578438a3d0d36 feffffffffff0f80}
      tiles:
        N#1: {dtype: FP64, shape: [1, 128], layout: ColumnMajor, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [snan 0xc9f2c275bc873a6d 0x2622e33661f27766 0xb500d5c6de4a9507 0x2d1c697c1661b9a0 0x735435b862add55b 0x10b0a66136ed8b78], pad: 0}
  - name: local, 67 by 1 of S32
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a59bbf54b4 (da2ecdf478c75f93 6953c1258554c441 9bbf54b4)*13 da2ecdf4a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [128, 1], pe_mask: 0100, valid: [67, 1], cycle: 264, step: -4}
        U#1:
          dtype: S32
          shape: [128, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            0x74cd2eda
            0xb454bf9b
            0x41c45485
            0xa5c15369
            0x935fc778
        M#1:
          dtype: S32
          shape: [128, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            0x0b32d125
            0x4bab4064
            0xbe3bab7a
            0xda3eac96
            0x6ca03887
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x474: 6440ab4bda2ecdf4 8738a06c6953c125 7aab3bbe6440ab4b da2ecdf48738a06c 6953c1257aab3bbe 6440ab4bda2ecdf4 8738a06c6953c125 7aab3bbe6440ab4b da2ecdf48738a06c 6953c1257aab3bbe 6440ab4bda2ecdf4 8738a06c6953c125 7aab3bbe6440ab4b da2ecdf48738a06c 6953c1257aab3bbe 6440ab4bda2ecdf4 8738a06c6953c125 7aab3bbe6440ab4b da2ecdf48738a06c 6953c1257aab3bbe 6440ab4bda2ecdf4 8738a06c6953c125 7aab3bbe6440ab4b da2ecdf48738a06c 6953c1257aab3bbe 6440ab4bda2ecdf4 8738a06c6953c125 7aab3bbe6440ab4b da2ecdf48738a06c 6953c1257aab3bbe 6440ab4bda2ecdf4 8738a06c6953c125 7aab3bbe6440ab4b}
      tiles:
        N#1:
          dtype: S32
          shape: [128, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          pad: 0x7fffffff
          rows: |
            0xf4cd2eda
            0xb454bf9b
            0x41c45485
            0x25c15369
            0x935fc778
  - name: local, 1 by 64 of FP64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 010000000000f07f 7e9d38419a2bac40 f9589803037a0ebc 43282c2e59a8ba9e f3915cdca6646d9f 925393062ad9afcb f9589803037a0ebc 925393062ad9afcb 43282c2e59a8ba9e 43282c2e59a8ba9e 010000000000f07f f3915cdca6646d9f a5a5a5a5a5a5a5a5 f9589803037a0ebc f3915cdca6646d9f 43282c2e59a8ba9e 7e9d38419a2bac40 7e9d38419a2bac40 7e9d38419a2bac40 43282c2e59a8ba9e f9589803037a0ebc 010000000000f07f 925393062ad9afcb a5a5a5a5a5a5a5a5 43282c2e59a8ba9e f3915cdca6646d9f afeb16a54ca524cf 43282c2e59a8ba9e f9589803037a0ebc afeb16a54ca524cf 43282c2e59a8ba9e f9589803037a0ebc afeb16a54ca524cf 925393062ad9afcb afeb16a54ca524cf 010000000000f07f f3915cdca6646d9f 010000000000f07f 925393062ad9afcb 7e9d38419a2bac40 7e9d38419a2bac40 f3915cdca6646d9f 7e9d38419a2bac40 010000000000f07f 010000000000f07f 925393062ad9afcb f9589803037a0ebc 7e9d38419a2bac40 010000000000f07f afeb16a54ca524cf afeb16a54ca524cf afeb16a54ca524cf f9589803037a0ebc 925393062ad9afcb f3915cdca6646d9f 925393062ad9afcb f9589803037a0ebc 7e9d38419a2bac40 f3915cdca6646d9f afeb16a54ca524cf 43282c2e59a8ba9e 925393062ad9afcb 010000000000f07f 010000000000f07f afeb16a54ca524cf f3915cdca6646d9f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0010, rows: [384 112 144 224 424 272 192 344 328 376 416 360 232 120 352 88 312 248 40 408 72 496 432 128 104 264 472 64 504 32 8 16 304 208 240 0 288 320 160 56 392 24 80 520 336 368 488 400 216 168 464 456 448 176 512 152 280 200 136 48 440 256 480 296]}
        U#1: {dtype: FP64, shape: [1, 64], layout: ColumnMajor, pe_mask: 0010, valid: [1, 64], repeat: true, rows: [snan 0x1f6d64a6dc5c91f3 0xc0ac2b9a41389d7e 0xbc0e7a03039858f9 0xcbafd92a06935392 0xcf24a54ca516ebaf 0x9ebaa8592e2c2843]}
        M#1: {dtype: FP64, shape: [1, 64], layout: ColumnMajor, pe_mask: 0010, valid: [1, 64], repeat: true, rows: [0x800ffffffffffffe 0x60929b5923a36e0c 0xbf53d465bec76281 0x43f185fcfc67a706 0x345026d5f96cac6d 0x30db5ab35ae91450 0x614557a6d1d3d7bc]}
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR ND2DN, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x408: feffffffffff0f80 7e9d38419a2bac40 06a767fcfc85f143 bcd7d3d1a6574561 f3915cdca6646d9f 6dac6cf9d5265034 06a767fcfc85f143 6dac6cf9d5265034 bcd7d3d1a6574561 bcd7d3d1a6574561 feffffffffff0f80 f3915cdca6646d9f a5a5a5a5a5a5a5a5 06a767fcfc85f143 f3915cdca6646d9f bcd7d3d1a6574561 7e9d38419a2bac40 7e9d38419a2bac40 7e9d38419a2bac40 bcd7d3d1a6574561 06a767fcfc85f143 feffffffffff0f80 6dac6cf9d5265034 a5a5a5a5a5a5a5a5 bcd7d3d1a6574561 f3915cdca6646d9f 5014e95ab35adb30 bcd7d3d1a6574561 06a767fcfc85f143 5014e95ab35adb30 bcd7d3d1a6574561 06a767fcfc85f143 5014e95ab35adb30 6dac6cf9d5265034 5014e95ab35adb30 feffffffffff0f80 f3915cdca6646d9f feffffffffff0f80 6dac6cf9d5265034 7e9d38419a2bac40 7e9d38419a2bac40 f3915cdca6646d9f 7e9d38419a2bac40 feffffffffff0f80 feffffffffff0f80 6dac6cf9d5265034 06a767fcfc85f143 7e9d38419a2bac40 feffffffffff0f80 5014e95ab35adb30 5014e95ab35adb30 5014e95ab35adb30 06a767fcfc85f143 6dac6cf9d5265034 f3915cdca6646d9f 6dac6cf9d5265034 06a767fcfc85f143 7e9d38419a2bac40 f3915cdca6646d9f 5014e95ab35adb30 bcd7d3d1a6574561 6dac6cf9d5265034 feffffffffff0f80 feffffffffff0f80 5014e95ab35adb30}
      tiles:
        N#1: {dtype: FP64, shape: [1, 64], layout: ColumnMajor, pe_mask: 0010, valid: [1, 64], repeat: true, rows: [snan 0x9f6d64a6dc5c91f3 0x40ac2b9a41389d7e 0xbc0e7a03039858f9 0xcbafd92a06935392 0xcf24a54ca516ebaf 0x9ebaa8592e2c2843]}
  - name: local, 259 by 1 of BF16
    given:
      a0: 0x426
      memory: {0x424: a5a53b2917635265 (817fd1df3b291763 5265)*51 817fa5a5}
      tiles:
        T#1: {dtype: U32, shape: [512, 1], pe_mask: 0001, valid: [259, 1], cycle: 516, step: -2}
        U#1:
          dtype: BF16
          shape: [512, 1]
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            -6.2e22
            2.79e21
            0x293b
            3.01e19
        M#1:
          dtype: BF16
          shape: [512, 1]
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          rows: |
            0x807e
            0x9aad
            0x9ce8
            0xd6c4
            0x202e
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x426: (c4d6e89c52657e80 d1df)*51 c4d6e89c52657e80}
      tiles:
        N#1:
          dtype: BF16
          shape: [512, 1]
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          pad: 0
          rows: |
            snan
            6.2e22
            2.79e21
            0x293b
            0xdfd1
  - name: local, 1 by 256 of U32
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a5a1dab66d (c6f79bea73ef7c15 ae839bdb7b0ce5a5 ae4fe1331ad0f188 a1dab66d)*36 c6f79bea73ef7c15 ae839bdba5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 0100, valid: [1, 256], cycle: 1020, step: -4}
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 0100, valid: [1, 256], repeat: true, rows: [0xdb9b83ae 0x157cef73 0xea9bf7c6 0x6db6daa1 0x08f1d01a 0xb3e14fae 0xa5e50c7b]}
        M#1: {dtype: U32, shape: [1, 256], pe_mask: 0100, valid: [1, 256], repeat: true, rows: [0x24647c51 0xea83108c 0x15640839 0x9249255e 0x770e2fe5 0xcc1eb051 0x5a1af384]}
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x474: (5e25499239086415 8c1083ea517c6424 84f31a5aae4fe133 1ad0f188)*36 5e25499239086415 8c1083ea517c6424}
      tiles:
        N#1: {dtype: U32, shape: [1, 256], pe_mask: 0100, valid: [1, 256], repeat: true, rows: [0xdb9b83ae 0x157cef73 0xea9bf7c6 0x6db6daa1 0x88f1d01a 0x33e14fae 0xa5e50c7b]}
  - name: local, 67 by 1 of HF32
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a500d01e18 0010807f005094e8 00a07f1600b0141a 00d01e180010807f 005094e800a07f16 00b0141a00d01e18 0010807f005094e8 00a07f1600b0141a 00d01e180010807f 005094e800a07f16 00b0141a00d01e18 0010807f005094e8 00a07f1600b0141a 00d01e180010807f 005094e800a07f16 00b0141a00d01e18 0010807f005094e8 00a07f1600b0141a 00d01e180010807f 005094e800a07f16 00b0141a00d01e18 0010807f005094e8 00a07f1600b0141a 00d01e180010807f 005094e800a07f16 00b0141a00d01e18 0010807f005094e8 00a07f1600b0141a 00d01e180010807f 005094e800a07f16 00b0141a00d01e18 0010807f005094e8 00a07f1600b0141a 00d01e180010807f a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [128, 1], layout: ColumnMajor, pe_mask: 0100, valid: [67, 1], cycle: 264, step: -4}
        U#1:
          dtype: HF32
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0x181ed000
            0x9a14b000
            0x167fa000
            0x68945000
        M#1:
          dtype: HF32
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            0x807fe000
            0xe7e12000
            0xe5eb4000
            0xe9805000
            0x176ba000
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR ND2DN, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x445: 20e1e700e07f8000 5094e8005080e900 b0141a0020e1e700 e07f80005094e800 5080e900b0141a00 20e1e700e07f8000 5094e8005080e900 b0141a0020e1e700 e07f80005094e800 5080e900b0141a00 20e1e700e07f8000 5094e8005080e900 b0141a0020e1e700 e07f80005094e800 5080e900b0141a00 20e1e700e07f8000 5094e8005080e900 b0141a0020e1e700 e07f80005094e800 5080e900b0141a00 20e1e700e07f8000 5094e8005080e900 b0141a0020e1e700 e07f80005094e800 5080e900b0141a00 20e1e700e07f8000 5094e8005080e900 b0141a0020e1e700 e07f80005094e800 5080e900b0141a00 20e1e700e07f8000 5094e8005080e900 b0141a0020e1e700 e07f80}
      tiles:
        N#1:
          dtype: HF32
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          pad: 0x7f7ff000
          rows: |
            snan
            0x181ed000
            0x1a14b000
            0x167fa000
            0xe8945000
  - name: local, 67 by 1 of U32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a5bba3d87c (0a6e73a11a9d32ab 75a690c64cf98725 bba3d87c)*13 0a6e73a1a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [128, 1], pe_mask: 0010, valid: [67, 1], cycle: 264, step: -4}
        U#1:
          dtype: U32
          shape: [128, 1]
          pe_mask: 0010
          valid: [67, 1]
          repeat: true
          rows: |
            0x21736e0a
            0x7cd8a3bb
            0x2587f94c
            0x4690a675
            0xab329d1a
        M#1:
          dtype: U32
          shape: [128, 1]
          pe_mask: 0010
          valid: [67, 1]
          repeat: true
          rows: |
            0x5e8c91f5
            0x83275c44
            0xda7806b3
            0x396f598a
            0x54cd62e5
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x404: 445c27830a6e73a1 e562cd5475a690c6 b30678da445c2783 0a6e73a1e562cd54 75a690c6b30678da 445c27830a6e73a1 e562cd5475a690c6 b30678da445c2783 0a6e73a1e562cd54 75a690c6b30678da 445c27830a6e73a1 e562cd5475a690c6 b30678da445c2783 0a6e73a1e562cd54 75a690c6b30678da 445c27830a6e73a1 e562cd5475a690c6 b30678da445c2783 0a6e73a1e562cd54 75a690c6b30678da 445c27830a6e73a1 e562cd5475a690c6 b30678da445c2783 0a6e73a1e562cd54 75a690c6b30678da 445c27830a6e73a1 e562cd5475a690c6 b30678da445c2783 0a6e73a1e562cd54 75a690c6b30678da 445c27830a6e73a1 e562cd5475a690c6 b30678da445c2783}
      tiles:
        N#1:
          dtype: U32
          shape: [128, 1]
          pe_mask: 0010
          valid: [67, 1]
          repeat: true
          pad: 0
          rows: |
            0xa1736e0a
            0x7cd8a3bb
            0x2587f94c
            0xc690a675
            0xab329d1a
  - name: local, 19 by 1 of S64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 450c90a39217df86 ed9defb27ef9ce8c 736100bf603fa0f1 450c90a39217df86 a5a5a5a5a5a5a5a5 7a8e9115d34ee081 7a8e9115d34ee081 ed9defb27ef9ce8c ed9defb27ef9ce8c a5a5a5a5a5a5a5a5 ed9defb27ef9ce8c 7a8e9115d34ee081 736100bf603fa0f1 d795b484f1fa939a 450c90a39217df86 736100bf603fa0f1 d795b484f1fa939a 7a8e9115d34ee081 450c90a39217df86 d795b484f1fa939a d795b484f1fa939a a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: ZN
          pe_mask: 0001
          rows: |
            88
            80
            104
            112
            96
            48
            8
            128
            0
            16
            40
            64
            152
            144
            120
            136
            56
            160
            24
        U#1:
          dtype: S64
          shape: [32, 4]
          layout: ZN
          pe_mask: 0001
          rows: |
            0x81e04ed315918e7a
            0x8ccef97eb2ef9ded
            0x1a93faf184b495d7
            0x86df1792a3900c45
            0x71a03f60bf006173
            0x81e04ed315918e7a
            0x8ccef97eb2ef9ded
            0x1a93faf184b495d7
            0x86df1792a3900c45
            0x71a03f60bf006173
            0x81e04ed315918e7a
            0x8ccef97eb2ef9ded
            0x1a93faf184b495d7
            0x86df1792a3900c45
            0x71a03f60bf006173
            0x81e04ed315918e7a
            0x8ccef97eb2ef9ded
            0x1a93faf184b495d7
            0x86df1792a3900c45
        M#1:
          dtype: S64
          shape: [32, 4]
          layout: ZN
          pe_mask: 0001
          rows: |
            0x7e1fb12cea6e7185
            0x733106814d106212
            0x656c050e7b4b6a28
            0x7920e86d5c6ff3ba
            0x0e5fc09f40ff9e8c
            0x7e1fb12cea6e7185
            0x733106814d106212
            0x656c050e7b4b6a28
            0x7920e86d5c6ff3ba
            0x0e5fc09f40ff9e8c
            0x7e1fb12cea6e7185
            0x733106814d106212
            0x656c050e7b4b6a28
            0x7920e86d5c6ff3ba
            0x0e5fc09f40ff9e8c
            0x7e1fb12cea6e7185
            0x733106814d106212
            0x656c050e7b4b6a28
            0x7920e86d5c6ff3ba
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR ND2ZN, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x408: baf36f5c6de82079 1262104d81063173, 0x420: baf36f5c6de82079, 0x430: 85716eea2cb11f7e 85716eea2cb11f7e 1262104d81063173 1262104d81063173, 0x458: 1262104d81063173 85716eea2cb11f7e, 0x478: baf36f5c6de82079, 0x490: 85716eea2cb11f7e baf36f5c6de82079}
      tiles:
        N#1:
          dtype: S64
          shape: [32, 4]
          layout: ZN
          pe_mask: 0001
          pad: any
          rows: |
            0x81e04ed315918e7a
            0x8ccef97eb2ef9ded
            0x9a93faf184b495d7
            0x86df1792a3900c45
            0xf1a03f60bf006173
            0x81e04ed315918e7a
            0x8ccef97eb2ef9ded
            0x9a93faf184b495d7
            0x86df1792a3900c45
            0xf1a03f60bf006173
            0x81e04ed315918e7a
            0x8ccef97eb2ef9ded
            0x9a93faf184b495d7
            0x86df1792a3900c45
            0xf1a03f60bf006173
            0x81e04ed315918e7a
            0x8ccef97eb2ef9ded
            0x9a93faf184b495d7
            0x86df1792a3900c45
  - name: local, 1 by 67 of S16
    given:
      a0: 0x406
      memory: {0x404: a5a5e7679abdb49e c67d1da13476149d e7679abdb49ec67d 1da13476149de767 9abdb49ec67d1da1 3476149de7679abd b49ec67d1da13476 149de7679abdb49e c67d1da13476149d e7679abdb49ec67d 1da13476149de767 9abdb49ec67d1da1 3476149de7679abd b49ec67d1da13476 149de7679abdb49e c67d1da13476149d e7679abdb49ec67d a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0001, valid: [1, 67], cycle: 132, step: -2}
        U#1: {dtype: S16, shape: [1, 128], layout: ColumnMajor, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [-570 -24908 -16998 26599 7444 30260 -24291]}
        M#1: {dtype: S16, shape: [1, 128], layout: ColumnMajor, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [-32199 24907 16997 -26600 25323 -30261 24290]}
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR ND2DN, Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x406: 189865424b61c67d e25ecb89149d1898 65424b61c67de25e cb89149d18986542 4b61c67de25ecb89 149d189865424b61 c67de25ecb89149d 189865424b61c67d e25ecb89149d1898 65424b61c67de25e cb89149d18986542 4b61c67de25ecb89 149d189865424b61 c67de25ecb89149d 189865424b61c67d e25ecb89149d1898 65424b61}
      tiles:
        N#1: {dtype: S16, shape: [1, 128], layout: ColumnMajor, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [32198 -24908 -16998 26599 -25324 30260 -24291], pad: 32767}
  - name: local, 13 by 64 of E3M2
    given:
      a0: 0x40b
      memory: {0x40a: a5061e3132220939 (061e313222093906 1e3132220939061e 3132220939061e31 32220939061e3132 220939061e313222 0939061e31322209 39061e3132220939 06031d162a23303f 031d162a23303f03 1d162a23303f031d 162a23303f031d16 2a23303f031d162a 23303f031d162a23 303f031d162a2330 3f031d162a23303f 03082e173a1e2c05 082e173a1e2c0508 2e173a1e2c05082e 173a1e2c05082e17 3a1e2c05082e173a 1e2c05082e173a1e 2c05082e173a1e2c 05082e173a1e2c05 08170f2816023236 170f281602323617 0f2816023236170f 2816023236170f28 16023236170f2816 023236170f281602 3236170f28160232 36170f2816023236 173e2b09011c3a1f 3e2b09011c3a1f3e 2b09011c3a1f3e2b 09011c3a1f3e2b09 011c3a1f3e2b0901 1c3a1f3e2b09011c 3a1f3e2b09011c3a 1f3e2b09011c3a1f 3e061e3132220939)*2 061e313222093906 1e3132220939061e 3132220939061e31 32220939061e3132 220939061e313222 0939061e31322209 39061e3132220939 06031d162a23303f 031d162a23303f03 1d162a23303f031d 162a23303f031d16 2a23303f031d162a 23303f031d162a23 303f031d162a2330 3f031d162a23303f 03082e173a1e2c05 082e173a1e2c0508 2e173a1e2c05082e 173a1e2c05082e17 3a1e2c05082e173a 1e2c05082e173a1e 2c05082e173a1e2c 05082e173a1e2c05 08a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 64], layout: NZ, pe_mask: 0100, valid: [13, 64], cycle: 831, step: -1}
        U#1:
          dtype: E3M2
          shape: [16, 64]
          layout: NZ
          pe_mask: 0100
          valid: [13, 64]
          repeat: true
          rows: |
            -0.5 0.3125 -1 24 12 7 -1.5
            0.1875 28 -2 -0.1875 0.75 6 20
            0.375 -10 -0.625 -0.125 3 2.5 -24
            -24 28 -12 -16 -0.0625 0.625 0.875
            7 -6 -3 0.125 -6 -0.5 1.75
        M#1:
          dtype: E3M2
          shape: [16, 64]
          layout: NZ
          pe_mask: 0100
          valid: [13, 64]
          repeat: true
          rows: |
            -7 -12 3.5 -0.0625 0.3125 -0.5 2.5
            -16 0 1.75 16 5 -0.625 -0.125
            -10 0.375 -6 20 1.25 1.5 -0.0625
            0.0625 -0 0.3125 -0.1875 -24 -6 4
            -0.5 0.625 1.25 -20 -0.625 7 -2
    run: |
      BSTART.MGATHER.CAS E3M2
      B.DATR ND2NZ, Min
      C.B.DIMI 64, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x40b: (391e31321d090639 1e31321d0906391e 31321d0906391e31 321d0906391e3132 1d0906391e31321d 0906391e31321d09 06391e31321d0906 391e31321d090639 3c22292a1c0f3f3c 22292a1c0f3f3c22 292a1c0f3f3c2229 2a1c0f3f3c22292a 1c0f3f3c22292a1c 0f3f3c22292a1c0f 3f3c22292a1c0f3f 3c22292a1c0f3f3c 0811283a21133a08 11283a21133a0811 283a21133a081128 3a21133a0811283a 21133a0811283a21 133a0811283a2113 3a0811283a21133a 0811283a21133a08 283017163d0d0928 3017163d0d092830 17163d0d09283017 163d0d0928301716 3d0d09283017163d 0d09283017163d0d 09283017163d0d09 283017163d0d0928 012b36011c052001 2b36011c0520012b 36011c0520012b36 011c0520012b3601 1c0520012b36011c 0520012b36011c05 20012b36011c0520 012b36011c052001)*2 391e31321d090639 1e31321d0906391e 31321d0906391e31 321d0906391e3132 1d0906391e31321d 0906391e31321d09 06391e31321d0906 391e31321d090639 3c22292a1c0f3f3c 22292a1c0f3f3c22 292a1c0f3f3c2229 2a1c0f3f3c22292a 1c0f3f3c22292a1c 0f3f3c22292a1c0f 3f3c22292a1c0f3f 3c22292a1c0f3f3c 0811283a21133a08 11283a21133a0811 283a21133a081128 3a21133a0811283a 21133a0811283a21 133a0811283a2113 3a0811283a21133a 0811283a21133a}
      tiles:
        N#1:
          dtype: E3M2
          shape: [16, 64]
          layout: NZ
          pe_mask: 0100
          valid: [13, 64]
          repeat: true
          pad: 0
          rows: |
            0.5 0.3125 -1 24 -12 7 -1.5
            0.1875 -28 -2 -0.1875 -0.75 6 20
            0.375 -10 0.625 -0.125 -3 -2.5 24
            -24 28 -12 16 0.0625 0.625 -0.875
            7 -6 -3 0.125 6 -0.5 1.75
  - name: local, 19 by 1 of FP64
    given:
      a0: 0x498
      memory: {0x490: a5a5a5a5a5a5a5a5 131628d432a425a4 010000000000f07f 8dd8516c3197f8e3 9821140681fb00a1 a5a5a5a5a5a5a5a5 938dcd9577dd0e48 938dcd9577dd0e48 131628d432a425a4 938dcd9577dd0e48 131628d432a425a4 9821140681fb00a1 8dd8516c3197f8e3 010000000000f07f 9821140681fb00a1 938dcd9577dd0e48 8dd8516c3197f8e3 131628d432a425a4 8dd8516c3197f8e3 010000000000f07f a5a5a5a5a5a5a5a5 010000000000f07f a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: ZN
          pe_mask: 0001
          rows: |
            160
            16
            64
            128
            80
            8
            88
            48
            72
            104
            144
            136
            112
            0
            24
            96
            120
            40
            56
        U#1:
          dtype: FP64
          shape: [32, 4]
          layout: ZN
          pe_mask: 0001
          rows: |
            snan
            0x63f897316c51d88d
            0x480edd7795cd8d93
            0xa425a432d4281613
            0x2100fb8106142198
            snan
            0x63f897316c51d88d
            0x480edd7795cd8d93
            0xa425a432d4281613
            0x2100fb8106142198
            snan
            0x63f897316c51d88d
            0x480edd7795cd8d93
            0xa425a432d4281613
            0x2100fb8106142198
            snan
            0x63f897316c51d88d
            0x480edd7795cd8d93
            0xa425a432d4281613
        M#1:
          dtype: FP64
          shape: [32, 4]
          layout: ZN
          pe_mask: 0001
          rows: |
            0x800ffffffffffffe
            0x1c0768ce93ae2772
            0xb7f122886a32726c
            0x5bda5bcd2bd7e9ec
            0x5eff047ef9ebde67
            0x800ffffffffffffe
            0x1c0768ce93ae2772
            0xb7f122886a32726c
            0x5bda5bcd2bd7e9ec
            0x5eff047ef9ebde67
            0x800ffffffffffffe
            0x1c0768ce93ae2772
            0xb7f122886a32726c
            0x5bda5bcd2bd7e9ec
            0x5eff047ef9ebde67
            0x800ffffffffffffe
            0x1c0768ce93ae2772
            0xb7f122886a32726c
            0x5bda5bcd2bd7e9ec
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR ND2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x498: ece9d72bcd5bda5b feffffffffff0f80, 0x4c0: 6c72326a8822f1b7 6c72326a8822f1b7 ece9d72bcd5bda5b 6c72326a8822f1b7 ece9d72bcd5bda5b, 0x4f8: feffffffffff0f80, 0x508: 6c72326a8822f1b7, 0x518: ece9d72bcd5bda5b, 0x528: feffffffffff0f80, 0x538: feffffffffff0f80}
      tiles:
        N#1:
          dtype: FP64
          shape: [32, 4]
          layout: ZN
          pe_mask: 0001
          pad: 0
          rows: |
            snan
            0xe3f897316c51d88d
            0x480edd7795cd8d93
            0xa425a432d4281613
            0xa100fb8106142198
            snan
            0xe3f897316c51d88d
            0x480edd7795cd8d93
            0xa425a432d4281613
            0xa100fb8106142198
            snan
            0xe3f897316c51d88d
            0x480edd7795cd8d93
            0xa425a432d4281613
            0xa100fb8106142198
            snan
            0xe3f897316c51d88d
            0x480edd7795cd8d93
            0xa425a432d4281613
  - name: local, 19 by 3 of U32
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a5db18e888 2c1d546595e6d194 573097075e4cbc65 27e95ee90a4ccf6c 95e6d1945e4cbc65 aace59651ea765b1 986474ff8dd5abd0 932206aebdbd53a8 1ea765b10a4ccf6c db18e888c08d5064 db18e888c08d5064 932206aec08d5064 db18e888bdbd53a8 57309707932206ae 2c1d5465bdbd53a8 1ea765b11ea765b1 8dd5abd095e6d194 aace5965c08d5064 356827ba95e6d194 bdbd53a8986474ff 0a4ccf6c0a4ccf6c 986474ffa5a5a5a5 573097075e4cbc65 27e95ee9aace5965 8dd5abd0986474ff 356827ba356827ba 27e95ee92c1d5465 a5a5a5a5932206ae 2c1d546557309707 356827baaace5965 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          pe_mask: 0010
          rows: |
            36 196 28
            220 88 112
            44 104 76
            60 224 64
            204 32 188
            232 140 8
            208 136 96
            192 52 68
            120 172 156
            180 16 124
            132 228 144
            4 72 56
            152 216 0
            116 12 160
            20 176 48
            184 200 128
            108 80 148
            164 84 92
            40 100 24
        U#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          pe_mask: 0010
          valid: [19, 3]
          repeat: true
          rows: |
            0x6559ceaa 0x3a276835 0x94d1e695
            0x65541d2c 0x64508dc0 0x2853bdbd
            0xff746498 0x2e062293 0x88e818db
            0x3165a71e 0x07973057 0x6ccf4c0a
            0x695ee927 0x65bc4c5e 0xd0abd58d
        M#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          pe_mask: 0010
          valid: [19, 3]
          repeat: true
          rows: |
            0x9aa63155 0x45d897ca 0x6b2e196a
            0x9aabe2d3 0x9baf723f 0x57ac4242
            9149287 0x51f9dd6c 0x7717e724
            0x4e9a58e1 0xf868cfa8 0x9330b3f5
            0x16a116d8 0x9a43b3a1 0x2f542a72
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR ND2NZ, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x46c: 24e71777d3e2ab9a 6a192e6ba8cf68f8 a1b3439a27e95ee9 f5b330936a192e6b a1b3439a5531a69a 1ea765b1679b8b00 722a542f, 0x4ac: f5b3309324e71777 3f72af9b24e71777 3f72af9b932206ae 3f72af9b24e71777 bdbd53a8a8cf68f8 932206aed3e2ab9a, 0x4e8: 722a542f6a192e6b 5531a69a3f72af9b 356827ba6a192e6b bdbd53a8679b8b00 f5b33093f5b33093 679b8b00a5a5a5a5 a8cf68f8a1b3439a 27e95ee95531a69a 722a542f679b8b00, 0x53c: d3e2ab9a, 0x548: d3e2ab9aa8cf68f8 356827ba5531a69a}
      tiles:
        N#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          pe_mask: 0010
          valid: [19, 3]
          repeat: true
          pad: any
          rows: |
            0x6559ceaa 0xba276835 0x94d1e695
            0x65541d2c 0x64508dc0 0xa853bdbd
            0xff746498 0xae062293 0x88e818db
            0xb165a71e 0x07973057 0x6ccf4c0a
            0xe95ee927 0x65bc4c5e 0xd0abd58d
  - name: local, 259 by 1 of U16
    given:
      a0: 0x416
      memory: {0x414: a5a57d018b0cd0ef (077022047d018b0c d0ef)*51 0770a5a5}
      tiles:
        T#1: {dtype: U32, shape: [512, 1], pe_mask: 1000, valid: [259, 1], cycle: 516, step: -2}
        U#1:
          dtype: U16
          shape: [512, 1]
          pe_mask: 1000
          valid: [259, 1]
          repeat: true
          rows: |
            28679
            28624
            35979
            381
            1058
        M#1:
          dtype: U16
          shape: [512, 1]
          pe_mask: 1000
          valid: [259, 1]
          repeat: true
          rows: |
            36856
            4143
            62324
            65154
            64477
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x416: (82fe8b0cd0eff88f ddfb)*51 82fe8b0cd0eff88f}
      tiles:
        N#1:
          dtype: U16
          shape: [512, 1]
          pe_mask: 1000
          valid: [259, 1]
          repeat: true
          pad: any
          rows: |
            28679
            61392
            3211
            381
            1058
  - name: local, 1 by 32 of FP16
    given:
      a0: 0x41a
      memory: {0x418: a5a5c55b41a3e2dd 2bac41a32d13017c e2dd89c82d13c55b 2d132bacc55b017c 017c017c2bac89c8 017c89c82d13c55b 2bac2d13a5a5e2dd 41a32baca5a541a3 e2dd89c889c8a5a5}
      tiles:
        T#1: {dtype: U32, layout: ColumnMajor, pe_mask: 0001, rows: [38 18 24 40 20 14 2 28 42 34 16 26 52 54 32 48 6 36 0 62 60 30 10 46 64 44 4 8 12 22 56 66]}
        U#1: {dtype: FP16, layout: ColumnMajor, pe_mask: 0001, valid: [1, 32], repeat: true, rows: [snan 0x132d 0.0651 -9.07 248.625 -376.5 0.01417]}
        M#1: {dtype: FP16, layout: ColumnMajor, pe_mask: 0001, valid: [1, 32], repeat: true, rows: [0x83fe -4936 62.625 0.4663 0xa43a 0.01194 303.5]}
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR ND2DN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41a: 3aa441a31d222bac 41a3d2ecfe831d22 7637d2ec3aa4d2ec 2bac3aa4fe83fe83 fe832bac7637fe83 7637d2ec3aa42bac d2eca5a51d22, 0x458: 1d2276377637}
      tiles:
        N#1: {dtype: FP16, layout: ColumnMajor, pe_mask: 0001, valid: [1, 32], repeat: true, rows: [snan 0x132d -0.0651 -9.07 248.625 -376.5 0xa341], pad: 0}
  - name: local, 1 by 256 of BF16
    given:
      a0: 0x416
      memory: {0x414: a5a550bec14adc7c (817f272d8a67ce96 50bec14adc7c)*36 817fa5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 0100, valid: [1, 256], cycle: 510, step: -2}
        U#1: {dtype: BF16, shape: [1, 256], layout: ColumnMajor, pe_mask: 0100, valid: [1, 256], repeat: true, rows: [snan 9.14e36 6324224 0xbe50 0x96ce -1.3e24 0xad27]}
        M#1: {dtype: BF16, shape: [1, 256], layout: ColumnMajor, pe_mask: 0100, valid: [1, 256], repeat: true, rows: [0x807e 0x8323 0xb53e 21.875 1.34e25 0x9875 0xd2d8]}
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR ND2DN, Null
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x416: (af413eb523837e80 272d8a673169)*36 af413eb523837e80}
      tiles:
        N#1: {dtype: BF16, shape: [1, 256], layout: ColumnMajor, pe_mask: 0100, valid: [1, 256], repeat: true, rows: [snan 9.14e36 6324224 0xbe50 0x96ce 1.3e24 9.5e-12]}
  - name: local, 1 by 35 of BF16
    given:
      a0: 0x416
      memory: {0x414: a5a5e916a483c116 a48301f926933ef3 817fc116e916a483 817f26933ef3e916 817fc116817f817f c1162693a483a5a5 3ef3a48301f92693 01f901f901f93ef3 a5a5e91626933ef3 c116e916a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0001, rows: [30 8 38 66 64 42 12 22 58 4 52 72 2 60 34 54 70 40 18 20 26 36 50 32 24 28 6 46 14 56 16 10 0 48 68]}
        U#1: {dtype: BF16, layout: ColumnMajor, pe_mask: 0001, valid: [1, 35], repeat: true, rows: [snan -4.2e34 0x96c1 0x9326 0x96e9 0x83a4 0xf33e]}
        M#1: {dtype: BF16, layout: ColumnMajor, pe_mask: 0001, valid: [1, 35], repeat: true, rows: [0x807e 0x06fe 0xe93e 2.1e27 0xe916 4.55e36 0x0cc1]}
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR ND2DN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x418: 5b7cc1165b7cfe06 d96cc10c7e80c116 e9165b7c7e80d96c c10ce9167e80c116 7e807e80c116d96c 5b7ca5a5c10c5b7c fe06d96cfe06fe06 fe06c10ca5a5e916 d96cc10c}
      tiles:
        N#1: {dtype: BF16, layout: ColumnMajor, pe_mask: 0001, valid: [1, 35], repeat: true, rows: [snan -4.2e34 0x16c1 0x9326 0x16e9 0x83a4 0xf33e], pad: 0}
  - name: local, 1 by 67 of FP16
    given:
      a0: 0x42a
      memory: {0x428: a5a5c4165a642eb1 017cc2ea38efe3a6 c4165a642eb1017c c2ea38efe3a6c416 5a642eb1017cc2ea 38efe3a6c4165a64 2eb1017cc2ea38ef e3a6c4165a642eb1 017cc2ea38efe3a6 c4165a642eb1017c c2ea38efe3a6c416 5a642eb1017cc2ea 38efe3a6c4165a64 2eb1017cc2ea38ef e3a6c4165a642eb1 017cc2ea38efe3a6 c4165a642eb1017c a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0010, valid: [1, 67], cycle: 132, step: -2}
        U#1: {dtype: FP16, shape: [1, 128], layout: ColumnMajor, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [snan -0.1619 -1114 0x16c4 0.0269 -7392 -3460]}
        M#1: {dtype: FP16, shape: [1, 128], layout: ColumnMajor, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [0x83fe 27.27 0x9ba5 -2678 163.5 0x10c7 0x153d]}
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR ND2DN, Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x42a: 3be95a64d14efe83 3d15c710e3a63be9 5a64d14efe833d15 c710e3a63be95a64 d14efe833d15c710 e3a63be95a64d14e fe833d15c710e3a6 3be95a64d14efe83 3d15c710e3a63be9 5a64d14efe833d15 c710e3a63be95a64 d14efe833d15c710 e3a63be95a64d14e fe833d15c710e3a6 3be95a64d14efe83 3d15c710e3a63be9 5a64d14efe83}
      tiles:
        N#1: {dtype: FP16, shape: [1, 128], layout: ColumnMajor, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [snan -0.1619 1114 0x16c4 -0.0269 -7392 -3460], pad: any}
  - name: local, 1 by 67 of HiF8
    given:
      a0: 0x417
      memory: {0x416: a5c01d3406af27c4 c01d3406af27c4c0 1d3406af27c4c01d 3406af27c4c01d34 06af27c4c01d3406 af27c4c01d3406af 27c4c01d3406af27 c4c01d3406af27c4 c01d3406a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0010, valid: [1, 67], cycle: 66, step: -1}
        U#1: {dtype: HiF8, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [-8e-6 0.375 0.8125 -16 -32 -7.5 -15]}
        M#1: {dtype: HiF8, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [-0.0004 -112 -512 0x3f 0x3b 0xd8 0.0625]}
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x417: 3fe2cb0650273b3f e2cb0650273b3fe2 cb0650273b3fe2cb 0650273b3fe2cb06 50273b3fe2cb0650 273b3fe2cb065027 3b3fe2cb0650273b 3fe2cb0650273b3f e2cb}
      tiles:
        N#1: {dtype: HiF8, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [8e-6 0.375 0.8125 -16 -32 7.5 -15], pad: 0}
  - name: local, 67 by 1 of E5M2
    given:
      a0: 0x413
      memory: {0x412: a5bf7dd8a6ebbf7d d8a6ebbf7dd8a6eb bf7dd8a6ebbf7dd8 a6ebbf7dd8a6ebbf 7dd8a6ebbf7dd8a6 ebbf7dd8a6ebbf7d d8a6ebbf7dd8a6eb bf7dd8a6ebbf7dd8 a6ebbf7da5}
      tiles:
        U#1:
          dtype: E5M2
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          rows: |
            0xfd
            -1.75
            -3584
            0xa6
            128
        M#1:
          dtype: E5M2
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          rows: |
            -3e-5
            2
            0x14
            160
            0x27
    run: |
      BSTART.MGATHER.CAS E5M2
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x413: 407dd85914407dd8 5914407dd8591440 7dd85914407dd859 14407dd85914407d d85914407dd85914 407dd85914407dd8 5914407dd8591440 7dd85914407dd859 1440}
      tiles:
        N#1:
          dtype: E5M2
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          pad: 57344
          rows: |
            snan
            -1.75
            -3584
            0xa6
            -128
  - name: local, 19 by 19 of E3M2
    given:
      a0: 0x417
      memory: {0x416: a5370f34232b2c0a (370f34232b2c0a37 0f34232b30103b19 08351b30103b1908 351b30103b19083d 1602273e3c263d16 02273e3c263d1602 273e100438070a2c 0e100438070a2c0e 100438070a361708 21041d0f36170821 041d0f3617082104 370f34232b2c0a)*3 370f34232b2c0a37 0f34232b30103b19 08351b30103b1908 351b30103b19083d 1602273e3c263d16 02273e3c263d1602 273e100438070a2c 0e100438070a2c0e 100438070aa5}
      tiles:
        T#1: {dtype: U32, shape: [32, 32], layout: ColumnMajor, pe_mask: 0001, valid: [19, 19], cycle: 360, step: -1}
        U#1:
          dtype: E3M2
          shape: [32, 32]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [19, 19]
          repeat: true
          rows: |
            0.75 0.4375 8 0.25 -2 1.5 -1
            24 -0.4375 0.125 6 -20 0.375 -16
            0.5 10 -14 -2 -2 -14 -5
            0.875 0.1875 4 -1.75 -7 0.75 -1
            0.25 -0.0625 0.5 -7 6 1.75 20
        M#1:
          dtype: E3M2
          shape: [32, 32]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [19, 19]
          repeat: true
          rows: |
            -5 -8 0.4375 -14 -1.75 -2.5 3.5
            0.0625 8 -20 -0.625 0.125 10 0.1875
            -7 -0.375 0.25 -1.75 1.75 -0.25 0.75
            4 16 0.875 -2 0.5 -5 3.5
            -14 24 -7 -0.5 0.625 -2 -0.125
    run: |
      BSTART.MGATHER.CAS E3M2
      B.DATR ND2DN, Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x417: 080f34232b133508 0f34232b1335080f 34232b0f10042637 0a1b0f100426370a 1b0f100426370229 3d183e032602293d 183e032602293d18 3e103b3838351331 103b383835133110 3b3838353617371e 3b22303617371e3b 22303617371e3b08 0f34232b1335080f 34232b1335080f34 232b0f100426370a 1b0f100426370a1b 0f1004263702293d 183e032602293d18 3e032602293d183e 103b383835133110 3b3838351331103b 3838353617371e3b 22303617371e3b22 303617371e3b080f 34232b1335080f34 232b1335080f3423 2b0f100426370a1b 0f100426370a1b0f 1004263702293d18 3e032602293d183e 032602293d183e10 3b3838351331103b 3838351331103b38 38353617371e3b22 303617371e3b2230 3617371e3b080f34 232b1335080f3423 2b1335080f34232b 0f100426370a1b0f 100426370a1b0f10 04263702293d183e 032602293d183e03 2602293d183e103b 3838351331103b38 38351331103b3838 35}
      tiles:
        N#1:
          dtype: E3M2
          shape: [32, 32]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [19, 19]
          repeat: true
          pad: 0
          rows: |
            0.75 0.4375 -8 0.25 2 1.5 -1
            -24 -0.4375 0.125 6 -20 -0.375 -16
            0.5 10 -14 2 -2 14 -5
            -0.875 -0.1875 -4 1.75 -7 0.75 -1
            0.25 -0.0625 0.5 7 -6 1.75 20
  - name: local, 1 by 67 of FP32
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a5e9356918 (f438a7e2319bdfca 0100807fd5bd45ed ec7971745231c5ac e9356918)*9 f438a7e2319bdfca 0100807fa5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0100, valid: [1, 67], cycle: 264, step: -4}
        U#1: {dtype: FP32, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [snan 0x4adf9b31 0x62a738f4 0x186935e9 0xacc53152 0x747179ec 0xed45bdd5]}
        M#1: {dtype: FP32, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [0x807ffffe 0x352064ce 0x1d58c70b 0xe796ca16 0x533acead 0x8b8e8613 0x12ba422a]}
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x46c: 16ca96e7, 0x478: feff7f802a42ba12 13868e8badce3a53 16ca96e7, 0x494: feff7f802a42ba12 13868e8badce3a53 16ca96e7, 0x4b0: feff7f802a42ba12 13868e8badce3a53 16ca96e7, 0x4cc: feff7f802a42ba12 13868e8badce3a53 16ca96e7, 0x4e8: feff7f802a42ba12 13868e8badce3a53 16ca96e7, 0x504: feff7f802a42ba12 13868e8badce3a53 16ca96e7, 0x520: feff7f802a42ba12 13868e8badce3a53 16ca96e7, 0x53c: feff7f802a42ba12 13868e8badce3a53 16ca96e7, 0x558: feff7f802a42ba12 13868e8badce3a53 16ca96e7, 0x574: feff7f80}
      tiles:
        N#1: {dtype: FP32, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [snan 0xcadf9b31 0xe2a738f4 0x186935e9 0xacc53152 0x747179ec 0xed45bdd5], pad: 0x7f7fffff}
  - name: local, 1 by 67 of S64
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 (118c6fae312392d5 a76d067388d4fa1b 9c3bd1e84a84570e 0a95e47e1b8ccaa4 ae8928eaf7bc1e56 e3ddd0ddf537b9cc 3dcd0ea047d6abbf)*9 118c6fae312392d5 a76d067388d4fa1b 9c3bd1e84a84570e 0a95e47e1b8ccaa4 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0001, valid: [1, 67], cycle: 528, step: -8}
        U#1: {dtype: S64, shape: [1, 128], layout: ColumnMajor, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0x24ca8c1b7ee4950a 0x0e57844ae8d13b9c 0x1bfad48873066da7 0xd5922331ae6f8c11 0x3fabd647a00ecd3d 0xccb937f5ddd0dde3 0x561ebcf7ea2889ae]}
        M#1: {dtype: S64, shape: [1, 128], layout: ColumnMajor, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0x5b3573e4811b6af5 0xf1a87bb5172ec463 0xe4052b778cf99258 0x2a6ddcce519073ee 0x405429b85ff132c2 0x3346c80a222f221c 0xa9e1430815d77651]}
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR ND2DN, Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x458: (ee739051cedc6d2a 5892f98c772b05e4 63c42e17b57ba8f1 0a95e47e1b8ccaa4 5176d7150843e1a9 1c222f220ac84633 3dcd0ea047d6abbf)*9 ee739051cedc6d2a 5892f98c772b05e4 63c42e17b57ba8f1}
      tiles:
        N#1: {dtype: S64, shape: [1, 128], layout: ColumnMajor, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0xa4ca8c1b7ee4950a 0x0e57844ae8d13b9c 0x1bfad48873066da7 0xd5922331ae6f8c11 0xbfabd647a00ecd3d 0xccb937f5ddd0dde3 0x561ebcf7ea2889ae], pad: any}
  - name: local, 259 by 1 of FP16
    given:
      a0: 0x406
      memory: {0x404: a5a56d734ceafad2 (017cd88d6d734cea fad2)*51 017ca5a5}
      tiles:
        T#1: {dtype: U32, shape: [512, 1], layout: ColumnMajor, pe_mask: 0001, valid: [259, 1], cycle: 516, step: -2}
        U#1:
          dtype: FP16
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            55.8125
            3224
            15208
            0x8dd8
        M#1:
          dtype: FP16
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          rows: |
            0x83fe
            0.0784
            0x15b3
            0x8c92
            12600
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR ND2DN, Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x406: (928c4ceafad2fe83 2772)*51 928c4ceafad2fe83}
      tiles:
        N#1:
          dtype: FP16
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          pad: any
          rows: |
            snan
            0xd2fa
            -3224
            15208
            0x8dd8
  - name: local, 67 by 1 of S16
    given:
      a0: 0x40e
      memory: {0x40c: a5a5724787b5c190 256fc049724787b5 c190256fc0497247 87b5c190256fc049 724787b5c190256f c049724787b5c190 256fc049724787b5 c190256fc0497247 87b5c190256fc049 724787b5c190256f c049724787b5c190 256fc049724787b5 c190256fc0497247 87b5c190256fc049 724787b5c190256f c049724787b5c190 256fc049724787b5 a5a5}
      tiles:
        T#1: {dtype: U32, shape: [128, 1], pe_mask: 1000, valid: [67, 1], cycle: 132, step: -2}
        U#1:
          dtype: S16
          shape: [128, 1]
          pe_mask: 1000
          valid: [67, 1]
          repeat: true
          rows: |
            -19065
            18290
            -13888
            28453
            4289
        M#1:
          dtype: S16
          shape: [128, 1]
          pe_mask: 1000
          valid: [67, 1]
          repeat: true
          rows: |
            19064
            -18291
            -18881
            -28454
            28478
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x40e: 8db8784ac190da90 c0498db8784ac190 da90c0498db8784a c190da90c0498db8 784ac190da90c049 8db8784ac190da90 c0498db8784ac190 da90c0498db8784a c190da90c0498db8 784ac190da90c049 8db8784ac190da90 c0498db8784ac190 da90c0498db8784a c190da90c0498db8 784ac190da90c049 8db8784ac190da90 c0498db8784a}
      tiles:
        N#1:
          dtype: S16
          shape: [128, 1]
          pe_mask: 1000
          valid: [67, 1]
          repeat: true
          pad: 0
          rows: |
            -19065
            18290
            18880
            28453
            -28479
  - name: local, 3 by 128 of E5M2
    given:
      a0: 0x407
      memory: {0x406: a55bd999f06bb956 (5bd999f06bb956)*17 5bd962604901e208 (8162604901e208)*17 816260fe7d0778a9 (36b3fe7d0778a9)*17 36b3fe7da5}
      tiles:
        T#1: {dtype: U32, shape: [4, 128], pe_mask: 0001, valid: [3, 128], cycle: 383, step: -1}
        U#1:
          dtype: E5M2
          shape: [4, 128]
          pe_mask: 0001
          valid: [3, 128]
          repeat: true
          rows: |
            snan 0xfe 0xb3 -0.375 0x29 32768 -0.0001
            512 -768 2e-5 0.00012 -768 2e-5 -10
            -160 224 -96 -0.625 3584 -8192 -0.0024
        M#1:
          dtype: E5M2
          shape: [4, 128]
          pe_mask: 0001
          valid: [3, 128]
          repeat: true
          rows: |
            -3e-5 2e-5 16 -10 96 -0.0001 -32768
            -0.007 -0.005 nan -28672 0.005 0xfe -0.375
            0x26 0xa4 0xa9 6 0x94 0.0004 1536
    run: |
      BSTART.MGATHER.CAS E5M2
      B.DATR Min
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x407: (a426660f944656)*18 a426629f49fe1df7 (81629f49fe1df7)*17 81629f01820787a9 (364c01820787a9)*17 364c0182}
      tiles:
        N#1:
          dtype: E5M2
          shape: [4, 128]
          pe_mask: 0001
          valid: [3, 128]
          repeat: true
          pad: -57344
          rows: |
            snan 0xfe 0xb3 0.375 0xa9 32768 0.0001
            512 768 -2e-5 0.00012 -768 2e-5 10
            -160 224 96 -0.625 3584 -8192 -0.0024
  - name: local, 131 by 3 of U8
    given:
      a0: 0x401
      memory: {0x400: a52369fad302dbb4 (efe5e4178de1563b 2369fad302dbb4)*25 efe5e4178de1563b 2369faa5}
      tiles:
        T#1: {dtype: U32, shape: [256, 4], layout: ColumnMajor, pe_mask: 0010, valid: [131, 3], cycle: 392, step: -1}
        U#1:
          dtype: U8
          shape: [256, 4]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [131, 3]
          repeat: true
          rows: |
            250 233 35
            187 86 225
            13 151 228
            229 239 180
            91 2 211
        M#1:
          dtype: U8
          shape: [256, 4]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [131, 3]
          repeat: true
          rows: |
            5 150 220
            196 169 30
            114 232 27
            26 16 75
            36 253 44
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR ND2DN, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x401: (dc69052cfddb4b10 1a1b178d1ea93b)*26 dc6905}
      tiles:
        N#1:
          dtype: U8
          shape: [256, 4]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [131, 3]
          repeat: true
          pad: 255
          rows: |
            250 105 35
            59 86 225
            141 23 228
            229 239 180
            219 2 211
  - name: local, 1 by 512 of E8M0
    given:
      a0: 0x403
      memory: {0x402: a5973f386fc088f2 (973f386fc088f2)*72 97a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 0001, valid: [1, 512], cycle: 511, step: -1}
        U#1: {dtype: E8M0, shape: [1, 512], pe_mask: 0001, valid: [1, 512], repeat: true, rows: [2e7 0.0001 512 4e19 2e-5 1.4e17 5e-20]}
        M#1: {dtype: E8M0, shape: [1, 512], pe_mask: 0001, valid: [1, 512], repeat: true, rows: [1e-7 5e-35 0x77 5e-20 131072 5e21 4e19]}
    run: |
      BSTART.MGATHER.CAS E8M0
      B.DATR Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x403: (68c038903f77f2)*73 68}
      tiles:
        N#1: {dtype: E8M0, shape: [1, 512], pe_mask: 0001, valid: [1, 512], repeat: true, rows: [2e7 4e34 512 4e19 2e-5 4e-22 5e-20]}
  - name: local, 1 by 35 of HF32
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a500d0c1f4 0040ab5a00002d9a a5a5a5a500d0c1f4 00d0c1f400d0c1f4 00a0384700002d9a 0060d96c0040ab5a 0040ab5a00a03847 0010807f0040ab5a 0060d96c00c043fa 0010807f00c043fa 00002d9a00d0c1f4 00002d9a0060d96c 0040ab5a00c043fa 0060d96c0010807f 00c043fa00002d9a 0060d96c0010807f 00a0384700a03847 0010807fa5a5a5a5 00c043fa00a03847 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0001, rows: [120 0 8 108 36 56 144 68 24 32 96 116 44 124 52 80 84 140 88 40 28 104 16 112 72 100 4 128 132 20 76 64 60 92 48]}
        U#1: {dtype: HF32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0001, valid: [1, 35], repeat: true, rows: [snan 0xf4c1d000 0x9a2d0000 0x7a43c000 0x6cd96000 0xdaab4000 47264]}
        M#1: {dtype: HF32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0001, valid: [1, 35], repeat: true, rows: [0x807fe000 0x0b3e2000 0x65d2f000 0x05bc3000 0x93269000 0xa554b000 0xb8c75000]}
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR ND2DN, Min
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<256B>
      BSTOP
    expect:
      memory: {0x425: 203e0b0040ab5a00 f0d265a5a5a5a500 203e0b00203e0b00 203e0b0050c7b800 f0d26500902693, 0x455: 50c7b800e07f8000 40ab5a0090269300 c043fa00e07f8000 c043fa00f0d26500 203e0b00f0d26500 902693, 0x489: 90269300e07f8000 c043fa00f0d26500 90269300e07f8000 50c7b80050c7b800 e07f80, 0x4b5: 50c7b8}
      tiles:
        N#1: {dtype: HF32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0001, valid: [1, 35], repeat: true, rows: [snan 0xf4c1d000 0x9a2d0000 0xfa43c000 0x6cd96000 2.41e16 47264], pad: 0xff7ff000}
  - name: local, 131 by 3 of E8M0
    given:
      a0: 0x407
      memory: {0x406: a52b1d89a2b5f926 (ecae0915c07b4ad4 2b1d89a2b5f926)*25 ecae0915c07b4ad4 2b1d89a5}
      tiles:
        T#1: {dtype: U32, shape: [256, 4], pe_mask: 0100, valid: [131, 3], cycle: 392, step: -1}
        U#1:
          dtype: E8M0
          shape: [256, 4]
          pe_mask: 0100
          valid: [131, 3]
          repeat: true
          rows: |
            1024 3e-30 5e-26
            1e-13 4e22 0.0625
            1e-19 1e-32 1024
            4e-25 6e32 2e-27
            5e36 2e16 3e10
        M#1:
          dtype: E8M0
          shape: [256, 4]
          pe_mask: 0100
          valid: [131, 3]
          repeat: true
          rows: |
            0x76 6e29 4e25
            5e-26 2e16 32
            5e-20 2e32 7e35
            1.4e-14 3e-33 1e27
            4e-37 1e-16 6e-11
    run: |
      BSTART.MGATHER.CAS E8M0
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x407: (d4e2765d4a06d913 ae09eac0844ad4)*26 d4e276}
      tiles:
        N#1:
          dtype: E8M0
          shape: [256, 4]
          pe_mask: 0100
          valid: [131, 3]
          repeat: true
          pad: nan
          rows: |
            1024 3e-30 5e-26
            4e25 1e-16 0.0625
            4e19 1e-32 3e-36
            1e14 6e32 2e-27
            5e36 2e16 3e10
  - name: local, 259 by 1 of E2M3
    given:
      a0: 0x41b
      memory: {0x41a: a53e122505173e12 (2505173e12)*50 2505a5}
      tiles:
        T#1: {dtype: U32, shape: [512, 1], pe_mask: 0001, valid: [259, 1], cycle: 258, step: -1}
        U#1:
          dtype: E2M3
          shape: [512, 1]
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          rows: |
            0.625
            -0.625
            -2.5
            -7
            -3.75
        M#1:
          dtype: E2M3
          shape: [512, 1]
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          rows: |
            -5
            5
            -1.625
            0.125
            -1
    run: |
      BSTART.MGATHER.CAS E2M3
      B.DATR Min
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x41b: 01121a3a1701121a 3a1701121a3a1701 121a3a1701121a3a 1701121a3a170112 1a3a1701121a3a17 01121a3a1701121a 3a1701121a3a1701 121a3a1701121a3a 1701121a3a170112 1a3a1701121a3a17 01121a3a1701121a 3a1701121a3a1701 121a3a1701121a3a 1701121a3a170112 1a3a1701121a3a17 01121a3a1701121a 3a1701121a3a1701 121a3a1701121a3a 1701121a3a170112 1a3a1701121a3a17 01121a3a1701121a 3a1701121a3a1701 121a3a1701121a3a 1701121a3a170112 1a3a1701121a3a17 01121a3a1701121a 3a1701121a3a1701 121a3a1701121a3a 1701121a3a170112 1a3a1701121a3a17 01121a3a1701121a 3a1701121a3a1701 121a3a}
      tiles:
        N#1:
          dtype: E2M3
          shape: [512, 1]
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          pad: 0
          rows: |
            0.625
            -0.625
            2.5
            -7
            3.75
  - name: local, 259 by 1 of S16
    given:
      a0: 0x406
      memory: {0x404: a5a5c0a35a37a8be (5ff848b6c0a35a37 a8be)*51 5ff8a5a5}
      tiles:
        T#1: {dtype: U32, shape: [512, 1], pe_mask: 0100, valid: [259, 1], cycle: 516, step: -2}
        U#1:
          dtype: S16
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            30815
            -16728
            14170
            -23616
            13896
        M#1:
          dtype: S16
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            1952
            16727
            -14171
            23615
            18871
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x406: (3f5ca5c857415ff8 48b6)*51 3f5ca5c85741}
      tiles:
        N#1:
          dtype: S16
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          pad: any
          rows: |
            -1953
            -16728
            14170
            -23616
            -18872
  - name: local, 1 by 67 of TF32
    given:
      a0: 0x42c
      memory: {0x428: a5a5a5a5002064c6 0040dd7400a06c1f 0020807f002067ac 0060100f0060e13f 002064c60040dd74 00a06c1f0020807f 002067ac0060100f 0060e13f002064c6 0040dd7400a06c1f 0020807f002067ac 0060100f0060e13f 002064c60040dd74 00a06c1f0020807f 002067ac0060100f 0060e13f002064c6 0040dd7400a06c1f 0020807f002067ac 0060100f0060e13f 002064c60040dd74 00a06c1f0020807f 002067ac0060100f 0060e13f002064c6 0040dd7400a06c1f 0020807f002067ac 0060100f0060e13f 002064c60040dd74 00a06c1f0020807f 002067ac0060100f 0060e13f002064c6 0040dd7400a06c1f 0020807f002067ac 0060100f0060e13f 002064c60040dd74 00a06c1f0020807f a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0010, valid: [1, 67], cycle: 264, step: -4}
        U#1: {dtype: TF32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [snan 0x1f6ca000 0xf4dd4000 -14600 1.761 0x8f106000 0xac672000]}
        M#1: {dtype: TF32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [0x807fc000 0xe0934000 0x8b22a000 0x399bc000 -2.477 0xf0ef8000 0x5398c000]}
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR ND2DN, Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x42d: c09b390040dd7400 4093e000c07f8000 c098530060100f00 801ec000c09b3900 40dd74004093e000 c07f8000c0985300 60100f00801ec000 c09b390040dd7400 4093e000c07f8000 c098530060100f00 801ec000c09b3900 40dd74004093e000 c07f8000c0985300 60100f00801ec000 c09b390040dd7400 4093e000c07f8000 c098530060100f00 801ec000c09b3900 40dd74004093e000 c07f8000c0985300 60100f00801ec000 c09b390040dd7400 4093e000c07f8000 c098530060100f00 801ec000c09b3900 40dd74004093e000 c07f8000c0985300 60100f00801ec000 c09b390040dd7400 4093e000c07f8000 c098530060100f00 801ec000c09b3900 40dd74004093e000 c07f80}
      tiles:
        N#1: {dtype: TF32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [snan 0x1f6ca000 0x74dd4000 -14600 1.761 0x0f106000 0xac672000], pad: any}
  - name: local, 67 by 1 of U64
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 (bbef49082bd20d3a befc86b76b9148f2 ac38c66405474068 8f1bfe9bae7861b3 d09126f63fd8e521)*13 bbef49082bd20d3a befc86b76b9148f2 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [128, 1], pe_mask: 0001, valid: [67, 1], cycle: 528, step: -8}
        U#1:
          dtype: U64
          shape: [128, 1]
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          rows: |
            0x7248916bb786fcbe
            0x3a0dd22b0849efbb
            0x21e5d83ff62691d0
            0xb36178ae9bfe1b8f
            0xe840470564c638ac
        M#1:
          dtype: U64
          shape: [128, 1]
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          rows: |
            0x0db76e9448790341
            0xc5f22dd4f7b61044
            0xde1a27c009d96e2f
            0x4c9e87516401e470
            0x97bfb8fa9b39c753
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x4d8: (4410b6f7d42df2c5 befc86b76b9148f2 ac38c66405474068 70e4016451879e4c 2f6ed909c0271ade)*13 4410b6f7d42df2c5}
      tiles:
        N#1:
          dtype: U64
          shape: [128, 1]
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          pad: any
          rows: |
            0xf248916bb786fcbe
            0x3a0dd22b0849efbb
            0x21e5d83ff62691d0
            0xb36178ae9bfe1b8f
            0x6840470564c638ac
  - name: local, 1 by 64 of FP16
    given:
      a0: 0x42a
      memory: {0x428: a5a5017c584db6f3 e743017cf0d1144b e743017ce743e99e e99e584d584de743 144b584df0d1144b b6f3144ba5a5144b b6f3f0d1b6f3e99e e99ee99e584d017c b6f3017cf0d1e99e 144bf0d1144ba5a5 e743584de99e017c b6f3017ce743584d 584df0d1f0d1e743 f0d1b6f3e99ee743 b6f3017c017ce99e f0d1144be743017c 584db6f3144ba5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], pe_mask: 0100, rows: [64 48 52 14 36 50 2 114 98 106 100 12 4 58 124 66 20 28 70 38 32 60 34 116 122 30 104 92 88 72 22 78 74 62 26 112 10 54 18 44 46 80 8 118 82 90 130 86 94 0 102 56 6 40 110 24 84 96 68 108 120 128 126 16]}
        U#1: {dtype: FP16, pe_mask: 0100, valid: [1, 64], repeat: true, rows: [snan 47.5 0x9ee9 -3.951 0x4b14 -15792 21.375]}
        M#1: {dtype: FP16, pe_mask: 0100, valid: [1, 64], repeat: true, rows: [0x83fe 0.09467 651 -1.023 -0.3074 0x0c49 -0.2079]}
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR Max
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x42a: fe83a7b2490ce743 fe83f0d1ebb4e743 fe83e74316611661 a7b2a7b2e743ebb4 a7b2f0d1ebb4490c ebb4a5a5ebb4490c f0d1490c16611661 1661a7b2fe83490c fe83f0d11661ebb4 f0d1ebb4a5a5e743 a7b21661fe83490c fe83e743a7b2a7b2, 0x492: 490c1661e743490c fe83fe831661f0d1 ebb4e743fe83a7b2 490cebb4}
      tiles:
        N#1: {dtype: FP16, pe_mask: 0100, valid: [1, 64], repeat: true, rows: [snan -47.5 0x9ee9 3.951 0x4b14 -15792 21.375]}
  - name: local, 1 by 259 of S8
    given:
      a0: 0x40d
      memory: {0x40c: a53b95561c05d996 (3b95561c05d996)*36 a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 0001, valid: [1, 259], cycle: 258, step: -1}
        U#1: {dtype: S8, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [-106 -39 5 -100 -42 -107 59]}
        M#1: {dtype: S8, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [105 38 -6 -29 -87 106 -60]}
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR Min
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x40d: c46a561cfa2669c4 6a561cfa2669c46a 561cfa2669c46a56 1cfa2669c46a561c fa2669c46a561cfa 2669c46a561cfa26 69c46a561cfa2669 c46a561cfa2669c4 6a561cfa2669c46a 561cfa2669c46a56 1cfa2669c46a561c fa2669c46a561cfa 2669c46a561cfa26 69c46a561cfa2669 c46a561cfa2669c4 6a561cfa2669c46a 561cfa2669c46a56 1cfa2669c46a561c fa2669c46a561cfa 2669c46a561cfa26 69c46a561cfa2669 c46a561cfa2669c4 6a561cfa2669c46a 561cfa2669c46a56 1cfa2669c46a561c fa2669c46a561cfa 2669c46a561cfa26 69c46a561cfa2669 c46a561cfa2669c4 6a561cfa2669c46a 561cfa2669c46a56 1cfa2669c46a561c fa2669}
      tiles:
        N#1: {dtype: S8, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [-106 -39 5 28 86 -107 59], pad: -128}
  - name: local, 1 by 67 of U64
    given:
      a0: 0x4f8
      memory: {0x4f0: a5a5a5a5a5a5a5a5 (08471bbc1c377970 bbf8ba648dd7649e d548f2aa9a3910ab 8505650cd7b188c6 28bb265128dbac07 d1983b3a80430867 4eb1e435b60b228a)*9 08471bbc1c377970 bbf8ba648dd7649e d548f2aa9a3910ab 8505650cd7b188c6 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0001, valid: [1, 67], cycle: 528, step: -8}
        U#1: {dtype: U64, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0xc688b1d70c650585 0x2b10399aaaf248d5 0x1e64d78d64baf8bb 0x7079371cbc1b4708 0x8a220bb635e4b14e 0x670843803a3b98d1 0x07acdb285126bb28]}
        M#1: {dtype: U64, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0x39774e28f39afa7a 0x54efc665550db72a 0x619b28729b450744 0x8f86c8e343e4b8f7 0x75ddf449ca1b4eb1 0x98f7bc7fc5c4672e 0xf85324d7aed944d7]}
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x4f8: (f7b8e443e3c8868f bbf8ba648dd7649e d548f2aa9a3910ab 7afa9af3284e7739 d744d9aed72453f8 2e67c4c57fbcf798 b14e1bca49f4dd75)*9 f7b8e443e3c8868f bbf8ba648dd7649e d548f2aa9a3910ab 7afa9af3284e7739}
      tiles:
        N#1: {dtype: U64, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0xc688b1d70c650585 0xab10399aaaf248d5 0x9e64d78d64baf8bb 0x7079371cbc1b4708 0x8a220bb635e4b14e 0x670843803a3b98d1 0x07acdb285126bb28], pad: 0xffffffffffffffff}
  - name: local, 1 by 256 of S16
    given:
      a0: 0x426
      memory: {0x424: a5a560d092a22d5c (32129d20ee0d5c5f 60d092a22d5c)*36 3212a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 0010, valid: [1, 256], cycle: 510, step: -2}
        U#1: {dtype: S16, shape: [1, 256], pe_mask: 0010, valid: [1, 256], repeat: true, rows: [-28110 23597 -23918 -12192 24412 3566 -24419]}
        M#1: {dtype: S16, shape: [1, 256], pe_mask: 0010, valid: [1, 256], repeat: true, rows: [-4659 -23598 23917 12191 -24413 -3567 -8350]}
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Null
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x426: (9f2f6d5dd2a33212 9d2011f2a3a0)*36 9f2f6d5dd2a3}
      tiles:
        N#1: {dtype: S16, shape: [1, 256], pe_mask: 0010, valid: [1, 256], repeat: true, rows: [4658 23597 -23918 -12192 24412 3566 8349]}
  - name: local, 1021 by 1 of E8M0
    given:
      a0: 0x41f
      memory: {0x41e: a50fef8f40860fef (8f40860fef)*202 8f40860fa5}
      tiles:
        T#1: {dtype: U32, shape: [1024, 1], pe_mask: 0001, valid: [1021, 1], cycle: 1020, step: -1}
        U#1:
          dtype: E8M0
          shape: [1024, 1]
          pe_mask: 0001
          valid: [1021, 1]
          repeat: true
          rows: |
            2e-34
            128
            4e19
            2e-34
            5e33
        M#1:
          dtype: E8M0
          shape: [1024, 1]
          pe_mask: 0001
          valid: [1021, 1]
          repeat: true
          rows: |
            1e34
            0x79
            2e19
            3e-5
            4e-34
    run: |
      BSTART.MGATHER.CAS E8M0
      B.DATR Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x41f: (f0108f4079)*204 f0}
      tiles:
        N#1:
          dtype: E8M0
          shape: [1024, 1]
          pe_mask: 0001
          valid: [1021, 1]
          repeat: true
          pad: any
          rows: |
            2e-34
            128
            1e-19
            65536
            5e33
  - name: local, 1 by 256 of HF32
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a500e0622e (004047f500500cbf 0010807f004013a3 0050a2bf00c04f14 00e0622e)*36 004047f500500cbf 0010807fa5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 1000, valid: [1, 256], cycle: 1020, step: -4}
        U#1: {dtype: HF32, shape: [1, 256], layout: ColumnMajor, pe_mask: 1000, valid: [1, 256], repeat: true, rows: [snan -0.548 0x75474000 0x2e62e000 0x144fc000 -1.268 0x23134000]}
        M#1: {dtype: HF32, shape: [1, 256], layout: ColumnMajor, pe_mask: 1000, valid: [1, 256], repeat: true, rows: [0x807fe000 7.613 0x0ab8b000 0xd19d1000 0xebb03000 3.463 5.33e17]}
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR ND2DN, Max
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x465: (109dd1004047f500 a0f34000e07f8000 4013a300a05d4000 30b0eb00)*36 109dd1004047f500 a0f34000e07f80}
      tiles:
        N#1: {dtype: HF32, shape: [1, 256], layout: ColumnMajor, pe_mask: 1000, valid: [1, 256], repeat: true, rows: [snan -0.548 0xf5474000 0x2e62e000 0x144fc000 -1.268 0xa3134000]}
  - name: local, 1 by 256 of S32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a58eea5c83 (ef03f9935d7d3edf 8d04ffbff798edc4 37ab82e6abfd6c4b 8eea5c83)*36 ef03f9935d7d3edf 8d04ffbfa5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 0001, valid: [1, 256], cycle: 1020, step: -4}
        U#1: {dtype: S32, shape: [1, 256], pe_mask: 0001, valid: [1, 256], repeat: true, rows: [0xbfff048d 0x5f3e7d5d 0x93f903ef 0x835cea8e 0x4b6cfdab 0xe682ab37 0x44ed98f7]}
        M#1: {dtype: S32, shape: [1, 256], pe_mask: 0001, valid: [1, 256], repeat: true, rows: [0x4000fb72 0x20c182a2 0x6c06fc10 0x7ca31571 0xb4930254 0x197d54c8 0x3b126708]}
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Null
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<1KB>
      BSTOP
    expect:
      memory: {0x44c: (7115a37c10fc066c 5d7d3edf72fb0040 f798edc4c8547d19 540293b4)*36 7115a37c10fc066c 5d7d3edf72fb0040}
      tiles:
        N#1: {dtype: S32, shape: [1, 256], pe_mask: 0001, valid: [1, 256], repeat: true, rows: [0xbfff048d 0xdf3e7d5d 0x93f903ef 0x835cea8e 0x4b6cfdab 0xe682ab37 0xc4ed98f7]}
  - name: local, 67 by 1 of TF32
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a500209ebf 0020807f00e085db 002096ca006042e0 00209ebf0020807f 00e085db002096ca 006042e000209ebf 0020807f00e085db 002096ca006042e0 00209ebf0020807f 00e085db002096ca 006042e000209ebf 0020807f00e085db 002096ca006042e0 00209ebf0020807f 00e085db002096ca 006042e000209ebf 0020807f00e085db 002096ca006042e0 00209ebf0020807f 00e085db002096ca 006042e000209ebf 0020807f00e085db 002096ca006042e0 00209ebf0020807f 00e085db002096ca 006042e000209ebf 0020807f00e085db 002096ca006042e0 00209ebf0020807f 00e085db002096ca 006042e000209ebf 0020807f00e085db 002096ca006042e0 00209ebf0020807f a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [128, 1], pe_mask: 0001, valid: [67, 1], cycle: 264, step: -4}
        U#1:
          dtype: TF32
          shape: [128, 1]
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          rows: |
            0xff802000
            -1.235
            0x60426000
            0xca962000
            0xdb85e000
        M#1:
          dtype: TF32
          shape: [128, 1]
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          rows: |
            0x807fc000
            3.527
            0x1fbd8000
            8.71e-7
            0x247a0000
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x475: c061400020807f00 007a2400c0693500 6042e000c0614000 20807f00007a2400 c06935006042e000 c061400020807f00 007a2400c0693500 6042e000c0614000 20807f00007a2400 c06935006042e000 c061400020807f00 007a2400c0693500 6042e000c0614000 20807f00007a2400 c06935006042e000 c061400020807f00 007a2400c0693500 6042e000c0614000 20807f00007a2400 c06935006042e000 c061400020807f00 007a2400c0693500 6042e000c0614000 20807f00007a2400 c06935006042e000 c061400020807f00 007a2400c0693500 6042e000c0614000 20807f00007a2400 c06935006042e000 c061400020807f00 007a2400c0693500 6042e000c06140}
      tiles:
        N#1:
          dtype: TF32
          shape: [128, 1]
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          pad: 0xff7fe000
          rows: |
            snan
            -1.235
            0xe0426000
            0xca962000
            0xdb85e000
  - name: local, 67 by 1 of FP32
    given:
      a0: 0x414
      memory: {0x410: a5a5a5a52e69d91c (0100807f05f5c669 ce16d7daebc78196 2e69d91c)*13 0100807fa5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [128, 1], layout: ColumnMajor, pe_mask: 0100, valid: [67, 1], cycle: 264, step: -4}
        U#1:
          dtype: FP32
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            0xff800001
            0x1cd9692e
            0x9681c7eb
            0xdad716ce
            0xe9c6f505
        M#1:
          dtype: FP32
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            0x807ffffe
            0xe32696d1
            0x697e3814
            0x2528e931
            0x96390afa
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<512B>
      BSTOP
    expect:
      memory: {0x414: d19626e3, 0x420: 31e9282514387e69 d19626e3, 0x434: 31e9282514387e69 d19626e3, 0x448: 31e9282514387e69 d19626e3, 0x45c: 31e9282514387e69 d19626e3, 0x470: 31e9282514387e69 d19626e3, 0x484: 31e9282514387e69 d19626e3, 0x498: 31e9282514387e69 d19626e3, 0x4ac: 31e9282514387e69 d19626e3, 0x4c0: 31e9282514387e69 d19626e3, 0x4d4: 31e9282514387e69 d19626e3, 0x4e8: 31e9282514387e69 d19626e3, 0x4fc: 31e9282514387e69 d19626e3, 0x510: 31e9282514387e69 d19626e3}
      tiles:
        N#1:
          dtype: FP32
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          pad: 0
          rows: |
            snan
            0x1cd9692e
            0x9681c7eb
            0xdad716ce
            0x69c6f505
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U64 padded with Zero
    given: {a0: 0x4e8, memory: {0x4e0: a5a5a5a5a5a5a5a5 2c00000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 1200000000000000 0d00000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x4e8: d3ffffffffffffff, 0x508: f2ffffffffffffff}
      tiles:
        N#1: {dtype: U64, pe_mask: 0001, rows: [44 18 13], pad: 0}
  - name: U64 padded with Max
    given: {a0: 0x4e8, memory: {0x4e0: a5a5a5a5a5a5a5a5 2c00000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 1200000000000000 0d00000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x4e8: d3ffffffffffffff, 0x508: f2ffffffffffffff}
      tiles:
        N#1: {dtype: U64, pe_mask: 0001, rows: [44 18 13], pad: 0xffffffffffffffff}
  - name: U64 padded with Min
    given: {a0: 0x4e8, memory: {0x4e0: a5a5a5a5a5a5a5a5 2c00000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 1200000000000000 0d00000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x4e8: d3ffffffffffffff, 0x508: f2ffffffffffffff}
      tiles:
        N#1: {dtype: U64, pe_mask: 0001, rows: [44 18 13], pad: 0}
  - name: U64 padded with Null
    given: {a0: 0x4e8, memory: {0x4e0: a5a5a5a5a5a5a5a5 2c00000000000000 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 1200000000000000 0d00000000000000 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x4e8: d3ffffffffffffff, 0x508: f2ffffffffffffff}
      tiles:
        N#1: {dtype: U64, pe_mask: 0001, rows: [44 18 13], pad: any}
  - name: E4M3 padded with Max
    given:
      a0: 0x409
      memory: {0x409: a544a5c23aa5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4 1 3], pad: 0xffffffff}
        U#1: {dtype: E4M3, pe_mask: 0001, rows: [1.25 -3 -2.5], pad: 0}
        M#1: {dtype: E4M3, pe_mask: 0001, rows: [-3.25 -1.375 1.625], pad: 448}
    run: |
      BSTART.MGATHER.CAS E4M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x40c: 3dc5}
      tiles:
        N#1: {dtype: E4M3, pe_mask: 0001, rows: [1.25 3 -2.5], pad: 448}
  - name: BF16 padded with Min
    given:
      a0: 0x416
      memory: {0x414: a5a52040a5a5a5a5 003f40c0a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [6 0 8], pad: 0}
        U#1: {dtype: BF16, pe_mask: 0001, rows: [0.5 -2.5 -3], pad: 3.39e38}
        M#1: {dtype: BF16, pe_mask: 0001, rows: [0xc0ff -1.74 1.49], pad: 3.39e38}
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41c: ffc0bf3f}
      tiles:
        N#1: {dtype: BF16, pe_mask: 0001, rows: [0.5 2.5 -3], pad: 0xff7f}
  - name: E2M3 padded with Max
    given:
      a0: 0x401
      memory: {0x400: a5260a0ca5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [2 0 1], pad: 0xffffffff}
        U#1: {dtype: E2M3, pe_mask: 0001, rows: [1.5 0.75 1.25], pad: 7.5}
        M#1: {dtype: E2M3, pe_mask: 0001, rows: [-2.75 4.5 -3.25], pad: 0}
    run: |
      BSTART.MGATHER.CAS E2M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x402: 3533}
      tiles:
        N#1: {dtype: E2M3, pe_mask: 0001, rows: [1.5 -0.75 1.25], pad: 0xff}
  - name: U16 padded with Min
    given:
      a0: 0x41e
      memory: {0x41c: a5a520000c000a00 a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [0 2 4], pad: 0}
        U#1: {dtype: U16, pe_mask: 0001, rows: [32 32780 10], pad: 65535}
        M#1: {dtype: U16, pe_mask: 0001, rows: [65503 65523 65525], pad: 65535}
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41e: dfff0c00f5ff}
      tiles:
        N#1: {dtype: U16, pe_mask: 0001, rows: [32 12 10], pad: 0}
  - name: S16 padded with Max
    given:
      a0: 0x43e
      memory: {0x43c: a5a5feffa5a5e7ff d7ffa5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [6 0 4], pad: 0xffffffff}
        U#1: {dtype: S16, pe_mask: 0001, rows: [-41 32766 -25], pad: 32767}
        M#1: {dtype: S16, pe_mask: 0001, rows: [40 1 24], pad: 0}
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x442: 18002800}
      tiles:
        N#1: {dtype: S16, pe_mask: 0001, rows: [-41 -2 -25], pad: 32767}
  - name: E8M0 padded with Min
    given:
      a0: 0x41d
      memory: {0x41c: a5807f7fa5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [1 2 0], pad: 0}
        U#1: {dtype: E8M0, pe_mask: 0001, rows: [nan 1 2], pad: 1.7e38}
        M#1: {dtype: E8M0, pe_mask: 0001, rows: [2 2 1], pad: 1.7e38}
    run: |
      BSTART.MGATHER.CAS E8M0
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41d: 7f7f80}
      tiles:
        N#1: {dtype: E8M0, pe_mask: 0001, rows: [1 1 2], pad: 6e-39}
  - name: HF32 padded with Max
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a50000a03f a5a5a5a5a5a5a5a5 000060400000003f a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [16 0 12], pad: 0}
        U#1: {dtype: HF32, pe_mask: 0001, rows: [-0.5 1.25 3.5], pad: 0x7f7ff000}
        M#1: {dtype: HF32, pe_mask: 0001, rows: [-7.998 -3.499 -1.2495], pad: 0}
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x44d: f05fc0, 0x459: f09fbf}
      tiles:
        N#1: {dtype: HF32, pe_mask: 0001, rows: [0.5 1.25 3.5], pad: 0x7f7ff000}
  - name: E3M2 padded with Min
    given:
      a0: 0x40b
      memory: {0x40a: a52e32a530a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [1 0 3], pad: 0}
        U#1: {dtype: E3M2, pe_mask: 0001, rows: [-3 1.5 -2], pad: 0}
        M#1: {dtype: E3M2, pe_mask: 0001, rows: [1.25 2.5 1.75], pad: 28}
    run: |
      BSTART.MGATHER.CAS E3M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x40c: 0da50f}
      tiles:
        N#1: {dtype: E3M2, pe_mask: 0001, rows: [-3 -1.5 -2], pad: 0}
  - name: FP32 padded with Max
    given:
      a0: 0x42c
      memory: {0x428: a5a5a5a500006040 0000403fa5a5a5a5 a5a5a5a5000040c0 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4 16 0], pad: 0}
        U#1: {dtype: FP32, pe_mask: 0001, rows: [0.75 3 3.5], pad: 0x7f7fffff}
        M#1: {dtype: FP32, pe_mask: 0001, rows: [0xc0bfffff 0x3fbfffff 0xbf9fffff], pad: 0}
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x42c: ffff9fbfffffbfc0}
      tiles:
        N#1: {dtype: FP32, pe_mask: 0001, rows: [0.75 -3 3.5], pad: 0x7f7fffff}
  - name: HiF8 padded with Min
    given:
      a0: 0x417
      memory: {0x416: a50aa516a590a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [2 4 0], pad: 0xffffffff}
        U#1: {dtype: HiF8, pe_mask: 0001, rows: [-3.5 -2 1.25], pad: 0}
        M#1: {dtype: HiF8, pe_mask: 0001, rows: [-6144 inf -0.0015], pad: 0}
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x417: f5a516a56f}
      tiles:
        N#1: {dtype: HiF8, pe_mask: 0001, rows: [3.5 -2 1.25], pad: 0}
  - name: TF32 padded with Max
    given:
      a0: 0x42c
      memory: {0x42c: a5a5a5a50000e0bf a5a5a5a5000040c0 000000c0a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [4 16 12], pad: 0}
        U#1: {dtype: TF32, pe_mask: 0001, rows: [-1.75 2 -3], pad: 0x7f7fe000}
        M#1: {dtype: TF32, pe_mask: 0001, rows: [2.498 1.999 1.499], pad: 0x7f7fe000}
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x431: e01f40a5a5a5a500 e0bf3f}
      tiles:
        N#1: {dtype: TF32, pe_mask: 0001, rows: [-1.75 -2 -3], pad: 0x7f7fe000}
  - name: E5M2 padded with Min
    given:
      a0: 0x407
      memory: {0x407: a53aa5433da5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [1 4 3], pad: 0xffffffff}
        U#1: {dtype: E5M2, pe_mask: 0001, rows: [0.75 -1.25 3.5], pad: 57344}
        M#1: {dtype: E5M2, pe_mask: 0001, rows: [-5 -3 -1], pad: 0}
    run: |
      BSTART.MGATHER.CAS E5M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x408: c5a5bc}
      tiles:
        N#1: {dtype: E5M2, pe_mask: 0001, rows: [0.75 1.25 3.5], pad: -57344}
  - name: FP64 padded with Max
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 000000000000f8bf a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 000000000000f43f 000000000000e83f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [24 32 0], pad: 0}
        U#1: {dtype: FP64, pe_mask: 0001, rows: [1.25 -0.75 -1.5], pad: 0}
        M#1: {dtype: FP64, pe_mask: 0001, rows: [0xc00bffffffffffff 0xc017ffffffffffff 0x4007ffffffffffff], pad: 0}
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x4d8: ffffffffffff0740, 0x4f0: ffffffffffff0bc0}
      tiles:
        N#1: {dtype: FP64, pe_mask: 0001, rows: [1.25 0.75 -1.5], pad: 0x7fefffffffffffff}
  - name: U32 padded with Min
    given:
      a0: 0x42c
      memory: {0x428: a5a5a5a52f000000 0b0000001d000000 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [0 4 8], pad: 0}
        U#1: {dtype: U32, pe_mask: 0001, rows: [47 0x8000000b 29], pad: 0}
        M#1: {dtype: U32, pe_mask: 0001, rows: [0xffffffd0 0xfffffff4 0xffffffe2], pad: 0}
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x42c: d0ffffff0b000000 e2ffffff}
      tiles:
        N#1: {dtype: U32, pe_mask: 0001, rows: [47 11 29], pad: 0}
  - name: S8 padded with Max
    given:
      a0: 0x41f
      memory: {0x41e: a5d4a5dea525a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [0 4 2], pad: 0}
        U#1: {dtype: S8, pe_mask: 0001, rows: [-44 -91 -34], pad: 0}
        M#1: {dtype: S8, pe_mask: 0001, rows: [43 -38 33], pad: 0}
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x41f: 2ba521}
      tiles:
        N#1: {dtype: S8, pe_mask: 0001, rows: [-44 37 -34], pad: 127}
  - name: FP16 padded with Min
    given:
      a0: 0x436
      memory: {0x436: a5a500ba00be003f a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [2 6 4], pad: 0xffffffff}
        U#1: {dtype: FP16, pe_mask: 0001, rows: [-0.75 -1.75 -1.5], pad: 0}
        M#1: {dtype: FP16, pe_mask: 0001, rows: [5.996 -2.498 2.998], pad: 0}
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x438: ff45ff41}
      tiles:
        N#1: {dtype: FP16, pe_mask: 0001, rows: [-0.75 1.75 -1.5], pad: -65504}
  - name: U8 padded with Max
    given:
      a0: 0x411
      memory: {0x412: a50d130ba5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [2 4 3], pad: 0xffffffff}
        U#1: {dtype: U8, pe_mask: 0001, rows: [141 11 19], pad: 255}
        M#1: {dtype: U8, pe_mask: 0001, rows: [242 244 236], pad: 255}
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x414: ecf4}
      tiles:
        N#1: {dtype: U8, pe_mask: 0001, rows: [13 11 19], pad: 255}
  - name: S64 padded with Min
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 e6ffffffffffffff f6ffffffffffffff a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 1800000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [0 8 32], pad: 0xffffffff}
        U#1: {dtype: S64, pe_mask: 0001, rows: [-26 0x7ffffffffffffff6 24], pad: 0x7fffffffffffffff}
        M#1: {dtype: S64, pe_mask: 0001, rows: [25 9 -25], pad: 0x7fffffffffffffff}
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x458: 1900000000000000, 0x478: e7ffffffffffffff}
      tiles:
        N#1: {dtype: S64, pe_mask: 0001, rows: [-26 -10 24], pad: 0x8000000000000000}
  - name: S32 padded with Max
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a5c8ffffff a5a5a5a5a5a5a5a5 c7ffffff03000000 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [0 12 16], pad: 0}
        U#1: {dtype: S32, pe_mask: 0001, rows: [0x7fffffc8 -57 3], pad: 0}
        M#1: {dtype: S32, pe_mask: 0001, rows: [55 56 -4], pad: 0x7fffffff}
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x430: 38000000fcffffff}
      tiles:
        N#1: {dtype: S32, pe_mask: 0001, rows: [-56 -57 3], pad: 0x7fffffff}
- rule: An omitted dimension is the source's; without one, LB0 and LB1 are 1 and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given:
      a0: 0x406
      memory: {0x404: a5a55eb864d490b9 a5a56807a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [2 4 0 8]}
        U#1: {dtype: U16, pe_mask: 0001, rows: [54372 14736 47198 1896]}
        M#1: {dtype: U16, pe_mask: 0001, rows: [11163 18031 18337 63639]}
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      BSTOP
    expect:
      memory: {0x406: a1479b2b90b9a5a5 97f8}
      tiles:
        N#1: {dtype: U16, pe_mask: 0001, rows: [54372 47504 47198 1896], pad: 0}
