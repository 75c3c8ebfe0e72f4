id: PTO-AVS-TILE-MGATHER-MASK-LANES-001
summary: "MGATHER_MASK: displacements, predicates"
instruction: MGATHER_MASK
origin: avs fill, with the model's results
given: {tiles: {T#1: U32 | 8 0 16, U#1: PRED shape=1x4 | 1 1 1}}
run: BSTART.MGATHER.MASK U8; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
cases:
- rule: An index counts bytes from the base, which is the first GPR of B.IOR
  run: BSTART.MGATHER.MASK U64; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  cases:
  - name: the zero register
    given: {a0: 64, memory: {0x400: a5a52ed2a5a5a5a5 e871a5a5}, tiles: {T#1: U32 | 1032 1026, U#1: PRED shape=1x2 | 1 1}}
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=0 | 29160 53806}}
  - name: another register
    given: {s8: 0x400, memory: {0x400: a5a5e2bfa5a5a5a5 573da5a5}, tiles: {T#1: U32 | 8 2, U#1: PRED shape=1x2 | 1 1}}
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR s8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=0 | 15703 49122}}
  - name: a base with every bit set
    given: {a0: -1, memory: {0x3fe: a5a57f70a5a53d4c a5a5}, tiles: {T#1: U32 | 1025 1029, U#1: PRED shape=1x2 | 1 1}}
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=0 | 28799 19517}}
  - name: an odd base and odd indices
    given: {a0: 0x401, memory: {0x400: a5a5a5a53263dfa2 5650f997a5a5a5a5}, tiles: {T#1: U32 | 7 3, U#1: PRED shape=1x2 | 1 1}}
    run: BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0 | 0x97f95056 0xa2df6332}}
  - name: a wider index tile with wild padding
    given:
      a0: 0x422
      memory: {0x420: a5a5e41a14a08d30 a5a5555043a9a5a5 b620a5a5}
      tiles:
        T#1: U32 shape=2x16 pad=0xffffffff | 0 8 14 | 10 2 4
        U#1: PRED shape=2x4 | 1 1 1 | 0 0 1
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=0 | 6884 20565 8374 | 0 0 12429}}
  - name: a lane in each of 19 lines
    given:
      a0: 0x400
      memory: {0x3fc: a5a5a5a5de2e5d04 a5a5a5a5, 0x440: a5a5a5a5de2e5d04 a5a5a5a5, 0x484: a5a5a5a52f681222 a5a5a5a5, 0x4c8: a5a5a5a52293055f a5a5a5a5, 0x50c: a5a5a5a52293055f a5a5a5a5, 0x550: a5a5a5a5699d6054 a5a5a5a5, 0x594: a5a5a5a59ee48fcd a5a5a5a5, 0x5d8: a5a5a5a563c24384 a5a5a5a5, 0x61c: a5a5a5a563c24384 a5a5a5a5, 0x660: a5a5a5a52f681222 a5a5a5a5, 0x6a4: a5a5a5a563c24384 a5a5a5a5, 0x6e8: a5a5a5a52f681222 a5a5a5a5, 0x72c: a5a5a5a59ee48fcd a5a5a5a5, 0x770: a5a5a5a5699d6054 a5a5a5a5, 0x7b4: a5a5a5a5de2e5d04 a5a5a5a5, 0x7f8: a5a5a5a59ee48fcd a5a5a5a5, 0x83c: a5a5a5a52293055f a5a5a5a5, 0x880: a5a5a5a504577a18 a5a5a5a5, 0x8c4: a5a5a5a504577a18 a5a5a5a5}
      tiles:
        T#1: U32 | 612 1020 0 272 544 1224 884 748 408 68 1088 476 1156 340 136 816 952 204 680
        U#1: PRED shape=1x32 valid=1x19 repeat | 1
    run: BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 19, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 valid=1x19 repeat pad=0 | 0x2212682f 0xcd8fe49e 0x045d2ede 0x5f059322 0x8443c263 0x187a5704 0x54609d69}}
  - name: lanes in three pages
    given:
      a0: 0x400
      memory_size: 16384
      memory: {0x3fe: a5a5bc6da5a5, 0xffc: a5a5033319d4a5a5, 0x2400: a5a55bafa5a5}
      tiles:
        T#1: U32 | 8194 0 3070 3072
        U#1: PRED shape=1x4 | 1*4
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=0 | 44891 28092 13059 54297}}
  - name: a lane at each power of two
    given:
      a0: 0x400
      memory_size: 65536
      memory: {0x400: a52438a583a500a5 28a50000000000a5 30a5, 0x41f: a5dfa5, 0x43f: a502a5, 0x47f: a524a5, 0x4ff: a538a5, 0x5ff: a583a5, 0x7ff: a528a5, 0xbff: a530a5, 0x13ff: a5dfa5, 0x23ff: a502a5, 0x43ff: a524a5, 0x83ff: a538a5}
      tiles:
        T#1: U32 | 1 2 4 8 16 32 64 128 256 512 1024 2048 4096 8192 16384 32768
        U#1: PRED shape=1x16 valid=1x16 repeat | 1
    run: BSTART.MGATHER.MASK U8; B.DATR Zero; C.B.DIMI 16, 1, 16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 valid=1x16 repeat pad=0 | 36 56 131 40 48 223 2}}
  - name: lanes over 64 KiB apart
    given:
      a0: 0x400
      memory_size: 262144
      memory: {0x400: a5a5a5a5a5a5a5a5 93c14fb3726a051e a5a5a5a5a5a5a5a5, 0x10400: a5a5a5a5a5a5a5a5 105d6552ff1dd329 a5a5a5a5a5a5a5a5, 0x20400: a5a5a5a5a5a5a5a5 7c0dac3b6db1771b a5a5a5a5a5a5a5a5}
      tiles:
        T#1: S32 | 65544 8 131080
    expect: {tiles: {M#1: U64 pad=0 | 0x29d31dff52655d10 0x1e056a72b34fc193 0x1b77b16d3bac0d7c}}
  - name: lanes that share an address
    given: {a0: 0x400, memory: {0x3fc: a5a5a5a5c41d9553 a5a5a5a506b8663f a5a5a5a5}, tiles: {T#1: U32 | 8 0 8 8, U#1: PRED shape=1x4 | 1*4}}
    run: BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0 | 0x3f66b806 0x53951dc4 0x3f66b806*2}}
  - name: no B.DATR
    given: {a0: 0x422, memory: {0x420: a5a5e41a14a08d30 a5a5555043a9a5a5 b620a5a5}, tiles: {T#1: U32 | 0 8 14 | 10 2 4, U#1: PRED shape=2x4 | 1 1 1 | 0 0 1}}
    run: BSTART.MGATHER.MASK U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=any | 6884 20565 8374 | any any 12429}}
  - name: FP64 with Zero
    given: {a0: 0x400, memory: {0x3f8: a5a5a5a5a5a5a5a5 1885b20696149511 010000000000f07f 835cd052cac7bd5e a5a5a5a5a5a5a5a5}}
    run: BSTART.MGATHER.MASK FP64; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pad=0 | snan 0x1195149606b28518 0x5ebdc7ca52d05c83}}
  - name: FP64 with Null
    given: {a0: 0x400, memory: {0x3f8: a5a5a5a5a5a5a5a5 f1b3c487c75d633d 010000000000f07f 1e382583b3f9680f a5a5a5a5a5a5a5a5}}
    run: BSTART.MGATHER.MASK FP64; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP64 pad=any | snan 0x3d635dc787c4b3f1 0x0f68f9b38325381e}}
  - name: FP32 with Zero
    given: {a0: 0x400, memory: {0x3fc: a5a5a5a53e92afae a5a5a5a50100807f a5a5a5a503a175b6 a5a5a5a5}}
    run: BSTART.MGATHER.MASK FP32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=0 | snan 0xaeaf923e 0xb675a103}}
  - name: FP32 with Null
    given: {a0: 0x400, memory: {0x3fc: a5a5a5a52ef185bb a5a5a5a50100807f a5a5a5a5320c0edd a5a5a5a5}}
    run: BSTART.MGATHER.MASK FP32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 pad=any | snan 0xbb85f12e 0xdd0e0c32}}
  - name: TF32 with Zero
    given: {a0: 0x400, memory: {0x3fc: a5a5a5a500e0a69f a5a5a5a50020807f a5a5a5a500c034f4 a5a5a5a5}}
    run: BSTART.MGATHER.MASK TF32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pad=0 | snan 0x9fa6e000 0xf434c000}}
  - name: TF32 with Null
    given: {a0: 0x400, memory: {0x3fc: a5a5a5a50000a8f8 a5a5a5a50020807f a5a5a5a500e0a402 a5a5a5a5}}
    run: BSTART.MGATHER.MASK TF32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 pad=any | snan 0xf8a80000 0x02a4e000}}
  - name: HF32 with Zero
    given: {a0: 0x400, memory: {0x3fc: a5a5a5a50040ee73 a5a5a5a50010807f a5a5a5a5004068ca a5a5a5a5}}
    run: BSTART.MGATHER.MASK HF32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pad=0 | snan 0x73ee4000 0xca684000}}
  - name: HF32 with Null
    given: {a0: 0x400, memory: {0x3fc: a5a5a5a50040e9d1 a5a5a5a50010807f a5a5a5a500d06585 a5a5a5a5}}
    run: BSTART.MGATHER.MASK HF32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 pad=any | snan 0xd1e94000 0x8565d000}}
  - name: FP16 with Zero
    given: {a0: 0x400, memory: {0x3fe: a5a5696ca5a50000 a5a5017ca5a50000 a5a5c227a5a5}}
    run: BSTART.MGATHER.MASK FP16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=0 | snan 4516 0.0303}}
  - name: FP16 with Null
    given: {a0: 0x400, memory: {0x3fe: a5a5bfd4a5a50000 a5a5017ca5a50000 a5a5fe31a5a5}}
    run: BSTART.MGATHER.MASK FP16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 pad=any | snan 0xd4bf 0.1873}}
  - name: BF16 with Zero
    given: {a0: 0x400, memory: {0x3fe: a5a5014aa5a50000 a5a5817fa5a50000 a5a5d3e3a5a5}}
    run: BSTART.MGATHER.MASK BF16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=0 | snan 2113536 -7.8e21}}
  - name: BF16 with Null
    given: {a0: 0x400, memory: {0x3fe: a5a5f693a5a50000 a5a5817fa5a50000 a5a50106a5a5}}
    run: BSTART.MGATHER.MASK BF16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 pad=any | snan 0x93f6 0x0601}}
  - name: HiF8 with Zero
    given: {a0: 0x400, memory: {0x3ff: a527a50000000000 a513a50000000000 a5ffa5}}
    run: BSTART.MGATHER.MASK HiF8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HiF8 pad=0 | 2.75 7.5 -5e-5}}
  - name: HiF8 with Null
    given: {a0: 0x400, memory: {0x3ff: a547a50000000000 a5e8a50000000000 a52aa5}}
    run: BSTART.MGATHER.MASK HiF8; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HiF8 pad=any | -4096 56 10}}
  - name: E4M3 with Zero
    given: {a0: 0x400, memory: {0x3ff: a552a50000000000 a50ca50000000000 a5e7a5}}
    run: BSTART.MGATHER.MASK E4M3; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pad=0 | 0x0c 10 -60}}
  - name: E4M3 with Null
    given: {a0: 0x400, memory: {0x3ff: a57aa50000000000 a5cca50000000000 a579a5}}
    run: BSTART.MGATHER.MASK E4M3; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 pad=any | -6 320 288}}
  - name: E5M2 with Zero
    given: {a0: 0x400, memory: {0x3ff: a52aa50000000000 a57da50000000000 a522a5}}
    run: BSTART.MGATHER.MASK E5M2; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pad=0 | snan 0x2a 0x22}}
  - name: E5M2 with Null
    given: {a0: 0x400, memory: {0x3ff: a5e8a50000000000 a57da50000000000 a53ca5}}
    run: BSTART.MGATHER.MASK E5M2; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 pad=any | snan -2048 1}}
  - name: E3M2 with Zero
    given: {a0: 0x400, memory: {0x3ff: a502a50000000000 a512a50000000000 a50aa5}}
    run: BSTART.MGATHER.MASK E3M2; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E3M2 pad=0 | 3 0.125 0.75}}
  - name: E3M2 with Null
    given: {a0: 0x400, memory: {0x3ff: a53ca50000000000 a512a50000000000 a53ea5}}
    run: BSTART.MGATHER.MASK E3M2; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E3M2 pad=any | 3 -16 -24}}
  - name: E2M3 with Zero
    given: {a0: 0x400, memory: {0x3ff: a510a50000000000 a537a50000000000 a52da5}}
    run: BSTART.MGATHER.MASK E2M3; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M3 pad=0 | -3.75 2 -1.625}}
  - name: E2M3 with Null
    given: {a0: 0x400, memory: {0x3ff: a530a50000000000 a50da50000000000 a508a5}}
    run: BSTART.MGATHER.MASK E2M3; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E2M3 pad=any | 1.625 -2 1}}
  - name: E8M0 with Zero
    given: {a0: 0x400, memory: {0x3ff: a548a50000000000 a594a50000000000 a543a5}}
    run: BSTART.MGATHER.MASK E8M0; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E8M0 pad=6e-39 | 2097152 3e-17 9e-19}}
  - name: E8M0 with Null
    given: {a0: 0x400, memory: {0x3ff: a5fda50000000000 a5f8a50000000000 a596a5}}
    run: BSTART.MGATHER.MASK E8M0; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E8M0 pad=any | 3e36 9e37 8388608}}
  - name: S64 with Zero
    given: {a0: 0x400, memory: {0x3f8: a5a5a5a5a5a5a5a5 b4c7c48b274116d7 9a1658f0c84329bc b09f65c068b083de a5a5a5a5a5a5a5a5}}
    run: BSTART.MGATHER.MASK S64; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pad=0 | 0xbc2943c8f058169a 0xd71641278bc4c7b4 0xde83b068c0659fb0}}
  - name: S64 with Null
    given: {a0: 0x400, memory: {0x3f8: a5a5a5a5a5a5a5a5 4856916a7c8be76d 9e554463e25abba4 99cae801f7f66b43 a5a5a5a5a5a5a5a5}}
    run: BSTART.MGATHER.MASK S64; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S64 pad=any | 0xa4bb5ae26344559e 0x6de78b7c6a915648 0x436bf6f701e8ca99}}
  - name: S32 with Zero
    given: {a0: 0x400, memory: {0x3fc: a5a5a5a562d9733b a5a5a5a5a2ff658f a5a5a5a52e7c911e a5a5a5a5}}
    run: BSTART.MGATHER.MASK S32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pad=0 | 0x8f65ffa2 0x3b73d962 0x1e917c2e}}
  - name: S32 with Null
    given: {a0: 0x400, memory: {0x3fc: a5a5a5a56a7dc447 a5a5a5a56770f704 a5a5a5a535ba10cb a5a5a5a5}}
    run: BSTART.MGATHER.MASK S32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S32 pad=any | 0x04f77067 0x47c47d6a 0xcb10ba35}}
  - name: S16 with Zero
    given: {a0: 0x400, memory: {0x3fe: a5a56d82a5a50000 a5a570e9a5a50000 a5a54e0ea5a5}}
    run: BSTART.MGATHER.MASK S16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=0 | -5776 -32147 3662}}
  - name: S16 with Null
    given: {a0: 0x400, memory: {0x3fe: a5a52bb8a5a50000 a5a514bea5a50000 a5a5dd82a5a5}}
    run: BSTART.MGATHER.MASK S16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 pad=any | -16876 -18389 -32035}}
  - name: S8 with Zero
    given: {a0: 0x400, memory: {0x3ff: a520a50000000000 a542a50000000000 a579a5}}
    run: BSTART.MGATHER.MASK S8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pad=0 | 66 32 121}}
  - name: S8 with Null
    given: {a0: 0x400, memory: {0x3ff: a5ffa50000000000 a544a50000000000 a5e6a5}}
    run: BSTART.MGATHER.MASK S8; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S8 pad=any | 68 -1 -26}}
  - name: U64 with Zero
    given: {a0: 0x400, memory: {0x3f8: a5a5a5a5a5a5a5a5 30d2abe6815277f2 7a25fc94066ed8d9 8ff675e47e324a8d a5a5a5a5a5a5a5a5}}
    expect: {tiles: {M#1: U64 pad=0 | 0xd9d86e0694fc257a 0xf2775281e6abd230 0x8d4a327ee475f68f}}
  - name: U64 with Null
    given: {a0: 0x400, memory: {0x3f8: a5a5a5a5a5a5a5a5 76103f28904cae74 30177e757ae5382b a59931294c87ce80 a5a5a5a5a5a5a5a5}}
    run: BSTART.MGATHER.MASK U64; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U64 pad=any | 0x2b38e57a757e1730 0x74ae4c90283f1076 0x80ce874c293199a5}}
  - name: U32 with Zero
    given: {a0: 0x400, memory: {0x3fc: a5a5a5a596e88dad a5a5a5a5c56c1ff0 a5a5a5a509b1d199 a5a5a5a5}}
    run: BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=0 | 0xf01f6cc5 0xad8de896 0x99d1b109}}
  - name: U32 with Null
    given: {a0: 0x400, memory: {0x3fc: a5a5a5a5524f1750 a5a5a5a580832699 a5a5a5a592a67718 a5a5a5a5}}
    run: BSTART.MGATHER.MASK U32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U32 pad=any | 0x99268380 0x50174f52 0x1877a692}}
  - name: U16 with Zero
    given: {a0: 0x400, memory: {0x3fe: a5a5c1c6a5a50000 a5a54a00a5a50000 a5a5db07a5a5}}
    run: BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=0 | 74 50881 2011}}
  - name: U16 with Null
    given: {a0: 0x400, memory: {0x3fe: a5a58f0ca5a50000 a5a5c10da5a50000 a5a5aa8ca5a5}}
    run: BSTART.MGATHER.MASK U16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U16 pad=any | 3521 3215 36010}}
  - name: U8 with Zero
    given: {a0: 0x400, memory: {0x3ff: a5d4a50000000000 a516a50000000000 a50ba5}}
    run: BSTART.MGATHER.MASK U8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=0 | 22 212 11}}
  - name: U8 with Null
    given: {a0: 0x400, memory: {0x3ff: a5b6a50000000000 a5eda50000000000 a58fa5}}
    run: BSTART.MGATHER.MASK U8; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: U8 pad=any | 237 182 143}}
- rule: A lane accesses memory only if its bit of a packed predicate is set
  given: {a0: 0x415}
  cases:
  - name: none active
    given:
      a0: 0x411
      memory: {0x410: a567d6a536cea56a 9a6a367e32e4267e de2656983ae4a326 9a5c64138cf5a5}
      tiles:
        T#1: U32
         | 12 16 25 17 26 27 28 20 13
         | 14 3 19 22 11 18 1 10 9
         | 6 7 0 21 4 24 15 8 23
        U#1: PRED shape=3x16 valid=3x9 repeat | 0
    expect: {tiles: {M#1: U8 valid=3x9 repeat pad=255 | 255}}
  - name: all active
    given:
      a0: 0x401
      memory: {0x400: a5c6dbd1a568e553 e60362a96af523f5 b75bcdcd6c0e30a5 23e60360176ca5}
      tiles:
        T#1: U32
         | 28 25 20 11 15 9 26 19 8
         | 24 14 21 0 6 5 10 7 12
         | 18 13 27 1 4 2 16 17 23
        U#1: PRED shape=3x16 valid=3x9 repeat | 1
    expect:
      tiles:
        M#1: U8 valid=3x9 repeat pad=255
         | 108 3 14 106 183 98 96
         | 230 245 48 198 83 229 169
         | 205 35 23 219 104 209 91
  - name: lane 0 active
    given:
      memory: {0x415: a50834b31ac2c29e 14cc9e3fdfa579c7 1420fee12a943f05 a876761b08a5}
      tiles:
        T#1: U32
         | 7 28 17 9 2 27 14 10 1
         | 25 22 19 21 3 18 24 26 11
         | 5 16 4 23 15 12 20 6 8
        U#1: PRED shape=3x16 | 1 0*8 | 0*9 | 0*9
    expect: {tiles: {M#1: U8 pad=255 | 158 255*8 | 255*9 | 255*9}}
  - name: lane 7 active
    given:
      a0: 0x40d
      memory: {0x40c: a58a25aed08aa5a9 fc0e97d5cc2244a5 c04803489d0b0b61 f8aefce9e9f2a5}
      tiles:
        T#1: U32
         | 0 27 1 12 23 15 8 4 26
         | 2 25 22 19 11 13 28 24 7
         | 16 20 6 17 3 10 9 18 21
        U#1: PRED shape=3x16 valid=3x9 cycle | 0*7 1 0*12
    expect: {tiles: {M#1: U8 valid=3x9 cycle pad=255 | 255*7 138 255*12}}
  - name: lane 8 active
    given:
      a0: 0x40f
      memory: {0x40e: a56584cbaba5cbc2 81581d3adf4e7864 a5d931d784d7cfc2 4ecfd7d0b26da5}
      tiles:
        T#1: U32
         | 22 23 9 17 16 26 14 6 12
         | 25 24 10 13 3 0 28 18 21
         | 5 19 7 11 27 20 8 2 1
        U#1: PRED shape=3x16 valid=3x9 cycle | 0*8 1 0*10
    expect: {tiles: {M#1: U8 valid=3x9 cycle pad=255 | 255*8 78 255*10}}
  - name: lane 9 active
    given:
      a0: 0x409
      memory: {0x408: a54aa59542556f4a 6fa573fe88df738c 92c7f978114afd3c 2ecf553cb6b6a5}
      tiles:
        T#1: U32
         | 9 4 19 0 2 24 23 13 25
         | 28 26 15 3 10 12 11 27 22
         | 20 5 17 18 14 21 16 6 7
        U#1: PRED shape=3x16 valid=3x9 repeat | 0*9 | 1 0*8
    expect: {tiles: {M#1: U8 valid=3x9 repeat pad=255 | 255*9 | 182 255*8}}
  - name: lane 26 active
    given:
      memory: {0x414: a5b20b5a1b038df7 6b47a54dc703736f 8c6f1b484b696a8d e5a59e6a5ad0a5}
      tiles:
        T#1: U32
         | 22 21 18 13 6 25 1 5 26
         | 4 17 10 19 11 23 0 12 3
         | 16 2 15 8 28 20 7 14 27
        U#1: PRED shape=3x16 | 0*9 | 0*9 | 0*8 1
    expect: {tiles: {M#1: U8 pad=255 | 255*9 | 255*9 | 255*8 90}}
