id: PTO-AVS-TILE-MGATHER-BYTES-001
summary: "MGATHER: displacements"
instruction: MGATHER
origin: avs fill, with the model's results
rule: An index counts bytes from the base, which is the first GPR of B.IOR
given: {tiles: {T#1: U32 | 8 0 16}}
run: BSTART.MGATHER U64; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
cases:
- name: the zero register
  given: {a0: 64, memory: {0x400: a5a54693a5a5a5a5 aaa6a5a5}, tiles: {T#1: U32 | 1032 1026}}
  run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 pad=0 | 42666 37702}}
- name: another register
  given: {s8: 0x400, memory: {0x400: a5a5b989a5a5a5a5 93daa5a5}, tiles: {T#1: U32 | 8 2}}
  run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR s8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 pad=0 | 55955 35257}}
- name: a base with every bit set
  given: {a0: -1, memory: {0x3fe: a5a5f3e8a5a53b31 a5a5}, tiles: {T#1: U32 | 1025 1029}}
  run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 pad=0 | 59635 12603}}
- name: an odd base and odd indices
  given: {a0: 0x401, memory: {0x400: a5a5a5a5a6720d6d d1432df0a5a5a5a5}, tiles: {T#1: U32 | 7 3}}
  run: BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 pad=0 | 0xf02d43d1 0x6d0d72a6}}
- name: a wider index tile with wild padding
  given: {a0: 0x43e, memory: {0x43c: a5a59ded48ecd26b 3f08a5a5377403e1 a5a5}, tiles: {T#1: U32 shape=2x16 pad=0xffffffff | 6 2 10 | 0 12 4}}
  run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 pad=0 | 2111 60488 29751 | 60829 57603 27602}}
- name: a lane in each of 19 lines
  given:
    a0: 0x400
    memory: {0x3fc: a5a5a5a585692785 a5a5a5a5, 0x440: a5a5a5a505f5d048 a5a5a5a5, 0x484: a5a5a5a50a40bc64 a5a5a5a5, 0x4c8: a5a5a5a59161899c a5a5a5a5, 0x50c: a5a5a5a52ea702e6 a5a5a5a5, 0x550: a5a5a5a599fb2ae8 a5a5a5a5, 0x594: a5a5a5a58ce8750e a5a5a5a5, 0x5d8: a5a5a5a585692785 a5a5a5a5, 0x61c: a5a5a5a58ce8750e a5a5a5a5, 0x660: a5a5a5a59161899c a5a5a5a5, 0x6a4: a5a5a5a50a40bc64 a5a5a5a5, 0x6e8: a5a5a5a58ce8750e a5a5a5a5, 0x72c: a5a5a5a505f5d048 a5a5a5a5, 0x770: a5a5a5a599fb2ae8 a5a5a5a5, 0x7b4: a5a5a5a505f5d048 a5a5a5a5, 0x7f8: a5a5a5a59161899c a5a5a5a5, 0x83c: a5a5a5a50a40bc64 a5a5a5a5, 0x880: a5a5a5a52ea702e6 a5a5a5a5, 0x8c4: a5a5a5a599fb2ae8 a5a5a5a5}
    tiles:
      T#1: U32 | 1224 748 68 204 680 1156 476 340 408 816 612 1088 272 0 884 544 952 1020 136
  run: BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 19, 1, 32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 valid=1x19 repeat pad=0 | 0xe82afb99 0x0e75e88c 0x48d0f505 0x9c896191 0x64bc400a 0xe602a72e 0x85276985}}
- name: lanes in three pages
  given: {a0: 0x400, memory_size: 16384, memory: {0x3fe: a5a54350a5a5, 0xffc: a5a56d375107a5a5, 0x2400: a5a595bea5a5}, tiles: {T#1: U32 | 8194 0 3070 3072}}
  run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 pad=0 | 48789 20547 14189 1873}}
- name: a lane at each power of two
  given:
    a0: 0x400
    memory_size: 65536
    memory: {0x400: a56320a56ca500a5 cfa50000000000a5 30a5, 0x41f: a510a5, 0x43f: a5a3a5, 0x47f: a563a5, 0x4ff: a520a5, 0x5ff: a56ca5, 0x7ff: a5cfa5, 0xbff: a530a5, 0x13ff: a510a5, 0x23ff: a5a3a5, 0x43ff: a563a5, 0x83ff: a520a5}
    tiles:
      T#1: U32 | 1 2 4 8 16 32 64 128 256 512 1024 2048 4096 8192 16384 32768
  run: BSTART.MGATHER U8; B.DATR Zero; C.B.DIMI 16, 1, 16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 valid=1x16 repeat pad=0 | 99 32 108 207 48 16 163}}
- name: lanes over 64 KiB apart
  given:
    a0: 0x400
    memory_size: 262144
    memory: {0x400: a5a5a5a5a5a5a5a5 de9685868f995f32 a5a5a5a5a5a5a5a5, 0x10400: a5a5a5a5a5a5a5a5 5b9483b1484ace1e a5a5a5a5a5a5a5a5, 0x20400: a5a5a5a5a5a5a5a5 9fbf288a721630aa a5a5a5a5a5a5a5a5}
    tiles:
      T#1: S32 | 65544 8 131080
  expect: {tiles: {U#1: U64 pad=0 | 0x1ece4a48b183945b 0x325f998f868596de 0xaa3016728a28bf9f}}
- name: lanes that share an address
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a5bb36ee7c a5a5a5a5a1b05c98 a5a5a5a5}, tiles: {T#1: U32 | 8 0 8 8}}
  run: BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 pad=0 | 0x985cb0a1 0x7cee36bb 0x985cb0a1*2}}
- name: no B.DATR
  given: {a0: 0x43e, memory: {0x43c: a5a59ded48ecd26b 3f08a5a5377403e1 a5a5}, tiles: {T#1: U32 | 6 2 10 | 0 12 4}}
  run: BSTART.MGATHER U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 pad=any | 2111 60488 29751 | 60829 57603 27602}}
- name: FP64 with Zero
  given: {a0: 0x400, memory: {0x3f8: a5a5a5a5a5a5a5a5 e16fd9741765c63e 010000000000f07f 787f3b959f733387 a5a5a5a5a5a5a5a5}}
  run: BSTART.MGATHER FP64; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 pad=0 | snan 0x3ec6651774d96fe1 0x8733739f953b7f78}}
- name: FP64 with Null
  given: {a0: 0x400, memory: {0x3f8: a5a5a5a5a5a5a5a5 e17e7edaa28a6a51 010000000000f07f 125b8d35b6ecd41e a5a5a5a5a5a5a5a5}}
  run: BSTART.MGATHER FP64; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP64 pad=any | snan 0x516a8aa2da7e7ee1 0x1ed4ecb6358d5b12}}
- name: FP32 with Zero
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a5918134df a5a5a5a50100807f a5a5a5a5f00d57de a5a5a5a5}}
  run: BSTART.MGATHER FP32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 pad=0 | snan 0xdf348191 0xde570df0}}
- name: FP32 with Null
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a5a864c74a a5a5a5a50100807f a5a5a5a5073ac1d5 a5a5a5a5}}
  run: BSTART.MGATHER FP32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 pad=any | snan 6533716 0xd5c13a07}}
- name: TF32 with Zero
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a500a0f00e a5a5a5a50020807f a5a5a5a500e0f38f a5a5a5a5}}
  run: BSTART.MGATHER TF32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 pad=0 | snan 0x0ef0a000 0x8ff3e000}}
- name: TF32 with Null
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a500c06ea1 a5a5a5a50020807f a5a5a5a50040e93c a5a5a5a5}}
  run: BSTART.MGATHER TF32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: TF32 pad=any | snan 0xa16ec000 0.02847}}
- name: HF32 with Zero
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a5000034d5 a5a5a5a50010807f a5a5a5a50070d014 a5a5a5a5}}
  run: BSTART.MGATHER HF32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 pad=0 | snan 0xd5340000 0x14d07000}}
- name: HF32 with Null
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a500709266 a5a5a5a50010807f a5a5a5a500b0c9b9 a5a5a5a5}}
  run: BSTART.MGATHER HF32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 pad=any | snan 0x66927000 0xb9c9b000}}
- name: FP16 with Zero
  given: {a0: 0x400, memory: {0x3fe: a5a5db61a5a50000 a5a5017ca5a50000 a5a5786ba5a5}}
  run: BSTART.MGATHER FP16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 pad=0 | snan 749.5 3824}}
- name: FP16 with Null
  given: {a0: 0x400, memory: {0x3fe: a5a5ff47a5a50000 a5a5017ca5a50000 a5a56010a5a5}}
  run: BSTART.MGATHER FP16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 pad=any | snan 7.996 0x1060}}
- name: BF16 with Zero
  given: {a0: 0x400, memory: {0x3fe: a5a59e0da5a50000 a5a5817fa5a50000 a5a59159a5a5}}
  run: BSTART.MGATHER BF16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 pad=0 | snan 0x0d9e 5.1e15}}
- name: BF16 with Null
  given: {a0: 0x400, memory: {0x3fe: a5a57260a5a50000 a5a5817fa5a50000 a5a5c60ba5a5}}
  run: BSTART.MGATHER BF16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: BF16 pad=any | snan 6.98e19 0x0bc6}}
- name: HiF8 with Zero
  given: {a0: 0x400, memory: {0x3ff: a5f1a50000000000 a5e4a50000000000 a5b3a5}}
  run: BSTART.MGATHER HiF8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HiF8 pad=0 | -1024 0xf1 0xb3}}
- name: HiF8 with Null
  given: {a0: 0x400, memory: {0x3ff: a552a50000000000 a579a50000000000 a517a5}}
  run: BSTART.MGATHER HiF8; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HiF8 pad=any | 0.0004 0.09375 3.75}}
- name: E4M3 with Zero
  given: {a0: 0x400, memory: {0x3ff: a583a50000000000 a559a50000000000 a55aa5}}
  run: BSTART.MGATHER E4M3; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 pad=0 | 18 0x83 20}}
- name: E4M3 with Null
  given: {a0: 0x400, memory: {0x3ff: a543a50000000000 a536a50000000000 a567a5}}
  run: BSTART.MGATHER E4M3; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 pad=any | 0.875 2.75 60}}
- name: E5M2 with Zero
  given: {a0: 0x400, memory: {0x3ff: a593a50000000000 a57da50000000000 a56ba5}}
  run: BSTART.MGATHER E5M2; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 pad=0 | snan -0.0009 3584}}
- name: E5M2 with Null
  given: {a0: 0x400, memory: {0x3ff: a563a50000000000 a57da50000000000 a5c5a5}}
  run: BSTART.MGATHER E5M2; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 pad=any | snan 896 -5}}
- name: E3M2 with Zero
  given: {a0: 0x400, memory: {0x3ff: a52da50000000000 a506a50000000000 a525a5}}
  run: BSTART.MGATHER E3M2; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E3M2 pad=0 | 0.375 -1.25 -0.3125}}
- name: E3M2 with Null
  given: {a0: 0x400, memory: {0x3ff: a530a50000000000 a519a50000000000 a511a5}}
  run: BSTART.MGATHER E3M2; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E3M2 pad=any | 10 -2 2.5}}
- name: E2M3 with Zero
  given: {a0: 0x400, memory: {0x3ff: a510a50000000000 a506a50000000000 a535a5}}
  run: BSTART.MGATHER E2M3; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E2M3 pad=0 | 0.75 2 -3.25}}
- name: E2M3 with Null
  given: {a0: 0x400, memory: {0x3ff: a50ea50000000000 a53ba50000000000 a501a5}}
  run: BSTART.MGATHER E2M3; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E2M3 pad=any | -5.5 1.75 0.125}}
- name: E8M0 with Zero
  given: {a0: 0x400, memory: {0x3ff: a5c6a50000000000 a5bda50000000000 a559a5}}
  run: BSTART.MGATHER E8M0; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E8M0 pad=6e-39 | 5e18 2e21 4e-12}}
- name: E8M0 with Null
  given: {a0: 0x400, memory: {0x3ff: a5cea50000000000 a55da50000000000 a5aaa5}}
  run: BSTART.MGATHER E8M0; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E8M0 pad=any | 6e-11 6e23 9e12}}
- name: S64 with Zero
  given: {a0: 0x400, memory: {0x3f8: a5a5a5a5a5a5a5a5 d640a44cf36988a3 e6a62150b1a332c8 cadf4adbbe8b7beb a5a5a5a5a5a5a5a5}}
  run: BSTART.MGATHER S64; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 pad=0 | 0xc832a3b15021a6e6 0xa38869f34ca440d6 0xeb7b8bbedb4adfca}}
- name: S64 with Null
  given: {a0: 0x400, memory: {0x3f8: a5a5a5a5a5a5a5a5 3e7c274d81fef96f 5aa1d1aebd4494fc f15c848f36596dda a5a5a5a5a5a5a5a5}}
  run: BSTART.MGATHER S64; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S64 pad=any | 0xfc9444bdaed1a15a 0x6ff9fe814d277c3e 0xda6d59368f845cf1}}
- name: S32 with Zero
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a52d66f035 a5a5a5a5e52df809 a5a5a5a5c3420bb6 a5a5a5a5}}
  run: BSTART.MGATHER S32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 pad=0 | 0x09f82de5 0x35f0662d 0xb60b42c3}}
- name: S32 with Null
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a5b910a178 a5a5a5a5ac2eeac1 a5a5a5a579d1fcc7 a5a5a5a5}}
  run: BSTART.MGATHER S32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S32 pad=any | 0xc1ea2eac 0x78a110b9 0xc7fcd179}}
- name: S16 with Zero
  given: {a0: 0x400, memory: {0x3fe: a5a5ddc6a5a50000 a5a58e94a5a50000 a5a53c40a5a5}}
  run: BSTART.MGATHER S16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pad=0 | -27506 -14627 16444}}
- name: S16 with Null
  given: {a0: 0x400, memory: {0x3fe: a5a59da4a5a50000 a5a5b0f3a5a50000 a5a59645a5a5}}
  run: BSTART.MGATHER S16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S16 pad=any | -3152 -23395 17814}}
- name: S8 with Zero
  given: {a0: 0x400, memory: {0x3ff: a5e7a50000000000 a559a50000000000 a5d2a5}}
  run: BSTART.MGATHER S8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 pad=0 | 89 -25 -46}}
- name: S8 with Null
  given: {a0: 0x400, memory: {0x3ff: a501a50000000000 a5b5a50000000000 a51ea5}}
  run: BSTART.MGATHER S8; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: S8 pad=any | -75 1 30}}
- name: U64 with Zero
  given: {a0: 0x400, memory: {0x3f8: a5a5a5a5a5a5a5a5 202011ca12716147 5dd702cbb43dc883 94386a4511392cf7 a5a5a5a5a5a5a5a5}}
  expect: {tiles: {U#1: U64 pad=0 | 0x83c83db4cb02d75d 0x47617112ca112020 0xf72c3911456a3894}}
- name: U64 with Null
  given: {a0: 0x400, memory: {0x3f8: a5a5a5a5a5a5a5a5 c1332b7ddabbd1b7 acadc0a0150611f0 8a3dcbfcbf56c3c5 a5a5a5a5a5a5a5a5}}
  run: BSTART.MGATHER U64; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 pad=any | 0xf0110615a0c0adac 0xb7d1bbda7d2b33c1 0xc5c356bffccb3d8a}}
- name: U32 with Zero
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a5d02d216b a5a5a5a57a1b6309 a5a5a5a5e8460577 a5a5a5a5}}
  run: BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 pad=0 | 0x09631b7a 0x6b212dd0 0x770546e8}}
- name: U32 with Null
  given: {a0: 0x400, memory: {0x3fc: a5a5a5a5bc91bbf8 a5a5a5a5bf6bf560 a5a5a5a5ee45c0fe a5a5a5a5}}
  run: BSTART.MGATHER U32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 pad=any | 0x60f56bbf 0xf8bb91bc 0xfec045ee}}
- name: U16 with Zero
  given: {a0: 0x400, memory: {0x3fe: a5a55087a5a50000 a5a5b513a5a50000 a5a5e914a5a5}}
  run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 pad=0 | 5045 34640 5353}}
- name: U16 with Null
  given: {a0: 0x400, memory: {0x3fe: a5a5a83ea5a50000 a5a52448a5a50000 a5a5522fa5a5}}
  run: BSTART.MGATHER U16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U16 pad=any | 18468 16040 12114}}
- name: U8 with Zero
  given: {a0: 0x400, memory: {0x3ff: a558a50000000000 a527a50000000000 a5e3a5}}
  run: BSTART.MGATHER U8; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 pad=0 | 39 88 227}}
- name: U8 with Null
  given: {a0: 0x400, memory: {0x3ff: a52ba50000000000 a5b7a50000000000 a5c1a5}}
  run: BSTART.MGATHER U8; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 pad=any | 183 43 193}}
