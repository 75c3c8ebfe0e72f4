id: PTO-AVS-TILE-TLOAD-DIRECT-001
summary: "TLOAD: crossings, boundaries, default dimensions"
instruction: TLOAD
origin: avs fill, with the model's results
given: {a0: 0x41b, a1: 7}
run: BSTART.TLOAD U4X2; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
cases:
- rule: Every valid element is transferred, whatever its tile's type, shape, size, layout and storage
  given: {a1: 8}
  cases:
  - name: local, 67 by 512 of E5M2
    given: {a0: 0x411, a1: 0x201, memory_size: 65536, memory: {0x410: (a57d25115e71bd8b (7d25115e71bd8b)*72 7da5b6d3caef745f (62b6d3caef745f)*72 62b6a5aa58717f32 (6cbbaa58717f32)*72 6cbbaaa5ec24f7e3 (ff7d4cec24f7e3)*72 ff7d4ceca55ab870 (33312ce75ab870)*72 33312ce75a)*13 a57d25115e71bd8b (7d25115e71bd8b)*72 7da5b6d3caef745f (62b6d3caef745f)*72 62b6a5}}
    run: |
      BSTART.TLOAD E5M2; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 67, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<64KB>; BSTOP
    expect:
      tiles:
        T#1: E5M2 layout=ColumnMajor pe_mask=0010 valid=67x512 repeat
         | snan 0x25 0.0006 384 10240 -1.25 -0.0002
         | -0.375 -56 -12 -7168 16384 448 768
         | 0xaa 128 10240 0x7f 0.1875 4096 -0.875
         | -4096 0x24 -28672 -896 0xff snan 16
         | 192 -0.5 8192 0.21875 0.15625 0.0625 -1792
  - name: Shared, 61 by 256 of FP32
    given: {a0: 0x464, a1: 0x404, memory_size: 65536, memory: {0x460: (a5a5a5a50100807f (40d8050625604e1e ff073853717e6bc1 cb92a193bb5c8f52 0100807f)*36 40d8050625604e1e ff073853a5a5a5a5 (f1f39b038755876b 20dab5bff980d1a8 bdebab59a3d2c5f5 0d59b6f5)*36 f1f39b038755876b 20dab5bff980d1a8 a5a5a5a5559a256a (bb2d5423dc1d68d1 58af4eb73bb9f61b 7adcc5b7b6f4b3c5 559a256a)*36 bb2d5423dc1d68d1 58af4eb7a5a5a5a5 (c3e8fe2a8919c1f2 64d79302d0e18fbc c279f337f4d6b9ab f45b6ed1)*36 c3e8fe2a8919c1f2 64d79302d0e18fbc a5a5a5a58302ab33 (2fb65d4bcc598591 6c50b75340b7f1da be4f3b24fab7d1e5 8302ab33)*36 2fb65d4bcc598591 6c50b753)*12 a5a5a5a50100807f (40d8050625604e1e ff073853717e6bc1 cb92a193bb5c8f52 0100807f)*36 40d8050625604e1e ff073853a5a5a5a5}}
    run: BSTART.TLOAD FP32; B.DATR ND2ZN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 61, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<64KB>; BSTOP
    expect:
      tiles:
        S37: FP32 layout=ZN valid=61x256 repeat
         | snan 0x0605d840 0x1e4e6025 0x533807ff 0xc16b7e71 0x93a192cb 0x528f5cbb
         | 0x039bf3f1 0x6b875587 0xbfb5da20 0xa8d180f9 0x59abebbd 0xf5c5d2a3 0xf5b6590d
         | 0x6a259a55 0x23542dbb 0xd1681ddc 0xb74eaf58 0x1bf6b93b 0xb7c5dc7a 0xc5b3f4b6
         | 0x2afee8c3 0xf2c11989 0x0293d764 0xbc8fe1d0 0x37f379c2 0xabb9d6f4 0xd16e5bf4
         | 0x33ab0283 0x4b5db62f 0x918559cc 0x53b7506c 0xdaf1b740 0x243b4fbe 0xe5d1b7fa
  - name: CUBE, 259 by 64 of U16
    given: {a0: 0x42e, a1: 0x82, memory_size: 65536, memory: {0x42c: (a5a597fbca010bda (33a25f4333e6c6c0 97fbca010bda)*8 33a25f4333e6c6c0 97fba5a5dc2fa63f (c983463ac574d81c 3d79dc2fa63f)*8 c983463ac574d81c 3d79dc2fa5a52d3a (933fa783eb3d4609 9a6e52792d3a)*9 a5a5b1a9c523ec4f (42db67ab8342a166 b1a9c523ec4f)*8 42db67ab8342a166 b1a9a5a5f3d9c866 (cae9d432361f7fb1 f7ddf3d9c866)*8 cae9d432361f7fb1 f7ddf3d9)*51 a5a597fbca010bda (33a25f4333e6c6c0 97fbca010bda)*8 33a25f4333e6c6c0 97fba5a5dc2fa63f (c983463ac574d81c 3d79dc2fa63f)*8 c983463ac574d81c 3d79dc2fa5a52d3a (933fa783eb3d4609 9a6e52792d3a)*9 a5a5b1a9c523ec4f (42db67ab8342a166 b1a9c523ec4f)*8 42db67ab8342a166 b1a9a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 64, ->LB0; B.DIM zero, 0x103, ->LB1; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<64KB>; BSTOP
    expect:
      tiles:
        T#1: U16 shape=264x64 layout=CUBE_N8 pe_mask=1100 valid=259x64 repeat
         | 64407 458 55819 41523 17247 58931 49350
         | 12252 16294 33737 14918 29893 7384 31037
         | 14893 16275 33703 15851 2374 28314 31058
         | 43441 9157 20460 56130 43879 17027 26273
         | 55795 26312 59850 13012 7990 45439 56823
  - name: Shared, 131 by 32 of S64
    given: {a0: 0x4a8, a1: 0x108, memory_size: 65536, memory: {0x4a0: (a5a5a5a5a5a5a5a5 (90c709b9aebc6b8f 003b6b62da5e914b f80a7596838944d6 9b175429a8ddb503 07130be81e4850ba 099a49d85b402ce7 a74767dd3c46ac33)*4 90c709b9aebc6b8f 003b6b62da5e914b f80a7596838944d6 9b175429a8ddb503 a5a5a5a5a5a5a5a5 (edb73fea0be0394d 03734271b7491e1b 5ad9e32e725d140f 351f3e293415fd83 c3e6aead4e2b3d05 39fdf6dcf6e91fab 2838de4017d50edb)*4 edb73fea0be0394d 03734271b7491e1b 5ad9e32e725d140f 351f3e293415fd83 a5a5a5a5a5a5a5a5 (cbfdd1b514197641 38873d1ccb8402f4 a3393465ba385152 67d801afdddb1921 1c394f4f2143308f b9ccbf749fb075ac ae9a163b1715c67f)*4 cbfdd1b514197641 38873d1ccb8402f4 a3393465ba385152 67d801afdddb1921 a5a5a5a5a5a5a5a5 (a2eff20f8022c07d 582589427073f9f9 ded630223330caf6 5e05d8cc309a5b79 5b2dcc8b069f9f87 313b5ebb7c92d388 1c6cfba7675e7bd8)*4 a2eff20f8022c07d 582589427073f9f9 ded630223330caf6 5e05d8cc309a5b79 a5a5a5a5a5a5a5a5 (37b681d43a3c61b2 8812aefa27f6df68 cd961ab4ffc4c730 b3cf3938b1bf1c33 e28014aaa6fda9ee cd585283f825c4e1 1f1f52af7dfad1b7)*4 37b681d43a3c61b2 8812aefa27f6df68 cd961ab4ffc4c730 b3cf3938b1bf1c33)*26 a5a5a5a5a5a5a5a5 (90c709b9aebc6b8f 003b6b62da5e914b f80a7596838944d6 9b175429a8ddb503 07130be81e4850ba 099a49d85b402ce7 a74767dd3c46ac33)*4 90c709b9aebc6b8f 003b6b62da5e914b f80a7596838944d6 9b175429a8ddb503 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD S64; C.B.DIMI 32, 131, 32; B.IOR a0, a1; B.IOS mask=1111, ->S37<64KB>; BSTOP
    expect:
      tiles:
        S37: S64 valid=131x32 repeat
         | 0x8f6bbcaeb909c790 0x4b915eda626b3b00 0xd644898396750af8 0x03b5dda82954179b 0xba50481ee80b1307 0xe72c405bd8499a09 0x33ac463cdd6747a7
         | 0x4d39e00bea3fb7ed 0x1b1e49b771427303 0x0f145d722ee3d95a 0x83fd1534293e1f35 0x053d2b4eadaee6c3 0xab1fe9f6dcf6fd39 0xdb0ed51740de3828
         | 0x41761914b5d1fdcb 0xf40284cb1c3d8738 0x525138ba653439a3 0x2119dbddaf01d867 0x8f3043214f4f391c 0xac75b09f74bfccb9 0x7fc615173b169aae
         | 0x7dc022800ff2efa2 0xf9f9737042892558 0xf6ca30332230d6de 0x795b9a30ccd8055e 0x879f9f068bcc2d5b 0x88d3927cbb5e3b31 0xd87b5e67a7fb6c1c
         | 0xb2613c3ad481b637 0x68dff627faae1288 0x30c7c4ffb41a96cd 0x331cbfb13839cfb3 0xeea9fda6aa1480e2 0xe1c425f8835258cd 0xb7d1fa7daf521f1f
  - name: local, 259 by 256 of S4X2
    given: {a1: 0x81, memory_size: 65536, memory: {0x41a: (a52837568b7263b5 (2837568b7263b5)*17 2837a5948ed147e9 (187d948ed147e9)*17 187d948ea5ba3c6f (a4cbf346ba3c6f)*17 a4cbf346ba3ca58d (e7c2d5782e5c8d)*18 e7a51a398baf91b3 (f81a398baf91b3)*17 f81a39)*51 a52837568b7263b5 (2837568b7263b5)*17 2837a5948ed147e9 (187d948ed147e9)*17 187d948ea5ba3c6f (a4cbf346ba3c6f)*17 a4cbf346ba3ca58d (e7c2d5782e5c8d)*18 e7a5}}
    run: |
      BSTART.TLOAD S4X2; B.DATR ND2NZ, Zero; B.DIM zero, 0x100, ->LB0; B.DIM zero, 0x103, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<64KB>; BSTOP
    expect:
      tiles:
        T#1: S4X2 layout=NZ pe_mask=0001 valid=259x256 repeat
         | -8 2 7 3 6 5 -5
         | 4 -7 -2 -8 1 -3 7
         | -6 -5 -4 3 -1 6 4
         | -3 -8 7 -2 2 -4 5
         | -6 1 -7 3 -5 -8 -1
  - name: local, 1021 by 8 of U64
    given: {a0: 0x408, a1: 72, memory_size: 131072, memory: {0x400: (a5a5a5a5a5a5a5a5 b3c71b3468ee540c 6427b3414071a5d5 4a40ff0c9da24ef6 1bdc37be49ff0028 3daedbcadfa427db 34e7b77676a78c17 edb87da6bf1070c5 b3c71b3468ee540c a5a5a5a5a5a5a5a5 69ffa19426dcb5c4 6126f0dce3f01989 af71b8c44e805c95 c7d9cf0ac4d9ebe8 1ab1698393c04f18 b33af7a3f2e061af 486f292758143f02 69ffa19426dcb5c4 a5a5a5a5a5a5a5a5 b07d2f397a9f2d1f d1828285957eb744 1d8e6b6a28f725ae 9e4aaabede1b0b3c 0906f94511501420 7d524a673b12508e 2afce2a2943077ae b07d2f397a9f2d1f a5a5a5a5a5a5a5a5 293edd1d851be745 81d22a9d5ed021a4 f5a7d691108d862d 0a40fd8323a5249f 21da87c38effa7b3 b4d8cdc60ca81f79 78f7d98e5d534993 293edd1d851be745 a5a5a5a5a5a5a5a5 735663fce8e4db4d a30602e3f3e71a80 ee4c302fb3da0ed4 58cd9da29854ef94 6629affd28126320 81e4eb94d13b1aec fccb8e977d5dd5d8 735663fce8e4db4d)*204 a5a5a5a5a5a5a5a5 b3c71b3468ee540c 6427b3414071a5d5 4a40ff0c9da24ef6 1bdc37be49ff0028 3daedbcadfa427db 34e7b77676a78c17 edb87da6bf1070c5 b3c71b3468ee540c a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD U64; B.DATR ND2ZN, Zero; C.B.DIMI 8, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<64KB>; BSTOP
    expect:
      tiles:
        T#1: U64 layout=ZN pe_mask=1110 valid=1021x8 repeat
         | 0x0c54ee68341bc7b3 0xd5a5714041b32764 0xf64ea29d0cff404a 0x2800ff49be37dc1b 0xdb27a4dfcadbae3d 0x178ca77676b7e734 0xc57010bfa67db8ed
         | 0xc4b5dc2694a1ff69 0x8919f0e3dcf02661 0x955c804ec4b871af 0xe8ebd9c40acfd9c7 0x184fc0938369b11a 0xaf61e0f2a3f73ab3 0x023f145827296f48
         | 0x1f2d9f7a392f7db0 0x44b77e95858282d1 0xae25f7286a6b8e1d 0x3c0b1bdebeaa4a9e 0x2014501145f90609 0x8e50123b674a527d 0xae773094a2e2fc2a
         | 0x45e71b851ddd3e29 0xa421d05e9d2ad281 0x2d868d1091d6a7f5 0x9f24a52383fd400a 0xb3a7ff8ec387da21 0x791fa80cc6cdd8b4 0x9349535d8ed9f778
         | 0x4ddbe4e8fc635673 0x801ae7f3e30206a3 0xd40edab32f304cee 0x94ef5498a29dcd58 0x20631228fdaf2966 0xec1a3bd194ebe481 0xd8d55d7d978ecbfc
  - name: Shared, 13 by 512 of FP64
    given: {a0: 0x448, a1: 0x1008, memory_size: 65536, memory: {0x440: (a5a5a5a5a5a5a5a5 (010000000000f07f 7cf5607e90d58cc0 a67b7585f58b5aca b2ccf1489395df4c 0ecfc26bd8e0f64f 4f895ff2a930431d bdc555d1fbd06fc9)*73 010000000000f07f a5a5a5a5a5a5a5a5 (43a9a7e290fbdf0d 7f08b4718f2682e1 ec806f5b25190e8d a6b81fc646021c28 9824e8eab88fb0c3 91997809f7d6ed2a 0c99cb43e85946ae)*73 43a9a7e290fbdf0d a5a5a5a5a5a5a5a5 (0e4db547cc1c5e08 34cf5f598446b09e 1785965d1774c9ab ff9f12f59922d959 4a433eb5eedee1a8 064ff17fe2cb9cc0 a27ad786b3418db7)*73 0e4db547cc1c5e08 a5a5a5a5a5a5a5a5 (a18581ec78ea4bd1 83f4c7b8ad61e569 d5239566d7f77c04 0c5f63931a7828e9 c530977ac5965746 f75411daf48f3814 a5897f6650abcd3d)*73 a18581ec78ea4bd1 a5a5a5a5a5a5a5a5 (c800b6df34ecc6a4 37b2e15d61a98d02 b041c340d5f8a91a ead9c0ceb75570d0 6b9f48b90fd483ec 52ab6926bccbaf7a ccb9b0e339164b6c)*73 c800b6df34ecc6a4)*2 a5a5a5a5a5a5a5a5 (010000000000f07f 7cf5607e90d58cc0 a67b7585f58b5aca b2ccf1489395df4c 0ecfc26bd8e0f64f 4f895ff2a930431d bdc555d1fbd06fc9)*73 010000000000f07f a5a5a5a5a5a5a5a5 (43a9a7e290fbdf0d 7f08b4718f2682e1 ec806f5b25190e8d a6b81fc646021c28 9824e8eab88fb0c3 91997809f7d6ed2a 0c99cb43e85946ae)*73 43a9a7e290fbdf0d a5a5a5a5a5a5a5a5 (0e4db547cc1c5e08 34cf5f598446b09e 1785965d1774c9ab ff9f12f59922d959 4a433eb5eedee1a8 064ff17fe2cb9cc0 a27ad786b3418db7)*73 0e4db547cc1c5e08 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD FP64; B.DATR ND2NZ, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<64KB>; BSTOP
    expect:
      tiles:
        S37: FP64 layout=NZ valid=13x512 repeat
         | snan 0xc08cd5907e60f57c 0xca5a8bf585757ba6 0x4cdf959348f1ccb2 0x4ff6e0d86bc2cf0e 0x1d4330a9f25f894f 0xc96fd0fbd155c5bd
         | 0x0ddffb90e2a7a943 0xe182268f71b4087f 0x8d0e19255b6f80ec 0x281c0246c61fb8a6 0xc3b08fb8eae82498 0x2aedd6f709789991 0xae4659e843cb990c
         | 0x085e1ccc47b54d0e 0x9eb04684595fcf34 0xabc974175d968517 0x59d92299f5129fff 0xa8e1deeeb53e434a 0xc09ccbe27ff14f06 0xb78d41b386d77aa2
         | 0xd14bea78ec8185a1 0x69e561adb8c7f483 0x047cf7d7669523d5 0xe928781a93635f0c 0x465796c57a9730c5 0x14388ff4da1154f7 0x3dcdab50667f89a5
         | 0xa4c6ec34dfb600c8 0x028da9615de1b237 0x1aa9f8d540c341b0 0xd07055b7cec0d9ea 0xec83d40fb9489f6b 0x7aafcbbc2669ab52 0x6c4b1639e3b0b9cc
  - name: Shared, 1021 by 128 of E1M2X2
    given: {a0: 0x41d, a1: 65, memory_size: 131072, memory: {0x41c: (a5d8927c812dc917 (d8927c812dc917)*8 d8a55b4fa8b3f584 (3a5b4fa8b3f584)*8 3a5ba5c76e9f7dec (f6d9c76e9f7dec)*8 f6d9c7a5a854e186 (4a156ea854e186)*8 4a156ea8a5c2a7bf (247cfa4bc2a7bf)*8 247cfa4bc2)*204 a5d8927c812dc917 (d8927c812dc917)*8 d8a5}}
    run: BSTART.TLOAD E1M2X2; B.DATR ND2DN, Zero; C.B.DIMI 128, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 128, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<64KB>; BSTOP
    expect:
      tiles:
        S37: E1M2X2 layout=ColumnMajor valid=1021x128 repeat
         | -0 -1.25 0.5 -0.25 -1 1.75 0.25
         | -0.75 1.25 -1.75 1 -0 -0.5 0.75
         | 1.75 -1 -1.5 1.5 -1.75 -0.25 -1.25
         | -0 -0.5 1 1.25 0.25 -1.5 1.5
         | 0.5 -1 1.75 -0.5 -1.75 -0.75 1
  - name: CUBE, 259 by 32 of HF32
    given: {a0: 0x46c, a1: 0x84, memory_size: 65536, memory: {0x468: (a5a5a5a50010807f (0020cec40010a98c 0050cc7a0070ea7d 00f02d7f001076a9 0010807f)*4 0020cec40010a98c 0050cc7aa5a5a5a5 (0090b1d500d01a57 00d0242d00d0cc29 0060fe1100b0d0a2 001051c5)*4 0090b1d500d01a57 00d0242d00d0cc29 a5a5a5a500d01642 (00d0a18100c01f9f 00a083a30030b164 000054d700009e13 00d01642)*4 00d0a18100c01f9f 00a083a3a5a5a5a5 (00907f960030eefc 0080974100f08273 00b0aeae0040beab 000016a4)*4 00907f960030eefc 0080974100f08273 a5a5a5a50040cdf8 (004087ed00e0fbb4 00200fb400d03ad5 00703536003021bd 0040cdf8)*4 004087ed00e0fbb4 00200fb4)*51 a5a5a5a50010807f (0020cec40010a98c 0050cc7a0070ea7d 00f02d7f001076a9 0010807f)*4 0020cec40010a98c 0050cc7aa5a5a5a5 (0090b1d500d01a57 00d0242d00d0cc29 0060fe1100b0d0a2 001051c5)*4 0090b1d500d01a57 00d0242d00d0cc29 a5a5a5a500d01642 (00d0a18100c01f9f 00a083a30030b164 000054d700009e13 00d01642)*4 00d0a18100c01f9f 00a083a3a5a5a5a5 (00907f960030eefc 0080974100f08273 00b0aeae0040beab 000016a4)*4 00907f960030eefc 0080974100f08273 a5a5a5a5}}
    run: BSTART.TLOAD HF32; B.DATR ND2N8, Max; C.B.DIMI 32, ->LB0; B.DIM zero, 0x103, ->LB1; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<64KB>; BSTOP
    expect:
      tiles:
        T#1: HF32 shape=260x32 layout=CUBE_N8 pe_mask=1000 valid=259x32 repeat pad=0x7f7ff000
         | snan -1649 0x8ca91000 0x7acc5000 0x7dea7000 0x7f2df000 0xa9761000
         | 0xd5b19000 0x571ad000 0x2d24d000 0x29ccd000 0x11fe6000 0xa2d0b000 -3345
         | 37.7 0x81a1d000 0x9f1fc000 0xa383a000 0x64b13000 0xd7540000 0x139e0000
         | 0x967f9000 0xfcee3000 18.9375 0x7382f000 0xaeaeb000 0xabbe4000 0xa4160000
         | 0xf8cd4000 0xed874000 0xb4fbe000 0xb40f2000 0xd53ad000 0x36357000 0xbd213000
  - name: Shared, 259 by 128 of E3M2
    given: {a0: 0x405, a1: 0x81, memory_size: 65536, memory: {0x404: (a53b0423171e2b19 (3b0423171e2b19)*17 3b04a5203c3e1109 (2d32203c3e1109)*17 2d32203ca5152c36 (200d3839152c36)*17 200d3839152ca537 (3e2a3f0a231337)*18 3ea51e2c3b351a12 (271e2c3b351a12)*17 271e2c)*51 a53b0423171e2b19 (3b0423171e2b19)*17 3b04a5203c3e1109 (2d32203c3e1109)*17 2d32203ca5152c36 (200d3839152c36)*17 200d3839152ca537 (3e2a3f0a231337)*18 3ea5}}
    run: BSTART.TLOAD E3M2; C.B.DIMI 128, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 128, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<64KB>; BSTOP
    expect:
      tiles:
        S37: E3M2 valid=259x128 repeat
         | -14 0.25 -0.1875 7 24 -0.875 10
         | -0 -16 -24 2.5 0.625 -1.25 -3
         | 5 -1 -6 -0 1.25 -8 -10
         | -7 -24 -0.75 -28 0.75 -0.1875 3.5
         | 24 -1 -14 -5 12 3 -0.4375
  - name: local, 1021 by 128 of HiF4X2
    given: {a0: 0x405, a1: 65, memory_size: 131072, memory: {0x404: (a56b58d4b286452d (6b58d4b286452d)*8 6ba5af3981f69a13 (68af3981f69a13)*8 68afa5e4dca742ce (7d2ae4dca742ce)*8 7d2ae4a5985f3b84 (f9b543985f3b84)*8 f9b54398a5c1a72f (187cfa82c1a72f)*8 187cfa82c1)*204 a56b58d4b286452d (6b58d4b286452d)*8 6ba5}}
    run: |
      BSTART.TLOAD HiF4X2; B.DATR ND2ZN, Zero; C.B.DIMI 128, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 128, ->LB2; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<64KB>; BSTOP
    expect:
      tiles:
        T#1: HiF4X2 layout=ZN pe_mask=1110 valid=1021x128 repeat
         | -0.75 1.5 -0 1.25 1 -1.25 0.5
         | -1.75 -0.5 -0.25 0.75 0.25 -0 1.5
         | 1 -1.5 -1 -1.25 1.75 -0.5 0.5
         | -0 -0.25 -1.75 1.25 -0.75 0.75 1
         | 0.25 -1 1.75 -0.5 -1.75 0.5 -0
  - name: local, 131 by 128 of S16
    given: {a0: 0x432, a1: 0x102, memory_size: 65536, memory: {0x430: (a5a5bd384b091b9d (e5988ba61670b183 bd384b091b9d)*17 e5988ba61670b183 bd384b09a5a5c557 (2ee0cd79e3c6d856 a7c076eec557)*18 2ee0a5a50d7aa48c (997ead01957571e6 0a9e0d7aa48c)*18 a5a5ac3963633524 (23dc294356e84a33 ac3963633524)*17 23dc294356e84a33 ac396363a5a54993 (2e1d873352370602 cfe44a574993)*18 2e1d)*26 a5a5bd384b091b9d (e5988ba61670b183 bd384b091b9d)*17 e5988ba61670b183 bd384b09a5a5}}
    run: BSTART.TLOAD S16; B.DATR ND2NZ, Zero; C.B.DIMI 128, 131, 128; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<64KB>; BSTOP
    expect:
      tiles:
        T#1: S16 layout=NZ valid=131x128 repeat
         | 14525 2379 -25317 -26395 -22901 28694 -31823
         | 22469 -8146 31181 -14621 22232 -16217 -4490
         | 31245 -29532 32409 429 30101 -6543 -25078
         | 14764 25443 9269 -9181 17193 -6058 13130
         | -27831 7470 13191 14162 518 -6961 22346
  - name: local, 259 by 32 of TF32
    given: {a0: 0x42c, a1: 0x84, memory_size: 65536, memory: {0x428: (a5a5a5a50020807f (00e007bc00a08a82 00a04c6200604e88 004012a600209af2 0020807f)*4 00e007bc00a08a82 00a04c62a5a5a5a5 (0020e39c00e004c4 0060ccbe00a04672 00e08b6800c031e1 004036b0)*4 0020e39c00e004c4 0060ccbe00a04672 a5a5a5a500a0f077 (00201e3f0000b358 006045f300e0aeed 0020b63a00c05cec 00a0f077)*4 00201e3f0000b358 006045f3a5a5a5a5 (00a0077500a078cf 0080fd340080b662 0040374b008066d1 008009a3)*4 00a0077500a078cf 0080fd340080b662 a5a5a5a500c056da (00404e4200a0a898 0080db7f0020c5b1 00a05de400e0a05e 00c056da)*4 00404e4200a0a898 0080db7f)*51 a5a5a5a50020807f (00e007bc00a08a82 00a04c6200604e88 004012a600209af2 0020807f)*4 00e007bc00a08a82 00a04c62a5a5a5a5 (0020e39c00e004c4 0060ccbe00a04672 00e08b6800c031e1 004036b0)*4 0020e39c00e004c4 0060ccbe00a04672 a5a5a5a500a0f077 (00201e3f0000b358 006045f300e0aeed 0020b63a00c05cec 00a0f077)*4 00201e3f0000b358 006045f3a5a5a5a5 (00a0077500a078cf 0080fd340080b662 0040374b008066d1 008009a3)*4 00a0077500a078cf 0080fd340080b662 a5a5a5a5}}
    run: BSTART.TLOAD TF32; B.DATR ND2NZ, Zero; C.B.DIMI 32, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 32, ->LB2; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<64KB>; BSTOP
    expect:
      tiles:
        T#1: TF32 layout=NZ pe_mask=1110 valid=259x32 repeat
         | snan 0xbc07e000 0x828aa000 0x624ca000 0x884e6000 0xa6124000 0xf29a2000
         | 0x9ce32000 -531.5 -0.3992 0x7246a000 0x688be000 0xe131c000 0xb0364000
         | 9.76e33 0.6177 0x58b30000 0xf3456000 0xedaee000 0x3ab62000 0xec5cc000
         | 1.72e32 0xcf78a000 0x34fd8000 0x62b68000 1.201e7 0xd1668000 0xa3098000
         | 0xda56c000 51.5625 0x98a8a000 0x7fdb8000 0xb1c52000 0xe45da000 0x5ea0e000
  - name: local, 131 by 64 of U32
    given: {a0: 0x404, a1: 0x104, memory_size: 65536, memory: {0x400: (a5a5a5a5622acccc (54fe7983121dd78e 8671a02afd4f7d72 ee6aeb71dc837945 622acccc)*9 a5a5a5a53eeefbc6 (79099138207ee90a 099334743c83d313 cb10e36009048cf8 3eeefbc6)*9 a5a5a5a50386898f (87685d6d1f504a90 31a0069181f5beac da7c428d8589bc73 0386898f)*9 a5a5a5a538e8df7f (da5063bb1fd285a7 55e801015ffd1af3 9af8ae25df89c2c7 38e8df7f)*9 a5a5a5a5e260b300 (1a764bea249d99de fb966ef66773a223 cbbfe2f40aff4826 e260b300)*9)*26 a5a5a5a5622acccc (54fe7983121dd78e 8671a02afd4f7d72 ee6aeb71dc837945 622acccc)*9 a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 64, 131, 64; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<64KB>; BSTOP
    expect:
      tiles:
        T#1: U32 pe_mask=0001 valid=131x64 repeat
         | 0xcccc2a62 0x8379fe54 0x8ed71d12 0x2aa07186 0x727d4ffd 0x71eb6aee 0x457983dc
         | 0xc6fbee3e 0x38910979 0x0ae97e20 0x74349309 0x13d3833c 0x60e310cb 0xf88c0409
         | 0x8f898603 0x6d5d6887 0x904a501f 0x9106a031 0xacbef581 0x8d427cda 0x73bc8985
         | 0x7fdfe838 0xbb6350da 0xa785d21f 0x0101e855 0xf31afd5f 0x25aef89a 0xc7c289df
         | 0x00b360e2 0xea4b761a 0xde999d24 0xf66e96fb 0x23a27367 0xf4e2bfcb 0x2648ff0a
  - name: Shared, 1021 by 19 of BF16
    given: {a0: 0x42e, a1: 40, memory_size: 65536, memory: {0x42c: (a5a5817f0db99d38 (621058996403ff88 817f0db99d38)*2 62105899a5a58432 (ff1d1cdd0c58f831 8f1477e68432)*2 ff1d1cdd0c58f831 a5a57fa6981bc7a6 (79b047aea121c9d2 7fa6981bc7a6)*2 79b047aea5a5f96f (ff6dc31d7cd9daa4 e75266adf96f)*2 ff6dc31d7cd9daa4 a5a53f25e90a65c9 (c1446619ef8d2425 3f25e90a65c9)*2 c1446619)*204 a5a5817f0db99d38 (621058996403ff88 817f0db99d38)*2 62105899a5a5}}
    run: BSTART.TLOAD BF16; B.DATR ND2ZN, Zero; C.B.DIMI 19, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 32, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<64KB>; BSTOP
    expect:
      tiles:
        S37: BF16 layout=ZN valid=1021x19 repeat
         | snan 0xb90d 7.5e-5 0x1062 0x9958 6.7e-37 0x88ff
         | 1.54e-8 0x1dff 0xdd1c 6.16e14 7.22e-9 0x148f 0xe677
         | 0xa67f 0x1b98 0xa6c7 0xb079 0xae47 0x21a1 0xd2c9
         | 1.54e29 9.86e27 0x1dc3 0xd97c 0xa4da 4.96e11 0xad66
         | 0x253f 0x0ae9 -937984 1544 0x1966 0x8def 0x2524
  - name: local, 1021 by 19 of FP16
    given: {a0: 0x416, a1: 40, memory_size: 65536, memory: {0x414: (a5a5017c517c8708 (d692ff5066a71fee 017c517c8708)*2 d692ff50a5a58f6c (b750593048e60bed f0b623358f6c)*2 b750593048e60bed a5a5cd7e1b07a053 (053188ea9377c91b cd7e1b07a053)*2 053188eaa5a544b5 (4ca52ac3be8f23bd 6b5fa02244b5)*2 4ca52ac3be8f23bd a5a5efba194b71e0 (0e6f8a3558e2a732 efba194b71e0)*2 0e6f8a35)*204 a5a5017c517c8708 (d692ff5066a71fee 017c517c8708)*2 d692ff50a5a5}}
    run: BSTART.TLOAD FP16; B.DATR ND2DN, Zero; C.B.DIMI 19, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 32, ->LB2; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<64KB>; BSTOP
    expect:
      tiles:
        T#1: FP16 layout=ColumnMajor pe_mask=0001 valid=1021x19 repeat
         | snan 0x7c51 0x0887 0x92d6 0x50ff -0.0289 -6268
         | 4668 0x50b7 0.1359 -1608 -5164 -0.4336 0.321
         | 0x7ecd 0x071b 61 0.1569 -3344 31024 0x1bc9
         | -0.329 0xa54c -3.582 0x8fbe -1.284 474.75 0.01294
         | -0.8667 14.195 -568.5 7224 0.3462 -812 0.2079
  - name: Shared, 1021 by 64 of S8
    given: {a0: 0x409, a1: 65, memory_size: 131072, memory: {0x408: (a5e6545b032c3fa3 (e6545b032c3fa3)*8 e6a5c9678c5926de (9cc9678c5926de)*8 9cc9a511f6bfe17c (e4dc11f6bfe17c)*8 e4dc11a5477d072e (fe8368477d072e)*8 fe836847a5c80edc (5a900f6bc80edc)*8 5a900f6bc8)*204 a5e6545b032c3fa3 (e6545b032c3fa3)*8 e6a5}}
    run: BSTART.TLOAD S8; B.DATR ND2NZ, Zero; C.B.DIMI 64, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 64, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<64KB>; BSTOP
    expect:
      tiles:
        S37: S8 layout=NZ valid=1021x64 repeat
         | -26 84 91 3 44 63 -93
         | -55 103 -116 89 38 -34 -100
         | 17 -10 -65 -31 124 -28 -36
         | 71 125 7 46 -2 -125 104
         | -56 14 -36 90 -112 15 107
  - name: Shared, 67 by 128 of S32
    given: {a0: 0x464, a1: 0x204, memory_size: 65536, memory: {0x460: (a5a5a5a50310a44c (dd5f8578695864f0 95c59492c36d1c27 2b0d1c31a0e9845c 0310a44c)*18 dd5f8578a5a5a5a5 (29ba4d700a1270fe 13e63c8f336722d9 1000e8bee028dfbe 85d55e6d)*18 29ba4d700a1270fe a5a5a5a5dc2c3295 (fef71bdfc0d2d9e6 4176324d316842c2 278713936d5a432c dc2c3295)*18 fef71bdfa5a5a5a5 (eb159ca74a81ba90 25559aae30f719a2 2c0d5668c79ad4a3 e0a53190)*18 eb159ca74a81ba90 a5a5a5a5c7bc4ff9 (3847a52c6ebe0736 b0377bcf6668a21e 27c231a8bbbd5360 c7bc4ff9)*18 3847a52c)*13 a5a5a5a50310a44c (dd5f8578695864f0 95c59492c36d1c27 2b0d1c31a0e9845c 0310a44c)*18 dd5f8578a5a5a5a5 (29ba4d700a1270fe 13e63c8f336722d9 1000e8bee028dfbe 85d55e6d)*18 29ba4d700a1270fe a5a5a5a5}}
    run: BSTART.TLOAD S32; B.DATR ND2DN, Zero; C.B.DIMI 128, 67, 128; B.IOR a0, a1; B.IOS mask=1111, ->S37<64KB>; BSTOP
    expect:
      tiles:
        S37: S32 layout=ColumnMajor valid=67x128 repeat
         | 0x4ca41003 0x78855fdd 0xf0645869 0x9294c595 0x271c6dc3 0x311c0d2b 0x5c84e9a0
         | 0x704dba29 0xfe70120a 0x8f3ce613 0xd9226733 0xbee80010 0xbedf28e0 0x6d5ed585
         | 0x95322cdc 0xdf1bf7fe 0xe6d9d2c0 0x4d327641 0xc2426831 0x93138727 0x2c435a6d
         | 0xa79c15eb 0x90ba814a 0xae9a5525 0xa219f730 0x68560d2c 0xa3d49ac7 0x9031a5e0
         | 0xf94fbcc7 0x2ca54738 0x3607be6e 0xcf7b37b0 0x1ea26866 0xa831c227 0x6053bdbb
  - name: Shared, 131 by 256 of HiF8
    given: {a0: 0x41f, a1: 0x101, memory_size: 65536, memory: {0x41e: (a5a2745696308bc1 (a2745696308bc1)*35 a2745696a5dc1a7f (ce01791bdc1a7f)*36 cea578698d1d0d67 (7d78698d1d0d67)*35 7d78698d1da5fb4c (f01f367047fb4c)*36 f01fa58b84d6496d (2cc58b84d6496d)*35 2cc58b84d649)*26 a5a2745696308bc1 (a2745696308bc1)*35 a2745696a5}}
    run: |
      BSTART.TLOAD HiF8; B.DATR ND2ZN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 131, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<64KB>; BSTOP
    expect:
      tiles:
        S37: HiF8 layout=ZN valid=131x256 repeat
         | -5 0x74 0x56 -3.5 0.25 -1.375 -20
         | 0xdc 0.625 5e-5 -192 2e-7 0.0004 0.6875
         | 0.00024 6144 -1.625 0.8125 1.625 3072 9e-5
         | -0.0002 128 0xf0 0.9375 0.4375 0x70 56
         | -1.375 -2e-6 0xd6 80 24576 12 -40
  - name: local, 259 by 128 of E2M3
    given: {a0: 0x401, a1: 0x81, memory_size: 65536, memory: {0x400: (a519152e043d0321 (19152e043d0321)*17 1915a51018051f2f (0b021018051f2f)*17 0b021018a5381935 (031b1c12381935)*17 031b1c123819a517 (150807043e2e17)*18 15a5303a2f170239 (27303a2f170239)*17 27303a)*51 a519152e043d0321 (19152e043d0321)*17 1915a51018051f2f (0b021018051f2f)*17 0b021018a5381935 (031b1c12381935)*17 031b1c123819a517 (150807043e2e17)*18 15a5}}
    run: |
      BSTART.TLOAD E2M3; B.DATR ND2DN, Zero; C.B.DIMI 128, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 128, ->LB2; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<64KB>; BSTOP
    expect:
      tiles:
        T#1: E2M3 layout=ColumnMajor pe_mask=1100 valid=259x128 repeat
         | 4.5 3.25 -1.75 0.5 -6.5 0.375 -0.125
         | 2 4 0.625 7.5 -1.875 1.375 0.25
         | -4 4.5 -3.25 0.375 5.5 6 2.5
         | 3.75 3.25 1 0.875 0.5 -7 -1.75
         | -2 -5 -1.875 3.75 0.25 -4.5 -0.875
  - name: local, 19 by 67 of E8M0
    given: {a0: 0x417, a1: 68, memory: {0x416: (a597eee8f9a4b8e0 (97eee8f9a4b8e0)*8 97eee8f9a5dc701a (0a15bec6dc701a)*9 0aa5445f834374df (98445f834374df)*8 98445f8343a57e8d (ec5fbef1f77e8d)*9 ec5fa52109307268 (e80d2109307268)*8 e80d21093072)*3 a597eee8f9a4b8e0 (97eee8f9a4b8e0)*8 97eee8f9a5dc701a (0a15bec6dc701a)*9 0aa5445f834374df (98445f834374df)*8 98445f8343a57e8d (ec5fbef1f77e8d)*9 ec5fa5}}
    run: BSTART.TLOAD E8M0; B.DATR ND2NZ, Zero; C.B.DIMI 67, 19, 128; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<4KB>; BSTOP
    expect:
      tiles:
        T#1: E8M0 layout=NZ pe_mask=0100 valid=19x67 repeat
         | 2e7 3e33 4e31 5e36 1e11 1.4e17 2e29
         | 1e28 3e-5 4e-31 6e-36 1e-32 9e18 2e21
         | 2e-18 2e-10 16 9e-19 0.0005 8e28 3e7
         | 0.5 16384 6e32 2e-10 9e18 2e34 1e36
         | 5e-29 3e-36 2e-24 0.0001 1e-7 4e31 5e-35
  - name: CUBE, 1 by 512 of S32
    given: {a0: 0x474, a1: 0x804, memory: {0x470: a5a5a5a5327bc023 (8f40725e381ef76a 97aeb2d26954d267 7f908d98da7ac4ec 327bc023)*73 a5a5a5a5}}
    run: BSTART.TLOAD S32; B.DATR ND2N8, Min; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: S32 shape=4x512 layout=CUBE_N8 pe_mask=1100 valid=1x512 repeat pad=0x80000000 | 0x23c07b32 0x5e72408f 0x6af71e38 0xd2b2ae97 0x67d25469 0x988d907f 0xecc47ada
  - name: CUBE, 19 by 512 of E2M1X2
    given: {a0: 0x40d, a1: 0x101, memory_size: 8192, memory: {0x40c: (a5e1867f146ef847 (e1867f146ef847)*35 e1867f14a5cd528a (d92ca598cd528a)*36 d9a5361ec76de371 (dc361ec76de371)*35 dc361ec76da5f8a9 (e2859f2a5ef8a9)*36 e285a5c4d7a84f7c (8dfac4d7a84f7c)*35 8dfac4d7a84f)*3 a5e1867f146ef847 (e1867f146ef847)*35 e1867f14a5cd528a (d92ca598cd528a)*36 d9a5361ec76de371 (dc361ec76de371)*35 dc361ec76da5f8a9 (e2859f2a5ef8a9)*36 e285a5}}
    run: BSTART.TLOAD E2M1X2; B.DATR ND2M32, Max; B.DIM zero, 0x200, ->LB0; C.B.DIMI 19, ->LB1; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: E2M1X2 shape=32x512 layout=CUBE_M32 pe_mask=1110 valid=19x512 repeat pad=-6
         | 0.5 -4 4 -0 -6 6 2
         | -3 -2 1 3 -1 -0 -0.5
         | 4 1.5 -4 0.5 6 -2 -3
         | -0 -6 -0.5 -1 1 -4 3
         | 2 -2 6 -3 -0 -1 -6
  - name: Shared, 1021 by 3 of FP16
    given: {a0: 0x406, memory_size: 16384, memory: {0x404: (a5a5017cfef52d24 a5a582be8793d630 a5a5048e95ef5bc9 a5a5755ab7135d3d a5a568eff47f139e)*204 a5a5017cfef52d24 a5a5}}
    run: BSTART.TLOAD FP16; C.B.DIMI 3, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<8KB>; BSTOP
    expect:
      tiles:
        S37: FP16 valid=1021x3 repeat
         | snan -24544 0.01631
         | -1.627 0x9387 0.1511
         | 0x8e04 -7764 -10.71
         | 206.625 0x13b7 1.341
         | -7584 0x7ff4 0x9e13
  - name: Shared, 1021 by 1 of TF32
    given: {a0: 0x424, memory_size: 16384, memory: {0x420: (a5a5a5a50020807f a5a5a5a500c0f6de a5a5a5a500609fc2 a5a5a5a5004028ad a5a5a5a50060d982)*204 a5a5a5a50020807f a5a5a5a5}}
    run: BSTART.TLOAD TF32; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<4KB>; BSTOP
    expect: {tiles: {S37: TF32 layout=ColumnMajor valid=1021x1 repeat | snan | 0xdef6c000 | 0xc29f6000 | 0xad284000 | 0x82d96000}}
  - name: local, 3 by 131 of S64
    given: {a0: 0x448, a1: 0x420, memory_size: 8192, memory: {0x440: a5a5a5a5a5a5a5a5 (327a3fd5f7d5047f 18cdac83c2867a52 f36ac0d0be7e0d12 e8e4ddbb0a47015f 7c73a727d1751758 7949270006dd2a7e df390d24760b659b)*18 327a3fd5f7d5047f 18cdac83c2867a52 f36ac0d0be7e0d12 e8e4ddbb0a47015f 7c73a727d1751758 a5a5a5a5a5a5a5a5 (6fdb2088a908e0fd f6a5c5913ef12df0 3113c41ee88c6071 32deebe4653f15cc 391dc6b39ecdd1ee 447bb924eb8d54d2 45aa9f0e8a4c36f6)*18 6fdb2088a908e0fd f6a5c5913ef12df0 3113c41ee88c6071 32deebe4653f15cc 391dc6b39ecdd1ee a5a5a5a5a5a5a5a5 (c588f546fc06b7fa 18f8ea0c548e188f d6040272554611a9 8c9ddc95d006b013 04f6759afd5ec330 d827e8726d916062 998fb979a6a0f219)*18 c588f546fc06b7fa 18f8ea0c548e188f d6040272554611a9 8c9ddc95d006b013 04f6759afd5ec330 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD S64; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: S64 pe_mask=1100 valid=3x131 repeat
         | 0x7f04d5f7d53f7a32 0x527a86c283accd18 0x120d7ebed0c06af3 0x5f01470abbdde4e8 0x581775d127a7737c 0x7e2add0600274979 0x9b650b76240d39df
         | 0xfde008a98820db6f 0xf02df13e91c5a5f6 0x71608ce81ec41331 0xcc153f65e4ebde32 0xeed1cd9eb3c61d39 0xd2548deb24b97b44 0xf6364c8a0e9faa45
         | 0xfab706fc46f588c5 0x8f188e540ceaf818 0xa9114655720204d6 0x13b006d095dc9d8c 0x30c35efd9a75f604 0x6260916d72e827d8 0x19f2a0a679b98f99
  - name: Shared, 67 by 19 of U16
    given: {a0: 0x40e, a1: 40, memory: {0x40c: (a5a5b2982bc7ce02 (12c100112b779d22 b2982bc7ce02)*2 12c10011a5a54df9 (df2899efb91a256b 55a218ca4df9)*2 df2899efb91a256b a5a52db43a66bac8 (2da7af8ebb28b380 2db43a66bac8)*2 2da7af8ea5a5a5b7 (ee34a763ef6fbdb8 4c1a2851a5b7)*2 ee34a763ef6fbdb8 a5a507bf16ebada1 (8141a49d935aea5d 07bf16ebada1)*2 8141a49d)*13 a5a5b2982bc7ce02 (12c100112b779d22 b2982bc7ce02)*2 12c10011a5a54df9 (df2899efb91a256b 55a218ca4df9)*2 df2899efb91a256b a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2ZN, Zero; C.B.DIMI 19, 67, 32; B.IOR a0, a1; B.IOS mask=1111, ->S37<8KB>; BSTOP
    expect:
      tiles:
        S37: U16 layout=ZN valid=67x19 repeat
         | 39090 50987 718 49426 4352 30507 8861
         | 63821 10463 61337 6841 27429 41557 51736
         | 46125 26170 51386 42797 36527 10427 32947
         | 47013 13550 25511 28655 47293 6732 20776
         | 48903 60182 41389 16769 40356 23187 24042
  - name: local, 67 by 128 of S4X2
    given: {a0: 0x419, a1: 65, memory_size: 8192, memory: {0x418: (a5b13e5412eb4325 (b13e5412eb4325)*8 b1a5d91c3a97cda1 (73d91c3a97cda1)*8 73d9a546e29d6c24 (dec946e29d6c24)*8 dec946a571ab561d (b76ad571ab561d)*8 b76ad571a59f38b1 (fe8913eb9f38b1)*8 fe8913eb9f)*13 a5b13e5412eb4325 (b13e5412eb4325)*8 b1a5d91c3a97cda1 (73d91c3a97cda1)*8 73d9a5}}
    run: BSTART.TLOAD S4X2; B.DATR ND2DN, Zero; C.B.DIMI 128, 67, 128; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: S4X2 layout=ColumnMajor pe_mask=1000 valid=67x128 repeat
         | 1 -5 -2 3 4 5 2
         | -7 -3 -4 1 -6 3 7
         | 6 4 2 -2 -3 -7 -4
         | 1 7 -5 -6 6 5 -3
         | -1 -7 -8 3 1 -5 -2
  - name: local, 3 by 256 of U64
    given: {a0: 0x448, a1: 0x808, memory_size: 8192, memory: {0x440: a5a5a5a5a5a5a5a5 (636b9861654b14d9 65a1a5a4c46d56bb 34fb9b34cf5dbf73 d4a74f9935011589 9b7e9c8dedea778f 6e6493d980cc816b f7d4b8709c7b5fc6)*36 636b9861654b14d9 65a1a5a4c46d56bb 34fb9b34cf5dbf73 d4a74f9935011589 a5a5a5a5a5a5a5a5 (8782840212f0b0bb 1256a40e68999461 ac9f036fd8ee1506 9211b56d70ad9ae4 cf7d9da0ac344251 489e577bf421f6ea 07a5636d1839529f)*36 8782840212f0b0bb 1256a40e68999461 ac9f036fd8ee1506 9211b56d70ad9ae4 a5a5a5a5a5a5a5a5 (254d1702c34981ca 119df48c14565a39 66afb1727a1fac34 ad62ca98fdf95201 69a054ce5b972e11 93c8dfee4ea2a718 14b6f3dd556c0080)*36 254d1702c34981ca 119df48c14565a39 66afb1727a1fac34 ad62ca98fdf95201 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: U64 layout=ColumnMajor pe_mask=0001 valid=3x256 repeat
         | 0xd9144b6561986b63 0xbb566dc4a4a5a165 0x73bf5dcf349bfb34 0x89150135994fa7d4 0x8f77eaed8d9c7e9b 0x6b81cc80d993646e 0xc65f7b9c70b8d4f7
         | 0xbbb0f01202848287 0x619499680ea45612 0x0615eed86f039fac 0xe49aad706db51192 0x514234aca09d7dcf 0xeaf621f47b579e48 0x9f5239186d63a507
         | 0xca8149c302174d25 0x395a56148cf49d11 0x34ac1f7a72b1af66 0x0152f9fd98ca62ad 0x112e975bce54a069 0x18a7a24eeedfc893 0x80006c55ddf3b614
  - name: CUBE, 61 by 35 of E1M2X2
    given: {a0: 0x40d, a1: 19, memory: {0x40c: (a5a1c2f5162a5c6f a1c2f5162a5c6fa1 c2f5a6a5eb39dab4 9ea34deb39dab49e a34deb39daa4a5c1 eb7912bc9e27c1eb 7912bc9e27c1eb79 a2a545a3e65c346a ce45a3e65c346ace 45a3e6aca51f92b8 fd2189db1f92b8fd 2189db1f92b8ad)*12 a5a1c2f5162a5c6f a1c2f5162a5c6fa1 c2f5a6a5}}
    run: BSTART.TLOAD E1M2X2; B.DATR ND2N8, Max; C.B.DIMI 35, 61; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<2KB>; BSTOP
    expect:
      tiles:
        T#1: E1M2X2 shape=64x40 layout=CUBE_N8 valid=61x35 repeat pad=-1.75
         | 0.25 -0.5 0.5 -1 1.25 -1.75 1.5
         | -0.75 -1.5 -0.25 0.75 -0.5 -1.25 1
         | 0.25 -1 -0.75 -1.5 -0.25 1.75 0.5
         | 1.25 1 0.75 -0.5 1.5 -1.5 -1
         | -1.75 0.25 0.5 -0.25 -0 -0.75 -1.25
  - name: Shared, 259 by 32 of HiF4X2
    given: {a0: 0x411, a1: 17, memory_size: 8192, memory: {0x410: (a5db6efcb2edc62f db6efcb2edc62fdb 6ea5415adb17a4b5 7d415adb17a4b57d 415aa5c3194e3a9c e1a4c3194e3a9ce1 a4c319a5fd539bde 3fb5e9fd539bde3f b5e9fd53a56c281f c786f2716c281fc7 86f2716c28)*51 a5db6efcb2edc62f db6efcb2edc62fdb 6ea5415adb17a4b5 7d415adb17a4b57d 415aa5c3194e3a9c e1a4c3194e3a9ce1 a4c319a5fd539bde 3fb5e9fd539bde3f b5e9fd53a5}}
    run: BSTART.TLOAD HiF4X2; C.B.DIMI 32, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 32, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<8KB>; BSTOP
    expect:
      tiles:
        S37: HiF4X2 valid=259x32 repeat
         | -0.75 -1.25 -1.5 1.5 -1 -1.75 0.5
         | 0.25 1 -0.5 1.25 -0.75 -1.25 1.75
         | 0.75 -1 -0.25 0.25 -1.5 1 -0.5
         | -1.25 -1.75 0.75 1.25 -0.75 -0.25 -1.5
         | -1 1.5 -0 0.5 -1.75 0.25 1.75
  - name: Shared, 1 by 1031 of U32
    given: {a0: 0x41c, a1: 0x1020, memory_size: 8192, memory: {0x418: a5a5a5a558bf1079 (01e1c148e248672e 6b5ed938bd9891ba 566ba5dd0054f817 58bf1079)*147 01e1c148a5a5a5a5}}
    run: BSTART.TLOAD U32; B.DIM zero, 0x407, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<8KB>; BSTOP
    expect: {tiles: {S37: U32 valid=1x1031 repeat | 0x7910bf58 0x48c1e101 0x2e6748e2 0x38d95e6b 0xba9198bd 0xdda56b56 0x17f85400}}
  - name: local, 61 by 35 of U16
    given: {a0: 0x42a, a1: 72, memory_size: 8192, memory: {0x428: (a5a5d18bb72bdb59 (e02e8719e76025bd d18bb72bdb59)*4 e02e8719e76025bd a5a5f1076a04a20f (a835ab5e62142bf2 f1076a04a20f)*4 a835ab5e62142bf2 a5a54d38e5155aa2 (422fab98824e9f79 4d38e5155aa2)*4 422fab98824e9f79 a5a5f115c6868376 (6eaf966479aca8d2 f115c6868376)*4 6eaf966479aca8d2 a5a5934c4bdc2a3e (f54af825bf721b34 934c4bdc2a3e)*4 f54af825bf721b34)*12 a5a5d18bb72bdb59 (e02e8719e76025bd d18bb72bdb59)*4 e02e8719e76025bd a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2DN, Zero; C.B.DIMI 35, 61, 64; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: U16 layout=ColumnMajor pe_mask=0001 valid=61x35 repeat
         | 35793 11191 23003 12000 6535 24807 48421
         | 2033 1130 4002 13736 24235 5218 61995
         | 14413 5605 41562 12098 39083 20098 31135
         | 5617 34502 30339 44910 25750 44153 53928
         | 19603 56395 15914 19189 9720 29375 13339
  - name: local, 1 by 259 of FP32
    given: {a0: 0x444, a1: 0x410, memory: {0x440: a5a5a5a50100807f (70456726b822bda1 8f480ffff2d31092 c86dec55d1acb263 0100807f)*36 70456726b822bda1 8f480ffff2d31092 c86dec55d1acb263 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32; B.DATR ND2DN, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<2KB>; BSTOP
    expect: {tiles: {T#1: FP32 layout=ColumnMajor pe_mask=1000 valid=1x259 repeat | snan 0x26674570 0xa1bd22b8 0xff0f488f 0x9210d3f2 0x55ec6dc8 0x63b2acd1}}
  - name: Shared, 1 by 259 of FP64
    given: {a0: 0x4a8, a1: 0x820, memory: {0x4a0: a5a5a5a5a5a5a5a5 (010000000000f07f 792691014c3b6120 9db279cf20eb06e5 8d43ad71447893bf bb335a2dc59b3c6e 5e38996ee0cf84e0 6052715fb35c2967)*37 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD FP64; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<4KB>; BSTOP
    expect: {tiles: {S37: FP64 valid=1x259 repeat | snan 0x20613b4c01912679 0xe506eb20cf79b29d 0xbf93784471ad438d 0x6e3c9bc52d5a33bb 0xe084cfe06e99385e 0x67295cb35f715260}}
  - name: local, 259 by 1 of HF32
    given: {a0: 0x46c, memory: {0x468: (a5a5a5a50010807f a5a5a5a500d050d5 a5a5a5a500b04bcf a5a5a5a5001007e4 a5a5a5a5003043ef)*51 a5a5a5a50010807f a5a5a5a500d050d5 a5a5a5a500b04bcf a5a5a5a5001007e4 a5a5a5a5}}
    run: BSTART.TLOAD HF32; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<2KB>; BSTOP
    expect: {tiles: {T#1: HF32 pe_mask=0100 valid=259x1 repeat | snan | 0xd550d000 | 0xcf4bb000 | 0xe4071000 | 0xef433000}}
  - name: local, 259 by 1 of U64
    given: {a0: 0x4d8, a1: 16, memory_size: 8192, memory: {0x4d0: (a5a5a5a5a5a5a5a5 3f7a56ed8b801b5d a5a5a5a5a5a5a5a5 ff412775719c5ab3 a5a5a5a5a5a5a5a5 0f7b52a9832adec8 a5a5a5a5a5a5a5a5 5dc8c25b26587570 a5a5a5a5a5a5a5a5 51d1c1cf4f34ab96)*51 a5a5a5a5a5a5a5a5 3f7a56ed8b801b5d a5a5a5a5a5a5a5a5 ff412775719c5ab3 a5a5a5a5a5a5a5a5 0f7b52a9832adec8 a5a5a5a5a5a5a5a5 5dc8c25b26587570 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD U64; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: U64 valid=259x1 repeat | 0x5d1b808bed567a3f | 0xb35a9c71752741ff | 0xc8de2a83a9527b0f | 0x707558265bc2c85d | 0x96ab344fcfc1d151}}
  - name: Shared, 1 by 512 of U32
    given: {a0: 0x46c, a1: 0x804, memory: {0x468: a5a5a5a5eebfc3c6 (2e54da990f9a71eb 488820a06b6ac737 d38ae7534b1bb941 eebfc3c6)*73 a5a5a5a5}}
    run: BSTART.TLOAD U32; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<2KB>; BSTOP
    expect: {tiles: {S37: U32 valid=1x512 repeat | 0xc6c3bfee 0x99da542e 0xeb719a0f 0xa0208848 0x37c76a6b 0x53e78ad3 0x41b91b4b}}
  - name: CUBE, 13 by 512 of E4M3
    given: {a0: 0x40d, a1: 0x201, memory_size: 8192, memory: {0x40c: (a53cd6794cf90cda (3cd6794cf90cda)*72 3ca57011ef0115aa (d47011ef0115aa)*72 d470a5dcc4719e04 (2f26dcc4719e04)*72 2f26dca5da5eac2a (69f167da5eac2a)*72 69f167daa53b1093 (ed1504da3b1093)*72 ed1504da3b)*2 a53cd6794cf90cda (3cd6794cf90cda)*72 3ca57011ef0115aa (d47011ef0115aa)*72 d470a5dcc4719e04 (2f26dcc4719e04)*72 2f26dca5}}
    run: BSTART.TLOAD E4M3; B.DATR ND2M16, Null; B.DIM zero, 0x200, ->LB0; C.B.DIMI 13, ->LB1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: E4M3 shape=16x512 layout=CUBE_M16 valid=13x512 repeat
         | 1.5 -14 288 6 -288 0x0c -20
         | 128 0x11 -120 0x01 0x15 -0.3125 -12
         | -24 -3 144 0x9e 0x04 0.46875 0.21875
         | -20 28 -0.375 0.3125 72 -144 60
         | 1.375 0.03125 0x93 -104 0x15 0x04 -20
  - name: CUBE, 259 by 8 of E4M3
    given: {a0: 0x40b, a1: 9, memory: {0x40a: (a578a7cc9b9326a3 78a505c52ee7c410 cf05a5275313c86f e90e27a5ef1f7307 269757efa567d30a 74d8812367)*51 a578a7cc9b9326a3 78a505c52ee7c410 cf05a5275313c86f e90e27a5ef1f7307 269757efa5}}
    run: BSTART.TLOAD E4M3; B.DATR ND2N8, Zero; C.B.DIMI 8, ->LB0; B.DIM zero, 0x103, ->LB1; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<4KB>; BSTOP
    expect:
      tiles:
        T#1: E4M3 shape=272x8 layout=CUBE_N8 pe_mask=1110 valid=259x8 repeat pad=0
         | 256 0xa7 -6 0x9b 0x93 0.21875 0xa3
         | 0x05 -3.25 0.4375 -60 -3 0.03125 -7.5
         | 0x27 11 0x13 -4 120 -72 0x0e
         | -120 0x1f 176 0.014 0.21875 0x97 15
         | 60 -11 0x0a 192 -16 0x81 0x23
  - name: CUBE, 1021 by 3 of E5M2
    given: {a1: 4, memory_size: 8192, memory: {0x41a: (a57d4b2ea50321ec a553cf84a55fc166 a51be541)*204 a57d4b2ea5}}
    run: BSTART.TLOAD E5M2; B.DATR ND2N8, Null; C.B.DIMI 3, ->LB0; B.DIM zero, 0x3fd, ->LB1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: E5M2 shape=1024x8 layout=CUBE_N8 valid=1021x3 repeat
         | snan 14 0.09375
         | 5e-5 0x21 -4096
         | 56 -28 -6e-5
         | 448 -2.5 1536
         | 0.0034 -1280 2.5
  - name: Shared, 259 by 8 of E2M1X2
    given: {a0: 0x413, a1: 5, memory: {0x412: (a5526c9f2da5a8be 3487a5f2c1e529a5 4af73ba5a516d248 6b)*51 a5526c9f2da5a8be 3487a5f2c1e529a5 4af73ba5a5}}
    run: BSTART.TLOAD E2M1X2; C.B.DIMI 8, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<2KB>; BSTOP
    expect:
      tiles:
        S37: E2M1X2 valid=259x8 repeat
         | 1 3 -2 4 -6 -0.5 -3
         | -0 -1 -4 -1.5 2 1.5 6
         | 1 -6 0.5 -2 3 -4 -0.5
         | -1 2 6 -6 -1.5 1.5 3
         | 4 0.5 1 -3 -0 2 -1.5
  - name: Shared, 19 by 259 of U4X2
    given: {a0: 0x40f, a1: 0x83, memory: {0x40e: (a53a9fdca6f3c96d (3a9fdca6f3c96d)*17 3a9fdca6a571b42f (1a47fba271b42f)*18 aaa53ecd61efd31c (f63ecd61efd31c)*17 f63ecd61afa5975a (837ea935e8975a)*18 83aea512d4972b41 (7db912d4972b41)*17 7db912d497ab)*3 a53a9fdca6f3c96d (3a9fdca6f3c96d)*17 3a9fdca6a571b42f (1a47fba271b42f)*18 aaa53ecd61efd31c (f63ecd61efd31c)*17 f63ecd61afa5975a (837ea935e8975a)*18 83aea5}}
    run: BSTART.TLOAD U4X2; B.DIM zero, 0x103, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<8KB>; BSTOP
    expect:
      tiles:
        S37: U4X2 valid=19x259 repeat
         | 10 3 15 9 12 13 6
         | 1 7 4 11 15 2 10
         | 14 3 13 12 1 6 15
         | 7 9 10 5 3 8 14
         | 2 1 4 13 7 9 11
  - name: Shared, 259 by 8 of E3M2
    given: {a0: 0x403, a1: 9, memory: {0x402: (a52410131d160f34 24a51b1f110d0810 2a1ba53d191b1323 023a3da531141d39 380b1a31a522103f 370d113d22)*51 a52410131d160f34 24a51b1f110d0810 2a1ba53d191b1323 023a3da531141d39 380b1a31a5}}
    run: BSTART.TLOAD E3M2; C.B.DIMI 8, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<4KB>; BSTOP
    expect:
      tiles:
        S37: E3M2 valid=259x8 repeat
         | -0.25 2 3.5 20 6 1.75 -4
         | 14 28 2.5 1.25 0.5 2 -0.75
         | -20 10 14 3.5 -0.1875 0.125 -12
         | -2.5 4 20 -10 -8 0.875 12
         | -0.125 2 -28 -7 1.25 2.5 -20
  - name: CUBE, 67 by 35 of HiF8
    given: {a0: 0x40f, a1: 36, memory: {0x40e: (a52107c5533d0b37 (2107c5533d0b37)*4 a5637cc929fc16c5 (637cc929fc16c5)*4 a52230bc5a60ad95 (2230bc5a60ad95)*4 a571c0923e11781c (71c0923e11781c)*4 a5cc964b5e03c5be (cc964b5e03c5be)*4)*13 a52107c5533d0b37 (2107c5533d0b37)*4 a5637cc929fc16c5 (637cc929fc16c5)*4 a5}}
    run: BSTART.TLOAD HiF8; B.DATR ND2N8, Null; C.B.DIMI 35, 67; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<4KB>; BSTOP
    expect:
      tiles:
        T#1: HiF8 shape=80x40 layout=CUBE_N8 pe_mask=1000 valid=67x35 repeat
         | 4.5 2e-5 -40 0x53 0x3d 1.375 0.46875
         | 768 6e-5 -80 9 -6e-5 3.5 -40
         | 5 0.25 -0.1875 0x5a 256 -13 -3.25
         | 0x71 -16 -2.5 0.21875 2.25 0.00024 0.75
         | -128 -3.5 112 0x5e 1e-6 -40 0xbe
  - name: Shared, 3 by 256 of S16
    given: {a0: 0x41a, a1: 0x202, memory: {0x418: a5a5ddeed8f6768f (bca300203d6a224d ddeed8f6768f)*36 bca3a5a5d89cbc60 (a8f68dea91c9d8b5 4777d89cbc60)*36 a8f68deaa5a5aa6a (dc93261b0128cc87 51c5bae2aa6a)*36 dc93261b0128a5a5}}
    run: BSTART.TLOAD S16; B.DATR ND2ZN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<8KB>; BSTOP
    expect:
      tiles:
        S37: S16 shape=16x256 layout=ZN valid=3x256 repeat
         | -4387 -2344 -28810 -23620 8192 27197 19746
         | -25384 24764 -2392 -5491 -13935 -18984 30535
         | 27306 -27684 6950 10241 -30772 -15023 -7494
  - name: Shared, 19 by 67 of BF16
    given: {a0: 0x41a, a1: 0x88, memory: {0x418: (a5a5817f297baf19 (c73b3727fc9afb9a 817f297baf19)*9 c73ba5a58f8d06da (23769587b78c9913 78658f8d06da)*9 23769587a5a5bf4b (15efae57acf38ae5 50a0355fbf4b)*9 15efae57acf3a5a5 (06edced0e2ee24f3 31f700303e75)*9 06edced0e2ee24f3 a5a5bfae79becf41 (6e2a79b903cd24d3 bfae79becf41)*9 6e2a)*3 a5a5817f297baf19 (c73b3727fc9afb9a 817f297baf19)*9 c73ba5a58f8d06da (23769587b78c9913 78658f8d06da)*9 23769587a5a5bf4b (15efae57acf38ae5 50a0355fbf4b)*9 15efae57acf3a5a5 (06edced0e2ee24f3 31f700303e75)*9 06edced0e2ee24f3 a5a5}}
    run: BSTART.TLOAD BF16; C.B.DIMI 67, 19, 128; B.IOR a0, a1; B.IOS mask=1111, ->S37<8KB>; BSTOP
    expect:
      tiles:
        S37: BF16 valid=19x67 repeat
         | snan 8.8e35 0x19af 0.00607 0x2737 0x9afc 0x9afb
         | 0x8d8f -9.4e15 8.27e32 0x8795 0x8cb7 0x1399 7.32e22
         | 2.5e7 -4.6e28 3.83e14 0xf3ac 0xe58a 0xa050 0x5f35
         | -2.6e27 0xd0ce -3.5e28 -1.3e31 -3.6e33 0x3000 2.41e32
         | 0xaebf -0.243 25.875 0x2a6e 0xb979 -1.37e8 0xd324
  - name: local, 61 by 64 of E2M3
    given: {a1: 65, memory_size: 8192, memory: {0x41a: (a537390c053b3c15 (37390c053b3c15)*8 37a5023f30110e35 (0b023f30110e35)*8 0b02a505101b2538 (091d05101b2538)*8 091d05a52b173933 (3628132b173933)*8 3628132ba5352901 (3c373f19352901)*8 3c373f1935)*12 a537390c053b3c15 (37390c053b3c15)*8 37a5}}
    run: BSTART.TLOAD E2M3; B.DATR ND2ZN, Zero; C.B.DIMI 64, 61, 64; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<4KB>; BSTOP
    expect:
      tiles:
        T#1: E2M3 layout=ZN pe_mask=1000 valid=61x64 repeat
         | -3.75 -4.5 1.5 0.625 -5.5 -6 3.25
         | 0.25 -7.5 -2 2.25 1.75 -3.25 1.375
         | 0.625 2 5.5 -0.625 -4 1.125 6.5
         | -1.375 3.75 -4.5 -2.75 -3.5 -1 2.75
         | -3.25 -1.125 0.125 -6 -3.75 -7.5 4.5
  - name: Shared, 131 by 32 of U8
    given: {a0: 0x40b, a1: 33, memory_size: 8192, memory: {0x40a: (a5b24d1718d2e810 b24d1718d2e810b2 4d1718d2e810b24d 1718d2e810b24d17 18a5e2d8790a41bc 67e2d8790a41bc67 e2d8790a41bc67e2 d8790a41bc67e2d8 790aa5e4e105e219 6b64e4e105e2196b 64e4e105e2196b64 e4e105e2196b64e4 e105e2a575467dc5 (87cb5d75467dc5)*4 a578f1affc719970 78f1affc71997078 f1affc71997078f1 affc71997078f1af fc)*26 a5b24d1718d2e810 b24d1718d2e810b2 4d1718d2e810b24d 1718d2e810b24d17 18a5}}
    run: BSTART.TLOAD U8; B.DATR ND2NZ, Zero; C.B.DIMI 32, 131, 32; B.IOR a0, a1; B.IOS mask=1111, ->S37<8KB>; BSTOP
    expect:
      tiles:
        S37: U8 layout=NZ valid=131x32 repeat
         | 178 77 23 24 210 232 16
         | 226 216 121 10 65 188 103
         | 228 225 5 226 25 107 100
         | 117 70 125 197 135 203 93
         | 120 241 175 252 113 153 112
  - name: Shared, 13 by 128 of FP32
    given: {a0: 0x474, a1: 0x204, memory_size: 8192, memory: {0x470: (a5a5a5a50100807f (a86825fce1a817a6 a77d4e0cc8b4dd08 29a9f5840e90501f 0100807f)*18 a86825fca5a5a5a5 (05609a120907d718 92fa18088ffa8d14 abe4887569e4f1b1 289e84e6)*18 05609a120907d718 a5a5a5a58782d3df (6a1d2c8bdeb52bf0 c76271c809b5cc8f bdad92f97c981337 8782d3df)*18 6a1d2c8ba5a5a5a5 (7427aafa1822fc44 8e6d630bd6177ae9 ca779a7dedb5df09 6fad2f54)*18 7427aafa1822fc44 a5a5a5a52f3aacf5 (fc27991cacc52278 7be40dd19efb847a 0c0cb3993d50e34b 2f3aacf5)*18 fc27991c)*2 a5a5a5a50100807f (a86825fce1a817a6 a77d4e0cc8b4dd08 29a9f5840e90501f 0100807f)*18 a86825fca5a5a5a5 (05609a120907d718 92fa18088ffa8d14 abe4887569e4f1b1 289e84e6)*18 05609a120907d718 a5a5a5a58782d3df (6a1d2c8bdeb52bf0 c76271c809b5cc8f bdad92f97c981337 8782d3df)*18 6a1d2c8ba5a5a5a5}}
    run: BSTART.TLOAD FP32; B.DATR ND2ZN, Zero; C.B.DIMI 128, 13, 128; B.IOR a0, a1; B.IOS mask=1111, ->S37<8KB>; BSTOP
    expect:
      tiles:
        S37: FP32 layout=ZN valid=13x128 repeat
         | snan 0xfc2568a8 0xa617a8e1 0x0c4e7da7 0x08ddb4c8 0x84f5a929 0x1f50900e
         | 0x129a6005 0x18d70709 0x0818fa92 0x148dfa8f 0x7588e4ab 0xb1f1e469 0xe6849e28
         | 0xdfd38287 0x8b2c1d6a 0xf02bb5de 0xc87162c7 0x8fccb509 0xf992adbd 0x3713987c
         | 0xfaaa2774 0x44fc2218 0x0b636d8e 0xe97a17d6 0x7d9a77ca 0x09dfb5ed 0x542fad6f
         | 0xf5ac3a2f 0x1c9927fc 0x7822c5ac 0xd10de47b 0x7a84fb9e 0x99b30c0c 0x4be3503d
  - name: Shared, 67 by 32 of BF16
    given: {a0: 0x43a, a1: 66, memory_size: 8192, memory: {0x438: (a5a5817f1e533449 (1c392a43671bd485 817f1e533449)*4 1c39a5a558f961b7 (2b6b8058d44bfa27 866258f961b7)*4 2b6b8058a5a5f243 (b733ebefe47faf83 fc281a07f243)*4 b733ebefe47fa5a5 (65db0494399302a6 4dc36862ce17)*4 65db0494399302a6 a5a5eca6e465fe36 (586f9e6e31caa47a eca6e465fe36)*4 586f)*13 a5a5817f1e533449 (1c392a43671bd485 817f1e533449)*4 1c39a5a558f961b7 (2b6b8058d44bfa27 866258f961b7)*4 2b6b8058a5a5}}
    run: BSTART.TLOAD BF16; B.DATR ND2NZ, Zero; C.B.DIMI 32, 67, 32; B.IOR a0, a1; B.IOS mask=1111, ->S37<8KB>; BSTOP
    expect:
      tiles:
        S37: BF16 layout=NZ valid=67x32 repeat
         | snan 6.8e11 737280 0x391c 170 0x1b67 0x85d4
         | -7e34 0xb761 2.07e26 1.13e15 2.78e7 0x27fa 1.24e21
         | 484 8.5e-8 0xefeb 0x7fe4 0x83af 2.8e-14 0x071a
         | 0xdb65 0x9404 0x9339 0xa602 -205 1.07e21 0x17ce
         | 0xa6ec 0x65e4 7.57e-6 6.7e28 2.44e28 0xca31 4.26e35
  - name: local, 13 by 259 of HiF4X2
    given: {a0: 0x40d, a1: 0x83, memory: {0x40c: (a558be3a86e5ab63 (58be3a86e5ab63)*17 58be3aa6a51c2d8f (ced1f2e81c2d8f)*18 aea5b5734a593ba7 (94b5734a593ba7)*17 94b5734aa9a561cd (581fd68cf561cd)*18 58afa53a7e26a9e3 (67923a7e26a9e3)*17 67923a7e26a9)*2 a558be3a86e5ab63 (58be3a86e5ab63)*17 58be3aa6a51c2d8f (ced1f2e81c2d8f)*18 aea5b5734a593ba7 (94b5734a593ba7)*17 94b5734aa9a5}}
    run: |
      BSTART.TLOAD HiF4X2; B.DATR ND2ZN, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<4KB>; BSTOP
    expect:
      tiles:
        T#1: HiF4X2 layout=ZN pe_mask=0001 valid=13x259 repeat
         | -0 1.25 -1.5 -0.75 -0.5 0.75 1.5
         | -1 0.25 -1.25 0.5 -1.75 -0 -1.5
         | 1.25 -0.75 0.75 1.75 -0.5 1 -0.25
         | 0.25 1.5 -1.25 -1 -0 1.25 -1.75
         | -0.5 0.75 -1.5 1.75 1.5 0.5 -0.25
  - name: Shared, 1021 by 8 of S4X2
    given: {a0: 0x419, a1: 5, memory_size: 8192, memory: {0x418: (a52a13bea9a57f6c 34f8a5b5d1a25ea5 6cf9b4c3a558ec72 8f)*204 a52a13bea9a5}}
    run: BSTART.TLOAD S4X2; C.B.DIMI 8, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<4KB>; BSTOP
    expect:
      tiles:
        S37: S4X2 valid=1021x8 repeat
         | -6 2 3 1 -2 -5 -7
         | -1 7 -4 6 4 3 -8
         | 5 -5 1 -3 2 -6 -2
         | -4 6 -7 -1 4 -5 3
         | -8 5 -4 -2 2 7 -1
  - name: Shared, 61 by 128 of S8
    given: {a0: 0x40f, a1: 0x81, memory_size: 16384, memory: {0x40e: (a5c8bc9b2a47eb8a (c8bc9b2a47eb8a)*17 c8bca526dd9a0f1f (a1e426dd9a0f1f)*17 a1e426dda5f6d181 (f5ccac68f6d181)*17 f5ccac68f6d1a5d5 (c990eb47c455d5)*18 c9a5fa312c95f36b (8cfa312c95f36b)*17 8cfa31)*12 a5c8bc9b2a47eb8a (c8bc9b2a47eb8a)*17 c8bca5}}
    run: BSTART.TLOAD S8; C.B.DIMI 128, 61, 128; B.IOR a0, a1; B.IOS mask=1111, ->S37<8KB>; BSTOP
    expect:
      tiles:
        S37: S8 valid=61x128 repeat
         | -56 -68 -101 42 71 -21 -118
         | 38 -35 -102 15 31 -95 -28
         | -10 -47 -127 -11 -52 -84 104
         | -43 -55 -112 -21 71 -60 85
         | -6 49 44 -107 -13 107 -116
  - name: Shared, 19 by 67 of U8
    given: {a0: 0x419, a1: 68, memory: {0x418: (a524c64a4d31ca7f (24c64a4d31ca7f)*8 24c64a4da5715bb9 (660292db715bb9)*9 66a55401a20ee429 (ef5401a20ee429)*8 ef5401a20ea5d9b9 (d64b776f03d9b9)*9 d64ba5716c358c2a (ad91716c358c2a)*8 ad91716c358c)*3 a524c64a4d31ca7f (24c64a4d31ca7f)*8 24c64a4da5715bb9 (660292db715bb9)*9 66a55401a20ee429 (ef5401a20ee429)*8 ef5401a20ea5d9b9 (d64b776f03d9b9)*9 d64ba5}}
    run: BSTART.TLOAD U8; B.DATR ND2NZ, Zero; C.B.DIMI 67, 19, 128; B.IOR a0, a1; B.IOS mask=1111, ->S37<4KB>; BSTOP
    expect:
      tiles:
        S37: U8 layout=NZ valid=19x67 repeat
         | 36 198 74 77 49 202 127
         | 113 91 185 102 2 146 219
         | 84 1 162 14 228 41 239
         | 217 185 214 75 119 111 3
         | 113 108 53 140 42 173 145
  - name: CUBE, 61 by 19 of S8
    given: {a0: 0x403, a1: 20, memory: {0x402: (a5f2310d3844d2e4 f2310d3844d2e4f2 310d3844a5476cce dfcb9e0f476ccedf cb9e0f476ccedfcb a516dbf2f8c2b46c 16dbf2f8c2b46c16 dbf2f8c2a5223db7 9b179dbd223db79b 179dbd223db79b17 a5869291a6f9240b 869291a6f9240b86 9291a6f9)*12 a5f2310d3844d2e4 f2310d3844d2e4f2 310d3844a5}}
    run: BSTART.TLOAD S8; B.DATR ND2N8, Zero; C.B.DIMI 19, 61; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<2KB>; BSTOP
    expect:
      tiles:
        T#1: S8 shape=64x24 layout=CUBE_N8 pe_mask=1110 valid=61x19 repeat pad=0
         | -14 49 13 56 68 -46 -28
         | 71 108 -50 -33 -53 -98 15
         | 22 -37 -14 -8 -62 -76 108
         | 34 61 -73 -101 23 -99 -67
         | -122 -110 -111 -90 -7 36 11
  - name: CUBE, 131 by 32 of HiF8
    given: {a0: 0x40f, a1: 33, memory_size: 8192, memory: {0x40e: (a5c758985702e1a3 c758985702e1a3c7 58985702e1a3c758 985702e1a3c75898 57a5c3b04e9489e4 1dc3b04e9489e41d c3b04e9489e41dc3 b04e9489e41dc3b0 4e94a58d7b3507ab b76b8d7b3507abb7 6b8d7b3507abb76b 8d7b3507abb76b8d 7b3507a5eda2e3ae (197433eda2e3ae)*4 a57dff3817d2e9a3 7dff3817d2e9a37d ff3817d2e9a37dff 3817d2e9a37dff38 17)*26 a5c758985702e1a3 c758985702e1a3c7 58985702e1a3c758 985702e1a3c75898 57a5}}
    run: BSTART.TLOAD HiF8; B.DATR ND2N8, Min; C.B.DIMI 32, 131; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: HiF8 shape=144x32 layout=CUBE_N8 pe_mask=0100 valid=131x32 repeat pad=0
         | -56 0x58 -0.5 0x57 5e-7 -384 -5.5
         | -28 -0.25 192 -3 -1.125 -1024 0.8125
         | -1.625 0.0002 0.40625 2e-5 -11 0xb7 12288
         | -24576 -5 -768 -14 0.5625 0x74 0.34375
         | 9e-5 -5e-5 0.125 3.75 0xd2 -6144 -5.5
  - name: local, 3 by 512 of HF32
    given: {a0: 0x40c, a1: 0x804, memory_size: 8192, memory: {0x408: a5a5a5a50010807f (00008cf200702a81 00c0c25b0070021b 0030431200c0afb8 0010807f)*73 a5a5a5a500906225 (0040333000a0bd72 0090b4f60090e503 00a0290a000015ed 00906225)*73 a5a5a5a50030dab9 (001038de0060a0a0 0050d34b00008ae3 0020e6640020d66b 0030dab9)*73 a5a5a5a5}}
    run: BSTART.TLOAD HF32; B.DIM zero, 0x200, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: HF32 valid=3x512 repeat
         | snan 0xf28c0000 0x812a7000 0x5bc2c000 0x1b027000 0x12433000 0xb8afc000
         | 0x25629000 0x30334000 0x72bda000 0xf6b49000 0x03e59000 0x0a29a000 0xed150000
         | 0xb9da3000 0xde381000 0xa0a06000 2.77e7 0xe38a0000 0x64e62000 0x6bd62000
  - name: local, 1 by 256 of FP64
    given: {a0: 0x4d8, a1: 0x808, memory: {0x4d0: a5a5a5a5a5a5a5a5 (010000000000f07f f33d8e177a108407 02bda9bc3a452dc0 670906649fa3c582 597c84da396d62da 2f7efbd1a1d43709 27e0032f0f963b75)*36 010000000000f07f f33d8e177a108407 02bda9bc3a452dc0 670906649fa3c582 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD FP64; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<2KB>; BSTOP
    expect:
      tiles:
        T#1: FP64 layout=ColumnMajor pe_mask=0001 valid=1x256 repeat | snan 0x0784107a178e3df3 0xc02d453abca9bd02 0x82c5a39f64060967 0xda626d39da847c59 0x0937d4a1d1fb7e2f 0x753b960f2f03e027
  - name: Shared, 61 by 64 of S16
    given: {a0: 0x42a, a1: 0x82, memory_size: 16384, memory: {0x428: (a5a554e38001a3ac (9e4b39ef6af3b188 54e38001a3ac)*8 9e4b39ef6af3b188 54e3a5a5710310b6 (0f3ba3cd418cb23d 760b710310b6)*8 0f3ba3cd418cb23d 760b7103a5a54b18 (155b6c26182565c3 3883c89c4b18)*9 a5a5d478369221c6 (92b98f3b4e587e7d d478369221c6)*8 92b98f3b4e587e7d d478a5a595c554d3 (36e4960360140f77 b37b95c554d3)*8 36e4960360140f77 b37b95c5)*12 a5a554e38001a3ac (9e4b39ef6af3b188 54e38001a3ac)*8 9e4b39ef6af3b188 54e3a5a5}}
    run: BSTART.TLOAD S16; C.B.DIMI 64, 61, 64; B.IOR a0, a1; B.IOS mask=1111, ->S37<8KB>; BSTOP
    expect:
      tiles:
        S37: S16 valid=61x64 repeat
         | -7340 384 -21341 19358 -4295 -3222 -30543
         | 881 -18928 15119 -12893 -29631 15794 2934
         | 6219 23317 9836 9496 -15515 -31944 -25400
         | 30932 -28106 -14815 -18030 15247 22606 32126
         | -14955 -11436 -7114 918 5216 30479 31667
  - name: local, 61 by 128 of E8M0
    given: {a0: 0x401, a1: 0x81, memory_size: 16384, memory: {0x400: (a56d0e824f0821ce (6d0e824f0821ce)*17 6d0ea5b2c481b9e7 (d2c6b2c481b9e7)*17 d2c6b2c4a56dac17 (39219da76dac17)*17 39219da76daca54f (a844085927034f)*18 a8a5edb6246e9b10 (e3edb6246e9b10)*17 e3edb6)*12 a56d0e824f0821ce (6d0e824f0821ce)*17 6d0ea5}}
    run: BSTART.TLOAD E8M0; B.DATR ND2DN, Zero; C.B.DIMI 128, 61, 128; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: E8M0 layout=ColumnMajor pe_mask=0010 valid=61x128 repeat
         | 4e-6 1e-34 8 4e-15 2e-36 5e-29 6e23
         | 2e15 6e20 4 3e17 2e31 1e25 2e21
         | 4e-6 4e13 5e-32 8e-22 5e-29 1e9 1e12
         | 4e-15 2e12 2e-18 2e-36 4e-12 3e-27 5e-38
         | 1e33 4e16 4e-28 8e-6 3e8 4e-34 1e30
  - name: local, 13 by 64 of FP64
    given: {a0: 0x468, a1: 0x208, memory_size: 8192, memory: {0x460: (a5a5a5a5a5a5a5a5 (010000000000f07f bdf8c00bc89778fc 431f60a03f974cf5 3d5773f5d2db38dc fc84e51a87a551a1 d0b06e6bbd0d8d98 f0c7899243c686a5)*9 010000000000f07f a5a5a5a5a5a5a5a5 (9587df82609364c5 9d155072fd26113b c051e47d4e9065bb 62f2ad5fd4104d62 356b78fa7dd07cc7 5247582452b252f4 15d93aef013bb6e0)*9 9587df82609364c5 a5a5a5a5a5a5a5a5 (f25a986f2cd8eb80 cdc9c5e39be58b62 b87c4afa7d44ea14 935d1069c6eb1f60 6420489cf3541aef 0e677491192a6039 455fa26cfb36e229)*9 f25a986f2cd8eb80 a5a5a5a5a5a5a5a5 (1a394eeb3dfbbb5f 316aecf8020d786e 9d4f52e0f7db4fc6 7166461fb4bffc73 af52b50c39fce848 45e8c378d1035abc 60ce830fb18e893f)*9 1a394eeb3dfbbb5f a5a5a5a5a5a5a5a5 (506afd96f10f6d0b cfe846da6dd222a4 9ed9637aa6db2c6f d4fd903ec986dc81 46cc5be208470c26 ce64f459fc736dc0 479ffd220f78b154)*9 506afd96f10f6d0b)*2 a5a5a5a5a5a5a5a5 (010000000000f07f bdf8c00bc89778fc 431f60a03f974cf5 3d5773f5d2db38dc fc84e51a87a551a1 d0b06e6bbd0d8d98 f0c7899243c686a5)*9 010000000000f07f a5a5a5a5a5a5a5a5 (9587df82609364c5 9d155072fd26113b c051e47d4e9065bb 62f2ad5fd4104d62 356b78fa7dd07cc7 5247582452b252f4 15d93aef013bb6e0)*9 9587df82609364c5 a5a5a5a5a5a5a5a5 (f25a986f2cd8eb80 cdc9c5e39be58b62 b87c4afa7d44ea14 935d1069c6eb1f60 6420489cf3541aef 0e677491192a6039 455fa26cfb36e229)*9 f25a986f2cd8eb80 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD FP64; B.DATR ND2ZN, Zero; C.B.DIMI 64, 13, 64; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: FP64 layout=ZN pe_mask=1110 valid=13x64 repeat
         | snan 0xfc7897c80bc0f8bd 0xf54c973fa0601f43 0xdc38dbd2f573573d 0xa151a5871ae584fc 0x988d0dbd6b6eb0d0 0xa586c6439289c7f0
         | 0xc564936082df8795 0x3b1126fd7250159d 0xbb65904e7de451c0 0x624d10d45fadf262 0xc77cd07dfa786b35 0xf452b25224584752 0xe0b63b01ef3ad915
         | 0x80ebd82c6f985af2 0x628be59be3c5c9cd 0x14ea447dfa4a7cb8 0x601febc669105d93 0xef1a54f39c482064 0x39602a199174670e 0x29e236fb6ca25f45
         | 0x5fbbfb3deb4e391a 0x6e780d02f8ec6a31 0xc64fdbf7e0524f9d 0x73fcbfb41f466671 0x48e8fc390cb552af 0xbc5a03d178c3e845 0x3f898eb10f83ce60
         | 0x0b6d0ff196fd6a50 0xa422d26dda46e8cf 0x6f2cdba67a63d99e 0x81dc86c93e90fdd4 0x260c4708e25bcc46 0xc06d73fc59f464ce 0x54b1780f22fd9f47
  - name: Shared, 13 by 131 of FP16
    given: {a0: 0x402, a1: 0x108, memory_size: 8192, memory: {0x400: (a5a5017c7afbdfd3 (448ecef0ffac98c8 017c7afbdfd3)*18 448ecef0a5a5a469 (491701f48ec11e41 a5adb17aa469)*18 491701f48ec11e41 a5a5035c00806698 (71f6941bd7db2b5f 035c00806698)*18 71f6941ba5a526c1 (84f43a616b7a9f2e c8c40c6c26c1)*18 84f43a616b7a9f2e a5a56133744850ba (bf697b0781f61ff6 6133744850ba)*18 bf697b07)*2 a5a5017c7afbdfd3 (448ecef0ffac98c8 017c7afbdfd3)*18 448ecef0a5a5a469 (491701f48ec11e41 a5adb17aa469)*18 491701f48ec11e41 a5a5035c00806698 (71f6941bd7db2b5f 035c00806698)*18 71f6941ba5a5}}
    run: BSTART.TLOAD FP16; B.DATR ND2ZN, Zero; C.B.DIMI 131, 13; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<8KB>; BSTOP
    expect:
      tiles:
        S37: FP16 layout=ZN valid=13x131 repeat
         | snan -61248 0xd3df 0x8e44 -9840 0xacff -9.1875
         | 2888 0x1749 -16400 -2.777 2.559 -0.0882 54816
         | 256.75 -0 0x9866 -26384 0.0037 0xdbd7 458.75
         | -2.574 -18496 669 52576 0.10345 0xc4c8 4144
         | 0.2306 8.90625 0xba50 2942 0x077b -26640 -25072
  - name: local, 259 by 3 of U32
    given: {a0: 0x40c, a1: 16, memory_size: 8192, memory: {0x408: (a5a5a5a5eb2e90c0 f8aaad83b98c550a a5a5a5a5cefab286 03087717f87f3a0d a5a5a5a5de8e5f8b 99a2548f178fd760 a5a5a5a571978bea 737e1ebc5a2ef422 a5a5a5a57b6f8389 6fdf97bda11b3239)*51 a5a5a5a5eb2e90c0 f8aaad83b98c550a a5a5a5a5cefab286 03087717f87f3a0d a5a5a5a5de8e5f8b 99a2548f178fd760 a5a5a5a571978bea 737e1ebc5a2ef422 a5a5a5a5}}
    run: BSTART.TLOAD U32; B.DATR ND2DN, Zero; C.B.DIMI 3, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=1110 valid=259x3 repeat
         | 0xc0902eeb 0x83adaaf8 0x0a558cb9
         | 0x86b2face 0x17770803 0x0d3a7ff8
         | 0x8b5f8ede 0x8f54a299 0x60d78f17
         | 0xea8b9771 0xbc1e7e73 0x22f42e5a
         | 0x89836f7b 0xbd97df6f 0x39321ba1
  - name: CUBE, 19 by 256 of E5M2
    given: {a0: 0x415, a1: 0x101, memory_size: 8192, memory: {0x414: (a57d208d9222fa60 (7d208d9222fa60)*35 7d208d92a52f9ea8 (6d1bb6bb2f9ea8)*36 6da53d22ab329083 (ca3d22ab329083)*35 ca3d22ab32a553aa (5efccf8bb953aa)*36 5efca5b551c439a1 (1c20b551c439a1)*35 1c20b551c439)*3 a57d208d9222fa60 (7d208d9222fa60)*35 7d208d92a52f9ea8 (6d1bb6bb2f9ea8)*36 6da53d22ab329083 (ca3d22ab329083)*35 ca3d22ab32a553aa (5efccf8bb953aa)*36 5efca5}}
    run: BSTART.TLOAD E5M2; B.DATR ND2M32, Null; B.DIM zero, 0x100, ->LB0; C.B.DIMI 19, ->LB1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: E5M2 shape=32x256 layout=CUBE_M32 valid=19x256 repeat
         | snan 0x20 -0.0003 -0.0007 0x22 -49152 512
         | 0x2f 0x9e 0xa8 5120 0.0034 -0.375 -0.875
         | 1.25 0x22 0xab 0.1875 -0.0005 -5e-5 -12
         | 56 0xaa 384 -inf -28 -0.0002 -0.625
         | -0.3125 40 -4 0.625 0xa1 0x1c 0x20
  - name: local, 1 by 259 of TF32
    given: {a0: 0x44c, a1: 0x410, memory: {0x448: a5a5a5a50020807f (0080397b00e07c5c 00c0a88d0060a403 00a05e5700401db0 0020807f)*36 0080397b00e07c5c 00c0a88d0060a403 00a05e5700401db0 a5a5a5a5}}
    run: BSTART.TLOAD TF32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<2KB>; BSTOP
    expect: {tiles: {T#1: TF32 pe_mask=1110 valid=1x259 repeat | snan 9.63e35 0x5c7ce000 0x8da8c000 0x03a46000 0x575ea000 0xb01d4000}}
  - name: Shared, 3 by 259 of HF32
    given: {a0: 0x47c, a1: 0x410, memory_size: 8192, memory: {0x478: a5a5a5a50010807f (0010ae8500e0fd14 005005e20030c6fd 00a0ab2d00e00b30 0010807f)*36 0010ae8500e0fd14 005005e20030c6fd 00a0ab2d00e00b30 a5a5a5a500400330 (0070d23800e097cf 0060ec0600a0920c 0050a60a00c05d00 00400330)*36 0070d23800e097cf 0060ec0600a0920c 0050a60a00c05d00 a5a5a5a500102db7 (0020427600e00322 0030a32700c0e49e 00b0403b00a01e8e 00102db7)*36 0020427600e00322 0030a32700c0e49e 00b0403b00a01e8e a5a5a5a5}}
    run: BSTART.TLOAD HF32; B.DATR ND2DN, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<8KB>; BSTOP
    expect:
      tiles:
        S37: HF32 layout=ColumnMajor valid=3x259 repeat
         | snan 0x85ae1000 0x14fde000 0xe2055000 0xfdc63000 0x2daba000 0x300be000
         | 0x30034000 0x38d27000 0xcf97e000 0x06ec6000 0x0c92a000 0x0aa65000 0x005dc000
         | 0xb72d1000 0x76422000 0x2203e000 0x27a33000 0x9ee4c000 0.00294 0x8e1ea000
  - name: Shared, 61 by 32 of S32
    given: {a0: 0x434, a1: 0x84, memory_size: 16384, memory: {0x430: (a5a5a5a52941f313 (80a470709acc9a4e f6846a669196cd14 e5213754104b1262 2941f313)*4 80a470709acc9a4e f6846a66a5a5a5a5 (c02a434493a8f312 78d993f6893a4331 d1be82f0739f5636 1bc741f0)*4 c02a434493a8f312 78d993f6893a4331 a5a5a5a527fcdd54 (f5274e8744afb1d2 d2e8ff4370b38a73 84c246432b5ad942 27fcdd54)*4 f5274e8744afb1d2 d2e8ff43a5a5a5a5 (345044278b7828dc 60f35a5179a92f46 14f8882114a3ed75 fb53124d)*4 345044278b7828dc 60f35a5179a92f46 a5a5a5a5fe031593 (916553df02b62466 2dec560b016c83fd 13b34640d9f3b11d fe031593)*4 916553df02b62466 2dec560b)*12 a5a5a5a52941f313 (80a470709acc9a4e f6846a669196cd14 e5213754104b1262 2941f313)*4 80a470709acc9a4e f6846a66a5a5a5a5}}
    run: BSTART.TLOAD S32; B.DATR ND2NZ, Zero; C.B.DIMI 32, 61, 32; B.IOR a0, a1; B.IOS mask=1111, ->S37<8KB>; BSTOP
    expect:
      tiles:
        S37: S32 layout=NZ valid=61x32 repeat
         | 0x13f34129 0x7070a480 0x4e9acc9a 0x666a84f6 0x14cd9691 0x543721e5 0x62124b10
         | 0x44432ac0 0x12f3a893 0xf693d978 0x31433a89 0xf082bed1 0x36569f73 0xf041c71b
         | 0x54ddfc27 0x874e27f5 0xd2b1af44 0x43ffe8d2 0x738ab370 0x4346c284 0x42d95a2b
         | 0x27445034 0xdc28788b 0x515af360 0x462fa979 0x2188f814 0x75eda314 0x4d1253fb
         | 0x931503fe 0xdf536591 0x6624b602 0x0b56ec2d 0xfd836c01 0x4046b313 0x1db1f3d9
  - name: CUBE, 67 by 128 of U4X2
    given: {a0: 0x415, a1: 65, memory_size: 8192, memory: {0x414: (a58b42efb528f45e (8b42efb528f45e)*8 8ba513bd923fd12b (f913bd923fd12b)*8 f913a5ace574c65a (4e67ace574c65a)*8 4e67aca5fb985cba (8fc9a5fb985cba)*8 8fc9a5fba5673491 (72461329673491)*8 7246132967)*13 a58b42efb528f45e (8b42efb528f45e)*8 8ba513bd923fd12b (f913bd923fd12b)*8 f913a5}}
    run: BSTART.TLOAD U4X2; B.DATR ND2N8, Max; C.B.DIMI 128, 67; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: U4X2 shape=96x128 layout=CUBE_N8 pe_mask=0100 valid=67x128 repeat pad=15
         | 11 8 2 4 15 14 5
         | 3 1 13 11 2 9 15
         | 12 10 5 14 4 7 6
         | 11 15 8 9 12 5 10
         | 7 6 4 3 1 9 2
  - name: Shared, 3 by 256 of S64
    given: {a0: 0x418, a1: 0x808, memory_size: 8192, memory: {0x410: a5a5a5a5a5a5a5a5 (5e3f38cd450ec45b 5729cbeb9b45f87f 42154adbc21d7b88 35fd8d01a502bb1e 7d4b8809ec1a9f90 80344180e912dc0f 736be95621b3a346)*36 5e3f38cd450ec45b 5729cbeb9b45f87f 42154adbc21d7b88 35fd8d01a502bb1e a5a5a5a5a5a5a5a5 (bbdeb7212e8bd7ca b6abbf1e9a8595ed 66b5ac7e9b02dcbe 10ca9a4f1963e31f fb1099de7861c268 19c2197c688a9a93 66d65d7e88124b47)*36 bbdeb7212e8bd7ca b6abbf1e9a8595ed 66b5ac7e9b02dcbe 10ca9a4f1963e31f a5a5a5a5a5a5a5a5 (7a685876e6936773 f4d9653be773b023 080001d8bf22b864 3119c5a5f70357eb 7ec1512e2bef7fd5 f125c38016557a58 ea97bb508c74d017)*36 7a685876e6936773 f4d9653be773b023 080001d8bf22b864 3119c5a5f70357eb a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD S64; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<8KB>; BSTOP
    expect:
      tiles:
        S37: S64 layout=ColumnMajor valid=3x256 repeat
         | 0x5bc40e45cd383f5e 0x7ff8459bebcb2957 0x887b1dc2db4a1542 0x1ebb02a5018dfd35 0x909f1aec09884b7d 0x0fdc12e980413480 0x46a3b32156e96b73
         | 0xcad78b2e21b7debb 0xed95859a1ebfabb6 0xbedc029b7eacb566 0x1fe363194f9aca10 0x68c26178de9910fb 0x939a8a687c19c219 0x474b12887e5dd666
         | 0x736793e67658687a 0x23b073e73b65d9f4 0x64b822bfd8010008 0xeb5703f7a5c51931 0xd57fef2b2e51c17e 0x587a551680c325f1 0x17d0748c50bb97ea
  - name: Shared, 1021 by 1 of S32
    given: {a0: 0x41c, memory_size: 16384, memory: {0x418: (a5a5a5a5d1cb3741 a5a5a5a54e8dd2cc a5a5a5a51b4d6499 a5a5a5a526544974 a5a5a5a5cfbce4fd)*204 a5a5a5a5d1cb3741 a5a5a5a5}}
    run: BSTART.TLOAD S32; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<4KB>; BSTOP
    expect: {tiles: {S37: S32 layout=ColumnMajor valid=1021x1 repeat | 0x4137cbd1 | 0xccd28d4e | 0x99644d1b | 0x74495426 | 0xfde4bccf}}
  - name: Shared, 1 by 259 of S64
    given: {a0: 0x4f8, a1: 0x820, memory: {0x4f0: a5a5a5a5a5a5a5a5 (b036465f451f44da 9627104854799665 ca18eb930af72d19 cc9ecbce87dda0b1 21e3e97216a93806 650a93618475ff88 1c8faccd66c96d08)*37 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD S64; B.DATR ND2DN, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<4KB>; BSTOP
    expect:
      tiles:
        S37: S64 layout=ColumnMajor valid=1x259 repeat | 0xda441f455f4636b0 0x6596795448102796 0x192df70a93eb18ca 0xb1a0dd87cecb9ecc 0x0638a91672e9e321 0x88ff758461930a65 0x086dc966cdac8f1c
  - name: Shared, 259 by 1 of FP32
    given: {a0: 0x474, memory: {0x470: (a5a5a5a50100807f a5a5a5a5e201b6a4 a5a5a5a561b8617a a5a5a5a5858ced80 a5a5a5a54df4cf30)*51 a5a5a5a50100807f a5a5a5a5e201b6a4 a5a5a5a561b8617a a5a5a5a5858ced80 a5a5a5a5}}
    run: BSTART.TLOAD FP32; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<2KB>; BSTOP
    expect: {tiles: {S37: FP32 valid=259x1 repeat | snan | 0xa4b601e2 | 0x7a61b861 | 0x80ed8c85 | 0x30cff44d}}
  - name: local, 1021 by 8 of E3M2
    given: {a0: 0x411, a1: 9, memory_size: 16384, memory: {0x410: (a51415393a13323b 14a511290636032e 0b11a533020a3c28 273833a52d351d3d 013f2a2da50a1803 08371d040a)*204 a51415393a13323b 14a5}}
    run: BSTART.TLOAD E3M2; B.DATR ND2DN, Zero; C.B.DIMI 8, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: E3M2 layout=ColumnMajor pe_mask=1110 valid=1021x8 repeat
         | 4 5 -10 -12 3.5 -3 -14
         | 2.5 -0.625 0.375 -6 0.1875 -1.5 0.875
         | -3.5 0.125 0.75 -16 -0.5 -0.4375 -8
         | -1.25 -5 20 -20 0.0625 -28 -0.75
         | 0.75 8 0.1875 0.5 -7 20 0.25
  - name: Shared, 61 by 256 of E1M2X2
    given: {a0: 0x415, a1: 0x81, memory_size: 16384, memory: {0x414: (a5cf8edbf6ecb86d (cf8edbf6ecb86d)*17 cf8ea559371a9475 (a34159371a9475)*17 a3415937a5fdeb98 (d5bf8e59fdeb98)*17 d5bf8e59fdeba52c (f3a6c1326f1a2c)*18 f3a5d4b98e4c9deb (c8d4b98e4c9deb)*17 c8d4b9)*12 a5cf8edbf6ecb86d (cf8edbf6ecb86d)*17 cf8ea5}}
    run: |
      BSTART.TLOAD E1M2X2; B.DATR ND2NZ, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 61, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<8KB>; BSTOP
    expect:
      tiles:
        S37: E1M2X2 layout=NZ valid=61x256 repeat
         | -1.75 -1 -1.5 -0 -0.75 -1.25 1.5
         | -0.25 1.25 1.75 0.75 -0.5 0.25 1
         | -1.25 -1.75 -0.75 -1.5 -0 -0.25 1.25
         | -1 0.5 0.75 -1.75 1.5 -0.5 0.25
         | 1 -1.25 -0.25 -0.75 -1.5 -0 -1
  - name: local, 61 by 32 of TF32
    given: {a0: 0x474, a1: 0x84, memory_size: 16384, memory: {0x470: (a5a5a5a50020807f (0020022a0040f69b 00c00cb20040ce42 00e066f200a05fd4 0020807f)*4 0020022a0040f69b 00c00cb2a5a5a5a5 (00e0b22c00207384 00a0869e006071bb 0040ae2200a0de22 006026b8)*4 00e0b22c00207384 00a0869e006071bb a5a5a5a500a02db0 (00c0fe910000e5b5 006034b500a06065 00604bb30060e8e3 00a02db0)*4 00c0fe910000e5b5 006034b5a5a5a5a5 (00204e3600a0ff3c 00c0bb6600805105 0000cc280080b7b0 0000ce19)*4 00204e3600a0ff3c 00c0bb6600805105 a5a5a5a50080fb6b (0020b5cb0000b306 002007400040f5e2 00a0d0890020b823 0080fb6b)*4 0020b5cb0000b306 00200740)*12 a5a5a5a50020807f (0020022a0040f69b 00c00cb20040ce42 00e066f200a05fd4 0020807f)*4 0020022a0040f69b 00c00cb2a5a5a5a5}}
    run: BSTART.TLOAD TF32; B.DATR ND2DN, Zero; C.B.DIMI 32, 61, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: TF32 layout=ColumnMajor valid=61x32 repeat
         | snan 0x2a022000 0x9bf64000 0xb20cc000 103.125 0xf266e000 0xd45fa000
         | 0x2cb2e000 0x84732000 0x9e86a000 0xbb716000 0x22ae4000 0x22dea000 0xb8266000
         | 0xb02da000 0x91fec000 0xb5e50000 0xb5346000 6.63e22 0xb34b6000 0xe3e86000
         | 0x364e2000 0.0312 0x66bbc000 0x05518000 0x28cc0000 0xb0b78000 0x19ce0000
         | 6.08e26 0xcbb52000 0x06b30000 2.111 0xe2f54000 0x89d0a000 0x23b82000
  - name: Shared, 1 by 512 of U64
    given: {a0: 0x4a8, a1: 0x1008, memory_size: 8192, memory: {0x4a0: a5a5a5a5a5a5a5a5 (a700ba15fa7be995 36c3b81be12c5594 3c28ed08d0abccf8 0544f5176eece84f c9db2ee231ff4d50 34bfed85208e66bd 8ef51d8d82146190)*73 a700ba15fa7be995 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD U64; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<4KB>; BSTOP
    expect:
      tiles:
        S37: U64 layout=ColumnMajor valid=1x512 repeat | 0x95e97bfa15ba00a7 0x94552ce11bb8c336 0xf8ccabd008ed283c 0x4fe8ec6e17f54405 0x504dff31e22edbc9 0xbd668e2085edbf34 0x906114828d1df58e
  - name: CUBE, 61 by 128 of E2M3
    given: {a0: 0x407, a1: 0x81, memory_size: 16384, memory: {0x406: (a53425383b3a182d (3425383b3a182d)*17 3425a505091f1527 (0e0405091f1527)*17 0e040509a5232b3c (09012c30232b3c)*17 09012c30232ba519 (22133f3b0c2819)*18 22a50a2d08152513 (0d0a2d08152513)*17 0d0a2d)*12 a53425383b3a182d (3425383b3a182d)*17 3425a5}}
    run: BSTART.TLOAD E2M3; B.DATR ND2N8, Zero; C.B.DIMI 128, 61; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: E2M3 shape=64x128 layout=CUBE_N8 valid=61x128 repeat pad=0
         | -3 -0.625 -4 -5.5 -5 4 -1.625
         | 0.625 1.125 7.5 3.25 -0.875 1.75 0.5
         | -0.375 -1.375 -6 1.125 0.125 -1.5 -2
         | 4.5 -0.25 2.75 -7.5 -5.5 1.5 -1
         | 1.25 -1.625 1 3.25 -0.625 2.75 1.625
  - name: Shared, 3 by 131 of U64
    given: {a0: 0x498, a1: 0x420, memory_size: 8192, memory: {0x490: a5a5a5a5a5a5a5a5 (ebdf122e45fc683c 5497c6d985fffd42 ca7ac0a1b6f7ea42 858bd9c3f6719b5a c2a7e3e7b2dd17a5 273ec3b6373ef8ac 645bd07a55704b62)*18 ebdf122e45fc683c 5497c6d985fffd42 ca7ac0a1b6f7ea42 858bd9c3f6719b5a c2a7e3e7b2dd17a5 a5a5a5a5a5a5a5a5 (110769cbaebf2010 340aa2872c939f2b 449bbe858cd9e893 340558a919e10253 c1bbae0ed2be31e6 d86c193198d29109 ab2ebe43229d201d)*18 110769cbaebf2010 340aa2872c939f2b 449bbe858cd9e893 340558a919e10253 c1bbae0ed2be31e6 a5a5a5a5a5a5a5a5 (2be0aca2f2bdb0e4 36c8fe9e32221c21 478d7dc204deabcc 0fd838fe90bc77e9 df97f5f00cb2c380 957861211be9d9d7 701a15f7560af8d0)*18 2be0aca2f2bdb0e4 36c8fe9e32221c21 478d7dc204deabcc 0fd838fe90bc77e9 df97f5f00cb2c380 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD U64; B.DATR ND2DN, Zero; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<8KB>; BSTOP
    expect:
      tiles:
        S37: U64 layout=ColumnMajor valid=3x131 repeat
         | 0x3c68fc452e12dfeb 0x42fdff85d9c69754 0x42eaf7b6a1c07aca 0x5a9b71f6c3d98b85 0xa517ddb2e7e3a7c2 0xacf83e37b6c33e27 0x624b70557ad05b64
         | 0x1020bfaecb690711 0x2b9f932c87a20a34 0x93e8d98c85be9b44 0x5302e119a9580534 0xe631bed20eaebbc1 0x0991d29831196cd8 0x1d209d2243be2eab
         | 0xe4b0bdf2a2ace02b 0x211c22329efec836 0xccabde04c27d8d47 0xe977bc90fe38d80f 0x80c3b20cf0f597df 0xd7d9e91b21617895 0xd0f80a56f7151a70
  - name: Shared, 259 by 1 of S64
    given: {a0: 0x478, a1: 16, memory_size: 8192, memory: {0x470: (a5a5a5a5a5a5a5a5 b51045be750fcb84 a5a5a5a5a5a5a5a5 e2e9a019b7151781 a5a5a5a5a5a5a5a5 fdcda02d817df21d a5a5a5a5a5a5a5a5 03f5eec9f8d83dd6 a5a5a5a5a5a5a5a5 0984bfabe2b017e0)*51 a5a5a5a5a5a5a5a5 b51045be750fcb84 a5a5a5a5a5a5a5a5 e2e9a019b7151781 a5a5a5a5a5a5a5a5 fdcda02d817df21d a5a5a5a5a5a5a5a5 03f5eec9f8d83dd6 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD S64; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<4KB>; BSTOP
    expect:
      tiles:
        S37: S64 layout=ColumnMajor valid=259x1 repeat | 0x84cb0f75be4510b5 | 0x811715b719a0e9e2 | 0x1df27d812da0cdfd | 0xd63dd8f8c9eef503 | 0xe017b0e2abbf8409
  - name: local, 259 by 1 of FP64
    given: {a0: 0x428, a1: 16, memory_size: 8192, memory: {0x420: (a5a5a5a5a5a5a5a5 010000000000f07f a5a5a5a5a5a5a5a5 36080d5a9da56af7 a5a5a5a5a5a5a5a5 4efcf0b3728b4928 a5a5a5a5a5a5a5a5 82b6ce90641c184d a5a5a5a5a5a5a5a5 8e9ddaddd632961c)*51 a5a5a5a5a5a5a5a5 010000000000f07f a5a5a5a5a5a5a5a5 36080d5a9da56af7 a5a5a5a5a5a5a5a5 4efcf0b3728b4928 a5a5a5a5a5a5a5a5 82b6ce90641c184d a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD FP64; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: FP64 pe_mask=1110 valid=259x1 repeat | snan | 0xf76aa59d5a0d0836 | 0x28498b72b3f0fc4e | 0x4d181c6490ceb682 | 0x1c9632d6ddda9d8e}}
  - name: CUBE, 1 by 32 of FP16
    given: {a0: 0x40e, a1: 66, memory: {0x40c: a5a5017cc1420188 (ed19a5529118f258 017cc1420188)*4 ed19a5a5}}
    run: BSTART.TLOAD FP16; B.DATR ND2M16, Max; C.B.DIMI 32, 1; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP16 shape=16x32 layout=CUBE_M16 pe_mask=1000 valid=1x32 repeat pad=65504 | snan 3.377 0x8801 0x19ed 0x52a5 0.00223 158.25}}
  - name: Shared, 19 by 1 of HiF4X2
    given: {a0: 0x41d, a1: 2, memory: {0x41c: (a5a7a5afa5aaa5ac a5a2)*3 a5a7a5afa5aaa5ac a5}}
    run: BSTART.TLOAD HiF4X2; B.DATR ND2NZ, Zero; C.B.DIMI 1, 19, 64; B.IOR a0, a1; B.IOS mask=1110, ->S37<1KB>; BSTOP
    expect: {tiles: {S37: HiF4X2 shape=32x64 layout=NZ pe_mask=1110 valid=19x1 repeat | 1.75 | -1.75 | -0.5 | -1 | 0.5}}
  - name: local, 13 by 67 of E2M1X2
    given: {a0: 0x41d, a1: 35, memory: {0x41c: (a51f5ca9f8c1958a 1f5ca9f8c1958a1f 5ca9f8c1958a1f5c a9f8c1958a1f5ca9 f8c1a5a5e37bf43d (be47dfe37bf43d)*4 bea7a5a153921e3a (25e9a153921e3a)*4 a5a5d7a1b3781d3a 8bd7a1b3781d3a8b d7a1b3781d3a8bd7 a1b3781d3a8bd7a1 b3781daaa559dc12 (94c52d4159dc12)*4 94c5ad)*2 a51f5ca9f8c1958a 1f5ca9f8c1958a1f 5ca9f8c1958a1f5c a9f8c1958a1f5ca9 f8c1a5a5e37bf43d (be47dfe37bf43d)*4 bea7a5a153921e3a (25e9a153921e3a)*4 a5a5}}
    run: BSTART.TLOAD E2M1X2; B.DATR ND2DN, Zero; C.B.DIMI 67, 13, 128; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: E2M1X2 layout=ColumnMajor valid=13x67 repeat
         | -6 0.5 -2 3 -0.5 -1 -0
         | 1.5 -4 -1.5 6 2 -6 -3
         | 0.5 -1 1.5 3 1 -0.5 -4
         | 6 -3 0.5 -1 1.5 -1.5 -0
         | -0.5 3 -2 -3 1 0.5 2
  - name: local, 259 by 1 of U16
    given: {a0: 0x412, a1: 4, memory: {0x410: (a5a5382fa5a5079f a5a57815a5a5a827 a5a54cec)*51 a5a5382fa5a5079f a5a57815a5a5a827 a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: U16 pe_mask=1110 valid=259x1 repeat | 12088 | 40711 | 5496 | 10152 | 60492}}
  - name: CUBE, 19 by 35 of S4X2
    given: {a0: 0x411, a1: 19, memory: {0x410: (a5da8927a69d7862 da8927a69d7862da 8927a6a5ef4cd9fb ce94bdef4cd9fbce 94bdef4cd9aba527 ef1376f23e6127ef 1376f23e6127ef13 a6a5ca75d8a35c87 3dca75d8a35c873d ca75d8a3a5e4ab75 4fbe5af7e4ab754f be5af7e4ab75af)*3 a5da8927a69d7862 da8927a69d7862da 8927a6a5ef4cd9fb ce94bdef4cd9fbce 94bdef4cd9aba527 ef1376f23e6127ef 1376f23e6127ef13 a6a5ca75d8a35c87 3dca75d8a35c873d ca75d8a3a5}}
    run: BSTART.TLOAD S4X2; B.DATR ND2M32, Min; C.B.DIMI 35, 19; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: S4X2 shape=32x40 layout=CUBE_M32 pe_mask=0100 valid=19x35 repeat pad=0
         | -6 -3 -7 -8 7 2 6
         | -1 -2 -4 4 -7 -3 -5
         | 7 2 -1 -2 3 1 6
         | -6 -4 5 7 -8 -3 3
         | 4 -2 -5 -6 5 7 -1
  - name: local, 131 by 3 of U8
    given: {a0: 0x41f, a1: 4, memory: {0x41e: (a582490da5f6e259 a5f3bb90a5d474b1 a5c50fbc)*26 a582490da5}}
    run: BSTART.TLOAD U8; C.B.DIMI 3, 131, 4; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: U8 pe_mask=0001 valid=131x3 repeat
         | 130 73 13
         | 246 226 89
         | 243 187 144
         | 212 116 177
         | 197 15 188
  - name: Shared, 1 by 1 of HiF8
    given: {a0: 0x41f, a1: 2, memory: {0x41e: a577a5}}
    run: BSTART.TLOAD HiF8; B.DATR ND2ZN, Zero; C.B.DIMI 1, 1, 32; B.IOR a0, a1; B.IOS mask=1100, ->S37<512B>; BSTOP
    expect: {tiles: {S37: HiF8 shape=16x32 layout=ZN pe_mask=1100 | 0.0007}}
  - name: Shared, 3 by 512 of E1M2X2
    given: {a0: 0x40f, a1: 0x101, memory: {0x40e: a5ce215de71cd275 (ce215de71cd275)*35 ce215de7a5934e6b (3fe9b4f6934e6b)*36 3fa57a8153ac1738 (c57a8153ac1738)*35 c57a8153aca5}}
    run: BSTART.TLOAD E1M2X2; B.DIM zero, 0x200, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect:
      tiles:
        S37: E1M2X2 valid=3x512 repeat
         | -1.5 -1 0.25 0.5 -1.25 1.25 1.75
         | 0.75 -0.25 -1.5 1 -0.75 1.5 -1.75
         | -0.5 1.75 0.25 -0 0.75 1.25 -1
  - name: local, 1 by 256 of S8
    given: {a0: 0x403, a1: 0x101, memory: {0x402: a5c4344547f6cfd8 (c4344547f6cfd8)*35 c4344547a5}}
    run: |
      BSTART.TLOAD S8; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S8 layout=ColumnMajor pe_mask=0001 valid=1x256 repeat | -60 52 69 71 -10 -49 -40}}
  - name: local, 3 by 19 of E3M2
    given: {a0: 0x40f, a1: 20, memory: {0x40e: a51b200d38140825 1b200d381408251b 200d3814a5242b0c 2118192a242b0c21 18192a242b0c2118 a51d3c302f370e22 1d3c302f370e221d 3c302f37a5}}
    run: BSTART.TLOAD E3M2; B.DATR ND2DN, Zero; C.B.DIMI 19, 3, 32; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: E3M2 layout=ColumnMajor pe_mask=0001 valid=3x19 repeat
         | 14 -0 1.25 -8 4 0.5 -0.3125
         | -0.25 -0.875 1 -0.0625 8 10 -0.75
         | 20 -16 -2 -1.75 -7 1.5 -0.125
  - name: Shared, 1 by 35 of E4M3
    given: {a1: 36, memory: {0x41a: a569ac5119ccbeb9 (69ac5119ccbeb9)*4 a5}}
    run: BSTART.TLOAD E4M3; B.DATR ND2NZ, Zero; C.B.DIMI 35, 1, 64; B.IOR a0, a1; B.IOS mask=0010, ->S37<1KB>; BSTOP
    expect: {tiles: {S37: E4M3 shape=16x64 layout=NZ pe_mask=0010 | _*32 -6 -1.75 -1.125}}
  - name: Shared, 13 by 1 of E8M0
    given: {a1: 2, memory: {0x41a: a5dfa519a5b2a5ee a584a5dfa519a5b2 a5eea584a5dfa519 a5b2a5}}
    run: BSTART.TLOAD E8M0; B.DATR ND2ZN, Zero; C.B.DIMI 1, 13, 32; B.IOR a0, a1; B.IOS mask=1110, ->S37<512B>; BSTOP
    expect: {tiles: {S37: E8M0 shape=16x32 layout=ZN pe_mask=1110 valid=13x1 repeat | 8e28 | 2e-31 | 2e15 | 3e33 | 32}}
  - name: Shared, 1 by 67 of E2M3
    given: {a0: 0x417, a1: 68, memory: {0x416: a53918371d22100f (3918371d22100f)*8 3918371da5}}
    run: BSTART.TLOAD E2M3; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
    expect: {tiles: {S37: E2M3 valid=1x67 repeat | -4.5 4 -3.75 6.5 -0.25 2 1.875}}
  - name: local, 1021 by 1 of U4X2
    given: {a0: 0x40b, a1: 2, memory: {0x40a: (a5aea5a6a5afa5a4 a5a2)*204 a5aea5}}
    run: BSTART.TLOAD U4X2; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: U4X2 layout=ColumnMajor pe_mask=1100 valid=1021x1 repeat | 14 | 6 | 15 | 4 | 2}}
  - name: local, 1 by 32 of E5M2
    given: {a0: 0x417, a1: 33, memory: {0x416: a57da55f987fc112 7da55f987fc1127d a55f987fc1127da5 5f987fc1127da55f 98a5}}
    run: BSTART.TLOAD E5M2; B.DATR ND2DN, Zero; C.B.DIMI 32, 1, 32; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E5M2 layout=ColumnMajor pe_mask=1110 valid=1x32 repeat | snan 0xa5 448 0x98 0x7f -2.5 0.0007}}
  - name: CUBE, 1 by 3 of S16
    given: {a0: 0x42a, memory: {0x428: a5a5165cde4c73d3 a5a5}}
    run: BSTART.TLOAD S16; B.DATR ND2M32, Zero; C.B.DIMI 3, 1; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S16 shape=32x4 layout=CUBE_M32 pe_mask=0001 pad=0 | 23574 19678 -11405}}
  - name: CUBE, 1 by 32 of BF16
    given: {a0: 0x40a, a1: 66, memory: {0x408: a5a5817f77a2e478 (1403021fa043605c 817f77a2e478)*4 1403a5a5}}
    run: BSTART.TLOAD BF16; B.DATR ND2N8, Null; C.B.DIMI 32, 1; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: BF16 shape=8x32 layout=CUBE_N8 pe_mask=1100 valid=1x32 repeat | snan 0xa277 3.7e34 0x0314 0x1f02 320 2.52e17}}
  - name: local, 3 by 19 of S32
    given: {a0: 0x404, a1: 80, memory: {0x400: a5a5a5a50e91da1f (5ee79c94225a516d 090a0e80594a3147 29f49e1497ff4792 0e91da1f)*2 5ee79c94225a516d 090a0e80594a3147 a5a5a5a5f3877896 (c7d1987bad50dad4 fe8a7c3084337665 660f2c8e80f6fe91 f3877896)*2 c7d1987bad50dad4 fe8a7c3084337665 a5a5a5a5a0428e90 (6d6ffc2be6268171 5a6aaf4edd778900 363ef8e433b0fc96 a0428e90)*2 6d6ffc2be6268171 5a6aaf4edd778900 a5a5a5a5}}
    run: BSTART.TLOAD S32; C.B.DIMI 19, 3, 32; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: S32 pe_mask=1000 valid=3x19 repeat
         | 0x1fda910e 0x949ce75e 0x6d515a22 0x800e0a09 0x47314a59 0x149ef429 0x9247ff97
         | 0x967887f3 0x7b98d1c7 0xd4da50ad 0x307c8afe 0x65763384 0x8e2c0f66 0x91fef680
         | 0x908e42a0 0x2bfc6f6d 0x718126e6 0x4eaf6a5a 9009117 0xe4f83e36 0x96fcb033
  - name: CUBE, 13 by 64 of U8
    given: {a0: 0x401, a1: 65, memory: {0x400: (a562741a1f6028df (62741a1f6028df)*8 62a5422362e0100d (bc422362e0100d)*8 bc42a5fc8e0978f9 (9673fc8e0978f9)*8 9673fca5cff7c8d4 (ea512acff7c8d4)*8 ea512acfa583b572 (20a45cf683b572)*8 20a45cf683)*2 a562741a1f6028df (62741a1f6028df)*8 62a5422362e0100d (bc422362e0100d)*8 bc42a5fc8e0978f9 (9673fc8e0978f9)*8 9673fca5}}
    run: BSTART.TLOAD U8; B.DATR ND2M16, Min; C.B.DIMI 64, 13; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: U8 shape=16x64 layout=CUBE_M16 pe_mask=1100 valid=13x64 repeat pad=0
         | 98 116 26 31 96 40 223
         | 66 35 98 224 16 13 188
         | 252 142 9 120 249 150 115
         | 207 247 200 212 234 81 42
         | 131 181 114 32 164 92 246
  - name: CUBE, 1 by 35 of HF32
    given: {a0: 0x464, a1: 0x90, memory: {0x460: a5a5a5a50010807f (00d006e30000b410 000098ad00605978 0000d8a50020ce7d 0010807f)*4 00d006e30000b410 000098ad00605978 0000d8a50020ce7d a5a5a5a5}}
    run: BSTART.TLOAD HF32; B.DATR ND2N8, Zero; C.B.DIMI 35, 1; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: HF32 shape=4x40 layout=CUBE_N8 pe_mask=1100 valid=1x35 repeat pad=0 | snan 0xe306d000 7.1e-29 0xad980000 0x78596000 0xa5d80000 0x7dce2000}}
  - name: CUBE, 3 by 19 of FP32
    given: {a0: 0x474, a1: 80, memory: {0x470: a5a5a5a50100807f (86f34af3e2609d69 4157b75d8653160b 54ee8dfd32e60c2e 0100807f)*2 86f34af3e2609d69 4157b75d8653160b a5a5a5a52c877607 (df7fea482cc049ce 8353c83768075fe2 56c189f6ce4efabb 2c877607)*2 df7fea482cc049ce 8353c83768075fe2 a5a5a5a5cf15bb81 (7a8bb0b9a1277b05 ab06c0571be388d4 2464b616bab85e45 cf15bb81)*2 7a8bb0b9a1277b05 ab06c0571be388d4 a5a5a5a5}}
    run: BSTART.TLOAD FP32; B.DATR ND2N8, Zero; C.B.DIMI 19, 3; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=4x24 layout=CUBE_N8 pe_mask=1110 valid=3x19 repeat pad=0
         | snan 0xf34af386 0x699d60e2 0x5db75741 0x0b165386 0xfd8dee54 0x2e0ce632
         | 0x0776872c 0x48ea7fdf 0xce49c02c 0x37c85383 0xe25f0768 0xf689c156 0xbbfa4ece
         | 0x81bb15cf 0xb9b08b7a 0x057b27a1 0x57c006ab 0xd488e31b 0x16b66424 0x455eb8ba
  - name: CUBE, 3 by 19 of U32
    given: {a0: 0x42c, a1: 80, memory: {0x428: a5a5a5a58cd26b8a (09b27974673e0a4c 71b2950d6e5e81f3 7ca7f228a860fc7a 8cd26b8a)*2 09b27974673e0a4c 71b2950d6e5e81f3 a5a5a5a5723c6e53 (b707d662055eb1c8 7b4d563821cb9ba6 fecc99abd6cc9822 723c6e53)*2 b707d662055eb1c8 7b4d563821cb9ba6 a5a5a5a54a5b4b02 (f4906c43262b3da8 0ee3307e2eed5f1b 841f59b25910de55 4a5b4b02)*2 f4906c43262b3da8 0ee3307e2eed5f1b a5a5a5a5}}
    run: BSTART.TLOAD U32; B.DATR ND2N8, Max; C.B.DIMI 19, 3; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=4x24 layout=CUBE_N8 pe_mask=1000 valid=3x19 repeat pad=0xffffffff
         | 0x8a6bd28c 0x7479b209 0x4c0a3e67 0x0d95b271 0xf3815e6e 0x28f2a77c 0x7afc60a8
         | 0x536e3c72 0x62d607b7 0xc8b15e05 0x38564d7b 0xa69bcb21 0xab99ccfe 0x2298ccd6
         | 0x024b5b4a 0x436c90f4 0xa83d2b26 0x7e30e30e 0x1b5fed2e 0xb2591f84 0x55de1059
  - name: Shared, 3 by 19 of FP64
    given: {a0: 0x4e8, a1: 0xa0, memory: {0x4e0: a5a5a5a5a5a5a5a5 (010000000000f07f e07114a87aa7c4e9 52d50a46144a8629 fa1bb633b9243544 7a1be5bdf4224303 d3c1c08daba86bbf a12f8c3d88f67c40)*2 010000000000f07f e07114a87aa7c4e9 52d50a46144a8629 fa1bb633b9243544 7a1be5bdf4224303 a5a5a5a5a5a5a5a5 (2d4a92758f6976d6 d36834d25ab7dc56 72dcbdb5e88ae197 bce8c4fa01128b1e 9f3252cb04600d72 4edf62a117d2279b 2b59b84021a86e1f)*2 2d4a92758f6976d6 d36834d25ab7dc56 72dcbdb5e88ae197 bce8c4fa01128b1e 9f3252cb04600d72 a5a5a5a5a5a5a5a5 (c8dba760801f76b6 c6e29ccfbc0aa615 03e420550761fbe1 29519643b543aa23 1866f4c11940124a e65f4b50135f53e0 4dcf22deca3461b8)*2 c8dba760801f76b6 c6e29ccfbc0aa615 03e420550761fbe1 29519643b543aa23 1866f4c11940124a a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD FP64; B.DATR ND2DN, Zero; C.B.DIMI 19, 3, 32; B.IOR a0, a1; B.IOS mask=0010, ->S37<1KB>; BSTOP
    expect:
      tiles:
        S37: FP64 layout=ColumnMajor pe_mask=0010
         | _*16 0x29864a14460ad552 0x443524b933b61bfa 0x034322f4bde51b7a
         | _*16 0x97e18ae8b5bddc72 0x1e8b1201fac4e8bc 0x720d6004cb52329f
         | _*16 0xe1fb61075520e403 0x23aa43b543965129 0x4a124019c1f46618
  - name: CUBE, 3 by 19 of TF32
    given: {a0: 0x40c, a1: 80, memory: {0x408: a5a5a5a50020807f (00205ef600607686 00e0cb070060345d 00409e740040e530 0020807f)*2 00205ef600607686 00e0cb070060345d a5a5a5a50040a48a (0020d99600402883 00403d9300c08a2b 00408cd60080c0d2 0040a48a)*2 0020d99600402883 00403d9300c08a2b a5a5a5a500405756 (0000a0ed002015d4 002062a100801e35 0020b1ab0080dd10 00405756)*2 0000a0ed002015d4 002062a100801e35 a5a5a5a5}}
    run: BSTART.TLOAD TF32; B.DATR ND2N8, Null; C.B.DIMI 19, 3; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: TF32 shape=4x24 layout=CUBE_N8 pe_mask=0100 valid=3x19 repeat
         | snan 0xf65e2000 0x86766000 0x07cbe000 0x5d346000 0x749e4000 0x30e54000
         | 0x8aa44000 0x96d92000 0x83284000 0x933d4000 0x2b8ac000 0xd68c4000 0xd2c08000
         | 0x56574000 0xeda00000 0xd4152000 0xa1622000 0x351e8000 0xabb12000 0x10dd8000
  - name: Shared, 1021 by 1 of S8
    given: {a0: 0x413, a1: 2, memory: {0x412: (a5a4a51fa5f4a593 a5f8)*204 a5a4a5}}
    run: BSTART.TLOAD S8; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect: {tiles: {S37: S8 valid=1021x1 repeat | -92 | 31 | -12 | -109 | -8}}
  - name: Shared, 1 by 19 of S64
    given: {a0: 0x488, a1: 0xa0, memory: {0x480: a5a5a5a5a5a5a5a5 (9aefbdf6581747b5 d3dcd8ccdbcc811e 140b34676aa2f82b eaab1d11eb22f19c cd5e6474ac5a7c0a f18dd6df8f55df82 22fa2785304839b1)*2 9aefbdf6581747b5 d3dcd8ccdbcc811e 140b34676aa2f82b eaab1d11eb22f19c cd5e6474ac5a7c0a a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD S64; B.DATR ND2DN, Zero; C.B.DIMI 19, 1, 32; B.IOR a0, a1; B.IOS mask=0010, ->S37<256B>; BSTOP
    expect: {tiles: {S37: S64 layout=ColumnMajor pe_mask=0010 | _*16 0x2bf8a26a67340b14 0x9cf122eb111dabea 0x0a7c5aac74645ecd}}
  - name: CUBE, 1 by 19 of E8M0
    given: {a0: 0x40d, a1: 20, memory: {0x40c: a5d015f906a401f1 d015f906a401f1d0 15f906a4a5}}
    run: BSTART.TLOAD E8M0; B.DATR ND2M16, Zero; C.B.DIMI 19, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: E8M0 shape=16x24 layout=CUBE_M16 valid=1x19 repeat pad=6e-39 | 2e24 1e-32 5e36 4e-37 1e11 1e-38 2e34}}
  - name: CUBE, 1 by 35 of U4X2
    given: {a0: 0x419, a1: 19, memory: {0x418: a586f7c462784f2c 86f7c462784f2c86 f7c4a2a5}}
    run: BSTART.TLOAD U4X2; B.DATR ND2M32, Max; C.B.DIMI 35, 1; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: U4X2 shape=32x40 layout=CUBE_M32 pe_mask=0001 valid=1x35 repeat pad=15 | 6 8 7 15 4 12 2}}
  - name: local, 19 by 32 of HiF8
    given: {a0: 0x41d, a1: 33, memory: {0x41c: (a56a632f37f44a23 6a632f37f44a236a 632f37f44a236a63 2f37f44a236a632f 37a5f6be6a282a2f a9f6be6a282a2fa9 f6be6a282a2fa9f6 be6a282a2fa9f6be 6a28a5e25b881af4 5654e25b881af456 54e25b881af45654 e25b881af45654e2 5b881aa57f2d9e3a (6f7c7d7f2d9e3a)*4 a56ef116fa87e1ef 6ef116fa87e1ef6e f116fa87e1ef6ef1 16fa87e1ef6ef116 fa)*3 a56a632f37f44a23 6a632f37f44a236a 632f37f44a236a63 2f37f44a236a632f 37a5f6be6a282a2f a9f6be6a282a2fa9 f6be6a282a2fa9f6 be6a282a2fa9f6be 6a28a5e25b881af4 5654e25b881af456 54e25b881af45654 e25b881af45654e2 5b881aa57f2d9e3a (6f7c7d7f2d9e3a)*4 a5}}
    run: BSTART.TLOAD HiF8; C.B.DIMI 32, 19, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: HiF8 valid=19x32 repeat
         | 8192 768 15 0.46875 0xf4 96 5.5
         | -0.0005 0xbe 8192 8 10 15 -9
         | -512 0x5b -1 0.625 0xf4 0x56 0.03125
         | 5e-5 13 -0.875 0.15625 inf 6e-5 9e-5
         | 32768 0xf1 3.5 0xfa -2e-5 -384 -inf
  - name: Shared, 3 by 256 of HiF8
    given: {a0: 0x407, a1: 0x101, memory: {0x406: a56275730f1cdb53 (6275730f1cdb53)*35 6275730fa54216c5 (ba133f614216c5)*36 baa510b12efec036 (bd10b12efec036)*35 bd10b12efea5}}
    run: BSTART.TLOAD HiF8; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect:
      tiles:
        S37: HiF8 layout=ColumnMajor valid=3x256 repeat
         | 512 0.0015 0.003 1.875 0.75 0xdb 0x53
         | 24 3.5 -40 0xba 2.75 0x3f 384
         | 2 0xb1 14 -3e-5 -16 0.4375 0xbd
  - name: CUBE, 13 by 32 of E2M3
    given: {a0: 0x415, a1: 33, memory: {0x414: (a5282e2f25303332 282e2f2530333228 2e2f25303332282e 2f25303332282e2f 25a51e0419031f0e 3d1e0419031f0e3d 1e0419031f0e3d1e 0419031f0e3d1e04 1903a52411292607 273b241129260727 3b2411292607273b 2411292607273b24 112926a52b03251a (080a3c2b03251a)*4 a510361c1f313003 10361c1f31300310 361c1f3130031036 1c1f31300310361c 1f)*2 a5282e2f25303332 282e2f2530333228 2e2f25303332282e 2f25303332282e2f 25a51e0419031f0e 3d1e0419031f0e3d 1e0419031f0e3d1e 0419031f0e3d1e04 1903a52411292607 273b241129260727 3b2411292607273b 2411292607273b24 112926a5}}
    run: BSTART.TLOAD E2M3; B.DATR ND2M32, Zero; C.B.DIMI 32, 13; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: E2M3 shape=32x32 layout=CUBE_M32 pe_mask=1110 valid=13x32 repeat pad=0
         | -1 -1.75 -1.875 -0.625 -2 -2.75 -2.5
         | 7 0.5 4.5 0.375 7.5 1.75 -6.5
         | -0.5 2.25 -1.125 -0.75 0.875 -0.875 -5.5
         | -1.375 0.375 -0.625 5 1 1.25 -6
         | 2 -3.5 6 7.5 -2.25 -2 0.375
  - name: local, 19 by 19 of E4M3
    given: {a0: 0x41d, a1: 20, memory: {0x41c: (a5dd2f352810ffc3 dd2f352810ffc3dd 2f352810a5c67c37 ba4ab5f6c67c37ba 4ab5f6c67c37ba4a a5f5c79fcc378f73 f5c79fcc378f73f5 c79fcc37a5cd3438 3208b7d5cd343832 08b7d5cd34383208 a5c470db577fb5cd c470db577fb5cdc4 70db577f)*3 a5dd2f352810ffc3 dd2f352810ffc3dd 2f352810a5c67c37 ba4ab5f6c67c37ba 4ab5f6c67c37ba4a a5f5c79fcc378f73 f5c79fcc378f73f5 c79fcc37a5cd3438 3208b7d5cd343832 08b7d5cd34383208 a5}}
    run: BSTART.TLOAD E4M3; B.DATR ND2DN, Zero; C.B.DIMI 19, 19, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: E4M3 layout=ColumnMajor valid=19x19 repeat
         | -26 0.46875 0.8125 0.25 0.03125 0xff -2.75
         | -3.5 384 0.9375 -1.25 5 -0.8125 -224
         | -208 -3.75 0x9f -6 0.9375 -0.03 176
         | -6.5 0.75 1 0.625 0x08 -0.9375 -13
         | -3 128 -22 15 nan -0.8125 -6.5
  - name: local, 3 by 131 of S4X2
    given: {a0: 0x407, a1: 67, memory: {0x406: a531cde814d38c4e (31cde814d38c4e)*8 31cda8a5ab2f36bc (fa62c3ab2f36bc)*8 fa62c3ab2fa6a5de (75a1e85d178ade)*9 75a1a5}}
    run: BSTART.TLOAD S4X2; B.DATR ND2DN, Zero; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S4X2 layout=ColumnMajor pe_mask=1100 valid=3x131 repeat | 1 3 -3 -4 -8 -2 4 | -5 -6 -1 2 6 3 -4 | -2 -3 5 7 1 -6 -8}}
  - name: local, 1 by 32 of HiF4X2
    given: {a0: 0x401, a1: 17, memory: {0x400: a5b37d2f36dbf762 b37d2f36dbf762b3 7da5}}
    run: BSTART.TLOAD HiF4X2; B.DATR ND2DN, Zero; C.B.DIMI 32, 1, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: HiF4X2 layout=ColumnMajor valid=1x32 repeat | 0.75 -0.75 -1.25 1.75 -1.75 0.5 1.5}}
  - name: local, 1 by 512 of E2M1X2
    given: {a0: 0x407, a1: 0x101, memory: {0x406: a57b6342b5372654 (7b6342b5372654)*35 7b6342b5a5}}
    run: BSTART.TLOAD E2M1X2; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: E2M1X2 pe_mask=0010 valid=1x512 repeat | -1.5 6 1.5 4 1 2 3}}
  - name: local, 1 by 259 of E3M2
    given: {a0: 0x405, a1: 0x104, memory: {0x404: a52824250327322b (2824250327322b)*36 a5}}
    run: |
      BSTART.TLOAD E3M2; B.DATR ND2DN, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: E3M2 layout=ColumnMajor pe_mask=1100 valid=1x259 repeat | -0.5 -0.25 -0.3125 0.1875 -0.4375 -3 -0.875}}
  - name: Shared, 19 by 3 of U64
    given: {a0: 0x408, a1: 32, memory: {0x400: (a5a5a5a5a5a5a5a5 1d537cfa873e5e4b d2314b57affe0521 e5d5089e27e20bef a5a5a5a5a5a5a5a5 1f6d2244ca871412 3af88191e79fd78e f04f274eeafbcc37 a5a5a5a5a5a5a5a5 2815c8a466c55688 e86a74287807b542 678543d10225c880 a5a5a5a5a5a5a5a5 f41de5ce6cfd0547 002c831a46cf7a06 30b8657b7b5b3fd3 a5a5a5a5a5a5a5a5 26f460c4485f9192 8f6b486ea95d3452 514d0c69c4c5b4b8)*3 a5a5a5a5a5a5a5a5 1d537cfa873e5e4b d2314b57affe0521 e5d5089e27e20bef a5a5a5a5a5a5a5a5 1f6d2244ca871412 3af88191e79fd78e f04f274eeafbcc37 a5a5a5a5a5a5a5a5 2815c8a466c55688 e86a74287807b542 678543d10225c880 a5a5a5a5a5a5a5a5 f41de5ce6cfd0547 002c831a46cf7a06 30b8657b7b5b3fd3 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD U64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 19, 4; B.IOR a0, a1; B.IOS mask=0001, ->S37<1KB>; BSTOP
    expect:
      tiles:
        S37: U64 layout=ZN pe_mask=0001
         (| _ _ _)*16
         | _ _ 0x37ccfbea4e274ff0
         | _ _ 0x80c82502d1438567
         | _ _ 0xd33f5b7b7b65b830
  - name: CUBE, 1 by 35 of U16
    given: {a0: 0x40a, a1: 72, memory: {0x408: a5a53c81ca3517af (9721f725658d0cdb 3c81ca3517af)*4 9721f725658d0cdb a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2N8, Zero; C.B.DIMI 35, 1; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: U16 shape=8x40 layout=CUBE_N8 pe_mask=0100 valid=1x35 repeat pad=0 | 33084 13770 44823 8599 9719 36197 56076}}
  - name: Shared, 1 by 32 of S4X2
    given: {a0: 0x41f, a1: 17, memory: {0x41e: a5652b8759b67298 652b8759b6729865 2ba5}}
    run: BSTART.TLOAD S4X2; B.DATR ND2ZN, Zero; C.B.DIMI 32, 1, 64; B.IOR a0, a1; B.IOS mask=1110, ->S37<512B>; BSTOP
    expect: {tiles: {S37: S4X2 shape=16x64 layout=ZN pe_mask=1110 valid=1x32 repeat | 5 6 -5 2 7 -8 -7}}
  - name: local, 259 by 3 of E1M2X2
    given: {a0: 0x419, a1: 3, memory: {0x418: (a556a9a5a8a1a5ed aca557aba582a3)*51 a556a9a5a8a1a5ed aca557aba5}}
    run: BSTART.TLOAD E1M2X2; B.DATR ND2DN, Zero; C.B.DIMI 3, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: E1M2X2 layout=ColumnMajor pe_mask=1110 valid=259x3 repeat
         | 1.5 1.25 -0.25
         | -0 -0.5 0.25
         | -1.25 -1.5 -1
         | 1.75 1.25 -0.75
         | 0.5 -0 0.75
  - name: local, 1 by 67 of E1M2X2
    given: {a1: 35, memory: {0x41a: a5c95841968c1564 c95841968c1564c9 5841968c1564c958 41968c1564c95841 968ca5a5}}
    run: BSTART.TLOAD E1M2X2; B.DATR ND2NZ, Zero; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: E1M2X2 shape=16x128 layout=NZ pe_mask=0100 valid=1x67 repeat | -0.25 -1 -0 1.25 0.25 1 1.5}}
  - name: Shared, 1 by 256 of U8
    given: {a0: 0x41d, a1: 0x101, memory: {0x41c: a51432bf178cc371 (1432bf178cc371)*35 1432bf17a5}}
    run: BSTART.TLOAD U8; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<256B>; BSTOP
    expect: {tiles: {S37: U8 layout=ColumnMajor valid=1x256 repeat | 20 50 191 23 140 195 113}}
  - name: local, 67 by 1 of FP16
    given: {a0: 0x40a, a1: 4, memory: {0x408: (a5a5017ca5a540cf a5a54df2a5a57348 a5a5989f)*13 a5a5017ca5a540cf a5a5}}
    run: BSTART.TLOAD FP16; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 layout=ColumnMajor pe_mask=1100 valid=67x1 repeat | snan | -29 | -12904 | 8.9 | 0x9f98}}
  - name: CUBE, 19 by 64 of E2M1X2
    given: {a0: 0x40d, a1: 33, memory: {0x40c: (a5a314c93f4a91fc a314c93f4a91fca3 14c93f4a91fca314 c93f4a91fca314c9 3fa5b835628d5b23 d6b835628d5b23d6 b835628d5b23d6b8 35628d5b23d6b835 628da5f19eab15ef b95af19eab15efb9 5af19eab15efb95a f19eab15efb95af1 9eab15a54718df79 (84f19d4718df79)*4 a52e5a7ce1a2c517 2e5a7ce1a2c5172e 5a7ce1a2c5172e5a 7ce1a2c5172e5a7c e1)*3 a5a314c93f4a91fc a314c93f4a91fca3 14c93f4a91fca314 c93f4a91fca314c9 3fa5b835628d5b23 d6b835628d5b23d6 b835628d5b23d6b8 35628d5b23d6b835 628da5f19eab15ef b95af19eab15efb9 5af19eab15efb95a f19eab15efb95af1 9eab15a54718df79 (84f19d4718df79)*4 a5}}
    run: BSTART.TLOAD E2M1X2; B.DATR ND2N8, Zero; C.B.DIMI 64, 19; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: E2M1X2 shape=32x64 layout=CUBE_N8 pe_mask=1100 valid=19x64 repeat pad=0
         | 1.5 -1 2 0.5 -0.5 -2 -6
         | -0 -1.5 3 1.5 1 4 -3
         | 0.5 -6 -4 -0.5 -1.5 -1 3
         | 6 2 -0 0.5 -6 -3 -0.5
         | -4 1 -1 3 -2 6 0.5
  - name: CUBE, 3 by 19 of U4X2
    given: {a0: 0x417, a1: 11, memory: {0x416: a5ab816eb51ae856 ab81aea5dc478fcb 7df4b8dc47afa593 5e163ae965a1935e a6a5}}
    run: BSTART.TLOAD U4X2; B.DATR ND2N8, Min; C.B.DIMI 19, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: U4X2 shape=32x24 layout=CUBE_N8 valid=3x19 repeat pad=0 | 11 10 1 8 14 6 5 | 12 13 7 4 15 8 11 | 3 9 14 5 6 1 10}}
  - name: Shared, 259 by 1 of E2M3
    given: {a0: 0x409, a1: 2, memory: {0x408: (a53ba506a520a531 a501)*51 a53ba506a520a531 a5}}
    run: BSTART.TLOAD E2M3; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect: {tiles: {S37: E2M3 layout=ColumnMajor valid=259x1 repeat | -5.5 | 0.75 | -0 | -2.25 | 0.125}}
  - name: local, 3 by 8 of BF16
    given: {a0: 0x432, a1: 18, memory: {0x430: a5a5817ff079a6d0 5959ebc26f65ac47 817fa5a51ceb131c f02fc55231f2e24c 6b361ceba5a508fd a149c5b7ec7b5c86 835924c908fda5a5}}
    run: BSTART.TLOAD BF16; B.DATR ND2ZN, Zero; C.B.DIMI 8, 3, 16; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: BF16 shape=16x16 layout=ZN pe_mask=0010
         | snan 1.56e35 0xd0a6 3.82e15 -117.5 7.05e22 88064 snan
         | 0xeb1c 0x1c13 0x2ff0 4.23e11 -3.5e30 1.185e8 3.5e-6 0xeb1c
         | 0xfd08 1318912 0xb7c5 2.45e36 0x865c 4.6e15 -671744 0xfd08
  - name: Shared, 13 by 64 of E5M2
    given: {a0: 0x41f, a1: 65, memory: {0x41e: (a57d176af2939fec (7d176af2939fec)*8 7da5dbd0ba5d6f53 (59dbd0ba5d6f53)*8 59dba576a1cf7e60 (7a2476a1cf7e60)*8 7a2476a56917d54a (e90b0f6917d54a)*8 e90b0f69a5645134 (82bd530d645134)*8 82bd530d64)*2 a57d176af2939fec (7d176af2939fec)*8 7da5dbd0ba5d6f53 (59dbd0ba5d6f53)*8 59dba576a1cf7e60 (7a2476a1cf7e60)*8 7a2476a5}}
    run: BSTART.TLOAD E5M2; C.B.DIMI 64, 13, 64; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect:
      tiles:
        S37: E5M2 valid=13x64 repeat
         | snan 0.0017 3072 -12288 -0.0009 -0.007 -4096
         | -224 -32 -0.75 320 7168 56 160
         | 24576 0xa1 -28 nan 512 49152 0x24
         | 2560 0.0017 -80 12 -2560 0.0002 0.0004
         | 1024 40 0.25 -3e-5 -1.25 56 0.0003
  - name: local, 3 by 128 of E4M3
    given: {a0: 0x401, a1: 0x81, memory: {0x400: a52a511882bc3685 (2a511882bc3685)*17 2a51a570b8591bb7 (6eae70b8591bb7)*17 6eae70b8a5a75ef5 (8b691fd2a75ef5)*17 8b691fd2a75ea5}}
    run: BSTART.TLOAD E4M3; C.B.DIMI 128, 3, 128; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: E4M3 valid=3x128 repeat
         | 0.3125 9 0.0625 0x82 -1.5 0.875 0x85
         | 128 -1 18 0x1b -0.9375 112 -0.4375
         | 0xa7 28 -208 -0.021 72 0x1f -10
  - name: Shared, 13 by 35 of S8
    given: {a0: 0x409, a1: 36, memory: {0x408: (a5371dd0e157e62f (371dd0e157e62f)*4 a51612bc0701433a (1612bc0701433a)*4 a5cd4755edd6a253 (cd4755edd6a253)*4 a5d92c85dcfe60bc (d92c85dcfe60bc)*4 a5bfdf9d9318226e (bfdf9d9318226e)*4)*2 a5371dd0e157e62f (371dd0e157e62f)*4 a51612bc0701433a (1612bc0701433a)*4 a5cd4755edd6a253 (cd4755edd6a253)*4 a5}}
    run: BSTART.TLOAD S8; B.DATR ND2ZN, Zero; C.B.DIMI 35, 13, 64; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect:
      tiles:
        S37: S8 layout=ZN valid=13x35 repeat
         | 55 29 -48 -31 87 -26 47
         | 22 18 -68 7 1 67 58
         | -51 71 85 -19 -42 -94 83
         | -39 44 -123 -36 -2 96 -68
         | -65 -33 -99 -109 24 34 110
  - name: Shared, 3 by 128 of U16
    given: {a0: 0x432, a1: 0x102, memory: {0x430: a5a549a090f0cdcf (3f3d11e419d11412 49a090f0cdcf)*17 3f3d11e419d11412 49a090f0a5a57ff7 (f89fcb22cd09278e c11b2d527ff7)*18 f89fa5a5b190fa21 (a1256960d8468c77 12abb190fa21)*18 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2DN, Zero; C.B.DIMI 128, 3, 128; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect:
      tiles:
        S37: U16 layout=ColumnMajor valid=3x128 repeat
         | 41033 61584 53197 15679 58385 53529 4628
         | 63359 40952 8907 2509 36391 7105 21037
         | 37041 8698 9633 24681 18136 30604 43794
  - name: Shared, 1 by 256 of U32
    given: {a0: 0x404, a1: 0x404, memory: {0x400: a5a5a5a567b307ae (789dae221e50dcb4 4d02f97a527c26e4 2a1717da7b787ff9 67b307ae)*36 789dae221e50dcb4 4d02f97aa5a5a5a5}}
    run: BSTART.TLOAD U32; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect: {tiles: {S37: U32 layout=ColumnMajor valid=1x256 repeat | 0xae07b367 0x22ae9d78 0xb4dc501e 0x7af9024d 0xe4267c52 0xda17172a 0xf97f787b}}
  - name: CUBE, 61 by 1 of E3M2
    given: {a0: 0x40f, a1: 2, memory: {0x40e: (a517a503a501a52f a50e)*12 a517a5}}
    run: BSTART.TLOAD E3M2; B.DATR ND2N8, Max; C.B.DIMI 1, 61; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: E3M2 shape=64x8 layout=CUBE_N8 valid=61x1 repeat pad=0xff | 7 | 0.1875 | 0.0625 | -1.75 | 1.5}}
  - name: Shared, 67 by 1 of HiF4X2
    given: {a0: 0x41f, a1: 2, memory: {0x41e: (a5a5a5ada5aea5af a5a7)*13 a5a5a5ada5}}
    run: BSTART.TLOAD HiF4X2; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS mask=0001, ->S37<128B>; BSTOP
    expect: {tiles: {S37: HiF4X2 pe_mask=0001 valid=67x1 repeat | _}}
  - name: Shared, 1 by 67 of FP32
    given: {a0: 0x464, a1: 0x110, memory: {0x460: a5a5a5a50100807f (6529f3bbef7d3ab8 7e0c34ad66023a96 eb9fe8c032e62684 0100807f)*9 6529f3bbef7d3ab8 7e0c34ada5a5a5a5}}
    run: BSTART.TLOAD FP32; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOS mask=0010, ->S37<512B>; BSTOP
    expect: {tiles: {S37: FP32 pe_mask=0010 | _*64 0xbbf32965 0xb83a7def 0xad340c7e}}
  - name: local, 19 by 32 of U8
    given: {a0: 0x407, a1: 33, memory: {0x406: (a5ee5940fcd828b1 ee5940fcd828b1ee 5940fcd828b1ee59 40fcd828b1ee5940 fca52bbb96712a83 922bbb96712a8392 2bbb96712a83922b bb96712a83922bbb 9671a5e532e972de af2fe532e972deaf 2fe532e972deaf2f e532e972deaf2fe5 32e972a5da046e36 (0b8610da046e36)*4 a5cb5770d5b98d44 cb5770d5b98d44cb 5770d5b98d44cb57 70d5b98d44cb5770 d5)*3 a5ee5940fcd828b1 ee5940fcd828b1ee 5940fcd828b1ee59 40fcd828b1ee5940 fca52bbb96712a83 922bbb96712a8392 2bbb96712a83922b bb96712a83922bbb 9671a5e532e972de af2fe532e972deaf 2fe532e972deaf2f e532e972deaf2fe5 32e972a5da046e36 (0b8610da046e36)*4 a5}}
    run: BSTART.TLOAD U8; B.DATR ND2ZN, Zero; C.B.DIMI 32, 19, 32; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: U8 layout=ZN pe_mask=1100 valid=19x32 repeat
         | 238 89 64 252 216 40 177
         | 43 187 150 113 42 131 146
         | 229 50 233 114 222 175 47
         | 218 4 110 54 11 134 16
         | 203 87 112 213 185 141 68
  - name: Shared, 1 by 512 of E4M3
    given: {a0: 0x417, a1: 0x201, memory: {0x416: a5a79d4785d3460c (a79d4785d3460c)*72 a7a5}}
    run: BSTART.TLOAD E4M3; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect: {tiles: {S37: E4M3 layout=ColumnMajor valid=1x512 repeat | 0xa7 0x9d 3.75 0x85 -11 3.5 0x0c}}
  - name: Shared, 1 by 512 of E2M3
    given: {a0: 0x40b, a1: 0x201, memory: {0x40a: a50130023521231f (0130023521231f)*72 01a5}}
    run: BSTART.TLOAD E2M3; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect: {tiles: {S37: E2M3 layout=ColumnMajor valid=1x512 repeat | 0.125 -2 0.25 -3.25 -0.125 -0.375 7.5}}
  - name: Shared, 13 by 35 of HiF4X2
    given: {a0: 0x415, a1: 19, memory: {0x414: (a5a75d417cda15c4 a75d417cda15c4a7 5d41aca58fe29bf3 28be398fe29bf328 be398fe29ba3a5ad 15f6d25a612fad15 f6d25a612fad15f6 a2a58bd91eb598ed 518bd91eb598ed51 8bd91ea5a5637b9f 38b6f789637b9f38 b6f789637b9fa8)*2 a5a75d417cda15c4 a75d417cda15c4a7 5d41aca58fe29bf3 28be398fe29bf328 be398fe29ba3a5ad 15f6d25a612fad15 f6d25a612fad15f6 a2a5}}
    run: BSTART.TLOAD HiF4X2; B.DATR ND2ZN, Zero; C.B.DIMI 35, 13, 64; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect:
      tiles:
        S37: HiF4X2 layout=ZN valid=13x35 repeat
         | 1.75 -0.5 -1.25 1.25 0.25 1 -1
         | -1.75 -0 0.5 -1.5 -0.75 -0.25 0.75
         | -1.25 -0.5 1.25 0.25 1.5 -1.75 0.5
         | -0.75 -0 -0.25 -1.25 -1.5 0.25 1.25
         | 0.75 1.5 -0.75 1.75 -1.75 -0.25 -0
  - name: CUBE, 131 by 8 of E2M1X2
    given: {a0: 0x411, a1: 5, memory: {0x410: (a587c6437aa552d7 162fa5c4a9d347a5 5b84acb6a5e3f192 34)*26 a587c6437aa5}}
    run: BSTART.TLOAD E2M1X2; B.DATR ND2N8, Min; C.B.DIMI 8, 131; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: E2M1X2 shape=160x8 layout=CUBE_N8 pe_mask=1000 valid=131x8 repeat pad=0
         | 6 -0 4 -2 1.5 2 -1
         | 1 3 6 -3 4 0.5 -6
         | 2 -2 -0.5 -1 1.5 -3 6
         | -1.5 3 2 -0 -2 -1 4
         | 1.5 -4 0.5 -6 1 -0.5 2
  - name: Shared, 1 by 512 of FP16
    given: {a0: 0x43e, a1: 0x402, memory: {0x43c: a5a5017c00efc142 (cf595f491fe94151 017c00efc142)*72 cf595f491fe94151 017ca5a5}}
    run: BSTART.TLOAD FP16; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect: {tiles: {S37: FP16 valid=1x512 repeat | snan -7168 3.377 185.875 10.74 -2622 0x5141}}
  - name: local, 13 by 35 of E8M0
    given: {a0: 0x40f, a1: 36, memory: {0x40e: (a5b794cc967e07b1 (b794cc967e07b1)*4 a51263f75dd03fde (1263f75dd03fde)*4 a54a2679bf3d2d1e (4a2679bf3d2d1e)*4 a52a0468dcd384ac (2a0468dcd384ac)*4 a517d7768a047b11 (17d7768a047b11)*4)*2 a5b794cc967e07b1 (b794cc967e07b1)*4 a51263f75dd03fde (1263f75dd03fde)*4 a54a2679bf3d2d1e (4a2679bf3d2d1e)*4 a5}}
    run: BSTART.TLOAD E8M0; C.B.DIMI 35, 13, 64; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: E8M0 pe_mask=0100 valid=13x35 repeat
         | 7e16 2097152 2e23 8388608 0.5 8e-37 1e15
         | 2e-33 4e-9 1e36 6e-11 2e24 5e-20 4e28
         | 1e-16 2e-27 0x79 2e19 1e-20 2e-25 6e-30
         | 3e-26 9e-38 1e-7 1e28 2e25 32 4e13
         | 5e-32 3e26 0x76 2048 9e-38 0.0625 8e-34
  - name: local, 61 by 8 of S16
    given: {a0: 0x42e, a1: 18, memory: {0x42c: (a5a5b44e6e8c8756 f3ea83ea5d3844d5 b44ea5a58d354f5d 0fdc6035386b469e 91e38d35a5a502d3 bb43f390523dc49c a209bd0902d3a5a5 f19c8ff5dcfaed19 460a3671983ef19c a5a57ddeeb851674 8b479a13b4330148 7dde)*12 a5a5b44e6e8c8756 f3ea83ea5d3844d5 b44ea5a5}}
    run: BSTART.TLOAD S16; B.DATR ND2DN, Zero; C.B.DIMI 8, 61, 8; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: S16 layout=ColumnMajor pe_mask=1110 valid=61x8 repeat
         | 20148 -29586 22151 -5389 -5501 14429 -10940
         | 13709 23887 -9201 13664 27448 -25018 -7279
         | -11518 17339 -28429 15698 -25404 2466 2493
         | -25359 -2673 -1316 6637 2630 28982 16024
         | -8579 -31253 29718 18315 5018 13236 18433
  - name: Shared, 19 by 1 of TF32
    given: {a0: 0x414, memory: {0x410: (a5a5a5a50020807f a5a5a5a500e04799 a5a5a5a500603d3c a5a5a5a500e04484 a5a5a5a50040a560)*3 a5a5a5a50020807f a5a5a5a500e04799 a5a5a5a500603d3c a5a5a5a500e04484 a5a5a5a5}}
    run: BSTART.TLOAD TF32; B.DATR ND2NZ, Zero; C.B.DIMI 1, 19, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect: {tiles: {S37: TF32 shape=32x8 layout=NZ valid=19x1 repeat | snan | 0x9947e000 | 0.01156 | 0x8444e000 | 0x60a54000}}
  - name: local, 1 by 64 of E3M2
    given: {a1: 65, memory: {0x41a: a52e1f121501100c (2e1f121501100c)*8 2ea5}}
    run: BSTART.TLOAD E3M2; B.DATR ND2ZN, Zero; C.B.DIMI 64, 1, 64; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: E3M2 shape=16x64 layout=ZN pe_mask=0010 valid=1x64 repeat | -1.5 28 3 5 0.0625 2 1}}
  - name: Shared, 3 by 259 of S4X2
    given: {a0: 0x405, a1: 0x83, memory: {0x404: a59c653bc859b683 (9c653bc859b683)*17 9c653ba8a52ed1c7 (ef127dfc2ed1c7)*18 afa5a328b5378a52 (7ba328b5378a52)*17 7ba328b5a7a5}}
    run: BSTART.TLOAD S4X2; B.DIM zero, 0x103, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect: {tiles: {S37: S4X2 valid=3x259 repeat | -4 -7 5 6 -5 3 -8 | -2 2 1 -3 7 -4 -1 | 3 -6 -8 2 5 -5 7}}
  - name: Shared, 19 by 3 of U16
    given: {a0: 0x436, memory: {0x434: (a5a55831f9a8b74e a5a58abbb235c68a a5a51c5c8ba4481d a5a5efd8d1f7a1d7 a5a51091e5d5144d)*3 a5a55831f9a8b74e a5a58abbb235c68a a5a51c5c8ba4481d a5a5efd8d1f7a1d7 a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 19, 16; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect:
      tiles:
        S37: U16 shape=32x16 layout=NZ valid=19x3 repeat
         | 12632 43257 20151
         | 48010 13746 35526
         | 23580 42123 7496
         | 55535 63441 55201
         | 37136 54757 19732
  - name: Shared, 1 by 259 of BF16
    given: {a0: 0x422, a1: 0x208, memory: {0x420: a5a5817f93ce71c4 (0b83d2558cbbfe5b 817f93ce71c4)*36 0b83d2558cbbfe5b a5a5}}
    run: BSTART.TLOAD BF16; B.DATR ND2DN, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect: {tiles: {S37: BF16 layout=ColumnMajor valid=1x259 repeat | snan -1.23e9 -964 0x830b 2.89e13 0xbb8c 1.43e17}}
  - name: Shared, 1 by 67 of HiF4X2
    given: {a0: 0x417, a1: 35, memory: {0x416: a585dfc15af81dac 85dfc15af81dac85 dfc15af81dac85df c15af81dac85dfc1 5af8ada5}}
    run: BSTART.TLOAD HiF4X2; B.DATR ND2NZ, Zero; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOS mask=1000, ->S37<1KB>; BSTOP
    expect: {tiles: {S37: HiF4X2 shape=16x128 layout=NZ pe_mask=1000 | (1.25 -0 -1.75 -1.25 0.25 -1 -0.5)*9 1.25 _ _ _}}
  - name: local, 131 by 3 of S4X2
    given: {a0: 0x41f, a1: 3, memory: {0x41e: (a5fda5a5a4a7a581 a2a5fca3a549ae)*26 a5fda5a5}}
    run: BSTART.TLOAD S4X2; C.B.DIMI 3, 131, 4; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S4X2 pe_mask=1110 valid=131x3 repeat | -3 -1 5 | 4 -6 7 | 1 -8 2 | -4 -1 3 | -7 4 -2}}
  - name: Shared, 67 by 1 of FP64
    given: {a0: 0x448, a1: 16, memory: {0x440: (a5a5a5a5a5a5a5a5 010000000000f07f a5a5a5a5a5a5a5a5 de5fcf73a78d1437 a5a5a5a5a5a5a5a5 68cd3c2cbfc26184 a5a5a5a5a5a5a5a5 0fd5395afc972ce6 a5a5a5a5a5a5a5a5 9d2ea9f02bd22e93)*13 a5a5a5a5a5a5a5a5 010000000000f07f a5a5a5a5a5a5a5a5 de5fcf73a78d1437 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD FP64; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect: {tiles: {S37: FP64 valid=67x1 repeat | snan | 0x37148da773cf5fde | 0x8461c2bf2c3ccd68 | 0xe62c97fc5a39d50f | 0x932ed22bf0a92e9d}}
  - name: local, 3 by 131 of HiF4X2
    given: {a1: 67, memory: {0x41a: a55ed163e4153d46 (5ed163e4153d46)*8 5ed1a3a5c82eda81 (eca21dc82eda81)*8 eca21dc82eaaa59b (cf43b2f93c249b)*9 cfa3a5}}
    run: BSTART.TLOAD HiF4X2; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: HiF4X2 pe_mask=1100 valid=3x131 repeat
         | -1.5 1.25 0.25 -1.25 0.75 1.5 1
         | -0 -1 -1.5 0.5 -0.5 -1.25 0.25
         | -0.75 -0.25 -1.75 -1 0.75 1 0.5
  - name: Shared, 1 by 67 of S32
    given: {a0: 0x40c, a1: 0x110, memory: {0x408: a5a5a5a589d3c65f (de9aee03a086180f 9e2781fe0805888d 2c2c78fc70809a6d 89d3c65f)*9 de9aee03a086180f 9e2781fea5a5a5a5}}
    run: BSTART.TLOAD S32; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect: {tiles: {S37: S32 valid=1x67 repeat | 0x5fc6d389 0x03ee9ade 0x0f1886a0 0xfe81279e 0x8d880508 0xfc782c2c 0x6d9a8070}}
  - name: Shared, 1 by 64 of FP32
    given: {a0: 0x414, a1: 0x104, memory: {0x410: a5a5a5a50100807f (50610124d6429097 e5a46787c2822878 d491e7de83573907 0100807f)*9 a5a5a5a5}}
    run: BSTART.TLOAD FP32; B.DATR ND2DN, Zero; C.B.DIMI 64, 1, 64; B.IOR a0, a1; B.IOS mask=1100, ->S37<256B>; BSTOP
    expect:
      tiles:
        S37: FP32 layout=ColumnMajor pe_mask=1100 | (snan 0x24016150 0x979042d6 0x8767a4e5 0x782882c2 0xdee791d4 0x07395783)*4 snan 0x24016150 0x979042d6 0x8767a4e5 _*32
  - name: local, 61 by 1 of HF32
    given: {a0: 0x404, memory: {0x400: (a5a5a5a50010807f a5a5a5a500605ef4 a5a5a5a50040e610 a5a5a5a50000bc55 a5a5a5a500203fe6)*12 a5a5a5a50010807f a5a5a5a5}}
    run: BSTART.TLOAD HF32; C.B.DIMI 1, 61, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: HF32 valid=61x1 repeat | snan | 0xf45e6000 | 0x10e64000 | 0x55bc0000 | 0xe63f2000}}
  - name: local, 1 by 512 of S16
    given: {a0: 0x42e, a1: 0x402, memory: {0x42c: a5a545de59a0d400 (2e9eda725a728c0c 45de59a0d400)*72 2e9eda725a728c0c 45dea5a5}}
    run: BSTART.TLOAD S16; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0100 valid=1x512 repeat | -8635 -24487 212 -25042 29402 29274 3212}}
  - name: local, 19 by 3 of S64
    given: {a0: 0x488, a1: 32, memory: {0x480: (a5a5a5a5a5a5a5a5 58465d7c4d0b5b57 6f2aedcaaf0128b9 0c9b0de300455085 a5a5a5a5a5a5a5a5 faa41ac4cee93697 c56e41fa036f2928 d2bb57f85c6afca9 a5a5a5a5a5a5a5a5 14b5cb4a115137f6 a7edd07ed92bbc98 b0ddd0aece40631a a5a5a5a5a5a5a5a5 a8061994f3834826 0471cbf879298518 8e92b8c65552ccbc a5a5a5a5a5a5a5a5 e33c087bc0678a66 985ba0c30e55190d 9624024557cddea1)*3 a5a5a5a5a5a5a5a5 58465d7c4d0b5b57 6f2aedcaaf0128b9 0c9b0de300455085 a5a5a5a5a5a5a5a5 faa41ac4cee93697 c56e41fa036f2928 d2bb57f85c6afca9 a5a5a5a5a5a5a5a5 14b5cb4a115137f6 a7edd07ed92bbc98 b0ddd0aece40631a a5a5a5a5a5a5a5a5 a8061994f3834826 0471cbf879298518 8e92b8c65552ccbc a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD S64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 19, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: S64 layout=NZ valid=19x3 repeat
         | 0x575b0b4d7c5d4658 0xb92801afcaed2a6f 0x85504500e30d9b0c
         | 0x9736e9cec41aa4fa 0x28296f03fa416ec5 0xa9fc6a5cf857bbd2
         | 0xf63751114acbb514 0x98bc2bd97ed0eda7 0x1a6340ceaed0ddb0
         | 0x264883f3941906a8 0x18852979f8cb7104 0xbccc5255c6b8928e
         | 0x668a67c07b083ce3 0x0d19550ec3a05b98 0xa1decd5745022496
  - name: Shared, 259 by 3 of HiF4X2
    given: {a0: 0x41f, a1: 3, memory: {0x41e: (a578aea5b4a6a529 a5a58aafa5e1a6)*51 a578aea5b4a6a529 a5a58aafa5}}
    run: BSTART.TLOAD HiF4X2; B.DATR ND2DN, Zero; C.B.DIMI 3, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect:
      tiles:
        S37: HiF4X2 layout=ColumnMajor valid=259x3 repeat
         | -0 1.75 -1.5
         | 1 -0.75 1.5
         | -0.25 0.5 1.25
         | -0.5 -0 -1.75
         | 0.25 -1.5 1.5
  - name: Shared, 3 by 19 of E1M2X2
    given: {a0: 0x403, a1: 11, memory: {0x402: a57538b45c8743cb 7538a4a5a165e712 5a762ea165a7a5b9 d468974b8d76b9d4 a8a5}}
    run: BSTART.TLOAD E1M2X2; B.DATR ND2ZN, Zero; C.B.DIMI 19, 3, 64; B.IOR a0, a1; B.IOS mask=1110, ->S37<512B>; BSTOP
    expect:
      tiles:
        S37: E1M2X2 shape=16x64 layout=ZN pe_mask=1110 valid=3x19 repeat
         | 1.25 1.75 -0 0.75 1 -0.75 -1
         | 0.25 -0.5 1.25 1.5 1.75 -1.5 0.5
         | -0.25 -0.75 1 -1.25 -0 1.5 1.75
  - name: local, 1 by 256 of E8M0
    given: {a0: 0x407, a1: 0x101, memory: {0x406: a5de1ba74a83250e (de1ba74a83250e)*35 de1ba74aa5}}
    run: |
      BSTART.TLOAD E8M0; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: E8M0 layout=ColumnMajor pe_mask=0001 valid=1x256 repeat | 4e28 8e-31 1e12 1e-16 16 8e-28 1e-34}}
  - name: Shared, 19 by 32 of E2M1X2
    given: {a0: 0x419, a1: 17, memory: {0x418: (a543d6e13f641dfe 43d6e13f641dfe43 d6a575b39a5437ab 4975b39a5437ab49 75b3a5dcf1e7c61d 7f6edcf1e7c61d7f 6edcf1a5a352dc38 2ac58da352dc382a c58da352a59ba1e4 b6194a6e9ba1e4b6 194a6e9ba1)*3 a543d6e13f641dfe 43d6e13f641dfe43 d6a575b39a5437ab 4975b39a5437ab49 75b3a5dcf1e7c61d 7f6edcf1e7c61d7f 6edcf1a5a352dc38 2ac58da352dc382a c58da352a5}}
    run: BSTART.TLOAD E2M1X2; B.DATR ND2NZ, Zero; C.B.DIMI 32, 19, 64; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect:
      tiles:
        S37: E2M1X2 shape=32x64 layout=NZ valid=19x32 repeat
         | 1.5 2 4 -3 0.5 -4 -6
         | 3 6 1.5 -1.5 -1 -0.5 2
         | -2 -3 0.5 -6 6 -4 4
         | 1.5 -1 1 3 -2 -3 -0
         | -1.5 -0.5 0.5 -1 2 -4 4
  - name: Shared, 67 by 1 of S8
    given: {a0: 0x417, a1: 2, memory: {0x416: (a5f7a5d8a513a57b a536)*13 a5f7a5d8a5}}
    run: BSTART.TLOAD S8; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS mask=1110, ->S37<128B>; BSTOP
    expect: {tiles: {S37: S8 layout=ColumnMajor pe_mask=1110 valid=67x1 repeat | -9 | -40 | 19 | 123 | 54}}
  - name: local, 1 by 64 of FP64
    given: {a0: 0x4f8, a1: 0x208, memory: {0x4f0: a5a5a5a5a5a5a5a5 (010000000000f07f c7e9d28c2ac283c5 b8c660131ebb5e9b f24a259f5c6481e9 6b3b9ddc87378c48 a12d105facfd3c92 5ef9edbd9ca81991)*9 010000000000f07f a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD FP64; C.B.DIMI 64, 1, 64; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP64 valid=1x64 repeat | snan 0xc583c22a8cd2e9c7 0x9b5ebb1e1360c6b8 0xe981645c9f254af2 0x488c3787dc9d3b6b 0x923cfdac5f102da1 0x9119a89cbdedf95e}}
  - name: local, 1 by 32 of U64
    given: {a0: 0x4a8, a1: 0x108, memory: {0x4a0: a5a5a5a5a5a5a5a5 (d18a43b65b23d03d e981b1f7d673e6f1 a20b8a26e2794a2d 6ba3683651d9a4c8 aff9acf32977567b 04f5391acb81162f 0b461b1f08f2fec8)*4 d18a43b65b23d03d e981b1f7d673e6f1 a20b8a26e2794a2d 6ba3683651d9a4c8 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD U64; C.B.DIMI 32, 1, 32; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: U64 pe_mask=1100 valid=1x32 repeat | 0x3dd0235bb6438ad1 0xf1e673d6f7b181e9 0x2d4a79e2268a0ba2 0xc8a4d9513668a36b 0x7b567729f3acf9af 0x2f1681cb1a39f504 0xc8fef2081f1b460b
  - name: local, 1 by 35 of S16
    given: {a0: 0x426, a1: 72, memory: {0x424: a5a596899ca415af (b174266f878e89ba 96899ca415af)*4 b174266f878e89ba a5a5}}
    run: BSTART.TLOAD S16; B.DATR ND2DN, Zero; C.B.DIMI 35, 1, 64; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 layout=ColumnMajor pe_mask=1100 valid=1x35 repeat | -30314 -23396 -20715 29873 28454 -29049 -17783}}
  - name: Shared, 1 by 256 of FP32
    given: {a0: 0x444, a1: 0x404, memory: {0x440: a5a5a5a50100807f (5dc06fa4c46a5719 9c53f2534aa76062 314efd1739fd134e 0100807f)*36 5dc06fa4c46a5719 9c53f253a5a5a5a5}}
    run: BSTART.TLOAD FP32; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect: {tiles: {S37: FP32 valid=1x256 repeat | snan 0xa46fc05d 0x19576ac4 0x53f2539c 0x6260a74a 0x17fd4e31 0x4e13fd39}}
  - name: CUBE, 1 by 64 of FP16
    given: {a0: 0x41a, a1: 0x82, memory: {0x418: a5a5017c46c31420 (bf5bba4e7323840f 017c46c31420)*8 bf5bba4e7323840f 017ca5a5}}
    run: BSTART.TLOAD FP16; B.DATR ND2N8, Zero; C.B.DIMI 64, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP16 shape=8x64 layout=CUBE_N8 valid=1x64 repeat pad=0 | snan -3.637 0x2014 247.875 0x4eba 0.01455 0x0f84}}
  - name: Shared, 1 by 35 of S64
    given: {a0: 0x4a8, a1: 0x120, memory: {0x4a0: a5a5a5a5a5a5a5a5 (e33ef351bf1e0665 d18d8d4bcd93a8df 0dc158e449be7fc2 42f656ca14a626db c2eefa90b0b0f6ab f091195de3bbf997 c51ea2a3f7d68062)*5 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD S64; B.DATR ND2DN, Zero; C.B.DIMI 35, 1, 64; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect:
      tiles:
        S37: S64 layout=ColumnMajor valid=1x35 repeat | 0x65061ebf51f33ee3 0xdfa893cd4b8d8dd1 0xc27fbe49e458c10d 0xdb26a614ca56f642 0xabf6b0b090faeec2 0x97f9bbe35d1991f0 0x6280d6f7a3a21ec5
  - name: Shared, 1 by 256 of E4M3
    given: {a0: 0x413, a1: 0x101, memory: {0x412: a5becec6070a6712 (becec6070a6712)*35 becec607a5}}
    run: BSTART.TLOAD E4M3; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<256B>; BSTOP
    expect: {tiles: {S37: E4M3 valid=1x256 repeat | -1.75 -7 -3.5 0.014 0x0a 60 0x12}}
  - name: local, 131 by 8 of E1M2X2
    given: {a0: 0x41d, a1: 5, memory: {0x41c: (a53af1e8a4a56c5a 3dcfa528c7568ea5 b9fd7a94a5c356e9 3d)*26 a53af1e8a4a5}}
    run: BSTART.TLOAD E1M2X2; C.B.DIMI 8, 131, 8; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: E1M2X2 pe_mask=1100 valid=131x8 repeat
         | -0.5 0.75 0.25 -1.75 -0 -1.5 1
         | -1 1.5 -0.5 1.25 -1.25 0.75 -1.75
         | -0 0.5 1.75 -1 1.5 1.25 -1.5
         | -0.25 -0.75 -1.25 -1.75 -0.5 1.75 1
         | 0.75 -1 1.5 1.25 -0.25 -1.5 -1.25
  - name: local, 13 by 67 of S4X2
    given: {a0: 0x403, a1: 35, memory: {0x402: (a5de4a81ebad14b8 de4a81ebad14b8de 4a81ebad14b8de4a 81ebad14b8de4a81 ebada4a575c2fa5e (27acef75c2fa5e)*4 27aca51354863d41 (65d81354863d41)*4 a5a59c1b3ac4b9a1 (439c1b3ac4b9a1)*4 a5ef5279fa2e95a7 ef5279fa2e95a7ef 5279fa2e95a7ef52 79fa2e95a7ef5279 fa2ea5)*2 a5de4a81ebad14b8 de4a81ebad14b8de 4a81ebad14b8de4a 81ebad14b8de4a81 ebada4a575c2fa5e (27acef75c2fa5e)*4 27aca51354863d41 (65d81354863d41)*4 a5a5}}
    run: BSTART.TLOAD S4X2; B.DATR ND2NZ, Zero; C.B.DIMI 67, 13, 128; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: S4X2 layout=NZ pe_mask=1000 valid=13x67 repeat
         | -2 -3 -6 4 1 -8 -5
         | 5 7 2 -4 -6 -1 -2
         | 3 1 4 5 6 -8 -3
         | -4 -7 -5 1 -6 3 4
         | -1 -2 2 5 -7 7 -6
  - name: Shared, 13 by 67 of U4X2
    given: {a0: 0x40f, a1: 35, memory: {0x40e: (a51b79a5bc9157ca 1b79a5bc9157ca1b 79a5bc9157ca1b79 a5bc9157ca1b79a5 bc91a7a5f8de4387 (ef3d74f8de4387)*4 efada559c6819365 (1c3859c6819365)*4 aca572f4b92d479f db72f4b92d479fdb 72f4b92d479fdb72 f4b92d479fdb72f4 b92d47afa55123a7 (1635726a5123a7)*4 1635a2)*2 a51b79a5bc9157ca 1b79a5bc9157ca1b 79a5bc9157ca1b79 a5bc9157ca1b79a5 bc91a7a5f8de4387 (ef3d74f8de4387)*4 efada559c6819365 (1c3859c6819365)*4 aca5}}
    run: BSTART.TLOAD U4X2; B.DATR ND2NZ, Zero; C.B.DIMI 67, 13, 128; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect:
      tiles:
        S37: U4X2 layout=NZ valid=13x67 repeat
         | 11 1 9 7 5 10 12
         | 8 15 14 13 3 4 7
         | 9 5 6 12 1 8 3
         | 2 7 4 15 9 11 13
         | 1 5 3 2 7 10 6
  - name: local, 67 by 8 of E3M2
    given: {a0: 0x41d, a1: 9, memory: {0x41c: (a50b3236373f2930 0ba51d1b2a232d24 151da50d31343625 042e0da512392809 2b143a12a513041e 313c050613)*13 a50b3236373f2930 0ba51d1b2a232d24 151da5}}
    run: BSTART.TLOAD E3M2; C.B.DIMI 8, 67, 8; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: E3M2 pe_mask=1000 valid=67x8 repeat
         | 0.875 -3 -6 -7 -28 -0.625 -2
         | 20 14 -0.75 -0.1875 -1.25 -0.25 5
         | 1.25 -2.5 -4 -6 -0.3125 0.25 -1.5
         | 3 -10 -0.5 0.625 -0.875 4 -12
         | 3.5 0.25 24 -2.5 -16 0.3125 0.375
  - name: local, 19 by 3 of S32
    given: {a0: 0x404, a1: 16, memory: {0x400: (a5a5a5a5d6d0ff22 4bd71bd7711bca6f a5a5a5a5a6d649ca 7931ff3148867bf8 a5a5a5a5d20ce49d eb4ff479be5321fc a5a5a5a56908328a 771c86e64ee4bf69 a5a5a5a5e86778a1 d606434e73018392)*3 a5a5a5a5d6d0ff22 4bd71bd7711bca6f a5a5a5a5a6d649ca 7931ff3148867bf8 a5a5a5a5d20ce49d eb4ff479be5321fc a5a5a5a56908328a 771c86e64ee4bf69 a5a5a5a5}}
    run: BSTART.TLOAD S32; B.DATR ND2ZN, Zero; C.B.DIMI 3, 19, 8; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: S32 shape=32x8 layout=ZN pe_mask=1100 valid=19x3 repeat
         | 0x22ffd0d6 0xd71bd74b 0x6fca1b71
         | 0xca49d6a6 0x31ff3179 0xf87b8648
         | 0x9de40cd2 0x79f44feb 0xfc2153be
         | 0x8a320869 0xe6861c77 0x69bfe44e
         | 0xa17867e8 0x4e4306d6 0x92830173
  - name: Shared, 67 by 1 of S64
    given: {a0: 0x428, a1: 16, memory: {0x420: (a5a5a5a5a5a5a5a5 2e3fa1a04a91cc56 a5a5a5a5a5a5a5a5 8c78fb398b9d08ff a5a5a5a5a5a5a5a5 e181e1e45f6ec518 a5a5a5a5a5a5a5a5 d61dd936d4d0f5b2 a5a5a5a5a5a5a5a5 d05aca6493baa386)*13 a5a5a5a5a5a5a5a5 2e3fa1a04a91cc56 a5a5a5a5a5a5a5a5 8c78fb398b9d08ff a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD S64; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS mask=1110, ->S37<1KB>; BSTOP
    expect:
      tiles:
        S37: S64 layout=ColumnMajor pe_mask=1110 valid=67x1 repeat | 0x56cc914aa0a13f2e | 0xff089d8b39fb788c | 0x18c56e5fe4e181e1 | 0xb2f5d0d436d91dd6 | 0x86a3ba9364ca5ad0
  - name: CUBE, 1 by 35 of U32
    given: {a0: 0x434, a1: 0x90, memory: {0x430: a5a5a5a56c7b74e7 (76144d14fcc1365d 919d4318694559bd 397cf24766bb68eb 6c7b74e7)*4 76144d14fcc1365d 919d4318694559bd 397cf24766bb68eb a5a5a5a5}}
    run: BSTART.TLOAD U32; B.DATR ND2N8, Min; C.B.DIMI 35, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: U32 shape=4x40 layout=CUBE_N8 valid=1x35 repeat pad=0 | 0xe7747b6c 0x144d1476 0x5d36c1fc 0x18439d91 0xbd594569 0x47f27c39 0xeb68bb66}}
  - name: local, 1 by 67 of FP16
    given: {a0: 0x41e, a1: 0x88, memory: {0x41c: a5a5017cb8f50436 (229d009fdbe8d173 017cb8f50436)*9 229da5a5}}
    run: BSTART.TLOAD FP16; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: FP16 valid=1x67 repeat | snan -23424 0.376 0x9d22 0x9f00 -2486 16008}}
  - name: Shared, 61 by 1 of U32
    given: {a0: 0x434, memory: {0x430: (a5a5a5a5168c5bc5 a5a5a5a5e82f97f4 a5a5a5a57fa5d1d5 a5a5a5a539d91f86 a5a5a5a58b3ee099)*12 a5a5a5a5168c5bc5 a5a5a5a5}}
    run: BSTART.TLOAD U32; C.B.DIMI 1, 61, 1; B.IOR a0, a1; B.IOS mask=1100, ->S37<256B>; BSTOP
    expect: {tiles: {S37: U32 pe_mask=1100 (| 0xc55b8c16 | 0xf4972fe8 | 0xd5d1a57f | 0x861fd939 | 0x99e03e8b)*6 | 0xc55b8c16 | 0xf4972fe8 (| _)*29}}
  - name: Shared, 1 by 256 of TF32
    given: {a0: 0x40c, a1: 0x404, memory: {0x408: a5a5a5a50020807f (0020ca7d0060e8ef 00c02c2800c0bd80 0080770500608ae3 0020807f)*36 0020ca7d0060e8ef 00c02c28a5a5a5a5}}
    run: BSTART.TLOAD TF32; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect: {tiles: {S37: TF32 layout=ColumnMajor valid=1x256 repeat | snan 0x7dca2000 0xefe86000 0x282cc000 0x80bdc000 0x05778000 0xe38a6000}}
  - name: local, 1 by 512 of U16
    given: {a0: 0x412, a1: 0x402, memory: {0x410: a5a5b6d9ea236623 (0dcad26693dc0c83 b6d9ea236623)*72 0dcad26693dc0c83 b6d9a5a5}}
    run: |
      BSTART.TLOAD U16; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: U16 layout=ColumnMajor valid=1x512 repeat | 55734 9194 9062 51725 26322 56467 33548}}
  - name: Shared, 131 by 8 of U4X2
    given: {a0: 0x411, a1: 5, memory: {0x410: (a5f4193b46a57c8e f5caa53d748cd2a5 bef1a4eca5869531 6e)*26 a5f4193b46a5}}
    run: BSTART.TLOAD U4X2; B.DATR ND2DN, Zero; C.B.DIMI 8, 131, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect:
      tiles:
        S37: U4X2 layout=ColumnMajor valid=131x8 repeat
         | 4 15 9 1 11 3 6
         | 12 7 14 8 5 15 10
         | 13 3 4 7 12 8 2
         | 14 11 1 15 4 10 12
         | 6 8 5 9 1 3 14
  - name: local, 61 by 1 of E5M2
    given: {a0: 0x40f, a1: 2, memory: {0x40e: (a57da5a9a553a51c a58d)*12 a57da5}}
    run: BSTART.TLOAD E5M2; C.B.DIMI 1, 61, 1; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E5M2 pe_mask=0100 valid=61x1 repeat | snan | 0xa9 | 56 | 0x1c | -0.0003}}
  - name: local, 3 by 131 of E2M1X2
    given: {a0: 0x411, a1: 67, memory: {0x410: a5439f1b32f4b921 (439f1b32f4b921)*8 439faba5c6379564 (7c5349c6379564)*8 7c5349c637a5a5d8 (1fab8cfdb1cad8)*9 1faba5}}
    run: BSTART.TLOAD E2M1X2; B.DATR ND2DN, Zero; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: E2M1X2 layout=ColumnMajor pe_mask=1000 valid=3x131 repeat
         | 1.5 2 -6 -0.5 -1.5 0.5 1
         | 4 -2 6 1.5 3 -0.5 2
         | -0 -3 -6 0.5 -1.5 -1 -2
  - name: Shared, 3 by 19 of HF32
    given: {a0: 0x434, a1: 80, memory: {0x430: a5a5a5a50010807f (00600ef30080ff0d 00400bd5003073f1 00f0828000c03516 0010807f)*2 00600ef30080ff0d 00400bd5003073f1 a5a5a5a500a0b13b (00e0c3fc0070f906 00906a4700905448 0060dc9b00303fac 00a0b13b)*2 00e0c3fc0070f906 00906a4700905448 a5a5a5a50090d0dc (002057560060aabe 003093a500108fff 0090b12b0090b966 0090d0dc)*2 002057560060aabe 003093a500108fff a5a5a5a5}}
    run: BSTART.TLOAD HF32; B.DATR ND2DN, Zero; C.B.DIMI 19, 3, 32; B.IOR a0, a1; B.IOS mask=1110, ->S37<512B>; BSTOP
    expect:
      tiles:
        S37: HF32 layout=ColumnMajor pe_mask=1110 valid=3x19 repeat
         | snan 0xf30e6000 0x0dff8000 0xd50b4000 0xf1733000 0x8082f000 0x1635c000
         | 0.00542 0xfcc3e000 0x06f97000 60048 217664 0x9bdc6000 0xac3f3000
         | 0xdcd09000 0x56572000 -0.3328 0xa5933000 0xff8f1000 0x2bb19000 0x66b99000
  - name: local, 1 by 67 of HiF8
    given: {a0: 0x419, a1: 68, memory: {0x418: a5c90ce3d39c7b18 (c90ce3d39c7b18)*8 c90ce3d3a5}}
    run: BSTART.TLOAD HiF8; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: HiF8 layout=ColumnMajor pe_mask=1100 valid=1x67 repeat | -80 1.5 -768 0xd3 -0.75 0.0002 0.5}}
  - name: local, 3 by 131 of U4X2
    given: {a0: 0x41f, a1: 67, memory: {0x41e: a5e476934a6e37a9 (e476934a6e37a9)*8 e476a3a5d528f453 (8d423fd528f453)*8 8d423fd528a4a56c (9a51cba619b56c)*9 9aa1a5}}
    run: BSTART.TLOAD U4X2; B.DATR ND2DN, Zero; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: U4X2 layout=ColumnMajor pe_mask=1110 valid=3x131 repeat | 4 14 6 7 3 9 10 | 5 13 8 2 4 15 3 | 12 6 10 9 1 5 11}}
  - name: Shared, 1 by 256 of E5M2
    given: {a0: 0x41f, a1: 0x101, memory: {0x41e: a57d163b678b9d1e (7d163b678b9d1e)*35 7d163b67a5}}
    run: BSTART.TLOAD E5M2; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<256B>; BSTOP
    expect: {tiles: {S37: E5M2 layout=ColumnMajor valid=1x256 repeat | snan 0.0015 0.875 1792 -0.0002 -0.005 0x1e}}
  - name: local, 1 by 35 of S32
    given: {a0: 0x464, a1: 0x90, memory: {0x460: a5a5a5a56f6fe1f9 (5150cbad74280e85 99a7a00c71add22e ff8f046ea4bab519 6f6fe1f9)*4 5150cbad74280e85 99a7a00c71add22e ff8f046ea4bab519 a5a5a5a5}}
    run: BSTART.TLOAD S32; B.DATR ND2DN, Zero; C.B.DIMI 35, 1, 64; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S32 layout=ColumnMajor pe_mask=1000 valid=1x35 repeat | 0xf9e16f6f 0xadcb5051 0x850e2874 0x0ca0a799 0x2ed2ad71 0x6e048fff 0x19b5baa4}}
  - name: Shared, 1 by 67 of U32
    given: {a0: 0x47c, a1: 0x110, memory: {0x478: a5a5a5a5bdac299a (509b2d5fd45f53a9 6af106e49f18b35d d99b8351bd50eed3 bdac299a)*9 509b2d5fd45f53a9 6af106e4a5a5a5a5}}
    run: BSTART.TLOAD U32; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOS mask=1100, ->S37<512B>; BSTOP
    expect: {tiles: {S37: U32 layout=ColumnMajor pe_mask=1100 | (0x9a29acbd 0x5f2d9b50 0xa9535fd4 0xe406f16a 0x5db3189f 0x51839bd9 0xd3ee50bd)*9 0x9a29acbd _ _ _}}
  - name: local, 1 by 512 of E8M0
    given: {a0: 0x411, a1: 0x201, memory: {0x410: a531622df17d67ea (31622df17d67ea)*72 31a5}}
    run: BSTART.TLOAD E8M0; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: E8M0 pe_mask=0100 valid=1x512 repeat | 3e-24 2e-9 2e-25 2e34 0.25 6e-8 2e32}}
  - name: Shared, 1 by 512 of S8
    given: {a0: 0x415, a1: 0x201, memory: {0x414: a5635343a547eb21 (635343a547eb21)*72 63a5}}
    run: BSTART.TLOAD S8; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect: {tiles: {S37: S8 layout=ColumnMajor valid=1x512 repeat | 99 83 67 -91 71 -21 33}}
  - name: Shared, 259 by 1 of U8
    given: {a1: 2, memory: {0x41a: (a5a3a55da57ba5cf a503)*51 a5a3a55da57ba5cf a5}}
    run: BSTART.TLOAD U8; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect: {tiles: {S37: U8 valid=259x1 repeat | 163 | 93 | 123 | 207 | 3}}
  - name: local, 1 by 67 of S16
    given: {a0: 0x402, a1: 0x88, memory: {0x400: a5a587e1bfd5558a (0fd3fc1ad405a0e8 87e1bfd5558a)*9 0fd3a5a5}}
    run: BSTART.TLOAD S16; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=1110 valid=1x67 repeat | -7801 -10817 -30123 -11505 6908 1492 -5984}}
  - name: Shared, 1 by 67 of TF32
    given: {a0: 0x44c, a1: 0x110, memory: {0x448: a5a5a5a50020807f (00a068e600a0d581 00c0787b00e03f9c 00e043ba00401140 0020807f)*9 00a068e600a0d581 00c0787ba5a5a5a5}}
    run: BSTART.TLOAD TF32; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOS mask=1000, ->S37<512B>; BSTOP
    expect:
      tiles:
        S37: TF32 layout=ColumnMajor pe_mask=1000 | (snan 0xe668a000 0x81d5a000 0x7b78c000 0x9c3fe000 0xba43e000 2.27)*4 snan 0xe668a000 0x81d5a000 0x7b78c000 _*35
  - name: Shared, 259 by 1 of E8M0
    given: {a0: 0x41d, a1: 2, memory: {0x41c: (a5e0a50fa5c5a522 a547)*51 a5e0a50fa5c5a522 a5}}
    run: BSTART.TLOAD E8M0; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect: {tiles: {S37: E8M0 valid=259x1 repeat | 2e29 | 2e-34 | 1e21 | 1e-28 | 1e-17}}
  - name: CUBE, 61 by 1 of FP16
    given: {a0: 0x42a, a1: 4, memory: {0x428: (a5a5017ca5a5419d a5a5514da5a53ae0 a5a53d5b)*12 a5a5017ca5a5}}
    run: BSTART.TLOAD FP16; B.DATR ND2N8, Min; C.B.DIMI 1, 61; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP16 shape=64x8 layout=CUBE_N8 pe_mask=0100 valid=61x1 repeat pad=-65504 | snan | 0x9d41 | 21.27 | -541 | 231.625}}
  - name: Shared, 67 by 1 of BF16
    given: {a0: 0x412, a1: 4, memory: {0x410: (a5a5817fa5a51770 a5a53c06a5a54077 a5a5da6e)*13 a5a5817fa5a51770 a5a5}}
    run: BSTART.TLOAD BF16; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS mask=1111, ->S37<256B>; BSTOP
    expect: {tiles: {S37: BF16 valid=67x1 repeat | snan | 1.87e29 | 0x063c | 3.9e33 | 3.37e28}}
  - name: Shared, 3 by 128 of E5M2
    given: {a0: 0x403, a1: 0x81, memory: {0x402: a57d02f9a446a939 (7d02f9a446a939)*17 7d02a5f019d72d6f (6e20f019d72d6f)*17 6e20f019a558d041 (3a5f48c058d041)*17 3a5f48c058d0a5}}
    run: BSTART.TLOAD E5M2; B.DATR ND2DN, Zero; C.B.DIMI 128, 3, 128; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect:
      tiles:
        S37: E5M2 layout=ColumnMajor valid=3x128 repeat
         | snan 3e-5 -40960 0xa4 6 0xa9 0.625
         | -8192 0.0024 -112 0x2d 7168 6144 0x20
         | 128 -32 2.5 0.75 448 8 -2
  - name: local, 1 by 259 of U8
    given: {a0: 0x413, a1: 0x104, memory: {0x412: a50aeb3e8045748b (0aeb3e8045748b)*36 a5}}
    run: |
      BSTART.TLOAD U8; B.DATR ND2DN, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: U8 layout=ColumnMajor valid=1x259 repeat | 10 235 62 128 69 116 139}}
  - name: Shared, 3 by 256 of E3M2
    given: {a0: 0x409, a1: 0x101, memory: {0x408: a5033c2c3b063902 (033c2c3b063902)*35 033c2c3ba5230117 (14241f13230117)*36 14a533033e3a0204 (1433033e3a0204)*35 1433033e3aa5}}
    run: BSTART.TLOAD E3M2; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect:
      tiles:
        S37: E3M2 layout=ColumnMajor valid=3x256 repeat
         | 0.1875 -16 -1 -14 0.375 -10 0.125
         | -0.1875 0.0625 7 4 -0.25 28 3.5
         | -3.5 0.1875 -24 -12 0.125 0.25 4
  - name: Shared, 1 by 256 of E1M2X2
    given: {a1: 0x81, memory: {0x41a: a5abf492b64a2f69 (abf492b64a2f69)*17 abf4a5}}
    run: |
      BSTART.TLOAD E1M2X2; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
    expect: {tiles: {S37: E1M2X2 layout=ColumnMajor valid=1x256 repeat | -0.75 -0.5 1 -1.75 0.5 -0.25 1.5}}
  - name: local, 1 by 256 of BF16
    given: {a0: 0x40a, a1: 0x202, memory: {0x408: a5a5817f79054300 (27d269f77525c7ed 817f79054300)*36 27d2a5a5}}
    run: |
      BSTART.TLOAD BF16; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: BF16 layout=ColumnMajor pe_mask=1100 valid=1x256 repeat | snan 0x0579 0x0043 0xd227 0xf769 0x2575 -7.7e27}}
  - name: CUBE, 13 by 32 of S16
    given: {a0: 0x41e, a1: 66, memory: {0x41c: (a5a5dd389f97f145 (90dfc42d429a5ee2 dd389f97f145)*4 90dfa5a58de4d535 (974664b9e8215831 25fd8de4d535)*4 974664b9a5a5d63a (f8279732259148de 051b180fd63a)*4 f82797322591a5a5 (8eb443935fd76f14 256e76d12d36)*4 8eb443935fd76f14 a5a5b7b922a7d0ef (0577280b982a47f7 b7b922a7d0ef)*4 0577)*2 a5a5dd389f97f145 (90dfc42d429a5ee2 dd389f97f145)*4 90dfa5a58de4d535 (974664b9e8215831 25fd8de4d535)*4 974664b9a5a5d63a (f8279732259148de 051b180fd63a)*4 f82797322591a5a5}}
    run: BSTART.TLOAD S16; B.DATR ND2N8, Min; C.B.DIMI 32, 13; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: S16 shape=16x32 layout=CUBE_N8 pe_mask=1110 valid=13x32 repeat pad=-32768
         | 14557 -26721 17905 -8304 11716 -26046 -7586
         | -7027 13781 18071 -18076 8680 12632 -731
         | 15062 10232 12951 -28379 -8632 6917 3864
         | -19314 -27837 -10401 5231 28197 -11914 13869
         | -17993 -22750 -4144 30469 2856 10904 -2233
  - name: Shared, 19 by 3 of FP32
    given: {a0: 0x44c, a1: 16, memory: {0x448: (a5a5a5a50100807f 566843176f778f97 a5a5a5a5e85d43fb cf9fafada46a1a67 a5a5a5a5ab656ffe bac54c1c912c32a8 a5a5a5a5737989a2 e348977a7a68eaf1 a5a5a5a508114daa 285344bc85693892)*3 a5a5a5a50100807f 566843176f778f97 a5a5a5a5e85d43fb cf9fafada46a1a67 a5a5a5a5ab656ffe bac54c1c912c32a8 a5a5a5a5737989a2 e348977a7a68eaf1 a5a5a5a5}}
    run: BSTART.TLOAD FP32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 19, 8; B.IOR a0, a1; B.IOS mask=1100, ->S37<1KB>; BSTOP
    expect:
      tiles:
        S37: FP32 shape=32x8 layout=NZ pe_mask=1100
         (| snan 0x17436856 0x978f776f | 0xfb435de8 0xadaf9fcf 0x671a6aa4 | 0xfe6f65ab 0x1c4cc5ba 0xa8322c91 | 0xa2897973 0x7a9748e3 0xf1ea687a | 0xaa4d1108 0xbc445328 0x92386985)*3
         | snan 0x17436856 0x978f776f
         (| _ _ _)*3
  - name: Shared, 1 by 512 of HiF8
    given: {a0: 0x403, a1: 0x201, memory: {0x402: a55a3a3fd0f5ed97 (5a3a3fd0f5ed97)*72 5aa5}}
    run: BSTART.TLOAD HiF8; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect: {tiles: {S37: HiF8 layout=ColumnMajor valid=1x512 repeat | 0x5a 0.15625 0x3f -0.0625 -0.0015 -24576 -3.75}}
  - name: Shared, 1 by 64 of BF16
    given: {a0: 0x42e, a1: 0x82, memory: {0x42c: a5a5817fb8243c8a (abbc3220b8b391d9 817fb8243c8a)*8 abbc3220b8b391d9 817fa5a5}}
    run: BSTART.TLOAD BF16; B.DATR ND2DN, Zero; C.B.DIMI 64, 1, 64; B.IOR a0, a1; B.IOS mask=0010, ->S37<128B>; BSTOP
    expect: {tiles: {S37: BF16 layout=ColumnMajor pe_mask=0010 valid=1x64 repeat | _*32 (0x2032 0xb3b8 -5.1e15 snan 8e-17 0x8a3c -0.0209)*2 0x2032 0xb3b8}}
  - name: local, 131 by 3 of E2M3
    given: {a1: 4, memory: {0x41a: (a5393310a5141b37 a53d2c05a52d1830 a53c1102)*26 a5393310a5}}
    run: BSTART.TLOAD E2M3; C.B.DIMI 3, 131, 4; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: E2M3 pe_mask=1110 valid=131x3 repeat
         | -4.5 -2.75 2
         | 3 5.5 -3.75
         | -6.5 -1.5 0.625
         | -1.625 4 -2
         | -6 2.25 0.25
  - name: Shared, 67 by 8 of E5M2
    given: {a0: 0x407, a1: 9, memory: {0x406: (a57d48d05c18f46d 7da54b6ad8fc3955 7c4ba5bd05f453d4 2e94bda55d4f7862 1d87ca5da50e1455 655bbae90e)*13 a57d48d05c18f46d 7da54b6ad8fc3955 7c4ba5}}
    run: BSTART.TLOAD E5M2; C.B.DIMI 8, 67, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect:
      tiles:
        S37: E5M2 valid=67x8 repeat
         | snan 8 -32 256 0x18 -16384 5120
         | 14 3072 -128 -inf 0.625 80 inf
         | -1.25 8e-5 -16384 56 -64 0.09375 0x94
         | 320 28 32768 768 0.005 -0.0001 -12
         | 0.00037 0x14 80 1280 224 -0.75 -2560
  - name: Shared, 259 by 1 of HiF8
    given: {a0: 0x415, a1: 2, memory: {0x414: (a5f2a595a5baa5db a56d)*51 a5f2a595a5baa5db a5}}
    run: BSTART.TLOAD HiF8; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect: {tiles: {S37: HiF8 valid=259x1 repeat | 0xf2 | -3.25 | 0xba | 0xdb | 24576}}
  - name: local, 1 by 67 of FP64
    given: {a0: 0x4c8, a1: 0x220, memory: {0x4c0: a5a5a5a5a5a5a5a5 (010000000000f07f 01b0574f975ae228 85024c7e42e54bb3 67048601fcd254bb bfcd464311feed0a 1d95dabe2af23d5c 30f445d1c922dfa7)*9 010000000000f07f 01b0574f975ae228 85024c7e42e54bb3 67048601fcd254bb a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD FP64; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: FP64 layout=ColumnMajor valid=1x67 repeat | snan 0x28e25a974f57b001 0xb34be5427e4c0285 0xbb54d2fc01860467 0x0aedfe114346cdbf 0x5c3df22abeda951d 0xa7df22c9d145f430
  - name: local, 1 by 64 of TF32
    given: {a0: 0x464, a1: 0x104, memory: {0x460: a5a5a5a50020807f (00804a170080a463 00e0d7c20020082f 00a0c2cb004002c4 0020807f)*9 a5a5a5a5}}
    run: BSTART.TLOAD TF32; B.DATR ND2DN, Zero; C.B.DIMI 64, 1, 64; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: TF32 layout=ColumnMajor pe_mask=0010 valid=1x64 repeat | snan 0x174a8000 6.07e21 0xc2d7e000 0x2f082000 0xcbc2a000 -521}}
  - name: local, 1 by 67 of S64
    given: {a0: 0x418, a1: 0x220, memory: {0x410: a5a5a5a5a5a5a5a5 (4ae4441eb9b8e205 ad068f36abf6fd5c f456017b6390bb23 d6bf10b7e25800a4 b081a58b5421eddc 7e026b5e59b8bb23 f5aaf515bda99c92)*9 4ae4441eb9b8e205 ad068f36abf6fd5c f456017b6390bb23 d6bf10b7e25800a4 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD S64; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: S64 pe_mask=0010 valid=1x67 repeat | 0x05e2b8b91e44e44a 0x5cfdf6ab368f06ad 0x23bb90637b0156f4 0xa40058e2b710bfd6 0xdced21548ba581b0 0x23bbb8595e6b027e 0x929ca9bd15f5aaf5
  - name: Shared, 19 by 3 of FP64
    given: {a0: 0x4c8, a1: 32, memory: {0x4c0: (a5a5a5a5a5a5a5a5 010000000000f07f ff5f5b20cc2d74b8 3472a4cdd950b59b a5a5a5a5a5a5a5a5 f35053f3360d92a2 6f94d810048a715c 6486f59358437d09 a5a5a5a5a5a5a5a5 4bb1065f691996db b322e8fb2662ace8 941e56bff61126c4 a5a5a5a5a5a5a5a5 1f9b6f2162de2dc5 295f27280b7bc872 16406bf580542034 a5a5a5a5a5a5a5a5 3a7e793dd339123f 38f1bc4337f13c94 104d5382e17a64ee)*3 a5a5a5a5a5a5a5a5 010000000000f07f ff5f5b20cc2d74b8 3472a4cdd950b59b a5a5a5a5a5a5a5a5 f35053f3360d92a2 6f94d810048a715c 6486f59358437d09 a5a5a5a5a5a5a5a5 4bb1065f691996db b322e8fb2662ace8 941e56bff61126c4 a5a5a5a5a5a5a5a5 1f9b6f2162de2dc5 295f27280b7bc872 16406bf580542034 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD FP64; B.DATR ND2NZ, Zero; C.B.DIMI 3, 19, 4; B.IOR a0, a1; B.IOS mask=1110, ->S37<1KB>; BSTOP
    expect:
      tiles:
        S37: FP64 layout=NZ pe_mask=1110 valid=19x3 repeat
         | snan 0xb8742dcc205b5fff 0x9bb550d9cda47234
         | 0xa2920d36f35350f3 0x5c718a0410d8946f 0x097d435893f58664
         | 0xdb9619695f06b14b 0xe8ac6226fbe822b3 0xc42611f6bf561e94
         | 0xc52dde62216f9b1f 0x72c87b0b28275f29 0x34205480f56b4016
         | 0x3f1239d33d797e3a 0x943cf13743bcf138 0xee647ae182534d10
  - name: Shared, 1 by 67 of HF32
    given: {a0: 0x40c, a1: 0x110, memory: {0x408: a5a5a5a50010807f (00e0415400b07e24 003072ba00203cae 0010a99400104e88 0010807f)*9 00e0415400b07e24 003072baa5a5a5a5}}
    run: BSTART.TLOAD HF32; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOS mask=1100, ->S37<512B>; BSTOP
    expect: {tiles: {S37: HF32 layout=ColumnMajor pe_mask=1100 | (snan 0x5441e000 0x247eb000 0xba723000 0xae3c2000 0x94a91000 0x884e1000)*9 snan _ _ _}}
  - name: Shared, 131 by 3 of E8M0
    given: {a0: 0x409, a1: 4, memory: {0x408: (a55db7afa517d2ca a55a1833a5da27b3 a5373269)*26 a55db7afa5}}
    run: BSTART.TLOAD E8M0; B.DATR ND2DN, Zero; C.B.DIMI 3, 131, 4; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect:
      tiles:
        S37: E8M0 layout=ColumnMajor valid=131x3 repeat
         | 6e-11 7e16 3e14
         | 5e-32 1e25 4e22
         | 7e-12 1e-31 1e-23
         | 2e27 3e-27 5e15
         | 2e-22 7e-24 2e-7
  - name: local, 1 by 67 of U64
    given: {a0: 0x498, a1: 0x220, memory: {0x490: a5a5a5a5a5a5a5a5 (9bad8f39aab3e331 efd09e5b3de038c2 47944341f325d651 0c600b591ec3d248 e1c9d90eb1f86142 cd84b17cc01718c3 e1d1fe2347db5e0e)*9 9bad8f39aab3e331 efd09e5b3de038c2 47944341f325d651 0c600b591ec3d248 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD U64; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: U64 layout=ColumnMajor pe_mask=1000 valid=1x67 repeat | 0x31e3b3aa398fad9b 0xc238e03d5b9ed0ef 0x51d625f341439447 0x48d2c31e590b600c 0x4261f8b10ed9c9e1 0xc31817c07cb184cd 0x0e5edb4723fed1e1
  - name: local, 1 by 67 of E3M2
    given: {a0: 0x401, a1: 68, memory: {0x400: a52533243e071501 (2533243e071501)*8 2533243ea5}}
    run: BSTART.TLOAD E3M2; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: E3M2 layout=ColumnMajor pe_mask=0100 valid=1x67 repeat | -0.3125 -3.5 -0.25 -24 0.4375 5 0.0625}}
  - name: local, 67 by 1 of U32
    given: {a0: 0x47c, memory: {0x478: (a5a5a5a5bb0eeda1 a5a5a5a59cf68122 a5a5a5a584e77782 a5a5a5a5ad7bb4ef a5a5a5a5a8558c6e)*13 a5a5a5a5bb0eeda1 a5a5a5a59cf68122 a5a5a5a5}}
    run: BSTART.TLOAD U32; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: U32 layout=ColumnMajor pe_mask=1000 valid=67x1 repeat | 0xa1ed0ebb | 0x2281f69c | 0x8277e784 | 0xefb47bad | 0x6e8c55a8}}
  - name: local, 67 by 1 of FP32
    given: {a0: 0x45c, memory: {0x458: (a5a5a5a50100807f a5a5a5a5f64409d6 a5a5a5a53d9cb8df a5a5a5a5f0ce5fc5 a5a5a5a5ca62a293)*13 a5a5a5a50100807f a5a5a5a5f64409d6 a5a5a5a5}}
    run: BSTART.TLOAD FP32; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 layout=ColumnMajor valid=67x1 repeat | snan | 0xd60944f6 | 0xdfb89c3d | 0xc55fcef0 | 0x93a262ca}}
  - name: Shared, 67 by 1 of S16
    given: {a0: 0x422, a1: 4, memory: {0x420: (a5a5793ea5a50f15 a5a5a296a5a51776 a5a5907f)*13 a5a5793ea5a50f15 a5a5}}
    run: BSTART.TLOAD S16; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS mask=1100, ->S37<256B>; BSTOP
    expect: {tiles: {S37: S16 pe_mask=1100 (| 15993 | 5391 | -26974 | 30231 | 32656)*12 | 15993 | 5391 | -26974 | 30231 | _ | _ | _}}
  - name: local, 259 by 1 of FP16
    given: {a0: 0x416, a1: 4, memory: {0x414: (a5a5017ca5a5e3ad a5a5471fa5a5a5f9 a5a578fd)*51 a5a5017ca5a5e3ad a5a5471fa5a5a5f9 a5a5}}
    run: BSTART.TLOAD FP16; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: FP16 layout=ColumnMajor pe_mask=1000 valid=259x1 repeat | snan | -0.092 | 0x1f47 | -46240 | 0xfd78}}
  - name: Shared, 1 by 256 of S32
    given: {a0: 0x414, a1: 0x404, memory: {0x410: a5a5a5a5b5a351f7 (b50f6909623dc5bc 7fd5827f8ccac07b cb8e4df2380669c6 b5a351f7)*36 b50f6909623dc5bc 7fd5827fa5a5a5a5}}
    run: BSTART.TLOAD S32; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect: {tiles: {S37: S32 layout=ColumnMajor valid=1x256 repeat | 0xf751a3b5 0x09690fb5 0xbcc53d62 0x7f82d57f 0x7bc0ca8c 0xf24d8ecb 0xc6690638}}
  - name: local, 3 by 256 of E2M3
    given: {a0: 0x401, a1: 0x101, memory: {0x400: a53d270b0d1b2909 (3d270b0d1b2909)*35 3d270b0da53e1204 (373c21363e1204)*36 37a515320f393e07 (2d15320f393e07)*35 2d15320f39a5}}
    run: |
      BSTART.TLOAD E2M3; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=1100, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: E2M3 layout=ColumnMajor pe_mask=1100 valid=3x256 repeat
         | -6.5 -0.875 1.375 1.625 5.5 -1.125 1.125
         | -7 2.5 0.5 -3.75 -6 -0.125 -3.5
         | 3.25 -2.5 1.875 -4.5 -7 0.875 -1.625
  - name: Shared, 67 by 1 of TF32
    given: {a0: 0x45c, memory: {0x458: (a5a5a5a50020807f a5a5a5a500a00cd7 a5a5a5a500a0448c a5a5a5a50040d4a3 a5a5a5a500209f14)*13 a5a5a5a50020807f a5a5a5a500a00cd7 a5a5a5a5}}
    run: BSTART.TLOAD TF32; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS mask=1110, ->S37<512B>; BSTOP
    expect: {tiles: {S37: TF32 pe_mask=1110 valid=67x1 repeat | snan | 0xd70ca000 | 0x8c44a000 | 0xa3d44000 | 0x149f2000}}
  - name: local, 259 by 1 of BF16
    given: {a0: 0x432, a1: 4, memory: {0x430: (a5a5817fa5a567d0 a5a5a083a5a55bf8 a5a5a874)*51 a5a5817fa5a567d0 a5a5a083a5a55bf8 a5a5}}
    run: BSTART.TLOAD BF16; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: BF16 layout=ColumnMajor valid=259x1 repeat | snan | 0xd067 | 0x83a0 | 0xf85b | 0x74a8}}
  - name: local, 3 by 128 of S8
    given: {a0: 0x417, a1: 0x81, memory: {0x416: a5420e02e0b0960c (420e02e0b0960c)*17 420ea5eb862c21f7 (872feb862c21f7)*17 872feb86a56e8f36 (436cebec6e8f36)*17 436cebec6e8fa5}}
    run: BSTART.TLOAD S8; B.DATR ND2DN, Zero; C.B.DIMI 128, 3, 128; B.IOR a0, a1; B.IOT mask=0010, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: S8 layout=ColumnMajor pe_mask=0010 valid=3x128 repeat
         | 66 14 2 -32 -80 -106 12
         | -21 -122 44 33 -9 -121 47
         | 110 -113 54 67 108 -21 -20
  - name: Shared, 67 by 1 of HF32
    given: {a0: 0x42c, memory: {0x428: (a5a5a5a50010807f a5a5a5a500106e3c a5a5a5a50030b07f a5a5a5a500d061ff a5a5a5a500c03b5c)*13 a5a5a5a50010807f a5a5a5a500106e3c a5a5a5a5}}
    run: BSTART.TLOAD HF32; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS mask=1110, ->S37<512B>; BSTOP
    expect: {tiles: {S37: HF32 layout=ColumnMajor pe_mask=1110 valid=67x1 repeat | snan | 0.01453 | 0x7fb03000 | 0xff61d000 | 0x5c3bc000}}
  - name: CUBE, 67 by 1 of E4M3
    given: {a0: 0x409, a1: 2, memory: {0x408: (a5bba537a561a50d a51c)*13 a5bba537a5}}
    run: BSTART.TLOAD E4M3; B.DATR ND2N8, Null; C.B.DIMI 1, 67; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: E4M3 shape=80x8 layout=CUBE_N8 valid=67x1 repeat | -1.375 | 0.9375 | 36 | 0.025 | 0.09375}}
  - name: local, 1 by 512 of E5M2
    given: {a0: 0x407, a1: 0x201, memory: {0x406: a57d8005e82cd739 (7d8005e82cd739)*72 7da5}}
    run: BSTART.TLOAD E5M2; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: E5M2 pe_mask=1110 valid=1x512 repeat | snan -0 8e-5 -2048 0.0625 -112 0.625}}
  - name: Shared, 67 by 1 of S32
    given: {a0: 0x40c, memory: {0x408: (a5a5a5a560967070 a5a5a5a5ab710b8d a5a5a5a5d5a64c21 a5a5a5a59bc5dcdc a5a5a5a5071712ec)*13 a5a5a5a560967070 a5a5a5a5ab710b8d a5a5a5a5}}
    run: BSTART.TLOAD S32; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS mask=1000, ->S37<512B>; BSTOP
    expect: {tiles: {S37: S32 pe_mask=1000 (| 0x70709660 | 0x8d0b71ab | 0x214ca6d5 | 0xdcdcc59b | 0xec121707)*6 | 0x70709660 | 0x8d0b71ab (| _)*35}}
  - name: local, 1 by 35 of U64
    given: {a0: 0x4f8, a1: 0x120, memory: {0x4f0: a5a5a5a5a5a5a5a5 (5cf489e793f9e5c9 747416a41108bf6c 0a884c0dcc47d0de 2dfbf49d2bcde2cb d27b65470b1528cb 109928d301647962 6149995371100fcf)*5 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD U64; B.DATR ND2DN, Zero; C.B.DIMI 35, 1, 64; B.IOR a0, a1; B.IOT mask=0100, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: U64 layout=ColumnMajor pe_mask=0100 valid=1x35 repeat | 0xc9e5f993e789f45c 0x6cbf0811a4167474 0xded047cc0d4c880a 0xcbe2cd2b9df4fb2d 0xcb28150b47657bd2 0x62796401d3289910 0xcf0f107153994961
  - name: Shared, 67 by 1 of U64
    given: {a0: 0x478, a1: 16, memory: {0x470: (a5a5a5a5a5a5a5a5 8bda1dfd94e1cabd a5a5a5a5a5a5a5a5 51a6102c08fda168 a5a5a5a5a5a5a5a5 09763c51194f0cfd a5a5a5a5a5a5a5a5 26913d063f43d74b a5a5a5a5a5a5a5a5 c6124393621999d5)*13 a5a5a5a5a5a5a5a5 8bda1dfd94e1cabd a5a5a5a5a5a5a5a5 51a6102c08fda168 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD U64; C.B.DIMI 1, 67, 1; B.IOR a0, a1; B.IOS mask=1110, ->S37<1KB>; BSTOP
    expect: {tiles: {S37: U64 pe_mask=1110 valid=67x1 repeat | 0xbdcae194fd1dda8b | 0x68a1fd082c10a651 | 0xfd0c4f19513c7609 | 0x4bd7433f063d9126 | 0xd5991962934312c6}}
  - name: Shared, 1 by 256 of HF32
    given: {a0: 0x414, a1: 0x404, memory: {0x410: a5a5a5a50010807f (00b0cb0e00c02fcd 007032b5000050cd 0000f1c70050a75c 0010807f)*36 00b0cb0e00c02fcd 007032b5a5a5a5a5}}
    run: BSTART.TLOAD HF32; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect: {tiles: {S37: HF32 valid=1x256 repeat | snan 0x0ecbb000 0xcd2fc000 0xb5327000 0xcd500000 -123392 0x5ca75000}}
  - name: Shared, 259 by 1 of S16
    given: {a0: 0x40a, a1: 4, memory: {0x408: (a5a5b6b5a5a54945 a5a54d79a5a5b619 a5a53495)*51 a5a5b6b5a5a54945 a5a54d79a5a5b619 a5a5}}
    run: BSTART.TLOAD S16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<1KB>; BSTOP
    expect: {tiles: {S37: S16 valid=259x1 repeat | -19018 | 17737 | 31053 | 6582 | -27340}}
  - name: Shared, 1 by 256 of U16
    given: {a0: 0x42e, a1: 0x202, memory: {0x42c: a5a5c6b779e9105b (a227c7152ddeb0f8 c6b779e9105b)*36 a227a5a5}}
    run: BSTART.TLOAD U16; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect: {tiles: {S37: U16 layout=ColumnMajor valid=1x256 repeat | 47046 59769 23312 10146 5575 56877 63664}}
- rule: A row may start anywhere, and cross the end of a line, a page or any power of two
  given: {a0: 0x438}
  cases:
  - name: local, U4X2, a row across 0x440
    given: {memory: {0x437: a5147ea3a50000a5 fcbaa9a50000a551 38a7a5}}
    expect: {tiles: {T#1: U4X2 | 4 1 14 7 3 | 12 15 10 11 9 | 1 5 8 3 7}}
  - name: local, U4X2, a row across 0x800
    given: {a0: 0x7f8, memory: {0x7f7: a5cde7a8a50000a5 9253a4a50000a5b1 8aa6a5}}
    expect: {tiles: {T#1: U4X2 | 13 12 7 14 8 | 2 9 3 5 4 | 1 11 10 8 6}}
  - name: local, U4X2, a row across 0x1000
    given: {a0: 0xff8, memory_size: 8192, memory: {0xff7: a5c819aaa50000a5 3e27afa50000a55d 14aca5}}
    expect: {tiles: {T#1: U4X2 | 8 12 9 1 10 | 14 3 7 2 15 | 13 5 4 1 12}}
  - name: local, U4X2, a row across 0x8000
    given: {a0: 0x7ff8, memory_size: 65536, memory: {0x7ff7: a5d852a4a50000a5 7c6aafa50000a5d8 1baca5}}
    expect: {tiles: {T#1: U4X2 | 8 13 2 5 4 | 12 7 10 6 15 | 8 13 11 1 12}}
  - name: local, U4X2, a row across 0x10000
    given: {a0: 0xfff8, memory_size: 131072, memory: {0xfff7: a5abc2a1a50000a5 3de5afa50000a524 c9a1a5}}
    expect: {tiles: {T#1: U4X2 | 11 10 2 12 1 | 13 3 5 14 15 | 4 2 9 12 1}}
  - name: local, U4X2, a row that ends a page
    given: {a0: 0xffd, a1: 65, memory_size: 8192, memory: {0xffc: a5cf94a6a5, 0x103d: a5ae5da7a5}}
    run: BSTART.TLOAD U4X2; C.B.DIMI 5, 2, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U4X2 | 15 12 4 9 6 | 14 10 13 5 7}}
  - name: local, U4X2, rows of three lines
    given: {a0: 0x409, a1: 0x8a, memory: {0x408: a5864c7e6bc8e4b7 (864c7e6bc8e4b7)*18 864c7eaba5d2695c (249dc645d2695c)*19 a4a5}}
    run: BSTART.TLOAD U4X2; B.DIM zero, 0x111, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: U4X2 valid=2x273 repeat | 6 8 12 4 14 7 11 | 2 13 9 6 12 5 4}}
  - name: Shared, U4X2, a row across 0x440
    given: {memory: {0x437: a5a812a5a50000a5 dc9baea50000a567 24a3a5}}
    run: &run1 BSTART.TLOAD U4X2; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
    expect: {tiles: {S37: U4X2 | 8 10 2 1 5 | 12 13 11 9 14 | 7 6 4 2 3}}
  - name: Shared, U4X2, a row across 0x800
    given: {a0: 0x7f8, memory: {0x7f7: a539faaea50000a5 615caba50000a578 e9aaa5}}
    run: *run1
    expect: {tiles: {S37: U4X2 | 9 3 10 15 14 | 1 6 12 5 11 | 8 7 9 14 10}}
  - name: Shared, U4X2, a row across 0x1000
    given: {a0: 0xff8, memory_size: 8192, memory: {0xff7: a55ca3aea50000a5 f896a1a50000a5dc a3aba5}}
    run: *run1
    expect: {tiles: {S37: U4X2 | 12 5 3 10 14 | 8 15 6 9 1 | 12 13 3 10 11}}
  - name: Shared, U4X2, a row across 0x8000
    given: {a0: 0x7ff8, memory_size: 65536, memory: {0x7ff7: a5c27aa5a50000a5 9486a2a50000a5cd faa3a5}}
    run: *run1
    expect: {tiles: {S37: U4X2 | 2 12 10 7 5 | 4 9 6 8 2 | 13 12 10 15 3}}
  - name: Shared, U4X2, a row across 0x10000
    given: {a0: 0xfff8, memory_size: 131072, memory: {0xfff7: a586b1a2a50000a5 4a7eaca50000a56d 91aaa5}}
    run: *run1
    expect: {tiles: {S37: U4X2 | 6 8 1 11 2 | 10 4 14 7 12 | 13 6 1 9 10}}
  - name: Shared, U4X2, a row that ends a page
    given: {a0: 0xffd, a1: 65, memory_size: 8192, memory: {0xffc: a572b1a9a5, 0x103d: a5e4a8afa5}}
    run: BSTART.TLOAD U4X2; C.B.DIMI 5, 2, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
    expect: {tiles: {S37: U4X2 | 2 7 1 11 9 | 4 14 8 10 15}}
  - name: Shared, U4X2, rows of three lines
    given: {a0: 0x409, a1: 0x8a, memory: {0x408: a562f4e82c468fce (62f4e82c468fce)*18 62f4e8aca55b236a (bf35a2f65b236a)*19 afa5}}
    run: BSTART.TLOAD U4X2; B.DIM zero, 0x111, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect: {tiles: {S37: U4X2 valid=2x273 repeat | 2 6 4 15 8 14 12 | 11 5 3 2 10 6 15}}
  - name: CUBE, U4X2, a row across 0x440
    given: {memory: {0x437: a52daca6a50000a5 13b5afa50000a594 eaa3a5}}
    run: BSTART.TLOAD U4X2; B.DATR ND2M32, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U4X2 shape=32x8 layout=CUBE_M32 pad=0 | 13 2 12 10 6 | 3 1 5 11 15 | 4 9 10 14 3}}
  - name: CUBE, U4X2, a row across 0x800
    given: {a0: 0x7f8, memory: {0x7f7: a5269daea50000a5 4175afa50000a5cb 89aaa5}}
    run: &run2 BSTART.TLOAD U4X2; B.DATR ND2N8, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U4X2 shape=32x8 layout=CUBE_N8 pad=0 | 6 2 13 9 14 | 1 4 5 7 15 | 11 12 9 8 10}}
  - name: CUBE, U4X2, a row across 0x1000
    given: {a0: 0xff8, memory_size: 8192, memory: {0xff7: a5c198ada50000a5 376ea4a50000a51f 95aca5}}
    run: &run3 BSTART.TLOAD U4X2; B.DATR ND2M16, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U4X2 shape=16x16 layout=CUBE_M16 pad=0 | 1 12 8 9 13 | 7 3 14 6 4 | 15 1 5 9 12}}
  - name: CUBE, U4X2, a row across 0x8000
    given: {a0: 0x7ff8, memory_size: 65536, memory: {0x7ff7: a58153a2a50000a5 b6cda7a50000a549 f5a1a5}}
    run: *run2
    expect: {tiles: {T#1: U4X2 shape=32x8 layout=CUBE_N8 pad=0 | 1 8 3 5 2 | 6 11 13 12 7 | 9 4 5 15 1}}
  - name: CUBE, U4X2, a row across 0x10000
    given: {a0: 0xfff8, memory_size: 131072, memory: {0xfff7: a55a83afa50000a5 7bceaaa50000a592 36a4a5}}
    run: *run3
    expect: {tiles: {T#1: U4X2 shape=16x16 layout=CUBE_M16 pad=0 | 10 5 3 8 15 | 11 7 14 12 10 | 2 9 6 3 4}}
  - name: CUBE, U4X2, a row that ends a page
    given: {a0: 0xffd, a1: 65, memory_size: 8192, memory: {0xffc: a5c48da2a5, 0x103d: a5b9f1aaa5}}
    run: BSTART.TLOAD U4X2; B.DATR ND2M16, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U4X2 shape=16x16 layout=CUBE_M16 pad=0 | 4 12 13 8 2 | 9 11 1 15 10}}
  - name: CUBE, U4X2, rows of three lines
    given: {a0: 0x41f, a1: 0x8a, memory: {0x41e: a5a9d5ce915aed1c (a9d5ce915aed1c)*18 a9d5cea1a5fb6423 (be4f36e2fb6423)*19 aea5}}
    run: BSTART.TLOAD U4X2; B.DATR ND2M16, Zero; B.DIM zero, 0x111, ->LB0; C.B.DIMI 2, ->LB1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: U4X2 shape=16x288 layout=CUBE_M16 valid=2x273 repeat pad=0 | 9 10 5 13 14 12 1 | 11 15 4 6 3 2 14}}
  - name: local, U8, a row across 0x440
    given: {memory: {0x437: a5793988d21ca5a5 dbf463263ea5a5cf bbc58384a5}}
    run: &run4 BSTART.TLOAD U8; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 121 57 136 210 28 | 219 244 99 38 62 | 207 187 197 131 132}}
  - name: local, U8, a row across 0x800
    given: {a0: 0x7f8, memory: {0x7f7: a5ef814acd85a5a5 bd41fc3871a5a565 2297156ba5}}
    run: *run4
    expect: {tiles: {T#1: U8 | 239 129 74 205 133 | 189 65 252 56 113 | 101 34 151 21 107}}
  - name: local, U8, a row across 0x1000
    given: {a0: 0xff8, memory_size: 8192, memory: {0xff7: a5dca3e90c93a5a5 fca85a6354a5a508 6021ecbba5}}
    run: *run4
    expect: {tiles: {T#1: U8 | 220 163 233 12 147 | 252 168 90 99 84 | 8 96 33 236 187}}
  - name: local, U8, a row across 0x8000
    given: {a0: 0x7ff8, memory_size: 65536, memory: {0x7ff7: a5aab585f53aa5a5 a06519b11ea5a5b6 1574ff07a5}}
    run: *run4
    expect: {tiles: {T#1: U8 | 170 181 133 245 58 | 160 101 25 177 30 | 182 21 116 255 7}}
  - name: local, U8, a row across 0x10000
    given: {a0: 0xfff8, memory_size: 131072, memory: {0xfff7: a579a2144c86a5a5 625dfc872ca5a5b8 e845650ba5}}
    run: *run4
    expect: {tiles: {T#1: U8 | 121 162 20 76 134 | 98 93 252 135 44 | 184 232 69 101 11}}
  - name: local, U8, a row that ends a page
    given: {a0: 0xffb, a1: 65, memory_size: 8192, memory: {0xffa: a5913c3ea281a5, 0x103b: a5576080330aa5}}
    run: BSTART.TLOAD U8; C.B.DIMI 5, 2, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 145 60 62 162 129 | 87 96 128 51 10}}
  - name: local, U8, rows of three lines
    given: {a0: 0x407, a1: 0x8a, memory: {0x406: a5aac35ed7c14037 (aac35ed7c14037)*18 aac35ed7a552b1c8 (f3ed62ca52b1c8)*19 f3a5}}
    run: BSTART.TLOAD U8; C.B.DIMI 137, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: U8 valid=2x137 repeat | 170 195 94 215 193 64 55 | 82 177 200 243 237 98 202}}
  - name: Shared, U8, a row across 0x440
    given: {memory: {0x437: a5f3d7c6a911a5a5 03d289e771a5a5dd 5864d776a5}}
    run: &run5 BSTART.TLOAD U8; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
    expect:
      tiles:
        S37: U8
         | 243 215 198 169 17
         | 3 210 137 231 113
         | 221 88 100 215 118
  - name: Shared, U8, a row across 0x800
    given: {a0: 0x7f8, memory: {0x7f7: a527301ccdf4a5a5 3ab5e2e833a5a5c5 1632be61a5}}
    run: *run5
    expect: {tiles: {S37: U8 | 39 48 28 205 244 | 58 181 226 232 51 | 197 22 50 190 97}}
  - name: Shared, U8, a row across 0x1000
    given: {a0: 0xff8, memory_size: 8192, memory: {0xff7: a557274f3029a5a5 31df09cdbea5a59b ef55817ca5}}
    run: *run5
    expect: {tiles: {S37: U8 | 87 39 79 48 41 | 49 223 9 205 190 | 155 239 85 129 124}}
  - name: Shared, U8, a row across 0x8000
    given: {a0: 0x7ff8, memory_size: 65536, memory: {0x7ff7: a553bd7724e9a5a5 f793519efca5a55c c83475aaa5}}
    run: *run5
    expect: {tiles: {S37: U8 | 83 189 119 36 233 | 247 147 81 158 252 | 92 200 52 117 170}}
  - name: Shared, U8, a row across 0x10000
    given: {a0: 0xfff8, memory_size: 131072, memory: {0xfff7: a53e8afe5b16a5a5 9efcd11f0ea5a523 a1cad69ca5}}
    run: *run5
    expect: {tiles: {S37: U8 | 62 138 254 91 22 | 158 252 209 31 14 | 35 161 202 214 156}}
  - name: Shared, U8, a row that ends a page
    given: {a0: 0xffb, a1: 65, memory_size: 8192, memory: {0xffa: a54322dca847a5, 0x103b: a53230ff63d8a5}}
    run: BSTART.TLOAD U8; C.B.DIMI 5, 2, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
    expect: {tiles: {S37: U8 | 67 34 220 168 71 | 50 48 255 99 216}}
  - name: Shared, U8, rows of three lines
    given: {a0: 0x411, a1: 0x8a, memory: {0x410: a5e656894a2d38af (e656894a2d38af)*18 e656894aa577fef8 (df36100777fef8)*19 dfa5}}
    run: BSTART.TLOAD U8; C.B.DIMI 137, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect: {tiles: {S37: U8 valid=2x137 repeat | 230 86 137 74 45 56 175 | 119 254 248 223 54 16 7}}
  - name: CUBE, U8, a row across 0x440
    given: {memory: {0x437: a585149d1cfba5a5 91cf5908a9a5a503 80acd2d1a5}}
    run: &run6 BSTART.TLOAD U8; B.DATR ND2M32, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U8 shape=32x8 layout=CUBE_M32 pad=0 | 133 20 157 28 251 | 145 207 89 8 169 | 3 128 172 210 209}}
  - name: CUBE, U8, a row across 0x800
    given: {a0: 0x7f8, memory: {0x7f7: a59b42986b91a5a5 d5d42bb2fea5a562 561f0f67a5}}
    run: &run7 BSTART.TLOAD U8; B.DATR ND2M16, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 shape=16x8 layout=CUBE_M16 pad=0 | 155 66 152 107 145 | 213 212 43 178 254 | 98 86 31 15 103}}
  - name: CUBE, U8, a row across 0x1000
    given: {a0: 0xff8, memory_size: 8192, memory: {0xff7: a55a4c1793b2a5a5 0bb4a9dafca5a5a7 fad5682fa5}}
    run: *run6
    expect: {tiles: {T#1: U8 shape=32x8 layout=CUBE_M32 pad=0 | 90 76 23 147 178 | 11 180 169 218 252 | 167 250 213 104 47}}
  - name: CUBE, U8, a row across 0x8000
    given: {a0: 0x7ff8, memory_size: 65536, memory: {0x7ff7: a5dd1e762567a5a5 59dc3ea88ba5a5a1 ace2c6f0a5}}
    run: *run7
    expect:
      tiles:
        T#1: U8 shape=16x8 layout=CUBE_M16 pad=0
         | 221 30 118 37 103
         | 89 220 62 168 139
         | 161 172 226 198 240
  - name: CUBE, U8, a row across 0x10000
    given: {a0: 0xfff8, memory_size: 131072, memory: {0xfff7: a51ee34af7f5a5a5 f69ebb5a58a5a5d9 9de89217a5}}
    run: BSTART.TLOAD U8; B.DATR ND2N8, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 shape=16x8 layout=CUBE_N8 pad=0 | 30 227 74 247 245 | 246 158 187 90 88 | 217 157 232 146 23}}
  - name: CUBE, U8, a row that ends a page
    given: {a0: 0xffb, a1: 65, memory_size: 8192, memory: {0xffa: a5856ec1f4fca5, 0x103b: a5a5d28fec8aa5}}
    run: BSTART.TLOAD U8; B.DATR ND2M32, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: U8 shape=32x8 layout=CUBE_M32 pad=0 | 133 110 193 244 252 | 165 210 143 236 138}}
  - name: CUBE, U8, rows of three lines
    given: {a0: 0x40f, a1: 0x8a, memory: {0x40e: a5702b277e6d0a77 (702b277e6d0a77)*18 702b277ea5451a9f (b8d66e78451a9f)*19 b8a5}}
    run: BSTART.TLOAD U8; B.DATR ND2M16, Zero; C.B.DIMI 137, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: U8 shape=16x144 layout=CUBE_M16 valid=2x137 repeat pad=0 | 112 43 39 126 109 10 119 | 69 26 159 184 214 110 120}}
  - name: local, FP16, a row across 0x440
    given: {a0: 0x430, a1: 14, memory: {0x42e: a5a5017cc87d19af 44af3601a5a5a5a5 249a2c4d09c6b2b7 9dc6a5a5a5a50cb9 a38b2928a44e03dc a5a5}}
    run: &run8 BSTART.TLOAD FP16; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP16
         | snan 0x7dc8 -0.1109 -0.1135 1.85e-5
         | 0x9a24 20.6875 -6.035 -0.481 -6.613
         | -0.631 0x8ba3 0.0325 26.5625 -256.75
  - name: local, FP16, a row across 0x800
    given: {a0: 0x7f0, a1: 14, memory: {0x7ee: a5a5017c3388a1d1 91ef0150a5a5a5a5 d0d2d1c2a060808e fe81a5a5a5a578e8 2e8b939ed48d9027 a5a5}}
    run: *run8
    expect:
      tiles:
        T#1: FP16
         | snan 0x8833 0xd1a1 -7748 0x5001
         | -54.5 -3.408 592 0x8e80 0x81fe
         | -2288 0x8b2e 0x9e93 0x8dd4 0.02954
  - name: local, FP16, a row across 0x1000
    given: {a0: 0xff0, a1: 14, memory_size: 8192, memory: {0xfee: a5a5017c571b8eba db732d66a5a5a5a5 8f07bbc52c6cedf7 9236a5a5a5a5e22d 9faae45208bc2157 a5a5}}
    run: *run8
    expect:
      tiles:
        T#1: FP16
         | snan 0x1b57 -0.8193 16088 1581
         | 0x078f -5.73 4272 -32464 0.4106
         | 0.0919 0xaa9f 55.125 -1.008 0x5721
  - name: local, FP16, a row across 0x8000
    given: {a0: 0x7ff0, a1: 14, memory_size: 65536, memory: {0x7fee: a5a5017c3d0078ec 5aaec736a5a5a5a5 a84ae413ae08e737 874da5a5a5a5f267 1c3a687c0d907d22 a5a5}}
    run: *run8
    expect:
      tiles:
        T#1: FP16
         | snan 3.64e-6 -4576 0xae5a 0.4236
         | 13.3125 0x13e4 0x08ae 0.494 22.11
         | 2034 0.7637 0x7c68 0x900d 0.01267
  - name: local, FP16, a row across 0x10000
    given: {a0: 0xfff0, a1: 14, memory_size: 131072, memory: {0xffee: a5a5017cac0e4cfb 36a5ceeda5a5a5a5 5e79c6b86008b1f7 9956a5a5a5a50e03 1d094841004a5760 a5a5}}
    run: *run8
    expect:
      tiles:
        T#1: FP16
         | snan 0x0eac -59776 0xa536 -5944
         | 43968 -0.5967 0x0860 -31504 0x5699
         | 4.66e-5 0x091d 0x4148 12 555.5
  - name: local, FP16, a row that ends a page
    given: {a0: 0xff6, a1: 66, memory_size: 8192, memory: {0xff4: a5a5017ce8be7aef 12a873eda5a5, 0x1036: a5a564f435022379 cfa4ffa6a5a5}}
    run: BSTART.TLOAD FP16; C.B.DIMI 5, 2, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP16
         | snan -1.727 -7656 -0.0318 -5580
         | -17984 3.37e-5 42080 0xa4cf 0xa6ff
  - name: local, FP16, rows of three lines
    given: {a0: 0x432, a1: 0x8c, memory: {0x430: a5a5017cf6f264f0 (5a6cfc5e1582d82c 017cf6f264f0)*9 5a6cfc5e1582a5a5 (82484773fe89f933 bfbe8d716408)*9 82484773fe89f933 bfbe8d71a5a5}}
    run: BSTART.TLOAD FP16; C.B.DIMI 69, 2, 128; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP16 valid=2x69 repeat
         | snan -14256 -8992 4456 447 0x8215 0.0757
         | 0x4882 14904 0x89fe 0.2491 -1.687 11368 0x0864
  - name: Shared, FP16, a row across 0x440
    given: {a0: 0x430, a1: 14, memory: {0x42e: a5a5017c826472ab 9d91916ba5a5a5a5 28fdd78d4fc0e0d1 9257a5a5a5a55a7a c78e1161141f3a89 a5a5}}
    run: &run9 BSTART.TLOAD FP16; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
    expect:
      tiles:
        S37: FP16
         | snan 1154 0xab72 0x919d 3874
         | 0xfd28 0x8dd7 -2.154 -47 121.125
         | 52032 0x8ec7 648.5 0x1f14 0x893a
  - name: Shared, FP16, a row across 0x800
    given: {a0: 0x7f0, a1: 14, memory: {0x7ee: a5a5017cd04cf170 63a885b5a5a5a5a5 4c38e569c934482b 9ba5a5a5a5a52e3d 7e331d09c3c14b63 a5a5}}
    run: *run9
    expect:
      tiles:
        S37: FP16
         | snan 19.25 10120 0xa863 -0.345
         | 0.537 3018 0.299 0.0569 -0.0219
         | 1.295 0.2341 0x091d -2.88 933.5
  - name: Shared, FP16, a row across 0x1000
    given: {a0: 0xff0, a1: 14, memory_size: 8192, memory: {0xfee: a5a5017cd54997b8 69e23860a5a5a5a5 a70f1df69571702c f1e1a5a5a5a5d9e8 b0a2d0709a51ada8 a5a5}}
    run: *run9
    expect:
      tiles:
        S37: FP16
         | snan 11.664 -0.5737 -820.5 540
         | 0x0fa7 -25040 11432 0.06934 -760.5
         | -2482 0xa2b0 9856 44.8125 0xa8ad
  - name: Shared, FP16, a row across 0x8000
    given: {a0: 0x7ff0, a1: 14, memory_size: 65536, memory: {0x7fee: a5a5017cb0e8cb74 d7d0c7e6a5a5a5a5 833ae844cf9b9614 b445a5a5a5a5b3a0 f8a02e5fbba75cd4 a5a5}}
    run: *run9
    expect:
      tiles:
        S37: FP16
         | snan -2400 19632 0xd0d7 -1735
         | 0.814 4.90625 0x9bcf 0.00112 0x45b4
         | 0xa0b3 0xa0f8 459.5 -0.0302 -69.75
  - name: Shared, FP16, a row across 0x10000
    given: {a0: 0xfff0, a1: 14, memory_size: 131072, memory: {0xffee: a5a5017c69420796 f4ef9295a5a5a5a5 175b4954d4a61f60 542aa5a5a5a55137 88043b03b7cee526 a5a5}}
    run: *run9
    expect:
      tiles:
        S37: FP16
         | snan 3.205 0x9607 -8144 0x9592
         | 226.875 68.5625 0xa6d4 527.5 0.04944
         | 0.4573 0x0488 4.93e-5 -26.86 0.02693
  - name: Shared, FP16, a row that ends a page
    given: {a0: 0xff6, a1: 66, memory_size: 8192, memory: {0xff4: a5a5017c5fa3269e 2579f8d6a5a5, 0x1036: a5a525ef7862c06a 7916007da5a5}}
    run: BSTART.TLOAD FP16; C.B.DIMI 5, 2, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
    expect:
      tiles:
        S37: FP16
         | snan -0.0144 0x9e26 42144 -111.5
         | -7316 828 3456 0.00158 0x7d00
  - name: Shared, FP16, rows of three lines
    given: {a0: 0x42e, a1: 0x8c, memory: {0x42c: a5a5017c3b2fdd38 (984c020e39b9464f 017c3b2fdd38)*9 984c020e39b9a5a5 (1880c89372abbf13 d303bf6bb4ec)*9 1880c89372abbf13 d303bf6ba5a5}}
    run: BSTART.TLOAD FP16; C.B.DIMI 69, 2, 128; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect:
      tiles:
        S37: FP16 valid=2x69 repeat
         | snan 0.113 0.608 18.375 0x0e02 -0.653 0x4f46
         | 0x8018 0x93c8 0xab72 0x13bf 0x03d3 3966 -4816
  - name: CUBE, FP16, a row across 0x440
    given: {a0: 0x430, a1: 14, memory: {0x42e: a5a5017c4f3b3784 f5d35742a5a5a5a5 b6172bc59a794d9e 336ba5a5a5a530d9 5e6f04ce38df8f29 a5a5}}
    run: &run10 BSTART.TLOAD FP16; B.DATR ND2M32, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP16 shape=32x6 layout=CUBE_M32 pad=0
         | snan 0.9136 0x8437 0xd3f5 3.17
         | 0x17b6 -5.168 45888 0x9e4d 3686
         | -166 7544 0xce04 -462 0.04343
  - name: CUBE, FP16, a row across 0x800
    given: {a0: 0x7f0, a1: 14, memory: {0x7ee: a5a5017c80ce2de5 498487dba5a5a5a5 7bd71e3c7dc35fb8 5749a5a5a5a5b34f e4b016f1bf46da80 a5a5}}
    run: &run11 BSTART.TLOAD FP16; B.DATR ND2N8, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP16 shape=8x8 layout=CUBE_N8 pad=0
         | snan -26 -1325 0x8449 0xdb87
         | 0xd77b 1.029 -3.744 -0.5464 10.68
         | 30.8 -0.1528 -10416 6.746 -1.3e-5
  - name: CUBE, FP16, a row across 0x1000
    given: {a0: 0xff0, a1: 14, memory_size: 8192, memory: {0xfee: a5a5017c66a43a6e 2da32b30a5a5a5a5 beb0f978d56debed 28baa5a5a5a5c866 e6a69059dafdde08 a5a5}}
    run: BSTART.TLOAD FP16; B.DATR ND2M16, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP16 shape=16x8 layout=CUBE_M16 pad=0
         | snan 0xa466 6376 0xa32d 0.1302
         | -0.1482 40736 5972 -6060 -0.7695
         | 1736 0xa6e6 178 0xfdda 0x08de
  - name: CUBE, FP16, a row across 0x8000
    given: {a0: 0x7ff0, a1: 14, memory_size: 65536, memory: {0x7fee: a5a5017c5b6dbd57 510daad4a5a5a5a5 ad6438561d760b9a 6ecda5a5a5a53f5d b0609e936fcb351b a5a5}}
    run: *run11
    expect:
      tiles:
        T#1: FP16 shape=8x8 layout=CUBE_N8 pad=0
         | snan 5484 0x57bd 0x0d51 -74.625
         | 1197 99.5 25040 0x9a0b 0xcd6e
         | 335.75 600 0x939e -14.87 0.00352
  - name: CUBE, FP16, a row across 0x10000
    given: {a0: 0xfff0, a1: 14, memory_size: 131072, memory: {0xffee: a5a5017c2054e2a8 10339665a5a5a5a5 84667de7efaef67c 4649a5a5a5a5bca3 fb3f1c5712eda849 a5a5}}
    run: *run10
    expect:
      tiles:
        T#1: FP16 shape=32x6 layout=CUBE_M32 pad=0
         | snan 66 0xa8e2 0.2207 1430
         | 1668 -1917 0xaeef 0x7cf6 10.55
         | 0xa3bc 1.995 113.75 -5192 11.3125
  - name: CUBE, FP16, a row that ends a page
    given: {a0: 0xff6, a1: 66, memory_size: 8192, memory: {0xff4: a5a5017ca67800ea 90958540a5a5, 0x1036: a5a52b4b9f029bc7 3dd84591a5a5}}
    run: BSTART.TLOAD FP16; B.DATR ND2M32, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP16 shape=32x6 layout=CUBE_M32 pad=0
         | snan 38080 -3072 0x9590 2.26
         | 14.336 4e-5 -7.605 0xd83d 0x9145
  - name: CUBE, FP16, rows of three lines
    given: {a0: 0x41a, a1: 0x8c, memory: {0x418: a5a5017c9ee92700 (8fe7b939cc281364 017c9ee92700)*9 8fe7b939cc28a5a5 (bbad7fc322a00e0c 0af5f4f23e12)*9 bbad7fc322a00e0c 0af5f4f2a5a5}}
    run: BSTART.TLOAD FP16; B.DATR ND2M16, Zero; C.B.DIMI 69, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<4KB>; BSTOP
    expect:
      tiles:
        T#1: FP16 shape=16x72 layout=CUBE_M16 valid=2x69 repeat pad=0
         | snan -2876 2.3e-6 -1935 0.7153 0.03748 1043
         | 0xadbb -3.748 0xa022 0x0c0e -20640 -14240 0x123e
  - name: local, FP32, a row across 0x440
    given: {a0: 0x420, a1: 28, memory: {0x41c: a5a5a5a50100807f 1ca8a33cf01c37d3 ece4711e8db53ef8 a5a5a5a5a5a5a5a5 89b001f726759103 c69826bce2fb45a3 bbd59068a5a5a5a5 a5a5a5a590cffd19 527abac20c30a313 0a653f34cd4e7bc6 a5a5a5a5}}
    run: &run12 BSTART.TLOAD FP32; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32
         | snan 0x3ca3a81c 0xd3371cf0 0x1e71e4ec 0xf83eb58d
         | 0xf701b089 0x03917526 0xbc2698c6 0xa345fbe2 0x6890d5bb
         | 0x19fdcf90 0xc2ba7a52 0x13a3300c 0x343f650a 0xc67b4ecd
  - name: local, FP32, a row across 0x800
    given: {a0: 0x7e0, a1: 28, memory: {0x7dc: a5a5a5a50100807f 6fe4b0e9fb5e98c9 51fe81539d674ba0 a5a5a5a5a5a5a5a5 8ea8bdb84c842c09 ae176d1f6d8bc6ba 76d60a9ea5a5a5a5 a5a5a5a5b6ee8728 a6ed8aa73e781e4f fb909405d0bf37a7 a5a5a5a5}}
    run: *run12
    expect:
      tiles:
        T#1: FP32
         | snan 0xe9b0e46f 0xc9985efb 0x5381fe51 0xa04b679d
         | 0xb8bda88e 0x092c844c 0x1f6d17ae 0xbac68b6d 0x9e0ad676
         | 0x2887eeb6 0xa78aeda6 0x4f1e783e 0x059490fb 0xa737bfd0
  - name: local, FP32, a row across 0x1000
    given: {a0: 0xfe0, a1: 28, memory_size: 8192, memory: {0xfdc: a5a5a5a50100807f 96351e79185d3c28 4e31cbf5c0325390 a5a5a5a5a5a5a5a5 cead455efe5107c2 cccc3f7c5c4dc9b0 ad524e65a5a5a5a5 a5a5a5a5d1134644 7d1156aaf8737ddf 65b31f5f08fc67d8 a5a5a5a5}}
    run: *run12
    expect:
      tiles:
        T#1: FP32
         | snan 0x791e3596 0x283c5d18 0xf5cb314e 0x905332c0
         | 0x5e45adce 0xc20751fe 0x7c3fcccc 0xb0c94d5c 0x654e52ad
         | 0x444613d1 0xaa56117d 0xdf7d73f8 0x5f1fb365 0xd867fc08
  - name: local, FP32, a row across 0x8000
    given: {a0: 0x7fe0, a1: 28, memory_size: 65536, memory: {0x7fdc: a5a5a5a50100807f 602f48b928d456f9 3f83ada068787923 a5a5a5a5a5a5a5a5 42b7df810a188716 ea4db80138ed18b3 72924773a5a5a5a5 a5a5a5a54d9d178c 8eb6122905329365 c1ff04deae564cb5 a5a5a5a5}}
    run: *run12
    expect:
      tiles:
        T#1: FP32
         | snan 0xb9482f60 0xf956d428 0xa0ad833f 0x23797868
         | 0x81dfb742 0x1687180a 0x01b84dea 0xb318ed38 0x73479272
         | 0x8c179d4d 0x2912b68e 0x65933205 0xde04ffc1 0xb54c56ae
  - name: local, FP32, a row across 0x10000
    given: {a0: 0xffe0, a1: 28, memory_size: 131072, memory: {0xffdc: a5a5a5a50100807f 0aa76ce98d09de36 32432b195697544c a5a5a5a5a5a5a5a5 b91690e0ffaa3c7c afb6f219c78a2903 f8d804b5a5a5a5a5 a5a5a5a555a5a398 9e3c9bd020bd6fbf 06ed92a7d0e5d6a3 a5a5a5a5}}
    run: *run12
    expect:
      tiles:
        T#1: FP32
         | snan 0xe96ca70a 0x36de098d 0x192b4332 0x4c549756
         | 0xe09016b9 0x7c3caaff 0x19f2b6af 0x03298ac7 0xb504d8f8
         | 0x98a3a555 0xd09b3c9e 0xbf6fbd20 0xa792ed06 0xa3d6e5d0
  - name: local, FP32, a row that ends a page
    given: {a0: 0xfec, a1: 68, memory_size: 8192, memory: {0xfe8: a5a5a5a50100807f d43a90dd57756868 a597399c40bfb2e1 a5a5a5a5, 0x102c: a5a5a5a5a4e2dbe2 c9d3f8f7cc7f9170 843994d4652b2b32 a5a5a5a5}}
    run: BSTART.TLOAD FP32; C.B.DIMI 5, 2, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32
         | snan 0xdd903ad4 0x68687557 0x9c3997a5 0xe1b2bf40
         | 0xe2dbe2a4 0xf7f8d3c9 0x70917fcc 0xd4943984 0x322b2b65
  - name: local, FP32, rows of three lines
    given: {a0: 0x444, a1: 0x90, memory: {0x440: a5a5a5a50100807f (245f629fe9eaa647 983fd660fb55eaf5 88a05d860d5fdded 0100807f)*4 245f629fe9eaa647 983fd660fb55eaf5 88a05d860d5fdded a5a5a5a5c5dc1d77 (c91bd6970376de6a a48a1713c37076d3 95d599c1728dc584 c5dc1d77)*4 c91bd6970376de6a a48a1713c37076d3 95d599c1728dc584 a5a5a5a5}}
    run: BSTART.TLOAD FP32; C.B.DIMI 35, 2, 64; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 valid=2x35 repeat
         | snan 0x9f625f24 0x47a6eae9 0x60d63f98 0xf5ea55fb 0x865da088 0xeddd5f0d
         | 0x771ddcc5 0x97d61bc9 0x6ade7603 0x13178aa4 0xd37670c3 0xc199d595 0x84c58d72
  - name: Shared, FP32, a row across 0x440
    given: {a0: 0x420, a1: 28, memory: {0x41c: a5a5a5a50100807f b040f0de451ad689 d092d7ce3baf3c79 a5a5a5a5a5a5a5a5 e0d9aa6d600ae7b7 a95e3280072a1194 7437281fa5a5a5a5 a5a5a5a5c46ea4e6 b5f92def397af604 acf0ceca57921cc3 a5a5a5a5}}
    run: &run13 BSTART.TLOAD FP32; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
    expect:
      tiles:
        S37: FP32
         | snan 0xdef040b0 0x89d61a45 0xced792d0 0x793caf3b
         | 0x6daad9e0 0xb7e70a60 0x80325ea9 0x94112a07 0x1f283774
         | 0xe6a46ec4 0xef2df9b5 0x04f67a39 0xcacef0ac 0xc31c9257
  - name: Shared, FP32, a row across 0x800
    given: {a0: 0x7e0, a1: 28, memory: {0x7dc: a5a5a5a50100807f 447c916966cca154 26ff7e7f69fda705 a5a5a5a5a5a5a5a5 1cb9ffa052562422 932d51862411c229 96159668a5a5a5a5 a5a5a5a5d14d6cf0 785697785acb7517 1a710f18326f4c61 a5a5a5a5}}
    run: *run13
    expect:
      tiles:
        S37: FP32
         | snan 0x69917c44 0x54a1cc66 0x7f7eff26 0x05a7fd69
         | 0xa0ffb91c 0x22245652 0x86512d93 0x29c21124 0x68961596
         | 0xf06c4dd1 0x78975678 0x1775cb5a 0x180f711a 0x614c6f32
  - name: Shared, FP32, a row across 0x1000
    given: {a0: 0xfe0, a1: 28, memory_size: 8192, memory: {0xfdc: a5a5a5a50100807f 770a191c589e19b3 edb50596283b4f41 a5a5a5a5a5a5a5a5 eda54295e8420c55 a1093675fdf1bfa1 285f1d51a5a5a5a5 a5a5a5a50ad91ff5 8456e5269b1ce09d ce137b76519091bd a5a5a5a5}}
    run: *run13
    expect:
      tiles:
        S37: FP32
         | snan 0x1c190a77 0xb3199e58 0x9605b5ed 0x414f3b28
         | 0x9542a5ed 0x550c42e8 0x753609a1 0xa1bff1fd 0x511d5f28
         | 0xf51fd90a 0x26e55684 0x9de01c9b 0x767b13ce 0xbd919051
  - name: Shared, FP32, a row across 0x8000
    given: {a0: 0x7fe0, a1: 28, memory_size: 65536, memory: {0x7fdc: a5a5a5a50100807f 025272990a5a9f3b 0c8ba06ed60ed8d7 a5a5a5a5a5a5a5a5 8866e5ed2c194238 7164a1d44f29c631 75ac5173a5a5a5a5 a5a5a5a5b73dc59e 5e8b087a93f81324 f3665e0dde303eb6 a5a5a5a5}}
    run: *run13
    expect:
      tiles:
        S37: FP32
         | snan 0x99725202 0x3b9f5a0a 0x6ea08b0c 0xd7d80ed6
         | 0xede56688 0x3842192c 0xd4a16471 0x31c6294f 0x7351ac75
         | 0x9ec53db7 0x7a088b5e 0x2413f893 0x0d5e66f3 0xb63e30de
  - name: Shared, FP32, a row across 0x10000
    given: {a0: 0xffe0, a1: 28, memory_size: 131072, memory: {0xffdc: a5a5a5a50100807f cdf326ce601bf89f 35190b4ac73f6d00 a5a5a5a5a5a5a5a5 b48dfeac71f3835f 300d6516c94e140a ec1029afa5a5a5a5 a5a5a5a56a27ccfc 08d43db1b54b5d99 fd1a166fd89fa67c a5a5a5a5}}
    run: *run13
    expect:
      tiles:
        S37: FP32
         | snan 0xce26f3cd 0x9ff81b60 0x4a0b1935 0x006d3fc7
         | 0xacfe8db4 0x5f83f371 0x16650d30 0x0a144ec9 0xaf2910ec
         | 0xfccc276a 0xb13dd408 0x995d4bb5 0x6f161afd 0x7ca69fd8
  - name: Shared, FP32, a row that ends a page
    given: {a0: 0xfec, a1: 68, memory_size: 8192, memory: {0xfe8: a5a5a5a50100807f 222ffc13c7520d1c 5e758944a41841d8 a5a5a5a5, 0x102c: a5a5a5a5b84285e2 01f8dce01fa1542e 1ed860822f267e9c a5a5a5a5}}
    run: BSTART.TLOAD FP32; C.B.DIMI 5, 2, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
    expect:
      tiles:
        S37: FP32
         | snan 0x13fc2f22 0x1c0d52c7 0x4489755e 0xd84118a4
         | 0xe28542b8 0xe0dcf801 0x2e54a11f 0x8260d81e 0x9c7e262f
  - name: Shared, FP32, rows of three lines
    given: {a0: 0x404, a1: 0x90, memory: {0x400: a5a5a5a50100807f (8e05e7cf5e4ba81a 02683a01c3e55988 44287d95243ac2bb 0100807f)*4 8e05e7cf5e4ba81a 02683a01c3e55988 44287d95243ac2bb a5a5a5a52748c0cc (49dec02da2ffc74f 18c7258b6ecc23bf 89aa42a7dc2b99cf 2748c0cc)*4 49dec02da2ffc74f 18c7258b6ecc23bf 89aa42a7dc2b99cf a5a5a5a5}}
    run: BSTART.TLOAD FP32; C.B.DIMI 35, 2, 64; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect:
      tiles:
        S37: FP32 valid=2x35 repeat
         | snan 0xcfe7058e 0x1aa84b5e 0x013a6802 0x8859e5c3 0x957d2844 0xbbc23a24
         | 0xccc04827 0x2dc0de49 0x4fc7ffa2 0x8b25c718 0xbf23cc6e 0xa742aa89 0xcf992bdc
  - name: CUBE, FP32, a row across 0x440
    given: {a0: 0x420, a1: 28, memory: {0x41c: a5a5a5a50100807f 0d3f08e50e7c9c44 d87a4ed0e39e08d2 a5a5a5a5a5a5a5a5 28faa139bc485e4a c997713541530ef7 6c4edb8aa5a5a5a5 a5a5a5a5c8e4c331 1cbc2de548faccfa 9f5d145ca308c17e a5a5a5a5}}
    run: &run14 BSTART.TLOAD FP32; B.DATR ND2M32, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=32x5 layout=CUBE_M32 pad=0
         | snan 0xe5083f0d 0x449c7c0e 0xd04e7ad8 0xd2089ee3
         | 0x39a1fa28 3641903 0x357197c9 0xf70e5341 0x8adb4e6c
         | 0x31c3e4c8 0xe52dbc1c 0xfaccfa48 0x5c145d9f 0x7ec108a3
  - name: CUBE, FP32, a row across 0x800
    given: {a0: 0x7e0, a1: 28, memory: {0x7dc: a5a5a5a50100807f 793957b4a7759630 12d425e5857e9254 a5a5a5a5a5a5a5a5 252c5a4fd3353273 23f186bdf58a8f6b c8b3b2bba5a5a5a5 a5a5a5a57e608daf ed6d293f005b4822 1e2d0098d74704ee a5a5a5a5}}
    run: BSTART.TLOAD FP32; B.DATR ND2N8, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=4x8 layout=CUBE_N8 pad=0
         | snan 0xb4573979 0x309675a7 0xe525d412 0x54927e85
         | 0x4f5a2c25 0x733235d3 0xbd86f123 0x6b8f8af5 0xbbb2b3c8
         | 0xaf8d607e 0x3f296ded 0x22485b00 0x98002d1e 0xee0447d7
  - name: CUBE, FP32, a row across 0x1000
    given: {a0: 0xfe0, a1: 28, memory_size: 8192, memory: {0xfdc: a5a5a5a50100807f 8b95643d929fb514 cc366e35ff96e40e a5a5a5a5a5a5a5a5 c6fa9318f7e7315a 0b705aa982892025 8d671722a5a5a5a5 a5a5a5a54ecf7cf4 9392256dc95115e5 ec01b99c5114e092 a5a5a5a5}}
    run: &run15 BSTART.TLOAD FP32; B.DATR ND2M16, Zero; C.B.DIMI 5, 3; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x6 layout=CUBE_M16 pad=0
         | snan 0x3d64958b 0x14b59f92 0x356e36cc 0x0ee496ff
         | 0x1893fac6 0x5a31e7f7 0xa95a700b 0x25208982 0x2217678d
         | 0xf47ccf4e 0x6d259293 0xe51551c9 0x9cb901ec 0x92e01451
  - name: CUBE, FP32, a row across 0x8000
    given: {a0: 0x7fe0, a1: 28, memory_size: 65536, memory: {0x7fdc: a5a5a5a50100807f 5408c4920df94fe8 05d7b2bc8784615f a5a5a5a5a5a5a5a5 9111195870616671 c76bad8a868dc453 0a7697e9a5a5a5a5 a5a5a5a5328016f0 a28de47b2645353e 241e90b5f7358329 a5a5a5a5}}
    run: *run15
    expect:
      tiles:
        T#1: FP32 shape=16x6 layout=CUBE_M16 pad=0
         | snan 0x92c40854 0xe84ff90d 0xbcb2d705 0x5f618487
         | 0x58191191 0x71666170 0x8aad6bc7 0x53c48d86 0xe997760a
         | 0xf0168032 0x7be48da2 0x3e354526 0xb5901e24 0x298335f7
  - name: CUBE, FP32, a row across 0x10000
    given: {a0: 0xffe0, a1: 28, memory_size: 131072, memory: {0xffdc: a5a5a5a50100807f 4a008efcb36cafe6 1dcd25f24d0b689a a5a5a5a5a5a5a5a5 3950cac0d0d34a60 cf404b52d2c36e89 1c2cc967a5a5a5a5 a5a5a5a5cc1108a2 04bfef6abf53e9a0 50d864c13298f333 a5a5a5a5}}
    run: *run14
    expect:
      tiles:
        T#1: FP32 shape=32x5 layout=CUBE_M32 pad=0
         | snan 0xfc8e004a 0xe6af6cb3 0xf225cd1d 0x9a680b4d
         | 0xc0ca5039 0x604ad3d0 0x524b40cf 0x896ec3d2 0x67c92c1c
         | 0xa20811cc 0x6aefbf04 0xa0e953bf 0xc164d850 0x33f39832
  - name: CUBE, FP32, a row that ends a page
    given: {a0: 0xfec, a1: 68, memory_size: 8192, memory: {0xfe8: a5a5a5a50100807f e622585efa8881d0 2e77dae75c9af50b a5a5a5a5, 0x102c: a5a5a5a531e29373 fc4be933831de3f2 00e721a2cad9be98 a5a5a5a5}}
    run: BSTART.TLOAD FP32; B.DATR ND2M16, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x6 layout=CUBE_M16 pad=0
         | snan 0x5e5822e6 0xd08188fa 0xe7da772e 0x0bf59a5c
         | 0x7393e231 0x33e94bfc 0xf2e31d83 0xa221e700 0x98bed9ca
  - name: CUBE, FP32, rows of three lines
    given: {a0: 0x414, a1: 0x90, memory: {0x410: a5a5a5a50100807f (6040c7127e8509fa 589cc3de142dbdc1 ab75d9239fec582b 0100807f)*4 6040c7127e8509fa 589cc3de142dbdc1 ab75d9239fec582b a5a5a5a53899efee (004001223e661aa1 7e974c25329c2927 9720fa6e232d41d0 3899efee)*4 004001223e661aa1 7e974c25329c2927 9720fa6e232d41d0 a5a5a5a5}}
    run: BSTART.TLOAD FP32; B.DATR ND2M16, Zero; C.B.DIMI 35, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<4KB>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x36 layout=CUBE_M16 valid=2x35 repeat pad=0
         | snan 0x12c74060 0xfa09857e 0xdec39c58 0xc1bd2d14 0x23d975ab 0x2b58ec9f
         | 0xeeef9938 0x22014000 0xa11a663e 0x254c977e 0x27299c32 0x6efa2097 0xd0412d23
  - name: local, U64, a row across 0x440
    given: {a0: 0x400, a1: 56, memory: {0x3f8: a5a5a5a5a5a5a5a5 cfc37fd4ba43a146 93663564ee5e54d9 a94f232b2e9f4e6e fe0a49ad98f84ff1 d00fc1c8b6011a8d a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 31fa12b09ed8b0e2 930d17a7903991fd 9267580badeb1819 dcadc64ff2d4e190 725d6cd2e131d27f a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 6c4db5e542280e50 1b5b0120e45bcc23 23f644a56548cf30 7e83b882a8e57a89 d434d5b836e89a9a a5a5a5a5a5a5a5a5}}
    run: &run16 BSTART.TLOAD U64; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: U64
         | 0x46a143bad47fc3cf 0xd9545eee64356693 0x6e4e9f2e2b234fa9 0xf14ff898ad490afe 0x8d1a01b6c8c10fd0
         | 0xe2b0d89eb012fa31 0xfd913990a7170d93 0x1918ebad0b586792 0x90e1d4f24fc6addc 0x7fd231e1d26c5d72
         | 0x500e2842e5b54d6c 0x23cc5be420015b1b 0x30cf4865a544f623 0x897ae5a882b8837e 0x9a9ae836b8d534d4
  - name: local, U64, a row across 0x800
    given: {a0: 0x7c0, a1: 56, memory: {0x7b8: a5a5a5a5a5a5a5a5 e2b0b333270a0cfc 3be2f2be57bf4410 0433cfa34552f7f8 075f0be40ffc844e 452ca42ee732b816 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 b8dce7721382e760 8e1908de5df6eb5c 3d5d78bb6535d38d 3ffe00376ea86452 dbcbc20ceb808c10 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 870d959775cdc610 864da37ef0448675 932154b1a694ccd1 00c50c05525a71f9 679bf52e45f44494 a5a5a5a5a5a5a5a5}}
    run: *run16
    expect:
      tiles:
        T#1: U64
         | 0xfc0c0a2733b3b0e2 0x1044bf57bef2e23b 0xf8f75245a3cf3304 0x4e84fc0fe40b5f07 0x16b832e72ea42c45
         | 0x60e7821372e7dcb8 0x5cebf65dde08198e 0x8dd33565bb785d3d 0x5264a86e3700fe3f 0x108c80eb0cc2cbdb
         | 0x10c6cd7597950d87 0x758644f07ea34d86 0xd1cc94a6b1542193 0xf9715a52050cc500 0x9444f4452ef59b67
  - name: local, U64, a row across 0x1000
    given: {a0: 0xfc0, a1: 56, memory_size: 8192, memory: {0xfb8: a5a5a5a5a5a5a5a5 0e6af2a46b7562f5 d36f1709f01c0a63 37e8083f19403739 a7c0f6a3ba67d079 a8388348dd6da692 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 466240b8df45a1ee 7d9666c175d180c9 e8c4254011809c83 8f7c3350375ce7e4 57a2b5aadbc525a0 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 bfd45a9c4b685075 b25ddcab6c3a9302 732107055f5a5e62 0203b33113f2f69e 10c0c71866248551 a5a5a5a5a5a5a5a5}}
    run: *run16
    expect:
      tiles:
        T#1: U64
         | 0xf562756ba4f26a0e 0x630a1cf009176fd3 0x393740193f08e837 0x79d067baa3f6c0a7 0x92a66ddd488338a8
         | 0xeea145dfb8406246 0xc980d175c166967d 0x839c80114025c4e8 0xe4e75c3750337c8f 0xa025c5dbaab5a257
         | 0x7550684b9c5ad4bf 0x02933a6cabdc5db2 0x625e5a5f05072173 0x9ef6f21331b30302 0x5185246618c7c010
  - name: local, U64, a row across 0x8000
    given: {a0: 0x7fc0, a1: 56, memory_size: 65536, memory: {0x7fb8: a5a5a5a5a5a5a5a5 96604a94b596fab4 31f63f22f749b2ba 5215e7b3b4287dcb 52558e59b5bfb5d5 07337156a60ed3ee a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 fbcbb502c9f9f91a 2c68230a82f7e430 d233b3a28fc9ccc6 a4043e4c70cf5aa9 27e587969855476e a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 683e9a340c8cd6e8 1079724a75fae7d1 841d8999d471f858 39af9efc5ef56459 c32347aa6ae93124 a5a5a5a5a5a5a5a5}}
    run: *run16
    expect:
      tiles:
        T#1: U64
         | 0xb4fa96b5944a6096 0xbab249f7223ff631 0xcb7d28b4b3e71552 0xd5b5bfb5598e5552 0xeed30ea656713307
         | 0x1af9f9c902b5cbfb 0x30e4f7820a23682c 0xc6ccc98fa2b333d2 0xa95acf704c3e04a4 0x6e4755989687e527
         | 0xe8d68c0c349a3e68 0xd1e7fa754a727910 0x58f871d499891d84 0x5964f55efc9eaf39 0x2431e96aaa4723c3
  - name: local, U64, a row across 0x10000
    given: {a0: 0xffc0, a1: 56, memory_size: 131072, memory: {0xffb8: a5a5a5a5a5a5a5a5 84435f6a2596ea49 7a7c5e03c1a192ae ca50a784a7ae26f9 6c944cbae1698f46 0c638635157ed774 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 0bfa211ff671d969 e7c528536a484ed7 057f80aa66a6a5c4 77f65ec175e7518a 57e24bd3aee31e05 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 86e84d27c2d680e9 27fff7756e1d468f 80ec05fdb231b497 4a0301388e0f9472 9b96d81ef85b3b1f a5a5a5a5a5a5a5a5}}
    run: *run16
    expect:
      tiles:
        T#1: U64
         | 0x49ea96256a5f4384 0xae92a1c1035e7c7a 0xf926aea784a750ca 0x468f69e1ba4c946c 0x74d77e153586630c
         | 0x69d971f61f21fa0b 0xd74e486a5328c5e7 0xc4a5a666aa807f05 0x8a51e775c15ef677 0x051ee3aed34be257
         | 0xe980d6c2274de886 0x8f461d6e75f7ff27 0x97b431b2fd05ec80 0x72940f8e3801034a 0x1f3b5bf81ed8969b
  - name: local, U64, a row that ends a page
    given: {a0: 0xfd8, a1: 72, memory_size: 8192, memory: {0xfd0: a5a5a5a5a5a5a5a5 5b859e2084c5b264 0099b4480291629a ac6f2e020a1ebd8d 2a9abc3ae4a26b84 a603ba789a860547 a5a5a5a5a5a5a5a5, 0x1018: a5a5a5a5a5a5a5a5 c71aa560700d1dbb 555fad3180a2ef10 07d38da9f338dd8a 1636e3ce757b9843 42f830c6ee689ad7 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD U64; C.B.DIMI 5, 2, 8; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U64
         | 0x64b2c584209e855b 0x9a62910248b49900 0x8dbd1e0a022e6fac 0x846ba2e43abc9a2a 0x4705869a78ba03a6
         | 0xbb1d0d7060a51ac7 0x10efa28031ad5f55 0x8add38f3a98dd307 0x43987b75cee33616 0xd79a68eec630f842
  - name: local, U64, rows of three lines
    given: {a0: 0x4e8, a1: 0x98, memory: {0x4e0: a5a5a5a5a5a5a5a5 (f1d4a8014c87f4b6 5a9041f99420981d b9c493e8dc3060b9 ad83dc53b8020fdf 135eaa0c60b5195a 5cce1777d9a13896 453600fe9b603362)*2 f1d4a8014c87f4b6 5a9041f99420981d b9c493e8dc3060b9 ad83dc53b8020fdf a5a5a5a5a5a5a5a5 (3ccb635e2b8f1b20 ac43dd09f3ee980d 45b1d03097f00d5f 0085bb721e9b7b32 807c4f1d15d9903d d06f20c5ecbb35bb fd289a45864a6c12)*2 3ccb635e2b8f1b20 ac43dd09f3ee980d 45b1d03097f00d5f 0085bb721e9b7b32 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD U64; C.B.DIMI 18, 2, 32; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: U64 valid=2x18 repeat
         | 0xb6f4874c01a8d4f1 0x1d982094f941905a 0xb96030dce893c4b9 0xdf0f02b853dc83ad 0x5a19b5600caa5e13 0x9638a1d97717ce5c 0x6233609bfe003645
         | 0x201b8f2b5e63cb3c 0x0d98eef309dd43ac 0x5f0df09730d0b145 0x327b9b1e72bb8500 0x3d90d9151d4f7c80 0xbb35bbecc5206fd0 0x126c4a86459a28fd
  - name: Shared, U64, a row across 0x440
    given: {a0: 0x400, a1: 56, memory: {0x3f8: a5a5a5a5a5a5a5a5 f7a4853dc0066ed8 0ad6f4957ab48ea4 852d2eaf8da3cef9 fa132570522392a8 604120a456a1e81c a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 b040d742bf93f14b ca2e058faea10cec d856f6e136c56eeb 4a0e1c6c48adb098 1196a7f71795f722 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 4920e0e92fbe9703 1b59de2047f74b87 fa9adf1106b3da07 f0ff08e4cb062741 fb775a12ff0721ac a5a5a5a5a5a5a5a5}}
    run: &run17 BSTART.TLOAD U64; C.B.DIMI 5, 3, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<256B>; BSTOP
    expect:
      tiles:
        S37: U64
         | 0xd86e06c03d85a4f7 0xa48eb47a95f4d60a 0xf9cea38daf2e2d85 0xa8922352702513fa 0x1ce8a156a4204160
         | 0x4bf193bf42d740b0 0xec0ca1ae8f052eca 0xeb6ec536e1f656d8 0x98b0ad486c1c0e4a 0x22f79517f7a79611
         | 0x0397be2fe9e02049 0x874bf74720de591b 0x07dab30611df9afa 0x412706cbe408fff0 0xac2107ff125a77fb
  - name: Shared, U64, a row across 0x800
    given: {a0: 0x7c0, a1: 56, memory: {0x7b8: a5a5a5a5a5a5a5a5 9ffb580a983968bf d5983c53e5a319a3 3fa64ea151945896 6ded9c2bfc905cc1 51af556e7ce0d6b9 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 0aac8b7eaecd700d a5641f7f61aae130 7a1d005804dc714e a32278bbb293fb3d 0b1725b240d3afeb a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 6d50567ec3347809 9e5e55dca54fdf66 2509d59c5f05bbae 67ad089b1d862f63 9d7602fdf797a5f5 a5a5a5a5a5a5a5a5}}
    run: *run17
    expect:
      tiles:
        S37: U64
         | 0xbf6839980a58fb9f 0xa319a3e5533c98d5 0x96589451a14ea63f 0xc15c90fc2b9ced6d 0xb9d6e07c6e55af51
         | 0x0d70cdae7e8bac0a 0x30e1aa617f1f64a5 0x4e71dc0458001d7a 0x3dfb93b2bb7822a3 0xebafd340b225170b
         | 0x097834c37e56506d 0x66df4fa5dc555e9e 0xaebb055f9cd50925 0x632f861d9b08ad67 0xf5a597f7fd02769d
  - name: Shared, U64, a row across 0x1000
    given: {a0: 0xfc0, a1: 56, memory_size: 8192, memory: {0xfb8: a5a5a5a5a5a5a5a5 e6aa40087866710a c4be80d9ae41e306 8fe43c5266618f1f 56b03d98533bc2e9 ccbe3773632b62e7 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a97e936ada9eca04 1f20e611243878ec a3f4ab0e4cdce91a 59d96e43ef388282 7c4a9a3e96c992db a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a7de48badc3209f0 7d27f2ba6b380455 e39bcb0900f05e26 366fa4874f872fd8 283aacd95c43269f a5a5a5a5a5a5a5a5}}
    run: *run17
    expect:
      tiles:
        S37: U64
         | 0x0a7166780840aae6 0x06e341aed980bec4 0x1f8f6166523ce48f 0xe9c23b53983db056 0xe7622b637337becc
         | 0x04ca9eda6a937ea9 0xec78382411e6201f 0x1ae9dc4c0eabf4a3 0x828238ef436ed959 0xdb92c9963e9a4a7c
         | 0xf00932dcba48dea7 0x5504386bbaf2277d 0x265ef00009cb9be3 0xd82f874f87a46f36 0x9f26435cd9ac3a28
  - name: Shared, U64, a row across 0x8000
    given: {a0: 0x7fc0, a1: 56, memory_size: 65536, memory: {0x7fb8: a5a5a5a5a5a5a5a5 face8bd5b07405b3 1ff2a4b9aa3ef4f7 e379c60589a3d8e5 3a9cd0016484bc3c 538c7db48dbf0e77 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 1b1d36b13503455a f6681690f075d4bb 25f78edb5775d42c 7d2af678b3c88af8 7b1d325d696577e0 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 5455cc5bd740de0b 33e427247d314609 6e3f7cf7d70093bb 98d49fae126c76d5 12d54da645be4ea4 a5a5a5a5a5a5a5a5}}
    run: *run17
    expect:
      tiles:
        S37: U64
         | 0xb30574b0d58bcefa 0xf7f43eaab9a4f21f 0xe5d8a38905c679e3 0x3cbc846401d09c3a 0x770ebf8db47d8c53
         | 0x5a450335b1361d1b 0xbbd475f0901668f6 0x2cd47557db8ef725 0xf88ac8b378f62a7d 0xe07765695d321d7b
         | 0x0bde40d75bcc5554 0x0946317d2427e433 0xbb9300d7f77c3f6e 0xd5766c12ae9fd498 0xa44ebe45a64dd512
  - name: Shared, U64, a row across 0x10000
    given: {a0: 0xffc0, a1: 56, memory_size: 131072, memory: {0xffb8: a5a5a5a5a5a5a5a5 9872ecb2c6defb6c bb362f494a22a8a8 9e07576af777a78b f6969f1d74fc4ea9 eb50ec9819713df7 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a07d76ae69537ac5 67c3e1ec83b7cafa 2d4e5649b0891cc7 685282e4608c2827 6ba5e9310158a8e6 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 9d422127e0d00171 8af15dadbb8d6c17 9aab9bfaa6a7dbee d1e95d5ea924edc9 fb548edbb9461759 a5a5a5a5a5a5a5a5}}
    run: *run17
    expect:
      tiles:
        S37: U64
         | 0x6cfbdec6b2ec7298 0xa8a8224a492f36bb 0x8ba777f76a57079e 0xa94efc741d9f96f6 0xf73d711998ec50eb
         | 0xc57a5369ae767da0 0xfacab783ece1c367 0xc71c89b049564e2d 0x27288c60e4825268 0xe6a8580131e9a56b
         | 0x7101d0e02721429d 0x176c8dbbad5df18a 0xeedba7a6fa9bab9a 0xc9ed24a95e5de9d1 0x591746b9db8e54fb
  - name: Shared, U64, a row that ends a page
    given: {a0: 0xfd8, a1: 72, memory_size: 8192, memory: {0xfd0: a5a5a5a5a5a5a5a5 736f440c8db9f90d 71375640be25efa8 f0517139f8b69920 79ae49eb769a5d52 a8f37793e13f285b a5a5a5a5a5a5a5a5, 0x1018: a5a5a5a5a5a5a5a5 0358f77a4bf63edc 151a615973473429 3879cd0ac3ef8113 4ce04f6a56658af4 56fa2aaae65f28c2 a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD U64; C.B.DIMI 5, 2, 8; B.IOR a0, a1; B.IOS mask=1111, ->S37<128B>; BSTOP
    expect:
      tiles:
        S37: U64
         | 0x0df9b98d0c446f73 0xa8ef25be40563771 0x2099b6f8397151f0 0x525d9a76eb49ae79 0x5b283fe19377f3a8
         | 0xdc3ef64b7af75803 0x2934477359611a15 0x1381efc30acd7938 0xf48a65566a4fe04c 0xc2285fe6aa2afa56
  - name: Shared, U64, rows of three lines
    given: {a0: 0x458, a1: 0x98, memory: {0x450: a5a5a5a5a5a5a5a5 (ea06d524be6e0b37 dc914339e02ec930 8d0e9e26d63aafca 29f6a0dc21d07862 29426b2d8e13e6f9 5382549a9120d121 29e5eb41617bd581)*2 ea06d524be6e0b37 dc914339e02ec930 8d0e9e26d63aafca 29f6a0dc21d07862 a5a5a5a5a5a5a5a5 (44965d3fd76ce97e 3e5e5692c5a80a2d 2a578c50f1acba41 9964db677b218c9a c6748f716fc51b1e a38405720a7d92b4 419c3d944acf36b5)*2 44965d3fd76ce97e 3e5e5692c5a80a2d 2a578c50f1acba41 9964db677b218c9a a5a5a5a5a5a5a5a5}}
    run: BSTART.TLOAD U64; C.B.DIMI 18, 2, 32; B.IOR a0, a1; B.IOS mask=1111, ->S37<512B>; BSTOP
    expect:
      tiles:
        S37: U64 valid=2x18 repeat
         | 0x370b6ebe24d506ea 0x30c92ee0394391dc 0xcaaf3ad6269e0e8d 0x6278d021dca0f629 0xf9e6138e2d6b4229 0x21d120919a548253 0x81d57b6141ebe529
         | 0x7ee96cd73f5d9644 0x2d0aa8c592565e3e 0x41baacf1508c572a 0x9a8c217b67db6499 0x1e1bc56f718f74c6 0xb4927d0a720584a3 0xb536cf4a943d9c41
- rule: An omitted dimension is the source's; without one, LB0 and LB1 are 1 and LB2 is LB0
  tags: [default-dimensions]
  given: {a1: 6}
  cases:
  - name: only LB0
    given: {a0: 0x416, a1: 10, memory: {0x414: a5a58092bd1ad8e4 e787a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 4, ->LB0; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 37504 6845 58584 34791}}
  - name: no LB0
    given: {a0: 0x42e, memory: {0x42c: a5a51e969daba5a5 331cf29ba5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 2, ->LB1; C.B.DIMI 2, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 shape=32x2 | 38430 | 7219}}
  - name: no LB1
    given: {a0: 0x43a, memory: {0x438: a5a58c2676e0a5a5 a2a1a16ca5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 2, ->LB0; C.B.DIMI 2, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 9868 57462}}
  - name: no LB2
    given: {a0: 0x402, memory: {0x400: a5a548875e3ba5a5 eb9c5b85a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 34632 15198 | 40171 34139}}
