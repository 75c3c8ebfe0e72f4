id: AVS-TILE-TIMG2COL-TYPES-001
summary: "TIMG2COL: the types that it takes"
instruction: TIMG2COL
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Bits are copied exactly
  tags: [version-specific]
  cases:
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 2], rows: [0xff800001 0x6d557a0d, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 492868683484}}
    run: |
      BSTART.SFU TIMG2COL, FP32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 2], rows: [0xc14346dc 0xff800001, 0xff800001 0x6d557a0d]}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [16, 2], rows: [0xff802000 0x9e1a751a, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 996503294609}}
    run: |
      BSTART.SFU TIMG2COL, TF32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [16, 2], rows: [0x04399291 0xff802000, 0xff802000 0x9e1a751a]}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [16, 2], rows: [0xff801000 0xeae2e379, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 185135488826}}
    run: |
      BSTART.SFU TIMG2COL, HF32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [16, 2], rows: [0x1aef5f3a 0xff801000, 0xff801000 0xeae2e379]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [32, 2], rows: [0xfc01 -2.545, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 99198200558}}
    run: |
      BSTART.SFU TIMG2COL, FP16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [32, 2], rows: [3548 0xfc01, 0xfc01 -2.545]}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [32, 2], rows: [0xff81 0xe9d6, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 716916883146}}
    run: |
      BSTART.SFU TIMG2COL, BF16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [32, 2], rows: [1.34e38 0xff81, 0xff81 0xe9d6]}
  - name: HiF8
    given:
      tiles:
        T#1: {dtype: HiF8, shape: [64, 2], rows: [-13 0xd1, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 198841789027}}
    run: |
      BSTART.SFU TIMG2COL, HiF8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, shape: [64, 2], rows: [768 -13, -13 0xd1]}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [64, 2], rows: [0x19 -28, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 696597285120}}
    run: |
      BSTART.SFU TIMG2COL, E4M3
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, shape: [64, 2], rows: [0 0x19, 0x19 -28]}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [64, 2], rows: [0xfd -0.3125, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 675430168714}}
    run: |
      BSTART.SFU TIMG2COL, E5M2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, shape: [64, 2], rows: [0x8a 0xfd, 0xfd -0.3125]}
  - name: E3M2
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [64, 2], rows: [0x53 0xf3, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 1097971519261}}
    run: |
      BSTART.SFU TIMG2COL, E3M2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E3M2, shape: [64, 2], rows: [20 0x53, 0x53 0xf3]}
  - name: E2M3
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [64, 2], rows: [0x71 0x93, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 408101915527}}
    run: |
      BSTART.SFU TIMG2COL, E2M3
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M3, shape: [64, 2], rows: [0x87 0x71, 0x71 0x93]}
  - name: E8M0
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [64, 2], rows: [3e-20 7e16, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 326394866537}}
    run: |
      BSTART.SFU TIMG2COL, E8M0
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E8M0, shape: [64, 2], rows: [2e-7 3e-20, 3e-20 7e16]}
  - name: S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [16, 2], rows: [0x219bcba1 0x3c196c6e, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 544136745181}}
    run: |
      BSTART.SFU TIMG2COL, S32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], rows: [0xb113d0dd 0x219bcba1, 0x219bcba1 0x3c196c6e]}
  - name: S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [32, 2], rows: [9494 -17634, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 619352196202}}
    run: |
      BSTART.SFU TIMG2COL, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [32, 2], rows: [-31638 9494, 9494 -17634]}
  - name: S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [64, 2], rows: [-53 -90, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 340249806342}}
    run: |
      BSTART.SFU TIMG2COL, S8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [64, 2], rows: [6 -53, -53 -90]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [0xee41856d 0xc66e5120, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 20932211455}}
    run: |
      BSTART.SFU TIMG2COL, U32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], rows: [0xdfa832ff 0xee41856d, 0xee41856d 0xc66e5120]}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [35809 59426, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 285061591391}}
    run: |
      BSTART.SFU TIMG2COL, U16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [32, 2], rows: [45407 35809, 35809 59426]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [1 2, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 48203167225}}
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [64, 2], rows: [249 1, 1 2]}
- rule: TIMG2COL takes no other type
  tags: [version-specific]
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1: {dtype: FP64, shape: [8, 2], rows: [0xfff0000000000001 0xf49a93800bb85862, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 65216867011}}
    run: |
      BSTART.SFU TIMG2COL, FP64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [128, 2], rows: [0.25 -1.25, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 715651637789}}
    run: |
      BSTART.SFU TIMG2COL, HiF4X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, shape: [128, 2], rows: [6 -0, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 515928692194}}
    run: |
      BSTART.SFU TIMG2COL, E2M1X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S64 is refused
    given:
      tiles:
        T#1: {dtype: S64, shape: [8, 2], rows: [0x2d61a163c354a819 0x3dc03da66b3b0f94, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 625709609057}}
    run: |
      BSTART.SFU TIMG2COL, S64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U64 is refused
    given:
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [0x3eaa44f2b88f70f7 0x877e8daf4aefeaa4, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 764366105778}}
    run: |
      BSTART.SFU TIMG2COL, U64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [128, 2], rows: [5 3, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 771602054352}}
    run: |
      BSTART.SFU TIMG2COL, S4X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, shape: [128, 2], rows: [11 1, _ _], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 361274945867}}
    run: |
      BSTART.SFU TIMG2COL, U4X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
