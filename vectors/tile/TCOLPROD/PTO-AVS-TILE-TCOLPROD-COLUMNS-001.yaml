id: PTO-AVS-TILE-TCOLPROD-COLUMNS-001
summary: "TCOLPROD: floats, signed integers, unsigned integers, long lines"
instruction: TCOLPROD
origin: avs fill, with the model's results
expect: {tiles: {U#1: U8 | 3 3 3 9}}
cases:
- rule: From 1, the elements are multiplied in index order, each step in the element type
  cases:
  - name: FP64 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64
         | 0x3ff0000000000001 0x7fefffffffffffff 5e-324 -0 0x0010000000000000 0 2 1 5e-324
         | 1.5 2 0.5 2 0.5 1 3 1 2
         | 0x3ff0000000000003 0.5 4 -3 1 inf 0xfff8000000000001 1 -1
         | -1.5 0.5 2 -1 1.5 2 1 snan 4
    run: BSTART.SFU TCOLPROD, FP64; C.B.DIMI 9, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow underflow inexact, tiles: {U#1: FP64 | 0xc002000000000005 inf 0 -0 0x000c000000000000 nan nan nan -4e-323}}
  - name: FP64 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64
         | 0x424f79eb2e5452a8 0x3ff06178b229337f 0x3cacc0b86848485e 0xc170b16a4187195e 0x3ff06178b229337f 0x3e79aa2e0b9f7e10 0xbdac005b03d7c624 0x431704bdcd8a3502 0x3ff06178b229337f 0xbd8f59164ce49424 0xc108c18cfaa07f17 0x3ff06178b229337f 0xbc85e5d461398d2f 0x3ff06178b229337f*2 0x3ddc906206e1d440 0x1e46b0b7e4fb8512 0x9e5c8c3269747045 0x1fdc000000000000 0x2004751578f07e25 0x9fec2236dbd5386a 0xa009999999999998 0xa007d73081ad735a 0x1ff3e8922842d661 0x1ffb000000000000 0x2000000000000000 0xa0078dceaf50967b 0xc0070a67e405db24 -0.875 0x400f693b76000000 0x3ffd7aa0fd6fed15 0x3ff10a5883f4af38 1.625 0xc0064be6fa4ac1a2 0xbfe4f986fff68325 0x3ffd1cfddbda336d 0.6875 0x3fe312f48ea4f70d 0xbfe4f330db4090b9 -0.8125 0x5fe0000000000000 0xdfe8000000000000 0x5fe4334acc79f1b1 0xe7427cf5d27b2052 -0 0 0x80000a05eaba5929 1.5 0xbffbcf8c5bbae62d -0 inf inf
         | 0x3ff06178b229337f 0xc2eb34a8ca8435ee 0x3ff06178b229337f*2 0xc26066e03f24fc6b 0x3ff06178b229337f*3 0xc07580df595c81b4 0x3ff06178b229337f*2 0xc034a3e0cdf6f43c 0x3ff06178b229337f 0xc17c71788df2746f 0x422b2bd794a0271c 0x3ff06178b229337f 0x9e4f06c673fe86b9 0x9e5ae7035b173cc9 0x9fdb88a404a95400 0x1ff0000000000000 0x1ff9198b14241c77 0x9ff4000000000000 0x1ff579da177f205d 0x2009b7ba21942336 0xa002f684bda12f68 0x2000000000000000 0x1ff5bcc29c31ffb6 0xbff638ba9cdbe95d 0x3fe2492492492492 1 0xbff1a322463eefa3 0x3fe996cfa8dd4d75 0xbffdd64bc1f1eb48 -1.375 0x3fe2a35eb1105ce3 0x3fe1399cbd271a4f 0xbfe3bd9df114734e 0.75 0x3ff98b542df8d4d7 0xbfd4b622a05207b1 0xdfffffffffffffff 0xdff5555555555555 0xdff95898e266c5b7 0xe7351c8df77fa4ad -inf inf 0x7fda6b69bb1106e7 0xfff8000000000001 2.25 snan inf snan
    run: BSTART.SFU TCOLPROD, FP64; C.B.DIMI 52, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: FP64 | 0x42501cd5e07f39b9 0xc2ebda6543b1caa2 0x3cad6fe1abd19a9e 0xc171171bc2320250 0xc260cacba8d86162 0x3e7a46875ce6a31a 0xbdacaaf06615beab 0x431790f83017d63b 0xc07603ded96674f0 0xbd900c076ea6e7ef 0xc109585d209a43d8 0xc035219e03c1f172 0xbc866b3ae855116b 0xc17d1ebf088ec667 0x422bd15e56f3c2dc 0x3ddd3e64d21a916b -0 5e-324 0x8000c0bc7c20a14c 0x000a3a8abc783f12 0x8005844bf73b6fd7 0x000fffffffffffff 0x800fffffffffffff (0x0010000000000000 0x8010000000000000)*2 0x400fffffffffffff -0.5 0x400f693b76000000 0xc0003f6dbdafafde 0x3feb40c875b4e5ae 0xc0083e1d8d948f2a 0x400ea85d9826ca3f 0xbfd86ee2115beb65 0x3fef57a234cfccc9 0xbfdb24b92b7c1e8b 0x3fdc9c6ed5f77294 0xbff0b935a3fbf5d6 0x3fd0d3fc2242a640 0xffefffffffffffff inf -inf inf nan nan 0xbf708ce73c934fca nan 0xc00f497de73242f3 nan inf nan
  - name: FP32 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32
         | 0x3f800001 0x7f7fffff 1e-45 -0 0x00800000 0 2 1 1e-45
         | 1.5 2 0.5 2 0.5 1 3 1 2
         | 0x3f800003 0.5 4 -3 1 inf 0xffc00001 1 -1
         | -1.5 0.5 2 -1 1.5 2 1 snan 4
    run: BSTART.SFU TCOLPROD, FP32; C.B.DIMI 9, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow underflow inexact, tiles: {U#1: FP32 | 0xc0100005 inf 0 -0 0x00600000 nan nan nan 0x80000008}}
  - name: FP32 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32
         | 0xb75e3b65 0x3fe27b98*3 0x3bc09ffa 0xc03e4d1a 0x35a5760b 0xbdb994f8 0x3fe27b98 0xb8d1cfa5 0x4c729f58 0x4ba1b646 0xc0d0ab29 0x3fe27b98*2 0x42e963a0 0x99f2623d 0x1a000000 0x1f800000 0x9fb5779f 0x9f700000 0x1f3cdb50 0x2033fec4 0x1fd00000 0x20042108 0x1fbc2c7b 0x20600000 0xc02aaaaa 0xbf042108 0xbffa0d8f 0xbf154e0f 0x3f4b895d -0.75 0x3f6d0cf7 0x3ef0fd3c 0.5 0x3ebe840f 0xbf135b65 0x3fc93e51 0xbf771b08 0xdfffffff 0xdfe0928e 0x5fe1eeea 0xdf800000 0xbf952a03 -1e-45 -1e-45 0x000004ab 0x9e746604 1.7e-43 -1.5 0xfed1d729
         | 0x3fe27b98 0xb43143d3 0xc2992403 0xb42cc9a5 0x3fe27b98*4 0x47032f67 0x3fe27b98*4 0xc310ab8b 0x34c9fec3 0x3fe27b98 0x99d33c3c 0x9a000000 0x20680000 0x2026620d 0x9f55747e 0x9fe00000 0x1fb60c9f 0xa01d89d8 0x1ff80000 0xa02e230e 0x1f924925 1.5 0xbf780000 0x3f830b53 0xbf6ed744 -0.625 0xbf8f09f3 0xbfa2d909 0x3f358113 0xbf5cd243 0.75 0x3efd0c73 0x401c2565 0.96875 0xdf000000 0x5f11e9ad 0x5f1108b3 0x5f800000 0x40556000 -inf -1.5 0x7e9e3da5 0x9e000000 0x7e86fbd7 -0 0x0002f273
    run: BSTART.SFU TCOLPROD, FP32; C.B.DIMI 52, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: FP32 | 0xb7c49bba 0xb49cd375 0xc3077bba 0xb498dd6f 0x3c2a6a3a 0xc0a85bf1 0x36126218 0xbe242f1c 0x47681e5d 0xb9399e9b 0x4cd6a5ce 0x4c0f10fc 0xc1389bd8 0xc37ffa92 0x3532b46d 0x434e7aa1 0 -0 0x00740000 0x8075f112 0x001903a7 0x80294ffa 0x007fffff (0x80800000 0x00800000)*2 0xc07fffff 0.5 -2 0x3f0b4c1e 0xbefe6bb4 0x3f568eec 0xbf96cb2d 0x3eaadc8d 0xbedcd243 0x3e8ee30b 0xbe91a87d 0x40757ebe 0xbf6f6230 0x7f7fffff 0xff7fffff inf -inf 0xc078a7c9 inf 3e-45 0x3938aa70 0x0000f466 0x377f3422 0 0xbd1a9a7f
  - name: TF32 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32
         | 1.001 0x7f7fe000 1e-41 -0 0x00800000 0 2 1 1e-41
         | 1.5 2 0.5 2 0.5 1 3 1 2
         | 1.003 0.5 4 -3 1 inf 0xffc02000 1 -1
         | -1.5 0.5 2 -1 1.5 2 1 snan 4
    run: BSTART.SFU TCOLPROD, TF32; C.B.DIMI 9, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow underflow inexact, tiles: {U#1: TF32 | -2.26 inf 0 -0 0x00600000 nan nan nan -9e-41}}
  - name: TF32 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32
         | 0.87 1.392 -27.55 1.392 1.392 1.392 0x3933e000 1.392*5 -0.747 -0.639 1.392 0x393e0000 0x1ccec000 0x1d6f0000 0x1fc00000 0x206a2000 0x1ee00000 0xa02a8000 0x9fede000 0x20688000 0x1fc00000 0x20000000 0x9fbaa000 1.373 -0.875 -1.625 0.9937 0.7837 -1.128 0.75 -0.777 -1.034 0.75 -0.625 -0.7915 -0.7905 0x5f000000 0xdf600000 0x5f89c000 0xe9ca0000 0x1de7e000 -0 -1e-41 0xffc02000 0x1d9a6000 -1.062 -6e-41 inf
         | 1.392 0xba8c2000 1.392 0xb987a000 -4.887 -0.1423 1.392 0x427ea000 -2748 0xba506000 0xb9454000 0.4834 1.392 1.392 0x3b556000 1.392 0x9d500000 0x1d4da000 0x9f800000 0x1f800000 0x9f01c000 0x9fc00000 0x2009a000 0x1f8ce000 0xa02aa000 0x20000000 0x202fa000 0.728 1.143 -0.75 -0.8335 0.4973 1.5 0.3362 0.5396 -2.8125 -0.906 -1.131 0.333 0xbf760000 0xdfffe000 0xdf924000 0xdf6de000 0xe984e000 1.9e-21 -1.5 -1.5 -0 0x9e3a8000 0x3ffe0000 0x7eb1e000 inf
    run: BSTART.SFU TCOLPROD, TF32; C.B.DIMI 52, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: TF32 | 1.211 0xbac30000 0xc2196000 0xb9bcc000 -6.8 -0.1981 0x397a6000 88.5625 -3824 0xba910000 0xb9894000 0.673 -1.04 -0.8896 0.00453 0x39844000 -0 1e-41 0x80300000 0x00750000 0x80072000 0x007fe000 0x807fe000 (0x00800000 0x80800000)*2 0.9995 -1 1.21875 0xbf540000 0.3896 -1.691 0.2522 -0.4192 2.908 -0.679 0.707 -0.2637 0.76 0xff7fe000 inf -inf inf 1e-41 0 2e-41 nan -5e-41 -2.107 0xbbde6000 inf
  - name: HF32 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32
         | 1.0005 0x7f7ff000 6e-42 -0 0x00800000 0 2 1 6e-42
         | 1.5 2 0.5 2 0.5 1 3 1 2
         | 1.0015 0.5 4 -3 1 inf 0xffc01000 1 -1
         | -1.5 0.5 2 -1 1.5 2 1 snan 4
    run: BSTART.SFU TCOLPROD, HF32; C.B.DIMI 9, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow underflow inexact, tiles: {U#1: HF32 | -2.255 inf 0 -0 0x00600000 nan nan nan 0x80008000}}
  - name: HF32 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32
         | -1.3374 -1.3374 0xb8e09000 -1.3374 0xb8bf3000 23.29 0xbb77e000 -1.3374 0.3411 -1.3374*7 0x9c840000 0x9d000000 0xa0040000 7e-20 0x9ff2b000 0x9fa00000 0xa0212000 0x9f800000 0xa019b000 0xa0000000 -0.9998 -1.1704 0.71875 0.5603 -1.1147 -1.9014 -1.5435 -0.3962 -1.5625 0.8943 -2.013 -1.548 -0.5823 0x5faaa000 0x5fce5000 0x5f800000 inf 0x003a5000 1.5 0x7ee87000 0xfefd3000 -0 0x000f5000 0x7eb63000
         | 0xbb98a000 0xbdb5c000 -1.3374 28440 (-1.3374)*3 -5598 -1.3374 0x38c91000 8.1 0xb8ac1000 0x3c775000 -10.26 -7610 21984 0x9cba3000 0x1d000000 0x9fb80000 0x9f989000 0x9fe00000 0x200cc000 0x9fcb5000 0x207ff000 0x9fd53000 0x20000000 -0.5 1.7085 1 -0.9944 -2.012 1.5 -1.5 0.7766 -1.6895 -1.5 -1.5 1.625 -1.35 0xdf400000 0x5f1ed000 0xdf800000 -0 0x7ec0d000 0 6e-42 0x0001b000 inf 0x7eec9000 0x00087000
    run: BSTART.SFU TCOLPROD, HF32; C.B.DIMI 50, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: HF32 | 0.00623 0.11868 0x39163000 -38032 0x38ffb000 -31.15 0x3ba5c000 7486 -0.4562 0xb9067000 -10.836 0x38e62000 0xbca56000 13.723 10176 -29400 0 -0 0x005ee000 0x80314000 0x006a3000 0x80580000 0x007ff000 0x80800000 0x00800000 0x80800000 0.4999 -1.9995 0.71875 -0.5571 2.242 -2.852 2.315 -0.3077 2.64 -1.3413 3.02 0xc0210000 0.7861 0xff7ff000 inf -inf nan 0.6863 0 0x3a687000 0xbcd5a000 nan 0.22107 0.0938
  - name: FP16 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16
         | 1.001 65504 6e-8 -0 0x0400 0 2 1 6e-8
         | 1.5 2 0.5 2 0.5 1 3 1 2
         | 1.003 0.5 4 -3 1 inf 0xfe01 1 -1
         | -1.5 0.5 2 -1 1.5 2 1 snan 4
    run: BSTART.SFU TCOLPROD, FP16; C.B.DIMI 9, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow underflow inexact, tiles: {U#1: FP16 | -2.26 inf 0 -0 4.58e-5 nan nan nan -5e-7}}
  - name: FP16 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16
         | -0.2427 0.00735 1.663 1202 0xbda0 0x91dc -5136 0xbda0 0xbda0 999 0.06247 0xbda0 0x57c9 0.01814 0xbda0 0xbda0 6.51e-5 0x0c00 0xa150 0x1d00 0x1e01 0x9a00 0x9dff 0x9c00 0x2155 0xa231 0x9dfc 0xb9c0 -1.777 -1.886 0.946 1.815 0.75 1.037 -0.9907 0x3ed0 -1.75 0.741 1.927 -1.875 -128 319.75 245.875 -256 -1.5 0x1165 0x8055 -inf -inf 0x9400 -6e-8 6e-8
         | 0xbda0*4 -1035 0xbda0 0xbda0 488.25 0.04675 0xbda0 0xbda0 14720 0xbda0 0xbda0 0.01351 0.2032 0x0b80 0x8800 0x9c00 0xa207 0.00629 0x19d0 0xa155 0.01562 0x1e00 0x1d2b 0xa159 0x3990 -0.5625 1.061 0.756 -1.5 0.644 -0.731 -1.276 -1.375 -0.6045 -1.991 1.396 0.8145 -511.75 0xda67 266.5 256 snan 0x910d 30576 -inf 0xfe01 0x18ac inf 1.5
    run: BSTART.SFU TCOLPROD, FP16; C.B.DIMI 52, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: FP16 | 0.3413 0xa14b -2.338 -1690 1455 0x141f 7224 -686.5 0xac35 -1405 -0.0878 -20704 0xd979 0xa688 -0.019 -0.286 0 -0 0x02a8 0x83c4 3.69e-5 0x808c 6.1e-5 0x8400 0x0400 0x8400 0x0400 -0.4998 1 -2 0.715 -2.723 0.483 -0.7583 1.265 -2.342 1.058 -1.476 2.691 -1.527 65504 -65504 inf -inf nan -4e-7 -0.1549 inf nan -2.2e-6 -inf 1e-7
  - name: BF16 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16
         | 1.01 3.39e38 9e-41 -0 0x0080 0 2 1 9e-41
         | 1.5 2 0.5 2 0.5 1 3 1 2
         | 1.02 0.5 4 -3 1 inf 0xffc1 1 -1
         | -1.5 0.5 2 -1 1.5 2 1 snan 4
    run: BSTART.SFU TCOLPROD, BF16; C.B.DIMI 9, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow underflow inexact, tiles: {U#1: BF16 | 0xc015 inf 0 -0 8.8e-39 nan nan nan -7e-40}}
  - name: BF16 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16
         | -1.586 -1.586 -9.125 -488 34.25 -1.586 -49.75 0xbb73 0.00696 -1.586 -1.586 -1.586 -1256 -1.586 -1.586 1560 0x9dcd 0x9e00 0x9fd0 0x9fc7 0x9f85 0x1fc0 0x9ff9 0xa02a 0x9fe0 0xa035 0x1fab -0.5 0xbf92 -1.62 -1.85 0.76 -1.5 -0.396 -0.5625 -1.25 0.875 1.12 -1.555 0x3fbe 0xdfcc 1.19e19 0xdf39 0x5f80 -1.5 -inf 0 -0 -inf 1.2e-39 0xffc1 0x1f40
         | -43 1.125 -1.586 -1.586 -1.586 -0.326 -1.586 -1.586 -1.586 -15 0xc155 -0.0255 -1.586 0.0184 -66.5 -1.586 0x9dbe 6.8e-21 0xa000 0x1fe8 0xa065 0xa002 0xa003 0x1fc0 0xa012 0x1fb5 0x2040 1.99 -0.875 2.46875 0xbf3a -0.75 -1.12 0.8 -0.965 0.96875 0.51 0xc01d 0xc015 -1.125 0xdf20 0xdfc6 0xdfb1 0xdf80 -9e-41 -0 -0 1.5 9e-41 1.23e38 0xffc1 0x1f03
    run: BSTART.SFU TCOLPROD, BF16; C.B.DIMI 52, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: BF16 | 68 0xbfe4 14.5 772 -54.25 0x3f04 79 0.0059 0xbc35 23.75 21.125 0.0405 1992 -0.0292 105.5 -2480 0 -0 0x0068 0x805a 0x0077 -9e-39 0x007f 0x8080 0x0080 0x8080 0x0080 -0.996 1 -4 1.34375 0xbf12 0x3fd6 -0.318 0.543 -1.21 0.447 0xc02f 3.625 0xbfd6 3.39e38 0xff7f inf -inf 2e-40 nan -0 -0 -inf 0.146 nan 1.1e-39
  - name: E4M3 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3
         | 1.125 448 0x01 -0 0x08 0 2 1 0x01
         | 1.5 2 0.5 2 0.5 1 3 1 2
         | 1.375 0.5 4 -3 1 0 0xff 1 -1
         | -1.5 0.5 2 -1 1.5 2 1 nan 4
    run: BSTART.SFU TCOLPROD, E4M3; C.B.DIMI 9, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: overflow underflow inexact, tiles: {U#1: E4M3 | -3.75 nan 0 -0 0x06 0 nan nan 0x88}}
  - name: E4M3 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3
         | 1.625 -3.25 1.625 11 1.625 1.625 -4.5 0.6875 -7.5 22 1.625 1.625 0x0a 1.625 1.625 0xa6 -0.014 0x90 -0.0625 0x1d 0x9c 0x23 0x9d 0x9c 0x19 -0.125 -0.5 -0.6875 1.25 1.125 -1.375 0.75 -1.75 0.6875 -0.875 1.125 -1.125 0.6875 16 -30 -16 -56 0 -1.5 72 0 0 0xff 0x13 1.5
         | -0.75 1.625 80 1.625 -18 1.375 1.625*4 -3 12 1.625 -2.75 -0.0625 1.625 -0.014 0.03125 -0.125 0x9a 0xa1 -0.0625 0xa1 0.15625 0.21875 0.125 -0.9375 1.375 1 -1.125 -2.25 -0.4375 -0.625 -1.625 -0.9375 -2.5 -1.5 -0.875 28 15 -30 44 -1.5 0 0x05 0x81 0xff 1.5 0.0625 0
    run: BSTART.SFU TCOLPROD, E4M3; C.B.DIMI 50, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: E4M3 | -1.25 -5.5 128 18 -30 2.25 -7.5 1.125 -12 36 -5 20 0.03125 -4.5 0x9d 0xab 0 -0 0x04 0x84 0.014 0x86 0.014 0x88 0x08 0x88 0.46875 -0.9375 1.25 -1.25 3 -0.3125 1.125 -1.125 0.8125 -2.75 1.75 -0.625 448 -448 nan nan -0 -0 0.6875 -0 nan nan 0x01 0
  - name: E5M2 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2
         | 1.25 57344 2e-5 -0 6e-5 0 2 1 2e-5
         | 1.5 2 0.5 2 0.5 1 3 1 2
         | 1.75 0.5 4 -3 1 inf 0xff 1 -1
         | -1.5 0.5 2 -1 1.5 2 1 snan 4
    run: BSTART.SFU TCOLPROD, E5M2; C.B.DIMI 9, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow underflow inexact, tiles: {U#1: E5M2 | -5 inf 0 -0 5e-5 nan nan nan 0x88}}
  - name: E5M2 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2
         | -1.25 0xb1 -14 -1.25*5 0xb3 -1.25 0.75 0.25 -1.25 -3 -0.4375 56 0x18 -0.003 -0.007 -0.005 0x1c 0x9e 0x9c -0.005 0.005 0.5 -0.5 -1.75 0.625 0.75 0.75 256 256 -28672 1.5 -2e-5 -0 -1.5 2e-5 inf snan -inf
         | 0xab -1.25 -1.25 0xad 0.21875 -24 -0.625 -0.5 -1.25 0.375 -1.25 -1.25 0.625 -1.25 -1.25 -1.25 0x1c 0x1c -0.005 0x20 0x1e 0x20 -0.014 0x22 0.014 -0.875 -0.5 1.75 0.4375 -0.75 1.75 -224 256 28672 0xff -2e-5 2e-5 1.5 -1.5 snan snan inf
    run: BSTART.SFU TCOLPROD, E5M2; C.B.DIMI 42, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        U#1: E5M2 | 0.0625 0.1875 16 0.09375 -0.25 32 0.75 0.625 0.25 -0.5 -1 -0.3125 -0.75 4 0.5 -64 0 -2e-5 3e-5 -3e-5 3e-5 -5e-5 6e-5 -6e-5 6e-5 -0.4375 0.25 -3 0.25 -0.5 1.25 -57344 inf -inf nan 0 -0 -2 -3e-5 nan nan -inf
  - name: S64 lines of four
    given:
      tiles:
        T#1: S64
         | 0x7fffffffffffffff -1 0xad118be540b5445e 0x0000000100000001 2 0x8000000000000001 3
         | 1 -1 0x627cf0b03440f1fb 0x00000000ffffffff 3 -2 0
         | 1 -1 0xdd6c6830582e60f7 3 5 -1 5
         | -1 -1 0xc8f80fd16a487ce7 5 7 1 7
    run: BSTART.SFU TCOLPROD, S64; C.B.DIMI 7, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 0x8000000000000001 1 0xfca0198b92177eea -15 210 2 0}}
  - name: S64 corners
    given:
      tiles:
        T#1: S64
         | 0 0x8f3977c81a2df085*2 0x3333333333333333 0x8f3977c81a2df085*5 0x9999999999999999 0xaaaaaaaaaaaaaaaa 0xbbbbbbbbbbbbbbbb 0xcccccccccccccccc 0x8f3977c81a2df085*2 -1 0 0x70c68837e5d20f7b*3 0x4444444444444444 0x70c68837e5d20f7b*2 0x7777777777777777 0x70c68837e5d20f7b*6 0xeeeeeeeeeeeeeeee 0x70c68837e5d20f7b 56503 0x00000000a7a9fc4e 46497 0xa47e20bebf1fab1f 0x00000000a2cfd835 0x0000000097bc3c4f 0x0000849cfe151337 0x0000000091921dbd 53576 0x000000008bb452c8 0x0000b0a6a493449d 0x0000a1c07bbe63cf 33837 0xc85b25d8f4e0959b 0x80914fdbb587b099 0xfbe917566c0b7c37 0xe5d20f7b00000000 0x6e57491648b777b3 0 0 0 0x7fffffffffffffff 0x8000000000000000 1 -1 1 1 -1 1 -1 0x7fffffffffffffff
         | 0x8f3977c81a2df085 0x1111111111111111 0x2222222222222222 0x8f3977c81a2df085 0x4444444444444444 0x5555555555555555 0x6666666666666666 0x7777777777777777 0x8888888888888888 0x8f3977c81a2df085*4 0xdddddddddddddddd 0xeeeeeeeeeeeeeeee 0x8f3977c81a2df085 0x70c68837e5d20f7b 0x1111111111111111 0x2222222222222222 0x3333333333333333 0x70c68837e5d20f7b 0x5555555555555555 0x6666666666666666 0x70c68837e5d20f7b 0x8888888888888888 0x9999999999999999 0xaaaaaaaaaaaaaaaa 0xbbbbbbbbbbbbbbbb 0xcccccccccccccccc 0xdddddddddddddddd 0x70c68837e5d20f7b -1 51346 52588 0x0000c4e5f9d60033 51615 33713 0x00000000c11596f5 0x00000000c5fa8c82 0x9ec887593d1822c7 0x0000f5d91b79743d 0x0000f0ffb657dde2 0x0000967112a8c9c3 0xf18efddd38ff504a 0xc533faf92776787f 0x00000000a217c3ea 0x0000fd8a933a5daa 0xd625562ec6e69038 0x1a2df08500000000 0x8f3977c81a2df085 0 1 -1 0 0 1 1 0x7fffffffffffffff 0x8000000000000000 0 -1 -1 -1
    run: BSTART.SFU TCOLPROD, S64; C.B.DIMI 63, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: S64 | 0 0x29a6d5e197dacdd5 0x534dabc32fb59baa 0x7cf481a4c790697f 0xa69b57865f6b3754 0xd0422d67f7460529 0xf9e903498f20d2fe 0x238fd92b26fba0d3 0x4d36af0cbed66ea8 0x76dd84ee56b13c7d 0xa0845acfee8c0a52 0xca2b30b18666d827 0xf3d206931e41a5fc 0x1d78dc74b61c73d1 0x471fb2564df741a6 0x70c68837e5d20f7b 0 0xd6592a1e6825322b 0xacb2543cd04a6456 0x830b7e5b386f9681 0x5964a879a094c8ac 0x2fbdd29808b9fad7 0x0616fcb670df2d02 0xdc7026d4d9045f2d 0xb2c950f341299158 0x89227b11a94ec383 0x5f7ba5301173f5ae 0x35d4cf4e799927d9 0x0c2df96ce1be5a04 0xe287238b49e38c2f 0xb8e04da9b208be5a 0x8f3977c81a2df085 0x00000000acecd85e 0x00008689dac0e6e8 0x8bb26e466dba2f13 0x320c1a8892069f41 0x000053c0ed579ba5 0x7271b56203f7019b 0x999f8b0aa3ebd5ee 0xade08c44634037eb 0xc8fb647de20e7e28 0x99bc1b70529fbc90 0x1f5d08ec0e148897 0xa4598d7cf76a89d6 0x778b962505f4aa53 0x4298f9b06e2ad0ae 0x60324b78b4ecda9a 0x3b1177f43bcc1c08 0 -1 0*5 1 -1 0x7fffffffffffffff 0x8000000000000000 0 -1 1 0x8000000000000001
  - name: S32 lines of four
    given:
      tiles:
        T#1: S32
         | 0x7fffffff -1 0x5081e85e 65537 2 0x80000001 3
         | 1 -1 0x37f9a44a 65535 3 -2 0
         | 1 -1 0xa71737cd 3 5 -1 5
         | -1 -1 0x46a190eb 5 7 1 7
    run: BSTART.SFU TCOLPROD, S32; C.B.DIMI 7, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 0x80000001 1 0x381dc114 -15 210 2 0}}
  - name: S32 corners
    given:
      tiles:
        T#1: S32
         | 0 0x8651829b 0x22222222 0x8651829b*2 0x55555555 0x8651829b*3 0x99999999 0x8651829b 0xbbbbbbbb 0xcccccccc 0xdddddddd 0x8651829b*2 0x79ae7d65 0x11111111 0x22222222 0x33333333 0x79ae7d65 0x55555555 0x66666666 0x79ae7d65 0x88888888 0x79ae7d65*3 0xcccccccc 0x79ae7d65 0xeeeeeeee -1
         | 0x8651829b 0x11111111 0x8651829b 0x33333333 0x44444444 0x8651829b 0x66666666 0x77777777 0x88888888 0x8651829b 0xaaaaaaaa 0x8651829b*3 0xeeeeeeee -1 0 0x79ae7d65*3 0x44444444 0x79ae7d65*2 0x77777777 0x79ae7d65 0x99999999 0xaaaaaaaa 0xbbbbbbbb 0x79ae7d65 0xdddddddd 0x79ae7d65*2
    run: BSTART.SFU TCOLPROD, S32; C.B.DIMI 32, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S32 | 0 0x4c60f74b 0x98c1ee96 0xe522e5e1 0x3183dd2c 0x7de4d477 0xca45cbc2 0x16a6c30d 0x6307ba58 0xaf68b1a3 0xfbc9a8ee 0x482aa039 0x948b9784 0xe0ec8ecf 0x2d4d861a 0x79ae7d65 0 0xb39f08b5 0x673e116a 0x1add1a1f 0xce7c22d4 0x821b2b89 0x35ba343e 0xe9593cf3 0x9cf845a8 0x50974e5d 0x04365712 0xb7d55fc7 0x6b74687c 0x1f137131 0xd2b279e6 0x8651829b
  - name: S16 lines of four
    given:
      tiles:
        T#1: S16
         | 32767 -1 -30231 257 2 -32767 3
         | 1 -1 -14119 255 3 -2 0
         | 1 -1 9666 3 5 -1 5
         | -1 -1 12762 5 7 1 7
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 7, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -32767 1 15156 -15 210 2 0}}
  - name: S16 corners
    given:
      tiles:
        T#1: S16
         | -27781*6 26214 -27781 -27781 -27781 -21846 -27781 -27781 -8739 -4370 -1
         | 0 4369 8738 13107 17476 21845 -27781 30583 -30584 -26215 -27781 -17477 -13108 -27781 -27781 -27781
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 16, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 valid=1x16 cycle step=-2517 | 0}}
  - name: S8 lines of four
    given:
      tiles:
        T#1: S8
         | 127 -1 -124 17 2 -127 3
         | 1 -1 72 15 3 -2 0
         | 1 -1 -44 3 5 -1 5
         | -1 -1 41 5 7 1 7
    run: BSTART.SFU TCOLPROD, S8; C.B.DIMI 7, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | -127 1 -128 -15 -46 2 0}}
  - name: S8 corners
    given: {tiles: {T#1: S8 | -69 17 34 51 -69*4 | 0 -69 -69 -69 68 85 102 119}}
    run: BSTART.SFU TCOLPROD, S8; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 valid=1x8 cycle step=107 | 0}}
  - name: U64 lines of four
    given:
      tiles:
        T#1: U64
         | 0x7fffffffffffffff 0xffffffffffffffff 0x1d69f04d5f595077 0x0000000100000001 2 0x8000000000000001 3
         | 1 0xffffffffffffffff 0xb1515dc62644f386 0x00000000ffffffff 3 0xfffffffffffffffe 0
         | 1 0xffffffffffffffff 0x1f24551cefe2bdf4 3 5 0xffffffffffffffff 5
         | 0xffffffffffffffff*2 0xef44bb46e04d7180 5 7 1 7
    run: BSTART.SFU TCOLPROD, U64; C.B.DIMI 7, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 0x8000000000000001 1 0xc146ca030aea4c00 0xfffffffffffffff1 210 2 0}}
  - name: U64 corners
    given:
      tiles:
        T#1: U64
         | 0 0x8c2e9fda37276dab 0x2222222222222222 0x8c2e9fda37276dab 0x4444444444444444 0x5555555555555555 0x8c2e9fda37276dab*6 0xcccccccccccccccc 0x8c2e9fda37276dab 0xeeeeeeeeeeeeeeee 0x8c2e9fda37276dab 0x73d16025c8d89255 0x1111111111111111 0x73d16025c8d89255*2 0x4444444444444444 0x73d16025c8d89255 0x6666666666666666 0x73d16025c8d89255 0x8888888888888888 0x73d16025c8d89255*2 0xbbbbbbbbbbbbbbbb 0x73d16025c8d89255*4 59001 0x00000000f0b2cea3 0x0000aeae43e636b7 0x9cce3f5e0c3a46c3 36826 0x00000000ee3d1471 0x0000ed41efffb766 0xf397e4b40660ee89 0x0000ec8021091d6b 0x000092cb4454e2f2 0x00008d53a4dcb095 0x0000879b96be10e9 0xfd25828e27331c2f 0xcb78e6c7b41d5887 0x0000d3418752216a 0xf482298af22231b1 0xc8d8925500000000 0xe311815998efdafd 0 1 0xffffffffffffffff 0x7fffffffffffffff 0x8000000000000000 0 1*4 0xffffffffffffffff*3
         | 0x8c2e9fda37276dab 0x1111111111111111 0x8c2e9fda37276dab 0x3333333333333333 0x8c2e9fda37276dab*2 0x6666666666666666 0x7777777777777777 0x8888888888888888 0x9999999999999999 0xaaaaaaaaaaaaaaaa 0xbbbbbbbbbbbbbbbb 0x8c2e9fda37276dab 0xdddddddddddddddd 0x8c2e9fda37276dab 0xffffffffffffffff 0 0x73d16025c8d89255 0x2222222222222222 0x3333333333333333 0x73d16025c8d89255 0x5555555555555555 0x73d16025c8d89255 0x7777777777777777 0x73d16025c8d89255 0x9999999999999999 0xaaaaaaaaaaaaaaaa 0x73d16025c8d89255 0xcccccccccccccccc 0xdddddddddddddddd 0xeeeeeeeeeeeeeeee 0xffffffffffffffff 64462 58931 46260 49979 0x00000000fc0344e2 0x00000000f22b2e0f 0x0000000085db144d 0x00000000b89f1a57 43437 0x000000008ddaf3f0 0x0000f52749e19ff2 0xf35afa45ec69c425 49397 0x00000000de1b7212 0xc79e9619ab42799b 0xb8a60aa8a533b12b 0x37276dab00000000 0x8c2e9fda37276dab 0*5 1 1 0xffffffffffffffff 0x7fffffffffffffff 0x8000000000000000 1 0xffffffffffffffff 0x7fffffffffffffff
    run: BSTART.SFU TCOLPROD, U64; C.B.DIMI 63, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U64 | 0 0x6e1f0668eb41a35b 0xdc3e0cd1d68346b6 0x4a5d133ac1c4ea11 0xb87c19a3ad068d6c 0x269b200c984830c7 0x94ba26758389d422 0x02d92cde6ecb777d 0x70f833475a0d1ad8 0xdf1739b0454ebe33 0x4d3640193090618e 0xbb5546821bd204e9 0x29744ceb0713a844 0x97935353f2554b9f 0x05b259bcdd96eefa 0x73d16025c8d89255 0 0x91e0f99714be5ca5 0x23c1f32e297cb94a 0xb5a2ecc53e3b15ef 0x4783e65c52f97294 0xd964dff367b7cf39 0x6b45d98a7c762bde 0xfd26d32191348883 0x8f07ccb8a5f2e528 0x20e8c64fbab141cd 0xb2c9bfe6cf6f9e72 0x44aab97de42dfb17 0xd68bb314f8ec57bc 0x686cacac0daab461 0xfa4da64322691106 0x8c2e9fda37276dab 0x00000000e2b2185e 0x0000d87099459c79 0x7b4d5a459c5724ac 0x3dcd3dfd3554d7f1 0x00008d9c6e42e674 0xe15dec72303b809f 0x4be8ad9f0c8021ae 0xa63ea37aa241fa8f 0x9cc068655794844f 0x819b81b52f1478e0 0xbb70e07b9a4077da 0xd056dd3f09fbd5ad 0x66d08f71d90d38fb 0xaa869a1d23b9577e 0xfca8007b2bd9552e 0x927bd8bf4b5cb9bb 0 0xffffffffffffffff 0*6 1 0xffffffffffffffff 0x7fffffffffffffff 0x8000000000000000 0xffffffffffffffff 1 0x8000000000000001
  - name: U32 lines of four
    given:
      tiles:
        T#1: U32
         | 0x7fffffff 0xffffffff 0x190d1837 65537 2 0x80000001 3
         | 1 0xffffffff 0xaea3114f 65535 3 0xfffffffe 0
         | 1 0xffffffff 0xaadeadc1 3 5 0xffffffff 5
         | 0xffffffff*2 0x1d425de1 5 7 1 7
    run: BSTART.SFU TCOLPROD, U32; C.B.DIMI 7, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0x80000001 1 0x5bd85699 0xfffffff1 210 2 0}}
  - name: U32 corners
    given:
      tiles:
        T#1: U32
         | 0xa4af7ac5*4 0x44444444 0xa4af7ac5 0x66666666 0x77777777 0xa4af7ac5 0x99999999 0xaaaaaaaa 0xa4af7ac5 0xcccccccc 0xa4af7ac5*2 0xffffffff 0 0x5b50853b 0x22222222 0x5b50853b 0x44444444 0x5b50853b*3 0x88888888 0x5b50853b*3 0xcccccccc 0xdddddddd 0x5b50853b*2
         | 0 0x11111111 0x22222222 0x33333333 0xa4af7ac5 0x55555555 0xa4af7ac5*2 0x88888888 0xa4af7ac5*2 0xbbbbbbbb 0xa4af7ac5 0xdddddddd 0xeeeeeeee 0xa4af7ac5 0x5b50853b 0x11111111 0x5b50853b 0x33333333 0x5b50853b 0x55555555 0x66666666 0x77777777 0x5b50853b 0x99999999 0xaaaaaaaa 0xbbbbbbbb 0x5b50853b*2 0xeeeeeeee 0xffffffff
    run: BSTART.SFU TCOLPROD, U32; C.B.DIMI 32, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 | 0 0xd2e33c15 0xa5c6782a 0x78a9b43f 0x4b8cf054 0x1e702c69 0xf153687e 0xc436a493 0x9719e0a8 0x69fd1cbd 0x3ce058d2 0x0fc394e7 0xe2a6d0fc 0xb58a0d11 0x886d4926 0x5b50853b 0 0x2d1cc3eb 0x5a3987d6 0x87564bc1 0xb4730fac 0xe18fd397 0x0eac9782 0x3bc95b6d 0x68e61f58 0x9602e343 0xc31fa72e 0xf03c6b19 0x1d592f04 0x4a75f2ef 0x7792b6da 0xa4af7ac5
  - name: U16 lines of four
    given:
      tiles:
        T#1: U16
         | 32767 65535 10035 257 2 32769 3
         | 1 65535 14258 255 3 65534 0
         | 1 65535 59747 3 5 65535 5
         | 65535 65535 42848 5 7 1 7
    run: BSTART.SFU TCOLPROD, U16; C.B.DIMI 7, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 32769 1 51904 65521 210 2 0}}
  - name: U16 corners
    given:
      tiles:
        T#1: U16
         | 0 4369 8738 44373*4 30583 44373 39321 43690 48059 44373 56797 61166 65535
         | 44373 44373 44373 13107 17476 21845 26214 44373 34952 44373 44373 44373 52428 44373 44373 44373
    run: BSTART.SFU TCOLPROD, U16; C.B.DIMI 16, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 valid=1x16 cycle step=10149 | 0}}
  - name: U8 lines of four
    given:
      tiles:
        T#1: U8
         | 127 255 52 17 2 129 3
         | 1 255 156 15 3 254 0
         | 1 255 192 3 5 255 5
         | 255 255 252 5 7 1 7
    run: BSTART.SFU TCOLPROD, U8; C.B.DIMI 7, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 129 1 0 241 210 2 0}}
  - name: U8 corners
    given: {tiles: {T#1: U8 | 137 17 137 51 137 85 137 137 | 0 137 34 137 68 137 102 119}}
    run: BSTART.SFU TCOLPROD, U8; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 valid=1x8 cycle step=25 | 0}}
- rule: Every element of a line counts, in order, however long the line is
  cases:
  - name: dozens of FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64
         | 3 1 1 1
         (| 1*4)*6
         | 1 1 1 3
         (| 1*4)*24
         | 1 3 1 1
         | 1 1 1 3
         | 1 1 3 1
    run: BSTART.SFU TCOLPROD, FP64; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 3 3 3 9}}
  - name: dozens of FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 | 3 1 1 1 (| 1*4)*6 | 1 1 1 3 | 1 3 1 1 | 1 1 1 3 | 1 1 3 1}}
    run: BSTART.SFU TCOLPROD, FP32; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 3 3 3 9}}
  - name: dozens of TF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32
         | 3 1 1 1
         (| 1*4)*6
         | 1 1 1 3
         (| 1*4)*8
         | 1 3 1 1
         | 1 1 1 3
         | 1 1 3 1
    run: BSTART.SFU TCOLPROD, TF32; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 3 3 3 9}}
  - name: dozens of HF32
    tags: [numeric-profile]
    given: {tiles: {T#1: HF32 | 3 1 1 1 (| 1*4)*6 | 1 1 1 3 | 1 3 1 1 | 1 1 1 3 | 1 1 3 1}}
    run: BSTART.SFU TCOLPROD, HF32; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 3 3 3 9}}
  - name: dozens of FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16
         | 3 1 1 1
         (| 1*4)*6
         | 1 1 1 3
         (| 1*4)*8
         | 1 3 1 1
         | 1 1 1 3
         | 1 1 3 1
    run: BSTART.SFU TCOLPROD, FP16; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 3 3 3 9}}
  - name: dozens of BF16
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 | 3 1 1 1 (| 1*4)*6 | 1 1 1 3 | 1 3 1 1 | 1 1 1 3 | 1 1 3 1}}
    run: BSTART.SFU TCOLPROD, BF16; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 3 3 3 9}}
  - name: dozens of E4M3
    tags: [numeric-profile]
    given: {tiles: {T#1: E4M3 | 3 1 1 1 (| 1*4)*6 | 1 1 1 3 | 1 3 1 1 | 1 1 1 3 | 1 1 3 1}}
    run: BSTART.SFU TCOLPROD, E4M3; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 3 3 3 9}}
  - name: dozens of E5M2
    tags: [numeric-profile]
    given: {tiles: {T#1: E5M2 | 3 1 1 1 (| 1*4)*6 | 1 1 1 3 | 1 3 1 1 | 1 1 1 3 | 1 1 3 1}}
    run: BSTART.SFU TCOLPROD, E5M2; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 | 3 3 3 8}}
  - name: dozens of S64
    given:
      tiles:
        T#1: S64
         | 3 1 1 1
         (| 1*4)*6
         | 1 1 1 3
         (| 1*4)*8
         | 1 3 1 1
         | 1 1 1 3
         | 1 1 3 1
    run: BSTART.SFU TCOLPROD, S64; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 3 3 3 9}}
  - name: dozens of S32
    given:
      tiles:
        T#1: S32
         | 3 1 1 1
         (| 1*4)*6
         | 1 1 1 3
         (| 1*4)*8
         | 1 3 1 1
         | 1 1 1 3
         | 1 1 3 1
    run: BSTART.SFU TCOLPROD, S32; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 3 3 3 9}}
  - name: dozens of S16
    given: {tiles: {T#1: S16 | 3 1 1 1 (| 1*4)*6 | 1 1 1 3 | 1 3 1 1 | 1 1 1 3 | 1 1 3 1}}
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 3 3 3 9}}
  - name: dozens of S8
    given: {tiles: {T#1: S8 | 3 1 1 1 (| 1*4)*6 | 1 1 1 3 | 1 3 1 1 | 1 1 1 3 | 1 1 3 1}}
    run: BSTART.SFU TCOLPROD, S8; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 3 3 3 9}}
  - name: dozens of U64
    given:
      tiles:
        T#1: U64
         | 3 1 1 1
         (| 1*4)*6
         | 1 1 1 3
         (| 1*4)*24
         | 1 3 1 1
         | 1 1 1 3
         | 1 1 3 1
    run: BSTART.SFU TCOLPROD, U64; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 3 3 3 9}}
  - name: dozens of U32
    given:
      tiles:
        T#1: U32
         | 3 1 1 1
         (| 1*4)*6
         | 1 1 1 3
         (| 1*4)*8
         | 1 3 1 1
         | 1 1 1 3
         | 1 1 3 1
    run: BSTART.SFU TCOLPROD, U32; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 3 3 3 9}}
  - name: dozens of U16
    given:
      tiles:
        T#1: U16
         | 3 1 1 1
         (| 1*4)*6
         | 1 1 1 3
         (| 1*4)*24
         | 1 3 1 1
         | 1 1 1 3
         | 1 1 3 1
    run: BSTART.SFU TCOLPROD, U16; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 3 3 3 9}}
  - name: dozens of U8
    given:
      tiles:
        T#1: U8
         | 3 1 1 1
         (| 1*4)*6
         | 1 1 1 3
         (| 1*4)*8
         | 1 3 1 1
         | 1 1 1 3
         | 1 1 3 1
    run: BSTART.SFU TCOLPROD, U8; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: hundreds of U8
    given:
      tiles:
        T#1: U8
         (| 1*4)*7
         | 1 1 1 3
         (| 1*4)*77
         | 3 1 1 1
         (| 1*4)*84
         | 1 3 1 1
         (| 1*4)*127
         | 1 1 1 3
         | 1 1 3 1
    run: BSTART.SFU TCOLPROD, U8; C.B.DIMI 4, ->LB0; B.DIM zero, 0x12c, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: hundreds of FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 (| 1 1)*7 | 1 3 (| 1 1)*290 | 1 3 | 3 1}}
    run: BSTART.SFU TCOLPROD, FP32; C.B.DIMI 2, ->LB0; B.DIM zero, 0x12c, ->LB1; C.B.DIMI 2, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 3 9}}
