id: PTO-AVS-BLOCK-MSCATTER-SCATTER-001
summary: "BSTART.MSCATTER: crossings, default dimensions, index types"
instruction: BSTART.MSCATTER
origin: avs fill, with the model's results
given: {a0: 0x416, tiles: {U#1: S64 | -8 8}}
run: BSTART.MSCATTER U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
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
        T#1: FP16 valid=67x256 repeat
         | snan 0x90ef -15696 0xa2bc -734 0xdaa9 0xdb89
         | 0xaf77 0x0cd1 977 0x9981 3970 0xd6e3 0x88b5
         | 0xa709 30336 -8648 -488.25 -1973 0x144a 1.6e-5
         | 0x1aa5 -0.4229 0x19b5 3.19 0x9203 7272 0xd2cd
         | -13.62 -737 0.0707 0.01567 0.1678 0x9dce 0xc138
        U#1: U16 valid=67x256 cycle step=-2 | 34302
    run: BSTART.MSCATTER FP16; B.DIM zero, 0x100, ->LB0; C.B.DIMI 67, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x422: ((8199a263d10c77af b588e3d6c16b)*36 8199a263d10c77af (bca2aaf3ef90017c 89dba9dabce1)*36 bca2aaf3ef90017c (0324862cc2e1cfca 38c1ce9d5f31)*36 0324862cc2e1cfca (6142b519c4b6a51a cdd21a6f0392)*36 6142b519c4b6a51a (a1df39f0687709a7 0c014a14b5e7)*36 a1df39f0687709a7)*13 (8199a263d10c77af b588e3d6c16b)*36 8199a263d10c77af (bca2aaf3ef90017c 89dba9dabce1)*36 bca2aaf3ef90017c}}
  - name: local, 19 by 512 of TF32
    given:
      a0: 0x454
      memory_size: 65536
      tile_capacity: 524288
      memory: {0x450: (a5)*38920}
      tiles:
        T#1: TF32 layout=ZN pe_mask=1110 valid=19x512 repeat
         | snan 0.2394 0xe659c000 0x6bcc0000 -0.668 0xe024a000 0xbd142000
         | -0.179 0x99d5e000 4.88e22 0x7cb40000 0x90466000 0x7d86c000 0x3ad9e000
         | 0x37cc0000 0x31a6c000 0x1456a000 0x960cc000 0xb3d3c000 0xdd892000 0x7345a000
         | 9.24e-8 0xaf9a4000 4420 0xd380e000 0x1d762000 0xdefac000 0xbc6de000
         | 0x33cd6000 9.18e11 5.19e23 0xb9298000 0xf4d7a000 0xf3104000 2.963
        U#1: U32 layout=ZN pe_mask=1110 valid=19x512 cycle step=-4 | 38908
    run: |
      BSTART.MSCATTER TF32; B.DATR ND2ZN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x454: ((0060c63300e06dbc 00c0fade0020761d 00e080d300208a45 00409aaf)*73 0060c6330000cc37 (00a04573002089dd 00c0d3b300c00c96 00a0561400c0a631 0000cc37)*73 (004037be00e0d93a 00c0867d00604690 0000b47c00602565 00e0d599)*73 004037be0020807f (002014bd00a024e0 00002bbf0000cc6b 00c059e60020753e 0020807f)*73 (0060cd3300a03d40 004010f300a0d7f4 008029b900c0db66 00c05553)*73 0060cd33)*3 (0060c63300e06dbc 00c0fade0020761d 00e080d300208a45 00409aaf)*73 0060c6330000cc37 (00a04573002089dd 00c0d3b300c00c96 00a0561400c0a631 0000cc37)*73 (004037be00e0d93a 00c0867d00604690 0000b47c00602565 00e0d599)*73 004037be0020807f (002014bd00a024e0 00002bbf0000cc6b 00c059e60020753e 0020807f)*73}}
  - name: local, 1021 by 19 of BF16
    given:
      a0: 0x43e
      memory_size: 65536
      memory: {0x43c: (a5)*38802}
      tiles:
        T#1: BF16 layout=NZ pe_mask=0010 valid=1021x19 repeat
         | snan 171 0xcb10 1.22e21 0xffbc 7.3e30 0xc981
         | 0x3f9a 1.44e-5 0x05f9 6.3e34 -9.7e23 -1800 5.25e26
         | 0xd458 -1.89e7 6.2e-18 6.6e17 0x194f 0x20fa 0xe6cc
         | 0.208 0x2fe8 0x0dde 0x9339 3.12e14 -5.6e21 1.63e21
         | 2.36e14 -2.3e28 9.5e25 0x0213 0x95ed 2.28e35 0x16ac
        U#1: U16 layout=NZ pe_mask=0010 valid=1021x19 cycle step=-2 | 38796
    run: BSTART.MSCATTER BF16; B.DATR ND2NZ, Zero; C.B.DIMI 19, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 32, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x43e: ((bcff846210cb2b43 817f81c9b872)*2 bcff846210cb2b43 817fed9513029d6a (95ee5757ac16307a ed9513029d6a)*2 95ee57578e573993 (de0de82f553eb162 98e38e573993)*2 de0de82f553e4f19 (135de52290cb58d4 cce6fa204f19)*2 135de52290cb58d4 (4de74279f9057237 9a3fd96be1c4)*2 4de74279f9057237 9a3f)*204 (bcff846210cb2b43 817f81c9b872)*2 bcff846210cb2b43 817f}}
  - name: local, 67 by 128 of FP32
    given:
      a0: 0x444
      memory_size: 65536
      memory: {0x440: (a5)*34312}
      tiles:
        T#1: FP32 layout=ColumnMajor pe_mask=0100 valid=67x128 repeat
         | snan 0xbd5ccd05 0x4cb77c89 0x91b62a88 0x6f106ee7 0x97bc8421 0x566cfd17
         | 0x055c800b 0xce9bbda9 0x5c2f4e0f 0xf67f8630 0xb236d22a 0xba5ac42d 0x3744473d
         | 0x7abf73d3 0x7642fd8e 0xacb33969 0xd2ceb2c4 0xf18c94a2 0xad19fbc7 0x65342697
         | 0x8575b7a2 0xdd70ff52 0x9c5ec59f 0x2ec9f175 0xce51811a 0x82d5c5a1 0x0fd54a26
         | 0x782ebc00 0x7a7ff690 0x4138231b 0xd237969f 0xd35fc33b 0x83ade7aa 0xf8996251
        U#1: U32 layout=ColumnMajor pe_mask=0100 valid=67x128 cycle step=-4 | 34300
    run: BSTART.MSCATTER FP32; B.DATR ND2DN, Zero; C.B.DIMI 128, 67, 128; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x444: ((a9bd9bce0b805c05 3d4744372dc45aba 2ad236b230867ff6 0f4e2f5c)*18 a9bd9bce0b805c05 (05cd5cbd0100807f 17fd6c562184bc97 e76e106f882ab691 897cb74c)*18 05cd5cbd0100807f (90f67f7a00bc2e78 516299f8aae7ad83 3bc35fd39f9637d2 1b233841)*18 90f67f7a00bc2e78 (52ff70dda2b77585 264ad50fa1c5d582 1a8151ce75f1c92e 9fc55e9c)*18 52ff70dda2b77585 (8efd4276d373bf7a 97263465c7fb19ad a2948cf1c4b2ced2 6939b3ac)*18 8efd4276d373bf7a)*13 (a9bd9bce0b805c05 3d4744372dc45aba 2ad236b230867ff6 0f4e2f5c)*18 a9bd9bce0b805c05 (05cd5cbd0100807f 17fd6c562184bc97 e76e106f882ab691 897cb74c)*18 05cd5cbd0100807f}}
  - name: local, 1021 by 8 of S64
    given:
      a0: 0x488
      memory_size: 131072
      tile_capacity: 524288
      memory: {0x480: (a5)*65360}
      tiles:
        T#1: S64 layout=ColumnMajor valid=1021x8 repeat
         | 0x94b821944e86e24c 0x9ca1b37193e90a37 0xf6dd15ad253f7942 0x35736004baa4862a 0x5a28cb2fa14c2c2d 0x0af1bd4b7e0b07e3 0x323831a76d79f240
         | 0x98537c51004205be 0xd222167ad7bc8be8 0x5d73799154a5a94d 0x707a46eeb4e3e6cb 0x10903c32ab1d2872 0x9a857c58e2548dd4 0xbb550c5c52429bc3
         | 0x83f82dbf85a0bd41 0x0eb23577070e84a5 0x943881f71c007cd9 0xf67fd00355a78e36 0x82266b94deb743f2 0x949ce020d67e3eb2 0xa1c9bf3795271d21
         | 0xa2f91443f14d526f 0x5262c23a9fe1d288 0x86e414267914435c 0xcbbcd07692e73110 0x90dfaa980b018ae8 0x03a3795ae096d8ba 0xfdb5bab5b2bac80b
         | 0x3044c8ba85e40150 0x98b637c6b3f3f0d8 0x4d673f4d3dd27872 0x64a30979fb107259 0x334b8700c77173ed 0xd6128a41013de0aa 0x32162b9e4d13dd5c
        U#1: U32 layout=ColumnMajor valid=1021x8 cycle step=-8 | 65336
    run: BSTART.MSCATTER S64; B.DATR ND2DN, Zero; C.B.DIMI 8, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x488: (4ce2864e9421b894 40f2796da7313832 e3070b7e4bbdf10a 2d2c4ca12fcb285a 2a86a4ba04607335 42793f25ad15ddf6 370ae99371b3a19c 4ce2864e9421b894 5001e485bac84430 5cdd134d9e2b1632 aae03d01418a12d6 ed7371c700874b33 597210fb7909a364 7278d23d4d3f674d d8f0f3b3c637b698 5001e485bac84430 6f524df14314f9a2 0bc8bab2b5bab5fd bad896e05a79a303 e88a010b98aadf90 1031e79276d0bccb 5c4314792614e486 88d2e19f3ac26252 6f524df14314f9a2 41bda085bf2df883 211d279537bfc9a1 b23e7ed620e09c94 f243b7de946b2682 368ea75503d07ff6 d97c001cf7813894 a5840e077735b20e 41bda085bf2df883 be054200517c5398 c39b42525c0c55bb d48d54e2587c859a 72281dab323c9010 cbe6e3b4ee467a70 4da9a5549179735d e88bbcd77a1622d2 be054200517c5398)*204 4ce2864e9421b894 40f2796da7313832 e3070b7e4bbdf10a 2d2c4ca12fcb285a 2a86a4ba04607335 42793f25ad15ddf6 370ae99371b3a19c 4ce2864e9421b894}}
  - name: local, 259 by 64 of BF16
    given:
      memory_size: 65536
      memory: {0x414: (a5)*33156}
      tiles:
        T#1: BF16 layout=ZN pe_mask=1100 valid=259x64 repeat
         | snan 0xa67b 0x7871 3.3e-25 0x9bf0 0xe48a -346112
         | 0x8d94 0x9e4d 0xd2a9 0x402d 0xa7df 0x19c2 0xe930
         | 1.24e34 -7.9e14 0xb029 1.63e19 -8.8e23 0xdc36 5.2e11
         | 0xee85 1.54e37 0x81f9 3.65e8 0x8e49 -0.0116 8.97e18
         | 0x817f 1.56e34 0x221d 0x10bb 2.64e11 7.54e16 0x9de9
        U#1: U16 layout=ZN pe_mask=1100 valid=259x64 cycle step=-2 | 33150
    run: BSTART.MSCATTER BF16; B.DATR ND2ZN, Zero; C.B.DIMI 64, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 64, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x416: ((85eef95e3ebc498e ae4df981397d)*9 85ee1978f25236dc (3ae7625f29b034d8 1978f25236dc)*8 3ae7625f29b034d8 1978948d30e9c219 (dfa72d40a9d24d9e 948d30e9c219)*8 dfa72d40a9d24d9e 948d817fa9c88ae4 (f09bcc1671787ba6 817fa9c88ae4)*8 f09bcc1671787ba6 817f7f81e99d865b (7652bb101d224078 7f81e99d865b)*8 7652bb101d224078 7f81)*51 (85eef95e3ebc498e ae4df981397d)*9 85ee1978f25236dc (3ae7625f29b034d8 1978f25236dc)*8 3ae7625f29b034d8 1978948d30e9c219 (dfa72d40a9d24d9e 948d30e9c219)*8 dfa72d40a9d24d9e 948d817fa9c88ae4 (f09bcc1671787ba6 817fa9c88ae4)*8 f09bcc1671787ba6 817f}}
  - name: local, 13 by 512 of FP64
    given:
      a0: 0x4e8
      memory_size: 65536
      tile_capacity: 524288
      memory: {0x4e0: (a5)*53264}
      tiles:
        T#1: FP64 layout=NZ pe_mask=1110 valid=13x512 repeat
         | snan 0x07d9631857bae40a 0xb20c9e153f00715a 0x6e3be616dee8bb41 0x87508d02b8c7280b 0xfd8a2ecf0b9ede41 0x49a65e42ff2843e0
         | 0x40cec09837101b04 0x27898a0c8796ef8b 0xbd9e8e80b86bd0a3 0xb9ba340920da7d74 0xdf8d7372fcb28c72 0xe3d21d17135578ae 0x81777cf0980ab04c
         | 0xb343ee1880d11c8c 0xfb368c68cf7c8c7c 0xa466a4a3be617f2c 0x00e97d6237d25c9e 0xd86c66585a036e83 0x340c757b8ba6b8c1 0x3c386940eecc29f8
         | 0x05abe6b0af2ea010 0x79666d98d883e74f 0xaceba03f673633a2 0x4f3d529aff6322bc 0x2cd4b1ec87636a6f 0x40e901916110ca78 0xa18e8298e1e54af2
         | 0x136feddea2794c2c 0x001e1b4190fb815d 0xb1f13d5e52e6e9b7 0xaea2a7f69fba76a0 0xd91c16b05b678894 0xfd4a0361a481f2d4 0x594235549b6994de
        U#1: U32 layout=NZ pe_mask=1110 valid=13x512 cycle step=-8 | 53240
    run: |
      BSTART.MSCATTER FP64; B.DATR ND2NZ, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x4e8: ((8c1cd18018ee43b3 f829ccee4069383c c1b8a68b7b750c34 836e035a58666cd8 9e5cd237627de900 2c7f61bea3a466a4 7c8c7ccf688c36fb)*73 8c1cd18018ee43b3 (041b103798c0ce40 4cb00a98f07c7781 ae785513171dd2e3 728cb2fc72738ddf 747dda200934bab9 a3d06bb8808e9ebd 8bef96870c8a8927)*73 041b103798c0ce40 (010000000000f07f e04328ff425ea649 41de9e0bcf2e8afd 0b28c7b8028d5087 41bbe8de16e63b6e 5a71003f159e0cb2 0ae4ba571863d907)*73 010000000000f07f (2c4c79a2deed6f13 de94699b54354259 d4f281a461034afd 9488675bb0161cd9 a076ba9ff6a7a2ae b7e9e6525e3df1b1 5d81fb90411b1e00)*73 2c4c79a2deed6f13 (10a02eafb0e6ab05 f24ae5e198828ea1 78ca10619101e940 6f6a6387ecb1d42c bc2263ff9a523d4f a23336673fa0ebac 4fe783d8986d6679)*73 10a02eafb0e6ab05)*2 (8c1cd18018ee43b3 f829ccee4069383c c1b8a68b7b750c34 836e035a58666cd8 9e5cd237627de900 2c7f61bea3a466a4 7c8c7ccf688c36fb)*73 8c1cd18018ee43b3 (041b103798c0ce40 4cb00a98f07c7781 ae785513171dd2e3 728cb2fc72738ddf 747dda200934bab9 a3d06bb8808e9ebd 8bef96870c8a8927)*73 041b103798c0ce40 (010000000000f07f e04328ff425ea649 41de9e0bcf2e8afd 0b28c7b8028d5087 41bbe8de16e63b6e 5a71003f159e0cb2 0ae4ba571863d907)*73 010000000000f07f}}
  - name: local, 61 by 35 of U8
    given:
      a0: 0x405
      memory: {0x404: (a5)*2137}
      tiles:
        T#1: U8 pe_mask=0100 valid=61x35 repeat
         | 30 251 230 6 75 110 155
         | 147 60 209 132 89 11 248
         | 128 220 193 199 82 163 186
         | 181 18 42 226 158 5 166
         | 154 188 49 73 216 164 2
        U#1: U32 pe_mask=0100 valid=61x35 cycle step=-1 | 2134
    run: BSTART.MSCATTER U8; C.B.DIMI 35, 61, 64; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x405: ((9b6e4b06e6fb1e)*5 (02a4d84931bc9a)*5 (a6059ee22a12b5)*5 (baa352c7c1dc80)*5 (f80b5984d13c93)*5)*12 (9b6e4b06e6fb1e)*5}}
  - name: local, 1 by 256 of U64
    given:
      a0: 0x428
      memory: {0x420: (a5)*2064}
      tiles:
        T#1: U64 layout=ColumnMajor pe_mask=1110 valid=1x256 repeat | 0x4fa7323a19ec5cb6 0x0fca3da8a71c6284 0xb8b70051a99cb008 0x310c7c3f3e260bdd 0x54949bb4fb46f632 0x815bdf36e7416883 0xb292cae569dcfc12
        U#1: U32 layout=ColumnMajor pe_mask=1110 valid=1x256 cycle step=-8 | 2040
    run: |
      BSTART.MSCATTER U64; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x428: (dd0b263e3f7c0c31 08b09ca95100b7b8 84621ca7a83dca0f b65cec193a32a74f 12fcdc69e5ca92b2 836841e736df5b81 32f646fbb49b9454)*36 dd0b263e3f7c0c31 08b09ca95100b7b8 84621ca7a83dca0f b65cec193a32a74f}}
  - name: local, 67 by 64 of S8
    given:
      a0: 0x409
      memory_size: 8192
      memory: {0x408: (a5)*4290}
      tiles:
        T#1: S8 layout=NZ valid=67x64 repeat
         | 25 -121 53 123 2 105 54
         | -114 -112 -90 -124 -104 71 -41
         | -31 -16 -46 -69 -107 -75 118
         | 13 -65 63 -51 -119 72 -33
         | -125 -22 57 41 -48 102 105
        U#1: U32 layout=NZ valid=67x64 cycle step=-1 | 4287
    run: BSTART.MSCATTER S8; B.DATR ND2NZ, Zero; C.B.DIMI 64, 67, 64; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x409: ((8ed7479884a690)*9 8e193669027b3587 (193669027b3587)*8 19836966d02939ea (836966d02939ea)*8 830ddf4889cd3fbf (0ddf4889cd3fbf)*8 0de176b595bbd2f0 (e176b595bbd2f0)*8 e1)*13 (8ed7479884a690)*9 8e193669027b3587 (193669027b3587)*8 19}}
  - name: local, 259 by 1 of S32
    given:
      a0: 0x424
      memory: {0x420: (a5)*1044}
      tiles:
        T#1: S32 pe_mask=1100 valid=259x1 repeat | 0xee46ef3b | 0x789aaacb | 0x3513ff8f | 0x80645c1a | 0xe0985788
        U#1: U32 pe_mask=1100 valid=259x1 cycle step=-4 | 1032
    run: BSTART.MSCATTER S32; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x424: (1a5c64808fff1335 cbaa9a783bef46ee 885798e0)*51 1a5c64808fff1335 cbaa9a783bef46ee}}
  - name: local, 61 by 19 of FP32
    given:
      a0: 0x444
      memory_size: 8192
      memory: {0x440: (a5)*4644}
      tiles:
        T#1: FP32 layout=ColumnMajor valid=61x19 repeat
         | snan 0x96a64a29 0xf3a113c5 0x4090a1d9 0x95b2a414 0x6e5d1991 0x83cfa39e
         | 0x1dc4c63c 0xee3c6c99 0x03b0003e 0xe20847d7 0xa90af931 0x48aa0a0f 0x39c92ab6
         | 0xa7a5f889 0xc0bae056 0xe5672439 0xbbec68e0 0x23495b52 0x7302f400 0xb54b2ae7
         | 0xcbe03e19 0xcbc5df22 0x1fe973ee 0x0a40d1aa 0x93565b0a 0x72e6789e 0x3db59263
         | 0x30a2dc54 0x1dd5d6ec 0x43dcc26c 0x36592420 0x8226d108 0x8e996108 0x6d465264
        U#1: U32 layout=ColumnMajor valid=61x19 cycle step=-4 | 4632
    run: BSTART.MSCATTER FP32; B.DATR ND2DN, Zero; C.B.DIMI 19, 61, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x444: ((14a4b295d9a19040 c513a1f3294aa696 0100807f9ea3cf83 91195d6e)*2 14a4b295d9a19040 c513a1f3294aa696 0100807f08d12682 (202459366cc2dc43 ecd6d51d54dca230 6452466d0861998e 08d12682)*2 202459366cc2dc43 ecd6d51d54dca230 (0a5b5693aad1400a ee73e91f22dfc5cb 193ee0cb6392b53d 9e78e672)*2 0a5b5693aad1400a ee73e91f22dfc5cb 193ee0cb525b4923 (e068ecbb392467e5 56e0bac089f8a5a7 e72a4bb500f40273 525b4923)*2 e068ecbb392467e5 56e0bac089f8a5a7 (31f90aa9d74708e2 3e00b003996c3cee 3cc6c41db62ac939 0f0aaa48)*2 31f90aa9d74708e2 3e00b003996c3cee 3cc6c41d)*12 (14a4b295d9a19040 c513a1f3294aa696 0100807f9ea3cf83 91195d6e)*2 14a4b295d9a19040 c513a1f3294aa696 0100807f}}
  - name: local, 67 by 19 of HiF8
    given:
      a0: 0x41d
      memory: {0x41c: (a5)*1275}
      tiles:
        T#1: HiF8 layout=ZN pe_mask=1110 valid=67x19 repeat
         | -4e-6 0x57 11 0x3b 2.5 0xb1 -8192
         | -2e-5 -5e-7 0.003 64 0.0002 8192 -48
         | 16384 -inf 0.1875 12288 -0.25 0.00024 -1
         | 3.75 -0.125 -10 -384 2.25 -0.6875 0.4375
         | 0xd7 -15 -32 0.5625 -1.75 6.5 1
        U#1: U32 layout=ZN pe_mask=1110 valid=67x19 cycle step=-1 | 1272
    run: BSTART.MSCATTER HiF8; B.DATR ND2ZN, Zero; C.B.DIMI 19, 67, 32; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x41d: (7b48738287c66a7b 48738287c66a7b48 738287123b2b5785 eab1123b2b5785ea b1123b2b57858e19 c4afd708258e19c4 afd708258e19c4af d711e1aab817369b 11e1aab817369b11 e1aab817b06b3cef 6c8878b06b3cef6c 8878b06b3cef6c)*13 7b48738287c66a7b 48738287c66a7b48 738287123b2b5785 eab1123b2b5785ea b1123b2b5785}}
  - name: local, 3 by 259 of FP32
    given:
      a0: 0x474
      memory_size: 8192
      memory: {0x470: (a5)*3116}
      tiles:
        T#1: FP32 valid=3x259 repeat
         | snan 0xb8a57d57 0xbfd95fdc 0x5c7eb412 0x31022d52 0x0d87bd28 0x5ae26942
         | 0xd650292e 0x16e3c073 0x5b724a07 0x597c4ccf 0xca6f501c 0x09ff1c74 0xf193c4fb
         | 0xa09c9979 0x27fc609c 0x7d315466 0x6472fe6f 0xe447ed00 0x3e293450 0x7a2e82ad
        U#1: U32 valid=3x259 cycle step=-4 | 3104
    run: BSTART.MSCATTER FP32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x474: (ad822e7a5034293e 00ed47e46ffe7264 6654317d9c60fc27 79999ca0)*37 (fbc493f1741cff09 1c506fcacf4c7c59 074a725b73c0e316 2e2950d6)*37 (4269e25a28bd870d 522d023112b47e5c dc5fd9bf577da5b8 0100807f)*37}}
  - name: local, 19 by 67 of S16
    given:
      a0: 0x43a
      memory: {0x438: (a5)*2550}
      tiles:
        T#1: S16 layout=NZ pe_mask=1100 valid=19x67 repeat
         | -20218 24920 -2306 28989 21233 18456 -18444
         | -27326 10013 -7206 26802 26464 15393 -2852
         | -7746 -5370 -1872 7748 -28020 558 20245
         | 27634 -23467 -18335 14053 25039 23833 13678
         | 15616 7681 -18675 4965 -18442 24767 625
        U#1: U32 layout=NZ pe_mask=1100 valid=19x67 cycle step=-2 | 2544
    run: BSTART.MSCATTER S16; B.DATR ND2NZ, Zero; C.B.DIMI 67, 19, 128; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x43a: ((e53661b855a4f26b 6e35195dcf61)*9 e53661b855a4f26b (441eb0f806ebbee1 154f2e028c92)*9 441eb0f806ebbee1 (b268dae31d274295 dcf4213c6067)*9 b268dae31d274295 (3d71fef6586106b1 f4b71848f152)*9 3d71fef6586106b1 (65130db7011e003d 7102bf60f6b7)*9 65130db7011e003d)*3 (e53661b855a4f26b 6e35195dcf61)*9 e53661b855a4f26b (441eb0f806ebbee1 154f2e028c92)*9 441eb0f806ebbee1 (b268dae31d274295 dcf4213c6067)*9 b268dae31d274295 (3d71fef6586106b1 f4b71848f152)*9 3d71fef6586106b1}}
  - name: local, 13 by 256 of S16
    given:
      a0: 0x422
      memory_size: 8192
      memory: {0x420: (a5)*6660}
      tiles:
        T#1: S16 layout=ZN pe_mask=0001 valid=13x256 repeat
         | -1328 20612 2081 -20450 5450 17779 29869
         | -27338 -4382 -169 -16962 -20690 32075 -24848
         | 17842 26410 9759 -22336 -3104 -19915 -24805
         | 15681 9091 15929 575 -19392 -30812 7386
         | 11256 -27397 16965 -25851 9807 29121 -12476
        U#1: U32 layout=ZN pe_mask=0001 valid=13x256 cycle step=-2 | 6654
    run: |
      BSTART.MSCATTER S16; B.DATR ND2ZN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x422: ((c0a81f262a67b245 1b9f35b2e0f3)*36 c0a81f262a67b245 (bebd57ffe2ee3695 f09e4b7d2eaf)*36 bebd57ffe2ee3695 (1eb021088450d0fa ad7473454a15)*36 1eb021088450d0fa (059b4542fb94f82b 44cfc1714f26)*36 059b4542fb94f82b (3f02393e8323413d da1ca48740b4)*36 3f02393e8323413d)*2 (c0a81f262a67b245 1b9f35b2e0f3)*36 c0a81f262a67b245 (bebd57ffe2ee3695 f09e4b7d2eaf)*36 bebd57ffe2ee3695 (1eb021088450d0fa ad7473454a15)*36 1eb021088450d0fa}}
  - name: local, 1021 by 1 of S64
    given:
      a0: 0x438
      memory_size: 16384
      memory: {0x430: (a5)*8184}
      tiles:
        T#1: S64 pe_mask=1000 valid=1021x1 repeat | 0xb3f694842923c9d8 | 0x5c3be95d76ef3bdf | 0x99c59e83d9ac49a1 | 0x1c5a6d0178f9037e | 0x61093e11ac5f4ebc
        U#1: U32 pe_mask=1000 valid=1021x1 cycle step=-8 | 8160
    run: BSTART.MSCATTER S64; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x438: (d8c923298494f6b3 bc4e5fac113e0961 7e03f978016d5a1c a149acd9839ec599 df3bef765de93b5c)*204 d8c923298494f6b3}}
  - name: local, 1 by 259 of U32
    given:
      a0: 0x40c
      memory: {0x408: (a5)*1044}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0001 valid=1x259 repeat | 0x0f1d4478 0xaa27f592 0x1b1fa015 0x49d1c543 0x176caaf5 0x7026e7f1 0x5b4c1c96
        U#1: U32 layout=ColumnMajor pe_mask=0001 valid=1x259 cycle step=-4 | 1032
    run: |
      BSTART.MSCATTER U32; B.DATR ND2DN, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x40c: (961c4c5bf1e72670 f5aa6c1743c5d149 15a01f1b92f527aa 78441d0f)*37}}
  - name: local, 19 by 131 of E2M3
    given:
      a0: 0x413
      memory: {0x412: (a5)*2491}
      tiles:
        T#1: E2M3 layout=NZ pe_mask=1110 valid=19x131 repeat
         | 6 1.75 -7 0.5 -0.25 3 0.375
         | -1.5 -6 -1.875 -5 4.5 -4.5 1.375
         | 6 2 -1.625 -2.5 0.875 -0.75 -1.75
         | -5.5 3.75 -2.25 -0.5 1.75 0.125 6
         | -1.875 -3 6.5 1.375 4 -7 -0.375
        U#1: U32 layout=NZ pe_mask=1110 valid=19x131 cycle step=-1 | 2488
    run: BSTART.MSCATTER E2M3; B.DATR ND2NZ, Zero; C.B.DIMI 131, 19; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x413: ((0e2431173b1c01)*18 0e2431173b07322d (101c2e2607322d)*18 101c193a2f3c2c0b (39193a2f3c2c0b)*17 39193a2f3c2c2204 (3e0e1c03142204)*18 3e0e1c180b1d342f (233e180b1d342f)*18)*3 (0e2431173b1c01)*18 0e2431173b07322d (101c2e2607322d)*18 101c193a2f3c2c0b (39193a2f3c2c0b)*17 39193a2f3c2c2204 (3e0e1c03142204)*18 3e0e1c}}
  - name: local, 1 by 259 of S64
    given:
      a0: 0x438
      memory: {0x430: (a5)*2088}
      tiles:
        T#1: S64 valid=1x259 repeat | 0xc44f1a6b0a1b878b 0x11c8b8f069b46b88 0x44c5b146f18788b4 0xae1b7ef51a97eed7 0x8f5ec0d3cbecc4bf 0xef38fbd36dbfa2d8 0x68c2310b533466fe
        U#1: U32 valid=1x259 cycle step=-8 | 2064
    run: BSTART.MSCATTER S64; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x438: (fe6634530b31c268 d8a2bf6dd3fb38ef bfc4eccbd3c05e8f d7ee971af57e1bae b48887f146b1c544 886bb469f0b8c811 8b871b0a6b1a4fc4)*37}}
  - name: local, 259 by 3 of FP16
    given:
      a0: 0x40e
      memory: {0x40c: (a5)*1558}
      tiles:
        T#1: FP16 pe_mask=1110 valid=259x3 repeat
         | snan 0xa5c7 0.00029
         | -775 0x0504 0x5379
         | -14.984 0x1220 454.25
         | 37792 -18.39 -3690
         | 0.1769 0x930b 2.621
        U#1: U32 pe_mask=1110 valid=259x3 cycle step=-2 | 1552
    run: BSTART.MSCATTER FP16; C.B.DIMI 3, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x40e: (35eb99cc9d78195f 20127ecb79530405 0ee2c00cc7a5017c 3e410b93a931)*51 35eb99cc9d78195f 20127ecb79530405 0ee2c00cc7a5017c}}
  - name: local, 13 by 128 of E3M2
    given:
      a0: 0x415
      memory: {0x414: (a5)*1666}
      tiles:
        T#1: E3M2 layout=ZN valid=13x128 repeat
         | 28 -4 -1 0.5 6 0.125 -5
         | -7 -14 -3 3 -0.3125 0.4375 0.75
         | -0 0.5 4 10 -6 6 16
         | 1.5 -20 -1.5 0.625 -28 -0.1875 -1.75
         | 7 -2 -6 -0 6 3.5 20
        U#1: U32 layout=ZN valid=13x128 cycle step=-1 | 1663
    run: BSTART.MSCATTER E3M2; B.DATR ND2ZN, Zero; C.B.DIMI 128, 13, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x415: ((08201c16361914)*18 08203b370a072512 (323b370a072512)*17 323b37341f350216 (082c341f350216)*17 082c341f30171d13 (16203630171d13)*17 16203630173d0e2f (233f092e3d0e2f)*17 233f092e3d0e)*2 (08201c16361914)*18 08203b370a072512 (323b370a072512)*17 323b37341f350216 (082c341f350216)*17 082c341f}}
  - name: local, 13 by 512 of E2M3
    given:
      a0: 0x407
      memory_size: 8192
      memory: {0x406: (a5)*6658}
      tiles:
        T#1: E2M3 layout=ZN pe_mask=1100 valid=13x512 repeat
         | -4.5 0.5 5 -1.25 -3.75 -3 0.125
         | 1.875 -6 -3.5 -0.875 0.625 1.375 5
         | 2 -0 3 -7 -7.5 1 -3
         | 6.5 -1.625 2.5 -4.5 -1.375 3.25 5.5
         | 0.125 4.5 -1.75 -0.25 3.5 1.875 -1.25
        U#1: U32 layout=ZN pe_mask=1100 valid=13x512 cycle step=-1 | 6655
    run: |
      BSTART.MSCATTER E2M3; B.DATR ND2ZN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x407: ((1034083f3e1420)*73 100f1a0b0527363c (0f1a0b0527363c)*72 0f390134372a1a04 (390134372a1a04)*72 39012a0f16222e19 (012a0f16222e19)*72 011d1b152b39122d (1d1b152b39122d)*72 1d)*2 (1034083f3e1420)*73 100f1a0b0527363c (0f1a0b0527363c)*72 0f390134372a1a04 (390134372a1a04)*72 39}}
  - name: local, 13 by 128 of HF32
    given:
      a0: 0x43c
      memory_size: 8192
      memory: {0x438: (a5)*6664}
      tiles:
        T#1: HF32 layout=NZ valid=13x128 repeat
         | snan 0x0da10000 0xad844000 0x6febf000 0x27d41000 0xe3896000 0x10835000
         | 0x2d540000 0x1cdf4000 0x25f0b000 0xaa4da000 -492800 0x2fd8e000 0xde60b000
         | 0x6093f000 0x0ea08000 4.088e8 1.58e7 0xd2436000 0xbcfde000 0x1d847000
         | 0x7e9e9000 0x28538000 0x421fe000 0x2e928000 143232 0x9c464000 0xdea83000
         | 0x9bf3d000 0xff04d000 -5.26e7 0xe3c3f000 0.13635 0x2fb03000 0x9a1b8000
        U#1: U32 layout=NZ valid=13x128 cycle step=-4 | 6652
    run: BSTART.MSCATTER HF32; B.DATR ND2NZ, Zero; C.B.DIMI 128, 13, 128; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x43c: ((0080a00e00f09360 0070841d00e0fdbc 006043d20010714b 00f0c24d)*18 0080a00e00f09360 (0040df1c0000542d 00b060de00e0d82f 00a0f0c800a04daa 00b0f025)*18 0040df1c0000542d (0000a10d0010807f 00508310006089e3 0010d42700f0eb6f 004084ad)*18 0000a10d0010807f (00d004ff00d0f39b 00801b9a0030b02f 00a00b3e00f0c3e3 00a048cc)*18 00d004ff00d0f39b (0080532800909e7e 0030a8de0040469c 00e00b480080922e 00e01f42)*18 0080532800909e7e)*2 (0080a00e00f09360 0070841d00e0fdbc 006043d20010714b 00f0c24d)*18 0080a00e00f09360 (0040df1c0000542d 00b060de00e0d82f 00a0f0c800a04daa 00b0f025)*18 0040df1c0000542d (0000a10d0010807f 00508310006089e3 0010d42700f0eb6f 004084ad)*18 0000a10d0010807f}}
  - name: local, 1 by 19 of FP32
    given:
      a0: 0x43c
      memory: {0x438: (a5)*88}
      tiles:
        T#1: FP32 pe_mask=1110 valid=1x19 repeat | snan 0x3ede1079 0xb5b7a13d 0x771bf3f4 0x93b3afcb 0xee5e3deb 0xbe3ceb2b
        U#1: U32 pe_mask=1110 | 76 36 52 56 68 4 72 32 64 48 44 40 24 16 8 20 12 0 60
    run: BSTART.MSCATTER FP32; C.B.DIMI 19, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x43c: f4f31b77eb3d5eee 0100807f3da1b7b5 2beb3cbe7910de3e eb3d5eeea5a5a5a5 0100807f7910de3e cbafb393f4f31b77 3da1b7b53da1b7b5 f4f31b77cbafb393 7910de3ecbafb393 2beb3cbe0100807f}}
  - name: local, 13 by 1 of S16
    given:
      memory: {0x414: (a5)*34}
      tiles:
        T#1: S16 shape=16x16 layout=ZN valid=13x1 repeat | -20763 | -9456 | 21309 | 14005 | -13577
        U#1: U32 shape=16x8 layout=ZN | 14 | 8 | 0 | 10 | 26 | 24 | 12 | 22 | 16 | 2 | 28 | 6 | 4
    run: BSTART.MSCATTER S16; B.DATR ND2ZN, Zero; C.B.DIMI 1, 13, 16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x416: 3d53f7ca3d5310db 10dbb53610dbe5ae b536a5a5a5a53d53 e5aef7cae5ae}}
  - name: local, 1 by 32 of E2M3
    given:
      a0: 0x40f
      memory: {0x40e: (a5)*36}
      tiles:
        T#1: E2M3 layout=ColumnMajor pe_mask=0010 valid=1x32 repeat | -7.5 -0.375 -6 -0.5 1.625 -1.375 -3.75
        U#1: U32 layout=ColumnMajor pe_mask=0010 | 32 4 26 18 25 19 8 9 6 17 15 14 13 12 28 23 30 11 33 3 7 5 0 24 16 31 20 27 29 1 2 21
    run: BSTART.MSCATTER E2M3; B.DATR ND2DN, Zero; C.B.DIMI 32, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x40f: 23233c2b233f2337 373fa524372b0d24 243c242b2b24a523 3c0d3c373f3f3c0d 3f0d}}
  - name: local, 67 by 1 of FP16
    given:
      memory: {0x414: (a5)*138}
      tiles:
        T#1: FP16 layout=ColumnMajor pe_mask=0010 valid=67x1 repeat | snan | 0x9fad | -5 | 0x9bbd | 0.709
        U#1: U32 layout=ColumnMajor pe_mask=0010 valid=67x1 cycle step=-2 | 132
    run: BSTART.MSCATTER FP16; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOR a0; B.IOT T#1, U#1, mask=0010, <last>; BSTOP
    expect: {memory: {0x416: (ad9f017cac39bd9b 00c5)*13 ad9f017c}}
  - name: local, 13 by 32 of U8
    given:
      a0: 0x40f
      memory: {0x40e: (a5)*418}
      tiles:
        T#1: U8 layout=NZ pe_mask=1110 valid=13x32 repeat
         | 70 229 49 244 19 30 173
         | 132 39 50 105 61 64 208
         | 110 140 165 49 69 180 195
         | 73 105 44 62 187 206 96
         | 236 193 103 90 137 83 92
        U#1: U32 layout=NZ pe_mask=1110 valid=13x32 cycle step=-1 | 415
    run: BSTART.MSCATTER U8; B.DATR ND2NZ, Zero; C.B.DIMI 32, 13, 32; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x40f: ((31a58c6ec3b445)*4 31a58c6e69322784 (d0403d69322784)*4 (f431e546ad1e13)*4 f431e5465a67c1ec (5c53895a67c1ec)*4 (3e2c694960cebb)*4 3e2c6949)*2 (31a58c6ec3b445)*4 31a58c6e69322784 (d0403d69322784)*4 (f431e546ad1e13)*4 f431e546}}
  - name: local, 1 by 67 of U64
    given:
      a0: 0x4e8
      memory: {0x4e0: (a5)*552}
      tiles:
        T#1: U64 layout=ColumnMajor pe_mask=1110 valid=1x67 repeat | 0xe869286e05de404b 0x2ec1a1814dd1c448 0x49fb91f8655610b4 0xc2f4caa1292ab4dc 0x92afc521f90bb5ee 0xf7ffee9fd9872e25 0x13270d799f868a68
        U#1: U32 layout=ColumnMajor pe_mask=1110 valid=1x67 cycle step=-8 | 528
    run: BSTART.MSCATTER U64; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x4e8: (dcb42a29a1caf4c2 b4105665f891fb49 48c4d14d81a1c12e 4b40de056e2869e8 688a869f790d2713 252e87d99feefff7 eeb50bf921c5af92)*9 dcb42a29a1caf4c2 b4105665f891fb49 48c4d14d81a1c12e 4b40de056e2869e8}}
  - name: local, 1 by 512 of U16
    given:
      a0: 0x40a
      memory: {0x408: (a5)*1028}
      tiles:
        T#1: U16 pe_mask=1000 valid=1x512 repeat | 53209 44153 13619 28480 264 35910 3901
        U#1: U32 pe_mask=1000 valid=1x512 cycle step=-2 | 1022
    run: BSTART.MSCATTER U16; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1000, <last>; BSTOP
    expect: {memory: {0x40a: (d9cf3d0f468c0801 406f333579ac)*73 d9cf}}
  - name: local, 61 by 1 of HiF8
    given:
      a0: 0x40b
      memory: {0x40a: (a5)*65}
      tiles:
        T#1: HiF8 layout=ColumnMajor pe_mask=0001 valid=61x1 repeat | 0.28125 | -160 | 0xb3 | -1024 | 0xbf
        U#1: U32 layout=ColumnMajor pe_mask=0001 | 37 | 19 | 30 | 62 | 3 | 17 | 8 | 9 | 35 | 57 | 55 | 26 | 13 | 2 | 50 | 47 | 58 | 18 | 56 | 15 | 32 | 43 | 60 | 61 | 51 | 33 | 41 | 4 | 40 | 31 | 12 | 59 | 46 | 14 | 25 | 5 | 36 | 39 | 20 | 16 | 21 | 28 | 24 | 27 | 49 | 54 | 10 | 38 | 6 | 23 | 0 | 45 | 44 | 52 | 42 | 22 | 53 | 48 | 1 | 11 | 29
    run: BSTART.MSCATTER HiF8; B.DATR ND2DN, Zero; C.B.DIMI 1, 61, 1; B.IOR a0; B.IOT T#1, U#1, mask=0001, <last>; BSTOP
    expect: {memory: {0x40b: 31e4e4bfb331e4a5 cdb3cdbf31b3e4bf bf31b3cde43131bf b3bfcde4cd31b3bf 3131a5e4cd31b3b3 e4cdbfcdb3cdb331 b3bfbfbfe4cd3131 e4bfcdcdb3e4e4}}
  - name: local, 1 by 35 of E5M2
    given:
      a0: 0x405
      memory: {0x404: (a5)*39}
      tiles:
        T#1: E5M2 shape=16x64 layout=NZ pe_mask=1110 valid=1x35 repeat | snan 0xa0 0x25 3.5 -49152 -0.625 0.0004
        U#1: U32 shape=16x64 layout=NZ pe_mask=1110 | 2 14 36 21 5 31 13 32 16 9 23 20 8 30 0 10 18 17 22 28 25 26 1 15 6 34 33 27 11 3 35 19 7 4 24
    run: BSTART.MSCATTER E5M2; B.DATR ND2NZ, Zero; C.B.DIMI 35, 1, 64; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x405: 7da07da0b9fa43fa b925a07da50fa025 a0432543fa43fa43 0f0f7d0fb9a50fb9 7db9fa2525}}
  - name: local, 1 by 256 of BF16
    given: {memory: {0x414: (a5)*516}, tiles: {T#1: BF16 valid=1x256 repeat | snan 0x067d 0.0251 0x184e 2.33e23 5.57e36 0xf9fa, U#1: U32 valid=1x256 cycle step=-2 | 510}}
    run: BSTART.MSCATTER BF16; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x416: (4e18ce3c7d06817f faf9867c4566)*36 4e18ce3c7d06817f}}
  - name: local, 1021 by 1 of E8M0
    given:
      a0: 0x413
      memory: {0x412: (a5)*1023}
      tiles:
        T#1: E8M0 layout=ColumnMajor pe_mask=1110 valid=1021x1 repeat | 4e16 | 1e-38 | 1e-10 | 128 | 4e-16
        U#1: U32 layout=ColumnMajor pe_mask=1110 valid=1021x1 cycle step=-1 | 1020
    run: BSTART.MSCATTER E8M0; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x413: (b64c865e01)*204 b6}}
  - name: local, 1 by 3 of E3M2
    given: {a0: 0x40d, memory: {0x40e: a5a5a5a5a5}, tiles: {T#1: E3M2 shape=16x32 layout=NZ pe_mask=1100 | -1 -0 28, U#1: U32 shape=16x8 layout=NZ pe_mask=1100 | 3 4 2}}
    run: BSTART.MSCATTER E3M2; B.DATR ND2NZ, Zero; C.B.DIMI 3, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=1100, <last>; BSTOP
    expect: {memory: {0x40f: 1f2c20}}
  - name: local, 13 by 64 of E4M3
    given:
      a0: 0x413
      memory: {0x412: (a5)*834}
      tiles:
        T#1: E4M3 layout=ColumnMajor pe_mask=1110 valid=13x64 repeat
         | -0.5625 0x96 -22 -6 144 0x99 0.4375
         | -0.375 15 -0.6875 -5 -160 1.875 -256
         | 2.75 2 28 120 -352 -4 0.3125
         | 1.125 0.34375 0x97 30 0xff 10 1.875
         | 2 0.018 0.09375 15 0.25 0x0a 0x9a
        U#1: U32 layout=ColumnMajor pe_mask=1110 valid=13x64 cycle step=-1 | 831
    run: BSTART.MSCATTER E4M3; B.DATR ND2DN, Zero; C.B.DIMI 64, 13, 64; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x413: ((432ac8fb6f5e40)*9 43acf83ff2cab357 (acf83ff2cab357)*8 acb12e9971ccdb96 (b12e9971ccdb96)*8 b1409a0a28571c09 (409a0a28571c09)*8 40393f52ff5f972b (393f52ff5f972b)*8 39)*2 (432ac8fb6f5e40)*9 43acf83ff2cab357 (acf83ff2cab357)*8 acb12e9971ccdb96 (b12e9971ccdb96)*8 b1}}
  - name: local, 67 by 1 of FP64
    given:
      a0: 0x448
      memory: {0x440: (a5)*552}
      tiles:
        T#1: FP64 valid=67x1 repeat | snan | 0xd6e87e15038f0019 | 0x7ca1fb22721b728e | 0x6d148a198d94dad6 | 0xd266de644b002d68
        U#1: U32 valid=67x1 cycle step=-8 | 528
    run: BSTART.MSCATTER FP64; C.B.DIMI 1, 67, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x448: (19008f03157ee8d6 010000000000f07f 682d004b64de66d2 d6da948d198a146d 8e721b7222fba17c)*13 19008f03157ee8d6 010000000000f07f}}
  - name: local, 1 by 19 of S64
    given:
      a0: 0x438
      memory: {0x430: (a5)*184}
      tiles:
        T#1: S64 layout=ColumnMajor valid=1x19 repeat | 0xb7c43a75fde1babc 0x1cd7488fbb8e6b32 0xa8c7ce7412067829 0xf723e492ca7fb2c0 0x87a271a2a5f13d83 0x019f679eaae8e871 0x952fbd15dedc9d69
        U#1: U32 layout=ColumnMajor | 144 104 8 72 152 24 120 128 40 96 80 112 56 64 32 88 0 160 16
    run: BSTART.MSCATTER S64; B.DATR ND2DN, Zero; C.B.DIMI 19, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x438: 2978061274cec7a8 2978061274cec7a8 833df1a5a271a287 71e8e8aa9e679f01 bcbae1fd753ac4b7 326b8ebb8f48d71c, 0x470: 71e8e8aa9e679f01 699ddcde15bd2f95 c0b27fca92e423f7 c0b27fca92e423f7 326b8ebb8f48d71c 2978061274cec7a8 326b8ebb8f48d71c 833df1a5a271a287 699ddcde15bd2f95 bcbae1fd753ac4b7, 0x4c8: bcbae1fd753ac4b7 833df1a5a271a287 c0b27fca92e423f7}}
  - name: local, 1 by 35 of U64
    given:
      a0: 0x448
      memory: {0x440: (a5)*312}
      tiles:
        T#1: U64 valid=1x35 repeat | 0xc492425a309d1d90 0x393f689d7f1a647d 0xcf4fac6d1d5f6a7b 0xff220bd960c5b4f9 0xb3b30d6df3e9be6c 0xcf326d11f78c61b0 0x6e2011b7bd8ef478
        U#1: U32 | 144 136 96 264 288 0 232 240 32 8 272 280 16 128 56 168 24 176 40 120 88 80 104 208 248 48 256 152 72 216 224 192 112 184 64
    run: BSTART.MSCATTER U64; C.B.DIMI 35, 1, 64; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x448: (b0618cf7116d32cf 7b6a5f1d6dac4fcf)*2 7d641a7f9d683f39 6cbee9f36d0db3b3 6cbee9f36d0db3b3 901d9d305a4292c4 78f48ebdb711206e 901d9d305a4292c4 901d9d305a4292c4 78f48ebdb711206e 7b6a5f1d6dac4fcf 7d641a7f9d683f39 6cbee9f36d0db3b3 b0618cf7116d32cf 78f48ebdb711206e 7d641a7f9d683f39 901d9d305a4292c4 78f48ebdb711206e a5a5a5a5a5a5a5a5 7d641a7f9d683f39 f9b4c560d90b22ff b0618cf7116d32cf f9b4c560d90b22ff a5a5a5a5a5a5a5a5 7b6a5f1d6dac4fcf 7d641a7f9d683f39 7b6a5f1d6dac4fcf 78f48ebdb711206e 901d9d305a4292c4 f9b4c560d90b22ff b0618cf7116d32cf f9b4c560d90b22ff f9b4c560d90b22ff 6cbee9f36d0db3b3 6cbee9f36d0db3b3}}
  - name: local, 1 by 64 of S32
    given:
      a0: 0x464
      memory: {0x460: (a5)*272}
      tiles:
        T#1: S32 pe_mask=0100 valid=1x64 repeat | 0xca2b82f1 0xfc769c97 0x403eb860 0xd42d1368 0xb4abb887 0xd6a690b0 0x471b61ec
        U#1: U32 pe_mask=0100 | 116 252 236 36 8 92 0 248 156 40 72 148 212 88 152 104 52 224 32 160 112 80 168 84 108 256 20 200 24 4 208 260 172 56 100 240 144 220 60 228 192 136 140 76 128 28 164 96 132 188 64 68 180 176 244 196 12 204 124 232 48 216 44 16
    run: BSTART.MSCATTER S32; C.B.DIMI 64, 1, 64; B.IOR a0; B.IOT T#1, U#1, mask=0100, <last>; BSTOP
    expect: {memory: {0x464: ec611b47979c76fc 87b8abb4f1822bca f1822bcab090a6d6 f1822bca68132dd4 87b8abb468132dd4 60b83e40ec611b47 87b8abb460b83e40 b090a6d668132dd4 979c76fc60b83e40 68132dd4979c76fc f1822bca60b83e40 ec611b47b090a6d6 b090a6d6ec611b47 979c76fc68132dd4 ec611b47f1822bca a5a5a5a560b83e40 60b83e40ec611b47 ec611b47f1822bca 979c76fc87b8abb4 f1822bca979c76fc b090a6d687b8abb4 979c76fc87b8abb4 87b8abb468132dd4 a5a5a5a5f1822bca b090a6d6ec611b47 ec611b47979c76fc 60b83e40b090a6d6 b090a6d660b83e40 68132dd487b8abb4 68132dd460b83e40 f1822bcab090a6d6 f1822bca979c76fc 87b8abb468132dd4}}
  - name: local, 1 by 256 of TF32
    given:
      a0: 0x474
      memory: {0x470: (a5)*1032}
      tiles:
        T#1: TF32 layout=ColumnMajor pe_mask=1110 valid=1x256 repeat | snan 0x0530e000 0x54420000 0x961f4000 0x2d98e000 0x28046000 0x1aa02000
        U#1: U32 layout=ColumnMajor pe_mask=1110 valid=1x256 cycle step=-4 | 1020
    run: |
      BSTART.MSCATTER TF32; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, U#1, mask=1110, <last>; BSTOP
    expect: {memory: {0x474: (00401f9600004254 00e030050020807f 0020a01a00600428 00e0982d)*36 00401f9600004254 00e030050020807f}}
  - name: local, 61 by 1 of FP64
    given:
      a0: 0x428
      memory: {0x420: (a5)*520}
      tiles:
        T#1: FP64 layout=ColumnMajor valid=61x1 repeat | snan | 0x74f465dd91eccbe2 | 0x5c8b231257dc40c5 | 0xc63e06eec8a98067 | 0x8f35e0395e36e6df
        U#1: U32 layout=ColumnMajor | 328 | 96 | 408 | 112 | 264 | 32 | 256 | 208 | 320 | 120 | 136 | 192 | 496 | 160 | 184 | 8 | 448 | 368 | 464 | 392 | 24 | 224 | 40 | 64 | 232 | 280 | 72 | 384 | 248 | 152 | 344 | 488 | 360 | 104 | 56 | 128 | 168 | 48 | 472 | 296 | 400 | 432 | 480 | 216 | 0 | 80 | 312 | 424 | 376 | 272 | 336 | 352 | 200 | 176 | 88 | 440 | 456 | 288 | 16 | 240 | 416
    run: BSTART.MSCATTER FP64; B.DATR ND2DN, Zero; C.B.DIMI 1, 61, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x428: dfe6365e39e0358f 010000000000f07f 6780a9c8ee063ec6 010000000000f07f 010000000000f07f c540dc5712238b5c c540dc5712238b5c dfe6365e39e0358f 6780a9c8ee063ec6 e2cbec91dd65f474 010000000000f07f dfe6365e39e0358f e2cbec91dd65f474 6780a9c8ee063ec6 6780a9c8ee063ec6 dfe6365e39e0358f 010000000000f07f 010000000000f07f a5a5a5a5a5a5a5a5 dfe6365e39e0358f 6780a9c8ee063ec6 e2cbec91dd65f474 6780a9c8ee063ec6 dfe6365e39e0358f e2cbec91dd65f474 c540dc5712238b5c c540dc5712238b5c (6780a9c8ee063ec6 e2cbec91dd65f474 dfe6365e39e0358f dfe6365e39e0358f)*2 010000000000f07f c540dc5712238b5c dfe6365e39e0358f a5a5a5a5a5a5a5a5 e2cbec91dd65f474 6780a9c8ee063ec6 (010000000000f07f)*3 e2cbec91dd65f474 c540dc5712238b5c c540dc5712238b5c 6780a9c8ee063ec6 c540dc5712238b5c dfe6365e39e0358f (010000000000f07f c540dc5712238b5c)*2 e2cbec91dd65f474 010000000000f07f e2cbec91dd65f474 e2cbec91dd65f474 6780a9c8ee063ec6 6780a9c8ee063ec6 c540dc5712238b5c e2cbec91dd65f474 c540dc5712238b5c}}
- rule: An omitted dimension is the source's; without one, LB0 and LB1 are 1 and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given: {a0: 0x40a, memory: {0x408: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 46136 5953 4101 64497, U#1: U32 | 0 10 4 2}}
    run: BSTART.MSCATTER U16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x40a: 38b4f1fb0510a5a5 a5a54117}}
- rule: An index of any integer type is extended as its type says, and used at its full width
  given: {a0: 0x8000000000000441}
  cases:
  - name: S64, the greatest indices, of U8
    given: {memory: {0x43e: a5a5a5a5}, tiles: {T#1: U8 | 72 192, U#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffffe}}
    expect: {memory: {0x43f: c048}}
  - name: S64, the least indices, of U8
    given: {a0: 0x800000000000043f, memory: {0x43f: a5a5a5a5}, tiles: {T#1: U8 | 2 59, U#1: S64 | 0x8000000000000001 0x8000000000000002}}
    expect: {memory: {0x440: 023b}}
  - name: S64, on both sides of the base, of U8
    given: {a0: 0x410, memory: {0x407: a5a5a5, 0x417: a5a5a5}, tiles: {T#1: U8 | 208 37}}
    expect: {memory: {0x408: d0, 0x418: 25}}
  - name: S64, the greatest indices, of FP16
    given: {memory: {0x43c: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0x0f15, U#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffffd}}
    run: &run1 BSTART.MSCATTER FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x43e: 150f017c}}
  - name: S64, the least indices, of FP16
    given: {a0: 0x800000000000043f, memory: {0x43e: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 368.5, U#1: S64 | 0x8000000000000001 0x8000000000000003}}
    run: *run1
    expect: {memory: {0x440: 017cc25d}}
  - name: S64, on both sides of the base, of FP16
    given: {a0: 0x410, memory: {0x406: a5a5a5a5a5a5, 0x416: a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0xabb0}}
    run: *run1
    expect: {memory: {0x408: 017c, 0x418: b0ab}}
  - name: S64, the greatest indices, of FP32
    given: {memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x3216ce80, U#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffffb}}
    run: &run2 BSTART.MSCATTER FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x43c: 80ce16320100807f}}
  - name: S64, the least indices, of FP32
    given:
      a0: 0x800000000000043f
      memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: FP32 | snan 0x8762412c
        U#1: S64 | 0x8000000000000001 0x8000000000000005
    run: *run2
    expect: {memory: {0x440: 0100807f2c416287}}
  - name: S64, on both sides of the base, of FP32
    given: {a0: 0x410, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a500000000 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | snan 0x51356994}}
    run: *run2
    expect: {memory: {0x408: 0100807f, 0x418: 94693551}}
  - name: S64, the greatest indices, of U64
    given: {memory: {0x430: (a5)*32}, tiles: {T#1: U64 | 0xb637faa9f4ec7d7f 0x4fe72a64b5f8f488, U#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffff7}}
    run: &run3 BSTART.MSCATTER U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x438: 88f4f8b5642ae74f 7f7decf4a9fa37b6}}
  - name: S64, the least indices, of U64
    given: {a0: 0x800000000000043f, memory: {0x438: (a5)*32}, tiles: {T#1: U64 | 0x69d19d2bc850b0d0 0x96cf3d5c4c93003d, U#1: S64 | 0x8000000000000001 0x8000000000000009}}
    run: *run3
    expect: {memory: {0x440: d0b050c82b9dd169 3d00934c5c3dcf96}}
  - name: S64, on both sides of the base, of U64
    given: {a0: 0x410, memory: {0x400: (a5)*40}, tiles: {T#1: U64 | 0x5f6effefa56ea419 0x8200f0747b3bcfdc}}
    run: *run3
    expect: {memory: {0x408: 19a46ea5efff6e5f, 0x418: dccf3b7b74f00082}}
