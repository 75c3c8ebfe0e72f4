id: PTO-AVS-ARCH-CONCRETE-TILE-EXEC-006
summary: "PROGRAM: TADD floats, TMATMUL floating sums, ACRE returns"
instruction: PROGRAM
origin: avs fill, with the model's results
expect: {flags: "inexact?", tiles: {N#1: FP32 shape=16x6 layout=CUBE_M16 | 0x4b800000 0x4b800002*2 0x4b800001 0}}
cases:
- rule: Floats add with one rounding to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: TADD, FP64 corners, part 1
    given:
      tiles:
        T#1: FP64
         | 1 0x3ff0000000000001 0xbff0000000000002 3 5e-324 0x8010000000000000 -5e-324 0xfff8000000000001
         | -0 0 1.5 inf 0x7fefffffffffffff 0xffefffffffffffff -inf snan
         | inf 1 -inf 0x7ff8000000000001 -0 0 -1.5 0xffefffffffffffff
         | 1 0 inf snan 0xbfff6dce0b13aab9 0x40fa240868b824d7 0x3fce4d29637ff5e6 0xc17bda373eb362be
         | 0xc2914bb437e67bab 0xc0aca6c669d96032 0x3fbbc33e58250f9b 0xbfff6dce0b13aab9 0x3d2bbc034313af7e 0xc17bae1a21f76c22 0xc17876f690814bff 0xbfbe307ece5f2cb7
         | 0xbcea3d429c0dece5 0xbfff6dce0b13aab9 0xbef6bbb59613220a 0xbfff6dce0b13aab9 1.5 -1.5 0x0001e09273d1dd3f 0x8001e09273d1dd3f
         | 0x0005b613bc750e2b 0x8005b613bc750e2b 0x0011482a584190a7 0x8011482a584190a7 0x3fd7000000000000 0xbfd7000000000000 0x400ffffffffffffb 0xc00ffffffffffffb
         | 0x3f81352513964a40 0xbf81352513964a40 0x3feffb529b6d666d 0xbfeffb529b6d666d 0x3fe3d6076e9a4ffe 0xbfe3d6076e9a4ffe 0x3ff8786212d64039 0xbff8786212d64039
         | 0x3cca000000000000 0xbcca000000000000 0x3cbae00000000000 0xbcbae00000000000 0x3cb4000000000000 0xbcb4000000000000 0x3cddc00000000000 0xbcddc00000000000
         | 0x3fd81cdb94d2d9e0 0xbfd81cdb94d2d9e0 0x3cd6e00000000000 0xbcd6e00000000000 0x3fcf3729ed241140 0xbfcf3729ed241140 0x3fe83a9026da9771 0xbfe83a9026da9771
         | 0x3cda000000000000 0xbcda000000000000 0x3cdbe00000000000 0xbcdbe00000000000 2 -2 0x3cd4c00000000000 0xbcd4c00000000000
         | 0x400c58cf1813e33a 0xc00c58cf1813e33a 0x3fd649636d08a39d 0xbfd649636d08a39d 0x7cc0000000000000 0xfcc0000000000000 0x7feffffffffffffb 0xffeffffffffffffb
         | 0x7fdae421597ec5f1 0xffdae421597ec5f1 0x7cbe800000000000 0xfcbe800000000000 0x7cc0000000000000 0xfcc0000000000000 0xffefffffffffffff 0x3c5c7c3a2bd1e479
         | 0x3c4726f114ec8695 0xbe378d076d2e4931 0x3e2665b80270a357 0xbe2ae5e869d7341b 0x3e2c3858c0ba1f63 0x3e500c99557303bb 0x3e3bc358fdc40c8f 0x3e31335a76e93223
         | 0xbe4de5d63913c99f 0x3e65742cfe1761d5 0x3e6e93e39fe0e643 0xbe57dbad155f80cf 0xbe4bd024d111018b 0xbe5f7e8d6235d99b 0x3e7996c8adc4432d 0x3e77eaa628cbe1fd
         | 0x3e6503bae1fc0d29 0x3e666bf4849f2d61 0x3e767a81e8d541c3 0xbe618385aaf47583 0xbe8d85b6bc02b6c3 0xbe9c5a1637e1f2b1 0x3e9603ec5709fa41 0x3e93d4765c4365cd
        U#1: FP64
         | 0x3ca0000000000000*4 5e-324*4
         | -0*4 0x7fefffffffffffff*4
         | -inf*4 0*4
         | 0xfff8000000000001*4 0xc2ec55f97b6cc365 0xbfff6dce0b13aab9*3
         | 0xbfff6dce0b13aab9*3 0xbecbbb4606568063 0xbfff6dce0b13aab9*4
         | 0xbfff6dce0b13aab9 0xbf04be92d34061e4 0xbfff6dce0b13aab9 0xc00e13c7d5ba6b6c -1.5 1.5 0x0002c7718e86b74b 0x8002c7718e86b74b
         | 0x000a49ec438af1d4 0x800a49ec438af1d4 0x8001482a584190a7 0x0001482a584190a7 0x3fc1fffffffffffe 0xbfc1fffffffffffe 0x3ce0d00000000000 0xbce0d00000000000
         | 0x3fffdd95b5d8d36b 0xbfffdd95b5d8d36b 0x3f42b5924a664b00 0xbf42b5924a664b00 0x3cb0000000000000 0xbcb0000000000000 0x3cc9200000000000 0xbcc9200000000000
         | 0x3ff9036201908299 0xbff9036201908299 0x3fed60b8e1f6a9e3 0xbfed60b8e1f6a9e3 0x3fe277b51a96d12c 0xbfe277b51a96d12c 0x400e953b2a31e777 0xc00e953b2a31e777
         | 0x3ca6000000000000 0xbca6000000000000 0x4008ea3b8f3d8eb2 0xc008ea3b8f3d8eb2 0x40078db461697bb9 0xc0078db461697bb9 0x3fba4271ece49a71 0xbfba4271ece49a71
         | 0x4006d97b8ec44dd6 0xc006d97b8ec44dd6 0x400fa6f189748518 0xc00fa6f189748518 0x3fe7a0b0822f5b5e 0xbfe7a0b0822f5b5e 0x40066bd9e91f4407 0xc0066bd9e91f4407
         | 0x3cde000000000000 0xbcde000000000000 0x3f99331cd9b9fa0d 0xbf99331cd9b9fa0d 0x7feffffffffffffb 0xffeffffffffffffb 0x7cc1000000000000 0xfcc1000000000000
         | 0x7fe28def53409d07 0xffe28def53409d07 (0x7feffffffffffffc 0xffeffffffffffffc)*2 0xffefffffffffffff 0x439ca1256defeab9
         | 0xc38331484a310507 0xc1ba76d84eda9f0d 0xc1ae44a20d8bfa3b 0xc198a212327a1677 0xc19f38e4a13bcf7d 0x41bf326a3d5f4ff9 0xc19540b0b074a021 0x418a475ef7f4eee9
         | 0x4193b4f8803399b7 0x41a2856233ee2a7b 0xc1abeed58e2c13c1 0xc18ae565b7d39fb5 0x41709f896ddcaee7 0xc1767c28c362d663 0xc19aaf411ff19b73 0x4184a63066dfefc9
         | 0xc17474fbb394e413 0x416cf3ea8578cec9 0xc171ef6e6bfb70db 0xc15a7702f8addcc3 0x41779468425ec7fb 0xc17a9113ba91ce01 0xc17dd4c00081d8b9 0x416ab4eb8381a8fd
    run: BSTART.VEC TADD, FP64; C.B.DIMI 8, 16, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        M#1: FP64
         | 1 0x3ff0000000000002 0xbff0000000000002 3 1e-323 0x800fffffffffffff 0 nan
         | -0 0 1.5 inf inf 0 -inf nan
         | nan -inf -inf nan 0 0 -1.5 0xffefffffffffffff
         | nan*4 0xc2ec55f97b6cc3a4 0x40fa23e8faea19c3 0xbffba428dea3abfc 0xc17bda375e2130c9
         | 0xc2914bb437e68386 0xc0acaab4239ac2a7 0xbffdb19a259159bf 0xbfff6dd1827c6b84 0xbfff6dce0b13a9db 0xc17bae1a41653a2d 0xc17876f6afef1a0a 0xc000a86afbfccec2
         | 0xbfff6dce0b13aac6 0xbfff6df78839513a 0xbfff6de4c6c940cc 0xc016e5576da22064 0 0 0x0004a8040258948a 0x8004a8040258948a
         | 0x000fffffffffffff 0x800fffffffffffff 0x0010000000000000 0x8010000000000000 0x3fdfffffffffffff 0xbfdfffffffffffff 0x400fffffffffffff 0xc00fffffffffffff
         | 2 -2 1 -1 0x3fe3d6076e9a5000 0xbfe3d6076e9a5000 0x3ff8786212d6403c 0xbff8786212d6403c
         | 0x3ff903620190829c 0xbff903620190829c 0x3fed60b8e1f6a9e6 0xbfed60b8e1f6a9e6 0x3fe277b51a96d12e 0xbfe277b51a96d12e 0x400e953b2a31e77b 0xc00e953b2a31e77b
         | 0x3fd81cdb94d2d9e3 0xbfd81cdb94d2d9e3 0x4008ea3b8f3d8eb5 0xc008ea3b8f3d8eb5 0x40098127003bbccd 0xc0098127003bbccd 0x3feb82de64772abf 0xbfeb82de64772abf
         | 0x4006d97b8ec44dd9 0xc006d97b8ec44dd9 0x400fa6f18974851b 0xc00fa6f18974851b 0x4005e82c208bd6d8 0xc005e82c208bd6d8 0x40066bd9e91f440a 0xc0066bd9e91f440a
         | 0x400c58cf1813e33e 0xc00c58cf1813e33e 0x3fd7dc953aa4433e 0xbfd7dc953aa4433e (0x7fefffffffffffff 0xffefffffffffffff)*2
         | (inf -inf)*3 -inf 0x439ca1256defeab9
         | 0xc38331484a310507 0xc1ba76d84eda9f0d 0xc1ae44a20d8bfa3b 0xc198a212327a1677 0xc19f38e4a13bcf7d 0x41bf326a3d5f4ff9 0xc19540b0b074a021 0x418a475ef7f4eeea
         | 0x4193b4f8803399b6 0x41a2856233ee2a7c 0xc1abeed58e2c13bf 0xc18ae565b7d39fb8 0x41709f896ddcaee4 0xc1767c28c362d66b 0xc19aaf411ff19b6d 0x4184a63066dfefd5
         | 0xc17474fbb394e408 0x416cf3ea8578cedf 0xc171ef6e6bfb70c5 0xc15a7702f8addce6 0x41779468425ec7c0 0xc17a9113ba91ce72 0xc17dd4c00081d861 0x416ab4eb8381a99c
  - name: TADD, TF32 corners, part 1
    given:
      tiles:
        T#1: TF32
         | 1 1.001 -1.002 3 1e-41 0x80800000 -1e-41 0xffc02000
         | -0 0 1.5 inf 0x7f7fe000 0xff7fe000 -inf snan
         | inf 1 -inf 0x7fc02000 -0 0 -1.5 0xff7fe000
         | 1 0 inf snan 3056 0.807 0x3c782000 0.01001
         | 0xbdce6000 1.119 0xbaaee000 1.119 0x3b884000 1.119 0x41e04000 1.119
         | -8576 1.119 1.119 0x3a912000 1.5 -1.5 0x001fe000 0x801fe000
         | 2e-41 -2e-41 0x00d00000 0x80d00000 0x3a800000 0xba800000 1.995 -1.995
         | 2.133 -2.133 0.499 -0.499 0.1956 -0.1956 0.692 -0.692
         | 1.597 -1.597 0x3b540000 0xbb540000 0.1703 -0.1703 0.862 -0.862
         | -0.1819 0.1819 0.4277 -0.4277 2.49 -2.49 0x3a840000 0xba840000
         | 0.704 -0.704 2.174 -2.174 0.326 -0.326 1.485 -1.485
         | 0x3b700000 0xbb700000 0x3bb20000 0xbbb20000 0x7f7f6000 0xff7f6000 0x7f612000 0xff612000
         | (0x7f7f8000 0xff7f8000)*2 0x7a000000 0xfa000000 0xff7fe000 0x37d1e000
         | 0xb76ca000 0.019 -0.0222 0x3bb36000 0xbbe1a000 0.01772 0.0474 0.01327
         | 0xbcb12000 0xbcefe000 0.0455 0.03026 0xbd42e000 0.0787 0.1569 0.2245
         | 0xbd7b6000 0.3508 0.2045 0.07965 0.3064 0.5083 0.887 -0.56
         | 0.515 0.6694 1.218 -0.2517 -0.4187 -0.6587 0.985 -1.571
         | 1.593 -3.377 -1.897 -2.072 -5.355 6.02 -5.316 -2.479
         | -2.436 -4.137 4.824 -5.605 -22.83 12.88 0xc2522000 14.88
         | 0x4235e000 -22.23 16.58 27.23 0x427ba000 242.375 0x4255a000 0xc295a000
         | 0xc337e000 0x42da6000 -355.25 -34336 49248 2.037 -4.582 -1.761
         | -5.504 6.81 -8.01 -30.7 -25.23 -8.32 0xc259a000 32
         | 2.8 -5.46 -11.39 0xc1cbc000 47.0625 72.875 -143.75 -358.5
         | -763 -1510 0*6
         | 0 -0*7
         | -0 1e-41*7
         | 1e-41 1e-41 -1e-41*6
         | -1e-41 -1e-41 -1e-41 1.5*5
         | 1.5 1.5 1.5 -1.5*5
         | -1.5 -1.5 -1.5 inf*5
         | inf inf -inf*6
         | -inf -inf -inf 0xffc02000*5
        U#1: TF32
         | 0x3a000000*4 1e-41*4
         | -0*4 0x7f7fe000*4
         | -inf*4 0*4
         | 0xffc02000*4 1.119*4
         | 1.119 0.2913 1.119 0xbb220000 1.119 0x3a3d4000 1.119 0x3ae04000
         | 1.119 0xbc072000 0.0457 1.119 -1.5 1.5 1e-41 -1e-41
         | 0x007fa000 0x807fa000 0x80500000 0x00500000 0.4988 -0.4988 0.00415 0xbb880000
         | 1.866 -1.866 0x3a680000 0xba680000 0.4998 -0.4998 0x3acf0000 0xbacf0000
         | 0x3b500000 0xbb500000 1.444 -1.444 0.2825 -0.2825 0.05157 0xbd534000
         | 1.669 -1.669 0x3a3f0000 0xba3f0000 1.086 -1.086 0.599 -0.599
         | 0x3ad00000 0xbad00000 0.0047 -0.0047 0.4648 -0.4648 0x3b240000 0xbb240000
         | 1.865 -1.865 2.857 -2.857 0x7b000000 0xfb000000 4.09e37 0xfdf62000
         | 0x7ae00000 0xfae00000 6.23e35 0xfaf00000 0x7f7fe000 0xff7fe000*2 81984
         | 54688 264.25 389.25 0x42436000 0x42476000 0x42eb6000 0xc349e000 26.33
         | 0x42166000 -23.64 0xc2386000 10.414 21.61 27.77 0xc2246000 30.3
         | 7.535 30.48 -12.305 3.686 -11.27 8.93 -13.71 -4.973
         | -5.87 2.936 -6.23 -0.652 0.564 -0.684 -0.9165 -0.7534
         | -0.52 -0.7153 0.4573 -0.4822 0.89 0.3723 0.366 -0.0761
         | 0.10504 -0.0732 0xbdc06000 0xbd7da000 0.141 0.0521 0.2172 0.01646
         | -0.09 0xbcaaa000 0xbcf2a000 0.00941 0xbce5e000 0.0441 0xbc40a000 0xbc5a2000
         | 0.02068 0x3bb96000 0.01634 0xb752e000 0xb738a000 -0.6455 0x40530000 0x3fce0000
         | 0x40a68000 -6.5625 7.77 30.48 25.14 8.305 54.375 -31.98
         | 0x3ac00000 0xbb200000 0xbb900000 -0.0083 0.01611 0.03174 -0.063 -0.1255
         | -0.2505 -0.5005 1e-41 -1e-41 1.5 -1.5 inf -inf
         | snan 1e-41 -1e-41 1.5 -1.5 inf -inf 0xffc02000
         | snan 0 -0 -1e-41 1.5 -1.5 inf -inf
         | 0xffc02000 snan 0 -0 -1e-41 1.5 -1.5 inf
         | -inf 0xffc02000 snan 0 1e-41 -1e-41 1.5 inf
         | -inf 0xffc02000 snan -0 1e-41 -1e-41 -1.5 inf
         | -inf 0xffc02000 snan 0 1e-41 -1e-41 1.5 -1.5
         | inf snan 0 -0 1e-41 -1e-41 1.5 -1.5
         | inf 0xffc02000 snan 0 -0 -1e-41 1.5 -1.5
    run: BSTART.VEC TADD, TF32; C.B.DIMI 8, 32, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      flags: "invalid? overflow? inexact?"
      tiles:
        M#1: TF32
         | 1 1.002 -1.002 3 2e-41 0x807fe000 0 nan
         | -0 0 1.5 inf inf 0 -inf nan
         | nan -inf -inf nan 0 0 -1.5 0xff7fe000
         | nan*4 3058 1.926 1.135 1.129
         | 1.019 1.41 1.118 1.116 1.123 1.12 0x41e94000 1.121
         | -8576 1.111 1.165 1.12 0 0 0x00200000 0x80200000
         | 0x007fe000 0x807fe000 0x00800000 0x80800000 0.4998 -0.4998 1.999 -1.999
         | 4 -4 0.5 -0.5 0x3f320000 0xbf320000 0.6934 -0.6934
         | 1.6 -1.6 1.447 -1.447 0.4526 -0.4526 0.9136 -0.9136
         | 1.487 -1.487 0.4285 -0.4285 3.576 -3.576 0.6 -0.6
         | 0.7056 -0.7056 2.178 -2.178 0.791 -0.791 1.488 -1.488
         | 1.869 -1.869 2.863 -2.863 (0x7f7fe000 0xff7fe000)*2
         | (inf -inf)*3 -inf 81984
         | 54688 264.25 389.25 0x42436000 0x42476000 0x42eb6000 0xc349e000 0x41d2c000
         | 37.5625 -23.67 0xc2384000 10.445 21.5625 0x41dec000 0xc223c000 30.52
         | 7.473 30.83 -12.1 0x40710000 0xc12f8000 9.4375 -12.82 0xc0b10000
         | -5.355 3.605 -5.01 -0.9033 0.1453 -1.343 0.06836 -2.324
         | 1.072 0xc0830000 -1.44 -2.555 -4.465 0x40cc8000 -4.95 -2.555
         | -2.33 -4.21 4.73 -5.668 0xc1b58000 12.9375 0xc2514000 14.9
         | 45.375 -22.25 16.55 27.25 62.875 242.375 0x4255a000 0xc295a000
         | 0xc337e000 0x42da6000 -355.25 -34336 49248 1.392 -1.285 -0.1514
         | -0.3008 0.2461 -0.2383 0xbe600000 0xbdc00000 0xbc800000 0xbd000000 0x3c800000
         | 2.803 -5.465 -11.4 -25.48 0x423c6000 72.9375 0xc30fe000 -358.75
         | -763.5 -1511 1e-41 -1e-41 1.5 -1.5 inf -inf
         | nan 1e-41 -1e-41 1.5 -1.5 inf -inf nan
         | nan 1e-41 1e-41 0 1.5 -1.5 inf -inf
         | nan nan -1e-41 -1e-41 -2e-41 1.5 -1.5 inf
         | -inf nan nan 1.5 1.5 1.5 3 inf
         | -inf nan nan -1.5 -1.5 -1.5 -3 inf
         | -inf nan nan inf*5
         | inf nan -inf*6
         | nan*8
- rule: From zero or C, each K in turn is one fused step in FP32. A bias comes last
  tags: [numeric-profile]
  cases:
  - name: TMATMUL, each step rounds, in FP32
    given: {tiles: {U#1: FP32 shape=16x4 layout=CUBE_M16 | 1 1 1, M#1: FP32 shape=4x8 layout=CUBE_N8 | 0x4b800000*4 3 | 1 4 2 0 -1 | 1 1 1 1.5 -2}}
    run: BSTART.TMATMUL FP32; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
  - name: TMATMUL, each step rounds, in E4M3
    given: {tiles: {U#1: E4M3 shape=16x8 layout=CUBE_M16 | 1 1 1, M#1: BF16 shape=8x8 layout=CUBE_N8 | 1.68e7*4 3 | 1 4 2 0 -1 | 1 1 1 1.5 -2}}
    run: BSTART.TMATMUL E4M3; B.DATR BF16, Zero; B.FPATR; C.B.DIMI 1, 5, 3; B.IOT U#1, M#1, mask=1111, <last>, ->N<512B>; BSTOP
- rule: ACRE restores TPC, CORE_STATE and both queues, and leaves the GPRs as the handler did
  tags: [after-trap]
  cases:
  - name: ACRE, to ring 0
    given: {a3: 0xc6ca0240fc8088fe, x3: 0x200, flags: divide-by-zero overflow inexact, handled_traps: 1}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      (add a2, a3, ->a2; c.movr a2, ->t)*4
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      c.movi 7, ->t
      c.movi 8, ->u
      c.movi 9, ->a1
      ssrset a0, CORE_STATE
      acre 0
    expect: {tpc: 0x124, a1: 9, a2: 0x1b280903f20223f8, t: [0x1b280903f20223f8, 0x545e06c2f5819afa, 0x8d940481f90111fc, 0xc6ca0240fc8088fe]}
- rule: The interrupted bundle is open again, as far as it had got
  tags: [after-trap, version-specific]
  cases:
  - name: ACRE, the return address
    given: {a0: 0xb68, x3: 0x200, handled_traps: 1}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; setret 0x480, ->ra; addi u#4, 0, ->zero; BSTART.SYS FALL; setret 8, ->ra; acre 0; BSTART.STD RET; lsrget 1, ->s1
    expect: {tpc: 0x118, ra: 0x214, s1: 0xa0c}
