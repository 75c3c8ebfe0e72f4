id: PTO-AVS-TILE-TCOLEXPANDSUB-TYPED-001
summary: "TCOLEXPANDSUB: floats, signed integers, unsigned integers"
instruction: TCOLEXPANDSUB
origin: avs fill, with the model's results
cases:
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP64 corners
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 128], rows: [1 0x3ff0000000000001 0xbff0000000000002 3 5e-324 0x8010000000000000 -5e-324 0xfff8000000000001 -0 0 1.5 inf 0x7fefffffffffffff 0xffefffffffffffff -inf snan inf 1 -inf 0x7ff8000000000001 -0 0 -1.5 0xffefffffffffffff 1 0 inf snan 0xbff8f47b5ce185bc 0x3dea99e8d4538672 0xbff8f47b5ce185bc 0xbf3bafaf35f61d90 0x40f2af539c107337 0xbff8f47b5ce185bc*4 0xc136626336f2958f 0xc0063dd540a8d7c5 0xc036bfa08b153cc2 0x3fc259bad3278b63 0xbff8f47b5ce185bc 0xbff8f47b5ce185bc 0xbddd4cb6b287c24b 0x0005b613bc750e2b 0x8011482a584190a7 0x400ffffffffffffb 0xbf81352513964a40 0x3fe3d6076e9a4ffe 0xbff8786212d64039 0x3cbae00000000000 0xbcb4000000000000 0x3fd81cdb94d2d9e0 0xbcd6e00000000000 0x3fe83a9026da9771 0xbcda000000000000 2 0xbcd4c00000000000 0x3fd649636d08a39d 0xfcc0000000000000 0x7fdae421597ec5f1 0xfcbe800000000000 0x418239093df479d7 0xbf77087925629839 0xfff8000000000001 0xc13d09fa0040370d 0xbfa7ab5627f8a9bf 0x410753738dbd8bc7 0xc06df4b2a4281209]}
        U#1: {dtype: FP64, shape: [1, 128], rows: [0xbca0000000000000*4 -5e-324*4 0*4 0xffefffffffffffff*4 inf*4 -0*4 0x7ff8000000000001*4 0xbe58afb076300a2a 0xbff8f47b5ce185bc 0x3ce27d2724817acf 0xbff8f47b5ce185bc 0xbff8f47b5ce185bc 0xc0257a2730cbac19 0x3d3cf0d7532b05ca 0x3cafb4d9da2e17da 0xbcf80b7918192e32 0xbff8f47b5ce185bc*4 0xc005625e89c10a90 0xc12fd8a764dff53f 0xbff8f47b5ce185bc 0x800a49ec438af1d4 0x8001482a584190a7 0xbce0d00000000000 0x3fffdd95b5d8d36b 0xbcb0000000000000 0x3cc9200000000000 0xbfed60b8e1f6a9e3 0x3fe277b51a96d12c 0xbca6000000000000 0x4008ea3b8f3d8eb2 0xbfba4271ece49a71 0x4006d97b8ec44dd6 0xbfe7a0b0822f5b5e 0x40066bd9e91f4407 0xbf99331cd9b9fa0d 0x7feffffffffffffb 0xffe28def53409d07 0x7feffffffffffffc 0x3e368928319d8fd5 0xc0633fdefad59e71 1.5 0xc13d09fa003ff4c0 0x405c185f116fd963 0x410753738dae1390 0xc06df40f7ff86489]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP64
      C.B.DIMI 69, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1: {dtype: FP64, shape: [1, 128], rows: [1 0x3ff0000000000002 0xbff0000000000002 3 1e-323 0x800fffffffffffff 0 nan -0 0 1.5 inf inf 0 -inf nan nan -inf -inf nan 0 0 -1.5 0xffefffffffffffff nan*4 0xbff8f47b56b5999e 0x3ff8f47b5ceed2b0 0xbff8f47b5ce185c5 0x3ff8f2c061ee265a 0x40f2af6c908bd019 0x40225b97c52f7b62 0xbff8f47b5ce1878b 0xbff8f47b5ce185bd 0xbff8f47b5ce185a4 0xc1366261a7aadfc1 0xbff3872f247029ce 0xc0353058d5472466 0x3ffb3fb2b7467728 0x3ff1d041b6a08f64 0x412fd8a4465089a3 0x3ff8f47b5cda328e 0x000fffffffffffff 0x8010000000000000 0x400fffffffffffff -2 0x3fe3d6076e9a5000 0xbff8786212d6403c 0x3fed60b8e1f6a9e6 0xbfe277b51a96d12e 0x3fd81cdb94d2d9e3 0xc008ea3b8f3d8eb5 0x3feb82de64772abf 0xc006d97b8ec44dd9 0x4005e82c208bd6d8 0xc0066bd9e91f440a 0x3fd7dc953aa4433e 0xffefffffffffffff inf -inf 0x418239093df479d6 0x40633fb0e9e353ac nan 0xbed0934000000000 0xc05c1b547c34d878 0x3efef06e00000000 0xbf946485f5b00000]}
  - name: FP32 corners
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 128], rows: [1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 0xffc00001 -0 0 1.5 inf 0x7f7fffff 0xff7fffff -inf snan inf 1 -inf 0x7fc00001 -0 0 -1.5 0xff7fffff 1 0 inf snan 0xc8c12848 0xbfcaa129 0xbfcaa129 0xbfcaa129 0x41e03284 0xbf860075 0xbfcaa129 0x37a724ff 0x40de240d 0xcb80322d 0xc15f0a27 0x3438aedd 0xbc029050 0xbfcaa129 0x3a3e7c86 0x465e2ff0 3e-45 0x80400000 0x3e927da1 0xb5600000 0x34800000 0xc063f3ed 0x3f7a18f5 0xbe9cc3ec 0x3f018e93 0xb3f80000 0x33c10000 0xbf2ef5ed 0x403c158b 0xbfc47d62 0x35370000 0xff7ffffb 0x7ee47cdf 0xf4700000 0xbfe7ab67 0 6473423 0x3cbda4f9 snan -1.5 0xbe91a371]}
        U#1: {dtype: FP32, shape: [1, 128], rows: [0xb3800000*4 -1e-45*4 0*4 0xff7fffff*4 inf*4 -0*4 0x7fc00001*4 0xbfcaa129 0xb7f79f68 0xc857985e 0xb977d5a7 0xbfcaa129 0xbfcaa129 0x3adad60a 0xbfcaa129*6 0x3555f5d4 0xbfcaa129 0xbfcaa129 0x807ffffd 0x00400000 0xbfdb6097 0x407ffffc 0xbf6af5fc 0xbeb6af07 0xbdd9aa5f 0x33a00000 0xb3e00000 0x3efe19e3 0xbeb9ee0a 0x34100000 0xb5200000 0x34e40000 0xc0212799 0x74800000 0xff0dc190 0x7f7ffffc 0xbfd25467 -1e-45 0xbe800002 0xc1568e37 -0 1.5 0x414c245b]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP32
      C.B.DIMI 69, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1: {dtype: FP32, shape: [1, 128], rows: [1 0x3f800002 0xbf800002 3 3e-45 0x807fffff 0 nan -0 0 1.5 inf inf 0 -inf nan nan -inf -inf nan 0 0 -1.5 0xff7fffff nan*4 0xc8c12815 0xbfcaa031 0x485797f9 0xbfca996a 0x41ecdc97 0x3f094168 0xbfcad7df 0x3fcaa1d0 0x4108662c 0xcb80322c 0xc145b602 0x3fcaa12a 0x3fc99c08 0xbfcaa130 0x3fcab8f9 0x465e3645 0x007fffff 0x80800000 0x3fffffff -4 0x3f6af600 0xc04d1e0c 0x3f8aa720 0xbe9cc3ee 0x3f018e95 0xbefe19e7 0x3eb9ee0d 0xbf2ef5ef 0x403c158e 0xbfc47d66 0x4021279c 0xff7fffff inf -inf 0xbe2ab800 1e-45 0x4ac58d9f 0x4156ed09 nan -3 0xc150b177]}
  - name: TF32 corners
    given:
      tiles:
        T#1: {dtype: TF32, shape: [1, 128], rows: [1 1.001 -1.002 3 1e-41 0x80800000 -1e-41 0xffc02000 -0 0 1.5 inf 0x7f7fe000 0xff7fe000 -inf snan inf 1 -inf 0x7fc02000 -0 0 -1.5 0xff7fe000 1 0 inf snan 0.3428 0xbbfac000 1.223 7.63 0xbaf64000 459.5 1.223 -287.75 3.543 0.01305 1.223*4 5520 1.636 -1.5 0x801fe000 0x00d00000 0xba800000 2.133 -0.499 0.692 -1.597 0.1703 -0.862 0.4277 -2.49 0.704 -2.174 1.485 0xbb700000 0x7f7f6000 0xff612000 0x7f7f8000 0xfa000000 snan -inf 0x427ba000 -0 0.0455 -inf]}
        U#1: {dtype: TF32, shape: [1, 128], rows: [0xba000000*4 -1e-41*4 0*4 0xff7fe000*4 inf*4 -0*4 0x7fc02000*4 1.223 1.223 10920 1.223 1.223 1.223 0x3b854000 1.223 1.223 1.223 0x3a9de000 -3.758 3396 -356.5 1.223 1.223 -1.5 1e-41 0x00500000 0.4988 -1.866 0x3a680000 0xbacf0000 0x3b500000 -0.2825 0.05157 0xba3f0000 1.086 0xbad00000 0.0047 0xbb240000 1.865 0xfb000000 4.09e37 0xfaf00000 0x7f7fe000 0 1.5 0.02806 -1e-41 0x42386000 0xff802000]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, TF32
      C.B.DIMI 70, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1: {dtype: TF32, shape: [1, 128], rows: [1 1.002 -1.002 3 2e-41 0x807fe000 0 nan -0 0 1.5 inf inf 0 -inf nan nan -inf -inf nan 0 0 -1.5 0xff7fe000 nan*4 -0.88 -1.23 -10920 6.40625 -1.225 458.25 1.21875 -289 2.32 -1.21 1.222 4.98 -3394 357.75 5520 0.413 0 0x80200000 0x00800000 -0.4998 4 -0.5 0.6934 -1.6 0.4526 -0.9136 0.4285 -3.576 0.7056 -2.178 1.488 -1.869 0x7f7fe000 0xff7fe000 inf -inf nan -inf 62.875 1e-41 0xc2384000 nan]}
  - name: HF32 corners
    given:
      tiles:
        T#1: {dtype: HF32, shape: [1, 128], rows: [1 1.0005 -1.001 3 6e-42 0x80800000 -6e-42 0xffc01000 -0 0 1.5 inf 0x7f7ff000 0xff7ff000 -inf snan inf 1 -inf 0x7fc01000 -0 0 -1.5 0xff7ff000 1 0 inf snan 0xb8942000 -1.1167 -1.1167 1.4604 -1.1167 -1.1167 0xb9353000 0xbb867000 -23640 -7.2 -1.1167 -1.1167 -0.2357 0x3c470000 -1.1167 -22120 0x0034f000 0x8037d000 3.995 -1.7407 0.2075 0xbb008000 0.6187 -0.7566 0.868 0xbf2e0000 0.4019 0xba500000 2 0xba240000 0x3b350000 0xfa800000 0x7a600000 0xff7fc000 0 0xbd185000 64 inf -inf -2.1 1.5]}
        U#1: {dtype: HF32, shape: [1, 128], rows: [0xb9800000*4 -6e-42*4 0*4 0xff7ff000*4 inf*4 -0*4 0x7fc01000*4 -1.1167 -0.0641 0xb8cdb000 -1.1167 1531.5 -912 -1.1167*4 -1848 3449 -1.1167 -1.1167 -0.1959 -1.1167 0x804b0000 0x00483000 0xbb888000 0.259 -0.4375 1.8857 0xba130000 0xbd288000 0xba700000 0x3a3a0000 0xb9c80000 0.71875 -0.3901 0.5662 -2.726 0x7f7fb000 0xff7fc000 0x7a790000 -inf 4.244 63.98 6e-42 0 0x3a400000 -inf]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, HF32
      C.B.DIMI 69, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1: {dtype: HF32, shape: [1, 128], rows: [1 1.001 -1.001 3 1e-41 0x807ff000 0 nan -0 0 1.5 inf inf 0 -inf nan nan -inf -inf nan 0 0 -1.5 0xff7ff000 nan*4 1.1167 -1.0527 -1.1167 2.577 -1532.5 911 1.1167 1.113 -23640 -6.082 1847 -3450 0.8809 1.129 -0.921 -22120 0x007ff000 0x80800000 3.999 -2 0.645 -1.8877 0.6191 -0.7153 0.869 -0.6804 0.4022 -0.7195 0x40190000 -0.567 2.729 0xff7ff000 inf -inf inf 0xc0890000 0x3c800000 inf -inf -2.101 inf]}
  - name: FP16 corners
    given:
      tiles:
        T#1: {dtype: FP16, shape: [1, 128], rows: [1 1.001 -1.002 3 6e-8 0x8400 -6e-8 0xfe01 -0 0 1.5 inf 65504 -65504 -inf snan inf 1 -inf 0x7e01 -0 0 -1.5 -65504 1 0 inf snan -1.418 0.12 2424 1.735 0x8cbf -1.418 698.5 0x944e -1.418*4 0x1b27 0x0ae4 -1.418 -1.418 1e-7 2.9e-5 3.99 0x9700 0.25 0x9e48 1.316 0xaf58 0.281 -0.362 0x1870 -0.4482 0x1100 0.12244 1.632 -57344 112 -65408 0xd243 -1.5 -0.0538 6e-8 -1.5 202.875 -inf 0x536f]}
        U#1: {dtype: FP16, shape: [1, 128], rows: [0x9000*4 -6e-8*4 0*4 -65504*4 inf*4 -0*4 0x7e01*4 3.154 -1.418*4 0.1461 -1.418 -1.418 -2466 0.1159 0xcfcc 15688 -1.418 -1.418 0.00155 0.0215 0x83fd 0x05e7 -0.0083 0.998 -0.25 3.213 0x9888 1.851 -1.286 1.944 -1.04 0x1280 -0.345 1.882 0x99b8 8160 -65408 117 -0.1759 inf 0xd89f -0 0x7e01 0xabfb -6e-8 0.03384]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, FP16
      C.B.DIMI 70, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1: {dtype: FP16, shape: [1, 128], rows: [1 1.002 -1.002 3 1e-7 -6.1e-5 0 nan -0 0 1.5 inf inf 0 -inf nan nan -inf -inf nan 0 0 -1.5 -65504 nan*4 -4.57 1.538 2426 3.152 1.418 -1.564 700 1.417 2464 -1.534 29.77 -15688 0x3db0 1.418 -1.42 -1.439 6.1e-5 0x8400 3.998 -1 0.5 0xc270 1.318 -1.965 1.567 -2.307 1.042 -0.449 0.3457 -1.76 1.635 -65504 inf -inf 0xd23d -inf 147.875 6e-8 nan 202.875 -inf 59.4375]}
  - name: BF16 corners
    given:
      tiles:
        T#1: {dtype: BF16, shape: [1, 128], rows: [1 1.01 0xbf82 3 9e-41 0x8080 -9e-41 0xffc1 -0 0 1.5 inf 3.39e38 0xff7f -inf snan inf 1 -inf 0x7fc1 -0 0 -1.5 0xff7f 1 0 inf snan -1.85 -1.85 -1.85 -155 -0.0571 -1.85 -1.85 0.018 -1.85 -1.85 -1.85 0.087 -1.85*4 1.5 5e-39 0x805d 0.98 -0.98 0.123 0.0215 1.48 -0.0188 0.029 -0.486 0.187 0xc003 0x4011 -0.387 0.66 -0.022 5.9e36 0xff30 5.32e36 0xff7f -0 0 1.5 -0.475 -inf 0xffc1 -9e-41 -0.149]}
        U#1: {dtype: BF16, shape: [1, 128], rows: [0xbb80*4 -9e-41*4 0*4 0xff7f*4 inf*4 -0*4 0x7fc1*4 -2032 0xbaad -0.206 -1.85 -1.85 0.0172 1912 -1.85 -37.75 19.125 1.21875 -1.85 452 0x3f12 -0.754 -0.0223 1.5 0x801e 3.1e-39 0xbc80 0.0175 -1.875 0.389 -0.0254 0x3fb6 -1.63 0.00732 -0.132 0.0344 -0.0374 0.00684 0xbc30 1.32 0xff7b 1.06e38 0xff7c 3.39e38 -1.5 9e-41 9e-41 1.63 1.5 -0 -0 -43.25]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, BF16
      C.B.DIMI 73, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1: {dtype: BF16, shape: [1, 128], rows: [1 0x3f82 0xbf82 3 2e-40 0x807f 0 nan -0 0 1.5 inf inf 0 -inf nan nan -inf -inf nan 0 0 -1.5 0xff7f nan*4 2032 -1.85 -1.65 -153 0x3fe6 -1.87 -1912 1.87 36 -21 -3.0625 1.9375 -454 0xc01b 0xbf8c 0xbfea 0 7.7e-39 0x807f 0.996 -0.996 2 0xbebc 1.5 -1.4375 1.664 -0.494 0.318 0xc005 0x4013 -0.395 0x3f2c 0xbfac 3.39e38 -inf inf -inf 1.5 -9e-41 1.5 0xc007 -inf nan -9e-41 43]}
  - name: E4M3 corners
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [1 1.125 -1.25 3 0x01 0x88 0x81 0xff -0 0 1.5 448 -448 -0 nan 1 nan -0 0 -1.5 -448 1 0 nan 1 1 1 0xa2 -0.625 44 1 26 0x97 0.5625 -30 -16 1 1 1 -3.75 1.5 0x85 0.9375 -3 0.6875 0xad 0.375 -0.8125 1.5 0xa9 1.375 0x97 1.5 -0.3125 0.34375 0x21 104 -48 128 -416 0x01 0xff 0x81 -1.875 0xff 0x01 -0 -1.125]}
        U#1: {dtype: E4M3, rows: [-0.0625*4 0x81*4 0 0 0 -448*4 0 0 -0*4 nan nan nan 0xad 20 -10 1 1 1 18 1*5 -6.5 -2 0x92 1 1.5 0x02 -0.9375 0.8125 -3.25 0.34375 0xa1 0x27 0x23 0.8125 -1.375 2.25 0x1a 0.875 -1.375 1.875 -352 416 -352 448 -0 -1.5 0x01 0.6875 nan 0x01 nan 0.34375]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E4M3
      C.B.DIMI 68, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        M#1: {dtype: E4M3, rows: [1 1.25 -1.25 3 0x02 -0.014 0 nan -0 0 1.5 nan 0 448 nan 1 nan 0 0 -1.5 -448 nan nan nan 1.375 -20 11 -1.125 -1.625 44 -16 24 -1 -0.4375 -32 -16 7.5 3 1 -5 0 -0.014 1.875 -3.75 4 -0.75 0.5 -1 1.375 -1.125 2.75 -2.25 1.375 -1.25 1.75 -1.75 448 -448 nan nan 0x01 nan 0x82 -2.5 nan 0 nan -1.5]}
  - name: E5M2 corners
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1 1.25 -1.5 3 2e-5 -6e-5 -2e-5 0xff -0 0 1.5 inf 57344 -57344 -inf snan inf 1 -inf 0x7f -0 0 -1.5 -57344 1 0 inf snan -1.25 -14 -1.75 4 5 3.5 -1.25 -1.25 -1.25 0.09375 -0.125 -1.25*5 -1.5 -2e-5 9e-5 -0.875 0.625 -0.4375 1.75 -0.4375 -0.0625 0x2a 0.3125 0xb1 0.875 0xaa 0.3125 0.15625 49152 -57344 6144 -8192 -0.875 0 -0 -448 -1.5]}
        U#1: {dtype: E5M2, rows: [-0.125*4 -2e-5*4 0*4 -57344*4 inf*4 -0*4 0x7f*4 0xa8 -1.25*5 -0.1875 -5 0x2d -1.25 -1.25 0x29 32 0.03125 20 -1.25 -1.5 2e-5 3e-5 0.875 -1.25 3.5 0.21875 0.09375 -0.875 0.625 0x14 0.15625 -1.75 0.625 -2.5 0.875 -8192 2048 -57344 57344 -14 -2e-5 -2e-5 0.007 1.5]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, E5M2
      C.B.DIMI 69, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid overflow inexact
      tiles:
        M#1: {dtype: E5M2, rows: [1 1.5 -1.5 3 3e-5 -5e-5 0 nan -0 0 1.5 inf inf 0 -inf nan nan -inf -inf nan 0 0 -1.5 -57344 nan*4 -1.25 -12 -0.5 5 6 5 -1 4 -1.25 1.25 1 -1.25 -32 -1.25 -20 0 0 -3e-5 6e-5 -1.75 2 -4 1.5 -0.5 0.75 -0.625 0.3125 -0.3125 2.5 -0.625 3 -0.75 57344 -57344 inf -inf 14 2e-5 2e-5 -448 -3]}
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  cases:
  - name: S64 corners
    given:
      tiles:
        T#1: {dtype: S64, shape: [1, 128], rows: [0x9f8dbd9ff396c114 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff 0x8000000000000000 0x7fffffffffffffff 1 -1 0x00000000ffffffff 0x0000000100000000 0x04c69ab86d7b8b3e 3 -1 0 0x7fffffffffffffff 0x8000000000000000 0x8000000000000000 0 -1 1 0x59f34658a502a317 -1 0 0x8000000000000000 0xaaaaaaaaaaaaaaaa 0xd555555555555556 0xaaaaaaaaaaaaaaac 0xd55555555555555a 0xaaaaaaaaaaaaaab4 0xd55555555555556a 0xaaaaaaaaaaaaaad4 0xd5555555555555aa 0xaaaaaaaaaaaaab54 0xd5555555555556aa 0xaaaaaaaaaaaaad54 0xd555555555555aaa 0xaaaaaaaaaaaab554 0xd555555555556aaa 0xaaaaaaaaaaaad554 0xd55555555555aaaa 0xaaaaaaaaaaab5554 0xd55555555556aaaa 0xaaaaaaaaaaad5554 0xd5555555555aaaaa 0xaaaaaaaaaab55554 0xd5555555556aaaaa 0xaaaaaaaaaad55554 0xd555555555aaaaaa 0xaaaaaaaaab555554 0xd555555556aaaaaa 0xaaaaaaaaad555554 0xd55555555aaaaaaa 0xaaaaaaaab5555554 0xd55555556aaaaaaa 0xaaaaaaaad5555554 0xd5555555aaaaaaaa 0xaaaaaaab55555554 0xd5555556aaaaaaaa 0xaaaaaaad55555554 0xd555555aaaaaaaaa 0xaaaaaab555555554 0xd555556aaaaaaaaa 0xaaaaaad555555554 0xd55555aaaaaaaaaa 0xaaaaab5555555554 0xd55556aaaaaaaaaa 0xaaaaad5555555554 0xd5555aaaaaaaaaaa 0xaaaab55555555554 0xd5556aaaaaaaaaaa 0xaaaad55555555554 0xd555aaaaaaaaaaaa 0xaaab555555555554 0xd556aaaaaaaaaaaa 0xaaad555555555554 0xd55aaaaaaaaaaaaa 0xaab5555555555554 0xd56aaaaaaaaaaaaa 0xaad5555555555554 0xd5aaaaaaaaaaaaaa 0xab55555555555554 0xd6aaaaaaaaaaaaaa 0xad55555555555554 0xdaaaaaaaaaaaaaaa 0xb555555555555554 0xeaaaaaaaaaaaaaaa 0xd555555555555554 0x2aaaaaaaaaaaaaaa 0 0 1 1 -1 0x7fffffffffffffff 0x7fffffffffffffff 0x8000000000000000 0x000000007fffffff 0x00000000ffffffff 0x0000000080000000 0xffffffff80000000 0x0000000100000000 1 0x55e81f8593316aa4 0x55e81f8593316aa4 0xaa17e07a6cce955b 0xaa17e07a6cce955b]}
        U#1: {dtype: S64, shape: [1, 128], rows: [0x8000000100000005*4 0x7fffffffffffffff*4 -1*4 0x0000000100000001*4 1*4 0x8000000000000000*4 0*4 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab -1 0x7fffffffffffffff 0 1 0x7fffffffffffffff 0 0x8000000000000000 0x7fffffffffffffff 1 1 0x0000000080000000 -1 1 0x0000000100000000 0x5fccc2e093dd53e0 0xa0333d1f6c22ac1f 0x5fccc2e093dd53e0 0xa0333d1f6c22ac1f]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S64
      C.B.DIMI 110, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [1, 128], rows: [0x1f8dbd9ef396c10f 0xfffffffefffffffb 0x7ffffffefffffffb 0x7ffffffefffffffa 0x8000000000000002 0 0x7fffffffffffffff 0x8000000100000000 0x8000000000000001 0x8000000000000000 2 0 -2 -1 0x04c69ab76d7b8b3d 0xffffffff00000002 -2 -1 0x7ffffffffffffffe 0x7fffffffffffffff 0 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001 0x59f34658a502a317 -1 0 0x8000000000000000 0x5555555555555555 0xaaaaaaaaaaaaaaab 0x5555555555555557 0xaaaaaaaaaaaaaaaf 0x555555555555555f 0xaaaaaaaaaaaaaabf 0x555555555555557f 0xaaaaaaaaaaaaaaff 0x55555555555555ff 0xaaaaaaaaaaaaabff 0x55555555555557ff 0xaaaaaaaaaaaaafff 0x5555555555555fff 0xaaaaaaaaaaaabfff 0x5555555555557fff 0xaaaaaaaaaaaaffff 0x555555555555ffff 0xaaaaaaaaaaabffff 0x555555555557ffff 0xaaaaaaaaaaafffff 0x55555555555fffff 0xaaaaaaaaaabfffff 0x55555555557fffff 0xaaaaaaaaaaffffff 0x5555555555ffffff 0xaaaaaaaaabffffff 0x5555555557ffffff 0xaaaaaaaaafffffff 0x555555555fffffff 0xaaaaaaaabfffffff 0x555555557fffffff 0xaaaaaaaaffffffff 0x55555555ffffffff 0xaaaaaaabffffffff 0x55555557ffffffff 0xaaaaaaafffffffff 0x5555555fffffffff 0xaaaaaabfffffffff 0x5555557fffffffff 0xaaaaaaffffffffff 0x555555ffffffffff 0xaaaaabffffffffff 0x555557ffffffffff 0xaaaaafffffffffff 0x55555fffffffffff 0xaaaabfffffffffff 0x55557fffffffffff 0xaaaaffffffffffff 0x5555ffffffffffff 0xaaabffffffffffff 0x5557ffffffffffff 0xaaafffffffffffff 0x555fffffffffffff 0xaabfffffffffffff 0x557fffffffffffff 0xaaffffffffffffff 0x55ffffffffffffff 0xabffffffffffffff 0x57ffffffffffffff 0xafffffffffffffff 0x5fffffffffffffff 0xbfffffffffffffff 0x7fffffffffffffff -1 1 0x8000000000000001 1 0 0x8000000000000000 0x7fffffffffffffff -1 1 0x000000007ffffffe 0x00000000fffffffe 0 0xffffffff80000001 0x00000000ffffffff 0xffffffff00000001 0xf61b5ca4ff5416c4 0xb5b4e266270ebe85 0x4a4b1d99d8f1417b 0x09e4a35b00abe93c]}
  - name: S32 corners
    given:
      tiles:
        T#1: {dtype: S32, shape: [1, 128], rows: [0x4efa94b0 0x80000000 0 -1 1 0x7fffffff -2 65535 0x80000000 0x7fffffff 1 -1 65535 65536 0x61e81cde 3 -1 0 0x7fffffff 0x80000000 0x80000000 0 -1 1 0x012a6c1c -1 0 0x80000000 0xaaaaaaaa 0xd5555556 0xaaaaaaac 0xd555555a 0xaaaaaab4 0xd555556a 0xaaaaaad4 0xd55555aa 0xaaaaab54 0xd55556aa 0xaaaaad54 0xd5555aaa 0xaaaab554 0xd5556aaa 0xaaaad554 0xd555aaaa 0xaaab5554 0xd556aaaa 0xaaad5554 0xd55aaaaa 0xaab55554 0xd56aaaaa 0xaad55554 0xd5aaaaaa 0xab555554 0xd6aaaaaa 0xad555554 0xdaaaaaaa 0xb5555554 0xeaaaaaaa 0xd5555554 0x2aaaaaaa 0 0 1 1 -1 0x7fffffff 0x7fffffff 0x80000000 0x4ffd35d9 0x4ffd35d9 0xb002ca26 0xb002ca26]}
        U#1: {dtype: S32, shape: [1, 128], rows: [0x80010005*4 0x7fffffff*4 -1*4 65537*4 1*4 0x80000000*4 0*4 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab -1 0x7fffffff 0 1 0x7fffffff 0 0x80000000 0x7fffffff 0x4197c248 0xbe683db7 0x4197c248 0xbe683db7]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S32
      C.B.DIMI 72, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [1, 128], rows: [0xcef994ab -65541 0x7ffefffb 0x7ffefffa 0x80000002 0 0x7fffffff 0x80010000 0x80000001 0x80000000 2 0 -2 -1 0x61e71cdd -65534 -2 -1 0x7ffffffe 0x7fffffff 0 0x80000000 0x7fffffff 0x80000001 0x012a6c1c -1 0 0x80000000 0x55555555 0xaaaaaaab 0x55555557 0xaaaaaaaf 0x5555555f 0xaaaaaabf 0x5555557f 0xaaaaaaff 0x555555ff 0xaaaaabff 0x555557ff 0xaaaaafff 0x55555fff 0xaaaabfff 0x55557fff 0xaaaaffff 0x5555ffff 0xaaabffff 0x5557ffff 0xaaafffff 0x555fffff 0xaabfffff 0x557fffff 0xaaffffff 0x55ffffff 0xabffffff 0x57ffffff 0xafffffff 0x5fffffff 0xbfffffff 0x7fffffff -1 1 0x80000001 1 0 0x80000000 0x7fffffff -1 1 0x0e657391 0x9194f822 0x6e6b07de 0xf19a8c6f]}
  - name: S16 corners
    given:
      tiles:
        T#1: {dtype: S16, rows: [18678 -32768 0 -1 1 32767 -2 255 -32768 32767 1 -1 255 256 -26344 3 -1 0 32767 -32768 -32768 0 -1 1 -25207 -1 0 -32768 -21846 -10922 -21844 -10918 -21836 -10902 -21804 -10838 -21676 -10582 -21164 -9558 -19116 -5462 -10924 10922 0 0 1 1 -1 32767 32767 -32768 26213 26213 -26214 -26214]}
        U#1: {dtype: S16, rows: [-32507*4 32767*4 -1*4 257*4 1*4 -32768*4 0*4 21845 10923 21845 10923 21845 10923 21845 10923 21845 10923 21845 10923 21845 10923 21845 10923 -1 32767 0 1 32767 0 -32768 32767 27285 -27286 27285 -27286]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S16
      C.B.DIMI 56, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, rows: [-14351 -261 32507 32506 -32766 0 32767 -32512 -32767 -32768 2 0 -2 -1 -26601 -254 -2 -1 32766 32767 0 -32768 32767 -32767 -25207 -1 0 -32768 21845 -21845 21847 -21841 21855 -21825 21887 -21761 22015 -21505 22527 -20481 24575 -16385 32767 -1 1 -32767 1 0 -32768 32767 -1 1 -1072 -12037 12037 1072]}
  - name: S8 corners
    given:
      tiles:
        T#1: {dtype: S8, rows: [-26 -128 0 -1 1 127 -2 15 -128 127 1 -1 15 16 80 3 -1 0 127 -128 -128 0 -1 1 -69 -1 0 -128 -86 -42 -84 -38 -76 -22 -44 42 0 0 1 1 -1 127 127 -128 116 116 -117 -117]}
        U#1: {dtype: S8, rows: [-107*4 127*4 -1*4 17*4 1*4 -128*4 0*4 85 43 85 43 85 43 85 43 -1 127 0 1 127 0 -128 127 88 -89 88 -89]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, S8
      C.B.DIMI 48, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, rows: [81 -21 107 106 -126 0 127 -112 -127 -128 2 0 -2 -1 63 -14 -2 -1 126 127 0 -128 127 -127 -69 -1 0 -128 85 -85 87 -81 95 -65 127 -1 1 -127 1 0 -128 127 -1 1 28 -51 51 -28]}
  - name: U64 corners
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 128], rows: [0x87dfd53e10874970 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff 0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff 0x00000000ffffffff 0x0000000100000000 0x34160a0a6cc6b861 3 0xffffffffffffffff 0 0x7fffffffffffffff 0x8000000000000000 0x8000000000000000 0 0xffffffffffffffff 1 0x49255bb4abdbd203 0xffffffffffffffff 0 0x8000000000000000 0xaaaaaaaaaaaaaaaa 0xd555555555555556 0xaaaaaaaaaaaaaaac 0xd55555555555555a 0xaaaaaaaaaaaaaab4 0xd55555555555556a 0xaaaaaaaaaaaaaad4 0xd5555555555555aa 0xaaaaaaaaaaaaab54 0xd5555555555556aa 0xaaaaaaaaaaaaad54 0xd555555555555aaa 0xaaaaaaaaaaaab554 0xd555555555556aaa 0xaaaaaaaaaaaad554 0xd55555555555aaaa 0xaaaaaaaaaaab5554 0xd55555555556aaaa 0xaaaaaaaaaaad5554 0xd5555555555aaaaa 0xaaaaaaaaaab55554 0xd5555555556aaaaa 0xaaaaaaaaaad55554 0xd555555555aaaaaa 0xaaaaaaaaab555554 0xd555555556aaaaaa 0xaaaaaaaaad555554 0xd55555555aaaaaaa 0xaaaaaaaab5555554 0xd55555556aaaaaaa 0xaaaaaaaad5555554 0xd5555555aaaaaaaa 0xaaaaaaab55555554 0xd5555556aaaaaaaa 0xaaaaaaad55555554 0xd555555aaaaaaaaa 0xaaaaaab555555554 0xd555556aaaaaaaaa 0xaaaaaad555555554 0xd55555aaaaaaaaaa 0xaaaaab5555555554 0xd55556aaaaaaaaaa 0xaaaaad5555555554 0xd5555aaaaaaaaaaa 0xaaaab55555555554 0xd5556aaaaaaaaaaa 0xaaaad55555555554 0xd555aaaaaaaaaaaa 0xaaab555555555554 0xd556aaaaaaaaaaaa 0xaaad555555555554 0xd55aaaaaaaaaaaaa 0xaab5555555555554 0xd56aaaaaaaaaaaaa 0xaad5555555555554 0xd5aaaaaaaaaaaaaa 0xab55555555555554 0xd6aaaaaaaaaaaaaa 0xad55555555555554 0xdaaaaaaaaaaaaaaa 0xb555555555555554 0xeaaaaaaaaaaaaaaa 0xd555555555555554 0x2aaaaaaaaaaaaaaa 0 0 1 1 0xffffffffffffffff 0x7fffffffffffffff 0x7fffffffffffffff 0x8000000000000000 0x000000007fffffff 0x00000000ffffffff 0x0000000080000000 0xffffffff80000000 0x0000000100000000 1 0x4963f8636a042c81 0x4963f8636a042c81 0xb69c079c95fbd37e 0xb69c079c95fbd37e]}
        U#1: {dtype: U64, shape: [1, 128], rows: [0x8000000100000005*4 0x7fffffffffffffff*4 0xffffffffffffffff*4 0x0000000100000001*4 1*4 0x8000000000000000*4 0*4 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0x5555555555555555 0x2aaaaaaaaaaaaaab 0xffffffffffffffff 0x7fffffffffffffff 0 1 0x7fffffffffffffff 0 0x8000000000000000 0x7fffffffffffffff 1 1 0x0000000080000000 0xffffffffffffffff 1 0x0000000100000000 0x6e26c419ace79eb9 0x91d93be653186146 0x6e26c419ace79eb9 0x91d93be653186146]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U64
      C.B.DIMI 110, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [1, 128], rows: [0x07dfd53d1087496b 0xfffffffefffffffb 0x7ffffffefffffffb 0x7ffffffefffffffa 0x8000000000000002 0 0x7fffffffffffffff 0x8000000100000000 0x8000000000000001 0x8000000000000000 2 0 0xfffffffffffffffe 0xffffffffffffffff 0x34160a096cc6b860 0xffffffff00000002 0xfffffffffffffffe 0xffffffffffffffff 0x7ffffffffffffffe 0x7fffffffffffffff 0 0x8000000000000000 0x7fffffffffffffff 0x8000000000000001 0x49255bb4abdbd203 0xffffffffffffffff 0 0x8000000000000000 0x5555555555555555 0xaaaaaaaaaaaaaaab 0x5555555555555557 0xaaaaaaaaaaaaaaaf 0x555555555555555f 0xaaaaaaaaaaaaaabf 0x555555555555557f 0xaaaaaaaaaaaaaaff 0x55555555555555ff 0xaaaaaaaaaaaaabff 0x55555555555557ff 0xaaaaaaaaaaaaafff 0x5555555555555fff 0xaaaaaaaaaaaabfff 0x5555555555557fff 0xaaaaaaaaaaaaffff 0x555555555555ffff 0xaaaaaaaaaaabffff 0x555555555557ffff 0xaaaaaaaaaaafffff 0x55555555555fffff 0xaaaaaaaaaabfffff 0x55555555557fffff 0xaaaaaaaaaaffffff 0x5555555555ffffff 0xaaaaaaaaabffffff 0x5555555557ffffff 0xaaaaaaaaafffffff 0x555555555fffffff 0xaaaaaaaabfffffff 0x555555557fffffff 0xaaaaaaaaffffffff 0x55555555ffffffff 0xaaaaaaabffffffff 0x55555557ffffffff 0xaaaaaaafffffffff 0x5555555fffffffff 0xaaaaaabfffffffff 0x5555557fffffffff 0xaaaaaaffffffffff 0x555555ffffffffff 0xaaaaabffffffffff 0x555557ffffffffff 0xaaaaafffffffffff 0x55555fffffffffff 0xaaaabfffffffffff 0x55557fffffffffff 0xaaaaffffffffffff 0x5555ffffffffffff 0xaaabffffffffffff 0x5557ffffffffffff 0xaaafffffffffffff 0x555fffffffffffff 0xaabfffffffffffff 0x557fffffffffffff 0xaaffffffffffffff 0x55ffffffffffffff 0xabffffffffffffff 0x57ffffffffffffff 0xafffffffffffffff 0x5fffffffffffffff 0xbfffffffffffffff 0x7fffffffffffffff 0xffffffffffffffff 1 0x8000000000000001 1 0 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 1 0x000000007ffffffe 0x00000000fffffffe 0 0xffffffff80000001 0x00000000ffffffff 0xffffffff00000001 0xdb3d3449bd1c8dc8 0xb78abc7d16ebcb3b 0x48754382e91434c5 0x24c2cbb642e37238]}
  - name: U32 corners
    given:
      tiles:
        T#1: {dtype: U32, shape: [1, 128], rows: [0x919397fa 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535 0x80000000 0x7fffffff 1 0xffffffff 65535 65536 0x20d0f100 3 0xffffffff 0 0x7fffffff 0x80000000 0x80000000 0 0xffffffff 1 0x10b33e69 0xffffffff 0 0x80000000 0xaaaaaaaa 0xd5555556 0xaaaaaaac 0xd555555a 0xaaaaaab4 0xd555556a 0xaaaaaad4 0xd55555aa 0xaaaaab54 0xd55556aa 0xaaaaad54 0xd5555aaa 0xaaaab554 0xd5556aaa 0xaaaad554 0xd555aaaa 0xaaab5554 0xd556aaaa 0xaaad5554 0xd55aaaaa 0xaab55554 0xd56aaaaa 0xaad55554 0xd5aaaaaa 0xab555554 0xd6aaaaaa 0xad555554 0xdaaaaaaa 0xb5555554 0xeaaaaaaa 0xd5555554 0x2aaaaaaa 0 0 1 1 0xffffffff 0x7fffffff 0x7fffffff 0x80000000 0x67e94872 0x67e94872 0x9816b78d 0x9816b78d]}
        U#1: {dtype: U32, shape: [1, 128], rows: [0x80010005*4 0x7fffffff*4 0xffffffff*4 65537*4 1*4 0x80000000*4 0*4 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0x55555555 0x2aaaaaab 0xffffffff 0x7fffffff 0 1 0x7fffffff 0 0x80000000 0x7fffffff 0x47b440db 0xb84bbf24 0x47b440db 0xb84bbf24]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U32
      C.B.DIMI 72, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [1, 128], rows: [0x119297f5 0xfffefffb 0x7ffefffb 0x7ffefffa 0x80000002 0 0x7fffffff 0x80010000 0x80000001 0x80000000 2 0 0xfffffffe 0xffffffff 0x20cff0ff 0xffff0002 0xfffffffe 0xffffffff 0x7ffffffe 0x7fffffff 0 0x80000000 0x7fffffff 0x80000001 0x10b33e69 0xffffffff 0 0x80000000 0x55555555 0xaaaaaaab 0x55555557 0xaaaaaaaf 0x5555555f 0xaaaaaabf 0x5555557f 0xaaaaaaff 0x555555ff 0xaaaaabff 0x555557ff 0xaaaaafff 0x55555fff 0xaaaabfff 0x55557fff 0xaaaaffff 0x5555ffff 0xaaabffff 0x5557ffff 0xaaafffff 0x555fffff 0xaabfffff 0x557fffff 0xaaffffff 0x55ffffff 0xabffffff 0x57ffffff 0xafffffff 0x5fffffff 0xbfffffff 0x7fffffff 0xffffffff 1 0x80000001 1 0 0x80000000 0x7fffffff 0xffffffff 1 0x20350797 0xaf9d894e 0x506276b2 0xdfcaf869]}
  - name: U16 corners
    given:
      tiles:
        T#1: {dtype: U16, rows: [33371 32768 0 65535 1 32767 65534 255 32768 32767 1 65535 255 256 36717 3 65535 0 32767 32768 32768 0 65535 1 51687 65535 0 32768 43690 54614 43692 54618 43700 54634 43732 54698 43860 54954 44372 55978 46420 60074 54612 10922 0 0 1 1 65535 32767 32767 32768 24483 24483 41052 41052]}
        U#1: {dtype: U16, rows: [33029*4 32767*4 65535*4 257*4 1*4 32768*4 0*4 21845 10923 21845 10923 21845 10923 21845 10923 21845 10923 21845 10923 21845 10923 21845 10923 65535 32767 0 1 32767 0 32768 32767 24446 41089 24446 41089]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U16
      C.B.DIMI 56, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, rows: [342 65275 32507 32506 32770 0 32767 33024 32769 32768 2 0 65534 65535 36460 65282 65534 65535 32766 32767 0 32768 32767 32769 51687 65535 0 32768 21845 43691 21847 43695 21855 43711 21887 43775 22015 44031 22527 45055 24575 49151 32767 65535 1 32769 1 0 32768 32767 65535 1 37 48930 16606 65499]}
  - name: U8 corners
    given:
      tiles:
        T#1: {dtype: U8, rows: [81 128 0 255 1 127 254 15 128 127 1 255 15 16 177 3 255 0 127 128 128 0 255 1 83 255 0 128 170 214 172 218 180 234 212 42 0 0 1 1 255 127 127 128 86 86 169 169]}
        U#1: {dtype: U8, rows: [149*4 127*4 255*4 17*4 1*4 128*4 0*4 85 43 85 43 85 43 85 43 255 127 0 1 127 0 128 127 70 185 70 185]}
    run: |
      BSTART.SFU TCOLEXPANDSUB, U8
      C.B.DIMI 48, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [188 235 107 106 130 0 127 144 129 128 2 0 254 255 160 242 254 255 126 127 0 128 127 129 83 255 0 128 85 171 87 175 95 191 127 255 1 129 1 0 128 127 255 1 16 157 99 240]}
