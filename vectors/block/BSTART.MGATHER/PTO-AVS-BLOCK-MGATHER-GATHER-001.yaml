id: PTO-AVS-BLOCK-MGATHER-GATHER-001
summary: "BSTART.MGATHER: crossings, padding, default dimensions"
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
given: {a0: 0x406, tiles: {T#1: U32 pad=0 | 0 8 2}}
cases:
- rule: Every valid element is transferred, whatever its tile's type, shape, size, layout and storage
  cases:
  - name: local, 67 by 256 of U16
    given:
      a0: 0x402
      tile_capacity: 524288
      memory: {0x400: a5a58ea6bb067bba 11a98278012d1eab d974cdf8c4751c86 37193457a5a52121 17c1a054621ab777 52cb8adbf71fa5a5 9eaa15680cefcaa4 51cf38bed5d6a855 f744b7fcbe6140d7 f1b8b22ba5a5}
      tiles:
        T#1: U16 layout=ColumnMajor valid=67x256 repeat
         | 64 10 38 6 30 54 4
         | 66 48 62 22 16 20 36
         | 70 14 46 40 24 32 56
         | 58 68 28 18 52 50 8
         | 60 2 12 0 42 34 72
    run: |
      BSTART.MGATHER U16; B.DATR ND2DN, Min; B.DIM zero, 0x100, ->LB0; C.B.DIMI 67, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: U16 layout=ColumnMajor valid=67x256 repeat pad=0
         | 64695 11521 52050 43281 49431 53073 47739
         | 25022 26645 17655 6455 63693 34332 30647
         | 47345 29913 43678 56202 22324 21664 48696
         | 54997 55104 8481 30148 42186 61196 30850
         | 21928 1723 43806 42638 8183 6754 11186
  - name: local, 19 by 512 of S32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a56761817f 270709c85b411eed d5e91e24a6811a80 583361f0c3a6fe0c 03491ede588d8c61 73dc7c9299786691 c7412ce0f978845d 74732cdc39e404df d442022b392c3ff1 c7cc0828a70badaa 32cb35a307537887 2fa194cc4391bef8 a5a5a5a5539811e7 7351cdc8e4314922 a5a5a5a55c053a12 dcb9a5b48afeda51 3e3adeff544fca79 4a74d52b42b7b73a 80614580b5b49c03 a5a5a5a5}
      tiles:
        T#1: U32 layout=ZN pe_mask=1000 valid=19x512 repeat
         | 100 84 56 48 64 12 136
         | 80 68 0 144 120 44 8
         | 20 96 124 104 52 4 116
         | 112 16 76 28 24 128 40
         | 140 60 32 72 132 36 88
    run: |
      BSTART.MGATHER S32; B.DATR ND2ZN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 layout=ZN pe_mask=1000 valid=19x512 repeat pad=0
         | 0xc8cd5173 0xcc94a12f 0xdf04e439 0x5d8478f9 0xf13f2c39 0x241ee9d5 0x3ab7b742
         | 0x87785307 0x2808ccc7 0x7f816167 0x039cb4b5 0x51dafe8a 0xe02c41c7 0xed1e415b
         | 0xf0613358 0xe7119853 0xffde3a3e 0x224931e4 0xdc2c7374 0xc8090727 0xb4a5b9dc
         | 0x123a055c 0x801a81a6 0xa335cb32 0xde1e4903 0x0cfea6c3 0x79ca4f54 0x91667899
         | 0x80456180 0x2b0242d4 0x618c8d58 0xaaad0ba7 0x2bd5744a 0x927cdc73 0xf8be9143
  - name: local, 259 by 32 of TF32
    given:
      a0: 0x414
      tile_capacity: 524288
      memory: {0x410: a5a5a5a500e08680 002054f200c0787d 004019240040b40e 0020cc5100c0a875 0000502e0020fa34 0000eec30020a6e6 00e04fd200202069 00405ceb00a074ee 00e08bd700603c9c 0080e8e400c00967 00e0413700c02654 00e08d6400c03479 0060c3cb00c089f4 a5a5a5a500601600 00a000080020807f 000004ec00808879 0000efc400600ecd 0060a745a5a5a5a5 0060192e00e0926a a5a5a5a5}
      tiles:
        T#1: U32 layout=NZ valid=259x32 repeat
         | 112 124 44 28 140 88 20
         | 24 56 116 92 16 60 8
         | 128 80 0 68 84 144 52
         | 64 132 48 32 40 72 12
         | 108 104 4 76 36 96 120
    run: |
      BSTART.MGATHER TF32; B.DATR ND2NZ, Null; C.B.DIMI 32, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 32, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: TF32 layout=NZ valid=259x32 repeat pad=any
         | snan -1912 0xd24fe000 0x2e500000 0x2e196000 0x7934c000 0x51cc2000
         | 0x75a8c000 0xee74a000 0xec040000 0xcbc36000 0x0eb44000 0xd78be000 0x7d78c000
         | 0xcd0e6000 0x5426c000 0x8086e000 0xe4e88000 0x648de000 8.88e25 0xeb5c4000
         | 0x9c3c6000 5356 1.21e25 4.66e-7 0xe6a62000 0x6709c000 0x24194000
         | 0x0800a000 0x00166000 0xf2542000 0x3741e000 -476 0xf489c000 8.86e34
  - name: local, 1021 by 8 of FP64
    given:
      a0: 0x478
      memory: {0x470: a5a5a5a5a5a5a5a5 c2d2f542a43bd24c b9a24e8a5950d32b 7d8c1128e23214b5 010000000000f07f 34c494b3ced90f49 2a5497e2d4c7d163 3c1caac53cb82a92 4f5682a2b14771d4 a0eecdf3c8e81983 6e6217dbcffd1574 63c7439945cde80f fb5afaf723730aaf c00e53df71c30cd1 6e6979295caf81db 4163daae37e33fbc 6644538175df9c28 c4e342641ff37630 6356a2d8c2ecc189 3bb1b691fc4684f8 66768a0a1bbb995b a11a64e1462bd8c7 a7aaa2af55ce360a 138f161fe25a16f7 89a0bc1670c28a29 61165688ea2be70e e9e78d3e85d21711 d14513b81884f281 c5a41bb5a217a160 ce32e09a65c60613 a5a5a5a5a5a5a5a5 6dbb52b9220a5399 d4971f486572330c 0a7b2374d36994b0 8628c5fed7e58629 dbd7abfd392ee561 f7be6921e80581b9 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=1100 valid=1021x8 repeat
         | 24 72 96 8 192 144 256
         | 248 272 264 40 216 16 200
         | 208 280 136 224 176 88 104
         | 240 80 56 48 0 64 168
         | 32 184 152 120 128 112 160
    run: |
      BSTART.MGATHER FP64; B.DATR ND2DN, Zero; C.B.DIMI 8, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: FP64 layout=ColumnMajor pe_mask=1100 valid=1021x8 repeat pad=0
         | snan 0x7415fdcfdb17626e 0xd10cc371df530ec0 0x2bd350598a4ea2b9 0x0ee72bea88561661 0xf88446fc91b6b13b 0xb09469d374237b0a
         | 0x0c337265481f97d4 0x61e52e39fdabd7db 0x2986e5d7fec52886 0x63d1c7d4e297542a 0x60a117a2b51ba4c5 0xb51432e228118c7d 0x1117d2853e8de7e9
         | 0x81f28418b81345d1 0xb98105e82169bef7 0x89c1ecc2d8a25663 0x1306c6659ae032ce 0xf7165ae21f168f13 0xaf0a7323f7fa5afb 0xdb81af5c2979696e
         | 0x99530a22b952bb6d 0x0fe8cd459943c763 0xd47147b1a282564f 0x922ab83cc5aa1c3c 0x4cd23ba442f5d2c2 0x8319e8c8f3cdeea0 0x0a36ce55afa2aaa7
         | 0x490fd9ceb394c434 0x298ac27016bca089 0x5b99bb1b0a8a7666 0x289cdf7581534466 0x3076f31f6442e3c4 0xbc3fe337aeda6341 0xc7d82b46e1641aa1
  - name: local, 67 by 67 of U16
    given:
      a0: 0x402
      memory: {0x400: a5a544e16db8199b 3ef33250a5a5a968 e78852c5e7fe0fb8 f0c5b0e9235a1661 224dfce0041a7f48 edec5f2c1f9192c1 ec43b52f50cb12ad 5035e1554a2d0f70 e380355ba5a53ee6 eca81979a5a5}
      tiles:
        T#1: U32 layout=NZ pe_mask=0001 valid=67x67 repeat
         | 16 2 24 50 68 32 28
         | 22 12 38 56 0 64 4
         | 30 62 20 46 60 34 72
         | 14 54 48 58 70 44 8
         | 26 18 52 42 40 6 36
    run: BSTART.MGATHER U16; B.DATR ND2NZ, Null; C.B.DIMI 67, 67, 128; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<32KB>; BSTOP
    expect:
      tiles:
        U#1: U16 layout=NZ pe_mask=0001 valid=67x67 repeat pad=any
         | 50514 47213 59824 52048 58942 57596 24854
         | 50672 26793 60653 21985 57668 23349 39705
         | 19746 32995 47119 17388 28687 6660 31001
         | 35047 13648 12213 11594 43244 49554 20530
         | 23075 65255 44306 37151 11359 62270 18559
  - name: local, 13 by 512 of S64
    given:
      a0: 0x4a8
      memory: {0x4a0: a5a5a5a5a5a5a5a5 5b79375f513f4367 2ad8627801c8ebb6 884b0bf9364eb652 7a442731a35f0ab2 88e6b262500454d8 12dd17558557a7ae 1120aed24b312955 f0931bbd2d92c9e5 5734aa60392c73a9 a7a00274294a733b a5a5a5a5a5a5a5a5 5f639d12229fb4cb b1511ff81d047b8f bbb0948696252125 6496d6470640a87d 87b1eeb4b0b8bd54 a3b94942f7dbe245 341386c0e755ded2 ba8be5ba15608a28 bcf95f9eab14d295 a5a5a5a5a5a5a5a5 45c094b19d322be5 449f7ca87c06c4c8 5397301a68e144e9 f3786047b4ba26d2 7d9f9cd47a64726c 52c1aee095d75cc3 db3ba940a6588728 25e2aa6e041ce274 6f200b5b7bea7ff2 a6ab0a871bfc330d 21ca7462e36fe9db c78b9c55388efd1a 70ac4ac85d6a99b6 9ea2f0a4008617cc 835d37d942ab914c e4b66d88bc63556a a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 layout=NZ pe_mask=1100 valid=13x512 repeat
         | 0 128 120 24 264 192 288
         | 240 56 96 112 200 8 144
         | 32 272 256 168 208 232 40
         | 224 280 88 184 248 176 104
         | 16 216 64 72 48 136 152
    run: |
      BSTART.MGATHER S64; B.DATR ND2NZ, Min; B.DIM zero, 0x200, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S64 layout=NZ pe_mask=1100 valid=13x512 repeat pad=0x8000000000000000
         | 0x67433f515f37795b 0x45e2dbf74249b9a3 0x54bdb8b0b4eeb187 0xb20a5fa33127447a 0xb6996a5dc84aac70 0xd226bab4476078f3 0x6a5563bc886db6e4
         | 0x0d33fc1b870aaba6 0xe5c9922dbd1b93f0 0x8f7b041df81f51b1 0x7da8400647d69664 0x6c72647ad49c9f7d 0xb6ebc8017862d82a 0x288a6015bae58bba
         | 0xd854045062b2e688 0xcc178600a4f0a29e 0x1afd8e38559c8bc7 0xe52b329db194c045 0xc35cd795e0aec152 0xf27fea7b5b0b206f 0xaea757855517dd12
         | 0x74e21c046eaae225 0x4c91ab42d9375d83 0xcbb49f22129d635f 0xe944e1681a309753 0xdbe96fe36274ca21 0xc8c4067ca87c9f44 0x252125968694b0bb
         | 0x52b64e36f90b4b88 0x288758a640a93bdb 0xa9732c3960aa3457 0x3b734a297402a0a7 0x5529314bd2ae2011 0xd2de55e7c0861334 0x95d214ab9e5ff9bc
  - name: local, 259 by 1 of TF32
    given: {a0: 0x464, memory: {0x464: a5a5a5a50080e842 0020807f0080cc98 a5a5a5a500e083a3 0060056da5a5a5a5}, tiles: {T#1: U32 valid=259x1 repeat | 8 | 20 | 4 | 12 | 24}}
    run: BSTART.MGATHER TF32; B.DATR Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: TF32 valid=259x1 repeat pad=0 | snan | 0xa383e000 | 116.25 | 0x98cc8000 | 2.58e27}}
  - name: local, 19 by 35 of FP16
    given:
      memory: {0x404: a5a5c0add66dafb2 159e6e6d16e1a44c c38ec58d2d1253a4 422bcae9130437ed 854a4a6ea5a5d656 e57305f1677d87c9 017caa569fdc818f 29a12cd965d0a5a5 35ff3d4a78a42aed c04d5d13a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor valid=19x35 repeat
         | 46 72 66 58 8 36 44
         | 30 20 68 2 10 42 32
         | 52 4 48 40 16 18 64
         | 0 54 28 24 38 26 70
         | 56 6 62 22 12 50 14
    run: BSTART.MGATHER FP16; B.DATR ND2DN, Min; C.B.DIMI 35, 19, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 layout=ColumnMajor valid=19x35 repeat pad=-65504
         | snan 0x135d 0xa478 0xd065 5560 109.375 -11.055
         | 13.04 0xa453 -5288 5976 -651 0x7d67 6440
         | 0x8f81 -0.2089 106.625 -10280 0x8dc5 0x122d 12.48
         | 0xadc0 0xa129 -5340 -2964 16168 0x0413 23
         | -165.5 0x9e15 0xff35 0.0567 18.5625 -295.75 0x8ec3
  - name: local, 19 by 256 of E4M3
    given:
      a0: 0x40f
      memory: {0x40e: a581fb196d514459 fc10678356bf8582 78ffe91f2a7abe37 7347a68ea5a5dc60 56db6b554884a5}
      tiles:
        T#1: U32 pe_mask=1110 valid=19x256 repeat
         | 2 21 36 15 33 5 24
         | 20 31 13 10 8 0 1
         | 29 3 12 18 14 17 11
         | 26 30 4 16 32 35 19
         | 22 6 25 7 23 9 34
    run: |
      BSTART.MGATHER E4M3; B.DATR Null; B.DIM zero, 0x100, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: E4M3 pe_mask=1110 valid=19x256 repeat pad=any
         | 0x19 -1.75 0x84 256 88 3 3.75
         | 320 14 0x85 0x83 0.03125 0x81 -352
         | -24 104 -1.875 0x1f 0x82 -72 14
         | 0x8e 32 9 0xff -22 4 0.3125
         | 0.9375 18 0xa6 -384 176 60 13
  - name: local, 1 by 512 of HF32
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a500c0ce59 009092bd0070ff5c a5a5a5a50010807f 0090c1b9a5a5a5a5 00e0f30400f0954c a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0001 valid=1x512 repeat | 16 32 20 0 8 4 28
    run: |
      BSTART.MGATHER HF32; B.DATR ND2DN, Max; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: HF32 layout=ColumnMajor pe_mask=0001 valid=1x512 repeat | snan 7.86e7 0xb9c19000 0x59cec000 0x5cff7000 0xbd929000 0x04f3e000}}
  - name: local, 131 by 19 of S8
    given:
      a0: 0x401
      memory: {0x400: a53901da068093ff 474a20b686a5cdff b02bf68563cf8291 2104212612a5c568 4b27e103854fa5}
      tiles:
        T#1: U32 layout=ZN pe_mask=1110 valid=131x19 repeat
         | 24 10 22 7 25 1 35
         | 16 27 11 32 30 26 13
         | 0 18 9 19 36 20 5
         | 14 4 29 15 31 34 17
         | 23 8 33 3 6 21 2
    run: BSTART.MGATHER S8; B.DATR ND2ZN, Zero; C.B.DIMI 19, 131, 32; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S8 layout=ZN pe_mask=1110 valid=131x19 repeat pad=0
         | 4 -74 -111 71 33 1 -123
         | 43 18 -122 39 104 38 -51
         | 57 -123 32 99 79 -49 -109
         | -1 -128 -59 -80 75 3 -10
         | 33 74 -31 6 -1 -126 -38
  - name: local, 3 by 131 of FP64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 aa958df093e5d8fc 1730b9bf93e4f923 23112c8cfc5b748d 994d0263f1267e2d 010000000000f07f 27c79f0913186db4 18fe2807f93de82f d1a527dda802c2d9 07d9400c94c8786d a5a5a5a5a5a5a5a5 ac83e3b729501e03 dbf7b74d371e0502 a5a5a5a5a5a5a5a5 9064103f90e036b6 52d33ade95dfbfde 2f61447f12463e69 70b7f9b4e34d4c4c fe61318f837bb800 dbe48913f8a3653a f9a7f0233797c903 088ac0bb2c1256cc 23c1cbadc6c00a2c 4b3bdcbc39cc0fc1 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0010 valid=3x131 repeat
         | 32 136 176 48 88 8 120
         | 144 80 152 56 64 160 16
         | 112 0 168 104 40 24 128
    run: BSTART.MGATHER FP64; B.DATR ND2DN, Null; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP64 layout=ColumnMajor pe_mask=0010 valid=3x131 repeat pad=any
         | snan 0x00b87b838f3161fe 0xc10fcc39bcdc3b4b 0x2fe83df90728fe18 0x02051e374db7f7db 0x23f9e493bfb93017 0x693e46127f44612f
         | 0x3a65a3f81389e4db 0x031e5029b7e383ac 0x03c9973723f0a7f9 0xd9c202a8dd27a5d1 0x6d78c8940c40d907 0xcc56122cbbc08a08 0x8d745bfc8c2c1123
         | 0xdebfdf95de3ad352 0xfcd8e593f08d95aa 0x2c0ac0c6adcbc123 0xb636e0903f106490 0xb46d1813099fc727 0x2d7e26f163024d99 0x4c4c4de3b4f9b770
  - name: local, 19 by 128 of U8
    given:
      a0: 0x40d
      memory: {0x40c: a50e0e1b027072ec 9e615da52d4b39bd a5aacffe5131381f ee804a9f1ab1ac53 58740142f837a5}
      tiles:
        T#1: U32 layout=NZ pe_mask=1100 valid=19x128 repeat
         | 19 22 20 4 21 27 14
         | 23 11 3 7 16 2 34
         | 5 13 26 36 31 1 30
         | 24 18 25 32 35 33 29
         | 8 12 6 17 0 9 28
    run: BSTART.MGATHER U8; B.DATR ND2NZ, Max; C.B.DIMI 128, 19, 128; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: U8 layout=NZ pe_mask=1100 valid=19x128 repeat pad=255
         | 81 31 49 112 56 26 189
         | 238 45 2 158 170 27 66
         | 114 57 159 55 88 14 83
         | 128 254 74 116 248 1 172
         | 97 75 236 207 14 93 177
  - name: local, 3 by 512 of S32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a59da5bb02 fcc5609be04e6a29 ef1021777c1b068e a5a5a5a5bbe0b27a 29ad618e95b74c86 05eaa24a9abe2b04 c86d894c329755e2 8a7d9351f7804655 a5a5a5a5959e8f52 5668123f4f7fb48b 1b36d937442b51ad d113c85995a6f6f7 a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor valid=3x512 repeat
         | 80 76 48 28 88 72 56
         | 40 16 84 64 8 32 52
         | 4 68 0 44 24 12 36
    run: |
      BSTART.MGATHER S32; B.DATR ND2DN, Max; B.DIM zero, 0x200, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: S32 layout=ColumnMajor valid=3x512 repeat pad=0x7fffffff
         | 0xad512b44 0x37d9361b 0xe2559732 0x8e61ad29 0xf7f6a695 0x8bb47f4f 0x554680f7
         | 0x042bbe9a 0x8e061b7c 0x59c813d1 0x528f9e95 0x296a4ee0 0x864cb795 0x51937d8a
         | 0x9b60c5fc 0x3f126856 0x02bba59d 0x4c896dc8 0x7ab2e0bb 0x772110ef 0x4aa2ea05
  - name: local, 1021 by 1 of FP64
    given:
      a0: 0x4b8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 49bc272abb4381fc a5a5a5a5a5a5a5a5 5994d14ca3c412e9 a5a5a5a5a5a5a5a5 c6d43018708baa23 010000000000f07f f5bb4380e887fdb2 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0100 valid=1021x1 repeat | 40 | 32 | 0 | 16 | 48
    run: BSTART.MGATHER FP64; B.DATR Min; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP64 pe_mask=0100 valid=1021x1 repeat pad=0xffefffffffffffff | snan | 0x23aa8b701830d4c6 | 0xfc8143bb2a27bc49 | 0xe912c4a34cd19459 | 0xb2fd87e88043bbf5
  - name: local, 259 by 1 of U64
    given:
      a0: 0x4e8
      memory: {0x4f0: a5a5a5a5a5a5a5a5 728664921da52ace c3b61a15abda487e ffc8b11f59a65281 f45870e0335d1942 7cc10032904a25e8 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1110 valid=259x1 repeat | 24 | 48 | 32 | 16 | 40
    run: BSTART.MGATHER U64; B.DATR Max; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: U64 pe_mask=1110 valid=259x1 repeat pad=0xffffffffffffffff | 0x7e48daab151ab6c3 | 0xe8254a903200c17c | 0x8152a6591fb1c8ff | 0xce2aa51d92648672 | 0x42195d33e07058f4
  - name: local, 67 by 35 of E8M0
    given:
      a0: 0x405
      memory: {0x404: a59c6bf45684334d ba2c72d637926684 2ec3f9f2ebd787df cc342a6be158bc7a a51f67a509b1a5}
      tiles:
        T#1: U32 layout=ZN valid=67x35 repeat
         | 22 36 33 23 21 32 1
         | 14 30 9 28 29 12 2
         | 17 16 8 25 15 3 11
         | 0 10 7 18 4 26 13
         | 35 19 6 5 24 20 27
    run: BSTART.MGATHER E8M0; B.DATR ND2ZN, Null; C.B.DIMI 35, 67, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: E8M0 layout=ZN valid=67x35 repeat pad=any
         | 8e28 1e15 6e-8 2e23 256 1e-29 1e-6
         | 32 0.03125 0.0001 2e-12 2e18 524288 2e35
         | 5e36 3e20 1e-25 3e-26 4e-25 5e-13 2e-22
         | 5e8 2e26 6e17 4e34 32 1e-6 3e-8
         | 3e-36 3e32 9e-16 1e-23 3e-23 3e26 3e29
  - name: local, 1 by 259 of S32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a5c413108e 833ca7eaa5a5a5a5 dace16d8962f31c6 8156e3ab6ef9680f b220a473a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=1100 valid=1x259 repeat | 12 16 28 24 0 4 20
    run: |
      BSTART.MGATHER S32; B.DATR ND2DN, Min; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: S32 layout=ColumnMajor pe_mask=1100 valid=1x259 repeat pad=0x80000000 | 0xd816ceda 0xc6312f96 0x73a420b2 0x0f68f96e 0x8e1013c4 0xeaa73c83 0xabe35681
  - name: local, 1 by 256 of S64
    given:
      a0: 0x4e8
      memory: {0x4e8: a5a5a5a5a5a5a5a5 240e97edda7fbac9 ff973194d3d1a666 1b940dbd84770d67 9202c09857b06422 dd5ca32afe3ef444 a5a5a5a5a5a5a5a5 7a360f2237fb54f8 b53cadde96fd770f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor valid=1x256 repeat | 8 56 64 40 24 32 16
    run: |
      BSTART.MGATHER S64; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: S64 layout=ColumnMajor valid=1x256 repeat | 0xc9ba7fdaed970e24 0xf854fb37220f367a 0x0f77fd96dead3cb5 0x44f43efe2aa35cdd 0x670d7784bd0d941b 0x2264b05798c00292 0x66a6d1d3943197ff
  - name: local, 3 by 512 of BF16
    given:
      a0: 0x41e
      memory: {0x41c: a5a57fb98b4d405c 91b4a5a5dd3f2f02 d2e9a3482b3d9896 37f82592197ea3ef a5a5817fa50f349f c090642547f36c7b a5a5}
      tiles:
        T#1: U32 pe_mask=1100 valid=3x512 repeat
         | 32 4 0 26 18 40 12
         | 2 42 14 10 34 20 16
         | 24 36 22 44 6 28 38
    run: BSTART.MGATHER BF16; B.DATR Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: BF16 pe_mask=1100 valid=3x512 repeat pad=0
         | snan 2.16e17 0xb97f 5.1e37 0.0417 0x2564 0x022f
         | 2.92e8 0xf347 0xe9d2 1.73 0x0fa5 0x9698 333824
         | 0x9225 0x9f34 0xf837 0x7b6c -2.7e-7 0xefa3 0x90c0
  - name: local, 67 by 32 of U16
    given:
      a0: 0x43e
      memory: {0x43c: a5a53b613ffb8d6f 04b16aa9b793a1ac eb37dfd583bdca71 de3117bdc2239934 0c09a5a5bca2a5a5 a892582913c93a37 ab3722b62e28e7ba 06ce46f29b97c5b7 ca589b4873d79999 25eb972ca5a5}
      tiles:
        T#1: U32 pe_mask=0100 valid=67x32 repeat
         | 60 52 46 30 44 68 8
         | 72 38 0 48 64 56 6
         | 28 2 54 58 20 16 62
         | 12 22 34 18 10 4 66
         | 24 26 14 70 42 50 40
    run: BSTART.MGATHER U16; B.DATR Max; C.B.DIMI 32, 67, 32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: U16 pe_mask=0100 valid=67x32 repeat pad=65535
         | 47045 47847 14251 2316 14138 39321 43370
         | 11415 37544 24891 46626 18587 62022 45316
         | 13465 64319 52742 38811 29130 54751 22730
         | 44193 12766 41660 48515 37815 28557 55155
         | 48407 9154 14315 60197 51475 10286 10584
  - name: local, 61 by 35 of U16
    given:
      memory: {0x404: a5a59f0eabfbc799 f0c938743bfe9c1a c3953a14c3fb63df 44195e93f9b1693f 808e47fc0c09adee aa32bcd34499036b 1976ac5e75242727 a5a58442a5a5c9b8 75554ba0c83af11f 2914de99a5a5}
      tiles:
        T#1: U32 layout=ZN pe_mask=0100 valid=61x35 repeat
         | 62 22 16 38 52 68 36
         | 10 18 0 2 66 14 8
         | 6 72 34 64 46 40 60
         | 48 30 56 28 70 42 12
         | 4 20 24 50 44 26 32
    run: BSTART.MGATHER U16; B.DATR ND2ZN, Zero; C.B.DIMI 35, 61, 64; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: U16 layout=ZN pe_mask=0100 valid=61x35 repeat pad=0
         | 21877 6468 5178 12970 10023 8177 61101
         | 65083 64451 3743 64427 15048 38339 29752
         | 51696 39390 2316 41035 30233 54204 47305
         | 24236 36480 17028 16233 5161 39236 6812
         | 39367 57187 37726 9333 27395 45561 64583
  - name: local, 13 by 128 of U16
    given:
      a0: 0x43e
      memory: {0x43c: a5a57ab849d7d335 9469fb615b0e1acb 283c8c494c2c2c2a cb322fafa5a5ba65 ad9aae6138b79052 40a4b0b3dbeda6b5 a5a5f420a6dacd2a 81b40d3b24bd1712 03f54ef650b762ac ccb15358a5a5}
      tiles:
        T#1: U32 layout=ZN valid=13x128 repeat
         | 12 2 22 44 72 6 30
         | 68 32 40 16 70 48 42
         | 58 8 14 66 18 38 10
         | 50 52 56 62 36 4 24
         | 0 54 64 60 28 34 20
    run: BSTART.MGATHER U16; B.DATR ND2ZN, Max; C.B.DIMI 128, 13, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: U16 layout=ZN valid=13x128 repeat pad=65535
         | 51994 55113 13003 46502 22611 27028 39597
         | 44130 25006 46000 18828 45516 8436 60891
         | 48420 25083 15400 46928 11340 42048 3675
         | 55974 10957 15117 62723 21136 13779 44847
         | 47226 46209 63054 4631 26042 46904 10796
  - name: local, 19 by 64 of S16
    given:
      a0: 0x43a
      memory: {0x438: a5a551dafbba4130 2f2876b1d0f554c3 67e57f2b4703f5ba c4d34034dd34031a 83f1a5a5b4d15c93 9b4c1d1660c1a5a5 791a089926f90024 401bc3b3f49b586a b4c325f2f5956f78 c74f0d2da5a5}
      tiles:
        T#1: U32 layout=NZ pe_mask=1110 valid=19x64 repeat
         | 60 42 8 16 34 20 56
         | 12 6 4 68 54 72 64
         | 52 18 10 24 26 28 58
         | 62 66 38 30 36 50 40
         | 0 70 46 22 48 14 2
    run: BSTART.MGATHER S16; B.DATR ND2NZ, Zero; C.B.DIMI 64, 19, 64; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: S16 layout=NZ pe_mask=1110 valid=19x64 repeat pad=0
         | 27224 -16032 -20106 11135 -11852 -17675 -19517
         | -15532 10287 12353 30831 6976 11533 -3547
         | 9216 839 -2608 13376 13533 6659 -25612
         | -15436 -27147 19611 -3709 -27812 -1754 5661
         | -9647 20423 6777 -11324 -26360 -6809 -17669
  - name: local, 13 by 128 of HiF8
    given:
      a0: 0x41d
      memory: {0x41c: a5a50e09f397662c 0b6e7df1df6ba5f2 d9a598218cc29e56 6388b3756306d029 927305fa7f22a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0001 valid=13x128 repeat
         | 34 35 24 4 2 30 33
         | 26 8 11 15 21 19 7
         | 3 23 10 22 1 0 28
         | 14 25 17 36 32 31 27
         | 5 20 18 9 6 29 12
    run: BSTART.MGATHER HiF8; B.DATR ND2DN, Zero; C.B.DIMI 128, 13, 128; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: HiF8 layout=ColumnMajor pe_mask=0001 valid=13x128 repeat pad=0
         | 0xfa 5e-5 -1 -3.75 1.125 9 4e-6
         | 0.0015 32768 -0.014 0xd9 -0.875 -1.5 1.375
         | -0.003 768 0xf1 0x56 1.75 -6.5 8e-6
         | 0xf2 0xb3 -0.5 5 0.003 -2.5 768
         | 2048 -24 4.5 9e-5 12 -0.0625 12288
  - name: local, 259 by 8 of E2M3
    given:
      a0: 0x419
      memory: {0x418: a5123d1832240a2d 3d080633372e3e18 15091b3f27123803 3c182da533022622 362ea523211ea5}
      tiles:
        T#1: U32 valid=259x8 repeat
         | 1 22 0 27 4 21 24
         | 15 23 25 9 36 18 12
         | 16 14 5 20 19 30 17
         | 7 28 3 31 6 10 35
         | 2 11 34 13 29 32 8
    run: BSTART.MGATHER E2M3; B.DATR Min; C.B.DIMI 8, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: E2M3 valid=259x8 repeat pad=0
         | -6.5 0.375 2.5 -2.75 -0.5 -4 4
         | 3.25 -6 -1.625 0.75 7 -7.5 -1.75
         | 1.125 4 1.25 2.5 -0.875 -0.25 5.5
         | -6.5 0.25 -2.5 -3.5 -1.625 -2.75 -0.125
         | 4 -3.75 -0.375 -7 -0.75 -1.75 1
  - name: local, 61 by 32 of E5M2
    given:
      a0: 0x409
      memory: {0x408: a550a5906eff63a9 60dde8be2b833b7f b334114ee5eb30ba 6c19f1a42cf3a5ed 263fa28cd97da5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=1100 valid=61x32 repeat
         | 36 26 12 10 3 31 9
         | 32 5 21 25 35 2 34
         | 8 30 14 13 7 20 16
         | 33 27 17 0 24 19 15
         | 6 11 23 28 22 18 4
    run: BSTART.MGATHER E5M2; B.DATR ND2DN, Min; C.B.DIMI 32, 61, 32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: E5M2 layout=ColumnMajor pe_mask=1100 valid=61x32 repeat pad=-57344
         | snan 0xa4 -5e-5 -1.5 6144 0x26 -2048
         | 1.75 896 0.125 -10240 -160 -0.0005 0x8c
         | -320 -5120 0x7f 0.875 512 -3584 0.25
         | 0xa2 0.0625 0.0006 32 0.0024 -1280 0xb3
         | 0xa9 0x2b 4096 -14336 -0.75 24 0xff
  - name: local, 1021 by 3 of E4M3
    given:
      a0: 0x403
      memory: {0x402: a52f3699a5053fc3 fc13a5e1539681ca 42a1a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0010 valid=1021x3 repeat | 4 15 7 | 10 12 2 | 14 16 8 | 1 11 6 | 5 13 0
    run: BSTART.MGATHER E4M3; B.DATR ND2DN, Max; C.B.DIMI 3, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: E4M3 layout=ColumnMajor pe_mask=0010 valid=1021x3 repeat pad=448
         | 0x05 2.5 -384
         | -36 0x96 0x99
         | -5 0xa1 0x13
         | 0.875 11 -2.75
         | 1.875 0x81 0.46875
  - name: local, 3 by 259 of FP32
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a57ac058fa 14809efd29d56329 07d1d04cb82e0c6e 8d7f5ae878b798f3 a5a5a5a557bf85c5 736ce2c8a0b1578e a5a5a5a50100807f ec96fdbb75f5348a 8068d0c0484d9a15 4609523b0e7e30b6 670e73a25bae393a ded46759236c0384 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1100 valid=3x259 repeat
         | 48 36 60 8 76 24 84
         | 72 52 64 68 4 0 56
         | 20 12 32 40 88 16 80
    run: BSTART.MGATHER FP32; B.DATR Max; B.DIM zero, 0x103, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 pe_mask=1100 valid=3x259 repeat pad=0x7f7fffff
         | snan 0xc8e26c73 0xc0d06880 0x2963d529 0xa2730e67 0xf398b778 0x5967d4de
         | 0xb6307e0e 0xbbfd96ec 0x159a4d48 0x3b520946 0xfd9e8014 0xfa58c07a 0x8a34f575
         | 0xe85a7f8d 0x4cd0d107 0xc585bf57 0x8e57b1a0 0x84036c23 0x6e0c2eb8 0x3a39ae5b
  - name: local, 259 by 1 of S64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 23b9e980b0772829 57e8d6f2a273cf9b a5a5a5a5a5a5a5a5 d84b4bee9aa7e37d d50c6cc13fccfccb 61022fce592d5ce6 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1110 valid=259x1 repeat | 32 | 0 | 40 | 24 | 8
    run: BSTART.MGATHER S64; B.DATR Max; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: S64 pe_mask=1110 valid=259x1 repeat pad=0x7fffffffffffffff | 0xcbfccc3fc16c0cd5 | 0x292877b080e9b923 | 0xe65c2d59ce2f0261 | 0x7de3a79aee4b4bd8 | 0x9bcf73a2f2d6e857
  - name: local, 1 by 1 of HiF8
    given: {a0: 0x405, memory: {0x406: a5a6a5}, tiles: {T#1: U32 shape=16x8 layout=NZ | 2}}
    run: BSTART.MGATHER HiF8; B.DATR ND2NZ, Min; C.B.DIMI 1, 1, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: HiF8 shape=16x32 layout=NZ pad=0 | -7}}
  - name: local, 19 by 19 of E2M3
    given:
      a0: 0x40f
      memory: {0x40e: a50c3034173b183a 0d0ba524270220a5 381012251e2b3622 350e18302f280309 221b0503042aa5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=1100 valid=19x19 repeat
         | 7 13 19 32 29 15 5
         | 11 17 16 21 4 36 22
         | 27 26 0 10 3 18 34
         | 20 6 31 33 8 2 25
         | 28 30 1 23 35 12 24
    run: BSTART.MGATHER E2M3; B.DATR ND2DN, Zero; C.B.DIMI 19, 19, 32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: E2M3 layout=ColumnMajor pe_mask=1100 valid=19x19 repeat pad=0
         | 1.625 -0 7 5.5 0.375 -4 4
         | -0.875 2.5 2 -3.5 -5.5 -1.25 -0.25
         | -1.875 -2 1.5 -0.5 3.75 -0.625 0.375
         | -1.375 -5 -0.25 0.625 1.375 -3 4
         | -1 1.125 -2 -3.25 0.5 0.25 1.75
  - name: local, 13 by 64 of S8
    given:
      a0: 0x41d
      memory: {0x41d: a5b665a5c22cf0df 57a884d60e1f73e9 d07a15cced7e90b8 5ae1d86049a6ac52 ae8c249a51a5}
      tiles:
        T#1: U32 pe_mask=0100 valid=13x64 repeat
         | 19 35 1 2 31 14 30
         | 18 13 28 25 11 15 20
         | 17 26 22 12 23 5 6
         | 27 32 34 7 10 4 36
         | 9 29 21 16 33 24 8
    run: BSTART.MGATHER S8; B.DATR Null; C.B.DIMI 64, 13, 64; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: S8 pe_mask=0100 valid=13x64 repeat pad=any
         | -52 -102 -74 101 82 115 -84
         | 21 31 73 -31 -42 -23 -19
         | 122 -40 -112 14 -72 44 -16
         | 96 -82 36 -33 -124 -62 81
         | -88 -90 126 -48 -116 90 87
  - name: local, 1 by 256 of E4M3
    given: {a0: 0x407, memory: {0x406: a5faa507019ba5ee 22dca5}, tiles: {T#1: U32 valid=1x256 repeat | 4 2 3 8 7 0 6}}
    run: BSTART.MGATHER E4M3; B.DATR Max; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: E4M3 valid=1x256 repeat | 0x9b 0.014 0x01 -24 0.15625 -320 -112}}
  - name: local, 259 by 1 of E8M0
    given: {a0: 0x409, memory: {0x408: a54c5ca581a5b221 a5}, tiles: {T#1: U32 pe_mask=1100 valid=259x1 repeat | 1 | 3 | 6 | 5 | 0}}
    run: BSTART.MGATHER E8M0; B.DATR Max; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E8M0 pe_mask=1100 valid=259x1 repeat pad=nan | 3e-11 | 4 | 5e-29 | 2e15 | 4e-16}}
  - name: local, 67 by 8 of E5M2
    given:
      a0: 0x417
      memory: {0x416: a5ff6d1856d5908e e22786e7fc45a524 6415a559e87db34a 4a0999310c7dd848 08040712919ca5}
      tiles:
        T#1: U32 valid=67x8 repeat
         | 20 12 14 9 2 10 15
         | 5 35 32 6 31 33 30
         | 3 21 19 22 4 24 8
         | 28 29 27 1 16 23 34
         | 26 18 0 11 7 25 36
    run: BSTART.MGATHER E5M2; B.DATR Max; C.B.DIMI 8, 67, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: E5M2 valid=67x8 repeat pad=57344
         | snan 5 0x24 -9e-5 0x18 -1792 1024
         | -0.0005 -0.0006 6e-5 0x8e 0.00012 0.0001 8
         | 96 0xb3 -2048 12 -80 0.00015 0x27
         | snan -128 0.00024 5120 0.0012 12 0.0007
         | 0.15625 160 0xff -inf -768 -0.0024 0x9c
  - name: local, 13 by 1 of FP16
    given:
      memory: {0x404: a5a561619a789a78 1f2e017ca5a56a13 017c1f2ea5a56161 61616a139a78017c a5a5}
      tiles:
        T#1: U32 shape=16x8 layout=ZN pe_mask=1100 | 8 | 4 | 22 | 12 | 6 | 14 | 2 | 20 | 24 | 16 | 28 | 26 | 0
    run: BSTART.MGATHER FP16; B.DATR ND2ZN, Null; C.B.DIMI 1, 13, 16; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP16 shape=16x16 layout=ZN pe_mask=1100 valid=13x1 repeat pad=any | snan | 37696 | 688.5 | 0x136a | 0.09564}}
  - name: local, 1 by 67 of HF32
    given:
      a0: 0x42c
      memory: {0x42c: a5a5a5a500107ce2 00e0fed20010807f 0010790400e00e49 00d0ef4800b00419 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1110 valid=1x67 repeat | 12 16 8 20 28 24 4
    run: BSTART.MGATHER HF32; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=1110 valid=1x67 repeat pad=0 | snan 0x04791000 0xd2fee000 585216 0x1904b000 491136 0xe27c1000}}
  - name: local, 1 by 19 of E3M2
    given:
      a0: 0x419
      memory: {0x418: a5102d3fa51a3f20 0431311020a53120 1a2d1a2d0410a5}
      tiles:
        T#1: U32 shape=16x32 layout=ZN pe_mask=1110 | 13 14 20 1 4 19 2 8 6 0 18 15 7 5 9 11 10 16 17
    run: BSTART.MGATHER E3M2; B.DATR ND2ZN, Min; C.B.DIMI 19, 1, 32; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E3M2 shape=16x32 layout=ZN pe_mask=1110 valid=1x19 repeat pad=0 | -2.5 -0 2 -1.25 12 0.25 -28}}
  - name: local, 3 by 19 of U64
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 6ef2c2084c2d33fa a21828886e67db08 9864411bf31ec395 d176c26dd9bc8344 83829f37b8766c72 d30421cc89c8465a 0df8e4f5242d56ee 1b744bbb44cd726d 30b8313087405cb6 acb9df0fc55cabd0 b98410fd4e2db66e 83829f37b8766c72 8842ceadf21718ab 30b8313087405cb6 90a41222a326f467 a21828886e67db08 f3b7dea3bce9a47f bbbb7766b1451443 27a1efca45e85b6d 27a1efca45e85b6d 30b8313087405cb6 a5a5a5a5a5a5a5a5 90a41222a326f467 f3b7dea3bce9a47f 14c2c7876b784b21 6ef2c2084c2d33fa ff52033b1a85ff85 c082d10d6a979241 d30421cc89c8465a d30421cc89c8465a 8842ceadf21718ab 1b744bbb44cd726d acb9df0fc55cabd0 0df8e4f5242d56ee 5db55f5cefc3257a bbbb7766b1451443 14c2c7876b784b21 ff52033b1a85ff85 8842ceadf21718ab b98410fd4e2db66e 5db55f5cefc3257a c082d10d6a979241 9864411bf31ec395 c607e14e34499d80 c607e14e34499d80 27a1efca45e85b6d c082d10d6a979241 d176c26dd9bc8344 1b744bbb44cd726d c607e14e34499d80 b98410fd4e2db66e bbbb7766b1451443 ff52033b1a85ff85 5db55f5cefc3257a 0df8e4f5242d56ee 90a41222a326f467 6ef2c2084c2d33fa acb9df0fc55cabd0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001
         | 208 440 104 272 136 16 288 296 176 64 424 280 336 192 416 112 160 320 408
         | 256 360 240 432 248 128 88 72 152 96 264 384 184 32 456 144 304 48 56
         | 392 224 368 80 200 120 376 352 232 328 312 0 8 24 344 40 216 400 448
    run: BSTART.MGATHER U64; B.DATR Zero; C.B.DIMI 19, 3, 32; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: U64 pe_mask=0001 valid=3x19 repeat pad=0
         | 0x85ff851a3b0352ff 0x67f426a32212a490 0xb65c40873031b830 0x7a25c3ef5c5fb55d 0x431445b16677bbbb 0x95c31ef31b416498 0x214b786b87c7c214
         | 0xd0ab5cc50fdfb9ac 0x6d5be845caefa127 0xab1817f2adce4288 0xee562d24f5e4f80d 0x6d72cd44bb4b741b 0x7fa4e9bca3deb7f3 0x726c76b8379f8283
         | 0x809d49344ee107c6 0x5a46c889cc2104d3 0x4192976a0dd182c0 0x6eb62d4efd1084b9 0xfa332d4c08c2f26e 0x08db676e882818a2 0x4483bcd96dc276d1
  - name: local, 19 by 3 of BF16
    given:
      a0: 0x40a
      memory: {0x408: a5a5c0dbdf3467b8 a55eca1167b8ca11 c21d3058768dc0db c21dca11a5a56e0c ad2f817fc0db6e0c 6cc9df34817f817f c0db67b86e0cc121 c21ddf34ad2fc21d 09350935df341e54 30586cc9a55e1e54 768da5a5817fca11 c121768d6cc96e0c 6cc91e540935ad2f 3058a55e3058768d 0935c121a55e67b8 a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0100
         | 44 40 60
         | 106 116 94
         | 18 36 24
         | 104 98 0
         | 68 86 100
         | 32 56 22
         | 102 4 90
         | 78 92 8
         | 6 110 34
         | 76 112 30
         | 82 66 14
         | 70 10 72
         | 108 28 84
         | 114 64 20
         | 96 52 58
         | 42 2 54
         | 16 48 38
         | 88 50 12
         | 74 62 46
    run: BSTART.MGATHER BF16; B.DATR ND2DN, Max; C.B.DIMI 3, 19, 4; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: BF16 layout=ColumnMajor pe_mask=0100 valid=19x3 repeat pad=3.39e38
         | snan 4.15e-7 0x1dc2
         | 7.74e14 -5.5e-5 -966656
         | 0x8d76 0x0c6e 0x11ca
         | 5.94e18 5.1e-7 0xdbc0
         | 2.71e12 0x21c1 0x2fad
  - name: local, 1 by 35 of U16
    given:
      a0: 0x436
      memory: {0x434: a5a5419165b42fd6 2fd6d06665b42fd6 419165b465b49893 2fd6a5fc2fd6ac50 a5fc9893ac50a5a5 d066a5fca5fcac50 4191a5a5d066ac50 ac50989365b4d066 a5fc4191d0669893 41919893a5a5}
      tiles:
        T#1: U32 pe_mask=1100 | 44 62 10 26 60 20 14 54 30 16 12 50 32 70 28 42 58 6 8 68 46 34 24 2 22 38 56 0 52 40 18 4 66 72 64
    run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 35, 1, 64; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1100 valid=1x35 repeat pad=0 | 20652 64677 46181 54831 26320 37784 37185}}
  - name: local, 1 by 259 of S16
    given: {a0: 0x412, memory: {0x410: a5a5972ea5a55e9f 37bf776773acd288 c31ea5a5}, tiles: {T#1: U32 layout=ColumnMajor valid=1x259 repeat | 8 6 10 4 0 12 14}}
    run: |
      BSTART.MGATHER S16; B.DATR ND2DN, Max; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S16 layout=ColumnMajor valid=1x259 repeat pad=32767 | 26487 -16585 -21389 -24738 11927 -30510 7875}}
  - name: local, 3 by 19 of U32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a58f8b04ea a5a5a5a59ebc00ed 1c02a0456eb7b27a ed0682166eb7b27a ebbf5fe331668097 732de7ce898bbb89 9ebc00ed2c9ceccf 732de7ce764ea7f3 651bdaece3d34150 51ec94f8a5a5a5a5 79198e4151fc9d25 651bdaec898bbb89 ebbf5fe399345cbd 2c9ceccfb81ea4d6 e3d34150f3b2a0b5 51ec94f8e3d34150 b81ea4d679198e41 f3b2a0b5764ea7f3 316680971893fc38 bc46c9c2bc46c9c2 f3b2a0b58f8b04ea 651bdaec51fc9d25 51fc9d256eb7b27a 31668097ed068216 8f8b04ea1893fc38 1893fc38898bbb89 bc46c9c279198e41 99345cbd1c02a045 51ec94f82c9ceccf 9ebc00edebbf5fe3 a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=1110
         | 196 204 84 24 80 56 104 144 152 164 16 168 136 124 192 148 60 176 172
         | 160 132 220 128 32 216 20 188 156 68 76 140 12 184 0 112 116 208 180
         | 224 108 44 92 88 96 52 100 64 8 28 200 212 36 48 120 228 232 40
    run: BSTART.MGATHER U32; B.DATR ND2DN, Min; C.B.DIMI 19, 3, 32; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U32 layout=ColumnMajor pe_mask=1110 valid=3x19 repeat pad=0
         | 0x38fc9318 0xc2c946bc 0xecda1b65 0x7ab2b76e 0x259dfc51 0xf3a74e76 0xd6a41eb8
         | 0xea048b8f 0xb5a0b2f3 0xf894ec51 0x418e1979 0x97806631 0x45a0021c 0x168206ed
         | 0xcfec9c2c 0x5041d3e3 0xed00bc9e 0xe35fbfeb 0x89bb8b89 0xbd5c3499 0xcee72d73
  - name: local, 19 by 19 of HiF8
    given:
      a0: 0x411
      memory: {0x410: a591340ffdf5bc27 992b036aa538a311 804b4283946e31a1 a5b7eff32288ebca 77722e39ffe6a5}
      tiles:
        T#1: U32 pe_mask=1110 valid=19x19 repeat
         | 16 15 13 32 21 26 1
         | 24 28 35 3 29 17 34
         | 4 8 2 19 10 30 27
         | 6 14 18 22 0 20 25
         | 31 12 7 5 36 9 33
    run: BSTART.MGATHER HiF8; B.DATR Max; C.B.DIMI 19, 19, 32; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: HiF8 pe_mask=1110 valid=19x19 repeat pad=-5e-5
         | 112 nan -5.5 0x72 0.28125 -0.003 0.375
         | 0xb7 -1 -5e-5 -9e-5 -12288 24 0x39
         | -0.0015 11 1.875 -3 8192 -96 5
         | 7.5 2.25 -1e-6 -4.5 -2.25 32768 -inf
         | 0.0007 0.125 -0.5625 -0.1875 -2048 1e-6 14
  - name: local, 3 by 19 of TF32
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a500e019cf 0040afcb00603e06 0000361e0060b967 00e0736b000039af 00e01c71a5a5a5a5 00603e060000361e 00e01c7100206b23 0060cba700603be1 00e0d1150040901d 00206b2300e01c71 00c076800020807f 00e0cecd0060cba7 0080466e00e0cecd 00e019cf00a068c5 0080466e0060b967 000039af0040a87f 00e0cecd004004a0 0040901d0000361e 00e0d1150040afcb 004004a000603be1 a5a5a5a50040901d 00e0736b00c07680 00a08bd300a068c5 0060b9670040a87f 00206b2300c07680 0020807f0040a87f 0040afcb00e0d115 00a08bd30080466e 00e019cf00603be1 00a08bd30020807f a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0100
         | 232 152 48 136 96 8 148 80 224 68 12 124 36 128 196 56 188 40 84
         | 76 64 4 228 220 164 104 192 132 204 172 0 20 176 168 160 144 212 100
         | 208 184 112 28 108 24 52 140 120 16 72 92 116 88 60 200 180 44 216
    run: BSTART.MGATHER TF32; B.DATR Min; C.B.DIMI 19, 3, 32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: TF32 pe_mask=0100 valid=3x19 repeat pad=0xff7fe000
         | snan 0xe13b6000 0x236b2000 0x1e360000 0xcdcee000 0x063e6000 0xa0044000
         | 0x8076c000 0x1d904000 0xcbaf4000 0xd38ba000 0xcf19e000 0x6b73e000 -3722
         | 0x15d1e000 0x7fa84000 0x67b96000 7.77e29 0x6e468000 0xaf390000 0xa7cb6000
  - name: local, 61 by 1 of FP64
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 689d2a97d577384e 689d2a97d577384e a354483f30507820 a5a5a5a5a5a5a5a5 010000000000f07f 689d2a97d577384e 689d2a97d577384e 010000000000f07f 689d2a97d577384e a354483f30507820 eb83a299eaf91236 eb83a299eaf91236 010000000000f07f 34eef0304f99de4f 34eef0304f99de4f a354483f30507820 eb83a299eaf91236 a354483f30507820 a354483f30507820 34eef0304f99de4f 34eef0304f99de4f (010000000000f07f a354483f30507820)*2 689d2a97d577384e a5a5a5a5a5a5a5a5 010000000000f07f 010000000000f07f eb83a299eaf91236 689d2a97d577384e eb83a299eaf91236 eb83a299eaf91236 a354483f30507820 eb83a299eaf91236 34eef0304f99de4f a354483f30507820 a354483f30507820 689d2a97d577384e 010000000000f07f 010000000000f07f (689d2a97d577384e)*3 34eef0304f99de4f 34eef0304f99de4f (eb83a299eaf91236 010000000000f07f)*3 (34eef0304f99de4f)*3 689d2a97d577384e 010000000000f07f 34eef0304f99de4f 34eef0304f99de4f eb83a299eaf91236 a354483f30507820 a354483f30507820 eb83a299eaf91236 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1000 | 392 | 384 | 144 | 344 | 464 | 448 | 248 | 72 | 200 | 152 | 184 | 256 | 16 | 64 | 280 | 408 | 472 | 176 | 336 | 456 | 224 | 272 | 296 | 440 | 160 | 96 | 88 | 192 | 40 | 112 | 216 | 232 | 480 | 240 | 352 | 376 | 496 | 264 | 8 | 360 | 168 | 128 | 488 | 328 | 424 | 32 | 80 | 288 | 0 | 416 | 320 | 368 | 136 | 48 | 104 | 56 | 400 | 120 | 304 | 432 | 312
    run: BSTART.MGATHER FP64; B.DATR Max; C.B.DIMI 1, 61, 1; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP64 pe_mask=1000 valid=61x1 repeat pad=0x7fefffffffffffff | snan | 0x3612f9ea99a283eb | 0x207850303f4854a3 | 0x4e3877d5972a9d68 | 0x4fde994f30f0ee34
  - name: local, 19 by 19 of E8M0
    given:
      a0: 0x41f
      memory: {0x41f: a5292d09f8e3f06b b7a0d09a3878838d 134a67e12a1ca586 71a04cb562e2cb73 be79c34e30a5}
      tiles:
        T#1: U32 layout=NZ valid=19x19 repeat
         | 14 10 13 24 18 36 34
         | 7 28 25 11 15 8 26
         | 33 3 2 31 19 35 5
         | 6 16 9 29 30 1 21
         | 12 32 23 27 4 20 17
    run: BSTART.MGATHER E8M0; B.DATR ND2NZ, Min; C.B.DIMI 19, 19, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: E8M0 layout=NZ valid=19x19 repeat pad=6e-39
         | 16 2e24 0x78 6e-5 6e-8 2e-24 3e20
         | 1e-6 2e-9 9e9 1e8 16384 7e16 4e-16
         | 0x79 3e-36 2e-25 0.0002 3e29 2e-15 1e30
         | 1e34 3e-33 9e9 6e29 8e22 1e-26 2e-30
         | 4e-22 9e18 128 2e16 3e36 3e-26 1e-16
  - name: local, 259 by 1 of E3M2
    given: {a0: 0x417, memory: {0x417: a533a5340e080ca5}, tiles: {T#1: U32 layout=ColumnMajor pe_mask=1000 valid=259x1 repeat | 4 | 3 | 6 | 1 | 5}}
    run: BSTART.MGATHER E3M2; B.DATR ND2DN, Max; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E3M2 layout=ColumnMajor pe_mask=1000 valid=259x1 repeat pad=0xff | 1.5 | -4 | 1 | -3.5 | 0.5}}
  - name: local, 13 by 32 of U8
    given:
      a0: 0x40d
      memory: {0x40c: a50b1bd33867a459 5de7cd4bfba5705e 3f718941867668b8 60e1059ba509b39c 18747e295f1da5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0100 valid=13x32 repeat
         | 11 20 6 7 30 35 25
         | 17 26 21 32 0 2 1
         | 3 36 19 22 4 16 31
         | 5 15 28 34 29 13 33
         | 14 18 10 23 9 8 24
    run: BSTART.MGATHER U8; B.DATR ND2DN, Min; C.B.DIMI 32, 13, 32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U8 layout=ColumnMajor pe_mask=0100 valid=13x32 repeat pad=0
         | 251 118 89 93 156 95 5
         | 137 155 104 116 11 211 27
         | 56 29 134 184 103 113 24
         | 164 63 9 41 179 112 126
         | 94 65 75 96 205 231 225
  - name: local, 1 by 19 of FP16
    given:
      a0: 0x41e
      memory: {0x41c: a5a5d5f8017cfe40 d5f8d5f8017c7465 6ac16ac1fe40017c 6ac190437465a5a5 a5a57465fe409043 b44db44da5a5}
      tiles:
        T#1: U32 shape=16x32 layout=NZ pe_mask=0010 | 20 14 0 12 34 40 36 2 22 6 32 4 38 24 10 16 8 26 18
    run: BSTART.MGATHER FP16; B.DATR ND2NZ, Max; C.B.DIMI 19, 1, 32; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: FP16 shape=16x32 layout=NZ pe_mask=0010 valid=1x19 repeat pad=65504 | snan -2.707 -39584 1396 2.496 22.8125 3.78125}}
  - name: local, 13 by 64 of E4M3
    given:
      a0: 0x409
      memory: {0x408: a58e5aaca5fb9524 f0296cbf6a5caca5 b6b21e726b6fbfaa bd548847b642d6fe 4120589121fda5}
      tiles:
        T#1: U32 layout=NZ pe_mask=1110 valid=13x64 repeat
         | 6 1 24 28 27 36 31
         | 22 35 8 5 20 2 32
         | 25 21 4 19 26 30 15
         | 29 12 18 33 11 13 23
         | 7 0 10 16 17 34 9
    run: BSTART.MGATHER E4M3; B.DATR ND2NZ, Min; C.B.DIMI 64, 13, 64; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: E4M3 layout=NZ pe_mask=1110 valid=13x64 repeat pad=-448
         | 0.1875 20 12 2.5 -0.875 -416 2.25
         | -0.3125 0x21 0.28125 0x95 120 -0.375 0.125
         | 0x88 -1.875 -352 88 3.75 -448 -0.875
         | -14 24 160 16 80 -0.375 -1.625
         | -128 0x8e -1.875 -0.625 0x1e 0x91 96
  - name: local, 3 by 19 of HF32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a50000d184 00401f0c00d0dca6 00e0a2400070fbc6 00c05ec900104dae 00c05ec90000d184 a5a5a5a50070e632 0060f4760050d22d 00e0183000f07d20 0040497d0010807f 00d0dca600005226 00e0a24000e01830 000052260000d184 00905a370070fbc6 00104dae0060f476 00c05ec9007068f3 0030a3af00104dae 0050d22d00c07819 007068f3007068f3 00905a370010807f 0000522600c07819 0050b9050070e632 00401f0c00409061 00f07d2000409061 00c078190030a3af 0040497d00e0a240 0030a3af00f07d20 0050d22d0040497d 0070e6320060f476 0010807fa5a5a5a5 0050b90500409061 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=1100
         | 144 184 56 192 0 92 8 220 196 200 76 32 140 68 64 116 172 12 88
         | 148 188 40 124 112 4 80 72 60 160 48 136 164 52 84 208 212 204 132
         | 28 24 44 152 168 96 156 108 120 216 180 232 16 228 20 100 104 128 176
    run: BSTART.MGATHER HF32; B.DATR Min; C.B.DIMI 19, 3, 32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: HF32 pe_mask=1100 valid=3x19 repeat pad=0xff7ff000
         | snan 0xafa33000 0x207df000 5.09 0x84d10000 0x375a9000 0xa6dcd000
         | 0x26520000 0x7d494000 0x32e67000 0x2dd25000 0xf3687000 0x0c1f4000 0x3018e000
         | -912384 0xae4d1000 0x76f46000 0x1978c000 0x61904000 -32184 0x05b95000
  - name: local, 259 by 1 of U16
    given: {a0: 0x43e, memory: {0x43c: a5a582657d279780 1ad1ad48a5a5}, tiles: {T#1: U32 layout=ColumnMajor pe_mask=0001 valid=259x1 repeat | 8 | 2 | 0 | 4 | 6}}
    run: BSTART.MGATHER U16; B.DATR ND2DN, Null; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U16 layout=ColumnMajor pe_mask=0001 valid=259x1 repeat pad=any | 18605 | 10109 | 25986 | 32919 | 53530}}
  - name: local, 61 by 8 of S8
    given:
      a0: 0x403
      memory: {0x402: a5f9daffa8a50487 a2aeb47af5bb6326 889413b56cf0e0ae 7069f8769e594f19 c3285e369ca5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=1100 valid=61x8 repeat
         | 31 25 22 35 14 2 28
         | 17 3 15 21 23 1 33
         | 12 19 34 27 26 18 10
         | 24 9 13 16 7 8 20
         | 6 29 5 32 11 0 30
    run: BSTART.MGATHER S8; B.DATR ND2DN, Min; C.B.DIMI 8, 61, 8; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: S8 layout=ColumnMajor pe_mask=1100 valid=61x8 repeat pad=-128
         | -61 -8 -82 -100 38 -1 89
         | 19 -88 -120 -32 112 -38 94
         | -69 108 54 -98 118 -75 122
         | 105 -76 99 -108 -94 -82 -16
         | -121 79 4 40 -11 -7 25
  - name: local, 1 by 64 of FP64
    given:
      a0: 0x418
      memory: {0x410: a5a5a5a5a5a5a5a5 209f5616c0a12711 3c567fbb6c35223f 209f5616c0a12711 010000000000f07f f730147060b66ed1 209f5616c0a12711 3c567fbb6c35223f (010000000000f07f)*3 4ee750793fac7674 a5a5a5a5a5a5a5a5 4ee750793fac7674 010000000000f07f f730147060b66ed1 (4ee750793fac7674)*3 9a7aac4924348a6c f730147060b66ed1 010000000000f07f 3c567fbb6c35223f 9a7aac4924348a6c 9a7aac4924348a6c 4ee750793fac7674 209f5616c0a12711 9a7aac4924348a6c f730147060b66ed1 4ee750793fac7674 d1562e66164b1f29 209f5616c0a12711 9a7aac4924348a6c 4ee750793fac7674 d1562e66164b1f29 9a7aac4924348a6c 209f5616c0a12711 d1562e66164b1f29 4ee750793fac7674 3c567fbb6c35223f (d1562e66164b1f29 f730147060b66ed1)*2 3c567fbb6c35223f 3c567fbb6c35223f 010000000000f07f a5a5a5a5a5a5a5a5 f730147060b66ed1 9a7aac4924348a6c 9a7aac4924348a6c f730147060b66ed1 010000000000f07f d1562e66164b1f29 9a7aac4924348a6c 209f5616c0a12711 f730147060b66ed1 209f5616c0a12711 3c567fbb6c35223f 010000000000f07f d1562e66164b1f29 d1562e66164b1f29 3c567fbb6c35223f d1562e66164b1f29 209f5616c0a12711 010000000000f07f 3c567fbb6c35223f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=1100 | 104 448 32 48 496 224 392 512 504 336 344 328 192 424 56 240 400 8 480 256 208 360 16 440 456 312 80 248 72 432 152 520 232 296 272 464 0 376 352 472 120 144 64 40 320 488 288 96 184 160 280 216 168 264 128 176 408 200 112 304 416 136 384 24
    run: BSTART.MGATHER FP64; B.DATR ND2DN, Max; C.B.DIMI 64, 1, 64; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP64 layout=ColumnMajor pe_mask=1100 valid=1x64 repeat | snan 0x1127a1c016569f20 0xd16eb660701430f7 0x3f22356cbb7f563c 0x291f4b16662e56d1 0x7476ac3f7950e74e 0x6c8a342449ac7a9a
  - name: local, 19 by 3 of TF32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a500008b5d 00808c1b00806ba0 0040690c0080a0e9 00a0ca4400806d69 a5a5a5a500806d69 00008b5d00c0d70d 0040f2a700806ba0 0080a0e900608bcc 00008b5d00806d69 00c0d70d008094f9 0020807f00608bcc 00a00ae20040690c 00c0134400c01344 00808c1b00a00ae2 008094f900008b5d 00806ba000a0ca44 0020807f0040690c 0040f2a700808c1b 0080a0e900808c1b 00a0ca440040690c 008094f9a5a5a5a5 00a0ca4400c0d70d 00c013440040f2a7 008094f900a00ae2 0020807f0040f2a7 0000bba00000bba0 0020807f0000bba0 00608bcc00c01344 00a00ae20000bba0 00806ba000806d69 a5a5a5a5}
      tiles:
        T#1: U32 shape=32x8 layout=ZN pe_mask=1000
         | 76 144 208
         | 128 60 120
         | 220 228 172
         | 64 72 192
         | 140 40 56
         | 124 136 224
         | 88 0 20
         | 104 8 92
         | 232 108 176
         | 16 168 212
         | 204 100 200
         | 12 112 148
         | 184 116 216
         | 32 180 132
         | 52 68 80
         | 188 4 196
         | 152 36 164
         | 84 48 96
         | 24 156 44
    run: BSTART.MGATHER TF32; B.DATR ND2ZN, Max; C.B.DIMI 3, 19, 8; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: TF32 shape=32x8 layout=ZN pe_mask=1000 valid=19x3 repeat pad=0x7f7fe000
         | snan 0x1b8c8000 0xa0bb0000
         | 0x0c694000 0x5d8b0000 1621
         | 0xe20aa000 0xa06b8000 591
         | 0x696d8000 0xf9948000 0xa7f24000
         | 0xe9a08000 0x0dd7c000 -7.31e7
  - name: local, 67 by 1 of U32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a5fdaa02cb 41b812601ab26dfc dca65fd278070df2 a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0010 valid=67x1 repeat | 0 | 4 | 12 | 16 | 8
    run: BSTART.MGATHER U32; B.DATR ND2DN, Max; C.B.DIMI 1, 67, 1; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 layout=ColumnMajor pe_mask=0010 valid=67x1 repeat pad=0xffffffff | 0xcb02aafd | 0x6012b841 | 0xd25fa6dc | 0xf20d0778 | 0xfc6db21a}}
  - name: local, 1 by 67 of FP32
    given:
      a0: 0x454
      memory: {0x454: a5a5a5a5da3ee240 a4e9caffb13ed4c8 0100807f52b673a4 a5a5a5a5a72fd04e e313c99ba5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor valid=1x67 repeat | 16 4 12 8 32 20 28
    run: BSTART.MGATHER FP32; B.DATR ND2DN, Min; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 layout=ColumnMajor valid=1x67 repeat pad=0xff7fffff | snan 0x40e23eda 0xc8d43eb1 0xffcae9a4 0x9bc913e3 0xa473b652 0x4ed02fa7}}
  - name: local, 1 by 64 of HF32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a500308c46 0020b81d0040443c 0040443c00c01f73 0060d8a300206dfb 00308c4600c01f73 0010807f0010807f 0060d8a300206dfb 0010807f00206dfb 0010807f0020b81d 0020b81d0010807f 0060d8a300206dfb 0060d8a30060d8a3 0010807f00308c46 a5a5a5a50040443c 0020b81d0020b81d 00206dfb0040443c 00308c460010807f 00308c4600308c46 00206dfba5a5a5a5 0040443c00308c46 00308c460010807f 00c01f730060d8a3 0020b81d00c01f73 0060d8a300206dfb 0040443c0020b81d 0060d8a30020b81d 00206dfb0010807f 0060d8a300c01f73 0040443c00308c46 0040443c0020b81d 00c01f7300c01f73 0010807f0040443c 00c01f7300c01f73 00206dfba5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=1100 | 92 200 132 116 236 8 196 36 68 152 184 216 148 168 160 64 156 24 32 104 44 40 232 96 80 256 228 20 128 112 28 56 16 248 88 244 4 124 260 176 120 180 52 192 0 204 252 220 76 72 172 136 140 164 188 212 208 108 224 48 240 12 84 60
    run: BSTART.MGATHER HF32; B.DATR ND2DN, Min; C.B.DIMI 64, 1, 64; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: HF32 layout=ColumnMajor pe_mask=1100 valid=1x64 repeat | snan 0x1db82000 17944 0xfb6d2000 0x731fc000 0.01198 0xa3d86000}}
  - name: local, 1 by 256 of S32
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a5e42382c1 117abf61a5a5a5a5 ba050cdda5a5a5a5 c3e084546084b3a3 1b6a85c837d0a085 a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor valid=1x256 repeat | 24 12 32 20 0 4 28
    run: |
      BSTART.MGATHER S32; B.DATR ND2DN, Max; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 layout=ColumnMajor valid=1x256 repeat | 0xa3b38460 0xdd0c05ba 0x85a0d037 0x5484e0c3 0xc18223e4 0x61bf7a11 0xc8856a1b}}
  - name: local, 67 by 1 of FP64
    given:
      a0: 0x498
      memory: {0x490: a5a5a5a5a5a5a5a5 5ab8e31d53e3ec25 010000000000f07f a5a5a5a5a5a5a5a5 47eaaf37b90fab11 95a3e66e60ec3f35 a5a5a5a5a5a5a5a5 8a2865a03a5044e0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor valid=67x1 repeat | 8 | 24 | 32 | 0 | 48
    run: BSTART.MGATHER FP64; B.DATR ND2DN, Min; C.B.DIMI 1, 67, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP64 layout=ColumnMajor valid=67x1 repeat pad=0xffefffffffffffff | snan | 0x11ab0fb937afea47 | 0x353fec606ee6a395 | 0x25ece3531de3b85a | 0xe044503aa065288a
  - name: local, 3 by 19 of S16
    given:
      memory: {0x406: a5a58637e7e39698 b7b0cc573569a95e 356921f61bee21f6 bd23d4ebee7096e4 96e40038a5a596e4 969886373569ee70 4565d4ebb7b00038 918b918b918bcc57 847a5628a95eee70 cc57cc5600248637 0038562821f60024 bd23bd23b7b0cc56 1beec4f14565e7e3 847a5628847aa95e 9698c4f10024a5a5}
      tiles:
        T#1: U32 shape=16x32 layout=ZN
         | 68 104 80 16 116 4 20 14 108 34 12 86 102 96 110 64 54 44 76
         | 56 52 28 112 88 48 114 58 92 70 40 90 100 98 60 8 46 6 24
         | 78 38 22 106 10 50 94 2 30 84 66 62 26 74 42 32 18 82 72
    run: BSTART.MGATHER S16; B.DATR ND2ZN, Min; C.B.DIMI 19, 3, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: S16 shape=16x32 layout=ZN valid=3x19 repeat pad=-32768
         | 24233 31364 14336 26933 9216 -7193 -4581
         | -29807 -20297 28910 -26474 9149 25925 -3644
         | 14214 -7018 -2527 10326 22476 -5164 22220
  - name: local, 1 by 35 of U64
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 f033060117a72b9c a5a5a5a5a5a5a5a5 a84ff842acac8a97 a84ff842acac8a97 209fd4c436982803 f033060117a72b9c a84ff842acac8a97 4a1b8ab749d6bb34 08b1345c091bd634 a84ff842acac8a97 4a1b8ab749d6bb34 e4cffebcc593eafc a5a5a5a5a5a5a5a5 4a1b8ab749d6bb34 3e39e4ac1ff09e12 08b1345c091bd634 209fd4c436982803 3e39e4ac1ff09e12 f033060117a72b9c 209fd4c436982803 3e39e4ac1ff09e12 209fd4c436982803 e4cffebcc593eafc 4a1b8ab749d6bb34 3e39e4ac1ff09e12 e4cffebcc593eafc 209fd4c436982803 f033060117a72b9c f033060117a72b9c 4a1b8ab749d6bb34 e4cffebcc593eafc a84ff842acac8a97 08b1345c091bd634 e4cffebcc593eafc 3e39e4ac1ff09e12 08b1345c091bd634 08b1345c091bd634 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor | 120 0 128 184 176 48 112 256 224 168 56 88 72 160 280 216 152 80 240 248 192 64 40 208 232 200 16 136 288 144 32 104 264 24 272
    run: BSTART.MGATHER U64; B.DATR ND2DN, Min; C.B.DIMI 35, 1, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U64 layout=ColumnMajor valid=1x35 repeat pad=0 | 0x34d61b095c34b108 0x9c2ba717010633f0 0x03289836c4d49f20 0x34bbd649b78a1b4a 0xfcea93c5bcfecfe4 0x978aacac42f84fa8 0x129ef01face4393e
  - name: local, 67 by 1 of BF16
    given: {a0: 0x422, memory: {0x424: a5a5e31e96d91ff4 817f523aa5a5}, tiles: {T#1: U32 valid=67x1 repeat | 10 | 6 | 8 | 12 | 4}}
    run: BSTART.MGATHER BF16; B.DATR Min; C.B.DIMI 1, 67, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: BF16 valid=67x1 repeat pad=0xff7f | snan | 0xd996 | 0xf41f | 0.0008 | 2.4e-20}}
  - name: local, 1021 by 1 of S8
    given: {a0: 0x405, memory: {0x405: a53f64af1cb0a5}, tiles: {T#1: U32 layout=ColumnMajor pe_mask=0100 valid=1021x1 repeat | 1 | 5 | 4 | 3 | 2}}
    run: BSTART.MGATHER S8; B.DATR ND2DN, Max; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S8 layout=ColumnMajor pe_mask=0100 valid=1021x1 repeat pad=127 | 63 | -80 | 28 | -81 | 100}}
  - name: local, 1 by 67 of FP64
    given:
      a0: 0x4f8
      memory: {0x4f8: a5a5a5a5a5a5a5a5 010000000000f07f c65ec2b243f10491 80421cb774e6a4b8 a5a5a5a5a5a5a5a5 cbcd0b914b6eff66 d90188ed90f5ceac 789c66da0dbc6f80 ebf3113a757dbabf a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0100 valid=1x67 repeat | 8 64 40 16 24 56 48
    run: BSTART.MGATHER FP64; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP64 layout=ColumnMajor pe_mask=0100 valid=1x67 repeat pad=0 | snan 0xbfba7d753a11f3eb 0x66ff6e4b910bcdcb 0x9104f143b2c25ec6 0xb8a4e674b71c4280 0x806fbc0dda669c78 0xaccef590ed8801d9
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {a0: 0x416}
  cases:
  - name: FP16 padded with Zero
    given: {memory: {0x414: a5a500410042a5a5 a5a500c3a5a5}}
    run: BSTART.MGATHER FP16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=0 | 2.5 -3.5 3}}
  - name: FP16 padded with Max
    given: {memory: {0x414: a5a500410042a5a5 a5a500c3a5a5}}
    run: BSTART.MGATHER FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=65504 | 2.5 -3.5 3}}
  - name: FP16 padded with Min
    given: {memory: {0x414: a5a500410042a5a5 a5a500c3a5a5}}
    run: BSTART.MGATHER FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=-65504 | 2.5 -3.5 3}}
  - name: FP16 padded with Null
    given: {memory: {0x414: a5a500410042a5a5 a5a500c3a5a5}}
    run: BSTART.MGATHER FP16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=any | 2.5 -3.5 3}}
  - name: HiF8 padded with Max
    given: {a0: 0x40b, memory: {0x40c: a5100e9ca5}, tiles: {T#1: U32 pad=0xffffffff | 2 3 4}}
    run: BSTART.MGATHER HiF8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 pad=-5e-5 | 2 1.75 -0.75}}
  - name: U16 padded with Min
    given: {a0: 0x412, memory: {0x414: a5a50e0016001500 a5a5}, tiles: {T#1: U32 pad=0 | 6 8 4}}
    run: BSTART.MGATHER U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=0 | 22 21 14}}
  - name: HF32 padded with Max
    given: {a0: 0x46c, memory: {0x468: a5a5a5a5000040c0 a5a5a5a50000e03f a5a5a5a5000020c0 a5a5a5a5}, tiles: {T#1: U32 pad=0 | 16 8 0}}
    run: BSTART.MGATHER HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pad=0x7f7ff000 | -2.5 1.75 -3}}
  - name: U8 padded with Min
    given: {a0: 0x41b, memory: {0x41b: a5210f32a5}, tiles: {T#1: U32 pad=0xffffffff | 1 3 2}}
    run: BSTART.MGATHER U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=0 | 33 50 15}}
  - name: S8 padded with Max
    given: {a0: 0x409, memory: {0x409: a52ef2a5d0a5}, tiles: {T#1: U32 pad=0 | 1 2 4}}
    run: BSTART.MGATHER S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=127 | 46 -14 -48}}
  - name: TF32 padded with Min
    given: {a0: 0x45c, memory: {0x45c: a5a5a5a50000e03f a5a5a5a50000c03f 0000a03fa5a5a5a5}, tiles: {T#1: U32 pad=0xffffffff | 12 16 4}}
    run: BSTART.MGATHER TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=0xff7fe000 | 1.5 1.25 1.75}}
  - name: U64 padded with Max
    given:
      a0: 0x418
      memory: {0x410: a5a5a5a5a5a5a5a5 0200000000000000 2500000000000000 a5a5a5a5a5a5a5a5 1d00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pad=0 | 0 24 8
    run: BSTART.MGATHER U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0xffffffffffffffff | 2 29 37}}
  - name: E4M3 padded with Min
    given: {a0: 0x41b, memory: {0x41a: a5b4b0a5a53aa5}, tiles: {T#1: U32 pad=0xffffffff | 4 0 1}}
    run: BSTART.MGATHER E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=-448 | 1.25 -0.75 -0.5}}
  - name: BF16 padded with Max
    given: {a0: 0x40e, memory: {0x40e: a5a5c0bfa5a560c0 4040a5a5}, tiles: {T#1: U32 pad=0 | 8 2 6}}
    run: BSTART.MGATHER BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=3.39e38 | 3 -1.5 -3.5}}
  - name: E5M2 padded with Min
    given: {a0: 0x41b, memory: {0x41a: a541a538a5c3a5}, tiles: {T#1: U32 pad=0 | 0 2 4}}
    run: BSTART.MGATHER E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=-57344 | 2.5 0.5 -3.5}}
  - name: S64 padded with Max
    given:
      a0: 0x4f8
      memory: {0x4f8: a5a5a5a5a5a5a5a5 0300000000000000 2d00000000000000 a5a5a5a5a5a5a5a5 1300000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pad=0 | 16 8 32
    run: BSTART.MGATHER S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x7fffffffffffffff | 45 3 19}}
  - name: E8M0 padded with Min
    given: {a0: 0x409, memory: {0x408: a57ea58180a5}, tiles: {T#1: U32 pad=0xffffffff | 2 3 0}}
    run: BSTART.MGATHER E8M0; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E8M0 pad=6e-39 | 4 2 0.5}}
  - name: E3M2 padded with Max
    given: {a0: 0x401, memory: {0x401: a52aa5322ea5}, tiles: {T#1: U32 pad=0xffffffff | 3 1 4}}
    run: BSTART.MGATHER E3M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E3M2 pad=0xff | -3 -0.75 -1.5}}
  - name: U32 padded with Min
    given: {a0: 0x47c, memory: {0x478: a5a5a5a504000000 a5a5a5a5a5a5a5a5 140000002e000000 a5a5a5a5}, tiles: {T#1: U32 pad=0 | 16 0 12}}
    run: BSTART.MGATHER U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 46 4 20}}
  - name: E2M3 padded with Max
    given: {a0: 0x403, memory: {0x402: a52c320aa5}, tiles: {T#1: U32 pad=0 | 1 0 2}}
    run: BSTART.MGATHER E2M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M3 pad=0xff | -2.5 -1.5 1.25}}
  - name: FP64 padded with Min
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 0000000000000c40 a5a5a5a5a5a5a5a5 000000000000e83f a5a5a5a5a5a5a5a5 000000000000fc3f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pad=0xffffffff | 32 0 16
    run: BSTART.MGATHER FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0xffefffffffffffff | 1.75 3.5 0.75}}
  - name: FP32 padded with Max
    given: {a0: 0x434, memory: {0x430: a5a5a5a500002040 a5a5a5a50000e03f 000060c0a5a5a5a5}, tiles: {T#1: U32 pad=0xffffffff | 8 12 0}}
    run: BSTART.MGATHER FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0x7f7fffff | 1.75 -3.5 2.5}}
  - name: S32 padded with Min
    given: {a0: 0x454, memory: {0x454: a5a5a5a509000000 ccffffffeaffffff a5a5a5a5}, tiles: {T#1: U32 pad=0 | 4 12 8}}
    run: BSTART.MGATHER S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x80000000 | 9 -22 -52}}
  - name: S16 padded with Max
    given: {a0: 0x406, memory: {0x404: a5a5f6ffa5a5f5ff a5a53100a5a5}, tiles: {T#1: U32 pad=0 | 0 4 8}}
    run: BSTART.MGATHER S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=32767 | -10 -11 49}}
- rule: An omitted dimension is the source's; without one, LB0 and LB1 are 1 and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given: {a0: 0x422, memory: {0x420: a5a5c94ba5a5e328 2478a5a5ae61a5a5}, tiles: {T#1: U32 | 0 10 6 4}}
    run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=0 | 19401 25006 30756 10467}}
