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
