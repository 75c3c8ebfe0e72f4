id: PTO-AVS-TILE-MGATHER-CAS-RMW-001
summary: "MGATHER_CAS: swaps, displacements"
instruction: MGATHER_CAS
origin: avs fill, with the model's results
given:
  tiles:
    T#1: U32 pe_mask=0001 | 8 0 16
    U#1: U16 pe_mask=0001 | 27873 58168 53080 | 42622 59550 24851
    M#1: U16 pe_mask=0001 | 4894 7367 12455 | 55681 5985 40684
run: BSTART.MGATHER.CAS U64; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
cases:
- rule: A lane stores its replacement if memory holds the expected bits, and returns the old ones either way
  given: {a0: 0x400, tiles: {T#1: U32 pe_mask=0001 valid=1x9 cycle step=1 | 0}}
  cases:
  - name: FP64, a miss by each bit
    given:
      memory: {0x3f8: a5a5a5a5a5a5a5a5 (010000000000f07f bd0b7a6d68c85d73 bab9d9e08e087f04 be2096342b8e30a4 596e5f284c8f81b0 3b03eb448df140be 651a30db2da21551)*9 010000000000f07f bd0b7a6d68c85d73 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1x65 cycle step=8 | 0
        U#1: FP64 pe_mask=0001 | inf 0x735dc8686d7a0bbf 0x047f088ee0d9b9be 0xa4308e2b349620b6 0xb0818f4c285f6e49 0xbe40f18d44eb031b 0x5115a22ddb301a25 0x7ff0000000000081 0x735dc8686d7a0abd 0x047f088ee0d9bbba 0xa4308e2b349624be 0xb0818f4c285f6659 0xbe40f18d44eb133b 0x5115a22ddb303a65 0x7ff0000000004001 0x735dc8686d7a8bbd 0x047f088ee0d8b9ba 0xa4308e2b349420be 0xb0818f4c285b6e59 0xbe40f18d44e3033b 0x5115a22ddb201a65 0x7ff0000000200001 0x735dc8686d3a0bbd 0x047f088ee059b9ba 0xa4308e2b359620be 0xb0818f4c2a5f6e59 0xbe40f18d40eb033b 0x5115a22dd3301a65 0x7ff0000010000001 0x735dc8684d7a0bbd 0x047f088ea0d9b9ba 0xa4308e2bb49620be 0xb0818f4d285f6e59 0xbe40f18f44eb033b 0x5115a229db301a65 0x7ff0000800000001 0x735dc8786d7a0bbd 0x047f08aee0d9b9ba 0xa4308e6b349620be 0xb0818fcc285f6e59 0xbe40f08d44eb033b 0x5115a02ddb301a65 0x7ff0040000000001 0x735dc0686d7a0bbd 0x047f188ee0d9b9ba 0xa430ae2b349620be 0xb081cf4c285f6e59 0xbe40718d44eb033b 0x5114a22ddb301a65 0x7ff2000000000001 0x7359c8686d7a0bbd 0x0477088ee0d9b9ba 0xa4208e2b349620be 0xb0a18f4c285f6e59 0xbe00f18d44eb033b 0x5195a22ddb301a65 0x7ef0000000000001 0x715dc8686d7a0bbd 0x007f088ee0d9b9ba 0xac308e2b349620be 0xa0818f4c285f6e59 0x9e40f18d44eb033b 0x1115a22ddb301a65 0xfff0000000000001 0x735dc8686d7a0bbd
        M#1: FP64 pe_mask=0001 valid=1x65 repeat | 0x800ffffffffffffe 0x8ca237979285f442 0xfb80f7711f264645 0x5bcf71d4cb69df41 0x4f7e70b3d7a091a6 0x41bf0e72bb14fcc4 0xaeea5dd224cfe59a
    run: BSTART.MGATHER.CAS FP64; B.DATR Zero; C.B.DIMI 65, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<1KB>; BSTOP
    expect:
      memory: {0x600: 42f485929737a28c}
      tiles:
        N#1: FP64 pe_mask=0001 valid=1x65 repeat pad=0 | snan 0x735dc8686d7a0bbd 0x047f088ee0d9b9ba 0xa4308e2b349620be 0xb0818f4c285f6e59 0xbe40f18d44eb033b 0x5115a22ddb301a65
  - name: FP32, a miss by each bit
    given:
      memory: {0x3fc: a5a5a5a50100807f (3d24027e4c496186 7e32e5a5792c401f d2c039628e373f5d 0100807f)*4 3d24027e4c496186 7e32e5a5792c401f a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1x33 cycle step=4 | 0
        U#1: FP32 pe_mask=0001 | inf 0x7e02243f 0x86614948 0xa5e53276 0x1f402c69 0x6239c0f2 0x5d3f37ce 0x7f800081 0x7e02253d 0x86614b4c 0xa5e5367e 0x1f402479 0x6239d0d2 0x5d3f178e 0x7f804001 0x7e02a43d 0x8660494c 0xa5e7327e 0x1f442c79 0x6231c0d2 0x5d2f378e 0x7fa00001 0x7e42243d 0x86e1494c 0xa4e5327e 0x1d402c79 0x6639c0d2 0x553f378e 0x6f800001 0x5e02243d 0xc661494c 0x25e5327e 0x1f402c79
        M#1: FP32 pe_mask=0001 valid=1x33 repeat | 0x807ffffe 0x81fddbc2 0x799eb6b3 0x5a1acd81 0xe0bfd386 0x9dc63f2d 0xa2c0c871
    run: BSTART.MGATHER.CAS FP32; B.DATR Zero; C.B.DIMI 33, 1, 64; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<256B>; BSTOP
    expect: {memory: {0x480: 86d3bfe0}, tiles: {N#1: FP32 pe_mask=0001 valid=1x33 repeat pad=0 | snan 0x7e02243d 0x8661494c 0xa5e5327e 0x1f402c79 0x6239c0d2 0x5d3f378e}}
  - name: TF32, a miss by each bit
    given:
      memory: {0x3fc: a5a5a5a50020807f (00800e920080d188 00c0624300c0b1aa 00402c7300003e69 0020807f)*2 00800e920080d188 00c0624300c0b1aa 00402c73a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1x20 cycle step=4 | 0
        U#1: TF32 pe_mask=0001 | inf 0x920ec000 0x88d10000 227.75 0xaab3c000 0x73284000 0x69360000 0x7f902000 0x922e8000 0x88918000 453.5 0xabb1c000 8.53e29 0x6d3e0000 0x77802000 0x820e8000 0xa8d18000 0x0362c000 0x2ab1c000 0x732c4000
        M#1: TF32 pe_mask=0001 valid=1x20 repeat | 0x807fc000 9.34e27 0x772e6000 0xbc9d2000 0x554e2000 0x8cd3a000 0x96c1e000
    run: BSTART.MGATHER.CAS TF32; B.DATR Zero; C.B.DIMI 20, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x44d: a0d38c}, tiles: {N#1: TF32 pe_mask=0001 valid=1x20 repeat pad=0 | snan 0x920e8000 0x88d18000 226.75 0xaab1c000 0x732c4000 0x693e0000}}
  - name: HF32, a miss by each bit
    given:
      memory: {0x3fc: a5a5a5a50010807f (00805d36007052bc 0050c6330060ff8f 00f0316e0000d6ee 0010807f)*2 00805d36007052bc 0050c6330060ff8f 00f0316e0000d6ee a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1x21 cycle step=4 | 0
        U#1: HF32 pe_mask=0001 | inf 0x365da000 0xbc523000 0x33c6d000 0x8ffe6000 0x6e33f000 0xeed20000 0x7f881000 0x364d8000 0xbc727000 0x33865000 0x8f7f6000 0x6f31f000 0xecd60000 1.33e36 0.2163 0xac527000 0x13c65000 -8.57e9 0xee31f000 0xeed60000
        M#1: HF32 pe_mask=0001 valid=1x21 repeat | 0x807fe000 0xc9a27000 347 0xcc39a000 0x70009000 0x91ce0000 0x1129f000
    run: BSTART.MGATHER.CAS HF32; B.DATR Zero; C.B.DIMI 21, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x451: f02911}, tiles: {N#1: HF32 pe_mask=0001 valid=1x21 repeat pad=0 | snan 0x365d8000 0xbc527000 0x33c65000 0x8fff6000 0x6e31f000 0xeed60000}}
  - name: FP16, a miss by each bit
    given:
      memory: {0x3fe: a5a5017c6dc50ad2 (f8c11ed0148bb294 017c6dc50ad2)*2 a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1x17 cycle step=2 | 0
        U#1: FP16 pe_mask=0001 | inf -5.434 0xd20e 0xc1f0 0xd00e 0x8b34 0x94f2 0x7c81 -4.426 0xd00a 0xc5f8 -131.75 0x9b14 -0.2935 1.001 5.426 0xd20a
        M#1: FP16 pe_mask=0001 valid=1x17 repeat | 0x83fe 0.8213 0.0931 1.507 0.1231 20144 3738
    run: BSTART.MGATHER.CAS FP16; B.DATR Zero; C.B.DIMI 17, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x420: f52d}, tiles: {N#1: FP16 pe_mask=0001 valid=1x17 repeat pad=0 | snan -5.426 0xd20a 0xc1f8 0xd01e 0x8b14 0x94b2}}
  - name: BF16, a miss by each bit
    given:
      memory: {0x3fe: a5a5817f53c2d319 (59675e772d9c70ed 817f53c2d319)*2 a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1x17 cycle step=2 | 0
        U#1: BF16 pe_mask=0001 | inf -52.25 0x19d7 9.87e23 4.18e33 0x9c0d -3.4e27 1.71e38 -211 0x1bd3 4e21 2.95e38 0x8c2d -2.52e8 1.01 52.75 0x19d3
        M#1: BF16 pe_mask=0001 valid=1x17 repeat | 0x807e 0.084 0xe62c 0x98a6 0x88a1 7.75e21 9e-28
    run: BSTART.MGATHER.CAS BF16; B.DATR Zero; C.B.DIMI 17, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x420: 2ce6}, tiles: {N#1: BF16 pe_mask=0001 valid=1x17 repeat pad=0 | snan -52.75 0x19d3 0x6759 4.5e33 0x9c2d 0xed70}}
  - name: HiF8, a miss by each bit
    given:
      memory: {0x3ff: a57ca067869ddb5b 7ca0a5}
      tiles:
        U#1: HiF8 pe_mask=0001 | 9e-5 -5 768 -1.75 -1.625 -0.0002 0.6875 -6e-5 -4
        M#1: HiF8 pe_mask=0001 | -1e-6 0.014 -0.5 0.0004 512 6 -6 -1e-6 0.014
    run: BSTART.MGATHER.CAS HiF8; B.DATR Zero; C.B.DIMI 9, 1, 16; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x408: 5f}, tiles: {N#1: HiF8 pe_mask=0001 pad=0 | 6e-5 -4 3072 -8e-6 -0.8125 0xdb 0x5b 6e-5 -4}}
  - name: E4M3, a miss by each bit
    given:
      memory: {0x3ff: a501d9b38bd812c2 01d9a5}
      tiles:
        U#1: E4M3 pe_mask=0001 | 0 -22 -0.9375 0x83 -4 0.625 0x82 0x81 -18
        M#1: E4M3 pe_mask=0001 | -448 0.21875 6 192 0x27 -104 1.625 -448 0.21875
    run: BSTART.MGATHER.CAS E4M3; B.DATR Zero; C.B.DIMI 9, 1, 16; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x408: 26}, tiles: {N#1: E4M3 pe_mask=0001 pad=0 | 0x01 -18 -0.6875 -0.021 -16 0x12 -2.5 0x01 -18}}
  - name: E5M2, a miss by each bit
    given:
      memory: {0x3ff: a57d46ec71340eb7 7d46a5}
      tiles:
        U#1: E5M2 pe_mask=0001 | inf 4 -2048 40960 0x24 0.09375 -28672 0xfd 6
        M#1: E5M2 pe_mask=0001 | -3e-5 -0.625 0.0009 0x8e -14 -10240 8 -3e-5 -0.625
    run: BSTART.MGATHER.CAS E5M2; B.DATR Zero; C.B.DIMI 9, 1, 16; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x408: b9}, tiles: {N#1: E5M2 pe_mask=0001 pad=0 | snan 6 -4096 10240 0.25 0.00037 -0.4375 snan 6}}
  - name: E3M2, a miss by each bit
    given:
      memory: {0x3ff: a51e3412330f1435 a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1x7 cycle step=1 | 0
        U#1: E3M2 pe_mask=0001 | 28 -6 6 -14 28 -4 -5
        M#1: E3M2 pe_mask=0001 | -0.0625 0.875 -1.25 1 -2 -0.875 0.75
    run: BSTART.MGATHER.CAS E3M2; B.DATR Zero; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x406: 0a}, tiles: {N#1: E3M2 pe_mask=0001 pad=0 | 24 -4 3 -3.5 1.75 4 -5}}
  - name: E2M3, a miss by each bit
    given:
      memory: {0x3ff: a514113735240433 a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1x7 cycle step=1 | 0
        U#1: E2M3 pe_mask=0001 | 3.25 2.75 -2.75 -6.5 -3 -0.5 -2.75
        M#1: E2M3 pe_mask=0001 | -1.375 -1.75 1 1.25 5.5 -5.5 1.5
    run: BSTART.MGATHER.CAS E2M3; B.DATR Zero; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x406: 0c}, tiles: {N#1: E2M3 pe_mask=0001 pad=0 | 3 2.25 -3.75 -3.25 -0.5 0.5 -2.75}}
  - name: E8M0, a miss by each bit
    given:
      memory: {0x3ff: a56885313ddcb49f 6885a5}
      tiles:
        U#1: E8M0 pe_mask=0001 | 2e-7 256 5e-23 5e-23 2e23 2097152 8e28 4e31 64
        M#1: E8M0 pe_mask=0001 | 2e7 0.03125 6e23 1.5e20 2e-28 2e-16 5e-10 2e7 0.03125
    run: BSTART.MGATHER.CAS E8M0; B.DATR Zero; C.B.DIMI 9, 1, 16; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x408: 7a}, tiles: {N#1: E8M0 pe_mask=0001 pad=6e-39 | 1e-7 64 3e-24 1e-20 1e28 9e15 4e9 1e-7 64}}
  - name: S64, a miss by each bit
    given:
      memory: {0x3f8: a5a5a5a5a5a5a5a5 (443cea9031959214 1391163bb5362343 16887aee1ed4b7b4 8ce84b34e68501d7 392b6042b0383d10 d51f82850fd874c4 39e43c3e59f7eaba)*9 443cea9031959214 1391163bb5362343 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1x65 cycle step=8 | 0
        U#1: S64 pe_mask=0001 | 0x1492953190ea3c45 0x432336b53b169111 0xb4b7d41eee7a8812 0xd70185e6344be884 0x103d38b042602b29 0xc474d80f85821ff5 0xbaeaf7593e3ce479 0x1492953190ea3cc4 0x432336b53b169013 0xb4b7d41eee7a8a16 0xd70185e6344bec8c 0x103d38b042602339 0xc474d80f85820fd5 0xbaeaf7593e3cc439 0x1492953190ea7c44 0x432336b53b161113 0xb4b7d41eee7b8816 0xd70185e63449e88c 0x103d38b042642b39 0xc474d80f858a1fd5 0xbaeaf7593e2ce439 0x1492953190ca3c44 0x432336b53b569113 0xb4b7d41eeefa8816 0xd70185e6354be88c 0x103d38b040602b39 0xc474d80f81821fd5 0xbaeaf759363ce439 0x1492953180ea3c44 0x432336b51b169113 0xb4b7d41eae7a8816 0xd70185e6b44be88c 0x103d38b142602b39 0xc474d80d85821fd5 0xbaeaf75d3e3ce439 0x1492953990ea3c44 0x432336a53b169113 0xb4b7d43eee7a8816 0xd70185a6344be88c 0x103d383042602b39 0xc474d90f85821fd5 0xbaeaf5593e3ce439 0x1492913190ea3c44 0x43233eb53b169113 0xb4b7c41eee7a8816 0xd701a5e6344be88c 0x103d78b042602b39 0xc474580f85821fd5 0xbaebf7593e3ce439 0x1490953190ea3c44 0x432736b53b169113 0xb4bfd41eee7a8816 0xd71185e6344be88c 0x101d38b042602b39 0xc434d80f85821fd5 0xba6af7593e3ce439 0x1592953190ea3c44 0x412336b53b169113 0xb0b7d41eee7a8816 0xdf0185e6344be88c 0x003d38b042602b39 0xe474d80f85821fd5 0xfaeaf7593e3ce439 0x9492953190ea3c44 0x432336b53b169113
        M#1: S64 pe_mask=0001 valid=1x65 repeat | 0xeb6d6ace6f15c3bb 0xbcdcc94ac4e96eec 0x4b482be1118577e9 0x28fe7a19cbb41773 0xefc2c74fbd9fd4c6 0x3b8b27f07a7de02a 0x451508a6c1c31bc6
    run: BSTART.MGATHER.CAS S64; B.DATR Zero; C.B.DIMI 65, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<1KB>; BSTOP
    expect:
      memory: {0x600: ec6ee9c44ac9dcbc}
      tiles:
        N#1: S64 pe_mask=0001 valid=1x65 repeat pad=0 | 0x1492953190ea3c44 0x432336b53b169113 0xb4b7d41eee7a8816 0xd70185e6344be88c 0x103d38b042602b39 0xc474d80f85821fd5 0xbaeaf7593e3ce439
  - name: S32, a miss by each bit
    given:
      memory: {0x3fc: a5a5a5a5dc9af9c0 (a4634d794e6179e2 c21bd04a833e4c9d ac85b71dd778c0f3 dc9af9c0)*4 a4634d794e6179e2 c21bd04a833e4c9d a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1x33 cycle step=4 | 0
        U#1: S32 pe_mask=0001 | 0xc0f99add 0x794d63a6 0xe279614a 0x4ad01bca 0x9d4c3e93 0x1db7858c 0xf3c07897 0xc0f99a5c 0x794d62a4 0xe279634e 0x4ad01fc2 0x9d4c3683 0x1db795ac 0xf3c058d7 0xc0f9dadc 0x794de3a4 0xe278614e 0x4ad21bc2 0x9d483e83 0x1dbf85ac 0xf3d078d7 0xc0d99adc 0x790d63a4 0xe2f9614e 0x4bd01bc2 0x9f4c3e83 0x19b785ac 0xfbc078d7 0xd0f99adc 0x594d63a4 0xa279614e 0xcad01bc2 0x9d4c3e83
        M#1: S32 pe_mask=0001 valid=1x33 repeat | 0x3f066523 0x86b29c5b 0x1d869eb1 0xb52fe43d 0x62b3c17c 0xe2487a53 0x0c3f8728
    run: BSTART.MGATHER.CAS S32; B.DATR Zero; C.B.DIMI 33, 1, 64; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<256B>; BSTOP
    expect:
      memory: {0x480: 7cc1b362}
      tiles:
        N#1: S32 pe_mask=0001 valid=1x33 repeat pad=0 | 0xc0f99adc 0x794d63a4 0xe279614e 0x4ad01bc2 0x9d4c3e83 0x1db785ac 0xf3c078d7
  - name: S16, a miss by each bit
    given:
      memory: {0x3fe: a5a58fcc8e4fdf31 (95bbca45762da436 8fcc8e4fdf31)*2 a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1x17 cycle step=2 | 0
        U#1: S16 pe_mask=0001 | -13170 20364 12763 -17507 17882 11606 14052 -13297 20110 13279 -16491 19914 15734 5796 -29553 -12402 12767
        M#1: S16 pe_mask=0001 valid=1x17 repeat | 13168 -20367 -12768 17514 -17867 -11639 -13989
    run: BSTART.MGATHER.CAS S16; B.DATR Zero; C.B.DIMI 17, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x420: 20ce}, tiles: {N#1: S16 pe_mask=0001 valid=1x17 repeat pad=0 | -13169 20366 12767 -17515 17866 11638 13988}}
  - name: S8, a miss by each bit
    given:
      memory: {0x3ff: a5c4848c904b9fe1 c484a5}
      tiles:
        U#1: S8 pe_mask=0001 | -59 -122 -120 -104 91 -65 -95 68 -124
        M#1: S8 pe_mask=0001 | 59 123 115 111 -76 96 30 59 123
    run: BSTART.MGATHER.CAS S8; B.DATR Zero; C.B.DIMI 9, 1, 16; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x408: 7b}, tiles: {N#1: S8 pe_mask=0001 pad=0 | -60 -124 -116 -112 75 -97 -31 -60 -124}}
  - name: U64, a miss by each bit
    given:
      memory: {0x3f8: a5a5a5a5a5a5a5a5 (ab67c3ce37f6811d fc7324c148462300 736dcf02f894386c 970d5f0b28d00d01 3af64986693a0533 06ea94111a7b85e4 cb4e6786da8e53ab)*9 ab67c3ce37f6811d fc7324c148462300 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1x65 cycle step=8 | 0
        U#1: U64 pe_mask=0001 | 0x1d81f637cec367aa 0x00234648c12473fe 0x6c3894f802cf6d77 0x010dd0280b5f0d9f 0x33053a698649f62a 0xe4857b1a1194ea26 0xab538eda86674e8b 0x1d81f637cec3672b 0x00234648c12472fc 0x6c3894f802cf6f73 0x010dd0280b5f0997 0x33053a698649fe3a 0xe4857b1a1194fa06 0xab538eda86676ecb 0x1d81f637cec327ab 0x00234648c124f3fc 0x6c3894f802ce6d73 0x010dd0280b5d0d97 0x33053a69864df63a 0xe4857b1a119cea06 0xab538eda86774ecb 0x1d81f637cee367ab 0x00234648c16473fc 0x6c3894f8024f6d73 0x010dd0280a5f0d97 0x33053a698449f63a 0xe4857b1a1594ea06 0xab538eda8e674ecb 0x1d81f637dec367ab 0x00234648e12473fc 0x6c3894f842cf6d73 0x010dd0288b5f0d97 0x33053a688649f63a 0xe4857b181194ea06 0xab538ede86674ecb 0x1d81f63fcec367ab 0x00234658c12473fc 0x6c3894d802cf6d73 0x010dd0680b5f0d97 0x33053ae98649f63a 0xe4857a1a1194ea06 0xab538cda86674ecb 0x1d81f237cec367ab 0x00234e48c12473fc 0x6c3884f802cf6d73 0x010df0280b5f0d97 0x33057a698649f63a 0xe485fb1a1194ea06 0xab528eda86674ecb 0x1d83f637cec367ab 0x00274648c12473fc 0x6c3094f802cf6d73 0x011dd0280b5f0d97 0x33253a698649f63a 0xe4c57b1a1194ea06 0xabd38eda86674ecb 0x1c81f637cec367ab 0x02234648c12473fc 0x683894f802cf6d73 0x090dd0280b5f0d97 0x23053a698649f63a 0xc4857b1a1194ea06 0xeb538eda86674ecb 0x9d81f637cec367ab 0x00234648c12473fc
        M#1: U64 pe_mask=0001 valid=1x65 repeat | 0xe27e09c8313c9854 0xffdcb9b73edb8c03 0x93c76b07fd30928c 0xfef22fd7f4a0f268 0xccfac59679b609c5 0x1b7a84e5ee6b15f9 0x54ac71257998b134
    run: BSTART.MGATHER.CAS U64; B.DATR Zero; C.B.DIMI 65, 1, 128; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<1KB>; BSTOP
    expect:
      memory: {0x600: 038cdb3eb7b9dcff}
      tiles:
        N#1: U64 pe_mask=0001 valid=1x65 repeat pad=0 | 0x1d81f637cec367ab 0x00234648c12473fc 0x6c3894f802cf6d73 0x010dd0280b5f0d97 0x33053a698649f63a 0xe4857b1a1194ea06 0xab538eda86674ecb
  - name: U32, a miss by each bit
    given:
      memory: {0x3fc: a5a5a5a5b12e5dbd (f5243e1ffcc0aaab c38d6ecae8eb6f8d 7a1589c0277df7e5 b12e5dbd)*4 f5243e1ffcc0aaab c38d6ecae8eb6f8d a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1x33 cycle step=4 | 0
        U#1: U32 pe_mask=0001 | 0xbd5d2eb0 0x1f3e24f7 0xabaac0f8 0xca6e8dcb 0x8d6febf8 0xc089155a 0xe5f77d67 0xbd5d2e31 0x1f3e25f5 0xabaac2fc 0xca6e89c3 0x8d6fe3e8 0xc089057a 0xe5f75d27 0xbd5d6eb1 0x1f3ea4f5 0xababc0fc 0xca6c8dc3 0x8d6bebe8 0xc081157a 0xe5e77d27 0xbd7d2eb1 0x1f7e24f5 0xab2ac0fc 0xcb6e8dc3 0x8f6febe8 0xc489157a 0xedf77d27 0xad5d2eb1 0x3f3e24f5 0xebaac0fc 0x4a6e8dc3 0x8d6febe8
        M#1: U32 pe_mask=0001 valid=1x33 repeat | 0x42a2d14e 0xe0c1db0a 0x54553f03 0x3591723c 0x72901417 0x3f76ea85 0x1a0882d8
    run: BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 33, 1, 64; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<256B>; BSTOP
    expect:
      memory: {0x480: 17149072}
      tiles:
        N#1: U32 pe_mask=0001 valid=1x33 repeat pad=0 | 0xbd5d2eb1 0x1f3e24f5 0xabaac0fc 0xca6e8dc3 0x8d6febe8 0xc089157a 0xe5f77d27
  - name: U16, a miss by each bit
    given:
      memory: {0x3fe: a5a5c2613272a7dd (097a009dc1af0130 c2613272a7dd)*2 a5a5}
      tiles:
        T#1: U32 pe_mask=0001 valid=1x17 cycle step=2 | 0
        U#1: U16 pe_mask=0001 | 25027 29232 56739 31233 40208 45025 12353 24898 29490 57255 32265 38144 49089 4097 8642 62002 56743
        M#1: U16 pe_mask=0001 valid=1x17 repeat | 40509 36301 8792 34294 25343 20542 53246
    run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 17, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x420: 5822}, tiles: {N#1: U16 pe_mask=0001 valid=1x17 repeat pad=0 | 25026 29234 56743 31241 40192 44993 12289}}
  - name: U8, a miss by each bit
    given:
      memory: {0x3ff: a577eafa410661d3 77eaa5}
      tiles:
        U#1: U8 pe_mask=0001 | 118 232 254 73 22 65 147 247 234
        M#1: U8 pe_mask=0001 | 136 21 5 190 249 158 44 136 21
    run: BSTART.MGATHER.CAS U8; B.DATR Zero; C.B.DIMI 9, 1, 16; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x408: 15}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 119 234 250 65 6 97 211 119 234}}
  - name: FP16, zeros and NaNs are bits
    given:
      memory: {0x3fe: a5a50000a5a50080 a5a50080a5a5017e a5a5017ea5a5017c a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 0 4 8 12 16 20
        U#1: FP16 pe_mask=0001 | -0 0 -0 0x7e01 0xfe01 snan
        M#1: FP16 pe_mask=0001 | 0xffff 0x7fff 0x7fff 0x81fe 0x81fe 0x83fe
    run: BSTART.MGATHER.CAS FP16; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x408: ff7fa5a5fe81a5a5 017ea5a5fe83}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | 0 -0 -0 0x7e01 0x7e01 snan}}
  - name: FP32, zeros and NaNs are bits
    given:
      memory: {0x3fc: a5a5a5a500000000 0000008000000080 0100c07f0100c07f 0100807fa5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 0 4 8 12 16 20
        U#1: FP32 pe_mask=0001 | -0 0 -0 0x7fc00001 0xffc00001 snan
        M#1: FP32 pe_mask=0001 | 0xffffffff 0x7fffffff*2 0x803ffffe*2 0x807ffffe
    run: BSTART.MGATHER.CAS FP32; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x408: ffffff7ffeff3f80 0100c07ffeff7f80}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | 0 -0 -0 0x7fc00001*2 snan}}
- rule: An index counts bytes from the base, which is the first GPR of B.IOR
  cases:
  - name: the zero register
    given:
      a0: 64
      memory: {0x400: a5a59f38a5a5a5a5 c648a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 1032 1026
        U#1: U16 pe_mask=0001 | 18630 14495
        M#1: U16 pe_mask=0001 | 46905 51040
    run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x402: 60c7a5a5a5a539b7}, tiles: {N#1: U16 pe_mask=0001 pad=0 | 18630 14495}}
  - name: another register
    given:
      s8: 0x400
      memory: {0x400: a5a545aba5a5a5a5 6523a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 8 2
        U#1: U16 pe_mask=0001 | 9061 43845
        M#1: U16 pe_mask=0001 | 56474 21690
    run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR s8; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x402: ba54a5a5a5a59adc}, tiles: {N#1: U16 pe_mask=0001 pad=0 | 9061 43845}}
  - name: a base with every bit set
    given:
      a0: -1
      memory: {0x3fe: a5a57f00a5a5895e a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 1025 1029
        U#1: U16 pe_mask=0001 | 127 24201
        M#1: U16 pe_mask=0001 | 65408 41334
    run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 80ffa5a576a1}, tiles: {N#1: U16 pe_mask=0001 pad=0 | 127 24201}}
  - name: an odd base and odd indices
    given:
      a0: 0x401
      memory: {0x400: a5a5a5a5ced8df90 edbaa00aa5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 7 3
        U#1: U32 pe_mask=0001 | 0x0aa0baed 0x90dfd8ce
        M#1: U32 pe_mask=0001 | 0xf55f4512 0x6f202731
    run: BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x404: 3127206f12455ff5}, tiles: {N#1: U32 pe_mask=0001 pad=0 | 0x0aa0baed 0x90dfd8ce}}
  - name: a wider index tile with wild padding
    given: {a0: 0x41e, memory: {0x41c: a5a5e1eca5a59ee8 136158cfa5a57e26 38e3a5a5}, tiles: {T#1: U32 shape=2x16 pe_mask=0001 pad=0xffffffff | 0 14 8 | 12 4 6}}
    run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x422: 6117ec9ea730a5a5 7e26c71c}, tiles: {N#1: U16 pe_mask=0001 pad=0 | 60641 58168 53080 | 9854 59550 24851}}
  - name: a lane in each of 19 lines
    given:
      a0: 0x400
      memory: {0x3fc: a5a5a5a576540cdd a5a5a5a5, 0x440: a5a5a5a5cfa286a2 a5a5a5a5, 0x484: a5a5a5a5e903f24b a5a5a5a5, 0x4c8: a5a5a5a51253de52 a5a5a5a5, 0x50c: a5a5a5a57a674fb0 a5a5a5a5, 0x550: a5a5a5a51253de52 a5a5a5a5, 0x594: a5a5a5a50c68b942 a5a5a5a5, 0x5d8: a5a5a5a5e903f24b a5a5a5a5, 0x61c: a5a5a5a55a59a3f0 a5a5a5a5, 0x660: a5a5a5a51253de52 a5a5a5a5, 0x6a4: a5a5a5a50c68b942 a5a5a5a5, 0x6e8: a5a5a5a55a59a3f0 a5a5a5a5, 0x72c: a5a5a5a5cfa286a2 a5a5a5a5, 0x770: a5a5a5a57a674fb0 a5a5a5a5, 0x7b4: a5a5a5a5cfa286a2 a5a5a5a5, 0x7f8: a5a5a5a576540cdd a5a5a5a5, 0x83c: a5a5a5a55a59a3f0 a5a5a5a5, 0x880: a5a5a5a576540cdd a5a5a5a5, 0x8c4: a5a5a5a50c68b942 a5a5a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 1020 748 612 408 816 476 272 1156 1088 204 1224 68 136 884 0 544 340 680 952
        U#1: U32 pe_mask=0001 valid=1x19 repeat | 0xdd0c5476 0xf0a3595a 0x52de5312 0x42b9680c 0xa286a2cf 0x4bf203e9 0xb04f677a
        M#1: U32 pe_mask=0001 valid=1x19 repeat | 0x22f3ab89 0x0f5ca6a5 0xad21aced 0xbd4697f3 0x5d795d30 0xb40dfc16 0x4fb09885
    run: BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 19, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x400: 89abf322, 0x444: 305d795d, 0x488: 16fc0db4, 0x4cc: edac21ad, 0x510: 8598b04f, 0x554: edac21ad, 0x598: f39746bd, 0x5dc: 16fc0db4, 0x620: a5a65c0f, 0x664: edac21ad, 0x6a8: f39746bd, 0x6ec: a5a65c0f, 0x730: 305d795d, 0x774: 8598b04f, 0x7b8: 305d795d, 0x7fc: 89abf322, 0x840: a5a65c0f, 0x884: 89abf322, 0x8c8: f39746bd}
      tiles:
        N#1: U32 pe_mask=0001 valid=1x19 repeat pad=0 | 0xdd0c5476 0xf0a3595a 0x52de5312 0x42b9680c 0xa286a2cf 0x4bf203e9 0xb04f677a
  - name: lanes in three pages
    given:
      a0: 0x400
      memory_size: 16384
      memory: {0x3fe: a5a56b72a5a5, 0xffc: a5a5f76f40f2a5a5, 0x2400: a5a59609a5a5}
      tiles:
        T#1: U32 pe_mask=0001 | 8194 0 3070 3072
        U#1: U16 pe_mask=0001 | 2454 29291 28663 62016
        M#1: U16 pe_mask=0001 | 63081 36244 36872 3519
    run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 948d, 0xffe: 0890bf0d, 0x2402: 69f6}, tiles: {N#1: U16 pe_mask=0001 pad=0 | 2454 29291 28663 62016}}
  - name: a lane at each power of two
    given:
      a0: 0x400
      memory_size: 65536
      memory: {0x400: a531ffa581a500a5 12a50000000000a5 0da5, 0x41f: a5dfa5, 0x43f: a5eca5, 0x47f: a531a5, 0x4ff: a5ffa5, 0x5ff: a581a5, 0x7ff: a512a5, 0xbff: a50da5, 0x13ff: a5dfa5, 0x23ff: a5eca5, 0x43ff: a531a5, 0x83ff: a5ffa5}
      tiles:
        T#1: U32 pe_mask=0001 | 1 2 4 8 16 32 64 128 256 512 1024 2048 4096 8192 16384 32768
        U#1: U8 pe_mask=0001 valid=1x16 repeat | 49 255 129 18 13 223 236
        M#1: U8 pe_mask=0001 valid=1x16 repeat | 206 0 126 237 242 32 19
    run: BSTART.MGATHER.CAS U8; B.DATR Zero; C.B.DIMI 16, 1, 16; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x401: ce00a57ea500a5ed a50000000000a5f2, 0x420: 20, 0x440: 13, 0x480: ce, 0x500: 00, 0x600: 7e, 0x800: ed, 0xc00: f2, 0x1400: 20, 0x2400: 13, 0x4400: ce, 0x8400: 00}
      tiles:
        N#1: U8 pe_mask=0001 valid=1x16 repeat pad=0 | 49 255 129 18 13 223 236
  - name: lanes over 64 KiB apart
    given:
      a0: 0x400
      memory_size: 262144
      memory: {0x400: a5a5a5a5a5a5a5a5 4725a9ff255bad99 a5a5a5a5a5a5a5a5, 0x10400: a5a5a5a5a5a5a5a5 69a499e458163791 a5a5a5a5a5a5a5a5, 0x20400: a5a5a5a5a5a5a5a5 608a363f13e30754 a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S32 pe_mask=0001 | 65544 8 131080
        U#1: U64 pe_mask=0001 | 0x91371658e499a469 0x99ad5b25ffa92547 0x5407e3133f368a60
        M#1: U64 pe_mask=0001 | 0x6ec8e9a71b665b96 0x6652a4da0056dab8 0xabf81cecc0c9759f
    expect:
      memory: {0x408: b8da5600daa45266, 0x10408: 965b661ba7e9c86e, 0x20408: 9f75c9c0ec1cf8ab}
      tiles:
        N#1: U64 pe_mask=0001 pad=0 | 0x91371658e499a469 0x99ad5b25ffa92547 0x5407e3133f368a60
  - name: no B.DATR
    given: {a0: 0x41e, memory: {0x41c: a5a5e1eca5a59ee8 136158cfa5a57e26 38e3a5a5}, tiles: {T#1: U32 pe_mask=0001 | 0 14 8 | 12 4 6}}
    run: BSTART.MGATHER.CAS U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x422: 6117ec9ea730a5a5 7e26c71c}, tiles: {N#1: U16 pe_mask=0001 pad=any | 60641 58168 53080 | 9854 59550 24851}}
  - name: FP64 with Zero
    given:
      a0: 0x400
      memory: {0x3f8: a5a5a5a5a5a5a5a5 686da05df0891d97 010000000000f07f d323f4750fbbeb0b a5a5a5a5a5a5a5a5}
      tiles:
        U#1: FP64 pe_mask=0001 | snan 0x971d89f05da06d68 0x0bebbb0f75f423d3
        M#1: FP64 pe_mask=0001 | 0x800ffffffffffffe 0x68e2760fa25f9297 0xf41444f08a0bdc2c
    run: BSTART.MGATHER.CAS FP64; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 97925fa20f76e268 feffffffffff0f80 2cdc0b8af04414f4}, tiles: {N#1: FP64 pe_mask=0001 pad=0 | snan 0x971d89f05da06d68 0x0bebbb0f75f423d3}}
  - name: FP64 with Null
    given:
      a0: 0x400
      memory: {0x3f8: a5a5a5a5a5a5a5a5 57215c2de6714360 010000000000f07f 139081aa65486f4c a5a5a5a5a5a5a5a5}
      tiles:
        U#1: FP64 pe_mask=0001 | snan 0x604371e62d5c2157 0x4c6f4865aa819013
        M#1: FP64 pe_mask=0001 | 0x800ffffffffffffe 0x9fbc8e19d2a3dea8 0xb390b79a557e6fec
    run: BSTART.MGATHER.CAS FP64; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: a8dea3d2198ebc9f feffffffffff0f80 ec6f7e559ab790b3}, tiles: {N#1: FP64 pe_mask=0001 pad=any | snan 0x604371e62d5c2157 0x4c6f4865aa819013}}
  - name: FP32 with Zero
    given:
      a0: 0x400
      memory: {0x3fc: a5a5a5a5f574e3df a5a5a5a50100807f a5a5a5a5e2c25a01 a5a5a5a5}
      tiles:
        U#1: FP32 pe_mask=0001 | snan 0xdfe374f5 0x015ac2e2
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0x201c8b0a 0xfea53d1d
    run: BSTART.MGATHER.CAS FP32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 0a8b1c20a5a5a5a5 feff7f80a5a5a5a5 1d3da5fe}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | snan 0xdfe374f5 0x015ac2e2}}
  - name: FP32 with Null
    given:
      a0: 0x400
      memory: {0x3fc: a5a5a5a592884941 a5a5a5a50100807f a5a5a5a51463aabd a5a5a5a5}
      tiles:
        U#1: FP32 pe_mask=0001 | snan 0x41498892 0xbdaa6314
        M#1: FP32 pe_mask=0001 | 0x807ffffe 0xbeb6776d 0x42559ceb
    run: BSTART.MGATHER.CAS FP32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 6d77b6bea5a5a5a5 feff7f80a5a5a5a5 eb9c5542}, tiles: {N#1: FP32 pe_mask=0001 pad=any | snan 0x41498892 0xbdaa6314}}
  - name: TF32 with Zero
    given:
      a0: 0x400
      memory: {0x3fc: a5a5a5a500e0f159 a5a5a5a50020807f a5a5a5a500c04636 a5a5a5a5}
      tiles:
        U#1: TF32 pe_mask=0001 | snan 8.51e15 0x3646c000
        M#1: TF32 pe_mask=0001 | 0x807fc000 0xa60e0000 0xc9b92000
    run: BSTART.MGATHER.CAS TF32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x401: 000ea6a5a5a5a500 c07f80a5a5a5a500 20b9c9}, tiles: {N#1: TF32 pe_mask=0001 pad=0 | snan 8.51e15 0x3646c000}}
  - name: TF32 with Null
    given:
      a0: 0x400
      memory: {0x3fc: a5a5a5a50000be4e a5a5a5a50020807f a5a5a5a500e0b71b a5a5a5a5}
      tiles:
        U#1: TF32 pe_mask=0001 | snan 1.594e9 0x1bb7e000
        M#1: TF32 pe_mask=0001 | 0x807fc000 0xb141e000 0xe4480000
    run: BSTART.MGATHER.CAS TF32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x401: e041b1a5a5a5a500 c07f80a5a5a5a500 0048e4}, tiles: {N#1: TF32 pe_mask=0001 pad=any | snan 1.594e9 0x1bb7e000}}
  - name: HF32 with Zero
    given:
      a0: 0x400
      memory: {0x3fc: a5a5a5a500902efa a5a5a5a50010807f a5a5a5a500807d7b a5a5a5a5}
      tiles:
        U#1: HF32 pe_mask=0001 | snan 0xfa2e9000 0x7b7d8000
        M#1: HF32 pe_mask=0001 | 0x807fe000 0x05d16000 0x84827000
    run: BSTART.MGATHER.CAS HF32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x401: 60d105a5a5a5a500 e07f80a5a5a5a500 708284}, tiles: {N#1: HF32 pe_mask=0001 pad=0 | snan 0xfa2e9000 0x7b7d8000}}
  - name: HF32 with Null
    given:
      a0: 0x400
      memory: {0x3fc: a5a5a5a50000a9cf a5a5a5a50010807f a5a5a5a500700a3a a5a5a5a5}
      tiles:
        U#1: HF32 pe_mask=0001 | snan -5.67e9 0x3a0a7000
        M#1: HF32 pe_mask=0001 | 0x807fe000 0x3056f000 -7856
    run: BSTART.MGATHER.CAS HF32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x401: f05630a5a5a5a500 e07f80a5a5a5a500 80f5c5}, tiles: {N#1: HF32 pe_mask=0001 pad=any | snan -5.67e9 0x3a0a7000}}
  - name: FP16 with Zero
    given:
      a0: 0x400
      memory: {0x3fe: a5a59f2fa5a50000 a5a5017ca5a50000 a5a54f08a5a5}
      tiles:
        U#1: FP16 pe_mask=0001 | snan 0.1191 0x084f
        M#1: FP16 pe_mask=0001 | 0x83fe -35 -31488
    run: BSTART.MGATHER.CAS FP16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 60d0a5a50000a5a5 fe83a5a50000a5a5 b0f7}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | snan 0.1191 0x084f}}
  - name: FP16 with Null
    given:
      a0: 0x400
      memory: {0x3fe: a5a51eb1a5a50000 a5a5017ca5a50000 a5a5555aa5a5}
      tiles:
        U#1: FP16 pe_mask=0001 | snan -0.1599 202.625
        M#1: FP16 pe_mask=0001 | 0x83fe 27.52 0xa5aa
    run: BSTART.MGATHER.CAS FP16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: e14ea5a50000a5a5 fe83a5a50000a5a5 aaa5}, tiles: {N#1: FP16 pe_mask=0001 pad=any | snan -0.1599 202.625}}
  - name: BF16 with Zero
    given:
      a0: 0x400
      memory: {0x3fe: a5a5eb22a5a50000 a5a5817fa5a50000 a5a5c3bba5a5}
      tiles:
        U#1: BF16 pe_mask=0001 | snan 0x22eb 0xbbc3
        M#1: BF16 pe_mask=0001 | 0x807e 0xdd14 752
    run: BSTART.MGATHER.CAS BF16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 14dda5a50000a5a5 7e80a5a50000a5a5 3c44}, tiles: {N#1: BF16 pe_mask=0001 pad=0 | snan 0x22eb 0xbbc3}}
  - name: BF16 with Null
    given:
      a0: 0x400
      memory: {0x3fe: a5a5605ea5a50000 a5a5817fa5a50000 a5a5b229a5a5}
      tiles:
        U#1: BF16 pe_mask=0001 | snan 4.04e18 7.9e-14
        M#1: BF16 pe_mask=0001 | 0x807e 0xa19f 0xd64d
    run: BSTART.MGATHER.CAS BF16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 9fa1a5a50000a5a5 7e80a5a50000a5a5 4dd6}, tiles: {N#1: BF16 pe_mask=0001 pad=any | snan 4.04e18 7.9e-14}}
  - name: HiF8 with Zero
    given:
      a0: 0x400
      memory: {0x3ff: a584a50000000000 a5fba50000000000 a5b3a5}
      tiles:
        U#1: HiF8 pe_mask=0001 | -0.0002 -2e-6 0xb3
        M#1: HiF8 pe_mask=0001 | 2e-6 0.0002 128
    run: BSTART.MGATHER.CAS HiF8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 7ba50000000000a5 04a50000000000a5 4c}, tiles: {N#1: HiF8 pe_mask=0001 pad=0 | -0.0002 -2e-6 0xb3}}
  - name: HiF8 with Null
    given: {a0: 0x400, memory: {0x3ff: a508a50000000000 a5b9a50000000000 a505a5}, tiles: {U#1: HiF8 pe_mask=0001 | 0xb9 1 4e-6, M#1: HiF8 pe_mask=0001 | 48 -0.0007 0xfa}}
    run: BSTART.MGATHER.CAS HiF8; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: f7a50000000000a5 46a50000000000a5 fa}, tiles: {N#1: HiF8 pe_mask=0001 pad=any | 0xb9 1 4e-6}}
  - name: E4M3 with Zero
    given: {a0: 0x400, memory: {0x3ff: a5aaa50000000000 a535a50000000000 a595a5}, tiles: {U#1: E4M3 pe_mask=0001 | 0.8125 -0.3125 0x95, M#1: E4M3 pe_mask=0001 | -5 13 80}}
    run: BSTART.MGATHER.CAS E4M3; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 55a50000000000a5 caa50000000000a5 6a}, tiles: {N#1: E4M3 pe_mask=0001 pad=0 | 0.8125 -0.3125 0x95}}
  - name: E4M3 with Null
    given:
      a0: 0x400
      memory: {0x3ff: a5e3a50000000000 a551a50000000000 a58aa5}
      tiles:
        U#1: E4M3 pe_mask=0001 | 9 -44 0x8a
        M#1: E4M3 pe_mask=0001 | -0.4375 0.09375 208
    run: BSTART.MGATHER.CAS E4M3; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 1ca50000000000a5 aea50000000000a5 75}, tiles: {N#1: E4M3 pe_mask=0001 pad=any | 9 -44 0x8a}}
  - name: E5M2 with Zero
    given:
      a0: 0x400
      memory: {0x3ff: a572a50000000000 a57da50000000000 a52aa5}
      tiles:
        U#1: E5M2 pe_mask=0001 | snan 12288 0x2a
        M#1: E5M2 pe_mask=0001 | -3e-5 -0.0003 -80
    run: BSTART.MGATHER.CAS E5M2; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 8da50000000000a5 82a50000000000a5 d5}, tiles: {N#1: E5M2 pe_mask=0001 pad=0 | snan 12288 0x2a}}
  - name: E5M2 with Null
    given:
      a0: 0x400
      memory: {0x3ff: a56ea50000000000 a57da50000000000 a516a5}
      tiles:
        U#1: E5M2 pe_mask=0001 | snan 6144 0.0015
        M#1: E5M2 pe_mask=0001 | -3e-5 -0.0006 -2560
    run: BSTART.MGATHER.CAS E5M2; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 91a50000000000a5 82a50000000000a5 e9}, tiles: {N#1: E5M2 pe_mask=0001 pad=any | snan 6144 0.0015}}
  - name: E3M2 with Zero
    given: {a0: 0x400, memory: {0x3ff: a529a50000000000 a537a50000000000 a513a5}, tiles: {U#1: E3M2 pe_mask=0001 | -7 -0.625 3.5, M#1: E3M2 pe_mask=0001 | 0.5 6 -1}}
    run: BSTART.MGATHER.CAS E3M2; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 16a50000000000a5 08a50000000000a5 2c}, tiles: {N#1: E3M2 pe_mask=0001 pad=0 | -7 -0.625 3.5}}
  - name: E3M2 with Null
    given:
      a0: 0x400
      memory: {0x3ff: a519a50000000000 a523a50000000000 a502a5}
      tiles:
        U#1: E3M2 pe_mask=0001 | -0.1875 10 0.125
        M#1: E3M2 pe_mask=0001 | 16 -0.375 -20
    run: BSTART.MGATHER.CAS E3M2; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 26a50000000000a5 1ca50000000000a5 3d}, tiles: {N#1: E3M2 pe_mask=0001 pad=any | -0.1875 10 0.125}}
  - name: E2M3 with Zero
    given: {a0: 0x400, memory: {0x3ff: a53aa50000000000 a527a50000000000 a518a5}, tiles: {U#1: E2M3 pe_mask=0001 | -0.875 -5 4, M#1: E2M3 pe_mask=0001 | 4 0.625 -0.875}}
    run: BSTART.MGATHER.CAS E2M3; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 05a50000000000a5 18a50000000000a5 27}, tiles: {N#1: E2M3 pe_mask=0001 pad=0 | -0.875 -5 4}}
  - name: E2M3 with Null
    given: {a0: 0x400, memory: {0x3ff: a522a50000000000 a51fa50000000000 a501a5}, tiles: {U#1: E2M3 pe_mask=0001 | 7.5 -0.25 0.125, M#1: E2M3 pe_mask=0001 | -0 6.5 -7}}
    run: BSTART.MGATHER.CAS E2M3; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 1da50000000000a5 20a50000000000a5 3e}, tiles: {N#1: E2M3 pe_mask=0001 pad=any | 7.5 -0.25 0.125}}
  - name: E8M0 with Zero
    given:
      a0: 0x400
      memory: {0x3ff: a5aba50000000000 a56fa50000000000 a518a5}
      tiles:
        U#1: E8M0 pe_mask=0001 | 2e-5 2e13 1e-31
        M#1: E8M0 pe_mask=0001 | 131072 1e-13 2e31
    run: BSTART.MGATHER.CAS E8M0; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 54a50000000000a5 90a50000000000a5 e7}, tiles: {N#1: E8M0 pe_mask=0001 pad=6e-39 | 2e-5 2e13 1e-31}}
  - name: E8M0 with Null
    given:
      a0: 0x400
      memory: {0x3ff: a5e4a50000000000 a520a50000000000 a506a5}
      tiles:
        U#1: E8M0 pe_mask=0001 | 3e-29 3e30 4e-37
        M#1: E8M0 pe_mask=0001 | 8e28 8e-31 5e36
    run: BSTART.MGATHER.CAS E8M0; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 1ba50000000000a5 dfa50000000000a5 f9}, tiles: {N#1: E8M0 pe_mask=0001 pad=any | 3e-29 3e30 4e-37}}
  - name: S64 with Zero
    given:
      a0: 0x400
      memory: {0x3f8: a5a5a5a5a5a5a5a5 af23c3e29e8de7ab a71d227aee613e09 e925c3985d19bf84 a5a5a5a5a5a5a5a5}
      tiles:
        U#1: S64 pe_mask=0001 | 0x093e61ee7a221da7 0xabe78d9ee2c323af 0x84bf195d98c325e9
        M#1: S64 pe_mask=0001 | 0xf6c19e1185dde258 0x541872611d3cdc50 0x7b40e6a2673cda16
    run: BSTART.MGATHER.CAS S64; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x400: 50dc3c1d61721854 58e2dd85119ec1f6 16da3c67a2e6407b}
      tiles:
        N#1: S64 pe_mask=0001 pad=0 | 0x093e61ee7a221da7 0xabe78d9ee2c323af 0x84bf195d98c325e9
  - name: S64 with Null
    given:
      a0: 0x400
      memory: {0x3f8: a5a5a5a5a5a5a5a5 bba409d6e9ec72b8 995e851ab80bac14 5e873e655a11bcac a5a5a5a5a5a5a5a5}
      tiles:
        U#1: S64 pe_mask=0001 | 0x14ac0bb81a855e99 0xb872ece9d609a4bb 0xacbc115a653e875e
        M#1: S64 pe_mask=0001 | 0xeb53f447e57aa166 0x478d131629f65b44 0x5343eea59ac178a1
    run: BSTART.MGATHER.CAS S64; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x400: 445bf62916138d47 66a17ae547f453eb a178c19aa5ee4353}
      tiles:
        N#1: S64 pe_mask=0001 pad=any | 0x14ac0bb81a855e99 0xb872ece9d609a4bb 0xacbc115a653e875e
  - name: S32 with Zero
    given:
      a0: 0x400
      memory: {0x3fc: a5a5a5a56d2096d4 a5a5a5a5ee7b5249 a5a5a5a593bb2c4e a5a5a5a5}
      tiles:
        U#1: S32 pe_mask=0001 | 0x49527bee 0xd496206d 0x4e2cbb93
        M#1: S32 pe_mask=0001 | 0xb6ad8411 0x2b69df92 0xb1d3446c
    run: BSTART.MGATHER.CAS S32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 92df692ba5a5a5a5 1184adb6a5a5a5a5 6c44d3b1}, tiles: {N#1: S32 pe_mask=0001 pad=0 | 0x49527bee 0xd496206d 0x4e2cbb93}}
  - name: S32 with Null
    given:
      a0: 0x400
      memory: {0x3fc: a5a5a5a57757ba5f a5a5a5a5dd116b65 a5a5a5a579b6521c a5a5a5a5}
      tiles:
        U#1: S32 pe_mask=0001 | 0x656b11dd 0x5fba5777 0x1c52b679
        M#1: S32 pe_mask=0001 | 0x9a94ee22 0xa045a888 0xe3ad4986
    run: BSTART.MGATHER.CAS S32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 88a845a0a5a5a5a5 22ee949aa5a5a5a5 8649ade3}, tiles: {N#1: S32 pe_mask=0001 pad=any | 0x656b11dd 0x5fba5777 0x1c52b679}}
  - name: S16 with Zero
    given:
      a0: 0x400
      memory: {0x3fe: a5a5a048a5a50000 a5a5b378a5a50000 a5a57f5aa5a5}
      tiles:
        U#1: S16 pe_mask=0001 | 30899 18592 23167
        M#1: S16 pe_mask=0001 | -30900 -18593 -23168
    run: BSTART.MGATHER.CAS S16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 5fb7a5a50000a5a5 4c87a5a50000a5a5 80a5}, tiles: {N#1: S16 pe_mask=0001 pad=0 | 30899 18592 23167}}
  - name: S16 with Null
    given:
      a0: 0x400
      memory: {0x3fe: a5a54e21a5a50000 a5a511d1a5a50000 a5a5274fa5a5}
      tiles:
        U#1: S16 pe_mask=0001 | -12015 8526 20263
        M#1: S16 pe_mask=0001 | 12014 -8527 -20264
    run: BSTART.MGATHER.CAS S16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: b1dea5a50000a5a5 ee2ea5a50000a5a5 d8b0}, tiles: {N#1: S16 pe_mask=0001 pad=any | -12015 8526 20263}}
  - name: S8 with Zero
    given: {a0: 0x400, memory: {0x3ff: a531a50000000000 a544a50000000000 a509a5}, tiles: {U#1: S8 pe_mask=0001 | 68 49 9, M#1: S8 pe_mask=0001 | -69 -50 -10}}
    run: BSTART.MGATHER.CAS S8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: cea50000000000a5 bba50000000000a5 f6}, tiles: {N#1: S8 pe_mask=0001 pad=0 | 68 49 9}}
  - name: S8 with Null
    given: {a0: 0x400, memory: {0x3ff: a5d0a50000000000 a50aa50000000000 a591a5}, tiles: {U#1: S8 pe_mask=0001 | 10 -48 -111, M#1: S8 pe_mask=0001 | -11 47 110}}
    run: BSTART.MGATHER.CAS S8; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 2fa50000000000a5 f5a50000000000a5 6e}, tiles: {N#1: S8 pe_mask=0001 pad=any | 10 -48 -111}}
  - name: U64 with Zero
    given:
      a0: 0x400
      memory: {0x3f8: a5a5a5a5a5a5a5a5 c8e94612a4bb5a14 ca8d60a3374a7305 263c144264197179 a5a5a5a5a5a5a5a5}
      tiles:
        U#1: U64 pe_mask=0001 | 0x05734a37a3608dca 0x145abba41246e9c8 0x7971196442143c26
        M#1: U64 pe_mask=0001 | 0xfa8cb5c85c9f7235 0xeba5445bedb91637 0x868ee69bbdebc3d9
    expect:
      memory: {0x400: 3716b9ed5b44a5eb 35729f5cc8b58cfa d9c3ebbd9be68e86}
      tiles:
        N#1: U64 pe_mask=0001 pad=0 | 0x05734a37a3608dca 0x145abba41246e9c8 0x7971196442143c26
  - name: U64 with Null
    given:
      a0: 0x400
      memory: {0x3f8: a5a5a5a5a5a5a5a5 0a1eff6da73f05b3 959b51a650ff04b9 5bc637ab41fb7323 a5a5a5a5a5a5a5a5}
      tiles:
        U#1: U64 pe_mask=0001 | 0xb904ff50a6519b95 0xb3053fa76dff1e0a 0x2373fb41ab37c65b
        M#1: U64 pe_mask=0001 | 0x46fb00af59ae646a 0x4cfac0589200e1f5 0xdc8c04be54c839a4
    run: BSTART.MGATHER.CAS U64; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect:
      memory: {0x400: f5e1009258c0fa4c 6a64ae59af00fb46 a439c854be048cdc}
      tiles:
        N#1: U64 pe_mask=0001 pad=any | 0xb904ff50a6519b95 0xb3053fa76dff1e0a 0x2373fb41ab37c65b
  - name: U32 with Zero
    given:
      a0: 0x400
      memory: {0x3fc: a5a5a5a5c80bdeb8 a5a5a5a5e82a5f1b a5a5a5a519c10ac2 a5a5a5a5}
      tiles:
        U#1: U32 pe_mask=0001 | 0x1b5f2ae8 0xb8de0bc8 0xc20ac119
        M#1: U32 pe_mask=0001 | 0xe4a0d517 0x4721f437 0x3df53ee6
    run: BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 37f42147a5a5a5a5 17d5a0e4a5a5a5a5 e63ef53d}, tiles: {N#1: U32 pe_mask=0001 pad=0 | 0x1b5f2ae8 0xb8de0bc8 0xc20ac119}}
  - name: U32 with Null
    given:
      a0: 0x400
      memory: {0x3fc: a5a5a5a5f5d9aca1 a5a5a5a59256288f a5a5a5a52c89e777 a5a5a5a5}
      tiles:
        U#1: U32 pe_mask=0001 | 0x8f285692 0xa1acd9f5 0x77e7892c
        M#1: U32 pe_mask=0001 | 0x70d7a96d 0x5e53260a 0x881876d3
    run: BSTART.MGATHER.CAS U32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 0a26535ea5a5a5a5 6da9d770a5a5a5a5 d3761888}, tiles: {N#1: U32 pe_mask=0001 pad=any | 0x8f285692 0xa1acd9f5 0x77e7892c}}
  - name: U16 with Zero
    given:
      a0: 0x400
      memory: {0x3fe: a5a59bdda5a50000 a5a57cc9a5a50000 a5a51af6a5a5}
      tiles:
        U#1: U16 pe_mask=0001 | 51580 56731 63002
        M#1: U16 pe_mask=0001 | 13955 8804 2533
    run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 6422a5a50000a5a5 8336a5a50000a5a5 e509}, tiles: {N#1: U16 pe_mask=0001 pad=0 | 51580 56731 63002}}
  - name: U16 with Null
    given:
      a0: 0x400
      memory: {0x3fe: a5a52c1aa5a50000 a5a558b1a5a50000 a5a58b1ea5a5}
      tiles:
        U#1: U16 pe_mask=0001 | 45400 6700 7819
        M#1: U16 pe_mask=0001 | 20135 58835 57716
    run: BSTART.MGATHER.CAS U16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: d3e5a5a50000a5a5 a74ea5a50000a5a5 74e1}, tiles: {N#1: U16 pe_mask=0001 pad=any | 45400 6700 7819}}
  - name: U8 with Zero
    given: {a0: 0x400, memory: {0x3ff: a532a50000000000 a503a50000000000 a59fa5}, tiles: {U#1: U8 pe_mask=0001 | 3 50 159, M#1: U8 pe_mask=0001 | 252 205 96}}
    run: BSTART.MGATHER.CAS U8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: cda50000000000a5 fca50000000000a5 60}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 3 50 159}}
  - name: U8 with Null
    given: {a0: 0x400, memory: {0x3ff: a5fea50000000000 a598a50000000000 a5e6a5}, tiles: {U#1: U8 pe_mask=0001 | 152 254 230, M#1: U8 pe_mask=0001 | 103 1 25}}
    run: BSTART.MGATHER.CAS U8; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {memory: {0x400: 01a50000000000a5 67a50000000000a5 19}, tiles: {N#1: U8 pe_mask=0001 pad=any | 152 254 230}}
