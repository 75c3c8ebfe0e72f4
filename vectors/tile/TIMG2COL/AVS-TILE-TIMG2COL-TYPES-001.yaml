id: AVS-TILE-TIMG2COL-TYPES-001
summary: "TIMG2COL: the types that it takes"
instruction: TIMG2COL
origin: avs fill, with the model's results
cases:
- rule: Bits are copied exactly
  tags: [version-specific]
  cases:
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 492868683484}
          rows: |
            0xff800001 0x6262a604
            _ _
    run: |
      BSTART.SFU TIMG2COL, FP32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            0xc14346dc 0xff800001
            0xff800001 0x6262a604
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 403325945446}
          rows: |
            0xff802000 0x61e58a2b
            _ _
    run: |
      BSTART.SFU TIMG2COL, TF32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          rows: |
            0xe8198666 0xff802000
            0xff802000 0x61e58a2b
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 1005833377157}
          rows: |
            0xff801000 0xe7539594
            _ _
    run: |
      BSTART.SFU TIMG2COL, HF32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          rows: |
            0x30575585 0xff801000
            0xff801000 0xe7539594
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 1012556847396}
          rows: |
            0xfc01 189.125
            _ _
    run: |
      BSTART.SFU TIMG2COL, FP16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          rows: |
            164.5 0xfc01
            0xfc01 189.125
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 198841789027}
          rows: |
            0xff81 1.89e11
            _ _
    run: |
      BSTART.SFU TIMG2COL, BF16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          rows: |
            0xea63 0xff81
            0xff81 1.89e11
  - name: HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 110107237288}
          rows: |
            24 -0.8125
            _ _
    run: |
      BSTART.SFU TIMG2COL, HiF8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF8
          rows: |
            -8 24
            24 -0.8125
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 779554128506}
          rows: |
            0xff 11
            _ _
    run: |
      BSTART.SFU TIMG2COL, E4M3
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            320 0xff
            0xff 11
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 21259249138}
          rows: |
            0xfd -0.0009
            _ _
    run: |
      BSTART.SFU TIMG2COL, E5M2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            -12288 0xfd
            0xfd -0.0009
  - name: E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 326394866537}
          rows: |
            0xb7 0xb1
            _ _
    run: |
      BSTART.SFU TIMG2COL, E3M2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          rows: |
            0x69 0xb7
            0xb7 0xb1
  - name: E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 143859764501}
          rows: |
            -3 0x90
            _ _
    run: |
      BSTART.SFU TIMG2COL, E2M3
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          rows: |
            3.25 -3
            -3 0x90
  - name: E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 803781087848}
          rows: |
            4e-15 8e22
            _ _
    run: |
      BSTART.SFU TIMG2COL, E8M0
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          rows: |
            1e-7 4e-15
            4e-15 8e22
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 960570873562}
          rows: |
            0x044496ee 0xfbbb69c6
            _ _
    run: |
      BSTART.SFU TIMG2COL, S32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          rows: |
            0xa67c56da 0x044496ee
            0x044496ee 0xfbbb69c6
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 285061591391}
          rows: |
            -29720 29753
            _ _
    run: |
      BSTART.SFU TIMG2COL, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -20129 -29720
            -29720 29753
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 962267079492}
          rows: |
            126 -82
            _ _
    run: |
      BSTART.SFU TIMG2COL, S8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          rows: |
            68 126
            126 -82
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 90693267663}
          rows: |
            0x0743a1aa 0xf8bc5ebf
            _ _
    run: |
      BSTART.SFU TIMG2COL, U32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0x1dbd70cf 0x0743a1aa
            0x0743a1aa 0xf8bc5ebf
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 546042902576}
          rows: |
            12047 53448
            _ _
    run: |
      BSTART.SFU TIMG2COL, U16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          rows: |
            30768 12047
            12047 53448
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 48519157685}
          rows: |
            1 2
            _ _
    run: |
      BSTART.SFU TIMG2COL, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          rows: |
            181 1
            1 2
- rule: TIMG2COL takes no other type
  tags: [version-specific]
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      tiles:
        T#1:
          dtype: FP64
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 136784288269}
          rows: |
            0xfff0000000000001 0x86ddb0c087d0e8af
            _ _
    run: |
      BSTART.SFU TIMG2COL, FP64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S64 is refused
    given:
      tiles:
        T#1:
          dtype: S64
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 839952590356}
          rows: |
            0x6b3b0f942d61a13d 0x94c4f06bd29e5ef7
            _ _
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
        T#1:
          dtype: U64
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 793244241426}
          rows: |
            0x4aefeaa43eaa4487 0xb510155bc155bba7
            _ _
    run: |
      BSTART.SFU TIMG2COL, U64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 376667183845}
          rows: |
            -1.25 1
            _ _
    run: |
      BSTART.SFU TIMG2COL, HiF4X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1:
          dtype: S4X2
          feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, pad_left: 1, padding: 97643665844}
          rows: |
            7 -1
            _ _
    run: |
      BSTART.SFU TIMG2COL, S4X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
