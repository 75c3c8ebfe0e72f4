id: PTO-AVS-TILE-TROWPROD-ONE-001
summary: "TROWPROD: single elements, signed integers, unsigned integers"
instruction: TROWPROD
origin: avs fill, with the model's results
cases:
- rule: "A line of one element is still reduced: a sum starts from +0, a product from 1, and a NaN comes out canonical"
  tags: [numeric-profile]
  cases:
  - name: lines of one FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -0
            1.5
            0xfff8000000000001
    run: |
      BSTART.SFU TROWPROD, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          rows: |
            -0
            1.5
            nan
  - name: lines of one FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -0
            1.5
            0xffc00001
    run: |
      BSTART.SFU TROWPROD, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            -0
            1.5
            nan
  - name: lines of one TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -0
            1.5
            0xffc02000
    run: |
      BSTART.SFU TROWPROD, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          rows: |
            -0
            1.5
            nan
  - name: lines of one HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            -0
            1.5
            0xffc01000
    run: |
      BSTART.SFU TROWPROD, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          rows: |
            -0
            1.5
            nan
  - name: lines of one FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -0
            1.5
            0xfe01
    run: |
      BSTART.SFU TROWPROD, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          rows: |
            -0
            1.5
            nan
  - name: lines of one BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -0
            1.5
            0xffc1
    run: |
      BSTART.SFU TROWPROD, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          rows: |
            -0
            1.5
            nan
  - name: lines of one E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -0
            1.5
            0xff
    run: |
      BSTART.SFU TROWPROD, E4M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          rows: |
            -0
            1.5
            nan
  - name: lines of one E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            -0
            1.5
            0xff
    run: |
      BSTART.SFU TROWPROD, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          rows: |
            -0
            1.5
            nan
- rule: From 1, the elements are multiplied in index order, each step in the element type
  cases:
  - name: S64 lines of four
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [8, 4]
          rows: |
            0x7fffffffffffffff 1 1 -1
            -1*4
            0xf3d0d1935eb0229c 0xff0c84d16b9abc22 0x35d806b7f0154089 0x566e9f905d498976
            0x0000000100000001 0x00000000ffffffff 3 5
            2 3 5 7
            0x8000000000000001 -2 -1 1
            3 0 5 7
    run: |
      BSTART.SFU TROWPROD, S64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          rows: |
            0x8000000000000001
            1
            0x3e83b420c8ab8b50
            -15
            210
            2
            0
  - name: S64 corners
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [64, 2]
          rows: |
            0 0xbaa27c153af31e0d
            0xbaa27c153af31e0d 0x1111111111111111
            0xbaa27c153af31e0d 0x2222222222222222
            0x3333333333333333 0xbaa27c153af31e0d
            0x4444444444444444 0xbaa27c153af31e0d
            0xbaa27c153af31e0d 0x5555555555555555
            0x6666666666666666 0xbaa27c153af31e0d
            0xbaa27c153af31e0d 0x7777777777777777
            0xbaa27c153af31e0d 0x8888888888888888
            0x9999999999999999 0xbaa27c153af31e0d
            0xbaa27c153af31e0d 0xaaaaaaaaaaaaaaaa
            0xbbbbbbbbbbbbbbbb 0xbaa27c153af31e0d
            0xcccccccccccccccc 0xbaa27c153af31e0d
            0xbaa27c153af31e0d 0xdddddddddddddddd
            0xeeeeeeeeeeeeeeee 0xbaa27c153af31e0d
            -1 0xbaa27c153af31e0d
            0x455d83eac50ce1f3 0
            0x455d83eac50ce1f3 0x1111111111111111
            0x455d83eac50ce1f3 0x2222222222222222
            0x455d83eac50ce1f3 0x3333333333333333
            0x4444444444444444 0x455d83eac50ce1f3
            0x5555555555555555 0x455d83eac50ce1f3
            0x6666666666666666 0x455d83eac50ce1f3
            0x455d83eac50ce1f3 0x7777777777777777
            0x8888888888888888 0x455d83eac50ce1f3
            0x455d83eac50ce1f3 0x9999999999999999
            0x455d83eac50ce1f3 0xaaaaaaaaaaaaaaaa
            0x455d83eac50ce1f3 0xbbbbbbbbbbbbbbbb
            0xcccccccccccccccc 0x455d83eac50ce1f3
            0xdddddddddddddddd 0x455d83eac50ce1f3
            0x455d83eac50ce1f3 0xeeeeeeeeeeeeeeee
            0x455d83eac50ce1f3 -1
            35021 42958
            0x00000000c2b0f915 44822
            0x0000ba40625df160 61990
            62549 0xd883c764e963bf54
            37510 0x00000000c131af45
            0x00000000cfcf9865 0x000000009fbd5625
            0x00000000a75a1e43 0x000097407e6cabdd
            0x0000000093593c7d 0xc69a3ae58033a404
            58541 0x0000bbd6e432cffe
            0x00000000bd89e563 0x00008ea3721d8eca
            0x000080d5bea4ac8d 0x0000fa8e59561e75
            0xba6558603dc4cc1f 0x0000ffd0d73105b2
            0xcb3355943fd51bbf 42914
            0x00000000aa533235 0xf3861c3acfcc6ac8
            0x000083ef7bb95535 0xf24cba64880e399d
            0xb8f3562fe17819b4 0xd6bc478fe06f8ceb
            0x3af31e0d00000000 0xc50ce1f300000000
            0x3c36f0030e069f3b 0xbaa27c153af31e0d
            0 0
            1 0
            0 -1
            0x7fffffffffffffff 0
            0 0x8000000000000000
            0 1
            1 1
            -1 1
            1 0x7fffffffffffffff
            1 0x8000000000000000
            -1 -1
            0x7fffffffffffffff -1
    run: |
      BSTART.SFU TROWPROD, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 62, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          shape: [64, 1]
          rows: |
            0
            0xc05b9153eb00dbdd
            0x80b722a7d601b7ba
            0x4112b3fbc1029397
            0x016e454fac036f74
            0xc1c9d6a397044b51
            0x822567f78205272e
            0x4280f94b6d06030b
            0x02dc8a9f5806dee8
            0xc3381bf34307bac5
            0x8393ad472e0896a2
            0x43ef3e9b1909727f
            0x044acfef040a4e5c
            0xc4a66142ef0b2a39
            0x8501f296da0c0616
            0x455d83eac50ce1f3
            0
            0x3fa46eac14ff2423
            0x7f48dd5829fe4846
            0xbeed4c043efd6c69
            0xfe91bab053fc908c
            0x3e36295c68fbb4af
            0x7dda98087dfad8d2
            0xbd7f06b492f9fcf5
            0xfd237560a7f92118
            0x3cc7e40cbcf8453b
            0x7c6c52b8d1f7695e
            0xbc10c164e6f68d81
            0xfbb53010fbf5b1a4
            0x3b599ebd10f4d5c7
            0x7afe0d6925f3f9ea
            0xbaa27c153af31e0d
            0x0000000059abcff6
            0x00008527b57ac2ce
            0xb02c828b681e9440
            0x7dcd62f4907a96e4
            0x00006e9375f7181e
            0x81aba1d803c3f499
            0x51067b036946e0d7
            0x6183c53e050c05f4
            0xa7ca53757794c6a6
            0x808742861e42ea1e
            0x3642a18c69d96271
            0x8ab62868e5c1888e
            0x134fdd7469f527de
            0xd15672f261052b68
            0xf08e4085f5880e81
            0xb7f56e5e4c5a083c
            0
            -1
            0
            0
            0
            0
            0
            0
            1
            -1
            0x7fffffffffffffff
            0x8000000000000000
            1
            0x8000000000000001
  - name: S32 lines of four
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x7fffffff 1 1 -1
            -1*4
            0x755d880d 0x82dccf31 0xbf65c488 0x3216f260
            65537 65535 3 5
            2 3 5 7
            0x80000001 -2 -1 1
            3 0 5 7
    run: |
      BSTART.SFU TROWPROD, S32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          rows: |
            0x80000001
            1
            0x6621b700
            -15
            210
            2
            0
  - name: S32 corners
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [32, 2]
          rows: |
            0x8c816f71 0
            0x8c816f71 0x11111111
            0x22222222 0x8c816f71
            0x33333333 0x8c816f71
            0x44444444 0x8c816f71
            0x8c816f71 0x55555555
            0x8c816f71 0x66666666
            0x77777777 0x8c816f71
            0x88888888 0x8c816f71
            0x8c816f71 0x99999999
            0xaaaaaaaa 0x8c816f71
            0xbbbbbbbb 0x8c816f71
            0xcccccccc 0x8c816f71
            0x8c816f71 0xdddddddd
            0xeeeeeeee 0x8c816f71
            0x8c816f71 -1
            0 0x737e908f
            0x11111111 0x737e908f
            0x737e908f 0x22222222
            0x33333333 0x737e908f
            0x737e908f 0x44444444
            0x55555555 0x737e908f
            0x66666666 0x737e908f
            0x77777777 0x737e908f
            0x88888888 0x737e908f
            0x737e908f 0x99999999
            0x737e908f 0xaaaaaaaa
            0xbbbbbbbb 0x737e908f
            0xcccccccc 0x737e908f
            0x737e908f 0xdddddddd
            0x737e908f 0xeeeeeeee
            0x737e908f -1
    run: |
      BSTART.SFU TROWPROD, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          rows: |
            0
            0xd47fe781
            0xa8ffcf02
            0x7d7fb683
            0x51ff9e04
            0x267f8585
            0xfaff6d06
            0xcf7f5487
            0xa3ff3c08
            0x787f2389
            0x4cff0b0a
            0x217ef28b
            0xf5feda0c
            0xca7ec18d
            0x9efea90e
            0x737e908f
            0
            0x2b80187f
            0x570030fe
            0x8280497d
            0xae0061fc
            0xd9807a7b
            0x050092fa
            0x3080ab79
            0x5c00c3f8
            0x8780dc77
            0xb300f4f6
            0xde810d75
            0x0a0125f4
            0x35813e73
            0x610156f2
            0x8c816f71
  - name: S16 lines of four
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            32767 1 1 -1
            -1*4
            26828 31977 -28533 -7473
            257 255 3 5
            2 3 5 7
            -32767 -2 -1 1
            3 0 5 7
    run: |
      BSTART.SFU TROWPROD, S16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -32767
            1
            24796
            -15
            210
            2
            0
  - name: S16 corners
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            0 -30563
            4369 -30563
            8738 -30563
            -30563 13107
            -30563 17476
            -30563 21845
            -30563 26214
            30583 -30563
            -30584 -30563
            -26215 -30563
            -30563 -21846
            -30563 -17477
            -13108 -30563
            -30563 -8739
            -4370 -30563
            -30563 -1
    run: |
      BSTART.SFU TROWPROD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            0
            32621
            -294
            32327
            -588
            32033
            -882
            31739
            -1176
            31445
            -1470
            31151
            -1764
            30857
            -2058
            30563
  - name: S8 lines of four
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            127 1 1 -1
            -1*4
            -70 -76 -16 -119
            17 15 3 5
            2 3 5 7
            -127 -2 -1 1
            3 0 5 7
    run: |
      BSTART.SFU TROWPROD, S8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          rows: |
            -127
            1
            -128
            -15
            -46
            2
            0
  - name: S8 corners
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -101 0
            17 -101
            -101 34
            -101 51
            -101 68
            85 -101
            -101 102
            -101 119
    run: |
      BSTART.SFU TROWPROD, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          rows: |
            0
            75
            -106
            -31
            44
            119
            -62
            13
  - name: U64 lines of four
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [8, 4]
          rows: |
            0x7fffffffffffffff 1 1 0xffffffffffffffff
            0xffffffffffffffff*4
            0x4f3a549271620766 0xd588815be1764d3f 0x0c6d36185024e08e 0x0ef2d4120e2e8cf0
            0x0000000100000001 0x00000000ffffffff 3 5
            2 3 5 7
            0x8000000000000001 0xfffffffffffffffe 0xffffffffffffffff 1
            3 0 5 7
    run: |
      BSTART.SFU TROWPROD, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          rows: |
            0x8000000000000001
            1
            0x4c70fa87965c9540
            0xfffffffffffffff1
            210
            2
            0
  - name: U64 corners
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [64, 2]
          rows: |
            0x9b784f1b1fd24a7d 0
            0x1111111111111111 0x9b784f1b1fd24a7d
            0x2222222222222222 0x9b784f1b1fd24a7d
            0x3333333333333333 0x9b784f1b1fd24a7d
            0x9b784f1b1fd24a7d 0x4444444444444444
            0x9b784f1b1fd24a7d 0x5555555555555555
            0x6666666666666666 0x9b784f1b1fd24a7d
            0x9b784f1b1fd24a7d 0x7777777777777777
            0x9b784f1b1fd24a7d 0x8888888888888888
            0x9999999999999999 0x9b784f1b1fd24a7d
            0xaaaaaaaaaaaaaaaa 0x9b784f1b1fd24a7d
            0x9b784f1b1fd24a7d 0xbbbbbbbbbbbbbbbb
            0x9b784f1b1fd24a7d 0xcccccccccccccccc
            0x9b784f1b1fd24a7d 0xdddddddddddddddd
            0xeeeeeeeeeeeeeeee 0x9b784f1b1fd24a7d
            0x9b784f1b1fd24a7d 0xffffffffffffffff
            0x6487b0e4e02db583 0
            0x6487b0e4e02db583 0x1111111111111111
            0x2222222222222222 0x6487b0e4e02db583
            0x3333333333333333 0x6487b0e4e02db583
            0x4444444444444444 0x6487b0e4e02db583
            0x6487b0e4e02db583 0x5555555555555555
            0x6666666666666666 0x6487b0e4e02db583
            0x7777777777777777 0x6487b0e4e02db583
            0x6487b0e4e02db583 0x8888888888888888
            0x6487b0e4e02db583 0x9999999999999999
            0xaaaaaaaaaaaaaaaa 0x6487b0e4e02db583
            0xbbbbbbbbbbbbbbbb 0x6487b0e4e02db583
            0x6487b0e4e02db583 0xcccccccccccccccc
            0x6487b0e4e02db583 0xdddddddddddddddd
            0x6487b0e4e02db583 0xeeeeeeeeeeeeeeee
            0xffffffffffffffff 0x6487b0e4e02db583
            58003 50272
            0x00000000e1872c62 36402
            44084 0x00008fade6212334
            0xe7d0a3e16cba57b3 46696
            56264 0x000000009bccd41e
            0x00000000d84f3bcd 0x00000000bd65c2a2
            0x000000008f5b488e 0x0000c8ec2ea72e6e
            0x0000000089359e34 0xef3ad1b123867e7d
            0x0000bedca62ff635 64289
            0x00000000f127ba0b 0x0000b23a38db8a09
            0x0000fe2e1f792d8e 0x0000abf6390ccd16
            0xe930cc3c17961779 0x0000dcd0ace95ec6
            47467 0xf1d2907d36ac8906
            0x00000000d0ab02ad 0x935b54edb148e62a
            0xf794ec40571f11f6 0x0000ead56adbeddb
            0xbc3efce270375d8d 0x94ea8972736b18f8
            0x1fd24a7d00000000 0xe02db58300000000
            0x9b784f1b1fd24a7d 0x53c438aec55f012b
            0 0
            1 0
            0xffffffffffffffff 0
            0 0x7fffffffffffffff
            0x8000000000000000 0
            0 1
            1 1
            0xffffffffffffffff 1
            1 0x7fffffffffffffff
            1 0x8000000000000000
            0 0xffffffffffffffff
            1 0xffffffffffffffff
            0xffffffffffffffff 0xffffffffffffffff
            0xffffffffffffffff 0x7fffffffffffffff
    run: |
      BSTART.SFU TROWPROD, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 64, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          shape: [64, 1]
          rows: |
            0
            0xb15e612053363f4d
            0x62bcc240a66c7e9a
            0x141b2360f9a2bde7
            0xc57984814cd8fd34
            0x76d7e5a1a00f3c81
            0x283646c1f3457bce
            0xd994a7e2467bbb1b
            0x8af3090299b1fa68
            0x3c516a22ece839b5
            0xedafcb43401e7902
            0x9f0e2c639354b84f
            0x506c8d83e68af79c
            0x01caeea439c136e9
            0xb3294fc48cf77636
            0x6487b0e4e02db583
            0
            0x4ea19edfacc9c0b3
            0x9d433dbf59938166
            0xebe4dc9f065d4219
            0x3a867b7eb32702cc
            0x89281a5e5ff0c37f
            0xd7c9b93e0cba8432
            0x266b581db98444e5
            0x750cf6fd664e0598
            0xc3ae95dd1317c64b
            0x125034bcbfe186fe
            0x60f1d39c6cab47b1
            0xaf93727c19750864
            0xfe35115bc63ec917
            0x4cd6b03b730889ca
            0x9b784f1b1fd24a7d
            0x00000000adcd8320
            0x00007d4507050724
            0x60a605f102621690
            0x8144d6e0a60ce2b8
            0x000085c1f17b6170
            0xa0087addde5631ba
            0x92f5d87dd8e4b104
            0x1b0d40714e43d764
            0xbb3af1627294b3d5
            0x77eb4c3474187863
            0x2aabdc717e8ca034
            0xaf6564d403d59596
            0x3d6ce0d889229b82
            0x2632e6b73e1dde62
            0x4d7fde6484a71b72
            0x506219d65756d898
            0
            0xffffffffffffffff
            0
            0
            0
            0
            0
            0
            1
            0xffffffffffffffff
            0x7fffffffffffffff
            0x8000000000000000
            0
            0xffffffffffffffff
            1
            0x8000000000000001
  - name: U32 lines of four
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x7fffffff 1 1 0xffffffff
            0xffffffff*4
            0xa69bae76 0x46e53e8d 0x95ba6098 0x55cb4507
            65537 65535 3 5
            2 3 5 7
            0x80000001 0xfffffffe 0xffffffff 1
            3 0 5 7
    run: |
      BSTART.SFU TROWPROD, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0x80000001
            1
            0x3c037fb0
            0xfffffff1
            210
            2
            0
  - name: U32 corners
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [32, 2]
          rows: |
            0xac57eb59 0
            0xac57eb59 0x11111111
            0xac57eb59 0x22222222
            0x33333333 0xac57eb59
            0xac57eb59 0x44444444
            0xac57eb59 0x55555555
            0xac57eb59 0x66666666
            0x77777777 0xac57eb59
            0xac57eb59 0x88888888
            0x99999999 0xac57eb59
            0xac57eb59 0xaaaaaaaa
            0xac57eb59 0xbbbbbbbb
            0xcccccccc 0xac57eb59
            0xdddddddd 0xac57eb59
            0xac57eb59 0xeeeeeeee
            0xac57eb59 0xffffffff
            0 0x53a814a7
            0x11111111 0x53a814a7
            0x22222222 0x53a814a7
            0x53a814a7 0x33333333
            0x53a814a7 0x44444444
            0x55555555 0x53a814a7
            0x53a814a7 0x66666666
            0x53a814a7 0x77777777
            0x88888888 0x53a814a7
            0x99999999 0x53a814a7
            0x53a814a7 0xaaaaaaaa
            0x53a814a7 0xbbbbbbbb
            0x53a814a7 0xcccccccc
            0xdddddddd 0x53a814a7
            0x53a814a7 0xeeeeeeee
            0xffffffff 0x53a814a7
    run: |
      BSTART.SFU TROWPROD, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          rows: |
            0
            0xd26089e9
            0xa4c113d2
            0x77219dbb
            0x498227a4
            0x1be2b18d
            0xee433b76
            0xc0a3c55f
            0x93044f48
            0x6564d931
            0x37c5631a
            0x0a25ed03
            0xdc8676ec
            0xaee700d5
            0x81478abe
            0x53a814a7
            0
            0x2d9f7617
            0x5b3eec2e
            0x88de6245
            0xb67dd85c
            0xe41d4e73
            0x11bcc48a
            0x3f5c3aa1
            0x6cfbb0b8
            0x9a9b26cf
            0xc83a9ce6
            0xf5da12fd
            0x23798914
            0x5118ff2b
            0x7eb87542
            0xac57eb59
  - name: U16 lines of four
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            32767 1 1 65535
            65535*4
            24380 61382 53781 25752
            257 255 3 5
            2 3 5 7
            32769 65534 65535 1
            3 0 5 7
    run: |
      BSTART.SFU TROWPROD, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          rows: |
            32769
            1
            20672
            65521
            210
            2
            0
  - name: U16 corners
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            47893 0
            47893 4369
            8738 47893
            13107 47893
            47893 17476
            47893 21845
            26214 47893
            30583 47893
            34952 47893
            47893 39321
            47893 43690
            47893 48059
            47893 52428
            47893 56797
            61166 47893
            47893 65535
    run: |
      BSTART.SFU TROWPROD, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          rows: |
            0
            53605
            41674
            29743
            17812
            5881
            59486
            47555
            35624
            23693
            11762
            65367
            53436
            41505
            29574
            17643
  - name: U8 lines of four
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            127 1 1 255
            255*4
            111 94 224 241
            17 15 3 5
            2 3 5 7
            129 254 255 1
            3 0 5 7
    run: |
      BSTART.SFU TROWPROD, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 7, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          rows: |
            129
            1
            192
            241
            210
            2
            0
  - name: U8 corners
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            0 157
            17 157
            157 34
            51 157
            157 68
            157 85
            102 157
            119 157
    run: |
      BSTART.SFU TROWPROD, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          rows: |
            0
            109
            218
            71
            180
            33
            142
            251
