id: PTO-AVS-BLOCK-TMOV-FORMS-001
summary: "BSTART.TMOV: kinds, bindings, misfits"
instruction: BSTART.TMOV
origin: avs fill, with the model's results
run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: Each selector and storage is its own transfer, for any PEs that it allows
  cases:
  - name: local, mask 1000
    given:
      tiles:
        T#1: &tile1 U32 shape=4x8 pe_mask=1000
         | 0x7c8dc7ca 0xa65e4ee9
         | 0x0edeba95 0x2bb39364
         | 0x5e123015 0x6109a8c0
         | 0x5e614f7a 0x8a970791
    run: BSTART.TMOV U32; C.B.DIMI 2, 4, 8; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile1
  - name: local, mask 0100
    given:
      tiles:
        T#1: &tile2 U32 shape=4x8 pe_mask=0100
         | 0x6817c9f4 0x7c9517b1
         | 0x940cbb85 0x09ee153c
         | 0x4b3f31ec 0xc41bcf2a
         | 0x8282d2aa 0x9f3dd254
    run: BSTART.TMOV U32; C.B.DIMI 2, 4, 8; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile2
  - name: local, mask 0010
    given:
      tiles:
        T#1: &tile3 U32 shape=4x8 pe_mask=0010
         | 0xb0c64637 0x4240409f
         | 0x8fbe2d6f 0x91b5e4dc
         | 0x10706615 0xbc497d2b
         | 0x137e2c6e 0x6e30d312
    run: BSTART.TMOV U32; C.B.DIMI 2, 4, 8; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile3
  - name: local, mask 0001
    given:
      tiles:
        T#1: &tile4 U32 shape=4x8 pe_mask=0001
         | 0xb431aa9d 0x9638ffd0
         | 0x37835baa 0xcbd9156e
         | 0xcc915bdf 0xb823b7af
         | 0xd4fde0f7 0x889b4906
    run: BSTART.TMOV U32; C.B.DIMI 2, 4, 8; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile4
  - name: local, mask 1100
    given:
      tiles:
        T#1: &tile5 U32 shape=4x8 pe_mask=1100
         | 0x4d0fb356 0x6fc928e4
         | 0x053fa09c 0x032064fe
         | 0xfa20b538 0x1e50db00
         | 0x0b34c940 0xf84fb512
    run: BSTART.TMOV U32; C.B.DIMI 2, 4, 8; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile5
  - name: local, mask 1110
    given:
      tiles:
        T#1: &tile6 U32 shape=4x8 pe_mask=1110
         | 0x0d64fb8f 0x600b7359
         | 0xc1ea6519 0x22a178f1
         | 0xcc36f49f 0x88a5228e
         | 0x9966915c 0x5f4239b3
    run: BSTART.TMOV U32; C.B.DIMI 2, 4, 8; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile6
  - name: local, mask 1111
    given:
      tiles:
        T#1: &tile7 U32 shape=4x8
         | 0x3aab45df 0x3b6c1975
         | 0x55f1eb50 0xda16ef6e
         | 0xfe27139f 0x8fc5f6e4
         | 0x91db0ffe 0x47b114b4
    run: BSTART.TMOV U32; C.B.DIMI 2, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: *tile7
  - name: INSERT, mask 1000
    given:
      tiles:
        T#1: U32 shape=4x8 pe_mask=1000
         | 0x11a7af0d 0xa7904233
         | 0x294d37cc 0x9c3df3ed
         | 0xe063e6df 0xf4206ff4
         | 0x0ad32063 0xeef08515
    run: BSTART.TMOV.L2S.INSERT U32; C.B.DIMI 2, 4, 8; B.IOS mask=1000, ->S37<128B>; B.IOT T#1, mask=1000, <last>; BSTOP
    expect: {tiles: {S37: U32 shape=4x8 pe_mask=1000 published=false | 0x11a7af0d 0xa7904233 | _ _ | _ _ | _ _}}
  - name: INSERT, mask 0100
    given:
      tiles:
        T#1: U32 shape=4x8 pe_mask=0100
         | 0x093e557a 0x32502d60
         | 0x58ae5f5c 0xab5f2e71
         | 0x8132ff37 0xecdd8680
         | 0xffd400df 0xdcf7ab6a
    run: BSTART.TMOV.L2S.INSERT U32; C.B.DIMI 2, 4, 8; B.IOS mask=0100, ->S37<128B>; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {tiles: {S37: U32 shape=4x8 pe_mask=0100 published=false | _ _ | 0x58ae5f5c 0xab5f2e71 | _ _ | _ _}}
  - name: INSERT, mask 0010
    given:
      tiles:
        T#1: U32 shape=4x8 pe_mask=0010
         | 0xe28f73a8 0x6d0de537
         | 0xa31d5582 0xf3f0dbdc
         | 0x4b1e23bd 0x1b44b021
         | 0xad27ad73 0x09fbd1ae
    run: BSTART.TMOV.L2S.INSERT U32; C.B.DIMI 2, 4, 8; B.IOS mask=0010, ->S37<128B>; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {tiles: {S37: U32 shape=4x8 pe_mask=0010 published=false | _ _ | _ _ | 0x4b1e23bd 0x1b44b021 | _ _}}
  - name: INSERT, mask 0001
    given:
      tiles:
        T#1: U32 shape=4x8 pe_mask=0001
         | 0x8fd4638b 0xf501e5e6
         | 0x23b77231 0x1a8d1424
         | 0x54f01295 0xb7e5982b
         | 0xc92b3fa9 0xd2e467ca
    run: BSTART.TMOV.L2S.INSERT U32; C.B.DIMI 2, 4, 8; B.IOS mask=0001, ->S37<128B>; B.IOT T#1, mask=0001, <last>; BSTOP
    expect: {tiles: {S37: U32 shape=4x8 pe_mask=0001 published=false | _ _ | _ _ | _ _ | 0xc92b3fa9 0xd2e467ca}}
  - name: INSERT, mask 1100
    given:
      tiles:
        T#1: U32 shape=4x8 pe_mask=1100
         | 0xb3c54761 0x957cbdca
         | 0x47ed38ef 0xeaf54828
         | 0xf4980914 0xbbceba34
         | 0x4635f6da 0x37ff43a2
    run: BSTART.TMOV.L2S.INSERT U32; C.B.DIMI 2, 4, 8; B.IOS mask=1100, ->S37<128B>; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {tiles: {S37: U32 shape=4x8 pe_mask=1100 published=false | 0xb3c54761 0x957cbdca | 0x47ed38ef 0xeaf54828 | _ _ | _ _}}
  - name: INSERT, mask 1110
    given:
      tiles:
        T#1: U32 shape=4x8 pe_mask=1110
         | 0x7846611e 0x30461184
         | 0x9accd2f3 0xc9d29cce
         | 0x2aea553a 0x1e3060cb
         | 0x3fdcd5eb 0x6555ca24
    run: BSTART.TMOV.L2S.INSERT U32; C.B.DIMI 2, 4, 8; B.IOS mask=1110, ->S37<128B>; B.IOT T#1, mask=1110, <last>; BSTOP
    expect:
      tiles:
        S37: U32 shape=4x8 pe_mask=1110 published=false
         | 0x7846611e 0x30461184
         | 0x9accd2f3 0xc9d29cce
         | 0x2aea553a 0x1e3060cb
         | _ _
  - name: INSERT, mask 1111
    given:
      tiles:
        T#1: U32 shape=4x8
         | 0xc7250a3a 0x969aa60b
         | 0xaca1f207 0xac5e2d65
         | 0x71bdac94 0x8fc81c97
         | 0x782edc33 0xb35b3423
    run: BSTART.TMOV.L2S.INSERT U32; C.B.DIMI 2, 4, 8; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: U32 shape=4x8 published=false
         | 0xc7250a3a 0x969aa60b
         | 0xaca1f207 0xac5e2d65
         | 0x71bdac94 0x8fc81c97
         | 0x782edc33 0xb35b3423
  - name: PUBLISH, mask 1000
    given:
      tiles:
        T#1: U32 shape=4x8 pe_mask=1000
         | 0x0d8b9324 0x7eaabc53
         | 0xcf40c0f9 0x41ea3fdb
         | 0x3076de3c 0xfcc3ddbd
         | 0xf43b3e75 0x1bfd7da2
    run: BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 2, 4, 8; B.IOS mask=1000, ->S37<128B>; B.IOT T#1, mask=1000, <last>; BSTOP
    expect: {tiles: {S37: U32 shape=4x8 pe_mask=1000 | 0x0d8b9324 0x7eaabc53 | _ _ | _ _ | _ _}}
  - name: PUBLISH, mask 0100
    given:
      tiles:
        T#1: U32 shape=4x8 pe_mask=0100
         | 0xf3f38703 0xaaeecffd
         | 0x69f035b6 0x38b80ea4
         | 0xaecb6ad3 0x5cdec049
         | 0xeed0d87e 0xa83864bd
    run: BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 2, 4, 8; B.IOS mask=0100, ->S37<128B>; B.IOT T#1, mask=0100, <last>; BSTOP
    expect: {tiles: {S37: U32 shape=4x8 pe_mask=0100 | _ _ | 0x69f035b6 0x38b80ea4 | _ _ | _ _}}
  - name: PUBLISH, mask 0010
    given:
      tiles:
        T#1: U32 shape=4x8 pe_mask=0010
         | 0xd5550afc 0x8c294fff
         | 0x1583adef 0x88908e4a
         | 0xb1e4e003 0xfed4bc83
         | 0x48cc4b9c 0xcad19f18
    run: BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 2, 4, 8; B.IOS mask=0010, ->S37<128B>; B.IOT T#1, mask=0010, <last>; BSTOP
    expect: {tiles: {S37: U32 shape=4x8 pe_mask=0010 | _ _ | _ _ | 0xb1e4e003 0xfed4bc83 | _ _}}
  - name: PUBLISH, mask 0001
    given:
      tiles:
        T#1: U32 shape=4x8 pe_mask=0001
         | 0x2b5ff840 0xecffb3b7
         | 0xcac36d6c 0x6392e1ed
         | 0x1efdea91 0x643bf7c0
         | 0x09abecc8 0xa06e82c6
    run: BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 2, 4, 8; B.IOS mask=0001, ->S37<128B>; B.IOT T#1, mask=0001, <last>; BSTOP
    expect: {tiles: {S37: U32 shape=4x8 pe_mask=0001 | _ _ | _ _ | _ _ | 0x09abecc8 0xa06e82c6}}
  - name: PUBLISH, mask 1100
    given:
      tiles:
        T#1: U32 shape=4x8 pe_mask=1100
         | 0x2ee33629 0x75b81d8f
         | 0x91bf777c 0x68e395bd
         | 0xd43cc764 0xb9abdd40
         | 0x1908066b 0x67d84d33
    run: BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 2, 4, 8; B.IOS mask=1100, ->S37<128B>; B.IOT T#1, mask=1100, <last>; BSTOP
    expect: {tiles: {S37: U32 shape=4x8 pe_mask=1100 | 0x2ee33629 0x75b81d8f | 0x91bf777c 0x68e395bd | _ _ | _ _}}
  - name: PUBLISH, mask 1110
    given:
      tiles:
        T#1: U32 shape=4x8 pe_mask=1110
         | 0x4114ea93 0x49a39f94
         | 0x109b7ba6 0x2fd36dd3
         | 0x80fdc5f5 0x559454cb
         | 0x78d22656 0x3d5a9cec
    run: BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 2, 4, 8; B.IOS mask=1110, ->S37<128B>; B.IOT T#1, mask=1110, <last>; BSTOP
    expect:
      tiles:
        S37: U32 shape=4x8 pe_mask=1110
         | 0x4114ea93 0x49a39f94
         | 0x109b7ba6 0x2fd36dd3
         | 0x80fdc5f5 0x559454cb
         | _ _
  - name: PUBLISH, mask 1111
    given:
      tiles:
        T#1: &tile8 U32 shape=4x8
         | 0x6cc1b805 0x05d1845e
         | 0x01e29489 0x3413ed61
         | 0xdfdf49af 0x0d1a8a2e
         | 0xb11107d7 0xf9433c92
    run: BSTART.TMOV.L2S.PUBLISH U32; C.B.DIMI 2, 4, 8; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37: *tile8
  - name: BROADCAST, mask 1000
    breaks: broadcast-all-pes
    given:
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x46d24644 0xd435b319
         | 0x25ae3f56 0xd1cb9601
         | 0x479157d8 0xeb76d3a4
         | 0xd7043d35 0x9dcf9ba0
    run: BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 2, 4, 8; B.IOS S37, mask=1000; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, mask 0100
    breaks: broadcast-all-pes
    given:
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0xeba43317 0x78f11846
         | 0xe415d4f7 0xab0217f9
         | 0xedda7ccc 0x1477aaf3
         | 0x75d1ce11 0xc6afa348
    run: BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 2, 4, 8; B.IOS S37, mask=0100; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, mask 0010
    breaks: broadcast-all-pes
    given:
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0xbaa66a95 0xfba146e2
         | 0x96dd61e0 0x5ddd6cd8
         | 0x29b3b132 0xae956d98
         | 0xec9fedd1 0x77909928
    run: BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 2, 4, 8; B.IOS S37, mask=0010; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, mask 0001
    breaks: broadcast-all-pes
    given:
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x06e36a5b 0x05c2153d
         | 0x137a5fed 0xd78c2f12
         | 0xadd48836 0x91ce2d59
         | 0x7c5170ae 0x97cf8c94
    run: BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 2, 4, 8; B.IOS S37, mask=0001; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, mask 1100
    breaks: broadcast-all-pes
    given:
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x73220347 0x9469aa62
         | 0x8a6a455c 0x733619f5
         | 0xf91c3b4c 0x36e07d5c
         | 0xfff01322 0x704ab79f
    run: BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 2, 4, 8; B.IOS S37, mask=1100; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, mask 1110
    breaks: broadcast-all-pes
    given:
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x7529792a 0x25c5a056
         | 0xc001920c 0xe79af963
         | 0xfc5a3417 0x20ad7edf
         | 0xe96bc68f 0xe34a914c
    run: BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 2, 4, 8; B.IOS S37, mask=1110; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, mask 1111
    given:
      tiles:
        S37: &tile9 U32 shape=4x8 pad=5
         | 0xe0ac605a 0xfe2678bd
         | 0x09e000ab 0xfadc96e4
         | 0x096f8a43 0xb0dc8a08
         | 0x599a7518 0xc258afee
    run: BSTART.TMOV.S2L.BROADCAST U32; C.B.DIMI 2, 4, 8; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: *tile9
  - name: EXTRACT, mask 1000
    given:
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x4ad7f3b0 0xc3e68fb5
         | 0x50a1a5fe 0x2afacdf8
         | 0xb62ac291 0x31c6d488
         | 0x583421e7 0x43282f25
    run: BSTART.TMOV.S2L.EXTRACT U32; C.B.DIMI 2, 4, 8; B.IOS S37, mask=1000; B.IOT mask=1000, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=4x8 pe_mask=1000 valid=4x2 | 0x4ad7f3b0 0xc3e68fb5 5*6 | _*8 | _*8 | _*8}}
  - name: EXTRACT, mask 0100
    given:
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0xadc884a7 0x6a665a3b
         | 0xcec005da 0x4d427ea5
         | 0xbddbe05d 0x07ed0395
         | 0xde9405e1 0x00f2761a
    run: BSTART.TMOV.S2L.EXTRACT U32; C.B.DIMI 2, 4, 8; B.IOS S37, mask=0100; B.IOT mask=0100, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=4x8 pe_mask=0100 valid=4x2 | _*8 | 0xcec005da 0x4d427ea5 5*6 | _*8 | _*8}}
  - name: EXTRACT, mask 0010
    given:
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0x95ac836c 0x889e22f9
         | 0xd3fa9cb0 0x1b8939c1
         | 0x34fa96f3 0xece02ebc
         | 0x75b4555b 0xfb087c0a
    run: BSTART.TMOV.S2L.EXTRACT U32; C.B.DIMI 2, 4, 8; B.IOS S37, mask=0010; B.IOT mask=0010, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=4x8 pe_mask=0010 valid=4x2 | _*8 | _*8 | 0x34fa96f3 0xece02ebc 5*6 | _*8}}
  - name: EXTRACT, mask 0001
    given:
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0xb6196efc 0x21df9f3d
         | 0x0aab19b1 0x63bd27a8
         | 0xe5bf3cb9 0xb542adcf
         | 0xb66688e7 0x9cbc1930
    run: BSTART.TMOV.S2L.EXTRACT U32; C.B.DIMI 2, 4, 8; B.IOS S37, mask=0001; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 shape=4x8 pe_mask=0001 valid=4x2 pad=5 | _*8 | _*8 | _*8 | 0xb66688e7 0x9cbc1930 5*6}}
  - name: EXTRACT, mask 1100
    given:
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0xda24878c 0x4c975c15
         | 0xefb5ad6a 0x22c43bd7
         | 0x08c39b0a 0xae1c6dbf
         | 0x7366f86b 0x3e935808
    run: BSTART.TMOV.S2L.EXTRACT U32; C.B.DIMI 2, 4, 8; B.IOS S37, mask=1100; B.IOT mask=1100, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=4x8 pe_mask=1100 valid=4x2
         | 0xda24878c 0x4c975c15 5*6
         | 0xefb5ad6a 0x22c43bd7 5*6
         | _*8
         | _*8
  - name: EXTRACT, mask 1110
    given:
      tiles:
        S37: U32 shape=4x8 pad=5
         | 0xfdf4bbda 0xf76e7dc8
         | 0xd649d47d 0xb690b506
         | 0x83b7721e 0x8561ab8a
         | 0x4b18932a 0x5e25c8f0
    run: BSTART.TMOV.S2L.EXTRACT U32; C.B.DIMI 2, 4, 8; B.IOS S37, mask=1110; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=4x8 pe_mask=1110 valid=4x2
         | 0xfdf4bbda 0xf76e7dc8 5*6
         | 0xd649d47d 0xb690b506 5*6
         | 0x83b7721e 0x8561ab8a 5*6
         | _*8
  - name: EXTRACT, mask 1111
    given:
      tiles:
        S37: &tile10 U32 shape=4x8 pad=5
         | 0xaf86a6d7 0x64cc1256
         | 0xce8a2aeb 0xf7cd48da
         | 0xb212115c 0x3d3ac94f
         | 0xa0eec3ff 0xe59853d4
    run: BSTART.TMOV.S2L.EXTRACT U32; C.B.DIMI 2, 4, 8; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: *tile10
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  expect:
  - {fault: BundleControl}
  - {fault: TileLegality}
  cases:
  - name: a source too many, in HiF4X2
    given: {tiles: {T#1: HiF4X2 | -1.75 1.25 1.75 | -0.75 1.75 -1.75}}
    run: BSTART.TMOV HiF4X2; C.B.DIMI 3, 2, 4; B.IOT T#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a source too few, in E4M3
    given: {tiles: {T#1: E4M3 | -0.75 0.5 -1.75 | -2 -2.5 1.25}}
    run: BSTART.TMOV E4M3; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: a destination too many, in HF32
    breaks: destination-count
    given: {tiles: {T#1: HF32 | -3.5 0.75 1.25 | 2 -3 -0.5}}
    run: BSTART.TMOV HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  - name: a destination too few, in E3M2
    breaks: destination-count
    given: {tiles: {T#1: E3M2 | 2.5 -3 2 | 1.25 0.75 0.5}}
    run: BSTART.TMOV E3M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: no last, in E1M2X2
    breaks: final-iot-last
    given: {tiles: {T#1: E1M2X2 | -1.5 -1.75 0.75 | 0.5 -1.75 1.75}}
    run: BSTART.TMOV E1M2X2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, ->U<128B>; BSTOP
  - name: a Shared tile too many, in BF16
    breaks: local-move-not-shared
    given: {tiles: {T#1: BF16 | 3.5 -2 -2.5 | -1.5 0.75 -0.5}}
    run: BSTART.TMOV BF16; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: a GPR too many, in U64
    breaks: no-spare-gpr
    given: {tiles: {T#1: U64 | 20 28 44 | 51 36 29}}
    run: BSTART.TMOV U64; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a GPR destination, in E5M2
    breaks: no-gpr-destination
    given: {tiles: {T#1: E5M2 | 1.75 -3.5 0.5 | 0.75 -2 -1.25}}
    run: BSTART.TMOV E5M2; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Each kind of transfer has its own operands, attributes and dimensions
  breaks: attributes-apply
  cases:
  - name: local, padding with Max
    given: {tiles: {T#1: U16 | 34911 10156 2053 | 63953 49638 17717}}
    run: BSTART.TMOV U16; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, padding with Min
    given: {tiles: {T#1: U16 | 34911 10156 2053 | 63953 49638 17717}}
    run: BSTART.TMOV U16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, padding with Null
    given: {tiles: {T#1: U16 | 34911 10156 2053 | 63953 49638 17717}}
    run: BSTART.TMOV U16; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, from RowMajor to CUBE_M16
    breaks: cube-conversion-in-transfer
    given: {tiles: {T#1: U16 | 34911 10156 2053 | 63953 49638 17717}}
    run: BSTART.TMOV U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, from CUBE_M32 to RowMajor
    breaks: cube-conversion-in-transfer
    given: {tiles: {T#1: U16 | 34911 10156 2053 | 63953 49638 17717}}
    run: BSTART.TMOV U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, from CUBE_N8 to RowMajor
    breaks: cube-conversion-in-transfer
    given: {tiles: {T#1: U16 | 34911 10156 2053 | 63953 49638 17717}}
    run: BSTART.TMOV U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, a column-major result
    breaks: move-keeps-layout
    given: {tiles: {T#1: U16 | 34911 10156 2053 | 63953 49638 17717}}
    run: BSTART.TMOV U16; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, LB0 of 2
    breaks: move-keeps-region
    given: {tiles: {T#1: U16 | 34911 10156 2053 | 63953 49638 17717}}
    run: BSTART.TMOV U16; C.B.DIMI 2, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, LB1 of 1
    breaks: move-keeps-region
    given: {tiles: {T#1: U16 | 34911 10156 2053 | 63953 49638 17717}}
    run: BSTART.TMOV U16; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, a Shared destination too many
    breaks: local-move-not-shared
    given: {tiles: {T#1: U16 | 34911 10156 2053 | 63953 49638 17717}}
    run: BSTART.TMOV U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S1<128B>; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, a local source
    breaks: source-count
    given: {tiles: {T#1: U16 | 34911 10156 2053 | 63953 49638 17717, U#1: U16 | 5107 41159 58690 | 57592 10704 21230}}
    run: BSTART.TMOV U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: local, source 1 narrower than a fractal
    breaks: source-indexable
    given: {tiles: {T#1: U16 layout=NZ | 34911 10156 2053 | 63953 49638 17717}}
    run: &run11 BSTART.TMOV U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: local, source 1 held in another way
    breaks: source-indexable
    given: {tiles: {T#1: U16 shape=16x4 layout=CUBE_M16 | 34911 10156 2053 | 63953 49638 17717}}
    run: *run11
  - name: local, a result narrower than a fractal
    breaks: move-keeps-layout
    given: {tiles: {T#1: U16 | 34911 10156 2053 | 63953 49638 17717}}
    run: BSTART.TMOV U16; B.DATR ND2NZ, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: INSERT, padding with Max
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: INSERT, padding with Min
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: &run12 BSTART.TMOV.L2S.INSERT U16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: INSERT, padding with Null
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: INSERT, from RowMajor to CUBE_M16
    breaks: shared-not-converted
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: INSERT, from CUBE_M32 to RowMajor
    breaks: shared-not-converted
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: INSERT, from CUBE_N8 to RowMajor
    breaks: shared-not-converted
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: INSERT, a Shared destination too many
    breaks: one-shared-tile
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOS mask=1111, ->S1<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: INSERT, a local source
    breaks: shared-move-one-iot
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139, U#1: U16 | 50866 28716 7153 | 59221 46720 39059}}
    run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: INSERT, no B.IOS
    breaks: one-shared-tile
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: INSERT, B.IOS the other way
    breaks: ios-size-marks-destination
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: INSERT, B.IOS of twice the size
    breaks: shared-move-keeps-capacity
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<256B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: INSERT, B.IOS with another mask
    breaks: shared-move-masks-agree
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOS mask=1100, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: INSERT, the local selector
    breaks: local-move-not-shared
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: &run13 BSTART.TMOV U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: INSERT, a source too many
    breaks: shared-move-one-iot
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, T#1, mask=1111, <last>; BSTOP
  - name: INSERT, a source too few
    breaks: shared-move-one-iot
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: INSERT, the first source bound apart
    breaks: shared-move-one-iot
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: &run14 BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111; BSTOP
  - name: INSERT, a destination too many
    breaks: shared-move-no-local-destination
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality, retired: 5}
  - name: INSERT, no last
    breaks: shared-move-one-iot
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: *run14
  - name: INSERT, a Shared tile too many
    breaks: one-shared-tile
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: INSERT, a GPR too many
    breaks: shared-no-spare-gpr
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: INSERT, a GPR destination
    breaks: shared-no-spare-gpr
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: INSERT, B.DATR with a type
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; B.DATR U16, Zero; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: INSERT, B.DATR with a padding
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: *run12
  - name: INSERT, B.DATR with a comparison
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: INSERT, B.DATR with a rounding mode
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; B.DATR Zero, RTM; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: INSERT, B.DATR with saturation
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: INSERT, B.DATR with canonical NaNs
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 58139}}
    run: BSTART.TMOV.L2S.INSERT U16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: INSERT, the first source unallocated
    breaks: source-allocated
  - name: INSERT, the first source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U16 | 25490 34580 26092 | 21038 33405 _}}
  - name: INSERT, the first source with more physical columns
    breaks: shared-move-keeps-capacity
    given: {tiles: {T#1: U16 shape=16x8 | 25490 34580 26092 | 21038 33405 58139}}
  - name: INSERT, the first source with more physical rows
    breaks: shared-move-keeps-capacity
    given: {tiles: {T#1: U16 shape=32x4 | 25490 34580 26092 | 21038 33405 58139}}
  - name: PUBLISH, padding with Max
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: &run15 BSTART.TMOV.L2S.PUBLISH U16; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: PUBLISH, padding with Min
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: PUBLISH, padding with Null
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: PUBLISH, from RowMajor to CUBE_M16
    breaks: shared-not-converted
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: PUBLISH, from CUBE_M32 to RowMajor
    breaks: shared-not-converted
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: PUBLISH, from CUBE_N8 to RowMajor
    breaks: shared-not-converted
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: PUBLISH, a Shared destination too many
    breaks: one-shared-tile
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOS mask=1111, ->S1<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: PUBLISH, a local source
    breaks: shared-move-one-iot
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649, U#1: U16 | 35715 780 18022 | 11874 18471 40585}}
    run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  - name: PUBLISH, no B.IOS
    breaks: one-shared-tile
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: PUBLISH, B.IOS the other way
    breaks: ios-size-marks-destination
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: PUBLISH, B.IOS of twice the size
    breaks: shared-move-keeps-capacity
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<256B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: PUBLISH, B.IOS with another mask
    breaks: shared-move-masks-agree
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOS mask=1100, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: PUBLISH, the local selector
    breaks: local-move-not-shared
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: *run13
  - name: PUBLISH, a source too many
    breaks: shared-move-one-iot
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, T#1, mask=1111, <last>; BSTOP
  - name: PUBLISH, a source too few
    breaks: shared-move-one-iot
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; BSTOP
  - name: PUBLISH, the first source bound apart
    breaks: shared-move-one-iot
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: &run16 BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111; BSTOP
  - name: PUBLISH, a destination too many
    breaks: shared-move-no-local-destination
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality, retired: 5}
  - name: PUBLISH, no last
    breaks: shared-move-one-iot
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: *run16
  - name: PUBLISH, a Shared tile too many
    breaks: one-shared-tile
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOS S201, mask=1111; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: PUBLISH, a GPR too many
    breaks: shared-no-spare-gpr
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: PUBLISH, a GPR destination
    breaks: shared-no-spare-gpr
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: PUBLISH, B.DATR with a type
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; B.DATR U16, Zero; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: PUBLISH, B.DATR with a padding
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: *run15
  - name: PUBLISH, B.DATR with a comparison
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; B.DATR Zero, NE; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: PUBLISH, B.DATR with a rounding mode
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; B.DATR Zero, RNE; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: PUBLISH, B.DATR with saturation
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: PUBLISH, B.DATR with canonical NaNs
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 3649}}
    run: BSTART.TMOV.L2S.PUBLISH U16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: PUBLISH, the first source unallocated
    breaks: source-allocated
    run: &run17 BSTART.TMOV.L2S.PUBLISH U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
  - name: PUBLISH, the first source partly undefined
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U16 | 38233 61316 32952 | 26822 18483 _}}
    run: *run17
  - name: PUBLISH, the first source with more physical columns
    breaks: shared-move-keeps-capacity
    given: {tiles: {T#1: U16 shape=16x8 | 38233 61316 32952 | 26822 18483 3649}}
    run: *run17
  - name: PUBLISH, the first source with more physical rows
    breaks: shared-move-keeps-capacity
    given: {tiles: {T#1: U16 shape=32x4 | 38233 61316 32952 | 26822 18483 3649}}
    run: *run17
  - name: BROADCAST, padding with Max
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, padding with Min
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, padding with Null
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: &run18 BSTART.TMOV.S2L.BROADCAST U16; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, from RowMajor to CUBE_M16
    breaks: shared-not-converted
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, from CUBE_M32 to RowMajor
    breaks: shared-not-converted
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, from CUBE_N8 to RowMajor
    breaks: shared-not-converted
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, a column-major result
    breaks: shared-source-layout
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, a Shared destination too many
    breaks: one-shared-tile
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOS mask=1111, ->S1<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, a local source
    breaks: shared-move-one-iot
    given: {tiles: {T#1: U16 | 62221 2362 54799 | 27303 47003 1235, S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BROADCAST, no B.IOS
    breaks: one-shared-tile
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, B.IOS the other way
    breaks: ios-size-marks-destination
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, B.IOS with another mask
    breaks: shared-move-masks-agree
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1100; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, the local selector
    breaks: local-move-not-shared
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: &run19 BSTART.TMOV U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, a destination too many
    breaks: shared-move-one-iot
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: BROADCAST, a destination too few
    breaks: shared-move-one-iot
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; BSTOP
  - name: BROADCAST, no last
    breaks: shared-move-one-iot
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, ->T<128B>; BSTOP
  - name: BROADCAST, a Shared tile too many
    breaks: one-shared-tile
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOS S201, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, a GPR too many
    breaks: shared-no-spare-gpr
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: BROADCAST, a GPR destination
    breaks: shared-no-spare-gpr
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: BROADCAST, B.DATR with a type
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; B.DATR U16, Zero; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, B.DATR with a padding
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: *run18
  - name: BROADCAST, B.DATR with a comparison
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, B.DATR with a rounding mode
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; B.DATR Zero, RNA; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, B.DATR with saturation
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, B.DATR with canonical NaNs
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, LB0 of one more
    breaks: shared-source-region
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 4, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, LB1 of one more
    breaks: shared-source-region
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 3, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, LB1 of twice as much
    breaks: shared-source-region
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 4, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, LB2 of twice as much
    breaks: shared-source-shape
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 8; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: BROADCAST, the first destination of twice the size
    breaks: shared-source-shape
    given: {tiles: {S37: U16 pad=5 | 23090 65018 7523 | 53045 4935 30525}}
    run: BSTART.TMOV.S2L.BROADCAST U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  - name: EXTRACT, padding with Max
    given: {tiles: {S37: &tile20 U16 pad=5 | 64833 29956 28709 | 19839 54909 27472}}
    run: BSTART.TMOV.S2L.EXTRACT U16; B.DATR Max; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, padding with Min
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, padding with Null
    given: {tiles: {S37: *tile20}}
    run: &run21 BSTART.TMOV.S2L.EXTRACT U16; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, from RowMajor to CUBE_M16
    breaks: shared-not-converted
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; B.DATR ND2M16, Zero; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, from CUBE_M32 to RowMajor
    breaks: shared-not-converted
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; B.DATR M322ND, Zero; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, from CUBE_N8 to RowMajor
    breaks: shared-not-converted
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; B.DATR N82ND, Zero; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, a column-major result
    breaks: shared-source-layout
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; B.DATR ND2DN, Zero; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, a Shared destination too many
    breaks: one-shared-tile
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOS mask=1111, ->S1<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, a local source
    breaks: shared-move-one-iot
    given: {tiles: {T#1: U16 | 29376 9761 10044 | 52962 917 56967, S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: EXTRACT, no B.IOS
    breaks: one-shared-tile
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, B.IOS the other way
    breaks: ios-size-marks-destination
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S37<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, B.IOS with another mask
    breaks: shared-move-masks-agree
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1100; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, the local selector
    breaks: local-move-not-shared
    given: {tiles: {S37: *tile20}}
    run: *run19
  - name: EXTRACT, a destination too many
    breaks: shared-move-one-iot
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  - name: EXTRACT, a destination too few
    breaks: shared-move-one-iot
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; BSTOP
  - name: EXTRACT, no last
    breaks: shared-move-one-iot
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, ->T<128B>; BSTOP
  - name: EXTRACT, a Shared tile too many
    breaks: one-shared-tile
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOS S201, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, a GPR too many
    breaks: shared-no-spare-gpr
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 4; B.IOR a7; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: EXTRACT, a GPR destination
    breaks: shared-no-spare-gpr
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 4; B.IOR ->a7; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: EXTRACT, B.DATR with a type
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; B.DATR U16, Zero; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, B.DATR with a padding
    given: {tiles: {S37: *tile20}}
    run: *run21
  - name: EXTRACT, B.DATR with a comparison
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, B.DATR with a rounding mode
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; B.DATR Zero, RTM; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, B.DATR with saturation
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, B.DATR with canonical NaNs
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, LB0 of one more
    breaks: shared-source-region
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 4, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, LB1 of one more
    breaks: shared-source-region
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 3, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, LB1 of twice as much
    breaks: shared-source-region
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 4, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, LB2 of twice as much
    breaks: shared-source-shape
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 8; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: EXTRACT, the first destination of twice the size
    breaks: shared-source-shape
    given: {tiles: {S37: *tile20}}
    run: BSTART.TMOV.S2L.EXTRACT U16; C.B.DIMI 3, 2, 4; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
