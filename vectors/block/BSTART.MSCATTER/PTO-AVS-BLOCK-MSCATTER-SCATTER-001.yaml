id: PTO-AVS-BLOCK-MSCATTER-SCATTER-001
summary: "BSTART.MSCATTER: crossings, default dimensions, index types"
instruction: BSTART.MSCATTER
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: U32, shape: [1, 512], valid: [1, 512], cycle: 511, step: -1}
run: |
  BSTART.MSCATTER U8
  C.B.DIMI 2, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 2, ->LB2
  B.IOR a0
  B.IOT T#1, U#1, mask=1111, <last>
  BSTOP
cases:
- rule: Every valid element is transferred, whatever its tile's type, shape, size, layout and storage
  cases:
  - name: local, 67 by 256 of FP16
    given:
      a0: 0x422
      memory_size: 65536
      tile_capacity: 524288
      memory: {0x420: (a5)*34308}
      tiles:
        T#1:
          dtype: FP16
          shape: [128, 256]
          valid: [67, 256]
          repeat: true
          rows: |
            snan 0x90ef -15696 0xa2bc -734 0xdaa9 0xdb89
            0xaf77 0x0cd1 977 0x9981 3970 0xd6e3 0x88b5
            0xa709 30336 -8648 -488.25 -1973 0x144a 1.6e-5
            0x1aa5 -0.4229 0x19b5 3.19 0x9203 7272 0xd2cd
            -13.62 -737 0.0707 0.01567 0.1678 0x9dce 0xc138
        U#1: {dtype: U16, shape: [128, 256], valid: [67, 256], cycle: 34302, step: -2}
    run: |
      BSTART.MSCATTER FP16
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 67, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x422: ((8199a263d10c77af b588e3d6c16b)*36 8199a263d10c77af (bca2aaf3ef90017c 89dba9dabce1)*36 bca2aaf3ef90017c (0324862cc2e1cfca 38c1ce9d5f31)*36 0324862cc2e1cfca (6142b519c4b6a51a cdd21a6f0392)*36 6142b519c4b6a51a (a1df39f0687709a7 0c014a14b5e7)*36 a1df39f0687709a7)*13 (8199a263d10c77af b588e3d6c16b)*36 8199a263d10c77af (bca2aaf3ef90017c 89dba9dabce1)*36 bca2aaf3ef90017c}}
  - name: local, 19 by 512 of TF32
    given:
      a0: 0x454
      memory_size: 65536
      tile_capacity: 524288
      memory: {0x450: (a5)*38920}
      tiles:
        T#1:
          dtype: TF32
          shape: [32, 512]
          layout: ZN
          pe_mask: 1110
          valid: [19, 512]
          repeat: true
          rows: |
            snan 0.2394 0xe659c000 0x6bcc0000 -0.668 0xe024a000 0xbd142000
            -0.179 0x99d5e000 4.88e22 0x7cb40000 0x90466000 0x7d86c000 0x3ad9e000
            0x37cc0000 0x31a6c000 0x1456a000 0x960cc000 0xb3d3c000 0xdd892000 0x7345a000
            9.24e-8 0xaf9a4000 4420 0xd380e000 0x1d762000 0xdefac000 0xbc6de000
            0x33cd6000 9.18e11 5.19e23 0xb9298000 0xf4d7a000 0xf3104000 2.963
        U#1: {dtype: U32, shape: [32, 512], layout: ZN, pe_mask: 1110, valid: [19, 512], cycle: 38908, step: -4}
    run: |
      BSTART.MSCATTER TF32
      B.DATR ND2ZN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 19, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x454: ((0060c63300e06dbc 00c0fade0020761d 00e080d300208a45 00409aaf)*73 0060c6330000cc37 (00a04573002089dd 00c0d3b300c00c96 00a0561400c0a631 0000cc37)*73 (004037be00e0d93a 00c0867d00604690 0000b47c00602565 00e0d599)*73 004037be0020807f (002014bd00a024e0 00002bbf0000cc6b 00c059e60020753e 0020807f)*73 (0060cd3300a03d40 004010f300a0d7f4 008029b900c0db66 00c05553)*73 0060cd33)*3 (0060c63300e06dbc 00c0fade0020761d 00e080d300208a45 00409aaf)*73 0060c6330000cc37 (00a04573002089dd 00c0d3b300c00c96 00a0561400c0a631 0000cc37)*73 (004037be00e0d93a 00c0867d00604690 0000b47c00602565 00e0d599)*73 004037be0020807f (002014bd00a024e0 00002bbf0000cc6b 00c059e60020753e 0020807f)*73}}
  - name: local, 1021 by 19 of BF16
    given:
      a0: 0x43e
      memory_size: 65536
      memory: {0x43c: (a5)*38802}
      tiles:
        T#1:
          dtype: BF16
          shape: [1024, 32]
          layout: NZ
          pe_mask: 0010
          valid: [1021, 19]
          repeat: true
          rows: |
            snan 171 0xcb10 1.22e21 0xffbc 7.3e30 0xc981
            0x3f9a 1.44e-5 0x05f9 6.3e34 -9.7e23 -1800 5.25e26
            0xd458 -1.89e7 6.2e-18 6.6e17 0x194f 0x20fa 0xe6cc
            0.208 0x2fe8 0x0dde 0x9339 3.12e14 -5.6e21 1.63e21
            2.36e14 -2.3e28 9.5e25 0x0213 0x95ed 2.28e35 0x16ac
        U#1: {dtype: U16, shape: [1024, 32], layout: NZ, pe_mask: 0010, valid: [1021, 19], cycle: 38796, step: -2}
    run: |
      BSTART.MSCATTER BF16
      B.DATR ND2NZ, Zero
      C.B.DIMI 19, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x43e: (bcff846210cb2b43 817f81c9b872bcff 846210cb2b43817f 81c9b872bcff8462 10cb2b43817fed95 13029d6a95ee5757 ac16307aed951302 9d6a95ee5757ac16 307aed9513029d6a 95ee57578e573993 de0de82f553eb162 98e38e573993de0d e82f553eb16298e3 8e573993de0de82f 553e4f19135de522 90cb58d4cce6fa20 4f19135de52290cb 58d4cce6fa204f19 135de52290cb58d4 4de74279f9057237 9a3fd96be1c44de7 4279f90572379a3f d96be1c44de74279 f90572379a3f)*204 bcff846210cb2b43 817f81c9b872bcff 846210cb2b43817f 81c9b872bcff8462 10cb2b43817f}}
  - name: local, 67 by 128 of FP32
    given:
      a0: 0x444
      memory_size: 65536
      memory: {0x440: (a5)*34312}
      tiles:
        T#1:
          dtype: FP32
          shape: [128, 128]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [67, 128]
          repeat: true
          rows: |
            snan 0xbd5ccd05 0x4cb77c89 0x91b62a88 0x6f106ee7 0x97bc8421 0x566cfd17
            0x055c800b 0xce9bbda9 0x5c2f4e0f 0xf67f8630 0xb236d22a 0xba5ac42d 0x3744473d
            0x7abf73d3 0x7642fd8e 0xacb33969 0xd2ceb2c4 0xf18c94a2 0xad19fbc7 0x65342697
            0x8575b7a2 0xdd70ff52 0x9c5ec59f 0x2ec9f175 0xce51811a 0x82d5c5a1 0x0fd54a26
            0x782ebc00 0x7a7ff690 0x4138231b 0xd237969f 0xd35fc33b 0x83ade7aa 0xf8996251
        U#1: {dtype: U32, shape: [128, 128], layout: ColumnMajor, pe_mask: 0100, valid: [67, 128], cycle: 34300, step: -4}
    run: |
      BSTART.MSCATTER FP32
      B.DATR ND2DN, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x444: ((a9bd9bce0b805c05 3d4744372dc45aba 2ad236b230867ff6 0f4e2f5c)*18 a9bd9bce0b805c05 (05cd5cbd0100807f 17fd6c562184bc97 e76e106f882ab691 897cb74c)*18 05cd5cbd0100807f (90f67f7a00bc2e78 516299f8aae7ad83 3bc35fd39f9637d2 1b233841)*18 90f67f7a00bc2e78 (52ff70dda2b77585 264ad50fa1c5d582 1a8151ce75f1c92e 9fc55e9c)*18 52ff70dda2b77585 (8efd4276d373bf7a 97263465c7fb19ad a2948cf1c4b2ced2 6939b3ac)*18 8efd4276d373bf7a)*13 (a9bd9bce0b805c05 3d4744372dc45aba 2ad236b230867ff6 0f4e2f5c)*18 a9bd9bce0b805c05 (05cd5cbd0100807f 17fd6c562184bc97 e76e106f882ab691 897cb74c)*18 05cd5cbd0100807f}}
  - name: local, 1021 by 8 of S64
    given:
      a0: 0x488
      memory_size: 131072
      tile_capacity: 524288
      memory: {0x480: (a5)*65360}
      tiles:
        T#1:
          dtype: S64
          shape: [1024, 8]
          layout: ColumnMajor
          valid: [1021, 8]
          repeat: true
          rows: |
            0x94b821944e86e24c 0x9ca1b37193e90a37 0xf6dd15ad253f7942 0x35736004baa4862a 0x5a28cb2fa14c2c2d 0x0af1bd4b7e0b07e3 0x323831a76d79f240
            0x98537c51004205be 0xd222167ad7bc8be8 0x5d73799154a5a94d 0x707a46eeb4e3e6cb 0x10903c32ab1d2872 0x9a857c58e2548dd4 0xbb550c5c52429bc3
            0x83f82dbf85a0bd41 0x0eb23577070e84a5 0x943881f71c007cd9 0xf67fd00355a78e36 0x82266b94deb743f2 0x949ce020d67e3eb2 0xa1c9bf3795271d21
            0xa2f91443f14d526f 0x5262c23a9fe1d288 0x86e414267914435c 0xcbbcd07692e73110 0x90dfaa980b018ae8 0x03a3795ae096d8ba 0xfdb5bab5b2bac80b
            0x3044c8ba85e40150 0x98b637c6b3f3f0d8 0x4d673f4d3dd27872 0x64a30979fb107259 0x334b8700c77173ed 0xd6128a41013de0aa 0x32162b9e4d13dd5c
        U#1: {dtype: U32, shape: [1024, 8], layout: ColumnMajor, valid: [1021, 8], cycle: 65336, step: -8}
    run: |
      BSTART.MSCATTER S64
      B.DATR ND2DN, Zero
      C.B.DIMI 8, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x488: (4ce2864e9421b894 40f2796da7313832 e3070b7e4bbdf10a 2d2c4ca12fcb285a 2a86a4ba04607335 42793f25ad15ddf6 370ae99371b3a19c 4ce2864e9421b894 5001e485bac84430 5cdd134d9e2b1632 aae03d01418a12d6 ed7371c700874b33 597210fb7909a364 7278d23d4d3f674d d8f0f3b3c637b698 5001e485bac84430 6f524df14314f9a2 0bc8bab2b5bab5fd bad896e05a79a303 e88a010b98aadf90 1031e79276d0bccb 5c4314792614e486 88d2e19f3ac26252 6f524df14314f9a2 41bda085bf2df883 211d279537bfc9a1 b23e7ed620e09c94 f243b7de946b2682 368ea75503d07ff6 d97c001cf7813894 a5840e077735b20e 41bda085bf2df883 be054200517c5398 c39b42525c0c55bb d48d54e2587c859a 72281dab323c9010 cbe6e3b4ee467a70 4da9a5549179735d e88bbcd77a1622d2 be054200517c5398)*204 4ce2864e9421b894 40f2796da7313832 e3070b7e4bbdf10a 2d2c4ca12fcb285a 2a86a4ba04607335 42793f25ad15ddf6 370ae99371b3a19c 4ce2864e9421b894}}
  - name: local, 259 by 64 of BF16
    given:
      a0: 0x416
      memory_size: 65536
      memory: {0x414: (a5)*33156}
      tiles:
        T#1:
          dtype: BF16
          shape: [512, 64]
          layout: ZN
          pe_mask: 1100
          valid: [259, 64]
          repeat: true
          rows: |
            snan 0xa67b 0x7871 3.3e-25 0x9bf0 0xe48a -346112
            0x8d94 0x9e4d 0xd2a9 0x402d 0xa7df 0x19c2 0xe930
            1.24e34 -7.9e14 0xb029 1.63e19 -8.8e23 0xdc36 5.2e11
            0xee85 1.54e37 0x81f9 3.65e8 0x8e49 -0.0116 8.97e18
            0x817f 1.56e34 0x221d 0x10bb 2.64e11 7.54e16 0x9de9
        U#1: {dtype: U16, shape: [512, 64], layout: ZN, pe_mask: 1100, valid: [259, 64], cycle: 33150, step: -2}
    run: |
      BSTART.MSCATTER BF16
      B.DATR ND2ZN, Zero
      C.B.DIMI 64, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x416: ((85eef95e3ebc498e ae4df981397d)*9 85ee1978f25236dc (3ae7625f29b034d8 1978f25236dc)*8 3ae7625f29b034d8 1978948d30e9c219 (dfa72d40a9d24d9e 948d30e9c219)*8 dfa72d40a9d24d9e 948d817fa9c88ae4 (f09bcc1671787ba6 817fa9c88ae4)*8 f09bcc1671787ba6 817f7f81e99d865b (7652bb101d224078 7f81e99d865b)*8 7652bb101d224078 7f81)*51 (85eef95e3ebc498e ae4df981397d)*9 85ee1978f25236dc (3ae7625f29b034d8 1978f25236dc)*8 3ae7625f29b034d8 1978948d30e9c219 (dfa72d40a9d24d9e 948d30e9c219)*8 dfa72d40a9d24d9e 948d817fa9c88ae4 (f09bcc1671787ba6 817fa9c88ae4)*8 f09bcc1671787ba6 817f}}
  - name: local, 13 by 512 of FP64
    given:
      a0: 0x4e8
      memory_size: 65536
      tile_capacity: 524288
      memory: {0x4e0: (a5)*53264}
      tiles:
        T#1:
          dtype: FP64
          shape: [16, 512]
          layout: NZ
          pe_mask: 1110
          valid: [13, 512]
          repeat: true
          rows: |
            snan 0x07d9631857bae40a 0xb20c9e153f00715a 0x6e3be616dee8bb41 0x87508d02b8c7280b 0xfd8a2ecf0b9ede41 0x49a65e42ff2843e0
            0x40cec09837101b04 0x27898a0c8796ef8b 0xbd9e8e80b86bd0a3 0xb9ba340920da7d74 0xdf8d7372fcb28c72 0xe3d21d17135578ae 0x81777cf0980ab04c
            0xb343ee1880d11c8c 0xfb368c68cf7c8c7c 0xa466a4a3be617f2c 0x00e97d6237d25c9e 0xd86c66585a036e83 0x340c757b8ba6b8c1 0x3c386940eecc29f8
            0x05abe6b0af2ea010 0x79666d98d883e74f 0xaceba03f673633a2 0x4f3d529aff6322bc 0x2cd4b1ec87636a6f 0x40e901916110ca78 0xa18e8298e1e54af2
            0x136feddea2794c2c 0x001e1b4190fb815d 0xb1f13d5e52e6e9b7 0xaea2a7f69fba76a0 0xd91c16b05b678894 0xfd4a0361a481f2d4 0x594235549b6994de
        U#1: {dtype: U32, shape: [16, 512], layout: NZ, pe_mask: 1110, valid: [13, 512], cycle: 53240, step: -8}
    run: |
      BSTART.MSCATTER FP64
      B.DATR ND2NZ, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x4e8: ((8c1cd18018ee43b3 f829ccee4069383c c1b8a68b7b750c34 836e035a58666cd8 9e5cd237627de900 2c7f61bea3a466a4 7c8c7ccf688c36fb)*73 8c1cd18018ee43b3 (041b103798c0ce40 4cb00a98f07c7781 ae785513171dd2e3 728cb2fc72738ddf 747dda200934bab9 a3d06bb8808e9ebd 8bef96870c8a8927)*73 041b103798c0ce40 (010000000000f07f e04328ff425ea649 41de9e0bcf2e8afd 0b28c7b8028d5087 41bbe8de16e63b6e 5a71003f159e0cb2 0ae4ba571863d907)*73 010000000000f07f (2c4c79a2deed6f13 de94699b54354259 d4f281a461034afd 9488675bb0161cd9 a076ba9ff6a7a2ae b7e9e6525e3df1b1 5d81fb90411b1e00)*73 2c4c79a2deed6f13 (10a02eafb0e6ab05 f24ae5e198828ea1 78ca10619101e940 6f6a6387ecb1d42c bc2263ff9a523d4f a23336673fa0ebac 4fe783d8986d6679)*73 10a02eafb0e6ab05)*2 (8c1cd18018ee43b3 f829ccee4069383c c1b8a68b7b750c34 836e035a58666cd8 9e5cd237627de900 2c7f61bea3a466a4 7c8c7ccf688c36fb)*73 8c1cd18018ee43b3 (041b103798c0ce40 4cb00a98f07c7781 ae785513171dd2e3 728cb2fc72738ddf 747dda200934bab9 a3d06bb8808e9ebd 8bef96870c8a8927)*73 041b103798c0ce40 (010000000000f07f e04328ff425ea649 41de9e0bcf2e8afd 0b28c7b8028d5087 41bbe8de16e63b6e 5a71003f159e0cb2 0ae4ba571863d907)*73 010000000000f07f}}
  - name: local, 61 by 35 of U8
    given:
      a0: 0x405
      memory: {0x404: (a5)*2137}
      tiles:
        T#1:
          dtype: U8
          shape: [64, 64]
          pe_mask: 0100
          valid: [61, 35]
          repeat: true
          rows: |
            30 251 230 6 75 110 155
            147 60 209 132 89 11 248
            128 220 193 199 82 163 186
            181 18 42 226 158 5 166
            154 188 49 73 216 164 2
        U#1: {dtype: U32, shape: [64, 64], pe_mask: 0100, valid: [61, 35], cycle: 2134, step: -1}
    run: |
      BSTART.MSCATTER U8
      C.B.DIMI 35, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x405: (9b6e4b06e6fb1e9b 6e4b06e6fb1e9b6e 4b06e6fb1e9b6e4b 06e6fb1e9b6e4b06 e6fb1e02a4d84931 bc9a02a4d84931bc 9a02a4d84931bc9a 02a4d84931bc9a02 a4d84931bc9aa605 9ee22a12b5a6059e e22a12b5a6059ee2 2a12b5a6059ee22a 12b5a6059ee22a12 b5baa352c7c1dc80 baa352c7c1dc80ba a352c7c1dc80baa3 52c7c1dc80baa352 c7c1dc80f80b5984 d13c93f80b5984d1 3c93f80b5984d13c 93f80b5984d13c93 f80b5984d13c93)*12 9b6e4b06e6fb1e9b 6e4b06e6fb1e9b6e 4b06e6fb1e9b6e4b 06e6fb1e9b6e4b06 e6fb1e}}
  - name: local, 1 by 256 of U64
    given:
      a0: 0x428
      memory: {0x420: (a5)*2064}
      tiles:
        T#1: {dtype: U64, shape: [1, 256], layout: ColumnMajor, pe_mask: 1110, valid: [1, 256], repeat: true, rows: [0x4fa7323a19ec5cb6 0x0fca3da8a71c6284 0xb8b70051a99cb008 0x310c7c3f3e260bdd 0x54949bb4fb46f632 0x815bdf36e7416883 0xb292cae569dcfc12]}
        U#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 1110, valid: [1, 256], cycle: 2040, step: -8}
    run: |
      BSTART.MSCATTER U64
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x428: (dd0b263e3f7c0c31 08b09ca95100b7b8 84621ca7a83dca0f b65cec193a32a74f 12fcdc69e5ca92b2 836841e736df5b81 32f646fbb49b9454)*36 dd0b263e3f7c0c31 08b09ca95100b7b8 84621ca7a83dca0f b65cec193a32a74f}}
  - name: local, 67 by 64 of S8
    given:
      a0: 0x409
      memory_size: 8192
      memory: {0x408: (a5)*4290}
      tiles:
        T#1:
          dtype: S8
          shape: [128, 64]
          layout: NZ
          valid: [67, 64]
          repeat: true
          rows: |
            25 -121 53 123 2 105 54
            -114 -112 -90 -124 -104 71 -41
            -31 -16 -46 -69 -107 -75 118
            13 -65 63 -51 -119 72 -33
            -125 -22 57 41 -48 102 105
        U#1: {dtype: U32, shape: [128, 64], layout: NZ, valid: [67, 64], cycle: 4287, step: -1}
    run: |
      BSTART.MSCATTER S8
      B.DATR ND2NZ, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x409: (8ed7479884a6908e d7479884a6908ed7 479884a6908ed747 9884a6908ed74798 84a6908ed7479884 a6908ed7479884a6 908ed7479884a690 8ed7479884a6908e 193669027b358719 3669027b35871936 69027b3587193669 027b358719366902 7b3587193669027b 3587193669027b35 87193669027b3587 193669027b358719 836966d02939ea83 6966d02939ea8369 66d02939ea836966 d02939ea836966d0 2939ea836966d029 39ea836966d02939 ea836966d02939ea 836966d02939ea83 0ddf4889cd3fbf0d df4889cd3fbf0ddf 4889cd3fbf0ddf48 89cd3fbf0ddf4889 cd3fbf0ddf4889cd 3fbf0ddf4889cd3f bf0ddf4889cd3fbf 0ddf4889cd3fbf0d e176b595bbd2f0e1 76b595bbd2f0e176 b595bbd2f0e176b5 95bbd2f0e176b595 bbd2f0e176b595bb d2f0e176b595bbd2 f0e176b595bbd2f0 e176b595bbd2f0e1)*13 8ed7479884a6908e d7479884a6908ed7 479884a6908ed747 9884a6908ed74798 84a6908ed7479884 a6908ed7479884a6 908ed7479884a690 8ed7479884a6908e 193669027b358719 3669027b35871936 69027b3587193669 027b358719366902 7b3587193669027b 3587193669027b35 87193669027b3587 193669027b358719}}
  - name: local, 259 by 1 of S32
    given:
      a0: 0x424
      memory: {0x420: (a5)*1044}
      tiles:
        T#1:
          dtype: S32
          shape: [512, 1]
          pe_mask: 1100
          valid: [259, 1]
          repeat: true
          rows: |
            0xee46ef3b
            0x789aaacb
            0x3513ff8f
            0x80645c1a
            0xe0985788
        U#1: {dtype: U32, shape: [512, 1], pe_mask: 1100, valid: [259, 1], cycle: 1032, step: -4}
    run: |
      BSTART.MSCATTER S32
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x424: (1a5c64808fff1335 cbaa9a783bef46ee 885798e0)*51 1a5c64808fff1335 cbaa9a783bef46ee}}
  - name: local, 61 by 19 of FP32
    given:
      a0: 0x444
      memory_size: 8192
      memory: {0x440: (a5)*4644}
      tiles:
        T#1:
          dtype: FP32
          shape: [64, 32]
          layout: ColumnMajor
          valid: [61, 19]
          repeat: true
          rows: |
            snan 0x96a64a29 0xf3a113c5 0x4090a1d9 0x95b2a414 0x6e5d1991 0x83cfa39e
            0x1dc4c63c 0xee3c6c99 0x03b0003e 0xe20847d7 0xa90af931 0x48aa0a0f 0x39c92ab6
            0xa7a5f889 0xc0bae056 0xe5672439 0xbbec68e0 0x23495b52 0x7302f400 0xb54b2ae7
            0xcbe03e19 0xcbc5df22 0x1fe973ee 0x0a40d1aa 0x93565b0a 0x72e6789e 0x3db59263
            0x30a2dc54 0x1dd5d6ec 0x43dcc26c 0x36592420 0x8226d108 0x8e996108 0x6d465264
        U#1: {dtype: U32, shape: [64, 32], layout: ColumnMajor, valid: [61, 19], cycle: 4632, step: -4}
    run: |
      BSTART.MSCATTER FP32
      B.DATR ND2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x444: (14a4b295d9a19040 c513a1f3294aa696 0100807f9ea3cf83 91195d6e14a4b295 d9a19040c513a1f3 294aa6960100807f 9ea3cf8391195d6e 14a4b295d9a19040 c513a1f3294aa696 0100807f08d12682 202459366cc2dc43 ecd6d51d54dca230 6452466d0861998e 08d1268220245936 6cc2dc43ecd6d51d 54dca2306452466d 0861998e08d12682 202459366cc2dc43 ecd6d51d54dca230 0a5b5693aad1400a ee73e91f22dfc5cb 193ee0cb6392b53d 9e78e6720a5b5693 aad1400aee73e91f 22dfc5cb193ee0cb 6392b53d9e78e672 0a5b5693aad1400a ee73e91f22dfc5cb 193ee0cb525b4923 e068ecbb392467e5 56e0bac089f8a5a7 e72a4bb500f40273 525b4923e068ecbb 392467e556e0bac0 89f8a5a7e72a4bb5 00f40273525b4923 e068ecbb392467e5 56e0bac089f8a5a7 31f90aa9d74708e2 3e00b003996c3cee 3cc6c41db62ac939 0f0aaa4831f90aa9 d74708e23e00b003 996c3cee3cc6c41d b62ac9390f0aaa48 31f90aa9d74708e2 3e00b003996c3cee 3cc6c41d)*12 14a4b295d9a19040 c513a1f3294aa696 0100807f9ea3cf83 91195d6e14a4b295 d9a19040c513a1f3 294aa6960100807f 9ea3cf8391195d6e 14a4b295d9a19040 c513a1f3294aa696 0100807f}}
  - name: local, 67 by 19 of HiF8
    given:
      a0: 0x41d
      memory: {0x41c: (a5)*1275}
      tiles:
        T#1:
          dtype: HiF8
          shape: [128, 32]
          layout: ZN
          pe_mask: 1110
          valid: [67, 19]
          repeat: true
          rows: |
            -4e-6 0x57 11 0x3b 2.5 0xb1 -8192
            -2e-5 -5e-7 0.003 64 0.0002 8192 -48
            16384 -inf 0.1875 12288 -0.25 0.00024 -1
            3.75 -0.125 -10 -384 2.25 -0.6875 0.4375
            0xd7 -15 -32 0.5625 -1.75 6.5 1
        U#1: {dtype: U32, shape: [128, 32], layout: ZN, pe_mask: 1110, valid: [67, 19], cycle: 1272, step: -1}
    run: |
      BSTART.MSCATTER HiF8
      B.DATR ND2ZN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x41d: (7b48738287c66a7b 48738287c66a7b48 738287123b2b5785 eab1123b2b5785ea b1123b2b57858e19 c4afd708258e19c4 afd708258e19c4af d711e1aab817369b 11e1aab817369b11 e1aab817b06b3cef 6c8878b06b3cef6c 8878b06b3cef6c)*13 7b48738287c66a7b 48738287c66a7b48 738287123b2b5785 eab1123b2b5785ea b1123b2b5785}}
  - name: local, 3 by 259 of FP32
    given:
      a0: 0x474
      memory_size: 8192
      memory: {0x470: (a5)*3116}
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 512]
          valid: [3, 259]
          repeat: true
          rows: |
            snan 0xb8a57d57 0xbfd95fdc 0x5c7eb412 0x31022d52 0x0d87bd28 0x5ae26942
            0xd650292e 0x16e3c073 0x5b724a07 0x597c4ccf 0xca6f501c 0x09ff1c74 0xf193c4fb
            0xa09c9979 0x27fc609c 0x7d315466 0x6472fe6f 0xe447ed00 0x3e293450 0x7a2e82ad
        U#1: {dtype: U32, shape: [4, 512], valid: [3, 259], cycle: 3104, step: -4}
    run: |
      BSTART.MSCATTER FP32
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x474: (ad822e7a5034293e 00ed47e46ffe7264 6654317d9c60fc27 79999ca0)*37 (fbc493f1741cff09 1c506fcacf4c7c59 074a725b73c0e316 2e2950d6)*37 (4269e25a28bd870d 522d023112b47e5c dc5fd9bf577da5b8 0100807f)*37}}
  - name: local, 19 by 67 of S16
    given:
      a0: 0x43a
      memory: {0x438: (a5)*2550}
      tiles:
        T#1:
          dtype: S16
          shape: [32, 128]
          layout: NZ
          pe_mask: 1100
          valid: [19, 67]
          repeat: true
          rows: |
            -20218 24920 -2306 28989 21233 18456 -18444
            -27326 10013 -7206 26802 26464 15393 -2852
            -7746 -5370 -1872 7748 -28020 558 20245
            27634 -23467 -18335 14053 25039 23833 13678
            15616 7681 -18675 4965 -18442 24767 625
        U#1: {dtype: U32, shape: [32, 128], layout: NZ, pe_mask: 1100, valid: [19, 67], cycle: 2544, step: -2}
    run: |
      BSTART.MSCATTER S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x43a: ((e53661b855a4f26b 6e35195dcf61)*9 e53661b855a4f26b (441eb0f806ebbee1 154f2e028c92)*9 441eb0f806ebbee1 (b268dae31d274295 dcf4213c6067)*9 b268dae31d274295 (3d71fef6586106b1 f4b71848f152)*9 3d71fef6586106b1 (65130db7011e003d 7102bf60f6b7)*9 65130db7011e003d)*3 (e53661b855a4f26b 6e35195dcf61)*9 e53661b855a4f26b (441eb0f806ebbee1 154f2e028c92)*9 441eb0f806ebbee1 (b268dae31d274295 dcf4213c6067)*9 b268dae31d274295 (3d71fef6586106b1 f4b71848f152)*9 3d71fef6586106b1}}
  - name: local, 13 by 256 of S16
    given:
      a0: 0x422
      memory_size: 8192
      memory: {0x420: (a5)*6660}
      tiles:
        T#1:
          dtype: S16
          shape: [16, 256]
          layout: ZN
          pe_mask: 0001
          valid: [13, 256]
          repeat: true
          rows: |
            -1328 20612 2081 -20450 5450 17779 29869
            -27338 -4382 -169 -16962 -20690 32075 -24848
            17842 26410 9759 -22336 -3104 -19915 -24805
            15681 9091 15929 575 -19392 -30812 7386
            11256 -27397 16965 -25851 9807 29121 -12476
        U#1: {dtype: U32, shape: [16, 256], layout: ZN, pe_mask: 0001, valid: [13, 256], cycle: 6654, step: -2}
    run: |
      BSTART.MSCATTER S16
      B.DATR ND2ZN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x422: ((c0a81f262a67b245 1b9f35b2e0f3)*36 c0a81f262a67b245 (bebd57ffe2ee3695 f09e4b7d2eaf)*36 bebd57ffe2ee3695 (1eb021088450d0fa ad7473454a15)*36 1eb021088450d0fa (059b4542fb94f82b 44cfc1714f26)*36 059b4542fb94f82b (3f02393e8323413d da1ca48740b4)*36 3f02393e8323413d)*2 (c0a81f262a67b245 1b9f35b2e0f3)*36 c0a81f262a67b245 (bebd57ffe2ee3695 f09e4b7d2eaf)*36 bebd57ffe2ee3695 (1eb021088450d0fa ad7473454a15)*36 1eb021088450d0fa}}
  - name: local, 1021 by 1 of S64
    given:
      a0: 0x438
      memory_size: 16384
      memory: {0x430: (a5)*8184}
      tiles:
        T#1:
          dtype: S64
          shape: [1024, 1]
          pe_mask: 1000
          valid: [1021, 1]
          repeat: true
          rows: |
            0xb3f694842923c9d8
            0x5c3be95d76ef3bdf
            0x99c59e83d9ac49a1
            0x1c5a6d0178f9037e
            0x61093e11ac5f4ebc
        U#1: {dtype: U32, shape: [1024, 1], pe_mask: 1000, valid: [1021, 1], cycle: 8160, step: -8}
    run: |
      BSTART.MSCATTER S64
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x438: (d8c923298494f6b3 bc4e5fac113e0961 7e03f978016d5a1c a149acd9839ec599 df3bef765de93b5c)*204 d8c923298494f6b3}}
  - name: local, 259 by 1 of FP64
    given:
      a0: 0x458
      memory: {0x450: (a5)*2088}
      tiles:
        T#1:
          dtype: FP64
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            0xf8acbbeaf0e57349
            0x8dbc336393341313
            0x5d91e99d88d21c3e
            0x982af191e8d97376
        U#1: {dtype: U32, shape: [512, 1], valid: [259, 1], cycle: 2064, step: -8}
    run: |
      BSTART.MSCATTER FP64
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x458: (3e1cd2889de9915d 131334936333bc8d 4973e5f0eabbacf8 010000000000f07f 7673d9e891f12a98)*51 3e1cd2889de9915d 131334936333bc8d 4973e5f0eabbacf8 010000000000f07f}}
  - name: local, 1 by 259 of U32
    given:
      a0: 0x40c
      memory: {0x408: (a5)*1044}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 0001, valid: [1, 259], repeat: true, rows: [0x0f1d4478 0xaa27f592 0x1b1fa015 0x49d1c543 0x176caaf5 0x7026e7f1 0x5b4c1c96]}
        U#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 0001, valid: [1, 259], cycle: 1032, step: -4}
    run: |
      BSTART.MSCATTER U32
      B.DATR ND2DN, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x40c: (961c4c5bf1e72670 f5aa6c1743c5d149 15a01f1b92f527aa 78441d0f)*37}}
  - name: local, 19 by 131 of E2M3
    given:
      a0: 0x413
      memory: {0x412: (a5)*2491}
      tiles:
        T#1:
          dtype: E2M3
          shape: [32, 256]
          layout: NZ
          pe_mask: 1110
          valid: [19, 131]
          repeat: true
          rows: |
            6 1.75 -7 0.5 -0.25 3 0.375
            -1.5 -6 -1.875 -5 4.5 -4.5 1.375
            6 2 -1.625 -2.5 0.875 -0.75 -1.75
            -5.5 3.75 -2.25 -0.5 1.75 0.125 6
            -1.875 -3 6.5 1.375 4 -7 -0.375
        U#1: {dtype: U32, shape: [32, 256], layout: NZ, pe_mask: 1110, valid: [19, 131], cycle: 2488, step: -1}
    run: |
      BSTART.MSCATTER E2M3
      B.DATR ND2NZ, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 19, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x413: ((0e2431173b1c01)*18 0e2431173b07322d (101c2e2607322d)*18 101c193a2f3c2c0b (39193a2f3c2c0b)*17 39193a2f3c2c2204 (3e0e1c03142204)*18 3e0e1c180b1d342f (233e180b1d342f)*18)*3 (0e2431173b1c01)*18 0e2431173b07322d (101c2e2607322d)*18 101c193a2f3c2c0b (39193a2f3c2c0b)*17 39193a2f3c2c2204 (3e0e1c03142204)*18 3e0e1c}}
  - name: local, 1 by 259 of S64
    given:
      a0: 0x438
      memory: {0x430: (a5)*2088}
      tiles:
        T#1: {dtype: S64, shape: [1, 512], valid: [1, 259], repeat: true, rows: [0xc44f1a6b0a1b878b 0x11c8b8f069b46b88 0x44c5b146f18788b4 0xae1b7ef51a97eed7 0x8f5ec0d3cbecc4bf 0xef38fbd36dbfa2d8 0x68c2310b533466fe]}
        U#1: {dtype: U32, shape: [1, 512], valid: [1, 259], cycle: 2064, step: -8}
    run: |
      BSTART.MSCATTER S64
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x438: (fe6634530b31c268 d8a2bf6dd3fb38ef bfc4eccbd3c05e8f d7ee971af57e1bae b48887f146b1c544 886bb469f0b8c811 8b871b0a6b1a4fc4)*37}}
  - name: local, 259 by 1 of HF32
    given:
      a0: 0x414
      memory: {0x410: (a5)*1044}
      tiles:
        T#1:
          dtype: HF32
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            0x7ab1a000
            1.4136
            0x1a86e000
            0x5178c000
        U#1: {dtype: U32, shape: [512, 1], layout: ColumnMajor, pe_mask: 1100, valid: [259, 1], cycle: 1032, step: -4}
    run: |
      BSTART.MSCATTER HF32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x414: (00e0861a00f0b43f 00a0b17a0010807f 00c07851)*51 00e0861a00f0b43f 00a0b17a0010807f}}
  - name: local, 1 by 259 of TF32
    given:
      a0: 0x454
      memory: {0x450: (a5)*1044}
      tiles:
        T#1: {dtype: TF32, shape: [1, 512], valid: [1, 259], repeat: true, rows: [snan 0x703e0000 0xb484a000 3.221e9 -101120 0xfa87e000 0x6ad82000]}
        U#1: {dtype: U32, shape: [1, 512], valid: [1, 259], cycle: 1032, step: -4}
    run: |
      BSTART.MSCATTER TF32
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x454: (0020d86a00e087fa 0080c5c70000404f 00a084b400003e70 0020807f)*37}}
  - name: local, 19 by 64 of S8
    given:
      a0: 0x415
      memory: {0x414: (a5)*1218}
      tiles:
        T#1:
          dtype: S8
          shape: [32, 64]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [19, 64]
          repeat: true
          rows: |
            88 117 19 -28 111 1 -49
            67 6 -119 83 106 113 -74
            -124 -70 -82 -41 48 22 -73
            72 111 71 4 -121 -127 30
            28 -74 24 -19 90 -56 7
        U#1: {dtype: U32, shape: [32, 64], layout: ColumnMajor, pe_mask: 1110, valid: [19, 64], cycle: 1215, step: -1}
    run: |
      BSTART.MSCATTER S8
      B.DATR ND2DN, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x415: (481e818704476f48 1e818704476f481e 818704476f481e81 8704476f481e8187 04476f481e818704 476f481e81870447 6f481e818704476f 481e818704476f48 84b71630d7aeba84 b71630d7aeba84b7 1630d7aeba84b716 30d7aeba84b71630 d7aeba84b71630d7 aeba84b71630d7ae ba84b71630d7aeba 84b71630d7aeba84 43b6716a53890643 b6716a53890643b6 716a53890643b671 6a53890643b6716a 53890643b6716a53 890643b6716a5389 0643b6716a538906 43b6716a53890643 58cf016fe4137558 cf016fe4137558cf 016fe4137558cf01 6fe4137558cf016f e4137558cf016fe4 137558cf016fe413 7558cf016fe41375 58cf016fe4137558 1c07c85aed18b61c 07c85aed18b61c07 c85aed18b61c07c8 5aed18b61c07c85a ed18b61c07c85aed 18b61c07c85aed18 b61c07c85aed18b6 1c07c85aed18b61c)*3 481e818704476f48 1e818704476f481e 818704476f481e81 8704476f481e8187 04476f481e818704 476f481e81870447 6f481e818704476f 481e818704476f48 84b71630d7aeba84 b71630d7aeba84b7 1630d7aeba84b716 30d7aeba84b71630 d7aeba84b71630d7 aeba84b71630d7ae ba84b71630d7aeba 84b71630d7aeba84 43b6716a53890643 b6716a53890643b6 716a53890643b671 6a53890643b6716a 53890643b6716a53 890643b6716a5389 0643b6716a538906 43b6716a53890643 58cf016fe4137558 cf016fe4137558cf 016fe4137558cf01 6fe4137558cf016f e4137558cf016fe4 137558cf016fe413 7558cf016fe41375 58cf016fe4137558}}
  - name: local, 1 by 259 of S32
    given:
      a0: 0x414
      memory: {0x410: (a5)*1044}
      tiles:
        T#1: {dtype: S32, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [0x5eac86a8 0xedc60b68 0x00deb846 0xe6e56020 0xd3f4122e 0x1e253a12 0xdd17d4a2]}
        U#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], cycle: 1032, step: -4}
    run: |
      BSTART.MSCATTER S32
      B.DATR ND2DN, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x414: (a2d417dd123a251e 2e12f4d32060e5e6 46b8de00680bc6ed a886ac5e)*37}}
  - name: local, 61 by 19 of E4M3
    given:
      a0: 0x419
      memory: {0x418: (a5)*1161}
      tiles:
        T#1:
          dtype: E4M3
          shape: [64, 32]
          pe_mask: 1000
          valid: [61, 19]
          repeat: true
          rows: |
            -0.9375 -416 -1.375 192 -1.625 -1.875 0xff
            64 0xa2 -28 -3 0x90 11 15
            1.75 0x81 30 -0.3125 9 -52 0.9375
            144 176 -224 2.25 0.875 -288 -1
            0.75 104 32 -128 -56 0x88 0xa3
        U#1: {dtype: U32, shape: [64, 32], pe_mask: 1000, valid: [61, 19], cycle: 1158, step: -1}
    run: |
      BSTART.MSCATTER E4M3
      C.B.DIMI 19, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x419: (bd74bbfdb7ffbfbd 74bbfdb7ffbfbd74 bbfdb7e6f0606d34 a388e6f0606d34a3 88e6f0606d343641 f67371b8f93641f6 7371b8f93641f673 7151aa5f813e37e5 51aa5f813e37e551 aa5f813e90c4dea2 68575390c4dea268 575390c4dea268)*12 bd74bbfdb7ffbfbd 74bbfdb7ffbfbd74 bbfdb7}}
  - name: local, 259 by 3 of FP16
    given:
      a0: 0x40e
      memory: {0x40c: (a5)*1558}
      tiles:
        T#1:
          dtype: FP16
          shape: [512, 4]
          pe_mask: 1110
          valid: [259, 3]
          repeat: true
          rows: |
            snan 0xa5c7 0.00029
            -775 0x0504 0x5379
            -14.984 0x1220 454.25
            37792 -18.39 -3690
            0.1769 0x930b 2.621
        U#1: {dtype: U32, shape: [512, 4], pe_mask: 1110, valid: [259, 3], cycle: 1552, step: -2}
    run: |
      BSTART.MSCATTER FP16
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x40e: (35eb99cc9d78195f 20127ecb79530405 0ee2c00cc7a5017c 3e410b93a931)*51 35eb99cc9d78195f 20127ecb79530405 0ee2c00cc7a5017c}}
  - name: local, 61 by 64 of E5M2
    given:
      a0: 0x403
      memory_size: 8192
      memory: {0x402: (a5)*3906}
      tiles:
        T#1:
          dtype: E5M2
          shape: [64, 64]
          layout: ZN
          valid: [61, 64]
          repeat: true
          rows: |
            snan 0.09375 -7 0.0003 0xad -1792 0.00037
            0xaf -1.75 -8 -448 0.0004 0xff 0.014
            -640 0x24 32 0xa0 0x8e -1 -1.75
            384 1536 0.003 -32768 32768 -96 -80
            0.0017 5120 28 0xa4 0.5 6 0x26
        U#1: {dtype: U32, shape: [64, 64], layout: ZN, valid: [61, 64], cycle: 3903, step: -1}
    run: |
      BSTART.MSCATTER E5M2
      B.DATR ND2ZN, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x403: (7d0ee7ad0dc72e7d 0ee7ad0dc72e7d0e e7ad0dc72e7d0ee7 ad0dc72e7d0ee7ad 0dc72e7d0ee7ad0d c72e7d0ee7ad0dc7 2e7d0ee7ad0dc72e 7d0ee7ad0dc72e7d 17264638a44f6d17 264638a44f6d1726 4638a44f6d172646 38a44f6d17264638 a44f6d17264638a4 4f6d17264638a44f 6d17264638a44f6d 17264638a44f6d17 5ed5d678f81a665e d5d678f81a665ed5 d678f81a665ed5d6 78f81a665ed5d678 f81a665ed5d678f8 1a665ed5d678f81a 665ed5d678f81a66 5ed5d678f81a665e e1bfbc8ea05024e1 bfbc8ea05024e1bf bc8ea05024e1bfbc 8ea05024e1bfbc8e a05024e1bfbc8ea0 5024e1bfbc8ea050 24e1bfbc8ea05024 e1bfbc8ea05024e1 af23ff0fdfc8bfaf 23ff0fdfc8bfaf23 ff0fdfc8bfaf23ff 0fdfc8bfaf23ff0f dfc8bfaf23ff0fdf c8bfaf23ff0fdfc8 bfaf23ff0fdfc8bf af23ff0fdfc8bfaf)*12 7d0ee7ad0dc72e7d 0ee7ad0dc72e7d0e e7ad0dc72e7d0ee7 ad0dc72e7d0ee7ad 0dc72e7d0ee7ad0d c72e7d0ee7ad0dc7 2e7d0ee7ad0dc72e 7d0ee7ad0dc72e7d}}
  - name: local, 13 by 131 of U16
    given:
      a0: 0x436
      memory_size: 8192
      memory: {0x434: (a5)*3410}
      tiles:
        T#1:
          dtype: U16
          shape: [16, 256]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [13, 131]
          repeat: true
          rows: |
            39567 64399 64122 58579 40428 22171 59668
            43266 3290 43098 52006 37707 30788 13193
            17374 57280 9109 17356 49492 46989 49670
            22750 23058 52411 6918 58144 17834 39959
            51046 34382 59532 13710 15811 36150 35693
        U#1: {dtype: U32, shape: [16, 256], layout: ColumnMajor, pe_mask: 1110, valid: [13, 131], cycle: 3404, step: -2}
    run: |
      BSTART.MSCATTER U16
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x436: ((54c1cc439523c0df de4306c28db7)*18 54c1cc439523c0df de434b9326cb5aa8 (da0c02a989334478 4b9326cb5aa8)*18 da0c02a9ec9dd3e4 (7afa8ffb8f9a14e9 9b56ec9dd3e4)*18 7afa8ffb8f9ac33d (8e358ce84e8666c7 6d8b368dc33d)*18 8e358ce84e8666c7 (20e3061bbbcc125a de58179caa45)*18 20e3061bbbcc125a de58)*2 (54c1cc439523c0df de4306c28db7)*18 54c1cc439523c0df de434b9326cb5aa8 (da0c02a989334478 4b9326cb5aa8)*18 da0c02a9ec9dd3e4 (7afa8ffb8f9a14e9 9b56ec9dd3e4)*18 7afa8ffb8f9a}}
  - name: local, 13 by 128 of E3M2
    given:
      a0: 0x415
      memory: {0x414: (a5)*1666}
      tiles:
        T#1:
          dtype: E3M2
          shape: [16, 128]
          layout: ZN
          valid: [13, 128]
          repeat: true
          rows: |
            28 -4 -1 0.5 6 0.125 -5
            -7 -14 -3 3 -0.3125 0.4375 0.75
            -0 0.5 4 10 -6 6 16
            1.5 -20 -1.5 0.625 -28 -0.1875 -1.75
            7 -2 -6 -0 6 3.5 20
        U#1: {dtype: U32, shape: [16, 128], layout: ZN, valid: [13, 128], cycle: 1663, step: -1}
    run: |
      BSTART.MSCATTER E3M2
      B.DATR ND2ZN, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x415: ((08201c16361914)*18 08203b370a072512 (323b370a072512)*17 323b37341f350216 (082c341f350216)*17 082c341f30171d13 (16203630171d13)*17 16203630173d0e2f (233f092e3d0e2f)*17 233f092e3d0e)*2 (08201c16361914)*18 08203b370a072512 (323b370a072512)*17 323b37341f350216 (082c341f350216)*17 082c341f}}
  - name: local, 13 by 512 of E2M3
    given:
      a0: 0x407
      memory_size: 8192
      memory: {0x406: (a5)*6658}
      tiles:
        T#1:
          dtype: E2M3
          shape: [16, 512]
          layout: ZN
          pe_mask: 1100
          valid: [13, 512]
          repeat: true
          rows: |
            -4.5 0.5 5 -1.25 -3.75 -3 0.125
            1.875 -6 -3.5 -0.875 0.625 1.375 5
            2 -0 3 -7 -7.5 1 -3
            6.5 -1.625 2.5 -4.5 -1.375 3.25 5.5
            0.125 4.5 -1.75 -0.25 3.5 1.875 -1.25
        U#1: {dtype: U32, shape: [16, 512], layout: ZN, pe_mask: 1100, valid: [13, 512], cycle: 6655, step: -1}
    run: |
      BSTART.MSCATTER E2M3
      B.DATR ND2ZN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x407: ((1034083f3e1420)*73 100f1a0b0527363c (0f1a0b0527363c)*72 0f390134372a1a04 (390134372a1a04)*72 39012a0f16222e19 (012a0f16222e19)*72 011d1b152b39122d (1d1b152b39122d)*72 1d)*2 (1034083f3e1420)*73 100f1a0b0527363c (0f1a0b0527363c)*72 0f390134372a1a04 (390134372a1a04)*72 39}}
  - name: local, 67 by 19 of BF16
    given:
      a0: 0x42a
      memory: {0x428: (a5)*2550}
      tiles:
        T#1:
          dtype: BF16
          shape: [128, 32]
          layout: NZ
          pe_mask: 1100
          valid: [67, 19]
          repeat: true
          rows: |
            snan 0xdf51 0x3273 0x2871 0x028a 0xa511 980
            5.04e-6 0xacdb 921600 0x045b 0x8e3b 5.54e26 8.4e23
            0x1f81 0x2e74 0x00d9 1.055e7 4.91e30 -0.348 0x3f3e
            0x81a8 0xa6b8 48896 0xd8a4 0x9221 4014080 0x96f9
            0xaadb 0x11b9 31872 0x3251 -6.2e32 -6.8e36 0x8dbe
        U#1: {dtype: U32, shape: [128, 32], layout: NZ, pe_mask: 1100, valid: [67, 19], cycle: 2544, step: -2}
    run: |
      BSTART.MSCATTER BF16
      B.DATR ND2NZ, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x42a: (3b8e5b046149dbac a9363267e56b3b8e 5b046149dbaca936 3267e56b3b8e5b04 6149dbaca9368a02 7128733251df817f 754411a58a027128 733251df817f7544 11a58a0271287332 51df817ff5f55132 f946b911dbaabe8d a4fcf5f55132f946 b911dbaabe8da4fc f5f55132f946b911 dbaa2192a4d83f47 b8a6a881f996754a 2192a4d83f47b8a6 a881f996754a2192 a4d83f47b8a6a881 7872214bd900742e 811f3e3fb2be7872 214bd900742e811f 3e3fb2be7872214b d900742e811f)*13 3b8e5b046149dbac a9363267e56b3b8e 5b046149dbaca936 3267e56b3b8e5b04 6149dbaca9368a02 7128733251df817f 754411a58a027128 733251df817f7544 11a58a0271287332 51df817f}}
  - name: local, 61 by 67 of E8M0
    given:
      a0: 0x41b
      memory_size: 8192
      memory: {0x41a: (a5)*4089}
      tiles:
        T#1:
          dtype: E8M0
          shape: [64, 128]
          valid: [61, 67]
          repeat: true
          rows: |
            4e19 4096 1e-35 3e-8 0.125 6e-14 1e36
            5e-32 2e-34 6e-8 8e-25 9e15 2e-9 4e-16
            9e9 4e-12 5e-38 7e-21 1 5e-32 5e-10
            5e-35 3e-5 1e24 4e-28 1e11 4e31 64
            4e28 1e-31 7e-24 6e23 2e-34 1.4e-14 2e-37
        U#1: {dtype: U32, shape: [64, 128], valid: [61, 67], cycle: 4086, step: -1}
    run: |
      BSTART.MSCATTER E8M0
      C.B.DIMI 67, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41b: (660b8bc0f7537c66 0b8bc0f7537c660b 8bc0f7537c660b8b c0f7537c660b8bc0 f7537c660b8bc0f7 537c660b8bc0f753 7c660b8bc0f7537c 660b8bc0f7537c66 0b8bc0ce3218de05 510fce3218de0551 0fce3218de05510f ce3218de05510fce 3218de05510fce32 18de05510fce3218 de05510fce3218de 05510fce3218de05 510fce3218de24cf 700d85e8a424cf70 0d85e8a424cf700d 85e8a424cf700d85 e8a424cf700d85e8 a424cf700d85e8a4 24cf700d85e8a424 cf700d85e8a424cf 700d85e8a424cf70 0d3c0359a060177f 3c0359a060177f3c 0359a060177f3c03 59a060177f3c0359 a060177f3c0359a0 60177f3c0359a060 177f3c0359a06017 7f3c0359a060177f 3c0359a02f670f17 4c62b42f670f174c 62b42f670f174c62 b42f670f174c62b4 2f670f174c62b42f 670f174c62b42f67 0f174c62b42f670f 174c62b42f670f17 4c62b42f670f17)*12 660b8bc0f7537c66 0b8bc0f7537c660b 8bc0f7537c660b8b c0f7537c660b8bc0 f7537c660b8bc0f7 537c660b8bc0f753 7c660b8bc0f7537c 660b8bc0f7537c66 0b8bc0}}
  - name: local, 13 by 128 of HF32
    given:
      a0: 0x43c
      memory_size: 8192
      memory: {0x438: (a5)*6664}
      tiles:
        T#1:
          dtype: HF32
          shape: [16, 128]
          layout: NZ
          valid: [13, 128]
          repeat: true
          rows: |
            snan 0x0da10000 0xad844000 0x6febf000 0x27d41000 0xe3896000 0x10835000
            0x2d540000 0x1cdf4000 0x25f0b000 0xaa4da000 -492800 0x2fd8e000 0xde60b000
            0x6093f000 0x0ea08000 4.088e8 1.58e7 0xd2436000 0xbcfde000 0x1d847000
            0x7e9e9000 0x28538000 0x421fe000 0x2e928000 143232 0x9c464000 0xdea83000
            0x9bf3d000 0xff04d000 -5.26e7 0xe3c3f000 0.13635 0x2fb03000 0x9a1b8000
        U#1: {dtype: U32, shape: [16, 128], layout: NZ, valid: [13, 128], cycle: 6652, step: -4}
    run: |
      BSTART.MSCATTER HF32
      B.DATR ND2NZ, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x43c: ((0080a00e00f09360 0070841d00e0fdbc 006043d20010714b 00f0c24d)*18 0080a00e00f09360 (0040df1c0000542d 00b060de00e0d82f 00a0f0c800a04daa 00b0f025)*18 0040df1c0000542d (0000a10d0010807f 00508310006089e3 0010d42700f0eb6f 004084ad)*18 0000a10d0010807f (00d004ff00d0f39b 00801b9a0030b02f 00a00b3e00f0c3e3 00a048cc)*18 00d004ff00d0f39b (0080532800909e7e 0030a8de0040469c 00e00b480080922e 00e01f42)*18 0080532800909e7e)*2 (0080a00e00f09360 0070841d00e0fdbc 006043d20010714b 00f0c24d)*18 0080a00e00f09360 (0040df1c0000542d 00b060de00e0d82f 00a0f0c800a04daa 00b0f025)*18 0040df1c0000542d (0000a10d0010807f 00508310006089e3 0010d42700f0eb6f 004084ad)*18 0000a10d0010807f}}
  - name: local, 1 by 512 of FP64
    given:
      a0: 0x4e8
      memory_size: 8192
      memory: {0x4e0: (a5)*4112}
      tiles:
        T#1: {dtype: FP64, shape: [1, 512], layout: ColumnMajor, pe_mask: 1100, valid: [1, 512], repeat: true, rows: [snan 0xfca819a4abf390d7 0xc890ff56b74ade33 0x90378b0554125ce8 0x1882df30eb9f1b0b 0x9d6e33feebf37da4 0x4aef0262d4c9e146]}
        U#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 1100, valid: [1, 512], cycle: 4088, step: -8}
    run: |
      BSTART.MSCATTER FP64
      B.DATR ND2DN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x4e8: (010000000000f07f 46e1c9d46202ef4a a47df3ebfe336e9d 0b1b9feb30df8218 e85c1254058b3790 33de4ab756ff90c8 d790f3aba419a8fc)*73 010000000000f07f}}
  - name: local, 3 by 131 of FP64
    given:
      a0: 0x4a8
      memory_size: 8192
      memory: {0x4a0: (a5)*3160}
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 256]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [3, 131]
          repeat: true
          rows: |
            snan 0x7e60b864553bdcb0 0xf4f6113a265ff479 0x6aa83df4c0ad9ec9 0xb4d2e00d81b54b37 0x2b9df34e76e0fcb1 0x16960e79c2f29d5a
            0xbbbdebe90af5bef2 0xa191e6b68f8e6d36 0xacc16402b7a7ae14 0x640e1d3caa1eb9bf 0xbe0165d85b1dbb5f 0x6da823b20a447fc7 0x45e1794728edf6ce
            0x77cdb0943484bdb8 0x02fc18cb39c0a90a 0x2b47ba1ac3cfb5ff 0x3c320fa4e4cbc18d 0x3916998bde14d934 0x28ae803699d6da9c 0x98dc86f6df4513db
        U#1: {dtype: U32, shape: [4, 256], layout: ColumnMajor, pe_mask: 0100, valid: [3, 131], cycle: 3136, step: -8}
    run: |
      BSTART.MSCATTER FP64
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x4a8: (34d914de8b991639 8dc1cbe4a40f323c ffb5cfc31aba472b 0aa9c039cb18fc02 b8bd843494b0cd77 db1345dff686dc98 9cdad6993680ae28)*18 34d914de8b991639 8dc1cbe4a40f323c ffb5cfc31aba472b 0aa9c039cb18fc02 b8bd843494b0cd77 (5fbb1d5bd86501be bfb91eaa3c1d0e64 14aea7b70264c1ac 366d8e8fb6e691a1 f2bef50ae9ebbdbb cef6ed284779e145 c77f440ab223a86d)*18 5fbb1d5bd86501be bfb91eaa3c1d0e64 14aea7b70264c1ac 366d8e8fb6e691a1 f2bef50ae9ebbdbb (374bb5810de0d2b4 c99eadc0f43da86a 79f45f263a11f6f4 b0dc3b5564b8607e 010000000000f07f 5a9df2c2790e9616 b1fce0764ef39d2b)*18 374bb5810de0d2b4 c99eadc0f43da86a 79f45f263a11f6f4 b0dc3b5564b8607e 010000000000f07f}}
  - name: local, 3 by 259 of HF32
    given:
      a0: 0x424
      memory_size: 8192
      memory: {0x420: (a5)*3116}
      tiles:
        T#1:
          dtype: HF32
          shape: [4, 512]
          pe_mask: 0010
          valid: [3, 259]
          repeat: true
          rows: |
            snan 0x08c6d000 0xfb93d000 1.85e8 0xdb7fa000 0xa3dbd000 3.24e38
            0x39232000 0x8548e000 0xbdede000 0xf4233000 0xa4099000 0xfc07c000 0x7c68f000
            0x94dc1000 0xd4c24000 -830 0xd408f000 0x77604000 0x9514d000 0x8e8c6000
        U#1: {dtype: U32, shape: [4, 512], pe_mask: 0010, valid: [3, 259], cycle: 3104, step: -4}
    run: |
      BSTART.MSCATTER HF32
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x424: (00608c8e00d01495 0040607700f008d4 00804fc40040c2d4 0010dc94)*37 (00f0687c00c007fc 009009a4003023f4 00e0edbd00e04885 00202339)*37 (00c0737f00d0dba3 00a07fdb0070304d 00d093fb00d0c608 0010807f)*37}}
  - name: local, 1 by 512 of U64
    given:
      a0: 0x488
      memory_size: 8192
      memory: {0x480: (a5)*4112}
      tiles:
        T#1: {dtype: U64, shape: [1, 512], pe_mask: 1000, valid: [1, 512], repeat: true, rows: [0xd92dc8c11b65028b 0x420fda062c6965f9 0x6e5c95a3c7762193 0xeb1c4520794befc0 0x06455c37ae8b93ec 0x577fa9d92a63d811 0x880ba8005b98f27e]}
        U#1: {dtype: U32, shape: [1, 512], pe_mask: 1000, valid: [1, 512], cycle: 4088, step: -8}
    run: |
      BSTART.MSCATTER U64
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x488: (8b02651bc1c82dd9 7ef2985b00a80b88 11d8632ad9a97f57 ec938bae375c4506 c0ef4b7920451ceb 932176c7a3955c6e f965692c06da0f42)*73 8b02651bc1c82dd9}}
  - name: local, 1021 by 1 of U32
    given:
      a0: 0x454
      memory_size: 8192
      memory: {0x450: (a5)*4092}
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          rows: |
            0x24868840
            0x478dc8d9
            0x42700cca
            0x5d3ece57
            0xbd4d6dc6
        U#1: {dtype: U32, shape: [1024, 1], valid: [1021, 1], cycle: 4080, step: -4}
    run: |
      BSTART.MSCATTER U32
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x454: (40888624c66d4dbd 57ce3e5dca0c7042 d9c88d47)*204 40888624}}
  - name: local, 259 by 1 of S64
    given:
      a0: 0x408
      memory: {0x400: (a5)*2088}
      tiles:
        T#1:
          dtype: S64
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            0x18b30d16ff1f8526
            0xdd23a42c9129b7d9
            0x0f497c784468c4b2
            0xebbd0239300b02be
            0x441e3ec072e88cdb
        U#1: {dtype: U32, shape: [512, 1], layout: ColumnMajor, pe_mask: 0100, valid: [259, 1], cycle: 2064, step: -8}
    run: |
      BSTART.MSCATTER S64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x408: (be020b303902bdeb b2c46844787c490f d9b729912ca423dd 26851fff160db318 db8ce872c03e1e44)*51 be020b303902bdeb b2c46844787c490f d9b729912ca423dd 26851fff160db318}}
  - name: local, 3 by 131 of S64
    given:
      a0: 0x448
      memory_size: 8192
      memory: {0x440: (a5)*3160}
      tiles:
        T#1:
          dtype: S64
          shape: [4, 256]
          pe_mask: 1100
          valid: [3, 131]
          repeat: true
          rows: |
            0xe24ece414e46b708 0xe0d2d4cf1c78f943 0x4f47c6692d24f561 0xfc9db9e41edce827 0x72bdc4a5e4ee3e46 0xf363a46895ac8032 0xd0fc84ca1fd9c588
            0x6b6a4af68ac0c4a9 0xcdafefe25b0542b1 0xe9026d1435f8deef 0xecb0366847d8ad3c 0x490a56ae66e98a8f 0xd2023090c78a14ab 0xfca238e32bc88899
            0x2e54ac57ad05d6a3 0x7d30d46650962255 0xe6a3b2ed7b5eab40 0xbf24bc1499017142 0xcef4827c04ece53e 0x2d5ecc8e01eeecaa 0x14df3131b7860fd5
        U#1: {dtype: U32, shape: [4, 256], pe_mask: 1100, valid: [3, 131], cycle: 3136, step: -8}
    run: |
      BSTART.MSCATTER S64
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x448: (3ee5ec047c82f4ce 4271019914bc24bf 40ab5e7bedb2a3e6 5522965066d4307d a3d605ad57ac542e d50f86b73131df14 aaecee018ecc5e2d)*18 3ee5ec047c82f4ce 4271019914bc24bf 40ab5e7bedb2a3e6 5522965066d4307d a3d605ad57ac542e (8f8ae966ae560a49 3cadd8476836b0ec efdef835146d02e9 b142055be2efafcd a9c4c08af64a6a6b 9988c82be338a2fc ab148ac7903002d2)*18 8f8ae966ae560a49 3cadd8476836b0ec efdef835146d02e9 b142055be2efafcd a9c4c08af64a6a6b (463eeee4a5c4bd72 27e8dc1ee4b99dfc 61f5242d69c6474f 43f9781ccfd4d2e0 08b7464e41ce4ee2 88c5d91fca84fcd0 3280ac9568a463f3)*18 463eeee4a5c4bd72 27e8dc1ee4b99dfc 61f5242d69c6474f 43f9781ccfd4d2e0 08b7464e41ce4ee2}}
  - name: local, 1021 by 1 of FP32
    given:
      a0: 0x464
      memory_size: 8192
      memory: {0x460: (a5)*4092}
      tiles:
        T#1:
          dtype: FP32
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [1021, 1]
          repeat: true
          rows: |
            snan
            0x4c97d6b3
            0x6ea292be
            0x185af004
            0xfa689330
        U#1: {dtype: U32, shape: [1024, 1], layout: ColumnMajor, pe_mask: 1000, valid: [1021, 1], cycle: 4080, step: -4}
    run: |
      BSTART.MSCATTER FP32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x464: (0100807f309368fa 04f05a18be92a26e b3d6974c)*204 0100807f}}
  - name: local, 259 by 3 of TF32
    given:
      a0: 0x47c
      memory_size: 8192
      memory: {0x478: (a5)*3116}
      tiles:
        T#1:
          dtype: TF32
          shape: [512, 4]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [259, 3]
          repeat: true
          rows: |
            snan -488192 0x0ae86000
            0x90a88000 0xb2bd4000 0x512d2000
            0x54f28000 0xa1bd2000 0xb6d02000
            0x87334000 0xaa474000 0xd4eae000
            0xaeb76000 0x842ea000 0x1ae28000
        U#1: {dtype: U32, shape: [512, 4], layout: ColumnMajor, pe_mask: 0100, valid: [259, 3], cycle: 3104, step: -4}
    run: |
      BSTART.MSCATTER TF32
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x47c: (00e0ead4004047aa 004033870020d0b6 0020bda10080f254 00202d510040bdb2 0080a8900060e80a 0060eec80020807f 0080e21a00a02e84 0060b7ae)*51 00e0ead4004047aa 004033870020d0b6 0020bda10080f254 00202d510040bdb2 0080a8900060e80a 0060eec80020807f}}
  - name: local, 259 by 1 of U64
    given:
      a0: 0x4a8
      memory: {0x4a0: (a5)*2088}
      tiles:
        T#1:
          dtype: U64
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            0xf19ce54ac4f84608
            0x337a40e03241a916
            0x2a88f07d0c1a0ac4
            0x120e6fbe798915b4
            0xcdd8a7b5d6499795
        U#1: {dtype: U32, shape: [512, 1], valid: [259, 1], cycle: 2064, step: -8}
    run: |
      BSTART.MSCATTER U64
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x4a8: (b4158979be6f0e12 c40a1a0c7df0882a 16a94132e0407a33 0846f8c44ae59cf1 959749d6b5a7d8cd)*51 b4158979be6f0e12 c40a1a0c7df0882a 16a94132e0407a33 0846f8c44ae59cf1}}
  - name: local, 1 by 19 of FP32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP32, pe_mask: 1110, rows: [snan 0x3ede1079 0xb5b7a13d 0x771bf3f4 0x93b3afcb 0xee5e3deb 0xbe3ceb2b snan 0x3ede1079 0xb5b7a13d 0x771bf3f4 0x93b3afcb 0xee5e3deb 0xbe3ceb2b snan 0x3ede1079 0xb5b7a13d 0x771bf3f4 0x93b3afcb]}
        U#1: {dtype: U32, pe_mask: 1110, rows: [76 36 52 56 68 4 72 32 64 48 44 40 24 16 8 20 12 0 60]}
    run: |
      BSTART.MSCATTER FP32
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x43c: f4f31b77eb3d5eee 0100807f3da1b7b5 2beb3cbe7910de3e eb3d5eeea5a5a5a5 0100807f7910de3e cbafb393f4f31b77 3da1b7b53da1b7b5 f4f31b77cbafb393 7910de3ecbafb393 2beb3cbe0100807f}}
  - name: local, 13 by 1 of S16
    given:
      a0: 0x416
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            -20763
            -9456
            21309
            14005
            -13577
            -20763
            -9456
            21309
            14005
            -13577
            -20763
            -9456
            21309
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            14
            8
            0
            10
            26
            24
            12
            22
            16
            2
            28
            6
            4
    run: |
      BSTART.MSCATTER S16
      B.DATR ND2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x416: 3d53f7ca3d5310db 10dbb53610dbe5ae b536a5a5a5a53d53 e5aef7cae5ae}}
  - name: local, 1 by 32 of E2M3
    given:
      a0: 0x40f
      memory: {0x40e: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: E2M3, layout: ColumnMajor, pe_mask: 0010, valid: [1, 32], repeat: true, rows: [-7.5 -0.375 -6 -0.5 1.625 -1.375 -3.75]}
        U#1: {dtype: U32, layout: ColumnMajor, pe_mask: 0010, rows: [32 4 26 18 25 19 8 9 6 17 15 14 13 12 28 23 30 11 33 3 7 5 0 24 16 31 20 27 29 1 2 21]}
    run: |
      BSTART.MSCATTER E2M3
      B.DATR ND2DN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x40f: 23233c2b233f2337 373fa524372b0d24 243c242b2b24a523 3c0d3c373f3f3c0d 3f0d}}
  - name: local, 67 by 1 of FP16
    given:
      a0: 0x416
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: FP16
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0x9fad
            -5
            0x9bbd
            0.709
        U#1: {dtype: U32, shape: [128, 1], layout: ColumnMajor, pe_mask: 0010, valid: [67, 1], cycle: 132, step: -2}
    run: |
      BSTART.MSCATTER FP16
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x416: ad9f017cac39bd9b 00c5ad9f017cac39 bd9b00c5ad9f017c ac39bd9b00c5ad9f 017cac39bd9b00c5 ad9f017cac39bd9b 00c5ad9f017cac39 bd9b00c5ad9f017c ac39bd9b00c5ad9f 017cac39bd9b00c5 ad9f017cac39bd9b 00c5ad9f017cac39 bd9b00c5ad9f017c ac39bd9b00c5ad9f 017cac39bd9b00c5 ad9f017cac39bd9b 00c5ad9f017c}}
  - name: local, 13 by 32 of U8
    given:
      a0: 0x40f
      memory: {0x40e: (a5)*418}
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: NZ
          pe_mask: 1110
          valid: [13, 32]
          repeat: true
          rows: |
            70 229 49 244 19 30 173
            132 39 50 105 61 64 208
            110 140 165 49 69 180 195
            73 105 44 62 187 206 96
            236 193 103 90 137 83 92
        U#1: {dtype: U32, shape: [16, 32], layout: NZ, pe_mask: 1110, valid: [13, 32], cycle: 415, step: -1}
    run: |
      BSTART.MSCATTER U8
      B.DATR ND2NZ, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x40f: (31a58c6ec3b44531 a58c6ec3b44531a5 8c6ec3b44531a58c 6ec3b44531a58c6e 69322784d0403d69 322784d0403d6932 2784d0403d693227 84d0403d69322784 f431e546ad1e13f4 31e546ad1e13f431 e546ad1e13f431e5 46ad1e13f431e546 5a67c1ec5c53895a 67c1ec5c53895a67 c1ec5c53895a67c1 ec5c53895a67c1ec 3e2c694960cebb3e 2c694960cebb3e2c 694960cebb3e2c69 4960cebb3e2c6949)*2 31a58c6ec3b44531 a58c6ec3b44531a5 8c6ec3b44531a58c 6ec3b44531a58c6e 69322784d0403d69 322784d0403d6932 2784d0403d693227 84d0403d69322784 f431e546ad1e13f4 31e546ad1e13f431 e546ad1e13f431e5 46ad1e13f431e546}}
  - name: local, 1 by 67 of U64
    given:
      a0: 0x4e8
      memory: {0x4e0: (a5)*552}
      tiles:
        T#1: {dtype: U64, shape: [1, 128], layout: ColumnMajor, pe_mask: 1110, valid: [1, 67], repeat: true, rows: [0xe869286e05de404b 0x2ec1a1814dd1c448 0x49fb91f8655610b4 0xc2f4caa1292ab4dc 0x92afc521f90bb5ee 0xf7ffee9fd9872e25 0x13270d799f868a68]}
        U#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 1110, valid: [1, 67], cycle: 528, step: -8}
    run: |
      BSTART.MSCATTER U64
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x4e8: (dcb42a29a1caf4c2 b4105665f891fb49 48c4d14d81a1c12e 4b40de056e2869e8 688a869f790d2713 252e87d99feefff7 eeb50bf921c5af92)*9 dcb42a29a1caf4c2 b4105665f891fb49 48c4d14d81a1c12e 4b40de056e2869e8}}
  - name: local, 1 by 512 of U16
    given:
      a0: 0x40a
      memory: {0x408: (a5)*1028}
      tiles:
        T#1: {dtype: U16, shape: [1, 512], pe_mask: 1000, valid: [1, 512], repeat: true, rows: [53209 44153 13619 28480 264 35910 3901]}
        U#1: {dtype: U32, shape: [1, 512], pe_mask: 1000, valid: [1, 512], cycle: 1022, step: -2}
    run: |
      BSTART.MSCATTER U16
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x40a: (d9cf3d0f468c0801 406f333579ac)*73 d9cf}}
  - name: local, 61 by 1 of HiF8
    given:
      a0: 0x40b
      memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5}
      tiles:
        T#1:
          dtype: HiF8
          layout: ColumnMajor
          pe_mask: 0001
          valid: [61, 1]
          repeat: true
          rows: |
            0.28125
            -160
            0xb3
            -1024
            0xbf
        U#1:
          dtype: U32
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            37
            19
            30
            62
            3
            17
            8
            9
            35
            57
            55
            26
            13
            2
            50
            47
            58
            18
            56
            15
            32
            43
            60
            61
            51
            33
            41
            4
            40
            31
            12
            59
            46
            14
            25
            5
            36
            39
            20
            16
            21
            28
            24
            27
            49
            54
            10
            38
            6
            23
            0
            45
            44
            52
            42
            22
            53
            48
            1
            11
            29
    run: |
      BSTART.MSCATTER HiF8
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x40b: 31e4e4bfb331e4a5 cdb3cdbf31b3e4bf bf31b3cde43131bf b3bfcde4cd31b3bf 3131a5e4cd31b3b3 e4cdbfcdb3cdb331 b3bfbfbfe4cd3131 e4bfcdcdb3e4e4}}
  - name: local, 1 by 35 of E5M2
    given:
      a0: 0x405
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: E5M2, shape: [16, 64], layout: NZ, pe_mask: 1110, valid: [1, 35], repeat: true, rows: [snan 0xa0 0x25 3.5 -49152 -0.625 0.0004]}
        U#1: {dtype: U32, shape: [16, 64], layout: NZ, pe_mask: 1110, rows: [2 14 36 21 5 31 13 32 16 9 23 20 8 30 0 10 18 17 22 28 25 26 1 15 6 34 33 27 11 3 35 19 7 4 24]}
    run: |
      BSTART.MSCATTER E5M2
      B.DATR ND2NZ, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x405: 7da07da0b9fa43fa b925a07da50fa025 a0432543fa43fa43 0f0f7d0fb9a50fb9 7db9fa2525}}
  - name: local, 1 by 256 of BF16
    given:
      a0: 0x416
      memory: {0x414: (a5)*516}
      tiles:
        T#1: {dtype: BF16, shape: [1, 256], valid: [1, 256], repeat: true, rows: [snan 0x067d 0.0251 0x184e 2.33e23 5.57e36 0xf9fa]}
        U#1: {dtype: U32, shape: [1, 256], valid: [1, 256], cycle: 510, step: -2}
    run: |
      BSTART.MSCATTER BF16
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x416: (4e18ce3c7d06817f faf9867c4566)*36 4e18ce3c7d06817f}}
  - name: local, 1021 by 1 of E8M0
    given:
      a0: 0x413
      memory: {0x412: (a5)*1023}
      tiles:
        T#1:
          dtype: E8M0
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [1021, 1]
          repeat: true
          rows: |
            4e16
            1e-38
            1e-10
            128
            4e-16
        U#1: {dtype: U32, shape: [1024, 1], layout: ColumnMajor, pe_mask: 1110, valid: [1021, 1], cycle: 1020, step: -1}
    run: |
      BSTART.MSCATTER E8M0
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x413: (b64c865e01)*204 b6}}
  - name: local, 1 by 3 of E3M2
    given:
      a0: 0x40d
      memory: {0x40e: a5a5a5a5a5}
      tiles:
        T#1: {dtype: E3M2, shape: [16, 32], layout: NZ, pe_mask: 1100, rows: [-1 -0 28]}
        U#1: {dtype: U32, shape: [16, 8], layout: NZ, pe_mask: 1100, rows: [3 4 2]}
    run: |
      BSTART.MSCATTER E3M2
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x40f: 1f2c20}}
  - name: local, 13 by 64 of E4M3
    given:
      a0: 0x413
      memory: {0x412: (a5)*834}
      tiles:
        T#1:
          dtype: E4M3
          shape: [16, 64]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [13, 64]
          repeat: true
          rows: |
            -0.5625 0x96 -22 -6 144 0x99 0.4375
            -0.375 15 -0.6875 -5 -160 1.875 -256
            2.75 2 28 120 -352 -4 0.3125
            1.125 0.34375 0x97 30 0xff 10 1.875
            2 0.018 0.09375 15 0.25 0x0a 0x9a
        U#1: {dtype: U32, shape: [16, 64], layout: ColumnMajor, pe_mask: 1110, valid: [13, 64], cycle: 831, step: -1}
    run: |
      BSTART.MSCATTER E4M3
      B.DATR ND2DN, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x413: (432ac8fb6f5e4043 2ac8fb6f5e40432a c8fb6f5e40432ac8 fb6f5e40432ac8fb 6f5e40432ac8fb6f 5e40432ac8fb6f5e 40432ac8fb6f5e40 432ac8fb6f5e4043 acf83ff2cab357ac f83ff2cab357acf8 3ff2cab357acf83f f2cab357acf83ff2 cab357acf83ff2ca b357acf83ff2cab3 57acf83ff2cab357 acf83ff2cab357ac b12e9971ccdb96b1 2e9971ccdb96b12e 9971ccdb96b12e99 71ccdb96b12e9971 ccdb96b12e9971cc db96b12e9971ccdb 96b12e9971ccdb96 b12e9971ccdb96b1 409a0a28571c0940 9a0a28571c09409a 0a28571c09409a0a 28571c09409a0a28 571c09409a0a2857 1c09409a0a28571c 09409a0a28571c09 409a0a28571c0940 393f52ff5f972b39 3f52ff5f972b393f 52ff5f972b393f52 ff5f972b393f52ff 5f972b393f52ff5f 972b393f52ff5f97 2b393f52ff5f972b 393f52ff5f972b39)*2 432ac8fb6f5e4043 2ac8fb6f5e40432a c8fb6f5e40432ac8 fb6f5e40432ac8fb 6f5e40432ac8fb6f 5e40432ac8fb6f5e 40432ac8fb6f5e40 432ac8fb6f5e4043 acf83ff2cab357ac f83ff2cab357acf8 3ff2cab357acf83f f2cab357acf83ff2 cab357acf83ff2ca b357acf83ff2cab3 57acf83ff2cab357 acf83ff2cab357ac b12e9971ccdb96b1 2e9971ccdb96b12e 9971ccdb96b12e99 71ccdb96b12e9971 ccdb96b12e9971cc db96b12e9971ccdb 96b12e9971ccdb96 b12e9971ccdb96b1}}
  - name: local, 3 by 3 of S8
    given:
      a0: 0x411
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S8
          shape: [16, 32]
          layout: ZN
          pe_mask: 0100
          rows: |
            -2 118 -110
            -113 16 -84
            -83 -102 -115
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          pe_mask: 0100
          rows: |
            8 7 10
            6 5 3
            4 0 1
    run: |
      BSTART.MSCATTER S8
      B.DATR ND2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x411: 9a8da5acad108f76 fea592}}
  - name: local, 3 by 1 of TF32
    given:
      a0: 0x43c
      memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: TF32
          shape: [16, 8]
          layout: ZN
          pe_mask: 1100
          rows: |
            snan
            0x53b08000
            9.5e21
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          pe_mask: 1100
          rows: |
            16
            4
            8
    run: |
      BSTART.MSCATTER TF32
      B.DATR ND2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x440: 0080b05300c00064 a5a5a5a50020807f}}
  - name: local, 1 by 32 of HF32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: HF32, layout: ColumnMajor, valid: [1, 32], repeat: true, rows: [snan 0x8dcc5000 0xa3a2a000 0xd7215000 0xab10d000 0x579dc000 0xcd18e000]}
        U#1: {dtype: U32, layout: ColumnMajor, rows: [72 52 12 124 68 100 92 20 0 28 108 44 24 8 60 64 128 88 32 120 36 80 104 40 116 132 56 112 84 4 96 76]}
    run: |
      BSTART.MSCATTER HF32
      B.DATR ND2DN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40c: 0050cc8d0050cc8d 00e018cd00a0a2a3 a5a5a5a50010807f 00c09d5700a0a2a3 00d010ab00e018cd 00a0a2a300d010ab a5a5a5a50050cc8d 00c09d570010807f 0050cc8d00d010ab 0010807f005021d7 0010807f0010807f 005021d700e018cd 00a0a2a300c09d57 0050cc8d005021d7 00e018cd005021d7 00c09d57005021d7 00a0a2a300d010ab}}
  - name: local, 3 by 19 of U32
    given:
      a0: 0x444
      memory: {0x440: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [3, 19]
          repeat: true
          rows: |
            0x1be293a5 0xd952c126 0xb635e954 0x3514bde1 0x20baf5b5 0x9caac724 0xa6f5ec54
            0x6114eee4 0x5a57825f 0xad7d2416 0x8179b827 0xf1e105eb 0x2bb9494d 0xd9812df6
            0xb2a71e48 0xd9711ede 0x00bad1f1 0xb635732b 0x3b1f7831 0xc23864e9 0x78386207
        U#1:
          dtype: U32
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 1110
          rows: |
            48 156 192 220 28 72 144 208 168 80 112 108 16 212 0 120 200 12 88
            204 136 92 180 8 140 232 104 124 196 84 44 52 32 228 100 68 172 132
            36 128 152 116 188 164 184 56 40 76 216 176 96 160 4 224 20 60 24
    run: |
      BSTART.MSCATTER U32
      B.DATR ND2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x445: 93e21b481ea7b2eb 05e1f1e1bd143524 c7aa9cf1d1ba0031 781f3bb5f5ba20f6 2d81d9481ea7b2de 1e71d9eb05e1f1a5 93e21b4d49b92b48 1ea7b22b7335b6a5 a5a5a516247dad24 c7aa9cf1d1ba0054 e935b627b87981b5 f5ba2016247dade9 6438c25f82575ae4 ee1461b5f5ba20e1 bd14352b7335b626 c152d95f82575ade 1e71d9eb05e1f15f 82575a4d49b92b54 ecf5a6a5a5a5a5f1 d1ba0026c152d907 623878e96438c226 c152d927b8798131 781f3b27b8798107 62387831781f3b54 e935b616247dad54 e935b6e4ee1461a5 93e21b54ecf5a62b 7335b6e1bd1435de 1e71d9e4ee1461f6 2d81d9}}
  - name: local, 3 by 19 of S32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: S32
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [3, 19]
          repeat: true
          rows: |
            0xc0eef6e6 0xa62ba7dd 0x75c2907e 0x5831e2e8 0xc1ea2132 0xdd136c8c 0x32b6cd27
            0x13ee78bf 0x7aed6e08 0x7672fd4d 0x896cd78c 0x0239ca01 0xf8198939 0x70887a06
            0x9fd37dac 0x9a01d5b1 0x732565ed 0x94e407ac 0xcb53974f 0x976eaa5a 0x3a0c9034
        U#1:
          dtype: U32
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 1000
          rows: |
            48 120 224 116 8 36 168 128 28 232 0 132 108 152 192 72 140 208 76
            100 148 4 212 16 216 124 164 92 52 68 144 20 40 64 180 24 228 200
            96 112 88 184 104 172 136 160 44 56 80 32 156 176 204 12 60 84 220
    run: |
      BSTART.MSCATTER S32
      B.DATR ND2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x43c: e8e231584dfd7276 3221eac1b1d5019a 01ca3902398919f8 4dfd7276dda72ba6 4f9753cb8c6c13dd 067a8870b1d5019a e6f6eec04dfd7276 ed652573ed652573 bf78ee138cd76c89 dda72ba63221eac1 ac07e494ac07e494 ed652573086eed7a ac7dd39fbf78ee13 4f9753cb8c6c13dd b1d5019ae8e23158 dda72ba6067a8870 e6f6eec03221eac1 34900c3a7e90c275 01ca3902086eed7a 27cdb6325aaa6e97 ac7dd39fbf78ee13 27cdb6325aaa6e97 34900c3a086eed7a ac07e494a5a5a5a5 e6f6eec0a5a5a5a5 01ca3902ac7dd39f e8e231588cd76c89 398919f84f9753cb 7e90c2758cd76c89 7e90c275}}
  - name: local, 3 by 256 of E5M2
    given:
      a0: 0x407
      memory: {0x406: (a5)*770}
      tiles:
        T#1:
          dtype: E5M2
          shape: [4, 256]
          pe_mask: 1000
          valid: [3, 256]
          repeat: true
          rows: |
            snan -10 0.3125 -inf 0.00012 -1.75 4096
            160 0.00018 0xa2 96 0.0015 0x9c 0x9e
            0.125 3584 0xa4 -48 0xab -3e-5 640
        U#1: {dtype: U32, shape: [4, 256], pe_mask: 1000, valid: [3, 256], cycle: 767, step: -1}
    run: |
      BSTART.MSCATTER E5M2
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x407: (d2a46b306182ab)*36 d2a46b3056a20a59 (9e9c1656a20a59)*36 (fc35c97d6cbf08)*36 fc35c97d}}
  - name: local, 259 by 1 of E2M3
    given:
      a0: 0x413
      memory: {0x412: (a5)*261}
      tiles:
        T#1:
          dtype: E2M3
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            -2.5
            0.75
            -0.375
            2
            1.125
        U#1: {dtype: U32, shape: [512, 1], valid: [259, 1], cycle: 258, step: -1}
    run: |
      BSTART.MSCATTER E2M3
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x413: (1023063209)*51 10230632}}
  - name: local, 67 by 1 of FP64
    given:
      a0: 0x448
      memory: {0x440: (a5)*552}
      tiles:
        T#1:
          dtype: FP64
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0xd6e87e15038f0019
            0x7ca1fb22721b728e
            0x6d148a198d94dad6
            0xd266de644b002d68
        U#1: {dtype: U32, shape: [128, 1], valid: [67, 1], cycle: 528, step: -8}
    run: |
      BSTART.MSCATTER FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x448: (19008f03157ee8d6 010000000000f07f 682d004b64de66d2 d6da948d198a146d 8e721b7222fba17c)*13 19008f03157ee8d6 010000000000f07f}}
  - name: local, 3 by 19 of E8M0
    given:
      a0: 0x419
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E8M0
          shape: [16, 32]
          layout: ZN
          pe_mask: 1000
          valid: [3, 19]
          repeat: true
          rows: |
            3e8 0x78 8e25 5e-35 4e-12 5e27 1e15
            256 6e-30 1e-19 2e35 2e-22 3e-29 5e18
            3e8 1e14 2e-5 2e-19 2e31 2e-34 2e-13
        U#1:
          dtype: U32
          shape: [16, 32]
          layout: ZN
          pe_mask: 1000
          rows: |
            55 37 52 19 16 15 20 13 39 42 10 6 43 26 2 22 44 7 34
            4 46 24 54 49 57 1 27 41 18 8 32 9 36 53 29 17 28 5
            31 56 12 25 51 38 23 50 21 45 48 30 0 58 35 11 40 14 33
    run: |
      BSTART.MSCATTER E8M0
      B.DATR ND2ZN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x419: 0fbd9ba58737590d f4200dae6f9b41db 5940400db1ae7855 4041b187f41ee79b 37e7599bbd780f78 6f1ed5dbd56f1ea5 41379be7d587f49b ae2055}}
  - name: local, 1 by 19 of S8
    given:
      a0: 0x41d
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S8, shape: [16, 32], layout: NZ, rows: [-37 -44 -46 66 -22 114 -99 -37 -44 -46 66 -22 114 -99 -37 -44 -46 66 -22]}
        U#1: {dtype: U32, shape: [16, 32], layout: NZ, rows: [7 8 13 6 15 20 4 14 5 11 9 18 3 0 17 1 2 19 12]}
    run: |
      BSTART.MSCATTER S8
      B.DATR ND2NZ, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41d: 9dd4d2729dd442db d442a5d2ead2dbea a5dbea4272}}
  - name: local, 1 by 1 of U8
    given:
      a0: 0x407
      memory: {0x407: a5a5a5}
      tiles:
        T#1: {dtype: U8, shape: [16, 32], layout: ZN, rows: [151]}
        U#1: {dtype: U32, shape: [16, 8], layout: ZN, rows: [1]}
    run: |
      BSTART.MSCATTER U8
      B.DATR ND2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x408: 97}}
  - name: local, 61 by 8 of BF16
    given:
      a0: 0x41a
      memory: {0x418: (a5)*980}
      tiles:
        T#1:
          dtype: BF16
          shape: [64, 8]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [61, 8]
          repeat: true
          rows: |
            snan 0x9565 1.16e17 86 0xb068 2.65e29 0xa0dd
            1.19e9 6.6e-31 0x892a 0xd9b1 0x12df 1.47e21 9e10
            4.74e7 0xe857 -217 0x94e9 0x98d2 0x9cf8 3.9e14
            0xa751 0x993c 8.4e-38 0xa14a 6944 3.27e9 0x8179
            0xd5a9 0x9a48 1.08e21 1.116e9 0x0f05 3.43e26 4.06e33
        U#1: {dtype: U32, shape: [64, 8], layout: ColumnMajor, pe_mask: 0001, valid: [61, 8], cycle: 974, step: -2}
    run: |
      BSTART.MSCATTER BF16
      B.DATR ND2DN, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x41a: (817fdda0567068b0 ac42ce5b6595817f a9d548778e6b050f 854e6a62489aa9d5 51a77981434fd945 4aa1e5013c9951a7 354cb157f89cd298 e99459c357e8354c 8e4ea8519f62df12 b1d92a89560d8e4e)*12 817fdda0567068b0 ac42ce5b6595817f}}
  - name: local, 1 by 256 of FP16
    given:
      a0: 0x41a
      memory: {0x418: (a5)*516}
      tiles:
        T#1: {dtype: FP16, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [snan 0xd925 372 0x1e19 0x91b4 0x95b5 0.1864]}
        U#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], cycle: 510, step: -2}
    run: |
      BSTART.MSCATTER FP16
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41a: (191ed05d25d9017c f731b595b491)*36 191ed05d25d9017c}}
  - name: local, 1 by 35 of S16
    given:
      a0: 0x40e
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S16, pe_mask: 0100, valid: [1, 35], repeat: true, rows: [28753 28512 23357 -27358 -3821 -29150 5019]}
        U#1: {dtype: U32, shape: [1, 64], pe_mask: 0100, rows: [68 0 12 22 16 56 18 24 26 28 70 46 10 32 6 50 48 36 8 20 34 66 14 62 30 54 40 38 44 60 72 4 2 64 58]}
    run: |
      BSTART.MSCATTER S16
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x40e: 606f13f122955170 13f1228e3d5b606f 13f19b13228e2295 5170606f3d5b2295 9b139b1322959b13 228ea5a5517013f1 3d5b606fa5a513f1 228e9b13606f3d5b 228e517051702295 3d5b}}
  - name: local, 67 by 8 of E5M2
    given:
      a0: 0x40b
      memory: {0x40a: (a5)*538}
      tiles:
        T#1:
          dtype: E5M2
          shape: [128, 8]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [67, 8]
          repeat: true
          rows: |
            snan -1024 5 -3e-5 -0.3125 0.875 20
            0.00018 12288 3 0.003 -0.003 -512 -3e-5
            -0.0625 128 0.15625 0x18 10 24 -0.75
            -384 -112 -256 inf -0 40 0.00015
            20480 -0.0004 -5120 0x27 5 -3584 -0.0007
        U#1: {dtype: U32, shape: [128, 8], layout: ColumnMajor, pe_mask: 1110, valid: [67, 8], cycle: 535, step: -1}
    run: |
      BSTART.MSCATTER E5M2
      B.DATR ND2DN, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x40b: (0a82e09a1a42720a 7d4d3bb58245e47d 7592eb4527ed8f75 de0951807cdcd7de acba4e49183158ac)*13 0a82e09a1a42720a 7d4d3bb58245e47d}}
  - name: local, 1 by 19 of S64
    given:
      a0: 0x438
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: S64, shape: [1, 32], layout: ColumnMajor, rows: [0xb7c43a75fde1babc 0x1cd7488fbb8e6b32 0xa8c7ce7412067829 0xf723e492ca7fb2c0 0x87a271a2a5f13d83 0x019f679eaae8e871 0x952fbd15dedc9d69 0xb7c43a75fde1babc 0x1cd7488fbb8e6b32 0xa8c7ce7412067829 0xf723e492ca7fb2c0 0x87a271a2a5f13d83 0x019f679eaae8e871 0x952fbd15dedc9d69 0xb7c43a75fde1babc 0x1cd7488fbb8e6b32 0xa8c7ce7412067829 0xf723e492ca7fb2c0 0x87a271a2a5f13d83]}
        U#1: {dtype: U32, layout: ColumnMajor, rows: [144 104 8 72 152 24 120 128 40 96 80 112 56 64 32 88 0 160 16]}
    run: |
      BSTART.MSCATTER S64
      B.DATR ND2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x438: 2978061274cec7a8 2978061274cec7a8 833df1a5a271a287 71e8e8aa9e679f01 bcbae1fd753ac4b7 326b8ebb8f48d71c, 0x470: 71e8e8aa9e679f01 699ddcde15bd2f95 c0b27fca92e423f7 c0b27fca92e423f7 326b8ebb8f48d71c 2978061274cec7a8 326b8ebb8f48d71c 833df1a5a271a287 699ddcde15bd2f95 bcbae1fd753ac4b7, 0x4c8: bcbae1fd753ac4b7 833df1a5a271a287 c0b27fca92e423f7}}
  - name: local, 67 by 8 of E4M3
    given:
      a0: 0x405
      memory: {0x404: (a5)*538}
      tiles:
        T#1:
          dtype: E4M3
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          rows: |
            0x81 -0.9375 -0.5625 -16 -18 0x27 3.75
            320 -3.25 0.40625 0xa7 -1 -13 0.018
            0x17 -11 -96 192 0.28125 0x1b -104
            -3 0x82 0x16 -384 128 -0.9375 -448
            -7.5 72 -6 13 0xa1 14 4.5
        U#1: {dtype: U32, shape: [128, 8], valid: [67, 8], cycle: 535, step: -1}
    run: |
      BSTART.MSCATTER E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x405: (7a09d5b8a72dc57a 814727d9d8b1b781 cf4956a155cc69cf c4feb770fc1682c4 17ed1b2974ecd317)*13 7a09d5b8a72dc57a 814727d9d8b1b781}}
  - name: local, 3 by 19 of FP16
    given:
      a0: 0x41a
      memory: {0x418: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 32]
          layout: ZN
          pe_mask: 0100
          valid: [3, 19]
          repeat: true
          rows: |
            snan 0x97d0 -8.76 -183.25 0x98fd -1065 242.25
            0.1821 -2878 0.02702 0x06ef -22.7 11.73 0.5293
            0x0521 0xfe38 0x0995 786 0x9b9c 28848 26512
        U#1:
          dtype: U32
          shape: [16, 32]
          layout: ZN
          pe_mask: 0100
          rows: |
            64 50 36 94 56 42 104 20 90 86 68 34 46 26 88 40 82 112 80
            38 18 84 52 44 32 70 62 10 100 78 76 74 4 54 72 110 8 22
            2 108 28 116 98 58 106 14 16 12 66 24 60 92 96 0 114 6 48
    run: |
      BSTART.MSCATTER FP16
      B.DATR ND2ZN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x41a: 38fe21053c382462 ef069fe995092105 38fe9fe9017cadcd 9c9b925b9509a5a5 dd49fd9861c8d431 d09729e4adcd29e4 9c9bd097ef06d431 fd980b770b77d431 017c2462bad93c38 9fe9dd49adcdef06 fd9861c8eb2661c8 017cd0977976bad9 21059c9beb26a5a5 925b797638feeb26 bad995092462}}
  - name: local, 1 by 512 of E4M3
    given:
      a0: 0x417
      memory: {0x416: (a5)*514}
      tiles:
        T#1: {dtype: E4M3, shape: [1, 512], layout: ColumnMajor, pe_mask: 0010, valid: [1, 512], repeat: true, rows: [12 60 -14 -0.03 0.75 48 -0.014]}
        U#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 0010, valid: [1, 512], cycle: 511, step: -1}
    run: |
      BSTART.MSCATTER E4M3
      B.DATR ND2DN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x417: (548764348fd667)*73 54}}
  - name: local, 61 by 1 of U16
    given:
      a0: 0x426
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: U16
          layout: ColumnMajor
          valid: [61, 1]
          repeat: true
          rows: |
            31485
            15691
            50257
            43823
            9044
        U#1:
          dtype: U32
          shape: [64, 1]
          layout: ColumnMajor
          rows: |
            38
            56
            68
            36
            30
            94
            6
            104
            2
            80
            106
            74
            118
            72
            76
            8
            70
            4
            32
            102
            14
            82
            98
            54
            34
            114
            60
            18
            0
            110
            46
            88
            108
            26
            12
            40
            48
            24
            10
            50
            16
            66
            44
            42
            90
            92
            100
            84
            112
            116
            78
            124
            20
            62
            28
            122
            64
            120
            58
            22
            96
    run: |
      BSTART.MSCATTER U16
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x426: 2fab2fab51c44b3d fd7a2fab5423fd7a fd7a51c451c45423 51c42fab54235423 2fab54232fabfd7a fd7a2fab51c4fd7a 4b3d5423a5a52fab 4b3d2fab4b3d2fab 4b3d4b3d51c44b3d 2fab4b3d5423fd7a 54234b3d51c4a5a5 4b3d5423fd7afd7a fd7a51c44b3d5423 51c4fd7a51c45423 2fabfd7a542351c4 51c4fd7a4b3d}}
  - name: local, 1 by 512 of HiF8
    given:
      a0: 0x417
      memory: {0x416: (a5)*514}
      tiles:
        T#1: {dtype: HiF8, shape: [1, 512], valid: [1, 512], repeat: true, rows: [12 -13 0xbb -1536 6.5 8192 1.75]}
    run: |
      BSTART.MSCATTER HiF8
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x417: (2c0e6a25e5bbad)*73 2c}}
  - name: local, 3 by 19 of U64
    given:
      a0: 0x488
      memory: {0x480: (a5)*488}
      tiles:
        T#1:
          dtype: U64
          shape: [4, 32]
          valid: [3, 19]
          repeat: true
          rows: |
            0xe95134a3dea1848a 0x40c551d2a8054fb0 0x3ac8b1162e20391e 0xce5e8dacbb8db0c1 0xd56424d90b36fe38 0x094aea86bdc34192 0xec89fe1b47ffcd03
            0x5a5b4f314a75c700 0xda2b1b11e6fdc93a 0x57f54e44fbfee0cf 0x7b07149c6c2d6e8b 0xf5ccd2c4eebdc1d0 0xdefbbd69d4e30cc2 0x4d521c47f619d657
            0x7aee846723ad30df 0x5a1506effa614560 0x1058426d184eb730 0x7b028fd62bdff2aa 0x4b34daf5a7798c85 0x165d4ab62c606a4c 0x74ed038fef1c4de4
        U#1:
          dtype: U32
          shape: [4, 32]
          rows: |
            464 136 408 352 440 192 400 248 72 368 112 344 264 16 296 168 80 320 232
            8 96 224 304 184 216 376 152 24 384 424 360 64 200 40 32 328 120 104
            312 392 456 288 336 280 272 128 176 56 48 448 0 432 256 416 208 160 240
    run: |
      BSTART.MSCATTER U64
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x488: 4c6a602cb64a5d16 00c7754a314f5b5a 03cdff471bfe89ec 3ac9fde6111b2bda 3ac9fde6111b2bda 00c7754a314f5b5a aaf2df2bd68f027b 30b74e186d425810 c20ce3d469bdfbde b04f05a8d251c540 1e39202e16b1c83a a5a5a5a5a5a5a5a5 3ac9fde6111b2bda d0c1bdeec4d2ccf5 c1b08dbbac8d5ece 8b6e2d6c9c14077b df30ad236784ee7a b04f05a8d251c540 a5a5a5a5a5a5a5a5 00c7754a314f5b5a aaf2df2bd68f027b b04f05a8d251c540 604561faef06155a d0c1bdeec4d2ccf5 9241c3bd86ea4a09 57d619f6471c524d 30b74e186d425810 c20ce3d469bdfbde cfe0fefb444ef557 38fe360bd92464d5 858c79a7f5da344b 8a84a1dea33451e9 df30ad236784ee7a 9241c3bd86ea4a09 e44d1cef8f03ed74 4c6a602cb64a5d16 aaf2df2bd68f027b 8a84a1dea33451e9 8b6e2d6c9c14077b df30ad236784ee7a c1b08dbbac8d5ece cfe0fefb444ef557 858c79a7f5da344b 38fe360bd92464d5 c1b08dbbac8d5ece d0c1bdeec4d2ccf5 1e39202e16b1c83a 57d619f6471c524d cfe0fefb444ef557 604561faef06155a 03cdff471bfe89ec 1e39202e16b1c83a 604561faef06155a 8b6e2d6c9c14077b e44d1cef8f03ed74 38fe360bd92464d5 858c79a7f5da344b 30b74e186d425810 8a84a1dea33451e9}}
  - name: local, 1 by 512 of E8M0
    given:
      a0: 0x417
      memory: {0x416: (a5)*514}
      tiles:
        T#1: {dtype: E8M0, shape: [1, 512], valid: [1, 512], repeat: true, rows: [5e8 32 1e-23 1e33 3e-24 1e18 7e19]}
    run: |
      BSTART.MSCATTER E8M0
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x417: (9cc1bb31ed3384)*73 9c}}
  - name: local, 3 by 128 of BF16
    given:
      a0: 0x412
      memory: {0x410: (a5)*772}
      tiles:
        T#1:
          dtype: BF16
          shape: [4, 128]
          layout: ColumnMajor
          valid: [3, 128]
          repeat: true
          rows: |
            snan 0xd26d 0xd0a3 -9.7e33 752 0xb8f1 0x0f27
            9.3e-31 0x9a85 0x2884 -3.1e29 4.45e-9 0xb023 13.6875
            0xc14f 2.06e21 0.6875 0x9d90 2.24e23 -1.38 -768
        U#1: {dtype: U32, shape: [4, 128], layout: ColumnMajor, valid: [3, 128], cycle: 766, step: -2}
    run: |
      BSTART.MSCATTER BF16
      B.DATR ND2DN, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x412: (df624fc140c4b1bf 3e66909d303f)*18 df624fc1859a970d (5b4123b099317af0 8428859a970d)*18 (6dd2817f270ff1b8 3c44eff7a3d0)*18 6dd2817f}}
  - name: local, 3 by 131 of HiF8
    given:
      a0: 0x401
      memory: {0x400: (a5)*395}
      tiles:
        T#1:
          dtype: HiF8
          shape: [4, 256]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 131]
          repeat: true
          rows: |
            0.00012 0xfa 0.875 2048 0xf2 0.0002 384
            0.375 0xb3 0xdc 0x72 -1.75 -10 0.875
            -96 -1 112 0xd9 -3072 0x5d 12
        U#1: {dtype: U32, shape: [4, 256], layout: ColumnMajor, pe_mask: 0001, valid: [3, 131], cycle: 392, step: -1}
    run: |
      BSTART.MSCATTER HiF8
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x401: (e7d94b88ca2c5d)*18 e7d94b88ca8e72dc (b3341eaa8e72dc)*18 b334f2661efa7a61 (7bf2661efa7a61)*17 7bf2661efa7a}}
  - name: local, 13 by 35 of E2M3
    given:
      a0: 0x401
      memory: {0x400: (a5)*457}
      tiles:
        T#1:
          dtype: E2M3
          shape: [16, 64]
          layout: ZN
          valid: [13, 35]
          repeat: true
          rows: |
            3.25 0.75 -0.5 1.25 1.5 -1.125 -5
            -1.25 -2.75 -0.625 5.5 -4.5 7 -3.25
            -1.875 1.5 1.625 0.25 3.25 -7.5 -1.5
            -0.625 -0.375 3 -2.75 6.5 -1 6
            -0.5 1.625 -0.75 2 5 0.875 -2.25
        U#1: {dtype: U32, shape: [16, 64], layout: ZN, valid: [13, 35], cycle: 454, step: -1}
    run: |
      BSTART.MSCATTER E2M3
      B.DATR ND2ZN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x401: (2c3f15020d0c2f2c 3f15020d0c2f2c3f 15020d0c2f2c3f15 020d0c2f2c3f1502 0d0c2f351e391b25 332a351e391b2533 2a351e391b25332a 351e391b25332a35 1e391b25332a3a29 0c0a2406153a290c 0a2406153a290c0a 2406153a290c0a24 06153a290c0a2406 1531071a10260d24 31071a10260d2431 071a10260d243107 1a10260d2431071a 10260d241c281d33 1423251c281d3314 23251c281d331423 251c281d33142325 1c281d33142325)*2 2c3f15020d0c2f2c 3f15020d0c2f2c3f 15020d0c2f2c3f15 020d0c2f2c3f1502 0d0c2f351e391b25 332a351e391b2533 2a351e391b25332a 351e391b25332a35 1e391b25332a3a29 0c0a2406153a290c 0a2406153a290c0a 2406153a290c0a24 06153a290c0a2406 15}}
  - name: local, 19 by 19 of E3M2
    given:
      a0: 0x407
      memory: {0x406: (a5)*363}
      tiles:
        T#1:
          dtype: E3M2
          shape: [32, 32]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [19, 19]
          repeat: true
          rows: |
            0.5 -0.125 -1.75 1.75 1.5 0.4375 0.875
            3 -16 28 10 0.625 -2.5 0.25
            0.375 0.4375 -20 5 1.5 -4 3.5
            -0.5 1.25 -5 7 -0.3125 -0.625 0.75
            0.125 -0 -0.125 -7 0.25 12 -0.5
        U#1: {dtype: U32, shape: [32, 32], layout: ColumnMajor, pe_mask: 0010, valid: [19, 19], cycle: 360, step: -1}
    run: |
      BSTART.MSCATTER E3M2
      B.DATR ND2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x407: (2517350d280a2925 17350d280a292517 350d280e153d0706 13340e153d070613 340e153d07060919 1f3c12043109191f 3c12043109191f3c 120e0f2f22080b07 0e0f2f22080b070e 0f2f220804372220 02281a0437222002 281a0437222002)*3 2517350d280a2925 17350d280a292517 350d280e153d0706 13340e153d070613 340e153d07060919 1f3c12043109191f 3c12043109191f3c 120e0f2f22080b07 0e0f2f22080b070e 0f2f2208}}
  - name: local, 61 by 1 of HF32
    given:
      a0: 0x464
      memory: {0x460: (a5)*256}
      tiles:
        T#1:
          dtype: HF32
          shape: [64, 1]
          pe_mask: 1110
          valid: [61, 1]
          repeat: true
          rows: |
            snan
            0x7b28f000
            0xeae2e000
            0x11905000
            0x740df000
        U#1:
          dtype: U32
          shape: [64, 1]
          pe_mask: 1110
          rows: |
            236
            40
            140
            188
            196
            216
            24
            52
            164
            92
            100
            160
            228
            240
            244
            60
            116
            76
            96
            56
            156
            20
            80
            168
            212
            16
            144
            48
            152
            36
            120
            124
            32
            28
            8
            128
            88
            108
            4
            136
            132
            0
            192
            64
            148
            184
            72
            200
            232
            68
            104
            172
            180
            220
            12
            44
            208
            84
            176
            224
            204
    run: |
      BSTART.MSCATTER HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x464: 00f0287b00509011 00f00d7400f00d74 0010807f00f0287b 00f0287b00509011 00e0e2ea00f00d74 00f0287b0010807f 00e0e2ea00e0e2ea 00f00d740010807f 0050901100f00d74 00f0287b00e0e2ea 00e0e2ea00e0e2ea 00f0287b00f00d74 005090110010807f 0010807f00e0e2ea a5a5a5a500f0287b 0010807f00f0287b 0010807f0010807f 00f00d7400e0e2ea 00f0287b00f00d74 005090110010807f 00f0287b00509011 0050901100f0287b 0050901100e0e2ea 0010807f00509011 00e0e2ea00f00d74 00e0e2ea0010807f 00f0287b00f00d74 0010807f00509011 00f00d7400e0e2ea 005090110010807f 0050901100f00d74}}
  - name: local, 19 by 1 of FP16
    given:
      a0: 0x426
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 16]
          layout: NZ
          rows: |
            snan
            0xaa79
            0x9d2f
            0xd7ce
            0x8a6f
            snan
            0xaa79
            0x9d2f
            0xd7ce
            0x8a6f
            snan
            0xaa79
            0x9d2f
            0xd7ce
            0x8a6f
            snan
            0xaa79
            0x9d2f
            0xd7ce
        U#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          rows: |
            28
            22
            18
            0
            14
            6
            34
            8
            36
            4
            24
            16
            10
            20
            2
            26
            32
            40
            38
    run: |
      BSTART.MSCATTER FP16
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x426: ced76f8a6f8a017c 2f9d2f9da5a56f8a 79aa2f9dced779aa 017c017c017ca5a5 79aa79aaced7ced7 2f9d}}
  - name: local, 3 by 131 of U8
    given:
      a0: 0x405
      memory: {0x404: (a5)*395}
      tiles:
        T#1:
          dtype: U8
          shape: [4, 256]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [3, 131]
          repeat: true
          rows: |
            5 245 136 16 35 41 108
            133 57 230 168 56 178 7
            68 18 158 6 10 141 22
        U#1: {dtype: U32, shape: [4, 256], layout: ColumnMajor, pe_mask: 1100, valid: [3, 131], cycle: 392, step: -1}
    run: |
      BSTART.MSCATTER U8
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x405: (0a069e1244168d)*18 0a069e124438a8e6 (398507b238a8e6)*18 3985231088f5056c (29231088f5056c)*17 29231088f505}}
  - name: local, 67 by 8 of E3M2
    given:
      a0: 0x419
      memory: {0x418: (a5)*538}
      tiles:
        T#1:
          dtype: E3M2
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          rows: |
            -8 24 0.25 0.0625 -16 -0.125 -0.875
            -0.0625 8 3 0.5 -0.75 -12 -16
            0.4375 -0.375 -1 14 -2.5 0.875 -5
            -4 0.125 0.75 -0.5 0.0625 -24 4
            28 -8 7 0.625 -1.25 5 -0.875
        U#1: {dtype: U32, shape: [128, 8], valid: [67, 8], cycle: 535, step: -1}
    run: |
      BSTART.MSCATTER E3M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x419: (213c3a2a08121821 382b223c01041e38 1f2b152d0917381f 34143e01280a0234 07350b311b2c2607)*13 213c3a2a08121821 382b223c01041e38}}
  - name: local, 67 by 8 of E8M0
    given:
      a0: 0x413
      memory: {0x412: (a5)*538}
      tiles:
        T#1:
          dtype: E8M0
          shape: [128, 8]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [67, 8]
          repeat: true
          rows: |
            5e18 2e-22 4e31 2e12 9e18 1e-38 9e15
            2e-24 2e-36 1e24 1e-28 2e-37 2e-16 7e19
            1e30 4e28 0x75 2e34 1e-25 5e-38 5e21
            3e-26 1e-23 1e-35 1048576 2e-6 2e35 5e30
            nan 3e30 7e35 9e21 3e14 32 7e-18
        U#1: {dtype: U32, shape: [128, 8], layout: ColumnMajor, pe_mask: 1000, valid: [67, 8], cycle: 535, step: -1}
    run: |
      BSTART.MSCATTER E8M0
      B.DATR ND2DN, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x413: (30c14b0522cf0830 bdb401bea8e837bd ff4684afc8f6e4ff 2ae5f46c930b332a e3c7032cf175dee3)*13 30c14b0522cf0830 bdb401bea8e837bd}}
  - name: local, 1 by 35 of U64
    given:
      a0: 0x448
      memory: {0x440: (a5)*312}
      tiles:
        T#1: {dtype: U64, shape: [1, 64], valid: [1, 35], repeat: true, rows: [0xc492425a309d1d90 0x393f689d7f1a647d 0xcf4fac6d1d5f6a7b 0xff220bd960c5b4f9 0xb3b30d6df3e9be6c 0xcf326d11f78c61b0 0x6e2011b7bd8ef478]}
        U#1: {dtype: U32, shape: [1, 64], rows: [144 136 96 264 288 0 232 240 32 8 272 280 16 128 56 168 24 176 40 120 88 80 104 208 248 48 256 152 72 216 224 192 112 184 64]}
    run: |
      BSTART.MSCATTER U64
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x448: b0618cf7116d32cf 7b6a5f1d6dac4fcf b0618cf7116d32cf 7b6a5f1d6dac4fcf 7d641a7f9d683f39 6cbee9f36d0db3b3 6cbee9f36d0db3b3 901d9d305a4292c4 78f48ebdb711206e 901d9d305a4292c4 901d9d305a4292c4 78f48ebdb711206e 7b6a5f1d6dac4fcf 7d641a7f9d683f39 6cbee9f36d0db3b3 b0618cf7116d32cf 78f48ebdb711206e 7d641a7f9d683f39 901d9d305a4292c4 78f48ebdb711206e a5a5a5a5a5a5a5a5 7d641a7f9d683f39 f9b4c560d90b22ff b0618cf7116d32cf f9b4c560d90b22ff a5a5a5a5a5a5a5a5 7b6a5f1d6dac4fcf 7d641a7f9d683f39 7b6a5f1d6dac4fcf 78f48ebdb711206e 901d9d305a4292c4 f9b4c560d90b22ff b0618cf7116d32cf f9b4c560d90b22ff f9b4c560d90b22ff 6cbee9f36d0db3b3 6cbee9f36d0db3b3}}
  - name: local, 259 by 1 of S16
    given:
      a0: 0x416
      memory: {0x414: (a5)*522}
      tiles:
        T#1:
          dtype: S16
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          rows: |
            15859
            -27319
            28501
            -18968
            -1158
        U#1: {dtype: U32, shape: [512, 1], layout: ColumnMajor, valid: [259, 1], cycle: 516, step: -2}
    run: |
      BSTART.MSCATTER S16
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x416: (e8b5556f4995f33d 7afb)*51 e8b5556f4995f33d}}
  - name: local, 3 by 19 of S16
    given:
      a0: 0x43e
      memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S16
          shape: [4, 32]
          pe_mask: 1100
          valid: [3, 19]
          repeat: true
          rows: |
            -3291 -469 -17307 -30409 -11203 1443 -15863
            29514 -16904 28747 16061 12154 25184 3740
            30970 27734 -29897 21467 -28197 -17190 -3900
        U#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 1100
          rows: |
            110 74 96 66 26 98 68 62 76 30 16 44 72 90 106 116 114 92 32
            58 80 70 28 14 20 10 22 102 42 24 8 108 56 46 0 54 64 6
            94 18 60 86 78 2 34 88 112 40 104 48 82 36 38 52 12 84 4
    run: |
      BSTART.MSCATTER S16
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x43e: f8bddabcdb917a2f 7a2f9c0e378b7a2f 3789566c60624a73 bd3e3dd4bd3e65bc 3dd4c4f0c4f0fa78 378b4b703dd44a73 db91a5a5566c4b70 9c0e4a73378b25f3 bd3e378909c24b70 a3052bfe2bfedb91 f8bddabcdb53db53 fa7809c23789fa78 65bca305a5a5f8bd db5325f3606225f3 566c65bc2bfe}}
  - name: local, 3 by 128 of S8
    given:
      a0: 0x411
      memory: {0x410: (a5)*386}
      tiles:
        T#1:
          dtype: S8
          shape: [4, 128]
          pe_mask: 1100
          valid: [3, 128]
          repeat: true
          rows: |
            117 20 98 121 -82 79 -81
            -65 -100 112 64 -118 23 -36
            -105 43 60 -97 80 -115 24
        U#1: {dtype: U32, shape: [4, 128], pe_mask: 1100, valid: [3, 128], cycle: 383, step: -1}
    run: |
      BSTART.MSCATTER S8
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x411: (2b97188d509f3c)*18 2b979cbfdc178a40 (709cbfdc178a40)*17 709cbf1475af4fae (79621475af4fae)*17 79621475}}
  - name: local, 1 by 19 of U16
    given:
      a0: 0x41e
      memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U16, shape: [16, 32], layout: ZN, pe_mask: 1100, rows: [188 33219 9793 20338 25095 53739 12476 188 33219 9793 20338 25095 53739 12476 188 33219 9793 20338 25095]}
        U#1: {dtype: U32, shape: [16, 32], layout: ZN, pe_mask: 1100, rows: [30 14 20 26 38 4 24 22 40 34 28 16 36 2 6 18 10 12 0]}
    run: |
      BSTART.MSCATTER U16
      B.DATR ND2ZN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x41e: 0762bc30ebd1bc00 a5a54126724fc381 0762c3814126bc00 bc30724f724fbc00 a5a54126ebd10762 c381}}
  - name: local, 1 by 32 of FP64
    given:
      a0: 0x448
      memory: {0x448: (a5)*280}
      tiles:
        T#1: {dtype: FP64, shape: [1, 32], pe_mask: 0010, valid: [1, 32], repeat: true, rows: [snan 0x137bfb4629190b62 0x63b3e66230b4af4a 0x110a6398d83e2ba7 0x5643c3be52c683cf 0x73c95d01a7f9d6c0 0x53b424fe2da91fbf]}
        U#1: {dtype: U32, pe_mask: 0010, rows: [88 24 128 8 208 184 48 16 256 144 160 80 192 264 40 176 224 152 112 240 168 64 120 96 72 200 136 216 232 56 248 104]}
    run: |
      BSTART.MSCATTER FP64
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x450: a72b3ed898630a11 010000000000f07f 620b192946fb7b13 a5a5a5a5a5a5a5a5 010000000000f07f bf1fa92dfe24b453 620b192946fb7b13 010000000000f07f a72b3ed898630a11 cf83c652bec34356 010000000000f07f 4aafb43062e6b363 a72b3ed898630a11 cf83c652bec34356 620b192946fb7b13 4aafb43062e6b363 c0d6f9a7015dc973 4aafb43062e6b363 a72b3ed898630a11 a72b3ed898630a11 bf1fa92dfe24b453 620b192946fb7b13 c0d6f9a7015dc973 c0d6f9a7015dc973 cf83c652bec34356 cf83c652bec34356 bf1fa92dfe24b453 4aafb43062e6b363 010000000000f07f c0d6f9a7015dc973 4aafb43062e6b363 620b192946fb7b13 bf1fa92dfe24b453}}
  - name: local, 131 by 3 of S8
    given:
      a0: 0x409
      memory: {0x408: (a5)*395}
      tiles:
        T#1:
          dtype: S8
          shape: [256, 4]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [131, 3]
          repeat: true
          rows: |
            -34 2 -37
            86 -101 -21
            121 -10 -104
            25 90 -68
            -12 -35 -1
        U#1: {dtype: U32, shape: [256, 4], layout: ColumnMajor, pe_mask: 1100, valid: [131, 3], cycle: 392, step: -1}
    run: |
      BSTART.MSCATTER S8
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x409: (db02deffddf4bc5a 1998f679eb9b56)*26 db02de}}
  - name: local, 1 by 64 of S32
    given:
      a0: 0x464
      memory: {0x460: (a5)*272}
      tiles:
        T#1: {dtype: S32, shape: [1, 64], pe_mask: 0100, valid: [1, 64], repeat: true, rows: [0xca2b82f1 0xfc769c97 0x403eb860 0xd42d1368 0xb4abb887 0xd6a690b0 0x471b61ec]}
        U#1: {dtype: U32, shape: [1, 64], pe_mask: 0100, rows: [116 252 236 36 8 92 0 248 156 40 72 148 212 88 152 104 52 224 32 160 112 80 168 84 108 256 20 200 24 4 208 260 172 56 100 240 144 220 60 228 192 136 140 76 128 28 164 96 132 188 64 68 180 176 244 196 12 204 124 232 48 216 44 16]}
    run: |
      BSTART.MSCATTER S32
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x464: ec611b47979c76fc 87b8abb4f1822bca f1822bcab090a6d6 f1822bca68132dd4 87b8abb468132dd4 60b83e40ec611b47 87b8abb460b83e40 b090a6d668132dd4 979c76fc60b83e40 68132dd4979c76fc f1822bca60b83e40 ec611b47b090a6d6 b090a6d6ec611b47 979c76fc68132dd4 ec611b47f1822bca a5a5a5a560b83e40 60b83e40ec611b47 ec611b47f1822bca 979c76fc87b8abb4 f1822bca979c76fc b090a6d687b8abb4 979c76fc87b8abb4 87b8abb468132dd4 a5a5a5a5f1822bca b090a6d6ec611b47 ec611b47979c76fc 60b83e40b090a6d6 b090a6d660b83e40 68132dd487b8abb4 68132dd460b83e40 f1822bcab090a6d6 f1822bca979c76fc 87b8abb468132dd4}}
  - name: local, 19 by 3 of TF32
    given:
      a0: 0x46c
      memory: {0x46c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: TF32
          shape: [32, 8]
          layout: NZ
          pe_mask: 0001
          valid: [19, 3]
          repeat: true
          rows: |
            snan 8.76e24 0x0f21e000
            0xba0ea000 6.54e7 0xa69d8000
            -87296 0x1a10a000 0x34c38000
            0x0320c000 0xaa756000 0x8d8c2000
            0x6810c000 0xc2982000 0xdeed4000
        U#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          pe_mask: 0001
          rows: |
            128 144 184
            92 192 124
            172 104 140
            36 168 220
            216 24 156
            12 72 44
            120 20 88
            212 228 16
            152 56 148
            48 160 84
            196 96 40
            232 80 116
            68 176 64
            136 108 4
            8 32 28
            224 100 204
            164 188 76
            132 180 60
            52 200 112
    run: |
      BSTART.MSCATTER TF32
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x470: 00208c8d00c01068 0020807f0080c334 0080794c002098c2 0040edde002098c2 00c0200300e0210f 00e0210f00c01068 00c02003006075aa 0080c3340080c334 0080aac700e0e768 00809da60080794c 0040edde00809da6 00a00eba00e0e768 00e0e76800a0101a 006075aa00208c8d 00809da600a00eba 00809da60020807f 0080aac700c02003 0080c33400e0e768 00208c8d00c02003 0040edde002098c2 00a00eba006075aa 0080aac700a0101a 00a0101a00e0210f 0080794c0080794c 0020807f006075aa 00e0210fa5a5a5a5 0080aac700c01068 00208c8d0020807f 00a0101a00a00eba}}
  - name: local, 1 by 35 of U32
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], valid: [1, 35], repeat: true, rows: [0x11c31868 0xb6752ff4 0xc6d7868e 0x6c819325 0x378466a0 0xc6615984 0xe40d877c]}
        U#1: {dtype: U32, shape: [1, 64], rows: [112 100 60 64 40 84 8 36 96 4 80 136 44 120 52 16 0 32 116 124 128 68 104 12 144 76 140 56 88 48 72 108 20 24 132]}
    run: |
      BSTART.MSCATTER U32
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x454: 8e86d7c68e86d7c6 7c870de48e86d7c6 f42f75b6a0668437 845961c6a5a5a5a5 2593816c6818c311 a0668437845961c6 f42f75b66818c311 7c870de48e86d7c6 2593816c6818c311 8e86d7c6a0668437 2593816c845961c6 6818c311a5a5a5a5 f42f75b6f42f75b6 f42f75b62593816c 6818c311a0668437 7c870de4845961c6 7c870de47c870de4 a0668437845961c6 2593816c}}
  - name: local, 1021 by 1 of HiF8
    given:
      a0: 0x41d
      memory: {0x41c: (a5)*1023}
      tiles:
        T#1:
          dtype: HiF8
          shape: [1024, 1]
          pe_mask: 0010
          valid: [1021, 1]
          repeat: true
          rows: |
            -0.0625
            0.125
            -5.5
            0xf8
            -56
        U#1: {dtype: U32, shape: [1024, 1], pe_mask: 0010, valid: [1021, 1], cycle: 1020, step: -1}
    run: |
      BSTART.MSCATTER HiF8
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x41d: (d0c7f8a338)*204 d0}}
  - name: local, 1 by 256 of TF32
    given:
      a0: 0x474
      memory: {0x470: (a5)*1032}
      tiles:
        T#1: {dtype: TF32, shape: [1, 256], layout: ColumnMajor, pe_mask: 1110, valid: [1, 256], repeat: true, rows: [snan 0x0530e000 0x54420000 0x961f4000 0x2d98e000 0x28046000 0x1aa02000]}
        U#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 1110, valid: [1, 256], cycle: 1020, step: -4}
    run: |
      BSTART.MSCATTER TF32
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x474: (00401f9600004254 00e030050020807f 0020a01a00600428 00e0982d)*36 00401f9600004254 00e030050020807f}}
  - name: local, 61 by 1 of FP32
    given:
      a0: 0x404
      memory: {0x400: (a5)*260}
      tiles:
        T#1:
          dtype: FP32
          shape: [64, 1]
          layout: ColumnMajor
          valid: [61, 1]
          repeat: true
          rows: |
            snan
            0xe09f61a4
            0x4407e722
            0x603d0cd9
            0x0038a1a2
        U#1:
          dtype: U32
          shape: [64, 1]
          layout: ColumnMajor
          rows: |
            108
            92
            136
            200
            164
            68
            244
            104
            116
            72
            32
            100
            124
            64
            144
            152
            188
            172
            16
            160
            80
            84
            216
            12
            228
            176
            240
            208
            156
            112
            212
            236
            120
            96
            24
            132
            52
            76
            36
            40
            4
            180
            28
            8
            0
            224
            128
            168
            148
            60
            56
            196
            88
            192
            184
            20
            248
            48
            220
            44
            232
    run: |
      BSTART.MSCATTER FP32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x404: a2a138000100807f d90c3d60d90c3d60 d90c3d600100807f a2a1380022e70744 0100807fd90c3d60 a2a13800a2a13800 22e70744a4619fe0 0100807fa2a13800 d90c3d600100807f a2a1380022e70744 0100807fa4619fe0 22e70744a4619fe0 d90c3d60a4619fe0 22e707440100807f a2a13800d90c3d60 22e7074422e70744 a4619fe00100807f 22e70744a5a5a5a5 a2a13800d90c3d60 0100807fd90c3d60 a2a13800a2a13800 22e7074422e70744 0100807fa4619fe0 a2a13800a4619fe0 d90c3d60a4619fe0 d90c3d60a5a5a5a5 22e707440100807f 22e70744d90c3d60 0100807fa2a13800 0100807fa4619fe0 a4619fe0a4619fe0 a4619fe0}}
  - name: local, 259 by 1 of U8
    given:
      a0: 0x407
      memory: {0x406: (a5)*261}
      tiles:
        T#1:
          dtype: U8
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [259, 1]
          repeat: true
          rows: |
            73
            196
            68
            21
            16
        U#1: {dtype: U32, shape: [512, 1], layout: ColumnMajor, pe_mask: 1000, valid: [259, 1], cycle: 258, step: -1}
    run: |
      BSTART.MSCATTER U8
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x407: (1544c44910)*51 1544c449}}
  - name: local, 3 by 128 of E5M2
    given:
      a0: 0x417
      memory: {0x416: (a5)*386}
      tiles:
        T#1:
          dtype: E5M2
          shape: [4, 128]
          pe_mask: 1100
          valid: [3, 128]
          repeat: true
          rows: |
            snan -12 -1024 80 0xa4 -0.0001 0x2a
            6144 0x26 0x9e 2560 0.0625 56 320
            0.0006 -28672 3e-5 0x24 -12288 0.00015 -1280
        U#1: {dtype: U32, shape: [4, 128], pe_mask: 1100, valid: [3, 128], cycle: 383, step: -1}
    run: |
      BSTART.MSCATTER E5M2
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x417: (f711e509f22402)*18 f711266e5d532c69 (9e266e5d532c69)*17 9e266eca7d2a87a4 (55e4ca7d2a87a4)*17 55e4ca7d}}
  - name: local, 1 by 256 of HF32
    given:
      a0: 0x454
      memory: {0x450: (a5)*1032}
      tiles:
        T#1: {dtype: HF32, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [snan 0x2653a000 0x1e599000 0x8c81c000 0x745a0000 0xa1f0c000 0xf5c58000]}
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 1110, valid: [1, 256], cycle: 1020, step: -4}
    run: |
      BSTART.MSCATTER HF32
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x454: (00c0818c0090591e 00a053260010807f 0080c5f500c0f0a1 00005a74)*36 00c0818c0090591e 00a053260010807f}}
  - name: local, 19 by 1 of S32
    given:
      a0: 0x414
      memory: {0x410: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: S32
          shape: [32, 8]
          layout: ZN
          pe_mask: 0001
          rows: |
            0x80e9b4c8
            0xc73f594a
            0x72b6710d
            0x6b2f6c0d
            0x5e1e16de
            0x80e9b4c8
            0xc73f594a
            0x72b6710d
            0x6b2f6c0d
            0x5e1e16de
            0x80e9b4c8
            0xc73f594a
            0x72b6710d
            0x6b2f6c0d
            0x5e1e16de
            0x80e9b4c8
            0xc73f594a
            0x72b6710d
            0x6b2f6c0d
        U#1:
          dtype: U32
          shape: [32, 8]
          layout: ZN
          pe_mask: 0001
          rows: |
            80
            24
            32
            64
            4
            68
            12
            52
            76
            44
            48
            40
            0
            20
            16
            28
            36
            60
            8
    run: |
      BSTART.MSCATTER S32
      B.DATR ND2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x414: 0d71b672de161e5e 0d6c2f6b4a593fc7 de161e5e0d6c2f6b 4a593fc7c8b4e980 0d71b6724a593fc7 4a593fc7de161e5e c8b4e9800d71b672 a5a5a5a50d71b672 0d6c2f6bc8b4e980 a5a5a5a50d6c2f6b c8b4e980}}
  - name: local, 3 by 128 of E4M3
    given:
      a0: 0x40f
      memory: {0x40e: (a5)*386}
      tiles:
        T#1:
          dtype: E4M3
          shape: [4, 128]
          pe_mask: 1110
          valid: [3, 128]
          repeat: true
          rows: |
            120 0x1a -88 44 -15 60 -112
            0x0e -8 3.75 -4 -5 72 1.875
            -0.6875 0x94 -5.5 0.9375 0xa1 -0.125 0x03
        U#1: {dtype: U32, shape: [4, 128], pe_mask: 1110, valid: [3, 128], cycle: 383, step: -1}
    run: |
      BSTART.MSCATTER E4M3
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x40f: (94b303a0a137cb)*18 94b3d00e3f69cac8 (47d00e3f69cac8)*17 47d00e1a6fee67d7 (63eb1a6fee67d7)*17 63eb1a6f}}
  - name: local, 3 by 256 of E8M0
    given:
      a0: 0x409
      memory: {0x408: (a5)*770}
      tiles:
        T#1:
          dtype: E8M0
          shape: [4, 256]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [3, 256]
          repeat: true
          rows: |
            1e-34 1e-16 1e-17 2e-16 7e-15 5e-10 4096
            4e-31 2e18 1.7e38 6e-27 1e-32 0.0005 4e-15
            2e-7 4194304 6e-30 2e-36 1e36 1e-10 2e22
        U#1: {dtype: U32, shape: [4, 256], layout: ColumnMajor, pe_mask: 1000, valid: [3, 256], cycle: 767, step: -1}
    run: |
      BSTART.MSCATTER E8M0
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x409: (081e9569c95ef7)*36 081e956928febc1a (4f741528febc1a)*36 (4b474a0e8b6050)*36 4b474a0e}}
  - name: local, 1 by 67 of E2M3
    given:
      a0: 0x401
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: {dtype: E2M3, pe_mask: 1110, valid: [1, 67], repeat: true, rows: [3.5 4.5 -6.5 -1.375 -1.75 5 2.75]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 1110, valid: [1, 67], cycle: 66, step: -1}
    run: |
      BSTART.MSCATTER E2M3
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x401: 2b3d1916131a2e2b 3d1916131a2e2b3d 1916131a2e2b3d19 16131a2e2b3d1916 131a2e2b3d191613 1a2e2b3d1916131a 2e2b3d1916131a2e 2b3d1916131a2e2b 3d1916}}
  - name: local, 259 by 1 of S8
    given:
      a0: 0x403
      memory: {0x402: (a5)*261}
      tiles:
        T#1:
          dtype: S8
          shape: [512, 1]
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          rows: |
            -67
            -61
            61
            -111
            87
        U#1: {dtype: U32, shape: [512, 1], pe_mask: 0001, valid: [259, 1], cycle: 258, step: -1}
    run: |
      BSTART.MSCATTER S8
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x403: (913dc3bd57)*51 913dc3bd}}
  - name: local, 1 by 512 of FP16
    given:
      a0: 0x406
      memory: {0x404: (a5)*1028}
      tiles:
        T#1: {dtype: FP16, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [snan 0xd4a7 1350 -1915 -2.904 0x05f6 0x8d99]}
        U#1: {dtype: U32, shape: [1, 512], pe_mask: 1110, valid: [1, 512], cycle: 1022, step: -2}
    run: |
      BSTART.MSCATTER FP16
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x406: (017c998df605cfc1 7be74665a7d4)*73 017c}}
  - name: local, 1 by 64 of E3M2
    given:
      a0: 0x40d
      memory: {0x40c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: E3M2, layout: ColumnMajor, valid: [1, 64], repeat: true, rows: [0.0625 0.625 -24 0.1875 0.4375 5 12]}
        U#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, rows: [6 36 61 53 43 19 29 62 21 57 42 5 39 9 4 65 46 11 2 33 1 51 63 22 40 35 23 37 50 7 64 20 15 47 24 3 16 44 28 59 58 48 55 52 32 0 14 54 27 49 18 56 38 30 8 31 45 10 41 17 13 25 34 12]}
    run: |
      BSTART.MSCATTER E3M2
      B.DATR ND2DN, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40d: 031a070101070109 151a090301070707 0903091503093e15 1a15a51a031a071a 3e151a07091a0315 033e03073e013e15 1a01010109031501 3e3e1507a53e0109 3e09}}
  - name: local, 13 by 35 of E8M0
    given:
      a0: 0x419
      memory: {0x418: (a5)*457}
      tiles:
        T#1:
          dtype: E8M0
          shape: [16, 64]
          layout: NZ
          valid: [13, 35]
          repeat: true
          rows: |
            32768 4e-28 7e-9 1024 8388608 2e-27 8e34
            8e-6 5e-20 3e-20 2e-28 1e-32 2e7 4e-22
            5e30 3e-8 3e11 4194304 3e-17 6e23 64
            0x77 7e16 6e-5 1e-10 5e-29 2e31 2e13
            3e-26 8e-22 5e-10 1e18 1e-23 8 65536
        U#1: {dtype: U32, shape: [16, 64], layout: NZ, valid: [13, 35], cycle: 454, step: -1}
    run: |
      BSTART.MSCATTER E8M0
      B.DATR ND2NZ, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x419: (85ce4895a566e585 ce4895a566e585ce 4895a566e585ce48 95a566e585ce4895 a566e5389715233e 3f6e389715233e3f 6e389715233e3f6e 389715233e3f6e38 9715233e3f6ef326 968964248ef32696 8964248ef3269689 64248ef326968964 248ef32696896424 8e8f8233bb60392a 8f8233bb60392a8f 8233bb60392a8f82 33bb60392a8f8233 bb60392aabe7215e 71b777abe7215e71 b777abe7215e71b7 77abe7215e71b777 abe7215e71b777)*2 85ce4895a566e585 ce4895a566e585ce 4895a566e585ce48 95a566e585ce4895 a566e5389715233e 3f6e389715233e3f 6e389715233e3f6e 389715233e3f6e38 9715233e3f6ef326 968964248ef32696 8964248ef3269689 64248ef326968964 248ef32696896424 8e}}
  - name: local, 1 by 67 of FP32
    given:
      a0: 0x434
      memory: {0x430: (a5)*276}
      tiles:
        T#1: {dtype: FP32, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [snan 0xd05de539 0x7a255158 0xb0b86514 0xe03082da 0x280dbefd 0x522b6ae8]}
        U#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], cycle: 264, step: -4}
    run: |
      BSTART.MSCATTER FP32
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x434: (1465b8b05851257a 39e55dd00100807f e86a2b52fdbe0d28 da8230e0)*9 1465b8b05851257a 39e55dd00100807f}}
  - name: local, 1 by 512 of E2M3
    given:
      a0: 0x41f
      memory: {0x41e: (a5)*514}
      tiles:
        T#1: {dtype: E2M3, shape: [1, 512], valid: [1, 512], repeat: true, rows: [1.375 3.5 -1.875 7.5 1.75 -1.5 -0.125]}
    run: |
      BSTART.MSCATTER E2M3
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x41f: (0b212c0e1f2f16)*73 0b}}
  - name: local, 61 by 1 of FP64
    given:
      a0: 0x428
      memory: {0x420: (a5)*520}
      tiles:
        T#1:
          dtype: FP64
          shape: [64, 1]
          layout: ColumnMajor
          valid: [61, 1]
          repeat: true
          rows: |
            snan
            0x74f465dd91eccbe2
            0x5c8b231257dc40c5
            0xc63e06eec8a98067
            0x8f35e0395e36e6df
        U#1:
          dtype: U32
          shape: [64, 1]
          layout: ColumnMajor
          rows: |
            328
            96
            408
            112
            264
            32
            256
            208
            320
            120
            136
            192
            496
            160
            184
            8
            448
            368
            464
            392
            24
            224
            40
            64
            232
            280
            72
            384
            248
            152
            344
            488
            360
            104
            56
            128
            168
            48
            472
            296
            400
            432
            480
            216
            0
            80
            312
            424
            376
            272
            336
            352
            200
            176
            88
            440
            456
            288
            16
            240
            416
    run: |
      BSTART.MSCATTER FP64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x428: dfe6365e39e0358f 010000000000f07f 6780a9c8ee063ec6 010000000000f07f 010000000000f07f c540dc5712238b5c c540dc5712238b5c dfe6365e39e0358f 6780a9c8ee063ec6 e2cbec91dd65f474 010000000000f07f dfe6365e39e0358f e2cbec91dd65f474 6780a9c8ee063ec6 6780a9c8ee063ec6 dfe6365e39e0358f 010000000000f07f 010000000000f07f a5a5a5a5a5a5a5a5 dfe6365e39e0358f 6780a9c8ee063ec6 e2cbec91dd65f474 6780a9c8ee063ec6 dfe6365e39e0358f e2cbec91dd65f474 c540dc5712238b5c c540dc5712238b5c (6780a9c8ee063ec6 e2cbec91dd65f474 dfe6365e39e0358f dfe6365e39e0358f)*2 010000000000f07f c540dc5712238b5c dfe6365e39e0358f a5a5a5a5a5a5a5a5 e2cbec91dd65f474 6780a9c8ee063ec6 010000000000f07f 010000000000f07f 010000000000f07f e2cbec91dd65f474 c540dc5712238b5c c540dc5712238b5c 6780a9c8ee063ec6 c540dc5712238b5c dfe6365e39e0358f 010000000000f07f c540dc5712238b5c 010000000000f07f c540dc5712238b5c e2cbec91dd65f474 010000000000f07f e2cbec91dd65f474 e2cbec91dd65f474 6780a9c8ee063ec6 6780a9c8ee063ec6 c540dc5712238b5c e2cbec91dd65f474 c540dc5712238b5c}}
  - name: local, 1 by 256 of S8
    given:
      a0: 0x40f
      memory: {0x40e: (a5)*258}
      tiles:
        T#1: {dtype: S8, shape: [1, 256], pe_mask: 0001, valid: [1, 256], repeat: true, rows: [-123 -126 55 -12 -95 -13 35]}
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 0001, valid: [1, 256], cycle: 255, step: -1}
    run: |
      BSTART.MSCATTER S8
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x40f: (f437828523f3a1)*36 f4378285}}
  - name: local, 67 by 1 of TF32
    given:
      a0: 0x424
      memory: {0x420: (a5)*276}
      tiles:
        T#1:
          dtype: TF32
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            8.49e9
            0xe4d42000
            0x5d6ce000
            0xcde3c000
        U#1: {dtype: U32, shape: [128, 1], layout: ColumnMajor, valid: [67, 1], cycle: 264, step: -4}
    run: |
      BSTART.MSCATTER TF32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x424: (0000fd4f0020807f 00c0e3cd00e06c5d 0020d4e4)*13 0000fd4f0020807f}}
  - name: local, 1 by 259 of E3M2
    given:
      a0: 0x41b
      memory: {0x41a: (a5)*261}
      tiles:
        T#1: {dtype: E3M2, shape: [1, 512], pe_mask: 0100, valid: [1, 259], repeat: true, rows: [-1.25 1.75 -12 0.4375 -1.75 12 -3]}
        U#1: {dtype: U32, shape: [1, 512], pe_mask: 0100, valid: [1, 259], cycle: 258, step: -1}
    run: |
      BSTART.MSCATTER E3M2
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x41b: (321a2f073a0f2d)*37}}
  - name: local, 61 by 1 of U32
    given:
      a0: 0x404
      memory: {0x400: (a5)*260}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [61, 1]
          repeat: true
          rows: |
            0xf58eb31b
            0xead15ab4
            0x14d03729
            0x0735be90
            0x312250cc
        U#1:
          dtype: U32
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 1100
          rows: |
            36
            196
            88
            216
            168
            96
            24
            56
            204
            200
            124
            68
            144
            8
            232
            112
            208
            240
            132
            40
            184
            148
            104
            120
            136
            92
            48
            64
            128
            160
            192
            80
            60
            172
            116
            84
            164
            20
            236
            12
            224
            244
            156
            212
            28
            188
            152
            4
            16
            140
            32
            220
            108
            44
            248
            100
            72
            176
            76
            228
            0
    run: |
      BSTART.MSCATTER U32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x404: 1bb38ef52937d014 90be3507cc502231 90be35072937d014 b45ad1eacc502231 1bb38ef51bb38ef5 cc50223190be3507 b45ad1eaa5a5a5a5 2937d0142937d014 2937d014b45ad1ea b45ad1ea90be3507 b45ad1ea1bb38ef5 2937d0141bb38ef5 1bb38ef51bb38ef5 2937d0142937d014 1bb38ef5cc502231 90be35071bb38ef5 90be350790be3507 cc502231cc502231 2937d014b45ad1ea b45ad1ea2937d014 cc502231b45ad1ea cc50223190be3507 2937d014a5a5a5a5 1bb38ef51bb38ef5 1bb38ef5b45ad1ea cc50223190be3507 b45ad1ea90be3507 90be3507b45ad1ea 1bb38ef5cc502231 cc50223190be3507 2937d014b45ad1ea cc502231}}
  - name: local, 19 by 32 of E5M2
    given:
      a0: 0x401
      memory: {0x400: (a5)*610}
      tiles:
        T#1:
          dtype: E5M2
          shape: [32, 32]
          layout: ZN
          pe_mask: 0010
          valid: [19, 32]
          repeat: true
          rows: |
            snan 0.625 -inf 0xfd 1792 24 -1792
            -1536 -6e-5 28 4 -512 3e-5 0x8a
            0.005 0.0002 0x8c -112 -256 0x98 8
            0x89 -0.125 384 24576 0x24 -2048 3.5
            -0.003 0.014 224 768 0x1e -48 5120
        U#1: {dtype: U32, shape: [32, 32], layout: ZN, pe_mask: 0010, valid: [19, 32], cycle: 607, step: -1}
    run: |
      BSTART.MSCATTER E5M2
      B.DATR ND2ZN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x401: (765eb08943e82476 5eb08943e824765e b08943e824765eb0 8943e824765eb089 d78c0b1d4898dcd7 8c0b1d4898dcd78c 0b1d4898dcd78c0b 1d4898dcd78c0b1d 444f84e68a02e044 4f84e68a02e0444f 84e68a02e0444f84 e68a02e0444f84e6 fdfc397de74e67fd fc397de74e67fdfc 397de74e67fdfc39 7de74e67fdfc397d 625b239a6dd21e62 5b239a6dd21e625b 239a6dd21e625b23 9a6dd21e625b239a)*3 765eb08943e82476 5eb08943e824765e b08943e824765eb0 8943e824765eb089 d78c0b1d4898dcd7 8c0b1d4898dcd78c 0b1d4898dcd78c0b 1d4898dcd78c0b1d 444f84e68a02e044 4f84e68a02e0444f 84e68a02e0444f84 e68a02e0444f84e6 fdfc397de74e67fd fc397de74e67fdfc 397de74e67fdfc39 7de74e67fdfc397d}}
  - name: local, 1 by 512 of E5M2
    given:
      a0: 0x419
      memory: {0x418: (a5)*514}
      tiles:
        T#1: {dtype: E5M2, shape: [1, 512], valid: [1, 512], repeat: true, rows: [snan 1 0xa5 -256 14 28672 0x21]}
    run: |
      BSTART.MSCATTER E5M2
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x419: (7d21774bdca53c)*73 7d}}
  - name: local, 259 by 1 of E4M3
    given:
      a0: 0x40b
      memory: {0x40a: (a5)*261}
      tiles:
        T#1:
          dtype: E4M3
          shape: [512, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          rows: |
            -5
            0x9c
            0x85
            0x8a
            -9
        U#1: {dtype: U32, shape: [512, 1], pe_mask: 1110, valid: [259, 1], cycle: 258, step: -1}
    run: |
      BSTART.MSCATTER E4M3
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x40b: (8a859ccad1)*51 8a859cca}}
  - name: local, 1 by 512 of S8
    given:
      a0: 0x41d
      memory: {0x41c: (a5)*514}
      tiles:
        T#1: {dtype: S8, shape: [1, 512], pe_mask: 0100, valid: [1, 512], repeat: true, rows: [-121 -83 82 62 51 5 -13]}
        U#1: {dtype: U32, shape: [1, 512], pe_mask: 0100, valid: [1, 512], cycle: 511, step: -1}
    run: |
      BSTART.MSCATTER S8
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x41d: (87f305333e52ad)*73 87}}
  - name: local, 1 by 64 of BF16
    given:
      a0: 0x432
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: BF16, valid: [1, 64], repeat: true, rows: [snan 3.75e15 0xad0c -6.5e31 4.66e17 0xab28 0xe975]}
        U#1: {dtype: U32, shape: [1, 64], rows: [72 24 100 4 8 16 116 12 70 68 82 88 44 2 10 98 110 78 42 126 124 54 0 94 84 6 80 18 90 34 30 108 22 26 46 56 62 130 120 36 64 48 92 118 76 14 28 20 86 50 60 66 122 52 112 38 74 32 104 128 58 114 96 102]}
    run: |
      BSTART.MSCATTER BF16
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x432: 555975e94df4cf5c cf5c817f817f4df4 28ab75e928abcf5c 555928abcf5c0cad 55595559cf5c75e9 a5a5cf5c28ab75e9 75e9817fcf5c817f 817fcf5c55595559 28ab0cad0cad5559 817f817f0cad4df4 28ab4df44df475e9 cf5c817f817f0cad 75e955590cad817f 0cada5a54df40cad 28ab28ab75e95559 4df44df475e928ab 4df40cad}}
  - name: local, 3 by 19 of TF32
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1:
          dtype: TF32
          shape: [4, 32]
          layout: ColumnMajor
          valid: [3, 19]
          repeat: true
          rows: |
            snan 0x67cdc000 0.10223 0x53e90000 0xdfc56000 1.126e9 -5.42e9
            0x56874000 0x24d1a000 0x9e328000 -1.315 17.02 0x01c52000 0xab5ba000
            0x3422a000 0x8d72c000 0xb6c7e000 0x8f564000 0x8c9ec000 576512 0x7ef8c000
        U#1:
          dtype: U32
          shape: [4, 32]
          layout: ColumnMajor
          rows: |
            184 64 180 216 148 204 128 164 16 88 24 124 232 92 72 40 0 80 212
            96 172 4 176 192 144 12 32 8 220 100 56 28 104 152 48 196 84 168
            156 116 112 36 140 76 60 224 160 68 132 52 108 188 228 120 200 136 208
    run: |
      BSTART.MSCATTER TF32
      B.DATR ND2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x434: 0060d13d0080329e 00a0d12400a05bab 00c0cd67a5a5a5a5 0000e9530020c501 004087560040568f 00c0cd67a5a5a5a5 00a0d12400c09e8c 0020884100c0f87e 00c0cd6700e0c7b6 0020807f00c00c49 0000e9530060a8bf 0060d13d0080a1cf 004087560060a8bf 00a05bab00c00c49 00e0c7b600c0728d 00c0728d0060c5df 0080a1cf0040568f 0040568f00c09e8c 0020c5010060c5df 0040875600a02234 00c0728d0020807f 0020884100a0d124 0060a8bf0060d13d 0020807f00c0f87e 002088410080329e 00e0c7b60040864e 00c09e8c0060c5df 0000e9530080329e 00a0223400a02234 0040864e}}
  - name: local, 19 by 1 of S64
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: S64
          shape: [32, 4]
          layout: NZ
          rows: |
            0x19fa9e3de1c6fbd0
            0x61ec83d34d1d78c9
            0x3190123788cf83cf
            0x86cd06b2009047b5
            0x15e4f42b10acf5b3
            0x19fa9e3de1c6fbd0
            0x61ec83d34d1d78c9
            0x3190123788cf83cf
            0x86cd06b2009047b5
            0x15e4f42b10acf5b3
            0x19fa9e3de1c6fbd0
            0x61ec83d34d1d78c9
            0x3190123788cf83cf
            0x86cd06b2009047b5
            0x15e4f42b10acf5b3
            0x19fa9e3de1c6fbd0
            0x61ec83d34d1d78c9
            0x3190123788cf83cf
            0x86cd06b2009047b5
        U#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          rows: |
            72
            40
            104
            144
            96
            112
            16
            32
            80
            160
            0
            128
            152
            64
            88
            120
            48
            56
            24
    run: |
      BSTART.MSCATTER S64
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x4d8: d0fbc6e13d9efa19, 0x4e8: c9781d4dd383ec61 b5479000b206cd86 cf83cf8837129031 c9781d4dd383ec61 c9781d4dd383ec61 cf83cf8837129031 b5479000b206cd86 d0fbc6e13d9efa19 b5479000b206cd86 b3f5ac102bf4e415 b3f5ac102bf4e415 cf83cf8837129031 d0fbc6e13d9efa19 d0fbc6e13d9efa19 c9781d4dd383ec61, 0x568: b5479000b206cd86 cf83cf8837129031 b3f5ac102bf4e415}}
  - name: local, 1 by 512 of BF16
    given:
      a0: 0x41a
      memory: {0x418: (a5)*1028}
      tiles:
        T#1: {dtype: BF16, shape: [1, 512], pe_mask: 1100, valid: [1, 512], repeat: true, rows: [snan 0xa820 0x9e06 0xa92e 0xe7e0 0x2c58 0x870d]}
        U#1: {dtype: U32, shape: [1, 512], pe_mask: 1100, valid: [1, 512], cycle: 1022, step: -2}
    run: |
      BSTART.MSCATTER BF16
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x41a: (817f0d87582ce0e7 2ea9069e20a8)*73 817f}}
  - name: local, 3 by 256 of E3M2
    given:
      a0: 0x403
      memory: {0x402: (a5)*770}
      tiles:
        T#1:
          dtype: E3M2
          shape: [4, 256]
          valid: [3, 256]
          repeat: true
          rows: |
            0.3125 -1.75 0.4375 3.5 -0.75 -0.125 -20
            20 16 8 -28 6 -1.75 -0.1875
            -0.75 12 -20 -0.25 0.375 7 -0.0625
        U#1: {dtype: U32, shape: [4, 256], valid: [3, 256], cycle: 767, step: -1}
    run: |
      BSTART.MSCATTER E3M2
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x403: (243d1a2a211706)*36 243d1a2a3f181c1d (232f163f181c1d)*36 (13072f053d222a)*36 13072f05}}
  - name: local, 67 by 1 of E2M3
    given:
      a0: 0x403
      memory: {0x402: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: E2M3
          valid: [67, 1]
          repeat: true
          rows: |
            1.5
            -1.875
            -0
            0.25
            -7
        U#1: {dtype: U32, shape: [128, 1], valid: [67, 1], cycle: 66, step: -1}
    run: |
      BSTART.MSCATTER E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x403: 2f0c3e02202f0c3e 02202f0c3e02202f 0c3e02202f0c3e02 202f0c3e02202f0c 3e02202f0c3e0220 2f0c3e02202f0c3e 02202f0c3e02202f 0c3e02202f0c3e02 202f0c}}
  - name: local, 1 by 256 of U32
    given:
      a0: 0x454
      memory: {0x450: (a5)*1032}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 0001, valid: [1, 256], repeat: true, rows: [0x62bae937 0xa8d32f5b 0x09c8fd82 0xd4a1778a 0x9e22ef58 0x1b5213b7 0xa57b0d66]}
        U#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 0001, valid: [1, 256], cycle: 1020, step: -4}
    run: |
      BSTART.MSCATTER U32
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x454: (8a77a1d482fdc809 5b2fd3a837e9ba62 660d7ba5b713521b 58ef229e)*36 8a77a1d482fdc809 5b2fd3a837e9ba62}}
  - name: local, 1 by 256 of S16
    given:
      a0: 0x436
      memory: {0x434: (a5)*516}
      tiles:
        T#1: {dtype: S16, shape: [1, 256], layout: ColumnMajor, pe_mask: 1110, valid: [1, 256], repeat: true, rows: [-19010 -26663 -29145 21462 6812 12405 -17454]}
        U#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 1110, valid: [1, 256], cycle: 510, step: -2}
    run: |
      BSTART.MSCATTER S16
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x436: (d653278ed997beb5 d2bb75309c1a)*36 d653278ed997beb5}}
  - name: local, 1 by 35 of HiF8
    given:
      a0: 0x40b
      memory: {0x40a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: HiF8, shape: [16, 64], layout: NZ, pe_mask: 0100, valid: [1, 35], repeat: true, rows: [-7 24 -4 -512 0xb5 -224 -1e-6]}
        U#1: {dtype: U32, shape: [16, 64], layout: NZ, pe_mask: 0100, rows: [4 7 29 5 19 14 28 22 9 10 30 16 12 13 34 3 20 23 0 6 24 1 21 11 32 17 2 25 18 15 33 36 31 26 35]}
    run: |
      BSTART.MSCATTER HiF8
      B.DATR ND2NZ, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x40b: b5a6cf42a6e2cf42 a542a0a0cf83cf42 b5b5a6b5a042a6e2 8383cfa583a0e2b5 e2a0a683e2}}
  - name: local, 1 by 64 of FP64
    given:
      a0: 0x498
      memory: {0x490: (a5)*544}
      tiles:
        T#1: {dtype: FP64, shape: [1, 64], valid: [1, 64], repeat: true, rows: [snan 0xe552d1a90455ed5b 0xc9b4c49604660c65 0x7cae5e5af4587091 0xab578d7ca922c0bc 0xa45c4235fb22e5a6 0xffe5c4d1ad2ddb66]}
        U#1: {dtype: U32, shape: [1, 64], rows: [128 520 120 104 472 56 432 512 312 336 496 504 392 296 184 232 408 192 144 248 264 240 280 24 360 424 136 80 224 168 272 72 256 216 8 448 488 200 64 440 304 344 400 464 208 384 160 0 456 32 176 328 88 112 40 320 416 152 288 16 96 368 48 480]}
    run: |
      BSTART.MSCATTER FP64
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x498: a6e522fb35425ca4 66db2dadd1c4e5ff 917058f45a5eae7c 650c660496c4b4c9 010000000000f07f a6e522fb35425ca4 66db2dadd1c4e5ff a6e522fb35425ca4 917058f45a5eae7c 917058f45a5eae7c 66db2dadd1c4e5ff 917058f45a5eae7c bcc022a97c8d57ab 917058f45a5eae7c bcc022a97c8d57ab 650c660496c4b4c9 010000000000f07f a6e522fb35425ca4 bcc022a97c8d57ab 5bed5504a9d152e5 bcc022a97c8d57ab 5bed5504a9d152e5 5bed5504a9d152e5 010000000000f07f 917058f45a5eae7c 650c660496c4b4c9 650c660496c4b4c9 a6e522fb35425ca4 010000000000f07f 5bed5504a9d152e5 010000000000f07f a6e522fb35425ca4 bcc022a97c8d57ab 66db2dadd1c4e5ff 650c660496c4b4c9 5bed5504a9d152e5 650c660496c4b4c9 66db2dadd1c4e5ff a6e522fb35425ca4 5bed5504a9d152e5 66db2dadd1c4e5ff 650c660496c4b4c9 650c660496c4b4c9 66db2dadd1c4e5ff a5a5a5a5a5a5a5a5 917058f45a5eae7c a6e522fb35425ca4 a5a5a5a5a5a5a5a5 917058f45a5eae7c a6e522fb35425ca4 010000000000f07f 650c660496c4b4c9 010000000000f07f bcc022a97c8d57ab 66db2dadd1c4e5ff bcc022a97c8d57ab 010000000000f07f 66db2dadd1c4e5ff 5bed5504a9d152e5 bcc022a97c8d57ab 010000000000f07f 5bed5504a9d152e5 917058f45a5eae7c bcc022a97c8d57ab 010000000000f07f 5bed5504a9d152e5}}
  - name: local, 67 by 1 of U64
    given:
      a0: 0x428
      memory: {0x420: (a5)*552}
      tiles:
        T#1:
          dtype: U64
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          rows: |
            0x1e7cce83c455255b
            0x51170f8656b1dfa5
            0x27bc92117218184a
            0xea44b7ccc3108b4e
            0x97ccc21d5ad6c749
        U#1: {dtype: U32, shape: [128, 1], layout: ColumnMajor, valid: [67, 1], cycle: 528, step: -8}
    run: |
      BSTART.MSCATTER U64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x429: (dfb156860f17515b 2555c483ce7c1e49 c7d65a1dc2cc974e 8b10c3ccb744ea4a 1818721192bc27a5)*13 dfb156860f17515b 2555c483ce7c1e}}
  - name: local, 1 by 67 of HiF8
    given:
      a0: 0x403
      memory: {0x402: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: {dtype: HiF8, pe_mask: 1100, valid: [1, 67], repeat: true, rows: [-128 0x5c -1536 -32 0.0005 2.25 -32768]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 1100, valid: [1, 67], cycle: 66, step: -1}
    run: |
      BSTART.MSCATTER HiF8
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x403: c4e55cccee1176c4 e55cccee1176c4e5 5cccee1176c4e55c ccee1176c4e55ccc ee1176c4e55cccee 1176c4e55cccee11 76c4e55cccee1176 c4e55cccee1176c4 e55ccc}}
  - name: local, 3 by 128 of U16
    given:
      a0: 0x412
      memory: {0x410: (a5)*772}
      tiles:
        T#1:
          dtype: U16
          shape: [4, 128]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 128]
          repeat: true
          rows: |
            1344 6329 16965 27037 29623 25085 62285
            12901 24694 27877 26618 20461 27756 55776
            57993 53338 10083 15492 41781 54693 49321
        U#1: {dtype: U32, shape: [4, 128], layout: ColumnMajor, pe_mask: 0001, valid: [3, 128], cycle: 766, step: -2}
    run: |
      BSTART.MSCATTER U16
      B.DATR ND2DN, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x412: (5ad089e2a9c0a5d5 35a3843c6327)*18 5ad089e276606532 (e0d96c6ced4ffa67 e56c76606532)*18 (b91840054df3fd61 b7739d694542)*18 b9184005}}
  - name: local, 1 by 512 of U8
    given:
      a0: 0x417
      memory: {0x416: (a5)*514}
      tiles:
        T#1: {dtype: U8, shape: [1, 512], valid: [1, 512], repeat: true, rows: [206 70 51 154 85 124 40]}
    run: |
      BSTART.MSCATTER U8
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x417: (ce287c559a3346)*73 ce}}
  - name: local, 67 by 1 of U8
    given:
      a0: 0x401
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U8
          valid: [67, 1]
          repeat: true
          rows: |
            20
            156
            211
            238
            243
        U#1: {dtype: U32, shape: [128, 1], valid: [67, 1], cycle: 66, step: -1}
    run: |
      BSTART.MSCATTER U8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x401: 9c14f3eed39c14f3 eed39c14f3eed39c 14f3eed39c14f3ee d39c14f3eed39c14 f3eed39c14f3eed3 9c14f3eed39c14f3 eed39c14f3eed39c 14f3eed39c14f3ee d39c14}}
  - name: local, 1 by 64 of FP16
    given:
      a0: 0x402
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP16, pe_mask: 1110, valid: [1, 64], repeat: true, rows: [snan -1.527 91.4375 -4876 52768 849.5 -743.5]}
        U#1: {dtype: U32, shape: [1, 64], pe_mask: 1110, rows: [32 34 122 12 98 78 124 48 8 106 112 92 116 130 72 60 82 42 14 22 50 58 30 46 66 108 18 96 128 10 38 4 84 26 114 100 86 56 54 16 104 24 62 74 28 64 90 118 126 36 68 52 20 44 120 88 2 110 6 94 0 40 70 76]}
    run: |
      BSTART.MSCATTER FP16
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x402: 717a017cc3ecb755 1cbe1cbec3ec717a 717aa362c3eca362 cfe1a362b7551cbe 017c1cbe017cb755 a362c3ec717ab755 017ccfe1b755c3ec b755017c1cbe017c c3ecc3ec1cbecfe1 017c1cbe017ca362 a5a5b755717a1cbe cfe1717a717ac3ec cfe1717a017ca5a5 a362b755717a1cbe c3eccfe1a362a362 a362b755cfe1cfe1 017ccfe1}}
  - name: local, 1 by 67 of U8
    given:
      a0: 0x40f
      memory: {0x40e: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5}
      tiles:
        T#1: {dtype: U8, valid: [1, 67], repeat: true, rows: [101 213 245 185 253 5 132]}
        U#1: {dtype: U32, shape: [1, 128], valid: [1, 67], cycle: 66, step: -1}
    run: |
      BSTART.MSCATTER U8
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40f: b9f5d5658405fdb9 f5d5658405fdb9f5 d5658405fdb9f5d5 658405fdb9f5d565 8405fdb9f5d56584 05fdb9f5d5658405 fdb9f5d5658405fd b9f5d5658405fdb9 f5d565}}
  - name: local, 1 by 64 of FP32
    given:
      a0: 0x42c
      memory: {0x428: (a5)*272}
      tiles:
        T#1: {dtype: FP32, shape: [1, 64], layout: ColumnMajor, valid: [1, 64], repeat: true, rows: [snan 0xe10a095b 0x4ebc6132 0x92aad89e 0xf8b66937 0x22365838 0x4ebd0744]}
        U#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, rows: [164 136 224 56 220 232 100 256 148 84 172 60 112 216 244 176 252 144 184 104 132 64 0 160 188 260 156 140 116 212 16 128 36 72 240 8 48 124 108 236 88 228 192 20 68 152 24 96 120 168 248 180 4 52 80 76 196 32 44 40 208 12 28 204]}
    run: |
      BSTART.MSCATTER FP32
      B.DATR ND2DN, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x42c: 5b090ae19ed8aa92 0100807f38583622 3261bc4e5b090ae1 3769b6f84407bd4e 5b090ae13769b6f8 9ed8aa923261bc4e 5b090ae13769b6f8 9ed8aa923769b6f8 0100807f3261bc4e 385836224407bd4e 385836223261bc4e 38583622a5a5a5a5 385836224407bd4e 385836229ed8aa92 385836220100807f 4407bd4e3261bc4e 9ed8aa924407bd4e 5b090ae14407bd4e 9ed8aa925b090ae1 9ed8aa9238583622 3261bc4e0100807f 0100807f9ed8aa92 5b090ae13261bc4e 3769b6f89ed8aa92 0100807f0100807f a5a5a5a50100807f 3769b6f85b090ae1 4407bd4e3769b6f8 3261bc4e4407bd4e 385836223769b6f8 4407bd4e0100807f 5b090ae13261bc4e 0100807f3769b6f8}}
  - name: local, 67 by 1 of FP32
    given:
      a0: 0x40c
      memory: {0x408: (a5)*276}
      tiles:
        T#1:
          dtype: FP32
          shape: [128, 1]
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0xc05831f0
            0x2b17e05e
            0xc34e08b8
            0x71b74af0
        U#1: {dtype: U32, shape: [128, 1], pe_mask: 1100, valid: [67, 1], cycle: 264, step: -4}
    run: |
      BSTART.MSCATTER FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x40c: (f03158c00100807f f04ab771b8084ec3 5ee0172b)*13 f03158c00100807f}}
  - name: local, 1 by 67 of HF32
    given:
      a0: 0x41c
      memory: {0x418: (a5)*276}
      tiles:
        T#1: {dtype: HF32, shape: [1, 128], layout: ColumnMajor, pe_mask: 1100, valid: [1, 67], repeat: true, rows: [snan 0xa90fc000 0xd3fd3000 0xa1fbb000 0xa5f5b000 0xd7fd7000 0x006f9000]}
        U#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 1100, valid: [1, 67], cycle: 264, step: -4}
    run: |
      BSTART.MSCATTER HF32
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x41c: (00b0fba10030fdd3 00c00fa90010807f 00906f000070fdd7 00b0f5a5)*9 00b0fba10030fdd3 00c00fa90010807f}}
  - name: local, 1 by 64 of TF32
    given:
      a0: 0x474
      memory: {0x474: (a5)*268}
      tiles:
        T#1: {dtype: TF32, shape: [1, 64], valid: [1, 64], repeat: true, rows: [snan 0x71e04000 0xe729a000 0x0b170000 0x30c9a000 0x5f36c000 0xd41f0000]}
        U#1: {dtype: U32, shape: [1, 64], rows: [40 164 228 112 60 24 8 52 72 200 168 204 116 172 88 144 92 236 128 12 68 64 56 156 104 16 188 100 32 108 220 244 96 132 152 256 184 136 212 232 4 176 260 192 36 20 160 208 180 148 80 124 216 44 48 240 84 224 76 248 120 28 252 196]}
    run: |
      BSTART.MSCATTER TF32
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x478: 00c0365f00001fd4 00c0365f00a0c930 0000170b00c0365f 00c0365f0020807f 00a029e70020807f 00a0c93000c0365f 0020807f0040e071 00a0c9300020807f 00001fd40040e071 00a029e70040e071 0020807f0020807f 00a029e700a0c930 00001fd40000170b 0040e0710000170b 00c0365f00a0c930 00a029e700a0c930 00c0365f00a029e7 a5a5a5a50040e071 0020807f00001fd4 00a029e700a0c930 0040e0710000170b 00001fd400001fd4 00001fd40040e071 00c0365f0040e071 0020807f00a029e7 00a0c93000c0365f 0000170b0000170b 00a029e70040e071 00a029e700a0c930 0000170b00001fd4 0000170b0000170b 00001fd40020807f 0020807f}}
  - name: local, 1021 by 1 of E3M2
    given:
      a0: 0x401
      memory: {0x400: (a5)*1023}
      tiles:
        T#1:
          dtype: E3M2
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          rows: |
            14
            -0.875
            8
            3.5
            -0.0625
        U#1: {dtype: U32, shape: [1024, 1], layout: ColumnMajor, valid: [1021, 1], cycle: 1020, step: -1}
    run: |
      BSTART.MSCATTER E3M2
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x401: (1b2113182b)*204 1b}}
  - name: local, 1 by 67 of S64
    given:
      a0: 0x438
      memory: {0x430: (a5)*552}
      tiles:
        T#1: {dtype: S64, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [0x3b49e4124989b2c3 0x14577e4c11f3c189 0x8885bae3fdeb9f65 0x67d0616bc568dff3 0x10a4ad600208e260 0x7a187406a09cacb2 0x77d79ea248dbd38a]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 1110, valid: [1, 67], cycle: 528, step: -8}
    run: |
      BSTART.MSCATTER S64
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x438: (f3df68c56b61d067 659febfde3ba8588 89c1f3114c7e5714 c3b2894912e4493b 8ad3db48a29ed777 b2ac9ca00674187a 60e2080260ada410)*9 f3df68c56b61d067 659febfde3ba8588 89c1f3114c7e5714 c3b2894912e4493b}}
  - name: local, 1 by 35 of S64
    given:
      a0: 0x4a8
      memory: {0x4a0: (a5)*312}
      tiles:
        T#1: {dtype: S64, shape: [1, 64], pe_mask: 0001, valid: [1, 35], repeat: true, rows: [0xaf89b4b1de59851b 0x4570d71b90d41886 0xb2f6028768dee7d5 0xb69dc0789dc2bd24 0x21e55b0e42ff83f9 0xbfe494ad0024fbf8 0x4b85786177689f6c]}
        U#1: {dtype: U32, shape: [1, 64], pe_mask: 0001, rows: [112 184 8 176 160 0 208 40 72 120 16 24 88 32 192 48 264 80 232 104 200 136 64 168 256 240 216 152 280 288 272 128 224 248 144]}
    run: |
      BSTART.MSCATTER S64
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>
      BSTOP
    expect: {memory: {0x4a8: f8fb2400ad94e4bf d5e7de688702f6b2 24bdc29d78c09db6 f983ff420e5be521 6c9f68776178854b 1b8559deb1b489af 8618d4901bd77045 a5a5a5a5a5a5a5a5 8618d4901bd77045 8618d4901bd77045 24bdc29d78c09db6 f8fb2400ad94e4bf a5a5a5a5a5a5a5a5 f8fb2400ad94e4bf 1b8559deb1b489af d5e7de688702f6b2 24bdc29d78c09db6 1b8559deb1b489af 6c9f68776178854b 6c9f68776178854b f983ff420e5be521 d5e7de688702f6b2 24bdc29d78c09db6 8618d4901bd77045 1b8559deb1b489af 6c9f68776178854b 6c9f68776178854b f8fb2400ad94e4bf f983ff420e5be521 f983ff420e5be521 f983ff420e5be521 f8fb2400ad94e4bf 24bdc29d78c09db6 d5e7de688702f6b2 d5e7de688702f6b2 1b8559deb1b489af 8618d4901bd77045}}
  - name: local, 67 by 1 of S32
    given:
      a0: 0x404
      memory: {0x400: (a5)*276}
      tiles:
        T#1:
          dtype: S32
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            0x3cf5b303
            0x9a8e8ae3
            0xfd038148
            0x76c23a4b
            0xc73ddab3
        U#1: {dtype: U32, shape: [128, 1], valid: [67, 1], cycle: 264, step: -4}
    run: |
      BSTART.MSCATTER S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x404: (e38a8e9a03b3f53c b3da3dc74b3ac276 488103fd)*13 e38a8e9a03b3f53c}}
  - name: local, 1 by 512 of S16
    given:
      a0: 0x426
      memory: {0x424: (a5)*1028}
      tiles:
        T#1: {dtype: S16, shape: [1, 512], layout: ColumnMajor, pe_mask: 1110, valid: [1, 512], repeat: true, rows: [-14763 1548 -18851 -7992 12188 22847 20577]}
        U#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 1110, valid: [1, 512], cycle: 1022, step: -2}
    run: |
      BSTART.MSCATTER S16
      B.DATR ND2DN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x426: (55c661503f599c2f c8e05db60c06)*73 55c6}}
  - name: local, 1 by 67 of TF32
    given:
      a0: 0x40c
      memory: {0x408: (a5)*276}
      tiles:
        T#1: {dtype: TF32, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [snan 0xaa858000 0x9faca000 0x1a1bc000 0xfc404000 0x816c2000 0x71a04000]}
        U#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], cycle: 264, step: -4}
    run: |
      BSTART.MSCATTER TF32
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40c: (00c01b1a00a0ac9f 008085aa0020807f 0040a07100206c81 004040fc)*9 00c01b1a00a0ac9f 008085aa0020807f}}
  - name: local, 1 by 256 of S32
    given:
      a0: 0x444
      memory: {0x440: (a5)*1032}
      tiles:
        T#1: {dtype: S32, shape: [1, 256], layout: ColumnMajor, pe_mask: 0010, valid: [1, 256], repeat: true, rows: [0x8b3d1c84 0x858bd2a3 0xec78b381 0xcdf5a68d 0xae3c5483 0xfbfb9b78 0x48b727aa]}
        U#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 0010, valid: [1, 256], cycle: 1020, step: -4}
    run: |
      BSTART.MSCATTER S32
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x444: (8da6f5cd81b378ec a3d28b85841c3d8b aa27b748789bfbfb 83543cae)*36 8da6f5cd81b378ec a3d28b85841c3d8b}}
  - name: local, 259 by 1 of E5M2
    given:
      a0: 0x407
      memory: {0x406: (a5)*261}
      tiles:
        T#1:
          dtype: E5M2
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            0.0034
            -5
            -256
            0xab
        U#1: {dtype: U32, shape: [512, 1], layout: ColumnMajor, pe_mask: 1000, valid: [259, 1], cycle: 258, step: -1}
    run: |
      BSTART.MSCATTER E5M2
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>
      BSTOP
    expect: {memory: {0x407: (dcc51b7dab)*51 dcc51b7d}}
  - name: local, 67 by 1 of U16
    given:
      a0: 0x416
      memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: U16
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            38522
            65055
            34472
            7327
            8180
        U#1: {dtype: U32, shape: [128, 1], valid: [67, 1], cycle: 132, step: -2}
    run: |
      BSTART.MSCATTER U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x416: 1ffe7a96f41f9f1c a8861ffe7a96f41f 9f1ca8861ffe7a96 f41f9f1ca8861ffe 7a96f41f9f1ca886 1ffe7a96f41f9f1c a8861ffe7a96f41f 9f1ca8861ffe7a96 f41f9f1ca8861ffe 7a96f41f9f1ca886 1ffe7a96f41f9f1c a8861ffe7a96f41f 9f1ca8861ffe7a96 f41f9f1ca8861ffe 7a96f41f9f1ca886 1ffe7a96f41f9f1c a8861ffe7a96}}
  - name: local, 3 by 256 of E4M3
    given:
      a0: 0x40f
      memory: {0x40e: (a5)*770}
      tiles:
        T#1:
          dtype: E4M3
          shape: [4, 256]
          layout: ColumnMajor
          valid: [3, 256]
          repeat: true
          rows: |
            0x96 -208 -112 -416 0x03 -16 -5.5
            4.5 120 -48 0x14 10 -32 88
            30 0x95 0xaf -0.021 0x13 0xa3 -240
        U#1: {dtype: U32, shape: [4, 256], layout: ColumnMajor, valid: [3, 256], cycle: 767, step: -1}
    run: |
      BSTART.MSCATTER E4M3
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x40f: (8baf955ff7a313)*36 8baf955f14e46f49 (6be05214e46f49)*36 (fdeef596cbd803)*36 fdeef596}}
  - name: local, 3 by 128 of FP16
    given:
      a0: 0x432
      memory: {0x430: (a5)*772}
      tiles:
        T#1:
          dtype: FP16
          shape: [4, 128]
          layout: ColumnMajor
          valid: [3, 128]
          repeat: true
          rows: |
            snan -0.0191 -0.2053 0.01872 -26608 34.4375 20496
            -248.5 -989 0x1729 0x0d03 0x08dc 0.3103 0.01275
            0xa0d3 0xffdb 21184 44.5 -11664 0x5255 -0.3657
        U#1: {dtype: U32, shape: [4, 128], layout: ColumnMajor, valid: [3, 128], cycle: 766, step: -2}
    run: |
      BSTART.MSCATTER FP16
      B.DATR ND2DN, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x432: (dbffd3a0dab55552 b2f190512c75)*18 dbffd3a0bae3c4db (8722f734dc08030d 2917bae3c4db)*18 (e4a4017c01754e50 7ff6cb2492b2)*18 e4a4017c}}
  - name: local, 61 by 1 of U64
    given:
      a0: 0x498
      memory: {0x490: (a5)*520}
      tiles:
        T#1:
          dtype: U64
          shape: [64, 1]
          pe_mask: 1110
          valid: [61, 1]
          repeat: true
          rows: |
            0x923a1ac240871066
            0x77a2d176c42aee23
            0xccddcf45a749c82c
            0x3c37ba534faec9f6
            0xd79465d0173abc08
        U#1:
          dtype: U32
          shape: [64, 1]
          pe_mask: 1110
          rows: |
            72
            112
            496
            240
            192
            424
            392
            56
            184
            400
            136
            288
            408
            304
            0
            368
            248
            24
            152
            168
            312
            120
            352
            264
            488
            464
            320
            208
            360
            128
            456
            328
            440
            16
            160
            96
            40
            416
            88
            176
            296
            80
            32
            64
            472
            200
            480
            376
            8
            144
            48
            256
            432
            344
            224
            104
            384
            232
            216
            280
            336
    run: |
      BSTART.MSCATTER U64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x498: 08bc3a17d06594d7 f6c9ae4f53ba373c f6c9ae4f53ba373c 2cc849a745cfddcc 2cc849a745cfddcc 23ee2ac476d1a277 66108740c21a3a92 2cc849a745cfddcc f6c9ae4f53ba373c 66108740c21a3a92 23ee2ac476d1a277 f6c9ae4f53ba373c 66108740c21a3a92 66108740c21a3a92 23ee2ac476d1a277 23ee2ac476d1a277 08bc3a17d06594d7 66108740c21a3a92 08bc3a17d06594d7 f6c9ae4f53ba373c 08bc3a17d06594d7 08bc3a17d06594d7 08bc3a17d06594d7 f6c9ae4f53ba373c 08bc3a17d06594d7 66108740c21a3a92 2cc849a745cfddcc f6c9ae4f53ba373c 08bc3a17d06594d7 2cc849a745cfddcc f6c9ae4f53ba373c 23ee2ac476d1a277 23ee2ac476d1a277 f6c9ae4f53ba373c a5a5a5a5a5a5a5a5 08bc3a17d06594d7 23ee2ac476d1a277 66108740c21a3a92 f6c9ae4f53ba373c 66108740c21a3a92 23ee2ac476d1a277 23ee2ac476d1a277 66108740c21a3a92 f6c9ae4f53ba373c 2cc849a745cfddcc f6c9ae4f53ba373c 66108740c21a3a92 2cc849a745cfddcc 23ee2ac476d1a277 23ee2ac476d1a277 08bc3a17d06594d7 2cc849a745cfddcc 2cc849a745cfddcc 66108740c21a3a92 2cc849a745cfddcc 2cc849a745cfddcc a5a5a5a5a5a5a5a5 66108740c21a3a92 66108740c21a3a92 08bc3a17d06594d7 23ee2ac476d1a277 08bc3a17d06594d7 2cc849a745cfddcc}}
  - name: local, 1 by 35 of U16
    given:
      a0: 0x43a
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U16, layout: ColumnMajor, pe_mask: 0100, valid: [1, 35], repeat: true, rows: [56437 44523 23766 63419 44318 23212 5528]}
        U#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0100, rows: [32 62 30 18 26 6 44 68 20 58 46 36 54 64 48 22 42 70 34 60 66 2 72 56 14 52 38 12 0 50 4 28 10 24 16]}
    run: |
      BSTART.MSCATTER U16
      B.DATR ND2DN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x43a: 75dc75dcd65cac5a a5a51ead9815bbf7 9815bbf7ebadebad ac5a1eadbbf7d65c 75dc1ead1eadac5a a5a5d65c9815bbf7 75dcebad1eadac5a d65cd65cac5aebad 9815981575dcbbf7 ebad}}
  - name: local, 259 by 1 of BF16
    given:
      a0: 0x412
      memory: {0x410: (a5)*522}
      tiles:
        T#1:
          dtype: BF16
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            1.14e-5
            0xe851
            1.62e14
            0xa8e8
        U#1: {dtype: U32, shape: [512, 1], layout: ColumnMajor, valid: [259, 1], cycle: 516, step: -2}
    run: |
      BSTART.MSCATTER BF16
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x412: (135751e83f37817f e8a8)*51 135751e83f37817f}}
  - name: local, 67 by 1 of HF32
    given:
      a0: 0x434
      memory: {0x430: (a5)*276}
      tiles:
        T#1:
          dtype: HF32
          shape: [128, 1]
          pe_mask: 0010
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0x577ba000
            0xf4181000
            0xa9dfb000
            0x9734c000
        U#1: {dtype: U32, shape: [128, 1], pe_mask: 0010, valid: [67, 1], cycle: 264, step: -4}
    run: |
      BSTART.MSCATTER HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>
      BSTOP
    expect: {memory: {0x434: (00a07b570010807f 00c0349700b0dfa9 001018f4)*13 00a07b570010807f}}
  - name: local, 67 by 1 of S64
    given:
      a0: 0x4e8
      memory: {0x4e0: (a5)*552}
      tiles:
        T#1:
          dtype: S64
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            0x1b7d8c58872b1c0b
            0x65f8935c64c6eac8
            0xebcc2e778bab953a
            0x9af86b95500fde54
            0x340edecd3ec0ceca
        U#1: {dtype: U32, shape: [128, 1], valid: [67, 1], cycle: 528, step: -8}
    run: |
      BSTART.MSCATTER S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x4e8: (c8eac6645c93f865 0b1c2b87588c7d1b cacec03ecdde0e34 54de0f50956bf89a 3a95ab8b772ecceb)*13 c8eac6645c93f865 0b1c2b87588c7d1b}}
  - name: local, 67 by 1 of U32
    given:
      a0: 0x474
      memory: {0x470: (a5)*276}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            0xc03c4fec
            0xe98366bb
            0x16ce11bb
            0x63ad4e4d
            0x9f43c811
        U#1: {dtype: U32, shape: [128, 1], valid: [67, 1], cycle: 264, step: -4}
    run: |
      BSTART.MSCATTER U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x474: (bb6683e9ec4f3cc0 11c8439f4d4ead63 bb11ce16)*13 bb6683e9ec4f3cc0}}
  - name: local, 1 by 67 of FP64
    given:
      a0: 0x478
      memory: {0x470: (a5)*552}
      tiles:
        T#1: {dtype: FP64, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [snan 0xb58f918b38217eed 0xd6a4e8f7be992639 0xafc3fe2810e34858 0xbafd0eec2c786026 0xd6d8b1061728718b 0xa9b1a54b5ab96129]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 1110, valid: [1, 67], cycle: 528, step: -8}
    run: |
      BSTART.MSCATTER FP64
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>
      BSTOP
    expect: {memory: {0x478: (5848e31028fec3af 392699bef7e8a4d6 ed7e21388b918fb5 010000000000f07f 2961b95a4ba5b1a9 8b71281706b1d8d6 2660782cec0efdba)*9 5848e31028fec3af 392699bef7e8a4d6 ed7e21388b918fb5 010000000000f07f}}
  - name: local, 1 by 35 of HF32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: HF32, shape: [1, 64], pe_mask: 0100, valid: [1, 35], repeat: true, rows: [snan 0x5407c000 0xb06f7000 0xd3480000 0x3a276000 0x8066f000 0x6d733000]}
        U#1: {dtype: U32, shape: [1, 64], pe_mask: 0100, rows: [124 0 4 112 60 100 92 68 80 28 16 136 88 140 8 12 32 132 76 36 52 144 72 104 96 44 64 84 24 128 48 40 116 20 56]}
    run: |
      BSTART.MSCATTER HF32
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x404: 00c0075400706fb0 0010807f00c00754 000048d300f06680 0010807f00706fb0 00706fb000f06680 000048d30060273a 00706fb00030736d 0030736d0060273a 00f066800010807f 00c007540060273a 00c007540030736d 00f066800030736d 000048d300f06680 00706fb0a5a5a5a5 000048d30060273a a5a5a5a50010807f 00c00754000048d3 0060273a0030736d 0010807f}}
  - name: local, 1 by 67 of U32
    given:
      a0: 0x444
      memory: {0x440: (a5)*276}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [0xac399d97 0xf258f360 0x8c75dcf1 0x1a30d894 0xc02de515 0x98d09950 0x4031195e]}
        U#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0100, valid: [1, 67], cycle: 264, step: -4}
    run: |
      BSTART.MSCATTER U32
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>
      BSTOP
    expect: {memory: {0x444: (94d8301af1dc758c 60f358f2979d39ac 5e1931405099d098 15e52dc0)*9 94d8301af1dc758c 60f358f2979d39ac}}
  - name: local, 67 by 1 of S16
    given:
      a0: 0x42a
      memory: {0x428: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1:
          dtype: S16
          shape: [128, 1]
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            27715
            -8960
            -30388
            -24485
            3849
        U#1: {dtype: U32, shape: [128, 1], pe_mask: 1100, valid: [67, 1], cycle: 132, step: -2}
    run: |
      BSTART.MSCATTER S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x42a: 00dd436c090f5ba0 4c8900dd436c090f 5ba04c8900dd436c 090f5ba04c8900dd 436c090f5ba04c89 00dd436c090f5ba0 4c8900dd436c090f 5ba04c8900dd436c 090f5ba04c8900dd 436c090f5ba04c89 00dd436c090f5ba0 4c8900dd436c090f 5ba04c8900dd436c 090f5ba04c8900dd 436c090f5ba04c89 00dd436c090f5ba0 4c8900dd436c}}
  - name: local, 1 by 256 of FP32
    given:
      a0: 0x44c
      memory: {0x448: (a5)*1032}
      tiles:
        T#1: {dtype: FP32, shape: [1, 256], valid: [1, 256], repeat: true, rows: [snan 0x1f364a08 0x8ea72a97 0xe6ce17fe 0x117b71a2 0x94102593 0xfa09c413]}
        U#1: {dtype: U32, shape: [1, 256], valid: [1, 256], cycle: 1020, step: -4}
    run: |
      BSTART.MSCATTER FP32
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x44c: (fe17cee6972aa78e 084a361f0100807f 13c409fa93251094 a2717b11)*36 fe17cee6972aa78e 084a361f0100807f}}
  - name: local, 1 by 67 of S32
    given:
      a0: 0x43c
      memory: {0x438: (a5)*276}
      tiles:
        T#1: {dtype: S32, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [0x8e26ac37 0x4f883a82 0x3588d75b 0xe6fae485 0x1b453b63 0x44d603cf 0x09d9d365]}
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 1100, valid: [1, 67], cycle: 264, step: -4}
    run: |
      BSTART.MSCATTER S32
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>
      BSTOP
    expect: {memory: {0x43c: (85e4fae65bd78835 823a884f37ac268e 65d3d909cf03d644 633b451b)*9 85e4fae65bd78835 823a884f37ac268e}}
  - name: local, 259 by 1 of U16
    given:
      a0: 0x432
      memory: {0x430: (a5)*522}
      tiles:
        T#1:
          dtype: U16
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          rows: |
            41213
            27731
            6558
            34881
            29012
        U#1: {dtype: U32, shape: [512, 1], layout: ColumnMajor, valid: [259, 1], cycle: 516, step: -2}
    run: |
      BSTART.MSCATTER U16
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x432: (41889e19536cfda0 5471)*51 41889e19536cfda0}}
- rule: An omitted dimension is the source's; without one, LB0 and LB1 are 1 and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given:
      a0: 0x40a
      memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U16, rows: [46136 5953 4101 64497]}
        U#1: {dtype: U32, rows: [0 10 4 2]}
    run: BSTART.MSCATTER U16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40a: 38b4f1fb0510a5a5 a5a54117}}
- rule: An index of any integer type is extended as its type says, and used at its full width
  given:
    tiles:
      U#1: {dtype: S64, rows: [-8 8]}
  cases:
  - name: S64, the greatest indices, of U8
    given:
      a0: 0x8000000000000441
      memory: {0x43e: a5a5a5a5}
      tiles:
        T#1: {dtype: U8, rows: [72 192]}
        U#1: {dtype: S64, rows: [0x7fffffffffffffff 0x7ffffffffffffffe]}
    expect: {memory: {0x43f: c048}}
  - name: S64, the least indices, of U8
    given:
      a0: 0x800000000000043f
      memory: {0x43f: a5a5a5a5}
      tiles:
        T#1: {dtype: U8, rows: [2 59]}
        U#1: {dtype: S64, rows: [0x8000000000000001 0x8000000000000002]}
    expect: {memory: {0x440: 023b}}
  - name: S64, on both sides of the base, of U8
    given:
      a0: 0x410
      memory: {0x407: a5a5a5, 0x417: a5a5a5}
      tiles:
        T#1: {dtype: U8, rows: [208 37]}
    expect: {memory: {0x408: d0, 0x418: 25}}
  - name: S64, the greatest indices, of FP16
    given:
      a0: 0x8000000000000441
      memory: {0x43c: a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP16, rows: [snan 0x0f15]}
        U#1: {dtype: S64, rows: [0x7fffffffffffffff 0x7ffffffffffffffd]}
    run: |
      BSTART.MSCATTER FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x43e: 150f017c}}
  - name: S64, the least indices, of FP16
    given:
      a0: 0x800000000000043f
      memory: {0x43e: a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP16, rows: [snan 368.5]}
        U#1: {dtype: S64, rows: [0x8000000000000001 0x8000000000000003]}
    run: |
      BSTART.MSCATTER FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x440: 017cc25d}}
  - name: S64, on both sides of the base, of FP16
    given:
      a0: 0x410
      memory: {0x406: a5a5a5a5a5a5, 0x416: a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP16, rows: [snan 0xabb0]}
    run: |
      BSTART.MSCATTER FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x408: 017c, 0x418: b0ab}}
  - name: S64, the greatest indices, of FP32
    given:
      a0: 0x8000000000000441
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP32, rows: [snan 0x3216ce80]}
        U#1: {dtype: S64, rows: [0x7fffffffffffffff 0x7ffffffffffffffb]}
    run: |
      BSTART.MSCATTER FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x43c: 80ce16320100807f}}
  - name: S64, the least indices, of FP32
    given:
      a0: 0x800000000000043f
      memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: FP32, rows: [snan 0x8762412c]}
        U#1: {dtype: S64, rows: [0x8000000000000001 0x8000000000000005]}
    run: |
      BSTART.MSCATTER FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x440: 0100807f2c416287}}
  - name: S64, on both sides of the base, of FP32
    given:
      a0: 0x410
      memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a500000000 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: {dtype: FP32, rows: [snan 0x51356994]}
    run: |
      BSTART.MSCATTER FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x408: 0100807f, 0x418: 94693551}}
  - name: S64, the greatest indices, of U64
    given:
      a0: 0x8000000000000441
      memory: {0x430: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U64, rows: [0xb637faa9f4ec7d7f 0x4fe72a64b5f8f488]}
        U#1: {dtype: S64, rows: [0x7fffffffffffffff 0x7ffffffffffffff7]}
    run: |
      BSTART.MSCATTER U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x438: 88f4f8b5642ae74f 7f7decf4a9fa37b6}}
  - name: S64, the least indices, of U64
    given:
      a0: 0x800000000000043f
      memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U64, rows: [0x69d19d2bc850b0d0 0x96cf3d5c4c93003d]}
        U#1: {dtype: S64, rows: [0x8000000000000001 0x8000000000000009]}
    run: |
      BSTART.MSCATTER U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x440: d0b050c82b9dd169 3d00934c5c3dcf96}}
  - name: S64, on both sides of the base, of U64
    given:
      a0: 0x410
      memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U64, rows: [0x5f6effefa56ea419 0x8200f0747b3bcfdc]}
    run: |
      BSTART.MSCATTER U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x408: 19a46ea5efff6e5f, 0x418: dccf3b7b74f00082}}
