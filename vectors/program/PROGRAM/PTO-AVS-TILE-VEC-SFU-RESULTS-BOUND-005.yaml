id: PTO-AVS-TILE-VEC-SFU-RESULTS-BOUND-005
summary: "PROGRAM: TMRGSORT stability, TFMA floats, TSORT order"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: The zeros are equal, as are NaNs, and of equals the left stream's come first
  cases:
  - name: TMRGSORT, 0 -0 first, ascending
    given:
      tiles:
        T#1: {dtype: FP32, rows: [0 -0 0x7fc00001]}
        U#1: {dtype: FP32, rows: [-0 0 0xffc00001]}
    run: BSTART.SFU TMRGSORT, FP32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, rows: [0 -0 -0 0 0x7fc00001 0xffc00001]}
- rule: Floats round once, after the product and the sum, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: TFMA, FP64 corners, part 1
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [16, 8]
          rows: |
            0x4020000000000001 2 0xbff0000000000001 5e-324 -5e-324 0x7fefffffffffffff 0 inf
            0xfff8000000000001 1 1 inf 1.5 -1.5 0 0
            -0 -0 5e-324 5e-324 0x9e452769110cf2bb 0x1e452769110cf2bb 0x1e50000000000000 0x9e50000000000000
            0x1e50000000000000 0x9e50000000000000 0x9fd0000000000000 0x1fd0000000000000 0x9ff3f0e7984c66d2 0x1ff3f0e7984c66d2 0x9fe8000000000000 0x1fe8000000000000
            0x9ffc531ade424dcb 0x1ffc531ade424dcb 0x1ff2b864b4e73758 0x9ff2b864b4e73758 0x1ff9d55555555554 0x9ff9d55555555554 0xa00a5a5a5a5a5a59 0x200a5a5a5a5a5a59
            0x9ff8000000000000 0x1ff8000000000000 0x2001000000000000 0xa001000000000000 0x2001000000000000 0xa001000000000000 0x1ff5d70b18a2a6a1 0x9ff5d70b18a2a6a1
            0x2000000000000000 0xa000000000000000 0xa001b2c372a7f3c8 0x2001b2c372a7f3c8 0xbff77a45130e3aee 0x3ff77a45130e3aee 0xbfd968a87a5370fe 0x3fd968a87a5370fe
            0x3fef1c9215a8ecb4 0xbfef1c9215a8ecb4 0x3fe664af254e7e46 0xbfe664af254e7e46 0x400d841f68000000 0xc00d841f68000000 0x3fcbe2ce8f5a5fa6 0xbfcbe2ce8f5a5fa6
            1 -1 0xbff1403f44d82264 0x3ff1403f44d82264 -1.5 1.5 0x3fda0bd761cf5e21 0xbfda0bd761cf5e21
            0x3ffa2a5bcbc0d3b9 0xbffa2a5bcbc0d3b9 0x3fedab85c19829dc 0xbfedab85c19829dc 2.5 -2.5 0xbfd24c6dfbafc6c7 0x3fd24c6dfbafc6c7
            0x3ffef50827b74e4e 0xbffef50827b74e4e 0xbfead4116edbe041 0x3fead4116edbe041 0xbfef5d686973cc28 0x3fef5d686973cc28 0x3fdde0c913b2e295 0xbfdde0c913b2e295
            -0.5 0.5 0.9375 -0.9375 0xdfec000000000000 0x5fec000000000000 0x5ff5bacf61bbebce 0xdff5bacf61bbebce
            0xdffa000000000000 0x5ffa000000000000 0x5fefa1998d0ac290 0xdfefa1998d0ac290 0x5fe54230214cb33a 0xdfe54230214cb33a 0x67775301eacd1c5d 0xe7775301eacd1c5d
            0x3e208138ab299ec3 0x3e2110cf11fdb797 0x3f0a4ed6083fd379 0xbf132375703dcca7 0x3f153286d095956b 0x3f1c30fd21dcc593 0xbf11ba0236c9da43 0x3f108d21a33763a3
            0xbf286f4d45588955 0xbf1cad219d6897d1 0x3f13c93000023f85 0xbf201a7c69c289c7 0x3f2127d7f269883f 0x3f13ae57ab32e72b 0x3f36c392222b1fbb 0x3f20b141b22072f9
            0x3f2cf86312385d51 0x3f26d1eccd1e6cdf 0xbf307e127c35c38f 0xbf268536c8cf685f 0x3f31ab1c7015b599 0x3f33acfc8d483ff3 0xbf33a7e429aec691 0x3f302df48f88415f
        U#1:
          dtype: FP64
          shape: [16, 8]
          rows: |
            0x4020000000000001 0.5 1 2 0.25 2 inf 1
            1 1 snan 0.5 1*4
            1 1 5e-324 -5e-324 0x9e53aa5516bae6af 0x9e53aa5516bae6af 0x1e60000000000000 0x1e60000000000000
            0x9e56000000000000 0x9e56000000000000 0x1fe5000000000000 0x1fe5000000000000 0x9fe6c134a2f87623 0x9fe6c134a2f87623 0x9feb8bf76dba5b10 0x9feb8bf76dba5b10
            0xa0039843fac56967 0xa0039843fac56967 0x1ffc000000000000 0x1ffc000000000000 0x2008000000000000 0x2008000000000000 0x9ff1000000000000 0x9ff1000000000000
            0x9ff5857e7d4f946c 0x9ff5857e7d4f946c 0x2002f0be7e4c0da9 0x2002f0be7e4c0da9 0x20000b87a9a5644c 0x20000b87a9a5644c 0x1ffbd6bc546fd8af 0x1ffbd6bc546fd8af
            0x2014000000000000 0x2014000000000000 0xa008e5fbf6bd837d 0xa008e5fbf6bd837d -1.625 -1.625 0xbfe5000000000000 0xbfe5000000000000
            0.75 0.75 0x3ff9c82c0f54d75d 0x3ff9c82c0f54d75d 2 2 0.375 0.375
            0x40012df3d468dcd3 0x40012df3d468dcd3 0xbffaff024bd1f45f 0xbffaff024bd1f45f 0xbff26e6a63717019 0xbff26e6a63717019 0x3fe0bd4caf9c990d 0x3fe0bd4caf9c990d
            -0.5 -0.5 0.71875 0.71875 0x3ffbc8d5b9b72b27 0x3ffbc8d5b9b72b27 0xbfe9b35d39b47757 0xbfe9b35d39b47757
            1.375 1.375 0xbffd8c1e173a9493 0xbffd8c1e173a9493 -1.875 -1.875 0x3fe84f639644ce4b 0x3fe84f639644ce4b
            0xbff6480035204bee 0xbff6480035204bee 0x3fd670b599ac95de 0x3fd670b599ac95de 0xdff0924924924924 0xdff0924924924924 0x5ff49dee586e5167 0x5ff49dee586e5167
            0xdfe54ec4ec4ec4ec 0xdfe54ec4ec4ec4ec 0x5ffe95010029b495 0x5ffe95010029b495 0x5ffe000000000000 0x5ffe000000000000 0x6788000000000000 0x6788000000000000
            0x3e2d2e1de7ea131f 0x3e39ef1b52769799 0x3f13308e1b17c9d5 0x3f10d6c175108ea5 0x3f2659c7128671a1 0x3f20500a85092ad7 0x3f282d33b702236d 0x3f1141b4c7d17a49
            0x3f209c49d41095f1 0x3f219010dfec5be1 0x3f22c61f42c8c9cf 0x3f294d220a53e305 0x3f3a5d9be2edbdfb 0x3f276597459cbf19 0x3f322385e7476cb1 0x3f3e1aedbd085629
            0x3f30d204e0d99ba3 0x3f32ac34022b8a87 0x3f32b5f6d1242e3b 0x3f338662b45f79ff 0x3f4528e8336d1b1b 0x3f36c585d904bb49 0x3f32f28133cf9a99 0x3f37632ca523c0cf
        M#1:
          dtype: FP64
          shape: [16, 8]
          rows: |
            0xc050000000000002 0x3ca0000000000000 0xbca0000000000000 5e-324 0 0 1 -inf
            1 0x7ff8000000000001 1 0xffefffffffffffff -1.5 1.5 0 -0
            0 -0 -0 0 0 -0 0 -0
            5e-324 -5e-324 0x000a000000000000 0x800a000000000000 0x0002214e6a4324b1 0x8002214e6a4324b1 0x80008cf5dc40b477 0x00008cf5dc40b477
            0x8003c00000000000 0x0003c00000000000 0x0007667df1899bb1 0x8007667df1899bb1 0x8003600000000000 0x0003600000000000 0x0002000000000000 0x8002000000000000
            0x0007edf091022857 0x8007edf091022857 0x80041fca6630ce84 0x00041fca6630ce84 0x80010c40243fba91 0x00010c40243fba91 0x0006800000000000 0x8006800000000000
            0x8018000000000000 0x0018000000000000 0x800b8a8a6e9d2641 0x000b8a8a6e9d2641 0xbfd89ac0fbdc7f0f 0x3fd89ac0fbdc7f0f 0x3fcea6a2df727bb1 0xbfcea6a2df727bb1
            0xbfcd55b640fac61d 0x3fcd55b640fac61d 0xbfc055e787cf0d15 0x3fc055e787cf0d15 -3.75 3.75 0x3fd4ef96a62377cd 0xbfd4ef96a62377cd
            0x3fe338e507da0ee5 0xbfe338e507da0ee5 0xbfcae11ff45859f5 0x3fcae11ff45859f5 0x3fe1668a09e1704f 0xbfe1668a09e1704f 0x3fcd1b2ced22aad3 0xbfcd1b2ced22aad3
            0x400e5b878fc69fe3 0xc00e5b878fc69fe3 0x3fd8c948429a3ccf 0xbfd8c948429a3ccf 0xbfe58f912a8eb6f7 0x3fe58f912a8eb6f7 0x3fa9000000000000 0xbfa9000000000000
            0xbfef000000000000 0.96875 0x3fe351f435191153 0xbfe351f435191153 -0.8125 0.8125 0x4004370cf8cd0ffb 0xc004370cf8cd0ffb
            0xbfc88c7f0f432659 0x3fc88c7f0f432659 0x3fcf01d37fd2d067 0xbfcf01d37fd2d067 0x7fb8000000000000 0xffb8000000000000 0xffe8000000000000 0x7fe8000000000000
            0xffb5000000000000 0x7fb5000000000000 0xffec7592c8d1aced 0x7fec7592c8d1aced 0xffcf7068f9bf4033 0x7fcf7068f9bf4033 0x7fefffffffffffff 0xffefffffffffffff
            0x439c1814b83f3a9b 0xc3a6f551af31b659 0x41afe11091a2196b 0x41bb1bd343cfa957 0x41b552b8fc3ebc81 0xc1b98da4585c8b53 0xc1a35af17fafd973 0xc199b7b87ba3b505
            0xc1aa054b5ca503f1 0x419e1dcc32c509a9 0x41896ec3a996d555 0x419c72b9a3e9c3fb 0x4193265a774261f5 0xc17212c3c011e9d3 0x419d724a02bae503 0xc1846b9ef8cdb547
            0x4171d0db3da3fa75 0xc17b9df8c86f3993 0xc17c773e4105bc7f 0x416c33d23eb89b2d 0x4173a06bb275ecb5 0xc16c224015465be7 0xc151912a90f227e9 0xc1532e0fdd8ea279
    run: |
      BSTART.VEC TFMA, FP64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        N#1:
          dtype: FP64
          shape: [16, 8]
          rows: |
            0x39d0000000000000 1 0xbff0000000000002 0x0000000000000003 -0 inf nan nan
            nan nan nan inf 0*4
            0 -0 0 -0 0 -0 0 -0
            5e-324 -5e-324 0x0009580000000000 0x8009580000000000 0x0005accfa8e599b4 0x8005accfa8e599b4 0x000208295608c412 0x800208295608c412
            0x000d981edf8f594f 0x800d981edf8f594f 0x000f972a00aec3e8 0x800f972a00aec3e8 0x000fffffffffffff 0x800fffffffffffff 0x000fffffffffffff 0x800fffffffffffff
            0x0010000000000000 0x8010000000000000 0x0010000000000000 0x8010000000000000 0x0010000000000000 0x8010000000000000 0x0010000000000000 0x8010000000000000
            0x0010000000000000 0x8010000000000000 0x0010000000000000 0x8010000000000000 0x3fffffffffffffff 0xbfffffffffffffff 0x3fdfffffffffffff 0xbfdfffffffffffff
            0.5 -0.5 1 -1 0x400d083ed0000000 0xc00d083ed0000000 0x3fda2a1d610469bc 0xbfda2a1d610469bc
            0x4005fc2d165f608c 0xc005fc2d165f608c 0x3ff9bf353b74d12a 0xbff9bf353b74d12a 0x40022c724d0d7026 0xc0022c724d0d7026 0x3fdc2d9682a275b7 0xbfdc2d9682a275b7
            0x4007d0f09cd66af5 0xc007d0f09cd66af5 0x3ff0dbf622393e3f 0xbff0dbf622393e3f 0x400d5726dd814833 0xc00d5726dd814833 0x3fd1d246c2f82c13 0xbfd1d246c2f82c13
            0x3ffb10eb369c0bab 0xbffb10eb369c0bab 0x4001375176c9579f 0xc001375176c9579f 0x3ff06791e2dc8f66 0xbff06791e2dc8f66 0x40070d63d02a69a6 0xc0070d63d02a69a6
            0x3fe024e0714f8258 0xbfe024e0714f8258 0x3fe24549fffd9a5a 0xbfe24549fffd9a5a 0x7fefffffffffffff 0xffefffffffffffff 0x7fefffffffffffff 0xffefffffffffffff
            inf -inf inf -inf inf -inf inf -inf
            0x439c1814b83f3a9b 0xc3a6f551af31b659 0x41afe11091a2196b 0x41bb1bd343cfa957 0x41b552b8fc3ebc81 0xc1b98da4585c8b53 0xc1a35af17fafd973 0xc199b7b87ba3b505
            0xc1aa054b5ca503f2 0x419e1dcc32c509a8 0x41896ec3a996d556 0x419c72b9a3e9c3f9 0x4193265a774261f9 0xc17212c3c011e9cf 0x419d724a02bae509 0xc1846b9ef8cdb53f
            0x4171d0db3da3fa84 0xc17b9df8c86f3986 0xc17c773e4105bc92 0x416c33d23eb89b12 0x4173a06bb275ece4 0xc16c224015465baf 0xc151912a90f22846 0xc1532e0fdd8ea21a
  - name: TFMA, FP32 corners, part 2
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0x4590453d 0xc53676fb 0xc5b13141 0x4599ae23 0x462e0b93 0x45860e2f 0x4623b311 0x461287a9
            0x46ab0829 0x468bcb57 0xbf1fce67 0xc029a111 0xc00e2021 0x4012d3c7 0xc0f32f47 0xc0c59925
            0x416fd9fb 0xc1810d55 0x4187dab3 0xc1f50099 0xc23e7d81 0xc26dc1a3 0x426ddcff 0xc349d809
            0x4293e8b3 0xc3d237ef 0xc3ac4a4b 0x44719aff 0xc411284f 0xc48679e5 0x44fc888f 0xc4bd2c3b
            0x45000008 4097 -4097 0x46000004 0x46000004 16384.5 -16400 -33024
            0xc7000010 -65544 65536.5 131074 131076 0x48800001 262160 524296
            0xc9000002 1048580 1048578 2097154 2097153 0x4a800001 0x4a800001 8388609
            0x4027853c -3 0x4075c838 0xc0b0a578 6 0x410ae907 10 24
            0xc1ffc5b0 -48 0xc2929467 0x428799ef 0xc2fe1e6c -192 192 0x4364b3e8
            0x43d16f0c -768 640 0xc462679e 1536 3072 2560 0xc59f1792
            6144 0xc5ba669e -10240 -24576 0x471a3968 -49152 -45056 -98304
            0x47eb08de 0x48358082 -196608 -344064 0xc92db462 -655360 917504 1835008
            0x4a1118e7 0x49ea860e 0x4a64f67e 5242880 0xcb210277 0xcb400000 0xcb97e8d7 0x4b952f7f
            1e-45 0x7ec16f3b 0x1a2cc895 -4e-45 0x7ea161e3 0x1a99c71c 7e-45 0xfee85ad1
            0x1b4b12fd 0x8000000d 0xfe8b63d9 0x9abc9bbf 4e-44 0x7ebbb3c9 0x9bc5e023 0x80000023
            0x7eeac017 0x9c346000 0x8000005d 0x7eb58579 0x1b811697 0x80000089 0xfe9cc1cf 0x1c05aaad
            0x00000155 0x7e8d51d5 0x1c220b42 8.5e-43 0xfe94d0b3 0x1cc153a3 0x80000421 0xfef5fa25
            0x9c2efe2b 0x0000091b 0x7efc49af 0x9d0b751d 0x00001205 0xfecb3445 0x9d11d26d 0x00002427
            0xfee6fe29 0x1dc00000 0x00004ce9 0x7e849231 0x1df80000 0x8000bf05 0x7ef1863d 0x9e2605f8
            0x80019bb7 0xfe90dd73 0x1e822c0d 0x000299ad 0x7eddd5ef 0x9e8afe7d 0x00048f71 0xfeff3619
            0x1f2f3aaf 0x00084113 0xfef6c07d 0x9f700000 0x001caeeb 0xfe84ca11 0x9ecb9ff1 0x0036206f
            0xfeeecc1d 0x1ed763db 0x007af6cf 0x7ec4d289 0x1fb22b93 0x3f800001 0x3f800001 0xbf800001
            0x3f800001 0x3f800003 0x7f7fffff 0x7f7fffff 1e-45 -1e-45 -1e-45 1e-45
            0 0 -0 0 -0 -0 -0 0
            0 0 -0 0 -0*4
            0 0 -0 0 0 -0 0 -0
            0 -0 -0 0 0 -0 -0 -0
            0 -0 -0 0 0 -0 0 -0
            -0 -0 -0 1e-45 -1e-45 -1e-45 1e-45 1e-45
            1e-45 1e-45 -1e-45 1e-45 -1e-45*4
            1e-45 1e-45 -1e-45 1e-45 1e-45 -1e-45 1e-45 -1e-45
            1e-45 -1e-45 -1e-45 1e-45 1e-45 -1e-45 -1e-45 -1e-45
        U#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0x45bb6a13 0x45a0ab23 0x45908fab 0x4636b8b5 0x463b48d5 0x465353f7 0x4625681d 0x4606c4ad
            0x473be0a7 0x47334b71 0x3fa364eb 0x3fb2999f 0x3feb157b 0x3f8eccb1 0x3ff317d9 0x3fd687cb
            0x3fd1e8af 0x3fe8b701 0x3fb49383 0x3fe54133 0x407a8d59 0x3fe3111d 0x3fff502d 0x3fa595a7
            0x3fb0faf1 0x402c2fe9 0x3fed2569 0x401760ab 0x40453347 1.72551 0x40098f2d 0x3ff5d72f
            1.125 0x3f800800 0x3f800400 1.03125 0x3f820000 0x3f800400 0x3f800010 0x3f800001
            0x3f800800 0x3f800010 0x3f800080 0x3f800020 0x3f800008 0x3f800400 0x3f800001 0x3f800002
            0x3f800040 0x3f800002*4 0x3f800004 0x3f800002 0x3f800001
            -1.375 0xc009700f 2.75 -4.75 0x40bb941e 12 0xc17766a4 0x41967487
            23 36.0939 -48 -96 112 0xc2d9a8be 0xc386f0e7 -288
            -448 0x43c6900e 0xc4c27632 1536 0x450744e7 0x451f5d87 0xc5be5c52 -5120
            0xc609e297 -12288 0xc6951c82 0xc6931887 -17408 0xc7000d07 0x474e83f8 0xc79f6b47
            -98304 -163840 0x485e05ce 0x4893bb08 -327680 0xc92fbb92 0x4988dad6 0x4930978c
            1572864 3145728 0xca400000 0xcac212d2 0xcac00000 0x4b1d0dff 0xcb400000 0x4bc00000
            0x7ec01e7d 1e-45 0x99cf6d5c 0x7eddf3e5 4e-45 0x9a900000 0x7ebaf4f5 7e-45
            0x9ad1941f 0x7ebe823f 1.8e-44 0x1b0e2d9e 0x7efccceb 4e-44 0x1b8d6c18 0x7ef3c20d
            6.9e-44 0x1b800000 0x7ed7f2a7 0x00000051 0x1c1ac721 0x7ec5e38d 0x000000f9 0x1c646f11
            0x7edd133d 0x0000018f 0x9cd6dfaf 0x7ed5b6cf 0x00000239 0x9cb00000 0x7ed14b7b 0x000004e3
            0x1cc97cfd 0x7ea1306b 0x00000f8f 0x9db9a533 0x7edcb463 0x0000115d 0x1d2984ea 0x7ef54b0d
            0x00003059 0x9da5088b 0x7ec95ce3 0x00004ab3 0x1de1aae7 0x7ef646b1 0x0000c515 0x9e000000
            0x7e97d113 0x00019efb 0x1e800000 0x7ed2e6a5 0x0003782b 0x1ed31867 0x7ea7d223 0x0007e105
            0x1f278419 0x7e988b0b 0x000d33ad 0x9f08ae69 0x7e93abef 0x00155d77 0x9eef9569 0x7ec121df
            0x0036dd9b 0x9f477c59 0x7eaae35b 0x004f5481 0x9fe2cfd4 0x3f800001 0x337ffffe 0x337ffffe
            1.5 1.5 2 0x7f7fffff 1e-45 1e-45 1e-45 0.5
            0 0 -0 0 0 -0 0 -0
            -0 -1e-45 -1e-45 1e-45 1e-45 -1e-45 1e-45 1.5
            1.5 -1.5 -1.5 -1.5 1.5 -inf -inf inf
            inf -inf inf 0xffc00001*5
            0xffc00001 snan*6 0
            0 -0 -0 0 0 -0 -0 -0
            0 -1e-45 -1e-45 1e-45 1e-45 -1e-45 1e-45 1.5
            1.5 -1.5 -1.5 -1.5 1.5 -inf -inf inf
            inf -inf inf 0xffc00001*5
        M#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0x33db2dfb 0x3325a401 0xb30d67eb 0xb3f12bd5 0x3390a491 0xb34411e7 0x3356a923 0xb315f2bb
            0x31035fb3 0xb133b775 0x3ebf4bb9 0x403a088a 0x404bca2e 0xc0161ede 0x4160e7d6 0x41236f8a
            0xc1c33f0b 0x41e9ba7a 0xc1bf5cf5 0x425b360b 0x433a51e2 0x42d2d98c 0xc2ed31cd 0x43828a83
            0xc2cc80ba 0x448d63ef 0x441f998f 0xc50edd85 0x44dfa218 0x44e80a2e 0xc587b24d 0x4535aa55
            0xc5100008 -4098 4097.5 0xc6040004 0xc6020004 0xc6800500 0x46802010 0x47010001
            0x47000810 0x47800410 0xc78000c0 0xc80000a0 0xc8000108 0xc8800401 0xc8800201 0xc9000082
            0x49000042 0xc9800022 0xc9800012 0xca00000a 0xca000006 0xca800005 0xca800003 0xcb000002
            0xb3800000 0x33800000*5 0xb3800000 0x33800000
            0xb3800000 0xb3800000 0x33800000 0xb3800000 0xb3800000 0x33800000 0xb3800000 0xb3800000
            0xb3800000*4 0x33800000 0x33800000 0xb3800000 0x33800000
            0xb3800000 0x33800000 0x33800000 0x33800000 0xb3800000 0x33800000 0xb3800000 0x33800000
            0xb3800000*4 0x33800000*4
            0x33800000 0x33800000 0xb3800000 0xb3800000 0x33800000 0xb3800000 0x33800000 0x33800000
            0x340a7e33 0x34109df9 -1e-45 0xb56978f9 0x3487046b -1e-45 0x352b5431 0xb5908a7d
            7e-45 0xb665c2e3 0xb5f863f1 -7e-45 0x36e91b8d 0x369497e9 3.5e-44 0xb76b5d5d
            0x372ef137 4.6e-44 0xb7ce256b 0x37735e43 1.8e-44 0xb7898ec3 0xb858fca1 0x8000003d
            0x389d0a8b 0x381aaa51 0x00000054 0x3889bec7 0xb8ec155b 3.8e-43 0xb95cd829 0xb9efe023
            0x800002c0 0x39bcf0d7 0x3a424e49 0x80000955 0x3a28ebc1 0xba163d8f 0x800005d7 0x3b07bd2f
            0xbb2c6521 0x00000dfc 0x3b26ae11 0x3b04d3d5 0x800012fc 0xbc55ad5b 0x3c0f0275 0x000012d4
            0xbc4ce49b 0xbc7ffc4f 0x80006eda 0x3d68f0c3 0x3d5877bf 0x80004000 0x3d44aaa9 0xbd80e3c5
            0x80078000 0x3defc681 0xbe397105 0x8004eafa 0x3eb778d5 0xbe6b5419 0x000d0000 0x3f39597f
            0xbf633739 0x8031519c 0x3fe6a279 0x3f173f61 0x80160000 0xbf800002 0x3f800001 0xbf800001
            -1e-45 1e-45 0xff7fffff -inf 1 1 0x00800000 1e-45
            0 -0 1e-45 -1.5 inf 0xffc00001 snan 0
            -0 -0 1e-45 -1.5 inf 0xffc00001 snan -0
            1e-45 -1.5 inf 0xffc00001 snan -0 1e-45 -1.5
            inf 0xffc00001 snan -0 1e-45 -1.5 inf 0xffc00001
            snan -0 1e-45 -1.5 inf 0xffc00001 snan 0
            -0 0 -0 -0 1e-45 -1.5 inf 0xffc00001
            snan -0 1e-45 -1.5 inf 0xffc00001 snan -0
            1e-45 -1.5 inf 0xffc00001 snan -0 1e-45 -1.5
            inf 0xffc00001 snan -0 1e-45 -1.5 inf 0xffc00001
    run: |
      BSTART.VEC TFMA, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<1KB>
      BSTOP
    expect:
      flags: invalid underflow inexact
      tiles:
        N#1:
          dtype: FP32
          shape: [32, 8]
          rows: |
            0x4bd33cb6 0xcb6508af 0xcbc81e4b 0x4c5b615d 0x4cfea7f1 0x4c5d5351 0x4cd389fa 0x4c9a472b
            0x4e7b0a19 0x4e43d0c0 0xbed8b1f3 0xbf4a9c1c 0xbf64f2a2 0x3e5aedf5 0xbec09639 0xbe09d2d8
            0x3e35f636 0xbde63222 0x3d164dd7 0xbd478f4c 0xbdeeda9d 0xbc90c53c 0x3c7a7c11 0xbcee4d8b
            0x3b1a8cdf 0xbcfd2dca 0xbbcbaca0 0x3c0baca1 0xbb414eaf 0xbabae226 0x3b065c44 0xba15eaf5
            0x39800000 0x39800000 0xb9000000 0x39000000 0x38800000 0x38800000 0xb8000000 0xb8000000
            0xb7800000 0xb7800000 0x37000000 0x37000000 0x36800000 0x36800000 0x36000000 0x36000000
            0xb5800000 0x35800000 0x35000000 0x35000000 0x34800000 0x34800000 0x34000000 0x34000000
            0xc0665733 0x40ce2817 0x4128f9a7 0x41d1c47f 0x420caf17 0x42d05d8b 0xc31aa027 0x43e1aecb
            0xc437d617 0xc4d8903b 0x455bde9b 0xc5cb66e7 0xc65e5a9f 0x46a33e8f 0xc74a695b 0xc780a533
            0xc837412b 0xc894ec0b 0xc97313bf 0xc9a9cdb7 0x4a4ae75b 0x4aef0c4b 0xcb6df367 0x4bc6dd77
            0xcc4ed3e3 0x4c8bccf7 0x4d3a63a3 0x4ddca4cb 0xce23dcff 0x4ec0138b 0xcf0dfabb 0x4fef20eb
            0xd03046a7 0xd0e2e0a3 0xd126845b 0xd1c1e57b 0x5259217b 0x52dbaa77 0x536f7ef7 0x539a849b
            0x5459a55b 0x54afe48b 0xd52bb8df 0xd5f29787 0x567183b3 0xd6eb94ff 0x5763dd43 0x57dfc73f
            0x34a54e58 0x34a9069a -3e-45 0xb5c7f7f2 0x353c8ba0 -6e-45 0x35ca8332 0xb610e1a0
            -7e-45 0xb6c0465b 0xb66d7319 0x8000000c 0x37671aa1 0x371f596c 0x8000001e 0xb7b855be
            0x37b15624 -8e-44 0xb83585dc 0x37ec8d98 0x0000005b 0xb82eae28 0xb8b8ba92 2.5e-43
            0x391823ee 0x38bb766e 0x800001cc 0x39438e81 0xb948bba5 0x80000318 0xb9da7129 0xba431068
            0x800004e7 0x3a3a33a9 0x3adbd118 0x00000ff3 0x3ad0bdd4 0xbab9611c 0x800011e9 0x3b892670
            0xbbad727d 0x80002fe7 0x3bcc54ba 0x3b8fc7d3 0x00005a53 0xbcc6b874 0x3ca47949 0x0000b8da
            0xbce086e5 0xbcf5683c 0x000199d6 0x3db90557 0x3dcc704a 0x8003d4e8 0x3dc1ff75 0xbe3e1ec6
            0x0006d536 0x3e469530 0xbec2852e 0x000b1976 0x3f1deb3d 0xbece5281 0x0012f489 0x3fae57fa
            0xbfd7f726 0x803bcf10 0x40456657 0x3fc59b92 0x8064ed8e 0x28800000 0x3f800001 0xbf800001
            0x3fc00001 0x3fc00005 0x7f7fffff -inf 1 1 0x00800000 3e-45
            0 0 1e-45 -1.5 inf nan nan 0
            -0 -0 1e-45 -1.5 inf nan nan -0
            1e-45 -1.5 inf nan*5
            nan*8
            nan*7 0
            -0 0 0 0 1e-45 -1.5 inf nan
            nan -0 1e-45 -1.5 inf nan nan -3e-45
            3e-45 -1.5 inf nan nan inf -inf -inf
            inf nan*7
- rule: Equal values, the two zeros and NaNs keep their order, and NaNs come last
  cases:
  - name: TSORT, awkward FP32, ascending
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-0 1 -1 0x7fc00001 0 1e-45 0x3f800001 0x7f7fffff inf -inf 0xff7fffff 1 0 0xffc00001 -1e-45 0xbf800001]}
    run: |
      BSTART.SFU TSORT, FP32
      C.B.DIMI 64, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [-inf 0xff7fffff 0xbf800001 -1 -1e-45 -0 0 0 1e-45 1 1 0x3f800001 0x7f7fffff inf 0x7fc00001 0xffc00001]}
        M#1: {dtype: U32, rows: [9 10 15 2 14 0 4 12 5 1 11 6 7 8 3 13]}
  - name: TSORT, awkward FP16, ascending
    given:
      tiles:
        T#1: {dtype: FP16, rows: [inf 1 -1.001 -1 -65504 65504 6e-8 0 1.001 1 0x7e01 -6e-8 -0 0xfe01 0 -inf]}
    run: |
      BSTART.SFU TSORT, FP16
      C.B.DIMI 64, ->LB0
      B.IOR a0
      B.IOT T#1, mask=1111, ->U<128B>
      B.IOT mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [-inf -65504 -1.001 -1 -6e-8 0 -0 0 6e-8 1 1 1.001 65504 inf 0x7e01 0xfe01]}
        M#1: {dtype: U32, shape: [4, 16], rows: [15 4 2 3 11 7 12 14 6 1 9 8 5 0 10 13]}
