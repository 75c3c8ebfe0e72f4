id: PTO-AVS-BLOCK-MGATHER-GATHER-001
summary: "BSTART.MGATHER: crossings, padding, default dimensions"
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: U32, rows: [0 8 2], pad: 0}
cases:
- rule: Every valid element is transferred, whatever its tile's type, shape, size, layout and storage
  cases:
  - name: local, 1021 by 35 of E2M3
    given:
      a0: 0x40b
      tile_capacity: 524288
      memory: {0x40a: a514391019a50609 3c0a1020191f3127 093b2f0f02181832 a5162539380e1a0f 1d3e352c2626a5}
      tiles:
        T#1:
          dtype: U8
          shape: [1024, 64]
          pe_mask: 1110
          valid: [1021, 35]
          repeat: true
          rows: |
            29 3 5 9 1 0 18
            8 32 13 24 17 25 33
            20 27 30 15 16 35 12
            28 2 11 34 21 6 10
            7 22 26 19 31 14 36
    run: |
      BSTART.MGATHER E2M3
      B.DATR Max
      C.B.DIMI 35, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          shape: [1024, 64]
          pe_mask: 1110
          valid: [1021, 35]
          repeat: true
          pad: 0xff
          rows: |
            5 4.5 0.75 2 -4.5 3 1.875
            1.25 -7 -2.25 3.5 -1.875 -0.625 -3.25
            4 -4 1.875 1.125 -5.5 -0.75 7.5
            1.75 2 4.5 -1.5 4 1.125 -0
            -6 -2.5 -4.5 0.25 6.5 -0.875 -0.75
  - name: local, 67 by 256 of U16
    given:
      a0: 0x402
      tile_capacity: 524288
      memory: {0x400: a5a58ea6bb067bba 11a98278012d1eab d974cdf8c4751c86 37193457a5a52121 17c1a054621ab777 52cb8adbf71fa5a5 9eaa15680cefcaa4 51cf38bed5d6a855 f744b7fcbe6140d7 f1b8b22ba5a5}
      tiles:
        T#1:
          dtype: U16
          shape: [128, 256]
          layout: ColumnMajor
          valid: [67, 256]
          repeat: true
          rows: |
            64 10 38 6 30 54 4
            66 48 62 22 16 20 36
            70 14 46 40 24 32 56
            58 68 28 18 52 50 8
            60 2 12 0 42 34 72
    run: |
      BSTART.MGATHER U16
      B.DATR ND2DN, Min
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 67, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [128, 256]
          layout: ColumnMajor
          valid: [67, 256]
          repeat: true
          pad: 0
          rows: |
            64695 11521 52050 43281 49431 53073 47739
            25022 26645 17655 6455 63693 34332 30647
            47345 29913 43678 56202 22324 21664 48696
            54997 55104 8481 30148 42186 61196 30850
            21928 1723 43806 42638 8183 6754 11186
  - name: local, 19 by 512 of S32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a56761817f 270709c85b411eed d5e91e24a6811a80 583361f0c3a6fe0c 03491ede588d8c61 73dc7c9299786691 c7412ce0f978845d 74732cdc39e404df d442022b392c3ff1 c7cc0828a70badaa 32cb35a307537887 2fa194cc4391bef8 a5a5a5a5539811e7 7351cdc8e4314922 a5a5a5a55c053a12 dcb9a5b48afeda51 3e3adeff544fca79 4a74d52b42b7b73a 80614580b5b49c03 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 512]
          layout: ZN
          pe_mask: 1000
          valid: [19, 512]
          repeat: true
          rows: |
            100 84 56 48 64 12 136
            80 68 0 144 120 44 8
            20 96 124 104 52 4 116
            112 16 76 28 24 128 40
            140 60 32 72 132 36 88
    run: |
      BSTART.MGATHER S32
      B.DATR ND2ZN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 19, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [32, 512]
          layout: ZN
          pe_mask: 1000
          valid: [19, 512]
          repeat: true
          pad: 0
          rows: |
            0xc8cd5173 0xcc94a12f 0xdf04e439 0x5d8478f9 0xf13f2c39 0x241ee9d5 0x3ab7b742
            0x87785307 0x2808ccc7 0x7f816167 0x039cb4b5 0x51dafe8a 0xe02c41c7 0xed1e415b
            0xf0613358 0xe7119853 0xffde3a3e 0x224931e4 0xdc2c7374 0xc8090727 0xb4a5b9dc
            0x123a055c 0x801a81a6 0xa335cb32 0xde1e4903 0x0cfea6c3 0x79ca4f54 0x91667899
            0x80456180 0x2b0242d4 0x618c8d58 0xaaad0ba7 0x2bd5744a 0x927cdc73 0xf8be9143
  - name: local, 259 by 32 of TF32
    given:
      a0: 0x414
      tile_capacity: 524288
      memory: {0x410: a5a5a5a500e08680 002054f200c0787d 004019240040b40e 0020cc5100c0a875 0000502e0020fa34 0000eec30020a6e6 00e04fd200202069 00405ceb00a074ee 00e08bd700603c9c 0080e8e400c00967 00e0413700c02654 00e08d6400c03479 0060c3cb00c089f4 a5a5a5a500601600 00a000080020807f 000004ec00808879 0000efc400600ecd 0060a745a5a5a5a5 0060192e00e0926a a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 32]
          layout: NZ
          valid: [259, 32]
          repeat: true
          rows: |
            112 124 44 28 140 88 20
            24 56 116 92 16 60 8
            128 80 0 68 84 144 52
            64 132 48 32 40 72 12
            108 104 4 76 36 96 120
    run: |
      BSTART.MGATHER TF32
      B.DATR ND2NZ, Null
      C.B.DIMI 32, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          shape: [512, 32]
          layout: NZ
          valid: [259, 32]
          repeat: true
          pad: any
          rows: |
            snan -1912 0xd24fe000 0x2e500000 0x2e196000 0x7934c000 0x51cc2000
            0x75a8c000 0xee74a000 0xec040000 0xcbc36000 0x0eb44000 0xd78be000 0x7d78c000
            0xcd0e6000 0x5426c000 0x8086e000 0xe4e88000 0x648de000 8.88e25 0xeb5c4000
            0x9c3c6000 5356 1.21e25 4.66e-7 0xe6a62000 0x6709c000 0x24194000
            0x0800a000 0x00166000 0xf2542000 0x3741e000 -476 0xf489c000 8.86e34
  - name: local, 259 by 128 of E3M2
    given:
      a0: 0x409
      memory: {0x408: a50d18221605073b 19221f32a53f3506 0c3a2f0fa5091d1b 3e0a21212b0b0615 10072c123325a5}
      tiles:
        T#1:
          dtype: U8
          shape: [512, 128]
          pe_mask: 0100
          valid: [259, 128]
          repeat: true
          rows: |
            30 6 36 16 12 17 24
            20 25 34 1 15 13 9
            7 8 21 29 26 0 32
            10 28 35 31 33 3 4
            22 18 5 23 27 14 2
    run: |
      BSTART.MGATHER E3M2
      B.DATR Min
      C.B.DIMI 128, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          shape: [512, 128]
          pe_mask: 0100
          valid: [259, 128]
          repeat: true
          pad: 0
          rows: |
            5 -14 -0.3125 -12 -28 -1.75 0.75
            0.625 -0.0625 3 8 1 -5 28
            10 -0.125 20 0.375 -0.0625 1.25 0.4375
            -3 0.875 -3.5 2 -1 6 0.3125
            14 1.75 0.4375 -24 -0.875 0.375 -0.125
  - name: local, 1021 by 8 of FP64
    given:
      a0: 0x478
      memory: {0x470: a5a5a5a5a5a5a5a5 c2d2f542a43bd24c b9a24e8a5950d32b 7d8c1128e23214b5 010000000000f07f 34c494b3ced90f49 2a5497e2d4c7d163 3c1caac53cb82a92 4f5682a2b14771d4 a0eecdf3c8e81983 6e6217dbcffd1574 63c7439945cde80f fb5afaf723730aaf c00e53df71c30cd1 6e6979295caf81db 4163daae37e33fbc 6644538175df9c28 c4e342641ff37630 6356a2d8c2ecc189 3bb1b691fc4684f8 66768a0a1bbb995b a11a64e1462bd8c7 a7aaa2af55ce360a 138f161fe25a16f7 89a0bc1670c28a29 61165688ea2be70e e9e78d3e85d21711 d14513b81884f281 c5a41bb5a217a160 ce32e09a65c60613 a5a5a5a5a5a5a5a5 6dbb52b9220a5399 d4971f486572330c 0a7b2374d36994b0 8628c5fed7e58629 dbd7abfd392ee561 f7be6921e80581b9 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 8]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [1021, 8]
          repeat: true
          rows: |
            24 72 96 8 192 144 256
            248 272 264 40 216 16 200
            208 280 136 224 176 88 104
            240 80 56 48 0 64 168
            32 184 152 120 128 112 160
    run: |
      BSTART.MGATHER FP64
      B.DATR ND2DN, Zero
      C.B.DIMI 8, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [1024, 8]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [1021, 8]
          repeat: true
          pad: 0
          rows: |
            snan 0x7415fdcfdb17626e 0xd10cc371df530ec0 0x2bd350598a4ea2b9 0x0ee72bea88561661 0xf88446fc91b6b13b 0xb09469d374237b0a
            0x0c337265481f97d4 0x61e52e39fdabd7db 0x2986e5d7fec52886 0x63d1c7d4e297542a 0x60a117a2b51ba4c5 0xb51432e228118c7d 0x1117d2853e8de7e9
            0x81f28418b81345d1 0xb98105e82169bef7 0x89c1ecc2d8a25663 0x1306c6659ae032ce 0xf7165ae21f168f13 0xaf0a7323f7fa5afb 0xdb81af5c2979696e
            0x99530a22b952bb6d 0x0fe8cd459943c763 0xd47147b1a282564f 0x922ab83cc5aa1c3c 0x4cd23ba442f5d2c2 0x8319e8c8f3cdeea0 0x0a36ce55afa2aaa7
            0x490fd9ceb394c434 0x298ac27016bca089 0x5b99bb1b0a8a7666 0x289cdf7581534466 0x3076f31f6442e3c4 0xbc3fe337aeda6341 0xc7d82b46e1641aa1
  - name: local, 67 by 512 of E8M0
    given:
      a0: 0x415
      tile_capacity: 524288
      memory: {0x414: a5707ca58673dc21 77eb45c66459ea2e d812644b9e34323c a6056aa5a3b43ea1 b02af0be4124a5}
      tiles:
        T#1:
          dtype: U8
          shape: [128, 512]
          valid: [67, 512]
          repeat: true
          rows: |
            15 33 28 19 20 0 21
            6 4 7 30 13 35 17
            24 16 34 9 22 23 36
            12 14 29 18 5 32 11
            1 10 3 8 31 27 25
    run: |
      BSTART.MGATHER E8M0
      B.DATR Max
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 67, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          shape: [128, 512]
          valid: [67, 512]
          repeat: true
          pad: nan
          rows: |
            6e26 1e34 9e15 2e9 3e-23 3e-5 7e-24
            5e-29 0.0002 0x77 2e10 2e32 2e-19 7e-9
            2e-37 2e-33 9e18 3e-18 7e-21 5e11 4e-28
            4e-12 4e-25 3e-20 2e-16 1e28 3e-26 7e-9
            0.125 2e21 128 3e32 6e14 7e10 5e-7
  - name: local, 67 by 67 of U16
    given:
      a0: 0x402
      memory: {0x400: a5a544e16db8199b 3ef33250a5a5a968 e78852c5e7fe0fb8 f0c5b0e9235a1661 224dfce0041a7f48 edec5f2c1f9192c1 ec43b52f50cb12ad 5035e1554a2d0f70 e380355ba5a53ee6 eca81979a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 128]
          layout: NZ
          pe_mask: 0001
          valid: [67, 67]
          repeat: true
          rows: |
            16 2 24 50 68 32 28
            22 12 38 56 0 64 4
            30 62 20 46 60 34 72
            14 54 48 58 70 44 8
            26 18 52 42 40 6 36
    run: |
      BSTART.MGATHER U16
      B.DATR ND2NZ, Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<32KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [128, 128]
          layout: NZ
          pe_mask: 0001
          valid: [67, 67]
          repeat: true
          pad: any
          rows: |
            50514 47213 59824 52048 58942 57596 24854
            50672 26793 60653 21985 57668 23349 39705
            19746 32995 47119 17388 28687 6660 31001
            35047 13648 12213 11594 43244 49554 20530
            23075 65255 44306 37151 11359 62270 18559
  - name: local, 13 by 512 of S64
    given:
      a0: 0x4a8
      memory: {0x4a0: a5a5a5a5a5a5a5a5 5b79375f513f4367 2ad8627801c8ebb6 884b0bf9364eb652 7a442731a35f0ab2 88e6b262500454d8 12dd17558557a7ae 1120aed24b312955 f0931bbd2d92c9e5 5734aa60392c73a9 a7a00274294a733b a5a5a5a5a5a5a5a5 5f639d12229fb4cb b1511ff81d047b8f bbb0948696252125 6496d6470640a87d 87b1eeb4b0b8bd54 a3b94942f7dbe245 341386c0e755ded2 ba8be5ba15608a28 bcf95f9eab14d295 a5a5a5a5a5a5a5a5 45c094b19d322be5 449f7ca87c06c4c8 5397301a68e144e9 f3786047b4ba26d2 7d9f9cd47a64726c 52c1aee095d75cc3 db3ba940a6588728 25e2aa6e041ce274 6f200b5b7bea7ff2 a6ab0a871bfc330d 21ca7462e36fe9db c78b9c55388efd1a 70ac4ac85d6a99b6 9ea2f0a4008617cc 835d37d942ab914c e4b66d88bc63556a a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 512]
          layout: NZ
          pe_mask: 1100
          valid: [13, 512]
          repeat: true
          rows: |
            0 128 120 24 264 192 288
            240 56 96 112 200 8 144
            32 272 256 168 208 232 40
            224 280 88 184 248 176 104
            16 216 64 72 48 136 152
    run: |
      BSTART.MGATHER S64
      B.DATR ND2NZ, Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          shape: [16, 512]
          layout: NZ
          pe_mask: 1100
          valid: [13, 512]
          repeat: true
          pad: 0x8000000000000000
          rows: |
            0x67433f515f37795b 0x45e2dbf74249b9a3 0x54bdb8b0b4eeb187 0xb20a5fa33127447a 0xb6996a5dc84aac70 0xd226bab4476078f3 0x6a5563bc886db6e4
            0x0d33fc1b870aaba6 0xe5c9922dbd1b93f0 0x8f7b041df81f51b1 0x7da8400647d69664 0x6c72647ad49c9f7d 0xb6ebc8017862d82a 0x288a6015bae58bba
            0xd854045062b2e688 0xcc178600a4f0a29e 0x1afd8e38559c8bc7 0xe52b329db194c045 0xc35cd795e0aec152 0xf27fea7b5b0b206f 0xaea757855517dd12
            0x74e21c046eaae225 0x4c91ab42d9375d83 0xcbb49f22129d635f 0xe944e1681a309753 0xdbe96fe36274ca21 0xc8c4067ca87c9f44 0x252125968694b0bb
            0x52b64e36f90b4b88 0x288758a640a93bdb 0xa9732c3960aa3457 0x3b734a297402a0a7 0x5529314bd2ae2011 0xd2de55e7c0861334 0x95d214ab9e5ff9bc
  - name: local, 259 by 1 of TF32
    given:
      a0: 0x464
      memory: {0x464: a5a5a5a50080e842 0020807f0080cc98 a5a5a5a500e083a3 0060056da5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            8
            20
            4
            12
            24
    run: |
      BSTART.MGATHER TF32
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: 0
          rows: |
            snan
            0xa383e000
            116.25
            0x98cc8000
            2.58e27
  - name: local, 19 by 35 of FP16
    given:
      a0: 0x406
      memory: {0x404: a5a5c0add66dafb2 159e6e6d16e1a44c c38ec58d2d1253a4 422bcae9130437ed 854a4a6ea5a5d656 e57305f1677d87c9 017caa569fdc818f 29a12cd965d0a5a5 35ff3d4a78a42aed c04d5d13a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 64]
          layout: ColumnMajor
          valid: [19, 35]
          repeat: true
          rows: |
            46 72 66 58 8 36 44
            30 20 68 2 10 42 32
            52 4 48 40 16 18 64
            0 54 28 24 38 26 70
            56 6 62 22 12 50 14
    run: |
      BSTART.MGATHER FP16
      B.DATR ND2DN, Min
      C.B.DIMI 35, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [32, 64]
          layout: ColumnMajor
          valid: [19, 35]
          repeat: true
          pad: -65504
          rows: |
            snan 0x135d 0xa478 0xd065 5560 109.375 -11.055
            13.04 0xa453 -5288 5976 -651 0x7d67 6440
            0x8f81 -0.2089 106.625 -10280 0x8dc5 0x122d 12.48
            0xadc0 0xa129 -5340 -2964 16168 0x0413 23
            -165.5 0x9e15 0xff35 0.0567 18.5625 -295.75 0x8ec3
  - name: local, 19 by 256 of E4M3
    given:
      a0: 0x40f
      memory: {0x40e: a581fb196d514459 fc10678356bf8582 78ffe91f2a7abe37 7347a68ea5a5dc60 56db6b554884a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 256]
          pe_mask: 1110
          valid: [19, 256]
          repeat: true
          rows: |
            2 21 36 15 33 5 24
            20 31 13 10 8 0 1
            29 3 12 18 14 17 11
            26 30 4 16 32 35 19
            22 6 25 7 23 9 34
    run: |
      BSTART.MGATHER E4M3
      B.DATR Null
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 19, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          shape: [32, 256]
          pe_mask: 1110
          valid: [19, 256]
          repeat: true
          pad: any
          rows: |
            0x19 -1.75 0x84 256 88 3 3.75
            320 14 0x85 0x83 0.03125 0x81 -352
            -24 104 -1.875 0x1f 0x82 -72 14
            0x8e 32 9 0xff -22 4 0.3125
            0.9375 18 0xa6 -384 176 60 13
  - name: local, 1 by 512 of HF32
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a500c0ce59 009092bd0070ff5c a5a5a5a50010807f 0090c1b9a5a5a5a5 00e0f30400f0954c a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 0001, valid: [1, 512], repeat: true, rows: [16 32 20 0 8 4 28]}
    run: |
      BSTART.MGATHER HF32
      B.DATR ND2DN, Max
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [1, 512], layout: ColumnMajor, pe_mask: 0001, valid: [1, 512], repeat: true, rows: [snan 7.86e7 0xb9c19000 0x59cec000 0x5cff7000 0xbd929000 0x04f3e000]}
  - name: local, 131 by 19 of S8
    given:
      a0: 0x401
      memory: {0x400: a53901da068093ff 474a20b686a5cdff b02bf68563cf8291 2104212612a5c568 4b27e103854fa5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 32]
          layout: ZN
          pe_mask: 1110
          valid: [131, 19]
          repeat: true
          rows: |
            24 10 22 7 25 1 35
            16 27 11 32 30 26 13
            0 18 9 19 36 20 5
            14 4 29 15 31 34 17
            23 8 33 3 6 21 2
    run: |
      BSTART.MGATHER S8
      B.DATR ND2ZN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [256, 32]
          layout: ZN
          pe_mask: 1110
          valid: [131, 19]
          repeat: true
          pad: 0
          rows: |
            4 -74 -111 71 33 1 -123
            43 18 -122 39 104 38 -51
            57 -123 32 99 79 -49 -109
            -1 -128 -59 -80 75 3 -10
            33 74 -31 6 -1 -126 -38
  - name: local, 3 by 131 of FP64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 aa958df093e5d8fc 1730b9bf93e4f923 23112c8cfc5b748d 994d0263f1267e2d 010000000000f07f 27c79f0913186db4 18fe2807f93de82f d1a527dda802c2d9 07d9400c94c8786d a5a5a5a5a5a5a5a5 ac83e3b729501e03 dbf7b74d371e0502 a5a5a5a5a5a5a5a5 9064103f90e036b6 52d33ade95dfbfde 2f61447f12463e69 70b7f9b4e34d4c4c fe61318f837bb800 dbe48913f8a3653a f9a7f0233797c903 088ac0bb2c1256cc 23c1cbadc6c00a2c 4b3bdcbc39cc0fc1 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 256]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [3, 131]
          repeat: true
          rows: |
            32 136 176 48 88 8 120
            144 80 152 56 64 160 16
            112 0 168 104 40 24 128
    run: |
      BSTART.MGATHER FP64
      B.DATR ND2DN, Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [4, 256]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [3, 131]
          repeat: true
          pad: any
          rows: |
            snan 0x00b87b838f3161fe 0xc10fcc39bcdc3b4b 0x2fe83df90728fe18 0x02051e374db7f7db 0x23f9e493bfb93017 0x693e46127f44612f
            0x3a65a3f81389e4db 0x031e5029b7e383ac 0x03c9973723f0a7f9 0xd9c202a8dd27a5d1 0x6d78c8940c40d907 0xcc56122cbbc08a08 0x8d745bfc8c2c1123
            0xdebfdf95de3ad352 0xfcd8e593f08d95aa 0x2c0ac0c6adcbc123 0xb636e0903f106490 0xb46d1813099fc727 0x2d7e26f163024d99 0x4c4c4de3b4f9b770
  - name: local, 19 by 128 of U8
    given:
      a0: 0x40d
      memory: {0x40c: a50e0e1b027072ec 9e615da52d4b39bd a5aacffe5131381f ee804a9f1ab1ac53 58740142f837a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 128]
          layout: NZ
          pe_mask: 1100
          valid: [19, 128]
          repeat: true
          rows: |
            19 22 20 4 21 27 14
            23 11 3 7 16 2 34
            5 13 26 36 31 1 30
            24 18 25 32 35 33 29
            8 12 6 17 0 9 28
    run: |
      BSTART.MGATHER U8
      B.DATR ND2NZ, Max
      C.B.DIMI 128, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [32, 128]
          layout: NZ
          pe_mask: 1100
          valid: [19, 128]
          repeat: true
          pad: 255
          rows: |
            81 31 49 112 56 26 189
            238 45 2 158 170 27 66
            114 57 159 55 88 14 83
            128 254 74 116 248 1 172
            97 75 236 207 14 93 177
  - name: local, 3 by 512 of S32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a59da5bb02 fcc5609be04e6a29 ef1021777c1b068e a5a5a5a5bbe0b27a 29ad618e95b74c86 05eaa24a9abe2b04 c86d894c329755e2 8a7d9351f7804655 a5a5a5a5959e8f52 5668123f4f7fb48b 1b36d937442b51ad d113c85995a6f6f7 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 512]
          layout: ColumnMajor
          valid: [3, 512]
          repeat: true
          rows: |
            80 76 48 28 88 72 56
            40 16 84 64 8 32 52
            4 68 0 44 24 12 36
    run: |
      BSTART.MGATHER S32
      B.DATR ND2DN, Max
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [4, 512]
          layout: ColumnMajor
          valid: [3, 512]
          repeat: true
          pad: 0x7fffffff
          rows: |
            0xad512b44 0x37d9361b 0xe2559732 0x8e61ad29 0xf7f6a695 0x8bb47f4f 0x554680f7
            0x042bbe9a 0x8e061b7c 0x59c813d1 0x528f9e95 0x296a4ee0 0x864cb795 0x51937d8a
            0x9b60c5fc 0x3f126856 0x02bba59d 0x4c896dc8 0x7ab2e0bb 0x772110ef 0x4aa2ea05
  - name: local, 1021 by 1 of FP64
    given:
      a0: 0x4b8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 49bc272abb4381fc a5a5a5a5a5a5a5a5 5994d14ca3c412e9 a5a5a5a5a5a5a5a5 c6d43018708baa23 010000000000f07f f5bb4380e887fdb2 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 1]
          pe_mask: 0100
          valid: [1021, 1]
          repeat: true
          rows: |
            40
            32
            0
            16
            48
    run: |
      BSTART.MGATHER FP64
      B.DATR Min
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [1024, 1]
          pe_mask: 0100
          valid: [1021, 1]
          repeat: true
          pad: 0xffefffffffffffff
          rows: |
            snan
            0x23aa8b701830d4c6
            0xfc8143bb2a27bc49
            0xe912c4a34cd19459
            0xb2fd87e88043bbf5
  - name: local, 259 by 1 of U64
    given:
      a0: 0x4e8
      memory: {0x4f0: a5a5a5a5a5a5a5a5 728664921da52ace c3b61a15abda487e ffc8b11f59a65281 f45870e0335d1942 7cc10032904a25e8 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          rows: |
            24
            48
            32
            16
            40
    run: |
      BSTART.MGATHER U64
      B.DATR Max
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          shape: [512, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          pad: 0xffffffffffffffff
          rows: |
            0x7e48daab151ab6c3
            0xe8254a903200c17c
            0x8152a6591fb1c8ff
            0xce2aa51d92648672
            0x42195d33e07058f4
  - name: local, 1021 by 1 of FP32
    given:
      a0: 0x414
      memory: {0x410: a5a5a5a55e87522d a5a5a5a5894d7357 130c7f7497138a6e a5a5a5a50100807f a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          rows: |
            24
            16
            12
            0
            8
    run: |
      BSTART.MGATHER FP32
      B.DATR ND2DN, Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          pad: any
          rows: |
            snan
            0x6e8a1397
            0x747f0c13
            0x2d52875e
            0x57734d89
  - name: local, 67 by 35 of E8M0
    given:
      a0: 0x405
      memory: {0x404: a59c6bf45684334d ba2c72d637926684 2ec3f9f2ebd787df cc342a6be158bc7a a51f67a509b1a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 64]
          layout: ZN
          valid: [67, 35]
          repeat: true
          rows: |
            22 36 33 23 21 32 1
            14 30 9 28 29 12 2
            17 16 8 25 15 3 11
            0 10 7 18 4 26 13
            35 19 6 5 24 20 27
    run: |
      BSTART.MGATHER E8M0
      B.DATR ND2ZN, Null
      C.B.DIMI 35, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          shape: [128, 64]
          layout: ZN
          valid: [67, 35]
          repeat: true
          pad: any
          rows: |
            8e28 1e15 6e-8 2e23 256 1e-29 1e-6
            32 0.03125 0.0001 2e-12 2e18 524288 2e35
            5e36 3e20 1e-25 3e-26 4e-25 5e-13 2e-22
            5e8 2e26 6e17 4e34 32 1e-6 3e-8
            3e-36 3e32 9e-16 1e-23 3e-23 3e26 3e29
  - name: local, 1 by 512 of U32
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a52dbbd23b 7a327b6447a06c63 f64bbd16a5a5a5a5 a5a5a5a5e0d5a289 81f8692bda222ead a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], valid: [1, 512], repeat: true, rows: [4 8 12 32 0 24 28]}
    run: |
      BSTART.MGATHER U32
      B.DATR Null
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [1, 512], valid: [1, 512], repeat: true, rows: [0x647b327a 0x636ca047 0x16bd4bf6 0xad2e22da 0x3bd2bb2d 0x89a2d5e0 0x2b69f881]}
  - name: local, 1 by 259 of S32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a5c413108e 833ca7eaa5a5a5a5 dace16d8962f31c6 8156e3ab6ef9680f b220a473a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 1100, valid: [1, 259], repeat: true, rows: [12 16 28 24 0 4 20]}
    run: |
      BSTART.MGATHER S32
      B.DATR ND2DN, Min
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [1, 512], layout: ColumnMajor, pe_mask: 1100, valid: [1, 259], repeat: true, rows: [0xd816ceda 0xc6312f96 0x73a420b2 0x0f68f96e 0x8e1013c4 0xeaa73c83 0xabe35681], pad: 0x80000000}
  - name: local, 1 by 256 of S64
    given:
      a0: 0x4e8
      memory: {0x4e8: a5a5a5a5a5a5a5a5 240e97edda7fbac9 ff973194d3d1a666 1b940dbd84770d67 9202c09857b06422 dd5ca32afe3ef444 a5a5a5a5a5a5a5a5 7a360f2237fb54f8 b53cadde96fd770f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [8 56 64 40 24 32 16]}
    run: |
      BSTART.MGATHER S64
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [0xc9ba7fdaed970e24 0xf854fb37220f367a 0x0f77fd96dead3cb5 0x44f43efe2aa35cdd 0x670d7784bd0d941b 0x2264b05798c00292 0x66a6d1d3943197ff]}
  - name: local, 3 by 512 of BF16
    given:
      a0: 0x41e
      memory: {0x41c: a5a57fb98b4d405c 91b4a5a5dd3f2f02 d2e9a3482b3d9896 37f82592197ea3ef a5a5817fa50f349f c090642547f36c7b a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 512]
          pe_mask: 1100
          valid: [3, 512]
          repeat: true
          rows: |
            32 4 0 26 18 40 12
            2 42 14 10 34 20 16
            24 36 22 44 6 28 38
    run: |
      BSTART.MGATHER BF16
      B.DATR Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [4, 512]
          pe_mask: 1100
          valid: [3, 512]
          repeat: true
          pad: 0
          rows: |
            snan 2.16e17 0xb97f 5.1e37 0.0417 0x2564 0x022f
            2.92e8 0xf347 0xe9d2 1.73 0x0fa5 0x9698 333824
            0x9225 0x9f34 0xf837 0x7b6c -2.7e-7 0xefa3 0x90c0
  - name: local, 67 by 32 of U16
    given:
      a0: 0x43e
      memory: {0x43c: a5a53b613ffb8d6f 04b16aa9b793a1ac eb37dfd583bdca71 de3117bdc2239934 0c09a5a5bca2a5a5 a892582913c93a37 ab3722b62e28e7ba 06ce46f29b97c5b7 ca589b4873d79999 25eb972ca5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 32]
          pe_mask: 0100
          valid: [67, 32]
          repeat: true
          rows: |
            60 52 46 30 44 68 8
            72 38 0 48 64 56 6
            28 2 54 58 20 16 62
            12 22 34 18 10 4 66
            24 26 14 70 42 50 40
    run: |
      BSTART.MGATHER U16
      B.DATR Max
      C.B.DIMI 32, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [128, 32]
          pe_mask: 0100
          valid: [67, 32]
          repeat: true
          pad: 65535
          rows: |
            47045 47847 14251 2316 14138 39321 43370
            11415 37544 24891 46626 18587 62022 45316
            13465 64319 52742 38811 29130 54751 22730
            44193 12766 41660 48515 37815 28557 55155
            48407 9154 14315 60197 51475 10286 10584
  - name: local, 61 by 35 of U16
    given:
      a0: 0x406
      memory: {0x404: a5a59f0eabfbc799 f0c938743bfe9c1a c3953a14c3fb63df 44195e93f9b1693f 808e47fc0c09adee aa32bcd34499036b 1976ac5e75242727 a5a58442a5a5c9b8 75554ba0c83af11f 2914de99a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 64]
          layout: ZN
          pe_mask: 0100
          valid: [61, 35]
          repeat: true
          rows: |
            62 22 16 38 52 68 36
            10 18 0 2 66 14 8
            6 72 34 64 46 40 60
            48 30 56 28 70 42 12
            4 20 24 50 44 26 32
    run: |
      BSTART.MGATHER U16
      B.DATR ND2ZN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [64, 64]
          layout: ZN
          pe_mask: 0100
          valid: [61, 35]
          repeat: true
          pad: 0
          rows: |
            21877 6468 5178 12970 10023 8177 61101
            65083 64451 3743 64427 15048 38339 29752
            51696 39390 2316 41035 30233 54204 47305
            24236 36480 17028 16233 5161 39236 6812
            39367 57187 37726 9333 27395 45561 64583
  - name: local, 13 by 128 of U16
    given:
      a0: 0x43e
      memory: {0x43c: a5a57ab849d7d335 9469fb615b0e1acb 283c8c494c2c2c2a cb322fafa5a5ba65 ad9aae6138b79052 40a4b0b3dbeda6b5 a5a5f420a6dacd2a 81b40d3b24bd1712 03f54ef650b762ac ccb15358a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 128]
          layout: ZN
          valid: [13, 128]
          repeat: true
          rows: |
            12 2 22 44 72 6 30
            68 32 40 16 70 48 42
            58 8 14 66 18 38 10
            50 52 56 62 36 4 24
            0 54 64 60 28 34 20
    run: |
      BSTART.MGATHER U16
      B.DATR ND2ZN, Max
      C.B.DIMI 128, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [16, 128]
          layout: ZN
          valid: [13, 128]
          repeat: true
          pad: 65535
          rows: |
            51994 55113 13003 46502 22611 27028 39597
            44130 25006 46000 18828 45516 8436 60891
            48420 25083 15400 46928 11340 42048 3675
            55974 10957 15117 62723 21136 13779 44847
            47226 46209 63054 4631 26042 46904 10796
  - name: local, 19 by 64 of S16
    given:
      a0: 0x43a
      memory: {0x438: a5a551dafbba4130 2f2876b1d0f554c3 67e57f2b4703f5ba c4d34034dd34031a 83f1a5a5b4d15c93 9b4c1d1660c1a5a5 791a089926f90024 401bc3b3f49b586a b4c325f2f5956f78 c74f0d2da5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 64]
          layout: NZ
          pe_mask: 1110
          valid: [19, 64]
          repeat: true
          rows: |
            60 42 8 16 34 20 56
            12 6 4 68 54 72 64
            52 18 10 24 26 28 58
            62 66 38 30 36 50 40
            0 70 46 22 48 14 2
    run: |
      BSTART.MGATHER S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 64]
          layout: NZ
          pe_mask: 1110
          valid: [19, 64]
          repeat: true
          pad: 0
          rows: |
            27224 -16032 -20106 11135 -11852 -17675 -19517
            -15532 10287 12353 30831 6976 11533 -3547
            9216 839 -2608 13376 13533 6659 -25612
            -15436 -27147 19611 -3709 -27812 -1754 5661
            -9647 20423 6777 -11324 -26360 -6809 -17669
  - name: local, 1 by 512 of U64
    given:
      a0: 0x458
      memory: {0x458: a5a5a5a5a5a5a5a5 f67a1acdf6936e76 2663c270b144b472 dee50b28fbca23cd 264c44303cefa365 6d6c8fe4daff29bb a5a5a5a5a5a5a5a5 f0d11f64dc18bbf0 a3dd124727829d4a a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 0100, valid: [1, 512], repeat: true, rows: [8 32 56 40 64 16 24]}
    run: |
      BSTART.MGATHER U64
      B.DATR ND2DN, Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [1, 512], layout: ColumnMajor, pe_mask: 0100, valid: [1, 512], repeat: true, rows: [0x766e93f6cd1a7af6 0x65a3ef3c30444c26 0xf0bb18dc641fd1f0 0xbb29ffdae48f6c6d 0x4a9d82274712dda3 0x72b444b170c26326 0xcd23cafb280be5de]}
  - name: local, 13 by 128 of HiF8
    given:
      a0: 0x41d
      memory: {0x41c: a5a50e09f397662c 0b6e7df1df6ba5f2 d9a598218cc29e56 6388b3756306d029 927305fa7f22a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 128]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [13, 128]
          repeat: true
          rows: |
            34 35 24 4 2 30 33
            26 8 11 15 21 19 7
            3 23 10 22 1 0 28
            14 25 17 36 32 31 27
            5 20 18 9 6 29 12
    run: |
      BSTART.MGATHER HiF8
      B.DATR ND2DN, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF8
          shape: [16, 128]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [13, 128]
          repeat: true
          pad: 0
          rows: |
            0xfa 5e-5 -1 -3.75 1.125 9 4e-6
            0.0015 32768 -0.014 0xd9 -0.875 -1.5 1.375
            -0.003 768 0xf1 0x56 1.75 -6.5 8e-6
            0xf2 0xb3 -0.5 5 0.003 -2.5 768
            2048 -24 4.5 9e-5 12 -0.0625 12288
  - name: local, 259 by 8 of E2M3
    given:
      a0: 0x419
      memory: {0x418: a5123d1832240a2d 3d080633372e3e18 15091b3f27123803 3c182da533022622 362ea523211ea5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 8]
          valid: [259, 8]
          repeat: true
          rows: |
            1 22 0 27 4 21 24
            15 23 25 9 36 18 12
            16 14 5 20 19 30 17
            7 28 3 31 6 10 35
            2 11 34 13 29 32 8
    run: |
      BSTART.MGATHER E2M3
      B.DATR Min
      C.B.DIMI 8, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          shape: [512, 8]
          valid: [259, 8]
          repeat: true
          pad: 0
          rows: |
            -6.5 0.375 2.5 -2.75 -0.5 -4 4
            3.25 -6 -1.625 0.75 7 -7.5 -1.75
            1.125 4 1.25 2.5 -0.875 -0.25 5.5
            -6.5 0.25 -2.5 -3.5 -1.625 -2.75 -0.125
            4 -3.75 -0.375 -7 -0.75 -1.75 1
  - name: local, 3 by 512 of E3M2
    given:
      a0: 0x409
      memory: {0x408: a5143f0f173c2d01 341e2e1a392f3011 a5351b1f272ca506 a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 512]
          valid: [3, 512]
          repeat: true
          rows: |
            12 0 2 7 9 3 5
            18 19 8 1 22 20 13
            10 17 14 4 11 6 16
    run: |
      BSTART.MGATHER E3M2
      B.DATR Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          shape: [4, 512]
          valid: [3, 512]
          repeat: true
          pad: 0
          rows: |
            -1.75 4 1.75 -4 -1.5 7 -1.25
            28 -0.4375 24 -28 0.375 -1 -2
            12 14 2.5 -16 -10 0.0625 -5
  - name: local, 61 by 32 of E5M2
    given:
      a0: 0x409
      memory: {0x408: a550a5906eff63a9 60dde8be2b833b7f b334114ee5eb30ba 6c19f1a42cf3a5ed 263fa28cd97da5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 32]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [61, 32]
          repeat: true
          rows: |
            36 26 12 10 3 31 9
            32 5 21 25 35 2 34
            8 30 14 13 7 20 16
            33 27 17 0 24 19 15
            6 11 23 28 22 18 4
    run: |
      BSTART.MGATHER E5M2
      B.DATR ND2DN, Min
      C.B.DIMI 32, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          shape: [64, 32]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [61, 32]
          repeat: true
          pad: -57344
          rows: |
            snan 0xa4 -5e-5 -1.5 6144 0x26 -2048
            1.75 896 0.125 -10240 -160 -0.0005 0x8c
            -320 -5120 0x7f 0.875 512 -3584 0.25
            0xa2 0.0625 0.0006 32 0.0024 -1280 0xb3
            0xa9 0x2b 4096 -14336 -0.75 24 0xff
  - name: local, 259 by 1 of HF32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a50010807f 0030e560a5a5a5a5 00f053890080e9c4 a5a5a5a500604b0c a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            0
            4
            16
            24
            12
    run: |
      BSTART.MGATHER HF32
      B.DATR Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: any
          rows: |
            snan
            0x60e53000
            -1868
            0x0c4b6000
            0x8953f000
  - name: local, 1 by 512 of FP64
    given:
      a0: 0x478
      memory: {0x470: a5a5a5a5a5a5a5a5 f6831eb293281607 769fdb4eccf0def4 bcfd7b9625e79211 7bac0a197505c47f a5a5a5a5a5a5a5a5 bc573ef500170fb5 05570a005bb0636b a5a5a5a5a5a5a5a5 010000000000f07f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [64 0 24 48 40 8 16]}
    run: |
      BSTART.MGATHER FP64
      B.DATR Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [snan 0x07162893b21e83f6 0x7fc40575190aac7b 0x6b63b05b000a5705 0xb50f1700f53e57bc 0xf4def0cc4edb9f76 0x1192e725967bfdbc]}
  - name: local, 1 by 259 of TF32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a500208dec 00204de00060916f a5a5a5a50020807f 00c06dc40020a4ae 00208731a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 1110, valid: [1, 259], repeat: true, rows: [16 0 24 8 20 28 4]}
    run: |
      BSTART.MGATHER TF32
      B.DATR ND2DN, Null
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [1, 512], layout: ColumnMajor, pe_mask: 1110, valid: [1, 259], repeat: true, rows: [snan 0xec8d2000 0xaea42000 9e28 -951 0x31872000 0xe04d2000], pad: any}
  - name: local, 1021 by 3 of E4M3
    given:
      a0: 0x403
      memory: {0x402: a52f3699a5053fc3 fc13a5e1539681ca 42a1a5}
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 4]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [1021, 3]
          repeat: true
          rows: |
            4 15 7
            10 12 2
            14 16 8
            1 11 6
            5 13 0
    run: |
      BSTART.MGATHER E4M3
      B.DATR ND2DN, Max
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          shape: [1024, 4]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [1021, 3]
          repeat: true
          pad: 448
          rows: |
            0x05 2.5 -384
            -36 0x96 0x99
            -5 0xa1 0x13
            0.875 11 -2.75
            1.875 0x81 0.46875
  - name: local, 259 by 1 of U32
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a550cb2015 f416229178638ca4 a5a5a5a5349be5bd 620a9213a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            20
            0
            4
            16
            8
    run: |
      BSTART.MGATHER U32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          pad: 0
          rows: |
            0x13920a62
            0x1520cb50
            0x912216f4
            0xbde59b34
            0xa48c6378
  - name: local, 3 by 259 of FP32
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a57ac058fa 14809efd29d56329 07d1d04cb82e0c6e 8d7f5ae878b798f3 a5a5a5a557bf85c5 736ce2c8a0b1578e a5a5a5a50100807f ec96fdbb75f5348a 8068d0c0484d9a15 4609523b0e7e30b6 670e73a25bae393a ded46759236c0384 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 512]
          pe_mask: 1100
          valid: [3, 259]
          repeat: true
          rows: |
            48 36 60 8 76 24 84
            72 52 64 68 4 0 56
            20 12 32 40 88 16 80
    run: |
      BSTART.MGATHER FP32
      B.DATR Max
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [4, 512]
          pe_mask: 1100
          valid: [3, 259]
          repeat: true
          pad: 0x7f7fffff
          rows: |
            snan 0xc8e26c73 0xc0d06880 0x2963d529 0xa2730e67 0xf398b778 0x5967d4de
            0xb6307e0e 0xbbfd96ec 0x159a4d48 0x3b520946 0xfd9e8014 0xfa58c07a 0x8a34f575
            0xe85a7f8d 0x4cd0d107 0xc585bf57 0x8e57b1a0 0x84036c23 0x6e0c2eb8 0x3a39ae5b
  - name: local, 259 by 1 of S32
    given:
      a0: 0x40c
      memory: {0x40c: a5a5a5a56b3cad5b 6958ebba51d0a4c6 a5a5a5a5efc795d0 0571817ea5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            4
            8
            20
            24
            12
    run: |
      BSTART.MGATHER S32
      B.DATR Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: any
          rows: |
            0x5bad3c6b
            0xbaeb5869
            0xd095c7ef
            0x7e817105
            0xc6a4d051
  - name: local, 259 by 1 of S64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 23b9e980b0772829 57e8d6f2a273cf9b a5a5a5a5a5a5a5a5 d84b4bee9aa7e37d d50c6cc13fccfccb 61022fce592d5ce6 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          rows: |
            32
            0
            40
            24
            8
    run: |
      BSTART.MGATHER S64
      B.DATR Max
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          shape: [512, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          pad: 0x7fffffffffffffff
          rows: |
            0xcbfccc3fc16c0cd5
            0x292877b080e9b923
            0xe65c2d59ce2f0261
            0x7de3a79aee4b4bd8
            0x9bcf73a2f2d6e857
  - name: local, 1 by 256 of U64
    given:
      a0: 0x4b8
      memory: {0x4b0: a5a5a5a5a5a5a5a5 d5c0f62e9016020d a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 27145b929288b83e 0361db81746076df 76c9f1aa22969aab a3705d5c0e7835ce df0118b7345bcdde dc001db992d58505 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [64 0 32 56 24 40 48]}
    run: |
      BSTART.MGATHER U64
      B.DATR ND2DN, Null
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [0x0585d592b91d00dc 0x0d0216902ef6c0d5 0xdf76607481db6103 0xdecd5b34b71801df 0x3eb88892925b1427 0xab9a9622aaf1c976 0xce35780e5c5d70a3]}
  - name: local, 1 by 512 of S64
    given:
      a0: 0x428
      memory: {0x428: a5a5a5a5a5a5a5a5 b69e2f3dfaacfb80 e75949703b45d607 36e55aba319ee9a6 a5a5a5a5a5a5a5a5 278fe4bc6357675f a5608f9f1d43c79d 0b1a4054cd24b59d dbd475ce6172779b a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 0001, valid: [1, 512], repeat: true, rows: [64 8 16 24 40 48 56]}
    run: |
      BSTART.MGATHER S64
      B.DATR Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [1, 512], pe_mask: 0001, valid: [1, 512], repeat: true, rows: [0x9b777261ce75d4db 0x80fbacfa3d2f9eb6 0x07d6453b704959e7 0xa6e99e31ba5ae536 0x5f675763bce48f27 0x9dc7431d9f8f60a5 0x9db524cd54401a0b]}
  - name: local, 259 by 1 of FP64
    given:
      a0: 0x4e8
      memory: {0x4e0: a5a5a5a5a5a5a5a5 010000000000f07f e48a2b7d220b16be a2db134ccf45ae50 8cbda69a4ce5a821 dd1b8171f2c9a6bc a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            0
            16
            8
            32
            24
    run: |
      BSTART.MGATHER FP64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: 0
          rows: |
            snan
            0x50ae45cf4c13dba2
            0xbe160b227d2b8ae4
            0xbca6c9f271811bdd
            0x21a8e54c9aa6bd8c
  - name: local, 1 by 1 of HiF8
    given:
      a0: 0x405
      memory: {0x406: a5a6a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 8], layout: NZ, rows: [2]}
    run: |
      BSTART.MGATHER HiF8
      B.DATR ND2NZ, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 32], layout: NZ, rows: [-7], pad: 0}
  - name: local, 19 by 19 of E2M3
    given:
      a0: 0x40f
      memory: {0x40e: a50c3034173b183a 0d0ba524270220a5 381012251e2b3622 350e18302f280309 221b0503042aa5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 32]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [19, 19]
          repeat: true
          rows: |
            7 13 19 32 29 15 5
            11 17 16 21 4 36 22
            27 26 0 10 3 18 34
            20 6 31 33 8 2 25
            28 30 1 23 35 12 24
    run: |
      BSTART.MGATHER E2M3
      B.DATR ND2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          shape: [32, 32]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [19, 19]
          repeat: true
          pad: 0
          rows: |
            1.625 -0 7 5.5 0.375 -4 4
            -0.875 2.5 2 -3.5 -5.5 -1.25 -0.25
            -1.875 -2 1.5 -0.5 3.75 -0.625 0.375
            -1.375 -5 -0.25 0.625 1.375 -3 4
            -1 1.125 -2 -3.25 0.5 0.25 1.75
  - name: local, 13 by 64 of S8
    given:
      a0: 0x41d
      memory: {0x41d: a5b665a5c22cf0df 57a884d60e1f73e9 d07a15cced7e90b8 5ae1d86049a6ac52 ae8c249a51a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 64]
          pe_mask: 0100
          valid: [13, 64]
          repeat: true
          rows: |
            19 35 1 2 31 14 30
            18 13 28 25 11 15 20
            17 26 22 12 23 5 6
            27 32 34 7 10 4 36
            9 29 21 16 33 24 8
    run: |
      BSTART.MGATHER S8
      B.DATR Null
      C.B.DIMI 64, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [16, 64]
          pe_mask: 0100
          valid: [13, 64]
          repeat: true
          pad: any
          rows: |
            -52 -102 -74 101 82 115 -84
            21 31 73 -31 -42 -23 -19
            122 -40 -112 14 -72 44 -16
            96 -82 36 -33 -124 -62 81
            -88 -90 126 -48 -116 90 87
  - name: local, 1 by 256 of E4M3
    given:
      a0: 0x407
      memory: {0x406: a5faa507019ba5ee 22dca5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], valid: [1, 256], repeat: true, rows: [4 2 3 8 7 0 6]}
    run: |
      BSTART.MGATHER E4M3
      B.DATR Max
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, shape: [1, 256], valid: [1, 256], repeat: true, rows: [0x9b 0.014 0x01 -24 0.15625 -320 -112]}
  - name: local, 259 by 1 of E8M0
    given:
      a0: 0x409
      memory: {0x408: a54c5ca581a5b221 a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          pe_mask: 1100
          valid: [259, 1]
          repeat: true
          rows: |
            1
            3
            6
            5
            0
    run: |
      BSTART.MGATHER E8M0
      B.DATR Max
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          shape: [512, 1]
          pe_mask: 1100
          valid: [259, 1]
          repeat: true
          pad: nan
          rows: |
            3e-11
            4
            5e-29
            2e15
            4e-16
  - name: local, 67 by 8 of E5M2
    given:
      a0: 0x417
      memory: {0x416: a5ff6d1856d5908e e22786e7fc45a524 6415a559e87db34a 4a0999310c7dd848 08040712919ca5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          rows: |
            20 12 14 9 2 10 15
            5 35 32 6 31 33 30
            3 21 19 22 4 24 8
            28 29 27 1 16 23 34
            26 18 0 11 7 25 36
    run: |
      BSTART.MGATHER E5M2
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          pad: 57344
          rows: |
            snan 5 0x24 -9e-5 0x18 -1792 1024
            -0.0005 -0.0006 6e-5 0x8e 0.00012 0.0001 8
            96 0xb3 -2048 12 -80 0.00015 0x27
            snan -128 0.00024 5120 0.0012 12 0.0007
            0.15625 160 0xff -inf -768 -0.0024 0x9c
  - name: local, 13 by 1 of FP16
    given:
      a0: 0x406
      memory: {0x404: a5a561619a789a78 1f2e017ca5a56a13 017c1f2ea5a56161 61616a139a78017c a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          pe_mask: 1100
          rows: |
            8
            4
            22
            12
            6
            14
            2
            20
            24
            16
            28
            26
            0
    run: |
      BSTART.MGATHER FP16
      B.DATR ND2ZN, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 16]
          layout: ZN
          pe_mask: 1100
          pad: any
          rows: |
            snan
            37696
            688.5
            0x136a
            0.09564
            snan
            37696
            688.5
            0x136a
            0.09564
            snan
            37696
            688.5
  - name: local, 1 by 67 of HF32
    given:
      a0: 0x42c
      memory: {0x42c: a5a5a5a500107ce2 00e0fed20010807f 0010790400e00e49 00d0ef4800b00419 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [12 16 8 20 28 24 4]}
    run: |
      BSTART.MGATHER HF32
      B.DATR Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [snan 0x04791000 0xd2fee000 585216 0x1904b000 491136 0xe27c1000], pad: 0}
  - name: local, 1 by 19 of E3M2
    given:
      a0: 0x419
      memory: {0x418: a5102d3fa51a3f20 0431311020a53120 1a2d1a2d0410a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 32], layout: ZN, pe_mask: 1110, rows: [13 14 20 1 4 19 2 8 6 0 18 15 7 5 9 11 10 16 17]}
    run: |
      BSTART.MGATHER E3M2
      B.DATR ND2ZN, Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 32], layout: ZN, pe_mask: 1110, rows: [-2.5 -0 2 -1.25 12 0.25 -28 -2.5 -0 2 -1.25 12 0.25 -28 -2.5 -0 2 -1.25 12], pad: 0}
  - name: local, 3 by 19 of U64
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 6ef2c2084c2d33fa a21828886e67db08 9864411bf31ec395 d176c26dd9bc8344 83829f37b8766c72 d30421cc89c8465a 0df8e4f5242d56ee 1b744bbb44cd726d 30b8313087405cb6 acb9df0fc55cabd0 b98410fd4e2db66e 83829f37b8766c72 8842ceadf21718ab 30b8313087405cb6 90a41222a326f467 a21828886e67db08 f3b7dea3bce9a47f bbbb7766b1451443 27a1efca45e85b6d 27a1efca45e85b6d 30b8313087405cb6 a5a5a5a5a5a5a5a5 90a41222a326f467 f3b7dea3bce9a47f 14c2c7876b784b21 6ef2c2084c2d33fa ff52033b1a85ff85 c082d10d6a979241 d30421cc89c8465a d30421cc89c8465a 8842ceadf21718ab 1b744bbb44cd726d acb9df0fc55cabd0 0df8e4f5242d56ee 5db55f5cefc3257a bbbb7766b1451443 14c2c7876b784b21 ff52033b1a85ff85 8842ceadf21718ab b98410fd4e2db66e 5db55f5cefc3257a c082d10d6a979241 9864411bf31ec395 c607e14e34499d80 c607e14e34499d80 27a1efca45e85b6d c082d10d6a979241 d176c26dd9bc8344 1b744bbb44cd726d c607e14e34499d80 b98410fd4e2db66e bbbb7766b1451443 ff52033b1a85ff85 5db55f5cefc3257a 0df8e4f5242d56ee 90a41222a326f467 6ef2c2084c2d33fa acb9df0fc55cabd0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 0001
          rows: |
            208 440 104 272 136 16 288 296 176 64 424 280 336 192 416 112 160 320 408
            256 360 240 432 248 128 88 72 152 96 264 384 184 32 456 144 304 48 56
            392 224 368 80 200 120 376 352 232 328 312 0 8 24 344 40 216 400 448
    run: |
      BSTART.MGATHER U64
      B.DATR Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          shape: [4, 32]
          pe_mask: 0001
          valid: [3, 19]
          repeat: true
          pad: 0
          rows: |
            0x85ff851a3b0352ff 0x67f426a32212a490 0xb65c40873031b830 0x7a25c3ef5c5fb55d 0x431445b16677bbbb 0x95c31ef31b416498 0x214b786b87c7c214
            0xd0ab5cc50fdfb9ac 0x6d5be845caefa127 0xab1817f2adce4288 0xee562d24f5e4f80d 0x6d72cd44bb4b741b 0x7fa4e9bca3deb7f3 0x726c76b8379f8283
            0x809d49344ee107c6 0x5a46c889cc2104d3 0x4192976a0dd182c0 0x6eb62d4efd1084b9 0xfa332d4c08c2f26e 0x08db676e882818a2 0x4483bcd96dc276d1
  - name: local, 19 by 3 of BF16
    given:
      a0: 0x40a
      memory: {0x408: a5a5c0dbdf3467b8 a55eca1167b8ca11 c21d3058768dc0db c21dca11a5a56e0c ad2f817fc0db6e0c 6cc9df34817f817f c0db67b86e0cc121 c21ddf34ad2fc21d 09350935df341e54 30586cc9a55e1e54 768da5a5817fca11 c121768d6cc96e0c 6cc91e540935ad2f 3058a55e3058768d 0935c121a55e67b8 a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 4]
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            44 40 60
            106 116 94
            18 36 24
            104 98 0
            68 86 100
            32 56 22
            102 4 90
            78 92 8
            6 110 34
            76 112 30
            82 66 14
            70 10 72
            108 28 84
            114 64 20
            96 52 58
            42 2 54
            16 48 38
            88 50 12
            74 62 46
    run: |
      BSTART.MGATHER BF16
      B.DATR ND2DN, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [32, 4]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [19, 3]
          repeat: true
          pad: 3.39e38
          rows: |
            snan 4.15e-7 0x1dc2
            7.74e14 -5.5e-5 -966656
            0x8d76 0x0c6e 0x11ca
            5.94e18 5.1e-7 0xdbc0
            2.71e12 0x21c1 0x2fad
  - name: local, 1 by 35 of U16
    given:
      a0: 0x436
      memory: {0x434: a5a5419165b42fd6 2fd6d06665b42fd6 419165b465b49893 2fd6a5fc2fd6ac50 a5fc9893ac50a5a5 d066a5fca5fcac50 4191a5a5d066ac50 ac50989365b4d066 a5fc4191d0669893 41919893a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], pe_mask: 1100, rows: [44 62 10 26 60 20 14 54 30 16 12 50 32 70 28 42 58 6 8 68 46 34 24 2 22 38 56 0 52 40 18 4 66 72 64]}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, pe_mask: 1100, valid: [1, 35], repeat: true, rows: [20652 64677 46181 54831 26320 37784 37185], pad: 0}
  - name: local, 1 by 259 of S16
    given:
      a0: 0x412
      memory: {0x410: a5a5972ea5a55e9f 37bf776773acd288 c31ea5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [8 6 10 4 0 12 14]}
    run: |
      BSTART.MGATHER S16
      B.DATR ND2DN, Max
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [26487 -16585 -21389 -24738 11927 -30510 7875], pad: 32767}
  - name: local, 3 by 19 of U32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a58f8b04ea a5a5a5a59ebc00ed 1c02a0456eb7b27a ed0682166eb7b27a ebbf5fe331668097 732de7ce898bbb89 9ebc00ed2c9ceccf 732de7ce764ea7f3 651bdaece3d34150 51ec94f8a5a5a5a5 79198e4151fc9d25 651bdaec898bbb89 ebbf5fe399345cbd 2c9ceccfb81ea4d6 e3d34150f3b2a0b5 51ec94f8e3d34150 b81ea4d679198e41 f3b2a0b5764ea7f3 316680971893fc38 bc46c9c2bc46c9c2 f3b2a0b58f8b04ea 651bdaec51fc9d25 51fc9d256eb7b27a 31668097ed068216 8f8b04ea1893fc38 1893fc38898bbb89 bc46c9c279198e41 99345cbd1c02a045 51ec94f82c9ceccf 9ebc00edebbf5fe3 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 1110
          rows: |
            196 204 84 24 80 56 104 144 152 164 16 168 136 124 192 148 60 176 172
            160 132 220 128 32 216 20 188 156 68 76 140 12 184 0 112 116 208 180
            224 108 44 92 88 96 52 100 64 8 28 200 212 36 48 120 228 232 40
    run: |
      BSTART.MGATHER U32
      B.DATR ND2DN, Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [3, 19]
          repeat: true
          pad: 0
          rows: |
            0x38fc9318 0xc2c946bc 0xecda1b65 0x7ab2b76e 0x259dfc51 0xf3a74e76 0xd6a41eb8
            0xea048b8f 0xb5a0b2f3 0xf894ec51 0x418e1979 0x97806631 0x45a0021c 0x168206ed
            0xcfec9c2c 0x5041d3e3 0xed00bc9e 0xe35fbfeb 0x89bb8b89 0xbd5c3499 0xcee72d73
  - name: local, 1 by 3 of U8
    given:
      a0: 0x403
      memory: {0x403: a59f94eea5}
      tiles:
        T#1: {dtype: U32, shape: [16, 8], layout: ZN, rows: [1 3 2]}
    run: |
      BSTART.MGATHER U8
      B.DATR ND2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [16, 32], layout: ZN, rows: [159 238 148], pad: 0}
  - name: local, 3 by 19 of S64
    given:
      a0: 0x498
      memory: {0x490: a5a5a5a5a5a5a5a5 ea6de6a81ac26792 3db8ed8297ab8b7a 72df9efca675fd0f f47c4baf1c7b4001 ea6de6a81ac26792 3db8ed8297ab8b7a b82ed7a6348b4fec 8049e69d6609c65f c280063d6df03eb9 a5a5a5a5a5a5a5a5 bf8269149c6cef57 bf8269149c6cef57 72df9efca675fd0f a5a5a5a5a5a5a5a5 b82ed7a6348b4fec 2c4ed020d6b8abc9 1503cc088f334df1 e758e777dc07efac f497878320c36e29 2c4ed020d6b8abc9 1503cc088f334df1 0b626e2976b259a4 57ffeab771e14505 284e30314aae6235 57ffeab771e14505 2c4ed020d6b8abc9 0b626e2976b259a4 72df9efca675fd0f 284e30314aae6235 b82ed7a6348b4fec 3db8ed8297ab8b7a 0b626e2976b259a4 de3ee3712074be27 c280063d6df03eb9 b6b4446fbcbf8b55 bf8269149c6cef57 7621ed9b335d16e7 f497878320c36e29 8b38b0eff99ce7b3 f47c4baf1c7b4001 39749d941a2953c3 c5d31098be6f5104 e758e777dc07efac de3ee3712074be27 57ffeab771e14505 39749d941a2953c3 f47c4baf1c7b4001 8b38b0eff99ce7b3 b6b4446fbcbf8b55 f497878320c36e29 c5d31098be6f5104 8049e69d6609c65f 8049e69d6609c65f 7621ed9b335d16e7 e758e777dc07efac c5d31098be6f5104 7621ed9b335d16e7 39749d941a2953c3 8b38b0eff99ce7b3 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 1110
          rows: |
            120 88 464 424 368 184 344 152 80 304 448 24 224 256 200 280 376 288 312
            16 440 144 408 336 160 272 216 400 392 416 432 128 384 96 328 296 56 136
            240 48 352 456 248 264 32 40 112 176 320 168 64 0 8 232 192 360 208
    run: |
      BSTART.MGATHER S64
      B.DATR ND2DN, Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [3, 19]
          repeat: true
          pad: any
          rows: |
            0xc9abb8d620d04e2c 0x57ef6c9c146982bf 0xb3e79cf9efb0388b 0xe7165d339bed2176 0x01407b1caf4b7cf4 0x3562ae4a31304e28 0x27be742071e33ede
            0x0ffd75a6fc9edf72 0x04516fbe9810d3c5 0x296ec320838797f4 0x5fc609669de64980 0xacef07dc77e758e7 0xf14d338f08cc0315 0x558bbfbc6f44b4b6
            0x7a8bab9782edb83d 0xec4f8b34a6d72eb8 0x0545e171b7eaff57 0xc353291a949d7439 0xa459b276296e620b 0xb93ef06d3d0680c2 0x9267c21aa8e66dea
  - name: local, 1 by 19 of FP32
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a57dd7d54a 4cc46a41da5826f9 4cc46a417dd7d54a 0100807fe2fe95b1 a5a5a5a541a45c72 e2fe95b1da5826f9 0100807f681126b4 41a45c72681126b4 41a45c72681126b4 da5826f90100807f a5a5a5a5e2fe95b1 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0001, rows: [20 60 36 56 40 0 4 44 52 80 64 8 16 12 72 32 24 48 68]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, pe_mask: 0001, rows: [snan 0x725ca441 0xb195fee2 0xb4261168 0xf92658da 0x4ad5d77d 0x416ac44c snan 0x725ca441 0xb195fee2 0xb4261168 0xf92658da 0x4ad5d77d 0x416ac44c snan 0x725ca441 0xb195fee2 0xb4261168 0xf92658da], pad: 0}
  - name: local, 3 by 131 of E5M2
    given:
      a0: 0x407
      memory: {0x407: a502ffa08417e1ab c1a5953b77ba7027 f6f07d5e0cca75a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 256]
          pe_mask: 0100
          valid: [3, 131]
          repeat: true
          rows: |
            18 19 13 20 7 17 15
            4 2 21 5 10 6 16
            8 1 12 3 14 22 11
    run: |
      BSTART.MGATHER E5M2
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          shape: [4, 256]
          pe_mask: 0100
          valid: [3, 131]
          repeat: true
          pad: any
          rows: |
            snan 384 -0.75 0.00024 0xab -8192 0x27
            -6e-5 0xff -12 0.0017 -0.0012 -640 -24576
            -2.5 3e-5 28672 0xa0 8192 20480 0.875
  - name: local, 19 by 19 of HiF8
    given:
      a0: 0x411
      memory: {0x410: a591340ffdf5bc27 992b036aa538a311 804b4283946e31a1 a5b7eff32288ebca 77722e39ffe6a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 32]
          pe_mask: 1110
          valid: [19, 19]
          repeat: true
          rows: |
            16 15 13 32 21 26 1
            24 28 35 3 29 17 34
            4 8 2 19 10 30 27
            6 14 18 22 0 20 25
            31 12 7 5 36 9 33
    run: |
      BSTART.MGATHER HiF8
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF8
          shape: [32, 32]
          pe_mask: 1110
          valid: [19, 19]
          repeat: true
          pad: -5e-5
          rows: |
            112 nan -5.5 0x72 0.28125 -0.003 0.375
            0xb7 -1 -5e-5 -9e-5 -12288 24 0x39
            -0.0015 11 1.875 -3 8192 -96 5
            7.5 2.25 -1e-6 -4.5 -2.25 32768 -inf
            0.0007 0.125 -0.5625 -0.1875 -2048 1e-6 14
  - name: local, 3 by 19 of TF32
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a500e019cf 0040afcb00603e06 0000361e0060b967 00e0736b000039af 00e01c71a5a5a5a5 00603e060000361e 00e01c7100206b23 0060cba700603be1 00e0d1150040901d 00206b2300e01c71 00c076800020807f 00e0cecd0060cba7 0080466e00e0cecd 00e019cf00a068c5 0080466e0060b967 000039af0040a87f 00e0cecd004004a0 0040901d0000361e 00e0d1150040afcb 004004a000603be1 a5a5a5a50040901d 00e0736b00c07680 00a08bd300a068c5 0060b9670040a87f 00206b2300c07680 0020807f0040a87f 0040afcb00e0d115 00a08bd30080466e 00e019cf00603be1 00a08bd30020807f a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 0100
          rows: |
            232 152 48 136 96 8 148 80 224 68 12 124 36 128 196 56 188 40 84
            76 64 4 228 220 164 104 192 132 204 172 0 20 176 168 160 144 212 100
            208 184 112 28 108 24 52 140 120 16 72 92 116 88 60 200 180 44 216
    run: |
      BSTART.MGATHER TF32
      B.DATR Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          shape: [4, 32]
          pe_mask: 0100
          valid: [3, 19]
          repeat: true
          pad: 0xff7fe000
          rows: |
            snan 0xe13b6000 0x236b2000 0x1e360000 0xcdcee000 0x063e6000 0xa0044000
            0x8076c000 0x1d904000 0xcbaf4000 0xd38ba000 0xcf19e000 0x6b73e000 -3722
            0x15d1e000 0x7fa84000 0x67b96000 7.77e29 0x6e468000 0xaf390000 0xa7cb6000
  - name: local, 3 by 19 of S32
    given:
      a0: 0x414
      memory: {0x410: a5a5a5a54b4350c0 308d34e35bbeed9a 0c8961860c896186 6cd3b3750c8c555f 729a6020c90ae028 b701a2bacdbaa236 4b4350c0a5a5a5a5 729a60200280bdd5 4b4350c00c896186 ae23e8bd98bb6360 fdf876b5a5a5a5a5 729a602080075690 3c4257a66cd3b375 ae23e8bdc90ae028 308d34e3cdbaa236 3c4257a64781e0fa 4781e0fa98bb6360 ced5c4b280075690 fdf876b51373f093 32740a585bbeed9a 308d34e3cdbaa236 1373f0930280bdd5 b701a2bac90ae028 ae23e8bd32740a58 0c8c555f3e979117 32740a581373f093 6cd3b375ced5c4b2 ced5c4b24781e0fa 5bbeed9a0280bdd5 3e97911798bb6360 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 1000
          rows: |
            176 204 184 40 216 188 136 104 20 148 160 124 24 88 32 96 196 112 120
            0 168 100 28 128 140 116 44 56 68 52 72 76 92 60 224 180 84 232
            132 8 16 108 200 36 192 212 152 12 4 144 172 228 208 220 64 156 164
    run: |
      BSTART.MGATHER S32
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [4, 32]
          pe_mask: 1000
          valid: [3, 19]
          repeat: true
          pad: 0x7fffffff
          rows: |
            0x28e00ac9 0x75b3d36c 0x580a7432 0x36a2bacd 0xfae08147 0x5f558c0c 0x90560780
            0xc050434b 0xd5bd8002 0xbde823ae 0x20609a72 0x6063bb98 0xb576f8fd 0xa657423c
            0xb2c4d5ce 0x9aedbe5b 0x8661890c 0xe3348d30 0x93f07313 0xbaa201b7 0x1791973e
  - name: local, 1 by 259 of E8M0
    given:
      a0: 0x41d
      memory: {0x41c: a587d677a52a09dd 8ca5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 1000, valid: [1, 259], repeat: true, rows: [5 7 1 4 0 2 6]}
    run: |
      BSTART.MGATHER E8M0
      B.DATR ND2DN, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E8M0, shape: [1, 512], layout: ColumnMajor, pe_mask: 1000, valid: [1, 259], repeat: true, rows: [3e-36 8192 2e26 3e-26 256 0x77 2e28], pad: 6e-39}
  - name: local, 1 by 259 of E2M3
    given:
      a0: 0x405
      memory: {0x404: a53c3332161d1fa5 3ea5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 1000, valid: [1, 259], repeat: true, rows: [4 0 2 5 3 1 7]}
    run: |
      BSTART.MGATHER E2M3
      B.DATR Max
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M3, shape: [1, 512], pe_mask: 1000, valid: [1, 259], repeat: true, rows: [6.5 -6 -2.5 7.5 3.5 -2.75 -7], pad: 0xff}
  - name: local, 61 by 1 of FP64
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 689d2a97d577384e 689d2a97d577384e a354483f30507820 a5a5a5a5a5a5a5a5 010000000000f07f 689d2a97d577384e 689d2a97d577384e 010000000000f07f 689d2a97d577384e a354483f30507820 eb83a299eaf91236 eb83a299eaf91236 010000000000f07f 34eef0304f99de4f 34eef0304f99de4f a354483f30507820 eb83a299eaf91236 a354483f30507820 a354483f30507820 34eef0304f99de4f 34eef0304f99de4f 010000000000f07f a354483f30507820 010000000000f07f a354483f30507820 689d2a97d577384e a5a5a5a5a5a5a5a5 010000000000f07f 010000000000f07f eb83a299eaf91236 689d2a97d577384e eb83a299eaf91236 eb83a299eaf91236 a354483f30507820 eb83a299eaf91236 34eef0304f99de4f a354483f30507820 a354483f30507820 689d2a97d577384e 010000000000f07f 010000000000f07f 689d2a97d577384e 689d2a97d577384e 689d2a97d577384e 34eef0304f99de4f 34eef0304f99de4f eb83a299eaf91236 010000000000f07f eb83a299eaf91236 010000000000f07f eb83a299eaf91236 010000000000f07f 34eef0304f99de4f 34eef0304f99de4f 34eef0304f99de4f 689d2a97d577384e 010000000000f07f 34eef0304f99de4f 34eef0304f99de4f eb83a299eaf91236 a354483f30507820 a354483f30507820 eb83a299eaf91236 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 1]
          pe_mask: 1000
          rows: |
            392
            384
            144
            344
            464
            448
            248
            72
            200
            152
            184
            256
            16
            64
            280
            408
            472
            176
            336
            456
            224
            272
            296
            440
            160
            96
            88
            192
            40
            112
            216
            232
            480
            240
            352
            376
            496
            264
            8
            360
            168
            128
            488
            328
            424
            32
            80
            288
            0
            416
            320
            368
            136
            48
            104
            56
            400
            120
            304
            432
            312
    run: |
      BSTART.MGATHER FP64
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [64, 1]
          pe_mask: 1000
          valid: [61, 1]
          repeat: true
          pad: 0x7fefffffffffffff
          rows: |
            snan
            0x3612f9ea99a283eb
            0x207850303f4854a3
            0x4e3877d5972a9d68
            0x4fde994f30f0ee34
  - name: local, 19 by 19 of E8M0
    given:
      a0: 0x41f
      memory: {0x41f: a5292d09f8e3f06b b7a0d09a3878838d 134a67e12a1ca586 71a04cb562e2cb73 be79c34e30a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 32]
          layout: NZ
          valid: [19, 19]
          repeat: true
          rows: |
            14 10 13 24 18 36 34
            7 28 25 11 15 8 26
            33 3 2 31 19 35 5
            6 16 9 29 30 1 21
            12 32 23 27 4 20 17
    run: |
      BSTART.MGATHER E8M0
      B.DATR ND2NZ, Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          shape: [32, 32]
          layout: NZ
          valid: [19, 19]
          repeat: true
          pad: 6e-39
          rows: |
            16 2e24 0x78 6e-5 6e-8 2e-24 3e20
            1e-6 2e-9 9e9 1e8 16384 7e16 4e-16
            0x79 3e-36 2e-25 0.0002 3e29 2e-15 1e30
            1e34 3e-33 9e9 6e29 8e22 1e-26 2e-30
            4e-22 9e18 128 2e16 3e36 3e-26 1e-16
  - name: local, 19 by 32 of E4M3
    given:
      a0: 0x413
      memory: {0x412: a5471c2864ee519c 4941392764804a26 db4ace573be3a590 cfaea515d685ad51 301fbc47885ca5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 32]
          layout: ZN
          pe_mask: 1100
          valid: [19, 32]
          repeat: true
          rows: |
            28 0 32 36 3 15 30
            13 4 31 24 14 1 9
            17 23 12 8 16 34 35
            7 22 18 6 10 11 26
            33 27 2 5 19 20 29
    run: |
      BSTART.MGATHER E4M3
      B.DATR ND2ZN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          shape: [32, 32]
          layout: ZN
          pe_mask: 1100
          valid: [19, 32]
          repeat: true
          pad: 0
          rows: |
            0x85 3.75 0x1f 24 48 -22 9
            5 -112 0.5 -0.4375 0.21875 0.09375 1.125
            -7 -7.5 -0 2.25 5 3.75 0x88
            4.5 0x90 15 0x9c 0x27 48 0x15
            -1.5 -14 0.25 9 1.375 -44 0xad
  - name: local, 259 by 1 of E3M2
    given:
      a0: 0x417
      memory: {0x417: a533a5340e080ca5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [259, 1]
          repeat: true
          rows: |
            4
            3
            6
            1
            5
    run: |
      BSTART.MGATHER E3M2
      B.DATR ND2DN, Max
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [259, 1]
          repeat: true
          pad: 0xff
          rows: |
            1.5
            -4
            1
            -3.5
            0.5
  - name: local, 13 by 32 of U8
    given:
      a0: 0x40d
      memory: {0x40c: a50b1bd33867a459 5de7cd4bfba5705e 3f718941867668b8 60e1059ba509b39c 18747e295f1da5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 32]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [13, 32]
          repeat: true
          rows: |
            11 20 6 7 30 35 25
            17 26 21 32 0 2 1
            3 36 19 22 4 16 31
            5 15 28 34 29 13 33
            14 18 10 23 9 8 24
    run: |
      BSTART.MGATHER U8
      B.DATR ND2DN, Min
      C.B.DIMI 32, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 32]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [13, 32]
          repeat: true
          pad: 0
          rows: |
            251 118 89 93 156 95 5
            137 155 104 116 11 211 27
            56 29 134 184 103 113 24
            164 63 9 41 179 112 126
            94 65 75 96 205 231 225
  - name: local, 1 by 19 of FP16
    given:
      a0: 0x41e
      memory: {0x41c: a5a5d5f8017cfe40 d5f8d5f8017c7465 6ac16ac1fe40017c 6ac190437465a5a5 a5a57465fe409043 b44db44da5a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 32], layout: NZ, pe_mask: 0010, rows: [20 14 0 12 34 40 36 2 22 6 32 4 38 24 10 16 8 26 18]}
    run: |
      BSTART.MGATHER FP16
      B.DATR ND2NZ, Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [16, 32], layout: NZ, pe_mask: 0010, rows: [snan -2.707 -39584 1396 2.496 22.8125 3.78125 snan -2.707 -39584 1396 2.496 22.8125 3.78125 snan -2.707 -39584 1396 2.496], pad: 65504}
  - name: local, 13 by 64 of E2M3
    given:
      a0: 0x405
      memory: {0x404: a50e0f192d2a1718 203a050a073f1822 290935a51b022aa5 131c1f280d1c2113 1a023c0b3409a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 64]
          layout: NZ
          pe_mask: 0001
          valid: [13, 64]
          repeat: true
          rows: |
            31 35 16 21 20 27 17
            14 12 5 23 29 7 25
            13 9 8 26 28 19 15
            36 4 30 10 2 1 6
            11 34 0 3 24 32 33
    run: |
      BSTART.MGATHER E2M3
      B.DATR ND2NZ, Null
      C.B.DIMI 64, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          shape: [16, 64]
          layout: NZ
          pe_mask: 0001
          valid: [13, 64]
          repeat: true
          pad: any
          rows: |
            5 -3 1.125 -1.25 0.25 1.625 -3.25
            -0.25 -7.5 3.75 2.75 -0.125 -0 7.5
            4 0.625 -5 -1 6 5.5 -1.125
            1.125 -1.25 2.75 1.25 4.5 1.875 4
            0.875 1.375 1.75 -1.625 6 0.25 -6
  - name: local, 13 by 3 of S16
    given:
      a0: 0x406
      memory: {0x404: a5a5d149c04a5004 57bda950a950c04a 29686ae9a0fea3d0 57bdc04abe879cd7 36074a2ec5262968 6ae93607a3d0a3d0 be87a5a5be87c526 e7dbd1494a2ee7db 3607d149a5a5a950 57bd500450046ae9 a0fe9cd7a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          pe_mask: 0001
          rows: |
            6 38 12
            30 4 10
            56 50 44
            34 80 60
            78 36 58
            22 16 24
            40 74 68
            0 46 20
            52 28 54
            18 14 32
            70 76 2
            62 72 8
            64 26 42
    run: |
      BSTART.MGATHER S16
      B.DATR ND2ZN, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          pe_mask: 0001
          valid: [13, 3]
          repeat: true
          pad: any
          rows: |
            -17065 -5782 19136
            1846 1104 20649
            18897 -30786 -12125
            9925 -10340 -9241
            -352 26665 11850
  - name: local, 1 by 256 of S8
    given:
      a0: 0x41d
      memory: {0x41c: a580a571a5c6cd36 df7da5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [2 0 7 8 6 5 4]}
    run: |
      BSTART.MGATHER S8
      B.DATR ND2DN, Max
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [113 -128 -33 125 54 -51 -58]}
  - name: local, 13 by 64 of E4M3
    given:
      a0: 0x409
      memory: {0x408: a58e5aaca5fb9524 f0296cbf6a5caca5 b6b21e726b6fbfaa bd548847b642d6fe 4120589121fda5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 64]
          layout: NZ
          pe_mask: 1110
          valid: [13, 64]
          repeat: true
          rows: |
            6 1 24 28 27 36 31
            22 35 8 5 20 2 32
            25 21 4 19 26 30 15
            29 12 18 33 11 13 23
            7 0 10 16 17 34 9
    run: |
      BSTART.MGATHER E4M3
      B.DATR ND2NZ, Min
      C.B.DIMI 64, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 64]
          layout: NZ
          pe_mask: 1110
          valid: [13, 64]
          repeat: true
          pad: -448
          rows: |
            0.1875 20 12 2.5 -0.875 -416 2.25
            -0.3125 0x21 0.28125 0x95 120 -0.375 0.125
            0x88 -1.875 -352 88 3.75 -448 -0.875
            -14 24 160 16 80 -0.375 -1.625
            -128 0x8e -1.875 -0.625 0x1e 0x91 96
  - name: local, 1 by 67 of E5M2
    given:
      a0: 0x41d
      memory: {0x41c: a59e8547a5a5ec7d e04ca5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [6 7 1 5 2 0 8]}
    run: |
      BSTART.MGATHER E5M2
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [snan -512 -8e-5 -4096 7 0x9e 16], pad: 0}
  - name: local, 3 by 19 of HF32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a50000d184 00401f0c00d0dca6 00e0a2400070fbc6 00c05ec900104dae 00c05ec90000d184 a5a5a5a50070e632 0060f4760050d22d 00e0183000f07d20 0040497d0010807f 00d0dca600005226 00e0a24000e01830 000052260000d184 00905a370070fbc6 00104dae0060f476 00c05ec9007068f3 0030a3af00104dae 0050d22d00c07819 007068f3007068f3 00905a370010807f 0000522600c07819 0050b9050070e632 00401f0c00409061 00f07d2000409061 00c078190030a3af 0040497d00e0a240 0030a3af00f07d20 0050d22d0040497d 0070e6320060f476 0010807fa5a5a5a5 0050b90500409061 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 1100
          rows: |
            144 184 56 192 0 92 8 220 196 200 76 32 140 68 64 116 172 12 88
            148 188 40 124 112 4 80 72 60 160 48 136 164 52 84 208 212 204 132
            28 24 44 152 168 96 156 108 120 216 180 232 16 228 20 100 104 128 176
    run: |
      BSTART.MGATHER HF32
      B.DATR Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          shape: [4, 32]
          pe_mask: 1100
          valid: [3, 19]
          repeat: true
          pad: 0xff7ff000
          rows: |
            snan 0xafa33000 0x207df000 5.09 0x84d10000 0x375a9000 0xa6dcd000
            0x26520000 0x7d494000 0x32e67000 0x2dd25000 0xf3687000 0x0c1f4000 0x3018e000
            -912384 0xae4d1000 0x76f46000 0x1978c000 0x61904000 -32184 0x05b95000
  - name: local, 1 by 64 of BF16
    given:
      a0: 0x41a
      memory: {0x418: a5a5817fd14821f5 f198dffff19809d2 817f21f5f198f198 09d209d221f5817f dfff21f57d30d148 7d30817f817fd148 817fd14809d2f198 817fa5a5dfff09d2 dfff09d27d307d30 7d3021f5dfffd148 09d27d30a5a5f198 f198d148d148f198 09d2d14821f521f5 d148dfff7d30dfff 21f509d2f1987d30 21f5817fdfff817f 817fdfff7d30a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], rows: [124 118 90 78 20 62 34 46 26 96 50 92 58 80 54 72 48 64 18 128 38 14 4 44 22 52 122 116 120 110 36 112 10 108 68 42 32 2 12 6 74 130 40 16 76 60 114 8 106 126 98 102 24 84 104 70 0 100 88 94 86 30 66 28]}
    run: |
      BSTART.MGATHER BF16
      B.DATR Null
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, valid: [1, 64], repeat: true, rows: [snan 0xf521 428032 0xd209 0x98f1 0xffdf 9.2e-10]}
  - name: local, 259 by 1 of U16
    given:
      a0: 0x43e
      memory: {0x43c: a5a582657d279780 1ad1ad48a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          rows: |
            8
            2
            0
            4
            6
    run: |
      BSTART.MGATHER U16
      B.DATR ND2DN, Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          pad: any
          rows: |
            18605
            10109
            25986
            32919
            53530
  - name: local, 61 by 8 of S8
    given:
      a0: 0x403
      memory: {0x402: a5f9daffa8a50487 a2aeb47af5bb6326 889413b56cf0e0ae 7069f8769e594f19 c3285e369ca5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 8]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [61, 8]
          repeat: true
          rows: |
            31 25 22 35 14 2 28
            17 3 15 21 23 1 33
            12 19 34 27 26 18 10
            24 9 13 16 7 8 20
            6 29 5 32 11 0 30
    run: |
      BSTART.MGATHER S8
      B.DATR ND2DN, Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [64, 8]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [61, 8]
          repeat: true
          pad: -128
          rows: |
            -61 -8 -82 -100 38 -1 89
            19 -88 -120 -32 112 -38 94
            -69 108 54 -98 118 -75 122
            105 -76 99 -108 -94 -82 -16
            -121 79 4 40 -11 -7 25
  - name: local, 3 by 131 of E8M0
    given:
      a0: 0x40d
      memory: {0x40d: a5b635ae913a6928 a191946ca3245ba1 11517ae6bc6da5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 256]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [3, 131]
          repeat: true
          rows: |
            8 17 6 20 13 4 21
            10 3 12 2 18 1 19
            11 16 5 7 9 15 14
    run: |
      BSTART.MGATHER E8M0
      B.DATR ND2DN, Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          shape: [4, 256]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [3, 131]
          repeat: true
          pad: nan
          rows: |
            2e10 1.4e-14 2e-7 2e18 4e-28 262144 4e-6
            2097152 1e14 7e10 5e-23 0.03125 4e16 1e31
            2e-6 8e-34 2e-21 6e-27 262144 2e10 1.5e-11
  - name: local, 131 by 3 of E2M3
    given:
      a0: 0x405
      memory: {0x406: a50c191208210130 2d3f29311734051e a5}
      tiles:
        T#1:
          dtype: U32
          shape: [256, 4]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [131, 3]
          repeat: true
          rows: |
            8 4 12
            6 3 2
            9 11 5
            16 14 13
            15 7 10
    run: |
      BSTART.MGATHER E2M3
      B.DATR ND2DN, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          shape: [256, 4]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [131, 3]
          repeat: true
          pad: 0
          rows: |
            -2 2.5 -2.25
            -0.125 4.5 1.5
            -1.625 -1.125 1
            7 -3 3.75
            0.625 0.125 -7.5
  - name: local, 19 by 3 of S32
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a50df3c089 5926ba8294e282da f5df3fec8d930557 ca4e21435926ba82 0df3c089ec11a151 f5df3fecca4e2143 2095e63394e282da b72e30275926ba82 94e282da521c5d3c fcb33189ec11a151 18bfe139ba2de3f0 fcb33189af95c73e b72e3027af95c73e ba2de3f0f5df3fec aae1f06faae1f06f ca4e2143521c5d3c ca4e21432095e633 f5df3fec0df3c089 8d930557b72e3027 a5a5a5a5521c5d3c af95c73ea5a5a5a5 2095e6338d930557 18bfe1398d930557 ec11a151b72e3027 ba2de3f018bfe139 18bfe139521c5d3c ec11a151aae1f06f aae1f06f0df3c089 fcb33189fcb33189 5926ba822095e633 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: ZN
          pe_mask: 0010
          rows: |
            112 56 36
            52 16 172
            180 20 44
            224 152 0
            100 96 48
            108 24 12
            144 176 76
            204 116 128
            220 64 136
            188 156 8
            208 228 132
            184 140 196
            72 124 164
            68 200 216
            80 88 60
            212 4 104
            92 168 192
            32 40 232
            84 120 28
    run: |
      BSTART.MGATHER S32
      B.DATR ND2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [32, 8]
          layout: ZN
          pe_mask: 0010
          valid: [19, 3]
          repeat: true
          pad: 0
          rows: |
            0x6ff0e1aa 0x82ba2659 0xec3fdff5
            0x27302eb7 0x5705938d 0x39e1bf18
            0x51a111ec 0x43214eca 0x33e69520
            0x8931b3fc 0x3c5d1c52 0x89c0f30d
            0xf0e32dba 0x3ec795af 0xda82e294
  - name: local, 1 by 256 of S16
    given:
      a0: 0x42a
      memory: {0x428: a5a58d76040ef5f0 d33cff704f36de80 a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 0001, valid: [1, 256], repeat: true, rows: [12 6 0 4 8 10 2]}
    run: |
      BSTART.MGATHER S16
      B.DATR Min
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [1, 256], pe_mask: 0001, valid: [1, 256], repeat: true, rows: [-32546 15571 30349 -3851 28927 13903 3588]}
  - name: local, 1 by 512 of FP16
    given:
      a0: 0x43e
      memory: {0x43c: a5a5f4317511e6a2 3a560157017ca5a5 3cdca5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [10 0 8 4 6 2 14]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [snan 0.186 0x5701 0xa2e6 99.625 0x1175 -271]}
  - name: local, 1 by 259 of HiF8
    given:
      a0: 0x40f
      memory: {0x40e: a5e7a5611e4b1504 a57aa5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 0100, valid: [1, 259], repeat: true, rows: [0 2 6 4 8 3 5]}
    run: |
      BSTART.MGATHER HiF8
      B.DATR Null
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, shape: [1, 512], pe_mask: 0100, valid: [1, 259], repeat: true, rows: [-3072 384 2e-6 112 0.00012 0.875 3.25], pad: any}
  - name: local, 61 by 1 of U64
    given:
      a0: 0x408
      memory: {0x400: a5a5a5a5a5a5a5a5 ff0c639e30d3673e ff0c639e30d3673e ca8648e3fa576caa b3153451bd5538fe ca8648e3fa576caa ca8648e3fa576caa ff0c639e30d3673e 01ebb2aa492be963 b3153451bd5538fe b3153451bd5538fe 6a75fe5413c9f020 01ebb2aa492be963 ff0c639e30d3673e b3153451bd5538fe ca8648e3fa576caa 6a75fe5413c9f020 ff0c639e30d3673e ca8648e3fa576caa ff0c639e30d3673e 01ebb2aa492be963 6a75fe5413c9f020 ca8648e3fa576caa 01ebb2aa492be963 ff0c639e30d3673e ca8648e3fa576caa (6a75fe5413c9f020 01ebb2aa492be963 6a75fe5413c9f020 ff0c639e30d3673e)*2 01ebb2aa492be963 ff0c639e30d3673e 01ebb2aa492be963 ff0c639e30d3673e ca8648e3fa576caa ff0c639e30d3673e ff0c639e30d3673e a5a5a5a5a5a5a5a5 b3153451bd5538fe 6a75fe5413c9f020 b3153451bd5538fe 6a75fe5413c9f020 b3153451bd5538fe 6a75fe5413c9f020 ca8648e3fa576caa ca8648e3fa576caa b3153451bd5538fe b3153451bd5538fe ca8648e3fa576caa b3153451bd5538fe 01ebb2aa492be963 01ebb2aa492be963 ca8648e3fa576caa 6a75fe5413c9f020 b3153451bd5538fe a5a5a5a5a5a5a5a5 6a75fe5413c9f020 b3153451bd5538fe 01ebb2aa492be963 01ebb2aa492be963 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 1]
          rows: |
            288
            24
            448
            40
            488
            128
            400
            80
            192
            56
            48
            480
            160
            16
            208
            144
            392
            336
            440
            424
            0
            416
            232
            136
            280
            184
            360
            216
            296
            496
            8
            328
            368
            376
            432
            96
            72
            352
            408
            88
            256
            344
            120
            384
            264
            224
            456
            472
            32
            240
            312
            64
            200
            112
            176
            272
            104
            248
            168
            152
            304
    run: |
      BSTART.MGATHER U64
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          shape: [64, 1]
          valid: [61, 1]
          repeat: true
          pad: 0xffffffffffffffff
          rows: |
            0x3e67d3309e630cff
            0xfe3855bd513415b3
            0x20f0c91354fe756a
            0xaa6c57fae34886ca
            0x63e92b49aab2eb01
  - name: local, 1 by 64 of FP64
    given:
      a0: 0x418
      memory: {0x410: a5a5a5a5a5a5a5a5 209f5616c0a12711 3c567fbb6c35223f 209f5616c0a12711 010000000000f07f f730147060b66ed1 209f5616c0a12711 3c567fbb6c35223f 010000000000f07f 010000000000f07f 010000000000f07f 4ee750793fac7674 a5a5a5a5a5a5a5a5 4ee750793fac7674 010000000000f07f f730147060b66ed1 4ee750793fac7674 4ee750793fac7674 4ee750793fac7674 9a7aac4924348a6c f730147060b66ed1 010000000000f07f 3c567fbb6c35223f 9a7aac4924348a6c 9a7aac4924348a6c 4ee750793fac7674 209f5616c0a12711 9a7aac4924348a6c f730147060b66ed1 4ee750793fac7674 d1562e66164b1f29 209f5616c0a12711 9a7aac4924348a6c 4ee750793fac7674 d1562e66164b1f29 9a7aac4924348a6c 209f5616c0a12711 d1562e66164b1f29 4ee750793fac7674 3c567fbb6c35223f d1562e66164b1f29 f730147060b66ed1 d1562e66164b1f29 f730147060b66ed1 3c567fbb6c35223f 3c567fbb6c35223f 010000000000f07f a5a5a5a5a5a5a5a5 f730147060b66ed1 9a7aac4924348a6c 9a7aac4924348a6c f730147060b66ed1 010000000000f07f d1562e66164b1f29 9a7aac4924348a6c 209f5616c0a12711 f730147060b66ed1 209f5616c0a12711 3c567fbb6c35223f 010000000000f07f d1562e66164b1f29 d1562e66164b1f29 3c567fbb6c35223f d1562e66164b1f29 209f5616c0a12711 010000000000f07f 3c567fbb6c35223f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, pe_mask: 1100, rows: [104 448 32 48 496 224 392 512 504 336 344 328 192 424 56 240 400 8 480 256 208 360 16 440 456 312 80 248 72 432 152 520 232 296 272 464 0 376 352 472 120 144 64 40 320 488 288 96 184 160 280 216 168 264 128 176 408 200 112 304 416 136 384 24]}
    run: |
      BSTART.MGATHER FP64
      B.DATR ND2DN, Max
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [1, 64], layout: ColumnMajor, pe_mask: 1100, valid: [1, 64], repeat: true, rows: [snan 0x1127a1c016569f20 0xd16eb660701430f7 0x3f22356cbb7f563c 0x291f4b16662e56d1 0x7476ac3f7950e74e 0x6c8a342449ac7a9a]}
  - name: local, 19 by 3 of TF32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a500008b5d 00808c1b00806ba0 0040690c0080a0e9 00a0ca4400806d69 a5a5a5a500806d69 00008b5d00c0d70d 0040f2a700806ba0 0080a0e900608bcc 00008b5d00806d69 00c0d70d008094f9 0020807f00608bcc 00a00ae20040690c 00c0134400c01344 00808c1b00a00ae2 008094f900008b5d 00806ba000a0ca44 0020807f0040690c 0040f2a700808c1b 0080a0e900808c1b 00a0ca440040690c 008094f9a5a5a5a5 00a0ca4400c0d70d 00c013440040f2a7 008094f900a00ae2 0020807f0040f2a7 0000bba00000bba0 0020807f0000bba0 00608bcc00c01344 00a00ae20000bba0 00806ba000806d69 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: ZN
          pe_mask: 1000
          rows: |
            76 144 208
            128 60 120
            220 228 172
            64 72 192
            140 40 56
            124 136 224
            88 0 20
            104 8 92
            232 108 176
            16 168 212
            204 100 200
            12 112 148
            184 116 216
            32 180 132
            52 68 80
            188 4 196
            152 36 164
            84 48 96
            24 156 44
    run: |
      BSTART.MGATHER TF32
      B.DATR ND2ZN, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          shape: [32, 8]
          layout: ZN
          pe_mask: 1000
          valid: [19, 3]
          repeat: true
          pad: 0x7f7fe000
          rows: |
            snan 0x1b8c8000 0xa0bb0000
            0x0c694000 0x5d8b0000 1621
            0xe20aa000 0xa06b8000 591
            0x696d8000 0xf9948000 0xa7f24000
            0xe9a08000 0x0dd7c000 -7.31e7
  - name: local, 259 by 1 of S16
    given:
      a0: 0x412
      memory: {0x410: a5a5ecfba5a5a5a5 ba39c4eca181b777 a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            10
            12
            6
            8
            0
    run: |
      BSTART.MGATHER S16
      B.DATR Max
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: 32767
          rows: |
            -32351
            30647
            14778
            -4924
            -1044
  - name: local, 67 by 1 of U32
    given:
      a0: 0x45c
      memory: {0x458: a5a5a5a5fdaa02cb 41b812601ab26dfc dca65fd278070df2 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [67, 1]
          repeat: true
          rows: |
            0
            4
            12
            16
            8
    run: |
      BSTART.MGATHER U32
      B.DATR ND2DN, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [67, 1]
          repeat: true
          pad: 0xffffffff
          rows: |
            0xcb02aafd
            0x6012b841
            0xd25fa6dc
            0xf20d0778
            0xfc6db21a
  - name: local, 67 by 8 of E4M3
    given:
      a0: 0x401
      memory: {0x400: a5d00882db25a5d9 febdcec4a54295aa 04bfde49d7a36236 9fae835f5e17cad8 df0befa21d2ca5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          rows: |
            27 2 9 6 3 28 0
            16 8 17 35 23 30 32
            21 13 29 36 31 22 7
            24 20 25 15 14 10 26
            34 12 4 18 1 19 33
    run: |
      BSTART.MGATHER E4M3
      B.DATR Null
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          pad: any
          rows: |
            28 0x82 -7 -18 -22 0x17 -8
            -1.875 -1.625 -28 0x1d 0x9f -16 0.021
            40 0x95 -5 0.375 -30 0.875 -448
            -0.4375 0xa3 0x83 0x04 -0.3125 -3 30
            0xa2 2.5 0x25 4.5 0x08 -15 -120
  - name: local, 1 by 67 of TF32
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a500e07608 0020807fa5a5a5a5 a5a5a5a50080614c 00c0b2cd00a03c3b 00806b520040e6ad a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [4 28 20 24 16 32 0]}
    run: |
      BSTART.MGATHER TF32
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [snan 0x526b8000 0xcdb2c000 0x3b3ca000 5.91e7 0xade64000 0x0876e000], pad: 0}
  - name: local, 1 by 67 of FP32
    given:
      a0: 0x454
      memory: {0x454: a5a5a5a5da3ee240 a4e9caffb13ed4c8 0100807f52b673a4 a5a5a5a5a72fd04e e313c99ba5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [16 4 12 8 32 20 28]}
    run: |
      BSTART.MGATHER FP32
      B.DATR ND2DN, Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [snan 0x40e23eda 0xc8d43eb1 0xffcae9a4 0x9bc913e3 0xa473b652 0x4ed02fa7], pad: 0xff7fffff}
  - name: local, 67 by 1 of E3M2
    given:
      a0: 0x403
      memory: {0x402: a51d360321a512a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            0
            2
            5
            3
            1
    run: |
      BSTART.MGATHER E3M2
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          pad: any
          rows: |
            20
            0.1875
            3
            -0.0625
            -6
  - name: local, 1 by 67 of E2M3
    given:
      a0: 0x419
      memory: {0x418: a52d070905a52721 26a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [5 3 7 0 1 6 2]}
    run: |
      BSTART.MGATHER E2M3
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M3, layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [-0.875 0.625 -0.75 -1.625 0.875 -0.125 1.125], pad: 0}
  - name: local, 61 by 1 of HF32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a50010807f 00f0546c00907e64 00907e640010807f 00f0546c00907e64 0010807f0080df96 0060c4fd0060c4fd 0080df960010807f 0060c4fd00907e64 0080df960080df96 a5a5a5a50010807f 0080df9600f0546c 00f0546c00907e64 0010807f0010807f 00f0546c00907e64 00f0546ca5a5a5a5 00907e6400907e64 0080df960010807f 0060c4fd00f0546c 0060c4fd00f0546c 0080df9600f0546c 0060c4fd0080df96 00907e640060c4fd 0080df960080df96 00f0546c0060c4fd 0060c4fd0010807f 00907e640010807f 0060c4fd0060c4fd 0010807f00f0546c 0010807f0080df96 0010807f0060c4fd 00907e6400907e64 0080df9600f0546c a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 1110
          rows: |
            16
            100
            232
            148
            12
            228
            20
            36
            32
            164
            128
            4
            132
            76
            120
            212
            152
            156
            160
            88
            96
            80
            204
            64
            196
            72
            216
            208
            176
            24
            92
            180
            188
            124
            116
            192
            248
            184
            60
            8
            48
            84
            52
            224
            240
            0
            144
            40
            44
            104
            220
            108
            168
            244
            56
            200
            136
            140
            172
            236
            28
    run: |
      BSTART.MGATHER HF32
      B.DATR ND2DN, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [61, 1]
          repeat: true
          pad: any
          rows: |
            snan
            0x6c54f000
            0xfdc46000
            0x96df8000
            0x647e9000
  - name: local, 1 by 64 of S64
    given:
      a0: 0x448
      memory: {0x440: a5a5a5a5a5a5a5a5 08e1befc90960077 f8a941866213f287 f8a941866213f287 08e1befc90960077 8db631254be640c5 08e1befc90960077 ccebbf21376e4d91 8270f1c96934c156 a5a5a5a5a5a5a5a5 08e1befc90960077 8db631254be640c5 ccebbf21376e4d91 8db631254be640c5 f8a941866213f287 a5a5a5a5a5a5a5a5 8db631254be640c5 ccebbf21376e4d91 8270f1c96934c156 ec937be6a061715d 8270f1c96934c156 ccebbf21376e4d91 8270f1c96934c156 08e1befc90960077 8270f1c96934c156 08e1befc90960077 f8a941866213f287 ce2f06d512165057 8270f1c96934c156 ce2f06d512165057 f8a941866213f287 f8a941866213f287 ccebbf21376e4d91 ccebbf21376e4d91 f8a941866213f287 ccebbf21376e4d91 ec937be6a061715d 08e1befc90960077 ce2f06d512165057 ce2f06d512165057 ec937be6a061715d ccebbf21376e4d91 ec937be6a061715d 8db631254be640c5 ce2f06d512165057 8db631254be640c5 ce2f06d512165057 f8a941866213f287 f8a941866213f287 8270f1c96934c156 8db631254be640c5 8270f1c96934c156 ce2f06d512165057 ccebbf21376e4d91 ec937be6a061715d ce2f06d512165057 ce2f06d512165057 08e1befc90960077 ec937be6a061715d 8db631254be640c5 ec937be6a061715d ec937be6a061715d 8270f1c96934c156 ec937be6a061715d 8db631254be640c5 08e1befc90960077 ccebbf21376e4d91 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, pe_mask: 1110, rows: [48 400 496 344 448 368 96 272 168 472 440 40 232 336 160 56 144 224 72 8 32 416 384 280 360 0 376 352 128 136 328 296 176 104 120 520 216 312 432 192 240 464 256 184 456 208 24 200 80 320 152 480 304 512 16 504 248 488 424 408 288 264 392 88]}
    run: |
      BSTART.MGATHER S64
      B.DATR ND2DN, Max
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [1, 64], layout: ColumnMajor, pe_mask: 1110, valid: [1, 64], repeat: true, rows: [0x914d6e3721bfebcc 0x56c13469c9f17082 0x5d7161a0e67b93ec 0x57501612d5062fce 0x77009690fcbee108 0x87f213628641a9f8 0xc540e64b2531b68d]}
  - name: local, 3 by 128 of FP16
    given:
      a0: 0x402
      memory: {0x400: a5a57600017cac44 6988da24a0d0b04d 2b14ddcec06da5a5 079dfb9fe4657f46 5f067ba5403a4593 29f3d78cf167a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 128]
          layout: ColumnMajor
          valid: [3, 128]
          repeat: true
          rows: |
            2 40 18 28 30 42 36
            32 24 10 26 38 34 0
            4 12 16 14 6 22 8
    run: |
      BSTART.MGATHER FP16
      B.DATR ND2DN, Max
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [4, 128]
          layout: ColumnMajor
          valid: [3, 128]
          repeat: true
          pad: 65504
          rows: |
            snan 0x8cd7 5888 6.496 9.72e-5 2033 0x9345
            0xa57b 0x9ffb -37 1508 -14664 0.78125 7.03e-6
            0x44ac 22.75 -27.45 0x142b 0x8869 0x9d07 0.01895
  - name: local, 1 by 64 of HF32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a500308c46 0020b81d0040443c 0040443c00c01f73 0060d8a300206dfb 00308c4600c01f73 0010807f0010807f 0060d8a300206dfb 0010807f00206dfb 0010807f0020b81d 0020b81d0010807f 0060d8a300206dfb 0060d8a30060d8a3 0010807f00308c46 a5a5a5a50040443c 0020b81d0020b81d 00206dfb0040443c 00308c460010807f 00308c4600308c46 00206dfba5a5a5a5 0040443c00308c46 00308c460010807f 00c01f730060d8a3 0020b81d00c01f73 0060d8a300206dfb 0040443c0020b81d 0060d8a30020b81d 00206dfb0010807f 0060d8a300c01f73 0040443c00308c46 0040443c0020b81d 00c01f7300c01f73 0010807f0040443c 00c01f7300c01f73 00206dfba5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, pe_mask: 1100, rows: [92 200 132 116 236 8 196 36 68 152 184 216 148 168 160 64 156 24 32 104 44 40 232 96 80 256 228 20 128 112 28 56 16 248 88 244 4 124 260 176 120 180 52 192 0 204 252 220 76 72 172 136 140 164 188 212 208 108 224 48 240 12 84 60]}
    run: |
      BSTART.MGATHER HF32
      B.DATR ND2DN, Min
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [1, 64], layout: ColumnMajor, pe_mask: 1100, valid: [1, 64], repeat: true, rows: [snan 0x1db82000 17944 0xfb6d2000 0x731fc000 0.01198 0xa3d86000]}
  - name: local, 1 by 256 of S32
    given:
      a0: 0x474
      memory: {0x470: a5a5a5a5e42382c1 117abf61a5a5a5a5 ba050cdda5a5a5a5 c3e084546084b3a3 1b6a85c837d0a085 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [24 12 32 20 0 4 28]}
    run: |
      BSTART.MGATHER S32
      B.DATR ND2DN, Max
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [0xa3b38460 0xdd0c05ba 0x85a0d037 0x5484e0c3 0xc18223e4 0x61bf7a11 0xc8856a1b]}
  - name: local, 61 by 1 of E3M2
    given:
      a0: 0x419
      memory: {0x418: a53c2ea52e3c2e0f 0f1d3f2ea53f0f2e 1d3f0f2e3c1d0f0f 2e1d0f0f2e3f3f3f 0f3c1d3f2e1d1d3c 1d1d3c3f2e1d1d3c 3c0f2e3f2e3c3f0f 0f3f3c1d3f3c2e3c a5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 1]
          layout: ColumnMajor
          rows: |
            51
            52
            26
            56
            15
            27
            4
            54
            59
            8
            23
            46
            13
            9
            45
            10
            62
            21
            42
            40
            61
            0
            31
            34
            24
            14
            38
            7
            50
            20
            3
            57
            25
            29
            37
            5
            47
            55
            30
            39
            35
            19
            6
            12
            36
            1
            32
            17
            16
            44
            18
            60
            48
            53
            58
            49
            41
            22
            28
            33
            43
    run: |
      BSTART.MGATHER E3M2
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          layout: ColumnMajor
          valid: [61, 1]
          repeat: true
          pad: 0
          rows: |
            -1.5
            -16
            1.75
            -28
            20
  - name: local, 67 by 1 of FP64
    given:
      a0: 0x498
      memory: {0x490: a5a5a5a5a5a5a5a5 5ab8e31d53e3ec25 010000000000f07f a5a5a5a5a5a5a5a5 47eaaf37b90fab11 95a3e66e60ec3f35 a5a5a5a5a5a5a5a5 8a2865a03a5044e0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          rows: |
            8
            24
            32
            0
            48
    run: |
      BSTART.MGATHER FP64
      B.DATR ND2DN, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          pad: 0xffefffffffffffff
          rows: |
            snan
            0x11ab0fb937afea47
            0x353fec606ee6a395
            0x25ece3531de3b85a
            0xe044503aa065288a
  - name: local, 67 by 8 of U8
    given:
      a0: 0x413
      memory: {0x412: a558a11d3ba5e97a 7e1cba2d08529eb8 ac62dfc256fcef0d 66f689996fe5a0ef 43f4be47a5ffa5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 8]
          pe_mask: 1100
          valid: [67, 8]
          repeat: true
          rows: |
            13 29 19 2 33 20 30
            24 9 34 22 5 23 28
            25 7 31 17 18 0 32
            8 3 36 6 1 21 26
            16 15 10 11 27 14 12
    run: |
      BSTART.MGATHER U8
      B.DATR Null
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [128, 8]
          pe_mask: 1100
          valid: [67, 8]
          repeat: true
          pad: any
          rows: |
            158 160 86 29 190 252 239
            246 186 71 13 233 102 229
            137 126 67 223 194 88 244
            28 59 255 122 161 239 153
            98 172 45 8 111 184 82
  - name: local, 3 by 19 of S16
    given:
      a0: 0x406
      memory: {0x406: a5a58637e7e39698 b7b0cc573569a95e 356921f61bee21f6 bd23d4ebee7096e4 96e40038a5a596e4 969886373569ee70 4565d4ebb7b00038 918b918b918bcc57 847a5628a95eee70 cc57cc5600248637 0038562821f60024 bd23bd23b7b0cc56 1beec4f14565e7e3 847a5628847aa95e 9698c4f10024a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 32]
          layout: ZN
          rows: |
            68 104 80 16 116 4 20 14 108 34 12 86 102 96 110 64 54 44 76
            56 52 28 112 88 48 114 58 92 70 40 90 100 98 60 8 46 6 24
            78 38 22 106 10 50 94 2 30 84 66 62 26 74 42 32 18 82 72
    run: |
      BSTART.MGATHER S16
      B.DATR ND2ZN, Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 32]
          layout: ZN
          valid: [3, 19]
          repeat: true
          pad: -32768
          rows: |
            24233 31364 14336 26933 9216 -7193 -4581
            -29807 -20297 28910 -26474 9149 25925 -3644
            14214 -7018 -2527 10326 22476 -5164 22220
  - name: local, 1 by 35 of U64
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 f033060117a72b9c a5a5a5a5a5a5a5a5 a84ff842acac8a97 a84ff842acac8a97 209fd4c436982803 f033060117a72b9c a84ff842acac8a97 4a1b8ab749d6bb34 08b1345c091bd634 a84ff842acac8a97 4a1b8ab749d6bb34 e4cffebcc593eafc a5a5a5a5a5a5a5a5 4a1b8ab749d6bb34 3e39e4ac1ff09e12 08b1345c091bd634 209fd4c436982803 3e39e4ac1ff09e12 f033060117a72b9c 209fd4c436982803 3e39e4ac1ff09e12 209fd4c436982803 e4cffebcc593eafc 4a1b8ab749d6bb34 3e39e4ac1ff09e12 e4cffebcc593eafc 209fd4c436982803 f033060117a72b9c f033060117a72b9c 4a1b8ab749d6bb34 e4cffebcc593eafc a84ff842acac8a97 08b1345c091bd634 e4cffebcc593eafc 3e39e4ac1ff09e12 08b1345c091bd634 08b1345c091bd634 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, rows: [120 0 128 184 176 48 112 256 224 168 56 88 72 160 280 216 152 80 240 248 192 64 40 208 232 200 16 136 288 144 32 104 264 24 272]}
    run: |
      BSTART.MGATHER U64
      B.DATR ND2DN, Min
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [1, 64], layout: ColumnMajor, valid: [1, 35], repeat: true, rows: [0x34d61b095c34b108 0x9c2ba717010633f0 0x03289836c4d49f20 0x34bbd649b78a1b4a 0xfcea93c5bcfecfe4 0x978aacac42f84fa8 0x129ef01face4393e], pad: 0}
  - name: local, 3 by 128 of E3M2
    given:
      a0: 0x40b
      memory: {0x40a: a5172d3031092508 3928112814a52ea5 151821271d190716 a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 128]
          pe_mask: 0001
          valid: [3, 128]
          repeat: true
          rows: |
            20 8 19 17 15 11 7
            22 1 18 9 21 4 16
            10 2 5 3 13 0 6
    run: |
      BSTART.MGATHER E3M2
      B.DATR Max
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          shape: [4, 128]
          pe_mask: 0001
          valid: [3, 128]
          repeat: true
          pad: 0xff
          rows: |
            10 -0.5 20 -0.0625 5 4 -10
            6 -1.25 -0.4375 2.5 0.4375 0.625 8
            -0.5 -2 -0.3125 -2.5 -1.5 7 0.5
  - name: local, 1 by 256 of FP16
    given:
      a0: 0x43a
      memory: {0x43a: a5a5528aa9e3f702 017c675ea5a5f711 d573a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 0010, valid: [1, 256], repeat: true, rows: [8 4 16 10 6 14 2]}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [1, 256], pe_mask: 0010, valid: [1, 256], repeat: true, rows: [snan -980.5 16040 409.75 0x02f7 0x11f7 0x8a52]}
  - name: local, 1 by 19 of FP64
    given:
      a0: 0x4e8
      memory: {0x4e0: a5a5a5a5a5a5a5a5 f741859f22b2fb95 7b1194655f30fb20 ba7f1b0f393359b5 c189bc5f8ec6ec57 971bedbe4560c1ea ba7f1b0f393359b5 971bedbe4560c1ea f741859f22b2fb95 52e280635a1cf300 7b1194655f30fb20 f741859f22b2fb95 7b1194655f30fb20 c189bc5f8ec6ec57 a5a5a5a5a5a5a5a5 010000000000f07f c189bc5f8ec6ec57 010000000000f07f 52e280635a1cf300 a5a5a5a5a5a5a5a5 ba7f1b0f393359b5 010000000000f07f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, pe_mask: 0100, rows: [160 152 56 88 120 32 64 112 16 0 72 96 48 136 128 40 80 8 24]}
    run: |
      BSTART.MGATHER FP64
      B.DATR Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [1, 32], pe_mask: 0100, rows: [snan 0xb55933390f1b7fba 0x95fbb2229f8541f7 0x20fb305f6594117b 0x57ecc68e5fbc89c1 0xeac16045beed1b97 0x00f31c5a6380e252 snan 0xb55933390f1b7fba 0x95fbb2229f8541f7 0x20fb305f6594117b 0x57ecc68e5fbc89c1 0xeac16045beed1b97 0x00f31c5a6380e252 snan 0xb55933390f1b7fba 0x95fbb2229f8541f7 0x20fb305f6594117b 0x57ecc68e5fbc89c1], pad: any}
  - name: local, 67 by 1 of U64
    given:
      a0: 0x498
      memory: {0x490: a5a5a5a5a5a5a5a5 2f7046f377620e49 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 06ca221e4e28346f 11394aa077f8d58f 1f54dcbf689b710d f93b27a57865b95b a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            48
            24
            40
            0
            32
    run: |
      BSTART.MGATHER U64
      B.DATR ND2DN, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          pad: any
          rows: |
            0x5bb96578a5273bf9
            0x6f34284e1e22ca06
            0x0d719b68bfdc541f
            0x490e6277f346702f
            0x8fd5f877a04a3911
  - name: local, 1 by 32 of U16
    given:
      a0: 0x40a
      memory: {0x408: a5a5a6ce6434abbc a582a582d0d1d0d1 a6ceabbca6ce0f2b af660f2bd0d1a5a5 af66a5a5af660f2b af660f2b6434d0d1 6434a6ceabbcabbc af66a6ce6434abbc a5820f2ba582a5a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 32], layout: NZ, rows: [22 18 50 36 58 6 12 54 0 16 64 2 66 26 30 14 52 24 42 8 44 34 48 4 40 46 62 10 38 56 60 20]}
    run: |
      BSTART.MGATHER U16
      B.DATR ND2NZ, Min
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [16, 32], layout: NZ, valid: [1, 32], repeat: true, rows: [26287 52902 48299 11023 13412 33445 53712], pad: 0}
  - name: local, 3 by 131 of U8
    given:
      a0: 0x401
      memory: {0x400: a5c7c9c4ec770fc1 9b6ed8a5b0273971 1e57cc6573a537c3 a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 256]
          pe_mask: 1000
          valid: [3, 131]
          repeat: true
          rows: |
            14 1 12 4 16 13 18
            9 5 11 8 22 2 17
            15 6 21 0 3 19 7
    run: |
      BSTART.MGATHER U8
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [4, 256]
          pe_mask: 1000
          valid: [3, 131]
          repeat: true
          pad: 0
          rows: |
            113 201 39 119 87 57 101
            216 15 176 110 195 196 204
            30 193 55 199 236 115 155
  - name: local, 1 by 67 of E8M0
    given:
      a0: 0x41b
      memory: {0x41a: a566a55c412f5ea8 18a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [7 5 0 4 2 3 6]}
    run: |
      BSTART.MGATHER E8M0
      B.DATR ND2DN, Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E8M0, layout: ColumnMajor, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [1e-31 1e-10 3e-8 8e-25 3e-11 2e-19 2e12], pad: 6e-39}
  - name: local, 19 by 1 of U16
    given:
      a0: 0x416
      memory: {0x414: a5a5982ed82471a7 47c9aafb982eaafb 982ea5a571a7d824 71a7a5a5d82471a7 aafb47c947c9d824 982e47c9a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: ZN
          pe_mask: 1110
          rows: |
            32
            28
            0
            26
            12
            40
            18
            10
            2
            30
            6
            22
            14
            36
            8
            34
            4
            38
            20
    run: |
      BSTART.MGATHER U16
      B.DATR ND2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [32, 16]
          layout: ZN
          pe_mask: 1110
          pad: 0
          rows: |
            51527
            42865
            11928
            9432
            64426
            51527
            42865
            11928
            9432
            64426
            51527
            42865
            11928
            9432
            64426
            51527
            42865
            11928
            9432
  - name: local, 67 by 1 of HF32
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a50010807f 00a04246a5a5a5a5 00c0a5300020785f 00905ff4a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          rows: |
            0
            12
            20
            4
            16
    run: |
      BSTART.MGATHER HF32
      B.DATR ND2DN, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          pad: 0xff7ff000
          rows: |
            snan
            0x30a5c000
            0xf45f9000
            12456
            0x5f782000
  - name: local, 1 by 67 of S32
    given:
      a0: 0x404
      memory: {0x400: a5a5a5a58b2f9cf2 ced050d23c482e77 a5a5a5a5acdb5f13 f144ffefa849fc85 a5a5a5a5b80dcd42 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [0 4 32 16 24 20 8]}
    run: |
      BSTART.MGATHER S32
      B.DATR ND2DN, Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [0xf29c2f8b 0xd250d0ce 0x42cd0db8 0x135fdbac 0x85fc49a8 0xefff44f1 0x772e483c], pad: 0x80000000}
  - name: local, 19 by 3 of U32
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a596380b80 b138c301188debb0 bb0c84f4d6f80d37 188debb0b138c301 c4db1e1dfc957f9e bb0c84f484eb2c88 535f7842a5a5a5a5 bb0c84f49e3e4859 b5571eb3041d5e2f b138c301b5571eb3 fc957f9efc957f9e 535f7842b5571eb3 c4db1e1dc4db1e1d 4827f626041d5e2f 468d63dfb138c301 96380b80041d5e2f 4827f626041d5e2f 535f78424827f626 b5571eb3d6f80d37 fc957f9e96380b80 c4db1e1d84eb2c88 468d63df84eb2c88 9e3e4859dbcb8c57 9e3e4859188debb0 188debb09e3e4859 a5a5a5a54827f626 468d63dfdbcb8c57 468d63dfdbcb8c57 96380b80bb0c84f4 d6f80d3784eb2c88 a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          pe_mask: 1110
          rows: |
            72 116 104
            172 164 160
            24 76 224
            136 184 92
            16 84 216
            140 152 128
            180 212 40
            112 148 52
            100 188 28
            228 44 176
            88 0 120
            56 204 168
            4 32 12
            124 8 156
            144 132 208
            60 220 64
            192 108 232
            68 80 36
            200 20 96
    run: |
      BSTART.MGATHER U32
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          pe_mask: 1110
          valid: [19, 3]
          repeat: true
          pad: 0
          rows: |
            0xb31e57b5 0x800b3896 0x2f5e1d04
            0x59483e9e 0xdf638d46 0x882ceb84
            0x01c338b1 0x9e7f95fc 0xf4840cbb
            0x26f62748 0xb0eb8d18 0x1d1edbc4
            0x370df8d6 0x42785f53 0x578ccbdb
  - name: local, 13 by 64 of E5M2
    given:
      a0: 0x407
      memory: {0x406: a568efbec63cb4a9 3032cda54a79f0de 7de2c1a5a6d3eab5 839da12bdb58463a a2e714ac916da5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 64]
          layout: ZN
          valid: [13, 64]
          repeat: true
          rows: |
            15 8 12 31 9 35 4
            29 21 20 27 28 13 25
            16 17 34 22 3 7 32
            33 23 5 19 36 30 14
            6 0 11 26 24 1 2
    run: |
      BSTART.MGATHER E5M2
      B.DATR ND2ZN, Max
      C.B.DIMI 64, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          shape: [16, 64]
          layout: ZN
          valid: [13, 64]
          repeat: true
          pad: 57344
          rows: |
            snan 0.1875 40960 0xa2 -20 -0.0006 1
            6 -3072 -56 -224 128 -8192 0xa1
            -768 -2.5 -0.0625 -0.3125 -6 0.125 -1792
            0x14 -5e-5 -0.25 0xa6 5120 0.75 -384
            0xa9 2048 12 0x2b -0.005 -7168 -1.5
  - name: local, 67 by 1 of BF16
    given:
      a0: 0x422
      memory: {0x424: a5a5e31e96d91ff4 817f523aa5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            10
            6
            8
            12
            4
    run: |
      BSTART.MGATHER BF16
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          pad: 0xff7f
          rows: |
            snan
            0xd996
            0xf41f
            0.0008
            2.4e-20
  - name: local, 67 by 1 of TF32
    given:
      a0: 0x42c
      memory: {0x428: a5a5a5a500e03a75 0080cde1a5a5a5a5 a5a5a5a50020807f 00208dcb0020345f a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          rows: |
            16
            24
            0
            20
            4
    run: |
      BSTART.MGATHER TF32
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          shape: [128, 1]
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          pad: 0
          rows: |
            snan
            0x5f342000
            0x753ae000
            -1.85e7
            0xe1cd8000
  - name: local, 1 by 35 of E3M2
    given:
      a0: 0x40f
      memory: {0x40e: a52f303429293433 2f34313025332f30 3131a53325342929 2534312531a53330 2933302f2f25a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 64], layout: NZ, pe_mask: 0001, rows: [15 11 20 12 33 13 3 9 36 2 6 10 7 31 16 23 8 29 1 0 22 27 26 24 18 30 35 21 25 19 5 32 14 34 4]}
    run: |
      BSTART.MGATHER E3M2
      B.DATR ND2NZ, Max
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E3M2, shape: [16, 64], layout: NZ, pe_mask: 0001, valid: [1, 35], repeat: true, rows: [-2.5 -0.3125 -4 -3.5 -2 -1.75 -0.625], pad: 0xff}
  - name: local, 1 by 512 of S8
    given:
      a0: 0x419
      memory: {0x418: a563a548e7a5ec0b 59bfa5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 1000, valid: [1, 512], repeat: true, rows: [5 2 6 7 3 8 0]}
    run: |
      BSTART.MGATHER S8
      B.DATR ND2DN, Max
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [1, 512], layout: ColumnMajor, pe_mask: 1000, valid: [1, 512], repeat: true, rows: [-20 72 11 89 -25 -65 99]}
  - name: local, 1 by 512 of E5M2
    given:
      a0: 0x407
      memory: {0x407: a56b2203bd7da558 e4a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 1100, valid: [1, 512], repeat: true, rows: [5 2 4 3 7 1 8]}
    run: |
      BSTART.MGATHER E5M2
      B.DATR ND2DN, Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, shape: [1, 512], layout: ColumnMajor, pe_mask: 1100, valid: [1, 512], repeat: true, rows: [snan 0x22 -1.25 5e-5 128 3584 -1024]}
  - name: local, 61 by 1 of S64
    given:
      a0: 0x4d8
      memory: {0x4d0: a5a5a5a5a5a5a5a5 6b9f01f7ee5360f0 fac8fa95906ed09e a3c2c9f91cb01b84 fac8fa95906ed09e a3c2c9f91cb01b84 a3c2c9f91cb01b84 ed67eb471d709a73 fac8fa95906ed09e 4dae2b2bf9b197cb ed67eb471d709a73 fac8fa95906ed09e 4dae2b2bf9b197cb a3c2c9f91cb01b84 fac8fa95906ed09e ed67eb471d709a73 fac8fa95906ed09e a3c2c9f91cb01b84 a5a5a5a5a5a5a5a5 a3c2c9f91cb01b84 fac8fa95906ed09e ed67eb471d709a73 ed67eb471d709a73 6b9f01f7ee5360f0 fac8fa95906ed09e a3c2c9f91cb01b84 a3c2c9f91cb01b84 a3c2c9f91cb01b84 4dae2b2bf9b197cb fac8fa95906ed09e 6b9f01f7ee5360f0 4dae2b2bf9b197cb 6b9f01f7ee5360f0 ed67eb471d709a73 4dae2b2bf9b197cb a3c2c9f91cb01b84 ed67eb471d709a73 a5a5a5a5a5a5a5a5 ed67eb471d709a73 fac8fa95906ed09e 6b9f01f7ee5360f0 6b9f01f7ee5360f0 4dae2b2bf9b197cb 6b9f01f7ee5360f0 fac8fa95906ed09e 6b9f01f7ee5360f0 ed67eb471d709a73 6b9f01f7ee5360f0 ed67eb471d709a73 6b9f01f7ee5360f0 4dae2b2bf9b197cb 4dae2b2bf9b197cb a3c2c9f91cb01b84 6b9f01f7ee5360f0 fac8fa95906ed09e 4dae2b2bf9b197cb 4dae2b2bf9b197cb a3c2c9f91cb01b84 ed67eb471d709a73 4dae2b2bf9b197cb ed67eb471d709a73 4dae2b2bf9b197cb fac8fa95906ed09e 6b9f01f7ee5360f0 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            8
            16
            216
            168
            416
            184
            200
            240
            160
            312
            424
            448
            64
            72
            368
            224
            144
            440
            280
            384
            344
            208
            264
            112
            232
            304
            32
            464
            360
            176
            56
            96
            328
            456
            352
            24
            272
            88
            296
            248
            80
            408
            392
            256
            320
            104
            128
            480
            472
            0
            152
            192
            400
            376
            336
            488
            40
            432
            48
            496
            120
    run: |
      BSTART.MGATHER S64
      B.DATR ND2DN, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [61, 1]
          repeat: true
          pad: 0x8000000000000000
          rows: |
            0x9ed06e9095fac8fa
            0x841bb01cf9c9c2a3
            0xcb97b1f92b2bae4d
            0x739a701d47eb67ed
            0xf06053eef7019f6b
  - name: local, 3 by 128 of S16
    given:
      a0: 0x412
      memory: {0x410: a5a58ca94eefc1c0 2dc80e67eb5dbdd5 d2026a44df6ca5a5 c60ea5a56285bc28 b9ae463216892184 5f20f0a93a6ff2c9 a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 128]
          layout: ColumnMajor
          valid: [3, 128]
          repeat: true
          rows: |
            22 36 34 40 16 32 30
            8 10 18 14 4 42 28
            6 26 12 44 38 0 2
    run: |
      BSTART.MGATHER S16
      B.DATR ND2DN, Max
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [4, 128]
          layout: ColumnMajor
          valid: [3, 128]
          repeat: true
          pad: 32767
          rows: |
            3782 -31711 -30442 -22032 17514 12870 -20807
            26382 24043 27871 722 -16191 28474 10428
            -14291 -31390 -10819 -13838 8287 -22132 -4274
  - name: local, 1 by 512 of U16
    given:
      a0: 0x422
      memory: {0x420: a5a5e6597415376b ea84e26bf5daa5a5 a5a509eea5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 1110, valid: [1, 512], repeat: true, rows: [0 16 6 10 2 4 8]}
    run: |
      BSTART.MGATHER U16
      B.DATR ND2DN, Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [1, 512], layout: ColumnMajor, pe_mask: 1110, valid: [1, 512], repeat: true, rows: [23014 60937 34026 56053 5492 27447 27618]}
  - name: local, 67 by 1 of S16
    given:
      a0: 0x42e
      memory: {0x42c: a5a58bee91a38120 a5a5f09d8819a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          rows: |
            8
            10
            0
            4
            2
    run: |
      BSTART.MGATHER S16
      B.DATR ND2DN, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          pad: 32767
          rows: |
            -25104
            6536
            -4469
            8321
            -23663
  - name: local, 1 by 35 of S32
    given:
      a0: 0x40c
      memory: {0x408: a5a5a5a5233855da f358c2084c5fffdb 1f5d7449344b8e70 dae2ab211f5d7449 f358c208f2c057d1 4c5fffdb233855da 344b8e704c5fffdb dae2ab21f2c057d1 233855daf2c057d1 344b8e701f5d7449 f358c208344b8e70 4c5fffdbdae2ab21 4c5fffdb344b8e70 dae2ab21a5a5a5a5 1f5d7449f2c057d1 f358c208f358c208 233855da1f5d7449 a5a5a5a5f2c057d1 dae2ab21233855da a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, pe_mask: 1110, rows: [144 4 36 72 68 20 112 0 28 92 12 16 52 64 124 76 48 24 44 100 136 60 120 84 108 96 140 32 40 116 8 128 80 88 56]}
    run: |
      BSTART.MGATHER S32
      B.DATR ND2DN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [1, 64], layout: ColumnMajor, pe_mask: 1110, valid: [1, 35], repeat: true, rows: [0xda553823 0x08c258f3 0xdbff5f4c 0x49745d1f 0x708e4b34 0x21abe2da 0xd157c0f2], pad: 0}
  - name: local, 19 by 3 of FP32
    given:
      a0: 0x464
      memory: {0x460: a5a5a5a54f875554 804305b86113079b b1738d04804305b8 5854f70c5854f70c d9ec710ba5a5a5a5 d9ec710b6c1cd9c2 804305b83db42405 3db42405ad93bb81 5854f70cfb68b9cf fb68b9cf15381302 55cda303804305b8 fb68b9cfa5a5a5a5 ad93bb8155cda303 15381302d9ec710b 959251046113079b ad93bb81f58ba866 959251046113079b 0100807f15381302 f58ba866d9ec710b 3db4240595925104 55cda3035854f70c 0100807f6c1cd9c2 6113079b0100807f b1738d04b1738d04 15381302f58ba866 55cda3036c1cd9c2 4f8755544f875554 b1738d043db42405 fb68b9cfad93bb81 6c1cd9c20100807f a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: ZN
          pe_mask: 1100
          rows: |
            132 200 96
            184 116 160
            84 148 104
            16 112 188
            120 152 0
            164 228 196
            12 92 24
            64 52 36
            44 8 100
            140 108 208
            176 40 76
            180 56 20
            68 48 28
            80 172 72
            192 124 204
            232 168 156
            212 224 60
            220 216 144
            4 128 136
    run: |
      BSTART.MGATHER FP32
      B.DATR ND2ZN, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 8]
          layout: ZN
          pe_mask: 1100
          valid: [19, 3]
          repeat: true
          pad: any
          rows: |
            snan 0xc2d91c6c 0x03a3cd55
            0x048d73b1 0x81bb93ad 0x0cf75458
            0xcfb968fb 0x0524b43d 0x0b71ecd9
            0xb8054380 0x9b071361 0x02133815
            0x66a88bf5 0x04519295 0x5455874f
  - name: local, 1 by 256 of U32
    given:
      a0: 0x454
      memory: {0x450: a5a5a5a51fad814d 8b572f7e769e315b 5f9e6743a5a5a5a5 0b8cbcb8a5a5a5a5 2af2213adde20027 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 1100, valid: [1, 256], repeat: true, rows: [4 32 0 8 20 28 12]}
    run: |
      BSTART.MGATHER U32
      B.DATR Min
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [1, 256], pe_mask: 1100, valid: [1, 256], repeat: true, rows: [0x7e2f578b 0x2700e2dd 0x4d81ad1f 0x5b319e76 0xb8bc8c0b 0x3a21f22a 0x43679e5f]}
  - name: local, 13 by 32 of BF16
    given:
      a0: 0x42e
      memory: {0x42c: a5a5664e0e7048f6 1e6401418947befb ffa2e9e65396a5a5 57a36bc1817fab96 3ffc69488b7a8f38 281375502da7f956 b00f229b6fdafc70 4081a5a54a722771 763277c041899813 b2f8bd42a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 32]
          layout: ZN
          pe_mask: 1110
          valid: [13, 32]
          repeat: true
          rows: |
            26 72 0 54 50 36 44
            30 48 66 2 70 62 34
            10 68 8 24 58 18 14
            32 4 52 60 28 64 6
            42 38 40 16 46 22 12
    run: |
      BSTART.MGATHER BF16
      B.DATR ND2ZN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [16, 32]
          layout: ZN
          pe_mask: 1110
          valid: [13, 32]
          repeat: true
          pad: 0
          rows: |
            snan 94.5 9.65e8 0x8140 0xda6f 6.8e-5 1.37e14
            0xfc3f 0x9b22 0x8941 1.76e29 0xf8b2 1.43e-8 3.6e35
            70144 0x1398 8.0625 0xc16b 4e30 0x9653 0xa2ff
            238592 0xf648 6.24e29 8.27e29 0x96ab 0xc077 0x641e
            0xa72d 0x1328 0x5075 -5.5e23 0x0fb0 0xa357 0xfbbe
  - name: local, 1 by 67 of U32
    given:
      a0: 0x43c
      memory: {0x43c: a5a5a5a5201520f3 70b7f6cd6b443991 d6e090b888fda043 a11a2275fe3e2e14 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [12 28 20 8 4 16 24]}
    run: |
      BSTART.MGATHER U32
      B.DATR ND2DN, Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [0x9139446b 0x142e3efe 0x43a0fd88 0xcdf6b770 0xf3201520 0xb890e0d6 0x75221aa1], pad: 0xffffffff}
  - name: local, 1 by 256 of E2M3
    given:
      a0: 0x40d
      memory: {0x40c: a52223a50fa51d1a 141ca5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [1 6 5 8 0 7 3]}
    run: |
      BSTART.MGATHER E2M3
      B.DATR Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M3, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [-0.375 5 6.5 6 -0.25 3 1.875]}
  - name: local, 1021 by 1 of E5M2
    given:
      a0: 0x405
      memory: {0x404: a5aae5a9a57da5b7 a5}
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 1]
          pe_mask: 1110
          valid: [1021, 1]
          repeat: true
          rows: |
            4
            6
            2
            0
            1
    run: |
      BSTART.MGATHER E5M2
      B.DATR Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          shape: [1024, 1]
          pe_mask: 1110
          valid: [1021, 1]
          repeat: true
          pad: any
          rows: |
            snan
            -0.4375
            0xa9
            0xaa
            -1280
  - name: local, 259 by 1 of BF16
    given:
      a0: 0x41a
      memory: {0x41a: a5a5affb6836ec7c 817fe7a4a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          rows: |
            8
            4
            10
            2
            6
    run: |
      BSTART.MGATHER BF16
      B.DATR Min
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [512, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          pad: 0xff7f
          rows: |
            snan
            3.46e-6
            -1e-16
            0xfbaf
            9.8e36
  - name: local, 1021 by 1 of U8
    given:
      a0: 0x41d
      memory: {0x41c: a5d4f811a5a5d657 a5}
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [1021, 1]
          repeat: true
          rows: |
            2
            5
            0
            6
            1
    run: |
      BSTART.MGATHER U8
      B.DATR ND2DN, Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [1021, 1]
          repeat: true
          pad: any
          rows: |
            17
            214
            212
            87
            248
  - name: local, 1 by 512 of U8
    given:
      a0: 0x413
      memory: {0x412: a528cacd5aa5a58c 3369a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 1110, valid: [1, 512], repeat: true, rows: [0 3 7 6 1 8 2]}
    run: |
      BSTART.MGATHER U8
      B.DATR ND2DN, Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [1, 512], layout: ColumnMajor, pe_mask: 1110, valid: [1, 512], repeat: true, rows: [40 90 51 140 202 105 205]}
  - name: local, 1021 by 1 of S8
    given:
      a0: 0x405
      memory: {0x405: a53f64af1cb0a5}
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [1021, 1]
          repeat: true
          rows: |
            1
            5
            4
            3
            2
    run: |
      BSTART.MGATHER S8
      B.DATR ND2DN, Max
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [1021, 1]
          repeat: true
          pad: 127
          rows: |
            63
            -80
            28
            -81
            100
  - name: local, 3 by 128 of S8
    given:
      a0: 0x415
      memory: {0x415: a5a85ae1b62d0fbe c32aa5b713658350 8588f47bffc49fa5}
      tiles:
        T#1:
          dtype: U32
          shape: [4, 128]
          layout: ColumnMajor
          valid: [3, 128]
          repeat: true
          rows: |
            9 13 1 22 19 21 15
            20 3 4 11 17 6 8
            7 14 16 2 12 18 5
    run: |
      BSTART.MGATHER S8
      B.DATR ND2DN, Max
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [4, 128]
          layout: ColumnMajor
          valid: [3, 128]
          repeat: true
          pad: 127
          rows: |
            42 101 -88 -97 123 -60 80
            -1 -31 -74 -73 -120 15 -61
            -66 -125 -123 90 19 -12 45
  - name: local, 1 by 256 of E3M2
    given:
      a0: 0x41b
      memory: {0x41a: a524220e17a509a5 1611a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 1100, valid: [1, 256], repeat: true, rows: [1 8 0 5 7 2 3]}
    run: |
      BSTART.MGATHER E3M2
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E3M2, shape: [1, 256], layout: ColumnMajor, pe_mask: 1100, valid: [1, 256], repeat: true, rows: [-0.125 2.5 -0.25 0.625 6 1.5 7]}
  - name: local, 1 by 67 of E4M3
    given:
      a0: 0x403
      memory: {0x402: a5fc27a57ae29a0e ffa5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [7 0 1 6 4 5 3]}
    run: |
      BSTART.MGATHER E4M3
      B.DATR Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0xff -384 0x27 0x0e -40 0x9a 320], pad: 0}
  - name: local, 1 by 259 of E4M3
    given:
      a0: 0x417
      memory: {0x416: a54ed650c8a57da5 2f97a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [7 3 0 5 2 8 1]}
    run: |
      BSTART.MGATHER E4M3
      B.DATR ND2DN, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [0.46875 -4 7 416 8 0x97 -14], pad: 0}
  - name: local, 1 by 67 of FP64
    given:
      a0: 0x4f8
      memory: {0x4f8: a5a5a5a5a5a5a5a5 010000000000f07f c65ec2b243f10491 80421cb774e6a4b8 a5a5a5a5a5a5a5a5 cbcd0b914b6eff66 d90188ed90f5ceac 789c66da0dbc6f80 ebf3113a757dbabf a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [8 64 40 16 24 56 48]}
    run: |
      BSTART.MGATHER FP64
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [1, 128], layout: ColumnMajor, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [snan 0xbfba7d753a11f3eb 0x66ff6e4b910bcdcb 0x9104f143b2c25ec6 0xb8a4e674b71c4280 0x806fbc0dda669c78 0xaccef590ed8801d9], pad: 0}
  - name: local, 67 by 1 of FP16
    given:
      a0: 0x422
      memory: {0x420: a5a5017c0ce4e360 a5a5a80fa5a50f6e a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            0
            8
            12
            4
            2
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          pad: 0
          rows: |
            snan
            0x0fa8
            6204
            625.5
            -1036
  - name: local, 1 by 67 of BF16
    given:
      a0: 0x422
      memory: {0x420: a5a564613d43e8bb 68b4b8e93156a5a5 a5a5817fa5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [16 2 6 0 10 8 4]}
    run: |
      BSTART.MGATHER BF16
      B.DATR Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [1, 128], valid: [1, 67], repeat: true, rows: [snan 189 0xb468 2.63e20 4.87e13 0xe9b8 0xbbe8], pad: any}
  - name: local, 1 by 35 of HiF8
    given:
      a0: 0x41d
      memory: {0x41c: a5ec870575a57516 ec75ec23a52305ec 16058705876d6d87 876d16236d237523 166d75ec1605a5}
      tiles:
        T#1: {dtype: U32, shape: [16, 64], layout: ZN, pe_mask: 1100, rows: [20 29 1 13 15 12 9 24 33 19 16 31 30 0 21 8 22 18 6 28 34 27 5 23 2 35 26 7 32 3 17 36 25 10 14]}
    run: |
      BSTART.MGATHER HiF8
      B.DATR ND2ZN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 64], layout: ZN, pe_mask: 1100, valid: [1, 35], repeat: true, rows: [24576 0.0015 -2e-5 4e-6 3.5 5.5 -16384], pad: 0}
  - name: local, 1 by 256 of FP32
    given:
      a0: 0x43c
      memory: {0x438: a5a5a5a57658fbcd 99282bd0cd1933e1 3f92d4f05cedd230 6693e521a5a5a5a5 0100807fa5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 1000, valid: [1, 256], repeat: true, rows: [28 20 8 16 0 4 12]}
    run: |
      BSTART.MGATHER FP32
      B.DATR ND2DN, Max
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [1, 256], layout: ColumnMajor, pe_mask: 1000, valid: [1, 256], repeat: true, rows: [snan 0x21e59366 0xe13319cd 0x30d2ed5c 0xcdfb5876 0xd02b2899 0xf0d4923f]}
  - name: local, 1 by 256 of HF32
    given:
      a0: 0x44c
      memory: {0x448: a5a5a5a500206be7 00a0a82500d0d519 00a0624fa5a5a5a5 a5a5a5a500108ba8 00b09a540010807f a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [32 12 8 0 28 4 24]}
    run: |
      BSTART.MGATHER HF32
      B.DATR Min
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [snan 3.802e9 0x19d5d000 0xe76b2000 0x549ab000 0x25a8a000 0xa88b1000]}
  - name: local, 67 by 8 of HiF8
    given:
      a0: 0x419
      memory: {0x418: a5ebcb8ac5f00c2a c7d91e9f64328d53 bc50b955638ad7d5 43a5d5e4266fb083 78b1bfa5e5a4a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 8]
          pe_mask: 0100
          valid: [67, 8]
          repeat: true
          rows: |
            10 32 18 36 8 15 23
            26 4 3 28 2 17 25
            12 19 6 27 13 9 35
            29 22 16 0 30 5 33
            11 31 7 14 1 21 20
    run: |
      BSTART.MGATHER HiF8
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF8
          shape: [128, 8]
          pe_mask: 0100
          valid: [67, 8]
          repeat: true
          pad: -5e-5
          rows: |
            -0.9375 0xb1 0x55 -6 0xd9 -0.1875 28
            -1024 0xf0 -40 inf -1.25 0xb9 0xd5
            0.3125 768 10 7 -1.625 0.875 -1536
            -0.25 0xd5 0.0625 -12288 -1e-6 1.5 0xbf
            1024 0.00024 -56 0x53 -112 0xd7 -1.25
  - name: local, 1 by 67 of U64
    given:
      a0: 0x4d8
      memory: {0x4d8: a5a5a5a5a5a5a5a5 6093f541e890e2c8 dd27c0a71a9111a7 1988a050ded59c31 a5a5a5a5a5a5a5a5 5666c45e7931d0c0 77d67a0897902519 b5ab41e9f55c527a a437613a765d37af a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [56 48 24 40 8 16 64]}
    run: |
      BSTART.MGATHER U64
      B.DATR ND2DN, Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [1, 128], layout: ColumnMajor, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [0x7a525cf5e941abb5 0x19259097087ad677 0x319cd5de50a08819 0xc0d031795ec46656 0xc8e290e841f59360 0xa711911aa7c027dd 0xaf375d763a6137a4], pad: 0xffffffffffffffff}
  - name: local, 67 by 1 of S64
    given:
      a0: 0x468
      memory: {0x460: a5a5a5a5a5a5a5a5 903c026a5dcd99ae a5a5a5a5a5a5a5a5 98c5808d9a96f7b9 0343c5c01d975730 59aa536ded346455 f76a96f7e18acd15 a5a5a5a5a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            32
            16
            40
            0
            24
    run: |
      BSTART.MGATHER S64
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          pad: any
          rows: |
            0x556434ed6d53aa59
            0xb9f7969a8d80c598
            0x15cd8ae1f7966af7
            0xae99cd5d6a023c90
            0x3057971dc0c54303
  - name: local, 259 by 1 of HiF8
    given:
      a0: 0x405
      memory: {0x404: a5a5a59fbe9751a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          rows: |
            0
            3
            5
            4
            2
    run: |
      BSTART.MGATHER HiF8
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF8
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          pad: 0
          rows: |
            -6.5
            0xbe
            0x51
            -3.75
            -0.9375
  - name: local, 1 by 256 of HiF8
    given:
      a0: 0x41f
      memory: {0x41e: a517a9a5e92b2923 e2a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [6 5 3 0 1 4 7]}
    run: |
      BSTART.MGATHER HiF8
      B.DATR ND2DN, Null
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [5.5 9 -6144 3.75 -9 11 -512]}
  - name: local, 1 by 64 of FP32
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a5bd56ab35 41779a37a5a5a5a5 ac8d1c980100807f 0100807f0100807f 84cb43f60100807f 41779a370100807f 41779a3741779a37 41779a370100807f c4d3801684cb43f6 f5659692c4d38016 c4d38016ac8d1c98 c4d38016ac8d1c98 84cb43f6f5659692 ac8d1c98bd56ab35 f5659692f5659692 a5a5a5a541779a37 f5659692bd56ab35 c4d38016ac8d1c98 c4d38016ac8d1c98 84cb43f641779a37 f5659692bd56ab35 ac8d1c9884cb43f6 0100807f84cb43f6 84cb43f641779a37 0100807fc4d38016 f5659692bd56ab35 ac8d1c98bd56ab35 bd56ab35c4d38016 c4d38016bd56ab35 ac8d1c9884cb43f6 0100807f84cb43f6 f565969241779a37 bd56ab350100807f f5659692a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], rows: [20 200 72 80 52 180 156 172 128 192 12 36 240 244 24 224 216 204 4 92 96 188 208 140 144 248 168 124 40 252 132 164 48 28 108 16 0 220 136 152 64 112 236 212 60 100 184 148 196 256 104 76 88 44 232 68 32 160 84 228 120 176 260 56]}
    run: |
      BSTART.MGATHER FP32
      B.DATR Max
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [1, 64], valid: [1, 64], repeat: true, rows: [snan 0x35ab56bd 0x1680d3c4 0x981c8dac 0x379a7741 0xf643cb84 0x929665f5]}
  - name: local, 13 by 35 of U8
    given:
      a0: 0x419
      memory: {0x418: a5199424525da54c cc586b2fa5464f34 c69c7845bd464e67 ff451b503fbf8c17 9e38acd69891a5}
      tiles:
        T#1:
          dtype: U32
          shape: [16, 64]
          layout: NZ
          valid: [13, 35]
          repeat: true
          rows: |
            29 1 19 25 30 13 2
            17 16 10 36 27 28 32
            8 22 9 35 3 20 18
            6 21 23 4 33 0 15
            34 7 14 31 12 24 26
    run: |
      BSTART.MGATHER U8
      B.DATR ND2NZ, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 64]
          layout: NZ
          valid: [13, 35]
          repeat: true
          pad: 0
          rows: |
            140 148 189 27 23 79 36
            120 156 47 145 63 191 56
            88 103 107 152 82 70 69
            76 78 255 93 172 25 198
            214 204 52 158 70 69 80
  - name: local, 1 by 64 of TF32
    given:
      a0: 0x424
      memory: {0x420: a5a5a5a500605789 0020807f00e02c93 a5a5a5a50020807f 00e02c930020471f 0060578900e0603b 00e02c9300a0ab08 00a0ab080000585c 00e02c930020471f 00e0603b00e02c93 0060578900e0603b 0000585c00e02c93 00e0603b0020807f 00e0603b0020807f 00e02c930020807f 0060578900605789 a5a5a5a500e0603b 00e0603b0020471f 0020807f00a0ab08 0020807f0020471f 0000585c0020807f 00e0603b0000585c 00e02c9300e02c93 00a0ab080000585c 0020471f0020807f 0020471f00605789 00e0603b0000585c 0000585c0000585c 0020807f00605789 0060578900a0ab08 00a0ab080000585c 0020471f00a0ab08 00a0ab080020471f 0020471f00605789 00a0ab08a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, pe_mask: 1100, rows: [4 256 44 232 52 236 32 88 108 240 204 36 188 124 96 0 40 160 168 252 60 140 68 260 76 164 56 156 132 192 244 48 64 180 72 16 28 228 176 80 248 92 212 216 172 148 8 24 84 104 220 136 208 20 128 120 184 112 224 200 100 144 196 152]}
    run: |
      BSTART.MGATHER TF32
      B.DATR ND2DN, Min
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [1, 64], layout: ColumnMajor, pe_mask: 1100, valid: [1, 64], repeat: true, rows: [snan 0x89576000 0x08aba000 0x5c580000 0x932ce000 0x1f472000 0x3b60e000]}
  - name: local, 259 by 1 of FP16
    given:
      a0: 0x406
      memory: {0x404: a5a5307ca5a5017c 555ea5a5bc8c6ca9 a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [512, 1]
          pe_mask: 1100
          valid: [259, 1]
          repeat: true
          rows: |
            4
            12
            6
            10
            0
    run: |
      BSTART.MGATHER FP16
      B.DATR Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [512, 1]
          pe_mask: 1100
          valid: [259, 1]
          repeat: true
          pad: any
          rows: |
            snan
            0xa96c
            405.25
            0x8cbc
            0x7c30
  - name: local, 67 by 1 of S32
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a58d1e8a31 d98e2b05369462c8 a5a5a5a50e8b5593 a5a5a5a54db36cce a5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          rows: |
            24
            4
            0
            16
            8
    run: |
      BSTART.MGATHER S32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          pad: 0
          rows: |
            0xce6cb34d
            0x052b8ed9
            0x318a1e8d
            0x93558b0e
            0xc8629436
  - name: local, 67 by 1 of U16
    given:
      a0: 0x40a
      memory: {0x40c: a5a593e286e94ddd ad324b54a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            12
            4
            8
            6
            10
    run: |
      BSTART.MGATHER U16
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [128, 1]
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          pad: 65535
          rows: |
            21579
            58003
            56653
            59782
            12973
  - name: local, 1 by 256 of BF16
    given:
      a0: 0x436
      memory: {0x434: a5a5577cd7f1817f a5a5b1252368a5a5 2b634816a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], pe_mask: 0001, valid: [1, 256], repeat: true, rows: [4 8 10 0 14 2 16]}
    run: |
      BSTART.MGATHER BF16
      B.DATR Min
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [1, 256], pe_mask: 0001, valid: [1, 256], repeat: true, rows: [snan 0x25b1 3.08e24 4.47e36 3.15e21 0xf1d7 0x1648]}
  - name: local, 1 by 256 of U16
    given:
      a0: 0x41a
      memory: {0x418: a5a5f9d9a5a5a1c7 a5a55c47d326104a 93fbacb3a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 1110, valid: [1, 256], repeat: true, rows: [14 0 4 16 10 8 12]}
    run: |
      BSTART.MGATHER U16
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [1, 256], layout: ColumnMajor, pe_mask: 1110, valid: [1, 256], repeat: true, rows: [64403 55801 51105 45996 9939 18268 18960]}
  - name: local, 1 by 67 of S64
    given:
      a0: 0x448
      memory: {0x440: a5a5a5a5a5a5a5a5 c443dc4c1b187156 b3522db9f7c5f7ec f249872753f61f15 2df5f6c6332ddb53 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 af1c3d313e2d9dd5 c8f71a3b372f3a71 1a5ee71d5f3555b2 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [24 56 64 8 48 0 16]}
    run: |
      BSTART.MGATHER S64
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [0x53db2d33c6f6f52d 0x713a2f373b1af7c8 0xb255355f1de75e1a 0xecf7c5f7b92d52b3 0xd59d2d3e313d1caf 0x5671181b4cdc43c4 0x151ff653278749f2], pad: 0x8000000000000000}
  - name: local, 67 by 1 of FP32
    given:
      a0: 0x474
      memory: {0x474: a5a5a5a523f74c31 c6ad982c2cc4539f 0100807fa5a5a5a5 79c9b2eca5a5a5a5}
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            16
            12
            24
            4
            8
    run: |
      BSTART.MGATHER FP32
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          pad: 0
          rows: |
            snan
            0x9f53c42c
            0xecb2c979
            0x314cf723
            0x2c98adc6
  - name: local, 1 by 256 of TF32
    given:
      a0: 0x42c
      memory: {0x428: a5a5a5a500c01bb9 0020807fa5a5a5a5 00a01ba000405b5c a5a5a5a50060b2f1 00e0cb3a00608184 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 0100, valid: [1, 256], repeat: true, rows: [4 32 12 24 16 0 28]}
    run: |
      BSTART.MGATHER TF32
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [1, 256], layout: ColumnMajor, pe_mask: 0100, valid: [1, 256], repeat: true, rows: [snan 0x84816000 0xa01ba000 0xf1b26000 0x5c5b4000 0xb91bc000 0x3acbe000]}
  - name: local, 1 by 64 of U32
    given:
      a0: 0x41c
      memory: {0x418: a5a5a5a57ee118da 7d409ff4d8881809 7d409ff41475d899 20379323d8881809 5fb7fa867d409ff4 20379323d8881809 d88818097ee118da a5a5a5a5e65087fb 7d409ff4d8881809 1475d8997ee118da e65087fb1475d899 e65087fb7d409ff4 e65087fbe65087fb 203793231475d899 a5a5a5a51475d899 203793231475d899 7d409ff45fb7fa86 d888180920379323 7ee118da1475d899 203793237d409ff4 5fb7fa86e65087fb e65087fbe65087fb 5fb7fa865fb7fa86 203793237ee118da 7d409ff45fb7fa86 d888180920379323 20379323e65087fb 7ee118dad8881809 5fb7fa861475d899 7d409ff47ee118da 5fb7fa867d409ff4 d88818091475d899 7ee118da7ee118da 5fb7fa86a5a5a5a5}
      tiles:
        T#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, pe_mask: 1100, rows: [188 100 192 168 132 0 248 152 136 176 96 44 48 16 240 200 128 76 24 252 120 4 148 220 56 196 212 144 88 204 156 160 64 184 112 124 20 172 164 244 72 104 32 180 28 84 216 140 68 60 116 260 208 40 232 80 228 36 236 92 8 256 224 12]}
    run: |
      BSTART.MGATHER U32
      B.DATR ND2DN, Min
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, pe_mask: 1100, valid: [1, 64], repeat: true, rows: [0xf49f407d 0x23933720 0x86fab75f 0xfb8750e6 0x091888d8 0xda18e17e 0x99d87514]}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: FP16 padded with Zero
    given: {a0: 0x416, memory: {0x414: a5a500410042a5a5 a5a500c3a5a5}}
    run: |
      BSTART.MGATHER FP16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [2.5 -3.5 3], pad: 0}
  - name: FP16 padded with Max
    given: {a0: 0x416, memory: {0x414: a5a500410042a5a5 a5a500c3a5a5}}
    run: |
      BSTART.MGATHER FP16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [2.5 -3.5 3], pad: 65504}
  - name: FP16 padded with Min
    given: {a0: 0x416, memory: {0x414: a5a500410042a5a5 a5a500c3a5a5}}
    run: |
      BSTART.MGATHER FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [2.5 -3.5 3], pad: -65504}
  - name: FP16 padded with Null
    given: {a0: 0x416, memory: {0x414: a5a500410042a5a5 a5a500c3a5a5}}
    run: |
      BSTART.MGATHER FP16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [2.5 -3.5 3], pad: any}
  - name: HiF8 padded with Max
    given:
      a0: 0x40b
      memory: {0x40c: a5100e9ca5}
      tiles:
        T#1: {dtype: U32, rows: [2 3 4], pad: 0xffffffff}
    run: |
      BSTART.MGATHER HiF8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, rows: [2 1.75 -0.75], pad: -5e-5}
  - name: U16 padded with Min
    given:
      a0: 0x412
      memory: {0x414: a5a50e0016001500 a5a5}
      tiles:
        T#1: {dtype: U32, rows: [6 8 4], pad: 0}
    run: |
      BSTART.MGATHER U16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [22 21 14], pad: 0}
  - name: HF32 padded with Max
    given:
      a0: 0x46c
      memory: {0x468: a5a5a5a5000040c0 a5a5a5a50000e03f a5a5a5a5000020c0 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [16 8 0], pad: 0}
    run: |
      BSTART.MGATHER HF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [-2.5 1.75 -3], pad: 0x7f7ff000}
  - name: U8 padded with Min
    given:
      a0: 0x41b
      memory: {0x41b: a5210f32a5}
      tiles:
        T#1: {dtype: U32, rows: [1 3 2], pad: 0xffffffff}
    run: |
      BSTART.MGATHER U8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [33 50 15], pad: 0}
  - name: S8 padded with Max
    given:
      a0: 0x409
      memory: {0x409: a52ef2a5d0a5}
      tiles:
        T#1: {dtype: U32, rows: [1 2 4], pad: 0}
    run: |
      BSTART.MGATHER S8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [46 -14 -48], pad: 127}
  - name: TF32 padded with Min
    given:
      a0: 0x45c
      memory: {0x45c: a5a5a5a50000e03f a5a5a5a50000c03f 0000a03fa5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [12 16 4], pad: 0xffffffff}
    run: |
      BSTART.MGATHER TF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [1.5 1.25 1.75], pad: 0xff7fe000}
  - name: U64 padded with Max
    given:
      a0: 0x418
      memory: {0x410: a5a5a5a5a5a5a5a5 0200000000000000 2500000000000000 a5a5a5a5a5a5a5a5 1d00000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 24 8], pad: 0}
    run: |
      BSTART.MGATHER U64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [2 29 37], pad: 0xffffffffffffffff}
  - name: E4M3 padded with Min
    given:
      a0: 0x41b
      memory: {0x41a: a5b4b0a5a53aa5}
      tiles:
        T#1: {dtype: U32, rows: [4 0 1], pad: 0xffffffff}
    run: |
      BSTART.MGATHER E4M3
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [1.25 -0.75 -0.5], pad: -448}
  - name: BF16 padded with Max
    given:
      a0: 0x40e
      memory: {0x40e: a5a5c0bfa5a560c0 4040a5a5}
      tiles:
        T#1: {dtype: U32, rows: [8 2 6], pad: 0}
    run: |
      BSTART.MGATHER BF16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [3 -1.5 -3.5], pad: 3.39e38}
  - name: E5M2 padded with Min
    given:
      a0: 0x41b
      memory: {0x41a: a541a538a5c3a5}
      tiles:
        T#1: {dtype: U32, rows: [0 2 4], pad: 0}
    run: |
      BSTART.MGATHER E5M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [2.5 0.5 -3.5], pad: -57344}
  - name: S64 padded with Max
    given:
      a0: 0x4f8
      memory: {0x4f8: a5a5a5a5a5a5a5a5 0300000000000000 2d00000000000000 a5a5a5a5a5a5a5a5 1300000000000000 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [16 8 32], pad: 0}
    run: |
      BSTART.MGATHER S64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [45 3 19], pad: 0x7fffffffffffffff}
  - name: E8M0 padded with Min
    given:
      a0: 0x409
      memory: {0x408: a57ea58180a5}
      tiles:
        T#1: {dtype: U32, rows: [2 3 0], pad: 0xffffffff}
    run: |
      BSTART.MGATHER E8M0
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E8M0, rows: [4 2 0.5], pad: 6e-39}
  - name: E3M2 padded with Max
    given:
      a0: 0x401
      memory: {0x401: a52aa5322ea5}
      tiles:
        T#1: {dtype: U32, rows: [3 1 4], pad: 0xffffffff}
    run: |
      BSTART.MGATHER E3M2
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E3M2, rows: [-3 -0.75 -1.5], pad: 0xff}
  - name: U32 padded with Min
    given:
      a0: 0x47c
      memory: {0x478: a5a5a5a504000000 a5a5a5a5a5a5a5a5 140000002e000000 a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [16 0 12], pad: 0}
    run: |
      BSTART.MGATHER U32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [46 4 20], pad: 0}
  - name: E2M3 padded with Max
    given:
      a0: 0x403
      memory: {0x402: a52c320aa5}
      tiles:
        T#1: {dtype: U32, rows: [1 0 2], pad: 0}
    run: |
      BSTART.MGATHER E2M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M3, rows: [-2.5 -1.5 1.25], pad: 0xff}
  - name: FP64 padded with Min
    given:
      a0: 0x458
      memory: {0x450: a5a5a5a5a5a5a5a5 0000000000000c40 a5a5a5a5a5a5a5a5 000000000000e83f a5a5a5a5a5a5a5a5 000000000000fc3f a5a5a5a5a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [32 0 16], pad: 0xffffffff}
    run: |
      BSTART.MGATHER FP64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [1.75 3.5 0.75], pad: 0xffefffffffffffff}
  - name: FP32 padded with Max
    given:
      a0: 0x434
      memory: {0x430: a5a5a5a500002040 a5a5a5a50000e03f 000060c0a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [8 12 0], pad: 0xffffffff}
    run: |
      BSTART.MGATHER FP32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [1.75 -3.5 2.5], pad: 0x7f7fffff}
  - name: S32 padded with Min
    given:
      a0: 0x454
      memory: {0x454: a5a5a5a509000000 ccffffffeaffffff a5a5a5a5}
      tiles:
        T#1: {dtype: U32, rows: [4 12 8], pad: 0}
    run: |
      BSTART.MGATHER S32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [9 -22 -52], pad: 0x80000000}
  - name: S16 padded with Max
    given:
      a0: 0x406
      memory: {0x404: a5a5f6ffa5a5f5ff a5a53100a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 4 8], pad: 0}
    run: |
      BSTART.MGATHER S16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-10 -11 49], pad: 32767}
- rule: An omitted dimension is the source's; without one, LB0 and LB1 are 1 and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given:
      a0: 0x422
      memory: {0x420: a5a5c94ba5a5e328 2478a5a5ae61a5a5}
      tiles:
        T#1: {dtype: U32, rows: [0 10 6 4]}
    run: |
      BSTART.MGATHER U16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [19401 25006 30756 10467], pad: 0}
