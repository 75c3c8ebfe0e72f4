id: PTO-AVS-TILE-TDIV-SIGNED-001
summary: "TDIV: signed integers, unsigned integers"
instruction: TDIV
origin: avs fill, with the model's results
rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
cases:
- name: S64 corners
  given:
    tiles:
      T#1:
        dtype: S64
        shape: [16, 8]
        rows: |
          8 -8 6 -2 0x8000000000000000 0x7fffffffffffffff -1 0
          7 -7 0x8000000000000000 0x415a6eb98e283d5b 0x8000000000000000 -1 0x7fffffffffffffff 0xefb9dea9f38f2c9e
          0x5df2fb8ddb7acbb8 0x7fffffffffffffff -1 0x0000000100000000 0x8000000000000000 0x7fffffffffffffff -1 0x6fac8388c99a55a8
          0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe -1 -1 -4 -5 7
          0x8000000000000001 0x7fffffffffffffff 0x8b2c72fcfcc5587d 0x7fffffffffffffff 0xa28c464179b0b559 0x7365311462b042dd 0x8aa1948a1cde00bb 0x7b1dae571f393868
          0x8216801823da07f1 0x66c5087ac5091d2e 0x83bb9b73b5e11089 0x5820981f7ebd5e80 0xba176c4dcf13e477 0x7320bd591145d82c 0x83abe6621c6b5164 0x729314fd761c29c6
          0x8546b0153792f63a 0x5f606bfa286c9584 0x88c044c65af201d1 0x71cf8559f3b57e0a 0x84d0d70ba456e8da 0x7bc0b6e06341c0c5 0x9fd73c76518698d0 0x6a9443a15b1eb03f
          0x828306625fc3d6f3 0x78634fbb4694a619 0x82c92f7dfb8bffe1 0x7af9df4dee35cbe5 0x9d46551dfd101474 0x4f8222737f1f66a1 0x8484ccf78f25d436 0x73b559473bd1f6f3
          0x9c15ea65fcb626d0 0x7fca6e2f693d2f4d 0xa1315c8075a7f753 0x7d6e0f2181eef2c6 0x8b61f68ab0b22979 0x7cc24b91c33b66fc 0xb85b3f23cc90410a 0x7c258074e2f4816e
          0x8323c8fe168aab35 0x54ad467a02b9c3d1 0xaa1ea24a94a480c3 0x58a80fbea10785dd 0x8ad7cb009d244061 0x72994db61be09e98 0xa5ff02f070bf2819 0x4a41694a541a9d1c
          0x80b2f1a70939dd9b 0x79ee897518e480be 0x882a28dcc961b184 0x7da0f4dd2dd38592 0x85bd4c7562b5a008 0x7893f5ed722c3e15 0x80c7e57a28ee9115 0x7e07cb545fb9dce6
          0x9eb68b6db8d1aa64 0x57b51fbf4f550503 0xa767781dfbe23b83 0x516b8ed0c0348b69 0x9220ef2276211cf2 0x697d91f20c869c99 0 1
          0 1 0x7fffffffffffffff 0x8000000000000000 -1 0 1 1
      U#1:
        dtype: S64
        shape: [16, 8]
        rows: |
          -3*4 -1*4
          3*4 0x8000000000000000*4
          0x0000000100000001*4 1*4
          0x7ffffffffffffffd*4 4*4
          0x53f514e7e956f577 0xd3aa82393052680b 0xe8a27d65cc277819 0x0ffaadeff8066db7 0x051354fa215d54bb 0xfc80cff79feb24c3 0xfed96d60ba022d2f 0x00f302d8512e9873
          0x006bcde9a88c8aad 0xffd4f0e71435323b 0xffe2063df7e2fcdd 0x000864a0c60c1209 0x000413a0947abf47 0xfffc7c4d86fb718d 0xfffe70fad0898ee9 0x0000dfe1a0eba0ed
          0x000073446bc9ce7f 0xffffd69b3af22c19 0xffffed23f3fbfbd7 0x00000cd67192f72f 0x0000078b156c6e55 0xfffffc3718251679 0xfffffe818ab24aef 0x00000093aa39c96b
          0x0000005912e646d5 0xffffffc7c25e7493 0xffffffe4129be0e3 0x0000000aa9014ee9 0x00000005e7feff37 0xfffffffdadae1b2d 0xfffffffed6e2ec3f 0x00000000c2aadf81
          0x0000000057adbf29 0xffffffffc05a45a9 0xffffffffe8d92637 0x000000000f9b2c8d 0x0000000006beebe3 0xfffffffffd3df479 0xfffffffffeeee6fd 0x0000000000f30577
          5209509 0xffffffffffda89b5 0xffffffffffeb3041 711473 311121 -229829 -88371 37453
          32513 -13647 -7539 3907 1473 -789 -275 235
          79 -39 -21 9 5 -3 1 1
          0x7fffffffffffffff*5 0x8000000000000000 0x8000000000000000 -1
  run: |
    BSTART.SFU TDIV, S64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 13, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S64
        shape: [16, 8]
        rows: |
          -2 2 -2 0 0x8000000000000000 0x8000000000000001 1 0
          2 -2 0xd555555555555556 0x15c8cf932f62bf1e 1 0 0 0
          0x000000005df2fb8d 0x000000007fffffff 0 0 0x8000000000000000 0x7fffffffffffffff -1 0x6fac8388c99a55a8
          0 1 1 0 0 -1 -1 1
          -1 -2 5 8 -18 -33 101 129
          -299 -610 1061 2688 -4389 -8386 20420 33538
          -69775 -151004 414383 581000 0xffffffffffefab72 0xffffffffffdf4d77 4218197 0x0000000000b8c57d
          0xfffffffffe97582b 0xfffffffffddc02d0 0x00000000047bcb6b 0x000000000b8938f5 0xffffffffef48d975 0xffffffffddc091c5 0x000000006a64f28a 0x000000009829f0ed
          0xfffffffedc465a50 0xfffffffdfe01499f 0x000000041853f711 0x000000080986b35e 0xffffffeeb66ada29 0xffffffd2c3b6b55f 0x0000004328809452 0x00000082c6ce41c8
          0xfffffe6de34b201c 0xfffffdbd5aaeb32d 0x00000420677e1041 0x0000082a9ae83b31 0xffffe7524cafcc11 0xffffdf526f43253c 0x000042bf36e2c867 0x000081ef0b34878c
          0xfffeff66b1e4779b 0xfffdb674b076168a 0x000411b8526b9894 0x00083b4bbc750370 0xffeac07164de3bb9 0xffd8e08a3e79f0ff 0x00766df19796dee3 0x00894af11ba431f6
          0xfec4bdb6db74125c 0xfdc047641ec94ea5 0x043806787a19cc67 0x090bf36c87224861 0xea06963a17a038fe 0xdcd624af51287678 0 1
          0 0 1 -1 0 0 0 -1
- name: S32 corners
  given:
    tiles:
      T#1:
        dtype: S32
        shape: [16, 8]
        rows: |
          8 -8 6 -2 0x80000000 0x7fffffff -1 0
          7 -7 0x80000000 0x247bbebf 0x80000000 -1 0x7fffffff 0x3ce679bd
          0x7b3bfe54 0x7fffffff -1 65536 0x80000000 0x7fffffff -1 0x32259638
          0x7ffffffc 0x7ffffffd 0x7ffffffe -1 -1 -4 -5 7
          0x80000001 0x7fffffff 0x8c402e8c 0x7af09153 0x8780d668 0x6a639d58 0x8d71e85f 0x657dbed5
          0x8ac96853 0x5e950bc1 0x8a6a3c1b 0x5689524d 0xb4ffd283 0x7c681fb7 0xb940c2f2 0x5de96f7b
          0xa2965c5b 0x4fbf1e8d 0x8d496b15 0x7d4efa02 0x8e6ad2e7 0x69b66dc8 0x81225884 0x634ef1f1
          0x8d422af0 0x61b83fcb 0x8d1e9e50 0x7fbbcb52 0x839b2094 0x676403ca 0 1
          0 1 0x7fffffff 0x80000000 -1 0 1 1
      U#1:
        dtype: S32
        shape: [16, 8]
        rows: |
          -3*4 -1*4
          3*4 0x80000000*4
          65537*4 1*4
          0x7ffffffd*4 4*4
          0x53e8e97b 0xc6665da5 0xe3100ba3 0x0a3eb6c7 0x06488f93 0xfd571c11 0xfe43aa4f 9790567
          5634705 0xffd141b5 0xffef1a9d 643261 275581 -242631 -71753 47383
          20125 -8531 -5695 3253 1723 -819 -341 131
          97 -43 -17 15 7 -3 1 1
          0x7fffffff*5 0x80000000 0x80000000 -1
  run: |
    BSTART.SFU TDIV, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 9, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S32
        shape: [16, 8]
        rows: |
          -2 2 -2 0 0x80000000 0x80000001 1 0
          2 -2 0xd5555556 0x0c293f95 1 0 0 0
          31547 32767 0 0 0x80000000 0x7fffffff -1 0x32259638
          0 1 1 0 0 -1 -1 1
          -1 -2 4 11 -19 -40 65 173
          -349 -517 1781 2257 -4565 -8602 16542 33251
          -77873 -156831 337939 646273 0xffef1fc5 0xffdef4ee 6241805 0x00c2117b
          0xfed12d50 0xfdba3a0e 0x06c1f6b0 0x0883fc7c 0xee3abb83 0xdd895412 0 1
          0 0 1 -1 0 0 0 -1
- name: S16 corners
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          8 -8 6 -2 -32768 32767 -1 0
          7 -7 -32768 -8143 -32768 -1 32767 -28228
          -16710 32767 -1 256 -32768 32767 -1 -7862
          32764 32765 32766 -1 -1 -4 -5 7
          -32767 32767 -27644 26389 -32767 29811 -26150 30691
          -28737 32759 -31599 32450 -32164 26632 0 1
          0 1 32767 -32768 -1 0 1 1
      U#1:
        dtype: S16
        rows: |
          -3*4 -1*4
          3*4 -32768*4
          257*4 1*4
          32765*4 4*4
          24015 -15923 -6911 2639 1783 -523 -379 223
          103 -63 -25 11 7 -3 1 1
          32767*5 -32768 -32768 -1
  run: |
    BSTART.SFU TDIV, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          -2 2 -2 0 -32768 -32767 1 0
          2 -2 -10922 -2714 1 0 0 0
          -65 127 0 0 -32768 32767 -1 -7862
          0 1 1 0 0 -1 -1 1
          -1 -2 4 9 -18 -57 68 137
          -279 -519 1263 2950 -4594 -8877 0 1
          0 0 1 -1 0 0 0 -1
- name: S8 corners
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          8 -8 6 -2 -128 127 -1 0
          7 -7 -128 0 -128 -1 127 41
          29 127 -1 16 -128 127 -1 -92
          124 125 126 -1 -1 -4 -5 7
          -127 119 -108 98 -127 102 0 1
          24 -128 125 0 1 127 -128 -1
          0 1 1 8 -8 6 -2 -128
      U#1:
        dtype: S8
        rows: |
          -3*4 -1*4
          3*4 -128*4
          17*4 1*4
          125*4 4*4
          121 -45 -27 11 7 -3 1 1
          3 4 21 127*5
          -128 -128 -1 -3*4 -1
  run: |
    BSTART.SFU TDIV, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S8
        rows: |
          -2 2 -2 0 -128 -127 1 0
          2 -2 -42 0 1 0 0 0
          1 7 0 0 -128 127 -1 -92
          0 1 1 0 0 -1 -1 1
          -1 -2 4 8 -18 -34 0 1
          8 -32 5 0 0 1 -1 0
          0 0 -1 -2 2 -2 0 -128
- name: U64 corners
  given:
    tiles:
      T#1:
        dtype: U64
        shape: [16, 8]
        rows: |
          8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0
          7 0xfffffffffffffff9 0x8000000000000000 0xc66bee9f6a4ba04e 0x8000000000000000 0xffffffffffffffff 0x7fffffffffffffff 0x370f4f158476727b
          0x1dcf5a13da99f369 0x7fffffffffffffff 0xffffffffffffffff 0x0000000100000000 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0xfd3efd73295dfe38
          0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe 0xffffffffffffffff 0xffffffffffffffff 0xfffffffffffffffc 0xfffffffffffffffb 7
          0xffffffffffffffff 0xb99ef52e7b638476 0xb4785b09a8d783f4 0xf451c06c59222430 0xe0b6306d17cb4f95 0xfb427c55940cb960 0xf4ff20afc0739e97 0xf42f83ec30ad16ee
          0xb90ede2ba25a8ddc 0xdea9d41fb47e207a 0xfaf012b8e01b25dd 0xb99fe0c2a08cce6c 0xcb9e484a06f6499e 0xfee48e9afc8b4bac 0xde454edbb0832461 0xffa621254e9b700a
          0xd3c63df6e98c7662 0xe27bd1fe6cda13a6 0xe3c95edee007d921 0xf4a65c667243bbad 0xefbaf623a9a5731b 0xa4b373e335a66ad2 0xf5a42541bed1b52d 0xca7b5583fcd74848
          0xfbfda583a5d2c1b0 0xcfe920e2651c16be 0xff0fcc37c4415843 0xd51e8dfc70df8fa6 0xfa359a94fd9feafa 0x824816617cf62d31 0xf16c6f45b53e376b 0xdf94a876716aa20e
          0xa3604933540aa3c5 0xd538b738d57a68ef 0xe5c651bf2e42e412 0xf34e26356d2b94f0 0xaf9c8a1db8676fc4 0xcf2542ac4eb4d56c 0x95f5cfb2deb71b91 0xffa7418585ae1158
          0xc4ed3c93d79f4dd7 0xe880e25bd3bec489 0xfa15f89c8550ee94 0xe7789603d63f21e6 0xdab61aa6a61f7a36 0xd08ecfc35800b833 0xb6da94ff8131f1f6 0xe3e396318aec1f7f
          0xfe8e470f278f8428 0xf36aad0ec28e256c 0xfeb9c251aef3299a 0xdc3ea388de6d6dfb 0xf575d8333d8a90c9 0xcd7e7abf1b2afbc5 0xe3cf176ea64437c1 0xaef51fb1d5e41466
          0x9de5d887a03dfe56 0xcd2c4f7241db048c 0xe9d3c37a850e50da 0xc13f3673d5a7fafa 0xc4fb1496d7569df0 0xde35fdd73210763a 0xc62b1a1003be85a2 0
          1 24 0 1 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff 0
          1 1 8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x8000000000000000 0x7fffffffffffffff
      U#1:
        dtype: U64
        shape: [16, 8]
        rows: |
          0xfffffffffffffffd*4 0xffffffffffffffff*4
          3*4 0x8000000000000000*4
          0x0000000100000001*4 1*4
          0x7ffffffffffffffd*4 4*4
          0x9cc679a0ebc06b01 0x5578a7bc6da295b9 0x2d1e16c26a35e0fd 0x1635fa386531a633 0x0b2abf1637b599bb 0x07da13e2aca065cb 0x02c8b7a4e8015059 0x01bb40bb941945d1
          0x008eb204c207fbcd 0x005bca569f009d87 0x003a04a244122831 0x001206fb061507d9 0x000a8dd3f51dda7d 0x0004aff76a4df201 0x0003723e875a2b1f 0x0001fbb7fc415f3d
          0x0000b30b8879ca89 0x00004df77a265201 0x0000259d37fc0187 0x00001c620e18738d 0x00000e42463b5dc7 0x00000502dffa0619 0x000003c0fe8f4da5 0x00000158c06a66a9
          0x000000cd55fb01af 0x00000060acc25bf5 0x0000003755be14af 0x00000018857301a5 0x0000000f8cc6838f 0x000000040e97763f 0x000000039dc82959 0x00000001a3c5285f
          0x000000008b5edb01 0x0000000062d1f0e1 0x0000000032cfa12d 0x0000000017114893 0x00000000093d17c7 0x000000000476f2db 0x0000000002068c91 0x00000000019ba723
          0x0000000000b9a9d1 5513423 3371207 1686015 534995 416831 186425 106107
          65101 27687 15381 6349 3803 1437 859 281
          133 97 41 23 11 5 3 1
          1 3 0x7fffffffffffffff*5 0x8000000000000000
          0x8000000000000000 0xffffffffffffffff 0xfffffffffffffffd*4 0xffffffffffffffff 0xffffffffffffffff
  run: |
    BSTART.SFU TDIV, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 14, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U64
        shape: [16, 8]
        rows: |
          0 0 0 1 0 0 1 0
          2 0x5555555555555553 0x2aaaaaaaaaaaaaaa 0x4223fa35236e8ac4 1 1 0 0
          0x000000001dcf5a13 0x000000007fffffff 0x00000000ffffffff 0 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0xfd3efd73295dfe38
          0 1 1 2 0x3fffffffffffffff 0x3fffffffffffffff 0x3ffffffffffffffe 1
          1 2 4 10 20 32 87 141
          332 620 1107 2636 4938 13920 16511 32998
          77515 190374 396877 564892 1101837 2153930 4288448 9853704
          0x00000000013a2a9e 0x0000000002268ee7 0x00000000049c02ad 0x0000000008b0f25a 0x0000000010173a6d 0x00000000201ce08f 0x0000000042c2594b 0x00000000885a357c
          0x000000012c181cc5 0x00000002285d56ef 0x0000000485aaf3ff 0x0000000a8c2add50 0x000000130223f412 0x0000002e659a6ff2 0x0000004a087b1f01 0x0000009efc8c2b52
          0x0000010f87c63fd1 0x000002c380a52b27 0x000004dc9504c1c2 0x000008ff5310fe1b 0x00001acab1e31532 0x000020ca567b4acb 0x00004047d4bfb21d 0x00008cc0e6f675cd
          0x00010041b6b8a34c 0x0002402ccc676575 0x00043d586f3597b2 0x0008e16c0084d5eb 0x001085f26a710f0c 0x00249bc99e924a49 0x0043e44fb34ddce5 0x009f6453896a7dcb
          0x012fec74822acfde 0x021d7cdc3abda3ac 0x05b3fe861c388b56 0x0866ec1b4c126f16 0x11e847b09f366b72 0x2c7132c4a39ce472 0x420e5e055694d736 0
          1 8 0 0 1 1 2 0
          0*5 1 0 0
- name: U32 corners
  given:
    tiles:
      T#1:
        dtype: U32
        shape: [16, 8]
        rows: |
          8 0xfffffff8 6 0xfffffffe 0x80000000 0x7fffffff 0xffffffff 0
          7 0xfffffff9 0x80000000 0x6db5d6d1 0x80000000 0xffffffff 0x7fffffff 0x2ded445f
          0x4880819b 0x7fffffff 0xffffffff 65536 0x80000000 0x7fffffff 0xffffffff 0x86b18012
          0x7ffffffc 0x7ffffffd 0x7ffffffe 0xffffffff 0xffffffff 0xfffffffc 0xfffffffb 7
          0xffffffff 0x93924b96 0x96e887ec 0xffffffff 0xf2d51c1b 0xda55dee1 0xb914abae 0xe84911e1
          0xff335d00 0xf373757e 0x92cc65d6 0xf5fe721e 0xe660e8a1 0xf7ba7822 0xdb215184 0xcb295ae2
          0xb2785026 0xe8d88ffe 0xf92cf74a 0xecf48fb0 0x9058d73f 0xf1fad7db 0xffa302d8 0xb7b09c6e
          0xede71bfe 0xf473db42 0xf360fba0 0xd2a33d5b 0xe8cb3dfb 0xea7eb121 0xcf8eee39 0
          1 24 0 1 0x7fffffff 0x80000000 0xffffffff 0
          1 1 8 0xfffffff8 6 0xfffffffe 0x80000000 0x7fffffff
      U#1:
        dtype: U32
        shape: [16, 8]
        rows: |
          0xfffffffd*4 0xffffffff*4
          3*4 0x80000000*4
          65537*4 1*4
          0x7ffffffd*4 4*4
          0xd1021b7b 0x412471b5 0x25ba21fb 0x1fdadb39 0x0d4b895b 0x04da1605 0x029b5559 0x0154e347
          0x00ff335d 7306673 2389271 1274581 700455 482089 221203 68357
          39713 26375 15595 4703 2295 1123 977 283
          219 115 55 19 11 5 3 1
          1 3 0x7fffffff*5 0x80000000
          0x80000000 0xffffffff 0xfffffffd*4 0xffffffff 0xffffffff
  run: |
    BSTART.SFU TDIV, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 10, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U32
        shape: [16, 8]
        rows: |
          0 0 0 1 0 0 1 0
          2 0x55555553 0x2aaaaaaa 0x2491f245 1 1 0 0
          18560 32767 65535 0 0x80000000 0x7fffffff 0xffffffff 0x86b18012
          0 1 1 2 0x3fffffff 0x3fffffff 0x3ffffffe 1
          1 2 4 8 18 45 70 174
          256 558 1030 3238 5517 8621 16620 49862
          75396 148114 268064 845300 1055225 3615091 4389839 0x00a62a2a
          0x011618ac 0x02202c33 0x046cd160 0x0b1610b3 0x1529bfd1 0x2ee6236d 0x452fa4bd 0
          1 8 0 0 1 1 2 0
          0*5 1 0 0
- name: U16 corners
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          8 65528 6 65534 32768 32767 65535 0
          7 65529 32768 19520 32768 65535 32767 30688
          3720 32767 65535 256 32768 32767 65535 50493
          32764 32765 32766 65535 65535 65532 65531 7
          65535 37987 52364 59750 65535 64787 64189 47079
          57987 49058 55554 59829 58346 62275 53166 0
          1 24 0 1 32767 32768 65535 0
          1 1 8 65528 6 65534 32768 32767
      U#1:
        dtype: U16
        rows: |
          65533*4 65535*4
          3*4 32768*4
          257*4 1*4
          32765*4 4*4
          38623 17491 13091 6639 4065 1751 655 335
          153 69 49 21 9 7 3 1
          1 3 32767*5 32768
          32768 65535 65533*4 65535 65535
  run: |
    BSTART.SFU TDIV, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U16
        rows: |
          0 0 0 1 0 0 1 0
          2 21843 10922 6506 1 1 0 0
          14 127 255 0 32768 32767 65535 50493
          0 1 1 2 16383 16383 16382 1
          1 2 4 8 16 37 97 140
          379 710 1133 2849 6482 8896 17722 0
          1 8 0 0 1 1 2 0
          0*5 1 0 0
- name: U8 corners
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          8 248 6 254 128 127 255 0
          7 249 128 123 128 255 127 191
          72 127 255 16 128 127 255 18
          124 125 126 255 255 252 251 7
          255 182 220 169 178 245 224 0
          1 0 1 127 128 255 0 1
          1 8 248 6 254 128 127 255
      U#1:
        dtype: U8
        rows: |
          253*4 255*4
          3*4 128*4
          17*4 1*4
          125*4 4*4
          253 83 55 17 11 5 3 1
          1 127*5 128 128
          255 253*4 255 255 255
  run: |
    BSTART.SFU TDIV, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U8
        rows: |
          0 0 0 1 0 0 1 0
          2 83 42 41 1 1 0 1
          4 7 15 0 128 127 255 18
          0 1 1 2 63 63 62 1
          1 2 4 9 16 49 74 0
          1 0 0 1 1 2 0 0
          0*4 1 0 0 1
