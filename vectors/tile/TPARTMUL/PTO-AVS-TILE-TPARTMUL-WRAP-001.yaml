id: PTO-AVS-TILE-TPARTMUL-WRAP-001
summary: "TPARTMUL: overlap, signed integers, unsigned integers"
instruction: TPARTMUL
origin: avs fill, with the model's results
cases:
- rule: Where only one source is valid its element is copied, and raises no flag
  tags: [numeric-profile]
  cases:
  - name: a narrower right, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          pad: 1e-44
          rows: |
            -1.25 1.5 -3
            -3.5 -1.75 0.75
        U#1:
          dtype: FP32
          shape: [8, 4]
          pad: 1e-44
          rows: |
            2.5
            2
    run: |
      BSTART.SFU TPARTMUL, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            -3.125 1.5 -3
            -7 -1.75 0.75
- rule: Where only one source is valid its element is copied, and raises no flag
  cases:
  - name: a narrower right, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          pad: 7
          rows: |
            -57 14 -16
            46 -59 -53
        U#1:
          dtype: S8
          shape: [32, 4]
          pad: 7
          rows: |
            44
            -50
    run: |
      BSTART.SFU TPARTMUL, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          rows: |
            52 14 -16
            4 -59 -53
- rule: Where only one source is valid its element is copied, and raises no flag
  tags: [numeric-profile]
  cases:
  - name: a shorter right, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          pad: 4e-7
          rows: |
            -3 2.5
            -0.5 2
            -1.25 1.5
        U#1:
          dtype: FP16
          pad: 4e-7
          rows: |
            -2.5 3
            1.5 3.5
    run: |
      BSTART.SFU TPARTMUL, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            7.5 7.5
            -0.75 7
            -1.25 1.5
- rule: Where only one source is valid its element is copied, and raises no flag
  cases:
  - name: a shorter right, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          pad: 7
          rows: |
            8 24
            19 38
            40 6
        U#1:
          dtype: U32
          pad: 7
          rows: |
            10 14
            25 46
    run: |
      BSTART.SFU TPARTMUL, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          rows: |
            80 336
            475 1748
            40 6
- rule: Where only one source is valid its element is copied, and raises no flag
  tags: [numeric-profile]
  cases:
  - name: a smaller left, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 4]
          pad: 6e-40
          rows: |
            -1.5 -0.5
            3.5 -2
        U#1:
          dtype: BF16
          pad: 6e-40
          rows: |
            2.5 -1.75 -2 3.5
            -0.75 1.25 1.75 1.5
            1.25 -2 0.75 1.5
    run: |
      BSTART.SFU TPARTMUL, BF16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          rows: |
            -3.75 0.875 -2 3.5
            -2.625 -2.5 1.75 1.5
            1.25 -2 0.75 1.5
- rule: Where only one source is valid its element is copied, and raises no flag
  cases:
  - name: a smaller left, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          pad: 7
          rows: |
            2 5
            36 57
        U#1:
          dtype: U16
          pad: 7
          rows: |
            44 8 24 57
            27 21 9 31
            49 6 28 52
    run: |
      BSTART.SFU TPARTMUL, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          rows: |
            88 40 24 57
            972 1197 9 31
            49 6 28 52
  - name: a narrower left, past 32, in S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [1, 64], valid: [1, 33], repeat: true, rows: [27 -15 4 -34 37 44 -8], pad: 7}
        U#1: {dtype: S32, shape: [1, 64], valid: [1, 37], repeat: true, rows: [-45 55 39 -28 37 -10 22], pad: 7}
    run: |
      BSTART.SFU TPARTMUL, S32
      C.B.DIMI 37, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [1, 64], rows: [-1215 -825 156 952 1369 -440 -176 -1215 -825 156 952 1369 -440 -176 -1215 -825 156 952 1369 -440 -176 -1215 -825 156 952 1369 -440 -176 -1215 -825 156 952 1369 -10 22 -45 55]}
  - name: a narrower left, past 32, in U8
    given:
      tiles:
        T#1: {dtype: U8, valid: [1, 33], repeat: true, rows: [59 25 32 41 39 35 3], pad: 7}
        U#1: {dtype: U8, valid: [1, 37], repeat: true, rows: [18 34 11 31 40 7 9], pad: 7}
    run: |
      BSTART.SFU TPARTMUL, U8
      C.B.DIMI 37, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [38 82 96 247 24 245 27 38 82 96 247 24 245 27 38 82 96 247 24 245 27 38 82 96 247 24 245 27 38 82 96 247 24 7 9 18 34]}
  - name: a shorter left, past 16, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 7
          rows: |
            57
            39
            -31
            24
            59
            57
            39
            -31
            24
            59
            57
            39
            -31
            24
            59
            57
            39
        U#1:
          dtype: S16
          pad: 7
          rows: |
            -31
            -11
            -29
            -40
            39
            -31
            -11
            -29
            -40
            39
            -31
            -11
            -29
            -40
            39
            -31
            -11
            -29
            -40
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -1767
            -429
            899
            -960
            2301
            -1767
            -429
            899
            -960
            2301
            -1767
            -429
            899
            -960
            2301
            -1767
            -429
            -29
            -40
  - name: a long overlap
    given:
      tiles:
        T#1: {dtype: U8, shape: [1, 512], valid: [1, 270], repeat: true, rows: [7]}
        U#1: {dtype: U8, shape: [1, 512], valid: [1, 273], repeat: true, rows: [3]}
    run: |
      BSTART.SFU TPARTMUL, U8
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [1, 512], rows: [21*270 3 3 3]}
- rule: Where only one source is valid its element is copied, and raises no flag
  tags: [numeric-profile]
  cases:
  - name: a tail of NaNs
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [2]}
        U#1: {dtype: FP32, rows: [4 0xff800001 -0 0xffc00001]}
    run: |
      BSTART.SFU TPARTMUL, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [8 0xff800001 -0 0xffc00001]}
- rule: Floats multiply with one rounding to nearest even, and integers wrap
  cases:
  - name: S32 corners
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0x9580b8b6 0x80000000 0 -1 1 0x7fffffff -2 65535
            0x80000000 0x7fffffff 1 -1 65535 65536 0xe4ba4f5e 3
            -1 0 0x7fffffff 0x80000000 0x80000000 0 -1 1
            0x7151cad2 -1 0 0x80000000 0 0x11111111 0x22222222 0x33333333
            0x44444444 0x55555555 0x66666666 0x77777777 0x88888888 0x99999999 0xaaaaaaaa 0xbbbbbbbb
            0xcccccccc 0xdddddddd 0xeeeeeeee -1 0x58feac61*4
            0x58feac61*8
            0x58feac61*4 237 235 220 234
            42798 41425 46564 51276 0x00a7d332 0x00f4d30a 0x00a519fa 0x00d7146c
            0xb1ab9dbc 0x8f57dfae 0xa0b8a779 0xff80d51c 0x539f0000 0xa701539f 0 0
            1 1 -1 0x7fffffff 0x7fffffff 0x80000000 0x5bfdaf30 0x5bfdaf30
            0xa40250cf 0xa40250cf 0x9580b8b6 0x80000000 0 -1 1 0x7fffffff
        U#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0x80010005*4 0x7fffffff*4
            -1*4 65537*4
            1*4 0x80000000*4
            0*4 0xa701539f*4
            0xa701539f*8
            0xa701539f*4 0 0x11111111 0x22222222 0x33333333
            0x44444444 0x55555555 0x66666666 0x77777777 0x88888888 0x99999999 0xaaaaaaaa 0xbbbbbbbb
            0xcccccccc 0xdddddddd 0xeeeeeeee -1 195 41937 0x00e9f8ca 0xfd05af63
            196 44975 0x00b63d76 0xdedd724f 130 46197 0x00b1b57c 0xe1e1516f
            239 43568 0x00ef648f 0x83f68d70 0xac610000 0x5e04f7a1 -1 0x7fffffff
            0 1 0x7fffffff 0 0x80000000 0x7fffffff 0x70e7cba1 0x8f18345e
            0x70e7cba1 0x8f18345e 0x80010005*4 0x7fffffff 0x7fffffff
    run: |
      BSTART.SFU TPARTMUL, S32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          shape: [16, 8]
          rows: |
            0xa4399b8e 0x80000000 0 0x7ffefffb 0x7fffffff 1 2 0x7fff0001
            0x80000000 0x80000001 -1 1 -1 65536 0x34184f5e 196611
            -1 0 0x7fffffff 0x80000000 0 0 0x80000000 0x80000000
            0*5 0x4a331c8f 0x9466391e 0xde9955ad
            0x28cc723c 0x72ff8ecb 0xbd32ab5a 0x0765c7e9 0x5198e478 0x9bcc0107 0xe5ff1d96 0x30323a25
            0x7a6556b4 0xc4987343 0x0ecb8fd2 0x58feac61 0 0xb5cce371 0x6b99c6e2 0x2166aa53
            0xd7338dc4 0x8d007135 0x42cd54a6 0xf89a3817 0xae671b88 0x6433fef9 0x1a00e26a 0xcfcdc5db
            0x859aa94c 0x3b678cbd 0xf134702e 0xa701539f 46215 9855195 0xc911cd98 0x4732507e
            8388408 0x6f0c7cdf 0x7bc32b18 0x2b0ba774 0x55393f64 0x94477b92 0x01305718 0x49a406d4
            0xdf384284 0x3b037ca0 0x4287d097 0xdaa5a840 0 -1 0 0
            0 1 0x80000001 0 0x80000000 0x80000000 0x18c63d30 0x8b3c13a0
            0x7651f72f 0xe5abb802 0xa4399b8e 0x80000000 0 0x7ffefffb 0x7fffffff 1
  - name: S16 corners
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -20885 -32768 0 -1 1 32767 -2 255
            -32768 32767 1 -1 255 256 -13737 3
            -1 0 32767 -32768 -32768 0 -1 1
            -6456 -1 0 -32768 0 4369 8738 13107
            17476 21845 26214 30583 -30584 -26215 -21846 -17477
            -13108 -8739 -4370 -1 29479*4
            29479*8
            29479*4 8 10 11 8
            228 218 130 223 2144 3713 2750 2314
            -10745 -26974 -2358 -7770 -9984 -29479 0 0
            1 1 -1 32767 32767 -32768 31234 31234
            -31235 -31235 -20885 -32768 0 -1 1 32767
        U#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -32507*4 32767*4
            -1*4 257*4
            1*4 -32768*4
            0*4 -29479*4
            -29479*8
            -29479*4 0 4369 8738 13107
            17476 21845 26214 30583 -30584 -26215 -21846 -17477
            -13108 -8739 -4370 -1 13 238 2459 -7446
            15 251 3092 -19852 11 234 2312 -25136
            9 166 2107 -7747 9984 -13161 -1 32767
            0 1 32767 0 -32768 32767 20239 -20240
            20239 -20240 -32507*4 32767 32767
    run: |
      BSTART.SFU TPARTMUL, S16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            21271 -32768 0 32507 32767 1 2 32513
            -32768 -32767 -1 1 -1 256 8535 771
            -1 0 32767 -32768 0 0 -32768 -32768
            0*5 -15511 -31022 19003
            3492 -12019 -27530 22495 6984 -8527 -24038 25987
            10476 -5035 -20546 29479 0 15511 31022 -19003
            -3492 12019 27530 -22495 -6984 8527 24038 -25987
            -10476 5035 20546 -29479 104 2380 27049 5968
            3420 -10818 8744 29452 23584 16874 1008 31264
            -31169 -21236 12430 32142 0 -1 0 0
            0 1 -32767 0 -32768 -32768 -15330 -15904
            -4909 -29392 21271 -32768 0 32507 32767 1
  - name: S8 corners
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            15 -128 0 -1 1 127 -2 15
            -128 127 1 -1 15 16 27 3
            -1 0 127 -128 -128 0 -1 1
            -26 -1 0 -128 0 17 34 51
            68 85 102 119 -120 -103 -86 -69
            -52 -35 -18 -1 125*4
            125*8
            125*4 2 3 3 2
            8 12 11 8 62 34 55 62
            -51 -3 -42 -118 48 -125 0 0
            1 1 -1 127 127 -128 87 87
            -88 -88 15 -128 0 -1 1 127
        U#1:
          dtype: S8
          rows: |
            -107*4 127*4
            -1*4 17*4
            1*4 -128*4
            0*4 -125*4
            -125*8
            -125*4 0 17 34 51
            68 85 102 119 -120 -103 -86 -69
            -52 -35 -18 -1 3 14 45 -5
            2 11 37 -19 3 14 58 -80
            3 12 37 -40 -48 -43 -1 127
            0 1 127 0 -128 127 106 -107
            106 -107*5 127 127
    run: |
      BSTART.SFU TPARTMUL, S8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          rows: |
            -69 -128 0 107 127 1 2 113
            -128 -127 -1 1 -1 16 -53 51
            -1 0 127 -128 0 0 -128 -128
            0*5 -77 102 25
            -52 127 50 -27 -104 75 -2 -79
            100 23 -54 125 0 77 -102 -25
            52 -127 -50 27 104 -75 2 79
            -100 -23 54 -125 6 42 -121 -10
            16 -124 -105 104 -70 -36 118 -96
            103 -36 -18 112 0 -1 0 0
            0 1 -127 0 -128 -128 6 -93
            -112 -56 -69 -128 0 107 127 1
  - name: U32 corners
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0x1cb65020 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535
            0x80000000 0x7fffffff 1 0xffffffff 65535 65536 0x94385991 3
            0xffffffff 0 0x7fffffff 0x80000000 0x80000000 0 0xffffffff 1
            0x77973a41 0xffffffff 0 0x80000000 0 0x11111111 0x22222222 0x33333333
            0x44444444 0x55555555 0x66666666 0x77777777 0x88888888 0x99999999 0xaaaaaaaa 0xbbbbbbbb
            0xcccccccc 0xdddddddd 0xeeeeeeee 0xffffffff 0x59d87e9b*4
            0x59d87e9b*8
            0x59d87e9b*4 233 199 195 170
            39285 39886 47729 37407 0x00c3e8a8 0x00c1b634 9868864 9192747
            0xbe36c05a 0xc43c47e0 0xefd17a1d 0xb2cd7607 0x81650000 0xa6278165 0 0
            1 1 0xffffffff 0x7fffffff 0x7fffffff 0x80000000 0x58c854ff 0x58c854ff
            0xa737ab00 0xa737ab00 0x1cb65020 0x80000000 0 0xffffffff 1 0x7fffffff
        U#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0x80010005*4 0x7fffffff*4
            0xffffffff*4 65537*4
            1*4 0x80000000*4
            0*4 0xa6278165*4
            0xa6278165*8
            0xa6278165*4 0 0x11111111 0x22222222 0x33333333
            0x44444444 0x55555555 0x66666666 0x77777777 0x88888888 0x99999999 0xaaaaaaaa 0xbbbbbbbb
            0xcccccccc 0xdddddddd 0xeeeeeeee 0xffffffff 239 58364 0x00cea547 0xb92d1ce4
            178 41353 0x00b84c72 0xbd8c1d38 242 62084 0x00f0fba9 0x88501164
            254 45322 9074558 0x9f7bfdb6 0x7e9b0000 0x6a343793 0xffffffff 0x7fffffff
            0 1 0x7fffffff 0 0x80000000 0x7fffffff 0x719e5b67 0x8e61a498
            0x719e5b67 0x8e61a498 0x80010005*4 0x7fffffff 0x7fffffff
    run: |
      BSTART.SFU TPARTMUL, U32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [16, 8]
          rows: |
            0xdfaf90a0 0x80000000 0 0x7ffefffb 0x7fffffff 1 2 0x7fff0001
            0x80000000 0x80000001 0xffffffff 1 0xffffffff 65536 0xedc95991 196611
            0xffffffff 0 0x7fffffff 0x80000000 0 0 0x80000000 0x80000000
            0*5 0xf4ec4cb5 0xe9d8996a 0xdec4e61f
            0xd3b132d4 0xc89d7f89 0xbd89cc3e 0xb27618f3 0xa76265a8 0x9c4eb25d 0x913aff12 0x86274bc7
            0x7b13987c 0x6fffe531 0x64ec31e6 0x59d87e9b 0 0x0b13b34b 0x16276696 0x213b19e1
            0x2c4ecd2c 0x37628077 0x427633c2 0x4d89e70d 0x589d9a58 0x63b14da3 0x6ec500ee 0x79d8b439
            0x84ec6784 0x90001acf 0x9b13ce1a 0xa6278165 55687 0x00b138e4 0x9d67e515 0xf7f52f68
            6992730 0x624fef3e 0x38e49252 0xdca179c8 0xb931eed0 0x821f1ad0 0xe4b9f040 0xfcd2dfcc
            0xba52d94c 0x580caec0 0x3c7f9546 0x3a13d3fa 0 0xffffffff 0 0
            0 1 0x80000001 0 0x80000000 0x80000000 0xf332d799 0xb404d368
            0x9b2ecd00 0xbd998800 0xdfaf90a0 0x80000000 0 0x7ffefffb 0x7fffffff 1
  - name: U16 corners
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 8]
          rows: |
            2505 32768 0 65535 1 32767 65534 255
            32768 32767 1 65535 255 256 46507 3
            65535 0 32767 32768 32768 0 65535 1
            28589 65535 0 32768 0 4369 8738 13107
            17476 21845 26214 30583 34952 39321 43690 48059
            52428 56797 61166 65535 29629*4
            29629*8
            29629*4 14 12 14 15
            224 164 153 239 2447 2194 2673 2294
            36475 56204 64655 52340 17152 35907 0 0
            1 1 65535 32767 32767 32768 24833 24833
            40702 40702 2505 32768 0 65535 1 32767
        U#1:
          dtype: U16
          shape: [16, 8]
          rows: |
            33029*4 32767*4
            65535*4 257*4
            1*4 32768*4
            0*4 35907*4
            35907*8
            35907*4 0 4369 8738 13107
            17476 21845 26214 30583 34952 39321 43690 48059
            52428 56797 61166 65535 10 213 2153 42853
            12 180 2191 54760 13 193 3464 49303
            13 233 2659 32784 48384 57237 65535 32767
            0 1 32767 0 32768 32767 26886 38649
            26886 38649 33029*4 32767 32767
    run: |
      BSTART.SFU TPARTMUL, U16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [16, 8]
          rows: |
            31213 32768 0 32507 32767 1 2 32513
            32768 32769 65535 1 65535 256 24747 771
            65535 0 32767 32768 0 0 32768 32768
            0*5 50035 34534 19033
            3532 53567 38066 22565 7064 57099 41598 26097
            10596 60631 45130 29629 0 15501 31002 46503
            62004 11969 27470 42971 58472 8437 23938 39439
            54940 4905 20406 35907 140 2556 30142 52971
            2688 29520 7543 45976 31811 30226 18696 51482
            15423 53868 16717 51008 0 65535 0 0
            0 1 32769 0 32768 32768 44806 61433
            59380 30990 31213 32768 0 32507 32767 1
  - name: U8 corners
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            129 128 0 255 1 127 254 15
            128 127 1 255 15 16 245 3
            255 0 127 128 128 0 255 1
            89 255 0 128 0 17 34 51
            68 85 102 119 136 153 170 187
            204 221 238 255 75*4
            75*8
            75*4 2 2 3 2
            11 10 13 10 59 55 32 53
            183 219 223 128 80 181 0 0
            1 1 255 127 127 128 124 124
            131 131 129 128 0 255 1 127
        U#1:
          dtype: U8
          rows: |
            149*4 127*4
            255*4 17*4
            1*4 128*4
            0*4 181*4
            181*8
            181*4 0 17 34 51
            68 85 102 119 136 153 170 187
            204 221 238 255 2 8 36 236
            3 11 41 174 3 11 45 187
            3 14 61 210 176 99 255 127
            0 1 127 0 128 127 66 189
            66 189 149*4 127 127
    run: |
      BSTART.SFU TPARTMUL, U8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 12, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          rows: |
            21 128 0 107 127 1 2 113
            128 129 255 1 255 16 69 51
            255 0 127 128 0 0 128 128
            0*5 5 10 15
            20 25 30 35 40 45 50 55
            60 65 70 75 0 251 246 241
            236 231 226 221 216 211 206 201
            196 191 186 181 4 16 108 216
            33 110 21 204 177 93 160 183
            37 250 35 0 0 255 0 0
            0 1 129 0 128 128 248 140
            198 183 21 128 0 107 127 1
