id: PTO-AVS-TILE-TROWPROD-ONE-001
summary: "TROWPROD: single elements, signed integers, unsigned integers"
instruction: TROWPROD
origin: avs fill, with the model's results
cases:
- rule: "A line of one element is still reduced: a sum starts from +0, a product from 1, and a NaN comes out canonical"
  tags: [numeric-profile]
  cases:
  - name: lines of one FP64
    given: {tiles: {T#1: FP64 | -0 | 1.5 | 0xfff8000000000001}}
    run: BSTART.SFU TROWPROD, FP64; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | -0 | 1.5 | nan}}
  - name: lines of one FP32
    given: {tiles: {T#1: FP32 | -0 | 1.5 | 0xffc00001}}
    run: BSTART.SFU TROWPROD, FP32; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | -0 | 1.5 | nan}}
  - name: lines of one TF32
    given: {tiles: {T#1: TF32 | -0 | 1.5 | 0xffc02000}}
    run: BSTART.SFU TROWPROD, TF32; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | -0 | 1.5 | nan}}
  - name: lines of one HF32
    given: {tiles: {T#1: HF32 | -0 | 1.5 | 0xffc01000}}
    run: BSTART.SFU TROWPROD, HF32; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | -0 | 1.5 | nan}}
  - name: lines of one FP16
    given: {tiles: {T#1: FP16 | -0 | 1.5 | 0xfe01}}
    run: BSTART.SFU TROWPROD, FP16; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | -0 | 1.5 | nan}}
  - name: lines of one BF16
    given: {tiles: {T#1: BF16 | -0 | 1.5 | 0xffc1}}
    run: BSTART.SFU TROWPROD, BF16; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | -0 | 1.5 | nan}}
  - name: lines of one E4M3
    given: {tiles: {T#1: E4M3 | -0 | 1.5 | 0xff}}
    run: BSTART.SFU TROWPROD, E4M3; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -0 | 1.5 | nan}}
  - name: lines of one E5M2
    given: {tiles: {T#1: E5M2 | -0 | 1.5 | 0xff}}
    run: BSTART.SFU TROWPROD, E5M2; C.B.DIMI 1, 3, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -0 | 1.5 | nan}}
- rule: From 1, the elements are multiplied in index order, each step in the element type
  cases:
  - name: S64 lines of four
    given:
      tiles:
        T#1: S64
         | 0x7fffffffffffffff 1 1 -1
         | -1*4
         | 0xf1cca299d3779cc2 0x15760fabc50ce1f2 0x4f9d6a15119a68a9 0x8561f22b5e2d0e8a
         | 0x0000000100000001 0x00000000ffffffff 3 5
         | 2 3 5 7
         | 0x8000000000000001 -2 -1 1
         | 3 0 5 7
    run: BSTART.SFU TROWPROD, S64; C.B.DIMI 4, 7, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 0x8000000000000001 | 1 | 0x8d0e1bd455f50828 | -15 | 210 | 2 | 0}}
  - name: S64 corners
    given:
      tiles:
        T#1: S64
         | 0 0x85d510538b7e9f75
         | 0x85d510538b7e9f75 0x1111111111111111
         | 0x85d510538b7e9f75 0x2222222222222222
         | 0x3333333333333333 0x85d510538b7e9f75
         | 0x4444444444444444 0x85d510538b7e9f75
         | 0x85d510538b7e9f75 0x5555555555555555
         | 0x6666666666666666 0x85d510538b7e9f75
         | 0x85d510538b7e9f75 0x7777777777777777
         | 0x85d510538b7e9f75 0x8888888888888888
         | 0x9999999999999999 0x85d510538b7e9f75
         | 0x85d510538b7e9f75 0xaaaaaaaaaaaaaaaa
         | 0xbbbbbbbbbbbbbbbb 0x85d510538b7e9f75
         | 0xcccccccccccccccc 0x85d510538b7e9f75
         | 0x85d510538b7e9f75 0xdddddddddddddddd
         | 0xeeeeeeeeeeeeeeee 0x85d510538b7e9f75
         | -1 0x85d510538b7e9f75
         | 0x7a2aefac7481608b 0
         | 0x7a2aefac7481608b 0x1111111111111111
         | 0x7a2aefac7481608b 0x2222222222222222
         | 0x7a2aefac7481608b 0x3333333333333333
         | 0x4444444444444444 0x7a2aefac7481608b
         | 0x5555555555555555 0x7a2aefac7481608b
         | 0x6666666666666666 0x7a2aefac7481608b
         | 0x7a2aefac7481608b 0x7777777777777777
         | 0x8888888888888888 0x7a2aefac7481608b
         | 0x7a2aefac7481608b 0x9999999999999999
         | 0x7a2aefac7481608b 0xaaaaaaaaaaaaaaaa
         | 0x7a2aefac7481608b 0xbbbbbbbbbbbbbbbb
         | 0xcccccccccccccccc 0x7a2aefac7481608b
         | 0xdddddddddddddddd 0x7a2aefac7481608b
         | 0x7a2aefac7481608b 0xeeeeeeeeeeeeeeee
         | 0x7a2aefac7481608b -1
         | 62641 55427
         | 0x00000000928660df 49457
         | 0x0000a75a9f9f30ca 40893
         | 48950 0x93593c7d2e8069b8
         | 50842 0x00000000c019d202
         | 0x00000000bbd6409b 0x00000000f21967ff
         | 0x00000000e4ad1efc 0x00008ea3721d8eca
         | 0x00000000bd89e563 0x80d5b9cebea4ac8d
         | 60312 0x0000fa8e59561e75
         | 0x00000000ba655860 0x00009ee2ffa14155
         | 0x0000cb333fd51bbf 0x0000e7e64f447484
         | 0xf24cba64880e399d 0x0000aa53e70c3875
         | 0x83ef5c4c7bb95535 61495
         | 0x00000000b8f3562f 0xf0bc0cdaad788f1e
         | 0x0000fe4f5ec320bd 0xe7b53d694f1fa288
         | 0xe8a9366ade050345 0xd34cc7b851443065
         | 0x8b7e9f7500000000 0x7481608b00000000
         | 0x221db8b363840723 0x85d510538b7e9f75
         | 0 0
         | 1 0
         | 0 -1
         | 0x7fffffffffffffff 0
         | 0 0x8000000000000000
         | 0 1
         | 1 1
         | -1 1
         | 1 0x7fffffffffffffff
         | 1 0x8000000000000000
         | -1 -1
         | 0x7fffffffffffffff -1
    run: BSTART.SFU TROWPROD, S64; C.B.DIMI 2, 62, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: S64 | 0 | 0xb2cfa99407c45bc5 | 0x659f53280f88b78a | 0x186efcbc174d134f | 0xcb3ea6501f116f14 | 0x7e0e4fe426d5cad9 | 0x30ddf9782e9a269e | 0xe3ada30c365e8263 | 0x967d4ca03e22de28 | 0x494cf63445e739ed | 0xfc1c9fc84dab95b2 | 0xaeec495c556ff177 | 0x61bbf2f05d344d3c | 0x148b9c8464f8a901 | 0xc75b46186cbd04c6 | 0x7a2aefac7481608b | 0 | 0x4d30566bf83ba43b | 0x9a60acd7f0774876 | 0xe7910343e8b2ecb1 | 0x34c159afe0ee90ec | 0x81f1b01bd92a3527 | 0xcf220687d165d962 | 0x1c525cf3c9a17d9d | 0x6982b35fc1dd21d8 | 0xb6b309cbba18c613 | 0x03e36037b2546a4e | 0x5113b6a3aa900e89 | 0x9e440d0fa2cbb2c4 | 0xeb74637b9b0756ff | 0x38a4b9e79342fb3a | 0x85d510538b7e9f75 | 0x00000000cef28e93 | 0x00006e935ac0a9af | 0x686cd70bb7d47b22 | 0xa8f428199df694d0 | 0x0000950787f5e134 | 0xb1a32d4d238bb765 | 0x075a016932563ad8 | 0x14406501787ddb87 | 0xe695708719177c78 | 0xd423a115d376b7e0 | 0xcc4bfe1eca30da7c | 0x88315443a976acc1 | 0xbef4886c54b2fe63 | 0xbf1922b9c2b05a82 | 0xf8c67b621c43fe68 | 0x1a3a0dc03beb3a39 | 0 | -1 (| 0)*6 | 1 | -1 | 0x7fffffffffffffff | 0x8000000000000000 | 1 | 0x8000000000000001
  - name: S32 lines of four
    given:
      tiles:
        T#1: S32
         | 0x7fffffff 1 1 -1
         | -1*4
         | 0x5eb0229c 0xf3d0d193 0x6b9abc22 0xff0c84d1
         | 65537 65535 3 5
         | 2 3 5 7
         | 0x80000001 -2 -1 1
         | 3 0 5 7
    run: BSTART.SFU TROWPROD, S32; C.B.DIMI 4, 7, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 0x80000001 | 1 | 0xd6721228 | -15 | 210 | 2 | 0}}
  - name: S32 corners
    given:
      tiles:
        T#1: S32
         | 0xb289fe53 0
         | 0xb289fe53 0x11111111
         | 0xb289fe53 0x22222222
         | 0x33333333 0xb289fe53
         | 0x44444444 0xb289fe53
         | 0x55555555 0xb289fe53
         | 0xb289fe53 0x66666666
         | 0xb289fe53 0x77777777
         | 0x88888888 0xb289fe53
         | 0x99999999 0xb289fe53
         | 0xb289fe53 0xaaaaaaaa
         | 0xbbbbbbbb 0xb289fe53
         | 0xcccccccc 0xb289fe53
         | 0xdddddddd 0xb289fe53
         | 0xb289fe53 0xeeeeeeee
         | -1 0xb289fe53
         | 0 0x4d7601ad
         | 0x11111111 0x4d7601ad
         | 0x22222222 0x4d7601ad
         | 0x4d7601ad 0x33333333
         | 0x44444444 0x4d7601ad
         | 0x4d7601ad 0x55555555
         | 0x66666666 0x4d7601ad
         | 0x77777777 0x4d7601ad
         | 0x88888888 0x4d7601ad
         | 0x99999999 0x4d7601ad
         | 0x4d7601ad 0xaaaaaaaa
         | 0x4d7601ad 0xbbbbbbbb
         | 0xcccccccc 0x4d7601ad
         | 0xdddddddd 0x4d7601ad
         | 0x4d7601ad 0xeeeeeeee
         | 0x4d7601ad -1
    run: BSTART.SFU TROWPROD, S32; C.B.DIMI 2, 32, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32 | 0 | 0x6b906683 | 0xd720cd06 | 0x42b13389 | 0xae419a0c | 0x19d2008f | 0x85626712 | 0xf0f2cd95 | 0x5c833418 | 0xc8139a9b | 0x33a4011e | 0x9f3467a1 | 0x0ac4ce24 | 0x765534a7 | 0xe1e59b2a | 0x4d7601ad | 0 | 0x946f997d | 0x28df32fa | 0xbd4ecc77 | 0x51be65f4 | 0xe62dff71 | 0x7a9d98ee | 0x0f0d326b | 0xa37ccbe8 | 0x37ec6565 | 0xcc5bfee2 | 0x60cb985f | 0xf53b31dc | 0x89aacb59 | 0x1e1a64d6 | 0xb289fe53
  - name: S16 lines of four
    given:
      tiles:
        T#1: S16
         | 32767 1 1 -1
         | -1*4
         | 9908 30045 -32036 -16539
         | 257 255 3 5
         | 2 3 5 7
         | -32767 -2 -1 1
         | 3 0 5 7
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 4, 7, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -32767 | 1 | 944 | -15 | 210 | 2 | 0}}
  - name: S16 corners
    given:
      tiles:
        T#1: S16
         | 0 -27879
         | 4369 -27879
         | 8738 -27879
         | -27879 13107
         | -27879 17476
         | -27879 21845
         | -27879 26214
         | 30583 -27879
         | -30584 -27879
         | -26215 -27879
         | -27879 -21846
         | -27879 -17477
         | -13108 -27879
         | -27879 -8739
         | -4370 -27879
         | -27879 -1
    run: BSTART.SFU TROWPROD, S16; C.B.DIMI 2, 16, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 valid=16x1 cycle step=28073 | 0}}
  - name: S8 lines of four
    given:
      tiles:
        T#1: S8
         | 127 1 1 -1
         | -1*4
         | 104 124 -112 -30
         | 17 15 3 5
         | 2 3 5 7
         | -127 -2 -1 1
         | 3 0 5 7
    run: BSTART.SFU TROWPROD, S8; C.B.DIMI 4, 7, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | -127 | 1 | 0 | -15 | -46 | 2 | 0}}
  - name: S8 corners
    given:
      tiles:
        T#1: S8
         | -101 0
         | 17 -101
         | -101 34
         | -101 51
         | -101 68
         | 85 -101
         | -101 102
         | -101 119
    run: BSTART.SFU TROWPROD, S8; C.B.DIMI 2, 8, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 valid=8x1 cycle step=75 | 0}}
  - name: U64 lines of four
    given:
      tiles:
        T#1: U64
         | 0x7fffffffffffffff 1 1 0xffffffffffffffff
         | 0xffffffffffffffff*4
         | 0x5773f2a4dedd6ec7 0x921ec390e02db583 0xc527726788c0db9c 0xc30e58c41c651d5b
         | 0x0000000100000001 0x00000000ffffffff 3 5
         | 2 3 5 7
         | 0x8000000000000001 0xfffffffffffffffe 0xffffffffffffffff 1
         | 3 0 5 7
    run: BSTART.SFU TROWPROD, U64; C.B.DIMI 4, 7, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 0x8000000000000001 | 1 | 0x00d3082498e73484 | 0xfffffffffffffff1 | 210 | 2 | 0}}
  - name: U64 corners
    given:
      tiles:
        T#1: U64
         | 0 0xa4cbd211e0a4e24b
         | 0x1111111111111111 0xa4cbd211e0a4e24b
         | 0x2222222222222222 0xa4cbd211e0a4e24b
         | 0xa4cbd211e0a4e24b 0x3333333333333333
         | 0xa4cbd211e0a4e24b 0x4444444444444444
         | 0x5555555555555555 0xa4cbd211e0a4e24b
         | 0xa4cbd211e0a4e24b 0x6666666666666666
         | 0xa4cbd211e0a4e24b 0x7777777777777777
         | 0x8888888888888888 0xa4cbd211e0a4e24b
         | 0x9999999999999999 0xa4cbd211e0a4e24b
         | 0xa4cbd211e0a4e24b 0xaaaaaaaaaaaaaaaa
         | 0xa4cbd211e0a4e24b 0xbbbbbbbbbbbbbbbb
         | 0xa4cbd211e0a4e24b 0xcccccccccccccccc
         | 0xdddddddddddddddd 0xa4cbd211e0a4e24b
         | 0xa4cbd211e0a4e24b 0xeeeeeeeeeeeeeeee
         | 0xffffffffffffffff 0xa4cbd211e0a4e24b
         | 0x5b342dee1f5b1db5 0
         | 0x1111111111111111 0x5b342dee1f5b1db5
         | 0x2222222222222222 0x5b342dee1f5b1db5
         | 0x3333333333333333 0x5b342dee1f5b1db5
         | 0x5b342dee1f5b1db5 0x4444444444444444
         | 0x5555555555555555 0x5b342dee1f5b1db5
         | 0x6666666666666666 0x5b342dee1f5b1db5
         | 0x5b342dee1f5b1db5 0x7777777777777777
         | 0x5b342dee1f5b1db5 0x8888888888888888
         | 0x9999999999999999 0x5b342dee1f5b1db5
         | 0xaaaaaaaaaaaaaaaa 0x5b342dee1f5b1db5
         | 0x5b342dee1f5b1db5 0xbbbbbbbbbbbbbbbb
         | 0x5b342dee1f5b1db5 0xcccccccccccccccc
         | 0x5b342dee1f5b1db5 0xdddddddddddddddd
         | 0xeeeeeeeeeeeeeeee 0x5b342dee1f5b1db5
         | 0xffffffffffffffff 0x5b342dee1f5b1db5
         | 59344 46685
         | 39884 0x00000000dbc83ad0
         | 0x00008f5b7acb8544 55375
         | 0x89359e3491d9ba8d 38739
         | 0x0000000091c33f3e 61242
         | 0x00000000d317fb1a 0x00000000bedc585b
         | 0x00000000fb2121bb 0x0000b23a38db8a09
         | 0x00000000f127ba0b 0xfe2ecb941f792d8e
         | 54900 0x0000abf6390ccd16
         | 0x00008bcbb9a0cacb 0x00000000e930cc3c
         | 0x0000d8a472d7b4a3 0x0000f1d236ac8906
         | 0xf794ec40571f11f6 0x0000d0ab26b6a9da
         | 47541 0xead5bda26adbeddb
         | 0xb81baec629d512e4 0x00000000bc3efce2
         | 0x0000fe4a9e107d40 0xa5df67ea8fd30e77
         | 0xc2f840ef221a0436 0xdb484bdb58a65069
         | 0xe0a4e24b00000000 0x1f5b1db500000000
         | 0xa4cbd211e0a4e24b 0x8eb514841720a89d
         | 0 0
         | 1 0
         | 0 0xffffffffffffffff
         | 0x7fffffffffffffff 0
         | 0x8000000000000000 0
         | 1 1
         | 1 0xffffffffffffffff
         | 1 0x7fffffffffffffff
         | 0x8000000000000000 1
         | 0xffffffffffffffff*2
         | 0x7fffffffffffffff 0xffffffffffffffff
    run: BSTART.SFU TROWPROD, U64; C.B.DIMI 2, 61, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U64 | 0 | 0x7d8c030fdff501fb | 0xfb18061fbfea03f6 | 0x78a4092f9fdf05f1 | 0xf6300c3f7fd407ec | 0x73bc0f4f5fc909e7 | 0xf148125f3fbe0be2 | 0x6ed4156f1fb30ddd | 0xec60187effa80fd8 | 0x69ec1b8edf9d11d3 | 0xe7781e9ebf9213ce | 0x650421ae9f8715c9 | 0xe29024be7f7c17c4 | 0x601c27ce5f7119bf | 0xdda82ade3f661bba | 0x5b342dee1f5b1db5 | 0 | 0x8273fcf0200afe05 | 0x04e7f9e04015fc0a | 0x875bf6d06020fa0f | 0x09cff3c0802bf814 | 0x8c43f0b0a036f619 | 0x0eb7eda0c041f41e | 0x912bea90e04cf223 | 0x139fe7810057f028 | 0x9613e4712062ee2d | 0x1887e161406dec32 | 0x9afbde516078ea37 | 0x1d6fdb418083e83c | 0x9fe3d831a08ee641 | 0x2257d521c099e446 | 0xa4cbd211e0a4e24b | 0x00000000a5221690 | 0x000085c15f2acdc0 | 0x79216cd69d3f7ffc | 0x1cb34d12b6a0a6b7 | 0x000088364e47360c | 0x9d617dd45e2f323e | 0x26bc467f7351fd93 | 0x611e3d9403f0211a | 0x900dbf428d3d51f8 | 0x11ad42646c594b94 | 0xf8ab5f0de03d76d2 | 0x17cd1460fc34b17c | 0x7f29730e7c626ed7 | 0xa331f798afeb1d48 | 0xcc6103625c43b8c0 | 0x0793d74069009a26 | 0 | 0xffffffffffffffff (| 0)*5 | 1 | 0xffffffffffffffff | 0x7fffffffffffffff | 0x8000000000000000 | 1 | 0x8000000000000001
  - name: U32 lines of four
    given:
      tiles:
        T#1: U32
         | 0x7fffffff 1 1 0xffffffff
         | 0xffffffff*4
         | 0x4f3a5492 0xe1764d3f 0xd588815b 0x5024e08e
         | 65537 65535 3 5
         | 2 3 5 7
         | 0x80000001 0xfffffffe 0xffffffff 1
         | 3 0 5 7
    run: BSTART.SFU TROWPROD, U32; C.B.DIMI 4, 7, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0x80000001 | 1 | 0x4bf7db6c | 0xfffffff1 | 210 | 2 | 0}}
  - name: U32 corners
    given:
      tiles:
        T#1: U32
         | 0xbc745cc3 0
         | 0xbc745cc3 0x11111111
         | 0xbc745cc3 0x22222222
         | 0xbc745cc3 0x33333333
         | 0x44444444 0xbc745cc3
         | 0xbc745cc3 0x55555555
         | 0xbc745cc3 0x66666666
         | 0xbc745cc3 0x77777777
         | 0x88888888 0xbc745cc3
         | 0xbc745cc3 0x99999999
         | 0xaaaaaaaa 0xbc745cc3
         | 0xbc745cc3 0xbbbbbbbb
         | 0xbc745cc3 0xcccccccc
         | 0xdddddddd 0xbc745cc3
         | 0xeeeeeeee 0xbc745cc3
         | 0xbc745cc3 0xffffffff
         | 0 0x438ba33d
         | 0x11111111 0x438ba33d
         | 0x22222222 0x438ba33d
         | 0x33333333 0x438ba33d
         | 0x438ba33d 0x44444444
         | 0x438ba33d 0x55555555
         | 0x66666666 0x438ba33d
         | 0x438ba33d 0x77777777
         | 0x438ba33d 0x88888888
         | 0x99999999 0x438ba33d
         | 0xaaaaaaaa 0x438ba33d
         | 0x438ba33d 0xbbbbbbbb
         | 0x438ba33d 0xcccccccc
         | 0x438ba33d 0xdddddddd
         | 0xeeeeeeee 0x438ba33d
         | 0x438ba33d 0xffffffff
    run: BSTART.SFU TROWPROD, U32; C.B.DIMI 2, 32, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 | 0 | 0x59d61bf3 | 0xb3ac37e6 | 0x0d8253d9 | 0x67586fcc | 0xc12e8bbf | 0x1b04a7b2 | 0x74dac3a5 | 0xceb0df98 | 0x2886fb8b | 0x825d177e | 0xdc333371 | 0x36094f64 | 0x8fdf6b57 | 0xe9b5874a | 0x438ba33d | 0 | 0xa629e40d | 0x4c53c81a | 0xf27dac27 | 0x98a79034 | 0x3ed17441 | 0xe4fb584e | 0x8b253c5b | 0x314f2068 | 0xd7790475 | 0x7da2e882 | 0x23cccc8f | 0xc9f6b09c | 0x702094a9 | 0x164a78b6 | 0xbc745cc3
  - name: U16 lines of four
    given:
      tiles:
        T#1: U16
         | 32767 1 1 65535
         | 65535*4
         | 59833 18121 42651 18149
         | 257 255 3 5
         | 2 3 5 7
         | 32769 65534 65535 1
         | 3 0 5 7
    run: BSTART.SFU TROWPROD, U16; C.B.DIMI 4, 7, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 32769 | 1 | 48231 | 65521 | 210 | 2 | 0}}
  - name: U16 corners
    given:
      tiles:
        T#1: U16
         | 43661 0
         | 43661 4369
         | 43661 8738
         | 13107 43661
         | 17476 43661
         | 43661 21845
         | 43661 26214
         | 30583 43661
         | 34952 43661
         | 39321 43661
         | 43661 43690
         | 43661 48059
         | 43661 52428
         | 43661 56797
         | 43661 61166
         | 65535 43661
    run: BSTART.SFU TROWPROD, U16; C.B.DIMI 2, 16, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 valid=16x1 cycle step=-20387 | 0}}
  - name: U8 lines of four
    given:
      tiles:
        T#1: U8
         | 127 1 1 255
         | 255*4
         | 104 95 239 210
         | 17 15 3 5
         | 2 3 5 7
         | 129 254 255 1
         | 3 0 5 7
    run: BSTART.SFU TROWPROD, U8; C.B.DIMI 4, 7, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 129 | 1 | 80 | 241 | 210 | 2 | 0}}
  - name: U8 corners
    given:
      tiles:
        T#1: U8
         | 191 0
         | 17 191
         | 34 191
         | 191 51
         | 68 191
         | 191 85
         | 191 102
         | 119 191
    run: BSTART.SFU TROWPROD, U8; C.B.DIMI 2, 8, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 valid=8x1 cycle step=-81 | 0}}
