id: PTO-AVS-BLOCK-MGATHER-MASK-GATHER-001
summary: "BSTART.MGATHER.MASK: crossings, padding, default dimensions"
instruction: BSTART.MGATHER.MASK
origin: avs fill, with the model's results
given: {a0: 0x404, tiles: {T#1: U32 pad=0 | 4 12 0, U#1: PRED shape=1x4 pad=1 | 0 1 1}}
expect: {tiles: {M#1: U32 pad=0 | 0 2 44}}
cases:
- rule: Every valid element is transferred, whatever its tile's type, shape, size, layout and storage
  given: {a0: 0x419, tiles: {U#1: PRED shape=259x1 valid=259x1 repeat | 1 | 0 | 1 | 1 | 0}}
  cases:
  - name: local, 1021 by 19 of U16
    given:
      a0: 0x42a
      tile_capacity: 524288
      memory: {0x428: a5a5936be7cbb5f2 f6e81b5d0f89061c 8e8e1e7b229591d3 fc13d134871e2922 3edb2aa48038c9fd 42f002017df6cdd5 60e6c637191b11d2 480c4514a5a5ea13 5765a5a523b88406 aae93a39a5a5}
      tiles:
        T#1: U16 pe_mask=1100 valid=1021x19 repeat
         | 40 2 24 68 52 66 34
         | 38 16 10 72 8 62 70
         | 42 50 12 54 32 44 46
         | 56 18 26 36 22 4 0
         | 60 28 48 14 30 6 20
        U#1: PRED shape=1021x32 pe_mask=1100 valid=1021x19 repeat
         | 1 0 0 0 1 1 1
         | 1 0 1 0 0 1 1
         | 0 1 1 1 0 0 1
         | 1 0 0 1*4
         | 1*4 0 1 1
    run: |
      BSTART.MGATHER.MASK U16; B.DATR Max; C.B.DIMI 19, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 32, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: U16 pe_mask=1100 valid=1021x19 repeat pad=65535
         | 258 65535 65535 65535 53777 47139 14464
         | 61506 65535 35087 65535 65535 25943 59818
         | 65535 6937 7174 3144 65535 65535 58976
         | 5189 65535 65535 64969 5116 62133 27539
         | 5098 8745 14278 36494 65535 59638 54161
  - name: local, 19 by 512 of FP32
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a5b445385b 70d47a958f6e08e5 ec2171fb07843a96 5eada05cb80c1919 9a213648dde57616 229965b6b24f3368 ebd23dfedb281f1b 9fa769b9373cfcbe a5a5a5a51467379c 57771ae9683677f3 a5a5a5a53998d314 3b6f2ad246391c3d f5b704678dde1ff2 5db94778211f7b0e 43508cbbf0be6c38 360a7e4759b9e94e 176babc1031c179c 8968aefb66954025 0100807f09d88bd7 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0100 valid=19x512 repeat
         | 140 40 24 132 36 68 48
         | 92 56 20 84 128 8 4
         | 144 104 72 112 64 120 0
         | 52 124 100 80 32 12 116
         | 108 88 96 28 44 16 136
        U#1: PRED shape=19x512 pe_mask=0100 valid=19x512 repeat
         | 0 1 0 1*4
         | 1 0 1 0 1 1 1
         | 0 1 0 0 1 0 0
         | 1*6 0
         | 1*4 0 0 1
    run: |
      BSTART.MGATHER.MASK FP32; B.DATR Min; B.DIM zero, 0x200, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=0100 valid=19x512 repeat pad=0xff7fffff
         | 0xff7fffff 0x68334fb2 0xff7fffff 0xfbae6889 0xb6659922 0xe91a7757 0x1b1f28db
         | 0x6704b7f5 0xff7fffff 0x5ca0ad5e 0xff7fffff 0x9c171c03 0xe5086e8f 0x957ad470
         | 0xff7fffff 0x0e7b1f21 0xff7fffff*2 0x9c376714 0xff7fffff*2
         | 0xb969a79f 0xc1ab6b17 0x7847b95d 0x14d39839 0x1676e5dd 0xfb7121ec 0xff7fffff
         | 0xbb8c5043 0x3d1c3946 0xf21fde8d 0x4836219a 0xff7fffff*2 0x25409566
  - name: local, 259 by 64 of U16
    given:
      a0: 0x436
      memory: {0x434: a5a5717dd315bc25 fb47e1b11d302745 e5f0c09f1a755817 a5a5542217c1c92e e9ef752313b68e1a 10c3bead48b302ee 76d77829d9466278 d793dcefb69083b8 dbec6560e5b77360 a5a5d3d7a5a5}
      tiles:
        T#1: U16 pe_mask=0001 valid=259x64 repeat
         | 60 24 46 12 68 42 54
         | 10 0 26 16 52 66 2
         | 20 62 36 34 14 72 64
         | 38 8 50 28 44 32 30
         | 56 40 18 58 4 6 48
        U#1: PRED shape=259x64 pe_mask=0001 valid=259x64 repeat
         | 0 1*6
         | 0 1*5 0
         | 0 1 1 1 0 0 1
         | 1 1 0 1 0 0 0
         | 1 1 1 0 1 0 1
    run: |
      BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 64, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 64, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: U16 pe_mask=0001 valid=259x64 repeat pad=0
         | 0 8788 55158 17703 24691 45896 37847
         | 0 32113 49431 40896 30818 47077 0
         | 0 60635 6798 46611 0 0 24677
         | 49936 45537 0 11977 0 0 0
         | 61404 44478 29978 0 9660 0 10616
  - name: local, 1021 by 8 of FP64
    given:
      a0: 0x4a8
      tile_capacity: 524288
      memory: {0x4a0: a5a5a5a5a5a5a5a5 7c1f9840ffaa1b00 4a0c84e19a6b9a8b c3fd8c2b3dff49c2 e31b1b57313ace99 189c2cb4b876b731 945f347c7dca0cdc ed6c0e2644ebc357 f97c2dffa4d9475d 764a350ef9ba9d72 be0b3b4aaf3463b1 8c9de3a90b4427e5 66694c31440580df 86cae0b29d10dc31 c78f9a8a2db22180 8da3499b6329fec1 0e9d2894c115a8f0 0001a293fce85a7a 410948c3abd8166a 468e30120d56b1ff 391cc8648cc04f8d cb2552e419d6a43d d051105f482c4a62 71cc90f303a1bff3 1b7de4b86f5ef8c1 09b2ed7f220ab3c7 d4e95e4a42964c71 010000000000f07f a9ed8c21ee4f53cb a594863bfe086dda a5a5a5a5a5a5a5a5 9cc2ffde263b9cd5 ce13a5b93600b90b ceb49eeeef932556 0b9c2b073cd9b3aa a5a5a5a5a5a5a5a5 7fda334db822f285 94c7294c22cc26e0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1110 valid=1021x8 repeat
         | 208 256 152 176 160 288 200
         | 216 56 128 112 224 120 0
         | 40 96 64 280 136 168 32
         | 24 48 72 192 16 144 184
         | 264 240 8 88 248 80 104
        U#1: PRED shape=1021x8 pe_mask=1110 valid=1021x8 repeat
         | 1*6 0
         | 0 1 1 1 0 0 1
         | 0 1 1 1 0 0 0
         | 1 1 0 1 1 1 0
         | 1 0 1*4 0
    run: |
      BSTART.MGATHER.MASK FP64; B.DATR Min; C.B.DIMI 8, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 pe_mask=1110 valid=1021x8 repeat pad=0xffefffffffffffff
         | snan 0x562593efee9eb4ce 0x8d4fc08c64c81c39 0xf3bfa103f390cc71 0x3da4d619e45225cb 0xe026cc224c29c794 0xffefffffffffffff
         | 0xffefffffffffffff 0x5d47d9a4ff2d7cf9 0x7a5ae8fc93a20100 0xc1fe29639b49a38d 0xffefffffffffffff*2 0x001baaff40981f7c
         | 0xffefffffffffffff 0x31dc109db2e0ca86 0x729dbaf90e354a76 0x85f222b84d33da7f 0xffefffffffffffff*3
         | 0x99ce3a31571b1be3 0x57c3eb44260e6ced 0xffefffffffffffff 0xc7b30a227fedb209 0xc249ff3d2b8cfdc3 0xffb1560d12308e46 0xffefffffffffffff
         | 0xaab3d93c072b9c0b 0xffefffffffffffff 0x8b9a6b9ae1840c4a 0xdf800544314c6966 0x0bb90036b9a513ce 0xe527440ba9e39d8c 0xffefffffffffffff
  - name: local, 67 by 259 of U8
    given:
      a0: 0x415
      memory: {0x414: a5c9b018744525eb b12d3dd2c0aa2fc2 98a522ebd86383e7 bb4e84c6a540dafc 76ec996f0f59a5}
      tiles:
        T#1: U8 pe_mask=1000 valid=67x259 repeat
         | 35 36 32 3 12 11 18
         | 20 34 9 22 33 2 21
         | 4 14 23 10 0 5 19
         | 7 28 8 15 29 13 24
         | 26 1 30 25 6 17 31
        U#1: PRED shape=67x512 pe_mask=1000 valid=67x259 repeat
         | 1 1 0 1 0 0 0
         | 1*4 0 1 1
         | 0 1 1 0 1 1 0
         | 1 0 1 0 1 1 1
         | 0 1*5 0
    run: |
      BSTART.MGATHER.MASK U8; B.DATR Null; B.DIM zero, 0x103, ->LB0; C.B.DIMI 67, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: U8 pe_mask=1000 valid=67x259 repeat pad=any
         | 15 89 any 116 any any any
         | 99 111 61 231 any 24 131
         | any 194 187 any 201 37 any
         | 177 any 45 any 218 47 78
         | any 176 252 132 235 34 any
  - name: local, 131 by 67 of S16
    given:
      a0: 0x40a
      tile_capacity: 1048576
      memory: {0x408: a5a582e7d7870927 91003677ef280dca 74babcad47c810c8 ab5b2bbf17d28fde a5a559d2816deaec 6578a71a2034c2f9 6eab7f045472e90b 30bfb159a5a5b253 a88f1769dd29426a b5c28764a5a5}
      tiles:
        T#1: U16 valid=131x67 repeat
         | 0 38 34 62 12 66 20
         | 10 32 70 52 22 8 6
         | 26 64 44 56 16 18 60
         | 72 68 50 42 24 4 46
         | 48 54 36 2 40 14 28
        U#1: PRED shape=131x128 valid=131x67 repeat
         | 1 1 0 1 1 0 0
         | 1 1 0 1 1 1 0
         | 1 0 1 0 1 0 0
         | 1*4 0 1 1
         | 0 1 1 0 1 1 1
    run: BSTART.MGATHER.MASK S16; B.DATR Min; C.B.DIMI 67, 131, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S16 valid=131x67 repeat pad=-32768
         | -6270 30821 -32768 -28760 -13811 -32768 -32768
         | 10479 -11687 -32768 3049 23467 30518 -32768
         | -11753 -32768 -1598 -32768 -21060 -32768 -32768
         | 25735 27202 29268 13344 -32768 9993 -21650
         | -32768 -16592 -4886 -32768 6823 -17804 -8561
  - name: local, 13 by 512 of S64
    given:
      a0: 0x418
      tile_capacity: 524288
      memory: {0x410: a5a5a5a5a5a5a5a5 5fbaa2cca103a325 f0558c84207c8e54 4f97e34b6ac75c10 bb578456f700ed52 c057bd21056d5ced 197368f9d25a779b d39c10d6c4fc0243 f659c935549637d3 f05de2e6e5231def 425c21ee625fcf4d 66268bf647050abd 9b4ee2eda936c1f2 aef1866e3c0287b8 3d145de2e3c35b30 1ec5a41ddfd553dd 64d1c2eaee9f1054 a5e5f959f25a7acf a5a5a5a5a5a5a5a5 5a65b19d3aab776c 43fc2a9188281442 760fffba575ec791 191c3bd4764e5d16 f52e8b7d185a8a04 cb40c092e6d72d69 6d1d74726fd93084 31fe7ce2d0e05436 9beeb54705652e56 a5a5a5a5a5a5a5a5 f6767a71cb76e107 80d079082f817c4d ada25e6042bc7c05 414f54dd49ede3d1 50f6763b1c386288 a96a10e6ecca4548 f9e9a7ba022c2f07 bbc3948a8daf1d3d 301cb45143dccf91 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 valid=13x512 repeat
         | 272 168 40 48 104 72 184
         | 248 32 200 288 256 208 224
         | 120 64 240 280 264 96 192
         | 176 0 112 24 80 128 88
         | 144 16 160 8 56 232 152
        U#1: PRED shape=13x512 valid=13x512 repeat
         | 1 1 1 0 1 1 1
         | 1 1 0 1 1 0 1
         | 1 1 1 0 1 0 0
         | 1 1 0 0 1 1 0
         | 0 1 1 1 0 0 1
    run: |
      BSTART.MGATHER.MASK S64; B.DATR Max; B.DIM zero, 0x200, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<64KB>; BSTOP
    expect:
      tiles:
        M#1: S64 valid=13x512 repeat pad=0x7fffffffffffffff
         | 0x072f2c02baa7e9f9 0x165d4e76d43b1c19 0x9b775ad2f9687319 0x7fffffffffffffff 0x305bc3e3e25d143d 0x4dcf5f62ee215c42 0x692dd7e692c040cb
         | 0xd1e3ed49dd544f41 0xed5c6d0521bd57c0 0x7fffffffffffffff 0x91cfdc4351b41c30 0x8862381c3b76f650 0x7fffffffffffffff 0x07e176cb717a76f6
         | 0x54109feeeac2d164 0xef1d23e5e6e25df0 0x057cbc42605ea2ad 0x7fffffffffffffff 0x4845caece6106aa9 0x7fffffffffffffff*2
         | 0x048a5a187d8b2ef5 0x25a303a1cca2ba5f 0x7fffffffffffffff*2 0xbd0a0547f68b2666 0xcf7a5af259f9e5a5 0x7fffffffffffffff
         | 0x7fffffffffffffff 0x105cc76a4be3974f 0x91c75e57baff0f76 0x548e7c20848c55f0 0x7fffffffffffffff*2 0x42142888912afc43
  - name: local, 19 by 128 of E4M3
    given:
      a0: 0x41b
      memory: {0x41a: a59022e3a594f1cc f88e8a33882ce87d 9d23bee0fbd6f037 3edd0e92a553ff15 8b9f1944841aa5}
      tiles:
        T#1: U32 pe_mask=1100 valid=19x128 repeat
         | 36 30 15 28 12 2 21
         | 34 1 33 13 10 11 4
         | 26 17 0 5 24 9 18
         | 25 35 20 19 7 22 16
         | 14 32 23 31 8 6 29
        U#1: PRED shape=19x128 pe_mask=1100 valid=19x128 repeat
         | 0 1 1 0 1 0 1
         | 0 1 0 1*4
         | 1 0 0 1 0 1 0
         | 1*4 0 0 1
         | 1*4 0 1 1
    run: BSTART.MGATHER.MASK E4M3; B.DATR Max; C.B.DIMI 128, 19, 128; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: E4M3 pe_mask=1100 valid=19x128 repeat pad=448
         | 448 0x15 0x9d 448 0.375 448 -128
         | 448 0.15625 448 -64 0.6875 0x88 0x94
         | 0x92 448 448 -144 448 0x8a 448
         | 0x0e 0x84 -14 -352 448 448 0x23
         | 416 0x9f 1.75 -0.021 448 -6 0xff
  - name: local, 1 by 259 of FP32
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a5415f8ea9 a5a5a5a536d6cb24 38bbd30aa5a5a5a5 0100807f6051f2f0 40743abb0b9d68c3 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1100 valid=1x259 repeat | 20 28 32 12 8 0 24
        U#1: PRED shape=1x512 pe_mask=1100 valid=1x259 repeat | 0 1*4 0 1
    run: |
      BSTART.MGATHER.MASK FP32; B.DATR Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=1100 valid=1x259 repeat pad=0 | 0 0xbb3a7440 0xc3689d0b 0x0ad3bb38 0x24cbd636 0 0xf0f25160}}
  - name: local, 19 by 64 of TF32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a500c06ec2 00003e71006085dd 00a0f66500209be6 00804ac500608e67 00a06ea000a0bb12 00600dde0040c9b0 00606c8b00602b56 a5a5a5a500607f47 0020febd00205071 00a0a8b6006076ca 000034720020807f a5a5a5a500000c26 00e08dbe0020e7bc 0060af2a00809cf4 0080810100400304 00e0e6b70020cccb 0040a53400806add 0080523100a0550e 00a089bf004045a0 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1100 valid=19x64 repeat
         | 80 68 88 36 120 132 28
         | 16 8 72 108 32 96 48
         | 0 4 112 20 104 12 60
         | 24 124 40 64 92 140 76
         | 44 116 100 144 56 128 136
        U#1: PRED shape=19x64 pe_mask=1100 valid=19x64 repeat
         | 0 1*4 0 0
         | 0 0 1*4 0
         | 1 0 1 1 0 1 1
         | 1 1 0 1 1 1 0
         | 1*5 0 0
    run: BSTART.MGATHER.MASK TF32; B.DATR Null; C.B.DIMI 64, 19, 64; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: TF32 pe_mask=1100 valid=19x64 repeat pad=any
         | any 0xb6a8a000 0x260c0000 0xde0d6000 0xcbcc2000 any any
         | any any 0xca766000 0x01818000 0x12bba000 0xbce72000 any
         | 0xc26ec000 any 0x04034000 -3240 any 0x65f6a000 -0.1241
         | 0x678e6000 0x34a54000 any 0x71502000 -0.277 -1.075 any
         | 0x8b6c6000 0xb7e6e000 0x2aaf6000 0xa0454000 65376 any any
  - name: local, 259 by 1 of U32
    given: {a0: 0x404, memory: {0x404: a5a5a5a5825b7e27 a5a5a5a5cf331e7e f01d55b734c40b30 d166c39ca5a5a5a5}, tiles: {T#1: U32 valid=259x1 repeat | 12 | 20 | 4 | 24 | 16}}
    run: |
      BSTART.MGATHER.MASK U32; B.DATR Null; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U32 valid=259x1 repeat pad=any | 0x7e1e33cf | any | 0x277e5b82 | 0x9cc366d1 | any}}
  - name: local, 67 by 19 of E5M2
    given:
      a0: 0x405
      memory: {0x404: a5e567f41c07317d 04bbf41e1ed766c2 baf06c4554c0a2ba 0cddc895904da5dd a5ce3a3458faa5}
      tiles:
        T#1: U32 pe_mask=0001 valid=67x19 repeat
         | 6 18 27 15 24 14 25
         | 26 12 28 17 11 9 35
         | 13 33 1 36 30 20 3
         | 5 10 7 34 23 21 0
         | 2 4 8 32 19 22 16
        U#1: PRED shape=67x32 pe_mask=0001 valid=67x19 repeat
         | 0 1 0 1 0 0 1
         | 1 1 0 0 1 1 1
         | 1 0 1 1 1 0 1
         | 1 0 1 1 0 1 0
         | 1 1 0 1*4
    run: BSTART.MGATHER.MASK E5M2; B.DATR Max; C.B.DIMI 19, 67, 32; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: E5M2 pe_mask=0001 valid=67x19 repeat pad=57344
         | 57344 5 57344 -0.75 57344 57344 -8
         | -0.0012 -112 57344 57344 0x1e -16384 128
         | 1536 57344 1792 -49152 -320 57344 0x1c
         | 0.15625 57344 6e-5 0.25 57344 0xa2 57344
         | -16384 0.0001 57344 -24 64 -0.75 -8192
  - name: local, 3 by 131 of S64
    given:
      a0: 0x488
      memory: {0x480: a5a5a5a5a5a5a5a5 8722efbcdb12965b a5a5a5a5a5a5a5a5 adf66cd552b7c024 7ac9a99cba271df8 ea24b10ce4ea46c2 a14957c8fbb3111c bd4d525988bd69d6 436894b7d25e0788 4de1ac72544c7679 85e85d2c4a632c7c 443ceb061db1fa74 f6e248b7a56533bc a5a5a5a5a5a5a5a5 0c402b4cb11d45ba 6892a08ccf0f10e8 76fc9544d17dda3b 39e8a0d2e3389a85 ceca5d253768de4a 7904000a4dbd647d 9b87a45ec1665557 b543a5916b8316aa d2344f99487b7f8a db24e6a014cc92b7 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0100 valid=3x131 repeat
         | 168 40 128 48 88 160 120
         | 32 152 24 104 16 0 64
         | 72 136 144 176 56 112 80
        U#1: PRED shape=3x256 pe_mask=0100 valid=3x131 repeat | 0 1*6 | 1 0 1 1 0 1 0 | 1 0 0 1 1 1 0
    run: BSTART.MGATHER.MASK S64; B.DATR Min; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: S64 pe_mask=0100 valid=3x131 repeat pad=0x8000000000000000
         | 0x8000000000000000 0x1c11b3fbc85749a1 0x859a38e3d2a0e839 0xd669bd8859524dbd 0xbc3365a5b748e2f6 0xaa16836b91a543b5 0x3bda7dd14495fc76
         | 0xc246eae40cb124ea 0x8000000000000000 0xf81d27ba9ca9c97a 0xba451db14c2b400c 0x8000000000000000 0x5b9612dbbcef2287 0x8000000000000000
         | 0x7c2c634a2c5de885 0x8000000000000000*2 0xb792cc14a0e624db 0x88075ed2b7946843 0xe8100fcf8ca09268 0x8000000000000000
  - name: local, 1021 by 1 of FP64
    given:
      a0: 0x4e8
      memory: {0x4e0: a5a5a5a5a5a5a5a5 725ad868706261cd a5a5a5a5a5a5a5a5 d83f5734ca0f60ef a5a5a5a5a5a5a5a5 89a66faf82174636 010000000000f07f 8eba79213cb73272 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1021x1 repeat | 40 | 16 | 0 | 32 | 48
        U#1: PRED shape=1021x1 pe_mask=0001 valid=1021x1 repeat | 1 | 1 | 0 | 1 | 0
    run: |
      BSTART.MGATHER.MASK FP64; B.DATR Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<8KB>; BSTOP
    expect: {tiles: {M#1: FP64 pe_mask=0001 valid=1021x1 repeat pad=0 | snan | 0xef600fca34573fd8 | 0 | 0x36461782af6fa689 | 0}}
  - name: local, 67 by 35 of E8M0
    given:
      a0: 0x407
      memory: {0x406: a53b89a5a53c0635 9cc1e42d2c6a0887 936d334ee6c5be13 d835dfa9e8a60b22 332ae97bde9ba5}
      tiles:
        T#1: U32 valid=67x35 repeat
         | 4 35 20 16 23 26 31
         | 27 19 12 29 36 5 33
         | 24 9 1 25 32 22 17
         | 15 11 30 18 10 6 14
         | 21 28 8 34 13 0 7
        U#1: PRED shape=67x64 valid=67x35 repeat
         | 1 0 0 0 1 1 1
         | 0 1 0 1 0 0 1
         | 1 1 1 0 1 1 1
         | 0 0 1 1 1 0 1
         | 1 0 1*5
    run: BSTART.MGATHER.MASK E8M0; B.DATR Zero; C.B.DIMI 35, 67, 64; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: E8M0 valid=67x35 repeat pad=6e-39
         | 7e-21 6e-39 6e-39 6e-39 6e26 4e12 1e-23
         | 6e-39 1e31 6e-39 1e-35 6e-39 6e-39 8e31
         | 5e-23 3e30 1024 6e-39 3e-26 3e-33 1e-23
         | 6e-39 6e-39 1e-28 2e-15 2e-25 6e-39 256
         | 9e18 6e-39 7e19 0.0625 2e-36 3e-21 5e8
  - name: local, 19 by 256 of HiF8
    given:
      a0: 0x403
      memory: {0x402: a5f15f8f65c5b869 2f60e28ffcec66ae 3f9da5e5e1be4882 4d5539526e2dbb42 f874f971a7a5}
      tiles:
        T#1: U32 valid=19x256 repeat
         | 5 29 6 4 30 31 23
         | 35 7 10 21 1 8 20
         | 14 27 12 16 18 33 2
         | 26 0 13 11 24 3 15
         | 22 32 25 19 28 9 34
        U#1: PRED shape=19x256 valid=19x256 repeat
         | 0 1 0 1*4
         | 1*4 0 1 1
         | 1 0 1 0 0 1 1
         | 0 1 0 1 1 0 1
         | 1 1 1 0 1 0 0
    run: |
      BSTART.MGATHER.MASK HiF8; B.DATR Max; B.DIM zero, 0x100, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: HiF8 valid=19x256 repeat pad=-5e-5
         | -5e-5 0xbb -5e-5 -40 24 0xf8 160
         | -7.5 15 -1.875 64 -5e-5 256 0xbe
         | -14 -5e-5 -16384 -5e-5 -5e-5 -0.0004 -1.875
         | -5e-5 0xf1 -5e-5 -6e-5 0x55 -5e-5 0x3f
         | -5e-7 0x74 0x39 -5e-5 13 -5e-5 -5e-5
  - name: local, 1 by 259 of FP64
    given:
      a0: 0x468
      memory: {0x460: a5a5a5a5a5a5a5a5 f440063de014cc08 a509d8f04fac3384 010000000000f07f a5a5a5a5a5a5a5a5 2e107093dcafce11 fd5d5391acb6e8a5 84e1dafd59267998 2c7856c2515a96e6 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 valid=1x259 repeat | 16 32 8 0 56 48 40
        U#1: PRED shape=1x512 valid=1x259 repeat | 1 0 1 1 1 0 1
    run: |
      BSTART.MGATHER.MASK FP64; B.DATR Min; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 valid=1x259 repeat pad=0xffefffffffffffff | snan 0xffefffffffffffff 0x8433ac4ff0d809a5 0x08cc14e03d0640f4 0xe6965a51c256782c 0xffefffffffffffff 0xa5e8b6ac91535dfd
  - name: local, 259 by 1 of HF32
    given: {a0: 0x444, memory: {0x444: a5a5a5a50060c922 00d0a0afa5a5a5a5 00b0dd2a00f0474c 0010807fa5a5a5a5}, tiles: {T#1: U32 valid=259x1 repeat | 24 | 8 | 20 | 4 | 16}}
    run: |
      BSTART.MGATHER.MASK HF32; B.DATR Max; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: HF32 valid=259x1 repeat pad=0x7f7ff000 | snan | 0x7f7ff000 | 5.241e7 | 0x22c96000 | 0x7f7ff000}}
  - name: local, 1 by 256 of U64
    given:
      a0: 0x428
      memory: {0x420: a5a5a5a5a5a5a5a5 8b9cba8fd17c2b7f a5a5a5a5a5a5a5a5 6dd0b5db1807befc b43ec11b5f4beb67 f303910d56c9aef4 47365edca63c0fa9 2a9bd3dfcd512963 5968b6d111edef29 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 valid=1x256 repeat | 56 24 48 16 40 32 0
        U#1: PRED shape=1x256 valid=1x256 repeat | 0 1 0 1*4
    run: |
      BSTART.MGATHER.MASK U64; B.DATR Max; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: U64 valid=1x256 repeat | 0xffffffffffffffff 0x67eb4b5f1bc13eb4 0xffffffffffffffff 0xfcbe0718dbb5d06d 0xa90f3ca6dc5e3647 0xf4aec9560d9103f3 0x7f2b7cd18fba9c8b
  - name: local, 67 by 32 of S16
    given:
      a0: 0x41a
      memory: {0x418: a5a55069877155a6 e4d89f8e1609a5a5 130b0f6da5a58ccb 0420a95abb5b07a4 9595cb90d3e067de 56404452d8c630ff a26f2df03d5e8951 bb64c8725d204d44 3fe096e94ccbd5cd 95dfcef4a5a5}
      tiles:
        T#1: U32 valid=67x32 repeat
         | 28 56 10 64 4 60 40
         | 70 16 38 58 8 48 54
         | 6 44 2 36 26 22 52
         | 46 68 62 34 20 50 14
         | 72 30 66 42 32 0 24
        U#1: PRED shape=67x32 valid=67x32 repeat
         | 1 0 1 0 0 1 1
         (| 1 0 1 1 0 1 1)*2
         | 1 0 0 1 1 1 0
         | 1 0 0 1*4
    run: BSTART.MGATHER.MASK S16; B.DATR Null; C.B.DIMI 32, 67, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: S16 valid=67x32 repeat pad=any
         | -23545 any 2326 any any 17485 21060
         | -8299 any 16470 8285 any -4051 25787
         | -10012 any 29063 -8601 any 8196 20873
         | 28578 any any -7981 -13428 24125 any
         | -2866 any any -14632 -28469 26960 23209
  - name: local, 19 by 35 of S16
    given:
      a0: 0x42a
      memory: {0x42a: a5a53a0a26fe1732 ae6f1716b528f89d 5ba62c01733beddb 20b9aff972f2ee89 e50c9ba86a22a5a5 d5cedd8640ac56f5 fd4e5df08c49700d 4544e2fbe1b65a03 6cd0ec76e2288754 fb53a5a5}
      tiles:
        T#1: U32 pe_mask=1110 valid=19x35 repeat
         | 58 62 42 68 22 6 18
         | 40 10 28 48 56 24 60
         | 36 32 34 16 64 52 2
         | 50 26 54 70 72 46 44
         | 20 30 14 8 4 66 12
        U#1: PRED shape=19x64 pe_mask=1110 valid=19x35 repeat
         | 1 0 1 1 0 1 0
         | 0 0 1*5
         | 0 0 1*5
         | 1 0 1 0 0 1 1
         | 1 1 1 0 1 0 1
    run: BSTART.MGATHER.MASK S16; B.DATR Zero; C.B.DIMI 35, 19, 64; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: S16 pe_mask=1110 valid=19x35 repeat pad=0
         | -1054 0 -31011 10466 0 12823 0
         | 0 0 -3470 20221 17477 -18144 -18719
         | 0 0 -22373 -22949 -12180 18828 2618
         | -4003 0 3440 0 0 -2730 -21440
         | 15219 -30226 -25096 0 -474 0 10421
  - name: local, 19 by 64 of S8
    given:
      a0: 0x401
      memory: {0x400: a576a5c9593ef8dc d26c9caad68d43b4 20e322f244136b70 7c5bfaf560ce6fc0 a82b39a53592a5}
      tiles:
        T#1: U32 pe_mask=1110 valid=19x64 repeat
         | 36 9 4 25 29 21 31
         | 12 8 11 15 19 18 20
         | 7 32 13 2 17 0 3
         | 10 27 23 5 35 28 30
         | 33 6 14 22 16 26 24
        U#1: PRED shape=19x64 pe_mask=1110 valid=19x64 repeat
         | 1*4 0 1 1
         | 0 1 1 1 0 0 0
         | 1 1 0 1*4
         | 1 0 0 0 1 0 1
         | 1*4 0 1 0
    run: BSTART.MGATHER.MASK S8; B.DATR Max; C.B.DIMI 64, 19, 64; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: S8 pe_mask=1110 valid=19x64 repeat pad=127
         | -110 -100 62 -6 127 107 -88
         | 127 108 -42 32 127 127 127
         | -46 43 127 -55 34 118 89
         | -86 127 127 127 53 127 -64
         | 57 -36 -76 112 127 -11 127
  - name: local, 1021 by 3 of E3M2
    given:
      a0: 0x409
      memory: {0x409: a53a0d223f23a52e 2404263c0c131a06 0fa5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1021x3 repeat | 15 8 11 | 3 10 14 | 16 4 12 | 9 5 1 | 2 13 7
        U#1: PRED shape=1021x4 pe_mask=0001 valid=1021x3 repeat | 1 1 1 | 0 1 0 | 1 1 1 | 1 1 0 | 0 1 0
    run: |
      BSTART.MGATHER.MASK E3M2; B.DATR Zero; C.B.DIMI 3, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: E3M2 pe_mask=0001 valid=1021x3 repeat pad=0
         | 0.375 -0.25 -16
         | 0 -0.375 0
         | 1.75 -28 1
         | 0.25 -0.1875 0
         | 0 3.5 0
  - name: local, 259 by 3 of S32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a579ba4665 a5a5a5a55dc15eb7 0aee4a767f042740 26a69bf55f0bb737 cde88abf10301a29 7a4cac5a8c93678f 9bdb1a1ce382b569 a5a5a5a5cff4fa4a a2e43f70a8f32941 a5a5a5a5}
      tiles:
        T#1: U32 valid=259x3 repeat | 20 24 0 | 28 12 56 | 64 16 8 | 60 32 44 | 48 40 36
        U#1: PRED shape=259x4 valid=259x3 repeat | 0 1 1 | 1 1 0 | 1 0 1 | 0 0 1 | 1 1 1
    run: |
      BSTART.MGATHER.MASK S32; B.DATR Min; C.B.DIMI 3, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: S32 valid=259x3 repeat pad=0x80000000
         | 0x80000000 0x37b70b5f 0x6546ba79
         | 0xbf8ae8cd 0x764aee0a 0x80000000
         | 0x4129f3a8 0x80000000 0xb75ec15d
         | 0x80000000*2 0x1c1adb9b
         | 0x69b582e3 0x8f67938c 0x5aac4c7a
  - name: local, 61 by 19 of U16
    given:
      a0: 0x416
      memory: {0x414: a5a5a981791e5b6d 59af68f900b49ee0 ff692bde387e47e4 6664ef51eef17e23 95d208d351c42a9f 413b75b2dbdc6573 18e8a5a53e1e8ab9 0728f5a895d0d338 51daa5a53fb84525 939d38d3a5a5}
      tiles:
        T#1: U32 pe_mask=1110 valid=61x19 repeat
         | 44 32 70 72 4 10 8
         | 34 30 52 42 38 40 36
         | 62 16 60 66 12 20 54
         | 24 26 28 2 22 6 0
         | 14 56 18 46 50 68 58
        U#1: PRED shape=61x32 pe_mask=1110 valid=61x19 repeat
         | 1*7
         | 1*4 0 1 0
         | 0 1 1 0 0 1 1
         | 1 1 0 1 0 1 1
         | 0 0 0 1 1 0 0
    run: BSTART.MGATHER.MASK U16; B.DATR Min; C.B.DIMI 19, 61, 32; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: U16 pe_mask=1110 valid=61x19 repeat pad=0
         | 29541 54024 40339 54072 27995 46080 63848
         | 50257 53909 47498 56539 0 45685 0
         | 0 56875 14547 0 0 58439 10247
         | 20975 61934 0 7801 0 44889 33193
         | 0 0 0 59416 7742 0 0
  - name: local, 1021 by 3 of HiF8
    given:
      a0: 0x40d
      memory: {0x40c: a5a5c852a50e31a5 0a0f59870b58c1e2 3b97a5}
      tiles:
        T#1: U32 pe_mask=0010 valid=1021x3 repeat | 2 7 8 | 12 11 4 | 15 14 5 | 16 0 13 | 10 1 9
        U#1: PRED shape=1021x4 pe_mask=0010 valid=1021x3 repeat | 1 1 1 | 1 1 0 | 1 0 1 | 1 0 0 | 1 1 0
    run: |
      BSTART.MGATHER.MASK HiF8; B.DATR Min; C.B.DIMI 3, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: HiF8 pe_mask=0010 valid=1021x3 repeat pad=0
         | 0.09375 1.25 1.875
         | 0x58 1.375 0
         | 0x3b 0 0.28125
         | -3.75 0 0
         | -2e-5 -64 0
  - name: local, 3 by 512 of FP32
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a5ed467fdc 95222161a5a5a5a5 7bda2ced91facbc8 5858aa6e932cc400 a1f36f92a28038aa b696d8b90100807f fe1ddd926a28be20 b5f89ce6c6bb3724 24cffac69c76ff10 bed857e472a23e8b 5f25dd46a5a5a5a5 437845ae208ce05c a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1100 valid=3x512 repeat
         | 40 20 64 32 88 28 24
         | 36 52 60 12 84 44 4
         | 76 0 72 16 68 48 56
        U#1: PRED shape=3x512 pe_mask=1100 valid=3x512 repeat | 0 1 0 0 1 1 0 | 1*6 0 | 1 0 1 1 0 1 1
    run: |
      BSTART.MGATHER.MASK FP32; B.DATR Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: FP32 pe_mask=1100 valid=3x512 repeat pad=0
         | 0 0x6eaa5858 0 0 0x5ce08c20 0x926ff3a1 0
         | 0xb9d896b6 0xe69cf8b5 0xc6facf24 0xed2cda7b 0xae457843 0x92dd1dfe 0
         | 0x46dd255f 0 0x8b3ea272 0xc8cbfa91 0 0x20be286a 0x2437bbc6
  - name: local, 3 by 259 of BF16
    given:
      a0: 0x436
      memory: {0x434: a5a50dfa7d5e0906 17e902862a9d444e 4c46f47cbb86defc bb68a5a5817ff20c 90df310ad36976fa a5a5810ef5c53275 a5a5}
      tiles:
        T#1: U32 pe_mask=1110 valid=3x259 repeat
         | 26 20 32 36 4 14 28
         | 10 22 16 18 8 34 0
         | 42 12 6 44 2 40 30
        U#1: PRED shape=3x512 pe_mask=1110 valid=3x259 repeat | 1*4 0 0 1 | 1 0 1 1 0 0 1 | 1 1 0 1 1 0 1
    run: |
      BSTART.MGATHER.MASK BF16; B.DATR Null; B.DIM zero, 0x103, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: BF16 pe_mask=1110 valid=3x259 repeat pad=any
         | snan 0xfcde 8.5e-33 0xfa76 any any 0x0cf2
         | 0x9d2a any 0x7cf4 0x86bb any any 0xfa0d
         | -7840 8.2e8 any 2.26e32 4.56e18 any 0xdf90
  - name: local, 13 by 256 of E2M3
    given:
      a0: 0x41d
      memory: {0x41c: a5220a13352728a5 3a12123201200632 a5312e30180d2301 200f301a392a3d07 263d35191003a5}
      tiles:
        T#1: U32 valid=13x256 repeat
         | 19 14 0 9 36 29 33
         | 16 17 13 2 5 11 26
         | 12 21 35 30 32 4 28
         | 25 24 1 34 20 3 10
         | 22 23 31 27 18 8 7
        U#1: PRED shape=13x256 valid=13x256 repeat
         | 1 1 0 1 1 0 0
         | 1*7
         | 1*6 0
         | 1 1 0 0 0 1 0
         | 1 0 0 0 1 0 1
    run: |
      BSTART.MGATHER.MASK E2M3; B.DATR Null; B.DIM zero, 0x100, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: E2M3 valid=13x256 repeat pad=any
         | 4 -2.5 any 2.5 0.375 any any
         | -2.25 -1.75 0.75 2.75 -1 0.125 5
         | -0 -0.375 2 0.875 -6.5 -0.875 any
         | -2 1.875 any any any -3.25 any
         | 0.125 any any any -2 any -5
  - name: local, 13 by 128 of U8
    given:
      a0: 0x40f
      memory: {0x40e: a593f317806c0de1 97fe53f686c9f7c4 42a51c05eca513eb f0e8aa06c7530c0f e40877800586a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=13x128 repeat
         | 35 13 31 12 22 32 19
         | 6 11 34 7 27 30 10
         | 15 29 24 25 33 9 4
         | 26 0 14 2 18 21 5
         | 36 17 1 23 8 3 28
        U#1: PRED shape=13x128 pe_mask=0001 valid=13x128 repeat
         | 1 0 0 1 1 0 1
         | 1 1 0 0 1 1 0
         | 0 1 1 1 0 1 1
         | 1*7
         | 0 0 1 0 1 1 0
    run: BSTART.MGATHER.MASK U8; B.DATR Zero; C.B.DIMI 128, 13, 128; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: U8 pe_mask=0001 valid=13x128 repeat pad=0
         | 5 0 0 201 235 0 236
         | 225 134 0 0 199 15 0
         | 0 12 232 170 0 83 108
         | 6 147 196 23 5 19 13
         | 0 0 243 0 254 128 0
  - name: local, 3 by 259 of U32
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a519eb6b38 07024c73774393e6 d8d691097776b631 1e6bd2dea5a5a5a5 b5b3bcf60eef7911 c02f28484c01b062 1d7f639c8af705f4 a5a5a5a5d9baa50e 12058c68b156ca61 73d18e3d0e708568 c60be9b1af702a55 88ed20728327bca9 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0010 valid=3x259 repeat
         | 60 36 48 32 44 88 84
         | 4 64 68 56 0 28 8
         | 12 20 76 72 16 80 40
        U#1: PRED shape=3x512 pe_mask=0010 valid=3x259 repeat | 1 1 0 1*4 | 0 1*6 | 0*4 1 0 1
    run: |
      BSTART.MGATHER.MASK U32; B.DATR Max; B.DIM zero, 0x103, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<8KB>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=0010 valid=3x259 repeat pad=0xffffffff
         | 0x688c0512 0x48282fc0 0xffffffff 0x1179ef0e 0x9c637f1d 0xa9bc2783 0x7220ed88
         | 0xffffffff 0x61ca56b1 0x3d8ed173 0x0ea5bad9 0x386beb19 0xf6bcb3b5 0xe6934377
         | 0xffffffff*4 0x31b67677 0xffffffff 0x62b0014c
  - name: local, 19 by 64 of FP16
    given:
      a0: 0x402
      memory: {0x400: a5a5f0582e2c4b05 75a4871e084bdd21 3449c394d39a4d51 21f4f3b5fbfe0767 4196a6c7ff2df77f d935799128fc579c 1f46017ca5a58d4b 5f9a0809528467f4 462a0d525786adee a5a5425da5a5}
      tiles:
        T#1: U32 pe_mask=0010 valid=19x64 repeat
         | 48 46 32 38 22 36 42
         | 20 52 14 68 4 30 60
         | 62 40 2 18 54 66 8
         | 64 44 10 58 34 16 0
         | 24 12 72 26 6 28 56
        U#1: PRED shape=19x64 pe_mask=0010 valid=19x64 repeat
         | 0 1 0 1 1 1 0
         | 1*6 0
         | 0 1 1 1 0 0 1
         | 1 1 1 0 0 1 1
         | 1 0 1 0 0 1 1
    run: BSTART.MGATHER.MASK FP16; B.DATR Min; C.B.DIMI 64, 19, 64; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<4KB>; BSTOP
    expect:
      tiles:
        M#1: FP16 pe_mask=0010 valid=19x64 repeat pad=-65504
         | -65504 6.12 -65504 0.3655 -16912 0x7ff7 -65504
         | 0x514d 15.1 0x4934 -6836 0x054b 0x9641 -65504
         | -65504 0x9179 0.0653 0x9ad3 -65504 -65504 0x1e87
         | 0x520d 0x9c57 14.0625 -65504 -65504 0x94c3 158
         | -0.3718 -65504 336.5 -65504 -65504 1799 0x0908
  - name: local, 19 by 3 of FP16
    given:
      a0: 0x42e
      memory: {0x42c: a5a5e140a7ac71d3 9538017c8cd2a7ac 4bcb017c68cfd1cd d1cde2b2e2b2e2b2 a1d4e1408cd2a5a5 4bcbd1cd0c809df6 a7ac9df6e2b271d3 ab890a11017ca1d4 ab890a11017cd1cd e1409df64bcb0a11 68cfe14071d38cd2 a7acab89a1d468cf 68cf95380c809538 71d39df695380a11 a1d4a5a50c800c80 a5a5}
      tiles:
        T#1: U32
         | 8 94 40
         | 90 32 56
         | 28 52 116
         | 6 48 46
         | 14 62 84
         | 16 18 20
         | 30 80 76
         | 26 82 114
         | 96 72 86
         | 74 54 34
         | 66 92 22
         | 60 0 64
         | 24 102 98
         | 106 44 2
         | 38 88 10
         | 58 78 68
         | 110 70 108
         | 50 4 42
         | 100 104 12
        U#1: PRED shape=19x4 valid=19x3 repeat | 1 1 0 | 1 1 1 | 1 0 0 | 1 0 1 | 0 1 1
    run: BSTART.MGATHER.MASK FP16; B.DATR Null; C.B.DIMI 3, 19, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      tiles:
        M#1: FP16 valid=19x3 repeat pad=any
         | snan -29.625 any
         | 0xd4a1 2.44 0x110a
         | -0.2151 any any
         | 0.5728 any -0.0727
         | any 0x89ab -52.375
  - name: local, 3 by 128 of E5M2
    given:
      a0: 0x409
      memory: {0x408: a57d67e85a151f74 05a5ed0f8759fcfb 14a70be4a5e7ae71 a5}
      tiles:
        T#1: U32 pe_mask=1110 valid=3x128 repeat | 0 13 11 22 20 16 17 | 4 12 18 21 2 1 5 | 9 3 14 15 10 7 6
        U#1: PRED shape=3x128 pe_mask=1110 valid=3x128 repeat | 1 0 0 1 1 0 0 | 1 1 1 0 0 1 1 | 1 1 1 0 1 1 1
    run: BSTART.MGATHER.MASK E5M2; B.DATR Min; C.B.DIMI 128, 3, 128; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: E5M2 pe_mask=1110 valid=3x128 repeat pad=-57344
         | snan -57344 -57344 10240 -1792 -57344 -57344
         | 0.0012 160 -1024 -57344 -57344 1792 0.007
         | -5120 192 -57344 -57344 0.0004 8e-5 16384
  - name: local, 1 by 32 of E8M0
    given:
      a0: 0x413
      memory: {0x413: a5264a2c2c263d2c 2cd09e4aa59e9e9e 834ad0269e3dd03d 4a8326d0264a8383 3dd0a5}
      tiles:
        T#1: U32 pe_mask=0001 | 18 29 20 28 31 32 7 9 11 10 1 16 23 8 27 17 13 26 25 6 4 33 2 14 19 30 21 3 22 24 15 5
        U#1: PRED shape=1x32 pe_mask=0001 valid=1x32 repeat | 0 0 1*5
    run: BSTART.MGATHER.MASK E8M0; B.DATR Zero; C.B.DIMI 32, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E8M0 pe_mask=0001 valid=1x32 repeat pad=6e-39 | 6e-39 6e-39 2e9 2e-27 16 1e-20 1e-25}}
  - name: local, 67 by 1 of BF16
    given:
      a0: 0x416
      memory: {0x414: a5a5817f4580a5a5 02ecdb0ea5a50efb a5a5}
      tiles:
        T#1: U32 valid=67x1 repeat | 0 | 8 | 2 | 6 | 12
        U#1: PRED shape=67x1 valid=67x1 repeat | 0 | 1 | 1 | 1 | 0
    run: BSTART.MGATHER.MASK BF16; B.DATR Max; C.B.DIMI 1, 67, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: BF16 valid=67x1 repeat pad=3.39e38 | 3.39e38 | 5.4e-30 | 0x8045 | -6.3e26 | 3.39e38}}
  - name: local, 1 by 1 of U16
    given: {a0: 0x416, memory: {0x416: a5a5830aa5a5}, tiles: {T#1: U32 pe_mask=1000 | 2, U#1: PRED shape=1x1 pe_mask=1000 | 1}}
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pe_mask=1000 pad=0 | 2691}}
  - name: local, 259 by 1 of S16
    given:
      a0: 0x43e
      memory: {0x43c: a5a588117312a5a5 ee794449a5a510c3 a5a5}
      tiles:
        T#1: U32 pe_mask=0100 valid=259x1 repeat | 0 | 12 | 2 | 6 | 8
        U#1: PRED shape=259x1 pe_mask=0100 valid=259x1 repeat | 1 | 1 | 0 | 1 | 0
    run: |
      BSTART.MGATHER.MASK S16; B.DATR Max; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 pe_mask=0100 valid=259x1 repeat pad=32767 | 4488 | -15600 | 32767 | 31214 | 32767}}
  - name: local, 1 by 64 of E4M3
    given:
      a0: 0x405
      memory: {0x404: a54a4a4ac38401c3 b6c34a844ab6b6f3 01c3b6c301b5a584 8484c3b5b6b6b684 4a01f3b601f384b5 c3f3b501f3b5014a b6c3b5c34a8401f3 4af3f38401b5b5b5 a5f384a5}
      tiles:
        T#1: U32 pe_mask=0010 | 23 61 7 64 45 0 16 65 60 47 43 5 9 6 58 49 34 57 32 31 3 37 38 13 33 42 11 8 4 62 17 54 59 51 50 10 41 12 36 19 2 18 24 26 27 56 53 55 25 52 20 29 14 15 1 48 30 44 28 40 35 46 39 22
        U#1: PRED shape=1x64 pe_mask=0010 valid=1x64 repeat | 1 1 0 1 1 1 0
    run: BSTART.MGATHER.MASK E4M3; B.DATR Null; C.B.DIMI 64, 1, 64; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pe_mask=0010 valid=1x64 repeat pad=any | 0x84 -0.8125 any -176 0x01 5 any}}
  - name: local, 1 by 67 of S8
    given: {memory: {0x418: a5ba70e193ed61a5 a559a5}, tiles: {T#1: U32 valid=1x67 repeat | 2 1 0 3 5 8 4, U#1: PRED shape=1x128 valid=1x67 repeat | 1 0 0 1*4}}
    run: BSTART.MGATHER.MASK S8; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 valid=1x67 repeat pad=-128 | -31 -128 -128 -109 97 89 -19}}
  - name: local, 1 by 256 of HiF8
    given: {memory: {0x418: a53c8a09a5a5a3d6 9dc3a5}, tiles: {T#1: U32 valid=1x256 repeat | 8 6 7 5 2 1 0, U#1: PRED shape=1x256 valid=1x256 repeat | 1 0 1*4 0}}
    run: |
      BSTART.MGATHER.MASK HiF8; B.DATR Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: HiF8 valid=1x256 repeat | -28 0 -0.8125 -5.5 1.125 -1.25 0}}
  - name: local, 13 by 32 of E3M2
    given:
      a0: 0x41b
      memory: {0x41a: a5182c2d02031329 2f200c3831070f0f 20300b2b060a36a5 2f1a140122a50c03 072b3e0a3734a5}
      tiles:
        T#1: U32 valid=13x32 repeat
         | 15 25 11 26 10 21 30
         | 31 32 6 14 5 34 9
         | 36 4 23 0 2 24 12
         | 33 20 29 8 16 7 3
         | 27 18 17 35 13 1 19
        U#1: PRED shape=13x32 valid=13x32 repeat
         | 1 1 1 0 1 0 1
         | 1 0 1 1 0 1 1
         | 1*7
         | 0 1 0*4 1
         | 1 0 1 1 1 0 0
    run: BSTART.MGATHER.MASK E3M2; B.DATR Max; C.B.DIMI 32, 13, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: E3M2 valid=13x32 repeat pad=0xff
         | -0 4 -2.5 0xff -8 0xff 0.1875
         | 0.4375 0xff -0.625 1.75 0xff 0.75 1
         | -4 0.1875 -1.75 8 -1.25 12 0.4375
         | 0xff 0.75 0xff*4 0.125
         | -0.125 0xff 0.875 -7 1.75 0xff 0xff
  - name: local, 1 by 259 of E2M3
    given:
      memory: {0x419: a52b312625033aa5 15a5}
      tiles:
        T#1: U32 pe_mask=1100 valid=1x259 repeat | 6 8 5 1 4 3 2
        U#1: PRED shape=1x512 pe_mask=1100 valid=1x259 repeat | 1 1 0 0 1 1 1
    run: |
      BSTART.MGATHER.MASK E2M3; B.DATR Min; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: E2M3 pe_mask=1100 valid=1x259 repeat pad=0 | -5 3.25 0 0 -0.625 -0.75 -2.25}}
  - name: local, 3 by 8 of S32
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a59058d0ba f3acc6a63b92286a bf23547ce93d4289 bf23547cf3acc6a6 ceb31b6d548715c6 9f3f2007a5a5a5a5 0775d6a5bebe3652 0442f55d4a34f97c 6fa512df514f5df2 bd9786820799d588 76d6719f6e5ec6c4 1a722fa9a5a5a5a5 ffbe517b0799d588 c5977d96a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1100
         | 20 32 64 36 80 16 92 12
         | 72 44 8 76 0 48 28 96
         | 24 100 68 84 60 56 52 4
        U#1: PRED shape=3x8 pe_mask=1100 | 0 1*6 0 | 0 1 0 1 0 0 1 0 | 1*5 0 0 1
    run: BSTART.MGATHER.MASK S32; B.DATR Zero; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S32 pe_mask=1100 pad=0
         | 0 0xc6158754 0xf25d4f51 0x07203f9f 0xc4c65e6e 0x89423de9 0x7b51beff 0
         | 0 0xa5d67507 0 0x9f71d676 0 0 0x6d1bb3ce 0
         | 0xa6c6acf3 0x967d97c5 0x828697bd 0xa92f721a 0xdf12a56f 0 0 0xa6c6acf3
  - name: local, 131 by 3 of U8
    given:
      a0: 0x403
      memory: {0x402: a5065968089cb4b8 a5f79da51713fadb b342a5}
      tiles:
        T#1: U32 valid=131x3 repeat | 9 1 2 | 6 15 11 | 5 16 3 | 13 8 12 | 14 0 4
        U#1: PRED shape=131x4 valid=131x3 repeat | 0 0 1 | 1 1 1 | 1 1 1 | 1 0 0 | 1 1 0
    run: BSTART.MGATHER.MASK U8; B.DATR Max; C.B.DIMI 3, 131, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: U8 valid=131x3 repeat pad=255
         | 255 255 104
         | 184 179 23
         | 180 66 8
         | 250 255 255
         | 219 6 255
  - name: local, 3 by 19 of U64
    given:
      a0: 0x428
      memory: {0x420: a5a5a5a5a5a5a5a5 24e997191cd3f691 7118c52dc960b45c b8d65026b351e08c c3bcbd3000e3a4e9 f12bf0b0a30f5e36 7118c52dc960b45c 4b5ef3d5a4ffa09c 54f0a2bed6866078 2a09d990cafd81dd e7a647399192a68e 53367a7f2ee96f31 4170c81649d5f10d 4170c81649d5f10d f12bf0b0a30f5e36 29487e708ade35cf 2b69b9fa310b78d1 4b5ef3d5a4ffa09c e7a647399192a68e 21593abbab2ad4cf b7cf6b440d3313ff f12bf0b0a30f5e36 21593abbab2ad4cf 2a09d990cafd81dd 335c7f63510a4dfa 24e997191cd3f691 28a8fe415102c916 a5a5a5a5a5a5a5a5 e7a647399192a68e 2a09d990cafd81dd 07785f78e33ceac7 07785f78e33ceac7 54f0a2bed6866078 28a8fe415102c916 0ccaa54efd840d8f 29487e708ade35cf 07785f78e33ceac7 c3bcbd3000e3a4e9 53367a7f2ee96f31 28a8fe415102c916 21593abbab2ad4cf 499e0b48935ab69f a5a5a5a5a5a5a5a5 0ccaa54efd840d8f c3bcbd3000e3a4e9 f0fcfc106c4b606e b7cf6b440d3313ff 4b5ef3d5a4ffa09c 0ccaa54efd840d8f 2b69b9fa310b78d1 f0fcfc106c4b606e 24e997191cd3f691 53367a7f2ee96f31 54f0a2bed6866078 b8d65026b351e08c 499e0b48935ab69f 335c7f63510a4dfa b8d65026b351e08c b7cf6b440d3313ff 29487e708ade35cf a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0100
         | 240 168 224 32 424 384 352 232 312 64 104 448 120 392 280 144 176 160 16
         | 360 368 248 336 216 320 440 456 128 416 264 72 432 184 152 48 56 376 136
         | 256 344 408 0 272 40 88 200 288 296 192 464 8 96 304 24 80 400 112
        U#1: PRED shape=3x32 pe_mask=0100 valid=3x19 repeat | 1 0 1 0 1 1 1 | 1 0 1 1 1 0 1 | 1 0 1 0 1 0 1
    run: BSTART.MGATHER.MASK U64; B.DATR Null; C.B.DIMI 19, 3, 32; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: U64 pe_mask=0100 valid=3x19 repeat pad=any
         | 0xc7ea3ce3785f7807 any 0xdd81fdca90d9092a any 0x8ce051b32650d6b8 0xd1780b31fab9692b 0x6e604b6c10fcfcf0
         | 0xff13330d446bcfb7 any 0x786086d6bea2f054 0x8f0d84fd4ea5ca0c 0x8ea692913947a6e7 any 0xfa4d0a51637f5c33
         | 0x16c9025141fea828 any 0x316fe92e7f7a3653 any 0xcf35de8a707e4829 any 0x0df1d54916c87041
  - name: local, 1 by 256 of TF32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a500609270 00a0786c0020dcdd 0060eb70a5a5a5a5 0000037d0020807f 00a0f339a5a5a5a5}
      tiles:
        T#1: U32 valid=1x256 repeat | 24 8 4 12 0 28 20
        U#1: PRED shape=1x256 valid=1x256 repeat | 0 1 1 1 0 1 1
    run: |
      BSTART.MGATHER.MASK TF32; B.DATR Min; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: TF32 valid=1x256 repeat | 0xff7fe000 0xdddc2000 0x6c78a000 0x70eb6000 0xff7fe000 0x39f3a000 0x7d030000}}
  - name: local, 3 by 19 of HF32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a500e01531 00c077550020494b 0030a7d80030a7d8 0040b1ca00706ebd 0040b1ca00706ebd 0090577100b081fa 00708db60020494b a5a5a5a5a5a5a5a5 00c077550070b74f 0010807f00001000 00708db60040b1ca 0010807f00b0aaa3 00b0aaa30020494b 0070b74f00307b1a 00307b1a0080f574 00a0d84b00a0ed5f 0030bc1a00307b1a 00a0d84b00c0b6ed 0030bc1a00d0c8a2 009057710080f574 0000100000b081fa 0080f5740010807f 00d0c8a20070b74f 00d0c8a20000b0ab 00708db600a0ed5f 0000100000e01531 00a0d84b00c0b6ed 0090577100a0ed5f 0030a7d800c0b6ed 0000b0ab00b081fa a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001
         | 68 148 116 8 196 228 124 168 212 204 48 156 184 140 84 36 132 96 72
         | 28 164 128 220 208 92 4 80 152 108 12 224 88 60 20 112 104 16 136
         | 180 64 120 232 44 24 200 172 176 216 40 76 32 0 144 100 192 160 188
        U#1: PRED shape=3x32 pe_mask=0001 valid=3x19 repeat | 1*5 0 1 | 0 1 0 1 1 0 0 | 0 1 0 1*4
    run: BSTART.MGATHER.MASK HF32; B.DATR Null; C.B.DIMI 19, 3, 32; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: HF32 pe_mask=0001 valid=3x19 repeat pad=any
         | snan 0x71579000 2.839e7 1.318e7 0x00100000 any 0x1abc3000
         | any 0x74f58000 any 0xd8a73000 0xedb6c000 any any
         | any 6.155e9 any 0xfa81b000 0xb68d7000 0xbd6e7000 0x3115e000
  - name: local, 13 by 1 of FP32
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a56e9ae099 a5a5a5a50100807f 0100807f4fa12c1c 0100807fa5a5a5a5 561c91256e9ae099 561c912567774103 677741034fa12c1c 677741036e9ae099 a5a5a5a5}
      tiles:
        T#1: U32 | 12 | 40 | 0 | 36 | 16 | 20 | 52 | 56 | 28 | 48 | 8 | 44 | 32
        U#1: PRED shape=13x1 valid=13x1 repeat | 0 | 1 | 1 | 0 | 1
    run: BSTART.MGATHER.MASK FP32; B.DATR Max; C.B.DIMI 1, 13, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 valid=13x1 repeat pad=0x7f7fffff | 0x7f7fffff | 0x03417767 | 0x99e09a6e | 0x7f7fffff | 0x1c2ca14f}}
  - name: local, 3 by 19 of FP64
    given:
      a0: 0x4b8
      memory: {0x4b8: a5a5a5a5a5a5a5a5 8e7f771b588220e9 d62defdb846bd189 ddb25928a7147fc7 ac1ca88797f44cf5 9558bd749126f9b0 e896459e790364d7 31ecd717a62e09ed 9d06396d9038c8a9 acf83ac9fe5be98b 5509c98169aef537 9558bd749126f9b0 30611c32920b40be a5a5092e1824fc07 a5a5092e1824fc07 4afc50c4c8f47b50 5a528e545e685562 a0268767bd851701 5a528e545e685562 5a528e545e685562 fdd7c43e0b74129a ac1ca88797f44cf5 d62defdb846bd189 31ecd717a62e09ed 9d06396d9038c8a9 311965831557db61 311965831557db61 010000000000f07f 30611c32920b40be fdd7c43e0b74129a 30611c32920b40be ac1ca88797f44cf5 8e7f771b588220e9 a0268767bd851701 5509c98169aef537 d985a08e8743b2be 8e7f771b588220e9 010000000000f07f 4afc50c4c8f47b50 acf83ac9fe5be98b 932c4d01123173f0 ddb25928a7147fc7 a0268767bd851701 010000000000f07f 9558bd749126f9b0 a5a5a5a5a5a5a5a5 fdd7c43e0b74129a 31ecd717a62e09ed 311965831557db61 (e896459e790364d7 8cbc7a550e005cb0)*2 d62defdb846bd189 acf83ac9fe5be98b a5a5092e1824fc07 ddb25928a7147fc7 932c4d01123173f0 d985a08e8743b2be a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32
         | 216 352 224 144 136 456 416 344 40 240 152 264 320 400 296 88 96 128 336
         | 32 16 312 232 184 64 464 248 424 72 368 56 192 280 168 176 432 160 376
         | 288 24 408 104 208 80 304 8 448 392 440 384 272 120 256 328 48 112 200
        U#1: PRED shape=3x32 valid=3x19 repeat | 1 1 0 0 0 1 0 | 1 1 1 0 1 1 1 | 1 1 1 0 1 0 1
    run: BSTART.MGATHER.MASK FP64; B.DATR Max; C.B.DIMI 19, 3, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: FP64 valid=3x19 repeat pad=0x7fefffffffffffff
         | snan 0xb0f9269174bd5895 0x7fefffffffffffff*3 0xf0733112014d2c93 0x7fefffffffffffff
         | 0xf54cf49787a81cac 0x89d16b84dbef2dd6 0x8be95bfec93af8ac 0x7fefffffffffffff 0xed092ea617d7ec31 0xa9c838906d39069d 0xbeb243878ea085d9
         | 0xe92082581b777f8e 0xc77f14a72859b2dd 0xd76403799e4596e8 0x7fefffffffffffff 0x61db571583651931 0x7fefffffffffffff 0x507bf4c8c450fc4a
  - name: local, 13 by 35 of HiF8
    given:
      a0: 0x40d
      memory: {0x40c: a5d88375f12e882b b2dcb7a5bb3beae3 6cc0c2387006c18c 1653f639a1b9997f 5f0da57e3fd3a5}
      tiles:
        T#1: U32 pe_mask=1110 valid=13x35 repeat
         | 14 31 18 27 21 15 16
         | 36 6 17 4 20 24 5
         | 3 23 12 1 29 30 26
         | 35 28 9 2 13 7 32
         | 22 25 8 0 11 34 19
        U#1: PRED shape=13x64 pe_mask=1110 valid=13x35 repeat
         | 1*4 0 0 0
         | 1 1 0 1 0 1 1
         | 0 0 0 1 1 0 1
         | 1*4 0 1 1
         | 1*4 0 0 1
    run: BSTART.MGATHER.MASK HiF8; B.DATR Null; C.B.DIMI 35, 13, 64; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: HiF8 pe_mask=1110 valid=13x35 repeat pad=any
         | -768 0.014 0.125 -4.5 any any any
         | 0xd3 11 any 14 any 0x53 -1
         | any any any -1e-6 -0.5625 any 0x39
         | 0x3f 0xb9 0xb7 0.0015 any -0.3125 1.625
         | -1.5 -0.0005 0xdc 0xd8 any any 0x70
  - name: local, 61 by 8 of E8M0
    given:
      a0: 0x40f
      memory: {0x40e: a548c08f49d67054 c11f6e9d3b2b6f13 1530ca2c7d11e44e a5a5105b7f2f472d c33a2aacd8d0a5}
      tiles:
        T#1: U32 pe_mask=0010 valid=61x8 repeat
         | 27 9 15 12 14 19 18
         | 8 1 35 7 34 21 3
         | 6 26 28 2 36 11 30
         | 13 10 20 22 29 31 25
         | 0 5 4 33 16 17 32
        U#1: PRED shape=61x8 pe_mask=0010 valid=61x8 repeat
         | 1*5 0 0
         | 1 1 0 1 0 1 1
         | 0 0 1 1 1 0 1
         | 0 1 0 0 1 1 1
         | 0 0 1*5
    run: BSTART.MGATHER.MASK E8M0; B.DATR Min; C.B.DIMI 8, 61, 8; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: E8M0 pe_mask=0010 valid=61x8 repeat pad=6e-39
         | 1 8e-6 1e-32 5e-26 3e-33 6e-39 6e-39
         | 1e-29 4e19 6e-39 7e19 6e-39 3e30 6e-17
         | 6e-39 6e-39 8e-25 65536 2e24 6e-39 2e-25
         | 6e-39 1e9 6e-39 6e-39 1e-17 3e20 4e-34
         | 6e-39 6e-39 2e26 3e-26 2e-24 4e22 2e-21
  - name: local, 1 by 35 of E3M2
    given:
      a0: 0x40f
      memory: {0x40e: a51d3f071d073f2b 3f32073f2b1d1e08 1e3f072b072ba51d 1e2b32321e1e0832 1d08080832a5}
      tiles:
        T#1: U32 pe_mask=1110 | 2 24 27 1 29 22 25 17 18 28 5 34 12 30 4 20 15 10 33 3 8 9 6 13 16 14 31 26 19 11 23 7 32 0 35
        U#1: PRED shape=1x64 pe_mask=1110 valid=1x35 repeat | 1 1 1 0 0 1 1
    run: BSTART.MGATHER.MASK E3M2; B.DATR Min; C.B.DIMI 35, 1, 64; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E3M2 pe_mask=1110 valid=1x35 repeat pad=0 | 0.4375 -0.875 24 0 0 20 -3}}
  - name: local, 1 by 35 of S64
    given:
      a0: 0x418
      memory: {0x410: a5a5a5a5a5a5a5a5 2f4ad25331c186cd 7a94b8ccabe1a0d1 fe5396a8e0689e02 7a94b8ccabe1a0d1 1cc925fa2688a9b9 1cc925fa2688a9b9 ffcff2458a7c31bf 2f4ad25331c186cd (7a94b8ccabe1a0d1 b321b7f0297b6850)*2 ffcff2458a7c31bf 1cc925fa2688a9b9 fe5396a8e0689e02 a5a5a5a5a5a5a5a5 fe5396a8e0689e02 4cedaf3bd541f3f0 4cedaf3bd541f3f0 1cc925fa2688a9b9 b321b7f0297b6850 ffcff2458a7c31bf 2f4ad25331c186cd ffcff2458a7c31bf 4cedaf3bd541f3f0 b321b7f0297b6850 2f4ad25331c186cd 7a94b8ccabe1a0d1 4cedaf3bd541f3f0 b321b7f0297b6850 ffcff2458a7c31bf 2f4ad25331c186cd 1cc925fa2688a9b9 4cedaf3bd541f3f0 a5a5a5a5a5a5a5a5 fe5396a8e0689e02 fe5396a8e0689e02 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 | 72 32 64 56 144 128 96 88 256 24 176 136 16 240 232 152 80 0 264 112 168 160 40 216 208 224 288 184 200 104 8 248 192 280 48
        U#1: PRED shape=1x64 valid=1x35 repeat | 0 1*4 0 1
    run: BSTART.MGATHER.MASK S64; B.DATR Max; C.B.DIMI 35, 1, 64; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: S64 valid=1x35 repeat pad=0x7fffffffffffffff | 0x7fffffffffffffff 0xb9a98826fa25c91c 0xd1a0e1abccb8947a 0xcd86c13153d24a2f 0xf0f341d53bafed4c 0x7fffffffffffffff 0xbf317c8a45f2cfff
  - name: local, 19 by 3 of E2M3
    given:
      memory: {0x418: a5341e3534343c0b 3b053c303b351e2a 21a5050b3ba50b27 0503331e2727302a 3027351e2a270327 300b34353c3b3b21 3b03273b332a0321 05213333a5}
      tiles:
        T#1: U32 pe_mask=0100
         | 57 24 45
         | 18 35 38
         | 33 0 17
         | 26 54 29
         | 11 5 32
         | 58 48 19
         | 21 14 28
         | 12 41 8
         | 34 46 31
         | 7 9 27
         | 25 37 47
         | 6 52 22
         | 2 4 23
         | 13 15 39
         | 44 43 36
         | 51 53 50
         | 40 30 49
         | 42 3 55
         | 1 56 10
        U#1: PRED shape=19x4 pe_mask=0100 valid=19x3 repeat | 1 1 0 | 1 1 0 | 1 0 1 | 0 1 1 | 1 0 1
    run: BSTART.MGATHER.MASK E2M3; B.DATR Max; C.B.DIMI 3, 19, 4; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E2M3 pe_mask=0100 valid=19x3 repeat pad=0xff
         | -2.75 0.375 0xff
         | 1.375 -1.25 0xff
         | -3.25 0xff 0.625
         | 0xff -0.125 -2
         | -5.5 0xff -0.875
  - name: local, 1 by 19 of FP16
    given:
      a0: 0x41e
      memory: {0x41c: a5a51dad4da7a511 2f32030a030a4da7 1bd81dad1dada511 1bd82f32017c017c a5a5030a2f32a5a5 a511017ca5a5}
      tiles:
        T#1: U32 pe_mask=1100 | 40 0 34 8 38 22 12 26 16 6 32 4 14 2 28 18 24 10 20
        U#1: PRED shape=1x32 pe_mask=1100 valid=1x19 repeat | 1 0 1 0 1 1 1
    run: BSTART.MGATHER.MASK FP16; B.DATR Max; C.B.DIMI 19, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=1100 valid=1x19 repeat pad=65504 | snan 65504 0.1932 65504 0x11a5 0xd81b 0xa74d}}
  - name: local, 13 by 32 of E4M3
    given:
      memory: {0x418: a5b1cb26a51f62de 5992c104985fd039 b80a62a5f1bb26eb d42aad3bf10a4310 f66bd64257a3a5}
      tiles:
        T#1: U32 pe_mask=1110 valid=13x32 repeat
         | 7 33 27 26 29 4 11
         | 21 22 10 12 0 36 34
         | 20 8 17 13 16 32 23
         | 9 31 15 6 1 30 25
         | 2 19 14 28 5 35 24
        U#1: PRED shape=13x32 pe_mask=1110 valid=13x32 repeat | 1 0 1*5 | 0 1 0*5 | 0 1 1 1 0 1 1 | 1 0 1*4 0 | 0 1*6
    run: BSTART.MGATHER.MASK E4M3; B.DATR Min; C.B.DIMI 32, 13, 32; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: E4M3 pe_mask=1110 valid=13x32 repeat pad=-448
         | 18 -448 -144 1.375 2.75 0x1f -0.0625
         | -448 -88 -448*5
         | -448 0x92 40 -8 -448 88 -12
         | -2.25 -448 -1 -28 -5.5 0.03125 -448
         | -448 -144 1.125 0x0a 40 15 0.3125
  - name: local, 1 by 32 of BF16
    given:
      a0: 0x42a
      memory: {0x428: a5a5d8a16fab817f 8fad0fea0fea9d15 d8a196f08fadd8a1 96f06faba5a5d8a1 9d150fea0fea817f 817f96f00fea6fab 9d1596f0a5a5817f 9d158fad8fad6fab 8fad817f96f0a5a5}
      tiles:
        T#1: U32 pe_mask=1000 | 64 56 32 66 28 30 60 38 62 34 40 20 12 44 52 58 10 48 14 46 24 36 18 42 22 0 54 2 4 6 8 16
        U#1: PRED shape=1x32 pe_mask=1000 valid=1x32 repeat | 1 1 0 1 1 1 0
    run: BSTART.MGATHER.MASK BF16; B.DATR Min; C.B.DIMI 32, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pe_mask=1000 valid=1x32 repeat pad=0xff7f | snan 0xad8f 0xff7f 0xf096 0xa1d8 0x159d 0xff7f}}
  - name: local, 61 by 1 of S32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a5718aa570 42a6cd77f6d77680 a5a5a5a542a6cd77 718aa570718aa570 ccd97d84a5a5a5a5 42a6cd77ccd97d84 f6d7768086dd1aca 42a6cd77f6d77680 f6d7768086dd1aca ccd97d84718aa570 ccd97d84f6d77680 718aa570718aa570 f6d77680f6d77680 f6d77680ccd97d84 f6d7768042a6cd77 42a6cd7742a6cd77 86dd1acaccd97d84 718aa57086dd1aca 718aa57042a6cd77 ccd97d8442a6cd77 86dd1aca42a6cd77 86dd1aca718aa570 ccd97d8442a6cd77 ccd97d84ccd97d84 86dd1aca86dd1aca 718aa570f6d77680 718aa570718aa570 ccd97d8486dd1aca 42a6cd7742a6cd77 ccd97d8486dd1aca f6d77680f6d77680 86dd1aca86dd1aca a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1110 | 112 | 128 | 20 | 124 | 80 | 176 | 68 | 72 | 216 | 200 | 152 | 28 | 196 | 156 | 56 | 36 | 212 | 140 | 48 | 8 | 160 | 180 | 208 | 244 | 96 | 52 | 172 | 0 | 192 | 100 | 144 | 184 | 168 | 188 | 236 | 16 | 148 | 88 | 164 | 108 | 120 | 40 | 24 | 248 | 240 | 220 | 76 | 204 | 136 | 92 | 4 | 228 | 132 | 232 | 44 | 224 | 104 | 84 | 64 | 60 | 116
        U#1: PRED shape=61x1 pe_mask=1110 valid=61x1 repeat | 1 | 1 | 1 | 0 | 0
    run: BSTART.MGATHER.MASK S32; B.DATR Max; C.B.DIMI 1, 61, 1; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: S32 pe_mask=1110 valid=61x1 repeat pad=0x7fffffff | 0x77cda642 | 0x847dd9cc | 0x70a58a71 | 0x7fffffff | 0x7fffffff}}
  - name: local, 67 by 1 of HF32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a50020bc6e 0000a9d3a5a5a5a5 a5a5a5a5005056e9 0010807f00b09b3d a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0010 valid=67x1 repeat | 20 | 16 | 0 | 24 | 4
        U#1: PRED shape=67x1 pe_mask=0010 valid=67x1 repeat | 0 | 1 | 1 | 0 | 1
    run: BSTART.MGATHER.MASK HF32; B.DATR Zero; C.B.DIMI 1, 67, 1; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: HF32 pe_mask=0010 valid=67x1 repeat pad=0 | 0 | 0xe9565000 | 0x6ebc2000 | 0 | 0xd3a90000}}
  - name: local, 61 by 1 of U64
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 e4cdf47265e1ea33 f91133d687c3948f f487b5bf19aab06f 64e38efc80b19766 64e38efc80b19766 e4cdf47265e1ea33 f487b5bf19aab06f f487b5bf19aab06f e4cdf47265e1ea33 (5f6570f549c1f976)*3 64e38efc80b19766 5f6570f549c1f976 e4cdf47265e1ea33 64e38efc80b19766 5f6570f549c1f976 5f6570f549c1f976 f91133d687c3948f e4cdf47265e1ea33 f487b5bf19aab06f f91133d687c3948f 5f6570f549c1f976 e4cdf47265e1ea33 5f6570f549c1f976 f487b5bf19aab06f f487b5bf19aab06f e4cdf47265e1ea33 64e38efc80b19766 f91133d687c3948f e4cdf47265e1ea33 f487b5bf19aab06f f487b5bf19aab06f e4cdf47265e1ea33 f487b5bf19aab06f 5f6570f549c1f976 5f6570f549c1f976 e4cdf47265e1ea33 64e38efc80b19766 e4cdf47265e1ea33 e4cdf47265e1ea33 f91133d687c3948f a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 64e38efc80b19766 f91133d687c3948f 64e38efc80b19766 f487b5bf19aab06f f91133d687c3948f f487b5bf19aab06f 5f6570f549c1f976 f487b5bf19aab06f 64e38efc80b19766 (64e38efc80b19766 f91133d687c3948f)*2 e4cdf47265e1ea33 5f6570f549c1f976 (f91133d687c3948f)*3 64e38efc80b19766 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0100 | 312 | 88 | 440 | 408 | 488 | 264 | 104 | 120 | 392 | 480 | 320 | 128 | 424 | 160 | 384 | 0 | 136 | 32 | 272 | 328 | 240 | 176 | 496 | 16 | 168 | 216 | 464 | 24 | 208 | 8 | 456 | 192 | 224 | 56 | 144 | 112 | 80 | 96 | 376 | 448 | 296 | 280 | 352 | 200 | 360 | 64 | 400 | 416 | 48 | 432 | 184 | 288 | 304 | 248 | 232 | 40 | 72 | 368 | 256 | 472 | 152
        U#1: PRED shape=61x1 pe_mask=0100 valid=61x1 repeat | 1 | 0 | 0 | 1 | 1
    run: BSTART.MGATHER.MASK U64; B.DATR Min; C.B.DIMI 1, 61, 1; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U64 pe_mask=0100 valid=61x1 repeat pad=0 | 0x33eae16572f4cde4 | 0 | 0 | 0x6fb0aa19bfb587f4 | 0x8f94c387d63311f9}}
  - name: local, 67 by 1 of U32
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a5e434fa31 ab6e7782a5a5a5a5 af7601f2a4c49ea6 49040874a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=67x1 repeat | 20 | 0 | 4 | 12 | 16
        U#1: PRED shape=67x1 pe_mask=0001 valid=67x1 repeat | 0 | 1 | 1 | 1 | 0
    run: BSTART.MGATHER.MASK U32; B.DATR Min; C.B.DIMI 1, 67, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0001 valid=67x1 repeat pad=0 | 0 | 0x31fa34e4 | 0x82776eab | 0xf20176af | 0}}
  - name: local, 1 by 67 of FP64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 af3425c3e19b4236 0f572c38036873f1 010000000000f07f a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 871c59f85f701819 607da36aa68e0d49 fd4bf78fee86c674 584764d40830da9d a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 valid=1x67 repeat | 16 0 56 40 8 48 64
        U#1: PRED shape=1x128 valid=1x67 repeat | 0 1*5 0
    run: BSTART.MGATHER.MASK FP64; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: FP64 valid=1x67 repeat pad=any | any 0x36429be1c32534af 0x74c686ee8ff74bfd 0x1918705ff8591c87 0xf1736803382c570f 0x490d8ea66aa37d60 any}}
  - name: local, 67 by 1 of S64
    given:
      a0: 0x458
      memory: {0x458: a5a5a5a5a5a5a5a5 424b29ee71289e6c f89c7a109edb4f1d a5a5a5a5a5a5a5a5 adf9476bbc0bb4b5 541e3f1ecd95860a 134b082fc5482a09 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 valid=67x1 repeat | 48 | 32 | 8 | 40 | 16
        U#1: PRED shape=67x1 valid=67x1 repeat | 1 | 1 | 0 | 1 | 0
    run: BSTART.MGATHER.MASK S64; B.DATR Max; C.B.DIMI 1, 67, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      tiles:
        M#1: S64 valid=67x1 repeat pad=0x7fffffffffffffff | 0x092a48c52f084b13 | 0xb5b40bbc6b47f9ad | 0x7fffffffffffffff | 0x0a8695cd1e3f1e54 | 0x7fffffffffffffff
  - name: local, 3 by 128 of E8M0
    given:
      a0: 0x401
      memory: {0x400: a5a80aa5dbf8ad98 4cdf7ff7238e4b1d a55b0f16e0060ed2 a5}
      tiles:
        T#1: U32 valid=3x128 repeat | 14 20 21 1 11 6 9 | 13 17 3 8 5 10 22 | 19 4 0 7 18 16 12
        U#1: PRED shape=3x128 valid=3x128 repeat | 1*6 0 | 0 0 1 1 0 1 0 | 0 1 0 1*4
    run: BSTART.MGATHER.MASK E8M0; B.DATR Max; C.B.DIMI 128, 3, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: E8M0 valid=3x128 repeat pad=nan
         | 3e-30 4e-37 1e-34 6e-36 2e-28 3e7 nan
         | nan nan 5e27 8e28 nan 1e36 nan
         | nan 3e36 nan 4e-16 2e-32 1.5e-11 32768
  - name: local, 61 by 8 of U8
    given:
      a0: 0x41d
      memory: {0x41c: a51d8f2e3a17de4a d28fe9262ad1a5f5 b0074ee4a509c7a1 abad4f5a4c75a1a2 ed286a7ca656a5}
      tiles:
        T#1: U32 pe_mask=1100 valid=61x8 repeat
         | 4 31 7 36 8 14 24
         | 6 5 21 18 11 30 35
         | 33 28 23 29 1 12 27
         | 17 16 25 20 10 3 2
         | 26 34 32 9 0 22 15
        U#1: PRED shape=61x8 pe_mask=1100 valid=61x8 repeat | 1 0 1*4 0 | 0 0 0 1 1 0 1 | 1*5 0 0 | 0 1 0 1 0 0 1 | 1*7
    run: BSTART.MGATHER.MASK U8; B.DATR Min; C.B.DIMI 8, 61, 8; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>; BSTOP
    expect:
      tiles:
        M#1: U8 pe_mask=1100 valid=61x8 repeat pad=0
         | 23 0 210 86 143 245 0
         | 0 0 0 228 42 0 166
         | 106 117 171 161 143 0 0
         | 0 7 0 9 0 0 46
         | 90 124 40 233 29 161 176
  - name: local, 1 by 67 of FP32
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a5f2ca867f c7de0392eaba0404 a5a5a5a5a5a5a5a5 0100807f178df3e3 3f0fc5b6e5901668 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0010 valid=1x67 repeat | 20 4 0 28 32 8 24
        U#1: PRED shape=1x128 pe_mask=0010 valid=1x67 repeat | 1*5 0 0
    run: BSTART.MGATHER.MASK FP32; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP32 pe_mask=0010 valid=1x67 repeat pad=0x7f7fffff | snan 0x9203dec7 0x7f86caf2 0xb6c50f3f 0x681690e5 0x7f7fffff*2}}
  - name: local, 67 by 1 of TF32
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a50020807f 00402b7600e0f151 a5a5a5a5a5a5a5a5 00c088c200609374 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0100 valid=67x1 repeat | 0 | 20 | 24 | 8 | 4
        U#1: PRED shape=67x1 pe_mask=0100 valid=67x1 repeat | 1 | 1 | 1 | 0 | 0
    run: BSTART.MGATHER.MASK TF32; B.DATR Max; C.B.DIMI 1, 67, 1; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=0100 valid=67x1 repeat pad=0x7f7fe000 | snan | -68.375 | 9.34e31 | 0x7f7fe000 | 0x7f7fe000}}
  - name: local, 1 by 19 of TF32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a500a08334 00a05b2e00a08334 0040d234a5a5a5a5 0020807f0020e3bc 0020807f0060904a a5a5a5a500a05b2e 00a05b2e0020807f 00a083340060904a 006079f50040d234 0020e3bc0020e3bc 006079f50060904a a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1110 | 48 24 44 8 56 64 60 28 68 40 52 80 12 76 20 72 4 0 32
        U#1: PRED shape=1x32 pe_mask=1110 valid=1x19 repeat | 1 0 1 0 1 1 1
    run: BSTART.MGATHER.MASK TF32; B.DATR Min; C.B.DIMI 19, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pe_mask=1110 valid=1x19 repeat pad=0xff7fe000 | snan 0xff7fe000 0x2e5ba000 0xff7fe000 4730880 0x34d24000 0xf5796000}}
  - name: local, 1 by 35 of HF32
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a500409b27 00c0c1f30080e09a 0010807f00b015f0 00c0c1f300c0c1f3 0010807f0030b63f 00409b2700409b27 00b03a2b0030b63f 00b015f000409b27 00b03a2ba5a5a5a5 00c0c1f300b015f0 00b03a2b00b015f0 0080e09a0080e09a 00409b270030b63f 00b03a2b0030b63f a5a5a5a50030b63f 00c0c1f30080e09a 00b03a2b00b015f0 0080e09a0010807f 0010807f0010807f a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0100 | 140 16 120 36 100 112 116 136 80 132 40 124 48 4 144 52 88 92 60 104 24 12 128 8 56 76 96 68 28 72 84 0 44 32 20
        U#1: PRED shape=1x64 pe_mask=0100 valid=1x35 repeat | 0 0 1*5
    run: BSTART.MGATHER.MASK HF32; B.DATR Min; C.B.DIMI 35, 1, 64; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<256B>; BSTOP
    expect: {tiles: {M#1: HF32 pe_mask=0100 valid=1x35 repeat pad=0xff7ff000 | 0xff7ff000*2 0x9ae08000 0x279b4000 0x2b3ab000 1.4233 0xf3c1c000}}
  - name: local, 1 by 256 of FP16
    given:
      a0: 0x41e
      memory: {0x41c: a5a502e0a5a5f4c3 c8bca5a51d70017c 9d814b47a5a5}
      tiles:
        T#1: U32 pe_mask=0100 valid=1x256 repeat | 12 4 0 16 6 10 14
        U#1: PRED shape=1x256 pe_mask=0100 valid=1x256 repeat | 0 1*4 0 1
    run: |
      BSTART.MGATHER.MASK FP16; B.DATR Null; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>; BSTOP
    expect: {tiles: {M#1: FP16 pe_mask=0100 valid=1x256 repeat | any -3.977 -513 7.293 -1.195 any 0x819d}}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U32 padded with Zero
    given: {memory: {0x400: a5a5a5a52c000000 1f000000a5a5a5a5 02000000a5a5a5a5}}
    run: BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 padded with Max
    given: {memory: {0x400: a5a5a5a52c000000 1f000000a5a5a5a5 02000000a5a5a5a5}}
    run: BSTART.MGATHER.MASK U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0xffffffff | 0xffffffff 2 44}}
  - name: U32 padded with Min
    given: {memory: {0x400: a5a5a5a52c000000 1f000000a5a5a5a5 02000000a5a5a5a5}}
    run: BSTART.MGATHER.MASK U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: U32 padded with Null
    given: {memory: {0x400: a5a5a5a52c000000 1f000000a5a5a5a5 02000000a5a5a5a5}}
    run: BSTART.MGATHER.MASK U32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=any | any 2 44}}
  - name: E2M3 padded with Max
    given: {a0: 0x41f, memory: {0x41e: a50430a50ca5}, tiles: {T#1: U32 pad=0xffffffff | 1 3 0, U#1: PRED shape=1x4 pad=0 | 1 0 1}}
    run: BSTART.MGATHER.MASK E2M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M3 pad=0xff | -2 0xff 0.5}}
  - name: S32 padded with Min
    given: {a0: 0x40c, memory: {0x408: a5a5a5a5fcffffff a5a5a5a5d5ffffff f3ffffffa5a5a5a5}, tiles: {T#1: U32 pad=0xffffffff | 12 8 0, U#1: PRED shape=1x4 pad=1 | 1 0 1}}
    run: BSTART.MGATHER.MASK S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pad=0x80000000 | -13 0x80000000 -4}}
  - name: FP64 padded with Max
    given:
      a0: 0x428
      memory: {0x430: a5a5a5a5a5a5a5a5 0000000000000040 000000000000e8bf 0000000000000840 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pad=0 | 24 32 16
        U#1: PRED shape=1x4 pad=0 | 1 0 1
    run: BSTART.MGATHER.MASK FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pad=0x7fefffffffffffff | -0.75 0x7fefffffffffffff 2}}
  - name: FP16 padded with Min
    given: {a0: 0x432, memory: {0x430: a5a500c200bea5a5 a5a500bda5a5}, tiles: {T#1: U32 pad=0xffffffff | 0 8 2}}
    run: BSTART.MGATHER.MASK FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=-65504 | -65504 -1.25 -1.5}}
  - name: HiF8 padded with Max
    given: {a0: 0x411, memory: {0x410: a510a598a596a5}, tiles: {T#1: U32 pad=0xffffffff | 2 0 4, U#1: PRED shape=1x4 pad=0 | 1 0 1}}
    run: BSTART.MGATHER.MASK HiF8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HiF8 pad=-5e-5 | -0.5 -5e-5 -3.5}}
  - name: FP32 padded with Min
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a500006040 0000003fa5a5a5a5 a5a5a5a50000403f a5a5a5a5}
      tiles:
        T#1: U32 pad=0xffffffff | 0 4 16
        U#1: PRED shape=1x4 pad=0 | 0 1 1
    run: BSTART.MGATHER.MASK FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0xff7fffff | 0xff7fffff 0.5 0.75}}
  - name: E5M2 padded with Max
    given: {a0: 0x405, memory: {0x404: a5be40a5c3a5}, tiles: {T#1: U32 pad=0 | 0 1 3, U#1: PRED shape=1x4 pad=1 | 1 0 1}}
    run: BSTART.MGATHER.MASK E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pad=57344 | -1.5 57344 -3.5}}
  - name: BF16 padded with Min
    given: {a0: 0x416, memory: {0x416: a5a5003f0040a5a5 a0bfa5a5}, tiles: {T#1: U32 pad=0 | 2 8 4, U#1: PRED shape=1x4 pad=1 | 1 0 1}}
    run: BSTART.MGATHER.MASK BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=0xff7f | 0.5 0xff7f 2}}
  - name: E4M3 padded with Max
    given: {a0: 0x40f, memory: {0x40e: a5bea54042a5}, tiles: {T#1: U32 pad=0xffffffff | 2 0 3, U#1: PRED shape=1x4 pad=1 | 1 0 1}}
    run: BSTART.MGATHER.MASK E4M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pad=448 | 2 448 2.5}}
  - name: E3M2 padded with Min
    given: {a0: 0x419, memory: {0x418: a51210a52fa5}, tiles: {T#1: U32 pad=0 | 1 0 3, U#1: PRED shape=1x4 pad=0 | 0 1 1}}
    run: BSTART.MGATHER.MASK E3M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E3M2 pad=0 | 0 3 -1.75}}
  - name: S16 padded with Max
    given: {a0: 0x42e, memory: {0x430: a5a5eaffc6ff3800 a5a5}, tiles: {T#1: U32 pad=0xffffffff | 8 4 6, U#1: PRED shape=1x4 pad=0 | 0 1 1}}
    run: BSTART.MGATHER.MASK S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=32767 | 32767 -22 -58}}
  - name: S64 padded with Min
    given:
      a0: 0x418
      memory: {0x410: a5a5a5a5a5a5a5a5 edffffffffffffff a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 ceffffffffffffff d6ffffffffffffff a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pad=0 | 0 32 24
        U#1: PRED shape=1x4 pad=0 | 0 1 1
    run: BSTART.MGATHER.MASK S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pad=0x8000000000000000 | 0x8000000000000000 -42 -50}}
  - name: E8M0 padded with Max
    given: {a0: 0x407, memory: {0x406: a57f80a5a581a5}, tiles: {T#1: U32 pad=0xffffffff | 1 4 0, U#1: PRED shape=1x4 pad=0 | 0 1 1}}
    run: BSTART.MGATHER.MASK E8M0; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E8M0 pad=nan | nan 4 1}}
  - name: U16 padded with Min
    given: {a0: 0x42e, memory: {0x42c: a5a52e00a5a50200 1500a5a5}, tiles: {T#1: U32 pad=0xffffffff | 4 6 0, U#1: PRED shape=1x4 pad=0 | 1 0 1}}
    run: BSTART.MGATHER.MASK U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=0 | 2 0 46}}
  - name: U8 padded with Max
    given: {a0: 0x41f, memory: {0x41e: a517a52f14a5}, tiles: {T#1: U32 pad=0 | 0 2 3, U#1: PRED shape=1x4 pad=0 | 1 0 1}}
    run: BSTART.MGATHER.MASK U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=255 | 23 255 20}}
  - name: TF32 padded with Min
    given: {a0: 0x42c, memory: {0x428: a5a5a5a5000060c0 000000bfa5a5a5a5 00002040a5a5a5a5}, tiles: {T#1: U32 pad=0xffffffff | 0 12 4, U#1: PRED shape=1x4 pad=1 | 1 0 1}}
    run: BSTART.MGATHER.MASK TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pad=0xff7fe000 | -3.5 0xff7fe000 -0.5}}
  - name: S8 padded with Max
    given: {a0: 0x41d, memory: {0x41d: a5d5fba5d3a5}, tiles: {T#1: U32 pad=0 | 4 1 2, U#1: PRED shape=1x4 pad=0 | 1 0 1}}
    run: BSTART.MGATHER.MASK S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pad=127 | -45 127 -5}}
  - name: HF32 padded with Min
    given: {memory: {0x400: a5a5a5a500002040 0000a0bfa5a5a5a5 a5a5a5a50000c0bf a5a5a5a5}, tiles: {T#1: U32 pad=0xffffffff | 16 0 4}}
    run: BSTART.MGATHER.MASK HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pad=0xff7ff000 | 0xff7ff000 2.5 -1.25}}
  - name: U64 padded with Max
    given:
      a0: 0x458
      memory: {0x458: a5a5a5a5a5a5a5a5 1800000000000000 a5a5a5a5a5a5a5a5 0500000000000000 0e00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pad=0 | 24 8 32
        U#1: PRED shape=1x4 pad=1 | 1 0 1
    run: BSTART.MGATHER.MASK U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pad=0xffffffffffffffff | 5 0xffffffffffffffff 14}}
- rule: An omitted dimension is the source's; without one, LB0 and LB1 are 1 and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given: {a0: 0x416, memory: {0x416: a5a587a0a3f8dc6f a5a5be26a5a5}, tiles: {T#1: U32 | 6 2 4 10, U#1: PRED shape=1x4 | 1 1 0 1}}
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=0 | 28636 41095 0 9918}}
