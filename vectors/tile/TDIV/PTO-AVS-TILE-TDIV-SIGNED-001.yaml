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
          7 -7 0x8000000000000000 0x3ce679bd247bbebf 0x8000000000000000 -1 0x7fffffffffffffff 0x322596387b3bfe54
          0x4fa3a5eee00fbfe9 0x7fffffffffffffff -1 0x0000000100000000 0x8000000000000000 0x7fffffffffffffff -1 0xb61b50648e0d6254
          0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe -1 -1 -4 -5 7
          0x8000000000000001 0x7fd74e3749a581ca 0x8c149a031aa60e7c 0x737132fbdb056e4b 0x88df493a40638074 0x6dfc9dee8872f7a3 0x8fb7c633187b4628 0x712129df045385d1
          0xa1a951686da69523 0x7bf61531aa04eed8 0x9501b527eff088cd 0x7f03ed5f458c4c4b 0x8ea4646061c1fb00 0x64944c42f69de932 0xa3e9912cd5a45739 0x57cb87806e0cd223
          0x84412ee344330a7a 0x6893bc86128df709 0xb8e98ef41963ded4 0x71cf8559f3b57e0a 0x84d0d70ba456e8da 0x7bc0b6e06341c0c5 0x9fd73c76518698d0 0x6a9443a15b1eb03f
          0x828306625fc3d6f3 0x78634fbb4694a619 0x82c92f7dfb8bffe1 0x7af9df4dee35cbe5 0x9d46551dfd101474 0x4f8222737f1f66a1 0x8484ccf78f25d436 0x73b559473bd1f6f3
          0x9c15ea65fcb626d0 0x7fca6e2f693d2f4d 0xa1315c8075a7f753 0x7d6e0f2181eef2c6 0x8b61f68ab0b22979 0x7cc24b91c33b66fc 0xb85b3f23cc90410a 0x7c258074e2f4816e
          0x8323c8fe168aab35 0x54ad467a02b9c3d1 0xaa1ea24a94a480c3 0x58a80fbea10785dd 0x8ad7cb009d244061 0x72994db61be09e98 0xa5ff02f070bf2819 0x4a41694a541a9d1c
          0x80b2f1a70939dd9b 0x79ee897518e480be 0x882a28dcc961b184 0x7da0f4dd2dd38592 0x85bd4c7562b5a008 0x7893f5ed722c3e15 0x80c7e57a28ee9115 0x7e07cb545fb9dce6
          0x9eb68b6db8d1aa64 0x57b51fbf4f550503 0xa767781dfbe23b83 0x516b8ed0c0348b69 0x9220ef2276211cf2 0x697d91f20c869c99 8 -8
      U#1:
        dtype: S64
        shape: [16, 8]
        rows: |
          -3*4 -1*4
          3*4 0x8000000000000000*4
          0x0000000100000001*4 1*4
          0x7ffffffffffffffd*4 4*4
          0x7bee77aaf38f2c9f 0xc9965cc0e7a31623 0xe3052680c6a9839f 0x099ec43fa795c931 0x06feeba05886f30b 0xfcaac4e941aef0bd 0xfebd07fad240aa7f 0x00c6b56c5f1a0c2f
          0x0047a9eb2e034dcd 0xffcad815c941998b 0xffefaef4238684ef 0x000f3e8562b0221f 0x0006a7834b68ea39 0xfffce75dafe35ddb 0xfffea1ffeda977fb 0x0000941fca038507
          0x0000683a34eec619 0xffffcf7032ec7d85 0xffffef065f6904a3 0x00000cd67192f72f 0x0000078b156c6e55 0xfffffc3718251679 0xfffffe818ab24aef 0x00000093aa39c96b
          0x0000005912e646d5 0xffffffc7c25e7493 0xffffffe4129be0e3 0x0000000aa9014ee9 0x00000005e7feff37 0xfffffffdadae1b2d 0xfffffffed6e2ec3f 0x00000000c2aadf81
          0x0000000057adbf29 0xffffffffc05a45a9 0xffffffffe8d92637 0x000000000f9b2c8d 0x0000000006beebe3 0xfffffffffd3df479 0xfffffffffeeee6fd 0x0000000000f30577
          5209509 0xffffffffffda89b5 0xffffffffffeb3041 711473 311121 -229829 -88371 37453
          32513 -13647 -7539 3907 1473 -789 -275 235
          79 -39 -21 9 5 -3 -3 -3
  run: |
    BSTART.SFU TDIV, S64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 12, ->LB1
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
          2 -2 0xd555555555555556 0x144cd33f0c293f95 1 0 0 0
          0x000000004fa3a5ee 0x000000007fffffff 0 0 0x8000000000000000 0x7fffffffffffffff -1 0xb61b50648e0d6254
          0 1 1 0 0 -1 -1 1
          -1 -2 4 11 -17 -33 88 145
          -337 -596 1678 2133 -4360 -8316 17243 38843
          -77808 -141131 274448 581000 0xffffffffffefab72 0xffffffffffdf4d77 4218197 0x0000000000b8c57d
          0xfffffffffe97582b 0xfffffffffddc02d0 0x00000000047bcb6b 0x000000000b8938f5 0xffffffffef48d975 0xffffffffddc091c5 0x000000006a64f28a 0x000000009829f0ed
          0xfffffffedc465a50 0xfffffffdfe01499f 0x000000041853f711 0x000000080986b35e 0xffffffeeb66ada29 0xffffffd2c3b6b55f 0x0000004328809452 0x00000082c6ce41c8
          0xfffffe6de34b201c 0xfffffdbd5aaeb32d 0x00000420677e1041 0x0000082a9ae83b31 0xffffe7524cafcc11 0xffffdf526f43253c 0x000042bf36e2c867 0x000081ef0b34878c
          0xfffeff66b1e4779b 0xfffdb674b076168a 0x000411b8526b9894 0x00083b4bbc750370 0xffeac07164de3bb9 0xffd8e08a3e79f0ff 0x00766df19796dee3 0x00894af11ba431f6
          0xfec4bdb6db74125c 0xfdc047641ec94ea5 0x043806787a19cc67 0x090bf36c87224861 0xea06963a17a038fe 0xdcd624af51287678 -2 2
- name: S32 corners
  given:
    tiles:
      T#1:
        dtype: S32
        shape: [8, 8]
        rows: |
          8 -8 6 -2 0x80000000 0x7fffffff -1 0
          7 -7 0x80000000 0xe03152c9 0x80000000 -1 0x7fffffff 0x91bc46be
          0xbeba21b2 0x7fffffff -1 65536 0x80000000 0x7fffffff -1 0xe14a3459
          0x7ffffffc 0x7ffffffd 0x7ffffffe -1 -1 -4 -5 7
          0x80000001 0x7fffffff 0x8c402e8c 0x7af09153 0x8780d668 0x6a639d58 0x8d71e85f 0x657dbed5
          0x8ac96853 0x5e950bc1 0x8a6a3c1b 0x5689524d 0xb4ffd283 0x7c681fb7 0xb940c2f2 0x5de96f7b
          0xa2965c5b 0x4fbf1e8d 0x8d496b15 0x7d4efa02 0x8e6ad2e7 0x69b66dc8 0x81225884 0x634ef1f1
          0x8d422af0 0x61b83fcb 0x8d1e9e50 0x7fbbcb52 0x839b2094 0x676403ca 8 -8
      U#1:
        dtype: S32
        shape: [8, 8]
        rows: |
          -3*4 -1*4
          3*4 0x80000000*4
          65537*4 1*4
          0x7ffffffd*4 4*4
          0x60352ecb 0xc6665da5 0xe3100ba3 0x0a3eb6c7 0x06488f93 0xfd571c11 0xfe43aa4f 9790567
          5634705 0xffd141b5 0xffef1a9d 643261 275581 -242631 -71753 47383
          20125 -8531 -5695 3253 1723 -819 -341 131
          97 -43 -17 15 7 -3 -3 -3
  run: |
    BSTART.SFU TDIV, S32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S32
        shape: [8, 8]
        rows: |
          -2 2 -2 0 0x80000000 0x80000001 1 0
          2 -2 0xd5555556 0xf565c643 1 0 0 0
          -16709 32767 0 0 0x80000000 0x7fffffff -1 0xe14a3459
          0 1 1 0 0 -1 -1 1
          -1 -2 4 11 -19 -40 65 173
          -349 -517 1781 2257 -4565 -8602 16542 33251
          -77873 -156831 337939 646273 0xffef1fc5 0xffdef4ee 6241805 0x00c2117b
          0xfed12d50 0xfdba3a0e 0x06c1f6b0 0x0883fc7c 0xee3abb83 0xdd895412 -2 2
- name: S16 corners
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          8 -8 6 -2 -32768 32767 -1 0
          7 -7 -32768 100 -32768 -1 32767 10596
          7583 32767 -1 256 -32768 32767 -1 -23332
          32764 32765 32766 -1 -1 -4 -5 7
          -32767 32767 -27644 26389 -32767 29811 -26150 30691
          -28737 32759 -31599 32450 -32164 26632 8 -8
      U#1:
        dtype: S16
        rows: |
          -3*4 -1*4
          3*4 -32768*4
          257*4 1*4
          32765*4 4*4
          24015 -15923 -6911 2639 1783 -523 -379 223
          103 -63 -25 11 7 -3 -3 -3
  run: |
    BSTART.SFU TDIV, S16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S16
        rows: |
          -2 2 -2 0 -32768 -32767 1 0
          2 -2 -10922 33 1 0 0 0
          29 127 0 0 -32768 32767 -1 -23332
          0 1 1 0 0 -1 -1 1
          -1 -2 4 9 -18 -57 68 137
          -279 -519 1263 2950 -4594 -8877 -2 2
- name: S8 corners
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          8 -8 6 -2 -128 127 -1 0
          7 -7 -128 -61 -128 -1 127 123
          -117 127 -1 16 -128 127 -1 -22
          124 125 126 -1 -1 -4 -5 7
          -127 119 -108 98 -127 102 8 -8
      U#1:
        dtype: S8
        rows: |
          -3*4 -1*4
          3*4 -128*4
          17*4 1*4
          125*4 4*4
          121 -45 -27 11 7 -3 -3 -3
  run: |
    BSTART.SFU TDIV, S8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: S8
        rows: |
          -2 2 -2 0 -128 -127 1 0
          2 -2 -42 -20 1 0 0 0
          -6 7 0 0 -128 127 -1 -22
          0 1 1 0 0 -1 -1 1
          -1 -2 4 8 -18 -34 -2 2
- name: U64 corners
  given:
    tiles:
      T#1:
        dtype: U64
        shape: [16, 8]
        rows: |
          8 0xfffffffffffffff8 6 0xfffffffffffffffe 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0
          7 0xfffffffffffffff9 0x8000000000000000 0x42f2b18119bb06d4 0x8000000000000000 0xffffffffffffffff 0x7fffffffffffffff 0x9f366b725dc42b70
          0x213525ed3d08f610 0x7fffffffffffffff 0xffffffffffffffff 0x0000000100000000 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0x7f314c7813a2aaf3
          0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe 0xffffffffffffffff 0xffffffffffffffff 0xfffffffffffffffc 0xfffffffffffffffb 7
          0xffffffffffffffff 0xdf4995a4e6123f84 0xaaf14f79b68a56e4 0xcb07666cbbe4e8e4 0xea92de82d4161147 0xdf56edc0b4600538 0xff2f865cd4b9d88a 0xf436609021b2def0
          0xf5004772b7f02e0b 0xb99d912cc8c51351 0xde7aa9f3ccb50939 0xfaff0d23f919bff7 0xb9b1ddaf4d43ac89 0xcb9b6aade15b1655 0xfee2656406dbdec1 0xde48e3346fba9eff
          0xffa534c5dc78e965 0xd3c507c5cb027146 0xe27a742853da794c 0xe3c4855a7cfb970b 0xf4a6bab6953edfd8 0xefbf9a0e998643fc 0xa4d0346744f8eb9c 0xf5e534e488a2db25
          0xcaec58f4ba18f738 0xf9ca4d212f8dfda4 0xa5a87f4d29a8416a 0xfff4c183cddb35e5 0xd9a6636b073aa96e 0xf4564c47ea42aeaa 0x841caa8b171b46df 0xeb3039a14b5cd3dd
          0xf9def64237cf2cbb 0xe00561a30afd9f2b 0xab7457edbf3f1c04 0xebec4083784ebe6a 0xdf708442f5810265 0xd7605c038f37704f 0xa868142f2c01efe5 0xf6e5cd9eac83e572
          0xb3de5530e0a52596 0xb71d4fdb7fa8e9f6 0xff363a6479dfbc23 0xf93cc39ac50c148e 0xfebd784ed6e4b9c4 0xfa158277234ab60a 0xe78454a2121905e5 0xdab6c41c83f1dc86
          0xd09199a25f543593 0xb6d8432df58e47fb 0xe3e0dc8cdac117c3 0xfe88e689d2be8a74 0xf36cbcb571deb15c 0xfec689125f927e16 0xdc124bde9b7aa80b 0xf54442d07fc6ec74
          0xccc77045e049f10b 0xe30369b3f18b5421 0xae55bb43c98f32d3 0xa1759da8a4d7cdbe 0xba90f53abd8b6982 0xcefc77e611c73ac7 0xe5be2911f3fe50fe 8
      U#1:
        dtype: U64
        shape: [16, 8]
        rows: |
          0xfffffffffffffffd*4 0xffffffffffffffff*4
          3*4 0x8000000000000000*4
          0x0000000100000001*4 1*4
          0x7ffffffffffffffd*4 4*4
          0x9b87a78a8476727b 0x65160aaee8e3b8b5 0x2abc53de6da295b9 0x168f0b616a35e0fd 0x0b1afd1c6531a633 0x05955f8b37b599bb 0x03ed09f1aca065cb 0x01645bd2e8015059
          0x00dda05d941945d1 0x00475902c207fbcd 0x002de52b9f009d87 0x001d025144122831 0x0009037d061507d9 0x000546e9f51dda7d 0x000257fb6a4df201 0x0001b91f875a2b1f
          0x0000fddbfc415f3d 0x000059858879ca89 0x000026fb7a265201 0x000012ce37fc0187 0x00000e310e18738d 0x00000721463b5dc7 0x00000281dffa0619 0x000001e0fe8f4da5
          0x000000acc06a66a9 0x0000006655fb01af 0x0000002483a1c669 0x0000001dbad325c5 0x0000000c857301a5 0x000000078cc6838f 0x000000020e97763f 0x000000019dc82959
          0x00000000d76b2cfd 0x0000000068ca5a43 0x0000000025830399 0x000000001285d56f 0x000000000997ff4d 0x0000000006931e85 0x0000000002981a21 0x0000000001e73e6f
          0x0000000000b2cd37 4887657 3209415 1979261 1018089 421401 210751 66875
          52103 23303 13263 8137 3461 1923 793 475
          179 107 35 17 11 5 3 0xfffffffffffffffd
  run: |
    BSTART.SFU TDIV, U64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 12, ->LB1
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
          2 0x5555555555555553 0x2aaaaaaaaaaaaaaa 0x1650e5d5b33e579c 1 1 0 1
          0x00000000213525ed 0x000000007fffffff 0x00000000ffffffff 0 0x8000000000000000 0x7fffffffffffffff 0xffffffffffffffff 0x7f314c7813a2aaf3
          0 1 1 2 0x3fffffffffffffff 0x3fffffffffffffff 0x3ffffffffffffffe 1
          1 2 4 8 21 40 64 175
          283 665 1240 2215 5273 9877 27841 33023
          65997 155030 380748 793754 1129784 2203674 4307861 8576897
          0x00000000012cb610 0x000000000270ddf2 0x0000000004896cda 0x00000000089c02ad 0x000000001161e4b5 0x00000000205ce9b6 0x000000004039c11f 0x000000009181d50a
          0x0000000128f14a17 0x000000022346df63 0x0000000492185a1b 0x0000000cbca55736 0x000000174a4684fd 0x00000020c2291b35 0x00000040eaf84545 0x00000081b898cb3c
          0x000001018709acc1 0x000002748d920386 0x000005361ea8a6bb 0x00000840a968ce42 0x00001065e4ee1124 0x000026e49504c1c2 0x000047fe5310fe1b 0x0000d655b1e31532
          0x00010657567b4acb 0x00020238d4bfb21d 0x00046601e6f675cd 0x0008020ab6b8a34c 0x00120162cc676575 0x0021eac56f3597b2 0x00470b650084d5eb 0x00842f916a710f0c
          0x0124de4d9e924a49 0x021f227bb34ddce5 0x04fb229b896a7dcb 0x097f63a0822acfde 0x10f5e7bf85984f68 0x2965b19469f4a55b 0x4c94b85b5154c5aa 0
- name: U32 corners
  given:
    tiles:
      T#1:
        dtype: U32
        shape: [8, 8]
        rows: |
          8 0xfffffff8 6 0xfffffffe 0x80000000 0x7fffffff 0xffffffff 0
          7 0xfffffff9 0x80000000 0x3f870ca8 0x80000000 0xffffffff 0x7fffffff 0x62c21663
          0xe7b48ee1 0x7fffffff 0xffffffff 65536 0x80000000 0x7fffffff 0xffffffff 0x9d9b9a4e
          0x7ffffffc 0x7ffffffd 0x7ffffffe 0xffffffff 0xffffffff 0xfffffffc 0xfffffffb 7
          0xffffffff 0xffffffff 0xeaa7e774 0xffffffff 0xe74d56b9 0x8e7fb8b1 0xa057103b 0xfee8b668
          0xef4fa7a0 0xc3f83314 0xf22e19f0 0xb8c142f4 0xe7f275e1 0xff4ae358 0xf368dc99 0x92d16c8d
          0xf603e0b0 0xe6564ca2 0xf7bde982 0xdb25c997 0xcb3dab71 0xb27730d7 0xe9113909 0xf8ffda70
          0xed017300 0x8ee68386 0xf155592d 0xff2b639c 0xb1e00357 0xfc26ad79 0xe8ce842c 8
      U#1:
        dtype: U32
        shape: [8, 8]
        rows: |
          0xfffffffd*4 0xffffffff*4
          3*4 0x80000000*4
          65537*4 1*4
          0x7ffffffd*4 4*4
          0xd1ce7239 0x53cdcae7 0x3aa9f9dd 0x14880819 0x0d1021b7 0x0412471b 0x025ba21f 0x01fdadb3
          0x00d4b895 5260517 3013653 1366699 698139 522651 228333 74665
          39831 21889 15065 6913 2137 1241 825 487
          147 71 35 31 11 7 3 0xfffffffd
  run: |
    BSTART.SFU TDIV, U32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U32
        shape: [8, 8]
        rows: |
          0 0 0 1 0 0 1 0
          2 0x55555553 0x2aaaaaaa 0x152d0438 1 1 0 0
          59315 32767 65535 0 0x80000000 0x7fffffff 0xffffffff 0x9d9b9a4e
          0 1 1 2 0x3fffffff 0x3fffffff 0x3ffffffe 1
          1 3 4 12 17 35 67 128
          288 624 1348 2268 5573 8194 17885 32989
          103624 176546 275898 531851 1595609 2412695 4739660 8578064
          0x019cbe9a 0x02033f25 0x06e52e6f 0x083b34c2 0x102ba336 0x2405867f 0x4d9a2c0e 0
- name: U16 corners
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          8 65528 6 65534 32768 32767 65535 0
          7 65529 32768 64111 32768 65535 32767 25646
          18372 32767 65535 256 32768 32767 65535 6530
          32764 32765 32766 65535 65535 65532 65531 7
          65535 53336 56525 38960 65527 41514 65535 65098
          63948 63049 48382 61965 54417 61961 63696 8
      U#1:
        dtype: U16
        rows: |
          65533*4 65535*4
          3*4 32768*4
          257*4 1*4
          32765*4 4*4
          44141 24013 11305 4329 2837 1221 785 499
          219 97 35 27 13 7 3 65533
  run: |
    BSTART.SFU TDIV, U16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U16
        rows: |
          0 0 0 1 0 0 1 0
          2 21843 10922 21370 1 1 0 0
          71 127 255 0 32768 32767 65535 6530
          0 1 1 2 16383 16383 16382 1
          1 2 5 8 23 34 83 130
          292 649 1382 2295 4185 8851 21232 0
- name: U8 corners
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          8 248 6 254 128 127 255 0
          7 249 128 6 128 255 127 142
          129 127 255 16 128 127 255 18
          124 125 126 255 255 252 251 7
          255 207 220 170 186 231 230 8
      U#1:
        dtype: U8
        rows: |
          253*4 255*4
          3*4 128*4
          17*4 1*4
          125*4 4*4
          213 73 55 19 11 7 3 253
  run: |
    BSTART.SFU TDIV, U8
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: U8
        rows: |
          0 0 0 1 0 0 1 0
          2 83 42 2 1 1 0 1
          7 7 15 0 128 127 255 18
          0 1 1 2 63 63 62 1
          1 2 4 8 16 33 76 0
