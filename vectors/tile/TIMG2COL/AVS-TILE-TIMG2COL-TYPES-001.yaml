id: AVS-TILE-TIMG2COL-TYPES-001
summary: "TIMG2COL: types, raw bits"
instruction: TIMG2COL
origin: avs fill, with the model's results
expect: {fault: TileLegality}
cases:
- rule: The operation takes just its own types
  tags: [version-specific]
  cases:
  - name: FP64 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-0.5 -2.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 9655493846494369782}}
    run: BSTART.SFU TIMG2COL, FP64; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-3.5 2], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 13511783618227665942}}
    run: BSTART.SFU TIMG2COL, FP32; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 0xbe66fc16 -3.5}}
  - name: ordinary TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-1.5 -1.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 2036686059238335227}}
    run: BSTART.SFU TIMG2COL, TF32; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 0x17e422fb -1.5}}
  - name: ordinary HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-1.25 0.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 15119248215785695367}}
    run: BSTART.SFU TIMG2COL, HF32; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 0xa4dd6887 -1.25}}
  - name: ordinary FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-1.5 0.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 2514118010138298540}}
    run: BSTART.SFU TIMG2COL, FP16; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 0x88ac -1.5}}
  - name: ordinary BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-1.5 2.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 2330485866529343994}}
    run: BSTART.SFU TIMG2COL, BF16; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 0xc9fa -1.5}}
  - name: ordinary HiF8
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [-2 -2.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 4679193964284687080}}
    run: BSTART.SFU TIMG2COL, HiF8; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 | -4096 -2}}
  - name: ordinary E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [1.5 2], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 10522833472236464773}}
    run: BSTART.SFU TIMG2COL, E4M3; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 0x85 1.5}}
  - name: ordinary E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-3.5 -3], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 3516442637278735487}}
    run: BSTART.SFU TIMG2COL, E5M2; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 0x7f -3.5}}
  - name: ordinary E3M2
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [-1.5 -3.5], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 18383620358806503316}}
    run: BSTART.SFU TIMG2COL, E3M2; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E3M2 | 0x94 -1.5}}
  - name: ordinary E2M3
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [2.5 1.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 4489474879322931617}}
    run: BSTART.SFU TIMG2COL, E2M3; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M3 | 0xa1 2.5}}
  - name: E2M1X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [-1 2], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 1804297189473704387}}
    run: BSTART.SFU TIMG2COL, E2M1X2; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: E1M2X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [-1.5 -1.75], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 15231326151651941389}}
    run: BSTART.SFU TIMG2COL, E1M2X2; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary E8M0
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [2 1], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 10057327925939545360}}
    run: BSTART.SFU TIMG2COL, E8M0; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E8M0 | 4e-34 2}}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [1.75 -1.25], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 17313223765451883397}}
    run: BSTART.SFU TIMG2COL, HiF4X2; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S64 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S64, rows: [-37 8], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 10374414627167878483}}
    run: BSTART.SFU TIMG2COL, S64; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [57 52], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 13052476034495788232}}
    run: BSTART.SFU TIMG2COL, S32; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 0x636bb4c8 57}}
  - name: ordinary S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [22 38], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 12621514308751646560}}
    run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -8352 22}}
  - name: ordinary S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [19 10], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 16476078270170533847}}
    run: BSTART.SFU TIMG2COL, S8; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | -41 19}}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: S4X2, rows: [5 2], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 3717263737699394108}}
    run: BSTART.SFU TIMG2COL, S4X2; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U64 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U64, rows: [56 28], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 3806120006494437724}}
    run: BSTART.SFU TIMG2COL, U64; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: ordinary U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [28 35], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 7941766064971614193}}
    run: BSTART.SFU TIMG2COL, U32; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0xa7e287f1 28}}
  - name: ordinary U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [56 57], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 3951711506108751773}}
    run: BSTART.SFU TIMG2COL, U16; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 40861 56}}
  - name: ordinary U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [57 25], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 12487052218657389777}}
    run: BSTART.SFU TIMG2COL, U8; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 209 57}}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [7 12], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 12692910576479053333}}
    run: BSTART.SFU TIMG2COL, U4X2; C.B.DIMI 0, 0, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Bits are copied exactly, even those that are no valid number
  tags: [version-specific]
  cases:
  - name: any bits of FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0xd15608fa 0x2ea9f705 0x62a2ab0e 0x9d5d54f1, 0x93f956c6 0x6c06a939 0x3128de50 0xff800001], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 5923290782761823900}}
    run: BSTART.SFU TIMG2COL, FP32; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP32
         | 0x7fdd2e9c*2 0xd15608fa 0x2ea9f705
         | 0x7fdd2e9c*2 0x93f956c6 0x6c06a939
  - name: any bits of TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [0xf69f3867 0x0960c798 0x748a4a45 0x8b75b5ba, 0x1b9c04fc 0xe463fb03 0x07d94de1 0xff802000], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 701988576006903359}}
    run: BSTART.SFU TIMG2COL, TF32; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: TF32
         | 0xfd46163f*2 0xf69f3867 0x0960c798
         | 0xfd46163f*2 0x1b9c04fc 0xe463fb03
  - name: any bits of HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0xc2d5af59 0x3d2a50a6 0x05498fac 0xfab67053, 0xc47fb2b2 0x3b804d4d 0xb65cba53 0xff801000], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 15147140260874980024}}
    run: BSTART.SFU TIMG2COL, HF32; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: HF32
         | 0x74788ab8*2 0xc2d5af59 0x3d2a50a6
         | 0x74788ab8*2 0xc47fb2b2 0x3b804d4d
  - name: any bits of FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [0x81bb 0x7e44 38688 0x8746, 898.5 0x9cfa 43.0625 0xfc01], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 12284321521604043285}}
    run: BSTART.SFU TIMG2COL, FP16; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP16
         | 0.01188 0.01188 0x81bb 0x7e44
         | 0.01188 0.01188 898.5 0x9cfa
  - name: any bits of BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [0x9bd6 1.25e22 572 0xbbf0, 0xa1b7 3.6e18 0xb810 0xff81], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 2228610576104847232}}
    run: BSTART.SFU TIMG2COL, BF16; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 5.2e33 5.2e33 0x9bd6 1.25e22 | 5.2e33 5.2e33 0xa1b7 3.6e18}}
  - name: any bits of HiF8
    given:
      tiles:
        T#1: {dtype: HiF8, rows: [24 0xbd 0.125 -56, 0.125 -56 -384 0.875], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 3455100217541039192}}
    run: BSTART.SFU TIMG2COL, HiF8; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HiF8 | 0x58 0x58 24 0xbd | 0x58 0x58 0.125 -56}}
  - name: any bits of E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0xa3 24 -176 0x0c, 1.5 -2.75 0.34375 -12], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 10986126541064382805}}
    run: BSTART.SFU TIMG2COL, E4M3; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 13 13 0xa3 24 | 13 13 1.5 -2.75}}
  - name: any bits of E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-0.0003 12288 -4096 0.0009, 0.0007 -5120 0x2f 0xfd], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 8142801737601547052}}
    run: BSTART.SFU TIMG2COL, E5M2; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 0.0625 0.0625 -0.0003 12288 | 0.0625 0.0625 0.0007 -5120}}
  - name: any bits of E3M2
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0x40 0xbf 0xee 2.5, 0xd3 -1 2.5 0xee], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 16308314615805658378}}
    run: BSTART.SFU TIMG2COL, E3M2; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E3M2 | 0.75 0.75 0x40 0xbf | 0.75 0.75 0xd3 -1}}
  - name: any bits of E2M3
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0xd9 -0.75 3 0xeb, -0 0xdf 0xb0 0x4f], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 3191631738495717192}}
    run: BSTART.SFU TIMG2COL, E2M3; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E2M3 | 0x48 0x48 0xd9 -0.75 | 0x48 0x48 -0 0xdf}}
  - name: any bits of E8M0
    given:
      tiles:
        T#1: {dtype: E8M0, rows: [3e-27 6e26 3e-26 8e25, 8e-31 3e30 0.0001 16384], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 17342111510539295044}}
    run: BSTART.SFU TIMG2COL, E8M0; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E8M0 | 2e-18 2e-18 3e-27 6e26 | 2e-18 2e-18 8e-31 3e30}}
  - name: any bits of S32
    given:
      tiles:
        T#1: {dtype: S32, rows: [0x74d4cf3c 0x8b2b30c3 0xd83bba15 0x27c445ea, 0x1eef5fa9 0xe110a056 0x720b06b2 0x8df4f94d], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 16301950241884237055}}
    run: BSTART.SFU TIMG2COL, S32; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32
         | 0xa19a6cff*2 0x74d4cf3c 0x8b2b30c3
         | 0xa19a6cff*2 0x1eef5fa9 0xe110a056
  - name: any bits of S16
    given:
      tiles:
        T#1: {dtype: S16, rows: [-25379 25378 22343 -22344, -31634 31633 -25783 25782], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 6438873558671009315}}
    run: BSTART.SFU TIMG2COL, S16; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -23005 -23005 -25379 25378 | -23005 -23005 -31634 31633}}
  - name: any bits of S8
    given:
      tiles:
        T#1: {dtype: S8, rows: [-122 121 107 -108, 1 -2 -35 34], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 11887748377442560344}}
    run: BSTART.SFU TIMG2COL, S8; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 88 88 -122 121 | 88 88 1 -2}}
  - name: any bits of U32
    given:
      tiles:
        T#1: {dtype: U32, rows: [0x58c953a0 0xa736ac5f 0xdd654246 0x229abdb9, 0x851cc762 0x7ae3389d 0x215a738d 0xdea58c72], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 17906127629828750869}}
    run: BSTART.SFU TIMG2COL, U32; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32
         | 0x66bffe15*2 0x58c953a0 0xa736ac5f
         | 0x66bffe15*2 0x851cc762 0x7ae3389d
  - name: any bits of U16
    given:
      tiles:
        T#1: {dtype: U16, rows: [54207 11328 50125 15410, 50528 15007 43829 21706], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 11577395343442946164}}
    run: BSTART.SFU TIMG2COL, U16; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 43124 43124 54207 11328 | 43124 43124 50528 15007}}
  - name: any bits of U8
    given:
      tiles:
        T#1: {dtype: U8, rows: [28 227 148 107, 47 208 87 168], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 868313059436710407}}
    run: BSTART.SFU TIMG2COL, U8; C.B.DIMI 0, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 7 7 28 227 | 7 7 47 208}}
