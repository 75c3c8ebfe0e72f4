id: PTO-AVS-BLOCK-MGATHER-MASK-GATHER-001
summary: "BSTART.MGATHER.MASK: crossings, padding, default dimensions"
instruction: BSTART.MGATHER.MASK
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: U32, rows: [4 12 0], pad: 0}
    U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 1}
cases:
- rule: Every valid element is transferred, whatever its tile's type, shape, size, layout and storage
  given:
    tiles:
      U#1:
        dtype: PRED
        shape: [259, 1]
        valid: [259, 1]
        repeat: true
        rows: |
          1
          0
          1
          1
          0
  cases:
  - name: local, 259 by 128 of E4M3
    given:
      a0: 0x40f
      tile_capacity: 1048576
      memory: {0x40e: a54ea59aeafd71a4 73282d0198ff386e cca2cda2d91035a5 e885548576ce486a 5a57c711f430a5}
      tiles:
        T#1:
          dtype: U8
          shape: [512, 128]
          valid: [259, 128]
          repeat: true
          rows: |
            11 10 27 20 17 19 2
            16 14 33 7 31 25 3
            12 21 26 36 15 0 4
            9 35 8 6 30 5 24
            28 18 23 13 29 32 34
        U#1:
          dtype: PRED
          shape: [259, 128]
          valid: [259, 128]
          repeat: true
          rows: |
            0 1 1 0 1 0 0
            1*5 0 1
            1*5 0 1
            1 1 1 0 0 1 1
            0 1 0 0 1 1 0
    run: |
      BSTART.MGATHER.MASK E4M3
      B.DATR Null
      C.B.DIMI 128, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          shape: [512, 128]
          valid: [259, 128]
          repeat: true
          pad: any
          rows: |
            any 0x01 224 any -6.5 any any
            0xa2 112 -3.75 176 20 any -80
            0xff 0.8125 0x85 0.5 -6 any -416
            0.40625 -192 0.25 any any 144 0x85
            any 0xa2 any any 4 15 any
  - name: local, 1021 by 19 of U16
    given:
      a0: 0x42a
      tile_capacity: 524288
      memory: {0x428: a5a5936be7cbb5f2 f6e81b5d0f89061c 8e8e1e7b229591d3 fc13d134871e2922 3edb2aa48038c9fd 42f002017df6cdd5 60e6c637191b11d2 480c4514a5a5ea13 5765a5a523b88406 aae93a39a5a5}
      tiles:
        T#1:
          dtype: U16
          shape: [1024, 32]
          pe_mask: 1100
          valid: [1021, 19]
          repeat: true
          rows: |
            40 2 24 68 52 66 34
            38 16 10 72 8 62 70
            42 50 12 54 32 44 46
            56 18 26 36 22 4 0
            60 28 48 14 30 6 20
        U#1:
          dtype: PRED
          shape: [1021, 32]
          pe_mask: 1100
          valid: [1021, 19]
          repeat: true
          rows: |
            1 0 0 0 1 1 1
            1 0 1 0 0 1 1
            0 1 1 1 0 0 1
            1 0 0 1*4
            1*4 0 1 1
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Max
      C.B.DIMI 19, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [1024, 32]
          pe_mask: 1100
          valid: [1021, 19]
          repeat: true
          pad: 65535
          rows: |
            258 65535 65535 65535 53777 47139 14464
            61506 65535 35087 65535 65535 25943 59818
            65535 6937 7174 3144 65535 65535 58976
            5189 65535 65535 64969 5116 62133 27539
            5098 8745 14278 36494 65535 59638 54161
  - name: local, 19 by 512 of FP32
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a5b445385b 70d47a958f6e08e5 ec2171fb07843a96 5eada05cb80c1919 9a213648dde57616 229965b6b24f3368 ebd23dfedb281f1b 9fa769b9373cfcbe a5a5a5a51467379c 57771ae9683677f3 a5a5a5a53998d314 3b6f2ad246391c3d f5b704678dde1ff2 5db94778211f7b0e 43508cbbf0be6c38 360a7e4759b9e94e 176babc1031c179c 8968aefb66954025 0100807f09d88bd7 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 512]
          pe_mask: 0100
          valid: [19, 512]
          repeat: true
          rows: |
            140 40 24 132 36 68 48
            92 56 20 84 128 8 4
            144 104 72 112 64 120 0
            52 124 100 80 32 12 116
            108 88 96 28 44 16 136
        U#1:
          dtype: PRED
          shape: [19, 512]
          pe_mask: 0100
          valid: [19, 512]
          repeat: true
          rows: |
            0 1 0 1*4
            1 0 1 0 1 1 1
            0 1 0 0 1 0 0
            1*6 0
            1*4 0 0 1
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 19, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 512]
          pe_mask: 0100
          valid: [19, 512]
          repeat: true
          pad: 0xff7fffff
          rows: |
            0xff7fffff 0x68334fb2 0xff7fffff 0xfbae6889 0xb6659922 0xe91a7757 0x1b1f28db
            0x6704b7f5 0xff7fffff 0x5ca0ad5e 0xff7fffff 0x9c171c03 0xe5086e8f 0x957ad470
            0xff7fffff 0x0e7b1f21 0xff7fffff 0xff7fffff 0x9c376714 0xff7fffff 0xff7fffff
            0xb969a79f 0xc1ab6b17 0x7847b95d 0x14d39839 0x1676e5dd 0xfb7121ec 0xff7fffff
            0xbb8c5043 0x3d1c3946 0xf21fde8d 0x4836219a 0xff7fffff 0xff7fffff 0x25409566
  - name: local, 131 by 256 of S8
    given:
      a0: 0x405
      tile_capacity: 524288
      memory: {0x404: a5dea82585f84f2d dcdf9c2966e89694 936b02e523c8b480 192d02f03fa5fcc7 0c34a561a9fba5}
      tiles:
        T#1:
          dtype: U8
          shape: [256, 256]
          pe_mask: 1100
          valid: [131, 256]
          repeat: true
          rows: |
            3 15 24 10 35 34 31
            11 26 5 25 23 27 4
            2 29 21 20 0 8 14
            6 1 9 22 36 18 30
            19 32 12 17 16 13 7
        U#1:
          dtype: PRED
          shape: [131, 256]
          pe_mask: 1100
          valid: [131, 256]
          repeat: true
          rows: |
            0 0 1 1 0 1 1
            1 1 0 1*4
            1 1 0 1 1 0 0
            0 1 1 0 1 1 1
            1 0 0 0 1 1 1
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 131, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          shape: [256, 256]
          pe_mask: 1100
          valid: [131, 256]
          repeat: true
          pad: 0
          rows: |
            0 0 45 41 0 97 12
            102 -16 0 2 25 63 -8
            37 -4 0 -56 -34 0 0
            0 -88 -100 0 -5 -27 -57
            35 0 0 0 107 -106 -36
  - name: local, 259 by 64 of U16
    given:
      a0: 0x436
      memory: {0x434: a5a5717dd315bc25 fb47e1b11d302745 e5f0c09f1a755817 a5a5542217c1c92e e9ef752313b68e1a 10c3bead48b302ee 76d77829d9466278 d793dcefb69083b8 dbec6560e5b77360 a5a5d3d7a5a5}
      tiles:
        T#1:
          dtype: U16
          shape: [512, 64]
          pe_mask: 0001
          valid: [259, 64]
          repeat: true
          rows: |
            60 24 46 12 68 42 54
            10 0 26 16 52 66 2
            20 62 36 34 14 72 64
            38 8 50 28 44 32 30
            56 40 18 58 4 6 48
        U#1:
          dtype: PRED
          shape: [259, 64]
          pe_mask: 0001
          valid: [259, 64]
          repeat: true
          rows: |
            0 1*6
            0 1*5 0
            0 1 1 1 0 0 1
            1 1 0 1 0 0 0
            1 1 1 0 1 0 1
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      C.B.DIMI 64, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [512, 64]
          pe_mask: 0001
          valid: [259, 64]
          repeat: true
          pad: 0
          rows: |
            0 8788 55158 17703 24691 45896 37847
            0 32113 49431 40896 30818 47077 0
            0 60635 6798 46611 0 0 24677
            49936 45537 0 11977 0 0 0
            61404 44478 29978 0 9660 0 10616
  - name: local, 1021 by 8 of FP64
    given:
      a0: 0x4a8
      tile_capacity: 524288
      memory: {0x4a0: a5a5a5a5a5a5a5a5 7c1f9840ffaa1b00 4a0c84e19a6b9a8b c3fd8c2b3dff49c2 e31b1b57313ace99 189c2cb4b876b731 945f347c7dca0cdc ed6c0e2644ebc357 f97c2dffa4d9475d 764a350ef9ba9d72 be0b3b4aaf3463b1 8c9de3a90b4427e5 66694c31440580df 86cae0b29d10dc31 c78f9a8a2db22180 8da3499b6329fec1 0e9d2894c115a8f0 0001a293fce85a7a 410948c3abd8166a 468e30120d56b1ff 391cc8648cc04f8d cb2552e419d6a43d d051105f482c4a62 71cc90f303a1bff3 1b7de4b86f5ef8c1 09b2ed7f220ab3c7 d4e95e4a42964c71 010000000000f07f a9ed8c21ee4f53cb a594863bfe086dda a5a5a5a5a5a5a5a5 9cc2ffde263b9cd5 ce13a5b93600b90b ceb49eeeef932556 0b9c2b073cd9b3aa a5a5a5a5a5a5a5a5 7fda334db822f285 94c7294c22cc26e0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 8]
          pe_mask: 1110
          valid: [1021, 8]
          repeat: true
          rows: |
            208 256 152 176 160 288 200
            216 56 128 112 224 120 0
            40 96 64 280 136 168 32
            24 48 72 192 16 144 184
            264 240 8 88 248 80 104
        U#1:
          dtype: PRED
          shape: [1021, 8]
          pe_mask: 1110
          valid: [1021, 8]
          repeat: true
          rows: |
            1*6 0
            0 1 1 1 0 0 1
            0 1 1 1 0 0 0
            1 1 0 1 1 1 0
            1 0 1*4 0
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Min
      C.B.DIMI 8, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [1024, 8]
          pe_mask: 1110
          valid: [1021, 8]
          repeat: true
          pad: 0xffefffffffffffff
          rows: |
            snan 0x562593efee9eb4ce 0x8d4fc08c64c81c39 0xf3bfa103f390cc71 0x3da4d619e45225cb 0xe026cc224c29c794 0xffefffffffffffff
            0xffefffffffffffff 0x5d47d9a4ff2d7cf9 0x7a5ae8fc93a20100 0xc1fe29639b49a38d 0xffefffffffffffff 0xffefffffffffffff 0x001baaff40981f7c
            0xffefffffffffffff 0x31dc109db2e0ca86 0x729dbaf90e354a76 0x85f222b84d33da7f 0xffefffffffffffff 0xffefffffffffffff 0xffefffffffffffff
            0x99ce3a31571b1be3 0x57c3eb44260e6ced 0xffefffffffffffff 0xc7b30a227fedb209 0xc249ff3d2b8cfdc3 0xffb1560d12308e46 0xffefffffffffffff
            0xaab3d93c072b9c0b 0xffefffffffffffff 0x8b9a6b9ae1840c4a 0xdf800544314c6966 0x0bb90036b9a513ce 0xe527440ba9e39d8c 0xffefffffffffffff
  - name: local, 67 by 259 of U8
    given:
      a0: 0x415
      memory: {0x414: a5c9b018744525eb b12d3dd2c0aa2fc2 98a522ebd86383e7 bb4e84c6a540dafc 76ec996f0f59a5}
      tiles:
        T#1:
          dtype: U8
          shape: [128, 512]
          pe_mask: 1000
          valid: [67, 259]
          repeat: true
          rows: |
            35 36 32 3 12 11 18
            20 34 9 22 33 2 21
            4 14 23 10 0 5 19
            7 28 8 15 29 13 24
            26 1 30 25 6 17 31
        U#1:
          dtype: PRED
          shape: [67, 512]
          pe_mask: 1000
          valid: [67, 259]
          repeat: true
          rows: |
            1 1 0 1 0 0 0
            1*4 0 1 1
            0 1 1 0 1 1 0
            1 0 1 0 1 1 1
            0 1*5 0
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Null
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 67, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [128, 512]
          pe_mask: 1000
          valid: [67, 259]
          repeat: true
          pad: any
          rows: |
            15 89 any 116 any any any
            99 111 61 231 any 24 131
            any 194 187 any 201 37 any
            177 any 45 any 218 47 78
            any 176 252 132 235 34 any
  - name: local, 131 by 67 of S16
    given:
      a0: 0x40a
      tile_capacity: 1048576
      memory: {0x408: a5a582e7d7870927 91003677ef280dca 74babcad47c810c8 ab5b2bbf17d28fde a5a559d2816deaec 6578a71a2034c2f9 6eab7f045472e90b 30bfb159a5a5b253 a88f1769dd29426a b5c28764a5a5}
      tiles:
        T#1:
          dtype: U16
          shape: [256, 128]
          valid: [131, 67]
          repeat: true
          rows: |
            0 38 34 62 12 66 20
            10 32 70 52 22 8 6
            26 64 44 56 16 18 60
            72 68 50 42 24 4 46
            48 54 36 2 40 14 28
        U#1:
          dtype: PRED
          shape: [131, 128]
          valid: [131, 67]
          repeat: true
          rows: |
            1 1 0 1 1 0 0
            1 1 0 1 1 1 0
            1 0 1 0 1 0 0
            1*4 0 1 1
            0 1 1 0 1 1 1
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [256, 128]
          valid: [131, 67]
          repeat: true
          pad: -32768
          rows: |
            -6270 30821 -32768 -28760 -13811 -32768 -32768
            10479 -11687 -32768 3049 23467 30518 -32768
            -11753 -32768 -1598 -32768 -21060 -32768 -32768
            25735 27202 29268 13344 -32768 9993 -21650
            -32768 -16592 -4886 -32768 6823 -17804 -8561
  - name: local, 13 by 512 of S64
    given:
      a0: 0x418
      tile_capacity: 524288
      memory: {0x410: a5a5a5a5a5a5a5a5 5fbaa2cca103a325 f0558c84207c8e54 4f97e34b6ac75c10 bb578456f700ed52 c057bd21056d5ced 197368f9d25a779b d39c10d6c4fc0243 f659c935549637d3 f05de2e6e5231def 425c21ee625fcf4d 66268bf647050abd 9b4ee2eda936c1f2 aef1866e3c0287b8 3d145de2e3c35b30 1ec5a41ddfd553dd 64d1c2eaee9f1054 a5e5f959f25a7acf a5a5a5a5a5a5a5a5 5a65b19d3aab776c 43fc2a9188281442 760fffba575ec791 191c3bd4764e5d16 f52e8b7d185a8a04 cb40c092e6d72d69 6d1d74726fd93084 31fe7ce2d0e05436 9beeb54705652e56 a5a5a5a5a5a5a5a5 f6767a71cb76e107 80d079082f817c4d ada25e6042bc7c05 414f54dd49ede3d1 50f6763b1c386288 a96a10e6ecca4548 f9e9a7ba022c2f07 bbc3948a8daf1d3d 301cb45143dccf91 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 512]
          valid: [13, 512]
          repeat: true
          rows: |
            272 168 40 48 104 72 184
            248 32 200 288 256 208 224
            120 64 240 280 264 96 192
            176 0 112 24 80 128 88
            144 16 160 8 56 232 152
        U#1:
          dtype: PRED
          shape: [13, 512]
          valid: [13, 512]
          repeat: true
          rows: |
            1 1 1 0 1 1 1
            1 1 0 1 1 0 1
            1 1 1 0 1 0 0
            1 1 0 0 1 1 0
            0 1 1 1 0 0 1
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Max
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<64KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [16, 512]
          valid: [13, 512]
          repeat: true
          pad: 0x7fffffffffffffff
          rows: |
            0x072f2c02baa7e9f9 0x165d4e76d43b1c19 0x9b775ad2f9687319 0x7fffffffffffffff 0x305bc3e3e25d143d 0x4dcf5f62ee215c42 0x692dd7e692c040cb
            0xd1e3ed49dd544f41 0xed5c6d0521bd57c0 0x7fffffffffffffff 0x91cfdc4351b41c30 0x8862381c3b76f650 0x7fffffffffffffff 0x07e176cb717a76f6
            0x54109feeeac2d164 0xef1d23e5e6e25df0 0x057cbc42605ea2ad 0x7fffffffffffffff 0x4845caece6106aa9 0x7fffffffffffffff 0x7fffffffffffffff
            0x048a5a187d8b2ef5 0x25a303a1cca2ba5f 0x7fffffffffffffff 0x7fffffffffffffff 0xbd0a0547f68b2666 0xcf7a5af259f9e5a5 0x7fffffffffffffff
            0x7fffffffffffffff 0x105cc76a4be3974f 0x91c75e57baff0f76 0x548e7c20848c55f0 0x7fffffffffffffff 0x7fffffffffffffff 0x42142888912afc43
  - name: local, 19 by 128 of E4M3
    given:
      a0: 0x41b
      memory: {0x41a: a59022e3a594f1cc f88e8a33882ce87d 9d23bee0fbd6f037 3edd0e92a553ff15 8b9f1944841aa5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 128]
          pe_mask: 1100
          valid: [19, 128]
          repeat: true
          rows: |
            36 30 15 28 12 2 21
            34 1 33 13 10 11 4
            26 17 0 5 24 9 18
            25 35 20 19 7 22 16
            14 32 23 31 8 6 29
        U#1:
          dtype: PRED
          shape: [19, 128]
          pe_mask: 1100
          valid: [19, 128]
          repeat: true
          rows: |
            0 1 1 0 1 0 1
            0 1 0 1*4
            1 0 0 1 0 1 0
            1*4 0 0 1
            1*4 0 1 1
    run: |
      BSTART.MGATHER.MASK E4M3
      B.DATR Max
      C.B.DIMI 128, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          shape: [32, 128]
          pe_mask: 1100
          valid: [19, 128]
          repeat: true
          pad: 448
          rows: |
            448 0x15 0x9d 448 0.375 448 -128
            448 0.15625 448 -64 0.6875 0x88 0x94
            0x92 448 448 -144 448 0x8a 448
            0x0e 0x84 -14 -352 448 448 0x23
            416 0x9f 1.75 -0.021 448 -6 0xff
  - name: local, 1 by 259 of FP32
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a5415f8ea9 a5a5a5a536d6cb24 38bbd30aa5a5a5a5 0100807f6051f2f0 40743abb0b9d68c3 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 1100, valid: [1, 259], repeat: true, rows: [20 28 32 12 8 0 24]}
        U#1: {dtype: PRED, shape: [1, 512], pe_mask: 1100, valid: [1, 259], repeat: true, rows: [0 1*4 0 1]}
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [1, 512], pe_mask: 1100, valid: [1, 259], repeat: true, rows: [0 0xbb3a7440 0xc3689d0b 0x0ad3bb38 0x24cbd636 0 0xf0f25160], pad: 0}
  - name: local, 19 by 64 of TF32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a500c06ec2 00003e71006085dd 00a0f66500209be6 00804ac500608e67 00a06ea000a0bb12 00600dde0040c9b0 00606c8b00602b56 a5a5a5a500607f47 0020febd00205071 00a0a8b6006076ca 000034720020807f a5a5a5a500000c26 00e08dbe0020e7bc 0060af2a00809cf4 0080810100400304 00e0e6b70020cccb 0040a53400806add 0080523100a0550e 00a089bf004045a0 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 64]
          pe_mask: 1100
          valid: [19, 64]
          repeat: true
          rows: |
            80 68 88 36 120 132 28
            16 8 72 108 32 96 48
            0 4 112 20 104 12 60
            24 124 40 64 92 140 76
            44 116 100 144 56 128 136
        U#1:
          dtype: PRED
          shape: [19, 64]
          pe_mask: 1100
          valid: [19, 64]
          repeat: true
          rows: |
            0 1*4 0 0
            0 0 1*4 0
            1 0 1 1 0 1 1
            1 1 0 1 1 1 0
            1*5 0 0
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Null
      C.B.DIMI 64, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          shape: [32, 64]
          pe_mask: 1100
          valid: [19, 64]
          repeat: true
          pad: any
          rows: |
            any 0xb6a8a000 0x260c0000 0xde0d6000 0xcbcc2000 any any
            any any 0xca766000 0x01818000 0x12bba000 0xbce72000 any
            0xc26ec000 any 0x04034000 -3240 any 0x65f6a000 -0.1241
            0x678e6000 0x34a54000 any 0x71502000 -0.277 -1.075 any
            0x8b6c6000 0xb7e6e000 0x2aaf6000 0xa0454000 65376 any any
  - name: local, 259 by 1 of U32
    given:
      a0: 0x404
      memory: {0x404: a5a5a5a5825b7e27 a5a5a5a5cf331e7e f01d55b734c40b30 d166c39ca5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            12
            20
            4
            24
            16
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: any
          rows: |
            0x7e1e33cf
            any
            0x277e5b82
            0x9cc366d1
            any
  - name: local, 67 by 19 of E5M2
    given:
      a0: 0x405
      memory: {0x404: a5e567f41c07317d 04bbf41e1ed766c2 baf06c4554c0a2ba 0cddc895904da5dd a5ce3a3458faa5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 32]
          pe_mask: 0001
          valid: [67, 19]
          repeat: true
          rows: |
            6 18 27 15 24 14 25
            26 12 28 17 11 9 35
            13 33 1 36 30 20 3
            5 10 7 34 23 21 0
            2 4 8 32 19 22 16
        U#1:
          dtype: PRED
          shape: [67, 32]
          pe_mask: 0001
          valid: [67, 19]
          repeat: true
          rows: |
            0 1 0 1 0 0 1
            1 1 0 0 1 1 1
            1 0 1 1 1 0 1
            1 0 1 1 0 1 0
            1 1 0 1*4
    run: |
      BSTART.MGATHER.MASK E5M2
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          shape: [128, 32]
          pe_mask: 0001
          valid: [67, 19]
          repeat: true
          pad: 57344
          rows: |
            57344 5 57344 -0.75 57344 57344 -8
            -0.0012 -112 57344 57344 0x1e -16384 128
            1536 57344 1792 -49152 -320 57344 0x1c
            0.15625 57344 6e-5 0.25 57344 0xa2 57344
            -16384 0.0001 57344 -24 64 -0.75 -8192
  - name: local, 3 by 131 of S64
    given:
      a0: 0x488
      memory: {0x480: a5a5a5a5a5a5a5a5 8722efbcdb12965b a5a5a5a5a5a5a5a5 adf66cd552b7c024 7ac9a99cba271df8 ea24b10ce4ea46c2 a14957c8fbb3111c bd4d525988bd69d6 436894b7d25e0788 4de1ac72544c7679 85e85d2c4a632c7c 443ceb061db1fa74 f6e248b7a56533bc a5a5a5a5a5a5a5a5 0c402b4cb11d45ba 6892a08ccf0f10e8 76fc9544d17dda3b 39e8a0d2e3389a85 ceca5d253768de4a 7904000a4dbd647d 9b87a45ec1665557 b543a5916b8316aa d2344f99487b7f8a db24e6a014cc92b7 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 256]
          pe_mask: 0100
          valid: [3, 131]
          repeat: true
          rows: |
            168 40 128 48 88 160 120
            32 152 24 104 16 0 64
            72 136 144 176 56 112 80
        U#1:
          dtype: PRED
          shape: [3, 256]
          pe_mask: 0100
          valid: [3, 131]
          repeat: true
          rows: |
            0 1*6
            1 0 1 1 0 1 0
            1 0 0 1 1 1 0
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [4, 256]
          pe_mask: 0100
          valid: [3, 131]
          repeat: true
          pad: 0x8000000000000000
          rows: |
            0x8000000000000000 0x1c11b3fbc85749a1 0x859a38e3d2a0e839 0xd669bd8859524dbd 0xbc3365a5b748e2f6 0xaa16836b91a543b5 0x3bda7dd14495fc76
            0xc246eae40cb124ea 0x8000000000000000 0xf81d27ba9ca9c97a 0xba451db14c2b400c 0x8000000000000000 0x5b9612dbbcef2287 0x8000000000000000
            0x7c2c634a2c5de885 0x8000000000000000 0x8000000000000000 0xb792cc14a0e624db 0x88075ed2b7946843 0xe8100fcf8ca09268 0x8000000000000000
  - name: local, 1021 by 1 of FP64
    given:
      a0: 0x4e8
      memory: {0x4e0: a5a5a5a5a5a5a5a5 725ad868706261cd a5a5a5a5a5a5a5a5 d83f5734ca0f60ef a5a5a5a5a5a5a5a5 89a66faf82174636 010000000000f07f 8eba79213cb73272 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 1]
          pe_mask: 0001
          valid: [1021, 1]
          repeat: true
          rows: |
            40
            16
            0
            32
            48
        U#1:
          dtype: PRED
          shape: [1021, 1]
          pe_mask: 0001
          valid: [1021, 1]
          repeat: true
          rows: |
            1
            1
            0
            1
            0
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [1024, 1]
          pe_mask: 0001
          valid: [1021, 1]
          repeat: true
          pad: 0
          rows: |
            snan
            0xef600fca34573fd8
            0
            0x36461782af6fa689
            0
  - name: local, 67 by 35 of E8M0
    given:
      a0: 0x407
      memory: {0x406: a53b89a5a53c0635 9cc1e42d2c6a0887 936d334ee6c5be13 d835dfa9e8a60b22 332ae97bde9ba5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 64]
          valid: [67, 35]
          repeat: true
          rows: |
            4 35 20 16 23 26 31
            27 19 12 29 36 5 33
            24 9 1 25 32 22 17
            15 11 30 18 10 6 14
            21 28 8 34 13 0 7
        U#1:
          dtype: PRED
          shape: [67, 64]
          valid: [67, 35]
          repeat: true
          rows: |
            1 0 0 0 1 1 1
            0 1 0 1 0 0 1
            1 1 1 0 1 1 1
            0 0 1 1 1 0 1
            1 0 1*5
    run: |
      BSTART.MGATHER.MASK E8M0
      B.DATR Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E8M0
          shape: [128, 64]
          valid: [67, 35]
          repeat: true
          pad: 6e-39
          rows: |
            7e-21 6e-39 6e-39 6e-39 6e26 4e12 1e-23
            6e-39 1e31 6e-39 1e-35 6e-39 6e-39 8e31
            5e-23 3e30 1024 6e-39 3e-26 3e-33 1e-23
            6e-39 6e-39 1e-28 2e-15 2e-25 6e-39 256
            9e18 6e-39 7e19 0.0625 2e-36 3e-21 5e8
  - name: local, 19 by 256 of HiF8
    given:
      a0: 0x403
      memory: {0x402: a5f15f8f65c5b869 2f60e28ffcec66ae 3f9da5e5e1be4882 4d5539526e2dbb42 f874f971a7a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 256]
          valid: [19, 256]
          repeat: true
          rows: |
            5 29 6 4 30 31 23
            35 7 10 21 1 8 20
            14 27 12 16 18 33 2
            26 0 13 11 24 3 15
            22 32 25 19 28 9 34
        U#1:
          dtype: PRED
          shape: [19, 256]
          valid: [19, 256]
          repeat: true
          rows: |
            0 1 0 1*4
            1*4 0 1 1
            1 0 1 0 0 1 1
            0 1 0 1 1 0 1
            1 1 1 0 1 0 0
    run: |
      BSTART.MGATHER.MASK HiF8
      B.DATR Max
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 19, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          shape: [32, 256]
          valid: [19, 256]
          repeat: true
          pad: -5e-5
          rows: |
            -5e-5 0xbb -5e-5 -40 24 0xf8 160
            -7.5 15 -1.875 64 -5e-5 256 0xbe
            -14 -5e-5 -16384 -5e-5 -5e-5 -0.0004 -1.875
            -5e-5 0xf1 -5e-5 -6e-5 0x55 -5e-5 0x3f
            -5e-7 0x74 0x39 -5e-5 13 -5e-5 -5e-5
  - name: local, 1 by 259 of FP64
    given:
      a0: 0x468
      memory: {0x460: a5a5a5a5a5a5a5a5 f440063de014cc08 a509d8f04fac3384 010000000000f07f a5a5a5a5a5a5a5a5 2e107093dcafce11 fd5d5391acb6e8a5 84e1dafd59267998 2c7856c2515a96e6 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], valid: [1, 259], repeat: true, rows: [16 32 8 0 56 48 40]}
        U#1: {dtype: PRED, shape: [1, 512], valid: [1, 259], repeat: true, rows: [1 0 1 1 1 0 1]}
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Min
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [1, 512], valid: [1, 259], repeat: true, rows: [snan 0xffefffffffffffff 0x8433ac4ff0d809a5 0x08cc14e03d0640f4 0xe6965a51c256782c 0xffefffffffffffff 0xa5e8b6ac91535dfd], pad: 0xffefffffffffffff}
  - name: local, 1 by 259 of S32
    given:
      a0: 0x414
      memory: {0x414: a5a5a5a576662464 a411686eb7520adc 4632b17aa0214496 99cbe71321a2c1fd a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [20 28 24 16 12 4 8]}
        U#1: {dtype: PRED, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [0 1 1 0 1 1 1]}
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Null
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [any 0xfdc1a221 0x13e7cb99 any 0xdc0a52b7 0x64246676 0x6e6811a4], pad: any}
  - name: local, 259 by 1 of HF32
    given:
      a0: 0x444
      memory: {0x444: a5a5a5a50060c922 00d0a0afa5a5a5a5 00b0dd2a00f0474c 0010807fa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            24
            8
            20
            4
            16
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: 0x7f7ff000
          rows: |
            snan
            0x7f7ff000
            5.241e7
            0x22c96000
            0x7f7ff000
  - name: local, 1021 by 1 of TF32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a50020807f 00e0ebf0a5a5a5a5 a5a5a5a500e02e4d 00e06a6500e043b2 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 1]
          pe_mask: 0100
          valid: [1021, 1]
          repeat: true
          rows: |
            0
            4
            24
            16
            20
        U#1:
          dtype: PRED
          shape: [1021, 1]
          pe_mask: 0100
          valid: [1021, 1]
          repeat: true
          rows: |
            1
            0
            1
            1
            0
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          shape: [1024, 1]
          pe_mask: 0100
          valid: [1021, 1]
          repeat: true
          pad: 0
          rows: |
            snan
            0
            0xb243e000
            1.834e8
            0
  - name: local, 1 by 256 of U64
    given:
      a0: 0x428
      memory: {0x420: a5a5a5a5a5a5a5a5 8b9cba8fd17c2b7f a5a5a5a5a5a5a5a5 6dd0b5db1807befc b43ec11b5f4beb67 f303910d56c9aef4 47365edca63c0fa9 2a9bd3dfcd512963 5968b6d111edef29 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], valid: [1, 256], repeat: true, rows: [56 24 48 16 40 32 0]}
        U#1: {dtype: PRED, shape: [1, 256], valid: [1, 256], repeat: true, rows: [0 1 0 1*4]}
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Max
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [1, 256], valid: [1, 256], repeat: true, rows: [0xffffffffffffffff 0x67eb4b5f1bc13eb4 0xffffffffffffffff 0xfcbe0718dbb5d06d 0xa90f3ca6dc5e3647 0xf4aec9560d9103f3 0x7f2b7cd18fba9c8b]}
  - name: local, 67 by 32 of S16
    given:
      a0: 0x41a
      memory: {0x418: a5a55069877155a6 e4d89f8e1609a5a5 130b0f6da5a58ccb 0420a95abb5b07a4 9595cb90d3e067de 56404452d8c630ff a26f2df03d5e8951 bb64c8725d204d44 3fe096e94ccbd5cd 95dfcef4a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 32]
          valid: [67, 32]
          repeat: true
          rows: |
            28 56 10 64 4 60 40
            70 16 38 58 8 48 54
            6 44 2 36 26 22 52
            46 68 62 34 20 50 14
            72 30 66 42 32 0 24
        U#1:
          dtype: PRED
          shape: [67, 32]
          valid: [67, 32]
          repeat: true
          rows: |
            1 0 1 0 0 1 1
            1 0 1 1 0 1 1
            1 0 1 1 0 1 1
            1 0 0 1 1 1 0
            1 0 0 1*4
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Null
      C.B.DIMI 32, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [128, 32]
          valid: [67, 32]
          repeat: true
          pad: any
          rows: |
            -23545 any 2326 any any 17485 21060
            -8299 any 16470 8285 any -4051 25787
            -10012 any 29063 -8601 any 8196 20873
            28578 any any -7981 -13428 24125 any
            -2866 any any -14632 -28469 26960 23209
  - name: local, 19 by 35 of S16
    given:
      a0: 0x42a
      memory: {0x42a: a5a53a0a26fe1732 ae6f1716b528f89d 5ba62c01733beddb 20b9aff972f2ee89 e50c9ba86a22a5a5 d5cedd8640ac56f5 fd4e5df08c49700d 4544e2fbe1b65a03 6cd0ec76e2288754 fb53a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 64]
          pe_mask: 1110
          valid: [19, 35]
          repeat: true
          rows: |
            58 62 42 68 22 6 18
            40 10 28 48 56 24 60
            36 32 34 16 64 52 2
            50 26 54 70 72 46 44
            20 30 14 8 4 66 12
        U#1:
          dtype: PRED
          shape: [19, 64]
          pe_mask: 1110
          valid: [19, 35]
          repeat: true
          rows: |
            1 0 1 1 0 1 0
            0 0 1*5
            0 0 1*5
            1 0 1 0 0 1 1
            1 1 1 0 1 0 1
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [32, 64]
          pe_mask: 1110
          valid: [19, 35]
          repeat: true
          pad: 0
          rows: |
            -1054 0 -31011 10466 0 12823 0
            0 0 -3470 20221 17477 -18144 -18719
            0 0 -22373 -22949 -12180 18828 2618
            -4003 0 3440 0 0 -2730 -21440
            15219 -30226 -25096 0 -474 0 10421
  - name: local, 19 by 64 of S8
    given:
      a0: 0x401
      memory: {0x400: a576a5c9593ef8dc d26c9caad68d43b4 20e322f244136b70 7c5bfaf560ce6fc0 a82b39a53592a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 64]
          pe_mask: 1110
          valid: [19, 64]
          repeat: true
          rows: |
            36 9 4 25 29 21 31
            12 8 11 15 19 18 20
            7 32 13 2 17 0 3
            10 27 23 5 35 28 30
            33 6 14 22 16 26 24
        U#1:
          dtype: PRED
          shape: [19, 64]
          pe_mask: 1110
          valid: [19, 64]
          repeat: true
          rows: |
            1*4 0 1 1
            0 1 1 1 0 0 0
            1 1 0 1*4
            1 0 0 0 1 0 1
            1*4 0 1 0
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Max
      C.B.DIMI 64, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          shape: [32, 64]
          pe_mask: 1110
          valid: [19, 64]
          repeat: true
          pad: 127
          rows: |
            -110 -100 62 -6 127 107 -88
            127 108 -42 32 127 127 127
            -46 43 127 -55 34 118 89
            -86 127 127 127 53 127 -64
            57 -36 -76 112 127 -11 127
  - name: local, 1021 by 3 of E3M2
    given:
      a0: 0x409
      memory: {0x409: a53a0d223f23a52e 2404263c0c131a06 0fa5}
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 4]
          pe_mask: 0001
          valid: [1021, 3]
          repeat: true
          rows: |
            15 8 11
            3 10 14
            16 4 12
            9 5 1
            2 13 7
        U#1:
          dtype: PRED
          shape: [1021, 4]
          pe_mask: 0001
          valid: [1021, 3]
          repeat: true
          rows: |
            1 1 1
            0 1 0
            1 1 1
            1 1 0
            0 1 0
    run: |
      BSTART.MGATHER.MASK E3M2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E3M2
          shape: [1024, 4]
          pe_mask: 0001
          valid: [1021, 3]
          repeat: true
          pad: 0
          rows: |
            0.375 -0.25 -16
            0 -0.375 0
            1.75 -28 1
            0.25 -0.1875 0
            0 3.5 0
  - name: local, 259 by 3 of S32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a579ba4665 a5a5a5a55dc15eb7 0aee4a767f042740 26a69bf55f0bb737 cde88abf10301a29 7a4cac5a8c93678f 9bdb1a1ce382b569 a5a5a5a5cff4fa4a a2e43f70a8f32941 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 4]
          valid: [259, 3]
          repeat: true
          rows: |
            20 24 0
            28 12 56
            64 16 8
            60 32 44
            48 40 36
        U#1:
          dtype: PRED
          shape: [259, 4]
          valid: [259, 3]
          repeat: true
          rows: |
            0 1 1
            1 1 0
            1 0 1
            0 0 1
            1 1 1
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [512, 4]
          valid: [259, 3]
          repeat: true
          pad: 0x80000000
          rows: |
            0x80000000 0x37b70b5f 0x6546ba79
            0xbf8ae8cd 0x764aee0a 0x80000000
            0x4129f3a8 0x80000000 0xb75ec15d
            0x80000000 0x80000000 0x1c1adb9b
            0x69b582e3 0x8f67938c 0x5aac4c7a
  - name: local, 61 by 19 of U16
    given:
      a0: 0x416
      memory: {0x414: a5a5a981791e5b6d 59af68f900b49ee0 ff692bde387e47e4 6664ef51eef17e23 95d208d351c42a9f 413b75b2dbdc6573 18e8a5a53e1e8ab9 0728f5a895d0d338 51daa5a53fb84525 939d38d3a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 32]
          pe_mask: 1110
          valid: [61, 19]
          repeat: true
          rows: |
            44 32 70 72 4 10 8
            34 30 52 42 38 40 36
            62 16 60 66 12 20 54
            24 26 28 2 22 6 0
            14 56 18 46 50 68 58
        U#1:
          dtype: PRED
          shape: [61, 32]
          pe_mask: 1110
          valid: [61, 19]
          repeat: true
          rows: |
            1*7
            1*4 0 1 0
            0 1 1 0 0 1 1
            1 1 0 1 0 1 1
            0 0 0 1 1 0 0
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [64, 32]
          pe_mask: 1110
          valid: [61, 19]
          repeat: true
          pad: 0
          rows: |
            29541 54024 40339 54072 27995 46080 63848
            50257 53909 47498 56539 0 45685 0
            0 56875 14547 0 0 58439 10247
            20975 61934 0 7801 0 44889 33193
            0 0 0 59416 7742 0 0
  - name: local, 1021 by 3 of HiF8
    given:
      a0: 0x40d
      memory: {0x40c: a5a5c852a50e31a5 0a0f59870b58c1e2 3b97a5}
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 4]
          pe_mask: 0010
          valid: [1021, 3]
          repeat: true
          rows: |
            2 7 8
            12 11 4
            15 14 5
            16 0 13
            10 1 9
        U#1:
          dtype: PRED
          shape: [1021, 4]
          pe_mask: 0010
          valid: [1021, 3]
          repeat: true
          rows: |
            1 1 1
            1 1 0
            1 0 1
            1 0 0
            1 1 0
    run: |
      BSTART.MGATHER.MASK HiF8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          shape: [1024, 4]
          pe_mask: 0010
          valid: [1021, 3]
          repeat: true
          pad: 0
          rows: |
            0.09375 1.25 1.875
            0x58 1.375 0
            0x3b 0 0.28125
            -3.75 0 0
            -2e-5 -64 0
  - name: local, 3 by 512 of FP32
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a5ed467fdc 95222161a5a5a5a5 7bda2ced91facbc8 5858aa6e932cc400 a1f36f92a28038aa b696d8b90100807f fe1ddd926a28be20 b5f89ce6c6bb3724 24cffac69c76ff10 bed857e472a23e8b 5f25dd46a5a5a5a5 437845ae208ce05c a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 512]
          pe_mask: 1100
          valid: [3, 512]
          repeat: true
          rows: |
            40 20 64 32 88 28 24
            36 52 60 12 84 44 4
            76 0 72 16 68 48 56
        U#1:
          dtype: PRED
          shape: [3, 512]
          pe_mask: 1100
          valid: [3, 512]
          repeat: true
          rows: |
            0 1 0 0 1 1 0
            1*6 0
            1 0 1 1 0 1 1
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [4, 512]
          pe_mask: 1100
          valid: [3, 512]
          repeat: true
          pad: 0
          rows: |
            0 0x6eaa5858 0 0 0x5ce08c20 0x926ff3a1 0
            0xb9d896b6 0xe69cf8b5 0xc6facf24 0xed2cda7b 0xae457843 0x92dd1dfe 0
            0x46dd255f 0 0x8b3ea272 0xc8cbfa91 0 0x20be286a 0x2437bbc6
  - name: local, 3 by 259 of BF16
    given:
      a0: 0x436
      memory: {0x434: a5a50dfa7d5e0906 17e902862a9d444e 4c46f47cbb86defc bb68a5a5817ff20c 90df310ad36976fa a5a5810ef5c53275 a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 512]
          pe_mask: 1110
          valid: [3, 259]
          repeat: true
          rows: |
            26 20 32 36 4 14 28
            10 22 16 18 8 34 0
            42 12 6 44 2 40 30
        U#1:
          dtype: PRED
          shape: [3, 512]
          pe_mask: 1110
          valid: [3, 259]
          repeat: true
          rows: |
            1*4 0 0 1
            1 0 1 1 0 0 1
            1 1 0 1 1 0 1
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Null
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [4, 512]
          pe_mask: 1110
          valid: [3, 259]
          repeat: true
          pad: any
          rows: |
            snan 0xfcde 8.5e-33 0xfa76 any any 0x0cf2
            0x9d2a any 0x7cf4 0x86bb any any 0xfa0d
            -7840 8.2e8 any 2.26e32 4.56e18 any 0xdf90
  - name: local, 259 by 1 of S64
    given:
      a0: 0x478
      memory: {0x470: a5a5a5a5a5a5a5a5 56fa269e2c1de7a1 7e053ad978cda0ac a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 bc84dce0695fb993 65943ba1cb620a5a 2b2ec8cfb2fdf087 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          rows: |
            0
            8
            40
            32
            48
        U#1:
          dtype: PRED
          shape: [259, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          rows: |
            1
            0
            1
            1
            0
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [512, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          pad: any
          rows: |
            0xa1e71d2c9e26fa56
            any
            0x5a0a62cba13b9465
            0x93b95f69e0dc84bc
            any
  - name: local, 1 by 512 of S64
    given:
      a0: 0x468
      memory: {0x460: a5a5a5a5a5a5a5a5 e645d881ed796062 cd5abf95dbbf24a8 e3fca2706932a2ce a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 38d06d66d70a9490 b0b279ed3ceccb58 b8ffb97fd5ac995e 62938464aaf1e159 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], valid: [1, 512], repeat: true, rows: [56 8 16 0 40 48 64]}
        U#1: {dtype: PRED, shape: [1, 512], valid: [1, 512], repeat: true, rows: [1*5 0 0]}
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [1, 512], valid: [1, 512], repeat: true, rows: [0x5e99acd57fb9ffb8 0xa824bfdb95bf5acd 0xcea2326970a2fce3 0x626079ed81d845e6 0x90940ad7666dd038 0 0]}
  - name: local, 13 by 256 of E2M3
    given:
      a0: 0x41d
      memory: {0x41c: a5220a13352728a5 3a12123201200632 a5312e30180d2301 200f301a392a3d07 263d35191003a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 256]
          valid: [13, 256]
          repeat: true
          rows: |
            19 14 0 9 36 29 33
            16 17 13 2 5 11 26
            12 21 35 30 32 4 28
            25 24 1 34 20 3 10
            22 23 31 27 18 8 7
        U#1:
          dtype: PRED
          shape: [13, 256]
          valid: [13, 256]
          repeat: true
          rows: |
            1 1 0 1 1 0 0
            1*7
            1*6 0
            1 1 0 0 0 1 0
            1 0 0 0 1 0 1
    run: |
      BSTART.MGATHER.MASK E2M3
      B.DATR Null
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M3
          shape: [16, 256]
          valid: [13, 256]
          repeat: true
          pad: any
          rows: |
            4 -2.5 any 2.5 0.375 any any
            -2.25 -1.75 0.75 2.75 -1 0.125 5
            -0 -0.375 2 0.875 -6.5 -0.875 any
            -2 1.875 any any any -3.25 any
            0.125 any any any -2 any -5
  - name: local, 13 by 128 of U8
    given:
      a0: 0x40f
      memory: {0x40e: a593f317806c0de1 97fe53f686c9f7c4 42a51c05eca513eb f0e8aa06c7530c0f e40877800586a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 128]
          pe_mask: 0001
          valid: [13, 128]
          repeat: true
          rows: |
            35 13 31 12 22 32 19
            6 11 34 7 27 30 10
            15 29 24 25 33 9 4
            26 0 14 2 18 21 5
            36 17 1 23 8 3 28
        U#1:
          dtype: PRED
          shape: [13, 128]
          pe_mask: 0001
          valid: [13, 128]
          repeat: true
          rows: |
            1 0 0 1 1 0 1
            1 1 0 0 1 1 0
            0 1 1 1 0 1 1
            1*7
            0 0 1 0 1 1 0
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 128]
          pe_mask: 0001
          valid: [13, 128]
          repeat: true
          pad: 0
          rows: |
            5 0 0 201 235 0 236
            225 134 0 0 199 15 0
            0 12 232 170 0 83 108
            6 147 196 23 5 19 13
            0 0 243 0 254 128 0
  - name: local, 3 by 259 of U32
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a519eb6b38 07024c73774393e6 d8d691097776b631 1e6bd2dea5a5a5a5 b5b3bcf60eef7911 c02f28484c01b062 1d7f639c8af705f4 a5a5a5a5d9baa50e 12058c68b156ca61 73d18e3d0e708568 c60be9b1af702a55 88ed20728327bca9 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 512]
          pe_mask: 0010
          valid: [3, 259]
          repeat: true
          rows: |
            60 36 48 32 44 88 84
            4 64 68 56 0 28 8
            12 20 76 72 16 80 40
        U#1:
          dtype: PRED
          shape: [3, 512]
          pe_mask: 0010
          valid: [3, 259]
          repeat: true
          rows: |
            1 1 0 1*4
            0 1*6
            0*4 1 0 1
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Max
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [4, 512]
          pe_mask: 0010
          valid: [3, 259]
          repeat: true
          pad: 0xffffffff
          rows: |
            0x688c0512 0x48282fc0 0xffffffff 0x1179ef0e 0x9c637f1d 0xa9bc2783 0x7220ed88
            0xffffffff 0x61ca56b1 0x3d8ed173 0x0ea5bad9 0x386beb19 0xf6bcb3b5 0xe6934377
            0xffffffff*4 0x31b67677 0xffffffff 0x62b0014c
  - name: local, 19 by 64 of FP16
    given:
      a0: 0x402
      memory: {0x400: a5a5f0582e2c4b05 75a4871e084bdd21 3449c394d39a4d51 21f4f3b5fbfe0767 4196a6c7ff2df77f d935799128fc579c 1f46017ca5a58d4b 5f9a0809528467f4 462a0d525786adee a5a5425da5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 64]
          pe_mask: 0010
          valid: [19, 64]
          repeat: true
          rows: |
            48 46 32 38 22 36 42
            20 52 14 68 4 30 60
            62 40 2 18 54 66 8
            64 44 10 58 34 16 0
            24 12 72 26 6 28 56
        U#1:
          dtype: PRED
          shape: [19, 64]
          pe_mask: 0010
          valid: [19, 64]
          repeat: true
          rows: |
            0 1 0 1 1 1 0
            1*6 0
            0 1 1 1 0 0 1
            1 1 1 0 0 1 1
            1 0 1 0 0 1 1
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Min
      C.B.DIMI 64, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [32, 64]
          pe_mask: 0010
          valid: [19, 64]
          repeat: true
          pad: -65504
          rows: |
            -65504 6.12 -65504 0.3655 -16912 0x7ff7 -65504
            0x514d 15.1 0x4934 -6836 0x054b 0x9641 -65504
            -65504 0x9179 0.0653 0x9ad3 -65504 -65504 0x1e87
            0x520d 0x9c57 14.0625 -65504 -65504 0x94c3 158
            -0.3718 -65504 336.5 -65504 -65504 1799 0x0908
  - name: local, 1 by 512 of U64
    given:
      a0: 0x438
      memory: {0x430: a5a5a5a5a5a5a5a5 fb5037e0f69d3aba 1e2685285da69bb6 677f4098ef9e22c0 a5a5a5a5a5a5a5a5 2ac263a86bb2c84c a5a5a5a5a5a5a5a5 ff732841318c8dde 6a33e58e3fa5e555 0157b928d11d6a70 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 0001, valid: [1, 512], repeat: true, rows: [32 16 8 48 0 56 64]}
        U#1: {dtype: PRED, shape: [1, 512], pe_mask: 0001, valid: [1, 512], repeat: true, rows: [1 1 1 0 1 0 1]}
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [1, 512], pe_mask: 0001, valid: [1, 512], repeat: true, rows: [0x4cc8b26ba863c22a 0xc0229eef98407f67 0xb69ba65d2885261e 0 0xba3a9df6e03750fb 0 0x706a1dd128b95701]}
  - name: local, 3 by 259 of TF32
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a500c0708a 00c08edb00e05132 00e048ec00c0f65d 00c0c462a5a5a5a5 00204dde000046ad 00604a9200806e6e 00405e950080397c 00604a0b0020807f 0000ecfd00609da8 0000ca700080179d a5a5a5a500c0e709 00602b6d00600e5a a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 512]
          pe_mask: 1100
          valid: [3, 259]
          repeat: true
          rows: |
            56 88 60 8 80 36 40
            32 84 16 4 44 72 0
            64 48 12 20 28 68 52
        U#1:
          dtype: PRED
          shape: [3, 512]
          pe_mask: 1100
          valid: [3, 259]
          repeat: true
          rows: |
            1 1 1 0 0 1 1
            0 1*6
            1 0 1 0 0 0 1
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Null
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          shape: [4, 512]
          pe_mask: 1100
          valid: [3, 259]
          repeat: true
          pad: any
          rows: |
            snan 0x5a0e6000 0xfdec0000 any any 0x924a6000 0x6e6e8000
            any 0x6d2b6000 0x5df6c000 0xdb8ec000 0x955e4000 0x9d178000 0x8a70c000
            0xa89d6000 any 0xec48e000 any any any 0x0b4a6000
  - name: local, 259 by 1 of FP64
    given:
      a0: 0x4f8
      memory: {0x4f0: a5a5a5a5a5a5a5a5 2ead2d9cbdb361d6 a5a5a5a5a5a5a5a5 2650141972dae0c3 010000000000f07f 32a9315f7bf675aa faad40e3acb13004 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          pe_mask: 0010
          valid: [259, 1]
          repeat: true
          rows: |
            24
            16
            32
            40
            0
        U#1:
          dtype: PRED
          shape: [259, 1]
          pe_mask: 0010
          valid: [259, 1]
          repeat: true
          rows: |
            0
            1
            0
            1
            1
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [512, 1]
          pe_mask: 0010
          valid: [259, 1]
          repeat: true
          pad: any
          rows: |
            any
            0xc3e0da7219145026
            any
            0x0430b1ace340adfa
            0xd661b3bd9c2dad2e
  - name: local, 259 by 3 of FP32
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a566b33c33 d156ca85cf403687 0100807f33d090e3 6de593546bf71e26 a5a5a5a58be30760 a5a5a5a5f58bbca7 552184660cd1d17f 8dbbd46898099b11 22f69d62c7e9bf4c a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 4]
          pe_mask: 1000
          valid: [259, 3]
          repeat: true
          rows: |
            12 44 40
            24 48 8
            52 56 32
            0 4 64
            20 60 16
        U#1:
          dtype: PRED
          shape: [259, 4]
          pe_mask: 1000
          valid: [259, 3]
          repeat: true
          rows: |
            0 1 0
            1 1 1
            1 0 0
            1 1 1
            0 1 1
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<8KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [512, 4]
          pe_mask: 1000
          valid: [259, 3]
          repeat: true
          pad: any
          rows: |
            any 0x66842155 any
            0x261ef76b 0x7fd1d10c 0x873640cf
            0x68d4bb8d any any
            0x333cb366 0x85ca56d1 0x4cbfe9c7
            any 0x629df622 0xe390d033
  - name: local, 1 by 259 of HF32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a50080c984 0010807f00f07103 a5a5a5a5003015e9 0070cd390060dee8 a5a5a5a500008bed a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 1100, valid: [1, 259], repeat: true, rows: [4 16 0 32 20 8 24]}
        U#1: {dtype: PRED, shape: [1, 512], pe_mask: 1100, valid: [1, 259], repeat: true, rows: [1*4 0 0 1]}
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [1, 512], pe_mask: 1100, valid: [1, 259], repeat: true, rows: [snan 0xe9153000 0x84c98000 0xed8b0000 0 0 -8.4e24], pad: 0}
  - name: local, 259 by 1 of U64
    given:
      a0: 0x498
      memory: {0x490: a5a5a5a5a5a5a5a5 d31d0c7c38cca451 156665f6e3a231ad a5a5a5a5a5a5a5a5 116aa7b3b7542a24 a6c0760d324804b0 c119e5abbe56d234 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          rows: |
            32
            40
            8
            0
            24
        U#1:
          dtype: PRED
          shape: [259, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          rows: |
            1
            0
            0
            1
            1
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<4KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [512, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          pad: 0
          rows: |
            0xb00448320d76c0a6
            0
            0
            0x51a4cc387c0c1dd3
            0x242a54b7b3a76a11
  - name: local, 1 by 256 of FP64
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 731910fdd68c98a0 42bb12891b5c2eee 8cd86ce1fde6eb46 010000000000f07f b4a9308236930742 9c0ad5c2318bcb5b a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 c9f8a5b27f256c30 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 1100, valid: [1, 256], repeat: true, rows: [24 0 16 32 40 64 8]}
        U#1: {dtype: PRED, shape: [1, 256], pe_mask: 1100, valid: [1, 256], repeat: true, rows: [1 1 0 1 1 1 0]}
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [1, 256], pe_mask: 1100, valid: [1, 256], repeat: true, rows: [snan 0xa0988cd6fd101973 0 0x420793368230a9b4 0x5bcb8b31c2d50a9c 0x306c257fb2a5f8c9 0]}
  - name: local, 19 by 3 of FP16
    given:
      a0: 0x42e
      memory: {0x42c: a5a5e140a7ac71d3 9538017c8cd2a7ac 4bcb017c68cfd1cd d1cde2b2e2b2e2b2 a1d4e1408cd2a5a5 4bcbd1cd0c809df6 a7ac9df6e2b271d3 ab890a11017ca1d4 ab890a11017cd1cd e1409df64bcb0a11 68cfe14071d38cd2 a7acab89a1d468cf 68cf95380c809538 71d39df695380a11 a1d4a5a50c800c80 a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 4]
          rows: |
            8 94 40
            90 32 56
            28 52 116
            6 48 46
            14 62 84
            16 18 20
            30 80 76
            26 82 114
            96 72 86
            74 54 34
            66 92 22
            60 0 64
            24 102 98
            106 44 2
            38 88 10
            58 78 68
            110 70 108
            50 4 42
            100 104 12
        U#1:
          dtype: PRED
          shape: [19, 4]
          valid: [19, 3]
          repeat: true
          rows: |
            1 1 0
            1 1 1
            1 0 0
            1 0 1
            0 1 1
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [32, 4]
          valid: [19, 3]
          repeat: true
          pad: any
          rows: |
            snan -29.625 any
            0xd4a1 2.44 0x110a
            -0.2151 any any
            0.5728 any -0.0727
            any 0x89ab -52.375
  - name: local, 3 by 128 of E5M2
    given:
      a0: 0x409
      memory: {0x408: a57d67e85a151f74 05a5ed0f8759fcfb 14a70be4a5e7ae71 a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 128]
          pe_mask: 1110
          valid: [3, 128]
          repeat: true
          rows: |
            0 13 11 22 20 16 17
            4 12 18 21 2 1 5
            9 3 14 15 10 7 6
        U#1:
          dtype: PRED
          shape: [3, 128]
          pe_mask: 1110
          valid: [3, 128]
          repeat: true
          rows: |
            1 0 0 1 1 0 0
            1 1 1 0 0 1 1
            1 1 1 0 1 1 1
    run: |
      BSTART.MGATHER.MASK E5M2
      B.DATR Min
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          shape: [4, 128]
          pe_mask: 1110
          valid: [3, 128]
          repeat: true
          pad: -57344
          rows: |
            snan -57344 -57344 10240 -1792 -57344 -57344
            0.0012 160 -1024 -57344 -57344 1792 0.007
            -5120 192 -57344 -57344 0.0004 8e-5 16384
  - name: local, 1 by 32 of E8M0
    given:
      a0: 0x413
      memory: {0x413: a5264a2c2c263d2c 2cd09e4aa59e9e9e 834ad0269e3dd03d 4a8326d0264a8383 3dd0a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [18 29 20 28 31 32 7 9 11 10 1 16 23 8 27 17 13 26 25 6 4 33 2 14 19 30 21 3 22 24 15 5]}
        U#1: {dtype: PRED, shape: [1, 32], pe_mask: 0001, valid: [1, 32], repeat: true, rows: [0 0 1*5]}
    run: |
      BSTART.MGATHER.MASK E8M0
      B.DATR Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E8M0, pe_mask: 0001, valid: [1, 32], repeat: true, rows: [6e-39 6e-39 2e9 2e-27 16 1e-20 1e-25], pad: 6e-39}
  - name: local, 67 by 1 of BF16
    given:
      a0: 0x416
      memory: {0x414: a5a5817f4580a5a5 02ecdb0ea5a50efb a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            0
            8
            2
            6
            12
        U#1:
          dtype: PRED
          shape: [67, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            0
            1
            1
            1
            0
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          pad: 3.39e38
          rows: |
            3.39e38
            5.4e-30
            0x8045
            -6.3e26
            3.39e38
  - name: local, 1 by 1 of U16
    given:
      a0: 0x416
      memory: {0x416: a5a5830aa5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 1000, rows: [2]}
        U#1: {dtype: PRED, shape: [1, 1], pe_mask: 1000, rows: [1]}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, pe_mask: 1000, rows: [2691], pad: 0}
  - name: local, 259 by 1 of S16
    given:
      a0: 0x43e
      memory: {0x43c: a5a588117312a5a5 ee794449a5a510c3 a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            0
            12
            2
            6
            8
        U#1:
          dtype: PRED
          shape: [259, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            1
            1
            0
            1
            0
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Max
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          pad: 32767
          rows: |
            4488
            -15600
            32767
            31214
            32767
  - name: local, 1 by 64 of E4M3
    given:
      a0: 0x405
      memory: {0x404: a54a4a4ac38401c3 b6c34a844ab6b6f3 01c3b6c301b5a584 8484c3b5b6b6b684 4a01f3b601f384b5 c3f3b501f3b5014a b6c3b5c34a8401f3 4af3f38401b5b5b5 a5f384a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], pe_mask: 0010, rows: [23 61 7 64 45 0 16 65 60 47 43 5 9 6 58 49 34 57 32 31 3 37 38 13 33 42 11 8 4 62 17 54 59 51 50 10 41 12 36 19 2 18 24 26 27 56 53 55 25 52 20 29 14 15 1 48 30 44 28 40 35 46 39 22]}
        U#1: {dtype: PRED, shape: [1, 64], pe_mask: 0010, valid: [1, 64], repeat: true, rows: [1 1 0 1 1 1 0]}
    run: |
      BSTART.MGATHER.MASK E4M3
      B.DATR Null
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, pe_mask: 0010, valid: [1, 64], repeat: true, rows: [0x84 -0.8125 any -176 0x01 5 any], pad: any}
  - name: local, 1 by 67 of S8
    given:
      a0: 0x419
      memory: {0x418: a5ba70e193ed61a5 a559a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [2 1 0 3 5 8 4]}
        U#1: {dtype: PRED, shape: [1, 128], valid: [1, 67], repeat: true, rows: [1 0 0 1*4]}
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, valid: [1, 67], repeat: true, rows: [-31 -128 -128 -109 97 89 -19], pad: -128}
  - name: local, 1 by 256 of HiF8
    given:
      a0: 0x419
      memory: {0x418: a53c8a09a5a5a3d6 9dc3a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], valid: [1, 256], repeat: true, rows: [8 6 7 5 2 1 0]}
        U#1: {dtype: PRED, shape: [1, 256], valid: [1, 256], repeat: true, rows: [1 0 1*4 0]}
    run: |
      BSTART.MGATHER.MASK HiF8
      B.DATR Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HiF8, shape: [1, 256], valid: [1, 256], repeat: true, rows: [-28 0 -0.8125 -5.5 1.125 -1.25 0]}
  - name: local, 13 by 32 of E3M2
    given:
      a0: 0x41b
      memory: {0x41a: a5182c2d02031329 2f200c3831070f0f 20300b2b060a36a5 2f1a140122a50c03 072b3e0a3734a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 32]
          valid: [13, 32]
          repeat: true
          rows: |
            15 25 11 26 10 21 30
            31 32 6 14 5 34 9
            36 4 23 0 2 24 12
            33 20 29 8 16 7 3
            27 18 17 35 13 1 19
        U#1:
          dtype: PRED
          shape: [13, 32]
          valid: [13, 32]
          repeat: true
          rows: |
            1 1 1 0 1 0 1
            1 0 1 1 0 1 1
            1*7
            0 1 0*4 1
            1 0 1 1 1 0 0
    run: |
      BSTART.MGATHER.MASK E3M2
      B.DATR Max
      C.B.DIMI 32, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E3M2
          shape: [16, 32]
          valid: [13, 32]
          repeat: true
          pad: 0xff
          rows: |
            -0 4 -2.5 0xff -8 0xff 0.1875
            0.4375 0xff -0.625 1.75 0xff 0.75 1
            -4 0.1875 -1.75 8 -1.25 12 0.4375
            0xff 0.75 0xff*4 0.125
            -0.125 0xff 0.875 -7 1.75 0xff 0xff
  - name: local, 1 by 259 of E2M3
    given:
      a0: 0x419
      memory: {0x419: a52b312625033aa5 15a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 1100, valid: [1, 259], repeat: true, rows: [6 8 5 1 4 3 2]}
        U#1: {dtype: PRED, shape: [1, 512], pe_mask: 1100, valid: [1, 259], repeat: true, rows: [1 1 0 0 1 1 1]}
    run: |
      BSTART.MGATHER.MASK E2M3
      B.DATR Min
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E2M3, shape: [1, 512], pe_mask: 1100, valid: [1, 259], repeat: true, rows: [-5 3.25 0 0 -0.625 -0.75 -2.25], pad: 0}
  - name: local, 3 by 8 of S32
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a59058d0ba f3acc6a63b92286a bf23547ce93d4289 bf23547cf3acc6a6 ceb31b6d548715c6 9f3f2007a5a5a5a5 0775d6a5bebe3652 0442f55d4a34f97c 6fa512df514f5df2 bd9786820799d588 76d6719f6e5ec6c4 1a722fa9a5a5a5a5 ffbe517b0799d588 c5977d96a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            20 32 64 36 80 16 92 12
            72 44 8 76 0 48 28 96
            24 100 68 84 60 56 52 4
        U#1:
          dtype: PRED
          shape: [3, 8]
          pe_mask: 1100
          rows: |
            0 1*6 0
            0 1 0 1 0 0 1 0
            1*5 0 0 1
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          pe_mask: 1100
          pad: 0
          rows: |
            0 0xc6158754 0xf25d4f51 0x07203f9f 0xc4c65e6e 0x89423de9 0x7b51beff 0
            0 0xa5d67507 0 0x9f71d676 0 0 0x6d1bb3ce 0
            0xa6c6acf3 0x967d97c5 0x828697bd 0xa92f721a 0xdf12a56f 0 0 0xa6c6acf3
  - name: local, 131 by 3 of U8
    given:
      a0: 0x403
      memory: {0x402: a5065968089cb4b8 a5f79da51713fadb b342a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 4]
          valid: [131, 3]
          repeat: true
          rows: |
            9 1 2
            6 15 11
            5 16 3
            13 8 12
            14 0 4
        U#1:
          dtype: PRED
          shape: [131, 4]
          valid: [131, 3]
          repeat: true
          rows: |
            0 0 1
            1 1 1
            1 1 1
            1 0 0
            1 1 0
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [256, 4]
          valid: [131, 3]
          repeat: true
          pad: 255
          rows: |
            255 255 104
            184 179 23
            180 66 8
            250 255 255
            219 6 255
  - name: local, 3 by 19 of U64
    given:
      a0: 0x428
      memory: {0x420: a5a5a5a5a5a5a5a5 24e997191cd3f691 7118c52dc960b45c b8d65026b351e08c c3bcbd3000e3a4e9 f12bf0b0a30f5e36 7118c52dc960b45c 4b5ef3d5a4ffa09c 54f0a2bed6866078 2a09d990cafd81dd e7a647399192a68e 53367a7f2ee96f31 4170c81649d5f10d 4170c81649d5f10d f12bf0b0a30f5e36 29487e708ade35cf 2b69b9fa310b78d1 4b5ef3d5a4ffa09c e7a647399192a68e 21593abbab2ad4cf b7cf6b440d3313ff f12bf0b0a30f5e36 21593abbab2ad4cf 2a09d990cafd81dd 335c7f63510a4dfa 24e997191cd3f691 28a8fe415102c916 a5a5a5a5a5a5a5a5 e7a647399192a68e 2a09d990cafd81dd 07785f78e33ceac7 07785f78e33ceac7 54f0a2bed6866078 28a8fe415102c916 0ccaa54efd840d8f 29487e708ade35cf 07785f78e33ceac7 c3bcbd3000e3a4e9 53367a7f2ee96f31 28a8fe415102c916 21593abbab2ad4cf 499e0b48935ab69f a5a5a5a5a5a5a5a5 0ccaa54efd840d8f c3bcbd3000e3a4e9 f0fcfc106c4b606e b7cf6b440d3313ff 4b5ef3d5a4ffa09c 0ccaa54efd840d8f 2b69b9fa310b78d1 f0fcfc106c4b606e 24e997191cd3f691 53367a7f2ee96f31 54f0a2bed6866078 b8d65026b351e08c 499e0b48935ab69f 335c7f63510a4dfa b8d65026b351e08c b7cf6b440d3313ff 29487e708ade35cf a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 0100
          rows: |
            240 168 224 32 424 384 352 232 312 64 104 448 120 392 280 144 176 160 16
            360 368 248 336 216 320 440 456 128 416 264 72 432 184 152 48 56 376 136
            256 344 408 0 272 40 88 200 288 296 192 464 8 96 304 24 80 400 112
        U#1:
          dtype: PRED
          shape: [3, 32]
          pe_mask: 0100
          valid: [3, 19]
          repeat: true
          rows: |
            1 0 1 0 1 1 1
            1 0 1 1 1 0 1
            1 0 1 0 1 0 1
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [4, 32]
          pe_mask: 0100
          valid: [3, 19]
          repeat: true
          pad: any
          rows: |
            0xc7ea3ce3785f7807 any 0xdd81fdca90d9092a any 0x8ce051b32650d6b8 0xd1780b31fab9692b 0x6e604b6c10fcfcf0
            0xff13330d446bcfb7 any 0x786086d6bea2f054 0x8f0d84fd4ea5ca0c 0x8ea692913947a6e7 any 0xfa4d0a51637f5c33
            0x16c9025141fea828 any 0x316fe92e7f7a3653 any 0xcf35de8a707e4829 any 0x0df1d54916c87041
  - name: local, 1 by 256 of TF32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a500609270 00a0786c0020dcdd 0060eb70a5a5a5a5 0000037d0020807f 00a0f339a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], valid: [1, 256], repeat: true, rows: [24 8 4 12 0 28 20]}
        U#1: {dtype: PRED, shape: [1, 256], valid: [1, 256], repeat: true, rows: [0 1 1 1 0 1 1]}
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Min
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, shape: [1, 256], valid: [1, 256], repeat: true, rows: [0xff7fe000 0xdddc2000 0x6c78a000 0x70eb6000 0xff7fe000 0x39f3a000 0x7d030000]}
  - name: local, 3 by 19 of HF32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a500e01531 00c077550020494b 0030a7d80030a7d8 0040b1ca00706ebd 0040b1ca00706ebd 0090577100b081fa 00708db60020494b a5a5a5a5a5a5a5a5 00c077550070b74f 0010807f00001000 00708db60040b1ca 0010807f00b0aaa3 00b0aaa30020494b 0070b74f00307b1a 00307b1a0080f574 00a0d84b00a0ed5f 0030bc1a00307b1a 00a0d84b00c0b6ed 0030bc1a00d0c8a2 009057710080f574 0000100000b081fa 0080f5740010807f 00d0c8a20070b74f 00d0c8a20000b0ab 00708db600a0ed5f 0000100000e01531 00a0d84b00c0b6ed 0090577100a0ed5f 0030a7d800c0b6ed 0000b0ab00b081fa a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 0001
          rows: |
            68 148 116 8 196 228 124 168 212 204 48 156 184 140 84 36 132 96 72
            28 164 128 220 208 92 4 80 152 108 12 224 88 60 20 112 104 16 136
            180 64 120 232 44 24 200 172 176 216 40 76 32 0 144 100 192 160 188
        U#1:
          dtype: PRED
          shape: [3, 32]
          pe_mask: 0001
          valid: [3, 19]
          repeat: true
          rows: |
            1*5 0 1
            0 1 0 1 1 0 0
            0 1 0 1*4
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          shape: [4, 32]
          pe_mask: 0001
          valid: [3, 19]
          repeat: true
          pad: any
          rows: |
            snan 0x71579000 2.839e7 1.318e7 0x00100000 any 0x1abc3000
            any 0x74f58000 any 0xd8a73000 0xedb6c000 any any
            any 6.155e9 any 0xfa81b000 0xb68d7000 0xbd6e7000 0x3115e000
  - name: local, 13 by 1 of FP32
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a56e9ae099 a5a5a5a50100807f 0100807f4fa12c1c 0100807fa5a5a5a5 561c91256e9ae099 561c912567774103 677741034fa12c1c 677741036e9ae099 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          rows: |
            12
            40
            0
            36
            16
            20
            52
            56
            28
            48
            8
            44
            32
        U#1:
          dtype: PRED
          shape: [13, 1]
          rows: |
            0
            1
            1
            0
            1
            0
            1
            1
            0
            1
            0
            1
            1
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          pad: 0x7f7fffff
          rows: |
            0x7f7fffff
            0x03417767
            0x99e09a6e
            0x7f7fffff
            0x1c2ca14f
            0x7f7fffff
            0x03417767
            0x99e09a6e
            0x7f7fffff
            0x1c2ca14f
            0x7f7fffff
            0x03417767
            0x99e09a6e
  - name: local, 1 by 35 of U32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a5ba933226 ba933226de67496c a48c30d2a5a5a5a5 fb58d990bf08bc75 821d4c3ede67496c fb58d990bf08bc75 fb58d990ba933226 fb58d990a48c30d2 a5a5a5a5ba933226 bf08bc75821d4c3e 821d4c3e55fba21c a48c30d255fba21c 821d4c3ede67496c 55fba21cba933226 a48c30d2bf08bc75 fb58d990de67496c bf08bc7555fba21c 55fba21cde67496c a48c30d2821d4c3e a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], pe_mask: 1100, rows: [72 132 116 0 24 120 84 28 80 52 104 112 8 56 92 128 44 48 68 32 140 76 100 20 4 40 136 108 144 88 36 64 124 96 12]}
        U#1: {dtype: PRED, shape: [1, 64], pe_mask: 1100, valid: [1, 35], repeat: true, rows: [1 0 1 1 1 0 1]}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [1, 64], pe_mask: 1100, valid: [1, 35], repeat: true, rows: [0x3e4c1d82 0 0x90d958fb 0x263293ba 0x75bc08bf 0 0xd2308ca4], pad: 0}
  - name: local, 131 by 3 of E4M3
    given:
      a0: 0x401
      memory: {0x400: a55eafa56769fc3f c1a0c8a54fff97d3 ed55a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 4]
          valid: [131, 3]
          repeat: true
          rows: |
            15 11 7
            4 12 9
            3 1 16
            8 6 0
            13 14 5
        U#1:
          dtype: PRED
          shape: [131, 4]
          valid: [131, 3]
          repeat: true
          rows: |
            1 0 1
            0 1 1
            1 0 0
            1 1 1
            1 0 1
    run: |
      BSTART.MGATHER.MASK E4M3
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          shape: [256, 4]
          valid: [131, 3]
          repeat: true
          pad: 0
          rows: |
            -104 0 -2.25
            0 0xff -4
            60 0 0
            -0.125 1.875 28
            0x97 0 -384
  - name: local, 3 by 19 of FP64
    given:
      a0: 0x4b8
      memory: {0x4b8: a5a5a5a5a5a5a5a5 8e7f771b588220e9 d62defdb846bd189 ddb25928a7147fc7 ac1ca88797f44cf5 9558bd749126f9b0 e896459e790364d7 31ecd717a62e09ed 9d06396d9038c8a9 acf83ac9fe5be98b 5509c98169aef537 9558bd749126f9b0 30611c32920b40be a5a5092e1824fc07 a5a5092e1824fc07 4afc50c4c8f47b50 5a528e545e685562 a0268767bd851701 5a528e545e685562 5a528e545e685562 fdd7c43e0b74129a ac1ca88797f44cf5 d62defdb846bd189 31ecd717a62e09ed 9d06396d9038c8a9 311965831557db61 311965831557db61 010000000000f07f 30611c32920b40be fdd7c43e0b74129a 30611c32920b40be ac1ca88797f44cf5 8e7f771b588220e9 a0268767bd851701 5509c98169aef537 d985a08e8743b2be 8e7f771b588220e9 010000000000f07f 4afc50c4c8f47b50 acf83ac9fe5be98b 932c4d01123173f0 ddb25928a7147fc7 a0268767bd851701 010000000000f07f 9558bd749126f9b0 a5a5a5a5a5a5a5a5 fdd7c43e0b74129a 31ecd717a62e09ed 311965831557db61 e896459e790364d7 8cbc7a550e005cb0 e896459e790364d7 8cbc7a550e005cb0 d62defdb846bd189 acf83ac9fe5be98b a5a5092e1824fc07 ddb25928a7147fc7 932c4d01123173f0 d985a08e8743b2be a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          rows: |
            216 352 224 144 136 456 416 344 40 240 152 264 320 400 296 88 96 128 336
            32 16 312 232 184 64 464 248 424 72 368 56 192 280 168 176 432 160 376
            288 24 408 104 208 80 304 8 448 392 440 384 272 120 256 328 48 112 200
        U#1:
          dtype: PRED
          shape: [3, 32]
          valid: [3, 19]
          repeat: true
          rows: |
            1 1 0 0 0 1 0
            1 1 1 0 1 1 1
            1 1 1 0 1 0 1
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [4, 32]
          valid: [3, 19]
          repeat: true
          pad: 0x7fefffffffffffff
          rows: |
            snan 0xb0f9269174bd5895 0x7fefffffffffffff 0x7fefffffffffffff 0x7fefffffffffffff 0xf0733112014d2c93 0x7fefffffffffffff
            0xf54cf49787a81cac 0x89d16b84dbef2dd6 0x8be95bfec93af8ac 0x7fefffffffffffff 0xed092ea617d7ec31 0xa9c838906d39069d 0xbeb243878ea085d9
            0xe92082581b777f8e 0xc77f14a72859b2dd 0xd76403799e4596e8 0x7fefffffffffffff 0x61db571583651931 0x7fefffffffffffff 0x507bf4c8c450fc4a
  - name: local, 13 by 35 of HiF8
    given:
      a0: 0x40d
      memory: {0x40c: a5d88375f12e882b b2dcb7a5bb3beae3 6cc0c2387006c18c 1653f639a1b9997f 5f0da57e3fd3a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 64]
          pe_mask: 1110
          valid: [13, 35]
          repeat: true
          rows: |
            14 31 18 27 21 15 16
            36 6 17 4 20 24 5
            3 23 12 1 29 30 26
            35 28 9 2 13 7 32
            22 25 8 0 11 34 19
        U#1:
          dtype: PRED
          shape: [13, 64]
          pe_mask: 1110
          valid: [13, 35]
          repeat: true
          rows: |
            1*4 0 0 0
            1 1 0 1 0 1 1
            0 0 0 1 1 0 1
            1*4 0 1 1
            1*4 0 0 1
    run: |
      BSTART.MGATHER.MASK HiF8
      B.DATR Null
      C.B.DIMI 35, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          shape: [16, 64]
          pe_mask: 1110
          valid: [13, 35]
          repeat: true
          pad: any
          rows: |
            -768 0.014 0.125 -4.5 any any any
            0xd3 11 any 14 any 0x53 -1
            any any any -1e-6 -0.5625 any 0x39
            0x3f 0xb9 0xb7 0.0015 any -0.3125 1.625
            -1.5 -0.0005 0xdc 0xd8 any any 0x70
  - name: local, 3 by 256 of E8M0
    given:
      a0: 0x41f
      memory: {0x41e: a5489734e6ba0d50 77d8bba54025df38 f46df27db251a57e a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 256]
          pe_mask: 1110
          valid: [3, 256]
          repeat: true
          rows: |
            22 15 6 13 11 4 2
            8 17 18 1 9 0 19
            7 14 3 20 12 5 16
        U#1:
          dtype: PRED
          shape: [3, 256]
          pe_mask: 1110
          valid: [3, 256]
          repeat: true
          rows: |
            1 0 1 0 1 1 0
            1*4 0 1 0
            1*5 0 0
    run: |
      BSTART.MGATHER.MASK E8M0
      B.DATR Null
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E8M0
          shape: [4, 256]
          pe_mask: 1110
          valid: [3, 256]
          repeat: true
          pad: any
          rows: |
            0.5 any 7e-15 any 1e-19 6e17 any
            6e26 4e34 0.25 2e7 any 3e-17 any
            0x77 4e-22 1e31 1.4e-14 8e-28 any any
  - name: local, 19 by 3 of E5M2
    given:
      a0: 0x415
      memory: {0x414: a526caf761e654c8 c87d7d5411a58526 61c6c8b6e6b6dc85 b2ca61c898117d85 9811b254e6b2dc26 54f7dcca26dc85e6 98a5c6ca7d98f7b2 b6b6c661a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 4]
          rows: |
            51 54 18
            24 21 26
            13 15 19
            52 0 5
            2 57 32
            9 36 55
            50 41 17
            30 25 46
            31 38 10
            40 49 11
            8 23 56
            1 44 6
            45 3 4
            27 43 34
            53 16 28
            29 33 20
            42 37 7
            22 58 35
            47 14 39
        U#1:
          dtype: PRED
          shape: [19, 4]
          valid: [19, 3]
          repeat: true
          rows: |
            0 1 0
            1 1 0
            1 1 1
            1 1 1
            1 0 0
    run: |
      BSTART.MGATHER.MASK E5M2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          valid: [19, 3]
          repeat: true
          pad: 0
          rows: |
            0 -0.1875 0
            -12 -256 0
            -8e-5 640 -1536
            0x98 0x26 64
            -28672 0 0
  - name: local, 3 by 256 of S8
    given:
      a0: 0x403
      memory: {0x402: a5cec808cc23ec05 e2e89e17b3643239 74a58ec165a5c7af a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 256]
          pe_mask: 1000
          valid: [3, 256]
          repeat: true
          rows: |
            12 9 11 15 22 21 8
            7 6 5 1 3 19 17
            14 18 2 13 0 10 4
        U#1:
          dtype: PRED
          shape: [3, 256]
          pe_mask: 1000
          valid: [3, 256]
          repeat: true
          rows: |
            1*7
            1*5 0 1
            0 0 0 1 0 0 0
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Null
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          shape: [4, 256]
          pe_mask: 1000
          valid: [3, 256]
          repeat: true
          pad: any
          rows: |
            100 -98 -77 116 -81 -57 -24
            -30 5 -20 -56 -52 any -114
            any any any 50 any any any
  - name: local, 1021 by 1 of S8
    given:
      a0: 0x411
      memory: {0x410: a52eb9b7a5f7a5fd a5}
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 1]
          pe_mask: 0010
          valid: [1021, 1]
          repeat: true
          rows: |
            6
            0
            2
            4
            1
        U#1:
          dtype: PRED
          shape: [1021, 1]
          pe_mask: 0010
          valid: [1021, 1]
          repeat: true
          rows: |
            1
            1
            0
            0
            1
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          shape: [1024, 1]
          pe_mask: 0010
          valid: [1021, 1]
          repeat: true
          pad: 0
          rows: |
            -3
            46
            0
            0
            -71
  - name: local, 61 by 8 of E8M0
    given:
      a0: 0x40f
      memory: {0x40e: a548c08f49d67054 c11f6e9d3b2b6f13 1530ca2c7d11e44e a5a5105b7f2f472d c33a2aacd8d0a5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 8]
          pe_mask: 0010
          valid: [61, 8]
          repeat: true
          rows: |
            27 9 15 12 14 19 18
            8 1 35 7 34 21 3
            6 26 28 2 36 11 30
            13 10 20 22 29 31 25
            0 5 4 33 16 17 32
        U#1:
          dtype: PRED
          shape: [61, 8]
          pe_mask: 0010
          valid: [61, 8]
          repeat: true
          rows: |
            1*5 0 0
            1 1 0 1 0 1 1
            0 0 1 1 1 0 1
            0 1 0 0 1 1 1
            0 0 1*5
    run: |
      BSTART.MGATHER.MASK E8M0
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E8M0
          shape: [64, 8]
          pe_mask: 0010
          valid: [61, 8]
          repeat: true
          pad: 6e-39
          rows: |
            1 8e-6 1e-32 5e-26 3e-33 6e-39 6e-39
            1e-29 4e19 6e-39 7e19 6e-39 3e30 6e-17
            6e-39 6e-39 8e-25 65536 2e24 6e-39 2e-25
            6e-39 1e9 6e-39 6e-39 1e-17 3e20 4e-34
            6e-39 6e-39 2e26 3e-26 2e-24 4e22 2e-21
  - name: local, 1 by 35 of E3M2
    given:
      a0: 0x40f
      memory: {0x40e: a51d3f071d073f2b 3f32073f2b1d1e08 1e3f072b072ba51d 1e2b32321e1e0832 1d08080832a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], pe_mask: 1110, rows: [2 24 27 1 29 22 25 17 18 28 5 34 12 30 4 20 15 10 33 3 8 9 6 13 16 14 31 26 19 11 23 7 32 0 35]}
        U#1: {dtype: PRED, shape: [1, 64], pe_mask: 1110, valid: [1, 35], repeat: true, rows: [1 1 1 0 0 1 1]}
    run: |
      BSTART.MGATHER.MASK E3M2
      B.DATR Min
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E3M2, pe_mask: 1110, valid: [1, 35], repeat: true, rows: [0.4375 -0.875 24 0 0 20 -3], pad: 0}
  - name: local, 1 by 35 of S64
    given:
      a0: 0x418
      memory: {0x410: a5a5a5a5a5a5a5a5 2f4ad25331c186cd 7a94b8ccabe1a0d1 fe5396a8e0689e02 7a94b8ccabe1a0d1 1cc925fa2688a9b9 1cc925fa2688a9b9 ffcff2458a7c31bf 2f4ad25331c186cd 7a94b8ccabe1a0d1 b321b7f0297b6850 7a94b8ccabe1a0d1 b321b7f0297b6850 ffcff2458a7c31bf 1cc925fa2688a9b9 fe5396a8e0689e02 a5a5a5a5a5a5a5a5 fe5396a8e0689e02 4cedaf3bd541f3f0 4cedaf3bd541f3f0 1cc925fa2688a9b9 b321b7f0297b6850 ffcff2458a7c31bf 2f4ad25331c186cd ffcff2458a7c31bf 4cedaf3bd541f3f0 b321b7f0297b6850 2f4ad25331c186cd 7a94b8ccabe1a0d1 4cedaf3bd541f3f0 b321b7f0297b6850 ffcff2458a7c31bf 2f4ad25331c186cd 1cc925fa2688a9b9 4cedaf3bd541f3f0 a5a5a5a5a5a5a5a5 fe5396a8e0689e02 fe5396a8e0689e02 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], rows: [72 32 64 56 144 128 96 88 256 24 176 136 16 240 232 152 80 0 264 112 168 160 40 216 208 224 288 184 200 104 8 248 192 280 48]}
        U#1: {dtype: PRED, shape: [1, 64], valid: [1, 35], repeat: true, rows: [0 1*4 0 1]}
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Max
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [1, 64], valid: [1, 35], repeat: true, rows: [0x7fffffffffffffff 0xb9a98826fa25c91c 0xd1a0e1abccb8947a 0xcd86c13153d24a2f 0xf0f341d53bafed4c 0x7fffffffffffffff 0xbf317c8a45f2cfff], pad: 0x7fffffffffffffff}
  - name: local, 19 by 19 of HiF8
    given:
      a0: 0x41d
      memory: {0x41c: a539f7aba5a51298 bfdf3009cf4d3e82 8d9662392570ca0f 9fce7061f985b3dc b64af8bb80dda5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 32]
          pe_mask: 1100
          valid: [19, 19]
          repeat: true
          rows: |
            28 17 13 7 0 27 8
            30 6 15 10 29 25 32
            19 33 18 11 21 26 31
            22 1 20 23 5 9 36
            34 12 24 2 14 16 35
        U#1:
          dtype: PRED
          shape: [19, 32]
          pe_mask: 1100
          valid: [19, 19]
          repeat: true
          rows: |
            0 1 1 0 0 1 1
            1 1 1 0 1 0 1
            0 1 0 0 1 1 0
            0 1*6
            1 0 1 1 0 1 1
    run: |
      BSTART.MGATHER.MASK HiF8
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          shape: [32, 32]
          pe_mask: 1100
          valid: [19, 19]
          repeat: true
          pad: -5e-5
          rows: |
            -5e-5 512 0.21875 -5e-5 -5e-5 -0.0004 -0.014
            0xdc -0.5 -1.625 -5e-5 0xb3 -5e-5 96
            -5e-5 0xf8 -5e-5 -5e-5 -96 384 -5e-5
            -5e-5 -0.0007 0x70 -0.9375 2.5 0.25 0xdd
            0xbb -5e-5 -192 -11 -5e-5 -3.5 nan
  - name: local, 1 by 259 of S16
    given:
      a0: 0x432
      memory: {0x430: a5a54812a5a54c69 f737f4db968d9e40 a5a5206aa5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], valid: [1, 259], repeat: true, rows: [0 8 10 6 4 16 12]}
        U#1: {dtype: PRED, shape: [1, 512], valid: [1, 259], repeat: true, rows: [1 0 1 0 1 1 1]}
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Null
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [1, 512], valid: [1, 259], repeat: true, rows: [4680 any -29290 any 26956 27168 16542], pad: any}
  - name: local, 1 by 35 of E5M2
    given:
      a0: 0x41f
      memory: {0x41e: a5fd18c9d9c918d9 a51b7dd91bfdc918 7d7d1b83a518c983 fdfd7d8383d97d18 1bfdd9c9831ba5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], pe_mask: 0010, rows: [29 0 20 22 10 36 34 15 23 5 18 6 31 2 9 32 14 27 28 11 21 16 12 30 35 3 17 4 25 24 1 26 33 8 13]}
        U#1: {dtype: PRED, shape: [1, 64], pe_mask: 0010, valid: [1, 35], repeat: true, rows: [1 1 1 0 1 0 1]}
    run: |
      BSTART.MGATHER.MASK E5M2
      B.DATR Null
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, pe_mask: 0010, valid: [1, 35], repeat: true, rows: [snan 0xfd 0x18 any -160 any -10], pad: any}
  - name: local, 19 by 3 of E2M3
    given:
      a0: 0x419
      memory: {0x418: a5341e3534343c0b 3b053c303b351e2a 21a5050b3ba50b27 0503331e2727302a 3027351e2a270327 300b34353c3b3b21 3b03273b332a0321 05213333a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 4]
          pe_mask: 0100
          rows: |
            57 24 45
            18 35 38
            33 0 17
            26 54 29
            11 5 32
            58 48 19
            21 14 28
            12 41 8
            34 46 31
            7 9 27
            25 37 47
            6 52 22
            2 4 23
            13 15 39
            44 43 36
            51 53 50
            40 30 49
            42 3 55
            1 56 10
        U#1:
          dtype: PRED
          shape: [19, 4]
          pe_mask: 0100
          valid: [19, 3]
          repeat: true
          rows: |
            1 1 0
            1 1 0
            1 0 1
            0 1 1
            1 0 1
    run: |
      BSTART.MGATHER.MASK E2M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M3
          pe_mask: 0100
          valid: [19, 3]
          repeat: true
          pad: 0xff
          rows: |
            -2.75 0.375 0xff
            1.375 -1.25 0xff
            -3.25 0xff 0.625
            0xff -0.125 -2
            -5.5 0xff -0.875
  - name: local, 1 by 19 of FP16
    given:
      a0: 0x41e
      memory: {0x41c: a5a51dad4da7a511 2f32030a030a4da7 1bd81dad1dada511 1bd82f32017c017c a5a5030a2f32a5a5 a511017ca5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 1100, rows: [40 0 34 8 38 22 12 26 16 6 32 4 14 2 28 18 24 10 20]}
        U#1: {dtype: PRED, shape: [1, 32], pe_mask: 1100, rows: [1 0 1 0 1*4 0 1 0 1*4 0 1 0 1]}
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, pe_mask: 1100, rows: [snan 65504 0.1932 65504 0x11a5 0xd81b 0xa74d snan 65504 0.1932 65504 0x11a5 0xd81b 0xa74d snan 65504 0.1932 65504 0x11a5], pad: 65504}
  - name: local, 13 by 32 of E4M3
    given:
      a0: 0x419
      memory: {0x418: a5b1cb26a51f62de 5992c104985fd039 b80a62a5f1bb26eb d42aad3bf10a4310 f66bd64257a3a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 32]
          pe_mask: 1110
          valid: [13, 32]
          repeat: true
          rows: |
            7 33 27 26 29 4 11
            21 22 10 12 0 36 34
            20 8 17 13 16 32 23
            9 31 15 6 1 30 25
            2 19 14 28 5 35 24
        U#1:
          dtype: PRED
          shape: [13, 32]
          pe_mask: 1110
          valid: [13, 32]
          repeat: true
          rows: |
            1 0 1*5
            0 1 0*5
            0 1 1 1 0 1 1
            1 0 1*4 0
            0 1*6
    run: |
      BSTART.MGATHER.MASK E4M3
      B.DATR Min
      C.B.DIMI 32, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          shape: [16, 32]
          pe_mask: 1110
          valid: [13, 32]
          repeat: true
          pad: -448
          rows: |
            18 -448 -144 1.375 2.75 0x1f -0.0625
            -448 -88 -448*5
            -448 0x92 40 -8 -448 88 -12
            -2.25 -448 -1 -28 -5.5 0.03125 -448
            -448 -144 1.125 0x0a 40 15 0.3125
  - name: local, 1 by 32 of U8
    given:
      a0: 0x413
      memory: {0x413: a51498b9a5b99809 40b955ae099814ae b9094009ae9814b9 14555514aeae9855 4040a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 1100, rows: [23 2 27 15 32 26 12 3 30 14 11 8 25 19 9 13 1 20 18 10 17 5 6 22 28 33 31 7 16 21 24 29]}
        U#1: {dtype: PRED, shape: [1, 32], pe_mask: 1100, valid: [1, 32], repeat: true, rows: [1 0 0 1*4]}
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Null
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, pe_mask: 1100, valid: [1, 32], repeat: true, rows: [185 any any 174 64 85 9], pad: any}
  - name: local, 1 by 32 of BF16
    given:
      a0: 0x42a
      memory: {0x428: a5a5d8a16fab817f 8fad0fea0fea9d15 d8a196f08fadd8a1 96f06faba5a5d8a1 9d150fea0fea817f 817f96f00fea6fab 9d1596f0a5a5817f 9d158fad8fad6fab 8fad817f96f0a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 1000, rows: [64 56 32 66 28 30 60 38 62 34 40 20 12 44 52 58 10 48 14 46 24 36 18 42 22 0 54 2 4 6 8 16]}
        U#1: {dtype: PRED, shape: [1, 32], pe_mask: 1000, valid: [1, 32], repeat: true, rows: [1 1 0 1 1 1 0]}
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Min
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, pe_mask: 1000, valid: [1, 32], repeat: true, rows: [snan 0xad8f 0xff7f 0xf096 0xa1d8 0x159d 0xff7f], pad: 0xff7f}
  - name: local, 13 by 32 of S16
    given:
      a0: 0x422
      memory: {0x420: a5a5adb1be78eca7 884b8cf319963967 681ea5a54963f968 4c008fe85868385a 87d4adce54b22203 99a1408ece9aa1b9 a5a510623a37cc84 64a6ff5151a44a2a 98a09221f6378837 ee2e3771a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 32]
          pe_mask: 0001
          valid: [13, 32]
          repeat: true
          rows: |
            10 12 48 64 68 50 18
            6 70 20 66 60 42 54
            36 40 58 38 0 4 22
            72 8 34 28 24 26 30
            62 2 56 14 32 52 44
        U#1:
          dtype: PRED
          shape: [13, 32]
          pe_mask: 0001
          valid: [13, 32]
          repeat: true
          rows: |
            1 1 0 1 1 0 1
            1 1 1 0 1 0 1
            0 1 1 1 0 0 0
            0 1*6
            0 0 1 0 1 1 1
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Min
      C.B.DIMI 32, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 32]
          pe_mask: 0001
          valid: [13, 32]
          repeat: true
          pad: -32768
          rows: |
            -27111 26425 -32768 8594 14216 -32768 25417
            19336 12014 26873 -32768 10826 -32768 -22940
            -32768 -29120 -23471 -24167 -32768 -32768 -32768
            -32768 -3188 -19884 23096 -6001 26712 -11129
            -32768 -32768 20991 -32768 -12627 -31540 -18015
  - name: local, 3 by 128 of FP16
    given:
      a0: 0x402
      memory: {0x400: a5a561d3c88143da 26bd017cb7777ffa 6c976ebff205a5a5 c33fa2b2487c8b6a f46ac923574112c0 b5abc1c772bfa5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 128]
          pe_mask: 1000
          valid: [3, 128]
          repeat: true
          rows: |
            8 36 12 6 28 22 30
            4 14 16 40 26 0 42
            38 24 32 2 18 34 10
        U#1:
          dtype: PRED
          shape: [3, 128]
          pe_mask: 1000
          valid: [3, 128]
          repeat: true
          rows: |
            1 0 1*5
            0 1 1 1 0 1 1
            0 1 1 0 1 0 0
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [4, 128]
          pe_mask: 1000
          valid: [3, 128]
          repeat: true
          pad: 0
          rows: |
            snan 0 -53216 -1.287 3350 1.94 3560
            0 0x976c -1.857 -7.754 0 0xd361 -1.861
            0 -0.2073 0x23c9 0 9.07e-5 0 0
  - name: local, 3 by 128 of U16
    given:
      a0: 0x42a
      memory: {0x428: a5a55c9188c7a4c0 2d20c7cc1cba208c 7652fde26eda1c80 f6f3d29a2b86a86f a5a525678bdf8fbb efc5db3fa5a5ec67 a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 128]
          valid: [3, 128]
          repeat: true
          rows: |
            26 34 38 44 8 2 0
            16 40 18 4 36 22 24
            12 14 10 32 20 28 6
        U#1:
          dtype: PRED
          shape: [3, 128]
          valid: [3, 128]
          repeat: true
          rows: |
            1 0 1 0 0 0 1
            1*4 0 1 1
            1 1 0 1 1 1 0
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Max
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [4, 128]
          valid: [3, 128]
          repeat: true
          pad: 65535
          rows: |
            34347 65535 50671 65535 65535 65535 37212
            58109 16347 55918 49316 65535 62454 39634
            35872 21110 65535 26405 32796 28584 65535
  - name: local, 61 by 1 of S32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a5718aa570 42a6cd77f6d77680 a5a5a5a542a6cd77 718aa570718aa570 ccd97d84a5a5a5a5 42a6cd77ccd97d84 f6d7768086dd1aca 42a6cd77f6d77680 f6d7768086dd1aca ccd97d84718aa570 ccd97d84f6d77680 718aa570718aa570 f6d77680f6d77680 f6d77680ccd97d84 f6d7768042a6cd77 42a6cd7742a6cd77 86dd1acaccd97d84 718aa57086dd1aca 718aa57042a6cd77 ccd97d8442a6cd77 86dd1aca42a6cd77 86dd1aca718aa570 ccd97d8442a6cd77 ccd97d84ccd97d84 86dd1aca86dd1aca 718aa570f6d77680 718aa570718aa570 ccd97d8486dd1aca 42a6cd7742a6cd77 ccd97d8486dd1aca f6d77680f6d77680 86dd1aca86dd1aca a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 1]
          pe_mask: 1110
          rows: |
            112
            128
            20
            124
            80
            176
            68
            72
            216
            200
            152
            28
            196
            156
            56
            36
            212
            140
            48
            8
            160
            180
            208
            244
            96
            52
            172
            0
            192
            100
            144
            184
            168
            188
            236
            16
            148
            88
            164
            108
            120
            40
            24
            248
            240
            220
            76
            204
            136
            92
            4
            228
            132
            232
            44
            224
            104
            84
            64
            60
            116
        U#1:
          dtype: PRED
          shape: [61, 1]
          pe_mask: 1110
          valid: [61, 1]
          repeat: true
          rows: |
            1
            1
            1
            0
            0
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [64, 1]
          pe_mask: 1110
          valid: [61, 1]
          repeat: true
          pad: 0x7fffffff
          rows: |
            0x77cda642
            0x847dd9cc
            0x70a58a71
            0x7fffffff
            0x7fffffff
  - name: local, 1 by 512 of E4M3
    given:
      a0: 0x415
      memory: {0x414: a53443a5324290a5 9d18a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [4 7 5 1 8 3 0]}
        U#1: {dtype: PRED, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [1 1 0 1 0 1 1]}
    run: |
      BSTART.MGATHER.MASK E4M3
      B.DATR Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [2.5 0x9d -448 2.75 -448 0.625 0.75]}
  - name: local, 1 by 256 of HF32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a50010807f 00f015420010552c 00500793a5a5a5a5 00e09b48a5a5a5a5 0060fe890070f9f3 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 0100, valid: [1, 256], repeat: true, rows: [0 4 8 12 20 32 28]}
        U#1: {dtype: PRED, shape: [1, 256], pe_mask: 0100, valid: [1, 256], repeat: true, rows: [1*5 0 0]}
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Min
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [1, 256], pe_mask: 0100, valid: [1, 256], repeat: true, rows: [snan 37.48 0x2c551000 0x93075000 319232 0xff7ff000 0xff7ff000]}
  - name: local, 1 by 259 of S8
    given:
      a0: 0x41b
      memory: {0x41a: a590e0ea0fa5e809 a515a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 1000, valid: [1, 259], repeat: true, rows: [2 5 0 1 8 3 6]}
        U#1: {dtype: PRED, shape: [1, 512], pe_mask: 1000, valid: [1, 259], repeat: true, rows: [0 1*4 0 1]}
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Null
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [1, 512], pe_mask: 1000, valid: [1, 259], repeat: true, rows: [any -24 -112 -32 21 any 9], pad: any}
  - name: local, 1021 by 1 of E5M2
    given:
      a0: 0x415
      memory: {0x415: a57da59cf5e6f6a5}
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          rows: |
            1
            5
            3
            6
            4
        U#1:
          dtype: PRED
          shape: [1021, 1]
          valid: [1021, 1]
          repeat: true
          rows: |
            1
            1
            1
            0
            0
    run: |
      BSTART.MGATHER.MASK E5M2
      B.DATR Min
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          pad: -57344
          rows: |
            snan
            -1536
            0x9c
            -57344
            -57344
  - name: local, 67 by 1 of HF32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a50020bc6e 0000a9d3a5a5a5a5 a5a5a5a5005056e9 0010807f00b09b3d a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          pe_mask: 0010
          valid: [67, 1]
          repeat: true
          rows: |
            20
            16
            0
            24
            4
        U#1:
          dtype: PRED
          shape: [67, 1]
          pe_mask: 0010
          valid: [67, 1]
          repeat: true
          rows: |
            0
            1
            1
            0
            1
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          shape: [128, 1]
          pe_mask: 0010
          valid: [67, 1]
          repeat: true
          pad: 0
          rows: |
            0
            0xe9565000
            0x6ebc2000
            0
            0xd3a90000
  - name: local, 61 by 1 of U64
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 e4cdf47265e1ea33 f91133d687c3948f f487b5bf19aab06f 64e38efc80b19766 64e38efc80b19766 e4cdf47265e1ea33 f487b5bf19aab06f f487b5bf19aab06f e4cdf47265e1ea33 5f6570f549c1f976 5f6570f549c1f976 5f6570f549c1f976 64e38efc80b19766 5f6570f549c1f976 e4cdf47265e1ea33 64e38efc80b19766 5f6570f549c1f976 5f6570f549c1f976 f91133d687c3948f e4cdf47265e1ea33 f487b5bf19aab06f f91133d687c3948f 5f6570f549c1f976 e4cdf47265e1ea33 5f6570f549c1f976 f487b5bf19aab06f f487b5bf19aab06f e4cdf47265e1ea33 64e38efc80b19766 f91133d687c3948f e4cdf47265e1ea33 f487b5bf19aab06f f487b5bf19aab06f e4cdf47265e1ea33 f487b5bf19aab06f 5f6570f549c1f976 5f6570f549c1f976 e4cdf47265e1ea33 64e38efc80b19766 e4cdf47265e1ea33 e4cdf47265e1ea33 f91133d687c3948f a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 64e38efc80b19766 f91133d687c3948f 64e38efc80b19766 f487b5bf19aab06f f91133d687c3948f f487b5bf19aab06f 5f6570f549c1f976 f487b5bf19aab06f 64e38efc80b19766 64e38efc80b19766 f91133d687c3948f 64e38efc80b19766 f91133d687c3948f e4cdf47265e1ea33 5f6570f549c1f976 f91133d687c3948f f91133d687c3948f f91133d687c3948f 64e38efc80b19766 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 1]
          pe_mask: 0100
          rows: |
            312
            88
            440
            408
            488
            264
            104
            120
            392
            480
            320
            128
            424
            160
            384
            0
            136
            32
            272
            328
            240
            176
            496
            16
            168
            216
            464
            24
            208
            8
            456
            192
            224
            56
            144
            112
            80
            96
            376
            448
            296
            280
            352
            200
            360
            64
            400
            416
            48
            432
            184
            288
            304
            248
            232
            40
            72
            368
            256
            472
            152
        U#1:
          dtype: PRED
          shape: [61, 1]
          pe_mask: 0100
          valid: [61, 1]
          repeat: true
          rows: |
            1
            0
            0
            1
            1
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [64, 1]
          pe_mask: 0100
          valid: [61, 1]
          repeat: true
          pad: 0
          rows: |
            0x33eae16572f4cde4
            0
            0
            0x6fb0aa19bfb587f4
            0x8f94c387d63311f9
  - name: local, 67 by 1 of U32
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a5e434fa31 ab6e7782a5a5a5a5 af7601f2a4c49ea6 49040874a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          rows: |
            20
            0
            4
            12
            16
        U#1:
          dtype: PRED
          shape: [67, 1]
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          rows: |
            0
            1
            1
            1
            0
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [128, 1]
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          pad: 0
          rows: |
            0
            0x31fa34e4
            0x82776eab
            0xf20176af
            0
  - name: local, 19 by 3 of FP32
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a511e152e3 d9503400d9503400 73ebbf021a9b9484 eae0871a73ebbf02 59297f93d6c85af9 1a9b94841a9b9484 4303f7930100807f 0100807f62d37527 11e152e3b9051787 4303f793a7a7ecd4 2d3dfcab1a9b9484 78d0e3c373ebbf02 5778ceced6c85af9 59297f932d3dfcab 78d0e3c373ebbf02 a5a5a5a5a5a5a5a5 0100807f5778cece 4303f79362d37527 b905178778d0e3c3 a7a7ecd40100807f 11e152e362d37527 5778ceceeae0871a 4303f793d6c85af9 a7a7ecd4d9503400 5778cecea7a7ecd4 2d3dfcabb9051787 11e152e3eae0871a 59297f9362d37527 78d0e3c32d3dfcab d9503400d6c85af9 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 4]
          pe_mask: 1100
          rows: |
            124 104 4
            216 24 148
            68 80 128
            60 220 96
            212 200 20
            48 224 184
            56 12 72
            44 16 188
            0 84 176
            28 140 168
            52 196 228
            160 112 192
            172 40 92
            204 144 232
            100 64 208
            152 76 8
            136 88 180
            132 36 164
            156 108 32
        U#1:
          dtype: PRED
          shape: [19, 4]
          pe_mask: 1100
          valid: [19, 3]
          repeat: true
          rows: |
            1 0 1
            1 1 1
            1 0 1
            0 0 1
            0 1 1
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [32, 4]
          pe_mask: 1100
          valid: [19, 3]
          repeat: true
          pad: 0xff7fffff
          rows: |
            snan 0xff7fffff 0x003450d9
            0x2775d362 0x02bfeb73 0xd4eca7a7
            0x93f70343 0xff7fffff 0xcece7857
            0xff7fffff 0xff7fffff 0xf95ac8d6
            0xff7fffff 0x871705b9 0x1a87e0ea
  - name: local, 61 by 8 of BF16
    given:
      a0: 0x41a
      memory: {0x418: a5a5b0115308aa0d d97a409111252464 f978b6dd2555db45 953487f1765c5481 f55ab41ad3c7ea6d 6620ed3b817f56bb 502ffdaa801aca16 552f770506040e86 a5a5a5a5a5da3f62 ba01a9bda5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 8]
          valid: [61, 8]
          repeat: true
          rows: |
            42 0 54 20 58 44 22
            40 16 8 2 30 4 66
            6 50 34 24 70 60 12
            32 36 38 18 26 10 14
            52 72 68 56 46 28 48
        U#1:
          dtype: PRED
          shape: [61, 8]
          valid: [61, 8]
          repeat: true
          rows: |
            1 1 1 0 1 1 1
            0 0 1 1 0 0 1
            1*4 0 0 1
            0 0 1 1 0 1 1
            1 0 0 1*4
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [64, 8]
          valid: [61, 8]
          repeat: true
          pad: 0
          rows: |
            snan 0x11b0 0x2f55 0 0x0406 0xbb56 2.78e-7
            0 0 0x9140 0x0853 0 0 0xdaa5
            5.63e35 5.3e-23 -108032 0xf187 0 0 1.21e22
            0 0 0x2066 0x5525 0 0x2511 4.04e34
            0x16ca 0 0 0x0577 0x2f50 0x8154 0xaafd
  - name: local, 1 by 256 of FP32
    given:
      a0: 0x434
      memory: {0x434: a5a5a5a5f62e3502 c40d49fe95322376 6750955a0100807f 9d7def17a5a5a5a5 27de2f6fa5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [20 32 24 16 8 12 4]}
        U#1: {dtype: PRED, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [1*4 0 1 0]}
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Null
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [snan 0x6f2fde27 0x17ef7d9d 0x5a955067 any 0x76233295 any]}
  - name: local, 19 by 32 of S8
    given:
      a0: 0x419
      memory: {0x418: a5f802e4b9c2ff7f 2e490c13079e609f e67da4942017d87a 82a5764a51e61b2f eba51d23b35ca5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 32]
          pe_mask: 1110
          valid: [19, 32]
          repeat: true
          rows: |
            7 2 36 20 14 19 16
            26 8 31 18 30 12 1
            11 29 23 25 28 27 0
            17 3 21 9 34 35 6
            22 4 10 15 13 5 33
        U#1:
          dtype: PRED
          shape: [19, 32]
          pe_mask: 1110
          valid: [19, 32]
          repeat: true
          rows: |
            1 0 1*5
            1 0 1 1 1 0 0
            0 1 0 1*4
            0 1 0 1 1 0 1
            1*4 0 0 0
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Min
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          shape: [32, 32]
          pe_mask: 1110
          valid: [19, 32]
          repeat: true
          pad: -128
          rows: |
            46 -128 92 23 -97 32 125
            74 -128 -21 -108 47 -128 -128
            -128 27 -128 118 -26 81 -8
            -128 -71 -128 12 35 -128 127
            122 -62 19 -26 -128 -128 -128
  - name: local, 1 by 67 of FP64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 af3425c3e19b4236 0f572c38036873f1 010000000000f07f a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 871c59f85f701819 607da36aa68e0d49 fd4bf78fee86c674 584764d40830da9d a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [16 0 56 40 8 48 64]}
        U#1: {dtype: PRED, shape: [1, 128], valid: [1, 67], repeat: true, rows: [0 1*5 0]}
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [1, 128], valid: [1, 67], repeat: true, rows: [any 0x36429be1c32534af 0x74c686ee8ff74bfd 0x1918705ff8591c87 0xf1736803382c570f 0x490d8ea66aa37d60 any], pad: any}
  - name: local, 19 by 3 of S64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 2935df9d00f40e8e e258d108bd89af98 f9812c5b3409b2eb e0fc2cdce8ee13f7 50d220c550035370 95d67efb5761d852 a5a5a5a5a5a5a5a5 f9812c5b3409b2eb e0eb2c4b883aff88 e0fc2cdce8ee13f7 720c85a98d14c4ca 2935df9d00f40e8e 720c85a98d14c4ca bc45dd1f32291cb0 b5a5bc08924efad1 bc45dd1f32291cb0 208d054406454819 f2d0c0665a9b6d72 8fe7da517dd1d118 b5a5bc08924efad1 3643ea51410ecf2d 50d220c550035370 b5a5bc08924efad1 3643ea51410ecf2d 720c85a98d14c4ca e0eb2c4b883aff88 f2d0c0665a9b6d72 208d054406454819 e258d108bd89af98 09b62029647bfe9b 09b62029647bfe9b 95d67efb5761d852 208d054406454819 3643ea51410ecf2d 8fe7da517dd1d118 e258d108bd89af98 e0fc2cdce8ee13f7 bc45dd1f32291cb0 95d67efb5761d852 e258d108bd89af98 b5a5bc08924efad1 95d67efb5761d852 e0eb2c4b883aff88 bc45dd1f32291cb0 2935df9d00f40e8e e0fc2cdce8ee13f7 09b62029647bfe9b 2935df9d00f40e8e f9812c5b3409b2eb 8fe7da517dd1d118 f2d0c0665a9b6d72 50d220c550035370 e0eb2c4b883aff88 f2d0c0665a9b6d72 09b62029647bfe9b 3643ea51410ecf2d 208d054406454819 a5a5a5a5a5a5a5a5 8fe7da517dd1d118 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 4]
          pe_mask: 1110
          rows: |
            0 432 360
            128 400 296
            336 304 112
            144 280 264
            96 16 32
            376 232 72
            256 136 120
            200 40 176
            464 312 440
            192 56 168
            88 368 24
            216 208 344
            416 328 152
            392 224 184
            80 384 408
            352 240 288
            448 424 104
            64 248 320
            272 8 160
        U#1:
          dtype: PRED
          shape: [19, 4]
          pe_mask: 1110
          valid: [19, 3]
          repeat: true
          rows: |
            1 1 1
            0 0 1
            0 0 1
            1 0 1
            1 1 1
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [32, 4]
          pe_mask: 1110
          valid: [19, 3]
          repeat: true
          pad: 0
          rows: |
            0x8e0ef4009ddf3529 0x9bfe7b642920b609 0xf713eee8dc2cfce0
            0 0 0xb01c29321fdd45bc
            0 0 0xd1fa4e9208bca5b5
            0x18d1d17d51dae78f 0 0x2dcf0e4151ea4336
            0xcac4148da9850c72 0xebb209345b2c81f9 0x70530350c520d250
  - name: local, 19 by 1 of FP64
    given:
      a0: 0x4e8
      memory: {0x4e0: a5a5a5a5a5a5a5a5 010000000000f07f b5f7b6194c0c3400 d06a9dbd242f2ac0 1c8c91223b5f38b8 d06a9dbd242f2ac0 456dff7823ac39da a5a5a5a5a5a5a5a5 456dff7823ac39da b5f7b6194c0c3400 010000000000f07f 1c8c91223b5f38b8 010000000000f07f 456dff7823ac39da a5a5a5a5a5a5a5a5 d06a9dbd242f2ac0 d06a9dbd242f2ac0 b5f7b6194c0c3400 1c8c91223b5f38b8 1c8c91223b5f38b8 010000000000f07f b5f7b6194c0c3400 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            0
            32
            128
            80
            56
            152
            112
            64
            136
            96
            88
            16
            160
            144
            40
            72
            120
            8
            24
        U#1:
          dtype: PRED
          shape: [19, 1]
          pe_mask: 1100
          rows: |
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [32, 1]
          pe_mask: 1100
          pad: 0x7fefffffffffffff
          rows: |
            snan
            0x7fefffffffffffff
            0x7fefffffffffffff
            0xb8385f3b22918c1c
            0xda39ac2378ff6d45
            snan
            0x7fefffffffffffff
            0x7fefffffffffffff
            0xb8385f3b22918c1c
            0xda39ac2378ff6d45
            snan
            0x7fefffffffffffff
            0x7fefffffffffffff
            0xb8385f3b22918c1c
            0xda39ac2378ff6d45
            snan
            0x7fefffffffffffff
            0x7fefffffffffffff
            0xb8385f3b22918c1c
  - name: local, 67 by 1 of FP16
    given:
      a0: 0x41a
      memory: {0x418: a5a5f8e9a5a51735 25bf017ca5a59f34 a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          rows: |
            8
            4
            6
            0
            12
        U#1:
          dtype: PRED
          shape: [67, 1]
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          rows: |
            0
            1
            0
            1
            1
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [128, 1]
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          pad: any
          rows: |
            any
            0.318
            any
            -3056
            0.2888
  - name: local, 1 by 35 of U16
    given:
      a0: 0x42a
      memory: {0x428: a5a5f05d7c923847 38477160716054a9 54a96995a5a57c92 676b7c9254a93847 7160676b71606995 f05d676b7160f05d 7c92676b69953847 54a9699554a97c92 6995f05df05d676b a5a53847a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], pe_mask: 1110, rows: [64 30 14 40 46 36 52 38 34 26 68 20 56 6 66 10 54 22 2 50 72 0 42 58 32 60 16 28 44 8 12 48 24 62 4]}
        U#1: {dtype: PRED, shape: [1, 64], pe_mask: 1110, valid: [1, 35], repeat: true, rows: [1 0 1 1 1 0 1]}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Null
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, pe_mask: 1110, valid: [1, 35], repeat: true, rows: [24048 any 43348 27495 37500 any 18232], pad: any}
  - name: local, 1 by 512 of HiF8
    given:
      a0: 0x403
      memory: {0x402: a584a5056ea5b18b f5d2a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [8 3 2 0 6 7 5]}
        U#1: {dtype: PRED, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [1 0 0 1*4]}
    run: |
      BSTART.MGATHER.MASK HiF8
      B.DATR Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HiF8, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [0xd2 0 0 -2e-6 -1.375 -0.0015 0xb1]}
  - name: local, 1 by 19 of U32
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a57b735f00 fee080f9857235ed 9a65ea639abb5b54 a5a5a5a59a65ea63 fee080f97b735f00 9abb5b54abe72472 a5a5a5a59abb5b54 abe72472857235ed b42611feb42611fe b42611fe9a65ea63 fee080f9857235ed a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0100, rows: [28 12 60 56 48 40 32 4 24 64 80 36 52 0 76 72 68 8 16]}
        U#1: {dtype: PRED, shape: [1, 32], pe_mask: 0100, rows: [1 1 0 0 1*5 0 0 1*5 0 0 1]}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, pe_mask: 0100, rows: [0xf980e0fe 0x63ea659a 0xffffffff 0xffffffff 0x545bbb9a 0x7224e7ab 6255483 0xf980e0fe 0x63ea659a 0xffffffff 0xffffffff 0x545bbb9a 0x7224e7ab 6255483 0xf980e0fe 0x63ea659a 0xffffffff 0xffffffff 0x545bbb9a], pad: 0xffffffff}
  - name: local, 1021 by 1 of E2M3
    given:
      a0: 0x40d
      memory: {0x40c: a52fa52c3e392da5}
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 1]
          pe_mask: 0001
          valid: [1021, 1]
          repeat: true
          rows: |
            3
            4
            0
            5
            2
        U#1:
          dtype: PRED
          shape: [1021, 1]
          pe_mask: 0001
          valid: [1021, 1]
          repeat: true
          rows: |
            1
            1
            1
            0
            0
    run: |
      BSTART.MGATHER.MASK E2M3
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M3
          shape: [1024, 1]
          pe_mask: 0001
          valid: [1021, 1]
          repeat: true
          pad: 0
          rows: |
            -7
            -4.5
            -1.875
            0
            0
  - name: local, 1 by 32 of FP32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a53770a193 6a54d7fc62d526d4 6a54d7fc3770a193 109eb5d1626a3f1d 04497cd06a54d7fc 109eb5d10100807f 04497cd00100807f 6a54d7fc62d526d4 04497cd062d526d4 a5a5a5a5109eb5d1 3770a19304497cd0 626a3f1d3770a193 626a3f1d109eb5d1 62d526d40100807f 6a54d7fc62d526d4 626a3f1d0100807f 0100807f04497cd0 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 1100, rows: [124 112 60 32 72 24 76 120 8 128 4 20 92 0 48 56 80 12 36 84 88 104 100 44 52 96 116 16 40 64 28 108]}
        U#1: {dtype: PRED, shape: [1, 32], pe_mask: 1100, valid: [1, 32], repeat: true, rows: [1 1 0 1 0 1 1]}
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Max
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, pe_mask: 1100, valid: [1, 32], repeat: true, rows: [snan 0xd426d562 0x7f7fffff 0xfcd7546a 0x7f7fffff 0x1d3f6a62 0x93a17037]}
  - name: local, 1 by 256 of S32
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a561d88928 9f37b1f7a5a5a5a5 882a3d03a744f8a3 a5a5a5a5042ddfb2 3fe15a29215c6808 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [24 4 0 12 28 16 32]}
        U#1: {dtype: PRED, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [0 1 0 1*4]}
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Max
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [0x7fffffff 0xf7b1379f 0x7fffffff 0x033d2a88 0x295ae13f 0xa3f844a7 0x08685c21]}
  - name: local, 67 by 1 of S64
    given:
      a0: 0x458
      memory: {0x458: a5a5a5a5a5a5a5a5 424b29ee71289e6c f89c7a109edb4f1d a5a5a5a5a5a5a5a5 adf9476bbc0bb4b5 541e3f1ecd95860a 134b082fc5482a09 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            48
            32
            8
            40
            16
        U#1:
          dtype: PRED
          shape: [67, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            1
            1
            0
            1
            0
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          pad: 0x7fffffffffffffff
          rows: |
            0x092a48c52f084b13
            0xb5b40bbc6b47f9ad
            0x7fffffffffffffff
            0x0a8695cd1e3f1e54
            0x7fffffffffffffff
  - name: local, 1 by 64 of FP64
    given:
      a0: 0x418
      memory: {0x410: a5a5a5a5a5a5a5a5 d42ab631613247e3 d42ab631613247e3 e20f104d7f900b23 e20f104d7f900b23 010000000000f07f 58bbc4eabf28627a 58bbc4eabf28627a 010000000000f07f e20f104d7f900b23 f082a5d062cd3035 d42ab631613247e3 d42ab631613247e3 010000000000f07f 5ea15e482b2978c8 010000000000f07f 010000000000f07f 58bbc4eabf28627a d42ab631613247e3 f082a5d062cd3035 58bbc4eabf28627a 5ea15e482b2978c8 5ea15e482b2978c8 a5a5a5a5a5a5a5a5 b27cd7458a41adaa b27cd7458a41adaa 58bbc4eabf28627a 5ea15e482b2978c8 f082a5d062cd3035 f082a5d062cd3035 d42ab631613247e3 d42ab631613247e3 5ea15e482b2978c8 5ea15e482b2978c8 d42ab631613247e3 f082a5d062cd3035 f082a5d062cd3035 010000000000f07f b27cd7458a41adaa b27cd7458a41adaa e20f104d7f900b23 e20f104d7f900b23 e20f104d7f900b23 5ea15e482b2978c8 b27cd7458a41adaa 5ea15e482b2978c8 d42ab631613247e3 b27cd7458a41adaa 010000000000f07f a5a5a5a5a5a5a5a5 f082a5d062cd3035 58bbc4eabf28627a e20f104d7f900b23 b27cd7458a41adaa e20f104d7f900b23 b27cd7458a41adaa e20f104d7f900b23 58bbc4eabf28627a 010000000000f07f b27cd7458a41adaa f082a5d062cd3035 58bbc4eabf28627a 58bbc4eabf28627a f082a5d062cd3035 5ea15e482b2978c8 010000000000f07f 010000000000f07f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], pe_mask: 1110, rows: [512 128 232 336 496 304 24 456 152 80 256 280 432 440 288 480 8 352 472 416 424 520 200 88 160 72 192 328 120 488 360 208 216 368 320 96 40 264 168 224 464 16 112 48 240 248 392 344 312 32 448 136 504 272 296 408 376 400 0 104 144 184 64 56]}
        U#1: {dtype: PRED, shape: [1, 64], pe_mask: 1110, valid: [1, 64], repeat: true, rows: [1*5 0 0]}
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [1, 64], pe_mask: 1110, valid: [1, 64], repeat: true, rows: [snan 0x7a6228bfeac4bb58 0xe347326131b62ad4 0xc878292b485ea15e 0x3530cd62d0a582f0 0 0]}
  - name: local, 3 by 128 of E8M0
    given:
      a0: 0x401
      memory: {0x400: a5a80aa5dbf8ad98 4cdf7ff7238e4b1d a55b0f16e0060ed2 a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 128]
          valid: [3, 128]
          repeat: true
          rows: |
            14 20 21 1 11 6 9
            13 17 3 8 5 10 22
            19 4 0 7 18 16 12
        U#1:
          dtype: PRED
          shape: [3, 128]
          valid: [3, 128]
          repeat: true
          rows: |
            1*6 0
            0 0 1 1 0 1 0
            0 1 0 1*4
    run: |
      BSTART.MGATHER.MASK E8M0
      B.DATR Max
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E8M0
          shape: [4, 128]
          valid: [3, 128]
          repeat: true
          pad: nan
          rows: |
            3e-30 4e-37 1e-34 6e-36 2e-28 3e7 nan
            nan nan 5e27 8e28 nan 1e36 nan
            nan 3e36 nan 4e-16 2e-32 1.5e-11 32768
  - name: local, 1 by 35 of E2M3
    given:
      a0: 0x415
      memory: {0x415: a510a51c22220f11 290f29290f101005 1c29111c10101c05 11051c0f050f2922 2222111105a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], pe_mask: 1100, rows: [24 5 3 30 14 36 9 18 33 19 10 13 15 27 7 31 22 8 21 23 29 34 4 26 17 1 28 12 35 32 16 11 20 25 6]}
        U#1: {dtype: PRED, shape: [1, 64], pe_mask: 1100, valid: [1, 35], repeat: true, rows: [1 0 1 1 1 0 1]}
    run: |
      BSTART.MGATHER.MASK E2M3
      B.DATR Max
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E2M3, pe_mask: 1100, valid: [1, 35], repeat: true, rows: [2.25 0xff 6 -1.125 2 0xff 1.875], pad: 0xff}
  - name: local, 1 by 67 of S64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 0337f33abb889289 38c7f4a0bc16f474 3691f0a5b1e4acf3 a5a5a5a5a5a5a5a5 be07aa6ba6c1ca91 dd093422316993f6 5b86999d95fe1e06 6bad8101ed6c3b68 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [40 8 16 48 32 0 56]}
        U#1: {dtype: PRED, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [1 1 0 1 1 0 1]}
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [0xf6936931223409dd 0x74f416bca0f4c738 0 0x061efe959d99865b 0x91cac1a66baa07be 0 0x683b6ced0181ad6b], pad: 0}
  - name: local, 61 by 8 of U8
    given:
      a0: 0x41d
      memory: {0x41c: a51d8f2e3a17de4a d28fe9262ad1a5f5 b0074ee4a509c7a1 abad4f5a4c75a1a2 ed286a7ca656a5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 8]
          pe_mask: 1100
          valid: [61, 8]
          repeat: true
          rows: |
            4 31 7 36 8 14 24
            6 5 21 18 11 30 35
            33 28 23 29 1 12 27
            17 16 25 20 10 3 2
            26 34 32 9 0 22 15
        U#1:
          dtype: PRED
          shape: [61, 8]
          pe_mask: 1100
          valid: [61, 8]
          repeat: true
          rows: |
            1 0 1*4 0
            0 0 0 1 1 0 1
            1*5 0 0
            0 1 0 1 0 0 1
            1*7
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [64, 8]
          pe_mask: 1100
          valid: [61, 8]
          repeat: true
          pad: 0
          rows: |
            23 0 210 86 143 245 0
            0 0 0 228 42 0 166
            106 117 171 161 143 0 0
            0 7 0 9 0 0 46
            90 124 40 233 29 161 176
  - name: local, 1 by 64 of TF32
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a50020004d 0020807f00a07197 0020004d00a0e622 0020807f0020807f 0000ae70006044c0 0020004d0080df4f 0080df4f0000ae70 00a0e622006044c0 0080df4f006044c0 00a07197006044c0 006044c000a0e622 00a0719700a0e622 0020807f0000ae70 0080df4f0000ae70 0000ae700020004d 0000ae700080df4f 0020807fa5a5a5a5 0000ae7000a07197 00a07197006044c0 0020807f0020807f 00a0e62200a07197 0080df4f00a0e622 00a0719700a0e622 006044c00020004d 0080df4f00a07197 0020807f006044c0 a5a5a5a50080df4f 0020807f006044c0 0000ae7000a0e622 0080df4f0020004d 0020004d00a0e622 00a071970020807f 0020004d0020004d 0000ae70a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], pe_mask: 1110, rows: [124 104 188 68 156 256 32 148 108 164 192 176 0 64 92 220 100 136 80 232 216 24 48 208 140 240 252 180 212 116 120 8 224 236 76 248 28 44 172 88 12 200 196 260 40 84 16 184 144 152 132 60 244 52 112 56 20 96 228 160 168 36 72 4]}
        U#1: {dtype: PRED, shape: [1, 64], pe_mask: 1110, valid: [1, 64], repeat: true, rows: [1 0 1 1 0 1 1]}
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Max
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, shape: [1, 64], pe_mask: 1110, valid: [1, 64], repeat: true, rows: [snan 0x7f7fe000 7.5e9 0x9771a000 0x7f7fe000 1.343e8 -3.068]}
  - name: local, 1 by 67 of FP32
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a5f2ca867f c7de0392eaba0404 a5a5a5a5a5a5a5a5 0100807f178df3e3 3f0fc5b6e5901668 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0010, valid: [1, 67], repeat: true, rows: [20 4 0 28 32 8 24]}
        U#1: {dtype: PRED, shape: [1, 128], pe_mask: 0010, valid: [1, 67], repeat: true, rows: [1*5 0 0]}
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [1, 128], pe_mask: 0010, valid: [1, 67], repeat: true, rows: [snan 0x9203dec7 0x7f86caf2 0xb6c50f3f 0x681690e5 0x7f7fffff 0x7f7fffff], pad: 0x7f7fffff}
  - name: local, 1 by 35 of FP32
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a579c774c9 0100807f5c055288 79c774c95c055288 ea7b9cddea7b9cdd ea7b9cdda71a0e16 4709c0765d46f63d 4709c0765c055288 a5a5a5a50100807f 4709c0765c055288 0100807f79c774c9 a71a0e165d46f63d 0100807fa71a0e16 ea7b9cdd79c774c9 0100807fa71a0e16 5d46f63d5d46f63d a71a0e164709c076 a5a5a5a55c055288 ea7b9cdd5d46f63d 79c774c94709c076 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], pe_mask: 1110, rows: [56 36 92 0 8 136 104 100 60 24 96 128 40 32 68 120 28 12 16 108 76 4 44 20 140 64 112 116 84 144 132 72 48 80 88]}
        U#1: {dtype: PRED, shape: [1, 64], pe_mask: 1110, valid: [1, 35], repeat: true, rows: [1 0 1 0 1 1 1]}
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Min
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [1, 64], pe_mask: 1110, valid: [1, 35], repeat: true, rows: [snan 0xff7fffff 0xdd9c7bea 0xff7fffff 0x8852055c 0x3df6465d 0x160e1aa7], pad: 0xff7fffff}
  - name: local, 1 by 67 of S16
    given:
      a0: 0x432
      memory: {0x430: a5a564d2ff1aa5a5 4034cf63a5a52e79 8676a822a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [0 2 6 8 12 14 16]}
        U#1: {dtype: PRED, shape: [1, 128], valid: [1, 67], repeat: true, rows: [1 0 1 1 1 0 1]}
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [1, 128], valid: [1, 67], repeat: true, rows: [-11676 -32768 13376 25551 31022 -32768 8872], pad: -32768}
  - name: local, 1 by 512 of FP16
    given:
      a0: 0x42e
      memory: {0x42c: a5a5017c755360ac a5a57d1ca3afa5a5 9d3f1210a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], valid: [1, 512], repeat: true, rows: [0 16 14 10 2 4 8]}
        U#1: {dtype: PRED, shape: [1, 512], valid: [1, 512], repeat: true, rows: [1 0 1 1 1 0 1]}
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [1, 512], valid: [1, 512], repeat: true, rows: [snan -65504 1.903 -0.1193 0x5375 -65504 0x1c7d]}
  - name: local, 1 by 67 of HiF8
    given:
      a0: 0x405
      memory: {0x404: a56ea50cfdfe525a a57aa5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [8 2 4 5 0 3 6]}
        U#1: {dtype: PRED, shape: [1, 128], valid: [1, 67], repeat: true, rows: [1 0 1 1 1 0 1]}
    run: |
      BSTART.MGATHER.MASK HiF8
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HiF8, valid: [1, 67], repeat: true, rows: [0.00012 0 -3e-5 0.09375 32768 0 0x5a], pad: 0}
  - name: local, 1 by 512 of E3M2
    given:
      a0: 0x413
      memory: {0x412: a53620a50c2232a5 0431a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [7 3 0 4 1 8 5]}
        U#1: {dtype: PRED, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [1*4 0 1 0]}
    run: |
      BSTART.MGATHER.MASK E3M2
      B.DATR Null
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E3M2, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [0.25 1 -6 -0.125 any -2.5 any]}
  - name: local, 3 by 19 of S64
    given:
      a0: 0x448
      memory: {0x440: a5a5a5a5a5a5a5a5 81779e710de1b4f7 3cae5c7efd3377c8 cd46b87b3efe0572 2123811b84a54747 6b7a026e34c5085a 958eafac9ea2847e 58bc74ad2c89912f 497d23c98da3cfb7 8a377a84456f77b1 25b67fc707a93bc0 7ce207083e1a3d91 497d23c98da3cfb7 61e1b0f5dcb838c0 58bc74ad2c89912f 8a377a84456f77b1 3cae5c7efd3377c8 8d924998edc3a978 3b444e06439f6891 8d924998edc3a978 7ae41522441306ed cd46b87b3efe0572 7ae41522441306ed 2123811b84a54747 a5a5a5a5a5a5a5a5 3b444e06439f6891 54ad3edec2238e87 43f8361002646d40 81ece246f6c5bf59 958eafac9ea2847e 81779e710de1b4f7 61e1b0f5dcb838c0 7ae41522441306ed 81ece246f6c5bf59 1247ffb839d2abdc 2b5638808db4e0e9 6b7a026e34c5085a 25b67fc707a93bc0 1247ffb839d2abdc cd46b87b3efe0572 54ad3edec2238e87 81779e710de1b4f7 43f8361002646d40 a5a5a5a5a5a5a5a5 8f7e5d7cd43fc509 2123811b84a54747 7ce207083e1a3d91 8d924998edc3a978 497d23c98da3cfb7 7ce207083e1a3d91 81ece246f6c5bf59 8a377a84456f77b1 43f8361002646d40 58bc74ad2c89912f 61e1b0f5dcb838c0 8f7e5d7cd43fc509 54ad3edec2238e87 2b5638808db4e0e9 2b5638808db4e0e9 8f7e5d7cd43fc509 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 1100
          rows: |
            360 152 48 328 272 136 264 80 168 416 408 448 192 296 384 248 104 208 456
            16 400 56 464 200 40 8 160 112 88 432 312 224 120 304 64 376 344 440
            424 320 216 352 144 72 32 240 0 256 176 128 288 280 96 232 392 24 368
        U#1:
          dtype: PRED
          shape: [3, 32]
          pe_mask: 1100
          valid: [3, 19]
          repeat: true
          rows: |
            0 1 1 0 1 1 0
            1 1 0 0 1 1 0
            1 1 1 0 1 1 1
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          shape: [4, 32]
          pe_mask: 1100
          valid: [3, 19]
          repeat: true
          pad: 0x7fffffffffffffff
          rows: |
            0x7fffffffffffffff 0xed0613442215e47a 0x2f91892cad74bc58 0x7fffffffffffffff 0xe9e0b48d8038562b 0x91689f43064e443b 0x7fffffffffffffff
            0x7205fe3e7bb846cd 0xb1776f45847a378a 0x7fffffffffffffff 0x7fffffffffffffff 0x878e23c2de3ead54 0x7e84a29eacaf8e95 0x7fffffffffffffff
            0xc038b8dcf5b0e161 0xf7b4e10d719e7781 0x59bfc5f646e2ec81 0x7fffffffffffffff 0x78a9c3ed9849928d 0xc03ba907c77fb625 0x5a08c5346e027a6b
  - name: local, 61 by 1 of E3M2
    given:
      a0: 0x415
      memory: {0x414: a5231b0518232318 180523051b231b26 052626262623261b 1b1b1823181818a5 0518230518181b18 051b18232605261b 2305051ba5180523 23262626261b1b05 a5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 1]
          rows: |
            52
            46
            53
            58
            55
            3
            23
            48
            57
            5
            38
            40
            39
            14
            33
            35
            11
            44
            59
            47
            29
            13
            62
            16
            26
            25
            50
            31
            43
            42
            28
            22
            8
            17
            20
            32
            37
            49
            56
            0
            7
            61
            2
            18
            54
            41
            1
            15
            45
            4
            6
            60
            10
            21
            9
            27
            24
            34
            19
            12
            36
        U#1:
          dtype: PRED
          shape: [61, 1]
          valid: [61, 1]
          repeat: true
          rows: |
            1
            0
            1
            1
            0
    run: |
      BSTART.MGATHER.MASK E3M2
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E3M2
          valid: [61, 1]
          repeat: true
          pad: 0
          rows: |
            8
            0
            0.3125
            -0.375
            0
  - name: local, 1021 by 1 of U8
    given:
      a0: 0x403
      memory: {0x402: a52c5aa1a5b3aca5}
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          rows: |
            4
            5
            2
            1
            0
        U#1:
          dtype: PRED
          shape: [1021, 1]
          valid: [1021, 1]
          repeat: true
          rows: |
            1
            1
            0
            1
            0
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Min
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          pad: 0
          rows: |
            179
            172
            0
            90
            0
  - name: local, 3 by 19 of E2M3
    given:
      a0: 0x401
      memory: {0x400: a50e1627152ea517 a5222b142a12272f 2037272e2f2b3722 20202a1714161f29 290d2234342b1f37 0d16152e161f1234 160d29312e121731 142f310ea5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          rows: |
            24 40 34 52 37 11 42 15 28 35 12 44 25 51 23 47 46 45 29
            30 20 13 8 55 0 41 31 9 17 33 27 58 3 49 36 2 22 10
            54 26 38 56 32 18 43 50 53 21 19 39 4 1 57 6 16 14 48
        U#1:
          dtype: PRED
          shape: [3, 32]
          valid: [3, 19]
          repeat: true
          rows: |
            1 1 1 0 0 0 1
            1*5 0 0
            1 1 0 0 1 1 1
    run: |
      BSTART.MGATHER.MASK E2M3
      B.DATR Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M3
          valid: [3, 19]
          repeat: true
          pad: 0
          rows: |
            -0 3.5 -3 0 0 0 -1.75
            -1.125 -1.375 -0.875 -0.25 3 0 0
            -2.25 3.75 0 0 1.625 -1.75 3.5
  - name: local, 1 by 67 of S32
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a5e1468e42 ae650c425165344e 95e87d10a5a5a5a5 a5a5a5a508d82be3 ab5d1044bb3be40f a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [32 28 8 0 4 12 24]}
        U#1: {dtype: PRED, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [1*5 0 0]}
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [0x0fe43bbb 0x44105dab 0x4e346551 0x428e46e1 0x420c65ae 0 0], pad: 0}
  - name: local, 259 by 1 of E4M3
    given:
      a0: 0x41f
      memory: {0x41e: a50407d4a5a5465f a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            5
            1
            6
            0
            2
        U#1:
          dtype: PRED
          shape: [259, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            1
            0
            0
            1
            1
    run: |
      BSTART.MGATHER.MASK E4M3
      B.DATR Max
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: 448
          rows: |
            3.5
            448
            448
            0x04
            -12
  - name: local, 67 by 1 of TF32
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a50020807f 00402b7600e0f151 a5a5a5a5a5a5a5a5 00c088c200609374 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            0
            20
            24
            8
            4
        U#1:
          dtype: PRED
          shape: [67, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            1
            1
            1
            0
            0
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          shape: [128, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          pad: 0x7f7fe000
          rows: |
            snan
            -68.375
            9.34e31
            0x7f7fe000
            0x7f7fe000
  - name: local, 1 by 19 of TF32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a500a08334 00a05b2e00a08334 0040d234a5a5a5a5 0020807f0020e3bc 0020807f0060904a a5a5a5a500a05b2e 00a05b2e0020807f 00a083340060904a 006079f50040d234 0020e3bc0020e3bc 006079f50060904a a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 1110, rows: [48 24 44 8 56 64 60 28 68 40 52 80 12 76 20 72 4 0 32]}
        U#1: {dtype: PRED, shape: [1, 32], pe_mask: 1110, rows: [1 0 1 0 1*4 0 1 0 1*4 0 1 0 1]}
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, pe_mask: 1110, rows: [snan 0xff7fe000 0x2e5ba000 0xff7fe000 4730880 0x34d24000 0xf5796000 snan 0xff7fe000 0x2e5ba000 0xff7fe000 4730880 0x34d24000 0xf5796000 snan 0xff7fe000 0x2e5ba000 0xff7fe000 4730880], pad: 0xff7fe000}
  - name: local, 3 by 256 of U8
    given:
      a0: 0x407
      memory: {0x406: a577366f3bb2b05f 4348705fe228eda5 c629a5a36f58c1cc a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 256]
          pe_mask: 1100
          valid: [3, 256]
          repeat: true
          rows: |
            19 1 5 18 12 0 7
            11 6 22 20 9 4 3
            13 16 2 21 15 10 8
        U#1:
          dtype: PRED
          shape: [3, 256]
          pe_mask: 1100
          valid: [3, 256]
          repeat: true
          rows: |
            1 1 1 0 1 1 1
            0 1 1 0 1 0 1
            0 1 0 1 1 1 0
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Min
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [4, 256]
          pe_mask: 1100
          valid: [3, 256]
          repeat: true
          pad: 0
          rows: |
            111 54 176 0 40 119 67
            0 95 204 0 112 0 59
            0 41 0 193 198 95 0
  - name: local, 1 by 35 of HF32
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a500409b27 00c0c1f30080e09a 0010807f00b015f0 00c0c1f300c0c1f3 0010807f0030b63f 00409b2700409b27 00b03a2b0030b63f 00b015f000409b27 00b03a2ba5a5a5a5 00c0c1f300b015f0 00b03a2b00b015f0 0080e09a0080e09a 00409b270030b63f 00b03a2b0030b63f a5a5a5a50030b63f 00c0c1f30080e09a 00b03a2b00b015f0 0080e09a0010807f 0010807f0010807f a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], pe_mask: 0100, rows: [140 16 120 36 100 112 116 136 80 132 40 124 48 4 144 52 88 92 60 104 24 12 128 8 56 76 96 68 28 72 84 0 44 32 20]}
        U#1: {dtype: PRED, shape: [1, 64], pe_mask: 0100, valid: [1, 35], repeat: true, rows: [0 0 1*5]}
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Min
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [1, 64], pe_mask: 0100, valid: [1, 35], repeat: true, rows: [0xff7ff000 0xff7ff000 0x9ae08000 0x279b4000 0x2b3ab000 1.4233 0xf3c1c000], pad: 0xff7ff000}
  - name: local, 61 by 1 of U32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a59177cf3c d9f6f63edfe8eefe 9177cf3cdfe8eefe 73f171cc9177cf3c 9177cf3c9f1f532f dfe8eefed9f6f63e 9177cf3c73f171cc 9177cf3c9f1f532f 73f171cc9f1f532f dfe8eefedfe8eefe dfe8eefe73f171cc 73f171ccdfe8eefe 9f1f532fd9f6f63e 9f1f532f73f171cc d9f6f63ed9f6f63e 73f171cc9f1f532f d9f6f63e9177cf3c dfe8eefed9f6f63e 73f171cc9177cf3c d9f6f63ea5a5a5a5 dfe8eefe9177cf3c d9f6f63edfe8eefe 9177cf3cd9f6f63e 9f1f532f9177cf3c 9f1f532f9f1f532f 73f171ccd9f6f63e 9f1f532f9177cf3c 73f171cc9f1f532f dfe8eefe73f171cc 9f1f532fd9f6f63e 9177cf3ca5a5a5a5 73f171ccdfe8eefe a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 1]
          pe_mask: 1000
          rows: |
            44
            220
            80
            164
            120
            12
            248
            140
            176
            204
            172
            8
            20
            108
            180
            208
            88
            84
            148
            92
            144
            36
            104
            200
            100
            24
            72
            212
            4
            228
            28
            76
            48
            40
            192
            184
            156
            60
            232
            32
            160
            132
            116
            96
            216
            236
            16
            244
            112
            56
            128
            168
            196
            124
            64
            52
            68
            224
            136
            188
            0
        U#1:
          dtype: PRED
          shape: [61, 1]
          pe_mask: 1000
          valid: [61, 1]
          repeat: true
          rows: |
            1
            1
            1
            0
            0
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [64, 1]
          pe_mask: 1000
          valid: [61, 1]
          repeat: true
          pad: 0xffffffff
          rows: |
            0x3ccf7791
            0xfeeee8df
            0xcc71f173
            0xffffffff
            0xffffffff
  - name: local, 1 by 512 of E5M2
    given:
      a0: 0x40f
      memory: {0x40e: a50fa5a5670733c1 7dc0a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], valid: [1, 512], repeat: true, rows: [7 0 5 3 4 6 8]}
        U#1: {dtype: PRED, shape: [1, 512], valid: [1, 512], repeat: true, rows: [1 1 1 0 0 1 1]}
    run: |
      BSTART.MGATHER.MASK E5M2
      B.DATR Max
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, shape: [1, 512], valid: [1, 512], repeat: true, rows: [snan 0.0004 0.21875 57344 57344 -2.5 -2]}
  - name: local, 1 by 32 of S32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a507037819 3da1a2d685a5ec0a 85a5ec0a3da1a2d6 e7e83c519d5723f0 9bc7c0b89bc7c0b8 e7e83c513da1a2d6 070378199bc7c0b8 9d5723f09bc7c0b8 d1d250a5d1d250a5 e7e83c51e7e83c51 9d5723f09bc7c0b8 85a5ec0ad1d250a5 d1d250a5d1d250a5 3da1a2d69d5723f0 07037819a5a5a5a5 e7e83c5185a5ec0a 3da1a2d607037819 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 1100, rows: [100 36 56 60 108 104 12 16 72 80 88 44 76 84 40 20 28 92 128 24 120 4 116 32 96 0 52 8 124 68 48 64]}
        U#1: {dtype: PRED, shape: [1, 32], pe_mask: 1100, valid: [1, 32], repeat: true, rows: [1 0 1*4 0]}
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Min
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, pe_mask: 1100, valid: [1, 32], repeat: true, rows: [0xd6a2a13d 0x80000000 0xb8c0c79b 0xa550d2d1 0x19780307 0xf023579d 0x80000000]}
  - name: local, 1 by 64 of S32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a5b971529b 91465110b718e504 f5ee750e958f290a 294ccfedf5ee750e f5ee750ef5ee750e b971529b01057ba1 b718e504b718e504 b971529bb971529b 958f290ab971529b f5ee750e01057ba1 91465110294ccfed 91465110294ccfed 9146511091465110 01057ba191465110 294ccfeda5a5a5a5 294ccfed01057ba1 01057ba1a5a5a5a5 9146511001057ba1 01057ba1958f290a 958f290a958f290a 91465110b971529b 294ccfedb718e504 b718e504f5ee750e 294ccfed294ccfed 91465110958f290a 958f290af5ee750e f5ee750ef5ee750e b718e504958f290a b971529bb718e504 b971529b01057ba1 b971529bb718e504 958f290a01057ba1 b718e504294ccfed 91465110a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], pe_mask: 0100, rows: [156 152 240 12 40 80 36 104 192 48 200 140 116 236 84 196 224 32 100 164 64 76 216 8 176 232 180 228 188 144 168 68 124 108 56 132 60 212 24 72 256 52 4 16 44 208 120 88 160 260 244 172 204 248 20 220 92 148 252 28 136 184 0 96]}
        U#1: {dtype: PRED, shape: [1, 64], pe_mask: 0100, valid: [1, 64], repeat: true, rows: [1 1 1 0 1 1 0]}
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Max
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [1, 64], pe_mask: 0100, valid: [1, 64], repeat: true, rows: [0x10514691 0x0a298f95 0x04e518b7 0x7fffffff 0xa17b0501 0xedcf4c29 0x7fffffff]}
  - name: local, 67 by 1 of FP64
    given:
      a0: 0x4c8
      memory: {0x4c0: a5a5a5a5a5a5a5a5 56c11d7d1e0a383a 010000000000f07f a5a5a5a5a5a5a5a5 a220d763f2e2cd56 5bf998964a6b0774 3188a5e9ac7be115 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            8
            40
            0
            32
            24
        U#1:
          dtype: PRED
          shape: [67, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            0
            1
            0
            1
            1
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          pad: 0
          rows: |
            0
            0x15e17bace9a58831
            0
            0x74076b4a9698f95b
            0x56cde2f263d720a2
  - name: local, 1 by 67 of HF32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a50010807f a5a5a5a50020eebd a5a5a5a500d09594 0010ab8100c05a1a 00308fe400b0584a a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [0 20 28 32 8 16 24]}
        U#1: {dtype: PRED, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [1 0 1 1 1 0 1]}
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [snan 0xff7ff000 0xe48f3000 3550208 0xbdee2000 0xff7ff000 0x1a5ac000], pad: 0xff7ff000}
  - name: local, 19 by 3 of HF32
    given:
      a0: 0x414
      memory: {0x410: a5a5a5a500407ac1 00309bdb004032da 0020410c0020410c 0090d7ad00c0d234 0020410c00a0ec7f 0010a0c100903ae8 00e094540010807f 00c0d23400b0dcb2 0010807f0010b6c6 004032da00b014d3 00b0336f00b014d3 0090d7ad00b014d3 00903ae800309bdb 00b0336f00903ae8 00407ac100e09454 0020410c00e09454 00a0ec7f00c0d234 00b0dcb200a0ec7f a5a5a5a500b0dcb2 00407ac1004032da 0010b6c600c0d234 00407ac100903ae8 0090d7ad00e09454 0090d7ad00b0dcb2 0010807f00b0336f 0010b6c600a0ec7f 00309bdb0010b6c6 a5a5a5a50010a0c1 0010a0c1004032da 00b0336f0010807f a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 4]
          rows: |
            48 228 56
            124 128 112
            156 152 116
            148 180 40
            80 96 220
            188 100 184
            200 160 176
            64 224 28
            0 172 104
            72 4 216
            60 76 144
            136 24 44
            208 68 16
            164 20 168
            88 204 36
            232 192 132
            32 52 120
            196 8 12
            108 84 92
        U#1:
          dtype: PRED
          shape: [19, 4]
          valid: [19, 3]
          repeat: true
          rows: |
            1 1 1
            0 1 1
            1 1 0
            0 1 1
            0 0 1
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          shape: [32, 4]
          valid: [19, 3]
          repeat: true
          pad: 0
          rows: |
            snan 0x6f33b000 0xb2dcb000
            0 0x34d2c000 0x5494e000
            -23304 0xda324000 0
            0 0xadd79000 0xe83a9000
            0 0 -20.01
  - name: local, 1 by 64 of U64
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 5fb9f4712bd32885 dfdbc0e901a6fe1e 65ad3f56f05d8b41 f1713bcca87d7ec7 5fb9f4712bd32885 7a569ebb16058881 f1713bcca87d7ec7 5fb9f4712bd32885 f1713bcca87d7ec7 65ad3f56f05d8b41 3e7c17e206baf1f5 dfdbc0e901a6fe1e 3e7c17e206baf1f5 dfdbc0e901a6fe1e 3e7c17e206baf1f5 3e7c17e206baf1f5 5fb9f4712bd32885 dfdbc0e901a6fe1e f6dcbb1adde175a7 f6dcbb1adde175a7 dfdbc0e901a6fe1e f6dcbb1adde175a7 65ad3f56f05d8b41 f6dcbb1adde175a7 7a569ebb16058881 3e7c17e206baf1f5 65ad3f56f05d8b41 dfdbc0e901a6fe1e 3e7c17e206baf1f5 dfdbc0e901a6fe1e 5fb9f4712bd32885 3e7c17e206baf1f5 f6dcbb1adde175a7 3e7c17e206baf1f5 65ad3f56f05d8b41 a5a5a5a5a5a5a5a5 5fb9f4712bd32885 65ad3f56f05d8b41 dfdbc0e901a6fe1e 7a569ebb16058881 a5a5a5a5a5a5a5a5 f1713bcca87d7ec7 f1713bcca87d7ec7 dfdbc0e901a6fe1e 3e7c17e206baf1f5 f6dcbb1adde175a7 5fb9f4712bd32885 5fb9f4712bd32885 7a569ebb16058881 7a569ebb16058881 7a569ebb16058881 f6dcbb1adde175a7 65ad3f56f05d8b41 65ad3f56f05d8b41 f6dcbb1adde175a7 f6dcbb1adde175a7 7a569ebb16058881 f1713bcca87d7ec7 5fb9f4712bd32885 7a569ebb16058881 f1713bcca87d7ec7 5fb9f4712bd32885 7a569ebb16058881 f1713bcca87d7ec7 65ad3f56f05d8b41 f1713bcca87d7ec7 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], pe_mask: 0100, rows: [240 256 352 72 8 480 40 464 432 264 272 104 504 472 0 408 96 16 232 64 392 56 152 112 296 136 48 400 288 440 200 424 216 520 448 128 168 120 176 344 336 496 376 144 248 416 88 456 192 488 360 80 512 160 328 384 368 184 224 208 304 24 312 32]}
        U#1: {dtype: PRED, shape: [1, 64], pe_mask: 0100, valid: [1, 64], repeat: true, rows: [1 0 1 1 1 0 1]}
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Min
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [1, 64], pe_mask: 0100, valid: [1, 64], repeat: true, rows: [0x8528d32b71f4b95f 0 0xf5f1ba06e2177c3e 0x418b5df0563fad65 0x1efea601e9c0dbdf 0 0x81880516bb9e567a]}
  - name: local, 1 by 256 of E3M2
    given:
      a0: 0x419
      memory: {0x418: a5383b07a51c2f05 3fa5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 1000, valid: [1, 256], repeat: true, rows: [4 6 1 2 5 0 7]}
        U#1: {dtype: PRED, shape: [1, 256], pe_mask: 1000, valid: [1, 256], repeat: true, rows: [0 0 1*5]}
    run: |
      BSTART.MGATHER.MASK E3M2
      B.DATR Min
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E3M2, shape: [1, 256], pe_mask: 1000, valid: [1, 256], repeat: true, rows: [0 0 -14 0.4375 -1.75 -8 -28]}
  - name: local, 67 by 1 of S8
    given:
      a0: 0x419
      memory: {0x418: a593091fddeca5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            4
            3
            0
            1
            2
        U#1:
          dtype: PRED
          shape: [67, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            0
            1
            0
            1
            1
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          valid: [67, 1]
          repeat: true
          pad: 0
          rows: |
            0
            -35
            0
            9
            31
  - name: local, 1 by 512 of U8
    given:
      a0: 0x403
      memory: {0x403: a5cb1d4f3d18e2a5 eca5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], valid: [1, 512], repeat: true, rows: [4 3 1 2 8 6 5]}
        U#1: {dtype: PRED, shape: [1, 512], valid: [1, 512], repeat: true, rows: [1 1 1 0 1 0 1]}
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Null
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [1, 512], valid: [1, 512], repeat: true, rows: [61 79 203 any 236 any 24]}
  - name: local, 3 by 131 of E4M3
    given:
      a0: 0x41d
      memory: {0x41c: a590c8fb5ea5a57a e97ec565f39295b9 e796d215f26fe624 a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 256]
          pe_mask: 1100
          valid: [3, 131]
          repeat: true
          rows: |
            2 9 16 18 15 22 20
            10 11 17 13 19 0 21
            14 8 3 6 7 1 12
        U#1:
          dtype: PRED
          shape: [3, 256]
          pe_mask: 1100
          valid: [3, 131]
          repeat: true
          rows: |
            0 1 0 1*4
            1 1 1 0 0 0 1
            1 0 1 0 1 1 1
    run: |
      BSTART.MGATHER.MASK E4M3
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          shape: [4, 256]
          pe_mask: 1100
          valid: [3, 131]
          repeat: true
          pad: -448
          rows: |
            -448 -3.25 -448 0x15 -60 0.1875 120
            52 -176 -10 -448 -448 -448 -56
            -1.125 -448 28 -448 -72 -4 0x92
  - name: local, 1 by 67 of TF32
    given:
      a0: 0x46c
      memory: {0x46c: a5a5a5a50040249e 0060a82700e0c86c 0020807f0040c720 a5a5a5a500e06eb6 0020f2d1a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [16 28 12 4 20 32 8]}
        U#1: {dtype: PRED, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [1*4 0 0 1]}
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [snan 0xb66ee000 0x6cc8e000 0x9e244000 0xff7fe000 0xff7fe000 0x27a86000], pad: 0xff7fe000}
  - name: local, 3 by 256 of E5M2
    given:
      a0: 0x41d
      memory: {0x41d: a52c11283f0ac4ee 41bfa5d4407db2f3 d6a5eb822e6c51a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 256]
          pe_mask: 1000
          valid: [3, 256]
          repeat: true
          rows: |
            13 1 14 2 6 12 8
            17 21 9 19 3 7 5
            22 18 16 4 11 15 20
        U#1:
          dtype: PRED
          shape: [3, 256]
          pe_mask: 1000
          valid: [3, 256]
          repeat: true
          rows: |
            1*4 0 1 0
            1*5 0 1
            1 0 0 1 1 0 0
    run: |
      BSTART.MGATHER.MASK E5M2
      B.DATR Min
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          shape: [4, 256]
          pe_mask: 1000
          valid: [3, 256]
          repeat: true
          pad: -57344
          rows: |
            snan 0.0625 -0.1875 0.0006 -57344 2 -57344
            0xa5 4096 -1.75 -3e-5 0.03125 -57344 0.00018
            40 -57344 -57344 1.75 -64 -57344 -57344
  - name: local, 67 by 1 of S32
    given:
      a0: 0x434
      memory: {0x434: a5a5a5a5ae4760bc cba10c02a5a5a5a5 eee7cad706d7f8cc 1bdaf319a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            8
            20
            16
            4
            24
        U#1:
          dtype: PRED
          shape: [67, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            0
            1
            1
            1
            0
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [128, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          pad: 0x80000000
          rows: |
            0x80000000
            0xccf8d706
            0xd7cae7ee
            0xbc6047ae
            0x80000000
  - name: local, 259 by 1 of BF16
    given:
      a0: 0x416
      memory: {0x414: a5a5817f0248dee7 a5a5b08ca5a51d01 a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          rows: |
            0
            12
            2
            4
            8
        U#1:
          dtype: PRED
          shape: [259, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          rows: |
            0
            0
            1
            1
            1
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [512, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          pad: any
          rows: |
            any
            any
            133120
            -2.1e24
            0x8cb0
  - name: local, 67 by 8 of E3M2
    given:
      a0: 0x417
      memory: {0x416: a532101d3c2c1729 383d03a50e183a36 31060d0d36351ea5 2130161f292e2825 340b24172d0ea5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 8]
          pe_mask: 1110
          valid: [67, 8]
          repeat: true
          rows: |
            26 35 31 6 36 18 3
            20 21 29 2 32 34 19
            1 9 25 7 12 30 4
            13 16 5 27 15 28 8
            17 24 11 0 14 23 33
        U#1:
          dtype: PRED
          shape: [67, 8]
          pe_mask: 1110
          valid: [67, 8]
          repeat: true
          rows: |
            1 0 1 0 1 1 0
            1 1 0 1 1 1 0
            0 1*6
            0 1 0 1 0 1 1
            1 1 0 0 1 1 0
    run: |
      BSTART.MGATHER.MASK E3M2
      B.DATR Null
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E3M2
          shape: [128, 8]
          pe_mask: 1110
          valid: [67, 8]
          repeat: true
          pad: any
          rows: |
            28 any -4 any 1.5 1.25 any
            -5 24 any 20 0.875 7 any
            any 0.1875 6 -8 8 -0.3125 -1
            any 0.375 any -0.625 any -1.5 -20
            1.25 -2 any any -6 -0.0625 any
  - name: local, 131 by 3 of E2M3
    given:
      a0: 0x403
      memory: {0x402: a53823a51329141b 2a392d203f06a502 3705a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 4]
          valid: [131, 3]
          repeat: true
          rows: |
            0 8 12
            11 4 10
            5 9 7
            6 15 16
            3 1 14
        U#1:
          dtype: PRED
          shape: [131, 4]
          valid: [131, 3]
          repeat: true
          rows: |
            1 1 1
            1 0 0
            1 1 1
            1 0 0
            0 1 1
    run: |
      BSTART.MGATHER.MASK E2M3
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E2M3
          shape: [256, 4]
          valid: [131, 3]
          repeat: true
          pad: 0
          rows: |
            -4 -4.5 0.75
            -7.5 0 0
            3 -1.625 -1.25
            5.5 0 0
            0 -0.375 0.25
  - name: local, 1 by 256 of U32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a5d778fddb 88141ef8a5a5a5a5 b174aa130b791416 8cc3257da5a5a5a5 75129be7f6bc59ae a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 1100, valid: [1, 256], repeat: true, rows: [4 28 32 20 0 12 16]}
        U#1: {dtype: PRED, shape: [1, 256], pe_mask: 1100, valid: [1, 256], repeat: true, rows: [1 1 0 1 1 1 0]}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Max
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [1, 256], pe_mask: 1100, valid: [1, 256], repeat: true, rows: [0xf81e1488 0xe79b1275 0xffffffff 0x7d25c38c 0xdbfd78d7 0x13aa74b1 0xffffffff]}
  - name: local, 1 by 35 of BF16
    given:
      a0: 0x43a
      memory: {0x438: a5a59b0514a163c3 7a7114a19b05817f c2957a71817f42be c295817fa5a57a71 42be63c3817f42be 9b0514a114a142be 9b0563c3c29563c3 9b057a71c295a5a5 14a163c3c2957a71 817f42bea5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], rows: [24 4 72 66 54 8 6 12 64 30 50 46 62 68 70 52 36 14 10 2 28 34 32 20 22 38 42 56 18 48 44 58 0 40 16]}
        U#1: {dtype: PRED, shape: [1, 64], valid: [1, 35], repeat: true, rows: [0 1*4 0 1]}
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Max
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, valid: [1, 35], repeat: true, rows: [3.39e38 -227 -0.189 0x95c2 0x059b 3.39e38 1.24e30], pad: 3.39e38}
  - name: local, 1 by 256 of FP16
    given:
      a0: 0x41e
      memory: {0x41c: a5a502e0a5a5f4c3 c8bca5a51d70017c 9d814b47a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 0100, valid: [1, 256], repeat: true, rows: [12 4 0 16 6 10 14]}
        U#1: {dtype: PRED, shape: [1, 256], pe_mask: 0100, valid: [1, 256], repeat: true, rows: [0 1*4 0 1]}
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Null
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [1, 256], pe_mask: 0100, valid: [1, 256], repeat: true, rows: [any -3.977 -513 7.293 -1.195 any 0x819d]}
  - name: local, 19 by 1 of TF32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a500006fb2 00006fb200006fb2 0020807f00a050c1 a5a5a5a500c02c53 0020807f0060779f 00a050c10060779f a5a5a5a500a050c1 00c02c530020807f 00a050c100c02c53 0060779f00c02c53 0060779f0020807f a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          pe_mask: 0010
          rows: |
            12
            40
            52
            60
            8
            28
            76
            72
            16
            4
            80
            68
            24
            48
            0
            56
            32
            64
            36
        U#1:
          dtype: PRED
          shape: [19, 1]
          pe_mask: 0010
          rows: |
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
            1
            1
            0
            0
            1
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          pe_mask: 0010
          pad: 0xff7fe000
          rows: |
            snan
            0xff7fe000
            0xff7fe000
            -13.04
            0xb26f0000
            snan
            0xff7fe000
            0xff7fe000
            -13.04
            0xb26f0000
            snan
            0xff7fe000
            0xff7fe000
            -13.04
            0xb26f0000
            snan
            0xff7fe000
            0xff7fe000
            -13.04
  - name: local, 1021 by 1 of E8M0
    given:
      a0: 0x40d
      memory: {0x40e: a5e6ff959320a5}
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 1]
          pe_mask: 0001
          valid: [1021, 1]
          repeat: true
          rows: |
            4
            5
            3
            2
            6
        U#1:
          dtype: PRED
          shape: [1021, 1]
          pe_mask: 0001
          valid: [1021, 1]
          repeat: true
          rows: |
            1
            0
            1
            0
            1
    run: |
      BSTART.MGATHER.MASK E8M0
      B.DATR Min
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E8M0
          shape: [1024, 1]
          pe_mask: 0001
          valid: [1021, 1]
          repeat: true
          pad: 6e-39
          rows: |
            4194304
            6e-39
            nan
            6e-39
            3e-29
  - name: local, 67 by 8 of HiF8
    given:
      a0: 0x405
      memory: {0x404: a59adf94d6825925 a3c560dd519da540 486bf52abb610fee a531a58776d30eb2 464e6bfd2b5ea5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 8]
          pe_mask: 0100
          valid: [67, 8]
          repeat: true
          rows: |
            17 4 27 3 31 2 5
            26 10 30 28 13 18 33
            21 8 12 36 15 34 6
            32 24 11 9 35 7 0
            19 29 14 1 22 16 20
        U#1:
          dtype: PRED
          shape: [67, 8]
          pe_mask: 0100
          valid: [67, 8]
          repeat: true
          rows: |
            1 1 0 1 0 1 1
            1*4 0 1 0
            1 1 1 0 0 1 1
            1 1 0 1 1 0 1
            0 0 1 1 0 0 1
    run: |
      BSTART.MGATHER.MASK HiF8
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HiF8
          shape: [128, 8]
          pe_mask: 0100
          valid: [67, 8]
          repeat: true
          pad: 0
          rows: |
            -0.0015 -5e-7 0 0xd6 0 -3 0x59
            -2e-5 0xdd -0.3125 0xd3 0 10 0
            1.875 -40 -0.8125 0 0 -9e-5 6.5
            192 0.28125 0 256 11 0 -0.625
            0 0 16 -0.014 0 0 384
  - name: local, 67 by 1 of U16
    given:
      a0: 0x41a
      memory: {0x41a: a5a5f7f3103a0c6f a5a57a476bd6a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            12
            2
            6
            4
            10
        U#1:
          dtype: PRED
          shape: [67, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            0
            1
            1
            1
            0
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          pad: 65535
          rows: |
            65535
            62455
            28428
            14864
            65535
  - name: local, 1 by 256 of BF16
    given:
      a0: 0x43a
      memory: {0x438: a5a5eb015bb22b6f a5a58179a5a56b3c 449b817fa5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 1000, valid: [1, 256], repeat: true, rows: [16 14 4 12 2 8 0]}
        U#1: {dtype: PRED, shape: [1, 256], pe_mask: 1000, valid: [1, 256], repeat: true, rows: [0 1*4 0 1]}
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Min
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [1, 256], pe_mask: 1000, valid: [1, 256], repeat: true, rows: [0xff7f 0x9b44 5.3e28 0.01434 0xb25b 0xff7f 0x01eb]}
  - name: local, 1 by 35 of U8
    given:
      a0: 0x40d
      memory: {0x40c: a513131567bca515 13b24d4d4db26713 bc13e0e0bc156715 b2e0b2e0bca5e015 b2bc4d4d6767a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], pe_mask: 1000, rows: [33 15 13 25 26 16 22 10 4 21 12 29 1 20 34 27 36 8 17 0 30 11 19 3 31 18 7 2 9 32 35 23 24 14 6]}
        U#1: {dtype: PRED, shape: [1, 64], pe_mask: 1000, valid: [1, 35], repeat: true, rows: [0 1 1 0 1 1 1]}
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Null
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, pe_mask: 1000, valid: [1, 35], repeat: true, rows: [any 188 103 any 224 19 21], pad: any}
  - name: local, 1 by 259 of E8M0
    given:
      a0: 0x407
      memory: {0x406: a587a59e46904a38 c5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], valid: [1, 259], repeat: true, rows: [7 3 2 0 4 6 5]}
        U#1: {dtype: PRED, shape: [1, 512], valid: [1, 259], repeat: true, rows: [0 1 0 1*4]}
    run: |
      BSTART.MGATHER.MASK E8M0
      B.DATR Min
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E8M0, shape: [1, 512], valid: [1, 259], repeat: true, rows: [6e-39 7e-18 6e-39 256 131072 4e-22 1e-16], pad: 6e-39}
  - name: local, 67 by 1 of S16
    given:
      a0: 0x43a
      memory: {0x43a: a5a54169934495aa 47aba5a52794a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          pe_mask: 1000
          valid: [67, 1]
          repeat: true
          rows: |
            4
            12
            6
            8
            2
        U#1:
          dtype: PRED
          shape: [67, 1]
          pe_mask: 1000
          valid: [67, 1]
          repeat: true
          rows: |
            1
            1
            1
            0
            0
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [128, 1]
          pe_mask: 1000
          valid: [67, 1]
          repeat: true
          pad: 32767
          rows: |
            17555
            -27609
            -21867
            32767
            32767
  - name: local, 1 by 67 of E2M3
    given:
      a0: 0x405
      memory: {0x405: a518032aa50c0d1d 28a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [1 7 5 3 6 2 8]}
        U#1: {dtype: PRED, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [1 1 0 1 0 1 1]}
    run: |
      BSTART.MGATHER.MASK E2M3
      B.DATR Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E2M3, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [4 6.5 any -1.25 any 0.375 -1], pad: any}
  - name: local, 1 by 67 of BF16
    given:
      a0: 0x40a
      memory: {0x408: a5a5f8d691a75dc9 42f9817f08e5a5a5 23fea5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [8 10 0 6 2 14 4]}
        U#1: {dtype: PRED, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [0 1 1 1 0 1 1]}
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [3.39e38 -4e22 0xd6f8 -6.3e34 3.39e38 -5.4e37 -905216], pad: 3.39e38}
  - name: local, 67 by 1 of FP32
    given:
      a0: 0x44c
      memory: {0x44c: a5a5a5a5d4bd4d00 74c2d02ba5a5a5a5 51741264beb01fe7 0100807fa5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            24
            16
            8
            4
            20
        U#1:
          dtype: PRED
          shape: [67, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            1
            1
            1
            0
            0
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [128, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          pad: any
          rows: |
            snan
            0x64127451
            0x2bd0c274
            any
            any
  - name: local, 67 by 1 of U64
    given:
      a0: 0x4c8
      memory: {0x4c8: a5a5a5a5a5a5a5a5 be9df380ce405afb 9d77b2df8a6138fd e3f0d1695a8f93fb c520613570ec405f a5a5a5a5a5a5a5a5 ee99f4cb0753db89 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            32
            24
            16
            8
            48
        U#1:
          dtype: PRED
          shape: [67, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            0
            1
            1
            1
            0
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [128, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          pad: any
          rows: |
            any
            0xfb938f5a69d1f0e3
            0xfd38618adfb2779d
            0xfb5a40ce80f39dbe
            any
  - name: local, 3 by 128 of E3M2
    given:
      a0: 0x413
      memory: {0x412: a50322091b121c33 3e1e230aa52f0411 19260135373830a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 128]
          pe_mask: 1100
          valid: [3, 128]
          repeat: true
          rows: |
            15 16 18 3 20 12 17
            10 4 13 1 6 5 9
            8 14 19 0 2 21 7
        U#1:
          dtype: PRED
          shape: [3, 128]
          pe_mask: 1100
          valid: [3, 128]
          repeat: true
          rows: |
            1 1 0 1 1 1 0
            1 1 0 0 1 1 1
            0 1 0 0 1 1 1
    run: |
      BSTART.MGATHER.MASK E3M2
      B.DATR Max
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E3M2
          shape: [4, 128]
          pe_mask: 1100
          valid: [3, 128]
          repeat: true
          pad: 0xff
          rows: |
            10 -0.375 0xff 14 -8 -1.75 0xff
            0.75 3 0xff 0xff -3.5 16 -0.1875
            0xff 2.5 0xff 0xff 0.625 -2 -24
  - name: local, 259 by 1 of FP16
    given:
      a0: 0x422
      memory: {0x422: a5a5017c72af62c4 fac4a861a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          pe_mask: 1100
          valid: [259, 1]
          repeat: true
          rows: |
            2
            6
            4
            8
            10
        U#1:
          dtype: PRED
          shape: [259, 1]
          pe_mask: 1100
          valid: [259, 1]
          repeat: true
          rows: |
            1
            1
            0
            1
            0
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [512, 1]
          pe_mask: 1100
          valid: [259, 1]
          repeat: true
          pad: any
          rows: |
            snan
            -4.383
            any
            -4.977
            any
  - name: local, 1 by 256 of S16
    given:
      a0: 0x416
      memory: {0x414: a5a57f912e38a5a5 9f2da5cd6af5aa50 a5a5e814a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [2 6 8 16 0 10 12]}
        U#1: {dtype: PRED, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [1 0 0 1*4]}
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Max
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [14382 32767 32767 5352 -28289 -2710 20650]}
  - name: local, 1 by 67 of U32
    given:
      a0: 0x44c
      memory: {0x44c: a5a5a5a564c103d9 a5a5a5a5eff0d802 a8aae1f3a558b78c dcf9f03e9da5c7b3 3a5c9d9ba5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [12 16 4 24 32 28 20]}
        U#1: {dtype: PRED, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [1 0 0 1*4]}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0x02d8f0ef 0 0 0x3ef0f9dc 0x9b9d5c3a 0xb3c7a59d 0x8cb758a5], pad: 0}
  - name: local, 1 by 259 of U16
    given:
      a0: 0x426
      memory: {0x424: a5a506b7453dbf62 4b76a5a5a5a51b0a 0b64a374a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], valid: [1, 259], repeat: true, rows: [2 4 14 12 0 16 6]}
        U#1: {dtype: PRED, shape: [1, 512], valid: [1, 259], repeat: true, rows: [1 1 0 0 1 1 1]}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Null
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [1, 512], valid: [1, 259], repeat: true, rows: [15685 25279 any any 46854 29859 30283], pad: any}
  - name: local, 1 by 67 of U64
    given:
      a0: 0x4e8
      memory: {0x4e0: a5a5a5a5a5a5a5a5 416418a60e1b7224 a5754b83f6c3fb88 668686a7a631e2e8 a5a5a5a5a5a5a5a5 d9fece5cef698bf5 bc895a4311da0a5d 3e8fd35074f6cce5 a5a5a5a5a5a5a5a5 9f4428e4e86f7c3a a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [0 40 64 48 32 16 8]}
        U#1: {dtype: PRED, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [1 0 1*4 0]}
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [0x24721b0ea6186441 0 0x3a7c6fe8e428449f 0xe5ccf67450d38f3e 0xf58b69ef5ccefed9 0xe8e231a6a7868666 0], pad: 0}
  - name: local, 1 by 256 of U16
    given:
      a0: 0x432
      memory: {0x430: a5a530d0d85f383f a5a5a5a5ef2a9c06 9c79d3c3a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 1100, valid: [1, 256], repeat: true, rows: [2 10 12 14 4 0 16]}
        U#1: {dtype: PRED, shape: [1, 256], pe_mask: 1100, valid: [1, 256], repeat: true, rows: [1 1 0 1 0 1 1]}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Max
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [1, 256], pe_mask: 1100, valid: [1, 256], repeat: true, rows: [24536 10991 65535 31132 65535 53296 50131]}
  - name: local, 259 by 1 of U16
    given:
      a0: 0x412
      memory: {0x410: a5a57aa4889ea5a5 d43da5a56e1027e2 a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            6
            0
            2
            10
            12
        U#1:
          dtype: PRED
          shape: [259, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            1
            1
            0
            1
            0
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Min
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: 0
          rows: |
            15828
            42106
            0
            4206
            0
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U32 padded with Zero
    given: {a0: 0x404, memory: {0x400: a5a5a5a52c000000 1f000000a5a5a5a5 02000000a5a5a5a5}}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [0 2 44], pad: 0}
  - name: U32 padded with Max
    given: {a0: 0x404, memory: {0x400: a5a5a5a52c000000 1f000000a5a5a5a5 02000000a5a5a5a5}}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [0xffffffff 2 44], pad: 0xffffffff}
  - name: U32 padded with Min
    given: {a0: 0x404, memory: {0x400: a5a5a5a52c000000 1f000000a5a5a5a5 02000000a5a5a5a5}}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [0 2 44], pad: 0}
  - name: U32 padded with Null
    given: {a0: 0x404, memory: {0x400: a5a5a5a52c000000 1f000000a5a5a5a5 02000000a5a5a5a5}}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, rows: [any 2 44], pad: any}
  - name: E2M3 padded with Max
    given:
      a0: 0x41f
      memory: {0x41e: a50430a50ca5}
      tiles:
        T#1: {dtype: U32, rows: [1 3 0], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK E2M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E2M3, rows: [-2 0xff 0.5], pad: 0xff}
  - name: S32 padded with Min
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a5fcffffff a5a5a5a5d5ffffff f3ffffffa5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [12 8 0], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, rows: [-13 0x80000000 -4], pad: 0x80000000}
  - name: FP64 padded with Max
    given:
      a0: 0x428
      memory: {0x430: a5a5a5a5a5a5a5a5 0000000000000040 000000000000e8bf 0000000000000840 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [24 32 16], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK FP64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, rows: [-0.75 0x7fefffffffffffff 2], pad: 0x7fefffffffffffff}
  - name: FP16 padded with Min
    given:
      a0: 0x432
      memory: {0x430: a5a500c200bea5a5 a5a500bda5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 8 2], pad: 0xffffffff}
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, rows: [-65504 -1.25 -1.5], pad: -65504}
  - name: HiF8 padded with Max
    given:
      a0: 0x411
      memory: {0x410: a510a598a596a5}
      tiles:
        T#1: {dtype: U32, rows: [2 0 4], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK HiF8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HiF8, rows: [-0.5 -5e-5 -3.5], pad: -5e-5}
  - name: FP32 padded with Min
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a500006040 0000003fa5a5a5a5 a5a5a5a50000403f a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 4 16], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK FP32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [0xff7fffff 0.5 0.75], pad: 0xff7fffff}
  - name: E5M2 padded with Max
    given:
      a0: 0x405
      memory: {0x404: a5be40a5c3a5}
      tiles:
        T#1: {dtype: U32, rows: [0 1 3], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK E5M2
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, rows: [-1.5 57344 -3.5], pad: 57344}
  - name: BF16 padded with Min
    given:
      a0: 0x416
      memory: {0x416: a5a5003f0040a5a5 a0bfa5a5}
      tiles:
        T#1: {dtype: U32, rows: [2 8 4], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, rows: [0.5 0xff7f 2], pad: 0xff7f}
  - name: E4M3 padded with Max
    given:
      a0: 0x40f
      memory: {0x40e: a5bea54042a5}
      tiles:
        T#1: {dtype: U32, rows: [2 0 3], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK E4M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, rows: [2 448 2.5], pad: 448}
  - name: E3M2 padded with Min
    given:
      a0: 0x419
      memory: {0x418: a51210a52fa5}
      tiles:
        T#1: {dtype: U32, rows: [1 0 3], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK E3M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E3M2, rows: [0 3 -1.75], pad: 0}
  - name: S16 padded with Max
    given:
      a0: 0x42e
      memory: {0x430: a5a5eaffc6ff3800 a5a5}
      tiles:
        T#1: {dtype: U32, rows: [8 4 6], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [32767 -22 -58], pad: 32767}
  - name: S64 padded with Min
    given:
      a0: 0x418
      memory: {0x410: a5a5a5a5a5a5a5a5 edffffffffffffff a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 ceffffffffffffff d6ffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 32 24], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [0x8000000000000000 -42 -50], pad: 0x8000000000000000}
  - name: E8M0 padded with Max
    given:
      a0: 0x407
      memory: {0x406: a57f80a5a581a5}
      tiles:
        T#1: {dtype: U32, rows: [1 4 0], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [0 1 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK E8M0
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E8M0, rows: [nan 4 1], pad: nan}
  - name: U16 padded with Min
    given:
      a0: 0x42e
      memory: {0x42c: a5a52e00a5a50200 1500a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 6 0], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [2 0 46], pad: 0}
  - name: U8 padded with Max
    given:
      a0: 0x41f
      memory: {0x41e: a517a52f14a5}
      tiles:
        T#1: {dtype: U32, rows: [0 2 3], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [23 255 20], pad: 255}
  - name: TF32 padded with Min
    given:
      a0: 0x42c
      memory: {0x428: a5a5a5a5000060c0 000000bfa5a5a5a5 00002040a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 12 4], pad: 0xffffffff}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK TF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, rows: [-3.5 0xff7fe000 -0.5], pad: 0xff7fe000}
  - name: S8 padded with Max
    given:
      a0: 0x41d
      memory: {0x41d: a5d5fba5d3a5}
      tiles:
        T#1: {dtype: U32, rows: [4 1 2], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 0}
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [-45 127 -5], pad: 127}
  - name: HF32 padded with Min
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a500002040 0000a0bfa5a5a5a5 a5a5a5a50000c0bf a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [16 0 4], pad: 0xffffffff}
    run: |
      BSTART.MGATHER.MASK HF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, rows: [0xff7ff000 2.5 -1.25], pad: 0xff7ff000}
  - name: U64 padded with Max
    given:
      a0: 0x458
      memory: {0x458: a5a5a5a5a5a5a5a5 1800000000000000 a5a5a5a5a5a5a5a5 0500000000000000 0e00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [24 8 32], pad: 0}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 0 1], pad: 1}
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, rows: [5 0xffffffffffffffff 14], pad: 0xffffffffffffffff}
- rule: An omitted dimension is the source's; without one, LB0 and LB1 are 1 and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given:
      a0: 0x416
      memory: {0x416: a5a587a0a3f8dc6f a5a5be26a5a5}
      tiles:
        T#1: {dtype: U32, rows: [6 2 4 10]}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1 1 0 1]}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [28636 41095 0 9918], pad: 0}
