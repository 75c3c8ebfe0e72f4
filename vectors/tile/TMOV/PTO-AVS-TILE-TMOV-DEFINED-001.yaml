id: PTO-AVS-TILE-TMOV-DEFINED-001
summary: "TMOV: copies, crossings, default dimensions"
instruction: TMOV
origin: avs fill, with the model's results
run: BSTART.TMOV U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: A move copies every element with its definedness, and its source stays
  cases:
  - name: U64, defined padding
    given:
      tiles:
        T#1: &tile1 U64 pad=5
         | 0x158fa85e2798beab 0xb5cf282191d1c112 0x48dc4800a7ae2292
         | 0xb2e739bff5151760 0x1f96dcc0e0df952c 0xf5e4dc67ba54a5d9
    run: BSTART.TMOV U64; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile1
  - name: U64, patchy padding
    given:
      tiles:
        T#1: &tile2 U64 valid=2x3 pad=5
         | 0x158fa85e2798beab 0xb5cf282191d1c112 0x48dc4800a7ae2292 _
         | 0xb2e739bff5151760 0x1f96dcc0e0df952c 0xf5e4dc67ba54a5d9 5
    run: BSTART.TMOV U64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile2
  - name: U32, defined padding
    given:
      tiles:
        T#1: &tile3 U32 pad=5
         | 0xabf09052 0x877ea60a 0x5e0c8c6c
         | 0x882a52da 0xd5b55d54 0xa34f3e75
    run: BSTART.TMOV U32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile3
  - name: U32, patchy padding
    given:
      tiles:
        T#1: &tile4 U32 valid=2x3 pad=5
         | 0xabf09052 0x877ea60a 0x5e0c8c6c _
         | 0x882a52da 0xd5b55d54 0xa34f3e75 5
    run: BSTART.TMOV U32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile4
  - name: U16, defined padding
    given: {tiles: {T#1: &tile5 U16 pad=5 | 54963 12019 21660 | 23228 15133 51997}}
    run: BSTART.TMOV U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile5}}
  - name: U16, patchy padding
    given: {tiles: {T#1: &tile6 U16 valid=2x3 pad=5 | 54963 12019 21660 _ | 23228 15133 51997 5}}
    run: BSTART.TMOV U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile6}}
  - name: U8, defined padding
    given: {tiles: {T#1: U8 pad=5 | 114 89 169 | 176 35 140}}
    run: BSTART.TMOV U8; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=5 | 114 89 169 | 176 35 140}}
  - name: U8, patchy padding
    given: {tiles: {T#1: &tile7 U8 valid=2x3 pad=5 | 114 89 169 _ | 176 35 140 5}}
    expect: {tiles: {U#1: *tile7}}
  - name: U4X2, defined padding
    given: {tiles: {T#1: U4X2 pad=5 | 14 6 12 | 11 5 4}}
    run: BSTART.TMOV U4X2; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 pad=5 | 14 6 12 | 11 5 4}}
  - name: U4X2, patchy padding
    given: {tiles: {T#1: U4X2 valid=2x3 pad=5 | 14 6 12 _ | 11 5 4 5}}
    run: BSTART.TMOV U4X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U4X2 valid=2x3 pad=5 | 14 6 12 _ | 11 5 4 5}}
  - name: no type, which is then the source's
    given: {tiles: {T#1: U8 | 70 162 206 | 238 44 7}}
    run: &run8 BSTART.TMOV DTYPE_NONE; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 70 162 206 | 238 44 7}}
  - name: no type and no source
    breaks: move-type-known
    run: *run8
  - name: a predicate
    breaks: destination-keeps-type
    given: {tiles: {T#1: PRED shape=32x4 | 1 0 1 | 0 0 1}}
- rule: Every valid element is transferred, whatever its tile's type, shape, size, layout and storage
  cases:
  - name: local, 131 by 256 of U8
    given:
      tiles:
        T#1: &tile9 U8 layout=ZN pe_mask=0001 valid=131x256 repeat
         | 229 57 180 24 68 212 132
         | 241 126 207 217 44 121 206
         | 184 98 76 9 196 118 115
         | 40 7 147 222 197 57 58
         | 41 227 78 82 14 86 29
    run: BSTART.TMOV U8; B.DATR ND2ZN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 131, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile9
  - name: EXTRACT, 1021 by 35 of S8
    given:
      tile_capacity: 524288
      tiles:
        S37: &tile10 S8 valid=1021x35 repeat pad=5
         | -65 114 -44 -47 95 98 22
         | 86 93 -106 42 -82 85 -60
         | 105 -108 -17 22 27 13 69
         | -35 -88 65 115 79 26 86
         | -121 -79 119 -85 -107 -106 -47
    run: BSTART.TMOV.S2L.EXTRACT S8; C.B.DIMI 35, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 64, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<64KB>; BSTOP
    expect:
      tiles:
        T#1: *tile10
  - name: BROADCAST, 259 by 128 of E3M2
    given:
      tile_capacity: 524288
      tiles:
        S37: &tile11 E3M2 layout=ColumnMajor valid=259x128 repeat pad=0.3125
         | -7 -0.0625 24 -0.5 -24 0.375 -6
         | -12 -1 -20 8 -1.5 -0.625 -0.125
         | 16 -2 0.25 1 -4 0.0625 -1.25
         | -6 2 -0.4375 20 -10 3 -3
         | 1.25 -12 0.4375 -24 8 1 0.25
    run: |
      BSTART.TMOV.S2L.BROADCAST E3M2; B.DATR ND2DN, Zero; C.B.DIMI 128, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 128, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<64KB>; BSTOP
    expect:
      tiles:
        T#1: *tile11
  - name: INSERT, 131 by 512 of E1M2X2
    given:
      tile_capacity: 524288
      tiles:
        T#1: E1M2X2 layout=NZ valid=131x512 repeat
         | -1 -1.5 1.75 -0.5 -0.75 -0 1
         | 1.5 -1.75 0.25 -1.25 0.5 -0.25 -1.5
         | -0.5 0.75 1 -0 -1.75 -1.25 1.75
         | 0.5 -0.75 -1.5 0.75 -0.5 1 0.25
         | -1.75 -1 1.25 -0.75 -0 -0.25 -0.5
    run: |
      BSTART.TMOV.L2S.INSERT E1M2X2; B.DATR ND2NZ, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 131, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS mask=1111, ->S37<64KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: E1M2X2 layout=NZ valid=131x512 repeat published=false
         | -1 -1.5 1.75 -0.5 -0.75 -0 1
         | 1.5 -1.75 0.25 -1.25 0.5 -0.25 -1.5
         | -0.5 0.75 1 -0 -1.75 -1.25 1.75
         | 0.5 -0.75 -1.5 0.75 -0.5 1 0.25
         | -1.75 -1 1.25 -0.75 -0 -0.25 -0.5
  - name: PUBLISH, 131 by 32 of S64
    given:
      tile_capacity: 524288
      tiles:
        T#1: &tile12 S64 valid=131x32 repeat
         | 0x755107ed3f10befa 0x1790c0b4536080eb 0xe38b5639fb4a7288 0x345528b930fec924 0x13f6a10d884f6345 0xcac8c25453a373fc 0x446f3c728f21313c
         | 0x9e1ba737db92abee 0x719f93ced389e2c0 0x6bfcfacfe40984bf 0x54ac21a2bee1699e 0x3df4ccdf15a262c0 0xfbe79c4cdda3a570 0x6e29dc2fdb3544da
         | 0xb32ce3b2593f3b5f 0xeacda77a5f3df02f 0x0567ecb4f9a27bf4 0x4f38114c736cb64d 0x6651012f383514c1 0xadaa0957e0db9836 0x2bbde02dde4798ad
         | 0x88b260fcec3e2e79 0x23951780a669dcc4 0x845851752bf7f2e4 0x46c48ae04c8e9d3a 0x5120aef29b94fd15 0xb9d01ebd5fcc000f 0xc0902954a8962e73
         | 0x1f6d3c26dbcaa3e5 0x5f9150b6ce6dc6c5 0x4b8fdc0b02f60188 0x9ddeed97ffe8aece 0x38ae657542a9b602 0xd198997e273b1b92 0xc3fa602e49f2c151
    run: BSTART.TMOV.L2S.PUBLISH S64; C.B.DIMI 32, 131, 32; B.IOS mask=1111, ->S37<64KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: *tile12
  - name: local, 61 by 512 of FP16
    given:
      tiles:
        T#1: &tile13 FP16 layout=ZN pe_mask=0010 valid=61x512 repeat
         | snan 248.75 0xaa8c 741 1958 240.875 0x84ee
         | -1502 -8752 0.00884 -0.3755 -6512 -10776 0x17d1
         | -31.36 0xadf3 0x8847 4.73e-5 -137.25 0x82ea 7.26
         | 0.717 721.5 -74.5 -986 0x9f04 -11968 6.14e-6
         | 35360 -2.807 0.761 0xa301 -20.73 -29.86 0x9606
    run: BSTART.TMOV FP16; B.DATR ND2ZN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 61, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile13
  - name: local, 13 by 512 of FP64
    given:
      tiles:
        T#1: &tile14 FP64 layout=NZ pe_mask=0001 valid=13x512 repeat
         | snan 0xc940e6735e613f13 0x8ba328db7b69712a 0xbae07d3ffc272a7b 0x2d2f922393c6d9b6 0x6046853c7c20b6b8 0x4bbd2fed4559759f
         | 0xb004fcb69f44e380 0xd89a435205b1b723 0x413088c6007a7506 0x4a32074986b0c131 0xf71fb096e0f42752 0x02b8ea7b4ed61715 0x5681f508d0da8977
         | 0xde832ec5ad07926a 0xb8f0a538e38b18a8 0xf97a33808b95337b 0xf7baf701fea0b5c4 0xca2d360ee7d1715e 0x26684633279a18be 0x0a3571dd85704211
         | 0x279e602b0668fccb 0xc9eaaae68e637326 0x475e04a0e0afe40e 0xe1f33015ea077ffa 0x8da5c5e43fbe0da7 0x36ccecea8b529577 0x38c2abec1bb21698
         | 0x8bf11234df4b2af8 0xbc878ffa159c81ef 0xa793a9137c9e3cf6 0x3d998c0c7173b97a 0xc2e3db67320da9d9 0xb258e35151c7e426 0xf2365e0bade2d48f
    run: BSTART.TMOV FP64; B.DATR ND2NZ, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile14
  - name: local, 259 by 256 of HiF4X2
    given:
      tiles:
        T#1: &tile15 HiF4X2 layout=ColumnMajor pe_mask=0100 valid=259x256 repeat
         | 1.25 0.25 1 -0 -1.25 1.75 0.75
         | -0.25 -0.75 1.25 -1 0.25 0.5 -1.25
         | -1.5 1 -0.5 1.75 -0.75 1.25 -0
         | -0.25 0.25 -1.25 1.5 0.5 -1 -0.5
         | -1.75 0.75 -1.5 0.25 -0.75 -1.25 1.25
    run: |
      BSTART.TMOV HiF4X2; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; B.DIM zero, 0x103, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile15
  - name: local, 1021 by 8 of U64
    given:
      tiles:
        T#1: &tile16 U64 layout=ZN pe_mask=0010 valid=1021x8 repeat
         | 0xc0e191f7c254187d 0x0b93cc3f43379ad9 0x57c7bdbf698c2bb9 0x343893178abe6648 0xef72d9c4f2369485 0xd81cd687fc8da736 0x8aa4f07d4262e185
         | 0xb4c9b62309652da8 0x5a59d6cd3f518da4 0x4bcd73657395adbe 0x5210a804e8fa08df 0x70416669025bc8ee 0x114a286f2e6b049d 0x3214e0fdc8be9e4f
         | 0x2efebfb71ce750eb 0x0653e14fe5d40d07 0xc0e656af3383f93f 0xa7dca3f413ec2bb4 0x104b32d1ad2a0041 0xf53c70e5e0b8da8f 0x6e0153d8cd1224a2
         | 0xcfae87e0bbc2bdd6 0x2a1a9a98628a100b 0xb3c07bb96c26410f 0xaca375b99898be8f 0xb927d89ab7d39b50 0x1550dc768bb5fd0f 0x238af86c48a29d29
         | 0x40baa1577e76e794 0xf0fcb64f47541392 0x66c8f47c70cbbee0 0x826b27df21068dde 0x43771a77fda2801b 0x5b24e772e9112ead 0x582c386706536969
    run: BSTART.TMOV U64; B.DATR ND2ZN, Zero; C.B.DIMI 8, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile16
  - name: local, 1021 by 64 of E2M3
    given:
      tiles:
        T#1: &tile17 E2M3 layout=NZ pe_mask=1000 valid=1021x64 repeat
         | 2 5.5 -7.5 4 -1.125 2.75 3.75
         | 1 2.5 -7 5 0.875 1.375 -2.75
         | -4 -0.375 0.375 4 -3.25 1 -0.5
         | 1.75 -1.75 0.25 -7.5 -0.25 -1.375 0.75
         | 1.875 6 -1.625 -0.375 -1.5 3.25 -2.5
    run: BSTART.TMOV E2M3; B.DATR ND2NZ, Zero; C.B.DIMI 64, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 64, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile17
  - name: local, 131 by 64 of S32
    given:
      tiles:
        T#1: &tile18 S32 layout=ColumnMajor pe_mask=0001 valid=131x64 repeat
         | 0xae55a3b2 0xb8a5ffc9 0xfba80f56 0x26b5246d 0x02fe7c95 0x2a219f73 0xa7b7c2ae
         | 0x9168358b 0x117d60e7 0xa0750d6d 0x17814a3c 0xb1ae7ca5 0x809b3def 0xff28fa88
         | 0xb78b8a77 0xb040c802 0x3cd49854 0x7603fe24 0x54c0feff 0x94a17159 0x60648562
         | 0x6eb37827 0xe1241aa3 0x0c5a3f3f 0x66498318 0x8c6cf575 0x061da533 0x4f31f03e
         | 0x395a0fdd 0x674311f8 0x5f800e0f 0xeab4487f 0xbf93d2d4 0x0cfaee0e 0x02de871a
    run: BSTART.TMOV S32; B.DATR ND2DN, Zero; C.B.DIMI 64, 131, 64; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile18
  - name: local, 1021 by 64 of E5M2
    given:
      tiles:
        T#1: &tile19 E5M2 layout=ZN pe_mask=1000 valid=1021x64 repeat
         | snan -0.005 5 0x1e 3584 -1536 0x29
         | -1.25 20 -inf -16 0.007 0xa2 -8e-5
         | 6e-5 -2e-5 0x25 28672 7 0.003 0.00012
         | 896 0xa9 -0.014 -0.005 -0.0006 0.00015 0xfd
         | 48 40 0.0015 -1 -0.75 0.875 1.25
    run: BSTART.TMOV E5M2; B.DATR ND2ZN, Zero; C.B.DIMI 64, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 64, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile19
  - name: local, 131 by 64 of FP32
    given:
      tiles:
        T#1: &tile20 FP32 layout=NZ pe_mask=1000 valid=131x64 repeat
         | snan 0x1f051f78 0xae3f7b6d 0xdb2a22f9 0xc86794d8 0x56b7fa30 0xf900d745
         | 0x9c524e58 0xb99143c3 0x0443a9bb 0xaaa34487 0x35b7722b 0x153e1937 0x9d49e270
         | 0x1b3238de 0xf1c5e310 0x29d46f0b 0xc7f71a9a 0xd5de014f 0x01d7ffbe 0x0c31d145
         | 0xc461d6ff 0x7a6ce636 0xabfd46c2 0x25c41a3e 0x58ef80dd 0xb3ab6258 0xb242b246
         | 0xa91530ce 0x0b8ff795 0x39ff9a3d 0x3c2a3e12 0x2f2f7e16 0x7aa5e95b 0x0c0b028b
    run: BSTART.TMOV FP32; B.DATR ND2NZ, Zero; C.B.DIMI 64, 131, 64; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile20
  - name: local, 1021 by 19 of BF16
    given:
      tiles:
        T#1: &tile21 BF16 layout=ColumnMajor pe_mask=0100 valid=1021x19 repeat
         | snan 0x780c -201 0xc9bb 2.71e12 0xf856 -1.68e8
         | 88576 -1104 2.02e34 0x9db9 1.49e18 -3e-22 0x28a6
         | 0x981f -3.6e28 0x1f61 5.77e25 0x8653 0x33f4 0x153d
         | 0xe035 1.68e33 -7.13e7 0xd240 2.25e15 0x1ff2 1.64e12
         | 0xd4f0 5.375 0x172c 0x2425 0xfbe5 0x019c 7798784
    run: BSTART.TMOV BF16; B.DATR ND2DN, Zero; C.B.DIMI 19, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 32, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile21
  - name: local, 19 by 512 of U32
    given:
      tiles:
        T#1: &tile22 U32 pe_mask=1000 valid=19x512 repeat
         | 0x8f1f3fec 0xc687705a 0x1a9e364a 0x77821f3e 0xbe11e513 0x4401cec8 0x420f42ae
         | 0x851ea508 0xc4abfd97 0x1474c384 0x8e30b0ae 0xdd2224d9 0x6b447beb 0x75ac594d
         | 0x992d5c78 0x73f6f4cb 0x2984ce0d 0xcddfe2a7 0x08b1246f 0x6b164c21 0xe9fa62a7
         | 0x3b628fb2 0x235d2413 0x9731858e 0x8c48e85b 0x032527f9 0xc02e3dd5 0xd4a2977a
         | 0xf196021c 0x1c4e1995 0x872b0b62 0x79e93094 0x2670ce36 0x2fe5fef1 0x3f95f6d1
    run: BSTART.TMOV U32; B.DIM zero, 0x200, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile22
  - name: local, 61 by 256 of HF32
    given:
      tiles:
        T#1: &tile23 HF32 pe_mask=0001 valid=61x256 repeat
         | snan 0x84631000 0x6c3f0000 0xa9cb5000 0x5aecd000 0x9bdbe000 0xb89c4000
         | 0x15235000 0x793b4000 1.78e17 0x9057f000 0.093 0x603e1000 0xe5bd7000
         | 0x325bb000 0x39462000 0x3a236000 0xc377e000 0x14ce8000 0xce1de000 0xb8c1e000
         | 24856 0x3562b000 0x046fa000 0x9066e000 0xb43c0000 0xe620a000 775
         | 0x5dd3e000 0x7347a000 0x6c00b000 0x1a5cc000 0xa70b4000 0x02df6000 0x2e43f000
    run: BSTART.TMOV HF32; B.DIM zero, 0x100, ->LB0; C.B.DIMI 61, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile23
  - name: local, 1021 by 64 of HiF8
    given:
      tiles:
        T#1: &tile24 HiF8 layout=ZN pe_mask=0100 valid=1021x64 repeat
         | 8 -0.0002 -15 3072 0.00024 2.75 0x72
         | -11 224 -0.875 0.75 -3 384 nan
         | 0.3125 0xde 11 2.25 0xbd 256 224
         | -13 4 0x5e -0.9375 -1 384 -3e-5
         | 6144 -8192 5 512 2e-6 0.375 1.375
    run: BSTART.TMOV HiF8; B.DATR ND2ZN, Zero; C.B.DIMI 64, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 64, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile24
  - name: local, 1021 by 32 of U16
    given:
      tiles:
        T#1: &tile25 U16 pe_mask=1000 valid=1021x32 repeat
         | 22827 12641 47680 57540 36060 10349 33316
         | 25161 15075 64479 46492 59960 43631 26433
         | 21310 31376 18963 31482 15736 63928 43581
         | 22700 20481 1264 13417 61572 32478 36929
         | 30218 56908 27272 50612 4658 7887 16789
    run: BSTART.TMOV U16; C.B.DIMI 32, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 32, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile25
  - name: local, 1021 by 35 of E4M3
    given:
      tiles:
        T#1: &tile26 E4M3 layout=ZN pe_mask=0001 valid=1021x35 repeat
         | 0x08 0x82 0x81 -60 15 0.018 -288
         | 240 -256 14 0x91 0x85 -1.5 5
         | -8 22 -0.5 0x0c 0.375 -288 -0.018
         | -120 288 0.28125 -160 0x21 0.018 80
         | 3.75 0x11 -4.5 40 -384 0x08 320
    run: BSTART.TMOV E4M3; B.DATR ND2ZN, Zero; C.B.DIMI 35, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 64, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile26
  - name: local, 1021 by 128 of S4X2
    given:
      tiles:
        T#1: &tile27 S4X2 layout=ZN pe_mask=0100 valid=1021x128 repeat
         | 7 1 -8 -5 5 4 -3
         | 2 -6 6 -4 -8 1 -2
         | -7 7 3 -6 -5 2 6
         | 1 -8 -7 -3 4 -1 -6
         | 2 7 -2 -8 -5 5 -7
    run: BSTART.TMOV S4X2; B.DATR ND2ZN, Zero; C.B.DIMI 128, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 128, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile27
  - name: local, 131 by 512 of U4X2
    given:
      tiles:
        T#1: &tile28 U4X2 pe_mask=0010 valid=131x512 repeat
         | 14 4 2 11 15 6 9
         | 12 10 5 14 3 1 15
         | 7 4 11 2 6 10 12
         | 1 13 14 4 3 8 5
         | 7 2 1 13 14 10 15
    run: BSTART.TMOV U4X2; B.DIM zero, 0x200, ->LB0; C.B.DIMI 131, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile28
  - name: local, 259 by 32 of TF32
    given:
      tiles:
        T#1: &tile29 TF32 layout=ZN pe_mask=0100 valid=259x32 repeat
         | snan 0x56194000 0x08d32000 0x6f5ce000 0x289c4000 0x543a2000 0xd7af2000
         | 0x765f8000 1.42e23 0xf4e2e000 0x85eae000 0x8fcb4000 0x0e016000 7.47e34
         | 0x726da000 0x56bd6000 6.51e24 0x5ab0a000 0x0b378000 0xedbb2000 0xb0f36000
         | 18896 0xf9946000 0x665d4000 0xf5d40000 0x5f6b6000 0x56d90000 0x3155e000
         | 0x08172000 0x94d06000 5.62e27 9.55e9 0x9b20e000 0x24682000 0x3496a000
    run: BSTART.TMOV TF32; B.DATR ND2ZN, Zero; C.B.DIMI 32, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 32, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile29
  - name: local, 67 by 256 of S16
    given:
      tiles:
        T#1: &tile30 S16 layout=NZ pe_mask=0010 valid=67x256 repeat
         | -5511 2197 -12606 -3463 -46 -25776 29189
         | 28146 -31930 -11781 8085 1292 31104 19033
         | 9663 10713 24648 28825 -25800 2147 -14341
         | 16572 27708 -30089 22241 -14553 -31605 21890
         | 28592 31418 26799 28850 -9371 947 -17634
    run: BSTART.TMOV S16; B.DATR ND2NZ, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 67, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile30
  - name: local, 1021 by 35 of E8M0
    given:
      tiles:
        T#1: &tile31 E8M0 layout=NZ pe_mask=0010 valid=1021x35 repeat
         | 4e9 1e15 5e-32 1e-32 2e37 7e-9 1e-22
         | 6e-27 2e-31 3e33 1e-28 1e-10 3e-36 65536
         | 5e11 3e14 4e22 2e-19 3e26 2e19 1e-13
         | 5e-7 4e13 1e-19 0.0002 2e15 8 64
         | 5e36 512 1e18 7e35 0.5 3e-29 6e32
    run: BSTART.TMOV E8M0; B.DATR ND2NZ, Zero; C.B.DIMI 35, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 64, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile31
  - name: local, 1021 by 128 of E2M1X2
    given:
      tiles:
        T#1: &tile32 E2M1X2 pe_mask=0010 valid=1021x128 repeat
         | -1 -0 -2 3 6 1.5 -6
         | -3 0.5 -1.5 -1 -0.5 1 3
         | 2 -4 6 -0 -1.5 -2 -1
         | 0.5 1.5 -0.5 1 -6 -3 -4
         | 2 -1.5 0.5 -0 -2 -1 1
    run: BSTART.TMOV E2M1X2; C.B.DIMI 128, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 128, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: *tile32
  - name: local, 1 by 512 of FP64
    given:
      tiles:
        T#1: &tile33 FP64 layout=ColumnMajor pe_mask=1110 valid=1x512 repeat | snan 0x79850a7169cbd65e 0xb94aa580e9cbcdee 0x7e561b5f600503a2 0xea5d69e471ddebac 0x95bc54298ab6e8c7 0xe26cf497d4188f1c
    run: BSTART.TMOV FP64; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: *tile33
  - name: PUBLISH, 19 by 128 of FP16
    given:
      tiles:
        T#1: &tile34 FP16 layout=NZ valid=19x128 repeat
         | snan 0.0224 -1.9e-5 0x1663 1698 0x138c -0.3457
         | -11.48 3.367 -891.5 -3196 0x0f7f 9.07 0.1425
         | -30336 -204.75 0x155a 12.164 0x08da 79.3125 -14384
         | 79.8125 8124 0xa4e0 -0.0147 0x7e9c 0.04562 3.139
         | 0.682 377 16336 31600 0.0793 11.61 0.3015
    run: BSTART.TMOV.L2S.PUBLISH FP16; B.DATR ND2NZ, Zero; C.B.DIMI 128, 19, 128; B.IOS mask=1111, ->S37<8KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: *tile34
  - name: INSERT, 67 by 67 of E2M1X2
    given:
      tiles:
        T#1: E2M1X2 layout=NZ valid=67x67 repeat
         | 3 -3 0.5 1.5 4 6 -1.5
         | -2 -0 -0.5 -6 1 2 -3
         | 6 4 -1 1.5 -2 -0 -1.5
         | 3 0.5 -6 -0.5 -3 1 1.5
         | -2 2 -1 -4 0.5 -0.5 -1.5
    run: BSTART.TMOV.L2S.INSERT E2M1X2; B.DATR ND2NZ, Zero; C.B.DIMI 67, 67, 128; B.IOS mask=1111, ->S37<8KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: E2M1X2 layout=NZ valid=67x67 repeat published=false
         | 3 -3 0.5 1.5 4 6 -1.5
         | -2 -0 -0.5 -6 1 2 -3
         | 6 4 -1 1.5 -2 -0 -1.5
         | 3 0.5 -6 -0.5 -3 1 1.5
         | -2 2 -1 -4 0.5 -0.5 -1.5
  - name: local, 1021 by 3 of S16
    given:
      tiles:
        T#1: &tile35 S16 pe_mask=1100 valid=1021x3 repeat
         | -2540 -1456 1396
         | -1339 13433 14650
         | 27605 15317 7725
         | -30307 -7757 -17213
         | -32158 9489 17458
    run: BSTART.TMOV S16; C.B.DIMI 3, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile35
  - name: PUBLISH, 259 by 1 of HF32
    given: {tiles: {T#1: &tile36 HF32 valid=259x1 repeat | snan | 0xaba41000 | 0x1f339000 | 424.875 | 0.1772}}
    run: BSTART.TMOV.L2S.PUBLISH HF32; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOS mask=1111, ->S37<2KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: *tile36}}
  - name: EXTRACT, 3 by 131 of S64
    given:
      tiles:
        S37: &tile37 S64 layout=ColumnMajor valid=3x131 repeat pad=5
         | 0x446e7a570fbd4e3b 0x2dfba92e39e41fc6 0x46dae01a8e820c54 0x621145554e5d6b95 0x85ea5fa4357b37cd 0xd103d487d78425fe 0x7decbbbe502625b2
         | 0xc154988575e3fd03 0xe2b9201a7a08e829 0x7b4f00ce3a4ace48 0x3783ba02a91e0822 0x97d3f38640f12ef0 0x9c955d3f07830aab 0xb32bbcbbde722dd8
         | 0x21a5a554a0e07a3c 0x6b50baac2dca1a94 0x71e59890da9d28ce 0x41b952e59f780128 0x20d1fe1212836462 0x4145dbe1c7cf6974 0x819a217ba02c7ef2
    run: BSTART.TMOV.S2L.EXTRACT S64; B.DATR ND2DN, Zero; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: *tile37
  - name: BROADCAST, 61 by 19 of E2M3
    given:
      tiles:
        S37: &tile38 E2M3 layout=NZ valid=61x19 repeat pad=0.625
         | -1.625 0.125 3.75 3.25 -0.75 -6 -1
         | 2.5 0.5 1.5 6 4 0.125 -3.75
         | -2 3 1 0.875 -0 3.5 0.5
         | 0.125 1.5 -2.75 2.25 -1.25 0.375 5.5
         | 6 0.25 -5.5 -1.375 2.5 6.5 -7.5
    run: BSTART.TMOV.S2L.BROADCAST E2M3; B.DATR ND2NZ, Zero; C.B.DIMI 19, 61, 32; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<2KB>; BSTOP
    expect:
      tiles:
        T#1: *tile38
  - name: EXTRACT, 13 by 64 of S64
    given:
      tiles:
        S37: &tile39 S64 layout=ColumnMajor valid=13x64 repeat pad=5
         | 0xd87787657ff67e02 0xdc4af3e2da66481c 0x34db29a8167a48ea 0xab49b4c0778006c5 0x65fa42e59057ea5c 0x67dbde209d0b935f 0x21f3c86029c29c9b
         | 0xe931c7f8a3ccef32 0x489638c330d04d43 0x2d836ccecde896af 0xa45d6f5e9303f5df 0x7c7093ee97f12c54 0x155150019e51df5d 0x2338a0c8c7ec855c
         | 0xaa3bd2a7e0c1d8ab 0x304bc3babfd17294 0xca0eea75e870a5cc 0xd38a2413419d4e21 0x415e42787a30fd6e 0xa164ac809d69842a 0x0796b7dd591f3f15
         | 0xd4f5f72438137d0e 0x3422fa7dd89f82c1 0x16c0d45b9301a72c 0xd64a59dfe10f503a 0x005ae33b2fe5643c 0x9cc4b630210b037d 0x740a87828bad28e9
         | 0x89cc9dcb7ed2d4e4 0xfa8eaca9695d0e7c 0x94eb1a4505464224 0xc390ec7df76cbacb 0xbf0fcf7e182bf3d3 0x9bb3377550e971e3 0xadefc990e404033c
    run: BSTART.TMOV.S2L.EXTRACT S64; B.DATR ND2DN, Zero; C.B.DIMI 64, 13, 64; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: *tile39
  - name: INSERT, 67 by 32 of BF16
    given:
      tiles:
        T#1: BF16 layout=ZN valid=67x32 repeat
         | snan 0x19d6 0x98fc 0xb6c7 0xe76d 0x2d49 7.35e32
         | 0xd2aa 3.5e-11 0x817c 616 0xc0d9 0x9022 -36.75
         | 917504 0x1ce0 0x9383 1.89e-8 0xf6ff 0x1ba6 0x2ab2
         | 0x9bea -1.7e15 1.96e32 110080 7.3e29 0x2d15 0xda44
         | 4e-5 0x1609 1.85e25 6.4e-26 8.8e-16 0xbb4a 4.24e9
    run: BSTART.TMOV.L2S.INSERT BF16; B.DATR ND2ZN, Zero; C.B.DIMI 32, 67, 32; B.IOS mask=1111, ->S37<8KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: BF16 layout=ZN valid=67x32 repeat published=false
         | snan 0x19d6 0x98fc 0xb6c7 0xe76d 0x2d49 7.35e32
         | 0xd2aa 3.5e-11 0x817c 616 0xc0d9 0x9022 -36.75
         | 917504 0x1ce0 0x9383 1.89e-8 0xf6ff 0x1ba6 0x2ab2
         | 0x9bea -1.7e15 1.96e32 110080 7.3e29 0x2d15 0xda44
         | 4e-5 0x1609 1.85e25 6.4e-26 8.8e-16 0xbb4a 4.24e9
  - name: BROADCAST, 1 by 1031 of U32
    given: {tiles: {S37: &tile40 U32 valid=1x1031 repeat pad=5 | 0xb66f8841 0xb3ba3bf7 0x9c20a6b4 0xa2c61406 0x1d30afbf 0xd994e9d8 0x2cec6513}}
    run: |
      BSTART.TMOV.S2L.BROADCAST U32; B.DIM zero, 0x407, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: *tile40}}
  - name: INSERT, 13 by 64 of U16
    given:
      tiles:
        T#1: U16 layout=ZN valid=13x64 repeat
         | 33582 16869 38223 62405 51903 36359 65473
         | 14653 62179 4644 54963 27529 54565 36177
         | 63599 52715 51338 11876 661 19305 8635
         | 1486 52659 20905 18117 10258 3967 40850
         | 58067 47210 63461 44576 6285 6673 19332
    run: BSTART.TMOV.L2S.INSERT U16; B.DATR ND2ZN, Zero; C.B.DIMI 64, 13, 64; B.IOS mask=1111, ->S37<2KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: U16 layout=ZN valid=13x64 repeat published=false
         | 33582 16869 38223 62405 51903 36359 65473
         | 14653 62179 4644 54963 27529 54565 36177
         | 63599 52715 51338 11876 661 19305 8635
         | 1486 52659 20905 18117 10258 3967 40850
         | 58067 47210 63461 44576 6285 6673 19332
  - name: PUBLISH, 1 by 259 of FP32
    given: {tiles: {T#1: &tile41 FP32 valid=1x259 repeat | snan 0xe8fd794a 0xf4fe90c7 0x78c22e9a 0x3b0e0ce7 0xc124f35e 0x484df1c3}}
    run: |
      BSTART.TMOV.L2S.PUBLISH FP32; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS mask=1111, ->S37<2KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: *tile41}}
  - name: EXTRACT, 1 by 512 of S32
    given: {tiles: {S37: &tile42 S32 layout=ColumnMajor valid=1x512 repeat | 0x30523a41 0xffd4e13c 0xef73ba82 0xedf62e31 0xa12bce52 0x13655643 0x864427cd}}
    run: |
      BSTART.TMOV.S2L.EXTRACT S32; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<2KB>; BSTOP
    expect: {tiles: {T#1: *tile42}}
  - name: BROADCAST, 1021 by 1 of TF32
    given: {tiles: {S37: &tile43 TF32 layout=ColumnMajor valid=1021x1 repeat pad=0x00000005 | snan | 0x7baf2000 | 2.91e11 | 1.44e35 | 0x35b82000}}
    run: |
      BSTART.TMOV.S2L.BROADCAST TF32; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: *tile43}}
  - name: INSERT, 1 by 512 of U64
    given:
      tiles:
        T#1: U64 valid=1x512 repeat | 0x552f7ea40f9f7f9d 0xc90442c95f15cea5 0xefd3e9e2faca4ca4 0xfc931753861224d9 0xb07f1ec6da821e86 0x6bec98c0edd7fe9a 0x38336770136e2ee7
    run: |
      BSTART.TMOV.L2S.INSERT U64; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS mask=1111, ->S37<4KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: U64 valid=1x512 repeat published=false | 0x552f7ea40f9f7f9d 0xc90442c95f15cea5 0xefd3e9e2faca4ca4 0xfc931753861224d9 0xb07f1ec6da821e86 0x6bec98c0edd7fe9a 0x38336770136e2ee7
  - name: local, 3 by 256 of U64
    given:
      tiles:
        T#1: &tile44 U64 pe_mask=1110 valid=3x256 repeat
         | 0x63674527f00b6002 0x7b143ad622d8a273 0xb43e0a4cafe0741c 0x62fb3108980a8b8b 0xb39645d9cd7d64d3 0x3bd748e8c0d236d5 0x3a246d1c0dd2d82a
         | 0x04519e765362c42b 0x22d13e300c195ce8 0x3d3152eb603763fe 0xa120cbe799c7eef6 0x44e7528a15f763a3 0x86988d4d021bd38a 0x83f3ea4f2c9dee56
         | 0xc91efc68bbded1c2 0x6ea8d59243f8c882 0x383033419f5bb786 0xe20aee93c88b5361 0x822f949d913c3f27 0xcba189a05d8bde5b 0x98ec1a34816ffcbe
    run: BSTART.TMOV U64; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile44
  - name: EXTRACT, 259 by 1 of U32
    given: {tiles: {S37: &tile45 U32 valid=259x1 repeat pad=5 | 0x9cdea27b | 0xfc7e5c51 | 0x254697eb | 0xe3933c18 | 0x0385896c}}
    run: BSTART.TMOV.S2L.EXTRACT U32; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<2KB>; BSTOP
    expect: {tiles: {T#1: *tile45}}
  - name: local, 61 by 32 of HF32
    given:
      tiles:
        T#1: &tile46 HF32 layout=ColumnMajor pe_mask=1110 valid=61x32 repeat
         | snan 0xb4bb5000 0x31d76000 0xb2106000 71296 0xcbbf4000 0xeebc8000
         | 0x051ec000 7.307e7 0xdf245000 0xacaba000 0x29c47000 0x3436e000 0x7e94c000
         | 0x6125c000 0x0154c000 0xd2c96000 0x4ce44000 2.015 0.5708 0xd261c000
         | 0x57b08000 0x1a21c000 0x36571000 0xd1ed6000 0xe9489000 0x98ce2000 0x9d6c1000
         | 0x2e54b000 0xa53b0000 0xa9c20000 0x83df8000 0x7070b000 37728 0x93b12000
    run: BSTART.TMOV HF32; B.DATR ND2DN, Zero; C.B.DIMI 32, 61, 32; B.IOT T#1, mask=1110, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile46
  - name: PUBLISH, 19 by 512 of HiF4X2
    given:
      tiles:
        T#1: &tile47 HiF4X2 layout=ZN valid=19x512 repeat
         | -0.25 -1.5 0.5 -0 -1 -0.75 1.75
         | 0.25 0.75 -0.25 1 1.5 -0 -1.25
         | -1 -1.5 0.25 0.75 1.75 1 -0.5
         | 0.5 -1.25 1.25 -1 -1.5 0.25 0.75
         | -0.25 -0 -0.75 1.75 0.5 -1.75 -1.25
    run: |
      BSTART.TMOV.L2S.PUBLISH HiF4X2; B.DATR ND2ZN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS mask=1111, ->S37<8KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: *tile47
  - name: BROADCAST, 1021 by 3 of HiF4X2
    given:
      tiles:
        S37: &tile48 HiF4X2 valid=1021x3 repeat pad=1.25
         | 1.5 1 -0
         | -1.5 0.75 -1.75
         | -0.5 -0.25 -0.75
         | 0.25 -1.25 -1
         | -0 0.75 -1.5
    run: BSTART.TMOV.S2L.BROADCAST HiF4X2; C.B.DIMI 3, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 4, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<2KB>; BSTOP
    expect:
      tiles:
        T#1: *tile48
  - name: PUBLISH, 13 by 256 of HiF8
    given:
      tiles:
        T#1: &tile49 HiF8 valid=13x256 repeat
         | -0.0004 0.0002 2.5 48 5e-5 10 1
         | 0xd8 112 0xfa 0.21875 0.5625 -0.5 -5e-7
         | nan 0x3f 0xdd -768 -1.5 32 inf
         | 0xf1 -224 1e-6 -512 0.5625 -0.375 2e-7
         | 16384 2.5 16 3072 -80 0xd6 5.5
    run: |
      BSTART.TMOV.L2S.PUBLISH HiF8; B.DIM zero, 0x100, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOS mask=1111, ->S37<4KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: *tile49
  - name: BROADCAST, 61 by 35 of E3M2
    given:
      tiles:
        S37: &tile50 E3M2 valid=61x35 repeat pad=0.3125
         | 10 -4 -12 -20 -0.1875 0.4375 3.5
         | -3 1.75 1.25 -2 -7 -4 -0
         | 1 -12 14 0.75 3.5 -0.25 8
         | 0.375 0.3125 0.625 -0.125 -2.5 7 -0.4375
         | -0.25 5 0.75 20 1.75 -0.875 0.125
    run: BSTART.TMOV.S2L.BROADCAST E3M2; C.B.DIMI 35, 61, 64; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<4KB>; BSTOP
    expect:
      tiles:
        T#1: *tile50
  - name: BROADCAST, 19 by 67 of E5M2
    given:
      tiles:
        S37: &tile51 E5M2 valid=19x67 repeat pad=8e-5
         | snan 24576 8 49152 0x14 -28 0.375
         | 0x98 0xab 256 -0.0625 0.00012 -7 1.25
         | -28 0.625 -7168 1536 -10240 -0.0003 96
         | 0x9e 4 0x8e 12 0xb1 -inf -7168
         | -384 896 0.1875 -56 0x7f 0.0004 0.75
    run: BSTART.TMOV.S2L.BROADCAST E5M2; C.B.DIMI 67, 19, 128; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<4KB>; BSTOP
    expect:
      tiles:
        T#1: *tile51
  - name: local, 259 by 8 of E4M3
    given:
      tiles:
        T#1: &tile52 E4M3 valid=259x8 repeat
         | 0x03 0.375 160 0xa9 -3.75 -15 0.4375
         | -44 0x9d -52 1.625 20 320 0x17
         | 352 0x9c 3.5 -256 0.625 -9 -0.625
         | 0x84 0x03 -0.375 0x99 0x91 -13 -18
         | -2.25 0.0625 3.25 0x12 -1.375 0x13 0x0e
    run: BSTART.TMOV E4M3; C.B.DIMI 8, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1: *tile52
  - name: INSERT, 13 by 512 of S4X2
    given:
      tiles:
        T#1: S4X2 layout=NZ valid=13x512 repeat
         | -3 -6 -8 2 -2 7 1
         | 3 5 -3 -7 -1 6 2
         | -5 7 -2 -8 5 4 -7
         | 3 -6 -5 7 1 -2 -1
         | -8 5 -7 2 -3 7 6
    run: |
      BSTART.TMOV.L2S.INSERT S4X2; B.DATR ND2NZ, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS mask=1111, ->S37<4KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: S4X2 layout=NZ valid=13x512 repeat published=false
         | -3 -6 -8 2 -2 7 1
         | 3 5 -3 -7 -1 6 2
         | -5 7 -2 -8 5 4 -7
         | 3 -6 -5 7 1 -2 -1
         | -8 5 -7 2 -3 7 6
  - name: local, 3 by 256 of S16
    given:
      tiles:
        T#1: &tile53 S16 pe_mask=1000 valid=3x256 repeat
         | -28493 16004 -23319 32044 31654 13498 8089
         | -23973 2999 -30198 20340 10183 20952 -13715
         | -11604 28520 17595 -12892 -13444 -23840 7296
    run: BSTART.TMOV S16; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: *tile53
  - name: EXTRACT, 13 by 259 of U4X2
    given:
      tiles:
        S37: &tile54 U4X2 valid=13x259 repeat pad=5
         | 12 8 6 4 14 2 13
         | 15 10 3 11 8 6 12
         | 14 13 4 5 3 7 9
         | 1 11 14 13 4 8 15
         | 10 6 1 5 11 12 9
    run: |
      BSTART.TMOV.S2L.EXTRACT U4X2; B.DIM zero, 0x103, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<4KB>; BSTOP
    expect:
      tiles:
        T#1: *tile54
  - name: local, 13 by 259 of U8
    given:
      tiles:
        T#1: &tile55 U8 layout=ZN pe_mask=1100 valid=13x259 repeat
         | 125 180 105 39 2 133 145
         | 160 143 198 66 184 109 106
         | 68 217 139 249 57 197 53
         | 232 36 141 165 94 145 133
         | 161 171 155 55 246 251 158
    run: BSTART.TMOV U8; B.DATR ND2ZN, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile55
  - name: EXTRACT, 67 by 19 of FP16
    given:
      tiles:
        S37: &tile56 FP16 valid=67x19 repeat pad=3e-7
         | snan 0x8cf1 -0.123 0x9130 -970.5 0x84df 0.2666
         | 0x94a2 -6.086 0x97f6 -14.04 -27568 0xd3c5 -0.7383
         | 0.1805 27136 -1.658 0.01127 -472.25 0x0729 -0.55
         | 0.12384 -0.223 0x9032 0.01254 0.3496 0.05698 2842
         | 0.00716 -0.472 0xaa67 0x99dd -0.19 842.5 0.2783
    run: BSTART.TMOV.S2L.EXTRACT FP16; C.B.DIMI 19, 67, 32; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: *tile56
  - name: BROADCAST, 3 by 512 of BF16
    given:
      tiles:
        S37: &tile57 BF16 layout=ColumnMajor valid=3x512 repeat pad=5e-40
         | snan 4448 0xe57a 0xa0c8 0x22eb 0x07c4 7.84e35
         | 8.1e-29 1.2e-9 -0.283 6.7e34 0xa13e 0xae3d 3.8e-15
         | 5.7e-21 0x1e3f 0xa0e8 0xf746 2.03e20 0xab39 0x96eb
    run: |
      BSTART.TMOV.S2L.BROADCAST BF16; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<4KB>; BSTOP
    expect:
      tiles:
        T#1: *tile57
  - name: INSERT, 131 by 19 of E8M0
    given:
      tiles:
        T#1: E8M0 layout=NZ valid=131x19 repeat
         | 9e-13 7e-12 0.0625 8e-22 5e-32 2e29 2e-5
         | 1e-17 2e-28 4e16 3e-18 3e-14 5e36 1e-34
         | 2e-24 2e10 0x79 3e-36 5e33 5e18 3e-23
         | 1e-6 3e26 1e-20 1e-13 4e-34 1048576 3e-24
         | 4e-22 1e-19 0x78 1.4e-14 0.0005 1e37 2e-12
    run: BSTART.TMOV.L2S.INSERT E8M0; B.DATR ND2NZ, Zero; C.B.DIMI 19, 131, 32; B.IOS mask=1111, ->S37<8KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: E8M0 layout=NZ valid=131x19 repeat published=false
         | 9e-13 7e-12 0.0625 8e-22 5e-32 2e29 2e-5
         | 1e-17 2e-28 4e16 3e-18 3e-14 5e36 1e-34
         | 2e-24 2e10 0x79 3e-36 5e33 5e18 3e-23
         | 1e-6 3e26 1e-20 1e-13 4e-34 1048576 3e-24
         | 4e-22 1e-19 0x78 1.4e-14 0.0005 1e37 2e-12
  - name: local, 67 by 35 of S8
    given:
      tiles:
        T#1: &tile58 S8 pe_mask=1100 valid=67x35 repeat
         | -99 88 -109 86 16 -60 -25
         | -59 122 -73 18 -61 -46 -40
         | -49 -122 -59 -76 -89 61 -101
         | -30 -19 99 66 108 95 -96
         | 121 -41 33 50 -76 -67 -32
    run: BSTART.TMOV S8; C.B.DIMI 35, 67, 64; B.IOT T#1, mask=1100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile58
  - name: BROADCAST, 1 by 256 of FP64
    given: {tiles: {S37: &tile59 FP64 valid=1x256 repeat | snan 0x8268d46a19a72ad7 0x2ed1d90998e91f26 0xbbfde95b2b1df0af 0xc43afbb109947eda 0x6e068f0d265e9c09 0x57a70dca095eb02a}}
    run: |
      BSTART.TMOV.S2L.BROADCAST FP64; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<2KB>; BSTOP
    expect: {tiles: {T#1: *tile59}}
  - name: EXTRACT, 259 by 1 of FP64
    given:
      tiles:
        S37: &tile60 FP64 layout=ColumnMajor valid=259x1 repeat pad=0x0000000000000005 | snan | 0xc956bbf7ed370005 | 0x1880fd6df150f2fc | 0x16f20eb21bf7d97a | 0xb2e472f99fad0251
    run: |
      BSTART.TMOV.S2L.EXTRACT FP64; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<4KB>; BSTOP
    expect:
      tiles:
        T#1: *tile60
  - name: BROADCAST, 67 by 128 of S4X2
    given:
      tiles:
        S37: &tile61 S4X2 layout=ZN valid=67x128 repeat pad=5
         | 6 -4 2 5 3 -5 1
         | -1 -3 -8 6 4 2 -7
         | 3 7 -4 5 1 -3 -6
         | -2 -7 3 -5 7 6 4
         | 5 -6 2 -3 -2 -8 7
    run: BSTART.TMOV.S2L.BROADCAST S4X2; B.DATR ND2ZN, Zero; C.B.DIMI 128, 67, 128; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: *tile61
  - name: BROADCAST, 131 by 8 of TF32
    given:
      tiles:
        S37: &tile62 TF32 layout=NZ valid=131x8 repeat pad=0x00000005
         | snan 0x0b5a0000 0xb01c0000 6.66e18 0x632ba000 0x92b82000 0x96bba000
         | 0xa6000000 0x8d29a000 0xa785c000 2228 0xce3da000 0xa8c80000 0xc2056000
         | 0x8195e000 0xfba1c000 0x95c2e000 0x32b7a000 0xa4dc6000 0x044dc000 0x2e028000
         | 0x8bcdc000 0x58990000 0x4ce28000 0xcedbc000 0x69920000 0xe6f46000 0x5c21e000
         | 0x877a2000 0xb2986000 0x5d742000 0x2d35e000 -41.625 0x86fda000 -0.0786
    run: BSTART.TMOV.S2L.BROADCAST TF32; B.DATR ND2NZ, Zero; C.B.DIMI 8, 131, 8; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: *tile62
  - name: local, 19 by 256 of E5M2
    given:
      tiles:
        T#1: &tile63 E5M2 layout=NZ pe_mask=1110 valid=19x256 repeat
         | snan 256 1.25 -2 224 6144 56
         | 0x9e 96 0.15625 192 -32 0.875 1536
         | -512 0x18 0xa9 0x26 -0.0007 5e-5 -0.3125
         | 48 -0.4375 0x89 2.5 2 -1792 4
         | -768 3584 0.0017 -20480 -1.75 0.005 0xab
    run: BSTART.TMOV E5M2; B.DATR ND2NZ, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile63
  - name: BROADCAST, 131 by 32 of E4M3
    given:
      tiles:
        S37: &tile64 E4M3 layout=NZ valid=131x32 repeat pad=0x05
         | -6 240 0x23 0.03125 -6.5 9 -0.4375
         | 0x86 0.0625 0x12 -0.75 0.875 0xad -6.5
         | 3.75 -6 3 -96 0x8e 30 -9
         | 0x99 -80 3.5 -15 -2.5 -176 2
         | -1.5 0x9c 0.8125 -5.5 64 -36 -0.25
    run: BSTART.TMOV.S2L.BROADCAST E4M3; B.DATR ND2NZ, Zero; C.B.DIMI 32, 131, 32; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: *tile64
  - name: INSERT, 61 by 35 of E1M2X2
    given:
      tiles:
        T#1: E1M2X2 layout=ZN valid=61x35 repeat
         | -1.25 -1.5 1.25 -0.75 -1 1.5 0.5
         | -0 -1.75 1 -1.25 -0.25 0.75 -0.5
         | -1.5 0.25 1.5 1.75 -1 1 -0.25
         | -0.75 -0 -0.5 0.5 -1.75 -1.5 -1
         | 1.25 1.75 -1.25 1 -0.75 -0 -0.5
    run: BSTART.TMOV.L2S.INSERT E1M2X2; B.DATR ND2ZN, Zero; C.B.DIMI 35, 61, 64; B.IOS mask=1111, ->S37<2KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: E1M2X2 layout=ZN valid=61x35 repeat published=false
         | -1.25 -1.5 1.25 -0.75 -1 1.5 0.5
         | -0 -1.75 1 -1.25 -0.25 0.75 -0.5
         | -1.5 0.25 1.5 1.75 -1 1 -0.25
         | -0.75 -0 -0.5 0.5 -1.75 -1.5 -1
         | 1.25 1.75 -1.25 1 -0.75 -0 -0.5
  - name: PUBLISH, 19 by 32 of FP64
    given:
      tiles:
        T#1: &tile65 FP64 layout=ColumnMajor valid=19x32 repeat
         | snan 0x2609d1202d109aee 0x6d7bf5fd6ddf0339 0xb22d47eabd8e851d 0xd51343c155cbccd1 0x5627fdd13ef362fd 0x5f2d47b1aa66dd60
         | 0xd5431f29cd94319f 0x8849e5406e4c340d 0xdcf371a103265a71 0x5feab2125e786e00 0x3eaeff1545b82021 0x9ac47d0aa8226551 0x5ee4538ee187e0a6
         | 0x8c92aac5f815d8c6 0xc3ecac381ab20c17 0x8dbed297345e9c98 0x807e60ab0e644354 0xc4fe613562880622 0x55f7e68ff34cdd1e 0xb0c6be9fcfb33b4d
         | 0x2af00d339d8ad94f 0xc044054ca1f99e9f 0x1ea879864bcceebf 0x3525e076189b0e6e 0xe9a3907e7d5b1b45 0xe51b8f1ee43efda4 0x0999faacf2a4bb1c
         | 0xe6955ac312c2dcc3 0x11b5691d8063a33d 0x781655530d5c62d9 0xd6b78ee3f6eadbdb 0xf04ea20ca66c29b9 0xd7869d871ea205bc 0xc95d7437044ad7f3
    run: BSTART.TMOV.L2S.PUBLISH FP64; B.DATR ND2DN, Zero; C.B.DIMI 32, 19, 32; B.IOS mask=1111, ->S37<8KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: *tile65
  - name: local, 1 by 256 of U64
    given:
      tiles:
        T#1: &tile66 U64 layout=ColumnMajor pe_mask=0001 valid=1x256 repeat | 0x618fc8b7998cc9e2 0x96dc67cad05cc204 0xd6e331abfc7b56ff 0xa391d0e99d072cd4 0x795c6fc5f7fdc874 0xc282144e91287de6 0x678bf90bd5d9abff
    run: BSTART.TMOV U64; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: *tile66
  - name: PUBLISH, 131 by 8 of FP32
    given:
      tiles:
        T#1: &tile67 FP32 valid=131x8 repeat
         | snan 0x24b0042e 0x656f7c6f 0xa73312a6 0xb051d515 0xa0c2fc3e 0x65f31fd6
         | 0x5a83a7d7 0x41a480bd 0x47b0e858 0x37996674 0x9d4d7dec 0x7cf797d8 0x874de29f
         | 0xb237667e 0x537ba658 0x1955b1a9 0xac45fd5b 0x87550a38 0x3ee1dc54 0xe67f1a35
         | 0x575aa2ec 0x373968ae 0xf76f5738 0x13fcaa59 0x9e9d4a03 0xdec5b894 0x6462659a
         | 0xc544714f 0x6a552788 0x5190188f 0xebb70f15 0x38296a99 0x81b70064 0xad983198
    run: BSTART.TMOV.L2S.PUBLISH FP32; C.B.DIMI 8, 131, 8; B.IOS mask=1111, ->S37<8KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: *tile67
  - name: local, 1 by 512 of HF32
    given: {tiles: {T#1: &tile68 HF32 layout=ColumnMajor pe_mask=1000 valid=1x512 repeat | snan 3440640 0x6f3df000 0xa526d000 0x76027000 0xbbfa3000 0x21119000}}
    run: BSTART.TMOV HF32; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: *tile68}}
  - name: INSERT, 61 by 128 of E2M3
    given:
      tiles:
        T#1: E2M3 layout=ColumnMajor valid=61x128 repeat
         | 1.75 -6 3 -0.375 -2.25 6 -0.125
         | -6.5 0.875 1.75 -2.5 -1.375 -1.125 -1
         | -3.25 -5 0.375 -1.875 2.75 1.875 -0.25
         | 0.25 -2.5 -4 -0 -0.5 -7 -1.125
         | -1.75 -1.5 2.25 0.25 -1.25 -0.625 -4.5
    run: BSTART.TMOV.L2S.INSERT E2M3; B.DATR ND2DN, Zero; C.B.DIMI 128, 61, 128; B.IOS mask=1111, ->S37<8KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: E2M3 layout=ColumnMajor valid=61x128 repeat published=false
         | 1.75 -6 3 -0.375 -2.25 6 -0.125
         | -6.5 0.875 1.75 -2.5 -1.375 -1.125 -1
         | -3.25 -5 0.375 -1.875 2.75 1.875 -0.25
         | 0.25 -2.5 -4 -0 -0.5 -7 -1.125
         | -1.75 -1.5 2.25 0.25 -1.25 -0.625 -4.5
  - name: PUBLISH, 1021 by 8 of S8
    given:
      tiles:
        T#1: &tile69 S8 layout=ColumnMajor valid=1021x8 repeat
         | 34 -67 106 108 -14 23 -118
         | 67 62 -23 -36 9 -109 17
         | 12 89 -65 -35 27 -73 2
         | 106 -24 -9 18 102 29 -127
         | 83 -118 -93 104 -27 91 -94
    run: |
      BSTART.TMOV.L2S.PUBLISH S8; B.DATR ND2DN, Zero; C.B.DIMI 8, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 8, ->LB2; B.IOS mask=1111, ->S37<8KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: *tile69
  - name: INSERT, 259 by 1 of S32
    given: {tiles: {T#1: S32 valid=259x1 repeat | 0x2343cb52 | 0x1c97f3c6 | 0xc9578273 | 0x66e7d8e7 | 0xf05faf1e}}
    run: BSTART.TMOV.L2S.INSERT S32; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOS mask=1111, ->S37<2KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: S32 valid=259x1 repeat published=false | 0x2343cb52 | 0x1c97f3c6 | 0xc9578273 | 0x66e7d8e7 | 0xf05faf1e}}
  - name: INSERT, 67 by 64 of HiF8
    given:
      tiles:
        T#1: HiF8 layout=NZ valid=67x64 repeat
         | 0x53 0x3b 1 -0.25 -14 3 0x58
         | 0.15625 0.00012 0.25 -64 160 0.34375 0.03125
         | -768 0xdd -16 28 1.75 0.3125 0x56
         | 0xf4 0x5e 0xfa 2e-6 768 0x3f 6e-5
         | -1e-6 40 -16384 3072 0xdc -1.375 3.25
    run: BSTART.TMOV.L2S.INSERT HiF8; B.DATR ND2NZ, Zero; C.B.DIMI 64, 67, 64; B.IOS mask=1111, ->S37<8KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: HiF8 layout=NZ valid=67x64 repeat published=false
         | 0x53 0x3b 1 -0.25 -14 3 0x58
         | 0.15625 0.00012 0.25 -64 160 0.34375 0.03125
         | -768 0xdd -16 28 1.75 0.3125 0x56
         | 0xf4 0x5e 0xfa 2e-6 768 0x3f 6e-5
         | -1e-6 40 -16384 3072 0xdc -1.375 3.25
  - name: INSERT, 1 by 259 of U32
    given: {tiles: {T#1: U32 layout=ColumnMajor valid=1x259 repeat | 0x75f9658d 0xaed4373d 0x946aa86b 0x24b2e8ba 0x53089051 0x0888a03e 0xf65f5ae0}}
    run: |
      BSTART.TMOV.L2S.INSERT U32; B.DATR ND2DN, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS mask=1111, ->S37<2KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U32 layout=ColumnMajor valid=1x259 repeat published=false | 0x75f9658d 0xaed4373d 0x946aa86b 0x24b2e8ba 0x53089051 0x0888a03e 0xf65f5ae0}}
  - name: BROADCAST, 19 by 64 of S32
    given:
      tiles:
        S37: &tile70 S32 layout=NZ valid=19x64 repeat pad=5
         | 0xdcb78b32 0x96b38f6c 0xddee14b2 0x6414276e 0x7299aab1 0x4bd4982b 0x64261764
         | 0xb3efa70a 0xf055adc7 0xd1945832 0xb03b2641 0x4bbe10f6 0x8a08d655 0x4dda5453
         | 0x1f10ad36 0xdc0b984e 0xe6186e6d 0x949e1cd4 0x1982b1e4 0xc9661370 0xcf27e590
         | 0xdec02dbe 0x392d8b85 0x7578d347 0xf3070336 0x452889ac 0xe613d702 0x5c304a39
         | 0x4a34f5f9 0x512e4dc8 0x82cf0a99 0xadc9c174 0xba184be9 0x02512749 0xfb8fc740
    run: BSTART.TMOV.S2L.BROADCAST S32; B.DATR ND2NZ, Zero; C.B.DIMI 64, 19, 64; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: *tile70
  - name: BROADCAST, 259 by 32 of U4X2
    given:
      tiles:
        S37: &tile71 U4X2 valid=259x32 repeat pad=5
         | 7 4 1 12 15 5 2
         | 3 9 14 8 6 7 4
         | 15 12 5 1 13 2 3
         | 6 10 9 14 5 12 4
         | 1 8 3 13 2 14 9
    run: BSTART.TMOV.S2L.BROADCAST U4X2; C.B.DIMI 32, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 32, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: *tile71
  - name: local, 131 by 32 of U8
    given:
      tiles:
        T#1: &tile72 U8 layout=ZN pe_mask=0001 valid=131x32 repeat
         | 17 7 208 90 77 145 21
         | 1 190 24 248 138 227 149
         | 250 192 201 165 117 128 70
         | 76 228 210 158 92 74 50
         | 154 169 39 130 199 24 213
    run: BSTART.TMOV U8; B.DATR ND2ZN, Zero; C.B.DIMI 32, 131, 32; B.IOT T#1, mask=0001, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile72
  - name: INSERT, 131 by 32 of E3M2
    given:
      tiles:
        T#1: E3M2 valid=131x32 repeat
         | -24 16 0.4375 -1.5 0.125 -28 -0
         | -7 -0.3125 20 -0.1875 5 14 -1
         | -2.5 -20 -14 -0.375 -0.5 -24 0.75
         | -0.625 -0.875 -0.25 -28 3.5 0.125 -6
         | -24 -3 -0.5 12 0.875 -0.3125 -0.0625
    run: BSTART.TMOV.L2S.INSERT E3M2; C.B.DIMI 32, 131, 32; B.IOS mask=1111, ->S37<8KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: E3M2 valid=131x32 repeat published=false
         | -24 16 0.4375 -1.5 0.125 -28 -0
         | -7 -0.3125 20 -0.1875 5 14 -1
         | -2.5 -20 -14 -0.375 -0.5 -24 0.75
         | -0.625 -0.875 -0.25 -28 3.5 0.125 -6
         | -24 -3 -0.5 12 0.875 -0.3125 -0.0625
  - name: local, 1 by 512 of TF32
    given: {tiles: {T#1: &tile73 TF32 pe_mask=0010 valid=1x512 repeat | snan 0x7d9f4000 0xb1826000 0xf4e82000 0x01b24000 4.74e-5 0x56184000}}
    run: BSTART.TMOV TF32; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: *tile73}}
  - name: INSERT, 19 by 512 of E1M2X2
    given:
      tiles:
        T#1: E1M2X2 layout=ColumnMajor valid=19x512 repeat
         | 0.25 -1.5 -0.75 1 1.75 -1.25 -0.25
         | 1.25 0.75 -1 -0.5 0.5 1 1.5
         | -0 -1.25 -0.25 0.75 -0.75 1.75 -1.75
         | 1 0.5 -0 -1 -0.5 0.25 -1.5
         | 1.25 1.5 0.75 -1.75 1.75 1 -0.5
    run: |
      BSTART.TMOV.L2S.INSERT E1M2X2; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS mask=1111, ->S37<8KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: E1M2X2 layout=ColumnMajor valid=19x512 repeat published=false
         | 0.25 -1.5 -0.75 1 1.75 -1.25 -0.25
         | 1.25 0.75 -1 -0.5 0.5 1 1.5
         | -0 -1.25 -0.25 0.75 -0.75 1.75 -1.75
         | 1 0.5 -0 -1 -0.5 0.25 -1.5
         | 1.25 1.5 0.75 -1.75 1.75 1 -0.5
  - name: EXTRACT, 259 by 3 of FP32
    given:
      tiles:
        S37: &tile74 FP32 layout=ColumnMajor valid=259x3 repeat pad=7e-45
         | snan 0xaede8d08 0x2114759d
         | 0xc57b474e 0xae447cc1 0x2334102b
         | 0x38401e1c 0x6f410a65 0x4d2cd478
         | 0xb13f13b5 0xe864aa89 0x71ab2aa8
         | 0x7e02fbd1 0x7e9f94d7 0x1bd1b214
    run: |
      BSTART.TMOV.S2L.EXTRACT FP32; B.DATR ND2DN, Zero; C.B.DIMI 3, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 4, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: *tile74
  - name: local, 19 by 512 of E2M1X2
    given:
      tiles:
        T#1: &tile75 E2M1X2 layout=ColumnMajor pe_mask=1110 valid=19x512 repeat
         | -0.5 -3 6 -1.5 -2 3 -6
         | 1 4 2 -0 1.5 -1.5 -1
         | -3 -4 6 -0.5 1 -0 -2
         | -6 0.5 -1.5 1.5 -3 -1 6
         | 2 1 4 -2 -0 -0.5 -6
    run: BSTART.TMOV E2M1X2; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 19, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile75
  - name: PUBLISH, 259 by 1 of U64
    given: {tiles: {T#1: &tile76 U64 valid=259x1 repeat | 0xd439178aec35a631 | 0xdceecc6ffbc378e4 | 0xcb5064a78b36851a | 0xd150046e0fb0e33c | 0x4a3927761f2e23f5}}
    run: BSTART.TMOV.L2S.PUBLISH U64; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOS mask=1111, ->S37<4KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: *tile76}}
  - name: INSERT, 13 by 256 of U16
    given:
      tiles:
        T#1: U16 valid=13x256 repeat
         | 31264 46894 46458 44808 44669 5612 5155
         | 65461 53732 46515 56299 63308 11487 62400
         | 13266 7780 58593 24224 45245 24150 57710
         | 50550 48352 2082 43750 30906 56418 714
         | 39833 56610 28880 16201 58194 49708 46444
    run: |
      BSTART.TMOV.L2S.INSERT U16; B.DIM zero, 0x100, ->LB0; C.B.DIMI 13, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOS mask=1111, ->S37<8KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: U16 valid=13x256 repeat published=false
         | 31264 46894 46458 44808 44669 5612 5155
         | 65461 53732 46515 56299 63308 11487 62400
         | 13266 7780 58593 24224 45245 24150 57710
         | 50550 48352 2082 43750 30906 56418 714
         | 39833 56610 28880 16201 58194 49708 46444
  - name: local, 131 by 32 of E8M0
    given:
      tiles:
        T#1: &tile77 E8M0 pe_mask=0010 valid=131x32 repeat
         | 0.0002 8e31 4096 1e-25 2e16 1e-10 3e-20
         | 8e25 0x77 3e-8 1e31 1e-6 1e24 5e21
         | 5e8 5e-35 2e-15 1e27 8e-22 2e-25 4e-28
         | 8e-28 4e37 5e24 1048576 2e-22 2e10 3e-36
         | 5e-26 9e15 4e-6 2e-27 2e-30 5e-29 3e-8
    run: BSTART.TMOV E8M0; C.B.DIMI 32, 131, 32; B.IOT T#1, mask=0010, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: *tile77
  - name: PUBLISH, 259 by 1 of S64
    given: {tiles: {T#1: &tile78 S64 valid=259x1 repeat | 0x0b37e65d2ff13a72 | 0xdf6c975c85610813 | 0xb9195f5acb27781b | 0xa722c833cc7ce54a | 0x9ce4c05c4164d45b}}
    run: BSTART.TMOV.L2S.PUBLISH S64; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOS mask=1111, ->S37<4KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: *tile78}}
  - name: INSERT, 1 by 259 of S64
    given:
      tiles:
        T#1: S64 valid=1x259 repeat | 0x613a09c0f4621ffa 0x54d6f055e4ea6d46 0x6bc2d03f4893caba 0x28233e870099945e 0xcd73c3236400aba8 0x78367698705ae40a 0x15ad822b18f86282
    run: |
      BSTART.TMOV.L2S.INSERT S64; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS mask=1111, ->S37<4KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: S64 valid=1x259 repeat published=false | 0x613a09c0f4621ffa 0x54d6f055e4ea6d46 0x6bc2d03f4893caba 0x28233e870099945e 0xcd73c3236400aba8 0x78367698705ae40a 0x15ad822b18f86282
  - name: EXTRACT, 3 by 131 of E4M3
    given:
      tiles:
        S37: &tile79 E4M3 layout=ColumnMajor valid=3x131 repeat pad=0x05
         | -0.1875 0x1d -2.75 256 0x23 160 0x95
         | 0.875 0x14 5.5 0x03 -0.018 224 0x19
         | 1 40 13 0.3125 240 -36 -15
    run: BSTART.TMOV.S2L.EXTRACT E4M3; B.DATR ND2DN, Zero; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: *tile79
  - name: INSERT, 1 by 64 of FP16
    given: {tiles: {T#1: FP16 pe_mask=1110 valid=1x64 repeat | snan 0x9906 0xd30d 0x15bd 25680 0x1079 116.5}}
    run: BSTART.TMOV.L2S.INSERT FP16; C.B.DIMI 64, 1, 64; B.IOS mask=1110, ->S37<128B>; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {tiles: {S37: FP16 pe_mask=1110 published=false | (snan 0x9906 0xd30d 0x15bd 25680 0x1079 116.5)*6 snan 0x9906 0xd30d 0x15bd 25680 0x1079 _*16}}
  - name: BROADCAST, 19 by 1 of S8
    given: {tiles: {S37: &tile80 S8 shape=32x32 layout=ZN valid=19x1 repeat pad=5 | 38 | -76 | 70 | -22 | 109}}
    run: BSTART.TMOV.S2L.BROADCAST S8; B.DATR ND2ZN, Zero; C.B.DIMI 1, 19, 32; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: *tile80}}
  - name: local, 259 by 1 of E8M0
    given: {tiles: {T#1: &tile81 E8M0 pe_mask=0010 valid=259x1 repeat | 7e35 | 2e-6 | 0.0005 | 1e-32 | 3e-17}}
    run: BSTART.TMOV E8M0; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile81}}
  - name: PUBLISH, 1 by 19 of HF32
    given: {tiles: {T#1: &tile82 HF32 pe_mask=1110 valid=1x19 repeat | snan -0.1909 1.6274 0xf26a4000 0x33f65000 0x978a3000 0x39a50000}}
    run: BSTART.TMOV.L2S.PUBLISH HF32; C.B.DIMI 19, 1, 32; B.IOS mask=1110, ->S37<128B>; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {tiles: {S37: *tile82}}
  - name: INSERT, 67 by 1 of E3M2
    given: {tiles: {T#1: E3M2 layout=ColumnMajor pe_mask=1100 valid=67x1 repeat | 12 | -0.1875 | -0.375 | 0.875 | 5}}
    run: BSTART.TMOV.L2S.INSERT E3M2; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOS mask=1100, ->S37<128B>; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {tiles: {S37: E3M2 layout=ColumnMajor pe_mask=1100 published=false (| 12 | -0.1875 | -0.375 | 0.875 | 5)*12 | 12 | -0.1875 | -0.375 | 0.875 | _ | _ | _}}
  - name: PUBLISH, 1 by 67 of S32
    given: {tiles: {T#1: S32 pe_mask=1100 valid=1x67 repeat | 0x45706baf 0x7a20cca0 0xa38b43e3 0x5fec8014 0x86544fec 0x1ee5f2cf 0x58008b6d}}
    run: BSTART.TMOV.L2S.PUBLISH S32; C.B.DIMI 67, 1, 128; B.IOS mask=1100, ->S37<512B>; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {tiles: {S37: S32 pe_mask=1100 | (0x45706baf 0x7a20cca0 0xa38b43e3 0x5fec8014 0x86544fec 0x1ee5f2cf 0x58008b6d)*9 0x45706baf _ _ _}}
  - name: EXTRACT, 3 by 19 of U64
    given:
      tiles:
        S37: U64 layout=ColumnMajor valid=3x19 repeat pad=5
         | 0xa0ae6bd11d9f0858 0x6a60bc74d4457240 0x698dea24b128a989 0x6e22a8008a0d62d6 0x4e6113bd3250f073 0xe38b36ad1b25e544 0x7381bf92d928f10e
         | 0xc9794f56a9c05262 0xbd417e8ad0dfae7a 0x20754fc8963a1f0a 0xa78b28a73779f8f9 0x887f28f9e82f2388 0x1255662c0d39eaa0 0x32a690fa2f9a7260
         | 0x0b4a4f332855cbf8 0x5b490b150c80c801 0x15ba789d7b658ee8 0x9cbc046f8bf62167 0xe862d1642e1c5693 0x4ae40b2e647b9306 0xd95aa465c706d81c
    run: BSTART.TMOV.S2L.EXTRACT U64; B.DATR ND2DN, Zero; C.B.DIMI 19, 3, 32; B.IOS S37, mask=1100; B.IOT mask=1100, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: U64 layout=ColumnMajor pe_mask=1100 valid=3x19
         | (0xa0ae6bd11d9f0858 0x6a60bc74d4457240 0x698dea24b128a989 0x6e22a8008a0d62d6 0x4e6113bd3250f073 0xe38b36ad1b25e544 0x7381bf92d928f10e)*2 0xa0ae6bd11d9f0858 0x6a60bc74d4457240 _ _ _
         | (0xc9794f56a9c05262 0xbd417e8ad0dfae7a 0x20754fc8963a1f0a 0xa78b28a73779f8f9 0x887f28f9e82f2388 0x1255662c0d39eaa0 0x32a690fa2f9a7260)*2 0xc9794f56a9c05262 0xbd417e8ad0dfae7a _ _ _
         | (0x0b4a4f332855cbf8 0x5b490b150c80c801 0x15ba789d7b658ee8 0x9cbc046f8bf62167 0xe862d1642e1c5693 0x4ae40b2e647b9306 0xd95aa465c706d81c)*2 0x0b4a4f332855cbf8 0x5b490b150c80c801 _ _ _
         | 5*16 _ _ _
  - name: local, 13 by 1 of E2M1X2
    given: {tiles: {T#1: &tile83 E2M1X2 shape=16x64 layout=ZN pe_mask=0100 valid=13x1 repeat | -1 | -3 | -0.5 | 1.5 | 0.5}}
    run: BSTART.TMOV E2M1X2; B.DATR ND2ZN, Zero; C.B.DIMI 1, 13, 64; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile83}}
  - name: INSERT, 1 by 3 of S16
    given: {tiles: {T#1: S16 shape=16x16 layout=NZ | 13957 -5102 18376}}
    run: BSTART.TMOV.L2S.INSERT S16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 1, 16; B.IOS mask=1111, ->S37<512B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: S16 shape=16x16 layout=NZ published=false | 13957 -5102 18376}}
  - name: PUBLISH, 3 by 512 of HiF4X2
    given:
      tiles:
        T#1: &tile84 HiF4X2 layout=ColumnMajor valid=3x512 repeat
         | -0 0.75 -0.75 1.75 1 -1.75 -1
         | -1.25 -0.25 -0.5 0.5 -0.75 1.25 -1.5
         | 0.25 0.75 1.75 1.5 -1 -1.25 0.5
    run: |
      BSTART.TMOV.L2S.PUBLISH HiF4X2; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS mask=1111, ->S37<1KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: *tile84
  - name: INSERT, 3 by 128 of E2M3
    given:
      tiles:
        T#1: E2M3 layout=ColumnMajor valid=3x128 repeat
         | 0.75 -3.25 6.5 -2.75 -6 -1 -5
         | -0.375 1.25 1 2 -1.75 6.5 -0.75
         | -0 -7.5 -3.75 -0.125 1.75 3.25 -0.625
    run: BSTART.TMOV.L2S.INSERT E2M3; B.DATR ND2DN, Zero; C.B.DIMI 128, 3, 128; B.IOS mask=1111, ->S37<512B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: E2M3 layout=ColumnMajor valid=3x128 repeat published=false
         | 0.75 -3.25 6.5 -2.75 -6 -1 -5
         | -0.375 1.25 1 2 -1.75 6.5 -0.75
         | -0 -7.5 -3.75 -0.125 1.75 3.25 -0.625
  - name: BROADCAST, 1 by 35 of S4X2
    given: {tiles: {S37: &tile85 S4X2 shape=16x64 layout=ZN valid=1x35 repeat pad=5 | -8 1 7 -7 4 -4 -5}}
    run: BSTART.TMOV.S2L.BROADCAST S4X2; B.DATR ND2ZN, Zero; C.B.DIMI 35, 1, 64; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile85}}
  - name: INSERT, 19 by 32 of U8
    given:
      tiles:
        T#1: U8 layout=ColumnMajor valid=19x32 repeat
         | 31 188 105 11 20 137 94
         | 252 123 49 121 61 235 37
         | 17 52 170 72 3 80 147
         | 228 224 9 189 17 165 223
         | 214 58 63 253 44 125 225
    run: BSTART.TMOV.L2S.INSERT U8; B.DATR ND2DN, Zero; C.B.DIMI 32, 19, 32; B.IOS mask=1111, ->S37<1KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: U8 layout=ColumnMajor valid=19x32 repeat published=false
         | 31 188 105 11 20 137 94
         | 252 123 49 121 61 235 37
         | 17 52 170 72 3 80 147
         | 228 224 9 189 17 165 223
         | 214 58 63 253 44 125 225
  - name: PUBLISH, 19 by 3 of BF16
    given:
      tiles:
        T#1: BF16 shape=32x16 layout=NZ pe_mask=1100 valid=19x3 repeat
         | snan 1.46e20 3.6e-9
         | -48384 0xb23f -0.605
         | 0x9fbc -0.1025 -6.2e-8
         | 2.42e32 0x844a -0.62
         | 6.9e13 0xf325 5.22e7
    run: BSTART.TMOV.L2S.PUBLISH BF16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 19, 16; B.IOS mask=1100, ->S37<1KB>; B.IOT T#1, mask=1100, <last>; BSTOP
    expect:
      tiles:
        S37: BF16 shape=32x16 layout=NZ pe_mask=1100
         (| snan 1.46e20 3.6e-9 | -48384 0xb23f -0.605 | 0x9fbc -0.1025 -6.2e-8 | 2.42e32 0x844a -0.62 | 6.9e13 0xf325 5.22e7)*3
         | snan 1.46e20 3.6e-9
         (| _ _ _)*3
  - name: PUBLISH, 1 by 32 of E5M2
    given: {tiles: {T#1: E5M2 layout=ColumnMajor pe_mask=1100 valid=1x32 repeat | snan 0.00037 7168 -5120 5120 -0.375 -0.625}}
    run: BSTART.TMOV.L2S.PUBLISH E5M2; B.DATR ND2DN, Zero; C.B.DIMI 32, 1, 32; B.IOS mask=1100, ->S37<128B>; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {tiles: {S37: E5M2 layout=ColumnMajor pe_mask=1100 | (snan 0.00037 7168 -5120 5120 -0.375 -0.625)*2 snan 0.00037 _*16}}
  - name: BROADCAST, 67 by 8 of U4X2
    given:
      tiles:
        S37: &tile86 U4X2 layout=ColumnMajor valid=67x8 repeat pad=5
         | 2 8 14 7 13 1 5
         | 12 9 2 15 10 7 14
         | 8 4 1 5 9 2 13
         | 7 6 14 8 15 5 1
         | 2 12 13 3 4 10 8
    run: BSTART.TMOV.S2L.BROADCAST U4X2; B.DATR ND2DN, Zero; C.B.DIMI 8, 67, 8; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: *tile86
  - name: BROADCAST, 3 by 1 of E1M2X2
    given: {tiles: {S37: &tile87 E1M2X2 shape=16x64 layout=NZ pad=1.25 | -1.5 | 1 | 1.25}}
    run: BSTART.TMOV.S2L.BROADCAST E1M2X2; B.DATR ND2NZ, Zero; C.B.DIMI 1, 3, 64; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile87}}
  - name: INSERT, 3 by 19 of TF32
    given:
      tiles:
        T#1: TF32 layout=ColumnMajor pe_mask=1110 valid=3x19 repeat
         | snan 0xfa90e000 0xfd500000 90.6875 0xeecb4000 0x1e676000 0xf6992000
         | 0xe37da000 0xa31fe000 0xdb724000 0xe151c000 0xfa3d2000 0x7375a000 0x1938e000
         | 0xfd470000 0xb14c6000 0x8cb16000 0x33b9e000 0xb3de8000 0xc1f94000 0xe4c68000
    run: BSTART.TMOV.L2S.INSERT TF32; B.DATR ND2DN, Zero; C.B.DIMI 19, 3, 32; B.IOS mask=1110, ->S37<512B>; B.IOT T#1, mask=1110, <last>; BSTOP
    expect:
      tiles:
        S37: TF32 layout=ColumnMajor pe_mask=1110 valid=3x19 repeat published=false
         | snan 0xfa90e000 0xfd500000 90.6875 0xeecb4000 0x1e676000 0xf6992000
         | 0xe37da000 0xa31fe000 0xdb724000 0xe151c000 0xfa3d2000 0x7375a000 0x1938e000
         | 0xfd470000 0xb14c6000 0x8cb16000 0x33b9e000 0xb3de8000 0xc1f94000 0xe4c68000
  - name: local, 131 by 3 of HiF8
    given:
      tiles:
        T#1: &tile88 HiF8 layout=ColumnMajor pe_mask=0010 valid=131x3 repeat
         | 0.00024 80 -3e-5
         | -1 0xbf 1.25
         | 3.25 -0.0005 12
         | 0xb3 0xd1 0.8125
         | 0.25 -1.125 9
    run: BSTART.TMOV HiF8; B.DATR ND2DN, Zero; C.B.DIMI 3, 131, 4; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: *tile88
  - name: PUBLISH, 1 by 3 of U16
    given: {tiles: {T#1: U16 pe_mask=1110 | 21064 4834 23486}}
    run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 1, 4; B.IOS mask=1110, ->S37<128B>; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {tiles: {S37: U16 pe_mask=1110 | 21064 4834 23486}}
  - name: PUBLISH, 3 by 19 of FP64
    given:
      tiles:
        T#1: FP64 pe_mask=0100 valid=3x19 repeat
         | snan 0x7b2d004c4d46e125 0xe2dfb41f4ded1b05 0xbe9136ff00f03a20 0x12f434518f0dcb2a 0x4f37638f3e13d3a7 0xdf5bbe28d3df90e0
         | 0x769c53071e6fc2d7 0xcda1aff565d5fdde 0x63d4995cbe2c442b 0x5f56a4c65251e088 0xf4a98317d6864ed5 0xefa835f57c9afaec 0xecf484c5fe169731
         | 0x99a402f3ddcba71f 0xe2130999721f171b 0x6f6326626105211d 0x5f65ac4ac5aa6e2a 0xfba0fe41bc480dc5 0x317bb9787c0abfe7 0x60faac7d1a7cfe5f
    run: BSTART.TMOV.L2S.PUBLISH FP64; C.B.DIMI 19, 3, 32; B.IOS mask=0100, ->S37<1KB>; B.IOT T#1, mask=0100, <last>; BSTOP
    expect:
      tiles:
        S37: FP64 pe_mask=0100 valid=3x19 repeat
         | _*7
         | 0x769c53071e6fc2d7 0xcda1aff565d5fdde 0x63d4995cbe2c442b 0x5f56a4c65251e088 0xf4a98317d6864ed5 0xefa835f57c9afaec 0xecf484c5fe169731
  - name: INSERT, 3 by 19 of FP32
    given:
      tiles:
        T#1: FP32 layout=ColumnMajor pe_mask=1000 valid=3x19 repeat
         | snan 0x63e995ad 0x1a3064b6 0x130dad79 0xf88bcf02 0x57ff6597 0xc5a73c70
         | 0x36cb26e9 0x9e7671d7 0x3b1a76a2 0xf97f3d11 0x5c205f29 0x3e9d74dd 0x1349890e
         | 0x5e63ab3b 0x23755d10 0x52860f77 0x534874a3 0x86333590 0x9ed40dcf 0x943e3fc5
    run: BSTART.TMOV.L2S.INSERT FP32; B.DATR ND2DN, Zero; C.B.DIMI 19, 3, 32; B.IOS mask=1000, ->S37<512B>; B.IOT T#1, mask=1000, <last>; BSTOP
    expect:
      tiles:
        S37: FP32 layout=ColumnMajor pe_mask=1000 published=false
         | snan 0x63e995ad 0x1a3064b6 0x130dad79 0xf88bcf02 0x57ff6597 0xc5a73c70 snan _*11
         | 0x36cb26e9 0x9e7671d7 0x3b1a76a2 0xf97f3d11 0x5c205f29 0x3e9d74dd 0x1349890e 0x36cb26e9 _*11
         | 0x5e63ab3b 0x23755d10 0x52860f77 0x534874a3 0x86333590 0x9ed40dcf 0x943e3fc5 0x5e63ab3b _*11
  - name: PUBLISH, 3 by 19 of U32
    given:
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=0010 valid=3x19 repeat
         | 0xc0e52dbf 0x6ad9a26d 0xc783d439 0x7a6914d6 0x269b757b 0x7fab2de3 0xd289cfe0
         | 0xa2d0bf82 0x4124f76b 0x7098328f 0xa9c14c93 0xb4c8456d 0xfbc75000 6812246
         | 0x41eb6e58 0x5bed9fd1 0xb6428b4c 0x61394777 0xa46868cd 0x9b658889 0x67c7d873
    run: BSTART.TMOV.L2S.PUBLISH U32; B.DATR ND2DN, Zero; C.B.DIMI 19, 3, 32; B.IOS mask=0010, ->S37<512B>; B.IOT T#1, mask=0010, <last>; BSTOP
    expect:
      tiles:
        S37: U32 layout=ColumnMajor pe_mask=0010
         | _*16 0xc783d439 0x7a6914d6 0x269b757b
         | _*16 0x7098328f 0xa9c14c93 0xb4c8456d
         | _*16 0xb6428b4c 0x61394777 0xa46868cd
  - name: EXTRACT, 3 by 131 of E8M0
    given:
      tiles:
        S37: &tile89 E8M0 layout=ColumnMajor valid=3x131 repeat pad=2e-37
         | 1e12 5e-32 2e28 1e-17 8e-31 4e-37 5e8
         | 16 3e-11 nan 9e-16 524288 4096 4194304
         | 2e22 1e-28 6e-5 4e-15 32768 2e23 7e-12
    run: BSTART.TMOV.S2L.EXTRACT E8M0; B.DATR ND2DN, Zero; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: *tile89
  - name: local, 13 by 3 of FP16
    given:
      tiles:
        T#1: &tile90 FP16 shape=16x16 layout=ZN pe_mask=1000 valid=13x3 repeat
         | snan -1014 0x83d6
         | 0x1634 0x9803 -1758
         | 0x7cfc -0.2627 3344
         | 0.00756 1.056 147.375
         | 0x0e14 28848 -0.948
    run: BSTART.TMOV FP16; B.DATR ND2ZN, Zero; C.B.DIMI 3, 13, 16; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: *tile90
  - name: INSERT, 1 by 35 of E4M3
    given: {tiles: {T#1: E4M3 shape=16x64 layout=ZN pe_mask=1100 valid=1x35 repeat | 56 0x11 -26 144 -5.5 176 -6.5}}
    run: BSTART.TMOV.L2S.INSERT E4M3; B.DATR ND2ZN, Zero; C.B.DIMI 35, 1, 64; B.IOS mask=1100, ->S37<1KB>; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {tiles: {S37: E4M3 shape=16x64 layout=ZN pe_mask=1100 published=false | (56 0x11 -26 144 -5.5 176 -6.5)*4 56 0x11 -26 144 _ _ _}}
  - name: local, 1 by 67 of S64
    given:
      tiles:
        T#1: &tile91 S64 layout=ColumnMajor pe_mask=1100 valid=1x67 repeat | 0xcd9b6ee6d2150c26 0x5868db71d4592aaa 0xa2f59a3eb51c2e4f 0xb6f8ff648d918600 0xc701c9e7e2665e6a 0x31a3dfc050542859 0xe5e735bbe51e2501
    run: BSTART.TMOV S64; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: *tile91
  - name: BROADCAST, 1021 by 1 of U8
    given: {tiles: {S37: &tile92 U8 valid=1021x1 repeat pad=5 | 26 | 230 | 248 | 176 | 52}}
    run: BSTART.TMOV.S2L.BROADCAST U8; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: *tile92}}
  - name: BROADCAST, 19 by 64 of E2M1X2
    given:
      tiles:
        S37: &tile93 E2M1X2 layout=ColumnMajor valid=19x64 repeat pad=3
         | 4 0.5 -4 -1 -3 -1.5 2
         | 1.5 6 -0 3 -4 -0.5 -2
         | -1.5 -3 1.5 -6 6 -0 3
         | -0.5 -1 2 1 4 -6 -4
         | -0 -3 -0.5 0.5 3 -1.5 2
    run: BSTART.TMOV.S2L.BROADCAST E2M1X2; B.DATR ND2DN, Zero; C.B.DIMI 64, 19, 64; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: *tile93
  - name: local, 1 by 67 of E1M2X2
    given: {tiles: {T#1: &tile94 E1M2X2 pe_mask=1110 valid=1x67 repeat | -0.75 -0.25 -1 1 0.5 0.25 -1.25}}
    run: BSTART.TMOV E1M2X2; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile94}}
  - name: EXTRACT, 1 by 259 of E2M3
    given: {tiles: {S37: &tile95 E2M3 valid=1x259 repeat pad=0.625 | -6.5 0.125 -0.875 -0.75 0.75 2 1.625}}
    run: |
      BSTART.TMOV.S2L.EXTRACT E2M3; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile95}}
  - name: INSERT, 1 by 32 of S8
    given: {tiles: {T#1: S8 shape=16x32 layout=NZ pe_mask=0001 valid=1x32 repeat | -96 37 108 -15 88 44 24}}
    run: BSTART.TMOV.L2S.INSERT S8; B.DATR ND2NZ, Zero; C.B.DIMI 32, 1, 32; B.IOS mask=0001, ->S37<512B>; B.IOT T#1, mask=0001, <last>; BSTOP
    expect: {tiles: {S37: S8 shape=16x32 layout=NZ pe_mask=0001 valid=1x32 repeat published=false | _}}
  - name: PUBLISH, 19 by 19 of S4X2
    given:
      tiles:
        T#1: &tile96 S4X2 layout=ColumnMajor valid=19x19 repeat
         | -8 2 -2 1 -3 -6 4
         | -5 -4 5 -7 6 3 -1
         | 1 -3 2 7 -5 -8 -2
         | -7 -4 -1 3 2 -3 1
         | -5 -2 5 -4 7 6 2
    run: BSTART.TMOV.L2S.PUBLISH S4X2; B.DATR ND2DN, Zero; C.B.DIMI 19, 19, 32; B.IOS mask=1111, ->S37<512B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: *tile96
  - name: INSERT, 1 by 35 of BF16
    given: {tiles: {T#1: BF16 pe_mask=0010 valid=1x35 repeat | snan 5.28e13 0x81b8 0x273a 4.35e37 3.77e9 -6.8e34}}
    run: BSTART.TMOV.L2S.INSERT BF16; C.B.DIMI 35, 1, 64; B.IOS mask=0010, ->S37<128B>; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {tiles: {S37: BF16 pe_mask=0010 published=false | _*32 4.35e37 3.77e9 -6.8e34}}
  - name: EXTRACT, 259 by 3 of S4X2
    given: {tiles: {S37: &tile97 S4X2 valid=259x3 repeat pad=5 | -1 6 7 | -3 -7 -6 | -2 -8 -4 | 3 -5 7 | -3 2 -1}}
    run: BSTART.TMOV.S2L.EXTRACT S4X2; C.B.DIMI 3, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 4, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: *tile97}}
  - name: PUBLISH, 1 by 35 of E8M0
    given: {tiles: {T#1: &tile98 E8M0 shape=16x64 layout=ZN pe_mask=1110 valid=1x35 repeat | 3e8 4e34 7e7 6e-5 3e-27 16 2e-21}}
    run: BSTART.TMOV.L2S.PUBLISH E8M0; B.DATR ND2ZN, Zero; C.B.DIMI 35, 1, 64; B.IOS mask=1110, ->S37<1KB>; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {tiles: {S37: *tile98}}
  - name: INSERT, 19 by 35 of U4X2
    given:
      tiles:
        T#1: U4X2 layout=NZ valid=19x35 repeat
         | 13 15 11 8 3 4 14
         | 12 5 6 13 9 1 3
         | 11 7 14 2 4 8 10
         | 6 1 3 15 7 9 2
         | 14 8 10 5 12 3 7
    run: BSTART.TMOV.L2S.INSERT U4X2; B.DATR ND2NZ, Zero; C.B.DIMI 35, 19, 64; B.IOS mask=1111, ->S37<1KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: U4X2 layout=NZ valid=19x35 repeat published=false
         | 13 15 11 8 3 4 14
         | 12 5 6 13 9 1 3
         | 11 7 14 2 4 8 10
         | 6 1 3 15 7 9 2
         | 14 8 10 5 12 3 7
  - name: PUBLISH, 1 by 67 of E3M2
    given: {tiles: {T#1: E3M2 layout=ColumnMajor pe_mask=0100 valid=1x67 repeat | 14 -4 4 -0.75 -2 0.0625 0.875}}
    run: BSTART.TMOV.L2S.PUBLISH E3M2; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOS mask=0100, ->S37<128B>; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {tiles: {S37: E3M2 layout=ColumnMajor pe_mask=0100 | _*32 (-2 0.0625 0.875 14 -4 4 -0.75)*4 -2 0.0625 0.875 14 _ _ _}}
  - name: BROADCAST, 19 by 1 of FP32
    given: {tiles: {S37: &tile99 FP32 shape=32x8 layout=ZN valid=19x1 repeat pad=7e-45 | snan | 0xb9fa0f8c | 0xe18955b8 | 0x6a4e04c5 | 0x5d57679f}}
    run: BSTART.TMOV.S2L.BROADCAST FP32; B.DATR ND2ZN, Zero; C.B.DIMI 1, 19, 8; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: *tile99}}
  - name: EXTRACT, 1 by 256 of U8
    given: {tiles: {S37: &tile100 U8 layout=ColumnMajor valid=1x256 repeat | 106 186 35 210 245 228 51}}
    run: |
      BSTART.TMOV.S2L.EXTRACT U8; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: *tile100}}
  - name: EXTRACT, 61 by 32 of HiF4X2
    given:
      tiles:
        S37: &tile101 HiF4X2 valid=61x32 repeat pad=1.25
         | -0.75 -0.25 -1.5 0.25 -1 0.75 -0.5
         | 1.75 -1.25 1.25 1 -0 -1.75 0.25
         | -1.5 -1 0.5 -0.5 1.5 1.25 -1.25
         | 0.75 -1.75 -1.5 -0.25 0.5 -0.75 0.25
         | 1.5 -0 1.25 0.75 -1.75 1.75 -1.25
    run: BSTART.TMOV.S2L.EXTRACT HiF4X2; C.B.DIMI 32, 61, 32; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: *tile101
  - name: EXTRACT, 1 by 259 of E2M1X2
    given: {tiles: {S37: &tile102 E2M1X2 valid=1x259 repeat pad=3 | 1 1.5 -2 -0.5 6 -1 -3}}
    run: |
      BSTART.TMOV.S2L.EXTRACT E2M1X2; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: *tile102}}
  - name: PUBLISH, 1 by 32 of U4X2
    given: {tiles: {T#1: U4X2 shape=16x64 layout=ZN pe_mask=0100 valid=1x32 repeat | 5 11 1 2 14 10 6}}
    run: BSTART.TMOV.L2S.PUBLISH U4X2; B.DATR ND2ZN, Zero; C.B.DIMI 32, 1, 64; B.IOS mask=0100, ->S37<512B>; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {tiles: {S37: U4X2 shape=16x64 layout=ZN pe_mask=0100 | _*16 (1 2 14 10 6 5 11)*2 1 2}}
  - name: EXTRACT, 13 by 3 of E5M2
    given:
      tiles:
        S37: E5M2 shape=16x32 layout=ZN valid=13x3 repeat pad=8e-5
         | snan -0.75 -0.3125
         | 2 192 640
         | -8192 0x8e 16384
         | 0.0005 0x2a -3
         | 0xa5 -0.1875 0.15625
    run: BSTART.TMOV.S2L.EXTRACT E5M2; B.DATR ND2ZN, Zero; C.B.DIMI 3, 13, 32; B.IOS S37, mask=0100; B.IOT mask=0100, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: E5M2 shape=16x32 layout=ZN pe_mask=0100 valid=13x3 (| _*8 8e-5*8)*16}}
  - name: EXTRACT, 1 by 19 of HiF8
    given: {tiles: {S37: HiF8 shape=16x32 layout=ZN valid=1x19 repeat pad=4e-6 | 0.125 0xb5 5 -1.75 0xd1 6144 0.5625}}
    run: BSTART.TMOV.S2L.EXTRACT HiF8; B.DATR ND2ZN, Zero; C.B.DIMI 19, 1, 32; B.IOS S37, mask=1100; B.IOT mask=1100, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: HiF8 shape=16x32 layout=ZN pe_mask=1100 valid=1x19
         | (0.125 0xb5 5 -1.75 0xd1 6144 0.5625)*2 0.125 0xb5 _ _ _
         (| 4e-6*16 _ _ _)*15
  - name: local, 3 by 131 of E3M2
    given:
      tiles:
        T#1: &tile103 E3M2 pe_mask=0100 valid=3x131 repeat
         | -0.0625 -10 -6 7 -0.125 3.5 0.75
         | -1.25 2.5 0.875 0.25 -1.5 -7 -5
         | 3 0.625 1.25 -0.125 -2.5 -28 -24
    run: BSTART.TMOV E3M2; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: *tile103
  - name: EXTRACT, 3 by 256 of S8
    given:
      tiles:
        S37: &tile104 S8 layout=ColumnMajor valid=3x256 repeat pad=5
         | -61 127 -102 117 87 -128 -58
         | 93 16 21 123 13 15 61
         | -60 46 -37 31 95 110 -95
    run: |
      BSTART.TMOV.S2L.EXTRACT S8; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: *tile104
  - name: INSERT, 1 by 35 of HiF4X2
    given: {tiles: {T#1: HiF4X2 shape=16x64 layout=ZN pe_mask=1110 valid=1x35 repeat | -1 -0.75 1 -1.5 -1.75 -0.5 1.5}}
    run: BSTART.TMOV.L2S.INSERT HiF4X2; B.DATR ND2ZN, Zero; C.B.DIMI 35, 1, 64; B.IOS mask=1110, ->S37<512B>; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {tiles: {S37: HiF4X2 shape=16x64 layout=ZN pe_mask=1110 valid=1x35 repeat published=false | -1 -0.75 1 -1.5 -1.75 -0.5 1.5}}
  - name: PUBLISH, 67 by 8 of E2M3
    given:
      tiles:
        T#1: &tile105 E2M3 valid=67x8 repeat
         | 7.5 3.25 -3.75 -4.5 -1.625 0.625 -1.875
         | 1.375 -0 -0.625 4 4.5 3 -2.75
         | 6 -2.25 -1.75 2.5 1.75 -0.125 1.5
         | 5.5 0.375 1.625 1 -7 -1 3.25
         | -0.375 1.375 3 5.5 -1.25 1.25 -3.5
    run: BSTART.TMOV.L2S.PUBLISH E2M3; C.B.DIMI 8, 67, 8; B.IOS mask=1111, ->S37<1KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: *tile105
  - name: PUBLISH, 19 by 32 of E4M3
    given:
      tiles:
        T#1: &tile106 E4M3 layout=NZ valid=19x32 repeat
         | 0x04 320 0x25 0x05 0.03 0x85 2.75
         | 5 -4 7.5 0.40625 0xa3 -208 -40
         | 0.34375 0xa2 352 -0.6875 0x0a 0.014 0.125
         | -144 0.5625 -16 0x96 104 0.1875 -4.5
         | 0xa1 -112 0xff 5 -11 0xa3 1.75
    run: BSTART.TMOV.L2S.PUBLISH E4M3; B.DATR ND2NZ, Zero; C.B.DIMI 32, 19, 32; B.IOS mask=1111, ->S37<1KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: *tile106
  - name: local, 3 by 19 of S32
    given:
      tiles:
        T#1: &tile107 S32 layout=ColumnMajor pe_mask=0010 valid=3x19 repeat
         | 0x0e9c2c56 0x5786d455 0xbb0b47c5 0xfb21adb9 0xc73384ab 0x8644ab2d 0xc1cad22b
         | 0xcc575688 0xb1b9ea42 0xbcf0e0ee 0x40d32e90 0xab898931 3975376 0xdae08d25
         | 0x4d20515a 0x74c02e1d 0x3e873cf9 0x59a94094 0xbe730579 0xe19936a9 0xb19a61cf
    run: BSTART.TMOV S32; B.DATR ND2DN, Zero; C.B.DIMI 19, 3, 32; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: *tile107
  - name: PUBLISH, 1 by 67 of FP16
    given: {tiles: {T#1: &tile108 FP16 layout=ColumnMajor pe_mask=1110 valid=1x67 repeat | snan 0x9e3c 0x073e 0x9ad1 -908 669.5 0.613}}
    run: BSTART.TMOV.L2S.PUBLISH FP16; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOS mask=1110, ->S37<256B>; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {tiles: {S37: *tile108}}
  - name: local, 259 by 3 of U4X2
    given: {tiles: {T#1: &tile109 U4X2 layout=ColumnMajor pe_mask=1110 valid=259x3 repeat | 13 1 7 | 5 14 3 | 9 2 15 | 11 6 12 | 10 7 5}}
    run: BSTART.TMOV U4X2; B.DATR ND2DN, Zero; C.B.DIMI 3, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile109}}
  - name: EXTRACT, 19 by 32 of E1M2X2
    given:
      tiles:
        S37: &tile110 E1M2X2 layout=ColumnMajor valid=19x32 repeat pad=1.25
         | 1 0.5 -1 -0.25 1.5 -1.25 -1.5
         | 0.25 -0.75 1.75 -0 -1 -0.5 1
         | -1.75 -0.25 1.5 -1.25 0.5 -1.5 -0.75
         | -0.5 0.75 -0 0.25 1.75 -1.25 0.5
         | 1.5 -1 -1.5 -0.5 1.25 -0.75 -0.25
    run: BSTART.TMOV.S2L.EXTRACT E1M2X2; B.DATR ND2DN, Zero; C.B.DIMI 32, 19, 32; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: *tile110
  - name: PUBLISH, 259 by 3 of E2M1X2
    given: {tiles: {T#1: &tile111 E2M1X2 layout=ColumnMajor valid=259x3 repeat | 3 1 6 | -1 -0.5 -0 | 4 -4 -1.5 | 0.5 3 6 | 2 -3 -0.5}}
    run: |
      BSTART.TMOV.L2S.PUBLISH E2M1X2; B.DATR ND2DN, Zero; C.B.DIMI 3, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 4, ->LB2; B.IOS mask=1111, ->S37<1KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: *tile111}}
  - name: BROADCAST, 3 by 128 of E8M0
    given:
      tiles:
        S37: &tile112 E8M0 layout=ColumnMajor valid=3x128 repeat pad=2e-37
         | 524288 16384 6e17 4e-22 7e-12 2e10 8e-25
         | 2e32 2e25 1e-10 9e15 5e-29 2e27 2e-13
         | 3e33 1e27 8e25 32 128 2e-31 2e-35
    run: BSTART.TMOV.S2L.BROADCAST E8M0; B.DATR ND2DN, Zero; C.B.DIMI 128, 3, 128; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: *tile112
  - name: PUBLISH, 19 by 1 of E8M0
    given: {tiles: {T#1: &tile113 E8M0 valid=19x1 repeat | 6e32 | 0.25 | 2e-15 | 2e-32 | 3e-5}}
    run: BSTART.TMOV.L2S.PUBLISH E8M0; C.B.DIMI 1, 19, 1; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: *tile113}}
  - name: local, 3 by 131 of E2M3
    given:
      tiles:
        T#1: &tile114 E2M3 pe_mask=0010 valid=3x131 repeat
         | 0.625 1.75 -0.375 -1.125 6 -0 1.375
         | -3.25 7.5 1.5 -1.875 -0.75 2.5 -4
         | -1.625 6.5 2.75 -0.875 -6.5 -3.75 6
    run: BSTART.TMOV E2M3; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: *tile114
  - name: BROADCAST, 1021 by 1 of HiF8
    given: {tiles: {S37: &tile115 HiF8 layout=ColumnMajor valid=1021x1 repeat pad=4e-6 | -0.875 | 2.75 | 15 | 0x5c | 1}}
    run: |
      BSTART.TMOV.S2L.BROADCAST HiF8; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: *tile115}}
  - name: local, 131 by 8 of HiF4X2
    given:
      tiles:
        T#1: &tile116 HiF4X2 pe_mask=0001 valid=131x8 repeat
         | 0.5 1 -1.5 1.5 -1.75 -0.75 0.25
         | 1.25 0.75 -0 -1 -1.5 1.5 -1.25
         | 0.5 1.75 -0.25 -1.75 1.25 1 -0.75
         | -1 0.75 -1.5 -0.5 0.5 1.5 -1.25
         | -0 -0.25 1.25 1.75 1 0.75 0.25
    run: BSTART.TMOV HiF4X2; C.B.DIMI 8, 131, 8; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: *tile116
  - name: local, 1 by 256 of S4X2
    given: {tiles: {T#1: &tile117 S4X2 pe_mask=1100 valid=1x256 repeat | 2 -1 1 7 -3 -7 6}}
    run: BSTART.TMOV S4X2; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile117}}
  - name: PUBLISH, 259 by 1 of S16
    given: {tiles: {T#1: &tile118 S16 layout=ColumnMajor valid=259x1 repeat | -2434 | -17808 | 30861 | -27834 | 6623}}
    run: |
      BSTART.TMOV.L2S.PUBLISH S16; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOS mask=1111, ->S37<1KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: *tile118}}
  - name: BROADCAST, 19 by 1 of FP16
    given: {tiles: {S37: &tile119 FP16 shape=32x16 layout=NZ valid=19x1 repeat pad=3e-7 | snan | 381.75 | 0x865a | 0x96b1 | 0.7964}}
    run: BSTART.TMOV.S2L.BROADCAST FP16; B.DATR ND2NZ, Zero; C.B.DIMI 1, 19, 16; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: *tile119}}
  - name: BROADCAST, 61 by 1 of S64
    given: {tiles: {S37: &tile120 S64 valid=61x1 repeat pad=5 | 0x501723c13dacb929 | 0x8b5652896fa81eac | 0x8f82270c2629779b | 0x492c4a5f75a3f71a | 0x5b52dd721e26593a}}
    run: BSTART.TMOV.S2L.BROADCAST S64; C.B.DIMI 1, 61, 1; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile120}}
  - name: BROADCAST, 1 by 19 of S64
    given:
      tiles:
        S37: &tile121 S64 layout=ColumnMajor valid=1x19 repeat pad=5 | 0x6b53a48cefa02231 0x86be48a6e9aa05a9 0x9d834f2baf99009b 0x5c4c0e2043296d7c 0x1928bd8bead6fd01 0xf0e4d06e3069a452 0x8a1dbc0a6e511083
    run: BSTART.TMOV.S2L.BROADCAST S64; B.DATR ND2DN, Zero; C.B.DIMI 19, 1, 32; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: *tile121
  - name: BROADCAST, 13 by 1 of HF32
    given: {tiles: {S37: &tile122 HF32 shape=16x8 layout=ZN valid=13x1 repeat pad=0x00000005 | snan | 0x171ba000 | 26640 | 0xcb043000 | 0x27a97000}}
    run: BSTART.TMOV.S2L.BROADCAST HF32; B.DATR ND2ZN, Zero; C.B.DIMI 1, 13, 8; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile122}}
  - name: local, 1 by 256 of U32
    given: {tiles: {T#1: &tile123 U32 pe_mask=1100 valid=1x256 repeat | 0x13effbd3 0x250f6bb3 0x59055b6d 0xebf6f533 0xecde7bbd 0xbdd2b19c 0xca2c7df1}}
    run: BSTART.TMOV U32; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile123}}
  - name: BROADCAST, 1 by 19 of S16
    given: {tiles: {S37: &tile124 S16 shape=16x32 layout=ZN valid=1x19 repeat pad=5 | -825 -25900 -7004 -10770 -5407 21818 32671}}
    run: BSTART.TMOV.S2L.BROADCAST S16; B.DATR ND2ZN, Zero; C.B.DIMI 19, 1, 32; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: *tile124}}
  - name: INSERT, 1 by 35 of FP64
    given:
      tiles:
        T#1: FP64 pe_mask=0001 valid=1x35 repeat | snan 0xda6021a31f6d4067 0x2185ef2b9cde618e 0x0acbe39484aa284e 0xf3f190e31794b59e 0xbd9f01317db2d55d 0xf8a0a16cdff784ae
    run: BSTART.TMOV.L2S.INSERT FP64; C.B.DIMI 35, 1, 64; B.IOS mask=0001, ->S37<512B>; B.IOT T#1, mask=0001, <last>; BSTOP
    expect: {tiles: {S37: FP64 pe_mask=0001 valid=1x35 repeat published=false | _}}
  - name: BROADCAST, 1 by 512 of E4M3
    given: {tiles: {S37: &tile125 E4M3 layout=ColumnMajor valid=1x512 repeat | -72 0x13 0xff -0.75 -0.5 -15 0x91}}
    run: |
      BSTART.TMOV.S2L.BROADCAST E4M3; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile125}}
  - name: local, 1 by 67 of S4X2
    given: {tiles: {T#1: &tile126 S4X2 pe_mask=1000 valid=1x67 repeat | 2 -1 -3 -4 -2 3 5}}
    run: BSTART.TMOV S4X2; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile126}}
  - name: local, 1 by 35 of E5M2
    given: {tiles: {T#1: &tile127 E5M2 shape=16x64 layout=NZ pe_mask=0001 valid=1x35 repeat | snan 0x21 -20480 5120 384 -0.3125 -2}}
    run: BSTART.TMOV E5M2; B.DATR ND2NZ, Zero; C.B.DIMI 35, 1, 64; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile127}}
  - name: PUBLISH, 19 by 1 of TF32
    given: {tiles: {T#1: TF32 shape=32x8 layout=NZ pe_mask=0100 valid=19x1 repeat | snan | 0x9060a000 | 0x508e6000 | 0x0403e000 | 75}}
    run: BSTART.TMOV.L2S.PUBLISH TF32; B.DATR ND2NZ, Zero; C.B.DIMI 1, 19, 8; B.IOS mask=0100, ->S37<1KB>; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {tiles: {S37: TF32 shape=32x8 layout=NZ pe_mask=0100 (| _)*8 | 0x0403e000 | 75 | snan | 0x9060a000 | 0x508e6000 | 0x0403e000 | 75 | snan | _ | _ | _}}
  - name: INSERT, 1 by 35 of HF32
    given: {tiles: {T#1: HF32 layout=ColumnMajor valid=1x35 repeat | snan 0xca3e4000 0xe78f9000 0x39777000 -10.793 0x58b27000 0xa7cc0000}}
    run: BSTART.TMOV.L2S.INSERT HF32; B.DATR ND2DN, Zero; C.B.DIMI 35, 1, 64; B.IOS mask=1111, ->S37<256B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: HF32 layout=ColumnMajor valid=1x35 repeat published=false | snan 0xca3e4000 0xe78f9000 0x39777000 -10.793 0x58b27000 0xa7cc0000}}
  - name: BROADCAST, 1 by 64 of U64
    given:
      tiles:
        S37: &tile128 U64 valid=1x64 repeat | 0x9cd4503d31d0c718 0x0b9ba464ed1ad46c 0x53d2705a0efa7ed2 0x00adef94de2a28f8 0xc49c1331c312808c 0x4b8080953bb55a92 0xdd528491f53887a8
    run: BSTART.TMOV.S2L.BROADCAST U64; C.B.DIMI 64, 1, 64; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: *tile128
  - name: local, 67 by 8 of E4M3
    given:
      tiles:
        T#1: &tile129 E4M3 pe_mask=0010 valid=67x8 repeat
         | -0.5625 0.125 -320 -0.5 40 0x1d 0x9b
         | 0x97 -8 0.014 12 56 44 0.03125
         | 88 -10 -3.25 160 0.875 -64 -320
         | 0x86 0x1b 0x12 0xa5 0x08 -160 16
         | 9 -0.6875 30 -6.5 -3.5 0.15625 2.25
    run: BSTART.TMOV E4M3; C.B.DIMI 8, 67, 8; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: *tile129
  - name: INSERT, 61 by 1 of HiF8
    given: {tiles: {T#1: HiF8 layout=ColumnMajor valid=61x1 repeat | 1024 | -3e-5 | 5 | 2e-5 | -0.1875}}
    run: BSTART.TMOV.L2S.INSERT HiF8; B.DATR ND2DN, Zero; C.B.DIMI 1, 61, 1; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: HiF8 layout=ColumnMajor valid=61x1 repeat published=false | 1024 | -3e-5 | 5 | 2e-5 | -0.1875}}
  - name: local, 67 by 1 of U16
    given: {tiles: {T#1: &tile130 U16 layout=ColumnMajor pe_mask=0100 valid=67x1 repeat | 48537 | 22397 | 32719 | 60377 | 52818}}
    run: BSTART.TMOV U16; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: *tile130}}
  - name: INSERT, 1 by 67 of E4M3
    given: {tiles: {T#1: E4M3 layout=ColumnMajor pe_mask=0100 valid=1x67 repeat | 30 -1.125 0x8a 2 -0.1875 0x03 44}}
    run: BSTART.TMOV.L2S.INSERT E4M3; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOS mask=0100, ->S37<128B>; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {tiles: {S37: E4M3 layout=ColumnMajor pe_mask=0100 published=false | _*32 (-0.1875 0x03 44 30 -1.125 0x8a 2)*4 -0.1875 0x03 44 30 _ _ _}}
  - name: BROADCAST, 67 by 1 of S64
    given: {tiles: {S37: &tile131 S64 valid=67x1 repeat pad=5 | 0x55960e14c85aef45 | 0x9c62900654db0337 | 0x05ab99dfadfb6bba | 0x0f39524672246362 | 0x284ba2eec85523f5}}
    run: BSTART.TMOV.S2L.BROADCAST S64; C.B.DIMI 1, 67, 1; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: *tile131}}
  - name: EXTRACT, 61 by 32 of E2M1X2
    given:
      tiles:
        S37: &tile132 E2M1X2 valid=61x32 repeat pad=3
         | -1 1.5 4 -6 3 2 -0
         | 1 6 0.5 -0.5 -3 -1.5 -6
         | 1.5 -4 -1 -2 6 -0.5 1
         | 0.5 3 -0 -3 2 4 1.5
         | -4 6 1 0.5 -0 3 2
    run: BSTART.TMOV.S2L.EXTRACT E2M1X2; C.B.DIMI 32, 61, 32; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: *tile132
  - name: EXTRACT, 1 by 256 of TF32
    given: {tiles: {S37: &tile133 TF32 layout=ColumnMajor valid=1x256 repeat | snan 0x6611e000 0xcb44c000 0.01663 0xe7548000 19472 8.92e13}}
    run: |
      BSTART.TMOV.S2L.EXTRACT TF32; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: *tile133}}
  - name: BROADCAST, 61 by 1 of U32
    given: {tiles: {S37: &tile134 U32 layout=ColumnMajor valid=61x1 repeat pad=5 | 0xdcc07b08 | 0xa6127284 | 0x23a1ad3a | 0x4c671c94 | 0xa4bd63ce}}
    run: BSTART.TMOV.S2L.BROADCAST U32; B.DATR ND2DN, Zero; C.B.DIMI 1, 61, 1; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: *tile134}}
  - name: EXTRACT, 61 by 1 of U16
    given: {tiles: {S37: U16 layout=ColumnMajor valid=61x1 repeat pad=5 | 46856 | 52433 | 61932 | 65026 | 56851}}
    run: BSTART.TMOV.S2L.EXTRACT U16; B.DATR ND2DN, Zero; C.B.DIMI 1, 61, 1; B.IOS S37, mask=0010; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 layout=ColumnMajor pe_mask=0010 valid=61x1 repeat (| _)*32 (| 61932 | 65026 | 56851 | 46856 | 52433)*3 | 61932}}
  - name: EXTRACT, 1 by 35 of S64
    given:
      tiles:
        S37: S64 valid=1x35 repeat pad=5 | 0xd559e6df60f23ccd 0xbeb203346f7333cc 0x17a7c3563109847e 0xc4ed314ef981e478 0xc15d2f19a90704bd 0x51d676cea3cb0c83 0x5bd6e8f9af09c72f
    run: BSTART.TMOV.S2L.EXTRACT S64; C.B.DIMI 35, 1, 64; B.IOS S37, mask=0100; B.IOT mask=0100, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: S64 pe_mask=0100 | _*16 (0x17a7c3563109847e 0xc4ed314ef981e478 0xc15d2f19a90704bd 0x51d676cea3cb0c83 0x5bd6e8f9af09c72f 0xd559e6df60f23ccd 0xbeb203346f7333cc)*2 0x17a7c3563109847e 0xc4ed314ef981e478 _ _ _
  - name: EXTRACT, 1 by 35 of S16
    given: {tiles: {S37: S16 valid=1x35 repeat pad=5 | 6003 23446 -5711 -30373 -2795 17235 22795}}
    run: BSTART.TMOV.S2L.EXTRACT S16; C.B.DIMI 35, 1, 64; B.IOS S37, mask=1100; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=1100 | (6003 23446 -5711 -30373 -2795 17235 22795)*4 6003 23446 -5711 -30373 _ _ _}}
  - name: BROADCAST, 61 by 1 of S32
    given: {tiles: {S37: &tile135 S32 valid=61x1 repeat pad=5 | 0x67d45379 | 0xd619847c | 0xcae9822c | 0xfe2c1ff7 | 0x82767c2f}}
    run: BSTART.TMOV.S2L.BROADCAST S32; C.B.DIMI 1, 61, 1; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: *tile135}}
  - name: PUBLISH, 1 by 64 of U8
    given: {tiles: {T#1: U8 shape=16x64 layout=NZ pe_mask=0010 valid=1x64 repeat | 20 54 64 59 71 194 199}}
    run: BSTART.TMOV.L2S.PUBLISH U8; B.DATR ND2NZ, Zero; C.B.DIMI 64, 1, 64; B.IOS mask=0010, ->S37<1KB>; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {tiles: {S37: U8 shape=16x64 layout=NZ pe_mask=0010 | _*32 (71 194 199 20 54 64 59)*4 71 194 199 20}}
  - name: PUBLISH, 19 by 3 of FP64
    given:
      tiles:
        T#1: FP64 layout=ZN pe_mask=1110 valid=19x3 repeat
         | snan 0xafe45e110057334a 0xf8525394cb2f510c
         | 0x93960b8729df9ad5 0x68aa9f7d83351d7c 0x40f492a42b13df9a
         | 0x21773c74d0f3e0e0 0x0037dd4dfea898be 0x639c1ed171f8fabd
         | 0x12d2eb3cef2026a5 0xcaf67b374b499e0a 0xb77a72a7c357fcfc
         | 0x3f49d86b94d147c4 0x42e38aad872b4f48 0x71739ab941dcf461
    run: BSTART.TMOV.L2S.PUBLISH FP64; B.DATR ND2ZN, Zero; C.B.DIMI 3, 19, 4; B.IOS mask=1110, ->S37<1KB>; B.IOT T#1, mask=1110, <last>; BSTOP
    expect:
      tiles:
        S37: FP64 layout=ZN pe_mask=1110
         (| snan 0xafe45e110057334a 0xf8525394cb2f510c | 0x93960b8729df9ad5 0x68aa9f7d83351d7c 0x40f492a42b13df9a | 0x21773c74d0f3e0e0 0x0037dd4dfea898be 0x639c1ed171f8fabd | 0x12d2eb3cef2026a5 0xcaf67b374b499e0a 0xb77a72a7c357fcfc | 0x3f49d86b94d147c4 0x42e38aad872b4f48 0x71739ab941dcf461)*3
         | snan 0xafe45e110057334a 0xf8525394cb2f510c
         | 0x93960b8729df9ad5 0x68aa9f7d83351d7c _
         | 0x21773c74d0f3e0e0 0x0037dd4dfea898be _
         | 0x12d2eb3cef2026a5 0xcaf67b374b499e0a _
  - name: EXTRACT, 259 by 1 of BF16
    given: {tiles: {S37: &tile136 BF16 valid=259x1 repeat pad=5e-40 | snan | 0xd0d3 | 0x8c27 | 8.17e29 | 0xffb3}}
    run: BSTART.TMOV.S2L.EXTRACT BF16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: *tile136}}
  - name: INSERT, 1 by 259 of E5M2
    given: {tiles: {T#1: E5M2 layout=ColumnMajor valid=1x259 repeat | snan 0x2d 112 0.0006 0xa2 -80 4096}}
    run: |
      BSTART.TMOV.L2S.INSERT E5M2; B.DATR ND2DN, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS mask=1111, ->S37<512B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: E5M2 layout=ColumnMajor valid=1x259 repeat published=false | snan 0x2d 112 0.0006 0xa2 -80 4096}}
  - name: PUBLISH, 1 by 259 of S8
    given: {tiles: {T#1: &tile137 S8 layout=ColumnMajor valid=1x259 repeat | -75 81 -119 26 122 -19 6}}
    run: |
      BSTART.TMOV.L2S.PUBLISH S8; B.DATR ND2DN, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS mask=1111, ->S37<512B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: *tile137}}
  - name: EXTRACT, 259 by 1 of E3M2
    given: {tiles: {S37: &tile138 E3M2 valid=259x1 repeat pad=0.3125 | 4 | -1 | 8 | 3 | -10}}
    run: BSTART.TMOV.S2L.EXTRACT E3M2; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile138}}
  - name: local, 1 by 256 of FP16
    given: {tiles: {T#1: &tile139 FP16 pe_mask=0010 valid=1x256 repeat | snan 0x9cce 0x2122 16288 21040 -12.695 -0.3457}}
    run: BSTART.TMOV FP16; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile139}}
  - name: EXTRACT, 67 by 1 of U32
    given: {tiles: {S37: U32 layout=ColumnMajor valid=67x1 repeat pad=5 | 0x2234544d | 0xf0580dca | 0x5c7c9a4c | 0x31967bf7 | 0x63151aa9}}
    run: BSTART.TMOV.S2L.EXTRACT U32; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOS S37, mask=1100; B.IOT mask=1100, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: U32 layout=ColumnMajor pe_mask=1100 (| 0x2234544d | 0xf0580dca | 0x5c7c9a4c | 0x31967bf7 | 0x63151aa9)*12 | 0x2234544d | 0xf0580dca | 0x5c7c9a4c | 0x31967bf7 | _ | _ | _
  - name: local, 1 by 19 of BF16
    given: {tiles: {T#1: &tile140 BF16 shape=16x32 layout=ZN valid=1x19 repeat | snan -2e22 0x8b3f 0xead4 0x87f1 0x15f7 0xe368}}
    run: BSTART.TMOV BF16; B.DATR ND2ZN, Zero; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile140}}
  - name: EXTRACT, 1 by 67 of S8
    given: {tiles: {S37: S8 layout=ColumnMajor valid=1x67 repeat pad=5 | -46 -100 38 39 111 90 -10}}
    run: BSTART.TMOV.S2L.EXTRACT S8; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOS S37, mask=1100; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S8 layout=ColumnMajor pe_mask=1100 | (-46 -100 38 39 111 90 -10)*9 -46 _ _ _}}
  - name: PUBLISH, 3 by 259 of E1M2X2
    given:
      tiles:
        T#1: &tile141 E1M2X2 layout=ColumnMajor valid=3x259 repeat
         | 1.75 -0 1.25 1 -0.25 -1.25 -1.5
         | 0.75 1.5 0.5 1.75 0.25 -1.75 -0.75
         | -1 -0.25 -1.25 1.25 -1.5 -0 -0.5
    run: |
      BSTART.TMOV.L2S.PUBLISH E1M2X2; B.DATR ND2DN, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 3, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS mask=1111, ->S37<1KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: *tile141
  - name: PUBLISH, 1 by 256 of U4X2
    given: {tiles: {T#1: U4X2 valid=1x256 repeat | 1 15 3 8 9 13 6}}
    run: |
      BSTART.TMOV.L2S.PUBLISH U4X2; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U4X2 valid=1x256 repeat | 1 15 3 8 9 13 6}}
  - name: EXTRACT, 67 by 1 of TF32
    given: {tiles: {S37: TF32 layout=ColumnMajor valid=67x1 repeat pad=0x00000005 | snan | 7.57e13 | 0x89f9c000 | 0x9d958000 | 0xca020000}}
    run: BSTART.TMOV.S2L.EXTRACT TF32; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOS S37, mask=1110; B.IOT mask=1110, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: TF32 layout=ColumnMajor pe_mask=1110 valid=67x1 (| snan | 7.57e13 | 0x89f9c000 | 0x9d958000 | 0xca020000)*13 | snan | 7.57e13 (| 0x00000005)*29}}
  - name: EXTRACT, 19 by 3 of HF32
    given:
      tiles:
        S37: HF32 shape=32x8 layout=NZ valid=19x3 repeat pad=0x00000005
         | snan 0.08865 0xae703000
         | 0xb232d000 0xfe13f000 0x9d61e000
         | 0x5a1ce000 0x94b31000 0x6f767000
         | 0x6d05f000 0x10f8b000 0xef212000
         | 0xf7ce1000 0x64271000 0xe4348000
    run: BSTART.TMOV.S2L.EXTRACT HF32; B.DATR ND2NZ, Zero; C.B.DIMI 3, 19, 8; B.IOS S37, mask=0001; B.IOT mask=0001, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: HF32 shape=32x8 layout=NZ pe_mask=0001 valid=19x3 pad=0x00000005 (| _*8)*24}}
  - name: BROADCAST, 1 by 512 of U16
    given: {tiles: {S37: &tile142 U16 valid=1x512 repeat | 49457 61425 6047 4227 27656 64994 37088}}
    run: |
      BSTART.TMOV.S2L.BROADCAST U16; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: *tile142}}
  - name: PUBLISH, 61 by 8 of S16
    given:
      tiles:
        T#1: &tile143 S16 layout=ColumnMajor valid=61x8 repeat
         | -22525 -16466 -29599 -29661 -19879 28757 -9245
         | 25321 31837 8402 -17369 7060 -23730 29638
         | 16684 -3704 9455 -1228 -29981 -19748 12897
         | 21186 -12588 28776 14764 23056 -27824 10189
         | 4735 15001 25166 8621 2160 -9217 27630
    run: BSTART.TMOV.L2S.PUBLISH S16; B.DATR ND2DN, Zero; C.B.DIMI 8, 61, 8; B.IOS mask=1111, ->S37<1KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: *tile143
  - name: local, 13 by 35 of E2M3
    given:
      tiles:
        T#1: &tile144 E2M3 layout=ZN pe_mask=1110 valid=13x35 repeat
         | 1.375 -2.75 -5 -1.375 -2.25 -0.625 6
         | 0.5 -3.5 1.625 0.375 -0.25 -7 1.375
         | 1 0.625 -4 7.5 -0.5 -2.25 -0.75
         | -1.375 -0.25 0.125 -1 -7.5 7 -2
         | 3.75 1.625 -0.875 -1.625 -1.75 -2.25 -6.5
    run: BSTART.TMOV E2M3; B.DATR ND2ZN, Zero; C.B.DIMI 35, 13, 64; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: *tile144
  - name: local, 1 by 67 of U8
    given: {tiles: {T#1: &tile145 U8 pe_mask=1100 valid=1x67 repeat | 252 236 48 36 55 214 188}}
    run: BSTART.TMOV U8; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile145}}
  - name: INSERT, 3 by 131 of HiF4X2
    given:
      tiles:
        T#1: HiF4X2 valid=3x131 repeat
         | 1.75 -0 0.75 1.5 1 0.25 -0.75
         | 1.25 -0.25 -1.5 1.75 -1 0.5 1.5
         | -0 -0.75 1 -0.5 1.25 1.75 -1.25
    run: BSTART.TMOV.L2S.INSERT HiF4X2; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOS mask=1111, ->S37<512B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: HiF4X2 valid=3x131 repeat published=false
         | 1.75 -0 0.75 1.5 1 0.25 -0.75
         | 1.25 -0.25 -1.5 1.75 -1 0.5 1.5
         | -0 -0.75 1 -0.5 1.25 1.75 -1.25
  - name: local, 1 by 67 of FP32
    given: {tiles: {T#1: &tile146 FP32 layout=ColumnMajor pe_mask=1110 valid=1x67 repeat | snan 0x21b5540d 0x342d57e1 0x3d7df288 0xec97a490 0x0f71ac78 0xbfdbd2de}}
    run: BSTART.TMOV FP32; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile146}}
  - name: EXTRACT, 1 by 256 of FP32
    given: {tiles: {S37: &tile147 FP32 layout=ColumnMajor valid=1x256 repeat | snan 0x216b96dc 0x08098b02 0x89c9f3eb 0x1ba5eeb4 0x45943e9d 0x5d5885d9}}
    run: |
      BSTART.TMOV.S2L.EXTRACT FP32; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: *tile147}}
  - name: PUBLISH, 3 by 128 of HiF8
    given:
      tiles:
        T#1: &tile148 HiF8 valid=3x128 repeat
         | 0x72 40 1.75 0xd6 -inf 160 -12
         | -0.375 0xde -1536 -3.25 -1.625 -6.5 0x3f
         | 0.0004 0.25 96 2 -768 8 0.34375
    run: BSTART.TMOV.L2S.PUBLISH HiF8; C.B.DIMI 128, 3, 128; B.IOS mask=1111, ->S37<512B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: *tile148
  - name: local, 13 by 35 of HiF8
    given:
      tiles:
        T#1: &tile149 HiF8 layout=NZ pe_mask=1100 valid=13x35 repeat
         | -16384 0xdb 7 12288 32 -0.0002 3.5
         | 9e-5 -3 2e-6 1.125 24 0x39 -160
         | -384 -1.875 2.75 0xf1 3072 -4e-6 32
         | 3e-5 0.8125 -6 0x53 -1.875 0x3f 16
         | 0xd9 20 8e-6 -0.375 0x71 768 -3e-5
    run: BSTART.TMOV HiF8; B.DATR ND2NZ, Zero; C.B.DIMI 35, 13, 64; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: *tile149
  - name: EXTRACT, 259 by 1 of E5M2
    given: {tiles: {S37: &tile150 E5M2 layout=ColumnMajor valid=259x1 repeat pad=8e-5 | snan | -0.3125 | 5e-5 | 28 | -0.1875}}
    run: |
      BSTART.TMOV.S2L.EXTRACT E5M2; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile150}}
  - name: local, 1 by 256 of E1M2X2
    given: {tiles: {T#1: &tile151 E1M2X2 layout=ColumnMajor pe_mask=0010 valid=1x256 repeat | 1 1.25 -1.75 0.5 1.5 -1.5 -0.5}}
    run: BSTART.TMOV E1M2X2; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: *tile151}}
  - name: EXTRACT, 67 by 8 of E5M2
    given:
      tiles:
        S37: &tile152 E5M2 layout=ColumnMajor valid=67x8 repeat pad=8e-5
         | snan 0.0625 0.0017 -10 112 0xa2 -0.005
         | 0x7f 20480 -56 -32 32 -49152 48
         | 10 0.0625 0xfd 0.0017 -8 1.75 -96
         | 0xa5 -0.0015 -0.0009 -10 0x22 -0 0.75
         | 3e-5 512 0.0005 0xa1 0xad 1 57344
    run: BSTART.TMOV.S2L.EXTRACT E5M2; B.DATR ND2DN, Zero; C.B.DIMI 8, 67, 8; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: *tile152
  - name: INSERT, 1 by 64 of TF32
    given: {tiles: {T#1: TF32 pe_mask=0100 valid=1x64 repeat | snan 0x747fc000 0x9c2b4000 0x11624000 2.23 0xfe30e000 0.00373}}
    run: BSTART.TMOV.L2S.INSERT TF32; C.B.DIMI 64, 1, 64; B.IOS mask=0100, ->S37<256B>; B.IOT T#1, mask=0100, <last>; BSTOP
    expect:
      tiles:
        S37: TF32 pe_mask=0100 valid=1x64 repeat published=false | _*16 (0x9c2b4000 0x11624000 2.23 0xfe30e000 0.00373 snan 0x747fc000)*2 0x9c2b4000 0x11624000 _*16
  - name: BROADCAST, 1021 by 1 of E1M2X2
    given: {tiles: {S37: &tile153 E1M2X2 layout=ColumnMajor valid=1021x1 repeat pad=1.25 | 0.5 | 0.25 | 1 | -1 | 0.75}}
    run: |
      BSTART.TMOV.S2L.BROADCAST E1M2X2; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x3fd, ->LB1; C.B.DIMI 1, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile153}}
  - name: local, 13 by 67 of U4X2
    given:
      tiles:
        T#1: &tile154 U4X2 pe_mask=1100 valid=13x67 repeat
         | 15 6 5 9 11 13 8
         | 10 7 1 14 5 12 9
         | 11 8 6 7 4 14 10
         | 12 13 9 8 15 3 2
         | 11 6 14 13 7 10 1
    run: BSTART.TMOV U4X2; C.B.DIMI 67, 13, 128; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: *tile154
  - name: EXTRACT, 67 by 8 of E1M2X2
    given:
      tiles:
        S37: &tile155 E1M2X2 valid=67x8 repeat pad=1.25
         | -0.75 -0 1.75 0.5 -1.5 -1.25 -0.5
         | 1 1.25 0.25 -0 0.75 0.5 -1.75
         | 1.5 -1.25 1.75 -1.5 -0.75 -0.25 0.25
         | 0.5 -0 1.5 1 -0.5 0.75 -1.5
         | 1.75 0.25 -0.25 -1.25 1.25 -1 -1.75
    run: BSTART.TMOV.S2L.EXTRACT E1M2X2; C.B.DIMI 8, 67, 8; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: *tile155
  - name: BROADCAST, 1 by 259 of FP16
    given: {tiles: {S37: &tile156 FP16 layout=ColumnMajor valid=1x259 repeat pad=3e-7 | snan -0.2378 -2.51 0x85f8 0.0406 -0.2177 1637}}
    run: |
      BSTART.TMOV.S2L.BROADCAST FP16; B.DATR ND2DN, Zero; B.DIM zero, 0x103, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: *tile156}}
  - name: BROADCAST, 131 by 3 of S4X2
    given: {tiles: {S37: &tile157 S4X2 layout=ColumnMajor valid=131x3 repeat pad=5 | 3 -5 -1 | -7 -4 2 | -3 4 -2 | -8 6 5 | -6 -7 3}}
    run: BSTART.TMOV.S2L.BROADCAST S4X2; B.DATR ND2DN, Zero; C.B.DIMI 3, 131, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile157}}
  - name: BROADCAST, 1 by 35 of U32
    given: {tiles: {S37: &tile158 U32 layout=ColumnMajor valid=1x35 repeat pad=5 | 0x2d6387cf 0x66d86afd 0x7d0ea774 0x8478ff14 0xa5915a3b 0x7e736db0 0x80976cda}}
    run: BSTART.TMOV.S2L.BROADCAST U32; B.DATR ND2DN, Zero; C.B.DIMI 35, 1, 64; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: *tile158}}
  - name: local, 67 by 8 of U8
    given:
      tiles:
        T#1: &tile159 U8 layout=ColumnMajor valid=67x8 repeat
         | 79 218 7 93 101 254 110
         | 204 107 221 158 253 243 211
         | 57 111 214 119 184 197 18
         | 78 180 169 208 57 158 238
         | 16 92 81 237 169 5 228
    run: BSTART.TMOV U8; B.DATR ND2DN, Zero; C.B.DIMI 8, 67, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: *tile159
  - name: PUBLISH, 1 by 19 of U16
    given: {tiles: {T#1: U16 shape=16x32 layout=NZ pe_mask=0100 valid=1x19 repeat | 33297 10286 16504 52543 23543 47415 32874}}
    run: BSTART.TMOV.L2S.PUBLISH U16; B.DATR ND2NZ, Zero; C.B.DIMI 19, 1, 32; B.IOS mask=0100, ->S37<1KB>; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {tiles: {S37: U16 shape=16x32 layout=NZ pe_mask=0100 valid=1x19 repeat | _}}
  - name: INSERT, 67 by 1 of FP64
    given:
      tiles:
        T#1: FP64 layout=ColumnMajor pe_mask=0100 valid=67x1 repeat | snan | 0xd125e9b1b9928026 | 0xbafc93112815bd19 | 0x2917cdd7ef580ac6 | 0x922f8f716b2e75ba
    run: BSTART.TMOV.L2S.INSERT FP64; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOS mask=0100, ->S37<1KB>; B.IOT T#1, mask=0100, <last>; BSTOP
    expect:
      tiles:
        S37: FP64 layout=ColumnMajor pe_mask=0100 published=false (| _)*32 (| 0xbafc93112815bd19 | 0x2917cdd7ef580ac6 | 0x922f8f716b2e75ba | snan | 0xd125e9b1b9928026)*6 | 0xbafc93112815bd19 | 0x2917cdd7ef580ac6 | _ | _ | _
  - name: local, 1 by 512 of HiF8
    given: {tiles: {T#1: &tile160 HiF8 layout=ColumnMajor valid=1x512 repeat | 0.014 0x5b -64 0x55 16 -28 3.5}}
    run: BSTART.TMOV HiF8; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: *tile160}}
  - name: BROADCAST, 3 by 128 of HiF4X2
    given:
      tiles:
        S37: &tile161 HiF4X2 shape=16x128 layout=NZ valid=3x128 repeat pad=1.25
         | -0.75 -1.5 1.75 1.5 -1.75 -0 1
         | 0.5 0.75 -1.25 0.25 -1.5 -0.5 -0.75
         | 1.25 -0.25 -0 1.75 0.5 -1.25 1.5
    run: BSTART.TMOV.S2L.BROADCAST HiF4X2; B.DATR ND2NZ, Zero; C.B.DIMI 128, 3, 128; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: *tile161
  - name: EXTRACT, 67 by 1 of BF16
    given: {tiles: {S37: BF16 layout=ColumnMajor valid=67x1 repeat pad=5e-40 | snan | 0x15f9 | 3.37e37 | 0x19d0 | 0xa751}}
    run: BSTART.TMOV.S2L.EXTRACT BF16; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOS S37, mask=1000; B.IOT mask=1000, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: BF16 layout=ColumnMajor pe_mask=1000 (| snan | 0x15f9 | 3.37e37 | 0x19d0 | 0xa751)*6 | snan | 0x15f9 (| _)*35}}
  - name: INSERT, 1 by 35 of FP32
    given: {tiles: {T#1: FP32 layout=ColumnMajor pe_mask=1110 valid=1x35 repeat | snan 0xffd61c0c 0x13ff9116 0x476771ee 0xc1b8b993 0x98412d54 0x0f436cc6}}
    run: BSTART.TMOV.L2S.INSERT FP32; B.DATR ND2DN, Zero; C.B.DIMI 35, 1, 64; B.IOS mask=1110, ->S37<256B>; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {tiles: {S37: FP32 layout=ColumnMajor pe_mask=1110 valid=1x35 repeat published=false | snan 0xffd61c0c 0x13ff9116 0x476771ee 0xc1b8b993 0x98412d54 0x0f436cc6}}
  - name: PUBLISH, 61 by 1 of U64
    given:
      tiles:
        T#1: &tile162 U64 layout=ColumnMajor valid=61x1 repeat | 0x36b45746950365c2 | 0x79a6246808bc3e63 | 0x08990592b0a1d62e | 0x4f3a8d916c10765a | 0xba5e3136e38a878f
    run: BSTART.TMOV.L2S.PUBLISH U64; B.DATR ND2DN, Zero; C.B.DIMI 1, 61, 1; B.IOS mask=1111, ->S37<512B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: *tile162
  - name: local, 3 by 128 of BF16
    given:
      tiles:
        T#1: &tile163 BF16 pe_mask=1000 valid=3x128 repeat
         | snan 0xfe5b 0x83ab -6e34 1.2e-7 0xaf07 5.63e11
         | 0x92a4 1.61e21 3.6e-17 0x1d0a 1.69e-7 0x7f83 7.76e31
         | 0x2a20 -36096 0xd966 -259072 2.87e36 5.42e34 1.88e8
    run: BSTART.TMOV BF16; C.B.DIMI 128, 3, 128; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: *tile163
  - name: EXTRACT, 1 by 512 of E3M2
    given: {tiles: {S37: &tile164 E3M2 layout=ColumnMajor valid=1x512 repeat | 28 -3.5 2 -0 20 12 -28}}
    run: |
      BSTART.TMOV.S2L.EXTRACT E3M2; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile164}}
  - name: INSERT, 1 by 512 of E8M0
    given: {tiles: {T#1: E8M0 layout=ColumnMajor valid=1x512 repeat | 1e11 1e-6 2e-16 4096 2e-24 3e8 3e-36}}
    run: |
      BSTART.TMOV.L2S.INSERT E8M0; B.DATR ND2DN, Zero; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS mask=1111, ->S37<512B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: E8M0 layout=ColumnMajor valid=1x512 repeat published=false | 1e11 1e-6 2e-16 4096 2e-24 3e8 3e-36}}
  - name: BROADCAST, 3 by 131 of E2M1X2
    given:
      tiles:
        S37: &tile165 E2M1X2 layout=ColumnMajor valid=3x131 repeat pad=3
         | 1.5 -2 -6 -4 -3 2 -0.5
         | 3 6 1 0.5 -6 -1 -3
         | -1.5 -4 2 1.5 -0 -2 -0.5
    run: BSTART.TMOV.S2L.BROADCAST E2M1X2; B.DATR ND2DN, Zero; C.B.DIMI 131, 3; B.DIM zero, 0x100, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: *tile165
  - name: INSERT, 67 by 1 of U64
    given:
      tiles:
        T#1: U64 layout=ColumnMajor pe_mask=1110 valid=67x1 repeat | 0x2172aee51c9ad634 | 0x48cd50fde442e355 | 0xe65911d1f7e86527 | 0x71d413c08b8de218 | 0x6a13a73619bab0fa
    run: BSTART.TMOV.L2S.INSERT U64; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOS mask=1110, ->S37<1KB>; B.IOT T#1, mask=1110, <last>; BSTOP
    expect:
      tiles:
        S37: U64 layout=ColumnMajor pe_mask=1110 valid=67x1 repeat published=false | 0x2172aee51c9ad634 | 0x48cd50fde442e355 | 0xe65911d1f7e86527 | 0x71d413c08b8de218 | 0x6a13a73619bab0fa
  - name: EXTRACT, 19 by 32 of E3M2
    given:
      tiles:
        S37: &tile166 E3M2 layout=NZ valid=19x32 repeat pad=0.3125
         | 5 2 -2.5 -0.3125 -0.4375 12 0.875
         | 0.625 0.4375 14 -1.25 5 20 -2
         | -3 -24 3.5 -2.5 -0.4375 0.1875 -0
         | 1.25 -0.625 -1.25 -8 0.3125 -28 -0.75
         | 0.0625 -24 0.5 -1.75 -2 14 1.75
    run: BSTART.TMOV.S2L.EXTRACT E3M2; B.DATR ND2NZ, Zero; C.B.DIMI 32, 19, 32; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: *tile166
  - name: PUBLISH, 259 by 1 of U16
    given: {tiles: {T#1: &tile167 U16 valid=259x1 repeat | 56142 | 50488 | 32187 | 35060 | 24338}}
    run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOS mask=1111, ->S37<1KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: *tile167}}
  - name: PUBLISH, 259 by 1 of E2M3
    given: {tiles: {T#1: &tile168 E2M3 valid=259x1 repeat | 7 | 3.25 | -1.25 | 0.375 | -1.125}}
    run: BSTART.TMOV.L2S.PUBLISH E2M3; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOS mask=1111, ->S37<512B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: *tile168}}
  - name: BROADCAST, 259 by 1 of S8
    given: {tiles: {S37: &tile169 S8 layout=ColumnMajor valid=259x1 repeat pad=5 | 62 | -93 | -8 | 58 | -24}}
    run: |
      BSTART.TMOV.S2L.BROADCAST S8; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: *tile169}}
  - name: PUBLISH, 67 by 1 of S16
    given: {tiles: {T#1: &tile170 S16 layout=ColumnMajor valid=67x1 repeat | -20728 | -535 | 6876 | 12738 | 18159}}
    run: BSTART.TMOV.L2S.PUBLISH S16; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOS mask=1111, ->S37<256B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: *tile170}}
  - name: EXTRACT, 1 by 512 of S16
    given: {tiles: {S37: &tile171 S16 valid=1x512 repeat | -28193 -14842 -23152 -25676 -29255 -13633 -11664}}
    run: |
      BSTART.TMOV.S2L.EXTRACT S16; B.DIM zero, 0x200, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: *tile171}}
  - name: INSERT, 1 by 256 of S32
    given: {tiles: {T#1: S32 layout=ColumnMajor valid=1x256 repeat | 0x1813c285 0x34bd8d04 0x4d491409 0xbe6f93c4 0x71126a80 0x95331b88 0xfd5c483f}}
    run: |
      BSTART.TMOV.L2S.INSERT S32; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOS mask=1111, ->S37<1KB>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: S32 layout=ColumnMajor valid=1x256 repeat published=false | 0x1813c285 0x34bd8d04 0x4d491409 0xbe6f93c4 0x71126a80 0x95331b88 0xfd5c483f}}
  - name: EXTRACT, 1 by 67 of HF32
    given: {tiles: {S37: HF32 layout=ColumnMajor valid=1x67 repeat pad=0x00000005 | snan 0x84188000 0x8fdda000 0xf2316000 0x6e776000 0xccf5f000 0xe329e000}}
    run: BSTART.TMOV.S2L.EXTRACT HF32; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOS S37, mask=1000; B.IOT mask=1000, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: HF32 layout=ColumnMajor pe_mask=1000 | (snan 0x84188000 0x8fdda000 0xf2316000 0x6e776000 0xccf5f000 0xe329e000)*4 snan 0x84188000 0x8fdda000 0xf2316000 _*35
  - name: EXTRACT, 1 by 67 of TF32
    given: {tiles: {S37: TF32 layout=ColumnMajor valid=1x67 repeat pad=0x00000005 | snan 0x877de000 1.96e18 0xbdb4c000 0xebaa8000 0x41b9c000 0x92f98000}}
    run: BSTART.TMOV.S2L.EXTRACT TF32; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOS S37, mask=1000; B.IOT mask=1000, <last>, ->T<512B>; BSTOP
    expect:
      tiles:
        T#1: TF32 layout=ColumnMajor pe_mask=1000 | (snan 0x877de000 1.96e18 0xbdb4c000 0xebaa8000 0x41b9c000 0x92f98000)*4 snan 0x877de000 1.96e18 0xbdb4c000 _*35
  - name: PUBLISH, 1 by 67 of U64
    given:
      tiles:
        T#1: U64 pe_mask=0001 valid=1x67 repeat | 0x585cc819f7af6829 0xb16dc19abbab9914 0x33723ce54f021990 0x1cdda3924bba3526 0xab3f178997915489 0x12c23334c467c0fd 0x57a54923e096ba15
    run: BSTART.TMOV.L2S.PUBLISH U64; C.B.DIMI 67, 1, 128; B.IOS mask=0001, ->S37<1KB>; B.IOT T#1, mask=0001, <last>; BSTOP
    expect: {tiles: {S37: U64 pe_mask=0001 valid=1x67 repeat | _}}
  - name: PUBLISH, 1 by 256 of BF16
    given: {tiles: {T#1: &tile172 BF16 valid=1x256 repeat | snan 0x9df7 0x0e28 0xfa34 462 0x8bd5 0xd47e}}
    run: |
      BSTART.TMOV.L2S.PUBLISH BF16; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOS mask=1111, ->S37<512B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: *tile172}}
  - name: PUBLISH, 1 by 67 of U32
    given: {tiles: {T#1: U32 pe_mask=1100 valid=1x67 repeat | 0x0de3bb78 0x20be1d63 0xfbcbcba3 0x2a453b1b 0x33804267 0x20012c22 0xfbb46a29}}
    run: BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 67, 1, 128; B.IOS mask=1100, ->S37<512B>; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {tiles: {S37: U32 pe_mask=1100 | (0x0de3bb78 0x20be1d63 0xfbcbcba3 0x2a453b1b 0x33804267 0x20012c22 0xfbb46a29)*9 0x0de3bb78 _ _ _}}
  - name: PUBLISH, 1 by 35 of S32
    given: {tiles: {T#1: S32 pe_mask=0100 valid=1x35 repeat | 0x42a0fd06 0x6b2b4895 0xfeef0f96 0x7f633171 0xd272dcf3 0x1626a341 0xf9856fd8}}
    run: BSTART.TMOV.L2S.PUBLISH S32; C.B.DIMI 35, 1, 64; B.IOS mask=0100, ->S37<256B>; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {tiles: {S37: S32 pe_mask=0100 | _*16 (0xfeef0f96 0x7f633171 0xd272dcf3 0x1626a341 0xf9856fd8 0x42a0fd06 0x6b2b4895)*2 0xfeef0f96 0x7f633171 _ _ _}}
  - name: BROADCAST, 3 by 128 of S16
    given:
      tiles:
        S37: &tile173 S16 layout=ColumnMajor valid=3x128 repeat pad=5
         | -19838 -24559 -10045 28693 11921 4358 29792
         | -31361 -27884 -3040 -23279 -15313 -24789 -31146
         | 17062 24560 26116 -21606 2325 32635 29652
    run: BSTART.TMOV.S2L.BROADCAST S16; B.DATR ND2DN, Zero; C.B.DIMI 128, 3, 128; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: *tile173
  - name: INSERT, 1 by 256 of U16
    given: {tiles: {T#1: U16 valid=1x256 repeat | 8602 44448 25338 32347 26792 20781 20056}}
    run: |
      BSTART.TMOV.L2S.INSERT U16; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOS mask=1111, ->S37<512B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U16 valid=1x256 repeat published=false | 8602 44448 25338 32347 26792 20781 20056}}
  - name: BROADCAST, 1 by 67 of FP64
    given:
      tiles:
        S37: &tile174 FP64 layout=ColumnMajor valid=1x67 repeat pad=0x0000000000000005 | snan 0x628760ae922c85ce 0xac0d6859ffd53c22 0x840c70412fe63b7b 0xfe6227ed5ba48690 0xf56151d5eab8ca1d 0x80634dd4464a8748
    run: BSTART.TMOV.S2L.BROADCAST FP64; B.DATR ND2DN, Zero; C.B.DIMI 67, 1, 128; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect:
      tiles:
        T#1: *tile174
  - name: INSERT, 1 by 256 of E5M2
    given: {tiles: {T#1: E5M2 valid=1x256 repeat | snan 0xa0 -12288 0xaa 0xb1 0.0002 0x9e}}
    run: |
      BSTART.TMOV.L2S.INSERT E5M2; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOS mask=1111, ->S37<256B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: E5M2 valid=1x256 repeat published=false | snan 0xa0 -12288 0xaa 0xb1 0.0002 0x9e}}
  - name: INSERT, 67 by 1 of HF32
    given: {tiles: {T#1: HF32 layout=ColumnMajor valid=67x1 repeat | snan | 842752 | 0x1d76c000 | 0xaeff3000 | 0x51313000}}
    run: BSTART.TMOV.L2S.INSERT HF32; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOS mask=1111, ->S37<512B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: HF32 layout=ColumnMajor valid=67x1 repeat published=false | snan | 842752 | 0x1d76c000 | 0xaeff3000 | 0x51313000}}
  - name: EXTRACT, 259 by 1 of FP16
    given: {tiles: {S37: &tile175 FP16 layout=ColumnMajor valid=259x1 repeat pad=3e-7 | snan | 0x81ac | 3.693 | 0xd05d | 342.75}}
    run: |
      BSTART.TMOV.S2L.EXTRACT FP16; B.DATR ND2DN, Zero; C.B.DIMI 1, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 1, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: *tile175}}
  - name: local, 3 by 128 of U16
    given:
      tiles:
        T#1: &tile176 U16 pe_mask=1000 valid=3x128 repeat
         | 53214 6973 63368 8516 56110 42581 64096
         | 24453 35083 4416 53085 38991 46692 8352
         | 64104 18094 15862 33799 50199 46806 37788
    run: BSTART.TMOV U16; C.B.DIMI 128, 3, 128; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: *tile176
  - name: PUBLISH, 67 by 1 of S32
    given: {tiles: {T#1: &tile177 S32 layout=ColumnMajor pe_mask=1110 valid=67x1 repeat | 0x2557a1ad | 0xf84bb4e9 | 0xcc4678f3 | 0xd24c012f | 0x9160ff57}}
    run: BSTART.TMOV.L2S.PUBLISH S32; B.DATR ND2DN, Zero; C.B.DIMI 1, 67, 1; B.IOS mask=1110, ->S37<512B>; B.IOT T#1, mask=1110, <last>; BSTOP
    expect: {tiles: {S37: *tile177}}
  - name: EXTRACT, 1 by 256 of HF32
    given: {tiles: {S37: &tile178 HF32 layout=ColumnMajor valid=1x256 repeat | snan 0x03b33000 0x5bde7000 0x8a1ac000 3.526e9 0xcfe67000 0xfff2f000}}
    run: |
      BSTART.TMOV.S2L.EXTRACT HF32; B.DATR ND2DN, Zero; B.DIM zero, 0x100, ->LB0; C.B.DIMI 1, ->LB1; B.DIM zero, 0x100, ->LB2; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: *tile178}}
  - name: EXTRACT, 67 by 1 of FP32
    given: {tiles: {S37: FP32 valid=67x1 repeat pad=7e-45 | snan | 0x188a8650 | 0x348f503d | 0x4679c6ff | 0xbf669d0f}}
    run: BSTART.TMOV.S2L.EXTRACT FP32; C.B.DIMI 1, 67, 1; B.IOS S37, mask=0010; B.IOT mask=0010, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: FP32 pe_mask=0010 valid=67x1 (| _)*64 | 0xbf669d0f | snan | 0x188a8650 (| 7e-45)*29}}
- rule: An omitted dimension is the source's; without one, LB0 and LB1 are 1 and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given: {tiles: {T#1: U16 | 45151 20783 11576 7726}}
    run: BSTART.TMOV U16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 45151 20783 11576 7726}}
  - name: BROADCAST, no dimensions
    given: {tiles: {S37: U16 pad=5 | 51094 9587 64303 | 50755 2747 12963}}
    run: BSTART.TMOV.S2L.BROADCAST U16; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 pad=5 | 51094 9587 64303 | 50755 2747 12963}}
  - name: EXTRACT, no dimensions
    given: {tiles: {S37: &tile179 U16 pad=5 | 35896 17923 51695 | 45944 44669 9306}}
    run: BSTART.TMOV.S2L.EXTRACT U16; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: *tile179}}
  - name: INSERT, no dimensions
    given: {tiles: {T#1: U16 | 51188 48005 45930 | 64179 38541 6477}}
    run: BSTART.TMOV.L2S.INSERT U16; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U16 published=false | 51188 48005 45930 | 64179 38541 6477}}
  - name: PUBLISH, no dimensions
    given: {tiles: {T#1: U16 | 39460 20145 24725 | 42185 15532 3864}}
    run: BSTART.TMOV.L2S.PUBLISH U16; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect: {tiles: {S37: U16 | 39460 20145 24725 | 42185 15532 3864}}
  - name: local, no dimensions
    given: {tiles: {T#1: U16 | 51568 58294 26364 | 4308 60837 40482}}
    run: BSTART.TMOV U16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 51568 58294 26364 | 4308 60837 40482}}
